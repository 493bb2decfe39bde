#include "reading/lexicon.h"

#include <string.h>

#include "core/hash.h"
#include "core/unicode.h"
#include "reading/grammar.h"

// The first key that is not before the `length` bytes at `text`.
static size_t lower_bound(const char *text, size_t length) {
    size_t low = 0, high = GRAMMAR_KEY_COUNT;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strncmp(grammar_string(GRAMMAR_KEYS[middle].text), text, length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void collect(Lexicon *lexicon, const char *text, size_t length, KeyKind kind) {
    for (size_t i = lower_bound(text, length); i < GRAMMAR_KEY_COUNT; i++) {
        const char *key = grammar_string(GRAMMAR_KEYS[i].text);
        if (strncmp(key, text, length) != 0 || key[length])
            return;
        bool is_new = GRAMMAR_KEYS[i].kind == kind;
        for (size_t j = 0; j < lexicon->found.count && is_new; j++)
            is_new = lexicon->found.items[j] != GRAMMAR_KEYS[i].word;
        if (is_new)
            (void)LIST_PUSH(lexicon->arena->job, &lexicon->found, GRAMMAR_KEYS[i].word);
    }
}

// Returns whether it is known as a whole.
static bool collect_spelling(Lexicon *lexicon, const char *folded) {
    char stems[MOST_STEMS][WORD_SIZE];
    size_t length = strlen(folded), count = word_stems(folded, stems);
    collect(lexicon, folded, length, KEY_EXACT);
    for (size_t i = 0; i < count; i++)
        collect(lexicon, stems[i], strlen(stems[i]), KEY_STEM);
    bool is_whole = lexicon->found.count > 0;
    for (size_t i = 1; i <= length; i++)
        if ((folded[i] & 0xC0) != 0x80)
            collect(lexicon, folded, i, KEY_PREFIX);
    return is_whole;
}

static const Lexeme **slot_of(const Lexicon *lexicon, const char *folded) {
    size_t at = (size_t)hash_bytes(HASH_START, folded, strlen(folded));
    for (;; at++) {
        const Lexeme **slot = &lexicon->seen[at & (lexicon->capacity - 1)];
        if (!*slot || strcmp((*slot)->folded, folded) == 0)
            return slot;
    }
}

static bool grow(Lexicon *lexicon) {
    Lexicon old = *lexicon;
    size_t capacity = old.capacity ? 4 * old.capacity : 256;
    const Lexeme **seen = job_alloc_array(old.arena->job, capacity, sizeof *seen);
    if (!seen)
        return false;
    lexicon->seen = seen;
    lexicon->capacity = capacity;
    for (size_t i = 0; i < old.capacity; i++)
        if (old.seen[i])
            *slot_of(lexicon, old.seen[i]->folded) = old.seen[i];
    job_free(old.arena->job, (void *)old.seen);
    return true;
}

const Lexeme *lexicon_look_up(Lexicon *lexicon, const char *folded) {
    if (2 * lexicon->count >= lexicon->capacity && !grow(lexicon))
        return NULL;
    const Lexeme **slot = slot_of(lexicon, folded);
    if (*slot)
        return *slot;
    Lexeme lexeme = {arena_string(lexicon->arena, folded, strlen(folded))};
    lexicon->found.count = 0;
    lexeme.is_whole = collect_spelling(lexicon, folded);
    lexeme.count = (uint32_t)lexicon->found.count;
    if (lexeme.count)
        lexeme.words =
            arena_copy(lexicon->arena, lexicon->found.items, lexeme.count * sizeof(uint32_t));
    for (size_t i = 0; i < lexeme.count; i++)
        lexeme.filter |= UINT64_C(1) << lexicon->found.items[i] % 64;
    lexicon->count++;
    *slot = arena_copy(lexicon->arena, &lexeme, sizeof lexeme);
    return job_failed(lexicon->arena->job) ? NULL : *slot;
}

bool lexicon_knows(Lexicon *lexicon, const char *folded) {
    const Lexeme *lexeme = strlen(folded) < WORD_SIZE ? lexicon_look_up(lexicon, folded) : NULL;
    return lexeme && lexeme->count > 0;
}

void lexicon_free(Lexicon *lexicon) {
    job_free(lexicon->arena->job, (void *)lexicon->seen);
    job_free(lexicon->arena->job, lexicon->found.items);
}
