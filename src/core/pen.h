// A pen is a place in a buffer that is known to have room: see text_reserve and output_reserve.
// Each function writes there and returns the pen moved on. None checks anything or calls out, since
// a narration is millions of pieces of a few bytes each.
#pragma once

#include "core/text.h"

// Moves whole blocks, so `bytes` must be followed by slack, as those of a Text are.
static inline char *pen_copy(char *pen, const char *bytes, size_t length) {
    memmove(pen, bytes, TEXT_SLACK);
    for (size_t done = TEXT_SLACK; UNLIKELY(done < length); done += TEXT_SLACK)
        memmove(pen + done, bytes + done, TEXT_SLACK);
    return pen + length;
}

// For a literal, whose length the compiler knows.
static inline char *pen_string(char *pen, const char *string) {
    size_t length = strlen(string);
    memcpy(pen, string, length + 1);
    return pen + length;
}

// "000001002…999"
extern const char DIGIT_TRIPLES[];

char *pen_long_integer(char *pen, int64_t value);

static inline char *pen_integer(char *pen, int64_t value) {
    if (UNLIKELY(value < 0 || value > 999))
        return pen_long_integer(pen, value);
    size_t length = 1 + (value > 9) + (value > 99);
    memcpy(pen, DIGIT_TRIPLES + 3 * (value + 1) - length, 4);
    return pen + length;
}
