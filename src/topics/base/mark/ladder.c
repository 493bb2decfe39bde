// Repeated division of a whole number. Each row must go on from the one before, though rows may be
// skipped and a ladder may start again.
#include "exercise/written.h"
#include "topics/base/mark/checker.h"

enum { MOST_SKIPPED = 200, MOST_ROW_NUMBERS = 4 };

static bool is_on_ladder(BaseChecker *checker, Exact top, const Division *row) {
    for (size_t i = 0; top && i < MOST_SKIPPED && mpq_cmp(top, row->dividend) > 0; i++)
        top = exact_quotient(checker->arena, top, row->divisor);
    return exact_equal(top, row->dividend);
}

static Exact ladder_top(BaseChecker *checker) {
    Exact value = checker->subject.value;
    return value ? exact_whole_part(checker->arena, value) : NULL;
}

static bool is_under_way(const BaseChecker *checker, Exact divisor) {
    return exact_equal(checker->divisor, divisor) && !exact_is(checker->quotient, 0);
}

// NULL if the dividend is in order, or nothing says what it should be.
static Exact other_dividend(BaseChecker *checker, const Division *row) {
    bool has_begun = is_under_way(checker, row->divisor);
    Exact due = has_begun ? checker->quotient : ladder_top(checker);
    bool is_due = has_begun || (checker->subject.given && !checker->divisor &&
                                !subject_has_float(&checker->subject));
    if (!is_due || !is_target(checker, row->divisor) || is_on_ladder(checker, due, row) ||
        is_on_ladder(checker, ladder_top(checker), row) ||
        exacts_have(&checker->subject.own, row->dividend))
        return NULL;
    return !has_begun && exacts_have(&checker->known, row->dividend) ? NULL : due;
}

static size_t line_or(size_t line, const Division *row) {
    return line ? line : row->line;
}

static Blunder division_blunder(BaseChecker *checker, const Division *row, Exact quotient,
                                Exact remainder) {
    const Job *job = checker->job;
    const char *dividend = in_decimal(checker, row->dividend),
               *divisor = in_decimal(checker, row->divisor);
    Exact product = exact_multiply(checker->arena, quotient, row->divisor);
    Exact due = other_dividend(checker, row);
    if (due)
        return (Blunder){row->line, FAULT(checker, tr(job, "the number to divide is %s, not %s"),
                                          in_decimal(checker, due), dividend)};
    if (is_under_way(checker, checker->divisor) && exact_equal(row->dividend, checker->quotient) &&
        is_target(checker, checker->divisor) && !is_target(checker, row->divisor))
        return (Blunder){row->line, FAULT(checker, tr(job, "the divisor is %s, not %s"),
                                          in_decimal(checker, checker->divisor), divisor)};
    if (row->quotient && !exact_equal(row->quotient, quotient))
        return (Blunder){line_or(row->quotient_line, row),
                         FAULT(checker, tr(job, "the quotient of %s and %s is %s, not %s"),
                               dividend, divisor, in_decimal(checker, quotient),
                               in_decimal(checker, row->quotient))};
    if (row->product && !exact_equal(row->product, product))
        return (Blunder){line_or(row->product_line, row),
                         marking_inequality(checker->marking,
                                            arena_format(checker->arena, "%s·%s",
                                                         in_decimal(checker, quotient), divisor),
                                            in_decimal(checker, product),
                                            in_decimal(checker, row->product))};
    if (row->remainder && !exact_equal(row->remainder, remainder))
        return (Blunder){line_or(row->remainder_line, row),
                         FAULT(checker, tr(job, "%s divided by %s leaves the remainder %s, not %s"),
                               dividend, divisor, in_decimal(checker, remainder),
                               in_decimal(checker, row->remainder))};
    if (row->digit && !exact_equal(row->digit, remainder))
        return (Blunder){row->line,
                         FAULT(checker, tr(job, "the remainder %s is the digit %s, not %s"),
                               in_decimal(checker, remainder),
                               exact_digits(checker->arena, remainder, LETTER_BASES),
                               exact_digits(checker->arena, row->digit, LETTER_BASES))};
    return (Blunder){0};
}

