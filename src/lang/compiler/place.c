// Reading, assigning to and referring to variables, elements, fields and slices.
#include "lang/compiler/compiler.h"
#include "lang/machine/primitive.h"

Place variable_place(const Compiler *compiler, const Node *node, const Variable *variable) {
    PlaceKind kind = PLACE_SLOT;
    if (variable->flags & VARIABLE_BY_REFERENCE)
        kind = PLACE_REFERENCE;
    else if (bytecode_is_indirect(compiler->bytecode, variable))
        kind = PLACE_BOXED;
    return (Place){kind, node, bytecode_slot(compiler->code, variable)};
}

static Place prepare_slice(Compiler *compiler, const Node *node) {
    Slot base = compile_pushed(compiler, node->left);
    const Node *bounds[] = {node->start, node->limit, node->step};
    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        if (bounds[i])
            compile_pushed(compiler, bounds[i]);
        else
            emit_move(compiler, node, new_temporary(compiler),
                      new_constant(compiler, value_none(), NULL));
    }
    new_temporary(compiler); // for the item to store
    return (Place){PLACE_SLICE, node, base};
}

static Place prepare_index(Compiler *compiler, const Node *node, const Node *later) {
    if (node->native) {
        Slot first = compile_pushed(compiler, node->left);
        compile_pushed(compiler, node->right);
        emit_native(compiler, node, node->native, result_slot(compiler, first, NO_SLOT), first, 2);
        return (Place){PLACE_REFERENCE, node, first};
    }
    int is_silent = node->left->kind == NODE_VARIABLE;
    compiler->hidden += is_silent;
    Slot base = compile_before(compiler, node->left, has_effects(later) ? later : node->right);
    compiler->hidden -= is_silent;
    Slot key = compile_before(compiler, node->right, later);
    return (Place){node->type->kind == TYPE_DYNAMIC ? PLACE_INDEX : PLACE_ELEMENT, node, base, key};
}

Place prepare_place(Compiler *compiler, const Node *node, const Node *later) {
    switch (node->kind) {
    case NODE_VARIABLE: return variable_place(compiler, node, node->variable);
    case NODE_INDEX: return prepare_index(compiler, node, later);
    case NODE_SLICE: return prepare_slice(compiler, node);
    case NODE_DEREFERENCE:
        return (Place){PLACE_REFERENCE, node, compile_before(compiler, node->left, later)};
    case NODE_ATTRIBUTE:
        return (Place){PLACE_ATTRIBUTE, node, compile_before(compiler, node->left, later)};
    case NODE_FIELD: {
        Slot base = compile_before(compiler, node->left, later);
        return (Place){PLACE_ELEMENT, node, base,
                       new_constant(compiler, value_integer((int64_t)node->index), NULL)};
    }
    default: { // not a place, so a temporary stands in
        Slot cell = compile_pushed(compiler, node);
        emit(compiler, OP_BOX, node, cell, cell, 0);
        return (Place){PLACE_REFERENCE, node, cell};
    }
    }
}

Slot load_place(Compiler *compiler, const Place *place, Slot wish) {
    static const Opcode LOADS[] = {[PLACE_BOXED] = OP_LOAD,
                                   [PLACE_REFERENCE] = OP_LOAD,
                                   [PLACE_ELEMENT] = OP_ELEMENT,
                                   [PLACE_INDEX] = OP_INDEX,
                                   [PLACE_ATTRIBUTE] = OP_ATTRIBUTE};
    if (place->kind == PLACE_SLOT)
        return place->base;
    Slot result = result_slot(compiler, compiler->top, wish);
    if (place->kind == PLACE_SLICE)
        emit_native(compiler, place->node, &primitive_slice, result, place->base, 4);
    else
        emit(compiler, LOADS[place->kind], place->node, result, place->base, place->key);
    return result;
}

static bool is_store_reported(const Compiler *compiler, const Node *target, const Node *by) {
    bool is_hidden = target->variable && (target->variable->flags & VARIABLE_HIDDEN);
    return is_watched(compiler) && !is_hidden && !(target->flags & by->flags & NODE_SYNTHETIC);
}

