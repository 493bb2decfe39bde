#include "topics/logic/boolean/function.h"

#include <stdlib.h>
#include <string.h>

#include "core/limits.h"
#include "math/formula/evaluate.h"

uint32_t after_function_name(const char *text) {
    const char *next = text + strspn(text, " ");
    if (*next != 'F' && *next != 'f')
        return 0;
    next++;
    next += strspn(next, "_0123456789₁₂ ");
    if (*next == '(')
        next += strcspn(next, ")");
    next += strspn(next, ") ");
    bool is_label = *next == '=' && next[1] != '=' && next[1] != '>';
    return is_label ? (uint32_t)(next + 1 - text) : 0;
}

static const Formula *parse(FormulaNotation *notation, const char *text) {
    Source source = source_from_string(NULL, text);
    Span span = {after_function_name(text), (uint32_t)source.length};
    return formula_parse(notation, &source, span, FORMULA_AS_BOOLEAN);
}

static bool check_formula(Job *job, const char *text) {
    Arena arena = {.job = job};
    FormulaNotation notation = {.arena = &arena};
    bool is_formula = parse(&notation, text) != NULL;
    job_free(job, notation.variables.items);
    arena_free(&arena);
    return is_formula;
}

const Notation BOOLEAN_NOTATION = {"formula", check_formula};

// Latin letters are alike in either case, and come before Cyrillic ones.
static int initial_rank(const char *name) {
    return *name & 0x80 ? 0xFF : *name | 0x20;
}

static int compare_names(const void *left, const void *right) {
    const char *one = *(const char *const *)left, *other = *(const char *const *)right;
    size_t one_letters = strcspn(one, "0123456789"), other_letters = strcspn(other, "0123456789");
    int order = initial_rank(one) - initial_rank(other);
    if (order == 0 && one_letters > 1 && other_letters > 1)
        order = memcmp(one, other, 2);
    if (order == 0)
        order = (int)strlen(one) - (int)strlen(other);
    return order ? order : strcmp(one + one_letters, other + other_letters);
}

void names_sort(FormulaNames *names) {
    if (names->count > 1)
        qsort((void *)names->items, names->count, sizeof *names->items, compare_names);
}

const char *names_joined(Arena *arena, const FormulaNames *names, const char *separator) {
    Pieces pieces = {0};
    for (size_t i = 0; i < names->count; i++)
        pieces_add(arena, &pieces, names->items[i]);
    return pieces_joined(arena, &pieces, separator);
}

bool refuse_many_variables(Job *job, size_t count, size_t limit) {
    return fail(job, STATUS_LIMIT, tr(job, "there are more variables (%zu) than the limit of %zu"),
                count, limit);
}

static bool read_slot(FormulaNotation *notation, const Given *given, const char *slot,
                      FormulaList *formulas) {
    if (!slot)
        return true;
    FOR_EACH_VALUE(value, given, slot) {
        const Formula *formula = parse(notation, value->text);
        if (!formula || !LIST_PUSH(given->arena->job, formulas, formula))
            return false;
    }
    return true;
}

bool functions_read(Functions *functions, const Given *given, const char *slot, const char *other,
                    size_t most_variables) {
    *functions = (Functions){given->arena};
    FormulaNotation notation = {.arena = given->arena};
    // The first pass only learns the names, so that the second can number them in order.
    for (int pass = 0; pass < 2; pass++) {
        functions->formulas.count = 0;
        if (!read_slot(&notation, given, slot, &functions->formulas) ||
            !read_slot(&notation, given, other, &functions->formulas))
            return false;
        names_sort(&notation.variables);
    }
    functions->names = notation.variables;
    if (functions->names.count > most_variables)
        return refuse_many_variables(given->arena->job, functions->names.count, most_variables);
    return true;
}

const char *function_phrase(const Given *given, const SlotValue *value) {
    FormulaNotation notation = {.arena = given->arena};
    return in_signs(given->arena, parse(&notation, value->text));
}

void functions_state_numbered(const Given *given, const char *slot, Working *working) {
    size_t number = 0;
    FOR_EACH_VALUE(value, given, slot)
        working_say(working, "%zu) %s", ++number, function_phrase(given, value));
}

const Formula *functions_parse(const Functions *functions, const Source *source, Span span) {
    FormulaNotation notation = {functions->arena, functions->names, .closed = true};
    uint32_t label = after_function_name(source->text + span.start);
    if (span.start + label < span.end)
        span.start += label;
    return formula_parse(&notation, source, span, FORMULA_AS_BOOLEAN);
}

bool function_value(const Functions *functions, const Formula *formula, uint32_t row) {
    int64_t values[LIMIT_TABLE_VARIABLES];
    for (size_t i = 0; i < functions->names.count; i++)
        values[i] = row_has(functions, row, i);
    bool holds = false;
    formula_holds(&(Bindings){functions->arena->job, values}, formula, &holds);
    return holds;
}

uint32_t functions_first_difference(const Functions *functions, const Formula *one,
                                    const Formula *other) {
    uint32_t row = 0;
    while (row < row_count(functions) &&
           function_value(functions, one, row) == function_value(functions, other, row))
        row++;
    return row;
}

const char *row_phrase(const Functions *functions, uint32_t row) {
    Arena *arena = functions->arena;
    Pieces values = {0};
    for (size_t i = 0; i < functions->names.count; i++)
        pieces_add(
            arena, &values,
            arena_format(arena, "%s = %d", functions->names.items[i], row_has(functions, row, i)));
    return pieces_joined(arena, &values, ", ");
}

void row_add_headings(const Functions *functions, Pieces *headings) {
    for (size_t i = 0; i < functions->names.count; i++)
        pieces_add(functions->arena, headings, functions->names.items[i]);
}

void row_add_cells(const Functions *functions, uint32_t row, Pieces *cells) {
    for (size_t i = 0; i < functions->names.count; i++)
        pieces_add(functions->arena, cells, truth_digit(row_has(functions, row, i)));
}
