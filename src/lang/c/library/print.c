// Output: << and printf.
#include <math.h>
#include <string.h>

#include "lang/c/library/builtin.h"
#include "lang/runtime/extended.h"
#include "lang/runtime/wording.h"

enum { MOST_PRECISION = 5000 };

// How one value is laid out.
typedef struct {
    char style;               // a conversion of printf
    int64_t width, precision; // the precision is negative if there is none
    char fill, sign;          // `sign` is what a number that is not negative gets, or 0
    bool is_left, is_alternate, pads_with_zeros;
} Layout;

static void write_whole(Text *body, const Layout *layout, uint64_t magnitude, bool is_negative) {
    const char *format = "%llu", *prefix = "";
    if (layout->style == 'x') {
        format = "%llx";
        prefix = "0x";
    } else if (layout->style == 'X') {
        format = "%llX";
        prefix = "0X";
    } else if (layout->style == 'o') {
        format = "%llo";
        prefix = "0";
    }
    char digits[32];
    int length = snprintf(digits, sizeof digits, format, (unsigned long long)magnitude);
    if (is_negative)
        text_add(body, "-");
    else if (layout->sign && layout->style == 'd')
        text_add_bytes(body, &layout->sign, 1);
    if (layout->is_alternate && magnitude)
        text_add(body, prefix);
    if (layout->precision > length)
        text_repeat(body, "0", (size_t)(layout->precision - length));
    if (magnitude != 0 || layout->precision != 0)
        text_add(body, digits);
}

static void write_real(Text *body, const Layout *layout, Value value) {
    double number = number_to_real(value);
    int precision = layout->precision < 0 ? 6 : (int)layout->precision;
    if (signbit(number) || layout->sign)
        text_add_bytes(body, signbit(number) ? "-" : &layout->sign, 1);
    if (value.tag == VALUE_EXTENDED)
        extended_write(body, extended_unary(mpfr_abs, value), layout->style, precision,
                       layout->is_alternate);
    else
        real_write(body, fabs(number), layout->style, precision, layout->is_alternate);
}

// Adds `body` to `text`, padded, and frees it.
static void add_padded(Text *text, const Layout *layout, const Text *body, size_t room) {
    const char *bytes = text_string(body);
    char fill[] = {layout->fill, '\0'};
    size_t before = 0; // how much of the body precedes the padding
    if (layout->is_left) {
        before = body->length;
    } else if (layout->pads_with_zeros) {
        before = strspn(bytes, "+- ");
        fill[0] = '0';
    }
    text_add_bytes(text, bytes, before);
    text_repeat(text, fill, room);
    text_add_bytes(text, bytes + before, body->length - before);
}

// Adds `body` to `text`, padded, and frees it.
static bool pad(Machine *machine, Text *text, const Layout *layout, Text *body) {
    size_t room = layout->width > (int64_t)body->length ? (size_t)layout->width - body->length : 0;
    bool fits = heap_expect(machine, room, 1);
    if (fits)
        fits = machine_charge(machine, (room + body->length) / 16);
    if (fits)
        add_padded(text, layout, body, room);
    text_free(body);
    return fits;
}

static bool check_precision(Machine *machine, int64_t precision) {
    if (precision <= MOST_PRECISION)
        return true;
    return machine_stop(machine, STATUS_UNSUPPORTED,
                        tr(machine_job(machine), "not supported: a precision above %d"),
                        MOST_PRECISION);
}

static uint64_t bits_of(Value whole, int width) {
    return width >= 64 ? (uint64_t)whole.integer
                       : (uint64_t)whole.integer & ((UINT64_C(1) << width) - 1);
}

static void write_by_settings(Text *body, Layout *layout, int64_t format, Value value,
                              const Type *type) {
    bool is_upper = format & FORMAT_UPPER;
    if (value_is_string(value)) {
        c_add_bytes(body, as_string(value));
    } else if (value.tag == VALUE_CHAR) {
        text_add_bytes(body, &(char){(char)value.integer}, 1);
    } else if (value_is_real(value)) {
        layout->style = (is_upper ? "GfEG" : "gfeg")[format & FORMAT_REALS];
        layout->is_alternate = format & FORMAT_POINT;
        write_real(body, layout, value);
    } else if (value.tag == VALUE_BOOL && (format & FORMAT_WORDS)) {
        text_add(body, value.integer ? "true" : "false");
    } else {
        if (format & FORMAT_HEX)
            layout->style = "xX"[is_upper];
        else if (format & FORMAT_OCTAL)
            layout->style = 'o';
        else if (type->is_unsigned)
            layout->style = 'u';
        else
            layout->style = 'd';
        layout->is_alternate = format & FORMAT_BASE;
        layout->precision = -1;
        bool is_negative = layout->style == 'd' && value.integer < 0;
        write_whole(body, layout,
                    is_negative ? 0 - (uint64_t)value.integer : bits_of(value, type->bits),
                    is_negative);
    }
}

