// Strings: code points, indexed by character.
//
// A string can change in place. A language whose strings are values copies them on assignment
// (NODE_COPY); one whose strings are immutable changes only those that it is still building.
#pragma once

#include "lang/runtime/value.h"

typedef struct {
    Object object;
    uint32_t *chars; // not terminated
    size_t count, capacity;
    Object *lender; // the string whose first chars these are, if they are not its own
} String;

// A NODE_INDEX counts from the `low` of the string's static type, so Pascal's has low = 1.
extern const ObjectClass string_class;

#define STRING_NOT_FOUND SIZE_MAX

static inline bool value_is_string(Value value) {
    return value_has_layout(value, LAYOUT_STRING);
}
static inline String *as_string(Value value) {
    return (String *)value.object;
}

// Python's characters are strings of one.
static inline bool value_is_letter(Value value) {
    return value_is(value, &string_class) && as_string(value)->count == 1;
}

// Each returns NULL or false after stopping the run.
String *string_new(Machine *machine, size_t capacity); // empty
String *string_from_chars(Machine *machine, const uint32_t *chars, size_t count);
String *string_from_utf8(Machine *machine, const char *text, size_t length);
String *string_of_char(Machine *machine, uint32_t code); // shared: never change it

// Gives the text as a string and frees it; fails if the text ran out of memory.
bool string_take_text(Machine *machine, Text *text, Value *result);

bool string_reserve(Machine *machine, String *string, size_t capacity);
bool string_push(Machine *machine, String *string, uint32_t code);
bool string_append(Machine *machine, String *string, const uint32_t *chars, size_t count);
bool string_append_utf8(Machine *machine, String *string, const char *text, size_t length);

// Replaces `removed` chars from `start`, which must be in range, with `count` others.
bool string_splice(Machine *machine, String *string, size_t start, size_t removed,
                   const uint32_t *chars, size_t count);

// A new string of `left` and then `chars`. string_grown is for strings that never change: it shares
// left's memory where it can, so that `s += c` in a loop takes linear time.
String *string_joined(Machine *machine, const uint32_t *left, size_t left_count,
                      const uint32_t *chars, size_t count);
String *string_grown(Machine *machine, const String *left, const uint32_t *chars, size_t count);

// The first match at or after `from`, and the last that starts at or before it.
size_t string_find(const String *string, const uint32_t *chars, size_t count, size_t from);
size_t string_find_last(const String *string, const uint32_t *chars, size_t count, size_t from);
// The same search, charged for.
bool string_contains(Machine *machine, const String *string, const uint32_t *chars, size_t count,
                     bool *result);
// The matches that do not overlap, up to `most`. An empty string matches at every gap.
size_t string_count(const String *string, const String *wanted, size_t most);

// A new string with `fresh` in place of up to `most` matches of `old`. `first` is what string_find
// gave from 0. The caller charges the steps.
String *string_replaced(Machine *machine, const String *string, size_t first, const String *old,
                        const String *fresh, uint64_t most);

int string_compare(const String *left, const String *right);
bool string_equals_ascii(const String *string, const char *text);
void string_to_text(const String *string, Text *text); // appends it as UTF-8
