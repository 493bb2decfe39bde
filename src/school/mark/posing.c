#include "school/mark/posing.h"

#include "core/limits.h"
#include "school/sheet/sheet.h"

// NULL on failure.
static const Posed *take_from_sheet(Arena *arena, const Request *request, const Source *key) {
    Job *job = arena->job;
    Deal deal;
    size_t variant = (size_t)request_number(request, "variant", 1),
           number = (size_t)request_number(request, "task", 1);
    const Topic *named = topic_named(request_text(request, TOPIC, ""));
    for (size_t i = 0; i < request->settings.count; i++) {
        if (topic_has_option(named, request->settings.items[i].name)) {
            fail(job, STATUS_BAD_INPUT, tr(job, "the recipe already settles --%s"),
                 request->settings.items[i].name);
            advise(job, tr(job, "Leave this option out."));
            return NULL;
        }
    }
    if (!sheet_reopen(arena, key, &deal))
        return NULL;
    if (variant > deal.variants || number > deal.tasks) {
        fail(job, STATUS_BAD_INPUT, tr(job, "this sheet ends with variant %zu, task %zu"),
             deal.variants, deal.tasks);
        return NULL;
    }
    const Posed *task = deal_task(&deal, variant - 1, number - 1);
    const Topic *topic = form_topic(task->given.form);
    if (!topic || topic == named) // a teacher's own task has none
        return task;
    fail(job, STATUS_BAD_INPUT, tr(job, "the topic of task %zu is %s"), number, topic->usage.name);
    return NULL;
}

// NULL on failure.
static const Posed *take_from_file(Arena *arena, const Request *request, const Source *source) {
    Job *job = arena->job;
    const Topic *topic = topic_named(request_text(request, TOPIC, ""));
    if (request_has(request, "variant") || request_has(request, "task")) {
        fail(job, STATUS_BAD_INPUT, tr(job, "--variant and --task need a sheet's key"));
        advise(job, tr(job, "Leave this option out."));
        return NULL;
    }
    Posed *task = arena_alloc(arena, sizeof *task);
    Input *exercise = arena_alloc(arena, sizeof *exercise);
    if (!task || !exercise)
        return NULL;
    *exercise = input_from_text(source->name, source->text, source->length);
    task->answer.arena = arena;
    if (!topic_pose(arena, topic, request, exercise, &task->given) || !given_hold(&task->given))
        return NULL;
    Diagnostic failure;
    if (form_try(&task->given, &task->answer, &failure))
        return task;
    // Exit code 1 is the verdict on the pupil's work.
    failure.status = failure.status == STATUS_WRONG ? STATUS_BAD_INPUT : failure.status;
    fail_with(job, &failure);
    return NULL;
}

bool posing_read(Arena *arena, const Request *request, Posing *posing) {
    Source exercise;
    if (!source_read(arena->job, request_input(request, "test"), LIMIT_KEY_BYTES, &exercise))
        return false;
    posing->is_from_key = recipe_is_in(&exercise);
    if (posing->is_from_key)
        posing->task = take_from_sheet(arena, request, &exercise);
    else
        posing->task = take_from_file(arena, request, &exercise);
    return posing->task != NULL;
}
