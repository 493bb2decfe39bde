// Sets and frozen sets. Each operation adds and removes items in CPython's sequence, because the
// order in which the result prints depends on it.
#include "lang/front/token.h"
#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/hashing.h"

static const Kind SET_KIND, FROZEN_KIND;

bool python_is_set(Value value) {
    return value_is(value, &SET_KIND.class) || value_is(value, &FROZEN_KIND.class);
}

static Set *as_set(Value value) {
    return (Set *)value.object;
}

static bool add_item(Machine *machine, Set *set, Value key) {
    Slot item = {key};
    if (!python_hash(machine, key, &item.hash))
        return false;
    return set_insert(machine, set, &item);
}

// A set can be looked for in a set, although it could not be put there.
static bool find_item(Machine *machine, const Set *set, Value key, Slot **found) {
    Slot wanted = {key, python_is_set(key) ? set_hash(as_set(key)) : 0};
    if (!python_is_set(key) && !python_hash(machine, key, &wanted.hash))
        return false;
    return set_find(machine, set, &wanted, found);
}

typedef bool (*Action)(Machine *machine, Set *set, const Set *filter, const Slot *item);

// Applies the action to each item of any iterable.
static bool for_each(Machine *machine, Value source, Action action, Set *set, const Set *filter) {
    if (python_is_set(source)) {
        size_t offset = 0;
        for (const Slot *slot = set_next(as_set(source), &offset); slot;
             slot = set_next(as_set(source), &offset))
            if (!action(machine, set, filter, slot))
                return false;
        return machine_charge(machine, as_set(source)->count + offset / 16);
    }
    Value iterator;
    Slot item;
    if (!iterator_new(machine, source, &iterator))
        return false;
    while (iterator_next(machine, iterator, &item.key)) {
        if (item.key.tag == VALUE_UNSET)
            return true;
        if (!python_hash(machine, item.key, &item.hash) || !action(machine, set, filter, &item))
            return false;
    }
    return false;
}

static bool add_unless_in(Machine *machine, Set *set, const Set *filter, const Slot *item) {
    Slot *found = NULL;
    if (filter && !set_find(machine, filter, item, &found))
        return false;
    if (found)
        return true;
    return set_insert(machine, set, item);
}

static bool add_if_in(Machine *machine, Set *set, const Set *filter, const Slot *item) {
    Slot *found;
    if (!set_find(machine, filter, item, &found))
        return false;
    if (!found)
        return true;
    return set_insert(machine, set, item);
}

// Removes the item. With a filter, adds it if it was not there.
static bool toggle(Machine *machine, Set *set, const Set *filter, const Slot *item) {
    Slot *found;
    if (!set_find(machine, set, item, &found))
        return false;
    if (found)
        set_remove(set, found);
    else if (filter)
        return set_insert(machine, set, item);
    return true;
}

static bool unite(Machine *machine, Set *set, Value other) {
    if (python_is_set(other))
        return set_merge(machine, set, as_set(other));
    if (value_is(other, &python_dict_kind.class) &&
        !set_expect(machine, set, as_table(other)->count))
        return false;
    return for_each(machine, other, add_unless_in, set, NULL);
}

static Set *set_from(Machine *machine, const ObjectClass *class, Value source) {
    Set *set = set_new(machine, class);
    if (!set || !unite(machine, set, source))
        return NULL;
    return set;
}

static const Set *as_any_set(Machine *machine, Value source) {
    return python_is_set(source) ? as_set(source) : set_from(machine, &SET_KIND.class, source);
}

static Set *copy_of(Machine *machine, Set *set) {
    return set_from(machine, set->object.class, value_object(set));
}

static Set *intersection(Machine *machine, Set *set, Value other) {
    if (python_is_set(other) && as_set(other) == set)
        return copy_of(machine, set);
    Set *common = set_new(machine, set->object.class);
    bool swaps = python_is_set(other) && as_set(other)->count > set->count;
    if (!common || !for_each(machine, swaps ? value_object(set) : other, add_if_in, common,
                             swaps ? as_set(other) : set))
        return NULL;
    return common;
}

