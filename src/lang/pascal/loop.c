// while, repeat, for, foreach and loop.
#include "lang/pascal/checker.h"

// The counter cannot be assigned to while the body is read.
static void read_body(Pascal *pascal, const Token *keyword, Node *loop) {
    Variable *counter = loop->kind == NODE_FOR_RANGE ? loop->left->variable : NULL;
    loop->head = pascal_since(pascal, keyword);
    pascal_expect(pascal, "do");
    if (counter)
        counter->flags |= VARIABLE_COUNTING;
    loop->body = pascal_controlled(pascal);
    if (counter)
        counter->flags &= ~(unsigned)VARIABLE_COUNTING;
    if (loop->kind != NODE_FOR_EACH || !pascal_ok(pascal))
        return;
    // Names take the first items of an array, however long it is.
    if (loop->left->kind != NODE_TUPLE || loop->left->type->variety == PASCAL_TUPLE)
        loop->right = pascal_loop_source(pascal, loop->right, loop->body);
    else
        loop->right =
            pascal_helper(pascal, node_extent(loop->right), "#take of each", loop->right->type,
                          NODES(pascal_printable(pascal, loop->right),
                                pascal_implied(pascal, loop->head, &pascal_int64,
                                               value_integer((int64_t)loop->left->items.count))));
}

// repeat: "repeat" statements "until" condition
static void repeat(Pascal *pascal, const Token *keyword, Node *loop) {
    NodeList statements = {0};
    pascal_statements(pascal, &statements);
    pascal_reject_else(pascal);
    loop->body =
        pascal_node(pascal, NODE_BLOCK, pascal_since(pascal, keyword), &pascal_void, statements);
    parser_close(&pascal->parser, "until", keyword);
    loop->head = keyword->span;
    loop->kind = NODE_DO;
    loop->flags |= NODE_UNTIL;
    loop->condition = pascal_condition(pascal);
}

static Node *counter(Pascal *pascal, const Token *name, bool is_own, const Type *type) {
    Node *place = is_own ? pascal_read(pascal, name->span, pascal_variable(pascal, name, type))
                         : pascal_target(pascal, name, type);
    pascal_check_place(pascal, place);
    return place;
}

// range: ":=" expression ("to" | "downto") expression ("step" expression)?
static void range(Pascal *pascal, Node *loop, const Token *name, bool is_own, const Type *type) {
    pascal_expect(pascal, ":=");
    Node *start = pascal_expression(pascal);
    const Token *direction = pascal_peek(pascal, 0);
    bool goes_down = pascal_accept(pascal, "downto");
    if (!goes_down)
        pascal_expect(pascal, "to");
    Node *limit = pascal_expression(pascal);
    loop->kind = NODE_FOR_RANGE;
    loop->left = counter(pascal, name, is_own, type ? type : pascal_inferred(pascal, start));
    if (!pascal_is_ordinal(loop->left->type)) {
        pascal_error(pascal, name->span,
                     tr(pascal->job, "a for loop cannot count with a variable of the type %s"),
                     loop->left->type->name);
        advise(pascal->job, tr(pascal->job, "Declare the counter integer, or use a while loop."));
    }
    if (is_own && pascal_ok(pascal))
        loop->left->variable->flags &= ~(unsigned)VARIABLE_PER_PASS;
    else if (pascal->is_abc)
        loop->flags |= NODE_SETS_COUNTER;
    const Type *counted = loop->left->type;
    loop->start = pascal_convert(pascal, start, counted);
    loop->limit = pascal_convert(pascal, limit, counted);
    if (pascal_accept(pascal, "step"))
        loop->step = goes_down ? pascal_refuse(pascal, direction->span, "downto … step")
                               : pascal_expression_of(pascal, &pascal_int64);
    else if (goes_down)
        loop->step = pascal_implied(pascal, direction->span, &pascal_int64, value_integer(-1));
}

static const Type *items(Pascal *pascal, Node *loop) {
    pascal_expect(pascal, "in");
    Node *source = pascal_expression(pascal);
    if (!pascal_has_items(source->type))
        return pascal_refuse(pascal, node_extent(source),
                             arena_format(pascal->program->arena, tr(pascal->job, "a loop over %s"),
                                          source->type->name))
            ->type;
    loop->kind = NODE_FOR_EACH;
    // The body may change the string, and the loop must not see that.
    loop->right = source->type->kind == TYPE_STRING ? node_copy(pascal->program, source) : source;
    if (!source->type->element->is_shared && !pascal_is_ordinal(source->type->element))
        loop->flags |= NODE_BY_COPY;
    return source->type->element;
}

// for: ("for" | "foreach") "var"? (NAME (":" type)? | "(" NAME ("," NAME)* ")")
//      (range | "in" expression)
static void for_loop(Pascal *pascal, Node *loop) {
    bool is_own = pascal_accept(pascal, "var");
    const Token *name = pascal_peek(pascal, 0);
    if (is_own)
        pascal_need_abc(pascal, name[-1].span);
    if (is_own && pascal_accept(pascal, "(")) {
        const Token *closer = pascal_names(pascal);
        parser_close(&pascal->parser, ")", name);
        loop->left = pascal_pattern(pascal, name, closer, items(pascal, loop));
        return;
    }
    pascal_name(pascal);
    const Type *type = NULL;
    if (pascal_peek(pascal, 1)->kind == TOKEN_NAME && pascal_accept(pascal, ":"))
        type = pascal_type(pascal);
    if (!pascal_at(pascal, "in")) {
        range(pascal, loop, name, is_own || type, type);
        return;
    }
    const Type *item = items(pascal, loop);
    loop->left = counter(pascal, name, is_own || type, type ? type : item);
    bool is_alike = item->kind == loop->left->type->kind;
    bool fits = pascal_fit(&(Node){NODE_CURRENT, .type = item}, loop->left->type) != FIT_NONE;
    if (fits && !is_alike)
        pascal_refuse(pascal, name->span,
                      arena_format(pascal->program->arena, tr(pascal->job, "converting %s to %s"),
                                   item->name, loop->left->type->name));
    if (!fits)
        pascal_error(pascal, name->span, tr(pascal->job, "this has the type %s, but %s is needed"),
                     loop->left->type->name, item->name);
    if (pascal_at(pascal, "index"))
        pascal_refuse(pascal, pascal_peek(pascal, 0)->span, "foreach … index");
}

Node *pascal_loop(Pascal *pascal, const Token *keyword) {
    Node *loop = pascal_node(pascal, NODE_WHILE, keyword->span, &pascal_void, NO_NODES);
    Scope *outer = pascal_open_scope(pascal);
    NodeList steps = {0}, *outer_steps = pascal->before_loop;
    if (pascal->loops++ == 0)
        pascal->before_loop = &steps;
    if (token_is(keyword, "repeat")) {
        repeat(pascal, keyword, loop);
    } else if (token_is(keyword, "while")) {
        loop->condition = pascal_condition(pascal);
    } else if (token_is(keyword, "loop")) {
        loop->kind = NODE_TIMES;
        loop->limit = pascal_expression_of(pascal, &pascal_int64);
    } else {
        for_loop(pascal, loop);
    }
    if (!token_is(keyword, "repeat") && pascal_ok(pascal))
        read_body(pascal, keyword, loop);
    pascal->loops--;
    pascal->scope = outer;
    loop->span = pascal_since(pascal, keyword);
    pascal->before_loop = outer_steps;
    if (steps.count == 0)
        return loop;
    pascal_append(pascal, &steps, loop);
    return pascal_node(pascal, NODE_BLOCK, loop->span, &pascal_void, steps);
}