static bool insert(Call *call) {
    Stream *stream = as_stream(call->arguments[0]);
    const Type *type = c_argument_type(call, 1);
    if (type->variety == C_MANIPULATOR)
        return c_manipulate(call->machine, stream, call->arguments[1].integer);
    int64_t *settings = stream_settings(stream), format = settings[SETTING_FORMAT];
    Layout layout = {.width = settings[SETTING_WIDTH],
                     .precision = settings[SETTING_PRECISION] - 1,
                     .fill = settings[SETTING_FILL] ? (char)(settings[SETTING_FILL] - 1) : ' ',
                     .sign = format & FORMAT_PLUS ? '+' : 0,
                     .is_left = format & FORMAT_LEFT};
    Text text = {.job = machine_job(call->machine)}, body = text;
    if (!check_precision(call->machine, layout.precision))
        return false;
    write_by_settings(&body, &layout, format, call->arguments[1], type);
    settings[SETTING_WIDTH] = 0;
    if (!pad(call->machine, &text, &layout, &body))
        return false;
    return c_put_bytes(call->machine, stream, &text);
}

// printf.

typedef struct {
    Call *call;
    const uint32_t *next, *end; // of the format
    size_t argument;
} Printer;

static bool accept(Printer *printer, char letter) {
    bool is_there = printer->next < printer->end && *printer->next == (uint32_t)letter;
    printer->next += is_there;
    return is_there;
}

static bool take_argument(Printer *printer, Value *value) {
    Machine *machine = printer->call->machine;
    if (printer->argument == printer->call->count)
        return fault(machine, FAULT_TYPE,
                     tr(machine_job(machine), "the format asks for more values than are given"));
    *value = printer->call->arguments[printer->argument++];
    return true;
}

static bool at_any(const Printer *printer, const char *letters) {
    if (printer->next == printer->end || *printer->next == 0 || *printer->next >= 0x80)
        return false;
    return strchr(letters, (int)*printer->next);
}

static bool read_count(Printer *printer, int64_t *count) {
    Value given = value_integer(0);
    if (accept(printer, '*') && !take_argument(printer, &given))
        return false;
    *count = (int32_t)given.integer;
    while (at_any(printer, "0123456789") && *count < INT32_MAX)
        *count = *count * 10 + (*printer->next++ - '0');
    return true;
}

// Also gives the width of the integer that the conversion takes.
static bool read_layout(Printer *printer, Layout *layout, int *bits) {
    *layout = (Layout){.precision = -1, .fill = ' '};
    while (at_any(printer, "-+ #0")) {
        char flag = (char)*printer->next++;
        layout->is_left |= flag == '-';
        layout->is_alternate |= flag == '#';
        layout->pads_with_zeros |= flag == '0';
        if (flag == '+' || (flag == ' ' && !layout->sign))
            layout->sign = flag;
    }
    if (!read_count(printer, &layout->width))
        return false;
    if (accept(printer, '.') && !read_count(printer, &layout->precision))
        return false;
    layout->is_left |= layout->width < 0;
    if (layout->width < 0)
        layout->width = -layout->width;
    *bits = 32;
    while (accept(printer, 'h') && *bits > 8)
        *bits /= 2;
    while (accept(printer, 'l') || accept(printer, 'L') || accept(printer, 'z') ||
           (accept(printer, 'I') && accept(printer, '6') && accept(printer, '4')))
        *bits = 64;
    layout->style = printer->next < printer->end ? (char)*printer->next++ : '?';
    if (layout->style == 'i')
        layout->style = 'd';
    return check_precision(printer->call->machine, layout->style == 's' ? 0 : layout->precision);
}

static bool fault_misfit(Machine *machine, char style, Value value) {
    Job *job = machine_job(machine);
    fault(machine, FAULT_TYPE, tr(job, "the format %%%c does not suit the value %s"), style,
          show_value(machine, value).text);
    return fault_advise(
        machine,
        tr(job,
           "Write %%d for int, %%lld for long long, %%f for a real, %%c for a char and %%s for an array of char."));
}

