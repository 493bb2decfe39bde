// The library's constants and objects, and what to say of a name that nothing declares.
#include <float.h>
#include <math.h>

#include "lang/c/grammar.h"
#include "lang/c/library/builtin.h"
#include "lang/c/meaning.h"
#include "lang/c/preprocessor.h"

#define WHOLE(type, number)                                                                        \
    &(type), {                                                                                     \
        VALUE_INTEGER, .integer = (number)                                                         \
    }
#define REAL(number)                                                                               \
    &c_double, {                                                                                   \
        VALUE_REAL, .real = (number)                                                               \
    }
#define SETS(flags) WHOLE(c_manipulator, MANIPULATOR(MANIPULATE_SET, flags))
#define UNSETS(flags) WHOLE(c_manipulator, MANIPULATOR(MANIPULATE_UNSET, flags))

static const struct {
    const char *names;
    const Type *type;
    Value value;
} CONSTANTS[] = {
    {"INT_MAX INT32_MAX RAND_MAX", WHOLE(c_int, INT32_MAX)},
    {"INT_MIN INT32_MIN", WHOLE(c_int, INT32_MIN)},
    {"LONG_MAX LLONG_MAX INT64_MAX LONG_LONG_MAX", WHOLE(c_long, INT64_MAX)},
    {"LONG_MIN LLONG_MIN INT64_MIN LONG_LONG_MIN", WHOLE(c_long, INT64_MIN)},
    {"UINT_MAX UINT32_MAX", WHOLE(c_unsigned, UINT32_MAX)},
    {"ULONG_MAX ULLONG_MAX UINT64_MAX SIZE_MAX npos", &c_size, {VALUE_UNSIGNED, .integer = -1}},
    {"SHRT_MAX INT16_MAX", WHOLE(c_int, INT16_MAX)},
    {"SHRT_MIN INT16_MIN", WHOLE(c_int, INT16_MIN)},
    {"CHAR_MAX", WHOLE(c_int, INT8_MAX)},
    {"CHAR_MIN", WHOLE(c_int, INT8_MIN)},
    {"UCHAR_MAX UINT8_MAX", WHOLE(c_int, UINT8_MAX)},
    {"USHRT_MAX UINT16_MAX", WHOLE(c_int, UINT16_MAX)},
    {"CHAR_BIT", WHOLE(c_int, 8)},
    {"EOF", WHOLE(c_int, -1)},
    {"EXIT_SUCCESS LC_ALL LC_CTYPE ios::binary ios::trunc", WHOLE(c_int, 0)},
    {"EXIT_FAILURE", WHOLE(c_int, 1)},
    {"CLOCKS_PER_SEC", WHOLE(c_long, 1000000)},
    {"M_PI", REAL(3.14159265358979323846)},
    {"M_PI_2", REAL(1.57079632679489661923)},
    {"M_E", REAL(2.7182818284590452354)},
    {"DBL_MAX", REAL(DBL_MAX)},
    {"DBL_MIN", REAL(DBL_MIN)},
    {"DBL_EPSILON", REAL(DBL_EPSILON)},
    {"FLT_MAX", &c_float, {VALUE_SINGLE, .real = FLT_MAX}},
    {"INFINITY HUGE_VAL", REAL(INFINITY)},
    {"NULL", &c_null, {VALUE_NONE}},
    {"ios::in", WHOLE(c_int, MODE_IN)},
    {"ios::out", WHOLE(c_int, MODE_OUT)},
    {"ios::app", WHOLE(c_int, MODE_APPEND)},
    {"ios::fixed", WHOLE(c_int, FORMAT_FIXED)},
    {"ios::scientific", WHOLE(c_int, FORMAT_SCIENTIFIC)},
    {"ios::floatfield", WHOLE(c_int, FORMAT_REALS)},
    {"ios::showpoint", WHOLE(c_int, FORMAT_POINT)},
    {"ios::left", WHOLE(c_int, FORMAT_LEFT)},
    {"ios::right", WHOLE(c_int, FORMAT_RIGHT)},
    {"endl", WHOLE(c_manipulator, MANIPULATOR(MANIPULATE_LINE, 0))},
    {"flush", WHOLE(c_manipulator, MANIPULATOR(MANIPULATE_FLUSH, 0))},
    {"ws", WHOLE(c_manipulator, MANIPULATOR(MANIPULATE_SKIP, 0))},
    {"fixed", SETS(FORMAT_FIXED)},
    {"scientific", SETS(FORMAT_SCIENTIFIC)},
    {"left", SETS(FORMAT_LEFT)},
    {"right", SETS(FORMAT_RIGHT)},
    {"dec", SETS(FORMAT_DECIMAL)},
    {"hex", SETS(FORMAT_HEX)},
    {"oct", SETS(FORMAT_OCTAL)},
    {"boolalpha", SETS(FORMAT_WORDS)},
    {"showpoint", SETS(FORMAT_POINT)},
    {"showpos", SETS(FORMAT_PLUS)},
    {"showbase", SETS(FORMAT_BASE)},
    {"uppercase", SETS(FORMAT_UPPER)},
    {"noskipws", SETS(FORMAT_KEEPS_BLANKS)},
    {"defaultfloat", UNSETS(FORMAT_REALS)},
    {"noboolalpha", UNSETS(FORMAT_WORDS)},
    {"noshowpos", UNSETS(FORMAT_PLUS)},
};

