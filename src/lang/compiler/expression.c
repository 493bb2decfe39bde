// Expressions: for their values, for their effects, and as conditions.
#include "lang/compiler/compiler.h"
#include "lang/machine/primitive.h"
#include "lang/runtime/integer.h"

static bool is_pure(void *context, const Node *node) {
    bool acts = node->kind >= NODE_CALL && node->kind != NODE_CURRENT;
    return !acts && node_each_child(node, is_pure, context);
}

bool has_effects(const Node *node) {
    return node && !is_pure(NULL, node);
}

void compile_into(Compiler *compiler, const Node *node, Slot slot) {
    Slot mark = compiler->top, value = compile_value(compiler, node, slot);
    if (value != slot || node->kind == NODE_VARIABLE) // `x = x` must find x unset
        emit(compiler, OP_MOVE, node, slot, value, 0);
    compiler->top = mark;
}

Slot compile_pushed(Compiler *compiler, const Node *node) {
    Slot slot = new_temporary(compiler);
    compile_into(compiler, node, slot);
    return slot;
}

Slot compile_before(Compiler *compiler, const Node *node, const Node *later) {
    Slot value = compile_value(compiler, node, NO_SLOT);
    bool may_change = has_effects(later) ||
                      (later && compiler->program->overloads && later->kind > NODE_VARIABLE);
    if (!is_variable_slot(compiler, value) || !may_change)
        return value;
    Slot kept = new_temporary(compiler);
    emit_move(compiler, node, kept, value);
    return kept;
}

void compile_effect(Compiler *compiler, const Node *node) {
    Slot mark = compiler->top;
    if (node_is_statement(node)) {
        compile_statement(compiler, node);
    } else if (node->kind == NODE_ASSIGN && !(node->flags & NODE_OPAQUE)) {
        compile_assignment(compiler, node, false);
    } else {
        Slot value = compile_value(compiler, node, NO_SLOT);
        if (node->kind == NODE_VARIABLE && node->type->kind == TYPE_DYNAMIC)
            emit_move(compiler, node, new_temporary(compiler), value);
    }
    compiler->top = mark;
}

// Operations.

static unsigned orders_of(Operator op) {
    unsigned orders = 0;
    for (int order = -1; order <= 1; order++)
        orders |= (unsigned)order_satisfies(op, order) << (order + 1);
    return orders;
}

// The short cuts suit only results that are machine integers with a sign, or 64-bit reals.
static Opcode arithmetic_opcode(const Node *node) {
    const Type *type = node->type;
    bool is_signed = type->kind == TYPE_INTEGER && !type->is_unsigned;
    bool is_real =
        type->kind == TYPE_REAL && type->bits == 64 && node->left->type->kind == TYPE_REAL;
    if (operator_compares(node->op))
        return OP_COMPARE;
    if (!is_signed && !is_real && type->kind != TYPE_DYNAMIC)
        return OP_BINARY;
    switch (node->op) {
    case OPERATOR_ADD: return OP_ADD;
    case OPERATOR_SUBTRACT: return OP_SUBTRACT;
    case OPERATOR_MULTIPLY: return OP_MULTIPLY;
    case OPERATOR_QUOTIENT:
    case OPERATOR_FLOOR_QUOTIENT: return OP_QUOTIENT;
    case OPERATOR_REMAINDER:
    case OPERATOR_FLOOR_REMAINDER: return OP_REMAINDER;
    default: return OP_BINARY;
    }
}

static uint8_t spare_bits_of(const Type *type) {
    return (uint8_t)(type->kind == TYPE_INTEGER && type->bits ? 64 - type->bits : 0);
}

// In `s := s + t` the old s is dead, so it may grow in place, and a loop of these takes linear
// time.
static const Node *site_of_binary(Compiler *compiler, const Node *node, Slot result, Slot left) {
    bool appends = node->op == OPERATOR_ADD && node->type->kind == TYPE_STRING && result == left &&
                   node->left->kind == NODE_VARIABLE && is_variable_slot(compiler, left);
    Node *site = appends ? arena_copy(compiler->arena, node, sizeof *node) : NULL;
    if (!site)
        return node;
    site->flags |= NODE_IN_PLACE;
    return site;
}

static void emit_binary(Compiler *compiler, const Node *node, Slot result, Slot left, Slot right) {
    const Node *site = site_of_binary(compiler, node, result, left);
    Instruction *instruction = emit(compiler, arithmetic_opcode(node), site, result, left, right);
    instruction->op = (uint8_t)node->op;
    instruction->spare_bits = spare_bits_of(node->type);
    instruction->orders = operator_compares(node->op) ? orders_of(node->op) : 0;
}

