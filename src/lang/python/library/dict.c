// Dictionaries and their views.
#include <string.h>

#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/objects/class.h"

typedef enum { VIEW_KEYS, VIEW_VALUES, VIEW_ITEMS } ViewPart;

typedef struct {
    Object object; // `bits` is the ViewPart
    HashTable *table;
} View;

static HashTable *self_of(const Call *call) {
    return as_table(call->arguments[0]);
}

// `entry` is NULL at the end.
static bool next_entry(Machine *machine, const HashTable *table, int64_t *cursor,
                       const Entry **entry) {
    size_t next;
    if (!python_cursor_open(*cursor, table->count, &next))
        return python_error(machine, ERROR_RUNTIME, "dictionary changed size during iteration");
    while (next < table->used && table->entries[next].key.tag == VALUE_UNSET)
        next++;
    *entry = next < table->used ? &table->entries[next++] : NULL;
    *cursor = python_cursor(table->count, next);
    return true;
}

static bool next_part(Machine *machine, const HashTable *table, ViewPart part, int64_t *cursor,
                      Value *item) {
    const Entry *entry = NULL;
    if (!next_entry(machine, table, cursor, &entry))
        return false;
    if (entry && part == VIEW_ITEMS)
        return python_pair(machine, entry->key, entry->value, item);
    if (!entry)
        *item = value_unset();
    else if (part == VIEW_KEYS)
        *item = entry->key;
    else
        *item = entry->value;
    return true;
}

bool python_dict_next(Machine *machine, Object *self, int64_t *cursor, Value *item) {
    return next_part(machine, (HashTable *)self, VIEW_KEYS, cursor, item);
}

// `marks` are what stands before a key, between it and its value, and after that; NULL leaves out
// the part that would follow.
static bool write_entries(Printer *printer, const HashTable *table, const char *const marks[3]) {
    const char *separator = "";
    for (const Entry *entry = table->entries; entry && entry < table->entries + table->used;
         entry++) {
        if (entry->key.tag == VALUE_UNSET)
            continue;
        text_add(printer->text, separator);
        separator = ", ";
        for (size_t i = 0; i < 2; i++) {
            if (!marks[i])
                continue;
            text_add(printer->text, marks[i]);
            if (!python_write_repr(printer, i == 0 ? entry->key : entry->value))
                return false;
        }
        text_add(printer->text, marks[2]);
    }
    return true;
}

bool python_dict_repr(Printer *printer, Object *self) {
    text_add(printer->text, "{");
    bool is_written = write_entries(printer, (HashTable *)self, (const char *[]){"", ": ", ""});
    text_add(printer->text, "}");
    return is_written;
}

static bool repr_view(Printer *printer, Object *self) {
    static const char *const MARKS[][3] = {{"", NULL, ""}, {NULL, "", ""}, {"(", ", ", ")"}};
    text_format(printer->text, "%s([", self->class->name);
    bool is_written = write_entries(printer, ((View *)self)->table, MARKS[self->bits]);
    text_add(printer->text, "])");
    return is_written;
}

static void trace_view(Machine *machine, Object *self) {
    heap_mark(machine, value_object(((View *)self)->table));
}

static size_t count_view(const Object *self) {
    return ((const View *)self)->table->count;
}

static bool next_in_view(Machine *machine, Object *self, int64_t *cursor, Value *item) {
    return next_part(machine, ((View *)self)->table, (ViewPart)self->bits, cursor, item);
}

static bool view_contains(Machine *machine, Object *self, Value item, bool *result) {
    if (self->bits == VIEW_KEYS)
        return value_contains(machine, value_object(((View *)self)->table), item, result);
    Array *items = python_list(machine, value_object(self));
    if (!items)
        return false;
    return value_contains(machine, value_object(items), item, result);
}

static bool view_equal(Machine *machine, Object *self, Value other, bool *result) {
    *result = other.tag == VALUE_OBJECT && other.object == self;
    if (self->bits == VIEW_VALUES || !(python_is_set(other) || python_is_dict_view(other)))
        return true;
    Value sets[] = {value_object(self), other};
    const Native *make_set = python_builtin("set");
    if (!python_apply(machine, make_set, &sets[0], 1, &sets[0]))
        return false;
    if (!python_apply(machine, make_set, &sets[1], 1, &sets[1]))
        return false;
    return value_equal(machine, sets[0], sets[1], result);
}

static bool hash_view(Machine *machine, Object *self, uint64_t *result) {
    *result = 0;
    if (self->bits == VIEW_VALUES)
        return true;
    return python_error(machine, ERROR_TYPE, "unhashable type: '%s'", self->class->name);
}

