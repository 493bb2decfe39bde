// Errors as exceptions. Where the real class or message is not known, a program that asks for it is
// refused.
#include <string.h>

#include "lang/pascal/class.h"
#include "lang/pascal/library/library.h"
#include "lang/runtime/wording.h"

typedef struct {
    const char *class; // NULL if the real system raises nothing
    const char *message;
} Verdict;

// An error of an unknown class is a plain Exception without a message or a number.
static const Verdict VAGUE = {"exception"};

static bool is_conversion(const Fault *failure) {
    return failure->kind == FAULT_VALUE && value_is_string(failure->value) && failure->site->native;
}

static Verdict net_verdict(const Fault *failure) {
    const Node *site = failure->site;
    // PascalABC.NET words this one itself; the others are in the language of the system.
    if (is_conversion(failure) && word_in("strtoint", site->native->name))
        return (Verdict){"formatexception", "Входная строка имела неверный формат"};
    if (is_conversion(failure))
        return (Verdict){"formatexception"};
    switch (failure->kind) {
    case FAULT_DIVISION: return (Verdict){"dividebyzeroexception", "Attempted to divide by zero."};
    case FAULT_POINTER: return (Verdict){"nullreferenceexception"};
    case FAULT_TYPE: return (Verdict){"invalidcastexception"};
    case FAULT_INPUT_FORMAT: return (Verdict){"formatexception"};
    case FAULT_INDEX:
        if (site->kind == NODE_INDEX && site->left->type->variety == PASCAL_ARRAY)
            return (Verdict){"indexoutofrangeexception",
                             "Index was outside the bounds of the array."};
        return VAGUE;
    case FAULT_KEY:
    case FAULT_VALUE:
    case FAULT_OVERFLOW:
    case FAULT_FILE: return VAGUE;
    default: return (Verdict){0};
    }
}

// Free Pascal checks no index and no overflow unless it is told to.
static Verdict free_verdict(const Fault *failure) {
    bool is_whole = failure->site->type->kind == TYPE_INTEGER;
    if (is_conversion(failure))
        return (Verdict){"econverterror",
                         is_whole ? "\"%s\" is an invalid integer" : "\"%s\" is an invalid float"};
    switch (failure->kind) {
    case FAULT_DIVISION: return is_whole ? (Verdict){"edivbyzero", "Division by zero"} : VAGUE;
    case FAULT_POINTER: return (Verdict){"eaccessviolation", "Access violation"};
    case FAULT_TYPE: return (Verdict){"einvalidcast", "Invalid type cast"};
    case FAULT_INPUT_FORMAT: return (Verdict){"einouterror", "Invalid input"};
    case FAULT_FILE: return (Verdict){"einouterror"};
    case FAULT_VALUE: return VAGUE;
    default: return (Verdict){0};
    }
}

// A %s in the message stands for the text that could not be converted.
static bool word(Machine *machine, const char *message, Value culprit, Value *result) {
    const char *gap = strstr(message, "%s");
    Text text = {.job = machine_job(machine)};
    text_add_bytes(&text, message, gap ? (size_t)(gap - message) : strlen(message));
    if (gap) {
        string_to_text(as_string(culprit), &text);
        text_add(&text, gap + strlen("%s"));
    }
    return string_take_text(machine, &text, result);
}

bool pascal_exception_of(Machine *machine, const Fault *failure, Value *exception) {
    const Scope *classes = machine_program(machine)->detail;
    Verdict verdict = pascal_runs_abc(machine) ? net_verdict(failure) : free_verdict(failure);
    if (!classes || !verdict.class)
        return false;
    if (!value_default(machine, scope_find(classes, verdict.class)->type, true, exception))
        return false;
    Value *message = as_array(*exception)->items;
    *message = value_unset();
    if (!verdict.message)
        return true;
    return word(machine, verdict.message, failure->value, message);
}

bool pascal_may_be(Machine *machine, Value object, const Type *class) {
    const Scope *classes = machine_program(machine)->detail;
    if (!classes || value_serial(object) > 0 ||
        as_array(object)->type != scope_find(classes, VAGUE.class)->type)
        return false;
    for (size_t i = 0; i < classes->capacity; i++)
        for (const Symbol *symbol = classes->buckets[i]; symbol; symbol = symbol->next)
            if (symbol->type == class)
                return true;
    return false;
}

void pascal_describe_exception(Machine *machine, Value exception, Text *text) {
    const Array *record = as_array(exception);
    Text shown = {.job = text->job};
    text_add(&shown, record->type->name);
    if (record->count > 0 && value_is_string(record->items[0]))
        text_format(&shown, "(%s)", show_value(machine, record->items[0]).text);
    text_format(text, tr(text->job, "the program raised %s, and nothing caught it"),
                text_string(&shown));
    text_free(&shown);
}
