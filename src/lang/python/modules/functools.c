// The modules functools and operator: functions made of other functions.
#include <string.h>

#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/iterator.h"
#include "lang/python/library/operators.h"
#include "lang/python/objects/class.h"

// A callable object that holds a value. What a call does is its class's business.
typedef struct {
    Object object;
    Value held;
    HashTable *results; // a cache's, from the least recently used
    int64_t most;       // how many of them are kept, or -1 for all
    size_t oldest;      // no live entry of `results` is before this one
} Wrapper;

static Wrapper *self_of(const Call *call) {
    return (Wrapper *)call->arguments[0].object;
}

static void trace_wrapper(Machine *machine, Object *object) {
    Wrapper *self = (Wrapper *)object;
    heap_mark(machine, self->held);
    if (self->results)
        heap_mark(machine, value_object(self->results));
}

#define WRAPPER_KIND(NAME, RUN, LEAST, MOST, KEYWORDS, METHODS)                                    \
    {                                                                                              \
        {.name = (NAME),                                                                           \
         .flags = CLASS_PYTHON | CLASS_HIDDEN,                                                     \
         .trace = trace_wrapper,                                                                   \
         .call = &(const Native)BUILTIN(NAME, RUN, LEAST, MOST, NATIVE_PLAIN, .locals = 1,         \
                                        .keywords = (KEYWORDS))},                                  \
            (METHODS), .is_partial = true                                                          \
    }

static Wrapper *wrap(Call *call, const Kind *kind, Value held) {
    Wrapper *wrapper = heap_new(call->machine, &kind->class, sizeof *wrapper);
    if (native_return_object(call, wrapper))
        wrapper->held = held;
    return wrapper;
}

static bool remember(Machine *machine, Wrapper *cache, Value key, Value result) {
    HashTable *results = cache->results;
    size_t used = results->used;
    if (!table_set(machine, results, key, result))
        return false;
    if (results->used != used + 1) // it has closed its gaps
        cache->oldest = 0;
    if (cache->most < 0 || results->count <= (uint64_t)cache->most)
        return true;
    while (results->entries[cache->oldest].key.tag == VALUE_UNSET)
        cache->oldest++;
    table_remove(results, &results->entries[cache->oldest]);
    return true;
}

// A lone int or str is its own key; otherwise it is the arguments, then the names of any keywords.
static bool make_key(Call *call, Value *key) {
    size_t count = call->count - 1 + call->keyword_count;
    if (call->count == 2 && count == 1 &&
        (call->arguments[1].tag == VALUE_INTEGER || value_is_string(call->arguments[1]))) {
        *key = call->arguments[1];
        return true;
    }
    Array *tuple = array_from(call->machine, &tuple_class, call->arguments + 1, count);
    for (size_t i = 0; tuple && i < call->keyword_count; i++) {
        Value name;
        if (!python_give_text(call->machine, call->keywords[i], &name))
            return false;
        if (!array_push(call->machine, tuple, value_native(call->native)))
            return false;
        if (!array_push(call->machine, tuple, name))
            return false;
    }
    return python_give(tuple, key);
}

static bool call_cached(Call *call) {
    Wrapper *self = self_of(call);
    Value *key = &call->locals[0];
    if (call->state == GOT_RESULT) {
        if (!remember(call->machine, self, *key, call->received))
            return false;
        return native_return(call, call->received);
    }
    Entry *entry;
    if (!make_key(call, key) || !table_find(call->machine, self->results, *key, &entry))
        return false;
    if (!entry)
        return native_forward(call, GOT_RESULT, self->held, 1);
    call->result = entry->value;
    if (self->most < 0)
        return true;
    table_remove(self->results, entry);
    return remember(call->machine, self, *key, call->result);
}

static bool clear_cache(Call *call) {
    table_clear(call->machine, self_of(call)->results);
    self_of(call)->oldest = 0;
    return true;
}

static const Native CACHE_METHODS[] = {BUILTIN("cache_clear", clear_cache, 1, 1, NATIVE_PLAIN),
                                       {0}};
static const Kind CACHE_KIND = WRAPPER_KIND("lru_cache", call_cached, 1, ANY, "*", CACHE_METHODS);

static bool make_cache(Call *call, Value function, int64_t most) {
    Wrapper *cache = wrap(call, &CACHE_KIND, function);
    if (!cache)
        return false;
    cache->most = most;
    static const ObjectClass RESULTS = {"map", LAYOUT_TABLE, CLASS_MAPPING | CLASS_HIDDEN};
    cache->results = table_new(call->machine, &RESULTS);
    return cache->results != NULL;
}

