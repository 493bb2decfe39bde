// set, multiset and map. The unordered ones are the same, but may not be gone through.
#include "lang/c/library/builtin.h"

typedef struct {
    size_t first, after;
} Ranks;

static bool find_ranks(Machine *machine, const Sorted *tree, Value key, Ranks *ranks) {
    bool is_found;
    if (!sorted_lower_bound(machine, tree, key, &ranks->first, &is_found))
        return false;
    ranks->after = ranks->first;
    if (!is_found)
        return true;
    return sorted_upper_bound(machine, tree, key, &ranks->after);
}

static bool make_tree(Call *call) {
    const Type *type = call->site->type;
    Sorted *tree =
        sorted_new(call->machine, type->variety == C_MAP ? &sorted_map_class : &sorted_set_class);
    if (tree)
        tree->is_descending = type->detail == &c_greater;
    return native_return_object(call, tree);
}

// Leaves `ranks->first` at the item, and `ranks->after` equal to it if the item is new.
static bool add(const Call *call, Value item, Ranks *ranks) {
    Sorted *tree = as_sorted(call->arguments[0]);
    Variety variety = c_argument_type(call, 0)->variety;
    if (!find_ranks(call->machine, tree, variety == C_MAP ? as_array(item)->items[0] : item, ranks))
        return false;
    if (variety == C_MULTISET)
        ranks->first = ranks->after;
    if (ranks->after > ranks->first)
        return true;
    return sorted_insert(call->machine, tree, ranks->first, item);
}

static bool insert(Call *call) {
    Ranks ranks;
    Value parts[2];
    if (!add(call, call->arguments[1], &ranks))
        return false;
    if (!c_tree_position(call->machine, as_sorted(call->arguments[0]), (int64_t)ranks.first,
                         &parts[0]))
        return false;
    parts[1] = value_bool(ranks.first == ranks.after);
    if (call->site->type->variety == C_ITERATOR)
        return native_return(call, parts[0]);
    return native_return_object(call, array_from(call->machine, &record_class, parts, 2));
}

static bool insert_many(Call *call) {
    const Array *items = call->count == 3 ? c_gather(call, 1) : as_array(call->arguments[1]);
    if (!items)
        return false;
    for (size_t i = 0; i < items->count; i++)
        if (!machine_charge(call->machine, 1) || !add(call, items->items[i], &(Ranks){0}))
            return false;
    return native_return(call, call->arguments[0]);
}

enum { FIND, COUNT, CONTAINS, LOWER_BOUND, UPPER_BOUND, AT, ERASE };

static bool look_up(Call *call) {
    Machine *machine = call->machine;
    Sorted *tree = as_sorted(call->arguments[0]);
    Ranks ranks;
    if (!find_ranks(machine, tree, call->arguments[1], &ranks))
        return false;
    size_t count = ranks.after - ranks.first;
    switch (call->native->variant) {
    case FIND:
        return c_tree_position(machine, tree, (int64_t)(count ? ranks.first : tree->count),
                               &call->result);
    case LOWER_BOUND: return c_tree_position(machine, tree, (int64_t)ranks.first, &call->result);
    case UPPER_BOUND: return c_tree_position(machine, tree, (int64_t)ranks.after, &call->result);
    case CONTAINS: return native_return(call, value_bool(count > 0));
    case AT:
        if (count)
            return native_return(call, value_reference(sorted_at(tree, ranks.first).object, 1));
        return fault_key(machine, call->arguments[1]);
    case ERASE:
        for (size_t i = 0; i < count; i++)
            sorted_remove(tree, ranks.first);
        break;
    default: break;
    }
    return native_return(call, value_unsigned(count));
}

// map[key]: the arguments after the map are the key and a default value.
static bool slot(Call *call) {
    Machine *machine = call->machine;
    Sorted *tree = as_sorted(call->arguments[0]);
    size_t rank;
    bool is_found;
    if (!sorted_lower_bound(machine, tree, call->arguments[1], &rank, &is_found))
        return false;
    if (is_found)
        return native_return(call, value_reference(sorted_at(tree, rank).object, 1));
    Array *item = array_from(machine, &record_class, call->arguments + 1, 2);
    if (!item)
        return false;
    if (!value_copy(machine, item->items[0], &item->items[0]))
        return false;
    if (!sorted_insert(machine, tree, rank, value_object(item)))
        return false;
    return native_return(call, value_reference(item, 1));
}

// What erase is given: a range, or an iterator that must be at an item.
static bool find_erased(const Call *call, Value *first, size_t *count) {
    if (call->count == 3)
        return c_range(call, 1, first, count);
    *count = 1;
    if (!c_locate(call->machine, call->arguments[1], first))
        return false;
    return reference_load(call->machine, *first, &(Value){0});
}

static bool erase_at(Call *call) {
    Sorted *tree = as_sorted(call->arguments[0]);
    Value first;
    size_t count;
    if (!find_erased(call, &first, &count))
        return false;
    if (first.object != &tree->object)
        return fault_unrelated_pointers(call->machine);
    for (size_t i = 0; i < count; i++)
        sorted_remove(tree, (size_t)first.offset);
    return c_tree_position(call->machine, tree, first.offset, &call->result);
}

static bool clear(Call *call) {
    sorted_clear(as_sorted(call->arguments[0]));
    return true;
}

const Builtin C_TREES[] = {
    {{"__tree", make_tree}},
    {{"__slot", slot}},
    {{"__collect_tree", insert_many}},
    {{"insert", insert, NATIVE_MUTATES},
     "(self, item) -> insertion",
     C_SET_OF(C_SET) | C_SET_OF(C_MAP)},
    {{"insert", insert, NATIVE_MUTATES}, "(self, item) -> iterator", C_SET_OF(C_MULTISET)},
    {{"insert", insert_many, NATIVE_MUTATES}, "(self, position, position)", C_ORDERED},
    {{"()", insert_many}, "(self, position, position) -> self", C_ORDERED},
    {{"find", look_up, 0, FIND}, "(self, key) -> iterator", C_ORDERED},
    {{"count", look_up, 0, COUNT}, "(self, key) -> size_t", C_ORDERED},
    {{"contains", look_up, 0, CONTAINS}, "(self, key) -> bool", C_ORDERED},
    {{"lower_bound", look_up, 0, LOWER_BOUND}, "(self, key) -> iterator", C_ORDERED},
    {{"upper_bound", look_up, 0, UPPER_BOUND}, "(self, key) -> iterator", C_ORDERED},
    {{"at", look_up, 0, AT}, "(self, key) -> item&", C_SET_OF(C_MAP)},
    {{"erase", look_up, NATIVE_MUTATES, ERASE}, "(self, key) -> size_t", C_ORDERED},
    {{"erase", erase_at, NATIVE_MUTATES}, "(self, iterator) -> iterator", C_ORDERED},
    {{"erase", erase_at, NATIVE_MUTATES}, "(self, iterator, iterator) -> iterator", C_ORDERED},
    {{"clear", clear, NATIVE_MUTATES}, "(self)", C_ORDERED},
    {{0}},
};
