// Tasks on column arithmetic, and on numbers in mixed bases.
#include "topics/base/kinds/numerals.h"

static int column_base(Draw *draw) {
    if (draw->level == 1)
        return 2;
    return draw->level == 2 ? DRAW_SHAPE(draw, 2, 8) : DRAW_SHAPE(draw, 8, 16);
}

static int carries(int left, int right, int base) {
    int count = 0;
    for (int carry = 0; left > 0 || right > 0; left /= base, right /= base) {
        carry = (left % base + right % base + carry) / base;
        count += carry;
    }
    return count;
}

static int nonzero_digits(int value, int base) {
    int count = 0;
    for (; value > 0; value /= base)
        count += value % base != 0;
    return count;
}

static bool in_columns(Draw *draw, int left, char sign, int right, int base) {
    const char *formula =
        draw_format(draw, "%s %c %s", numeral(draw, left, base), sign, numeral(draw, right, base));
    if (draw->task.hardness <= 0)
        return false;
    return draw_state(draw, tr(draw->job, "Work out %s in columns, staying %s."),
                      pose_formula(draw, formula, base), name_in_base(draw->arena, base));
}

static bool addition(Draw *draw) {
    int base = column_base(draw), bits = by_level(draw, 6, 8, 12);
    int left = draw_number(draw, base, bits);
    int right = draw_number(draw, base, bits - 1);
    draw->task.hardness = carries(left, right, base);
    return in_columns(draw, left, '+', right, base);
}

// A difference has a borrow wherever the sum that undoes it has a carry.
static bool subtraction(Draw *draw) {
    int base = column_base(draw), bits = by_level(draw, 6, 8, 12);
    int left = draw_number(draw, base, bits);
    int right = draw_number(draw, base, bits - 1);
    draw->task.hardness = left > right ? carries(left - right, right, base) : 0;
    return in_columns(draw, left, '-', right, base);
}

static bool multiplication(Draw *draw) {
    int base = column_base(draw);
    int left = draw_number(draw, base, by_level(draw, 5, 6, 9));
    int right = draw_number(draw, base, by_level(draw, 3, 4, 6));
    draw->task.hardness = nonzero_digits(right, base) - 1;
    return in_columns(draw, left, '*', right, base);
}

static bool division(Draw *draw) {
    int base = column_base(draw);
    int quotient = draw_number(draw, base, by_level(draw, 6, 6, 9));
    int divisor = draw_number(draw, base, by_level(draw, 3, 4, 6));
    draw->task.hardness = nonzero_digits(quotient, base) - 1;
    if (nonzero_digits(divisor, base) <= 1)
        return false;
    return in_columns(draw, quotient * divisor, '/', divisor, base);
}

static bool mixed(Draw *draw) {
    int bits = by_level(draw, 5, 8, 10);
    int first = draw_number(draw, 2, bits);
    int second = draw_number(draw, 2, bits + 1);
    int third = draw_number(draw, 2, bits);
    const char *formula = draw_format(draw, "%s + %s - %s", numeral(draw, first, 2),
                                      numeral(draw, second, 8), numeral(draw, third, 16));
    return draw_state(draw, tr(draw->job, "Work out %s. Give the answer in decimal."),
                      pose_formula(draw, formula, 10));
}

// Three different numbers of one length in binary, written in bases 16, 8 and 2. NULL if two agree.
static const char *three_numbers(Draw *draw, const char *function) {
    int values[3];
    for (int i = 0; i < 3; i++)
        values[i] = draw_number(draw, 2, by_level(draw, 6, 7, 9));
    if (values[0] == values[1] || values[1] == values[2] || values[0] == values[2])
        return NULL;
    const char *list = draw_format(draw, "%s, %s, %s", numeral(draw, values[0], 16),
                                   numeral(draw, values[1], 8), numeral(draw, values[2], 2));
    pose_formula(draw, draw_format(draw, "%s(%s)", function, list), 10);
    return typeset(draw, list);
}

static bool extreme(Draw *draw) {
    int is_greatest = DRAW_SHAPE(draw, 0, 1);
    const char *list = three_numbers(draw, is_greatest ? "max" : "min");
    if (!list)
        return false;
    return draw_state(draw,
                      is_greatest
                          ? tr(draw->job, "Find the greatest of %s, and write it in decimal.")
                          : tr(draw->job, "Find the least of %s, and write it in decimal."),
                      list);
}

static bool sorting(Draw *draw) {
    const char *list = three_numbers(draw, "sort");
    if (!list)
        return false;
    return draw_state(draw, tr(draw->job, "Write %s in decimal, in rising order."), list);
}

static bool between(Draw *draw) {
    int low = draw_number(draw, 2, by_level(draw, 5, 7, 9));
    int high = draw_number(draw, 2, by_level(draw, 6, 8, 10));
    const char *formula =
        draw_format(draw, "%s < x < %s", numeral(draw, low, 16), numeral(draw, high, 8));
    draw_state(draw, tr(draw->job, "How many whole numbers x have %s?"),
               pose_formula(draw, formula, 0));
    given_set(&draw->task.given, "find", "count");
    return high - low > 2;
}

const DrawKind ARITHMETIC_KINDS[] = {
    {"addition", TRANSLATABLE("column addition"), 1, addition},
    {"subtraction", TRANSLATABLE("column subtraction"), 1, subtraction},
    {"multiplication", TRANSLATABLE("long multiplication"), 2, multiplication},
    {"division", TRANSLATABLE("long division"), 3, division},
    {"mixed", TRANSLATABLE("a sum in mixed bases"), 2, mixed, "oge10"},
    {"extreme", TRANSLATABLE("the greatest or least of three"), 1, extreme, "oge10"},
    {"sorting", TRANSLATABLE("putting numbers in order"), 1, sorting},
    {"between", TRANSLATABLE("numbers between two bounds"), 2, between, "oge10"},
    {0},
};
