#include "topics/trace/memory/shadow.h"

#include "core/hash.h"
#include "lang/runtime/string.h"

enum {
    FIRST_CAPACITY = 64,
    DEEPEST_SEARCH = 8,
};

Shadows shadows_new(Tracing *tracing, Arena *arena) {
    Job *job = tracing->job;
    return (Shadows){tracing, arena, .round = 1, .contents = {job}, .spelling = {job}};
}

static void free_shadow(Job *job, Shadow *shadow) {
    if (shadow)
        job_free(job, shadow->prints.items);
    job_free(job, shadow);
}

void shadows_free(Shadows *shadows) {
    Job *job = shadows->tracing->job;
    for (size_t i = 0; i < shadows->capacity; i++)
        free_shadow(job, shadows->table[i]);
    job_free(job, shadows->table);
    job_free(job, shadows->patches.items);
    job_free(job, shadows->queue.items);
    job_free(job, shadows->fresh.items);
    contents_free(&shadows->contents);
    text_free(&shadows->spelling);
}

// The table.

static Shadow **place_in(Shadow **table, size_t capacity, const Object *holder) {
    size_t place = (size_t)(((uint64_t)(uintptr_t)holder * SHADOW_SCATTER) >> 32) & (capacity - 1);
    while (table[place] && table[place]->holder != holder)
        place = (place + 1) & (capacity - 1);
    return &table[place];
}

static bool rebuild(Shadows *shadows, size_t capacity, bool drops_dead) {
    Job *job = shadows->tracing->job;
    Shadow **table = job_alloc_array(job, capacity, sizeof *table);
    if (!table)
        return false;
    for (size_t i = 0; i < shadows->capacity; i++) {
        Shadow *shadow = shadows->table[i];
        if (shadow && drops_dead && !shadow->holder->mark) {
            free_shadow(job, shadow);
            shadows->count--;
        } else if (shadow) {
            *place_in(table, capacity, shadow->holder) = shadow;
        }
    }
    job_free(job, shadows->table);
    shadows->table = table;
    shadows->capacity = capacity;
    return true;
}

void shadows_sweep(Shadows *shadows) {
    size_t kept = 0;
    for (size_t i = 0; i < shadows->queue.count; i++)
        if (shadows->queue.items[i]->holder->mark)
            shadows->queue.items[kept++] = shadows->queue.items[i];
    shadows->queue.count = kept;
    if (shadows->count > 0)
        rebuild(shadows, shadows->capacity, true);
}

Shadow *shadow_find(const Shadows *shadows, const Object *holder) {
    return shadows->count > 0 ? *place_in(shadows->table, shadows->capacity, holder) : NULL;
}

static void touch(Shadows *shadows, Shadow *shadow, ExcerptStretch cells) {
    if (shadow->queued == shadows->round) {
        shadow->touched = stretch_joined(shadow->touched, cells);
    } else if (LIST_PUSH(shadows->tracing->job, &shadows->queue, shadow)) {
        shadow->queued = shadows->round;
        shadow->touched = cells;
    }
}

void shadows_touch(Shadows *shadows, const Object *holder, ExcerptStretch cells) {
    Shadow *shadow = shadow_find(shadows, holder);
    if (shadow)
        touch(shadows, shadow, cells);
}

void shadows_touch_end(Shadows *shadows, const Object *holder) {
    Shadow *shadow = shadow_find(shadows, holder);
    if (!shadow)
        return;
    size_t count = shadow->prints.count;
    value_count(value_object(shadow->holder), &count);
    touch(shadows, shadow, (ExcerptStretch){count > 0 ? count - 1 : 0, SIZE_MAX});
}

