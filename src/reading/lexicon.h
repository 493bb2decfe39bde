// Looks a text's spellings up among the grammars' words, each spelling once.
#pragma once

#include "reading/tokens.h"

// Start one as `Lexicon lexicon = {.arena = arena};`.
typedef struct {
    Arena *arena;
    const Lexeme **seen; // open addressing
    size_t count, capacity;
    LIST(uint32_t) found;
} Lexicon;

// NULL when memory runs out.
const Lexeme *lexicon_look_up(Lexicon *lexicon, const char *folded);
// Whether some grammar has the spelling.
bool lexicon_knows(Lexicon *lexicon, const char *folded);
void lexicon_free(Lexicon *lexicon);
