// The module dataclasses. Each method that it adds gets the class as its first argument.
#include <string.h>

#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"

#include "core/spelling.h"
#include "lang/python/library/operators.h"
#include "lang/python/objects/class.h"

enum { IN_INIT = 1, IN_REPR = 2, IN_COMPARISON = 4 };

typedef struct {
    Object object; // `bits` are the IN_… that hold
    const char *name;
    Value text, fallback, factory; // the name again; the others may be unset
} DataField;

static void trace_field(Machine *machine, Object *object) {
    const DataField *self = (DataField *)object;
    heap_mark(machine, self->text);
    heap_mark(machine, self->fallback);
    heap_mark(machine, self->factory);
}

static const Kind FIELD_KIND = {
    {.name = "Field", .flags = CLASS_PYTHON | CLASS_HIDDEN, .trace = trace_field},
    .is_partial = true};

static DataField *field_at(const Class *class, size_t index) {
    return (DataField *)class->fields->items[index].object;
}

static bool option(const Call *call, const char *name, bool usual) {
    return python_flag(python_or(python_argument(call, ANY, name), value_bool(usual)));
}

static bool make_field(Call *call) {
    DataField *field = heap_new(call->machine, &FIELD_KIND.class, sizeof *field);
    if (field) {
        field->fallback = python_argument(call, ANY, "default");
        field->factory = python_argument(call, ANY, "default_factory");
        field->object.bits =
            (uint16_t)(option(call, "init", true) * IN_INIT | option(call, "repr", true) * IN_REPR |
                       option(call, "compare", true) * IN_COMPARISON);
    }
    return native_return_object(call, field);
}

static bool annotate(Call *call) {
    return array_push(call->machine, python_class(call->arguments[0])->annotated,
                      call->arguments[1]);
}

const Native python_annotate = {.name = "annotate", .run = annotate};

// The generated methods.

static const Class *class_of(const Call *call) {
    return python_class(call->arguments[0]);
}

static bool check_arguments(const Call *call) {
    const Class *class = class_of(call);
    size_t taken = 0, named = 0;
    for (size_t i = 0; i < class->fields->count; i++) {
        const DataField *field = field_at(class, i);
        if ((field->object.bits & IN_INIT) && ++taken > call->count - 2)
            named += native_keyword(call, field->name).tag != VALUE_UNSET;
    }
    if (call->count - 2 <= taken && named == call->keyword_count)
        return true;
    return fault(call->machine, FAULT_TYPE,
                 tr(machine_job(call->machine), "the arguments do not match the fields of %s"),
                 class->name);
}

static bool set_up(Call *call) {
    Machine *machine = call->machine;
    const Class *class = class_of(call);
    Value self = call->arguments[1], ignored;
    if (!check_arguments(call))
        return false;
    for (size_t i = 0, position = 2; i < class->fields->count; i++) {
        const DataField *field = field_at(class, i);
        bool is_taken = field->object.bits & IN_INIT;
        Value value =
            is_taken ? python_or(python_argument(call, position++, field->name), field->fallback)
                     : value_unset();
        if (value.tag == VALUE_UNSET && field->factory.tag != VALUE_UNSET &&
            !machine_call(machine, CALLBACK_FREE, field->factory, NULL, 0, &value))
            return false;
        if (value.tag == VALUE_UNSET && is_taken)
            return fault(machine, FAULT_TYPE,
                         tr(machine_job(machine), "%s is called without its argument %s"),
                         class->name, field->name);
        if (value.tag == VALUE_UNSET)
            continue;
        bool is_stored = class->is_frozen
                             ? python_store_plainly(machine, self, field->name, value)
                             : python_store_attribute(machine, self, field->name, value);
        if (!is_stored)
            return false;
    }
    return python_special(machine, CALLBACK_FREE, self, "__post_init__", value_unset(), &ignored);
}

static bool write_fields(const Call *call, Printer *printer) {
    const Class *class = class_of(call);
    const char *separator = "";
    for (size_t i = 0; i < class->fields->count; i++) {
        const DataField *field = field_at(class, i);
        Value value;
        if (!(field->object.bits & IN_REPR))
            continue;
        text_format(printer->text, "%s%s=", separator, field->name);
        separator = ", ";
        if (!python_get_attribute(call->machine, call->arguments[1], field->name, &value))
            return false;
        if (!python_write_repr(printer, value))
            return false;
    }
    return true;
}

