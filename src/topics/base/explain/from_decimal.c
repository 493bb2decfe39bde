// From decimal: the division ladder or subtracting powers, then multiplication for the fraction.
#include "topics/base/explain/convert.h"

enum { TALLEST_LADDER = 24 };

// Any one division can be found without those before it, so a long run of them folds quickly.
typedef struct {
    mpz_t dividend, quotient;
    uint32_t remainder;
} Division;

static void divide(Division *division, mpz_srcptr whole, uint32_t base, size_t index) {
    mpz_ui_pow_ui(division->dividend, base, index);
    mpz_tdiv_q(division->dividend, whole, division->dividend);
    division->remainder = (uint32_t)mpz_tdiv_q_ui(division->quotient, division->dividend, base);
}

// False if the ladder is too wide for the page.
static bool draw_ladder(Blackboard *board, Division *division, mpz_srcptr whole, uint32_t base,
                        size_t steps) {
    size_t rows = steps + 2, columns = steps + 1;
    GridCell *cells = steps <= TALLEST_LADDER ? board_cells(board, rows, columns) : NULL;
    if (!cells)
        return false;
    const char *divisor = working_phrase(board->working, "%u", base);
    size_t width = strlen(divisor) + 2;
    cells[0].phrase = show_integer(board, whole);
    for (size_t i = 0; i < steps; i++) {
        GridCell *corner = &cells[i * columns + i];
        divide(division, whole, base, i);
        mpz_sub_ui(division->dividend, division->dividend, division->remainder);
        corner[1] = (GridCell){divisor, .rule_below = true, .rule_left = true};
        corner[columns] = (GridCell){
            working_phrase(board->working, "-%s", show_integer(board, division->dividend)),
            .rule_below = true};
        corner[columns + 1] = (GridCell){show_integer(board, division->quotient), .rule_left = true,
                                         .marked = i + 1 == steps && mpz_sgn(division->quotient)};
        corner[2 * columns] =
            (GridCell){working_phrase(board->working, "%u", division->remainder), .marked = true};
        width += strlen(corner->phrase) + 4 + (strlen(divisor) > strlen(corner->phrase) + 1);
    }
    if (board_fits(board, width))
        board_grid(board, cells, rows, columns);
    return board_fits(board, width);
}

static void close_with_letters(Blackboard *board, const char *sentence, const Digit *digits,
                               size_t count) {
    const char *letters = show_letters(board, digits, count, true);
    working_say(board->working, "%s%s%s.", sentence, *letters ? ": " : "", letters);
}

static void divide_whole(Blackboard *board, mpz_srcptr whole, const Numeral *to) {
    Job *job = board->job;
    Working *working = board->working;
    bool stops_early = board->task->method == METHOD_SHORT_DIVISION && to->whole > 1;
    size_t steps = to->whole - stops_early;
    working_say(
        working,
        stops_early
            ? tr(job, "Divide by %u with remainder until the quotient is less than the base:")
            : tr(job, "Divide by %u with remainder until the quotient is zero:"),
        to->base);
    Division division;
    mpz_inits(division.dividend, division.quotient, NULL);
    bool drawn = draw_ladder(board, &division, whole, to->base, steps);
    for (size_t i = 0; !drawn && i < steps; i = board_next(board, i, steps)) {
        divide(&division, whole, to->base, i);
        working_stage(working, LINK_NONE, "%s", show_integer(board, division.dividend));
        working_stage(working, LINK_EQUALS, "%u·%s+%u", to->base,
                      show_integer(board, division.quotient), division.remainder);
        working_chain(working);
    }
    mpz_clears(division.dividend, division.quotient, NULL);
    close_with_letters(
        board,
        stops_early ? tr(job, "Write the last quotient, then the remainders from last to first")
                    : tr(job, "Write the remainders from last to first"),
        to->digits, to->whole);
}