void store_place(Compiler *compiler, const Place *place, Slot value, const Node *by) {
    const Node *target = place->node;
    bool is_told = is_store_reported(compiler, target, by);
    if (is_told)
        emit(compiler, OP_NOTE_STORE, target, 0, place->base, place->key)->op =
            (uint8_t)place->kind;
    switch (place->kind) {
    case PLACE_SLOT: emit_move(compiler, by, place->base, value); break;
    case PLACE_BOXED:
    case PLACE_REFERENCE: emit(compiler, OP_STORE, target, value, place->base, 0); break;
    case PLACE_ELEMENT:
        emit(compiler, OP_STORE_ELEMENT, target, value, place->base, place->key);
        break;
    case PLACE_INDEX: emit(compiler, OP_STORE_INDEX, target, value, place->base, place->key); break;
    case PLACE_ATTRIBUTE: emit(compiler, OP_STORE_ATTRIBUTE, target, value, place->base, 0); break;
    case PLACE_SLICE:
        emit_move(compiler, by, place->base + 4, value);
        emit_native(compiler, target, &primitive_store_slice, place->base + 4, place->base, 5);
        break;
    }
    if (is_told)
        emit_event(compiler, EVENT_STORE, by, target, value);
}

Slot direct_slot(const Compiler *compiler, const Node *target) {
    if (!target->variable || is_watched(compiler) ||
        bytecode_is_indirect(compiler->bytecode, target->variable))
        return NO_SLOT;
    return bytecode_slot(compiler->code, target->variable);
}

// Patterns.

static bool has_spread(const Node *tuple) {
    for (size_t i = 0; i < tuple->items.count; i++)
        if (tuple->items.nodes[i]->kind == NODE_SPREAD)
            return true;
    return false;
}

static void store_each(Compiler *compiler, const Node *pattern, Slot first, const Node *by) {
    for (size_t i = 0; i < pattern->items.count; i++) {
        const Node *target = pattern->items.nodes[i];
        store_target(compiler, target->kind == NODE_SPREAD ? target->left : target, first + (Slot)i,
                     by);
    }
}

static void store_pattern(Compiler *compiler, const Node *pattern, Slot value, const Node *by) {
    Slot whole = new_temporary(compiler), first = compiler->top;
    for (size_t i = 0; i < pattern->items.count; i++)
        new_temporary(compiler);
    emit_move(compiler, by, whole, value);
    if (has_spread(pattern))
        emit_native(compiler, pattern, &primitive_unpack, whole, whole, 1);
    emit(compiler, OP_UNPACK, pattern, first, whole, (Slot)pattern->items.count);
    store_each(compiler, pattern, first, by);
}

void store_target(Compiler *compiler, const Node *target, Slot value, const Node *by) {
    Slot mark = compiler->top;
    if (target->kind == NODE_TUPLE) {
        store_pattern(compiler, target, value, by);
    } else {
        Place place = prepare_place(compiler, target, NULL);
        store_place(compiler, &place, value, by);
    }
    compiler->top = mark;
}

// Assignments.

// `a, b = b, a` needs no tuple.
static bool is_parallel(const Node *node) {
    const Node *left = node->left, *right = node->right;
    return left->kind == NODE_TUPLE && right->kind == NODE_TUPLE && node->items.count == 0 &&
           left->items.count == right->items.count && !has_spread(left) && !has_spread(right);
}

static Slot compile_update(Compiler *compiler, const Node *node, bool wants_value) {
    Slot old = wants_value && (node->flags & NODE_POSTFIX) ? new_temporary(compiler) : NO_SLOT;
    Place place = prepare_place(compiler, node->left, node->right);
    if (old != NO_SLOT)
        emit_move(compiler, node, old, load_place(compiler, &place, old));
    const Place *outer = compiler->current;
    compiler->current = &place;
    Slot value = compile_value(compiler, node->right, direct_slot(compiler, node->left));
    compiler->current = outer;
    store_place(compiler, &place, value, node);
    return old == NO_SLOT ? value : old;
}

