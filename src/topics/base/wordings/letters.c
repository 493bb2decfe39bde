#include "topics/base/wordings/letters.h"

#include <ctype.h>

typedef struct {
    bool is_base[128], is_other[128];
} Letters;

static Letters letters_in(const char *formula, const char *declared) {
    Letters letters = {0};
    for (PastedNumber figure; figure_next(&formula, NULL, &figure);) {
        const char *base = figure.base[0] ? figure.base : figure.stated;
        base += *base == '(';
        if (isalpha((unsigned char)*base) && !isalpha((unsigned char)base[1]))
            letters.is_base[(int)*base] = true;
        for (const char *digit = figure.digits; *digit; digit++)
            if (*digit >= 'g' || figure_is_letter(&figure) ||
                (islower((unsigned char)*digit) && strchr(declared, *digit)))
                letters.is_other[tolower(*digit)] = true;
    }
    return letters;
}

const char *letters_in_order(Arena *arena, const char *formula, const char *declared) {
    Letters letters = letters_in(formula, declared);
    Text found = {.job = arena->job};
    for (uint32_t letter = 'a'; letter <= 'z'; letter++)
        if (letters.is_base[letter])
            text_add_character(&found, letter);
    for (uint32_t letter = 'a'; letter <= 'z'; letter++)
        if (letters.is_other[letter] && !letters.is_base[letter])
            text_add_character(&found, letter);
    return arena_keep(arena, &found);
}

char letter_for_base(const char *formula, const char *declared) {
    Letters letters = letters_in(formula, declared);
    for (int letter = 'a'; letter <= 'z'; letter++)
        if (letters.is_base[letter])
            return (char)letter;
    for (PastedNumber figure; !*declared && figure_next(&formula, NULL, &figure);) {
        size_t length = strspn(figure.digits, "0123456789ABCDEF");
        if (length > 1 && figure.digits[length] && !figure.digits[length + 1])
            return (char)tolower(figure.digits[length]);
    }
    return letters.is_other['x'] ? 'p' : 'x';
}

bool letter_is_unattached(char letter, const char *formula, const char *declared) {
    if (letters_in(formula, "").is_base[(int)letter])
        return false;
    size_t ending = 0, unknown_inside = 0;
    for (PastedNumber figure; figure_next(&formula, NULL, &figure);) {
        size_t length = strlen(figure.digits);
        ending += length > 1 && tolower(figure.digits[length - 1]) == letter;
        unknown_inside += strcspn(figure.digits, "ghijklmnopqrstuvwxyz") + 1 < length;
    }
    return ending == 0 || unknown_inside > 0 || *declared;
}

static bool put_digit(void *context, const PastedNumber *figure, Text *result) {
    const char *assignment = context, *value = assignment + 2;
    text_add(result, "{");
    for (const char *digit = figure->digits; *digit; digit++) {
        if (*digit != *assignment)
            text_add_bytes(result, digit, 1);
        else
            text_format(result, value[1] && figure->base[0] ? "[%s]" : "%s", value);
    }
    text_format(result, "%s%s}", figure->base[0] ? "_" : "", figure->base);
    return true;
}

const char *letter_replaced(Arena *arena, const char *settled, const char *assignment) {
    return settled && *assignment ? figures_rewrite(arena, settled, put_digit, (void *)assignment)
                                  : settled;
}
