// A table of numbers as it is saved or copied: CSV, tabs, bars, spaces, or one cell a line.
#pragma once

#include "exercise/spreadsheet.h"

typedef struct {
    Spreadsheet body; // without the empty cells that start or end a row
    SheetRow heading; // the last row of words above it; it may have no cells
    Source source;
} Rows;

// With one cell a line, `width` of them make a row; 0 for as many as make a square.
bool rows_read(Arena *arena, const Source *source, size_t width, Rows *rows);
void rows_free(Job *job, Rows *rows);

// Fails the job at the row's line, and returns false.
PRINTF_LIKE(4, 5)
bool rows_refuse(Job *job, const Rows *rows, const SheetRow *row, const char *format, ...);
// A whole number, which a spreadsheet may have saved as 7.0 or 7,00.
bool cell_integer(const char *cell, int64_t *number);
