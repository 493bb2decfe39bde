// Dictionary and HashSet. .NET lists their items by slot, and gives a new item the slot that was
// freed last. So a table's entry holds only the number of a slot, and its `extra` has the slots and
// the stack of the free ones. A Dictionary's slot holds a KeyValuePair, so that d[k] can be a
// place.
#include "lang/pascal/library/library.h"
#include "lang/runtime/wording.h"

enum { SLOTS, FREE_SLOTS };
enum { KEY, VALUE };

static Array *part_of(Value table, int part) {
    return as_array(as_array(as_table(table)->extra)->items[part]);
}

static Value next_slot(Object *self, int64_t *cursor) {
    const Array *slots = part_of(value_object(self), SLOTS);
    Value item = value_unset();
    while ((size_t)*cursor < slots->count && item.tag == VALUE_UNSET)
        item = slots->items[(*cursor)++];
    return item;
}

static bool next_item(Machine *machine, Object *self, int64_t *cursor, Value *item) {
    *item = next_slot(self, cursor);
    if (item->tag == VALUE_UNSET || !(self->class->flags & CLASS_MAPPING))
        return true;
    *item = value_object(array_from(machine, &record_class, as_array(*item)->items, 2));
    return item->object != NULL;
}

static void spell_items(Machine *machine, Object *self, Text *text) {
    enum { MOST_SHOWN = 20, LONGEST_PART = 60 };
    size_t count = ((HashTable *)self)->count;
    int64_t cursor = 0;
    text_add(text, "{");
    for (size_t i = 0; i < count && i < MOST_SHOWN; i++) {
        Value item = next_slot(self, &cursor);
        text_add(text, i > 0 ? ", " : "");
        if (self->class->flags & CLASS_MAPPING) {
            value_spell(machine, as_array(item)->items[KEY], NULL, LONGEST_PART, text);
            text_add(text, ": ");
            item = as_array(item)->items[VALUE];
        }
        value_spell(machine, item, NULL, LONGEST_PART, text);
    }
    text_add(text, count > MOST_SHOWN ? ", …}" : "}");
}

static const ObjectClass DICTIONARY = {"Dictionary",      LAYOUT_TABLE,
                                       CLASS_MAPPING,     .copy = pascal_share,
                                       .next = next_item, .spell = spell_items};
static const ObjectClass HASH_SET = {"HashSet", LAYOUT_TABLE, .copy = pascal_share,
                                     .next = next_item, .spell = spell_items};

static bool start_result(Call *call) {
    Machine *machine = call->machine;
    HashTable *table = table_new(
        machine, call->site->type->variety == PASCAL_DICTIONARY ? &DICTIONARY : &HASH_SET);
    const Value parts[] = {value_object(array_new(machine, &array_class, 0)),
                           value_object(array_new(machine, &array_class, 0))};
    if (!table || !parts[SLOTS].object || !parts[FREE_SLOTS].object)
        return false;
    table->extra = value_object(array_from(machine, &array_class, parts, 2));
    if (!table->extra.object)
        return false;
    return native_return_object(call, table);
}

static bool find(Machine *machine, Value table, Value key, Entry **entry) {
    *entry = NULL;
    if (!pascal_check_present(machine, table))
        return false;
    return table_find(machine, as_table(table), key, entry);
}

static Array *pair_of(Value dictionary, const Entry *entry) {
    return as_array(part_of(dictionary, SLOTS)->items[entry->value.integer]);
}

static bool occupy(Machine *machine, Value table, Value key, Value item) {
    Array *slots = part_of(table, SLOTS), *free_slots = part_of(table, FREE_SLOTS);
    Value slot = value_integer((int64_t)slots->count);
    if (free_slots->count > 0)
        slot = free_slots->items[--free_slots->count];
    else if (!array_push(machine, slots, item))
        return false;
    slots->items[slot.integer] = item;
    return table_set(machine, as_table(table), key, slot);
}

static void empty(Machine *machine, Value table) {
    table_clear(machine, as_table(table));
    part_of(table, SLOTS)->count = part_of(table, FREE_SLOTS)->count = 0;
}

static bool clear(Call *call) {
    if (!pascal_check_present(call->machine, call->arguments[0]))
        return false;
    empty(call->machine, call->arguments[0]);
    return true;
}

static bool remove_key(Call *call) {
    Value table = call->arguments[0];
    Entry *entry;
    if (!find(call->machine, table, call->arguments[1], &entry))
        return false;
    call->result = value_bool(entry != NULL);
    if (!entry)
        return true;
    Value slot = entry->value;
    part_of(table, SLOTS)->items[slot.integer] = value_unset();
    table_remove(as_table(table), entry);
    if (as_table(table)->count > 0 || value_is(table, &DICTIONARY))
        return array_push(call->machine, part_of(table, FREE_SLOTS), slot);
    empty(call->machine, table);
    return true;
}

