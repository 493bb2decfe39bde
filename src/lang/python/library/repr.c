// repr and str. They recurse, but only as deep as CPython's own limit allows.
#include <inttypes.h>

#include "core/unicode.h"
#include "lang/python/library/character.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/objects/class.h"
#include "lang/runtime/real.h"

enum { DEPTH_LIMIT = 990, QUIET_BYTES = 1 << 20, DEFAULT_DIGIT_LIMIT = 4300 };

struct Visit {
    const Object *object;
    const Visit *outer;
};

bool python_check_digits(Machine *machine, size_t digits, bool is_reading) {
    Value set = machine_statics(machine)[STATIC_DIGIT_LIMIT];
    int64_t limit = set.tag == VALUE_UNSET ? DEFAULT_DIGIT_LIMIT : set.integer;
    if (limit == 0 || digits <= (uint64_t)limit)
        return true;
    Job *job = machine_job(machine);
    fault(machine, FAULT_VALUE,
          tr(job, "Python converts only integers of up to %s digits to and from text"),
          python_show(machine, value_integer(limit)).text);
    fault_advise(machine,
                 tr(job, "To lift the limit, import sys and call sys.set_int_max_str_digits(0)."));
    if (is_reading)
        return false;
    return python_wording(machine, ERROR_VALUE,
                          "Exceeds the limit (%" PRId64 " digits) for integer string conversion; "
                          "use sys.set_int_max_str_digits() to increase the limit",
                          limit);
}

bool python_write_decimal(Machine *machine, Value whole, Text *text) {
    if (!value_is_big(whole)) {
        text_add_integer(text, whole.integer);
        return true;
    }
    mpz_srcptr number = ((Big *)whole.object)->number;
    size_t start = text->length + (mpz_sgn(number) < 0);
    if (!python_check_digits(machine, mpz_sizeinbase(number, 10) - 1, false))
        return false;
    if (!number_write(machine, whole, 10, text))
        return false;
    if (job_failed(text->job))
        return false;
    return python_check_digits(machine, text->length - start, false);
}

static void write_escaped(Text *text, uint32_t code, uint32_t quote) {
    if (code == quote || code == '\\')
        text_format(text, "\\%c", (char)code);
    else if (code == '\n')
        text_add(text, "\\n");
    else if (code == '\t')
        text_add(text, "\\t");
    else if (code == '\r')
        text_add(text, "\\r");
    else if (python_is_printable(code))
        text_add_character(text, code);
    else if (code <= 0xFF)
        text_format(text, "\\x%02x", (unsigned)code);
    else if (code <= 0xFFFF)
        text_format(text, "\\u%04x", (unsigned)code);
    else
        text_format(text, "\\U%08x", (unsigned)code);
}

static void write_quoted(Text *text, const String *string) {
    bool has_single = false, has_double = false;
    for (size_t i = 0; i < string->count; i++) {
        has_single |= string->chars[i] == '\'';
        has_double |= string->chars[i] == '"';
    }
    uint32_t quote = has_single && !has_double ? '"' : '\'';
    text_add_character(text, quote);
    for (size_t i = 0; i < string->count; i++)
        write_escaped(text, string->chars[i], quote);
    text_add_character(text, quote);
}

bool python_write_items(Printer *printer, const Array *items, const char *opener,
                        const char *closer) {
    text_add(printer->text, opener);
    for (size_t i = 0; i < items->count; i++) {
        text_add(printer->text, i > 0 ? ", " : "");
        if (!python_write_repr(printer, items->items[i]))
            return false;
    }
    text_add(printer->text, closer);
    return true;
}

// CPython writes an address here, which differs from run to run.
static bool write_opaque(Printer *printer, Value value) {
    const Function *function = closure_function(value);
    if (!printer->is_quiet)
        return python_refuse(printer->machine,
                             tr(machine_job(printer->machine),
                                "printing a %s object, which has no value "
                                "to show (is a call or list(…) missing?)"),
                             python_type_name(value));
    if (function)
        text_format(printer->text, "<function %s>", function->name ? function->name : "<lambda>");
    else
        text_format(printer->text, "<%s>", python_type_name(value));
    return true;
}

static bool write_container(Printer *printer, Value value, const Kind *kind) {
    for (const Visit *visit = printer->path; visit; visit = visit->outer) {
        if (visit->object == value.object && !python_instance(value)) {
            const char *ellipsis = value_is_array(value) ? "[...]" : "{...}";
            text_add(printer->text, value_is(value, &tuple_class) ? "(...)" : ellipsis);
            return true;
        }
    }
    if (printer->depth >= DEPTH_LIMIT) {
        if (printer->is_quiet)
            return false;
        return python_error(printer->machine, ERROR_RECURSION,
                            "maximum recursion depth exceeded while getting the repr of an object");
    }
    Visit visit = {value.object, printer->path};
    printer->path = &visit;
    printer->depth++;
    bool is_written = kind->repr(printer, value.object);
    printer->depth--;
    printer->path = visit.outer;
    return is_written;
}

