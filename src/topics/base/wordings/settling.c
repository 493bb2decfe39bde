// Gives each figure its base, by the treatment that scripts.c has left.
#include "topics/base/wordings/settling.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "topics/base/number/numeral.h"
#include "topics/base/read/cursor.h"

bool circumstances_hint(const Circumstances *text, const char *hint) {
    return strstr(text->hints, hint) != NULL;
}

const char *figure_stated_base(const Circumstances *text, const PastedNumber *figure) {
    return figure->stated[0] ? figure->stated : text->from;
}

bool digits_have_unknown(const char *digits) {
    return strpbrk(digits, "ghijklmnopqrstuvwxyz") != NULL;
}

bool digits_have_letter(const char *digits) {
    return strpbrk(digits, "ABCDEFabcdef") != NULL;
}

size_t digits_before_base(const char *digits, uint32_t base) {
    char ending[12];
    size_t size = (size_t)snprintf(ending, sizeof ending, "%u", base), length = strlen(digits);
    bool ends_so = base >= 2 && length > size && strcmp(digits + length - size, ending) == 0;
    return ends_so && digits_fit(digits, length - size, base) ? length - size : 0;
}

uint32_t figure_lost_base(const Circumstances *text, const PastedNumber *figure) {
    static const uint32_t USUAL[] = {2, 8, 16, 10};
    const char *stated = figure_stated_base(text, figure);
    for (char *next = (char *)stated; isdigit((unsigned char)*next); next += strspn(next, " ,")) {
        uint32_t base = (uint32_t)strtoul(next, &next, 10);
        if (digits_before_base(figure->digits, base))
            return base;
    }
    for (size_t i = 0; !*stated && i < COUNT_OF(USUAL); i++)
        if (digits_before_base(figure->digits, USUAL[i]))
            return USUAL[i];
    for (uint32_t base = 3; !*stated && text->allows_rare && base <= LETTER_BASES; base++)
        if (digits_before_base(figure->digits, base) >= 2)
            return base;
    return 0;
}

char digits_trailing_letter(const char *digits) {
    size_t length = strspn(digits, "0123456789ABCDEF.");
    bool is_last =
        length > 0 && digits[length] && !digits[length + 1] && tolower(digits[length]) >= 'g';
    return is_last ? (char)tolower(digits[length]) : 0;
}

// Digits go in capitals, and unknowns in small letters.
static void add_cased(const Circumstances *text, Text *result, const char *digits, size_t length,
                      const char *base) {
    uint32_t radix = (uint32_t)strtoul(base, NULL, 10);
    text_add(result, "{");
    for (size_t i = 0; i < length; i++) {
        char small = (char)tolower(digits[i]);
        bool is_declared = isalpha((unsigned char)small) && strchr(text->unknowns, small) &&
                           (digits[i] == small || small >= 'x');
        bool is_unknown = is_declared || digits[i] >= 'g' || (small >= 'x' && radix < 34);
        text_add_character(result, (uint32_t)(is_unknown ? small : toupper(small)));
    }
    text_format(result, "%s%s}", *base ? "_" : "", base);
}

size_t digits_kindred_length(const Circumstances *text, const char *digits) {
    size_t count = strspn(digits, "0123456789");
    Digit first[POWER_PREFIX_DIGITS];
    for (size_t i = 0; i < count && i < COUNT_OF(first); i++)
        first[i] = (Digit)(digits[i] - '0');
    return power_prefix(first, count, (uint32_t)strtoul(text->in_play, NULL, 10));
}

// Those, or else the first that can be a base.
static size_t power_length(const Circumstances *text, const char *digits) {
    size_t best = digits_kindred_length(text, digits), first = digits[0] == '1' ? 2 : 1;
    return best || strlen(digits) < 4 || digits[first] == '0' ? best : first;
}

