#include "lang/python/library/exception.h"

#include <string.h>

#include "lang/machine/machine.h"
#include "lang/python/library/format.h"
#include "lang/python/objects/class.h"

typedef struct {
    Object object;
    ErrorKind kind;
    Value arguments;   // a tuple; unset when CPython's text is not known
    Value explanation; // razbor's wording; unset when the program raised it
} Exception;

static const struct {
    ErrorKind parent;
    FaultKind fault;
    const char *meaning;
} ERRORS[] = {
    [ERROR_BASE] = {ERROR_BASE},
    [ERROR_EXIT] = {ERROR_BASE},
    [ERROR_INTERRUPT] = {ERROR_BASE},
    [ERROR_ANY] = {ERROR_BASE},
    [ERROR_ARITHMETIC] = {ERROR_ANY},
    [ERROR_DIVISION] = {ERROR_ARITHMETIC, FAULT_DIVISION, TRANSLATABLE("division by zero")},
    [ERROR_OVERFLOW] = {ERROR_ARITHMETIC, FAULT_OVERFLOW, TRANSLATABLE("the number is too large")},
    [ERROR_LOOKUP] = {ERROR_ANY},
    [ERROR_INDEX] = {ERROR_LOOKUP, FAULT_INDEX, TRANSLATABLE("there is no such item")},
    [ERROR_KEY] = {ERROR_LOOKUP, FAULT_KEY, TRANSLATABLE("there is no such item")},
    [ERROR_VALUE] = {ERROR_ANY, FAULT_VALUE,
                     TRANSLATABLE("the value does not suit this operation")},
    [ERROR_TYPE] = {ERROR_ANY, FAULT_TYPE,
                    TRANSLATABLE("the arguments do not suit this operation")},
    [ERROR_ATTRIBUTE] = {ERROR_ANY, FAULT_ATTRIBUTE},
    [ERROR_NAME] = {ERROR_ANY, FAULT_UNSET},
    [ERROR_UNBOUND] = {ERROR_NAME},
    [ERROR_RUNTIME] = {ERROR_ANY, FAULT_POINTER,
                       TRANSLATABLE("a collection changed during a loop over it")},
    [ERROR_RECURSION] = {ERROR_RUNTIME, FAULT_RECURSION,
                         TRANSLATABLE("the data is nested too deeply")},
    [ERROR_NOT_IMPLEMENTED] = {ERROR_RUNTIME},
    [ERROR_ASSERTION] = {ERROR_ANY, FAULT_ASSERTION},
    [ERROR_STOP] = {ERROR_ANY},
    [ERROR_EOF] = {ERROR_ANY, FAULT_INPUT_ENDED},
    [ERROR_OS] = {ERROR_ANY, FAULT_FILE},
    [ERROR_NO_FILE] = {ERROR_OS},
    [ERROR_MEMORY] = {ERROR_ANY},
    [ERROR_IMPORT] = {ERROR_ANY},
    [ERROR_SYNTAX] = {ERROR_ANY},
    [ERROR_FROZEN] = {ERROR_ATTRIBUTE},
};

static const Native *class_of(ErrorKind kind) {
    if (kind == ERROR_FROZEN)
        return python_find(python_dataclasses.members, "FrozenInstanceError");
    return &python_exception_classes[kind];
}

static const char *name_of(ErrorKind kind) {
    return class_of(kind)->name;
}

static void trace_exception(Machine *machine, Object *self) {
    heap_mark(machine, ((Exception *)self)->arguments);
    heap_mark(machine, ((Exception *)self)->explanation);
}

static bool check_known(Machine *machine, const Exception *self) {
    if (self->arguments.tag != VALUE_UNSET)
        return true;
    return python_refuse(machine, tr(machine_job(machine), "CPython's own text for this %s"),
                         name_of(self->kind));
}