void emit_jump_compare(Compiler *compiler, const Node *site, Operator op, Slot left, Slot right,
                       bool truth, Label *label) {
    Instruction *jump = emit_jump(compiler, OP_JUMP_COMPARE, site, label, left, right);
    jump->op = (uint8_t)op;
    jump->expects = truth;
    jump->orders = orders_of(op);
}

// native(left, right), where `right` may be absent.
static Slot compile_applied(Compiler *compiler, const Node *node, const Native *native, Slot wish) {
    Slot first = compile_pushed(compiler, node->left);
    if (node->right)
        compile_pushed(compiler, node->right);
    Slot result = result_slot(compiler, first, wish);
    emit_native(compiler, node, native, result, first, node->right ? 2 : 1);
    return result;
}

static Slot compile_operation(Compiler *compiler, const Node *node, Slot wish) {
    if (node->native)
        return compile_applied(compiler, node, node->native, wish);
    Slot mark = compiler->top, left = compile_before(compiler, node->left, node->right);
    Slot right = node->kind == NODE_BINARY ? compile_value(compiler, node->right, NO_SLOT) : 0;
    Slot result = result_slot(compiler, mark, wish);
    if (node->kind == NODE_BINARY) {
        emit_binary(compiler, node, result, left, right);
        return result;
    }
    Instruction *instruction =
        emit(compiler, node->kind == NODE_UNARY ? OP_UNARY : OP_CONVERT, node, result, left, 0);
    instruction->op = (uint8_t)node->op;
    instruction->spare_bits = spare_bits_of(node->type);
    instruction->orders = node->type->kind == TYPE_INTEGER && !node->type->is_unsigned;
    return result;
}

// The left operand is kept before the right one can fail, so only a temporary will do for it.
static Slot compile_logic(Compiler *compiler, const Node *node, Slot wish) {
    Label end = {0};
    Slot result = wish >= compiler->first_temporary ? wish : new_temporary(compiler);
    compile_into(compiler, node->left, result);
    emit_jump(compiler, OP_JUMP_IF, node, &end, result, 0)->expects = node->kind == NODE_OR;
    compile_into(compiler, node->right, result);
    emit_label(compiler, &end);
    return result;
}

static Slot compile_chain(Compiler *compiler, const Node *node) {
    Label end = {0};
    Slot result = new_temporary(compiler);
    Slot left = compile_pushed(compiler, node->items.nodes[0]->left),
         right = new_temporary(compiler);
    for (size_t i = 0; i < node->items.count; i++) {
        const Node *link = node->items.nodes[i];
        compile_into(compiler, link->right, right);
        if (link->native)
            emit_native(compiler, link, link->native, result, left, 2);
        else
            emit_binary(compiler, link, result, left, right);
        if (is_reported(compiler, link))
            emit_event(compiler, EVENT_VALUES, link, NULL, result);
        if (i + 1 < node->items.count) {
            emit_jump(compiler, OP_JUMP_IF, link, &end, result, 0)->expects = false;
            emit_move(compiler, link, left, right);
        }
    }
    emit_label(compiler, &end);
    compiler->top = left;
    return result;
}

static Slot compile_conditional(Compiler *compiler, const Node *node, Slot wish) {
    Label other = {0}, end = {0};
    Slot result = result_slot(compiler, compiler->top, wish);
    compile_jump_if(compiler, node->condition, false, &other);
    compile_into(compiler, node->left, result);
    emit_jump(compiler, OP_JUMP, node, &end, 0, 0);
    emit_label(compiler, &other);
    compile_into(compiler, node->right, result);
    emit_label(compiler, &end);
    return result;
}

static Slot compile_sequence(Compiler *compiler, const Node *node, Slot wish) {
    for (size_t i = 0; i < node->items.count; i++)
        compile_effect(compiler, node->items.nodes[i]);
    return node->right ? compile_value(compiler, node->right, wish)
                       : new_constant(compiler, value_none(), NULL);
}

static Slot compile_yield(Compiler *compiler, const Node *node) {
    Slot mark = compiler->top, none = new_constant(compiler, value_none(), NULL);
    Slot item = node->left ? compile_value(compiler, node->left, NO_SLOT) : none;
    bool is_told = compiler->is_observed && !compiler->code->function->is_hidden;
    if (is_told)
        emit_event(compiler, EVENT_YIELD, node, NULL, item);
    emit(compiler, OP_YIELD, node, 0, item, 0);
    if (is_told)
        emit_event(compiler, EVENT_RESUME, node, NULL, NO_SLOT);
    compiler->top = mark;
    return none;
}

static Slot compile_place(Compiler *compiler, const Node *node, Slot wish) {
    Slot mark = compiler->top;
    Place place = prepare_place(compiler, node, NULL);
    compiler->top = mark;
    return load_place(compiler, &place, wish);
}

