#include "topics/base/kinds/numerals.h"

#include <string.h>

#include "core/unicode.h"
#include "topics/base/base.h"

int digit_count(int value, int base) {
    int count = 1;
    for (value /= base; value != 0; value /= base)
        count++;
    return count;
}

const char *digits_in(Draw *draw, int value, int base, int width) {
    char digits[32];
    int count = digit_count(value, base) > width ? digit_count(value, base) : width;
    for (int i = count; i-- > 0; value /= base)
        digits[i] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[value % base];
    return arena_string(draw->arena, digits, (size_t)count);
}

const char *numeral(Draw *draw, int value, int base) {
    return draw_format(draw, "%s_%d", digits_in(draw, value, base, 1), base);
}

int draw_number(Draw *draw, int base, int bits) {
    int least = 1;
    for (int i = digit_count((1 << bits) - 1, base); i > 1; i--)
        least *= base;
    return draw_between(draw, least + 1, least * base - 1);
}

const char *typeset(Draw *draw, const char *formula) {
    Text text = {.job = draw->job};
    while (*formula) {
        char sign = *formula++;
        size_t length = *formula >= 'a' ? 1 : strspn(formula, "0123456789");
        if (sign == '_' || sign == '^') {
            const char *script = arena_string(draw->arena, formula, length);
            if (sign == '_')
                phrase_add_subscript(&text, script);
            else
                phrase_add_superscript(&text, script);
            formula += length;
        } else if (sign == '.' && draw->job->locale == LOCALE_RUSSIAN) {
            text_add(&text, ",");
        } else if (sign == '*') {
            text_add(&text, "·");
        } else if (sign == '-' && *formula == ' ') {
            text_add(&text, "−");
        } else {
            text_add_character(&text, sign == '/' ? ':' : (uint32_t)sign);
        }
    }
    return arena_keep(draw->arena, &text);
}

const char *pose_formula(Draw *draw, const char *formula, int base) {
    given_set(draw_form(draw, &BASE_FORM), EXERCISE, formula);
    if (base)
        given_format(&draw->task.given, "to", "%d", base);
    return typeset(draw, formula);
}
