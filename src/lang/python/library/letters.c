// The methods of str that look at each character: its case, its class, its translation.
#include "lang/python/library/character.h"
#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/text.h"

static bool is_letter(uint32_t code) {
    return python_lower(code) != python_upper(code);
}

static uint32_t in_case(const String *text, size_t index, int style) {
    uint32_t code = text->chars[index];
    bool is_capital = style == CASE_UPPER ||
                      (style == CASE_SWAPPED && code == python_lower(code)) ||
                      (style >= CASE_CAPITALIZED && index == 0) ||
                      (style == CASE_TITLE && !is_letter(text->chars[index - 1]));
    return is_capital ? python_upper(code) : python_lower(code);
}

bool python_change_case(Call *call) {
    const String *text = python_receiver(call);
    if (!python_check_characters(call->machine, text))
        return false;
    String *out = string_new(call->machine, text->count);
    for (; out && out->count < text->count; out->count++)
        out->chars[out->count] = in_case(text, out->count, call->native->variant);
    return native_return_object(call, out);
}

bool python_has_case(Call *call) {
    const String *text = python_receiver(call);
    bool has_letter = false, agrees = true;
    for (size_t i = 0; agrees && i < text->count; i++) {
        has_letter |= is_letter(text->chars[i]);
        agrees = text->chars[i] == in_case(text, i, call->native->variant);
    }
    if (!python_check_characters(call->machine, text))
        return false;
    return native_return(call, value_bool(has_letter && agrees));
}

static int class_of(uint32_t code) {
    int ascii = code < 0x80 ? IS_ASCII : 0;
    if (code - '0' < 10)
        return ascii | IS_DIGIT;
    if (is_letter(code))
        return ascii | IS_LETTER;
    return python_is_space(code) ? ascii | IS_SPACE : ascii;
}

bool python_is_made_of(Call *call) {
    const String *text = python_receiver(call);
    int classes = call->native->variant;
    size_t passed = 0;
    while (passed < text->count && (class_of(text->chars[passed]) & classes))
        passed++;
    if (passed == text->count || classes >= IS_SPACE || text->chars[passed] < 0x80) {
        if (!python_scanned(call->machine, passed))
            return false;
        return native_return(
            call, value_bool(passed == text->count && (passed > 0 || classes == IS_ASCII)));
    }
    if (!python_check_characters(call->machine, text))
        return false;
    return native_return(call, value_bool(false));
}

static bool table_from_dict(Machine *machine, Value source, HashTable *table) {
    if (!value_has_layout(source, LAYOUT_TABLE))
        return python_wrong_type(machine, source, "dict");
    for (size_t i = 0; i < as_table(source)->used; i++) {
        Entry entry = as_table(source)->entries[i];
        if (value_is_string(entry.key) && as_string(entry.key)->count != 1)
            return python_error(machine, ERROR_VALUE,
                                "string keys in translate table must be of length 1");
        if (value_is_string(entry.key))
            entry.key = value_integer(as_string(entry.key)->chars[0]);
        if (entry.key.tag != VALUE_UNSET) {
            if (!python_whole(machine, entry.key))
                return false;
            if (!table_set(machine, table, entry.key, entry.value))
                return false;
        }
    }
    return machine_charge(machine, table->count);
}

// Without `targets`, the characters are to be dropped.
static bool map_characters(Machine *machine, HashTable *table, const String *sources,
                           const String *targets) {
    for (size_t i = 0; i < sources->count; i++)
        if (!table_set(machine, table, value_integer(sources->chars[i]),
                       targets ? value_integer(targets->chars[i]) : value_none()))
            return false;
    return machine_charge(machine, sources->count);
}

bool python_make_table(Call *call) {
    Machine *machine = call->machine;
    HashTable *table = table_new(machine, &python_dict_kind.class);
    if (!native_return_object(call, table))
        return false;
    if (call->count == 1)
        return table_from_dict(machine, call->arguments[0], table);
    for (size_t i = 0; i < call->count; i++)
        if (!python_text(machine, call->arguments[i]))
            return false;
    const String *sources = as_string(call->arguments[0]), *targets = as_string(call->arguments[1]);
    if (sources->count != targets->count)
        return python_error(machine, ERROR_VALUE,
                            "the first two maketrans arguments must have equal length");
    if (!map_characters(machine, table, sources, targets))
        return false;
    if (call->count == 2)
        return true;
    return map_characters(machine, table, as_string(call->arguments[2]), NULL);
}

// Appends what the table gives for the character: a string, a code, or None to drop it.
static bool append_image(Machine *machine, const HashTable *table, uint32_t code, String *out) {
    Entry *entry;
    if (!table_find(machine, table, value_integer(code), &entry))
        return false;
    if (!entry)
        return string_push(machine, out, code);
    Value image = entry->value;
    if (!python_is_given(image))
        return true;
    if (!value_is_string(image) &&
        !python_apply(machine, python_find(python_text_builtins, "chr"), &image, 1, &image))
        return false;
    return string_append(machine, out, as_string(image)->chars, as_string(image)->count);
}

bool python_translate(Call *call) {
    Machine *machine = call->machine;
    const String *text = python_receiver(call);
    if (!value_is(call->arguments[1], &python_dict_kind.class))
        return python_refuse(machine, "str.translate(%s)", python_type_name(call->arguments[1]));
    if (!machine_charge(machine, text->count / 2))
        return false;
    String *out = string_new(machine, text->count);
    for (size_t i = 0; out && i < text->count; i++)
        if (!append_image(machine, as_table(call->arguments[1]), text->chars[i], out))
            return false;
    return native_return_object(call, out);
}
