// The module itertools. But for combinatorics.c, each is a generator native.
#include "lang/python/library/exception.h"
#include "lang/python/library/iterator.h"
#include "lang/python/library/operators.h"
#include "lang/python/modules/combinatorics.h"

static bool count(Call *call) {
    Value *number = &call->locals[0];
    Value step = python_or(python_argument(call, 1, "step"), value_integer(1));
    if (call->state == 0)
        *number = python_or(python_argument(call, 0, "start"), value_integer(0));
    if (!value_is_number(*number) || !value_is_number(step))
        return python_error(call->machine, ERROR_TYPE, "a number is required");
    if (call->state != 0 && !python_operate(call->machine, OPERATOR_ADD, *number, step, number))
        return false;
    if (!machine_charge(call->machine, 1))
        return false;
    return native_yield(call, YIELDED, *number);
}

static bool repeat(Call *call) {
    Value *left = &call->locals[0];
    if (call->state == 0) {
        *left = value_integer(INT64_MAX);
        if (!python_optional_integer(call->machine, python_argument(call, 1, "times"),
                                     &left->integer))
            return false;
    }
    if (left->integer <= 0)
        return true;
    left->integer--;
    if (!machine_charge(call->machine, 1))
        return false;
    return native_yield(call, YIELDED, call->arguments[0]);
}

// The first round keeps the items, and the others go over those.
static bool cycle(Call *call) {
    Value *seen = &call->locals[0], *is_replaying = &call->locals[1];
    if (call->state == 0 && !python_give(array_new(call->machine, &array_class, 0), seen))
        return false;
    if (call->state != GOT_ITEM)
        return python_pull(call, 0);
    if (call->received.tag != VALUE_UNSET) {
        if (!python_flag(*is_replaying) &&
            !array_push(call->machine, as_array(*seen), call->received))
            return false;
        return native_yield(call, YIELDED, call->received);
    }
    *is_replaying = value_bool(true);
    if (as_array(*seen)->count == 0)
        return true;
    if (!iterator_new(call->machine, *seen, &call->arguments[0]))
        return false;
    return python_pull(call, 0);
}

// The variant says whether the iterables are the items of one argument.
static bool chain(Call *call) {
    enum { GOT_ITERABLE = YIELDED + 1 };
    Machine *machine = call->machine;
    Value *outer = &call->locals[0], *inner = &call->locals[1];
    switch (call->state) {
    case 0:
        if (call->native->variant)
            *outer = call->arguments[0];
        else if (!python_give(array_from(machine, &tuple_class, call->arguments, call->count),
                              outer))
            return false;
        if (!iterator_new(machine, *outer, outer))
            return false;
        return native_next(call, GOT_ITERABLE, *outer);
    case GOT_ITERABLE:
        if (call->received.tag == VALUE_UNSET)
            return true;
        if (!iterator_new(machine, call->received, inner))
            return false;
        return native_next(call, GOT_ITEM, *inner);
    case GOT_ITEM:
        if (call->received.tag == VALUE_UNSET)
            return native_next(call, GOT_ITERABLE, *outer);
        return native_yield(call, YIELDED, call->received);
    default: return native_next(call, GOT_ITEM, *inner);
    }
}

static bool accumulate(Call *call) {
    Value *total = &call->locals[0], function = python_argument(call, 1, "func");
    if (call->state == 0 && python_is_given(python_argument(call, ANY, "initial"))) {
        *total = python_argument(call, ANY, "initial");
        if (!iterator_new(call->machine, call->arguments[0], &call->arguments[0]))
            return false;
        return native_yield(call, YIELDED, *total);
    }
    if (call->state == 0 || call->state == YIELDED)
        return python_pull(call, 0);
    if (call->received.tag == VALUE_UNSET)
        return true;
    if (call->state == GOT_RESULT || total->tag == VALUE_UNSET)
        *total = call->received;
    else if (python_is_given(function))
        return native_call(call, GOT_RESULT, function, (Value[]){*total, call->received}, 2);
    else if (!python_operate(call->machine, OPERATOR_ADD, *total, call->received, total))
        return false;
    return native_yield(call, YIELDED, *total);
}