static bool subtract(Machine *machine, Set *set, Value other) {
    if (python_is_set(other) && as_set(other) == set) {
        set_clear(machine, set);
        return true;
    }
    if (python_is_set(other) && as_set(other)->count / 8 > set->count &&
        !python_give(intersection(machine, set, other), &other))
        return false;
    if (!for_each(machine, other, toggle, set, NULL))
        return false;
    return set_tidy(machine, set);
}

static Set *difference(Machine *machine, Set *set, Value other) {
    size_t count = 0;
    bool has_lookup = python_is_set(other) || value_is(other, &python_dict_kind.class);
    if (!has_lookup || (value_count(other, &count) && set->count / 4 > count)) {
        Set *rest = copy_of(machine, set);
        if (!rest || !subtract(machine, rest, other))
            return NULL;
        return rest;
    }
    const Set *filter = as_any_set(machine, other);
    if (!filter)
        return NULL;
    Set *rest = set_new(machine, set->object.class);
    if (!rest || !for_each(machine, value_object(set), add_unless_in, rest, filter))
        return NULL;
    return rest;
}

static bool toggle_all(Machine *machine, Set *set, Value other) {
    const Set *source = as_any_set(machine, other);
    if (source == set)
        return subtract(machine, set, other);
    if (!source)
        return false;
    return for_each(machine, value_object((Set *)source), toggle, set, source);
}

static Set *combine(Machine *machine, Operator op, Set *set, Value other) {
    if (op == OPERATOR_BIT_AND)
        return intersection(machine, set, other);
    if (op == OPERATOR_SUBTRACT)
        return difference(machine, set, other);
    if (op == OPERATOR_BIT_XOR) {
        Set *result = set_from(machine, set->object.class, other);
        if (!result || !toggle_all(machine, result, value_object(set)))
            return NULL;
        return result;
    }
    Set *result = copy_of(machine, set);
    bool is_itself = python_is_set(other) && as_set(other) == set;
    if (!result || (!is_itself && !unite(machine, result, other)))
        return NULL;
    return result;
}

static bool change(Machine *machine, Operator op, Set *set, Value other) {
    if (op == OPERATOR_BIT_OR)
        return unite(machine, set, other);
    if (op == OPERATOR_SUBTRACT)
        return subtract(machine, set, other);
    if (op == OPERATOR_BIT_XOR)
        return toggle_all(machine, set, other);
    Set *common = intersection(machine, set, other);
    if (common)
        set_take(machine, set, common);
    return common != NULL;
}

bool python_set_binary(Machine *machine, const Node *site, Value left, Value right, Value *result) {
    Operator op = site->op;
    bool has_view = python_is_dict_view(left) || python_is_dict_view(right);
    if (has_view && op >= OPERATOR_LESS)
        return python_refuse(machine, "dict.keys() < set");
    if (op != OPERATOR_BIT_OR && op != OPERATOR_BIT_AND && op != OPERATOR_BIT_XOR &&
        op != OPERATOR_SUBTRACT)
        return true;
    if (has_view) {
        Set *set = set_from(machine, &SET_KIND.class, left);
        if (!python_give(set, result))
            return false;
        return change(machine, op, set, right);
    }
    if (!python_is_set(left) || !python_is_set(right))
        return true;
    if (!(site->flags & NODE_IN_PLACE) || value_is(left, &FROZEN_KIND.class))
        return python_give(combine(machine, op, as_set(left), right), result);
    *result = left;
    return change(machine, op, as_set(left), right);
}

static bool run_combine(Call *call) {
    Machine *machine = call->machine;
    Operator op = (Operator)call->native->variant;
    Set *set = as_set(call->arguments[0]);
    set = call->count == 1 ? copy_of(machine, set) : combine(machine, op, set, call->arguments[1]);
    for (size_t i = 2; set && i < call->count; i++)
        if (!change(machine, op, set, call->arguments[i]))
            return false;
    return native_return_object(call, set);
}

