// Pieces of JSON. A long trace is millions of them, so they are written straight into the output's
// buffer. `before` is a literal of JSON that goes first, such as `,"line":`.
#pragma once

#include "core/diagnostic.h"
#include "core/output.h"
#include "core/pen.h"
#include "working/step.h"

// The inside of a string, without its quotes.
void json_escape(Output *output, const char *bytes, size_t size);
// The same for a phrase, without its marks. It is respelt in `ascii`, unless that is NULL.
void json_escape_phrase(Output *output, const char *phrase, Text *ascii);
// NULL is null.
void json_string(Output *output, const char *string);
void json_diagnostic(Output *output, const Diagnostic *diagnostic);
void json_filled_form(Output *output, const FilledForm *filled);
// The members that these add to a step.
void json_chain(Output *output, const Chain *chain, Text *ascii);
void json_origin(Output *output, const Origin *origin);

enum { LONGEST_JSON_SPAN = 40 }; // with its name

// `before` opens the list. An empty span is left out.
static inline char *pen_json_span(char *pen, const char *before, Span span) {
    if (span.end <= span.start)
        return pen;
    pen = pen_string(pen, before);
    pen = pen_integer(pen, span.start);
    *pen++ = ',';
    pen = pen_integer(pen, span.end);
    *pen++ = ']';
    return pen;
}

static inline void json_span(Output *output, const char *before, Span span) {
    if (span.end <= span.start)
        return;
    char *pen = output_reserve(output, LONGEST_JSON_SPAN);
    if (pen)
        output_settle(output, pen_json_span(pen, before, span));
}

static inline void json_integer(Output *output, const char *before, int64_t number) {
    char *pen = output_reserve(output, strlen(before) + LONGEST_INTEGER);
    if (pen)
        output_settle(output, pen_integer(pen_string(pen, before), number));
}

static inline void json_member(Output *output, const char *before, const char *string) {
    output_string(output, before);
    json_string(output, string);
}

// Goes before each item of a list.
static inline void json_comma(Output *output, size_t index) {
    if (index > 0)
        output_string(output, ",");
}