static bool has_key(Call *call) {
    Entry *entry;
    if (!find(call->machine, call->arguments[0], call->arguments[1], &entry))
        return false;
    return native_return(call, value_bool(entry != NULL));
}

// HashSet.

static bool include(Machine *machine, Value set, Value item, bool *is_new) {
    Entry *entry;
    if (!find(machine, set, item, &entry))
        return false;
    *is_new = !entry;
    if (entry)
        return true;
    return occupy(machine, set, item, item);
}

static bool add_item(Call *call) {
    bool is_new;
    if (!include(call->machine, call->arguments[0], call->arguments[1], &is_new))
        return false;
    return native_return(call, value_bool(is_new));
}

static bool make_set(Call *call) {
    if (!start_result(call))
        return false;
    const Array *items = call->count ? pascal_items(call, 0) : NULL;
    for (size_t i = 0; items && i < items->count; i++)
        if (!include(call->machine, call->result, items->items[i], &(bool){false}))
            return false;
    return items || call->count == 0;
}

// Dictionary.

static bool put(Machine *machine, Value dictionary, const Value parts[2], bool may_replace) {
    Entry *entry;
    if (!find(machine, dictionary, parts[KEY], &entry))
        return false;
    if (entry && !may_replace)
        return fault(machine, FAULT_KEY, tr(machine_job(machine), "the key %s is there already"),
                     show_value(machine, parts[KEY]).text);
    if (entry) {
        pair_of(dictionary, entry)->items[VALUE] = parts[VALUE];
        return true;
    }
    Array *pair = array_from(machine, &record_class, parts, 2);
    if (!pair)
        return false;
    if (!value_copy(machine, parts[KEY], &pair->items[KEY]))
        return false;
    return occupy(machine, dictionary, pair->items[KEY], value_object(pair));
}

// The arguments, if any, are pairs.
static bool make_dictionary(Call *call) {
    if (!start_result(call))
        return false;
    for (size_t i = 0; i < call->count; i++) {
        if (!pascal_check_present(call->machine, call->arguments[i]))
            return false;
        if (!put(call->machine, call->result, as_array(call->arguments[i])->items, false))
            return false;
    }
    return true;
}

static bool add_pair(Call *call) {
    return put(call->machine, call->arguments[0], call->arguments + 1, call->native->variant);
}

// d[k] as a place; with the variant, Get, which gives the default for a missing key.
static bool look_up(Call *call) {
    Entry *entry;
    bool is_get = call->native->variant;
    if (!find(call->machine, call->arguments[0], call->arguments[1], &entry))
        return false;
    if (!entry) {
        if (is_get)
            return pascal_default_value(call->machine, call->site->type, &call->result);
        return fault_key(call->machine, call->arguments[1]);
    }
    Array *pair = pair_of(call->arguments[0], entry);
    return native_return(call, is_get ? pair->items[VALUE] : value_reference(pair, VALUE));
}

static bool column(Call *call) {
    Array *pairs = pascal_items(call, 0);
    for (size_t i = 0; pairs && i < pairs->count; i++)
        pairs->items[i] = as_array(pairs->items[i])->items[call->native->variant];
    return native_return_object(call, pairs);
}

static bool count_each(Call *call) {
    const Array *items = pascal_items(call, 0);
    if (!items || !start_result(call))
        return false;
    for (size_t i = 0; i < items->count; i++) {
        Entry *entry;
        if (!find(call->machine, call->result, items->items[i], &entry))
            return false;
        if (entry)
            pair_of(call->result, entry)->items[VALUE].integer++;
        else if (!put(call->machine, call->result, (Value[]){items->items[i], value_integer(1)},
                      true))
            return false;
    }
    return true;
}

const Standard PASCAL_DICTIONARIES[] = {
    {{"#hash set", make_set}},
    {{".tohashset", make_set}, "(collection of equatable) -> hashset of item"},
    {{".add", add_item, NATIVE_MUTATES}, "(any_hashset, item) -> boolean"},
    {{".remove", remove_key, NATIVE_MUTATES}, "(any_hashset, item) -> boolean"},
    {{".clear", clear, NATIVE_MUTATES}, "(any_hashset)"},
    {{"#dictionary", make_dictionary}},
    {{"#entry", look_up}},
    {{"#set entry", add_pair, NATIVE_MUTATES, true}},
    {{".add", add_pair, NATIVE_MUTATES}, "(any_dictionary, key, value)"},
    {{".get", look_up, 0, true}, "(any_dictionary, key) -> value"},
    {{".containskey", has_key}, "(any_dictionary, key) -> boolean"},
    {{".remove", remove_key, NATIVE_MUTATES}, "(any_dictionary, key) -> boolean"},
    {{".clear", clear, NATIVE_MUTATES}, "(any_dictionary)"},
    {{".keys", column, 0, KEY}, "(any_dictionary) -> lazy sequence of key"},
    {{".values", column, 0, VALUE}, "(any_dictionary) -> lazy sequence of value"},
    {{".eachcount", count_each}, "(collection of equatable) -> counts"},
    {{0}},
};
