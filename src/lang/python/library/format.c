// The format mini-language.
#include "lang/python/library/format.h"

#include <math.h>
#include <string.h>

#include "core/characters.h"
#include "lang/python/library/exception.h"
#include "lang/python/objects/class.h"
#include "lang/runtime/real.h"

enum { COUNT_LIMIT = 1000000000, PRECISION_LIMIT = 100000 };

static char accept(const uint32_t **next, const uint32_t *end, const char *letters) {
    if (*next == end || !ascii_in(**next, letters))
        return 0;
    char letter = (char)**next;
    ++*next;
    return letter;
}

// Leaves `count` alone if there are no digits.
bool python_read_count(Machine *machine, const uint32_t **next, const uint32_t *end,
                       int64_t *count) {
    int64_t number = 0;
    for (;;) {
        char digit = accept(next, end, "0123456789");
        if (!digit)
            return true;
        number = number * 10 + (digit - '0');
        if (number > COUNT_LIMIT)
            return heap_expect(machine, UINT64_MAX, 1);
        *count = number;
    }
}

static bool read_specification(Machine *machine, const uint32_t *next, const uint32_t *end,
                               bool is_number, Specification *specification) {
    *specification = (Specification){.precision = -1};
    if (end - next >= 2 && ascii_in(next[1], "<>=^"))
        specification->fill = *next++;
    specification->align = accept(&next, end, "<>=^");
    specification->sign = accept(&next, end, "+- ");
    if (accept(&next, end, "z"))
        return python_refuse(machine, "format(…, 'z')");
    specification->is_alternate = accept(&next, end, "#");
    if (!specification->fill && accept(&next, end, "0")) {
        specification->fill = '0';
        if (!specification->align && is_number)
            specification->align = '=';
    }
    if (!python_read_count(machine, &next, end, &specification->width))
        return false;
    specification->grouping = accept(&next, end, ",_");
    if (accept(&next, end, ".")) {
        if (!python_read_count(machine, &next, end, &specification->precision))
            return false;
        if (specification->precision < 0)
            return python_error(machine, ERROR_VALUE, "Format specifier missing precision");
    }
    specification->type = accept(&next, end, "bcdeEfFgGnosxX%");
    if (next == end)
        return true;
    return python_complain(machine, ERROR_VALUE, "Invalid format specifier");
}

bool python_pad(Machine *machine, String *out, uint32_t fill, int64_t count) {
    if (count <= 0)
        return true;
    if (!heap_expect(machine, (uint64_t)count, sizeof fill))
        return false;
    if (!machine_charge(machine, (uint64_t)count / 16))
        return false;
    if (!string_reserve(machine, out, out->count + (size_t)count))
        return false;
    while (count-- > 0)
        out->chars[out->count++] = fill;
    return true;
}

// Writes `prefix` (a sign, 0x) and `body` within the width.
static bool write_aligned(Machine *machine, const Specification *specification, char usual,
                          const char *prefix, const String *body, String *out) {
    char align = specification->align ? specification->align : usual;
    uint32_t fill = specification->fill ? specification->fill : ' ';
    int64_t room = specification->width - (int64_t)(strlen(prefix) + body->count);
    int64_t before = 0;
    if (align == '>')
        before = room;
    else if (align == '^')
        before = room / 2;
    int64_t inside = align == '=' ? room : 0;
    if (!python_pad(machine, out, fill, before))
        return false;
    if (!string_append_utf8(machine, out, prefix, strlen(prefix)))
        return false;
    if (!python_pad(machine, out, fill, inside))
        return false;
    if (!string_append(machine, out, body->chars, body->count))
        return false;
    return python_pad(machine, out, fill, room - before - inside);
}

