// Indexes that the machine does not handle itself, and slices.
#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/operators.h"
#include "lang/python/objects/class.h"

static bool not_subscriptable(Machine *machine, Value container) {
    Job *job = machine_job(machine);
    if (python_kind(container)->is_partial && !value_has_layout(container, LAYOUT_GENERATOR))
        return python_refuse(machine, "%s[…]", python_type_name(container));
    fault(machine, FAULT_TYPE, tr(job, "%s is of type %s, which has no indexes"),
          python_show(machine, container).text, python_type_name(container));
    if (value_is_whole(container))
        fault_advise(machine,
                     tr(job, "To reach the digits of a number, make it a string with str(…)."));
    else if (value_has_layout(container, LAYOUT_GENERATOR) || python_is_set(container))
        fault_advise(machine, tr(job, "Make it a list first, with list(…)."));
    python_advise_on_none(machine, container);
    if (value_has_layout(container, LAYOUT_GENERATOR))
        return false;
    return python_wording(machine, ERROR_TYPE, "'%s' object is not subscriptable",
                          python_type_name(container));
}

static bool not_changeable(Machine *machine, Value container, Value item) {
    Job *job = machine_job(machine);
    fault(machine, FAULT_TYPE, tr(job, "%s is of type %s, whose items cannot be changed"),
          python_show(machine, container).text, python_type_name(container));
    if (value_is_string(container) || value_is_array(container))
        fault_advise(machine,
                     tr(job, "Build a new value from slices, or work with a list: list(…)."));
    if (item.tag == VALUE_UNSET)
        return false;
    return python_wording(machine, ERROR_TYPE, "'%s' object does not support item assignment",
                          python_type_name(container));
}

// Turns a key into an offset. `use` is what CPython's message says before "index".
static bool find_offset(Machine *machine, Value container, Value key, const char *use,
                        size_t *offset) {
    bool is_string = value_is_string(container);
    const char *name = is_string ? "string" : python_type_name(container);
    if (!value_is_whole(key)) {
        python_whole(machine, key);
        return python_wording(machine, ERROR_TYPE,
                              is_string ? "%s indices must be integers, not '%s'"
                                        : "%s indices must be integers or slices, not %s",
                              name, python_type_name(key));
    }
    if (value_is_big(key))
        return python_error(machine, ERROR_INDEX, "cannot fit 'int' into an index-sized integer");
    size_t count = 0;
    value_count(container, &count);
    int64_t index = key.integer < 0 ? key.integer + (int64_t)count : key.integer;
    *offset = (size_t)index;
    if (index >= 0 && (uint64_t)index < count)
        return true;
    fault_index(machine, container, key.integer, 0, count);
    return python_wording(machine, ERROR_INDEX, "%s%s index out of range", name,
                          value_is(container, &range_class) ? " object" : use);
}

static int64_t range_at(const Range *range, int64_t offset) {
    return (int64_t)((uint64_t)range->start + (uint64_t)offset * (uint64_t)range->step);
}

bool python_index(Machine *machine, Value container, Value key, Value *result) {
    const Kind *kind = python_kind(container);
    if (kind->index)
        return kind->index(machine, container.object, key, result);
    if (!value_is_string(container) && !value_is_array(container) &&
        !value_is(container, &range_class))
        return not_subscriptable(machine, container);
    size_t offset = 0;
    if (!find_offset(machine, container, key, "", &offset))
        return false;
    if (value_is_string(container))
        return python_give(string_of_char(machine, as_string(container)->chars[offset]), result);
    *result = value_is_array(container)
                  ? as_array(container)->items[offset]
                  : value_integer(range_at((Range *)container.object, (int64_t)offset));
    return true;
}

bool python_store_index(Machine *machine, Value container, Value key, Value item) {
    Value ignored;
    if (python_instance(container))
        return python_special_with(machine, container,
                                   item.tag == VALUE_UNSET ? "__delitem__" : "__setitem__", key,
                                   item, &ignored);
    if (value_has_layout(container, LAYOUT_TABLE)) {
        if (item.tag == VALUE_UNSET)
            return python_dict_delete(machine, as_table(container), key);
        return table_set(machine, as_table(container), key, item);
    }
    if (!value_is_array(container) || value_is(container, &tuple_class))
        return not_changeable(machine, container, item);
    size_t offset = 0;
    Array *list = as_array(container);
    if (!find_offset(machine, container, key,
                     value_is(container, &array_class) ? " assignment" : "", &offset))
        return false;
    if (item.tag == VALUE_UNSET)
        return array_splice(machine, list, offset, 1, NULL, 0);
    list->items[offset] = item;
    return true;
}

static inline bool slice_bound(Machine *machine, Value bound, int64_t *number) {
    if (bound.tag == VALUE_INTEGER || bound.tag == VALUE_BOOL) {
        *number = bound.integer == INT64_MIN ? -INT64_MAX : bound.integer;
    } else if (value_is_big(bound)) {
        *number = number_compare(bound, value_integer(0)) * INT64_MAX;
    } else if (python_is_given(bound)) {
        python_whole(machine, bound);
        return python_wording(machine, ERROR_TYPE,
                              "slice indices must be integers or None or have an __index__ method");
    }
    return true;
}