static bool decorate(Call *call) {
    return make_cache(call, call->arguments[1], self_of(call)->held.integer);
}

static const Kind DECORATOR_KIND = WRAPPER_KIND("lru_cache", decorate, 2, 2, NULL, NULL);

static bool lru_cache(Call *call) {
    enum { USUAL_SIZE = 128 };
    Value given = python_or(python_argument(call, 0, "maxsize"), value_integer(USUAL_SIZE));
    if (python_is_callable(given))
        return make_cache(call, given, USUAL_SIZE);
    if (python_flag(python_argument(call, 1, "typed")))
        return python_refuse(call->machine, "lru_cache(typed=True)");
    int64_t most = 0;
    if (!python_optional_integer(call->machine, given, &most))
        return false;
    if (most < 0)
        most = 0;
    return wrap(call, &DECORATOR_KIND, value_integer(given.tag == VALUE_NONE ? -1 : most));
}

static bool cache(Call *call) {
    return make_cache(call, call->arguments[0], -1);
}

static bool reduce(Call *call) {
    Value *total = &call->locals[0];
    if (call->state != GOT_ITEM) {
        *total = call->state == 0 ? python_argument(call, 2, NULL) : call->received;
        return python_pull(call, 1);
    }
    if (call->received.tag == VALUE_UNSET) {
        if (total->tag != VALUE_UNSET)
            return native_return(call, *total);
        return python_error(call->machine, ERROR_TYPE,
                            "reduce() of empty iterable with no initial value");
    }
    if (total->tag != VALUE_UNSET)
        return native_call(call, GOT_RESULT, call->arguments[0], (Value[]){*total, call->received},
                           2);
    *total = call->received;
    return python_pull(call, 1);
}

static bool call_comparison(Call *call) {
    return python_refuse(call->machine,
                         tr(machine_job(call->machine), "cmp_to_key outside sort and sorted"));
}

static const Kind COMPARISON_KIND = WRAPPER_KIND("cmp_to_key", call_comparison, 1, ANY, NULL, NULL);

Value python_comparison_of(Value key) {
    return value_is(key, &COMPARISON_KIND.class) ? ((Wrapper *)key.object)->held : value_unset();
}

static bool call_partial(Call *call) {
    if (call->state == GOT_RESULT)
        return native_return(call, call->received);
    Array *all = python_list(call->machine, self_of(call)->held);
    if (!python_give(all, &call->locals[0]))
        return false;
    if (!array_splice(call->machine, all, all->count, 0, call->arguments + 1, call->count - 1))
        return false;
    return native_call(call, GOT_RESULT, all->items[0], all->items + 1, all->count - 1);
}

static bool give_one_or_all(Call *call, const Array *items) {
    if (!items)
        return false;
    if (items->count == 1)
        return native_return(call, items->items[0]);
    return native_return_object(
        call, array_from(call->machine, &tuple_class, items->items, items->count));
}

static bool call_getter(Call *call) {
    Array *items = python_list(call->machine, self_of(call)->held);
    for (size_t i = 0; items && i < items->count; i++)
        if (!python_index(call->machine, call->arguments[1], items->items[i], &items->items[i]))
            return false;
    return give_one_or_all(call, items);
}

// Of what wraps copies, a supported program can see only the name.
static bool give_back(Call *call) {
    HashTable *originals = python_static_table(call->machine, STATIC_WRAPPED);
    if (!originals)
        return false;
    if (!table_set(call->machine, originals, call->arguments[1], self_of(call)->held))
        return false;
    return native_return(call, call->arguments[1]);
}

bool python_is_cached(Value value) {
    return value_is(value, &CACHE_KIND.class);
}

const char *python_function_name(Machine *machine, Value value) {
    enum { MOST_WRAPPERS = 100 };
    const HashTable *originals = python_static_table(machine, STATIC_WRAPPED);
    for (int i = 0; originals && i < MOST_WRAPPERS; i++) {
        const Function *function = closure_function(value);
        Entry *original = NULL;
        if (function && !table_find(machine, originals, value, &original))
            return NULL;
        if (original || python_is_cached(value))
            value = original ? original->value : ((Wrapper *)value.object)->held;
        else if (function)
            return function->name ? function->name : "<lambda>";
        else
            return value.tag == VALUE_NATIVE ? value.native->name : NULL;
    }
    return NULL;
}

