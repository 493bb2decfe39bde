// A table is runs of letters, each followed by a run of codes. It is cut into cells in three ways
// in turn, and the one that reads the most letters is taken.
#include "topics/info/codes/codebook.h"

#include "core/limits.h"
#include "core/unicode.h"

typedef enum {
    CUT_DIGITS, // codes are numbers, so a dash only parts a letter from its code
    CUT_SIGNS,  // a space ends a code
    CUT_SPACED, // a code goes on over single spaces: • – •
} Cutting;

typedef struct {
    uint32_t letter; // 0 for a code
    const char *start, *end;
    size_t line, column; // the column counts tabs and bars
} TableCell;

enum { MOST_CELLS = 2 * LIMIT_CODE_LETTERS + 2 };

typedef struct {
    Cutting cutting;
    const char *next, *end;
    size_t line, column;
    TableCell cells[MOST_CELLS];
    size_t count;
} Cutter;

static bool is_dash(uint32_t character) {
    return character == '-' || character == U'−' || (character >= U'‐' && character <= U'―');
}

static bool is_dot(uint32_t character) {
    return character == '.' || character == U'•' || character == U'·' || character == U'∙' ||
           character == U'●' || character == U'⋅';
}

static bool is_ring(uint32_t character) {
    return character == 'o' || character == U'о';
}

bool code_has_sign(uint32_t character) {
    bool is_plain =
        character > 0 && character < 0x80 && strchr("0123456789+*~#@&^?!$%_/<>", (int)character);
    return is_plain || is_dash(character) || is_dot(character) || character == U'€' ||
           character == U'Λ';
}

bool code_has_ring(const char *text, const char *end) {
    uint32_t character = 0;
    size_t rings = 0;
    for (; text < end; rings++) {
        character = utf8_next(&text, end);
        if (!is_ring(character))
            return rings > 0 && !unicode_is_letter(character) && (rings > 1 || character != ' ');
    }
    return rings > 0;
}

const char *code_normalised(Calc *calc, const char *text, size_t length) {
    Text code = {.job = calc->job};
    for (const char *end = text + length; text < end;) {
        uint32_t character = utf8_next(&text, end);
        if (is_dash(character))
            text_add(&code, "–");
        else if (is_dot(character))
            text_add(&code, "•");
        else if (is_ring(character))
            text_add(&code, "o");
        else if (character > ' ' && !unicode_is_blank(character))
            text_add_character(&code, character);
    }
    return arena_keep(calc->arena, &code);
}

static uint32_t peek(const Cutter *cutter, const char *at) {
    return at < cutter->end ? utf8_next(&at, cutter->end) : 0;
}

static bool is_code(const Cutter *cutter, const char *at) {
    uint32_t character = peek(cutter, at);
    if (cutter->cutting == CUT_DIGITS)
        return character >= '0' && character <= '9';
    return code_has_sign(character) || code_has_ring(at, cutter->end);
}

static const char *code_end(const Cutter *cutter) {
    const char *end = cutter->next;
    bool may_hold_stops = true;
    for (const char *next = end; next < cutter->end;) {
        const char *at = next;
        uint32_t character = utf8_next(&next, cutter->end);
        bool is_gap = character != '\t' && unicode_is_blank(character);
        if (is_gap && cutter->cutting == CUT_SPACED && is_code(cutter, next))
            continue;
        bool is_last_ring = is_ring(character) && at == end && at > cutter->next &&
                            !unicode_is_letter(peek(cutter, next));
        if ((!is_code(cutter, at) && !is_last_ring) || (character == '.' && !may_hold_stops))
            break;
        may_hold_stops &= character == '.' || character == '-' || is_ring(character);
        end = next;
    }
    return end;
}

// Passes a column's heading, or the «и» before the last pair.
static bool skip_heading(Cutter *cutter) {
    static const char *const WORDS[] = {
        "Буква", "Буквы", "буква", "Символ", "Кодовое",  "кодовое", "Кодовые", "слово", "слова",
        "Коды",  "Код",   "код",   "Letter", "Codeword", "Code",    "word",    "и ",    "and ",
    };
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        size_t length = strlen(WORDS[i]);
        if ((size_t)(cutter->end - cutter->next) >= length &&
            memcmp(cutter->next, WORDS[i], length) == 0) {
            cutter->next += length;
            return true;
        }
    }
    return false;
}

