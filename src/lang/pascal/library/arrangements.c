// Cartesian powers, combinations and permutations, in the order of their items' places. Those of a
// string are strings.
#include "lang/pascal/library/library.h"

typedef enum { CARTESIAN, COMBINATIONS, PERMUTATIONS } Arrangement;

static bool add_word(const Call *call, const Array *items, const Array *places) {
    String *word = string_new(call->machine, places->count);
    if (!word)
        return false;
    for (size_t i = 0; i < places->count; i++)
        if (!string_push(call->machine, word,
                         (uint32_t)items->items[places->items[i].integer].integer))
            return false;
    return array_push(call->machine, as_array(call->result), value_object(word));
}

static bool add_choice(const Call *call, const Array *items, const Array *places) {
    const Type *type = call->site->type->element;
    if (type->kind == TYPE_STRING)
        return add_word(call, items, places);
    Array *row = pascal_new_array(call->machine, type, (int64_t)places->count);
    if (!row)
        return false;
    for (size_t i = 0; i < places->count; i++)
        row->items[i] = items->items[places->items[i].integer];
    return array_push(call->machine, as_array(call->result), value_object(row));
}

static bool may_stand(const Array *places, size_t depth, Arrangement kind) {
    for (size_t i = 0; i < depth && kind != CARTESIAN; i++)
        if (kind == PERMUTATIONS ? places->items[i].integer == places->items[depth].integer
                                 : places->items[i].integer >= places->items[depth].integer)
            return false;
    return true;
}

static bool arrange(Call *call) {
    Machine *machine = call->machine;
    const Array *items = pascal_items(call, 0);
    if (!items || !native_return_object(call, array_new(machine, &array_class, 0)))
        return false;
    int64_t count = (int64_t)items->count;
    int64_t length = call->count > 1 ? call->arguments[1].integer : count;
    if (length < 1 || (call->native->variant == COMBINATIONS && length > count))
        return machine_stop(machine, STATUS_UNSUPPORTED,
                            tr(machine_job(machine), "not supported: choosing %lld items of %lld"),
                            (long long)length, (long long)count);
    Array *places = array_new(machine, &array_class, (size_t)length);
    if (!places)
        return false;
    places->items[0] = value_integer(-1);
    for (size_t depth = 0; machine_charge(machine, 1 + depth / 16);) {
        if (++places->items[depth].integer == count) {
            if (depth-- == 0)
                return true;
        } else if (may_stand(places, depth, (Arrangement)call->native->variant)) {
            if (depth + 1 < places->count)
                places->items[++depth] = value_integer(-1);
            else if (!add_choice(call, items, places))
                break;
        }
    }
    return false;
}

const Standard PASCAL_ARRANGEMENTS[] = {
    {{".cartesian .cartesianpower", arrange, 0, CARTESIAN},
     "(string, integer) -> lazy sequence of string"},
    {{".cartesian .cartesianpower", arrange, 0, CARTESIAN},
     "(collection, integer) -> lazy sequence of array of item"},
    {{".combinations", arrange, 0, COMBINATIONS}, "(string, integer) -> lazy sequence of string"},
    {{".combinations", arrange, 0, COMBINATIONS},
     "(collection, integer) -> lazy sequence of array of item"},
    {{".permutations", arrange, 0, PERMUTATIONS}, "(string) -> lazy sequence of string"},
    {{".permutations", arrange, 0, PERMUTATIONS}, "(collection) -> lazy sequence of array of item"},
    {{0}},
};
