// The built-ins that reduce an iterable to one value. None keeps the items, so a generator of any
// length passes through in constant memory.
#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/operators.h"
#include "lang/runtime/integer.h"

enum { GOT_ITEM = 1, GOT_KEY };

enum { ITERATOR, TOTAL }; // python_total's locals

static bool add_integer(Value *total, const Value *item) {
    int64_t sum;
    if (total->tag != VALUE_INTEGER || item->tag != VALUE_INTEGER ||
        add_overflows(total->integer, item->integer, &sum))
        return false;
    total->integer = sum;
    return true;
}

static bool take_term(Value *locals, const Value *item) {
    return add_integer(&locals[TOTAL], item);
}

static bool combine(Machine *machine, Operator op, Value *total, Value item) {
    if (op == OPERATOR_ADD && add_integer(total, &item))
        return true;
    return python_operate(machine, op, *total, item, total);
}

bool python_total(Call *call) {
    Machine *machine = call->machine;
    Operator op = (Operator)call->native->variant;
    Value *iterator = &call->locals[ITERATOR], *total = &call->locals[TOTAL];
    if (call->state == GOT_ITEM) {
        if (call->received.tag == VALUE_UNSET)
            return native_return(call, *total);
        if (!combine(machine, op, total, call->received))
            return false;
        return native_next(call, GOT_ITEM, *iterator);
    }
    Value source = call->arguments[0], start = python_argument(call, 1, "start");
    *total = start.tag == VALUE_UNSET ? value_integer(op == OPERATOR_MULTIPLY) : start;
    if (op == OPERATOR_ADD && value_is_string(start))
        return python_error(machine, ERROR_TYPE,
                            "sum() can't sum strings [use ''.join(seq) instead]");
    if (!value_is_array(source)) {
        if (!iterator_new(machine, source, iterator))
            return false;
        return native_next(call, GOT_ITEM, *iterator);
    }
    const Array *items = python_items(machine, source);
    if (!items)
        return false;
    for (size_t i = 0; i < items->count; i++)
        if (!combine(machine, op, total, items->items[i]))
            return false;
    return native_return(call, *total);
}

// The variant is 1 for max and -1 for min. The first of equal items wins.
static bool beats(const Call *call, Value item, Value best, bool *wins) {
    bool wants_greater = call->native->variant > 0;
    if (item.tag != VALUE_INTEGER || best.tag != VALUE_INTEGER)
        return value_relate(call->machine, wants_greater ? OPERATOR_GREATER : OPERATOR_LESS, item,
                            best, wins);
    *wins = wants_greater ? item.integer > best.integer : item.integer < best.integer;
    return true;
}

static bool extreme_of_run(Call *call, const Value *items, size_t count) {
    Value best = items[0];
    for (size_t i = 1; i < count; i++) {
        bool wins;
        if (!beats(call, items[i], best, &wins))
            return false;
        if (wins)
            best = items[i];
    }
    if (!native_return(call, best))
        return false;
    if (count < 4)
        return true;
    return machine_charge(call->machine, count / 4);
}

static bool are_two_integers(const Value *arguments, size_t count) {
    return count == 2 && arguments[0].tag == VALUE_INTEGER && arguments[1].tag == VALUE_INTEGER;
}

static bool lesser_of_two(const Value *arguments, size_t count, Value *result) {
    if (!are_two_integers(arguments, count))
        return false;
    value_move(result, &arguments[arguments[1].integer < arguments[0].integer]);
    return true;
}

static bool greater_of_two(const Value *arguments, size_t count, Value *result) {
    if (!are_two_integers(arguments, count))
        return false;
    value_move(result, &arguments[arguments[1].integer > arguments[0].integer]);
    return true;
}

static bool extreme_of_nothing(Call *call) {
    Value fallback = python_argument(call, ANY, "default");
    if (fallback.tag != VALUE_UNSET)
        return native_return(call, fallback);
    Job *job = machine_job(call->machine);
    fault(call->machine, FAULT_VALUE, tr(job, "%s has no items to choose from"),
          call->native->name);
    fault_advise(
        call->machine,
        tr(job,
           "Check that the sequence is not empty, or give a value for that case: %s(…, default=0)."),
        call->native->name);
    return python_wording(call->machine, ERROR_VALUE, "%s() arg is an empty sequence",
                          call->native->name);
}

