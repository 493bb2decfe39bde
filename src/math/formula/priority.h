// How tightly each operation binds, for the parser and the printer alike.
#pragma once

#include "math/formula/formula.h"

typedef enum {
    PRIORITY_EQUATION, // = between truths
    PRIORITY_EQUIVALENCE,
    PRIORITY_IMPLICATION,
    PRIORITY_OR,
    PRIORITY_AND,
    PRIORITY_NOT,
    PRIORITY_TRUTH_COMPARISON, // Python's <=, >=, == and != between truths
    PRIORITY_RELATION,
    PRIORITY_BITS,
    PRIORITY_SUM,
    PRIORITY_PRODUCT,
    PRIORITY_SIGN,
    PRIORITY_POWER,
    PRIORITY_FACTORIAL,
    PRIORITY_ATOM,
} Priority;

static inline Priority formula_priority(FormulaKind kind) {
    switch (kind) {
    case FORMULA_EQUIVALENT: return PRIORITY_EQUIVALENCE;
    case FORMULA_IMPLIES: return PRIORITY_IMPLICATION;
    case FORMULA_OR:
    case FORMULA_XOR:
    case FORMULA_NOR: return PRIORITY_OR;
    case FORMULA_AND:
    case FORMULA_NAND: return PRIORITY_AND;
    case FORMULA_NOT: return PRIORITY_NOT;
    case FORMULA_BIT_AND: return PRIORITY_BITS;
    case FORMULA_ADD:
    case FORMULA_SUBTRACT: return PRIORITY_SUM;
    case FORMULA_MULTIPLY:
    case FORMULA_DIVIDE:
    case FORMULA_QUOTIENT:
    case FORMULA_REMAINDER: return PRIORITY_PRODUCT;
    case FORMULA_NEGATE: return PRIORITY_SIGN;
    case FORMULA_POWER: return PRIORITY_POWER;
    case FORMULA_FACTORIAL: return PRIORITY_FACTORIAL;
    default: return kind >= FORMULA_PALINDROME ? PRIORITY_RELATION : PRIORITY_ATOM;
    }
}
