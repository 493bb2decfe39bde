// Many small allocations that die together: a syntax tree, or the phrases of one step.
#pragma once

#include <stdarg.h>
#include <stddef.h>

#include "core/text.h"

typedef struct Chunk Chunk;

// Start one as `Arena arena = {.job = job};`.
typedef struct {
    Job *job;
    Chunk *chunks;
    char *next;
    size_t left;
} Arena;

// Zeroed memory, or NULL with the job failed.
void *arena_alloc(Arena *arena, size_t size);
void *arena_alloc_array(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *bytes, size_t size);
// Moves a full array of `*capacity` items to one twice as long. NULL with the job failed.
void *arena_grow(Arena *arena, const void *items, size_t *capacity, size_t item_size);

// These return "" with the job failed when memory runs out, so they can be used as arguments.
const char *arena_string(Arena *arena, const char *text, size_t length);
const char *arena_text(Arena *arena, const char *text); // NULL stays NULL
PRINTF_LIKE(2, 3) const char *arena_format(Arena *arena, const char *format, ...);
PRINTF_LIKE(2, 0) const char *arena_vformat(Arena *arena, const char *format, va_list arguments);
// Frees the text.
const char *arena_keep(Arena *arena, Text *text);

// Forgets every allocation but keeps a chunk for the next ones.
void arena_reset(Arena *arena);
void arena_free(Arena *arena);
