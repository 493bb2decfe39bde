// What strings, vectors, deques, stacks and queues share.
#include "lang/c/library/builtin.h"

static size_t size_of(Value container) {
    size_t count = 0;
    value_count(container, &count);
    return count;
}

static bool splice(Machine *machine, Value container, size_t start, size_t removed,
                   const Value *items, size_t count) {
    if (value_is_array(container))
        return array_splice(machine, as_array(container), start, removed, items, count);
    String *chars = string_new(machine, count);
    if (!chars)
        return false;
    for (size_t i = 0; i < count; i++)
        chars->chars[i] = (uint8_t)items[i].integer;
    return string_splice(machine, as_string(container), start, removed, chars->chars, count);
}

static bool splice_copies(Machine *machine, Value container, size_t start, size_t removed,
                          Value item, Value count) {
    if (count.integer < 0)
        return fault(machine, FAULT_VALUE,
                     tr(machine_job(machine), "a container cannot have a negative size (%lld)"),
                     (long long)count.integer);
    if (!heap_expect(machine, (uint64_t)count.integer, sizeof(Value)))
        return false;
    Array *copies = array_new(machine, &array_class, (size_t)count.integer);
    if (!copies)
        return false;
    for (size_t i = 0; i < copies->count; i++)
        if (!value_copy(machine, item, &copies->items[i]))
            return false;
    return splice(machine, container, start, removed, copies->items, copies->count);
}

static bool size(Call *call) {
    return native_return(call, value_unsigned(size_of(call->arguments[0])));
}

static bool is_empty(Call *call) {
    return native_return(call, value_bool(size_of(call->arguments[0]) == 0));
}

static bool clear(Call *call) {
    return splice(call->machine, call->arguments[0], 0, size_of(call->arguments[0]), NULL, 0);
}

enum { FRONT, BACK };

static bool push(Call *call) {
    Value container = call->arguments[0], item = call->arguments[1];
    if (call->native->variant == FRONT)
        return splice(call->machine, container, 0, 0, &item, 1);
    if (value_is_array(container))
        return array_push(call->machine, as_array(container), item);
    return string_push(call->machine, as_string(container), (uint32_t)item.integer);
}

static bool find_end(const Call *call, size_t *offset) {
    size_t count = size_of(call->arguments[0]);
    Job *job = machine_job(call->machine);
    *offset = call->native->variant == FRONT ? 0 : count - 1;
    if (count > 0)
        return true;
    fault(call->machine, FAULT_INDEX, tr(job, "the container is empty, so it has no such item"));
    return fault_advise(call->machine, tr(job, "Test it with empty() first."));
}

static bool pop(Call *call) {
    size_t offset;
    if (!find_end(call, &offset))
        return false;
    return splice(call->machine, call->arguments[0], offset, 1, NULL, 0);
}

static bool end_item(Call *call) {
    size_t offset;
    if (!find_end(call, &offset))
        return false;
    return native_return(call, value_reference(call->arguments[0].object, (int32_t)offset));
}

static bool item_at(Call *call) {
    Value container = call->arguments[0];
    int64_t index = call->arguments[1].integer;
    size_t count = size_of(container);
    if ((uint64_t)index == count && call->native->variant) // the zero after a string
        return reference_new(call->machine, value_char(0), &call->result);
    if ((uint64_t)index < count)
        return native_return(call, value_reference(container.object, (int32_t)index));
    return fault_index(call->machine, container, index, 0, count);
}

static bool resize(Call *call) {
    Value container = call->arguments[0];
    int64_t wanted = call->arguments[1].integer, count = (int64_t)size_of(container);
    if (wanted >= 0 && wanted <= count)
        return splice(call->machine, container, (size_t)wanted, (size_t)(count - wanted), NULL, 0);
    return splice_copies(call->machine, container, (size_t)count, 0, call->arguments[2],
                         value_integer(wanted < 0 ? wanted : wanted - count));
}

static bool assign_copies(Call *call) {
    call->result = call->arguments[0];
    return splice_copies(call->machine, call->result, 0, size_of(call->result), call->arguments[2],
                         call->arguments[1]);
}

static bool assign_range(Call *call) {
    const Array *items = c_gather(call, 1);
    call->result = call->arguments[0];
    if (!items)
        return false;
    return splice(call->machine, call->result, 0, size_of(call->result), items->items,
                  items->count);
}

static bool collect(Call *call) {
    const Array *items = as_array(call->arguments[1]);
    call->result = call->arguments[0];
    return splice(call->machine, call->result, 0, 0, items->items, items->count);
}

// The iterator in the second argument, which is also the result.
static bool find_gap(Call *call, size_t room_after, size_t *offset) {
    Value container = call->arguments[0], position = call->arguments[1];
    *offset = (size_t)position.offset;
    call->result = position;
    if (position.tag != VALUE_REFERENCE || position.object != container.object)
        return fault_unrelated_pointers(call->machine);
    if (position.offset >= 0 && *offset + room_after <= size_of(container))
        return true;
    return fault_index(call->machine, container, position.offset, 0, size_of(container));
}