// `number` is a finished numeral, whose first `whole` characters after the sign can be grouped.
static bool write_number(Machine *machine, const Specification *specification, const char *number,
                         const char *base_prefix, String *out) {
    bool is_negative = *number == '-';
    bool is_decimal = !ascii_in((uint32_t)specification->type, "boxX");
    number += is_negative;
    char prefix[4] = "";
    if (is_negative)
        prefix[0] = '-';
    else if (specification->sign != '-')
        prefix[0] = specification->sign;
    memcpy(prefix + strlen(prefix), base_prefix, strlen(base_prefix) + 1);

    int64_t length = (int64_t)strlen(number);
    int64_t whole = is_decimal ? (int64_t)strspn(number, "0123456789") : length;
    int64_t group = 4;
    if (!specification->grouping || whole == 0)
        group = INT64_MAX;
    else if (is_decimal)
        group = 3;
    int64_t digits = whole > specification->least_digits ? whole : specification->least_digits;
    if (group != INT64_MAX && specification->fill == '0' && specification->align == '=') {
        int64_t room = specification->width - (int64_t)strlen(prefix) - (length - whole);
        int64_t fitting = room - (room - 1) / (group + 1);
        if (fitting > digits)
            digits = fitting;
    }
    if (!heap_expect(machine, (uint64_t)digits, 2 * sizeof(uint32_t)))
        return false;
    String *body = string_new(machine, (size_t)(digits + digits / group + length - whole));
    if (!body)
        return false;
    for (int64_t place = digits; place > 0; place--) {
        body->chars[body->count++] = place > whole ? '0' : (uint32_t)number[whole - place];
        if (place > 1 && group != INT64_MAX && (place - 1) % group == 0)
            body->chars[body->count++] = (uint32_t)specification->grouping;
    }
    if (!string_append_utf8(machine, body, number + whole, (size_t)(length - whole)))
        return false;
    return write_aligned(machine, specification, '>', prefix, body, out);
}

static bool unknown_code(Machine *machine, Value value, char type) {
    const char *wanted = strchr("bcdoxX", type) ? "int" : "float";
    python_wrong_type(machine, value, type == 's' ? "str" : wanted);
    fault(machine, FAULT_VALUE,
          tr(machine_job(machine), "the format %c does not suit %s, of type %s"), type,
          python_show(machine, value).text, python_type_name(value));
    return python_wording(machine, ERROR_VALUE, "Unknown format code '%c' for object of type '%s'",
                          type, python_type_name(value));
}

static bool format_string(Machine *machine, Value value, const Specification *specification,
                          String *out) {
    if (specification->type && specification->type != 's')
        return unknown_code(machine, value, specification->type);
    if (specification->sign || specification->grouping || specification->is_alternate ||
        specification->align == '=')
        return python_complain(machine, ERROR_VALUE, "Not allowed in string format specifier");
    String shown = *as_string(value);
    if (specification->precision >= 0 && (uint64_t)specification->precision < shown.count)
        shown.count = (size_t)specification->precision;
    return write_aligned(machine, specification, '<', "", &shown, out);
}

static void make_upper(Text *text) {
    for (size_t i = 0; i < text->length; i++)
        if (text->bytes[i] >= 'a' && text->bytes[i] <= 'z')
            text->bytes[i] = (char)(text->bytes[i] - 'a' + 'A');
}

static bool format_whole(Machine *machine, Value value, const Specification *specification,
                         Text *text, String *out) {
    char type = specification->type;
    if (specification->precision >= 0)
        return python_error(machine, ERROR_VALUE,
                            "Precision not allowed in integer format specifier");
    if (type == 'c') {
        Value letter;
        if (!python_apply(machine, python_builtin("chr"), &value, 1, &letter))
            return false;
        return write_aligned(machine, specification, '>', "", as_string(letter), out);
    }
    int base = 10;
    if (type == 'b')
        base = 2;
    else if (type == 'o')
        base = 8;
    else if (type == 'x' || type == 'X')
        base = 16;
    if (base != 10 && specification->grouping == ',')
        return python_error(machine, ERROR_VALUE, "Cannot specify ',' with '%c'.", type);
    if (value.tag == VALUE_BOOL)
        value.tag = VALUE_INTEGER;
    bool is_written = base == 10 ? python_write_decimal(machine, value, text)
                                 : number_write(machine, value, base, text);
    if (!is_written)
        return false;
    if (type == 'X')
        make_upper(text);
    char prefix[] = {base != 10 && specification->is_alternate ? '0' : 0, type, 0};
    return write_number(machine, specification, text_string(text), prefix, out);
}

