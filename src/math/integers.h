// Division of machine integers.
#pragma once

#include <stdint.h>

static inline int64_t common_divisor(int64_t one, int64_t other) {
    if (other == 0)
        return one < 0 ? -one : one;
    return common_divisor(other, one % other);
}

static inline int64_t floor_quotient(int64_t dividend, int64_t divisor) {
    return dividend / divisor - (dividend % divisor != 0 && (dividend < 0) != (divisor < 0));
}
