// Chooses the short cuts (machine/loop/cuts.h) of a function's finished instructions.
#include "lang/compiler/compiler.h"
#include "lang/machine/frame.h"

// By opcode: the general cut, the fitted one for near operands, and the long way.
static const struct {
    uint8_t general, near, way;
} CUTS[OP_FINISH + 1] = {
    [OP_NOTHING] = {CUT_PASS},
    [OP_MOVE] = {CUT_MOVE, FIT_MOVE},
    [OP_ADD] = {CUT_ADD, FIT_ADD, WAY_OPERATE},
    [OP_SUBTRACT] = {CUT_SUBTRACT, FIT_SUBTRACT},
    [OP_MULTIPLY] = {CUT_MULTIPLY, FIT_MULTIPLY},
    [OP_QUOTIENT] = {CUT_QUOTIENT, FIT_QUOTIENT},
    [OP_REMAINDER] = {CUT_REMAINDER, FIT_REMAINDER},
    [OP_BINARY] = {.way = WAY_OPERATE},
    [OP_UNARY] = {CUT_NOT},
    [OP_CLEAR] = {CUT_CLEAR},
    [OP_COMPARE] = {CUT_COMPARE, FIT_COMPARE, WAY_OPERATE},
    [OP_CONVERT] = {CUT_CONVERT},
    [OP_JUMP] = {CUT_JUMP},
    [OP_JUMP_IF] = {CUT_JUMP_IF, FIT_IF_TRUTH},
    [OP_JUMP_COMPARE] = {CUT_JUMP_COMPARE},
    [OP_LOOP] = {CUT_LOOP},
    [OP_RANGE_NEXT] = {CUT_RANGE_NEXT, FIT_RANGE_NEXT},
    [OP_NEXT] = {CUT_NEXT, FIT_NEXT, WAY_NEXT},
    [OP_LOAD] = {CUT_LOAD, FIT_LOAD},
    [OP_STORE] = {CUT_STORE},
    [OP_INDEX] = {CUT_INDEX, FIT_ELEMENT},
    [OP_STORE_INDEX] = {CUT_STORE_INDEX},
    [OP_ELEMENT] = {CUT_ELEMENT, FIT_ELEMENT},
    [OP_STORE_ELEMENT] = {CUT_STORE_ELEMENT},
    [OP_UNPACK] = {CUT_UNPACK},
    [OP_CALL] = {CUT_CALL, FIT_CALL},
    [OP_METHOD] = {.way = WAY_CALL_NATIVE},
    [OP_NATIVE] = {CUT_PURE_NATIVE, .way = WAY_CALL_NATIVE},
    [OP_RETURN] = {CUT_RETURN, FIT_RETURN},
    [OP_YIELD] = {CUT_YIELD},
    [OP_OBSERVE] = {.way = WAY_OBSERVE},
    [OP_NOTE_VALUE] = {CUT_NOTE_VALUE, .way = WAY_OBSERVE},
    [OP_GLIMPSE] = {CUT_GLIMPSE, .way = WAY_OBSERVE},
    [OP_IF_GLIMPSING] = {CUT_IF_GLIMPSING},
    [OP_PACE_LOOP] = {CUT_PACE},
    [OP_PACE_CALL] = {CUT_PACE},
    [OP_HURRY] = {CUT_HURRY},
    [OP_IF_HURRIED] = {CUT_IF_HURRIED},
    [OP_FINISH] = {.way = WAY_OUT},
};

static bool is_by_position(const CallSite *site) {
    return !site->is_spread && site->keyword_count == 0;
}

// A bounded type has its own rules for shifts and powers.
static Cut general_cut_of_binary(const Instruction *instruction) {
    const Type *type = instruction->site->type;
    Operator op = instruction->op;
    bool is_dynamic = type->kind == TYPE_DYNAMIC;
    if (op == OPERATOR_DIVIDE)
        return is_dynamic || (type->kind == TYPE_REAL && type->bits == 64) ? CUT_DIVIDE : NO_CUT;
    if (op < OPERATOR_POWER || op > OPERATOR_BIT_XOR)
        return NO_CUT;
    bool is_signed = type->kind == TYPE_INTEGER && !type->is_unsigned;
    return is_dynamic || (is_signed && op >= OPERATOR_BIT_AND) ? CUT_WHOLE : NO_CUT;
}

static Cut choose_general_cut(const Code *code, const Instruction *instruction) {
    bool suits = true;
    switch (instruction->opcode) {
    case OP_BINARY: return general_cut_of_binary(instruction);
    case OP_UNARY: suits = instruction->op == OPERATOR_NOT; break;
    case OP_CONVERT: suits = instruction->orders != 0; break;
    case OP_CALL: suits = is_by_position(instruction->call); break;
    case OP_NATIVE:
        suits = is_by_position(instruction->call) && instruction->call->native->short_cut;
        break;
    case OP_RETURN: suits = !code->function->is_generator; break;
    default: break;
    }
    return suits ? CUTS[instruction->opcode].general : NO_CUT;
}