static Slot compile_unreported(Compiler *compiler, const Node *node, Slot wish) {
    switch (node->kind) {
    case NODE_CONSTANT: return new_constant(compiler, node->constant, NULL);
    case NODE_STRING:
    case NODE_BIG: return new_constant(compiler, value_unset(), node);
    case NODE_FUNCTION: return compile_closure(compiler, node, wish);
    case NODE_VARIABLE:
    case NODE_INDEX:
    case NODE_FIELD:
    case NODE_DEREFERENCE:
    case NODE_ATTRIBUTE:
    case NODE_SLICE: return compile_place(compiler, node, wish);
    case NODE_CURRENT: return load_place(compiler, compiler->current, NO_SLOT);
    case NODE_UNARY:
    case NODE_BINARY:
    case NODE_CONVERT: return compile_operation(compiler, node, wish);
    case NODE_AND:
    case NODE_OR: return compile_logic(compiler, node, wish);
    case NODE_CHAIN: return compile_chain(compiler, node);
    case NODE_CONDITIONAL: return compile_conditional(compiler, node, wish);
    case NODE_COPY: return compile_applied(compiler, node, &primitive_copy, wish);

    case NODE_ADDRESS: return compile_address(compiler, node, wish);
    case NODE_SEQUENCE:
    case NODE_INPUT:
    case NODE_OUTPUT: return compile_sequence(compiler, node, wish);
    case NODE_LIST:
    case NODE_TUPLE: return compile_display(compiler, node, wish);
    case NODE_NEW: return compile_new(compiler, node);
    case NODE_CALL:
    case NODE_NATIVE:
    case NODE_METHOD: return compile_call(compiler, node, wish);
    case NODE_YIELD: return compile_yield(compiler, node);
    case NODE_ASSIGN: return compile_assignment(compiler, node, true);
    case NODE_KEYWORD: return compile_value(compiler, node->left, wish);
    case NODE_SPREAD:
        program_fail(compiler->program, STATUS_BAD_INPUT, node->span,
                     tr(compiler->job, "items can be spread only into a call, a list or a tuple"));
        return 0;
    default: compile_statement(compiler, node); return new_constant(compiler, value_none(), NULL);
    }
}

// The old value in `x += e`, or the sum before it is converted back to the type of x.
static bool is_of_update(const Node *node) {
    const Node *first = node->kind == NODE_BINARY ? node->left : node;
    while (first != node && first->kind == NODE_CONVERT)
        first = first->left;
    return first->kind == NODE_CURRENT;
}

Slot compile_value(Compiler *compiler, const Node *node, Slot wish) {
    int opaque = (node->flags & NODE_OPAQUE) != 0;
    compiler->hidden += opaque;
    Slot value = compile_unreported(compiler, node, wish);
    compiler->hidden -= opaque;
    bool is_told = is_of_update(node) ? is_watched(compiler) : is_reported(compiler, node);
    if (node->kind <= NODE_FUNCTION || node_is_statement(node))
        return value;
    if (is_told)
        emit_event(compiler, EVENT_VALUES, node, NULL, value);
    else if (is_glimpsed(compiler) && !(node->flags & NODE_SYNTHETIC))
        emit_event(compiler, EVENT_GLIMPSE, node, NULL, value);
    return value;
}

// Conditions.

static void jump_on_logic(Compiler *compiler, const Node *node, bool truth, Label *label) {
    bool decider = node->kind == NODE_OR; // the truth of the left operand that settles it
    Label skip = {0};
    compile_jump_if(compiler, node->left, decider, decider == truth ? label : &skip);
    compile_jump_if(compiler, node->right, truth, label);
    emit_label(compiler, &skip);
}

void compile_jump_if(Compiler *compiler, const Node *condition, bool truth, Label *label) {
    Slot mark = compiler->top;
    bool needs_value = is_watched(compiler) || is_glimpsed(compiler) || condition->native;
    NodeKind kind = condition->kind;
    if (!needs_value && (kind == NODE_AND || kind == NODE_OR)) {
        jump_on_logic(compiler, condition, truth, label);
    } else if (!needs_value && kind == NODE_UNARY && condition->op == OPERATOR_NOT) {
        compile_jump_if(compiler, condition->left, !truth, label);
    } else if (!needs_value && kind == NODE_BINARY && operator_compares(condition->op)) {
        Slot left = compile_before(compiler, condition->left, condition->right);
        Slot right = compile_value(compiler, condition->right, NO_SLOT);
        emit_jump_compare(compiler, condition, condition->op, left, right, truth, label);
    } else {
        Slot value = compile_value(compiler, condition, NO_SLOT);
        emit_jump(compiler, OP_JUMP_IF, condition, label, value, 0)->expects = truth;
    }
    compiler->top = mark;
}
