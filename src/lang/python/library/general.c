// The built-ins that apply to a value of any class.
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include <string.h>

#include "core/spelling.h"
#include "lang/machine/observer.h"
#include "lang/python/library/hashing.h"
#include "lang/python/objects/class.h"

static bool length_of_container(const Value *arguments, size_t count, Value *result) {
    size_t length;
    if (count != 1 || !value_count(arguments[0], &length))
        return false;
    *result = value_integer((int64_t)length);
    return true;
}

static bool length(Call *call) {
    Value value = call->arguments[0];
    if (length_of_container(&value, 1, &call->result))
        return true;
    Machine *machine = call->machine;
    Job *job = machine_job(machine);
    if (python_has_special(value, "__len__"))
        return python_length(machine, value, &call->result);
    fault(machine, FAULT_TYPE, tr(job, "%s is of type %s, which has no length"),
          python_show(machine, value).text, python_type_name(value));
    if (value_is_whole(value))
        fault_advise(machine,
                     tr(job, "To reach the digits of a number, make it a string with str(…)."));
    if (python_is_iterator(value))
        return fault_advise(machine, tr(job, "Make it a list first, with list(…)."));
    python_advise_on_none(machine, value);
    return python_wording(machine, ERROR_TYPE, "object of type '%s' has no len()",
                          python_type_name(value));
}

bool python_cannot_construct(Call *call) {
    return python_refuse(call->machine, "%s(…)", call->native->name);
}

// Classes that have no name among the built-ins.
static const Native UNNAMED_TYPES[] = {
    BUILTIN("NoneType", python_cannot_construct, 0, ANY, NATIVE_TYPE),
    BUILTIN("function", python_cannot_construct, 0, ANY, NATIVE_TYPE),
    {0},
};

static const Native *type_of(Value value) {
    const char *name = python_type_name(value);
    const Native *home = python_module_with(name);
    const Native *candidates[] = {python_exception_class(value), python_builtin(name),
                                  python_find(UNNAMED_TYPES, name),
                                  home ? python_member(home, name) : NULL};
    for (size_t i = 0; i < COUNT_OF(candidates); i++)
        if (candidates[i] && (candidates[i]->flags & NATIVE_TYPE))
            return candidates[i];
    return NULL;
}

static bool type(Call *call) {
    const Instance *instance = call->count == 1 ? python_instance(call->arguments[0]) : NULL;
    if (instance && strcmp(instance->class->full_name, "object") == 0)
        return native_return(call, value_native(python_builtin("object")));
    if (instance)
        return native_return_object(call, instance->class);
    const Native *class = call->count == 1 ? type_of(call->arguments[0]) : NULL;
    if (class)
        return native_return(call, value_native(class));
    return python_refuse(call->machine, "type(%s)", python_type_name(call->arguments[0]));
}

bool python_is_of_builtin(Value value, const Native *class) {
    return type_of(value) == class || python_is_instance_of_error(value, class) ||
           (class->detail == &python_int_kind && value.tag == VALUE_BOOL) ||
           (class == python_builtin("dict") && value_has_layout(value, LAYOUT_TABLE));
}

static bool callable(Call *call) {
    return native_return(call, value_bool(python_is_callable(call->arguments[0])));
}

// The hash of a string differs in each run of CPython, and that of an object with its address. A
// program's __hash__ may pass one on, but should not show it.
static bool hash(Call *call) {
    Machine *machine = call->machine;
    Value value = call->arguments[0];
    uint64_t result;
    if (!python_hash(machine, value, &result))
        return false;
    if (!python_has_fixed_hash(value)) {
        const Function *caller = machine_function(machine, machine_depth(machine));
        bool is_passed_on = !caller || (caller->name && word_in(caller->name, "__hash__"));
        if (!is_passed_on &&
            !machine_warn(machine,
                          tr(machine_job(machine),
                             "Python gives this a new hash in each run, and this is one of them")))
            return false;
    }
    return native_return(call, value_integer((int64_t)result));
}

// CPython has one object for each integer from -5 to 256. Whether two other equal numbers, strings
// or tuples are one object depends on where each was made, which razbor does not follow.
static bool identity(Call *call) {
    Value left = call->arguments[0], right = call->arguments[1];
    bool is_same = value_identical(left, right), is_open = false;
    if (left.tag == VALUE_INTEGER || left.tag == VALUE_REAL) {
        is_open = is_same && (left.tag == VALUE_REAL || left.integer < -5 || left.integer > 256);
    } else if (!is_same && python_kind(left) == python_kind(right) &&
               (value_is_string(left) || value_is_big(left) || value_is(left, &tuple_class))) {
        if (!value_equal(call->machine, left, right, &is_open))
            return false;
    }
    if (!is_open)
        return native_return(call, value_bool(is_same == (call->site->op == OPERATOR_IS)));
    Job *job = machine_job(call->machine);
    machine_stop(
        call->machine, STATUS_UNSUPPORTED,
        tr(job, "both sides of is equal %s, and it is up to Python whether they are one object"),
        python_show(call->machine, left).text);
    return fault_advise(call->machine, tr(job, "To compare two values, write ==."));
}

const Native python_identity = {.name = "is", .run = identity};

bool python_constant_text(Call *call) {
    return python_return_ascii(call, call->native->detail);
}

const Native python_general_builtins[] = {
    BUILTIN("len", length, 1, 1, NATIVE_PLAIN, .short_cut = length_of_container),
    BUILTIN("type", type, 1, 3, NATIVE_TYPE),

    BUILTIN("callable", callable, 1, 1, NATIVE_PLAIN),
    BUILTIN("hash", hash, 1, 1, NATIVE_PLAIN),
    BUILTIN("exit", python_exit, 0, 1, NATIVE_PLAIN, .keywords = "code"),
    BUILTIN("quit", python_exit, 0, 1, NATIVE_PLAIN, .keywords = "code"),
    BUILTIN("__name__", python_constant_text, 0, 0, NATIVE_PROPERTY, .detail = "__main__"),
    {0},
};
