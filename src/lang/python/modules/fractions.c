// The module fractions. A fraction is two of the machine's integers, in lowest terms.
#include <math.h>

#include "core/characters.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"

#include "lang/python/library/numeral.h"
#include "lang/python/library/operators.h"
#include "lang/runtime/integer.h"

typedef struct {
    Value top, bottom; // `bottom` is positive
} Ratio;

typedef struct {
    Object object;
    Ratio ratio;
} Fraction;

static const Kind FRACTION_KIND;

static bool is_rational(Value value) {
    return value_is_whole(value) || value_is(value, &FRACTION_KIND.class);
}

static Ratio ratio_of(Value rational) {
    if (value_is(rational, &FRACTION_KIND.class))
        return ((Fraction *)rational.object)->ratio;
    return (Ratio){rational.tag == VALUE_BOOL ? value_integer(rational.integer) : rational,
                   value_integer(1)};
}

// Whole arithmetic that reads as a formula: a failure gives an unset value, which spreads.
static Value apply(Machine *machine, Value left, Operator op, Value right) {
    Value result = value_unset();
    if (left.tag == VALUE_UNSET || right.tag == VALUE_UNSET ||
        !number_binary(machine, op, &type_dynamic, left, right, &result))
        return value_unset();
    return result;
}

static Value times(Machine *machine, Value left, Value right) {
    return apply(machine, left, OPERATOR_MULTIPLY, right);
}

static int sign_of(Value number) {
    return number_compare(number, value_integer(0));
}

static bool give(Value value, Value *result) {
    *result = value;
    return value.tag != VALUE_UNSET;
}

static bool fraction_new(Machine *machine, Value top, Value bottom, Value *result) {
    if (top.tag == VALUE_UNSET || bottom.tag == VALUE_UNSET)
        return false;
    if (sign_of(bottom) == 0) {
        fault_division(machine);
        if (top.tag != VALUE_INTEGER)
            return false;
        return python_wording(machine, ERROR_DIVISION, "Fraction(%s, 0)",
                              python_show(machine, top).text);
    }
    Value divisor;
    if (!python_apply(machine, python_find(python_math.members, "gcd"), (Value[]){top, bottom}, 2,
                      &divisor))
        return false;
    divisor = times(machine, divisor, value_integer(sign_of(bottom)));
    Fraction *fraction = heap_new(machine, &FRACTION_KIND.class, sizeof *fraction);
    if (!python_give(fraction, result))
        return false;
    if (!give(apply(machine, top, OPERATOR_FLOOR_QUOTIENT, divisor), &fraction->ratio.top))
        return false;
    return give(apply(machine, bottom, OPERATOR_FLOOR_QUOTIENT, divisor), &fraction->ratio.bottom);
}

// ratio × base^exponent
static Ratio scaled(Machine *machine, Ratio ratio, int base, int64_t exponent) {
    Value *side = exponent < 0 ? &ratio.bottom : &ratio.top;
    Value power = apply(machine, value_integer(base), OPERATOR_POWER,
                        value_integer(exponent < 0 ? -exponent : exponent));
    *side = times(machine, *side, power);
    return ratio;
}

static Ratio ratio_of_real(Machine *machine, double number) {
    int exponent;
    Value mantissa = value_integer((int64_t)ldexp(frexp(number, &exponent), 53));
    return scaled(machine, ratio_of(mantissa), 2, exponent - 53);
}

static bool to_real(Machine *machine, Value value, Value *result) {
    Ratio ratio = ratio_of(value);
    return give(value.tag == VALUE_REAL ? value
                                        : apply(machine, ratio.top, OPERATOR_DIVIDE, ratio.bottom),
                result);
}

// Operators.

// Puts the two over one denominator, and gives that.
static Value share_bottom(Machine *machine, Ratio left, Ratio right, Value tops[2]) {
    tops[0] = times(machine, left.top, right.bottom);
    tops[1] = times(machine, right.top, left.bottom);
    if (tops[0].tag == VALUE_UNSET || tops[1].tag == VALUE_UNSET)
        return value_unset();
    return times(machine, left.bottom, right.bottom);
}

