// Strings and chars. The routines count from 1, and .NET's methods from 0.
#include <stdlib.h>
#include <string.h>

#include "core/unicode.h"
#include "lang/pascal/library/library.h"
#include "lang/runtime/wording.h"

static size_t clamp(int64_t number, size_t most) {
    if (number < 0)
        return 0;
    return (uint64_t)number < most ? (size_t)number : most;
}

static bool give_part(Call *call, const String *string, size_t start, size_t count) {
    return native_return_object(
        call, string_from_chars(call->machine, count ? string->chars + start : NULL, count));
}

static bool copy(Call *call) {
    const String *string = as_string(call->arguments[0]);
    size_t start =
        clamp(call->arguments[1].integer - (call->arguments[1].integer > 0), string->count);
    return give_part(call, string, start,
                     call->count > 2 ? clamp(call->arguments[2].integer, string->count - start)
                                     : string->count - start);
}

static bool take_end(Call *call) {
    const String *string = as_string(call->arguments[0]);
    size_t count = clamp(call->arguments[1].integer, string->count);
    return give_part(call, string, call->native->variant ? string->count - count : 0, count);
}

// Substring, or with the variant all that it leaves.
static bool substring(Call *call) {
    const String *string = as_string(call->arguments[0]);
    uint64_t start = (uint64_t)call->arguments[1].integer;
    uint64_t count = call->count > 2 ? (uint64_t)call->arguments[2].integer : string->count - start;
    if (start > string->count || count > string->count - start)
        return fault_index(call->machine, call->arguments[0],
                           (int64_t)(start > string->count ? start : start + count - 1), 0,
                           string->count);
    if (!call->native->variant)
        return give_part(call, string, (size_t)start, (size_t)count);
    if (!give_part(call, string, 0, string->count))
        return false;
    return string_splice(call->machine, as_string(call->result), (size_t)start, (size_t)count, NULL,
                         0);
}

static bool delete_part(Call *call) {
    Value held;
    if (!reference_load(call->machine, call->arguments[0], &held))
        return false;
    String *string = as_string(held);
    int64_t start = call->arguments[1].integer;
    if (start < 1 || (uint64_t)start > string->count)
        return true;
    return string_splice(call->machine, string, (size_t)start - 1,
                         clamp(call->arguments[2].integer, string->count - (size_t)start + 1), NULL,
                         0);
}

static bool insert_part(Call *call) {
    Value held;
    const String *part = as_string(call->arguments[0]);
    int64_t start = call->arguments[2].integer;
    if (!reference_load(call->machine, call->arguments[1], &held))
        return false;
    return string_splice(call->machine, as_string(held),
                         clamp(start - (start > 0), as_string(held)->count), 0, part->chars,
                         part->count);
}

static bool charge_search(const Call *call, const String *string, size_t found) {
    return machine_charge(call->machine, (found == STRING_NOT_FOUND ? string->count : found) / 16);
}

// Pos(part, string, from).
static bool position(Call *call) {
    const String *part = as_string(call->arguments[0]), *string = as_string(call->arguments[1]);
    int64_t start = call->count > 2 ? call->arguments[2].integer : 1;
    if (start < 1 && pascal_runs_abc(call->machine))
        return fault_index(call->machine, call->arguments[1], start, 1, string->count);
    size_t from = start < 1 ? 0 : clamp(start - 1, string->count);
    size_t found = string_find(string, part->chars, part->count, from);
    bool is_found = found != STRING_NOT_FOUND && part->count > 0;
    call->result = value_integer(is_found ? (int64_t)found + 1 : 0);
    return charge_search(call, string, found);
}

enum { INDEX, LAST_INDEX, CONTAINS, STARTS, ENDS };

