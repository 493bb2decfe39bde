// Tasks that turn a number from one way of writing into another.
#include <string.h>

#include "topics/base/kinds/numerals.h"

static int school_base(Draw *draw) {
    switch (draw->level) {
    case 1: return DRAW_SHAPE(draw, 2, 8);
    case 2: return DRAW_SHAPE(draw, 2, 8, 16);
    default: return DRAW_SHAPE(draw, 3, 5, 7, 12, 16);
    }
}

static bool convert(Draw *draw, const char *number, int base) {
    const char *shown = pose_formula(draw, number, base);
    return draw_state(draw, tr_in(draw->job, "task", "Convert %s %s."), shown,
                      name_to_base(draw->arena, base));
}

static bool to_decimal(Draw *draw) {
    int base = school_base(draw);
    return convert(draw, numeral(draw, draw_number(draw, base, by_level(draw, 7, 9, 12)), base),
                   10);
}

static bool from_decimal(Draw *draw) {
    int base = school_base(draw);
    int value = draw_number(draw, base, by_level(draw, 7, 9, 12));
    draw->task.hardness = digit_count(value, 10);
    return convert(draw, numeral(draw, value, 10), base);
}

// In binary, an odd number of eighths or of 32nds ends, and one of twentieths has a period of 4.
static bool fraction(Draw *draw) {
    int parts = by_level(draw, 8, 32, 20), places = by_level(draw, 3, 5, 2);
    int whole = draw_between(draw, 8, 31);
    int share = draw_between(draw, 0, parts / 2 - 1) * 2 + 1;
    const char *decimals = digits_in(draw, share * by_level(draw, 125, 3125, 5), 10, places);
    draw->task.hardness = digit_count(whole, 2);
    if (draw->level == 3 && share % 5 == 0)
        return false;
    return convert(draw, draw_format(draw, "%d.%s_10", whole, decimals), 2);
}

static bool fraction_back(Draw *draw) {
    int places = by_level(draw, 2, 3, 4);
    const char *whole = digits_in(draw, draw_number(draw, 2, 5), 2, 1);
    const char *part = digits_in(draw, draw_between(draw, 0, (1 << places) - 1) | 1, 2, places);
    return convert(draw, draw_format(draw, "%s.%s_2", whole, part), 10);
}

// A period that is worth so many fifths leaves a decimal that ends.
static bool period(Draw *draw) {
    const char *whole = digits_in(draw, draw_number(draw, 2, 5), 2, 1);
    int places = by_level(draw, 0, 1, 2);
    const char *lead = digits_in(draw, draw_between(draw, 0, (1 << places) - 1), 2, places);
    const char *cycle = digits_in(draw, 3 * draw_between(draw, 1, 4), 2, 4);
    return convert(draw, draw_format(draw, "%s.%s(%s)_2", whole, places ? lead : "", cycle), 10);
}

static bool grouping(Draw *draw) {
    int base = DRAW_SHAPE(draw, 8, 16), is_back = DRAW_SHAPE(draw, 0, 1);
    int value = draw_number(draw, 2, by_level(draw, 7, 10, 14));
    return convert(draw, numeral(draw, value, is_back ? base : 2), is_back ? 2 : base);
}

static bool via_binary(Draw *draw) {
    int base = DRAW_SHAPE(draw, 8, 16);
    int value = draw_number(draw, 2, by_level(draw, 8, 12, 16));
    return convert(draw, numeral(draw, value, base), base == 8 ? 16 : 8);
}

static const char *encode(Draw *draw, int value, const char *code) {
    const char *shown = pose_formula(draw, draw_format(draw, "%d", value), 0);
    given_set(&draw->task.given, "to", code);
    return shown;
}

static bool roman(Draw *draw) {
    int is_back = DRAW_SHAPE(draw, 0, 1);
    int value = draw_between(draw, by_level(draw, 14, 140, 1400), by_level(draw, 400, 1400, 3999));
    const char *shown = encode(draw, value, "roman");
    const char *letters = draw_try(draw, &draw->task.given);
    if (!letters)
        return false;
    draw->task.hardness = (int64_t)strlen(letters);
    if (!is_back)
        return draw_state(draw, tr(draw->job, "Write %s in Roman numerals."), shown);
    pose_formula(draw, letters, 0);
    given_set(&draw->task.given, "from", "roman");
    return draw_state(draw, tr(draw->job, "Write the Roman number %s in decimal."), letters);
}

// The bounds are those of 5, 6 and 7 digits.
static bool balanced(Draw *draw) {
    int value = draw_between(draw, by_level(draw, 41, 122, 365), by_level(draw, 121, 364, 1093));
    return draw_state(draw, tr(draw->job, "Write %s in balanced ternary, with T for the digit -1."),
                      encode(draw, value, "balanced"));
}

// The bounds are those of 9, 10 and 12 digits.
static bool fibonacci(Draw *draw) {
    int value = draw_between(draw, by_level(draw, 55, 89, 233), by_level(draw, 88, 143, 376));
    return draw_state(
        draw, tr(draw->job, "Write %s in the Fibonacci system, whose places weigh 1, 2, 3, 5, 8…"),
        encode(draw, value, "fibonacci"));
}

const DrawKind CONVERSION_KINDS[] = {
    {"to-decimal", TRANSLATABLE("a conversion to decimal"), 1, to_decimal, "oge10"},
    {"from-decimal", TRANSLATABLE("a conversion from decimal"), 1, from_decimal, "oge10"},
    {"grouping", TRANSLATABLE("groups of bits"), 1, grouping},
    {"via-binary", TRANSLATABLE("between octal and hexadecimal"), 2, via_binary},
    {"fraction", TRANSLATABLE("a fraction to binary"), 2, fraction},
    {"fraction-back", TRANSLATABLE("a fraction to decimal"), 2, fraction_back},
    {"period", TRANSLATABLE("a recurring fraction"), 3, period},
    {"roman", TRANSLATABLE("Roman numbers"), 0, roman},
    {"balanced", TRANSLATABLE("the balanced ternary system"), 0, balanced},
    {"fibonacci", TRANSLATABLE("numbers in the Fibonacci system"), 0, fibonacci},
    {0},
};
