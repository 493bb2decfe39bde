// Values, and the classes of the objects on the heap.
//
// The collector runs only between instructions. A native therefore needs no rooting: whatever it
// makes stays alive until it returns or waits. Objects never move.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "core/text.h"
#include "lang/tree/type.h"

typedef struct Machine Machine;
typedef struct Native Native;
typedef struct Object Object;

typedef enum {
    VALUE_UNSET,    // zeroed memory; a program never gets to compute with it
    VALUE_NONE,     // None, nil, a null pointer, the result of a procedure
    VALUE_BOOL,     // .integer is 0 or 1
    VALUE_CHAR,     // .integer is a code point
    VALUE_INTEGER,  // .integer: every integer type but uint64, and unbounded ones that fit
    VALUE_UNSIGNED, // .integer holds the bits of a uint64
    VALUE_REAL,     // .real
    VALUE_SINGLE,   // .real, rounded to 32 bits
    VALUE_NATIVE,   // .native
    VALUE_OBJECT,   // .object
    // .object and .offset: an Array's item or a String's char, counted from 0. For an object of
    // another class the offset means what the class likes. Checked when it is followed.
    VALUE_REFERENCE,
    VALUE_EXTENDED, // an 80-bit real, in .integer and .offset: see extended.h
} ValueTag;

typedef struct {
    ValueTag tag;
    int32_t offset;
    union {
        int64_t integer;
        double real;
        const Native *native;
        Object *object;
    };
} Value;

// Which struct an object is. A language makes its own kinds by giving a shared layout a class of
// its own (a deque as an Array, a Counter as a HashTable), or with LAYOUT_OTHER and its own struct.
typedef enum {
    LAYOUT_OTHER,
    LAYOUT_STRING,
    LAYOUT_ARRAY,
    LAYOUT_BIG,
    LAYOUT_TABLE,
    LAYOUT_SORTED,
    LAYOUT_RANGE,
    LAYOUT_CLOSURE,
    LAYOUT_GENERATOR,
} ObjectLayout;

enum {
    CLASS_MAPPING = 1U << 0, // a HashTable or Sorted whose keys have values
    CLASS_FROZEN = 1U << 1,  // an Array or HashTable that never changes, and so can be a key
    CLASS_HIDDEN = 1U << 2,  // not data (a function, a module, a file): left out of the state shown
    // The language decides its truth, its order and its iterator, maybe by running the program.
    CLASS_OVERLOADS = 1U << 7,
};

// Only `name` is required. The shared layouts are traced, freed, copied, compared, measured and
// iterated without hooks; a hook that is given wins (`trace` and `release` run in addition).
// A hook that returns bool returns false after raising a fault.
typedef struct {
    const char *name;
    ObjectLayout layout;
    unsigned flags;
    void (*trace)(Machine *machine, Object *self);   // calls heap_mark on each value that it holds
    void (*release)(Machine *machine, Object *self); // gives back what it took with heap_resize
    bool (*copy)(Machine *machine, Object *self, Value *result); // without it, copies share it
    bool (*equal)(Machine *machine, Object *self, Value other, bool *result);
    bool (*compare)(Machine *machine, Object *self, Value other, int *order);
    bool (*hash)(Machine *machine, Object *self, uint64_t *result);
    bool (*contains)(Machine *machine, Object *self, Value item, bool *result);
    size_t (*count)(const Object *self); // also decides its truth
    // Gives the next item, or an unset one at the end. `cursor` starts at 0 for each loop; an
    // iterator that keeps its own position ignores it. Iterators that must call back, or read from
    // a generator, are generator natives instead: see native.h.
    bool (*next)(Machine *machine, Object *self, int64_t *cursor, Value *item);
    // For an iterator that can tell: how many items it gives in all; UINT64_MAX if too many.
    uint64_t (*total)(const Object *self);
    // For a set with a layout of its own: like `next`, but for an observer, so it has no effects.
    Value (*next_member)(const Object *self, size_t *cursor);
    // What a VALUE_REFERENCE to this object refers to.
    bool (*load)(Machine *machine, Object *self, int32_t offset, Value *result);
    void (*spell)(Machine *machine, Object *self, Text *text);
    Object *(*record)(const Object *self); // the Array of its named fields: see value_record
    const Native *call;                    // makes it callable: the object is argument 0
} ObjectClass;

// The first member of every object.
struct Object {
    const ObjectClass *class;
    uint32_t size; // of the struct, in bytes
    bool mark : 1;
    bool owns_more : 1; // so the collector must look for more to release than the struct
    uint8_t layout;     // class->layout, at hand
    uint16_t bits;      // the class's own
};

