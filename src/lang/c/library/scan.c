// Input: >>, scanf and getline. A scan parks what it read, and the checker's own assignments then
// store it, so that the working sees each store.
#include <string.h>

#include "lang/c/library/builtin.h"
#include "lang/c/unit.h"
#include "lang/runtime/real.h"

typedef struct {
    Machine *machine;
    Stream *stream;
    int64_t room; // bytes that may still be taken
    String *taken;
} Reading;

static bool take_if(Reading *reading, const char *bytes, bool is_among) {
    int byte = reading->room > 0 ? c_peek_byte(reading->machine, reading->stream) : STREAM_END;
    if (byte == STREAM_END || (byte && strchr(bytes, byte)) != is_among)
        return false;
    reading->room--;
    if (c_get_byte(reading->machine, reading->stream) == STREAM_END)
        return false;
    return string_push(reading->machine, reading->taken, (uint32_t)byte);
}

static size_t take_run(Reading *reading, const char *bytes, bool is_among) {
    size_t count = 0;
    while (take_if(reading, bytes, is_among))
        count++;
    return count;
}

#define DIGITS "0123456789"
#define SPACES " \t\n\v\f\r"

enum { BASE_BY_PREFIX }; // %i reads 0x1F and 017 as a program would

// Passes a leading 0 or 0x, and settles the base by it. Returns how many digits it has taken.
static size_t take_prefix(Reading *reading, int *base) {
    if (*base != 16 && *base != BASE_BY_PREFIX)
        return 0;
    bool has_zero = take_if(reading, "0", true);
    if (has_zero && take_if(reading, "xX", true)) {
        reading->taken->count--;
        *base = 16;
    } else if (*base == BASE_BY_PREFIX) {
        *base = has_zero ? 8 : 10;
    }
    return has_zero;
}

// Each leaves `value` unset if the input does not suit.
static const char *digits_of(int base) {
    if (base == 16)
        return DIGITS "abcdefABCDEF";
    return base == 8 ? "01234567" : DIGITS;
}

// Takes what follows a real's sign, and returns how many digits precede its exponent.
static size_t take_real(Reading *reading) {
    size_t digits = take_run(reading, DIGITS, true);
    if (take_if(reading, ".", true))
        digits += take_run(reading, DIGITS, true);
    if (digits && take_if(reading, "eE", true)) {
        take_if(reading, "+-", true);
        take_run(reading, DIGITS, true);
    }
    return digits;
}

// Each leaves `value` unset if the input does not suit.
static bool read_number(Reading *reading, const Type *type, int base, Value *value) {
    take_if(reading, "+-", true);
    size_t digits;
    if (c_is_real(type)) {
        digits = take_real(reading);
    } else {
        digits = take_prefix(reading, &base);
        digits += take_run(reading, digits_of(base), true);
    }
    if (!digits)
        return true;
    Text text = {.job = machine_job(reading->machine)};
    Value number = value_real(0);
    c_add_bytes(&text, reading->taken);
    bool is_parsed =
        c_is_real(type) ? number_parse_real(text_string(&text), type_is_extended(type), &number) > 0
                        : number_parse(reading->machine, text_string(&text), base, &number);
    text_free(&text);
    if (!is_parsed)
        return false;
    if (type->kind == TYPE_BOOL && (number.tag != VALUE_INTEGER || (uint64_t)number.integer > 1))
        return fault_input_format(reading->machine, tr(text.job, "0 or 1"),
                                  value_object(reading->taken));
    return number_convert(reading->machine, type, number, value);
}

static bool read_value(Reading *reading, const Type *type, int base, Value *value) {
    reading->taken = string_new(reading->machine, 0);
    *value = value_unset();
    if (!reading->taken)
        return false;
    if (type->kind == TYPE_CHAR) {
        if (take_if(reading, "", false))
            *value = value_char(reading->taken->chars[0]);
    } else if (!c_is_number(type)) {
        if (take_run(reading, SPACES, false))
            *value = value_object(reading->taken);
    } else {
        return read_number(reading, type, base, value);
    }
    return true;
}

static Array *open_parking(Machine *machine) {
    Array *parked = array_new(machine, &array_class, 0);
    machine_statics(machine)[STATIC_PARKED] = parked ? value_object(parked) : value_unset();
    return parked;
}

// A read that fails is the program's mistake, unless the program looks whether it did.
static bool excuse_failure(const Call *call, Stream *stream, const Type *type) {
    Machine *machine = call->machine;
    Job *job = machine_job(machine);
    if ((call->site->flags & C_CHECKED) || c_tests_streams(machine) ||
        (stream_text(stream) && !stream_is_file(stream)))
        return true;
    Value word;
    if (!stream_read_word(machine, stream, &word))
        return false;
    if (word.tag == VALUE_NONE)
        return fault_input_ended(machine);
    return fault_input_format(
        machine, c_is_real(type) ? tr(job, "a number") : tr(job, "a whole number"), word);
}

static int base_set_by(int64_t format) {
    if (format & FORMAT_HEX)
        return 16;
    return format & FORMAT_OCTAL ? 8 : 10;
}

