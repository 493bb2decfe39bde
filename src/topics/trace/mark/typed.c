#include "topics/trace/mark/typed.h"

#include "core/unicode.h"
#include "exercise/written.h"

enum { MOST_TURNED_ROWS = 100, MOST_PAIRED_NAMES = 100 };

typedef struct {
    Arena *arena;
    const char *next;
    size_t number;
    const char *text;
} Lines;

static bool is_rule(const char *text) {
    if (strncmp(text, "```", 3) == 0)
        return true;
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character = utf8_next(&text, end);
        bool is_box = character >= U'─' && character <= U'╬';
        if (!is_box && !unicode_is_blank(character) &&
            !(character < 0x80 && strchr("-+|:=_", (int)character)))
            return false;
    }
    return true;
}

// Passes empty lines and rules.
static bool next_line(Lines *lines) {
    while (*lines->next && !job_failed(lines->arena->job)) {
        size_t length = strcspn(lines->next, "\n");
        lines->text = arena_string(lines->arena, lines->next, length);
        lines->next += length + (lines->next[length] == '\n');
        lines->number++;
        if (!is_rule(lines->text))
            return true;
    }
    return false;
}

static void set_cell(Job *job, SheetRow *row, size_t column, const char *text) {
    while (row->cells.count <= column)
        if (!LIST_PUSH(job, &row->cells, ""))
            return;
    row->cells.items[column] = text;
}

// The || of a condition parts nothing.
static const char *find_bar(const char *text, const char *bar) {
    const char *found = strstr(text, bar);
    while (found && found[0] == '|' && found[1] == '|')
        found = strstr(found + 2, bar);
    return found;
}

Spreadsheet table_between_bars(Arena *arena, const Source *source) {
    const char *bar = strstr(source->text, "│") ? "│" : "|";
    Spreadsheet sheet = {0};
    for (Lines lines = {arena, source->text}; strstr(source->text, bar) && next_line(&lines);) {
        SheetRow row = {lines.number};
        for (const char *cell = lines.text; cell;) {
            const char *end = find_bar(cell, bar);
            set_cell(arena->job, &row, row.cells.count,
                     written_trimmed(arena, cell, end ? (size_t)(end - cell) : strlen(cell)));
            cell = end ? end + strlen(bar) : NULL;
        }
        (void)LIST_PUSH(arena->job, &sheet, row);
    }
    return sheet;
}

// Blanks inside brackets and quotes, and those around a comparison, part nothing.
static size_t word_length(const char *text) {
    size_t length = 0, depth = 0;
    for (bool is_quoted = false; text[length]; length++) {
        char next = text[length];
        size_t blanks = strspn(text + length, " \t");
        bool joins = length > 0 &&
                     (strchr("<>", text[length - 1]) || strspn(text + length + blanks, "<>") > 0);
        if (blanks > 0 && depth == 0 && !is_quoted &&
            (!joins || (length > 1 && text[length - 2] == '-')))
            break;
        is_quoted ^= next == '\'' || next == '"';
        depth += next == '[' || next == '(';
        depth -= depth > 0 && (next == ']' || next == ')');
    }
    return length;
}

typedef LIST(size_t) Middles; // of cells, in half characters

static void take_words(Arena *arena, const char *line, SheetRow *row, Middles *middles) {
    const char *next = line + strspn(line, " \t");
    for (; *next && !job_failed(arena->job); next += strspn(next, " \t")) {
        size_t length = word_length(next);
        size_t kept = strchr(",;", next[length - 1]) ? length - 1 : length;
        const char *word = arena_string(arena, next, kept);
        if (!written_is_among(word, "= : -> → =>")) {
            set_cell(arena->job, row, row->cells.count, word);
            (void)LIST_PUSH(arena->job, middles,
                            2 * utf8_count(line, (size_t)(next - line)) + utf8_count(next, length));
        }
        next += length;
    }
}

static size_t distance(size_t one, size_t other) {
    return one > other ? one - other : other - one;
}

static SheetRow spread_under(Job *job, const SheetRow *words, const Middles *middles,
                             const Middles *headings) {
    SheetRow row = {words->line};
    size_t column = 0;
    for (size_t i = 0; i < middles->count; i++, column++) {
        size_t middle = middles->items[i], last = headings->count - (middles->count - i);
        while (column < last && distance(headings->items[column + 1], middle) <
                                    distance(headings->items[column], middle))
            column++;
        set_cell(job, &row, column, row_cell(words, i));
    }
    return row;
}

Spreadsheet table_between_spaces(Arena *arena, const Source *source) {
    Spreadsheet sheet = {0};
    Middles headings = {0}, middles = {0};
    bool has_values = false;
    for (Lines lines = {arena, source->text}; next_line(&lines);) {
        SheetRow row = {lines.number};
        middles.count = 0;
        take_words(arena, lines.text, &row, &middles);
        const char *first = row_cell(&row, 0);
        has_values |= is_decimal(first[*first == '-']);
        if (!has_values) {
            headings = middles;
            middles = (Middles){0};
        } else if (middles.count < headings.count) {
            row = spread_under(arena->job, &row, &middles, &headings);
        }
        (void)LIST_PUSH(arena->job, &sheet, row);
    }
    return sheet;
}

