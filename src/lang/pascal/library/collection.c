// Making, measuring, joining and slicing arrays and other collections.
#include <math.h>

#include "lang/pascal/library/library.h"

Array *pascal_items(const Call *call, size_t index) {
    Value source = call->arguments[index];
    if (!pascal_check_present(call->machine, source))
        return NULL;
    if (value_has_layout(source, LAYOUT_SORTED) && !pascal_check_set_order(call->machine, source))
        return NULL;
    Array *items = array_new(call->machine, &array_class, 0);
    if (!items || !array_extend(call->machine, items, source))
        return NULL;
    if (pascal_argument_type(call, index)->variety == PASCAL_STACK)
        values_reverse(items->items, items->count);
    items->type = call->site->type->kind == TYPE_ARRAY ? call->site->type : NULL;
    return items;
}

Array *pascal_new_array(Machine *machine, const Type *type, int64_t count) {
    if (count < 0) {
        fault(machine, FAULT_VALUE,
              tr(machine_job(machine), "a container cannot have a negative size (%lld)"),
              (long long)count);
        return NULL;
    }
    Array *array = array_of_type(machine, type, 0, count - 1);
    if (!array || !array_fill_default(machine, array, type->element, true))
        return NULL;
    // A matrix is an array of its rows, which are never nil.
    bool needs_start = type->variety != PASCAL_MATRIX &&
                       pascal_needs_start(type->element, pascal_runs_abc(machine));
    for (size_t i = 0; needs_start && i < array->count; i++)
        if (!pascal_start(machine, type->element, &array->items[i]))
            return NULL;
    return array;
}

// The site's kind of collection, with the items of the argument if there is one.
static bool gather(Call *call) {
    return native_return_object(call, call->count
                                          ? pascal_items(call, 0)
                                          : pascal_new_array(call->machine, call->site->type, 0));
}

// For `foreach var (a, b) in rows`: the first items of each row.
static bool take_of_each(Call *call) {
    Array *rows = pascal_items(call, 0);
    size_t wanted = (size_t)call->arguments[1].integer;
    for (size_t i = 0; rows && i < rows->count; i++) {
        Array *row = array_new(call->machine, &array_class, 0);
        if (!row || !array_extend(call->machine, row, rows->items[i]))
            return false;
        if (row->count > wanted)
            row->count = wanted;
        rows->items[i] = value_object(row);
    }
    return native_return_object(call, rows);
}

// Each dimension from `first` on gets the length of its argument, and keeps what it can of `old`.
static bool resize(const Call *call, const Type *type, size_t first, Value old, Value *result) {
    Array *array = pascal_new_array(call->machine, type, call->arguments[first].integer);
    if (!array)
        return false;
    for (size_t i = 0; i < array->count; i++) {
        Value *item = &array->items[i];
        if (value_is_array(old) && i < as_array(old)->count)
            *item = as_array(old)->items[i];
        if (first + 1 < call->count) {
            if (!resize(call, type->element, first + 1, *item, item))
                return false;
        } else if (!type->element->is_shared && !value_copy(call->machine, *item, item)) {
            return false;
        }
    }
    *result = value_object(array);
    return true;
}

static bool make_new(Call *call) {
    return resize(call, call->site->type, 0, value_none(), &call->result);
}

static bool set_length(Call *call) {
    Value held = reference_peek(call->arguments[0]);
    if (!value_is_string(held)) {
        if (!resize(call, pascal_argument_type(call, 0)->element, 1, held, &held))
            return false;
        return reference_store(call->machine, call->arguments[0], held);
    }
    String *string = as_string(held);
    size_t wanted = call->arguments[1].integer > 0 ? (size_t)call->arguments[1].integer : 0;
    while (string->count < wanted)
        if (!string_push(call->machine, string, ' '))
            return false;
    return string_splice(call->machine, string, wanted, string->count - wanted, NULL, 0);
}

static bool fill(Call *call) {
    Array *array = pascal_new_array(call->machine, call->site->type, call->arguments[0].integer);
    if (!array)
        return false;
    for (size_t i = 0; i < array->count; i++) {
        Value *item = &array->items[i];
        *item = call->arguments[1];
        if (!array->type->element->is_shared && !value_copy(call->machine, *item, item))
            return false;
    }
    return native_return_object(call, array);
}

static bool fill_with(Machine *machine, Array *array, Value item) {
    for (size_t i = 0; i < array->count; i++) {
        if (!value_is_array(array->items[i]))
            array->items[i] = item;
        else if (!fill_with(machine, as_array(array->items[i]), item))
            return false;
    }
    return machine_charge(machine, 1 + array->count / 16);
}

static bool fill_all(Call *call) {
    return fill_with(call->machine, as_array(call->arguments[0]), call->arguments[1]);
}

// `bounds` may be absent. Reals have two decimals.
static Value random_item(const Call *call, const Value *bounds, bool is_real) {
    Random *random = machine_random(call->machine);
    size_t given = (size_t)(call->arguments + call->count - bounds);
    if (is_real) {
        double low = given ? bounds[0].real : 0;
        double high = given ? bounds[1].real : 10;
        return value_real(rint(100 * (low + random_real(random) * (high - low))) / 100);
    }
    int64_t low = given > 0 ? bounds[0].integer : 0;
    int64_t high = given > 1 ? bounds[1].integer : 100;
    return value_integer(high < low ? low : random_between(random, low, high));
}