// The second argument only has the type to read.
static bool extract(Call *call) {
    Stream *stream = as_stream(call->arguments[0]);
    int64_t *settings = stream_settings(stream), format = settings[SETTING_FORMAT];
    const Type *type = c_argument_type(call, 1);
    Array *parked = open_parking(call->machine);
    Value value;
    if (!parked || (settings[SETTING_STATE] & STATE_FAILED))
        return parked != NULL;
    if (!(format & FORMAT_KEEPS_BLANKS))
        c_skip_spaces(call->machine, stream);
    bool had_ended = c_peek_byte(call->machine, stream) == STREAM_END;
    if (!read_value(&(Reading){call->machine, stream, INT64_MAX}, type, base_set_by(format),
                    &value))
        return false;
    if (value.tag != VALUE_UNSET)
        return array_push(call->machine, parked, value);
    settings[SETTING_STATE] |= STATE_FAILED;
    if (!excuse_failure(call, stream, type))
        return false;
    if (had_ended)
        return true;
    if (!value_default(call->machine, type, true, &value))
        return false;
    return array_push(call->machine, parked, value);
}

static bool extract_byte(Call *call) {
    Stream *stream = as_stream(call->arguments[0]);
    Array *parked = open_parking(call->machine);
    int byte = c_get_byte(call->machine, stream);
    if (byte == STREAM_END)
        stream_settings(stream)[SETTING_STATE] |= STATE_FAILED;
    if (!parked)
        return false;
    if (byte == STREAM_END)
        return true;
    return array_push(call->machine, parked, value_char((uint32_t)byte));
}

static bool read_line(Call *call) {
    Stream *stream = as_stream(call->arguments[0]);
    int64_t *state = &stream_settings(stream)[SETTING_STATE];
    char ending[] = {(char)call->arguments[1].integer, 0};
    Reading reading = {call->machine, stream,
                       call->count > 2 ? call->arguments[2].integer - 1 : INT64_MAX,
                       string_new(call->machine, 0)};
    Array *parked = reading.taken ? open_parking(call->machine) : NULL;
    if (!parked || *state) {
        *state |= STATE_FAILED;
        return parked != NULL;
    }
    size_t count = take_run(&reading, ending, false);
    int next = c_peek_byte(call->machine, stream);
    if (next == (uint8_t)*ending)
        c_get_byte(call->machine, stream);
    else if (count == 0 || next != STREAM_END)
        *state |= STATE_FAILED;
    return array_push(call->machine, parked, value_object(reading.taken));
}

// scanf.

typedef struct {
    Call *call;
    Stream *stream;
    const char *format;
    Array *parked;
} Scan;

// [a-z] or [^\n], after its opening bracket.
static bool read_set(Scan *scan, Reading *reading, Value *value) {
    char members[257] = {0};
    bool is_among = *scan->format != '^';
    size_t count = 0;
    scan->format += !is_among;
    for (const char *first = scan->format;
         *scan->format && (*scan->format != ']' || scan->format == first); scan->format++) {
        bool is_range = scan->format[1] == '-' && scan->format[2] && scan->format[2] != ']';
        for (int byte = (uint8_t)*scan->format;
             byte <= (uint8_t)scan->format[is_range ? 2 : 0] && count < 256; byte++)
            members[count++] = (char)byte;
        if (is_range)
            scan->format += 2;
    }
    scan->format += *scan->format != 0;
    reading->taken = string_new(reading->machine, 0);
    if (!reading->taken)
        return false;
    *value = take_run(reading, members, is_among) ? value_object(reading->taken) : value_unset();
    return true;
}

static const Type *type_for(char style, size_t longs, bool is_short) {
    if (strchr("fegFEG", style))
        return longs ? &c_double : &c_float;
    if (strchr("diuxXo", style)) {
        if (longs)
            return &c_long;
        return is_short ? &c_short : &c_int;
    }
    if (style == 'c')
        return &c_char;
    return strchr("s[", style) ? &c_string : NULL;
}

static int base_for(char style) {
    switch (style) {
    case 'i': return BASE_BY_PREFIX;
    case 'o': return 8;
    case 'x':
    case 'X': return 16;
    default: return 10;
    }
}

