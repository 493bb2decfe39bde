// The module random. It draws numbers as CPython does, so after random.seed(n) the two agree;
// until then the seed is the run's own.
#include <math.h>

#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/operators.h"
#include "lang/python/modules/twister.h"

static bool seed(Call *call) {
    Value given = python_argument(call, 0, "a");
    if (python_is_given(given) && !value_is_whole(given))
        return python_refuse(call->machine, "random.seed(%s)", python_type_name(given));
    return twister_seed(call->machine, given) != NULL;
}

static bool fraction(Call *call) {
    Twister *twister = twister_of(call->machine);
    double low = 0, high = 1;
    if (call->count > 0) {
        if (!python_real(call->machine, call->arguments[0], &low))
            return false;
        if (!python_real(call->machine, call->arguments[1], &high))
            return false;
    }
    if (!twister)
        return false;
    return native_return(call, value_real(low + (high - low) * twister_real(twister)));
}

static bool draw(Machine *machine, uint64_t bound, uint64_t *number) {
    Twister *twister = twister_of(machine);
    *number = twister ? twister_below(twister, bound) : 0;
    return twister != NULL;
}

// randrange, and randint, whose variant says that the stop is included.
static bool in_range(Call *call) {
    Machine *machine = call->machine;
    int64_t bounds[] = {0, 0, 1};
    for (size_t i = 0; i < call->count; i++) {
        Value bound = call->arguments[i];
        if (bound.tag == VALUE_REAL && bound.real == floor(bound.real) &&
            !python_from_real(machine, bound.real, &bound))
            return false;
        if (i == 1 && call->native->variant &&
            !python_operate(machine, OPERATOR_ADD, bound, value_integer(1), &bound))
            return false;
        if (!python_integer(machine, bound, &bounds[call->count == 1 ? 1 : i]))
            return false;
    }
    Range *range = bounds[2] ? python_range(machine, bounds[0], bounds[1], bounds[2]) : NULL;
    if (bounds[2] == 0 || (range && range->count == 0))
        return python_complain(machine, ERROR_VALUE, "empty range for randrange()");
    uint64_t index;
    if (!range)
        return false;
    if (!draw(machine, range->count, &index))
        return false;
    return native_return(
        call, value_integer((int64_t)((uint64_t)bounds[0] + index * (uint64_t)bounds[2])));
}

static bool size_of(Call *call, size_t *size) {
    Value items = call->arguments[0];
    *size = 0;
    if ((value_is_string(items) || value_is_array(items) || value_is(items, &range_class)) &&
        value_count(items, size))
        return true;
    return python_wrong_type(call->machine, items, "list");
}

static bool item_at(Call *call, uint64_t index, Value *item) {
    return python_index(call->machine, call->arguments[0], value_integer((int64_t)index), item);
}

static bool choice(Call *call) {
    size_t size;
    uint64_t index;
    if (!size_of(call, &size))
        return false;
    if (size == 0)
        return python_error(call->machine, ERROR_INDEX, "Cannot choose from an empty sequence");
    if (!draw(call->machine, size, &index))
        return false;
    return item_at(call, index, &call->result);
}

static bool shuffle(Call *call) {
    if (!value_is(call->arguments[0], &array_class))
        return python_wrong_type(call->machine, call->arguments[0], "list");
    Array *list = as_array(call->arguments[0]);
    for (size_t last = list->count; last-- > 1;) {
        uint64_t other;
        if (!draw(call->machine, last + 1, &other))
            return false;
        Value kept = list->items[last];
        list->items[last] = list->items[other];
        list->items[other] = kept;
    }
    return machine_charge(call->machine, list->count);
}

static Array *make_room(Call *call, Value wanted) {
    int64_t count;
    if (!python_integer(call->machine, wanted, &count))
        return NULL;
    uint64_t size = count < 0 ? 0 : (uint64_t)count;
    if (!heap_expect(call->machine, size, sizeof(Value)))
        return NULL;
    if (!machine_charge(call->machine, size))
        return NULL;
    Array *list = array_new(call->machine, &array_class, (size_t)size);
    return native_return_object(call, list) ? list : NULL;
}

