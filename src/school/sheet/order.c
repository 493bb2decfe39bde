#include "school/sheet/order.h"

#include <string.h>
#include <time.h>

#include "lang/language.h"
#include "school/sheet/own_tasks.h"
#include "topics/command.h"

enum {
    USUAL_TASKS = 6,
    MOST_EXAM_TASKS = 27,
    LONGEST_OWN_PROGRAM = 1 << 14,
    LONGEST_OWN_TASKS = 1 << 18
};

static const char *const EXAMS[] = {"oge", "ege"};

typedef LIST(const DrawKind *) Kinds;
typedef LIST(const char *) Names;

// Adds `wanted` of the topic's kinds that suit the level, in the order in which they are taught.
static void add_topic(Job *job, const char *name, const Recipe *recipe, size_t wanted,
                      Kinds *kinds) {
    Kinds suited = {0};
    Random random = {(uint64_t)recipe->seed};
    for (KindWalk walk = {0}; kind_walk(&walk);) {
        int least = walk.kind->least_level;
        if (strcmp(walk.topic->usage.name, name) == 0 && least > 0 && least <= recipe->level)
            (void)LIST_PUSH(job, &suited, walk.kind);
    }
    for (size_t i = 0; i < suited.count; i++) {
        if (random_below(&random, suited.count - i) >= wanted)
            continue;
        (void)LIST_PUSH(job, kinds, suited.items[i]);
        wanted--;
    }
    for (size_t i = 0; i < wanted && suited.count > 0; i++)
        (void)LIST_PUSH(job, kinds, suited.items[i % suited.count]);
}

static void add_kinds_of_exam(Job *job, const char *exam, Kinds *kinds) {
    for (KindWalk walk = {0}; kind_walk(&walk);)
        if (walk.kind->exam && strcmp(walk.kind->exam, exam) == 0)
            (void)LIST_PUSH(job, kinds, walk.kind);
}

// The presets of one exam's tasks, in order.
static void list_presets(Arena *arena, const char *exam, Names *presets) {
    for (int number = 1; number <= MOST_EXAM_TASKS; number++) {
        const char *preset = arena_format(arena, "%s%d", exam, number);
        Kinds kinds = {0};
        add_kinds_of_exam(arena->job, preset, &kinds);
        if (kinds.count > 0)
            (void)LIST_PUSH(arena->job, presets, preset);
    }
}

// A whole paper has one kind, picked by the seed, for each task that razbor sets.
static void add_paper(Arena *arena, const char *exam, const Recipe *recipe, Kinds *kinds) {
    Random random = {(uint64_t)recipe->seed};
    Names presets = {0};
    list_presets(arena, exam, &presets);
    for (size_t i = 0; i < presets.count; i++) {
        Kinds suited = {0};
        add_kinds_of_exam(arena->job, presets.items[i], &suited);
        size_t pick = suited.count ? random_below(&random, suited.count) : 0;
        if (suited.count > 0)
            (void)LIST_PUSH(arena->job, kinds, suited.items[pick]);
    }
}

static void add_preset(Arena *arena, const char *name, const Recipe *recipe, Kinds *kinds) {
    Job *job = arena->job;
    size_t before = kinds->count;
    Names presets = {0};
    for (size_t i = 0; i < COUNT_OF(EXAMS); i++) {
        if (strcmp(name, EXAMS[i]) == 0)
            add_paper(arena, name, recipe, kinds);
        (void)LIST_PUSH(job, &presets, EXAMS[i]);
        list_presets(arena, EXAMS[i], &presets);
    }
    add_kinds_of_exam(job, name, kinds);
    if (kinds->count == before && LIST_PUSH(job, &presets, NULL))
        refuse_choice(job, "--preset", name, presets.items);
}

static void add_own_tasks(Arena *arena, Input *input, Recipe *recipe, Kinds *kinds) {
    Source source;
    OwnTasks tasks;
    if (!source_read(arena->job, input, LONGEST_OWN_TASKS, &source) ||
        !own_tasks_read(arena, &source, &tasks))
        return;
    recipe->own_text = source.text;
    for (size_t i = 0; i < tasks.places; i++)
        (void)LIST_PUSH(arena->job, kinds, &OWN_TASK_KIND);
}

static void add_named_kinds(Arena *arena, const Request *request, Recipe *recipe, Kinds *kinds) {
    Job *job = arena->job;
    for (size_t i = 0; i < request->settings.count; i++) {
        const Setting *setting = &request->settings.items[i];
        const DrawKind *kind = NULL;
        if (strcmp(setting->name, "kind") == 0)
            kind = kind_named(job, setting->value);
        else if (strcmp(setting->name, "program") == 0)
            kind = kind_named(job, OWN_PROGRAM_KIND);
        else if (strcmp(setting->name, "preset") == 0)
            add_preset(arena, setting->value, recipe, kinds);
        else if (strcmp(setting->name, "own-tasks") == 0)
            add_own_tasks(arena, setting->input, recipe, kinds);
        if (kind)
            (void)LIST_PUSH(job, kinds, kind);
    }
}

