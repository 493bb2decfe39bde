// A run for each case: the table of its inputs, each sub-condition and its output.
#include <string.h>

#include "topics/trace/exam/exam.h"
#include "topics/trace/script/syntax.h"
#include "topics/trace/tracing.h"

enum { MOST_CONDITIONS = 16, WAS_FALSE = 1, WAS_TRUE = 2 };

typedef struct {
    const char *output; // a phrase
    size_t runs;
} Result;

typedef struct {
    Trial *trial;
    Working *working;
    Arena arena;
    const Node *conditions[MOST_CONDITIONS];
    unsigned verdicts[MOST_CONDITIONS];
    size_t condition_count;
    Span loop;          // the last one met while the conditions are collected
    size_t named_count; // of the inputs that have a column each; 0 if they share one
    bool has_skipped;
    LIST(Result) results;
} CaseTable;

// The parts of a condition come first, and then the whole.
static void add_condition(CaseTable *table, const Node *node, bool is_whole) {
    node = syntax_written(node);
    bool is_logic = syntax_is_logic(node) && !(node->flags & NODE_OPAQUE);
    if (is_logic)
        add_condition(table, node->left, false);
    if (is_logic && node->right)
        add_condition(table, node->right, false);
    if ((is_whole || !is_logic) && !syntax_is_literal(node) &&
        table->condition_count < MOST_CONDITIONS)
        table->conditions[table->condition_count++] = node;
}

static void collect_conditions(void *context, const Node *node) {
    CaseTable *table = context;
    if (spans_overlap(node->span, table->loop))
        return;
    if (syntax_is_loop(node))
        table->loop = node->span;
    if ((node->kind == NODE_IF || node->kind == NODE_CONDITIONAL) &&
        !(node->flags & NODE_SYNTHETIC))
        add_condition(table, node->condition, true);
}

static bool note_verdict(void *context, Machine *machine, const Event *event) {
    (void)machine;
    CaseTable *table = context;
    for (size_t at = 0; event->kind == EVENT_VALUES && at < event->length; at++) {
        const Evaluation *result = &event->evaluations[at];
        for (size_t i = 0; i < table->condition_count; i++)
            if (table->conditions[i] == result->node)
                table->verdicts[i] |= value_truth(result->value) ? WAS_TRUE : WAS_FALSE;
    }
    return true;
}

// The inputs have their own columns if every case gives one value to each variable that is read.
static size_t name_inputs(const Trial *trial, Column *columns, Working *working) {
    const CaseList *cases = &trial->task->question.cases;
    size_t count = 0;
    for (size_t i = 0; i < trial->feed.slots.count; i++) {
        const FeedSlot *slot = &trial->feed.slots.items[i];
        const char *name = slot->variable->name;
        if (!slot->is_whole)
            return 0;
        if (i != trial->place)
            columns[count++] = (Column){working_quote(working, name), ALIGN_RIGHT};
    }
    for (size_t i = 0; i < cases->count; i++)
        if (cases->items[i].count != count)
            return 0;
    return count;
}

static void show_heading(CaseTable *table) {
    Working *working = table->working;
    const Job *job = working->job;
    size_t most = table->trial->feed.slots.count + MOST_CONDITIONS + 3;
    Column *columns = arena_alloc_array(&working->scratch, most, sizeof *columns);
    if (!columns)
        return;
    columns[0] = (Column){tr_in(job, "column", "run"), ALIGN_RIGHT};
    table->named_count = name_inputs(table->trial, columns + 1, working);
    size_t count = 1 + table->named_count;
    if (table->named_count == 0)
        columns[count++] = (Column){tr(job, "input"), ALIGN_LEFT};
    for (size_t i = 0; i < table->condition_count; i++) {
        const TraceFormula *formula =
            formula_new(&table->arena, trial_program(table->trial), table->conditions[i]);
        const char *text = formula ? formula->text : "";
        columns[count++] = (Column){working_quote(working, text), ALIGN_LEFT};
    }
    columns[count++] = (Column){tr(job, "output"), ALIGN_LEFT};
    working_table(working, columns, count);
}

