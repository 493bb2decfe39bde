// Changing lists, stacks and queues in place; also turning an array round and sorting it.
#include "lang/pascal/library/library.h"

static bool push(Call *call) {
    if (!pascal_check_present(call->machine, call->arguments[0]))
        return false;
    return array_push(call->machine, as_array(call->arguments[0]), call->arguments[1]);
}

static bool push_all(Call *call) {
    Array *items = pascal_items(call, 1);
    if (!items)
        return false;
    if (!pascal_check_present(call->machine, call->arguments[0]))
        return false;
    return array_extend(call->machine, as_array(call->arguments[0]), value_object(items));
}

enum { TAKES = 1, FROM_BACK = 2 };

static bool end_item(Call *call) {
    Array *array = as_array(call->arguments[0]);
    size_t offset = call->native->variant & FROM_BACK ? array->count - 1 : 0;
    if (array->count == 0)
        return fault(
            call->machine, FAULT_INDEX,
            tr(machine_job(call->machine), "the container is empty, so it has no such item"));
    call->result = array->items[offset];
    if (!(call->native->variant & TAKES))
        return true;
    return array_splice(call->machine, array, offset, 1, NULL, 0);
}

// Insert, or RemoveAt.
static bool edit_at(Call *call) {
    Array *list = as_array(call->arguments[0]);
    uint64_t index = (uint64_t)call->arguments[1].integer;
    size_t added = call->count - 2;
    if (!pascal_check_present(call->machine, call->arguments[0]))
        return false;
    if (index < list->count + added)
        return array_splice(call->machine, list, (size_t)index, !added, call->arguments + 2, added);
    return fault_index(call->machine, call->arguments[0], (int64_t)index, 0, list->count);
}

static bool remove_item(Call *call) {
    Array *list = as_array(call->arguments[0]);
    bool is_equal = false;
    size_t i = 0;
    for (; i < list->count && !is_equal; i++)
        if (!value_equal(call->machine, list->items[i], call->arguments[1], &is_equal))
            return false;
    call->result = value_bool(is_equal);
    if (!machine_charge(call->machine, i / 4))
        return false;
    if (!is_equal)
        return true;
    return array_splice(call->machine, list, i - 1, 1, NULL, 0);
}

enum { CLEAR, REVERSE, SORT, SORT_DOWN, SORT_LIST };

// The Sort of a List is .NET's own, which puts strings in alphabetical order.
static bool rearrange(Call *call) {
    Array *array = as_array(call->arguments[0]);
    int kind = call->native->variant;
    if (kind == CLEAR)
        return array_resize(call->machine, array, 0);
    if (kind == REVERSE) {
        values_reverse(array->items, array->count);
        return machine_charge(call->machine, array->count / 16);
    }
    Array *keys = pascal_sort_keys(call->machine, array, kind != SORT_LIST);
    if (!keys)
        return false;
    return values_sort(call->machine, array->items, keys->items, array->count, kind == SORT_DOWN);
}

const Standard PASCAL_LISTS[] = {
    {{".add", push, NATIVE_MUTATES}, "(any_list, item)"},
    {{".addrange", push_all, NATIVE_MUTATES}, "(any_list, sequence of item)"},
    {{".push", push, NATIVE_MUTATES}, "(any_stack, item)"},
    {{".enqueue", push, NATIVE_MUTATES}, "(any_queue, item)"},
    {{".pop", end_item, NATIVE_MUTATES, TAKES | FROM_BACK}, "(any_stack) -> item"},
    {{".peek", end_item, 0, FROM_BACK}, "(any_stack) -> item"},
    {{".dequeue", end_item, NATIVE_MUTATES, TAKES}, "(any_queue) -> item"},
    {{".peek", end_item}, "(any_queue) -> item"},
    {{".insert", edit_at, NATIVE_MUTATES}, "(any_list, int64, item)"},
    {{".removeat", edit_at, NATIVE_MUTATES}, "(any_list, int64)"},
    {{".remove", remove_item, NATIVE_MUTATES}, "(any_list, item) -> boolean"},
    {{".removelast", end_item, NATIVE_MUTATES, TAKES | FROM_BACK}, "(any_list)"},
    {{".clear", rearrange, NATIVE_MUTATES, CLEAR}, "(any_list)"},
    {{".clear", rearrange, NATIVE_MUTATES, CLEAR}, "(any_stack)"},
    {{".clear", rearrange, NATIVE_MUTATES, CLEAR}, "(any_queue)"},
    {{"reverse", rearrange, NATIVE_MUTATES, REVERSE}, "ABC (indexed)"},
    {{".reverse", rearrange, NATIVE_MUTATES, REVERSE}, "(any_list)"},
    {{".sort", rearrange, NATIVE_MUTATES, SORT_LIST}, "ABC (any_list)"},
    {{"sort .sort", rearrange, NATIVE_MUTATES, SORT}, "ABC (indexed of ordered)"},
    {{"sortdescending .sortdescending", rearrange, NATIVE_MUTATES, SORT_DOWN},
     "ABC (indexed of ordered)"},
    {{0}},
};
