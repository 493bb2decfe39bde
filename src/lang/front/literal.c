#include "lang/front/literal.h"

#include <string.h>

#include "core/unicode.h"
#include "lang/runtime/real.h"

static int digit_value(char byte) {
    if (byte >= '0' && byte <= '9')
        return byte - '0';
    byte |= 0x20;
    return byte >= 'a' && byte <= 'z' ? byte - 'a' + 10 : 99;
}

static bool is_decimal(const SourceScanner *scanner, size_t distance) {
    return digit_value(scanner_byte(scanner, distance)) < 10;
}

// Moves the text into the token and frees it.
static bool keep_text(SourceScanner *scanner, Text *text, Token *token) {
    token->text = program_text(scanner->program, text_string(text), text->length);
    token->length = text->length;
    text_free(text);
    return !job_failed(scanner->program->job);
}

static void take_byte(SourceScanner *scanner, Text *text) {
    text_add_bytes(text, scanner->text + scanner->position++, 1);
}

static void take_digits(SourceScanner *scanner, int base, Text *text) {
    char separator = scanner->lexicon->digit_separator;
    while (digit_value(scanner_byte(scanner, 0)) < base) {
        take_byte(scanner, text);
        if (separator && scanner_byte(scanner, 0) == separator &&
            digit_value(scanner_byte(scanner, 1)) < base)
            scanner->position++;
    }
}

// Passes the prefix of a base other than ten, if there is one.
static int take_base(SourceScanner *scanner) {
    const SourceLexicon *lexicon = scanner->lexicon;
    const struct {
        const char *prefixes;
        int base;
    } bases[] = {
        {lexicon->hex_prefixes, 16}, {lexicon->binary_prefixes, 2}, {lexicon->octal_prefixes, 8}};
    for (size_t i = 0; i < COUNT_OF(bases); i++) {
        size_t length = scanner_match(scanner, bases[i].prefixes);
        if (length > 0 && digit_value(scanner_byte(scanner, length)) < bases[i].base) {
            scanner->position += length;
            return bases[i].base;
        }
    }
    return 10;
}

// Takes a fraction and an exponent, and returns whether there was either.
static bool take_real_part(SourceScanner *scanner, Text *text) {
    size_t start = scanner->position;
    bool bare = scanner->lexicon->bare_point && scanner_byte(scanner, 1) != '.';
    if (scanner_byte(scanner, 0) == '.' && (bare || is_decimal(scanner, 1))) {
        take_byte(scanner, text);
        take_digits(scanner, 10, text);
    }
    bool has_sign = scanner_byte(scanner, 1) == '+' || scanner_byte(scanner, 1) == '-';
    if ((scanner_byte(scanner, 0) | 0x20) == 'e' && is_decimal(scanner, 1 + has_sign)) {
        take_byte(scanner, text);
        if (has_sign)
            take_byte(scanner, text);
        take_digits(scanner, 10, text);
    }
    return scanner->position > start;
}

static bool evaluate_integer(SourceScanner *scanner, size_t start, Token *token) {
    uint64_t base = (uint64_t)token->base;
    for (const char *next = token->text; *next; next++) {
        uint64_t digit = (uint64_t)digit_value(*next);
        if (digit >= base)
            return program_fail(
                scanner->program, STATUS_BAD_INPUT, (Span){start, scanner->position},
                tr(scanner->program->job, "a number in base %d cannot have the digit %c"),
                token->base, *next);
        token->is_huge |= token->integer > (UINT64_MAX - digit) / base;
        token->integer = token->integer * base + digit;
    }
    return true;
}

ScanResult scan_number(SourceScanner *scanner, Token *token) {
    size_t start = scanner->position;
    token->base = take_base(scanner);
    bool starts_with_point =
        scanner->lexicon->bare_point && scanner_byte(scanner, 0) == '.' && is_decimal(scanner, 1);
    if (token->base == 10 && !is_decimal(scanner, 0) && !starts_with_point)
        return SCAN_DECLINED;

    Text text = {.job = scanner->program->job};
    take_digits(scanner, token->base == 16 ? 16 : 10, &text);
    bool is_real = (token->base == 10 || token->base == 8) && take_real_part(scanner, &text);
    if (!keep_text(scanner, &text, token))
        return SCAN_FAILED;
    token->kind = is_real ? TOKEN_REAL : TOKEN_INTEGER;
    if (is_real)
        real_parse(token->text, token->length, &token->real);
    else if (!evaluate_integer(scanner, start, token))
        return SCAN_FAILED;

    size_t suffix = scanner->position;
    while (scanner->lexicon->number_suffixes && digit_value(scanner_byte(scanner, 0)) < 36)
        scanner->position++;
    token->suffix =
        program_text(scanner->program, scanner->text + suffix, scanner->position - suffix);
    return token->suffix ? SCAN_TOKEN : SCAN_FAILED;
}