static bool sample_from_pool(Call *call, Array *picked) {
    Array *pool = python_list(call->machine, call->arguments[0]);
    for (size_t i = 0; pool && i < picked->count; i++) {
        uint64_t index;
        if (!draw(call->machine, pool->count - i, &index))
            return false;
        picked->items[i] = pool->items[index];
        pool->items[index] = pool->items[pool->count - i - 1];
    }
    return pool != NULL;
}

static bool sample_by_retrying(Call *call, size_t size, Array *picked) {
    HashTable *taken = table_new(call->machine, &table_class);
    while (taken && taken->count < picked->count) {
        size_t done = taken->count;
        uint64_t index;
        if (!draw(call->machine, size, &index))
            return false;
        if (!table_set(call->machine, taken, value_integer((int64_t)index), value_none()))
            return false;
        if (!item_at(call, index, &picked->items[done]))
            return false;
    }
    return taken != NULL;
}

// CPython picks the method that takes less memory, and the two draw different numbers.
static bool sample(Call *call) {
    Value wanted = python_or(python_argument(call, 1, "k"), value_none());
    size_t size;
    if (!size_of(call, &size) || !python_whole(call->machine, wanted))
        return false;
    if (number_compare(wanted, value_integer(0)) < 0 ||
        number_compare(wanted, value_integer((int64_t)size)) > 0)
        return python_error(call->machine, ERROR_VALUE,
                            "Sample larger than population or is negative");
    Array *picked = make_room(call, wanted);
    if (!picked)
        return false;
    double threshold =
        21 + (picked->count > 5 ? pow(4, ceil(log(3.0 * (double)picked->count) / log(4))) : 0);
    if ((double)size <= threshold)
        return sample_from_pool(call, picked);
    return sample_by_retrying(call, size, picked);
}

// Turns the weights into their running totals.
static Array *thresholds_of(Call *call, Value weights, size_t size) {
    Array *totals = python_list(call->machine, weights);
    double total = 0, weight;
    for (size_t i = 0; totals && i < totals->count; i++) {
        if (!python_real(call->machine, totals->items[i], &weight))
            return NULL;
        total += weight;
        totals->items[i] = value_real(total);
    }
    if (!totals || (totals->count == size && total > 0))
        return totals;
    python_complain(call->machine, ERROR_VALUE, "the weights do not match the population");
    return NULL;
}

static bool choices(Call *call) {
    Value weights = python_argument(call, 1, "weights");
    size_t size;
    if (!size_of(call, &size))
        return false;
    Twister *twister = twister_of(call->machine);
    if (!twister)
        return false;
    const Array *totals = NULL;
    if (python_is_given(weights)) {
        totals = thresholds_of(call, weights, size);
        if (!totals)
            return false;
    }
    Array *picked = make_room(call, python_or(python_argument(call, ANY, "k"), value_integer(1)));
    for (size_t i = 0; picked && i < picked->count; i++) {
        double point =
            twister_real(twister) * (totals ? totals->items[size - 1].real : (double)size);
        uint64_t index = totals ? 0 : (uint64_t)point;
        while (totals && index + 1 < size && totals->items[index].real <= point)
            index++;
        if (!item_at(call, index, &picked->items[i]))
            return false;
        if (!python_scanned(call->machine, totals ? index : 0))
            return false;
    }
    return picked != NULL;
}

static const Native MEMBERS[] = {
    BUILTIN("seed", seed, 0, 1, NATIVE_PLAIN, .keywords = "a"),
    BUILTIN("random", fraction, 0, 0, NATIVE_PLAIN),
    BUILTIN("uniform", fraction, 2, 2, NATIVE_PLAIN),
    BUILTIN("randrange", in_range, 1, 3, NATIVE_PLAIN),
    BUILTIN("randint", in_range, 2, 2, NATIVE_PLAIN, .variant = true),
    BUILTIN("choice", choice, 1, 1, NATIVE_PLAIN),
    BUILTIN("choices", choices, 1, 2, NATIVE_PLAIN, .keywords = "weights k"),
    BUILTIN("sample", sample, 1, 2, NATIVE_PLAIN, .keywords = "k"),
    BUILTIN("shuffle", shuffle, 1, 1, NATIVE_MUTATES),
    {0},
};

const Module python_random = {
    MEMBERS,
    "Random SystemRandom betavariate expovariate gammavariate gauss getrandbits getstate "
    "lognormvariate normalvariate paretovariate randbytes setstate triangular vonmisesvariate weibullvariate"};
