// Strings, and arrays of char that end with a zero.
#include <stdlib.h>
#include <string.h>

#include "core/unicode.h"
#include "lang/c/library/builtin.h"
#include "lang/runtime/extended.h"
#include "lang/runtime/wording.h"

String *c_string_at(Machine *machine, Value pointer) {
    String *string = string_new(machine, 0);
    if (!string)
        return NULL;
    for (;; pointer.offset++) {
        Value byte;
        if (!reference_load(machine, pointer, &byte))
            return NULL;
        if (byte.integer == 0)
            return machine_charge(machine, string->count / 16) ? string : NULL;
        if (!string_push(machine, string, (uint32_t)byte.integer))
            return NULL;
    }
}

bool c_put_string(Machine *machine, Value pointer, const String *string) {
    for (size_t i = 0; i <= string->count; i++, pointer.offset++)
        if (!reference_store(machine, pointer,
                             value_char(i < string->count ? string->chars[i] : 0)))
            return false;
    return machine_charge(machine, string->count / 16);
}

void c_add_bytes(Text *bytes, const String *string) {
    char *room = text_extend(bytes, string->count);
    for (size_t i = 0; room && i < string->count; i++)
        room[i] = (char)string->chars[i];
}

String *c_decoded(Machine *machine, const String *bytes) {
    Text text = {.job = machine_job(machine)};
    c_add_bytes(&text, bytes);
    String *string = string_from_utf8(machine, text_string(&text), text.length);
    text_free(&text);
    return string;
}

static bool is_ascii(const String *string) {
    for (size_t i = 0; i < string->count; i++)
        if (string->chars[i] >= 0x80)
            return false;
    return true;
}

// Only bytes beyond ASCII need C's own spelling.
bool c_spell(Machine *machine, Value value, const Type *type, Text *text) {
    (void)type;
    if (value.tag == VALUE_CHAR && value.integer >= 0x80) {
        text_format(text, "'\\x%02X'", (unsigned)value.integer);
        return true;
    }
    if (!value_is_string(value) || is_ascii(as_string(value)))
        return false;
    Text bytes = {.job = machine_job(machine)};
    c_add_bytes(&bytes, as_string(value));
    text_add(text, "\"");
    for (const char *next = text_string(&bytes), *end = next + bytes.length; next < end;) {
        uint32_t character = utf8_next(&next, end);
        text_add(text, character == '"' || character == '\\' || character == '\n' ? "\\" : "");
        text_add_character(text, character == '\n' ? 'n' : unicode_visible(character));
    }
    text_add(text, "\"");
    text_free(&bytes);
    return true;
}

static bool string_at(Call *call) {
    return native_return_object(call, c_string_at(call->machine, call->arguments[0]));
}

// A literal, or what c_str gives, as a pointer: the program may read there but not write.
static bool constant_chars(Call *call) {
    static const ObjectClass CONSTANT_TEXT = {"string", LAYOUT_STRING, CLASS_FROZEN};
    const String *string = as_string(call->arguments[0]);
    String *copy = string_from_chars(call->machine, string->chars, string->count);
    if (!copy || !string_push(call->machine, copy, 0))
        return false;
    copy->object.class = &CONSTANT_TEXT;
    return native_return(call, value_reference(copy, 0));
}

static bool put_string(Call *call) {
    call->result = call->arguments[0];
    return c_put_string(call->machine, call->result, as_string(call->arguments[1]));
}

// C lets a literal fill its array without the zero.
static bool fill_chars(Call *call) {
    Array *array = as_array(call->arguments[0]);
    const String *string = as_string(call->arguments[1]);
    for (size_t i = 0; i < string->count && i < array->count; i++)
        array->items[i] = value_char(string->chars[i]);
    return native_return(call, call->arguments[0]);
}

static bool char_string(Call *call) {
    return native_return_object(
        call,
        string_from_chars(call->machine, &(uint32_t){(uint32_t)call->arguments[0].integer}, 1));
}

static bool length(Call *call) {
    return native_return(call, value_unsigned(as_string(call->arguments[0])->count));
}

static bool is_literal(const Call *call, size_t index) {
    const Node *argument = call->site->items.nodes[index];
    return argument->kind == NODE_CONVERT && argument->left->kind == NODE_STRING;
}

// As glibc does, by the first bytes that differ. The variant is string::compare.
static bool compare(Call *call) {
    const String *left = as_string(call->arguments[0]), *right = as_string(call->arguments[1]);
    size_t i = 0;
    while (i < left->count && i < right->count && left->chars[i] == right->chars[i])
        i++;
    if (call->native->variant && (i == left->count || i == right->count))
        return native_return(call, value_integer((int64_t)left->count - (int64_t)right->count));
    int64_t first = i < left->count ? left->chars[i] : 0;
    int64_t second = i < right->count ? right->chars[i] : 0;
    // gcc compares two literals itself, and then gives only the sign.
    bool is_folded = !call->native->variant && is_literal(call, 0) && is_literal(call, 1);
    int64_t order = is_folded ? (first > second) - (first < second) : first - second;
    if (!machine_charge(call->machine, i / 16))
        return false;
    return native_return(call, value_integer(order));
}

