// A cost is roughly in nanoseconds, and a size in words of 64 bits.
#include "math/formula/cost.h"

#include <math.h>

#include "core/effort.h"
#include "math/big.h"

#define MOST_COST UINT64_C(10000000000)

// Even with short numbers, exact arithmetic is many times slower than a search's usual step.
enum { WORD_BITS = 64, LEAST_COST = 50, DIVISION_COST = 8 };

static double words_of(mpq_srcptr number) {
    size_t limbs = mpz_size(mpq_numref(number)) + mpz_size(mpq_denref(number)) - 1;
    return (double)limbs * GMP_NUMB_BITS / WORD_BITS;
}

static double product_cost(double longer, double shorter) {
    return longer * (1 + 4 * sqrt(shorter));
}

static double cost_of(const Formula *node, mpq_srcptr operands) {
    double longest = 0, shortest = INFINITY;
    bool are_whole = true;
    for (size_t i = 0; i < node->count; i++) {
        double words = words_of(operands + i);
        longest = words > longest ? words : longest;
        shortest = words < shortest ? words : shortest;
        are_whole &= rational_is_whole(operands + i);
    }
    // Fractions are reduced after each operation.
    if (!are_whole)
        return product_cost(longest, longest);
    switch (node->kind) {
    case FORMULA_PRIME: return longest * WORD_BITS * product_cost(longest, longest);
    case FORMULA_DIVISOR_COUNT:
        return longest > 1 ? 0 : DIVISION_COST * sqrt(fabs(mpq_get_d(operands)));
    case FORMULA_DIGIT_PRODUCT: return 10 * longest * longest;
    case FORMULA_ENDS_WITH: return longest + 10 * words_of(operands + 1) * longest;
    case FORMULA_MULTIPLY:
    case FORMULA_DIVIDE:
    case FORMULA_QUOTIENT:
    case FORMULA_REMAINDER:
    case FORMULA_DIVISIBLE: return product_cost(longest, shortest);
    case FORMULA_GCD:
    case FORMULA_LCM:
    case FORMULA_SQUARE:
    case FORMULA_PALINDROME:
    case FORMULA_OCCURRENCES:
    case FORMULA_DIGIT_SUM:
    case FORMULA_DIGIT_COUNT:
    case FORMULA_FIRST_DIGIT:
    case FORMULA_LAST_DIGIT:
    case FORMULA_LEAST_DIGIT:
    case FORMULA_GREATEST_DIGIT: return product_cost(longest, longest);
    default: return longest;
    }
}

static bool afford(Job *job, double cost) {

    if (cost > (double)MOST_COST)
        return false;
    if (effort_add(job, &job->arithmetic, LEAST_COST + (uint64_t)cost, MOST_COST))
        return true;
    return fail(job, STATUS_LIMIT, tr(job, "following these formulas takes too long"));
}

bool afford_operation(Job *job, const Formula *node, mpq_srcptr operands) {
    return afford(job, cost_of(node, operands));
}

bool afford_result(Job *job, double bits) {
    return afford(job, product_cost(bits / WORD_BITS, bits / WORD_BITS));
}
