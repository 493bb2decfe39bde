// Entries lie in the order of their insertion, and open-addressed buckets hold their numbers.
#include "lang/runtime/table.h"

#include <string.h>

#include "lang/runtime/native.h"

const ObjectClass table_class = {.name = "map", .layout = LAYOUT_TABLE, .flags = CLASS_MAPPING};
const ObjectClass table_set_class = {.name = "set", .layout = LAYOUT_TABLE};

// The buckets follow the entries in one block, and are at most half full.
enum { BYTES_PER_ENTRY = sizeof(Entry) + 2 * sizeof(uint32_t), LEAST_CAPACITY = 4 };

HashTable *table_new(Machine *machine, const ObjectClass *class) {
    return heap_new(machine, class, sizeof(HashTable));
}

static size_t first_bucket(const HashTable *table, uint64_t hash) {
    return (size_t)((hash * UINT64_C(0x9E3779B97F4A7C15)) >> 32) & (2 * table->capacity - 1);
}

static size_t next_bucket(const HashTable *table, size_t bucket) {
    return (bucket + 1) & (2 * table->capacity - 1);
}

static inline bool is_same_key(Value kept, Value key) {
    if (key.tag == VALUE_INTEGER)
        return kept.tag == VALUE_INTEGER && kept.integer == key.integer;
    if (key.tag == VALUE_OBJECT)
        return kept.tag == VALUE_OBJECT && kept.object == key.object;
    return value_identical(kept, key);
}

ALWAYS_INLINE bool look_up(Machine *machine, const HashTable *table, Value key, uint64_t hash,
                           Entry **found) {
    *found = NULL;
    if (table->count == 0)
        return true;
    for (size_t i = first_bucket(table, hash); table->buckets[i]; i = next_bucket(table, i)) {
        Entry *entry = &table->entries[table->buckets[i] - 1];
        if (entry->hash != hash || entry->key.tag == VALUE_UNSET)
            continue;
        bool is_equal = is_same_key(entry->key, key);
        if (!is_equal && !value_equal(machine, entry->key, key, &is_equal))
            return false;
        if (is_equal) {
            *found = entry;
            break;
        }
    }
    return true;
}

bool table_find(Machine *machine, const HashTable *table, Value key, Entry **entry) {
    uint64_t hash;
    return value_hash(machine, key, &hash) && look_up(machine, table, key, hash, entry);
}

static Entry *append(HashTable *table, Entry entry) {
    size_t bucket = first_bucket(table, entry.hash);
    while (table->buckets[bucket])
        bucket = next_bucket(table, bucket);
    table->entries[table->used++] = entry;
    table->buckets[bucket] = (uint32_t)table->used;
    return &table->entries[table->used - 1];
}

static bool rebuild(Machine *machine, HashTable *table) {
    if (!heap_may_reshape(machine, &table->object))
        return false;
    size_t capacity = LEAST_CAPACITY;
    while (capacity <= table->count + table->count / 2)
        capacity *= 2;
    if (!heap_expect(machine, capacity, BYTES_PER_ENTRY))
        return false;
    Entry *entries = heap_resize(machine, NULL, 0, capacity * BYTES_PER_ENTRY);
    if (!entries)
        return false;
    HashTable old = *table;
    table->entries = entries;
    table->buckets = memset(entries + capacity, 0, 2 * capacity * sizeof(uint32_t));
    table->capacity = capacity;
    table->used = 0;
    for (size_t i = 0; i < old.used; i++)
        if (old.entries[i].key.tag != VALUE_UNSET)
            append(table, old.entries[i]);
    table_clear(machine, &old);
    return true;
}

bool table_insert(Machine *machine, HashTable *table, Value key, Entry **entry) {
    uint64_t hash;
    if (!value_hash(machine, key, &hash) || !look_up(machine, table, key, hash, entry))
        return false;
    if (*entry)
        return true;
    if (table->used == table->capacity && !rebuild(machine, table))
        return false;
    *entry = append(table, (Entry){.key = key, .hash = hash});
    table->count++;
    return true;
}

bool table_set(Machine *machine, HashTable *table, Value key, Value value) {
    Entry *entry;
    if (!table_insert(machine, table, key, &entry))
        return false;
    entry->value = value;
    return true;
}

void table_remove(HashTable *table, Entry *entry) {
    entry->key = entry->value = value_unset();
    table->count--;
}

void table_clear(Machine *machine, HashTable *table) {
    heap_release(machine, table->entries, table->capacity * BYTES_PER_ENTRY);
    *table = (HashTable){.object = table->object, .extra = table->extra};
}
