// A picture is drawn whenever a new arrow appears, or after each of the lines that the view names,
// and once more at the end.
#include "topics/trace/memory/memory.h"

#include "core/hash.h"
#include "core/unicode.h"
#include "topics/trace/memory/scene.h"
#include "topics/trace/script/syntax.h"

enum {
    MOST_PICTURES = 8,
    MOST_LOOKS = 5000, // for a new arrow; then the rest of the run goes at full speed
    LONGEST_CAPTION = 60,
};

typedef LIST(uint64_t) Arrows;

typedef struct {
    Tracing *tracing;
    Working *working;
    Scene scene;
    Arrows arrows;   // at the last look
    uint64_t sketch; // a hash of the last picture
    size_t pictures, looks;
    bool may_have_linked; // since that look
    bool is_folded;
    Span place;
} Viewer;

static bool has_new_arrow(Viewer *viewer) {
    Job *job = viewer->tracing->job;
    Arrows now = {0};
    bool is_new = false;
    uint64_t box = 0;
    for (size_t i = 0; i < viewer->scene.lines.count; i++) {
        const SceneLine *line = &viewer->scene.lines.items[i];
        if (line->kind == LINE_TITLE)
            box = line->is_on_heap ? 0 : box + 1;
        if (line->target == NO_LINE)
            continue;
        uint64_t arrow = hash_bytes(HASH_START + box, line->label, strlen(line->label));
        arrow = hash_mix(hash_mix(arrow, (uintptr_t)line->link.object),
                         line->link.tag == VALUE_REFERENCE ? (uint32_t)line->link.offset : 0);
        size_t known = 0;
        while (known < viewer->arrows.count && viewer->arrows.items[known] != arrow)
            known++;
        is_new |= known == viewer->arrows.count;
        (void)LIST_PUSH(job, &now, arrow);
    }
    job_free(job, viewer->arrows.items);
    viewer->arrows = now;
    return is_new;
}

// Unless it would repeat the last one.
static void show(Viewer *viewer, const char *caption) {
    Arena arena = {.job = viewer->tracing->job};
    const Figure *figure = scene_draw(&viewer->scene, &arena);
    uint64_t sketch = figure ? hash_bytes(HASH_START, figure->sketch, strlen(figure->sketch)) : 0;
    if (figure && sketch != viewer->sketch) {
        working_say(viewer->working, "%s", caption);
        working_figure(viewer->working, figure);
        viewer->pictures++;
    }
    viewer->sketch = sketch;
    arena_free(&arena);
}

static const char *caption_of(Viewer *viewer, const Event *event) {
    Tracing *tracing = viewer->tracing;
    Working *working = viewer->working;
    Text code = {.job = tracing->job};
    size_t line = script_line(&tracing->script, viewer->place.start);
    if (event->kind == EVENT_CALL) {
        tracing_spell_call(tracing, event, &code);
    } else {
        const char *source = tracing->program->source->text + viewer->place.start;
        size_t length = viewer->place.end - viewer->place.start, shown = strcspn(source, "\n");
        if (shown > length)
            shown = length;
        if (shown > LONGEST_CAPTION)
            shown = utf8_whole_length(source, LONGEST_CAPTION);
        text_add_bytes(&code, source, shown);
        text_add(&code, shown < length ? "…" : "");
    }
    const char *phrase = working_code(working, text_string(&code), code.length);
    text_free(&code);
    if (event->kind == EVENT_CALL)
        return working_phrase(working, tr(tracing->job, "At the call %s:"), phrase);
    return working_phrase(working, tr(tracing->job, "After line %zu, %s:"), line, phrase);
}

static void look(Viewer *viewer, const Event *event) {
    Tracing *tracing = viewer->tracing;
    const View *view = &tracing->view;
    if (viewer->place.start >= tracing->program->text.end)
        return;
    if (view->has_lines ? !spans_overlap(viewer->place, tracing->shown) : !viewer->may_have_linked)
        return;
    viewer->may_have_linked = false;
    if (!scene_take(&viewer->scene, tracing, viewer->place))
        return;
    bool is_due = has_new_arrow(viewer) || view->has_lines;
    viewer->looks++;
    bool is_full = is_due && viewer->pictures == MOST_PICTURES;
    viewer->is_folded = !view->unfolds && (viewer->looks > MOST_LOOKS || is_full);
    if (viewer->is_folded)
        working_fold(viewer->working, "%s", tr(tracing->job, "… and so on …"));
    else if (is_due)
        show(viewer, caption_of(viewer, event));
}

static bool notify(void *context, Machine *machine, const Event *event) {
    (void)machine;
    Viewer *viewer = context;
    if (viewer->is_folded)
        return true;
    if (event->kind == EVENT_MUTATION || event->kind == EVENT_CALL)
        viewer->may_have_linked = true;
    if (event->kind == EVENT_STORE && holder_of(event->value))
        viewer->may_have_linked = true;
    bool ends_statement = event->kind == EVENT_DONE && !syntax_is_compound(event->node);
    if (ends_statement || event->kind == EVENT_CALL) {
        viewer->place = ends_statement ? event->node->span : event->function->head;
        look(viewer, event);
    }
    return !job_failed(viewer->tracing->job);
}

Outcome memory_show(Tracing *tracing, Working *working) {
    Job *job = tracing->job;
    Viewer viewer = {tracing, working};
    Outcome outcome = tracing_run(tracing, &(Observer){notify, .context = &viewer});
    if (outcome != RUN_BROKEN && scene_take(&viewer.scene, tracing, viewer.place))
        show(&viewer, outcome == RUN_FINISHED ? tr(job, "At the end:") : tr(job, "When it stops:"));
    job_free(job, viewer.arrows.items);
    scene_free(&viewer.scene);
    return outcome;
}
