// The fitted cuts. They read an instruction's Fit, and nothing of its slots.
#pragma once

#include "lang/machine/loop/integers.h"

ALWAYS_INLINE Value *near_slot(const Registers *cpu, int32_t distance) {
    return (Value *)((char *)cpu->slots + distance);
}

ALWAYS_INLINE bool both_integers(const Value *left, const Value *right) {
    return LIKELY(left->tag == VALUE_INTEGER) && LIKELY(right->tag == VALUE_INTEGER);
}

ALWAYS_INLINE bool move_near(Registers *cpu) {
    return copy(cpu, near_slot(cpu, cpu->at->fit.a), near_slot(cpu, cpu->at->fit.b));
}

ALWAYS_INLINE bool move_static(Registers *cpu) {
    return copy(cpu, near_slot(cpu, cpu->at->fit.a), cpu->statics + cpu->at->b);
}

// Arithmetic.

ALWAYS_INLINE bool operate_near(Registers *cpu, Opcode opcode) {
    const Fit *fit = &cpu->at->fit;
    const Value *left = near_slot(cpu, fit->b), *right = near_slot(cpu, fit->c);
    if (!both_integers(left, right))
        return false;
    if (opcode == OP_QUOTIENT || opcode == OP_REMAINDER)
        return divide(cpu, opcode, near_slot(cpu, fit->a), left->integer, right->integer);
    return work_out(cpu, opcode, near_slot(cpu, fit->a), left->integer, right->integer);
}

ALWAYS_INLINE bool operate_with_constant(Registers *cpu, Opcode opcode) {
    const Fit *fit = &cpu->at->fit;
    const Value *left = near_slot(cpu, fit->b);
    return LIKELY(left->tag == VALUE_INTEGER) &&
           work_out(cpu, opcode, near_slot(cpu, fit->a), left->integer, fit->c);
}

ALWAYS_INLINE bool divide_by_constant(Registers *cpu, Opcode opcode) {
    const Fit *fit = &cpu->at->fit;
    const Value *left = near_slot(cpu, fit->b);
    if (UNLIKELY(left->tag != VALUE_INTEGER))
        return false;
    if (UNLIKELY((uint64_t)left->integer > INT32_MAX))
        return divide(cpu, opcode, near_slot(cpu, fit->a), left->integer, fit->c);
    int64_t times = (int64_t)((uint64_t)left->integer * cpu->at->reciprocal >> fit->shift);
    int64_t result = opcode == OP_QUOTIENT ? times : left->integer - times * fit->c;
    return give(cpu, near_slot(cpu, fit->a), value_integer(result));
}

ALWAYS_INLINE bool add_near(Registers *cpu) {
    return operate_near(cpu, OP_ADD);
}
ALWAYS_INLINE bool subtract_near(Registers *cpu) {
    return operate_near(cpu, OP_SUBTRACT);
}
ALWAYS_INLINE bool multiply_near(Registers *cpu) {
    return operate_near(cpu, OP_MULTIPLY);
}
ALWAYS_INLINE bool quotient_near(Registers *cpu) {
    return operate_near(cpu, OP_QUOTIENT);
}
ALWAYS_INLINE bool remainder_near(Registers *cpu) {
    return operate_near(cpu, OP_REMAINDER);
}
ALWAYS_INLINE bool add_constant(Registers *cpu) {
    return operate_with_constant(cpu, OP_ADD);
}
ALWAYS_INLINE bool multiply_constant(Registers *cpu) {
    return operate_with_constant(cpu, OP_MULTIPLY);
}
ALWAYS_INLINE bool quotient_constant(Registers *cpu) {
    return divide_by_constant(cpu, OP_QUOTIENT);
}
ALWAYS_INLINE bool remainder_constant(Registers *cpu) {
    return divide_by_constant(cpu, OP_REMAINDER);
}

// Conditions.

ALWAYS_INLINE bool relation_holds(Operator op, int64_t left, int64_t right) {
    switch (op) {
    case OPERATOR_LESS: return left < right;
    case OPERATOR_LESS_EQUAL: return left <= right;
    case OPERATOR_GREATER: return left > right;
    case OPERATOR_EQUAL: return left == right;
    default: return left != right;
    }
}