bool python_write_exception(Printer *printer, const char *name, Value exception) {
    const Exception *self = (Exception *)exception.object;
    text_add(printer->text, name);
    if (self->arguments.tag == VALUE_UNSET) {
        if (printer->is_quiet)
            return true;
        return check_known(printer->machine, self);
    }
    return python_write_items(printer, as_array(self->arguments), "(", ")");
}

static bool repr_exception(Printer *printer, Object *self) {
    return python_write_exception(printer, name_of(((Exception *)self)->kind), value_object(self));
}

static bool str_exception(Printer *printer, Object *object) {
    const Exception *self = (Exception *)object;
    if (!check_known(printer->machine, self))
        return false;
    const Array *arguments = as_array(self->arguments);
    if (arguments->count == 0)
        return true;
    if (arguments->count > 1)
        return python_write_repr(printer, self->arguments);
    Value only = arguments->items[0];
    bool is_plain = self->kind != ERROR_KEY && !python_exception_class(only);
    if (is_plain)
        return python_write_str(printer, only);
    return python_write_repr(printer, only);
}

static bool get_arguments(Call *call) {
    const Exception *self = (Exception *)call->arguments[0].object;
    if (!check_known(call->machine, self))
        return false;
    return native_return(call, self->arguments);
}

static const Native EXCEPTION_METHODS[] = {BUILTIN("args", get_arguments, 1, 1, NATIVE_PROPERTY),
                                           {0}};

static const Kind EXCEPTION_KIND = {
    .class = {.name = "Exception", .flags = CLASS_PYTHON, .trace = trace_exception},
    .methods = EXCEPTION_METHODS,
    .is_partial = true,
    .repr = repr_exception,
    .str = str_exception,
};

// `arguments` is NULL when they are not known.
static Exception *exception_new(Machine *machine, ErrorKind kind, const Value *arguments,
                                size_t count) {
    Exception *exception = heap_new(machine, &EXCEPTION_KIND.class, sizeof *exception);
    if (!exception)
        return NULL;
    exception->kind = kind;
    if (arguments &&
        !python_give(array_from(machine, &tuple_class, arguments, count), &exception->arguments))
        return NULL;
    return exception;
}

static Exception *exception_with_text(Machine *machine, ErrorKind kind, const char *text) {
    Value argument;
    if (!python_give_text(machine, text, &argument))
        return NULL;
    return exception_new(machine, kind, &argument, *text != 0);
}

bool python_construct_exception(Call *call) {
    Value none = value_none();
    return native_return_object(call,
                                exception_new(call->machine, (ErrorKind)call->native->variant,
                                              call->count ? call->arguments : &none, call->count));
}

#define CLASS(NAME, KIND)                                                                          \
    BUILTIN(NAME, python_construct_exception, 0, ANY, NATIVE_TYPE, .variant = (KIND))

const Native python_exception_classes[] = {
    CLASS("BaseException", ERROR_BASE),
    CLASS("SystemExit", ERROR_EXIT),
    CLASS("KeyboardInterrupt", ERROR_INTERRUPT),
    CLASS("Exception", ERROR_ANY),
    CLASS("ArithmeticError", ERROR_ARITHMETIC),
    CLASS("ZeroDivisionError", ERROR_DIVISION),
    CLASS("OverflowError", ERROR_OVERFLOW),
    CLASS("LookupError", ERROR_LOOKUP),
    CLASS("IndexError", ERROR_INDEX),
    CLASS("KeyError", ERROR_KEY),
    CLASS("ValueError", ERROR_VALUE),
    CLASS("TypeError", ERROR_TYPE),
    CLASS("AttributeError", ERROR_ATTRIBUTE),
    CLASS("NameError", ERROR_NAME),
    CLASS("UnboundLocalError", ERROR_UNBOUND),
    CLASS("RuntimeError", ERROR_RUNTIME),
    CLASS("RecursionError", ERROR_RECURSION),
    CLASS("NotImplementedError", ERROR_NOT_IMPLEMENTED),
    CLASS("AssertionError", ERROR_ASSERTION),
    CLASS("StopIteration", ERROR_STOP),
    CLASS("EOFError", ERROR_EOF),
    CLASS("OSError", ERROR_OS),
    CLASS("FileNotFoundError", ERROR_NO_FILE),
    CLASS("MemoryError", ERROR_MEMORY),
    CLASS("ImportError", ERROR_IMPORT),
    CLASS("SyntaxError", ERROR_SYNTAX),
    CLASS("IOError", ERROR_OS),
    {0},
};

