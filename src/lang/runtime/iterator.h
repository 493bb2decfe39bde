// Going through whatever has items. native.h has the part of this that libraries use.
#pragma once

#include "lang/runtime/native.h"

// Replaces an object that overloads iteration with its iterator. FAULT_TYPE for a value that has no
// items to go through.
bool iterable_open(Machine *machine, Value *iterable);

// The item at `cursor`, which starts at 0, of what has been opened; unset at the end.
bool layout_next(Machine *machine, Value iterable, bool gives_strings, int64_t *cursor,
                 Value *item);

// The same, unless its class has a way of its own.
static inline bool iterable_next(Machine *machine, Value iterable, bool gives_strings,
                                 int64_t *cursor, Value *item) {
    if (iterable.object->class->next)
        return iterable.object->class->next(machine, iterable.object, cursor, item);
    return layout_next(machine, iterable, gives_strings, cursor, item);
}