// Reads a position and a length, either of which may be left out, from the second argument on.
static bool find_part(const Call *call, size_t given, size_t *start, size_t *count) {
    const String *string = as_string(call->arguments[0]);
    uint64_t position = given > 0 ? (uint64_t)call->arguments[1].integer : 0;
    uint64_t wanted = given > 1 ? (uint64_t)call->arguments[2].integer : UINT64_MAX;
    if (position > string->count)
        return fault_index(call->machine, call->arguments[0], (int64_t)position, 0, string->count);
    *start = (size_t)position;
    *count = wanted < string->count - *start ? (size_t)wanted : string->count - *start;
    return true;
}

static bool substring(Call *call) {
    size_t start = 0, count = 0;
    if (!find_part(call, call->count - 1, &start, &count))
        return false;
    return native_return_object(
        call,
        string_from_chars(call->machine,
                          count ? as_string(call->arguments[0])->chars + start : NULL, count));
}

enum { ERASE, INSERT, REPLACE };

static bool edit(Call *call) {
    int kind = call->native->variant;
    const String *added =
        kind == ERASE ? &(String){0} : as_string(call->arguments[call->count - 1]);
    size_t start = 0, count = 0;
    call->result = call->arguments[0];
    if (!find_part(call, call->count - 1 - (kind != ERASE), &start, &count))
        return false;
    return string_splice(call->machine, as_string(call->result), start, kind == INSERT ? 0 : count,
                         added->chars, added->count);
}

enum { BACKWARDS = 1, ANY_OF = 2, NONE_OF = 4 };

static size_t find_member(const String *string, const String *set, size_t from, int how) {
    if ((how & BACKWARDS) && from >= string->count)
        from = string->count - 1;
    for (size_t i = from; i < string->count; i = how & BACKWARDS ? i - 1 : i + 1)
        if ((string_find(set, &string->chars[i], 1, 0) != STRING_NOT_FOUND) ==
            ((how & ANY_OF) != 0))
            return i;
    return STRING_NOT_FOUND;
}

static size_t find_from(const String *string, const String *part, size_t from, int how) {
    if (how & (ANY_OF | NONE_OF))
        return find_member(string, part, from, how);
    if (how & BACKWARDS)
        return string_find_last(string, part->chars, part->count, from);
    return string_find(string, part->chars, part->count, from);
}

static bool find(Call *call) {
    int how = call->native->variant;
    Value wanted = call->arguments[1];
    uint32_t code = (uint32_t)wanted.integer;
    const String *string = as_string(call->arguments[0]);
    const String *part =
        wanted.tag == VALUE_CHAR ? &(String){.chars = &code, .count = 1} : as_string(wanted);
    uint64_t position = how & BACKWARDS ? UINT64_MAX : 0;
    if (call->count > 2)
        position = (uint64_t)call->arguments[2].integer;
    size_t beyond = how & BACKWARDS ? string->count : string->count + 1;
    size_t from = position <= string->count ? (size_t)position : beyond;
    size_t found = find_from(string, part, from, how);
    if (found == STRING_NOT_FOUND) {
        call->result = value_unsigned(UINT64_MAX);
        return machine_charge(call->machine, string->count / 16);
    }
    call->result = value_unsigned(found);
    return machine_charge(call->machine, (found > from ? found - from : from - found) / 16);
}

static bool to_string(Call *call) {
    Text text = {.job = machine_job(call->machine)};
    Value number = call->arguments[0];
    if (value_is_real(number))
        extended_write(&text, number, 'f', 6, false);
    else
        number_write(call->machine, number, 10, &text);
    return string_take_text(call->machine, &text, &call->result);
}

static bool bits(Call *call) {
    Text text = {.job = machine_job(call->machine)};
    for (int64_t bit = call->arguments[1].integer; bit-- > 0;)
        text_add(&text, (uint64_t)call->arguments[0].integer >> bit & 1 ? "1" : "0");
    return string_take_text(call->machine, &text, &call->result);
}

static bool fault_not_number(Call *call) {
    return fault(call->machine, FAULT_VALUE,
                 tr(machine_job(call->machine), "the text %s is not a number"),
                 show_value(call->machine, call->arguments[0]).text);
}

