// [Cache]: an object that is called in place of its function, and remembers the results.
#include "lang/pascal/library/library.h"

// The object is a table from arguments to results, and its `extra` is the function.
static bool call_cached(Call *call) {
    HashTable *results = as_table(call->arguments[0]);
    Value *key = &call->locals[0];
    if (call->state > 0) {
        if (!table_set(call->machine, results, *key, call->received))
            return false;
        return value_copy(call->machine, call->received, &call->result);
    }
    *key =
        value_object(array_from(call->machine, &tuple_class, call->arguments + 1, call->count - 1));
    Entry *entry;
    if (!key->object)
        return false;
    if (!value_copy(call->machine, *key, key))
        return false;
    if (!table_find(call->machine, results, *key, &entry))
        return false;
    if (entry)
        return value_copy(call->machine, entry->value, &call->result);
    return native_forward(call, 1, results->extra, 1);
}

static const Native CALL_CACHED = {"cached", call_cached, .locals = 1};
static const ObjectClass CACHE = {"function", LAYOUT_TABLE, CLASS_HIDDEN | CLASS_MAPPING,
                                  .call = &CALL_CACHED};

static bool make(Call *call) {
    if (!native_return_object(call, table_new(call->machine, &CACHE)))
        return false;
    as_table(call->result)->extra = call->arguments[0];
    return true;
}

const Standard PASCAL_CACHES[] = {{{"#cache", make}}, {{0}}};