static Shadow *meet(Shadows *shadows, Object *holder, const Type *type) {
    Shadow *shadow = shadow_find(shadows, holder);
    if (shadow) {
        if (shadows->is_thorough)
            touch(shadows, shadow, WHOLE_STRETCH);
        return shadow;
    }
    size_t capacity = shadows->capacity ? 2 * shadows->capacity : FIRST_CAPACITY;
    if (2 * shadows->count >= shadows->capacity && !rebuild(shadows, capacity, false))
        return NULL;
    shadow = job_alloc(shadows->tracing->job, sizeof *shadow);
    if (!shadow)
        return NULL;
    *shadow = (Shadow){holder, type, ++shadows->numbered, .born = shadows->round};
    *place_in(shadows->table, shadows->capacity, holder) = shadow;
    shadows->count++;
    touch(shadows, shadow, WHOLE_STRETCH);
    return shadow;
}

// Cells.

static const Text *spell(Shadows *shadows, Value value, const Type *type) {
    text_truncate(&shadows->spelling, 0);
    tracing_spell(shadows->tracing, value, type, LONGEST_CELL, &shadows->spelling);
    return &shadows->spelling;
}

const char *shadows_spell_any(Shadows *shadows, Value value, const Type *type) {
    const Text *text = spell(shadows, value, type);
    return arena_string(shadows->arena, text_string(text), text->length);
}

// By its text, even if it is a container.
static uint64_t print_plain(Shadows *shadows, Value value, const Type *type) {
    if (!value_leads_to_object(value))
        return shadows_print_scalar(value);
    if (value_is_string(value)) {
        const String *string = as_string(value);
        size_t count = string->count <= LONGEST_CELL ? string->count : LONGEST_CELL + 1;
        return hash_bytes(HASH_START, string->chars, count * sizeof *string->chars);
    }
    const Text *text = spell(shadows, value, type);
    return hash_bytes(HASH_START + 1, text->bytes, text->length);
}

uint64_t shadows_print(Shadows *shadows, Value value, const Type *type) {
    Object *holder = holder_of(value);
    const Shadow *shadow = holder ? meet(shadows, holder, holder_type(value, type)) : NULL;
    if (!shadow)
        return print_plain(shadows, value, type);
    uint64_t cell = value.tag == VALUE_REFERENCE ? (uint32_t)value.offset : UINT64_MAX;
    return hash_mix(hash_mix(HASH_START, shadow->number), cell);
}

Arrow shadows_arrow(const Shadows *shadows, Value value) {
    const Shadow *shadow = value_leads_to_object(value) ? shadow_find(shadows, value.object) : NULL;
    if (!shadow)
        return (Arrow){0};
    return (Arrow){shadow->number, value.tag == VALUE_REFERENCE, value.offset};
}

static inline uint64_t print_cell(Shadows *shadows, Shadow *shadow, size_t index) {
    const Contents *contents = &shadows->contents;
    Value item = contents->items[index];
    uint64_t print;
    if (LIKELY(!value_leads_to_object(item))) {
        print = shadows_print_scalar(item);
    } else {
        shadow->has_links |= holder_of(item) != NULL;
        print = shadows_print(shadows, item, contents_item_type(contents, index));
    }
    if (contents->keys)
        return hash_mix(print_plain(shadows, contents->keys[index], NULL), print);
    return contents->kind == HOLDER_RECORD ? hash_mix(index, print) : print;
}

static void word_cell(Shadows *shadows, size_t index, Content *cell) {
    const Contents *contents = &shadows->contents;
    Value item = contents->items[index];
    cell->arrow = shadows_arrow(shadows, item);
    if (!cell->arrow.object && item.tag != VALUE_UNSET)
        cell->value = shadows_spell(shadows, item, contents_item_type(contents, index));
    if (contents->kind == HOLDER_ARRAY)
        return;
    Text *key = &shadows->spelling;
    text_truncate(key, 0);
    if (contents_spell_key(contents, shadows->tracing, index, LONGEST_CELL, key))
        cell->key = arena_string(shadows->arena, text_string(key), key->length);
}

// Patches.