static Blunder divide(BaseChecker *checker, const Division *row) {
    Exact quotient = exact_quotient(checker->arena, row->dividend, row->divisor);
    Exact remainder = exact_remainder(checker->arena, row->dividend, row->divisor);
    Blunder blunder = division_blunder(checker, row, quotient, remainder);
    learn(checker, quotient);
    learn(checker, remainder);
    checker->quotient = quotient;
    checker->divisor = row->divisor;
    return blunder;
}

bool check_division(BaseChecker *checker, const Division *row) {
    if (exact_is(row->divisor, 0))
        return blame(checker, (Blunder){row->line, tr(checker->job, "division by zero")});
    bool starts_ladder = !checker->divisor && is_target(checker, row->divisor);
    if (starts_ladder && !checker->subject.given && !exacts_have(&checker->known, row->dividend))
        suspect(checker, unfounded(checker, row->line, in_decimal(checker, row->dividend)));
    Blunder blunder = divide(checker, row);
    return blunder.line ? blame(checker, blunder) : !job_failed(checker->job);
}

// The whole numbers of a row, and its letter.
typedef struct {
    Exact items[MOST_ROW_NUMBERS];
    size_t count;
    Exact letter;
} RowNumbers;

// False if the text has anything else but words, brackets, bars and dashes.
static bool take_numbers(BaseChecker *checker, const char *text, RowNumbers *numbers) {
    static const char GAPS[] = " ()|-";
    for (text += strspn(text, GAPS); *text; text += strspn(text, GAPS)) {
        const char *word = arena_string(checker->arena, text, strcspn(text, GAPS));
        text += strcspn(text, GAPS);
        bool has_digit = strpbrk(word, DECIMAL_DIGITS) != NULL;
        Exact number = digits_worth(&checker->subject, word, 10);
        if (has_digit && (!number || !rational_is_whole(number) || strpbrk(word, ".,") ||
                          numbers->count == MOST_ROW_NUMBERS))
            return false;
        if (has_digit)
            numbers->items[numbers->count++] = number;
        else if (number)
            numbers->letter = number;
    }
    return true;
}

static bool take_sides(BaseChecker *checker, const WorkClaim *claim, size_t first,
                       RowNumbers *numbers) {
    RowNumbers more = *numbers;
    for (const WorkSide *side = claim->sides.items + first; side <= last_side(claim); side++)
        if (side->relation > SIDE_EQUAL || !take_numbers(checker, side->text, &more))
            return false;
    if (more.count > 2)
        return false;
    *numbers = more;
    return true;
}

// 0 | 625 and then 1 | 25: a fraction's column has a bar for its point.
static bool is_fraction_row(BaseChecker *checker, const char *text) {
    Arena *arena = checker->arena;
    const Subject *subject = &checker->subject;
    size_t bar = strcspn(text, "|");
    Exact value =
        digits_worth(&checker->subject,
                     arena_format(checker->arena, "%.*s.%s", (int)bar, text, text + bar + 1), 10);
    Exact due = checker->fraction ? checker->fraction : exact_fraction_part(arena, subject->value);
    Exact product = exact_multiply(arena, due, exact_of(arena, subject->targets.items[0]));
    if (exact_is(due, 0) || !(exact_equal(value, due) || exact_equal(value, product)))
        return false;
    checker->fraction = exact_fraction_part(arena, value);
    return true;
}