static bool call_attribute_getter(Call *call) {
    Array *items = python_list(call->machine, self_of(call)->held);
    for (size_t i = 0; items && i < items->count; i++) {
        const char *name = python_intern(call->machine, items->items[i]);
        if (name && strchr(name, '.'))
            return python_refuse(call->machine, "attrgetter('%s')", name);
        if (!name ||
            !python_get_attribute(call->machine, call->arguments[1], name, &items->items[i]))
            return false;
    }
    return give_one_or_all(call, items);
}

static const Kind ATTRIBUTE_GETTER_KIND =
    WRAPPER_KIND("attrgetter", call_attribute_getter, 2, 2, NULL, NULL);
static const Kind PARTIAL_KIND = WRAPPER_KIND("partial", call_partial, 1, ANY, NULL, NULL);
static const Kind GETTER_KIND = WRAPPER_KIND("itemgetter", call_getter, 2, 2, NULL, NULL);
static const Kind WRAPS_KIND = WRAPPER_KIND("wraps", give_back, 2, 2, NULL, NULL);

// Makes a wrapper of the Kind in `detail`, which holds the argument, or a tuple if there can be
// many.
static bool make_wrapper(Call *call) {
    Value held = call->arguments[0];
    if (call->keyword_count > 0)
        return python_refuse(call->machine, "%s(…, %s=…)", call->native->name, call->keywords[0]);
    if (call->native->most != 1 &&
        !python_give(array_from(call->machine, &tuple_class, call->arguments, call->count), &held))
        return false;
    return wrap(call, call->native->detail, held);
}

static const Native FUNCTOOLS[] = {
    BUILTIN("lru_cache", lru_cache, 0, 2, NATIVE_PLAIN, .keywords = "maxsize typed"),
    BUILTIN("cache", cache, 1, 1, NATIVE_PLAIN),
    BUILTIN("reduce", reduce, 2, 3, NATIVE_PLAIN, .locals = 1),
    BUILTIN("cmp_to_key", make_wrapper, 1, 1, NATIVE_PLAIN, .detail = &COMPARISON_KIND),
    BUILTIN("partial", make_wrapper, 1, ANY, NATIVE_PLAIN, .keywords = "*",
            .detail = &PARTIAL_KIND),
    BUILTIN("total_ordering", python_total_ordering, 1, 1, NATIVE_PLAIN),
    BUILTIN("wraps", make_wrapper, 1, 1, NATIVE_PLAIN, .detail = &WRAPS_KIND),
    {0},
};

const Module python_functools = {
    FUNCTOOLS, "cached_property partialmethod singledispatch singledispatchmethod update_wrapper"};

static bool operate(Call *call) {
    return python_operate(call->machine, (Operator)call->native->variant, call->arguments[0],
                          call->arguments[1], &call->result);
}

#define OPERATION(NAME, OP) BUILTIN(NAME, operate, 2, 2, NATIVE_PLAIN, .variant = (OP))

static const Native OPERATOR[] = {
    OPERATION("add", OPERATOR_ADD),
    OPERATION("sub", OPERATOR_SUBTRACT),
    OPERATION("mul", OPERATOR_MULTIPLY),
    OPERATION("truediv", OPERATOR_DIVIDE),
    OPERATION("floordiv", OPERATOR_FLOOR_QUOTIENT),
    OPERATION("mod", OPERATOR_FLOOR_REMAINDER),
    OPERATION("pow", OPERATOR_POWER),
    OPERATION("and_", OPERATOR_BIT_AND),
    OPERATION("or_", OPERATOR_BIT_OR),
    OPERATION("xor", OPERATOR_BIT_XOR),
    OPERATION("eq", OPERATOR_EQUAL),
    OPERATION("ne", OPERATOR_NOT_EQUAL),
    OPERATION("lt", OPERATOR_LESS),
    OPERATION("le", OPERATOR_LESS_EQUAL),
    OPERATION("gt", OPERATOR_GREATER),
    OPERATION("ge", OPERATOR_GREATER_EQUAL),
    BUILTIN("attrgetter", make_wrapper, 1, ANY, NATIVE_PLAIN, .detail = &ATTRIBUTE_GETTER_KIND),
    BUILTIN("itemgetter", make_wrapper, 1, ANY, NATIVE_PLAIN, .detail = &GETTER_KIND),
    {0},
};

const Module python_operator = {
    OPERATOR,
    "concat contains countOf delitem getitem iadd imul index indexOf inv invert is_ is_not isub lshift methodcaller neg not_ pos rshift setitem truth"};
