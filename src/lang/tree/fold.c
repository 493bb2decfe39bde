// Integer constant expressions: array bounds, case labels, named constants.
#include "lang/runtime/integer.h"
#include "lang/tree/program.h"

// Named constants share their nodes, so the work could otherwise double with each definition.
enum { FOLD_BUDGET = 2000 };

static bool fold(const Node *node, int *budget, int64_t *result);

static bool fold_unary(const Node *node, int *budget, int64_t *result) {
    int64_t operand;
    if (!fold(node->left, budget, &operand))
        return false;
    switch (node->op) {
    case OPERATOR_NEGATE: return integer_binary(OPERATOR_SUBTRACT, 0, operand, result);
    case OPERATOR_NOT: *result = !operand; return true;
    case OPERATOR_COMPLEMENT: *result = ~operand; return true;
    default: *result = operand; return true;
    }
}

static bool fold_binary(const Node *node, int *budget, int64_t *result) {
    int64_t left, right;
    if (!fold(node->left, budget, &left) || !fold(node->right, budget, &right))
        return false;
    if (node->kind == NODE_AND)
        *result = left ? right : left;
    else if (node->kind == NODE_OR)
        *result = left ? left : right;
    else if (operator_compares(node->op))
        *result = order_satisfies(node->op, (left > right) - (left < right));
    else
        return integer_binary(node->op, left, right, result);
    return true;
}

// C programs size their arrays with 1e5.
static bool fold_conversion(const Node *node, int *budget, int64_t *result) {
    const Node *operand = node->left;
    if (operand->kind == NODE_CONSTANT && operand->constant.tag == VALUE_REAL) {
        double real = operand->constant.real;
        if (node->type->kind != TYPE_INTEGER || !(real > -0x1p63 && real < 0x1p63))
            return false;
        *result = (int64_t)real;
        return true;
    }
    return fold(operand, budget, result);
}

static bool fold_unfitted(const Node *node, int *budget, int64_t *result) {
    switch (node->kind) {
    case NODE_CONSTANT:
        *result = node->constant.integer;
        return (node->constant.tag >= VALUE_BOOL && node->constant.tag <= VALUE_INTEGER) ||
               (node->constant.tag == VALUE_UNSIGNED && *result >= 0);
    case NODE_VARIABLE:
        if (!node->variable->constant)
            return false;
        return fold(node->variable->constant, budget, result);
    case NODE_UNARY: return fold_unary(node, budget, result);
    case NODE_BINARY:
    case NODE_AND:
    case NODE_OR: return fold_binary(node, budget, result);
    case NODE_CONVERT: return fold_conversion(node, budget, result);
    case NODE_CONDITIONAL:
        if (!fold(node->condition, budget, result))
            return false;
        return fold(*result ? node->left : node->right, budget, result);
    default: return false;
    }
}

static bool fold(const Node *node, int *budget, int64_t *result) {
    if (--*budget < 0 || node->native || !fold_unfitted(node, budget, result))
        return false;
    const Type *type = node->type;
    switch (type->kind) {
    case TYPE_BOOL: *result = *result != 0; return true;
    case TYPE_CHAR:
    case TYPE_DYNAMIC: return true;
    case TYPE_INTEGER:
        if (type->overflow != OVERFLOW_STOP || (node->flags & NODE_CAST))
            *result = type_wrap(type, *result);
        return *result >= type_minimum(type) && *result <= type_maximum(type);
    default: return false;
    }
}

bool node_fold(const Node *node, int64_t *result) {
    int budget = FOLD_BUDGET;
    return fold(node, &budget, result);
}
