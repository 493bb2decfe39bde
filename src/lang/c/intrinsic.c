// The library's functions whose types no signature can give.
#include <string.h>

#include "lang/c/grammar.h"
#include "lang/c/meaning.h"

typedef struct {
    Unit *unit;
    Span span;
    const char *name;
    NodeList arguments;
} Use;

static Node *swap(const Use *use) {
    Unit *unit = use->unit;
    Node **nodes = use->arguments.nodes;
    if (!c_same_type(nodes[0]->type, nodes[1]->type) || !node_is_place(nodes[0]) ||
        !node_is_place(nodes[1]))
        return NULL;
    c_note_effect(unit, false);
    return c_shown(c_helper(unit, use->span, "__swap", &c_void,
                            NODES(c_address(unit, nodes[0]), c_address(unit, nodes[1]))),
                   use->span);
}

static Node *extreme(const Use *use) {
    Unit *unit = use->unit;
    Node **nodes = use->arguments.nodes;
    if (use->arguments.count == 1 && nodes[0]->type->variety == C_BRACES &&
        nodes[0]->items.count > 0)
        nodes[0] = c_convert(unit, nodes[0], c_vector_of(unit, nodes[0]->items.nodes[0]->type));
    if (use->arguments.count != 2 || !c_is_number(nodes[0]->type) || !c_is_number(nodes[1]->type))
        return NULL;
    const Type *type = c_same_type(nodes[0]->type, nodes[1]->type)
                           ? nodes[0]->type
                           : c_common_number(nodes[0]->type, nodes[1]->type);
    Node *call = c_helper(unit, use->span, word_in(use->name, "min") ? "__min" : "__max", type,
                          NODES(c_convert(unit, nodes[0], type), c_convert(unit, nodes[1], type)));
    return c_sequenced(unit, c_shown(call, use->span), use->arguments);
}

// A tie is a tuple of places, which an assignment knows by its text.
static Node *tuple(const Use *use) {
    Unit *unit = use->unit;
    NodeList parts = c_group(unit, NODE_LIST, use->span, &c_braces, use->arguments)->items;
    bool is_tie = word_in(use->name, "tie");
    const Type **types = arena_alloc_array(unit->program->arena, parts.count + 1, sizeof *types);
    if (!types)
        return NULL;
    for (size_t i = 0; i < parts.count; i++) {
        types[i] = parts.nodes[i]->type->variety == C_LITERAL
                       ? &c_string
                       : c_decayed(unit->program, parts.nodes[i]->type);
        if (types[i]->kind == TYPE_VOID)
            return NULL;
        if (!is_tie)
            parts.nodes[i] = c_owned(unit, parts.nodes[i], types[i]);
    }
    Node *node =
        c_group(unit, NODE_TUPLE, use->span, c_tuple_of(unit->program, types, parts.count), parts);
    node->text = is_tie ? "tie" : NULL;
    return is_tie ? node_flag(node, C_SHARED) : c_sequenced(unit, node, use->arguments);
}

// A container that is moved from is left empty.
static Node *move(const Use *use) {
    Unit *unit = use->unit;
    Node *value = use->arguments.nodes[0];
    const Type *type = value->type;
    if (!c_is_container(type) || type->variety == C_FIXED_ARRAY || !node_is_place(value) ||
        (value->flags & C_READ_ONLY))
        return c_cast(unit, use->span, value, type);
    NodeList steps = {0};
    Node *place = c_hold_place(unit, &steps, value);
    Node *contents = node_flag(c_hold(unit, &steps, place), C_MOVED);
    Node *emptying = c_pair(unit, NODE_ASSIGN, type, place, c_default(unit, use->span, type, true));
    c_append(unit, &steps, node_flag(emptying, NODE_SYNTHETIC));
    c_note_effect(unit, false);
    return node_flag(c_shown(c_after(unit, steps, contents), use->span), C_MOVED);
}

