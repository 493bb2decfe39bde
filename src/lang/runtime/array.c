#include "lang/runtime/array.h"

#include <string.h>

#include "lang/runtime/allocation.h"

const ObjectClass array_class = {.name = "array", .layout = LAYOUT_ARRAY};
const ObjectClass record_class = {.name = "record", .layout = LAYOUT_ARRAY};
const ObjectClass tuple_class = {.name = "tuple", .layout = LAYOUT_ARRAY, .flags = CLASS_FROZEN};
const ObjectClass cell_class = {.name = "variable", .layout = LAYOUT_ARRAY};
const ObjectClass allocation_class = {.name = "allocation", .layout = LAYOUT_ARRAY};
const ObjectClass range_class = {.name = "range", .layout = LAYOUT_RANGE};

enum { MOST_INSIDE = 16 };

bool array_reserve(Machine *machine, Array *array, size_t capacity) {
    if (capacity <= array->capacity)
        return true;
    if (!heap_may_reshape(machine, &array->object))
        return false;
    bool grows_in_place = array->object.owns_more && array->dropped == 0;
    if (!heap_expect(machine, capacity - (grows_in_place ? array->capacity : 0), sizeof(Value)))
        return false;
    Value *items = heap_resize(machine, grows_in_place ? array->items : NULL,
                               array->capacity * sizeof(Value), capacity * sizeof(Value));
    if (!items)
        return false;
    if (!grows_in_place) {
        memcpy(items, array->items, array->count * sizeof(Value));
        array_release_buffer(machine, array);
    }
    array->object.owns_more = true;
    array->items = items;
    array->capacity = capacity;
    array->dropped = 0;
    return true;
}

static bool make_room(Machine *machine, Array *array, size_t count) {
    size_t ample = array->count + array->count / 2 + 4;
    return count <= array->capacity || array_reserve(machine, array, count > ample ? count : ample);
}

// Its items are not initialised.
ALWAYS_INLINE Array *array_raw(Machine *machine, const ObjectClass *class, size_t count) {
    size_t room = count <= MOST_INSIDE ? count : 0;
    Array *array = object_new(machine, class, sizeof *array + room * sizeof(Value));
    if (!array)
        return NULL;
    array->items = (Value *)(array + 1);
    array->capacity = room;
    array->count = array->dropped = 0;
    array->low = 0;
    array->type = NULL;
    if (room < count && !array_reserve(machine, array, count))
        return NULL;
    array->count = count;
    return array;
}

Array *array_new(Machine *machine, const ObjectClass *class, size_t count) {
    Array *array = array_raw(machine, class, count);
    if (array)
        memset(array->items, 0, count * sizeof(Value));
    return array;
}

Array *array_from(Machine *machine, const ObjectClass *class, const Value *items, size_t count) {
    Array *array = array_raw(machine, class, count);
    if (array && count > 0)
        memcpy(array->items, items, count * sizeof(Value));
    return array;
}

bool array_resize(Machine *machine, Array *array, size_t count) {
    if (!heap_may_reshape(machine, &array->object) || !make_room(machine, array, count))
        return false;
    if (count > array->count)
        memset(array->items + array->count, 0, (count - array->count) * sizeof(Value));
    array->count = count;
    return true;
}

bool array_push(Machine *machine, Array *array, Value item) {
    if (array->count == array->capacity && !make_room(machine, array, array->count + 1))
        return false;
    array->items[array->count++] = item;
    return true;
}

// Moves the array's start by `distance` items, which is negative to take back dropped room.
static void move_front(Array *array, ptrdiff_t distance) {
    array->items += distance;
    array->dropped += (size_t)distance;
    array->capacity -= (size_t)distance;
    array->count -= (size_t)distance;
}

// Pushing at the front again and again is as cheap as at the back.
static bool make_front_room(Machine *machine, Array *array, size_t wanted) {
    size_t count = array->count, room = wanted + count / 2;
    if (!array_reserve(machine, array, room + count))
        return false;
    memmove(array->items + room, array->items, count * sizeof(Value));
    array->count += room;
    move_front(array, (ptrdiff_t)room);
    return true;
}

static bool make_gap(Machine *machine, Array *array, size_t start, size_t removed, size_t count) {
    size_t tail = array->count - start - removed;
    if (start == 0 && tail > 0) {
        if (count > removed + array->dropped && !make_front_room(machine, array, count))
            return false;
        move_front(array, (ptrdiff_t)removed - (ptrdiff_t)count);
        return true;
    }
    if (!make_room(machine, array, start + count + tail))
        return false;
    array->count = start + count + tail;
    if (removed != count)
        memmove(array->items + start + count, array->items + start + removed, tail * sizeof(Value));
    return true;
}

bool array_splice(Machine *machine, Array *array, size_t start, size_t removed, const Value *items,
                  size_t count) {
    size_t moved = start == 0 || removed == count ? 0 : array->count - start - removed;
    if (!machine_charge(machine, (moved + count) / 16) ||
        !heap_may_reshape(machine, &array->object))
        return false;
    if ((uintptr_t)items - (uintptr_t)array->items < array->count * sizeof(Value)) {
        const Array *copy = array_from(machine, &array_class, items, count);
        if (!copy)
            return false;
        items = copy->items;
    }
    if (!make_gap(machine, array, start, removed, count))
        return false;
    if (count > 0)
        memcpy(array->items + start, items, count * sizeof(Value));
    return true;
}

Range *range_new(Machine *machine, int64_t start, int64_t stop, int64_t step) {
    Range *range = heap_new(machine, &range_class, sizeof *range);
    if (!range)
        return NULL;
    range->start = start;
    range->stop = stop;
    range->step = step;
    if (step > 0 ? start < stop : start > stop) {
        uint64_t distance =
            step > 0 ? (uint64_t)stop - (uint64_t)start : (uint64_t)start - (uint64_t)stop;
        uint64_t stride = step > 0 ? (uint64_t)step : 0 - (uint64_t)step;
        range->count = stride == 1 ? distance : (distance - 1) / stride + 1;
    }
    return range;
}