static inline Value value_unset(void) {
    return (Value){.tag = VALUE_UNSET};
}
static inline Value value_none(void) {
    return (Value){.tag = VALUE_NONE};
}
static inline Value value_bool(bool truth) {
    return (Value){.tag = VALUE_BOOL, .integer = truth};
}
static inline Value value_char(uint32_t code) {
    return (Value){.tag = VALUE_CHAR, .integer = code};
}
static inline Value value_integer(int64_t number) {
    return (Value){.tag = VALUE_INTEGER, .integer = number};
}
static inline Value value_unsigned(uint64_t number) {
    return (Value){.tag = VALUE_UNSIGNED, .integer = (int64_t)number};
}
static inline Value value_real(double number) {
    return (Value){.tag = VALUE_REAL, .real = number};
}
static inline Value value_single(double number) {
    return (Value){.tag = VALUE_SINGLE, .real = (float)number};
}
static inline Value value_extended_zero(void) {
    return (Value){.tag = VALUE_EXTENDED};
}
static inline Value value_native(const Native *native) {
    return (Value){.tag = VALUE_NATIVE, .native = native};
}
static inline Value value_object(void *object) {
    return (Value){.tag = VALUE_OBJECT, .object = object};
}
static inline Value value_reference(void *object, int32_t offset) {
    return (Value){.tag = VALUE_REFERENCE, .offset = offset, .object = object};
}

// For hot paths. A value is often written in halves, and reading it back whole stalls the
// processor.
static inline void value_move(Value *to, const Value *from) {
    uint64_t head;
    memcpy(&head, from, sizeof head);
    memcpy(to, &head, sizeof head);
    to->integer = from->integer;
}

static inline bool value_leads_to_object(Value value) {
    return value.tag == VALUE_OBJECT || value.tag == VALUE_REFERENCE;
}
static inline bool value_is(Value value, const ObjectClass *class) {
    return value.tag == VALUE_OBJECT && value.object->class == class;
}
static inline bool value_overloads(Value value) {
    return value.tag == VALUE_OBJECT && (value.object->class->flags & CLASS_OVERLOADS);
}
static inline bool value_has_layout(Value value, ObjectLayout layout) {
    return value.tag == VALUE_OBJECT && value.object->layout == layout;
}

// False for zero, none, and anything empty.
bool value_truth(Value value);

// The number of items in a string or container; false, with no fault, for anything else.
bool value_count(Value value, size_t *count);

// Numbers compare by value whatever their tags, a char with a string as text, arrays and records
// item by item, references by position. value_compare raises FAULT_TYPE where there is no order.
enum { ORDER_NONE = 2 }; // besides -1, 0 and 1: one side is NaN
bool value_equal(Machine *machine, Value left, Value right, bool *result);
bool value_same_item(Machine *machine, Value left, Value right,
                     bool *result); // identical, or equal
bool value_compare(Machine *machine, Value left, Value right, int *order);
// value_truth, but an object may work it out by the program's own code.
bool value_test(Machine *machine, Value value, bool *result);
bool value_identical(Value left, Value right);
bool value_has_order(Value left, Value right); // of two that are not both numbers

// Equal values hash alike. FAULT_TYPE for a Python-style list (an Array that has neither a static
// type nor CLASS_FROZEN) and for a HashTable without CLASS_FROZEN.
bool value_hash(Machine *machine, Value value, uint64_t *result);
uint64_t hash_mix(uint64_t hash, uint64_t word);

// An item of an array or range, a key of a table, a char or substring of a string.
bool value_contains(Machine *machine, Value container, Value item, bool *result);
bool value_can_contain(Value container, Value item);

// Copies a string or container with all that is nested in it, except nested arrays whose type
// `is_shared`, whatever lies behind a reference, and objects with no way to copy.
bool value_copy(Machine *machine, Value value, Value *result);

// What NODE_NEW makes of a type, with NODE_ZEROED or without; Type.initial is not evaluated.
bool value_default(Machine *machine, const Type *type, bool zeroed, Value *result);
// The same for an element or a field, where a shared record starts as none.
bool value_default_item(Machine *machine, const Type *type, bool zeroed, Value *result);

// A reference to a new cell that holds `item`.
bool reference_new(Machine *machine, Value item, Value *reference);

// Follow a VALUE_REFERENCE. They fault on null, out of bounds, and (loading) an unset item.
bool reference_load(Machine *machine, Value reference, Value *result);
bool reference_store(Machine *machine, Value reference, Value item);
Value reference_peek(Value reference); // unset where loading would fault

// Writes a value as the working and --ask show it: 5, 2.5, 'text', [1, 2], (1, 2), {1: 2}, and `?`
// for unset. `type` may be NULL. After about `limit` bytes (0 for no limit) it ends with an
// ellipsis. Never faults.
void value_spell(Machine *machine, Value value, const Type *type, size_t limit, Text *text);

// "int", "str", a class's name: for messages.
const char *value_kind_name(Value value);
