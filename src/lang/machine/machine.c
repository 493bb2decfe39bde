// The life of a machine and of each of its runs.
#include <string.h>

#include "core/limits.h"
#include "lang/machine/state.h"
#include "lang/runtime/extended.h"
#include "lang/world/world.h"

Machine *machine_new(const Program *program, bool observed) {
    Machine *machine = job_alloc(program->job, sizeof *machine);
    if (!machine)
        return NULL;
    machine->job = machine->arena.job = program->job;
    machine->program = program;
    machine->hooks = &program->language->hooks;
    machine->watched_calls =
        arena_alloc_array(&machine->arena, program->function_count, sizeof(uint32_t));
    if (machine->watched_calls &&
        bytecode_compile(program, observed, &machine->arena, &machine->bytecode))
        return machine;
    machine_free(machine);
    return NULL;
}

static void clear_run(Machine *machine) {
    Run *run = &machine->run;
    if (!run->heap.pages.job)
        return;
    stack_free(machine);
    heap_clear(machine);
    console_free(&run->console);
    world_free(run->world);
    job_free(machine->job, run->warned.items);
    memset(run, 0, sizeof *run);
    memset(machine->watched_calls, 0, machine->program->function_count * sizeof(uint32_t));
}

void machine_free(Machine *machine) {
    if (!machine)
        return;
    clear_run(machine);
    bytecode_free(machine->program, &machine->bytecode);
    arena_free(&machine->arena);
    extended_release();
    job_free(machine->job, machine);
}

static bool make_constant(Machine *machine, const Constant *constant, Value *result) {
    const Node *node = constant->node;
    *result = constant->value;
    if (!node)
        return true;
    if (node->kind == NODE_BIG)
        return number_parse(machine, node->text, (int)node->index, result);
    if (node->kind == NODE_FUNCTION)
        return closure_of(machine, node->function, result);
    *result = value_object(string_from_utf8(machine, node->text, node->length));
    return result->object != NULL;
}

static size_t static_count(const Bytecode *bytecode) {
    return bytecode->global_count + bytecode->constants.count;
}

static bool start_run(Machine *machine, const RunSetup *setup) {
    Run *run = &machine->run;
    const Bytecode *bytecode = &machine->bytecode;
    uint64_t memory = setup->max_memory ? setup->max_memory : DEFAULT_MAX_MEMORY;
    run->setup = *setup;
    run->setup.max_steps = setup->max_steps ? setup->max_steps : DEFAULT_MAX_STEPS;
    run->heap.limit = memory < SIZE_MAX / 2 ? (size_t)memory : SIZE_MAX / 2;
    run->heap.threshold = LEAST_GARBAGE < run->heap.limit / 2 ? LEAST_GARBAGE : run->heap.limit / 2;
    run->heap.pages.job = machine->job;
    run->random.state = setup->seed;
    run->site = machine->program->main->body;
    machine_set_depth_limit(machine, machine->program->language->depth_limit);
    if (!console_open(machine))
        return false;
    Frame *frame =
        frame_new_first(machine, static_count(bytecode), bytecode->functions->slot_count);
    run->statics = (Value *)frame;
    if (!frame || !frame_enter(machine, frame, NULL))
        return false;
    if (machine->program->performers && !world_enter(machine, machine->program->performers))
        return false;
    frame->code = bytecode->functions;
    frame->next = frame->code->instructions.items;
    run->first_frame = frame;
    for (size_t i = 0; i < bytecode->constants.count; i++)
        if (!make_constant(machine, &bytecode->constants.items[i],
                           machine->run.statics - bytecode->global_count - 1 - i))
            return false;
    return true;
}

static void unwind_to(Machine *machine, const Frame *frame) {
    while (machine->run.frame != frame)
        frame_leave(machine);
    machine->run.state = GOING;
    machine->run.nesting = machine->run.floor_nesting;
}

