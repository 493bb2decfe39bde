#include "topics/logic/boolean/system.h"

#include <stdlib.h>
#include <string.h>

#include "core/limits.h"
#include "math/formula/symbol.h"

bool is_ellipsis(const char *text) {
    return *text && strspn(text, ".… ") == strlen(text);
}

int variable_number(const char *name) {
    enum { LARGEST = 1000000 };
    long long number = strtoll(name + strcspn(name, "0123456789"), NULL, 10);
    return number < LARGEST ? (int)number : LARGEST;
}

static const char *renumbered(Arena *arena, const char *name, int number) {
    return arena_format(arena, "%.*s%d", (int)strcspn(name, "0123456789"), name, number);
}

typedef struct {
    Arena *arena;
    int shift;
} Shifting;

static const char *shifted_name(void *context, const Formula *node) {
    const Shifting *shifting = context;
    if (node->kind != FORMULA_VARIABLE || !strpbrk(node->name, "0123456789"))
        return NULL;
    return renumbered(shifting->arena, node->name, variable_number(node->name) + shifting->shift);
}

// The equation with `shift` added to its variables' numbers; "" if it cannot be read.
static const char *shifted(Arena *arena, const char *equation, int shift) {
    FormulaNotation notation = {.arena = arena};
    const Formula *formula = formula_parse_text(&notation, equation, FORMULA_AS_BOOLEAN);
    Text text = {.job = arena->job};
    if (formula)
        formula_print(&text, formula,
                      &(Printing){PRINT_SIGNS, shifted_name, &(Shifting){arena, shift}});
    return arena_keep(arena, &text);
}

// By how much the second is the first shifted; 0 if it is not.
static int shift_between(Arena *arena, const char *first, const char *second) {
    const char *wanted = shifted(arena, second, 0);
    for (int shift = 1; shift <= LIMIT_SYSTEM_VARIABLES; shift++)
        if (symbol_names_alike(shifted(arena, first, shift), wanted))
            return shift;
    return 0;
}

// Adds the equations that stand for «…» between those so far and `last`.
static bool fill_gap(Arena *arena, Pieces *equations, const char *last) {
    Job *job = arena->job;
    size_t count = equations->count;
    const char *previous = count > 0 ? equations->items[count - 1] : NULL;
    int step = count > 1 ? shift_between(arena, equations->items[count - 2], previous) : 0;
    int distance =
        previous && last && !is_ellipsis(last) ? shift_between(arena, previous, last) : 0;
    if (step == 0 || distance == 0 || distance % step != 0) {
        fail(job, STATUS_BAD_INPUT, "%s",
             tr(job, "it is not clear which equations “…” stands for"));
        return advise(
            job, "%s",
            tr(job,
               "Write two equations before it and one after, which differ only in the numbers of their variables."));
    }
    for (int shift = step; shift < distance; shift += step)
        pieces_add(arena, equations, shifted(arena, previous, shift));
    return true;
}

static bool add_name(FormulaNotation *notation, const char *name) {
    return formula_parse_text(notation, name, FORMULA_AS_BOOLEAN) != NULL;
}

// Names and ranges, parted by commas: "x1..x7, y".
static bool add_listed(FormulaNotation *notation, const char *list) {
    Arena *arena = notation->arena;
    for (list += strspn(list, ", "); *list; list += strspn(list, ", ")) {
        const char *first = arena_string(arena, list, strcspn(list, "., "));
        list += strlen(first);
        if (!add_name(notation, first))
            return false;
        if (*list != '.')
            continue;
        list += strspn(list, ".");
        int last = variable_number(arena_string(arena, list, strcspn(list, ", ")));
        list += strcspn(list, ", ");
        for (int number = variable_number(first); number <= last; number++)
            if (notation->variables.count > LIMIT_SYSTEM_VARIABLES ||
                !add_name(notation, renumbered(arena, first, number)))
                break;
    }
    return !job_failed(arena->job);
}

// Sorted by name already, the variables are now put in the order of their numbers.
static void sort_by_number(FormulaNames *names) {
    for (size_t i = 1; i < names->count; i++) {
        const char *name = names->items[i];
        size_t place = i;
        for (; place > 0 && variable_number(names->items[place - 1]) > variable_number(name);
             place--)
            names->items[place] = names->items[place - 1];
        names->items[place] = name;
    }
}

// Splits A ∧ B = 1 and A ∨ B = 0 into their parts, which each tie fewer variables.
static void add_parts(Functions *system, const Formula *formula, bool truth) {
    if (formula->kind == FORMULA_EQUIVALENT && formula->operands[1]->kind == FORMULA_NUMBER) {
        add_parts(system, formula->operands[0], truth == (formula->operands[1]->value != 0));
    } else if (formula->kind == (truth ? FORMULA_AND : FORMULA_OR)) {
        add_parts(system, formula->operands[0], truth);
        add_parts(system, formula->operands[1], truth);
    } else {
        const Formula *part = truth ? formula : formula_unary(system->arena, FORMULA_NOT, formula);
        (void)LIST_PUSH(system->arena->job, &system->formulas, part);
    }
}

bool equations_read(const Given *given, Functions *system) {
    Arena *arena = given->arena;
    Pieces equations = {0};
    FOR_EACH_VALUE(value, given, "equation") {
        const SlotValue *next = given_next(given, "equation", value);
        if (!is_ellipsis(value->text))
            pieces_add(arena, &equations, value->text);
        else if (!fill_gap(arena, &equations, next ? next->text : NULL))
            return false;
    }
    FormulaNotation notation = {.arena = arena};
    if (!add_listed(&notation, given_text(given, "variables", "")))
        return false;
    notation.closed = notation.variables.count > 0;
    for (size_t i = 0; i < equations.count; i++)
        if (!add_name(&notation, equations.items[i]))
            return false;
    if (notation.variables.count > LIMIT_SYSTEM_VARIABLES)
        return refuse_many_variables(arena->job, notation.variables.count, LIMIT_SYSTEM_VARIABLES);
    names_sort(&notation.variables);
    sort_by_number(&notation.variables);
    *system = (Functions){arena, notation.variables};
    for (size_t i = 0; i < equations.count && !job_failed(arena->job); i++) {
        const Formula *formula =
            formula_parse_text(&notation, equations.items[i], FORMULA_AS_BOOLEAN);
        if (formula)
            add_parts(system, formula, true);
    }
    return !job_failed(arena->job);
}