static bool compare(Machine *machine, Operator op, Value left, Value right, Value *result) {
    Value sides[] = {left, right}, tops[2] = {value_integer(0), value_integer(0)};
    Ratio ratios[2];
    bool is_finite = true;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        bool is_real = sides[i].tag == VALUE_REAL;
        if (is_real && !isfinite(sides[i].real)) {
            is_finite = false;
            tops[i] = sides[i];
        } else {
            ratios[i] = is_real ? ratio_of_real(machine, sides[i].real) : ratio_of(sides[i]);
        }
    }
    if (is_finite && share_bottom(machine, ratios[0], ratios[1], tops).tag == VALUE_UNSET)
        return false;
    int order = number_compare(tops[0], tops[1]);
    *result = value_bool(op == OPERATOR_NOT_EQUAL ? order != 0 : order_satisfies(op, order));
    return true;
}

static bool raise_to(Machine *machine, Value base, Value exponent, Value *result) {
    Ratio ratio = ratio_of(base);
    if (value_is_whole(base) && sign_of(exponent) >= 0)
        return give(apply(machine, base, OPERATOR_POWER, exponent), result);
    if (sign_of(exponent) < 0) {
        ratio = (Ratio){ratio.bottom, ratio.top};
        exponent = times(machine, exponent, value_integer(-1));
    }
    return fraction_new(machine, apply(machine, ratio.top, OPERATOR_POWER, exponent),
                        apply(machine, ratio.bottom, OPERATOR_POWER, exponent), result);
}

static bool operate(Machine *machine, const Node *site, Value left, Value right, Value *result) {
    Operator op = site->op;
    bool is_exact = is_rational(left) && is_rational(right);
    if (!is_exact && left.tag != VALUE_REAL && right.tag != VALUE_REAL) {
        if (op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL)
            *result = value_bool(op == OPERATOR_NOT_EQUAL);
        return true;
    }
    if (op >= OPERATOR_EQUAL && op < OPERATOR_IN)
        return compare(machine, op, left, right, result);
    if (op > OPERATOR_POWER)
        return true;
    Ratio one = ratio_of(left), other = ratio_of(right);
    if (!is_exact || (op == OPERATOR_POWER && !value_identical(other.bottom, value_integer(1)))) {
        if (!to_real(machine, left, &left))
            return false;
        if (!to_real(machine, right, &right))
            return false;
        return give(apply(machine, left, op, right), result);
    }
    if (op == OPERATOR_POWER)
        return raise_to(machine, left, other.top, result);
    Value tops[2];
    Value bottom = share_bottom(machine, one, other, tops);
    switch (op) {
    case OPERATOR_MULTIPLY:
        return fraction_new(machine, times(machine, one.top, other.top), bottom, result);
    case OPERATOR_DIVIDE:
        if (sign_of(other.top) == 0)
            return fraction_new(machine, value_integer(sign_of(one.top)), other.top, result);
        return fraction_new(machine, tops[0], tops[1], result);
    case OPERATOR_FLOOR_QUOTIENT: return give(apply(machine, tops[0], op, tops[1]), result);
    default: return fraction_new(machine, apply(machine, tops[0], op, tops[1]), bottom, result);
    }
}

static bool equal(Machine *machine, Object *self, Value other, bool *result) {
    return value_relate(machine, OPERATOR_EQUAL, value_object(self), other, result);
}

// A dictionary hashes numbers in its own way, so a fraction takes the hash of the number it equals.
static bool hash(Machine *machine, Object *self, uint64_t *result) {
    Value real = ((Fraction *)self)->ratio.top;
    if (!value_identical(((Fraction *)self)->ratio.bottom, value_integer(1)) &&
        !to_real(machine, value_object(self), &real))
        return false;
    return value_hash(machine, real, result);
}

