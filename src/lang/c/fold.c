// What can be known about an expression before it runs.
#include "core/limits.h"
#include "lang/c/meaning.h"

static bool fold(const Node *node, Value *result, int depth);

static bool fold_conversion(const Type *type, Value operand, Value *result) {
    bool is_real = operand.tag == VALUE_REAL || operand.tag == VALUE_SINGLE;
    if (c_is_real(type)) {
        double real;
        if (is_real)
            real = operand.real;
        else if (operand.tag == VALUE_UNSIGNED)
            real = (double)(uint64_t)operand.integer;
        else
            real = (double)operand.integer;
        *result = type->bits == 32 ? value_single(real) : value_real(real);
        return true;
    }
    if (!c_is_whole(type) || (is_real && !(operand.real > -9e18 && operand.real < 9e18)))
        return false;
    int64_t whole = is_real ? (int64_t)operand.real : operand.integer;
    if (type->kind == TYPE_BOOL)
        *result = value_bool(is_real ? operand.real != 0 : whole != 0);
    else if (type->kind == TYPE_CHAR)
        *result = value_char((uint8_t)whole);
    else
        *result = type->variety == C_SIZE ? value_unsigned((uint64_t)whole)
                                          : value_integer(type_wrap(type, whole));
    return true;
}

static bool fold_reals(Operator op, double left, double right, Value *result) {
    switch (op) {
    case OPERATOR_ADD: *result = value_real(left + right); return true;
    case OPERATOR_SUBTRACT: *result = value_real(left - right); return true;
    case OPERATOR_MULTIPLY: *result = value_real(left * right); return true;
    case OPERATOR_DIVIDE: *result = value_real(right != 0 ? left / right : 0); return right != 0;
    default: return false;
    }
}

static bool fold_wholes(Operator op, int64_t left, int64_t right, Value *result) {
    uint64_t bits = (uint64_t)left, other = (uint64_t)right;
    bool divides = right > 0 && left >= 0, shifts = other < 63 && left >= 0;
    switch (op) {
    case OPERATOR_ADD: bits += other; break;
    case OPERATOR_SUBTRACT: bits -= other; break;
    case OPERATOR_MULTIPLY: bits *= other; break;
    case OPERATOR_BIT_AND: bits &= other; break;
    case OPERATOR_BIT_OR: bits |= other; break;
    case OPERATOR_BIT_XOR: bits ^= other; break;
    case OPERATOR_QUOTIENT:
    case OPERATOR_REMAINDER:
        if (!divides)
            return false;
        bits = op == OPERATOR_QUOTIENT ? bits / other : bits % other;
        break;
    case OPERATOR_SHIFT_LEFT:
    case OPERATOR_SHIFT_RIGHT:
        if (!shifts)
            return false;
        bits = op == OPERATOR_SHIFT_LEFT ? bits << other : bits >> other;
        break;
    default: return false;
    }
    *result = value_integer((int64_t)bits);
    return true;
}

static bool fold_operation(const Node *node, Value *result, int depth) {
    Value left, right;
    Operator op = node->op;
    if (op == OPERATOR_NOT || !fold(node->left, &left, depth))
        return false;
    if (node->kind == NODE_UNARY) { // -x is 0 - x, and ~x is -1 - x
        right = left;
        left = value_integer(op == OPERATOR_COMPLEMENT ? -1 : 0);
        if (c_is_real(node->type))
            left = value_real(0);
        op = op == OPERATOR_PLUS ? OPERATOR_ADD : OPERATOR_SUBTRACT;
    } else if (!fold(node->right, &right, depth)) {
        return false;
    }
    Value exact;
    bool is_folded = c_is_real(node->type) ? fold_reals(op, left.real, right.real, &exact)
                                           : fold_wholes(op, left.integer, right.integer, &exact);
    if (!is_folded)
        return false;
    return fold_conversion(node->type, exact, result);
}

static bool fold(const Node *node, Value *result, int depth) {
    if (depth > LIMIT_NESTING || !c_is_number(node->type) || type_is_extended(node->type) ||
        node->type == &c_broken)
        return false;
    switch (node->kind) {
    case NODE_CONSTANT: *result = node->constant; return true;
    case NODE_VARIABLE:
        if (!node->variable->constant)
            return false;
        return fold(node->variable->constant, result, depth + 1);
    case NODE_CONVERT:
        if (!fold(node->left, result, depth + 1))
            return false;
        return fold_conversion(node->type, *result, result);
    case NODE_UNARY:
    case NODE_BINARY: return fold_operation(node, result, depth + 1);
    default: return false;
    }
}

bool c_fold(const Node *node, Value *result) {
    return fold(node, result, 0);
}

// A walk that stops at what it looks for, or when it has seen enough nodes.
typedef struct {
    const Variable *variable;
    const Node *other;
    int budget;
} Search;

enum { SEARCH_BUDGET = 100 };

static bool misses_variable(void *context, const Node *node) {
    Search *search = context;
    if (node->kind == NODE_VARIABLE && node->variable == search->variable)
        return false;
    return --search->budget <= 0 || node_each_child(node, misses_variable, search);
}

bool c_mentions(const Node *node, const Variable *variable) {
    return !misses_variable(&(Search){.variable = variable, .budget = SEARCH_BUDGET}, node);
}

static bool misses_clash(void *context, const Node *node) {
    Search *search = context;
    if (node->kind == NODE_ASSIGN && node->left->kind == NODE_VARIABLE &&
        c_mentions(search->other, node->left->variable)) {
        search->variable = node->left->variable;
        return false;
    }
    return --search->budget <= 0 || node_each_child(node, misses_clash, search);
}

static const Variable *changed_and_used(const Node *changer, const Node *user) {
    Search search = {.other = user, .budget = SEARCH_BUDGET};
    if (changer->flags & C_HAS_EFFECTS)
        misses_clash(&search, changer);
    return search.variable;
}

bool c_changes(const Node *changer, const Node *user) {
    return changed_and_used(changer, user) != NULL;
}

const Variable *c_clash(const Node *left, const Node *right) {
    const Variable *variable = changed_and_used(left, right);
    return variable ? variable : changed_and_used(right, left);
}
