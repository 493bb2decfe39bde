// The ways out of a statement: break, continue, return, and an exception.
#include "lang/compiler/compiler.h"
#include "lang/machine/primitive.h"

static void emit_guard(Compiler *compiler, const Node *site, Guard guard) {
    if (guard.handler)
        emit_jump(compiler, OP_GUARD, site, guard.handler, 0, guard.exception);
    else
        emit(compiler, OP_UNGUARD, site, 0, 0, 0);
}

void leave_up_to(Compiler *compiler, const Node *site, const Enclosure *kept) {
    for (const Enclosure *open = compiler->enclosure; open != kept; open = open->outer) {
        if (open->is_guarded)
            emit_guard(compiler, site, open->outside);
        if (open->finally)
            emit_jump(compiler, OP_DETOUR, site, open->finally, 0, open->way_back);
        if (open->reported)
            emit_event(compiler, EVENT_DONE, open->reported, NULL, NO_SLOT);
    }
}

static Slot standing_result(Compiler *compiler, const Node *site) {
    const Variable *result = compiler->code->function->result;
    if (!result)
        return new_constant(compiler, value_none(), NULL);
    Node *mention = arena_copy(compiler->arena, site, sizeof *site);
    if (!mention)
        return 0;
    mention->variable = compiler->code->function->result;
    Place place = variable_place(compiler, mention, result);
    return load_place(compiler, &place, NO_SLOT);
}

static void emit_return(Compiler *compiler, const Node *site, Slot value) {
    if (compiler->is_observed && !compiler->code->function->is_hidden)
        emit_event(compiler, EVENT_RETURN, site, NULL, value);
    emit(compiler, OP_RETURN, site, 0, value, 0);
}

void compile_ending(Compiler *compiler, const Node *site) {
    if (compiler->code->function->must_return)
        emit_native(compiler, site, &primitive_no_result, new_temporary(compiler), 0, 0);
    emit_return(compiler, site, standing_result(compiler, site));
}

static void compile_return(Compiler *compiler, const Node *node) {
    Slot value = node->left ? compile_value(compiler, node->left, NO_SLOT) : NO_SLOT;
    Slot parked = value;
    for (const Enclosure *open = compiler->enclosure; open && node->left; open = open->outer)
        parked = open->finally ? open->parked : parked;
    // A variable without a value must fault while the handlers round it are still in force.
    if (node->left && parked == value && compiler->guard.handler)
        parked = new_temporary(compiler);
    emit_move(compiler, node, parked, value);
    leave_up_to(compiler, node, NULL);
    if (compiler->code->function->index == 0)
        emit_jump(compiler, OP_JUMP, node, &compiler->epilogue, 0, 0);
    else
        emit_return(compiler, node, node->left ? parked : standing_result(compiler, node));
}

void compile_exit(Compiler *compiler, const Node *node) {
    if (node->kind == NODE_RETURN) {
        compile_return(compiler, node);
        return;
    }
    for (const Enclosure *open = compiler->enclosure; open; open = open->outer) {
        Label *goal = node->kind == NODE_BREAK ? open->on_break : open->on_continue;
        if (goal) {
            leave_up_to(compiler, node, open);
            emit_jump(compiler, OP_JUMP, node, goal, 0, 0);
            return;
        }
    }
    program_fail(compiler->program, STATUS_BAD_INPUT, node->span,
                 tr(compiler->job, "this is not inside a loop"));
}

// try.

static void open_guard(Compiler *compiler, const Node *site, Enclosure *enclosure, Guard guard) {
    enclosure->outer = compiler->enclosure;
    enclosure->is_guarded = true;
    enclosure->outside = compiler->guard;
    compiler->enclosure = enclosure;
    compiler->guard = guard;
    emit_guard(compiler, site, guard);
}

static void close_guard(Compiler *compiler, const Node *site) {
    compiler->guard = compiler->enclosure->outside;
    compiler->enclosure = compiler->enclosure->outer;
    emit_guard(compiler, site, compiler->guard);
}

static void compile_handlers(Compiler *compiler, const Node *node, Slot exception, Label *end) {
    compiler->hidden++;
    if (node->variable) {
        Place place = variable_place(compiler, node, node->variable);
        store_place(compiler, &place, exception, node);
    }
    compiler->hidden--;
    for (size_t i = 0; i < node->items.count; i++) {
        const Node *handler = node->items.nodes[i];
        Label next = {0};
        compiler->hidden++;
        if (handler->condition)
            compile_jump_if(compiler, handler->condition, false, &next);
        compiler->hidden--;
        if (is_reported(compiler, node))
            emit_event(compiler, EVENT_CATCH, node, handler, exception);
        compile_statement(compiler, handler->body);
        emit_jump(compiler, OP_JUMP, node, end, 0, 0);
        emit_label(compiler, &next);
    }
    emit_native(compiler, node, &primitive_raise, exception, exception, 1);
}

static void compile_attempt(Compiler *compiler, const Node *node) {
    if (node->items.count == 0) {
        compile_statement(compiler, node->body);
        return;
    }
    Label caught = {0}, end = {0};
    Enclosure attempt = {0};
    Slot exception = new_temporary(compiler);
    open_guard(compiler, node, &attempt, (Guard){&caught, exception});
    compile_statement(compiler, node->body);
    close_guard(compiler, node);
    compile_statement(compiler, node->otherwise);
    emit_jump(compiler, OP_JUMP, node, &end, 0, 0);
    emit_label(compiler, &caught);
    emit_guard(compiler, node, compiler->guard);
    compile_handlers(compiler, node, exception, &end);
    emit_label(compiler, &end);
}

// `finally` is compiled once, and every way out makes a detour through it.
void compile_try(Compiler *compiler, const Node *node) {
    if (!node->right) {
        compile_attempt(compiler, node);
        return;
    }
    Label caught = {0}, finally = {0}, end = {0};
    Enclosure whole = {.finally = &finally, .way_back = new_temporary(compiler)};
    whole.parked = new_temporary(compiler);
    open_guard(compiler, node, &whole, (Guard){&caught, whole.parked});
    compile_attempt(compiler, node);
    close_guard(compiler, node);
    emit_jump(compiler, OP_DETOUR, node, &finally, 0, whole.way_back);
    emit_jump(compiler, OP_JUMP, node, &end, 0, 0);

    emit_label(compiler, &caught);
    emit_guard(compiler, node, compiler->guard);
    if (is_reported(compiler, node))
        emit_event(compiler, EVENT_CATCH, node, NULL, whole.parked);
    emit_jump(compiler, OP_DETOUR, node, &finally, 0, whole.way_back);
    emit_native(compiler, node, &primitive_raise, whole.parked, whole.parked, 1);

    emit_label(compiler, &finally);
    compile_statement(compiler, node->right);
    emit(compiler, OP_REJOIN, node, 0, whole.way_back, 0);
    emit_label(compiler, &end);
}
