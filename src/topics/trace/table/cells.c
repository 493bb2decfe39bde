// Notes what each event puts into the row being made.
#include <string.h>

#include "lang/runtime/number.h"
#include "topics/trace/script/alias.h"
#include "topics/trace/table/tabulator.h"

enum { MOST_PRINTED = 1 << 10 };

typedef struct {
    Tabulator *table;
    const Event *event;
} Touch;

static TraceColumn *column_for(Tabulator *table, const Variable *variable, size_t depth) {
    if ((variable->flags & VARIABLE_HIDDEN) || !tracing_watches(table->tracing, variable))
        return NULL;
    Value value = tracing_read(table->tracing, depth, variable);
    TraceColumn *column =
        value_is_data(value) ? column_of_variable(&table->columns, variable) : NULL;
    if (column)
        column->has_words |= !value_is_number(value);
    return column;
}

static void touch(void *context, const Variable *variable) {
    Tabulator *table = ((Touch *)context)->table;
    const Event *event = ((Touch *)context)->event;
    TraceColumn *column = column_for(table, variable, event->depth);
    if (!column)
        return;
    table->is_filled = true;
    if (!table_is_showing(table))
        return;
    ExcerptStretch changed = event->kind == EVENT_STORE && !syntax_is_whole(event->target)
                                 ? stretch_of_store(table->tracing, event, variable)
                                 : WHOLE_STRETCH;
    column->changed = column->is_touched ? stretch_joined(column->changed, changed) : changed;
    column->variable = variable;
    column->is_touched = true;
    column->moment = UINT64_MAX;
}

// What is lent to a call may get its first value there, under another name.
static void reserve_column(void *context, const Variable *variable) {
    Tabulator *table = context;
    if (tracing_watches(table->tracing, variable))
        column_of_variable(&table->columns, variable);
}

static void note_call(Tabulator *table, const Event *event) {
    for (size_t i = 0; i < event->function->parameter_count; i++)
        touch(&(Touch){table, event}, event->function->variables[i]);
    if (table->is_surveying)
        syntax_each_lent(event->node, reserve_column, table);
}

static void note_branch(Tabulator *table, const Event *event) {
    const Node *node = event->node;
    const Job *job = table->tracing->job;
    TraceColumn *column = column_of_condition(&table->columns, syntax_tested(node));
    table->is_filled = true;
    if (!column || !table_is_showing(table))
        return;
    text_truncate(&column->cell, 0);
    column->moment = table->tracing->moment;
    column->is_choice = node->kind == NODE_SWITCH;
    if (!column->is_choice)
        text_add(&column->cell, event->value.integer ? tr(job, "true") : tr(job, "false"));
    else if (event->target && event->target->items.count > 0)
        script_write_labels(&table->tracing->script, event->target, &column->cell);
    else
        text_add(&column->cell, tr(job, "otherwise"));
}

static void note_output(Tabulator *table, const Event *event) {
    TraceColumn *column = column_of_output(&table->columns);
    table->is_filled = true;
    if (!column || !table_is_showing(table))
        return;
    column->moment = UINT64_MAX;
    if (table->printed.length < MOST_PRINTED)
        text_add_bytes(&table->printed, event->text, event->length);
}

// The narrator tells of a store when its statement ends, and of a counter at the next event.
static void date_cells(Tabulator *table) {
    for (size_t i = 0; i < table->columns.all.count; i++)
        if (table->columns.all.items[i]->moment == UINT64_MAX)
            table->columns.all.items[i]->moment = table->tracing->moment;
}

void cells_note(Tabulator *table, const Event *event, bool has_column) {
    EventKind kind = event->kind;
    bool ends_step = kind == EVENT_DONE || kind == EVENT_BRANCH || kind == EVENT_CALL ||
                     (table->is_counting && kind != EVENT_STORE);
    table->is_counting = kind == EVENT_PASS || (table->is_counting && kind == EVENT_STORE);
    bool is_shown = !event->node || spans_overlap(event->node->span, table->tracing->shown);
    if ((kind == EVENT_STORE || kind == EVENT_MUTATION) && is_shown)
        alias_each_watched(table->tracing, event, NULL, touch, &(Touch){table, event});
    if (kind == EVENT_STORE && is_shown && !value_is_blank(event->value))
        syntax_each_target(event->target, touch, &(Touch){table, event});
    else if (kind == EVENT_MUTATION && is_shown)
        syntax_each_mutated(event->node, touch, &(Touch){table, event});
    else if (kind == EVENT_CALL && spans_overlap(event->function->span, table->tracing->shown))
        note_call(table, event);
    else if (kind == EVENT_OUTPUT && is_shown)
        note_output(table, event);
    else if (kind == EVENT_BRANCH && has_column && syntax_tested(event->node) &&
             spans_overlap(syntax_tested(event->node)->span, table->tracing->shown))
        note_branch(table, event);
    if (ends_step && table_is_showing(table))
        date_cells(table);
}

void cells_end_row(Tabulator *table, uint64_t number, size_t depth) {
    TraceColumns *columns = &table->columns;
    table->is_filled = false;
    if (!table_is_showing(table) || job_failed(table->tracing->job))
        return;
    date_cells(table);
    columns_read_state(columns, depth);
    if (table->printed.length > 0)
        tracing_spell_output(table->printed.bytes, table->printed.length, &columns->output->cell);
    if (table->printed.length > 0 && columns->output->cell.length == 0)
        text_add(&columns->output->cell, strchr(table->printed.bytes, '\n') ? "↵" : "␣");
    table->reader->row(table->reader->context,
                       &(TraceRow){number, text_string(&table->label), columns});
    columns_clear_row(columns);
    text_truncate(&table->printed, 0);
}

void cells_start_showing(Tabulator *table) {
    table->is_surveying = table->is_filled = table->is_counting = false;
    table->rows = 0;
    columns_qualify(&table->columns);
    table->reader->heading(table->reader->context, &table->columns);
}

Outcome table_rows(Tracing *tracing, const RowReader *reader) {
    Job *job = tracing->job;
    Tabulator table = {tracing, reader, .is_surveying = true};
    table.label.job = table.printed.job = job;
    Outcome outcome = RUN_BROKEN;
    if (columns_open(&table.columns, tracing))
        outcome = tracing->view.has_row_per_pass ? tabulate_passes(&table) : tabulate_steps(&table);
    columns_close(&table.columns);
    text_free(&table.label);
    text_free(&table.printed);
    return outcome;
}
