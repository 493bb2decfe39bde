// The grammar of expressions, from the comma down to the postfix operators.
#include <string.h>

#include "lang/c/grammar.h"
#include "lang/c/meaning.h"
#include "lang/c/preprocessor.h"

const Infix C_INFIXES[] = {
    {"||", 1, OPERATOR_NONE, NODE_OR, false},
    {"&&", 2, OPERATOR_NONE, NODE_AND, false},
    {"|", 3, OPERATOR_BIT_OR, NODE_BINARY, false},
    {"^", 4, OPERATOR_BIT_XOR, NODE_BINARY, false},
    {"&", 5, OPERATOR_BIT_AND, NODE_BINARY, false},
    {"==", 6, OPERATOR_EQUAL, NODE_BINARY, false},
    {"!=", 6, OPERATOR_NOT_EQUAL, NODE_BINARY, false},
    {"<", 7, OPERATOR_LESS, NODE_BINARY, false},
    {"<=", 7, OPERATOR_LESS_EQUAL, NODE_BINARY, false},
    {">", 7, OPERATOR_GREATER, NODE_BINARY, false},
    {">=", 7, OPERATOR_GREATER_EQUAL, NODE_BINARY, false},
    {"<<", 8, OPERATOR_SHIFT_LEFT, NODE_BINARY, false},
    {">>", 8, OPERATOR_SHIFT_RIGHT, NODE_BINARY, false},
    {"+", PRECEDENCE_SUM, OPERATOR_ADD, NODE_BINARY, false},
    {"-", PRECEDENCE_SUM, OPERATOR_SUBTRACT, NODE_BINARY, false},
    {"*", 10, OPERATOR_MULTIPLY, NODE_BINARY, false},
    {"/", 10, OPERATOR_QUOTIENT, NODE_BINARY, false},
    {"%", 10, OPERATOR_REMAINDER, NODE_BINARY, false},
    {0},
};

static const Infix *infix_starting(const char *word, size_t length) {
    const Infix *infix = C_INFIXES;
    while (strlen(infix->word) != length || strncmp(infix->word, word, length) != 0)
        infix++;
    return infix;
}

const Infix *c_infix_named(const char *word) {
    return infix_starting(word, strlen(word));
}

// The operation inside `+=` or `++`.
static const Infix *infix_within(const char *word) {
    return infix_starting(word, strlen(word) - 1);
}

// Marks what was parsed since `first`: whether it changes something, and whether it is all one
// macro, which the working shows as a whole.
static Node *finish(Unit *unit, Node *node, const Token *first, size_t effects) {
    if (c_token_is_expanded(first) && c_since(unit, first).end == first->span.end &&
        c_is_number(node->type) && c_ok(unit))
        node = node->kind == NODE_CONSTANT ? c_named_value(unit, first->span, node)
                                           : node_flag(node, NODE_OPAQUE);
    return node_flag(node, unit->effects != effects ? C_HAS_EFFECTS : 0);
}

static Node *step(Unit *unit, Span span, const Token *token, Node *place, bool is_postfix) {
    Node *one = c_implied(unit, token->span, &c_int, value_integer(1));
    Node *node =
        c_call_operator(unit, span, token->key, is_postfix ? NODES(place, one) : NODES(place));
    if (node)
        return node;
    node = c_update(unit, infix_within(token->key), place, one);
    for (Node *part = node->right; c_ok(unit) && part && part->kind != NODE_CURRENT;
         part = part->left)
        part->span = span;
    return node_flag(c_shown(node, span), is_postfix ? NODE_POSTFIX : 0);
}

// arguments: "(" (assignment ("," assignment)*)? ")"
NodeList c_arguments(Unit *unit) {
    const Token *opener = c_expect(unit, "(");
    NodeList arguments = {0};
    if (!c_at(unit, ")")) {
        do
            c_append(unit, &arguments, c_assignment(unit));
        while (c_accept(unit, ","));
    }
    c_close(unit, ")", opener);
    return arguments;
}

