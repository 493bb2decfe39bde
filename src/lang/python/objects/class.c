// Making classes and instances, and what inherits from what.
#include <string.h>

#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/operators.h"
#include "lang/python/objects/class.h"

static Class *class_at(const Array *classes, size_t index) {
    return (Class *)classes->items[index].object;
}

Value python_inherited(const Class *class, size_t from, const char *name) {
    for (size_t i = from; i < class->order->count; i++) {
        Value member = python_own(&class_at(class->order, i)->self, name);
        if (member.tag != VALUE_UNSET)
            return member;
    }
    return value_unset();
}

// Instances.

static void trace_instance(Machine *machine, Object *object) {
    const Instance *self = (Instance *)object;
    heap_mark(machine, value_object(self->attributes));
    heap_mark(machine, value_object(self->class));
    heap_mark(machine, self->exception);
}

static Object *attributes_of(const Object *self) {
    return &((const Instance *)self)->attributes->object;
}

Instance *python_new_instance(Machine *machine, Class *class) {
    Array *attributes = python_new_attributes(machine, class->blank, class->usual_size);
    if (!attributes)
        return NULL;
    Instance *instance = heap_new(machine, &python_instance_kind.class, sizeof *instance);
    if (!instance)
        return NULL;
    instance->attributes = attributes;
    instance->class = class;
    if (!instance_announce(machine, value_object(instance)))
        return NULL;
    return instance;
}

int64_t python_serial(Machine *machine, Value object) {
    Instance *instance = (Instance *)object.object;
    Value *last = &machine_statics(machine)[STATIC_SERIAL];
    if (instance->serial == 0) {
        *last = value_integer(last->integer + 1);
        instance->serial = last->integer;
    }
    return instance->serial;
}

// Calls a member with the native's own arguments, the first of which is the receiver.
static bool forward_to(Call *call, Value member, Value receiver) {
    Value callee;
    if (!python_reach(call->machine, member, receiver, &callee, &call->arguments[0]))
        return false;
    return native_forward(call, 1, callee, call->arguments[0].tag == VALUE_UNSET);
}

static bool call_instance(Call *call) {
    if (call->state != 0)
        return native_return(call, call->received);
    Value self = call->arguments[0];
    Value member = python_inherited(python_instance(self)->class, 0, "__call__");
    if (member.tag == VALUE_UNSET)
        return python_error(call->machine, ERROR_TYPE, "'%s' object is not callable",
                            python_type_name(self));
    return forward_to(call, member, self);
}

static bool index_instance(Machine *machine, Object *self, Value key, Value *result) {
    return python_special_with(machine, value_object(self), "__getitem__", key, value_unset(),
                               result);
}

const Kind python_instance_kind = {
    .class = {.name = "object",
              .flags = CLASS_PYTHON | CLASS_OVERLOADS,
              .trace = trace_instance,
              .equal = python_instance_equal,
              .hash = python_instance_hash,
              .contains = python_instance_contains,
              .next = python_instance_next,
              .record = attributes_of,
              .call = &(const Native){"call", call_instance, .locals = 1}},
    .repr = python_instance_repr,
    .str = python_instance_str,
    .index = index_instance,
    .binary = python_instance_binary,
};

// Classes.

static bool check_concrete(Machine *machine, const Class *class) {
    const char *lacking = NULL;
    bool is_only = true;
    for (size_t i = 0; class->forbids_abstract && i < class->order->count; i++) {
        const Type *members = class_at(class->order, i)->self.attributes->type;
        for (size_t j = 0; j < members->field_count; j++) {
            const char *name = members->fields[j].name;
            if (!python_is_abstract(python_inherited(class, 0, name)))
                continue;
            is_only &= !lacking || strcmp(lacking, name) == 0;
            lacking = name;
        }
    }
    if (!lacking)
        return true;
    fault(machine, FAULT_TYPE,
          tr(machine_job(machine), "the class %s is abstract: it has yet to define %s"),
          class->name, lacking);
    if (!is_only)
        return false;
    return python_wording(machine, ERROR_TYPE,
                          "Can't instantiate abstract class %s with abstract method %s",
                          class->name, lacking);
}

