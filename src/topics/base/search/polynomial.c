#include "topics/base/search/polynomial.h"

enum { LONGEST_COEFFICIENT = 100000 }; // bits

void polynomial_init(BasePolynomial *polynomial) {
    for (int i = 0; i <= MOST_DEGREE; i++)
        mpz_init(polynomial->at[i]);
    polynomial->degree = -1;
}

void polynomial_clear(BasePolynomial *polynomial) {
    for (int i = 0; i <= MOST_DEGREE; i++)
        mpz_clear(polynomial->at[i]);
}

static void trim(BasePolynomial *polynomial) {
    polynomial->degree = MOST_DEGREE;
    while (polynomial->degree >= 0 && mpz_sgn(polynomial->at[polynomial->degree]) == 0)
        polynomial->degree--;
}

// slope·x + offset
static void set_line(BasePolynomial *polynomial, int slope, int64_t offset) {
    for (int i = 2; i <= polynomial->degree; i++)
        mpz_set_ui(polynomial->at[i], 0);
    mpz_set_si(polynomial->at[1], slope);
    big_set(polynomial->at[0], offset);
    trim(polynomial);
}

static void add(BasePolynomial *sum, const BasePolynomial *added, int sign) {
    for (int i = 0; i <= added->degree; i++) {
        if (sign > 0)
            mpz_add(sum->at[i], sum->at[i], added->at[i]);
        else
            mpz_sub(sum->at[i], sum->at[i], added->at[i]);
    }
    trim(sum);
}

static bool multiply(BasePolynomial *product, const BasePolynomial *factor) {
    if (product->degree + factor->degree > MOST_DEGREE)
        return false;
    BasePolynomial result;
    polynomial_init(&result);
    for (int i = 0; i <= product->degree; i++)
        for (int j = 0; j <= factor->degree; j++)
            mpz_addmul(result.at[i + j], product->at[i], factor->at[j]);
    bool is_short = true;
    for (int i = 0; i <= MOST_DEGREE; i++) {
        mpz_swap(product->at[i], result.at[i]);
        is_short &= mpz_sizeinbase(product->at[i], 2) < LONGEST_COEFFICIENT;
    }
    trim(product);
    polynomial_clear(&result);
    return is_short;
}

void polynomial_value(mpz_ptr value, const BasePolynomial *polynomial, int64_t x) {
    mpz_t point;
    mpz_init(point);
    big_set(point, x);
    mpz_set_ui(value, 0);
    for (int i = polynomial->degree; i >= 0; i--) {
        mpz_mul(value, value, point);
        mpz_add(value, value, polynomial->at[i]);
    }
    mpz_clear(point);
}

typedef struct {
    BasePolynomial top, bottom;
} Ratio;

typedef struct {
    Evaluator *evaluator;
    char letter;
} Variable;

static void ratio_init(Ratio *ratio) {
    polynomial_init(&ratio->top);
    polynomial_init(&ratio->bottom);
    set_line(&ratio->bottom, 0, 1);
}

static void ratio_clear(Ratio *ratio) {
    polynomial_clear(&ratio->top);
    polynomial_clear(&ratio->bottom);
}

static void set_unknown(BasePolynomial *polynomial, Variable variable, char letter,
                        int64_t offset) {
    bool is_variable = letter == variable.letter;
    set_line(polynomial, is_variable,
             offset + (is_variable ? 0 : variable.evaluator->unknowns[(int)letter]));
}

// By Horner's scheme.
static bool ratio_of_number(Ratio *ratio, Variable variable, const Literal *literal) {
    const Numeral *numeral = &literal->numeral;
    BasePolynomial base, digit;
    polynomial_init(&base);
    polynomial_init(&digit);
    if (literal->unknown_base)
        set_unknown(&base, variable, literal->unknown_base, literal->base_offset);
    else
        set_line(&base, 0, numeral->base);
    bool fits = numeral->period == 0;
    for (size_t i = 0; fits && i < numeral_length(numeral); i++) {
        if (numeral->digits[i] >= UNKNOWN_DIGIT)
            set_unknown(&digit, variable, (char)(numeral->digits[i] - UNKNOWN_DIGIT), 0);
        else
            set_line(&digit, 0, numeral->digits[i]);
        fits = multiply(&ratio->top, &base);
        add(&ratio->top, &digit, 1);
        if (fits && i >= numeral->whole)
            fits = multiply(&ratio->bottom, &base);
    }
    polynomial_clear(&base);
    polynomial_clear(&digit);
    return fits;
}

