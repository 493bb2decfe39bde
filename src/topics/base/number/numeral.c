#include "topics/base/number/numeral.h"

#include <math.h>
#include <string.h>

#include "core/limits.h"

static const char SYMBOLS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

enum {
    SHORT_RUN = 32,         // so few digits are quicker taken one by one
    PERIOD_WORK = 50000000, // limbs multiplied in the search for a period
};

bool fail_too_long(Job *job) {
    return fail(job, STATUS_LIMIT, tr(job, "the number is longer than the limit of %d digits"),
                LIMIT_DIGITS);
}

int64_t get_int64(mpz_srcptr value) {
    int64_t number;
    return big_get(value, &number) ? number : mpz_sgn(value) * INT64_MAX;
}

void set_power(mpq_ptr value, uint32_t base, int64_t exponent) {
    mpz_ui_pow_ui(mpq_numref(value), base, exponent > 0 ? (uint32_t)exponent : 0);
    mpz_ui_pow_ui(mpq_denref(value), base, exponent < 0 ? (uint32_t)-exponent : 0);
}

bool terminates(mpq_srcptr value, uint32_t base) {
    size_t fraction, period;
    return fraction_shape(value, base, 0, &fraction, &period);
}

// GMP needs a few times a number's own size while it changes the base.
static bool can_convert(Job *job, size_t count, uint32_t base) {
    return job_can_afford(job, (uint64_t)((double)count * log2(base)));
}

// Halving keeps a long number from costing the square of its length.
static void join_digits(mpz_ptr value, const Digit *digits, size_t count, uint32_t base) {
    if (count <= SHORT_RUN) {
        mpz_set_ui(value, 0);
        for (size_t i = 0; i < count; i++) {
            mpz_mul_ui(value, value, base);
            mpz_add_ui(value, value, digits[i]);
        }
        return;
    }
    size_t low_count = count / 2;
    mpz_t high, weight;
    mpz_inits(high, weight, NULL);
    join_digits(high, digits, count - low_count, base);
    join_digits(value, digits + count - low_count, low_count, base);
    mpz_ui_pow_ui(weight, base, low_count);
    mpz_addmul(value, high, weight);
    mpz_clears(high, weight, NULL);
}

// Uses up `value`, which must be less than base^count.
static void split_digits(mpz_ptr value, Digit *digits, size_t count, uint32_t base) {
    if (count <= SHORT_RUN) {
        while (count > 0)
            digits[--count] = (Digit)mpz_tdiv_q_ui(value, value, base);
        return;
    }
    size_t low_count = count / 2;
    mpz_t high, weight;
    mpz_inits(high, weight, NULL);
    mpz_ui_pow_ui(weight, base, low_count);
    mpz_tdiv_qr(high, value, value, weight);
    split_digits(high, digits, count - low_count, base);
    split_digits(value, digits + count - low_count, low_count, base);
    mpz_clears(high, weight, NULL);
}

bool digits_value(Job *job, mpz_ptr value, const Digit *digits, size_t count, uint32_t base) {
    if (count > SHORT_RUN && !can_convert(job, count, base))
        return false;
    if (count <= SHORT_RUN || base > LETTER_BASES) {
        join_digits(value, digits, count, base);
        return true;
    }
    char *symbols = job_alloc(job, count + 1);
    if (!symbols)
        return false;
    for (size_t i = 0; i < count; i++)
        symbols[i] = SYMBOLS[digits[i]];
    mpz_set_str(value, symbols, (int)base);
    job_free(job, symbols);
    return true;
}

bool numeral_value(Job *job, const Numeral *numeral, mpq_ptr value) {
    mpz_ptr numerator = mpq_numref(value), denominator = mpq_denref(value);
    size_t fixed = numeral->whole + numeral->fraction;
    if (!digits_value(job, numerator, numeral->digits, fixed, numeral->base))
        return false;
    mpz_ui_pow_ui(denominator, numeral->base, numeral->fraction);
    if (numeral->period > 0) {
        mpz_t period, nines;
        mpz_inits(period, nines, NULL);
        digits_value(job, period, numeral->digits + fixed, numeral->period, numeral->base);
        mpz_ui_pow_ui(nines, numeral->base, numeral->period);
        mpz_sub_ui(nines, nines, 1);
        mpz_mul(numerator, numerator, nines);
        mpz_add(numerator, numerator, period);
        mpz_mul(denominator, denominator, nines);
        mpz_clears(period, nines, NULL);
    }
    if (!rational_is_whole(value))
        mpq_canonicalize(value);
    if (numeral->negative)
        mpq_neg(value, value);
    return !job_failed(job);
}

