// Reads the field and the robot's rules from their slots.
#include <string.h>

#include "core/limits.h"
#include "core/unicode.h"
#include "exercise/words.h"
#include "math/formula/evaluate.h"
#include "math/formula/parse.h"
#include "topics/graph/robot/field.h"
#include "topics/graph/rows.h"

enum { LETTERS = 26 };

const char *column_name(Arena *arena, size_t column) {
    return arena_format(arena, "%s%c",
                        column >= LETTERS ? column_name(arena, column / LETTERS - 1) : "",
                        (char)('A' + column % LETTERS));
}

const char *cell_name(Arena *arena, const CoinField *field, size_t cell) {
    return arena_format(arena, "%s%zu", column_name(arena, cell % field->columns),
                        cell / field->columns + 1);
}

// Rows that were copied with the spreadsheet's letters above them start with their numbers.
static bool has_row_numbers(const Rows *rows) {
    int64_t number;
    if (strcmp(row_cell(&rows->heading, 0), "A") != 0 ||
        rows->body.items->cells.count != rows->heading.cells.count + 1)
        return false;
    for (size_t i = 0; i < rows->body.count; i++)
        if (!cell_integer(row_cell(&rows->body.items[i], 0), &number) || number != (int64_t)i + 1)
            return false;
    return true;
}

static bool read_numbers(const Rows *rows, CoinField *field) {
    enum { GREATEST = 1000000000 };
    Job *job = field->arena->job;
    size_t skipped = has_row_numbers(rows), width = rows->body.items->cells.count;
    field->rows = rows->body.count;
    field->columns = width - skipped;
    if (field->rows > LIMIT_FIELD_SIDE || field->columns > LIMIT_FIELD_SIDE)
        return fail(job, STATUS_LIMIT, tr(job, "a field is limited to %d cells on a side"),
                    LIMIT_FIELD_SIDE);
    field->numbers = arena_alloc_array(field->arena, field->rows * width, sizeof(int64_t));
    field->marks = arena_alloc(field->arena, field->rows * width);
    for (size_t i = 0; i < field->rows && !job_failed(job); i++) {
        const SheetRow *row = &rows->body.items[i];
        if (row->cells.count != width) {
            rows_refuse(job, rows, row, tr(job, "cells in this row: %zu, but in the first: %zu"),
                        row->cells.count, width);
            return advise(job, tr(job, "Keep only the field itself in the table."));
        }
        for (size_t j = 0; j < field->columns; j++) {
            int64_t *number = &field->numbers[i * field->columns + j];
            if (!cell_integer(row_cell(row, j + skipped), number) || *number > GREATEST ||
                *number < -GREATEST)
                return rows_refuse(job, rows, row,
                                   tr(job, "“%s” is not a whole number of up to 9 digits"),
                                   row_cell(row, j + skipped));
        }
    }
    return !job_failed(job);
}

// stride = direction ("-" direction)? ("*" | ":" N)?
static bool read_stride(const char **text, RobotStride *stride) {
    static const char *const DIRECTIONS[] = {"right", "down",  "left",  "up", "вправо",
                                             "вниз",  "влево", "вверх", NULL};
    static const int RIGHT[] = {1, 0, -1, 0}, DOWN[] = {0, 1, 0, -1};
    int64_t cells = 1;
    do {
        int direction = words_choose(text, DIRECTIONS);
        if (direction < 0 || (RIGHT[direction % 4] && stride->right) ||
            (DOWN[direction % 4] && stride->down))
            return false;
        stride->right += RIGHT[direction % 4];
        stride->down += DOWN[direction % 4];
    } while (words_take(text, "-"));
    if (words_take(text, ":") &&
        (!words_number(text, &cells) || cells < 1 || cells > LIMIT_FIELD_SIDE))
        return false;
    stride->cells = words_take(text, "*") ? 0 : (int)cells;
    return true;
}

static bool read_strides(const char *moves, CoinField *field) {
    Job *job = field->arena->job;
    const char *next = moves;
    do {
        if (field->stride_count == MOST_STRIDES ||
            !read_stride(&next, &field->strides[field->stride_count++])) {
            fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not a list of the robot's moves"), moves);
            return advise(
                job,
                tr(job,
                   "Write it as 'right down'. A diagonal is right-down, a jump right:2, a rook's move right*."));
        }
        next += strspn(next, ", ");
    } while (*next);
    return true;
}

