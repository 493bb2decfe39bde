// The C library converts exactly, but its point follows the host's locale. So a point is never
// passed to it, and the one that it writes is replaced.
#include "lang/runtime/real.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DOUBLE_DIGITS = 17,
    DECIDING_DIGITS = 800, // no later digit can change a double, beyond being zero or not
    EXPONENT_CAP = 100000000,
    PLAIN_EXPONENT_LEAST = -4,
    PLAIN_EXPONENT_MOST = 15,
};

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

Decimal real_rounded(double number, int digits) {
    char written[REAL_DIGITS_MAX + 24];
    if (digits < 1)
        digits = 1;
    if (digits > REAL_DIGITS_MAX)
        digits = REAL_DIGITS_MAX;
    snprintf(written, sizeof written, "%.*e", digits - 1, fabs(number));
    Decimal decimal = {.is_negative = signbit(number) != 0};
    const char *next = written;
    for (; *next && *next != 'e'; next++)
        if (is_digit(*next))
            decimal.digits[decimal.count++] = *next;
    decimal.exponent = *next ? (int)strtol(next + 1, NULL, 10) : 0;
    return decimal;
}

static bool reads_back(const Decimal *decimal, double number, bool is_single) {
    char written[REAL_DIGITS_MAX + 24];
    snprintf(written, sizeof written, "%se%d", decimal->digits,
             decimal->exponent - decimal->count + 1);
    return (is_single ? strtof(written, NULL) : strtod(written, NULL)) == fabs(number);
}

// The fewest digits that read back the same.
static Decimal real_shortest(double number, bool is_single) {
    // Up to 15 digits survive a normal double, so rounding to 15 and dropping zeros finds them.
    int digits = is_single || !isnormal(number) ? 1 : 15;
    Decimal decimal = real_rounded(number, digits);
    while (digits < DOUBLE_DIGITS && !reads_back(&decimal, number, is_single))
        decimal = real_rounded(number, ++digits);
    while (decimal.count > 1 && decimal.digits[decimal.count - 1] == '0')
        decimal.digits[--decimal.count] = '\0';
    return decimal;
}

static void write_special(Text *text, double number, bool upper) {
    if (number < 0)
        text_add(text, "-");
    if (isnan(number))
        text_add(text, upper ? "NAN" : "nan");
    else
        text_add(text, upper ? "INF" : "inf");
}

// The locale's point may take several bytes.
void real_mend_point(Text *text, size_t start, bool upper) {
    size_t kept = start;
    for (size_t i = start; i < text->length; i++) {
        char byte = text->bytes[i];
        if (byte == 'e')
            text->bytes[kept++] = upper ? 'E' : 'e';
        else if (is_digit(byte) || byte == '-' || byte == '+')
            text->bytes[kept++] = byte;
        else if (text->bytes[kept - 1] != '.')
            text->bytes[kept++] = '.';
    }
    text_truncate(text, kept);
}

void real_write(Text *text, double number, char style, int precision, bool alternate) {
    bool upper = style < 'a';
    if (!isfinite(number)) {
        write_special(text, number, upper);
        return;
    }
    size_t start = text->length;
    switch (style | 0x20) {
    case 'f': text_format(text, alternate ? "%#.*f" : "%.*f", precision, number); break;
    case 'e': text_format(text, alternate ? "%#.*e" : "%.*e", precision, number); break;
    default: text_format(text, alternate ? "%#.*g" : "%.*g", precision, number); break;
    }
    real_mend_point(text, start, upper);
}

void real_write_shortest(Text *text, double number, bool is_single, bool mark_whole) {
    if (isfinite(number))
        real_write_decimal(text, real_shortest(number, is_single), mark_whole);
    else
        write_special(text, number, false);
}

void real_write_decimal(Text *text, Decimal decimal, bool mark_whole) {
    int whole = decimal.exponent + 1; // digits before the point
    if (decimal.is_negative)
        text_add(text, "-");
    if (decimal.exponent < PLAIN_EXPONENT_LEAST || decimal.exponent > PLAIN_EXPONENT_MOST) {
        text_format(text, "%c%s%se%+03d", decimal.digits[0], decimal.count > 1 ? "." : "",
                    decimal.digits + 1, decimal.exponent);
    } else if (whole <= 0) {
        text_add(text, "0.");
        text_repeat(text, "0", (size_t)-whole);
        text_add(text, decimal.digits);
    } else if (whole < decimal.count) {
        text_format(text, "%.*s.%s", whole, decimal.digits, decimal.digits + whole);
    } else {
        text_add(text, decimal.digits);
        text_repeat(text, "0", (size_t)(whole - decimal.count));
        text_add(text, mark_whole ? ".0" : "");
    }
}

// Reads e[sign]digits at `position` and returns where it ends; `position` if it is not there.
static size_t parse_exponent(const char *text, size_t length, size_t position, int64_t *exponent) {
    size_t next = position + 1;
    if (next >= length || (text[position] | 0x20) != 'e')
        return position;
    bool negative = text[next] == '-';
    next += negative || text[next] == '+';
    if (next == length || !is_digit(text[next]))
        return position;
    int64_t size = 0;
    for (; next < length && is_digit(text[next]); next++)
        if (size < EXPONENT_CAP)
            size = size * 10 + (text[next] - '0');
    *exponent += negative ? -size : size;
    return next;
}

size_t real_parse(const char *text, size_t length, double *number) {
    char digits[DECIDING_DIGITS + 32] = "0";
    size_t count = 1, next = length > 0 && (*text == '-' || *text == '+');
    int64_t exponent = 0;
    bool has_digit = false, past_point = false;
    for (; next < length && (is_digit(text[next]) || (text[next] == '.' && !past_point)); next++) {
        if (text[next] == '.') {
            past_point = true;
            continue;
        }
        has_digit = true;
        exponent -= past_point;
        if (count == DECIDING_DIGITS) {
            exponent++;
            digits[count - 1] |= text[next] != '0';
        } else if (count > 1 || text[next] != '0') {
            digits[count++] = text[next];
        }
    }
    if (!has_digit)
        return 0;
    next = parse_exponent(text, length, next, &exponent);
    snprintf(digits + count, sizeof digits - count, "e%" PRId64, exponent);
    *number = *text == '-' ? -strtod(digits, NULL) : strtod(digits, NULL);
    return next;
}
