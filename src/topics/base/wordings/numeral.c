#include "topics/base/wordings/numeral.h"

#include <ctype.h>
#include <stdlib.h>

#include "core/unicode.h"
#include "topics/base/read/literal.h"
#include "topics/base/wordings/figures.h"

static const char DIGITS[] = "0123456789";

Scribe scribe_on(const Scan *scan, Source *source) {
    Job *job = scan->arena->job;
    *source = (Source){NULL, scan->text, scan->length};
    return (Scribe){{job, source, 0, (uint32_t)scan->length},
                    scan->tokens->text,
                    {.job = job},
                    .is_russian = scan->tokens->is_russian};
}

size_t take_spaces(Cursor *cursor) {
    size_t count = 0;
    while (cursor_take(cursor, " "))
        count++;
    return count;
}

char figure_character(uint32_t character) {
    return digit_value(character) == NOT_A_DIGIT ? 0 : (char)latin_letter(character);
}

static bool at_digit(const Cursor *cursor) {
    return cursor_peek(cursor) - '0' < 10;
}

static size_t length_of_digits(Cursor cursor) {
    size_t length = 0;
    for (; at_digit(&cursor); length++)
        cursor_advance(&cursor);
    return length;
}

// Small letters that stand in a number are hexadecimal digits, usual unknowns or a suffix.
static bool may_be_figures(const char *letters, size_t length, bool is_cyrillic) {
    size_t small = 0;
    for (size_t i = 0; i < length; i++) {
        small += letters[i] >= 'a';
        if (letters[i] >= 'a' && !strchr("abcdefxyzwpqrnkmtho", letters[i]))
            return false;
    }
    return !is_cyrillic || small < length || length < 3 || strspn(letters, "xyp") >= length;
}

// Digits and letters, up to a word that is glued to them.
static void take_run(Cursor *cursor, Text *run) {
    while (run->length < LONGEST_FIGURE) {
        for (; at_digit(cursor) && run->length < LONGEST_FIGURE; cursor_advance(cursor))
            text_add_character(run, cursor_peek(cursor));
        Cursor ahead = *cursor;
        size_t before = run->length;
        bool is_sound = true, is_cyrillic = false;
        for (; unicode_is_letter(cursor_peek(&ahead)); cursor_advance(&ahead)) {
            uint32_t letter = cursor_peek(&ahead);
            is_sound &= figure_character(letter) != 0;
            is_cyrillic |= letter >= 0x80;
            text_add_character(run, is_sound ? (uint32_t)figure_character(letter) : '?');
        }
        if (run->length == before)
            return;
        if (!is_sound ||
            !may_be_figures(text_string(run) + before, run->length - before, is_cyrillic)) {
            text_truncate(run, before);
            return;
        }
        *cursor = ahead;
    }
}

// How many commas follow, each right between digits; and whether they part thousands.
static size_t count_commas(Cursor cursor, bool *part_thousands) {
    enum { ENOUGH = 12 };
    size_t count = 0;
    *part_thousands = true;
    for (uint32_t group; count < ENOUGH && cursor_take(&cursor, ",") && at_digit(&cursor);
         count++) {
        *part_thousands &= length_of_digits(cursor) == 3;
        cursor_number(&cursor, &group);
    }
    return count;
}

static bool follows_tight_comma(const Cursor *cursor, uint32_t start, const char *first) {
    const char *text = cursor->source->text + start;
    return text - first >= 2 && text[-1] == ',' && isdigit((unsigned char)text[-2]);
}