static bool slice(Call *call) {
    int64_t bounds[] = {0, INT64_MAX, 1};
    for (size_t i = 1; i < call->count; i++)
        if (!python_optional_integer(call->machine, call->arguments[i],
                                     &bounds[call->count == 2 ? 1 : i - 1]))
            return false;
    int64_t start = bounds[0], stop = bounds[1], step = bounds[2];
    if (start < 0 || stop < 0 || step < 1)
        return python_complain(call->machine, ERROR_VALUE,
                               "islice() takes no negative bounds or step");
    Value *taken = &call->locals[0];
    if (call->state == 0)
        *taken = value_integer(0);
    if (call->state == GOT_ITEM) {
        int64_t index = taken->integer++;
        if (call->received.tag == VALUE_UNSET)
            return true;
        if (index >= start && (index - start) % step == 0)
            return native_yield(call, YIELDED, call->received);
    }
    if (taken->integer >= stop && taken->integer >= start)
        return true;
    return python_pull(call, 0);
}

static bool pairwise(Call *call) {
    if (call->state != GOT_ITEM)
        return python_pull(call, 0);
    Value earlier = call->locals[0], pair;
    call->locals[0] = call->received;
    if (call->received.tag == VALUE_UNSET)
        return true;
    if (earlier.tag == VALUE_UNSET)
        return python_pull(call, 0);
    if (!python_pair(call->machine, earlier, call->received, &pair))
        return false;
    return native_yield(call, YIELDED, pair);
}

static bool star_map(Call *call) {
    if (call->state == GOT_RESULT)
        return native_yield(call, YIELDED, call->received);
    if (call->state != GOT_ITEM)
        return python_pull(call, 1);
    if (call->received.tag == VALUE_UNSET)
        return true;
    const Array *row = python_items(call->machine, call->received);
    if (!row)
        return false;
    return native_call(call, GOT_RESULT, call->arguments[0], row->items, row->count);
}

static bool compress(Call *call) {
    if (call->state == 0 && !iterator_new(call->machine, call->arguments[1], &call->arguments[1]))
        return false;
    if (call->state == 0 || call->state == YIELDED)
        return python_pull(call, 0);
    if (call->received.tag == VALUE_UNSET)
        return true;
    if (call->state == GOT_RESULT) {
        bool is_chosen;
        if (!value_test(call->machine, call->received, &is_chosen))
            return false;
        if (is_chosen)
            return native_yield(call, YIELDED, call->locals[0]);
        return python_pull(call, 0);
    }
    call->locals[0] = call->received;
    return native_next(call, GOT_RESULT, call->arguments[1]);
}

// The locals of groupby.
enum { GROUP, GROUP_KEY, AHEAD, AHEAD_KEY, GROUP_LOCALS };

static bool yield_group(Call *call) {
    Value members, pair;
    if (!iterator_new(call->machine, call->locals[GROUP], &members))
        return false;
    if (!python_pair(call->machine, call->locals[GROUP_KEY], members, &pair))
        return false;
    return native_yield(call, YIELDED, pair);
}

// The group before is emptied: in CPython it can no longer be read either.
static bool start_group(Call *call) {
    Value *locals = call->locals;
    if (locals[GROUP].tag != VALUE_UNSET &&
        !array_resize(call->machine, as_array(locals[GROUP]), 0))
        return false;
    locals[GROUP_KEY] = locals[AHEAD_KEY];
    if (locals[AHEAD].tag == VALUE_UNSET)
        return true;
    if (!python_give(array_from(call->machine, &array_class, &locals[AHEAD], 1), &locals[GROUP]))
        return false;
    return python_pull(call, 0);
}

