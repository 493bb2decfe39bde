#include "working/json.h"

#include "core/pen.h"

enum {
    LONGEST_ESCAPE = 6, // \u001f
    LONGEST_PIECE = 4096,
};

static char *pen_escape(char *pen, unsigned char byte) {
    static const char DIGITS[] = "0123456789abcdef";
    if (byte == '\n')
        return pen_string(pen, "\\n");
    *pen++ = '\\';
    if (byte >= ' ') {
        *pen++ = (char)byte;
        return pen;
    }
    pen = pen_string(pen, "u00");
    *pen++ = DIGITS[byte >> 4];
    *pen++ = DIGITS[byte & 0xF];
    return pen;
}

static inline char *pen_escaped(char *pen, const char *bytes, size_t size, bool is_phrase) {
    for (const char *end = bytes + size; bytes < end; bytes++) {
        if (LIKELY(json_is_plain((unsigned char)*bytes)))
            *pen++ = *bytes;
        else if (!is_phrase || (*bytes != *CODE_START && *bytes != *CODE_END))
            pen = pen_escape(pen, (unsigned char)*bytes);
    }
    return pen;
}

static void escape(Output *output, const char *bytes, size_t size, bool is_phrase) {
    for (size_t done = 0; done < size; done += LONGEST_PIECE) {
        size_t piece = size - done < LONGEST_PIECE ? size - done : LONGEST_PIECE;
        char *pen = output_reserve(output, LONGEST_ESCAPE * piece);
        if (pen)
            output_settle(output, pen_escaped(pen, bytes + done, piece, is_phrase));
    }
}

void json_escape(Output *output, const char *bytes, size_t size) {
    escape(output, bytes, size, false);
}

void json_escape_phrase(Output *output, const char *phrase, Text *ascii) {
    if (ascii) {
        text_truncate(ascii, 0);
        phrase_add_plain(ascii, phrase, true);
        phrase = text_string(ascii);
    }
    escape(output, phrase, strlen(phrase), true);
}

void json_string(Output *output, const char *string) {
    if (!string) {
        output_string(output, "null");
        return;
    }
    output_string(output, "\"");
    json_escape(output, string, strlen(string));
    output_string(output, "\"");
}

void json_diagnostic(Output *output, const Diagnostic *diagnostic) {
    output_string(output, "{\"cause\":");
    json_string(output, diagnostic->cause);
    if (diagnostic->remedy[0]) {
        output_string(output, ",\"remedy\":");
        json_string(output, diagnostic->remedy);
    }
    if (diagnostic->line > 0)
        output_format(output, ",\"line\":%zu,\"column\":%zu", diagnostic->line, diagnostic->column);
    output_string(output, "}");
}

void json_filled_form(Output *output, const FilledForm *filled) {
    output_string(output, "{\"topic\":");
    json_string(output, filled->topic);
    output_string(output, ",\"form\":");
    json_string(output, filled->form);
    output_string(output, ",\"slots\":[");
    for (const char *const *slot = filled->slots; *slot; slot += 2) {
        output_string(output, slot == filled->slots ? "{\"name\":" : ",{\"name\":");
        json_string(output, slot[0]);
        output_string(output, ",\"value\":");
        json_string(output, slot[1]);
        output_string(output, "}");
    }
    output_string(output, "]}");
}
