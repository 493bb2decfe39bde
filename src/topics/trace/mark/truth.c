#include "topics/trace/mark/truth.h"

enum { MOST_CELLS = 1 << 20 };

static void take_heading(void *context, const TraceColumns *columns) {
    Truth *truth = context;
    Marking *marking = truth->marking;
    for (size_t i = 0; i < columns->all.count; i++) {
        const TraceColumn *column = columns->all.items[i];
        const char *heading = arena_text(&marking->arena, column->heading);
        (void)LIST_PUSH(marking->job, &truth->columns,
                        (TrueColumn){heading, column->kind, UNWRITTEN});
    }
}

static void take_row(void *context, const TraceRow *row) {
    Truth *truth = context;
    Marking *marking = truth->marking;
    if (truth->cells.count > MOST_CELLS)
        fail(marking->job, STATUS_LIMIT,
             tr(marking->job, "the table of this run has over %d cells"), MOST_CELLS);
    for (size_t i = 0; i < row->columns->all.count && !job_failed(marking->job); i++) {
        const TraceColumn *column = row->columns->all.items[i];
        TrueCell above = truth_cell(truth, truth->rows - 1, i),
                 cell = {NULL, above.held, above.moment};
        if (column->cell.length > 0) {
            const char *text =
                arena_string(&marking->arena, column->cell.bytes, column->cell.length);
            bool is_same =
                column->kind == COLUMN_VARIABLE && above.held && strcmp(above.held, text) == 0;
            cell = (TrueCell){text, text, column->moment, !is_same};
        }
        (void)LIST_PUSH(marking->job, &truth->cells, cell);
    }
    if (job_failed(marking->job))
        return;
    if (row->number > 0 && truth->passes_end == 0)
        truth->first_pass = truth->rows;
    truth->rows++;
    if (row->number > 0)
        truth->passes_end = truth->rows;
}

bool truth_find(Truth *truth, const TraceTask *task, RowLayout layout) {
    View view = {VIEW_TABLE, .unfolds = true, .has_row_per_pass = layout != BY_STEP,
                 .has_outer_rows_only = layout == BY_OUTER_PASS};
    if (tracing_open(&truth->tracing, task->program, &task->setup, task->input, &view))
        table_rows(&truth->tracing, &(RowReader){take_heading, take_row, .context = truth});
    return !job_failed(truth->marking->job);
}

// An exact name is preferred, since a and A may both be columns.
static TrueColumn *column_named(Truth *truth, const char *cell) {
    for (int keeps_case = 1; keeps_case >= 0; keeps_case--) {
        for (size_t i = 0; i < truth->columns.count; i++) {
            TrueColumn *column = &truth->columns.items[i];
            if (column->written == UNWRITTEN &&
                heading_names(&truth->marking->arena, column, cell, keeps_case))
                return column;
        }
    }
    return NULL;
}

size_t truth_match_heading(Truth *truth, const SheetRow *row, const char **stranger) {
    size_t matched = 0;
    for (size_t i = 0; i < truth->columns.count; i++)
        truth->columns.items[i].written = UNWRITTEN;
    *stranger = NULL;
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *cell = row_cell(row, i);
        TrueColumn *column = *cell ? column_named(truth, cell) : NULL;
        if (column) {
            column->written = i;
            matched++;
        } else if (*cell && !*stranger && !heading_is_idle(&truth->marking->arena, cell)) {
            *stranger = cell;
        }
    }
    return matched;
}
