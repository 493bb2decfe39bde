#include "topics/base/search/bounds.h"

#include "core/limits.h"
#include "topics/base/search/polynomial.h"

typedef struct {
    const BaseSearch *search;
    const UnknownRange *range; // the one being narrowed
    Evaluator *evaluator;
} Bounding;

static void set_to_starts(const Bounding *bounding) {
    for (size_t i = 0; i < bounding->search->count; i++) {
        const UnknownRange *range = &bounding->search->ranges[i];
        bounding->evaluator->unknowns[(int)range->letter] = range_start(range);
    }
}

static bool starts_from(const Bounding *bounding, const BaseTerm *term, unsigned least) {
    set_to_starts(bounding);
    mpq_srcptr value = evaluate(bounding->evaluator, term);
    return value && mpq_cmp_ui(value, least, 1) >= 0;
}

// Whether the term never gets less when an unknown gets greater.
static bool grows(const Bounding *bounding, const BaseTerm *term) {
    if (!term->varies || term->kind == TERM_UNKNOWN)
        return true;
    if (term->kind == TERM_NUMBER)
        return !term->literal.unknown_base ||
               numeral_length(&term->literal.numeral) == term->literal.numeral.whole;
    if (term->count != 2 || !grows(bounding, term->operands[0]))
        return false;
    const BaseTerm *left = term->operands[0], *right = term->operands[1];
    switch (term->kind) {
    case TERM_ADD: return grows(bounding, right);
    case TERM_SUBTRACT: return !right->varies;
    case TERM_DIVIDE:
    case TERM_DIV: return !right->varies && starts_from(bounding, right, 0);
    case TERM_LENGTH: return !right->varies && starts_from(bounding, left, 0);
    case TERM_MULTIPLY:
    case TERM_POWER:
        return grows(bounding, right) && starts_from(bounding, right, 0) &&
               starts_from(bounding, left, term->kind == TERM_POWER && right->varies);
    default: return false;
    }
}

// A fixed number has fewer digits in a greater base.
static bool shrinks(const BaseTerm *term) {
    return term->kind == TERM_LENGTH && !term->operands[0]->varies &&
           term->operands[1]->kind == TERM_UNKNOWN;
}

static bool is_fixed(const Bounding *bounding, char letter) {
    const UnknownRange *range = bounding->search->ranges;
    while (range->letter != letter)
        range++;
    return range != bounding->range && range_start(range) == range->high;
}

// Whether each unknown in the term has only one value left.
static bool is_settled(const Bounding *bounding, const BaseTerm *term) {
    if (!term->varies)
        return true;
    if (term->kind == TERM_UNKNOWN)
        return is_fixed(bounding, term->letter);
    for (size_t i = 0; i < term->count; i++)
        if (!is_settled(bounding, term->operands[i]))
            return false;
    const Literal *literal = &term->literal;
    for (size_t i = 0; term->count == 0 && i < numeral_length(&literal->numeral); i++) {
        Digit digit = literal->numeral.digits[i];
        if (digit >= UNKNOWN_DIGIT && !is_fixed(bounding, (char)(digit - UNKNOWN_DIGIT)))
            return false;
    }
    return !literal->unknown_base || is_fixed(bounding, literal->unknown_base);
}

// A side that moves one way with the unknown, and the value that it is compared with.
typedef struct {
    const BaseTerm *side;
    int direction;
    mpq_srcptr mark;
} Slope;

// The first value at which the side has come to the mark, or with `beyond` has passed it. UNBOUNDED
// if none is found. The other unknowns are at their least.
static int64_t first_reaching(const Bounding *bounding, Slope slope, bool beyond) {
    const UnknownRange *range = bounding->range;
    int64_t end = range->is_base ? LIMIT_BASE / 2 : UNBOUNDED / 2;
    int64_t low = range_start(range), high = UNBOUNDED;
    end = range->high < end ? range->high : end;
    set_to_starts(bounding);
    // The step doubles until the mark is reached, and then the gap is halved.
    for (int64_t step = 0; low < high; step += high == UNBOUNDED ? step + 1 : 0) {
        if (high == UNBOUNDED && low > end)
            return UNBOUNDED;
        int64_t tried = low + (high - low) / 2;
        if (high == UNBOUNDED)
            tried = step < end - low ? low + step : end;
        bounding->evaluator->unknowns[(int)range->letter] = tried;
        mpq_srcptr value = evaluate(bounding->evaluator, slope.side);
        if (!value)
            return UNBOUNDED;
        int order = mpq_cmp(value, slope.mark);
        bool has_reached = order == 0 ? !beyond : (order > 0) == (slope.direction > 0);
        if (has_reached)
            high = tried;
        else
            low = tried + 1;
    }
    return high;
}

// What a side can be at most: its value, or the number whose digits it tells of.
static mpq_srcptr ceiling_of(const Bounding *bounding, const BaseTerm *term, bool *is_exact) {
    *is_exact = is_settled(bounding, term);
    bool within_number = term_reads_digits(term) && term->kind != TERM_REVERSE &&
                         !term->operands[0]->varies && starts_from(bounding, term->operands[0], 1);
    set_to_starts(bounding);
    if (*is_exact)
        return evaluate(bounding->evaluator, term);
    return within_number ? evaluate(bounding->evaluator, term->operands[0]) : NULL;
}

