// What the inner loop keeps in the processor's registers, and how a short cut moves on.
#pragma once

#include "lang/machine/state.h"

typedef struct {
    const Instruction *at; // the instruction in hand
    Value *slots, *statics;
    int64_t ration;
    Run *run;
} Registers;

// The run's own `frame` is out of date while cuts are taken.
ALWAYS_INLINE Frame *running_frame(const Registers *cpu) {
    return (Frame *)((char *)cpu->slots - offsetof(Frame, slots));
}

ALWAYS_INLINE Value *slot_at(const Registers *cpu, Slot slot) {
    return (slot < 0 ? cpu->statics : cpu->slots) + slot;
}

// A short cut ends with one of these, which are all true.
ALWAYS_INLINE bool pass(Registers *cpu) {
    cpu->at++;
    return true;
}

ALWAYS_INLINE bool jump(Registers *cpu) {
    cpu->at = (const Instruction *)((const char *)cpu->at + cpu->at->fit.a);
    return true;
}

ALWAYS_INLINE bool branch(Registers *cpu, bool is_taken) {
    return is_taken ? jump(cpu) : pass(cpu);
}

ALWAYS_INLINE bool give(Registers *cpu, Value *place, Value result) {
    value_move(place, &result);
    return pass(cpu);
}

// Fails on an unset value, which only the long way can report.
ALWAYS_INLINE bool copy(Registers *cpu, Value *to, const Value *from) {
    if (UNLIKELY(from->tag == VALUE_UNSET))
        return false;
    value_move(to, from);
    return pass(cpu);
}
