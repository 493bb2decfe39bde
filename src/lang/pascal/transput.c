// read, write and their kin, which have a syntax of their own.
#include <string.h>

#include "lang/pascal/checker.h"
#include "lang/runtime/native.h"

// formatted: expression (":" expression (":" expression)?)?
// Gives the value, its width and its digits.
static void formatted(Pascal *pascal, Node *value, NodeList *parts) {
    const Type *type = value->type;
    pascal_append(pascal, parts, pascal_printable(pascal, value));
    while (parts->count < 3 && pascal_accept(pascal, ":"))
        pascal_append(pascal, parts, pascal_convert(pascal, pascal_sum(pascal), &pascal_int64));
    bool is_simple = pascal_is_ordinal(type) || pascal_is_number(type) || pascal_is_text(type);
    if (type->kind == TYPE_VOID || (!is_simple && !pascal->is_abc) ||
        (parts->count == 3 && type->kind != TYPE_REAL))
        pascal_error(pascal, node_extent(value),
                     tr(pascal->job, "a value of the type %s cannot be written this way"),
                     type->name);
    if (pascal->is_abc && pascal->has_frame &&
        ((type->kind == TYPE_REAL && parts->count < 3) || type->kind == TYPE_BOOL))
        program_note(
            pascal->program, node_extent(value), "%s",
            tr(pascal->job,
               "this is printed as PascalABC.NET prints it; for Free Pascal's form, use --syntax fpc"));
}

static Node *text_of(Pascal *pascal, Span span, const char *text, size_t length) {
    return pascal_sure(pascal,
                       node_flag(node_string(pascal->program, span, &pascal_string, text, length),
                                 NODE_SYNTHETIC));
}

static void put(Pascal *pascal, Node *output, Node *file, NodeList parts) {
    Node *call = pascal_helper(pascal, parts.count ? node_extent(parts.nodes[0]) : output->span,
                               "#write", &pascal_void, NODES(file));
    for (size_t i = 0; i < parts.count; i++)
        pascal_append(pascal, &call->items, parts.nodes[i]);
    pascal_append(pascal, &output->items, call);
}

// A file is named anew for each value, so naming it must have no effects.
static bool is_steady(const Node *node) {
    if (node->kind == NODE_INDEX)
        return node->left->kind == NODE_VARIABLE && is_steady(node->right);
    if (node->kind == NODE_FIELD || node->kind == NODE_CONVERT)
        return node->left->kind == NODE_VARIABLE;
    return node->kind == NODE_VARIABLE || node->kind == NODE_CONSTANT;
}

static bool is_silent(void *context, const Node *node) {
    int *budget = context;
    bool talks = node->native && (node->native->flags & (NATIVE_READS | NATIVE_WRITES));
    return node->kind != NODE_CALL && !talks && --*budget > 0 &&
           node_each_child(node, is_silent, budget);
}

// PascalABC.NET works out all the values before it writes one, which shows if one of them prints.
static void write_at_once(Pascal *pascal, Node *output, Node *file) {
    enum { MOST_NODES = 1000 };
    bool are_silent = true;
    for (size_t i = 1; i < output->items.count; i++)
        are_silent &= node_each_child(output->items.nodes[i], is_silent, &(int){MOST_NODES});
    if (are_silent)
        return;
    Node *whole = pascal_helper(pascal, output->span, "#concat", &pascal_string, NO_NODES);
    for (size_t i = 0; i < output->items.count; i++) {
        const Node *piece = output->items.nodes[i];
        NodeList parts = {piece->items.nodes + 1, piece->items.count - 1};
        pascal_append(pascal, &whole->items,
                      pascal_helper(pascal, piece->span, "#show", &pascal_string, parts));
    }
    output->items.count = 0;
    put(pascal, output, file, NODES(whole));
}

static Node *take_file(Pascal *pascal, Node *argument) {
    if (argument->kind != NODE_NATIVE && !is_steady(argument))
        pascal_refuse(pascal, argument->span,
                      tr(pascal->job, "a file that is not a plain variable"));
    return node_flag(argument, NODE_SYNTHETIC);
}

// Print puts a space after each value; Println, only between them.
static Node *write(Pascal *pascal, const Token *name) {
    const Token *opener = pascal_peek(pascal, 0);
    bool is_spaced = word_in(name->key, "print println");
    bool ends_line = word_in(name->key, "writeln println");
    Node *output = pascal_node(pascal, NODE_OUTPUT, name->span, &pascal_void, NO_NODES);
    Node *file = pascal_implied(pascal, name->span, &pascal_nil, value_none());
    bool is_open = pascal_accept(pascal, "(");
    for (bool more = is_open && !pascal_at(pascal, ")"); more; more = pascal_accept(pascal, ",")) {
        NodeList parts = {0};
        Node *value = pascal_expression(pascal);
        if (value->type->variety == PASCAL_FILE && output->items.count == 0) {
            file = take_file(pascal, value);
            continue;
        }
        formatted(pascal, value, &parts);
        put(pascal, output, file, parts);
        if (is_spaced && (!ends_line || pascal_at(pascal, ",")))
            put(pascal, output, file, NODES(text_of(pascal, name->span, " ", 1)));
    }
    if (is_open)
        parser_close(&pascal->parser, ")", opener);
    if (ends_line)
        put(pascal, output, file, NODES(text_of(pascal, name->span, "\n", 1)));
    output->span = pascal_since(pascal, name);
    if (pascal->is_abc && pascal_ok(pascal))
        write_at_once(pascal, output, file);
    return output;
}

