// int, bool and float, and the built-ins that compute with them.
#include <math.h>

#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/numeral.h"
#include "lang/python/library/operators.h"
#include "lang/python/objects/class.h"
#include "lang/runtime/real.h"

static Value without_bool(Value number) {
    return number.tag == VALUE_BOOL ? value_integer(number.integer) : number;
}

static bool not_convertible(Call *call, const char *wanted) {
    Machine *machine = call->machine;
    Value value = call->arguments[0];
    python_wrong_type(machine, value, "str");
    if (value_is_array(value))
        fault_advise(machine,
                     tr(machine_job(machine), "To convert each item, write list(map(%s, …))."),
                     call->native->name);
    return python_wording(machine, ERROR_TYPE,
                          "%s() argument must be %s or a real number, not '%s'", call->native->name,
                          wanted, python_type_name(value));
}

// Leaves the call to a special method of its first argument. `given` may be unset.
static bool delegate(Call *call, const char *name, Value given) {
    if (!python_special(call->machine, CALLBACK_FREE, call->arguments[0], name, given,
                        &call->result))
        return false;
    if (call->result.tag != VALUE_UNSET)
        return true;
    return python_special_with(call->machine, call->arguments[0], name, given, given,
                               &call->result);
}

static bool make_int(Call *call) {
    Machine *machine = call->machine;
    Value value = call->count > 0 ? call->arguments[0] : value_integer(0);
    Value given = python_argument(call, 1, "base");
    int64_t base = 10;
    if (given.tag != VALUE_UNSET) {
        if (!python_integer(machine, given, &base))
            return false;
        if (base < 0 || base == 1 || base > 36)
            return python_error(machine, ERROR_VALUE, "int() base must be >= 2 and <= 36, or 0");
        if (!python_text(machine, value))
            return python_wording(machine, ERROR_TYPE,
                                  "int() can't convert non-string with explicit base");
    }
    if (value_is_string(value))
        return python_read_integer(machine, value, (int)base, &call->result);
    if (value.tag == VALUE_REAL)
        return python_from_real(machine, value.real, &call->result);
    if (value_is_whole(value))
        return native_return(call, without_bool(value));
    if (value_overloads(value)) {
        if (!delegate(call, "__int__", value_unset()))
            return false;
        return python_whole(machine, call->result);
    }
    const Kind *kind = python_kind(value);
    if (kind->integer)
        return native_return(call, value_integer(kind->integer(value.object)));
    return not_convertible(call, "a string, a bytes-like object");
}

static bool make_float(Call *call) {
    Value value = call->count > 0 ? call->arguments[0] : value_integer(0);
    if (value_is_string(value))
        return python_read_real(call->machine, value, &call->result);
    double number;
    if (!value_is_number(value) && !value_overloads(value))
        return not_convertible(call, "a string");
    if (!python_real(call->machine, value, &number))
        return false;
    return native_return(call, value_real(number));
}

static bool make_bool(Call *call) {
    bool holds = false;
    if (call->count != 0 && !value_test(call->machine, call->arguments[0], &holds))
        return false;
    return native_return(call, value_bool(holds));
}

static bool absolute_of_small(const Value *arguments, size_t count, Value *result) {
    if (count != 1)
        return false;
    int64_t whole = arguments->integer;
    if (arguments->tag == VALUE_INTEGER && whole != INT64_MIN)
        *result = value_integer(whole < 0 ? -whole : whole);
    else if (arguments->tag == VALUE_REAL)
        *result = value_real(fabs(arguments->real));
    else
        return false;
    return true;
}

static bool absolute(Call *call) {
    Value value = without_bool(call->arguments[0]);
    if (absolute_of_small(&value, 1, &call->result))
        return true;
    if (value_overloads(value))
        return delegate(call, "__abs__", value_unset());
    if (python_kind(value)->absolute)
        return native_return(call, python_kind(value)->absolute(value.object));
    if (!value_is_whole(value)) {
        python_wrong_type(call->machine, value, "int");
        return python_wording(call->machine, ERROR_TYPE, "bad operand type for abs(): '%s'",
                              python_type_name(value));
    }
    if (number_compare(value, value_integer(0)) > 0)
        return native_return(call, value);
    return number_unary(call->machine, OPERATOR_NEGATE, &type_dynamic, value, &call->result);
}

