// literal = "(" body ")" base | prefix body | number "#" body "#" | body [exponent] [suffix]
// body    = digits [("." | ",") [digits] ["(" digits ")"]]
// suffix  = subscript | "_" base | "_{" base "}" | "<sub>" base "</sub>" | "(" base ")"
//         | "base" base | "по основанию" base
// base    = number | letter | "(" base ")", and within brackets also letter ("+" | "-") number
#include "topics/base/read/literal.h"

#include "core/limits.h"
#include "core/unicode.h"

typedef struct {
    Cursor *cursor;
    Literal *literal;
    bool decimal_comma;
    bool prefixed;
    LIST(Digit) digits;
} Reading;

static const struct {
    const char *text;
    uint32_t base;
} PREFIXES[] = {{"0x", 16}, {"0b", 2}, {"0o", 8}, {"&h", 16}, {"&b", 2},
                {"&o", 8},  {"$", 16}, {"#", 16}, {"%", 2}};

// Words that may follow a number, and so are not more of its digits.
static const char *const WORDS[] = {"mod", "div", "and", "or",   "xor", "shl", "shr",
                                    "sar", "rol", "ror", "base", "x",   "in"};

static bool is_decimal_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

char literal_letter(Digit digit) {
    Digit value = digit & ~SMALL_LETTER;
    if (value < 10 || value >= LETTER_BASES)
        return 0;
    return (char)((digit & SMALL_LETTER ? 'a' : 'A') + value - 10);
}

bool literal_read_digit(Cursor *cursor, Digit *digit) {
    Cursor ahead = *cursor;
    uint32_t character = cursor_peek(&ahead);
    cursor_advance(&ahead);
    int value = digit_value(character);
    if (value != NOT_A_DIGIT)
        *digit = (Digit)value | (latin_letter(character) >= 'a' ? SMALL_LETTER : 0);
    else if (character != '[' || !cursor_number(&ahead, digit) || *digit > LIMIT_BASE ||
             !cursor_take(&ahead, "]"))
        return false;
    *cursor = ahead;
    return true;
}

static bool at_digit(Cursor cursor) {
    Digit digit;
    return literal_read_digit(&cursor, &digit);
}

uint32_t literal_take_prefix(Cursor *cursor) {
    for (size_t i = 0; i < COUNT_OF(PREFIXES); i++) {
        Cursor ahead = *cursor;
        const char *wanted = PREFIXES[i].text;
        for (; *wanted && unicode_lower(latin_letter(cursor_peek(&ahead))) == (uint32_t)*wanted;
             wanted++)
            cursor_advance(&ahead);
        if (!*wanted && (uint32_t)digit_value(cursor_peek(&ahead)) < PREFIXES[i].base) {
            *cursor = ahead;
            return PREFIXES[i].base;
        }
    }
    return 0;
}

typedef struct {
    size_t length;
    bool bits; // only 0 and 1
} Group;

static Group group_at(Cursor cursor) {
    Group group = {0, true};
    for (Digit digit; literal_read_digit(&cursor, &digit); group.length++) {
        bool ends_binary = digit == (11 | SMALL_LETTER) && group.length > 0 && !at_digit(cursor);
        if (ends_binary && group.bits)
            break;
        group.bits &= digit < 2;
    }
    return group;
}

// Whether the digits after a blank go on with the number: 1 000 000 does, and 12 13 does not.
static bool take_gap(Reading *reading, size_t group_start, bool in_fraction) {
    Cursor ahead = *reading->cursor;
    bool underscore = reading->prefixed && cursor_take(&ahead, "_");
    if (!underscore && !cursor_take(&ahead, " ") && !cursor_take(&ahead, "\\,"))
        return false;
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (cursor_take(&ahead, WORDS[i]))
            return false;
    Group next = group_at(ahead);
    size_t length = reading->digits.count - group_start;
    if (next.length == 0 || length == 0 || (underscore && next.length < 4))
        return false;
    for (size_t i = group_start; i < reading->digits.count; i++)
        next.bits &= reading->digits.items[i] < 2;
    if (!next.bits && !in_fraction && (next.length > 4 || next.length < 2 || length > next.length))
        return false;
    reading->literal->grouped = true;
    reading->literal->paired |= !next.bits && !in_fraction && next.length == 2;
    *reading->cursor = ahead;
    return true;
}

