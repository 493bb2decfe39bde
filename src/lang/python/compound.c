// Statements that hold blocks.
#include "lang/python/library/exception.h"
#include "lang/python/syntax.h"

static Node *start_node(Python *python, NodeKind kind, const Token *keyword) {
    return node_new(python->program, kind, keyword->span, &type_void);
}

// Stretches a statement to the last token of its last line.
Node *python_end_statement(Python *python, Node *node) {
    node->span.end = parser_previous(&python->parser)->span.end;
    node->outer = node->span;
    return node;
}

// Passes the colon, the line end and the indentation that open a block.
bool python_open_block(Python *python, const Token *keyword) {
    Parser *parser = &python->parser;
    parser_advance(parser);
    if (parser_peek(parser)->kind == TOKEN_INDENT) {
        parser_advance(parser);
        return true;
    }
    const Token *next = parser_peek(parser);
    parser_error(parser,
                 next->kind == TOKEN_END || next->kind == TOKEN_DEDENT ? keyword->span : next->span,
                 tr(python->job, "an indented block must follow the %s in line %zu"), keyword->text,
                 source_position(python->program->source, keyword->span.start).line);
    return advise(python->job, tr(python->job, "Move the lines of the block four spaces to the "
                                               "right. If it has none, write pass."));
}

static bool block_statements(Python *python, const Token *keyword, NodeList *list) {
    Parser *parser = &python->parser;
    if (parser_peek(parser)->kind != TOKEN_NEWLINE)
        return python_simple_statements(python, list);
    if (!python_open_block(python, keyword))
        return false;
    while (parser_peek(parser)->kind != TOKEN_DEDENT)
        if (!python_statement(python, list))
            return false;
    parser_advance(parser);
    return true;
}

// suite = ":" (simple-statements | NEWLINE INDENT statement+ DEDENT)
Node *python_suite(Python *python, const Token *keyword, Span *head) {
    if (head)
        *head = parser_since(&python->parser, keyword);
    if (!python_expect_colon(python, keyword))
        return NULL;
    Node *block = start_node(python, NODE_BLOCK, keyword);
    if (!block)
        return NULL;
    python->branches++;
    bool is_read = block_statements(python, keyword, &block->items);
    python->branches--;
    if (!is_read)
        return NULL;
    block->span.start = node_extent(block->items.nodes[0]).start;
    return python_end_statement(python, block);
}

static bool optional_suite(Python *python, const char *word, Node **suite) {
    if (!parser_at(&python->parser, word))
        return true;
    *suite = python_suite(python, parser_advance(&python->parser), NULL);
    return *suite != NULL;
}

static Node *condition(Python *python) {
    Node *node = python_named(python);
    if (node && parser_at(&python->parser, ",") && node->kind != NODE_SPREAD) {
        parser_error(&python->parser, parser_peek(&python->parser)->span,
                     tr(python->job, "a comma cannot stand in a condition"));
        advise(python->job, tr(python->job, "Join conditions with and or or, and write a fraction "
                                            "with a point: 2.5."));
        return NULL;
    }
    return python_tuple_after(python, node, python_named);
}

// if = "if" named suite ("elif" named suite)* ["else" suite]
static Node *if_statement(Python *python) {
    Node *first = NULL, **next = &first;
    int branches = python->branches;
    do {
        const Token *keyword = parser_advance(&python->parser);
        Node *node = start_node(python, NODE_IF, keyword);
        if (!node)
            return NULL;
        node->condition = condition(python);
        node->body = node->condition ? python_suite(python, keyword, &node->head) : NULL;
        if (!node->body)
            return NULL;
        *next = node;
        next = &node->otherwise;
        python->branches = branches + 1;
    } while (parser_at(&python->parser, "elif"));
    python->branches = branches;
    if (!optional_suite(python, "else", next))
        return NULL;
    for (Node *node = first; node && node->kind == NODE_IF; node = node->otherwise)
        python_end_statement(python, node);
    return first;
}

