// The heap's own state, and the mark-and-sweep collection of it.
#pragma once

#include "lang/runtime/heap.h"

// Small blocks are cut from pages and reused by size. Under AddressSanitizer there are none and
// collections are frequent, so that a value used after its death is caught.
#if defined(__SANITIZE_ADDRESS__) || defined(FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
enum { SMALL_BLOCK_MAX = 0, LEAST_GARBAGE = 1 << 12 };
#else
enum { SMALL_BLOCK_MAX = 512, LEAST_GARBAGE = 1 << 17 }; // which stays in the cache
#endif
enum { BLOCK_GRAIN = 16 };

typedef struct SpareBlock {
    struct SpareBlock *next;
} SpareBlock;

typedef struct {
    size_t used, threshold, limit; // in bytes
    Arena pages;
    SpareBlock *spare[SMALL_BLOCK_MAX / BLOCK_GRAIN + 1];
    LIST(Object *) objects;
    LIST(Object *) unscanned;
    int holds; // of C code that keeps unrooted values while the program runs: no collection then
    size_t guarded; // how many objects were there when the innermost CALLBACK_GUARDED began
    // When set, heap_mark hands values to it and marks nothing: a walk for another purpose.
    void (*visit)(void *context, Value value);
    void *context;
} Heap;

// Calls heap_mark on each value that an object holds.
void heap_trace(Machine *machine, Object *object);

void heap_collect(Machine *machine);
void heap_clear(Machine *machine);
