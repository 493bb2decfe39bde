// Pointers and iterators.
#include "lang/c/library/builtin.h"
#include "lang/runtime/integer.h"

// An iterator of a set or a map stays with its item while others come and go.
typedef struct {
    Object object;
    Sorted *tree;
    Value item;   // unset at either end
    int64_t rank; // where the item was last seen
    size_t count; // and how many the tree had then
} TreePosition;

static void trace_position(Machine *machine, Object *self) {
    heap_mark(machine, value_object(((TreePosition *)self)->tree));
    heap_mark(machine, ((TreePosition *)self)->item);
}

static void spell_position(Machine *machine, Object *self, Text *text) {
    Value item = ((TreePosition *)self)->item;
    text_add(text, item.tag == VALUE_UNSET ? "end()" : "→");
    if (item.tag != VALUE_UNSET)
        value_spell(machine, item, NULL, 40, text);
}

static const ObjectClass TREE_POSITION = {"iterator", .trace = trace_position,
                                          .spell = spell_position};

static bool fault_outside(Machine *machine) {
    return fault(machine, FAULT_POINTER,
                 tr(machine_job(machine), "this iterator or range lies outside its container"));
}

bool c_tree_position(Machine *machine, Sorted *tree, int64_t rank, Value *result) {
    if (rank < -1 || rank > (int64_t)tree->count)
        return fault_outside(machine);
    TreePosition *position = heap_new(machine, &TREE_POSITION, sizeof *position);
    if (!position)
        return false;
    position->tree = tree;
    position->item = (uint64_t)rank < tree->count ? sorted_at(tree, (size_t)rank) : value_unset();
    position->rank = rank;
    position->count = tree->count;
    *result = value_object(position);
    return true;
}

static bool find_again(Machine *machine, TreePosition *position) {
    const Sorted *tree = position->tree;
    Value key = tree->object.class->flags & CLASS_MAPPING ? as_array(position->item)->items[0]
                                                          : position->item;
    size_t first, after;
    bool is_found;
    if (!sorted_lower_bound(machine, tree, key, &first, &is_found))
        return false;
    if (!sorted_upper_bound(machine, tree, key, &after))
        return false;
    if (!is_found)
        return fault(machine, FAULT_POINTER,
                     tr(machine_job(machine), "the item of this iterator has been erased"));
    if (after - first > 1)
        return machine_stop(
            machine, STATUS_UNSUPPORTED,
            tr(machine_job(machine),
               "not supported: an iterator kept among equal items while its multiset changes"));
    position->rank = (int64_t)first;
    position->count = tree->count;
    return true;
}

bool c_locate(Machine *machine, Value value, Value *reference) {
    *reference = value;
    if (!value_is(value, &TREE_POSITION))
        return true;
    TreePosition *position = (TreePosition *)value.object;
    Sorted *tree = position->tree;
    if (position->item.tag == VALUE_UNSET)
        position->rank = position->rank < 0 ? -1 : (int64_t)tree->count;
    else if ((position->count != tree->count ||
              !value_identical(sorted_at(tree, (size_t)position->rank), position->item)) &&
             !find_again(machine, position))
        return false;
    *reference = value_reference(tree, (int32_t)position->rank);
    return true;
}

static bool runs_backwards(const Type *type) {
    return type->variety == C_ITERATOR && type->low;
}

bool c_range(const Call *call, size_t index, Value *first, size_t *count) {
    Machine *machine = call->machine;
    Value last;
    size_t size = 0;
    if (!c_locate(machine, call->arguments[index], first))
        return false;
    if (!c_locate(machine, call->arguments[index + 1], &last))
        return false;
    if (first->tag != VALUE_REFERENCE || last.tag != VALUE_REFERENCE)
        return fault_null(machine);
    if (first->object != last.object)
        return fault_unrelated_pointers(machine);
    bool is_backward = runs_backwards(c_argument_type(call, index));
    int64_t start = is_backward ? (int64_t)last.offset + 1 : first->offset;
    int64_t end = is_backward ? (int64_t)first->offset + 1 : last.offset;
    value_count(value_object(first->object), &size);
    if (start < 0 || start > end || end > (int64_t)size)
        return fault_outside(machine);
    first->offset = (int32_t)start;
    *count = (size_t)(end - start);
    return machine_charge(machine, *count / 16);
}

Array *c_gather(const Call *call, size_t index) {
    Value place;
    size_t count = 0;
    if (!c_range(call, index, &place, &count))
        return NULL;
    Array *items = array_new(call->machine, &array_class, count);
    if (!items)
        return NULL;
    bool is_backward = runs_backwards(c_argument_type(call, index));
    for (size_t i = 0; i < count; i++, place.offset++) {
        Value *item = &items->items[is_backward ? count - 1 - i : i];
        if (!reference_load(call->machine, place, item) || !value_copy(call->machine, *item, item))
            return NULL;
    }
    return items;
}