static void randomise(const Call *call, Array *array, const Value *bounds) {
    for (Value *item = array->items; item < array->items + array->count; item++)
        if (value_is_array(*item))
            randomise(call, as_array(*item), bounds);
        else
            *item = random_item(call, bounds, value_is_real(*item));
}

// The arguments are as many sizes as the variant says, then the bounds of the values.
static bool random_array(Call *call) {
    Call sizes = *call;
    sizes.count = (size_t)call->native->variant;
    if (!resize(&sizes, call->site->type, 0, value_none(), &call->result))
        return false;
    randomise(call, as_array(call->result), call->arguments + sizes.count);
    return true;
}

static Object *range_between(const Call *call, int64_t first, int64_t last, int64_t step) {
    if (call->arguments[0].tag != VALUE_CHAR) {
        int64_t stop = step > 0 ? last + (last < INT64_MAX) : last - (last > INT64_MIN);
        return (Object *)range_new(call->machine, first, stop, step);
    }
    Array *chars =
        array_new(call->machine, &array_class, last < first ? 0 : (size_t)(last - first + 1));
    for (size_t i = 0; chars && i < chars->count; i++)
        chars->items[i] = value_char((uint32_t)(first + (int64_t)i));
    return (Object *)chars;
}

enum { UPWARDS, INTERVAL, DOWNWARDS, TIMES };

static bool range(Call *call) {
    const Value *bounds = call->arguments;
    int kind = call->native->variant;
    int64_t step = kind == DOWNWARDS ? -1 : 1;
    if (call->count > 2)
        step = bounds[2].integer;
    if (step == 0)
        return fault(call->machine, FAULT_VALUE,
                     tr(machine_job(call->machine), "the loop's step is 0, so it would never end"));
    Object *items = kind == TIMES ? range_between(call, 0, bounds[0].integer - 1, 1)
                                  : range_between(call, bounds[0].integer, bounds[1].integer, step);
    if (items && kind == INTERVAL)
        items->bits = PASCAL_IS_INTERVAL;
    return native_return_object(call, items);
}

enum { LENGTH, COUNT, HIGH, FROM_END, COLUMNS, INDICES };

static bool measure(Call *call) {
    Value container = call->arguments[0];
    int kind = call->native->variant;
    size_t count = 0;
    if (kind != LENGTH && kind != HIGH && !pascal_check_present(call->machine, container))
        return false;
    if (kind == COLUMNS || (kind == COUNT && call->count > 1 && call->arguments[1].integer)) {
        if (as_array(container)->count)
            container = as_array(container)->items[0];
    }
    value_count(container, &count);
    int64_t end = (int64_t)count + value_is_string(container);
    if (kind == INDICES)
        return native_return_object(call, range_new(call->machine, 0, end, 1));
    if (kind == HIGH)
        return native_return(call, value_integer(end - 1));
    if (kind == FROM_END)
        return native_return(call, value_integer(end - call->arguments[1].integer));
    return native_return(call, value_integer((int64_t)count));
}

// An empty string, or an empty collection of the site's type.
static bool start_result(Call *call, bool is_text) {
    if (is_text)
        return native_return_object(call, string_new(call->machine, 0));
    return native_return_object(call, pascal_new_array(call->machine, call->site->type, 0));
}

static bool add_copy(Machine *machine, Value whole, Value unit) {
    if (unit.tag == VALUE_CHAR)
        return string_push(machine, as_string(whole), (uint32_t)unit.integer);
    if (value_is_string(unit))
        return string_append(machine, as_string(whole), as_string(unit)->chars,
                             as_string(unit)->count);
    return array_extend(machine, as_array(whole), unit);
}

// A char, a string or an array, and how many times, in either order.
static bool repeat(Call *call) {
    bool is_turned = call->arguments[0].tag == VALUE_INTEGER;
    Value unit = call->arguments[is_turned ? 1 : 0];
    int64_t times = call->arguments[is_turned ? 0 : 1].integer;
    size_t count = 1;
    value_count(unit, &count);
    if (!start_result(call, !value_is_array(unit)))
        return false;
    if (!heap_expect(call->machine, times > 0 ? (uint64_t)times : 0, count * sizeof(uint32_t)))
        return false;
    for (int64_t i = 0; i < times && count > 0; i++)
        if (!add_copy(call->machine, call->result, unit))
            return false;
    return true;
}

static bool join(Call *call) {
    Array *items = pascal_items(call, 0);
    if (!items)
        return false;
    Array *more = pascal_items(call, 1);
    if (!more)
        return false;
    if (!array_extend(call->machine, items, value_object(more)))
        return false;
    return native_return_object(call, items);
}

