// The usual way to get and give back a small block, inline for the runtime's own objects.
#pragma once

#include "lang/machine/state.h"

static inline bool block_is_small(size_t size) {
    return size > 0 && size < SMALL_BLOCK_MAX + 1U;
}

static inline SpareBlock **spares_of_size(Heap *heap, size_t size) {
    return &heap->spare[(size + BLOCK_GRAIN - 1) / BLOCK_GRAIN];
}

static inline void block_release(Machine *machine, void *block, size_t size) {
    Heap *heap = &machine->run.heap;
    heap->used -= size;
    if (!block_is_small(size)) {
        job_free(machine->job, block);
        return;
    }
    SpareBlock **spares = spares_of_size(heap, size), *freed = block;
    freed->next = *spares;
    *spares = freed;
}

// A block for an object, with room for it in the list of objects.
void *object_block_new(Machine *machine, size_t size);

// Like heap_new, for a class with no `release`. The caller fills all after the Object, at once.
ALWAYS_INLINE void *object_new(Machine *machine, const ObjectClass *class, size_t size) {
    Heap *heap = &machine->run.heap;
    SpareBlock *spare = block_is_small(size) ? *spares_of_size(heap, size) : NULL;
    Object *object = (Object *)spare;
    if (LIKELY(spare && heap->used + size <= heap->threshold &&
               heap->objects.count < heap->objects.capacity)) {
        *spares_of_size(heap, size) = spare->next;
        heap->used += size;
    } else {
        object = object_block_new(machine, size);
        if (!object)
            return NULL;
    }
    heap->objects.items[heap->objects.count++] = object;
    *object = (Object){.class = class, .size = (uint32_t)size, .layout = (uint8_t) class->layout};
    return object;
}

// A short array starts with its items inside it, as a short string does.
static inline void array_release_buffer(Machine *machine, Array *array) {
    if (array->object.owns_more)
        block_release(machine, array->items - array->dropped,
                      (array->dropped + array->capacity) * sizeof(Value));
}
