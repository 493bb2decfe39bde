// Tells why each threat rules out the values of A that it does.
#include <inttypes.h>
#include <math.h>

#include "topics/logic/numbers/threats.h"

typedef struct {
    Parametric *task;
    Arena *arena;
    Job *job;
    Working *working;
    const Threat *threat;
    const CaseLiteral *only; // of the threat's literals with A, if there is just one
} Telling;

static unsigned case_variables(const Case *literals) {
    unsigned variables = 0;
    for (size_t i = 0; i < literals->count; i++)
        variables |= literals->items[i].variables;
    return variables;
}

const char *witness_phrase(const Parametric *task, const Case *literals, const Witness *witness) {
    Arena *arena = task->condition.arena;
    Pieces values = {0};
    for (size_t i = 1; i < task->search.count; i++)
        if (!literals || case_variables(literals) >> i & 1)
            pieces_add(arena, &values,
                       arena_format(arena, "%s = %s", task->search.names[i],
                                    signed_phrase(arena, witness->values[i])));
    return pieces_joined(arena, &values, ", ");
}

static bool is_parameter(const Formula *formula) {
    return formula->kind == FORMULA_VARIABLE && formula->index == PARAMETER;
}

static const char *value_of(void *context, const Formula *node) {
    const Telling *telling = context;
    if (node->kind != FORMULA_VARIABLE || node->index == PARAMETER)
        return NULL;
    return signed_phrase(telling->arena, telling->threat->witness.values[node->index]);
}

static const char *at_witness(Telling *telling, const Formula *formula) {
    Text text = {.job = telling->job};
    formula_print(&text, formula, &(Printing){PRINT_SIGNS, value_of, telling});
    return arena_keep(telling->arena, &text);
}

// For 3x + 2y ≥ A: «наибольшее значение 3x + 2y — при x = 14, y = 22».
static bool tell_extreme(Telling *telling) {
    const Threat *threat = telling->threat;
    const Formula *const *sides = telling->only ? telling->only->formula->operands : NULL;
    if (!sides || !(is_parameter(sides[0]) || is_parameter(sides[1])))
        return false;
    const Formula *other = sides[is_parameter(sides[0])];
    int64_t value;
    Focus focus = {telling->job, .given = ~(unsigned)PARAMETER_BIT,
                   .values = threat->witness.values};
    if (telling->only->difference->denominator != 1 || !given_value(&focus, other, &value))
        return false;
    const char *result = signed_phrase(telling->arena, value);
    if (other->count > 0)
        result = arena_format(telling->arena, "%s = %s", at_witness(telling, other), result);
    working_say(telling->working,
                threat->kind == THREAT_UP_TO
                    ? tr(telling->job, "Under the other conditions, %s is greatest for %s: %s.")
                    : tr(telling->job, "Under the other conditions, %s is least for %s: %s."),
                in_signs(telling->arena, other),
                witness_phrase(telling->task, &threat->literals, &threat->witness), result);
    return true;
}

// For x + A < 217: the witness at the edge is the x for which that is easiest to meet.
static bool tell_hardest(Telling *telling) {
    const CaseLiteral *only = telling->only;
    if (!only || only->difference->denominator != 1 ||
        magnitude(polynomial_coefficient(only->difference, first_power(PARAMETER))) != 1 ||
        !polynomial_is_linear(only->difference))
        return false;
    working_say(
        telling->working,
        tr(telling->job,
           "Of all that the other conditions allow, %s is easiest to meet for %s: %s."),
        in_signs(telling->arena, only->formula),
        witness_phrase(telling->task, &telling->threat->literals, &telling->threat->witness),
        at_witness(telling, only->formula));
    return true;
}