static bool divide(Call *call) {
    Value left = call->arguments[0], right = call->arguments[1], quotient, remainder;
    if (python_instance(left))
        return delegate(call, "__divmod__", right);
    if (python_instance(right))
        return python_special_with(call->machine, right, "__rdivmod__", left, value_unset(),
                                   &call->result);
    if (!value_overloads(left) && !value_overloads(right) &&
        (!value_is_number(left) || !value_is_number(right)))
        return python_wrong_type(call->machine, value_is_number(left) ? right : left, "int");
    if (!python_operate(call->machine, OPERATOR_FLOOR_QUOTIENT, left, right, &quotient))
        return false;
    if (!python_operate(call->machine, OPERATOR_FLOOR_REMAINDER, left, right, &remainder))
        return false;
    return python_pair(call->machine, quotient, remainder, &call->result);
}

static bool modular_power(Machine *machine, const Value operands[3], Value *result) {
    BigView views[3];
    mpz_srcptr numbers[3];
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        if (!python_whole(machine, operands[i]))
            return python_wording(
                machine, ERROR_TYPE,
                "pow() 3rd argument not allowed unless all arguments are integers");
        numbers[i] = big_view(operands[i], &views[i]);
    }
    mpz_srcptr base = numbers[0], exponent = numbers[1], modulus = numbers[2];
    if (mpz_sgn(modulus) == 0)
        return python_error(machine, ERROR_VALUE, "pow() 3rd argument cannot be 0");
    uint64_t words = mpz_sizeinbase(modulus, 2) / 64 + 1;
    if (!big_expect(machine, (double)mpz_sizeinbase(base, 2) + 128.0 * (double)words))
        return false;
    if (!machine_charge(machine, mpz_sizeinbase(exponent, 2) *
                                     (words + words * (uint64_t)sqrt((double)words)) / 4))
        return false;
    mpz_t power;
    mpz_init(power);
    if (mpz_sgn(exponent) < 0 && !mpz_invert(power, base, modulus)) {
        mpz_clear(power);
        return python_error(machine, ERROR_VALUE, "base is not invertible for the given modulus");
    }
    mpz_powm(power, base, exponent, modulus);
    mpz_fdiv_r(power, power, modulus);
    return big_take(machine, power, result);
}

static bool power(Call *call) {
    Value operands[] = {call->arguments[0], call->arguments[1], python_argument(call, 2, "mod")};
    if (python_is_given(operands[2]) && python_instance(operands[0]))
        return python_special_with(call->machine, operands[0], "__pow__", operands[1], operands[2],
                                   &call->result);
    if (python_is_given(operands[2]))
        return modular_power(call->machine, operands, &call->result);
    return python_operate(call->machine, OPERATOR_POWER, operands[0], operands[1], &call->result);
}

// Rounds to a multiple of 10^places, a half going to the even one. `excess` is the sign of a
// fraction that was cut from the number.
static bool round_whole(Machine *machine, Value whole, int excess, uint64_t places, Value *result) {
    BigView view;
    mpz_srcptr number = big_view(whole, &view);
    *result = value_integer(0);
    if (places > mpz_sizeinbase(number, 10))
        return true;
    if (!big_expect(machine, 4.0 * (double)mpz_sizeinbase(number, 2)))
        return false;
    mpz_t unit, quotient, rest;
    mpz_inits(unit, quotient, rest, NULL);
    mpz_ui_pow_ui(unit, 10, (unsigned)places);
    mpz_fdiv_qr(quotient, rest, number, unit);
    mpz_mul_2exp(rest, rest, 1);
    int side = mpz_cmp(rest, unit) ? mpz_cmp(rest, unit) : excess;
    if (side > 0 || (side == 0 && mpz_odd_p(quotient)))
        mpz_add_ui(quotient, quotient, 1);
    mpz_mul(quotient, quotient, unit);
    mpz_clears(unit, rest, NULL);
    return big_take(machine, quotient, result);
}

static bool round_real(Machine *machine, double number, int64_t places, Value *result) {
    enum { MOST_PLACES = 330 };
    double rounded = number;
    if (isfinite(number) && places < 0) {
        double fraction = number - trunc(number);
        Value whole;
        if (!python_from_real(machine, number, &whole))
            return false;
        if (!round_whole(machine, whole, (fraction > 0) - (fraction < 0), -(uint64_t)places,
                         &whole))
            return false;
        if (!python_real(machine, whole, &rounded))
            return false;
    } else if (isfinite(number) && places < MOST_PLACES) {
        Text text = {.job = machine_job(machine)};
        real_write(&text, number, 'f', (int)places, false);
        real_parse(text_string(&text), text.length, &rounded);
        text_free(&text);
    }
    *result = value_real(copysign(rounded, number));
    return !job_failed(machine_job(machine));
}

