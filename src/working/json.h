// Pieces of JSON. A long trace is millions of them, so they are written straight into the output's
// buffer. `before` is JSON that goes first, such as `,"line":`.
#pragma once

#include "core/diagnostic.h"
#include "core/output.h"
#include "core/pen.h"
#include "working/step.h"

// The inside of a string, without its quotes.
void json_escape(Output *output, const char *bytes, size_t size);
// NULL is null.
void json_string(Output *output, const char *string);
// A phrase of that length, without its marks.
void json_phrase(Output *output, const char *phrase, size_t length);
void json_diagnostic(Output *output, const Diagnostic *diagnostic);
void json_filled_form(Output *output, const FilledForm *filled);
// The members that it adds to a step.
void json_origin(Output *output, const Origin *origin);

static inline void json_member(Output *output, const char *before, const char *string) {
    output_string(output, before);
    json_string(output, string);
}

// Writes `before`, and returns a pen with room for `most` bytes more; or NULL.
static inline char *json_pen(Output *output, const char *before, size_t most) {
    size_t length = strlen(before);
    char *pen = output_reserve(output, length + most);
    return pen ? (char *)memcpy(pen, before, length + 1) + length : NULL;
}

static inline void json_integer(Output *output, const char *before, int64_t number) {
    char *pen = json_pen(output, before, LONGEST_INTEGER);
    if (pen)
        output_settle(output, pen_integer(pen, number));
}

// `before` opens the list. An empty span is left out.
static inline void json_span(Output *output, const char *before, Span span) {
    char *pen = span.end > span.start ? json_pen(output, before, 2 * LONGEST_INTEGER) : NULL;
    if (!pen)
        return;
    pen = pen_integer(pen, span.start);
    *pen++ = ',';
    pen = pen_integer(pen, span.end);
    *pen++ = ']';
    output_settle(output, pen);
}
