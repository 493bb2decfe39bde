// Makes an exercise on machine codes from what codes.grammar has gathered.
#include <stdlib.h>

#include "topics/base/wordings/scripts.h"
#include "topics/base/wordings/templates.h"

static const char *slot(const RuleArguments *arguments, const char *name) {
    return slot_text(arguments, name, " ");
}

static bool has(const RuleArguments *arguments, const char *name) {
    return *arguments_variable(arguments, name) != '\0';
}

// How many bits each of its numbers has, if all are bits of one length; else 0. Shorter ones will
// do where a width is stated.
static size_t width_of(const char *formula, size_t stated) {
    enum { FEWEST_BITS = 3 };
    size_t width = 0;
    if (*formula == '-')
        return 0;
    for (PastedNumber figure; figure_next(&formula, NULL, &figure);) {
        const char *base = figure.base[0] ? figure.base : figure.stated;
        size_t length = strlen(figure.digits);
        if (strspn(figure.digits, "01") < length || (*base && strcmp(base, "2") != 0))
            return 0;
        bool fits = stated ? length <= stated : !width || width == length;
        if (!fits)
            return 0;
        width = length > width ? length : width;
    }
    if (width < FEWEST_BITS)
        return 0;
    return stated ? stated : width;
}

static bool keep_digits(void *context, const PastedNumber *figure, Text *result) {
    (void)context;
    text_add(result, figure->digits);
    return true;
}

static const char *without_bases(Arena *arena, const char *formula) {
    return figures_rewrite(arena, formula, keep_digits, NULL);
}

// The value of --to or --from. A code that takes a width ends in a colon, and "float" may too.
static const char *named_codes(const RuleArguments *arguments, size_t width) {
    Text codes = {.job = arguments->arena->job};
    for (const char *next = slot(arguments, "_code"); *next; next += *next != '\0') {
        size_t length = strcspn(next, " ");
        const char *code = arena_string(arguments->arena, next, length);
        next += length;
        text_format(&codes, "%s%s", codes.length ? "," : "", code);
        if (strchr(code, ':') == code + length - 1 || strcmp(code, "float") == 0)
            text_format(&codes, "%zu", width);
    }
    return arena_keep(arguments->arena, &codes);
}

// It is no plain number if a dash before it may be its minus, or if it may be a code already.
static bool is_plain_number(const char *formula, const char *from) {
    const char *rest = formula;
    PastedNumber figure;
    if (!figure_next(&rest, NULL, &figure) || figure.follows_dash)
        return false;
    const char *base = figure.base[0] ? figure.base : figure.stated;
    size_t length = strlen(figure.digits);
    if (*formula == '-' || strspn(figure.digits, "01") < length || length <= 3)
        return true;
    base = *base ? base : from;
    return *base && (strcmp(base, "2") != 0 || length % 8 != 0);
}

// The two's complement of a negative number is what it lacks to 2^width; NULL for any other.
static const char *wrapped(const RuleArguments *arguments, const char *number, size_t width) {
    char *end;
    uint64_t size = strtoull(number + (*number == '-'), &end, 10);
    bool fits = width > 0 && width <= 64 && size > 0 && size <= (uint64_t)1 << (width - 1);
    if (*number != '-' || *end || !fits || strcmp(slot(arguments, "_code"), "twos:") != 0)
        return NULL;
    return arena_format(arguments->arena, "2^%zu - %s", width, number + 1);
}

static bool count_in_code(const RuleArguments *arguments, const char *number, size_t width,
                          Text *slots) {
    const char *code = wrapped(arguments, number, width);
    if (code)
        slots_add(
            slots, "exercise",
            arena_format(arguments->arena, "count(%s, 2, %s)", code, slot(arguments, "_counted")));
    return code != NULL;
}

static bool show_in_hexadecimal(const RuleArguments *arguments, const char *number, size_t width,
                                Text *slots) {
    const char *code = wrapped(arguments, number, width);
    slots_add(slots, "exercise", code ? code : "");
    slots_add(slots, "to", "16");
    return code && !has(arguments, "_counted");
}

static bool read_hexadecimal(const RuleArguments *arguments, const char *value, size_t width,
                             Text *slots) {
    const char *digits = without_bases(arguments->arena, value);
    if (!digits || template_is_compound(value) || 4 * strspn(digits, "0123456789ABCDEF") != width ||
        4 * strlen(digits) != width || strcmp(slot(arguments, "_code"), "twos:") != 0)
        return false;
    slots_add(
        slots, "exercise",
        arena_format(arguments->arena, *digits < '8' ? "%s_16" : "%s_16 - 2^%zu", digits, width));
    slots_add(slots, "to", "10");
    return true;
}

