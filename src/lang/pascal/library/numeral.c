// Numbers that are read from text: Val, StrToInt and their kin.
#include <string.h>

#include "core/unicode.h"
#include "lang/pascal/library/library.h"
#include "lang/runtime/wording.h"

// Passes what marks a number's base in Free Pascal: $, x or 0x, % or &.
static unsigned take_base(const char **next) {
    const char *text = *next;
    size_t zero = text[0] == '0';
    if (text[zero] == 'x' || text[zero] == 'X') {
        *next += zero + 1;
        return 16;
    }
    if (!*text || !strchr("$%&", *text))
        return 10;
    ++*next;
    if (*text == '$')
        return 16;
    return *text == '%' ? 2 : 8;
}

static unsigned digit_value(char digit) {
    static const char DIGITS[] = "0123456789abcdef";
    const char *found = strchr(DIGITS, (int)unicode_lower((uint8_t)digit));
    return found ? (unsigned)(found - DIGITS) : 16;
}

// These return NULL, or the first char that does not belong to the number.

// Free Pascal reads 64 bits, and only a decimal number must fit a signed type.
static const char *parse_free_pascal_integer(const char *next, const Type *type, Value *number) {
    next += strspn(next, " \t");
    bool is_negative = *next == '-';
    if (*next == '-' || *next == '+')
        next++;
    unsigned base = take_base(&next);
    if (!*next || (is_negative && type->is_unsigned))
        return next;
    uint64_t most = UINT64_MAX, bits = 0;
    if (base == 10 && !type->is_unsigned)
        most = (uint64_t)INT64_MAX + is_negative;
    for (; *next; next++) {
        unsigned digit = digit_value(*next);
        if (digit >= base || bits > (most - digit) / base)
            return next;
        bits = bits * base + digit;
    }
    if (is_negative)
        bits = 0 - bits;
    *number = type->is_unsigned ? value_unsigned(bits) : value_integer((int64_t)bits);
    return NULL;
}

static const char *parse_real(const char *text, bool is_abc, Value *number) {
    const char *start = text + strspn(text, " ");
    size_t length = number_parse_real(start, !is_abc, number);
    if (length == 0)
        return *start == '-' || *start == '+' ? start + 1 : start;
    const char *end = start + length;
    size_t blanks = is_abc ? strspn(end, " ") : 0;
    return end[blanks] ? end : NULL;
}

// Leaves only the number in the text.
static const char *trim_net_integer(Text *text, const char **start) {
    const char *whole = text_string(text);
    *start = whole + strspn(whole, " ");
    const char *digits = **start == '-' || **start == '+' ? *start + 1 : *start;
    const char *end = digits + strspn(digits, "0123456789");
    if (end == digits || end[strspn(end, " ")])
        return end;
    text_truncate(text, (size_t)(end - whole));
    return NULL;
}

bool pascal_parse_number(Machine *machine, const String *string, const Type *type, Value *number,
                         size_t *stray) {
    Text text = {.job = machine_job(machine)};
    string_to_text(string, &text);
    bool is_abc = pascal_runs_abc(machine), is_sound = true;
    const char *wrong, *start;
    if (type->kind == TYPE_REAL) {
        wrong = parse_real(text_string(&text), is_abc, number);
    } else if (!is_abc) {
        wrong = parse_free_pascal_integer(text_string(&text), type, number);
    } else {
        wrong = trim_net_integer(&text, &start);
        if (!wrong)
            is_sound = number_parse(machine, start, 10, number);
    }
    *stray = wrong ? (size_t)(wrong - text_string(&text)) + 1 : 0;
    if (wrong)
        *number = value_integer(0);
    text_free(&text);
    return is_sound;
}

bool pascal_fit_parsed(Machine *machine, const Type *type, Value *number) {
    if (pascal_runs_abc(machine))
        return pascal_fit_strictly(machine, type, *number, number);
    return number_convert(machine, type, *number, number);
}

bool pascal_fault_not_number(Machine *machine, Value text) {
    return fault(machine, FAULT_VALUE, tr(machine_job(machine), "the text %s is not a number"),
                 show_value(machine, text).text);
}

static bool to_number(Call *call) {
    Machine *machine = call->machine;
    Value text = call->arguments[0];
    size_t stray;
    if (!pascal_parse_number(machine, as_string(text), call->site->type, &call->result, &stray))
        return false;
    if (!stray)
        return pascal_fit_parsed(machine, call->site->type, &call->result);
    pascal_fault_not_number(machine, text);
    return fault_attach(machine, text); // for the exception that this may become
}

static bool is_in_range(const Type *type, Value number) {
    if (type->kind != TYPE_INTEGER || type->bits == 0)
        return true;
    Value most =
        type == &pascal_qword ? value_unsigned(UINT64_MAX) : value_integer(type_maximum(type));
    return number_compare(number, value_integer(type_minimum(type))) >= 0 &&
           number_compare(number, most) <= 0;
}

// Val, and TryStrToInt, which has no place for the code. On a failure PascalABC.NET gives the code
// 1, and leaves an integer as it was, but clears a number of any other type.
static bool val(Call *call) {
    Machine *machine = call->machine;
    const Type *type = pascal_argument_type(call, 1)->element;
    bool is_abc = pascal_runs_abc(machine);
    size_t stray;
    Value number;
    if (!pascal_parse_number(machine, as_string(call->arguments[0]), type, &number, &stray))
        return false;
    if (is_abc && (stray || !is_in_range(type, number))) {
        stray = 1;
        number = value_integer(0);
    }
    bool is_kept = is_abc && stray && pascal_same_type(type, &pascal_longint);
    if (!is_kept) {
        if (!pascal_fit_parsed(machine, type, &number))
            return false;
        if (!reference_store(machine, call->arguments[1], number))
            return false;
    }
    call->result = value_bool(!stray);
    if (call->count < 3)
        return true;
    return reference_store(machine, call->arguments[2], value_integer((int64_t)stray));
}

const Standard PASCAL_NUMERALS[] = {
    {{"strtoint .tointeger", to_number}, "(string) -> longint"},
    {{"integer.parse", to_number}, "(string) -> longint"},
    {{"strtoint64", to_number}, "(string) -> int64"},
    {{".tobiginteger biginteger.parse", to_number}, "(string) -> biginteger"},
    {{"strtofloat strtoreal .toreal real.parse", to_number}, "(string) -> extended"},
    {{"val", val, NATIVE_MUTATES}, "(string, var number, var whole?)"},
    {{"trystrtoint trystrtofloat", val, NATIVE_MUTATES}, "(string, var number) -> boolean"},
    {{0}},
};
