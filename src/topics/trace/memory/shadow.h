// A shadow is what was last reported of one container: its number, and a fingerprint of each cell.
// Whoever knows that a container may have changed touches it, and an update then compares only what
// was touched and words the differences as patches.
#pragma once

#include "topics/trace/memory/contents.h"

enum { LONGEST_CELL = 400, SCRAPS_SIZE = 512 };

#define SHADOW_SCATTER UINT64_C(0x9E3779B97F4A7C15)

typedef struct {
    Object *holder;
    const Type *type;
    size_t number;
    LIST(uint64_t) prints;
    ExcerptStretch touched;
    size_t first_patch, patch_end; // in Shadows.patches, if it changed in this round
    // The rounds in which it was last…
    uint64_t born, queued, changed, resized;
    uint64_t searched; // for a change inside it, with this outcome:
    bool has_inner_change;
    bool has_links; // to other containers, now or earlier
} Shadow;

typedef struct {
    Tracing *tracing;
    Arena *arena; // holds the patches' cells
    LIST(Patch) patches;
    uint64_t round;
    bool has_maps;    // one has been met
    size_t compared;  // cells, in this round
    bool is_thorough; // in this round, whatever is reached is touched too

    Shadow **table; // by address
    size_t count, capacity, numbered;
    LIST(Shadow *) queue;
    LIST(uint64_t) fresh;
    Contents contents;
    Text spelling;
    // The first short texts of a round, for which this is quicker than the arena.
    char scraps[SCRAPS_SIZE];
    size_t scraps_used;
} Shadows;

Shadows shadows_new(Tracing *tracing, Arena *arena);
void shadows_free(Shadows *shadows);
// Drops those whose containers the collector is about to free.
void shadows_sweep(Shadows *shadows);

// NULL if the container has not been met.
Shadow *shadow_find(const Shadows *shadows, const Object *holder);
// These may be called between rounds. A container that has not been met is passed over.
void shadows_touch(Shadows *shadows, const Object *holder, ExcerptStretch cells);
// Only its end has changed, by one cell.
void shadows_touch_end(Shadows *shadows, const Object *holder);

static inline uint64_t shadows_print_scalar(Value value) {
    uint64_t kind = value.tag == VALUE_EXTENDED ? ~(uint64_t)(uint32_t)value.offset : value.tag;
    return (value.tag > VALUE_NONE ? (uint64_t)value.integer : 0) ^ (kind * SHADOW_SCATTER);
}

// A fingerprint of the value as a cell shows it. Meets the container that it leads to.
uint64_t shadows_print(Shadows *shadows, Value value, const Type *type);
// Where a value that has been met leads; nowhere if it is plain.
Arrow shadows_arrow(const Shadows *shadows, Value value);

// Room for a short text, which lasts until the next round. NULL when memory runs out.
static inline char *shadows_room(Shadows *shadows, size_t size) {
    if (shadows->scraps_used + size > SCRAPS_SIZE)
        return arena_alloc(shadows->arena, size);
    shadows->scraps_used += size;
    return shadows->scraps + shadows->scraps_used - size;
}

// The value's text, which lasts as long.
const char *shadows_spell_any(Shadows *shadows, Value value, const Type *type);
static inline const char *shadows_spell(Shadows *shadows, Value value, const Type *type) {
    if (!value_is_numeral(value, type))
        return shadows_spell_any(shadows, value, type);
    char *text = shadows_room(shadows, LONGEST_INTEGER + 1);
    if (!text)
        return "";
    *pen_integer(text, value.integer) = '\0';
    return text;
}

// Makes the patches of this round.
void shadows_update(Shadows *shadows);
// After that: whether they changed anything that the value leads to.
bool shadows_changed_behind(Shadows *shadows, Value value);

static inline void shadows_end_round(Shadows *shadows) {
    shadows->round++;
    shadows->compared = shadows->scraps_used = 0;
    shadows->is_thorough = false;
}
