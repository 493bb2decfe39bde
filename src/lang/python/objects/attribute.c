// Reading, assigning and deleting attributes.
#include <string.h>

#include "core/spelling.h"
#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/objects/class.h"

static bool is_special(const char *name) {
    size_t length = strlen(name);
    return length > 4 && strncmp(name, "__", 2) == 0 && strcmp(name + length - 2, "__") == 0;
}

static void suggest(Machine *machine, const Instance *object, const Class *class,
                    const char *name) {
    Job *job = machine_job(machine);
    Spelling spelling = spelling_of(name, strlen(name));
    for (size_t i = 0; i <= class->order->count; i++) {
        const Array *record =
            (i == 0 ? object : (Instance *)class->order->items[i - 1].object)->attributes;
        for (size_t j = 0; j < record->count; j++) {
            const char *known = record->type->fields[j].name, *tail = strstr(known, "__");
            if (tail && tail != known && strcmp(tail, name) == 0) {
                fault_advise(
                    machine,
                    tr(job,
                       "A name that starts with two underscores is seen only inside its class."));
                return;
            }
            if (record->items[j].tag != VALUE_UNSET)
                spelling_consider(&spelling, known);
        }
    }
    if (spelling.best)
        fault_advise(machine, tr(job, "Did you mean %s?"), spelling.best);
    else if (object->class)
        fault_advise(
            machine,
            tr(job,
               "An attribute appears when it is first assigned, usually in __init__: self.%s = …"),
            name);
}

bool python_lacks_member(Machine *machine, Value receiver, const char *name) {
    const Instance *instance = python_instance(receiver);
    const Class *class = instance ? instance->class : python_class(receiver);
    bool may_be_built_in =
        is_special(name) ||
        (class && class->error &&
         word_in(name, "with_traceback add_note value code name obj msg path")) ||
        (!instance && word_in(name, "mro register args"));
    if (may_be_built_in)
        return python_refuse(machine, ".%s", name);
    fault(machine, FAULT_ATTRIBUTE, tr(machine_job(machine), "%s has no attribute %s"),
          class ? python_show(machine, receiver).text : "super()", name);
    if (class)
        suggest(machine, instance ? instance : &class->self, class, name);
    if (class && !instance)
        return python_wording(machine, ERROR_ATTRIBUTE, "type object '%s' has no attribute '%s'",
                              class->name, name);
    return python_wording(machine, ERROR_ATTRIBUTE, "'%s' object has no attribute '%s'",
                          python_type_name(receiver), name);
}

// A copy: the parser refuses the programs that could tell.
static bool give_dictionary(Machine *machine, const Instance *instance, Value *result) {
    const Array *record = instance->attributes;
    HashTable *table = table_new(machine, &python_dict_kind.class);
    for (size_t i = 0; table && i < record->count; i++) {
        Value name;
        if (record->items[i].tag != VALUE_UNSET) {
            if (!python_give_text(machine, record->type->fields[i].name, &name))
                return false;
            if (!table_set(machine, table, name, record->items[i]))
                return false;
        }
    }
    return python_give(table, result);
}

// The classes that it inherits from, with the built-in ones that `order` leaves out.
static bool give_order(Machine *machine, const Class *class, Value *result) {
    if (class->error || class->forbids_abstract)
        return python_refuse(machine, "%s.__mro__", class->name);
    Array *order = array_from(machine, &tuple_class, class->order->items, class->order->count);
    if (!python_give(order, result))
        return false;
    return array_push(machine, order, value_native(python_builtin("object")));
}

// Leaves `callee` unset if there is no such attribute.
static bool find_in_class(Machine *machine, Class *class, const char *name, Value *callee,
                          Value *first) {
    if (strcmp(name, "__name__") == 0)
        return python_give_text(machine, class->name, callee);
    if (strcmp(name, "__mro__") == 0)
        return give_order(machine, class, callee);
    Value member =
        python_or(python_inherited(class, 0, name), python_root_method(class->error != NULL, name));
    return python_reach(machine, member, value_object(class), callee, first);
}

// A property of the class comes first, then the instance's own, then the rest of the class.
static bool find_in_instance(Machine *machine, Instance *self, const char *name, Value *callee,
                             Value *first) {
    Value receiver = value_object(self), member = python_inherited(self->class, 0, name);
    *callee = python_is_property(member) ? value_unset() : python_own(self, name);
    if (callee->tag != VALUE_UNSET)
        return true;
    if (member.tag == VALUE_UNSET)
        member = python_root_method(self->class->error != NULL, name);
    if (member.tag != VALUE_UNSET)
        return python_reach(machine, member, receiver, callee, first);
    if (strcmp(name, "__class__") == 0)
        return python_give(self->class, callee);
    if (strcmp(name, "__dict__") == 0)
        return give_dictionary(machine, self, callee);
    if (self->class->error && strcmp(name, "args") == 0)
        return python_attribute(machine, self->exception, name, callee);
    Value text;
    if (!python_has_special(receiver, "__getattr__") || is_special(name))
        return true;
    if (!python_give_text(machine, name, &text))
        return false;
    return python_special(machine, CALLBACK_FREE, receiver, "__getattr__", text, callee);
}

