#include "lang/python/library/hashing.h"

#include <math.h>
#include <string.h>

#include "lang/python/library/exception.h"
#include "lang/python/objects/class.h"

enum { LINEAR_PROBES = 9, PERTURB_SHIFT = 5, MODULUS_BITS = 61, TUPLE_DEPTH_LIMIT = 990 };

// A number hashes to its value modulo this prime, so equal ints and floats hash alike.
static const uint64_t MODULUS = (UINT64_C(1) << MODULUS_BITS) - 1;

// -1 is CPython's sign of an error, so no hash is -1.
static uint64_t with_sign(uint64_t residue, bool is_negative) {
    if (!is_negative)
        return residue;
    return residue == 1 ? (uint64_t)-2 : -residue;
}

// Multiplying by a power of two is a rotation, modulo a Mersenne prime.
static uint64_t times_power_of_two(uint64_t residue, int exponent) {
    int shift = (exponent % MODULUS_BITS + MODULUS_BITS) % MODULUS_BITS;
    return ((residue << shift) & MODULUS) | residue >> (MODULUS_BITS - shift);
}

static uint64_t hash_real(double number) {
    if (!isfinite(number))
        return isnan(number) ? 0 : with_sign(314159, number < 0);
    int exponent;
    uint64_t mantissa = (uint64_t)ldexp(frexp(fabs(number), &exponent), 53);
    return with_sign(times_power_of_two(mantissa, exponent - 53), number < 0);
}

static uint64_t hash_big(mpz_srcptr number) {
    uint64_t residue = 0;
    for (size_t i = mpz_size(number); i-- > 0;) {
        uint64_t limb = mpz_getlimbn(number, (mp_size_t)i);
        residue = (times_power_of_two(residue, GMP_NUMB_BITS) + limb % MODULUS) % MODULUS;
    }
    return with_sign(residue, mpz_sgn(number) < 0);
}

static bool hash_within(Machine *machine, Value value, int depth, uint64_t *hash);

// Yann Collet's xxHash, one lane.
static bool hash_tuple(Machine *machine, const Array *tuple, int depth, uint64_t *hash) {
    static const uint64_t PRIME_1 = 11400714785074694791U, PRIME_2 = 14029467366897019727U,
                          PRIME_5 = 2870177450012600261U;
    if (depth > TUPLE_DEPTH_LIMIT)
        return python_complain(machine, ERROR_RECURSION, "maximum recursion depth exceeded");
    uint64_t sum = PRIME_5;
    for (size_t i = 0; i < tuple->count; i++) {
        uint64_t lane = 0;
        if (!hash_within(machine, tuple->items[i], depth + 1, &lane))
            return false;
        sum += lane * PRIME_2;
        sum = (sum << 31 | sum >> 33) * PRIME_1;
    }
    sum += tuple->count ^ (PRIME_5 ^ 3527539U);
    *hash = sum == UINT64_MAX ? 1546275796U : sum;
    return machine_charge(machine, (depth > 0) + tuple->count / 8);
}

static bool hash_within(Machine *machine, Value value, int depth, uint64_t *hash) {
    if (value.tag == VALUE_INTEGER || value.tag == VALUE_BOOL) {
        uint64_t size = value.integer < 0 ? -(uint64_t)value.integer : (uint64_t)value.integer;
        *hash = with_sign(size < MODULUS ? size : size % MODULUS, value.integer < 0);
    } else if (value.tag == VALUE_REAL) {
        *hash = hash_real(value.real);
    } else if (value_is_big(value)) {
        *hash = hash_big(((Big *)value.object)->number);
    } else if (value_is(value, &tuple_class)) {
        return hash_tuple(machine, as_array(value), depth, hash);
    } else if (value_overloads(value) && !python_instance(value)) {
        Value equivalent; // an integer with the same hash
        if (!python_special(machine, CALLBACK_FREE, value, "#hash", value_unset(), &equivalent))
            return false;
        return hash_within(machine, equivalent, depth, hash);
    } else {
        return value_hash(machine, value, hash);
    }
    return true;
}

bool python_hash(Machine *machine, Value value, uint64_t *hash) {
    return hash_within(machine, value, 0, hash);
}