// A capital that starts a sentence, as in «В ответе», is not a cell.
static bool is_lone_letter(const Cutter *cutter, uint32_t character, const char *after) {
    if (!unicode_is_letter(character) || unicode_is_letter(peek(cutter, after)))
        return false;
    if (unicode_upper(character) != character && unicode_is_cyrillic(character))
        return false;
    if (peek(cutter, after) != ' ' || !unicode_is_letter(peek(cutter, after + 1)))
        return true;
    after++;
    utf8_next(&after, cutter->end);
    return !unicode_is_letter(peek(cutter, after));
}

static void cut(Cutter *cutter) {
    while (cutter->next < cutter->end && cutter->count < MOST_CELLS) {
        if (skip_heading(cutter))
            continue;
        TableCell cell = {0, cutter->next, cutter->next, cutter->line, cutter->column};
        uint32_t character = utf8_next(&cell.end, cutter->end);
        // A full stop right after a code ends the sentence.
        if (character == '.' && cutter->count > 0 &&
            cutter->cells[cutter->count - 1].end == cutter->next)
            return;
        if (is_code(cutter, cutter->next)) {
            cell.end = code_end(cutter);
            cutter->cells[cutter->count++] = cell;
        } else if (is_lone_letter(cutter, character, cell.end)) {
            cell.letter = unicode_upper(character);
            cutter->cells[cutter->count++] = cell;
        } else if (character == '\n') {
            cutter->line++;
            cutter->column = 0;
        } else if (character == '\t' || character == '|' || character == U'│') {
            cutter->column++;
        } else if (!unicode_is_blank(character) && !is_dash(character) &&
                   !(character < 0x80 && strchr(",;:=", (int)character))) {
            return;
        }
        cutter->next = cell.end;
    }
}

// Gives the codes of a run to its letters. Returns how many were used, or 0 if they do not match.
static size_t match_run(Calc *calc, const TableCell *letters, size_t letter_count,
                        size_t code_count, const char **codes) {
    const TableCell *cells = letters + letter_count, *last = cells - 1;
    bool is_row = letter_count > 1 && letters->line == last->line && cells->line > last->line;
    size_t used = 0;
    for (size_t i = 0; i < letter_count && used < code_count; i++) {
        bool fits = code_count >= letter_count;
        if (!fits)
            fits = is_row
                       ? letters->column != last->column && letters[i].column == cells[used].column
                       : i + 1 == letter_count;
        if (fits) {
            codes[i] = code_normalised(calc, cells[used].start,
                                       (size_t)(cells[used].end - cells[used].start));
            used++;
        }
    }
    // Fewer codes than letters, a cell to a line: which cells were empty is lost.
    bool is_lost = code_count < letter_count && used < code_count;
    return is_lost ? 0 : used;
}

// In «А – •–, Б – –•» the first dash is no part of a code.
static void drop_links(Codebook *book, const Cutter *cutter) {
    if (cutter->cutting != CUT_SPACED || book->letters.count < 3)
        return;
    for (size_t i = 0; i < book->letters.count; i++)
        if (!book->codes[i] || strncmp(book->codes[i], "–", strlen("–")) != 0 ||
            strlen(book->codes[i]) == strlen("–"))
            return;
    for (size_t i = 0; i < book->letters.count; i++)
        book->codes[i] += strlen("–");
}

