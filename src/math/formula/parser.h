// What the two halves of the parser share: operand.c reads what stands between the operators, and
// parse.c joins that by their priorities.
#pragma once

#include "math/formula/parse.h"
#include "math/formula/priority.h"
#include "math/formula/symbol.h"

typedef struct {
    Job *job;
    Arena *arena;
    FormulaNotation *notation;
    const Source *source;
    FormulaRole role;
    SymbolReader reader;
    FormulaSymbol symbol; // the next one
    uint32_t consumed;    // where the symbol before it ends
    uint32_t complete;    // where the longest whole formula so far ends
    unsigned nesting;
    unsigned brackets; // that are open
    bool in_bars;      // a | closes an absolute value
    bool in_prose;     // a word is not a name
} FormulaParser;

void formula_advance(FormulaParser *parser);
FormulaSymbol formula_lookahead(const FormulaParser *parser);
// Takes the punctuation or the bar, if it is next.
bool formula_take(FormulaParser *parser, char sign);

// Each failure gives NULL. The cause has no conversions.
Formula *formula_fail(FormulaParser *parser, Span span, const char *cause);
Formula *formula_fail_at_symbol(FormulaParser *parser);
Formula *formula_fail_too_deep(FormulaParser *parser);

bool formula_may_be_truth(const FormulaParser *parser, const Formula *formula);
// Fails for a number where a truth is wanted, and the other way round.
bool formula_check_type(FormulaParser *parser, const Formula *formula, bool wants_truth);

// A node whose text runs from `start` to the last symbol taken, with its operands' types checked.
Formula *formula_node(FormulaParser *parser, uint32_t start, FormulaKind kind,
                      const Formula *const *operands, size_t count);

Formula *formula_read(FormulaParser *parser, Priority lowest);
Formula *formula_read_operand(FormulaParser *parser);
// What follows ∈.
Formula *formula_read_set(FormulaParser *parser, const Formula *element);
Formula *formula_read_exponent(FormulaParser *parser);

static inline bool symbol_is_operator(FormulaSymbol symbol, FormulaKind operation) {
    return symbol.kind == SYMBOL_OPERATOR && symbol.operation == operation;
}

// Whether it says something of the number before it, as «кратно» and «чётное» do.
static inline bool symbol_is_predicate(FormulaSymbol symbol) {
    if (symbol.kind == SYMBOL_OPERATOR)
        return formula_priority(symbol.operation) == PRIORITY_RELATION;
    return symbol.kind == SYMBOL_PROPERTY || symbol.kind == SYMBOL_LENGTH;
}