static void add_patch(Shadows *shadows, Shadow *shadow, size_t at, size_t dropped, size_t count) {
    Content *cells = arena_alloc_array(shadows->arena, count + 1, sizeof *cells);
    for (size_t i = 0; cells && i < count; i++)
        word_cell(shadows, at + i, &cells[i]);
    Patch patch = {shadow->number, at, dropped, cells, count, shadows->contents.kind};
    if (shadow->born == shadows->round) {
        patch.title = holder_title(shadows->tracing, shadow->holder, shadow->type, shadows->arena);
        patch.low = shadows->contents.low;
        patch.is_owned = holder_is_owned(shadow->holder, shadow->type);
    }
    if (shadow->changed != shadows->round)
        shadow->first_patch = shadows->patches.count;
    if (cells && LIST_PUSH(shadows->tracing->job, &shadows->patches, patch))
        shadow->changed = shadows->round;
    shadow->patch_end = shadows->patches.count;
}

// A patch for each run of changed cells.
static void update_cells(Shadows *shadows, Shadow *shadow) {
    size_t count = shadow->prints.count, run = 0;
    size_t end = shadow->touched.last < count ? shadow->touched.last + 1 : count;
    for (size_t i = shadow->touched.first; i < end; i++) {
        uint64_t print = print_cell(shadows, shadow, i);
        if (print != shadow->prints.items[i]) {
            shadow->prints.items[i] = print;
            run++;
        } else if (run > 0) {
            add_patch(shadows, shadow, i - run, run, run);
            run = 0;
        }
    }
    if (run > 0)
        add_patch(shadows, shadow, end - run, run, run);
}

// One patch, for what lies between the start and the end that are as they were.
static void update_length(Shadows *shadows, Shadow *shadow) {
    Job *job = shadows->tracing->job;
    size_t count = shadows->contents.count, old = shadow->prints.count;
    size_t shorter = count < old ? count : old;
    size_t first = shadow->touched.last == SIZE_MAX ? shadow->touched.first : 0;
    first = first < shorter ? first : shorter;
    if (!LIST_RESERVE(job, &shadows->fresh, count + 1) ||
        !LIST_RESERVE(job, &shadow->prints, count + 1))
        return;
    uint64_t *fresh = shadows->fresh.items, *prints = shadow->prints.items;
    for (size_t i = first; i < count; i++)
        fresh[i] = print_cell(shadows, shadow, i);
    size_t head = first, tail = 0;
    while (head < shorter && fresh[head] == prints[head])
        head++;
    while (head + tail < shorter && fresh[count - 1 - tail] == prints[old - 1 - tail])
        tail++;
    memcpy(prints + head, fresh + head, (count - head) * sizeof *prints);
    shadow->prints.count = count;
    shadow->resized = shadows->round;
    add_patch(shadows, shadow, head, old - head - tail, count - head - tail);
}

void shadows_update(Shadows *shadows) {
    for (size_t i = 0; i < shadows->queue.count; i++) {
        Shadow *shadow = shadows->queue.items[i];
        if (!contents_read(&shadows->contents, shadow->holder, shadow->type))
            break;
        shadows->has_maps |= shadows->contents.kind == HOLDER_MAP;
        shadows->compared += 1 + shadows->contents.count;
        if (shadow->born == shadows->round || shadows->contents.count != shadow->prints.count)
            update_length(shadows, shadow);
        else
            update_cells(shadows, shadow);
    }
    shadows->queue.count = 0;
}

static bool search(Shadows *shadows, Value value, int depth) {
    Shadow *shadow = value_leads_to_object(value) ? shadow_find(shadows, value.object) : NULL;
    if (!shadow || shadow->changed == shadows->round)
        return shadow != NULL;
    if (!shadow->has_links || depth == DEEPEST_SEARCH)
        return false;
    if (shadow->searched == shadows->round)
        return shadow->has_inner_change;
    shadow->searched = shadows->round;
    shadow->has_inner_change = false;
    Contents contents = {shadows->tracing->job};
    contents_read(&contents, shadow->holder, shadow->type);
    for (size_t i = 0; i < contents.count && !shadow->has_inner_change; i++)
        shadow->has_inner_change = search(shadows, contents.items[i], depth + 1);
    contents_free(&contents);
    return shadow->has_inner_change;
}

bool shadows_changed_behind(Shadows *shadows, Value value) {
    return search(shadows, value, 0);
}
