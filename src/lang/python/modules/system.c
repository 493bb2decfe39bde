// The modules sys, time and string.
#include "lang/machine/machine.h"
#include "lang/python/library/exception.h"

static bool standard_stream(Call *call) {
    return native_return_object(call, call->native->variant ? stream_output(call->machine)
                                                            : stream_input(call->machine));
}

// What a program writes there is no part of its output.
static bool error_stream(Call *call) {
    String *sink = string_new(call->machine, 0);
    if (!sink)
        return false;
    return native_return_object(call, stream_over(call->machine, sink));
}

static bool largest_size(Call *call) {
    return native_return(call, value_integer(INT64_MAX));
}

static bool get_recursion_limit(Call *call) {
    return native_return(call, value_integer((int64_t)machine_depth_limit(call->machine)));
}

static bool set_recursion_limit(Call *call) {
    int64_t depth;
    if (!python_integer(call->machine, call->arguments[0], &depth))
        return false;
    if (depth < 1)
        return python_error(call->machine, ERROR_VALUE,
                            "recursion limit must be greater or equal than 1");
    if (depth > INT32_MAX)
        return python_error(call->machine, ERROR_OVERFLOW,
                            "Python int too large to convert to C int");
    machine_set_depth_limit(call->machine, (size_t)depth);
    return true;
}

static bool set_digit_limit(Call *call) {
    int64_t digits;
    if (!python_integer(call->machine, call->arguments[0], &digits))
        return false;
    if (digits != 0 && digits < 640)
        return python_error(call->machine, ERROR_VALUE, "maxdigits must be 0 or larger than 640");
    machine_statics(call->machine)[STATIC_DIGIT_LIMIT] = value_integer(digits);
    return true;
}

static const Native SYS[] = {
    BUILTIN("stdin", standard_stream, 0, 0, NATIVE_PROPERTY),
    BUILTIN("stdout", standard_stream, 0, 0, NATIVE_PROPERTY, .variant = true),
    BUILTIN("stderr", error_stream, 0, 0, NATIVE_PROPERTY),
    BUILTIN("maxsize", largest_size, 0, 0, NATIVE_PROPERTY),
    BUILTIN("exit", python_exit, 0, 1, NATIVE_PLAIN),
    BUILTIN("getrecursionlimit", get_recursion_limit, 0, 0, NATIVE_PLAIN),
    BUILTIN("setrecursionlimit", set_recursion_limit, 1, 1, NATIVE_PLAIN),
    BUILTIN("set_int_max_str_digits", set_digit_limit, 1, 1, NATIVE_PLAIN),
    {0},
};

const Module python_sys = {
    SYS,
    "argv byteorder exc_info executable flags float_info getrefcount getsizeof get_int_max_str_digits int_info intern maxunicode modules path platform version version_info"};

// The clock follows the run's steps and its sleeps, so that a run can be repeated exactly.
static bool read_clock(Call *call) {
    static const double STEPS_PER_SECOND = 5e7;
    Value slept = python_or(machine_statics(call->machine)[STATIC_TIME_SLEPT], value_real(0));
    return native_return(
        call, value_real(slept.real + (double)machine_steps(call->machine) / STEPS_PER_SECOND));
}

static bool pass_time(Call *call) {
    Value *slept = &machine_statics(call->machine)[STATIC_TIME_SLEPT];
    double seconds;
    if (!python_real(call->machine, call->arguments[0], &seconds))
        return false;
    if (seconds < 0)
        return python_error(call->machine, ERROR_VALUE, "sleep length must be non-negative");
    *slept = value_real(python_or(*slept, value_real(0)).real + seconds);
    return true;
}

static const Native TIME[] = {
    BUILTIN("time", read_clock, 0, 0, NATIVE_PLAIN),
    BUILTIN("perf_counter", read_clock, 0, 0, NATIVE_PLAIN),
    BUILTIN("process_time", read_clock, 0, 0, NATIVE_PLAIN),
    BUILTIN("monotonic", read_clock, 0, 0, NATIVE_PLAIN),
    BUILTIN("sleep", pass_time, 1, 1, NATIVE_PLAIN),
    {0},
};

const Module python_time = {
    TIME,
    "asctime ctime gmtime localtime mktime monotonic_ns perf_counter_ns process_time_ns strftime strptime struct_time time_ns timezone tzname"};

#define DIGITS "0123456789"
#define SMALL "abcdefghijklmnopqrstuvwxyz"
#define CAPITAL "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define PUNCTUATION "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
#define BLANKS " \t\n\r\v\f"
#define TEXT(NAME, VALUE)                                                                          \
    BUILTIN(NAME, python_constant_text, 0, 0, NATIVE_PROPERTY, .detail = (VALUE))

static const Native STRING[] = {
    TEXT("ascii_lowercase", SMALL),
    TEXT("ascii_uppercase", CAPITAL),
    TEXT("ascii_letters", SMALL CAPITAL),
    TEXT("digits", DIGITS),
    TEXT("octdigits", "01234567"),
    TEXT("hexdigits", DIGITS "abcdefABCDEF"),
    TEXT("punctuation", PUNCTUATION),
    TEXT("whitespace", BLANKS),
    TEXT("printable", DIGITS SMALL CAPITAL PUNCTUATION BLANKS),
    {0},
};

const Module python_string = {STRING, "Formatter Template capwords"};
