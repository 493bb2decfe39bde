// A PDF breaks Russian words over lines, with a hyphen or even without one.
#include "core/text.h"
#include "core/unicode.h"
#include "reading/lexicon.h"
#include "reading/plain/plain.h"

enum { LETTER_BYTES = 2, SHORTEST_BARE_TAIL = 4 * LETTER_BYTES, LONGEST_HALF = WORD_SIZE / 2 - 4 };

static bool is_small_russian(const char *letter) {
    uint32_t character = utf8_next(&letter, letter + LETTER_BYTES);
    return unicode_is_cyrillic(character) && unicode_lower(character) == character;
}

static bool is_known(Lexicon *lexicon, const char *start, size_t length) {
    char folded[WORD_SIZE];
    word_fold(start, length, folded);
    return lexicon_knows(lexicon, folded);
}

// Whether the word that ends `plain` goes on at `rest`.
static bool is_broken(Lexicon *lexicon, const Text *plain, const char *rest, bool has_hyphen) {
    size_t head = 0, tail = 0;
    while (head + LETTER_BYTES <= plain->length && head < LONGEST_HALF &&
           (plain->bytes[plain->length - head - LETTER_BYTES] & 0xFE) == 0xD0)
        head += LETTER_BYTES;
    while (rest[tail] && tail < LONGEST_HALF && is_small_russian(rest + tail))
        tail += LETTER_BYTES;
    if (head <= LETTER_BYTES || tail <= LETTER_BYTES)
        return false;
    const char *first = plain->bytes + plain->length - head;
    const char *whole = arena_format(lexicon->arena, "%.*s%.*s", (int)head, first, (int)tail, rest);
    bool are_words = is_known(lexicon, first, head) && is_known(lexicon, rest, tail);
    if (has_hyphen)
        return !are_words || is_known(lexicon, whole, strlen(whole));
    return tail >= SHORTEST_BARE_TAIL && !is_known(lexicon, first, head) &&
           !is_known(lexicon, rest, tail) && is_known(lexicon, whole, strlen(whole));
}

const char *plain_hyphens(Arena *arena, const char *text) {
    Lexicon lexicon = {.arena = arena};
    Text plain = {.job = arena->job};
    while (*text) {
        bool has_hyphen = text[0] == '-' && text[1] == '\n';
        if ((has_hyphen || *text == '\n') &&
            is_broken(&lexicon, &plain, text + 1 + has_hyphen, has_hyphen))
            text += 1 + has_hyphen;
        text_add_bytes(&plain, text++, 1);
    }
    lexicon_free(&lexicon);
    return text_string(&plain);
}
