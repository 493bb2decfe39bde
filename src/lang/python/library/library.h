// Python's built-ins, classes and modules, and what they share.
//
// Each is a table of natives that ends with a NULL name. An int, a float, a str, a list, a tuple
// and a range are the machine's own values; the other classes are defined in this folder.
#pragma once

#include "lang/runtime/native.h"

enum {
    NATIVE_PLAIN = 0,
    NATIVE_PROPERTY = 1U << 16, // stands for the value that it returns: math.pi, net.netmask
    NATIVE_TYPE = 1U << 17,     // a class; `detail` is its Kind
    NATIVE_MODULE = 1U << 18,   // `detail` is its Module
    NATIVE_STATIC = 1U << 19,   // a method that takes no receiver: dict.fromkeys
    ANY = NATIVE_ANY_COUNT,
};

// A table's row: name, function, least and most arguments, flags, then any other fields by name.
#define BUILTIN(NAME, RUN, LEAST, MOST, ...)                                                       \
    {                                                                                              \
        .name = (NAME), .run = (RUN), .least = (LEAST), .most = (MOST),                            \
        .flags = NATIVE_CHECKED | __VA_ARGS__                                                      \
    }

typedef struct Printer Printer;

typedef struct Specification Specification;

enum {
    CLASS_PYTHON = 1U << 16,   // the ObjectClass is the start of a Kind
    CLASS_ITERATOR = 1U << 17, // its `next` keeps its own position
};

// A Python class. Every member but `class` is optional.
typedef struct {
    ObjectClass class;
    const Native *methods, *inherited;
    bool is_partial; // CPython's has attributes that this one lacks
    bool (*repr)(Printer *printer, Object *self);
    bool (*str)(Printer *printer, Object *self);
    bool (*index)(Machine *machine, Object *self, Value key, Value *result);
    bool (*format)(Machine *machine, Object *self, const Specification *specification, String *out);
    int64_t (*integer)(const Object *self); // int(self)
    Value (*absolute)(const Object *self);  // abs(self)
    // One operand is of this class. Leaves `result` unset if the operation does not apply.
    bool (*binary)(Machine *machine, const Node *site, Value left, Value right, Value *result);
} Kind;

// Its name, `trace` and `next`, then any other hooks by name.
#define ITERATOR_KIND(NAME, TRACE, ...)                                                            \
    {                                                                                              \
        {.name = (NAME),                                                                           \
         .flags = CLASS_PYTHON | CLASS_ITERATOR | CLASS_HIDDEN,                                    \
         .trace = (TRACE),                                                                         \
         .next = __VA_ARGS__},                                                                     \
            .is_partial = true                                                                     \
    }

typedef struct {
    const Native *members;
    const char *missing; // its other public names, separated by spaces
} Module;

extern const Kind python_int_kind, python_bool_kind, python_float_kind, python_str_kind;
extern const Kind python_list_kind, python_tuple_kind, python_range_kind, python_file_kind;
extern const Kind python_vector_kind; // turtle.Vec2D

extern const Native python_general_builtins[], python_number_builtins[], python_fold_builtins[];
extern const Native python_iterator_builtins[], python_sequence_builtins[], python_file_builtins[];
extern const Native python_set_builtins[], python_dict_builtins[], python_text_builtins[];

extern const Module python_math, python_itertools, python_functools, python_collections;
extern const Module python_random, python_sys, python_string, python_fnmatch, python_ipaddress;
extern const Module python_heapq, python_bisect, python_copy, python_time, python_operator;
extern const Module python_statistics, python_re, python_csv, python_fractions, python_turtle;
extern const Native python_eval_builtins[];

extern const Native python_redirect; // `sys.stdin = file`

extern const Native python_generator_result;        // (generator): the value of `yield from`
extern const Native python_search, python_identity; // `in` on a generator; `is`

