// The generator natives that the built-ins and itertools share.
#pragma once

#include "lang/python/library/library.h"

// Their states.
enum { GOT_ITEM = 1, GOT_RESULT, YIELDED };

enum { ZIP_SHORTEST, ZIP_LONGEST, ZIP_MAPPED };
enum { FILTER_TRUE, FILTER_FALSE, FILTER_TAKE_WHILE, FILTER_DROP_WHILE };

bool python_zip(Call *call);    // its variant is a ZIP_…; needs 3 locals
bool python_filter(Call *call); // its variant is a FILTER_…; needs 2 locals

// Asks for the next item of an argument, which becomes its own iterator when the native starts.
static inline bool python_pull(Call *call, size_t index) {
    Value *source = &call->arguments[index];
    if (call->state == 0 && !iterator_new(call->machine, *source, source))
        return false;
    return native_next(call, GOT_ITEM, *source);
}
