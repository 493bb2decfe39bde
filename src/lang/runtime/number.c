// Every result is worked out exactly, and then fitted to its type.
#include "lang/runtime/number.h"

#include <math.h>
#include <string.h>

#include "lang/runtime/extended.h"
#include "lang/runtime/integer.h"
#include "lang/runtime/native.h"
#include "lang/runtime/wording.h"

static const int64_t EXACT_IN_A_REAL = INT64_C(1) << 53;

// Whether `.integer` is the number itself.
static bool is_small(Value whole) {
    return whole.tag < VALUE_UNSIGNED || (whole.tag == VALUE_UNSIGNED && whole.integer >= 0);
}

static bool is_exact_as_real(Value whole) {
    return is_small(whole) && whole.integer >= -EXACT_IN_A_REAL && whole.integer <= EXACT_IN_A_REAL;
}

static int sign_of(int64_t number) {
    return (number > 0) - (number < 0);
}

double number_to_real(Value number) {
    if (number.tag == VALUE_EXTENDED)
        return extended_to_real(number, false);
    if (value_is_real(number))
        return number.real;
    if (!value_is_big(number))
        return is_small(number) ? (double)number.integer : (double)(uint64_t)number.integer;
    BigView views[2];
    return big_ratio(big_view(number, &views[0]), big_view(value_integer(1), &views[1]));
}

int number_compare(Value left, Value right) {
    BigView views[2];
    if (!value_is_real(left) && !value_is_real(right)) {
        if (is_small(left) && is_small(right))
            return (left.integer > right.integer) - (left.integer < right.integer);
        return sign_of(mpz_cmp(big_view(left, &views[0]), big_view(right, &views[1])));
    }
    if (left.tag == VALUE_EXTENDED || right.tag == VALUE_EXTENDED)
        return extended_compare(left, right);
    if (!value_is_real(right)) {
        int order = number_compare(right, left);
        return order == ORDER_NONE ? order : -order;
    }
    if (!value_is_real(left) && !is_exact_as_real(left) && !isnan(right.real))
        return sign_of(mpz_cmp_d(big_view(left, &views[0]), right.real));
    double first = number_to_real(left);
    return isunordered(first, right.real) ? ORDER_NONE
                                          : (first > right.real) - (first < right.real);
}

// Whole numbers.

static bool is_bounded(const Type *type) {
    return (type->kind == TYPE_INTEGER || type->kind == TYPE_CHAR) && type->bits > 0;
}

static bool is_uint64(const Type *type) {
    return type->bits == 64 && type->is_unsigned;
}

static bool wraps_silently(const Machine *machine, const Type *type) {
    return type->overflow == OVERFLOW_WRAP || (machine_site(machine)->flags & NODE_CAST);
}

static Value wrapped(const Type *type, uint64_t bits) {
    ValueTag tag = is_uint64(type) ? VALUE_UNSIGNED : VALUE_INTEGER;
    if (type->kind == TYPE_CHAR)
        tag = VALUE_CHAR;
    return (Value){.tag = tag, .integer = type_wrap(type, (int64_t)bits)};
}

static uint64_t low_bits(Value whole) {
    if (!value_is_big(whole))
        return (uint64_t)whole.integer;
    mpz_srcptr number = ((Big *)whole.object)->number;
    uint64_t bits = 0;
    for (mp_size_t i = 0; i < 64 / GMP_LIMB_BITS; i++)
        bits |= (uint64_t)mpz_getlimbn(number, i) << (i * GMP_LIMB_BITS);
    return mpz_sgn(number) < 0 ? 0 - bits : bits;
}

static bool fit_whole(Machine *machine, const Type *type, Value exact, Value *result) {
    if (type->kind == TYPE_CHAR && type->bits == 0 &&
        (!is_small(exact) || exact.integer < 0 || exact.integer > 0x10FFFF))
        return fault(machine, FAULT_VALUE, tr(machine_job(machine), "no character has the code %s"),
                     show_value(machine, exact).text);
    if (type->kind == TYPE_BOOL) {
        *result = value_bool(value_truth(exact));
        return true;
    }
    if (!is_bounded(type) && type->kind != TYPE_CHAR) {
        if (!is_small(exact) && !value_is_big(exact))
            return big_binary(machine, OPERATOR_ADD, exact, value_integer(0), result);
        *result = value_is_big(exact) ? exact : value_integer(exact.integer);
        return true;
    }
    Value fitted = wrapped(type, low_bits(exact));
    if (number_compare(fitted, exact) != 0 && !wraps_silently(machine, type) &&
        !report_overflow(machine, type, exact, fitted))
        return false;
    *result = fitted;
    return true;
}