// Natives that serve several tables.
bool python_cannot_construct(Call *call);
bool python_constant_text(Call *call); // gives its `detail`
bool python_total(Call *call);         // sum or product, by its variant; needs 2 locals

// The places of the library's state among machine_statics.
enum {
    STATIC_RANDOM,
    STATIC_DIGIT_LIMIT,
    STATIC_TIME_SLEPT,
    STATIC_NAMES,
    STATIC_SERIAL,
    STATIC_OBJECT,
    STATIC_WRAPPED,
    STATIC_SCREEN,
    STATIC_EVALUATOR
};

HashTable *python_static_table(Machine *machine, int place); // made at its first use

// registry.c. Each search gives NULL for a name that it does not know.
const Native *python_find(const Native *table, const char *name);
const Native *python_builtin(const char *name);
const Native *python_module(const char *name);
const Native *python_member(const Native *module, const char *name);
const Native *python_module_with(const char *member);
void python_list_builtins(Text *text); // appends " name" for each
// Whether one of the supported classes has this attribute in CPython, but none has it here.
bool python_lacks_attribute(const char *name);

// object.c
const Kind *python_kind(Value value);
const char *python_type_name(Value value);
bool python_is_of_builtin(Value value, const Native *class); // general.c
bool python_is_iterator(Value value);
bool python_is_callable(Value value);
const Native *python_find_method(Value receiver, const char *name);
bool python_attribute(Machine *machine, Value receiver, const char *name, Value *result);

// functools.c
bool python_is_cached(Value value);
const char *python_function_name(Machine *machine, Value value); // __name__, or NULL

// argument.c. Those that return bool or a pointer raise TypeError for a value of another type.
bool python_integer(Machine *machine, Value value, int64_t *number);
bool python_optional_integer(Machine *machine, Value value, int64_t *number); // kept if not given
bool python_whole(Machine *machine, Value value);
bool python_real(Machine *machine, Value value, double *number);
Array *python_list(Machine *machine, Value iterable);                  // always a new list
bool python_from_real(Machine *machine, double number, Value *result); // int(number)
bool python_pair(Machine *machine, Value first, Value second, Value *result);
bool python_give_text(Machine *machine, const char *text, Value *result);
bool python_return_ascii(Call *call, const char *text);
// Calls a native that never waits, on behalf of the one that is running.
bool python_apply(Machine *machine, const Native *native, Value *arguments, size_t count,
                  Value *result);

bool python_wrong_type(Machine *machine, Value value, const char *wanted); // raises TypeError

static inline String *python_text(Machine *machine, Value value) {
    if (LIKELY(value_is_string(value)))
        return as_string(value);
    python_wrong_type(machine, value, "str");
    return NULL;
}

// For reading: it may be the iterable itself.
static inline Array *python_items(Machine *machine, Value iterable) {
    if (!value_is_array(iterable))
        return python_list(machine, iterable);
    return machine_charge(machine, as_array(iterable)->count / 4) ? as_array(iterable) : NULL;
}

// Unset if it is not given. For one that can only be named, the index is ANY.
static inline Value python_argument(const Call *call, size_t index, const char *keyword) {
    if (index != ANY && index < call->count)
        return call->arguments[index];
    return keyword && call->keyword_count > 0 ? native_keyword(call, keyword) : value_unset();
}

static inline Value python_or(Value value, Value if_unset) {
    return value.tag == VALUE_UNSET ? if_unset : value;
}

// Charges for items that were only moved or scanned.
static inline bool python_scanned(Machine *machine, uint64_t count) {
    return count < 16 || machine_charge(machine, count / 16);
}

static inline bool python_is_given(Value value) {
    return value.tag != VALUE_UNSET && value.tag != VALUE_NONE;
}

static inline bool python_flag(Value value) {
    return value.tag != VALUE_UNSET && value_truth(value);
}

// Passes on an object that was just made; fails if it is NULL.
static inline bool python_give(void *object, Value *result) {
    *result = object ? value_object(object) : value_none();
    return object != NULL;
}
