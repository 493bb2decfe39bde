// A search query inside a sentence or a table.
#include <string.h>

#include "core/text.h"
#include "core/unicode.h"
#include "math/formula/symbol.h"
#include "reading/hooks.h"

enum { MOST_WORDS_IN_TERM = 3 };

// The words around a query, which are therefore not of it.
static bool is_frame(const char *word) {
    static const char *const FRAME[] = {
        "запрос",     "запросу", "запроса",   "запросы",  "страниц",
        "страницы",   "сайтов",  "найдено",   "найдётся", "найдется",
        "количество", "тыс",     "тысяч",     "тысячах",  "было",
        "будет",      "если",    "по",        "в",        "а",
        "слово",      "ответ",   "даёт",      "дает",     "запроснайдено",
        "query",      "pages",   "find",      "finds",    "found",
        "can",        "return",  "returns",   "for",      "if",
        "the",        "in",      "thousands", "gives"};
    for (size_t i = 0; i < COUNT_OF(FRAME); i++)
        if (symbol_names_alike(word, FRAME[i]) && (strlen(word) > 2 || strcmp(word, FRAME[i]) == 0))
            return true;
    return false;
}

static const char *after_spaces(const char *next, const char *end) {
    for (const char *after = next;
         after < end && *after != '\t' && unicode_is_blank(utf8_next(&after, end));)
        next = after;
    return next;
}

// Where the word at `start` ends; `start` if there is none.
static const char *word_end(Arena *arena, const char *start, const char *end) {
    const char *last = start;
    for (const char *next = start; next < end;) {
        uint32_t character = utf8_next(&next, end);
        if (unicode_is_letter(character))
            last = next;
        else if (character != '-' || last == start)
            break;
    }
    return is_frame(arena_string(arena, start, (size_t)(last - start))) ? start : last;
}

SCANNER(logic_query) {
    const char *next = scan->text, *end = next + scan->length;
    Text query = {.job = scan->arena->job};
    size_t whole = 0, length = 0; // of the query and of its text, when it was last complete
    int depth = 0, words = 0;
    while (next < end) {
        const char *after = word_end(scan->arena, next, end);
        if (after > next && words < MOST_WORDS_IN_TERM &&
            (query.length == 0 || query.bytes[query.length - 1] != ')')) {
            text_add(&query, words > 0 ? " " : "");
            words++;
            text_add_bytes(&query, next, (size_t)(after - next));
        } else {
            next += *next == '\\';
            after = next;
            uint32_t sign = next < end ? utf8_next(&after, end) : 0;
            // A table's reader takes the bar inside a cell for a border.
            sign = sign == '\t' ? '|' : sign;
            if (words > 0 && (sign == '&' || sign == '|'))
                text_format(&query, " %c ", (char)sign);
            else if (words == 0 && (sign == '(' || sign == '~' || sign == U'¬'))
                text_add(&query, sign == '(' ? "(" : "~");
            else if (words > 0 && sign == ')' && depth > 0)
                text_add(&query, ")");
            else if (words > 0 || sign != '\n')
                break;
            depth += (sign == '(') - (sign == ')');
            words = sign == ')';
        }
        if (words > 0 && depth == 0) {
            whole = query.length;
            length = (size_t)(after - scan->text);
        }
        next = after_spaces(after, end);
    }
    if (whole > 0)
        scan_offer(scan, length, arena_string(scan->arena, text_string(&query), whole));
    text_free(&query);
}