// A number may have millions of digits, nearly always plain ones.
static void take_plain_digits(Reading *reading) {
    Cursor *cursor = reading->cursor;
    const char *text = cursor->source->text + cursor->at;
    size_t count = 0, left = cursor->end - cursor->at;
    while (count < left && is_decimal_digit((unsigned char)text[count]))
        count++;
    if (cursor->raised ||
        !LIST_RESERVE(cursor->job, &reading->digits, reading->digits.count + count + 1))
        return;
    Digit *digits = reading->digits.items + reading->digits.count;
    for (size_t i = 0; i < count; i++)
        digits[i] = (Digit)(text[i] - '0');
    reading->digits.count += count;
    cursor->at += (uint32_t)count;
}

static size_t read_digits(Reading *reading, bool in_fraction) {
    Cursor *cursor = reading->cursor;
    size_t start = reading->digits.count, group_start;
    do {
        group_start = reading->digits.count;
        take_plain_digits(reading);
        for (Digit digit; literal_read_digit(cursor, &digit);)
            if (!LIST_PUSH(cursor->job, &reading->digits, digit))
                return 0;
    } while (take_gap(reading, group_start, in_fraction));
    return reading->digits.count - start;
}

static bool at_period(Cursor cursor) {
    if (!cursor_take(&cursor, "(") || !at_digit(cursor))
        return false;
    for (Digit digit; literal_read_digit(&cursor, &digit);)
        continue;
    return cursor_take(&cursor, ")");
}

static bool take_point(Cursor *cursor, bool decimal_comma) {
    Cursor ahead = *cursor;
    if (!cursor_take(&ahead, ".") && !cursor_take(&ahead, "{,}") &&
        !(decimal_comma && cursor_take(&ahead, ",")))
        return false;
    if (!at_digit(ahead) && !at_period(ahead))
        return false;
    *cursor = ahead;
    return true;
}

// Commas part thousands where there are two of them, or a point follows: 1,000,000 and 1,000.5.
static bool take_thousands_comma(Cursor *cursor, bool has_begun) {
    Cursor ahead = *cursor;
    if (!cursor_take(&ahead, ",") || group_at(ahead).length != 3)
        return false;
    Cursor after = ahead;
    uint32_t group;
    cursor_number(&after, &group);
    bool goes_on =
        cursor_take(&after, ",") ? group_at(after).length == 3 : take_point(&after, false);
    if (has_begun || goes_on)
        *cursor = ahead;
    return has_begun || goes_on;
}

static bool read_body(Reading *reading) {
    Cursor *cursor = reading->cursor;
    Numeral *numeral = &reading->literal->numeral;
    numeral->whole = read_digits(reading, false);
    for (size_t groups = 0; reading->decimal_comma && take_thousands_comma(cursor, groups > 0);
         groups++)
        numeral->whole += read_digits(reading, false);
    if (numeral->whole == 0 && LIST_PUSH(cursor->job, &reading->digits, 0))
        numeral->whole = 1;
    if (take_point(cursor, reading->decimal_comma)) {
        numeral->fraction = read_digits(reading, true);
        if (at_period(*cursor)) {
            cursor_advance(cursor);
            numeral->period = read_digits(reading, true);
            cursor_advance(cursor);
        }
    }
    numeral->digits = reading->digits.items;
    if (reading->digits.count > LIMIT_DIGITS)
        return fail_too_long(cursor->job);
    return !job_failed(cursor->job);
}

