// Sorting a short list when the program can see the comparisons. CPython takes the run that the
// list starts with, turns it round if it strictly descends, and inserts the other items by
// bisection.
#include <string.h>

#include "lang/python/library/containers.h"

static bool is_less(Machine *machine, Value comparison, Value left, Value right, bool *result) {
    if (comparison.tag != VALUE_UNSET) {
        if (!machine_call(machine, CALLBACK_GUARDED, comparison, (Value[]){left, right}, 2, &left))
            return false;
        right = value_integer(0);
    }
    if (!machine_charge(machine, 1))
        return false;
    return value_relate(machine, OPERATOR_LESS, left, right, result);
}

static bool take_run(Machine *machine, Value comparison, Value *items, size_t count,
                     size_t *length) {
    bool descends = false;
    for (*length = 1; *length < count; ++*length) {
        bool falls;
        if (!is_less(machine, comparison, items[*length], items[*length - 1], &falls))
            return false;
        if (*length > 1 && falls != descends)
            break;
        descends = falls;
    }
    if (descends)
        values_reverse(items, *length);
    return true;
}

static bool insert(Machine *machine, Value comparison, Value *items, size_t last) {
    Value item = items[last];
    size_t low = 0, high = last;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        bool goes_before;
        if (!is_less(machine, comparison, item, items[middle], &goes_before))
            return false;
        if (goes_before)
            high = middle;
        else
            low = middle + 1;
    }
    memmove(items + low + 1, items + low, (last - low) * sizeof *items);
    items[low] = item;
    return true;
}

bool python_sort_short(Machine *machine, Array *list, Value comparison, bool is_descending) {
    Value items[PYTHON_SHORT_SORT];
    size_t count = list->count, sorted;
    for (size_t i = 0; i < count; i++)
        items[i] = list->items[is_descending ? count - 1 - i : i];
    if (!take_run(machine, comparison, items, count, &sorted))
        return false;
    for (; sorted < count; sorted++)
        if (!insert(machine, comparison, items, sorted))
            return false;
    for (size_t i = 0; i < count; i++)
        list->items[is_descending ? count - 1 - i : i] = items[i];
    return true;
}