// postfix: primary ("[" expression "]" | arguments | ("." | "->") member | "++" | "--")*
static Node *postfixes(Unit *unit, const Token *first, Node *node) {
    while (c_ok(unit)) {
        const Token *token = c_peek(unit);
        if (c_accept(unit, "[")) {
            Node *index = c_expression(unit);
            c_close(unit, "]", token);
            node = c_index(unit, c_since(unit, first), node, index);
        } else if (c_at(unit, "(")) {
            NodeList arguments = c_arguments(unit);
            node = c_call_value(unit, c_since(unit, first), node, arguments);
        } else if (c_accept(unit, ".")) {
            node = c_member(unit, first, node);
        } else if (c_accept(unit, "->")) {
            node =
                c_member(unit, first,
                         node_flag(c_dereference(unit, node_extent(node), node), NODE_SYNTHETIC));
        } else if (c_accept(unit, "++") || c_accept(unit, "--")) {
            node = step(unit, c_since(unit, first), token, node, true);
        } else {
            break;
        }
    }
    return node;
}

static Node *size_of(Unit *unit, Span span, const Type *type) {

    uint64_t size = c_size_of(type);
    if (size)
        return c_implied(unit, span, &c_size, value_unsigned(size));
    if (type->variety != C_ARRAY || (!type->has_bounds && !type->detail))
        return c_refuse(unit, span, arena_format(unit->program->arena, "sizeof(%s)", type->name));
    Node *count = type->detail ? c_read(unit, span, (Variable *)type->detail)
                               : c_implied(unit, span, &c_long, value_integer(type->high + 1));
    return c_binary(unit, c_infix_named("*"), count, size_of(unit, span, type->element));
}

// Whether a bracket holds just a type, as in a cast, rather than `(int(x) + 1)`.
static bool at_bracketed_type(const Unit *unit) {
    if (!c_at(unit, "(") || !c_starts_type(unit, c_ahead(unit, 1)))
        return false;
    for (size_t i = 2;; i++) {
        const Token *token = c_ahead(unit, i);
        if (token_is(token, ")") ||
            (token_is(token, "(") && token_is(token + 1, "*") && token_is(token + 2, ")")))
            return true;
        if (token->kind == TOKEN_END || token_is(token, "(") || token_is(token, "{") ||
            token_is(token, ";") ||
            (token_is(token, "::") && !token_is(c_ahead(unit, i + 1), "size_type")))
            return false;
    }
}

static const Type *bracketed_type(Unit *unit) {
    const Token *opener = c_advance(unit);
    const Type *type = c_type_name(unit);
    c_close(unit, ")", opener);
    return type;
}

static Node *nested_unary(Unit *unit);

// sizeof: "sizeof" ("(" type ")" | unary)
static Node *measure(Unit *unit, const Token *first) {
    const Type *type;
    if (at_bracketed_type(unit)) {
        type = bracketed_type(unit);
    } else {
        const Node *operand = nested_unary(unit);
        type = operand->kind == NODE_STRING
                   ? c_array_of(unit->program, C_ARRAY, &c_char, (int64_t)operand->index + 1)
                   : operand->type;
        // In C, a character constant and a comparison are ints.
        if (!unit->is_cpp && c_is_whole(type) && !node_is_place(operand) &&
            operand->kind != NODE_CONVERT && operand->kind != NODE_CALL)
            type = c_promoted(type);
    }
    Span span = c_since(unit, first);
    return c_named_value(unit, span, size_of(unit, span, type));
}

