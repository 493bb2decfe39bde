// Sequences that are worked out as their items are asked for, and anew each time.
//
// A call whose result is `lazy` becomes "#defer", with the real native as the node's constant. It
// gives a Lazy, which only remembers the call. Opening a Lazy makes that call: a generator of this
// file then pulls items one by one, and any other native gets its arguments drained into arrays.
#include "lang/pascal/library/library.h"

typedef struct {
    Object object;
    const Node *site;
    Array *arguments;
} Lazy;

static void trace_lazy(Machine *machine, Object *self) {
    heap_mark(machine, value_object(((Lazy *)self)->arguments));
}

static bool refuse_next(Machine *machine, Object *self, int64_t *cursor, Value *item) {
    (void)self;
    (void)cursor;
    (void)item;
    return machine_stop(machine, STATUS_UNSUPPORTED,
                        tr(machine_job(machine), "not supported: a generator in this place"));
}

static const ObjectClass LAZY = {"sequence", .flags = CLASS_HIDDEN, .trace = trace_lazy,
                                 .next = refuse_next};

static bool defer(Call *call) {
    for (Value *argument = call->arguments; argument < call->arguments + call->count; argument++)
        if (value_is_string(*argument) && !value_copy(call->machine, *argument, argument))
            return false;
    Array *arguments = array_from(call->machine, &array_class, call->arguments, call->count);
    if (!arguments)
        return false;
    Lazy *lazy = heap_new(call->machine, &LAZY, sizeof *lazy);
    if (!lazy)
        return false;
    lazy->site = call->site;
    lazy->arguments = arguments;
    return native_return_object(call, lazy);
}

static bool open_sequence(Call *call);
static bool drain(Call *call);
static const Native OPEN = {"open", open_sequence, .locals = 2};
static const Native DRAIN = {"drain", drain, .locals = 2};

// Gives an iterator, or a generator, over any collection.
static bool open_sequence(Call *call) {
    enum { START, GOT_ARGUMENT, GOT_RESULT };
    Value source = call->state == GOT_RESULT ? call->received : call->arguments[0];
    if (!value_is(source, &LAZY)) {
        if (!pascal_check_present(call->machine, source))
            return false;
        return iterator_new(call->machine, source, &call->result);
    }
    const Lazy *lazy = (Lazy *)source.object;
    const Native *native = lazy->site->constant.native;
    if (call->state == START)
        call->locals[0] = value_object(array_new(call->machine, &array_class, 0));
    Array *ready = as_array(call->locals[0]);
    if (!ready)
        return false;
    if (call->state == GOT_ARGUMENT && !array_push(call->machine, ready, call->received))
        return false;
    while (ready->count < lazy->arguments->count) {
        Value argument = lazy->arguments->items[ready->count];
        if (value_is(argument, &LAZY) && !(native->flags & NATIVE_GENERATOR))
            return native_call(call, GOT_ARGUMENT, value_native(&DRAIN), &argument, 1);
        if (!array_push(call->machine, ready, argument))
            return false;
    }
    return native_call_at(call, GOT_RESULT, lazy->site, native, ready->items, ready->count);
}

// The natives below keep their iterator in their first local, and start in the same way.
enum { START, OPENED, GOT_ITEM, GOT_ANSWER, YIELDED };

static bool open_source(Call *call) {
    return native_call(call, OPENED, value_native(&OPEN), call->arguments, 1);
}

static bool ask_next(Call *call) {
    if (call->state == OPENED)
        call->locals[0] = call->received;
    return native_next(call, GOT_ITEM, call->locals[0]);
}

static bool drain(Call *call) {
    Value *items = &call->locals[1];
    if (!value_is(call->arguments[0], &LAZY))
        return native_return(call, call->arguments[0]);
    if (call->state == START) {
        *items = value_object(array_new(call->machine, &array_class, 0));
        if (!items->object)
            return false;
        return open_source(call);
    }
    if (call->state == OPENED)
        return ask_next(call);
    if (call->received.tag == VALUE_UNSET)
        return native_return(call, *items);
    if (!array_push(call->machine, as_array(*items), call->received))
        return false;
    return ask_next(call);
}

