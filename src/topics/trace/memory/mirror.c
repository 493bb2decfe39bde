#include "topics/trace/memory/mirror.h"

#include "lang/front/token.h"
#include "lang/runtime/native.h"

enum {
    NEAREST_CALLERS = 8, // those further up are brought up to date as the calls return
    CELLS_PER_STEP = 4096,
};

void mirror_doubt(Mirror *mirror) {
    mirror->is_stale = mirror->is_in_doubt = true;
    mirror->epoch++;
}

void mirror_catch_up(Mirror *mirror) {
    mirror_doubt(mirror);
    mirror->credit += mirror->weight;
}

void mirror_push(Mirror *mirror, const Function *function, size_t depth) {
    (void)LIST_PUSH(mirror->tracing->job, &mirror->frames, (MirrorFrame){function, depth});
    mirror_doubt(mirror);
}

static void sweep(void *context) {
    Mirror *mirror = context;
    shadows_sweep(&mirror->shadows);
    mirror->is_swept = true;
}

bool mirror_open(Mirror *mirror, Tracing *tracing) {
    Job *job = tracing->job;
    *mirror = (Mirror){tracing, .arena = {job}, .printed = {job}, .typed = {job}, .call = {job}};
    mirror->shadows = shadows_new(tracing, &mirror->arena);
    tracing->lodger = (Lodger){&mirror->printed, sweep, mirror};
    mirror_push(mirror, tracing->program->main, 0);
    return !job_failed(job);
}

void mirror_enter(Mirror *mirror, const Event *event) {
    mirror_push(mirror, event->function, event->depth);
    text_truncate(&mirror->call, 0);
    tracing_spell_call(mirror->tracing, event, &mirror->call);
    mirror->site = event->node ? event->node->span : (Span){0};
}

void mirror_leave(Mirror *mirror) {
    const MirrorFrame *frame = &mirror->frames.items[--mirror->frames.count];
    for (const Reflection *known = frame->reflections; known != frame->end; known++)
        job_free(mirror->tracing->job, known->chars.items);
    job_free(mirror->tracing->job, frame->reflections);
    mirror_doubt(mirror);
    text_truncate(&mirror->call, 0);
}

void mirror_close(Mirror *mirror) {
    while (mirror->frames.count > 0)
        mirror_leave(mirror);
    mirror->tracing->lodger = (Lodger){0};
    shadows_free(&mirror->shadows);
    replay_free(mirror->tracing->job, &mirror->world);
    job_free(mirror->tracing->job, mirror->frames.items);
    job_free(mirror->tracing->job, mirror->changes.items);
    arena_free(&mirror->arena);
    text_free(&mirror->printed);
    text_free(&mirror->typed);
    text_free(&mirror->call);
}

// What events touch.

static void touch_place(Mirror *mirror, Value container, Value key) {
    ExcerptStretch cells = WHOLE_STRETCH;
    if (container.tag == VALUE_REFERENCE) {
        cells.first = cells.last = (size_t)container.offset;
    } else if (value_is_row(container) && key.tag >= VALUE_BOOL && key.tag <= VALUE_UNSIGNED) {
        const Array *array = as_array(container);
        size_t wrap = key.integer < 0 && !array->type ? array->count : 0;
        cells.first = cells.last = (size_t)((uint64_t)key.integer - (uint64_t)array->low + wrap);
    }
    shadows_touch(&mirror->shadows, container.object, cells);
    // A string is no container, and its holders are not known.
    mirror->is_in_doubt |= container.object->layout == LAYOUT_STRING;
}

void mirror_notice_store(Mirror *mirror, const Event *event) {
    mirror->is_stale = true;
    // Reading a map may add a key, and a store to one goes through an entry that has no shadow.
    mirror->is_in_doubt |= mirror->shadows.has_maps;
    if (event->container.tag == VALUE_OBJECT || event->container.tag == VALUE_REFERENCE)
        touch_place(mirror, event->container, event->key);
    bool is_update = event->node->kind == NODE_ASSIGN && event->node->op;
    if (event->value.tag != VALUE_OBJECT || (!is_update && value_is_string(event->value)))
        return;
    mirror->is_in_doubt = true;
    if (is_update)
        shadows_touch(&mirror->shadows, event->value.object, WHOLE_STRETCH);
}

