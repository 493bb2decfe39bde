// collections.Counter.
#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/operators.h"
#include "lang/python/modules/collections.h"

static bool count_of(Machine *machine, Object *self, Value key, Value *result) {
    Entry *entry;
    if (!table_find(machine, (HashTable *)self, key, &entry))
        return false;
    *result = entry ? entry->value : value_integer(0);
    return true;
}

static bool tally(Machine *machine, HashTable *counter, Operator op, Value key, Value amount) {
    Entry *entry;
    if (!table_insert(machine, counter, key, &entry))
        return false;
    entry->value = python_or(entry->value, value_integer(0));
    return python_operate(machine, op, entry->value, amount, &entry->value);
}

// Adds or subtracts the counts of a mapping, or one for each item of anything else.
static bool tally_all(Machine *machine, HashTable *counter, Operator op, Value source) {
    const Array *keys = python_items(machine, source);
    for (size_t i = 0; keys && i < keys->count; i++) {
        Value amount = value_integer(1);
        if (value_has_layout(source, LAYOUT_TABLE) &&
            !count_of(machine, source.object, keys->items[i], &amount))
            return false;
        if (!tally(machine, counter, op, keys->items[i], amount))
            return false;
    }
    return keys != NULL;
}

static bool tally_arguments(Call *call, HashTable *counter, Operator op, Value source) {
    if (python_is_given(source) && !tally_all(call->machine, counter, op, source))
        return false;
    HashTable *named = table_new(call->machine, &python_dict_kind.class);
    if (!named)
        return false;
    if (!python_dict_update(call, named, value_unset()))
        return false;
    return tally_all(call->machine, counter, op, value_object(named));
}

bool python_make_counter(Call *call) {
    HashTable *counter = table_new(call->machine, &python_counter_kind.class);
    if (!native_return_object(call, counter))
        return false;
    return tally_arguments(call, counter, OPERATOR_ADD, python_argument(call, 0, NULL));
}

static bool update(Call *call) {
    return tally_arguments(call, as_table(call->arguments[0]), (Operator)call->native->variant,
                           python_argument(call, 1, NULL));
}

// The pairs, from the greatest count.
static Array *ranking(Machine *machine, const HashTable *counter) {
    Array *pairs = array_new(machine, &array_class, counter->count);
    Array *counts = pairs ? array_new(machine, &array_class, counter->count) : NULL;
    for (size_t i = 0, rank = 0; counts && i < counter->used; i++) {
        const Entry *entry = &counter->entries[i];
        if (entry->key.tag == VALUE_UNSET)
            continue;
        counts->items[rank] = entry->value;
        if (!python_pair(machine, entry->key, entry->value, &pairs->items[rank++]))
            return NULL;
    }
    if (!counts || !values_sort(machine, pairs->items, counts->items, pairs->count, true))
        return NULL;
    return pairs;
}

static bool most_common(Call *call) {
    Array *pairs = ranking(call->machine, as_table(call->arguments[0]));
    int64_t most = INT64_MAX;
    if (!native_return_object(call, pairs))
        return false;
    if (!python_optional_integer(call->machine, python_argument(call, 1, "n"), &most))
        return false;
    if (most >= (int64_t)pairs->count)
        return true;
    return array_resize(call->machine, pairs, most < 0 ? 0 : (size_t)most);
}

static bool total(Call *call) {
    const HashTable *counter = as_table(call->arguments[0]);
    call->result = value_integer(0);
    for (size_t i = 0; i < counter->used; i++)
        if (counter->entries[i].key.tag != VALUE_UNSET &&
            !python_operate(call->machine, OPERATOR_ADD, call->result, counter->entries[i].value,
                            &call->result))
            return false;
    return machine_charge(call->machine, counter->used);
}

static bool elements(Call *call) {
    Machine *machine = call->machine;
    const HashTable *counter = as_table(call->arguments[0]);
    Array *items = array_new(machine, &array_class, 0);
    if (!items)
        return false;
    for (size_t i = 0; i < counter->used; i++) {
        int64_t times = 0;
        if (counter->entries[i].key.tag != VALUE_UNSET &&
            !python_integer(machine, counter->entries[i].value, &times))
            return false;
        for (; times > 0; times--)
            if (!machine_charge(machine, 1) || !array_push(machine, items, counter->entries[i].key))
                return false;
    }
    return iterator_new(machine, value_object(items), &call->result);
}

