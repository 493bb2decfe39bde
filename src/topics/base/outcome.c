#include "topics/base/outcome.h"

#include <stdlib.h>

#include "topics/base/register.h"

bool task_numeral(const BaseTask *task, mpq_srcptr value, uint32_t base, Numeral *numeral) {
    if (task->places >= 0)
        return numeral_cut(task_job(task), value, base, (size_t)task->places, numeral);
    return numeral_of(task_job(task), value, base, numeral);
}

static bool add_item(BaseOutcome *outcome, Item item) {
    Job *job = task_job(outcome->task);
    return !job_failed(job) && LIST_PUSH(job, &outcome->items, item);
}

static bool add_word(BaseOutcome *outcome, const char *word) {
    return add_item(outcome, (Item){.text = word});
}

// Completes `item` with the value, in the base of the given target.
static bool add_number(BaseOutcome *outcome, mpq_srcptr value, size_t target, Item item) {
    BaseTask *task = outcome->task;
    Text text = {.job = task_job(task)};
    Numeral numeral;
    item.system = task->targets[target];
    if (rational_is_whole(value) && item.system.base <= LETTER_BASES) {
        text_add_big(&text, mpq_numref(value), item.system.base);
    } else if (task_numeral(task, value, item.system.base, &numeral)) {
        text_add_numeral(&text, &numeral, ".", SIZE_MAX);
        numeral_free(text.job, &numeral);
    }
    item.text = text_string(&text);
    return add_item(outcome, item);
}

static bool find_quantity(BaseOutcome *outcome) {
    BaseTask *task = outcome->task;
    Job *job = task_job(task);
    CodeQuantity *quantity = &outcome->quantity;
    if (task->root) {
        mpq_srcptr value = evaluate(&outcome->evaluator, task->root);
        if (value)
            mpq_set(quantity->number, value);
        quantity->minus = task->root->kind == TERM_NEGATE && term_lone_number(task->root);
        return value != NULL;
    }
    Cursor cursor = cursor_on(job, &task->source, task->span);
    if (!system_is_code(task->from))
        return special_read(cursor, quantity);
    Text word = {.job = job};
    const NumberCode *code = code_of(task->from);
    if (!code->read(&cursor, task->from, &word))
        return false;
    outcome->word = text_string(&word);
    return code->decode(job, task->from, outcome->word, quantity);
}

// The digits of ending(), zeros in front too.
static bool add_ending(BaseOutcome *outcome, uint32_t base) {
    const BaseTerm *ending = outcome->task->root;
    Text text = {.job = task_job(outcome->task)};
    Numeral numeral;
    if (!numeral_of_integer(text.job,
                            mpq_numref(value_of(&outcome->evaluator, ending->operands[0])), base,
                            &numeral))
        return false;
    uint64_t wanted =
        (uint64_t)get_int64(mpq_numref(value_of(&outcome->evaluator, ending->operands[2])));
    size_t count = wanted < numeral.whole ? (size_t)wanted : numeral.whole;
    text_add_digits(&text, numeral.digits + numeral.whole - count, count, SIZE_MAX);
    numeral_free(text.job, &numeral);
    return add_item(outcome, (Item){.text = text_string(&text), .system = system_of_base(base)});
}

static bool add_target(BaseOutcome *outcome, size_t index) {
    const CodeQuantity *quantity = &outcome->quantity;
    System target = outcome->task->targets[index];
    if (system_is_code(target)) {
        Text word = {.job = task_job(outcome->task)};
        if (!code_encode(target, quantity, &word))
            return false;
        return add_item(outcome, (Item){.text = word.bytes, .system = target});
    }
    const BaseTerm *root = outcome->task->root;
    if (root && root->kind == TERM_ENDING && !outcome->task->targets_given)
        return add_ending(outcome, target.base);
    if (quantity->special == SPECIAL_NAN)
        return add_word(outcome, "nan");
    if (quantity->special)
        return add_word(outcome, quantity->minus ? "-inf" : "inf");
    if (outcome->word && quantity->minus && mpq_sgn(quantity->number) == 0)
        return add_item(outcome, (Item){.text = "-0", .system = target});
    return add_number(outcome, quantity->number, index, (Item){0});
}