static bool set_base(Reading *reading, uint32_t base, uint32_t start) {
    Job *job = reading->cursor->job;
    const Source *source = reading->cursor->source;
    Span span = {start, reading->cursor->at};
    Literal *literal = reading->literal;
    if (base > LIMIT_BASE)
        return fail_at(job, STATUS_LIMIT, source, span,
                       tr(job, "the base is greater than the limit of %d"), LIMIT_BASE);
    if (base < 2)
        return fail_at(job, STATUS_BAD_INPUT, source, span,
                       tr(job, "a base is a whole number from 2 up"));
    if (literal->marked && literal->numeral.base != base)
        return fail_at(job, STATUS_BAD_INPUT, source, span,
                       tr(job, "the number is given two bases, %u and %u"), literal->numeral.base,
                       base);
    literal->numeral.base = base;
    literal->marked = true;
    return true;
}

static bool set_unknown_base(Reading *reading, uint32_t letter) {
    reading->literal->unknown_base = (char)latin_letter(letter);
    reading->literal->marked = true;
    return true;
}

static void read_base_offset(Reading *reading) {
    Cursor ahead = *reading->cursor;
    uint32_t offset;
    cursor_skip_blanks(&ahead);
    bool negative = cursor_take(&ahead, "-");
    if (!negative && !cursor_take(&ahead, "+"))
        return;
    cursor_skip_blanks(&ahead);
    if (!cursor_number(&ahead, &offset) || offset > LIMIT_BASE)
        return;
    reading->literal->base_offset = negative ? -(int32_t)offset : (int32_t)offset;
    *reading->cursor = ahead;
}

static bool read_base(Reading *reading, const char *closing) {
    Cursor *cursor = reading->cursor;
    Job *job = cursor->job;
    bool bracketed = cursor_take(cursor, "(");
    uint32_t start = cursor->at, character = cursor_peek(cursor), base;
    if (cursor_number(cursor, &base)) {
        if (!set_base(reading, base, start))
            return false;
    } else if (digit_value(character) != NOT_A_DIGIT) {
        cursor_advance(cursor);
        set_unknown_base(reading, character);
        if (bracketed || *closing)
            read_base_offset(reading);
    } else {
        return cursor_fail(cursor, tr(job, "the base is missing here"));
    }
    if ((bracketed && !cursor_take(cursor, ")")) || !cursor_take(cursor, closing) ||
        at_digit(*cursor))
        return cursor_fail(cursor, tr(job, "a base is one number or one letter"));
    return true;
}

static bool read_subscript(Reading *reading) {
    Cursor *cursor = reading->cursor;
    uint32_t start = cursor->at, base = 0;
    cursor_take(cursor, "₍");
    uint32_t plain = unicode_from_subscript(cursor_peek(cursor));
    bool unknown = unicode_is_letter(plain);
    if (unknown)
        cursor_advance(cursor);
    int sign = 0;
    if (unknown && cursor_take(cursor, "₊"))
        sign = 1;
    else if (unknown && cursor_take(cursor, "₋"))
        sign = -1;
    while (!unknown || sign) {
        uint32_t digit = cursor_peek(cursor) - U'₀';
        if (digit >= 10)
            break;
        if (base <= LIMIT_BASE)
            base = base * 10 + digit;
        cursor_advance(cursor);
    }
    cursor_take(cursor, "₎");
    reading->literal->base_offset = sign * (int32_t)base;
    return unknown ? set_unknown_base(reading, plain) : set_base(reading, base, start);
}

static bool at_bracketed_base(Cursor cursor) {
    uint32_t base;
    if (!cursor_take(&cursor, "("))
        return false;
    if (!cursor_number(&cursor, &base) && at_digit(cursor))
        cursor_advance(&cursor);
    return cursor_take(&cursor, ")");
}

