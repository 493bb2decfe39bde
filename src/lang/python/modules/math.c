// The module math: its functions of reals, and the table of all of it.
#include <float.h>
#include <math.h>

#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/modules/counting.h"
#include "lang/python/objects/class.h"

static const double PI = 3.141592653589793;

// A native's `detail`. A function has one of the two forms.
typedef struct {
    double (*of_one)(double);
    double (*of_two)(double, double);
    double constant;
} Formula;

enum { OVERFLOWS = 1 }; // a variant: an infinite result means "too large", not "undefined"

static bool outside_domain(Call *call) {
    Machine *machine = call->machine;
    fault(machine, FAULT_VALUE, tr(machine_job(machine), "%s is not defined for %s"),
          call->native->name, python_show(machine, call->arguments[0]).text);
    fault_advise(machine,
                 tr(machine_job(machine), "Test the argument with an if before the call."));
    return python_wording(machine, ERROR_VALUE, "math domain error");
}

static bool apply(Call *call) {
    const Formula *formula = call->native->detail;
    double first, second = 1;
    if (!python_real(call->machine, call->arguments[0], &first))
        return false;
    if (formula->of_two && !python_real(call->machine, call->arguments[1], &second))
        return false;
    double result = formula->of_two ? formula->of_two(first, second) : formula->of_one(first);
    if (isnan(result) && !isnan(first) && !isnan(second))
        return outside_domain(call);
    if (isinf(result) && isfinite(first) && isfinite(second)) {
        if (call->native->variant == OVERFLOWS && first != 0)
            return python_error(call->machine, ERROR_OVERFLOW, "math range error");
        return outside_domain(call);
    }
    return native_return(call, value_real(result));
}

static double to_degrees(double angle) {
    return angle * (180 / PI);
}

static double to_radians(double angle) {
    return angle * (PI / 180);
}

static bool constant(Call *call) {
    return native_return(call, value_real(((const Formula *)call->native->detail)->constant));
}

static bool to_whole(Call *call) {
    const Formula *formula = call->native->detail;
    Value value = call->arguments[0];
    double number;
    const char *special = formula->of_one == floor ? "__floor__" : "__ceil__";
    if (formula->of_one == trunc)
        special = "__trunc__";
    if (!python_special(call->machine, CALLBACK_FREE, value, special, value_unset(), &call->result))
        return false;
    if (call->result.tag != VALUE_UNSET)
        return true;
    if (value.tag == VALUE_INTEGER || value_is_big(value))
        return native_return(call, value);
    if (!python_real(call->machine, value, &number))
        return false;
    return python_from_real(call->machine, formula->of_one(number), &call->result);
}

// An integer too large for a float is taken as a fraction times a power of two.
static bool logarithm_of(Call *call, Value value, double *result) {
    double (*function)(double) = ((const Formula *)call->native->detail)->of_one;
    if (!value_is_number(value)) {
        if (!python_real(call->machine, value, result))
            return false;
        value = value_real(*result);
    }
    double number = number_to_real(value);
    if (number <= 0)
        return outside_domain(call);
    *result = function(number);
    if (!value_is_big(value) || isfinite(number))
        return true;
    size_t bits = mpz_sizeinbase(((Big *)value.object)->number, 2);
    Value unit, fraction;
    if (!number_binary(call->machine, OPERATOR_SHIFT_LEFT, &type_dynamic, value_integer(1),
                       value_integer((int64_t)bits), &unit))
        return false;
    if (!number_binary(call->machine, OPERATOR_DIVIDE, &type_dynamic, value, unit, &fraction))
        return false;
    *result = function(fraction.real) + function(2) * (double)bits;
    return true;
}

static bool logarithm(Call *call) {
    double result = 0, of_base = 1;
    if (!logarithm_of(call, call->arguments[0], &result))
        return false;
    if (call->count > 1 && !logarithm_of(call, call->arguments[1], &of_base))
        return false;
    if (of_base == 0)
        return python_error(call->machine, ERROR_DIVISION, "float division by zero");
    return native_return(call, value_real(result / of_base));
}

// The variant is the wanted fpclassify, or FP_NORMAL for any finite number.
static bool classify(Call *call) {
    double number;
    if (!python_real(call->machine, call->arguments[0], &number))
        return false;
    return native_return(call, value_bool((isfinite(number) ? FP_NORMAL : fpclassify(number)) ==
                                          call->native->variant));
}

