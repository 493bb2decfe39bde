// The general cuts, but for those that change frames (calls.h).
#pragma once

#include <math.h>

#include "lang/machine/loop/integers.h"

ALWAYS_INLINE Value *slot_a(const Registers *cpu) {
    return slot_at(cpu, cpu->at->a);
}
ALWAYS_INLINE Value *slot_b(const Registers *cpu) {
    return slot_at(cpu, cpu->at->b);
}
ALWAYS_INLINE Value *slot_c(const Registers *cpu) {
    return slot_at(cpu, cpu->at->c);
}

ALWAYS_INLINE bool both(const Value *left, const Value *right, ValueTag tag) {
    return left->tag == tag && right->tag == tag;
}

ALWAYS_INLINE bool clear(Registers *cpu) {
    return give(cpu, slot_a(cpu), value_unset());
}

ALWAYS_INLINE bool move(Registers *cpu) {
    return copy(cpu, slot_a(cpu), slot_b(cpu));
}

// Arithmetic.

// Takes a real, or an integer that a real holds exactly.
ALWAYS_INLINE bool find_real(const Value *value, double *real) {
    if (value->tag == VALUE_REAL) {
        *real = value->real;
        return true;
    }
    *real = (double)value->integer;
    return value->tag == VALUE_INTEGER && fabs(*real) < 0x1p53;
}

ALWAYS_INLINE bool give_if_finite(Registers *cpu, double result) {
    return isfinite(result) && give(cpu, slot_a(cpu), value_real(result));
}

ALWAYS_INLINE bool operate(Registers *cpu, Opcode opcode) {
    const Value *left = slot_b(cpu), *right = slot_c(cpu);
    if (both(left, right, VALUE_INTEGER))
        return work_out(cpu, opcode, slot_a(cpu), left->integer, right->integer);
    double first, second;
    if (!find_real(left, &first) || !find_real(right, &second))
        return false;
    switch (opcode) {
    case OP_ADD: return give_if_finite(cpu, first + second);
    case OP_SUBTRACT: return give_if_finite(cpu, first - second);
    default: return give_if_finite(cpu, first * second);
    }
}

ALWAYS_INLINE bool divide_reals(Registers *cpu) {
    double first, second;
    if (!find_real(slot_b(cpu), &first) || !find_real(slot_c(cpu), &second) || second == 0)
        return false;
    return give_if_finite(cpu, first / second);
}

ALWAYS_INLINE bool operate_on_integers(Registers *cpu) {
    const Value *left = slot_b(cpu), *right = slot_c(cpu);
    return both(left, right, VALUE_INTEGER) &&
           work_out_any(cpu, slot_a(cpu), left->integer, right->integer);
}

ALWAYS_INLINE bool divide_slots(Registers *cpu, Opcode opcode) {
    const Value *left = slot_b(cpu), *right = slot_c(cpu);
    return both(left, right, VALUE_INTEGER) &&
           divide(cpu, opcode, slot_a(cpu), left->integer, right->integer);
}

ALWAYS_INLINE bool add(Registers *cpu) {
    return operate(cpu, OP_ADD);
}
ALWAYS_INLINE bool subtract(Registers *cpu) {
    return operate(cpu, OP_SUBTRACT);
}
ALWAYS_INLINE bool multiply(Registers *cpu) {
    return operate(cpu, OP_MULTIPLY);
}
ALWAYS_INLINE bool quotient(Registers *cpu) {
    return divide_slots(cpu, OP_QUOTIENT);
}
ALWAYS_INLINE bool remainder_of(Registers *cpu) {
    return divide_slots(cpu, OP_REMAINDER);
}

// To a signed integer.
ALWAYS_INLINE bool convert(Registers *cpu) {
    const Value *operand = slot_b(cpu);
    return operand->tag == VALUE_INTEGER && give_if_fits(cpu, slot_a(cpu), operand->integer);
}

// Conditions.

ALWAYS_INLINE bool is_ordinal(const Value *value) {
    return value->tag >= VALUE_BOOL && value->tag <= VALUE_INTEGER;
}

ALWAYS_INLINE uint32_t letter_of(const Value *value) {
    return as_string(*value)->chars[0];
}

ALWAYS_INLINE bool find_relation(const Registers *cpu, bool *holds) {
    const Value *left = slot_b(cpu), *right = slot_c(cpu);
    if (is_ordinal(left) && is_ordinal(right))
        *holds = are_related(cpu, left->integer, right->integer);
    else if (value_is_letter(*left) && value_is_letter(*right))
        *holds = are_related(cpu, letter_of(left), letter_of(right));
    else if (both(left, right, VALUE_REAL) && !isunordered(left->real, right->real))
        *holds = are_related(cpu, left->real > right->real, left->real < right->real);
    else
        return false;
    return true;
}

ALWAYS_INLINE bool compare(Registers *cpu) {
    bool holds;
    return find_relation(cpu, &holds) && give(cpu, slot_a(cpu), value_bool(holds));
}

ALWAYS_INLINE bool negate(Registers *cpu) {
    const Value *operand = slot_b(cpu);
    return operand->tag == VALUE_BOOL && give(cpu, slot_a(cpu), value_bool(!operand->integer));
}

ALWAYS_INLINE bool jump_compare(Registers *cpu) {
    bool holds;
    return find_relation(cpu, &holds) && branch(cpu, holds == cpu->at->expects);
}

