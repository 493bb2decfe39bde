// Strings: slices, character codes, conversions, and the module Строки.

#include "core/encoding.h"
#include "core/unicode.h"
#include "lang/kumir/library.h"
#include "lang/kumir/numerals.h"

enum { CHARS_PER_STEP = 16, LAST_BYTE = 255, LAST_UNICODE = 65535 };

static bool outside_slice(Machine *machine, const String *string, const Value bounds[3]) {
    Job *job = machine_job(machine);
    fault(machine, FAULT_INDEX, tr(job, "the slice [%lld:%lld] goes outside the string"),
          (long long)bounds[0].integer, (long long)bounds[1].integer);
    return fault_advise(machine, tr(job, "Characters are counted from 1, and the length is %zu."),
                        string->count);
}

bool kumir_slice(Machine *machine, const Node *site, Value text, const Value bounds[3],
                 Value *result) {
    (void)site;
    const String *string = as_string(text);
    int64_t first = bounds[0].integer, last = bounds[1].integer, length = (int64_t)string->count;
    if (first < 1 || first > length || last > length)
        return outside_slice(machine, string, bounds);
    size_t count = last < first ? 0 : (size_t)(last - first + 1);
    String *slice = string_from_chars(machine, string->chars + first - 1, count);
    *result = value_object(slice);
    return slice != NULL;
}

// Assigning to an empty slice, such as s[2:1], inserts after its first bound.
bool kumir_store_slice(Machine *machine, const Node *site, Value text, const Value bounds[3],
                       Value item) {
    (void)site;
    String *string = as_string(text);
    int64_t first = bounds[0].integer, last = bounds[1].integer, length = (int64_t)string->count;
    bool is_empty = last < first;
    if (first < (is_empty ? 0 : 1) || first > length || last > length)
        return outside_slice(machine, string, bounds);
    return string_splice(machine, string, (size_t)(is_empty ? first : first - 1),
                         is_empty ? 0 : (size_t)(last - first + 1), as_string(item)->chars,
                         as_string(item)->count);
}

static String *string_at(const Call *call, size_t index) {
    return as_string(call->arguments[index]);
}

static bool bad_argument(Call *call, Value argument) {
    return fault(call->machine, FAULT_VALUE,
                 tr(machine_job(call->machine), "%s cannot take the number %lld"),
                 call->native->name, (long long)argument.integer);
}

static bool run_length(Call *call) {
    return native_return(call, value_integer((int64_t)string_at(call, 0)->count));
}

static bool run_code(Call *call) {
    int code = encoding_byte(ENCODING_CP1251, (uint32_t)call->arguments[0].integer);
    if (code < 0)
        return fault(call->machine, FAULT_VALUE,
                     tr(machine_job(call->machine), "this character is not in the CP1251 table"));
    return native_return(call, value_integer(code));
}

static bool run_character(Call *call) {
    int64_t code = call->arguments[0].integer;
    if (code < 0 || code > LAST_BYTE)
        return bad_argument(call, call->arguments[0]);
    const unsigned char byte = (unsigned char)code;
    const char *next = (const char *)&byte;
    return native_return(call, value_char(encoding_next(ENCODING_CP1251, &next, next + 1)));
}

static bool run_unicode(Call *call) {
    return native_return(call, value_integer(call->arguments[0].integer));
}

static bool run_unicode_character(Call *call) {
    int64_t code = call->arguments[0].integer;
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < 0 || code > LAST_UNICODE || is_surrogate)
        return bad_argument(call, call->arguments[0]);
    return native_return(call, value_char((uint32_t)code));
}

static bool run_spell(Call *call) {
    Text text = {.job = machine_job(call->machine)};
    if (call->arguments[0].tag == VALUE_REAL)
        kumir_write_real(&text, call->arguments[0].real, -1);
    else
        text_add_integer(&text, call->arguments[0].integer);
    return string_take_text(call->machine, &text, &call->result);
}

// (string, рез success)
static bool run_parse(Call *call) {
    const Type *type = call->site->type;
    bool is_valid = kumir_parse(string_at(call, 0), type, &call->result);
    if (!is_valid)
        call->result = type->kind == TYPE_REAL ? value_real(0) : value_integer(0);
    return reference_store(call->machine, call->arguments[1], value_bool(is_valid));
}

// (string, default)
static bool run_parse_or(Call *call) {
    if (kumir_parse(string_at(call, 0), call->site->type, &call->result))
        return true;
    return native_return(call, call->arguments[1]);
}

enum { LOWER, UPPER };

static bool run_change_case(Call *call) {
    const String *original = string_at(call, 0);
    String *changed = string_from_chars(call->machine, original->chars, original->count);
    for (size_t i = 0; changed && i < changed->count; i++) {
        uint32_t letter = changed->chars[i];
        if (call->native->variant == LOWER && letter >= U'Ѐ' && letter < U'А')
            return machine_stop(call->machine, STATUS_UNSUPPORTED,
                                tr(machine_job(call->machine),
                                   "КуМир turns Ё and its kin into the wrong small letters"));
        // It changes only A…Z and А…Я, which leaves ё out.
        if (letter <= 'z' || (letter >= U'А' && letter <= U'я'))
            changed->chars[i] =
                call->native->variant == UPPER ? unicode_upper(letter) : unicode_lower(letter);
    }
    if (!native_return_object(call, changed))
        return false;
    return machine_charge(call->machine, original->count);
}

