// Tasks about Boolean formulas, for worksheets. The variants of a task share the shape of its
// formula, and differ in the variables, the negations and some of the connectives.
#include <string.h>

#include "core/limits.h"
#include "topics/logic/boolean/laws.h"
#include "topics/logic/boolean/matching.h"
#include "topics/logic/boolean/simplification.h"
#include "topics/logic/logic.h"

enum { MOST_LEAVES = 12 };

typedef struct {
    Draw *draw;
    const char *letters;
    size_t leaves[MOST_LEAVES], taken; // the variables, in the order in which they are used
    int connectives;                   // so many of CONNECTIVES are used
} Growing;

static const FormulaKind CONNECTIVES[] = {FORMULA_AND, FORMULA_OR, FORMULA_IMPLIES,
                                          FORMULA_EQUIVALENT};

static const Formula *grow(Growing *growing, int leaves, FormulaKind parent) {
    Draw *draw = growing->draw;
    if (leaves == 1) {
        size_t index = growing->leaves[growing->taken++];
        const Formula *variable = formula_variable(
            draw->arena, arena_string(draw->arena, growing->letters + index, 1), index);
        return draw_between(draw, 0, 2) == 0 ? formula_unary(draw->arena, FORMULA_NOT, variable)
                                             : variable;
    }
    FormulaKind kind = parent;
    while (kind == parent)
        kind = CONNECTIVES[draw_between(draw, 0, growing->connectives - 1)];
    int left = leaves / 2 + (int)random_below(&draw->shape, 1 + leaves % 2);
    bool is_negated = DRAW_SHAPE(draw, 0, 0, 0, 1) && parent != FORMULA_KINDS && draw->level > 1;
    const Formula *first = grow(growing, left, kind);
    const Formula *second = grow(growing, leaves - left, kind);
    Formula *formula = formula_binary(draw->arena, kind, first, second);
    if (formula)
        formula->bracketed = true;
    return is_negated ? formula_unary(draw->arena, FORMULA_NOT, formula) : formula;
}

static bool repeats_in_a_pair(const Formula *formula) {
    if (formula->count == 2 && formulas_alike(formula->operands[0], formula->operands[1]))
        return true;
    if (formula->count == 2 && formula_literals(formula) == 2)
        return formula_first(formula->operands[0], FORMULA_VARIABLE)->index ==
               formula_first(formula->operands[1], FORMULA_VARIABLE)->index;
    for (size_t i = 0; i < formula->count; i++)
        if (repeats_in_a_pair(formula->operands[i]))
            return true;
    return false;
}

// A formula that has each of the letters. NULL if it came out with something like A ∧ ¬A.
static const Formula *draw_formula(Draw *draw, const char *letters, int leaves, int connectives) {
    Growing growing = {draw, letters, .connectives = connectives};
    size_t count = strlen(letters), first = random_below(draw->data, count);
    for (size_t i = 0; i < (size_t)leaves; i++)
        growing.leaves[i] = (first + i) % count;
    random_shuffle(draw->data, growing.leaves, (size_t)leaves, sizeof *growing.leaves);
    const Formula *formula = grow(&growing, leaves, FORMULA_KINDS);
    return formula && !repeats_in_a_pair(formula) ? formula : NULL;
}

// Its hardness is the number of its negations.
static bool set_drawn(Draw *draw, const Formula *formula) {
    const char *phrase = in_signs(draw->arena, formula);
    draw->task.hardness = 0;
    for (const char *sign = strstr(phrase, "¬"); sign; sign = strstr(sign + 1, "¬"))
        draw->task.hardness++;
    if (!formula)
        return false;
    return given_set(&draw->task.given, "formula", phrase);
}

static bool set_formula(Draw *draw, const char *letters, int leaves, int connectives) {
    return set_drawn(draw, draw_formula(draw, letters, leaves, connectives));
}

// The first `count` letters of one of a few alphabets, so that a long sheet's answers can differ.
static const char *draw_letters(Draw *draw, size_t count) {
    static const char *const ALPHABETS[] = {"ABC", "XYZ", "PQR", "KLM"};
    return arena_string(draw->arena, ALPHABETS[random_below(draw->data, COUNT_OF(ALPHABETS))],
                        count);
}

static bool is_constant(const char *column) {
    return !column || !strchr(column, '0') || !strchr(column, '1');
}

static bool draw_table(Draw *draw) {
    Given *given = draw_form(draw, &TRUTH_TABLE_FORM);
    if (!set_formula(draw, "ABC", by_level(draw, 3, 4, 5), by_level(draw, 2, 3, 4)))
        return false;
    given_set(given, "ask", "column");
    return !is_constant(draw_try(draw, given));
}

