// Numbers.
#include <float.h>
#include <math.h>

#include "lang/pascal/library/free_pascal.h"
#include "lang/pascal/library/library.h"
#include "lang/runtime/integer.h"
#include "lang/runtime/wording.h"

// .NET lets NaN and the infinities through, and Free Pascal stops on them.
static bool give_real(Call *call, Value result) {
    Machine *machine = call->machine;
    if (!pascal_runs_abc(machine) && !extended_is_finite(result))
        return fault(machine, FAULT_VALUE,
                     tr(machine_job(machine),
                        "the function is not defined for %s, or its value is too large"),
                     show_value(machine, call->arguments[0]).text);
    return number_convert(machine, call->site->type, result, &call->result);
}

// A function of extended reals takes as long as this many steps.
enum { EXTENDED_STEPS = 20 };

static bool apply(Call *call) {
    const Standard *standard = (const Standard *)call->native;
    Value operand = call->arguments[0];
    if (!type_is_extended(call->site->type))
        return give_real(call, value_real(standard->function(number_to_real(operand))));
    if (!machine_charge(call->machine, EXTENDED_STEPS))
        return false;
    return give_real(call, standard->extended(operand));
}

bool pascal_fit_strictly(Machine *machine, const Type *type, Value number, Value *result) {
    Type strict = *type;
    if (type->kind == TYPE_INTEGER)
        strict.overflow = OVERFLOW_STOP;
    return number_convert(machine, &strict, number, result);
}

// Under {$R+}, a value for a subrange or an enumeration.
static bool check_range(Call *call) {
    const Type *type = call->site->type;
    Value value = call->arguments[0];
    if (number_compare(value, value_integer(type->low)) >= 0 &&
        number_compare(value, value_integer(type->high)) <= 0)
        return native_return(call, pascal_ordinal_value(type, value.integer));
    return fault(call->machine, FAULT_OVERFLOW,
                 tr(machine_job(call->machine), "%s is outside the range of its type"),
                 show_value(call->machine, value).text);
}

enum { TRUNC, ROUND, FLOOR, CEIL };

// Free Pascal's int, which stays a real, is among these.
static bool make_whole(Call *call) {
    static const ExtendedUnary EXTENDED[] = {mpfr_rint_trunc, mpfr_rint, mpfr_rint_floor,
                                             mpfr_rint_ceil};
    static double (*const PLAIN[])(double) = {trunc, rint, floor, ceil};
    Value number = call->arguments[0];
    if (number.tag == VALUE_EXTENDED)
        number = extended_unary(EXTENDED[call->native->variant], number);
    else if (value_is_real(number))
        number = value_real(PLAIN[call->native->variant](number.real));
    return pascal_fit_strictly(call->machine, call->site->type, number, &call->result);
}

enum { POWER, LOGARITHM, HYPOTENUSE, ROUNDED };
enum { MOST_DECIMALS = 15 };

// PascalABC.NET multiplies a whole power out, and the order shows in the last bit.
static double multiplied_out(double base, int64_t exponent) {
    enum { MOST_IN_A_ROW = 6 };
    uint64_t count = exponent < 0 ? 0 - (uint64_t)exponent : (uint64_t)exponent;
    double product = 1;
    if (count <= MOST_IN_A_ROW) {
        while (count-- > 0)
            product *= base;
    } else {
        for (; count > 0; count /= 2, base *= base)
            product *= count % 2 ? base : 1;
    }
    return exponent < 0 ? 1 / product : product;
}

static double of_two(int kind, double first, double second) {
    switch (kind) {
    case POWER: return pow(first, second);
    case LOGARITHM: return log(second) / log(first);
    case HYPOTENUSE: return hypot(first, second);
    default: return rint(first * pow(10, second)) / pow(10, second);
    }
}

static bool apply_to_two(Call *call) {
    static Value (*const EXTENDED[])(Value, Value) = {free_pascal_power, free_pascal_logn,
                                                      free_pascal_hypot};
    Value first = call->arguments[0], second = call->arguments[1];
    int kind = call->native->variant;
    if (kind == ROUNDED && (uint64_t)second.integer > MOST_DECIMALS)
        return fault(call->machine, FAULT_VALUE,
                     tr(machine_job(call->machine), "Round keeps from 0 to %d decimals"),
                     MOST_DECIMALS);
    if (kind == POWER && second.tag == VALUE_INTEGER && pascal_runs_abc(call->machine))
        return give_real(call, value_real(multiplied_out(number_to_real(first), second.integer)));
    if (!type_is_extended(call->site->type))
        return give_real(call,
                         value_real(of_two(kind, number_to_real(first), number_to_real(second))));
    if (!machine_charge(call->machine, EXTENDED_STEPS))
        return false;
    return give_real(call, EXTENDED[kind](first, second));
}

static Value extended_fraction(Value number) {
    return extended_unary(mpfr_frac, number);
}

static double fraction(double number) {
    return number - trunc(number);
}

static bool sign(Call *call) {
    return native_return(call, value_integer(number_compare(call->arguments[0], value_integer(0))));
}

