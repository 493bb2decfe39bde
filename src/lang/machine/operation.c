#include "lang/machine/operation.h"

#include "lang/machine/state.h"
#include "lang/runtime/integer.h"
#include "lang/runtime/wording.h"

static bool ask_language(Machine *machine, Value left, Value right, Value *result) {
    Value answer;
    if (!machine->hooks->binary)
        return fault(machine, FAULT_TYPE,
                     tr(machine->job, "this operation does not apply to %s and %s"),
                     show_value(machine, left).text, show_value(machine, right).text);
    if (!machine->hooks->binary(machine, machine->run.site, left, right, &answer))
        return false;
    *result = answer;
    return true;
}

static bool is_dynamic(const Machine *machine) {
    return machine->run.site->type->kind == TYPE_DYNAMIC;
}

static bool relate(Machine *machine, Operator op, Value left, Value right, Value *result) {
    bool holds;
    if (UNLIKELY(value_overloads(left) || value_overloads(right)) && op < OPERATOR_IN)
        return ask_language(machine, left, right, result);
    if (op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL) {
        if (!value_equal(machine, left, right, &holds))
            return false;
    } else if (op == OPERATOR_IS || op == OPERATOR_IS_NOT) {
        holds = value_identical(left, right);
    } else if (op == OPERATOR_IN || op == OPERATOR_NOT_IN) {
        if (is_dynamic(machine) && !value_can_contain(right, left))
            return ask_language(machine, left, right, result);
        if (!value_contains(machine, right, left, &holds))
            return false;
    } else {
        if (is_dynamic(machine) && !(value_is_number(left) && value_is_number(right)) &&
            !value_has_order(left, right))
            return ask_language(machine, left, right, result);
        if (!value_relate(machine, op, left, right, &holds))
            return false;
    }
    bool negates = op == OPERATOR_NOT_EQUAL || op == OPERATOR_IS_NOT || op == OPERATOR_NOT_IN;
    *result = value_bool(holds != negates);
    return true;
}

typedef struct {
    const uint32_t *chars;
    size_t count;
} Chars;

static Chars chars_of(Value text, uint32_t *single) {
    *single = (uint32_t)text.integer;
    return text.tag == VALUE_CHAR ? (Chars){single, 1}
                                  : (Chars){as_string(text)->chars, as_string(text)->count};
}

ALWAYS_INLINE bool join(Machine *machine, Value left, Value right, Value *result) {
    uint32_t singles[2];
    Chars first = chars_of(left, &singles[0]), second = chars_of(right, &singles[1]);
    if (!is_dynamic(machine) && (machine->run.site->flags & NODE_IN_PLACE) &&
        left.tag == VALUE_OBJECT) {
        *result = left;
        return string_append(machine, as_string(left), second.chars, second.count);
    }
    String *sum =
        is_dynamic(machine)
            ? string_grown(machine, as_string(left), second.chars, second.count)
            : string_joined(machine, first.chars, first.count, second.chars, second.count);
    if (sum)
        *result = value_object(sum);
    return sum != NULL;
}

static bool move_pointer(Machine *machine, Value pointer, int64_t distance, Value *result) {
    if (pointer.tag != VALUE_REFERENCE)
        return fault_null(machine);
    if (distance < -INT32_MAX - (int64_t)pointer.offset ||
        distance > INT32_MAX - (int64_t)pointer.offset)
        return fault(machine, FAULT_POINTER,
                     tr(machine->job, "the pointer is moved far outside its array"));
    *result = value_reference(pointer.object, (int32_t)(pointer.offset + distance));
    return true;
}

static bool pointer_binary(Machine *machine, Operator op, Value left, Value right, Value *result) {
    if (value_is_whole(left))
        return move_pointer(machine, right, left.integer, result);
    if (value_is_whole(right) && op == OPERATOR_ADD)
        return move_pointer(machine, left, right.integer, result);
    if (value_is_whole(right))
        return move_pointer(machine, left, (int64_t)(0 - (uint64_t)right.integer), result);
    if (left.tag != right.tag || left.object != right.object)
        return fault_unrelated_pointers(machine);
    *result = value_integer((int64_t)left.offset - right.offset);
    return true;
}

static bool search_string(Machine *machine, Operator op, const String *wanted, const String *text,
                          Value *result) {
    bool is_found;
    if (!string_contains(machine, text, wanted->chars, wanted->count, &is_found))
        return false;
    *result = value_bool(is_found == (op == OPERATOR_IN));
    return true;
}

