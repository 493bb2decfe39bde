#include "lang/machine/primitive.h"

#include <string.h>

#include "lang/machine/state.h"
#include "lang/runtime/wording.h"

static bool display(Call *call) {
    const Type *type = call->site->type;
    const ObjectClass *class =
        call->site->kind == NODE_TUPLE ? record_class_of(type) : &array_class;
    Array *array = array_from(call->machine, class, call->arguments, call->count);
    if (array && type->kind != TYPE_DYNAMIC) {
        array->type = type;
        array->low = type->kind == TYPE_ARRAY ? type->low : 0;
    }
    return native_return_object(call, array);
}

static bool bundle(Call *call) {
    return native_return_object(
        call, array_from(call->machine, &array_class, call->arguments, call->count));
}

static bool push(Call *call) {
    call->result = call->arguments[0];
    return array_push(call->machine, as_array(call->result), call->arguments[1]);
}

static bool extend(Call *call) {
    call->result = call->arguments[0];
    return array_extend(call->machine, as_array(call->result), call->arguments[1]);
}

static bool make_sized(const Call *call, const Type *type, size_t bound, Value *result) {
    Machine *machine = call->machine;
    bool zeroed = call->site->flags & NODE_ZEROED;
    int64_t low = call->arguments[bound].integer, high = call->arguments[bound + 1].integer;
    if (high < low && high + 1 < low)
        return fault(
            machine, FAULT_VALUE,
            tr(machine->job,
               "an array cannot have a negative length: its indexes would be %lld to %lld"),
            (long long)low, (long long)high);
    Array *array = array_of_type(machine, type, low, high);
    if (!array)
        return false;
    *result = value_object(array);
    if (bound + 2 == call->count)
        return array_fill_default(machine, array, type->element, zeroed);
    for (size_t i = 0; i < array->count; i++)
        if (!make_sized(call, type->element, bound + 2, &array->items[i]))
            return false;
    return true;
}

static bool make_new(Call *call) {
    const Node *site = call->site;
    if (call->count > 0)
        return make_sized(call, site->type, 0, &call->result);
    return value_default(call->machine, site->type, site->flags & NODE_ZEROED, &call->result);
}

static bool overlay(Call *call) {
    Array *array = as_array(call->arguments[0]);
    const Array *first = as_array(call->arguments[1]);
    if (first->count > array->count)
        return fault(call->machine, FAULT_INDEX,
                     tr(call->machine->job, "there are more values (%zu) than elements (%zu)"),
                     first->count, array->count);
    for (size_t i = 0; i < first->count; i++)
        array->items[i] = first->items[i];
    return native_return(call, call->arguments[0]);
}

static bool fault_unpacking(Machine *machine, size_t given, size_t wanted) {
    fault(machine, FAULT_VALUE,
          tr(machine->job, "the values do not match the variables: %zu against %zu"), given,
          wanted);
    return fault_advise(
        machine,
        tr(machine->job,
           "Give one value for each variable. If they are read, check the line of input."));
}

static bool unpack(Call *call) {
    Machine *machine = call->machine;
    const NodeList *parts = &call->site->items;
    Array *items = array_new(machine, &tuple_class, 0);
    if (!items || !array_extend(machine, items, call->arguments[0]))
        return false;
    call->result = value_object(items);
    for (size_t i = 0; i < parts->count; i++) {
        if (parts->nodes[i]->kind != NODE_SPREAD)
            continue;
        if (items->count < parts->count - 1)
            return fault_unpacking(machine, items->count, parts->count - 1);
        size_t taken = items->count - (parts->count - 1);
        Array *rest = array_from(machine, &array_class, items->items + i, taken);
        Value list = value_object(rest);
        return rest && array_splice(machine, items, i, taken, &list, 1);
    }
    return items->count == parts->count || fault_unpacking(machine, items->count, parts->count);
}

static bool copy(Call *call) {
    return value_copy(call->machine, call->arguments[0], &call->result);
}

static bool truth(Call *call) {
    bool holds;
    return value_test(call->machine, call->arguments[0], &holds) &&
           native_return(call, value_bool(holds));
}

static bool delete_attribute(Call *call) {
    return call->machine->hooks->store_attribute(call->machine, call->arguments[0],
                                                 call->site->text, value_unset());
}

static bool slice(Call *call) {
    return call->machine->hooks->slice(call->machine, call->site, call->arguments[0],
                                       call->arguments + 1, &call->result);
}

static bool store_slice(Call *call) {
    Value item = call->count > 4 ? call->arguments[4] : value_unset();
    return call->machine->hooks->store_slice(call->machine, call->site, call->arguments[0],
                                             call->arguments + 1, item);
}

static bool delete_item(Call *call) {
    return call->machine->hooks->store_index(call->machine, call->arguments[0], call->arguments[1],
                                             value_unset());
}

static bool forget(Call *call) {
    return reference_store(call->machine, call->arguments[0], value_unset());
}

static bool raise_exception(Call *call) {
    return fault_raise(call->machine, call->arguments[0]);
}

static bool refute(Call *call) {
    Machine *machine = call->machine;
    if (call->count == 0)
        return fault(machine, FAULT_ASSERTION, tr(machine->job, "the assertion does not hold"));
    fault(machine, FAULT_ASSERTION, tr(machine->job, "the assertion does not hold: %s"),
          show_value(machine, call->arguments[0]).text);
    return fault_attach(machine, call->arguments[0]);
}

static bool no_result(Call *call) {
    return fault_no_result(call->machine, call->machine->run.frame->code->function);
}

static bool halt(Call *call) {
    return machine_halt(call->machine);
}

const Native primitive_display = {"display", display};
const Native primitive_bundle = {"bundle", bundle};
const Native primitive_push = {"push", push};
const Native primitive_extend = {"extend", extend, NATIVE_DRAINS};
const Native primitive_new = {"new", make_new};
const Native primitive_overlay = {"overlay", overlay};
const Native primitive_unpack = {"unpack", unpack, NATIVE_DRAINS};
const Native primitive_copy = {"copy", copy};
const Native primitive_truth = {"truth", truth};
const Native primitive_delete_attribute = {"delete", delete_attribute};
const Native primitive_slice = {"slice", slice};
const Native primitive_store_slice = {"store slice", store_slice, NATIVE_DRAINS};
const Native primitive_delete = {"delete", delete_item};
const Native primitive_forget = {"forget", forget};
const Native primitive_raise = {"raise", raise_exception};
const Native primitive_refute = {"assert", refute};
const Native primitive_no_result = {"no result", no_result};
const Native primitive_halt = {"halt", halt};
