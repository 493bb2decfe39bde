// Sequences whose items are groups of another's: pairs, windows and batches.
#include "lang/pascal/library/library.h"

static bool add_group(const Call *call, const ObjectClass *class, const Value *items,
                      size_t count) {
    Array *group = array_from(call->machine, class, items, count);
    if (!group)
        return false;
    if (!machine_charge(call->machine, 1 + count / 16))
        return false;
    return array_push(call->machine, as_array(call->result), value_object(group));
}

// Gives the first argument's items, and starts an empty result.
static const Array *start(Call *call) {
    const Array *items = pascal_items(call, 0);
    if (!items || !native_return_object(call, array_new(call->machine, &array_class, 0)))
        return NULL;
    return items;
}

enum { WINDOWS, BATCHES };

// Without a size, the groups are the pairs of neighbours.
static bool slide(Call *call) {
    const Array *items = start(call);
    int64_t size = call->count > 1 ? call->arguments[1].integer : 2;
    bool is_batch = call->native->variant == BATCHES;
    if (items && size < 1)
        return fault(call->machine, FAULT_VALUE,
                     tr(machine_job(call->machine), "the sequence has no such item"));
    for (size_t i = 0; items && i < items->count; i += is_batch ? (size_t)size : 1) {
        size_t left = items->count - i;
        size_t count = left < (uint64_t)size ? left : (size_t)size;
        if ((is_batch || count == (uint64_t)size) &&
            !add_group(call, call->count > 1 ? &array_class : &tuple_class, items->items + i,
                       count))
            return false;
    }
    return items != NULL;
}

enum { SIDE_BY_SIDE, EACH_WITH_EACH };

static bool pair_up(Call *call) {
    const Array *left = start(call);
    const Array *right = left ? pascal_items(call, 1) : NULL;
    bool is_zip = call->native->variant == SIDE_BY_SIDE;
    for (size_t i = 0; right && i < left->count; i++)
        for (size_t j = is_zip ? i : 0; j < right->count && (!is_zip || j == i); j++)
            if (!add_group(call, &tuple_class, (Value[]){left->items[i], right->items[j]}, 2))
                return false;
    return right != NULL;
}

const Standard PASCAL_GROUPINGS[] = {
    {{".pairwise", slide}, "(collection) -> lazy sequence of pair of item"},
    {{".nwise", slide}, "(collection, integer) -> lazy sequence of array of item"},
    {{".batch", slide, 0, BATCHES}, "(collection, integer) -> lazy sequence of array of item"},
    {{".zip .ziptuple", pair_up},
     "(collection, sequence of item) -> lazy sequence of pair of item"},
    {{".cartesian", pair_up, 0, EACH_WITH_EACH},
     "(collection, sequence of item) -> lazy sequence of pair of item"},
    {{0}},
};