static bool move_by(Call *call) {
    bool is_turned = value_is_whole(call->arguments[0]); // 1 + p
    int64_t distance = call->arguments[is_turned ? 0 : 1].integer;
    Value place;
    if (!c_locate(call->machine, call->arguments[is_turned ? 1 : 0], &place))
        return false;
    if (place.tag != VALUE_REFERENCE)
        return fault_null(call->machine);
    if (distance < -INT32_MAX || distance > INT32_MAX)
        return fault_outside(call->machine);
    bool is_negated = (call->site->op == OPERATOR_SUBTRACT) != runs_backwards(call->site->type);
    int64_t offset = place.offset + (is_negated ? -distance : distance);
    if (place.object->layout == LAYOUT_SORTED)
        return c_tree_position(call->machine, as_sorted(place), offset, &call->result);
    if (offset == (int32_t)offset)
        return native_return(call, value_reference(place.object, (int32_t)offset));
    return fault_outside(call->machine);
}

// Compares or subtracts two of them.
static bool relate(Call *call) {
    Operator op = call->site->op;
    Value left, right;
    if (!c_locate(call->machine, call->arguments[0], &left))
        return false;
    if (!c_locate(call->machine, call->arguments[1], &right))
        return false;
    bool are_related =
        left.tag == right.tag && (left.tag == VALUE_NONE || left.object == right.object);
    int64_t distance = left.tag == VALUE_REFERENCE ? (int64_t)left.offset - right.offset : 0;
    if (runs_backwards(call->site->left->type))
        distance = -distance;
    if (op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL)
        return native_return(call,
                             value_bool((are_related && distance == 0) == (op == OPERATOR_EQUAL)));
    if (!are_related)
        return fault_unrelated_pointers(call->machine);
    return native_return(call,
                         op == OPERATOR_SUBTRACT
                             ? value_integer(distance)
                             : value_bool(order_satisfies(op, (distance > 0) - (distance < 0))));
}

static bool target(Call *call) {
    return c_locate(call->machine, call->arguments[0], &call->result);
}

static bool first_of(Call *call) {
    return native_return(call, value_reference(call->arguments[0].object, 0));
}

static bool is_set(Call *call) {
    return native_return(call, value_bool(call->arguments[0].tag != VALUE_NONE));
}

enum { BEGIN, END, REVERSE_BEGIN, REVERSE_END };

static bool boundary(Call *call) {
    Value container = call->arguments[0];
    size_t count = 0;
    value_count(container, &count);
    const int64_t offsets[] = {[BEGIN] = 0,
                               [END] = (int64_t)count,
                               [REVERSE_BEGIN] = (int64_t)count - 1,
                               [REVERSE_END] = -1};
    int64_t offset = offsets[call->native->variant];
    if (value_has_layout(container, LAYOUT_SORTED))
        return c_tree_position(call->machine, as_sorted(container), offset, &call->result);
    return native_return(call, value_reference(container.object, (int32_t)offset));
}

static bool write_back(Call *call, Value place, const Array *items) {
    bool is_backward = runs_backwards(c_argument_type(call, 0));
    for (size_t i = 0; i < items->count; i++, place.offset++)
        if (!reference_store(call->machine, place,
                             items->items[is_backward ? items->count - 1 - i : i]))
            return false;
    return true;
}

static bool sort(Call *call) {
    Value first;
    size_t count = 0;
    if (!c_range(call, 0, &first, &count))
        return false;
    Array *items = c_gather(call, 0);
    if (!items)
        return false;
    if (!values_sort(call->machine, items->items, NULL, count, call->count == 3))
        return false;
    return write_back(call, first, items);
}

// Puts the items of a range in the order that a vector of their offsets gives.
static bool permute(Call *call) {
    Value first;
    size_t count;
    const Array *items = c_range(call, 0, &first, &count) ? c_gather(call, 0) : NULL;
    Array *order = as_array(call->arguments[2]);
    for (size_t i = 0; items && i < count; i++)
        order->items[i] = items->items[order->items[i].integer];
    if (!items)
        return false;
    return write_back(call, first, order);
}

// An item that has no value yet may still be swapped.
static bool swap(Call *call) {
    Value left = call->arguments[0], right = call->arguments[1], kept = reference_peek(left);
    if (!reference_store(call->machine, left, reference_peek(right)))
        return false;
    return reference_store(call->machine, right, kept);
}

const Builtin C_POSITIONS[] = {
    {{"__move_by", move_by}},
    {{"__relate", relate}},
    {{"__target", target}},
    {{"__first", first_of}},
    {{"__is_set", is_set}},
    {{"__swap", swap, NATIVE_MUTATES}},
    {{"begin cbegin", boundary, .variant = BEGIN}, "(self) -> iterator", C_INDEXED | C_ORDERED},
    {{"end cend", boundary, .variant = END}, "(self) -> iterator", C_INDEXED | C_ORDERED},
    {{"rbegin crbegin", boundary, .variant = REVERSE_BEGIN},
     "(self) -> reverse_iterator",
     C_INDEXED | C_ORDERED},
    {{"rend crend", boundary, .variant = REVERSE_END},
     "(self) -> reverse_iterator",
     C_INDEXED | C_ORDERED},
    {{"sort stable_sort", sort, NATIVE_MUTATES}, "C++ (ordered_position, ordered_position)"},
    {{"sort stable_sort", sort, NATIVE_MUTATES},
     "C++ (ordered_position, ordered_position, greater)"},
    {{"__permute", permute}, "(position, position, any)"},
    {{0}},
};