// From the code that a statement names to those that are asked for.
static bool recode(const RuleArguments *arguments, const char *value, size_t stated, Text *slots) {
    Arena *arena = arguments->arena;
    size_t width = width_of(value, stated);
    const char *given = slot(arguments, "_given");
    if (!width || template_is_compound(value) || !strchr(given, ':') || !has(arguments, "_code") ||
        strstr(slot(arguments, "_code"), given))
        return false;
    slots_add(slots, "exercise", without_bases(arena, value));
    slots_add(slots, "from", arena_format(arena, "%s%zu", given, width));
    slots_add(slots, "to",
              arena_format(arena, "%s%s", named_codes(arguments, width),
                           has(arguments, "_decodes") ? ",10" : ""));
    return true;
}

// A sum of decimal numbers whose value is wanted in a code.
static bool encode_sum(const RuleArguments *arguments, const char *value, size_t width,
                       Text *slots) {
    if (!width || !strpbrk(value, "23456789") || strpbrk(value, "_|~ABCDEF") ||
        has(arguments, "_decodes") || has(arguments, "_shift") ||
        strcmp(slot(arguments, "_code"), "twos:") != 0)
        return false;
    slots_add(slots, "exercise", without_bases(arguments->arena, value));
    slots_add(slots, "to", named_codes(arguments, width));
    return true;
}

static bool encode(const RuleArguments *arguments, const char *value, size_t width, Text *slots) {
    Arena *arena = arguments->arena;
    const char *from = slot(arguments, "_base");
    // «Двоичный дополнительный код» says nothing of the number that is given.
    if (strcmp(from, "2") == 0 && !scripts_fit(value, 2))
        from = "";
    if (!width)
        width = strcmp(slot(arguments, "_code"), "float") == 0 ? 32 : 8;
    // 310 does not fit in a byte, but 3₁₀ does.
    bool overflows = strchr(slot(arguments, "_code"), ':') && width < 32 && !width_of(value, 0) &&
                     strtoull(strchr(value, '{') + 1, NULL, 10) >> width > 0;
    Circumstances text = {from, "2", overflows ? "lost" : slot(arguments, "_habit"), ""};
    const char *numbers = has(arguments, "_seen") ? slot(arguments, "_seen") : value;
    if (has(arguments, "_decodes") || !is_plain_number(value, from) ||
        template_is_compound(value + (*value == '-')) ||
        !scripts_judge(arena, &text, slot(arguments, "_treatment"), numbers, ""))
        return false;
    const char *exercise = template_plain(arena, scripts_settle(arena, &text, value));
    if (exercise && has(arguments, "_shown"))
        return show_in_hexadecimal(arguments, exercise, width, slots);
    if (exercise && has(arguments, "_counted"))
        return count_in_code(arguments, exercise, width, slots);
    slots_add(slots, "exercise", exercise ? exercise : "");
    slots_add(slots, "to", named_codes(arguments, width));
    return exercise != NULL;
}

static bool decode(const RuleArguments *arguments, const char *value, size_t stated, Text *slots) {
    const char *base = slot(arguments, "_base");
    bool is_hexadecimal = strstr(slot(arguments, "_code"), "float") &&
                          (strstr(value, "_16}") || strstr(value, "|16}"));
    size_t width = is_hexadecimal ? 4 * strlen(without_bases(arguments->arena, value))
                                  : width_of(value, stated);
    if (!width || template_is_compound(value) || strchr(slot(arguments, "_code"), ' ') ||
        (*base && strcmp(base, "10") != 0 && strcmp(base, "2") != 0))
        return false;
    slots_add(slots, "exercise",
              arena_format(arguments->arena, "%s%s", is_hexadecimal ? "0x" : "",
                           without_bases(arguments->arena, value)));
    slots_add(slots, "from", named_codes(arguments, width));
    return true;
}

// "The 2's complement of 0110" is an operation on bits, where the code of a number is not.
static const char *complement(const RuleArguments *arguments, const char *bits, size_t width) {
    Text formula = {.job = arguments->arena->job};
    if (strcmp(slot(arguments, "_code"), "twos:") == 0)
        return arena_format(arguments->arena, "-%s", bits);
    if (strcmp(slot(arguments, "_code"), "ones:") != 0)
        return NULL;
    text_format(&formula, "%s xor ", bits);
    text_repeat(&formula, "1", width);
    return arena_keep(arguments->arena, &formula);
}

