// StringBuilder: a string that variables share, counted from 0. Its methods give it back.
#include "lang/pascal/library/library.h"

static const ObjectClass BUILDER = {"StringBuilder", LAYOUT_STRING, .copy = pascal_share};

static bool insert_text(Call *call, size_t position, size_t argument) {
    Text text = {.job = machine_job(call->machine)};
    Value added;
    if (!pascal_to_string(call->machine, call->arguments[argument],
                          pascal_argument_type(call, argument), &text))
        return false;
    if (!string_take_text(call->machine, &text, &added))
        return false;
    return string_splice(call->machine, as_string(call->result), position, 0,
                         as_string(added)->chars, as_string(added)->count);
}

static bool make(Call *call) {
    if (!native_return_object(call, string_new(call->machine, 0)))
        return false;
    call->result.object->class = &BUILDER;
    if (call->count == 0)
        return true;
    return insert_text(call, 0, 0);
}

enum { APPEND, APPEND_LINE, INSERT, REMOVE, REPLACE, CLEAR, LENGTH };

static bool check_part(const Call *call, uint64_t start, uint64_t count) {
    size_t length = as_string(call->result)->count;
    if (start <= length && count <= length - start)
        return true;
    return fault_index(call->machine, call->result,
                       (int64_t)(start > length ? start : start + count - 1), 0, length);
}

static bool edit(Call *call) {
    Machine *machine = call->machine;
    call->result = call->arguments[0];
    if (!pascal_check_present(machine, call->result))
        return false;
    String *builder = as_string(call->result);
    const Value *given = call->arguments + 1;
    switch (call->native->variant) {
    case APPEND: return insert_text(call, builder->count, 1);
    case APPEND_LINE:
        if (call->count != 1 && !insert_text(call, builder->count, 1))
            return false;
        return string_push(machine, builder, '\n');
    case INSERT:
        if (!check_part(call, (uint64_t)given[0].integer, 0))
            return false;
        return insert_text(call, (size_t)given[0].integer, 2);
    case REMOVE:
        if (!check_part(call, (uint64_t)given[0].integer, (uint64_t)given[1].integer))
            return false;
        return string_splice(machine, builder, (size_t)given[0].integer, (size_t)given[1].integer,
                             NULL, 0);
    case REPLACE: {
        const String *fresh =
            pascal_replaced(machine, builder, as_string(given[0]), as_string(given[1]), INT64_MAX);
        if (!fresh)
            return false;
        return string_splice(machine, builder, 0, builder->count, fresh->chars, fresh->count);
    }
    case CLEAR: return string_splice(machine, builder, 0, builder->count, NULL, 0);
    default: return native_return(call, value_integer((int64_t)builder->count));
    }
}

const Standard PASCAL_BUILDERS[] = {
    {{"#builder", make}},
    {{".append", edit, NATIVE_MUTATES, APPEND}, "(builder, any) -> builder"},
    {{".appendline", edit, NATIVE_MUTATES, APPEND_LINE}, "(builder, string?) -> builder"},
    {{".insert", edit, NATIVE_MUTATES, INSERT}, "(builder, int64, any) -> builder"},
    {{".remove", edit, NATIVE_MUTATES, REMOVE}, "(builder, int64, int64) -> builder"},
    {{".replace", edit, NATIVE_MUTATES, REPLACE}, "(builder, string, string) -> builder"},
    {{".clear", edit, NATIVE_MUTATES, CLEAR}, "(builder) -> builder"},
    {{".length", edit, 0, LENGTH}, "(builder) -> integer"},
    {{0}},
};