// Fills all `count` digits with the value's magnitude, after as many zeros as it takes.
static bool fill_digits(Job *job, mpz_srcptr value, Digit *digits, size_t count, uint32_t base) {
    if (base > LETTER_BASES) {
        mpz_t rest;
        mpz_init(rest);
        mpz_abs(rest, value);
        split_digits(rest, digits, count, base);
        mpz_clear(rest);
        return true;
    }
    char *buffer = job_alloc(job, mpz_sizeinbase(value, (int)base) + 2);
    if (!buffer)
        return false;
    const char *symbols = mpz_get_str(buffer, -(int)base, value) + (mpz_sgn(value) < 0);
    size_t length = strlen(symbols);
    for (size_t i = 0; i < length; i++)
        digits[count - length + i] = (Digit)(symbols[i] - (symbols[i] > '9' ? 'A' - 10 : '0'));
    job_free(job, buffer);
    return true;
}

// Writes scaled / base^places.
static bool write_scaled(Job *job, mpz_srcptr scaled, uint32_t base, size_t places,
                         Numeral *numeral) {
    size_t count = (size_t)((double)mpz_sizeinbase(scaled, 2) / log2(base)) + 2;
    if (count <= places)
        count = places + 1;
    if (count > LIMIT_DIGITS + 3)
        return fail_too_long(job);
    Digit *digits =
        can_convert(job, count, base) ? job_alloc_array(job, count, sizeof *digits) : NULL;
    if (!digits || !fill_digits(job, scaled, digits, count, base))
        return false;
    size_t zeros = 0;
    while (count - zeros > places + 1 && digits[zeros] == 0)
        zeros++;
    count -= zeros;
    memmove(digits, digits + zeros, count * sizeof *digits);
    *numeral = (Numeral){mpz_sgn(scaled) < 0, base, digits, count - places, places};
    if (count > LIMIT_DIGITS)
        return fail_too_long(job);
    return true;
}

bool numeral_of_integer(Job *job, mpz_srcptr value, uint32_t base, Numeral *numeral) {
    return write_scaled(job, value, base, 0, numeral);
}

static bool write_places(Job *job, mpq_srcptr value, uint32_t base, size_t places,
                         Numeral *numeral) {
    if (places > LIMIT_DIGITS)
        return fail_too_long(job);
    if (!can_convert(job, places, base))
        return false;
    mpz_t scaled;
    mpz_init(scaled);
    mpz_ui_pow_ui(scaled, base, places);
    mpz_mul(scaled, scaled, mpq_numref(value));
    mpz_tdiv_q(scaled, scaled, mpq_denref(value));
    bool written = write_scaled(job, scaled, base, places, numeral);
    mpz_clear(scaled);
    return written;
}

// Takes the base's primes out of the denominator, and returns how many digits that takes.
static size_t remove_base_factors(mpz_ptr denominator, uint32_t base) {
    size_t places = 0;
    mpz_t factor;
    mpz_init(factor);
    for (uint32_t prime = 2; base > 1; prime++) {
        if (prime * prime > base)
            prime = base;
        size_t in_base = 0;
        for (; base % prime == 0; base /= prime)
            in_base++;
        if (in_base == 0)
            continue;
        mpz_set_ui(factor, prime);
        size_t needed = (mpz_remove(denominator, denominator, factor) + in_base - 1) / in_base;
        places = needed > places ? needed : places;
    }
    mpz_clear(factor);
    return places;
}

// The period's length is the order of the base modulo what is left of the denominator.
bool fraction_shape(mpq_srcptr value, uint32_t base, size_t longest, size_t *fraction,
                    size_t *period) {
    mpz_t modulus, power;
    mpz_init_set(modulus, mpq_denref(value));
    mpz_init_set_ui(power, 1);
    *fraction = remove_base_factors(modulus, base);
    *period = 0;
    if (longest > PERIOD_WORK / mpz_size(modulus))
        longest = PERIOD_WORK / mpz_size(modulus);
    bool found = mpz_cmp_ui(modulus, 1) == 0;
    for (; !found && *period < longest; ++*period) {
        mpz_mul_ui(power, power, base);
        mpz_tdiv_r(power, power, modulus);
        found = mpz_cmp_ui(power, 1) == 0;
    }
    mpz_clears(modulus, power, NULL);
    return found;
}

