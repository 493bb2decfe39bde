// Syntax errors, worded for the mistakes that beginners make most.
#include "core/spelling.h"
#include "lang/python/syntax.h"

// What other languages and mathematics write, and what Python wants.
static const struct {
    const char *found, *wanted;
} HABITS[] = {
    {"<>", "!="}, {"=>", ">="},  {"=<", "<="},   {"===", "=="}, {"&&", "and"}, {"||", "or"},
    {"!", "not"}, {"div", "//"}, {"mod", "%"},   {"then", ":"}, {"do", ":"},   {"AND", "and"},
    {"OR", "or"}, {":=", "="},   {"And", "and"}, {"Or", "or"},
};

static bool ends_line(const Token *token) {
    return token->kind == TOKEN_NEWLINE || token->kind == TOKEN_END;
}

static bool starts_value(const Token *token) {
    return token->kind == TOKEN_NAME || token->kind == TOKEN_INTEGER || token->kind == TOKEN_REAL ||
           token->kind == TOKEN_STRING || token->kind == TOKEN_FORMAT;
}

static bool foreign_habit(Python *python, const Token *token) {
    for (size_t i = 0; i < COUNT_OF(HABITS); i++) {
        if (token_is(token, HABITS[i].found)) {
            parser_error(&python->parser, token->span,
                         tr(python->job, "Python does not write %s here"), token->text);
            advise(python->job, tr(python->job, "Write %s instead."), HABITS[i].wanted);
            return true;
        }
    }
    return false;
}

// A line such as `whlie x > 0:` or `If x:`, where a keyword was meant.
static bool misspelt_keyword(Python *python) {
    const Parser *parser = &python->parser;
    const Token *first = parser_peek(parser);
    while (first > parser->tokens &&
           (first[-1].kind < TOKEN_NEWLINE || first[-1].kind == TOKEN_FORMAT))
        first--;
    if (first->kind != TOKEN_NAME || parser_peek(parser) != first + 1 ||
        scope_find(python->space->names, first->key))
        return false;
    static const char *const STARTERS[] = {"if",  "elif",   "else",   "while", "for",    "def",
                                           "try", "except", "return", "from",  "import", "with"};
    Spelling spelling = spelling_of(first->text, first->length);
    for (size_t i = 0; i < COUNT_OF(STARTERS); i++)
        spelling_consider(&spelling, STARTERS[i]);
    if (!spelling.best)
        return false;
    parser_error(&python->parser, first->span, tr(python->job, "Python has no keyword %s"),
                 first->text);
    advise(python->job, tr(python->job, "Write %s, in small Latin letters."), spelling.best);
    return true;
}

bool python_unexpected(Python *python, const char *what) {
    Parser *parser = &python->parser;
    Job *job = python->job;
    const Token *token = parser_peek(parser), *previous = parser_previous(parser);
    if (foreign_habit(python, token) || misspelt_keyword(python))
        return false;
    if (token->kind == TOKEN_INDENT) {
        parser_error(parser, token->span, tr(job, "this line is indented for no reason"));
        return advise(job, tr(job, "Only a line that ends with a colon starts a block. Line this "
                                   "one up with the line before it."));
    }
    if (token_is(token, "=") && token_is(previous, "@"))
        return parser_refuse(parser, previous->span, "a @= b");
    if (token_is(token, "=")) {
        parser_error(parser, token->span, tr(job, "= assigns a value, and cannot stand here"));
        return advise(job, tr(job, "To compare two values, write ==."));
    }
    if (token_is(previous, "print") && starts_value(token)) {
        parser_error(parser, previous->span, tr(job, "print needs brackets"));
        return advise(job, tr(job, "In Python 3 it is a function: print(…)."));
    }
    if (parser->position >= 2 && ends_line(token) && token_is(previous - 1, previous->key) &&
        (token_is(previous, "+") || token_is(previous, "-"))) {
        parser_error(parser, (Span){previous[-1].span.start, previous->span.end},
                     tr(job, "Python has no %s%s"), previous->text, previous->text);
        return advise(job, tr(job, "Write %s= 1 instead."), previous->text);
    }
    if (ends_line(token))
        return parser_error(parser, token->span, tr(job, "the line ends where %s should follow"),
                            what);
    parser_expected(parser, what);
    bool follows_value =
        starts_value(previous) || token_is(previous, ")") || token_is(previous, "]");
    if (parser->position > 0 && follows_value && starts_value(token))
        advise(job, tr(job, "Is a comma or an operation missing before it?"));
    return false;
}

bool python_expect(Python *python, const char *word) {
    if (parser_accept(&python->parser, word))
        return true;
    return python_unexpected(python, word);
}

const Token *python_expect_name(Python *python) {
    if (parser_peek(&python->parser)->kind == TOKEN_NAME)
        return parser_advance(&python->parser);
    python_unexpected(python, tr(python->job, "a name"));
    return NULL;
}

bool python_expect_colon(Python *python, const Token *keyword) {
    Parser *parser = &python->parser;
    Job *job = python->job;
    const Token *token = parser_peek(parser);
    if (parser_accept(parser, ":"))
        return true;
    if (token_is(keyword, "else") && token_is(token, "if")) {
        parser_error(parser, (Span){keyword->span.start, token->span.end},
                     tr(job, "Python does not write %s here"), "else if");
        return advise(job, tr(job, "Write %s instead."), "elif");
    }
    if (token_is(keyword, "else") && !ends_line(token)) {
        parser_error(parser, token->span, tr(job, "else takes no condition"));
        return advise(job, tr(job, "Put a colon straight after else, or write elif."));
    }
    if (!ends_line(token) && !token_is(token, "{") && !token_is(token, ";"))
        return python_unexpected(python, tr(job, "a colon"));
    parser_error(parser, token->span, tr(job, "a colon is missing"));
    return advise(job, tr(job, "A line that starts with %s ends with a colon."), keyword->text);
}