static bool ratio_of(Ratio *ratio, Variable variable, const BaseTerm *term);

static bool combine(Ratio *left, Ratio *right, TermKind kind) {
    if (kind == TERM_MULTIPLY)
        return multiply(&left->top, &right->top) && multiply(&left->bottom, &right->bottom);
    if (kind == TERM_DIVIDE)
        return right->top.degree >= 0 && multiply(&left->top, &right->bottom) &&
               multiply(&left->bottom, &right->top);
    if (!multiply(&left->top, &right->bottom) || !multiply(&right->top, &left->bottom))
        return false;
    add(&left->top, &right->top, kind == TERM_ADD ? 1 : -1);
    return multiply(&left->bottom, &right->bottom);
}

static bool ratio_of_power(Ratio *ratio, Variable variable, const BaseTerm *term, Ratio *base) {
    const BaseTerm *raised = term->operands[1];
    mpq_srcptr exponent = raised->varies ? NULL : evaluate(variable.evaluator, raised);
    if (!exponent || !rational_is_whole(exponent) ||
        mpz_cmpabs_ui(mpq_numref(exponent), MOST_DEGREE) > 0)
        return false;
    bool fits = ratio_of(base, variable, term->operands[0]);
    set_line(&ratio->top, 0, 1);
    for (size_t i = mpz_get_ui(mpq_numref(exponent)); fits && i > 0; i--)
        fits = combine(ratio, base, mpq_sgn(exponent) > 0 ? TERM_MULTIPLY : TERM_DIVIDE);
    return fits;
}

// `other` is room for the last operand. A relation counts as the difference of its sides, and a
// negation as one from zero.
static bool operate_on_ratios(Ratio *ratio, Variable variable, const BaseTerm *term, Ratio *other) {
    if (term->kind == TERM_POWER)
        return ratio_of_power(ratio, variable, term, other);
    if (term->kind != TERM_NEGATE && !ratio_of(ratio, variable, term->operands[0]))
        return false;
    if (!ratio_of(other, variable, term->operands[term->count - 1]))
        return false;
    return combine(ratio, other, term->kind);
}

static bool ratio_of_operation(Ratio *ratio, Variable variable, const BaseTerm *term) {
    // Trees may be a thousand deep, which is too much for the stack at this size.
    Ratio *other = job_alloc(variable.evaluator->job, sizeof *other);
    if (!other)
        return false;
    ratio_init(other);
    bool fits = operate_on_ratios(ratio, variable, term, other);
    ratio_clear(other);
    job_free(variable.evaluator->job, other);
    return fits;
}

// `ratio` starts as zero.
static bool ratio_of(Ratio *ratio, Variable variable, const BaseTerm *term) {
    if (!term->varies) {
        mpq_srcptr value = evaluate(variable.evaluator, term);
        if (!value)
            return false;
        mpz_set(ratio->top.at[0], mpq_numref(value));
        mpz_set(ratio->bottom.at[0], mpq_denref(value));
        trim(&ratio->top);
        return true;
    }
    switch (term->kind) {
    case TERM_NUMBER: return ratio_of_number(ratio, variable, &term->literal);
    case TERM_UNKNOWN: set_unknown(&ratio->top, variable, term->letter, 0); return true;
    case TERM_NEGATE:
    case TERM_POWER:
    case TERM_MULTIPLY:
    case TERM_DIVIDE:
    case TERM_ADD:
    case TERM_SUBTRACT: return ratio_of_operation(ratio, variable, term);
    default: return term_is_relation(term) && ratio_of_operation(ratio, variable, term);
    }
}

bool polynomial_of(BasePolynomial *result, Evaluator *evaluator, const BaseTerm *term,
                   char letter) {
    Ratio ratio;
    ratio_init(&ratio);
    bool fits = ratio_of(&ratio, (Variable){evaluator, letter}, term) && ratio.bottom.degree == 0 &&
                mpz_cmp_ui(ratio.bottom.at[0], 1) == 0;
    set_line(result, 0, 0);
    add(result, &ratio.top, 1);
    ratio_clear(&ratio);
    return fits;
}

static void drop_common_factor(BasePolynomial *polynomial) {
    mpz_t common;
    mpz_init(common);
    for (int i = 0; i <= polynomial->degree; i++)
        mpz_gcd(common, common, polynomial->at[i]);
    for (int i = 0; i <= polynomial->degree; i++)
        mpz_divexact(polynomial->at[i], polynomial->at[i], common);
    mpz_clear(common);
}