// begin(a), end(a) and size(a).
static Node *as_method(const Use *use) {

    Unit *unit = use->unit;
    Node *container = use->arguments.nodes[0];
    const Type *type = container->type;
    if (type->variety != C_ARRAY || !type->has_bounds) {
        if (!c_is_container(type))
            return NULL;
        return c_call_builtin(unit, use->span, use->name, type, use->arguments);
    }
    if (word_in(use->name, "size"))
        return c_named_value(
            unit, use->span,
            c_implied(unit, use->span, &c_size, value_unsigned((uint64_t)type->high + 1)));
    int64_t offset = word_in(use->name, "end") ? type->high + 1 : 0;
    return c_shown(c_binary(unit, c_infix_named("+"), container,
                            c_implied(unit, use->span, &c_long, value_integer(offset))),
                   use->span);
}

// The block gets its type from where it is put: see allocate() in convert.c.
static Node *request_memory(const Use *use) {

    Unit *unit = use->unit;
    Node **nodes = use->arguments.nodes;
    Node *size = c_convert(unit, nodes[use->arguments.count - 1], &c_size);
    if (word_in(use->name, "calloc"))
        return node_flag(c_group(unit, NODE_LIST, use->span, &c_memory,
                                 NODES(c_binary(unit, c_infix_named("*"),
                                                c_convert(unit, nodes[0], &c_size), size))),
                         NODE_ZEROED);
    return c_group(unit, NODE_LIST, use->span, &c_memory,
                   use->arguments.count == 1 ? NODES(size) : NODES(size, nodes[0]));
}

static Node *assertion(const Use *use) {
    Node *node = c_node(use->unit, NODE_ASSERT, use->span, &c_void);
    node->condition = c_condition(use->unit, use->arguments.nodes[0]);
    return node;
}

// __before(queue, a, b): whether a priority queue's comparator puts a below b.
static Node *precedes(const Use *use) {
    Unit *unit = use->unit;
    const Type *order = use->arguments.nodes[0]->type->detail;
    Node *comparator;
    if (order->variety != C_FUNCTION && order->variety != C_GENERIC)
        comparator = c_default(unit, use->span, order, true);
    else if (order->detail)
        comparator = c_routine_value(unit, use->span, (Routine *)order->detail);
    else
        comparator = c_refuse(unit, use->span, "priority_queue<…, function>");
    return c_call_value(unit, use->span, comparator, (NodeList){use->arguments.nodes + 1, 2, 0});
}

static Node *get_line(const Use *use) {
    return c_getline(use->unit, use->span, use->arguments);
}

static Node *scan(const Use *use) {
    NodeList arguments = use->arguments;
    if (word_in(use->name, "scanf scanf_s"))
        return c_scanf(use->unit, use->span,
                       c_helper(use->unit, use->span, "__input", &c_file, NO_NODES), arguments);
    Node *source = c_convert(use->unit, arguments.nodes[0],
                             word_in(use->name, "sscanf") ? &c_string : &c_file);
    return c_scanf(use->unit, use->span, source,
                   (NodeList){arguments.nodes + 1, arguments.count - 1, 0});
}

static const struct {
    const char *names;
    Node *(*build)(const Use *use);
    size_t least, most;
} INTRINSICS[] = {
    {"swap", swap, 2, 2},
    {"min max", extreme, 1, 2},
    {"make_pair make_tuple tie", tuple, 1, SIZE_MAX},
    {"move", move, 1, 1},
    {"begin end size", as_method, 1, 1},
    {"malloc", request_memory, 1, 1},
    {"calloc realloc", request_memory, 2, 2},
    {"assert", assertion, 1, 1},
    {"__before", precedes, 3, 3},
    {"getline", get_line, 2, 3},
    {"scanf scanf_s", scan, 1, SIZE_MAX},
    {"fscanf sscanf", scan, 2, SIZE_MAX},
};

bool c_is_intrinsic(const char *name) {
    for (size_t i = 0; i < COUNT_OF(INTRINSICS); i++)
        if (word_in(name, INTRINSICS[i].names))
            return true;
    return false;
}

Node *c_call_intrinsic(Unit *unit, Span span, const char *name, NodeList arguments) {
    for (size_t i = 0; i < COUNT_OF(INTRINSICS) && c_ok(unit); i++)
        if (word_in(name, INTRINSICS[i].names) && arguments.count >= INTRINSICS[i].least &&
            arguments.count <= INTRINSICS[i].most)
            return INTRINSICS[i].build(&(Use){unit, span, name, arguments});
    return NULL;
}
