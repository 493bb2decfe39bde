#include "core/pen.h"

#define TEN(p) p "0" p "1" p "2" p "3" p "4" p "5" p "6" p "7" p "8" p "9"
#define FIFTY(p, a, b, c, d, e) TEN(p a) TEN(p b) TEN(p c) TEN(p d) TEN(p e)
#define HUNDRED(p) FIFTY(p, "0", "1", "2", "3", "4") FIFTY(p, "5", "6", "7", "8", "9")

// pen_integer reads up to three bytes past a number.
const char DIGIT_TRIPLES[3 * 1000 + 3] = HUNDRED("0") HUNDRED("1") HUNDRED("2") HUNDRED("3")
    HUNDRED("4") HUNDRED("5") HUNDRED("6") HUNDRED("7") HUNDRED("8") HUNDRED("9");

static char *pen_magnitude(char *pen, uint64_t magnitude) {
    if (magnitude < 1000)
        return pen_integer(pen, (int64_t)magnitude);
    pen = pen_magnitude(pen, magnitude / 1000);
    memcpy(pen, DIGIT_TRIPLES + 3 * (magnitude % 1000), 3);
    return pen + 3;
}

char *pen_long_integer(char *pen, int64_t value) {
    if (value >= 0)
        return pen_magnitude(pen, (uint64_t)value);
    *pen = '-';
    return pen_magnitude(pen + 1, -(uint64_t)value);
}
