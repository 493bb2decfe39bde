// A row for each statement that does something, each test, each move of a counter and each call.
#include "topics/trace/script/syntax.h"
#include "topics/trace/table/tabulator.h"

enum { LONGEST_RESULT = 40 };

typedef struct {
    Tabulator *table;
    const Node *counted; // the loop whose counter is being stored
    Text titles;         // of the open calls, one after another
    LIST(Span) calls;    // in `titles`, by depth; empty for a call that was not seen to start
} Stepper;

static void end_row(Tabulator *table, size_t depth) {
    cells_end_row(table, ++table->rows, depth);
    text_truncate(&table->label, 0);
}

static void end_statement_row(Tabulator *table, const Node *node, const char *ending,
                              size_t depth) {
    if (table_is_showing(table)) {
        text_add(&table->label, CODE_START);
        text_add(&table->label, script_text(&table->tracing->script, node));
        text_add(&table->label, CODE_END);
        text_add(&table->label, ending);
    }
    end_row(table, depth);
}

static bool shows_calls_of(const Tabulator *table, const Function *function) {
    const Tracing *tracing = table->tracing;
    return spans_overlap(function->span, tracing->shown) && tracing->watched.count == 0;
}

static void enter_call(Stepper *stepper, const Event *event) {
    Tabulator *table = stepper->table;
    Job *job = table->tracing->job;
    if (!table->is_filled && !shows_calls_of(table, event->function))
        return;
    if (table_is_showing(table)) {
        while (stepper->calls.count > event->depth)
            text_truncate(&stepper->titles, stepper->calls.items[--stepper->calls.count].start);
        uint32_t start = (uint32_t)stepper->titles.length;
        while (stepper->calls.count < event->depth && !job_failed(job))
            (void)LIST_PUSH(job, &stepper->calls, (Span){start, start});
        tracing_spell_call(table->tracing, event, &stepper->titles);
        (void)LIST_PUSH(job, &stepper->calls, (Span){start, (uint32_t)stepper->titles.length});
        text_format(&table->label, "%s " CODE_START "%s" CODE_END, tr(job, "call"),
                    text_string(&stepper->titles) + start);
    }
    end_row(table, event->depth);
}

static void leave_call(Stepper *stepper, const Event *event) {
    Tabulator *table = stepper->table;
    const Type *type = event->function->type;
    if (event->value.tag <= VALUE_NONE || !shows_calls_of(table, event->function))
        return;
    if (table_is_showing(table) && event->depth < stepper->calls.count) {
        Span title = stepper->calls.items[event->depth];
        text_add(&table->label, CODE_START);
        text_add_bytes(&table->label, text_string(&stepper->titles) + title.start,
                       title.end - title.start);
        text_add(&table->label, " = ");
        tracing_mention(table->tracing, event->value, type ? type->element : NULL, LONGEST_RESULT,
                        &table->label);
        text_add(&table->label, CODE_END);
    }
    end_row(table, event->depth);
}

static void end_counter_row(Stepper *stepper, size_t depth) {
    if (stepper->counted && stepper->table->is_filled)
        end_statement_row(stepper->table, stepper->counted, "", depth);
    stepper->counted = NULL;
}

static void end_statement(Tabulator *table, const Event *event) {
    const Node *node = event->node;
    bool is_jump =
        (node->kind == NODE_BREAK || node->kind == NODE_CONTINUE || node->kind == NODE_GOTO) &&
        spans_overlap(node->span, table->tracing->shown);
    if (!syntax_is_compound(node) && (table->is_filled || is_jump))
        end_statement_row(table, node, "", event->depth);
}

static void follow(void *context, const Event *event) {
    Stepper *stepper = context;
    Tabulator *table = stepper->table;
    if (event->kind == EVENT_VALUES || event->kind == EVENT_WARNING)
        return;
    if (event->kind != EVENT_STORE)
        end_counter_row(stepper, event->depth);
    cells_note(table, event, true);
    switch (event->kind) {
    case EVENT_PASS: stepper->counted = event->node; break;
    case EVENT_DONE: end_statement(table, event); break;
    case EVENT_CALL: enter_call(stepper, event); break;
    case EVENT_RETURN: leave_call(stepper, event); break;
    case EVENT_BRANCH:
        if (table->is_filled && syntax_tested(event->node))
            end_statement_row(table, syntax_tested(event->node), "?", event->depth);
        break;
    default: break;
    }
}

static void enter_gap(void *context, const Event *event) {
    Stepper *stepper = context;
    end_counter_row(stepper, event->depth);
    stepper->table->is_hidden = true;
}

// After left-out passes comes a row with the state that they led to.
static void leave_gap(void *context, const Gap *gap, const Event *event) {
    Stepper *stepper = context;
    Tabulator *table = stepper->table;
    end_counter_row(stepper, event->depth);
    table->is_hidden = false;
    gap_describe(gap, 0, &table->label);
    table->reader->fold(table->reader->context, text_string(&table->label));
    text_truncate(&table->label, 0);
    if (gap->kind == GAP_PASSES) {
        text_add(&table->label, tr(table->tracing->job, "by now"));
        cells_end_row(table, 0, event->depth);
        text_truncate(&table->label, 0);
    }
}

Outcome tabulate_steps(Tabulator *table) {
    Tracing *tracing = table->tracing;
    Stepper stepper = {table, .titles = {.job = tracing->job}};
    Audience audience = {follow, enter_gap, leave_gap, &stepper, follow};
    Plan plan;
    Outcome outcome = RUN_BROKEN;
    if (plan_survey(tracing, &(Audience){follow, .context = &stepper}, &plan)) {
        stepper.counted = NULL;
        cells_start_showing(table);
        outcome = plan_perform(tracing, &plan, &audience);
    }
    plan_free(tracing->job, &plan);
    job_free(tracing->job, stepper.calls.items);
    text_free(&stepper.titles);
    return outcome;
}
