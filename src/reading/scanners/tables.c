// Scanners of tables, as they come out of a copy.
#include <string.h>

#include "core/text.h"
#include "core/unicode.h"
#include "reading/hooks.h"

enum { LONGEST_BARE_CELL = 3, LONGEST_CELL_LINE = 24, FEWEST_CELL_LINES = 4 };

typedef struct {
    const char *start, *end;
} Line;

static Line line_from(const char *start) {
    return (Line){start, start + strcspn(start, "\n")};
}

static Line line_after(Line line) {
    return line_from(line.end + (*line.end == '\n'));
}

static Line trimmed(Line line, const char *blanks) {
    while (line.start < line.end && strchr(blanks, *line.start))
        line.start++;
    while (line.end > line.start && strchr(blanks, line.end[-1]))
        line.end--;
    return line;
}

static bool holds(Line line, char byte) {
    return memchr(line.start, byte, (size_t)(line.end - line.start)) != NULL;
}

// Spaces part cells only where every cell is a number or a short name.
static bool is_spaced_row(Line line) {
    size_t cells = 0, letters = 0;
    line = trimmed(line, " ");
    for (const char *next = line.start; next < line.end;) {
        uint32_t character = utf8_next(&next, line.end);
        letters = unicode_is_letter(character) ? letters + 1 : 0;
        cells += character == ' ';
        if (letters > LONGEST_BARE_CELL)
            return false;
    }
    return cells > 0;
}

static bool is_row(Line line, char separator) {
    return separator == ' ' ? !holds(line, '\t') && is_spaced_row(line) : holds(line, separator);
}

static void add_row(Text *table, Line line, char separator) {
    if (separator != '\t')
        line = trimmed(line, " ");
    if (separator == '|' && *line.start == '|') {
        line.start++;
        line.end -= line.end > line.start && line.end[-1] == '|';
    }
    for (const char *next = line.start;;) {
        const char *end = memchr(next, separator, (size_t)(line.end - next));
        Line cell = trimmed((Line){next, end ? end : line.end}, " ");
        text_add_bytes(table, cell.start, (size_t)(cell.end - cell.start));
        if (!end)
            return;
        text_add(table, "\t");
        next = end + (separator == ' ' ? strspn(end, " ") : 1);
    }
}

static void offer_text(Scan *scan, const char *end, Text *text) {
    scan_offer(scan, (size_t)(end - scan->text),
               arena_string(scan->arena, text_string(text), text->length));
}

static void offer_rows(Scan *scan, Line line, char separator) {
    Text table = {.job = scan->arena->job};
    const char *end = scan->text;
    size_t rows = 0;
    for (; is_row(line, separator); line = line_after(line), rows++) {
        text_add(&table, rows ? "\n" : "");
        add_row(&table, line, separator);
        end = line.end;
    }
    if (rows >= 2)
        offer_text(scan, end, &table);
    text_free(&table);
}

SCANNER(table) {
    const char *start = scan->text;
    if (!scan->token->starts_line)
        return;
    while (start > scan->tokens->text && start[-1] != '\n')
        start--;
    Line line = line_from(start);
    if (holds(line, '\t'))
        offer_rows(scan, line, '\t');
    else
        offer_rows(scan, line, holds(line, '|') ? '|' : ' ');
}

SCANNER(cells) {
    Text cells = {.job = scan->arena->job};
    const char *end = scan->text;
    size_t count = 0;
    if (!scan->token->starts_line)
        return;
    for (Line line = line_from(scan->text); *line.start; line = line_after(line)) {
        Line cell = trimmed(line, " \t");
        size_t length = (size_t)(cell.end - cell.start);
        if (utf8_count(cell.start, length) > LONGEST_CELL_LINE || holds(cell, '\t'))
            break;
        if (length == 0)
            continue;
        text_format(&cells, "%s%.*s", count > 0 ? "\n" : "", (int)length, cell.start);
        count++;
        end = cell.end;
    }
    if (count >= FEWEST_CELL_LINES)
        offer_text(scan, end, &cells);
    text_free(&cells);
}