static double to_radians(double degrees) {
    return degrees * 3.14159265358979323846 / 180;
}

static double to_degrees(double radians) {
    return radians * 180 / 3.14159265358979323846;
}

enum { PI, EULER, GREATEST_REAL, LEAST_REAL, TINIEST_REAL };

static bool constant(Call *call) {
    static const double VALUES[] = {[PI] = 3.14159265358979323846,
                                    [EULER] = 2.7182818284590452354,
                                    [GREATEST_REAL] = DBL_MAX,
                                    [LEAST_REAL] = -DBL_MAX,
                                    [TINIEST_REAL] = DBL_TRUE_MIN};
    if (type_is_extended(call->site->type))
        return native_return(call, free_pascal_pi());
    return native_return(call, value_real(VALUES[call->native->variant]));
}

static bool absolute(Call *call) {
    Operator op =
        number_compare(call->arguments[0], value_integer(0)) < 0 ? OPERATOR_NEGATE : OPERATOR_PLUS;
    return number_unary(call->machine, op, call->site->type, call->arguments[0], &call->result);
}

static bool square(Call *call) {
    return number_binary(call->machine, OPERATOR_MULTIPLY, call->site->type, call->arguments[0],
                         call->arguments[0], &call->result);
}

static bool whole_power(Call *call) {
    if (number_compare(call->arguments[1], value_integer(0)) < 0)
        return machine_stop(
            call->machine, STATUS_UNSUPPORTED,
            tr(machine_job(call->machine), "not supported: an integer to a negative power"));
    return number_binary(call->machine, OPERATOR_POWER, call->site->type, call->arguments[0],
                         call->arguments[1], &call->result);
}

// Zeros come in from the left, whatever the sign.
static bool shift_right(Call *call) {
    const Type *type = call->site->type;
    uint64_t bits =
        (uint64_t)call->arguments[0].integer & (type->bits == 64 ? UINT64_MAX : UINT32_MAX);
    return number_convert(
        call->machine, type,
        value_unsigned(bits >> ((uint64_t)call->arguments[1].integer % (uint64_t)type->bits)),
        &call->result);
}

// Whether the first divides by the second, or by 2; the variant turns the answer round.
static bool divides(Call *call) {
    Value rest;
    if (!number_binary(call->machine, OPERATOR_REMAINDER, &pascal_big, call->arguments[0],
                       call->count > 1 ? call->arguments[1] : value_integer(2), &rest))
        return false;
    return native_return(call, value_bool(value_truth(rest) == call->native->variant));
}

static bool lies_between(Call *call) {
    const Value *values = call->arguments;
    int first = number_compare(values[0], values[1]), second = number_compare(values[0], values[2]);
    return native_return(call,
                         value_bool((first >= 0 && second <= 0) || (first <= 0 && second >= 0)));
}

static bool extreme(Call *call) {
    call->result = call->arguments[0];
    for (size_t i = 1; i < call->count; i++) {
        int order;
        Value next = call->arguments[i], best = call->result;
        if (pascal_runs_abc(call->machine)) {
            if (!pascal_collate(call->machine, next, &next))
                return false;
            if (!pascal_collate(call->machine, best, &best))
                return false;
        }
        if (!value_compare(call->machine, next, best, &order))
            return false;
        if (order == call->native->variant)
            call->result = call->arguments[i];
    }
    return true;
}

static bool compare_tuples(Call *call) {
    Value left, right;
    int order;
    if (!pascal_collate(call->machine, call->arguments[0], &left))
        return false;
    if (!pascal_collate(call->machine, call->arguments[1], &right))
        return false;
    if (!value_compare(call->machine, left, right, &order))
        return false;
    return native_return(call, value_bool(order_satisfies(call->site->op, order)));
}

static Value drawn(const Call *call, const Type *type) {
    Random *random = machine_random(call->machine);
    const Value *bounds = call->arguments;
    if (type->kind == TYPE_REAL)
        return value_real(call->count ? bounds[0].real +
                                            random_real(random) * (bounds[1].real - bounds[0].real)
                                      : random_real(random));
    int64_t low = call->count > 1 ? bounds[0].integer : 0;
    int64_t high = call->count > 1 ? bounds[1].integer : bounds[0].integer - 1;
    return value_integer(high < low ? low : random_between(random, low, high));
}

static bool draw(Call *call) {
    const Type *type = call->site->type;
    if (type->kind != TYPE_RECORD)
        return native_return(call, drawn(call, type));
    Array *tuple = array_new(call->machine, &tuple_class, type->field_count);
    for (size_t i = 0; tuple && i < tuple->count; i++)
        tuple->items[i] = drawn(call, type->fields[i].type);
    return native_return_object(call, tuple);
}

