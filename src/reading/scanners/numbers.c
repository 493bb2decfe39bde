// Scanners of numbers: whole, decimal, in a base, and IP addresses.
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "core/unicode.h"
#include "reading/hooks.h"

static const char *text_of(const Scan *scan, const TextToken *token) {
    return scan->tokens->text + token->span.start;
}

// Whether one of the signs and then digits follow the token, with no space.
static bool continues_after(const TextToken *token, const char *signs) {
    return token[1].is_glued && token_is_sign(token + 1, signs) && token[2].is_glued &&
           token[2].kind == ATOM_DIGITS;
}

static const char *digits_to(const Scan *scan, const TextToken *last) {
    char *digits = arena_alloc(scan->arena, scan_length_to(scan, last) + 1), *pen = digits;
    for (size_t i = 0; digits && i < scan_length_to(scan, last); i++)
        if (scan->text[i] >= (pen == digits ? '1' : '0') && scan->text[i] <= '9')
            *pen++ = scan->text[i];
    return pen == digits ? "0" : digits;
}

static bool is_group_after(const Scan *scan, const TextToken *token) {
    const char *gap = scan->tokens->text + token->span.end;
    return token[1].kind == ATOM_DIGITS && token_size(token + 1) == 3 && !token[1].starts_line &&
           *gap != '\t' && utf8_count(gap, token[1].span.start - token->span.end) == 1;
}

// 41 307 or 1,000,000
static void offer_grouped(Scan *scan) {
    enum { MOST_GROUPS = 8 };
    const TextToken *last = scan->token;
    bool is_sure = false;
    for (int groups = 0; groups < MOST_GROUPS; groups++) {
        bool has_comma = !scan->tokens->is_russian && continues_after(last, ",");
        if (has_comma ? token_size(last + 2) != 3 : !is_group_after(scan, last))
            break;
        is_sure |= scan->tokens->text[last->span.end] != ' ';
        last += 1 + has_comma;
        is_sure |= *text_of(scan, last) == '0';
    }
    if (last > scan->token)
        scan_offer_with(scan, (Offer){scan_length_to(scan, last), digits_to(scan, last), !is_sure});
}

SCANNER(integer) {
    const TextToken *token = scan->token;
    if (token->kind != ATOM_DIGITS)
        return;
    bool is_group = !token->starts_line && token[-1].kind == ATOM_DIGITS &&
                    is_group_after(scan, token - 1) && *scan->text == '0';
    bool is_fraction = token - scan->tokens->items >= 2 && token[-2].kind == ATOM_DIGITS &&
                       continues_after(token - 2, ".");
    if (is_group || is_fraction || continues_after(token, "."))
        return;
    scan_offer(scan, token_size(token), digits_to(scan, token));
    if (token_size(token) <= 3 && *scan->text != '0')
        offer_grouped(scan);
}

SCANNER(digits) {
    if (scan->token->kind == ATOM_DIGITS)
        scan_offer(scan, token_size(scan->token), NULL);
}

SCANNER(decimal) {
    const TextToken *token = scan->token;
    if (token->kind != ATOM_DIGITS || !continues_after(token, ".,") ||
        continues_after(token + 2, token_is_sign(token + 1, ".") ? "." : ","))
        return;
    if (!scan->tokens->is_russian && token_is_sign(token + 1, ",") && token_size(token + 2) == 3)
        return;
    scan_offer(scan, scan_length_to(scan, token + 2),
               arena_format(scan->arena, "%.*s.%.*s", (int)token_size(token), scan->text,
                            (int)token_size(token + 2), text_of(scan, token + 2)));
}

// The digits that a run of scripts stands for; or NULL.
static const char *script_digits(const Scan *scan, const TextToken *token,
                                 uint32_t (*plain)(uint32_t)) {
    const char *next = text_of(scan, token), *end = next + token_size(token);
    char *digits = token->kind == ATOM_SCRIPT ? arena_alloc(scan->arena, token_size(token)) : NULL;
    for (char *pen = digits; digits && next < end; pen++) {
        uint32_t digit = plain(utf8_next(&next, end));
        if (digit < '0' || digit > '9')
            return NULL;
        *pen = (char)digit;
    }
    return digits;
}

SCANNER(superscript) {
    const char *digits = script_digits(scan, scan->token, unicode_from_superscript);
    if (digits)
        scan_offer(scan, token_size(scan->token), digits);
}

SCANNER(counted) {
    const TextToken *token = scan->token;
    int value = word_count_value(token->lexeme->folded);
    if (value) {
        scan_offer(scan, token_size(token), arena_format(scan->arena, "%d", value));
    } else if (token->kind == ATOM_DIGITS) {
        const TextToken *suffix = token + 1 + token_is_sign(token + 1, "-");
        scan_offer(scan, token_size(token), NULL);
        if (suffix->is_glued && strstr(" ти ми и x ex yx ух ех ",
                                       arena_format(scan->arena, " %s ", suffix->lexeme->folded)))
            scan_offer(scan, scan_length_to(scan, suffix), digits_to(scan, token));
    }
}