// The variant says whether a text without a number is a fault, or zero.
static bool parse_number(Call *call) {
    Text text = {.job = machine_job(call->machine)};
    c_add_bytes(&text, as_string(call->arguments[0]));
    const char *start = text_string(&text) + strspn(text_string(&text), " \t\n\v\f\r");
    int64_t base = call->count == 3 ? call->arguments[2].integer : 10;
    char *end = (char *)start;
    Value number = value_real(0);
    if (c_is_real(call->site->type))
        end += number_parse_real(start, type_is_extended(call->site->type), &number);
    else if (base == 0 || (base >= 2 && base <= 36))
        number = call->site->type->is_unsigned ? value_unsigned(strtoull(start, &end, (int)base))
                                               : value_integer(strtoll(start, &end, (int)base));
    bool has_number = end > start;
    text_free(&text);
    if (call->count > 1 && call->arguments[1].tag == VALUE_REFERENCE)
        return machine_stop(
            call->machine, STATUS_UNSUPPORTED,
            tr(machine_job(call->machine), "not supported: asking where a number ends"));
    if (has_number || !call->native->variant)
        return number_convert(call->machine, call->site->type, number, &call->result);
    return fault_not_number(call);
}

#define FINDER(name, how)                                                                          \
    {{name, find, 0, how}, "(self, string) -> size_t", C_STRINGS},                                 \
        {{name, find, 0, how}, "(self, char) -> size_t", C_STRINGS},                               \
        {{name, find, 0, how}, "(self, string, size_t) -> size_t", C_STRINGS}, {                   \
        {name, find, 0, how}, "(self, char, size_t) -> size_t", C_STRINGS                          \
    }

const Builtin C_TEXTS[] = {
    {{"__string_at", string_at}},
    {{"__chars", constant_chars}},
    {{"__fill_chars", fill_chars}},
    {{"__char_string", char_string}},
    {{"__put_string", put_string, NATIVE_MUTATES}},
    {{"strcpy strcpy_s", put_string, NATIVE_MUTATES}, "(char*, string) -> char*"},
    {{"strlen", length}, "(string) -> size_t"},
    {{"strcmp", compare}, "(string, string) -> int"},
    {{"compare", compare, 0, true}, "(self, string) -> int", C_STRINGS},
    {{"c_str", constant_chars}, "(self) -> char*", C_STRINGS},
    {{"substr", substring}, "(self) -> string", C_STRINGS},
    {{"substr", substring}, "(self, size_t) -> string", C_STRINGS},
    {{"substr", substring}, "(self, size_t, size_t) -> string", C_STRINGS},
    {{"erase", edit, NATIVE_MUTATES, ERASE}, "(self) -> self", C_STRINGS},
    {{"erase", edit, NATIVE_MUTATES, ERASE}, "(self, size_t) -> self", C_STRINGS},
    {{"erase", edit, NATIVE_MUTATES, ERASE}, "(self, size_t, size_t) -> self", C_STRINGS},
    {{"insert", edit, NATIVE_MUTATES, INSERT}, "(self, size_t, string) -> self", C_STRINGS},
    {{"replace", edit, NATIVE_MUTATES, REPLACE},
     "(self, size_t, size_t, string) -> self",
     C_STRINGS},
    FINDER("find", 0),
    FINDER("rfind", BACKWARDS),
    FINDER("find_first_of", ANY_OF),
    FINDER("find_last_of", ANY_OF | BACKWARDS),
    FINDER("find_first_not_of", NONE_OF),
    FINDER("find_last_not_of", NONE_OF | BACKWARDS),
    {{"__bits", bits}},
    {{"to_string", to_string}, "C++ (int) -> string"},
    {{"to_string", to_string}, "C++ (long) -> string"},
    {{"to_string", to_string}, "C++ (size_t) -> string"},
    {{"to_string", to_string}, "C++ (double) -> string"},
    {{"to_string", to_string}, "C++ (exact_long_double) -> string"},
    {{"stoi", parse_number, 0, true}, "C++ (string) -> int"},
    {{"stoi", parse_number, 0, true}, "C++ (string, any, int) -> int"},
    {{"stol stoll", parse_number, 0, true}, "C++ (string) -> long"},
    {{"stol stoll", parse_number, 0, true}, "C++ (string, any, int) -> long"},
    {{"stoul stoull", parse_number, 0, true}, "C++ (string) -> size_t"},
    {{"stoul stoull", parse_number, 0, true}, "C++ (string, any, int) -> size_t"},
    {{"stod", parse_number, 0, true}, "C++ (string) -> double"},
    {{"stold", parse_number, 0, true}, "C++ (string) -> long_double"},
    {{"stof", parse_number, 0, true}, "C++ (string) -> float"},
    {{"atoi", parse_number}, "(string) -> int"},
    {{"atol atoll", parse_number}, "(string) -> long"},
    {{"strtol strtoll", parse_number}, "(string, any, int) -> long"},
    {{"atof", parse_number}, "(string) -> double"},
    {{0}},
};
