#include "topics/performer/terms.h"

#include "core/joining.h"

#include <string.h>

bool terms_open(Terms *terms, Arena *arena, const Quantity *quantities) {
    *terms =
        (Terms){arena, quantities, .notation = {.arena = arena, .closed = true, .filters = true}};
    for (const Quantity *quantity = quantities; quantity->name; quantity++) {
        terms->quantity_count++;
        if (quantity->arguments)
            notation_add_function(&terms->notation, quantity->name);
        else
            notation_add_variable(&terms->notation, quantity->name);
    }
    return !job_failed(arena->job);
}

static bool same_argument(const Formula *one, const Formula *other) {
    return one && other ? formula_same(one, other) : one == other;
}

static size_t add_term(Terms *terms, Term term) {
    for (size_t i = 0; i < terms->count; i++) {
        const Term *known = &terms->items[i];
        if (strcmp(known->name, term.name) == 0 &&
            same_argument(known->arguments[0], term.arguments[0]) &&
            same_argument(known->arguments[1], term.arguments[1]))
            return i;
    }
    Job *job = terms->arena->job;
    if (terms->count == MOST_TERMS) {
        fail(job, STATUS_LIMIT, tr(job, "the task names over %d quantities, which is the limit"),
             MOST_TERMS);
        return NO_TERM;
    }
    terms->items[terms->count] = term;
    return terms->count++;
}

size_t terms_add_letter(Terms *terms, const char *name) {
    size_t known = terms->count;
    size_t term = add_term(terms, (Term){terms->quantity_count, name});
    bool is_new = term == known;
    if (is_new && !notation_add_variable(&terms->notation, name))
        return NO_TERM;
    return term;
}

size_t terms_require(Terms *terms, int quantity) {
    return add_term(terms, (Term){quantity, terms->quantities[quantity].name});
}

size_t terms_find(const Terms *terms, int quantity) {
    for (size_t i = 0; i < terms->count; i++) {
        if (terms->items[i].quantity == quantity)
            return i;
    }
    return NO_TERM;
}

static const Formula *as_term(Terms *terms, const Formula *named) {
    Job *job = terms->arena->job;
    Term term = {0, named->name};
    while (term.quantity < terms->quantity_count &&
           strcmp(terms->quantities[term.quantity].name, named->name) != 0)
        term.quantity++;
    if (named->count != terms->quantities[term.quantity].arguments) {
        fail(job, STATUS_BAD_INPUT, tr(job, "%s has the wrong number of arguments"), named->name);
        return NULL;
    }
    for (size_t i = 0; i < named->count; i++)
        term.arguments[i] = named->operands[i];
    size_t index = add_term(terms, term);
    return index == NO_TERM ? NULL : formula_variable(terms->arena, named->name, index);
}

static const Formula *over_terms(Terms *terms, const Formula *formula) {
    if (formula->count > 0) {
        const Formula **operands =
            arena_alloc_array(terms->arena, formula->count, sizeof *operands);
        if (!operands)
            return NULL;
        for (size_t i = 0; i < formula->count; i++)
            operands[i] = over_terms(terms, formula->operands[i]);
        formula = formula_with(terms->arena, formula, operands);
    }
    return formula && formula->name ? as_term(terms, formula) : formula;
}

static const char *list_names(const Terms *terms) {
    const char *list = "";
    for (size_t i = 0; i < terms->notation.variables.count; i++)
        list = list_more(terms->arena, list, ", ", terms->notation.variables.items[i]);
    for (size_t i = 0; i < terms->notation.functions.count; i++)
        list = arena_format(terms->arena, "%s, %s(…)", list, terms->notation.functions.items[i]);
    return list;
}

const Formula *terms_parse(Terms *terms, const char *text, FormulaRole role) {
    Job *job = terms->arena->job;
    const char *names = list_names(terms); // an arena gives nothing once the job has failed
    const Formula *formula = formula_parse_text(&terms->notation, text, role);
    if (formula)
        return over_terms(terms, formula);
    advise(job, tr(job, "A formula here may use %s."), names);
    return NULL;
}

int64_t terms_value(const Terms *terms, const Formula *formula) {
    int64_t value = 0;
    if (!formula_integer(&(Bindings){terms->arena->job, terms->values}, formula, &value))
        return 0;
    return value;
}

bool terms_hold(const Terms *terms, const Formula *condition) {
    return terms_value(terms, condition) != 0;
}

bool terms_constant(const Terms *terms, const Formula *formula, int64_t *value) {
    if (formula_first(formula, FORMULA_VARIABLE))
        return false;
    *value = terms_value(terms, formula);
    return true;
}