static bool instantiate(Call *call) {
    Machine *machine = call->machine;
    if (call->state != 0) {
        if (call->received.tag != VALUE_NONE)
            return python_error(machine, ERROR_TYPE, "__init__() should return None, not '%s'",
                                python_type_name(call->received));
        return native_return(call, call->locals[0]);
    }
    Class *class = python_class(call->arguments[0]);
    Instance *instance =
        check_concrete(machine, class) ? python_new_instance(machine, class) : NULL;
    if (!python_give(instance, &call->locals[0]))
        return false;
    if (class->error && !python_apply(machine, class->error, call->arguments + 1, call->count - 1,
                                      &instance->exception))
        return false;
    Value setup = python_inherited(class, 0, "__init__");
    if (setup.tag != VALUE_UNSET)
        return forward_to(call, setup, call->locals[0]);
    if (call->keyword_count == 0 && (class->error || call->count == 1))
        return native_return(call, call->locals[0]);
    Job *job = machine_job(machine);
    fault(machine, FAULT_TYPE, tr(job, "the class %s has no __init__, so it takes no arguments"),
          class->name);
    fault_advise(machine,
                 tr(job, "Check the spelling: __init__ has two underscores on each side."));
    return python_wording(
        machine, ERROR_TYPE,
        class->error ? "%s() takes no keyword arguments" : "%s() takes no arguments", class->name);
}

static void trace_class(Machine *machine, Object *object) {
    const Class *self = (Class *)object;
    Array *const parts[] = {self->self.attributes, self->bases, self->order, self->annotated,
                            self->fields};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        heap_mark(machine, value_object(parts[i]));
}

static bool repr_class(Printer *printer, Object *object) {
    const Class *self = (Class *)object;
    if (printer->is_quiet)
        text_add(printer->text, self->name);
    else
        text_format(printer->text, "<class '%s'>", self->full_name);
    return true;
}

static bool hash_class(Machine *machine, Object *self, uint64_t *result) {
    *result = (uint64_t)python_serial(machine, value_object(self));
    return true;
}

const Kind python_class_kind = {
    .class = {.name = "type",
              .flags = CLASS_PYTHON | CLASS_HIDDEN,
              .trace = trace_class,
              .hash = hash_class,
              .record = attributes_of,
              .call = &(const Native){"class", instantiate, .locals = 1}},
    .is_partial = true,
    .repr = repr_class,
};

static Class *class_new(Machine *machine, const char *name, const char *full_name) {
    Class *class = heap_new(machine, &python_class_kind.class, sizeof *class);
    if (!class)
        return NULL;
    Value self = value_object(class);
    class->name = name;
    class->full_name = full_name;
    class->blank = python_blank_shape(machine, name);
    class->self.attributes = python_new_attributes(machine, class->blank, 0);
    class->bases = array_new(machine, &tuple_class, 0);
    class->order = array_from(machine, &tuple_class, &self, 1);
    class->annotated = array_new(machine, &array_class, 0);
    return class->self.attributes && class->bases && class->order && class->annotated ? class
                                                                                      : NULL;
}

// `object` has no class behind it until the program makes a bare one.
static bool make_object(Call *call) {
    Value *root = &machine_statics(call->machine)[STATIC_OBJECT];
    if (root->tag == VALUE_UNSET &&
        !python_give(class_new(call->machine, "object", "object"), root))
        return false;
    return native_return_object(call, python_new_instance(call->machine, python_class(*root)));
}

static bool is_root(Value value) {
    return value.tag == VALUE_NATIVE && value.native->run == make_object;
}

static bool is_in_a_tail(const Array *lists, Value class) {
    for (size_t i = 0; i < lists->count; i++)
        for (size_t j = 1; j < as_array(lists->items[i])->count; j++)
            if (value_identical(as_array(lists->items[i])->items[j], class))
                return true;
    return false;
}

// The first head of a list that no list has further on; unset if there is none.
static Value next_in_order(const Array *lists) {
    for (size_t i = 0; i < lists->count; i++) {
        const Array *list = as_array(lists->items[i]);
        if (list->count > 0 && !is_in_a_tail(lists, list->items[0]))
            return list->items[0];
    }
    return value_unset();
}

// The C3 merge of the bases' orders and of the bases themselves.
static bool find_order(Machine *machine, Class *class) {
    Array *lists = array_new(machine, &array_class, class->bases->count + 1);
    for (size_t i = 0; lists && i < lists->count; i++) {
        Array *source = i < class->bases->count ? class_at(class->bases, i)->order : class->bases;
        if (!python_give(python_list(machine, value_object(source)), &lists->items[i]))
            return false;
    }
    for (bool has_more = true; lists && has_more;) {
        Value next = next_in_order(lists);
        has_more = next.tag != VALUE_UNSET;
        for (size_t i = 0; i < lists->count; i++) {
            Array *list = as_array(lists->items[i]);
            if (list->count > 0 && !has_more)
                return python_complain(machine, ERROR_TYPE,
                                       "Cannot create a consistent method resolution order (MRO)");
            if (!machine_charge(machine, list->count))
                return false;
            if (list->count > 0 && value_identical(list->items[0], next) &&
                !array_splice(machine, list, 0, 1, NULL, 0))
                return false;
        }
        if (has_more && !array_push(machine, class->order, next))
            return false;
    }
    return lists != NULL;
}