static bool run_change(Call *call) {
    for (size_t i = 1; i < call->count; i++)
        if (!change(call->machine, (Operator)call->native->variant, as_set(call->arguments[0]),
                    call->arguments[i]))
            return false;
    return true;
}

// Comparing items comes back here only for frozen sets within sets, which cannot hold themselves.
static bool count_common(Machine *machine, const Set *left, const Set *right, size_t *count) {
    const Set *smaller = left->count < right->count ? left : right;
    const Set *larger = smaller == left ? right : left;
    size_t offset = 0;
    *count = 0;
    for (const Slot *slot = set_next(smaller, &offset); slot; slot = set_next(smaller, &offset)) {
        Slot *found;
        if (!set_find(machine, larger, slot, &found))
            return false;
        *count += found != NULL;
    }
    return machine_charge(machine, smaller->count + offset / 16);
}

enum { RELATION_SUBSET, RELATION_DISJOINT, RELATION_SUPERSET };

static bool run_relation(Call *call) {
    const Set *set = as_set(call->arguments[0]);
    const Set *other = as_any_set(call->machine, call->arguments[1]);
    size_t common;
    if (!other || !count_common(call->machine, set, other, &common))
        return false;
    const size_t wanted[] = {[RELATION_SUBSET] = set->count,
                             [RELATION_DISJOINT] = 0,
                             [RELATION_SUPERSET] = other->count};
    return native_return(call, value_bool(common == wanted[call->native->variant]));
}

static bool add(Call *call) {
    return add_item(call->machine, as_set(call->arguments[0]), call->arguments[1]);
}

// discard, and remove, whose variant says that the item must be there.
static bool discard(Call *call) {
    Slot *found;
    if (!find_item(call->machine, as_set(call->arguments[0]), call->arguments[1], &found))
        return false;
    if (found)
        set_remove(as_set(call->arguments[0]), found);
    else if (call->native->variant)
        return fault_key(call->machine, call->arguments[1]);
    return true;
}

static bool pop(Call *call) {
    Set *set = as_set(call->arguments[0]);
    if (set->count == 0)
        return python_error(call->machine, ERROR_KEY, "pop from an empty set");
    set->finger &= set->mask;
    Slot *slot = set_next(set, &set->finger);
    if (!slot) {
        set->finger = 0;
        slot = set_next(set, &set->finger);
    }
    call->result = slot->key;
    set_remove(set, slot);
    return true;
}

static bool clear(Call *call) {
    set_clear(call->machine, as_set(call->arguments[0]));
    return true;
}

static bool make_set(Call *call) {
    const ObjectClass *class = call->native->detail;
    return native_return_object(call, call->count
                                          ? set_from(call->machine, class, call->arguments[0])
                                          : set_new(call->machine, class));
}

enum { DISPLAY_PLAIN, DISPLAY_FROZEN, DISPLAY_COPIED };

static bool display(Call *call) {
    Machine *machine = call->machine;
    Set *set = set_new(machine, &SET_KIND.class);
    for (size_t i = 0; set && i < call->count; i++)
        if (!add_item(machine, set, call->arguments[i]))
            return false;
    if (!set || call->native->variant == DISPLAY_PLAIN)
        return native_return_object(call, set);
    // CPython makes a frozen set of the constants, makes it again from its items, and copies that.
    Set *frozen = set_new(machine, &SET_KIND.class);
    if (!frozen || !for_each(machine, value_object(set), add_unless_in, frozen, NULL))
        return false;
    return native_return_object(
        call, call->native->variant == DISPLAY_FROZEN ? frozen : copy_of(machine, frozen));
}

static void trace_set(Machine *machine, Object *self) {
    size_t offset = 0;
    for (const Slot *slot = set_next((Set *)self, &offset); slot;
         slot = set_next((Set *)self, &offset))
        heap_mark(machine, slot->key);
}

