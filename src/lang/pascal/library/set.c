// Pascal's own sets.
#include "lang/pascal/library/library.h"
#include "lang/runtime/integer.h"

static bool interval(Call *call) {
    return native_return_object(call, array_from(call->machine, &cell_class, call->arguments, 2));
}

static bool add_interval(Machine *machine, Sorted *set, const Array *ends) {
    for (Value item = ends->items[0]; item.integer <= ends->items[1].integer; item.integer++) {
        if (!machine_charge(machine, 1) || !sorted_add(machine, set, item))
            return false;
        if (item.integer == INT64_MAX)
            break;
    }
    return true;
}

static bool make_set(Call *call) {
    Machine *machine = call->machine;
    Sorted *set = sorted_new(machine, &sorted_set_class);
    if (!set)
        return false;
    for (size_t i = 0; i < call->count; i++) {
        Value item = call->arguments[i];
        if (value_is(item, &cell_class)) {
            if (!add_interval(machine, set, as_array(item)))
                return false;
        } else if (!machine_charge(machine, 1) || !sorted_add(machine, set, item)) {
            return false;
        }
    }
    return native_return_object(call, set);
}

static bool add_clipped(Machine *machine, Sorted *set, const Type *type, Value item) {
    int64_t low = INT64_MIN, high = INT64_MAX;
    if (type->has_bounds || (pascal_is_integer(type) && type->bits > 0))
        pascal_bounds(type, &low, &high);
    if (value_is_string(item) && type->high > 0 && as_string(item)->count > (size_t)type->high)
        item = value_object(string_from_chars(machine, as_string(item)->chars, (size_t)type->high));
    if (item.tag == VALUE_OBJECT && !item.object)
        return false;
    bool is_outside = item.tag <= VALUE_INTEGER && (item.integer < low || item.integer > high);
    if (is_outside)
        return true;
    if (!machine_charge(machine, 1))
        return false;
    return sorted_add(machine, set, item);
}

static bool include(Call *call) {
    Sorted *set = as_sorted(call->arguments[0]);
    if (!pascal_runs_abc(call->machine))
        return sorted_add(call->machine, set, call->arguments[1]);
    return add_clipped(call->machine, set, pascal_argument_type(call, 0)->element,
                       call->arguments[1]);
}

static bool exclude(Call *call) {
    Sorted *set = as_sorted(call->arguments[0]);
    size_t rank;
    bool is_there;
    if (!sorted_lower_bound(call->machine, set, call->arguments[1], &rank, &is_there))
        return false;
    if (is_there)
        sorted_remove(set, rank);
    return true;
}

static bool combine_sets(Call *call) {
    Operator op = call->site->op;
    Sorted *result = sorted_new(call->machine, &sorted_set_class);
    size_t own[2] = {0}; // how many items each has that the other lacks
    for (size_t side = 0; result && side < 2; side++) {
        const Sorted *set = as_sorted(call->arguments[side]);
        for (size_t i = 0; i < set->count; i++) {
            bool is_shared;
            if (!machine_charge(call->machine, 1))
                return false;
            if (!value_contains(call->machine, call->arguments[!side], sorted_at(set, i),
                                &is_shared))
                return false;
            own[side] += !is_shared;
            bool is_kept = op == OPERATOR_ADD || (op == OPERATOR_MULTIPLY && is_shared) ||
                           (op == OPERATOR_SUBTRACT && side == 0 && !is_shared);
            if (is_kept && !sorted_add(call->machine, result, sorted_at(set, i)))
                return false;
        }
    }
    if (result && operator_compares(op))
        return native_return(call,
                             value_bool(order_satisfies(
                                 op, own[0] && own[1] ? ORDER_NONE : (own[0] > 0) - (own[1] > 0))));
    return native_return_object(call, result);
}

// What PascalABC.NET stores in a set keeps only the items that its type can hold.
static bool clip(Call *call) {
    const Sorted *set = as_sorted(call->arguments[0]);
    if (!native_return_object(call, sorted_new(call->machine, &sorted_set_class)))
        return false;
    for (size_t i = 0; i < set->count; i++)
        if (!add_clipped(call->machine, as_sorted(call->result), call->site->type->element,
                         sorted_at(set, i)))
            return false;
    return true;
}

bool pascal_check_set_order(Machine *machine, Value set) {
    if (!pascal_runs_abc(machine) || as_sorted(set)->count < 2)
        return true;
    Job *job = machine_job(machine);
    machine_stop(
        machine, STATUS_UNSUPPORTED,
        tr(job, "not supported: the order of a set's items, which PascalABC.NET leaves open"));
    return fault_advise(
        machine, tr(job, "Go through all the possible values in order, and test each with in."));
}

static bool in_order(Call *call) {
    if (!pascal_check_set_order(call->machine, call->arguments[0]))
        return false;
    return native_return(call, call->arguments[0]);
}

const Standard PASCAL_SETS[] = {
    {{"#interval", interval}},
    {{"#set", make_set}},
    {{"#sets", combine_sets}},
    {{"#clip", clip}},
    {{"#set in order", in_order}},
    {{"include", include, NATIVE_MUTATES}, "(any_set, item)"},
    {{"exclude", exclude, NATIVE_MUTATES}, "(any_set, item)"},
    {{0}},
};
