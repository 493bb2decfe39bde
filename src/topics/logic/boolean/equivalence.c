// Whether two formulas are equivalent, or which of several is equivalent to one.
#include "core/limits.h"
#include "topics/logic/boolean/function.h"
#include "topics/logic/logic.h"

static const Slot SLOTS[] = {
    FORMULA_SLOT(.required = true),
    {"versus", OPTION_TEXT, "FORMULA",
     TRANSLATABLE("a formula to compare it with; of several, the equivalent one is found"),
     .repeats = true, .required = true, .notation = &BOOLEAN_NOTATION},
    {0},
};

static void state(const Given *given, Working *working) {
    const char *formula = function_phrase(given, given_next(given, "formula", NULL));
    if (given_count(given, "versus") == 1) {
        working_say(working, tr(working->job, "Are the formulas %s and %s equivalent?"), formula,
                    function_phrase(given, given_next(given, "versus", NULL)));
        return;
    }
    working_say(working, tr(working->job, "Which formula is equivalent to %s? Give its number."),
                formula);
    functions_state_numbered(given, "versus", working);
}

static void tell_pair(const Functions *functions, bool unfolds, Working *working) {
    Job *job = working->job;
    const Formula *const *pair = functions->formulas.items;
    working_say(
        working, "%s",
        tr(job, "Equivalent formulas have the same value in every row of the truth table."));
    tell_truth_table(functions, pair, 2, unfolds, working);
    uint32_t row = functions_first_difference(functions, pair[0], pair[1]);
    if (row == row_count(functions))
        working_say(working, "%s", tr(job, "The columns of the two formulas are the same."));
    else
        working_say(working, tr(job, "For %s the first formula is %d and the second is %d."),
                    row_phrase(functions, row), function_value(functions, pair[0], row),
                    function_value(functions, pair[1], row));
}

static void tell_choices(const Functions *functions, bool unfolds, Working *working) {
    Job *job = working->job;
    Arena *arena = functions->arena;
    const FormulaList *formulas = &functions->formulas;
    working_say(working, "%s",
                tr(job, "Compare the values of the given formula F with those of each choice."));
    Pieces cells = {0};
    row_add_headings(functions, &cells);
    for (size_t i = 0; i < formulas->count; i++)
        pieces_add(arena, &cells, i ? arena_format(arena, "%zu)", i) : "F");
    start_table(working, &cells, false);
    uint32_t rows = row_count(functions), shown = unfolds || rows < ROWS_SHOWN ? rows : ROWS_SHOWN;
    for (uint32_t row = 0; row < shown; row++) {
        row_add_cells(functions, row, &cells);
        for (size_t i = 0; i < formulas->count; i++)
            pieces_add(arena, &cells,
                       truth_digit(function_value(functions, formulas->items[i], row)));
        finish_row(working, &cells);
    }
    if (shown < rows)
        fold_rows(working, rows - shown);
    for (size_t i = 1; i < formulas->count; i++) {
        uint32_t row =
            functions_first_difference(functions, formulas->items[0], formulas->items[i]);
        if (row == rows)
            working_say(working, tr(job, "Choice %zu agrees with F in every row."), i);
        else
            working_say(working, tr(job, "Choice %zu differs from F for %s."), i,
                        row_phrase(functions, row));
    }
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Functions functions;
    if (!functions_read(&functions, given, "formula", "versus", LIMIT_TABLE_VARIABLES))
        return false;
    const FormulaList *formulas = &functions.formulas;
    bool is_pair = formulas->count == 2;
    if (working && is_pair)
        tell_pair(&functions, given->unfolds, working);
    else if (working)
        tell_choices(&functions, given->unfolds, working);
    answer->is_set = true;
    for (size_t i = 1; i < formulas->count; i++) {
        uint32_t row =
            functions_first_difference(&functions, formulas->items[0], formulas->items[i]);
        if (is_pair)
            answer_verdict(answer, row == row_count(&functions));
        else if (row == row_count(&functions))
            answer_integer(answer, (int64_t)i);
    }
    if (answer->count == 0)
        return fail(job, STATUS_WRONG, "%s", tr(job, "none of the choices fits"));
    return true;
}

const Form EQUIVALENCE_FORM = {
    .name = "equivalence",
    .title = TRANSLATABLE("Equivalent formulas"),
    .method = TRANSLATABLE(
        "Build the truth tables and compare the columns of values. One row in which they differ is enough to say no."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
};