#define VIEW_KIND(NAME, BINARY)                                                                    \
    {                                                                                              \
        {.name = (NAME),                                                                           \
         .flags = CLASS_PYTHON,                                                                    \
         .trace = trace_view,                                                                      \
         .equal = view_equal,                                                                      \
         .hash = hash_view,                                                                        \
         .contains = view_contains,                                                                \
         .count = count_view,                                                                      \
         .next = next_in_view},                                                                    \
            .repr = repr_view, .binary = (BINARY)                                                  \
    }

static const Kind VIEW_KINDS[] = {
    VIEW_KIND("dict_keys", python_set_binary),
    VIEW_KIND("dict_values", NULL),
    VIEW_KIND("dict_items", python_set_binary),
};

bool python_is_dict_view(Value value) {
    return value_is(value, &VIEW_KINDS[VIEW_KEYS].class) ||
           value_is(value, &VIEW_KINDS[VIEW_ITEMS].class);
}

static bool make_view(Call *call) {
    View *view = heap_new(call->machine, &VIEW_KINDS[call->native->variant].class, sizeof *view);
    if (view) {
        view->object.bits = (uint16_t)call->native->variant;
        view->table = self_of(call);
    }
    return native_return_object(call, view);
}

bool python_dict_index(Machine *machine, Object *self, Value key, Value *result) {
    Entry *entry;
    if (!table_find(machine, (HashTable *)self, key, &entry))
        return false;
    if (!entry)
        return fault_key(machine, key);
    *result = entry->value;
    return true;
}

bool python_dict_delete(Machine *machine, HashTable *table, Value key) {
    Entry *entry;
    if (!table_find(machine, table, key, &entry))
        return false;
    if (!entry)
        return fault_key(machine, key);
    table_remove(table, entry);
    return true;
}

static bool add_all(Machine *machine, HashTable *table, Value source) {
    if (value_has_layout(source, LAYOUT_TABLE)) {
        const HashTable *other = as_table(source);
        for (size_t i = 0; other != table && i < other->used; i++)
            if (other->entries[i].key.tag != VALUE_UNSET &&
                !table_set(machine, table, other->entries[i].key, other->entries[i].value))
                return false;
        return machine_charge(machine, other->used);
    }
    if (python_has_special(source, "keys"))
        return python_refuse(machine, "dict(%s)", python_type_name(source));
    const Array *pairs = python_items(machine, source);
    for (size_t i = 0; pairs && i < pairs->count; i++) {
        const Array *pair = python_items(machine, pairs->items[i]);
        if (pair && pair->count != 2)
            return python_error(
                machine, ERROR_VALUE,
                "dictionary update sequence element #%zu has length %zu; 2 is required", i,
                pair->count);
        if (!pair || !table_set(machine, table, pair->items[0], pair->items[1]))
            return false;
    }
    return pairs != NULL;
}

bool python_dict_update(Call *call, HashTable *table, Value source) {
    if (source.tag != VALUE_UNSET && !add_all(call->machine, table, source))
        return false;
    for (size_t i = 0; i < call->keyword_count; i++) {
        Value name;
        if (!python_give_text(call->machine, call->keywords[i], &name))
            return false;
        if (!table_set(call->machine, table, name, call->arguments[call->count + i]))
            return false;
    }
    return true;
}

static HashTable *copy_of(Machine *machine, Value source) {
    HashTable *table = table_new(machine, source.object->class);
    if (!table)
        return NULL;
    table->extra = as_table(source)->extra;
    return add_all(machine, table, source) ? table : NULL;
}

bool python_dict_binary(Machine *machine, const Node *site, Value left, Value right,
                        Value *result) {
    if (site->op != OPERATOR_BIT_OR || !value_has_layout(left, LAYOUT_TABLE) ||
        !value_has_layout(right, LAYOUT_TABLE))
        return true;
    HashTable *table = site->flags & NODE_IN_PLACE ? as_table(left) : copy_of(machine, left);
    if (!python_give(table, result))
        return false;
    return add_all(machine, table, right);
}

static bool make_dict(Call *call) {
    HashTable *table = table_new(call->machine, &python_dict_kind.class);
    if (!native_return_object(call, table))
        return false;
    return python_dict_update(call, table, python_argument(call, 0, NULL));
}

// The key of a **mapping is the display's own native.
static bool add_displayed(Machine *machine, HashTable *table, Value key, Value value) {
    if (!value_identical(key, value_native(&python_dict_display)))
        return table_set(machine, table, key, value);
    if (!value_has_layout(value, LAYOUT_TABLE) && !python_has_special(value, "keys"))
        return python_error(machine, ERROR_TYPE, "'%s' object is not a mapping",
                            python_type_name(value));
    return add_all(machine, table, value);
}

