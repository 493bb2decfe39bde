// Measuring, copying and making values, and following references.
#include "lang/runtime/value.h"

#include "lang/machine/state.h"

bool value_count(Value value, size_t *count) {
    if (value.tag != VALUE_OBJECT)
        return false;
    const Object *object = value.object;
    if (object->class->count) {
        *count = object->class->count(object);
        return true;
    }
    switch (object->layout) {
    case LAYOUT_STRING: *count = as_string(value)->count; return true;
    case LAYOUT_ARRAY: *count = as_array(value)->count; return true;
    case LAYOUT_TABLE: *count = as_table(value)->count; return true;
    case LAYOUT_SORTED: *count = as_sorted(value)->count; return true;
    case LAYOUT_RANGE: {
        uint64_t items = ((const Range *)object)->count;
        *count = items < SIZE_MAX ? (size_t)items : SIZE_MAX;
        return true;
    }
    default: return false;
    }
}

bool value_truth(Value value) {
    size_t count;
    switch (value.tag) {
    case VALUE_UNSET:
    case VALUE_NONE: return false;
    case VALUE_REAL:
    case VALUE_SINGLE: return value.real != 0;
    case VALUE_EXTENDED: return number_compare(value, value_integer(0)) != 0;
    case VALUE_NATIVE:
    case VALUE_REFERENCE: return true;
    case VALUE_OBJECT: return !value_count(value, &count) || count > 0;
    default: return value.integer != 0;
    }
}

bool value_test(Machine *machine, Value value, bool *result) {
    if (value_overloads(value))
        return machine->hooks->truth(machine, value, result);
    *result = value_truth(value);
    return true;
}

const char *value_kind_name(Value value) {
    static const char *const NAMES[] = {
        [VALUE_UNSET] = "?",           [VALUE_NONE] = "none",      [VALUE_BOOL] = "bool",
        [VALUE_CHAR] = "char",         [VALUE_INTEGER] = "int",    [VALUE_UNSIGNED] = "int",
        [VALUE_REAL] = "float",        [VALUE_SINGLE] = "float",   [VALUE_NATIVE] = "function",
        [VALUE_REFERENCE] = "pointer", [VALUE_EXTENDED] = "float",
    };
    return value.tag == VALUE_OBJECT ? value.object->class->name : NAMES[value.tag];
}

static bool give(void *object, Value *result) {
    if (object)
        *result = value_object(object);
    return object != NULL;
}

// Copying.

static bool copy_item(Machine *machine, Value *item) {
    if (item->tag != VALUE_OBJECT)
        return true;
    const Type *type = value_is_array(*item) ? as_array(*item)->type : NULL;
    return (type && type->is_shared) || value_copy(machine, *item, item);
}

static Array *copy_array(Machine *machine, const Array *array) {
    Array *copy = array_from(machine, array->object.class, array->items, array->count);
    if (!copy || !machine_charge(machine, array->count / 16))
        return NULL;
    copy->low = array->low;
    copy->type = array->type;
    for (size_t i = 0; i < copy->count; i++)
        if (!copy_item(machine, &copy->items[i]))
            return NULL;
    return copy;
}

static HashTable *copy_table(Machine *machine, const HashTable *table) {
    HashTable *copy = table_new(machine, table->object.class);
    if (!copy || !machine_charge(machine, table->used))
        return NULL;
    copy->extra = table->extra;
    for (size_t i = 0; i < table->used; i++) {
        Entry entry = table->entries[i];
        if (entry.key.tag == VALUE_UNSET)
            continue;
        if (!copy_item(machine, &entry.value) || !table_set(machine, copy, entry.key, entry.value))
            return NULL;
    }
    return copy;
}

static Sorted *copy_sorted(Machine *machine, const Sorted *sorted) {
    Sorted *copy = sorted_new(machine, sorted->object.class);
    if (!copy || !machine_charge(machine, sorted->count))
        return NULL;
    copy->is_descending = sorted->is_descending;
    for (size_t i = 0; i < sorted->count; i++) {
        Value item = sorted_at(sorted, i);
        if (!copy_item(machine, &item) || !sorted_insert(machine, copy, i, item))
            return NULL;
    }
    return copy;
}

static bool copy_object(Machine *machine, Value value, Value *result) {
    Object *object = value.object;
    void *copy;
    if (value_is_shared_record(value))
        return give(object, result);
    if (object->class->copy)
        return object->class->copy(machine, object, result);
    switch (object->layout) {
    case LAYOUT_STRING:
        copy = string_from_chars(machine, as_string(value)->chars, as_string(value)->count);
        break;
    case LAYOUT_ARRAY: copy = copy_array(machine, as_array(value)); break;
    case LAYOUT_TABLE: copy = copy_table(machine, as_table(value)); break;
    case LAYOUT_SORTED: copy = copy_sorted(machine, as_sorted(value)); break;
    default: return give(object, result);
    }
    if (copy)
        ((Object *)copy)->bits = object->bits;
    return give(copy, result);
}

bool value_copy(Machine *machine, Value value, Value *result) {
    *result = value;
    if (value.tag != VALUE_OBJECT)
        return true;
    return machine_descend(machine) &&
           machine_surface(machine, copy_object(machine, value, result));
}

// Fresh values.