static bool narrow_by_slope(const Bounding *bounding, const BaseTerm *relation,
                            UnknownRange *range) {
    for (int side = 0; side < 2; side++) {
        Slope slope = {relation->operands[side], shrinks(relation->operands[side]) ? -1 : 1};
        if (is_settled(bounding, slope.side))
            continue;
        bool is_monotone =
            slope.direction > 0 ? grows(bounding, slope.side) : bounding->search->count == 1;
        if (!is_monotone)
            continue;
        bool is_exact;
        slope.mark = ceiling_of(bounding, relation->operands[!side], &is_exact);
        if (!slope.mark || (!is_exact && slope.direction < 0))
            continue;
        is_exact &= bounding->search->count == 1;
        int order_beyond = side == 0 ? slope.direction : -slope.direction;
        bool inclusive = relation_holds(relation->kind, 0);
        int64_t low = range->low, high = range->high;
        if (is_exact && !relation_holds(relation->kind, -order_beyond))
            low = first_reaching(bounding, slope, !inclusive);
        if (!relation_holds(relation->kind, order_beyond))
            high = first_reaching(bounding, slope, inclusive) - 1;
        bool is_found = low != UNBOUNDED && high != UNBOUNDED - 1;
        range_narrow(range, low == UNBOUNDED || low == range_start(range) ? range->low : low,
                     high == UNBOUNDED - 1 ? UNBOUNDED : high);
        return is_exact && is_found && relation->kind != TERM_UNEQUAL;
    }
    return false;
}

// Past its last root a polynomial keeps its sign.
static int64_t polynomial_end(const Bounding *bounding, const BaseTerm *relation) {
    BasePolynomial difference;
    Cuts cuts;
    int64_t end = UNBOUNDED;
    polynomial_init(&difference);
    if (polynomial_of_relation(&difference, bounding->evaluator, relation,
                               bounding->range->letter) &&
        difference.degree >= 0 &&
        !relation_holds(relation->kind, mpz_sgn(difference.at[difference.degree])) &&
        polynomial_cuts(&difference, &cuts))
        end = cuts.at[cuts.count - 2];
    polynomial_clear(&difference);
    return end;
}

// A number is one digit in any base above it. So if the unknown serves only as the base of fixed
// numbers, or as their divisor, nothing changes past the greatest of them. UNBOUNDED otherwise.
static int64_t greatest_subject(Evaluator *evaluator, const BaseTerm *term) {
    if (!term->varies)
        return 1;
    if (term->count == 0)
        return UNBOUNDED;
    bool divides = kind_has_base(term->kind) || term->kind == TERM_MOD || term->kind == TERM_DIV;
    if (divides && !term->operands[0]->varies && term->operands[1]->kind == TERM_UNKNOWN &&
        (term->count == 2 || !term->operands[2]->varies)) {
        mpq_srcptr number = evaluate(evaluator, term->operands[0]);
        bool is_usable = number && mpq_sgn(number) >= 0 && mpq_cmp_ui(number, LIMIT_BASE, 1) < 0;
        return is_usable ? get_int64(mpq_numref(number)) + 1 : UNBOUNDED;
    }
    int64_t greatest = 1;
    for (size_t i = 0; i < term->count; i++) {
        int64_t next = greatest_subject(evaluator, term->operands[i]);
        greatest = next > greatest ? next : greatest;
    }
    return greatest;
}

static int64_t single_digit_end(const Bounding *bounding, const BaseTerm *condition) {
    int64_t past = greatest_subject(bounding->evaluator, condition);
    if (past == UNBOUNDED)
        return UNBOUNDED;
    bounding->evaluator->unknowns[(int)bounding->range->letter] = past < 2 ? 2 : past;
    mpq_srcptr truth = evaluate(bounding->evaluator, condition);
    return truth && mpq_sgn(truth) ? UNBOUNDED : past - 1;
}

// The greater of the ends that the two sides of an `or` give.
static int64_t end_of_either(const BaseSearch *search, size_t index, Evaluator *evaluator,
                             const BaseTerm *either) {
    int64_t end = -UNBOUNDED;
    for (size_t i = 0; i < 2; i++) {
        BaseSearch branch = *search;
        bounds_apply(&branch, index, evaluator, either->operands[i]);
        end = branch.ranges[index].high > end ? branch.ranges[index].high : end;
    }
    return end;
}

bool bounds_apply(BaseSearch *search, size_t index, Evaluator *evaluator,
                  const BaseTerm *condition) {
    UnknownRange *range = &search->ranges[index];
    const Bounding bounding = {search, range, evaluator};
    int64_t before = range->high;
    bool is_exact = false;
    if (condition->kind == TERM_AND) {
        bounds_apply(search, index, evaluator, condition->operands[0]);
        bounds_apply(search, index, evaluator, condition->operands[1]);
    } else if (condition->kind == TERM_OR) {
        range_narrow(range, range->low, end_of_either(search, index, evaluator, condition));
    } else if (term_is_relation(condition)) {
        is_exact = narrow_by_slope(&bounding, condition, range);
    }
    if (search->count == 1 && range_is_open(range) && term_is_relation(condition))
        range_narrow(range, range->low, polynomial_end(&bounding, condition));
    if (search->count == 1 && range_is_open(range))
        range_narrow(range, range->low, single_digit_end(&bounding, condition));
    if (range->high < before)
        range->high_from = condition;
    return is_exact;
}