static uint32_t take_code(SourceScanner *scanner, int base, int most_digits) {
    uint32_t code = 0;
    for (int i = 0; i < most_digits && digit_value(scanner_byte(scanner, 0)) < base; i++)
        code = code * (uint32_t)base + (uint32_t)digit_value(scanner->text[scanner->position++]);
    return code <= 0x10FFFF ? code : REPLACEMENT_CHARACTER;
}

// The position is just past a backslash.
static void take_escape(SourceScanner *scanner, Escapes escapes, Text *text) {
    static const char letters[] = "ntrabfv\\'\"", meanings[] = "\n\t\r\a\b\f\v\\'\"";
    char letter = scanner_byte(scanner, 0);
    const char *known = letter ? strchr(letters, letter) : NULL;
    int hex_digits = 0;
    if (letter == 'x')
        hex_digits = 2;
    else if (letter == 'u')
        hex_digits = 4;
    else if (letter == 'U')
        hex_digits = 8;
    if (known) {
        text_add_bytes(text, &meanings[known - letters], 1);
        scanner->position++;
    } else if (letter == '\n') {
        scanner->position++;
    } else if (digit_value(letter) < 8) {
        text_add_character(text, take_code(scanner, 8, 3));
    } else if (hex_digits && digit_value(scanner_byte(scanner, 1)) < 16) {
        scanner->position++;
        text_add_character(text, take_code(scanner, 16, hex_digits));
    } else if (escapes != ESCAPES_GCC) {
        text_add(text, "\\");
    } else if (letter == 'e' || letter == 'E') {
        text_add(text, "\033");
        scanner->position++;
    }
}

// The length of the quotes that close a string here, or 0. A typographic quote closes only a
// string that one opened; inside others it is text.
static size_t closer_length(const SourceScanner *scanner, char quote, bool triple,
                            bool typographic) {
    size_t length;
    uint32_t character = scanner_character(scanner, &length);
    if (triple)
        return character == (uint32_t)quote && scanner_byte(scanner, 1) == quote &&
                       scanner_byte(scanner, 2) == quote
                   ? 3
                   : 0;
    bool closes =
        typographic ? scanner_quote(scanner, character) == quote : character == (uint32_t)quote;
    return closes ? length : 0;
}

bool scan_string(SourceScanner *scanner, Escapes escapes, bool triple, Token *token) {
    Job *job = scanner->program->job;
    size_t start = scanner->position, length;
    uint32_t opener = scanner_character(scanner, &length);
    bool typographic = opener >= 0x80;
    char quote = typographic ? scanner_quote(scanner, opener) : (char)opener;
    if (typographic && !scanner_note_typography(scanner, length, (char[]){quote, '\0'}))
        return false;
    token->kind = TOKEN_STRING;
    token->quote = quote;
    scanner->position += triple ? 3 : length;

    Text text = {.job = job};
    while (scanner->position < scanner->end && (triple || scanner_byte(scanner, 0) != '\n')) {
        size_t closer = closer_length(scanner, quote, triple, typographic);
        scanner->position += closer;
        if (closer && !(escapes == ESCAPES_DOUBLED && scanner_byte(scanner, 0) == quote))
            return keep_text(scanner, &text, token);
        if (escapes >= ESCAPES_BACKSLASH && scanner_byte(scanner, 0) == '\\') {
            scanner->position++;
            take_escape(scanner, escapes, &text);
        } else {
            take_byte(scanner, &text);
        }
    }
    text_free(&text);
    program_fail(scanner->program, STATUS_BAD_INPUT, (Span){start, scanner->position},
                 tr(job, "this string is never closed"));
    return advise(job, tr(job, "Put %c at its end."), quote);
}
