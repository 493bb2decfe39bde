// Arithmetic: powers, division with a remainder, elementary functions, random numbers.
#include <float.h>
#include <math.h>

#include "lang/kumir/library.h"
#include "lang/kumir/types.h"

static int64_t integer_at(const Call *call, size_t index) {
    return call->arguments[index].integer;
}

static double real_at(const Call *call, size_t index) {
    return number_to_real(call->arguments[index]);
}

// Stops on overflow, as every operation on цел does.
static bool return_integer(Call *call, double number) {
    if (number >= INT32_MIN && number <= INT32_MAX)
        return native_return(call, value_integer((int64_t)number));
    Job *job = machine_job(call->machine);
    fault(call->machine, FAULT_OVERFLOW, tr(job, "integer overflow: the result does not fit цел"));
    return fault_advise(
        call->machine, tr(job, "цел holds -2147483648 to 2147483647. Use вещ for larger numbers."));
}

static bool return_real(Call *call, double number) {
    if (isfinite(number))
        return native_return(call, value_real(number));
    return fault(call->machine, FAULT_VALUE,
                 tr(machine_job(call->machine), "the result of %s is undefined here, or too large"),
                 call->native->name);
}

static bool run_power(Call *call) {
    double base = real_at(call, 0), exponent = real_at(call, 1);
    if (call->site->type->kind == TYPE_REAL)
        return return_real(call, pow(base, exponent));
    if (exponent < 0 && base == 0)
        return fault_division(call->machine);
    if (exponent < 0 && fabs(base) != 1) {
        Job *job = machine_job(call->machine);
        fault(call->machine, FAULT_VALUE,
              tr(job, "a negative power of a цел is not a whole number"));
        return fault_advise(call->machine, tr(job, "Make the base real: 2.0**(-1)."));
    }
    return return_integer(call, round(pow(base, exponent)));
}

// There is no negative zero this way.
static bool run_negate_real(Call *call) {
    return native_return(call, value_real(0.0 - real_at(call, 0)));
}

const Native kumir_power = {.name = "**", .run = run_power};
const Native kumir_negate_real = {.name = "-", .run = run_negate_real};

enum { QUOTIENT, REMAINDER };

static bool run_divide(Call *call) {
    int64_t dividend = integer_at(call, 0), divisor = integer_at(call, 1);
    if (divisor == 0)
        return fault_division(call->machine);
    if (divisor < 0)
        return fault(call->machine, FAULT_VALUE,
                     tr(machine_job(call->machine), "%s needs a positive divisor"),
                     call->native->name);
    int64_t remainder = dividend % divisor;
    if (remainder < 0)
        remainder += divisor;
    bool wants_remainder = call->native->variant == REMAINDER;
    return native_return(
        call, value_integer(wants_remainder ? remainder : (dividend - remainder) / divisor));
}

static double cotangent(double angle) {
    return cos(angle) / sin(angle);
}

static double arc_cotangent(double number) {
    return atan2(1, number);
}

static double sign(double number) {
    return (number > 0) - (number < 0);
}

enum { ABS, FLOOR, SIGN, SQRT, EXP, LN, LG, SIN, COS, TG, CTG, ARCSIN, ARCCOS, ARCTG, ARCCTG };

static double (*const functions[])(double) = {
    [ABS] = fabs,      [FLOOR] = floor, [SIGN] = sign,   [SQRT] = sqrt,  [EXP] = exp,
    [LN] = log,        [LG] = log10,    [SIN] = sin,     [COS] = cos,    [TG] = tan,
    [CTG] = cotangent, [ARCSIN] = asin, [ARCCOS] = acos, [ARCTG] = atan, [ARCCTG] = arc_cotangent,
};

static bool return_number(Call *call, double number) {
    if (call->site->type->kind == TYPE_INTEGER)
        return return_integer(call, number);
    return return_real(call, number);
}