static const char *count_result(CaseTable *table) {
    const Text *output = &table->trial->output;
    Text phrase = {.job = output->job};
    text_add(&phrase, CODE_START);
    tracing_spell_output(text_string(output), output->length, &phrase);
    text_add(&phrase, CODE_END);
    const char *kept = phrase.length > 2 ? arena_string(&table->arena, phrase.bytes, phrase.length)
                                         : tr(output->job, "nothing");
    text_free(&phrase);
    size_t i = 0;
    while (i < table->results.count && strcmp(table->results.items[i].output, kept) != 0)
        i++;
    if (i < table->results.count || LIST_PUSH(output->job, &table->results, (Result){kept}))
        table->results.items[i].runs++;
    return kept;
}

static void show_row(CaseTable *table, size_t number, const Case *values) {
    Working *working = table->working;
    const Job *job = working->job;
    const char *words[] = {"—", tr(job, "false"), tr(job, "true"), tr(job, "now true, now false")};
    const char **cells =
        arena_alloc_array(&working->scratch, values->count + MOST_CONDITIONS + 2, sizeof *cells);
    if (!cells)
        return;
    size_t count = 0;
    cells[count++] = working_phrase(working, "%zu", number);
    for (size_t i = 0; i < values->count; i++) {
        const char *value = working_quote(working, values->items[i]);
        if (i > 0 && table->named_count == 0)
            cells[1] = working_phrase(working, "%s, %s", cells[1], value);
        else
            cells[count++] = value;
    }
    for (size_t i = 0; i < table->condition_count; i++) {
        cells[count++] = words[table->verdicts[i]];
        table->has_skipped |= table->verdicts[i] == 0;
    }
    cells[count] = count_result(table);
    working_row(working, cells);
}

static void show_results(const CaseTable *table) {
    Working *working = table->working;
    const Job *job = working->job;
    if (table->has_skipped)
        working_say(working, "%s",
                    tr(job, "A dash marks a condition that the program did not need to test."));
    if (table->results.count == table->trial->task->question.cases.count)
        return;
    for (size_t i = 0; i < table->results.count; i++) {
        const Result *result = &table->results.items[i];
        working_stage(working, i > 0 ? LINK_THEN : LINK_NONE,
                      tr_plural(job, result->runs, "%s in %zu run", "%s in %zu runs"),
                      result->output, result->runs);
    }
    working_chain(working);
}

bool exam_tabulate(Trial *trial, Working *working) {
    Job *job = working->job;
    const Program *program = trial_program(trial);
    const CaseList *cases = &trial->task->question.cases;
    CaseTable table = {trial, working, {.job = job}};
    for (size_t i = 0; i < program->function_count; i++)
        syntax_walk(program->functions[i]->body, collect_conditions, &table);
    show_heading(&table);
    for (size_t i = 0; i < cases->count && !job_failed(job); i++) {
        memset(table.verdicts, 0, sizeof table.verdicts);
        if (trial_perform(trial, &cases->items[i], &(Observer){note_verdict, .context = &table}) ==
            RUN_FINISHED)
            show_row(&table, i + 1, &cases->items[i]);
        else
            trial_report(trial);
    }
    show_results(&table);
    job_free(job, table.results.items);
    arena_free(&table.arena);
    return !job_failed(job);
}

// The number of runs that print the text, or else each run's output.
static bool find_answer(Trial *trial, Answer *answer) {
    const ExamQuestion *question = &trial->task->question;
    int64_t count = 0;
    for (size_t i = 0; i < question->cases.count; i++) {
        if (trial_perform(trial, &question->cases.items[i], NULL) != RUN_FINISHED)
            return trial_report(trial);
        const Text *output = &trial->output;
        size_t length = output->length;
        if (length > 0 && output->bytes[length - 1] == '\n')
            length--;
        if (question->prints)
            count += trial_printed(trial, question->prints);
        else
            answer_add(answer,
                       (AnswerPart){ANSWER_OUTPUT,
                                    arena_string(answer->arena, text_string(output), length),
                                    .gap = AFTER_LINE});
    }
    if (question->prints && (count > 0 || trial_can_print(trial)))
        answer_integer(answer, count);
    return !job_failed(trial->task->job);
}

bool exam_runs(Trial *trial, Answer *answer, Working *working) {
    if (!working)
        return find_answer(trial, answer);
    if (!exam_tabulate(trial, working) || !find_answer(trial, answer))
        return false;
    const char *value = answer_printed(answer);
    Text phrase = {.job = working->job};
    tracing_spell_output(value, strlen(value), &phrase);
    working_answer(working, value, CODE_START "%s" CODE_END, text_string(&phrase));
    text_free(&phrase);
    return !job_failed(working->job);
}
