#include "school/solve/cuts.h"

#include <stdlib.h>
#include <string.h>

#include "core/unicode.h"

enum { LONGEST_NUMBER = 7 };

static bool is_number(const TextToken *token) {
    return token->kind == ATOM_DIGITS && token->span.end - token->span.start <= LONGEST_NUMBER;
}

static uint32_t number_of(const TextToken *token) {
    return (uint32_t)strtoul(token->lexeme->folded, NULL, 10);
}

// Whether 3.1 goes on past the token.
static bool has_subnumber(const TextToken *token) {
    return token[1].is_glued && token_is_sign(token + 1, ".") && token[2].is_glued &&
           is_number(token + 2);
}

bool cut_label(const Tokens *tokens, uint32_t at, Cut *cut) {
    const TextToken *first = &tokens->items[at], *name = first + token_is_sign(first, "(");
    const char *next = tokens->text + name->span.start, *end = tokens->text + name->span.end;
    if (next == end || !name[1].is_glued || !token_is_sign(name + 1, name == first ? ".)" : ")"))
        return false;
    *cut = (Cut){at, (uint32_t)(name + 2 - tokens->items), 0, (uint8_t)*name[1].lexeme->folded};
    cut->body += name[2].is_glued && token_is_sign(name + 1, ")") && token_is_sign(name + 2, ".") &&
                 !name[3].is_glued;
    if (is_number(name)) {
        cut->number = number_of(name);
        return !has_subnumber(name);
    }
    uint32_t letter = utf8_next(&next, end), lower = unicode_lower(letter);
    uint32_t alphabet = unicode_is_cyrillic(letter) ? U'а' : 'a';
    cut->number = lower - alphabet + 1;
    cut->style += (alphabet + (letter != lower)) << 8;
    return name->kind == ATOM_WORD && next == end;
}

static bool cut_title(const Tokens *tokens, uint32_t at, Cut *cut) {
    const TextToken *token = &tokens->items[at];
    if (!token->starts_line && !token->starts_sentence)
        return false;
    if (!token_is_among(token,
                        " задание задача упражнение вопрос пример вариант тип № task question"
                        " exercise problem "))
        return false;
    token++;
    token += token_is_among(token, " № # ");
    if (!is_number(token))
        return false;
    *cut = (Cut){at, 0, number_of(token)};
    while (has_subnumber(token))
        token += 2;
    token += token[1].is_glued && token_is_sign(token + 1, ".:)");
    cut->body = (uint32_t)(token + 1 - tokens->items);
    return true;
}

static bool follows_blank_line(const Tokens *tokens, const TextToken *token) {
    size_t line_feeds = 0;
    for (uint32_t at = token[-1].span.end; at < token->span.start; at++)
        line_feeds += tokens->text[at] == '\n';
    return line_feeds > 1;
}

static bool is_cut(const Tokens *tokens, uint32_t at, bool is_first, CutKind kind, Cut *cut) {
    const TextToken *token = &tokens->items[at];
    *cut = (Cut){at, at};
    switch (kind) {
    case CUT_TITLE: return cut_title(tokens, at, cut);
    case CUT_NUMBER:
        if (token->is_glued && !token_is_sign(token - 1, ".;?!"))
            return false;
        // Inside a line, a task's number stands before a word.
        return cut_label(tokens, at, cut) &&
               (token->starts_line || tokens->items[cut->body].kind == ATOM_WORD);
    case CUT_PARAGRAPH: return is_first || follows_blank_line(tokens, token);
    case CUT_LINE: return is_first || (token->starts_line && token->starts_sentence);
    default: return is_first || token->starts_sentence;
    }
}

void cuts_find(Job *job, const Tokens *tokens, uint32_t from, uint32_t to, CutKind kind,
               Cuts *cuts) {
    for (uint32_t at = from; at < to; at++) {
        Cut cut;
        if (!is_cut(tokens, at, at == from, kind, &cut) || cut.body > to)
            continue;
        (void)LIST_PUSH(job, cuts, cut);
        at = cut.body > at ? cut.body - 1 : at;
    }
}
