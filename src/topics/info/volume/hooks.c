// The scanners of a text whose size is asked, and of the signs of an alphabet.
#include "reading/hooks.h"
#include "core/affixes.h"

#include <string.h>

#include "core/unicode.h"

// Where the task goes on after the text, or NULL if it does not on this line.
static const char *find_sequel(const char *line, size_t length) {
    static const char *const SEQUELS[] = {
        "В ответ", "Ответ",  "Запишите", "Укажите",  "Единиц",     "Определите",
        "Ученик",  "Учениц", "Затем",    "Потом",    "После",      "При этом",
        "Give ",   "Write ", "1)",       "(В ответ", "Примечание", "Каждый символ",
    };
    for (const char *at = line; at < line + length; at++)
        for (size_t i = 0; i < COUNT_OF(SEQUELS) && (at == line || at[-1] == ' '); i++)
            if (string_starts(at, SEQUELS[i]))
                return at;
    return NULL;
}

// A text without quotation marks, to the end of its line. One that may go on in the next is not
// offered.
SCANNER(info_sentence) {
    const char *text = scan->text, *next = text;
    if (scan->length == 0 || !unicode_is_letter(utf8_next(&next, text + scan->length)))
        return;
    size_t length = strcspn(text, "\n");
    const char *sequel = find_sequel(text, length),
               *below = text + length + strspn(text + length, " \n");
    if (sequel)
        length = (size_t)(sequel - text);
    else if (*below && !find_sequel(below, 1))
        return;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    // A quoted text is read as such.
    static const char *const QUOTES[] = {"\"", "«", "»", "“", "”"};
    for (const char *at = text; at < text + length; at++)
        for (size_t i = 0; i < COUNT_OF(QUOTES); i++)
            if (string_starts(at, QUOTES[i]))
                return;
    if (length > 0)
        scan_offer(scan, length, NULL);
}

// A run of special signs, as in «из набора @#$%^&*()». The value is how many there are.
SCANNER(info_signs) {
    size_t length = strspn(scan->text, "@#$%^&*()!?_+=~<>/");
    if (length >= 3 && !scan->token->is_glued)
        scan_offer(scan, length, arena_format(scan->arena, "%zu", length));
}
