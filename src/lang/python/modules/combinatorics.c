// Each scheme is an odometer: a row of indexes into the pools, moved on to the next valid row.
#include "lang/python/modules/combinatorics.h"

#include "core/overflow.h"
#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"

typedef struct {
    Object object;
    Scheme scheme;
    Array *pools;   // a list for each place of the row
    Array *indexes; // for permutations, followed by the unused ones in ascending order
    Array *row;     // the items at those indexes
    bool has_started, has_ended, can_turn_last;
} Odometer;

static int64_t pool_size(const Odometer *self, size_t place) {
    return (int64_t)as_array(self->pools->items[place])->count;
}

static bool next_permutation(Odometer *self) {
    Value *row = self->indexes->items;
    size_t count = self->indexes->count, width = self->pools->count;
    if (width == 0)
        return false;
    // With the unused indexes descending, the next full permutation changes the row itself.
    values_reverse(row + width, count - width);
    size_t tail = count - 1;
    while (tail > 0 && row[tail - 1].integer > row[tail].integer)
        tail--;
    if (tail == 0)
        return false;
    size_t successor = count - 1;
    while (row[successor].integer < row[tail - 1].integer)
        successor--;
    Value kept = row[tail - 1];
    row[tail - 1] = row[successor];
    row[successor] = kept;
    values_reverse(row + tail, count - tail);
    return true;
}

// `changed` becomes the first place that may have changed.
static bool advance(Odometer *self, size_t *changed) {
    if (self->scheme == PERMUTATIONS)
        return next_permutation(self);
    Value *row = self->indexes->items;
    size_t width = self->pools->count;

    int64_t gap = self->scheme == COMBINATIONS;
    for (size_t place = width; place-- > 0;) {
        if (row[place].integer + 1 + gap * (int64_t)(width - 1 - place) >= pool_size(self, place))
            continue;
        *changed = place;
        row[place].integer++;
        while (++place < width)
            row[place].integer = self->scheme == PRODUCT ? 0 : row[place - 1].integer + gap;
        return true;
    }
    return false;
}

// Most rows differ from the one before only in their last place.
static bool turn_last_place(Odometer *self) {
    size_t last = self->row->count - 1;
    Value *index = &self->indexes->items[last];
    const Array *pool = as_array(self->pools->items[last]);
    if ((size_t)index->integer + 1 >= pool->count)
        return false;
    index->integer++;
    self->row->items[last] = pool->items[index->integer];
    return true;
}

static bool turn(Odometer *self) {
    size_t changed = 0;
    if (self->has_started && !self->has_ended)
        self->has_ended = !advance(self, &changed);
    self->has_started = true;
    self->can_turn_last = !self->has_ended && self->scheme != PERMUTATIONS && self->row->count > 0;
    for (size_t i = changed; !self->has_ended && i < self->row->count; i++)
        self->row->items[i] =
            as_array(self->pools->items[i])->items[self->indexes->items[i].integer];
    return !self->has_ended;
}

static bool next_row(Machine *machine, Object *object, int64_t *cursor, Value *item) {
    (void)cursor;
    Odometer *self = (Odometer *)object;
    bool has_turned = self->can_turn_last && turn_last_place(self);
    if (!has_turned && !turn(self)) {
        *item = value_unset();
        return true;
    }
    if (!python_give(array_from(machine, &tuple_class, self->row->items, self->row->count), item))
        return false;
    return python_scanned(machine, self->indexes->count);
}

// For combinations, each step leaves a binomial coefficient, and so divides exactly.
static uint64_t count_rows(const Object *object) {
    const Odometer *self = (const Odometer *)object;
    int64_t rows = 1;
    for (size_t place = 0; place < self->pools->count; place++) {
        int64_t taken = (int64_t)place, choices = pool_size(self, place);
        if (self->scheme != PRODUCT)
            choices += self->scheme > COMBINATIONS ? taken : -taken;
        if (multiply_overflows(rows, choices, &rows))
            return UINT64_MAX;
        if (self->scheme >= COMBINATIONS)
            rows /= taken + 1;
    }
    return (uint64_t)rows;
}

static void trace_odometer(Machine *machine, Object *self) {
    heap_mark(machine, value_object(((Odometer *)self)->pools));
    heap_mark(machine, value_object(((Odometer *)self)->indexes));
    heap_mark(machine, value_object(((Odometer *)self)->row));
}

static const Kind ODOMETER_KIND =
    ITERATOR_KIND("itertools", trace_odometer, next_row, .total = count_rows);

// The first `count` arguments as lists, `times` over.
static Array *make_pools(Call *call, size_t count, Value times) {
    Machine *machine = call->machine;
    for (size_t i = 0; i < count; i++)
        if (!python_give(python_list(machine, call->arguments[i]), &call->arguments[i]))
            return NULL;
    int64_t repeats =
        call->native->variant == PERMUTATIONS ? (int64_t)as_array(call->arguments[0])->count : 1;
    if (!python_optional_integer(machine, times, &repeats))
        return NULL;
    if (repeats < 0) {
        python_complain(machine, ERROR_VALUE, "the length must be non-negative");
        return NULL;
    }
    if (!heap_expect(machine, (uint64_t)repeats, (count + 1) * sizeof(Value)))
        return NULL;
    if (!python_scanned(machine, count * (uint64_t)repeats))
        return NULL;
    Array *pools = array_new(machine, &array_class, count * (size_t)repeats);
    for (size_t i = 0; pools && i < pools->count; i++)
        pools->items[i] = call->arguments[i % count];
    return pools;
}

bool python_combine(Call *call) {
    Scheme scheme = (Scheme)call->native->variant;
    Value times =
        scheme == PRODUCT ? python_argument(call, ANY, "repeat") : python_argument(call, 1, "r");
    if (scheme >= COMBINATIONS && !python_is_given(times))
        return python_error(call->machine, ERROR_TYPE, "%s() missing required argument 'r' (pos 2)",
                            call->native->name);
    Array *pools = make_pools(call, scheme == PRODUCT ? call->count : 1, times);
    if (!pools)
        return false;
    size_t size = scheme == PRODUCT ? 0 : as_array(call->arguments[0])->count;
    Array *indexes =
        array_new(call->machine, &array_class, scheme == PERMUTATIONS ? size : pools->count);
    if (!indexes)
        return false;
    Array *row = array_new(call->machine, &array_class, pools->count);
    if (!row)
        return false;
    Odometer *self = heap_new(call->machine, &ODOMETER_KIND.class, sizeof *self);
    if (!self)
        return false;
    bool is_distinct = scheme == PERMUTATIONS || scheme == COMBINATIONS;
    *self = (Odometer){self->object, scheme, pools,
                       indexes,      row,    .has_ended = is_distinct && pools->count > size};
    for (size_t i = 0; i < indexes->count; i++)
        indexes->items[i] = value_integer(is_distinct ? (int64_t)i : 0);
    for (size_t i = 0; i < pools->count; i++)
        self->has_ended |= pool_size(self, i) == 0;
    return native_return_object(call, self);
}
