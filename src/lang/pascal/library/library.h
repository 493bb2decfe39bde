// Pascal's standard routines. A table of them ends with a NULL name.
//
// A name may be several, separated by spaces; a method's starts with a dot, and a helper's with #.
#pragma once

#include "lang/language.h"
#include "lang/pascal/types.h"
#include "lang/runtime/native.h"

typedef struct {
    Native native;
    const char *signature; // in the words of vocabulary.h; NULL for a helper
    double (*function)(double);
    Value (*extended)(Value); // Free Pascal's form of `function`
} Standard;

extern const Standard PASCAL_MATHEMATICS[], PASCAL_TEXTS[], PASCAL_COLLECTIONS[], PASCAL_LISTS[],
    PASCAL_QUERIES[], PASCAL_PRINTERS[], PASCAL_READERS[], PASCAL_DICTIONARIES[], PASCAL_PATTERNS[],
    PASCAL_ARRANGEMENTS[], PASCAL_GROUPINGS[], PASCAL_FORMATS[], PASCAL_SEQUENCES[], PASCAL_SETS[],
    PASCAL_REFERENCES[], PASCAL_BUILDERS[], PASCAL_OBJECTS[], PASCAL_CACHES[], PASCAL_SCHOOL[],
    PASCAL_TURTLE[], PASCAL_NUMERALS[], PASCAL_CARDINALS[];

extern const Standard *const PASCAL_LIBRARY[]; // those tables, and then NULL

const Native *pascal_native_named(const char *name);

static inline bool pascal_runs_abc(const Machine *machine) {
    return machine_program(machine)->language->dialect == DIALECT_ABC;
}

// The type of an argument, or of an operator's operand.
static inline const Type *pascal_argument_type(const Call *call, size_t index) {
    const Node *site = call->site;
    return (site->kind == NODE_BINARY ? (index ? site->right : site->left)
                                      : site->items.nodes[index])
        ->type;
}

// Object.bits of the range, or the array of chars, that a..b makes. It prints in that form.
enum { PASCAL_IS_INTERVAL = 1 };

// collection.c. Each gives NULL after a fault.
Array *pascal_items(const Call *call, size_t index); // a new array of an argument's items, in order
Array *pascal_new_array(Machine *machine, const Type *type, int64_t count); // of default items

// reference.c
bool pascal_is_nil(Value value);
bool pascal_check_present(Machine *machine, Value value);         // faults on nil
bool pascal_share(Machine *machine, Object *self, Value *result); // as ObjectClass.copy
// Puts empty sets, closed files and nils into what value_default has made.
bool pascal_needs_start(const Type *type, bool is_abc);
bool pascal_start(Machine *machine, const Type *type, Value *value);
bool pascal_default_value(Machine *machine, const Type *type, Value *value);

// object.c. `by_name` asks for ToString, and not for what write gives.
bool pascal_write_object(Machine *machine, Value object, bool by_name, Text *text);

// sorting.c. A key compares by value_compare as its value does in .NET.
bool pascal_collate(Machine *machine, Value value, Value *key);
Array *pascal_sort_keys(Machine *machine, const Array *values, bool strings_by_code);
bool pascal_sort_unstably(Machine *machine, Array *items, Array *keys);

// query.c
bool pascal_fault_empty(Machine *machine);

// mathematics.c. A conversion that stops the run on overflow.
bool pascal_fit_strictly(Machine *machine, const Type *type, Value number, Value *result);

// numeral.c. `stray` is 0, or the place from 1 of the first char that does not belong to the
// number.
bool pascal_parse_number(Machine *machine, const String *string, const Type *type, Value *number,
                         size_t *stray);
bool pascal_fit_parsed(Machine *machine, const Type *type, Value *number);
bool pascal_fault_not_number(Machine *machine, Value text);

// text.c. Replaces up to `most` matches; NULL after a fault.
String *pascal_replaced(Machine *machine, const String *string, const String *old,
                        const String *fresh, int64_t most);

// set.c. Faults unless the set's order is known.
bool pascal_check_set_order(Machine *machine, Value set);

// print.c. A negative number of digits means that none is given.
bool pascal_show(Machine *machine, Value value, const Type *type, int64_t width, int64_t digits,
                 Text *text);
bool pascal_to_string(Machine *machine, Value value, const Type *type,
                      Text *text); // .NET's ToString

// read.c. `file` is a text file, or nil for the standard one.
Stream *pascal_stream(Machine *machine, Value file, bool writes);
Array *pascal_new_file(Machine *machine);
