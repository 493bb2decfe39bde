// Statements other than loops.
#include "lang/c/grammar.h"
#include "lang/c/meaning.h"

// The local file stream that a step of a declaration makes, if it can be written to.
static Variable *writer_declared_by(const Node *step) {
    if (step->kind != NODE_DECLARE || (step->variable->flags & VARIABLE_BY_REFERENCE))
        return NULL;
    const Type *type = step->variable->type;
    return type == &c_output_file || type == &c_any_file ? step->variable : NULL;
}

// What the destructors of the statement's file streams do, as far as it shows.
static NodeList flushes_for(Unit *unit, Node *statement) {
    bool is_several = statement->kind == NODE_BLOCK && (statement->flags & NODE_SYNTHETIC);
    NodeList steps = is_several ? statement->items : NODES(statement);
    NodeList flushes = {0};
    for (size_t i = 0; i < steps.count; i++) {
        Variable *writer = writer_declared_by(steps.nodes[i]);
        if (!writer)
            continue;
        Node *stream = c_read(unit, writer->span, writer);
        c_append(unit, &flushes, c_helper(unit, writer->span, "__flush", &c_void, NODES(stream)));
    }
    return flushes;
}

// block: "{" statement* "}"
// What follows a file stream's declaration is put in a try, so that it is flushed on any way out.
Node *c_block(Unit *unit) {
    const Token *opener = c_expect(unit, "{");
    Node *block = c_node(unit, NODE_BLOCK, opener->span, &c_void);
    NodeList attempts = {0}, *statements = &block->items;
    while (c_until(unit, "}", opener)) {
        Node *statement = c_statement(unit);
        c_append(unit, statements, statement);
        NodeList flushes = flushes_for(unit, statement);
        if (flushes.count == 0 || unit->scope == unit->main_scope)
            continue;
        Span start = c_peek(unit)->span;
        Node *attempt = node_flag(c_node(unit, NODE_TRY, start, &c_void), NODE_SYNTHETIC);
        attempt->body = c_node(unit, NODE_BLOCK, start, &c_void);
        attempt->right = c_group(unit, NODE_BLOCK, start, &c_void, flushes);
        c_append(unit, statements, attempt);
        c_append(unit, &attempts, attempt);
        if (c_ok(unit))
            statements = &attempt->body->items;
    }
    block->span = c_since(unit, opener);
    for (size_t i = 0; c_ok(unit) && i < attempts.count; i++)
        attempts.nodes[i]->span.end = attempts.nodes[i]->body->span.end = block->span.end;
    return block;
}

// simple: declaration | expression
Node *c_simple_statement(Unit *unit) {
    if (c_at_declaration(unit))
        return c_declaration(unit);
    Node *node = c_expression(unit);
    c_discard(unit, node);
    return node;
}

static const Token *open_condition(Unit *unit) {
    if (!c_at(unit, "(")) {
        c_error(unit, c_peek(unit)->span,
                tr(unit->job, "the condition must stand in round brackets"));
        advise(unit->job, tr(unit->job, "For example: if (x > 0 && y > 0)."));
    }
    return c_advance(unit);
}

// The value of `while (int x = f())` is that of x.
static Node *tested(Unit *unit, Node *simple) {
    if (!simple || !node_is_statement(simple))
        return c_sure(unit, simple);
    if (simple->kind != NODE_DECLARE)
        return c_error(unit, simple->span, tr(unit->job, "a declaration cannot stand here"));
    return c_after(unit, NODES(simple), c_read(unit, simple->variable->span, simple->variable));
}

static Node *condition_item(Unit *unit) {
    return c_at_declaration(unit) ? c_declaration(unit) : c_expression(unit);
}

Node *c_bracketed_condition(Unit *unit) {
    const Token *opener = open_condition(unit);
    Node *value = condition_item(unit);
    if (unit->is_cpp && value && value->kind == NODE_DECLARE && c_at(unit, ";") &&
        token_is(opener - 1, "switch"))
        return c_refuse(unit, value->span, "switch (…; …)");
    value = tested(unit, value);
    c_close(unit, ")", opener);
    return value;
}

Node *c_controlled(Unit *unit, const Token *keyword) {
    const Token *first = c_peek(unit);
    if (first->kind == TOKEN_SYMBOL && word_in(first->key, "&& ||")) {
        c_error(unit, first->span, tr(unit->job, "the condition must stand in round brackets"));
        advise(unit->job, tr(unit->job, "For example: if (x > 0 && y > 0)."));
    }
    if (token_is(first, ";") && !first->starts_line && !token_is(keyword, "else") &&
        (token_is(keyword, "if") || token_is(first + 1, "{")))
        c_warn(unit, first->span,
               arena_format(unit->program->arena,
                            tr(unit->job, "this semicolon is the whole body of %s"), keyword->key),
               tr(unit->job,
                  "What follows it runs once, whatever the condition. Remove the semicolon."));
    Scope *outer = c_open_scope(unit, unit->scope);
    Node *body = c_statement(unit);
    unit->scope = outer;
    return body;
}

