#include "topics/base/mark/subject.h"

#include "topics/base/register.h"

enum { LONGEST_SPELT_BITS = 1000 };

bool bases_have(const Bases *bases, uint32_t base) {
    for (size_t i = 0; i < bases->count; i++)
        if (bases->items[i] == base)
            return true;
    return false;
}

static Job *job_of(const Subject *subject) {
    return subject->arena->job;
}

static void add_base(Subject *subject, Bases *bases, uint32_t base) {
    if (base < 2 || base == 10 || bases_have(bases, base))
        return;
    (void)LIST_PUSH(job_of(subject), bases, base);
    if (base > subject->greatest_base)
        subject->greatest_base = base;
}

static void add_numeral(Subject *subject, Exact amount, uint32_t base) {
    Arena *arena = subject->arena;
    if (base < 2 || mpz_sizeinbase(mpq_numref(amount), 2) > LONGEST_SPELT_BITS)
        return;
    SpeltNumber spelt = {exact_digits(arena, exact_magnitude(arena, amount), base), base};
    (void)LIST_PUSH(job_of(subject), &subject->numerals, spelt);
}

static void add_own(Subject *subject, Exact amount) {
    (void)LIST_PUSH(job_of(subject), &subject->own, amount);
}

static void survey_terms(Subject *subject) {
    const BaseTask *task = subject->task;
    Evaluator *evaluator = &subject->outcome.evaluator;
    bool has_decimal = false;
    for (size_t i = 0; i < task->forest.terms.count; i++) {
        const BaseTerm *term = task->forest.terms.items[i];
        bool is_number = term->kind == TERM_NUMBER;
        if (is_number && !term->literal.plain) {
            add_base(subject, &subject->sources, term->literal.numeral.base);
            has_decimal |= term->literal.numeral.base == 10;
        }
        bool has_value = task->kind == TASK_REGISTER || evaluator->slots[i].known;
        if (term->varies || term_is_condition(term) || kind_orders(term->kind) || !has_value)
            continue;
        Exact value = exact_keep(subject->arena, value_of(evaluator, term));
        add_own(subject, value);
        if (is_number)
            add_numeral(subject, value, term->literal.numeral.base);
        // Counting digits starts with writing them.
        if (term_reads_digits(term) && evaluator->slots[term->operands[0]->index].known) {
            uint32_t base = (uint32_t)get_int64(mpq_numref(value_of(evaluator, term->operands[1])));
            add_base(subject, &subject->targets, base);
            add_numeral(subject, value_of(evaluator, term->operands[0]), base);
        }
    }
    bool is_calculation = task->root && !subject->given && task->kind != TASK_SEARCH;
    if (is_calculation && subject->sources.count == 1 && !has_decimal)
        subject->shared_base = subject->sources.items[0];
}

static void survey_system(Subject *subject, System system, Bases *bases) {
    if (system_is_code(system)) {
        subject->code = system;
        subject->bits = system.bits;
    }
    add_base(subject, bases, system.kind >= SYSTEM_BCD ? 2 : system.base);
}

static void find_root(Subject *subject) {
    unsigned exponent;
    uint32_t target = subject->task->targets[0].base;
    if (!subject->given || !target || subject->given->base == target)
        return;
    uint32_t root = base_root(subject->given->base, &exponent);
    subject->root = root == base_root(target, &exponent) ? root : 0;
}

Exact subject_wrap(Subject *subject, Exact amount) {
    Arena *arena = subject->arena;
    return exact_remainder(arena, amount, place_weight(arena, 2, subject->bits));
}

Exact subject_invert(Subject *subject, Exact pattern) {
    Arena *arena = subject->arena;
    return subject_wrap(subject, exact_subtract(arena, exact_of(arena, -1), pattern));
}

static void add_stage(Subject *subject, Exact pattern) {
    (void)LIST_PUSH(job_of(subject), &subject->stages, pattern);
}

// Textbooks invert and add 1, or subtract 1 and invert, with the sign bit or apart from it.
static void add_negation(Subject *subject, Exact magnitude) {
    Arena *arena = subject->arena;
    Exact sign = place_weight(arena, 2, subject->bits - 1);
    Exact less = exact_subtract(arena, magnitude, exact_of(arena, 1));
    Exact patterns[] = {magnitude, subject_invert(subject, magnitude), less,
                        subject_invert(subject, less)};
    bool adds_one = subject->code.kind == SYSTEM_TWOS || subject->task->kind == TASK_REGISTER;
    for (size_t i = 0; i < (adds_one ? 4 : 2); i++) {
        add_stage(subject, subject_wrap(subject, patterns[i]));
        add_stage(subject, subject_wrap(subject, exact_add(arena, patterns[i], sign)));
    }
    add_stage(subject, exact_add(arena, sign, sign));
}