static bool read_suffix(Reading *reading) {
    static const char *const WRAPPERS[][2] = {{"_{", "}"}, {"_", ""}, {"<sub>", "</sub>"}};
    Cursor *cursor = reading->cursor;
    if (unicode_from_subscript(cursor_peek(cursor)))
        return read_subscript(reading);
    for (size_t i = 0; i < COUNT_OF(WRAPPERS); i++)
        if (cursor_take(cursor, WRAPPERS[i][0]))
            return read_base(reading, WRAPPERS[i][1]);
    Cursor ahead = *cursor;
    cursor_take(&ahead, " ");
    bool worded = cursor_take(&ahead, "base ") || cursor_take(&ahead, "по основанию ");
    if (!worded && !at_bracketed_base(ahead))
        return true;
    *cursor = ahead;
    return read_base(reading, "");
}

// Only a signed exponent, 1.5e-3, is told here: without the sign its e may be a digit.
static void read_exponent(Reading *reading) {
    Numeral *numeral = &reading->literal->numeral;
    size_t count = reading->digits.count;
    if (count < 2 || numeral->period > 0 ||
        (numeral->digits[count - 1] & ~SMALL_LETTER) != 'e' - 'a' + 10)
        return;
    for (size_t i = 0; i + 1 < count; i++)
        if (numeral->digits[i] > 9)
            return;
    Cursor ahead = *reading->cursor;
    bool negative = cursor_take(&ahead, "-");
    uint32_t exponent;
    if ((!negative && !cursor_take(&ahead, "+")) || !cursor_number(&ahead, &exponent) ||
        at_digit(ahead) || cursor_peek(&ahead) == '_' ||
        unicode_from_subscript(cursor_peek(&ahead)))
        return;
    // The e is no digit after all.
    if (numeral->fraction > 0)
        numeral->fraction--;
    else
        numeral->whole--;
    reading->literal->exponent = negative ? -(int32_t)exponent : (int32_t)exponent;
    reading->literal->marked = true;
    numeral->base = 10;
    *reading->cursor = ahead;
}

// (1101)2, as against a bracket that opens an expression.
static bool at_bracketed_number(Cursor cursor) {
    if (!cursor_take(&cursor, "(") || !at_digit(cursor))
        return false;
    for (Digit digit; literal_read_digit(&cursor, &digit) || cursor_take(&cursor, ".") ||
                      cursor_take(&cursor, ",") || cursor_take(&cursor, " ");)
        continue;
    if (!cursor_take(&cursor, ")"))
        return false;
    uint32_t next = cursor_peek(&cursor);
    return is_decimal_digit(next) || next == '_' || unicode_from_subscript(next) ||
           cursor_take(&cursor, "<sub>");
}

bool literal_starts(const Cursor *cursor) {
    Cursor ahead = *cursor;
    return at_digit(ahead) || at_bracketed_number(ahead) || literal_take_prefix(&ahead) ||
           take_point(&ahead, false);
}

static bool read_closed_body(Reading *reading, const char *closing) {
    Cursor *cursor = reading->cursor;
    if (!read_body(reading))
        return false;
    if (!cursor_take(cursor, closing))
        return cursor_fail(cursor, tr(cursor->job, "this cannot stand inside a number"));
    return true;
}

bool literal_read(Cursor *cursor, bool decimal_comma, Literal *literal) {
    Reading reading = {cursor, literal, decimal_comma};
    uint32_t start = cursor->at, base;
    if (cursor_take(cursor, "(")) {
        if (!read_closed_body(&reading, ")"))
            return false;
        return is_decimal_digit(cursor_peek(cursor)) ? read_base(&reading, "")
                                                     : read_suffix(&reading);
    }
    Cursor ahead = *cursor;
    if (cursor_number(&ahead, &base) && cursor_take(&ahead, "#") && at_digit(ahead)) {
        *cursor = ahead;
        return set_base(&reading, base, start) && read_closed_body(&reading, "#");
    }
    literal->numeral.base = literal_take_prefix(cursor);
    reading.prefixed = literal->numeral.base > 0;
    literal->marked = reading.prefixed;
    if (!read_body(&reading))
        return false;
    if (!literal->marked)
        read_exponent(&reading);
    return read_suffix(&reading);
}