// An instance that is being written has its `bits` set, so that a cycle ends.
static bool represent(Call *call) {
    const Instance *instance = python_instance(call->arguments[1]);
    if (!instance)
        return python_wrong_type(call->machine, call->arguments[1], class_of(call)->name);
    Object *self = call->arguments[1].object;
    if (self->bits)
        return python_return_ascii(call, "...");
    Text text = {.job = machine_job(call->machine)};
    text_format(&text, "%s(",
                instance->class->full_name + strcspn(instance->class->full_name, ".") + 1);
    self->bits = true;
    bool is_written = write_fields(call, &(Printer){call->machine, &text});
    self->bits = false;
    text_add(&text, ")");
    if (is_written)
        return string_take_text(call->machine, &text, &call->result);
    text_free(&text);
    return false;
}

static bool compared_values(const Call *call, Value object, Value *result) {
    const Class *class = class_of(call);
    Array *values = array_new(call->machine, &tuple_class, 0);
    for (size_t i = 0; values && i < class->fields->count; i++) {
        const DataField *field = field_at(class, i);
        Value value;
        if (field->object.bits & IN_COMPARISON) {
            if (!python_get_attribute(call->machine, object, field->name, &value))
                return false;
            if (!array_push(call->machine, values, value))
                return false;
        }
    }
    return python_give(values, result);
}

static bool compare(Call *call) {
    const Instance *self = python_instance(call->arguments[1]);
    const Instance *other = python_instance(call->arguments[2]);
    Value left, right;
    if (!self || !other || self->class != other->class)
        return native_return(call, value_native(python_not_implemented));
    if (!compared_values(call, call->arguments[1], &left))
        return false;
    if (!compared_values(call, call->arguments[2], &right))
        return false;
    return python_operate(call->machine, (Operator)call->native->variant, left, right,
                          &call->result);
}

static bool hash(Call *call) {
    Value values;
    if (!compared_values(call, call->arguments[1], &values))
        return false;
    return python_apply(call->machine, python_builtin("hash"), &values, 1, &call->result);
}

static bool forbid_change(Call *call) {
    const char *name = python_intern(call->machine, call->arguments[2]);
    if (!name)
        return false;
    if (python_instance(call->arguments[1]) &&
        python_instance(call->arguments[1])->class != class_of(call))
        return python_refuse(call->machine, "%s.%s = …", python_type_name(call->arguments[1]),
                             name);
    fault(call->machine, FAULT_ATTRIBUTE,
          tr(machine_job(call->machine), "the dataclass %s is frozen, so %s cannot be changed"),
          class_of(call)->name, name);
    return python_wording(
        call->machine, ERROR_FROZEN,
        call->count == 4 ? "cannot assign to field '%s'" : "cannot delete field '%s'", name);
}

// `detail` is the option that asks for the method.
static const Native METHODS[] = {
    BUILTIN("__init__", set_up, 2, ANY, NATIVE_PLAIN, .keywords = "*", .detail = "init"),
    BUILTIN("__repr__", represent, 2, 2, NATIVE_PLAIN, .detail = "repr"),
    BUILTIN("__eq__", compare, 3, 3, NATIVE_PLAIN, .variant = OPERATOR_EQUAL, .detail = "eq"),
    BUILTIN("__lt__", compare, 3, 3, NATIVE_PLAIN, .variant = OPERATOR_LESS, .detail = "order"),
    BUILTIN("__le__", compare, 3, 3, NATIVE_PLAIN, .variant = OPERATOR_LESS_EQUAL,
            .detail = "order"),
    BUILTIN("__gt__", compare, 3, 3, NATIVE_PLAIN, .variant = OPERATOR_GREATER, .detail = "order"),
    BUILTIN("__ge__", compare, 3, 3, NATIVE_PLAIN, .variant = OPERATOR_GREATER_EQUAL,
            .detail = "order"),
    BUILTIN("__setattr__", forbid_change, 4, 4, NATIVE_PLAIN, .detail = "frozen"),
    BUILTIN("__delattr__", forbid_change, 3, 3, NATIVE_PLAIN, .detail = "frozen"),
    BUILTIN("__hash__", hash, 2, 2, NATIVE_PLAIN, .detail = "unsafe_hash"),
};

// The decorator.

// A field that is declared again keeps its place.
static bool add_field(Machine *machine, Class *class, DataField *field) {
    for (size_t i = 0; i < class->fields->count; i++) {
        if (strcmp(field_at(class, i)->name, field->name) == 0) {
            class->fields->items[i] = value_object(field);
            return true;
        }
    }
    return array_push(machine, class->fields, value_object(field));
}

