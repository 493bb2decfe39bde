#include "topics/logic/numbers/threats.h"

#include "topics/logic/numbers/extent.h"

// No edge is looked for beyond this.
#define FARTHEST_EDGE INT64_C(1000000000000000)

// Whether A is the second operand of an operation of that kind, or any operand.
static bool has_operand(const Formula *formula, FormulaKind kind, bool only_second) {
    for (size_t i = 0; i < formula->count; i++) {
        const Formula *operand = formula->operands[i];
        bool is_parameter = operand->kind == FORMULA_VARIABLE && operand->index == PARAMETER;
        if ((formula->kind == kind && is_parameter && (i == 1 || !only_second)) ||
            has_operand(operand, kind, only_second))
            return true;
    }
    return false;
}

static void choose_domains(const Given *given, Parametric *task) {
    const Formula *formula = task->expanded;
    bool has_bits = formula_first(formula, FORMULA_BIT_AND);
    Domain usual = has_bits ? NONNEGATIVE_NUMBERS : INTEGERS;
    if (is_about_divisors(formula))
        usual = NATURAL_NUMBERS;
    task->variables_domain = (Domain)given_choice(given, "numbers", (int)usual);
    task->parameter_domain = (Domain)given_choice(given, "among", (int)usual);
    // The exam defines & only for non-negative numbers, and divides only by natural ones.
    if (has_bits && task->variables_domain == INTEGERS)
        task->variables_domain = NONNEGATIVE_NUMBERS;
    if (has_operand(formula, FORMULA_BIT_AND, false) && task->parameter_domain == INTEGERS)
        task->parameter_domain = NONNEGATIVE_NUMBERS;
    if (has_operand(formula, FORMULA_DIVISIBLE, true) ||
        has_operand(formula, FORMULA_REMAINDER, true))
        task->parameter_domain = NATURAL_NUMBERS;
}

bool parametric_read(const Given *given, Parametric *task) {
    Job *job = given->arena->job;
    *task = (Parametric){.is_sometimes = given_has(given, "sometimes")};
    Condition *condition = &task->condition;
    if (!condition_read(given, "A", condition))
        return false;
    task->expanded = condition_expanded(condition, false);
    if (!task->expanded)
        return false;
    if (condition->functions.count > condition->definitions.count) {
        fail(job, STATUS_BAD_INPUT, tr(job, "the set %s is not defined"),
             condition->functions.items[condition->definitions.count]);
        return advise(
            job, "%s",
            tr(job,
               "Define it, or say what is asked of it: a segment's measure, or a set's elements."));
    }
    if (!formula_uses(task->expanded, PARAMETER))
        return fail(job, STATUS_BAD_INPUT, "%s", tr(job, "the condition has no parameter A"));
    choose_domains(given, task);
    task->range = domain_range(task->parameter_domain);
    narrow_to_within(given, &task->range);

    task->search = (WitnessSearch){job, condition->variables.items, condition->variables.count};
    for (size_t i = 1; i < condition->variables.count; i++)
        task->search.box.sides[i] = domain_range(task->variables_domain);
    return true;
}

bool comes_about(Parametric *task, const Case *literals, int64_t parameter, Witness *witness) {
    task->search.box.sides[PARAMETER] = (IntegerRange){parameter, parameter};
    return find_witness(&task->search, literals, witness);
}

static void note_witness(Parametric *task, const Witness *witness) {
    for (size_t i = 0; i < MOST_VARIABLES; i++) {
        IntegerRange *side = &task->seen.sides[i];
        side->low = witness->values[i] < side->low ? witness->values[i] : side->low;
        side->high = witness->values[i] > side->high ? witness->values[i] : side->high;
    }
}

bool is_threatened(Parametric *task, int64_t parameter, Witness *witness) {
    for (size_t i = 0; i < task->threats.count; i++) {
        const Threat *threat = &task->threats.items[i];
        if (threat->kind == THREAT_VARIES &&
            comes_about(task, &threat->literals, parameter, witness)) {
            note_witness(task, witness);
            return true;
        }
    }
    return false;
}