// new: "new" specifiers "*"* ("[" expression "]")* (arguments | braces)?
static Node *allocation(Unit *unit, const Token *first) {
    Specifiers specifiers = c_specifiers(unit);
    while (c_accept(unit, "*"))
        specifiers.type = c_pointer_to(unit->program, specifiers.type);
    bool is_array = c_at(unit, "[");
    Declarator block =
        is_array ? c_declarator(unit, specifiers) : (Declarator){.type = specifiers.type};
    Node *value;
    if (c_at(unit, "{")) {
        value = c_owned(unit, c_assignment(unit), block.type);
    } else if (c_at(unit, "(")) {
        NodeList arguments = c_arguments(unit);
        value = c_construct(unit, c_since(unit, first), block.type, arguments);
    } else {
        value = c_default(unit, c_since(unit, first), block.type, false);
    }
    Span span = c_since(unit, first);
    if (!is_array) {
        const Type *cell = c_array_of(unit->program, C_ARRAY, block.type, 1);
        value = value
                    ? node_flag(c_group(unit, NODE_LIST, span, cell, NODES(value)), NODE_SYNTHETIC)
                    : c_default(unit, span, cell, false);
    }
    Node *pointer = c_decay(unit, c_sure(unit, value));
    return c_after(unit, block.sizes, c_shown(pointer, span));
}

// unary: ("++" | "--" | "+" | "-" | "!" | "~" | "*" | "&" | "(" type ")" | "delete" "[]"?) unary
//      | sizeof | new | postfix
static Node *unary(Unit *unit) {
    const Token *first = c_peek(unit);
    if (first->kind == TOKEN_SYMBOL && word_in(first->key, "++ -- + - ! ~ * &")) {
        c_advance(unit);
        Node *operand = nested_unary(unit);
        Span span = c_since(unit, first);
        if (first->key[1])
            return step(unit, span, first, operand, false);
        return c_prefix(unit, span, first->key, operand);
    }
    if (at_bracketed_type(unit)) {
        const Type *type = bracketed_type(unit);
        bool is_literal = c_at(unit, "{");
        Node *operand = is_literal ? c_assignment(unit) : nested_unary(unit);
        Node *value = c_cast(unit, c_since(unit, first), operand, type);
        return is_literal ? postfixes(unit, first, node_flag(value, C_LITERAL_OBJECT)) : value;
    }
    if (c_accept(unit, "sizeof"))
        return measure(unit, first);
    if (c_accept_keyword(unit, "new"))
        return allocation(unit, first);
    if (!c_accept_keyword(unit, "delete"))
        return postfixes(unit, first, c_primary(unit));
    if (c_accept(unit, "["))
        c_expect(unit, "]");
    NodeList block = NODES(nested_unary(unit));
    Node *node = c_call_builtin(unit, c_since(unit, first), "free", NULL, block);
    return node ? node : c_no_match(unit, c_since(unit, first), "delete", block);
}

static Node *nested_unary(Unit *unit) {
    const Token *first = c_peek(unit);
    size_t effects = unit->effects;
    if (!c_enter(unit))
        return c_broken_node(unit);
    Node *node = unary(unit);
    parser_leave(&unit->parser);
    return finish(unit, node, first, effects);
}

// infix: unary (operator unary)*, by precedence
Node *c_infix(Unit *unit, int precedence) {
    const Token *first = c_peek(unit);
    size_t effects = unit->effects;
    Node *left = nested_unary(unit);
    while (c_ok(unit)) {
        const Infix *infix = infix_find(C_INFIXES, c_peek(unit));
        if (!infix || infix->precedence < precedence)
            break;
        c_advance(unit);
        Node *right = c_infix(unit, infix->precedence + 1);
        left = finish(unit, c_binary(unit, infix, left, right), first, effects);
    }
    return left;
}

// braces: "{" (assignment ("," assignment)* ","?)? "}"
static Node *braces(Unit *unit) {
    const Token *opener = c_advance(unit);
    NodeList items = {0};
    while (!c_at(unit, "}")) {
        if (c_at(unit, ".") || (!unit->is_cpp && c_at(unit, "[")))
            return c_refuse(unit, c_peek(unit)->span, tr(unit->job, "a designated initialiser"));
        c_append(unit, &items, c_assignment(unit));
        if (!c_accept(unit, ","))
            break;
    }
    c_close(unit, "}", opener);
    return c_group(unit, NODE_LIST, c_since(unit, opener), &c_braces, items);
}

