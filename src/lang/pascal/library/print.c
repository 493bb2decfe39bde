// Values as write and Print give them.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/unicode.h"
#include "lang/pascal/library/library.h"
#include "lang/runtime/extended.h"

enum { MOST_DIGITS = 255 };

// Keeps `count` digits, a half going up. Free Pascal also takes 4999…98 for a half, which makes
// 2.675 into 2.68.
static void round_digits(Decimal *decimal, int count, bool is_sloppy) {
    char *digits = decimal->digits;
    if (count >= decimal->count)
        return;
    bool goes_up = count >= 0 && digits[count] >= '5';
    if (is_sloppy && count >= 0 && digits[count] == '4' && count < decimal->count - 3 &&
        digits[decimal->count - 2] >= '8')
        goes_up = (int)strspn(digits + count + 1, "9") >= decimal->count - count - 3;
    decimal->count = count > 0 ? count : 0;
    while (goes_up && decimal->count > 0 && digits[decimal->count - 1] == '9')
        decimal->count--;
    if (goes_up && decimal->count > 0) {
        digits[decimal->count - 1]++;
    } else if (goes_up) {
        digits[decimal->count++] = '1';
        decimal->exponent++;
    }
}

static void add_digits(Text *text, const Decimal *decimal, int first, int end) {
    for (int i = first; i < end; i++)
        text_add_bytes(text, i >= 0 && i < decimal->count ? &decimal->digits[i] : "0", 1);
}

static void add_fixed(Text *text, Decimal decimal, int places, bool is_free_pascal) {
    round_digits(&decimal, decimal.exponent + 1 + places, is_free_pascal);
    text_add(text, decimal.is_negative && (is_free_pascal || decimal.count > 0) ? "-" : "");
    add_digits(text, &decimal, decimal.exponent < 0 ? decimal.exponent : 0, decimal.exponent + 1);
    text_add(text, places > 0 ? "." : "");
    add_digits(text, &decimal, decimal.exponent + 1, decimal.exponent + 1 + places);
}

static void add_free_pascal_real(Text *text, Value number, int64_t width, int64_t places) {
    enum { LONGEST_FIXED = 255 };
    int exponent_digits = 3, most = 17;
    if (number.tag != VALUE_REAL) {
        exponent_digits = number.tag == VALUE_SINGLE ? 2 : 4;
        most = number.tag == VALUE_SINGLE ? 10 : 21;
    }
    Decimal decimal = extended_rounded(number, most);
    if (places >= 0 && decimal.exponent < LONGEST_FIXED) {
        add_fixed(text, decimal, places < MOST_DIGITS ? (int)places : MOST_DIGITS, true);
        return;
    }
    int64_t wanted = width < 0 ? 0 : width - 4 - exponent_digits;
    int count;
    if (width == INT64_MIN || wanted > most)
        count = most;
    else if (wanted < 2)
        count = 2;
    else
        count = (int)wanted;
    round_digits(&decimal, count, true);
    text_format(text, "%c%c.", decimal.is_negative ? '-' : ' ', *decimal.digits);
    add_digits(text, &decimal, 1, count);
    text_format(text, "E%c%0*d", decimal.exponent < 0 ? '-' : '+', exponent_digits,
                abs(decimal.exponent));
}

// Fifteen significant digits, as .NET and FloatToStr give.
static void add_general(Text *text, Value number, int digits, bool is_net) {
    Decimal decimal = extended_rounded(number, digits);
    while (decimal.count > 1 && decimal.digits[decimal.count - 1] == '0')
        decimal.count--;
    decimal.is_negative &= value_truth(number);
    int places = decimal.count - 1 - decimal.exponent;
    if (decimal.exponent >= (is_net ? -4 : -5) && decimal.exponent < digits) {
        add_fixed(text, decimal, places > 0 ? places : 0, false);
        return;
    }
    text_format(text, "%s%c%s%.*s", decimal.is_negative ? "-" : "", *decimal.digits,
                decimal.count > 1 ? "." : "", decimal.count - 1, decimal.digits + 1);
    text_format(text, is_net ? "E%+03d" : "E%d", decimal.exponent);
}

static void add_net_real(Text *text, double number, const Type *type, int64_t places) {
    int digits = type->bits == 32 ? 7 : 15;
    if (isnan(number))
        text_add(text, "NaN");
    else if (isinf(number))
        text_add(text, number < 0 ? "-Infinity" : "Infinity");
    else if (places >= 0)
        add_fixed(text, real_rounded(number, digits),
                  places < MOST_DIGITS ? (int)places : MOST_DIGITS, false);
    else
        add_general(text, value_real(number), digits, true);
}

