#include "lang/runtime/iterator.h"

#include "lang/machine/state.h"
#include "lang/runtime/wording.h"

typedef struct {
    Object object;
    Value iterable;
    int64_t cursor;
    bool gives_strings;
} Iterator;

static void trace_iterator(Machine *machine, Object *self) {
    heap_mark(machine, ((Iterator *)self)->iterable);
}

static bool advance(Machine *machine, Object *self, int64_t *cursor, Value *item) {
    (void)cursor;
    Iterator *iterator = (Iterator *)self;
    return iterable_next(machine, iterator->iterable, iterator->gives_strings, &iterator->cursor,
                         item);
}

const ObjectClass iterator_class = {
    .name = "iterator", .flags = CLASS_HIDDEN, .trace = trace_iterator, .next = advance};

static bool has_items(const Object *object) {
    if (object->layout == LAYOUT_OTHER)
        return object->class->next != NULL;
    return object->layout != LAYOUT_BIG && object->layout != LAYOUT_CLOSURE;
}

bool iterable_open(Machine *machine, Value *place) {
    Value iterable = *place;
    if (value_overloads(iterable))
        return machine->hooks->iterate(machine, iterable, place);
    if (iterable.tag == VALUE_OBJECT && has_items(iterable.object))
        return true;
    Job *job = machine_job(machine);
    fault(machine, FAULT_TYPE, tr(job, "%s has no items to go through"),
          show_value(machine, iterable).text);
    if (!value_is_whole(iterable))
        return false;
    return fault_advise(
        machine,
        tr(job,
           "To count up to a number, use a range; to go through its digits, make it a string."));
}

static bool next_char(Machine *machine, const String *string, bool gives_strings, size_t at,
                      Value *item) {
    if (at >= string->count)
        return true;
    if (!gives_strings) {
        *item = value_char(string->chars[at]);
        return true;
    }
    *item = value_object(string_of_char(machine, string->chars[at]));
    return item->object != NULL;
}

static Value next_key(const HashTable *table, int64_t *cursor) {
    for (size_t at = (size_t)*cursor; at < table->used; at++) {
        if (table->entries[at].key.tag != VALUE_UNSET) {
            *cursor = (int64_t)at;
            return table->entries[at].key;
        }
    }
    return value_unset();
}

bool layout_next(Machine *machine, Value iterable, bool gives_strings, int64_t *cursor,
                 Value *item) {
    Object *object = iterable.object;
    size_t at = (size_t)*cursor;
    *item = value_unset();
    switch (object->layout) {
    case LAYOUT_STRING:
        if (!next_char(machine, as_string(iterable), gives_strings, at, item))
            return false;
        break;
    case LAYOUT_ARRAY:
        if (at >= as_array(iterable)->count)
            break;
        *item = as_array(iterable)->items[at];
        if (item->tag == VALUE_UNSET)
            return fault_unset_item(machine);
        break;
    case LAYOUT_TABLE: *item = next_key(as_table(iterable), cursor); break;
    case LAYOUT_SORTED:
        if (at < as_sorted(iterable)->count)
            *item = sorted_at(as_sorted(iterable), at);
        break;
    case LAYOUT_RANGE:
        if ((uint64_t)*cursor < ((Range *)object)->count)
            *item = value_integer(range_item((Range *)object, (uint64_t)*cursor));
        break;
    default: return machine_pull(machine, iterable, item);
    }
    *cursor += item->tag != VALUE_UNSET;
    return true;
}

static bool site_is_dynamic(const Machine *machine) {
    return machine_site(machine)->type->kind == TYPE_DYNAMIC;
}

bool iterator_new(Machine *machine, Value iterable, Value *result) {
    if (!iterable_open(machine, &iterable))
        return false;
    if (value_is(iterable, &iterator_class) || value_overloads(iterable) ||
        value_has_layout(iterable, LAYOUT_GENERATOR)) {
        *result = iterable;
        return true;
    }
    Iterator *iterator = heap_new(machine, &iterator_class, sizeof *iterator);
    if (!iterator)
        return false;
    iterator->iterable = iterable;
    iterator->gives_strings = site_is_dynamic(machine);
    *result = value_object(iterator);
    return true;
}

bool iterator_next(Machine *machine, Value iterator, Value *item) {
    int64_t cursor = 0;
    return machine_charge(machine, 1) && iterable_next(machine, iterator, false, &cursor, item);
}

static bool extend(Machine *machine, Array *array, Value iterable) {
    if (!iterable_open(machine, &iterable))
        return false;
    if (value_is_array(iterable) && !iterable.object->class->next)
        return array_splice(machine, array, array->count, 0, as_array(iterable)->items,
                            as_array(iterable)->count);
    size_t count = 0;
    if (value_count(iterable, &count) && array->count == 0 && !array_reserve(machine, array, count))
        return false;
    bool gives_strings = site_is_dynamic(machine);
    for (int64_t cursor = 0;;) {
        Value item;
        if (!machine_charge(machine, 1) ||
            !iterable_next(machine, iterable, gives_strings, &cursor, &item))
            return false;
        if (item.tag == VALUE_UNSET)
            return true;
        if (!array_push(machine, array, item))
            return false;
    }
}

bool array_extend(Machine *machine, Array *array, Value iterable) {
    machine->run.heap.holds++;
    bool is_whole = extend(machine, array, iterable);
    machine->run.heap.holds--;
    return is_whole;
}
