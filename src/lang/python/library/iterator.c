// The built-ins that make and read iterators.
#include "lang/python/library/iterator.h"

#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/operators.h"
#include "lang/python/objects/class.h"

bool python_is_iterator(Value value) {
    if (python_instance(value))
        return python_has_special(value, "__next__");
    return value.tag == VALUE_OBJECT &&
           (value.object->layout == LAYOUT_GENERATOR || value.object->class == &iterator_class ||
            value.object->class == &stream_class || (value.object->class->flags & CLASS_ITERATOR));
}

static bool start_row(Call *call, size_t first) {
    for (size_t i = first; call->state == 0 && i < call->count; i++)
        if (!iterator_new(call->machine, call->arguments[i], &call->arguments[i]))
            return false;
    if (python_flag(python_argument(call, ANY, "strict")))
        return python_refuse(call->machine, "zip(…, strict=True)");
    call->locals[1] = call->locals[2] = value_integer(0);
    if (call->count == first)
        return true;
    if (!python_give(array_new(call->machine, &tuple_class, call->count - first), &call->locals[0]))
        return false;
    return native_next(call, GOT_ITEM, call->arguments[first]);
}

// Takes an item from each argument in turn, and yields the row or a function of it.
bool python_zip(Call *call) {
    int variant = call->native->variant;
    size_t first = variant == ZIP_MAPPED;
    if (call->state == GOT_RESULT)
        return native_yield(call, YIELDED, call->received);
    if (call->state != GOT_ITEM)
        return start_row(call, first);
    Array *row = as_array(call->locals[0]);
    int64_t *filled = &call->locals[1].integer, *ended = &call->locals[2].integer;
    Value item = call->received;
    if (item.tag == VALUE_UNSET) {
        *ended += 1;
        if (variant != ZIP_LONGEST || (size_t)*ended == row->count)
            return true;
        item = python_or(python_argument(call, ANY, "fillvalue"), value_none());
    }
    row->items[(*filled)++] = item;
    if ((size_t)*filled < row->count)
        return native_next(call, GOT_ITEM, call->arguments[first + (size_t)*filled]);
    if (variant == ZIP_MAPPED)
        return native_call(call, GOT_RESULT, call->arguments[0], row->items, row->count);
    return native_yield(call, YIELDED, call->locals[0]);
}

static bool map(Call *call) {
    if (call->count > 2)
        return python_zip(call);
    if (call->state == GOT_RESULT)
        return native_yield(call, YIELDED, call->received);
    if (call->state != GOT_ITEM)
        return python_pull(call, 1);
    if (call->received.tag == VALUE_UNSET)
        return true;
    return native_call(call, GOT_RESULT, call->arguments[0], &call->received, 1);
}

bool python_filter(Call *call) {
    int variant = call->native->variant;
    Value *item = &call->locals[0], *has_started = &call->locals[1];
    if (call->state == 0 || call->state == YIELDED)
        return python_pull(call, 1);
    if (call->state == GOT_ITEM) {
        *item = call->received;
        if (item->tag == VALUE_UNSET)
            return true;
        if (has_started->tag != VALUE_UNSET)
            return native_yield(call, YIELDED, *item);
        if (call->arguments[0].tag != VALUE_NONE)
            return native_call(call, GOT_RESULT, call->arguments[0], item, 1);
    }
    bool wanted = variant == FILTER_TRUE || variant == FILTER_TAKE_WHILE;
    bool holds;
    if (!value_test(call->machine, call->received, &holds))
        return false;
    if (holds != wanted) {
        if (variant == FILTER_TAKE_WHILE)
            return true;
        return python_pull(call, 1);
    }
    if (variant == FILTER_DROP_WHILE)
        *has_started = value_bool(true);
    return native_yield(call, YIELDED, *item);
}

static bool enumerate(Call *call) {
    Value *index = &call->locals[0], pair;
    if (call->state == 0)
        *index = python_or(python_argument(call, 1, "start"), value_integer(0));
    if (call->state != GOT_ITEM) {
        if (!python_whole(call->machine, *index))
            return false;
        return python_pull(call, 0);
    }
    if (call->received.tag == VALUE_UNSET)
        return true;
    if (!python_pair(call->machine, *index, call->received, &pair))
        return false;
    if (!python_operate(call->machine, OPERATOR_ADD, *index, value_integer(1), index))
        return false;
    return native_yield(call, YIELDED, pair);
}

typedef struct {
    Object object;
    Value sequence;
    size_t left;
} Reversed;

static void trace_reversed(Machine *machine, Object *self) {
    heap_mark(machine, ((Reversed *)self)->sequence);
}

static bool next_reversed(Machine *machine, Object *object, int64_t *cursor, Value *item) {
    (void)cursor;
    Reversed *self = (Reversed *)object;
    size_t count = 0;
    value_count(self->sequence, &count);
    *item = value_unset();
    if (self->left > count)
        self->left = 0;
    if (self->left == 0)
        return true;
    return python_index(machine, self->sequence, value_integer((int64_t)--self->left), item);
}

