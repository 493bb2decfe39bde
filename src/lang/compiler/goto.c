// goto. It may leave any statement, but enter only blocks: a loop or a branch has state to set up.
#include "lang/compiler/compiler.h"

static Landing *landing_named(Compiler *compiler, const Node *node) {
    Landing *landing = compiler->landings;
    while (landing && spend_effort(compiler, node) && strcmp(landing->name, node->text) != 0)
        landing = landing->next;
    if (landing)
        return landing;
    landing = arena_alloc(compiler->arena, sizeof *landing);
    if (landing) {
        *landing = (Landing){node->text, .next = compiler->landings};
        compiler->landings = landing;
    }
    return landing;
}

void compile_landing(Compiler *compiler, const Node *node) {
    Landing *landing = landing_named(compiler, node);
    if (landing && landing->label.position)
        program_fail(compiler->program, STATUS_BAD_INPUT, node->span,
                     tr(compiler->job, "the label %s is used twice"), node->text);
    else if (landing)
        emit_label(compiler, &landing->label);
}

static bool holds_label(Compiler *compiler, const Node *node, const Node *jump) {
    for (size_t i = 0; node->kind == NODE_BLOCK && i < node->items.count; i++)
        if (spend_effort(compiler, jump) && holds_label(compiler, node->items.nodes[i], jump))
            return true;
    return node->kind == NODE_LABEL && strcmp(node->text, jump->text) == 0;
}

void compile_goto(Compiler *compiler, const Node *node) {
    const Enclosure *open = compiler->enclosure;
    while (open && !(open->block && holds_label(compiler, open->block, node)))
        open = open->outer;
    Landing *landing = open ? landing_named(compiler, node) : NULL;
    if (!landing) {
        program_fail(compiler->program, STATUS_UNSUPPORTED, node->span,
                     tr(compiler->job, "the label %s is missing, or lies inside another statement"),
                     node->text);
        advise(compiler->job,
               tr(compiler->job, "razbor follows a goto out of a loop or a branch, not into one."));
        return;
    }
    leave_up_to(compiler, node, open);
    emit_jump(compiler, landing->label.position ? OP_LOOP : OP_JUMP, node, &landing->label, 0, 0);
}