const Native *python_as_exception_class(Value value) {
    return value.tag == VALUE_NATIVE && value.native->run == python_construct_exception
               ? value.native
               : NULL;
}

static bool is_class(Value value) {
    return python_as_exception_class(value) || (python_class(value) && python_class(value)->error);
}

// Of the program's own exception, its built-in part.
static Exception *exception_in(Value value) {
    if (python_instance(value))
        value = python_instance(value)->exception;
    return value_is(value, &EXCEPTION_KIND.class) ? (Exception *)value.object : NULL;
}

const Native *python_exception_class(Value value) {
    return exception_in(value) ? class_of(exception_in(value)->kind) : NULL;
}

bool python_error_derives(const Native *class, const Native *base) {
    if (class->run != python_construct_exception || base->run != python_construct_exception)
        return false;
    ErrorKind kind = (ErrorKind) class->variant;
    while ((int)kind != base->variant && kind != ERROR_BASE)
        kind = ERRORS[kind].parent;
    return (int)kind == base->variant;
}

bool python_is_instance_of_error(Value value, const Native *class) {
    const Native *own = python_exception_class(value);
    return own && python_error_derives(own, class);
}

bool python_recover(Machine *machine, ErrorKind kind) {
    Value exception;
    if (!machine_catch(machine, &exception))
        return false;
    if (python_is_instance_of_error(exception, class_of(kind)))
        return machine_dismiss(machine, exception);
    return fault_raise(machine, exception);
}

static bool attach(Machine *machine, Exception *exception) {
    if (!exception)
        return false;
    return fault_attach(machine, value_object(exception));
}

static bool raise_with(Machine *machine, ErrorKind kind, bool explains, const char *format,
                       va_list values) PRINTF_LIKE(4, 0);

static bool raise_with(Machine *machine, ErrorKind kind, bool explains, const char *format,
                       va_list values) {
    Text text = {.job = machine_job(machine)};
    text_vformat(&text, format, values);
    if (explains)
        python_complain(machine, kind, text_string(&text));
    attach(machine, exception_with_text(machine, kind, text_string(&text)));
    text_free(&text);
    return false;
}

bool python_wording(Machine *machine, ErrorKind kind, const char *format, ...) {
    va_list values;
    va_start(values, format);
    raise_with(machine, kind, false, format, values);
    va_end(values);
    return false;
}

bool python_error(Machine *machine, ErrorKind kind, const char *format, ...) {
    va_list values;
    va_start(values, format);
    raise_with(machine, kind, true, format, values);
    va_end(values);
    return false;
}

bool python_classify(Machine *machine, ErrorKind kind) {
    return attach(machine, exception_new(machine, kind, NULL, 0));
}

bool python_stop_iteration(Machine *machine, Value result) {
    return attach(machine, exception_new(machine, ERROR_STOP, &result, result.tag != VALUE_NONE));
}

bool python_complain(Machine *machine, ErrorKind kind, const char *text) {
    return fault(machine, ERRORS[kind].fault, "%s (%s: %s)",
                 tr(machine_job(machine), ERRORS[kind].meaning), name_of(kind), text);
}

bool python_advise_on_none(Machine *machine, Value value) {
    if (value.tag != VALUE_NONE)
        return false;
    return fault_advise(machine, tr(machine_job(machine),
                                    "None is the result of a function that ends "
                                    "without return, and of methods such as sort and append."));
}