// CPython's: the numerator over the denominator, modulo the prime of the hashes of integers.
static bool hash_as_python(Call *call) {
    Machine *machine = call->machine;
    Ratio ratio = ratio_of(call->arguments[0]);
    Value prime = value_integer((INT64_C(1) << 61) - 1), inverse;
    Value operands[] = {ratio.bottom, value_integer(prime.integer - 2), prime};
    if (!python_apply(machine, python_builtin("pow"), operands, 3, &inverse))
        return false;
    return give(times(machine, ratio.top, inverse), &call->result);
}

// Methods.

enum { PART_NUMERATOR, PART_DENOMINATOR, PART_BOTH };

static bool get_part(Call *call) {
    Ratio ratio = ratio_of(call->arguments[0]);
    if (call->native->variant == PART_BOTH)
        return python_pair(call->machine, ratio.top, ratio.bottom, &call->result);
    return native_return(call, call->native->variant == PART_NUMERATOR ? ratio.top : ratio.bottom);
}

static bool get_truth(Call *call) {
    return native_return(call, value_bool(sign_of(ratio_of(call->arguments[0]).top) != 0));
}

static bool get_real(Call *call) {
    return to_real(call->machine, call->arguments[0], &call->result);
}

// The variant of these two is a direction, 1 or -1; 0 stands for that of the fraction's sign.
static int direction_of(const Call *call) {
    if (call->native->variant)
        return call->native->variant;
    return sign_of(ratio_of(call->arguments[0]).top) < 0 ? -1 : 1;
}

static bool turn(Call *call) {
    Ratio ratio = ratio_of(call->arguments[0]);
    return fraction_new(call->machine,
                        times(call->machine, ratio.top, value_integer(direction_of(call))),
                        ratio.bottom, &call->result);
}

static bool cut(Call *call) {
    Machine *machine = call->machine;
    Ratio ratio = ratio_of(call->arguments[0]);
    Value direction = value_integer(direction_of(call));
    Value below =
        apply(machine, times(machine, ratio.top, direction), OPERATOR_FLOOR_QUOTIENT, ratio.bottom);
    return give(times(machine, below, direction), &call->result);
}

// A half goes to the even side.
static bool round_fraction(Call *call) {
    Machine *machine = call->machine;
    int64_t places = 0;
    if (call->count > 1) {
        if (!python_integer(machine, call->arguments[1], &places))
            return false;
        if (!big_expect(machine, fabs(4.0 * (double)places)))
            return false;
    }
    Ratio ratio = scaled(machine, ratio_of(call->arguments[0]), 10, places);
    Value two = value_integer(2);
    Value twice = times(machine, ratio.bottom, two);
    Value raised = apply(machine, times(machine, ratio.top, two), OPERATOR_ADD, ratio.bottom);
    Value whole = apply(machine, raised, OPERATOR_FLOOR_QUOTIENT, twice);
    if (value_identical(apply(machine, raised, OPERATOR_FLOOR_REMAINDER, twice), value_integer(0)))
        whole = apply(machine, whole, OPERATOR_BIT_AND, value_integer(-2));
    if (call->count == 1)
        return give(whole, &call->result);
    ratio = scaled(machine, (Ratio){whole, value_integer(1)}, 10, -places);
    return fraction_new(machine, ratio.top, ratio.bottom, &call->result);
}

static Ratio advanced(Machine *machine, Ratio from, Ratio step, Value count) {
    return (Ratio){apply(machine, from.top, OPERATOR_ADD, times(machine, step.top, count)),
                   apply(machine, from.bottom, OPERATOR_ADD, times(machine, step.bottom, count))};
}

