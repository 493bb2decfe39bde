// Buffered bytes on their way to the host. A failed write fails the job and later writes are
// dropped, so only a long loop needs to look at job_failed().
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "core/text.h"

// Takes all `size` bytes, or returns false.
typedef bool (*Sink)(void *context, const char *bytes, size_t size);

typedef struct Output {
    Job *job;
    Sink sink;
    void *context;
    char *buffer;
    size_t length, capacity;
    bool broken;
    struct Output *onward; // the one that the sink writes to, if any
} Output;

Output output_to(Job *job, Sink sink, void *context);
Output output_to_text(Text *text);

void output_overflow(Output *output, const char *bytes, size_t size);

static inline void output_bytes(Output *output, const char *bytes, size_t size) {
    if (size < output->capacity - output->length) {
        memcpy(output->buffer + output->length, bytes, size);
        output->length += size;
    } else {
        output_overflow(output, bytes, size);
    }
}

static inline void output_string(Output *output, const char *string) {
    output_bytes(output, string, strlen(string));
}

bool output_make_room(Output *output, size_t most);

// Returns a pen (pen.h) with room for `most` bytes and TEXT_SLACK more, or NULL on failure. Write
// with it, then hand it to output_settle.
static inline char *output_reserve(Output *output, size_t most) {
    if (UNLIKELY(most + TEXT_SLACK >= output->capacity - output->length) &&
        !output_make_room(output, most + TEXT_SLACK))
        return NULL;
    return output->buffer + output->length;
}

static inline void output_settle(Output *output, const char *pen) {
    output->length = (size_t)(pen - output->buffer);
}

void output_character(Output *output, uint32_t character);
void output_repeat(Output *output, const char *string, size_t times);
PRINTF_LIKE(2, 3) void output_format(Output *output, const char *format, ...);

// Each returns whether every byte so far has arrived. Closing also frees the buffer.
bool output_flush(Output *output);
bool output_close(Output *output);
// Flushes it and those onward, so that the user sees all that there is.
void output_show(Output *output);