static bool make_exception(Machine *machine) {
    Run *run = &machine->run;
    if (run->caught.tag != VALUE_UNSET)
        return true;
    Value exception = run->fault.value;
    if (run->fault.kind != FAULT_RAISED && machine->hooks->exception_of) {
        if (!machine->hooks->exception_of(machine, &run->fault, &exception)) {
            run->state = FAULTED;
            return false;
        }
    } else if (run->fault.kind != FAULT_RAISED) {
        exception =
            value_object(string_from_utf8(machine, run->fault.message, strlen(run->fault.message)));
    }
    run->caught = exception;
    return run->state == GOING && !job_failed(machine->job);
}

bool machine_recover(Machine *machine) {
    Run *run = &machine->run;
    Frame *frame = run->frame;
    if (job_failed(machine->job) || run->state == CUT_SHORT || (run->state == HALTED && run->floor))
        return false;
    if (run->state == HALTED) {
        frame = run->first_frame;
        unwind_to(machine, frame);
        if (run->is_ending)
            return fault(machine, FAULT_NO_RESULT,
                         tr(machine->job, "the program stops before this has a value"));
        run->is_ending = true;
        frame->guard = NULL;
        frame->next = frame->code->instructions.items + frame->code->epilogue;
        return true;
    }
    while (frame != run->floor && !frame->guard)
        frame = frame->caller;
    if (frame == run->floor || run->fault.kind >= FAULT_ENDLESS)
        return false;
    unwind_to(machine, frame);
    if (!make_exception(machine))
        return false;
    frame->slots[frame->guard->c] = run->caught;
    frame->next = frame->guard + frame->guard->a;
    return true;
}

bool machine_catch(Machine *machine, Value *exception) {
    Run *run = &machine->run;
    if (job_failed(machine->job) || run->state != FAULTED || run->fault.kind >= FAULT_ENDLESS)
        return false;
    run->state = GOING;
    bool is_made = make_exception(machine);
    *exception = run->caught;
    return is_made;
}

bool machine_proceed(Machine *machine) {
    for (;;) {
        bool has_ended = machine_execute(machine);
        // What a failed statement had worked out is shown too.
        if (!machine_send_values(machine) || has_ended)
            break;
        if (!machine_recover(machine))
            break;
    }
    return machine->run.state == GOING && !job_failed(machine->job);
}

Outcome machine_run(Machine *machine, const RunSetup *setup) {
    const Run *run = &machine->run;
    clear_run(machine);
    if (start_run(machine, setup))
        machine_proceed(machine);
    if (run->pace.hurry.frame)
        pace_break_off(machine);
    if (job_failed(machine->job))
        return RUN_BROKEN;
    if (run->state == FAULTED)
        return run->fault.kind == FAULT_LIMIT ? RUN_EXHAUSTED : RUN_FAULTED;
    return run->state == CUT_SHORT ? RUN_CUT_SHORT : RUN_FINISHED;
}

void machine_trace(Machine *machine) {
    const Run *run = &machine->run;
    for (size_t i = 1; run->statics && i <= static_count(&machine->bytecode); i++)
        heap_mark(machine, *(run->statics - i));
    for (const Frame *frame = run->frame; frame; frame = frame->caller)
        frame_trace(machine, frame);
    for (size_t i = 0; i < MACHINE_STATICS; i++)
        heap_mark(machine, run->library[i]);
    console_trace(machine, &run->console);
}

bool machine_halt(Machine *machine) {
    machine->run.state = HALTED;
    return false;
}

const Fault *machine_fault(const Machine *machine) {
    return &machine->run.fault;
}

bool machine_report(Machine *machine) {
    Run *run = &machine->run;
    run->report.status = run->fault.kind == FAULT_LIMIT ? STATUS_LIMIT : STATUS_WRONG;
    program_locate(machine->program, run->fault_span, &run->report);
    return fail_with(machine->job, &run->report);
}

Value machine_answer(const Machine *machine, size_t index) {
    return machine->run.statics[machine->bytecode.answers - (Slot)index];
}

bool machine_has_printed(const Machine *machine) {
    return machine->run.console.has_printed;
}

Job *machine_job(const Machine *machine) {
    return machine->job;
}

const Program *machine_program(const Machine *machine) {
    return machine->program;
}

const Node *machine_site(const Machine *machine) {
    return machine->run.site;
}

Random *machine_random(Machine *machine) {
    return &machine->run.random;
}

Value *machine_statics(Machine *machine) {
    return machine->run.library;
}