// Returns where the table ends, or NULL.
static const char *assemble(Calc *calc, const Cutter *cutter, Codebook *book) {
    const TableCell *cells = cutter->cells;
    const char *end = NULL;
    for (size_t at = 0; at < cutter->count && cells[at].letter;) {
        size_t letters = 0, codes = 0;
        while (at + letters < cutter->count && cells[at + letters].letter)
            letters++;
        while (at + letters + codes < cutter->count && !cells[at + letters + codes].letter)
            codes++;
        if (book->letters.count + letters > LIMIT_CODE_LETTERS || (codes == 0 && !end))
            break;
        size_t used =
            codes ? match_run(calc, cells + at, letters, codes, book->codes + book->letters.count)
                  : 0;
        if (codes > 0 && used == 0)
            break;
        // More on the same line means that the codes have spaces inside them.
        const TableCell *after = &cells[at + letters + used];
        if (used < codes && after->line == after[-1].line)
            break;
        for (size_t i = 0; i < letters; i++)
            book->letters.items[book->letters.count++] = cells[at + i].letter;
        at += letters + used;
        end = cells[at - 1].end;
    }
    drop_links(book, cutter);
    return end;
}

static bool open_book(Calc *calc, Codebook *book) {
    book->shortest = 0;
    book->letters = (Letters){arena_alloc_array(calc->arena, LIMIT_CODE_LETTERS, sizeof(uint32_t))};
    book->codes = arena_alloc_array(calc->arena, LIMIT_CODE_LETTERS, sizeof(char *));
    return book->letters.items && book->codes;
}

size_t codebook_scan(Calc *calc, const char *text, size_t length, Codebook *book) {
    size_t longest = 0;
    for (Cutting cutting = CUT_DIGITS; cutting <= CUT_SPACED; cutting++) {
        Cutter cutter = {cutting, text, text + length};
        cut(&cutter);
        Codebook tried;
        if (cutter.count < 2 || !open_book(calc, &tried))
            continue;
        const char *end = assemble(calc, &cutter, &tried);
        if (end && (longest == 0 || tried.letters.count > book->letters.count)) {
            longest = (size_t)(end - text);
            *book = tried;
        }
    }
    return longest;
}

size_t codebook_enter(Calc *calc, Codebook *book, uint32_t letter) {
    size_t index = letters_find(book->letters, letter);
    if (index == LIMIT_CODE_LETTERS)
        fail(calc->job, STATUS_LIMIT, tr(calc->job, "an alphabet may have at most %d letters"),
             LIMIT_CODE_LETTERS);
    else if (index == book->letters.count)
        book->letters.items[book->letters.count++] = letter;
    return index;
}

static bool merge(Calc *calc, Codebook *book, const Codebook *part) {
    Job *job = calc->job;
    for (size_t i = 0; i < part->letters.count; i++) {
        size_t index = codebook_enter(calc, book, part->letters.items[i]);
        if (job_failed(job))
            return false;
        if (book->codes[index] && part->codes[i] && strcmp(book->codes[index], part->codes[i]) != 0)
            return fail(job, STATUS_BAD_INPUT, tr(job, "the letter %s has two codes"),
                        letter_text(calc, part->letters.items[i]));
        if (part->codes[i])
            book->codes[index] = part->codes[i];
    }
    return true;
}

bool codebook_read(Calc *calc, const char *slot, Codebook *book) {
    Job *job = calc->job;
    if (!open_book(calc, book))
        return false;
    FOR_EACH_VALUE(value, calc->given, slot) {
        Codebook part;
        size_t length = strlen(value->text), read = codebook_scan(calc, value->text, length, &part);
        read += read ? strspn(value->text + read, " \t\n|,;.=") : 0;
        if (read == 0 || read < length) {
            Source source = source_from_string(value->file, value->text);
            fail_at(job, STATUS_BAD_INPUT, &source, (Span){(uint32_t)read, (uint32_t)length}, "%s",
                    tr(job, "a letter and its code are due here"));
            return advise(job, tr(job, "Write it like this: %s."), "A=10 B=011");
        }
        if (!merge(calc, book, &part))
            return false;
    }
    return true;
}

const char *codebook_text(Calc *calc, const Codebook *book, const char *link,
                          const char *separator) {
    const char *text = "";
    for (size_t i = 0; i < book->letters.count; i++)
        if (book->codes[i])
            text = calc_join(calc, text, separator,
                             calc_phrase(calc, "%s%s%s", letter_text(calc, book->letters.items[i]),
                                         link, book->codes[i]));
    return text;
}
