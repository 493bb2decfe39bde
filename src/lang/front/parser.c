#include "lang/front/parser.h"

#include <string.h>

#include "core/limits.h"
#include "core/unicode.h"

enum { QUOTED_BYTES = 60 };

void parser_start(Parser *parser, Program *program, const TokenList *list) {
    *parser = (Parser){
        .job = program->job, .program = program, .tokens = list->tokens, .count = list->count};
}

bool parser_open(Parser *parser, Program *program, const SourceLexicon *lexicon, Span span) {
    TokenList list = {0};
    if (!tokenise(program, lexicon, span, &list))
        return false;
    parser_start(parser, program, &list);
    return true;
}

const Token *parser_ahead(const Parser *parser, size_t distance) {
    size_t index = parser->position + distance;
    return &parser->tokens[index < parser->count ? index : parser->count - 1];
}

const Token *parser_peek(const Parser *parser) {
    return parser_ahead(parser, 0);
}

const Token *parser_previous(const Parser *parser) {
    return &parser->tokens[parser->position > 0 ? parser->position - 1 : 0];
}

const Token *parser_advance(Parser *parser) {
    const Token *token = parser_peek(parser);
    if (parser->position + 1 < parser->count)
        parser->position++;
    return token;
}

static bool is_word(const Token *token) {
    return token->kind == TOKEN_SYMBOL || token->kind == TOKEN_KEYWORD || token->kind == TOKEN_NAME;
}

bool token_is(const Token *token, const char *word) {
    return is_word(token) && token->key[0] == word[0] && strcmp(token->key, word) == 0;
}

bool parser_at(const Parser *parser, const char *word) {
    return token_is(parser_peek(parser), word);
}

bool parser_at_any(const Parser *parser, const char *words) {
    const Token *token = parser_peek(parser);
    return is_word(token) && word_in(token->key, words);
}

bool parser_accept(Parser *parser, const char *word) {
    if (!parser_at(parser, word))
        return false;
    parser_advance(parser);
    return true;
}

Span parser_since(const Parser *parser, const Token *first) {
    uint32_t end = parser_previous(parser)->span.end;
    return (Span){first->span.start, end > first->span.start ? end : first->span.end};
}

bool parser_error(Parser *parser, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    program_vfail(parser->program, STATUS_BAD_INPUT, span, format, arguments);
    va_end(arguments);
    return false;
}

bool parser_refuse(Parser *parser, Span span, const char *what) {
    return program_fail(parser->program, STATUS_UNSUPPORTED, span,
                        tr(parser->job, "razbor does not support %s"), what);
}

bool parser_expected(Parser *parser, const char *what) {
    const Token *token = parser_peek(parser);
    const char *found = parser->program->source->text + token->span.start;
    size_t length = token->span.end - token->span.start;
    if (token->kind == TOKEN_END)
        return parser_error(parser, token->span,
                            tr(parser->job, "expected %s, but the text ends here"), what);
    if (length == 0 || *found == '\n')
        return parser_error(parser, token->span,
                            tr(parser->job, "expected %s, but the line ends here"), what);
    if (length > QUOTED_BYTES)
        length = utf8_whole_length(found, QUOTED_BYTES);
    return parser_error(parser, token->span, tr(parser->job, "expected %s, but found “%.*s”"), what,
                        (int)length, found);
}

bool parser_expect(Parser *parser, const char *word) {
    if (parser_accept(parser, word))
        return true;
    // What is missing at the end of a line is shown there, not on the next line.
    if (parser->position > 0 && parser_peek(parser)->starts_line) {
        uint32_t end = parser_previous(parser)->span.end;
        return parser_error(parser, (Span){end, end}, tr(parser->job, "“%s” is missing here"),
                            word);
    }
    return parser_expected(parser,
                           arena_format(parser->program->arena, tr(parser->job, "“%s”"), word));
}

bool parser_close(Parser *parser, const char *closer, const Token *opener) {
    if (parser_expect(parser, closer))
        return true;
    return advise(parser->job, tr(parser->job, "The “%s” in line %zu needs its “%s”."),
                  opener->text, source_position(parser->program->source, opener->span.start).line,
                  closer);
}

const Token *parser_expect_name(Parser *parser) {
    const Token *token = parser_peek(parser);
    if (token->kind == TOKEN_NAME)
        return parser_advance(parser);
    parser_expected(parser, tr_in(parser->job, "expected", "a name"));
    if (token->kind == TOKEN_KEYWORD)
        advise(parser->job, tr(parser->job, "“%s” is a reserved word, so it cannot be a name."),
               token->text);
    return NULL;
}

static size_t open_brackets(const Parser *parser) {
    size_t count = 0;
    while (count < parser->position && token_is(&parser->tokens[parser->position - 1 - count], "("))
        count++;
    return count;
}

// A statement and its outermost expression take a few levels that the pupil would not count.
bool parser_enter(Parser *parser) {
    enum { UNCOUNTED = 3 };
    if (parser->nesting == LIMIT_NESTING + UNCOUNTED ||
        (parser->nesting >= LIMIT_NESTING && open_brackets(parser) > LIMIT_NESTING))
        return program_fail(
            parser->program, STATUS_LIMIT, parser_peek(parser)->span,
            tr(parser->job, "the program is nested deeper than the limit of %d levels"),
            LIMIT_NESTING);
    parser->nesting++;
    return true;
}

void parser_leave(Parser *parser) {
    parser->nesting--;
}

const Infix *infix_find(const Infix *table, const Token *token) {
    for (; table->word; table++)
        if (token_is(token, table->word))
            return table;
    return NULL;
}

static Node *right_operand(Parser *parser, const InfixGrammar *grammar, void *context,
                           const Infix *infix) {
    if (!infix->is_right_associative)
        return parser_infix(parser, grammar, context, infix->precedence + 1);
    if (!parser_enter(parser))
        return NULL;
    Node *right = parser_infix(parser, grammar, context, infix->precedence);
    parser_leave(parser);
    return right;
}

Node *parser_infix(Parser *parser, const InfixGrammar *grammar, void *context, int precedence) {
    Node *left = grammar->operand(context);
    for (int length = 0; left; length++) {
        const Infix *infix = infix_find(grammar->table, parser_peek(parser));
        if (!infix || infix->precedence < precedence)
            break;
        const Token *token = parser_advance(parser);
        if (length == TREE_HEIGHT_LIMIT) {
            program_fail(parser->program, STATUS_LIMIT, token->span,
                         tr(parser->job,
                            "this chain of operations or branches is longer than the limit of %d"),
                         TREE_HEIGHT_LIMIT);
            return NULL;
        }
        Node *right = right_operand(parser, grammar, context, infix);
        left = right ? grammar->combine(context, infix, token, left, right) : NULL;
    }
    return left;
}