static bool draw_from_range(Call *call) {
    const Range *range = (const Range *)call->arguments[0].object;
    if (!value_is(call->arguments[0], &range_class) || range->step != 1 || range->count == 0)
        return machine_stop(call->machine, STATUS_UNSUPPORTED,
                            tr(machine_job(call->machine),
                               "not supported: Random of anything but a range that has numbers"));
    return native_return(call, value_integer(random_between(machine_random(call->machine),
                                                            range->start, range->stop - 1)));
}

static bool same(Call *call) {
    return native_return(call, call->arguments[0]);
}

const Standard PASCAL_MATHEMATICS[] = {
    {{"#same", same}},
    {{"#shr", shift_right}},
    {{"#whole power", whole_power}},
    {{"#power", apply_to_two, 0, POWER}},
    {{"#in range", check_range}},
    {{"#compare", compare_tuples}},
    {{"#min", extreme, 0, -1}},
    {{"#max", extreme, 0, 1}},
    {{"pi", constant, 0, PI}, "() -> extended"},
    {{"e", constant, 0, EULER}, "ABC () -> real"},
    {{"real.maxvalue maxreal", constant, 0, GREATEST_REAL}, "ABC () -> real"},
    {{"real.minvalue", constant, 0, LEAST_REAL}, "ABC () -> real"},
    {{"real.epsilon minreal", constant, 0, TINIEST_REAL}, "ABC () -> real"},
    {{"abs .abs", absolute}, "(number) -> widened_self"},
    {{"sqr .sqr", square}, "ABC (integer) -> int64"},
    {{"sqr .sqr", square}, "(number) -> widened_self"},
    {{"sqrt .sqrt", apply}, "ABC (real) -> real", sqrt},
    {{"sqrt .sqrt", apply}, "(floating) -> self", sqrt, free_pascal_sqrt},
    {{"sqrt .sqrt", apply}, "(whole) -> extended", sqrt, free_pascal_sqrt},
    {{"sin", apply}, "(number) -> extended", sin, free_pascal_sin},
    {{"cos", apply}, "(number) -> extended", cos, free_pascal_cos},
    {{"tan", apply}, "(number) -> extended", tan, free_pascal_tan},
    {{"arctan", apply}, "(number) -> extended", atan, free_pascal_arctan},
    {{"arcsin", apply}, "(number) -> extended", asin, free_pascal_arcsin},
    {{"arccos", apply}, "(number) -> extended", acos, free_pascal_arccos},
    {{"exp", apply}, "(number) -> extended", exp, free_pascal_exp},
    {{"ln", apply}, "(number) -> extended", log, free_pascal_ln},
    {{"log", apply}, "ABC (number) -> extended", log},
    {{"log2", apply}, "(number) -> extended", log2, free_pascal_log2},
    {{"log10", apply}, "(number) -> extended", log10, free_pascal_log10},
    {{"int", make_whole}, "(number) -> extended"},
    {{"frac", apply}, "(number) -> extended", fraction, extended_fraction},
    {{"degtorad", apply}, "(number) -> extended", to_radians, free_pascal_radians},
    {{"radtodeg", apply}, "(number) -> extended", to_degrees, free_pascal_degrees},
    {{"trunc .trunc", make_whole, 0, TRUNC}, "(number) -> integer"},
    {{"round .round", make_whole, 0, ROUND}, "(number) -> integer"},
    {{"floor .floor", make_whole, 0, FLOOR}, "(number) -> integer"},
    {{"ceil .ceil", make_whole, 0, CEIL}, "(number) -> integer"},
    {{"sign", sign}, "(number) -> integer"},
    {{"round .round", apply_to_two, 0, ROUNDED}, "ABC (number, int64) -> real"},
    {{"power intpower", apply_to_two, 0, POWER}, "(number, number) -> extended"},
    {{"power biginteger.pow", whole_power}, "ABC (biginteger, integer) -> biginteger"},
    {{"logn", apply_to_two, 0, LOGARITHM}, "(number, number) -> extended"},
    {{"hypot", apply_to_two, 0, HYPOTENUSE}, "(number, number) -> extended"},
    {{"odd .isodd", divides, 0, true}, "(whole) -> boolean"},
    {{".iseven", divides}, "(whole) -> boolean"},
    {{".divs", divides}, "(whole, whole) -> boolean"},
    {{".notdivs", divides, 0, true}, "(whole, whole) -> boolean"},
    {{".inrange .between", lies_between}, "(number, number, number) -> boolean"},
    {{"random", draw}, "() -> real"},
    {{"random", draw}, "(integer) -> integer"},
    {{"random", draw}, "ABC (integer, integer) -> integer"},
    {{"random", draw}, "ABC (real, real) -> real"},
    {{"random", draw_from_range}, "ABC (collection of number) -> item"},
    {{"random2", draw}, "ABC () -> pair of real"},
    {{"random2", draw}, "ABC (integer, integer?) -> pair of integer"},
    {{"random2", draw}, "ABC (real, real) -> pair of real"},
    {{"random3", draw}, "ABC () -> triple of real"},
    {{"random3", draw}, "ABC (integer, integer?) -> triple of integer"},
    {{"random3", draw}, "ABC (real, real) -> triple of real"},
    {{0}},
};
