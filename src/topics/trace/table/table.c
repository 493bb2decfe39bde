#include "topics/trace/table/table.h"

#include <string.h>

#include "topics/trace/table/rows.h"

typedef struct {
    const View *view;
    Working *working;
} Page;

// The columns before those of the run: the pass, or the step and its statement.
static size_t margin_of(const Page *page) {
    return page->view->has_row_per_pass ? 1 : 2;
}

static void show_heading(void *context, const TraceColumns *columns) {
    const Page *page = context;
    Working *working = page->working;
    const Job *job = working->job;
    size_t count = margin_of(page);
    Column *headings = arena_alloc_array(&working->scratch, 2 + columns->all.count, sizeof(Column));
    if (!headings)
        return;
    headings[0] = (Column){count == 1 ? tr_in(job, "column", "pass") : tr_in(job, "column", "step"),
                           ALIGN_RIGHT};
    headings[1] = (Column){tr_in(job, "column", "statement"), ALIGN_LEFT};
    for (size_t i = 0; i < columns->all.count; i++) {
        const TraceColumn *column = columns->all.items[i];
        const char *heading = column->kind == COLUMN_OUTPUT
                                  ? column->heading
                                  : working_quote(working, column->heading);
        headings[count++] = (Column){heading, column->has_words ? ALIGN_LEFT : ALIGN_RIGHT};
    }
    if (columns->is_folded)
        working_fold(
            working, "%s",
            tr(job, "… further columns are left out: choose with --watch, or use --all …"));
    working_table(working, headings, count);
}

static const char *cell_of(const Page *page, const TraceColumn *column) {
    Working *working = page->working;
    if (page->view->is_blank || column->cell.length == 0)
        return NULL;
    return column->kind == COLUMN_CONDITION && !column->is_choice
               ? column->cell.bytes
               : working_code(working, column->cell.bytes, column->cell.length);
}

static void show_row(void *context, const TraceRow *row) {
    const Page *page = context;
    Working *working = page->working;
    size_t count = margin_of(page);
    const char **cells =
        arena_alloc_array(&working->scratch, 2 + row->columns->all.count, sizeof(char *));
    if (!cells)
        return;
    cells[count - 1] = row->label;
    if (row->number > 0 && count > 1)
        cells[0] = working_phrase(working, "%llu", (unsigned long long)row->number);
    for (size_t i = 0; i < row->columns->all.count; i++)
        cells[count++] = cell_of(page, row->columns->all.items[i]);
    working_row(working, cells);
}

static void show_fold(void *context, const char *phrase) {
    working_fold(((const Page *)context)->working, "%s", phrase);
}

Outcome table_show(Tracing *tracing, Working *working) {
    Page page = {&tracing->view, working};
    return table_rows(tracing, &(RowReader){show_heading, show_row, show_fold, &page});
}
