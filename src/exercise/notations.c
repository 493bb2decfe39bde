// The notations of slots that any topic may use.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/affixes.h"
#include "exercise/given.h"

enum { MOST_DIGITS = 10000 };

// Appends the digits at *next to `number`, and returns how many there were.
static size_t take_digits(const char **next, mpz_ptr number) {
    size_t count = 0;
    for (; **next >= '0' && **next <= '9' && count < MOST_DIGITS; ++*next, count++) {
        mpz_mul_ui(number, number, 10);
        mpz_add_ui(number, number, (unsigned)(**next - '0'));
    }
    return count;
}

// number: ["-" | "−"] DIGITS [("." | "," | "/") DIGITS]
bool parse_rational(const char *text, mpq_ptr number) {
    size_t minus = string_starts(text, "−") ? strlen("−") : *text == '-';
    const char *next = text + minus;
    mpq_set_ui(number, 0, 1);
    bool is_sound = take_digits(&next, mpq_numref(number)) > 0;
    if (*next == '.' || *next == ',') {
        next++;
        size_t places = take_digits(&next, mpq_numref(number));
        mpz_ui_pow_ui(mpq_denref(number), 10, (unsigned)places);
        is_sound &= places > 0;
    } else if (*next == '/') {
        next++;
        mpz_set_ui(mpq_denref(number), 0);
        take_digits(&next, mpq_denref(number));
    }
    if (!is_sound || *next || mpz_sgn(mpq_denref(number)) == 0) {
        mpq_set_ui(number, 0, 1);
        return false;
    }
    mpq_canonicalize(number);
    if (minus)
        mpq_neg(number, number);
    return true;
}

// range: INTEGER ".." INTEGER
bool parse_range(const char *text, IntegerRange *range) {
    char *end;
    errno = 0;
    int64_t low = strtoll(text, &end, 10), high;
    if (end == text || errno != 0)
        return false;
    end += strspn(end, " ");
    if (!string_starts(end, "..") || !parse_integer(end + 2, &high) || low > high)
        return false;
    *range = (IntegerRange){low, high};
    return true;
}

static bool check_range(Job *job, const char *text) {
    if (parse_range(text, &(IntegerRange){0}))
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not a range of whole numbers"), text);
    return advise(job, tr(job, "Write it as 1..100, the smaller bound first."));
}

const Notation RANGE_NOTATION = {"range", check_range};