static bool is_covered(const char *name, const Kinds *kinds) {
    for (KindWalk walk = {0}; kind_walk(&walk);)
        for (size_t i = 0; i < kinds->count; i++)
            if (kinds->items[i] == walk.kind && strcmp(walk.topic->usage.name, name) == 0)
                return true;
    return false;
}

// Named kinds come first. Topics that have none among them share the remaining tasks.
static bool choose_kinds(Arena *arena, const Request *request, Recipe *recipe) {
    Job *job = arena->job;
    Kinds kinds = {0};
    LIST(const char *) topics = {0};
    add_named_kinds(arena, request, recipe, &kinds);
    FOR_EACH_SETTING(topic, request, "topic")
        if (topic_check_name(job, "--topic", topic->value) && !is_covered(topic->value, &kinds))
            (void)LIST_PUSH(job, &topics, topic->value);
    size_t named = kinds.count, least = named + topics.count;
    size_t tasks = (size_t)request_number(
        request, "tasks", topics.count && least < USUAL_TASKS ? USUAL_TASKS : (int64_t)least);
    if (least == 0 && !job_failed(job)) {
        fail(job, STATUS_BAD_INPUT, tr(job, "nothing says what the sheet is about"));
        return advise(job, tr(job, "Give --topic, --kind, --preset, --program or --own-tasks."));
    }
    if (tasks > MOST_TASKS)
        return fail(job, STATUS_LIMIT, tr(job, "a sheet is limited to %d tasks"), MOST_TASKS);
    bool needs_all = *recipe->own_text;
    if (tasks < (needs_all ? least : request_count(request, "kind") + topics.count)) {
        fail(job, STATUS_BAD_INPUT, tr(job, "--tasks leaves no room for every topic and kind"));
        return advise(job, tr(job, "Give at least --tasks %zu."), least);
    }
    for (size_t i = 0, left = tasks > named ? tasks - named : 0; i < topics.count; i++)
        add_topic(job, topics.items[i], recipe, left / topics.count + (i < left % topics.count),
                  &kinds);
    // Further tasks repeat the kinds, but a teacher's task is set once.
    for (size_t i = 0; recipe->kinds.count < tasks && i < tasks * kinds.count; i++)
        if (i < kinds.count || kinds.items[i % kinds.count] != &OWN_TASK_KIND)
            (void)LIST_PUSH(job, &recipe->kinds, kinds.items[i % kinds.count]);
    if (recipe->kinds.count < tasks)
        return fail(job, STATUS_BAD_INPUT, tr(job, "there are not %zu tasks to set"), tasks);
    return !job_failed(job);
}

static bool read_own_program(Job *job, const Request *request, Recipe *recipe) {
    Source source;
    OwnProgram *own = &recipe->own;
    FOR_EACH_SETTING(range, request, "vary")
        (void)LIST_PUSH(job, &own->ranges, range->value);
    FOR_EACH_SETTING(asked, request, "ask")
        (void)LIST_PUSH(job, &own->asked, asked->value);
    bool has_program = request_has(request, "program");
    if (has_program != (own->ranges.count > 0) || (!has_program && own->asked.count > 0)) {
        fail(job, STATUS_BAD_INPUT, tr(job, "--program and --vary go together"));
        return advise(job, tr(job, "For example: --program digits.pas --vary n=100..999."));
    }
    if (own->ranges.count > MOST_OWN_SETTINGS || own->asked.count > MOST_OWN_SETTINGS)
        return fail(job, STATUS_LIMIT, tr(job, "--vary and --ask are each limited to %d"),
                    MOST_OWN_SETTINGS);
    if (!has_program ||
        !source_read(job, request_input(request, "program"), LONGEST_OWN_PROGRAM, &source))
        return !job_failed(job);
    own->text = source.text;
    const Language *language =
        request_has(request, "syntax") ? NULL : language_detect(job, &source);
    if (language)
        recipe->syntax = language->name;
    return !job_failed(job);
}

bool order_recipe(Arena *arena, const Request *request, Recipe *recipe) {
    Job *job = arena->job;
    // The address varies between runs.
    Random chance = {(uint64_t)time(NULL) ^ (uint64_t)(uintptr_t)&job};
    *recipe = (Recipe){
        .version = RECIPE_VERSION,
        .seed = request_number(request, "seed", random_between(&chance, 1, 999999999)),
        .variants = request_number(request, "variants", 1),
        .level = request_number(request, "level", 2),
        .syntax = request_text(request, "syntax", "python"),
        .words = job->locale,
        .own.text = "",
        .own_text = "",
        .title = request_text(request, "title", ""),
        .class_name = request_text(request, "class", ""),
        .date = request_text(request, "date", ""),
    };
    if (!read_own_program(job, request, recipe) || !choose_kinds(arena, request, recipe))
        return false;
    if (!request_has(request, "seed"))
        job_warn(job, tr(job, "the seed is %lld; --seed %lld makes this sheet again"),
                 (long long)recipe->seed, (long long)recipe->seed);
    return true;
}
