#include "lang/python/library/numeral.h"

#include <math.h>

#include "lang/front/token.h"
#include "lang/python/library/character.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/runtime/real.h"

// What is left of a text without its blanks and its sign.
typedef struct {
    const uint32_t *next, *end;
    bool is_negative;
} Numeral;

static Numeral open_numeral(const String *string) {
    if (string->count == 0)
        return (Numeral){0};
    Numeral numeral = {string->chars, string->chars + string->count};
    while (numeral.next < numeral.end && python_is_space(*numeral.next))
        numeral.next++;
    while (numeral.next < numeral.end && python_is_space(numeral.end[-1]))
        numeral.end--;
    if (numeral.next < numeral.end && (*numeral.next == '-' || *numeral.next == '+'))
        numeral.is_negative = *numeral.next++ == '-';
    return numeral;
}

static int digit_value(uint32_t code) {
    if (LIKELY(code - '0' < 10))
        return (int)(code - '0');
    return (code | ' ') - 'a' < 26 ? (int)((code | ' ') - 'a') + 10 : 36;
}

// An underscore may stand between two digits.
static bool is_separator(const Numeral *numeral, const uint32_t *place, int base) {
    return *place == '_' && place > numeral->next && place + 1 < numeral->end &&
           digit_value(place[-1]) < base && digit_value(place[1]) < base;
}

static bool has_within(const Numeral *numeral, uint32_t code) {
    for (const uint32_t *next = numeral->next; next != numeral->end; next++)
        if (*next == code)
            return true;
    return false;
}

static void advise_on_text(Machine *machine, const Numeral *numeral, bool is_whole) {
    Job *job = machine_job(machine);
    if (numeral->next == numeral->end)
        fault_advise(machine, tr(job, "The text has no digits. Is a line of the input empty?"));
    else if (has_within(numeral, ' '))
        fault_advise(
            machine,
            tr(job,
               "To read several numbers from one line, write: a, b = map(%s, input().split())"),
            is_whole ? "int" : "float");
    else if (has_within(numeral, ','))
        fault_advise(machine,
                     tr(job, "Python writes a fraction with a point, and reads it with float(…)."));
    else if (is_whole && has_within(numeral, '.'))
        fault_advise(machine, tr(job, "Read a fraction with float(…)."));
}

// `base` is as the program gave it, or -1 for a float.
static bool not_a_number(Machine *machine, Value text, int base) {
    enum { QUOTED_LIMIT = 200 };
    Job *job = machine_job(machine);
    Value quoted;
    if (!python_check_characters(machine, as_string(text)))
        return false;
    if (!python_to_string(machine, text, true, &quoted))
        return false;
    Shown shown = python_show(machine, text);
    if (base < 0 || base == 10)
        fault(machine, FAULT_VALUE,
              base < 0 ? tr(job, "the text %s is not a number")
                       : tr(job, "the text %s is not an integer"),
              shown.text);
    else
        fault(machine, FAULT_VALUE, tr(job, "the text %s is not an integer in base %d"), shown.text,
              base);
    Numeral numeral = open_numeral(as_string(text));
    advise_on_text(machine, &numeral, base >= 0);
    String cut = *as_string(quoted);
    if (base >= 0 && cut.count > QUOTED_LIMIT)
        cut.count = QUOTED_LIMIT;
    Text whole = {.job = job};
    string_to_text(&cut, &whole);
    if (base < 0)
        python_wording(machine, ERROR_VALUE, "could not convert string to float: %s",
                       text_string(&whole));
    else
        python_wording(machine, ERROR_VALUE, "invalid literal for int() with base %d: %s", base,
                       text_string(&whole));
    text_free(&whole);
    return false;
}

// Passes 0b, 0o or 0x if it agrees with the base, and returns the base; 0 asks for the prefix's.
static int read_prefix(Numeral *numeral, int base) {
    if (base != 10 && numeral->end - numeral->next > 2 && numeral->next[0] == '0') {
        uint32_t letter = numeral->next[1] | ' ';
        int marked = -1;
        if (letter == 'b')
            marked = 2;
        else if (letter == 'o')
            marked = 8;
        else if (letter == 'x')
            marked = 16;
        if (marked > 0 && (base == 0 || base == marked)) {
            numeral->next += numeral->next[2] == '_' ? 3 : 2;
            return marked;
        }
    }
    // Without a prefix, only zero itself may start with a zero.
    if (base)
        return base;
    return numeral->next != numeral->end && *numeral->next == '0' ? 1 : 10;
}

static bool read_big(Machine *machine, const Numeral *numeral, int base, Value *result) {
    Text digits = {.job = machine_job(machine)};
    text_add(&digits, numeral->is_negative ? "-" : "");
    for (const uint32_t *next = numeral->next; next < numeral->end; next++)
        if (*next != '_')
            text_add_character(&digits, *next);
    bool is_binary = (base & (base - 1)) == 0;
    bool is_read = !job_failed(digits.job);
    if (is_read && !is_binary)
        is_read = python_check_digits(machine, digits.length - numeral->is_negative, true);
    if (is_read)
        is_read = number_parse(machine, text_string(&digits), base, result);
    text_free(&digits);
    return is_read;
}

bool python_read_integer(Machine *machine, Value text, int given_base, Value *result) {
    Numeral numeral = open_numeral(as_string(text));
    int base = read_prefix(&numeral, given_base);
    if (numeral.next == numeral.end)
        return not_a_number(machine, text, given_base);
    uint64_t size = 0, sizes = 0; // the second has the bits of all that the first has been
    for (const uint32_t *next = numeral.next; next < numeral.end; next++) {
        int digit = digit_value(*next);
        if (LIKELY(digit < base)) {
            sizes |= size;
            size = size * (uint64_t)base + (uint64_t)digit;
        } else if (!is_separator(&numeral, next, base)) {
            return not_a_number(machine, text, given_base);
        }
    }
    if (sizes < INT64_MAX / 37)
        *result = value_integer(numeral.is_negative ? -(int64_t)size : (int64_t)size);
    else if (!read_big(machine, &numeral, base, result))
        return false;
    return python_scanned(machine, as_string(text)->count);
}

bool python_read_real(Machine *machine, Value text, Value *result) {
    Numeral numeral = open_numeral(as_string(text));
    Text plain = {.job = machine_job(machine)};
    for (const uint32_t *next = numeral.next; next != numeral.end; next++)
        if (!is_separator(&numeral, next, 10))
            text_add_character(&plain, *next > ' ' ? python_lower(*next) : '?');
    const char *word = text_string(&plain);
    double number = *word == 'n' ? NAN : INFINITY;
    bool is_read = false;
    if (*word == 'i' || *word == 'n')
        is_read = word_in(word, "inf infinity nan");
    else if (*word && *word != '-' && *word != '+')
        is_read = real_parse(word, plain.length, &number) == plain.length;
    text_free(&plain);
    *result = value_real(numeral.is_negative ? -number : number);
    if (is_read)
        return python_scanned(machine, as_string(text)->count);
    return not_a_number(machine, text, -1);
}
