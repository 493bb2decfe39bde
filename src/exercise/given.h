// A Given is a form with its slots filled. Each value is kept as a user would type it in the slot's
// option or field, and is checked on the way in, so reading one cannot fail.
//
//     Given given = given_new(&arena, &PATHS_FORM);
//     given_set(&given, "command", "+1");
//     given_format(&given, "to", "%d", 20);
#pragma once

#include <gmp.h>

#include "core/arena.h"
#include "core/output.h"
#include "core/source.h"
#include "exercise/option.h"

typedef struct Form Form;

// One description of a value serves the command line, the reader and the page.
typedef Option Slot;

// A notation that any topic may use: 1..100.
extern const Notation RANGE_NOTATION;

typedef struct {
    const Slot *slot;
    const char *text; // "" for a flag, and for a stream that has not been read
    const char *file; // where the text came from, for messages; or NULL
    Input *stream;    // or NULL
    Output *output;   // of a slot that takes a further result
} SlotValue;

// It lives in its arena. To change one and keep the original, copy it with given_copy.
typedef struct {
    Arena *arena;
    const Form *form;
    SlotValue *values; // in the order in which they were given
    size_t count, capacity;
    bool unfolds; // --all
} Given;

// Both ends included.
typedef struct {
    int64_t low, high;
} IntegerRange;

Given given_new(Arena *arena, const Form *form);
// The copy has its own strings, and shares the streams.
Given given_copy(Arena *arena, const Given *given);

// NULL if the form has no such slot.
const Slot *form_slot(const Form *form, const char *name);

// Each fails the arena's job if there is no such slot, or it is full, or the value does not fit it.
bool given_set(Given *given, const char *slot, const char *text);
PRINTF_LIKE(3, 4) bool given_format(Given *given, const char *slot, const char *format, ...);
// Reads the input at once, unless the slot streams.
bool given_attach(Given *given, const char *slot, Input *input);
bool given_direct(Given *given, const char *slot, Output *output);
void given_clear(Given *given, const char *slot);

// Reads every stream that is left, so that the task can be solved more than once.
bool given_hold(Given *given);
// Fails the job if a required slot is empty.
bool given_check(Job *job, const Given *given);
// The same form, with the same values in each slot.
bool given_equals(const Given *first, const Given *second);

// The slot's value after `previous`, or its first for NULL: for slots that repeat.
const SlotValue *given_next(const Given *given, const char *slot, const SlotValue *previous);
#define FOR_EACH_VALUE(value, given, slot)                                                         \
    for (const SlotValue *(value) = given_next(given, slot, NULL); (value);                        \
         (value) = given_next(given, slot, value))
size_t given_count(const Given *given, const char *slot);

bool given_has(const Given *given, const char *slot);
const char *given_text(const Given *given, const char *slot, const char *otherwise);
int64_t given_number(const Given *given, const char *slot, int64_t otherwise);
// The value's index among the slot's choices.
int given_choice(const Given *given, const char *slot, int otherwise);
// Returns false, and changes nothing, if the slot is empty.
bool given_range(const Given *given, const char *slot, IntegerRange *range);
// The slot's text with its file's name, for messages that point into it. Empty if the slot is.
Source given_source(const Given *given, const char *slot);

// A stream of the value, whether it came as one or as text. NULL for NULL.
Input *slot_value_input(Job *job, const SlotValue *value);

static inline Input *given_input(Job *job, const Given *given, const char *slot) {
    return slot_value_input(job, given_next(given, slot, NULL));
}

// False if the text is not an exact number (12, -0.5, 0,5 or 3/4), or not in RANGE_NOTATION.
bool parse_rational(const char *text, mpq_ptr number);
bool parse_range(const char *text, IntegerRange *range);