// For printing: a copy in which every sequence is drained, however deep it lies.
static bool drain_nested(Call *call) {
    enum { DRAINED = 1, GOT_PART };
    Value *copy = &call->locals[0], *done = &call->locals[1];
    if (call->state == START)
        return native_call(call, DRAINED, value_native(&DRAIN), call->arguments, 1);
    if (call->state == GOT_PART) {
        as_array(*copy)->items[done->integer++] = call->received;
    } else if (value_is_array(call->received)) {
        const Array *whole = as_array(call->received);
        *copy = value_object(
            array_from(call->machine, whole->object.class, whole->items, whole->count));
        *done = value_integer(0);
        if (!copy->object)
            return false;
    } else {
        return native_return(call, call->received);
    }
    if ((size_t)done->integer == as_array(*copy)->count)
        return native_return(call, *copy);
    return native_call(call, GOT_PART, value_native(call->native),
                       &as_array(*copy)->items[done->integer], 1);
}

// Keeps the item in the second local and counts it in the third. A function of two parameters also
// gets the item's index.
static bool ask_function(Call *call) {
    call->locals[1] = call->received;
    Value given[] = {call->received, value_integer(call->locals[2].integer)};
    call->locals[2] = value_integer(given[1].integer + 1);
    return native_call(call, GOT_ANSWER, call->arguments[1], given,
                       pascal_argument_type(call, 1)->field_count);
}

enum { SELECT, WHERE, TAKE_WHILE, SKIP_WHILE };

static bool filter(Call *call) {
    Value *has_passed = &call->locals[3];
    if (call->state == START)
        return open_source(call);
    if (call->state == GOT_ITEM && call->received.tag == VALUE_UNSET)
        return true;
    if (call->state == GOT_ITEM) {
        if (value_truth(*has_passed))
            return native_yield(call, YIELDED, call->received);
        return ask_function(call);
    }
    if (call->state != GOT_ANSWER)
        return ask_next(call);
    bool holds = value_truth(call->received);
    switch (call->native->variant) {
    case SELECT: return native_yield(call, YIELDED, call->received);
    case WHERE:
        if (holds)
            return native_yield(call, YIELDED, call->locals[1]);
        return ask_next(call);
    case TAKE_WHILE:
        if (!holds)
            return true;
        return native_yield(call, YIELDED, call->locals[1]);
    default:
        *has_passed = value_bool(!holds);
        if (holds)
            return ask_next(call);
        return native_yield(call, YIELDED, call->locals[1]);
    }
}

enum { TAKE, SKIP };

static bool count_off(Call *call) {
    int64_t wanted = call->arguments[1].integer, seen = call->locals[1].integer;
    int kind = call->native->variant;

    if (call->state != GOT_ITEM && kind == TAKE && seen >= wanted)
        return true;
    if (call->state != GOT_ITEM) {
        if (call->state == START)
            return open_source(call);
        return ask_next(call);
    }
    if (call->received.tag == VALUE_UNSET)
        return true;
    call->locals[1] = value_integer(seen + 1);
    bool is_left_out = kind == SKIP && seen < wanted;
    if (is_left_out)
        return ask_next(call);
    return native_yield(call, YIELDED, call->received);
}

// SelectMany. The fourth local is the iterator over the function's last answer.
static bool flatten(Call *call) {
    enum { OPENED_PART = YIELDED + 1, GOT_INNER };
    bool has_ended = call->received.tag == VALUE_UNSET;
    switch (call->state) {
    case START: return open_source(call);
    case OPENED: return ask_next(call);
    case GOT_ITEM:
        if (has_ended)
            return true;
        return ask_function(call);
    case GOT_ANSWER: return native_call(call, OPENED_PART, value_native(&OPEN), &call->received, 1);
    case GOT_INNER:
        if (has_ended)
            return ask_next(call);
        return native_yield(call, YIELDED, call->received);
    case OPENED_PART: call->locals[3] = call->received; break;
    default: break;
    }
    return native_next(call, GOT_INNER, call->locals[3]);
}

