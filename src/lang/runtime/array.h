// Arrays, lists, records and tuples: all a growable run of values.
#pragma once

#include "lang/runtime/value.h"

typedef struct {
    Object object;
    Value *items;
    size_t count, capacity;
    int64_t low;      // the index of items[0]
    const Type *type; // NULL in a dynamically typed language
    size_t dropped;   // room before items[0], left by removals from the front
} Array;

extern const ObjectClass array_class, record_class, tuple_class;
extern const ObjectClass cell_class; // one item: a variable that a reference or a closure holds

static inline bool value_is_array(Value value) {
    return value_has_layout(value, LAYOUT_ARRAY);
}
static inline Array *as_array(Value value) {
    return (Array *)value.object;
}

// Each returns NULL or false after stopping the run. `class` is any with LAYOUT_ARRAY.
Array *array_new(Machine *machine, const ObjectClass *class, size_t count); // of unset items
Array *array_from(Machine *machine, const ObjectClass *class, const Value *items, size_t count);
bool array_reserve(Machine *machine, Array *array, size_t capacity);
bool array_resize(Machine *machine, Array *array, size_t count); // new items are unset
bool array_push(Machine *machine, Array *array, Value item);

// Replaces `removed` items from `start`, which must be in range, with `count` others (which may
// be the array's own). Removing from the front takes constant time, so an array serves as a queue.
bool array_splice(Machine *machine, Array *array, size_t start, size_t removed, const Value *items,
                  size_t count);

// A typed array of unset items, and the giving of value_default_item to each of them.
Array *array_of_type(Machine *machine, const Type *type, int64_t low, int64_t high);
bool array_fill_default(Machine *machine, Array *array, const Type *item, bool zeroed);
const ObjectClass *record_class_of(const Type *type); // tuple_class unless its fields have names

// What New(p) makes: a cell that a pointer leads to. Like a record, it has no items once it is
// freed.
extern const ObjectClass allocation_class;

// An arithmetic progression that is iterated without being stored: Python's range, a..b.
typedef struct {
    Object object;
    int64_t start, stop, step;
    uint64_t count;
} Range;

extern const ObjectClass range_class;

static inline int64_t range_item(const Range *range, uint64_t offset) {
    return (int64_t)((uint64_t)range->start + offset * (uint64_t)range->step);
}

// From `start` up to, but without, `stop`. The step is not 0.
Range *range_new(Machine *machine, int64_t start, int64_t stop, int64_t step);