static bool solve_value(BaseOutcome *outcome) {
    bool solved = find_quantity(outcome);
    for (size_t i = 0; solved && i < outcome->task->target_count; i++)
        solved = add_target(outcome, i);
    return solved;
}

static bool solve_expansion(BaseOutcome *outcome) {
    const BaseTerm *root = outcome->task->root, *number = term_lone_number(root);
    const Numeral *numeral = &number->literal.numeral;
    Text sum = {.job = task_job(outcome->task)};
    text_add(&sum, number == root ? "" : "-(");
    for (size_t i = 0; i < numeral_length(numeral); i++)
        text_format(&sum, "%s%u*%u^%lld", i > 0 ? "+" : "", numeral->digits[i], numeral->base,
                    (long long)numeral->whole - 1 - (long long)i);
    text_add(&sum, number == root ? "" : ")");
    return add_word(outcome, text_string(&sum));
}

typedef struct {
    mpq_srcptr value;
    const BaseTerm *term;
} Ranked;

// Equal numbers stay in the order in which they were typed.
static int compare_ranked(const void *first, const void *second) {
    const Ranked *one = first, *other = second;
    int order = mpq_cmp(one->value, other->value);
    if (order != 0)
        return order;
    return one->term->index < other->term->index ? -1 : 1;
}

static bool sort_operands(BaseOutcome *outcome) {
    Job *job = task_job(outcome->task);
    const BaseTerm *root = outcome->task->root;
    Ranked *ranked = job_alloc_array(job, root->count, sizeof *ranked);
    outcome->sorted = job_alloc_array(job, root->count, sizeof(BaseTerm *));
    if (!ranked || !outcome->sorted)
        return false;
    for (size_t i = 0; i < root->count; i++)
        ranked[i] = (Ranked){value_of(&outcome->evaluator, root->operands[i]), root->operands[i]};
    qsort(ranked, root->count, sizeof *ranked, compare_ranked);
    for (size_t i = 0; i < root->count; i++) {
        const Ranked *next = &ranked[root->kind == TERM_SORT ? i : root->count - 1 - i];
        outcome->sorted[i] = next->term;
        add_number(outcome, next->value, 0, (Item){0});
    }
    return !job_failed(job);
}

static bool solve_order(BaseOutcome *outcome) {
    Evaluator *evaluator = &outcome->evaluator;
    const BaseTerm *root = outcome->task->root;
    mpq_srcptr truth = evaluate(evaluator, root);
    if (!truth)
        return false;
    if (root->kind == TERM_SORT || root->kind == TERM_SORT_DOWN)
        return sort_operands(outcome);
    if (root->kind != TERM_COMPARE)
        return add_word(outcome, mpq_sgn(truth) ? "true" : "false");
    int order =
        mpq_cmp(value_of(evaluator, root->operands[0]), value_of(evaluator, root->operands[1]));
    if (order == 0)
        return add_word(outcome, "=");
    return add_word(outcome, order < 0 ? "<" : ">");
}

static bool solve_register(BaseOutcome *outcome) {
    const BaseTask *task = outcome->task;
    mpq_srcptr pattern = register_run(&outcome->evaluator, task->root, task->bits);
    if (!pattern)
        return false;
    mpq_ptr result = outcome->quantity.number;
    register_wrap(mpq_numref(result), mpq_numref(pattern), task->bits,
                  task->from.kind == SYSTEM_TWOS && task->targets[0].base == 10);
    if (task->targets_given && task->targets[0].base != 2) {
        add_number(outcome, result, 0, (Item){0});
    } else {
        Text word = {.job = task_job(task)};
        text_add_bits(&word, mpq_numref(result), task->bits);
        add_item(outcome,
                 (Item){.text = word.bytes, .system = {SYSTEM_UNSIGNED, .bits = task->bits}});
    }
    if (term_is_sum(task->root)) {
        Flags flags = register_flags(&outcome->evaluator, task->root, task->bits);
        add_item(outcome, (Item){"carry", flags.carry ? "1" : "0", .optional = true});
        add_item(outcome, (Item){"overflow", flags.overflow ? "1" : "0", .optional = true});
    }
    return !job_failed(task_job(task));
}

