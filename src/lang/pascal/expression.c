// The grammar of expressions, down to the postfix operators.
#include "lang/pascal/checker.h"
#include "lang/pascal/class.h"

enum { RELATION = 1, INTERVAL, SUM, PRODUCT };

static const Infix INFIXES[] = {
    {"=", RELATION, OPERATOR_EQUAL, NODE_BINARY},
    {"<>", RELATION, OPERATOR_NOT_EQUAL, NODE_BINARY},
    {"<", RELATION, OPERATOR_LESS, NODE_BINARY},
    {"<=", RELATION, OPERATOR_LESS_EQUAL, NODE_BINARY},
    {">", RELATION, OPERATOR_GREATER, NODE_BINARY},
    {">=", RELATION, OPERATOR_GREATER_EQUAL, NODE_BINARY},
    {"in", RELATION, OPERATOR_IN, NODE_BINARY},
    {"not", RELATION, OPERATOR_NOT_IN, NODE_BINARY},
    {"..", INTERVAL, OPERATOR_NONE, NODE_BINARY},
    {"+", SUM, OPERATOR_ADD, NODE_BINARY},
    {"-", SUM, OPERATOR_SUBTRACT, NODE_BINARY},
    {"or", SUM, OPERATOR_BIT_OR, NODE_OR},
    {"xor", SUM, OPERATOR_BIT_XOR, NODE_BINARY},
    {"*", PRODUCT, OPERATOR_MULTIPLY, NODE_BINARY},
    {"/", PRODUCT, OPERATOR_DIVIDE, NODE_BINARY},
    {"div", PRODUCT, OPERATOR_QUOTIENT, NODE_BINARY},
    {"mod", PRODUCT, OPERATOR_REMAINDER, NODE_BINARY},
    {"and", PRODUCT, OPERATOR_BIT_AND, NODE_AND},
    {"shl", PRODUCT, OPERATOR_SHIFT_LEFT, NODE_BINARY},
    {"shr", PRODUCT, OPERATOR_SHIFT_RIGHT, NODE_BINARY},
    {"**", PRODUCT + 1, OPERATOR_POWER, NODE_BINARY},
    {0},
};

const Infix *pascal_infix_named(const char *word) {
    const Infix *infix = INFIXES;
    while (!word_in(word, infix->word))
        infix++;
    return infix;
}

// arguments: ("(" (expression ("," expression)*)? ")")?
NodeList pascal_arguments(Pascal *pascal) {
    const Token *opener = pascal_peek(pascal, 0);
    const Type *lambda[] = {pascal->lambda[0], pascal->lambda[1]};
    bool takes_item = pascal->lambda_takes_item;
    pascal->lambda_takes_item = false;
    NodeList arguments = {0};
    if (!pascal_accept(pascal, "(") || pascal_accept(pascal, ")"))
        return arguments;
    do {
        pascal->lambda[0] = lambda[0];
        pascal->lambda[1] = lambda[1];
        if (arguments.count > 0 && pascal->is_abc && token_is(pascal_peek(pascal, 1), ":="))
            pascal_refuse(pascal, pascal_peek(pascal, 0)->span,
                          tr(pascal->job, "an argument given by name"));
        Node *argument = pascal_expression(pascal);
        pascal_append(pascal, &arguments, argument);
        if (takes_item && arguments.count == 1)
            lambda[0] = lambda[1] =
                pascal_has_items(argument->type) ? argument->type->element : NULL;
    } while (pascal_accept(pascal, ","));
    parser_close(&pascal->parser, ")", opener);
    return arguments;
}

// bound: "^"? expression, where ^1 is the last place
static Node *bound(Pascal *pascal, Node *container) {
    const Token *first = pascal_peek(pascal, 0);
    if (!pascal_accept(pascal, "^"))
        return pascal_at(pascal, ": ]") ? NULL : pascal_expression(pascal);
    Node *distance = pascal_expression_of(pascal, &pascal_int64);
    if (container->kind != NODE_VARIABLE)
        return pascal_refuse(pascal, first->span,
                             tr(pascal->job, "^ in the index of anything but a variable"));
    Node *whole = node_flag(pascal_read(pascal, first->span, container->variable), NODE_SYNTHETIC);
    return pascal_shown(
        pascal_helper(pascal, first->span, "#from end", pascal->integer, NODES(whole, distance)),
        pascal_since(pascal, first));
}

