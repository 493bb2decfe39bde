// The modules heapq and bisect: lists kept in order. Programs print their heaps, so the items move
// exactly as in CPython.
#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/operators.h"
#include "lang/python/library/text.h"

static bool is_less(Machine *machine, Value left, Value right, bool *result) {
    *result = left.integer < right.integer;
    if (left.tag == VALUE_INTEGER && right.tag == VALUE_INTEGER)
        return true;
    return value_relate(machine, OPERATOR_LESS, left, right, result);
}

static Array *list_of(const Call *call) {
    if (value_is(call->arguments[0], &array_class))
        return as_array(call->arguments[0]);
    python_wrong_type(call->machine, call->arguments[0], "list");
    return NULL;
}

static void swap(Array *heap, size_t first, size_t second) {
    Value kept = heap->items[first];
    heap->items[first] = heap->items[second];
    heap->items[second] = kept;
}

static bool rise(Machine *machine, Array *heap, size_t top, size_t place) {
    for (bool rises = true; place > top && rises; place = (place - 1) / 2) {
        if (!is_less(machine, heap->items[place], heap->items[(place - 1) / 2], &rises))
            return false;
        if (rises)
            swap(heap, place, (place - 1) / 2);
    }
    return true;
}

// The item goes all the way down along the lesser children, then rises to its place.
static bool sink(Machine *machine, Array *heap, size_t top) {
    size_t place = top;
    while (2 * place + 1 < heap->count) {
        size_t child = 2 * place + 1;
        bool is_left = true;
        if (child + 1 < heap->count &&
            !is_less(machine, heap->items[child], heap->items[child + 1], &is_left))
            return false;
        child += !is_left;
        swap(heap, place, child);
        place = child;
    }
    if (!rise(machine, heap, top, place))
        return false;
    return machine_charge(machine, 1);
}

static bool push(Call *call) {
    Array *heap = list_of(call);
    if (!heap)
        return false;
    if (!array_push(call->machine, heap, call->arguments[1]))
        return false;
    return rise(call->machine, heap, 0, heap->count - 1);
}

// heappop, and heapreplace, which has an item to put in.
static bool pop(Call *call) {
    Array *heap = list_of(call);
    if (!heap)
        return false;
    if (heap->count == 0)
        return python_error(call->machine, ERROR_INDEX, "index out of range");
    call->result = heap->items[0];
    heap->items[0] = call->count > 1 ? call->arguments[1] : heap->items[heap->count - 1];
    if (!array_resize(call->machine, heap, heap->count - (call->count == 1)))
        return false;
    return sink(call->machine, heap, 0);
}

static bool push_and_pop(Call *call) {
    const Array *heap = list_of(call);
    bool stays = false;
    if (!heap)
        return false;
    if (heap->count > 0 && !is_less(call->machine, heap->items[0], call->arguments[1], &stays))
        return false;
    if (stays)
        return pop(call);
    return native_return(call, call->arguments[1]);
}

static bool heapify(Call *call) {
    Array *heap = list_of(call);
    if (!heap)
        return false;
    for (size_t top = heap->count / 2; top-- > 0;)
        if (!sink(call->machine, heap, top))
            return false;
    return true;
}

// nsmallest, and nlargest, whose variant is true.
static bool select_best(Call *call) {
    Machine *machine = call->machine;
    Value *sorted = &call->locals[0], key = python_argument(call, 2, "key");
    bool is_descending = call->native->variant;
    if (call->state == 0 && !python_give(python_list(machine, call->arguments[1]), sorted))
        return false;
    if (call->state == 0 && python_is_given(key))
        return native_call(call, 1, value_native(&native_sort_by_key),
                           (Value[]){*sorted, key, value_bool(is_descending)}, 3);
    Array *list = as_array(*sorted);
    int64_t most;
    if (call->state == 0 && !values_sort(machine, list->items, NULL, list->count, is_descending))
        return false;
    if (!python_integer(machine, call->arguments[0], &most))
        return false;
    if (!native_return(call, *sorted))
        return false;
    if (most >= (int64_t)list->count)
        return true;
    return array_resize(machine, list, most < 0 ? 0 : (size_t)most);
}

static const Native HEAPQ[] = {
    BUILTIN("heappush", push, 2, 2, NATIVE_MUTATES),
    BUILTIN("heappop", pop, 1, 1, NATIVE_MUTATES),
    BUILTIN("heapreplace", pop, 2, 2, NATIVE_MUTATES),
    BUILTIN("heappushpop", push_and_pop, 2, 2, NATIVE_MUTATES),
    BUILTIN("heapify", heapify, 1, 1, NATIVE_MUTATES),
    BUILTIN("nsmallest", select_best, 2, 3, NATIVE_DRAINS, .locals = 1, .keywords = "key"),
    BUILTIN("nlargest", select_best, 2, 3, NATIVE_DRAINS, .variant = true, .locals = 1,
            .keywords = "key"),
    {0},
};

const Module python_heapq = {HEAPQ, "merge"};

// The variant is the side of equal items on which the place is wanted.
static bool bisect(Call *call) {
    Machine *machine = call->machine;
    Value items = call->arguments[0], wanted = call->arguments[1];
    size_t count;
    if (!value_count(items, &count) || value_has_layout(items, LAYOUT_TABLE))
        return python_wrong_type(machine, items, "list");
    if (python_is_given(python_argument(call, ANY, "key")))
        return python_refuse(machine, "%s(…, key=…)", call->native->name);
    int64_t low = 0, high = (int64_t)count;
    if (!python_optional_integer(machine, python_argument(call, 2, "lo"), &low))
        return false;
    if (!python_optional_integer(machine, python_argument(call, 3, "hi"), &high))
        return false;
    if (low < 0)
        return python_error(machine, ERROR_VALUE, "lo must be non-negative");
    bool is_left = call->native->variant == SIDE_LEFT;
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        Value item;
        bool is_before;
        if (!python_index(machine, items, value_integer(middle), &item))
            return false;
        if (!is_less(machine, is_left ? item : wanted, is_left ? wanted : item, &is_before))
            return false;
        if (is_before == is_left)
            low = middle + 1;
        else
            high = middle;
    }
    return native_return(call, value_integer(low));
}

static bool insert_in_order(Call *call) {
    Array *list = list_of(call);
    if (!list || !bisect(call))
        return false;
    size_t place =
        (uint64_t)call->result.integer < list->count ? (size_t)call->result.integer : list->count;
    if (!array_splice(call->machine, list, place, 0, &call->arguments[1], 1))
        return false;
    return native_return(call, value_none());
}

#define SEARCH(NAME, RUN, FLAGS, SIDE)                                                             \
    BUILTIN(NAME, RUN, 2, 4, FLAGS, .variant = (SIDE), .keywords = "lo hi key")

static const Native BISECT[] = {
    SEARCH("bisect", bisect, NATIVE_PLAIN, SIDE_RIGHT),
    SEARCH("bisect_left", bisect, NATIVE_PLAIN, SIDE_LEFT),
    SEARCH("bisect_right", bisect, NATIVE_PLAIN, SIDE_RIGHT),
    SEARCH("insort", insert_in_order, NATIVE_MUTATES, SIDE_RIGHT),
    SEARCH("insort_left", insert_in_order, NATIVE_MUTATES, SIDE_LEFT),
    SEARCH("insort_right", insert_in_order, NATIVE_MUTATES, SIDE_RIGHT),
    {0},
};

const Module python_bisect = {BISECT, ""};