static bool draw_normal_form(Draw *draw) {
    Given *given = draw_form(draw, &NORMAL_FORM);
    bool is_disjunctive = DRAW_SHAPE(draw, 0, 1);
    if (!set_formula(draw, draw_letters(draw, draw->level == 1 ? 2 : 3), by_level(draw, 3, 3, 5),
                     by_level(draw, 3, 3, 4)) ||
        !given_set(given, "ask", is_disjunctive ? "dnf" : "cnf"))
        return false;
    const char *answer = draw_try(draw, given);
    draw->task.hardness = 0;
    for (const char *next = answer; next && *next; next++)
        if (*next == '(')
            draw->task.hardness++;
    return draw->task.hardness >= 2 && draw->task.hardness <= 5;
}

// Sets a formula that a few laws make much shorter, and gives the shorter one.
static const Formula *set_reducible(Draw *draw, Functions *functions) {
    enum { MOST_TRIES = 40 };
    Random shape = draw->shape;
    for (int tries = 0; tries < MOST_TRIES && !job_failed(draw->job); tries++) {
        Simplification steps = {0};
        draw->shape = shape;
        given_clear(&draw->task.given, "formula");
        if (!set_formula(draw, draw_letters(draw, draw->level == 1 ? 2 : 3),
                         by_level(draw, 4, 5, 6), 3))
            continue;
        if (!functions_read(functions, &draw->task.given, "formula", NULL,
                            LIMIT_SIMPLIFIED_VARIABLES) ||
            !simplify(functions, functions->formulas.items[0], &steps))
            return NULL;
        const Formula *result = steps.items[steps.count - 1].formula;
        int laws = (int)steps.count - 1, literals = (int)formula_literals(result);
        job_free(draw->job, steps.items);
        draw->task.hardness = laws;
        if (literals >= by_level(draw, 1, 2, 2) && literals <= by_level(draw, 2, 3, 3) &&
            laws >= by_level(draw, 1, 3, 5) && laws <= by_level(draw, 4, 6, 9))
            return result;
    }
    return NULL;
}

static bool draw_simplify(Draw *draw) {
    Functions functions;
    draw_form(draw, &SIMPLIFY_FORM);
    return set_reducible(draw, &functions) != NULL;
}

// The formula with its `*place`-th literal negated.
static const Formula *with_flipped(Arena *arena, const Formula *formula, int *place) {
    if (formula->kind == FORMULA_VARIABLE || formula->kind == FORMULA_NOT) {
        bool is_chosen = *place == 0;
        --*place;
        if (!is_chosen)
            return formula;
        return formula->kind == FORMULA_NOT ? formula->operands[0]
                                            : formula_unary(arena, FORMULA_NOT, formula);
    }
    const Formula *operands[MOST_LEAVES];
    for (size_t i = 0; i < formula->count; i++)
        operands[i] = with_flipped(arena, formula->operands[i], place);
    return formula_with(arena, formula, operands);
}

// The wrong choices differ from the right one in a negation, or in two.
static bool draw_equivalence(Draw *draw) {
    Given *given = draw_form(draw, &EQUIVALENCE_FORM);
    Functions functions;
    const Formula *choices[4] = {set_reducible(draw, &functions)};
    if (!choices[0] || formula_literals(choices[0]) < 2)
        return false;
    for (size_t i = 1; i < COUNT_OF(choices) && choices[i - 1]; i++)
        choices[i] = with_flipped(draw->arena, choices[i - 1], &(int){i % 2});
    random_shuffle(draw->data, (void *)choices, COUNT_OF(choices), sizeof *choices);
    size_t right = 0;
    for (size_t i = 0; i < COUNT_OF(choices) && !job_failed(draw->job); i++) {
        right += functions_first_difference(&functions, functions.formulas.items[0], choices[i]) ==
                 row_count(&functions);
        given_set(given, "versus", in_signs(draw->arena, choices[i]));
    }
    return right == 1;
}

static bool draw_equations(Draw *draw) {
    static const char *const SIGNS[] = {"∧", "∨", "→", "≡"};
    Given *given = draw_form(draw, &EQUATIONS_FORM);
    const char *outer = SIGNS[draw_between(draw, 1, 2)];
    const char *inner = SIGNS[draw_between(draw, 0, 3)];
    const char *first = draw_between(draw, 0, 1) ? "¬" : "";
    const char *last = draw_between(draw, 0, 1) ? "¬" : "";
    int count = draw_between(draw, by_level(draw, 2, 5, 8), by_level(draw, 3, 6, 9));
    for (int i = 1; i <= count; i++) {
        if (i == 3 && count > 3)
            given_set(given, "equation", "…");
        if (i < 3 || i == count)
            given_format(given, "equation", "(%sx%d %s x%d) %s %sx%d = 1", first, i, inner, i + 1,
                         outer, last, i + 2);
    }
    return !job_failed(draw->job);
}

