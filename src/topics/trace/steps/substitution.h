// Writes a clause's terms with values in the place of what is inside them, as formula.h describes.
//
// A stage is first cut into a stencil: pieces of the formula's text, with holes between them. That
// is kept with the clause's course, so each later pass only fills the holes.
//
//     a[j]>a[j+1]  at RANK_INDEX is  "a[" j "]>a[" j+1 "]"
#pragma once

#include "topics/trace/steps/clause.h"

// What stencil_for does the first time.
const Stencil *stencil_cut(Clause *clause, size_t term, Rank rank);

// For a term, without its brackets, with what is inside it substituted up to `rank`. It lasts until
// the next is asked for. NULL when memory runs out.
static inline const Stencil *stencil_for(Clause *clause, size_t term, Rank rank) {
    const Stencil *stencil = clause->course ? clause->course->stencils : NULL;
    for (; stencil; stencil = stencil->other)
        if (stencil->term == term && stencil->rank == rank)
            return stencil;
    return stencil_cut(clause, term, rank);
}

// How many bytes any term of the clause can take, in brackets.
static inline size_t stencil_room(const Clause *clause) {
    return clause->formula->room + clause->spelt.length;
}

// For a hole that is more than a bare value.
char *pen_odd_hole(char *pen, const Clause *clause, const Hole *hole);

static inline char *pen_stencil(char *pen, const Clause *clause, const Stencil *stencil) {
    const char *written = clause->formula->text, *spelt = clause->spelt.bytes;
    const ClauseReading *readings = clause->readings.items;
    for (const Hole *hole = stencil->holes;; hole++) {
        pen = pen_copy(pen, written + hole->start, hole->length);
        if (LIKELY(hole->kind == HOLE_VALUE)) {
            Span value = readings[hole->term].operand;
            pen = pen_copy(pen, spelt + value.start, value.end - value.start);
        } else if (hole->kind == HOLE_NONE) {
            return pen;
        } else {
            pen = pen_odd_hole(pen, clause, hole);
        }
    }
}

static inline void stencil_write(const Clause *clause, const Stencil *stencil, Text *text) {
    char *pen = text_reserve(text, stencil_room(clause));
    if (pen)
        text_settle(text, pen_stencil(pen, clause, stencil));
}

// These add a term to a text.
void substitution_write(Clause *clause, size_t term, Rank rank, Text *text);

void substitution_write_bracketed(Clause *clause, size_t term, Rank rank, bool is_bracketed,
                                  Text *text);
// As an operand: with its brackets, or as its value if that is due at `rank`.
void substitution_write_operand(Clause *clause, size_t term, Rank rank, Text *text);