static bool search(Call *call) {
    int kind = call->native->variant;
    const String *string = as_string(call->arguments[0]), *part = as_string(call->arguments[1]);
    int64_t start = call->count > 2 ? call->arguments[2].integer : 0;
    if ((uint64_t)start > string->count)
        return fault_index(call->machine, call->arguments[0], start, 0, string->count);
    size_t found;
    if (kind == INDEX || kind == CONTAINS)
        found = string_find(string, part->chars, part->count, (size_t)start);
    else
        found =
            string_find_last(string, part->chars, part->count, kind == STARTS ? 0 : string->count);
    bool is_found = found != STRING_NOT_FOUND;
    if (kind == INDEX || kind == LAST_INDEX)
        call->result = value_integer(is_found ? (int64_t)found : -1);
    else
        call->result =
            value_bool(is_found && (kind != ENDS || found + part->count == string->count));
    return charge_search(call, string, found);
}

String *pascal_replaced(Machine *machine, const String *string, const String *old,
                        const String *fresh, int64_t most) {
    if (old->count == 0) {
        fault(machine, FAULT_VALUE, tr(machine_job(machine), "the text to replace is empty"));
        return NULL;
    }
    size_t first = most > 0 ? string_find(string, old->chars, old->count, 0) : STRING_NOT_FOUND;
    String *result = string_replaced(machine, string, first, old, fresh, (uint64_t)most);
    if (!result || !machine_charge(machine, result->count / 16))
        return NULL;
    return result;
}

static bool replace(Call *call) {
    const Value *given = call->arguments;
    return native_return_object(
        call, pascal_replaced(call->machine, as_string(given[0]), as_string(given[1]),
                              as_string(given[2]), call->count > 3 ? given[3].integer : INT64_MAX));
}

enum { UPPER, LOWER, REVERSED };

// Free Pascal changes only Latin letters.
static uint32_t in_case(const Call *call, uint32_t code) {
    if (code >= 0x80 && !pascal_runs_abc(call->machine))
        return code;
    return call->native->variant == UPPER ? unicode_upper(code) : unicode_lower(code);
}

static bool transform(Call *call) {
    if (call->arguments[0].tag == VALUE_CHAR)
        return native_return(call, value_char(in_case(call, (uint32_t)call->arguments[0].integer)));
    const String *string = as_string(call->arguments[0]);
    if (!give_part(call, string, 0, string->count))
        return false;
    for (size_t i = 0; i < string->count; i++)
        as_string(call->result)->chars[i] = call->native->variant == REVERSED
                                                ? string->chars[string->count - 1 - i]
                                                : in_case(call, string->chars[i]);
    return true;
}

enum { AT_START = 1, AT_END = 2 };

static bool trim(Call *call) {
    const String *string = as_string(call->arguments[0]);
    size_t start = 0, end = string->count;
    while ((call->native->variant & AT_START) && start < end && string->chars[start] <= ' ')
        start++;
    while ((call->native->variant & AT_END) && start < end && string->chars[end - 1] <= ' ')
        end--;
    return give_part(call, string, start, end - start);
}

enum { IS_DIGIT, IS_LETTER, IS_UPPER, IS_LOWER, DIGIT_VALUE };

static bool classify(Call *call) {
    uint32_t code = (uint32_t)call->arguments[0].integer;
    const bool answers[] = {code - '0' < 10, unicode_is_letter(code), unicode_lower(code) != code,
                            unicode_upper(code) != code};
    if (call->native->variant != DIGIT_VALUE)
        return native_return(call, value_bool(answers[call->native->variant]));
    if (answers[IS_DIGIT])
        return native_return(call, value_integer(code - '0'));
    return pascal_fault_not_number(call->machine, call->arguments[0]);
}

static bool is_separator(const Call *call, uint32_t code) {
    for (size_t i = 1; i < call->count; i++)
        if (call->arguments[i].integer == code)
            return true;
    bool is_words = !call->native->variant && call->site->type->element->kind == TYPE_STRING;
    return call->count == 1 && (code == ' ' || (!is_words && code >= '\t' && code <= '\r'));
}

// Adds the word that the call's result holds, or for ToIntegers and ToReals its number.
static bool add_word(Call *call, Array *words) {
    Machine *machine = call->machine;
    const Type *type = call->site->type->element;
    Value item = call->result;
    if (type->kind != TYPE_STRING) {
        size_t stray;
        if (!pascal_parse_number(machine, as_string(call->result), type, &item, &stray))
            return false;
        if (stray)
            return pascal_fault_not_number(machine, call->arguments[0]);
        if (!pascal_fit_parsed(machine, type, &item))
            return false;
    }
    return array_push(machine, words, item);
}

