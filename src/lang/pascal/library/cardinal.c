// PascalABC.NET's operators on a cardinal and another integer of up to 32 bits.
//
// Its compiler makes both operands cardinals, works in 32 bits, and widens the result to int64 as
// if it had a sign; for a product, it widens the operands in that way. So 3000000000 + 1 is
// negative, and 5 > -1 is false. That is hardly ever meant, and gets a warning.
#include "lang/pascal/library/library.h"
#include "lang/runtime/integer.h"

static bool warn_of_difference(Machine *machine) {
    return machine_warn(
        machine,
        tr(machine_job(machine),
           "PascalABC.NET works with a cardinal in 32 bits, so this differs from the true result; use int64"));
}

static int order_of(int64_t left, int64_t right) {
    return (left > right) - (left < right);
}

static bool compare(Call *call) {
    int64_t left = call->arguments[0].integer, right = call->arguments[1].integer;
    bool holds = order_satisfies(call->site->op, order_of((uint32_t)left, (uint32_t)right));
    call->result = value_bool(holds);
    if (holds == order_satisfies(call->site->op, order_of(left, right)))
        return true;
    return warn_of_difference(call->machine);
}

static int64_t widened(uint32_t bits) {
    return type_wrap(&pascal_longint, bits);
}

static int64_t as_compiled(Operator op, uint32_t left, uint32_t right) {
    switch (op) {
    case OPERATOR_ADD: return widened(left + right);
    case OPERATOR_MULTIPLY: return widened(left) * widened(right);
    case OPERATOR_QUOTIENT: return widened(left / right);
    case OPERATOR_REMAINDER: return widened(left % right);
    default: return widened(left - right);
    }
}

static bool calculate(Call *call) {
    Operator op = call->site->op == OPERATOR_NEGATE ? OPERATOR_SUBTRACT : call->site->op;
    int64_t left = call->count == 2 ? call->arguments[0].integer : 0;
    int64_t right = call->arguments[call->count - 1].integer;
    if (right == 0 && (op == OPERATOR_QUOTIENT || op == OPERATOR_REMAINDER))
        return fault_division(call->machine);
    int64_t result = as_compiled(op, (uint32_t)left, (uint32_t)right);
    call->result = value_integer(result);
    int64_t exact;
    if (integer_binary(op, left, right, &exact) && exact == result)
        return true;
    return warn_of_difference(call->machine);
}

const Standard PASCAL_CARDINALS[] = {
    {{"#cardinal", calculate}},
    {{"#compare cardinal", compare}},
    {{0}},
};
