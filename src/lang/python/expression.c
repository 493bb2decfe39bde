// Operators, from the loosest to the tightest.
#include "lang/python/syntax.h"

static const Infix ARITHMETIC[] = {
    {"|", 1, OPERATOR_BIT_OR, NODE_BINARY, false},
    {"^", 2, OPERATOR_BIT_XOR, NODE_BINARY, false},
    {"&", 3, OPERATOR_BIT_AND, NODE_BINARY, false},
    {"<<", 4, OPERATOR_SHIFT_LEFT, NODE_BINARY, false},
    {">>", 4, OPERATOR_SHIFT_RIGHT, NODE_BINARY, false},
    {"+", 5, OPERATOR_ADD, NODE_BINARY, false},
    {"-", 5, OPERATOR_SUBTRACT, NODE_BINARY, false},
    {"*", 6, OPERATOR_MULTIPLY, NODE_BINARY, false},
    {"@", 6, OPERATOR_NONE, NODE_BINARY, false},
    {"/", 6, OPERATOR_DIVIDE, NODE_BINARY, false},
    {"//", 6, OPERATOR_FLOOR_QUOTIENT, NODE_BINARY, false},
    {"%", 6, OPERATOR_FLOOR_REMAINDER, NODE_BINARY, false},
    {0},
};

static const Infix LOGIC[] = {
    {"or", 1, OPERATOR_NONE, NODE_OR, false},
    {"and", 2, OPERATOR_NONE, NODE_AND, false},
    {0},
};

static const struct {
    const char *first, *second;
    Operator op;
} COMPARISONS[] = {
    {"==", NULL, OPERATOR_EQUAL},   {"!=", NULL, OPERATOR_NOT_EQUAL},
    {"<", NULL, OPERATOR_LESS},     {"<=", NULL, OPERATOR_LESS_EQUAL},
    {">", NULL, OPERATOR_GREATER},  {">=", NULL, OPERATOR_GREATER_EQUAL},
    {"in", NULL, OPERATOR_IN},      {"not", "in", OPERATOR_NOT_IN},
    {"is", "not", OPERATOR_IS_NOT}, {"is", NULL, OPERATOR_IS},
};

static Node *combine(void *context, const Infix *infix, const Token *token, Node *left,
                     Node *right) {
    Python *python = context;
    if (token_is(token, "@")) {
        parser_refuse(&python->parser, token->span, "a @ b");
        return NULL;
    }
    if (infix->kind == NODE_BINARY)
        return node_binary(python->program, &type_dynamic, infix->op, left, right);
    python_may_skip(python, right);
    return node_pair(python->program, infix->kind, &type_dynamic, left, right);
}

// Applies a rule that may come back to itself, within the nesting limit.
static Node *nested(Python *python, Node *(*rule)(void *context)) {
    if (!parser_enter(&python->parser))
        return NULL;
    Node *node = rule(python);
    parser_leave(&python->parser);
    return node;
}

// A sign on a literal is part of the literal, as a reader sees it.
static bool negate_literal(Node *node) {
    if (node->kind != NODE_CONSTANT || (node->flags & NODE_BRACKETED))
        return false;
    if (node->constant.tag == VALUE_INTEGER)
        node->constant.integer = -node->constant.integer;
    if (node->constant.tag == VALUE_REAL)
        node->constant.real = -node->constant.real;
    return node->constant.tag == VALUE_INTEGER || node->constant.tag == VALUE_REAL;
}

// factor = ("+" | "-" | "~") factor | primary ["**" factor]
static Node *factor(void *context) {
    Python *python = context;
    Parser *parser = &python->parser;
    if (!parser_at_any(parser, "+ - ~")) {
        Node *base = python_primary(python);
        if (!base || !parser_accept(parser, "**"))
            return base;
        return node_binary(python->program, &type_dynamic, OPERATOR_POWER, base,
                           nested(python, factor));
    }
    const Token *sign = parser_advance(parser);
    Operator op = OPERATOR_COMPLEMENT;
    if (token_is(sign, "-"))
        op = OPERATOR_NEGATE;
    else if (token_is(sign, "+"))
        op = OPERATOR_PLUS;
    Node *operand = nested(python, factor);
    if (operand && op == OPERATOR_NEGATE && negate_literal(operand)) {
        operand->span = operand->outer = parser_since(parser, sign);
        return operand;
    }
    return node_unary(python->program, parser_since(parser, sign), &type_dynamic, op, operand);
}

