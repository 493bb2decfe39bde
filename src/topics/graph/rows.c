#include "topics/graph/rows.h"

#include <string.h>

#include "core/text.h"
#include "core/unicode.h"
#include "exercise/words.h"
#include "exercise/written.h"

// Whether most lines have only spaces between two numbers, as in "3 5 1; 2".
static bool is_spaced(const char *text) {
    size_t lines = 0, spaced = 0;
    for (const char *line = text; *line; line += strspn(line, "\n")) {
        const char *end = line + strcspn(line, "\n");
        bool has_gap = false;
        for (const char *next = line + 1; next < end; next++) {
            char after = next[strspn(next, " ")];
            has_gap |= *next == ' ' && is_decimal(next[-1]) && (is_decimal(after) || after == '-');
        }
        lines += strcspn(line, "0123456789") < (size_t)(end - line);
        spaced += has_gap;
        line = end;
    }
    return 2 * spaced > lines;
}

// Whether most lines have a bare number, as a table that was copied a cell at a time does.
static bool is_one_cell_a_line(const char *text) {
    size_t lines = 0, bare = 0;
    for (const char *line = text; *line; line += strspn(line, " \n")) {
        size_t length = strcspn(line, "\n");
        lines += is_decimal(*line);
        bare += is_decimal(*line) && strspn(line, "0123456789. ") == length &&
                strcspn(line, " \n") + 1 >= length;
        line += length;
    }
    return 2 * bare > lines;
}

// Bars become tabs, and so do spaces where they part cells. Rules go.
static const char *with_tabs(Arena *arena, const Source *source) {
    bool parts_at_spaces = is_spaced(source->text);
    Text text = {.job = arena->job};
    if (parts_at_spaces || is_one_cell_a_line(source->text))
        text_add(&text, "sep=\t");
    uint32_t last = '\n';
    for (const char *next = source->text, *end = next + source->length; next < end;) {
        uint32_t character = utf8_next(&next, end);
        if (character == '|' || character == U'│' ||
            (parts_at_spaces && unicode_is_blank(character)))
            character = '\t';
        if (character == U'−' || character == U'–')
            character = '-';
        if (character != U'─' && character != U'┼' &&
            !(parts_at_spaces && character == '\t' && last == '\t'))
            text_add_character(&text, character);
        last = character;
    }
    return arena_keep(arena, &text);
}

static void trim(SheetRow *row) {
    size_t empty = 0;
    while (row->cells.count > 0 && !*row->cells.items[row->cells.count - 1])
        row->cells.count--;
    while (empty < row->cells.count && !*row->cells.items[empty])
        empty++;
    row->cells.count -= empty;
    memmove((void *)row->cells.items, (const void *)(row->cells.items + empty),
            row->cells.count * sizeof *row->cells.items);
}

static bool is_rule(const SheetRow *row) {
    for (size_t i = 0; i < row->cells.count; i++)
        if (row->cells.items[i][strspn(row->cells.items[i], "-:+= ")])
            return false;
    return true;
}

// A title may hold a number, but does not end each of its cells with one.
static bool is_heading(const SheetRow *row) {
    const char *last = row_cell(row, row->cells.count > 2 ? 2 : row->cells.count - 1);
    int64_t number;
    return !cell_integer(row->cells.items[0], &number) && !is_decimal(*last);
}

static void regroup(Job *job, Spreadsheet *body, size_t width) {
    for (size_t i = 0; i < body->count; i++)
        if (body->items[i].cells.count != 1)
            return;
    for (size_t side = 1; width == 0 && side * side <= body->count; side++)
        width = side * side == body->count ? side : 0;
    if (width == 0 || body->count % width != 0)
        return;
    for (size_t i = 0; i < body->count; i++) {
        SheetRow cell = body->items[i], *row = &body->items[i / width];
        if (i % width == 0) {
            *row = cell;
            continue;
        }
        (void)LIST_PUSH(job, &row->cells, cell.cells.items[0]);
        job_free(job, (void *)cell.cells.items);
    }
    body->count /= width;
}

bool rows_read(Arena *arena, const Source *source, size_t width, Rows *rows) {
    Job *job = arena->job;
    Source tabbed = source_from_string(source->name, with_tabs(arena, source));
    Spreadsheet *body = &rows->body;
    *rows = (Rows){.source = *source};
    if (!spreadsheet_read(arena, &tabbed, body))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < body->count; i++) {
        SheetRow row = body->items[i];
        trim(&row);
        if (is_rule(&row))
            continue;
        if (kept == 0 && is_heading(&row))
            rows->heading = row;
        else
            body->items[kept++] = row;
    }
    body->count = kept;
    regroup(job, body, width);
    if (kept == 0) {
        fail_in(job, STATUS_BAD_INPUT, source->name, (Position){1, 1},
                tr(job, "there is no table of numbers here"));
        return advise(job, tr(job, "Copy the cells from the spreadsheet, or save it as CSV."));
    }
    return !job_failed(job);
}

void rows_free(Job *job, Rows *rows) {
    for (size_t i = 0; i < rows->body.count; i++)
        job_free(job, (void *)rows->body.items[i].cells.items);
    job_free(job, rows->body.items);
    job_free(job, (void *)rows->heading.cells.items);
}

bool rows_refuse(Job *job, const Rows *rows, const SheetRow *row, const char *format, ...) {
    const char *line = rows->source.text;
    char cause[sizeof job->failure.cause];
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(cause, sizeof cause, format, arguments);
    va_end(arguments);
    for (size_t number = 1; number < row->line && strchr(line, '\n'); number++)
        line = strchr(line, '\n') + 1;
    return fail_at(job, STATUS_BAD_INPUT, &rows->source,
                   source_line_around(&rows->source, (size_t)(line - rows->source.text)), "%s",
                   cause);
}

bool cell_integer(const char *cell, int64_t *number) {
    bool is_negative = words_take(&cell, "-");
    if (!words_number(&cell, number))
        return false;
    if (is_negative)
        *number = -*number;
    // Three zeros may be thousands.
    if ((*cell == '.' || *cell == ',') && strspn(cell + 1, "0") != 3)
        cell += 1 + strspn(cell + 1, "0");
    return !*cell;
}