Case case_without_parameter(Job *job, const Case *literals) {
    Case rest = {0};
    for (size_t i = 0; i < literals->count; i++)
        if (!(literals->items[i].variables & PARAMETER_BIT))
            (void)LIST_PUSH(job, &rest, literals->items[i]);
    return rest;
}

// 1 if a literal that holds for some A holds for all larger ones, −1 if for all smaller, else 0.
static int trend_of(const Parametric *task, const CaseLiteral *literal) {
    FormulaKind kind = literal->formula->kind;
    if (!literal->difference || kind == FORMULA_EQUAL || kind == FORMULA_UNEQUAL)
        return 0;
    bool has_negatives = task->range.low < 0 || task->variables_domain == INTEGERS;
    int trend = 0;
    for (size_t i = 0; i < literal->difference->count; i++) {
        Monomial term = literal->difference->terms[i];
        int sign = term.coefficient > 0 ? 1 : -1;
        if (power_of(term, PARAMETER) == 0)
            continue;
        if (trend == -sign || (term.powers != first_power(PARAMETER) && has_negatives))
            return 0;
        trend = sign;
    }
    return kind == FORMULA_GREATER || kind == FORMULA_AT_LEAST ? trend : -trend;
}

static ThreatKind kind_of(const Parametric *task, const Case *literals) {
    ThreatKind kind = THREAT_ALWAYS;
    for (size_t i = 0; i < literals->count; i++) {
        if (!(literals->items[i].variables & PARAMETER_BIT))
            continue;
        int trend = trend_of(task, &literals->items[i]);
        ThreatKind own = trend > 0 ? THREAT_FROM : THREAT_UP_TO;
        if (trend == 0 || (kind != THREAT_ALWAYS && kind != own))
            return THREAT_VARIES;
        kind = own;
    }
    return kind;
}

static bool refuse_far_edge(Job *job) {
    return fail(job, STATUS_LIMIT, "%s",
                tr(job, "no value of A up to the limit of ±10¹⁵ settles the condition"));
}

// Steps of doubling length find an A on each side of the edge, and halving then closes in.
// The kind changes if there turns out to be no edge in the range.
static bool find_edge(Parametric *task, Threat *threat) {
    Job *job = task->search.job;
    IntegerRange range = task->range;
    int64_t here = range.low > 0 ? range.low : 0, there;
    here = here < range.high ? here : range.high;
    Witness witness;
    bool is_bad = comes_about(task, &threat->literals, here, &threat->witness);
    int direction = is_bad == (threat->kind == THREAT_UP_TO) ? 1 : -1;
    for (int64_t stride = 1;; stride *= 2) {
        if (here == (direction > 0 ? range.high : range.low)) {
            threat->kind = is_bad ? THREAT_ALWAYS : THREAT_NEVER;
            return !job_failed(job);
        }
        if (stride > FARTHEST_EDGE || job_failed(job))
            return refuse_far_edge(job);
        there = here + direction * stride;
        there = direction > 0 && there > range.high ? range.high : there;
        there = direction < 0 && there < range.low ? range.low : there;
        if (comes_about(task, &threat->literals, there, &witness) != is_bad)
            break;
        here = there;
    }
    int64_t bad = is_bad ? here : there, good = is_bad ? there : here;
    while (magnitude(bad - good) > 1) {
        int64_t middle = bad + (good - bad) / 2;
        if (comes_about(task, &threat->literals, middle, &witness))
            bad = middle;
        else
            good = middle;
    }
    threat->edge = bad;
    return comes_about(task, &threat->literals, bad, &threat->witness);
}

// If A has a bit that no constant has, x can have it too, and so pass every x & A ≠ c.
static bool find_bit_ceiling(Parametric *task, Threat *threat) {
    Focus focus = {task->search.job, 1, PARAMETER_BIT, (int64_t[]){0}};
    int64_t constants = 0;
    for (size_t i = 0; i < threat->literals.count; i++) {
        const CaseLiteral *literal = &threat->literals.items[i];
        BitTest test;
        if (!bit_test_of(&focus, literal, &test))
            return false;
        bool has_parameter = literal->variables & PARAMETER_BIT;
        if (has_parameter &&
            (test.is_equal || !has_operand(literal->formula, FORMULA_BIT_AND, false) ||
             formula_uses(literal->formula->operands[1], PARAMETER)))
            return false;
        constants |= test.mask | test.value;
    }
    threat->has_no_witness = true;
    threat->edge = 1;
    while (threat->edge <= constants)
        threat->edge *= 2;
    return true;
}