ALWAYS_INLINE bool jump_if(Registers *cpu) {
    const Value *condition = slot_b(cpu);
    return is_ordinal(condition) && branch(cpu, (condition->integer != 0) == cpu->at->expects);
}

// Places.

ALWAYS_INLINE bool load(Registers *cpu) {
    const Value *place = referent(slot_b(cpu));
    return place && copy(cpu, slot_a(cpu), place);
}

ALWAYS_INLINE bool store(Registers *cpu) {
    Value *place = referent(slot_b(cpu));
    return place && copy(cpu, place, slot_a(cpu));
}

ALWAYS_INLINE bool load_element(Registers *cpu) {
    const Value *element = element_of(slot_b(cpu), slot_c(cpu));
    return element && copy(cpu, slot_a(cpu), element);
}

ALWAYS_INLINE bool store_element(Registers *cpu) {
    Value *element = element_of(slot_b(cpu), slot_c(cpu));
    return element && copy(cpu, element, slot_a(cpu));
}

// NULL unless the run has made that letter before.
ALWAYS_INLINE String *shared_letter(const Registers *cpu, const String *text, uint64_t offset) {
    if (offset >= text->count || text->chars[offset] >= SHARED_CHARS)
        return NULL;
    return cpu->run->chars[text->chars[offset]];
}

ALWAYS_INLINE bool load_item(Registers *cpu) {
    const Value *container = slot_b(cpu), *key = slot_c(cpu);
    if (!value_is(*container, &string_class) || key->tag != VALUE_INTEGER)
        return load_element(cpu);
    String *letter = shared_letter(cpu, as_string(*container), (uint64_t)key->integer);
    return letter && give(cpu, slot_a(cpu), value_object(letter));
}

ALWAYS_INLINE bool store_item(Registers *cpu) {
    return value_is(*slot_b(cpu), &array_class) && store_element(cpu);
}

// Sequences.

ALWAYS_INLINE bool is_plain_sequence(const Object *object) {
    return object->layout == LAYOUT_ARRAY && !object->class->next;
}

ALWAYS_INLINE bool next_count(Registers *cpu) {
    return count_on(cpu, cpu->slots + cpu->at->b, slot_c(cpu));
}

ALWAYS_INLINE bool take_item(Registers *cpu, Value *cursor, const Value *item) {
    value_move(slot_c(cpu), item);
    cursor->integer++;
    return jump(cpu);
}

ALWAYS_INLINE bool next_letter(Registers *cpu, const String *text, Value *cursor) {
    String *letter = shared_letter(cpu, text, (uint64_t)cursor->integer);
    if (!letter || cpu->at->site->right->type->kind != TYPE_DYNAMIC)
        return false;
    Value item = value_object(letter);
    return take_item(cpu, cursor, &item);
}

ALWAYS_INLINE bool next_item(Registers *cpu) {
    Value *source = cpu->slots + cpu->at->b, *cursor = source + 1;
    if (source->object->class == &range_class)
        return go_along_range(cpu, source, slot_c(cpu));
    if (source->object->class == &string_class)
        return next_letter(cpu, as_string(*source), cursor);
    if (!is_plain_sequence(source->object))
        return false;
    if ((uint64_t)cursor->integer >= as_array(*source)->count)
        return pass(cpu);
    const Value *item = &as_array(*source)->items[cursor->integer];
    return item->tag != VALUE_UNSET && take_item(cpu, cursor, item);
}

ALWAYS_INLINE bool unpack(Registers *cpu) {
    const Value *whole = cpu->slots + cpu->at->b;
    if (whole->tag != VALUE_OBJECT || !is_plain_sequence(whole->object))
        return false;
    const Array *sequence = as_array(*whole);
    if (sequence->count != (size_t)cpu->at->c)
        return false;
    for (Slot i = 0; i < cpu->at->c; i++)
        value_move(&cpu->slots[cpu->at->a + i], &sequence->items[i]);
    return pass(cpu);
}

// Observing and pacing, when they have little or nothing to do.

ALWAYS_INLINE bool note_value(Registers *cpu) {
    const Value *value = slot_b(cpu);
    if (value->tag == VALUE_UNSET || value->tag >= VALUE_OBJECT ||
        cpu->run->queue.count == QUEUED_VALUES - 1)
        return false;
    queue_value(cpu->run, running_frame(cpu), cpu->at->site, value);
    return pass(cpu);
}

ALWAYS_INLINE bool pass_glimpse(Registers *cpu) {
    return !cpu->run->glimpses && pass(cpu);
}

ALWAYS_INLINE bool jump_if_glimpsing(Registers *cpu) {
    return branch(cpu, cpu->run->glimpses);
}

ALWAYS_INLINE bool pass_pacing(Registers *cpu) {
    return !cpu->run->setup.pacing && pass(cpu);
}

// The pass is counted even if it is the last, which the long way deals with.
ALWAYS_INLINE bool hurry(Registers *cpu) {
    Hurry *hurry = &cpu->run->pace.hurry;
    hurry->passes++;
    return hurry->passes != hurry->last_pass && pass(cpu);
}

ALWAYS_INLINE bool jump_if_hurried(Registers *cpu) {
    Hurry *hurry = &cpu->run->pace.hurry;
    if (!hurry->frame)
        return pass(cpu);
    hurry->calls++;
    return jump(cpu);
}