// Sorted, with chars and strings in quotes.
static bool add_set(Machine *machine, Value value, const Type *type, Text *text) {
    Array *items = array_new(machine, &array_class, 0);
    if (!items || !array_extend(machine, items, value))
        return false;
    Array *keys = pascal_sort_keys(machine, items, false);
    if (!keys || !values_sort(machine, items->items, keys->items, items->count, false))
        return false;
    const char *quote = pascal_is_text(type->element) ? "'" : "";
    text_add(text, "[");
    for (size_t i = 0; i < items->count; i++) {
        text_format(text, "%s%s", i > 0 ? "," : "", quote);
        if (!pascal_to_string(machine, items->items[i], type->element, text))
            return false;
        text_add(text, quote);
    }
    text_add(text, "]");
    return true;
}

static bool is_interval(Value value) {
    bool has_ends = value_is(value, &range_class) ||
                    (value_is(value, &array_class) && as_array(value)->count > 0);
    return has_ends && value.object->bits == PASCAL_IS_INTERVAL;
}

static void add_interval(Value value, Text *text) {
    if (value_is(value, &range_class)) {
        const Range *range = (Range *)value.object;
        text_format(text, "%lld..%lld", (long long)range->start, (long long)range->stop - 1);
        return;
    }
    const Array *chars = as_array(value);
    text_add(text, "'");
    text_add_character(text, (uint32_t)chars->items[0].integer);
    text_add(text, "'..'");
    text_add_character(text, (uint32_t)chars->items[chars->count - 1].integer);
    text_add(text, "'");
}

// Of an array longer than 100 items 99 are printed, and of another collection longer than 101, 100.
static bool add_items(Machine *machine, Value value, const Type *type, Text *text) {
    const char *brackets = value_has_layout(value, LAYOUT_TABLE) ? "{}" : "[]";
    bool is_array = type->variety == PASCAL_STATIC || type->variety == PASCAL_ARRAY ||
                    type->variety == PASCAL_MATRIX;
    size_t most = is_array ? 100 : 101;
    if (type->kind == TYPE_RECORD) {
        brackets = "()";
        most = SIZE_MAX;
    }
    Array *items = array_new(machine, &array_class, 0);
    if (!items || !array_extend(machine, items, value))
        return false;
    size_t shown = items->count > most ? most - 1 : items->count;
    text_add_bytes(text, brackets, 1);
    for (size_t i = 0; i < shown; i++) {
        text_add(text, i > 0 ? "," : "");
        if (!pascal_show(machine,
                         items->items[type->variety == PASCAL_STACK ? items->count - 1 - i : i],
                         type->kind == TYPE_RECORD ? type->fields[i].type : type->element,
                         INT64_MIN, -1, text))
            return false;
    }
    text_add(text, shown < items->count ? ",..." : "");
    text_add(text, brackets + 1);
    return true;
}

static bool add_value(Machine *machine, Value value, const Type *type, int64_t width,
                      int64_t places, Text *text) {
    bool is_abc = pascal_runs_abc(machine);
    if (value_is_real(value) && !is_abc)
        add_free_pascal_real(text, value, width, places);
    else if (value_is_real(value) || places >= 0)
        add_net_real(text, number_to_real(value), value_is_real(value) ? type : &pascal_net_real,
                     places);
    else if (value.tag == VALUE_BOOL && is_abc)
        text_add(text, value.integer ? "True" : "False");
    else if (value.tag == VALUE_BOOL)
        text_add(text, value.integer ? "TRUE" : "FALSE");
    else if (value.tag == VALUE_CHAR)
        text_add_character(text, (uint32_t)value.integer);
    else if (value_is_string(value))
        string_to_text(as_string(value), text);
    else if (pascal_is_nil(value))
        text_add(text, "nil");
    else if (type->variety == PASCAL_CLASS)
        return pascal_write_object(machine, value, false, text);
    else if (type->labels && (uint64_t)value.integer <= (uint64_t)type->high)
        text_add(text, type->labels[value.integer]);
    else if (is_interval(value))
        add_interval(value, text);
    else if (type->variety == PASCAL_SET)
        return add_set(machine, value, type, text);
    else if (value_is_whole(value))
        return number_write(machine, value, 10, text);
    else if (type == &pascal_match)
        string_to_text(as_string(as_array(value)->items[0]), text);
    else if (type->variety >= PASCAL_FUNCTION)
        return machine_stop(
            machine, STATUS_UNSUPPORTED,
            tr(machine_job(machine), "not supported: printing a value of the type %s"), type->name);
    else
        return add_items(machine, value, type, text);
    return true;
}

