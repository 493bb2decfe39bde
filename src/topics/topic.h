// A topic is a family of forms. A new one is a folder here and a line in registry.c.
#pragma once

#include "exercise/draw.h"
#include "exercise/request.h"
#include "topics/problem.h"

// How a command presents itself.
typedef struct {
    const char *name;
    const char *summary;    // TRANSLATABLE
    const Option *operands; // given by position, in this order
    const Option *options;
    const char *const *examples; // command lines without "razbor "; NULL-terminated
    const Form *const *forms;    // of a topic, whose slots are options too; NULL-terminated
} Usage;

typedef struct {
    Usage usage;                  // its one operand is EXERCISE
    bool explains;                // the working is the default result, not the bare answer
    const DrawKind *const *kinds; // lists of the tasks that it sets; NULL-terminated

    // Judges someone's answer; false with the finding set. Left NULL, the problem's referee does
    // that, or else it is compared with the form's Answer.
    bool (*check)(Job *job, const Given *given, Scanner *answer, Finding *finding);
    const Problem *problem; // NULL unless the topic can be set on a judge
} Topic;

// NULL-terminated.
extern const Topic *const TOPICS[];
// NULL if there is none.
const Topic *topic_named(const char *name);

// The operand and the option of a topic that has several forms and reads a task in words.
extern const Option WORDED_OPERANDS[], FORM_OPTIONS[];

// NULL if there is none.
const Form *form_named(const char *name);
const Topic *form_topic(const Form *wanted);
// As data for a caller; its form is NULL if memory runs out.
FilledForm given_filled(const Given *given);

// Goes through the kinds of task of all topics: `for (KindWalk walk = {0}; kind_walk(&walk);)`.
typedef struct {
    const Topic *topic;
    const DrawKind *kind;
    size_t next_topic, next_list;
} KindWalk;

bool kind_walk(KindWalk *walk);
// Fails the job, with a suggestion, if there is none.
const DrawKind *kind_named(Job *job, const char *name);

// Whether the option belongs to the topic: a slot of one of its forms, or --form.
bool topic_has_option(const Topic *topic, const char *name);
// Fills a form from the request's options, for a command that takes the exercise as a file.
bool topic_pose(Arena *arena, const Topic *topic, const Request *request, Input *exercise,
                Given *given);

// Explains it, or writes its bare answer.
bool given_serve(Job *job, const Given *given, bool explains, Working *working);
// Serves a checked request.
bool topic_run(Job *job, const Topic *topic, const Request *request, Working *working);
