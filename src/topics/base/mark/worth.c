// A side is parsed as an exercise is. Its numbers are then settled in one system, and it is
// evaluated.
#include "topics/base/mark/worth.h"

#include "core/limits.h"
#include "exercise/written.h"
#include "topics/base/read/literal.h"
#include "topics/base/read/parser.h"
#include "topics/base/register.h"

typedef struct {
    Subject *subject;
    const Choice *choice;
    Worths worths;
} Appraisal;

static Job *job_of(const Appraisal *appraisal) {
    return appraisal->subject->arena->job;
}

// What is wrong with a side is not the marker's failure.
static void forgive(Job *job) {
    if (job->failure.status == STATUS_BAD_INPUT || job->failure.status == STATUS_UNSUPPORTED)
        job_recover(job);
}

static char unknown_of(const Subject *subject, Digit digit) {
    char letter = literal_letter(digit);
    return strchr(subject->task->unknowns, letter) ? letter : 0;
}

// Returns the greatest of its known digits.
static Digit find_unknowns(const Subject *subject, BaseTerm *term) {
    Numeral *numeral = &term->literal.numeral;
    Digit greatest = 0;
    term->varies = term->literal.unknown_base != 0;
    for (size_t i = 0; i < numeral_length(numeral); i++) {
        char letter = unknown_of(subject, numeral->digits[i]);
        numeral->digits[i] =
            letter ? UNKNOWN_DIGIT + (Digit)letter : numeral->digits[i] & ~SMALL_LETTER;
        term->varies |= letter != 0;
        if (!letter && numeral->digits[i] > greatest)
            greatest = numeral->digits[i];
        if (letter && numeral_length(numeral) == 1 && !term->literal.unknown_base) {
            term->kind = TERM_UNKNOWN;
            term->letter = letter;
        }
    }
    return greatest;
}

static bool decode(Job *job, BaseTerm *term, System system) {
    Cursor cursor = cursor_on(job, term->source, term->span);
    const NumberCode *code = code_of(system);
    Text word = {.job = job};
    CodeQuantity quantity = {0};
    mpq_init(quantity.number);
    bool is_read = code->read(&cursor, system, &word) && word.length > 0 &&
                   code->decode(job, system, word.bytes, &quantity) && !quantity.special &&
                   numeral_of(job, quantity.number, system.kind == SYSTEM_BCD ? 10 : 2,
                              &term->literal.numeral);
    mpq_clear(quantity.number);
    text_free(&word);
    return is_read;
}

static bool settle_number(Appraisal *appraisal, BaseTerm *term, System system) {
    Subject *subject = appraisal->subject;
    Job *job = job_of(appraisal);
    Literal *literal = &term->literal;
    Numeral *numeral = &literal->numeral;
    Digit greatest = find_unknowns(subject, term);
    if (term->kind == TERM_UNKNOWN)
        return true;
    if (literal->unknown_base)
        return strchr(subject->task->unknowns, literal->unknown_base) != NULL;
    if (literal->marked && greatest >= numeral->base && greatest < subject->greatest_base) {
        Text digit = {.job = job};
        text_add_digit(&digit, greatest);
        appraisal->worths.bad_digit =
            arena_format(subject->arena, tr(job, "base %u has no digit %s"), numeral->base,
                         arena_keep(subject->arena, &digit));
    }
    if (literal->marked)
        return greatest < numeral->base;
    if (system_is_code(system) && !literal->plain)
        return decode(job, term, system);
    numeral->base = literal->plain ? 10 : system.base;
    // In a decimal formula, a lone letter is the digit that it stands for.
    bool is_letter = numeral->base == 10 && numeral_length(numeral) == 1;
    if (is_letter && greatest < subject->greatest_base)
        numeral->base = subject->greatest_base;
    return greatest < numeral->base;
}

static bool settle(Appraisal *appraisal, Forest *forest, System system) {
    BaseTerm **terms = forest->terms.items;
    for (size_t i = 0; i < forest->terms.count; i++)
        if (terms[i]->kind == TERM_POWER && terms[i]->operands[0]->kind == TERM_NUMBER)
            terms[i]->operands[0]->literal.plain = true;
    for (size_t i = 0; i < forest->terms.count; i++) {
        BaseTerm *term = terms[i];
        if (term->kind >= TERM_EQUAL ||
            (term->kind == TERM_NUMBER && !settle_number(appraisal, term, system)))
            return false;
        for (size_t j = 0; j < term->count; j++)
            term->varies |= term->operands[j]->varies;
    }
    return true;
}

static void set_unknowns(const Appraisal *appraisal, Evaluator *evaluator) {
    BaseOutcome *outcome = &appraisal->subject->outcome;
    search_choose(&outcome->search, appraisal->choice, &outcome->evaluator);
    memcpy(evaluator->unknowns, outcome->evaluator.unknowns, sizeof evaluator->unknowns);
    evaluator->searching = true;
}

static void add_worth(Appraisal *appraisal, const Evaluator *evaluator, const BaseTerm *root,
                      System system) {
    Arena *arena = appraisal->subject->arena;
    size_t count = evaluator->forest->terms.count;
    Exact *values = arena_alloc_array(arena, count, sizeof(Exact));
    if (!values || appraisal->worths.count == MOST_WORTHS)
        return;
    appraisal->subject->held += evaluator->held;
    if (appraisal->subject->held > LIMIT_WORK_VALUES) {
        fail(arena->job, STATUS_LIMIT,
             tr(arena->job, "the numbers of this work take more than the limit of %d MiB"),
             LIMIT_WORK_VALUES >> 20);
        return;
    }
    for (size_t i = 0; i < count; i++)
        values[i] = exact_keep(arena, evaluator->slots[i].value);
    appraisal->worths.items[appraisal->worths.count++] =
        (Worth){root, values, values[root->index], system};
}

