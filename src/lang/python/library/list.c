// Lists, tuples and ranges.
#include <inttypes.h>

#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/operators.h"

static Array *self_of(const Call *call) {
    return as_array(call->arguments[0]);
}

static bool append(Call *call) {
    return array_push(call->machine, self_of(call), call->arguments[1]);
}

static bool extend(Call *call) {
    const Array *added = python_items(call->machine, call->arguments[1]);
    Array *list = self_of(call);
    if (!added)
        return false;
    return array_splice(call->machine, list, list->count, 0, added->items, added->count);
}

static bool insert(Call *call) {
    Array *list = self_of(call);
    Window window = {0};
    if (!python_whole(call->machine, call->arguments[1]))
        return false;
    if (!python_window(call->machine, (Value[3]){call->arguments[1]}, list->count, &window))
        return false;
    return array_splice(call->machine, list, (size_t)window.start, 0, &call->arguments[2], 1);
}

static bool pop(Call *call) {
    Array *list = self_of(call);
    int64_t given = -1;
    if (call->count > 1 && !python_integer(call->machine, call->arguments[1], &given))
        return false;
    int64_t index = given < 0 ? given + (int64_t)list->count : given;
    if (index < 0 || (uint64_t)index >= list->count) {
        fault_index(call->machine, call->arguments[0], given, 0, list->count);
        return python_wording(call->machine, ERROR_INDEX,
                              list->count > 0 ? "pop index out of range" : "pop from empty list");
    }
    call->result = list->items[index];
    return array_splice(call->machine, list, (size_t)index, 1, NULL, 0);
}

// The first offset of the call's second argument, within the bounds that may follow it.
static bool locate(Call *call, const Array *items, size_t *offset) {
    Machine *machine = call->machine;
    Value wanted = call->arguments[1];
    Value bounds[3] = {python_argument(call, 2, NULL), python_argument(call, 3, NULL)};
    Window window = {0};
    if (!python_window(machine, bounds, items->count, &window))
        return false;
    for (size_t i = 0; i < window.count; i++) {
        bool is_same;
        *offset = (size_t)window.start + i;
        if (!value_same_item(machine, items->items[*offset], wanted, &is_same))
            return false;
        if (is_same)
            return machine_charge(machine, i / 8);
    }
    python_not_found(machine, wanted, call->arguments[0]);
    const char *name = python_type_name(call->arguments[0]);
    if (value_is(call->arguments[0], &tuple_class) ||
        (call->native->variant && items->object.class == &array_class))
        return python_wording(machine, ERROR_VALUE, "%s.%s(x): x not in %s", name,
                              call->native->name, name);
    if (wanted.tag != VALUE_INTEGER)
        return false;
    return python_wording(machine, ERROR_VALUE, "%" PRId64 " is not in %s", wanted.integer, name);
}

static bool index_of(Call *call) {
    Value self = call->arguments[0];
    const Array *items = value_is_array(self) ? as_array(self) : python_list(call->machine, self);
    size_t offset = 0;
    if (!items)
        return false;
    if (!locate(call, items, &offset))
        return false;
    return native_return(call, value_integer((int64_t)offset));
}

static bool remove_item(Call *call) {
    size_t offset = 0;
    if (!locate(call, self_of(call), &offset))
        return false;
    return array_splice(call->machine, self_of(call), offset, 1, NULL, 0);
}

static bool count_of(Call *call) {
    const Array *items = python_items(call->machine, call->arguments[0]);
    int64_t count = 0;
    for (size_t i = 0; items && i < items->count; i++) {
        bool is_same;
        if (!value_same_item(call->machine, items->items[i], call->arguments[1], &is_same))
            return false;
        count += is_same;
    }
    if (!items)
        return false;
    return native_return(call, value_integer(count));
}

static bool reverse(Call *call) {
    values_reverse(self_of(call)->items, self_of(call)->count);
    return machine_charge(call->machine, self_of(call)->count / 16);
}

static bool clear(Call *call) {
    return array_resize(call->machine, self_of(call), 0);
}

static bool copy(Call *call) {
    const Array *list = self_of(call);
    Array *twin = array_from(call->machine, list->object.class, list->items, list->count);
    if (twin)
        twin->object.bits = list->object.bits;
    if (!native_return_object(call, twin))
        return false;
    return python_scanned(call->machine, list->count);
}

// Sorts the list in call->locals[0] as the keywords say, and returns `result`. Resumable.
static bool sort_list(Call *call, Value result) {
    enum { SORTED = 1, SORTED_REVERSED };
    Value list = call->locals[0];
    Array *array = as_array(list);
    if (call->state == SORTED_REVERSED)
        values_reverse(array->items, array->count);
    if (call->state != 0)
        return native_return(call, result);
    Value key = python_argument(call, ANY, "key");
    bool is_descending = python_flag(python_argument(call, ANY, "reverse"));
    Value comparison = python_comparison_of(key);
    bool runs_program = comparison.tag != VALUE_UNSET ||
                        (!python_is_given(key) && machine_program(call->machine)->overloads);
    if (runs_program && array->count < PYTHON_SHORT_SORT) {
        if (!python_sort_short(call->machine, array, comparison, is_descending))
            return false;
        return native_return(call, result);
    }
    if (!python_is_given(key)) {
        if (!values_sort(call->machine, array->items, NULL, array->count, is_descending))
            return false;
        return native_return(call, result);
    }
    if (comparison.tag == VALUE_UNSET)
        return native_call(call, SORTED, value_native(&native_sort_by_key),
                           (Value[]){list, key, value_bool(is_descending)}, 3);
    // Reversing before and after keeps equal items in their order.
    if (is_descending)
        values_reverse(array->items, array->count);
    return native_call(
        call, is_descending ? SORTED_REVERSED : SORTED, value_native(&native_sort_by_order),
        (Value[]){list, value_integer(0), value_integer((int64_t)array->count), comparison}, 4);
}

