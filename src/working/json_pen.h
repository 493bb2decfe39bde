// A long trace is millions of small pieces of JSON, so its steps are written with a pen, straight
// into the output's buffer. Room is made only before each string and each item of a list, and is
// then enough for all the names and numbers up to the next. `before` is a literal, such as
// `,"line":`.
#pragma once

#include "core/pen.h"
#include "working/json.h"

enum { JSON_ROOM = 512, JSON_SHORT_STRING = 64 };

// Start one zeroed, with its output.
typedef struct {
    Output *output;
    const char *limit; // a pen before this has room
    bool is_broken;    // the output is, so the pen writes here and nothing is kept:
    char waste[JSON_ROOM + TEXT_SLACK];
} JsonDesk;

// A pen is taken, and put down before anything else writes to the output.
static inline char *json_take_pen(JsonDesk *desk) {
    Output *output = desk->output;
    char *pen = output_reserve(output, JSON_ROOM);
    desk->is_broken = !pen;
    if (UNLIKELY(!pen)) {
        desk->limit = desk->waste;
        return desk->waste;
    }
    desk->limit = output->buffer + output->capacity - JSON_ROOM - TEXT_SLACK;
    return pen;
}

static inline void json_put_down(JsonDesk *desk, const char *pen) {
    if (!desk->is_broken)
        output_settle(desk->output, pen);
}

char *json_renew_pen(JsonDesk *desk, const char *pen);
char *pen_json_rest(JsonDesk *desk, const char *pen, const char *rest);

static inline char *pen_json_room(JsonDesk *desk, char *pen) {
    return LIKELY(pen < desk->limit) ? pen : json_renew_pen(desk, pen);
}

// Starts an item of a list.
static inline char *pen_json_item(JsonDesk *desk, char *pen, size_t index) {
    pen = pen_json_room(desk, pen);
    *pen = ',';
    return pen + (index > 0);
}

// NULL is null. Most strings are names and numbers, and are done before they could be measured.
static inline char *pen_json_string(JsonDesk *desk, char *pen, const char *before,
                                    const char *string) {
    pen = pen_string(pen_json_room(desk, pen), before);
    if (UNLIKELY(!string))
        return pen_string(pen, "null");
    *pen++ = '"';
    size_t length = 0;
    for (; length < JSON_SHORT_STRING && json_is_plain((unsigned char)string[length]); length++)
        pen[length] = string[length];
    pen += length;
    if (UNLIKELY(string[length] != '\0'))
        pen = pen_json_rest(desk, pen, string + length);
    *pen++ = '"';
    return pen;
}

static inline char *pen_json_integer(char *pen, const char *before, int64_t number) {
    return pen_integer(pen_string(pen, before), number);
}

// `before` opens the list. An empty span is left out.
static inline char *pen_json_span(char *pen, const char *before, Span span) {
    if (span.end <= span.start)
        return pen;
    pen = pen_json_integer(pen, before, span.start);
    *pen++ = ',';
    pen = pen_integer(pen, span.end);
    *pen++ = ']';
    return pen;
}

// The members that these add to a step. `ascii` is as for json_escape_phrase.
char *pen_json_chain(JsonDesk *desk, char *pen, const Chain *chain, Text *ascii);
char *pen_json_origin(JsonDesk *desk, char *pen, const Origin *origin);