bool python_wrong_type(Machine *machine, Value value, const char *wanted) {
    if (python_has_special(value, "__getitem__")) // CPython's built-ins take it for a sequence
        return python_refuse(machine, tr(machine_job(machine), "%s in the place of %s"),
                             python_type_name(value), wanted);
    Job *job = machine_job(machine);
    fault(machine, FAULT_TYPE, tr(job, "%s is of type %s, but %s is needed here"),
          python_show(machine, value).text, python_type_name(value), wanted);
    if (value_is_string(value) && (!strcmp(wanted, "int") || !strcmp(wanted, "float")))
        fault_advise(
            machine,
            tr(job, "input() always gives a string. Make it a number with int(…) or float(…)."));
    if (value_is_number(value) && !strcmp(wanted, "str"))
        fault_advise(machine, tr(job, "Make the number a string with str(…)."));
    return python_advise_on_none(machine, value);
}

bool python_not_found(Machine *machine, Value item, Value container) {
    Job *job = machine_job(machine);
    fault(machine, FAULT_VALUE, tr(job, "%s is not in %s"), python_show(machine, item).text,
          python_show(machine, container).text);
    return fault_advise(machine, tr(job, "Test for it first, with the operation in."));
}

bool python_refuse(Machine *machine, const char *format, ...) {
    Text what = {.job = machine_job(machine)};
    va_list values;
    va_start(values, format);
    text_vformat(&what, format, values);
    va_end(values);
    machine_stop(machine, STATUS_UNSUPPORTED, tr(what.job, "razbor does not support %s"),
                 text_string(&what));
    text_free(&what);
    return false;
}

// The machine attaches a real to the fault when an operand was one.
static const char *division_text(const Fault *failure, Operator op) {
    bool is_real = failure->value.tag == VALUE_REAL;
    switch (op) {
    case OPERATOR_DIVIDE: return is_real ? "float division by zero" : "division by zero";
    case OPERATOR_FLOOR_QUOTIENT:
        return is_real ? "float floor division by zero" : "integer division or modulo by zero";
    case OPERATOR_FLOOR_REMAINDER: return is_real ? "float modulo" : "integer modulo by zero";
    case OPERATOR_POWER: return "0.0 cannot be raised to a negative power";
    default: return NULL;
    }
}

bool python_word_division(Machine *machine, Operator op) {
    const Fault *failure = machine_fault(machine);
    bool is_bare = failure->kind == FAULT_DIVISION && failure->site == machine_site(machine) &&
                   !exception_in(failure->value);
    const char *text = is_bare ? division_text(failure, op) : NULL;
    if (!text)
        return false;
    return python_wording(machine, ERROR_DIVISION, "%s", text);
}

static Exception *exception_for(Machine *machine, const Fault *failure) {
    Exception *worded =
        value_is(failure->value, &EXCEPTION_KIND.class) ? exception_in(failure->value) : NULL;
    bool holds_any_value = failure->kind == FAULT_KEY || failure->kind == FAULT_ASSERTION;
    if (worded && (!holds_any_value || worded->kind == ERROR_KEY))
        return worded;
    ErrorKind kind = ERROR_VALUE;
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        if (ERRORS[i].fault == failure->kind)
            kind = (ErrorKind)i;
    if (kind == ERROR_KEY || kind == ERROR_ASSERTION)
        return exception_new(machine, kind, &failure->value, failure->value.tag != VALUE_UNSET);
    const Variable *variable = failure->site ? failure->site->variable : NULL;
    if (kind == ERROR_NAME && variable && variable->owner->parent)
        kind = ERROR_UNBOUND;
    const char *text = NULL;
    if (kind == ERROR_DIVISION)
        text = division_text(failure, failure->site->op);
    else if (kind == ERROR_EOF)
        text = "EOF when reading a line";
    if (text)
        return exception_with_text(machine, kind, text);
    return exception_new(machine, kind, NULL, 0);
}

