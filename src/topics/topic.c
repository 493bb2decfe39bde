#include "topics/topic.h"

#include <string.h>

#include "core/limits.h"
#include "core/spelling.h"
#include "topics/understanding.h"

const Option WORDED_OPERANDS[] = {
    {EXERCISE, OPTION_INLINE, "EXERCISE",
     TRANSLATABLE("the task in words; or else give its options")},
    {0},
};

const Option FORM_OPTIONS[] = {
    {"form", OPTION_TEXT, "FORM",
     TRANSLATABLE("the kind of exercise, where the options leave a doubt")},
    {0},
};

const Topic *topic_named(const char *name) {
    for (const Topic *const *topic = TOPICS; *topic; topic++)
        if (strcmp((*topic)->usage.name, name) == 0)
            return *topic;
    return NULL;
}

const Form *form_named(const char *name) {
    for (const Topic *const *topic = TOPICS; *topic; topic++)
        for (const Form *const *form = (*topic)->usage.forms; *form; form++)
            if (strcmp((*form)->name, name) == 0)
                return *form;
    return NULL;
}

const Topic *form_topic(const Form *wanted) {
    for (const Topic *const *topic = TOPICS; *topic; topic++)
        for (const Form *const *form = (*topic)->usage.forms; *form; form++)
            if (*form == wanted)
                return *topic;
    return NULL;
}

FilledForm given_filled(const Given *given) {
    const char **slots = arena_alloc_array(given->arena, 2 * given->count + 1, sizeof *slots);
    if (!slots)
        return (FilledForm){0};
    for (size_t i = 0, count = 0; i < given->count; i++) {
        if (given->values[i].stream)
            continue;
        slots[count++] = given->values[i].slot->name;
        slots[count++] = given->values[i].text;
    }
    return (FilledForm){form_topic(given->form)->usage.name, given->form->name, slots};
}

bool kind_walk(KindWalk *walk) {
    if (walk->kind)
        walk->kind++;
    while (!walk->kind || !walk->kind->name) {
        if (walk->topic && walk->topic->kinds && walk->topic->kinds[walk->next_list]) {
            walk->kind = walk->topic->kinds[walk->next_list++];
            continue;
        }
        walk->topic = TOPICS[walk->next_topic++];
        walk->next_list = 0;
        if (!walk->topic)
            return false;
    }
    return true;
}

const DrawKind *kind_named(Job *job, const char *name) {
    Spelling spelling = spelling_of(name, strlen(name));
    for (KindWalk walk = {0}; kind_walk(&walk);) {
        if (strcmp(walk.kind->name, name) == 0)
            return walk.kind;
        spelling_consider(&spelling, walk.kind->name);
    }
    fail(job, STATUS_BAD_INPUT, tr(job, "there is no kind of task “%s”"), name);
    if (spelling.best)
        advise(job, tr(job, "Did you mean %s?"), spelling.best);
    else
        advise(job, tr(job, "razbor sheet --list-kinds shows them all."));
    return NULL;
}

static bool is_slot_of(const Topic *topic, const char *name) {
    for (const Form *const *form = topic->usage.forms; *form; form++)
        if (option_named((*form)->slots, name))
            return true;
    return false;
}

bool topic_has_option(const Topic *topic, const char *name) {
    return is_slot_of(topic, name) || option_named(topic->usage.options, name);
}

static bool is_for_form(const Topic *topic, const Setting *setting) {
    return strcmp(setting->name, EXERCISE) == 0 || is_slot_of(topic, setting->name);
}

// An option without a slot weighs more than all the slots that lack an option.
static size_t misfit(const Topic *topic, const Form *form, const Request *request) {
    enum { STRANGER = 100 };
    size_t weight = 0;
    for (size_t i = 0; i < request->settings.count; i++) {
        const Setting *setting = &request->settings.items[i];
        if (is_for_form(topic, setting) && !form_slot(form, setting->name))
            weight += STRANGER;
    }
    for (const Slot *slot = form->slots; slot && slot->name; slot++)
        weight += slot->required && !request_has(request, slot->name);
    return weight;
}

static const Form *form_of_topic(Job *job, const Topic *topic, const char *name) {
    LIST(const char *) names = {0};
    for (const Form *const *form = topic->usage.forms; *form; form++) {
        if (strcmp(name, (*form)->name) == 0)
            return *form;
        (void)LIST_PUSH(job, &names, (*form)->name);
    }
    if (LIST_PUSH(job, &names, NULL))
        refuse_choice(job, "--form", name, names.items);
    return NULL;
}