// NULL if no register is named or implied: without one, the bits that leave on the left might be
// kept.
static const char *shifted(const RuleArguments *arguments, const char *bits, size_t width,
                           size_t stated) {
    const char *sign = slot(arguments, "_shift");
    bool is_right = strcmp(sign, ">>") == 0;
    bool is_signed =
        has(arguments, "_keeps_sign") || strcmp(slot(arguments, "_code"), "twos:") == 0;
    if (has(arguments, "_rotates"))
        sign = is_right ? "ror" : "rol";
    else if (is_right && is_signed && !has(arguments, "_logical"))
        sign = "sar";
    bool has_register =
        stated || width % 8 == 0 || has(arguments, "_rotates") || has(arguments, "_logical");
    if (!has_register || !has(arguments, "_places"))
        return NULL;
    return arena_format(arguments->arena, "%s %s %s", bits, sign, slot(arguments, "_places"));
}

// Bits are shifted, added or complemented in a register of their own width.
static bool operate(const RuleArguments *arguments, const char *value, size_t stated, Text *slots) {
    Arena *arena = arguments->arena;
    size_t width = width_of(value, stated);
    const char *formula = without_bases(arena, value), *code = slot(arguments, "_code");
    bool is_lone = !template_is_compound(value);
    if (has(arguments, "_shift")) {
        formula = is_lone ? shifted(arguments, formula, width, stated) : NULL;
    } else if (has(arguments, "_complements")) {
        formula = is_lone ? complement(arguments, formula, width) : NULL;
    } else if (is_lone || (!stated && strcmp(code, "twos:") != 0) ||
               (*code && strcmp(code, "twos:") != 0 && strcmp(code, "unsigned:") != 0)) {
        return false;
    }
    if (!formula || !width || has(arguments, "_decodes") ||
        (has(arguments, "_base") && strcmp(slot(arguments, "_base"), "2") != 0))
        return false;
    slots_add(slots, "exercise", formula);
    slots_add(slots, "bits", arena_format(arena, "%zu", width));
    return true;
}

static bool make_exercise(const RuleArguments *arguments, const char *value, Text *slots) {
    size_t width = strtoul(slot(arguments, "_width"), NULL, 10);
    bool is_decoding = has(arguments, "_decodes"), is_recoding = has(arguments, "_given");
    bool is_counting = has(arguments, "_counted"), has_hexadecimal = has(arguments, "_shown");
    bool is_complement = has(arguments, "_complements") && !is_decoding &&
                         width_of(value, width) > 3 && strcmp(slot(arguments, "_base"), "10") != 0;
    bool is_operation =
        has(arguments, "_shift") || is_complement || template_is_compound(value + (*value == '-'));
    if (is_operation && (is_counting || has_hexadecimal || is_recoding))
        return false;
    if (is_counting && (is_decoding || is_recoding))
        return false;
    bool names_code = has(arguments, "_code") && !has(arguments, "_places");
    if (!is_recoding && !is_decoding && !is_operation)
        return names_code && encode(arguments, value, width, slots);
    // Only a number that is to be encoded can have lost its subscript.
    if (strcmp(slot(arguments, "_treatment"), TREATMENT_NAMES[AS_TYPED]) != 0)
        return false;
    if (is_recoding)
        return !has_hexadecimal && recode(arguments, value, width, slots);
    if (is_decoding && has_hexadecimal)
        return read_hexadecimal(arguments, value, width, slots);
    if (is_operation)
        return operate(arguments, value, width, slots) ||
               encode_sum(arguments, value, width, slots);
    return names_code && decode(arguments, value, width, slots);
}

FUNCTION(base_code) {
    Arena *arena = arguments->arena;
    const char *value = slot(arguments, "_value");
    if (has(arguments, "_operands"))
        value = template_join(arena, slot(arguments, "_operands"), slot(arguments, "_op"));
    if (!value || !*value || !strstr(value, slot(arguments, "_op")))
        return NULL;
    Text slots = {.job = arena->job};
    bool is_made = make_exercise(arguments, value, &slots);
    const char *made = arena_keep(arena, &slots);
    return is_made ? made : NULL;
}
