#include "topics/logic/numbers/polynomial.h"

#include <math.h>
#include <string.h>

#include "core/overflow.h"

// A power with one of these bits is 8 or more.
static const uint32_t HIGH_POWERS = 0xF8F8F8F8;

static bool multiplied(int64_t one, int64_t other, int64_t *product) {
    return !multiply_overflows(one, other, product) && *product > -NO_END && *product < NO_END;
}

bool polynomial_add_term(Polynomial *polynomial, Monomial term) {
    Monomial *terms = polynomial->terms;
    size_t place = 0;
    while (place < polynomial->count && terms[place].powers > term.powers)
        place++;
    if (place < polynomial->count && terms[place].powers == term.powers) {
        term.coefficient += terms[place].coefficient;
        polynomial->count--;
        memmove(terms + place, terms + place + 1, (polynomial->count - place) * sizeof *terms);
    }
    if (term.coefficient == 0)
        return true;
    if (polynomial->count == MOST_MONOMIALS || magnitude(term.coefficient) >= NO_END ||
        term.powers & HIGH_POWERS)
        return false;
    memmove(terms + place + 1, terms + place, (polynomial->count - place) * sizeof *terms);
    terms[place] = term;
    polynomial->count++;
    return true;
}

static bool add_product(Polynomial *sum, const Polynomial *added, Monomial factor) {
    for (size_t i = 0; i < added->count; i++) {
        Monomial term = {.powers = added->terms[i].powers + factor.powers};
        if (!multiplied(added->terms[i].coefficient, factor.coefficient, &term.coefficient) ||
            !polynomial_add_term(sum, term))
            return false;
    }
    return true;
}

bool polynomial_add_multiple(Polynomial *sum, const Polynomial *added, int64_t factor) {
    return add_product(sum, added, (Monomial){factor});
}

static bool add(const Polynomial *left, const Polynomial *right, int sign, Polynomial *sum) {
    *sum = (Polynomial){0};
    if (!multiplied(left->denominator, right->denominator, &sum->denominator))
        return false;
    if (!polynomial_add_multiple(sum, left, right->denominator))
        return false;
    return polynomial_add_multiple(sum, right, sign * left->denominator);
}

static bool multiply(Polynomial *product, const Polynomial *factor) {
    Polynomial before = *product;
    product->count = 0;
    for (size_t i = 0; i < factor->count; i++)
        if (!add_product(product, &before, factor->terms[i]))
            return false;
    return multiplied(before.denominator, factor->denominator, &product->denominator);
}

static bool of_number(const Formula *number, Polynomial *polynomial) {
    int64_t value = number->value;
    bool is_fraction = false;
    for (const char *digit = number->digits; digit && *digit; digit++) {
        if (*digit == '.') {
            is_fraction = true;
            continue;
        }
        if (!multiplied(value, 10, &value) ||
            !multiplied(polynomial->denominator, is_fraction ? 10 : 1, &polynomial->denominator))
            return false;
        value += *digit - '0';
    }
    return polynomial_add_term(polynomial, (Monomial){value});
}

static bool of_power(const Polynomial *base, const Formula *exponent, Polynomial *power) {
    enum { LARGEST_EXPONENT = 60 };
    if (!formula_is_integer(exponent) || exponent->value < 0 || exponent->value > LARGEST_EXPONENT)
        return false;
    polynomial_add_term(power, (Monomial){1});
    for (int64_t i = 0; i < exponent->value; i++)
        if (!multiply(power, base))
            return false;
    return true;
}

static bool divide(Polynomial *quotient, const Polynomial *divisor) {
    if (divisor->count != 1 || divisor->terms[0].powers != 0)
        return false;
    int64_t value = divisor->terms[0].coefficient;
    Polynomial inverse = {
        {{value < 0 ? -divisor->denominator : divisor->denominator}}, 1, magnitude(value)};
    return multiply(quotient, &inverse);
}

bool polynomial_from(const Formula *formula, Polynomial *polynomial) {
    *polynomial = (Polynomial){.denominator = 1};
    if (formula->kind == FORMULA_NUMBER)
        return of_number(formula, polynomial);
    if (formula->kind == FORMULA_VARIABLE)
        return formula->index < MOST_VARIABLES &&
               polynomial_add_term(polynomial, (Monomial){1, first_power(formula->index)});
    Polynomial left, right = {.denominator = 1};
    if (formula->kind < FORMULA_NEGATE || formula->kind > FORMULA_POWER ||
        !polynomial_from(formula->operands[0], &left))
        return false;
    if (formula->count == 2 && !polynomial_from(formula->operands[1], &right))
        return false;
    switch (formula->kind) {
    case FORMULA_NEGATE: return add(&right, &left, -1, polynomial);
    case FORMULA_ADD: return add(&left, &right, 1, polynomial);
    case FORMULA_SUBTRACT: return add(&left, &right, -1, polynomial);
    case FORMULA_MULTIPLY: *polynomial = left; return multiply(polynomial, &right);
    case FORMULA_DIVIDE: *polynomial = left; return divide(polynomial, &right);
    case FORMULA_POWER: return of_power(&left, formula->operands[1], polynomial);
    default: return false;
    }
}