static bool declare_field(Machine *machine, Class *class, Value text) {
    const char *name = python_intern(machine, text);
    if (!name)
        return false;
    DataField *field = heap_new(machine, &FIELD_KIND.class, sizeof *field);
    if (!field)
        return false;
    Value given = python_inherited(class, 0, name);
    const DataField *model = value_is(given, &FIELD_KIND.class) ? (DataField *)given.object : NULL;
    field->name = name;
    field->text = text;
    field->object.bits = model ? model->object.bits : IN_INIT | IN_REPR | IN_COMPARISON;
    field->fallback = model ? model->fallback : given;
    field->factory = model ? model->factory : value_unset();
    if (value_is(field->fallback, &array_class) ||
        value_has_layout(field->fallback, LAYOUT_TABLE) ||
        strcmp(python_type_name(field->fallback), "set") == 0)
        return python_error(
            machine, ERROR_VALUE,
            "mutable default <class '%s'> for field %s is not allowed: use default_factory",
            python_type_name(field->fallback), name);
    if (model && !python_set_own(machine, &class->self, name, field->fallback))
        return false;
    return add_field(machine, class, field);
}

static bool gather_fields(Machine *machine, Class *class) {
    class->fields = array_new(machine, &array_class, 0);
    for (size_t i = class->order->count; class->fields && i-- > 1;) {
        const Class *base = python_class(class->order->items[i]);
        for (size_t j = 0; base->fields && j < base->fields->count; j++)
            if (!add_field(machine, class, field_at(base, j)))
                return false;
    }
    for (size_t i = 0; class->fields && i < class->annotated->count; i++)
        if (!declare_field(machine, class, class->annotated->items[i]))
            return false;
    return class->fields != NULL;
}

// Also checks that the fields with defaults come last.
static bool list_positions(Machine *machine, Class *class) {
    Array *names = array_new(machine, &tuple_class, 0);
    if (!names)
        return false;
    bool follows_default = false;
    for (size_t i = 0; i < class->fields->count; i++) {
        const DataField *field = field_at(class, i);
        bool has_default = field->fallback.tag != VALUE_UNSET || field->factory.tag != VALUE_UNSET;
        if (!(field->object.bits & IN_INIT))
            continue;
        if (follows_default && !has_default)
            return python_error(machine, ERROR_TYPE,
                                "non-default argument '%s' follows default argument", field->name);
        follows_default = has_default;
        if (!array_push(machine, names, field->text))
            return false;
    }
    if (python_own(&class->self, "__match_args__").tag != VALUE_UNSET)
        return true;
    return python_set_own(machine, &class->self, "__match_args__", value_object(names));
}

// (a bit for each of the METHODS that is wanted, class)
static bool decorate(Call *call) {
    Machine *machine = call->machine;
    Class *class = python_class(call->arguments[1]);
    if (!class)
        return python_wrong_type(machine, call->arguments[1], "type");
    if (!gather_fields(machine, class) || !list_positions(machine, class))
        return false;
    for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
        const Native *native = &METHODS[i];
        Value method;
        if (!(call->arguments[0].integer >> i & 1) ||
            python_own(&class->self, native->name).tag != VALUE_UNSET)
            continue;
        class->is_frozen |= native->run == forbid_change;
        if (!python_generate_method(machine, native, call->arguments[1], &method))
            return false;
        if (!python_set_own(machine, &class->self, native->name, method))
            return false;
    }
    return native_return(call, call->arguments[1]);
}

static bool dataclass(Call *call) {
    static const Native DECORATE = BUILTIN("dataclass", decorate, 2, 2, NATIVE_PLAIN);
    for (size_t i = 0; i < call->keyword_count; i++)
        if (!word_in(call->keywords[i], "init repr eq order frozen unsafe_hash"))
            return python_refuse(call->machine, "dataclass(%s=…)", call->keywords[i]);
    int64_t wanted = 0;
    for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
        const char *name = METHODS[i].detail;
        bool is_implied =
            METHODS[i].run == hash && option(call, "eq", true) && option(call, "frozen", false);
        wanted |= (int64_t)(is_implied || option(call, name, word_in(name, "init repr eq"))) << i;
    }
    if (call->count == 0)
        return python_bind_method(call->machine, value_native(&DECORATE), value_integer(wanted),
                                  &call->result);
    return python_apply(call->machine, &DECORATE,
                        (Value[]){value_integer(wanted), call->arguments[0]}, 2, &call->result);
}

static const Native MEMBERS[] = {
    BUILTIN("dataclass", dataclass, 0, 1, NATIVE_PLAIN, .keywords = "*"),
    BUILTIN("field", make_field, 0, 0, NATIVE_PLAIN,
            .keywords = "default default_factory init repr compare metadata"),
    BUILTIN("FrozenInstanceError", python_construct_exception, 0, ANY, NATIVE_TYPE,
            .variant = ERROR_FROZEN),
    {0},
};

const Module python_dataclasses = {
    MEMBERS,
    "asdict astuple replace fields is_dataclass make_dataclass Field InitVar KW_ONLY MISSING"};
