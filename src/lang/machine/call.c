// Calling the program's own functions: matching arguments to parameters.
#include <string.h>

#include "lang/machine/state.h"
#include "lang/runtime/wording.h"

static void trace_closure(Machine *machine, Object *self) {
    const Closure *closure = (Closure *)self;
    heap_mark(machine, value_integer((int64_t)closure->code->function->index));
    for (size_t i = 0; i < closure->count; i++)
        heap_mark(machine, closure->values[i]);
}

const ObjectClass closure_class = {"function", LAYOUT_CLOSURE, CLASS_HIDDEN, trace_closure};

bool closure_new(Machine *machine, const Code *code, const Value *values, size_t count,
                 Value *result) {
    Closure *closure = heap_new(machine, &closure_class, sizeof *closure + count * sizeof(Value));
    if (!closure)
        return false;
    closure->code = code;
    closure->count = count;
    for (size_t i = 0; i < count; i++)
        closure->values[i] = values[i];
    *result = value_object(closure);
    return true;
}

bool closure_of(Machine *machine, const Function *function, Value *result) {
    return closure_new(machine, &machine->bytecode.functions[function->index], NULL, 0, result);
}

const Function *closure_function(Value value) {
    return value_has_layout(value, LAYOUT_CLOSURE) ? ((Closure *)value.object)->code->function
                                                   : NULL;
}

static const char *name_of(const Function *function) {
    return function->name ? function->name : "λ";
}

static bool bind_positional(Machine *machine, const Function *function, Arguments arguments,
                            Value *slots) {
    size_t given = arguments.count - arguments.keyword_count, i = 0;
    for (; i < function->parameter_count && !(function->variables[i]->flags & VARIABLE_NAMED_REST);
         i++) {
        if (function->variables[i]->flags & VARIABLE_REST) {
            Array *rest = array_from(machine, &tuple_class, arguments.values + (i < given ? i : 0),
                                     i < given ? given - i : 0);
            slots[i] = value_object(rest);
            return rest != NULL;
        }
        if (i < given)
            value_move(&slots[i], &arguments.values[i]);
    }
    if (given <= i)
        return true;
    fault(machine, FAULT_TYPE,
          tr(machine->job, "%s is given too many arguments: %zu, where it takes %zu"),
          name_of(function), given, i);
    bool lacks_self = given == i + 1 && value_record(arguments.values[0]) &&
                      (i == 0 || strcmp(function->variables[0]->name, "self") != 0);
    if (lacks_self)
        fault_advise(machine, tr(machine->job,
                                 "A method gets its object too. Make self its first parameter."));
    return false;
}

static bool bind_keyword(Machine *machine, const Function *function, const char *name, Value value,
                         Value *slots) {
    for (size_t i = 0; i < function->parameter_count; i++) {
        const Variable *parameter = function->variables[i];
        if (parameter->flags & VARIABLE_NAMED_REST) {
            String *key = string_from_utf8(machine, name, strlen(name));
            return key && table_set(machine, as_table(slots[i]), value_object(key), value);
        }
        if ((parameter->flags & (VARIABLE_REST | VARIABLE_POSITIONAL)) ||
            strcmp(parameter->name, name) != 0)
            continue;
        if (slots[i].tag != VALUE_UNSET)
            return fault(machine, FAULT_TYPE, tr(machine->job, "%s is given the argument %s twice"),
                         name_of(function), name);
        slots[i] = value;
        return true;
    }
    return fault_keyword(machine, name_of(function), name);
}

static bool bind(Machine *machine, const Closure *closure, Arguments arguments, Value *slots) {
    const Function *function = closure->code->function;
    size_t captured = closure->code->captures.count;
    const Value *named = arguments.values + arguments.count - arguments.keyword_count;
    if (!bind_positional(machine, function, arguments, slots))
        return false;
    size_t last = function->parameter_count - 1;
    if (function->parameter_count > 0 && (function->variables[last]->flags & VARIABLE_NAMED_REST)) {
        HashTable *rest = table_new(machine, machine->hooks->named_rest);
        if (!rest)
            return false;
        slots[last] = value_object(rest);
    }
    for (size_t i = 0; i < arguments.keyword_count; i++)
        if (!bind_keyword(machine, function, arguments.keywords[i], named[i], slots))
            return false;
    for (size_t i = 0; i < function->parameter_count; i++) {
        if (slots[i].tag == VALUE_UNSET && closure->count > captured)
            slots[i] = closure->values[captured + i];
        if (slots[i].tag == VALUE_UNSET)
            return fault(machine, FAULT_TYPE,
                         tr(machine->job, "%s is called without its argument %s"),
                         name_of(function), function->variables[i]->name);
    }
    for (size_t i = 0; i < captured; i++)
        slots[function->variable_count + i] = closure->values[i];
    return true;
}

static bool call_closure(Machine *machine, const Closure *closure, Arguments arguments,
                         Value *result) {
    const Code *code = closure->code;
    Frame *frame = frame_new_for(machine, code->function->is_generator, code->slot_count);
    if (!frame || !bind(machine, closure, arguments, frame->slots))
        return false;
    frame->code = code;
    frame->next = code->instructions.items;
    return frame_start(machine, frame, result);
}

bool frame_start(Machine *machine, Frame *frame, Value *result) {
    if (!frame->generator)
        return frame_enter(machine, frame, result);
    *result = value_object(frame->generator);
    return true;
}

// The object itself is the first argument of its class's `call`.
static bool call_object(Machine *machine, Value callee, Arguments arguments, Value *result) {
    Value few[8], *values = few;
    if (arguments.count >= COUNT_OF(few)) {
        Array *many = array_new(machine, &array_class, arguments.count + 1);
        if (!many)
            return false;
        values = many->items;
    }
    values[0] = callee;
    for (size_t i = 0; i < arguments.count; i++)
        value_move(&values[i + 1], &arguments.values[i]);
    arguments.values = values;
    arguments.count++;
    return call_native(machine, callee.object->class->call, arguments, result);
}

bool call_value(Machine *machine, Value callee, Arguments arguments, Value *result) {
    if (callee.tag == VALUE_NATIVE)
        return call_native(machine, callee.native, arguments, result);
    if (value_has_layout(callee, LAYOUT_CLOSURE))
        return call_closure(machine, (Closure *)callee.object, arguments, result);
    if (callee.tag == VALUE_OBJECT && callee.object->class->call)
        return call_object(machine, callee, arguments, result);
    fault(machine, FAULT_TYPE, tr(machine->job, "%s is not a function, and cannot be called"),
          show_value(machine, callee).text);
    return fault_advise(
        machine,
        tr(machine->job,
           "Check for a missing operator, and for a variable that has taken a function's name."));
}

bool call_method(Machine *machine, CallSite *site, Arguments arguments, Value *result) {
    Value receiver = arguments.values[0], callee;
    const ObjectClass *class = receiver.tag == VALUE_OBJECT ? receiver.object->class : NULL;
    const char *name = machine->run.site->text;
    if (!class || class != site->class) {
        site->native = machine->hooks->find_method(receiver, name);
        site->class = site->native ? class : NULL;
        site->is_ready = false;
    }
    if (site->native)
        return call_site_native(machine, site, arguments, result);
    Value first;
    if (!machine->hooks->method(machine, receiver, name, &callee, &first))
        return false;
    if (first.tag == VALUE_UNSET) {
        arguments.values++;
        arguments.count--;
    } else {
        arguments.values[0] = first;
    }
    return call_value(machine, callee, arguments, result);
}
