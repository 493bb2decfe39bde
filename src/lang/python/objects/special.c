// Special methods, other than those of operators: truth, length, iteration, hashes, text, `with`.
#include <string.h>

#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/hashing.h"
#include "lang/python/objects/class.h"
#include "lang/runtime/iterator.h"

enum { MOST_ARGUMENTS = 4 };

static Value special_of(Value self, const char *name) {
    const Instance *instance = python_instance(self);
    return instance ? python_inherited(instance->class, 0, name) : value_unset();
}

bool python_has_special(Value self, const char *name) {
    return special_of(self, name).tag != VALUE_UNSET;
}

// `values` are the receiver and the arguments; they end early with an unset one.
static bool call_member(Machine *machine, Callback kind, Value member, Value values[MOST_ARGUMENTS],
                        Value *result) {
    Value callee;
    size_t count = 1;
    while (count < MOST_ARGUMENTS && values[count].tag != VALUE_UNSET)
        count++;
    if (python_is_property(member))
        return python_refuse(machine, "property(__…__)");
    if (!python_reach(machine, member, values[0], &callee, &values[0]))
        return false;
    size_t skipped = values[0].tag == VALUE_UNSET;
    return machine_call(machine, kind, callee, values + skipped, count - skipped, result);
}

bool python_special(Machine *machine, Callback kind, Value self, const char *name, Value argument,
                    Value *result) {
    Value values[MOST_ARGUMENTS] = {self, argument}, member = special_of(self, name);
    *result = value_unset();
    if (member.tag != VALUE_UNSET)
        return call_member(machine, kind, member, values, result);
    const Native *native = value_overloads(self) ? python_find_method(self, name) : NULL;
    if (!native)
        return true;
    return python_apply(machine, native, values, argument.tag == VALUE_UNSET ? 1 : 2, result);
}

bool python_special_with(Machine *machine, Value self, const char *name, Value one, Value other,
                         Value *result) {
    Value member = special_of(self, name);
    if (member.tag != VALUE_UNSET)
        return call_member(machine, CALLBACK_FREE, member,
                           (Value[MOST_ARGUMENTS]){self, one, other}, result);
    return fault(
        machine, FAULT_TYPE,
        tr(machine_job(machine), "this needs the method %s, which the class %s does not have"),
        name, python_type_name(self));
}

static bool call_plain(Machine *machine, Value self, const char *name, Value *result) {
    return python_special(machine, CALLBACK_FREE, self, name, value_unset(), result);
}

static bool wrong_result(Machine *machine, const char *name, const char *wanted, Value given) {
    Job *job = machine_job(machine);
    fault(machine, FAULT_TYPE, tr(job, "%s must return %s, but returns %s"), name, wanted,
          python_show(machine, given).text);
    return python_advise_on_none(machine, given);
}

bool python_length(Machine *machine, Value object, Value *result) {
    if (!call_plain(machine, object, "__len__", result))
        return false;
    if (result->tag == VALUE_UNSET)
        return true;
    int64_t length;
    if (!python_integer(machine, *result, &length))
        return false;
    *result = value_integer(length);
    if (length >= 0)
        return true;
    return python_error(machine, ERROR_VALUE, "__len__() should return >= 0");
}

bool python_truth(Machine *machine, Value object, bool *result) {
    Value answer;
    if (!call_plain(machine, object, "__bool__", &answer))
        return false;
    if (answer.tag != VALUE_UNSET && answer.tag != VALUE_BOOL)
        return wrong_result(machine, "__bool__", "bool", answer);
    if (answer.tag == VALUE_UNSET && !python_length(machine, object, &answer))
        return false;
    *result = answer.tag == VALUE_UNSET || answer.integer != 0;
    return true;
}

// Iteration.

// Goes through an object that has only __getitem__, up to its IndexError.
typedef struct {
    Object object;
    Value sequence; // unset once it has ended
    int64_t index;
} Indexer;

static void trace_indexer(Machine *machine, Object *self) {
    heap_mark(machine, ((Indexer *)self)->sequence);
}

static bool next_by_index(Machine *machine, Object *object, int64_t *cursor, Value *item) {
    (void)cursor;
    Indexer *self = (Indexer *)object;
    *item = value_unset();
    if (self->sequence.tag == VALUE_UNSET)
        return true;
    Value index = value_integer(self->index++);
    if (python_special(machine, CALLBACK_FREE, self->sequence, "__getitem__", index, item))
        return true;
    self->sequence = value_unset();
    if (python_recover(machine, ERROR_INDEX))
        return true;
    return python_recover(machine, ERROR_STOP);
}

static const Kind INDEXER_KIND = ITERATOR_KIND("iterator", trace_indexer, next_by_index);

bool python_iterate(Machine *machine, Value object, Value *iterator) {
    Value made;
    if (!call_plain(machine, object, "__iter__", &made))
        return false;
    if (made.tag != VALUE_UNSET) {
        *iterator = made;
        if (python_is_iterator(made))
            return true;
        return wrong_result(machine, "__iter__", "iterator", made);
    }
    if (!python_has_special(object, "__getitem__")) {
        fault(machine, FAULT_TYPE, tr(machine_job(machine), "%s has no items to go through"),
              python_show(machine, object).text);
        return python_wording(machine, ERROR_TYPE, "'%s' object is not iterable",
                              python_type_name(object));
    }
    Indexer *indexer = heap_new(machine, &INDEXER_KIND.class, sizeof *indexer);
    if (indexer)
        indexer->sequence = object;
    return python_give(indexer, iterator);
}

bool python_instance_next(Machine *machine, Object *self, int64_t *cursor, Value *item) {
    (void)cursor;
    *item = value_unset();
    if (python_special_with(machine, value_object(self), "__next__", value_unset(), value_unset(),
                            item))
        return true;
    return python_recover(machine, ERROR_STOP);
}

