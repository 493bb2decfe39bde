// A statement or a condition as it is written on the board, and the sub-expressions in it that can
// give way to their values.
//
// Each such term has a rank, and the stage of rank r shows every term of rank r or less as its
// value. That is the whole method of substitution:
//
//     A[i] mod 2=0  ⇒  A[1] mod 2=0  ⇒  7 mod 2=0  ⇒  1=0
//     RANK_WRITTEN     RANK_INDEX       RANK_LEAF     RANK_PART
#pragma once

#include "core/arena.h"
#include "lang/tree/program.h"

typedef enum {
    RANK_WRITTEN,
    RANK_INDEX,    // indexes, and the arguments of the program's own functions
    RANK_LEAF,     // variables, elements, the results of those functions
    RANK_ARGUMENT, // the arguments of built-in functions
    RANK_PART,     // what is hard to do in one's head: quotients, remainders, built-in functions
    RANK_OPERAND,  // the two sides of a comparison
    RANK_TRUTH,    // the operands of `and`, `or` and `not`
    RANK_NEVER,
} Rank;

typedef struct {
    const Node *node;
    Span extent; // in the formula's text, with its brackets
    Span inner;  // without them
    uint16_t parent;
    uint16_t after; // the first term that is not inside this one
    uint16_t next_in_bucket;
    uint8_t rank;
    char quote;          // of the f-string that it is a field of, or 0
    bool guards_sign;    // a negative value needs brackets here
    bool keeps_brackets; // without them, its value would run into a word
    bool is_receiver;    // a number needs brackets here: (7).bit_length()
    bool is_needed;      // its value may be shown
    bool is_test;        // a comparison, `and`, `or` or `not`
    bool is_optional;    // a short circuit may pass it by
} TraceTerm;

enum {
    MOST_TERMS = 250, // further terms of a huge expression stay as they are written
    NO_TERM = UINT16_MAX,
    TERM_BUCKETS = 32,
};

typedef struct {
    const char *text; // on one line, with no control characters; it has slack, as a Text does
    TraceTerm *terms; // each before those inside it; the first is the whole formula
    size_t count;
    size_t room;          // enough for any stage, but for its values
    Span source;          // all of the node, or only a loop's heading
    bool is_heading;      // of a loop
    bool has_conversions; // or numbers whose type may matter
    bool has_comprehensions;
    bool has_arithmetic;            // some term gives way later than the variables
    uint16_t buckets[TERM_BUCKETS]; // the terms by their nodes, as each value of a run seeks one
} TraceFormula;

// The formula of an expression, a simple statement, or the heading of a compound one.
// NULL when memory runs out.
TraceFormula *formula_new(Arena *arena, const Program *program, const Node *node);

static inline size_t formula_bucket(const Node *node) {
    return (uintptr_t)node / sizeof *node % TERM_BUCKETS;
}

static inline size_t formula_find(const TraceFormula *formula, const Node *node) {
    size_t term = formula->buckets[formula_bucket(node)];
    while (term != NO_TERM && formula->terms[term].node != node)
        term = formula->terms[term].next_in_bucket;
    return term;
}
