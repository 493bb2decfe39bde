// Equality, order and membership.
#include <math.h>

#include "lang/machine/state.h"
#include "lang/runtime/integer.h"
#include "lang/runtime/row.h"
#include "lang/runtime/wording.h"

bool value_identical(Value left, Value right) {
    if (left.tag != right.tag)
        return false;
    switch (left.tag) {
    case VALUE_UNSET:
    case VALUE_NONE: return true;
    case VALUE_NATIVE: return left.native == right.native;
    case VALUE_OBJECT: return left.object == right.object;
    case VALUE_REFERENCE: return left.object == right.object && left.offset == right.offset;
    case VALUE_EXTENDED: return left.integer == right.integer && left.offset == right.offset;
    default: return left.integer == right.integer;
    }
}

static bool is_text(Value value) {
    return value.tag == VALUE_CHAR || value_is_string(value);
}

static int text_compare(Value left, Value right) {
    uint32_t codes[] = {(uint32_t)left.integer, (uint32_t)right.integer};
    String first = {.chars = &codes[0], .count = 1}, second = {.chars = &codes[1], .count = 1};
    return string_compare(left.tag == VALUE_CHAR ? &first : as_string(left),
                          right.tag == VALUE_CHAR ? &second : as_string(right));
}

// A Python list is never like a tuple; in a typed language the checker has matched the two.
static bool are_like_rows(Value left, Value right) {
    if (!is_row(left) || !value_has_layout(right, left.object->layout))
        return false;
    return left.object->class == right.object->class ||
           (value_is_array(left) && as_array(left)->type);
}

bool value_same_item(Machine *machine, Value left, Value right, bool *result) {
    if (left.tag == VALUE_INTEGER && right.tag == VALUE_INTEGER) {
        *result = left.integer == right.integer;
        return true;
    }
    if (left.tag == VALUE_UNSET || right.tag == VALUE_UNSET)
        return fault_unset_item(machine);
    if (left.tag == VALUE_REAL && right.tag == VALUE_REAL && isnan(left.real) &&
        isnan(right.real) && machine_site(machine)->type->kind == TYPE_DYNAMIC)
        return machine_stop(
            machine, STATUS_UNSUPPORTED,
            tr(machine->job,
               "not supported: looking for nan among items, which finds only the very same object"));
    *result = left.tag == VALUE_OBJECT && value_identical(left, right);
    return *result || value_equal(machine, left, right, result);
}

// Gives the number of leading items that are equal.
static bool count_common(Machine *machine, Value left, Value right, size_t *common) {
    size_t count = row_count(left) < row_count(right) ? row_count(left) : row_count(right);
    bool is_equal = true;
    for (*common = 0; *common < count; ++*common) {
        if (!value_same_item(machine, row_item(left, *common), row_item(right, *common), &is_equal))
            return false;
        if (!is_equal)
            break;
    }
    return machine_charge(machine, *common / 4);
}

static bool tables_equal(Machine *machine, const HashTable *left, const HashTable *right,
                         bool *result) {
    bool is_mapping = left->object.class->flags & CLASS_MAPPING;
    *result =
        left->count == right->count && is_mapping == !!(right->object.class->flags & CLASS_MAPPING);
    for (size_t i = 0; *result && i < left->used; i++) {
        const Entry *own = &left->entries[i];
        Entry *other;
        if (own->key.tag == VALUE_UNSET)
            continue;
        if (!machine_charge(machine, 1) || !table_find(machine, right, own->key, &other))
            return false;
        *result = other != NULL;
        if (other && is_mapping && !value_same_item(machine, own->value, other->value, result))
            return false;
    }
    return true;
}

static bool ranges_equal(const Range *left, const Range *right) {
    return left->count == right->count && (left->count < 1 || left->start == right->start) &&
           (left->count < 2 || left->step == right->step);
}

static bool objects_equal(Machine *machine, Value left, Value right, bool *result) {
    if (left.tag == VALUE_OBJECT && left.object->class->equal)
        return left.object->class->equal(machine, left.object, right, result);
    if (right.tag == VALUE_OBJECT && right.object->class->equal)
        return right.object->class->equal(machine, right.object, left, result);
    if (value_has_layout(left, LAYOUT_TABLE) && value_has_layout(right, LAYOUT_TABLE))
        return tables_equal(machine, as_table(left), as_table(right), result);
    if (are_like_rows(left, right) && row_count(left) == row_count(right) &&
        !value_is_shared_record(left)) {
        size_t common;
        bool is_sound = count_common(machine, left, right, &common);
        *result = common == row_count(left);
        return is_sound;
    }
    if (value_has_layout(left, LAYOUT_RANGE) && value_has_layout(right, LAYOUT_RANGE))
        *result = ranges_equal((Range *)left.object, (Range *)right.object);
    else
        *result = value_identical(left, right);
    return true;
}

bool value_equal(Machine *machine, Value left, Value right, bool *result) {
    if (value_is_string(left) && value_is_string(right)) {
        const String *first = as_string(left), *second = as_string(right);
        *result = first->count == second->count && string_compare(first, second) == 0;
        bool is_quick = first->count != second->count || first->count < 16;
        return is_quick || machine_charge(machine, first->count / 16);
    }
    if (value_is_number(left) && value_is_number(right))
        *result = number_compare(left, right) == 0;
    else if (is_text(left) && is_text(right))
        *result = text_compare(left, right) == 0;
    else
        return machine_descend(machine) &&
               machine_surface(machine, objects_equal(machine, left, right, result));
    return true;
}

static bool ask_language(Machine *machine, Operator op, Value left, Value right, bool *result) {
    const Node site = {.kind = NODE_BINARY, .op = op};
    Value answer;
    return machine->hooks->binary(machine, &site, left, right, &answer) &&
           value_test(machine, answer, result);
}

