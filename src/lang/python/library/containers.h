// What the files of lists, dictionaries and sets offer to the parser and to each other.
#pragma once

#include "lang/python/library/library.h"

// A loop over a dictionary or a set keeps its place in the low half of its cursor, and in the high
// half the size that it expects. Opening the cursor fails if the size has changed.
static inline int64_t python_cursor(size_t size, size_t offset) {
    return ((int64_t)size + 1) << 32 | (int64_t)offset;
}

static inline bool python_cursor_open(int64_t cursor, size_t size, size_t *offset) {
    *offset = (uint32_t)cursor;
    return cursor == 0 || cursor == python_cursor(size, *offset);
}

// list.c
extern const Native python_list_add; // for a comprehension, like the other `add`s
extern const Native python_list_methods[];
Range *python_range(Machine *machine, int64_t start, int64_t stop, int64_t step);

// short_sort.c: makes CPython's comparisons in CPython's order. `comparison` is a function, or
// unset.
enum { PYTHON_SHORT_SORT = 64 };
bool python_sort_short(Machine *machine, Array *list, Value comparison, bool is_descending);

// functools.c: the function inside what cmp_to_key made, or an unset value.
Value python_comparison_of(Value key);

// dict.c
extern const Kind python_dict_kind;
extern const Native python_dict_display, python_dict_add, python_dict_methods[];
bool python_dict_next(Machine *machine, Object *self, int64_t *cursor, Value *item);
bool python_dict_repr(Printer *printer, Object *self);
bool python_dict_index(Machine *machine, Object *self, Value key, Value *result);
bool python_dict_binary(Machine *machine, const Node *site, Value left, Value right, Value *result);
bool python_dict_delete(Machine *machine, HashTable *table, Value key);
// Adds a mapping or pairs (unless `source` is unset), then the call's keywords.
bool python_dict_update(Call *call, HashTable *table, Value source);
bool python_is_dict_view(Value value);

// set.c
extern const Native python_set_display, python_set_add;
extern const Native python_set_of_constants, python_set_iterated; // see constant_set.c
bool python_is_set(Value value);
// Also serves the keys and the items of a dictionary.
bool python_set_binary(Machine *machine, const Node *site, Value left, Value right, Value *result);
