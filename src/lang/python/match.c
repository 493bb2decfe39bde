// The `match` statement: a switch if its cases are numbers and strings, else a chain of tests.
#include "lang/python/syntax.h"

// `match` is a keyword only at the start of a line that ends with a colon.
bool python_at_match(const Parser *parser) {
    if (!parser_at(parser, "match"))
        return false;
    size_t length = 1;
    while (parser_ahead(parser, length)->kind != TOKEN_NEWLINE)
        length++;
    return length > 2 && token_is(parser_ahead(parser, length - 1), ":");
}

static bool is_literal_case(const Token *token) {
    if (token_is(token, "_"))
        return token_is(token + 1, ":");
    for (;; token += 2) {
        token += token_is(token, "-") && token[1].kind != TOKEN_STRING;
        if (token->kind != TOKEN_INTEGER && token->kind != TOKEN_REAL &&
            token->kind != TOKEN_STRING)
            return false;
        if (token->is_huge || !token_is(token + 1, "|"))
            return !token->is_huge && token_is(token + 1, ":");
    }
}

// Looks through the block that starts here.
static bool has_only_literals(const Parser *parser) {
    int depth = 0;
    for (const Token *token = parser_peek(parser); depth >= 0 && token->kind != TOKEN_END;
         token++) {
        depth += (token->kind == TOKEN_INDENT) - (token->kind == TOKEN_DEDENT);
        if (depth == 0 && token->starts_line && token_is(token, "case") &&
            !is_literal_case(token + 1))
            return false;
    }
    return true;
}

// literal-case = "case" ("_" | literal ("|" literal)*) suite
static Node *literal_case(Python *python) {
    Parser *parser = &python->parser;
    const Token *keyword = parser_peek(parser);
    if (!python_expect(python, "case"))
        return NULL;
    Node *node = node_new(python->program, NODE_CASE, keyword->span, &type_void);
    if (!node)
        return NULL;
    Node *rest = parser_accept(parser, "_") ? NULL : python_disjunction(python);
    for (; rest && rest->kind == NODE_BINARY; rest = rest->left)
        node_append(python->program, &node->items, rest->right);
    node_append(python->program, &node->items, rest);
    node->body = job_failed(python->job) ? NULL : python_suite(python, keyword, &node->head);
    return node->body ? python_end_statement(python, node) : NULL;
}

// A guard sees the captured names, so they are assigned before it too, unseen.
static Node *guarded(Python *python, Node *test, const NodeList *captures) {
    Node *guard = python_named(python);
    if (!guard)
        return NULL;
    Node *sequence = python_node(python, NODE_SEQUENCE, node_extent(guard));
    if (!sequence)
        return NULL;
    sequence->items = *captures;
    sequence->right = guard;
    return node_pair(python->program, NODE_AND, &type_dynamic, test, sequence);
}

// case = "case" patterns ["if" named] suite
static Node *tested_case(Python *python, Variable *subject) {
    Parser *parser = &python->parser;
    Program *program = python->program;
    const Token *keyword = parser_peek(parser);
    NodeList captures = {0};
    Node *test = python_expect(python, "case") ? python_patterns(python, subject, &captures) : NULL;
    if (test && parser_accept(parser, "if"))
        test = guarded(python, test, &captures);
    Node *node = node_new(program, NODE_IF, keyword->span, &type_void);
    Node *condition = python_node(python, NODE_SEQUENCE, parser_since(parser, keyword));
    Node *body = node_new(program, NODE_BLOCK, keyword->span, &type_void);
    if (!test)
        return NULL;
    Node *truth = python_helper(python, test->span, python_builtin("bool"), &test, 1);
    if (!truth || !node || !condition || !body)
        return NULL;
    condition->right = truth;
    node->condition = node_flag(condition, NODE_OPAQUE);
    node->body = body;
    for (size_t i = 0; i < captures.count; i++)
        node_append(program, &body->items,
                    arena_copy(program->arena, captures.nodes[i], sizeof(Node)));
    if (!node_append(program, &body->items, python_suite(python, keyword, &node->head)))
        return NULL;
    python_end_statement(python, body);
    return python_end_statement(python, node);
}

// Turns the switch into a block that keeps its subject and tries each case.
static bool tested_cases(Python *python, Node *node) {
    Variable *subject = python_temporary(python, node->head);
    Node *keeping = node_declare(python->program, node->head, subject, node->left);
    Node *first = NULL;
    node->kind = NODE_BLOCK;
    node->left = NULL;
    python->branches++;
    for (Node **next = &first; parser_peek(&python->parser)->kind != TOKEN_DEDENT;
         next = &(*next)->otherwise) {
        *next = subject ? tested_case(python, subject) : NULL;
        if (!*next)
            return false;
    }
    python->branches--;
    for (Node *branch = first; branch; branch = branch->otherwise)
        python_end_statement(python, branch);
    if (!node_append(python->program, &node->items, node_flag(keeping, NODE_SYNTHETIC)))
        return false;
    return node_append(python->program, &node->items, first);
}

// match = "match" expressions ":" NEWLINE INDENT (literal-case+ | case+) DEDENT
Node *python_match(Python *python) {
    Parser *parser = &python->parser;
    const Token *keyword = parser_advance(parser);
    Node *node = node_new(python->program, NODE_SWITCH, keyword->span, &type_void);
    if (!node)
        return NULL;
    node->left = python_expressions(python);
    node->head = parser_since(parser, keyword);
    if (!node->left)
        return NULL;
    if (!python_expect_colon(python, keyword))
        return NULL;
    if (!python_open_block(python, keyword))
        return NULL;
    if (!has_only_literals(parser) && !tested_cases(python, node))
        return NULL;
    while (parser_peek(parser)->kind != TOKEN_DEDENT)
        if (!node_append(python->program, &node->items, literal_case(python)))
            return NULL;
    parser_advance(parser);
    return python_end_statement(python, node);
}
