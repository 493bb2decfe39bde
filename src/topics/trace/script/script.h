// What the views know of a program's text, worked out once: its lines, the formula of each
// statement, and which variables index which arrays.
#pragma once

#include "core/text.h"
#include "topics/trace/script/formula.h"

typedef struct Course Course;

// What is kept for one node.
typedef struct {
    const Node *node;
    const TraceFormula *formula;
    Course *course; // a narration's, once the node has run again
    size_t mark;    // a view's own note, such as a column; 0 at first
    unsigned said;  // a bit for each thing that a narration has said of it, and need not repeat
} Cue;

// `array` is somewhere written as array[cursor], or as array[…][cursor] for dimension 1.
typedef struct {
    const Variable *array, *cursor;
    size_t dimension;
} Indexing;

typedef struct {
    const Program *program;
    Arena arena;
    Cue *cues; // a hash table, never full
    size_t cue_count, cue_capacity;
    LIST(uint32_t) line_starts;
    LIST(Indexing) indexings;
    Span **scopes;          // by function and slot, each worked out when it is first wanted
    const char *array_name; // of the program's first array
    bool has_several_arrays;
} Script;

bool script_open(Script *script, const Program *program);
void script_close(Script *script);

// The node's cue, or else the empty one where that belongs.
static inline Cue *script_find_cue(const Script *script, const Node *node) {
    size_t mask = script->cue_capacity - 1;
    size_t slot = (size_t)(((uint64_t)(uintptr_t)node * UINT64_C(0x9E3779B97F4A7C15)) >> 40) & mask;
    while (script->cues[slot].node != node && script->cues[slot].node)
        slot = (slot + 1) & mask;
    return &script->cues[slot];
}

// These return NULL when memory runs out. A cue lasts until the next is made.
Cue *script_add_cue(Script *script, const Node *node);
const TraceFormula *script_formula(Script *script, const Node *node);

static inline Cue *script_cue(Script *script, const Node *node) {
    Cue *cue = script_find_cue(script, node);
    return LIKELY(cue->node) ? cue : script_add_cue(script, node);
}

// The formula's text; "" when memory runs out.
const char *script_text(Script *script, const Node *node);
// Adds the values that lead to a NODE_CASE: 1, 2, 5..7.
void script_write_labels(Script *script, const Node *branch, Text *text);

// The variable's block, if its function has another of that name; else an empty span.
Span script_scope(Script *script, const Variable *variable);

// Lines are counted from 1. The span of lines past the end is empty.
size_t script_line(const Script *script, uint32_t offset);
Span script_lines(const Script *script, uint64_t first, uint64_t last);
