// Reads a formula in school notation, Russian or English (docs/formulas.md):
//
//     2n + F(n − 1) div 3        НЕ (x < 8) И (сумма цифр x кратна 3)        ¬A ∧ (B → C)
//
//     FormulaNotation notation = {.arena = &arena, .closed = true};
//     notation_add_variable(&notation, "n");
//     notation_add_function(&notation, "F");
//     const Formula *rule = formula_parse_text(&notation, "2n + F(n − 1)", FORMULA_AS_NUMBER);
#pragma once

#include "math/formula/formula.h"

typedef LIST(const char *) FormulaNames;

// Formulas that are read with one FormulaNotation number their names alike. A name matches whatever
// its letter case or Cyrillic look-alikes, though an exact match comes first.
typedef struct {
    Arena *arena; // holds the trees
    FormulaNames
        variables; // the first is meant where a condition names none: «чётное», «сумма цифр > 9»
    FormulaNames functions; // and sets
    // Optional: for each variable, the words that stand for it, or NULL. Such a variable may be a
    // truth. A comma parts wordings, and * is an ending: "втор* цифр*,second digit".
    const char *const *wordings;
    bool closed;  // a name that is not listed is refused; otherwise it is added
    bool letters; // a variable is one letter, so xy is x·y
    bool filters; // a function may be given a condition: max(d < n)
} FormulaNotation;

typedef enum {
    FORMULA_AS_NUMBER,
    FORMULA_AS_CONDITION,
    FORMULA_AS_EITHER,
    FORMULA_AS_BOOLEAN, // the variables are truths: + is ∨, · is ∧, = is ≡, AB is A ∧ B
} FormulaRole;

bool notation_add_variable(FormulaNotation *notation, const char *name);
bool notation_add_function(FormulaNotation *notation, const char *name);

// Reads the whole span, or fails with the place.
const Formula *formula_parse(FormulaNotation *notation, const Source *source, Span span,
                             FormulaRole role);
const Formula *formula_parse_text(FormulaNotation *notation, const char *text, FormulaRole role);
// With x as its only variable.
const Formula *formula_parse_of_x(Arena *arena, const char *text, FormulaRole role);

// For a formula inside prose: where the longest one that starts the span ends, or span.start if
// none does. It fails the job only if memory runs out.
uint32_t formula_extent(Job *job, const Source *source, Span span, FormulaRole role);
// The same with the names of a notation, which must be closed.
uint32_t formula_extent_in(const FormulaNotation *notation, const Source *source, Span span,
                           FormulaRole role);