// A count outside the word is undefined in C; Pascal leaves it to the processor, which wraps it.
static bool check_shift(Machine *machine, const Type *type, Value *count) {
    Job *job = machine_job(machine);
    int width = type->bits < 32 ? 32 : type->bits;
    bool is_negative = number_compare(*count, value_integer(0)) < 0;
    if (is_bounded(type) && type->overflow == OVERFLOW_WARN)
        *count = value_integer((int64_t)(low_bits(*count) % (uint64_t)width));
    else if (is_negative)
        return fault(machine, FAULT_VALUE,
                     tr(job, "a shift cannot be negative, but this one is %s"),
                     show_value(machine, *count).text);
    else if (is_bounded(type) && number_compare(*count, value_integer(width)) >= 0)
        return fault(machine, FAULT_OVERFLOW, tr(job, "a %d-bit number cannot be shifted by %s"),
                     width, show_value(machine, *count).text);
    return true;
}

// Hashes and generators wrap on purpose, and would be slow by way of the exact result.
static bool unsigned_binary(Operator op, uint64_t left, uint64_t right, uint64_t *result) {
    switch (op) {
    case OPERATOR_ADD: *result = left + right; return true;
    case OPERATOR_SUBTRACT: *result = left - right; return true;
    case OPERATOR_MULTIPLY: *result = left * right; return true;
    case OPERATOR_SHIFT_LEFT: *result = left << right; return true;
    case OPERATOR_BIT_AND: *result = left & right; return true;
    case OPERATOR_BIT_OR: *result = left | right; return true;
    case OPERATOR_BIT_XOR: *result = left ^ right; return true;
    default: return false;
    }
}

static bool divides(Operator op) {
    return op >= OPERATOR_DIVIDE && op <= OPERATOR_FLOOR_REMAINDER;
}

static bool whole_binary(Machine *machine, Operator op, const Type *type, Value left, Value right,
                         Value *result) {
    if (divides(op) && !value_truth(right))
        return fault_division(machine);
    if ((op == OPERATOR_SHIFT_LEFT || op == OPERATOR_SHIFT_RIGHT) &&
        !check_shift(machine, type, &right))
        return false;
    Value exact = value_integer(0);
    uint64_t bits;
    if (is_small(left) && is_small(right) &&
        integer_binary(op, left.integer, right.integer, &exact.integer)) {
        if (op >= OPERATOR_BIT_AND && left.tag == VALUE_BOOL && right.tag == VALUE_BOOL &&
            !is_bounded(type))
            type = &type_bool;
    } else if (is_bounded(type) && wraps_silently(machine, type) &&
               unsigned_binary(op, low_bits(left), low_bits(right), &bits)) {
        exact = wrapped(type, bits);
    } else if (!big_binary(machine, op, left, right, &exact)) {
        return false;
    }
    return fit_whole(machine, type, exact, result);
}

// Reals.

static bool allows_infinity(const Type *type) {
    return type->kind == TYPE_REAL && type->overflow == OVERFLOW_WRAP;
}

static bool real_overflow(Machine *machine) {
    return fault(machine, FAULT_OVERFLOW,
                 tr(machine_job(machine), "overflow: the result is too large for a real number"));
}

static bool as_real(Machine *machine, Value number, double *real) {
    *real = number_to_real(number);
    return !value_is_big(number) || isfinite(*real) || real_overflow(machine);
}

static Value fitted_real(const Type *type, double real) {
    return type->kind == TYPE_REAL && type->bits == 32 ? value_single(real) : value_real(real);
}

static double floor_remainder(double left, double right) {
    double remainder = fmod(left, right);
    if (remainder == 0)
        return copysign(0, right);
    return (remainder < 0) != (right < 0) ? remainder + right : remainder;
}