// The last convergent of the continued fraction that fits, or the best one between it and the next.
static bool limit_denominator(Call *call) {
    Machine *machine = call->machine;
    Ratio whole = ratio_of(call->arguments[0]), rest = whole;
    Value most = python_or(python_argument(call, 1, "max_denominator"), value_integer(1000000));
    if (!python_whole(machine, most))
        return false;
    if (sign_of(most) < 1)
        return python_error(machine, ERROR_VALUE, "max_denominator should be at least 1");
    if (number_compare(whole.bottom, most) <= 0)
        return native_return(call, call->arguments[0]);
    Ratio earlier = {value_integer(0), value_integer(1)};
    Ratio last = {value_integer(1), value_integer(0)};
    for (;;) {
        Ratio next = advanced(machine, earlier, last,
                              apply(machine, rest.top, OPERATOR_FLOOR_QUOTIENT, rest.bottom));
        if (next.top.tag == VALUE_UNSET || next.bottom.tag == VALUE_UNSET)
            return false;
        if (number_compare(next.bottom, most) > 0)
            break;
        rest =
            (Ratio){rest.bottom, apply(machine, rest.top, OPERATOR_FLOOR_REMAINDER, rest.bottom)};
        earlier = last;
        last = next;
    }
    Value room = apply(machine, most, OPERATOR_SUBTRACT, earlier.bottom);
    Ratio between = advanced(machine, earlier, last,
                             apply(machine, room, OPERATOR_FLOOR_QUOTIENT, last.bottom));
    // The two are 1/(their denominators) apart, and `last` is rest/(its own times the whole's)
    // away.
    Value twice = times(machine, times(machine, rest.bottom, between.bottom), value_integer(2));
    if (twice.tag == VALUE_UNSET)
        return false;
    Ratio best = number_compare(twice, whole.bottom) <= 0 ? last : between;
    return fraction_new(machine, best.top, best.bottom, &call->result);
}

static const Native METHODS[] = {
    BUILTIN("numerator", get_part, 1, 1, NATIVE_PROPERTY, .variant = PART_NUMERATOR),
    BUILTIN("denominator", get_part, 1, 1, NATIVE_PROPERTY, .variant = PART_DENOMINATOR),
    BUILTIN("as_integer_ratio", get_part, 1, 1, NATIVE_PLAIN, .variant = PART_BOTH),
    BUILTIN("limit_denominator", limit_denominator, 1, 2, NATIVE_PLAIN,
            .keywords = "max_denominator"),
    BUILTIN("__bool__", get_truth, 1, 1, NATIVE_PLAIN),
    BUILTIN("__float__", get_real, 1, 1, NATIVE_PLAIN),
    BUILTIN("__neg__", turn, 1, 1, NATIVE_PLAIN, .variant = -1),
    BUILTIN("__pos__", turn, 1, 1, NATIVE_PLAIN, .variant = 1),
    BUILTIN("__abs__", turn, 1, 1, NATIVE_PLAIN),
    BUILTIN("__floor__", cut, 1, 1, NATIVE_PLAIN, .variant = 1),
    BUILTIN("__ceil__", cut, 1, 1, NATIVE_PLAIN, .variant = -1),
    BUILTIN("__trunc__", cut, 1, 1, NATIVE_PLAIN),
    BUILTIN("__int__", cut, 1, 1, NATIVE_PLAIN),
    BUILTIN("__round__", round_fraction, 1, 2, NATIVE_PLAIN),
    BUILTIN("#hash", hash_as_python, 1, 1, NATIVE_PLAIN),
    {0},
};

static bool write_repr(Printer *printer, Object *self) {
    Ratio ratio = ((Fraction *)self)->ratio;
    Array parts = {.items = (Value[]){ratio.top, ratio.bottom}, .count = 2};
    return python_write_items(printer, &parts, "Fraction(", ")");
}

static bool write_str(Printer *printer, Object *self) {
    Ratio ratio = ((Fraction *)self)->ratio;
    if (!python_write_repr(printer, ratio.top))
        return false;
    if (value_identical(ratio.bottom, value_integer(1)))
        return true;
    text_add(printer->text, "/");
    return python_write_repr(printer, ratio.bottom);
}

static void trace_fraction(Machine *machine, Object *self) {
    heap_mark(machine, ((Fraction *)self)->ratio.top);
    heap_mark(machine, ((Fraction *)self)->ratio.bottom);
}

