// Arithmetic on 64-bit integers that says when the result does not fit.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Each stores the wrapped result and returns whether it overflowed.
#if defined(__GNUC__)
#define add_overflows(left, right, result) __builtin_add_overflow(left, right, result)
#define subtract_overflows(left, right, result) __builtin_sub_overflow(left, right, result)
#if defined(__wasm__) // where the built-in is a call of a 128-bit multiplication
static inline bool multiply_overflows(int64_t left, int64_t right, int64_t *result) {
    if (left != (int32_t)left || right != (int32_t)right)
        return __builtin_mul_overflow(left, right, result);
    *result = left * right;
    return false;
}
#else
#define multiply_overflows(left, right, result) __builtin_mul_overflow(left, right, result)
#endif
#else
static inline bool add_overflows(int64_t left, int64_t right, int64_t *result) {
    *result = (int64_t)((uint64_t)left + (uint64_t)right);
    return ((left ^ *result) & (right ^ *result)) < 0;
}
static inline bool subtract_overflows(int64_t left, int64_t right, int64_t *result) {
    *result = (int64_t)((uint64_t)left - (uint64_t)right);
    return ((left ^ right) & (left ^ *result)) < 0;
}
static inline bool multiply_overflows(int64_t left, int64_t right, int64_t *result) {
    *result = (int64_t)((uint64_t)left * (uint64_t)right);
    return left == -1 ? right == INT64_MIN : left != 0 && *result / left != right;
}
#endif
