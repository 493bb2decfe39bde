// Questions that the views ask about the typed tree.
#pragma once

#include "lang/tree/program.h"

const Node *syntax_unwrap(const Node *node);
// The node that the pupil wrote, under any implicit conversions and copies. Lets NULL through.
static inline const Node *syntax_written(const Node *node) {
    return node && UNLIKELY(node->flags & NODE_SYNTHETIC) ? syntax_unwrap(node) : node;
}

// What an if, a loop, an assertion or a switch tests, as written. NULL if it tests nothing.
const Node *syntax_tested(const Node *statement);

bool syntax_is_literal(const Node *node);
static inline bool syntax_is_comparison(const Node *node) {
    return node->kind == NODE_CHAIN ||
           (node->kind == NODE_BINARY && node->op >= OPERATOR_EQUAL && node->op <= OPERATOR_IS_NOT);
}
// `and`, `or` or `not`.
static inline bool syntax_is_logic(const Node *node) {
    bool joins_truths = node->kind == NODE_BINARY && node->type && node->type->kind == TYPE_BOOL &&
                        node->op >= OPERATOR_BIT_AND && node->op <= OPERATOR_BIT_XOR;
    return node->kind == NODE_AND || node->kind == NODE_OR || joins_truths ||
           (node->kind == NODE_UNARY && node->op == OPERATOR_NOT);
}
static inline bool syntax_is_loop(const Node *node) {
    switch (node->kind) {
    case NODE_WHILE:
    case NODE_DO:
    case NODE_FOR:
    case NODE_FOR_RANGE:
    case NODE_FOR_EACH:
    case NODE_TIMES: return true;
    default: return false;
    }
}
// C's `a, b`.
static inline bool syntax_is_comma(const Node *node) {
    return node->kind == NODE_SEQUENCE && !(node->flags & NODE_OPAQUE) && node->items.count > 0 &&
           node->right && node->items.nodes[0]->span.end < node->right->span.start;
}
// A statement that holds others.
static inline bool syntax_is_compound(const Node *node) {
    switch (node->kind) {
    case NODE_IF:
    case NODE_SWITCH:
    case NODE_TRY:
    case NODE_HANDLER:
    case NODE_CASE:
    case NODE_BLOCK: return true;
    default: return syntax_is_loop(node);
    }
}
// A whole variable as the target of a store, not a part of one.
static inline bool syntax_is_whole(const Node *target) {
    return target->kind == NODE_VARIABLE || target->kind == NODE_DECLARE;
}
// A call of one of the program's own functions.
bool syntax_is_own_call(const Node *node);
// The first clause of a comprehension or a generator expression; NULL for any other node.
const Node *syntax_comprehension(const Node *node);
// The built-in that the node calls or names; or NULL.
const Native *syntax_native(const Node *node);
// Whether the node, or anything inside it, takes input.
bool syntax_reads(const Node *node);

// The variable that a place, or a declaration, is or is part of: A for A[i].x. NULL if none.
const Variable *syntax_root(const Node *place);

// The innermost block or loop that declares it; else the whole text.
Span syntax_scope(const Variable *variable);

typedef void (*NodeVisitor)(void *context, const Node *node);
typedef void (*VariableVisitor)(void *context, const Variable *variable);

// Visits a node and all that is inside it, parents first. Lets NULL through.
void syntax_walk(const Node *node, NodeVisitor visit, void *context);
// Visits each variable of a place or of a pattern of places.
void syntax_each_target(const Node *place, VariableVisitor visit, void *context);
// Visits the variables that a call is given by reference.
void syntax_each_lent(const Node *call, VariableVisitor visit, void *context);
// Visits the variables that a built-in call or a `del` may have changed.
void syntax_each_mutated(const Node *call, VariableVisitor visit, void *context);

// Whether two names are the same but for the case of their letters.
bool names_match(const char *one, const char *other);

static inline bool spans_overlap(Span one, Span other) {
    return one.start < other.end && other.start < one.end;
}

bool syntax_is_self(const Variable *variable); // a method's own object
