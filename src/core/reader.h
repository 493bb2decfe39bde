// Streams an input in constant memory, whatever its encoding.
//
// The window [next, end) holds bytes in which ASCII stands for itself (UTF-16 is converted on the
// way in), so a hot loop may scan it and move `next` directly. Anything else is read a character
// at a time. Nothing is read before it is needed, so a reader can sit on a terminal.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/encoding.h"
#include "core/input.h"

enum { READER_END = -1 };

typedef struct {
    Job *job;
    Input *input;
    const char *next, *end;
    Encoding encoding; // of the input; a code page is guessed at the first byte above ASCII
    bool started, exhausted;
    char *buffer;
    char *undecoded; // UTF-16 waiting to be converted
    size_t undecoded_length;
} Reader;

Reader reader_on(Job *job, Input *input);
void reader_free(Reader *reader);

// Reads on if the window is empty. False at the end of the input, or with the job failed.
bool reader_fill(Reader *reader);

// The next character, or READER_END. CRLF and a lone CR both read as '\n'.
int32_t reader_peek(Reader *reader);
int32_t reader_next(Reader *reader);
