// The methods of strings that take a regular expression.
#include "lang/pascal/library/library.h"
#include "lang/runtime/pattern.h"

static bool start(const Call *call, PatternSearch *search) {
    *search = (PatternSearch){pattern_compile(call->machine, as_string(call->arguments[1]), 0),
                              as_string(call->arguments[0])};
    return search->pattern != NULL;
}

// After an empty match .NET moves on, where Python tries a longer one in the same place.
static bool next(Machine *machine, PatternSearch *search) {
    search->from += search->was_empty;
    search->was_empty = false;
    return pattern_next(machine, search);
}

static bool first_match(Call *call) {
    PatternSearch search;
    if (!start(call, &search) || !next(call->machine, &search))
        return false;
    if (call->site->type->kind == TYPE_BOOL)
        return native_return(call, value_bool(search.is_found));
    if (search.is_found)
        return pattern_group(call->machine, &search, 0, &call->result);
    return native_return_object(call, string_new(call->machine, 0));
}

static bool all_matches(Call *call) {
    Machine *machine = call->machine;
    PatternSearch search;
    Array *list = start(call, &search) ? array_new(machine, &array_class, 0) : NULL;
    while (list && next(machine, &search)) {
        if (!search.is_found)
            return native_return_object(call, list);
        Value fields[] = {value_none(), value_integer(search.registers[1] - search.registers[0]),
                          value_integer(search.registers[0])};
        if (!pattern_group(machine, &search, 0, fields))
            break;
        Value item = call->site->type->element == &pascal_match
                         ? value_object(array_from(machine, &record_class, fields, 3))
                         : fields[0];
        if (!item.object || !array_push(machine, list, item))
            break;
    }
    return false;
}

static bool replace(Call *call) {
    Machine *machine = call->machine;
    const String *text = as_string(call->arguments[0]), *fresh = as_string(call->arguments[2]);
    PatternSearch search;
    if (string_find(fresh, &(uint32_t){'$'}, 1, 0) != STRING_NOT_FOUND)
        return machine_stop(machine, STATUS_UNSUPPORTED,
                            tr(machine_job(machine), "not supported: $ in a replacement"));
    String *result = start(call, &search) ? string_new(machine, 0) : NULL;
    for (size_t copied = 0; result && next(machine, &search); copied = search.from) {
        size_t end = search.is_found ? (size_t)search.registers[0] : text->count;
        if (end > copied && !string_append(machine, result, text->chars + copied, end - copied))
            break;
        if (!search.is_found)
            return native_return_object(call, result);
        if (!string_append(machine, result, fresh->chars, fresh->count))
            break;
    }
    return false;
}

const Standard PASCAL_PATTERNS[] = {
    {{".ismatch", first_match}, "(string, string) -> boolean"},
    {{".matchvalue", first_match}, "(string, string) -> string"},
    {{".matchvalues", all_matches}, "(string, string) -> sequence of string"},
    {{".matches", all_matches}, "(string, string) -> sequence of match"},
    {{".regexreplace", replace}, "(string, string, string) -> string"},
    {{0}},
};