// floor(left / right) would be 10 for 1 // 0.1, where the remainder says 9.
static double floor_quotient(double left, double right) {
    double remainder = fmod(left, right), quotient = (left - remainder) / right;
    if (remainder != 0 && (remainder < 0) != (right < 0))
        quotient -= 1;
    if (quotient == 0)
        return copysign(0, left / right);
    return quotient - floor(quotient) > 0.5 ? floor(quotient) + 1 : floor(quotient);
}

static double real_operate(Operator op, double left, double right) {
    switch (op) {
    case OPERATOR_ADD: return left + right;
    case OPERATOR_SUBTRACT: return left - right;
    case OPERATOR_MULTIPLY: return left * right;
    case OPERATOR_DIVIDE: return left / right;
    case OPERATOR_QUOTIENT: return trunc(left / right);
    case OPERATOR_REMAINDER: return fmod(left, right);
    case OPERATOR_FLOOR_QUOTIENT: return floor_quotient(left, right);
    case OPERATOR_FLOOR_REMAINDER: return floor_remainder(left, right);
    default: return pow(left, right);
    }
}

// Finite operands gave an infinity or a NaN.
static bool check_wild_result(Machine *machine, Operator op, const Type *type, double real) {
    Job *job = machine_job(machine);
    if (allows_infinity(type) || (type->kind == TYPE_DYNAMIC && op != OPERATOR_POWER))
        return true;
    if (!isnan(real))
        return real_overflow(machine);
    if (type->kind == TYPE_DYNAMIC)
        return machine_stop(
            machine, STATUS_UNSUPPORTED,
            tr(job,
               "not supported: complex numbers, which a negative number to a fractional power gives"));
    return fault(machine, FAULT_VALUE, tr(job, "a negative number has no fractional power"));
}

// No language has a remainder or a power among its operators on extended reals.
static bool extended_operate(Machine *machine, Operator op, const Type *type, Value left,
                             Value right, Value *result) {
    static const ExtendedBinary FUNCTIONS[] = {[OPERATOR_ADD] = mpfr_add,
                                               [OPERATOR_SUBTRACT] = mpfr_sub,
                                               [OPERATOR_MULTIPLY] = mpfr_mul,
                                               [OPERATOR_DIVIDE] = mpfr_div};
    if (op == OPERATOR_DIVIDE && !value_truth(right) && !allows_infinity(type))
        return fault_division(machine);
    Value real = extended_binary(FUNCTIONS[op], left, right);
    if (!allows_infinity(type) && !extended_is_finite(real))
        return real_overflow(machine);
    *result = real;
    return true;
}

static bool real_binary(Machine *machine, Operator op, const Type *type, Value left, Value right,
                        Value *result) {
    bool has_real = value_is_real(left) || value_is_real(right);
    bool is_long_ratio =
        op == OPERATOR_DIVIDE && !has_real && !(is_exact_as_real(left) && is_exact_as_real(right));
    double first = 1, second = value_truth(right);
    if (!is_long_ratio && !(as_real(machine, left, &first) && as_real(machine, right, &second)))
        return false;
    bool is_pole = op == OPERATOR_POWER ? first == 0 && second < 0 : divides(op) && second == 0;
    if (is_pole && !allows_infinity(type)) {
        fault_division(machine);
        if (has_real)
            fault_attach(machine, value_real(0));
        return false;
    }
    BigView views[2];
    double exact;
    if (is_long_ratio && !is_pole)
        exact = big_ratio(big_view(left, &views[0]), big_view(right, &views[1]));
    else
        exact = real_operate(op, first, second);
    Value real = fitted_real(type, exact);
    if (!isfinite(real.real) && isfinite(first) && isfinite(second) &&
        !check_wild_result(machine, is_long_ratio ? OPERATOR_POWER : op, type, real.real))
        return false;
    *result = real;
    return true;
}

