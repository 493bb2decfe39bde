// A ladder drawn as a staircase. However its rules run, its numbers come in one order: the dividend
// and the divisor; then for each step the product, the quotient, the next divisor and the
// remainder.
//
//      189 │ 16
//     -176 │ 11 │ 16
//       13   -0 │  0
//            11
#include "topics/base/mark/layout.h"

typedef struct {
    FigureLines lines;
    size_t row, run;
} Climb;

typedef struct {
    const char *digits; // NULL past the last
    size_t line;
    bool follows_bar; // and a number of its own line
} Stair;

static Stair peek_stair(Climb *climb) {
    if (climb->row < climb->lines.count && climb->run == climb->lines.rows[climb->row].runs.count) {
        climb->row = next_number_row(climb->lines, climb->row + 1);
        climb->run = 0;
    }
    if (climb->row == climb->lines.count)
        return (Stair){0};
    const FigureRow *row = &climb->lines.rows[climb->row];
    const Figures *run = &row->runs.items[climb->run];
    return (Stair){run->digits, row->line, climb->run > 0 && run->bars > run[-1].bars};
}

static Stair take_stair(Climb *climb) {
    Stair stair = peek_stair(climb);
    climb->run += stair.digits != NULL;
    return stair;
}

typedef struct {
    Stair product, quotient, next_divisor, remainder;
} Flight;

static Flight take_flight(Climb *climb) {
    Flight flight = {take_stair(climb)};
    flight.quotient = take_stair(climb);
    if (peek_stair(climb).follows_bar)
        flight.next_divisor = take_stair(climb);
    flight.remainder = take_stair(climb);
    return flight;
}

// A single step is a long division.
static size_t measure(const Subject *subject, FigureLines lines) {
    Climb climb = {lines};
    if (subject->root || lines.rows->runs.count != 2)
        return 0;
    take_stair(&climb);
    if (!take_stair(&climb).follows_bar)
        return 0;
    for (size_t steps = 1;; steps++) {
        Flight flight = take_flight(&climb);
        if (!flight.remainder.digits || flight.remainder.line == flight.quotient.line)
            return 0;
        if (!flight.next_divisor.digits)
            return steps > 1 && climb.run == lines.rows[climb.row].runs.count ? climb.row + 1 : 0;
    }
}

static bool read_stair(BaseChecker *checker, Stair stair, Exact *amount) {
    *amount = digits_worth(&checker->subject, stair.digits, 10);
    if (*amount)
        return true;
    return work_refuse(
        &checker->work, stair.line,
        FAULT(checker, tr(checker->job, "“%s” is neither a number nor a formula"), stair.digits));
}

static bool check(BaseChecker *checker, FigureLines lines, const char **result) {
    Climb climb = {lines};
    Stair dividend = take_stair(&climb), divisor = take_stair(&climb);
    *result = NULL;
    while (divisor.digits) {
        Flight flight = take_flight(&climb);
        Division row = {divisor.line, flight.quotient.line, flight.product.line,
                        flight.remainder.line};
        if (!read_stair(checker, dividend, &row.dividend) ||
            !read_stair(checker, divisor, &row.divisor) ||
            !read_stair(checker, flight.product, &row.product) ||
            !read_stair(checker, flight.quotient, &row.quotient) ||
            !read_stair(checker, flight.remainder, &row.remainder))
            return false;
        if (checker->subject.targets.count > 0 && !is_target(checker, row.divisor))
            suspect(checker,
                    (Blunder){divisor.line,
                              FAULT(checker, tr(checker->job, "the divisor is %s, not %s"),
                                    FAULT(checker, "%u", checker->subject.targets.items[0]),
                                    divisor.digits)});
        if (!check_division(checker, &row))
            return false;
        dividend = flight.quotient;
        divisor = flight.next_divisor;
    }
    return true;
}

const FigureLayout STAIRCASE_LAYOUT = {measure, check};
