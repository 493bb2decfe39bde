// Tasks about conditions on numbers, for worksheets.
#include <stdlib.h>

#include "math/formula/parse.h"
#include "topics/logic/logic.h"
#include "topics/logic/numbers/domain.h"

// Puts the formula in the slot as the statement will print it, so that the two agree.
PRINTF_LIKE(4, 5)
static bool set_formula(Draw *draw, const char *slot, PrintStyle style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(draw->arena, format, arguments);
    va_end(arguments);
    FormulaNotation notation = {.arena = draw->arena, .letters = true};
    const Formula *formula = formula_parse_text(&notation, text, FORMULA_AS_CONDITION);
    if (!formula)
        return false;
    return given_set(&draw->task.given, slot, formula_phrase(draw->arena, formula, style));
}

#define SET_CONDITION(draw, ...) set_formula(draw, "condition", PRINT_SIGNS, __VA_ARGS__)
#define SET_STATEMENT(draw, ...) set_formula(draw, "statement", PRINT_WORDS, __VA_ARGS__)

static const char *extreme(bool is_least) {
    return is_least ? "least" : "greatest";
}

static bool draw_statement(Draw *draw) {
    Given *given = draw_form(draw, &STATEMENT_FORM);
    bool is_least = DRAW_SHAPE(draw, 0, 1);
    int bound = draw_between(draw, 12, 88);
    int divisor = draw_between(draw, 3, 9);
    const char *parity = draw_between(draw, 0, 1) ? "odd" : "even";
    const char *beyond = is_least ? "<" : ">";
    given_set(given, "numbers", "natural");
    bool is_false = draw->level == 3 || (draw->level == 2 && DRAW_SHAPE(draw, 0, 1));
    if (draw->level == 1)
        SET_STATEMENT(draw, "not (x %s %d) and not (x is %s)", beyond, bound, parity);
    else if (draw->level == 3)
        SET_STATEMENT(draw, "(x %s %d) or not (first digit of x is %s) or (x is divisible by %d)",
                      beyond, 30 + bound / 2, parity, divisor);
    else if (is_false)
        SET_STATEMENT(draw, "(x %s= %d) or not (x is %s) or (x is divisible by %d)", beyond, bound,
                      parity, divisor | 1);
    else
        SET_STATEMENT(draw, "not ((x %s= %d) or (x is %s)) and (x is divisible by %d)", beyond,
                      bound, parity, divisor | 1);
    given_set(given, "ask", draw->level == 3 ? "count" : extreme(is_least));
    if (is_false)
        given_set(given, "false", "");
    if (draw->level == 3)
        given_set(given, "digits", "2");
    return !job_failed(draw->job);
}

// Formulas for a set A, by level, with what is asked of it. P, Q and R overlap in that order.
static const struct {
    const char *formula;
    bool is_least;
} MEMBERSHIPS[3][3] = {
    {{"((x ∈ P) ∧ (x ∈ Q)) → (x ∈ A)", true},
     {"(x ∈ A) → ((x ∈ P) ∧ (x ∈ Q))", false},
     {"(x ∈ A) ∨ ¬(x ∈ P) ∨ (x ∈ Q)", true}},
    {{"(x ∈ Q) → (((x ∈ P) ∧ ¬(x ∈ A)) → ¬(x ∈ Q))", true},
     {"((x ∈ A) → (x ∈ Q)) ∧ ((x ∈ P) → ¬(x ∈ A))", false},
     {"(x ∈ P) → ((¬(x ∈ A) ∧ ¬(x ∈ Q)) → ¬(x ∈ P))", true}},
    {{"(x ∈ Q) → (¬(x ∈ R) → ((¬(x ∈ P) ∧ ¬(x ∈ A)) → ¬(x ∈ Q)))", true},
     {"((x ∈ P) ≡ (x ∈ Q)) → ((x ∈ A) → (x ∈ R))", false},
     {"¬(x ∈ A) → (((x ∈ P) ∨ (x ∈ R)) → ¬(x ∈ Q))", true}},
};

