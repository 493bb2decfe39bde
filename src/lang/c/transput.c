// <<, >>, getline and scanf, as the tree's input and output.
#include "lang/c/grammar.h"
#include "lang/c/meaning.h"

// Goes on with a chain of the same kind, or starts one. Its `right` is the stream.
static Node *chain(Unit *unit, NodeKind kind, Node *stream, Span span) {
    c_note_effect(unit, false);
    if (stream->kind == kind && !(stream->flags & NODE_BRACKETED))
        return c_shown(stream, span);
    Node *node = c_node(unit, kind, span, stream->type);
    bool is_settled =
        stream->kind == NODE_VARIABLE || (stream->kind == NODE_NATIVE && stream->items.count == 0);
    node->right =
        is_settled ? node_flag(stream, NODE_SYNTHETIC) : c_hold(unit, &node->items, stream);
    return node;
}

static Node *refuse_transfer(Unit *unit, const char *word, const Node *value) {
    if (value->type->kind == TYPE_POINTER || c_is_address(value->type))
        return c_refuse(unit, node_extent(value), tr(unit->job, "reading or printing an address"));
    c_error(unit, node_extent(value), tr(unit->job, "the operation %s does not apply to %s"), word,
            value->type->name);
    advise(
        unit->job,
        tr(unit->job,
           "Read and print numbers, characters and strings one at a time: cin >> a, cout << a."));
    return c_broken_node(unit);
}

Node *c_write(Unit *unit, Node *stream, Node *value) {
    Span span = node_between(stream, value);
    if (c_is_chars(value->type))
        value = c_convert(unit, value, &c_string);
    if (!c_is_number(value->type) && value->type->variety != C_STRING &&
        value->type->variety != C_MANIPULATOR)
        return refuse_transfer(unit, "<<", value);
    Node *node = chain(unit, NODE_OUTPUT, stream, span);
    c_append(unit, &node->items,
             c_helper(unit, node_extent(value), "__insert", &c_void, NODES(node->right, value)));
    return node;
}

// A value that only carries the type to read into `place`.
static Node *sample_for(Unit *unit, const Node *place) {
    return c_implied(unit, place->span, c_is_chars(place->type) ? &c_string : place->type,
                     value_none());
}

// Stores what a scan has parked under that number, if it read so far.
static void unpark(Unit *unit, Node *input, Node *place, int64_t number) {
    Span span = node_extent(place);
    Node *index = c_implied(unit, span, &c_int, value_integer(number));
    Node *value = c_helper(unit, span, "__unpark", sample_for(unit, place)->type, NODES(index));
    Node *test = node_flag(c_node(unit, NODE_IF, span, &c_void), NODE_SYNTHETIC);
    test->condition = c_helper(unit, span, "__is_parked", &c_bool, NODES(index));
    test->body = c_is_chars(place->type) ? c_helper(unit, span, "__put_string", &c_void,
                                                    NODES(c_decay(unit, place), value))
                                         : node_flag(c_store(unit, place, value), NODE_SYNTHETIC);
    c_append(unit, &input->items, test);
}

Node *c_read_into(Unit *unit, Node *stream, Node *place) {
    const Type *type = place->type;
    if (type->variety == C_MANIPULATOR)
        return c_write(unit, stream, place);
    if (!c_is_number(type) && type->variety != C_STRING &&
        (!c_is_chars(type) || type->variety == C_LITERAL))
        return refuse_transfer(unit, ">>", place);
    Node *node = chain(unit, NODE_INPUT, stream, node_between(stream, place));
    c_append(unit, &node->items,
             c_helper(unit, node_extent(place), "__extract", &c_void,
                      NODES(node->right, sample_for(unit, place))));
    unpark(unit, node, place, 0);
    return node;
}

// `size` is NULL for a string, which takes a line of any length.
static Node *read_line(Unit *unit, Span span, Node *stream, Node *place, Node *ending, Node *size) {
    Node *node = chain(unit, NODE_INPUT, stream, span);
    ending = ending ? c_convert(unit, ending, &c_char)
                    : c_implied(unit, span, &c_char, value_char('\n'));
    c_append(unit, &node->items,
             c_helper(unit, span, "__read_line", &c_void,
                      size ? NODES(node->right, ending, c_convert(unit, size, &c_long))
                           : NODES(node->right, ending)));
    unpark(unit, node, place, 0);
    return node;
}

Node *c_getline(Unit *unit, Span span, NodeList arguments) {
    Node **nodes = arguments.nodes;
    if (nodes[0]->type->variety != C_STREAM || nodes[1]->type->variety != C_STRING)
        return NULL;
    return read_line(unit, span, nodes[0], nodes[1], arguments.count > 2 ? nodes[2] : NULL, NULL);
}

Node *c_read_by_method(Unit *unit, Span span, const char *name, NodeList arguments) {
    Node **nodes = arguments.nodes;
    if (word_in(name, "getline") && arguments.count > 2 && c_is_chars(nodes[1]->type))
        return read_line(unit, span, nodes[0], nodes[1], arguments.count > 3 ? nodes[3] : NULL,
                         nodes[2]);
    if (word_in(name, "getline") || arguments.count > 2 || nodes[1]->type->kind != TYPE_CHAR)
        return c_refuse(unit, span,
                        arena_format(unit->program->arena, tr(unit->job, "this form of %s"), name));
    Node *node = chain(unit, NODE_INPUT, nodes[0], span);
    c_append(unit, &node->items,
             c_helper(unit, span, "__extract_byte", &c_void, NODES(node->right)));
    unpark(unit, node, nodes[1], 0);
    return node;
}

// The place that an argument of scanf points at; an array of char stands for itself.
static Node *scanned_place(Unit *unit, Node *argument) {
    if (argument->kind == NODE_ADDRESS)
        return argument->left;
    if (c_is_address(argument->type)) {
        if (c_is_chars(argument->type))
            return argument;
        return c_dereference(unit, argument->span, argument);
    }
    c_error(unit, node_extent(argument), tr(unit->job, "scanf needs the address of a variable"));
    advise(unit->job, tr(unit->job, "Put & before it: scanf(\"%%d\", &n)."));
    return c_broken_node(unit);
}

Node *c_scanf(Unit *unit, Span span, Node *source, NodeList arguments) {
    Node *node = c_node(unit, NODE_INPUT, span, &c_int);
    Node *scan = c_helper(
        unit, span, "__scan", &c_int,
        NODES(source, node_flag(c_convert(unit, arguments.nodes[0], &c_string), NODE_SYNTHETIC)));
    node->right = c_hold(unit, &node->items, scan);
    for (size_t i = 1; i < arguments.count && c_ok(unit); i++) {
        Node *place = scanned_place(unit, arguments.nodes[i]);
        c_append(unit, &scan->items, sample_for(unit, place));
        unpark(unit, node, place, (int64_t)i - 1);
    }
    c_note_effect(unit, false);
    return node;
}

void c_mark_checked(Unit *unit, Node *value) {
    unit->tests_streams |= (value->kind == NODE_VARIABLE || value->kind == NODE_NATIVE) &&
                           (value->type->variety == C_STREAM || value->type->variety == C_FILE);
    for (size_t i = 0; value->kind == NODE_INPUT && i < value->items.count; i++) {
        Node *step = value->items.nodes[i];
        node_flag(step->kind == NODE_DECLARE ? step->right : step, C_CHECKED);
    }
}