// cell = letter+ N. NO_CELL if the field has none such.
static size_t take_cell(const CoinField *field, const char **text) {
    const char *next = *text + strspn(*text, " "), *end = next + strlen(next);
    size_t column = 0;
    int64_t row;
    while (next < end && (*next < '0' || *next > '9') && column <= field->columns) {
        uint32_t letter = unicode_latin_twin(unicode_upper(utf8_next(&next, end)));
        if (letter < 'A' || letter > 'Z')
            return NO_CELL;
        column = column * LETTERS + letter - 'A' + 1;
    }
    if (column < 1 || column > field->columns || !words_number(&next, &row) || row < 1 ||
        row > (int64_t)field->rows)
        return NO_CELL;
    *text = next;
    return (size_t)(row - 1) * field->columns + column - 1;
}

typedef enum { SIDE_RIGHT, SIDE_BELOW, SIDE_LEFT, SIDE_ABOVE, SIDE_CELL, SIDE_REQUIRED } Side;

static void mark(CoinField *field, size_t row, size_t column, Side side) {
    static const uint8_t MARKS[] = {
        WALL_RIGHT, WALL_BELOW, WALL_RIGHT, WALL_BELOW, CELL_MARKED | CELL_BARRED, CELL_REQUIRED};
    column -= side == SIDE_LEFT;
    row -= side == SIDE_ABOVE;
    if (row < field->rows - (MARKS[side] == WALL_BELOW) &&
        column < field->columns - (MARKS[side] == WALL_RIGHT))
        field->marks[row * field->columns + column] |= MARKS[side];
}

// cells = cell (":" cell)?
static bool mark_cells(CoinField *field, const char **text, Side side) {
    size_t first = take_cell(field, text), width = field->columns;
    size_t last = words_choose(text, (const char *[]){":", "-", "–", NULL}) >= 0
                      ? take_cell(field, text)
                      : first;
    if (first == NO_CELL || last == NO_CELL || first / width > last / width ||
        first % width > last % width)
        return false;
    for (size_t row = first / width; row <= last / width; row++)
        for (size_t column = first % width; column <= last % width; column++)
            mark(field, row, column, side);
    return true;
}

static bool refuse_cells(const CoinField *field, const char *text, const char *place) {
    Job *job = field->arena->job;
    Source source = source_from_string(NULL, text);
    uint32_t start = (uint32_t)(place - text);
    fail_at(job, STATUS_BAD_INPUT, &source, (Span){start, start + (uint32_t)strcspn(place, ",; ")},
            tr(job, "a cell from A1 to %s is due here"),
            cell_name(field->arena, field, field->rows * field->columns - 1));
    return advise(job, tr(job, "Walls are written as 'right B2:B4, below D2 E2, cell C3'."));
}

// walls = "none" | (side cells+)+
static bool read_walls(const char *text, int side, CoinField *field) {
    static const char *const SIDES[] = {"right", "below", "left",   "above",  "cell", "справа",
                                        "снизу", "слева", "сверху", "клетки", NULL};
    if (strcmp(text, "none") == 0 || strcmp(text, "нет") == 0)
        return true;
    for (const char *next = text; *next; next += strspn(next, ",; \n")) {
        int named = words_choose(&next, SIDES);
        const char *start = next + strspn(next, " ");
        if (named >= 0)
            side = named % (SIDE_CELL + 1);
        if (side < 0 || !mark_cells(field, &next, (Side)side))
            return refuse_cells(field, text, start);
    }
    return true;
}

