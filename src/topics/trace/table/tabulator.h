// The state of a table being made. The run is followed twice: first to find the columns and count
// the rows, then to fill them in. cells.c notes what each event puts in the row; by_step.c and
// by_pass.c decide where rows end.
#pragma once

#include "topics/trace/fold/plan.h"
#include "topics/trace/table/rows.h"

typedef struct {
    Tracing *tracing;
    const RowReader *reader;
    TraceColumns columns;
    bool is_surveying;
    bool is_hidden;   // the row is only counted
    bool is_filled;   // the row has something in it
    bool is_counting; // a loop's counter is being stored
    uint64_t rows;    // ended so far
    Text label;
    Text printed;
} Tabulator;

static inline bool table_is_showing(const Tabulator *table) {
    return !table->is_surveying && !table->is_hidden;
}

// `has_column` is false for a condition that is tested many times within one row.
void cells_note(Tabulator *table, const Event *event, bool has_column);
// Hands the row over, unless it is hidden or only surveyed, and starts the next.
void cells_end_row(Tabulator *table, uint64_t number, size_t depth);
// Between the survey and the second run.
void cells_start_showing(Tabulator *table);

Outcome tabulate_steps(Tabulator *table);
Outcome tabulate_passes(Tabulator *table);
