#include "school/judge/printed.h"

#include <math.h>
#include <stdlib.h>

#include "core/affixes.h"
#include "core/unicode.h"

#define BLANKS " \t\n\r"

static const double TOLERANCE = 1e-6;

Printed printed_new(Job *job) {
    return (Printed){{.job = job}, {.job = job}, {.job = job}};
}

void printed_free(Printed *printed) {
    text_free(&printed->all);
    text_free(&printed->answer);
    text_free(&printed->terse);
}

void printed_add(Printed *printed, const char *text, size_t length) {
    text_add_bytes(&printed->all, text, length);
    text_add_bytes(&printed->answer, text, length);
    text_add_bytes(&printed->terse, text, length);
}

static bool has_words(const char *text, const char *end) {
    while (text < end) {
        uint32_t character = utf8_next(&text, end);
        if (unicode_is_letter(character) || character == ':' || character == '>' ||
            character == '?')
            return true;
    }
    return false;
}

// Drops the line that ends at `end` with all after it, if it has words. Returns the new length.
static size_t drop_prompt(Text *text, size_t settled, size_t end, bool is_first) {
    const char *bytes = text_string(text);
    size_t start = end;
    while (start > settled && (is_first || bytes[start - 1] != '\n'))
        start--;
    if (has_words(bytes + start, bytes + end))
        text_truncate(text, start);
    return text->length;
}

static bool asks(const char *text, size_t length) {
    static const char *const OPENINGS[] = {"Введ", "введ", "Enter", "enter", "Input", "input"};
    size_t start = length;
    while (start > 0 && text[start - 1] != '\n')
        start--;
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++)
        if (string_starts(text + start, OPENINGS[i]))
            return true;
    while (length > start && text[length - 1] == ' ')
        length--;
    return length > start && strchr(":?=", text[length - 1]);
}

void printed_note_read(Printed *printed) {
    Text *answer = &printed->answer, *terse = &printed->terse;
    bool ends_line = terse->length > printed->terse_read && terse->bytes[terse->length - 1] == '\n';
    bool is_sure = ends_line && answer->length > printed->answer_read &&
                   asks(answer->bytes, answer->length - 1);
    printed->answer_read =
        drop_prompt(answer, printed->answer_read, answer->length - is_sure, !printed->has_read);
    printed->terse_read =
        drop_prompt(terse, printed->terse_read, terse->length - ends_line, !printed->has_read);
    printed->has_read = true;
}

typedef struct {
    const char *start;
    size_t length;
} Piece;

static Piece next_word(const char **text) {
    *text += strspn(*text, BLANKS);
    Piece word = {*text, strcspn(*text, BLANKS)};
    *text += word.length;
    return word;
}

static bool is_number(Piece word, double *value) {
    char *end;
    bool is_decimal = word.length > 0 && strspn(word.start, "0123456789.eE+-") >= word.length;
    *value = is_decimal ? strtod(word.start, &end) : 0;
    return is_decimal && end == word.start + word.length;
}

static bool is_real(Piece word) {
    return memchr(word.start, '.', word.length) != NULL;
}

static bool words_agree(Piece due, Piece word, bool is_strict) {
    double right, value;
    if (due.length == word.length && memcmp(due.start, word.start, due.length) == 0)
        return true;
    if (is_strict || !is_number(due, &right) || !is_number(word, &value))
        return false;
    if (is_real(due))
        return fabs(right - value) <= TOLERANCE * fmax(1, fabs(right));
    // A double that is this large may stand for another whole number.
    return is_real(word) && right == value && fabs(right) < 0x1p53;
}

// Passes "Sum = " at the start of a line.
static void skip_label(const char *whole, const char **text) {
    const char *start = *text + strspn(*text, BLANKS), *line = start;
    while (line > whole && (line[-1] == ' ' || line[-1] == '\t'))
        line--;
    size_t length = strcspn(start, ":=\n");
    bool starts_line = line == whole || line[-1] == '\n';
    if (starts_line && length > 0 && (start[length] == ':' || start[length] == '=') &&
        !strchr("0123456789-", *start))
        *text = start + length + 1;
}

static bool texts_agree(const char *expected, const char *whole, bool is_strict) {
    const char *text = whole;
    Piece due;
    do {
        due = next_word(&expected);
        if (!is_strict && is_number(due, &(double){0}))
            skip_label(whole, &text);
        if (!words_agree(due, next_word(&text), is_strict))
            return false;
    } while (due.length > 0);
    return true;
}

bool printed_is_right(const Printed *printed, const char *expected, bool is_strict) {
    if (texts_agree(expected, text_string(&printed->all), is_strict))
        return true;
    return !is_strict && (texts_agree(expected, text_string(&printed->answer), false) ||
                          texts_agree(expected, text_string(&printed->terse), false));
}

void printed_add_answer(const Printed *printed, Text *answer) {
    const char *whole = text_string(&printed->answer);
    for (const char *line = whole; *line;) {
        const char *value = line + strspn(line, " \t");
        if (*value != '\n')
            skip_label(whole, &value);
        const char *ahead = value;
        bool has_label = value > line && is_number(next_word(&ahead), &(double){0}) &&
                         strspn(ahead, " ") == strcspn(ahead, "\n");
        const char *start = has_label ? value + strspn(value, " ") : line;
        line += strcspn(line, "\n");
        line += *line == '\n';
        text_add_bytes(answer, start, (size_t)(line - start));
    }
}
