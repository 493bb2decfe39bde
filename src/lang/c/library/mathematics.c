// <cmath>, <cctype>, and the numbers of <cstdlib>.
#include <math.h>

#include "lang/c/library/builtin.h"
#include "lang/runtime/wording.h"

static bool apply(Call *call) {
    const Builtin *builtin = (const Builtin *)call->native;
    double first = call->arguments[0].real;
    double result =
        builtin->unary ? builtin->unary(first) : builtin->binary(first, call->arguments[1].real);
    return number_convert(call->machine, call->site->type, value_real(result), &call->result);
}

static bool apply_extended(Call *call) {
    enum { STEPS = 20 };
    const Builtin *builtin = (const Builtin *)call->native;
    const Value *arguments = call->arguments;
    Value result = call->count == 1
                       ? extended_unary(builtin->extended_unary, arguments[0])
                       : extended_binary(builtin->extended_binary, arguments[0], arguments[1]);
    if (!machine_charge(call->machine, STEPS))
        return false;
    return number_convert(call->machine, call->site->type, result, &call->result);
}

static bool absolute(Call *call) {
    Value number = call->arguments[0];
    if (number.integer >= 0)
        return native_return(call, number);
    return number_unary(call->machine, OPERATOR_NEGATE, call->site->type, number, &call->result);
}

static double is_nan(double number) {
    return isnan(number) != 0;
}

static double is_infinite(double number) {
    return isinf(number) != 0;
}

static bool is_infinite_extended(Call *call) {
    Value number = call->arguments[0];
    return native_return(call,
                         value_bool(!extended_is_finite(number) && !isnan(number_to_real(number))));
}

static bool extreme(Call *call) {
    Value first = call->arguments[0], second = call->arguments[1];
    return native_return(call,
                         number_compare(second, first) == call->native->variant ? second : first);
}

// The variants are the values that glibc returns.
enum {
    DIGIT = 1,
    PUNCTUATION = 4,
    ALPHANUMERIC = 8,
    UPPER = 256,
    LOWER = 512,
    LETTER = 1024,
    HEX = 4096,
    SPACE = 8192,
    PRINTABLE = 16384
};

static int classes_of(int64_t code) {
    if (code >= '0' && code <= '9')
        return PRINTABLE | ALPHANUMERIC | DIGIT | HEX;
    if (code >= 'a' && code <= 'z')
        return PRINTABLE | ALPHANUMERIC | LETTER | LOWER | (code <= 'f' ? HEX : 0);
    if (code >= 'A' && code <= 'Z')
        return PRINTABLE | ALPHANUMERIC | LETTER | UPPER | (code <= 'F' ? HEX : 0);
    if (code > ' ' && code <= '~')
        return PRINTABLE | PUNCTUATION;
    if (code == ' ')
        return PRINTABLE | SPACE;
    return code >= '\t' && code <= '\r' ? SPACE : 0;
}

static bool classify(Call *call) {
    return native_return(
        call, value_integer(classes_of(call->arguments[0].integer) & call->native->variant));
}

static bool change_case(Call *call) {
    int64_t code = call->arguments[0].integer;
    return native_return(
        call, value_integer(classes_of(code) & call->native->variant ? code ^ 32 : code));
}

// The variant is set for an unsigned int.
static bool count_bits(Call *call) {
    uint64_t bits = (uint64_t)call->arguments[0].integer;
    if (call->native->variant)
        bits &= UINT32_MAX;
    int64_t count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return native_return(call, value_integer(count));
}

static bool truncate_unsigned(Call *call) {
    return number_convert(call->machine, call->site->type, call->arguments[0], &call->result);
}

// (a variable's value before an operand runs, the operand, the variable's value after it)
static bool unchanged(Call *call) {
    if (value_identical(call->arguments[0], call->arguments[2]))
        return native_return(call, call->arguments[1]);
    Job *job = machine_job(call->machine);
    machine_stop(call->machine, STATUS_UNSUPPORTED,
                 tr(job, "a call in this expression changes %s, so the result depends on an order "
                         "that the compiler chooses"),
                 call->site->items.nodes[0]->variable->name);
    return fault_advise(call->machine, tr(job, "Make the call in a statement of its own."));
}