// After a %. Leaves `wanted` NULL if the conversion succeeded.
static bool convert(Scan *scan, const Type **wanted) {
    Machine *machine = scan->call->machine;
    Job *job = machine_job(machine);
    Reading reading = {machine, scan->stream, 0};
    bool is_kept = *scan->format != '*';
    if (!is_kept)
        scan->format++;
    while (*scan->format >= '0' && *scan->format <= '9' && reading.room < INT32_MAX)
        reading.room = reading.room * 10 + (*scan->format++ - '0');
    if (!reading.room)
        reading.room = INT64_MAX;
    size_t modifiers = strspn(scan->format, "lLzhI64");
    bool is_short = *scan->format == 'h';
    scan->format += modifiers;
    char style = *scan->format ? *scan->format++ : '?';
    const Type *type = type_for(style, is_short ? 0 : modifiers, is_short);
    size_t argument = 2 + scan->parked->count;
    if (!type)
        return machine_stop(machine, STATUS_UNSUPPORTED,
                            tr(job, "not supported: this format of scanf"));
    const Type *given = &c_void;
    if (!is_kept)
        given = type;
    else if (argument < scan->call->count)
        given = c_argument_type(scan->call, argument);
    if (given->kind != type->kind || given->bits != type->bits) {
        fault(machine, FAULT_TYPE, tr(job, "the format reads %s, but its argument is %s"),
              type->name, given->name);
        return fault_advise(
            machine,
            tr(job,
               "Write %%d for int, %%lld for long long, %%f for float and %%lf for double, and one variable for each."));
    }
    if (style != 'c' && style != '[')
        c_skip_spaces(machine, scan->stream);
    Value value;
    bool is_sound = style == '[' ? read_set(scan, &reading, &value)
                                 : read_value(&reading, given, base_for(style), &value);
    if (!is_sound)
        return false;
    *wanted = value.tag == VALUE_UNSET ? type : NULL;
    if (*wanted || !is_kept)
        return true;
    return array_push(machine, scan->parked, value);
}

// The arguments: a stream or a string, the format, and one value of each type to read.
static bool scan_formatted(Call *call) {
    Machine *machine = call->machine;
    Value source = call->arguments[0];
    String *text = value_is_string(source) ? c_decoded(machine, as_string(source)) : NULL;
    Text format = {.job = machine_job(machine)};
    c_add_bytes(&format, as_string(call->arguments[1]));
    Scan scan = {call, text ? stream_over(machine, text) : as_stream(source), text_string(&format),
                 open_parking(machine)};
    const Type *wanted = NULL;
    bool is_sound =
        c_check_stream(machine, source) && scan.stream && scan.parked && !job_failed(format.job);
    while (is_sound && !wanted && *scan.format) {
        int byte = (uint8_t)*scan.format++;
        if (byte == '%' && *scan.format != '%')
            is_sound = convert(&scan, &wanted);
        else if (c_is_space(byte))
            c_skip_spaces(machine, scan.stream);
        else if (c_peek_byte(machine, scan.stream) != byte)
            break;
        else
            scan.format += c_get_byte(machine, scan.stream) == '%';
    }
    text_free(&format);
    if (!is_sound)
        return false;
    if (wanted && c_is_number(wanted) && wanted != &c_char &&
        !excuse_failure(call, scan.stream, wanted))
        return false;
    bool has_nothing =
        wanted && scan.parked->count == 0 && c_peek_byte(machine, scan.stream) == STREAM_END;
    return native_return(call, value_integer(has_nothing ? -1 : (int64_t)scan.parked->count));
}

// Whether a value of that number is parked, or the value itself.
static bool unpark(Call *call) {
    const Array *parked = as_array(machine_statics(call->machine)[STATIC_PARKED]);
    size_t index = (size_t)call->arguments[0].integer;
    return native_return(call, call->native->variant ? parked->items[index]
                                                     : value_bool(index < parked->count));
}

enum { GET, PEEK };

static bool read_byte(Call *call) {
    Value source = call->count ? call->arguments[0] : value_object(stream_input(call->machine));
    if (!c_check_stream(call->machine, source))
        return false;
    if (call->native->variant == PEEK)
        return native_return(call, value_integer(c_peek_byte(call->machine, as_stream(source))));
    int byte = c_get_byte(call->machine, as_stream(source));
    if (byte == STREAM_END)
        stream_settings(as_stream(source))[SETTING_STATE] |= STATE_FAILED;
    return native_return(call, value_integer(byte));
}

static bool ignore(Call *call) {
    int64_t count = call->count > 1 ? call->arguments[1].integer : 1;
    int64_t last = call->count > 2 ? call->arguments[2].integer : STREAM_END;
    for (; count > 0; count--) {
        int byte = c_get_byte(call->machine, as_stream(call->arguments[0]));
        if (byte == last || byte == STREAM_END)
            break;
    }
    return native_return(call, call->arguments[0]);
}

const Builtin C_SCANNERS[] = {
    {{"__extract", extract, NATIVE_READS}},
    {{"__extract_byte", extract_byte, NATIVE_READS}},
    {{"__read_line", read_line, NATIVE_READS}},
    {{"__scan", scan_formatted, NATIVE_READS}},
    {{"__is_parked", unpark}},
    {{"__unpark", unpark, 0, true}},
    {{"getchar", read_byte, NATIVE_READS, GET}, "() -> int"},
    {{"fgetc getc", read_byte, NATIVE_READS, GET}, "(FILE*) -> int"},
    {{"get", read_byte, NATIVE_READS, GET}, "(self) -> int", C_SET_OF(C_STREAM)},
    {{"peek", read_byte, 0, PEEK}, "(self) -> int", C_SET_OF(C_STREAM)},
    {{"ignore", ignore, NATIVE_READS}, "(self) -> self", C_SET_OF(C_STREAM)},
    {{"ignore", ignore, NATIVE_READS}, "(self, long) -> self", C_SET_OF(C_STREAM)},
    {{"ignore", ignore, NATIVE_READS}, "(self, long, int) -> self", C_SET_OF(C_STREAM)},
    {{0}},
};
