#include "topics/trace/script/syntax.h"

#include <string.h>

#include "core/unicode.h"
#include "lang/runtime/native.h"

const Node *syntax_unwrap(const Node *node) {
    while (node && (node->flags & NODE_SYNTHETIC)) {
        bool wraps = node->kind == NODE_CONVERT || node->kind == NODE_COPY ||
                     node->kind == NODE_ADDRESS || node->kind == NODE_DEREFERENCE;
        if (wraps)
            node = node->left;
        else if (node->kind == NODE_NATIVE && node->items.count == 1)
            node = node->items.nodes[0];
        else if (node->kind == NODE_NATIVE && (node->native->flags & NATIVE_GUARDS))
            node = node->items.nodes[1];
        else
            break;
    }
    return node;
}

const Node *syntax_tested(const Node *statement) {
    return syntax_written(statement->kind == NODE_SWITCH ? statement->left : statement->condition);
}

bool syntax_is_literal(const Node *node) {
    if (node->kind == NODE_UNARY && (node->op == OPERATOR_NEGATE || node->op == OPERATOR_PLUS))
        node = syntax_written(node->left);
    return node->kind == NODE_CONSTANT || node->kind == NODE_STRING || node->kind == NODE_BIG ||
           node->kind == NODE_FUNCTION;
}

bool syntax_is_own_call(const Node *node) {
    const Node *callee = node->kind == NODE_CALL ? syntax_written(node->left) : NULL;
    return callee && callee->kind != NODE_CONSTANT &&
           !(callee->function && callee->function->is_hidden);
}

const Node *syntax_comprehension(const Node *node) {
    const Node *clause = NULL;
    if (node->kind == NODE_SEQUENCE && node->items.count > 0)
        clause = node->items.nodes[node->items.count - 1];
    else if (node->kind == NODE_CALL && node->left->kind == NODE_FUNCTION)
        clause = node->left->function->body;
    return clause && (clause->flags & NODE_GLIMPSED) ? clause : NULL;
}

const Native *syntax_native(const Node *node) {
    bool is_named = node->kind == NODE_CONSTANT && node->constant.tag == VALUE_NATIVE;
    return is_named ? node->constant.native : node->native;
}

static void find_reading(void *context, const Node *node) {
    const Native *native = syntax_native(node);
    if (node->kind == NODE_INPUT || (native && (native->flags & NATIVE_READS)))
        *(bool *)context = true;
}

bool syntax_reads(const Node *node) {
    bool reads = false;
    syntax_walk(node, find_reading, &reads);
    return reads;
}

const Variable *syntax_root(const Node *place) {
    while (place) {
        switch (place->kind) {
        case NODE_VARIABLE:
        case NODE_DECLARE: return place->variable->flags & VARIABLE_HIDDEN ? NULL : place->variable;
        case NODE_NATIVE: place = place->items.count ? place->items.nodes[0] : NULL; break;
        case NODE_INDEX:
        case NODE_FIELD:
        case NODE_SLICE:
        case NODE_DEREFERENCE:
        case NODE_ADDRESS:
        case NODE_CONVERT:
        case NODE_SPREAD:
        case NODE_ATTRIBUTE:
        case NODE_METHOD:
        case NODE_BINARY: place = place->left; break;
        default: return NULL;
        }
    }
    return NULL;
}

typedef struct {
    NodeVisitor visit;
    void *context;
} Walk;

static bool walk_child(void *context, const Node *child) {
    const Walk *walk = context;
    walk->visit(walk->context, child);
    return node_each_child(child, walk_child, context);
}

void syntax_walk(const Node *node, NodeVisitor visit, void *context) {
    if (node)
        walk_child(&(Walk){visit, context}, node);
}

void syntax_each_target(const Node *place, VariableVisitor visit, void *context) {
    const Variable *variable = syntax_root(place);
    if (variable)
        visit(context, variable);
    for (size_t i = 0; place && place->kind == NODE_TUPLE && i < place->items.count; i++)
        syntax_each_target(place->items.nodes[i], visit, context);
}

void syntax_each_lent(const Node *call, VariableVisitor visit, void *context) {
    for (size_t i = 0; call && i < call->items.count; i++)
        if (call->items.nodes[i]->kind == NODE_ADDRESS)
            syntax_each_target(call->items.nodes[i], visit, context);
}

void syntax_each_mutated(const Node *call, VariableVisitor visit, void *context) {
    const Node *first = call->items.count ? call->items.nodes[0] : NULL;
    bool is_function = call->kind == NODE_NATIVE || call->kind == NODE_CALL;
    const Node *subject = is_function ? first : call->left;
    while (subject && subject->kind == NODE_COPY)
        subject = subject->left;
    if (subject && (subject != first || subject->kind != NODE_ADDRESS))
        syntax_each_target(subject, visit, context);
    syntax_each_lent(call, visit, context);
}

bool names_match(const char *one, const char *other) {
    const char *one_end = one + strlen(one), *other_end = other + strlen(other);
    while (one < one_end && other < other_end)
        if (unicode_lower(utf8_next(&one, one_end)) != unicode_lower(utf8_next(&other, other_end)))
            return false;
    return one == one_end && other == other_end;
}

bool syntax_is_self(const Variable *variable) {
    if (variable->slot > 0 || variable->owner->parameter_count == 0)
        return false;
    return (variable->name[0] | 0x20) == 's' && names_match(variable->name, "self");
}

typedef struct {
    Span declaration;
    Span block; // the innermost that holds it
} Reach;

static void narrow_reach(void *context, const Node *node) {
    Reach *reach = context;
    bool is_scope =
        (node->kind == NODE_BLOCK || syntax_is_loop(node)) && !(node->flags & NODE_SYNTHETIC);
    if (is_scope && node->span.start <= reach->declaration.start &&
        node->span.end > reach->declaration.end)
        reach->block = node->span;
}

Span syntax_scope(const Variable *variable) {
    Reach reach = {variable->span, {0, UINT32_MAX}};
    syntax_walk(variable->owner->body, narrow_reach, &reach);
    return reach.block;
}
