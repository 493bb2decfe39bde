#include "topics/logic/numbers/witness.h"

#include "math/formula/evaluate.h"
#include "topics/logic/numbers/extent.h"

enum { MOST_CONSTRAINTS = 48 };
// An infinite side is not followed further than this.
#define FARTHEST (INT64_C(1) << 50)

// The polynomial is at least 0, or else is not 0.
typedef struct {
    Polynomial polynomial;
    bool is_nonzero;
    unsigned variables;
} Constraint;

typedef struct {
    WitnessSearch *search;
    const Case *literals;
    unsigned given;
    Witness point;
    Constraint constraints[MOST_CONSTRAINTS];
    size_t constraint_count;
    size_t original_count; // the rest follow from these
    const char *unsettled; // a variable on which some part of the box could not be settled
} Hunt;

// The variables that are given, as bits, and their values.
static unsigned search_given(const WitnessSearch *search, Witness *values) {
    unsigned given = 0;
    for (size_t i = 0; i < MOST_VARIABLES; i++) {
        values->values[i] = search->box.sides[i].low;
        given |= (unsigned)(search->box.sides[i].low == search->box.sides[i].high) << i;
    }
    return given;
}

Box search_narrowed(const WitnessSearch *search, const Case *literals) {
    Witness values;
    Focus focus = {search->job, .given = search_given(search, &values), .values = values.values};
    Box box = search->box;
    for (; focus.variable < search->count; focus.variable++)
        for (size_t i = 0; i < literals->count && !(focus.given >> focus.variable & 1); i++)
            narrow_by_literal(&focus, &literals->items[i], &box.sides[focus.variable]);
    return box;
}

static Focus focus_on(const Hunt *hunt, size_t variable) {
    return (Focus){hunt->search->job, variable, hunt->given, hunt->point.values};
}

// Whether the literals hold whose variables are all in `known` and include one of `fresh`.
static bool literals_hold(const Hunt *hunt, unsigned known, unsigned fresh) {
    bool holds = true;
    for (size_t i = 0; holds && i < hunt->literals->count; i++) {
        const CaseLiteral *literal = &hunt->literals->items[i];
        if ((literal->variables & ~known) == 0 && (literal->variables & fresh || !fresh))
            formula_holds(&(Bindings){hunt->search->job, hunt->point.values}, literal->formula,
                          &holds);
    }
    return holds;
}

// Divides by the common factor of the variables' coefficients; over the integers that may gain.
static void add_constraint(Hunt *hunt, Polynomial polynomial, bool is_nonzero) {
    int64_t factor = 0;
    for (size_t i = 0; i < polynomial.count; i++)
        if (polynomial.terms[i].powers)
            factor = common_divisor(factor, polynomial.terms[i].coefficient);
    for (size_t i = 0; i < polynomial.count && factor > 1 && !is_nonzero; i++)
        polynomial.terms[i].coefficient = floor_quotient(polynomial.terms[i].coefficient, factor);
    hunt->constraints[hunt->constraint_count++] =
        (Constraint){polynomial, is_nonzero, polynomial_variables(&polynomial)};
}

static bool add_comparison(Hunt *hunt, const CaseLiteral *literal) {
    FormulaKind kind = literal->formula->kind;
    Polynomial difference = *literal->difference, opposite = {.denominator = 1};
    for (size_t variable = 0; variable < MOST_VARIABLES; variable++)
        if ((hunt->given & literal->variables) >> variable & 1 &&
            !polynomial_put(&difference, variable, hunt->point.values[variable]))
            return false;
    if (hunt->constraint_count + 2 > MOST_CONSTRAINTS ||
        !polynomial_add_multiple(&opposite, &difference, -1))
        return false;
    if (kind == FORMULA_LESS && !polynomial_add_term(&opposite, (Monomial){-1}))
        return false;
    if (kind == FORMULA_GREATER && !polynomial_add_term(&difference, (Monomial){-1}))
        return false;
    if (kind != FORMULA_LESS && kind != FORMULA_AT_MOST)
        add_constraint(hunt, difference, kind == FORMULA_UNEQUAL);
    if (kind == FORMULA_LESS || kind == FORMULA_AT_MOST || kind == FORMULA_EQUAL)
        add_constraint(hunt, opposite, false);
    return true;
}

// The variable's coefficient in a linear inequality of several variables; else 0.
static int64_t slope_of(const Constraint *constraint, size_t variable) {
    bool has_several = constraint->variables & (constraint->variables - 1);
    if (constraint->is_nonzero || !has_several || !polynomial_is_linear(&constraint->polynomial))
        return 0;
    return polynomial_coefficient(&constraint->polynomial, first_power(variable));
}

