// What only names a task or says where it comes from.
#include <stdlib.h>

#include "reading/chart.h"

enum { LONGEST_TITLE = 24, FIRST_YEAR = 2000, LAST_YEAR = 2099 };

static bool is_title_word(const TextToken *token) {
    return token_is_among(
        token, " № # номер задание задания задача вариант вопрос тип тест урок билет егэ огэ кегэ"
               " работа информатика информатике класс демоверсия контрольная самостоятельная фипи"
               " task question exercise problem chapter quiz worksheet homework ");
}

// The token after a number that is no datum: that of a task, a class, a year, or a bank's code such
// as 2F302E. NULL if it may be one.
static const TextToken *past_harmless_number(const TextToken *first, const TextToken *token) {
    const TextToken *end = token + 1, *before = token > first ? token - 1 : NULL;
    while (end->is_glued && !end->starts_line &&
           (end->kind != ATOM_SIGN || (token_is_sign(end, ".-/") && end[1].is_glued)))
        end++;
    long long year = strtoll(token->lexeme->folded, NULL, 10);
    if (before && before > first && token_is_sign(before, "-."))
        before--;
    bool is_harmless = (before && is_title_word(before)) ||
                       token_is_among(end, " класс вариант ") ||
                       (year >= FIRST_YEAR && year <= LAST_YEAR);
    return is_harmless ? end : NULL;
}

SCANNER(title) {
    const TextToken *first = scan->token, *last = scan->tokens->items + scan->tokens->count,
                    *token = first;
    bool is_title = false;
    if (!first->starts_line || first == last)
        return;
    do {
        is_title |= is_title_word(token);
        if (token->asks || token - first > LONGEST_TITLE)
            return;
        bool is_weighty = scan->chart->weights[token - scan->tokens->items] == WEIGHT_WEIGHTY;
        if (!is_weighty || is_title_word(token) || token_is_sign(token, "|-/"))
            token++;
        else if (token->kind == ATOM_DIGITS || token[1].is_glued)
            token = past_harmless_number(first, token);
        else
            return;
    } while (token && !token->starts_line);
    if (token && token < last && is_title)
        scan_offer(scan, scan_length_to(scan, token - 1), NULL);
}

static bool is_data_word(const Scan *scan, const TextToken *token) {
    return token->kind != ATOM_DIGITS && token->kind != ATOM_SIGN && !token->is_weighty &&
           !token->is_capitals && !is_title_word(token) &&
           scan->chart->weights[token - scan->tokens->items] == WEIGHT_WEIGHTY;
}

// The token after a tag such as (ЕГКР 07.12.23), or after the «В. Шубинкин)» that is left of one.
// NULL if it could hold data: a list, a formula or a weighty word.
static const TextToken *past_tag(const Scan *scan, const TextToken *open) {
    const TextToken *token = open + token_is_sign(open, "([");
    bool has_words = false;
    for (; !token_is_sign(token, ")]"); token++) {
        bool is_formula =
            token->kind == ATOM_SIGN && token->is_weighty && !token_is_sign(token, "-/*");
        bool is_list = token_is_sign(token, ",;") && token > open &&
                       token[-1].kind == ATOM_DIGITS && token[1].kind == ATOM_DIGITS;
        if (!*token->lexeme->folded || token - open > LONGEST_TITLE || is_formula || is_list ||
            token->kind == ATOM_SCRIPT || token_is_sign(token, "(") ||
            (is_data_word(scan, token) && !token_is_among(open + 1, " уровень ")))
            return NULL;
        has_words |=
            (token->kind == ATOM_WORD && !token->is_weighty) || token_is_among(token, " № ");
    }
    return has_words ? token + 1 : NULL;
}

// The token after a task's number or code: 14_4415_317, Q6, 26.01.24.
static const TextToken *past_code(const TextToken *token) {
    const TextToken *end = token;
    bool has_digits = false;
    while (end == token || (end->is_glued && !end->starts_line)) {
        bool is_joint = end > token && token_is_sign(end, "._-") && end[1].is_glued &&
                        end[1].kind == ATOM_DIGITS;
        if (!is_joint && end->kind != ATOM_DIGITS &&
            !(end->kind == ATOM_WORD && (end->is_weighty || end->is_capitals)))
            break;
        has_digits |= end->kind == ATOM_DIGITS;
        end++;
    }
    bool goes_on =
        end->is_glued && (end->is_weighty || token_is_sign(end, "(,")) && !token_is_sign(end, "*");
    return has_digits && !goes_on ? end : NULL;
}

// Numbers, codes, tags and words of a title before the statement. One bare number may be among
// them.
SCANNER(preamble) {
    enum { LONGEST_PREAMBLE = 60 };
    const TextToken *first = scan->token, *last = scan->tokens->items + scan->tokens->count;
    bool has_bare_number = false;
    if (first != scan->tokens->items)
        return;
    for (const TextToken *token = first, *next; token < last && token - first < LONGEST_PREAMBLE;
         token = next) {
        bool is_initial = token->kind == ATOM_WORD && token_is_sign(token + 1, ".") &&
                          token->span.end - token->span.start <= 2;
        if (token > first &&
            (token->starts_line || token->may_start_story || token_is_sign(token - 1, ")]")))
            scan_offer(scan, scan_length_to(scan, token - 1), NULL);
        next = token_is_sign(token, "([") || is_initial ? past_tag(scan, token) : NULL;
        if (next)
            continue;
        next = past_code(token);
        if (next) {
            const TextToken *before =
                token - (token > first) - (token > first + 1 && token_is_sign(token - 1, ":-"));
            bool is_bare = next == token + 1 &&
                           (token == first || !(is_title_word(before) || before->is_capitals));
            if (is_bare && has_bare_number)
                return;
            has_bare_number |= is_bare;
            continue;
        }
        bool is_mark = token_is_sign(token, ".):*") ||
                       (token_is_sign(token, "-") && token > first && token[-1].kind == ATOM_WORD);
        bool is_exam =
            token->is_capitals && (token[1].kind == ATOM_DIGITS || token_is_sign(token + 1, "-") ||
                                   token_is_sign(token + 1, "("));
        if (!is_mark && !is_exam && !is_title_word(token))
            return;
        next = token + 1;
    }
}