static void subtract_powers(Blackboard *board, mpz_srcptr whole, const Numeral *to) {
    Job *job = board->job;
    Working *working = board->working;
    working_say(
        working,
        tr(job,
           "Take away powers of %u, from the greatest that fits; how many times each fits is the next digit:"),
        to->base);
    mpz_t power, before, after;
    mpz_inits(power, before, after, NULL);
    for (size_t i = 0; i < to->whole; i = board_next(board, i, to->whole)) {
        size_t place = to->whole - 1 - i;
        mpz_ui_pow_ui(power, to->base, place);
        mpz_tdiv_r(after, whole, power);
        mpz_set(before, after);
        mpz_addmul_ui(before, power, to->digits[i]);
        working_stage(working, LINK_NONE, "%s", show_power(board, to->base, (int64_t)place));
        working_stage(working, LINK_EQUALS, "%s", show_integer(board, power));
        if (to->digits[i] == 0) {
            working_stage(working, LINK_COLON, "%s < %s", show_integer(board, before),
                          show_integer(board, power));
        } else {
            const char *times =
                to->digits[i] > 1 ? working_phrase(working, "%u·", to->digits[i]) : "";
            working_stage(working, LINK_COLON, "%s-%s%s", show_integer(board, before), times,
                          show_integer(board, power));
            working_stage(working, LINK_EQUALS, "%s", show_integer(board, after));
        }
        working_stage(working, LINK_IMPLIES, "%s", show_digit(board, to->digits[i]));
        working_chain(working);
    }
    mpz_clears(power, before, after, NULL);
}

// What is left of the value's fraction after `steps` multiplications.
static void fraction_after(mpq_ptr rest, mpq_srcptr value, uint32_t base, size_t steps) {
    mpz_ptr numerator = mpq_numref(rest);
    mpz_set_ui(numerator, base);
    mpz_powm_ui(numerator, numerator, steps, mpq_denref(value));
    mpz_mul(numerator, numerator, mpq_numref(value));
    mpz_mod(numerator, numerator, mpq_denref(value));
    mpz_set(mpq_denref(rest), mpq_denref(value));
    mpq_canonicalize(rest);
}

static void multiply_fraction(Blackboard *board, mpq_srcptr value, const Numeral *to) {
    Job *job = board->job;
    Working *working = board->working;
    size_t steps = to->fraction + to->period;
    working_say(
        working,
        tr(job, "Multiply the fraction by %u; the whole part of each product is the next digit:"),
        to->base);
    mpq_t rest;
    mpq_init(rest);
    for (size_t i = 0; i < steps; i = board_next(board, i, steps)) {
        fraction_after(rest, value, to->base, i);
        working_stage(working, LINK_NONE, "%s·%u", board_value(board, rest), to->base);
        mpz_mul_ui(mpq_numref(rest), mpq_numref(rest), to->base);
        mpq_canonicalize(rest);
        working_stage(working, LINK_EQUALS, "%s", board_value(board, rest));
        working_stage(working, LINK_IMPLIES, "%s", show_digit(board, to->digits[to->whole + i]));
        working_chain(working);
    }
    fraction_after(rest, value, to->base, steps);
    Numeral period = {false, to->base, to->digits + to->whole + to->fraction, to->period};
    if (to->period == 1)
        working_say(working,
                    tr(job, "The fraction is %s again, so the digit %s repeats: it is the period."),
                    board_value(board, rest), show_digits(board, &period));
    else if (to->period > 1)
        working_say(
            working,
            tr(job, "The fraction is %s again, so the digits %s repeat: they are the period."),
            board_value(board, rest), show_digits(board, &period));
    else if (!to->cut)
        working_say(working, tr(job, "The fraction is now zero, so there are no more digits."));
    mpq_clear(rest);
}

void explain_from_decimal(Blackboard *board, mpq_srcptr value, const Numeral *to) {
    bool has_fraction = to->fraction + to->period > 0;
    mpz_t whole;
    mpz_init(whole);
    mpz_tdiv_q(whole, mpq_numref(value), mpq_denref(value));
    if (mpz_sgn(whole) && has_fraction)
        working_say(
            board->working,
            tr(board->job, "The whole part, %s, and the fraction are converted separately."),
            show_integer(board, whole));
    bool has_whole = mpz_sgn(whole) || !has_fraction;
    if (has_whole && board->task->method == METHOD_SUBTRACTION)
        subtract_powers(board, whole, to);
    else if (has_whole)
        divide_whole(board, whole, to);
    if (has_fraction)
        multiply_fraction(board, value, to);
    mpz_clear(whole);
}