// The variant lets bounds lie outside, as in s?[1:100].
static bool slice(Call *call) {
    Value whole = call->arguments[0];
    const Value *bounds = call->arguments + 1;
    size_t size = 0;
    value_count(whole, &size);
    int64_t low = value_is_string(whole);
    int64_t count = (int64_t)size;
    int64_t step = bounds[2].tag == VALUE_NONE ? 1 : (int32_t)bounds[2].integer;
    int64_t from;
    if (bounds[0].tag != VALUE_NONE)
        from = (int32_t)bounds[0].integer - low;
    else if (step > 0)
        from = 0;
    else
        from = count - 1;
    int64_t to = -1;
    if (bounds[1].tag != VALUE_NONE)
        to = (int32_t)bounds[1].integer - low;
    else if (step > 0)
        to = count;
    bool is_outside =
        (bounds[0].tag != VALUE_NONE && (from < 0 || from >= count)) || to < -1 || to > count;
    if (step == 0 || (is_outside && !call->native->variant))
        return fault_index(call->machine, whole, (from < 0 || from >= count ? from : to) + low, low,
                           size);
    bool is_text = value_is_string(whole);
    if (!start_result(call, is_text))
        return false;
    for (int64_t i = from; step > 0 ? i < to && i < count : i > to && i >= 0; i += step) {
        if (!machine_charge(call->machine, 1))
            return false;
        if (i < 0 || i >= count)
            continue;
        bool is_added =
            is_text
                ? string_push(call->machine, as_string(call->result), as_string(whole)->chars[i])
                : array_push(call->machine, as_array(call->result), as_array(whole)->items[i]);
        if (!is_added)
            return false;
    }
    return true;
}

static bool swap(Call *call) {
    Value left, right;
    if (!reference_load(call->machine, call->arguments[0], &left))
        return false;
    if (!reference_load(call->machine, call->arguments[1], &right))
        return false;
    if (!reference_store(call->machine, call->arguments[0], right))
        return false;
    return reference_store(call->machine, call->arguments[1], left);
}

const Standard PASCAL_COLLECTIONS[] = {
    {{"#items", gather}},
    {{"#new", make_new}},
    {{"#set length", set_length, NATIVE_MUTATES}},
    {{"#from end", measure, 0, FROM_END}},
    {{"#repeat", repeat}},
    {{"#join", join}},
    {{"#fill", fill_all, NATIVE_MUTATES}},
    {{"#slice", slice}},
    {{"#safe slice", slice, 0, true}},
    {{"#swap", swap, NATIVE_MUTATES}},
    {{"#take of each", take_of_each}},
    {{"length", measure, 0, LENGTH}, "(collection) -> integer"},
    {{".length .count", measure, 0, COUNT}, "(collection) -> integer"},
    {{"length", measure, 0, LENGTH}, "(string) -> integer"},
    {{"length .getlength", measure, 0, COUNT}, "(any_matrix, whole) -> integer"},
    {{".rowcount", measure, 0, COUNT}, "(any_matrix) -> integer"},
    {{".colcount", measure, 0, COLUMNS}, "(any_matrix) -> integer"},
    {{"high .high", measure, 0, HIGH}, "(collection) -> integer"},
    {{".indices", measure, 0, INDICES}, "(indexed) -> sequence of integer"},
    {{".toarray", gather}, "(collection) -> array of item"},
    {{"copy", gather}, "(indexed) -> array of item"},
    {{".tolist", gather}, "(collection) -> list of item"},
    {{".asenumerable", gather}, "(collection) -> lazy sequence of item"},
    {{"stringofchar", repeat}, "(char, int64) -> string"},
    {{"arrfill seqfill", fill}, "ABC (int64, any) -> array of last"},
    {{"arrrandom arrrandominteger seqrandom seqrandominteger", random_array, 0, 1},
     "ABC (int64, int64?, int64?) -> array of integer"},
    {{"matrrandom matrrandominteger", random_array, 0, 2},
     "ABC (int64, int64, int64?, int64?) -> matrix of integer"},
    {{"arrrandomreal seqrandomreal", random_array, 0, 1}, "ABC (int64) -> array of real"},
    {{"arrrandomreal seqrandomreal", random_array, 0, 1},
     "ABC (int64, real, real) -> array of real"},
    {{"matrrandomreal", random_array, 0, 2}, "ABC (int64, int64) -> matrix of real"},
    {{"matrrandomreal", random_array, 0, 2}, "ABC (int64, int64, real, real) -> matrix of real"},
    {{".concat", join}, "(collection, sequence of item) -> lazy sequence of item"},
    {{"range .to", range}, "ABC (integer, integer, integer?) -> sequence of integer"},
    {{"range", range}, "ABC (int64, int64) -> sequence of int64"},
    {{"..", range, 0, INTERVAL}, "ABC (integer, integer) -> sequence of integer"},
    {{"..", range, 0, INTERVAL}, "ABC (int64, int64) -> sequence of int64"},
    {{"..", range, 0, INTERVAL}, "ABC (char, char) -> sequence of char"},
    {{".downto", range, 0, DOWNWARDS}, "ABC (integer, integer) -> sequence of integer"},
    {{".times", range, 0, TIMES}, "ABC (integer) -> sequence of integer"},
    {{"range", range}, "ABC (char, char) -> sequence of char"},
    {{0}},
};