// NULL on failure.
static const Form *choose_form(Job *job, const Topic *topic, const Request *request) {
    const char *name = request_text(request, "form", NULL);
    if (name)
        return form_of_topic(job, topic, name);
    const Form *best = topic->usage.forms[0];
    for (const Form *const *form = topic->usage.forms; *form; form++)
        if (misfit(topic, *form, request) < misfit(topic, best, request))
            best = *form;
    return best;
}

// An option overrides what the words of a task say.
static void add_options(const Topic *topic, const Request *request, Given *given) {
    const Setting *settings = request->settings.items, *end = settings + request->settings.count;
    given->unfolds = request_has(request, "all");
    for (const Setting *setting = settings; setting < end; setting++)
        if (is_slot_of(topic, setting->name))
            given_clear(given, setting->name);
    for (const Setting *setting = settings; setting < end; setting++) {
        const Slot *slot = form_slot(given->form, setting->name);
        if (!is_slot_of(topic, setting->name) || job_failed(given->arena->job))
            continue;
        if (slot && (slot->kind == OPTION_INPUT || slot->kind == OPTION_INLINE))
            given_attach(given, setting->name, setting->input);
        else if (setting->output)
            given_direct(given, setting->name, setting->output);
        else
            given_set(given, setting->name, setting->value);
    }
}

// The exercise of a topic that takes it on the command line is in the form's notation, or in words.
static bool find_givens(Arena *arena, const Topic *topic, const Request *request, Givens *givens) {
    Job *job = arena->job;
    const Form *form = choose_form(job, topic, request);
    Input *exercise = request_input(request, EXERCISE);
    Given *given = arena_alloc(arena, sizeof *given);
    if (!form || !given)
        return false;
    *given = given_new(arena, form);
    *givens = (Givens){0};
    if (exercise && topic->usage.operands->kind == OPTION_INLINE && !topic->problem) {
        Context context = {topic->usage.name, request_text(request, "form", NULL)};
        Source source;
        if (!source_read(job, exercise, LIMIT_SLOT_BYTES, &source) ||
            !worded_read(arena, &context, &source, form, givens))
            return false;
        exercise = slot_value_input(job, &(SlotValue){NULL, source.text, source.name});
    }
    if (givens->count == 0) {
        *givens = (Givens){given, 1};
        if (exercise && !given_attach(given, EXERCISE, exercise))
            return false;
    }
    for (size_t i = 0; i < givens->count; i++)
        add_options(topic, request, &givens->items[i]);
    return !job_failed(job);
}

// Fills a form from the request's exercise and those of its options that are the topic's. The form
// is that of --form, or else the first that has a slot for each of them and lacks nothing.
static bool topic_given(Arena *arena, const Topic *topic, const Request *request, Given *given) {
    Givens givens;
    if (!find_givens(arena, topic, request, &givens))
        return false;
    *given = givens.items[0];
    if (givens.count == 1)
        return true;
    fail(arena->job, STATUS_BAD_INPUT, tr(arena->job, "the text holds several exercises"));
    return advise(arena->job, tr(arena->job, "Give one of them."));
}

bool topic_pose(Arena *arena, const Topic *topic, const Request *request, Input *exercise,
                Given *given) {
    Job *job = arena->job;
    Request posed = {0};
    for (size_t i = 0; i < request->settings.count; i++)
        if (topic_has_option(topic, request->settings.items[i].name))
            (void)LIST_PUSH(job, &posed.settings, request->settings.items[i]);
    if (!request_attach(job, &posed, EXERCISE, exercise))
        return false;
    return topic_given(arena, topic, &posed, given);
}

// Whether --answer, --explain or else the topic's own habit asks for the working.
static bool topic_should_explain(const Topic *topic, const Request *request) {
    return request_has(request, "explain") || (topic->explains && !request_has(request, "answer"));
}

bool given_serve(Job *job, const Given *given, bool explains, Working *working) {
    Arena arena = {.job = job};
    Answer answer = {&arena, .stream = explains ? NULL : &working->bare};
    if (form_solve(job, given, &answer, explains ? working : NULL) && !explains)
        answer_print(&answer, &working->bare);
    arena_free(&arena);
    return !job_failed(job);
}

bool topic_run(Job *job, const Topic *topic, const Request *request, Working *working) {
    Arena arena = {.job = job};
    Givens givens;
    if (!find_givens(&arena, topic, request, &givens))
        return false;
    for (size_t i = 0; i < givens.count && !job_failed(job); i++)
        given_serve(job, &givens.items[i], topic_should_explain(topic, request), working);
    return !job_failed(job);
}