static Node *arithmetic(Python *python) {
    static const InfixGrammar GRAMMAR = {ARITHMETIC, factor, combine};
    return parser_infix(&python->parser, &GRAMMAR, python, 1);
}

static Operator accept_comparison(Parser *parser) {
    for (size_t i = 0; i < COUNT_OF(COMPARISONS); i++) {
        const char *second = COMPARISONS[i].second;
        if (parser_at(parser, COMPARISONS[i].first) &&
            (!second || token_is(parser_ahead(parser, 1), second))) {
            parser->position += second ? 2 : 1;
            return COMPARISONS[i].op;
        }
    }
    return OPERATOR_NONE;
}

// comparison = arithmetic (comparison-operator arithmetic)*
static Node *comparison(Python *python) {
    Node *first = arithmetic(python);
    Node *last = first;
    NodeList links = {0};
    while (last) {
        Operator op = accept_comparison(&python->parser);
        if (op == OPERATOR_NONE)
            break;
        Node *right = arithmetic(python);
        if (right && links.count > 0)
            python_may_skip(python, right);
        Node *link = node_binary(python->program, &type_dynamic, op, last, right);
        if (!node_append(python->program, &links, python_mention(python, link)))
            return NULL;
        last = right;
    }
    if (links.count <= 1)
        return links.count == 1 ? links.nodes[0] : first;
    Node *chain = python_node(python, NODE_CHAIN, node_between(first, last));
    if (chain)
        chain->items = links;
    return chain;
}

// inversion = "not" inversion | comparison
static Node *inversion(void *context) {
    Python *python = context;
    const Token *first = parser_peek(&python->parser);
    if (!parser_accept(&python->parser, "not"))
        return comparison(python);
    Node *operand = nested(python, inversion);
    return node_unary(python->program, parser_since(&python->parser, first), &type_dynamic,
                      OPERATOR_NOT, operand);
}

Node *python_disjunction(Python *python) {
    static const InfixGrammar GRAMMAR = {LOGIC, inversion, combine};
    return parser_infix(&python->parser, &GRAMMAR, python, 1);
}

// expression = lambda | disjunction ["if" disjunction "else" expression]
static Node *conditional(void *context) {
    Python *python = context;
    if (parser_at(&python->parser, "lambda"))
        return python_lambda(python);
    Node *chosen = python_disjunction(python);
    if (!chosen || !parser_accept(&python->parser, "if"))
        return chosen;
    Node *condition = python_disjunction(python);
    if (!condition || !python_expect(python, "else"))
        return NULL;
    Node *node = node_pair(python->program, NODE_CONDITIONAL, &type_dynamic, chosen,
                           python_expression(python));
    if (!node)
        return NULL;
    node->condition = condition;
    python_may_skip(python, node);
    return node;
}

Node *python_expression(Python *python) {
    return nested(python, conditional);
}

// starred = "*" arithmetic | otherwise
static Node *starred(Python *python, Node *(*otherwise)(Python *python)) {
    const Token *first = parser_peek(&python->parser);
    if (!parser_accept(&python->parser, "*"))
        return otherwise(python);
    Node *operand = otherwise(python);
    Node *spread =
        operand ? python_node(python, NODE_SPREAD, parser_since(&python->parser, first)) : NULL;
    if (spread)
        spread->left = operand;
    return spread;
}

static Node *starred_expression(Python *python) {
    return starred(python, python_expression);
}

static Node *starred_target(Python *python) {
    return starred(python, arithmetic);
}