// Split keeps empty parts, and its variant is set.
static bool split(Call *call) {
    const String *string = as_string(call->arguments[0]);
    Array *words = pascal_new_array(call->machine, call->site->type, 0);
    if (!words)
        return false;
    for (size_t start = 0, end = 0; end <= string->count; end++) {
        if (end < string->count && !is_separator(call, string->chars[end]))
            continue;
        if (end > start || call->native->variant) {
            if (!give_part(call, string, start, end - start) || !add_word(call, words))
                return false;
        }
        start = end + 1;
    }
    return native_return_object(call, words);
}

static bool concatenate(Call *call) {
    String *whole = string_new(call->machine, 0);
    for (size_t i = 0; whole && i < call->count; i++)
        if (!string_append(call->machine, whole, as_string(call->arguments[i])->chars,
                           as_string(call->arguments[i])->count))
            return false;
    return native_return_object(call, whole);
}

static bool put(Call *call) {
    return reference_store(call->machine, call->arguments[0], call->arguments[1]);
}

const Standard PASCAL_TEXTS[] = {
    {{"#cut", take_end}},
    {{"#concat", concatenate}},
    {{"#put", put, NATIVE_MUTATES}},
    {{"copy", copy}, "(string, int64, int64?) -> string"},
    {{"leftstr .left", take_end}, "(string, int64) -> string"},
    {{"rightstr .right", take_end, 0, true}, "(string, int64) -> string"},
    {{".substring", substring}, "(string, int64, int64?) -> string"},
    {{".remove", substring, 0, true}, "(string, int64, int64?) -> string"},
    {{"delete", delete_part, NATIVE_MUTATES}, "(var string, int64, int64)"},
    {{"insert", insert_part, NATIVE_MUTATES}, "(string, var string, int64)"},
    {{"pos posex", position}, "(string, string, int64?) -> integer"},
    {{".indexof", search, 0, INDEX}, "(string, string, int64?) -> integer"},
    {{".lastindexof", search, 0, LAST_INDEX}, "(string, string) -> integer"},
    {{".contains", search, 0, CONTAINS}, "(string, string) -> boolean"},
    {{".startswith", search, 0, STARTS}, "(string, string) -> boolean"},
    {{".endswith", search, 0, ENDS}, "(string, string) -> boolean"},
    {{".replace", replace}, "(string, string, string, int64?) -> string"},
    {{"upcase uppercase .toupper", transform, 0, UPPER}, "(char) -> char"},
    {{"upcase uppercase .toupper", transform, 0, UPPER}, "(string) -> string"},
    {{"lowcase lowercase .tolower", transform, 0, LOWER}, "(char) -> char"},
    {{"lowercase .tolower", transform, 0, LOWER}, "(string) -> string"},
    {{"reversestring .inverse", transform, 0, REVERSED}, "(string) -> string"},
    {{"trimleft .trimstart", trim, 0, AT_START}, "(string) -> string"},
    {{"trimright .trimend", trim, 0, AT_END}, "(string) -> string"},
    {{"trim .trim", trim, 0, AT_START | AT_END}, "(string) -> string"},
    {{".isdigit char.isdigit", classify, 0, IS_DIGIT}, "(char) -> boolean"},
    {{".isletter char.isletter", classify, 0, IS_LETTER}, "(char) -> boolean"},
    {{".isupper char.isupper", classify, 0, IS_UPPER}, "(char) -> boolean"},
    {{".islower char.islower", classify, 0, IS_LOWER}, "(char) -> boolean"},
    {{".todigit", classify, 0, DIGIT_VALUE}, "(char) -> integer"},
    {{".split", split, 0, true}, "(string, char...) -> array of string"},
    {{".towords", split}, "(string, char...) -> array of string"},
    {{".tointegers", split}, "(string) -> array of integer"},
    {{".toreals", split}, "(string) -> array of real"},
    {{0}},
};
