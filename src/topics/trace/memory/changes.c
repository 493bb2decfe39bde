// Words what is new in one variable: its value, where it leads, and which of its items changed.
#include "core/hash.h"
#include "core/pen.h"
#include "lang/runtime/native.h"
#include "topics/trace/memory/mirror.h"

// A longer array or string is listed only when it first appears, or an array that grows by an item
// at a time would be listed for ever. The patches have its cells.
enum { MOST_RELISTED = 1000 };

static inline void add_change(Mirror *mirror, const Change *change) {
    (void)LIST_PUSH(mirror->tracing->job, &mirror->changes, *change);
}

// Copying it is much quicker than the loop that zeroes one.
static const Change NO_CHANGE;

// A change of nothing but a value.
static inline void add_plain_change(Mirror *mirror, const char *name, const char *indexes,
                                    const char *value, size_t frame, Span scope) {
    if (!LIST_RESERVE(mirror->tracing->job, &mirror->changes, mirror->changes.count + 1))
        return;
    Change *change = &mirror->changes.items[mirror->changes.count++];
    *change = NO_CHANGE;
    change->name = name;
    change->indexes = indexes;
    change->value = value;
    change->frame = frame;
    change->scope = scope;
}

static void add_cursors(Mirror *mirror, const Variable *array, Change *change) {
    const Script *script = &mirror->tracing->script;
    Marker *cursors =
        arena_alloc_array(&mirror->arena, script->indexings.count + 1, sizeof *cursors);
    for (size_t i = 0; cursors && i < script->indexings.count; i++) {
        const Indexing *indexing = &script->indexings.items[i];
        if (indexing->array == array)
            cursors[change->cursor_count++] = (Marker){indexing->cursor->name, indexing->dimension,
                                                       indexing->cursor->owner->index};
    }
    change->cursors = cursors;
}

static const char *spell_item(Mirror *mirror, const Variable *variable, Value sequence,
                              size_t index) {
    if (value_is_string(sequence))
        return shadows_spell(&mirror->shadows, value_char(as_string(sequence)->chars[index]), NULL);
    return shadows_spell(&mirror->shadows, as_array(sequence)->items[index],
                         variable->type ? variable->type->element : NULL);
}

static void add_items(Mirror *mirror, const Variable *variable, Value sequence, Change *change) {
    size_t count = 0;
    value_count(sequence, &count);
    const char **items = arena_alloc_array(&mirror->arena, count + 1, sizeof *items);
    for (size_t i = 0; items && i < count; i++)
        items[i] = spell_item(mirror, variable, sequence, i);
    change->items = items;
    change->item_count = count;
}

static void add_item_change(Mirror *mirror, const Variable *variable, Value sequence, size_t index,
                            const Change *whole) {
    char *indexes = shadows_room(&mirror->shadows, LONGEST_INTEGER + sizeof "[]");
    if (!indexes)
        return;
    pen_string(pen_integer(pen_string(indexes, "["), whole->low + (int64_t)index), "]");
    add_plain_change(mirror, whole->name, indexes, spell_item(mirror, variable, sequence, index),
                     whole->frame, whole->scope);
}

static void reflect_array(Mirror *mirror, const Variable *variable, Value value, bool is_rebound,
                          Change *change) {
    Shadows *shadows = &mirror->shadows;
    const Array *array = as_array(value);
    const Shadow *shadow = shadow_find(shadows, value.object);
    if (!shadow)
        return;
    change->low = array->low;
    if (is_rebound || shadow->resized == shadows->round) {
        bool is_listed = shadow->born == shadows->round && !mirror->tracing->view.has_ticks;
        change->value = shadows_spell(shadows, value, variable->type);
        if (is_listed || array->count <= MOST_RELISTED)
            add_items(mirror, variable, value, change);
        add_cursors(mirror, variable, change);
        add_change(mirror, change);
        return;
    }
    size_t next = 0;
    size_t patch_end = shadow->changed == shadows->round ? shadow->patch_end : shadow->first_patch;
    for (size_t i = shadow->first_patch; i <= patch_end; i++) {
        const Patch *patch = i < patch_end ? &shadows->patches.items[i] : NULL;
        size_t at = patch ? patch->at : array->count;
        bool may_differ = shadow->has_links && shadows->patches.count > 0;
        for (; may_differ && next < at; next++)
            if (shadows_changed_behind(shadows, array->items[next]))
                add_item_change(mirror, variable, value, next, change);
        for (next = at; patch && next < at + patch->count; next++)
            add_item_change(mirror, variable, value, next, change);
    }
}