// With no text, the corner that the moves lead from, or to.
static size_t read_place(const CoinField *field, const char *text, int sense) {
    static const char *const CORNERS[] = {"top-left", "top-right", "bottom-left", "bottom-right",
                                          NULL};
    int down = 0, right = 0;
    for (size_t i = 0; i < field->stride_count; i++) {
        down += field->strides[i].down * sense;
        right += field->strides[i].right * sense;
    }
    int corner = text ? choice_index(CORNERS, text) : 2 * (down > 0) + (right > 0);
    if (corner >= 0)
        return (size_t)(corner / 2) * (field->rows - 1) * field->columns +
               (size_t)(corner % 2) * (field->columns - 1);
    const char *next = text;
    size_t cell = take_cell(field, &next);
    if (cell == NO_CELL || *next)
        refuse_cells(field, text, text);
    return cell;
}

static bool read_wishes(const char *ask, CoinField *field) {
    static const char *const WISHES[] = {"max", "min", "count", "dearest", "ends", NULL};
    const char *next = ask;
    while (field->wish_count < MOST_WISHES) {
        int wish = words_choose(&next, WISHES);
        if (wish < 0)
            break;
        field->wishes[field->wish_count++] = (Wish)wish;
        next += strspn(next, ",");
    }
    field->is_joined = words_take(&next, "joined");
    if (field->wish_count > 0 && words_end(next))
        return true;
    return refuse_choice(field->arena->job, "--ask", ask, WISHES);
}

static const Formula *read_condition(Arena *arena, const Given *given, const char *slot) {
    const char *text = given_text(given, slot, NULL);
    return text ? formula_parse_of_x(arena, text, FORMULA_AS_CONDITION) : NULL;
}

static bool has_its_data(Job *job, const Given *given, Working *working) {
    const char *save = tr(
        job,
        "Save the spreadsheet as CSV and give it in --table, or paste its cells after the task.");
    const char *type = tr(
        job,
        "A copy loses borders and colours, so name the cells in --walls: 'right B2:B4, below D2:E2, cell C3' for walls and barred cells, or none.");
    bool lacks_walls = strcmp(given_text(given, "walls", ""), "?") == 0,
         lacks_table = !given_has(given, "table");
    if (!lacks_walls && !lacks_table)
        return true;
    Given rest = given_copy(given->arena, given);
    if (!lacks_walls)
        return refuse_for_lack(job, given, working, tr(job, "the task needs its file"), save,
                               "--table FILE");
    given_clear(&rest, "walls");
    if (!lacks_table)
        return refuse_for_lack(job, &rest, working, tr(job, "the task needs its walls"), type,
                               "--walls WALLS");
    return refuse_for_lack(job, &rest, working, tr(job, "the task needs its file and its walls"),
                           arena_format(given->arena, "%s %s", save, type),
                           "--table FILE --walls WALLS");
}

bool field_read(Arena *arena, const Given *given, Working *working, CoinField *field) {
    Job *job = arena->job;
    Source table = given_source(given, "table");
    Rows rows;
    *field = (CoinField){arena};
    if (!has_its_data(job, given, working))
        return false;
    if (!rows_read(arena, &table, 0, &rows))
        return false;
    if (!read_numbers(&rows, field))
        return false;
    rows_free(job, &rows);
    if (!read_strides(given_text(given, "moves", ""), field))
        return false;
    if (!read_wishes(given_text(given, "ask", "max min"), field))
        return false;
    if (!read_walls(given_text(given, "walls", ""), -1, field))
        return false;
    FOR_EACH_VALUE(cells, given, "through")
        read_walls(cells->text, SIDE_REQUIRED, field);
    const char *finish = given_text(given, "to", NULL);
    field->start = read_place(field, given_text(given, "from", NULL), -1);
    field->finish =
        finish && strcmp(finish, "dead-end") == 0 ? NO_CELL : read_place(field, finish, 1);
    if (field->start == field->finish && field->rows * field->columns > 1)
        return fail(job, STATUS_BAD_INPUT, tr(job, "the route ends where it starts"));
    field->barred = read_condition(arena, given, "barred");
    field->taken = read_condition(arena, given, "taken");
    for (size_t cell = 0; field->barred && cell < field->rows * field->columns && !job_failed(job);
         cell++) {
        bool is_barred = false;
        formula_holds(&(Bindings){job, &field->numbers[cell]}, field->barred, &is_barred);
        field->marks[cell] |= is_barred ? CELL_BARRED : 0;
    }
    return !job_failed(job);
}