static bool convert(Printer *printer, Text *text) {
    Machine *machine = printer->call->machine;
    Layout layout;
    int bits;
    Value value;
    if (!read_layout(printer, &layout, &bits))
        return false;
    if (!layout.style || !strchr("duxXocsfFeEgG", layout.style))
        return machine_stop(machine, STATUS_UNSUPPORTED,
                            tr(text->job, "not supported: this format of printf"));
    if (!take_argument(printer, &value))
        return false;
    const Type *type = c_argument_type(printer->call, printer->argument - 1);
    bool wants_real = strchr("fFeEgG", layout.style);
    bool fits;
    if (layout.style == 's')
        fits = c_is_chars(type);
    else if (wants_real)
        fits = c_is_real(type);
    else
        fits = c_is_whole(type) && !(bits == 64 && type->bits < 64 && value.integer < 0);
    if (!fits)
        return fault_misfit(machine, layout.style, value);
    Text body = {.job = text->job};
    layout.pads_with_zeros &= wants_real ? extended_is_finite(value)
                                         : layout.precision < 0 && !strchr("cs", layout.style);
    if (layout.style == 's') {
        const String *string =
            value_is_string(value) ? as_string(value) : c_string_at(machine, value);
        if (!string)
            return false;
        c_add_bytes(&body, string);
        text_truncate(&body, (uint64_t)layout.precision < body.length ? (size_t)layout.precision
                                                                      : body.length);
    } else if (layout.style == 'c') {
        text_add_bytes(&body, &(char){(char)value.integer}, 1);
    } else if (wants_real) {
        if (layout.style == 'F')
            layout.style = 'f';
        write_real(&body, &layout, value);
    } else {
        uint64_t magnitude = bits_of(value, bits);
        bool is_negative = layout.style == 'd' && magnitude >> (bits - 1);
        write_whole(&body, &layout,
                    is_negative ? bits_of(value_unsigned(0 - magnitude), bits) : magnitude,
                    is_negative);
    }
    return pad(machine, text, &layout, &body);
}

static bool deliver(Call *call, Text *text) {
    Machine *machine = call->machine;
    Value target =
        call->native->variant ? call->arguments[0] : value_object(stream_output(machine));
    call->result = value_integer((int64_t)text->length);
    if (target.tag != VALUE_REFERENCE) {
        if (!c_check_stream(machine, target))
            return false;
        return c_put_bytes(machine, as_stream(target), text);
    }
    String *string = string_new(machine, text->length);
    for (size_t i = 0; string && i < text->length; i++)
        string->chars[string->count++] = (uint8_t)text->bytes[i];
    text_free(text);
    if (!string)
        return false;
    return c_put_string(machine, target, string);
}

// The variant is the place of the format among the arguments.
static bool print_formatted(Call *call) {
    const String *format = as_string(call->arguments[call->native->variant]);
    Printer printer = {call, format->chars,
                       format->count ? format->chars + format->count : format->chars,
                       (size_t)call->native->variant + 1};
    Text text = {.job = machine_job(call->machine)};
    while (printer.next < printer.end) {
        char byte = (char)*printer.next++;
        if (byte != '%' || printer.next == printer.end || accept(&printer, '%'))
            text_add_bytes(&text, &byte, 1);
        else if (!convert(&printer, &text))
            return false;
    }
    return deliver(call, &text);
}

// A char or a string, and maybe a stream, in either order. The variant adds a line break.
static bool put(Call *call) {
    Value item = call->arguments[0];
    Value stream =
        call->count == 2 ? call->arguments[1] : value_object(stream_output(call->machine));
    if (value_is(item, &stream_class)) {
        stream = item;
        item = call->arguments[1];
    }
    if (!c_check_stream(call->machine, stream))
        return false;
    Text text = {.job = machine_job(call->machine)};
    if (value_is_string(item))
        c_add_bytes(&text, as_string(item));
    else
        text_add_bytes(&text, &(char){(char)item.integer}, 1);
    if (call->native->variant)
        text_add(&text, "\n");
    call->result = value_integer(value_is_string(item) ? (int64_t)text.length : item.integer);
    return c_put_bytes(call->machine, as_stream(stream), &text);
}

const Builtin C_PRINTERS[] = {
    {{"__insert", insert, NATIVE_WRITES}},
    {{"printf printf_s", print_formatted, NATIVE_WRITES}, "(string, any...) -> int"},
    {{"fprintf", print_formatted, NATIVE_WRITES, 1}, "(FILE*, string, any...) -> int"},
    {{"sprintf", print_formatted, NATIVE_MUTATES, 1}, "(char*, string, any...) -> int"},
    {{"puts", put, NATIVE_WRITES, true}, "(string) -> int"},
    {{"putchar", put, NATIVE_WRITES}, "(int) -> int"},
    {{"fputs", put, NATIVE_WRITES}, "(string, FILE*) -> int"},
    {{"fputc putc", put, NATIVE_WRITES}, "(int, FILE*) -> int"},
    {{"put", put, NATIVE_WRITES}, "(self, char)", C_SET_OF(C_STREAM)},
    {{0}},
};
