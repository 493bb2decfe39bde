// What every recursive-descent parser needs: a cursor over tokens, the nesting limit, and the
// common syntax errors. A front end embeds a Parser in its own state.
#pragma once

#include "core/message.h"
#include "lang/front/token.h"

typedef struct {
    Job *job;
    Program *program;
    const Token *tokens;
    size_t count;
    size_t position; // save and restore it to back up
    int nesting;
} Parser;

// Points the parser at a list, or at the tokens of a span: the program, then each ask.
void parser_start(Parser *parser, Program *program, const TokenList *list);
bool parser_open(Parser *parser, Program *program, const SourceLexicon *lexicon, Span span);

// Past the end, these all give the TOKEN_END.
const Token *parser_peek(const Parser *parser);
const Token *parser_ahead(const Parser *parser, size_t distance);
const Token *parser_previous(const Parser *parser);
const Token *parser_advance(Parser *parser); // gives the token that it passes

// `word` is matched against the key of a symbol, a keyword or a name, never a string or a number.
bool token_is(const Token *token, const char *word);
bool parser_at(const Parser *parser, const char *word);
bool parser_at_any(const Parser *parser, const char *words); // separated by spaces
bool parser_accept(Parser *parser, const char *word);

// From the start of `first` to the end of the last token passed.
Span parser_since(const Parser *parser, const Token *first);

// These fail the job and return false or NULL. `what` is translated already: "an expression".
bool parser_expect(Parser *parser, const char *word);
bool parser_close(Parser *parser, const char *closer,
                  const Token *opener); // names the opener's line
const Token *parser_expect_name(Parser *parser);
bool parser_expected(Parser *parser, const char *what); // "expected WHAT, but found …"
PRINTF_LIKE(3, 4) bool parser_error(Parser *parser, Span span, const char *format, ...);
bool parser_refuse(Parser *parser, Span span, const char *what); // "… does not support WHAT"

// Round every rule that can recurse. Fails past the nesting limit. A long flat chain (a+b+c+…, a
// run of else-ifs) nests only in the tree, which program_load measures; a checker that walks such a
// tree recursively before that must bound its own depth by TREE_HEIGHT_LIMIT.
enum { TREE_HEIGHT_LIMIT = 1000 };
bool parser_enter(Parser *parser);
void parser_leave(Parser *parser);

// A row of a precedence table; the table ends with a NULL word.
typedef struct {
    const char *word;
    int precedence; // higher binds tighter
    Operator op;
    NodeKind kind; // NODE_BINARY, NODE_AND or NODE_OR
    bool is_right_associative;
} Infix;

typedef struct {
    const Infix *table;
    Node *(*operand)(void *context);
    Node *(*combine)(void *context, const Infix *infix, const Token *token, Node *left,
                     Node *right);
} InfixGrammar;

const Infix *infix_find(const Infix *table, const Token *token);

// Precedence climbing: operand (infix operand)*, taking operators of at least that precedence.
Node *parser_infix(Parser *parser, const InfixGrammar *grammar, void *context, int precedence);
