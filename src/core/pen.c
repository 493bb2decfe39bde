#include "core/pen.h"

// clang-format off
#define TEN(length, ...) \
    {{__VA_ARGS__ '0'}, length}, {{__VA_ARGS__ '1'}, length}, {{__VA_ARGS__ '2'}, length}, \
    {{__VA_ARGS__ '3'}, length}, {{__VA_ARGS__ '4'}, length}, {{__VA_ARGS__ '5'}, length}, \
    {{__VA_ARGS__ '6'}, length}, {{__VA_ARGS__ '7'}, length}, {{__VA_ARGS__ '8'}, length}, \
    {{__VA_ARGS__ '9'}, length}
#define NINETY(length, ...) \
    TEN(length, __VA_ARGS__ '1',), TEN(length, __VA_ARGS__ '2',), TEN(length, __VA_ARGS__ '3',), \
    TEN(length, __VA_ARGS__ '4',), TEN(length, __VA_ARGS__ '5',), TEN(length, __VA_ARGS__ '6',), \
    TEN(length, __VA_ARGS__ '7',), TEN(length, __VA_ARGS__ '8',), TEN(length, __VA_ARGS__ '9',)
#define HUNDRED(first) TEN(3, first, '0',), NINETY(3, first,)

const SmallNumber SMALL_NUMBERS[1000] = {
    TEN(1,), NINETY(2,), HUNDRED('1'), HUNDRED('2'), HUNDRED('3'), HUNDRED('4'), HUNDRED('5'),
    HUNDRED('6'), HUNDRED('7'), HUNDRED('8'), HUNDRED('9'),
};
// clang-format on

static char *pen_magnitude(char *pen, uint64_t magnitude) {
    if (magnitude < 1000)
        return pen_integer(pen, (int64_t)magnitude);
    unsigned rest = (unsigned)(magnitude % 1000);
    pen = pen_magnitude(pen, magnitude / 1000);
    *pen++ = (char)('0' + rest / 100);
    *pen++ = (char)('0' + rest / 10 % 10);
    *pen++ = (char)('0' + rest % 10);
    return pen;
}

char *pen_long_integer(char *pen, int64_t value) {
    if (value >= 0)
        return pen_magnitude(pen, (uint64_t)value);
    *pen = '-';
    return pen_magnitude(pen + 1, -(uint64_t)value);
}
