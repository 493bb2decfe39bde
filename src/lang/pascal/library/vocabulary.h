// The words in the signatures of Pascal's library (front/signature.h).
#pragma once

#include "lang/front/signature.h"

// Those that are not simply a type's name.
enum {
    // Kinds of types. An argument of the kind is passed unconverted.
    PASCAL_TERM_ANY,
    PASCAL_TERM_NUMBER,
    PASCAL_TERM_FLOATING,
    PASCAL_TERM_WHOLE,
    PASCAL_TERM_EQUATABLE,  // compares by value
    PASCAL_TERM_ORDERED,    // has an order
    PASCAL_TERM_COLLECTION, // anything with items; `of` narrows them to a kind
    PASCAL_TERM_SOURCE,     // a collection, which may still be lazy
    PASCAL_TERM_INDEXED,    // an array or a List; `of` narrows it too
    PASCAL_TERM_ANY_MATRIX,
    PASCAL_TERM_ANY_LIST,
    PASCAL_TERM_ANY_STACK,
    PASCAL_TERM_ANY_QUEUE,
    PASCAL_TERM_ANY_SET,
    PASCAL_TERM_ANY_HASH_SET,
    PASCAL_TERM_ANY_DICTIONARY,
    PASCAL_TERM_FUNCTION,
    PASCAL_TERM_SELECTOR,  // a function of an item of the first argument
    PASCAL_TERM_PREDICATE, // one that gives a boolean,
    PASCAL_TERM_MEASURE,   // a number,
    PASCAL_TERM_SORT_KEY,  // a value that has an order,
    PASCAL_TERM_EXPANDER,  // or a collection
    PASCAL_LAST_KIND = PASCAL_TERM_EXPANDER,

    // Types that depend on the dialect.
    PASCAL_TERM_INTEGER,
    PASCAL_TERM_REAL,
    PASCAL_TERM_EXTENDED,

    // Types that depend on the first argument.
    PASCAL_TERM_SELF,
    PASCAL_TERM_WIDENED_SELF, // at least an integer
    PASCAL_TERM_ITEM,
    PASCAL_TERM_WIDENED_ITEM, // at least an int64
    PASCAL_TERM_KEY,          // of a Dictionary
    PASCAL_TERM_VALUE,
    PASCAL_TERM_COUNTS, // a Dictionary of how often each item occurs

    // Types that depend on the last argument.
    PASCAL_TERM_LAST,
    PASCAL_TERM_OUTCOME, // what that function returns
    PASCAL_TERM_OUTCOME_ITEM,

    // These are followed by `of`.
    PASCAL_TERM_ARRAY,
    PASCAL_TERM_LIST,
    PASCAL_TERM_SEQUENCE,
    PASCAL_TERM_MATRIX,
    PASCAL_TERM_HASH_SET,
    PASCAL_TERM_PAIR,
    PASCAL_TERM_TRIPLE,
    PASCAL_TERM_QUADRUPLE,
};

extern const TypeTerm PASCAL_VOCABULARY[];