static Node *loop_body(Python *python, Node *loop, const Token *keyword) {
    python->loops++;
    loop->body = python_suite(python, keyword, &loop->head);
    python->loops--;
    if (!loop->body || !optional_suite(python, "else", &loop->otherwise))
        return NULL;
    return python_end_statement(python, loop);
}

// while = "while" named suite ["else" suite]
static Node *while_statement(Python *python) {
    const Token *keyword = parser_advance(&python->parser);
    Node *loop = start_node(python, NODE_WHILE, keyword);
    if (!loop)
        return NULL;
    loop->condition = condition(python);
    return loop->condition ? loop_body(python, loop, keyword) : NULL;
}

// for = "for" targets "in" expressions suite ["else" suite]
static Node *for_statement(Python *python) {
    Parser *parser = &python->parser;
    const Token *keyword = parser_advance(parser);
    Node *loop = start_node(python, NODE_FOR_EACH, keyword);
    if (!loop)
        return NULL;
    loop->left = python_targets(python);
    if (!loop->left)
        return NULL;
    if (parser_at_any(parser, "= :=")) {
        parser_error(parser, parser_peek(parser)->span, tr(python->job, "for needs the word in"));
        advise(python->job,
               tr(python->job, "To count from 1 to n, write: for i in range(1, n + 1):"));
        return NULL;
    }
    if (!python_expect(python, "in"))
        return NULL;
    loop->right = python_iterated(python, python_expressions(python));
    return loop->right ? loop_body(python, loop, keyword) : NULL;
}

// The name of a caught exception is deleted when its handler ends, in whatever way.
static Node *forgetting(Python *python, Node *suite, const Token *name) {
    Program *program = python->program;
    Node *attempt = node_new(program, NODE_TRY, suite->span, &type_void);
    Node *ending = node_new(program, NODE_BLOCK, name->span, &type_void);
    Node *deletion = node_new(program, NODE_DELETE, name->span, &type_void);
    Node *place = node_flag(python_name(python, name->key, name->span), NODE_SYNTHETIC);
    Node *none =
        node_flag(node_constant(program, name->span, &type_dynamic, value_none()), NODE_SYNTHETIC);
    Node *clearing = node_flag(node_assign(program, place, none), NODE_SYNTHETIC);
    if (!attempt || !ending)
        return NULL;
    if (!node_append(program, &ending->items, clearing))
        return NULL;
    if (!node_append(program, &ending->items, node_flag(deletion, NODE_SYNTHETIC)))
        return NULL;
    deletion->left = place;
    attempt->body = suite;
    attempt->right = node_flag(ending, NODE_SYNTHETIC);
    attempt->variable = python_temporary(python, name->span);
    return attempt->variable ? node_flag(attempt, NODE_SYNTHETIC) : NULL;
}

// handler = "except" [expression ["as" NAME]] suite
static Node *handler(Python *python, Variable *caught) {
    Parser *parser = &python->parser;
    const Token *keyword = parser_advance(parser);
    Node *node = start_node(python, NODE_HANDLER, keyword);
    Node *naming = NULL;
    if (!node)
        return NULL;
    if (parser_at(parser, "*")) {
        parser_refuse(parser, keyword->span, "except*");
        return NULL;
    }
    const Token *name = NULL;
    if (python_at_expression(python)) {
        Node *classes = python_expression(python);
        Node *operands[] = {python_hidden_use(python, caught, keyword->span), classes};
        node->condition = node_flag(node_native(python->program, parser_since(parser, keyword),
                                                &type_dynamic, &python_catches, operands, 2),
                                    NODE_OPAQUE);
        if (!node->condition)
            return NULL;
    }
    python->catches_exit |= !node->condition;
    if (node->condition && parser_accept(parser, "as")) {
        name = python_expect_name(python);
        if (!name || !python_bind(python, python->space, name->key, name->span, VARIABLE_HIDDEN))
            return NULL;
        naming = node_assign(python->program, python_name(python, name->key, name->span),
                             python_hidden_use(python, caught, name->span));
    }
    Variable *outer = python->caught;
    python->caught = caught;
    Node *suite = python_suite(python, keyword, &node->head);
    python->caught = outer;
    node->body = suite && naming ? start_node(python, NODE_BLOCK, keyword) : suite;
    if (!node->body)
        return NULL;
    if (naming) {
        if (!node_append(python->program, &node->body->items, node_flag(naming, NODE_SYNTHETIC)))
            return NULL;
        if (!node_append(python->program, &python_end_statement(python, node->body)->items,
                         forgetting(python, suite, name)))
            return NULL;
    }
    return python_end_statement(python, node);
}

