// A program made ready to be watched, as often as a view needs. Every run is the same: what the
// first one read is kept and read again.
#pragma once

#include "core/pen.h"
#include "lang/machine/machine.h"
#include "lang/runtime/instance.h"
#include "topics/trace/keyboard.h"
#include "topics/trace/printout.h"
#include "topics/trace/script/script.h"
#include "topics/trace/view.h"
#include "working/working.h"

// What a view that keeps things between events asks of a run. Each part is optional.
typedef struct {
    Text *screen;                 // gets the output
    void (*sweep)(void *context); // as in RunSetup
    void *context;
} Lodger;

typedef struct {
    Job *job;
    const Program *program;
    const Orthography *notation;
    Text truths[2]; // the notation's, ready for pen_copy
    Script script;
    View view;
    Span shown; // the source that the view covers
    LIST(const Variable *) watched;
    Machine *machine;
    uint64_t moment; // the number of the event being shown
    uint64_t tick;   // see ticks.h; counted only for a view that has them
    Lodger lodger;

    RunSetup setup;
    Keyboard keyboard; // with no input, and no waiting for any, the setup holds all of it
    Text prompt;       // printed, and not yet shown to a person who types the input

    // Of the last run.
    Printout printed;
    Printout dialogue; // the same with the input, each line where it was read
    bool has_prompts;  // some output came before some input
    Diagnostic wait;   // if it stopped for want of input
    LIST(Diagnostic) warnings;
} Tracing;

// `setup` gives the files, seed and limits, and the input unless `input` does.
bool tracing_open(Tracing *tracing, const Program *program, const RunSetup *setup, Input *input,
                  const View *view);
void tracing_close(Tracing *tracing);

// A run that is waiting for input counts as RUN_FAULTED. `observer` may be NULL.
Outcome tracing_run(Tracing *tracing, const Observer *observer);

// Fails the job with what stopped the last run.
bool tracing_report(Tracing *tracing);
// If a person types the input, runs the program for them now, so that the dialogue comes first.
void tracing_converse(Tracing *tracing);

// Fails the job if it has not.
bool tracing_has_line(const Tracing *tracing, uint64_t line);

// Whether the variable's changes are shown. NULL stands for a place that belongs to none.
static inline bool tracing_watches(const Tracing *tracing, const Variable *variable) {
    for (size_t i = 0; i < tracing->watched.count; i++)
        if (tracing->watched.items[i] == variable)
            return true;
    return tracing->watched.count == 0;
}

// The innermost of the frames up to `depth` that has the variable, or else 0.
size_t tracing_depth_of(const Tracing *tracing, size_t depth, const Variable *variable);
// Its value there; unset if it has none.
Value tracing_read(const Tracing *tracing, size_t depth, const Variable *variable);

// Whether it is spelt as pen_integer does, which most values are.
static inline bool value_is_numeral(Value value, const Type *type) {
    return value.tag == VALUE_INTEGER && !(type && type->labels);
}

// Adds a value as the program's language writes it, with no control characters.
// After about `limit` bytes it ends with an ellipsis. `type` may be NULL.
void tracing_spell_any(const Tracing *tracing, Value value, const Type *type, size_t limit,
                       Text *text);
static inline void tracing_spell(const Tracing *tracing, Value value, const Type *type,
                                 size_t limit, Text *text) {
    if (UNLIKELY(!value_is_numeral(value, type))) {
        tracing_spell_any(tracing, value, type, limit, text);
        return;
    }
    char *pen = text_reserve(text, LONGEST_INTEGER);
    if (pen)
        text_settle(text, pen_integer(pen, value.integer));
}
// The same, but an instance of a class goes by its name alone.
static inline void tracing_mention(const Tracing *tracing, Value value, const Type *type,
                                   size_t limit, Text *text) {
    if (value.tag < VALUE_OBJECT || !instance_write_name(tracing->machine, value, text))
        tracing_spell(tracing, value, type, limit, text);
}
// Adds F(3) for the call that an EVENT_CALL or EVENT_RESUME starts.
void tracing_spell_call(const Tracing *tracing, const Event *event, Text *text);
// Adds printed text as one line of a phrase's code.
void tracing_spell_output(const char *printed, size_t length, Text *text);

// The notes that loading the program left.
void tracing_introduce(const Tracing *tracing, Working *working);
// Adds the phrase for an EVENT_WARNING.
void tracing_describe_warning(const Tracing *tracing, const Event *event, Text *phrase);
Diagnostic tracing_warning(const Program *program, Span span, const char *text);
