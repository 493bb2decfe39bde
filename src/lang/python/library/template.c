// The three ways to fill in a text: f-strings, str.format and the % operator.
#include <string.h>

#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/objects/class.h"

static bool join_parts(Call *call) {
    size_t length = 0;
    for (size_t i = 0; i < call->count; i++) {
        if (python_has_special(call->arguments[i], "__format__") &&
            !python_apply(call->machine, python_builtin("format"), &call->arguments[i], 1,
                          &call->arguments[i]))
            return false;
        if (!python_to_string(call->machine, call->arguments[i], false, &call->arguments[i]))
            return false;
        length += as_string(call->arguments[i])->count;
    }
    if (call->count == 1)
        return native_return(call, call->arguments[0]);
    if (!machine_charge(call->machine, length / 16))
        return false;
    String *out = string_new(call->machine, length);
    for (size_t i = 0; out && i < call->count; i++) {
        const String *part = as_string(call->arguments[i]);
        if (!string_append(call->machine, out, part->chars, part->count))
            return false;
    }
    return native_return_object(call, out);
}

const Native python_format_join = {.name = "f''", .run = join_parts};

typedef struct {
    Call *call;
    size_t automatic; // how many {} have been filled
    bool is_numbered;
} Filling;

static bool named_argument(Call *call, const uint32_t *name, size_t length, Value *value) {
    Value key;
    if (!python_give(string_from_chars(call->machine, name, length), &key))
        return false;
    Text text = {.job = machine_job(call->machine)};
    string_to_text(as_string(key), &text);
    bool is_plain = !strpbrk(text_string(&text), ".[");
    *value = native_keyword(call, text_string(&text));
    text_free(&text);
    if (!is_plain)
        return python_refuse(call->machine, "'{0.name}'.format, '{0[key]}'.format");
    if (value->tag != VALUE_UNSET)
        return true;
    return fault_key(call->machine, key);
}

static bool field_value(Filling *filling, const uint32_t *name, const uint32_t *end, Value *value) {
    Call *call = filling->call;
    const uint32_t *next = name;
    int64_t index = (int64_t)filling->automatic;
    if (!python_read_count(call->machine, &next, end, &index))
        return false;
    if (next != end)
        return named_argument(call, name, (size_t)(end - name), value);
    filling->automatic += name == end;
    filling->is_numbered |= name != end;
    if (filling->is_numbered && filling->automatic > 0)
        return python_complain(call->machine, ERROR_VALUE, "cannot mix {} with {0}");
    *value = python_argument(call, (size_t)index + 1, NULL);
    if (value->tag != VALUE_UNSET)
        return true;
    return python_error(call->machine, ERROR_INDEX,
                        "Replacement index %d out of range for positional args tuple", (int)index);
}

static bool fill(Filling *filling, const uint32_t *next, const uint32_t *end, int depth,
                 String *out);

// field = [name] ["!" ("r" | "s")] [":" template]
static bool fill_field(Filling *filling, const uint32_t *start, const uint32_t *end, int depth,
                       String *out) {
    Machine *machine = filling->call->machine;
    const uint32_t *next = start;
    while (next < end && *next != '!' && *next != ':')
        next++;
    Value value;
    if (!field_value(filling, start, next, &value))
        return false;
    if (next < end && *next == '!') {
        if (end - next < 2 || (next[1] != 'r' && next[1] != 's') ||
            (end - next > 2 && next[2] != ':'))
            return python_refuse(machine, "'{!a}'.format");
        if (!python_to_string(machine, value, next[1] == 'r', &value))
            return false;
        next += 2;
    }
    if (next == end)
        return python_format(machine, value, NULL, 0, out);
    String *specification = string_new(machine, 0);
    if (!specification)
        return false;
    if (!fill(filling, next + 1, end, depth + 1, specification))
        return false;
    return python_format(machine, value, specification->chars, specification->count, out);
}

// template = (text | "{{" | "}}" | "{" field "}")*
static bool fill(Filling *filling, const uint32_t *next, const uint32_t *end, int depth,
                 String *out) {
    Machine *machine = filling->call->machine;
    while (next < end) {
        uint32_t code = *next++;
        bool is_brace = code == '{' || code == '}';
        if (!is_brace || (next < end && *next == code)) {
            next += is_brace;
            if (!string_push(machine, out, code))
                return false;
            continue;
        }
        const uint32_t *start = next;
        int open = code == '{';
        for (; open > 0 && next < end; next++)
            open += (*next == '{') - (*next == '}');
        if (code == '}' || open > 0 || depth > 1)
            return python_complain(machine, ERROR_VALUE, "unmatched brace in format string");
        if (!fill_field(filling, start, next - 1, depth, out))
            return false;
    }
    return true;
}

bool python_format_method(Call *call) {
    const String *template = as_string(call->arguments[0]);
    String *out = string_new(call->machine, template->count);
    Filling filling = {call};
    if (!out)
        return false;
    if (!fill(&filling, template->chars, template->chars + template->count, 0, out))
        return false;
    if (!machine_charge(call->machine, out->count / 4))
        return false;
    return native_return_object(call, out);
}

typedef struct {
    Machine *machine;
    const uint32_t *next, *end;
    const Value *values;
    size_t count, used;
    Value mapping; // for %(name)s; unset unless the operand is a dict
} Percent;

static bool take_value(Percent *percent, Value *value) {
    if (percent->used == percent->count)
        return python_error(percent->machine, ERROR_TYPE, "not enough arguments for format string");
    *value = percent->values[percent->used++];
    return true;
}