uint64_t set_hash(const Set *set) {
    uint64_t hash = 0;
    size_t offset = 0;
    for (const Slot *slot = set_next(set, &offset); slot; slot = set_next(set, &offset))
        hash ^= ((slot->hash ^ 89869747U) ^ (slot->hash << 16)) * 3644798167U;
    hash ^= ((uint64_t)set->count + 1) * 1927868237U;
    hash ^= (hash >> 11) ^ (hash >> 25);
    hash = hash * 69069U + 907133923U;
    return hash == UINT64_MAX ? 590923713U : hash;
}

Set *set_new(Machine *machine, const ObjectClass *class) {
    Set *set = heap_new(machine, class, sizeof *set);
    if (set) {
        set->slots = set->first_slots;
        set->mask = SET_LEAST_SLOTS - 1;
    }
    return set;
}

// A few neighbouring slots, then a jump that depends on more and more of the hash.
typedef struct {
    size_t start, offset, last;
    uint64_t perturbation;
} Probe;

static Probe probe_at(const Set *set, uint64_t start, uint64_t perturbation) {
    size_t offset = (size_t)(start & set->mask);
    return (Probe){offset, offset,
                   offset + (offset + LINEAR_PROBES <= set->mask ? LINEAR_PROBES : 0),
                   perturbation};
}

static void probe_on(const Set *set, Probe *probe) {
    if (probe->offset++ < probe->last)
        return;
    uint64_t perturbation = probe->perturbation >> PERTURB_SHIFT;
    *probe = probe_at(set, (uint64_t)probe->start * 5 + 1 + perturbation, perturbation);
}

// Finds the item, or else the slot that it would take.
static bool search(Machine *machine, const Set *set, const Slot *wanted, Slot **place) {
    Slot *vacated = NULL;
    for (Probe probe = probe_at(set, wanted->hash, wanted->hash);; probe_on(set, &probe)) {
        Slot *slot = *place = &set->slots[probe.offset];
        if (slot->key.tag == VALUE_UNSET) {
            if (!slot->key.offset) {
                *place = vacated ? vacated : slot;
                return true;
            }
            vacated = slot;
        } else if (slot->hash == wanted->hash) {
            bool is_same =
                slot->key.tag == wanted->key.tag && slot->key.integer == wanted->key.integer;
            if (!is_same) {
                if (!machine_charge(machine, 1))
                    return false;
                if (!value_equal(machine, slot->key, wanted->key, &is_same))
                    return false;
            }
            if (is_same)
                return true;
        }
    }
}

bool set_find(Machine *machine, const Set *set, const Slot *wanted, Slot **found) {
    if (!search(machine, set, wanted, found))
        return false;
    if ((*found)->key.tag == VALUE_UNSET)
        *found = NULL;
    return true;
}

// For a table that has no vacated slots, and an item that is not in it.
static void place_all(Set *set, const Slot *slots, size_t mask) {
    for (const Slot *item = slots; item <= slots + mask; item++) {
        if (item->key.tag == VALUE_UNSET)
            continue;
        Probe probe = probe_at(set, item->hash, item->hash);
        while (set->slots[probe.offset].key.tag != VALUE_UNSET)
            probe_on(set, &probe);
        set->slots[probe.offset] = *item;
    }
}

static bool resize(Machine *machine, Set *set, size_t room) {
    if (!heap_may_reshape(machine, &set->object))
        return false;
    size_t size = SET_LEAST_SLOTS, old_mask = set->mask;
    if (!heap_expect(machine, room, sizeof(Slot)))
        return false;
    while (size <= room)
        size *= 2;
    Slot kept[SET_LEAST_SLOTS];
    Slot *old = set->slots == set->first_slots ? memcpy(kept, set->slots, sizeof kept) : set->slots;
    Slot *slots = size == SET_LEAST_SLOTS ? set->first_slots
                                          : heap_resize(machine, NULL, 0, size * sizeof *slots);
    if (!slots)
        return false;
    set->slots = memset(slots, 0, size * sizeof *slots);
    set->mask = size - 1;
    set->filled = set->count;
    place_all(set, old, old_mask);
    if (old != kept)
        heap_release(machine, old, (old_mask + 1) * sizeof *old);
    return true;
}