// What is written to the error stream goes nowhere.
static const struct {
    const char *names, *helper;
    const Type *type;
} STREAMS[] = {
    {"cin", "__input", &c_stream},        {"cout", "__output", &c_stream},
    {"cerr clog", "__stream", &c_stream}, {"stdin", "__input", &c_file},
    {"stdout", "__output", &c_file},      {"stderr", "__stream", &c_file},
};

static const char FAMILIAR[] =
    "cin cout endl printf scanf sqrt pow abs string vector include return while "
    "double float int char bool else for main using namespace";

Node *c_library_value(Unit *unit, const Token *name) {
    for (size_t i = 0; i < COUNT_OF(CONSTANTS); i++) {
        if (!word_in(name->key, CONSTANTS[i].names))
            continue;
        Node *constant = c_implied(unit, name->span, CONSTANTS[i].type, CONSTANTS[i].value);
        return c_is_number(constant->type) ? c_named_value(unit, name->span, constant) : constant;
    }
    for (size_t i = 0; i < COUNT_OF(STREAMS); i++)
        if (word_in(name->key, STREAMS[i].names))
            return c_helper(unit, name->span, STREAMS[i].helper, STREAMS[i].type, NO_NODES);
    return word_in(name->key, "tolower toupper") ? c_algorithm_value(unit, name) : NULL;
}

bool c_is_library_name(const char *name) {
    return word_in(name, "cin cout") || c_is_builtin(name, NULL) || c_is_intrinsic(name);
}

Node *c_unknown_name(Unit *unit, const Token *name) {
    if (unit->has_foreign_header || c_token_is_standard(name) || c_is_absent_name(name) ||
        token_is(name + 1, "::"))
        return c_refuse(unit, name->span, name->key);
    if (!unit->is_cpp && token_is(name + 1, "(") && c_is_defined_below(unit, name->key)) {
        c_refuse(unit, name->span, tr(unit->job, "a call of a function above its declaration"));
        advise(unit->job, tr(unit->job, "Move the function up, or write its heading there."));
        return c_broken_node(unit);
    }
    if (c_is_library_name(name->key))
        return c_refuse(unit, name->span, tr(unit->job, "this function used as a value"));
    scope_unknown(unit->program, unit->scope, name->key, name->span, FAMILIAR);
    advise(unit->job,
           unit->program->is_fragment
               ? tr(unit->job, "Declare it before this line, or give it a value with --set.")
               : tr(unit->job, "Declare it before this line, with its type."));
    return c_broken_node(unit);
}

Node *c_unknown_member(Unit *unit, const Token *name, const Type *type) {
    if (c_is_container(type) || type->variety == C_STREAM)
        return c_refuse(unit, name->span,
                        arena_format(unit->program->arena, "%s::%s", type->name, name->key));
    return c_error(unit, name->span, tr(unit->job, "the type %s has no member %s"), type->name,
                   name->key);
}
