#include "topics/base/wordings/figures.h"

#include <ctype.h>
#include <stdio.h>

#include "topics/base/read/cursor.h"

static const char *copy_until(char *buffer, size_t size, const char *text, const char *stops) {
    size_t length = strcspn(text, stops);
    snprintf(buffer, size, "%.*s", (int)length, text);
    return text + length;
}

bool figure_next(const char **text, const char *end, PastedNumber *figure) {
    const char *next = strchr(*text, '{');
    if (!next || (end && next >= end))
        return false;
    figure->start = next++;
    figure->base[0] = figure->stated[0] = '\0';
    figure->is_grouped = false;
    figure->follows_dash = *next == '~';
    size_t length = 0;
    for (next += figure->follows_dash; !strchr("_|}", *next); next++) {
        figure->is_grouped |= *next == ' ';
        if (*next != ' ' && length + 1 < LONGEST_FIGURE)
            figure->digits[length++] = *next;
    }
    figure->digits[length] = '\0';
    if (*next == '_')
        next = copy_until(figure->base, sizeof figure->base, next + 1, "}");
    else if (*next == '|')
        next = copy_until(figure->stated, sizeof figure->stated, next + 1, "}");
    figure->end = next + (*next != '\0');
    *text = figure->end;
    return true;
}

const char *figures_rewrite(Arena *arena, const char *text,
                            bool (*rewrite)(void *context, const PastedNumber *figure,
                                            Text *result),
                            void *context) {
    Text result = {.job = arena->job};
    const char *copied = text;
    for (PastedNumber figure; figure_next(&text, NULL, &figure); copied = text) {
        text_add_bytes(&result, copied, (size_t)(figure.start - copied));
        if (!rewrite(context, &figure, &result)) {
            text_free(&result);
            return NULL;
        }
    }
    text_add(&result, copied);
    return arena_keep(arena, &result);
}

void figure_add(Text *text, const char *digits, const char *base) {
    text_format(text, "{%s%s%s}", digits, *base ? "_" : "", base);
}

void figure_copy(Text *text, const PastedNumber *figure) {
    text_add_bytes(text, figure->start, (size_t)(figure->end - figure->start));
}

bool figure_is_letter(const PastedNumber *figure) {
    return isalpha((unsigned char)figure->digits[0]) && !figure->digits[1] && !figure->base[0];
}

bool digits_are_bits(const char *digits) {
    return strspn(digits, "01.") == strlen(digits);
}

bool digits_fit(const char *digits, size_t length, uint32_t base) {
    for (size_t i = 0; i < length; i++)
        if (digits[i] < 'g' && digit_value((unsigned char)digits[i]) >= (int)base)
            return false;
    return length > 0 && digits[length - 1] != '.';
}