// named = NAME ":=" expression | ["*"] expression
Node *python_named(Python *python) {
    Parser *parser = &python->parser;
    const Token *name = parser_peek(parser);
    if (name->kind != TOKEN_NAME || !token_is(parser_ahead(parser, 1), ":="))
        return starred_expression(python);
    parser->position += 2;
    Namespace *space = python->space;
    while (space->is_comprehension)
        space = space->parent;
    if (!python_bind(python, space, name->key, name->span, 0))
        return NULL;
    Node *place = python_name(python, name->key, name->span);
    return node_assign(python->program, place, python_expression(python));
}

bool python_at_expression(const Python *python) {
    int kind = parser_peek(&python->parser)->kind;
    if (kind == TOKEN_SYMBOL || kind == TOKEN_KEYWORD)
        return parser_at_any(&python->parser, "( [ { + - ~ * ... not lambda True False None await");
    return kind == TOKEN_FORMAT || (kind != TOKEN_END && kind < TOKEN_OTHER);
}

Node *python_tuple_after(Python *python, Node *first, Node *(*item)(Python *python)) {
    Parser *parser = &python->parser;
    if (first && first->kind == NODE_SPREAD && !parser_at(parser, ",")) {
        parser_error(
            parser, first->span,
            tr(python->job, "* unpacks only among the items of a list, a tuple or a call"));
        return NULL;
    }
    if (!first || !parser_at(parser, ","))
        return first;
    Node *tuple = python_node(python, NODE_TUPLE, node_extent(first));
    if (!tuple || !node_append(python->program, &tuple->items, first))
        return NULL;
    while (parser_accept(parser, ",") && python_at_expression(python))
        if (!node_append(python->program, &tuple->items, item(python)))
            return NULL;
    tuple->span.end = parser_previous(parser)->span.end;
    tuple->outer = tuple->span;
    return tuple;
}

Node *python_expressions(Python *python) {
    if (parser_at(&python->parser, "yield"))
        return python_yield(python);
    return python_tuple_after(python, starred_expression(python), starred_expression);
}

Node *python_targets(Python *python) {
    Node *target = python_tuple_after(python, starred_target(python), starred_target);
    if (!target || !python_bind_target(python, target))
        return NULL;
    return target;
}

// `yield from items` is a loop that yields each of them.
static Node *yield_each(Python *python, Node *yield, Node *items) {
    Variable *item = python_temporary(python, yield->span);
    Variable *source = python_temporary(python, yield->span);
    Node *loop = python_node(python, NODE_FOR_EACH, yield->span);
    Node *sequence = python_node(python, NODE_SEQUENCE, yield->span);
    if (!item || !source || !loop || !sequence)
        return NULL;
    loop->left = node_variable(python->program, yield->span, item);
    loop->right = node_variable(python->program, yield->span, source);
    loop->body = yield;
    yield->left = node_variable(python->program, yield->span, item);
    Node *ended = node_variable(python->program, yield->span, source);
    sequence->right = python_helper(python, yield->span, &python_generator_result, &ended, 1);
    Node *start = node_declare(python->program, yield->span, source, items);
    if (!node_append(python->program, &sequence->items, start))
        return NULL;
    if (!node_append(python->program, &sequence->items, loop))
        return NULL;
    return job_failed(python->job) ? NULL : node_flag(sequence, NODE_OPAQUE);
}

// yield = "yield" ["from" expression | expressions]
Node *python_yield(Python *python) {
    Parser *parser = &python->parser;
    const Token *keyword = parser_advance(parser);
    if (python->space == python->globals || python->space->is_comprehension ||
        python->space->class) {
        parser_error(parser, keyword->span, tr(python->job, "%s stands outside a function"),
                     "yield");
        return NULL;
    }
    python->space->function->is_generator = true;
    bool delegates = parser_accept(parser, "from");
    Node *value;
    if (delegates || python_at_expression(python))
        value = python_expressions(python);
    else
        value =
            node_flag(node_constant(python->program, keyword->span, &type_dynamic, value_none()),
                      NODE_SYNTHETIC);
    if (!value)
        return NULL;
    Node *yield = python_node(python, NODE_YIELD, parser_since(parser, keyword));
    if (!yield)
        return NULL;
    yield->left = value;
    return delegates ? yield_each(python, yield, value) : yield;
}