static int64_t clamp(int64_t bound, int64_t length, bool is_backward) {
    if (bound < 0)
        return bound + length >= 0 ? bound + length : -is_backward;
    return bound < length ? bound : length - is_backward;
}

bool python_window(Machine *machine, const Value bounds[3], size_t length, Window *window) {
    int64_t step = 1;
    if (!slice_bound(machine, bounds[2], &step))
        return false;
    if (step == 0)
        return python_error(machine, ERROR_VALUE, "slice step cannot be zero");
    int64_t start = step > 0 ? 0 : INT64_MAX;
    int64_t stop = step > 0 ? INT64_MAX : -INT64_MAX;
    if (!slice_bound(machine, bounds[0], &start) || !slice_bound(machine, bounds[1], &stop))
        return false;
    start = clamp(start, (int64_t)length, step < 0);
    stop = clamp(stop, (int64_t)length, step < 0);
    int64_t distance = step > 0 ? stop - start : start - stop;
    int64_t stride = step > 0 ? step : -step;
    *window = (Window){start, stop, step, 0};
    if (distance > 0)
        window->count = (size_t)(stride == 1 ? distance : (distance - 1) / stride + 1);
    return true;
}

static size_t window_offset(const Window *window, size_t index) {
    return (size_t)(window->start + (int64_t)index * window->step);
}

static bool slice_string(Machine *machine, const String *source, const Value bounds[3],
                         Value *result) {
    Window window = {0};
    if (!python_window(machine, bounds, source->count, &window) ||
        !python_scanned(machine, window.count))
        return false;
    if (window.count == 1)
        return python_give(string_of_char(machine, source->chars[window.start]), result);
    if (window.step == 1 && window.count > 0)
        return python_give(string_from_chars(machine, source->chars + window.start, window.count),
                           result);
    String *part = string_new(machine, window.count);
    for (; part && part->count < window.count; part->count++)
        part->chars[part->count] = source->chars[window_offset(&window, part->count)];
    return python_give(part, result);
}

bool python_slice(Machine *machine, const Node *site, Value container, const Value bounds[3],
                  Value *result) {
    (void)site;
    if (value_is_string(container))
        return slice_string(machine, as_string(container), bounds, result);
    const Kind *kind = python_kind(container);
    if (python_instance(container))
        return python_refuse(machine, "%s[…:…]", python_type_name(container));
    if (kind != &python_list_kind && kind != &python_tuple_kind && kind != &python_range_kind)
        return not_subscriptable(machine, container);
    size_t length = 0;
    Window window = {0};
    value_count(container, &length);
    if (!python_window(machine, bounds, length, &window))
        return false;
    if (kind == &python_range_kind) {
        const Range *range = (Range *)container.object;
        Value step;
        if (!python_operate(machine, OPERATOR_MULTIPLY, value_integer(range->step),
                            value_integer(window.step), &step))
            return false;
        if (!python_integer(machine, step, &window.step))
            return false;
        return python_give(python_range(machine, range_at(range, window.start),
                                        range_at(range, window.stop), window.step),
                           result);
    }
    if (!python_scanned(machine, window.count))
        return false;
    Array *part = array_new(machine, container.object->class, window.count);
    for (size_t i = 0; part && i < window.count; i++)
        part->items[i] = as_array(container)->items[window_offset(&window, i)];
    return python_give(part, result);
}

static bool delete_window(Machine *machine, Array *list, const Window *window) {
    for (size_t i = 0; i < window->count; i++)
        list->items[window_offset(window, i)] = value_unset();
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].tag != VALUE_UNSET)
            list->items[kept++] = list->items[i];
    if (!array_resize(machine, list, kept))
        return false;
    return machine_charge(machine, kept / 16);
}

bool python_store_slice(Machine *machine, const Node *site, Value container, const Value bounds[3],
                        Value item) {
    (void)site;
    if (python_instance(container))
        return python_refuse(machine, "%s[…:…]", python_type_name(container));
    if (!value_is(container, &array_class))
        return not_changeable(machine, container, item);
    if (item.tag != VALUE_UNSET && !python_give(python_list(machine, item), &item))
        return false;
    Array *list = as_array(container);
    Window window = {0};
    if (!python_window(machine, bounds, list->count, &window))
        return false;
    if (item.tag == VALUE_UNSET) {
        if (window.step == 1)
            return array_splice(machine, list, (size_t)window.start, window.count, NULL, 0);
        return delete_window(machine, list, &window);
    }
    const Array *items = as_array(item);
    if (window.step == 1)
        return array_splice(machine, list, (size_t)window.start, window.count, items->items,
                            items->count);
    if (items->count != window.count)
        return python_error(machine, ERROR_VALUE,
                            "attempt to assign sequence of size %zu to extended slice of size %zu",
                            items->count, window.count);
    for (size_t i = 0; i < window.count; i++)
        list->items[window_offset(&window, i)] = items->items[i];
    return true;
}
