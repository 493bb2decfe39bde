// A text cut into the smallest tokens, each with the grammars' words that it spells. Larger tokens,
// such as a numeral or a table, are offered over these by scanners, so they may overlap.
#pragma once

#include "core/arena.h"
#include "reading/words.h"

// What one spelling is in the lexicon.
typedef struct {
    const char *folded;
    const uint32_t *words;
    uint32_t count;
    uint64_t filter; // bit `word % 64` of each
    bool is_whole;   // some grammar has all of it, and not only its start
} Lexeme;

typedef struct {
    Span span;
    const Lexeme *lexeme;
    AtomKind kind;
    bool is_glued; // no space before it
    bool starts_line, starts_sentence;
    bool may_start_story; // it has a capital, and follows a heading or the like
    bool is_stop;         // ends a sentence
    bool is_weighty;      // whatever the form
    bool may_be_word;     // a lone letter such as «в» or "a"
    bool is_capitals; // a word such as КОЛОКОЛ, which is data unless a grammar says otherwise
    bool is_order;    // a word that asks: «найдите», «сколько», "convert"
    bool asks;        // its sentence has such a word, or a question mark
} TextToken;

typedef struct {
    const char *text;
    size_t length;
    TextToken *items; // one more than `count`: an empty token starts a sentence at the end
    uint32_t count;
    bool *has_word; // by the word's number
    bool is_russian;
} Tokens;

// The text must outlive the tokens.
bool tokens_read(Arena *arena, const char *text, Tokens *tokens);

// The empty token after the last.
static inline const TextToken *tokens_end(const Tokens *tokens) {
    return tokens->items + tokens->count;
}

// In bytes.
static inline size_t token_size(const TextToken *token) {
    return token->span.end - token->span.start;
}

static inline bool token_spells(const TextToken *token, uint32_t word) {
    const Lexeme *lexeme = token->lexeme;
    if (!(lexeme->filter >> (word % 64) & 1))
        return false;
    for (uint32_t i = 0; i < lexeme->count; i++)
        if (lexeme->words[i] == word)
            return true;
    return false;
}

// Whether it is a word of over four letters with one of these Russian endings.
bool token_ends_in(const TextToken *token, const char *const *endings, size_t count);

// Whether it is one of these ASCII signs, after folding.
bool token_is_sign(const TextToken *token, const char *signs);

// Whether it is one of these folded spellings, which are parted by spaces and have one at each end.
bool token_is_among(const TextToken *token, const char *words);

static inline bool token_is_punctuation(const TextToken *token) {
    return token->kind == ATOM_SIGN && !token->is_weighty;
}

// The bytes of tokens [from, to).
Span tokens_span(const Tokens *tokens, uint32_t from, uint32_t to);
const char *tokens_text(Arena *arena, const Tokens *tokens, uint32_t from, uint32_t to);