static bool split_fraction(Call *call) {
    double number, whole;
    if (!python_real(call->machine, call->arguments[0], &number))
        return false;
    double fraction = modf(number, &whole);
    return python_pair(call->machine, value_real(fraction), value_real(whole), &call->result);
}

static bool is_close(Call *call) {
    Value values[] = {call->arguments[0], call->arguments[1],
                      python_or(python_argument(call, ANY, "rel_tol"), value_real(1e-9)),
                      python_or(python_argument(call, ANY, "abs_tol"), value_real(0))};
    double numbers[COUNT_OF(values)];
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (!python_real(call->machine, values[i], &numbers[i]))
            return false;
    if (numbers[2] < 0 || numbers[3] < 0)
        return python_error(call->machine, ERROR_VALUE, "tolerances must be non-negative");
    double gap = fabs(numbers[0] - numbers[1]);
    double allowed = fmax(numbers[2] * fmax(fabs(numbers[0]), fabs(numbers[1])), numbers[3]);
    return native_return(call,
                         value_bool(numbers[0] == numbers[1] || (isfinite(gap) && gap <= allowed)));
}

// A sum, and what rounding has lost from it.
typedef struct {
    double high, low;
} Precise;

static void add_product(Precise *sum, double left, double right) {
    double product = left * right, total = sum->high + product;
    sum->low += fma(left, right, -product) + ((sum->high - total) + product);
    sum->high = total;
}

// The length of a vector, correctly rounded but for rare near-ties, as CPython's is: the squares
// are summed without loss, and the root gets one Newton step.
static double norm(const double *parts, size_t count) {
    double largest = 0, plain = 0;
    for (size_t i = 0; i < count; i++) {
        largest = fmax(largest, fabs(parts[i]));
        plain += fabs(parts[i]);
    }
    if (isinf(largest) || isnan(plain) || largest == 0)
        return isinf(largest) ? largest : plain;
    int exponent;
    frexp(largest, &exponent);
    double scale = ldexp(1, exponent < DBL_MIN_EXP ? -DBL_MIN_EXP : -exponent);
    Precise sum = {1, 0};
    for (size_t i = 0; i < count; i++)
        add_product(&sum, parts[i] * scale, parts[i] * scale);
    double root = sqrt(sum.high - 1 + sum.low);
    add_product(&sum, -root, root);
    return (root + (sum.high - 1 + sum.low) / (2 * root)) / scale;
}

// From the origin if there is no second point.
static bool length_between(Call *call, const Value *first, const Value *second, size_t count) {
    enum { MOST_DIMENSIONS = 64 };
    double parts[MOST_DIMENSIONS];
    if (count > MOST_DIMENSIONS)
        return python_refuse(call->machine,
                             tr(machine_job(call->machine), "more than %d coordinates"),
                             MOST_DIMENSIONS);
    for (size_t i = 0; i < count; i++) {
        double other = 0;
        if (!python_real(call->machine, first[i], &parts[i]))
            return false;
        if (second && !python_real(call->machine, second[i], &other))
            return false;
        parts[i] -= other;
    }
    return native_return(call, value_real(norm(parts, count)));
}

static bool hypotenuse(Call *call) {
    return length_between(call, call->arguments, NULL, call->count);
}

static bool distance(Call *call) {
    const Array *first = python_items(call->machine, call->arguments[0]);
    if (!first)
        return false;
    const Array *second = python_items(call->machine, call->arguments[1]);
    if (!second)
        return false;
    if (first->count != second->count)
        return python_error(call->machine, ERROR_VALUE,
                            "both points must have the same number of dimensions");
    return length_between(call, first->items, second->items, first->count);
}

#define OF_ONE(NAME, FUNCTION, VARIANT)                                                            \
    BUILTIN(NAME, apply, 1, 1, NATIVE_PLAIN, .variant = (VARIANT),                                 \
            .detail = &(const Formula){.of_one = (FUNCTION)})
#define OF_TWO(NAME, FUNCTION, VARIANT)                                                            \
    BUILTIN(NAME, apply, 2, 2, NATIVE_PLAIN, .variant = (VARIANT),                                 \
            .detail = &(const Formula){.of_two = (FUNCTION)})
#define CONSTANT(NAME, VALUE)                                                                      \
    BUILTIN(NAME, constant, 0, 0, NATIVE_PROPERTY, .detail = &(const Formula){.constant = (VALUE)})

