#include "reading/drafts.h"

#include <string.h>

enum { MOST_DRAFTS = 100000 };

typedef struct {
    Chart *chart;
    const Context *context;
    Arena *arena;
    Reading *reading;
    Leaves fills; // of the exercise being made
} Maker;

bool arena_list_grow(Arena *arena, void *items_address, size_t count, size_t *capacity,
                     size_t item_size) {
    if (count < *capacity)
        return true;
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = arena_grow(arena, items, capacity, item_size);
    if (!items)
        return false;
    memcpy(items_address, &items, sizeof items);
    return true;
}

const char *draft_value(const Draft *draft, const char *slot) {
    for (size_t i = 0; i < draft->count; i++)
        if (strcmp(draft->fills[i].slot, slot) == 0)
            return draft->fills[i].text;
    return NULL;
}

static const char *kept(const Maker *maker, const char *text) {
    return arena_string(maker->arena, text, strlen(text));
}

static const Trail *find(const Maker *maker, uint32_t slot) {
    for (size_t i = 0; i < maker->fills.count; i++)
        if (maker->fills.items[i]->name == slot)
            return maker->fills.items[i];
    return NULL;
}

static bool has_any(const Maker *maker, const GrammarNode *line) {
    FOR_SIBLINGS(slot, line->child) {
        if (find(maker, slot->value))
            return true;
    }
    return false;
}

static bool is_distinct(const Maker *maker, uint32_t slot) {
    for (size_t i = 0; i < maker->chart->lines.count; i++) {
        const GrammarNode *line = maker->chart->lines.items[i];
        if (line->kind == LINE_DISTINCT && grammar_node(line->child)->value == slot)
            return true;
    }
    return false;
}

static bool has_equal(const Maker *maker, const Trail *fill) {
    for (size_t i = 0; i < maker->fills.count; i++)
        if (maker->fills.items[i]->hash == fill->hash)
            return true;
    return false;
}

// False if the slot is set to something else.
static bool add_fill(Maker *maker, const Trail *fill) {
    if (!fill)
        return false;
    if (fill->kind == TRAIL_ADD && is_distinct(maker, fill->name) && has_equal(maker, fill))
        return true;
    const Trail *same = fill->kind == TRAIL_SET ? find(maker, fill->name) : NULL;
    if (same)
        return strcmp(same->text, fill->text) == 0;
    return LIST_PUSH(maker->chart->job, &maker->fills, fill);
}

static bool add_text(Maker *maker, TrailKind kind, uint32_t slot, const char *text) {
    return add_fill(maker, trail_leaf(&maker->chart->arena, (Trail){kind, slot, .text = text}));
}

static void carry(Maker *maker, const GrammarNode *line) {
    for (size_t i = maker->context->earlier_count; i-- > 0 && !has_any(maker, line);) {
        const Reading *earlier = &maker->context->earlier[i];
        if (strcmp(earlier->topic, maker->reading->topic) != 0)
            continue;
        const Draft *draft = &earlier->drafts.items[0];
        for (const Fill *fill = draft->fills; fill < draft->fills + draft->count; fill++) {
            FOR_SIBLINGS(slot, line->child) {
                if (strcmp(fill->slot, grammar_string(slot->value)) == 0)
                    add_text(maker, TRAIL_ADD, slot->value, fill->text);
            }
        }
        return;
    }
}

static bool derive(Maker *maker, const GrammarNode *line) {
    FOR_SIBLINGS(action, line->child) {
        if (line->kind == LINE_DEFAULT && find(maker, action->value))
            continue;
        ChartScope scope = {&maker->chart->arena, maker->fills.items, maker->fills.count,
                            maker->chart->tokens};
        const char *text = template_text(&scope, grammar_node(action->child));
        if (scope.lacks_variable || (!text && line->kind == LINE_DEFAULT))
            continue;
        TrailKind kind = action->kind == ACTION_ADD ? TRAIL_ADD : TRAIL_SET;
        if (!text || !add_text(maker, kind, action->value, text))
            return false;
    }
    return true;
}

static bool emit(Maker *maker, Span span) {
    Fill *fills = arena_alloc_array(maker->arena, maker->fills.count + 1, sizeof(Fill));
    if (!fills || maker->reading->drafts.count >= MOST_DRAFTS)
        return false;
    for (size_t i = 0; i < maker->fills.count; i++) {
        const Trail *fill = maker->fills.items[i];
        fills[i] = (Fill){grammar_string(fill->name), kept(maker, fill->text)};
    }
    return ARENA_PUSH(maker->arena, &maker->reading->drafts,
                      (Draft){span, fills, maker->fills.count});
}

