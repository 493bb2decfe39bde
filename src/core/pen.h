// A pen is a place in a buffer that is known to have room: see text_reserve and output_reserve.
// A pen_ function writes there without a check and returns the pen moved on, since a narration is
// millions of pieces of a few bytes each.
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

typedef struct {
    char digits[3];
    uint8_t length;
} SmallNumber;

extern const SmallNumber SMALL_NUMBERS[1000];

char *pen_long_integer(char *pen, int64_t value);

static inline char *pen_integer(char *pen, int64_t value) {
    if (UNLIKELY(value < 0 || value > 999))
        return pen_long_integer(pen, value);
    size_t length = SMALL_NUMBERS[value].length;
    memcpy(pen, &SMALL_NUMBERS[value], sizeof(SmallNumber));
    return pen + length;
}

// `source` may be the text itself, so its bytes are found only after the text has grown.
static inline void text_add_part(Text *text, const Text *source, size_t start, size_t length) {
    if (length == 0)
        return;
    char *pen = text_reserve(text, length);
    if (pen)
        text_settle(text, pen_copy(pen, source->bytes + start, length));
}

static inline void text_add_text(Text *text, const Text *source) {
    text_add_part(text, source, 0, source->length);
}
