// Tasks in the forms of ЕГЭ 14: unknown bases and digits, and the digits of huge values.
#include "topics/base/kinds/numerals.h"

static bool unknown_base(Draw *draw) {
    int base = draw_between(draw, 4, 9);
    int value = draw_between(draw, base * base + 1, by_level(draw, 2, 3, 4) * base * base - 1);
    int extra = draw_between(draw, 1, 9);
    const char *formula =
        draw_format(draw, "%s_x + %d = %s", digits_in(draw, value, base, 1), extra,
                    numeral(draw, value + extra, by_level(draw, 10, 8, 16)));
    return draw_state(draw, tr(draw->job, "Find the base x for which %s."),
                      pose_formula(draw, formula, 0));
}

static bool last_digit(Draw *draw) {
    int digit = draw_between(draw, 1, 5);
    int value = draw_between(draw, by_level(draw, 15, 30, 60), by_level(draw, 50, 90, 200));
    for (int base = digit + 1; base <= value; base++)
        draw->task.hardness += value % base == digit;
    pose_formula(draw, draw_format(draw, "ends(%d, x, %d)", value, digit), 0);
    if (draw->task.hardness <= 2)
        return false;
    return draw_state(
        draw, tr(draw->job, "List, in rising order, the bases in which %d ends in the digit %d."),
        value, digit);
}

// base^2a + base^b - base^c, with the greater powers written by the base's square.
static const char *sum_of_powers(Draw *draw, int base) {
    int scale = by_level(draw, 10, 100, 1000);
    int first = draw_between(draw, 2 * scale, 3 * scale);
    int second = draw_between(draw, scale, 2 * scale);
    int last = base * base;
    for (int i = draw_between(draw, 0, 2); i > 0; i--)
        last *= base;
    return draw_format(draw, "%d^%d + %d^%d - %d", base * base, first, base, second, last);
}

static bool count_digit(Draw *draw) {
    int base = draw->level == 1 ? 2 : DRAW_SHAPE(draw, 3, 4, 5, 7);
    const char *sum = sum_of_powers(draw, base);
    pose_formula(draw, draw_format(draw, "count(%s, %d, %d)", sum, base, base - 1), 0);
    return draw_state(draw, tr(draw->job, "%s is written %s. How many of its digits are %d?"),
                      typeset(draw, sum), name_in_base(draw->arena, base), base - 1);
}

static bool digit_sum(Draw *draw) {
    int base = DRAW_SHAPE(draw, 3, 4, 5, 6);
    const char *sum = sum_of_powers(draw, base);
    pose_formula(draw, draw_format(draw, "digitsum(%s, %d)", sum, base), 10);
    return draw_state(draw,
                      tr(draw->job, "%s is written %s. What is the sum of its digits, in decimal?"),
                      typeset(draw, sum), name_in_base(draw->arena, base));
}

static bool big_base(Draw *draw) {
    int root = DRAW_SHAPE(draw, 5, 6, 7), base = root * root;
    int factor = draw_between(draw, 2, root - 1);
    int power = draw_between(draw, by_level(draw, 20, 200, 1200), by_level(draw, 60, 600, 2000));
    int last = draw_between(draw, 2, base - 1);
    const char *sum = draw_format(draw, "%d * %d^%d + 2 * %d^%d - 3 * %d^%d - %d", factor,
                                  base * root, power, base, power - 1, root, power - 2, last);
    pose_formula(draw, draw_format(draw, "count(%s, %d, >9)", sum, base), 0);
    return draw_state(
        draw, tr(draw->job, "%s is written %s. How many of its digits are worth more than 9?"),
        typeset(draw, sum), name_in_base(draw->arena, base));
}

// Decimal digits, one of which is the unknown.
static const char *with_unknown(Draw *draw, int length, int place) {
    const char *digits = digits_in(draw, draw_number(draw, 10, 3 * length), 10, 1);
    return draw_format(draw, "%.*sx%s", place, digits, digits + (*digits ? place + 1 : 0));
}

static bool unknown_digit(Draw *draw) {
    int base = DRAW_SHAPE(draw, 12, 14, 15, 18, 20), length = by_level(draw, 4, 5, 7);
    const char *left = with_unknown(draw, length, length - 2);
    const char *right = with_unknown(draw, length, 1);
    const char *sum = draw_format(draw, "%s_%d + %s_%d", left, base, right, base);
    pose_formula(draw, draw_format(draw, "(%s) mod %d = 0", sum, base - 1), 0);
    given_set(&draw->task.given, "find", "least");
    given_set(&draw->task.given, "ask", "quotient");
    return draw_state(
        draw,
        tr(draw->job,
           "Find the least digit x for which %s divides by %d. Give the quotient, in decimal."),
        typeset(draw, sum), base - 1);
}

static bool search(Draw *draw) {
    int base = DRAW_SHAPE(draw, 5, 6, 7), bound = by_level(draw, 100, 500, 2030);
    int low = draw_between(draw, 20, 99);
    int high = low + draw_between(draw, 20, 99);
    const char *sum = draw_format(draw, "%d^%d + %d^%d - x", base, high, base, low);
    pose_formula(draw, draw_format(draw, "1 <= x <= %d", bound), 0);
    given_set(&draw->task.given, "ask", draw_format(draw, "count(%s, %d, 0)", sum, base));
    given_set(&draw->task.given, "find", "max-value");
    return draw_state(
        draw,
        tr(draw->job,
           "For a whole x from 1 to %d, %s is written %s. What is the most zeros that it can have?"),
        bound, typeset(draw, sum), name_in_base(draw->arena, base));
}

// A sum with one digit hidden in its first term and another in its result.
static bool hidden_digits(Draw *draw) {
    int base = draw_between(draw, 6, 10), least = base * base * by_level(draw, 1, 1, base);
    int left = draw_between(draw, least, least * base / 2);
    int right = draw_between(draw, least, least * base / 2 - 1);
    const char *first = digits_in(draw, left, base, 1),
               *sum = digits_in(draw, left + right, base, 1);
    if (left % base + right % base < base || !*first || !*sum) // only a carry tells the base
        return false;
    const char *formula = draw_format(draw, "%cx%s_p + %s_p = y%s_p", *first, first + 2,
                                      digits_in(draw, right, base, 1), sum + 1);
    pose_formula(draw, draw_format(draw, "p <= 16, %s", formula), 0);
    given_set(&draw->task.given, "ask", "yx_p");
    return draw_state(
        draw,
        tr(draw->job,
           "In some base p, no greater than 16, %s, where x and y are digits. Write %s in decimal."),
        typeset(draw, formula), typeset(draw, "yx_p"));
}

const DrawKind EXAM_KINDS[] = {
    {"unknown-base", TRANSLATABLE("an unknown base"), 3, unknown_base},
    {"last-digit", TRANSLATABLE("bases from a last digit"), 3, last_digit},
    {"count-digit", TRANSLATABLE("digits of a huge value"), 3, count_digit, "ege14"},
    {"digit-sum", TRANSLATABLE("the digit sum of a huge value"), 3, digit_sum, "ege14"},
    {"big-base", TRANSLATABLE("digits in a big base"), 0, big_base, "ege14"},
    {"unknown-digit", TRANSLATABLE("an unknown digit and divisibility"), 0, unknown_digit, "ege14"},
    {"search", TRANSLATABLE("a search for the most zeros"), 0, search, "ege14"},
    {"hidden-digits", TRANSLATABLE("a sum with hidden digits"), 0, hidden_digits},
    {0},
};