// The fingerprint covers only the start of a string, so its characters are kept too.
static void reflect_string(Mirror *mirror, Reflection *reflection, Value value, bool is_rebound,
                           Change *change) {
    const Variable *variable = reflection->variable;
    const String *string = as_string(value);
    size_t count = string->count, old = reflection->chars.count;
    if (!LIST_RESERVE(mirror->tracing->job, &reflection->chars, count + 1))
        return;
    uint32_t *known = reflection->chars.items;
    change->low = variable->type ? variable->type->low : 0;
    if (is_rebound || count != old) {
        change->value = shadows_spell(&mirror->shadows, value, variable->type);
        add_cursors(mirror, variable, change);
        if (count <= MOST_RELISTED || (old <= MOST_RELISTED && change->cursor_count > 0))
            add_items(mirror, variable, value, change);
        add_change(mirror, change);
    } else if (count == 0 || memcmp(known, string->chars, count * sizeof *known) == 0) {
        return;
    } else {
        for (size_t i = 0; i < count; i++)
            if (known[i] != string->chars[i])
                add_item_change(mirror, variable, value, i, change);
    }
    if (count > 0)
        memcpy(known, string->chars, count * sizeof *known);
    reflection->chars.count = count;
}

static void reflect_whole(Mirror *mirror, Reflection *reflection, Value value, bool is_rebound,
                          Change *change) {
    bool is_plain = !holder_of(value);
    if (is_plain && !is_rebound)
        return;
    change->value = shadows_spell(&mirror->shadows, value, reflection->variable->type);
    uint64_t hash = is_plain ? 0 : hash_bytes(HASH_START, change->value, strlen(change->value));
    if (is_rebound || hash != reflection->text_hash)
        add_change(mirror, change);
    reflection->text_hash = hash;
}

static Span scope_of(Mirror *mirror, const Variable *variable) {
    bool is_declared = variable->type && variable->type->kind != TYPE_DYNAMIC;
    return is_declared ? script_scope(&mirror->tracing->script, variable) : (Span){0};
}

// What reflect_any comes to for a whole number, which is what most steps change.
static void reflect_integer(Mirror *mirror, size_t frame, Reflection *reflection) {
    const Variable *variable = reflection->variable;
    Value value = value_integer(reflection->slot->integer);
    uint64_t print = shadows_print_scalar(value);
    if (print != reflection->print || !reflection->has_value)
        add_plain_change(mirror, variable->name, NULL,
                         shadows_spell(&mirror->shadows, value, variable->type), frame,
                         scope_of(mirror, variable));
    reflection->seen = value;
    reflection->print = print;
    reflection->has_value = true;
    reflection->chars.count = 0;
}

static void reflect_any(Mirror *mirror, size_t frame, Reflection *reflection) {
    Shadows *shadows = &mirror->shadows;
    const Variable *variable = reflection->variable;
    Value own = *reflection->slot, value = reflection->is_indirect ? reference_peek(own) : own;
    reflection->seen = own;
    Change change = NO_CHANGE;
    change.name = variable->name;
    change.frame = frame;
    change.arrow = shadows_arrow(shadows, value);
    change.scope = scope_of(mirror, variable);
    uint64_t print = shadows_print(shadows, value, variable->type);
    if (reflection->is_indirect) {
        Arrow place = shadows_arrow(shadows, own);
        print = hash_mix(hash_mix(print, place.object), (uint64_t)place.cell);
        if (variable->flags & VARIABLE_BY_REFERENCE)
            change.arrow = place;
        else
            change.home = place.object;
    }
    // A variable that has no value yet is still worth knowing if it is pointed at, or points.
    bool has_value =
        value_is_data(value) || (value.tag == VALUE_UNSET && (change.home || change.arrow.object));
    bool is_rebound = print != reflection->print || !reflection->has_value;
    bool is_lost = reflection->has_value && !has_value;
    reflection->print = print;
    reflection->has_value = has_value;
    if (!value_is_string(value))
        reflection->chars.count = 0;
    if (!has_value && !is_lost)
        return;
    if (is_lost || (value.tag == VALUE_UNSET && is_rebound))
        add_change(mirror, &change);
    else if (value_is_string(value))
        reflect_string(mirror, reflection, value, is_rebound, &change);
    else if (value_is_array(value) && !value_is(value, &record_class))
        reflect_array(mirror, variable, value, is_rebound, &change);
    else
        reflect_whole(mirror, reflection, value, is_rebound, &change);
}

void mirror_reflect(Mirror *mirror, size_t frame, Reflection *reflection) {
    if (reflection->slot->tag == VALUE_INTEGER && !reflection->is_indirect)
        reflect_integer(mirror, frame, reflection);
    else
        reflect_any(mirror, frame, reflection);
}