// Where the bounds on the variables alone rule a comparison out at the first safe A, says so.
static void tell_bound(Telling *telling, int64_t safe) {
    Arena *arena = telling->arena;
    const Case *literals = &telling->threat->literals;
    telling->task->search.box.sides[PARAMETER] = (IntegerRange){safe, safe};
    Box box = search_narrowed(&telling->task->search, literals);
    for (size_t i = 1; i < telling->task->search.count; i++)
        if (box.sides[i].low > box.sides[i].high)
            return;
    for (size_t i = 0; i < literals->count; i++) {
        const Formula *formula = literals->items[i].formula;
        Polynomial left;
        if (!literals->items[i].difference || formula->kind == FORMULA_UNEQUAL ||
            !formula_is_integer(formula->operands[1]) ||
            !polynomial_from(formula->operands[0], &left) || left.denominator != 1)
            continue;
        PolynomialEstimate bounds = polynomial_bounds(&left, &box);
        double limit = (double)formula->operands[1]->value;
        bool is_short = bounds.high < limit + (formula->kind == FORMULA_GREATER) &&
                        formula->kind != FORMULA_LESS && formula->kind != FORMULA_AT_MOST;
        bool is_over = bounds.low > limit - (formula->kind == FORMULA_LESS) &&
                       formula->kind != FORMULA_GREATER && formula->kind != FORMULA_AT_LEAST;
        double reached = is_short ? bounds.high : bounds.low;
        if ((is_short || is_over) && fabs(reached) < 0x1p53) {
            working_say(telling->working,
                        tr(telling->job,
                           "For A = %s the other conditions give %s %s %s, so %s is impossible."),
                        signed_phrase(arena, safe), in_signs(arena, formula->operands[0]),
                        is_short ? "≤" : "≥", signed_phrase(arena, (int64_t)reached),
                        in_signs(arena, formula));
            return;
        }
    }
}

static void tell_edge(Telling *telling) {
    const Threat *threat = telling->threat;
    Arena *arena = telling->arena;
    bool is_below = threat->kind == THREAT_UP_TO;
    int64_t safe = threat->edge + (is_below ? 1 : -1);
    const char *edge = signed_phrase(arena, threat->edge);
    if (case_variables(&threat->literals) != PARAMETER_BIT && !tell_extreme(telling) &&
        !tell_hardest(telling)) {
        working_say(telling->working, tr(telling->job, "For A = %s they still all hold, with %s."),
                    edge, witness_phrase(telling->task, &threat->literals, &threat->witness));
        tell_bound(telling, safe);
    }
    working_say(telling->working,
                tr(telling->job, "So this can happen for A %s %s, and cannot for A %s %s."),
                is_below ? "≤" : "≥", edge, is_below ? "≥" : "≤", signed_phrase(arena, safe));
}

// For nothing but «x делится на c» and «x не делится на c», where c may be A.
static bool tell_multiples(Telling *telling) {
    Arena *arena = telling->arena;
    const Case *literals = &telling->threat->literals;
    Pieces wanted = {0}, unwanted = {0};
    int64_t multiple = 1;
    bool has_parameter = false;
    for (size_t i = 0; i < literals->count; i++) {
        const Formula *atom = literal_atom(&literals->items[i]);
        if (atom->kind != FORMULA_DIVISIBLE || atom->operands[0]->kind != FORMULA_VARIABLE ||
            atom->operands[0]->index != 1)
            return false;
        const Formula *divisor = atom->operands[1];
        bool is_wanted = atom == literals->items[i].formula;
        if (!is_parameter(divisor) && (!formula_is_integer(divisor) || divisor->value == 0))
            return false;
        pieces_add(arena, is_wanted ? &wanted : &unwanted, in_signs(arena, divisor));
        has_parameter |= is_wanted && is_parameter(divisor);
        if (is_wanted && !is_parameter(divisor) &&
            !common_multiple(multiple, divisor->value, &multiple))
            return false;
    }
    if (wanted.count == 0 || unwanted.count == 0)
        return false;
    bool is_single = wanted.count == 1;
    const char *least = pieces_joined(arena, &wanted, ", ");
    if (!is_single)
        least = arena_format(arena, tr(telling->job, "lcm(%s)"), least);
    const char *value = has_parameter ? least : signed_phrase(arena, multiple);
    if (!is_single && !has_parameter)
        least = arena_format(arena, "%s = %s", least, value);
    working_say(
        telling->working,
        tr(telling->job,
           "Such an %s is a multiple of %s. So this cannot happen just when %s is itself divisible by %s."),
        telling->task->search.names[1], least, value,
        pieces_joined(arena, &unwanted, tr(telling->job, " or by ")));
    return true;
}