static bool display(Call *call) {
    HashTable *table = table_new(call->machine, &python_dict_kind.class);
    for (size_t i = 0; table && i + 1 < call->count; i += 2)
        if (!add_displayed(call->machine, table, call->arguments[i], call->arguments[i + 1]))
            return false;
    return native_return_object(call, table);
}

static bool add(Call *call) {
    return table_set(call->machine, self_of(call), call->arguments[1], call->arguments[2]);
}

static bool from_keys(Call *call) {
    const Array *keys = python_items(call->machine, call->arguments[0]);
    HashTable *table = keys ? table_new(call->machine, &python_dict_kind.class) : NULL;
    for (size_t i = 0; table && i < keys->count; i++)
        if (!table_set(call->machine, table, keys->items[i],
                       call->count > 1 ? call->arguments[1] : value_none()))
            return false;
    return native_return_object(call, table);
}

static bool get(Call *call) {
    Entry *entry;
    if (!table_find(call->machine, self_of(call), call->arguments[1], &entry))
        return false;
    if (entry)
        return native_return(call, entry->value);
    return native_return(call, call->count > 2 ? call->arguments[2] : value_none());
}

static bool set_default(Call *call) {
    Entry *entry;
    if (!table_insert(call->machine, self_of(call), call->arguments[1], &entry))
        return false;
    if (entry->value.tag == VALUE_UNSET)
        entry->value = call->count > 2 ? call->arguments[2] : value_none();
    return native_return(call, entry->value);
}

static bool pop(Call *call) {
    Entry *entry;
    if (!table_find(call->machine, self_of(call), call->arguments[1], &entry))
        return false;
    if (!entry) {
        if (call->count > 2)
            return native_return(call, call->arguments[2]);
        return fault_key(call->machine, call->arguments[1]);
    }
    call->result = entry->value;
    table_remove(self_of(call), entry);
    return true;
}

static bool pop_item(Call *call) {
    HashTable *table = self_of(call);
    if (table->count == 0)
        return python_error(call->machine, ERROR_KEY, "popitem(): dictionary is empty");
    Entry *entry = &table->entries[table->used - 1];
    while (entry->key.tag == VALUE_UNSET)
        entry--;
    if (!machine_charge(call->machine, (uint64_t)(table->entries + table->used - entry) / 16))
        return false;
    if (!python_pair(call->machine, entry->key, entry->value, &call->result))
        return false;
    table_remove(table, entry);
    return true;
}

static bool update(Call *call) {
    return python_dict_update(call, self_of(call), python_argument(call, 1, NULL));
}

static bool clear(Call *call) {
    if (!heap_may_reshape(call->machine, call->arguments[0].object))
        return false;
    table_clear(call->machine, self_of(call));
    return true;
}

static bool copy(Call *call) {
    return native_return_object(call, copy_of(call->machine, call->arguments[0]));
}

const Native python_dict_display = {.name = "dict", .run = display};
const Native python_dict_add = {.name = "add", .run = add};

const Native python_dict_methods[] = {
    BUILTIN("keys", make_view, 1, 1, NATIVE_PLAIN, .variant = VIEW_KEYS),
    BUILTIN("values", make_view, 1, 1, NATIVE_PLAIN, .variant = VIEW_VALUES),
    BUILTIN("items", make_view, 1, 1, NATIVE_PLAIN, .variant = VIEW_ITEMS),
    BUILTIN("get", get, 2, 3, NATIVE_PLAIN),
    BUILTIN("setdefault", set_default, 2, 3, NATIVE_MUTATES),
    BUILTIN("pop", pop, 2, 3, NATIVE_MUTATES),
    BUILTIN("popitem", pop_item, 1, 1, NATIVE_MUTATES),
    BUILTIN("update", update, 1, 2, NATIVE_MUTATES | NATIVE_DRAINS, .keywords = "*"),
    BUILTIN("clear", clear, 1, 1, NATIVE_MUTATES),
    BUILTIN("copy", copy, 1, 1, NATIVE_PLAIN),
    BUILTIN("fromkeys", from_keys, 1, 2, NATIVE_STATIC | NATIVE_DRAINS),
    {0},
};

const Kind python_dict_kind = {
    .class = {"dict", LAYOUT_TABLE, CLASS_PYTHON | CLASS_MAPPING, .next = python_dict_next},
    .methods = python_dict_methods,
    .repr = python_dict_repr,
    .index = python_dict_index,
    .binary = python_dict_binary,
};

const Native python_dict_builtins[] = {
    BUILTIN("dict", make_dict, 0, 1, NATIVE_TYPE | NATIVE_DRAINS, .keywords = "*",
            .detail = &python_dict_kind),
    {0},
};