// INT64_MIN is no width at all. Free Pascal pads the name of an enumeration on its right.
bool pascal_show(Machine *machine, Value value, const Type *type, int64_t width, int64_t digits,
                 Text *text) {
    Text body = {.job = text->job};
    bool is_abc = pascal_runs_abc(machine);
    bool is_sound = add_value(machine, value, type, width, digits, &body);
    bool pads_right = is_abc ? width < 0 : type->labels != NULL;
    uint64_t wanted = width == INT64_MIN || (width < 0 && !is_abc) ? 0 : (uint64_t)llabs(width);
    uint64_t length = utf8_count(text_string(&body), body.length);
    if (is_sound && wanted > length)
        is_sound = heap_expect(machine, wanted, 1);
    size_t room = is_sound && wanted > length ? (size_t)(wanted - length) : 0;
    text_repeat(text, " ", pads_right ? 0 : room);
    text_add_bytes(text, text_string(&body), body.length);
    text_repeat(text, " ", pads_right ? room : 0);
    text_free(&body);
    if (!is_sound)
        return false;
    return machine_charge(machine, (room + length) / 16);
}

// ToString of an array, a list or a record gives only the name of a .NET type.
bool pascal_to_string(Machine *machine, Value value, const Type *type, Text *text) {
    if (type->variety == PASCAL_CLASS) {
        if (!pascal_check_present(machine, value))
            return false;
        return pascal_write_object(machine, value, true, text);
    }
    bool is_pair = type->variety == PASCAL_RECORD && type->key;
    bool is_as_printed = pascal_is_simple(type) || type->variety == PASCAL_SET ||
                         type == &pascal_match || type == &pascal_builder || is_interval(value);
    if (is_as_printed)
        return pascal_show(machine, value, type, INT64_MIN, -1, text);
    if (type->variety != PASCAL_TUPLE && !is_pair) {
        Job *job = machine_job(machine);
        machine_stop(
            machine, STATUS_UNSUPPORTED,
            tr(job, "not supported: making a string of %s, which gives only the name of its type"),
            type->name);
        return fault_advise(
            machine, tr(job, "Print the value itself, or join its items with .JoinToString."));
    }
    if (!pascal_check_present(machine, value))
        return false;
    text_add(text, is_pair ? "[" : "(");
    for (size_t i = 0; i < type->field_count; i++) {
        text_add(text, i > 0 ? ", " : "");
        if (!pascal_to_string(machine, as_array(value)->items[i], type->fields[i].type, text))
            return false;
    }
    text_add(text, is_pair ? "]" : ")");
    return true;
}

// The value at `first`, then its width and digits if they are given.
static bool show_from(const Call *call, size_t first, Text *text) {
    return pascal_show(call->machine, call->arguments[first], pascal_argument_type(call, first),
                       call->count > first + 1 ? call->arguments[first + 1].integer : INT64_MIN,
                       call->count > first + 2 ? call->arguments[first + 2].integer : -1, text);
}

static bool write_value(Call *call) {
    Text text = {.job = machine_job(call->machine)};
    Stream *stream = pascal_stream(call->machine, call->arguments[0], true);
    if (call->count > 2 && call->arguments[2].integer < 0 && pascal_runs_abc(call->machine))
        return fault(call->machine, FAULT_VALUE, tr(text.job, "a width cannot be negative"));
    if (!stream)
        return false;
    if (!show_from(call, 1, &text))
        return false;
    return stream_write_text(call->machine, stream, &text);
}

static bool to_string(Call *call) {
    Text text = {.job = machine_job(call->machine)};
    if (call->native->variant)
        add_general(&text, call->arguments[0], 15, false);
    if (!call->native->variant && !show_from(call, 0, &text))
        return false;
    return string_take_text(call->machine, &text, &call->result);
}

// ToString, and with a width and digits the hole of an interpolated string.
static bool to_net_string(Call *call) {
    const Type *type = pascal_argument_type(call, 0);
    if (pascal_is_simple(type))
        return to_string(call);
    Text text = {.job = machine_job(call->machine)};
    if (!pascal_to_string(call->machine, call->arguments[0], type, &text))
        return false;
    if (!string_take_text(call->machine, &text, &call->result))
        return false;
    int64_t width = call->count > 1 ? call->arguments[1].integer : 0;
    text = (Text){.job = machine_job(call->machine)};
    if (!pascal_show(call->machine, call->result, &pascal_string, width, -1, &text))
        return false;
    return string_take_text(call->machine, &text, &call->result);
}

