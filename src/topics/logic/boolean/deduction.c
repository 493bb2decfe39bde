// How a pupil names the columns: lists the rows that have the fragment's values of F, then tries
// each variable in a column until a line of the fragment is left without a row.
#include "topics/logic/boolean/matching.h"

enum { MOST_DEDUCTIONS = 24 };

typedef struct {
    const Matching *matching;
    Arena *arena;
    Working *working;
    size_t told;
} Deduction;

static bool is_wanted(const Matching *matching, uint32_t row) {
    for (size_t line = 0; line < matching->fragment.count; line++)
        if (line_has_values(matching, line, row))
            return true;
    return false;
}

static void add_function_headings(const Matching *matching, Pieces *headings) {
    Arena *arena = matching->functions.arena;
    size_t count = matching->functions.formulas.count;
    for (size_t i = 0; i < count; i++)
        pieces_add(arena, headings, count == 1 ? "F" : arena_format(arena, "F%zu", i + 1));
}

static void add_function_cells(const Matching *matching, uint32_t row, Pieces *cells) {
    for (const char *value = matching->values[row]; *value; value++)
        pieces_add(matching->functions.arena, cells, truth_digit(*value == '1'));
}

static void tell_rows(const Matching *matching, Working *working) {
    const Functions *functions = &matching->functions;
    working_say(working, "%s",
                tr(working->job, "List the combinations for which F is as in the fragment:"));
    Pieces cells = {0};
    row_add_headings(functions, &cells);
    add_function_headings(matching, &cells);
    start_table(working, &cells, false);
    for (uint32_t row = 0; row < row_count(functions); row++) {
        if (!is_wanted(matching, row))
            continue;
        row_add_cells(functions, row, &cells);
        add_function_cells(matching, row, &cells);
        finish_row(working, &cells);
    }
}

static bool is_possible(const Matching *matching, const Order *order) {
    return lines_fit(matching, order, matching->fragment.count, NULL);
}

static uint64_t rows_of(const Matching *matching, const Order *order, size_t line) {
    uint64_t rows = 0;
    for (uint32_t row = 0; row < row_count(&matching->functions); row++)
        rows |= (uint64_t)line_fits(matching, order, line, row) << row;
    return rows;
}

static const char *crowded_phrase(Arena *arena, uint64_t lines, size_t rows) {
    Job *job = arena->job;
    Pieces numbers = {0};
    for (size_t line = 0; line < FRAGMENT_ROWS; line++)
        if (lines >> line & 1)
            pieces_add(arena, &numbers, arena_format(arena, "%zu", line + 1));
    const char *listed = pieces_listed(arena, &numbers);
    if (rows == 0)
        return arena_format(arena, tr(job, "no combination fits row %s"), listed);
    if (rows == 1)
        return arena_format(arena, tr(job, "rows %s come out the same"), listed);
    return arena_format(arena,
                        tr_plural(job, rows, "rows %s have only %zu combination between them",
                                  "rows %s have only %zu combinations between them"),
                        listed, rows);
}

// Why the order is not possible: by Hall's theorem, some lines fit fewer rows than they are.
static const char *obstacle(const Deduction *deduction, const Order *order) {
    enum { MOST_LINES_TRIED = 8 };
    const Matching *matching = deduction->matching;
    size_t count = matching->fragment.count,
           tried = count < MOST_LINES_TRIED ? count : MOST_LINES_TRIED;
    uint64_t fitting[MOST_LINES_TRIED];
    for (size_t line = 0; line < tried; line++)
        fitting[line] = rows_of(matching, order, line);
    for (size_t size = 1; size <= tried; size++) {
        for (uint64_t lines = 1; lines < UINT64_C(1) << tried; lines++) {
            uint64_t rows = 0;
            for (size_t line = 0; line < tried; line++)
                rows |= lines >> line & 1 ? fitting[line] : 0;
            if (bit_count(lines) == size && bit_count(rows) < size)
                return crowded_phrase(deduction->arena, lines, bit_count(rows));
        }
    }
    return tr(deduction->arena->job, "there are too few combinations for the rows to differ");
}

static bool is_placed(const Matching *matching, const Order *order, size_t variable) {
    for (size_t column = 0; column < matching->size; column++)
        if (order->variables[column] == variable)
            return true;
    return false;
}

// The variables that can be tried in the column without an obstacle, as a set.
static unsigned candidates(const Matching *matching, Order order, size_t column) {
    unsigned set = 0;
    for (size_t variable = 0; variable < matching->size; variable++) {
        order.variables[column] = UNPLACED;
        if (is_placed(matching, &order, variable))
            continue;
        order.variables[column] = variable;
        set |= (unsigned)is_possible(matching, &order) << variable;
    }
    return set;
}

