// Each instruction in full. The inner loop (loop/) takes short cuts through the usual cases, and
// comes here for the rest.
#include "lang/machine/operation.h"
#include "lang/machine/primitive.h"
#include "lang/machine/state.h"
#include "lang/runtime/iterator.h"
#include "lang/runtime/wording.h"

bool machine_fetch_unset(Machine *machine, Slot slot) {
    const Function *function =
        slot < 0 ? machine->program->main : machine->run.frame->code->function;
    size_t index = (size_t)(slot < 0 ? -1 - slot : slot);
    if (index >= function->variable_count || (slot >= 0 && function->index == 0))
        return fault_unset_item(machine);
    return report_unset(machine, function->variables[index], machine_slot(machine, slot));
}

static bool jump_if(Machine *machine, const Instruction *instruction, bool condition) {
    if (condition)
        machine->run.frame->next = instruction + instruction->a;
    return true;
}

static bool jump_on_truth(Machine *machine, const Instruction *instruction, Value value) {
    bool holds;
    return value_test(machine, value, &holds) &&
           jump_if(machine, instruction, holds == instruction->expects);
}

static bool load(Machine *machine, Value reference, Value *result) {
    const Variable *variable = machine->run.site->variable;
    if (variable && reference.tag == VALUE_REFERENCE && reference.object->class == &cell_class) {
        Value *cell = as_array(reference)->items;
        if (reference.offset == 0 && cell->tag == VALUE_UNSET &&
            !report_unset(machine, variable, cell))
            return false;
    }
    return reference_load(machine, reference, result);
}

static bool start_range(Machine *machine, const Instruction *instruction) {
    Value *range = machine_slot(machine, instruction->b);
    int64_t start = range[0].integer, limit = range[1].integer, step = range[2].integer;
    if (range[0].tag == VALUE_OBJECT || range[1].tag == VALUE_OBJECT)
        return machine_stop(machine, STATUS_UNSUPPORTED,
                            tr(machine->job, "not supported: a loop counter beyond 64 bits"));
    if (step == 0)
        return fault(machine, FAULT_VALUE,
                     tr(machine->job, "the loop's step is 0, so it would never end"));
    int order = number_compare(range[0], range[1]);
    if (step > 0 ? order > 0 : order < 0)
        return jump_if(machine, instruction, true);
    uint64_t left = step > 0 ? ((uint64_t)limit - (uint64_t)start) / (uint64_t)step
                             : ((uint64_t)start - (uint64_t)limit) / (0 - (uint64_t)step);
    range[1] = value_unsigned(left);
    *machine_slot(machine, instruction->c) = range[0];
    return true;
}

bool machine_next_item(Machine *machine, const Instruction *instruction) {
    Value *source = machine->run.frame->slots + instruction->b, item;
    if (source->object->layout == LAYOUT_GENERATOR)
        return frame_resume(machine, (Generator *)source->object,
                            machine_slot(machine, instruction->c));
    bool gives_strings = instruction->site->right->type->kind == TYPE_DYNAMIC;
    if (!iterable_next(machine, *source, gives_strings, &source[1].integer, &item))
        return false;
    if (UNLIKELY(machine->run.console.heard.length > 0) && !console_report_input(machine))
        return false;
    if (item.tag == VALUE_UNSET)
        return true;
    value_move(machine_slot(machine, instruction->c), &item);
    return jump_if(machine, instruction, true);
}

// An item that has no place of its own gets a new cell.
static bool next_place(Machine *machine, const Instruction *instruction) {
    Frame *frame = machine->run.frame;
    Value *source = frame->slots + instruction->b, *result = machine_slot(machine, instruction->c);
    size_t count;
    if ((value_is_array(*source) || value_is_string(*source)) && value_count(*source, &count)) {
        int64_t cursor = source[1].integer++;
        *result = value_reference(source->object, (int32_t)cursor);
        return jump_if(machine, instruction, (size_t)cursor < count);
    }
    if (!machine_next_item(machine, instruction))
        return false;
    bool has_item = frame->next != instruction + 1;
    return !has_item || reference_new(machine, *result, result);
}

static bool make_call(Machine *machine, const Instruction *instruction) {
    CallSite *site = instruction->call;
    Arguments arguments = {machine->run.frame->slots + instruction->b, (size_t)instruction->c,
                           site->keywords, site->keyword_count};
    Value *result = machine_slot(machine, instruction->a);
    if (site->is_spread) {
        const Array *list = as_array(*arguments.values);
        arguments.values = list->items;
        arguments.count = list->count;
    }
    if (site->spreads_names && !arguments_spread_names(machine, &arguments))
        return false;
    if (instruction->opcode == OP_NATIVE)
        return call_site_native(machine, site, arguments, result);
    if (instruction->opcode == OP_METHOD)
        return call_method(machine, site, arguments, result);
    Value callee = arguments.values[0];
    arguments.values++;
    arguments.count--;
    return call_value(machine, callee, arguments, result);
}