static bool start_extreme(Call *call, Value key, Value *iterator) {
    Value source = call->arguments[0];
    if (call->count > 1 && python_argument(call, ANY, "default").tag != VALUE_UNSET)
        return python_error(call->machine, ERROR_TYPE,
                            "Cannot specify a default for %s() with multiple positional arguments",
                            call->native->name);
    if (!python_is_given(key) && call->count > 1)
        return extreme_of_run(call, call->arguments, call->count);
    if (!python_is_given(key) && python_is_set(source)) {
        Array *members = python_list(call->machine, source);
        if (!python_give(members, &source))
            return false;
    }
    if (!python_is_given(key) && value_is_array(source) && as_array(source)->count > 0)
        return extreme_of_run(call, as_array(source)->items, as_array(source)->count);
    if (call->count != 1 &&
        !python_give(array_from(call->machine, &tuple_class, call->arguments, call->count),
                     &source))
        return false;
    if (!iterator_new(call->machine, source, iterator))
        return false;
    return native_next(call, GOT_ITEM, *iterator);
}

static bool extreme(Call *call) {
    Value *iterator = &call->locals[0], *item = &call->locals[1];
    Value *best = &call->locals[2], *best_key = &call->locals[3];
    Value key = python_argument(call, ANY, "key");
    if (call->state == 0)
        return start_extreme(call, key, iterator);
    if (call->state == GOT_ITEM) {
        *item = call->received;
        if (item->tag == VALUE_UNSET) {
            if (best->tag == VALUE_UNSET)
                return extreme_of_nothing(call);
            return native_return(call, *best);
        }
        if (python_is_given(key))
            return native_call(call, GOT_KEY, key, item, 1);
    }
    bool wins = true;
    if (best->tag != VALUE_UNSET && !beats(call, call->received, *best_key, &wins))
        return false;
    if (wins) {
        *best = *item;
        *best_key = call->received;
    }
    return native_next(call, GOT_ITEM, *iterator);
}

// any and all. The variant is the truth that settles the answer.
static bool quantify(Call *call) {
    bool decisive = call->native->variant;
    if (call->state == 0) {
        if (!iterator_new(call->machine, call->arguments[0], call->locals))
            return false;
        return native_next(call, GOT_ITEM, call->locals[0]);
    }
    if (call->received.tag == VALUE_UNSET)
        return native_return(call, value_bool(!decisive));
    bool holds = call->received.integer != 0;
    if (call->received.tag != VALUE_BOOL && !value_test(call->machine, call->received, &holds))
        return false;
    if (holds == decisive)
        return native_return(call, value_bool(decisive));
    return native_next(call, GOT_ITEM, call->locals[0]);
}

static bool pass_false(Value *locals, const Value *item) {
    (void)locals;
    return item->tag == VALUE_BOOL && !item->integer;
}

static bool pass_true(Value *locals, const Value *item) {
    (void)locals;
    return item->tag == VALUE_BOOL && item->integer;
}

// For a list of bools that is too short to be charged for, such as the outcomes of a game's moves.
static bool quantify_few(const Value *arguments, size_t count, bool decisive, Value *result) {
    if (count != 1 || !value_is(*arguments, &array_class) || as_array(*arguments)->count >= 16)
        return false;
    const Array *list = as_array(*arguments);
    bool is_settled = false;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].tag != VALUE_BOOL)
            return false;
        is_settled |= list->items[i].integer == decisive;
    }
    *result = value_bool(is_settled == decisive);
    return true;
}

static bool any_of_few(const Value *arguments, size_t count, Value *result) {
    return quantify_few(arguments, count, true, result);
}

static bool all_of_few(const Value *arguments, size_t count, Value *result) {
    return quantify_few(arguments, count, false, result);
}

const Native python_fold_builtins[] = {
    BUILTIN("sum", python_total, 1, 2, NATIVE_PLAIN, .variant = OPERATOR_ADD, .locals = 2,
            .take_item = take_term, .keywords = "start"),
    BUILTIN("min", extreme, 1, ANY, NATIVE_PLAIN, .variant = -1, .locals = 4,
            .short_cut = lesser_of_two, .keywords = "key default"),
    BUILTIN("max", extreme, 1, ANY, NATIVE_PLAIN, .variant = 1, .locals = 4,
            .short_cut = greater_of_two, .keywords = "key default"),
    BUILTIN("any", quantify, 1, 1, NATIVE_PLAIN, .variant = true, .locals = 1,
            .short_cut = any_of_few, .take_item = pass_false),
    BUILTIN("all", quantify, 1, 1, NATIVE_PLAIN, .variant = false, .locals = 1,
            .short_cut = all_of_few, .take_item = pass_true),
    {0},
};
