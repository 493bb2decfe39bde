#include "lang/python/library/operators.h"

#include <string.h>

#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/objects/class.h"

static const char *const SYMBOLS[] = {
    [OPERATOR_ADD] = "+",
    [OPERATOR_SUBTRACT] = "-",
    [OPERATOR_MULTIPLY] = "*",
    [OPERATOR_DIVIDE] = "/",
    [OPERATOR_FLOOR_QUOTIENT] = "//",
    [OPERATOR_FLOOR_REMAINDER] = "%",
    [OPERATOR_POWER] = "**",
    [OPERATOR_SHIFT_LEFT] = "<<",
    [OPERATOR_SHIFT_RIGHT] = ">>",
    [OPERATOR_BIT_AND] = "&",
    [OPERATOR_BIT_OR] = "|",
    [OPERATOR_BIT_XOR] = "^",
    [OPERATOR_EQUAL] = "==",
    [OPERATOR_NOT_EQUAL] = "!=",
    [OPERATOR_LESS] = "<",
    [OPERATOR_LESS_EQUAL] = "<=",
    [OPERATOR_GREATER] = ">",
    [OPERATOR_GREATER_EQUAL] = ">=",
    [OPERATOR_IN] = "in",
    [OPERATOR_NOT_IN] = "not in",
    [OPERATOR_NEGATE] = "-",
    [OPERATOR_PLUS] = "+",
    [OPERATOR_COMPLEMENT] = "~",
};

static bool is_sequence(Value value) {
    return value_is_string(value) || value_is_array(value);
}

static bool concatenate(Machine *machine, const Array *left, const Array *right, Value *result) {
    Array *sum = array_new(machine, left->object.class, left->count + right->count);
    if (!python_give(sum, result))
        return false;
    if (left->count > 0)
        memcpy(sum->items, left->items, left->count * sizeof(Value));
    if (right->count > 0)
        memcpy(sum->items + left->count, right->items, right->count * sizeof(Value));
    return machine_charge(machine, sum->count / 16);
}

// Fills `total` bytes with copies of the first `unit`, doubling what is done each time.
static void replicate(void *bytes, size_t unit, size_t total) {
    for (size_t done = unit; done < total; done *= 2)
        memcpy((char *)bytes + done, bytes, done < total - done ? done : total - done);
}

static bool repeat(Machine *machine, Value sequence, Value factor, bool in_place, Value *result) {
    size_t length = 0;
    value_count(sequence, &length);
    bool is_empty = length == 0 || number_compare(factor, value_integer(0)) <= 0;
    uint64_t times;
    if (is_empty)
        times = 0;
    else if (value_is_big(factor))
        times = UINT64_MAX;
    else
        times = (uint64_t)factor.integer;
    size_t size = value_is_string(sequence) ? sizeof(uint32_t) : sizeof(Value);
    if (!is_empty && !heap_expect(machine, times, length * size))
        return false;
    if (!machine_charge(machine, times * length / 16))
        return false;
    size_t count = (size_t)times * length;
    if (value_is_string(sequence)) {
        String *string = string_new(machine, count);
        if (string && count > 0) {
            memcpy(string->chars, as_string(sequence)->chars, length * size);
            replicate(string->chars, length * size, count * size);
            string->count = count;
        }
        return python_give(string, result);
    }
    Array *source = as_array(sequence);
    Array *array = in_place ? source : array_new(machine, source->object.class, count);
    if (!array || (in_place && !array_resize(machine, array, count)))
        return false;
    if (count > 0) {
        memmove(array->items, source->items, length * size);
        replicate(array->items, length * size, count * size);
    }
    return python_give(array, result);
}

static bool sequence_binary(Machine *machine, const Node *site, Value left, Value right,
                            Value *result) {
    bool in_place = (site->flags & NODE_IN_PLACE) && value_is(left, &array_class);
    if (site->op == OPERATOR_ADD && in_place) {
        const Array *added = python_items(machine, right);
        Array *list = as_array(left);
        *result = left;
        if (!added)
            return false;
        return array_splice(machine, list, list->count, 0, added->items, added->count);
    }
    if (site->op == OPERATOR_ADD && value_is_array(left) && value_is(right, left.object->class))
        return concatenate(machine, as_array(left), as_array(right), result);
    if (site->op == OPERATOR_MULTIPLY && is_sequence(left) && value_is_whole(right))
        return repeat(machine, left, right, in_place, result);
    if (site->op == OPERATOR_MULTIPLY && is_sequence(right) && value_is_whole(left))
        return repeat(machine, right, left, false, result);
    if (site->op == OPERATOR_FLOOR_REMAINDER && value_is_string(left))
        return python_format_percent(machine, as_string(left), right, result);
    return true;
}

static bool word_mismatch(Machine *machine, const Node *site, Value left, Value right) {
    const char *first = python_type_name(left), *second = python_type_name(right);
    Operator op = site->op;
    if (op == OPERATOR_IN || op == OPERATOR_NOT_IN) {
        if (value_is_string(right))
            return python_wording(machine, ERROR_TYPE,
                                  "'in <string>' requires string as left operand, not %s", first);
        return python_wording(machine, ERROR_TYPE, "argument of type '%s' is not iterable", second);
    }
    if (op >= OPERATOR_LESS)
        return python_wording(machine, ERROR_TYPE,
                              "'%s' not supported between instances of '%s' and '%s'", SYMBOLS[op],
                              first, second);
    if (op == OPERATOR_ADD && is_sequence(left))
        return python_wording(machine, ERROR_TYPE, "can only concatenate %s (not \"%s\") to %s",
                              first, second, first);
    if (op == OPERATOR_MULTIPLY && (is_sequence(left) || is_sequence(right)))
        return python_wording(machine, ERROR_TYPE,
                              "can't multiply sequence by non-int of type '%s'",
                              is_sequence(left) ? second : first);
    const char *suffix = "";
    if (site->flags & NODE_IN_PLACE)
        suffix = "=";
    else if (op == OPERATOR_POWER)
        suffix = " or pow()";
    return python_wording(machine, ERROR_TYPE,
                          "unsupported operand type(s) for %s%s: '%s' and '%s'", SYMBOLS[op],
                          suffix, first, second);
}

