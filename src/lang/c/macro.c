// Defining macros and expanding them.
#include "lang/c/macro.h"

#include <string.h>

#include "core/limits.h"
#include "lang/front/parser.h"
#include "lang/front/scope.h"

enum { EXPANSION_LIMIT = 1000000 };

struct Macro {
    TokenRun parameters; // names and commas
    TokenRun body;
    bool has_parameters, is_expanding;
};

bool c_define_text(Preprocessor *preprocessor, const char *definition, Span site) {
    TokenList line = {0};
    if (!c_tokenise_library(preprocessor->program, definition, site, &line))
        return false;
    return c_define_macro(preprocessor, (TokenRun){line.tokens, line.tokens + line.count - 1},
                          false);
}

Macro *c_find_macro(Preprocessor *preprocessor, const Token *name) {
    if (name->kind != TOKEN_NAME && name->kind != TOKEN_KEYWORD)
        return NULL;
    const Symbol *symbol = scope_find(preprocessor->macros, name->key);
    if (symbol && !token_is(name, "__LINE__"))
        return (Macro *)symbol->detail;
    const char *value = c_predefined_value(preprocessor, name);
    if (!value)
        return NULL;
    Arena *arena = preprocessor->program->arena;
    if (!c_define_text(preprocessor, arena_format(arena, "%s %s", name->key, value), name->span))
        return NULL;
    return (Macro *)scope_find(preprocessor->macros, name->key)->detail;
}

static bool emit(Preprocessor *preprocessor, TokenList *output, Token token) {
    Program *program = preprocessor->program;
    if (c_token_is_expanded(&token) && ++preprocessor->expanded > EXPANSION_LIMIT)
        return program_fail(program, STATUS_LIMIT, token.span,
                            tr(program->job, "the macros expand to more than %d tokens"),
                            EXPANSION_LIMIT);
    return token_append(program, output, token);
}

// The end of the argument that starts at `token`: a comma or a closing bracket at its own level.
static const Token *argument_end(const Token *token, const Token *end) {
    for (size_t depth = 0; token < end; token++) {
        if (depth == 0 && (token_is(token, ",") || token_is(token, ")")))
            break;
        depth += token_is(token, "(");
        depth -= token_is(token, ")");
    }
    return token;
}

// The argument that a name in the macro's body stands for; a null run if it is no parameter.
static TokenRun argument_for(const Macro *macro, TokenRun arguments, const Token *name) {
    for (const Token *parameter = macro->parameters.first;
         parameter < macro->parameters.end && arguments.first <= arguments.end; parameter += 2) {
        if (token_is(parameter, "..."))
            return token_is(name, "__VA_ARGS__") ? arguments : (TokenRun){0};
        const Token *end = argument_end(arguments.first, arguments.end);
        if (token_is(name, parameter->key))
            return (TokenRun){arguments.first, end};
        arguments.first = end + 1;
    }
    return (TokenRun){0};
}

// Whatever lies between two tokens becomes one space.
static Token stringified(Program *program, TokenRun run) {
    Text spelling = {.job = program->job};
    for (const Token *token = run.first; token < run.end; token++) {
        if (token > run.first && token->after_blank)
            text_add(&spelling, " ");
        text_add_bytes(&spelling, program->source->text + token->span.start,
                       token->span.end - token->span.start);
    }
    const char *text = arena_string(program->arena, text_string(&spelling), spelling.length);
    text_free(&spelling);
    return (Token){
        .kind = TOKEN_STRING, .text = text, .key = text, .length = strlen(text), .quote = '"'};
}

