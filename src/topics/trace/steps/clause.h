// One statement or condition as it runs: the values that its terms had, and what it changed.
// Values are spelt as they arrive, so nothing is kept that the program could change afterwards.
#pragma once

#include "topics/trace/steps/course.h"
#include "topics/trace/tracing.h"

// A place that got a value. The spans are in Clause.spelt.
typedef struct {
    const Node *target; // NULL when a built-in function changed it
    const Variable *variable;
    Span place, value;
    bool is_array;
    bool is_shared;   // the value is a list or the like, which others may hold too
    bool is_in_place; // and it was changed, not replaced
} ClauseEffect;

typedef struct {
    const Node *node; // NULL while none is running
    const TraceFormula *formula;
    Course *root, *course;        // where it started and is now; NULL if that is not kept
    Arena *arena;                 // of those
    LIST(ClauseReading) readings; // one for each term
    LIST(Value) numbers; // likewise, if the formula has conversions; unset for other values
    LIST(ClauseEffect) effects;
    Stencil stencil; // the last that was cut, with its holes
    LIST(Hole) holes;
    Text spelt;
    Text printed;
    Text typed;           // of the standard input
    size_t prompt_length; // how much was printed before that
    unsigned ranks;       // a bit for each rank that has a reading
    // For `x += …`: what the place held, and the result before it was converted to x's type.
    Span current, outcome;
    Value current_number, outcome_number;
    Text remarks;         // phrases to follow the statement, each ended by a NUL
    bool loses_value;     // a conversion in it changed a number
    bool changes_watched; // by another name
    bool has_read, has_printed, has_filed, has_mutated;
    bool is_condition, is_announced;
    bool is_unfinished;
} Clause;

Clause clause_new(Tracing *tracing);
bool clause_open(Clause *clause, Tracing *tracing, const Node *node);
void clause_free(Clause *clause);
// It has failed, so what has no value was not passed by but never reached.
void clause_break_off(Clause *clause);

// Adds a value to the clause's text.
Span clause_spell(Clause *clause, const Tracing *tracing, Value value, const Type *type);

void clause_note_value(Clause *clause, const Tracing *tracing, const Node *node, Value value);
// Has a term give way to a text that was spelt from `start` on, though it has no such value.
void clause_note_text(Clause *clause, size_t term, size_t start);
void clause_note_values(Clause *clause, const Tracing *tracing, const Event *event);
// `variable` is the root of the store's target.
void clause_note_store(Clause *clause, const Tracing *tracing, const Event *event,
                       const Variable *variable);
void clause_note_change(Clause *clause, const Tracing *tracing, const Variable *variable,
                        Value value);
void clause_note_input(Clause *clause, const Event *event);
void clause_note_output(Clause *clause, const Event *event);

static inline bool span_is_empty(Span span) {
    return span.end == span.start;
}

// These take spans in Clause.spelt.

static inline char *pen_spelt(char *pen, const Clause *clause, Span span) {
    return span_is_empty(span)
               ? pen
               : pen_copy(pen, clause->spelt.bytes + span.start, span.end - span.start);
}

static inline void clause_write_span(const Clause *clause, Span span, Text *text) {
    text_add_part(text, &clause->spelt, span.start, span.end - span.start);
}

// Texts are short, and those that differ mostly do so at their ends.
static inline bool clause_texts_match(const Clause *clause, Span one, Span other) {
    if (one.end - one.start != other.end - other.start)
        return false;
    while (one.end > one.start)
        if (clause->spelt.bytes[--one.end] != clause->spelt.bytes[--other.end])
            return false;
    return true;
}