static bool works_at_end(const Node *call) {
    const char *name = NULL;
    if (call->kind == NODE_NATIVE)
        name = call->native->name;
    else if (call->kind == NODE_METHOD)
        name = call->text;
    return name && word_in(name, "append push_back emplace_back pop_back");
}

static void notice_mutation(Mirror *mirror, const Event *event) {
    Value subject = event->container;
    mirror->is_stale = mirror->is_in_doubt = true;
    if (subject.tag == VALUE_REFERENCE) {
        bool is_variable = subject.object->class == &cell_class;
        shadows_touch(&mirror->shadows, subject.object, WHOLE_STRETCH);
        subject = is_variable ? reference_peek(subject) : value_none();
    }
    if (value_is(subject, &array_class) && works_at_end(event->node))
        shadows_touch_end(&mirror->shadows, subject.object);
    else if (subject.tag == VALUE_OBJECT)
        shadows_touch(&mirror->shadows, subject.object, WHOLE_STRETCH);
}

void mirror_notice_other(Mirror *mirror, const Event *event) {
    if (event->kind == EVENT_MUTATION)
        notice_mutation(mirror, event);
    else if (event->kind == EVENT_CATCH)
        mirror_doubt(mirror);
    else if (event->kind == EVENT_INPUT && !event->file)
        text_add_bytes(&mirror->typed, event->text, event->length);
}

// A round: find the variables that are due, update the shadows, then word the changes.

static void list_variables(Mirror *mirror, MirrorFrame *frame) {
    const Function *function = frame->function;
    frame->reflections =
        job_alloc_array(mirror->tracing->job, function->variable_count + 1, sizeof(Reflection));
    frame->end = frame->reflections;
    for (size_t i = 0; frame->reflections && i < function->variable_count; i++) {
        const Variable *variable = function->variables[i];
        if (!(variable->flags & VARIABLE_HIDDEN) && tracing_watches(mirror->tracing, variable))
            frame->end++->variable = variable;
    }
}

static void find_slots(Mirror *mirror, MirrorFrame *frame) {
    Machine *machine = mirror->tracing->machine;
    if (!frame->reflections)
        list_variables(mirror, frame);
    bool is_live = machine_function(machine, frame->depth) == frame->function;
    for (Reflection *known = frame->reflections; known != frame->end; known++)
        known->slot =
            is_live ? machine_place(machine, frame->depth, known->variable, &known->is_indirect)
                    : NULL;
    frame->epoch = mirror->epoch;
}

static inline bool is_as_seen(const Reflection *reflection) {
    const Value *now = reflection->slot, *seen = &reflection->seen;
    if (now->tag != seen->tag)
        return false;
    if (now->tag == VALUE_UNSET)
        return true;
    return now->integer == seen->integer &&
           (now->tag < VALUE_REFERENCE || now->offset == seen->offset);
}

// Touches and meets what the variable leads to.
static void follow(Mirror *mirror, Reflection *reflection) {
    Value own = *reflection->slot;
    const Type *type = reflection->variable->type;
    if (reflection->is_indirect && own.tag == VALUE_REFERENCE) {
        size_t cell = (size_t)own.offset;
        shadows_touch(&mirror->shadows, own.object, (ExcerptStretch){cell, cell});
        shadows_print(&mirror->shadows, own, &(Type){TYPE_POINTER, .element = type});
        own = reference_peek(own);
    }
    if (holder_of(own))
        shadows_print(&mirror->shadows, own, type);
}

// Whether what the slot leads to may have changed unseen.
static inline bool is_doubted(const Mirror *mirror, const Value *slot) {
    if (!value_leads_to_object(*slot))
        return false;
    return mirror->shadows.is_thorough || mirror->is_swept ||
           (mirror->is_in_doubt && value_is_string(*slot));
}

static inline void look_at(Mirror *mirror, MirrorFrame *frame) {
    if (frame->epoch != mirror->epoch)
        find_slots(mirror, frame);

    for (Reflection *reflection = frame->reflections; reflection != frame->end; reflection++) {
        if (!reflection->slot)
            continue;

        if (is_as_seen(reflection) && !reflection->is_indirect &&
            !is_doubted(mirror, reflection->slot))
            continue;
        reflection->is_due = true;
        if (value_leads_to_object(*reflection->slot))
            follow(mirror, reflection);
    }
}

