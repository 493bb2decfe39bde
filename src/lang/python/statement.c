// Statements that fit on one line.
#include "lang/python/library/exception.h"
#include "lang/python/syntax.h"

static const struct {
    const char *symbol;
    Operator op;
} AUGMENTED[] = {
    {"+=", OPERATOR_ADD},     {"-=", OPERATOR_SUBTRACT},        {"*=", OPERATOR_MULTIPLY},
    {"/=", OPERATOR_DIVIDE},  {"//=", OPERATOR_FLOOR_QUOTIENT}, {"%=", OPERATOR_FLOOR_REMAINDER},
    {"**=", OPERATOR_POWER},  {"<<=", OPERATOR_SHIFT_LEFT},     {">>=", OPERATOR_SHIFT_RIGHT},
    {"&=", OPERATOR_BIT_AND}, {"|=", OPERATOR_BIT_OR},          {"^=", OPERATOR_BIT_XOR},
};

static Node *statement_node(Python *python, NodeKind kind, const Token *first) {
    return node_new(python->program, kind, parser_since(&python->parser, first), &type_void);
}

static Node *augmented(Python *python, Node *place, Operator op) {
    Program *program = python->program;
    if (place->kind == NODE_TUPLE || place->kind == NODE_LIST) {
        parser_error(&python->parser, place->span,
                     tr(python->job, "%s changes only one variable at a time"),
                     parser_previous(&python->parser)->text);
        return NULL;
    }
    if (!python_bind_target(python, place))
        return NULL;
    Node *operand = python_expressions(python);
    Node *value = node_binary(program, &type_dynamic, op, node_current(program, place), operand);
    Node *node =
        node_assign(program, place, python_mention(python, node_flag(value, NODE_IN_PLACE)));
    if (node)
        node->op = op;
    return node;
}

// `sys.stdin = open(…)` is the one assignment to a module's attribute that school programs make.
static bool is_standard_stream(const Node *node) {
    return node->kind == NODE_ATTRIBUTE && node->left->kind == NODE_VARIABLE && node->left->text &&
           word_in(node->left->text, "sys") && word_in(node->text, "stdin stdout");
}

// assignment = (targets "=")+ expressions
static Node *assignment(Python *python, Node *first) {
    Program *program = python->program;
    NodeList further = {0};
    Node *value = python_expressions(python);
    if (value && is_standard_stream(first))
        return node_native(program, node_between(first, value), &type_dynamic, &python_redirect,
                           &value, 1);
    while (value && parser_accept(&python->parser, "=")) {
        if (!python_bind_target(python, value) || !node_append(program, &further, value))
            return NULL;
        value = python_expressions(python);
    }
    if (!value || !python_check_not_dictionary(python, value))
        return NULL;
    if (!python_bind_target(python, first))
        return NULL;
    Node *node = node_assign(program, first, value);
    if (node)
        node->items = further;
    return python_mention(python, node);
}

// annotated = target ":" annotation ["=" …]
static Node *annotated(Python *python, const Token *first, Node *target) {
    Parser *parser = &python->parser;
    const Token *annotation = parser_advance(parser) + 1;
    bool is_member = python->space->class && first + 2 == annotation;
    if (!python_skip_annotation(python))
        return NULL;
    Node *block = statement_node(python, NODE_BLOCK, first);
    if (!block)
        return NULL;
    if (is_member && !node_append(python->program, &block->items,
                                  python_declare_field(python, target, annotation)))
        return NULL;
    if (!parser_accept(parser, "=")) {
        if (!python_bind_target(python, target))
            return NULL;
        return block;
    }
    Node *node = assignment(python, target);
    if (!is_member)
        return node;
    if (!node_append(python->program, &block->items, node))
        return NULL;
    return python_end_statement(python, block);
}

// expression-statement = expressions [":" annotation] ["=" … | augmented-operator expressions]
static Node *expression_statement(Python *python) {
    Parser *parser = &python->parser;
    const Token *first = parser_peek(parser);
    Node *node = python_expressions(python);
    if (!node)
        return NULL;
    bool is_target =
        node->kind == NODE_VARIABLE || node->kind == NODE_INDEX || node->kind == NODE_ATTRIBUTE;
    if (is_target && parser_at(parser, ":") && parser_ahead(parser, 1)->kind != TOKEN_NEWLINE)
        return annotated(python, first, node);
    if (parser_accept(parser, "="))
        return assignment(python, node);
    for (size_t i = 0; i < COUNT_OF(AUGMENTED); i++)
        if (parser_accept(parser, AUGMENTED[i].symbol))
            return augmented(python, node, AUGMENTED[i].op);
    // A string on its own is a comment.
    return node->kind == NODE_STRING ? statement_node(python, NODE_BLOCK, first) : node;
}

static Node *pass(Python *python) {
    return statement_node(python, NODE_BLOCK, parser_advance(&python->parser));
}

