#include "lang/kumir/numerals.h"

#include <math.h>
#include <string.h>

#include "core/unicode.h"
#include "lang/runtime/real.h"

enum { LITERAL_MAX = 400, SIGNIFICANT_DIGITS = 14 };

static bool is_exponent_mark(uint32_t character) {
    return unicode_lower(unicode_latin_twin(character)) == 'e';
}

size_t kumir_real_literal(const char *text, size_t length, double *number) {
    char ascii[LITERAL_MAX];
    size_t count = 0;
    const char *next = text, *end = text + length;
    while (next < end && count < sizeof ascii) {
        uint32_t character = utf8_next(&next, end);
        if (is_exponent_mark(character))
            character = 'e';
        if (character > 'e' || character == 0 || !strchr("0123456789.e+-", (int)character))
            break;
        ascii[count++] = (char)character;
    }
    next = text;
    for (size_t used = real_parse(ascii, count, number); used > 0; used--)
        utf8_next(&next, end);
    return (size_t)(next - text);
}

typedef struct {
    const uint32_t *next, *end;
} Cursor;

static bool accept(Cursor *cursor, uint32_t character) {
    bool is_there = cursor->next < cursor->end && *cursor->next == character;
    cursor->next += is_there;
    return is_there;
}

static int read_sign(Cursor *cursor) {
    if (accept(cursor, '-'))
        return -1;
    accept(cursor, '+');
    return 1;
}

static Cursor read_digits(Cursor *cursor) {
    const uint32_t *start = cursor->next;
    while (cursor->next < cursor->end && *cursor->next >= '0' && *cursor->next <= '9')
        cursor->next++;
    return (Cursor){start, cursor->next};
}

// integer = [sign] (digits | '$' hexadecimal digits)
static bool parse_integer(Cursor cursor, Value *value) {
    int sign = read_sign(&cursor);
    int64_t base = accept(&cursor, '$') ? 16 : 10;
    int64_t magnitude = 0;
    if (cursor.next == cursor.end)
        return false;
    for (; cursor.next < cursor.end; cursor.next++) {
        int64_t character = unicode_lower(*cursor.next);
        int64_t digit = character >= 'a' ? character - 'a' + 10 : character - '0';
        if (digit < 0 || digit >= base || (character > '9' && character < 'a'))
            return false;
        magnitude = magnitude * base + digit;
        if (magnitude > (int64_t)INT32_MAX + (sign < 0))
            return false;
    }
    *value = value_integer(sign * magnitude);
    return true;
}

static double sum_digits(Cursor digits) {
    double sum = 0, weight = 1;
    while (digits.end > digits.next) {
        sum += weight * (*--digits.end - '0');
        weight *= 10;
    }
    return sum;
}

// real = [sign] [digits] ['.' [digits]] [e [sign] digits]
// КуМир rounds after each step, so a number read may differ in its last bit from the same literal.
static bool parse_real(Cursor cursor, Value *value) {
    int sign = read_sign(&cursor);
    Cursor whole = read_digits(&cursor);
    Cursor decimals = {cursor.next, cursor.next};
    if (accept(&cursor, '.'))
        decimals = read_digits(&cursor);
    if (whole.next == whole.end && decimals.next == decimals.end)
        return false;
    double exponent = 0;
    if (cursor.next < cursor.end && is_exponent_mark(*cursor.next++)) {
        int exponent_sign = read_sign(&cursor);
        Cursor digits = read_digits(&cursor);
        if (digits.next == digits.end || cursor.next != cursor.end)
            return false;
        exponent = exponent_sign * sum_digits(digits);
    } else if (decimals.end != cursor.end) {
        return false;
    }
    while (decimals.end > decimals.next && decimals.end[-1] == '0')
        decimals.end--;
    double fraction = sum_digits(decimals);
    for (; decimals.next < decimals.end; decimals.next++)
        fraction /= 10;
    double magnitude = (sum_digits(whole) + fraction) * pow(10, exponent);
    *value = value_real(magnitude == 0 ? 0 : sign * magnitude);
    return isfinite(magnitude);
}

static bool spells(Cursor cursor, const char *word) {
    const char *end = word + strlen(word);
    while (word < end && cursor.next < cursor.end)
        if (utf8_next(&word, end) != unicode_lower(*cursor.next++))
            return false;
    return word == end && cursor.next == cursor.end;
}

static bool parse_truth(Cursor cursor, Value *value) {
    static const char *const words[][2] = {
        {"нет", "да"}, {"ложь", "истина"}, {"0", "1"}, {"false", "true"}, {"no", "yes"}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        *value = value_bool(spells(cursor, words[i][true]));
        if (value->integer || spells(cursor, words[i][false]))
            return true;
    }
    return false;
}

bool kumir_parse(const String *word, const Type *type, Value *value) {
    if (word->count == 0)
        return false;
    Cursor cursor = {word->chars, word->chars + word->count};
    if (type->kind == TYPE_INTEGER)
        return parse_integer(cursor, value);
    if (type->kind == TYPE_REAL)
        return parse_real(cursor, value);
    return parse_truth(cursor, value);
}

void kumir_write_real(Text *text, double number, int decimals) {
    if (decimals >= 0) {
        real_write(text, number, 'f', decimals, false);
        return;
    }
    double size = fabs(number);
    bool is_scientific = size > 0 && (size < 1e-4 || size >= 1e6);
    decimals = SIGNIFICANT_DIGITS - 1;
    if (size > 0 && !is_scientific)
        decimals -= (int)floor(log(size) / log(10));

    Text written = {.job = text->job};
    real_write(&written, number, is_scientific ? 'e' : 'f', decimals, false);
    const char *digits = text_string(&written);
    size_t exponent = strcspn(digits, "e"), kept = exponent;
    while (kept > 0 && digits[kept - 1] == '0')
        kept--;
    if (kept > 0 && digits[kept - 1] == '.')
        kept = is_scientific ? kept - 1 : kept + 1; // 1e+06, but 5.0
    text_add_bytes(text, digits, kept);
    text_add(text, digits + exponent);
    text_free(&written);
}
