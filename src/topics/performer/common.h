// Small things that the topic's forms share: lists of numbers, limits, and pieces of workings.
#pragma once

#include "core/joining.h"
#include "exercise/given.h"
#include "working/working.h"

typedef LIST(int64_t) Integers;

int compare_integers(const void *left, const void *right);
// Sorts, and keeps each number once. Returns how many are left.
size_t sort_distinct(int64_t *numbers, size_t count);

// With a true minus sign.
const char *spell_integer(Arena *arena, int64_t number);
// The digits of a number that is not negative.
const char *spell_digits(Arena *arena, int64_t number, int base);
// With its base lowered, unless that is 10.
const char *spell_numeral(Arena *arena, const char *digits, int base);

static inline char digit_character(int64_t digit) {
    return (char)(digit < 10 ? '0' + digit : 'A' + digit - 10);
}

// -1 for what is neither a digit nor a capital Latin letter.
static inline int digit_value(char character) {
    if (character >= '0' && character <= '9')
        return character - '0';
    return character >= 'A' && character <= 'Z' ? character - 'A' + 10 : -1;
}

// Stretches the range so that it covers the part.
static inline void range_cover(IntegerRange *range, IntegerRange part) {
    if (part.low < range->low)
        range->low = part.low;
    if (part.high > range->high)
        range->high = part.high;
}

static inline IntegerRange range_overlap(IntegerRange one, IntegerRange other) {
    return (IntegerRange){one.low > other.low ? one.low : other.low,
                          one.high < other.high ? one.high : other.high};
}

bool fail_past_64_bits(Job *job);

// Counts a search's work against LIMIT_PERFORMER_WORK, in units of a few nanoseconds.
// False if the job has failed, by this or otherwise.
bool spend(Job *job, uint64_t *spent, uint64_t work);

// Shows the program, with the imports that it needs, and frees it.
void show_python(Working *working, Text *program);
