// collections.deque: an array whose `bits` are one more than its maxlen, or 0 if it has none.
#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/text.h"
#include "lang/python/modules/collections.h"

static Array *self_of(const Call *call) {
    return as_array(call->arguments[0]);
}

static bool take(Machine *machine, Array *deque, int side, Value *item) {
    size_t offset = side == SIDE_LEFT ? 0 : deque->count - 1;
    *item = deque->items[offset];
    return array_splice(machine, deque, offset, 1, NULL, 0);
}

static bool put(Machine *machine, Array *deque, int side, Value item) {
    bool is_put = side == SIDE_LEFT ? array_splice(machine, deque, 0, 0, &item, 1)
                                    : array_push(machine, deque, item);
    if (!is_put)
        return false;
    if (deque->count != deque->object.bits)
        return true;
    return take(machine, deque, SIDE_BOTH - side, &item);
}

static bool put_all(Machine *machine, Array *deque, int side, Value iterable) {
    const Array *items = python_list(machine, iterable);
    for (size_t i = 0; items && i < items->count; i++)
        if (!put(machine, deque, side, items->items[i]))
            return false;
    return items != NULL;
}

static bool append(Call *call) {
    return put(call->machine, self_of(call), call->native->variant, call->arguments[1]);
}

static bool extend(Call *call) {
    return put_all(call->machine, self_of(call), call->native->variant, call->arguments[1]);
}

static bool pop(Call *call) {
    if (self_of(call)->count == 0)
        return python_error(call->machine, ERROR_INDEX, "pop from an empty deque");
    return take(call->machine, self_of(call), call->native->variant, &call->result);
}

static bool rotate(Call *call) {
    Array *deque = self_of(call);
    int64_t turns = 1;
    if (call->count > 1 && !python_integer(call->machine, call->arguments[1], &turns))
        return false;
    turns = deque->count > 0 ? turns % (int64_t)deque->count : 0;
    int side = turns > 0 ? SIDE_RIGHT : SIDE_LEFT;
    for (turns = turns < 0 ? -turns : turns; turns > 0; turns--) {
        Value item;
        if (!take(call->machine, deque, side, &item))
            return false;
        if (!put(call->machine, deque, SIDE_BOTH - side, item))
            return false;
        if (!machine_charge(call->machine, 1))
            return false;
    }
    return true;
}

static bool repr_deque(Printer *printer, Object *self) {
    bool is_written = python_write_items(printer, (Array *)self, "deque([", "]");
    if (self->bits)
        text_format(printer->text, ", maxlen=%d", self->bits - 1);
    text_add(printer->text, ")");
    return is_written;
}

static bool refuse_operation(Machine *machine, const Node *site, Value left, Value right,
                             Value *result) {
    (void)site, (void)left, (void)right, (void)result;
    return python_refuse(machine, "deque + deque, deque * n");
}

bool python_make_deque(Call *call) {
    Value source = python_argument(call, 0, "iterable"), limit = python_argument(call, 1, "maxlen");
    int64_t most = 0;
    if (!python_optional_integer(call->machine, limit, &most))
        return false;
    if (most < 0)
        return python_error(call->machine, ERROR_VALUE, "maxlen must be non-negative");
    if (most >= UINT16_MAX)
        return python_refuse(call->machine, "deque(maxlen > %d)", UINT16_MAX - 1);
    Array *deque = array_new(call->machine, &python_deque_kind.class, 0);
    if (!native_return_object(call, deque))
        return false;
    deque->object.bits = python_is_given(limit) ? (uint16_t)(most + 1) : 0;
    if (source.tag == VALUE_UNSET)
        return true;
    return put_all(call->machine, deque, SIDE_RIGHT, source);
}

static const Native METHODS[] = {
    BUILTIN("append", append, 2, 2, NATIVE_MUTATES, .variant = SIDE_RIGHT),
    BUILTIN("appendleft", append, 2, 2, NATIVE_MUTATES, .variant = SIDE_LEFT),
    BUILTIN("extend", extend, 2, 2, NATIVE_MUTATES | NATIVE_DRAINS, .variant = SIDE_RIGHT),
    BUILTIN("extendleft", extend, 2, 2, NATIVE_MUTATES | NATIVE_DRAINS, .variant = SIDE_LEFT),
    BUILTIN("pop", pop, 1, 1, NATIVE_MUTATES, .variant = SIDE_RIGHT),
    BUILTIN("popleft", pop, 1, 1, NATIVE_MUTATES, .variant = SIDE_LEFT),
    BUILTIN("rotate", rotate, 1, 2, NATIVE_MUTATES),
    {0},
};

// A list's methods but the first, which is sort.
const Kind python_deque_kind = {{"deque", LAYOUT_ARRAY, CLASS_PYTHON},
                                METHODS,
                                python_list_methods + 1,
                                .is_partial = true,
                                .repr = repr_deque,
                                .binary = refuse_operation};
