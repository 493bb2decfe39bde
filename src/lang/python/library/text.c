// Strings: searching and replacing, the table of all their methods, and the built-ins on text.
#include "lang/python/library/text.h"

#include <string.h>

#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/operators.h"

String *python_substring(Machine *machine, String *string, size_t start, size_t stop) {
    if (stop - start == string->count)
        return string;
    if (stop - start == 1)
        return string_of_char(machine, string->chars[start]);
    return string_from_chars(machine, string->chars + start, stop - start);
}

// The part of the receiver that the arguments `start` and `end` pick.
typedef struct {
    String text;
    size_t offset;
    bool is_void; // they have crossed, so not even an empty string is found there
} Part;

static bool narrow(const Call *call, Part *part) {
    Value bounds[3] = {call->arguments[2], python_argument(call, 3, NULL)};
    Window window = {0};
    if (!python_window(call->machine, bounds, part->text.count, &window))
        return false;
    part->is_void = window.start > window.stop ||
                    (python_is_given(bounds[0]) &&
                     number_compare(bounds[0], value_integer((int64_t)part->text.count)) > 0);
    part->offset = (size_t)window.start;
    part->text.count = window.count;
    if (window.count > 0)
        part->text.chars += window.start;
    return true;
}

static inline bool part_of(const Call *call, Part *part) {
    const String *whole = python_receiver(call);
    *part = (Part){{.chars = whole->chars, .count = whole->count}};
    if (call->count <= 2)
        return true;
    return narrow(call, part);
}

enum { MUST_FIND = 4 }; // added to a side

static bool find(Call *call) {
    Machine *machine = call->machine;
    const String *wanted = python_text(machine, call->arguments[1]);
    Part part;
    if (!wanted || !part_of(call, &part))
        return false;
    bool is_backward = call->native->variant & SIDE_RIGHT;
    size_t found;
    if (part.is_void)
        found = STRING_NOT_FOUND;
    else if (is_backward)
        found = string_find_last(&part.text, wanted->chars, wanted->count, part.text.count);
    else
        found = string_find(&part.text, wanted->chars, wanted->count, 0);
    if (found != STRING_NOT_FOUND) {
        if (!python_scanned(machine, is_backward ? part.text.count - found : found))
            return false;
        return native_return(call, value_integer((int64_t)(found + part.offset)));
    }
    if (!python_scanned(machine, part.text.count))
        return false;
    if (!(call->native->variant & MUST_FIND))
        return native_return(call, value_integer(-1));
    python_not_found(machine, call->arguments[1], call->arguments[0]);
    return python_wording(machine, ERROR_VALUE, "substring not found");
}

static bool count(Call *call) {
    const String *wanted = python_text(call->machine, call->arguments[1]);
    Part part;
    if (!wanted || !part_of(call, &part) || !python_scanned(call->machine, part.text.count))
        return false;
    size_t matches = part.is_void ? 0 : string_count(&part.text, wanted, SIZE_MAX);
    return native_return(call, value_integer((int64_t)matches));
}

static bool count_in_word(const Value *arguments, size_t count, Value *result) {
    if (count != 2 || !value_is_string(arguments[0]) || !value_is_string(arguments[1]))
        return false;
    if (as_string(arguments[0])->count >= 16)
        return false;
    size_t matches = string_count(as_string(arguments[0]), as_string(arguments[1]), SIZE_MAX);
    *result = value_integer((int64_t)matches);
    return true;
}

static bool replace(Call *call) {
    Machine *machine = call->machine;
    const String *text = python_receiver(call);
    const String *old = python_text(machine, call->arguments[1]);
    const String *new = old ? python_text(machine, call->arguments[2]) : NULL;
    int64_t most = -1;
    if (!new || (call->count > 3 && !python_integer(machine, call->arguments[3], &most)))
        return false;
    size_t first = string_find(text, old->chars, old->count, 0);
    if (first == STRING_NOT_FOUND || most == 0) {
        if (!python_scanned(machine, text->count))
            return false;
        return native_return(call, call->arguments[0]);
    }
    String *out = string_replaced(machine, text, first, old, new, (uint64_t)most);
    if (!out)
        return false;
    if (!python_scanned(machine, (text->count + out->count) / 4))
        return false;
    return native_return_object(call, out);
}

