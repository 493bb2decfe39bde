// Operators on instances.
#include "lang/python/library/exception.h"
#include "lang/python/library/operators.h"
#include "lang/python/objects/class.h"
#include "lang/runtime/integer.h"

const Native python_not_implemented[] = {
    BUILTIN("NotImplemented", python_cannot_construct, 0, ANY, NATIVE_PLAIN), {0}};

#define ARITHMETIC(NAME)                                                                           \
    { "__" NAME "__", "__r" NAME "__", "__i" NAME "__" }

static const struct {
    const char *plain, *reflected, *in_place;
} METHODS[] = {
    [OPERATOR_ADD] = ARITHMETIC("add"),
    [OPERATOR_SUBTRACT] = ARITHMETIC("sub"),
    [OPERATOR_MULTIPLY] = ARITHMETIC("mul"),
    [OPERATOR_DIVIDE] = ARITHMETIC("truediv"),
    [OPERATOR_FLOOR_QUOTIENT] = ARITHMETIC("floordiv"),
    [OPERATOR_FLOOR_REMAINDER] = ARITHMETIC("mod"),
    [OPERATOR_POWER] = ARITHMETIC("pow"),
    [OPERATOR_SHIFT_LEFT] = ARITHMETIC("lshift"),
    [OPERATOR_SHIFT_RIGHT] = ARITHMETIC("rshift"),
    [OPERATOR_BIT_AND] = ARITHMETIC("and"),
    [OPERATOR_BIT_OR] = ARITHMETIC("or"),
    [OPERATOR_BIT_XOR] = ARITHMETIC("xor"),
    [OPERATOR_EQUAL] = {"__eq__", "__eq__"},
    [OPERATOR_NOT_EQUAL] = {"__ne__", "__ne__"},
    [OPERATOR_LESS] = {"__lt__", "__gt__"},
    [OPERATOR_LESS_EQUAL] = {"__le__", "__ge__"},
    [OPERATOR_GREATER] = {"__gt__", "__lt__"},
    [OPERATOR_GREATER_EQUAL] = {"__ge__", "__le__"},
};

static bool is_declined(Value answer) {
    return answer.tag == VALUE_UNSET ||
           (answer.tag == VALUE_NATIVE && answer.native == python_not_implemented);
}

// Leaves `result` unset if the operand has no such method, or returns NotImplemented.
static bool ask(Machine *machine, Operator op, const char *name, Value self, Value other,
                Value *result) {
    bool negates = op == OPERATOR_NOT_EQUAL && !python_has_special(self, name), holds;
    Callback kind = op >= OPERATOR_EQUAL ? CALLBACK_GUARDED : CALLBACK_FREE;
    if (!python_special(machine, kind, self, negates ? "__eq__" : name, other, result))
        return false;
    if (is_declined(*result)) {
        *result = value_unset();
    } else if (negates) {
        if (!value_test(machine, *result, &holds))
            return false;
        *result = value_bool(!holds);
    }
    return true;
}

// The right operand is asked first if its class is an heir of the left one's; in arithmetic, only
// if it has its own way.
static bool right_goes_first(Operator op, Value left, Value right) {
    const Instance *one = python_instance(left), *other = python_instance(right);
    if (!one || !other || one->class == other->class ||
        !python_derives(other->class, value_object(one->class)))
        return false;
    const char *name = METHODS[op].reflected;
    return op >= OPERATOR_EQUAL || !value_identical(python_inherited(one->class, 0, name),
                                                    python_inherited(other->class, 0, name));
}

bool python_instance_binary(Machine *machine, const Node *site, Value left, Value right,
                            Value *result) {
    Operator op = site->op;
    if (op >= OPERATOR_IN)
        return true;
    if ((site->flags & NODE_IN_PLACE) &&
        !ask(machine, op, METHODS[op].in_place, left, right, result))
        return false;
    bool is_one_class = python_instance(left) && python_instance(right) &&
                        python_instance(left)->class == python_instance(right)->class;
    bool is_turned = right_goes_first(op, left, right);
    int tries = is_one_class && op < OPERATOR_EQUAL ? 1 : 2;
    for (int i = 0; i < tries && result->tag == VALUE_UNSET; i++, is_turned = !is_turned) {
        bool is_sound = is_turned ? ask(machine, op, METHODS[op].reflected, right, left, result)
                                  : ask(machine, op, METHODS[op].plain, left, right, result);
        if (!is_sound)
            return false;
    }
    if (result->tag == VALUE_UNSET && (op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL))
        *result = value_bool(value_identical(left, right) == (op == OPERATOR_EQUAL));
    return true;
}

bool python_instance_equal(Machine *machine, Object *self, Value other, bool *result) {
    return value_relate(machine, OPERATOR_EQUAL, value_object(self), other, result);
}

// (known operator, self, other): the comparison in the variant, from the one that the class has.
static bool derive_order(Call *call) {
    Machine *machine = call->machine;
    Operator known = (Operator)call->arguments[0].integer, wanted = (Operator)call->native->variant;
    Value self = call->arguments[1], other = call->arguments[2], answer;
    bool holds, is_equal;
    if (!ask(machine, known, METHODS[known].plain, self, other, &answer))
        return false;
    if (answer.tag == VALUE_UNSET)
        return native_return(call, value_native(python_not_implemented));
    if (!value_test(machine, answer, &holds))
        return false;
    int strict = order_satisfies(known, -1) == holds ? -1 : 1;
    bool may_be_equal = order_satisfies(known, 0) == holds;
    if (!may_be_equal || order_satisfies(wanted, strict) == order_satisfies(wanted, 0))
        return native_return(call, value_bool(order_satisfies(wanted, strict)));
    if (!value_equal(machine, self, other, &is_equal))
        return false;
    return native_return(call, value_bool(order_satisfies(wanted, is_equal ? 0 : strict)));
}

bool python_total_ordering(Call *call) {
    static const Native DERIVED[] = {
        BUILTIN("__lt__", derive_order, 3, 3, NATIVE_PLAIN, .variant = OPERATOR_LESS),
        BUILTIN("__le__", derive_order, 3, 3, NATIVE_PLAIN, .variant = OPERATOR_LESS_EQUAL),
        BUILTIN("__gt__", derive_order, 3, 3, NATIVE_PLAIN, .variant = OPERATOR_GREATER),
        BUILTIN("__ge__", derive_order, 3, 3, NATIVE_PLAIN, .variant = OPERATOR_GREATER_EQUAL),
    };
    Class *class = python_class(call->arguments[0]);
    if (!class)
        return python_wrong_type(call->machine, call->arguments[0], "type");
    const Native *known = DERIVED, *end = DERIVED + COUNT_OF(DERIVED);
    while (known < end && python_inherited(class, 0, known->name).tag == VALUE_UNSET)
        known++;
    if (known == end)
        return python_error(call->machine, ERROR_VALUE,
                            "must define at least one ordering operation: < > <= >=");
    for (const Native *native = DERIVED; native < end; native++) {
        Value method;
        if (python_inherited(class, 0, native->name).tag != VALUE_UNSET)
            continue;
        if (!python_generate_method(call->machine, native, value_integer(known->variant), &method))
            return false;
        if (!python_set_own(call->machine, &class->self, native->name, method))
            return false;
    }
    return native_return(call, call->arguments[0]);
}