// 13 | 1, with the divisor or the quotient or both between them.
static size_t read_barred(BaseChecker *checker, const WorkSide *side, Division *row) {
    const Subject *subject = &checker->subject;
    RowNumbers numbers = {0};
    if (!strchr(side->text, '|') || !subject->value || subject->targets.count == 0 ||
        subject->root || is_stage(checker, side->text) || subject->code.kind == SYSTEM_BCD)
        return 0;
    if (is_fraction_row(checker, side->text))
        return 1;
    if (!take_numbers(checker, side->text, &numbers) ||
        numbers.count + (numbers.letter != NULL) < 2)
        return 0;
    *row = (Division){side->line, .dividend = numbers.items[0], .digit = numbers.letter,
                      .divisor = exact_of(checker->arena, subject->targets.items[0])};
    // Bits in groups, and weights above their places, are no ladder.
    if (!is_under_way(checker, row->divisor) && !exacts_have(&checker->known, row->dividend)) {
        *row = (Division){0};
        return 0;
    }
    size_t next = 1, end = numbers.count;
    bool is_quotient =
        end == 3 &&
        exact_equal(numbers.items[1], exact_quotient(checker->arena, row->dividend, row->divisor));
    next += end > 1 && !is_quotient && exact_equal(numbers.items[1], row->divisor);
    if (end - next >= 2)
        row->quotient = numbers.items[next++];
    row->remainder = next < end ? numbers.items[next] : NULL;
    return 1;
}

size_t read_division(BaseChecker *checker, const WorkLine *line, const WorkClaim *claim,
                     Division *row) {
    const WorkSide *side = claim->sides.items;
    *row = (Division){0};
    if (claim->sides.count == 1)
        return read_barred(checker, side, row);
    const char *slash = strchr(side->text, '/');
    if (!slash || checker->subject.shared_base || (claim->sides.count > 2 && !side[1].has_words))
        return 0;
    RowNumbers operands = {0}, results = {0};
    const char *dividend = arena_string(checker->arena, side->text, (size_t)(slash - side->text));
    if (!take_numbers(checker, dividend, &operands) ||
        !take_numbers(checker, slash + strspn(slash, "/"), &operands))
        return 0;
    if (operands.count != 2 || strpbrk(side->text, "-()"))
        return 0;
    if (!take_sides(checker, claim, 1, &results) || results.count == 0 || *side[1].text == '-')
        return 0;
    size_t taken = 1;
    size_t left = line->claims.count - (size_t)(claim - line->claims.items);
    while (taken < left && take_sides(checker, claim + taken, 0, &results))
        taken++;
    *row = (Division){side->line,
                      .dividend = operands.items[0],
                      .divisor = operands.items[1],
                      .quotient = results.items[0],
                      .remainder = results.items[1],
                      .digit = results.letter};
    return taken;
}

bool follow_ladder(BaseChecker *checker, const WorkClaim *claim) {
    const WorkSide *side = claim->sides.items;
    if (claim->is_check || side->has_operation || side[1].relation != SIDE_EQUAL ||
        !checker->subject.value)
        return true;
    Worths worths = side_worths(&checker->subject, side + 1, (WorthStanding){0});
    const Worth *sum = decimal_worth(&worths);
    if (!sum || sum->root->kind != TERM_ADD || sum->root->operands[0]->kind != TERM_MULTIPLY ||
        sum->root->operands[1]->kind != TERM_NUMBER || !rational_is_whole(sum->value))
        return true;
    BaseTerm *const *factors = sum->root->operands[0]->operands;
    size_t divisor = !is_target(checker, term_worth(sum, factors[0]));
    Division row = {side->line, .dividend = sum->value,
                    .divisor = term_worth(sum, factors[divisor]),
                    .quotient = term_worth(sum, factors[1 - divisor])};
    if (!is_target(checker, row.divisor))
        return true;
    // The equality is true, so it may be no row at all, unless it breaks into a ladder.
    bool breaks_in = is_under_way(checker, row.divisor) && other_dividend(checker, &row);
    Blunder blunder = divide(checker, &row);
    if (blunder.line && breaks_in)
        return blame(checker, blunder);
    if (blunder.line)
        suspect(checker, blunder);
    return true;
}
