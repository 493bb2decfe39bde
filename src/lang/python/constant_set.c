// Sets of constants. CPython makes them when it compiles the program, which shows in their order:
// a loop runs over that frozen set itself, and equal sets share the first of them.
#include <string.h>

#include "core/limits.h"
#include "lang/python/library/containers.h"
#include "lang/python/syntax.h"

enum { MOST_COMPARED = 200 }; // sets, and items of each

static bool is_constant(const Node *node, int depth) {
    if (depth > LIMIT_NESTING)
        return false;
    switch (node->kind) {
    case NODE_CONSTANT:
    case NODE_STRING:
    case NODE_BIG: return true;
    case NODE_UNARY: return is_constant(node->left, depth + 1);
    case NODE_BINARY:
        return node->op < OPERATOR_EQUAL && is_constant(node->left, depth + 1) &&
               is_constant(node->right, depth + 1);
    case NODE_TUPLE:
        for (size_t i = 0; i < node->items.count; i++)
            if (!is_constant(node->items.nodes[i], depth + 1))
                return false;
        return true;
    default: return false;
    }
}

static bool is_constant_set(const Node *node) {
    if (!node || node->native != &python_set_display)
        return false;
    for (size_t i = 0; i < node->items.count; i++)
        if (!is_constant(node->items.nodes[i], 0))
            return false;
    return true;
}

static bool is_among(const Python *python, const Node *item, const NodeList *items) {
    const char *text = python->program->source->text;
    size_t length = item->span.end - item->span.start;
    for (size_t i = 0; i < items->count; i++) {
        Span other = items->nodes[i]->span;
        if (other.end - other.start == length &&
            memcmp(text + other.start, text + item->span.start, length) == 0)
            return true;
    }
    return false;
}

static bool has_all_of(const Python *python, const Node *set, const Node *other) {
    for (size_t i = 0; i < other->items.count; i++)
        if (!is_among(python, other->items.nodes[i], &set->items))
            return false;
    return true;
}

static Node *freeze(Python *python, Node *set, const Native *native) {
    NodeList *earlier = &python->constant_sets;
    set->native = native;
    if (set->items.count > MOST_COMPARED)
        return set;
    for (size_t i = 0; i < earlier->count; i++) {
        if (has_all_of(python, set, earlier->nodes[i]) &&
            has_all_of(python, earlier->nodes[i], set)) {
            set->items = earlier->nodes[i]->items;
            return node_flag(set, NODE_OPAQUE);
        }
    }
    if (earlier->count != MOST_COMPARED && !node_append(python->program, earlier, set))
        return NULL;
    return set;
}

Node *python_fold_set(Python *python, Node *display) {
    if (is_constant_set(display) && display->items.count > 2)
        return freeze(python, display, &python_set_of_constants);
    return display;
}

Node *python_iterated(Python *python, Node *iterable) {
    if (is_constant_set(iterable))
        return freeze(python, iterable, &python_set_iterated);
    if (iterable && iterable->native == &python_set_of_constants)
        iterable->native = &python_set_iterated;
    return iterable;
}