static void take_period(Cursor *cursor, Text *digits) {
    Cursor ahead = *cursor;
    size_t before = digits->length;
    text_add(digits, "(");
    if (cursor_take(&ahead, "("))
        take_run(&ahead, digits);
    // 0,1(2) more likely ends in its base.
    const char *period = text_string(digits) + before + 1;
    bool is_base = digits->bytes && digits->bytes[before - 1] != '.' && ahead.at > cursor->at &&
                   strspn(period, DIGITS) == strlen(period) &&
                   digits_fit(digits->bytes, before, (uint32_t)strtoul(period, NULL, 10)) &&
                   strstr(" 2 8 10 16 ", period) && strlen(period) <= 2;
    bool is_closed = *period && cursor_take(&ahead, ")");
    bool has_subscript = unicode_from_subscript(cursor_peek(&ahead)) || cursor_peek(&ahead) == '_';
    if (is_closed && (!is_base || has_subscript)) {
        text_add(digits, ")");
        *cursor = ahead;
    } else {
        text_truncate(digits, before);
    }
}

static void take_fraction(Scribe *scribe, Text *digits, bool is_in_list) {
    Cursor *cursor = &scribe->cursor, ahead = *cursor;
    bool part_thousands;
    size_t commas = count_commas(ahead, &part_thousands), before = digits->length;
    part_thousands &=
        commas > 0 && !scribe->is_russian && before <= 3 && *text_string(digits) != '0';
    if (part_thousands && (commas > 1 || scribe->gap == GAP_GROUPS)) {
        scribe->used_gap |= commas == 1;
        while (commas-- > 0 && cursor_take(cursor, ","))
            take_run(cursor, digits);
        ahead = *cursor;
        before = digits->length;
    }
    if (!cursor_take(&ahead, ".") && (is_in_list || commas > 1 || !cursor_take(&ahead, ",")))
        return;
    text_add(digits, ".");
    uint32_t next = cursor_peek(&ahead);
    if (at_digit(&ahead) || (figure_character(next) >= 'A' && figure_character(next) <= 'F'))
        take_run(&ahead, digits);
    take_period(&ahead, digits);
    // In "a. 5.B) 6" and «1,А)» the letter is a label.
    bool is_label = digits->length == before + 2 &&
                    !isdigit((unsigned char)digits->bytes[before + 1]) &&
                    cursor_peek(&ahead) == ')';
    if (digits->length > before + 1 && !is_label)
        *cursor = ahead;
    else
        text_truncate(digits, before);
}

// Bits come in groups of any length, the last perhaps with its lost 2. Other digits come in threes.
static void take_groups(Scribe *scribe, Text *digits) {
    for (size_t first = digits->length; digits->length < LONGEST_FIGURE;) {
        Cursor ahead = scribe->cursor;
        size_t before = digits->length;
        bool were_bits = strspn(text_string(digits), "01 ") == before;
        if (take_spaces(&ahead) != 1 || !figure_character(cursor_peek(&ahead)))
            return;
        text_add(digits, " ");
        take_run(&ahead, digits);
        const char *group = text_string(digits) + before + 1;
        size_t bits = strspn(group, "01");
        bool are_bits =
            were_bits && bits > 0 &&
            (!group[bits] || (bits >= 3 && strchr("2b", group[bits]) && !group[bits + 1]));
        bool are_thousands = first <= 3 && strlen(group) == 3 && strspn(group, DIGITS) == 3;
        // LaTeX sets a letter off from the digit before it: 5 D.
        bool are_spelt = first == 1 && strlen(group) == 1 &&
                         strspn(text_string(digits), "0123456789ABCDEF ") == digits->length &&
                         strpbrk(text_string(digits), "ABCDEF") &&
                         ahead.at == scribe->cursor.at + 2 && cursor_peek(&ahead) != '=';
        if ((!are_bits && !are_thousands && !are_spelt) ||
            (cursor_peek(&ahead) == ')' && strlen(group) == 1)) {
            text_truncate(digits, before);
            return;
        }
        scribe->cursor = ahead;
        scribe->cost += !scribe->used_gap;
        scribe->used_gap = true;
    }
}

