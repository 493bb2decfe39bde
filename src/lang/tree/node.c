#include "lang/tree/node.h"

#include "lang/tree/program.h"

Node *node_new(Program *program, NodeKind kind, Span span, const Type *type) {
    Node *node = program_alloc(program, sizeof *node);
    if (!node)
        return NULL;
    node->kind = kind;
    node->span = span;
    node->type = type ? type : &type_void;
    return node;
}

Node *node_constant(Program *program, Span span, const Type *type, Value constant) {
    Node *node = node_new(program, NODE_CONSTANT, span, type);
    if (node)
        node->constant = constant;
    return node;
}

Node *node_string(Program *program, Span span, const Type *type, const char *text, size_t length) {
    Node *node = node_new(program, NODE_STRING, span, type);
    if (!node)
        return NULL;
    node->text = program_text(program, text, length);
    node->length = length;
    return node->text ? node : NULL;
}

Node *node_variable(Program *program, Span span, Variable *variable) {
    Node *node = variable ? node_new(program, NODE_VARIABLE, span, variable->type) : NULL;
    if (node)
        node->variable = variable;
    return node;
}

Node *node_function(Program *program, Span span, Function *function) {
    if (!function)
        return NULL;
    const Type *type = function->type ? function->type : &type_dynamic;
    Node *node = node_new(program, NODE_FUNCTION, span, type);
    if (node)
        node->function = function;
    return node;
}

Node *node_unary(Program *program, Span span, const Type *type, Operator op, Node *operand) {
    if (!operand)
        return NULL;
    Node *node = node_new(program, NODE_UNARY, span, type);
    if (!node)
        return NULL;
    node->op = op;
    node->left = operand;
    return node;
}

Node *node_declare(Program *program, Span span, Variable *variable, Node *value) {
    if (!variable)
        return NULL;
    Node *node = node_new(program, NODE_DECLARE, span, &type_void);
    if (!node)
        return NULL;
    node->variable = variable;
    node->right = value;
    return node;
}

Node *node_native(Program *program, Span span, const Type *type, const Native *native,
                  Node *const *arguments, size_t count) {
    Node *node = node_new(program, NODE_NATIVE, span, type);
    if (!node)
        return NULL;
    node->native = native;
    for (size_t i = 0; i < count; i++)
        if (!node_append(program, &node->items, arguments[i]))
            return NULL;
    return node;
}

Node *node_pair(Program *program, NodeKind kind, const Type *type, Node *left, Node *right) {
    Node *node = left && right ? node_new(program, kind, node_between(left, right), type) : NULL;
    if (!node)
        return NULL;
    node->left = left;
    node->right = right;
    return node;
}

Node *node_binary(Program *program, const Type *type, Operator op, Node *left, Node *right) {
    Node *node = node_pair(program, NODE_BINARY, type, left, right);
    if (node)
        node->op = op;
    return node;
}

Node *node_assign(Program *program, Node *place, Node *value) {
    return place ? node_pair(program, NODE_ASSIGN, place->type, place, value) : NULL;
}

Node *node_wrap(Program *program, NodeKind kind, const Type *type, Node *operand) {
    Node *node = operand ? node_new(program, kind, node_extent(operand), type) : NULL;
    if (node)
        node->left = operand;
    return node_flag(node, NODE_SYNTHETIC);
}

Node *node_convert(Program *program, const Type *type, Node *operand) {
    if (operand && operand->type == type)
        return operand;
    return node_wrap(program, NODE_CONVERT, type, operand);
}

static bool needs_copy(const Node *node) {
    switch (node->type->kind) {
    case TYPE_STRING:
    case TYPE_ARRAY:
    case TYPE_RECORD:
    case TYPE_OBJECT:
    case TYPE_DYNAMIC: break;
    default: return false;
    }
    switch (node->kind) {
    case NODE_NEW:
    case NODE_COPY: return false;
    case NODE_BINARY: return node->native || (node->flags & NODE_IN_PLACE);
    default: return !node->type->is_shared;
    }
}

Node *node_copy(Program *program, Node *operand) {
    if (!operand || !needs_copy(operand))
        return operand;
    return node_wrap(program, NODE_COPY, operand->type, operand);
}

Node *node_current(Program *program, const Node *place) {
    Node *node = place ? node_new(program, NODE_CURRENT, node_extent(place), place->type) : NULL;
    return node_flag(node, NODE_SYNTHETIC);
}

Node *node_flag(Node *node, unsigned flags) {
    if (node)
        node->flags |= flags;
    return node;
}

Node *node_bracket(Node *node, Span outer) {
    if (node)
        node->outer = outer;
    return node_flag(node, NODE_BRACKETED);
}

bool node_append(Program *program, NodeList *list, Node *node) {
    if (!node)
        return false;
    Node **nodes = program_grow(program, list->nodes, list->count, &list->capacity, sizeof *nodes);
    if (!nodes)
        return false;
    list->nodes = nodes;
    nodes[list->count++] = node;
    return true;
}

Span node_extent(const Node *node) {
    return node->flags & NODE_BRACKETED ? node->outer : node->span;
}

Span node_between(const Node *first, const Node *last) {
    Span one = node_extent(first), other = node_extent(last);
    return (Span){one.start < other.start ? one.start : other.start,
                  one.end > other.end ? one.end : other.end};
}

bool node_is_place(const Node *node) {
    return node->kind >= NODE_VARIABLE && node->kind <= NODE_SLICE;
}

bool node_is_statement(const Node *node) {
    return node->kind >= NODE_BLOCK;
}

typedef enum { NO_MORE, LEFT, RIGHT, CONDITION, BODY, OTHERWISE, START, LIMIT, STEP, ITEMS } Child;

// The order of a kind's children in the source.
static const Child *child_order(NodeKind kind) {
    static const Child IN_ASSIGN[] = {LEFT, ITEMS, RIGHT, NO_MORE};
    static const Child IN_DO[] = {BODY, CONDITION, NO_MORE};
    static const Child IN_FOR[] = {START, CONDITION, STEP, BODY, NO_MORE};
    static const Child IN_TRY[] = {BODY, ITEMS, OTHERWISE, RIGHT, NO_MORE};
    static const Child USUAL[] = {CONDITION, LEFT,  START, LIMIT,     STEP,
                                  ITEMS,     RIGHT, BODY,  OTHERWISE, NO_MORE};
    switch (kind) {
    case NODE_ASSIGN: return IN_ASSIGN;
    case NODE_DO: return IN_DO;
    case NODE_FOR: return IN_FOR;
    case NODE_TRY: return IN_TRY;
    default: return USUAL;
    }
}

bool node_each_child(const Node *node, bool (*visit)(void *context, const Node *child),
                     void *context) {
    const Node *children[ITEMS + 1] = {[LEFT] = node->left,           [RIGHT] = node->right,
                                       [CONDITION] = node->condition, [BODY] = node->body,
                                       [OTHERWISE] = node->otherwise, [START] = node->start,
                                       [LIMIT] = node->limit,         [STEP] = node->step};
    for (const Child *child = child_order(node->kind); *child != NO_MORE; child++) {
        for (size_t i = 0; *child == ITEMS && i < node->items.count; i++)
            if (!visit(context, node->items.nodes[i]))
                return false;
        if (children[*child] && !visit(context, children[*child]))
            return false;
    }
    return true;
}