static bool has_affix(const String *text, const String *affix, int side) {
    return affix->count == 0 ||
           (affix->count <= text->count &&
            memcmp(text->chars + (side == SIDE_LEFT ? 0 : text->count - affix->count), affix->chars,
                   affix->count * sizeof *affix->chars) == 0);
}

static bool test_affix(Call *call) {
    Value affixes = call->arguments[1];
    bool is_many = value_is(affixes, &tuple_class);
    Part part;
    if (!part_of(call, &part))
        return false;
    for (size_t i = 0; i < (is_many ? as_array(affixes)->count : 1); i++) {
        const String *affix =
            python_text(call->machine, is_many ? as_array(affixes)->items[i] : affixes);
        if (!affix || !python_scanned(call->machine, affix->count + 1))
            return false;
        if (!part.is_void && has_affix(&part.text, affix, call->native->variant))
            return native_return(call, value_bool(true));
    }
    return native_return(call, value_bool(false));
}

static bool remove_affix(Call *call) {
    String *text = python_receiver(call);
    const String *affix = python_text(call->machine, call->arguments[1]);
    if (!affix || !python_scanned(call->machine, text->count))
        return false;
    int side = call->native->variant;
    size_t cut = has_affix(text, affix, side) ? affix->count : 0;
    size_t start = side == SIDE_LEFT ? cut : 0;
    return native_return_object(
        call, python_substring(call->machine, text, start, start + text->count - cut));
}

static bool make_string(Call *call) {
    if (call->count == 0)
        return python_return_ascii(call, "");
    return python_to_string(call->machine, call->arguments[0], call->native->variant,
                            &call->result);
}

static bool character(Call *call) {
    int64_t code;
    if (!python_integer(call->machine, call->arguments[0], &code))
        return false;
    if (code < 0 || code > 0x10FFFF)
        return python_error(call->machine, ERROR_VALUE, "chr() arg not in range(0x110000)");
    if (code >= 0xD800 && code <= 0xDFFF)
        return python_refuse(call->machine, "chr(0xD800…0xDFFF)");
    return native_return_object(call, string_of_char(call->machine, (uint32_t)code));
}

static bool code_of(Call *call) {
    const String *text = python_text(call->machine, call->arguments[0]);
    if (!text)
        return false;
    if (text->count != 1)
        return python_error(call->machine, ERROR_TYPE,
                            "ord() expected a character, but string of length %zu found",
                            text->count);
    return native_return(call, value_integer(text->chars[0]));
}

static bool format(Call *call) {
    static const String EMPTY;
    const String *specification =
        call->count > 1 ? python_text(call->machine, call->arguments[1]) : &EMPTY;
    String *out = specification ? string_new(call->machine, 0) : NULL;
    if (!native_return_object(call, out))
        return false;
    return python_format(call->machine, call->arguments[0], specification->chars,
                         specification->count, out);
}

