// The module copy.
#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/objects/class.h"

static bool copy_instance(Machine *machine, const Instance *original, Value *result) {
    if (original->class->error)
        return python_refuse(machine, "copy(%s)", original->class->name);
    const Array *attributes = original->attributes;
    Instance *twin = python_new_instance(machine, original->class);
    if (!python_give(twin, result))
        return false;
    if (!array_splice(machine, twin->attributes, 0, 0, attributes->items, attributes->count))
        return false;
    twin->attributes->type = attributes->type;
    return true;
}

// A set is rebuilt from a list of its items, which can change their order.
static bool shallow_copy(Machine *machine, Value value, Value *result) {
    *result = value;
    if (python_is_iterator(value))
        return python_refuse(machine, "copy(%s)", python_type_name(value));
    if (python_is_set(value)) {
        if (!python_give(python_list(machine, value), result))
            return false;
        return python_apply(machine, python_builtin(python_type_name(value)), result, 1, result);
    }
    if (python_instance(value))
        return copy_instance(machine, python_instance(value), result);
    const Native *method = python_find_method(value, "copy");
    if (!method)
        return true;
    return python_apply(machine, method, &value, 1, result);
}

static bool copy(Call *call) {
    return shallow_copy(call->machine, call->arguments[0], &call->result);
}

// Replaces *value with its copy. `twins` has those made so far, by the original's address, so what
// the original holds twice the copy does too.
static bool deepen(Machine *machine, HashTable *twins, int depth, Value *value) {
    enum { DEPTH_LIMIT = 490 };
    if (value->tag != VALUE_OBJECT || value_is_string(*value))
        return true;
    Value address = value_integer((int64_t)(uintptr_t)value->object);
    Entry *twin;
    if (!table_find(machine, twins, address, &twin) || !machine_charge(machine, 1))
        return false;
    if (twin) {
        *value = twin->value;
        return true;
    }
    if (depth > DEPTH_LIMIT)
        return python_complain(machine, ERROR_RECURSION, "maximum recursion depth exceeded");
    if (value_is(*value, &tuple_class)) {
        const Array *tuple = as_array(*value);
        if (!python_give(array_from(machine, &tuple_class, tuple->items, tuple->count), value))
            return false;
    } else if (!shallow_copy(machine, *value, value)) {
        return false;
    }
    if (!table_set(machine, twins, address, *value))
        return false;
    Array *parts = value_is_array(*value) ? as_array(*value) : NULL;
    if (python_instance(*value))
        parts = python_instance(*value)->attributes;
    for (size_t i = 0; parts && i < parts->count; i++)
        if (!deepen(machine, twins, depth + 1, &parts->items[i]))
            return false;
    for (size_t i = 0; value_has_layout(*value, LAYOUT_TABLE) && i < as_table(*value)->used; i++)
        if (!deepen(machine, twins, depth + 1, &as_table(*value)->entries[i].value))
            return false;
    return true;
}

static bool deep_copy(Call *call) {
    HashTable *twins = table_new(call->machine, &table_class);
    call->result = call->arguments[0];
    if (!twins)
        return false;
    return deepen(call->machine, twins, 0, &call->result);
}

static const Native MEMBERS[] = {
    BUILTIN("copy", copy, 1, 1, NATIVE_PLAIN),
    BUILTIN("deepcopy", deep_copy, 1, 1, NATIVE_PLAIN),
    {0},
};

const Module python_copy = {MEMBERS, "Error"};
