// An array's items on one line. A long array is cut down to the part that changed.
#pragma once

#include "lang/runtime/array.h"
#include "topics/trace/tracing.h"

// Offsets into an array, both included.
typedef struct {
    size_t first, last;
} ExcerptStretch;

#define WHOLE_STRETCH ((ExcerptStretch){0, SIZE_MAX})

// Whether a pupil would call it a value: it is set, and is no function, module or file.
static inline bool value_is_data(Value value) {
    return value.tag != VALUE_UNSET && value.tag != VALUE_NATIVE &&
           !(value.tag == VALUE_OBJECT && (value.object->class->flags & CLASS_HIDDEN));
}

// Whether the value is drawn as a row of items: an array or a list, but no record or tuple.
static inline bool value_is_row(Value value) {
    return value_is_array(value) && !value_is(value, &tuple_class) &&
           !value_is(value, &record_class);
}

static inline bool value_is_filled_row(Value value) {
    return value_is_row(value) && as_array(value)->count > 0;
}

// Whether it is an array that has been declared, but has no item set.
bool value_is_blank(Value value);

// The item of its variable that an EVENT_STORE changed, or all of them if that is not known.
ExcerptStretch stretch_of_store(const Tracing *tracing, const Event *event,
                                const Variable *variable);

static inline ExcerptStretch stretch_joined(ExcerptStretch one, ExcerptStretch other) {
    return (ExcerptStretch){one.first < other.first ? one.first : other.first,
                            one.last > other.last ? one.last : other.last};
}

// Which items to show of an array that has some.
ExcerptStretch excerpt_choose(const Array *array, ExcerptStretch changed);
// Adds them as `…, 5, 8, 9, …`.
void excerpt_write(const Tracing *tracing, const Array *array, ExcerptStretch shown, Text *text);
