// The module collections, and its defaultdict.
#include "lang/python/modules/collections.h"

#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"

// (dictionary, key): calls the factory, and stores what it makes.
static bool make_missing(Call *call) {
    HashTable *table = as_table(call->arguments[0]);
    if (call->state == 0)
        return native_call(call, 1, table->extra, NULL, 0);
    if (!table_set(call->machine, table, call->arguments[1], call->received))
        return false;
    return native_return(call, call->received);
}

static bool index_with_default(Machine *machine, Object *self, Value key, Value *result) {
    static const Native MAKE_MISSING = {.name = "defaultdict", .run = make_missing, .locals = 1};
    Entry *entry;
    if (!table_find(machine, (HashTable *)self, key, &entry))
        return false;
    if (entry || !python_is_given(((HashTable *)self)->extra))
        return python_dict_index(machine, self, key, result);
    return machine_delegate(machine, &MAKE_MISSING, (Value[]){value_object(self), key}, 2);
}

static bool repr_default(Printer *printer, Object *self) {
    text_add(printer->text, "defaultdict(");
    if (!python_write_repr(printer, ((HashTable *)self)->extra))
        return false;
    text_add(printer->text, ", ");
    bool is_written = python_dict_repr(printer, self);
    text_add(printer->text, ")");
    return is_written;
}

static const Kind DEFAULT_KIND = {
    .class = {"defaultdict", LAYOUT_TABLE, CLASS_PYTHON | CLASS_MAPPING, .next = python_dict_next},
    .methods = python_dict_methods,
    .is_partial = true,
    .repr = repr_default,
    .index = index_with_default,
    .binary = python_dict_binary,
};

static bool make_default(Call *call) {
    Value factory = python_or(python_argument(call, 0, NULL), value_none());
    if (python_is_given(factory) && !python_is_callable(factory))
        return python_error(call->machine, ERROR_TYPE, "first argument must be callable or None");
    HashTable *table = table_new(call->machine, &DEFAULT_KIND.class);
    if (table)
        table->extra = factory;
    if (!native_return_object(call, table))
        return false;
    return python_dict_update(call, table, python_argument(call, 1, NULL));
}

static const Native MEMBERS[] = {
    BUILTIN("deque", python_make_deque, 0, 2, NATIVE_TYPE | NATIVE_DRAINS,
            .keywords = "iterable maxlen", .detail = &python_deque_kind),
    BUILTIN("Counter", python_make_counter, 0, 1, NATIVE_TYPE | NATIVE_DRAINS, .keywords = "*",
            .detail = &python_counter_kind),
    BUILTIN("defaultdict", make_default, 0, 2, NATIVE_TYPE | NATIVE_DRAINS, .keywords = "*",
            .detail = &DEFAULT_KIND),
    {0},
};

const Module python_collections = {
    MEMBERS, "ChainMap OrderedDict UserDict UserList UserString abc namedtuple"};
