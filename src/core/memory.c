#include "core/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "core/job.h"

struct Block {
    alignas(max_align_t) Block *next;
    Block *previous;
    size_t size;
};

static bool out_of_memory(Job *job) {
    return fail(job, STATUS_SYSTEM, tr(job, "out of memory"));
}

bool job_can_afford(Job *job, uint64_t size) {
    const Memory *memory = &job->memory;
    if (memory->limit && (size > memory->limit || memory->used > memory->limit - size))
        return fail(job, STATUS_LIMIT, tr(job, "this needs more memory than the limit of %zu MiB"),
                    memory->limit >> 20);
    if (size > PTRDIFF_MAX - sizeof(Block))
        return out_of_memory(job);
    return true;
}

bool job_count_allocation(Job *job) {
    job->memory.allocations++;
    if (job->memory.allocations == job->memory.fail_at)
        return out_of_memory(job);
    return true;
}

static bool may_allocate(Job *job, size_t growth) {
    return job_count_allocation(job) && job_can_afford(job, growth);
}

static void *adopt(Memory *memory, Block *block, size_t size) {
    *block = (Block){.next = memory->blocks, .size = size};
    if (block->next)
        block->next->previous = block;
    memory->blocks = block;
    memory->used += size;
    return block + 1;
}

static void disown(Memory *memory, const Block *block) {
    if (block->previous)
        block->previous->next = block->next;
    else
        memory->blocks = block->next;
    if (block->next)
        block->next->previous = block->previous;
    memory->used -= block->size;
}

void *job_alloc(Job *job, size_t size) {
    if (!may_allocate(job, size))
        return NULL;
    Block *block = calloc(1, sizeof(Block) + size);
    if (!block) {
        out_of_memory(job);
        return NULL;
    }
    return adopt(&job->memory, block, size);
}

static size_t saturated_product(size_t count, size_t size) {
    return size && count > SIZE_MAX / size ? SIZE_MAX : count * size;
}

void *job_alloc_array(Job *job, size_t count, size_t size) {
    return job_alloc(job, saturated_product(count, size));
}

void *job_resize(Job *job, void *block, size_t size) {
    Block *old = block ? (Block *)block - 1 : NULL;
    size_t old_size = old ? old->size : 0;
    if (!may_allocate(job, size > old_size ? size - old_size : 0))
        return NULL;
    if (old)
        disown(&job->memory, old);
    Block *resized = realloc(old, sizeof(Block) + size);
    if (resized)
        return adopt(&job->memory, resized, size);
    if (old)
        adopt(&job->memory, old, old_size);
    out_of_memory(job);
    return NULL;
}

void job_free(Job *job, void *block) {
    if (!block)
        return;
    Block *header = (Block *)block - 1;
    disown(&job->memory, header);
    free(header);
}

void memory_release(Memory *memory) {
    while (memory->blocks) {
        Block *block = memory->blocks;
        memory->blocks = block->next;
        free(block);
    }
    memory->used = 0;
}

bool list_grow(Job *job, void *items_address, size_t *capacity, size_t wanted, size_t item_size) {
    size_t grown = *capacity + *capacity / 2 + 8;
    if (grown < wanted)
        grown = wanted;
    // The pointer's type is the caller's, so it is copied as bytes.
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = job_resize(job, items, saturated_product(grown, item_size));
    if (!items)
        return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = grown;
    return true;
}
