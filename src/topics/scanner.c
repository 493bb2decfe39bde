#include "topics/scanner.h"

#include <string.h>

#include "core/unicode.h"

static int32_t fetch_byte(Scanner *scanner) {
    ByteScanner *bytes = (ByteScanner *)scanner;
    if (scanner->next == scanner->end) {
        size_t count = bytes->read(bytes->context, bytes->buffer, sizeof bytes->buffer);
        if (count == 0)
            return SCANNER_END;
        scanner->next = bytes->buffer;
        scanner->end = bytes->buffer + count;
        bool is_start = scanner->lines_passed + scanner->columns_passed == 0;
        if (is_start && !scanner->strict && count >= 3 &&
            memcmp(bytes->buffer, "\xEF\xBB\xBF", 3) == 0) {
            scanner->next += 3;
            return fetch_byte(scanner);
        }
    }
    unsigned char byte = (unsigned char)*scanner->next++;
    return byte < 0x80 ? byte : REPLACEMENT_CHARACTER;
}

void byte_scanner_open(ByteScanner *bytes, size_t (*read)(void *, char *, size_t), void *context) {
    bytes->scanner = (Scanner){.next = bytes->buffer, .end = bytes->buffer, .fetch = fetch_byte};
    bytes->read = read;
    bytes->context = context;
}

int32_t scanner_peek(Scanner *scanner) {
    if (scanner->holding)
        return scanner->held;
    if (scanner->next != scanner->end) {
        unsigned char byte = (unsigned char)*scanner->next;
        if (byte < 0x80 && byte != '\r')
            return byte;
    }
    scanner->held = scanner->fetch(scanner);
    scanner->holding = true;
    return scanner->held;
}

int32_t scanner_peek_letter(Scanner *scanner) {
    int32_t character = scanner_peek(scanner);
    if (scanner->strict || character == SCANNER_END)
        return character;
    return (int32_t)unicode_lower(unicode_latin_twin((uint32_t)character));
}

void scanner_advance(Scanner *scanner) {
    int32_t character = scanner_peek(scanner);
    if (character == SCANNER_END)
        return;
    if (!scanner->holding)
        scanner->next++;
    scanner->holding = false;
    scanner->lines_passed += character == '\n';
    scanner->columns_passed = character == '\n' ? 0 : scanner->columns_passed + 1;
}

static bool is_blank(int32_t character) {
    return character == '\r' || (character >= 0 && unicode_is_blank((uint32_t)character));
}

bool scanner_at_space(Scanner *scanner) {
    int32_t character = scanner_peek(scanner);
    return character == SCANNER_END || character == '\n' || is_blank(character);
}

void scanner_skip_blanks(Scanner *scanner) {
    while (!scanner->strict && is_blank(scanner_peek(scanner)))
        scanner_advance(scanner);
}

void scanner_skip_space(Scanner *scanner) {
    while (!scanner->strict && scanner_peek(scanner) != SCANNER_END && scanner_at_space(scanner))
        scanner_advance(scanner);
}

bool scanner_blame(const Scanner *scanner, Finding *finding) {
    finding->line = scanner->lines_passed + 1;
    finding->column = scanner->columns_passed + 1;
    return false;
}

static const char *reason_for_invisible(const Scanner *scanner, int32_t character) {
    switch (character) {
    case SCANNER_END:
        return scanner->lines_passed + scanner->columns_passed == 0
                   ? TRANSLATABLE("the text is empty")
                   : TRANSLATABLE("the text ends too soon");
    case '\n':
        return scanner->columns_passed == 0 ? TRANSLATABLE("there is an empty line")
                                            : TRANSLATABLE("the line ends too soon");
    case '\r': return TRANSLATABLE("a line must end in LF alone, without CR");
    case REPLACEMENT_CHARACTER: return TRANSLATABLE("there is a byte that is not ASCII");
    default: return is_blank(character) ? TRANSLATABLE("there is a stray blank") : NULL;
    }
}

bool scanner_refuse(Scanner *scanner, Finding *finding, const char *reason) {
    int32_t character = scanner_peek(scanner);
    const char *invisible = reason_for_invisible(scanner, character);
    find_fault(finding, VERDICT_MALFORMED, invisible ? invisible : reason, (int)character);
    return scanner_blame(scanner, finding);
}

bool scanner_end_line(Scanner *scanner, Finding *finding) {
    scanner_skip_blanks(scanner);
    int32_t character = scanner_peek(scanner);
    if (character == SCANNER_END && scanner->strict) {
        find_fault(finding, VERDICT_MALFORMED, TRANSLATABLE("the last line has no line feed"));
        return scanner_blame(scanner, finding);
    }
    if (character != '\n' && character != SCANNER_END)
        return scanner_refuse(scanner, finding,
                              TRANSLATABLE("the line should end here, but goes on with “%c”"));
    scanner_advance(scanner);
    return true;
}

bool scanner_end_text(Scanner *scanner, Finding *finding) {
    scanner_skip_space(scanner);
    if (scanner_peek(scanner) == SCANNER_END)
        return true;
    return scanner_refuse(scanner, finding,
                          TRANSLATABLE("the text should end here, but goes on with “%c”"));
}

static bool at_digit(Scanner *scanner) {
    int32_t character = scanner_peek(scanner);
    return character >= '0' && character <= '9';
}

bool scanner_read_size(Scanner *scanner, const ScanBounds *bounds, int *size, Finding *finding) {
    int least = scanner->strict ? bounds->judged_least : bounds->least;
    int most = scanner->strict ? bounds->judged_most : bounds->most;
    scanner_skip_space(scanner);
    if (!at_digit(scanner))
        return scanner_refuse(scanner, finding,
                              TRANSLATABLE("a positive whole number is due, not “%c”"));
    const Scanner start = *scanner;
    bool leading_zero = scanner_peek(scanner) == '0';
    for (*size = 0; at_digit(scanner) && *size <= most; scanner_advance(scanner))
        *size = *size * 10 + (scanner_peek(scanner) - '0');

    if (*size < least)
        find_fault(finding, VERDICT_MALFORMED, bounds->too_small, least);
    else if (*size > most)
        find_fault(finding, VERDICT_MALFORMED, bounds->too_large, most);
    else if (leading_zero && scanner->strict)
        find_fault(finding, VERDICT_MALFORMED, TRANSLATABLE("the number has a leading zero"));
    else
        return scanner_end_line(scanner, finding);
    finding->past_limit = *size > most && !scanner->strict;
    return scanner_blame(&start, finding);
}