bool operate_binary(Machine *machine, Operator op, Value left, Value right, Value *result) {
    const Type *type = machine->run.site->type;
    if (op >= OPERATOR_EQUAL)
        return relate(machine, op, left, right, result);
    if (op == OPERATOR_ADD &&
        (type->kind == TYPE_STRING || (value_is_string(left) && value_is_string(right))))
        return join(machine, left, right, result);
    if (value_is_number(left) && value_is_number(right))
        return number_binary(machine, op, type, left, right, result);
    if (type->kind == TYPE_POINTER || left.tag == VALUE_REFERENCE)
        return pointer_binary(machine, op, left, right, result);
    return ask_language(machine, left, right, result);
}

bool machine_operate(Machine *machine, const Instruction *instruction) {
    Value left, right, *result = machine_slot(machine, instruction->a);
    if (!machine_fetch(machine, instruction->b, &left) ||
        !machine_fetch(machine, instruction->c, &right))
        return false;
    Operator op = instruction->op;
    bool are_strings = value_is(left, &string_class) && value_is(right, &string_class);
    if (are_strings && op == OPERATOR_ADD)
        return join(machine, left, right, result);
    if (are_strings && (op == OPERATOR_IN || op == OPERATOR_NOT_IN))
        return search_string(machine, op, as_string(left), as_string(right), result);
    return operate_binary(machine, op, left, right, result);
}

bool operate_unary(Machine *machine, Operator op, Value operand, Value *result) {
    if ((op == OPERATOR_NOT && !value_overloads(operand)) || value_is_number(operand) ||
        !machine->hooks->unary)
        return number_unary(machine, op, machine->run.site->type, operand, result);
    return machine->hooks->unary(machine, machine->run.site, operand, result);
}

bool operate_convert(Machine *machine, Value operand, Value *result) {
    const Type *type = machine->run.site->type;
    if (type->kind == TYPE_STRING && operand.tag == VALUE_CHAR) {
        uint32_t code = (uint32_t)operand.integer;
        String *string = string_from_chars(machine, &code, 1);
        *result = string ? value_object(string) : *result;
        return string != NULL;
    }
    if (value_is_number(operand) || type->kind == TYPE_BOOL)
        return number_convert(machine, type, operand, result);
    *result = operand;
    return true;
}

// Subscripts.

static bool find_offset(Value key, size_t count, size_t *offset) {
    uint64_t from_start = (uint64_t)key.integer + (key.integer < 0 ? count : 0);
    *offset = (size_t)from_start;
    return key.tag == VALUE_INTEGER && from_start < count;
}

static bool is_mapping(Value value) {
    return value_has_layout(value, LAYOUT_TABLE) && (value.object->class->flags & CLASS_MAPPING);
}

bool index_load(Machine *machine, Value container, Value key, Value *result) {
    size_t offset;
    Entry *entry = NULL;
    Value item;
    if (value_is_array(container) && find_offset(key, as_array(container)->count, &offset)) {
        item = as_array(container)->items[offset];
    } else if (value_is_string(container) &&
               find_offset(key, as_string(container)->count, &offset)) {
        item = value_object(string_of_char(machine, as_string(container)->chars[offset]));
        if (!item.object)
            return false;
    } else if (is_mapping(container) && !table_find(machine, as_table(container), key, &entry)) {
        return false;
    } else if (entry) {
        item = entry->value;
    } else {
        machine->run.is_delegated = false;
        if (!machine->hooks->index(machine, container, key, &item))
            return false;
        if (machine->run.is_delegated)
            return true;
    }
    *result = item;
    return true;
}

bool index_store(Machine *machine, Value container, Value key, Value item) {
    size_t offset;
    if (value_is(container, &array_class) &&
        find_offset(key, as_array(container)->count, &offset)) {
        as_array(container)->items[offset] = item;
        return true;
    }
    return is_mapping(container) ? table_set(machine, as_table(container), key, item)
                                 : machine->hooks->store_index(machine, container, key, item);
}

bool element_locate(Machine *machine, Value container, Value key, bool is_followed,
                    Value *reference) {
    if (container.tag != VALUE_OBJECT)
        return move_pointer(machine, container, key.integer, reference);
    size_t count = 0;
    value_count(container, &count);
    int64_t low =
        value_is_array(container) ? as_array(container)->low : machine->run.site->left->type->low;
    uint64_t offset = (uint64_t)key.integer - (uint64_t)low;
    // C lets a pointer stand just past the end.
    if (offset > count || (offset == count && is_followed))
        return fault_index(machine, container, key.integer, low, count);
    *reference = value_reference(container.object, (int32_t)offset);
    return true;
}
