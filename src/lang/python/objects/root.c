// What every class inherits from `object`, and an exception from BaseException.
#include <inttypes.h>
#include <string.h>

#include "core/spelling.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/objects/class.h"

static Instance *self_of(const Call *call) {
    Instance *self = python_instance(call->arguments[0]);
    if (self && (self->class->error || !call->native->variant))
        return self;
    python_refuse(call->machine, "object.%s(%s)", call->native->name,
                  python_type_name(call->arguments[0]));
    return NULL;
}

static bool set_up_object(Call *call) {
    if (call->count == 1 && call->keyword_count == 0)
        return true;
    return python_error(
        call->machine, ERROR_TYPE,
        "object.__init__() takes exactly one argument (the instance to initialize)");
}

static bool set_up_exception(Call *call) {
    Instance *self = self_of(call);
    if (!self)
        return false;
    return python_apply(call->machine, self->class->error, call->arguments + 1, call->count - 1,
                        &self->exception);
}

static bool repr_object(Call *call) {
    const uint64_t first_address = UINT64_C(0x7F3A5C100000), stride = 0x50;
    Machine *machine = call->machine;
    const Instance *self = self_of(call);
    if (!self ||
        !machine_warn(
            machine,
            tr(machine_job(machine),
               "the class %s has no __repr__, so Python shows an address, which differs in each run"),
            self->class->name))
        return false;
    Text text = {.job = machine_job(machine)};
    text_format(&text, "<%s object at 0x%" PRIx64 ">", self->class->full_name,
                first_address + stride * (uint64_t)python_serial(machine, call->arguments[0]));
    return string_take_text(machine, &text, &call->result);
}

static bool str_object(Call *call) {
    return python_to_string(call->machine, call->arguments[0], true, &call->result);
}

static bool repr_exception(Call *call) {
    const Instance *self = self_of(call);
    Text text = {.job = machine_job(call->machine)};
    Printer printer = {call->machine, &text};
    if (self && python_write_exception(&printer, self->class->name, self->exception))
        return string_take_text(call->machine, &text, &call->result);
    text_free(&text);
    return false;
}

static bool str_exception(Call *call) {
    const Instance *self = self_of(call);
    if (!self)
        return false;
    return python_to_string(call->machine, self->exception, false, &call->result);
}

static bool equal_object(Call *call) {
    bool is_same = value_identical(call->arguments[0], call->arguments[1]);
    return native_return(call, is_same ? value_bool(true) : value_native(python_not_implemented));
}

static bool hash_object(Call *call) {
    if (!self_of(call))
        return false;
    return native_return(call, value_integer(python_serial(call->machine, call->arguments[0])));
}

static bool store_in_object(Call *call) {
    if (!self_of(call))
        return false;
    const char *name = python_intern(call->machine, call->arguments[1]);
    if (!name)
        return false;
    return python_store_plainly(call->machine, call->arguments[0], name,
                                python_argument(call, 2, NULL));
}

static const Native OBJECT_METHODS[] = {
    BUILTIN("__init__", set_up_object, 1, ANY, NATIVE_BINDS, .keywords = "*"),
    BUILTIN("__repr__", repr_object, 1, 1, NATIVE_BINDS),
    BUILTIN("__str__", str_object, 1, 1, NATIVE_BINDS),
    BUILTIN("__eq__", equal_object, 2, 2, NATIVE_BINDS),
    BUILTIN("__hash__", hash_object, 1, 1, NATIVE_BINDS),
    BUILTIN("__setattr__", store_in_object, 3, 3, NATIVE_BINDS),
    BUILTIN("__delattr__", store_in_object, 2, 2, NATIVE_BINDS),
    {0},
};

// The variant says that the receiver must be an exception.
static const Native EXCEPTION_METHODS[] = {
    BUILTIN("__init__", set_up_exception, 1, ANY, NATIVE_BINDS, .variant = true),
    BUILTIN("__repr__", repr_exception, 1, 1, NATIVE_BINDS, .variant = true),
    BUILTIN("__str__", str_exception, 1, 1, NATIVE_BINDS, .variant = true),
    {0},
};

Value python_root_method(bool of_exception, const char *name) {
    const Native *method = of_exception ? python_find(EXCEPTION_METHODS, name) : NULL;
    if (!method)
        method = python_find(OBJECT_METHODS, name);
    return method ? value_native(method) : value_unset();
}

bool python_lacks_special(const char *name) {
    return word_in(
        name,
        "__new__ __del__ __slots__ __getattribute__ __get__ __set__ __delete__ __set_name__ "
        "__init_subclass__ __class_getitem__ __index__ __instancecheck__ __subclasscheck__ __subclasshook__ "
        "__class__ __dict__ __name__ __qualname__ __module__ __bases__ __mro_entries__ __copy__ __deepcopy__ __reduce__ "
        "__reduce_ex__ __getstate__ __setstate__ __length_hint__ __cause__");
}