static Node *jump(Python *python) {
    const Token *keyword = parser_advance(&python->parser);
    if (python->loops > 0)
        return statement_node(python, token_is(keyword, "break") ? NODE_BREAK : NODE_CONTINUE,
                              keyword);
    parser_error(&python->parser, keyword->span, tr(python->job, "%s stands outside a loop"),
                 keyword->text);
    advise(python->job, tr(python->job, "Check the indentation of this line."));
    return NULL;
}

// return = "return" [expressions]
static Node *return_statement(Python *python) {
    const Token *keyword = parser_advance(&python->parser);
    if (python->space == python->globals || python->space->class) {
        parser_error(&python->parser, keyword->span,
                     tr(python->job, "%s stands outside a function"), "return");
        advise(python->job, tr(python->job, "Check the indentation of this line."));
        return NULL;
    }
    Node *value = python_at_expression(python) ? python_expressions(python) : NULL;
    Node *node = job_failed(python->job) ? NULL : statement_node(python, NODE_RETURN, keyword);
    if (node)
        node->left = value;
    return node;
}

// raise = "raise" [expression ["from" expression]]
static Node *raise_statement(Python *python) {
    Parser *parser = &python->parser;
    const Token *keyword = parser_advance(parser);
    Node *value = NULL;
    if (python_at_expression(python)) {
        value = python_expression(python);
        if (!value)
            return NULL;
        bool has_cause = parser_accept(parser, "from");
        Node *operands[] = {value, has_cause ? python_expression(python) : NULL};
        value = python_helper(python, parser_since(parser, keyword + 1), &python_raisable, operands,
                              has_cause ? 2 : 1);
    } else if (python->caught) {
        value = node_flag(node_variable(python->program, keyword->span, python->caught),
                          NODE_SYNTHETIC);
    } else {
        parser_refuse(parser, keyword->span, tr(python->job, "a bare raise outside except"));
    }
    Node *node = value ? statement_node(python, NODE_RAISE, keyword) : NULL;
    if (node)
        node->left = value;
    return node;
}

// assert = "assert" expression ["," expression]
static Node *assert_statement(Python *python) {
    const Token *keyword = parser_advance(&python->parser);
    Node *condition = python_expression(python);
    if (!condition)
        return NULL;
    Node *message = NULL;
    if (parser_accept(&python->parser, ",")) {
        message = python_expression(python);
        if (!message)
            return NULL;
        python_may_skip(python, message);
    }
    Node *node = statement_node(python, NODE_ASSERT, keyword);
    if (!node)
        return NULL;
    node->condition = condition;
    node->right = message;
    return node;
}

// del = "del" targets
static Node *delete_statement(Python *python) {
    const Token *keyword = parser_advance(&python->parser);
    Node *targets = python_targets(python);
    if (!targets)
        return NULL;
    Node *block = statement_node(python, NODE_BLOCK, keyword);
    if (!block)
        return NULL;
    bool is_many = targets->kind == NODE_TUPLE;
    for (size_t i = 0; i < (is_many ? targets->items.count : 1); i++) {
        Node *node = statement_node(python, NODE_DELETE, keyword);
        if (!node_append(python->program, &block->items, node))
            return NULL;
        node->left = is_many ? targets->items.nodes[i] : targets;
        if (node->left->kind == NODE_TUPLE || node->left->kind == NODE_SPREAD) {
            parser_refuse(&python->parser, node->left->span, "del (…)");
            return NULL;
        }
    }
    return block;
}

// declaration = ("global" | "nonlocal") NAME ("," NAME)*
static Node *declaration(Python *python) {
    const Token *keyword = parser_advance(&python->parser);
    int kind = token_is(keyword, "global") ? SYMBOL_GLOBAL : SYMBOL_NONLOCAL;
    do {
        const Token *name = python_expect_name(python);
        if (!name || !python_declare(python, name, kind))
            return NULL;
    } while (parser_accept(&python->parser, ","));
    return statement_node(python, NODE_BLOCK, keyword);
}

static const struct {
    const char *keywords;
    Node *(*rule)(Python *python);
} SIMPLE[] = {
    {"pass ...", pass},
    {"break continue", jump},
    {"return", return_statement},
    {"raise", raise_statement},
    {"assert", assert_statement},
    {"del", delete_statement},
    {"global nonlocal", declaration},
    {"import from", python_import},
};

static Node *simple_statement(Python *python) {
    for (size_t i = 0; i < COUNT_OF(SIMPLE); i++)
        if (parser_at_any(&python->parser, SIMPLE[i].keywords))
            return SIMPLE[i].rule(python);
    return expression_statement(python);
}

// simple-statements = simple (";" simple)* [";"] NEWLINE
bool python_simple_statements(Python *python, NodeList *list) {
    Parser *parser = &python->parser;
    do {
        if (!node_append(python->program, list, simple_statement(python)))
            return false;
    } while (parser_accept(parser, ";") && parser_peek(parser)->kind != TOKEN_NEWLINE);
    if (parser_peek(parser)->kind != TOKEN_NEWLINE)
        return python_unexpected(python, tr(python->job, "the end of the line"));
    parser_advance(parser);
    return true;
}