// 16, x or x+1
static bool take_base(Cursor *cursor, Text *base, bool may_add) {
    uint32_t number;
    if (cursor_number(cursor, &number)) {
        text_format(base, "%u", number);
        return number >= 2;
    }
    char letter = (char)tolower(figure_character(cursor_peek(cursor)));
    cursor_advance(cursor);
    if (!letter || unicode_is_letter(cursor_peek(cursor)))
        return false;
    Cursor ahead = *cursor;
    uint32_t sign = cursor_peek(&ahead);
    cursor_advance(&ahead);
    if (may_add && (sign == '+' || sign == '-') && cursor_number(&ahead, &number) && number < 10 &&
        !figure_character(cursor_peek(&ahead)) && cursor_peek(&ahead) != '_') {
        text_format(base, "(%c%c%u)", letter, (char)sign, number);
        *cursor = ahead;
    } else {
        text_add_character(base, (uint32_t)letter);
    }
    return true;
}

static bool take_lowered(Cursor *cursor, Text *base) {
    Text plain = {.job = cursor->job};
    for (; unicode_from_subscript(cursor_peek(cursor)); cursor_advance(cursor)) {
        uint32_t character = unicode_from_subscript(cursor_peek(cursor));
        if (character != '(' && character != ')')
            text_add_character(&plain, character == U'−' ? '-' : character);
    }
    Source source = {NULL, text_string(&plain), plain.length};
    Cursor inner = {cursor->job, &source, 0, (uint32_t)plain.length};
    bool is_base = take_base(&inner, base, true) && inner.at == inner.end;
    text_free(&plain);
    return is_base;
}

bool take_subscript(Cursor *cursor, Text *base) {
    static const char *const WRAPPERS[][2] = {
        {"_{(", ")}"}, {"_{", "}"}, {"_(", ")"}, {"_", ""}, {"(", ")"}};
    Cursor ahead = *cursor;
    bool is_found = unicode_from_subscript(cursor_peek(&ahead)) && take_lowered(&ahead, base);
    for (size_t i = 0; !is_found && i < COUNT_OF(WRAPPERS); i++) {
        ahead = *cursor;
        text_truncate(base, 0);
        is_found = cursor_take(&ahead, WRAPPERS[i][0]) && take_base(&ahead, base, true) &&
                   cursor_take(&ahead, WRAPPERS[i][1]);
    }
    if (is_found)
        *cursor = ahead;
    else
        text_truncate(base, 0);
    return is_found;
}

// A subscript that copying has set off by a blank or put on the next line.
static void take_spaced_base(Scribe *scribe, const Text *digits, Text *base) {
    Cursor ahead = scribe->cursor;
    take_spaces(&ahead);
    bool is_below = cursor_take(&ahead, "\n");
    if (ahead.at == scribe->cursor.at)
        return;
    uint32_t number = 0, cost = 0;
    if (is_below || !take_subscript(&ahead, base)) {
        if (cursor_peek(&ahead) == '0' || !cursor_number(&ahead, &number) ||
            (number != 2 && number != 8 && number != 10 && number != 16))
            return;
        uint32_t next = cursor_peek(&ahead);
        Cursor after = ahead;
        cursor_advance(&after);
        bool goes_on = unicode_is_letter(next) || next == ')' || unicode_from_subscript(next) ||
                       ((next == '.' || next == ',') && at_digit(&after));
        if (goes_on || !digits_fit(text_string(digits), digits->length, number))
            return;
        text_format(base, "%u", number);
        bool is_telling =
            strpbrk(text_string(digits), "ABCDEF") || (number == 2 && digits->length > 2);
        cost = is_telling ? 0 : 2 + is_below;
        scribe->is_sure |= is_telling;
    } else if (strchr("abcdefghi", *text_string(base))) { // the label of "7 (b)"
        text_truncate(base, 0);
        return;
    }
    scribe->cursor = ahead;
    scribe->used_gap = true;
    scribe->cost += cost;
}

