// Loops.
#include "lang/compiler/compiler.h"
#include "lang/machine/pace.h"
#include "lang/machine/primitive.h"

typedef struct Loop {
    const Node *node;
    Slot source;    // its range or its source and cursor; NO_SLOT for a loop on a condition
    Slot item;      // where each pass's item arrives; for a loop on a condition, the vigil's stamp
    bool is_direct; // `item` is the loop's own variable
    Slot record;    // for pacing; NO_SLOT if the loop has no twin
    size_t pace;    // the position of its OP_PACE_LOOP
    struct Loop *observed; // in a twin
    Label top, begun, twin_begun, again;
    Label spent, left; // `spent` is where it ends by itself; `left`, by a break
} Loop;

typedef void PassCompiler(Compiler *compiler, Loop *loop);

static void start_pass(Compiler *compiler, Loop *loop) {
    if (loop->observed) {
        emit_jump(compiler, OP_HURRY, loop->node, &loop->observed->begun, 0, 0);
        emit_label(compiler, &loop->observed->twin_begun);
        return;
    }
    if (is_reported(compiler, loop->node))
        emit_event(compiler, EVENT_PASS, loop->node, NULL, NO_SLOT);
    if (loop->record == NO_SLOT)
        return;
    loop->pace = compiler->code->instructions.count;
    emit_jump(compiler, OP_PACE_LOOP, loop->node, &loop->twin_begun, loop->record, loop->source);
    emit_label(compiler, &loop->begun);
}

// A twin would define each label of the body a second time, so a goto's loop has none.
static void compile_twin(Compiler *compiler, Loop *loop, PassCompiler *compile_passes) {
    if (loop->record == NO_SLOT || job_failed(compiler->job))
        return;
    if (compiler->landings) {
        compiler->code->instructions.items[loop->pace].opcode = OP_NOTHING;
        return;
    }
    Loop twin = {loop->node, loop->source, loop->item, loop->is_direct, NO_SLOT, .observed = loop};
    emit_jump(compiler, OP_JUMP, loop->node, &loop->spent, 0, 0);
    compiler->is_observed = false;
    compile_passes(compiler, &twin);
    compiler->is_observed = true;
    emit_label(compiler, &twin.spent);
    // The last items of an iterator are not worth another run.
    if (loop->node->kind == NODE_FOR_EACH)
        emit(compiler, OP_SLOW_DOWN, loop->node, 0, 0, 0);
}

static void compile_body(Compiler *compiler, Loop *loop) {
    Enclosure *own = compiler->enclosure;
    own->on_break = loop->observed ? &loop->observed->left : &loop->left;
    own->on_continue = &loop->again;
    compile_statement(compiler, loop->node->body);
    own->on_break = own->on_continue = NULL;
    emit_label(compiler, &loop->again);
}

static void compile_tested_passes(Compiler *compiler, Loop *loop) {
    const Node *node = loop->node;
    emit_label(compiler, &loop->top);
    if (!node->condition)
        count_step(compiler, node);
    else if (node->kind != NODE_DO)
        compile_test(compiler, node, false, &loop->spent);
    start_pass(compiler, loop);
    compile_body(compiler, loop);
    compile_statement(compiler, node->step);
    if (node->condition && node->kind == NODE_DO)
        compile_test(compiler, node, node->flags & NODE_UNTIL, &loop->spent);
    emit_jump(compiler, OP_LOOP, node, &loop->top, loop->item, 0);
}

static void compile_conditional_loop(Compiler *compiler, Loop *loop) {
    compile_statement(compiler, loop->node->start);
    loop->item = new_temporary(compiler);
    emit(compiler, OP_MOVE, loop->node, loop->item, new_constant(compiler, value_none(), NULL), 0);
    compile_tested_passes(compiler, loop);
    compile_twin(compiler, loop, compile_tested_passes);
}

static void push_or_one(Compiler *compiler, const Node *site, const Node *bound) {
    if (bound)
        compile_pushed(compiler, bound);
    else
        emit_move(compiler, site, new_temporary(compiler),
                  new_constant(compiler, value_integer(1), NULL));
}

static void compile_counted_passes(Compiler *compiler, Loop *loop) {
    const Node *node = loop->node;
    emit_label(compiler, &loop->top);
    start_pass(compiler, loop);
    if (!loop->is_direct)
        store_target(compiler, node->left, loop->source, node);
    compile_body(compiler, loop);
    count_step(compiler, node);
    emit_jump(compiler, OP_RANGE_NEXT, node, &loop->top, loop->source, loop->item);
}