// clang-format off
#define REAL(name, precise) \
    {{#name, apply}, "(double) -> double", .unary = (name)}, \
    {{#name, apply}, "C++ (exact_float) -> float", .unary = (name)}, \
    {{#name "f", apply}, "(double) -> float", .unary = (name)}, \
    {{#name, apply_extended}, "C++ (exact_long_double) -> long_double", .extended_unary = mpfr_##precise}, \
    {{#name "l", apply_extended}, "(long_double) -> long_double", .extended_unary = mpfr_##precise}
#define REAL_OF_TWO(name, precise) \
    {{#name, apply_extended}, "C++ (exact_long_double, number) -> long_double", .extended_binary = mpfr_##precise}, \
    {{#name, apply_extended}, "C++ (number, exact_long_double) -> long_double", .extended_binary = mpfr_##precise}, \
    {{#name, apply}, "(double, double) -> double", .binary = (name)}, \
    {{#name, apply}, "C++ (exact_float, exact_float) -> float", .binary = (name)}, \
    {{#name "f", apply}, "(double, double) -> float", .binary = (name)}, \
    {{#name "l", apply_extended}, "(long_double, long_double) -> long_double", .extended_binary = mpfr_##precise}
// clang-format on

const Builtin C_MATHEMATICS[] = {
    REAL(sqrt, sqrt),
    REAL(cbrt, cbrt),
    REAL(exp, exp),
    REAL(exp2, exp2),
    REAL(log, log),
    REAL(log2, log2),
    REAL(log10, log10),
    REAL(sin, sin),
    REAL(cos, cos),
    REAL(tan, tan),
    REAL(asin, asin),
    REAL(acos, acos),
    REAL(atan, atan),
    REAL(sinh, sinh),
    REAL(cosh, cosh),
    REAL(tanh, tanh),
    REAL(floor, rint_floor),
    REAL(ceil, rint_ceil),
    REAL(round, rint_round),
    REAL(trunc, rint_trunc),
    REAL(rint, rint),
    REAL(fabs, abs),
    REAL_OF_TWO(pow, pow),
    REAL_OF_TWO(atan2, atan2),
    REAL_OF_TWO(fmod, fmod),
    REAL_OF_TWO(hypot, hypot),
    REAL_OF_TWO(fmin, min),
    REAL_OF_TWO(fmax, max),
    REAL_OF_TWO(copysign, copysign),
    {{"lround llround", apply}, "(double) -> long", .unary = round},
    {{"lroundl llroundl", apply_extended},
     "(long_double) -> long",
     .extended_unary = mpfr_rint_round},
    {{"lround llround", apply_extended},
     "C++ (exact_long_double) -> long",
     .extended_unary = mpfr_rint_round},
    {{"isinf", is_infinite_extended}, "(exact_long_double) -> bool"},
    {{"isnan", apply}, "(double) -> bool", .unary = is_nan},
    {{"isinf", apply}, "(double) -> bool", .unary = is_infinite},
    {{"abs", absolute}, "(int) -> int"},
    {{"abs", absolute}, "C++ (long) -> long"},
    {{"abs", apply}, "C++ (double) -> double", .unary = fabs},
    {{"abs", apply}, "C++ (exact_float) -> float", .unary = fabs},
    {{"abs", apply_extended}, "C++ (exact_long_double) -> long_double", .extended_unary = mpfr_abs},
    {{"labs llabs", absolute}, "(long) -> long"},
    {{"__min", extreme, .variant = -1}},
    {{"__max", extreme, .variant = 1}},
    {{"isdigit", classify, .variant = DIGIT}, "(int) -> int"},
    {{"ispunct", classify, .variant = PUNCTUATION}, "(int) -> int"},
    {{"isalnum", classify, .variant = ALPHANUMERIC}, "(int) -> int"},
    {{"isupper", classify, .variant = UPPER}, "(int) -> int"},
    {{"islower", classify, .variant = LOWER}, "(int) -> int"},
    {{"isalpha", classify, .variant = LETTER}, "(int) -> int"},
    {{"isxdigit", classify, .variant = HEX}, "(int) -> int"},
    {{"isspace", classify, .variant = SPACE}, "(int) -> int"},
    {{"isprint", classify, .variant = PRINTABLE}, "(int) -> int"},
    {{"tolower", change_case, .variant = UPPER}, "(int) -> int"},
    {{"toupper", change_case, .variant = LOWER}, "(int) -> int"},
    {{"__builtin_popcount", count_bits, .variant = true}, "(long) -> int"},
    {{"__builtin_popcountll", count_bits}, "(long) -> int"},
    {{"__truncate", truncate_unsigned}},
    {{"__unchanged", unchanged, NATIVE_GUARDS}},
    {{0}},
};