static bool take_count(Percent *percent, int64_t *count) {
    if (percent->next == percent->end || *percent->next != '*')
        return python_read_count(percent->machine, &percent->next, percent->end, count);
    percent->next++;
    Value value = {0};
    if (!take_value(percent, &value))
        return false;
    if (!python_integer(percent->machine, value, count))
        return false;
    return heap_expect(percent->machine, *count < 0 ? -(uint64_t)*count : (uint64_t)*count, 1);
}

static bool take_named(Percent *percent, Value *value) {
    const uint32_t *name = ++percent->next;
    while (percent->next < percent->end && *percent->next != ')')
        percent->next++;
    if (percent->mapping.tag == VALUE_UNSET || percent->next == percent->end)
        return python_complain(percent->machine, ERROR_TYPE, "format requires a mapping");
    Value key;
    if (!python_give(string_from_chars(percent->machine, name, (size_t)(percent->next++ - name)),
                     &key))
        return false;
    return python_kind(percent->mapping)
        ->index(percent->machine, percent->mapping.object, key, value);
}

// modifiers = ("-" | "+" | " " | "#" | "0")* [width] ["." precision]
static bool read_modifiers(Percent *percent, Specification *specification) {
    bool is_left = false, is_zeroed = false;
    for (; percent->next < percent->end; percent->next++) {
        uint32_t flag = *percent->next;
        if (flag == '+' || (flag == ' ' && !specification->sign))
            specification->sign = (char)flag;
        else if (flag != '-' && flag != '0' && flag != '#' && flag != ' ')
            break;
        is_left |= flag == '-';
        is_zeroed |= flag == '0';
        specification->is_alternate |= flag == '#';
    }
    if (!take_count(percent, &specification->width))
        return false;
    is_left |= specification->width < 0;
    if (specification->width < 0)
        specification->width = -specification->width;
    if (is_left)
        specification->align = '<';
    else if (is_zeroed)
        specification->align = '=';
    else
        specification->align = '>';
    specification->fill = specification->align == '=' ? '0' : ' ';
    if (percent->next == percent->end || *percent->next != '.')
        return true;
    percent->next++;
    specification->precision = 0;
    return take_count(percent, &specification->precision);
}

static bool convert(Machine *machine, uint32_t type, Value value, Specification *specification,
                    String *out) {
    if (type == 's' || type == 'r' || type == 'c') {
        *specification = (Specification){.align = specification->align == '<' ? '<' : '>',
                                         .width = specification->width,
                                         .precision = type == 'c' ? -1 : specification->precision};
        if (type == 'c' && value_is_whole(value))
            specification->type = 'c';
        else if (!python_to_string(machine, value, type == 'r', &value))
            return false;
        return python_format_with(machine, value, specification, out);
    }
    if (type == 0 || type > 127 || !strchr("diuoxXeEfFgG", (int)type)) {
        if (type == 'a')
            return python_refuse(machine, "%%a");
        return python_complain(machine, ERROR_VALUE, "unsupported format character");
    }
    if (value_overloads(value))
        return python_refuse(machine, "'%%%c' %% %s", (char)type, python_type_name(value));
    if (!value_is_number(value))
        return python_wrong_type(machine, value, "float");
    bool is_decimal = strchr("diu", (int)type);
    specification->type = is_decimal ? 'd' : (char)type;
    if (is_decimal && value.tag == VALUE_REAL && !python_from_real(machine, value.real, &value))
        return false;
    if (is_decimal || strchr("oxX", (int)type)) {
        specification->least_digits = specification->precision;
        specification->precision = -1;
        if (!python_whole(machine, value))
            return false;
    }
    return python_format_with(machine, value, specification, out);
}

// directive = "%" ["(" name ")"] modifiers type
static bool directive(Percent *percent, String *out) {
    Specification specification = {.precision = -1};
    Value value = value_unset();
    if (percent->next < percent->end && *percent->next == '(' && !take_named(percent, &value))
        return false;
    if (!read_modifiers(percent, &specification))
        return false;
    if (percent->next < percent->end && (*percent->next | ' ') == 'l')
        percent->next++;
    if (percent->next == percent->end)
        return python_error(percent->machine, ERROR_VALUE, "incomplete format");
    if (value.tag == VALUE_UNSET && !take_value(percent, &value))
        return false;
    return convert(percent->machine, *percent->next++, value, &specification, out);
}

bool python_format_percent(Machine *machine, const String *template, Value values, Value *result) {
    bool is_many = value_is(values, &tuple_class);
    Percent percent = {machine,
                       template->chars,
                       template->chars + template->count,
                       is_many ? as_array(values)->items : &values,
                       is_many ? as_array(values)->count : 1,
                       .mapping = value_has_layout(values, LAYOUT_TABLE) ? values : value_unset()};
    String *out = string_new(machine, template->count);
    if (!out)
        return false;
    while (percent.next < percent.end) {
        uint32_t code = *percent.next++;
        bool is_doubled = code == '%' && percent.next < percent.end && *percent.next == '%';
        percent.next += is_doubled;
        bool is_directive = code == '%' && !is_doubled;
        bool is_written = is_directive ? directive(&percent, out) : string_push(machine, out, code);
        if (!is_written)
            return false;
    }
    if (percent.used < percent.count && percent.mapping.tag == VALUE_UNSET &&
        !value_is(values, &array_class)) {
        fault(machine, FAULT_TYPE,
              tr(machine_job(machine), "%s is a string, so %% formats it and does not divide"),
              python_show(machine, value_object((String *)template)).text);
        fault_advise(
            machine,
            tr(machine_job(machine),
               "input() always gives a string. Make it a number with int(…) or float(…)."));
        return python_wording(machine, ERROR_TYPE,
                              "not all arguments converted during string formatting");
    }
    *result = value_object(out);
    return machine_charge(machine, out->count / 4);
}