bool numeral_of(Job *job, mpq_srcptr value, uint32_t base, Numeral *numeral) {
    if (rational_is_whole(value))
        return numeral_of_integer(job, mpq_numref(value), base, numeral);
    size_t fraction, period;
    if (!fraction_shape(value, base, LIMIT_PERIOD, &fraction, &period)) {
        fail(
            job, STATUS_LIMIT,
            tr(job, "in base %u the fraction's period is too long to find: its length is over %zu"),
            base, period);
        return advise(job, tr(job, "Ask for the first digits alone, as in --digits 20."));
    }
    if (!write_places(job, value, base, fraction + period, numeral))
        return false;
    numeral->fraction = fraction;
    numeral->period = period;
    return true;
}

bool numeral_cut(Job *job, mpq_srcptr value, uint32_t base, size_t places, Numeral *numeral) {
    size_t fraction, period;
    bool fits = fraction_shape(value, base, 0, &fraction, &period) && fraction <= places;
    if (!write_places(job, value, base, fits ? fraction : places, numeral))
        return false;
    numeral->cut = !fits;
    return true;
}

void numeral_free(Job *job, Numeral *numeral) {
    job_free(job, numeral->digits);
    numeral->digits = NULL;
}

uint32_t base_root(uint32_t base, unsigned *exponent) {
    for (uint32_t root = 2; root <= base / root; root++) {
        uint32_t rest = base;
        for (*exponent = 0; rest % root == 0; rest /= root)
            ++*exponent;
        if (rest == 1)
            return root;
    }
    *exponent = 1;
    return base;
}

size_t power_prefix(const Digit *digits, size_t count, uint32_t base) {
    unsigned exponent;
    uint32_t root = base_root(base, &exponent), prefix = 0;
    size_t best = 0;
    if (count <= 2)
        return 0;
    for (size_t length = 1; length < POWER_PREFIX_DIGITS && length < count; length++) {
        prefix = prefix * 10 + digits[length - 1];
        bool is_kindred = prefix >= 2 && base_root(prefix, &exponent) == root;
        // A longer prefix wins only if it leaves an exponent of two digits or more.
        if (is_kindred && digits[length] != 0 && (best == 0 || length + 2 <= count))
            best = length;
    }
    return best;
}

void text_add_digit(Text *text, Digit digit) {
    if (digit >= UNKNOWN_DIGIT)
        text_add_character(text, digit - UNKNOWN_DIGIT);
    else if (digit < LETTER_BASES)
        text_add_bytes(text, &SYMBOLS[digit], 1);
    else
        text_format(text, "[%u]", digit);
}

void text_add_digits(Text *text, const Digit *digits, size_t count, size_t most) {
    for (size_t i = 0; i < count; i++) {
        if (count > most && i == DIGITS_AT_EACH_END) {
            text_add(text, "…");
            i = count - DIGITS_AT_EACH_END;
        }
        text_add_digit(text, digits[i]);
    }
}

void text_add_numeral(Text *text, const Numeral *numeral, const char *point, size_t most) {
    const Digit *fraction = numeral->digits + numeral->whole;
    text_add(text, numeral->negative ? "-" : "");
    text_add_digits(text, numeral->digits, numeral->whole, most);
    text_add(text, numeral->fraction + numeral->period > 0 ? point : "");
    text_add_digits(text, fraction, numeral->fraction, most);
    if (numeral->period > 0) {
        text_add(text, "(");
        text_add_digits(text, fraction + numeral->fraction, numeral->period, most);
        text_add(text, ")");
    }
}

void text_add_big(Text *text, mpz_srcptr value, uint32_t base) {
    size_t start = text->length, count = mpz_sizeinbase(value, (int)base);
    if (count > LIMIT_DIGITS + 1) { // GMP's count may be one too many
        fail_too_long(text->job);
        return;
    }
    char *room = can_convert(text->job, count, base) ? text_extend(text, count + 2) : NULL;
    if (!room)
        return;
    size_t length = strlen(mpz_get_str(room, -(int)base, value));
    text_truncate(text, start + length);
    if (length - (mpz_sgn(value) < 0) > LIMIT_DIGITS)
        fail_too_long(text->job);
}