enum { ANY, ALL, FIRST, FIRST_OR_DEFAULT, CONTAINS, ELEMENT_AT };

static bool give_unfound(Call *call) {
    switch (call->native->variant) {
    case FIRST:
    case ELEMENT_AT: return pascal_fault_empty(call->machine);
    case FIRST_OR_DEFAULT:
        return pascal_default_value(call->machine, call->site->type, &call->result);
    default: return native_return(call, value_bool(call->native->variant == ALL));
    }
}

// These stop at the first item that decides the answer.
static bool search(Call *call) {
    int kind = call->native->variant;
    bool is_found = true;
    if (call->state == START)
        return open_source(call);
    if (call->state == OPENED)
        return ask_next(call);
    if (call->state == GOT_ANSWER) {
        is_found = value_truth(call->received) != (kind == ALL);
    } else if (call->received.tag == VALUE_UNSET) {
        return give_unfound(call);
    } else if (kind < CONTAINS && call->count > 1) {
        return ask_function(call);
    } else {
        call->locals[1] = call->received;
        if (kind == ELEMENT_AT)
            is_found = call->arguments[1].integer-- == 0;
        if (kind == CONTAINS &&
            !value_equal(call->machine, call->received, call->arguments[1], &is_found))
            return false;
    }
    if (!is_found)
        return ask_next(call);
    bool is_verdict = kind == ANY || kind == ALL || kind == CONTAINS;
    return native_return(call, is_verdict ? value_bool(kind != ALL) : call->locals[1]);
}

const Standard PASCAL_SEQUENCES[] = {
    {{"#defer", defer}},
    {{"#defer input", defer, NATIVE_READS}},
    {{"#open", open_sequence, NATIVE_CALLS_UNSEEN, .locals = 2}},
    {{"#drain", drain, NATIVE_CALLS_UNSEEN, .locals = 2}},
    {{"#drain nested", drain_nested, NATIVE_CALLS_UNSEEN, .locals = 2}},
    {{".select", filter, NATIVE_GENERATOR, SELECT, .locals = 4},
     "(source, selector) -> lazy sequence of outcome"},
    {{".where", filter, NATIVE_GENERATOR, WHERE, .locals = 4},
     "(source, predicate) -> lazy sequence of item"},
    {{".takewhile", filter, NATIVE_GENERATOR, TAKE_WHILE, .locals = 4},
     "(source, predicate) -> lazy sequence of item"},
    {{".skipwhile", filter, NATIVE_GENERATOR, SKIP_WHILE, .locals = 4},
     "(source, predicate) -> lazy sequence of item"},
    {{".selectmany", flatten, NATIVE_GENERATOR, .locals = 4},
     "(source, expander) -> lazy sequence of outcome_item"},
    {{".take", count_off, NATIVE_GENERATOR, TAKE, .locals = 2},
     "(source, int64) -> lazy sequence of item"},
    {{".skip", count_off, NATIVE_GENERATOR, SKIP, .locals = 2},
     "(source, int64) -> lazy sequence of item"},

    {{".any .exists", search, NATIVE_CALLS_UNSEEN, ANY, .locals = 3},
     "(source, predicate?) -> boolean"},
    {{".all .trueforall", search, NATIVE_CALLS_UNSEEN, ALL, .locals = 3},
     "(source, predicate) -> boolean"},
    {{".first", search, NATIVE_CALLS_UNSEEN, FIRST, .locals = 3}, "(source, predicate?) -> item"},
    {{".firstordefault", search, NATIVE_CALLS_UNSEEN, FIRST_OR_DEFAULT, .locals = 3},
     "(source, predicate?) -> item"},
    {{".elementat", search, NATIVE_CALLS_UNSEEN, ELEMENT_AT, .locals = 3},
     "(source, int64) -> item"},
    {{"#contains", search, NATIVE_CALLS_UNSEEN, CONTAINS, .locals = 3}},
    {{0}},
};
