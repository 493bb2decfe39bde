// Writes a formula as a phrase, in the job's language. What it writes parses back to the same tree.
#pragma once

#include "core/text.h"
#include "math/formula/formula.h"

typedef enum {
    PRINT_SIGNS,  // ¬(x < 8) ∧ (x нечётное)
    PRINT_WORDS,  // НЕ (x < 8) И (x нечётное)
    PRINT_PYTHON, // not (x < 8) and (x % 2 != 0). Digits need base 10; see formula_fits_python
} PrintStyle;

typedef struct {
    PrintStyle style;
    // Optional: what to write in place of a node, or NULL to write the node. This is how values
    // are put in: F(n − 1) + n, then F(4) + 5, then 12 + 5. A sign or a fraction gets brackets.
    const char *(*replace)(void *context, const Formula *node);
    void *context;
} Printing;

void formula_print(Text *text, const Formula *formula, const Printing *printing);
// In the arena; "" if memory runs out.
const char *formula_phrase(Arena *arena, const Formula *formula, PrintStyle style);

// Whether PRINT_PYTHON can write it. It takes gcd, lcm, factorial, floor, prod and isqrt from math.
bool formula_fits_python(const Formula *formula);
// And it has no quotient, which would be a float there. True of NULL.
bool formula_is_exact_in_python(const Formula *formula);