// A fragment from a textbook may leave its variables undeclared: `s = 0;` then declares s.
static Node *first_assignment(Unit *unit) {
    const Token *name = c_advance(unit);
    c_advance(unit);
    Node *value = c_assignment(unit);
    const Type *type = value->type->variety == C_LITERAL ? &c_string : value->type;
    if (!c_is_number(type) && type->variety != C_STRING)
        return c_unknown_name(unit, name);
    return c_store(unit, c_declare_implied(unit, name, type), value);
}

// assignment: braces | infix ("?" expression ":" assignment | ("=" | "+=" | …) assignment)?
static Node *assignment(Unit *unit) {
    const Token *first = c_peek(unit);
    if (c_at(unit, "{"))
        return braces(unit);
    if (unit->program->is_fragment && !unit->body.routine && first->kind == TOKEN_NAME &&
        token_is(c_ahead(unit, 1), "=") && !scope_find(unit->scope, first->key) &&
        !c_declare_setting(unit, first->key))
        return first_assignment(unit);
    Node *left = c_infix(unit, 1);
    const Token *token = c_peek(unit);
    if (c_accept(unit, "?")) {
        Node *chosen = c_expression(unit);
        c_expect(unit, ":");
        return c_choice(unit, left, chosen, c_assignment(unit));
    }
    if (!parser_at_any(&unit->parser, "= += -= *= /= %= &= |= ^= <<= >>="))
        return left;
    c_advance(unit);
    Node *right = c_assignment(unit);
    Node *node = c_call_operator(unit, c_since(unit, first), token->key, NODES(left, right));
    if (node)
        return node;
    if (token_is(token, "="))
        return c_store(unit, left, right);
    return c_update(unit, infix_within(token->key), left, right);
}

Node *c_assignment(Unit *unit) {
    const Token *first = c_peek(unit);
    size_t effects = unit->effects;
    // nested_unary counts a bracket's level, so only what recurses without it is counted here.
    bool is_counted = !token_is(parser_previous(&unit->parser), "(");
    if (is_counted && !c_enter(unit))
        return c_broken_node(unit);
    Node *node = assignment(unit);
    if (is_counted)
        parser_leave(&unit->parser);
    return finish(unit, node, first, effects);
}

// expression: assignment ("," assignment)*
Node *c_expression(Unit *unit) {
    const Token *first = c_peek(unit);
    size_t effects = unit->effects;
    NodeList earlier = {0};
    Node *last = c_assignment(unit);
    while (c_at(unit, ",") && c_ok(unit)) {
        const Token *comma = c_advance(unit);
        if (last->kind == NODE_INPUT ||
            (last->kind == NODE_CONSTANT && c_peek(unit)->kind == TOKEN_INTEGER))
            c_warn(unit, comma->span, tr(unit->job, "this comma only separates two expressions"),
                   tr(unit->job,
                      "Read several values as cin >> a >> b, and write a fraction with a point."));
        c_append(unit, &earlier, last);
        last = c_assignment(unit);
    }
    if (last->type->variety == C_BRACES && !token_is(c_peek(unit), "]"))
        return c_error(unit, last->span, tr(unit->job, "a list in braces cannot stand here"));
    if (earlier.count == 0)
        return last;
    return finish(unit, c_shown(c_after(unit, earlier, last), c_since(unit, first)), first,
                  effects);
}

int64_t c_constant(Unit *unit, Node *value) {
    Value constant;
    if (c_ok(unit) && c_is_whole(value->type) && c_fold(c_convert(unit, value, &c_long), &constant))
        return constant.integer;
    c_refuse(unit, node_extent(value),
             tr(unit->job, "anything but a simple integer constant here"));
    return 0;
}