static bool run_function(Call *call) {
    if (call->native->variant == SQRT && real_at(call, 0) < 0)
        return fault(call->machine, FAULT_VALUE,
                     tr(machine_job(call->machine), "a negative number has no square root"));
    return return_number(call, functions[call->native->variant](real_at(call, 0)));
}

static bool run_least(Call *call) {
    return native_return(call, call->arguments[real_at(call, 1) < real_at(call, 0)]);
}

static bool run_greatest(Call *call) {
    return native_return(call, call->arguments[real_at(call, 1) > real_at(call, 0)]);
}

static bool run_limit(Call *call) {
    return return_number(call, call->site->type->kind == TYPE_INTEGER ? INT32_MAX : DBL_MAX);
}

// With one argument, the range starts at the native's variant.
static bool run_random(Call *call) {
    double low = call->count == 2 ? real_at(call, 0) : call->native->variant;
    double high = real_at(call, call->count - 1);
    if (low > high)
        return fault(call->machine, FAULT_VALUE,
                     tr(machine_job(call->machine), "the range given to %s is empty"),
                     call->native->name);
    Random *random = machine_random(call->machine);
    if (call->site->type->kind == TYPE_INTEGER)
        return native_return(call,
                             value_integer(random_between(random, (int64_t)low, (int64_t)high)));
    return return_real(call, low + random_real(random) * (high - low));
}

static bool run_nothing(Call *call) {
    return native_return(call, value_none());
}

const Native kumir_math_library[] = {
    {"div", run_divide, .variant = QUOTIENT, .detail = "(цел, цел) -> цел"},
    {"mod", run_divide, .variant = REMAINDER, .detail = "(цел, цел) -> цел"},
    {"abs", run_function, .variant = ABS, .detail = "(вещ) -> вещ"},
    {"iabs", run_function, .variant = ABS, .detail = "(цел) -> цел"},
    {"int", run_function, .variant = FLOOR, .detail = "(вещ) -> цел"},
    {"sign", run_function, .variant = SIGN, .detail = "(вещ) -> цел"},
    {"sqrt", run_function, .variant = SQRT, .detail = "(вещ) -> вещ"},
    {"exp", run_function, .variant = EXP, .detail = "(вещ) -> вещ"},
    {"ln", run_function, .variant = LN, .detail = "(вещ) -> вещ"},
    {"lg", run_function, .variant = LG, .detail = "(вещ) -> вещ"},
    {"sin", run_function, .variant = SIN, .detail = "(вещ) -> вещ"},
    {"cos", run_function, .variant = COS, .detail = "(вещ) -> вещ"},
    {"tg", run_function, .variant = TG, .detail = "(вещ) -> вещ"},
    {"ctg", run_function, .variant = CTG, .detail = "(вещ) -> вещ"},
    {"arcsin", run_function, .variant = ARCSIN, .detail = "(вещ) -> вещ"},
    {"arccos", run_function, .variant = ARCCOS, .detail = "(вещ) -> вещ"},
    {"arctg", run_function, .variant = ARCTG, .detail = "(вещ) -> вещ"},
    {"arcctg", run_function, .variant = ARCCTG, .detail = "(вещ) -> вещ"},
    {"min", run_least, .detail = "(вещ, вещ) -> вещ"},
    {"max", run_greatest, .detail = "(вещ, вещ) -> вещ"},
    {"imin", run_least, .detail = "(цел, цел) -> цел"},
    {"imax", run_greatest, .detail = "(цел, цел) -> цел"},
    {"МАКСЦЕЛ", run_limit, .detail = "() -> цел"},
    {"МАКСВЕЩ", run_limit, .detail = "() -> вещ"},
    {"rand", run_random, .detail = "(вещ, вещ) -> вещ"},
    {"rnd", run_random, .variant = 0, .detail = "(вещ) -> вещ"},
    {"irand", run_random, .detail = "(цел, цел) -> цел"},
    {"irnd", run_random, .variant = 1, .detail = "(цел) -> цел"},
    {"ждать", run_nothing, .detail = "(цел)"},
    {0},
};
