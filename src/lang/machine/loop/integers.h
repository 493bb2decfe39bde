// What the general and the fitted cuts share: work on operands that have been found.
#pragma once

#include "lang/machine/loop/registers.h"
#include "lang/runtime/integer.h"

ALWAYS_INLINE bool give_if_fits(Registers *cpu, Value *place, int64_t number) {
    unsigned spare = cpu->at->spare_bits;
    if (spare > 0 && UNLIKELY((int64_t)((uint64_t)number << spare) >> spare != number))
        return false;
    return give(cpu, place, value_integer(number));
}

ALWAYS_INLINE bool work_out(Registers *cpu, Opcode opcode, Value *place, int64_t left,
                            int64_t right) {
    int64_t result;
    bool overflows;
    switch (opcode) {
    case OP_ADD: overflows = add_overflows(left, right, &result); break;
    case OP_SUBTRACT: overflows = subtract_overflows(left, right, &result); break;
    default: overflows = multiply_overflows(left, right, &result); break;
    }
    return LIKELY(!overflows) && give_if_fits(cpu, place, result);
}

ALWAYS_INLINE bool work_out_any(Registers *cpu, Value *place, int64_t left, int64_t right) {
    int64_t result;
    return integer_binary(cpu->at->op, left, right, &result) && give_if_fits(cpu, place, result);
}

// Every kind of division agrees on operands that are not negative, and a narrow one is quicker.
ALWAYS_INLINE bool divide(Registers *cpu, Opcode opcode, Value *place, int64_t left,
                          int64_t right) {
    if (LIKELY((uint64_t)(left | right) <= UINT32_MAX) && LIKELY(right > 0)) {
        uint32_t dividend = (uint32_t)left, divisor = (uint32_t)right;
        uint32_t result = opcode == OP_QUOTIENT ? dividend / divisor : dividend % divisor;
        return give(cpu, place, value_integer(result));
    }
    if (left < 0 || right <= 0)
        return work_out_any(cpu, place, left, right);
    return give(cpu, place, value_integer(opcode == OP_QUOTIENT ? left / right : left % right));
}

// Whether a comparison's relation holds.
ALWAYS_INLINE bool are_related(const Registers *cpu, int64_t left, int64_t right) {
    return cpu->at->orders >> ((left > right) + (left >= right)) & 1;
}

// NULL unless it is a reference to an array's item, as one to a variable is.
ALWAYS_INLINE Value *referent(const Value *reference) {
    if (UNLIKELY(reference->tag != VALUE_REFERENCE) ||
        UNLIKELY(reference->object->layout != LAYOUT_ARRAY))
        return NULL;
    const Array *array = as_array(*reference);
    return LIKELY((size_t)reference->offset < array->count) ? &array->items[reference->offset]
                                                            : NULL;
}

// NULL unless it is an array that has such an index.
ALWAYS_INLINE Value *element_of(const Value *container, const Value *key) {
    if (UNLIKELY(!value_is_array(*container)) || UNLIKELY(key->tag != VALUE_INTEGER))
        return NULL;
    const Array *array = as_array(*container);
    uint64_t offset = (uint64_t)key->integer - (uint64_t)array->low;
    return LIKELY(offset < array->count) ? &array->items[offset] : NULL;
}

// `range` is the counter, the number of passes left, and the step.
ALWAYS_INLINE bool count_on(Registers *cpu, Value *range, Value *variable) {
    if (UNLIKELY(range[1].integer == 0))
        return pass(cpu);
    range[1].integer = (int64_t)((uint64_t)range[1].integer - 1);
    range[0].integer = (int64_t)((uint64_t)range[0].integer + (uint64_t)range[2].integer);
    value_move(variable, range);
    return jump(cpu);
}

// `source` is a Range, and its cursor follows.
ALWAYS_INLINE bool go_along_range(Registers *cpu, Value *source, Value *variable) {
    const Range *range = (Range *)source->object;
    uint64_t cursor = (uint64_t)source[1].integer;
    if (UNLIKELY(cursor >= range->count))
        return pass(cpu);
    source[1].integer = (int64_t)(cursor + 1);
    Value item = value_integer(range_item(range, cursor));
    value_move(variable, &item);
    return jump(cpu);
}