static void release_set(Machine *machine, Object *self) {
    set_clear(machine, (Set *)self);
}

static bool equal_sets(Machine *machine, Object *self, Value other, bool *result) {
    if (python_is_dict_view(other))
        return other.object->class->equal(machine, other.object, value_object(self), result);
    const Set *set = (Set *)self;
    size_t common = 0;
    *result = python_is_set(other) && as_set(other)->count == set->count;
    if (*result && !count_common(machine, set, as_set(other), &common))
        return false;
    *result = *result && common == set->count;
    return true;
}

static bool compare_sets(Machine *machine, Object *self, Value other, int *order) {
    size_t common;
    if (!python_is_set(other)) {
        if (python_is_dict_view(other))
            return python_refuse(machine, "set < dict.keys()");
        return python_wrong_type(machine, other, "set");
    }
    if (!count_common(machine, (Set *)self, as_set(other), &common))
        return false;
    bool is_subset = common == ((Set *)self)->count, is_superset = common == as_set(other)->count;
    *order = is_subset || is_superset ? is_superset - is_subset : ORDER_NONE;
    return true;
}

static bool hash_set(Machine *machine, Object *self, uint64_t *result) {
    enum { NESTING_LIMIT = 100 };
    if (self->class != &FROZEN_KIND.class)
        return python_error(machine, ERROR_TYPE, "unhashable type: 'set'");
    // `bits` is how deep frozen sets go inside this one: comparing them takes C stack.
    size_t offset = 0;
    for (const Slot *slot = set_next((Set *)self, &offset); slot;
         slot = set_next((Set *)self, &offset))
        if (python_is_set(slot->key) && slot->key.object->bits >= self->bits)
            self->bits = (uint16_t)(slot->key.object->bits + 1);
    *result = set_hash((Set *)self);
    if (self->bits > NESTING_LIMIT)
        return python_complain(machine, ERROR_RECURSION, "maximum recursion depth exceeded");
    return machine_charge(machine, offset / 8);
}

static bool set_contains(Machine *machine, Object *self, Value item, bool *result) {
    Slot *found = NULL;
    bool is_searched = find_item(machine, (Set *)self, item, &found);
    *result = found != NULL;
    return is_searched;
}

static size_t count_set(const Object *self) {
    return ((const Set *)self)->count;
}

// The site of *items is that of the items: a variable, or the making of the set.
static bool shows_order(const Node *site) {
    const char *taker = site->native ? site->native->name : site->text;
    return site->kind == NODE_FOR_EACH || site->kind == NODE_VARIABLE ||
           (taker && word_in(taker, "set join list tuple"));
}

static bool next_in_set(Machine *machine, Object *self, int64_t *cursor, Value *item) {
    size_t offset;
    if (!python_cursor_open(*cursor, ((Set *)self)->count, &offset))
        return python_error(machine, ERROR_RUNTIME, "Set changed size during iteration");
    if (*cursor == 0 && shows_order(machine_site(machine)) &&
        !set_warn_of_order(machine, (Set *)self))
        return false;
    const Slot *slot = set_next((Set *)self, &offset);
    *item = slot ? slot->key : value_unset();
    *cursor = python_cursor(((Set *)self)->count, offset);
    return true;
}

static Value next_member(const Object *self, size_t *cursor) {
    const Slot *slot = set_next((const Set *)self, cursor);
    return slot ? slot->key : value_unset();
}

static bool repr_set(Printer *printer, Object *self) {
    const Set *set = (Set *)self;
    if (!printer->is_quiet && !set_warn_of_order(printer->machine, set))
        return false;
    bool is_named = self->class == &FROZEN_KIND.class || set->count == 0;
    if (is_named)
        text_format(printer->text, "%s(", self->class->name);
    size_t offset = 0;
    const char *separator = "{";
    for (const Slot *slot = set_next(set, &offset); slot; slot = set_next(set, &offset)) {
        text_add(printer->text, separator);
        separator = ", ";
        if (!python_write_repr(printer, slot->key))
            return false;
    }
    text_add(printer->text, set->count > 0 ? "}" : "");
    text_add(printer->text, is_named ? ")" : "");
    return true;
}

