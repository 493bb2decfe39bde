// What a collection must go through before its items are taken. See library/lazy.c.
#include "lang/pascal/checker.h"
#include "lang/pascal/library/library.h"

static bool is_deferred(const Node *node) {
    return node->kind == NODE_NATIVE && node->constant.tag == VALUE_NATIVE;
}

void pascal_defer(Node *call) {
    call->constant = value_native(call->native);
    call->native =
        pascal_native_named(call->native->flags & NATIVE_READS ? "#defer input" : "#defer");
}

bool pascal_may_be_lazy(const Node *node) {
    bool is_range = node->kind == NODE_NATIVE &&
                    (word_in("range", node->native->name) || word_in("..", node->native->name));
    return node->type->variety == PASCAL_SEQUENCE && !is_range;
}

static Node *through(Pascal *pascal, const char *helper, const Type *type, Node *source) {
    return pascal_helper(pascal, node_extent(source), helper, type, NODES(source));
}

// A call that is drained at once is shown with its items.
Node *pascal_drained(Pascal *pascal, Node *node) {
    if (!pascal_may_be_lazy(node))
        return node;
    if (!is_deferred(node))
        return through(pascal, "#drain", node->type, node);
    if (node->constant.native->flags & NATIVE_GENERATOR) {
        Node *drain = through(pascal, "#drain", node->type, node);
        drain->span = node->span;
        drain->outer = node->outer;
        drain->flags = node->flags;
        node->flags = NODE_SYNTHETIC;
        return drain;
    }
    node->native = node->constant.native;
    node->constant = value_unset();
    for (size_t i = 0; i < node->items.count; i++)
        node->items.nodes[i] = pascal_drained(pascal, node->items.nodes[i]);
    return node;
}

static bool holds_sequence(const Type *type) {
    for (size_t i = 0; type->variety == PASCAL_TUPLE && i < type->field_count; i++)
        if (type->fields[i].type->variety == PASCAL_SEQUENCE ||
            holds_sequence(type->fields[i].type))
            return true;
    return pascal_has_items(type) &&
           (type->element->variety == PASCAL_SEQUENCE || holds_sequence(type->element));
}

Node *pascal_printable(Pascal *pascal, Node *node) {
    node = pascal_drained(pascal, node);
    if (holds_sequence(node->type))
        return through(pascal, "#drain nested", node->type, node);
    return node;
}

Node *pascal_in_order(Pascal *pascal, Node *source) {
    const Type *type = source->type;
    if (type->variety == PASCAL_SET && source->text && pascal->is_abc)
        return pascal_convert(pascal, source, pascal_inferred(pascal, source));
    if (type->variety == PASCAL_SET && pascal->is_abc)
        return through(pascal, "#set in order", type, source);
    if (type->variety != PASCAL_STACK)
        return source;
    source = through(pascal, "#items",
                     pascal_collection(pascal->program, PASCAL_SEQUENCE, type->element), source);
    pascal_defer(source);
    return source;
}

// What a loop's body does, as far as a few hundred nodes tell.
typedef struct {
    int budget;
    const Node *guard; // the condition of the nearest if
} Survey;

enum { SURVEY_BUDGET = 500 };

static bool changes_no_container(void *context, const Node *node) {
    Survey *survey = context;
    if (node->kind == NODE_CALL || (node->native && (node->native->flags & NATIVE_MUTATES)))
        return false;
    return --survey->budget > 0 && node_each_child(node, changes_no_container, survey);
}

static bool names(const Node *node, const Node *place) {
    if (node->kind == NODE_CONVERT)
        node = node->left;
    return node->kind == NODE_CURRENT ||
           (node->kind == NODE_VARIABLE && node->variable == place->variable);
}

// A sum, a product, a flag, or a greatest or least value.
static bool is_accumulation(const Node *assignment, const Node *guard) {
    const Node *place = assignment->left, *value = assignment->right;
    if (value->kind == NODE_CONVERT)
        value = value->left;
    if (place->type->kind == TYPE_STRING)
        return false;
    if (value->kind == NODE_BINARY && value->op <= OPERATOR_MULTIPLY && names(value->left, place))
        return place->type->kind != TYPE_ARRAY;
    bool is_extreme = guard && guard->kind == NODE_BINARY && guard->op >= OPERATOR_LESS &&
                      guard->op <= OPERATOR_GREATER_EQUAL &&
                      (names(guard->left, place) || names(guard->right, place));
    return is_extreme || value->kind == NODE_CONSTANT;
}

static bool ignores_order(void *context, const Node *node) {
    Survey *survey = context;
    const Native *native = node->native;
    if (node->kind == NODE_IF)
        survey->guard = node->condition;
    bool has_effect = native && (native->flags & (NATIVE_MUTATES | NATIVE_READS | NATIVE_WRITES));
    if (has_effect && !word_in(native->name, "include exclude"))
        return false;
    if (node->kind == NODE_ASSIGN && !is_accumulation(node, survey->guard))
        return false;
    bool leaves = node->kind == NODE_BREAK || node->kind == NODE_RETURN ||
                  node->kind == NODE_GOTO || node->kind == NODE_HALT;
    return !leaves && node->kind != NODE_CALL && --survey->budget > 0 &&
           node_each_child(node, ignores_order, survey);
}

Node *pascal_loop_source(Pascal *pascal, Node *source, const Node *body) {
    PascalVariety variety = source->type->variety;
    Survey survey = {SURVEY_BUDGET};
    if (variety == PASCAL_SET && !source->text && ignores_order(&survey, body))
        return source;
    bool can_grow = variety == PASCAL_LIST || variety == PASCAL_QUEUE || variety >= PASCAL_HASH_SET;
    if (can_grow && !changes_no_container(&survey, body))
        return through(pascal, "#watch", source->type, source);
    source = pascal_in_order(pascal, source);
    if (is_deferred(source) && !(source->constant.native->flags & NATIVE_GENERATOR))
        return pascal_drained(pascal, source);
    return pascal_may_be_lazy(source) ? through(pascal, "#open", source->type, source) : source;
}
