// A growable UTF-8 string. When memory runs out the job fails and the text stays as it was, so a
// run of appends needs no checks of its own.
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "core/job.h"

// Start one as `Text text = {.job = job};`.
typedef struct {
    Job *job;
    char *bytes; // NULL until the first append; text_string() is always safe
    size_t length, capacity;
} Text;

enum { LONGEST_INTEGER = 20 }; // in decimal, with its sign

void text_add_character(Text *text, uint32_t character);
void text_add_integer(Text *text, int64_t value);
void text_repeat(Text *text, const char *string, size_t times);
PRINTF_LIKE(2, 3) void text_format(Text *text, const char *format, ...);
PRINTF_LIKE(2, 0) void text_vformat(Text *text, const char *format, va_list arguments);

void text_free(Text *text);

static inline const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

// The rest is inline, because a narration is millions of appends of a few bytes each.

// So many bytes past a text's capacity are its own too, so a short piece moves as one block.
enum { TEXT_SLACK = 16 };

bool text_make_room(Text *text, size_t length);

// Returns a pen (pen.h): the end of the text, with room for `most` bytes. NULL when memory runs
// out. Write with it, then hand it to text_settle.
static inline char *text_reserve(Text *text, size_t most) {
    if (UNLIKELY(most >= text->capacity - text->length) && !text_make_room(text, most))
        return NULL;
    return text->bytes + text->length;
}

static inline void text_settle(Text *text, char *pen) {
    text->length = (size_t)(pen - text->bytes);
    *pen = '\0';
}

// Lengthens the text by `length` bytes for the caller to fill, or returns NULL.
static inline char *text_extend(Text *text, size_t length) {
    char *start = text_reserve(text, length);
    if (start)
        text_settle(text, start + length);
    return start;
}

static inline void text_add_bytes(Text *text, const char *bytes, size_t length) {
    if (length == 0)
        return;
    char *room = text_extend(text, length);
    if (room)
        memcpy(room, bytes, length);
}

static inline void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

static inline void text_truncate(Text *text, size_t length) {
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}