// A shift may be done a place at a time, and a sum may keep its carry.
static void add_register_stages(Subject *subject, const BaseTerm *term) {
    Arena *arena = subject->arena;
    const Evaluator *evaluator = &subject->outcome.evaluator;
    Exact value = subject_wrap(subject, value_of(evaluator, term));
    add_negation(subject, value);
    if (term->count < 2)
        return;
    Exact left = subject_wrap(subject, value_of(evaluator, term->operands[0]));
    Exact right = value_of(evaluator, term->operands[1]);
    if (term_is_sum(term))
        add_stage(subject, exact_add(arena, value, place_weight(arena, 2, subject->bits)));
    for (uint32_t places = 1; term_is_shift(term) && mpq_cmp_ui(right, places, 1) >= 0; places++) {
        mpq_t pattern;
        mpq_init(pattern);
        register_shift(mpq_numref(pattern), term->kind, mpq_numref(left), places, subject->bits);
        Exact shifted = exact_keep(arena, pattern);
        mpq_clear(pattern);
        add_stage(subject, shifted);
        add_stage(subject, subject_wrap(subject, shifted));
    }
}

static void find_stages(Subject *subject) {
    Arena *arena = subject->arena;
    const BaseTask *task = subject->task;
    const BaseOutcome *outcome = &subject->outcome;
    if (task->kind == TASK_REGISTER) {
        for (size_t i = 0; i < task->forest.terms.count; i++)
            add_register_stages(subject, task->forest.terms.items[i]);
        return;
    }
    for (size_t i = 0; i <= outcome->items.count; i++) {
        const Item *item = i < outcome->items.count ? &outcome->items.items[i] : NULL;
        const char *word = item ? item->text : outcome->word;
        if (word && (!item || item->system.bits))
            add_stage(subject, exact_of_bits(arena, word));
    }
    if (!subject_has_float(subject) && (mpq_sgn(subject->value) < 0 || outcome->quantity.minus))
        add_negation(subject, exact_magnitude(arena, subject->value));
}

static void survey_value(Subject *subject) {
    Arena *arena = subject->arena;
    bool is_expanded = subject->task->kind == TASK_EXPAND && subject->given;
    Exact value = is_expanded ? exact_of_numeral(arena, subject->given)
                              : exact_keep(arena, subject->outcome.quantity.number);
    if (is_expanded && subject->task->root->kind == TERM_NEGATE)
        value = exact_times(arena, value, -1);
    subject->value = value;
    add_own(subject, value);
    add_own(subject, exact_magnitude(arena, value));
    add_own(subject, exact_whole_part(arena, value));
    add_own(subject, exact_fraction_part(arena, value));
    add_numeral(subject, value, 10);
    add_numeral(subject, value, subject->root ? subject->root : subject->shared_base);
    for (size_t i = 0; i < subject->task->target_count; i++)
        add_numeral(subject, value, subject->task->targets[i].base);
    if (subject->bits)
        find_stages(subject);
}

bool subject_open(Subject *subject, Arena *arena, const Given *given) {
    *subject = (Subject){arena, .greatest_base = 10};
    BaseTask *task = task_read(arena->job, given);
    subject->task = task;
    if (!task || !outcome_open(&subject->outcome, task))
        return false;
    const BaseTerm *lone = task->root ? term_lone_number(task->root) : NULL;
    if (lone && !lone->literal.exponent)
        subject->given = &lone->literal.numeral;
    survey_system(subject, task->from, &subject->sources);
    survey_terms(subject);
    for (size_t i = 0; i < task->target_count; i++)
        survey_system(subject, task->targets[i], &subject->targets);
    if (task->kind == TASK_REGISTER) {
        subject->bits = task->bits;
        add_base(subject, &subject->targets, 2);
    }
    find_root(subject);
    if (task->kind != TASK_SEARCH && task->kind != TASK_ORDER)
        survey_value(subject);
    return !job_failed(arena->job);
}

void subject_close(Subject *subject) {
    if (subject->task)
        outcome_close(&subject->outcome);
}