// The threat may come about, from some A on, for x = A.
static bool find_own_ceiling(Parametric *task, Threat *threat) {
    Arena *arena = task->condition.arena;
    Cases exceptions = {0};
    Extent extent;
    for (size_t i = 0; i < threat->literals.count; i++)
        if (!cases_of(arena, with_one_variable(arena, threat->literals.items[i].formula, "A"),
                      false, &exceptions))
            return false;
    if (!extent_of(arena->job, &exceptions, domain_range(NATURAL_NUMBERS), &extent))
        return false;
    if (extent.above == SIDE_BOUNDED) {
        threat->edge = extent.window.high > 0 ? extent.window.high + 1 : 1;
        threat->has_no_witness = true;
    }
    return true;
}

// A number from 1 to A − 1 is not divisible by A. So with that for each such literal, the threat
// grows with A, and its edge bounds the A worth trying.
static bool find_ceiling(Parametric *task, Threat *threat) {
    Arena *arena = task->condition.arena;
    Threat stronger = {0};
    if (find_bit_ceiling(task, threat))
        return true;
    for (size_t i = 0; i < threat->literals.count; i++) {
        const CaseLiteral *literal = &threat->literals.items[i];
        const Formula *atom = literal_atom(literal);
        if (atom == literal->formula || atom->kind != FORMULA_DIVISIBLE ||
            !formula_uses(atom->operands[1], PARAMETER)) {
            (void)LIST_PUSH(arena->job, &stronger.literals, *literal);
            continue;
        }
        case_add(
            arena, &stronger.literals,
            formula_binary(arena, FORMULA_GREATER, atom->operands[0], formula_number(arena, 0)));
        case_add(arena, &stronger.literals, formula_of(arena, FORMULA_LESS, atom->operands, 2));
    }
    stronger.kind = kind_of(task, &stronger.literals);
    if (job_failed(arena->job))
        return false;
    if (stronger.kind != THREAT_FROM)
        return find_own_ceiling(task, threat);
    Case rest = case_without_parameter(arena->job, &stronger.literals);
    if (comes_about(task, &rest, 0, &stronger.witness) && find_edge(task, &stronger) &&
        stronger.kind == THREAT_FROM) {
        threat->edge = stronger.edge;
        threat->witness = stronger.witness;
    }
    return !job_failed(arena->job);
}

static bool weigh(Parametric *task, Threat *threat) {
    Job *job = task->search.job;
    Case rest = case_without_parameter(job, &threat->literals);
    bool is_possible = comes_about(task, &rest, 0, &threat->witness);
    threat->kind = is_possible ? kind_of(task, &threat->literals) : THREAT_NEVER;
    if (threat->kind == THREAT_VARIES)
        return find_ceiling(task, threat);
    if (threat->kind == THREAT_FROM || threat->kind == THREAT_UP_TO)
        return find_edge(task, threat);
    return !job_failed(job);
}

bool parametric_weigh_threats(Parametric *task) {
    Job *job = task->search.job;
    Cases cases = {0};
    // It has its truth for some x just when it does not have the other for all.
    if (!cases_of(task->condition.arena, task->expanded,
                  task->condition.truth == task->is_sometimes, &cases))
        return false;
    task->safe = task->range;
    for (size_t i = 0; i < cases.count && task->range.low <= task->range.high; i++) {
        Threat threat = {cases.items[i], .edge = NO_END};
        if (!weigh(task, &threat) || !LIST_PUSH(job, &task->threats, threat))
            return false;
        if (threat.kind == THREAT_ALWAYS)
            task->safe = (IntegerRange){1, 0};
        else if (threat.kind == THREAT_UP_TO)
            range_narrow(&task->safe, threat.edge + 1, NO_END);
        else if (threat.edge < NO_END)
            range_narrow(&task->safe, -NO_END, threat.edge - 1);
        if (threat.kind != THREAT_NEVER)
            note_witness(task, &threat.witness);
        task->varies |= threat.kind == THREAT_VARIES;
    }
    return true;
}