ALWAYS_INLINE bool if_related(Registers *cpu, Operator op) {
    const Value *left = near_slot(cpu, cpu->at->fit.b), *right = near_slot(cpu, cpu->at->fit.c);
    return both_integers(left, right) &&
           branch(cpu, relation_holds(op, left->integer, right->integer));
}

ALWAYS_INLINE bool if_related_to_constant(Registers *cpu, Operator op) {
    const Value *left = near_slot(cpu, cpu->at->fit.b);
    return LIKELY(left->tag == VALUE_INTEGER) &&
           branch(cpu, relation_holds(op, left->integer, cpu->at->fit.c));
}

ALWAYS_INLINE bool if_less(Registers *cpu) {
    return if_related(cpu, OPERATOR_LESS);
}
ALWAYS_INLINE bool if_at_most(Registers *cpu) {
    return if_related(cpu, OPERATOR_LESS_EQUAL);
}
ALWAYS_INLINE bool if_equal(Registers *cpu) {
    return if_related(cpu, OPERATOR_EQUAL);
}
ALWAYS_INLINE bool if_unequal(Registers *cpu) {
    return if_related(cpu, OPERATOR_NOT_EQUAL);
}
ALWAYS_INLINE bool if_below(Registers *cpu) {
    return if_related_to_constant(cpu, OPERATOR_LESS);
}
ALWAYS_INLINE bool if_above(Registers *cpu) {
    return if_related_to_constant(cpu, OPERATOR_GREATER);
}
ALWAYS_INLINE bool if_at(Registers *cpu) {
    return if_related_to_constant(cpu, OPERATOR_EQUAL);
}
ALWAYS_INLINE bool if_not_at(Registers *cpu) {
    return if_related_to_constant(cpu, OPERATOR_NOT_EQUAL);
}

ALWAYS_INLINE bool compare_near(Registers *cpu) {
    const Fit *fit = &cpu->at->fit;
    const Value *left = near_slot(cpu, fit->b), *right = near_slot(cpu, fit->c);
    if (!both_integers(left, right))
        return false;
    return give(cpu, near_slot(cpu, fit->a),
                value_bool(are_related(cpu, left->integer, right->integer)));
}

ALWAYS_INLINE bool compare_with_constant(Registers *cpu) {
    const Fit *fit = &cpu->at->fit;
    const Value *left = near_slot(cpu, fit->b);
    if (UNLIKELY(left->tag != VALUE_INTEGER))
        return false;
    return give(cpu, near_slot(cpu, fit->a), value_bool(are_related(cpu, left->integer, fit->c)));
}

ALWAYS_INLINE bool if_truth(Registers *cpu) {
    const Value *truth = near_slot(cpu, cpu->at->fit.b);
    return LIKELY(truth->tag == VALUE_BOOL) && branch(cpu, truth->integer == cpu->at->expects);
}

// Places and loops.

ALWAYS_INLINE bool load_near(Registers *cpu) {
    const Value *place = referent(near_slot(cpu, cpu->at->fit.b));
    return place && copy(cpu, near_slot(cpu, cpu->at->fit.a), place);
}

ALWAYS_INLINE bool load_element_near(Registers *cpu) {
    const Fit *fit = &cpu->at->fit;
    const Value *element = element_of(near_slot(cpu, fit->b), near_slot(cpu, fit->c));
    return element && copy(cpu, near_slot(cpu, fit->a), element);
}

ALWAYS_INLINE bool next_count_near(Registers *cpu) {
    return count_on(cpu, near_slot(cpu, cpu->at->fit.b), near_slot(cpu, cpu->at->fit.c));
}

ALWAYS_INLINE bool next_in_range(Registers *cpu) {
    Value *source = near_slot(cpu, cpu->at->fit.b);
    return LIKELY(source->object->class == &range_class) &&
           go_along_range(cpu, source, near_slot(cpu, cpu->at->fit.c));
}