static void evaluate_side(Appraisal *appraisal, const Forest *forest, const BaseTerm *root,
                          System system) {
    const Subject *subject = appraisal->subject;
    Evaluator evaluator;
    if (evaluator_open(&evaluator, forest)) {
        if (appraisal->choice)
            set_unknowns(appraisal, &evaluator);
        if (evaluate(&evaluator, root))
            add_worth(appraisal, &evaluator, root, system);
        // In a fixed width, a sum may also have dropped its carry.
        bool may_wrap =
            subject->bits && !subject_has_float(subject) && system.base == 2 && root->count == 2;
        if (may_wrap && !root->varies && !job_failed(evaluator.job) &&
            register_run(&evaluator, root, subject->bits))
            add_worth(appraisal, &evaluator, root, system);
    }
    evaluator_close(&evaluator);
}

static void appraise(Appraisal *appraisal, const char *formula, System system) {
    Job *job = job_of(appraisal);
    Arena *arena = appraisal->subject->arena;
    if (!formula || job_failed(job))
        return;
    Source text = source_from_string(NULL, formula);
    const Source *source = arena_copy(arena, &text, sizeof text);
    // The tree is kept with the worth, so the forest borrows the arena while it grows.
    Forest forest = {*arena};
    BaseTerm *root =
        source ? expression_parse(&forest, source, (Span){0, (uint32_t)text.length}) : NULL;
    *arena = forest.arena;
    appraisal->worths.is_formula |= root != NULL;
    if (root && settle(appraisal, &forest, system)) {
        appraisal->worths.varies |= root->varies;
        if (!root->varies || appraisal->choice)
            evaluate_side(appraisal, &forest, root, system);
    }
    job_free(job, forest.terms.items);
    forgive(job);
}

static void add_bases(Job *job, Bases *bases, const uint32_t *more, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (more[i] && !bases_have(bases, more[i]))
            (void)LIST_PUSH(job, bases, more[i]);
}

// The sums of a conversion are decimal. Any number may be given in bits on its way to base 8 or 16.
static Bases bases_for(const Subject *subject, bool is_calculation, bool may_be_source) {
    Job *job = subject->arena->job;
    Bases bases = {0};
    add_bases(job, &bases, (uint32_t[]){10, subject->shared_base, subject->bits ? 2 : 0}, 3);
    if (is_calculation && subject->given)
        return bases;
    add_bases(job, &bases, subject->targets.items, subject->targets.count);
    if (may_be_source)
        add_bases(job, &bases, subject->sources.items, subject->sources.count);
    bool goes_by_bits = false;
    for (uint32_t base = 4; base <= 32; base *= 2)
        goes_by_bits |= bases_have(&subject->sources, base) || bases_have(&subject->targets, base);
    add_bases(job, &bases, (uint32_t[]){subject->root, goes_by_bits && !is_calculation ? 2 : 0}, 2);
    return bases;
}

static void appraise_scripts(Appraisal *appraisal, const char *formula, bool is_calculation) {
    Subject *subject = appraisal->subject;
    Bases bases = bases_for(subject, false, true);
    bool may_hide_base = subject->has_lost_scripts || strpbrk(formula, ".,");
    for (size_t i = 0; i < bases.count && !is_calculation && may_hide_base; i++)
        appraise(appraisal, with_base(subject, formula, bases.items[i]), system_of_base(10));
    job_free(job_of(appraisal), bases.items);
}

Worths side_worths(Subject *subject, const WorkSide *side, WorthStanding standing) {
    Appraisal appraisal = {subject, standing.choice};
    Arena *arena = subject->arena;
    if (side->has_words)
        return appraisal.worths;
    const char *formula = side_formula(subject, side->text), *ellipsis = strstr(formula, "…");
    if (ellipsis && !ellipsis[strlen("…")] && strpbrk(formula, ".,")) {
        formula = arena_string(arena, formula, (size_t)(ellipsis - formula));
        appraisal.worths.is_cut = true;
    }
    const char *mended = subject->has_lost_scripts ? with_exponents(subject, formula) : NULL;
    formula = mended ? mended : formula;
    bool is_calculation = side->has_operation || strchr(formula, '*');
    Bases bases = bases_for(subject, is_calculation, standing.may_be_source);
    for (size_t i = 0; i < bases.count; i++)
        appraise(&appraisal, formula, system_of_base(bases.items[i]));
    job_free(arena->job, bases.items);
    if (subject->task->kind == TASK_REGISTER)
        appraise(&appraisal, formula, (System){SYSTEM_TWOS, .bits = subject->bits});
    else if (subject->code.kind)
        appraise(&appraisal, formula, subject->code);
    appraise_scripts(&appraisal, formula, is_calculation);
    return appraisal.worths;
}

Exact digits_worth(Subject *subject, const char *digits, uint32_t base) {
    Appraisal appraisal = {subject};
    appraise(&appraisal, written_without(subject->arena, digits, " "), system_of_base(base));
    const Worth *worth = appraisal.worths.items;
    return appraisal.worths.count > 0 && term_lone_number(worth->root) ? worth->value : NULL;
}

const Worth *worth_among(const Worths *worths, Exact value) {
    for (size_t i = 0; i < worths->count; i++)
        if (exact_equal(worths->items[i].value, value))
            return &worths->items[i];
    return NULL;
}

const Worth *decimal_worth(const Worths *worths) {
    return worths->count > 0 && worths->items->system.base == 10 ? worths->items : NULL;
}