static bool is_in_name(char character) {
    return (unsigned char)character >= 0x80 || unicode_is_letter((unsigned char)character) ||
           is_decimal(character) || character == '_';
}

// Where the name before this equals sign starts. NULL if that is a part of a formula.
static const char *name_before(const char *line, const char *equals, const char **end) {
    const char *start = equals - (equals > line && equals[-1] == ':');
    while (start > line && start[-1] == ' ')
        start--;
    *end = start;
    while (start > line && is_in_name(start[-1]))
        start--;
    const char *before = start;
    while (before > line && before[-1] == ' ')
        before--;
    bool is_in_formula = before > line && strchr("=+-*/%(", before[-1]);
    return start == *end || is_decimal(*start) || is_in_formula ? NULL : start;
}

typedef struct {
    Arena *arena;
    Spreadsheet sheet;
    bool has_sums, has_wide_row;
} Pairs;

static void add_pair(Pairs *pairs, size_t line, const char *name, const char *value) {
    Job *job = pairs->arena->job;
    SheetRow *heading = pairs->sheet.items, *row = &pairs->sheet.items[pairs->sheet.count - 1];
    size_t column = 0;
    while (column < heading->cells.count && strcmp(row_cell(heading, column), name) != 0)
        column++;
    set_cell(job, heading, column, name);
    bool is_new_row = row == heading || row->line != line || *row_cell(row, column);
    pairs->has_wide_row |= !is_new_row;
    if (is_new_row && !LIST_PUSH(job, &pairs->sheet, (SheetRow){line}))
        return;
    set_cell(job, &pairs->sheet.items[pairs->sheet.count - 1], column, value);
}

static bool take_value(Pairs *pairs, size_t line, const char *name, const char *start,
                       const char *end) {
    while (end > start && strchr(" ,;.:", end[-1]))
        end--;
    const char *value = written_trimmed(pairs->arena, start, (size_t)(end - start));
    add_pair(pairs, line, name, value);
    return *value && !strpbrk(value + 1, "+*%<>:") && !strstr(value, "⇒") &&
           pairs->sheet.items->cells.count < MOST_PAIRED_NAMES;
}

// line: [LABEL (":" | ")" | ".")] {NAME "=" {FORMULA "="} VALUE}  |  "output:" VALUE
static bool take_pairs(Pairs *pairs, size_t line, const char *text) {
    const char *name = NULL, *value = NULL, *colon = strchr(text, ':');
    if (!strchr(text, '=') && colon && written_mentions(pairs->arena, text, "вывод output"))
        return take_value(pairs, line, written_trimmed(pairs->arena, text, (size_t)(colon - text)),
                          colon + 1, text + strlen(text));
    for (const char *equals = strchr(text, '='); equals; equals = strchr(equals + 1, '=')) {
        const char *end, *start = name_before(text, equals, &end);
        if (start && name && !take_value(pairs, line, name, value, start < value ? value : start))
            return false;
        if (!name && (!start || strcspn(text, "<>") < (size_t)(start - text)))
            return false;
        pairs->has_sums |= !start;
        if (start)
            name = arena_string(pairs->arena, start, (size_t)(end - start));
        value = equals + 1;
    }
    if (!name)
        return false;
    return take_value(pairs, line, name, value, text + strlen(text));
}

// Sums for one name at a time are a working, which may skip steps, and no table.
Spreadsheet table_of_pairs(Arena *arena, const Source *source) {
    Pairs pairs = {arena};
    bool is_sound = LIST_PUSH(arena->job, &pairs.sheet, (SheetRow){1});
    for (Lines lines = {arena, source->text}; is_sound && next_line(&lines);)
        is_sound = take_pairs(&pairs, lines.number, lines.text);
    is_sound &= pairs.sheet.count > 2 && (pairs.has_wide_row || !pairs.has_sums);
    return is_sound ? pairs.sheet : (Spreadsheet){0};
}

static size_t filled_cells(const SheetRow *row) {
    size_t count = 0;
    for (size_t i = 0; i < row->cells.count; i++)
        count += *row_cell(row, i) != '\0';
    return count;
}

Spreadsheet table_turned(Arena *arena, const Spreadsheet *sheet, const size_t **lines) {
    Spreadsheet turned = {0};
    size_t first = 0, *numbers = arena_alloc_array(arena, MOST_TURNED_ROWS, sizeof *numbers);
    while (first < sheet->count && filled_cells(&sheet->items[first]) < 2)
        first++;
    *lines = numbers;
    if (!numbers || sheet->count - first > MOST_TURNED_ROWS)
        return turned;
    for (size_t i = first; i < sheet->count; i++) {
        const SheetRow *row = &sheet->items[i];
        numbers[i - first] = row->line;
        for (size_t j = 0; j < row->cells.count && !job_failed(arena->job); j++) {
            if (j == turned.count &&
                !LIST_PUSH(arena->job, &turned, (SheetRow){sheet->items[first].line}))
                return turned;
            set_cell(arena->job, &turned.items[j], i - first, row_cell(row, j));
        }
    }
    return turned;
}
