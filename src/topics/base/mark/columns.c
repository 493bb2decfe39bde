// A sum, a difference or a product in columns, perhaps under a row of carries or borrows. A product
// may have its rows between two rules.
//
//       1 1
//       1 A 7
//     +   F F
//       ─────
//       2 A 6
#include "exercise/written.h"
#include "topics/base/mark/layout.h"

enum { MOST_ROWS = 130 };

typedef struct {
    const FigureRow *rows[MOST_ROWS];
    size_t count;
    char sign;
} Stack;

// The rows from `*at` to the next rule, and moves past that. Their count is 0 if there is none.
static void take_stack(FigureLines lines, size_t *at, Stack *stack) {
    stack->count = 0;
    stack->sign = 0;
    for (size_t i = *at; i < lines.count && lines.rows[i].is_figures && stack->count < MOST_ROWS;
         i++) {
        const FigureRow *row = &lines.rows[i];
        if (row->has_rule && row->runs.count == 0) {
            *at = i + 1;
            return;
        }
        if (row->sign && (row->runs.count > 0 || stack->count > 0))
            stack->sign = row->sign;
        if (row->runs.count > 0 && row->runs.items[row->runs.count - 1].bars > 0)
            break;
        if (row->runs.count > 0)
            stack->rows[stack->count++] = row;
        else if (!row->sign)
            break;
    }
    stack->count = 0;
}

typedef struct {
    Stack operands, parts;
    const FigureRow *total;
    size_t end;
} ColumnSum;

// A calculation that starts with its sign goes on from the result above it.
static bool take_sum(FigureLines lines, ColumnSum *sum) {
    size_t at = 0;
    take_stack(lines, &at, &sum->operands);
    if (sum->operands.count == 0 || !sum->operands.sign ||
        (sum->operands.count == 1 && !lines.rows->sign))
        return false;
    size_t after_parts = at;
    take_stack(lines, &after_parts, &sum->parts);
    bool has_parts = sum->operands.sign == '*' && sum->parts.count > 1 &&
                     (!sum->parts.sign || sum->parts.sign == '+');
    if (has_parts)
        at = after_parts;
    else
        sum->parts.count = 0;
    if (at >= lines.count || !lines.rows[at].is_figures || lines.rows[at].runs.count == 0)
        return false;
    sum->total = &lines.rows[at];
    sum->end = at + 1;
    return true;
}

static size_t measure(const Subject *subject, FigureLines lines) {
    (void)subject;
    ColumnSum sum;
    return take_sum(lines, &sum) ? sum.end : 0;
}

typedef struct {
    BaseChecker *checker;
    const ColumnSum *sum;
    uint32_t base;
    size_t first; // 1 under a row of carries
} Reckoning;

static const char *digits_of(const Reckoning *reckoning, const FigureRow *row) {
    return row_digits(reckoning->checker->arena, row, 0);
}

static Exact row_value(const Reckoning *reckoning, const FigureRow *row) {
    return digits_worth(&reckoning->checker->subject, digits_of(reckoning, row), reckoning->base);
}

// NULL if an operand is no number in the base.
static Exact due_total(const Reckoning *reckoning) {
    BaseChecker *checker = reckoning->checker;
    const Stack *operands = &reckoning->sum->operands;
    size_t next = reckoning->first;
    Exact total = operands->count == 1 ? checker->column_result
                                       : row_value(reckoning, operands->rows[next++]);
    if (total && operands->count == 1 && operands->sign == '*' && checker->subject.given)
        total = exact_fraction_part(checker->arena, total);
    for (; total && next < operands->count; next++) {
        Exact operand = row_value(reckoning, operands->rows[next]);
        if (!operand)
            return NULL;
        switch (operands->sign) {
        case '+': total = exact_add(checker->arena, total, operand); break;
        case '-': total = exact_subtract(checker->arena, total, operand); break;
        default: total = exact_multiply(checker->arena, total, operand); break;
        }
    }
    return total;
}