static void add_choice(BaseOutcome *outcome, const Choice *choice) {
    BaseTask *task = outcome->task;
    const BaseSearch *search = &outcome->search;
    mpq_ptr value = outcome->quantity.number;
    search_choose(search, choice, &outcome->evaluator);
    for (size_t i = 0; i < search->count - (task->every != 0); i++) {
        const char *label = arena_string(&task->forest.arena, &search->ranges[i].letter, 1);
        search_value(search, i, &outcome->evaluator, value);
        add_number(outcome, value, 0,
                   (Item){label, .continues = i > 0, .optional = task->asked.count > 0});
    }
    for (size_t i = 0; i < task->asked.count; i++) {
        const BaseTerm *asked = task->asked.items[i];
        const char *label = asked->source == &task->source ? "quotient" : asked->source->text;
        if (evaluate(&outcome->evaluator, asked))
            add_number(outcome, value_of(&outcome->evaluator, asked), 0,
                       (Item){label, .continues = true});
    }
}

// Several solutions may give one and the same value that is asked for, which is then told once.
static void set_repeats_aside(BaseOutcome *outcome) {
    const Item *first = NULL;
    for (size_t i = 0; i < outcome->items.count; i++) {
        const Item *item = &outcome->items.items[i];
        if (!item->optional && first && strcmp(item->text, first->text) != 0)
            return;
        if (!item->optional && !first)
            first = item;
    }
    for (size_t i = 0; i < outcome->items.count; i++)
        outcome->items.items[i].optional = &outcome->items.items[i] != first;
}

static bool solve_search(BaseOutcome *outcome) {
    BaseTask *task = outcome->task;
    Job *job = task_job(task);
    BaseSearch *search = &outcome->search;
    if (!search_plan(search, task, &outcome->evaluator) ||
        !search_run(search, task, &outcome->evaluator, outcome->quantity.number))
        return false;
    if (search->skipped_zero)
        task_note(
            task,
            tr(job,
               "Solutions in which a number starts with 0 are left out. To allow them, add a condition such as x >= 0."));
    if (search->found == 0 && task->find != FIND_COUNT)
        return true;
    if (task->find >= FIND_COUNT)
        return add_number(outcome, outcome->quantity.number, 0, (Item){0});
    for (size_t i = 0; i < search->solutions.count && !job_failed(job); i++)
        add_choice(outcome, &search->solutions.items[i]);
    if (task->asked.count == 1)
        set_repeats_aside(outcome);
    return !job_failed(job);
}

bool outcome_open(BaseOutcome *outcome, BaseTask *task) {
    static bool (*const SOLVERS[])(BaseOutcome *) = {
        [TASK_VALUE] = solve_value,   [TASK_EXPAND] = solve_expansion,
        [TASK_ORDER] = solve_order,   [TASK_REGISTER] = solve_register,
        [TASK_SEARCH] = solve_search,
    };
    *outcome = (BaseOutcome){task};
    mpq_init(outcome->quantity.number);
    return evaluator_open(&outcome->evaluator, &task->forest) && SOLVERS[task->kind](outcome);
}

void outcome_close(BaseOutcome *outcome) {
    evaluator_close(&outcome->evaluator);
    mpq_clear(outcome->quantity.number);
}

static AnswerTag tag_of(const Item *item) {
    if (item->system.kind == SYSTEM_POSITIONAL)
        return item->system.base == 10 ? ANSWER_NUMBER : ANSWER_NUMERAL;
    if (item->system.kind != SYSTEM_NONE)
        return ANSWER_CODE;
    bool is_truth = strcmp(item->text, "true") == 0 || strcmp(item->text, "false") == 0;
    return is_truth ? ANSWER_VERDICT : ANSWER_WORD;
}

void outcome_answer(const BaseOutcome *outcome, Answer *answer) {
    for (size_t i = 0; i < outcome->items.count; i++) {
        const Item *item = &outcome->items.items[i];
        answer_add(answer,
                   (AnswerPart){tag_of(item), item->text, item->label, item->system.base,
                                item->continues ? AFTER_COMMA : AFTER_LINE, item->optional});
    }
}