static bool expand_macro(Preprocessor *preprocessor, Macro *macro, TokenRun arguments, Span site,
                         TokenList *output) {
    Program *program = preprocessor->program;
    TokenList body = {0};
    for (const Token *token = macro->body.first; token < macro->body.end; token++) {
        bool is_quoted = token_is(token, "#") && token + 1 < macro->body.end;
        if (is_quoted)
            token++;
        TokenRun argument = argument_for(macro, arguments, token);
        if (token_is(token, "##") ||
            (is_quoted && argument.first && c_token_is_expanded(argument.first)))
            return c_refuse_directive(preprocessor, site,
                                      tr(program->job, "a macro that builds names or strings"));
        bool is_added;
        if (!argument.first)
            is_added = token_append(program, &body, *token);
        else if (is_quoted)
            is_added = token_append(program, &body, stringified(program, argument));
        else
            is_added = c_expand(preprocessor, argument, &body);
        if (!is_added)
            return false;
    }
    for (size_t i = 0; i < body.count; i++) {
        body.tokens[i].span = site;
        body.tokens[i].indent = MARK_EXPANDED;
    }
    if (body.count == 0)
        return true;
    macro->is_expanding = true;
    bool ok = c_expand(preprocessor, (TokenRun){body.tokens, body.tokens + body.count}, output);
    macro->is_expanding = false;
    return ok;
}

// The macro with parameters whose name ends the output, if `used` has just put it there.
static Macro *trailing_macro(Preprocessor *preprocessor, const TokenList *output, size_t earlier,
                             const Macro *used) {
    if (output->count == earlier)
        return NULL;
    Macro *macro = c_find_macro(preprocessor, &output->tokens[output->count - 1]);
    return macro && macro != used && macro->has_parameters && !macro->is_expanding ? macro : NULL;
}

static bool is_called(const Token *name, TokenRun run) {
    return name + 1 < run.end && token_is(name + 1, "(");
}

// Expands the use that starts at *token, and leaves that at its last token.
static bool expand_use(Preprocessor *preprocessor, Macro *macro, const Token **token, TokenRun run,
                       TokenList *output) {
    Program *program = preprocessor->program;
    Span site = (*token)->span;
    while (macro) {
        TokenRun arguments = {0};
        if (macro->has_parameters) {
            arguments = (TokenRun){*token + 2, *token + 1};
            while (arguments.end < run.end && !token_is(arguments.end, ")"))
                arguments.end = argument_end(arguments.end + 1, run.end);
            if (arguments.end == run.end)
                return program_fail(
                    program, STATUS_BAD_INPUT, site,
                    tr(program->job, "the bracket after this macro is never closed"));
            *token = arguments.end;
            site.end = arguments.end->span.end;
        }
        size_t earlier = output->count;
        if (!expand_macro(preprocessor, macro, arguments, site, output))
            return false;
        macro =
            is_called(*token, run) ? trailing_macro(preprocessor, output, earlier, macro) : NULL;
        if (macro)
            output->count--;
    }
    return true;
}

bool c_expand(Preprocessor *preprocessor, TokenRun run, TokenList *output) {
    Program *program = preprocessor->program;
    if (++preprocessor->depth > LIMIT_NESTING)
        return program_fail(program, STATUS_LIMIT, run.first->span,
                            tr(program->job, "macros are nested more than %d deep"), LIMIT_NESTING);
    bool ok = true;
    for (const Token *token = run.first; ok && token < run.end; token++) {
        Macro *macro = c_find_macro(preprocessor, token);
        if (!macro || macro->is_expanding || (macro->has_parameters && !is_called(token, run)))
            ok = emit(preprocessor, output, *token);
        else
            ok = expand_use(preprocessor, macro, &token, run, output);
    }
    preprocessor->depth--;
    return ok;
}

// define: NAME ("(" parameters ")")? token*
bool c_define_macro(Preprocessor *preprocessor, TokenRun line, bool is_removal) {
    Program *program = preprocessor->program;
    Macro *macro = program_alloc(program, sizeof *macro);
    Symbol *symbol = scope_add(program, preprocessor->macros, line.first->key, line.first->span);
    if (!macro || !symbol)
        return false;
    const Token *next = line.first + 1;
    if (next < line.end && token_is(next, "(") && !next->after_blank) {
        macro->has_parameters = true;
        macro->parameters.first = ++next;
        while (next < line.end && !token_is(next, ")"))
            next++;
        macro->parameters.end = next;
        if (next < line.end)
            next++;
    }
    macro->body = (TokenRun){next, line.end};
    symbol->detail = is_removal ? NULL : macro;
    return true;
}
