// Atoms, and what may follow one: a call, a subscript, an attribute.
#include <string.h>

#include "lang/python/syntax.h"

// atom = NAME | number | strings | "True" | "False" | "None" | "..." | display
static Node *atom(Python *python) {
    Parser *parser = &python->parser;
    const Token *token = parser_peek(parser);
    if (token->kind == TOKEN_NAME)
        return python_name(python, parser_advance(parser)->key, token->span);
    if (token->kind == TOKEN_INTEGER || token->kind == TOKEN_REAL)
        return python_number(python);
    if (token->kind == TOKEN_STRING || token->kind == TOKEN_FORMAT)
        return python_strings(python);
    if (parser_at_any(parser, "( [ {"))
        return python_display(python, parser_advance(parser));
    if (parser_at_any(parser, "True False None")) {
        Value value =
            parser_at(parser, "None") ? value_none() : value_bool(token_is(token, "True"));
        return node_constant(python->program, parser_advance(parser)->span, &type_dynamic, value);
    }
    if (parser_at_any(parser, "... await"))
        parser_refuse(parser, token->span, token->text);
    else
        python_unexpected(python, tr(python->job, "an expression"));
    return NULL;
}

// keyword-argument = (NAME "=" | "**") expression
static Node *keyword_argument(Python *python, const NodeList *earlier) {
    Parser *parser = &python->parser;
    const Token *name = parser_advance(parser);
    bool is_named = name->kind == TOKEN_NAME && parser_accept(parser, "=");
    for (size_t i = 0; is_named && i < earlier->count; i++) {
        if (earlier->nodes[i]->kind == NODE_KEYWORD &&
            !strcmp(earlier->nodes[i]->text, name->key)) {
            parser_error(parser, name->span, tr(python->job, "%s is given twice"), name->text);
            return NULL;
        }
    }
    Node *value = python_expression(python);
    Node *keyword = value ? python_node(python, NODE_KEYWORD, parser_since(parser, name)) : NULL;
    if (keyword) {
        keyword->text = name->key;
        keyword->length = name->length;
        keyword->left = value;
    }
    return keyword;
}

static Node *argument(Python *python, const NodeList *earlier) {
    Parser *parser = &python->parser;
    const Token *first = parser_peek(parser);
    if (token_is(first, "**") ||
        (first->kind == TOKEN_NAME && token_is(parser_ahead(parser, 1), "=")))
        return keyword_argument(python, earlier);
    bool follows_keyword =
        earlier->count > 0 && earlier->nodes[earlier->count - 1]->kind == NODE_KEYWORD;
    if (follows_keyword && token_is(first, "*")) {
        parser_refuse(parser, first->span, "f(name=…, *args)");
    } else if (follows_keyword) {
        parser_error(parser, first->span,
                     tr(python->job, "an argument without a name follows one with a name"));
        advise(python->job, tr(python->job, "Put the named arguments, such as end=' ', last."));
    } else {
        return python_named(python);
    }
    return NULL;
}

// arguments = "(" (comprehension | [argument ("," argument)* [","]]) ")"
bool python_arguments(Python *python, NodeList *list) {
    Parser *parser = &python->parser;
    const Token *opener = parser_advance(parser);
    if (python_opens_comprehension(opener)) {
        if (!node_append(python->program, list, python_comprehension(python, opener)))
            return false;
        return python_expect(python, ")");
    }
    while (!parser_at(parser, ")")) {
        if (!node_append(python->program, list, argument(python, list)))
            return false;
        if (!parser_accept(parser, ","))
            break;
    }
    return python_expect(python, ")");
}

static bool slice_bound(Python *python, Node **bound) {
    if (parser_at_any(&python->parser, ": ]"))
        return true;
    *bound = python_expression(python);
    return *bound != NULL;
}

// subscript = "[" (expressions | [expression] ":" [expression] [":" [expression]]) "]"
static bool subscript(Python *python, Node *node) {
    Parser *parser = &python->parser;
    parser_advance(parser);
    if (!parser_at(parser, ":")) {
        node->right = python_tuple_after(python, python_named(python), python_named);
        if (!node->right)
            return false;
    }
    if (parser_accept(parser, ":")) {
        node->kind = NODE_SLICE;
        node->start = node->right;
        node->right = NULL;
        if (!slice_bound(python, &node->limit))
            return false;
        if (parser_accept(parser, ":") && !slice_bound(python, &node->step))
            return false;
        if (parser_at(parser, ","))
            return parser_refuse(parser, parser_peek(parser)->span, "a[i:j, k]");
    }
    return python_expect(python, "]");
}

// attribute = "." NAME [arguments]
static bool attribute(Python *python, Node *node) {
    parser_advance(&python->parser);
    const Token *name = python_expect_name(python);
    if (!name)
        return false;
    node->text = python_mangled(python, name->key);
    node->length = strlen(node->text);
    node->head = name->span;
    node->kind = parser_at(&python->parser, "(") ? NODE_METHOD : NODE_ATTRIBUTE;
    if (node->kind == NODE_ATTRIBUTE)
        return true;
    return python_arguments(python, &node->items);
}

// primary = atom (arguments | subscript | attribute)*
Node *python_primary(Python *python) {
    Parser *parser = &python->parser;
    const Token *first = parser_peek(parser);
    Node *left = atom(python);
    while (left && parser_at_any(parser, "( [ .")) {
        Node *node =
            python_node(python, parser_at(parser, "(") ? NODE_CALL : NODE_INDEX, first->span);
        if (!node)
            return NULL;
        node->left = left;
        bool is_read;
        if (parser_at(parser, "("))
            is_read = python_arguments(python, &node->items);
        else if (parser_at(parser, "["))
            is_read = subscript(python, node);
        else
            is_read = attribute(python, node);
        node->span = node->outer = parser_since(parser, first);
        left = is_read ? python_mention(python, node) : NULL;
    }
    return left;
}