// Those that read b and c, and maybe a.
static bool perform_on_two(Machine *machine, const Instruction *instruction) {
    Value left, right, item, reference;
    if (!machine_fetch(machine, instruction->b, &left) ||
        !machine_fetch(machine, instruction->c, &right))
        return false;
    switch (instruction->opcode) {
    case OP_JUMP_COMPARE:
        return operate_binary(machine, instruction->op, left, right, &item) &&
               jump_on_truth(machine, instruction, item);
    case OP_INDEX: return index_load(machine, left, right, machine_slot(machine, instruction->a));
    case OP_STORE_INDEX:
        return machine_fetch(machine, instruction->a, &item) &&
               index_store(machine, left, right, item);
    case OP_ADDRESS:
        return element_locate(machine, left, right, false, machine_slot(machine, instruction->a));
    case OP_ELEMENT:
        return element_locate(machine, left, right, true, &reference) &&
               reference_load(machine, reference, machine_slot(machine, instruction->a));
    case OP_STORE_ELEMENT:
        return machine_fetch(machine, instruction->a, &item) &&
               element_locate(machine, left, right, true, &reference) &&
               reference_store(machine, reference, item);
    default: return machine_operate(machine, instruction);
    }
}

// Those that read b, and maybe a.
static bool perform_on_one(Machine *machine, const Instruction *instruction) {
    Frame *frame = machine->run.frame;
    Value operand, item;
    if (!machine_fetch(machine, instruction->b, &operand))
        return false;
    switch (instruction->opcode) {
    case OP_UNARY:
        return operate_unary(machine, instruction->op, operand,
                             machine_slot(machine, instruction->a));
    case OP_CONVERT:
        return operate_convert(machine, operand, machine_slot(machine, instruction->a));
    case OP_JUMP_IF: return jump_on_truth(machine, instruction, operand);
    case OP_ATTRIBUTE:
        if (!machine->hooks->attribute(machine, operand, instruction->site->text, &item))
            return false;
        *machine_slot(machine, instruction->a) = item;
        return true;
    case OP_STORE_ATTRIBUTE:
        return machine_fetch(machine, instruction->a, &item) &&
               machine->hooks->store_attribute(machine, operand, instruction->site->text, item);
    case OP_LOAD: return load(machine, operand, machine_slot(machine, instruction->a));
    case OP_STORE:
        return machine_fetch(machine, instruction->a, &item) &&
               reference_store(machine, operand, item);
    case OP_ITERATE:
        frame->slots[instruction->b + 1] = value_integer(0);
        if (operand.tag == VALUE_NONE && instruction->site->type->kind != TYPE_DYNAMIC)
            return fault_null(machine);
        return iterable_open(machine, &frame->slots[instruction->b]);
    case OP_UNPACK: // makes it a tuple of the right length, and tries again
        frame->next = instruction;
        return call_native(machine, &primitive_unpack, (Arguments){&operand, 1},
                           &frame->slots[instruction->b]);
    case OP_YIELD: machine->run.frame = frame_suspend(frame, &operand); return true;
    case OP_RETURN:
        if (frame == machine->run.pace.hurry.frame && !pace_return(machine, instruction, operand))
            return false;
        if (frame->generator)
            frame->generator->returned = operand;
        else
            *frame->result = operand;
        frame_leave(machine);
        return true;
    default: *machine_slot(machine, instruction->a) = operand; return true;
    }
}

bool machine_perform(Machine *machine, const Instruction *instruction) {
    Frame *frame = machine->run.frame;
    switch ((Opcode)instruction->opcode) {
    case OP_CALL:
    case OP_METHOD:
    case OP_NATIVE: return make_call(machine, instruction);
    case OP_NEXT_PLACE: return next_place(machine, instruction);
    case OP_RANGE_START: return start_range(machine, instruction);
    case OP_NOTE_STORE: machine_note_store(machine, instruction); return true;
    case OP_PACE_LOOP:
    case OP_PACE_CALL:
    case OP_HURRY:
    case OP_SLOW_DOWN: return pace_perform(machine, instruction);

    case OP_BOX:
        return reference_new(machine, *machine_slot(machine, instruction->b),
                             machine_slot(machine, instruction->a));
    case OP_CLOSURE:
        return closure_new(machine, instruction->code, frame->slots + instruction->b,
                           (size_t)instruction->c, machine_slot(machine, instruction->a));
    case OP_GUARD: frame->guard = instruction; return true;
    case OP_UNGUARD: frame->guard = NULL; return true;
    case OP_DETOUR:
        frame->slots[instruction->c] = value_integer(frame->next - frame->code->instructions.items);
        return jump_if(machine, instruction, true);
    case OP_REJOIN:
        frame->next = frame->code->instructions.items + frame->slots[instruction->b].integer;
        return true;
    case OP_MOVE:
    case OP_UNARY:
    case OP_CONVERT:
    case OP_JUMP_IF:
    case OP_ATTRIBUTE:
    case OP_STORE_ATTRIBUTE:
    case OP_ITERATE:
    case OP_LOAD:
    case OP_STORE:
    case OP_UNPACK:
    case OP_RETURN:
    case OP_YIELD: return perform_on_one(machine, instruction);
    default: return perform_on_two(machine, instruction);
    }
}
