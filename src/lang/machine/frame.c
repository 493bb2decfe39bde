// The stack of frames, and generators, which keep a frame off it.
#include <string.h>

#include "core/limits.h"
#include "lang/machine/state.h"

enum { FIRST_CHUNK = 1 << 15, LARGEST_CHUNK = 1 << 20 }; // a call across two is slow

struct StackChunk {
    StackChunk *below, *above;
    char *top_below; // where the chunk below was left
    size_t size;
    Value frames[]; // only for their alignment
};

static void use_chunk(Stack *stack, StackChunk *chunk, char *top) {
    *stack = (Stack){chunk, (char *)chunk->frames, top, (char *)chunk + chunk->size};
}

static void release_from(Machine *machine, StackChunk *chunk) {
    for (StackChunk *above; chunk; chunk = above) {
        above = chunk->above;
        heap_release(machine, chunk, chunk->size);
    }
}

static bool climb(Machine *machine, size_t wanted) {
    Stack *stack = &machine->run.stack;
    StackChunk *below = stack->chunk, *chunk = below ? below->above : NULL;
    wanted += sizeof *chunk;
    if (!chunk || chunk->size < wanted) {
        size_t size = below ? 2 * below->size : FIRST_CHUNK;
        if (size > LARGEST_CHUNK)
            size = LARGEST_CHUNK;
        if (size < wanted)
            size = wanted;
        StackChunk *fresh = heap_resize(machine, NULL, 0, size);
        if (!fresh)
            return false;
        release_from(machine, chunk);
        chunk = fresh;
        *chunk = (StackChunk){below, .size = size};
        if (below)
            below->above = chunk;
    }
    chunk->top_below = stack->top;
    use_chunk(stack, chunk, (char *)chunk->frames);
    return true;
}

void stack_free(Machine *machine) {
    StackChunk *chunk = machine->run.stack.chunk;
    while (chunk && chunk->below)
        chunk = chunk->below;
    release_from(machine, chunk);
}

Frame *frame_new(Machine *machine, size_t slot_count) {
    Stack *stack = &machine->run.stack;
    size_t size = frame_size(slot_count);
    if ((!stack->chunk || size > (size_t)(stack->end - stack->top)) && !climb(machine, size))
        return NULL;
    Frame *frame = memset(stack->top, 0, size);
    frame->slot_count = (uint32_t)slot_count;
    return frame;
}

Frame *frame_new_first(Machine *machine, size_t static_count, size_t slot_count) {
    Stack *stack = &machine->run.stack;
    size_t size = static_count * sizeof(Value);
    if (!climb(machine, size + frame_size(slot_count)))
        return NULL;
    memset(stack->top, 0, size);
    stack->top += size;
    return frame_new(machine, slot_count);
}

static bool fault_depth(Machine *machine) {
    Job *job = machine->job;
    size_t limit = machine->run.depth_limit;
    if (limit > 0 && limit <= LIMIT_CALL_DEPTH)
        fault(machine, FAULT_RECURSION,
              tr(job, "the recursion goes deeper than the language allows (%zu)"), limit);
    else
        machine_stop(machine, STATUS_LIMIT,
                     tr(job, "the recursion goes deeper than the limit of %d calls"),
                     LIMIT_CALL_DEPTH);
    return fault_advise(
        machine, tr(job, "Check that it has a base case, and that every call comes closer to it."));
}

static bool link_frame(Machine *machine, Frame *frame, Value *result) {
    Run *run = &machine->run;
    frame->depth = run->frame ? run->frame->depth + 1 : 0;
    if (frame->depth >= run->depth_room)
        return fault_depth(machine);
    frame->caller = run->frame;
    frame->result = result;
    run->frame = frame;
    return true;
}

bool frame_enter(Machine *machine, Frame *frame, Value *result) {
    frame->site = machine->run.site;
    if (!link_frame(machine, frame, result))
        return false;
    machine->run.stack.top += frame_size(frame->slot_count);
    return true;
}

void frame_leave(Machine *machine) {
    Stack *stack = &machine->run.stack;
    Frame *frame = machine->run.frame;
    if (frame == machine->run.pace.hurry.frame)
        pace_break_off(machine);
    machine->run.frame = frame->caller;
    if (frame->generator) {
        frame->generator->state = GENERATOR_ENDED;
        return;
    }
    // A frame that was made but never entered may have left empty chunks on top.
    while (stack->top == stack->bottom)
        use_chunk(stack, stack->chunk->below, stack->chunk->top_below);
    stack->top = (char *)frame;
}

void frame_trace(Machine *machine, const Frame *frame) {
    heap_mark(machine, value_integer(frame->code ? (int64_t)(uintptr_t)frame->next : frame->state));
    heap_mark(machine, value_object(frame->generator));
    for (size_t i = 0; i < frame->slot_count; i++)
        heap_mark(machine, frame->slots[i]);
}

// Generators.

static void trace_generator(Machine *machine, Object *self) {
    const Generator *generator = (Generator *)self;
    heap_mark(machine, value_integer(generator->state));
    heap_mark(machine, generator->returned);
    if (generator->state != GENERATOR_ENDED)
        frame_trace(machine, generator->frame);
}

const ObjectClass generator_class = {"generator", LAYOUT_GENERATOR, CLASS_HIDDEN, trace_generator};

Frame *frame_new_for(Machine *machine, bool is_generator, size_t slot_count) {
    if (!is_generator)
        return frame_new(machine, slot_count);
    size_t head = (sizeof(Generator) + sizeof(Value) - 1) / sizeof(Value) * sizeof(Value);
    Generator *generator = heap_new(machine, &generator_class, head + frame_size(slot_count));
    if (!generator)
        return NULL;
    Frame *frame = (Frame *)((char *)generator + head);
    generator->frame = frame;
    frame->generator = generator;
    frame->slot_count = (uint32_t)slot_count;
    frame->site = machine->run.site;
    return frame;
}

Value generator_take_result(Value iterator) {
    if (!value_has_layout(iterator, LAYOUT_GENERATOR))
        return value_none();
    Generator *generator = (Generator *)iterator.object;
    Value result = generator->returned;
    generator->returned = value_unset();
    return result.tag == VALUE_UNSET ? value_none() : result;
}

bool frame_resume(Machine *machine, Generator *generator, Value *item) {
    if (generator->state == GENERATOR_ENDED)
        return true;
    if (generator->state == GENERATOR_RUNNING)
        return fault(machine, FAULT_VALUE,
                     tr(machine->job, "a generator asks itself for its next item"));
    if (!link_frame(machine, generator->frame, item))
        return false;
    generator->state = GENERATOR_RUNNING;
    return true;
}
