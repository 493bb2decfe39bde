// КуМир's tokens. On top of the shared tokeniser, this joins the words of a name into one token,
// gives each keyword one spelling, and makes every line break a `;`.
#pragma once

#include "lang/front/parser.h"

enum {
    // A name with `не` among its words: `завтра не четверг`. Its key leaves the `не` out.
    TOKEN_NEGATED_NAME = TOKEN_OTHER,
    // A word that starts with a digit. It may continue a name but not start one.
    TOKEN_DIGIT_WORD,
};

extern const char kumir_keywords[];

bool kumir_open(Parser *parser, Program *program, Span span);

// Whether := follows the name and its indexes.
bool kumir_is_assigned(const Token *name);

// Whether the token is a `;` that stands for the end of a line.
static inline bool kumir_is_line_break(const Token *token) {
    return token->kind == TOKEN_SYMBOL && token->text[0] == '\n';
}