static const Kind REVERSED_KIND = ITERATOR_KIND("reversed", trace_reversed, next_reversed);

static bool reversed(Call *call) {
    Machine *machine = call->machine;
    Value sequence = call->arguments[0];
    if (python_has_special(sequence, "__reversed__"))
        return python_special(machine, CALLBACK_FREE, sequence, "__reversed__", value_unset(),
                              &call->result);
    if (python_has_special(sequence, "__getitem__"))
        return python_refuse(machine, "reversed(%s)", python_type_name(sequence));
    size_t count;
    if (python_is_set(sequence) || !value_count(sequence, &count)) {
        python_wrong_type(machine, sequence, "list");
        if (python_is_iterator(sequence))
            return false;
        return python_wording(machine, ERROR_TYPE, "'%s' object is not reversible",
                              python_type_name(sequence));
    }
    bool has_indexes =
        value_is_string(sequence) || value_is_array(sequence) || value_is(sequence, &range_class);
    if (!has_indexes && !python_give(python_list(machine, sequence), &sequence))
        return false;
    Reversed *self = heap_new(machine, &REVERSED_KIND.class, sizeof *self);
    if (self) {
        self->sequence = sequence;
        self->left = count;
    }
    return native_return_object(call, self);
}

// iter(function, sentinel)
static bool call_until(Call *call) {
    bool is_last;
    if (call->state != GOT_RESULT)
        return native_call(call, GOT_RESULT, call->arguments[0], NULL, 0);
    if (!value_equal(call->machine, call->received, call->arguments[1], &is_last))
        return false;
    if (is_last)
        return true;
    return native_yield(call, YIELDED, call->received);
}

static bool iterate(Call *call) {
    static const Native UNTIL = {
        .name = "iter", .run = call_until, .flags = NATIVE_GENERATOR, .locals = 1};
    if (call->count == 1)
        return iterator_new(call->machine, call->arguments[0], &call->result);
    if (call->state)
        return native_return(call, call->received);
    return native_call(call, GOT_RESULT, value_native(&UNTIL), call->arguments, 2);
}

static bool next(Call *call) {
    Machine *machine = call->machine;
    if (call->state == 0 && !python_is_iterator(call->arguments[0])) {
        python_wrong_type(machine, call->arguments[0], "iterator");
        return python_wording(machine, ERROR_TYPE, "'%s' object is not an iterator",
                              python_type_name(call->arguments[0]));
    }
    if (python_instance(call->arguments[0]) && call->count == 1) // its own StopIteration goes on
        return python_special(machine, CALLBACK_FREE, call->arguments[0], "__next__", value_unset(),
                              &call->result);
    if (call->state == 0 && python_instance(call->arguments[0]))
        return native_next(call, GOT_ITEM, call->arguments[0]);
    if (call->state == 0)
        return python_pull(call, 0);
    call->result = python_or(call->received, python_argument(call, 1, NULL));
    if (call->result.tag != VALUE_UNSET)
        return true;
    fault(machine, FAULT_VALUE, tr(machine_job(machine), "next has no items left (StopIteration)"));
    return python_stop_iteration(machine, generator_take_result(call->arguments[0]));
}

static bool take_result(Call *call) {
    return native_return(call, generator_take_result(call->arguments[0]));
}

// item in generator: it stops at the first that is equal.
static bool search(Call *call) {
    if (call->state != GOT_ITEM)
        return python_pull(call, 1);
    bool wants_it = call->site->op == OPERATOR_IN;
    if (call->received.tag == VALUE_UNSET)
        return native_return(call, value_bool(!wants_it));
    bool is_found;
    if (!value_equal(call->machine, call->received, call->arguments[0], &is_found))
        return false;
    if (is_found)
        return native_return(call, value_bool(wants_it));
    return python_pull(call, 1);
}

const Native python_generator_result = {.name = "yield from", .run = take_result};
const Native python_search = {.name = "in", .run = search, .locals = 1};

const Native python_iterator_builtins[] = {
    BUILTIN("map", map, 2, ANY, NATIVE_GENERATOR, .variant = ZIP_MAPPED, .locals = 3),
    BUILTIN("zip", python_zip, 0, ANY, NATIVE_GENERATOR, .variant = ZIP_SHORTEST, .locals = 3,
            .keywords = "strict"),
    BUILTIN("filter", python_filter, 2, 2, NATIVE_GENERATOR, .variant = FILTER_TRUE, .locals = 2),
    BUILTIN("enumerate", enumerate, 1, 2, NATIVE_GENERATOR, .locals = 1, .keywords = "start"),
    BUILTIN("reversed", reversed, 1, 1, NATIVE_PLAIN),
    BUILTIN("iter", iterate, 1, 2, NATIVE_PLAIN, .locals = 1),
    BUILTIN("next", next, 1, 2, NATIVE_PLAIN, .locals = 1),
    {0},
};
