// Long division «уголком». Under the dividend, what is taken away and what is left come in turn.
//
//       1 1 1 1 │ 101
//     - 1 0 1   │  11
//         1 0 1
//       - 1 0 1
//             0
#include "exercise/written.h"
#include "topics/base/mark/layout.h"

static bool has_run(const FigureRow *row, size_t bars) {
    for (size_t i = 0; i < row->runs.count; i++)
        if (row->runs.items[i].bars == bars)
            return true;
    return false;
}

static bool is_taken_away(FigureLines lines, size_t row) {
    bool is_ruled =
        row + 1 < lines.count && lines.rows[row + 1].is_figures && lines.rows[row + 1].has_rule;
    return row < lines.count && has_run(&lines.rows[row], 0) &&
           (lines.rows[row].sign == '-' || is_ruled);
}

// The next row with digits on the dividend's side.
static size_t next_entry(FigureLines lines, size_t row) {
    do
        row = next_number_row(lines, row + 1);
    while (row < lines.count && !has_run(&lines.rows[row], 0));
    return row;
}

static size_t quotient_row(FigureLines lines) {
    size_t row = next_number_row(lines, 1);
    if (row < lines.count && !has_run(&lines.rows[row], 1))
        row = next_number_row(lines, row + 1);
    return row < lines.count && has_run(&lines.rows[row], 1) ? row : 0;
}

static size_t measure(const Subject *subject, FigureLines lines) {
    size_t quotient = quotient_row(lines), end = 0;
    if (subject->root || !has_run(lines.rows, 0) || !has_run(lines.rows, 1) ||
        has_run(lines.rows, 2) || !quotient)
        return 0;
    for (size_t row = next_entry(lines, 0); is_taken_away(lines, row);
         row = next_entry(lines, end - 1)) {
        size_t rest = next_entry(lines, row);
        if (rest == lines.count || (rest > quotient && has_run(&lines.rows[rest], 1)) ||
            (row > quotient && has_run(&lines.rows[row], 1)))
            break;
        end = rest + 1;
    }
    return end > quotient ? end : 0;
}

typedef struct {
    BaseChecker *checker;
    FigureLines lines;
    uint32_t base;
    Exact divisor;
    Numeral dividend; // with a zero for each digit of the quotient's fraction
    size_t brought;   // of its digits, so far
    Exact rest;
} LongDivision;

static Exact entry_at(const LongDivision *division, size_t row, size_t bars) {
    const char *digits = row_digits(division->checker->arena, &division->lines.rows[row], bars);
    return digits_worth(&division->checker->subject, digits, division->base);
}

static bool expect(const LongDivision *division, size_t row, size_t bars, Exact due) {
    BaseChecker *checker = division->checker;
    const FigureRow *written = &division->lines.rows[row];
    if (exact_equal(entry_at(division, row, bars), due))
        return true;
    return blame(checker,
                 (Blunder){written->line,
                           FAULT(checker, tr(checker->job, "the number here is %s, not %s"),
                                 exact_phrase(checker->arena, due, division->base),
                                 quoted(checker, row_digits(checker->arena, written, bars)))});
}

// One digit, and then more until the divisor fits, unless the pupil takes 0 away.
static void bring_down(LongDivision *division, bool is_one) {
    Arena *arena = division->checker->arena;
    Exact base = exact_of(arena, division->base);
    while (division->brought < division->dividend.whole && !job_failed(division->checker->job)) {
        Exact digit = exact_of(arena, division->dividend.digits[division->brought++]);
        division->rest = exact_add(arena, exact_multiply(arena, division->rest, base), digit);
        if (is_one || mpq_cmp(division->rest, division->divisor) >= 0)
            return;
    }
}

static bool check_steps(LongDivision *division) {
    Arena *arena = division->checker->arena;
    FigureLines lines = division->lines;
    size_t above = 0;
    for (size_t row = next_entry(lines, 0); row < lines.count; row = next_entry(lines, above)) {
        bring_down(division, exact_is(entry_at(division, row, 0), 0));
        Exact left = exact_remainder(arena, division->rest, division->divisor);
        if ((above && !expect(division, above, 0, division->rest)) ||
            !expect(division, row, 0, exact_subtract(arena, division->rest, left)))
            return false;
        division->rest = left;
        above = next_entry(lines, row);
    }
    bring_down(division, false);
    return expect(division, above, 0, exact_remainder(arena, division->rest, division->divisor));
}

static bool check(BaseChecker *checker, FigureLines lines, const char **result) {
    Arena *arena = checker->arena;
    const char *operands[] = {row_digits(checker->arena, lines.rows, 0),
                              row_digits(checker->arena, lines.rows, 1)};
    uint32_t base = checker->subject.shared_base ? base_of_numbers(checker, operands, 2) : 10;
    LongDivision division = {checker, lines, base ? base : checker->subject.shared_base,
                             .rest = exact_of(arena, 0)};
    size_t answer = quotient_row(lines), first = next_entry(lines, 0),
           second = next_entry(lines, first);
    Exact dividend = entry_at(&division, 0, 0);
    division.divisor = entry_at(&division, 0, 1);
    if (!dividend || !division.divisor)
        return blame(checker, unfounded(checker, lines.rows->line,
                                        quoted(checker, operands[dividend != NULL])));
    if (!rational_is_whole(dividend) || !rational_is_whole(division.divisor) ||
        exact_is(division.divisor, 0))
        return work_refuse(&checker->work, lines.rows->line,
                           tr(checker->job, "this is no division of whole numbers"));
    suspect_strangers(checker, operands, (size_t[]){lines.rows->line, lines.rows->line},
                      division.base);

    const char *quotient = row_digits(checker->arena, &lines.rows[answer], 1),
               *point = strpbrk(quotient, ".,");
    int64_t places = point ? (int64_t)strlen(point + 1) : 0;
    Division row = {lines.rows->line, lines.rows[answer].line, .dividend = dividend,
                    .divisor = division.divisor, .quotient = entry_at(&division, answer, 1)};
    if (division.base == 10 && !point && !check_division(checker, &row))
        return false;
    dividend = exact_multiply(arena, dividend, place_weight(arena, division.base, places));
    Exact whole = exact_quotient(arena, dividend, division.divisor);
    Exact due = exact_multiply(arena, whole, place_weight(arena, division.base, -places));
    if (!expect(&division, answer, 1, due))
        return false;
    learn(checker, due);
    *result = checker->subject.given ? NULL : quotient;
    // In a ladder, the whole product is taken away at once.
    Exact product = exact_multiply(arena, whole, division.divisor);
    if (second + 1 == lines.count && exact_equal(entry_at(&division, first, 0), product))
        return expect(&division, second, 0, exact_subtract(arena, dividend, product));
    return numeral_of(checker->job, dividend, division.base, &division.dividend) &&
           check_steps(&division);
}

const FigureLayout LONG_DIVISION_LAYOUT = {measure, check};
