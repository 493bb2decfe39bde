// Hashes of values. Equal values hash alike, whatever their tags.
#include <math.h>
#include <string.h>

#include "lang/machine/state.h"
#include "lang/runtime/row.h"
#include "lang/runtime/wording.h"

uint64_t hash_mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0xBF58476D1CE4E5B9);
    return hash ^ (hash >> 29);
}

// A number beyond 64 bits is hashed as the nearest real, which is what a real equal to it is.
static uint64_t hash_real(double real) {
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    return real >= -0x1p63 && real < 0x1p63 && real == floor(real) ? (uint64_t)(int64_t)real
                                                                   : hash_mix(1, bits);
}

static uint64_t hash_big(Value whole) {
    BigView view;
    mpz_srcptr number = big_view(whole, &view);
    size_t bits = mpz_sizeinbase(number, 2);
    if (bits - mpz_scan1(number, 0) <= 53 && bits <= 1024)
        return hash_real(mpz_get_d(number));
    uint64_t hash = 0;
    for (size_t i = 0; i < mpz_size(number); i++)
        hash = hash_mix(hash, mpz_getlimbn(number, (mp_size_t)i));
    return hash;
}

static uint64_t hash_string(const String *string) {
    uint64_t hash = 0;
    for (size_t i = 0; i < string->count; i++)
        hash = hash * UINT64_C(0x100000001B3) + string->chars[i]; // one char hashes as its code
    return hash;
}

static bool hash_row(Machine *machine, Value row, uint64_t *result) {
    *result = row_count(row);
    for (size_t i = 0; i < row_count(row); i++) {
        uint64_t item;
        if (!value_hash(machine, row_item(row, i), &item))
            return false;
        *result = hash_mix(*result, item);
    }
    return machine_charge(machine, row_count(row) / 2);
}

static bool hash_table(Machine *machine, const HashTable *table, uint64_t *result) {
    *result = 0;
    for (size_t i = 0; i < table->used; i++)
        if (table->entries[i].key.tag != VALUE_UNSET)
            *result += hash_mix(1, table->entries[i].hash);
    return machine_charge(machine, table->used / 16);
}

static bool hash_object(Machine *machine, Value value, uint64_t *result) {
    Object *object = value.object;
    bool is_frozen = object->class->flags & CLASS_FROZEN;
    if (object->class->hash)
        return object->class->hash(machine, object, result);
    if (value_is_shared_record(value)) {
        *result = (uintptr_t)object;
        return true;
    }
    if (is_row(value) && (is_frozen || !value_is_array(value) || as_array(value)->type))
        return hash_row(machine, value, result);
    if (object->layout == LAYOUT_TABLE && is_frozen)
        return hash_table(machine, as_table(value), result);
    if (object->layout == LAYOUT_ARRAY || object->layout == LAYOUT_TABLE) {
        fault(machine, FAULT_TYPE,
              tr(machine->job, "%s can change, so it cannot be a key or an item of a set"),
              show_value(machine, value).text);
        return fault_advise(machine, tr(machine->job, "Make it a tuple first."));
    }
    *result = object->layout == LAYOUT_RANGE ? ((Range *)object)->count : (uintptr_t)object;
    return true;
}

bool value_hash(Machine *machine, Value value, uint64_t *result) {
    if (value.tag >= VALUE_BOOL && value.tag <= VALUE_INTEGER)
        *result = (uint64_t)value.integer;
    else if (value_is_string(value))
        *result = hash_string(as_string(value));
    else if (value_is_real(value))
        *result = hash_real(number_to_real(value));
    else if (value.tag == VALUE_UNSIGNED && value.integer >= 0)
        *result = (uint64_t)value.integer;
    else if (value_is_whole(value))
        *result = hash_big(value);
    else if (value.tag == VALUE_OBJECT)
        return machine_descend(machine) &&
               machine_surface(machine, hash_object(machine, value, result));
    else if (value.tag == VALUE_REFERENCE)
        *result = (uintptr_t)value.object + (uint64_t)value.offset;
    else
        *result = value.tag;
    return true;
}