static void add_consequences(Hunt *hunt) {
    for (size_t variable = 0; variable < hunt->search->count; variable++) {
        size_t count = hunt->constraint_count;
        for (size_t pair = 0; pair < count * count && hunt->constraint_count < MOST_CONSTRAINTS;
             pair++) {
            const Constraint *one = &hunt->constraints[pair / count],
                             *other = &hunt->constraints[pair % count];
            int64_t rising = slope_of(one, variable),
                    falling = rising > 0 ? slope_of(other, variable) : 0;
            Polynomial sum = {.denominator = 1};
            if (falling < 0 && polynomial_add_multiple(&sum, &one->polynomial, -falling) &&
                polynomial_add_multiple(&sum, &other->polynomial, rising))
                add_constraint(hunt, sum, false);
        }
    }
}

// What the variable must be a multiple of; 0 if it then is a multiple of what it must not be.
static int64_t step_of(const Hunt *hunt, size_t variable) {
    Focus focus = focus_on(hunt, variable);
    int64_t step = 1;
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < hunt->literals->count; i++) {
            const CaseLiteral *literal = &hunt->literals->items[i];
            const Formula *atom = literal_atom(literal);
            int64_t divisor, multiple;
            if (atom->kind != FORMULA_DIVISIBLE || !is_in_focus(&focus, atom->operands[0]) ||
                !given_value(&focus, atom->operands[1], &divisor) || divisor == 0)
                continue;
            if (atom == literal->formula && common_multiple(step, divisor, &multiple))
                step = multiple;
            if (atom != literal->formula && pass == 1 && step % divisor == 0)
                return 0;
        }
    }
    return step;
}

// Cuts the side down to a part that shows all that the other literals can do on it.
static bool cut_to_rhythm(const Hunt *hunt, size_t variable, IntegerRange *side) {
    Focus focus = focus_on(hunt, variable);
    Rhythm rhythm = {1};
    for (size_t i = 0; i < hunt->literals->count; i++) {
        const CaseLiteral *literal = &hunt->literals->items[i];
        if (!literal->difference && !rhythm_add(&rhythm, &focus, literal->formula))
            return side->low > -NO_END && side->high < NO_END;
    }
    int64_t top = (side->low > rhythm.threshold ? side->low : rhythm.threshold) + rhythm.period;
    int64_t bottom =
        (side->high < -rhythm.threshold ? side->high : -rhythm.threshold) - rhythm.period;
    range_narrow(side, bottom, top);
    return true;
}

static bool is_tied(const Hunt *hunt, size_t variable) {
    for (size_t i = 0; i < hunt->literals->count; i++) {
        const CaseLiteral *literal = &hunt->literals->items[i];
        unsigned free = literal->variables & ~hunt->given;
        if (!literal->difference && free >> variable & 1 && free >> variable > 1)
            return true;
    }
    return false;
}

// Tries the points of a box throughout which the comparisons hold, from this variable on.
static bool scan(Hunt *hunt, const Box *box, size_t variable) {
    WitnessSearch *search = hunt->search;
    if (variable == search->count)
        return true;
    if (hunt->given >> variable & 1)
        return scan(hunt, box, variable + 1);
    IntegerRange side = box->sides[variable];
    int64_t step = step_of(hunt, variable);
    if (!cut_to_rhythm(hunt, variable, &side)) {
        hunt->unsettled = search->names[variable];
        range_narrow(&side, side.high >= NO_END ? 0 : side.high - 1000,
                     side.low <= -NO_END ? 0 : side.low + 1000);
    }
    unsigned known = hunt->given | ((2U << variable) - 1);
    for (int64_t value = -floor_quotient(-side.low, step) * step; value <= side.high;
         value += step) {
        hunt->point.values[variable] = value;
        if (!take_step(search->job, &search->steps))
            return false;
        if (!literals_hold(hunt, known, 1U << variable))
            continue;
        if (scan(hunt, box, variable + 1))
            return true;
        if (!is_tied(hunt, variable))
            return false;
    }
    return false;
}

// Where to cut a side, the lower part ending there. The most urgent is cut first: one that holds
// both signs, then an infinite one, then the widest; 0 is for one that is not to be cut.
static int64_t cut_of(IntegerRange side, int64_t *urgency) {
    enum { FIRST_WIDTH = 16 };
    if (side.low < 0 && side.high >= 0) {
        *urgency = NO_END;
        return -1;
    }
    if (side.low > -NO_END && side.high < NO_END) {
        *urgency = side.high - side.low;
        return side.low + *urgency / 2;
    }
    int64_t nearest = side.low >= 0 ? side.low : -side.high;
    *urgency = nearest < FARTHEST ? NO_END / 2 - nearest : 0;
    return (side.low >= 0 ? 1 : -1) * (2 * nearest + FIRST_WIDTH);
}

