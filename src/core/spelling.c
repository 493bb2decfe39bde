#include "core/spelling.h"

#include <string.h>

#include "core/unicode.h"

enum { LONGEST_WORD = 40 };

typedef struct {
    uint32_t letters[LONGEST_WORD];
    size_t length;
} Word;

static Word fold(const char *text, size_t length) {
    Word word = {.length = 0};
    for (const char *end = text + length; text < end && word.length < LONGEST_WORD;)
        word.letters[word.length++] = unicode_latin_twin(unicode_upper(utf8_next(&text, end)));
    return word;
}

static size_t smaller(size_t left, size_t right) {
    return left < right ? left : right;
}

// Insertions, deletions, replacements and swaps of neighbours.
static size_t edit_distance(const Word *from, const Word *to) {
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= from->length; i++) {
        for (size_t j = 0; j <= to->length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t replace = cost[i - 1][j - 1] + (from->letters[i - 1] != to->letters[j - 1]);
            cost[i][j] = smaller(replace, smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && from->letters[i - 1] == to->letters[j - 2] &&
                from->letters[i - 2] == to->letters[j - 1])
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[from->length][to->length];
}

Spelling spelling_of(const char *word, size_t length) {
    // A third of the letters may be wrong, so one short name is never taken for another.
    return (Spelling){word, length, NULL, smaller(utf8_count(word, length) / 3, 3) + 1};
}

void spelling_consider(Spelling *spelling, const char *candidate) {
    Word typed = fold(spelling->word, spelling->length);
    Word known = fold(candidate, strlen(candidate));
    size_t distance = edit_distance(&typed, &known);
    if (distance < spelling->distance) {
        spelling->best = candidate;
        spelling->distance = distance;
    }
}

bool word_in(const char *word, const char *list) {
    size_t wanted = strlen(word);
    while (list && *list) {
        size_t length = strcspn(list, " ");
        if (length > 0 && length == wanted && memcmp(list, word, length) == 0)
            return true;
        list += length + strspn(list + length, " ");
    }
    return false;
}