// try = "try" suite handler* ["else" suite] ["finally" suite]
static Node *try_statement(Python *python) {
    Parser *parser = &python->parser;
    const Token *keyword = parser_advance(parser);
    Node *node = start_node(python, NODE_TRY, keyword);
    if (!node)
        return NULL;
    node->variable = python_temporary(python, keyword->span);
    node->body = node->variable ? python_suite(python, keyword, &node->head) : NULL;
    if (!node->body)
        return NULL;
    python->branches++;
    while (parser_at(parser, "except"))
        if (!node_append(python->program, &node->items, handler(python, node->variable)))
            return NULL;
    python->branches--;
    if (node->items.count > 0 && !optional_suite(python, "else", &node->otherwise))
        return NULL;
    if (!optional_suite(python, "finally", &node->right))
        return NULL;
    python->catches_exit |= node->right != NULL;
    if (node->items.count > 0 || node->right)
        return python_end_statement(python, node);
    parser_error(parser, keyword->span, tr(python->job, "this try has no except or finally"));
    advise(python->job, tr(python->job, "Add one, with the same indentation as try."));
    return NULL;
}

static Node *unsupported(Python *python) {
    const Token *keyword = parser_peek(&python->parser);
    parser_refuse(&python->parser, keyword->span, keyword->text);
    return NULL;
}

static Node *orphan(Python *python) {
    const Token *keyword = parser_peek(&python->parser);
    const char *owner = parser_at_any(&python->parser, "else elif") ? "if" : "try";
    parser_error(&python->parser, keyword->span, tr(python->job, "this %s has no %s of its own"),
                 keyword->text, owner);
    advise(python->job,
           tr(python->job,
              "It must stand exactly under its %s, and every line between them must be "
              "indented further."),
           owner);
    return NULL;
}

static const struct {
    const char *keywords;
    Node *(*rule)(Python *python);
} COMPOUND[] = {
    {"if", if_statement},   {"while", while_statement},
    {"for", for_statement}, {"def class @", python_definition},
    {"try", try_statement}, {"with", python_with},
    {"async", unsupported}, {"else elif except finally", orphan},
};

bool python_statement(Python *python, NodeList *list) {
    if (python_at_match(&python->parser))
        return node_append(python->program, list, python_match(python));
    for (size_t i = 0; i < COUNT_OF(COMPOUND); i++)
        if (parser_at_any(&python->parser, COMPOUND[i].keywords))
            return node_append(python->program, list, COMPOUND[i].rule(python));
    return python_simple_statements(python, list);
}

Node *python_watched(Python *python, Node *body, const Native *watcher) {
    Program *program = python->program;
    Node *attempt = node_new(program, NODE_TRY, body->span, &type_void);
    Node *handler = node_new(program, NODE_HANDLER, body->span, &type_void);
    Variable *caught = python_temporary(python, body->span);
    if (!attempt || !caught ||
        !node_append(program, &attempt->items, node_flag(handler, NODE_SYNTHETIC)))
        return NULL;
    Node *exception = node_flag(node_variable(program, body->span, caught), NODE_SYNTHETIC);
    attempt->variable = caught;
    attempt->body = body;
    handler->condition = python_helper(python, body->span, watcher, &exception, 1);
    handler->body = node_new(program, NODE_BLOCK, body->span, &type_void);
    return job_failed(python->job) ? NULL : node_flag(attempt, NODE_SYNTHETIC);
}
