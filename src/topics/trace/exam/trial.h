// Runs a task's program again and again, on each case and with each value of its parameter.
#pragma once

#include "topics/trace/exam/feed.h"
#include "topics/trace/task.h"
#include "working/working.h"

typedef struct {
    const TraceTask *task;
    Feed feed;
    size_t place;      // the parameter's slot, if it is read
    Case given;        // the words of --input, for a search that has no cases
    int64_t value;     // the parameter's
    Program *reloaded; // with that value, unless it is read
    Machine *machine;
    bool is_observed;
    uint64_t work;        // in steps, of all the runs
    uint64_t longest_run; // that has ended
    uint64_t patience;    // the steps after which a run is cut off; 0 for the task's own limit
    Text input;
    Text output; // of the last run, followed by its asked values
} Trial;

bool trial_open(Trial *trial, const TraceTask *task);
void trial_close(Trial *trial);

bool trial_set_value(Trial *trial, int64_t value);
const Program *trial_program(const Trial *trial);
// NULL `values` stand for the task's own input. `observer` may be NULL.
Outcome trial_perform(Trial *trial, const Case *values, const Observer *observer);
// Shows the steps of a run on the task's own input.
void trial_narrate(Trial *trial, Working *working);

// Whether the last run's output has the same words as the text, or is a number in the question's
// relation to it.
bool trial_printed(const Trial *trial, const char *text);
// For a text that no run has printed: fails the job if it is words that the program does not hold.
bool trial_can_print(const Trial *trial);
// Fails the job with the last run's fault, and says which run that was. Returns false.
bool trial_report(Trial *trial);
