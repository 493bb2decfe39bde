// From a program to its bytecode, a function at a time.
#include "lang/compiler/compiler.h"
#include "lang/machine/frame.h"

static void compile_asks(Compiler *compiler) {
    const NodeList *asks = &compiler->program->asks;
    emit_label(compiler, &compiler->epilogue);
    compiler->code->epilogue = compiler->code->instructions.count;
    for (size_t i = 0; i < asks->count; i++) {
        if (compiler->is_observed)
            emit_event(compiler, EVENT_ASK, asks->nodes[i], NULL, NO_SLOT);
        compile_into(compiler, asks->nodes[i], compiler->bytecode->answers - (Slot)i);
    }
    emit(compiler, OP_FINISH, compiler->code->function->body, 0, 0, 0);
}

static void compile_twin(Compiler *compiler, const Node *frame, Label *start) {
    compiler->is_observed = false;
    compiler->landings = NULL;
    compiler->top = compiler->first_temporary;
    emit_label(compiler, start);
    compile_statement(compiler, compiler->code->function->body);
    compile_ending(compiler, frame);
    compiler->is_observed = true;
}

static void compile_function(Compiler *compiler, Code *code) {
    const Function *function = code->function;
    bool is_main = function->index == 0;
    // The function's entry and end have no node of their own.
    Node *frame = arena_alloc(compiler->arena, sizeof *frame);
    if (!frame)
        return;
    *frame = (Node){NODE_BLOCK, .flags = NODE_SYNTHETIC, .span = function->span,
                    .head = function->head, .type = &type_void};
    compiler->code = code;
    compiler->landings = NULL;
    compiler->top = is_main ? 0 : (Slot)(function->variable_count + code->captures.count);
    compiler->first_temporary = compiler->top;
    code->slot_count = (size_t)compiler->top;
    compiler->hidden = function->is_hidden;
    compiler->steps = !is_main;
    for (size_t i = 0; i < function->variable_count; i++) {
        Slot slot = bytecode_slot(code, function->variables[i]);
        if (code->is_boxed[i])
            emit(compiler, OP_BOX, frame, slot, slot, 0);
    }
    bool has_twin = !is_main && has_twins(compiler);
    Label twin = {0};
    if (has_twin)
        emit_jump(compiler, OP_IF_HURRIED, frame, &twin, 0, 0);
    if (!is_main && is_watched(compiler))
        emit_event(compiler, function->is_generator ? EVENT_RESUME : EVENT_CALL, frame, NULL,
                   NO_SLOT);
    if (has_twin)
        emit_jump(compiler, OP_PACE_CALL, frame, &twin, 0, 0);
    compile_statement(compiler, function->body);
    if (is_main)
        compile_asks(compiler);
    else
        compile_ending(compiler, frame);
    if (has_twin)
        compile_twin(compiler, frame, &twin);
    code->frame_size = frame_size(code->slot_count);
    if (!job_failed(compiler->job))
        fit_instructions(compiler);
}

static bool start_code(Compiler *compiler, const Function *function, Code *code) {
    code->function = function;
    code->plain_values = function->is_generator ? 0 : (Slot)function->parameter_count + 1;
    for (size_t i = 0; i < function->parameter_count; i++)
        if (function->variables[i]->flags & (VARIABLE_REST | VARIABLE_NAMED_REST))
            code->plain_values = 0;
    code->is_boxed = arena_alloc(compiler->arena, function->variable_count + 1);
    return code->is_boxed != NULL;
}

bool bytecode_compile(const Program *program, bool is_observed, Arena *arena, Bytecode *bytecode) {
    Compiler compiler = {program->job, program, arena, bytecode, is_observed};
    bytecode->global_count = program->main->variable_count;
    bytecode->functions = arena_alloc_array(arena, program->function_count, sizeof(Code));
    for (size_t i = 0; i < program->function_count; i++)
        if (!bytecode->functions ||
            !start_code(&compiler, program->functions[i], &bytecode->functions[i]))
            return false;
    bytecode->answers = -1 - (Slot)bytecode->global_count;
    for (size_t i = 0; i < program->asks.count; i++)
        new_constant(&compiler, value_unset(), NULL);
    find_captures(&compiler);
    if (bytecode->functions->captures.count > 0)
        return program_fail(
            program, STATUS_UNSUPPORTED, bytecode->functions->captures.items[0]->span,
            tr(program->job, "not supported: a use of this variable from outside its function"));
    for (size_t i = 0; i < program->function_count && !job_failed(program->job); i++)
        compile_function(&compiler, &bytecode->functions[i]);
    return !job_failed(program->job);
}

void bytecode_free(const Program *program, Bytecode *bytecode) {
    for (size_t i = 0; bytecode->functions && i < program->function_count; i++) {
        job_free(program->job, bytecode->functions[i].instructions.items);
        job_free(program->job, bytecode->functions[i].captures.items);
    }
    job_free(program->job, bytecode->constants.items);
}
