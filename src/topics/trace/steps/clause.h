// One statement or condition as it runs: the values that its terms had, and what it changed.
// Values are spelt as they arrive, so nothing is kept that the program could change afterwards.
#pragma once

#include "core/pen.h"
#include "topics/trace/tracing.h"

// What became of one term.
typedef struct {
    Span text;    // in Clause.spelt; empty if the term has no value worth showing
    Span operand; // how it is written inside a formula, where it may need its type: 1u
    uint8_t rank; // from which stage on it gives way
    bool was_evaluated;
    bool was_glimpsed; // a comprehension whose passes have been followed
    bool is_truth;
    bool is_long;      // its text was cut short
    bool is_bracketed; // wherever it stands in for its term
} ClauseReading;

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
    LIST(ClauseReading) readings; // one for each term
    LIST(Value) numbers; // likewise, if the formula has conversions; unset for other values
    LIST(ClauseEffect) effects;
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
    bool is_unfinished; // it failed, so what has no value was not passed by but never reached
} Clause;

bool clause_open(Clause *clause, Tracing *tracing, const Node *node);
void clause_free(Clause *clause);

// Adds a value to the clause's text.
Span clause_spell(Clause *clause, const Tracing *tracing, Value value, const Type *type);

void clause_note_value(Clause *clause, const Tracing *tracing, const Node *node, Value value);
void clause_note_values(Clause *clause, const Tracing *tracing, const Event *event);
void clause_note_store(Clause *clause, const Tracing *tracing, const Event *event);
void clause_note_change(Clause *clause, const Tracing *tracing, const Variable *variable,
                        Value value);
void clause_note_input(Clause *clause, const Event *event);
void clause_note_output(Clause *clause, const Event *event);

// Adds a term, without its brackets, with what is inside it substituted up to `rank`.
void clause_write(const Clause *clause, size_t term, Rank rank, Text *text);
// Adds a term as an operand: with its brackets, or as its value if that is due at `rank`.
void clause_write_operand(const Clause *clause, size_t term, Rank rank, Text *text);

// `text` may be the clause's own, so its bytes are found only after it has grown.
static inline void clause_write_span(const Clause *clause, Span span, Text *text) {
    size_t length = span.end - span.start;
    char *pen = length ? text_reserve(text, length) : NULL;
    if (pen)
        text_settle(text, pen_copy(pen, clause->spelt.bytes + span.start, length));
}

static inline bool clause_texts_match(const Clause *clause, Span one, Span other) {
    size_t length = one.end - one.start;
    return length == other.end - other.start &&
           memcmp(clause->spelt.bytes + one.start, clause->spelt.bytes + other.start, length) == 0;
}

// The source that the stage of this rank newly replaces inside a term; empty if it is no new stage.
Span clause_stage_span(const Clause *clause, size_t term, Rank rank);