static bool snapshot(Machine *machine, Object *self, Value *result) {
    return python_give(set_snapshot(machine, (Set *)self), result);
}

static const Native FROZEN_METHODS[] = {
    BUILTIN("copy", run_combine, 1, 1, NATIVE_PLAIN),
    BUILTIN("union", run_combine, 1, ANY, NATIVE_DRAINS, .variant = OPERATOR_BIT_OR),
    BUILTIN("intersection", run_combine, 1, ANY, NATIVE_DRAINS, .variant = OPERATOR_BIT_AND),
    BUILTIN("difference", run_combine, 1, ANY, NATIVE_DRAINS, .variant = OPERATOR_SUBTRACT),
    BUILTIN("symmetric_difference", run_combine, 2, 2, NATIVE_DRAINS, .variant = OPERATOR_BIT_XOR),
    BUILTIN("issubset", run_relation, 2, 2, NATIVE_DRAINS, .variant = RELATION_SUBSET),
    BUILTIN("isdisjoint", run_relation, 2, 2, NATIVE_DRAINS, .variant = RELATION_DISJOINT),
    BUILTIN("issuperset", run_relation, 2, 2, NATIVE_DRAINS, .variant = RELATION_SUPERSET),
    {0},
};

enum { CHANGES = NATIVE_MUTATES | NATIVE_DRAINS };

static const Native SET_METHODS[] = {
    BUILTIN("add", add, 2, 2, NATIVE_MUTATES),
    BUILTIN("discard", discard, 2, 2, NATIVE_MUTATES),
    BUILTIN("remove", discard, 2, 2, NATIVE_MUTATES, .variant = true),
    BUILTIN("pop", pop, 1, 1, NATIVE_MUTATES),
    BUILTIN("clear", clear, 1, 1, NATIVE_MUTATES),
    BUILTIN("update", run_change, 1, ANY, CHANGES, .variant = OPERATOR_BIT_OR),
    BUILTIN("intersection_update", run_change, 1, ANY, CHANGES, .variant = OPERATOR_BIT_AND),
    BUILTIN("difference_update", run_change, 1, ANY, CHANGES, .variant = OPERATOR_SUBTRACT),
    BUILTIN("symmetric_difference_update", run_change, 2, 2, CHANGES, .variant = OPERATOR_BIT_XOR),
    {0},
};

#define SET_CLASS(NAME)                                                                            \
    {                                                                                              \
        .name = (NAME), .flags = CLASS_PYTHON, .trace = trace_set, .release = release_set,         \
        .copy = snapshot, .equal = equal_sets, .compare = compare_sets, .hash = hash_set,          \
        .contains = set_contains, .count = count_set, .next = next_in_set,                         \
        .next_member = next_member                                                                 \
    }

static const Kind SET_KIND = {SET_CLASS("set"), SET_METHODS, FROZEN_METHODS, .repr = repr_set,
                              .binary = python_set_binary};
static const Kind FROZEN_KIND = {SET_CLASS("frozenset"), FROZEN_METHODS, .repr = repr_set,
                                 .binary = python_set_binary};

const Native python_set_display = {.name = "set", .run = display};
const Native python_set_of_constants = {.name = "set", .run = display, .variant = DISPLAY_COPIED};
const Native python_set_iterated = {.name = "set", .run = display, .variant = DISPLAY_FROZEN};
const Native python_set_add = {.name = "add", .run = add};

const Native python_set_builtins[] = {
    BUILTIN("set", make_set, 0, 1, NATIVE_TYPE | NATIVE_DRAINS, .detail = &SET_KIND),
    BUILTIN("frozenset", make_set, 0, 1, NATIVE_TYPE | NATIVE_DRAINS, .detail = &FROZEN_KIND),
    {0},
};
