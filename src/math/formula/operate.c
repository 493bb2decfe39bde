#include "math/formula/operate.h"

#include <string.h>

#include "core/limits.h"
#include "core/overflow.h"
#include "math/big.h"
#include "math/formula/cost.h"
#include "math/formula/print.h"

// Trial division takes the square root of this many steps.
#define LARGEST_FACTORED INT64_C(100000000000000)

static bool compare(FormulaKind kind, int order) {
    switch (kind) {
    case FORMULA_EQUAL: return order == 0;
    case FORMULA_UNEQUAL: return order != 0;
    case FORMULA_LESS: return order < 0;
    case FORMULA_AT_LEAST: return order >= 0;
    case FORMULA_GREATER: return order > 0;
    default: return order <= 0;
    }
}

static bool connected(FormulaKind kind, bool left, bool right) {
    switch (kind) {
    case FORMULA_NOT: return !left;
    case FORMULA_XOR: return left != right;
    case FORMULA_NAND: return !(left && right);
    case FORMULA_NOR: return !(left || right);
    default: return left == right;
    }
}

// Folds one more digit, from the left or the right, into a sum, a count or an extreme.
static int64_t fold_digit(FormulaKind kind, int64_t so_far, int64_t digit, int64_t sought) {
    switch (kind) {
    case FORMULA_DIGIT_SUM: return so_far + digit;
    case FORMULA_DIGIT_COUNT: return so_far + 1;
    case FORMULA_OCCURRENCES: return so_far + (digit == sought);
    case FORMULA_LEAST_DIGIT: return digit < so_far ? digit : so_far;
    default: return digit > so_far ? digit : so_far;
    }
}

static int64_t fold_start(FormulaKind kind) {
    return kind == FORMULA_LEAST_DIGIT ? INT64_MAX : 0;
}

static bool divide_quickly(FormulaKind kind, int64_t left, int64_t right, int64_t *value) {
    if (right == 0 || right == -1)
        return false;
    int64_t rest = left % right;
    bool rounds_down = rest != 0 && (rest < 0) != (right < 0);
    if (kind == FORMULA_DIVISIBLE)
        *value = rest == 0;
    else if (kind == FORMULA_REMAINDER)
        *value = rounds_down ? rest + right : rest;
    else
        *value = left / right - rounds_down;
    return kind != FORMULA_DIVIDE || rest == 0;
}

static bool read_digits_quickly(FormulaKind kind, int64_t number, int64_t *value) {
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    *value = fold_start(kind);
    do {
        int64_t digit = (int64_t)(rest % 10);
        *value = kind == FORMULA_FIRST_DIGIT ? digit : fold_digit(kind, *value, digit, 0);
        rest /= 10;
    } while (rest > 0 && kind != FORMULA_LAST_DIGIT);
    return true;
}

static bool is_mirrored(int64_t number) {
    uint64_t mirrored = 0;
    for (int64_t rest = number; rest > 0; rest /= 10)
        mirrored = mirrored * 10 + (uint64_t)(rest % 10);
    return mirrored == (uint64_t)number;
}

static bool raise_quickly(int64_t base, int64_t exponent, int64_t *value) {
    *value = 1;
    for (int64_t i = 0; i < exponent && i < 64; i++)
        if (multiply_overflows(*value, base, value))
            return false;
    return exponent >= 0 && exponent <= 64;
}

