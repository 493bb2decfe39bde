// The ways in which a formula has been evaluated, as a tree: each course is the one before it and
// one more term. A loop follows the same few again and again, so what depends only on the course
// is worked out once and kept here: which term comes next, and how each stage is written.
//
//     a[j]>0 and k<3:  j ─ a[j] ─ a[j]>0 ┬ the whole            (a short circuit)
//                                        └ k ─ k<3 ─ the whole
#pragma once

#include "topics/trace/script/script.h"

// What became of one term. The spans are in Clause.spelt.
typedef struct {
    Span text;    // empty if the term has no value worth showing
    Span operand; // how it is written inside a formula, where it may need its type: 1u
    uint8_t rank; // from which stage on it gives way
    bool was_evaluated;
    bool was_glimpsed; // a comprehension whose passes have been followed
    bool is_truth;
    bool is_long;      // its text was cut short
    bool is_bracketed; // wherever it stands in for its term
} ClauseReading;

typedef enum {
    HOLE_VALUE,
    HOLE_OPERAND, // a value that may need brackets
    HOLE_SKIPPED, // a short circuit passed the term by
    HOLE_NONE,    // the stencil ends
} HoleKind;

// A piece of the formula's text, and the hole that follows it.
typedef struct {
    uint32_t start, length;
    HoleKind kind;
    uint32_t term;
} Hole;

// One stage of a term, but for the values: see substitution.h.
typedef struct Stencil {
    struct Stencil *other; // of the same course
    const Node *node;      // of the term
    size_t term;
    Rank rank;
    Span news; // the source that it newly replaces; empty if it is no new stage
    const Hole *holes;
} Stencil;

struct Course {
    // If `node` gives a value with that tag, all is as it was the last time but for the spelling.
    const Node *node; // NULL if that cannot be told from the tag
    ValueTag tag;
    enum { SPELT_AS_NUMERAL, SPELT_AS_TRUTH, NOT_SPELT } spelling;
    ClauseReading reading;
    size_t term;
    unsigned ranks; // as a clause has them here

    Course *next; // the one that followed it last
    Course *first_child, *sibling;
    Stencil *stencils;
    const Stencil *place; // of the store that was last made here
    size_t room;          // of a root: for how many more courses
};

// These return NULL for a course that is not kept, since there are too many or memory ran out.

// The root of a formula's tree.
Course *course_new(Arena *arena, const TraceFormula *formula);
// The course that goes on from this one by a term with that rank.
Course *course_extend(Arena *arena, Course *root, Course *course, size_t term, Rank rank);
