// A row for each pass, with the values at its end, and a row for what comes before and after a
// loop. The passes of a loop inside another are numbered 1.1, 1.2, 2.1; those in a call get no
// rows.
#include "topics/trace/script/syntax.h"
#include "topics/trace/table/tabulator.h"

enum { LONGEST_UNFOLDED = 40, FIRST_ROWS = 10, LAST_ROWS = 5, MOST_LEVELS = 12 };

typedef struct {
    const Node *loop;
    uint64_t passes;
} Level;

typedef struct {
    Tabulator *table;
    Level levels[MOST_LEVELS]; // the open loops that have rows, from the outermost
    size_t level_count;
    size_t depth;       // their frame
    size_t inner_loops; // open ones that have no rows
    bool is_in_pass;    // the row is a pass of the innermost level, even if nothing happens in it
    bool is_tail;       // or the rest of such a pass, after an inner loop
    bool follows_loop;
    uint64_t number;    // of the last row of a pass
    uint64_t row_count; // known after the survey
    uint64_t hidden;    // rows since the last one shown
} Passer;

static bool is_chosen(const Passer *passer, uint64_t pass) {
    const View *view = &passer->table->tracing->view;
    return !view->has_passes || passer->level_count == 0 ||
           (pass >= view->passes.first && pass <= view->passes.last);
}

// Decides whether the row that starts now, in that pass of the outermost loop, is shown.
static void start_row(Passer *passer, uint64_t pass) {
    Tabulator *table = passer->table;
    bool is_folded = !table->tracing->view.unfolds && passer->row_count > LONGEST_UNFOLDED &&
                     table->rows >= FIRST_ROWS && table->rows + LAST_ROWS < passer->row_count;
    table->is_hidden = is_folded || !is_chosen(passer, pass);
}

static void tell_hidden(Passer *passer) {
    Tabulator *table = passer->table;
    if (passer->hidden == 0 || table->is_surveying)
        return;
    gap_describe(&(Gap){GAP_PASSES, .count = passer->hidden}, 0, &table->label);
    table->reader->fold(table->reader->context, text_string(&table->label));
    text_truncate(&table->label, 0);
    passer->hidden = 0;
}

static void write_label(const Passer *passer, bool is_pass) {
    Text *label = &passer->table->label;
    const Job *job = passer->table->tracing->job;
    if (!is_pass)
        text_add(label, passer->follows_loop ? tr(job, "after the loop") : tr(job, "at the start"));
    for (size_t i = 0; is_pass && i < passer->level_count; i++) {
        text_add(label, i > 0 ? "." : "");
        text_add_integer(label, (int64_t)passer->levels[i].passes);
    }
}

static void end_row(Passer *passer, size_t depth) {
    Tabulator *table = passer->table;
    bool is_pass = passer->is_in_pass || passer->is_tail;
    if (passer->is_in_pass || table->is_filled) {
        passer->hidden += table->is_hidden && passer->is_in_pass;
        passer->number += is_pass;
        table->rows += !is_pass || is_chosen(passer, passer->levels->passes);
        if (table_is_showing(table)) {
            tell_hidden(passer);
            write_label(passer, is_pass);
        }
        cells_end_row(table, is_pass ? passer->number : 0, depth);
        text_truncate(&table->label, 0);
    }
    passer->is_in_pass = passer->is_tail = false;
    start_row(passer, passer->levels->passes);
}

static Level *innermost(Passer *passer) {
    return &passer->levels[passer->level_count - 1];
}

static bool ends_loop(const Passer *passer, const Node *loop, const Event *event) {
    if (event->kind == EVENT_CATCH)
        return event->depth < passer->depth ||
               (event->depth == passer->depth && event->node->kind == NODE_TRY &&
                event->node->span.start < loop->span.start);
    return event->depth == passer->depth &&
           (event->kind == EVENT_YIELD || (event->kind == EVENT_DONE && event->node == loop));
}

static void leave_loop(Passer *passer, size_t depth) {
    if (passer->is_in_pass || passer->is_tail)
        end_row(passer, depth);
    bool has_rows = innermost(passer)->passes > 0;
    passer->level_count--;
    passer->inner_loops = 0;
    passer->is_in_pass = passer->level_count > 0 && !has_rows;
    passer->is_tail = passer->level_count > 0 && has_rows;
    passer->follows_loop = true;
    start_row(passer, passer->levels->passes);
}

// What an outer pass does before its inner loop shares a row with that loop's first pass.
static void enter_loop(Passer *passer, const Event *event) {
    bool is_outermost = passer->level_count == 0;
    if (is_outermost || passer->is_tail)
        end_row(passer, event->depth);
    passer->levels[passer->level_count++] = (Level){event->node};
    passer->depth = event->depth;
    passer->is_in_pass = false;
    if (is_outermost) {
        passer->number = passer->inner_loops = 0;
        start_row(passer, 1);
    }
}

static void open_pass(Passer *passer, const Event *event) {
    if (passer->is_in_pass || passer->is_tail)
        end_row(passer, event->depth);
    if (passer->level_count == 1)
        start_row(passer, passer->levels->passes + 1);
    passer->inner_loops = 0;
    passer->is_in_pass = event->kind == EVENT_PASS;
    innermost(passer)->passes += passer->is_in_pass;
}

static bool gets_rows(const Passer *passer, const Event *event) {
    const Tracing *tracing = passer->table->tracing;
    if (!spans_overlap(event->node->span, tracing->shown))
        return false;
    return passer->level_count == 0 ||
           (event->depth == passer->depth && passer->inner_loops == 0 &&
            passer->level_count < MOST_LEVELS && !tracing->view.has_outer_rows_only);
}

static void follow(void *context, const Event *event) {
    Passer *passer = context;
    if (event->kind == EVENT_VALUES)
        return;
    size_t open = passer->level_count;
    while (passer->level_count > 0 && ends_loop(passer, innermost(passer)->loop, event))
        leave_loop(passer, event->depth);
    bool is_inside = open > 0 && passer->level_count == open;
    bool is_of_loop = event->kind <= EVENT_DONE && syntax_is_loop(event->node);
    if (is_inside && event->depth == passer->depth &&
        event_opens_pass(event, innermost(passer)->loop))
        open_pass(passer, event);
    else if (is_of_loop && event->kind == EVENT_STATEMENT && gets_rows(passer, event))
        enter_loop(passer, event);
    else if (is_of_loop && is_inside)
        passer->inner_loops += event->kind == EVENT_STATEMENT ? 1 : -1;
    bool has_column =
        passer->level_count == 0 || (passer->inner_loops == 0 && event->depth == passer->depth);
    cells_note(passer->table, event, has_column);
}

static Outcome run(Tabulator *table, uint64_t row_count) {
    Passer passer = {table, .row_count = row_count};
    start_row(&passer, 0);
    Outcome outcome =
        plan_perform(table->tracing, &(Plan){0}, &(Audience){follow, .context = &passer});
    if (outcome != RUN_BROKEN) {
        end_row(&passer, 0);
        tell_hidden(&passer);
    }
    return outcome;
}

Outcome tabulate_passes(Tabulator *table) {
    if (run(table, 0) == RUN_BROKEN)
        return RUN_BROKEN;
    uint64_t row_count = table->rows;
    cells_start_showing(table);
    return run(table, row_count);
}