static const Kind FRACTION_KIND = {
    .class = {.name = "Fraction",
              .flags = CLASS_PYTHON | CLASS_OVERLOADS,
              .trace = trace_fraction,
              .equal = equal,
              .hash = hash},
    .methods = METHODS,
    .is_partial = true,
    .repr = write_repr,
    .str = write_str,
    .binary = operate,
};

// Making one.

static bool read_part(Machine *machine, const uint32_t *chars, size_t count, Value *result) {
    if (!python_give(string_from_chars(machine, chars, count), result))
        return false;
    return python_read_integer(machine, *result, 10, result);
}

// The first `count` characters as an integer, without their point; `places` digits follow it.
static bool read_decimal(Machine *machine, const String *text, size_t count, Value *whole,
                         bool *has_point, int64_t *places) {
    String *digits = string_new(machine, count);
    if (!digits)
        return false;
    for (size_t i = 0; i < count; i++) {
        uint32_t code = text->chars[i];
        if (*has_point && code >= '0' && code <= '9')
            *places += 1;
        if (code == '.' && !*has_point)
            *has_point = true;
        else
            digits->chars[digits->count++] = code;
    }
    return python_read_integer(machine, value_object(digits), 10, whole);
}

// text = whole ["/" whole] | decimal ["e" whole]
static bool read_ratio(Machine *machine, const String *text, Ratio *ratio) {
    size_t mark = 0;
    while (mark < text->count && !ascii_in(text->chars[mark], "/eE"))
        mark++;
    int64_t places = 0, exponent = 0;
    bool has_point = false;
    Value last = value_integer(0);
    *ratio = ratio_of(last);
    bool is_read = read_decimal(machine, text, mark, &ratio->top, &has_point, &places);
    if (is_read && mark < text->count)
        is_read = read_part(machine, text->chars + mark + 1, text->count - mark - 1, &last);
    bool divides = mark < text->count && text->chars[mark] == '/';
    if (!is_read || (divides && (has_point || sign_of(last) < 0)))
        return python_error(machine, ERROR_VALUE, "Invalid literal for Fraction: %s",
                            python_show(machine, value_object((String *)text)).text);
    if (divides) {
        ratio->bottom = last;
    } else {
        if (!python_integer(machine, last, &exponent))
            return false;
        if (!big_expect(machine, fabs(4.0 * (double)exponent)))
            return false;
    }
    *ratio = scaled(machine, *ratio, 10, exponent - places);
    return true;
}

static bool make_fraction(Call *call) {
    Machine *machine = call->machine;
    Value top = python_or(python_argument(call, 0, "numerator"), value_integer(0));
    Value bottom = python_argument(call, 1, "denominator"), tops[2];
    Ratio ratio;
    if (python_is_given(bottom)) {
        if (!is_rational(top) || !is_rational(bottom))
            return python_error(machine, ERROR_TYPE, "both arguments should be Rational instances");
        share_bottom(machine, ratio_of(top), ratio_of(bottom), tops);
        ratio = (Ratio){tops[0], tops[1]};
    } else if (value_is_string(top)) {
        if (!read_ratio(machine, as_string(top), &ratio))
            return false;
    } else if (top.tag == VALUE_REAL) {
        if (!isfinite(top.real))
            return python_complain(machine, isnan(top.real) ? ERROR_VALUE : ERROR_OVERFLOW,
                                   "cannot convert to integer ratio");
        ratio = ratio_of_real(machine, top.real);
    } else if (is_rational(top)) {
        ratio = ratio_of(top);
    } else {
        return python_error(machine, ERROR_TYPE,
                            "argument should be a string or a Rational instance");
    }
    return fraction_new(machine, ratio.top, ratio.bottom, &call->result);
}

static const Native MEMBERS[] = {
    BUILTIN("Fraction", make_fraction, 0, 2, NATIVE_TYPE, .keywords = "numerator denominator",
            .detail = &FRACTION_KIND),
    {0},
};

const Module python_fractions = {MEMBERS, ""};
