#include "exercise/spreadsheet.h"

#include "core/affixes.h"
#include "exercise/written.h"

typedef struct {
    Arena *arena;
    char separator;
    const char *row, *next;
    size_t line;
    size_t separators; // in the widest row so far, or else in the first line
} SheetReader;

static size_t count_in_line(const char *line, char wanted) {
    size_t count = 0;
    for (; *line && *line != '\n'; line++)
        count += *line == wanted;
    return count;
}

// An odd quotation mark hides nothing.
static size_t count_unquoted(const char *line, char wanted) {
    bool has_pairs = count_in_line(line, '"') % 2 == 0, is_quoted = false;
    size_t count = 0;
    for (; *line && *line != '\n'; line++) {
        is_quoted ^= has_pairs && *line == '"';
        count += !is_quoted && *line == wanted;
    }
    return count;
}

// Where most lines have tabs or semicolons, a comma is a decimal one or part of a list.
static char find_separator(const char *text) {
    size_t with_tabs = 0, with_semicolons = 0, with_commas = 0;
    for (const char *line = text; *line; line += strspn(line, "\n")) {
        with_tabs += count_unquoted(line, '\t') > 0;
        with_semicolons += count_unquoted(line, ';') > 0;
        with_commas += count_unquoted(line, ',') > 0;
        line += strcspn(line, "\n");
    }
    if (with_tabs > 0 && with_tabs + 1 >= with_commas && with_tabs >= with_semicolons)
        return '\t';
    bool has_enough = with_semicolons >= with_commas || with_semicolons > with_commas / 2 + 1;
    return with_semicolons > 0 && has_enough ? ';' : ',';
}

// The mark that closes the one at `opening` and ends the cell. NULL if there is none.
static const char *closing_quote(const SheetReader *reader, const char *opening) {
    const char *quote = strchr(opening + 1, '"');
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    if (!quote)
        return NULL;
    char after = quote[1 + strspn(quote + 1, " ")];
    return !after || after == '\n' || after == reader->separator ? quote : NULL;
}

// A cell may hold line breaks, but not the end of one row and the start of another.
static bool joins_rows(const SheetReader *reader, const char *opening, const char *closing) {
    const char *line_break = memchr(opening, '\n', (size_t)(closing - opening));
    if (!line_break)
        return false;
    size_t first = count_in_line(reader->row, reader->separator);
    size_t second = count_in_line(line_break + strspn(line_break, "\n"), reader->separator);
    // Rows that are typed by hand may lack their last cells.
    size_t enough = reader->separators / 2 + 1;
    return first >= enough && second >= enough;
}

static void take_quoted(SheetReader *reader, const char *closing, Text *cell) {
    for (const char *next = reader->next + 1; next < closing; next++) {
        next += *next == '"';
        reader->line += *next == '\n';
        text_add_bytes(cell, next, 1);
    }
    reader->next = closing + 1 + strspn(closing + 1, " ");
}

static void take_unquoted(SheetReader *reader, Text *cell) {
    size_t length = strcspn(reader->next, (char[]){reader->separator, '\n', 0});
    const char *start = reader->next, *end = start + length;
    reader->next = end;
    const char *quote = memchr(start, '"', length);
    bool is_lone = quote && !memchr(quote + 1, '"', (size_t)(end - quote - 1));
    if (is_lone && quote == start)
        start++;
    else if (is_lone && quote == end - 1)
        end--;
    text_add_bytes(cell, start, (size_t)(end - start));
}

static const char *read_cell(SheetReader *reader) {
    Text cell = {.job = reader->arena->job};
    reader->next += strspn(reader->next, " ");
    const char *closing = *reader->next == '"' ? closing_quote(reader, reader->next) : NULL;
    if (closing && !joins_rows(reader, reader->next, closing))
        take_quoted(reader, closing, &cell);
    else
        take_unquoted(reader, &cell);
    const char *text = written_trimmed(reader->arena, text_string(&cell), cell.length);
    text_free(&cell);
    // A spreadsheet marks text that looks like a formula or a number with an apostrophe.
    bool is_guarded = text[0] == '\'' && strspn(text + 1, "=+-@" DECIMAL_DIGITS) > 0;
    return text + (is_guarded && !strchr(text + 1, '\''));
}

static void read_row(SheetReader *reader, Spreadsheet *sheet) {
    Job *job = reader->arena->job;
    SheetRow row = {reader->line};
    reader->row = reader->next;
    bool is_empty = true, goes_on = true;
    while (goes_on) {
        const char *cell = read_cell(reader);
        is_empty &= !*cell;
        if (!LIST_PUSH(job, &row.cells, cell))
            return;
        goes_on = *reader->next == reader->separator;
        reader->next += *reader->next != '\0';
    }
    reader->line++;
    if (row.cells.count > reader->separators + 1)
        reader->separators = row.cells.count - 1;
    if (is_empty || (row.cells.count == 1 && string_starts(row_cell(&row, 0), "```")))
        job_free(job, row.cells.items);
    else
        (void)LIST_PUSH(job, sheet, row);
}

bool spreadsheet_read(Arena *arena, const Source *source, Spreadsheet *sheet) {
    const char *text = source->text;
    bool names_separator = string_starts(text, "sep=") && text[4] && text[4] != '\n';
    SheetReader reader = {arena, names_separator ? text[4] : find_separator(text),
                          .next = names_separator ? text + 5 : text, .line = 1};
    reader.separators = count_unquoted(reader.next, reader.separator);
    while (*reader.next && !job_failed(arena->job))
        read_row(&reader, sheet);
    return !job_failed(arena->job);
}