// slice: bound? ":" bound? (":" expression)? "]"
static Node *slice(Pascal *pascal, const Token *first, Node *container, Node *start, bool is_safe) {
    Node *bounds[] = {start, bound(pascal, container), NULL};
    if (pascal_accept(pascal, ":"))
        bounds[2] = bound(pascal, container);
    pascal_expect(pascal, "]");
    Span span = pascal_since(pascal, first);
    const Type *type = container->type;
    pascal_need_abc(pascal, span);
    if (type->variety != PASCAL_STRING && type->variety != PASCAL_ARRAY &&
        type->variety != PASCAL_LIST)
        return pascal_refuse(
            pascal, span,
            arena_format(pascal->program->arena, tr(pascal->job, "a slice of %s"), type->name));
    Node *node =
        pascal_helper(pascal, span, is_safe ? "#safe slice" : "#slice", type, NODES(container));
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        pascal_append(pascal, &node->items,
                      bounds[i] ? pascal_convert(pascal, bounds[i], &pascal_int64)
                                : pascal_implied(pascal, span, &pascal_nil, value_none()));
    return pascal_shown(node, span);
}

// subscript: "[" (bound ("," bound)* "]" | slice)
static Node *subscript(Pascal *pascal, const Token *first, Node *node, bool is_safe) {
    const Token *opener = pascal_advance(pascal);
    for (bool is_last = false; !is_last && pascal_ok(pascal);) {
        Node *index = bound(pascal, node);
        if (pascal_accept(pascal, ":"))
            return slice(pascal, first, node, index, is_safe);
        if (!index)
            return pascal_expression(pascal);
        is_last = !pascal_accept(pascal, ",");
        if (is_last)
            parser_close(&pascal->parser, "]", opener);
        node = node_flag(pascal_index(pascal, pascal_since(pascal, first), node, index),
                         is_last ? 0 : NODE_SYNTHETIC);
    }
    return node;
}

static Node *dereference(Pascal *pascal, Span span, Node *pointer) {
    if (pointer->type->variety == PASCAL_POINTER)
        return pascal_shown(pascal_sure(pascal, node_wrap(pascal->program, NODE_DEREFERENCE,
                                                          pointer->type->element, pointer)),
                            span);
    pascal_error(pascal, span, tr(pascal->job, "a value of the type %s is not a pointer"),
                 pointer->type->name);
    advise(pascal->job, tr(pascal->job, "^ is not a power: write x*x, sqr(x) or power(x, 3)."));
    return pointer;
}

// postfix: primary (subscript | "?" subscript | "." member | "^" | arguments)*
Node *pascal_postfix(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 0);
    Node *node = pascal_primary(pascal);
    while (pascal_ok(pascal)) {
        const Token *next = pascal_peek(pascal, 1);
        bool is_safe = pascal_at(pascal, "?") && token_is(next, "[") && !next->after_blank;
        if (is_safe)
            pascal_advance(pascal);
        if (pascal_at(pascal, "[")) {
            node = subscript(pascal, first, node, is_safe);
        } else if (pascal_at(pascal, ".") &&
                   (next->kind == TOKEN_NAME || next->kind == TOKEN_KEYWORD)) {
            pascal_advance(pascal);
            node = pascal_member(pascal, first, node);
        } else if (pascal_accept(pascal, "^")) {
            node = dereference(pascal, pascal_since(pascal, first), node);
        } else if (pascal_at(pascal, "(") && node->type->variety == PASCAL_FUNCTION) {
            NodeList arguments = pascal_arguments(pascal);
            node = pascal_call_value(pascal, pascal_since(pascal, first), node, arguments);
        } else {
            break;
        }
    }
    return node;
}