static inline bool is_container(const Reflection *reflection) {
    return reflection->slot && value_leads_to_object(*reflection->slot) &&
           holder_of(*reflection->slot);
}

static inline void word_changes(Mirror *mirror, size_t number) {
    const MirrorFrame *frame = &mirror->frames.items[number];
    bool has_patches = mirror->shadows.patches.count > 0;
    for (Reflection *reflection = frame->reflections; reflection != frame->end; reflection++) {
        if (reflection->is_due || (has_patches && is_container(reflection))) {
            mirror_reflect(mirror, number, reflection);
            reflection->is_due = false;
        }
    }
}

static void compare(Mirror *mirror) {
    Shadows *shadows = &mirror->shadows;
    MirrorFrame *frames = mirror->frames.items;
    size_t end = mirror->frames.count, live = machine_depth(mirror->tracing->machine);
    while (end > 1 && frames[end - 1].depth > live)
        end--;
    size_t first = end > NEAREST_CALLERS + 1 ? end - NEAREST_CALLERS - 1 : 1;
    shadows->is_thorough = mirror->is_in_doubt && mirror->credit >= mirror->weight;
    look_at(mirror, frames);
    for (size_t i = first; i < end; i++)
        look_at(mirror, &frames[i]);
    if (shadows->queue.count > 0)
        shadows_update(shadows);
    word_changes(mirror, 0);
    for (size_t i = first; i < end; i++)
        word_changes(mirror, i);
    if (shadows->is_thorough) {
        mirror->credit -= mirror->weight;
        mirror->weight = shadows->compared;
        mirror->is_in_doubt = false;
    }
    mirror->is_stale = mirror->is_swept = false;
    shadows_end_round(shadows);
}

static inline const char *take(Mirror *mirror, Text *text) {
    if (LIKELY(text->length == 0))
        return NULL;
    const char *kept = arena_string(&mirror->arena, text->bytes, text->length);
    text_truncate(text, 0);
    return kept;
}

// A loop asks about the same few places again and again.
static inline size_t line_of(Mirror *mirror, uint32_t offset) {
    KnownLine *known = &mirror->lines[offset % COUNT_OF(mirror->lines)];
    if (UNLIKELY(known->offset != offset || known->line == 0))
        *known = (KnownLine){offset, (uint32_t)script_line(&mirror->tracing->script, offset)};
    return known->line;
}

void mirror_origin(Mirror *mirror, Span span, Origin *origin) {
    const Tracing *tracing = mirror->tracing;
    size_t top = mirror->frames.count - 1;
    arena_reset(&mirror->arena);
    mirror->changes.count = mirror->shadows.patches.count = 0;
    mirror->credit += CELLS_PER_STEP;
    bool can_settle = mirror->is_in_doubt && mirror->credit >= mirror->weight;
    if ((mirror->is_stale || can_settle) && !job_failed(tracing->job))
        compare(mirror);
    bool is_in_program = span.start < tracing->program->text.end;
    bool is_site_in_program = mirror->site.start < tracing->program->text.end;
    origin->span = is_in_program ? span : (Span){0};
    origin->line = is_in_program ? line_of(mirror, span.start) : 0;
    origin->changes = mirror->changes.items;
    origin->change_count = mirror->changes.count;
    origin->patches = mirror->shadows.patches.items;
    origin->patch_count = mirror->shadows.patches.count;
    origin->printed = take(mirror, &mirror->printed);
    origin->typed = take(mirror, &mirror->typed);
    origin->frame = top;
    origin->call =
        (CallMark){take(mirror, &mirror->call), mirror->frames.items[top].function->index,
                   is_site_in_program ? mirror->site : (Span){0}};
    origin->open_calls = NULL;
    origin->tick = tracing->tick;
    origin->joins = false;
    origin->deed_count = 0;
    const World *world = machine_world(tracing->machine);
    if (world)
        replay_catch_up(&mirror->world, world, &mirror->arena, origin);
}
