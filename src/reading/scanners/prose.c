// Scanners of words, quotations, formulas, and places in a line.
#include <string.h>

#include "core/unicode.h"
#include "reading/hooks.h"

// No scanner looks further, so that each takes constant time.
enum { FURTHEST = 600 };

static bool is_last(const Scan *scan, const TextToken *token) {
    return token == tokens_end(scan->tokens);
}

static size_t letters_in(const Scan *scan, const TextToken *token) {
    if (token->kind != ATOM_WORD)
        return 0;
    return utf8_count(scan->tokens->text + token->span.start, token->span.end - token->span.start);
}

static void offer_to(Scan *scan, const TextToken *last) {
    if (last >= scan->token)
        scan_offer(scan, scan_length_to(scan, last), NULL);
}

SCANNER(word) {
    const TextToken *token = scan->token;
    if (token->kind == ATOM_WORD || token->kind == ATOM_COUNT)
        offer_to(scan, token + (token->kind == ATOM_COUNT));
}

SCANNER(letter) {
    if (letters_in(scan, scan->token) == 1)
        offer_to(scan, scan->token);
}

SCANNER(capitals) {
    const char *next = scan->text, *end = next + scan_length_to(scan, scan->token);
    bool is_capitals = scan->token->kind == ATOM_WORD;
    while (next < end && is_capitals) {
        uint32_t letter = utf8_next(&next, end);
        is_capitals = unicode_lower(letter) != letter;
    }
    if (is_capitals)
        offer_to(scan, scan->token);
}

// It is offered with its closing punctuation too, which may be part of a mask or an address.
SCANNER(chunk) {
    const TextToken *last = scan->token;
    if (is_last(scan, last) || (last->is_glued && !token_is_sign(last - 1, "(\"[{:,;=-)")))
        return;
    while (last[1].is_glued && !last[1].starts_line && last - scan->token < FURTHEST)
        last++;
    for (; last > scan->token && token_is_sign(last, ".,;:?!)\"'"); last--)
        if (token_is_sign(last, "?"))
            offer_to(scan, last);
    if (last == scan->token || !token_is_sign(scan->token, "(\""))
        offer_to(scan, last);
}

SCANNER(quoted) {
    const TextToken *open = scan->token, *close = open + 1;
    if (!token_is_sign(open, "\"'"))
        return;
    while (!is_last(scan, close) && close - open < FURTHEST &&
           strcmp(close->lexeme->folded, open->lexeme->folded) != 0)
        close++;
    bool opens = strncmp(scan->text, "»", strlen("»")) != 0 &&
                 !(open->is_glued && open[-1].kind != ATOM_SIGN);
    if (opens && token_is_sign(close, "\"'"))
        scan_offer(scan, scan_length_to(scan, close),
                   arena_string(scan->arena, scan->tokens->text + open->span.end,
                                close->span.start - open->span.end));
}

static bool belongs_in_formula(const Scan *scan, const TextToken *token, int depth) {
    if (token->kind == ATOM_SIGN && token_is_sign(token, ".,"))
        return depth > 0 || (token->is_glued && token[1].is_glued && token[1].kind == ATOM_DIGITS);
    if (token->kind == ATOM_SIGN)
        return token->is_weighty || token_is_sign(token, depth ? "-:;_/()[]{}" : "-_/([{");
    if (token->kind != ATOM_WORD || token->is_weighty || token->is_capitals)
        return token->kind != ATOM_COUNT;
    bool is_latin = (unsigned char)scan->tokens->text[token->span.start] < 0x80;
    return is_latin && (scan->tokens->is_russian || depth > 0 || letters_in(scan, token) == 1 ||
                        (token[1].is_glued && !token_is_sign(token + 1, ".,;:?")));
}

SCANNER(formula) {
    const TextToken *last = NULL;
    bool has_sign = false;
    int depth = 0;
    for (const TextToken *token = scan->token; token - scan->token < FURTHEST; token++) {
        if (is_last(scan, token) || (token > scan->token && token->starts_line) ||
            !belongs_in_formula(scan, token, depth))
            break;
        depth += token_is_sign(token, "([{") - token_is_sign(token, ")]}");
        has_sign |= token->kind == ATOM_SCRIPT || token_is_sign(token, "-/") ||
                    (token->kind == ATOM_SIGN && token->is_weighty);
        if (depth == 0 && has_sign && (token->kind != ATOM_SIGN || token_is_sign(token, ")]}!")))
            last = token;
    }
    if (last)
        offer_to(scan, last);
}

SCANNER(line) {
    const TextToken *last = scan->token;
    if (is_last(scan, last))
        return;
    while (!last[1].starts_line && last - scan->token < FURTHEST)
        last++;
    if (last[1].starts_line)
        offer_to(scan, last);
}

SCANNER(sentence) {
    const TextToken *last = scan->token;
    if (is_last(scan, last))
        return;
    while (!last[1].starts_sentence && last - scan->token < FURTHEST)
        last++;
    if (last[1].starts_sentence)
        offer_to(scan, last - last->is_stop);
}

SCANNER(bol) {
    if (scan->token->starts_line)
        scan_offer(scan, 0, NULL);
}

SCANNER(eol) {
    enum { MOST_MARKS = 6 };
    const TextToken *token = scan->token;
    while (!token->starts_line && token_is_punctuation(token) && token - scan->token < MOST_MARKS)
        token++;
    if (token->starts_line)
        scan_offer(scan, 0, NULL);
}

SCANNER(start) {
    if (scan->token->starts_sentence)
        scan_offer(scan, 0, NULL);
}

SCANNER(glued) {
    if (scan->token->is_glued)
        scan_offer(scan, 0, NULL);
}

SCANNER(first) {
    if (scan->token == scan->tokens->items)
        scan_offer(scan, 0, NULL);
}

// 1. б) (c) A.
SCANNER(label) {
    const TextToken *name = scan->token + token_is_sign(scan->token, "("), *mark = name + 1;
    bool is_name = letters_in(scan, name) == 1 ||
                   (name->kind == ATOM_DIGITS && name->span.end - name->span.start <= 4);
    if (!is_name || !mark->is_glued || !token_is_sign(mark, name == scan->token ? ".)" : ")"))
        return;
    const TextToken *before = scan->token->is_glued ? scan->token - 1 : NULL;
    bool is_decimal = name->kind == ATOM_DIGITS && token_is_sign(mark, ".") && mark[1].is_glued &&
                      mark[1].kind == ATOM_DIGITS;
    if (!is_decimal && (!before || token_is_sign(before, ".,;:?!")) && !is_last(scan, mark + 1))
        scan_offer(scan, scan_length_to(scan, mark),
                   arena_string(scan->arena, scan->tokens->text + name->span.start,
                                name->span.end - name->span.start));
}