bool polynomial_of_relation(BasePolynomial *result, Evaluator *evaluator, const BaseTerm *relation,
                            char letter) {
    Ratio ratio;
    ratio_init(&ratio);
    bool fits = ratio_of(&ratio, (Variable){evaluator, letter}, relation);
    // An inequality changes its truth where a denominator changes its sign, too.
    if (fits && relation->kind != TERM_EQUAL)
        fits = multiply(&ratio.top, &ratio.bottom);
    else if (fits && mpz_sgn(ratio.bottom.at[ratio.bottom.degree]) < 0)
        for (int i = 0; i <= ratio.top.degree; i++)
            mpz_neg(ratio.top.at[i], ratio.top.at[i]);
    set_line(result, 0, 0);
    add(result, &ratio.top, 1);
    drop_common_factor(result);
    ratio_clear(&ratio);
    return fits;
}

static int sign_at(const BasePolynomial *polynomial, int64_t x) {
    mpz_t value;
    mpz_init(value);
    polynomial_value(value, polynomial, x);
    int sign = mpz_sgn(value);
    mpz_clear(value);
    return sign;
}

static void add_cut(Cuts *cuts, int64_t cut) {
    if (cuts->count == 0 || cuts->at[cuts->count - 1] < cut)
        cuts->at[cuts->count++] = cut;
}

// The polynomial is monotone between the cuts of its derivative, so bisection finds its roots.
static void refine(const BasePolynomial *polynomial, Cuts *cuts) {
    const Cuts turns = *cuts;
    cuts->count = 1;
    for (size_t i = 1; i < turns.count; i++) {
        int64_t low = turns.at[i - 1], high = turns.at[i];
        int sign = sign_at(polynomial, low);
        if (sign * sign_at(polynomial, high) < 0) {
            while (high - low > 1) {
                int64_t middle = low + (high - low) / 2;
                if (sign_at(polynomial, middle) == sign)
                    low = middle;
                else
                    high = middle;
            }
            add_cut(cuts, low);
            add_cut(cuts, high);
        }
        add_cut(cuts, turns.at[i]);
    }
}

bool polynomial_cuts(const BasePolynomial *polynomial, Cuts *cuts) {
    *cuts = (Cuts){{-UNBOUNDED, UNBOUNDED}, 2};
    BasePolynomial derivative;
    polynomial_init(&derivative);
    bool is_within = true;
    for (int degree = 1; is_within && degree <= polynomial->degree; degree++) {
        // The derivative of that degree, less a constant factor.
        int order = polynomial->degree - degree;
        for (int i = 0; i <= degree; i++) {
            mpz_bin_uiui(derivative.at[i], (unsigned)(i + order), (unsigned)order);
            mpz_mul(derivative.at[i], derivative.at[i], polynomial->at[i + order]);
        }
        derivative.degree = degree;
        int sign = mpz_sgn(derivative.at[degree]);
        is_within = sign_at(&derivative, UNBOUNDED) == sign &&
                    sign_at(&derivative, -UNBOUNDED) == (degree % 2 ? -sign : sign);
        refine(&derivative, cuts);
    }
    polynomial_clear(&derivative);
    return is_within;
}

enum { NOT_LINEAR = 2 };

static int degree_in_others(const BaseTerm *term, char letter) {
    if (!term->varies)
        return 0;
    if (term->kind == TERM_UNKNOWN)
        return term->letter != letter;
    if (term->kind == TERM_NUMBER) {
        const Literal *literal = &term->literal;
        if (literal->unknown_base && literal->unknown_base != letter)
            return NOT_LINEAR;
        for (size_t i = 0; i < numeral_length(&literal->numeral); i++)
            if (literal->numeral.digits[i] >= UNKNOWN_DIGIT)
                return 1;
        return 0;
    }
    int left = degree_in_others(term->operands[0], letter);
    int right = term->count > 1 ? degree_in_others(term->operands[1], letter) : 0;
    switch (term->kind) {
    case TERM_NEGATE:
    case TERM_EQUAL:
    case TERM_ADD:
    case TERM_SUBTRACT: return left > right ? left : right;
    case TERM_MULTIPLY: return left + right;
    default: return left + right > 0 ? NOT_LINEAR : 0;
    }
}

bool term_is_linear(const BaseTerm *term, char letter) {
    return degree_in_others(term, letter) < NOT_LINEAR;
}