static bool write_object(Printer *printer, Value value) {
    if (value_is_string(value)) {
        write_quoted(printer->text, as_string(value));
        if (printer->is_quiet)
            return true;
        return machine_charge(printer->machine, as_string(value)->count / 4);
    }
    if (value_is_big(value)) {
        if (!printer->is_quiet)
            return python_write_decimal(printer->machine, value, printer->text);
        value_spell(printer->machine, value, NULL, QUIET_BYTES, printer->text);
        return true;
    }
    const Kind *kind = python_kind(value);
    if (kind->repr)
        return write_container(printer, value, kind);
    return write_opaque(printer, value);
}

static bool write_native(Printer *printer, const Native *native) {
    bool is_builtin = python_builtin(native->name) == native;
    const Native *home = is_builtin ? NULL : python_module_with(native->name);
    if (native == python_not_implemented)
        text_add(printer->text, native->name);
    else if (native->flags & NATIVE_TYPE)
        text_format(printer->text, "<class '%s%s%s'>", home ? home->name : "", home ? "." : "",
                    native->name);
    else if (is_builtin && !(native->flags & NATIVE_GENERATOR))
        text_format(printer->text, "<built-in function %s>", native->name);
    else
        return write_opaque(printer, value_native(native));
    return true;
}

// A list that holds another many times over can be far longer as text than it is in memory.
static bool may_go_on(const Printer *printer) {
    if (printer->is_quiet)
        return printer->text->length <= QUIET_BYTES;
    if (printer->depth == 0)
        return true;
    if (!machine_charge(printer->machine, 1))
        return false;
    return heap_expect(printer->machine, printer->text->length, 2);
}

bool python_write_repr(Printer *printer, Value value) {
    Text *text = printer->text;
    if (!may_go_on(printer))
        return false;
    switch (value.tag) {
    case VALUE_BOOL: text_add(text, value.integer ? "True" : "False"); return true;
    case VALUE_INTEGER: text_add_integer(text, value.integer); return true;
    case VALUE_REAL: real_write_shortest(text, value.real, false, true); return true;
    case VALUE_NATIVE: return write_native(printer, value.native);
    case VALUE_OBJECT: return write_object(printer, value);
    default: text_add(text, "None"); return true;
    }
}

bool python_write_str(Printer *printer, Value value) {
    if (value_is_string(value)) {
        string_to_text(as_string(value), printer->text);
        return machine_charge(printer->machine, as_string(value)->count / 16);
    }
    const Kind *kind = python_kind(value);
    return kind->str ? kind->str(printer, value.object) : python_write_repr(printer, value);
}

static String *decimal_string(Machine *machine, int64_t number) {
    uint32_t chars[20], *end = chars + COUNT_OF(chars), *start = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        *--start = '0' + (uint32_t)(rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        *--start = '-';
    if (end - start == 1)
        return string_of_char(machine, *start);
    return string_from_chars(machine, start, (size_t)(end - start));
}

bool python_to_string(Machine *machine, Value value, bool as_repr, Value *result) {
    if (value.tag == VALUE_INTEGER)
        return python_give(decimal_string(machine, value.integer), result);
    if (value_is_string(value) && !as_repr)
        return python_give(value.object, result);
    Text text = {.job = machine_job(machine)};
    Printer printer = {machine, &text};
    bool is_written =
        as_repr ? python_write_repr(&printer, value) : python_write_str(&printer, value);
    if (is_written)
        return string_take_text(machine, &text, result);
    text_free(&text);
    return false;
}

bool python_spell(Machine *machine, Value value, const Type *type, Text *text) {
    (void)type;
    if (value.tag != VALUE_OBJECT || !(value.object->class->flags & CLASS_PYTHON))
        return false;
    if (python_instance(value) && python_instance(value)->exception.tag == VALUE_UNSET)
        return false;
    Text whole = {.job = text->job};
    Printer printer = {machine, &whole, .is_quiet = true};
    bool is_whole = python_write_repr(&printer, value);
    text_add_bytes(text, text_string(&whole), whole.length);
    text_add(text, is_whole ? "" : "…");
    text_free(&whole);
    return true;
}

Shown python_show(Machine *machine, Value value) {
    Shown shown;
    Text text = {.job = machine_job(machine)};
    value_spell(machine, value, NULL, sizeof shown.text / 2, &text);
    utf8_copy(shown.text, sizeof shown.text, text_string(&text));
    text_free(&text);
    return shown;
}