static bool insert_copies(Call *call) {
    size_t offset;
    Value count = call->count == 4 ? call->arguments[2] : value_integer(1);
    if (!find_gap(call, 0, &offset))
        return false;
    return splice_copies(call->machine, call->arguments[0], offset, 0,
                         call->arguments[call->count - 1], count);
}

static bool insert_range(Call *call) {
    size_t offset;
    if (!find_gap(call, 0, &offset))
        return false;
    const Array *items = c_gather(call, 2);
    if (!items)
        return false;
    return splice(call->machine, call->arguments[0], offset, 0, items->items, items->count);
}

static bool erase(Call *call) {
    size_t offset, count = 1;
    if (call->count != 2 && !c_range(call, 1, &(Value){0}, &count))
        return false;
    if (!find_gap(call, count, &offset))
        return false;
    return splice(call->machine, call->arguments[0], offset, count, NULL, 0);
}

static bool do_nothing(Call *call) {
    return native_return(call, value_none());
}

#define DEQUES C_SET_OF(C_DEQUE)
#define STACKS C_SET_OF(C_STACK)
#define QUEUES C_SET_OF(C_QUEUE)
#define HEAPS C_SET_OF(C_HEAP)

const Builtin C_SEQUENCES[] = {
    {{"size", size}, "(self) -> size_t", C_INDEXED | C_ADAPTERS | C_ORDERED},
    {{"length", size}, "(self) -> size_t", C_STRINGS},
    {{"empty", is_empty}, "(self) -> bool", C_INDEXED | C_ADAPTERS | C_ORDERED},
    {{"clear", clear, NATIVE_MUTATES}, "(self)", C_RESIZABLE},
    {{"push_back", push, NATIVE_MUTATES, BACK}, "(self, item)", C_RESIZABLE},
    {{"push_front", push, NATIVE_MUTATES, FRONT}, "(self, item)", DEQUES},
    {{"push", push, NATIVE_MUTATES, BACK}, "(self, item)", STACKS | QUEUES},
    {{"pop_back", pop, NATIVE_MUTATES, BACK}, "(self)", C_RESIZABLE},
    {{"pop_front", pop, NATIVE_MUTATES, FRONT}, "(self)", DEQUES},
    {{"pop", pop, NATIVE_MUTATES, BACK}, "(self)", STACKS},
    {{"pop", pop, NATIVE_MUTATES, FRONT}, "(self)", QUEUES},
    {{"front", end_item, 0, FRONT}, "(self) -> item&", C_INDEXED | QUEUES},
    {{"back", end_item, 0, BACK}, "(self) -> item&", C_INDEXED | QUEUES},
    {{"top", end_item, 0, BACK}, "(self) -> item&", STACKS},
    {{"top", end_item, 0, FRONT}, "(self) -> item&", HEAPS},
    {{"at", item_at}, "(self, long) -> item&", C_INDEXED},
    {{"__char_at", item_at, 0, true}},
    {{"__push", push, 0, BACK}, "(self, item)", HEAPS},
    {{"__pop", pop, 0, BACK}, "(self)", HEAPS},
    {{"__at", item_at}, "(self, long) -> item&", HEAPS},
    {{"resize", resize, NATIVE_MUTATES}, "(self, long, default_item?)", C_RESIZABLE},
    {{"resize", resize, NATIVE_MUTATES}, "(self, long, item)", C_RESIZABLE},
    {{"()", assign_copies}, "(self, long, default_item?) -> self", C_LISTS},
    {{"()", assign_copies}, "(self, long, item) -> self", C_RESIZABLE},
    {{"()", assign_range}, "(self, position, position) -> self", C_RESIZABLE},
    {{"assign", assign_copies, NATIVE_MUTATES}, "(self, long, item)", C_RESIZABLE},
    {{"assign", assign_range, NATIVE_MUTATES}, "(self, position, position)", C_RESIZABLE},
    {{"insert", insert_copies, NATIVE_MUTATES}, "(self, iterator, item) -> iterator", C_RESIZABLE},
    {{"insert", insert_copies, NATIVE_MUTATES},
     "(self, iterator, long, item) -> iterator",
     C_RESIZABLE},
    {{"insert", insert_range, NATIVE_MUTATES},
     "(self, iterator, position, position) -> iterator",
     C_RESIZABLE},
    {{"erase", erase, NATIVE_MUTATES}, "(self, iterator) -> iterator", C_RESIZABLE},
    {{"erase", erase, NATIVE_MUTATES}, "(self, iterator, iterator) -> iterator", C_RESIZABLE},
    {{"reserve shrink_to_fit", do_nothing}, "(self, any...)", C_RESIZABLE | C_ORDERED},
    {{"__collect", collect}},
    {{0}},
};