static bool holds(const Reckoning *reckoning) {
    Subject *subject = &reckoning->checker->subject;
    Exact due = due_total(reckoning), written = row_value(reckoning, reckoning->sum->total);
    if (due && written && reckoning->sum->total->sign == '-')
        due = exact_magnitude(subject->arena, due);
    bool may_wrap = due && subject->bits && reckoning->base == 2;
    return exact_equal(due, written) ||
           (may_wrap && exact_equal(subject_wrap(subject, due), written));
}

static bool blame_row(const Reckoning *reckoning, const FigureRow *row, Exact due) {
    BaseChecker *checker = reckoning->checker;
    return blame(
        checker,
        (Blunder){row->line, FAULT(checker, tr(checker->job, "the number here is %s, not %s"),
                                   exact_phrase(checker->arena, due, reckoning->base),
                                   quoted(checker, digits_of(reckoning, row)))});
}

// Each row is the first factor times a digit of the second, with or without the zeros after it.
static bool check_parts(const Reckoning *reckoning) {
    BaseChecker *checker = reckoning->checker;
    Arena *arena = checker->arena;
    const ColumnSum *sum = reckoning->sum;
    Exact factors[2];
    for (size_t i = 0; i < 2; i++) {
        const char *digits = digits_of(reckoning, sum->operands.rows[sum->operands.count - 2 + i]);
        factors[i] = digits_worth(&checker->subject, written_without(checker->arena, digits, ".,"),
                                  reckoning->base);
    }
    Numeral second;
    if (!factors[0] || !factors[1] ||
        !numeral_of(checker->job, factors[1], reckoning->base, &second))
        return !job_failed(checker->job);
    size_t place = 0;
    for (size_t i = 0; i < sum->parts.count; i++) {
        const char *digits =
            written_without(checker->arena, digits_of(reckoning, sum->parts.rows[i]), ".,");
        Exact written = digits_worth(&checker->subject, digits, reckoning->base);
        while (place < second.whole && second.digits[second.whole - 1 - place] == 0 &&
               !exact_is(written, 0))
            place++;
        Digit digit = place < second.whole ? second.digits[second.whole - 1 - place] : 0;
        Exact due = exact_multiply(arena, factors[0], exact_of(arena, digit));
        Exact shifted =
            exact_multiply(arena, due, place_weight(arena, reckoning->base, (int64_t)place));
        place++;
        if (!exact_equal(written, due) && !exact_equal(written, shifted))
            return blame_row(reckoning, sum->parts.rows[i], due);
    }
    return true;
}

static size_t right_edge(const FigureRow *row) {
    return row->runs.items[row->runs.count - 1].end;
}

// Above a sum of two whole numbers, a 1 must stand where a carry comes in or goes out.
static bool check_carries(const Reckoning *reckoning) {
    BaseChecker *checker = reckoning->checker;
    Arena *arena = checker->arena;
    const Stack *stack = &reckoning->sum->operands;
    const FigureRow *carries = stack->rows[0], *total = reckoning->sum->total;
    Exact left = row_value(reckoning, stack->rows[1]),
          right = row_value(reckoning, stack->rows[stack->count - 1]);
    size_t edge = right_edge(total), pitch = total->runs.count > 1 ? 2 : 1;
    if (stack->sign != '+' || stack->count != 3)
        return true;
    for (size_t i = 0; i < carries->runs.count; i++) {
        const Figures *run = &carries->runs.items[i];
        if (run->digits[strspn(run->digits, "01")])
            return blame_row(reckoning,
                             &(FigureRow){carries->line, .runs = {(Figures[]){{run->digits}}, 1}},
                             exact_of(arena, 1));
        if (right_edge(stack->rows[1]) != edge || right_edge(stack->rows[2]) != edge ||
            run->end > edge || strpbrk(digits_of(reckoning, total), ".,[") || run->digits[1] ||
            (edge - run->end) % pitch != 0)
            continue;
        bool is_due = false;
        for (int64_t out = 0; out <= (*run->digits == '1'); out++) {
            Exact unit =
                place_weight(arena, reckoning->base, (int64_t)((edge - run->end) / pitch) + out);
            Exact low = exact_add(arena, exact_remainder(arena, left, unit),
                                  exact_remainder(arena, right, unit));
            is_due |= (mpq_cmp(low, unit) >= 0) == (*run->digits == '1');
        }
        if (!is_due)
            return blame(checker,
                         (Blunder){carries->line, tr(checker->job, "a carry is marked wrongly")});
    }
    return true;
}