// A precision without a type is like `g`, but a whole number keeps its ".0", which takes a digit.
static void write_general(Text *text, double number, int precision, bool is_alternate) {
    real_write(text, number, 'g', precision, is_alternate);
    const char *written = text_string(text);
    if (strpbrk(written, ".e"))
        return;
    if ((int)strlen(written + (*written == '-')) < precision) {
        text_add(text, ".0");
        return;
    }
    Decimal decimal =
        real_rounded(number, precision < REAL_DIGITS_MAX ? precision : REAL_DIGITS_MAX);
    int kept = decimal.count;
    while (kept > 1 && decimal.digits[kept - 1] == '0')
        kept--;
    text_truncate(text, 0);
    real_write(text, number, 'e', kept - 1, false);
}

static bool format_real(Machine *machine, Value value, const Specification *specification,
                        Text *text, String *out) {
    double number;
    if (!python_real(machine, value, &number))
        return false;
    if (specification->precision > PRECISION_LIMIT)
        return python_refuse(machine, tr(machine_job(machine), "a precision above %d"),
                             PRECISION_LIMIT);
    char type = specification->type;
    int precision = specification->precision < 0 ? 6 : (int)specification->precision;
    char style = type == 'n' ? 'g' : type;
    if (type == '%') {
        style = 'f';
        number *= 100;
    }
    if (!isfinite(number) || (!type && specification->precision < 0))
        real_write_shortest(text, number, false, true);
    else if (!type)
        write_general(text, number, precision ? precision : 1, specification->is_alternate);
    else
        real_write(text, number, style, precision, specification->is_alternate);
    if (ascii_in((uint32_t)type, "EFG"))
        make_upper(text);
    if (type == '%')
        text_add(text, "%");
    return write_number(machine, specification, text_string(text), "", out);
}

bool python_format_with(Machine *machine, Value value, const Specification *specification,
                        String *out) {
    if (value_is_string(value))
        return format_string(machine, value, specification, out);
    if (python_kind(value)->format)
        return python_kind(value)->format(machine, value.object, specification, out);
    if (python_kind(value)->is_partial)
        return python_refuse(machine, "format(%s, …)", python_type_name(value));
    if (!value_is_number(value))
        return python_error(machine, ERROR_TYPE,
                            "unsupported format string passed to %s.__format__",
                            python_type_name(value));
    uint32_t type = (uint32_t)specification->type;
    bool as_whole = value_is_whole(value) && !ascii_in(type, "eEfFgG%");
    if (type == 's' || (!as_whole && ascii_in(type, "bcdoxX")))
        return unknown_code(machine, value, (char)type);
    Text text = {.job = machine_job(machine)};
    bool is_written = as_whole ? format_whole(machine, value, specification, &text, out)
                               : format_real(machine, value, specification, &text, out);
    text_free(&text);
    return is_written && !job_failed(machine_job(machine));
}

bool python_format(Machine *machine, Value value, const uint32_t *specification, size_t length,
                   String *out) {
    if (python_has_special(value, "__format__")) {
        Value text;
        if (!python_give(string_from_chars(machine, specification, length), &text))
            return false;
        if (!python_special(machine, CALLBACK_GUARDED, value, "__format__", text, &text))
            return false;
        if (!python_text(machine, text))
            return false;
        return string_append(machine, out, as_string(text)->chars, as_string(text)->count);
    }
    if (length == 0) {
        if (!python_to_string(machine, value, false, &value))
            return false;
        return string_append(machine, out, as_string(value)->chars, as_string(value)->count);
    }
    Specification read;
    if (!read_specification(machine, specification, specification + length, value_is_number(value),
                            &read))
        return false;
    return python_format_with(machine, value, &read, out);
}