static Value default_scalar(const Type *type) {
    switch (type->kind) {
    case TYPE_BOOL: return value_bool(false);
    case TYPE_CHAR: return value_char(0);
    case TYPE_INTEGER:
        return type->is_unsigned && type->bits == 64 ? value_unsigned(0) : value_integer(0);
    case TYPE_REAL:
        if (type_is_extended(type))
            return value_extended_zero();
        return type->bits == 32 ? value_single(0) : value_real(0);
    default: return value_none();
    }
}

bool value_default_item(Machine *machine, const Type *type, bool zeroed, Value *result) {
    if (type->kind == TYPE_RECORD && type->is_shared) {
        *result = value_none();
        return true;
    }
    return value_default(machine, type, zeroed, result);
}

bool array_fill_default(Machine *machine, Array *array, const Type *item, bool zeroed) {
    for (size_t i = 0; i < array->count; i++) {
        if (i > 0 && array->items[0].tag != VALUE_OBJECT)
            array->items[i] = array->items[0];
        else if (!value_default_item(machine, item, zeroed, &array->items[i]))
            return false;
    }
    return true;
}

Array *array_of_type(Machine *machine, const Type *type, int64_t low, int64_t high) {
    uint64_t count = high < low ? 0 : (uint64_t)high - (uint64_t)low + (low > INT64_MIN);
    if (!heap_expect(machine, count, sizeof(Value)) || !machine_charge(machine, count / 16))
        return NULL;
    Array *array = array_new(machine, &array_class, (size_t)count);
    if (array) {
        array->low = low;
        array->type = type;
    }
    return array;
}

const ObjectClass *record_class_of(const Type *type) {
    bool has_names = type->kind == TYPE_RECORD && (type->field_count == 0 || type->fields[0].name);
    return has_names ? &record_class : &tuple_class;
}

static Array *default_aggregate(Machine *machine, const Type *type, bool zeroed) {
    if (type->kind == TYPE_ARRAY) {
        Array *array =
            array_of_type(machine, type, type->low, type->has_bounds ? type->high : type->low - 1);
        return array && array_fill_default(machine, array, type->element, zeroed) ? array : NULL;
    }
    Array *record = array_new(machine, record_class_of(type), type->field_count);
    if (record)
        record->type = type;
    for (size_t i = 0; record && i < type->field_count; i++)
        if (!value_default_item(machine, type->fields[i].type, zeroed, &record->items[i]))
            return NULL;
    return record;
}

bool value_default(Machine *machine, const Type *type, bool zeroed, Value *result) {
    if (type->kind == TYPE_STRING)
        return give(string_new(machine, 0), result);
    if (type->kind == TYPE_ARRAY || type->kind == TYPE_RECORD)
        return machine_descend(machine) &&
               machine_surface(machine, give(default_aggregate(machine, type, zeroed), result));
    *result = zeroed ? default_scalar(type) : value_unset();
    return true;
}

// References.

bool reference_new(Machine *machine, Value item, Value *reference) {
    Array *cell = array_from(machine, &cell_class, &item, 1);
    if (cell)
        *reference = value_reference(cell, 0);
    return cell != NULL;
}

static bool check_reference(Machine *machine, Value reference) {
    size_t count = 0;
    if (reference.tag != VALUE_REFERENCE)
        return fault_null(machine);
    Value container = value_object(reference.object);
    value_count(container, &count);
    if (reference.offset >= 0 && (size_t)reference.offset < count)
        return true;
    int64_t low = value_is_array(container) ? as_array(container)->low : 0;
    return fault_index(machine, container, low + reference.offset, low, count);
}

bool reference_load(Machine *machine, Value reference, Value *result) {
    if (reference.tag == VALUE_REFERENCE && reference.object->class->load)
        return reference.object->class->load(machine, reference.object, reference.offset, result);
    if (!check_reference(machine, reference))
        return false;
    Value item = reference_peek(reference);
    if (item.tag == VALUE_UNSET)
        return fault_unset_item(machine);
    *result = item;
    return true;
}

Value reference_peek(Value reference) {
    size_t offset = (size_t)reference.offset, count;
    if (reference.tag != VALUE_REFERENCE || !value_count(value_object(reference.object), &count) ||
        offset >= count)
        return value_unset();
    switch (reference.object->layout) {
    case LAYOUT_ARRAY: return as_array(reference)->items[offset];
    case LAYOUT_STRING: return value_char(as_string(reference)->chars[offset]);
    case LAYOUT_SORTED: return sorted_at(as_sorted(reference), offset);
    default: return value_unset();
    }
}

static bool fault_constant_text(Machine *machine) {
    fault(machine, FAULT_POINTER,
          tr(machine->job, "this points into a constant text, which cannot be changed"));
    return fault_advise(machine,
                        tr(machine->job, "Keep the text in an array: char s[] = \"text\";"));
}

bool reference_store(Machine *machine, Value reference, Value item) {
    if (!check_reference(machine, reference))
        return false;
    if (reference.object->layout == LAYOUT_STRING &&
        (reference.object->class->flags & CLASS_FROZEN))
        return fault_constant_text(machine);
    if (reference.object->layout == LAYOUT_ARRAY)
        as_array(reference)->items[reference.offset] = item;
    else if (reference.object->layout == LAYOUT_STRING)
        as_string(reference)->chars[reference.offset] = (uint32_t)item.integer;
    else
        return fault(machine, FAULT_POINTER,
                     tr(machine->job, "the items of a set cannot be changed in place"));
    return true;
}
