// КуМир's standard algorithms, and the natives behind its operations and commands.
//
// A standard algorithm's `detail` is its signature (front/signature.h), in КуМир's names of types.
#pragma once

#include "lang/front/signature.h"
#include "lang/runtime/native.h"

extern const TypeTerm kumir_vocabulary[];
Signature kumir_signature(const Native *standard);

// Each table ends with a NULL name.
extern const Native kumir_math_library[], kumir_string_library[], kumir_file_library[];

extern const Native kumir_robot[], kumir_turtle[], kumir_draughtsman[], kumir_pourer[],
    kumir_grasshopper[];

extern const Type kumir_colour;
extern const Native kumir_hop; // (distance)

extern const Native kumir_power, kumir_negate_real;

// The `slice` and `store_slice` hooks.
bool kumir_slice(Machine *machine, const Node *site, Value text, const Value bounds[3],
                 Value *result);
bool kumir_store_slice(Machine *machine, const Node *site, Value text, const Value bounds[3],
                       Value item);

// A `file` is none for the console.
extern const Native kumir_read; // (file, whether it ends the command): a value of the site's type
extern const Native kumir_skip_line; // (file)
extern const Native kumir_write;     // (file, then a value, a width and decimals for each item)
extern const Native kumir_report;    // (name, value): prints a result of the main algorithm

extern const Native
    kumir_new_table; // (table, first elements if any): the table, checked and filled
// (table, whether it is рез, then the low and high bounds that the header gives it)
extern const Native kumir_enter_table;
extern const Native kumir_within; // (index, low, high): the index, if it is within those bounds
extern const Native kumir_forget; // (reference): a рез parameter starts without a value