bool operate_quickly(FormulaKind kind, int64_t left, int64_t right, int64_t *value) {
    switch (kind) {
    case FORMULA_NEGATE: return !subtract_overflows(0, left, value);
    case FORMULA_ABS: return !multiply_overflows(left, left < 0 ? -1 : 1, value);
    case FORMULA_ADD: return !add_overflows(left, right, value);
    case FORMULA_SUBTRACT: return !subtract_overflows(left, right, value);
    case FORMULA_MULTIPLY: return !multiply_overflows(left, right, value);
    case FORMULA_POWER: return raise_quickly(left, right, value);
    case FORMULA_DIVIDE:
    case FORMULA_QUOTIENT:
    case FORMULA_REMAINDER:
    case FORMULA_DIVISIBLE: return divide_quickly(kind, left, right, value);
    case FORMULA_DIGIT_SUM:
    case FORMULA_DIGIT_COUNT:
    case FORMULA_FIRST_DIGIT:
    case FORMULA_LAST_DIGIT:
    case FORMULA_LEAST_DIGIT:
    case FORMULA_GREATEST_DIGIT: return right == 10 && read_digits_quickly(kind, left, value);
    case FORMULA_PALINDROME: *value = is_mirrored(left); return left >= 0 && right == 10;
    case FORMULA_BIT_AND: *value = left & right; return true;
    case FORMULA_MIN: *value = left < right ? left : right; return true;
    case FORMULA_MAX: *value = left > right ? left : right; return true;
    case FORMULA_EVEN: *value = left % 2 == 0; return true;
    case FORMULA_ODD: *value = left % 2 != 0; return true;
    default: break;
    }
    if (kind >= FORMULA_NOT) {
        *value = connected(kind, left != 0, right != 0);
        return true;
    }
    *value = compare(kind, (left > right) - (left < right));
    return kind >= FORMULA_EQUAL && kind <= FORMULA_AT_MOST;
}

// The format has one %s, for the node.
static bool fail_on(Job *job, Status status, const Formula *node, const char *format) {
    Arena arena = {.job = job};
    fail(job, status, format, formula_phrase(&arena, node, PRINT_SIGNS));
    arena_free(&arena);
    return false;
}

static bool fail_by_zero(Job *job, const Formula *node) {
    return fail_on(job, STATUS_BAD_INPUT, node, tr(job, "%s divides by zero"));
}

static bool fail_too_big(Job *job, const Formula *node) {
    return fail_on(job, STATUS_LIMIT, node, tr(job, "the numbers in %s are too large to compute"));
}

static bool check_size(Job *job, const Formula *node, double bits) {
    const double bits_in_digit = 3.33;
    if (bits > LIMIT_DIGITS * bits_in_digit)
        return fail_too_big(job, node);
    return job_can_afford(job, (uint64_t)bits / 8);
}

static bool check_result(Job *job, const Formula *node, double bits) {
    if (!check_size(job, node, bits))
        return false;
    return afford_result(job, bits) || fail_too_big(job, node);
}

static double bits_of(mpq_srcptr number) {
    return (double)(mpz_sizeinbase(mpq_numref(number), 2) + mpz_sizeinbase(mpq_denref(number), 2) -
                    1);
}

static bool raise_exactly(Job *job, const Formula *node, mpq_srcptr base, mpz_srcptr exponent,
                          mpq_ptr value) {
    if (mpq_sgn(base) == 0 && mpz_sgn(exponent) < 0)
        return fail_by_zero(job, node);
    double size = mpz_get_d(exponent) * mpz_sgn(exponent);
    if (bits_of(base) == 1 && size > 2)
        size = mpz_odd_p(exponent) ? 1 : 2; // the powers of 0, 1 and −1 repeat
    if (!check_result(job, node, bits_of(base) * size))
        return false;
    mpz_pow_ui(mpq_numref(value), mpq_numref(base), (uint32_t)size);
    mpz_pow_ui(mpq_denref(value), mpq_denref(base), (uint32_t)size);
    if (mpz_sgn(exponent) < 0)
        mpq_inv(value, value);
    return true;
}

static bool factorial(Job *job, const Formula *node, mpz_srcptr number, mpz_ptr value) {
    if (mpz_sgn(number) < 0)
        return fail_on(job, STATUS_BAD_INPUT, node,
                       tr(job, "%s is the factorial of a negative number"));
    if (!check_result(job, node, mpz_get_d(number) * (double)mpz_sizeinbase(number, 2)))
        return false;
    mpz_fac_ui(value, mpz_get_ui(number));
    return true;
}