// The unnamed column with the fewest candidates, or matching->size.
static size_t surest_column(const Matching *matching, const Order *order) {
    size_t best = matching->size, fewest = SIZE_MAX;
    for (size_t column = 0; column < matching->size; column++) {
        size_t count = order->variables[column] == UNPLACED
                           ? bit_count(candidates(matching, *order, column))
                           : SIZE_MAX;
        if (count < fewest) {
            fewest = count;
            best = column;
        }
    }
    return best;
}

// «не x (строке 1 не подходит…), не y (…)»; NULL if nothing is ruled out.
static const char *ruled_out(const Deduction *deduction, const Order *order, size_t column,
                             unsigned possible) {
    const Matching *matching = deduction->matching;
    Arena *arena = deduction->arena;
    Pieces reasons = {0};
    for (size_t variable = 0; variable < matching->size; variable++) {
        if (possible >> variable & 1 || is_placed(matching, order, variable))
            continue;
        Order tried = *order;
        tried.variables[column] = variable;
        pieces_add(arena, &reasons,
                   arena_format(arena, tr(arena->job, "not %s (%s)"),
                                matching->functions.names.items[variable],
                                obstacle(deduction, &tried)));
    }
    return reasons.count ? pieces_joined(arena, &reasons, ", ") : NULL;
}

static void say(Deduction *deduction, unsigned depth, const char *text) {
    deduction->told++;
    if (deduction->told <= MOST_DEDUCTIONS)
        working_emit(deduction->working, &(Step){STEP_PROSE, depth, .text = text});
}

static void deduce(Deduction *deduction, Order order, unsigned depth) {
    const Matching *matching = deduction->matching;
    Arena *arena = deduction->arena;
    Job *job = arena->job;
    size_t column = surest_column(matching, &order);
    if (column == matching->size || deduction->told > MOST_DEDUCTIONS)
        return;
    unsigned possible = candidates(matching, order, column);
    Pieces names = {0};
    for (size_t variable = 0; variable < matching->size; variable++)
        if (possible >> variable & 1)
            pieces_add(arena, &names, matching->functions.names.items[variable]);
    const char *others = ruled_out(deduction, &order, column, possible);
    const char *left = pieces_joined(arena, &names, tr(job, " or "));
    if (!possible)
        say(deduction, depth,
            arena_format(arena, tr(job, "Column %zu is %s: a dead end."), column + 1,
                         others ? others : ""));
    else if (others)
        say(deduction, depth,
            arena_format(arena, tr(job, "Column %zu is %s. So it is %s."), column + 1, others,
                         left));
    else
        say(deduction, depth,
            arena_format(arena, tr(job, "That leaves for column %zu: %s."), column + 1, left));

    bool branches = bit_count(possible) > 1;
    for (size_t variable = 0; variable < matching->size; variable++) {
        if (!(possible >> variable & 1))
            continue;
        order.variables[column] = variable;
        if (branches)
            say(deduction, depth,
                arena_format(arena, tr(job, "Suppose that column %zu is %s."), column + 1,
                             matching->functions.names.items[variable]));
        deduce(deduction, order, depth + branches);
    }
}

static void tell_filled(const Matching *matching, const Order *order, Working *working) {
    const Functions *functions = &matching->functions;
    uint32_t rows[FRAGMENT_ROWS];
    if (!lines_fit(matching, order, matching->fragment.count, rows))
        return;
    working_say(working, "%s", tr(working->job, "Check by filling in the fragment:"));
    Pieces cells = {0};
    for (size_t column = 0; column < matching->size; column++)
        pieces_add(functions->arena, &cells, functions->names.items[order->variables[column]]);
    add_function_headings(matching, &cells);
    start_table(working, &cells, false);
    for (size_t line = 0; line < matching->fragment.count; line++) {
        for (size_t column = 0; column < matching->size; column++)
            pieces_add(functions->arena, &cells,
                       truth_digit(row_has(functions, rows[line], order->variables[column])));
        add_function_cells(matching, rows[line], &cells);
        finish_row(working, &cells);
    }
}

void matching_tell(const Matching *matching, Working *working) {
    Job *job = working->job;
    Deduction deduction = {matching, matching->functions.arena, working};
    tell_rows(matching, working);
    if (matching_has_short_rows(matching)) {
        working_warn(
            working, "%s",
            tr(job,
               "Some rows have lost their blank cells, so every place for those was tried, with every order of the variables."));
    } else if (is_possible(matching, &matching->named)) {
        working_say(
            working, "%s",
            tr(job,
               "Each row of the fragment is one of these combinations, and no two are the same one."));
        deduce(&deduction, matching->named, 0);
    } else {
        working_say(working, tr(job, "Whatever the order of the columns, %s."),
                    obstacle(&deduction, &matching->named));
    }
    if (deduction.told > MOST_DEDUCTIONS)
        working_fold(working, "%s", tr(job, "… the other suppositions are tried in the same way"));
    if (matching->orders.count == 1)
        tell_filled(matching, matching->orders.items, working);
}