static void set_membership(Draw *draw) {
    int shape = DRAW_SHAPE(draw, 0, 1, 2);
    SET_CONDITION(draw, "%s", MEMBERSHIPS[draw->level - 1][shape].formula);
    given_set(&draw->task.given, "ask", extreme(MEMBERSHIPS[draw->level - 1][shape].is_least));
}

static bool draw_segment(Draw *draw) {
    Given *given = draw_form(draw, &SEGMENT_FORM);
    int ends[6], end = 0;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        end += draw_between(draw, 3, by_level(draw, 12, 25, 25));
        ends[i] = end;
    }
    given_format(given, "define", "P = [%d; %d]", ends[0], ends[2]);
    given_format(given, "define", "Q = [%d; %d]", ends[1], ends[4]);
    if (draw->level == 3)
        given_format(given, "define", "R = [%d; %d]", ends[3], ends[5]);
    set_membership(draw);
    given_set(given, "measure", "length");
    given_set(given, "numbers", "real");
    return !job_failed(draw->job);
}

static bool draw_set(Draw *draw) {
    Given *given = draw_form(draw, &SET_FORM);
    int steps[] = {2, 3, 4, 5};
    random_shuffle(draw->data, steps, COUNT_OF(steps), sizeof *steps);
    for (int set = 0; set < by_level(draw, 2, 2, 3); set++) {
        Pieces elements = {0};
        int first = steps[set] * draw_between(draw, 1, 3);
        for (int i = 0; i < by_level(draw, 6, 8, 8); i++)
            pieces_add(draw->arena, &elements, signed_phrase(draw->arena, first + i * steps[set]));
        given_format(given, "define", "%c = {%s}", "PQR"[set],
                     pieces_joined(draw->arena, &elements, ", "));
    }
    set_membership(draw);
    given_set(given, "elements", "sum");
    given_set(given, "numbers", "natural");
    return !job_failed(draw->job);
}

static bool ask_parameter(Draw *draw, bool is_least, const char *domain) {
    Given *given = &draw->task.given;
    if (!given_set(given, "ask", extreme(is_least)) || !given_set(given, "numbers", domain) ||
        !given_set(given, "among", domain))
        return false;
    const char *answer = draw_try(draw, given);
    return answer && strtoll(answer, NULL, 10) > 2;
}

static bool draw_divisors(Draw *draw) {
    Given *given = draw_form(draw, &PARAMETER_FORM);
    int common = draw_between(draw, 2, by_level(draw, 4, 7, 7));
    int one = draw_between(draw, 2, by_level(draw, 7, 11, 13));
    int other = draw_between(draw, 2, by_level(draw, 7, 11, 13));
    int bound = draw_between(draw, 60, 200) + common * one * other;
    int shape = draw->level == 1 ? 0 : DRAW_SHAPE(draw, 0, 1) + by_level(draw, 0, 1, 3);
    if (common_divisor(one, other) > 1)
        return false;
    one *= common;
    other *= common;
    if (shape == 3)
        given_format(given, "define", "B = [%d; %d]", bound, bound + 3 * one);
    switch (shape) {
    case 0: SET_CONDITION(draw, "(ДЕЛ(x, %d) ∧ ДЕЛ(x, %d)) → ДЕЛ(x, A)", one, other); break;
    case 1: SET_CONDITION(draw, "¬ДЕЛ(x, A) → (ДЕЛ(x, %d) → ¬ДЕЛ(x, %d))", one, other); break;
    case 2:
        SET_CONDITION(draw, "(ДЕЛ(x, %d) → ¬ДЕЛ(x, %d)) ∨ (x + A ≥ %d)", one, other, bound);
        break;
    case 3: SET_CONDITION(draw, "ДЕЛ(x, A) ∨ ((x ∈ B) → (ДЕЛ(x, %d) → ДЕЛ(x, 2)))", one | 1); break;
    default:
        SET_CONDITION(draw, "(ДЕЛ(x, A) ∧ ДЕЛ(x, %d)) → ДЕЛ(x, %d)", one, other * common);
        break;
    }
    return ask_parameter(draw, shape == 2 || shape == 4, "natural");
}