static bool has_one_order(Matching *matching) {
    matching->orders.count = 0;
    return matching_find_orders(matching) && matching->orders.count == 1;
}

// Whether one of its values stands in three to five rows, which a pupil can list.
static bool has_rare_value(Draw *draw, const Formula *formula, size_t variables) {
    enum { FEWEST_ROWS = 3, MOST_ROWS = 5 };
    Functions functions = {draw->arena, {.count = variables}};
    uint32_t ones = 0, rows = row_count(&functions);
    for (uint32_t row = 0; row < rows; row++)
        ones += function_value(&functions, formula, row);
    uint32_t rarer = ones < rows - ones ? ones : rows - ones;
    return rarer >= FEWEST_ROWS && rarer <= MOST_ROWS;
}

// Fills the fragment with three rows of the function's rarer value.
static void choose_rows(Draw *draw, Matching *matching) {
    enum { LINES = 3 };
    const Functions *functions = &matching->functions;
    uint32_t rows[2][1 << LIMIT_FRAGMENT_VARIABLES];
    size_t counts[2] = {0}, columns[LIMIT_FRAGMENT_VARIABLES];
    for (uint32_t row = 0; row < row_count(functions); row++) {
        bool value = matching->values[row][0] == '1';
        rows[value][counts[value]++] = row;
    }
    bool value = counts[1] < counts[0];

    for (size_t i = 0; i < matching->size; i++)
        columns[i] = i;
    random_shuffle(draw->data, columns, matching->size, sizeof *columns);
    random_shuffle(draw->data, rows[value], counts[value], sizeof **rows);
    matching->fragment = (Fragment){.count = LINES};
    for (size_t line = 0; line < LINES; line++) {
        for (size_t i = 0; i < matching->size; i++)
            matching->fragment.rows[line][i] =
                *truth_digit(row_has(functions, rows[value][line], columns[i]));
        matching->fragment.rows[line][matching->size] = *truth_digit(value);
    }
    draw->task.hardness = (int64_t)counts[value];
}

// Blanks cells, in a random order, for as long as the order of the columns stays settled.
static bool blank_cells(Draw *draw, Matching *matching) {
    size_t cells[3 * LIMIT_FRAGMENT_VARIABLES], count = 3 * matching->size;
    int blanks = by_level(draw, 1, 4, 6);
    for (size_t i = 0; i < count; i++)
        cells[i] = i;
    random_shuffle(draw->data, cells, count, sizeof *cells);
    for (size_t i = 0; i < count && blanks > 0; i++) {
        char *cell = &matching->fragment.rows[cells[i] % 3][cells[i] / 3], was = *cell;
        *cell = BLANK;
        if (has_one_order(matching))
            blanks--;
        else
            *cell = was;
    }
    return blanks == 0;
}

static bool draw_columns(Draw *draw) {
    static const char *const NAMES[2][3] = {{"xyz", "abc", "pqr"}, {"wxyz", "wxyz", "abcd"}};
    enum { MOST_TRIES = 60 };
    Random shape = draw->shape;
    for (int tries = 0; tries < MOST_TRIES && !job_failed(draw->job); tries++) {
        Given *given = draw_form(draw, &COLUMNS_FORM);
        draw->shape = shape;
        const char *names = NAMES[draw->level > 1][draw_between(draw, 0, 2)];
        const Formula *formula =
            draw_formula(draw, names, by_level(draw, 4, 5, 6), by_level(draw, 3, 4, 4));
        if (!formula || !has_rare_value(draw, formula, strlen(names)) || !set_drawn(draw, formula))
            continue;
        Matching *matching = matching_of_functions(given);
        if (!matching)
            return false;
        choose_rows(draw, matching);
        if (!has_one_order(matching) || !blank_cells(draw, matching))
            continue;
        given_set(given, "table", fragment_text(draw->arena, &matching->fragment));
        return given_set(given, "ask", "order");
    }
    return false;
}

const DrawKind BOOLEAN_KINDS[] = {
    {"truth-table", TRANSLATABLE("Truth table"), 1, draw_table},
    {"equivalence", TRANSLATABLE("Equivalent formulas"), 1, draw_equivalence},
    {"simplify", TRANSLATABLE("Simplifying a formula"), 1, draw_simplify},
    {"normal-form", TRANSLATABLE("Perfect normal forms"), 2, draw_normal_form},
    {"table-columns", TRANSLATABLE("Naming the columns of a truth table"), 2, draw_columns, "ege2"},
    {"boolean-equations", TRANSLATABLE("Counting the solutions of Boolean equations"), 3,
     draw_equations},
    {0},
};
