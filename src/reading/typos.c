#include "reading/typos.h"

#include "core/text.h"
#include "core/unicode.h"
#include "reading/grammar.h"
#include "reading/lexicon.h"

// Shorter words are too often one letter away from another real word.
enum { SHORTEST_MENDED = 7, SHORTEST_KEY = 5, SHORTEST_SECOND_WORD = 4, MOST_MENDED = 4 };

typedef struct {
    uint32_t letters[WORD_SIZE];
    size_t count;
} Letters;

static Letters letters_of(const char *word) {
    Letters letters = {0};
    for (const char *end = word + strlen(word); word < end && letters.count < WORD_SIZE;)
        letters.letters[letters.count++] = utf8_next(&word, end);
    return letters;
}

static bool has_at(const Letters *word, size_t at, const Letters *key, size_t from) {
    return from <= key->count && at + key->count - from <= word->count &&
           memcmp(word->letters + at, key->letters + from,
                  (key->count - from) * sizeof(uint32_t)) == 0;
}

// How many of the word's letters spell the key with a letter lost, added or swapped with the next,
// past the first two; or 0. One letter for another too often makes a real word: «переберите».
static size_t misspelt_length(const Letters *word, const Letters *key) {
    size_t same = 0;
    while (same < key->count && same < word->count && word->letters[same] == key->letters[same])
        same++;
    if (same < 2 || same + 1 >= key->count || same == word->count)
        return 0;
    bool is_swap = word->letters[same] == key->letters[same + 1] &&
                   word->letters[same + 1] == key->letters[same] &&
                   has_at(word, same + 2, key, same + 2);
    if (is_swap)
        return key->count;
    if (has_at(word, same, key, same + 1))
        return key->count - 1;
    return has_at(word, same + 1, key, same) ? key->count + 1 : 0;
}

// NULL if no known word is one slip away, or several are.
static const char *respelt(Lexicon *lexicon, const char *folded) {
    Letters word = letters_of(folded);
    const char *found = NULL;
    for (size_t i = 0; i < GRAMMAR_KEY_COUNT && word.count >= SHORTEST_MENDED; i++) {
        const char *text = grammar_string(GRAMMAR_KEYS[i].text), *rest = folded;
        if (strncmp(text, folded, 2) != 0)
            continue;
        Letters key = letters_of(text);
        size_t length = key.count >= SHORTEST_KEY ? misspelt_length(&word, &key) : 0;
        for (size_t j = 0; j < length; j++)
            utf8_next(&rest, folded + strlen(folded));
        const char *candidate = length ? arena_format(lexicon->arena, "%s%s", text, rest) : "";
        if (!length || !lexicon_knows(lexicon, candidate))
            continue;
        if (found && strcmp(found, candidate) != 0)
            return NULL;
        found = candidate;
    }
    return found;
}

static const char *parted(Lexicon *lexicon, const char *folded) {
    size_t length = strlen(folded);
    for (size_t at = 2; at < length; at++) {
        if ((folded[at] & 0xC0) == 0x80 ||
            utf8_count(folded + at, length - at) <= SHORTEST_SECOND_WORD)
            continue;
        const char *first = arena_string(lexicon->arena, folded, at);
        // A Russian prefix looks like a preposition, and makes another word.
        bool is_prefix = (unsigned char)*first >= 0x80 && utf8_count(first, at) < SHORTEST_KEY &&
                         strcmp(first, "в") != 0;
        if (!is_prefix && lexicon_knows(lexicon, first) && lexicon_knows(lexicon, folded + at))
            return arena_format(lexicon->arena, "%s %s", first, folded + at);
    }
    return NULL;
}

static bool is_unread(const Readings *nearest, const TextToken *token) {
    for (size_t i = 0; nearest->count && i < nearest->items->unread.count; i++)
        if (nearest->items->unread.items[i].start == token->span.start)
            return true;
    return nearest->count == 0;
}

const char *typos_mend(Arena *arena, const char *text, const Context *context, Remarks *remarks) {
    Arena scratch = {.job = arena->job};
    Lexicon lexicon = {.arena = &scratch};
    Text mended = {.job = arena->job};
    Readings nearest = {0};
    Tokens tokens = {0};
    size_t copied = 0, count = 0;
    if (tokens_read(&scratch, text, &tokens))
        reading_find_nearest(&scratch, &tokens, context, &nearest);
    for (const TextToken *token = tokens.items;
         token < tokens.items + tokens.count && count < MOST_MENDED; token++) {
        if (token->kind != ATOM_WORD || token->lexeme->count || token->is_capitals ||
            token->span.start > LONGEST_NEAR_MISS || !is_unread(&nearest, token))
            continue;
        const char *word = respelt(&lexicon, token->lexeme->folded);
        if (!word)
            word = parted(&lexicon, token->lexeme->folded);
        if (!word)
            continue;
        text_format(&mended, "%.*s%s", (int)(token->span.start - copied), text + copied, word);
        copied = token->span.end;
        count++;
        (void)LIST_PUSH(arena->job, remarks,
                        arena_format(arena, tr(arena->job, "“%s” is read as “%s”."),
                                     token->lexeme->folded, word));
    }
    if (count)
        text = arena_format(arena, "%s%s", text_string(&mended), text + copied);
    text_free(&mended);
    lexicon_free(&lexicon);
    arena_free(&scratch);
    return text;
}