static bool find_in_builtin(Machine *machine, Value receiver, const char *name, Value *callee) {
    if (strcmp(name, "__class__") == 0)
        return python_apply(machine, python_builtin("type"), &receiver, 1, callee);
    const char *own_name =
        strcmp(name, "__name__") == 0 ? python_function_name(machine, receiver) : NULL;
    if (own_name)
        return python_give_text(machine, own_name, callee);
    bool is_exception = python_as_exception_class(receiver) != NULL;
    if (is_exception || value_identical(receiver, value_native(python_builtin("object"))))
        *callee = python_root_method(is_exception, name);
    if (callee->tag != VALUE_UNSET)
        return true;
    return python_attribute(machine, receiver, name, callee);
}

bool python_method(Machine *machine, Value receiver, const char *name, Value *callee,
                   Value *first) {
    *callee = *first = value_unset();
    bool is_sound;
    if (python_instance(receiver))
        is_sound = find_in_instance(machine, python_instance(receiver), name, callee, first);
    else if (python_class(receiver))
        is_sound = find_in_class(machine, python_class(receiver), name, callee, first);
    else if (python_is_super(receiver))
        is_sound = python_reach_above(machine, receiver, name, callee, first);
    else if (name[0] == '_')
        is_sound = find_in_builtin(machine, receiver, name, callee);
    else
        is_sound = python_attribute(machine, receiver, name, callee);
    if (!is_sound)
        return false;
    if (callee->tag != VALUE_UNSET)
        return true;
    return python_lacks_member(machine, receiver, name);
}

bool python_get_attribute(Machine *machine, Value receiver, const char *name, Value *result) {
    Value first;
    if (!python_method(machine, receiver, name, result, &first))
        return false;
    if (first.tag == VALUE_UNSET)
        return true;
    return python_bind_method(machine, *result, first, result);
}

bool python_store_plainly(Machine *machine, Value receiver, const char *name, Value item) {
    Instance *object =
        python_class(receiver) ? &python_class(receiver)->self : python_instance(receiver);
    if (!object) {
        if (python_is_callable(receiver) || python_kind(receiver)->is_partial)
            return python_refuse(machine, "%s.%s = …", python_type_name(receiver), name);
        fault(machine, FAULT_ATTRIBUTE,
              tr(machine_job(machine), "%s is of type %s, whose attributes cannot be changed"),
              python_show(machine, receiver).text, python_type_name(receiver));
        return python_advise_on_none(machine, receiver);
    }
    const Class *class = object->class;
    if (name[0] == '_' && python_lacks_special(name))
        return python_refuse(machine, "%s", name);
    if (class &&
        ((class->error && strcmp(name, "args") == 0) || strcmp(class->full_name, "object") == 0))
        return python_refuse(machine, "%s.%s = …", class->name, name);
    Value member = class ? python_inherited(class, 0, name) : value_unset();
    if (python_is_property(member))
        return python_set_property(machine, member, receiver, name, item);
    if (item.tag == VALUE_UNSET && python_own(object, name).tag == VALUE_UNSET)
        return python_lacks_member(machine, receiver, name);
    return python_set_own(machine, object, name, item);
}

bool python_store_attribute(Machine *machine, Value receiver, const char *name, Value item) {
    bool deletes = item.tag == VALUE_UNSET;
    const char *special = deletes ? "__delattr__" : "__setattr__";
    Value text, ignored;
    if (!python_has_special(receiver, special))
        return python_store_plainly(machine, receiver, name, item);
    if (!python_give_text(machine, name, &text))
        return false;
    return python_special_with(machine, receiver, special, text, item, &ignored);
}

// getattr and hasattr, whose variant is true.
static bool get_named(Call *call) {
    Machine *machine = call->machine;
    bool only_asks = call->native->variant;
    const char *name = python_intern(machine, call->arguments[1]);
    if (!name)
        return false;
    if (python_get_attribute(machine, call->arguments[0], name, &call->result)) {
        if (!only_asks)
            return true;
        return native_return(call, value_bool(true));
    }
    if (!only_asks && call->count == 2)
        return false;
    if (!python_recover(machine, ERROR_ATTRIBUTE))
        return false;
    return native_return(call, only_asks ? value_bool(false) : call->arguments[2]);
}

static bool store_named(Call *call) {
    const char *name = python_intern(call->machine, call->arguments[1]);
    if (!name)
        return false;
    return python_store_attribute(call->machine, call->arguments[0], name,
                                  python_argument(call, 2, NULL));
}

static bool variables(Call *call) {
    const Instance *instance = call->count == 1 ? python_instance(call->arguments[0]) : NULL;
    if (!instance)
        return python_refuse(call->machine, "vars(%s)",
                             call->count == 1 ? python_type_name(call->arguments[0]) : "");
    return give_dictionary(call->machine, instance, &call->result);
}

const Native python_attribute_builtins[] = {
    BUILTIN("getattr", get_named, 2, 3, NATIVE_PLAIN),
    BUILTIN("hasattr", get_named, 2, 2, NATIVE_PLAIN, .variant = true),
    BUILTIN("setattr", store_named, 3, 3, NATIVE_MUTATES),
    BUILTIN("delattr", store_named, 2, 2, NATIVE_MUTATES),
    BUILTIN("vars", variables, 0, 1, NATIVE_PLAIN),
    {0},
};
