// Roman numerals, balanced ternary and the Fibonacci system.
#include <string.h>

#include "core/unicode.h"
#include "topics/base/codes/codes.h"

enum { GREATEST_ROMAN = 3999 };

static const RomanPart ROMAN_PARTS[] = {
    {"M", 1000}, {"CM", 900}, {"D", 500}, {"CD", 400}, {"C", 100}, {"XC", 90}, {"L", 50},
    {"XL", 40},  {"X", 10},   {"IX", 9},  {"V", 5},    {"IV", 4},  {"I", 1},
};

const RomanPart *roman_part(int value) {
    const RomanPart *part = ROMAN_PARTS;
    while (part->value > value)
        part++;
    return part;
}

// 0 for any other character.
static int letter_value(uint32_t letter) {
    for (size_t i = 0; i < COUNT_OF(ROMAN_PARTS); i += 2)
        if ((uint32_t)ROMAN_PARTS[i].letters[0] == letter)
            return ROMAN_PARTS[i].value;
    return 0;
}

static void add_roman(Text *word, int value) {
    for (; value > 0; value -= roman_part(value)->value)
        text_add(word, roman_part(value)->letters);
}

static bool fits_length(Job *job, size_t length) {
    if (length <= LIMIT_CODE_DIGITS)
        return true;
    return fail(job, STATUS_LIMIT, tr(job, "in this system a number is limited to %d digits"),
                LIMIT_CODE_DIGITS);
}

static bool read_roman(Cursor *cursor, System system, Text *word) {
    (void)system;
    for (; cursor_peek(cursor); cursor_advance(cursor)) {
        uint32_t letter = latin_letter(unicode_upper(cursor_peek(cursor)));
        if (!letter_value(letter))
            return cursor_fail(
                cursor,
                tr(word->job, "Roman numerals have only the letters I, V, X, L, C, D and M"));
        text_add_character(word, letter);
    }
    return fits_length(word->job, word->length) && !job_failed(word->job);
}

static bool decode_roman(Job *job, System system, const char *word, CodeQuantity *quantity) {
    (void)system;
    int total = 0;
    for (const char *next = word; *next; next++) {
        int value = letter_value((unsigned char)next[0]);
        total += value < letter_value((unsigned char)next[1]) ? -value : value;
    }
    mpq_set_si(quantity->number, total, 1);
    Text regular = {.job = job};
    add_roman(&regular, total <= GREATEST_ROMAN ? total : 0);
    if (strcmp(text_string(&regular), word) == 0)
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "this breaks the rules of Roman numerals"));
    if (regular.length == 0)
        return advise(job, tr(job, "Roman numerals go from 1 to %d."), GREATEST_ROMAN);
    return advise(job, tr(job, "If %d is meant, it is written %s."), total, regular.bytes);
}

static bool encode_roman(System system, const CodeQuantity *quantity, Text *word) {
    (void)system;
    int64_t value = get_int64(mpq_numref(quantity->number));
    if (value < 1 || value > GREATEST_ROMAN) {
        fail(word->job, STATUS_BAD_INPUT, tr(word->job, "this number has no Roman numeral"));
        return advise(word->job, tr(word->job, "Roman numerals go from 1 to %d."), GREATEST_ROMAN);
    }
    add_roman(word, (int)value);
    return true;
}

const NumberCode ROMAN_CODE = {read_roman, decode_roman, encode_roman};

// 11T, 1 1 -1 and ++- are the same number.
static bool read_balanced(Cursor *cursor, System system, Text *word) {
    (void)system;
    while (cursor_peek(cursor)) {
        if (cursor_take(cursor, "-1") || cursor_take(cursor, "(-1)") || cursor_take(cursor, "-"))
            text_add(word, "T");
        else if (cursor_take(cursor, "1") || cursor_take(cursor, "+1") || cursor_take(cursor, "+"))
            text_add(word, "1");
        else if (cursor_take(cursor, "0"))
            text_add(word, "0");
        else if (latin_letter(unicode_upper(cursor_peek(cursor))) == 'T') {
            text_add(word, "T");
            cursor_advance(cursor);
        } else if (!cursor_take(cursor, " "))
            return cursor_fail(
                cursor, tr(word->job, "the digits of balanced ternary are 1, 0 and T for -1"));
    }
    return fits_length(word->job, word->length) && !job_failed(word->job);
}

static bool decode_balanced(Job *job, System system, const char *word, CodeQuantity *quantity) {
    (void)system;
    mpz_ptr value = mpq_numref(quantity->number);
    for (mpz_set_ui(value, 0); *word; word++) {
        mpz_mul_ui(value, value, 3);
        mpz_add_ui(value, value, *word == '1');
        mpz_sub_ui(value, value, *word == 'T');
    }
    return !job_failed(job);
}

static bool encode_balanced(System system, const CodeQuantity *quantity, Text *word) {
    (void)system;
    if (!fits_length(word->job, mpz_sizeinbase(mpq_numref(quantity->number), 3) - 1))
        return false;
    mpz_t rest;
    mpz_init_set(rest, mpq_numref(quantity->number));
    do {
        mpz_add_ui(rest, rest, 1);
        text_add_bytes(word, &"T01"[mpz_fdiv_q_ui(rest, rest, 3)], 1);
    } while (mpz_sgn(rest) != 0);
    mpz_clear(rest);
    for (size_t i = 0; i < word->length / 2; i++) {
        char digit = word->bytes[i];
        word->bytes[i] = word->bytes[word->length - 1 - i];
        word->bytes[word->length - 1 - i] = digit;
    }
    return fits_length(word->job, word->length);
}

const NumberCode BALANCED_CODE = {read_balanced, decode_balanced, encode_balanced,
                                  .has_sign = true};

// The places weigh 1, 2, 3, 5, 8 and so on, from the right.
static bool decode_fibonacci(Job *job, System system, const char *word, CodeQuantity *quantity) {
    (void)system;
    size_t length = strlen(word);
    if (!fits_length(job, length))
        return false;
    mpz_t weight;
    mpz_init(weight);
    mpq_set_ui(quantity->number, 0, 1);
    for (size_t i = 0; i < length; i++) {
        mpz_fib_ui(weight, length - i + 1);
        mpz_addmul_ui(mpq_numref(quantity->number), weight, word[i] == '1');
    }
    mpz_clear(weight);
    return true;
}

static bool encode_fibonacci(System system, const CodeQuantity *quantity, Text *word) {
    (void)system;
    mpz_t rest, weight;
    mpz_init_set(rest, mpq_numref(quantity->number));
    mpz_init(weight);
    size_t length = 0;
    do {
        length++;
        mpz_fib_ui(weight, length + 2);
    } while (mpz_cmp(weight, rest) <= 0 && fits_length(word->job, length + 1));
    for (; length > 0; length--) {
        mpz_fib_ui(weight, length + 1);
        bool taken = mpz_cmp(weight, rest) <= 0;
        mpz_submul_ui(rest, weight, taken);
        text_add(word, taken ? "1" : "0");
    }
    mpz_clears(rest, weight, NULL);
    return !job_failed(word->job);
}

const NumberCode FIBONACCI_CODE = {bits_read, decode_fibonacci, encode_fibonacci};
