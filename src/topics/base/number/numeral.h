// A number as it is written in a positional system, and the way to its exact value and back.
#pragma once

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

#include "core/text.h"
#include "math/big.h"

typedef uint32_t Digit;

enum {
    LETTER_BASES = 36,       // 0–9 and A–Z; a greater digit is written [48]
    UNKNOWN_DIGIT = 1 << 24, // plus a letter: the x of 12x4
    LIMIT_PERIOD = 1000000,
};

typedef struct {
    bool negative;
    uint32_t base;
    Digit *digits; // the whole part, then the fraction, then its period
    size_t whole, fraction, period;
    bool cut; // the value has more digits than these
} Numeral;

static inline size_t numeral_length(const Numeral *numeral) {
    return numeral->whole + numeral->fraction + numeral->period;
}

// Saturates at ±INT64_MAX.
int64_t get_int64(mpz_srcptr value);
void set_power(mpq_ptr value, uint32_t base, int64_t exponent);
// Whether the value's fraction comes to an end in `base`.
bool terminates(mpq_srcptr value, uint32_t base);

bool digits_value(Job *job, mpz_ptr value, const Digit *digits, size_t count, uint32_t base);
bool numeral_value(Job *job, const Numeral *numeral, mpq_ptr value);

// Each refuses a result past the limit on digits. The digits live in the job's memory.
bool numeral_of_integer(Job *job, mpz_srcptr value, uint32_t base, Numeral *numeral);
bool numeral_of(Job *job, mpq_srcptr value, uint32_t base, Numeral *numeral);
// Keeps at most `places` digits after the point.
bool numeral_cut(Job *job, mpq_srcptr value, uint32_t base, size_t places, Numeral *numeral);
void numeral_free(Job *job, Numeral *numeral);

// Measures the value's fraction in `base`. False if the period is longer than `longest`.
bool fraction_shape(mpq_srcptr value, uint32_t base, size_t longest, size_t *fraction,
                    size_t *period);
// Fails the job for a number with too many digits.
bool fail_too_long(Job *job);

// The least number that `base` is a power of: 2 for 8, 10 for 10.
uint32_t base_root(uint32_t base, unsigned *exponent);

// For a decimal number that may be a power with its exponent lowered, as 42013 is 4²⁰¹³: how many
// of its first digits spell a base with the same root as `base`; or 0. Of its `count` digits, only
// the first POWER_PREFIX_DIGITS are looked at.
enum { POWER_PREFIX_DIGITS = 5 };
size_t power_prefix(const Digit *digits, size_t count, uint32_t base);

void text_add_digit(Text *text, Digit digit);
// Of more than `most` digits in a row, only the first and last few are written.
void text_add_digits(Text *text, const Digit *digits, size_t count, size_t most);
void text_add_numeral(Text *text, const Numeral *numeral, const char *point, size_t most);
// In a base up to LETTER_BASES.
void text_add_big(Text *text, mpz_srcptr value, uint32_t base);

enum { DIGITS_AT_EACH_END = 12 }; // of a shortened number
