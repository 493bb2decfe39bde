// The part of the standard library that is native code. The rest is in algorithms.c.
#pragma once

#include "lang/c/types.h"
#include "lang/runtime/extended.h"
#include "lang/runtime/native.h"

// A table of them ends with a NULL name. A name may be several, separated by spaces.
typedef struct {
    Native native;
    const char *signature; // in the words of vocabulary.h; NULL for what only the checker calls
    uint64_t receivers;    // C_SET_OF each variety that has it as a method; 0 for a function
    double (*unary)(double);
    double (*binary)(double, double);
    ExtendedUnary extended_unary; // these two serve a long double
    ExtendedBinary extended_binary;
} Builtin;

extern const Builtin C_MATHEMATICS[], C_SEQUENCES[], C_TREES[], C_POSITIONS[], C_TEXTS[],
    C_MEMORIES[], C_STREAMS[], C_PRINTERS[], C_SCANNERS[], C_SURROUNDINGS[];

extern const Builtin *const C_LIBRARY[]; // those tables, and then NULL

#define C_STRINGS C_SET_OF(C_STRING)
#define C_LISTS (C_SET_OF(C_VECTOR) | C_SET_OF(C_DEQUE))
#define C_RESIZABLE (C_STRINGS | C_LISTS)
#define C_INDEXED (C_RESIZABLE | C_SET_OF(C_FIXED_ARRAY))
#define C_ADAPTERS (C_SET_OF(C_STACK) | C_SET_OF(C_QUEUE) | C_SET_OF(C_HEAP))
#define C_ORDERED (C_SET_OF(C_SET) | C_SET_OF(C_MULTISET) | C_SET_OF(C_MAP))

// The places of the library's state among machine_statics.
enum { STATIC_PARKED, STATIC_RANDOM, STATIC_TIME };

const Native *c_native_named(const char *name); // a helper

static inline const Type *c_argument_type(const Call *call, size_t index) {
    return call->site->items.nodes[index]->type;
}

// Whether the program asks if its input has ended or failed.
static inline bool c_tests_streams(const Machine *machine) {
    return *(const bool *)machine_program(machine)->detail;
}

// position.c. A pointer, or an iterator of a sequence, is a reference to its item. A backward one
// also refers to its own item, so rend() is at -1.
bool c_tree_position(Machine *machine, Sorted *tree, int64_t rank, Value *position);
bool c_locate(Machine *machine, Value position, Value *reference); // also for a tree's iterator
// Checks that two arguments from `index` on make a range, and gives it as references, ascending.
bool c_range(const Call *call, size_t index, Value *first, size_t *count);
Array *c_gather(const Call *call, size_t index); // copies of that range's items, in its own order

// text.c. A string holds bytes, each as the character of that code.
String *c_string_at(Machine *machine, Value pointer); // up to its zero; NULL after a fault
bool c_put_string(Machine *machine, Value pointer, const String *string);
String *c_decoded(Machine *machine, const String *bytes);
bool c_spell(Machine *machine, Value value, const Type *type, Text *text);

// stream.c: bytes over the machine's streams of characters.
enum {
    SETTING_PRECISION,
    SETTING_WIDTH,
    SETTING_FILL,
    SETTING_FORMAT,
    SETTING_STATE,
    SETTING_UNREAD,
    SETTING_UNWRITTEN
};
enum { STATE_FAILED = 1, STATE_ENDED = 2 };
enum { MODE_IN = 1, MODE_OUT = 2, MODE_APPEND = 4, MODE_STRING = 8 }; // also a stream type's `low`
enum {
    FORMAT_FIXED = 1,
    FORMAT_SCIENTIFIC = 2,
    FORMAT_LEFT = 4,
    FORMAT_RIGHT = 8,
    FORMAT_DECIMAL = 16,
    FORMAT_HEX = 32,
    FORMAT_OCTAL = 64,
    FORMAT_WORDS = 128,
    FORMAT_POINT = 256,
    FORMAT_PLUS = 512,
    FORMAT_UPPER = 1024,
    FORMAT_BASE = 2048,
    FORMAT_KEEPS_BLANKS = 4096,
    FORMAT_REALS = FORMAT_FIXED | FORMAT_SCIENTIFIC,
    FORMAT_SIDES = FORMAT_LEFT | FORMAT_RIGHT,
    FORMAT_BASES = FORMAT_DECIMAL | FORMAT_HEX | FORMAT_OCTAL,
};

// A manipulator is an integer: its kind above its argument.
enum {
    MANIPULATE_NOTHING,
    MANIPULATE_FLUSH,
    MANIPULATE_LINE,
    MANIPULATE_SKIP,
    MANIPULATE_SET,
    MANIPULATE_UNSET,
    MANIPULATE_PRECISION,
    MANIPULATE_WIDTH,
    MANIPULATE_FILL
};
#define MANIPULATOR(kind, argument) ((int64_t)(kind) << 32 | (uint32_t)(argument))

bool c_check_stream(Machine *machine, Value stream); // faults on a null FILE*
bool c_manipulate(Machine *machine, Stream *stream, int64_t manipulator);
int c_peek_byte(Machine *machine, Stream *stream); // STREAM_END also sets STATE_ENDED
int c_get_byte(Machine *machine, Stream *stream);
void c_skip_spaces(Machine *machine, Stream *stream);
bool c_put_bytes(Machine *machine, Stream *stream, Text *bytes); // and frees them
void c_add_bytes(Text *bytes, const String *string);

static inline bool c_is_space(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}