static bool mismatch(Machine *machine, const Node *site, Value left, Value right) {
    Job *job = machine_job(machine);
    if (python_kind(left)->is_partial || python_kind(right)->is_partial)
        return python_refuse(machine, "%s %s %s", python_type_name(left), SYMBOLS[site->op],
                             python_type_name(right));
    fault(machine, FAULT_TYPE, tr(job, "%s does not apply to %s (%s) and %s (%s)"),
          SYMBOLS[site->op], python_show(machine, left).text, python_type_name(left),
          python_show(machine, right).text, python_type_name(right));
    if (left.tag == VALUE_NONE || right.tag == VALUE_NONE)
        python_advise_on_none(machine, value_none());
    else if (value_is_string(left) || value_is_string(right))
        fault_advise(machine,
                     tr(job, "A string is not a number, even if it holds digits. Convert one of "
                             "the two with int(…), float(…) or str(…)."));
    return word_mismatch(machine, site, left, right);
}

// The class that is asked to carry out the operation.
static const Kind *owner_of(Operator op, Value left, Value right) {
    bool formats = op == OPERATOR_FLOOR_REMAINDER && value_is_string(left);
    if (python_instance(left) || (python_instance(right) && !formats))
        return &python_instance_kind;
    if (value_overloads(right) && op >= OPERATOR_EQUAL)
        return python_kind(right);
    return python_kind(left)->binary || is_sequence(left) ? python_kind(left) : python_kind(right);
}

bool python_binary(Machine *machine, const Node *site, Value left, Value right, Value *result) {
    const Kind *owner = owner_of(site->op, left, right);
    Value answer = value_unset();
    if (value_has_layout(right, LAYOUT_GENERATOR) &&
        (site->op == OPERATOR_IN || site->op == OPERATOR_NOT_IN || (site->flags & NODE_IN_PLACE)))
        return python_refuse(machine, "%s %s generator", python_kind(left)->class.name,
                             SYMBOLS[site->op]);
    if (owner->binary && !owner->binary(machine, site, left, right, &answer))
        return false;
    // A list has its turn after an object that declines.
    bool is_lists_turn =
        answer.tag == VALUE_UNSET && owner == &python_instance_kind && value_is(left, &array_class);
    if ((!owner->binary || is_lists_turn) && !sequence_binary(machine, site, left, right, &answer))
        return false;
    if (answer.tag == VALUE_UNSET)
        return mismatch(machine, site, left, right);
    *result = answer;
    return true;
}

static bool relate(Machine *machine, Operator op, Value left, Value right, Value *result) {
    const Node site = {.kind = NODE_BINARY, .op = op};
    bool holds, is_sound;
    bool asks_membership = op == OPERATOR_IN || op == OPERATOR_NOT_IN;
    bool is_up_to_class = asks_membership ? !value_can_contain(right, left)
                                          : value_overloads(left) || value_overloads(right);
    if (is_up_to_class)
        return python_binary(machine, &site, left, right, result);
    if (asks_membership)
        is_sound = value_contains(machine, right, left, &holds);
    else if (op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL)
        is_sound = value_equal(machine, left, right, &holds);
    else if (value_has_order(left, right) || (value_is_number(left) && value_is_number(right)))
        is_sound = value_relate(machine, op, left, right, &holds);
    else
        return python_binary(machine, &site, left, right, result);
    if (is_sound)
        *result = value_bool(holds != (op == OPERATOR_NOT_EQUAL || op == OPERATOR_NOT_IN));
    return is_sound;
}

bool python_operate(Machine *machine, Operator op, Value left, Value right, Value *result) {
    if (op >= OPERATOR_EQUAL)
        return relate(machine, op, left, right, result);
    if (value_is_number(left) && value_is_number(right))
        return number_binary(machine, op, &type_dynamic, left, right, result);
    if (op == OPERATOR_ADD && value_is_string(left) && value_is_string(right))
        return python_apply(machine, &python_format_join, (Value[]){left, right}, 2, result);
    Node site = {.kind = NODE_BINARY, .op = op};
    return python_binary(machine, &site, left, right, result);
}

bool python_unary(Machine *machine, const Node *site, Value operand, Value *result) {
    static const char *const METHODS[] = {[OPERATOR_NEGATE] = "__neg__",
                                          [OPERATOR_PLUS] = "__pos__",
                                          [OPERATOR_COMPLEMENT] = "__invert__"};
    Value answer;
    bool holds;
    if (site->op == OPERATOR_NOT) {
        if (!value_test(machine, operand, &holds))
            return false;
        answer = value_bool(!holds);
    } else if (!python_special(machine, CALLBACK_FREE, operand, METHODS[site->op], value_unset(),
                               &answer)) {
        return false;
    }
    if (answer.tag != VALUE_UNSET) {
        *result = answer;
        return true;
    }
    if (python_kind(operand)->is_partial)
        return python_refuse(machine, "%s%s", SYMBOLS[site->op], python_type_name(operand));
    python_wrong_type(machine, operand, "int");
    return python_wording(machine, ERROR_TYPE, "bad operand type for unary %s: '%s'",
                          SYMBOLS[site->op], python_type_name(operand));
}