bool polynomial_from_comparison(const Formula *comparison, Polynomial *difference) {
    Polynomial left, right;
    if (!formula_is_comparison(comparison))
        return false;
    if (!polynomial_from(comparison->operands[0], &left) ||
        !polynomial_from(comparison->operands[1], &right))
        return false;
    return add(&left, &right, -1, difference);
}

bool polynomial_put(Polynomial *polynomial, size_t variable, int64_t value) {
    Polynomial before = *polynomial;
    polynomial->count = 0;
    for (size_t i = 0; i < before.count; i++) {
        Monomial term = before.terms[i];
        for (; power_of(term, variable) > 0; term.powers -= first_power(variable))
            if (!multiplied(term.coefficient, value, &term.coefficient))
                return false;
        if (!polynomial_add_term(polynomial, term))
            return false;
    }
    return true;
}

int64_t polynomial_coefficient(const Polynomial *polynomial, uint32_t powers) {
    for (size_t i = 0; i < polynomial->count; i++)
        if (polynomial->terms[i].powers == powers)
            return polynomial->terms[i].coefficient;
    return 0;
}

unsigned polynomial_variables(const Polynomial *polynomial) {
    unsigned variables = 0;
    for (size_t i = 0; i < polynomial->count; i++)
        for (size_t variable = 0; variable < MOST_VARIABLES; variable++)
            variables |= (unsigned)(power_of(polynomial->terms[i], variable) > 0) << variable;
    return variables;
}

bool polynomial_is_linear(const Polynomial *polynomial) {
    for (size_t i = 0; i < polynomial->count; i++) {
        unsigned degree = 0;
        for (size_t variable = 0; variable < MOST_VARIABLES; variable++)
            degree += power_of(polynomial->terms[i], variable);
        if (degree > 1)
            return false;
    }
    return true;
}

// Whole numbers below 2⁵³ are exact in a double; past that, allow for the rounding.
static PolynomialEstimate widened(double low, double high) {
    const double exact = 0x1p53, error = 0x1p-50;
    return (PolynomialEstimate){fabs(low) < exact ? low : low - fabs(low) * error,
                                fabs(high) < exact ? high : high + fabs(high) * error};
}

static double times(double one, double other) {
    return one == 0 || other == 0 ? 0 : one * other;
}

static PolynomialEstimate scaled(PolynomialEstimate bounds, IntegerRange range) {
    PolynomialEstimate side = widened(range.low <= -NO_END ? -INFINITY : (double)range.low,
                                      range.high >= NO_END ? INFINITY : (double)range.high);
    double corners[] = {times(bounds.low, side.low), times(bounds.low, side.high),
                        times(bounds.high, side.low), times(bounds.high, side.high)};
    return widened(fmin(fmin(corners[0], corners[1]), fmin(corners[2], corners[3])),
                   fmax(fmax(corners[0], corners[1]), fmax(corners[2], corners[3])));
}

// Horner's scheme, a variable at a time. It sees that x² − 7x is positive from 8 on, where adding
// the bounds of the monomials would give ∞ − ∞.
static PolynomialEstimate horner(const Monomial *terms, size_t count, size_t variable,
                                 const Box *box) {
    if (variable == MOST_VARIABLES)
        return widened((double)terms->coefficient, (double)terms->coefficient);
    PolynomialEstimate sum = {0, 0};
    size_t start = 0;
    for (unsigned power = power_of(*terms, variable);; power--) {
        size_t end = start;
        while (end < count && power_of(terms[end], variable) == power)
            end++;
        if (end > start) {
            PolynomialEstimate part = horner(terms + start, end - start, variable + 1, box);
            sum = widened(sum.low + part.low, sum.high + part.high);
        }
        if (power == 0)
            return sum;
        sum = scaled(sum, box->sides[variable]);
        start = end;
    }
}

PolynomialEstimate polynomial_bounds(const Polynomial *polynomial, const Box *box) {
    return polynomial->count ? horner(polynomial->terms, polynomial->count, 0, box)
                             : (PolynomialEstimate){0, 0};
}

// After Fujiwara: at twice the largest |aᵢ/aₙ|^(1/(n−i)), the leading term outweighs the rest.
int64_t polynomial_root_bound(const Polynomial *polynomial, size_t variable) {
    double bound = 0;
    const Monomial *terms = polynomial->terms;
    for (size_t i = 1; i < polynomial->count; i++) {
        double ratio = fabs((double)terms[i].coefficient / (double)terms->coefficient);
        bound = fmax(bound,
                     pow(ratio, 1.0 / (power_of(*terms, variable) - power_of(terms[i], variable))));
    }
    return (int64_t)fmin((polynomial->count > 2 ? 2 : 1) * bound * (1 + 1e-9) + 2,
                         (double)NO_END / 8);
}