// A run of else-ifs is read in a loop, since it is not nested to the eye.
// if: "if" "(" (simple ";")? condition ")" statement ("else" statement)?
static Node *if_statement(Unit *unit, const Token *keyword) {
    Node *result = NULL, **link = &result;
    NodeList chain = {0};
    do {
        const Token *opener = open_condition(unit);
        Node *condition = condition_item(unit);
        Node *start = NULL;
        if (c_accept(unit, ";")) {
            start = c_sure(unit, condition);
            condition = condition_item(unit);
        }
        c_close(unit, ")", opener);
        Node *node = c_node(unit, NODE_IF, keyword->span, &c_void);
        node->head = c_since(unit, keyword);
        node->condition = c_condition(unit, tested(unit, condition));
        node->body = c_controlled(unit, keyword);
        c_append(unit, &chain, node);
        *link = start ? c_group(unit, NODE_BLOCK, node->head, &c_void, NODES(start, node)) : node;
        link = &node->otherwise;
        keyword = c_peek(unit);
        if (c_accept(unit, "else") && !c_at(unit, "if"))
            *link = c_controlled(unit, keyword);
        keyword = c_peek(unit);
    } while (token_is(parser_previous(&unit->parser), "else") && c_accept(unit, "if"));
    for (size_t i = 0; i < chain.count; i++)
        chain.nodes[i]->span.end = parser_previous(&unit->parser)->span.end;
    return result;
}

// label: ("case" constant ("..." constant)? | "default") ":"
static Node *case_label(Unit *unit, const Node *selector) {
    const Token *keyword = c_advance(unit);
    Node *node = c_node(unit, NODE_CASE, keyword->span, &c_void);
    if (token_is(keyword, "case")) {
        Node *value = c_convert(unit, c_infix(unit, 1), selector->type);
        c_constant(unit, value);
        if (c_accept(unit, "...")) {
            Node *limit = c_convert(unit, c_infix(unit, 1), selector->type);
            Node *start = value;
            value = c_node(unit, NODE_INTERVAL, node_between(start, limit), selector->type);
            value->start = start;
            value->limit = limit;
        }
        c_append(unit, &node->items, value);
    }
    node->span = node->head = c_since(unit, keyword);
    node->body = c_node(unit, NODE_BLOCK, node->span, &c_void);
    c_expect(unit, ":");
    return node;
}

// switch: "switch" "(" condition ")" ("{" (label | statement)* "}" | label* statement)
static Node *switch_statement(Unit *unit, const Token *keyword) {
    Node *node = node_flag(c_node(unit, NODE_SWITCH, keyword->span, &c_void), NODE_FALLS_THROUGH);
    Node *selector = c_bracketed_condition(unit);
    if (!c_is_whole(selector->type)) {
        c_error(unit, node_extent(selector),
                tr(unit->job, "switch needs an integer or a char, not %s"), selector->type->name);
        advise(unit->job, tr(unit->job, "Use if and else instead."));
    }
    node->left = selector->type->kind == TYPE_CHAR
                     ? selector
                     : c_convert(unit, selector, c_promoted(selector->type));
    node->head = c_since(unit, keyword);
    const Token *opener = c_peek(unit);
    bool is_block = c_accept(unit, "{");
    NodeList unreached = {0}, *statements = &unreached;
    unit->body.switches++;
    while (is_block ? c_until(unit, "}", opener) : c_ok(unit)) {
        if (c_at(unit, "case") || c_at(unit, "default")) {
            Node *label = case_label(unit, node->left);
            c_append(unit, &node->items, label);
            if (c_ok(unit))
                statements = &label->body->items;
            continue;
        }
        c_append(unit, statements, c_statement(unit));
        if (!is_block)
            break;
    }
    unit->body.switches--;
    node->span = c_since(unit, keyword);
    return node;
}

static Node *leave_main(Unit *unit, Span span, Node *value) {
    Node *halt = c_node(unit, NODE_HALT, span, &c_void);
    if (!value || c_fold(value, &(Value){0}))
        return halt;
    return c_group(unit, NODE_BLOCK, span, &c_void, NODES(value, node_flag(halt, NODE_SYNTHETIC)));
}

static Node *returned(Unit *unit, Routine *routine, Node *value) {
    Declarator *result = &routine->result;
    if (result->type == &c_auto)
        result->type = result->is_reference ? value->type : c_decayed(unit->program, value->type);
    if (result->type->variety == C_VOID && (value->type->variety == C_VOID || !unit->is_cpp))
        return value;
    if (result->type->variety == C_VOID || routine->is_constructor)
        return c_error(unit, node_extent(value),
                       tr(unit->job, "a void function cannot return a value"));
    // A local variable is about to end, so it needs no copy.
    if (value->kind == NODE_VARIABLE && value->variable->owner == routine->function &&
        !(value->variable->flags & (VARIABLE_BY_REFERENCE | C_CAPTURED)))
        node_flag(value, C_MOVED);
    return c_pass(unit, value, result);
}