static bool count_divisors(Job *job, const Formula *node, mpz_srcptr number, mpz_ptr value) {
    int64_t rest, count = 1;
    if (mpz_sgn(number) <= 0)
        return fail_on(job, STATUS_BAD_INPUT, node, tr(job, "%s needs a natural number"));
    if (!big_get(number, &rest) || rest > LARGEST_FACTORED)
        return fail_too_big(job, node);
    for (int64_t prime = 2; prime * prime <= rest; prime++) {
        int64_t power = 0;
        for (; rest % prime == 0; rest /= prime)
            power++;
        count *= power + 1;
    }
    big_set(value, rest > 1 ? 2 * count : count);
    return true;
}

static int64_t digit_value(char digit) {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

static void fold_digits(FormulaKind kind, const char *digits, int64_t sought, mpz_ptr value) {
    size_t length = strlen(digits);
    int64_t folded = kind == FORMULA_PALINDROME ? 1 : fold_start(kind);
    mpz_set_ui(value, 1);
    for (size_t i = 0; i < length; i++) {
        if (kind == FORMULA_DIGIT_PRODUCT)
            mpz_mul_ui(value, value, (uint32_t)digit_value(digits[i]));
        else if (kind == FORMULA_PALINDROME)
            folded &= digits[i] == digits[length - 1 - i];
        else
            folded = fold_digit(kind, folded, digit_value(digits[i]), sought);
    }
    if (kind == FORMULA_FIRST_DIGIT || kind == FORMULA_LAST_DIGIT)
        folded = digit_value(digits[kind == FORMULA_FIRST_DIGIT ? 0 : length - 1]);
    if (kind != FORMULA_DIGIT_PRODUCT)
        big_set(value, folded);
}

static bool read_digits(Job *job, const Formula *node, mpq_srcptr operands, mpz_ptr value) {
    int64_t base = 10, sought = -1;
    size_t base_place = node->kind == FORMULA_OCCURRENCES ? 2 : 1;
    if (node->kind == FORMULA_OCCURRENCES)
        rational_get(operands + 1, &sought);
    if (node->count > base_place && !rational_get(operands + base_place, &base))
        base = 0;
    if (base < 2 || base > 36)
        return fail_on(job, STATUS_BAD_INPUT, node, tr(job, "the base in %s must be from 2 to 36"));
    char *digits = job_alloc(job, mpz_sizeinbase(mpq_numref(operands), (int)base) + 2);
    if (!digits)
        return false;
    mpz_get_str(digits, (int)base, mpq_numref(operands));
    fold_digits(node->kind, digits + (*digits == '-'), sought, value);
    job_free(job, digits);
    return true;
}

static bool ends_with(const Formula *node, mpz_srcptr number, mpz_srcptr ending, mpz_ptr scratch) {
    const char *written = node->operands[1]->digits;
    mpz_ui_pow_ui(scratch, 10, written ? strlen(written) - 1 : 0);
    if (written && mpz_cmpabs(number, scratch) < 0)
        return false;
    mpz_mul_ui(scratch, scratch, 10);
    while (mpz_cmp(scratch, ending) <= 0)
        mpz_mul_ui(scratch, scratch, 10);
    mpz_tdiv_r(scratch, number, scratch);
    return mpz_sgn(ending) >= 0 && mpz_cmpabs(scratch, ending) == 0;
}

// The operations that only whole numbers have.
static bool operate_on_integers(Job *job, const Formula *node, mpq_srcptr operands, mpz_ptr value) {
    mpz_srcptr left = mpq_numref(operands), right = mpq_numref(operands + node->count - 1);
    enum { PRIME_ROUNDS = 25 };
    switch (node->kind) {
    case FORMULA_QUOTIENT:
    case FORMULA_REMAINDER:
        if (mpz_sgn(right) == 0)
            return fail_by_zero(job, node);
        if (node->kind == FORMULA_QUOTIENT)
            mpz_fdiv_q(value, left, right);
        else
            mpz_fdiv_r(value, left, right);
        break;
    case FORMULA_GCD:
    case FORMULA_LCM:
        mpz_set(value, left);
        for (size_t i = 1; i < node->count; i++) {
            if (node->kind == FORMULA_GCD)
                mpz_gcd(value, value, mpq_numref(operands + i));
            else
                mpz_lcm(value, value, mpq_numref(operands + i));
        }
        break;
    case FORMULA_BIT_AND: mpz_and(value, left, right); break;
    case FORMULA_DIVISIBLE: mpz_set_ui(value, mpz_divisible_p(left, right) != 0); break;
    case FORMULA_ENDS_WITH: mpz_set_ui(value, ends_with(node, left, right, value)); break;
    case FORMULA_EVEN: mpz_set_ui(value, mpz_even_p(left)); break;
    case FORMULA_ODD: mpz_set_ui(value, mpz_odd_p(left)); break;
    case FORMULA_SQUARE: mpz_set_ui(value, mpz_perfect_square_p(left) != 0); break;
    case FORMULA_PRIME:
        mpz_set_ui(value, mpz_sgn(left) > 0 && mpz_probab_prime_p(left, PRIME_ROUNDS));
        break;
    case FORMULA_FACTORIAL: return factorial(job, node, left, value);
    case FORMULA_DIVISOR_COUNT: return count_divisors(job, node, left, value);
    default: return read_digits(job, node, operands, value);
    }
    return true;
}

static bool check_whole(Job *job, const Formula *node, mpq_srcptr number) {
    if (rational_is_whole(number))
        return true;
    return fail_on(job, STATUS_BAD_INPUT, node,
                   tr(job, "%s needs whole numbers, but gets a fraction"));
}

static void pick_extreme(const Formula *node, mpq_srcptr operands, mpq_ptr value) {
    mpq_srcptr best = operands;
    for (size_t i = 1; i < node->count; i++)
        if ((mpq_cmp(operands + i, best) < 0) == (node->kind == FORMULA_MIN))
            best = operands + i;
    mpq_set(value, best);
}

static bool is_among(const Formula *node, mpq_srcptr operands) {
    for (size_t i = 1; i < node->count; i++)
        if (mpq_equal(operands, operands + i))
            return true;
    return false;
}

bool operate_exactly(Job *job, const Formula *node, mpq_srcptr operands, mpq_ptr value) {
    mpq_srcptr left = operands, right = operands + node->count - 1;
    if (!afford_operation(job, node, operands))
        return fail_too_big(job, node);
    mpq_set_ui(value, 0, 1);
    switch (node->kind) {
    case FORMULA_NEGATE: mpq_neg(value, left); return true;
    case FORMULA_ABS: mpq_abs(value, left); return true;
    case FORMULA_ADD: mpq_add(value, left, right); return check_size(job, node, bits_of(value));
    case FORMULA_SUBTRACT:
        mpq_sub(value, left, right);
        return check_size(job, node, bits_of(value));
    case FORMULA_MULTIPLY:
    case FORMULA_DIVIDE:
        if (node->kind == FORMULA_DIVIDE && mpq_sgn(right) == 0)
            return fail_by_zero(job, node);
        if (!check_size(job, node, bits_of(left) + bits_of(right)))
            return false;
        if (node->kind == FORMULA_DIVIDE)
            mpq_div(value, left, right);
        else
            mpq_mul(value, left, right);
        return true;
    case FORMULA_POWER:
        return check_whole(job, node, right) &&
               raise_exactly(job, node, left, mpq_numref(right), value);
    case FORMULA_FLOOR:
        mpz_fdiv_q(mpq_numref(value), mpq_numref(left), mpq_denref(left));
        return true;
    case FORMULA_MIN:
    case FORMULA_MAX: pick_extreme(node, operands, value); return true;
    case FORMULA_AMONG: mpq_set_ui(value, is_among(node, operands), 1); return true;
    default: break;
    }
    if (formula_is_comparison(node)) {
        mpq_set_ui(value, compare(node->kind, mpq_cmp(left, right)), 1);
        return true;
    }
    if (formula_is_connective(node)) {
        mpq_set_ui(value, connected(node->kind, mpq_sgn(left) != 0, mpq_sgn(right) != 0), 1);
        return true;
    }
    for (size_t i = 0; i < node->count; i++)
        if (!check_whole(job, node, operands + i))
            return false;
    return operate_on_integers(job, node, operands, mpq_numref(value));
}
