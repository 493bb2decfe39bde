#include "lang/runtime/heap.h"

#include <string.h>

#include "lang/runtime/allocation.h"

static bool exhaust(Machine *machine) {
    Job *job = machine->job;
    size_t limit = machine->run.heap.limit;
    if (limit % (1 << 20) == 0)
        machine_stop(machine, STATUS_LIMIT,
                     tr(job, "the program needs more memory than the limit of %zu MiB"),
                     limit >> 20);
    else
        machine_stop(machine, STATUS_LIMIT,
                     tr(job, "the program needs more memory than the limit of %zu bytes"), limit);
    return fault_advise(machine, tr(job, "Keep less data, or raise the limit with --max-memory."));
}

bool heap_expect(Machine *machine, uint64_t count, size_t item_size) {
    const Heap *heap = &machine->run.heap;
    size_t room = heap->limit - heap->used;
    // Dividing is slow, and is needed only where the product could overflow.
    if (count <= UINT32_MAX && item_size <= UINT32_MAX)
        return count * item_size <= room || exhaust(machine);
    return item_size == 0 || count <= room / item_size || exhaust(machine);
}

static inline bool charge(Machine *machine, size_t size) {
    Heap *heap = &machine->run.heap;
    if (UNLIKELY(size > heap->limit - heap->used))
        return exhaust(machine);
    heap->used += size;
    if (UNLIKELY(heap->used > heap->threshold))
        machine_interrupt(machine);
    return true;
}

static void *take_block(Machine *machine, size_t size) {
    Heap *heap = &machine->run.heap;
    if (!charge(machine, size))
        return NULL;
    if (!block_is_small(size))
        return job_resize(machine->job, NULL, size);
    SpareBlock **spares = spares_of_size(heap, size), *block = *spares;
    if (!block)
        return arena_alloc(&heap->pages, (size_t)(spares - heap->spare) * BLOCK_GRAIN);
    *spares = block->next;
    return block;
}

void heap_release(Machine *machine, void *block, size_t size) {
    if (block)
        block_release(machine, block, size);
}

void *heap_resize(Machine *machine, void *block, size_t old_size, size_t new_size) {
    if (block && !block_is_small(old_size) && new_size > old_size && !block_is_small(new_size))
        return charge(machine, new_size - old_size) ? job_resize(machine->job, block, new_size)
                                                    : NULL;
    void *moved = take_block(machine, new_size);
    if (moved && block) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        heap_release(machine, block, old_size);
    }
    return moved;
}

void *object_block_new(Machine *machine, size_t size) {
    Heap *heap = &machine->run.heap;
    if (size > INT32_MAX) {
        exhaust(machine);
        return NULL;
    }
    if (!LIST_RESERVE(machine->job, &heap->objects, heap->objects.count + 1))
        return NULL;
    return take_block(machine, size);
}

void *heap_new(Machine *machine, const ObjectClass *class, size_t size) {
    Object *object = object_new(machine, class, size);
    if (!object)
        return NULL;
    memset(object + 1, 0, size - sizeof *object);
    object->owns_more = true;
    return object;
}

void *heap_keep(Machine *machine, size_t size) {
    return charge(machine, size) ? arena_alloc(&machine->run.heap.pages, size) : NULL;
}

bool heap_may_reshape(Machine *machine, const Object *container) {
    const Heap *heap = &machine->run.heap;
    if (LIKELY(heap->guarded == 0) || container->class == &record_class ||
        (container->class->flags & CLASS_HIDDEN))
        return true;
    for (size_t i = heap->objects.count; i > heap->guarded; i--)
        if (heap->objects.items[i - 1] == container)
            return true;
    return machine_stop(
        machine, STATUS_UNSUPPORTED,
        tr(machine->job,
           "not supported: changing the size of a collection while objects are compared, hashed or printed"));
}
