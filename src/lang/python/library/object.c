// A value's class, and its attributes.
#include <string.h>

#include "core/spelling.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/objects/class.h"

static const Kind NONE_KIND = {.class = {.name = "NoneType"}};
static const Kind FUNCTION_KIND = {.class = {.name = "function"}};
static const Kind BUILTIN_KIND = {.class = {.name = "builtin_function_or_method"}};
static const Kind TYPE_KIND = {.class = {.name = "type"}, .is_partial = true};
static const Kind MODULE_KIND = {.class = {.name = "module"}, .is_partial = true};
static const Kind GENERATOR_KIND = {.class = {.name = "generator"}, .is_partial = true};

static const Kind *object_kind(const Object *object) {
    if (object->class->flags & CLASS_PYTHON)
        return (const Kind *)object->class;
    switch (object->layout) {
    case LAYOUT_STRING: return &python_str_kind;
    case LAYOUT_ARRAY:
        return object->class == &tuple_class ? &python_tuple_kind : &python_list_kind;
    case LAYOUT_BIG: return &python_int_kind;
    case LAYOUT_RANGE: return &python_range_kind;
    case LAYOUT_CLOSURE: return &FUNCTION_KIND;
    default: return object->class == &stream_class ? &python_file_kind : &GENERATOR_KIND;
    }
}

const Kind *python_kind(Value value) {
    switch (value.tag) {
    case VALUE_BOOL: return &python_bool_kind;
    case VALUE_INTEGER: return &python_int_kind;
    case VALUE_REAL: return &python_float_kind;
    case VALUE_OBJECT: return object_kind(value.object);
    case VALUE_NATIVE:
        if (value.native->flags & NATIVE_TYPE)
            return &TYPE_KIND;
        return value.native->flags & NATIVE_MODULE ? &MODULE_KIND : &BUILTIN_KIND;
    default: return &NONE_KIND;
    }
}

const char *python_type_name(Value value) {
    return python_instance(value) ? python_instance(value)->class->name
                                  : python_kind(value)->class.name;
}

bool python_is_callable(Value value) {
    if (value.tag == VALUE_NATIVE)
        return !(value.native->flags & NATIVE_MODULE);
    if (python_instance(value))
        return python_has_special(value, "__call__");
    return value.tag == VALUE_OBJECT && (closure_function(value) || value.object->class->call);
}

static const Native *find_in_kind(const Kind *kind, const char *name) {
    const Native *own = python_find(kind->methods, name);
    return own ? own : python_find(kind->inherited, name);
}

const Native *python_find_method(Value receiver, const char *name) {
    const Native *method = find_in_kind(python_kind(receiver), name);
    return method && !(method->flags & (NATIVE_PROPERTY | NATIVE_STATIC)) ? method : NULL;
}

// A method as a value: bound, as in `key=ages.get`, or taken from its class, as in `key=str.lower`.
typedef struct {
    Object object;
    const Native *method;
    const Kind *owner;
    Value receiver; // unset if it is not bound
} Method;

static void trace_method(Machine *machine, Object *self) {
    heap_mark(machine, ((Method *)self)->receiver);
}

static bool call_method(Call *call) {
    if (call->state != 0)
        return native_return(call, call->received);
    const Method *self = (const Method *)call->arguments[0].object;
    Value method = value_native(self->method);
    if (self->receiver.tag != VALUE_UNSET) {
        call->arguments[0] = self->receiver;
        return native_forward(call, 1, method, 0);
    }
    if (call->count < 2 || python_kind(call->arguments[1])->methods != self->owner->methods)
        return python_wrong_type(call->machine, call->count < 2 ? value_none() : call->arguments[1],
                                 self->owner->class.name);
    return native_forward(call, 1, method, 1);
}

static const Native CALL_METHOD =
    BUILTIN("method", call_method, 1, ANY, NATIVE_PLAIN, .locals = 1, .keywords = "*");

static const Kind METHOD_KIND = {
    .class = {.name = "builtin_function_or_method",
              .flags = CLASS_PYTHON | CLASS_HIDDEN,
              .trace = trace_method,
              .call = &CALL_METHOD},
};

static bool no_attribute(Machine *machine, Value receiver, const char *name) {
    const Kind *kind = python_kind(receiver);
    Job *job = machine_job(machine);
    if (kind->is_partial || python_lacks_attribute(name))
        return python_refuse(
            machine, "%s.%s",
            receiver.tag == VALUE_NATIVE ? receiver.native->name : kind->class.name, name);
    Spelling spelling = spelling_of(name, strlen(name));
    for (const Native *method = kind->methods; method && method->name; method++)
        spelling_consider(&spelling, method->name);
    fault(machine, FAULT_ATTRIBUTE, tr(job, "%s is of type %s, which has no .%s"),
          python_show(machine, receiver).text, kind->class.name, name);
    if (spelling.best)
        fault_advise(machine, tr(job, "Did you mean %s?"), spelling.best);
    python_advise_on_none(machine, receiver);
    return python_wording(machine, ERROR_ATTRIBUTE, "'%s' object has no attribute '%s'",
                          kind->class.name, name);
}

bool python_attribute(Machine *machine, Value receiver, const char *name, Value *result) {
    unsigned flags = receiver.tag == VALUE_NATIVE ? receiver.native->flags : 0;
    bool is_of_class = (flags & NATIVE_TYPE) && receiver.native->detail;
    const Kind *kind = is_of_class ? receiver.native->detail : python_kind(receiver);
    const Native *found =
        flags & NATIVE_MODULE ? python_member(receiver.native, name) : find_in_kind(kind, name);
    if (!found || (is_of_class && (found->flags & NATIVE_PROPERTY)))
        return no_attribute(machine, receiver, name);
    if (found->flags & NATIVE_PROPERTY)
        return python_apply(machine, found, &receiver, 1, result);
    *result = value_native(found);
    if ((flags & NATIVE_MODULE) || (found->flags & NATIVE_STATIC))
        return true;
    Method *method = heap_new(machine, &METHOD_KIND.class, sizeof *method);
    if (method) {
        method->method = found;
        method->owner = kind;
        method->receiver = is_of_class ? value_unset() : receiver;
    }
    return python_give(method, result);
}