static bool draw_bits(Draw *draw) {
    draw_form(draw, &PARAMETER_FORM);
    int masks[3], top = by_level(draw, 32, 128, 256);
    for (size_t i = 0; i < COUNT_OF(masks); i++)
        masks[i] = draw_between(draw, top / 4, top - 1);
    bool is_least = DRAW_SHAPE(draw, 0, 1);
    if (masks[0] == masks[1])
        return false;
    if (!is_least && draw->level < 3)
        SET_CONDITION(draw, "(x & A ≠ 0) → ((x & %d = 0) → (x & %d ≠ 0))", masks[0], masks[1]);
    else if (!is_least)
        SET_CONDITION(draw, "((x & %d = 0) ∧ (x & A ≠ 0)) → ((x & %d ≠ 0) ∧ (x & %d ≠ 0))",
                      masks[0], masks[1], masks[2]);
    else if (draw->level < 3)
        SET_CONDITION(draw, "(x & %d ≠ 0) → ((x & %d = 0) → (x & A ≠ 0))", masks[0], masks[1]);
    else
        SET_CONDITION(draw, "((x & %d ≠ 0) ∨ (x & %d ≠ 0)) → ((x & %d = 0) → (x & A ≠ 0))",
                      masks[0], masks[1], masks[2]);
    return ask_parameter(draw, is_least, "nonnegative");
}

static bool draw_inequalities(Draw *draw) {
    draw_form(draw, &PARAMETER_FORM);
    int a = draw_between(draw, 2, 5); // the factors of x and y
    int b = draw_between(draw, 2, 7);
    int first = draw_between(draw, 8, 30);
    int second = draw_between(draw, 8, 30);
    int shape = DRAW_SHAPE(draw, 0, 1) + by_level(draw, 0, 2, 4);
    if (a == b)
        return false;
    switch (shape) {
    case 0:
        SET_CONDITION(draw, "(%dx + %dy < A) ∨ (x > %d) ∨ (y ≥ %d)", a, b, first, second);
        break;
    case 1:
        SET_CONDITION(draw, "(%dx + %dy > A) ∨ (x < %d) ∨ (y ≤ %d)", a, b, first, second);
        break;
    case 2: SET_CONDITION(draw, "(x·y < A) ∨ (x < %dy) ∨ (x ≥ %d)", a, first + 10); break;
    case 3: SET_CONDITION(draw, "(x + %dy > A) ∨ (y < x) ∨ (x < %d)", b, first); break;
    case 4:
        SET_CONDITION(draw, "(%dx + %dy < A) ∨ (x + y > %d) ∨ (y > %dx)", a, a + b, first + second,
                      a);
        break;
    default:
        SET_CONDITION(draw, "(%dx + %dy ≠ %d) ∨ (x > A) ∨ (y > A)", a, b,
                      (a + b) * (first + second));
        break;
    }
    return ask_parameter(draw, shape % 2 == 0, "nonnegative");
}

const DrawKind CONDITION_KINDS[] = {
    {"statement", TRANSLATABLE("When a statement is true"), 1, draw_statement, "oge3"},
    {"logic-segments", TRANSLATABLE("A segment that makes a formula true"), 2, draw_segment,
     "ege15"},
    {"logic-sets", TRANSLATABLE("A set that makes a formula true"), 2, draw_set, "ege15"},
    {"logic-divisors", TRANSLATABLE("A parameter and divisibility"), 2, draw_divisors, "ege15"},
    {"logic-bits", TRANSLATABLE("A parameter and bitwise conjunction"), 3, draw_bits, "ege15"},
    {"logic-inequalities", TRANSLATABLE("A parameter and inequalities"), 2, draw_inequalities,
     "ege15"},
    {0},
};