static const Native METHODS[] = {
    BUILTIN("count", count, 2, 4, NATIVE_PLAIN, .short_cut = count_in_word),
    BUILTIN("replace", replace, 3, 4, NATIVE_PLAIN),
    BUILTIN("find", find, 2, 4, NATIVE_PLAIN, .variant = SIDE_LEFT),
    BUILTIN("rfind", find, 2, 4, NATIVE_PLAIN, .variant = SIDE_RIGHT),
    BUILTIN("index", find, 2, 4, NATIVE_PLAIN, .variant = SIDE_LEFT | MUST_FIND),
    BUILTIN("rindex", find, 2, 4, NATIVE_PLAIN, .variant = SIDE_RIGHT | MUST_FIND),
    BUILTIN("startswith", test_affix, 2, 4, NATIVE_PLAIN, .variant = SIDE_LEFT),
    BUILTIN("endswith", test_affix, 2, 4, NATIVE_PLAIN, .variant = SIDE_RIGHT),
    BUILTIN("removeprefix", remove_affix, 2, 2, NATIVE_PLAIN, .variant = SIDE_LEFT),
    BUILTIN("removesuffix", remove_affix, 2, 2, NATIVE_PLAIN, .variant = SIDE_RIGHT),
    BUILTIN("split", python_split, 1, 3, NATIVE_PLAIN, .variant = SIDE_LEFT,
            .keywords = "sep maxsplit"),
    BUILTIN("rsplit", python_split, 1, 3, NATIVE_PLAIN, .variant = SIDE_RIGHT,
            .keywords = "sep maxsplit"),
    BUILTIN("splitlines", python_split_lines, 1, 2, NATIVE_PLAIN, .keywords = "keepends"),
    BUILTIN("partition", python_partition, 2, 2, NATIVE_PLAIN, .variant = SIDE_LEFT),
    BUILTIN("rpartition", python_partition, 2, 2, NATIVE_PLAIN, .variant = SIDE_RIGHT),
    BUILTIN("strip", python_strip, 1, 2, NATIVE_PLAIN, .variant = SIDE_BOTH),
    BUILTIN("lstrip", python_strip, 1, 2, NATIVE_PLAIN, .variant = SIDE_LEFT),
    BUILTIN("rstrip", python_strip, 1, 2, NATIVE_PLAIN, .variant = SIDE_RIGHT),
    BUILTIN("join", python_join, 2, 2, NATIVE_DRAINS),
    BUILTIN("ljust", python_justify, 2, 3, NATIVE_PLAIN, .variant = SIDE_LEFT),
    BUILTIN("rjust", python_justify, 2, 3, NATIVE_PLAIN, .variant = SIDE_RIGHT),
    BUILTIN("center", python_justify, 2, 3, NATIVE_PLAIN, .variant = SIDE_BOTH),
    BUILTIN("zfill", python_zero_fill, 2, 2, NATIVE_PLAIN),
    BUILTIN("format", python_format_method, 1, ANY, NATIVE_PLAIN, .keywords = "*"),
    BUILTIN("lower", python_change_case, 1, 1, NATIVE_PLAIN, .variant = CASE_LOWER),
    BUILTIN("casefold", python_change_case, 1, 1, NATIVE_PLAIN, .variant = CASE_LOWER),
    BUILTIN("upper", python_change_case, 1, 1, NATIVE_PLAIN, .variant = CASE_UPPER),
    BUILTIN("swapcase", python_change_case, 1, 1, NATIVE_PLAIN, .variant = CASE_SWAPPED),
    BUILTIN("capitalize", python_change_case, 1, 1, NATIVE_PLAIN, .variant = CASE_CAPITALIZED),
    BUILTIN("title", python_change_case, 1, 1, NATIVE_PLAIN, .variant = CASE_TITLE),
    BUILTIN("islower", python_has_case, 1, 1, NATIVE_PLAIN, .variant = CASE_LOWER),
    BUILTIN("isupper", python_has_case, 1, 1, NATIVE_PLAIN, .variant = CASE_UPPER),
    BUILTIN("istitle", python_has_case, 1, 1, NATIVE_PLAIN, .variant = CASE_TITLE),
    BUILTIN("isdigit", python_is_made_of, 1, 1, NATIVE_PLAIN, .variant = IS_DIGIT),
    BUILTIN("isdecimal", python_is_made_of, 1, 1, NATIVE_PLAIN, .variant = IS_DIGIT),
    BUILTIN("isnumeric", python_is_made_of, 1, 1, NATIVE_PLAIN, .variant = IS_DIGIT),
    BUILTIN("isalpha", python_is_made_of, 1, 1, NATIVE_PLAIN, .variant = IS_LETTER),
    BUILTIN("isalnum", python_is_made_of, 1, 1, NATIVE_PLAIN, .variant = IS_LETTER | IS_DIGIT),
    BUILTIN("isspace", python_is_made_of, 1, 1, NATIVE_PLAIN, .variant = IS_SPACE),
    BUILTIN("isascii", python_is_made_of, 1, 1, NATIVE_PLAIN, .variant = IS_ASCII),
    BUILTIN("maketrans", python_make_table, 1, 3, NATIVE_STATIC),
    BUILTIN("translate", python_translate, 2, 2, NATIVE_PLAIN),
    {0},
};

const Kind python_str_kind = {{.name = "str"}, METHODS};

const Native python_text_builtins[] = {
    BUILTIN("str", make_string, 0, 1, NATIVE_TYPE, .detail = &python_str_kind),
    BUILTIN("repr", make_string, 1, 1, NATIVE_PLAIN, .variant = true),
    BUILTIN("chr", character, 1, 1, NATIVE_PLAIN),
    BUILTIN("ord", code_of, 1, 1, NATIVE_PLAIN),
    BUILTIN("format", format, 1, 2, NATIVE_PLAIN),
    {0},
};
