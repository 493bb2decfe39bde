// Groups of digits above or below the digits that they make.
//
//     0110 │ 0101
//        6 │    5
#include "core/unicode.h"
#include "exercise/written.h"
#include "topics/base/mark/layout.h"

static bool is_point(const Figures *run) {
    return !run->digits[strspn(run->digits, ".,")];
}

static bool has_single_digits(const FigureRow *row) {
    for (size_t i = 0; i < row->runs.count; i++) {
        const char *digits = row->runs.items[i].digits;
        size_t length = utf8_count(digits, strcspn(digits, ".,"));
        if (length > 1 && *digits != '[')
            return false;
    }
    return true;
}

static size_t measure(const Subject *subject, FigureLines lines) {
    size_t second = next_number_row(lines, 1), count = lines.rows->runs.count;
    if (!subject->root || second == lines.count || second > 2 ||
        count != lines.rows[second].runs.count)
        return 0;
    bool is_pair = has_single_digits(lines.rows) != has_single_digits(&lines.rows[second]);
    return is_pair && (count > 1 || lines.rows[1].has_rule) ? second + 1 : 0;
}

static const char *joined(Arena *arena, const FigureRow *row, const char *gap) {
    Text text = {.job = arena->job};
    for (size_t i = 0; i < row->runs.count; i++)
        text_format(&text, "%s%s", i > 0 ? gap : "", row->runs.items[i].digits);
    return arena_keep(arena, &text);
}

// Whether the row has as many places as the number has digits in its own base or in the answer's.
static bool is_whole_number(const BaseChecker *checker, const FigureRow *row) {
    const Subject *subject = &checker->subject;
    size_t places = 0;
    for (size_t i = 0; i < row->runs.count; i++)
        places += !is_point(&row->runs.items[i]);
    for (size_t i = 0; i < subject->numerals.count; i++) {
        const SpeltNumber *number = &subject->numerals.items[i];
        bool is_grouped = number->base != 10 && number->base != subject->root;
        if (is_grouped && strlen(written_without(checker->arena, number->digits, ".")) == places)
            return true;
    }
    return false;
}

static bool check_top(BaseChecker *checker, const FigureRow *top) {
    Subject *subject = &checker->subject;
    const char *shown = joined(checker->arena, top, " "), *advice = grouping_error(checker, shown);
    if (advice)
        return blame(checker, (Blunder){top->line, quoted(checker, shown), advice});
    uint32_t bases[] = {subject->root, subject->given->base, subject->task->targets[0].base};
    Exact value = exact_magnitude(checker->arena, subject->value);
    for (size_t i = 0; i < COUNT_OF(bases); i++)
        if (exact_equal(digits_worth(subject, shown, bases[i]), value))
            return true;
    if (is_whole_number(checker, top))
        suspect(checker, unfounded(checker, top->line, quoted(checker, shown)));
    return true;
}

static bool check(BaseChecker *checker, FigureLines lines, const char **result) {
    Subject *subject = &checker->subject;
    const FigureRow *top = lines.rows, *bottom = &lines.rows[lines.count - 1];
    bool is_spread = has_single_digits(top);
    if (!check_top(checker, top))
        return false;
    for (size_t i = 0; i < top->runs.count; i++) {
        const Figures *above = &top->runs.items[i], *below = &bottom->runs.items[i];
        const char *digit =
            written_without(checker->arena, (is_spread ? above : below)->digits, ".,");
        const char *group =
            written_without(checker->arena, (is_spread ? below : above)->digits, ".,");
        if (is_point(above) || exact_equal(digits_worth(subject, digit, subject->greatest_base),
                                           digits_worth(subject, group, subject->root)))
            continue;
        return blame(checker,
                     (Blunder){bottom->line, marking_inequality(checker->marking, above->digits,
                                                                NULL, below->digits)});
    }
    *result = joined(checker->arena, bottom, "");
    return true;
}

const FigureLayout GROUPS_LAYOUT = {measure, check};