// ([how many characters to pass over,] fragment, string)
static bool run_position(Call *call) {
    int64_t passed = call->count == 3 ? call->arguments[0].integer : 0;
    const String *fragment = string_at(call, call->count - 2);
    const String *string = string_at(call, call->count - 1);
    if (passed < 0)
        return bad_argument(call, call->arguments[0]);
    size_t found = string_find(string, fragment->chars, fragment->count, (size_t)passed);
    call->result = value_integer(found == STRING_NOT_FOUND ? 0 : (int64_t)found + 1);
    return machine_charge(call->machine, string->count / CHARS_PER_STEP);
}

// Puts a changed copy in place of the string that a reference names. What lies past the string's
// end is left out of the range.
static bool splice(Call *call, Value reference, Value position, size_t removed,
                   const String *inserted) {
    Value original;
    if (position.integer < 1)
        return bad_argument(call, position);
    if (!reference_load(call->machine, reference, &original))
        return false;
    size_t length = as_string(original)->count;
    size_t start = (size_t)position.integer - 1 < length ? (size_t)position.integer - 1 : length;
    String *changed = string_from_chars(call->machine, as_string(original)->chars, length);
    if (!changed)
        return false;
    if (!string_splice(call->machine, changed, start,
                       removed < length - start ? removed : length - start,
                       inserted ? inserted->chars : NULL, inserted ? inserted->count : 0))
        return false;
    return reference_store(call->machine, reference, value_object(changed));
}

// (fragment, аргрез string, position)
static bool run_insert(Call *call) {
    return splice(call, call->arguments[1], call->arguments[2], 0, string_at(call, 0));
}

// (аргрез string, position, count)
static bool run_remove(Call *call) {
    if (call->arguments[2].integer < 0)
        return bad_argument(call, call->arguments[2]);
    return splice(call, call->arguments[0], call->arguments[1], (size_t)call->arguments[2].integer,
                  NULL);
}

// (аргрез string, old, new, whether to replace each)
static bool run_replace(Call *call) {
    Machine *machine = call->machine;
    const String *old = string_at(call, 1), *new = string_at(call, 2);
    Value original;
    if (!reference_load(machine, call->arguments[0], &original))
        return false;
    const String *string = as_string(original);
    bool replaces_each = call->arguments[3].integer;
    // An empty string is found at the same place for ever, so the steps run out.
    while (replaces_each && old->count == 0)
        if (!machine_charge(machine, 1))
            return false;
    size_t first = string_find(string, old->chars, old->count, 0);
    String *changed =
        string_replaced(machine, string, first, old, new, replaces_each ? UINT64_MAX : 1);
    if (!changed)
        return false;
    if (!machine_charge(machine, changed->count / 16))
        return false;
    return reference_store(machine, call->arguments[0], value_object(changed));
}

const Native kumir_string_library[] = {
    {"длин", run_length, .detail = "(лит) -> цел"},
    {"код", run_code, .detail = "(сим) -> цел"},
    {"символ", run_character, .detail = "(цел) -> сим"},
    {"юникод", run_unicode, .detail = "(сим) -> цел"},
    {"юнисимвол", run_unicode_character, .detail = "(цел) -> сим"},
    {"символ2", run_unicode_character, .detail = "(цел) -> сим"},
    {"цел_в_лит", run_spell, .detail = "(цел) -> лит"},
    {"вещ_в_лит", run_spell, .detail = "(вещ) -> лит"},
    {"лит_в_цел", run_parse, NATIVE_MUTATES, .detail = "(лит, var лог) -> цел"},
    {"лит_в_вещ", run_parse, NATIVE_MUTATES, .detail = "(лит, var лог) -> вещ"},
    {"Цел", run_parse_or, .detail = "(лит, цел) -> цел"},
    {"Вещ", run_parse_or, .detail = "(лит, вещ) -> вещ"},
    {"Лог", run_parse_or, .detail = "(лит, лог) -> лог"},
    {"верхний регистр", run_change_case, .variant = UPPER, .detail = "(лит) -> лит"},
    {"нижний регистр", run_change_case, .variant = LOWER, .detail = "(лит) -> лит"},
    {"позиция", run_position, .detail = "(лит, лит) -> цел"},
    {"поз", run_position, .detail = "(лит, лит) -> цел"},
    {"позиция после", run_position, .detail = "(цел, лит, лит) -> цел"},
    {"поз после", run_position, .detail = "(цел, лит, лит) -> цел"},
    {"вставить", run_insert, NATIVE_MUTATES, .detail = "(лит, var лит, цел)"},
    {"удалить", run_remove, NATIVE_MUTATES, .detail = "(var лит, цел, цел)"},
    {"заменить", run_replace, NATIVE_MUTATES, .detail = "(var лит, лит, лит, лог)"},
    {0},
};
