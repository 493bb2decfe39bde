// A string kept as runs of one symbol, so that a billion ones take no more room than one.
#pragma once

#include "core/arena.h"

// A Turing machine's empty cell.
#define BLANK '_'

typedef struct {
    char symbol;
    int64_t count;
    // For the Editor, which follows a run from pass to pass.
    uint32_t id;
    int64_t dip; // the least that the count has been since it was last noted
} SymbolRun;

typedef struct {
    LIST(SymbolRun) runs;
    uint32_t ids;
} Strand;

bool fail_long_string(Job *job);

bool strand_add(Job *job, Strand *strand, char symbol, int64_t count);
bool strand_add_text(Job *job, Strand *strand, const char *text, int64_t times);
bool strand_copy(Job *job, Strand *copy, const Strand *strand);
int64_t strand_length(const Strand *strand);
// Every symbol. NULL, with the job failed, if that is too long.
const char *strand_text(Arena *arena, const Strand *strand);
// Short, for a working: 2 5⁴⁰ 33.
const char *strand_spell(Arena *arena, const Strand *strand);

// A place in a strand.
typedef struct {
    size_t run;
    int64_t offset;
} StrandSpot;

// The first occurrence that starts at *spot or later.
bool strand_find(const Strand *strand, const Strand *sought, StrandSpot *spot);
// Puts `replacement` in place of `length` symbols, and moves *spot past it.
bool strand_replace(Job *job, Strand *strand, StrandSpot *spot, int64_t length,
                    const Strand *replacement);

// The symbol that a character stands for: a digit, a capital Latin letter or a sign; else 0.
char symbol_of(uint32_t character);
const char *symbol_spell(Arena *arena, char symbol);
