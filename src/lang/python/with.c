// The `with` statement.
#include "lang/python/objects/class.h"
#include "lang/python/syntax.h"

// Whether a bracket holds all the items, up to the colon.
static bool at_bracketed_items(const Parser *parser) {
    const Token *token = parser_peek(parser);
    if (!token_is(token, "("))
        return false;
    for (int depth = 1; depth > 0; depth += token_is(token, "(") - token_is(token, ")"))
        token++;
    return token_is(token + 1, ":");
}

static Node *hidden_store(Python *python, Variable *variable, Span span, Node *value) {
    return node_flag(node_assign(python->program, python_hidden_use(python, variable, span), value),
                     NODE_SYNTHETIC);
}

// with-item = expression ["as" primary]. Keeps the manager in `kept`.
static Node *with_item(Python *python, Variable *kept) {
    Node *manager = python_expression(python);
    if (!manager)
        return NULL;
    Span span = node_extent(manager);
    Node *keeping = hidden_store(python, kept, span, manager);
    Node *opening = python_helper(python, span, &python_enter, &keeping, 1);
    if (!opening || !parser_accept(&python->parser, "as"))
        return opening;
    Node *target = python_primary(python);
    if (!target || !python_bind_target(python, target))
        return NULL;
    return node_assign(python->program, target, opening);
}

// Shows an exception to the manager, which is then let go. It holds if the manager swallows that.
static Node *handler_for(Python *python, Variable *kept, Variable *caught, Span span) {
    Program *program = python->program;
    Variable *manager = python_temporary(python, span);
    Node *handler = node_new(program, NODE_HANDLER, span, &type_void);
    Node *test = python_node(python, NODE_SEQUENCE, span);
    if (!manager || !handler || !test)
        return NULL;
    node_append(program, &test->items,
                hidden_store(python, manager, span, python_hidden_use(python, kept, span)));
    node_append(program, &test->items,
                hidden_store(python, kept, span, python_implied(python, span, value_none())));
    Node *operands[] = {python_hidden_use(python, manager, span),
                        python_hidden_use(python, caught, span)};
    test->right = python_helper(python, span, &python_leave, operands, 2);
    handler->condition = node_flag(test, NODE_SYNTHETIC | NODE_OPAQUE);
    handler->body = node_new(program, NODE_BLOCK, span, &type_void);
    return job_failed(python->job) ? NULL : node_flag(handler, NODE_SYNTHETIC);
}

// Lets the manager go however the body ends.
static Node *managed(Python *python, Variable *kept, Node *body) {
    Span end = {body->span.end, body->span.end};
    Node *attempt = node_new(python->program, NODE_TRY, body->span, &type_void);
    Variable *caught = python_temporary(python, end);
    if (!attempt || !caught)
        return NULL;
    Node *manager = python_hidden_use(python, kept, end);
    attempt->variable = caught;
    attempt->body = body;
    attempt->right = python_helper(python, end, &python_leave, &manager, 1);
    node_append(python->program, &attempt->items, handler_for(python, kept, caught, end));
    return job_failed(python->job) ? NULL : node_flag(attempt, NODE_SYNTHETIC);
}

// The items from this one on, and the suite.
static Node *with_rest(Python *python, const Token *keyword, bool is_bracketed, Span *head) {
    Parser *parser = &python->parser;
    Node *block = node_new(python->program, NODE_BLOCK, parser_peek(parser)->span, &type_void);
    Variable *kept = python_temporary(python, keyword->span);
    if (!block || !kept)
        return NULL;
    if (!node_append(python->program, &block->items, with_item(python, kept)))
        return NULL;
    if (!parser_enter(parser))
        return NULL;
    Node *body = NULL;
    if (parser_accept(parser, ",") && !parser_at(parser, ")"))
        body = with_rest(python, keyword, is_bracketed, head);
    else if (!is_bracketed || python_expect(python, ")"))
        body = python_suite(python, keyword, head);
    parser_leave(parser);
    if (!body || !node_append(python->program, &block->items, managed(python, kept, body)))
        return NULL;
    return python_end_statement(python, block);
}

// with = "with" (with-items | "(" with-items ")") suite
Node *python_with(Python *python) {
    const Token *keyword = parser_advance(&python->parser);
    bool is_bracketed = at_bracketed_items(&python->parser) && parser_accept(&python->parser, "(");
    Span head;
    Node *block = with_rest(python, keyword, is_bracketed, &head);
    if (!block)
        return NULL;
    python->catches_exit |= python->program->overloads;
    block->head = head;
    block->span.start = block->outer.start = keyword->span.start;
    return block;
}