// Operands.

// The statics lie just under the main program's frame, so all its slots are near.
static bool find_near(const Compiler *compiler, Slot slot, int32_t *distance) {
    bool is_main = compiler->code->function->index == 0;
    int64_t bytes = (int64_t)slot * (int64_t)sizeof(Value);
    if (slot < 0)
        bytes -= (int64_t)offsetof(Frame, slots);
    *distance = (int32_t)bytes;
    return (slot >= 0 || is_main) && *distance == bytes;
}

// One that still fits in a Fit when it is negated, or moved by one.
static bool find_small_constant(const Compiler *compiler, Slot slot, int32_t *number) {
    const Bytecode *bytecode = compiler->bytecode;
    int64_t index = -1 - (int64_t)slot - (int64_t)bytecode->global_count;
    if (index < 0)
        return false;
    Value value = bytecode->constants.items[index].value;
    if (value.tag != VALUE_INTEGER || value.integer <= -INT32_MAX || value.integer >= INT32_MAX)
        return false;
    *number = (int32_t)value.integer;
    return true;
}

static bool find_both_near(const Compiler *compiler, Slot left, Slot right, Fit *fit) {
    return find_near(compiler, left, &fit->b) && find_near(compiler, right, &fit->c);
}

static bool find_near_and_constant(const Compiler *compiler, Slot left, Slot right, Fit *fit) {
    return find_near(compiler, left, &fit->b) && find_small_constant(compiler, right, &fit->c);
}

// Arithmetic.

// For 0 ≤ n < 2³¹, n / d is n × reciprocal >> shift: see Granlund and Montgomery, "Division by
// invariant integers using multiplication", theorem 4.2.
static void find_reciprocal(Instruction *instruction) {
    uint64_t divisor = (uint64_t)instruction->fit.c;
    unsigned width = 0;
    while (UINT64_C(1) << width < divisor)
        width++;
    instruction->fit.shift = (uint8_t)(31 + width);
    instruction->reciprocal = ((UINT64_C(1) << (31 + width)) + divisor - 1) / divisor;
}

static Cut fit_with_constant(Instruction *instruction) {
    switch (instruction->opcode) {
    case OP_ADD: return FIT_ADD_CONSTANT;
    case OP_SUBTRACT: instruction->fit.c = -instruction->fit.c; return FIT_ADD_CONSTANT;
    case OP_MULTIPLY: return FIT_MULTIPLY_CONSTANT;
    case OP_COMPARE: return FIT_COMPARE_CONSTANT;
    default:
        if (instruction->fit.c <= 0)
            return NO_CUT;
        find_reciprocal(instruction);
        return instruction->opcode == OP_QUOTIENT ? FIT_QUOTIENT_CONSTANT : FIT_REMAINDER_CONSTANT;
    }
}

static Cut fit_arithmetic(const Compiler *compiler, Instruction *instruction) {
    Fit *fit = &instruction->fit;
    Slot left = instruction->b, right = instruction->c;
    bool commutes = instruction->opcode == OP_ADD || instruction->opcode == OP_MULTIPLY;
    if (instruction->site->type->kind == TYPE_REAL || !find_near(compiler, instruction->a, &fit->a))
        return NO_CUT;
    if (find_near_and_constant(compiler, left, right, fit) ||
        (commutes && find_near_and_constant(compiler, right, left, fit)))
        return fit_with_constant(instruction);
    return find_both_near(compiler, left, right, fit) ? CUTS[instruction->opcode].near : NO_CUT;
}

// Comparisons. These are the bits of an instruction's `orders`.
enum { LESS = 1, EQUAL = 2, GREATER = 4 };

static unsigned mirrored(unsigned orders) {
    return (orders & LESS) << 2 | (orders & EQUAL) | (orders & GREATER) >> 2;
}

static Cut fit_jump_on_constant(unsigned orders, Fit *fit) {
    switch (orders) {
    case LESS: return FIT_IF_BELOW;
    case LESS | EQUAL: fit->c++; return FIT_IF_BELOW;
    case GREATER: return FIT_IF_ABOVE;
    case GREATER | EQUAL: fit->c--; return FIT_IF_ABOVE;
    case EQUAL: return FIT_IF_AT;
    default: return FIT_IF_NOT_AT;
    }
}

static Cut fit_jump_on_slots(const Compiler *compiler, unsigned orders, Slot left, Slot right,
                             Fit *fit) {
    if (!find_both_near(compiler, left, right, fit))
        return NO_CUT;
    switch (orders) {
    case LESS: return FIT_IF_LESS;
    case LESS | EQUAL: return FIT_IF_AT_MOST;
    case EQUAL: return FIT_IF_EQUAL;
    case LESS | GREATER: return FIT_IF_UNEQUAL;
    default: return fit_jump_on_slots(compiler, mirrored(orders), right, left, fit);
    }
}

