#include "topics/base/read/cursor.h"

#include "core/unicode.h"

enum { BILLION = 1000000000 };

Cursor cursor_on(Job *job, const Source *source, Span span) {
    Cursor cursor = {job, source, span.start, span.end};
    uint32_t after = span.end;
    while (after > span.start && source->text[after - 1] != '$')
        after--;
    cursor.dollars = after > span.start && digit_value((unsigned char)source->text[after]) < 0;
    return cursor;
}

static uint32_t evened(uint32_t character) {
    static const uint_least32_t TYPED[] = U"−–—‐‑·⋅∙•×∗÷⩽⩾";
    static const uint_least32_t MEANT[] = U"-----******/≤≥";
    for (size_t i = 0; character >= 0x80 && TYPED[i]; i++)
        if (TYPED[i] == character)
            return MEANT[i];
    return unicode_is_blank(character) ? ' ' : character;
}

uint32_t cursor_peek(const Cursor *cursor) {
    if (cursor->at >= cursor->end)
        return 0;
    const char *next = cursor->source->text + cursor->at;
    uint32_t character = utf8_next(&next, cursor->source->text + cursor->end);
    return cursor->raised ? unicode_from_superscript(character) : evened(character);
}

void cursor_advance(Cursor *cursor) {
    const char *text = cursor->source->text, *next = text + cursor->at;
    if (cursor->at < cursor->end)
        utf8_next(&next, text + cursor->end);
    cursor->at = (uint32_t)(next - text);
}

static bool take_layout(Cursor *cursor) {
    static const char *const LAYOUT[] = {" ",   "\n",  "\\(", "\\)",    "\\[",    "\\]",
                                         "\\,", "\\;", "\\ ", "\\left", "\\right"};
    for (size_t i = 0; i < COUNT_OF(LAYOUT); i++)
        if (cursor_take(cursor, LAYOUT[i]))
            return true;
    return cursor->dollars && cursor_take(cursor, "$");
}

void cursor_skip_blanks(Cursor *cursor) {
    while (take_layout(cursor))
        continue;
}

bool cursor_take(Cursor *cursor, const char *text) {
    Cursor ahead = *cursor;
    bool is_command = *text == '\\';
    uint32_t wanted = 0;
    for (const char *next = text; *next; cursor_advance(&ahead)) {
        wanted = utf8_next(&next, next + UTF8_MAX);
        if (unicode_lower(cursor_peek(&ahead)) != wanted)
            return false;
    }
    uint32_t after = cursor_peek(&ahead);
    // LaTeX lets a capital digit follow a command: \cdotA5.
    if (unicode_is_letter(wanted) && unicode_is_letter(after) && !(is_command && after < 'a'))
        return false;
    *cursor = ahead;
    return true;
}

bool cursor_number(Cursor *cursor, uint32_t *number) {
    uint32_t start = cursor->at;
    *number = 0;
    for (;; cursor_advance(cursor)) {
        uint32_t digit = cursor_peek(cursor) - '0';
        if (digit > 9)
            break;
        *number = *number < BILLION / 10 ? *number * 10 + digit : BILLION;
    }
    return cursor->at > start;
}

bool cursor_fail(const Cursor *cursor, const char *cause) {
    Cursor after = *cursor;
    cursor_advance(&after);
    return fail_at(cursor->job, STATUS_BAD_INPUT, cursor->source, (Span){cursor->at, after.at},
                   "%s", cause);
}

uint32_t latin_letter(uint32_t character) {
    switch (character) {
    case U'в': return 'b';
    case U'Д': return 'D';
    case U'д': return 'd';
    default: return character < 0x80 ? character : unicode_latin_twin(character);
    }
}

int digit_value(uint32_t character) {
    if (character >= '0' && character <= '9')
        return (int)(character - '0');
    uint32_t letter = latin_letter(character) | 0x20;
    return letter >= 'a' && letter <= 'z' ? (int)(letter - 'a') + 10 : NOT_A_DIGIT;
}
