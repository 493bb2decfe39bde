// The orders that .NET gives: strings as a dictionary has them, and ties as Array.Sort leaves them.
#include <string.h>

#include "core/unicode.h"
#include "lang/pascal/library/library.h"

// The signs in their order. All come before the digits and the letters.
static const char SIGNS[] = " !\"#$%&()*,./:;?@[\\]^_`{|}~+<=>";

static bool is_ignored_at_first(uint32_t code) {
    return code == '-' || code == '\'';
}

// 0 for a character whose place razbor does not know.
static int64_t weight_of(uint32_t code) {
    uint32_t lower = unicode_lower(code);
    const char *sign = code > 0 && code < 0x80 ? strchr(SIGNS, (int)code) : NULL;
    if (sign)
        return 1 + (sign - SIGNS);
    if (lower == U'ё')
        return U'е';
    bool is_known = (code >= '0' && code <= '9') || (lower >= 'a' && lower <= 'z') ||
                    (lower >= U'а' && lower <= U'я');
    return is_known ? lower : 0;
}

// Letters decide first, then е against ё, then small against capital, and last the hyphens.
static bool add_weights(Machine *machine, const String *string, String *key) {
    enum { LETTERS, ACCENTS, CASES, HYPHENS };
    for (int level = LETTERS; level <= HYPHENS; level++) {
        for (size_t i = 0; i < string->count; i++) {
            uint32_t code = string->chars[i], lower = unicode_lower(code);
            if (is_ignored_at_first(code) != (level == HYPHENS))
                continue;
            const uint32_t weights[] = {(uint32_t)weight_of(code), 1 + (lower == U'ё'),
                                        1 + (lower != code), 1 + 2 * (uint32_t)i + (code == '-')};
            if (weights[level] == 0)
                return machine_stop(
                    machine, STATUS_UNSUPPORTED,
                    tr(machine_job(machine),
                       "not supported: the alphabetical order of the character U+%04X"),
                    (unsigned)code);
            if (!string_push(machine, key, weights[level]))
                return false;
        }
        if (!string_push(machine, key, 0))
            return false;
    }
    return machine_charge(machine, string->count);
}

bool pascal_collate(Machine *machine, Value value, Value *key) {
    *key = value;
    if (value_is_string(value)) {
        *key = value_object(string_new(machine, 0));
        if (!key->object)
            return false;
        return add_weights(machine, as_string(value), as_string(*key));
    }
    if (!value_is(value, &tuple_class))
        return true;
    const Array *parts = as_array(value);
    Array *keys = array_new(machine, &tuple_class, parts->count);
    for (size_t i = 0; keys && i < parts->count; i++)
        if (!pascal_collate(machine, parts->items[i], &keys->items[i]))
            return false;
    *key = value_object(keys);
    return keys != NULL;
}

Array *pascal_sort_keys(Machine *machine, const Array *values, bool strings_by_code) {
    Array *keys = array_from(machine, &array_class, values->items, values->count);
    for (size_t i = 0; keys && i < keys->count; i++) {
        bool is_kept = strings_by_code && value_is_string(keys->items[i]);
        if (!is_kept && !pascal_collate(machine, values->items[i], &keys->items[i]))
            return NULL;
    }
    return keys;
}

// Array.Sort is an introsort. After a fault every comparison gives 0, which ends its loops.
typedef struct {
    Machine *machine;
    Value *items, *keys;
    bool is_sound;
} Sorter;

static int compare(Sorter *sorter, Value left, Value right) {
    int order = 0;
    if (!sorter->is_sound)
        return 0;
    if (!machine_charge(sorter->machine, 1) || !value_compare(sorter->machine, left, right, &order))
        sorter->is_sound = false;
    return sorter->is_sound && order != ORDER_NONE ? order : 0;
}

static void exchange(const Sorter *sorter, size_t first, size_t second) {
    Value item = sorter->items[first], key = sorter->keys[first];
    sorter->items[first] = sorter->items[second];
    sorter->keys[first] = sorter->keys[second];
    sorter->items[second] = item;
    sorter->keys[second] = key;
}

static void put_in_order(Sorter *sorter, size_t first, size_t second) {
    if (compare(sorter, sorter->keys[first], sorter->keys[second]) > 0)
        exchange(sorter, first, second);
}

static void order_three(Sorter *sorter, size_t low, size_t high) {
    size_t middle = low + (high - low) / 2;
    put_in_order(sorter, low, middle);
    put_in_order(sorter, low, high);
    put_in_order(sorter, middle, high);
}

static size_t partition(Sorter *sorter, size_t low, size_t high) {
    order_three(sorter, low, high);
    exchange(sorter, low + (high - low) / 2, high - 1);
    Value pivot = sorter->keys[high - 1];
    size_t left = low, right = high - 1;
    while (left < right) {
        do
            left++;
        while (compare(sorter, sorter->keys[left], pivot) < 0);
        do
            right--;
        while (right > low && compare(sorter, pivot, sorter->keys[right]) < 0);
        if (left < right)
            exchange(sorter, left, right);
    }
    exchange(sorter, left, high - 1);
    return left;
}

static void sift_down(Sorter *sorter, size_t low, size_t parent, size_t count) {
    const Value *heap = sorter->keys + low;
    for (size_t child = 2 * parent + 1; child < count; parent = child, child = 2 * parent + 1) {
        if (child + 1 < count && compare(sorter, heap[child], heap[child + 1]) < 0)
            child++;
        if (compare(sorter, heap[parent], heap[child]) >= 0)
            return;
        exchange(sorter, low + parent, low + child);
    }
}

static void heap_sort(Sorter *sorter, size_t low, size_t count) {
    for (size_t parent = count / 2; parent-- > 0;)
        sift_down(sorter, low, parent, count);
    while (count-- > 1) {
        exchange(sorter, low, low + count);
        sift_down(sorter, low, 0, count);
    }
}

static void sort_part(Sorter *sorter, size_t low, size_t count, int depth) {
    enum { MOST_FOR_INSERTION = 16 };
    if (count == 3) {
        order_three(sorter, low, low + 2);
    } else if (count <= MOST_FOR_INSERTION) {
        if (sorter->is_sound)
            sorter->is_sound =
                values_sort(sorter->machine, sorter->items + low, sorter->keys + low, count, false);
    } else if (depth == 0) {
        heap_sort(sorter, low, count);
    } else {
        size_t pivot = partition(sorter, low, low + count - 1);
        sort_part(sorter, pivot + 1, low + count - pivot - 1, depth - 1);
        sort_part(sorter, low, pivot - low, depth - 1);
    }
}

bool pascal_sort_unstably(Machine *machine, Array *items, Array *keys) {
    Sorter sorter = {machine, items->items, keys->items, true};
    int depth = 0;
    for (size_t rest = items->count; rest > 0; rest /= 2)
        depth += 2;
    if (items->count > 1)
        sort_part(&sorter, 0, items->count, depth);
    return sorter.is_sound;
}