static void compile_counted_loop(Compiler *compiler, Loop *loop) {
    const Node *node = loop->node;
    Slot counter = compiler->top;
    count_step(compiler, node);
    push_or_one(compiler, node, node->start);
    push_or_one(compiler, node, node->limit);
    push_or_one(compiler, node, node->step);
    Slot direct = node->left ? direct_slot(compiler, node->left) : counter;
    loop->source = counter;
    loop->is_direct = direct != NO_SLOT;
    loop->item = loop->is_direct ? direct : counter;
    Label skipped = {0};
    bool always_sets = node->flags & NODE_SETS_COUNTER;
    emit_jump(compiler, OP_RANGE_START, node, always_sets ? &skipped : &loop->spent, counter,
              loop->item);
    compile_counted_passes(compiler, loop);
    compile_twin(compiler, loop, compile_counted_passes);
    if (always_sets) {
        emit_jump(compiler, OP_JUMP, node, &loop->spent, 0, 0);
        emit_label(compiler, &skipped);
        store_target(compiler, node->left, counter, node);
    }
}

static void renew_captured(Compiler *compiler, const Node *target) {
    for (size_t i = 0; target->kind == NODE_TUPLE && i < target->items.count; i++)
        renew_captured(compiler, target->items.nodes[i]);
    if (target->kind == NODE_VARIABLE && (target->variable->flags & VARIABLE_PER_PASS) &&
        bytecode_is_indirect(compiler->bytecode, target->variable))
        compile_declaration(compiler, target);
}

static void compile_item_pass(Compiler *compiler, Loop *loop) {
    const Node *node = loop->node;
    bool binds = node->flags & NODE_BY_REFERENCE, copies = node->flags & NODE_BY_COPY;
    Slot item = loop->item;
    renew_captured(compiler, node->left);
    if (copies)
        emit_native(compiler, node, &primitive_copy, item, item, 1);
    if (binds)
        bind_reference(compiler, node->left, item, node);
    else if (!loop->is_direct)
        store_target(compiler, node->left, item, node);
    compile_body(compiler, loop);
    count_step(compiler, node);
    emit_jump(compiler, binds ? OP_NEXT_PLACE : OP_NEXT, node, &loop->top, loop->source, item);
}

// Each pass of a comprehension takes a quiet twin, unless the observer wants glimpses of it.
static void compile_glimpsed_pass(Compiler *compiler, Loop *loop) {
    Label glimpsed = {0};
    emit_jump(compiler, OP_IF_GLIMPSING, loop->node, &glimpsed, 0, 0);
    compiler->is_observed = false;
    compile_item_pass(compiler, loop);
    compiler->is_observed = true;
    emit_jump(compiler, OP_JUMP, loop->node, &loop->spent, 0, 0);
    emit_label(compiler, &glimpsed);
    emit_event(compiler, EVENT_GLIMPSE, loop->node, NULL, loop->item);
    loop->again = (Label){0};
    compile_item_pass(compiler, loop);
}

static void compile_item_passes(Compiler *compiler, Loop *loop) {
    emit_label(compiler, &loop->top);
    start_pass(compiler, loop);
    if (is_glimpsed(compiler))
        compile_glimpsed_pass(compiler, loop);
    else
        compile_item_pass(compiler, loop);
}

static void compile_for_each(Compiler *compiler, Loop *loop) {
    const Node *node = loop->node;
    loop->source = compile_pushed(compiler, node->right);
    new_temporary(compiler);
    bool is_plain = !(node->flags & (NODE_BY_REFERENCE | NODE_BY_COPY));
    Slot direct = is_plain ? direct_slot(compiler, node->left) : NO_SLOT;
    loop->is_direct = direct != NO_SLOT;
    loop->item = result_slot(compiler, compiler->top, direct);
    emit(compiler, OP_ITERATE, node->right, 0, loop->source, 0);
    emit_jump(compiler, OP_JUMP, node, &loop->again, 0, 0);
    compile_item_passes(compiler, loop);
    compile_twin(compiler, loop, compile_item_passes);
}

static Slot new_record(Compiler *compiler, const Node *loop) {
    if (!is_reported(compiler, loop) || !has_twins(compiler))
        return NO_SLOT;
    Slot record = compiler->top;
    for (int i = 0; i < PACE_SLOTS; i++)
        emit_move(compiler, loop, new_temporary(compiler), new_constant(compiler, value_none(), 0));
    return record;
}

void compile_loop(Compiler *compiler, const Node *node) {
    Loop loop = {node, .source = NO_SLOT, .record = new_record(compiler, node)};
    if (node->kind == NODE_FOR_EACH)
        compile_for_each(compiler, &loop);
    else if (node->kind == NODE_FOR_RANGE || node->kind == NODE_TIMES)
        compile_counted_loop(compiler, &loop);
    else
        compile_conditional_loop(compiler, &loop);
    emit_label(compiler, &loop.spent);
    compile_statement(compiler, node->otherwise);
    emit_label(compiler, &loop.left);
}
