// A trace table as data, row by row, for whoever shows it or marks a pupil's copy of it.
// The view says whether a row is a step or a pass, and what is folded.
#pragma once

#include "topics/trace/table/columns.h"

typedef struct {
    uint64_t number; // of the step, or of the row in its outermost loop; else 0
    // A phrase: the step's statement, the pass as 2 or 2.1, or what else the row is.
    const char *label;
    const TraceColumns *columns; // with this row's cells; only changes are filled in
} TraceRow;

typedef struct {
    void (*heading)(void *context, const TraceColumns *columns);
    void (*row)(void *context, const TraceRow *row);
    void (*fold)(void *context, const char *phrase);
    void *context;
} RowReader;

Outcome table_rows(Tracing *tracing, const RowReader *reader);
