// Calls, and coming back from them: their cuts and long ways.
#pragma once

#include "lang/machine/loop/fitted.h"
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

// `values` are the callee and then its arguments.
ALWAYS_INLINE void fill_slots(Value *slot, const Value *end, const Value *values, Slot count) {
    for (; count > 1; count--)
        value_move(slot++, ++values);
    do {
        for (int i = 0; i < CLEARED_AT_ONCE; i++)
            slot++->tag = VALUE_UNSET;
    } while (slot < end);
}

// A call of a plain function with all its arguments, by position.
ALWAYS_INLINE bool enter_with(Registers *cpu, const Value *values, Value *result) {
    Run *run = cpu->run;
    const Instruction *call = cpu->at;
    if (UNLIKELY(values->tag != VALUE_OBJECT) || UNLIKELY(values->object->layout != LAYOUT_CLOSURE))
        return false;
    const Code *code = ((Closure *)values->object)->code;
    Frame *caller = running_frame(cpu), *frame = (Frame *)run->stack.top;
    size_t needed = code->frame_size + CLEARED_AT_ONCE * sizeof(Value);
    if (UNLIKELY(call->c != code->plain_values) || UNLIKELY(caller->depth + 1 >= run->depth_room) ||
        UNLIKELY((uintptr_t)frame + needed > (uintptr_t)run->stack.end))
        return false;
    frame->depth = caller->depth + 1;
    frame->slot_count = (uint32_t)code->slot_count;
    frame->result = result;
    frame->site = call->site;
    frame->guard = NULL;
    frame->generator = NULL;
    frame->code = code;
    caller->next = call + 1;
    frame->caller = caller;
    run->stack.top = (char *)frame + code->frame_size;
    fill_slots(frame->slots, (Value *)run->stack.top, values, code->plain_values);
    if (UNLIKELY(code->captures.count > 0))
        memcpy(frame->slots + code->function->variable_count, ((Closure *)values->object)->values,
               code->captures.count * sizeof(Value));
    return switch_to(cpu, frame, code->instructions.items);
}

ALWAYS_INLINE bool enter(Registers *cpu) {
    return enter_with(cpu, slot_b(cpu), slot_a(cpu));
}

ALWAYS_INLINE bool enter_near(Registers *cpu) {
    return enter_with(cpu, near_slot(cpu, cpu->at->fit.b), near_slot(cpu, cpu->at->fit.a));
}

// From a function that is not a generator.
ALWAYS_INLINE bool leave_with(Registers *cpu, const Value *result) {
    Run *run = cpu->run;
    Frame *frame = running_frame(cpu);
    if (UNLIKELY(run->stack.top == run->stack.bottom) || UNLIKELY(frame == run->pace.hurry.frame) ||
        UNLIKELY(result->tag == VALUE_UNSET))
        return false;
    value_move(frame->result, result);
    run->stack.top = (char *)frame;
    return switch_to(cpu, frame->caller, frame->caller->next);
}

ALWAYS_INLINE bool leave(Registers *cpu) {
    return leave_with(cpu, slot_b(cpu));
}

ALWAYS_INLINE bool leave_near(Registers *cpu) {
    return leave_with(cpu, near_slot(cpu, cpu->at->fit.b));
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
    Value *result = machine_slot(machine, instruction->a);
    const Native *native = site->native;
    if (native->short_cut && native->short_cut(arguments.values, arguments.count, result))
        return true;
    return native_run_plainly(machine, native, arguments, result);
}

ALWAYS_INLINE bool resume_native(Machine *machine, const Instruction *instruction) {
    (void)instruction;
    return native_resume(machine);
}