static bool combine_counts(Machine *machine, Operator op, Value left, Value right, Value *result) {
    if (op == OPERATOR_ADD || op == OPERATOR_SUBTRACT)
        return python_operate(machine, op, left, right, result);
    int order;
    if (!value_compare(machine, left, right, &order))
        return false;
    *result = (order < 0) == (op == OPERATOR_BIT_AND) ? left : right;
    return true;
}

// Keeps the keys whose combined count is positive.
static bool counter_binary(Machine *machine, const Node *site, Value left, Value right,
                           Value *result) {
    Operator op = site->op;
    if (!value_is(left, &python_counter_kind.class) ||
        !value_is(right, &python_counter_kind.class) ||
        (op != OPERATOR_ADD && op != OPERATOR_SUBTRACT && op != OPERATOR_BIT_AND &&
         op != OPERATOR_BIT_OR))
        return true;
    Array *keys = python_list(machine, left);
    if (!keys || !array_extend(machine, keys, right))
        return false;
    HashTable *combined = table_new(machine, left.object->class);
    if (!combined)
        return false;
    for (size_t i = 0; i < keys->count; i++) {
        Value key = keys->items[i], first, second, count;
        int sign;
        if (!count_of(machine, left.object, key, &first))
            return false;
        if (!count_of(machine, right.object, key, &second))
            return false;
        if (!combine_counts(machine, op, first, second, &count))
            return false;
        if (!value_compare(machine, count, value_integer(0), &sign))
            return false;
        if (sign == 1 && !table_set(machine, combined, key, count))
            return false;
    }
    if (!(site->flags & NODE_IN_PLACE))
        return python_give(combined, result);
    table_clear(machine, as_table(left));
    *result = left;
    return tally_all(machine, as_table(left), OPERATOR_ADD, value_object(combined));
}

// Between counters a missing key is the same as a count of zero.
static bool equal_counters(Machine *machine, Object *self, Value other, bool *result) {
    *result = value_has_layout(other, LAYOUT_TABLE) &&
              (other.object->class == self->class ||
               as_table(other)->count == ((HashTable *)self)->count);
    if (!*result)
        return true;
    Array *keys = python_list(machine, value_object(self));
    if (!keys || !array_extend(machine, keys, other))
        return false;
    for (size_t i = 0; *result && i < keys->count; i++) {
        Value first, second;
        if (!count_of(machine, self, keys->items[i], &first))
            return false;
        if (!count_of(machine, other.object, keys->items[i], &second))
            return false;
        if (!value_is_number(first) || !value_is_number(second))
            return python_refuse(machine, "Counter({key: %s})",
                                 python_type_name(value_is_number(first) ? second : first));
        *result = number_compare(first, second) == 0;
    }
    return true;
}

static HashTable *ranked_copy(Machine *machine, const HashTable *counter) {
    const Array *pairs = ranking(machine, counter);
    if (!pairs)
        return NULL;
    HashTable *ranked = table_new(machine, &python_dict_kind.class);
    for (size_t i = 0; ranked && i < pairs->count; i++) {
        const Value *pair = as_array(pairs->items[i])->items;
        if (!table_set(machine, ranked, pair[0], pair[1]))
            return NULL;
    }
    return ranked;
}

// The working must not sort, which counts steps and can fail, so it shows the order of insertion.
static bool repr_counter(Printer *printer, Object *self) {
    HashTable *shown = (HashTable *)self;
    if (!printer->is_quiet)
        shown = ranked_copy(printer->machine, shown);
    if (!shown)
        return false;
    text_add(printer->text, "Counter(");
    bool is_written = shown->count == 0 || python_dict_repr(printer, &shown->object);
    text_add(printer->text, ")");
    return is_written;
}

static const Native METHODS[] = {
    BUILTIN("most_common", most_common, 1, 2, NATIVE_PLAIN, .keywords = "n"),
    BUILTIN("elements", elements, 1, 1, NATIVE_PLAIN),
    BUILTIN("total", total, 1, 1, NATIVE_PLAIN),
    BUILTIN("update", update, 1, 2, NATIVE_MUTATES | NATIVE_DRAINS, .variant = OPERATOR_ADD,
            .keywords = "*"),
    BUILTIN("subtract", update, 1, 2, NATIVE_MUTATES | NATIVE_DRAINS, .variant = OPERATOR_SUBTRACT,
            .keywords = "*"),
    {0},
};

const Kind python_counter_kind = {
    .class = {"Counter", LAYOUT_TABLE, CLASS_PYTHON | CLASS_MAPPING, .equal = equal_counters,
              .next = python_dict_next},
    .methods = METHODS,
    .inherited = python_dict_methods,
    .is_partial = true,
    .repr = repr_counter,
    .index = count_of,
    .binary = counter_binary,
};
