// Rows: arrays and sorted containers, whose items have a definite order.
#pragma once

#include "lang/runtime/array.h"
#include "lang/runtime/sorted.h"

static inline bool is_row(Value value) {
    return value_is_array(value) || value_has_layout(value, LAYOUT_SORTED);
}

static inline size_t row_count(Value row) {
    return value_is_array(row) ? as_array(row)->count : as_sorted(row)->count;
}

static inline Value row_item(Value row, size_t index) {
    return value_is_array(row) ? as_array(row)->items[index] : sorted_at(as_sorted(row), index);
}
