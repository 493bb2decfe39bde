// Pieces of JSON.
#pragma once

#include "core/diagnostic.h"
#include "core/output.h"
#include "working/step.h"

// The inside of a string, without its quotes.
void json_escape(Output *output, const char *bytes, size_t size);
// The same for a phrase, without its marks. It is respelt in `ascii`, unless that is NULL.
void json_escape_phrase(Output *output, const char *phrase, Text *ascii);
// NULL is null.
void json_string(Output *output, const char *string);
void json_diagnostic(Output *output, const Diagnostic *diagnostic);
void json_filled_form(Output *output, const FilledForm *filled);

// Whether a byte stands for itself: it is no control character, quote or backslash.
static inline bool json_is_plain(unsigned char byte) {
    return LIKELY(byte > '"') ? byte != '\\' : byte == ' ' || byte == '!';
}
