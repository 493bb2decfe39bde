// Bound methods, properties, static and class methods, and super.
#include "lang/python/library/exception.h"
#include "lang/python/objects/class.h"

// Each kind names its parts.
typedef struct {
    Object object;
    Value parts[3];
} Binding;
enum { FUNCTION, FIRST };         // a bound method, and the wrappers of a function
enum { GETTER, SETTER, DELETER }; // a property; none where it has none
enum { OWNER, RECEIVER };         // super

static Value *parts_of(Value binding) {
    return ((Binding *)binding.object)->parts;
}

static void trace_binding(Machine *machine, Object *self) {
    for (size_t i = 0; i < COUNT_OF(((Binding *)self)->parts); i++)
        heap_mark(machine, ((Binding *)self)->parts[i]);
}

static bool binding_new(Machine *machine, const Kind *kind, Value one, Value two, Value *result) {
    Binding *binding = heap_new(machine, &kind->class, sizeof *binding);
    if (binding) {
        binding->parts[0] = one;
        binding->parts[1] = two;
    }
    return python_give(binding, result);
}

static bool call_bound(Call *call) {
    if (call->state != 0)
        return native_return(call, call->received);
    const Value *parts = parts_of(call->arguments[0]);
    call->arguments[0] = parts[FIRST];
    return native_forward(call, 1, parts[FUNCTION], parts[FIRST].tag == VALUE_UNSET);
}

static bool bindings_equal(Machine *machine, Object *self, Value other, bool *result) {
    (void)machine;
    const Value *parts = ((Binding *)self)->parts;
    *result = value_is(other, self->class) && value_identical(parts[0], parts_of(other)[0]) &&
              value_identical(parts[1], parts_of(other)[1]);
    return true;
}

static bool hash_binding(Machine *machine, Object *self, uint64_t *result) {
    return value_hash(machine, ((Binding *)self)->parts[FUNCTION], result);
}

static const Native CALL_BOUND = {"method", call_bound, .locals = 1};
static const Native PROPERTY_METHODS[4];

#define BINDING_KIND(NAME, CALL, METHODS)                                                          \
    {                                                                                              \
        {.name = (NAME),                                                                           \
         .flags = CLASS_PYTHON | CLASS_HIDDEN,                                                     \
         .trace = trace_binding,                                                                   \
         .equal = bindings_equal,                                                                  \
         .hash = hash_binding,                                                                     \
         .call = (CALL)},                                                                          \
            (METHODS), .is_partial = true                                                          \
    }

static const Kind BOUND_KIND = BINDING_KIND("method", &CALL_BOUND, NULL);
static const Kind GENERATED_KIND = BINDING_KIND("function", &CALL_BOUND, NULL);
static const Kind STATIC_KIND = BINDING_KIND("staticmethod", &CALL_BOUND, NULL);
static const Kind OF_CLASS_KIND = BINDING_KIND("classmethod", NULL, NULL);
static const Kind ABSTRACT_KIND = BINDING_KIND("function", &CALL_BOUND, NULL);
static const Kind PROPERTY_KIND = BINDING_KIND("property", NULL, PROPERTY_METHODS);
static const Kind SUPER_KIND = BINDING_KIND("super", NULL, NULL);

bool python_bind_method(Machine *machine, Value function, Value first, Value *result) {
    return binding_new(machine, &BOUND_KIND, function, first, result);
}

bool python_generate_method(Machine *machine, const Native *native, Value first, Value *result) {
    return binding_new(machine, &GENERATED_KIND, value_native(native), first, result);
}

static bool is_function(Value value) {
    if (value.tag == VALUE_NATIVE)
        return value.native->flags & NATIVE_BINDS;
    return closure_function(value) || python_is_cached(value) ||
           value_is(value, &GENERATED_KIND.class) || value_is(value, &ABSTRACT_KIND.class);
}

bool python_is_property(Value member) {
    return value_is(member, &PROPERTY_KIND.class);
}

bool python_is_abstract(Value member) {
    bool wraps = python_is_property(member) || value_is(member, &STATIC_KIND.class) ||
                 value_is(member, &OF_CLASS_KIND.class);
    return value_is(wraps ? parts_of(member)[FUNCTION] : member, &ABSTRACT_KIND.class);
}

static bool lacks_accessor(Machine *machine, Value receiver, const char *name, int part) {
    static const char *const ACCESSORS[] = {"getter", "setter", "deleter"};
    Job *job = machine_job(machine);
    fault(machine, FAULT_ATTRIBUTE, tr(job, "the property %s has no method marked @%s.%s"), name,
          name, ACCESSORS[part]);
    return python_wording(machine, ERROR_ATTRIBUTE, "property '%s' of '%s' object has no %s", name,
                          python_type_name(receiver), ACCESSORS[part]);
}

