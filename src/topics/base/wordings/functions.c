// The small functions that the rules of the grammars call.
#include <ctype.h>
#include <stdlib.h>

#include "topics/base/wordings/scripts.h"
#include "topics/base/wordings/templates.h"

// base_slot(slots, name): one of the slots that base_value, base_search or base_code has made.
FUNCTION(base_slot) {
    const char *key = arena_format(arguments->arena, "\n%s=", arguments->texts[1]);
    const char *value = strstr(arguments->texts[0], key);
    if (!value)
        return "";
    value += strlen(key);
    return arena_string(arguments->arena, value, strcspn(value, "\n"));
}

// base_state(formula, base)
FUNCTION(base_state) {
    return template_state(arguments->arena, arguments->lists[0], arguments->texts[1]);
}

// base_join("a;b", sign)
FUNCTION(base_join) {
    return template_join(arguments->arena, arguments->texts[0], arguments->texts[1]);
}

// base_step(formula, "sign;operand")
FUNCTION(base_step) {
    Arena *arena = arguments->arena;
    const char *formula = arguments->texts[0], *step = arguments->texts[1];
    bool needs_brackets = template_is_compound(formula) && strchr("*/", *step);
    const char *operand = step + strlen("+;");
    return arena_format(
        arena, "%s %c %s", needs_brackets ? arena_format(arena, "(%s)", formula) : formula, *step,
        template_is_compound(operand) ? arena_format(arena, "(%s)", operand) : operand);
}

// base_worked(list, base): sums that are worked in that base. Kills any other list.
FUNCTION(base_worked) {
    const char *list = arguments->lists[0], *base = arguments->texts[1];
    if (!has_operations(list) || strchr(base, ' ') ||
        !scripts_fit(list, (uint32_t)strtoul(base, NULL, 10)))
        return NULL;
    return template_state(arguments->arena, list, base);
}

// base_sample(list): the first of a long list, parted by semicolons. They are enough to judge by.
FUNCTION(base_sample) {
    enum { SAMPLE = 40 };
    const char *list = arguments->lists[0];
    size_t length = 0;
    for (int count = 0; list[length] && count < SAMPLE; length++)
        count += list[length] == LIST_SEPARATOR;
    char *sample = (char *)arena_string(arguments->arena, list, length);
    for (size_t i = 0; *sample && i < length; i++)
        if (sample[i] == LIST_SEPARATOR)
            sample[i] = i + 1 < length ? ';' : '\0';
    return sample;
}

// base_bases(list): the value of --to. A ! marks a subscript that was lost.
FUNCTION(base_bases) {
    Text bases = {.job = arguments->arena->job};
    for (const char *next = arguments->texts[0]; *next; next++)
        if (*next != '!')
            text_add_bytes(&bases, *next == ' ' ? "," : next, 1);
    return arena_keep(arguments->arena, &bases);
}

// base_aimed(list, bases): each of the list with an arrow to the bases.
FUNCTION(base_aimed) {
    Text aimed = {.job = arguments->arena->job};
    for (const char *next = arguments->lists[0];; next++) {
        if (*next == LIST_SEPARATOR || !*next)
            text_format(&aimed, "→%s", arguments->texts[1]);
        if (!*next)
            return arena_keep(arguments->arena, &aimed);
        text_add_bytes(&aimed, next, 1);
    }
}

// base_digits(number): its digits, if it is a whole number without a sign.
FUNCTION(base_digits) {
    const char *formula = arguments->texts[0];
    PastedNumber figure;
    if (template_is_compound(formula) || !figure_next(&formula, NULL, &figure) ||
        strchr(figure.digits, '.') || figure.base[0] || figure.stated[0] ||
        strpbrk(figure.digits, "ghijklmnopqrstuvwxyz"))
        return NULL;
    return arena_string(arguments->arena, figure.digits, strlen(figure.digits));
}

// base_repeat(digit, times)
FUNCTION(base_repeat) {
    Text digits = {.job = arguments->arena->job};
    text_repeat(&digits, arguments->texts[0], strtoul(arguments->texts[1], NULL, 10));
    return arena_keep(arguments->arena, &digits);
}

// base_one_digit(value): a digit's value, as it stands among other digits.
FUNCTION(base_one_digit) {
    const char *value = arguments->texts[0];
    return value[1] ? arena_format(arguments->arena, "[%s]", value) : value;
}

// base_compare(left, sign, right), where no sign means "is".
FUNCTION(base_compare) {
    const char *const *texts = arguments->texts;
    return arena_format(arguments->arena, "%s %s %s", texts[0], *texts[1] ? texts[1] : "=",
                        texts[2]);
}

// base_condition(relation) kills one that only names a number, as a = 17₈ does.
FUNCTION(base_condition) {
    const char *relation = arguments->texts[0], *rest = relation;
    PastedNumber name, value;
    bool is_definition = figure_next(&rest, NULL, &name) && figure_is_letter(&name) &&
                         strncmp(rest, " = ", 3) == 0 && !template_is_compound(rest + 3) &&
                         figure_next(&rest, NULL, &value) && !isalpha((unsigned char)value.base[0]);
    return is_definition ? NULL : relation;
}

// base_varying(formula) kills one that has no unknown.
FUNCTION(base_varying) {
    const char *formula = arguments->texts[0];
    return strpbrk(formula, "pqxyzwnXYZ") ? formula : NULL;
}

// base_lettered(formula) kills one that is not made of letters, such as x + y.
FUNCTION(base_lettered) {
    const char *formula = arguments->texts[0];
    return template_is_compound(formula) && !strpbrk(formula, "0123456789") ? formula : NULL;
}

// base_pick("1" or "2", first, second)
FUNCTION(base_pick) {
    const char *which = arguments->texts[0];
    return *which ? arguments->texts[*which - '0'] : "";
}

// base_marked(formula) kills a bare number, which Int reads.
FUNCTION(base_marked) {
    const char *formula = arguments->texts[0];
    return strpbrk(formula, "_ ") ? formula : NULL;
}

// base_run(list) kills a list that is not of successive decimal numbers, and gives its first.
FUNCTION(base_run) {
    char *next = (char *)arguments->texts[0];
    uint64_t first = strtoull(next, &next, 10), last = first;
    while (*next == ' ') {
        last++;
        if (strtoull(next, &next, 10) != last)
            return NULL;
    }
    return arena_format(arguments->arena, "%llu", (unsigned long long)first);
}