// The first numbers that the conditions without A leave.
typedef struct {
    Pieces phrases;
    int64_t divisor, multiple; // common to them; a multiple of 0 is too large
} Critical;

static bool find_critical(Telling *telling, Critical *critical) {
    enum { MOST_LISTED = 8 };
    Case rest = case_without_parameter(telling->job, &telling->threat->literals);
    WitnessSearch search = telling->task->search;
    Witness witness;
    *critical = (Critical){.multiple = 1};
    while (critical->phrases.count <= MOST_LISTED && find_witness(&search, &rest, &witness)) {
        int64_t x = witness.values[1];
        pieces_add(telling->arena, &critical->phrases,
                   critical->phrases.count < MOST_LISTED ? signed_phrase(telling->arena, x) : "…");
        critical->divisor = common_divisor(critical->divisor, x);
        if (critical->multiple && !common_multiple(critical->multiple, x, &critical->multiple))
            critical->multiple = 0;
        search.box.sides[1].low = x + 1;
    }
    // The answer did not need this search, so it must not fail for its sake.
    Status status = telling->job->failure.status;
    if (status == STATUS_LIMIT || status == STATUS_UNSUPPORTED)
        job_recover(telling->job);
    return status == STATUS_OK && critical->divisor > 0;
}

// For «x не делится на A» or «A не делится на x», with other conditions on x alone.
static bool tell_divisibility(Telling *telling) {
    Parametric *task = telling->task;
    Arena *arena = telling->arena;
    Job *job = telling->job;
    const Formula *atom = telling->only ? literal_atom(telling->only) : NULL;
    if (!atom || atom == telling->only->formula || atom->kind != FORMULA_DIVISIBLE ||
        task->search.count != 2 || task->variables_domain != NATURAL_NUMBERS)
        return false;
    Critical critical;
    if (atom->operands[0]->kind != FORMULA_VARIABLE ||
        atom->operands[1]->kind != FORMULA_VARIABLE || !find_critical(telling, &critical))
        return false;
    bool is_divisor = is_parameter(atom->operands[1]), is_single = critical.phrases.count == 1;
    int64_t common = is_divisor ? critical.divisor : critical.multiple;
    // What is common to the first few must serve for all.
    if (common == 0 || comes_about(task, &telling->threat->literals, common, &(Witness){0}))
        return false;
    working_say(telling->working, tr(job, "The conditions without A hold for %s = %s."),
                task->search.names[1], pieces_joined(arena, &critical.phrases, ", "));
    const char *rule =
        tr(job, "A must be divisible by each of these, and so by their least common multiple, %s.");
    if (is_divisor && is_single)
        rule = tr(job, "A must be a divisor of %s.");
    else if (is_divisor)
        rule = tr(job, "A must divide each of these, and so their greatest common divisor, %s.");
    working_say(telling->working, rule, signed_phrase(arena, common));
    return true;
}

static bool tell_parameter_alone(Telling *telling) {
    const Case *literals = &telling->threat->literals;
    if (case_variables(literals) != PARAMETER_BIT)
        return false;
    Pieces opposites = {0};
    for (size_t i = 0; i < literals->count; i++)
        pieces_add(telling->arena, &opposites,
                   in_signs(telling->arena,
                            negations_inside(telling->arena, literals->items[i].formula, false)));
    working_say(telling->working,
                tr(telling->job, "This depends on A alone. To rule it out we need: %s."),
                pieces_joined(telling->arena, &opposites, tr(telling->job, " or ")));
    return true;
}

// 109 = 1101101₂
static const char *in_binary(Arena *arena, int64_t number) {
    char digits[64];
    size_t start = sizeof digits - 1;
    digits[start] = '\0';
    for (int64_t rest = number; rest > 0 || start == sizeof digits - 1; rest /= 2)
        digits[--start] = (char)('0' + rest % 2);
    return arena_format(arena, "%" PRId64 " = %s₂", number, digits + start);
}