static Node *read(Pascal *pascal, const Token *name) {
    const Token *opener = pascal_peek(pascal, 0);
    Node *input = pascal_node(pascal, NODE_INPUT, name->span, &pascal_void, NO_NODES);
    Node *file = pascal_implied(pascal, name->span, &pascal_nil, value_none());
    bool is_open = pascal_accept(pascal, "(");
    for (bool more = is_open && !pascal_at(pascal, ")"); more; more = pascal_accept(pascal, ",")) {
        const Token *first = pascal_peek(pascal, 0);
        bool is_new = first->kind == TOKEN_NAME && !pascal_lookup(pascal, first) &&
                      !word_in(first->key, "input result") && !token_is(first + 1, "[");
        Node *place = is_new ? pascal_target(pascal, pascal_advance(pascal), pascal->integer)
                             : pascal_postfix(pascal);
        if (place->type->variety == PASCAL_FILE && input->items.count == 0) {
            file = take_file(pascal, place);
            continue;
        }
        if (pascal_check_place(pascal, place) && !pascal_is_number(place->type) &&
            !pascal_is_text(place->type) && !(pascal->is_abc && place->type->kind == TYPE_BOOL))
            pascal_error(pascal, place->span,
                         tr(pascal->job, "a value of the type %s cannot be read"),
                         place->type->name);
        Node *value = pascal_helper(pascal, place->span, "#read", place->type, NODES(file));
        pascal_append(pascal, &input->items,
                      node_flag(pascal_store(pascal, place, value), NODE_SYNTHETIC));
    }
    if (is_open)
        parser_close(&pascal->parser, ")", opener);
    if (token_is(name, "readln"))
        pascal_append(pascal, &input->items,
                      pascal_helper(pascal, name->span, "#skip line", &pascal_void, NODES(file)));
    input->span = pascal_since(pascal, name);
    return input;
}

// str: "str" "(" formatted "," postfix ")"
static Node *str(Pascal *pascal, const Token *name) {
    NodeList parts = {0};
    pascal_expect(pascal, "(");
    formatted(pascal, pascal_expression(pascal), &parts);
    pascal_expect(pascal, ",");
    Node *place = pascal_postfix(pascal);
    pascal_expect(pascal, ")");
    Span span = pascal_since(pascal, name);
    Node *text = pascal_convert(pascal, pascal_helper(pascal, span, "#show", &pascal_string, parts),
                                place->type);
    if (pascal_check_place(pascal, place))
        return pascal_shown(pascal_helper(pascal, span, "#put", &pascal_void,
                                          NODES(pascal_address(pascal, place), text)),
                            span);
    return place;
}

Node *pascal_transput(Pascal *pascal, const Token *name) {
    if (word_in(name->key, "print println"))
        pascal_need_abc(pascal, name->span);
    if (word_in(name->key, "write writeln print println"))
        return write(pascal, name);
    if (word_in(name->key, "read readln"))
        return read(pascal, name);
    return token_is(name, "str") ? str(pascal, name) : NULL;
}

// hole: expression ("," INTEGER)? (":" "f" digits)?
static Node *hole(Pascal *pascal, Span span) {
    Parser outer = pascal->parser;
    if (memchr(pascal->program->source->text + span.start, '\'', span.end - span.start))
        return pascal_refuse(pascal, span, tr(pascal->job, "this format inside a string"));
    if (!pascal_open(pascal, span))
        return pascal_sure(pascal, NULL);
    pascal->parser.nesting = outer.nesting;
    Node *value = pascal_expression(pascal);
    Node *width = pascal_accept(pascal, ",")
                      ? pascal_convert(pascal, pascal_sum(pascal), &pascal_int64)
                      : pascal_implied(pascal, span, &pascal_int64, value_integer(0));
    Node *node = pascal_helper(pascal, span, "#to string", &pascal_string, NODES(value, width));
    const char *style = pascal_accept(pascal, ":") ? pascal_advance(pascal)->key : NULL;
    if (style && style[0] == 'f' && style[1] >= '0' && style[1] <= '9' && !style[2] &&
        pascal_is_number(value->type))
        pascal_append(pascal, &node->items,
                      pascal_implied(pascal, span, &pascal_int64, value_integer(style[1] - '0')));
    else if (style || pascal_peek(pascal, 0)->kind != TOKEN_END)
        pascal_refuse(pascal, span, tr(pascal->job, "this format inside a string"));
    pascal->parser = outer;
    return node;
}

Node *pascal_interpolation(Pascal *pascal, const Token *string) {
    const char *text = pascal->program->source->text;
    Span span = {string->span.start - 1, string->span.end};
    Node *node = pascal_helper(pascal, span, "#concat", &pascal_string, NO_NODES);
    pascal_need_abc(pascal, span);
    for (uint32_t at = string->span.start + 1, end = span.end - 1; at < end && pascal_ok(pascal);) {
        bool opens_hole = text[at] == '{' && text[at + 1] != '{';
        const char *closer = opens_hole ? memchr(text + at, '}', end - at) : NULL;
        if (closer) {
            Span inside = {at + 1, (uint32_t)(closer - text)};
            pascal_append(pascal, &node->items, hole(pascal, inside));
            at = inside.end + 1;
            continue;
        }
        uint32_t length = (uint32_t)strcspn(text + at, "{}'");
        if (length > end - at)
            length = end - at;
        bool is_doubled = length == 0 && text[at + 1] == text[at];
        if (length == 0)
            length = 1;
        pascal_append(pascal, &node->items, text_of(pascal, span, text + at, length));
        at += is_doubled ? 2 : length;
    }
    return node_flag(pascal_shown(node, span), NODE_OPAQUE);
}
