// Functions: def, lambda, parameters and decorators.
#include "lang/python/library/exception.h"
#include "lang/python/syntax.h"

// An annotation is read but never evaluated, so its names need not exist.
bool python_skip_annotation(Python *python) {
    size_t mentions = python->mention_count, functions = python->program->function_count;
    bool is_read = python_expression(python) != NULL;
    python->mention_count = mentions;
    python->program->function_count = functions;
    return is_read;
}

static Variable *add_parameter(Python *python, Namespace *inside, const Token *name) {
    if (scope_find_here(inside->names, name->key)) {
        parser_error(&python->parser, name->span, tr(python->job, "%s is given twice"), name->text);
        return NULL;
    }
    Symbol *symbol = scope_add(python->program, inside->names, name->key, name->span);
    if (!symbol)
        return NULL;
    symbol->variable =
        parameter_new(python->program, inside->function, name->text, name->span, &type_dynamic);
    return symbol->variable;
}

// parameter = "/" | "*" | ["*" | "**"] NAME [":" annotation] ["=" expression]
static bool parameter(Python *python, Namespace *inside, bool is_lambda) {
    Parser *parser = &python->parser;
    const Token *first = parser_peek(parser);
    const Function *function = inside->function;
    size_t count = function->parameter_count;
    if (count > 0 && (function->variables[count - 1]->flags & VARIABLE_NAMED_REST))
        return python_unexpected(python, is_lambda ? ":" : ")");
    if (parser_accept(parser, "/")) {
        for (size_t i = 0; i < count; i++)
            function->variables[i]->flags |= VARIABLE_POSITIONAL;
        return true;
    }
    bool takes_names = parser_accept(parser, "**");
    bool is_rest = !takes_names && parser_accept(parser, "*");
    bool is_bare = is_rest && parser_at(parser, ",");
    const Token *name = is_bare ? first : python_expect_name(python);
    if (!name)
        return false;
    Variable *variable = add_parameter(python, inside, name);
    if (!variable)
        return false;
    if (!is_lambda && parser_accept(parser, ":") && !python_skip_annotation(python))
        return false;
    variable->flags |= (is_rest ? VARIABLE_REST : 0) | (is_bare ? VARIABLE_HIDDEN : 0) |
                       (takes_names ? VARIABLE_NAMED_REST : 0);
    if (is_rest || takes_names || !parser_accept(parser, "="))
        return true;
    variable->fallback = python_expression(python);
    return variable->fallback != NULL;
}

static bool check_defaults(Python *python, const Function *function) {
    for (size_t i = 1; i < function->parameter_count; i++) {
        const Variable *earlier = function->variables[i - 1], *later = function->variables[i];
        if ((earlier->flags | later->flags) & (VARIABLE_REST | VARIABLE_NAMED_REST))
            break;
        if (earlier->fallback && !later->fallback) {
            parser_error(
                &python->parser, later->span,
                tr(python->job, "the parameter %s has no default, but %s before it has one"),
                later->name, earlier->name);
            return advise(python->job, tr(python->job, "Put the parameters with defaults last."));
        }
    }
    return true;
}

// Reads the parameters up to `closer` and enters the function's namespace. Defaults belong to the
// namespace outside.
static Function *open_function(Python *python, const Token *keyword, const char *name,
                               const char *closer) {
    Namespace *outside = python->space;
    Function *function = function_new(python->program, outside->function, name, keyword->span);
    if (!function || !python_open_space(python, function, false))
        return NULL;
    Namespace *inside = python->space;
    python->space = outside;
    while (!parser_at(&python->parser, closer)) {
        if (!parameter(python, inside, !name))
            return NULL;
        if (!parser_accept(&python->parser, ","))
            break;
    }
    python->space = inside;
    if (!python_expect(python, closer) || !check_defaults(python, function))
        return NULL;
    return function;
}

static Node *close_function(Python *python, const Token *keyword, Function *function) {
    python->space = python->space->parent;
    function->span = parser_since(&python->parser, keyword);
    Node *node = function->body ? node_function(python->program, function->span, function) : NULL;
    if (node)
        node->type = &type_dynamic;
    return node;
}

// lambda = "lambda" parameters ":" expression
Node *python_lambda(Python *python) {
    const Token *keyword = parser_advance(&python->parser);
    Function *function = open_function(python, keyword, NULL, ":");
    if (!function)
        return NULL;
    function->head = parser_since(&python->parser, keyword);
    Node *value = python_expression(python);
    function->body =
        value ? node_new(python->program, NODE_RETURN, node_extent(value), &type_void) : NULL;
    if (function->body)
        function->body->left = value;
    return close_function(python, keyword, function);
}

static Node *function_after_name(Python *python, const Token *keyword, const Token *name) {
    if (!python_expect(python, "("))
        return NULL;
    Function *function = open_function(python, keyword, name->text, ")");
    if (!function)
        return NULL;
    if (parser_accept(&python->parser, "->") && !python_skip_annotation(python))
        return NULL;
    int loops = python->loops;
    Variable *caught = python->caught;
    python->loops = 0;
    python->caught = NULL;
    function->body = python_suite(python, keyword, &function->head);
    bool may_stop = false;
    for (const Token *token = name; function->is_generator && token < parser_peek(&python->parser);
         token++)
        may_stop |= token_is(token, "next") || token_is(token, "StopIteration");
    if (function->body && may_stop)
        function->body = python_watched(python, function->body, &python_forbid_stop);
    python->loops = loops;
    python->caught = caught;
    return close_function(python, keyword, function);
}

Node *python_define(Python *python, const Token *first, const Token *name,
                    const NodeList *decorators, Node *value) {
    Program *program = python->program;
    Span span = parser_since(&python->parser, first);
    for (size_t i = decorators->count; value && i-- > 0;) {
        Node *call = python_node(python, NODE_CALL, span);
        if (!call || !node_append(program, &call->items, node_flag(value, NODE_SYNTHETIC)))
            return NULL;
        call->left = node_flag(decorators->nodes[i], NODE_SYNTHETIC | NODE_OPAQUE);
        value = python_mention(python, call);
    }
    Node *node = node_assign(program, python_name(python, name->key, name->span),
                             node_flag(value, NODE_SYNTHETIC));
    if (node)
        node->span = node->outer = span;
    return node_flag(node, NODE_SYNTHETIC);
}

// definition = ("@" expression NEWLINE)* (class | def)
// def = "def" NAME "(" parameters ")" ["->" annotation] suite
Node *python_definition(Python *python) {
    Parser *parser = &python->parser;
    Program *program = python->program;
    const Token *first = parser_peek(parser);
    NodeList decorators = {0};
    while (parser_accept(parser, "@")) {
        if (!node_append(program, &decorators, python_expression(python)))
            return NULL;
        if (parser_peek(parser)->kind == TOKEN_NEWLINE)
            parser_advance(parser);
    }
    const Token *keyword = parser_peek(parser);
    if (parser_at(parser, "class"))
        return python_class_statement(python, first, &decorators);
    if (parser_at(parser, "async"))
        parser_refuse(parser, keyword->span, keyword->text);
    if (!python_expect(python, "def"))
        return NULL;
    const Token *name = python_expect_name(python);
    if (!name || !python_bind(python, python->space, name->key, name->span, VARIABLE_HIDDEN))
        return NULL;
    Node *value = function_after_name(python, keyword, name);
    return python_define(python, first, name, &decorators, value);
}
