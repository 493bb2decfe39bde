// Where a topic writes its steps. Each is rendered at once, so a long working takes no memory.
//
// Nothing here returns an error: once the job has failed, steps are dropped. So emit the steps
// that lead to a failure before recording it, and look at job_failed() in a long loop.
#pragma once

#include "core/arena.h"
#include "core/output.h"
#include "working/phrase.h"
#include "working/step.h"

typedef struct Renderer Renderer;

typedef struct {
    const char *command; // the command's name
    const char *title;   // for documents
    bool ascii;
    bool colour;
    size_t width;         // of a line of text; 0 when lines are never wrapped
    size_t parts_on_page; // 1, 2 or 4, in a document that has parts
} Layout;

// What a caller can offer in place of a task that was not solved. JSON gives it with the error.
typedef struct {
    FilledForm nearest; // its form is NULL if none is near
    size_t readings;    // to choose among; or 0
} Dilemma;

typedef struct Working {
    Job *job;
    Layout layout;
    Arena scratch; // for building the next step; emptied once that is rendered
    Output bare;   // the answer alone, in place of steps
    // Makes an answer prose, as that of one reading among several; or NULL.
    const char *answer_format;
    Dilemma dilemma;
    size_t hints; // how many there are, if this is one of them; else 0

    // The rest is the renderer's.
    const Renderer *renderer;
    void *state;
    Output *output;
    Text held; // a bare answer, for a renderer that cannot stream one
    bool begun;
    bool in_table;
    size_t parts;      // that have been started, not counting the step being rendered
    size_t answers;    // steps of that kind so far
    const char *label; // goes before the next prose, as a task's number does; or NULL
    void (*opening)(const void *context, struct Working *working);
    const void *opening_context;
    void (*after_task)(const void *context); // see working_end_task
    const void *after_task_context;
    LIST(Stage) stages;
} Working;

// Nothing is written before the first step, so bad input leaves the output empty.
void working_open(Working *working, const Renderer *renderer, Layout layout, Output *output);
// Completes the document, even after a failure. Returns whether the job is still sound.
bool working_close(Working *working);

// Has `opening` write its steps just before the next one, so that work which fails before its first
// step still leaves the output empty. NULL calls that off.
void working_defer(Working *working, void (*opening)(const void *context, Working *working),
                   const void *context);

// Says that the steps so far have stated the task. Calls `after_task`, if it is set, and clears it.
void working_end_task(Working *working);

void working_emit(Working *working, const Step *step);

PRINTF_LIKE(2, 3) void working_heading(Working *working, const char *format, ...);
PRINTF_LIKE(2, 3) void working_say(Working *working, const char *format, ...);
PRINTF_LIKE(2, 3) void working_warn(Working *working, const char *format, ...);
PRINTF_LIKE(2, 3) void working_fold(Working *working, const char *format, ...);
// The renderer puts "answer:" before the phrase. `value` is Step.value.
PRINTF_LIKE(3, 4) void working_answer(Working *working, const char *value, const char *format, ...);
void working_listing(Working *working, const char *lines);
void working_table(Working *working, const Column *columns, size_t count);
void working_row(Working *working, const char *const *cells);
void working_figure(Working *working, const Figure *figure);

// Collects the stages of a chain, then emits it.
PRINTF_LIKE(3, 4) void working_stage(Working *working, Link link, const char *format, ...);
void working_chain(Working *working);

// Pieces of a phrase, in the scratch arena: they last until the next step has been rendered.
PRINTF_LIKE(2, 3) const char *working_phrase(Working *working, const char *format, ...);
const char *working_code(Working *working, const char *code, size_t length);
const char *working_quote(Working *working, const char *code); // all of it, as working_code
const char *working_subscript(Working *working, int64_t number);
const char *working_superscript(Working *working, int64_t number);
