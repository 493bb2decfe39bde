#include "core/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <string.h>

enum { CHUNK_SIZE = 8 * 1024, ALIGNMENT = alignof(max_align_t), FIRST_CAPACITY = 2 };

struct Chunk {
    alignas(max_align_t) Chunk *older;
    size_t size;
};

static bool add_chunk(Arena *arena, size_t size) {
    if (!job_can_afford(arena->job, size))
        return false;
    size = size < CHUNK_SIZE ? CHUNK_SIZE : (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    Chunk *chunk = job_resize(arena->job, NULL, sizeof(Chunk) + size);
    if (!chunk)
        return false;
    *chunk = (Chunk){.older = arena->chunks, .size = size};
    arena->chunks = chunk;
    arena->next = (char *)(chunk + 1);
    arena->left = size;
    return true;
}

void *arena_alloc(Arena *arena, size_t size) {
    bool fits = size <= arena->left && arena->chunks;
    bool has_room = fits ? job_count_allocation(arena->job) : add_chunk(arena, size);
    if (!has_room)
        return NULL;
    void *block = memset(arena->next, 0, size);
    size_t taken = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    arena->next += taken;
    arena->left -= taken;
    return block;
}

void *arena_alloc_array(Arena *arena, size_t count, size_t size) {
    return arena_alloc(arena, size && count > SIZE_MAX / size ? SIZE_MAX : count * size);
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_alloc(arena, size);
    return copy && size ? memcpy(copy, bytes, size) : copy;
}

void *arena_grow(Arena *arena, const void *items, size_t *capacity, size_t item_size) {
    size_t grown = *capacity ? 2 * *capacity : FIRST_CAPACITY;
    void *moved = arena_alloc_array(arena, grown, item_size);
    if (!moved)
        return NULL;
    if (items)
        memcpy(moved, items, *capacity * item_size);
    *capacity = grown;
    return moved;
}

const char *arena_string(Arena *arena, const char *text, size_t length) {
    char *copy = length ? arena_alloc(arena, length + 1) : NULL;
    return copy ? memcpy(copy, text, length) : "";
}

const char *arena_text(Arena *arena, const char *text) {
    return text ? arena_string(arena, text, strlen(text)) : NULL;
}

const char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = size ? arena_alloc(arena, size) : NULL;
    if (text)
        vsnprintf(text, size, format, again);
    va_end(again);
    return text ? text : "";
}

const char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

const char *arena_keep(Arena *arena, Text *text) {
    const char *kept = arena_string(arena, text_string(text), text->length);
    text_free(text);
    return kept;
}

static void free_chunks(Job *job, Chunk *chunk) {
    while (chunk) {
        Chunk *older = chunk->older;
        job_free(job, chunk);
        chunk = older;
    }
}

void arena_reset(Arena *arena) {
    Chunk *kept = arena->chunks;
    if (!kept)
        return;
    free_chunks(arena->job, kept->older);
    kept->older = NULL;
    arena->next = (char *)(kept + 1);
    arena->left = kept->size;
}

void arena_free(Arena *arena) {
    free_chunks(arena->job, arena->chunks);
    *arena = (Arena){.job = arena->job};
}