bool python_exception_of(Machine *machine, const Fault *failure, Value *exception) {
    Exception *made = exception_for(machine, failure);
    if (!python_give(made, exception))
        return false;
    if (failure->kind == FAULT_RAISED)
        return true;
    return python_give_text(machine, failure->message, &made->explanation);
}

void python_describe_exception(Machine *machine, Value exception, Text *text) {
    const Exception *self = exception_in(exception);
    if (self->explanation.tag != VALUE_UNSET)
        string_to_text(as_string(self->explanation), text);
    else
        text_format(text, tr(machine_job(machine), "the program raised %s, and nothing caught it"),
                    python_show(machine, exception).text);
}

bool python_exit(Call *call) {
    Value code = python_argument(call, 0, "code");
    bool is_success = !python_is_given(code) || (value_is_whole(code) && !value_truth(code));
    if (!is_success &&
        !machine_warn(call->machine,
                      tr(machine_job(call->machine), "the program ends with exit(%s)"),
                      python_show(call->machine, code).text))
        return false;
    if (!machine_program(call->machine)->detail)
        return machine_halt(call->machine);
    Exception *exception = exception_new(call->machine, ERROR_EXIT, &code, code.tag != VALUE_UNSET);
    if (!exception)
        return false;
    return fault_raise(call->machine, value_object(exception));
}

static bool make_raisable(Call *call) {
    Value value = call->arguments[0];
    if (is_class(value) && !machine_call(call->machine, CALLBACK_FREE, value, NULL, 0, &value))
        return false;
    if (!python_exception_class(value))
        return python_error(call->machine, ERROR_TYPE, "exceptions must derive from BaseException");
    if (exception_in(value)->kind == ERROR_EXIT && !machine_program(call->machine)->detail)
        return machine_halt(call->machine);
    return native_return(call, value);
}

static bool test_classes(Call *call) {
    Value classes = call->arguments[1];
    bool is_many = value_is(classes, &tuple_class), matches = false;
    for (size_t i = 0; i < (is_many ? as_array(classes)->count : 1); i++) {
        Value class = is_many ? as_array(classes)->items[i] : classes;
        if (!is_class(class))
            return python_error(
                call->machine, ERROR_TYPE,
                "catching classes that do not inherit from BaseException is not allowed");
        bool belongs;
        if (!python_belongs(call->machine, call->arguments[0], class, &belongs))
            return false;
        matches |= belongs;
    }
    return native_return(call, value_bool(matches));
}

static bool halt_on_exit(Call *call) {
    if (python_is_instance_of_error(call->arguments[0], &python_exception_classes[ERROR_EXIT]))
        return machine_halt(call->machine);
    return native_return(call, value_bool(false));
}

static bool forbid_stop(Call *call) {
    if (!python_is_instance_of_error(call->arguments[0], class_of(ERROR_STOP)))
        return native_return(call, value_bool(false));
    fault(call->machine, FAULT_VALUE,
          tr(machine_job(call->machine),
             "StopIteration leaves a generator, which must end with return instead"));
    return python_wording(call->machine, ERROR_RUNTIME, "generator raised StopIteration");
}

// Its arguments are the name, and the cause and the remedy that the parser worded.
static bool raise_unknown_name(Call *call) {
    Text texts[3];
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        texts[i] = (Text){.job = machine_job(call->machine)};
        string_to_text(as_string(call->arguments[i]), &texts[i]);
    }
    fault(call->machine, FAULT_UNSET, "%s", text_string(&texts[1]));
    fault_advise(call->machine, "%s", text_string(&texts[2]));
    python_wording(call->machine, ERROR_NAME, "name '%s' is not defined", text_string(&texts[0]));
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_free(&texts[i]);
    return false;
}

const Native python_raisable = {.name = "raise", .run = make_raisable};
const Native python_catches = {.name = "except", .run = test_classes};
const Native python_halt_on_exit = {.name = "except", .run = halt_on_exit};
const Native python_forbid_stop = {.name = "except", .run = forbid_stop};
const Native python_unknown_name = {.name = "name", .run = raise_unknown_name};