static const Native MEMBERS[] = {
    CONSTANT("pi", 3.141592653589793),
    CONSTANT("tau", 6.283185307179586),
    CONSTANT("e", 2.718281828459045),
    CONSTANT("inf", INFINITY),
    CONSTANT("nan", NAN),
    OF_ONE("sqrt", sqrt, 0),
    OF_ONE("cbrt", cbrt, 0),
    OF_ONE("fabs", fabs, 0),
    OF_ONE("exp", exp, OVERFLOWS),
    OF_ONE("exp2", exp2, OVERFLOWS),
    OF_ONE("expm1", expm1, OVERFLOWS),
    OF_ONE("log1p", log1p, 0),
    OF_ONE("sin", sin, 0),
    OF_ONE("cos", cos, 0),
    OF_ONE("tan", tan, 0),
    OF_ONE("asin", asin, 0),
    OF_ONE("acos", acos, 0),
    OF_ONE("atan", atan, 0),
    OF_ONE("sinh", sinh, OVERFLOWS),
    OF_ONE("cosh", cosh, OVERFLOWS),
    OF_ONE("tanh", tanh, 0),
    OF_ONE("asinh", asinh, 0),
    OF_ONE("acosh", acosh, 0),
    OF_ONE("atanh", atanh, 0),
    OF_ONE("erf", erf, 0),
    OF_ONE("degrees", to_degrees, OVERFLOWS),
    OF_ONE("radians", to_radians, 0),
    OF_TWO("pow", pow, OVERFLOWS),
    OF_TWO("atan2", atan2, 0),
    OF_TWO("fmod", fmod, 0),
    OF_TWO("remainder", remainder, 0),
    OF_TWO("copysign", copysign, 0),
    BUILTIN("floor", to_whole, 1, 1, NATIVE_PLAIN, .detail = &(const Formula){floor}),
    BUILTIN("ceil", to_whole, 1, 1, NATIVE_PLAIN, .detail = &(const Formula){ceil}),
    BUILTIN("trunc", to_whole, 1, 1, NATIVE_PLAIN, .detail = &(const Formula){trunc}),
    BUILTIN("log", logarithm, 1, 2, NATIVE_PLAIN, .detail = &(const Formula){log}),
    BUILTIN("log2", logarithm, 1, 1, NATIVE_PLAIN, .detail = &(const Formula){log2}),
    BUILTIN("log10", logarithm, 1, 1, NATIVE_PLAIN, .detail = &(const Formula){log10}),
    BUILTIN("isfinite", classify, 1, 1, NATIVE_PLAIN, .variant = FP_NORMAL),
    BUILTIN("isinf", classify, 1, 1, NATIVE_PLAIN, .variant = FP_INFINITE),
    BUILTIN("isnan", classify, 1, 1, NATIVE_PLAIN, .variant = FP_NAN),
    BUILTIN("isclose", is_close, 2, 2, NATIVE_PLAIN, .keywords = "rel_tol abs_tol"),
    BUILTIN("modf", split_fraction, 1, 1, NATIVE_PLAIN),
    BUILTIN("hypot", hypotenuse, 0, ANY, NATIVE_PLAIN),
    BUILTIN("dist", distance, 2, 2, NATIVE_DRAINS),
    BUILTIN("fsum", python_exact_sum, 1, 1, NATIVE_DRAINS),
    BUILTIN("prod", python_total, 1, 1, NATIVE_PLAIN, .variant = OPERATOR_MULTIPLY, .locals = 2,
            .keywords = "start"),
    BUILTIN("gcd", python_common, 0, ANY, NATIVE_PLAIN, .variant = COMMON_DIVISOR),
    BUILTIN("lcm", python_common, 0, ANY, NATIVE_PLAIN, .variant = COMMON_MULTIPLE),
    BUILTIN("isqrt", python_integer_root, 1, 1, NATIVE_PLAIN),
    BUILTIN("factorial", python_choices, 1, 1, NATIVE_PLAIN, .variant = CHOICES_ORDERED),
    BUILTIN("perm", python_choices, 1, 2, NATIVE_PLAIN, .variant = CHOICES_ORDERED),
    BUILTIN("comb", python_choices, 2, 2, NATIVE_PLAIN, .variant = CHOICES_UNORDERED),
    {0},
};

const Module python_math = {MEMBERS, "erfc frexp gamma ldexp lgamma nextafter ulp"};