static bool settle_letter(const Circumstances *text, const PastedNumber *figure, Text *result) {
    const char *stated = figure_stated_base(text, figure);
    char letter = figure->digits[0];
    bool is_digit = letter <= 'F' && !strchr(text->unknowns, tolower(letter)) &&
                    digits_fit(figure->digits, 1, (uint32_t)strtoul(stated, NULL, 10));
    bool is_hexadecimal = letter <= 'F' && !*stated && !circumstances_hint(text, "search");
    if (is_digit || is_hexadecimal)
        figure_add(result, figure->digits, is_digit ? stated : "16");
    else
        figure_add(result, (char[]){(char)tolower(letter), 0}, "");
    return is_digit || is_hexadecimal || circumstances_hint(text, "search");
}

static bool settle_stated(const Circumstances *text, const PastedNumber *figure, Text *result) {
    const char *stated = figure_stated_base(text, figure), *digits = figure->digits;
    size_t length = strlen(digits);
    if (isalpha((unsigned char)*stated)) {
        add_cased(text, result, digits, length - (length > 1 && digits[length - 1] == *stated),
                  stated);
        return true;
    }
    uint32_t base = text->treatment == SUBSCRIPTS_LOST ? figure_lost_base(text, figure) : 0;
    char own[12];
    snprintf(own, sizeof own, "%u", base);
    if (base)
        add_cased(text, result, digits, digits_before_base(digits, base), own);
    else
        add_cased(text, result, digits, length,
                  strcmp(stated, "10") == 0 && digits_fit(digits, length, 10) ? "" : stated);
    return base || (!strpbrk(stated, " ,") && (text->treatment != SUBSCRIPTS_LOST || length < 3));
}

static bool settle_unstated(const Circumstances *text, const PastedNumber *figure, Text *result) {
    const char *digits = figure->digits;
    size_t length = strlen(digits);
    char letter = digits_trailing_letter(digits), own[12];
    if (letter && text->has_letter_bases) {
        add_cased(text, result, digits, length - 1, (char[]){letter, 0});
        return true;
    }
    if (letter && length == 2 && circumstances_hint(text, "search")) {
        text_format(result, "{%c} * {%c}", digits[0], letter);
        return true;
    }
    uint32_t base = text->treatment == SUBSCRIPTS_LOST ? figure_lost_base(text, figure) : 0;
    size_t power = text->treatment == EXPONENTS_LOST ? power_length(text, digits) : 0;
    snprintf(own, sizeof own, "%u", base);
    if (base && (length > 2 || base == 8))
        add_cased(text, result, digits, digits_before_base(digits, base), own);
    else if (power)
        text_format(result, "{%.*s}^%s", (int)power, digits, digits + power);
    else if (text->treatment == BITS)
        figure_add(result, digits, "2");
    else if (digits_have_letter(digits))
        add_cased(text, result, digits, length, "16");
    else
        figure_add(result, digits, text->is_literal && length > 2 ? "10" : "");
    if (base)
        return true;
    return digits_fit(digits, length, 16) && !digits_have_unknown(digits) &&
           (text->treatment != SUBSCRIPTS_LOST || length < 3);
}

static bool settle(void *context, const PastedNumber *figure, Text *result) {
    const Circumstances *text = context;
    if (figure_is_letter(figure))
        return settle_letter(text, figure, result);
    if (figure->base[0]) {
        add_cased(text, result, figure->digits, strlen(figure->digits), figure->base);
        return true;
    }
    return *figure_stated_base(text, figure) ? settle_stated(text, figure, result)
                                             : settle_unstated(text, figure, result);
}

const char *scripts_settle(Arena *arena, const Circumstances *text, const char *formula) {
    return formula ? figures_rewrite(arena, formula, settle, (void *)text) : NULL;
}

static bool can_be_in(const PastedNumber *figure, uint32_t base) {
    if (figure->base[0])
        return strtoul(figure->base, NULL, 10) == base;
    return digits_fit(figure->digits, strlen(figure->digits), base) ||
           digits_before_base(figure->digits, base) >= 2;
}

bool scripts_fit(const char *numbers, uint32_t base) {
    for (PastedNumber figure; figure_next(&numbers, NULL, &figure);)
        if (!can_be_in(&figure, base))
            return false;
    return true;
}