// A doubt that is left at a single point comes of rounding, and the scan tries that exactly.
static bool scan_uncut(Hunt *hunt, const Box *box, unsigned doubtful) {
    for (size_t variable = 0; variable < hunt->search->count; variable++)
        if (doubtful >> variable & 1 && box->sides[variable].low < box->sides[variable].high)
            hunt->unsettled = hunt->search->names[variable];
    return scan(hunt, box, 0);
}

static bool explore(Hunt *hunt, Box box) {
    if (!take_step(hunt->search->job, &hunt->search->steps))
        return false;
    unsigned doubtful = 0;
    for (size_t i = 0; i < hunt->constraint_count; i++) {
        const Constraint *constraint = &hunt->constraints[i];
        PolynomialEstimate bounds = polynomial_bounds(&constraint->polynomial, &box);
        bool is_broken =
            constraint->is_nonzero ? bounds.low == 0 && bounds.high == 0 : bounds.high < 0;
        if (is_broken)
            return false;
        bool is_sure = constraint->is_nonzero ? bounds.low > 0 || bounds.high < 0 : bounds.low >= 0;
        if (!is_sure && i < hunt->original_count)
            doubtful |= constraint->variables;
    }
    size_t chosen = 0;
    int64_t most = 0, cut = 0;
    for (size_t variable = 0; variable < MOST_VARIABLES; variable++) {
        int64_t urgency, here = cut_of(box.sides[variable], &urgency);
        if (doubtful >> variable & 1 && urgency > most) {
            chosen = variable;
            most = urgency;
            cut = here;
        }
    }
    if (most == 0)
        return scan_uncut(hunt, &box, doubtful);
    Box halves[] = {box, box};
    halves[0].sides[chosen].high = cut;
    halves[1].sides[chosen].low = cut + 1;
    return explore(hunt, halves[cut < 0]) || explore(hunt, halves[cut >= 0]);
}

// Settles a case of nothing but tests of one variable's bits; false if it is not such a case.
static bool try_bits(Hunt *hunt, bool *is_found) {
    Focus focus = focus_on(hunt, 0);
    BitTest tests[MOST_BIT_TESTS + 1];
    size_t count = 0;
    while (focus.variable < hunt->search->count && hunt->given >> focus.variable & 1)
        focus.variable++;
    if (focus.variable + 1 != hunt->search->count)
        return false;
    IntegerRange side = hunt->search->box.sides[focus.variable];
    if (side.low < 0 || side.low > 1 || side.high < NO_END)
        return false;
    for (size_t i = 0; i < hunt->literals->count; i++) {
        const CaseLiteral *literal = &hunt->literals->items[i];
        if (!(literal->variables & ~hunt->given))
            continue;
        if (count == MOST_BIT_TESTS || !bit_test_of(&focus, literal, &tests[count]))
            return false;
        count++;
    }
    if (side.low == 1)
        tests[count++] = (BitTest){NO_END - 1};
    *is_found = pass_bit_tests(tests, count, &hunt->point.values[focus.variable]);
    return true;
}

static bool hunt_in_box(Hunt *hunt) {
    WitnessSearch *search = hunt->search;
    Box box = search_narrowed(search, hunt->literals);
    for (size_t variable = 0; variable < search->count; variable++)
        if (box.sides[variable].low > box.sides[variable].high ||
            (!(hunt->given >> variable & 1) && step_of(hunt, variable) == 0))
            return false;
    for (size_t i = 0; i < hunt->literals->count; i++) {
        const CaseLiteral *literal = &hunt->literals->items[i];
        if (literal->difference && literal->variables & ~hunt->given &&
            !add_comparison(hunt, literal))
            return fail(
                search->job, STATUS_LIMIT, "%s",
                tr(search->job, "the comparisons are too many, or their numbers too large"));
    }
    hunt->original_count = hunt->constraint_count;
    add_consequences(hunt);
    if (explore(hunt, box))
        return true;
    if (hunt->unsettled)
        refuse_unbounded(search->job, hunt->unsettled);
    return false;
}

bool find_witness(WitnessSearch *search, const Case *literals, Witness *witness) {
    Hunt hunt; // not zeroed: it is large, and is made for every value of a parameter
    hunt.search = search;
    hunt.literals = literals;
    hunt.constraint_count = 0;
    hunt.unsettled = NULL;
    hunt.given = search_given(search, &hunt.point);
    bool is_found = false;
    if (!take_step(search->job, &search->steps) || !literals_hold(&hunt, hunt.given, 0))
        return false;
    if (!try_bits(&hunt, &is_found))
        is_found = hunt_in_box(&hunt);
    *witness = hunt.point;
    return is_found && !job_failed(search->job);
}