// 0A5h, 1010b, 17o
static void strip_suffix(Text *digits, Text *base) {
    static const struct {
        const char *letters;
        uint32_t base;
        size_t fewest_digits; // before a letter that is a digit itself
    } SUFFIXES[] = {{"hH", 16, 2}, {"o", 8, 2}, {"b", 2, 4}};
    for (size_t i = 0; i < COUNT_OF(SUFFIXES) && base->length == 0; i++) {
        size_t length = digits->length - 1;
        const char *text = text_string(digits);
        if (digits->length <= SUFFIXES[i].fewest_digits ||
            !strchr(SUFFIXES[i].letters, text[length]) ||
            !digits_fit(text, length, SUFFIXES[i].base) || strcspn(text, "xyzwpqrnkmt") < length)
            continue;
        text_truncate(digits, length);
        text_format(base, "%u", SUFFIXES[i].base);
    }
}

// Letters with no digit among them are a number only in a few shapes.
static bool is_number(const Text *digits, bool has_base) {
    const char *text = text_string(digits);
    if (strpbrk(text, DIGITS) || digits->length == 1)
        return true;
    size_t length = digits->length;
    return length > 0 && (strspn(text, "ABCDEF.") == length || strspn(text, "xyzwp") == length ||
                          (has_base && length <= 12));
}

static void take_body(Scribe *scribe, Text *digits, bool is_in_list) {
    take_run(&scribe->cursor, digits);
    if (scribe->gap == GAP_GROUPS && digits->length > 0)
        take_groups(scribe, digits);
    if (strpbrk(text_string(digits), DIGITS) || digits->length > 1 ||
        cursor_peek(&scribe->cursor) == '.')
        take_fraction(scribe, digits, is_in_list);
}

// (1101)2 or (1101)₂
static bool take_bracketed(Scribe *scribe, Text *digits, Text *base) {
    Scribe inner = *scribe;
    inner.gap = GAP_GROUPS;
    if (!cursor_take(&inner.cursor, "("))
        return false;
    take_body(&inner, digits, false);
    bool is_closed = digits->length > 0 && cursor_take(&inner.cursor, ")");
    bool may_be_label = digits->length == 1 && at_digit(&inner.cursor);
    if (is_closed && !may_be_label && length_of_digits(inner.cursor) <= 2 &&
        (take_subscript(&inner.cursor, base) || take_base(&inner.cursor, base, false))) {
        scribe->cursor = inner.cursor;
        return true;
    }
    text_truncate(digits, 0);
    text_truncate(base, 0);
    return false;
}

// F(n) and F(3) are calls, where F(16) may be a number.
static bool is_call(Cursor after, const Text *digits) {
    bool is_name = digits->length == 1 && isalpha((unsigned char)*text_string(digits));
    return is_name && cursor_take(&after, "(") && !cursor_take(&after, "16)");
}

static void take_unbracketed(Scribe *scribe, Text *digits, Text *base) {
    Cursor ahead = scribe->cursor;
    bool is_in_list = follows_tight_comma(&ahead, ahead.at, scribe->first);
    uint32_t prefixed = literal_take_prefix(&ahead);
    if (prefixed) {
        scribe->cursor = ahead;
        text_format(base, "%u", prefixed);
    }
    take_body(scribe, digits, is_in_list);
    if (is_call(scribe->cursor, digits))
        text_truncate(digits, 0);
    if (prefixed || digits->length == 0 || take_subscript(&scribe->cursor, base))
        return;
    strip_suffix(digits, base);
    if (scribe->gap == GAP_BASE && base->length == 0)
        take_spaced_base(scribe, digits, base);
}

bool scribe_numeral(Scribe *scribe) {
    Job *job = scribe->cursor.job;
    Text digits = {.job = job}, base = {.job = job};
    Scribe after = *scribe;
    if (!take_bracketed(&after, &digits, &base))
        take_unbracketed(&after, &digits, &base);
    bool is_found =
        is_number(&digits, base.length > 0) && digits.length < LONGEST_FIGURE && !job_failed(job);
    if (is_found) {
        *scribe = after;
        figure_add(&scribe->text, text_string(&digits), text_string(&base));
    }
    text_free(&digits);
    text_free(&base);
    return is_found;
}