static bool sort(Call *call) {
    call->locals[0] = call->arguments[0];
    return sort_list(call, value_none());
}

static bool sorted(Call *call) {
    if (call->state == 0 &&
        !python_give(python_list(call->machine, call->arguments[0]), &call->locals[0]))
        return false;
    return sort_list(call, call->locals[0]);
}

static bool repr_list(Printer *printer, Object *self) {
    return python_write_items(printer, (Array *)self, "[", "]");
}

static bool repr_tuple(Printer *printer, Object *self) {
    return python_write_items(printer, (Array *)self, "(",
                              ((Array *)self)->count == 1 ? ",)" : ")");
}

static bool make_list(Call *call) {
    const ObjectClass *class =
        call->native->detail == &python_tuple_kind ? &tuple_class : &array_class;
    Array *array = array_new(call->machine, class, 0);
    if (!native_return_object(call, array))
        return false;
    if (call->count == 0)
        return true;
    return array_extend(call->machine, array, call->arguments[0]);
}

Range *python_range(Machine *machine, int64_t start, int64_t stop, int64_t step) {
    Range *range = range_new(machine, start, stop, step);
    if (range && range->count > INT64_MAX) {
        python_refuse(machine,
                      tr(machine_job(machine), "a size, an index or a bound beyond 64 bits"));
        return NULL;
    }
    return range;
}

static bool make_range(Call *call) {
    int64_t numbers[] = {0, 0, 1};
    for (size_t i = 0; i < call->count; i++)
        if (!python_integer(call->machine, call->arguments[i], &numbers[call->count == 1 ? 1 : i]))
            return false;
    if (numbers[2] == 0)
        return python_error(call->machine, ERROR_VALUE, "range() arg 3 must not be zero");
    return native_return_object(call,
                                python_range(call->machine, numbers[0], numbers[1], numbers[2]));
}

static bool range_part(Call *call) {
    const Range *range = (Range *)call->arguments[0].object;
    const int64_t parts[] = {range->start, range->stop, range->step};
    return native_return(call, value_integer(parts[call->native->variant]));
}

static bool repr_range(Printer *printer, Object *self) {
    const Range *range = (Range *)self;
    text_format(printer->text, "range(%" PRId64 ", %" PRId64, range->start, range->stop);
    if (range->step != 1)
        text_format(printer->text, ", %" PRId64, range->step);
    text_add(printer->text, ")");
    return true;
}

const Native python_list_add = {.name = "append", .run = append};

const Native python_list_methods[] = {
    BUILTIN("sort", sort, 1, 1, NATIVE_MUTATES, .locals = 1, .keywords = "key reverse"),
    BUILTIN("append", append, 2, 2, NATIVE_MUTATES),
    BUILTIN("extend", extend, 2, 2, NATIVE_MUTATES | NATIVE_DRAINS),
    BUILTIN("insert", insert, 3, 3, NATIVE_MUTATES),
    BUILTIN("pop", pop, 1, 2, NATIVE_MUTATES),
    BUILTIN("remove", remove_item, 2, 2, NATIVE_MUTATES, .variant = true),
    BUILTIN("index", index_of, 2, 4, NATIVE_PLAIN),
    BUILTIN("count", count_of, 2, 2, NATIVE_PLAIN),
    BUILTIN("reverse", reverse, 1, 1, NATIVE_MUTATES),
    BUILTIN("clear", clear, 1, 1, NATIVE_MUTATES),
    BUILTIN("copy", copy, 1, 1, NATIVE_PLAIN),
    {0},
};

static const Native TUPLE_METHODS[] = {
    BUILTIN("index", index_of, 2, 4, NATIVE_PLAIN),
    BUILTIN("count", count_of, 2, 2, NATIVE_PLAIN),
    {0},
};

static const Native RANGE_METHODS[] = {
    BUILTIN("start", range_part, 1, 1, NATIVE_PROPERTY, .variant = 0),
    BUILTIN("stop", range_part, 1, 1, NATIVE_PROPERTY, .variant = 1),
    BUILTIN("step", range_part, 1, 1, NATIVE_PROPERTY, .variant = 2),
    {0},
};

const Kind python_list_kind = {{.name = "list"}, python_list_methods, .repr = repr_list};
const Kind python_tuple_kind = {{.name = "tuple"}, TUPLE_METHODS, .repr = repr_tuple};
const Kind python_range_kind = {
    {.name = "range"}, RANGE_METHODS, TUPLE_METHODS, .repr = repr_range};

const Native python_sequence_builtins[] = {
    BUILTIN("list", make_list, 0, 1, NATIVE_TYPE | NATIVE_DRAINS, .detail = &python_list_kind),
    BUILTIN("tuple", make_list, 0, 1, NATIVE_TYPE | NATIVE_DRAINS, .detail = &python_tuple_kind),
    BUILTIN("range", make_range, 1, 3, NATIVE_TYPE, .detail = &python_range_kind),
    BUILTIN("sorted", sorted, 1, 1, NATIVE_DRAINS, .locals = 1, .keywords = "key reverse"),
    {0},
};
