// Objects and allocations in the run.
#include <string.h>

#include "lang/pascal/class.h"
#include "lang/pascal/library/library.h"

static const PascalClass *class_of(Value object) {
    return pascal_class_of(as_array(object)->type);
}

// Only Exception has a field that no text declares.
static bool is_exception(const Type *type) {
    const PascalClass *class = pascal_class_of(type);
    while (class->parent && class->parent->parent)
        class = class->parent;
    return class->layout.type->field_count > 0 && !class->fields;
}

static bool check_alive(Machine *machine, Value object) {
    if (!pascal_check_present(machine, object))
        return false;
    if (!instance_is_freed(object))
        return true;
    return fault_freed(machine);
}

// The arguments are the index and the value of each field that has an initial one.
static bool make_instance(Call *call) {
    Machine *machine = call->machine;
    const Type *type = call->site->type;
    if (!value_default(machine, type, true, &call->result))
        return false;
    Value *fields = as_array(call->result)->items;
    for (size_t i = 0; i < type->field_count; i++)
        if (!pascal_start(machine, type->fields[i].type, &fields[i]))
            return false;
    // In .NET, the message of an exception that is made without one is not empty.
    if (is_exception(type) && pascal_runs_abc(machine))
        fields[0] = value_unset();
    for (size_t i = 0; i < call->count; i += 2)
        fields[call->arguments[i].integer] = call->arguments[i + 1];
    return instance_announce(machine, call->result);
}

static bool fill_fields(Call *call) {
    if (!check_alive(call->machine, call->arguments[0]))
        return false;
    for (size_t i = 1; i < call->count; i++)
        as_array(call->arguments[0])->items[i - 1] = call->arguments[i];
    return native_return(call, call->arguments[0]);
}

static bool find_virtual(Call *call) {
    Machine *machine = call->machine;
    if (!check_alive(machine, call->arguments[0]))
        return false;
    const Function *method = class_of(call->arguments[0])->virtuals[call->site->index];
    if (method->body)
        return closure_of(machine, method, &call->result);
    return fault(machine, FAULT_NO_RESULT,
                 tr(machine_job(machine), "the class %s is abstract: it has yet to define %s"),
                 as_array(call->arguments[0])->type->name, method->name);
}

// Free and Destroy, or FreeAndNil of a reference. The site's index marks `inherited Destroy`.
static bool free_object(Call *call) {
    Machine *machine = call->machine;
    Value *object = &call->arguments[0], destructor;
    if (object->tag == VALUE_REFERENCE) {
        Value place = *object;
        if (!reference_load(machine, place, object))
            return false;
        if (!reference_store(machine, place, value_none()))
            return false;
    }
    if (call->site->index || object->tag == VALUE_NONE)
        return true;
    if (call->state == 0 && !check_alive(machine, *object))
        return false;
    const Function *own = class_of(*object)->virtuals[VIRTUAL_DESTROY];
    if (call->state == 0 && own && own->body) {
        if (!closure_of(machine, own, &destructor))
            return false;
        return native_call(call, 1, destructor, object, 1);
    }
    instance_free(*object);
    return true;
}

static bool class_name(Call *call) {
    if (!check_alive(call->machine, call->arguments[0]))
        return false;
    const char *name = as_array(call->arguments[0])->type->name;
    return native_return_object(call, string_from_utf8(call->machine, name, strlen(name)));
}

// Text.

static bool refuse_printing(Machine *machine, Value object) {
    Job *job = machine_job(machine);
    machine_stop(machine, STATUS_UNSUPPORTED,
                 tr(job, "not supported: printing a value of the type %s"),
                 as_array(object)->type->name);
    return fault_advise(machine, tr(job, "Print its fields, or override ToString in its class."));
}

// PascalABC.NET shows the public fields and properties in an order of its own, which is plain only
// where they are all fields of the object's own class.
static bool has_plain_fields(const PascalClass *own) {
    for (const PascalClass *class = own; class->parent; class = class->parent) {
        if (class->has_public_property)
            return false;
        for (const Member *field = class->fields; class != own && field; field = field->next)
            if (field->is_public)
                return false;
    }
    return true;
}

static bool is_public(const PascalClass *class, size_t index) {
    const Member *field = class->fields;
    while (field && (size_t)field->index != index)
        field = field->next;
    return field && field->is_public;
}

static bool write_fields(Machine *machine, Value object, Text *text) {
    const Array *record = as_array(object);
    if (!has_plain_fields(class_of(object)) || is_exception(record->type))
        return refuse_printing(machine, object);
    const char *separator = "";
    text_add(text, "(");
    for (size_t i = 0; i < record->count; i++) {
        const Type *type = record->type->fields[i].type;
        if (!is_public(class_of(object), i))
            continue;
        if (!pascal_is_simple(pascal_has_items(type) ? type->element : type) &&
            !pascal_is_nil(record->items[i]))
            return refuse_printing(machine, object);
        text_add(text, separator);
        separator = ",";
        if (!pascal_show(machine, record->items[i], type, INT64_MIN, -1, text))
            return false;
    }
    text_add(text, ")");
    return true;
}