static bool round_number(Call *call) {
    Machine *machine = call->machine;
    Value value = call->arguments[0], given = python_argument(call, 1, "ndigits");
    int64_t places = 0;
    if (value_overloads(value))
        return delegate(call, "__round__", python_is_given(given) ? given : value_unset());
    if (!value_is_number(value)) {
        python_wrong_type(machine, value, "float");
        return python_wording(machine, ERROR_TYPE, "type %s doesn't define __round__ method",
                              python_type_name(value));
    }
    if (!python_optional_integer(machine, given, &places))
        return false;
    if (value.tag != VALUE_REAL) {
        if (places >= 0)
            return native_return(call, without_bool(value));
        return round_whole(machine, value, 0, -(uint64_t)places, &call->result);
    }
    if (python_is_given(given))
        return round_real(machine, value.real, places, &call->result);
    return python_from_real(machine, nearbyint(value.real), &call->result);
}

// bin, oct and hex. The variant is the number of bits in a digit.
static bool write_in_base(Call *call) {
    Value value = without_bool(call->arguments[0]);
    int bits = call->native->variant;
    char letter = 'x';
    if (bits == 1)
        letter = 'b';
    else if (bits == 3)
        letter = 'o';
    if (!python_whole(call->machine, value))
        return false;
    if (value.tag != VALUE_INTEGER || value.integer < 0) {
        Specification specification = {.type = letter, .is_alternate = true, .precision = -1};
        String *out = string_new(call->machine, 0);
        if (!native_return_object(call, out))
            return false;
        return python_format_with(call->machine, value, &specification, out);
    }
    uint32_t chars[66], *end = chars + COUNT_OF(chars), *start = end;
    uint64_t rest = (uint64_t)value.integer, last_digit = (UINT64_C(1) << bits) - 1;
    do {
        *--start = U"0123456789abcdef"[rest & last_digit];
        rest >>= bits;
    } while (rest > 0);
    *--start = (uint32_t)letter;
    *--start = '0';
    return native_return_object(call,
                                string_from_chars(call->machine, start, (size_t)(end - start)));
}

static bool count_bits(Call *call) {
    BigView view;
    mpz_srcptr number = big_view(call->arguments[0], &view);
    size_t size = mpz_size(number);
    uint64_t count;
    if (size == 0)
        count = 0;
    else if (call->native->variant)
        count = mpn_popcount(mpz_limbs_read(number), (mp_size_t)size);
    else
        count = mpz_sizeinbase(number, 2);
    if (!python_scanned(call->machine, size))
        return false;
    return native_return(call, value_integer((int64_t)count));
}

static bool is_integer(Call *call) {
    double number = call->arguments[0].real;
    return native_return(call, value_bool(isfinite(number) && number == floor(number)));
}

static const Native INT_METHODS[] = {
    BUILTIN("bit_length", count_bits, 1, 1, NATIVE_PLAIN),
    BUILTIN("bit_count", count_bits, 1, 1, NATIVE_PLAIN, .variant = true),
    {0},
};

static const Native FLOAT_METHODS[] = {BUILTIN("is_integer", is_integer, 1, 1, NATIVE_PLAIN), {0}};

const Kind python_int_kind = {{.name = "int"}, INT_METHODS};
const Kind python_bool_kind = {{.name = "bool"}, INT_METHODS};
const Kind python_float_kind = {{.name = "float"}, FLOAT_METHODS};

const Native python_number_builtins[] = {
    BUILTIN("int", make_int, 0, 2, NATIVE_TYPE, .keywords = "base", .detail = &python_int_kind),
    BUILTIN("float", make_float, 0, 1, NATIVE_TYPE, .detail = &python_float_kind),
    BUILTIN("bool", make_bool, 0, 1, NATIVE_TYPE, .detail = &python_bool_kind),
    BUILTIN("abs", absolute, 1, 1, NATIVE_PLAIN, .short_cut = absolute_of_small),
    BUILTIN("divmod", divide, 2, 2, NATIVE_PLAIN),
    BUILTIN("pow", power, 2, 3, NATIVE_PLAIN, .keywords = "mod"),
    BUILTIN("round", round_number, 1, 2, NATIVE_PLAIN, .keywords = "ndigits"),
    BUILTIN("bin", write_in_base, 1, 1, NATIVE_PLAIN, .variant = 1),
    BUILTIN("oct", write_in_base, 1, 1, NATIVE_PLAIN, .variant = 3),
    BUILTIN("hex", write_in_base, 1, 1, NATIVE_PLAIN, .variant = 4),
    {0},
};