// For tests of x against 0. Those with = clear bits of x; one with ≠ fails if all its bits are
// cleared.
static bool tell_bits(Telling *telling) {
    Arena *arena = telling->arena;
    Job *job = telling->job;
    const Case *literals = &telling->threat->literals;
    Focus focus = {job, 1, PARAMETER_BIT, (int64_t[]){0}};
    BitTest tests[MOST_BIT_TESTS], own = {0};
    size_t count = 0;
    int64_t cleared = 0;
    if (!telling->only || literals->count > MOST_BIT_TESTS)
        return false;
    for (size_t i = 0; i < literals->count; i++) {
        BitTest *test = &literals->items[i] == telling->only ? &own : &tests[count++];
        if (!bit_test_of(&focus, &literals->items[i], test) || test->value != 0)
            return false;
        cleared |= test->is_equal ? test->mask : 0;
    }
    const Formula *const *sides = telling->only->formula->operands[0]->operands;
    if (!is_parameter(sides[0]) && !is_parameter(sides[1]))
        return false;
    const char *x = telling->task->search.names[1];
    Pieces remainders = {0};
    for (size_t i = 0; i < count; i++) {
        working_say(telling->working,
                    tests[i].is_equal
                        ? tr(job, "%s: wherever it has a 1, %s has a 0.")
                        : tr(job, "%s: %s has a 1 in at least one place where it does."),
                    in_binary(arena, tests[i].mask), x);
        if (!tests[i].is_equal)
            pieces_add(arena, &remainders, in_binary(arena, tests[i].mask & ~cleared));
    }
    if (!own.is_equal)
        working_say(
            telling->working,
            tr(job,
               "This cannot happen just when A has ones only where %s must have zeros: among the ones of %s."),
            x, in_binary(arena, cleared));
    else if (remainders.count > 0)
        working_say(
            telling->working,
            tr(job,
               "This cannot happen just when A clears all the places that are left for a 1 of %s: it must have all the ones of %s."),
            x, pieces_joined(arena, &remainders, tr(job, " or ")));
    return true;
}

// False if the threat is of no shape that has a rule.
static bool tell_rule(Telling *telling) {
    static bool (*const RULES[])(Telling *) = {tell_parameter_alone, tell_multiples, tell_bits,
                                               tell_divisibility};
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        if (RULES[i](telling))
            return true;
    return false;
}

// NULL if there are several, or none.
static const CaseLiteral *only_literal_with_parameter(const Case *literals) {
    const CaseLiteral *only = NULL;
    for (size_t i = 0; i < literals->count; i++) {
        if (!(literals->items[i].variables & PARAMETER_BIT))
            continue;
        if (only)
            return NULL;
        only = &literals->items[i];
    }
    return only;
}

static void tell_threat(Telling *telling) {
    const Threat *threat = telling->threat;
    Job *job = telling->job;
    telling->only = only_literal_with_parameter(&threat->literals);
    if (threat->kind == THREAT_NEVER) {
        working_say(telling->working, "%s", tr(job, "This cannot happen for any A."));
    } else if (threat->kind == THREAT_ALWAYS) {
        working_say(telling->working, "%s", tr(job, "This can happen for every A."));
    } else if (threat->kind != THREAT_VARIES) {
        tell_edge(telling);
    } else if (!tell_rule(telling)) {
        telling->task->is_explained = false;
        if (threat->edge < NO_END)
            working_say(telling->working, tr(job, "This can happen for every A ≥ %s."),
                        signed_phrase(telling->arena, threat->edge));
    }
}

void threats_tell(Parametric *task, Working *working) {
    Arena *arena = task->condition.arena;
    Job *job = arena->job;
    const char *truth = truth_phrase(job, task->condition.truth == task->is_sometimes);
    size_t count = task->threats.count;
    task->is_explained = true;
    task->search.steps = 0;
    if (count == 0)
        working_say(working, tr(job, "There is no case in which the formula %s."), truth);
    if (count > 1)
        working_say(working, tr(job, "The formula %s in each of these cases, and in no other."),
                    truth);
    for (size_t i = 0; i < count; i++) {
        Telling telling = {task, arena, job, working, &task->threats.items[i]};
        const char *literals = case_phrase(arena, &telling.threat->literals);
        if (count == 1)
            working_say(working, tr(job, "The formula %s only when all of these hold: %s."), truth,
                        literals);
        else
            working_say(working, tr(job, "Case %zu: %s."), i + 1, literals);
        tell_threat(&telling);
    }
}