// Makes an exercise for each combination of the `each` slots in the lines from `first` on.
static bool emit_each(Maker *maker, size_t first, Span span) {
    Chart *chart = maker->chart;
    const GrammarNode *slot = NULL;
    for (; first < chart->lines.count && !slot; first++) {
        const GrammarNode *line = chart->lines.items[first];
        if (line->kind == LINE_EACH && has_any(maker, line))
            slot = grammar_node(line->child);
    }
    if (!slot)
        return emit(maker, span);
    Leaves all = maker->fills;
    maker->fills = (Leaves){0};
    bool is_sound = true;
    for (size_t i = 0; i < all.count && is_sound; i++)
        if (all.items[i]->name != slot->value)
            is_sound = LIST_PUSH(chart->job, &maker->fills, all.items[i]);
    size_t others = maker->fills.count;
    for (size_t i = 0; i < all.count && is_sound; i++) {
        maker->fills.count = others;
        if (all.items[i]->name == slot->value)
            is_sound =
                LIST_PUSH(chart->job, &maker->fills, all.items[i]) && emit_each(maker, first, span);
    }
    job_free(chart->job, maker->fills.items);
    maker->fills = all;
    return is_sound;
}

static bool complete(Maker *maker, Span span) {
    const GrammarNode *const *lines = maker->chart->lines.items;
    size_t count = maker->chart->lines.count;
    for (size_t i = 0; i < count; i++)
        if (lines[i]->kind == LINE_CARRY)
            carry(maker, lines[i]);
    for (size_t i = 0; i < count; i++)
        if ((lines[i]->kind == LINE_DEFAULT || lines[i]->kind == LINE_FINALLY) &&
            !derive(maker, lines[i]))
            return false;
    for (size_t i = 0; i < count && !maker->reading->missing; i++)
        if (lines[i]->kind == LINE_NEEDS && !has_any(maker, lines[i]))
            maker->reading->missing = grammar_string(grammar_node(lines[i]->child)->value);
    return emit_each(maker, 0, span);
}

static void note(Maker *maker, const char *text) {
    enum { MOST_NOTES = 40 };
    Reading *reading = maker->reading;
    for (size_t i = 0; i < reading->notes.count; i++)
        if (strcmp(reading->notes.items[i], text) == 0)
            return;
    if (reading->notes.count < MOST_NOTES)
        (void)ARENA_PUSH(maker->arena, &reading->notes, kept(maker, text));
}

static void record(Maker *maker, const Trail *leaf) {
    Reading *reading = maker->reading;
    Span span = tokens_span(maker->chart->tokens, leaf->from, leaf->to);
    if (leaf->kind == TRAIL_NOTE)
        note(maker, leaf->text);
    else if (leaf->kind == TRAIL_REFUSAL)
        reading->refusal = leaf->text;
    else if (leaf->kind == TRAIL_UNREAD)
        (void)ARENA_PUSH(maker->arena, &reading->unread, span);
    else
        (void)ARENA_PUSH(maker->arena, &reading->omissions,
                         (Omission){span, leaf->kind == TRAIL_PASSED});
}

// Items may nest: each innermost one is an exercise, with the slots of all that enclose it.
static bool make(Maker *maker, const Trail *effects, Span span) {
    Job *job = maker->chart->job;
    Leaves leaves = {0};
    size_t outer = maker->fills.count;
    bool is_sound = true, has_items = false;
    trail_leaves(job, effects, &leaves);
    for (size_t i = 0; i < leaves.count && is_sound; i++) {
        const Trail *leaf = leaves.items[i];
        if (leaf->kind == TRAIL_SET || leaf->kind == TRAIL_ADD)
            is_sound = add_fill(maker, leaf);
        else if (leaf->kind == TRAIL_ITEM)
            has_items = true;
        else
            record(maker, leaf);
    }
    for (size_t i = 0; i < leaves.count && is_sound; i++) {
        const Trail *leaf = leaves.items[i];
        if (leaf->kind == TRAIL_ITEM)
            is_sound =
                make(maker, leaf->left, tokens_span(maker->chart->tokens, leaf->from, leaf->to));
    }
    if (is_sound && !has_items)
        is_sound = complete(maker, span);
    maker->fills.count = outer;
    job_free(job, (void *)leaves.items);
    return is_sound;
}

bool drafts_make(Chart *chart, const Match *cover, const Context *context, Arena *arena,
                 Reading *reading) {
    Maker maker = {chart, context, arena, reading};
    bool is_sound = make(&maker, cover->effects, (Span){0});
    job_free(chart->job, (void *)maker.fills.items);
    for (size_t i = 0; i < chart->lines.count; i++)
        if (chart->lines.items[i]->kind == LINE_QUESTION)
            reading->lacks_question = !(cover->marks & MARK_ASKED);
    return is_sound;
}
