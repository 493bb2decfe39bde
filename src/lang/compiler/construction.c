// Whatever is made from a run of values: calls, closures, lists and fresh arrays.
#include "lang/compiler/compiler.h"
#include "lang/machine/primitive.h"

static size_t count_of_kind(const NodeList *items, NodeKind kind) {
    size_t count = 0;
    for (size_t i = 0; i < items->count; i++)
        count += items->nodes[i]->kind == kind;
    return count;
}

// Adds the items to the list in the top temporary, spreading those that ask for it.
static void extend_list(Compiler *compiler, const NodeList *items) {
    Slot list = compiler->top - 1;
    for (size_t i = 0; i < items->count; i++) {
        const Node *item = items->nodes[i];
        bool spreads = item->kind == NODE_SPREAD;
        compile_pushed(compiler, spreads ? item->left : item);
        emit_native(compiler, spreads ? item->left : item,
                    spreads ? &primitive_extend : &primitive_push, list, list, 2);
        compiler->top = list + 1;
    }
}

static void push_each(Compiler *compiler, const NodeList *items) {
    for (size_t i = 0; i < items->count; i++)
        compile_pushed(compiler, items->nodes[i]);
}

static CallSite *describe_call(Compiler *compiler, const Node *node) {
    size_t keyword_count = count_of_kind(&node->items, NODE_KEYWORD);
    const char **keywords = arena_alloc_array(compiler->arena, keyword_count + 1, sizeof *keywords);
    for (size_t i = 0, named = 0; keywords && i < node->items.count; i++)
        if (node->items.nodes[i]->kind == NODE_KEYWORD)
            keywords[named++] = node->items.nodes[i]->text;
    CallSite site = {node->native, NULL, keywords, keyword_count,
                     .is_spread = count_of_kind(&node->items, NODE_SPREAD) > 0};
    for (size_t i = 0; keywords && i < keyword_count; i++)
        site.spreads_names |= keywords[i][0] == '*';
    return arena_copy(compiler->arena, &site, sizeof site);
}

static Opcode opcode_of_call(const Node *call) {
    switch (call->kind) {
    case NODE_CALL: return OP_CALL;
    case NODE_METHOD: return OP_METHOD;
    default: return OP_NATIVE;
    }
}

// The first, which for a method is its receiver.
static bool may_change_argument(const Node *call) {
    if (call->kind == NODE_METHOD)
        return true;
    bool native_mutates = call->kind == NODE_NATIVE && (call->native->flags & NATIVE_MUTATES);
    return call->items.count > 0 && (native_mutates || (call->flags & NODE_MUTATES));
}

Slot compile_call(Compiler *compiler, const Node *node, Slot wish) {
    Opcode opcode = opcode_of_call(node);
    bool may_mutate = is_watched(compiler) && may_change_argument(node);
    if (may_mutate) // the event needs the first argument after the call
        wish = result_slot(compiler, compiler->top, wish);
    CallSite *site = describe_call(compiler, node);
    Slot first = compiler->top;
    if (opcode != OP_NATIVE)
        compile_pushed(compiler, node->left);
    if (site && site->is_spread) {
        size_t count = (size_t)(compiler->top - first);
        emit_native(compiler, node, &primitive_bundle, result_slot(compiler, first, NO_SLOT), first,
                    count);
        extend_list(compiler, &node->items);
    } else {
        push_each(compiler, &node->items);
    }
    Slot count = compiler->top - first, result = result_slot(compiler, first, wish);
    emit(compiler, opcode, node, result, first, count)->call = site;
    if (may_mutate)
        emit_event(compiler, EVENT_MUTATION, node, NULL, first);
    return result;
}

Slot compile_closure(Compiler *compiler, const Node *node, Slot wish) {
    const Function *function = node->function;
    Code *code = &compiler->bytecode->functions[function->index];
    bool has_defaults = false;
    for (size_t i = 0; i < function->parameter_count; i++)
        has_defaults |= function->variables[i]->fallback != NULL;
    if (code->captures.count == 0 && !has_defaults) {
        if (!code->closure)
            code->closure = new_constant(compiler, value_unset(), node);
        return code->closure;
    }
    Slot first = compiler->top;
    for (size_t i = 0; i < code->captures.count; i++)
        emit_move(compiler, node, new_temporary(compiler),
                  bytecode_slot(compiler->code, code->captures.items[i]));
    for (size_t i = 0; has_defaults && i < function->parameter_count; i++) {
        if (function->variables[i]->fallback)
            compile_pushed(compiler, function->variables[i]->fallback);
        else
            emit(compiler, OP_CLEAR, node, new_temporary(compiler), 0, 0);
    }
    Slot count = compiler->top - first, result = result_slot(compiler, first, wish);
    emit(compiler, OP_CLOSURE, node, result, first, count)->code = code;
    return result;
}