SCANNER(ip) {
    const TextToken *last = scan->token;
    Text address = {.job = scan->arena->job};
    for (int octets = 1; last->kind == ATOM_DIGITS && token_size(last) <= 3; octets++, last += 2) {
        text_format(&address, "%s%s", address.length ? "." : "", last->lexeme->folded);
        if (octets == 4 && !continues_after(last, "."))
            scan_offer(scan, scan_length_to(scan, last),
                       arena_string(scan->arena, text_string(&address), address.length));
        if (octets == 4 || !token_is_sign(last + 1, "."))
            break;
    }
    text_free(&address);
}

// Appends the digits of any base that start at the token, and returns the token after them.
static const TextToken *add_figures(const Scan *scan, const TextToken *token, Text *figures) {
    for (const TextToken *first = token; token == first || token->is_glued; token++) {
        const char *next = text_of(scan, token), *end = next + token_size(token);
        size_t length = figures->length;
        if (token->kind != ATOM_DIGITS && token->kind != ATOM_WORD)
            break;
        while (next < end) {
            uint32_t figure = unicode_latin_twin(utf8_next(&next, end));
            if (figure >= 0x80) {
                text_truncate(figures, length);
                return token;
            }
            text_add_character(figures, figure);
        }
    }
    return token;
}

// The base in ₁₆, _16, _(16) or (16), with the mark's last token; or NULL.
static const char *base_mark(const Scan *scan, const TextToken *token, const TextToken **last) {
    *last = token;
    if (token->starts_line)
        return NULL;
    if (token->kind == ATOM_SCRIPT)
        return script_digits(scan, token, unicode_from_subscript);
    const TextToken *base = token + token_is_sign(token, "_");
    bool is_bracketed = token_is_sign(base, "({");
    base += is_bracketed;
    if (base == token || base->kind != ATOM_DIGITS ||
        (is_bracketed && !token_is_sign(base + 1, ")}")))
        return NULL;
    *last = base + is_bracketed;
    return base->lexeme->folded;
}

// The figures at the scan's start, with any fraction; returns the token after them.
static const TextToken *read_figures(const Scan *scan, Text *figures) {
    const TextToken *after = add_figures(scan, scan->token, figures);
    if (after == scan->token || !after->is_glued || !token_is_sign(after, ".,") ||
        !after[1].is_glued)
        return after;
    size_t whole = figures->length;
    text_add(figures, ".");
    const TextToken *end = add_figures(scan, after + 1, figures);
    bool is_list = end->is_glued && token_is_sign(end, ".,") && end[1].is_glued;
    if (end > after + 1 && !is_list)
        return end;
    text_truncate(figures, whole);
    return after;
}

static bool is_inside_figures(const TextToken *token) {
    return token->is_glued && (token[-1].kind == ATOM_DIGITS || token[-1].kind == ATOM_WORD);
}

SCANNER(numeral) {
    Text figures = {.job = scan->arena->job};
    const TextToken *after =
        is_inside_figures(scan->token) ? scan->token : read_figures(scan, &figures);
    const TextToken *last;
    const char *text = text_string(&figures), *base = base_mark(scan, after, &last);
    bool is_number = strpbrk(text, "0123456789") || strspn(text, "ABCDEF.") == figures.length;
    if (figures.length && base && (is_number || !token_is_sign(after, "(")))
        scan_offer(scan, scan_length_to(scan, last),
                   arena_format(scan->arena, "%s_%s", text, base));
    if (figures.length > 2 && text[0] == '0' && (text[1] | ' ') == 'x')
        scan_offer(scan, scan_length_to(scan, after - 1),
                   arena_format(scan->arena, "%s_16", text + 2));
    else if (figures.length && is_number)
        scan_offer(scan, scan_length_to(scan, after - 1), arena_format(scan->arena, "%s", text));
    text_free(&figures);
}

static bool fits_base(const char *figures, size_t length, int base) {
    for (size_t i = 0; i < length; i++) {
        int figure = figures[i] <= '9' ? figures[i] - '0' : (figures[i] | ' ') - 'a' + 10;
        if (figures[i] != '.' && figure >= base)
            return false;
    }
    return length > 0 && figures[length - 1] != '.';
}

static void offer_lost(Scan *scan, const TextToken *last, const char *figures, size_t length,
                       const char *base) {
    int radix = (int)strtol(base, NULL, 10);
    if (radix < 2 || radix > 16 || *base == '0' || !fits_base(figures, length, radix))
        return;
    size_t extent = scan_length_to(scan, last);
    const char *value = arena_format(scan->arena, "%.*s_%d", (int)length, figures, radix);
    bool is_usual = radix == 2 || radix == 8 || radix == 10 || radix == 16;
    const char *remark = tr(scan->arena->job, "Subscripts were lost in copying, and are restored.");
    scan_offer_with(scan, (Offer){extent, value, !is_usual, remark});
}

SCANNER(lost) {
    Text figures = {.job = scan->arena->job};
    const TextToken *after =
        is_inside_figures(scan->token) ? scan->token : read_figures(scan, &figures);
    const char *text = text_string(&figures);
    for (size_t tail = 1; tail <= 2 && tail < figures.length; tail++) {
        const char *base = text + figures.length - tail;
        if (strspn(base, "0123456789") == tail)
            offer_lost(scan, after - 1, text, figures.length - tail, base);
    }
    if (figures.length && after->kind == ATOM_DIGITS && !after->starts_line &&
        token_size(after) <= 2)
        offer_lost(scan, after, text, figures.length, after->lexeme->folded);
    text_free(&figures);
}