Slot compile_assignment(Compiler *compiler, const Node *node, bool wants_value) {
    if (node->op != OPERATOR_NONE)
        return compile_update(compiler, node, wants_value);
    Slot direct = direct_slot(compiler, node->left), first = compiler->top;
    if (direct != NO_SLOT && node->items.count == 0) {
        compile_into(compiler, node->right, direct);
        return direct;
    }
    if (!wants_value && is_parallel(node)) {
        for (size_t i = 0; i < node->right->items.count; i++)
            compile_pushed(compiler, node->right->items.nodes[i]);
        store_each(compiler, node->left, first, node);
        return first;
    }
    Slot value = node->items.count > 0 ? compile_pushed(compiler, node->right)
                                       : compile_before(compiler, node->right, node->left);
    store_target(compiler, node->left, value, node);
    for (size_t i = 0; i < node->items.count; i++)
        store_target(compiler, node->items.nodes[i], value, node);
    return value;
}

Slot compile_address(Compiler *compiler, const Node *node, Slot wish) {
    Slot mark = compiler->top;
    Place place = prepare_place(compiler, node->left, NULL);
    if (place.kind != PLACE_ELEMENT && place.kind != PLACE_INDEX)
        return place.base;
    Slot result = result_slot(compiler, mark, wish);
    emit(compiler, OP_ADDRESS, node->left, result, place.base, place.key);
    return result;
}

void bind_reference(Compiler *compiler, const Node *target, Slot reference, const Node *by) {
    Slot slot = bytecode_slot(compiler->code, target->variable);
    emit_move(compiler, by, slot, reference);
    if (!is_store_reported(compiler, target, by))
        return;
    emit(compiler, OP_NOTE_STORE, target, 0, slot, 0)->op = PLACE_BOXED;
    emit_event(compiler, EVENT_STORE, by, target, NO_SLOT);
}

void compile_declaration(Compiler *compiler, const Node *node) {
    Place place = variable_place(compiler, node, node->variable);
    if (place.kind == PLACE_REFERENCE) {
        if (node->right)
            bind_reference(compiler, node, compile_value(compiler, node->right, NO_SLOT), node);
        return;
    }
    // Each pass of a loop gives its closures a variable of their own.
    if (place.kind == PLACE_BOXED || !node->right)
        emit(compiler, OP_CLEAR, node, place.base, 0, 0);
    if (place.kind == PLACE_BOXED)
        emit(compiler, OP_BOX, node, place.base, place.base, 0);
    if (node->right && direct_slot(compiler, node) != NO_SLOT)
        compile_into(compiler, node->right, place.base);
    else if (node->right)
        store_place(compiler, &place, compile_value(compiler, node->right, NO_SLOT), node);
}

void compile_deletion(Compiler *compiler, const Node *node) {
    const Node *target = node->left;
    Place place = prepare_place(compiler, target, NULL);
    Slot first = compiler->top;
    if (place.kind == PLACE_SLICE) {
        first = place.base;
        emit_native(compiler, target, &primitive_store_slice, first + 4, first, 4);
    } else if (place.kind == PLACE_ATTRIBUTE) {
        emit_move(compiler, target, new_temporary(compiler), place.base);
        emit_native(compiler, target, &primitive_delete_attribute, new_temporary(compiler), first,
                    1);
    } else if (place.kind == PLACE_INDEX) {
        emit_move(compiler, target, new_temporary(compiler), place.base);
        emit_move(compiler, target, new_temporary(compiler), place.key);
        emit_native(compiler, target, &primitive_delete, first + 1, first, 2);
    } else {
        new_temporary(compiler);
        emit_move(compiler, target, first, load_place(compiler, &place, first));
        if (place.kind == PLACE_SLOT) {
            emit(compiler, OP_CLEAR, target, place.base, 0, 0);
        } else {
            emit_move(compiler, target, first, place.base);
            emit_native(compiler, target, &primitive_forget, first, first, 1);
        }
    }
    if (is_reported(compiler, node))
        emit_event(compiler, EVENT_MUTATION, node, NULL, first);
}