static bool rebuild(Machine *machine, Set *set) {
    return resize(machine, set, set->count * (set->count > 50000 ? 2 : 4));
}

bool set_insert(Machine *machine, Set *set, const Slot *item) {
    Slot *slot;
    if (!search(machine, set, item, &slot))
        return false;
    if (slot->key.tag != VALUE_UNSET)
        return true;
    bool was_vacated = slot->key.offset;
    *slot = *item;
    set->count++;
    if (was_vacated || ++set->filled * 5 < set->mask * 3)
        return true;
    return rebuild(machine, set);
}

bool set_expect(Machine *machine, Set *set, size_t more) {
    if (!machine_charge(machine, more))
        return false;
    if ((set->filled + more) * 5 < set->mask * 3)
        return true;
    return resize(machine, set, (set->count + more) * 2);
}

bool set_tidy(Machine *machine, Set *set) {
    if (set->filled - set->count <= set->mask / 4)
        return true;
    return rebuild(machine, set);
}

bool set_merge(Machine *machine, Set *set, const Set *other) {
    if (other == set || other->count == 0)
        return true;
    if (!set_expect(machine, set, other->count))
        return false;
    if (set->filled == 0) {
        if (set->mask == other->mask && other->filled == other->count)
            memcpy(set->slots, other->slots, (set->mask + 1) * sizeof(Slot));
        else
            place_all(set, other->slots, other->mask);
        set->filled = set->count = other->count;
        return true;
    }
    size_t offset = 0;
    for (const Slot *slot = set_next(other, &offset); slot; slot = set_next(other, &offset))
        if (!set_insert(machine, set, slot))
            return false;
    return true;
}

void set_remove(Set *set, Slot *slot) {
    slot->key = (Value){.tag = VALUE_UNSET, .offset = true};
    set->count--;
}

void set_clear(Machine *machine, Set *set) {
    (void)heap_may_reshape(machine, &set->object); // a refusal fails the job

    if (set->slots != set->first_slots)
        heap_release(machine, set->slots, (set->mask + 1) * sizeof(Slot));
    set->slots = memset(set->first_slots, 0, sizeof set->first_slots);
    set->mask = SET_LEAST_SLOTS - 1;
    set->count = set->filled = 0;
}

void set_take(Machine *machine, Set *set, Set *other) {
    set_clear(machine, set);
    memcpy(set->first_slots, other->first_slots, sizeof set->first_slots);
    if (other->slots != other->first_slots)
        set->slots = other->slots;
    set->mask = other->mask;
    set->count = other->count;
    set->filled = other->filled;
    other->slots = other->first_slots;
    set_clear(machine, other);
}

Set *set_snapshot(Machine *machine, const Set *set) {
    Set *twin = set_new(machine, set->object.class);
    if (!twin || !resize(machine, twin, set->mask))
        return NULL;
    memcpy(twin->slots, set->slots, (set->mask + 1) * sizeof(Slot));
    twin->count = set->count;
    twin->filled = set->filled;
    return twin;
}

static bool is_fixed(Value value, int depth) {
    const Array *parts = value_is(value, &tuple_class) ? as_array(value) : NULL;
    if (python_hashes_by_address(value) || depth == 0)
        return false;
    if (python_instance(value)) // its __hash__ is taken to go by its attributes
        parts = python_instance(value)->attributes;
    for (size_t i = 0; parts && i < parts->count; i++)
        if (!is_fixed(parts->items[i], depth - 1))
            return false;
    return !value_is_string(value) && !closure_function(value) && value.tag != VALUE_NONE &&
           value.tag != VALUE_NATIVE;
}

bool python_has_fixed_hash(Value value) {
    enum { LEVELS_LOOKED_AT = 4 };
    return is_fixed(value, LEVELS_LOOKED_AT);
}

bool set_warn_of_order(Machine *machine, const Set *set) {
    size_t offset = 0;
    if (set->count < 2 || python_has_fixed_hash(set_next(set, &offset)->key))
        return true;
    return machine_warn(
        machine,
        tr(machine_job(machine),
           "Python puts a set of strings or objects in a new order in each run, and this is one of them"));
}