Slot compile_display(Compiler *compiler, const Node *node, Slot wish) {
    Slot first = compiler->top;
    if (count_of_kind(&node->items, NODE_SPREAD) > 0) {
        emit_native(compiler, node, &primitive_display, new_temporary(compiler), first, 0);
        extend_list(compiler, &node->items);
        return first;
    }
    push_each(compiler, &node->items);
    Slot result = result_slot(compiler, first, wish);
    emit_native(compiler, node, &primitive_display, result, first, node->items.count);
    return result;
}

// Fresh values. `sized` is the number of dimensions that get their bounds at run time.

static bool has_initial(Compiler *compiler, const Node *site, const Type *type, size_t sized);

static bool item_has_initial(Compiler *compiler, const Node *site, const Type *type, size_t sized) {
    return !(type->kind == TYPE_RECORD && type->is_shared) &&
           has_initial(compiler, site, type, sized);
}

static bool has_initial(Compiler *compiler, const Node *site, const Type *type, size_t sized) {
    if (type->initial || !spend_effort(compiler, site))
        return type->initial != NULL;
    if (type->kind == TYPE_ARRAY)
        return (sized > 0 || type->has_bounds) &&
               item_has_initial(compiler, site, type->element, sized - (sized > 0));
    for (size_t i = 0; type->kind == TYPE_RECORD && i < type->field_count; i++)
        if (item_has_initial(compiler, site, type->fields[i].type, 0))
            return true;
    return false;
}

static void initialise(Compiler *compiler, const Place *place, const Type *type, size_t sized);

static void initialise_elements(Compiler *compiler, const Node *site, Slot array, const Type *type,
                                size_t sized) {
    Label body = {0}, next = {0};
    Slot source = new_temporary(compiler);
    new_temporary(compiler);
    Place element = {PLACE_REFERENCE, site, new_temporary(compiler)};
    emit_move(compiler, site, source, array);
    emit(compiler, OP_ITERATE, site, 0, source, 0);
    emit_jump(compiler, OP_JUMP, site, &next, 0, 0);
    emit_label(compiler, &body);
    initialise(compiler, &element, type->element, sized - (sized > 0));
    emit_label(compiler, &next);
    emit_jump(compiler, OP_NEXT_PLACE, site, &body, source, element.base);
}

// Evaluates each Type.initial that is nested in the fresh value at `place`.
static void initialise(Compiler *compiler, const Place *place, const Type *type, size_t sized) {
    const Node *site = place->node;
    Slot mark = compiler->top;
    if (type->initial) {
        store_place(compiler, place, compile_value(compiler, type->initial, NO_SLOT), site);
    } else if (type->kind == TYPE_ARRAY) {
        initialise_elements(compiler, site, load_place(compiler, place, NO_SLOT), type, sized);
    } else {
        Slot record = load_place(compiler, place, NO_SLOT);
        for (size_t i = 0; i < type->field_count; i++) {
            if (!item_has_initial(compiler, site, type->fields[i].type, 0))
                continue;
            Place field = {PLACE_ELEMENT, site, record,
                           new_constant(compiler, value_integer((int64_t)i), NULL)};
            initialise(compiler, &field, type->fields[i].type, 0);
        }
    }
    compiler->top = mark;
}

Slot compile_new(Compiler *compiler, const Node *node) {
    Slot first = compiler->top;
    push_each(compiler, &node->items);
    emit_native(compiler, node, &primitive_new, result_slot(compiler, first, NO_SLOT), first,
                node->items.count);
    compiler->hidden++;
    if (has_initial(compiler, node, node->type, node->items.count / 2))
        initialise(compiler, &(Place){PLACE_SLOT, node, first}, node->type, node->items.count / 2);
    compiler->hidden--;
    if (node->right) {
        compile_pushed(compiler, node->right);
        emit_native(compiler, node, &primitive_overlay, result_slot(compiler, first, NO_SLOT),
                    first, 2);
    }
    return first;
}
