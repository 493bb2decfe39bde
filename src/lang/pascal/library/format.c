// PascalABC.NET's Format, with the items {0}, {0,8} and {0,8:f2}.
#include <stdlib.h>
#include <string.h>

#include "lang/pascal/library/library.h"

// Reads up to three digits; -1 if there are none.
static int64_t read_number(const char **next) {
    size_t digits = strspn(*next, "0123456789");
    int64_t number = digits > 0 && digits < 4 ? strtol(*next, NULL, 10) : -1;
    if (number >= 0)
        *next += digits;
    return number;
}

static bool accept(const char **next, const char *characters) {
    bool is_there = **next && strchr(characters, **next);
    *next += is_there;
    return is_there;
}

// `next` is past the opening brace.
static bool add_item(const Call *call, const char **next, Text *text) {
    int64_t index = read_number(next);
    bool has_width = accept(next, ",");
    bool pads_right = has_width && accept(next, "-");
    int64_t width = has_width ? read_number(next) : 0;
    bool has_style = accept(next, ":");
    int64_t digits = has_style && accept(next, "fF") ? read_number(next) : -1;
    const Type *type = index >= 0 && (size_t)index + 1 < call->count
                           ? pascal_argument_type(call, (size_t)index + 1)
                           : NULL;
    if (!type || width < 0 || !accept(next, "}") ||
        (has_style ? digits < 0 || !pascal_is_number(type)
                   : !pascal_is_number(type) && !pascal_is_ordinal(type) && !pascal_is_text(type)))
        return machine_stop(call->machine, STATUS_UNSUPPORTED,
                            tr(machine_job(call->machine), "not supported: this item of Format"));
    return pascal_show(call->machine, call->arguments[index + 1], type, pads_right ? -width : width,
                       digits, text);
}

static bool format(Call *call) {
    Text pattern = {.job = machine_job(call->machine)}, text = {.job = pattern.job};
    string_to_text(as_string(call->arguments[0]), &pattern);
    bool is_sound = true;
    for (const char *next = text_string(&pattern); is_sound && *next;) {
        bool is_doubled = (*next == '{' || *next == '}') && next[1] == *next;
        if (!is_doubled && accept(&next, "{")) {
            is_sound = add_item(call, &next, &text);
        } else {
            text_add_bytes(&text, next, 1);
            next += 1 + is_doubled;
        }
    }
    text_free(&pattern);
    if (!is_sound)
        return false;
    return string_take_text(call->machine, &text, &call->result);
}

static bool write_format(Call *call) {
    Stream *output = stream_output(call->machine);
    if (!format(call))
        return false;
    if (!stream_write_string(call->machine, output, as_string(call->result)))
        return false;
    if (!call->native->variant)
        return true;
    return stream_write(call->machine, output, "\n", 1);
}

const Standard PASCAL_FORMATS[] = {
    {{"format string.format", format}, "ABC (string, any...) -> string"},
    {{"writeformat", write_format, NATIVE_WRITES}, "ABC (string, any...)"},
    {{"writelnformat", write_format, NATIVE_WRITES, true}, "ABC (string, any...)"},
    {{0}},
};