static bool group_by(Call *call) {
    Value *locals = call->locals, key = python_argument(call, 1, "key");
    if (call->state == 0)
        return python_pull(call, 0);
    if (call->state == YIELDED)
        return start_group(call);
    if (call->state == GOT_ITEM) {
        locals[AHEAD] = call->received;
        if (call->received.tag == VALUE_UNSET) {
            if (locals[GROUP].tag == VALUE_UNSET)
                return true;
            return yield_group(call);
        }
        if (python_is_given(key))
            return native_call(call, GOT_RESULT, key, &locals[AHEAD], 1);
    }
    locals[AHEAD_KEY] = call->received;
    if (locals[GROUP].tag == VALUE_UNSET)
        return start_group(call);
    bool is_same;
    if (!value_equal(call->machine, locals[GROUP_KEY], locals[AHEAD_KEY], &is_same))
        return false;
    if (is_same) {
        if (!array_push(call->machine, as_array(locals[GROUP]), locals[AHEAD]))
            return false;
        return python_pull(call, 0);
    }
    return yield_group(call);
}

static const Native CHAIN_METHODS[] = {
    BUILTIN("from_iterable", chain, 1, 1, NATIVE_GENERATOR | NATIVE_STATIC, .variant = true,
            .locals = 2),
    {0},
};

static const Kind CHAIN_KIND = {{.name = "chain"}, CHAIN_METHODS};

static const Native MEMBERS[] = {
    BUILTIN("product", python_combine, 0, ANY, NATIVE_DRAINS, .variant = PRODUCT,
            .keywords = "repeat"),
    BUILTIN("permutations", python_combine, 1, 2, NATIVE_DRAINS, .variant = PERMUTATIONS,
            .keywords = "r"),
    BUILTIN("combinations", python_combine, 1, 2, NATIVE_DRAINS, .variant = COMBINATIONS,
            .keywords = "r"),
    BUILTIN("combinations_with_replacement", python_combine, 1, 2, NATIVE_DRAINS,
            .variant = COMBINATIONS_WITH_REPLACEMENT, .keywords = "r"),
    BUILTIN("count", count, 0, 2, NATIVE_GENERATOR, .locals = 1, .keywords = "start step"),
    BUILTIN("repeat", repeat, 1, 2, NATIVE_GENERATOR, .locals = 1, .keywords = "times"),
    BUILTIN("cycle", cycle, 1, 1, NATIVE_GENERATOR, .locals = 2),
    BUILTIN("chain", chain, 0, ANY, NATIVE_GENERATOR | NATIVE_TYPE, .locals = 2,
            .detail = &CHAIN_KIND),
    BUILTIN("accumulate", accumulate, 1, 2, NATIVE_GENERATOR, .locals = 1,
            .keywords = "func initial"),
    BUILTIN("islice", slice, 2, 4, NATIVE_GENERATOR, .locals = 1),
    BUILTIN("pairwise", pairwise, 1, 1, NATIVE_GENERATOR, .locals = 1),
    BUILTIN("starmap", star_map, 2, 2, NATIVE_GENERATOR, .locals = 1),
    BUILTIN("compress", compress, 2, 2, NATIVE_GENERATOR, .locals = 1),
    BUILTIN("groupby", group_by, 1, 2, NATIVE_GENERATOR, .locals = GROUP_LOCALS, .keywords = "key"),
    BUILTIN("zip_longest", python_zip, 0, ANY, NATIVE_GENERATOR, .variant = ZIP_LONGEST,
            .locals = 3, .keywords = "fillvalue"),
    BUILTIN("filterfalse", python_filter, 2, 2, NATIVE_GENERATOR, .variant = FILTER_FALSE,
            .locals = 2),
    BUILTIN("takewhile", python_filter, 2, 2, NATIVE_GENERATOR, .variant = FILTER_TAKE_WHILE,
            .locals = 2),
    BUILTIN("dropwhile", python_filter, 2, 2, NATIVE_GENERATOR, .variant = FILTER_DROP_WHILE,
            .locals = 2),
    {0},
};

const Module python_itertools = {MEMBERS, "tee"};
