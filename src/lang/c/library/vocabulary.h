// The words in the signatures of C's library (front/signature.h).
#pragma once

#include "lang/front/signature.h"

// Those that are not simply a type's name.
enum {
    C_TERM_ANY,               // passed as it is; among `any...`, promoted as for printf
    C_TERM_NUMBER,            // any number, made a long double
    C_TERM_EXACT_FLOAT,       // taken only without a conversion
    C_TERM_EXACT_LONG_DOUBLE, // likewise
    C_TERM_LONG,              // long long, which an unsigned fits better than it does an int
    C_TERM_POSITION,          // a pointer or an iterator
    C_TERM_ORDERED_POSITION,  // the same, to items that < orders without the program's help
    // The rest depend on a method's receiver.
    C_TERM_SELF,
    C_TERM_ITEM,         // is copied
    C_TERM_DEFAULT_ITEM, // the checker supplies it
    C_TERM_ITEM_PLACE,
    C_TERM_KEY,
    C_TERM_ITERATOR,
    C_TERM_REVERSE_ITERATOR,
    C_TERM_INSERTION, // pair<iterator, bool>
};

extern const TypeTerm C_VOCABULARY[];