bool pascal_write_object(Machine *machine, Value object, bool by_name, Text *text) {
    const Function *own = class_of(object)->virtuals[VIRTUAL_TO_STRING];
    Value method, result;
    if (!own || !own->body) {
        if (by_name && !class_of(object)->is_auto)
            return refuse_printing(machine, object);
        return write_fields(machine, object, text);
    }
    if (!closure_of(machine, own, &method))
        return false;
    if (!machine_call(machine, CALLBACK_GUARDED, method, &object, 1, &result))
        return false;
    string_to_text(as_string(result), text);
    return true;
}

// ToString. The site's index marks `inherited ToString`.
static bool object_text(Call *call) {
    Machine *machine = call->machine;
    Value object = call->arguments[0], method;
    if (call->state != 0)
        return native_return(call, call->received);
    if (!check_alive(machine, object))
        return false;
    const Function *own = call->site->index ? NULL : class_of(object)->virtuals[VIRTUAL_TO_STRING];
    if (own && own->body) {
        if (!closure_of(machine, own, &method))
            return false;
        return native_call(call, 1, method, &object, 1);
    }
    if (!pascal_runs_abc(machine) && !is_exception(as_array(object)->type))
        return class_name(call);
    if (!class_of(object)->is_auto)
        return refuse_printing(machine, object);
    Text text = {.job = machine_job(machine)};
    if (!write_fields(machine, object, &text))
        return false;
    return string_take_text(machine, &text, &call->result);
}

// Types.

enum { TEST_IS, TEST_AS, TEST_CAST };

static bool test_class(Call *call) {
    Machine *machine = call->machine;
    Value object = call->arguments[0];
    const Type *wanted = pascal_argument_type(call, 1);
    const Type *own = object.tag == VALUE_OBJECT ? as_array(object)->type : NULL;
    bool fits = own && pascal_derives(own, wanted);
    int test = call->native->variant;
    if (own && !fits && pascal_may_be(machine, object, wanted))
        return machine_stop(
            machine, STATUS_UNSUPPORTED,
            tr(machine_job(machine), "not supported: telling whether this error is a %s"),
            wanted->name);
    if (test == TEST_IS)
        return native_return(call, value_bool(fits));
    if (fits || !own || test == TEST_AS)
        return native_return(call, fits ? object : value_none());
    return fault(machine, FAULT_TYPE,
                 tr(machine_job(machine), "the object is of the class %s, and is not a %s"),
                 own->name, wanted->name);
}

static bool present(Call *call) {
    if (!check_alive(call->machine, call->arguments[0]))
        return false;
    return native_return(call, call->arguments[0]);
}

static bool is_assigned(Call *call) {
    return native_return(call, value_bool(call->arguments[0].tag != VALUE_NONE));
}

static bool message(Call *call) {
    Machine *machine = call->machine;
    if (!check_alive(machine, call->arguments[0]))
        return false;
    const Array *exception = as_array(call->arguments[0]);
    if (exception->items[0].tag != VALUE_UNSET)
        return value_copy(machine, exception->items[0], &call->result);
    return machine_stop(
        machine, STATUS_UNSUPPORTED,
        tr(machine_job(machine), "not supported: the system's own message for this error"));
}

// Pointers.

static bool allocate(Call *call) {
    const Type *type = call->site->type->element;
    Array *cell = array_from(call->machine, &allocation_class, call->arguments, 1);
    if (!cell)
        return false;
    cell->type = type;
    call->result = value_reference(cell, 0);
    return instance_announce(call->machine, call->result);
}

static bool dispose(Call *call) {
    Value pointer = call->arguments[0];
    if (pointer.tag == VALUE_NONE)
        return true;
    if (pointer.tag != VALUE_REFERENCE || pointer.object->class != &allocation_class)
        return fault(call->machine, FAULT_UNSET,
                     tr(machine_job(call->machine), "only what New has made can be disposed of"));
    if (instance_is_freed(pointer))
        return fault_freed(call->machine);
    instance_free(pointer);
    return true;
}

const Standard PASCAL_OBJECTS[] = {
    {{"#instance", make_instance, NATIVE_CALLS_UNSEEN}},
    {{"#fill fields", fill_fields, NATIVE_CALLS_UNSEEN}},
    {{"#virtual", find_virtual, NATIVE_CALLS_UNSEEN}},
    {{"#free", free_object, NATIVE_CALLS_UNSEEN | NATIVE_MUTATES, .locals = 1}},
    {{"#class name", class_name}},
    {{"#object text", object_text, NATIVE_CALLS_UNSEEN, .locals = 1}},
    {{"#is", test_class, .variant = TEST_IS}},
    {{"#as", test_class, .variant = TEST_AS}},
    {{"#cast", test_class, .variant = TEST_CAST}},

    {{"#present", present}},
    {{"#assigned", is_assigned}},
    {{"#message", message}},
    {{"#allocate", allocate, NATIVE_CALLS_UNSEEN}},
    {{"#dispose", dispose, NATIVE_CALLS_UNSEEN | NATIVE_MUTATES}},
    {{0}},
};