// (container, item)
static bool search(Call *call) {
    Value iterator, item;
    bool is_found = false;
    if (!iterator_new(call->machine, call->arguments[0], &iterator))
        return false;
    do {
        if (!iterator_next(call->machine, iterator, &item))
            return false;
        is_found = value_identical(item, call->arguments[1]);
        if (!is_found && item.tag != VALUE_UNSET &&
            !value_equal(call->machine, item, call->arguments[1], &is_found))
            return false;
    } while (!is_found && item.tag != VALUE_UNSET);
    return native_return(call, value_bool(is_found));
}

bool python_instance_contains(Machine *machine, Object *self, Value item, bool *result) {
    static const Native SEARCH = {"in", search,
                                  .locals = 1}; // in a frame, where nothing is collected
    Value answer, operands[] = {value_object(self), item};
    if (!python_special(machine, CALLBACK_FREE, operands[0], "__contains__", item, &answer))
        return false;
    if (answer.tag == VALUE_UNSET &&
        !machine_call(machine, CALLBACK_FREE, value_native(&SEARCH), operands, 2, &answer))
        return false;
    return value_test(machine, answer, result);
}

// A class that defines __eq__ without __hash__ has no hash.
static Value hasher_of(const Class *class) {
    for (size_t i = 0; i < class->order->count; i++) {
        const Instance *members = (Instance *)class->order->items[i].object;
        Value own = python_own(members, "__hash__");
        if (own.tag != VALUE_UNSET || python_own(members, "__eq__").tag != VALUE_UNSET)
            return python_or(own, value_none());
    }
    return value_unset();
}

bool python_hashes_by_address(Value value) {
    return python_class(value) ||
           (python_instance(value) && hasher_of(python_instance(value)->class).tag == VALUE_UNSET);
}

bool python_instance_hash(Machine *machine, Object *self, uint64_t *result) {
    const Class *class = ((Instance *)self)->class;
    Value hasher = hasher_of(class);
    Value hash = value_integer(python_serial(machine, value_object(self)));
    if (hasher.tag == VALUE_NONE) {
        Job *job = machine_job(machine);
        fault(
            machine, FAULT_TYPE,
            tr(job,
               "the class %s defines equality but no __hash__, so its objects cannot be keys or items of a set"),
            class->name);
        return python_wording(machine, ERROR_TYPE, "unhashable type: '%s'", class->name);
    }
    if (hasher.tag != VALUE_UNSET &&
        !call_member(machine, CALLBACK_GUARDED, hasher, (Value[MOST_ARGUMENTS]){value_object(self)},
                     &hash))
        return false;
    if (!value_is_whole(hash))
        return wrong_result(machine, "__hash__", "int", hash);
    *result = hash.integer == -1 ? (uint64_t)-2 : (uint64_t)hash.integer;
    if (!value_is_big(hash))
        return true;
    return python_hash(machine, hash, result);
}

// Text.

static bool write_special(Printer *printer, Instance *self, const char *name) {
    Machine *machine = printer->machine;
    Value text;
    Value member = python_or(python_inherited(self->class, 0, name),
                             python_root_method(self->class->error != NULL, name));

    if (!call_member(machine, CALLBACK_GUARDED, member, (Value[MOST_ARGUMENTS]){value_object(self)},
                     &text))
        return false;
    if (value_is_string(text))
        return python_write_str(printer, text);
    wrong_result(machine, name, "str", text);
    return python_wording(machine, ERROR_TYPE, "%s returned non-string (type %s)", name,
                          python_type_name(text));
}

bool python_instance_repr(Printer *printer, Object *object) {
    Instance *self = (Instance *)object;
    if (!printer->is_quiet)
        return write_special(printer, self, "__repr__");
    if (self->exception.tag != VALUE_UNSET)
        return python_write_exception(printer, self->class->name, self->exception);
    return instance_write_name(printer->machine, value_object(self), printer->text);
}

bool python_instance_str(Printer *printer, Object *self) {
    return write_special(printer, (Instance *)self, "__str__");
}

// with.

static const Kind TRACEBACK_KIND = {{.name = "traceback", .flags = CLASS_PYTHON | CLASS_HIDDEN},
                                    .is_partial = true};

static bool enter(Call *call) {
    Value manager = call->arguments[0];
    if (value_is(manager, &stream_class))
        return native_return(call, manager);
    if (!python_instance(manager))
        return python_refuse(call->machine, "with %s", python_type_name(manager));
    if (!python_has_special(manager, "__enter__") || !python_has_special(manager, "__exit__"))
        return python_complain(call->machine, ERROR_TYPE,
                               "the object does not support the context manager protocol");
    return call_plain(call->machine, manager, "__enter__", &call->result);
}

static bool leave(Call *call) {
    Value manager = call->arguments[0], none = value_none();
    if (value_is(manager, &stream_class))
        stream_close(as_stream(manager));
    if (!python_instance(manager))
        return true;
    Value values[MOST_ARGUMENTS] = {manager, none, none, none};
    if (call->count > 1) {
        values[2] = call->arguments[1];
        if (!python_apply(call->machine, python_builtin("type"), &values[2], 1, &values[1]))
            return false;
        if (!python_give(heap_new(call->machine, &TRACEBACK_KIND.class, sizeof(Object)),
                         &values[3]))
            return false;
    }
    return call_member(call->machine, CALLBACK_FREE, special_of(manager, "__exit__"), values,
                       &call->result);
}

const Native python_enter = {.name = "with", .run = enter};
const Native python_leave = {.name = "with", .run = leave};