static bool overloaded_compare(Machine *machine, Value left, Value right, int *order) {
    bool is_less, is_greater = false;
    if (!ask_language(machine, OPERATOR_LESS, left, right, &is_less) ||
        (!is_less && !ask_language(machine, OPERATOR_GREATER, left, right, &is_greater)))
        return false;
    *order = is_greater - is_less;
    return true;
}

static bool objects_compare(Machine *machine, Value left, Value right, int *order) {
    size_t common;
    if (value_overloads(left) || value_overloads(right))
        return overloaded_compare(machine, left, right, order);
    if (left.tag == VALUE_OBJECT && left.object->class->compare)
        return left.object->class->compare(machine, left.object, right, order);
    if (left.tag == VALUE_UNSET || right.tag == VALUE_UNSET)
        return fault_unset_item(machine);
    if (!are_like_rows(left, right))
        return fault(machine, FAULT_TYPE,
                     tr(machine->job, "%s and %s cannot be compared: neither is the greater"),
                     show_value(machine, left).text, show_value(machine, right).text);
    if (!count_common(machine, left, right, &common))
        return false;
    if (common < row_count(left) && common < row_count(right))
        return value_compare(machine, row_item(left, common), row_item(right, common), order);
    *order = (common < row_count(left)) - (common < row_count(right));
    return true;
}

bool value_compare(Machine *machine, Value left, Value right, int *order) {
    if (value_is_number(left) && value_is_number(right))
        *order = number_compare(left, right);
    else if (is_text(left) && is_text(right))
        *order = text_compare(left, right);
    else if (left.tag != VALUE_REFERENCE || right.tag != VALUE_REFERENCE)
        return machine_descend(machine) &&
               machine_surface(machine, objects_compare(machine, left, right, order));
    else if (left.object == right.object)
        *order = (left.offset > right.offset) - (left.offset < right.offset);
    else
        return fault_unrelated_pointers(machine);
    return true;
}

static bool rows_relate(Machine *machine, Operator op, Value left, Value right, bool *result) {
    size_t common;
    if (!count_common(machine, left, right, &common))
        return false;
    if (common < row_count(left) && common < row_count(right))
        return value_relate(machine, op, row_item(left, common), row_item(right, common), result);
    *result = order_satisfies(op, (common < row_count(left)) - (common < row_count(right)));
    return true;
}

bool value_relate(Machine *machine, Operator op, Value left, Value right, bool *result) {
    if (value_overloads(left) || value_overloads(right))
        return ask_language(machine, op, left, right, result);
    if (machine->program->overloads && are_like_rows(left, right) && !left.object->class->compare)
        return machine_descend(machine) &&
               machine_surface(machine, rows_relate(machine, op, left, right, result));
    int order = 0;
    if (!value_compare(machine, left, right, &order))
        return false;
    *result = order_satisfies(op, order);
    return true;
}

bool value_has_order(Value left, Value right) {
    return (is_text(left) && is_text(right)) || are_like_rows(left, right) ||
           (left.tag == VALUE_OBJECT && left.object->class->compare);
}

// Membership.

static bool range_contains(const Range *range, Value item) {
    if (value_is_real(item) && fabs(item.real) < 0x1p63 && item.real == floor(item.real))
        item = value_integer((int64_t)item.real);
    if (item.tag < VALUE_BOOL || item.tag > VALUE_INTEGER ||
        (range->step > 0 ? item.integer < range->start : item.integer > range->start))
        return false;
    uint64_t distance = (uint64_t)item.integer - (uint64_t)range->start,
             stride = (uint64_t)range->step;
    if (range->step < 0) {
        distance = 0 - distance;
        stride = 0 - stride;
    }
    return distance % stride == 0 && distance / stride < range->count;
}

static bool text_contains(Machine *machine, const String *string, Value item, bool *result) {
    uint32_t code = (uint32_t)item.integer;
    if (item.tag == VALUE_CHAR)
        return string_contains(machine, string, &code, 1, result);
    return string_contains(machine, string, as_string(item)->chars, as_string(item)->count, result);
}

static bool array_contains(Machine *machine, const Array *array, Value item, bool *result) {
    size_t i = 0;
    for (*result = false; i < array->count && !*result; i++)
        if (!value_same_item(machine, array->items[i], item, result))
            return false;
    return machine_charge(machine, i / 16);
}

bool value_can_contain(Value container, Value item) {
    if (container.tag != VALUE_OBJECT)
        return false;
    ObjectLayout layout = container.object->layout;
    return container.object->class->contains || is_row(container) || layout == LAYOUT_TABLE ||
           layout == LAYOUT_RANGE || (layout == LAYOUT_STRING && is_text(item));
}

bool value_contains(Machine *machine, Value container, Value item, bool *result) {
    if (!value_can_contain(container, item))
        return fault(machine, FAULT_TYPE, tr(machine->job, "%s cannot be looked for in %s"),
                     show_value(machine, item).text, show_value(machine, container).text);
    Object *object = container.object;
    size_t rank;
    Entry *entry;
    if (object->class->contains)
        return object->class->contains(machine, object, item, result);
    switch (object->layout) {
    case LAYOUT_STRING: return text_contains(machine, as_string(container), item, result);
    case LAYOUT_ARRAY: return array_contains(machine, as_array(container), item, result);
    case LAYOUT_SORTED:
        return sorted_lower_bound(machine, as_sorted(container), item, &rank, result);
    case LAYOUT_RANGE: *result = range_contains((Range *)object, item); return true;
    default:
        if (!table_find(machine, as_table(container), item, &entry))
            return false;
        *result = entry != NULL;
        return true;
    }
}