static Cut fit_jump_compare(const Compiler *compiler, Instruction *jump) {
    unsigned taken = jump->expects ? jump->orders : jump->orders ^ (LESS | EQUAL | GREATER);
    if (find_near_and_constant(compiler, jump->b, jump->c, &jump->fit))
        return fit_jump_on_constant(taken, &jump->fit);
    if (find_near_and_constant(compiler, jump->c, jump->b, &jump->fit))
        return fit_jump_on_constant(mirrored(taken), &jump->fit);
    return fit_jump_on_slots(compiler, taken, jump->b, jump->c, &jump->fit);
}

static Cut choose_fitted_cut(const Compiler *compiler, Instruction *instruction) {
    Fit *fit = &instruction->fit;
    Cut near = CUTS[instruction->opcode].near;
    switch (instruction->opcode) {
    case OP_MOVE:
        if (!find_near(compiler, instruction->a, &fit->a))
            return NO_CUT;
        return find_near(compiler, instruction->b, &fit->b) ? FIT_MOVE : FIT_MOVE_STATIC;
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY:
    case OP_QUOTIENT:
    case OP_COMPARE:
    case OP_REMAINDER: return fit_arithmetic(compiler, instruction);
    case OP_JUMP_IF:
    case OP_RETURN: return find_near(compiler, instruction->b, &fit->b) ? near : NO_CUT;
    case OP_LOAD:
    case OP_CALL:
        if (!find_near(compiler, instruction->a, &fit->a))
            return NO_CUT;
        return find_near(compiler, instruction->b, &fit->b) ? near : NO_CUT;
    case OP_JUMP_COMPARE: return fit_jump_compare(compiler, instruction);
    case OP_INDEX:
    case OP_ELEMENT:
        if (!find_near(compiler, instruction->a, &fit->a))
            return NO_CUT;
        // fall through
    case OP_RANGE_NEXT:
    case OP_NEXT:
        return find_both_near(compiler, instruction->b, instruction->c, fit) ? near : NO_CUT;
    default: return NO_CUT;
    }
}

// The second instruction keeps its own cut, since a jump may lead straight to it. That may be a
// pair too; `second_alone` is what it was before.
static Cut pair_up(Cut first, Cut second, Cut second_alone) {
#define PAIR_ROW(name, first, function, second) {name, first, second},
    static const struct { uint8_t name, first, second; } ROWS[] = {PAIRS(PAIR_ROW)};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++)
        if (ROWS[i].first == first && (ROWS[i].second == second || ROWS[i].second == second_alone))
            return ROWS[i].name;
    return first;
}

#define STRAIGHTNESS(name, function, onward) [name] = GOES_##onward == GOES_straight_on,

static bool goes_straight_on(Cut general) {
    enum { GOES_straight_on, GOES_elsewhere, GOES_round };
    static const bool IS_STRAIGHT[] = {GENERAL_CUTS(STRAIGHTNESS)};
    return IS_STRAIGHT[general];
}

// In `a or b or c` the first test lands on a second one that it has already settled.
static int32_t distance_of_jump(const Instruction *jump) {
    int64_t distance = jump->a;
    while (jump->opcode == OP_JUMP_IF && distance > 0) {
        const Instruction *next = jump + distance;
        bool is_same =
            next->opcode == OP_JUMP_IF && next->b == jump->b && next->expects == jump->expects;
        if (!is_same || next->steps > 0 || next->a <= 0)
            break;
        distance += next->a;
    }
    return (int32_t)(distance * (int64_t)sizeof *jump);
}

// Returns the first cut to try.
static Cut fit_alone(const Compiler *compiler, Instruction *instruction) {
    Fit *fit = &instruction->fit;
    Cut general = choose_general_cut(compiler->code, instruction);
    fit->way = CUTS[instruction->opcode].way;
    fit->general = general == NO_CUT ? fit->way : (uint8_t)general;
    fit->a = distance_of_jump(instruction); // if it is one
    fit->toll = instruction->steps;
    if (general == NO_CUT)
        return fit->way;
    if (goes_straight_on(general))
        fit->toll += instruction[1].fit.toll;
    Cut fitted = choose_fitted_cut(compiler, instruction);
    return fitted == NO_CUT ? general : fitted;
}

// From the end, since an instruction's toll and pair depend on the next.
void fit_instructions(const Compiler *compiler) {
    const Code *code = compiler->code;
    Cut next = NO_CUT, next_alone = NO_CUT;
    for (size_t i = code->instructions.count; i-- > 0;) {
        Instruction *instruction = &code->instructions.items[i];
        Cut alone = fit_alone(compiler, instruction);
        next = pair_up(alone, next, next_alone);
        next_alone = alone;
        instruction->fit.cut = (uint8_t)next;
    }
}
