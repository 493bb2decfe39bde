#include "school/scoreboard.h"

#include "working/renderer.h"

// So many narrow columns print at 9 pt on an A4 page.
enum { MOST_COLUMNS = 21 };

// The columns before `gap`, and those from `resumption` up to `end`.
typedef struct {
    size_t gap, resumption, end;
} Selection;

void scoreboard_add(Scoreboard *board, const char *const *cells) {
    const char **row = arena_alloc_array(board->arena, board->column_count, sizeof *row);
    if (!row)
        return;
    for (size_t i = 0; i < board->column_count; i++)
        row[i] = arena_text(board->arena, cells[i]);
    (void)LIST_PUSH(board->arena->job, &board->rows, row);
}

static size_t source_column(Selection selection, size_t index) {
    return index < selection.gap ? index : selection.resumption + (index - selection.gap);
}

static void write_selection(const Scoreboard *board, Selection selection, Working *working) {
    size_t count = selection.gap + selection.end - selection.resumption;
    Column *columns = arena_alloc_array(board->arena, count, sizeof *columns);
    const char **cells = arena_alloc_array(board->arena, count, sizeof *cells);
    if (!columns || !cells)
        return;
    for (size_t i = 0; i < count; i++)
        columns[i] = board->columns[source_column(selection, i)];
    working_table(working, columns, count);
    for (size_t row = 0; row < board->rows.count; row++) {
        for (size_t i = 0; i < count; i++)
            cells[i] = board->rows.items[row][source_column(selection, i)];
        working_row(working, cells);
    }
}

void scoreboard_write(const Scoreboard *board, Working *working) {
    bool is_data = working->renderer == &CSV_RENDERER || working->renderer == &JSON_RENDERER;
    if (is_data || board->column_count <= MOST_COLUMNS) {
        write_selection(board, (Selection){0, 0, board->column_count}, working);
        return;
    }

    size_t first = board->first_task, tasks = board->tasks;
    write_selection(board, (Selection){first, first + tasks, board->column_count}, working);
    size_t room = MOST_COLUMNS - 1, parts = (tasks + room - 1) / room;
    for (size_t part = 0; part < parts; part++) {
        size_t start = first + tasks * part / parts, end = first + tasks * (part + 1) / parts;
        write_selection(board, (Selection){1, start, end}, working);
    }
}