// Chars stand together unless a separator is given.
static bool join_items(const Call *call, size_t index, Text *text) {
    const Type *item = pascal_argument_type(call, index)->element;
    const Array *items = pascal_items(call, index);
    for (size_t i = 0; items && i < items->count; i++) {
        if (i > 0 && call->count > 1)
            string_to_text(as_string(call->arguments[!index]), text);
        else if (i > 0 && item->kind != TYPE_CHAR)
            text_add(text, " ");
        bool is_shown = call->native->flags & NATIVE_WRITES
                            ? pascal_show(call->machine, items->items[i], item, INT64_MIN, -1, text)
                            : pascal_to_string(call->machine, items->items[i], item, text);
        if (!is_shown)
            return false;
    }
    return items != NULL;
}

// The variant says which argument has the items.
static bool join_to_string(Call *call) {
    Text text = {.job = machine_job(call->machine)};
    if (!join_items(call, (size_t)call->native->variant, &text))
        return false;
    return string_take_text(call->machine, &text, &call->result);
}

static bool print_lines(Call *call) {
    const Array *items = pascal_items(call, 0);
    if (!items)
        return false;
    const Type *item = pascal_argument_type(call, 0)->element;
    Text text = {.job = machine_job(call->machine)};
    for (size_t i = 0; i < items->count; i++) {
        if (!pascal_show(call->machine, items->items[i], item, INT64_MIN, -1, &text))
            return false;
        text_add(&text, "\n");
    }
    call->result = call->arguments[0];
    return stream_write_text(call->machine, stream_output(call->machine), &text);
}

static bool add_rows(const Call *call, Text *text) {
    const Array *rows = as_array(call->arguments[0]);
    const Type *item = pascal_argument_type(call, 0)->element->element;
    bool is_real = item->kind == TYPE_REAL;
    int64_t width = 4;
    if (call->count > 1)
        width = call->arguments[1].integer;
    else if (is_real)
        width = 7;
    for (size_t i = 0; i < rows->count; i++) {
        const Array *row = as_array(rows->items[i]);
        for (size_t j = 0; j < row->count; j++)
            if (!pascal_show(call->machine, row->items[j], item, width, is_real ? 2 : -1, text))
                return false;
        text_add(text, "\n");
    }
    return true;
}

// .Print, or with the variant .Println. Each gives its receiver back.
static bool print_method(Call *call) {
    const Type *type = pascal_argument_type(call, 0);
    Text text = {.job = machine_job(call->machine)};
    bool is_matrix = type->variety == PASCAL_MATRIX;
    bool has_items = pascal_has_items(type) && (type->variety != PASCAL_STRING || call->count > 1);
    bool is_shown;
    if (is_matrix)
        is_shown = add_rows(call, &text);
    else if (has_items)
        is_shown = join_items(call, 0, &text);
    else
        is_shown = show_from(call, 0, &text);
    if (!is_shown)
        return false;
    if (call->native->variant && !is_matrix)
        text_add(&text, "\n");
    else if (!is_matrix && !has_items)
        text_add(&text, " ");
    call->result = call->arguments[0];
    return stream_write_text(call->machine, stream_output(call->machine), &text);
}

const Standard PASCAL_PRINTERS[] = {
    {{"#write", write_value, NATIVE_WRITES}},
    {{"#show", to_string}},
    {{"inttostr", to_string}, "(whole) -> string"},
    {{"floattostr", to_string}, "ABC (real) -> string"},
    {{"floattostr", to_string, 0, true}, "(extended) -> string"},
    {{"#to string", to_net_string}},
    {{".tostring", to_net_string}, "(any) -> string"},
    {{".jointostring .joinintostring", join_to_string}, "(collection, string?) -> string"},
    {{"string.join", join_to_string, 0, 1}, "ABC (string, collection) -> string"},
    {{".printlines", print_lines, NATIVE_WRITES}, "(collection) -> self"},
    {{".print", print_method, NATIVE_WRITES}, "(any) -> self"},
    {{".print", print_method, NATIVE_WRITES}, "(collection, string) -> self"},
    {{".print", print_method, NATIVE_WRITES}, "(any_matrix, int64) -> self"},
    {{".println", print_method, NATIVE_WRITES, true}, "(any) -> self"},
    {{".println", print_method, NATIVE_WRITES, true}, "(collection, string) -> self"},
    {{".println", print_method, NATIVE_WRITES, true}, "(any_matrix, int64) -> self"},
    {{0}},
};