static bool add_base(Machine *machine, Class *class, Value base, bool is_last) {
    const Class *own = python_class(base);
    const Native *error = own ? own->error : python_as_exception_class(base);
    if (error && (error->variant == ERROR_OS || error->variant == ERROR_SYNTAX ||
                  (class->error && class->error != error)))
        return python_refuse(machine, "class %s(%s)", class->name, error->name);
    if (error)
        class->error = error;
    if (own) {
        class->forbids_abstract |= own->forbids_abstract;
        return array_push(machine, class->bases, base);
    }
    bool is_abstract = base.tag == VALUE_NATIVE && base.native == python_abc.members;
    class->forbids_abstract |= is_abstract;
    // A built-in base is not in `order`: its methods are looked for last.
    if (is_abstract || (is_last && (error || is_root(base))))
        return true;
    return python_refuse(machine, "class %s(%s)", class->name, python_show(machine, base).text);
}

static bool make_class(Call *call) {
    Machine *machine = call->machine;
    const char *full_name = call->site->text;
    Class *class = class_new(machine, strrchr(full_name, '.') + 1, full_name);
    for (size_t i = 0; class && i < call->count; i++)
        if (!add_base(machine, class, call->arguments[i], i + 1 == call->count))
            return false;
    if (!native_return_object(call, class))
        return false;
    return find_order(machine, class);
}

const Native python_make_class = {.name = "class", .run = make_class};

// What belongs to what.

static bool is_type(Value value) {
    return python_class(value) ||
           (value.tag == VALUE_NATIVE && (value.native->flags & NATIVE_TYPE));
}

bool python_derives(const Class *class, Value base) {
    if (base.tag == VALUE_NATIVE && base.native == python_abc.members)
        return class->forbids_abstract;
    if (base.tag == VALUE_NATIVE)
        return is_root(base) || (class->error && python_error_derives(class->error, base.native));
    for (size_t i = 0; i < class->order->count; i++)
        if (value_identical(class->order->items[i], base))
            return true;
    return false;
}

static bool is_instance(Value value, Value class) {
    if (python_instance(value))
        return python_derives(python_instance(value)->class, class);
    return is_root(class) ||
           (class.tag == VALUE_NATIVE && python_is_of_builtin(value, class.native));
}

static bool is_subclass(Value class, Value base) {
    if (python_class(class))
        return python_derives(python_class(class), base);
    if (base.tag != VALUE_NATIVE)
        return false;
    const Kind *kind = class.native->detail, *wanted = base.native->detail;
    return is_root(base) || class.native == base.native ||
           python_error_derives(class.native, base.native) ||
           (kind == &python_vector_kind && wanted == &python_tuple_kind) ||
           (kind == &python_bool_kind && wanted == &python_int_kind) ||
           (kind && kind->class.layout == LAYOUT_TABLE && base.native == python_builtin("dict"));
}

static bool test_each(Machine *machine, bool (*test)(Value, Value), Value value, Value classes,
                      bool *result) {
    bool is_many = value_is(classes, &tuple_class);
    *result = false;
    for (size_t i = 0; !*result && i < (is_many ? as_array(classes)->count : 1); i++) {
        Value class = is_many ? as_array(classes)->items[i] : classes;
        if (!is_type(class))
            return python_refuse(machine, "isinstance(…, %s)", python_show(machine, class).text);
        *result = test(value, class);
    }
    return true;
}

bool python_belongs(Machine *machine, Value value, Value classes, bool *result) {
    return test_each(machine, is_instance, value, classes, result);
}

static bool run_is_instance(Call *call) {
    bool holds;
    if (!python_belongs(call->machine, call->arguments[0], call->arguments[1], &holds))
        return false;
    return native_return(call, value_bool(holds));
}

static bool run_is_subclass(Call *call) {
    Value class = call->arguments[0];
    bool holds;
    if (class.tag == VALUE_NATIVE && !is_type(class))
        return python_refuse(call->machine, "issubclass(%s, …)", class.native->name);
    if (!is_type(class))
        return python_error(call->machine, ERROR_TYPE, "issubclass() arg 1 must be a class");
    if (!test_each(call->machine, is_subclass, class, call->arguments[1], &holds))
        return false;
    return native_return(call, value_bool(holds));
}

const Native python_class_builtins[] = {
    BUILTIN("object", make_object, 0, 0, NATIVE_TYPE),
    BUILTIN("isinstance", run_is_instance, 2, 2, NATIVE_PLAIN),
    BUILTIN("issubclass", run_is_subclass, 2, 2, NATIVE_PLAIN),
    {0},
};