bool number_binary(Machine *machine, Operator op, const Type *type, Value left, Value right,
                   Value *result) {
    if (operator_compares(op)) {
        *result = value_bool(order_satisfies(op, number_compare(left, right)));
        return true;
    }
    bool has_real = value_is_real(left) || value_is_real(right);
    if (op > OPERATOR_POWER && has_real)
        return fault(
            machine, FAULT_TYPE,
            tr(machine_job(machine), "bit operations need whole numbers, but %s is a real"),
            show_value(machine, value_is_real(left) ? left : right).text);
    if (type_is_extended(type) && op <= OPERATOR_DIVIDE)
        return extended_operate(machine, op, type, left, right, result);
    if (has_real || op == OPERATOR_DIVIDE || (op <= OPERATOR_POWER && type->kind == TYPE_REAL) ||
        (op == OPERATOR_POWER && number_compare(right, value_integer(0)) < 0))
        return real_binary(machine, op, type, left, right, result);
    return whole_binary(machine, op, type, left, right, result);
}

bool number_unary(Machine *machine, Operator op, const Type *type, Value operand, Value *result) {
    if (op == OPERATOR_NOT) {
        *result = value_bool(!value_truth(operand));
        return true;
    }
    if (operand.tag == VALUE_EXTENDED) {
        *result = op == OPERATOR_NEGATE ? extended_unary(mpfr_neg, operand) : operand;
        return true;
    }
    if (value_is_real(operand) && op != OPERATOR_COMPLEMENT) {
        *result = fitted_real(type, op == OPERATOR_NEGATE ? -operand.real : operand.real);
        return true;
    }
    if (op == OPERATOR_COMPLEMENT && is_bounded(type)) {
        *result = wrapped(type, ~low_bits(operand));
        return true;
    }
    if (op == OPERATOR_COMPLEMENT)
        return number_binary(machine, OPERATOR_BIT_XOR, type, value_integer(-1), operand, result);
    Operator binary = op == OPERATOR_NEGATE ? OPERATOR_SUBTRACT : OPERATOR_ADD;
    return number_binary(machine, binary, type, value_integer(0), operand, result);
}

// Unlike a whole number, a real that is out of range is not wrapped by any language.
static bool truncate_real(Machine *machine, const Type *type, Value real, Value *result) {
    Value whole = value_integer(0);
    bool is_extended = real.tag == VALUE_EXTENDED;
    if (is_extended ? !extended_is_finite(real) : !isfinite(real.real))
        return fault(machine, isnan(number_to_real(real)) ? FAULT_VALUE : FAULT_OVERFLOW,
                     tr(machine_job(machine), "%s cannot be made a whole number"),
                     show_value(machine, real).text);
    if (!is_extended && fabs(real.real) < 0x1p63) {
        whole.integer = (int64_t)real.real;
    } else {
        mpz_t number;
        mpz_init(number);
        extended_to_whole(real, number);
        if (!big_take(machine, number, &whole))
            return false;
    }
    bool may_wrap = type->overflow == OVERFLOW_WARN && !value_is_big(whole);
    if (is_bounded(type) && !may_wrap && number_compare(wrapped(type, low_bits(whole)), whole) != 0)
        return fault_overflow(machine, type, whole);
    return fit_whole(machine, type, whole, result);
}

static bool convert_to_real(Machine *machine, const Type *type, Value operand, Value *result) {
    if (type_is_extended(type)) {
        *result = extended_from(operand);
        return true;
    }
    double real;
    if (operand.tag == VALUE_EXTENDED)
        real = extended_to_real(operand, type->bits == 32);
    else if (!as_real(machine, operand, &real))
        return false;
    Value fitted = fitted_real(type, real);
    if (!isfinite(fitted.real) && !allows_infinity(type) && extended_is_finite(operand))
        return real_overflow(machine);
    *result = fitted;
    return true;
}

size_t number_parse_real(const char *text, bool is_extended, Value *result) {
    *result = value_real(0);
    size_t length = real_parse(text, strlen(text), &result->real);
    if (length > 0 && is_extended)
        *result = extended_parse(text);
    return length;
}

bool number_convert(Machine *machine, const Type *type, Value operand, Value *result) {
    switch (type->kind) {
    case TYPE_BOOL: *result = value_bool(value_truth(operand)); return true;
    case TYPE_INTEGER:
    case TYPE_CHAR:
        return value_is_real(operand) ? truncate_real(machine, type, operand, result)
                                      : fit_whole(machine, type, operand, result);
    case TYPE_REAL: return convert_to_real(machine, type, operand, result);
    default: break;
    }
    *result = operand;
    return true;
}
