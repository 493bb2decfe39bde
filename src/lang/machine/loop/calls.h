// Calls, and coming back from them: their general cuts and long ways.
#pragma once

#include "lang/machine/loop/general.h"
#include "lang/machine/native.h"

ALWAYS_INLINE bool call_pure_native(Registers *cpu) {
    const Instruction *call = cpu->at;
    return call->call->native->short_cut(cpu->slots + call->b, (size_t)call->c, slot_a(cpu)) &&
           pass(cpu);
}

ALWAYS_INLINE bool switch_to(Registers *cpu, Frame *frame, const Instruction *next) {
    cpu->slots = frame->slots;
    cpu->at = next;
    return true;
}

// Slots are cleared four at a time, and so a little past the frame's end.
enum { CLEARED_AT_ONCE = 4 };

ALWAYS_INLINE void fill_slots(Value *slot, const Value *end, const Value *argument,
                              const Value *arguments_end) {
    while (argument != arguments_end)
        value_move(slot++, argument++);
    do {
        for (int i = 0; i < CLEARED_AT_ONCE; i++)
            slot++->tag = VALUE_UNSET;
    } while (slot < end);
}

// A call of a plain function with all its arguments, by position.
ALWAYS_INLINE bool enter(Registers *cpu) {
    Run *run = cpu->run;
    const Instruction *call = cpu->at;
    const Value *values = cpu->slots + call->b;
    if (UNLIKELY(values->tag != VALUE_OBJECT) || UNLIKELY(values->object->layout != LAYOUT_CLOSURE))
        return false;
    const Closure *closure = (Closure *)values->object;
    const Code *code = closure->code;
    Frame *caller = running_frame(cpu), *frame = (Frame *)run->stack.top;
    size_t room = (size_t)(run->stack.end - run->stack.top);
    if (UNLIKELY((size_t)call->c - 1 != code->plain_arity) ||
        UNLIKELY(caller->depth + 1 >= run->depth_room) ||
        UNLIKELY(frame_size(code->slot_count + CLEARED_AT_ONCE) > room))
        return false;
    Value *end = frame->slots + code->slot_count;
    run->stack.top = (char *)end;
    caller->next = call + 1;
    frame->slot_count = (uint32_t)code->slot_count;
    frame->caller = caller;
    frame->depth = caller->depth + 1;
    frame->code = code;
    frame->guard = NULL;
    frame->generator = NULL;
    frame->site = call->site;
    frame->result = slot_a(cpu);
    fill_slots(frame->slots, end, values + 1, values + call->c);
    if (UNLIKELY(code->captures.count > 0))
        memcpy(frame->slots + code->function->variable_count, closure->values,
               code->captures.count * sizeof(Value));
    return switch_to(cpu, frame, code->instructions.items);
}

// From a function that is not a generator.
ALWAYS_INLINE bool leave(Registers *cpu) {
    Run *run = cpu->run;
    Frame *frame = running_frame(cpu);
    const Value *result = slot_b(cpu);
    if (UNLIKELY(run->stack.top == run->stack.bottom) || UNLIKELY(frame == run->pace.hurry.frame) ||
        UNLIKELY(result->tag == VALUE_UNSET))
        return false;
    value_move(frame->result, result);
    run->stack.top = (char *)frame;
    return switch_to(cpu, frame->caller, frame->caller->next);
}

ALWAYS_INLINE bool yield(Registers *cpu) {
    const Value *item = slot_b(cpu);
    if (item->tag == VALUE_UNSET)
        return false;
    Frame *frame = running_frame(cpu), *caller = frame->caller;
    const Native *taker = caller->code ? NULL : caller->native;
    if (taker && taker->take_item && taker->take_item(native_locals(caller), item)) {
        cpu->ration--; // as resuming it would count
        return pass(cpu);
    }
    frame->next = cpu->at + 1;
    frame_suspend(frame, item);
    return switch_to(cpu, caller, caller->next);
}

// Long ways.

ALWAYS_INLINE bool call_from_site(Machine *machine, const Instruction *instruction) {
    const CallSite *site = instruction->call;
    Arguments arguments = {machine->run.frame->slots + instruction->b, (size_t)instruction->c};
    bool is_other_class =
        instruction->opcode == OP_METHOD && !value_is(*arguments.values, site->class);
    if (UNLIKELY(!site->is_ready) || UNLIKELY(is_other_class) ||
        UNLIKELY(native_needs_draining(site->native, arguments)))
        return machine_perform(machine, instruction);
    return native_run_plainly(machine, site->native, arguments,
                              machine_slot(machine, instruction->a));
}

ALWAYS_INLINE bool resume_native(Machine *machine, const Instruction *instruction) {
    (void)instruction;
    return native_resume(machine);
}
