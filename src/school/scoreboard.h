// A class's table of marks: a row for each pupil, and a column for each task or test.
//
// With too many tasks for a page's width, it is written as a summary without them, and then as
// tables of a part of them each. A spreadsheet or a program gets it whole.
#pragma once

#include "working/working.h"

typedef struct {
    Arena *arena;          // holds the rows
    const Column *columns; // the first names the pupil
    size_t column_count;
    size_t first_task, tasks; // which of the columns are the tasks
    LIST(const char **) rows;
} Scoreboard;

// Copies the cells, one for each column. NULL is an empty cell.
void scoreboard_add(Scoreboard *board, const char *const *cells);
void scoreboard_write(const Scoreboard *board, Working *working);