bool python_reach(Machine *machine, Value member, Value receiver, Value *callee, Value *first) {
    const Instance *instance = python_instance(receiver);
    *callee = member;
    *first = value_unset();
    if (is_function(member)) {
        *first = instance ? receiver : value_unset();
    } else if (value_is(member, &STATIC_KIND.class)) {
        *callee = parts_of(member)[FUNCTION];
    } else if (value_is(member, &OF_CLASS_KIND.class)) {
        *callee = parts_of(member)[FUNCTION];
        *first = instance ? value_object(instance->class) : receiver;
    } else if (instance && python_is_property(member)) {
        if (parts_of(member)[GETTER].tag == VALUE_NONE)
            return python_refuse(machine, "property(None)");
        return machine_call(machine, CALLBACK_FREE, parts_of(member)[GETTER], &receiver, 1, callee);
    }
    return true;
}

bool python_set_property(Machine *machine, Value property, Value receiver, const char *name,
                         Value item) {
    int part = item.tag == VALUE_UNSET ? DELETER : SETTER;
    Value accessor = parts_of(property)[part], ignored;
    if (accessor.tag == VALUE_NONE)
        return lacks_accessor(machine, receiver, name, part);
    return machine_call(machine, CALLBACK_FREE, accessor, (Value[]){receiver, item},
                        part == SETTER ? 2 : 1, &ignored);
}

static bool make_property(Call *call) {
    static const char *const KEYWORDS[] = {"fget", "fset", "fdel"};
    if (!binding_new(call->machine, &PROPERTY_KIND, value_none(), value_none(), &call->result))
        return false;
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++)
        parts_of(call->result)[i] = python_or(python_argument(call, i, KEYWORDS[i]), value_none());
    return true;
}

// A copy of the property with one part replaced: the variant.
static bool add_accessor(Call *call) {
    const Value *parts = parts_of(call->arguments[0]);
    if (!binding_new(call->machine, &PROPERTY_KIND, parts[GETTER], parts[SETTER], &call->result))
        return false;
    parts_of(call->result)[DELETER] = parts[DELETER];
    parts_of(call->result)[call->native->variant] = call->arguments[1];
    return true;
}

static const Native PROPERTY_METHODS[4] = {
    BUILTIN("getter", add_accessor, 2, 2, NATIVE_PLAIN, .variant = GETTER),
    BUILTIN("setter", add_accessor, 2, 2, NATIVE_PLAIN, .variant = SETTER),
    BUILTIN("deleter", add_accessor, 2, 2, NATIVE_PLAIN, .variant = DELETER),
    {0},
};

// Makes a wrapper of the Kind in `detail`.
static bool wrap(Call *call) {
    if (python_is_property(call->arguments[0]))
        return python_refuse(call->machine, "%s(property)", call->native->name);
    return binding_new(call->machine, call->native->detail, call->arguments[0], value_unset(),
                       &call->result);
}

// The parser fills in the arguments of a bare super().
static bool make_super(Call *call) {
    const Class *class = NULL;
    if (call->count == 2) {
        const Instance *instance = python_instance(call->arguments[1]);
        class = instance ? instance->class : python_class(call->arguments[1]);
    }
    if (!class || !python_class(call->arguments[0]) || !python_derives(class, call->arguments[0]))
        return python_refuse(call->machine, tr(machine_job(call->machine),
                                               "super() outside a method of its object"));
    return binding_new(call->machine, &SUPER_KIND, call->arguments[0], call->arguments[1],
                       &call->result);
}

bool python_is_super(Value value) {
    return value_is(value, &SUPER_KIND.class);
}

bool python_reach_above(Machine *machine, Value super, const char *name, Value *callee,
                        Value *first) {
    Value receiver = parts_of(super)[RECEIVER];
    const Class *class =
        python_instance(receiver) ? python_instance(receiver)->class : python_class(receiver);
    size_t place = 0;
    while (!value_identical(class->order->items[place], parts_of(super)[OWNER]))
        place++;
    Value member = python_or(python_inherited(class, place + 1, name),
                             python_root_method(class->error != NULL, name));
    if (member.tag == VALUE_UNSET)
        return python_lacks_member(machine, super, name);
    return python_reach(machine, member, receiver, callee, first);
}

const Native python_binding_builtins[] = {
    BUILTIN("property", make_property, 0, 4, NATIVE_PLAIN, .keywords = "fget fset fdel doc"),
    BUILTIN("staticmethod", wrap, 1, 1, NATIVE_PLAIN, .detail = &STATIC_KIND),
    BUILTIN("classmethod", wrap, 1, 1, NATIVE_PLAIN, .detail = &OF_CLASS_KIND),
    BUILTIN("super", make_super, 0, 2, NATIVE_PLAIN),
    {0},
};

static const Native ABC[] = {
    BUILTIN("ABC", python_cannot_construct, 0, ANY, NATIVE_TYPE), // class.c knows it as the first
    BUILTIN("abstractmethod", wrap, 1, 1, NATIVE_PLAIN, .detail = &ABSTRACT_KIND),
    {0},
};

const Module python_abc = {ABC,
                           "ABCMeta abstractproperty abstractclassmethod abstractstaticmethod"};