// return: "return" (expression | braces)? ";"
static Node *return_statement(Unit *unit, const Token *keyword) {
    Routine *routine = unit->body.routine;
    Node *value = NULL;
    if (c_at(unit, "{"))
        value = c_assignment(unit);
    else if (!c_at(unit, ";"))
        value = c_expression(unit);
    Span span = c_since(unit, keyword);
    c_end_statement(unit);
    if (!routine)
        return leave_main(unit, span, value);
    Node *node = c_node(unit, NODE_RETURN, span, &c_void);
    Variety variety = routine->result.type->variety;
    if (value)
        node->left = returned(unit, routine, value);
    else if (variety != C_VOID && variety != C_DEDUCED && !routine->is_constructor)
        return c_error(unit, span,
                       tr(unit->job, "this function must return a value of the type %s"),
                       routine->result.type->name);
    return node;
}

static Node *jump(Unit *unit, const Token *keyword) {
    bool is_break = token_is(keyword, "break");
    if (unit->body.loops == 0 && !(is_break && unit->body.switches))
        return c_error(unit, keyword->span, tr(unit->job, "%s stands outside any loop"),
                       keyword->key);
    c_end_statement(unit);
    return c_node(unit, is_break ? NODE_BREAK : NODE_CONTINUE, keyword->span, &c_void);
}

// goto: "goto" NAME ";"
static Node *goto_statement(Unit *unit, const Token *keyword) {
    const Token *name = parser_expect_name(&unit->parser);
    Node *node = c_node(unit, NODE_GOTO, c_since(unit, keyword), &c_void);
    node->text = name ? name->key : "";
    c_end_statement(unit);
    return node;
}

// labelled: NAME ":" statement
static Node *labelled(Unit *unit, const Token *name) {
    Node *label = c_node(unit, NODE_LABEL, name->span, &c_void);
    label->text = name->key;
    unit->parser.position += 2;
    Node *body = c_at(unit, "}") ? c_nothing(unit) : c_statement(unit);
    return c_group(unit, NODE_BLOCK, c_since(unit, name), &c_void, NODES(label, body));
}

static Node *stray_else(Unit *unit, const Token *keyword) {
    const Token *before = keyword > unit->parser.tokens ? keyword - 1 : keyword;
    if (before > unit->parser.tokens && token_is(before, ";") && token_is(before - 1, "}")) {
        c_error(unit, before->span, tr(unit->job, "no semicolon goes between } and else"));
        advise(unit->job,
               tr(unit->job, "It ends the if, and leaves else without a pair. Remove it."));
    } else {
        c_error(unit, keyword->span, tr(unit->job, "this else has no if"));
        advise(
            unit->job,
            tr(unit->job,
               "Put braces round the statements after if, and no semicolon after its condition."));
    }
    return c_broken_node(unit);
}

static Node *stray_label(Unit *unit, const Token *keyword) {
    if (unit->body.switches)
        return c_refuse(unit, keyword->span, tr(unit->job, "a case inside another statement"));
    return c_error(unit, keyword->span, tr(unit->job, "%s stands outside any switch"),
                   keyword->key);
}

static Node *unsupported(Unit *unit, const Token *keyword) {
    return c_refuse(unit, keyword->span, keyword->key);
}

static Node *using_statement(Unit *unit, const Token *keyword) {
    (void)keyword;
    return c_using(unit);
}

static const struct {
    const char *keywords;
    Node *(*parse)(Unit *unit, const Token *keyword);
    bool has_scope;
} STATEMENTS[] = {
    {"if", if_statement, true}, {"switch", switch_statement, true},
    {"while", c_while, true},   {"do", c_do, true},
    {"for", c_for, true},       {"return", return_statement},
    {"break continue", jump},   {"using", using_statement},
    {"else", stray_else},       {"case default", stray_label},
    {"goto", goto_statement},   {"try throw namespace", unsupported},
};

static Node *statement(Unit *unit) {
    const Token *first = c_peek(unit);
    Scope *outer = unit->scope;
    Node *node = NULL;
    for (size_t i = 0; first->kind == TOKEN_KEYWORD && i < COUNT_OF(STATEMENTS); i++) {
        if (word_in(first->key, STATEMENTS[i].keywords)) {
            if (STATEMENTS[i].has_scope)
                c_open_scope(unit, outer);
            node = STATEMENTS[i].parse(unit, c_advance(unit));
        }
    }
    if (!node && c_at(unit, "{")) {
        c_open_scope(unit, outer);
        node = c_block(unit);
    }
    unit->scope = outer;
    if (node)
        return node;
    if (c_accept(unit, ";"))
        return c_nothing(unit);
    if (first->kind == TOKEN_NAME && token_is(first + 1, ":") && !token_is(first + 2, "="))
        return labelled(unit, first);
    node = c_simple_statement(unit);
    if (!node)
        return c_nothing(unit);
    c_end_statement(unit);
    return node;
}

Node *c_statement(Unit *unit) {
    if (!c_enter(unit))
        return c_broken_node(unit);
    Node *node = statement(unit);
    parser_leave(&unit->parser);
    return node;
}