// unary: "if" … | ("not" | "-" | "+" | "@") unary | postfix ("**" unary)?
static Node *unary(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 0);
    Node *node;
    if (!pascal_enter(pascal))
        return pascal_sure(pascal, NULL);
    if (pascal->is_abc && pascal_at(pascal, "if")) {
        node = pascal_expression(pascal);
    } else if (pascal_at(pascal, "not - + @")) {
        pascal_advance(pascal);
        node = unary(pascal);
        node = pascal_prefix(pascal, pascal_since(pascal, first), first->key, node);
    } else {
        node = pascal_postfix(pascal);
        if (pascal_accept(pascal, "**"))
            node = pascal_binary(pascal, pascal_infix_named("**"), node, unary(pascal));
    }
    parser_leave(&pascal->parser);
    return node;
}

// Elsewhere => is far more likely a mistake for >=.
static bool is_in_dictionary(const Pascal *pascal, const Token *token) {
    while (token > pascal->parser.tokens && !token_is(token, ";") && !token_is(token, "dict"))
        token--;
    return token_is(token, "dict");
}

static Node *infix(Pascal *pascal, int precedence) {
    Node *left = unary(pascal);
    while (pascal_ok(pascal)) {
        if (left->type->variety == PASCAL_CLASS && pascal_at(pascal, "is as")) {
            left = pascal_type_test(pascal, left);
            continue;
        }
        const Infix *found = infix_find(INFIXES, pascal_peek(pascal, 0));
        if (!found || found->precedence < precedence)
            break;
        const Token *token = pascal_advance(pascal);
        if (found->op == OPERATOR_NOT_IN)
            pascal_expect(pascal, "in");
        if (found->op == OPERATOR_EQUAL && pascal_at(pascal, "="))
            pascal_error(pascal, token->span, tr(pascal->job, "Pascal compares with a single ="));
        if (found->op == OPERATOR_EQUAL && pascal->is_abc && pascal_at(pascal, ">") &&
            is_in_dictionary(pascal, token))
            pascal_refuse(pascal, token->span, "=>");
        left = pascal_binary(pascal, found, left, infix(pascal, found->precedence + 1));
    }
    return left;
}

Node *pascal_sum(Pascal *pascal) {
    return infix(pascal, SUM);
}

static Node *choice(Pascal *pascal, const Token *first, Node *condition, const char *separator) {
    if (!pascal_enter(pascal))
        return condition;
    Node *left = pascal_expression(pascal);
    pascal_expect(pascal, separator);
    Node *right = pascal_expression(pascal);
    parser_leave(&pascal->parser);
    const Type *type = pascal_common(pascal, left, right);
    if (!type && pascal->is_abc && !(pascal_is_simple(left->type) && pascal_is_simple(right->type)))
        pascal_refuse_form(pascal, pascal_since(pascal, first), "?:");
    if (!type)
        type = left->type;
    Node *node = pascal_node(pascal, NODE_CONDITIONAL, pascal_since(pascal, first), type, NO_NODES);
    pascal_need_abc(pascal, node->span);
    node->condition = pascal_convert(pascal, condition, &pascal_boolean);
    node->left = pascal_convert(pascal, left, type);
    node->right = pascal_convert(pascal, right, type);
    return node;
}

// expression: lambda | "if" infix "then" expression "else" expression
//           | infix ("?" expression ":" expression)?
Node *pascal_expression(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 0);
    if (pascal_at_lambda(pascal))
        return pascal_lambda(pascal);
    bool is_choice = pascal->is_abc && pascal_accept(pascal, "if");
    Node *node = infix(pascal, RELATION);
    if (is_choice)
        pascal_expect(pascal, "then");
    if (is_choice || pascal_accept(pascal, "?"))
        return choice(pascal, first, node, is_choice ? "else" : ":");
    return node;
}

Node *pascal_expression_of(Pascal *pascal, const Type *type) {
    pascal_expect_lambda(pascal, type);
    return pascal_owned(pascal, pascal_expression(pascal), type);
}