// Single marks that stop short of the last place, into which nothing is carried.
static bool has_carries(const Stack *stack) {
    if (stack->count != 3 || right_edge(stack->rows[0]) >= right_edge(stack->rows[1]) ||
        stack->rows[0]->sign)
        return false;
    for (size_t i = 0; i < stack->rows[0]->runs.count; i++)
        if (!written_is_among(stack->rows[0]->runs.items[i].digits, "0 1"))
            return false;
    return right_edge(stack->rows[1]) == right_edge(stack->rows[2]);
}

// The base is the one in which the operands are known. Of strange numbers, any base will do that
// holds.
static Reckoning choose_reckoning(BaseChecker *checker, const ColumnSum *sum) {
    const Subject *subject = &checker->subject;
    const Stack *stack = &sum->operands;
    const char *last_two[] = {
        row_digits(checker->arena, stack->rows[stack->count - 1], 0),
        row_digits(checker->arena, stack->rows[stack->count > 1 ? stack->count - 2 : 0], 0)};
    uint32_t own = subject->bits ? 2 : subject->shared_base;
    uint32_t known = own ? base_of_numbers(checker, last_two, 2) : 0;
    uint32_t bases[] = {known,
                        own,
                        10,
                        subject->targets.count > 0 ? subject->targets.items[0] : 0,
                        subject->greatest_base,
                        2};
    Reckoning likeliest = {0};
    for (size_t i = 0; i < COUNT_OF(bases) && !(known && likeliest.base); i++) {
        for (size_t first = has_carries(stack); bases[i] && first <= (stack->count > 2); first++) {
            Reckoning reckoning = {checker, sum, bases[i], first};
            if (holds(&reckoning))
                return reckoning;
            bool has_marks = !strpbrk(row_digits(checker->arena, stack->rows[0], 0), "023456789");
            if (due_total(&reckoning) &&
                (!likeliest.base || (likeliest.base == bases[i] && has_marks)))
                likeliest = reckoning;
        }
    }
    return likeliest;
}

static bool check(BaseChecker *checker, FigureLines lines, const char **result) {
    ColumnSum sum;
    take_sum(lines, &sum);
    Reckoning reckoning = choose_reckoning(checker, &sum);
    const FigureRow *last = sum.operands.rows[sum.operands.count - 1];
    uint32_t own = checker->subject.shared_base;
    if (reckoning.base && !holds(&reckoning) && own && sum.operands.count > 1) {
        const FigureRow *before = sum.operands.rows[sum.operands.count - 2];
        suspect_strangers(
            checker, (const char *[]){digits_of(&reckoning, before), digits_of(&reckoning, last)},
            (size_t[]){before->line, last->line}, own);
    }
    if (!reckoning.base)
        return work_refuse(&checker->work, lines.rows->line,
                           tr(checker->job, "these columns are in none of the exercise's bases"));
    const FigureRow *const *operands = sum.operands.rows + reckoning.first;
    if (reckoning.first && holds(&reckoning) && !check_carries(&reckoning))
        return false;
    if (sum.operands.count - reckoning.first == 2)
        suspect_strangers(checker,
                          (const char *[]){digits_of(&reckoning, operands[0]),
                                           digits_of(&reckoning, operands[1])},
                          (size_t[]){operands[0]->line, operands[1]->line}, reckoning.base);
    if (sum.parts.count > 0 && sum.operands.count > 1 && !check_parts(&reckoning))
        return false;
    Exact due = due_total(&reckoning);
    if (!due) // memory has run out
        return false;
    if (!holds(&reckoning))
        return blame_row(&reckoning, sum.total,
                         checker->subject.bits ? subject_wrap(&checker->subject, due) : due);
    checker->column_result = row_value(&reckoning, sum.total);
    learn(checker, checker->column_result);
    *result = arena_format(checker->arena, "%s%s", sum.total->sign == '-' ? "-" : "",
                           digits_of(&reckoning, sum.total));
    return true;
}

const FigureLayout COLUMNS_LAYOUT = {measure, check};
