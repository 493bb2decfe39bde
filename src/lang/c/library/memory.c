// malloc, memset and their kin. Memory is typed, so a size in bytes becomes a number of items.
#include <string.h>

#include "lang/c/library/builtin.h"

// The arguments: a size in bytes, realloc's old block if there is one, and whether to clear it.
static bool allocate(Call *call) {
    const Type *item = call->site->type->element;
    uint64_t count = (uint64_t)call->arguments[0].integer / c_size_of(item);
    bool is_cleared = call->arguments[call->count - 1].integer;
    if (!heap_expect(call->machine, count, sizeof(Value)))
        return false;
    Array *block = array_of_type(call->machine, NULL, 0, (int64_t)count - 1);
    if (!block || !array_fill_default(call->machine, block, item, is_cleared))
        return false;
    Value old = call->count == 3 ? call->arguments[1] : value_none();
    if (old.tag == VALUE_REFERENCE && value_is_array(value_object(old.object)))
        for (size_t i = 0; i < count && i < as_array(old)->count; i++)
            block->items[i] = as_array(old)->items[i];
    return native_return(call, value_reference(block, 0));
}

static bool refuse_bytes(Machine *machine, const Type *type) {
    return machine_stop(
        machine, STATUS_UNSUPPORTED,
        tr(machine_job(machine), "not supported: these bytes as a value of the type %s"),
        type->name);
}

// Fills the items from `place` on, while `*bytes` last.
static bool fill(Machine *machine, Value place, const Type *type, uint8_t byte, uint64_t bytes);

static bool fill_rows(Machine *machine, Value place, const Type *item, uint8_t byte,
                      uint64_t bytes) {
    uint64_t share = c_size_of(item);
    for (; bytes > 0; place.offset++) {
        Value row;
        if (!reference_load(machine, place, &row))
            return false;
        for (size_t i = 0; i < as_array(row)->count && bytes > 0; i++) {
            uint64_t taken = share && share < bytes ? share : bytes;
            if (!fill(machine, value_reference(row.object, (int32_t)i), item, byte, taken))
                return false;
            bytes -= taken;
        }
    }
    return true;
}

static int64_t made_of(uint8_t byte, const Type *whole) {
    if (whole->kind == TYPE_BOOL)
        return 1;
    if (whole->kind == TYPE_CHAR)
        return byte;
    return type_wrap(whole, (int64_t)(UINT64_C(0x0101010101010101) * byte));
}

// Fills the items from `place` on, while the bytes last.
static bool fill(Machine *machine, Value place, const Type *type, uint8_t byte, uint64_t bytes) {
    if (type->variety == C_ARRAY)
        return fill_rows(machine, place, type->element, byte, bytes);
    uint64_t size = c_size_of(type);
    if (size == 0 || bytes % size || (byte && !c_is_whole(type)) || c_is_container(type))
        return refuse_bytes(machine, type);
    for (; bytes > 0; bytes -= size, place.offset++) {
        Value item;
        if (!value_default(machine, type, true, &item))
            return false;
        if (byte)
            item.integer = made_of(byte, type);
        if (!reference_store(machine, place, item))
            return false;
    }
    return true;
}

static bool set_bytes(Call *call) {
    const Type *type = c_argument_type(call, 0)->element;
    uint64_t bytes = (uint64_t)call->arguments[2].integer;
    if (!fill(call->machine, call->arguments[0], type, (uint8_t)call->arguments[1].integer, bytes))
        return false;
    return machine_charge(call->machine, bytes / 64);
}

static bool copy_bytes(Call *call) {
    const Type *type = c_argument_type(call, 0)->element;
    uint64_t size = c_size_of(type);
    uint64_t bytes = (uint64_t)call->arguments[2].integer;
    if (size == 0 || bytes % size || !c_same_type(type, c_argument_type(call, 1)->element))
        return refuse_bytes(call->machine, type);
    Value to = call->arguments[0], from = call->arguments[1], item;
    uint64_t count = bytes / size < INT32_MAX / 2 ? bytes / size : INT32_MAX / 2;
    for (uint64_t i = 0; i < count; i++) {
        int32_t offset = (int32_t)(to.offset > from.offset ? count - 1 - i : i);
        Value source = from, target = to;
        source.offset = (int32_t)((uint32_t)source.offset + (uint32_t)offset);
        target.offset = (int32_t)((uint32_t)target.offset + (uint32_t)offset);
        if (!value_copy(call->machine, reference_peek(source), &item))
            return false;
        if (!reference_store(call->machine, target, item))
            return false;
    }
    return machine_charge(call->machine, count / 16);
}

static ValueTag real_tag(const Type *type) {
    if (type_is_extended(type))
        return VALUE_EXTENDED;
    return type->bits == 32 ? VALUE_SINGLE : VALUE_REAL;
}

static bool may_have_type(Value item, const Type *type) {
    if (item.tag == VALUE_UNSET)
        return true;
    if (c_is_whole(type)) {
        bool is_char = item.tag == VALUE_CHAR;
        if (!value_is_whole(item) || is_char != (type->kind == TYPE_CHAR))
            return false;
        return is_char || item.integer == type_wrap(type, item.integer);
    }
    if (c_is_real(type))
        return item.tag == real_tag(type);
    if (type->kind == TYPE_POINTER)
        return item.tag == VALUE_REFERENCE || item.tag == VALUE_NONE;
    return value_is_array(item) && as_array(item)->type &&
           as_array(item)->type->detail == type->detail;
}

// A void* may be given back only the type that it had, or that of its array's first item.
static bool typed(Call *call) {
    const Type *type = call->site->type->element;
    call->result = call->arguments[0];
    Value item = reference_peek(call->result);
    while (type->kind != TYPE_ARRAY && value_is(item, &array_class)) {
        call->result = value_reference(item.object, 0);
        item = reference_peek(call->result);
    }
    if (may_have_type(item, type))
        return true;
    return refuse_bytes(call->machine, type);
}

static bool last_index(Call *call) {
    int64_t count = call->arguments[0].integer;
    return native_return(call, value_integer(count - (count > INT64_MIN)));
}

// The collector does the freeing.
static bool release(Call *call) {
    return native_return(call, value_none());
}

const Builtin C_MEMORIES[] = {
    {{"__allocate", allocate}},
    {{"__typed", typed}},
    {{"__last_index", last_index}},
    {{"memset", set_bytes, NATIVE_MUTATES}, "(position, int, size_t)"},
    {{"memcpy memmove", copy_bytes, NATIVE_MUTATES}, "(position, position, size_t)"},
    {{"free", release}, "(any)"},
    {{0}},
};
