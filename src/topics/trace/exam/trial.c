#include "topics/trace/exam/trial.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/limits.h"
#include "core/spelling.h"
#include "topics/trace/answer.h"
#include "topics/trace/exam/exam.h"
#include "topics/trace/steps/steps.h"

enum { LONGEST_OUTPUT = 1 << 20, STEPS_TO_START = 10 };

static const char BLANKS[] = " \n\t\r";

static bool read_given(Trial *trial) {
    const TraceTask *task = trial->task;
    Source source;
    if (!source_read(task->job, task->input, LIMIT_PROGRAM_BYTES, &source))
        return false;
    char *text = cases_normalise(task->job, source.text);
    if (!text)
        return false;
    return case_split(task->job, text, BLANKS, &trial->given);
}

bool trial_open(Trial *trial, const TraceTask *task) {
    Job *job = task->job;
    const ExamQuestion *question = &task->question;
    *trial = (Trial){task, .input = {.job = job}, .output = {.job = job}};
    if (!feed_find(&trial->feed, task->program))
        return false;
    bool is_read = question->varies && task->parameter.kind == PARAMETER_READ;
    if (!trial->feed.reads && (question->cases.count > 0 || is_read)) {
        fail(job, STATUS_BAD_INPUT, tr(job, "the program reads no input"));
        return advise(job,
                      tr(job, "To try values of one of its variables, write --vary x=1..100."));
    }
    trial->place = question->varied ? feed_place(&trial->feed, task->parameter.name) : SIZE_MAX;
    bool reads_more = (question->varied || !question->varies) && trial->feed.slots.count > is_read;
    if (question->cases.count > 0 || !reads_more || !task->input)
        return true;
    return read_given(trial);
}

static void drop_machine(Trial *trial) {
    if (trial->machine)
        machine_free(trial->machine);
    trial->machine = NULL;
}

void trial_close(Trial *trial) {
    drop_machine(trial);
    program_free(trial->reloaded);
    job_free(trial->task->job, trial->feed.slots.items);
    text_free(&trial->input);
    text_free(&trial->output);
}

bool trial_set_value(Trial *trial, int64_t value) {
    const TraceTask *task = trial->task;
    trial->value = value;
    if (task->parameter.kind == PARAMETER_READ)
        return true;
    drop_machine(trial);
    program_free(trial->reloaded);
    trial->reloaded = parameter_load(task->job, &task->listing, &task->parameter, value);
    trial->work += task->source.length;
    return trial->reloaded != NULL;
}

const Program *trial_program(const Trial *trial) {
    return trial->reloaded ? trial->reloaded : trial->task->program;
}

static RunSetup trial_setup(Trial *trial, const Case *values) {
    const TraceTask *task = trial->task;
    bool is_read = task->question.varies && task->parameter.kind == PARAMETER_READ;
    text_truncate(&trial->output, 0);
    text_truncate(&trial->input, 0);
    text_add_integer(&trial->output, trial->value);
    feed_write(&trial->feed, values ? values : &trial->given,
               is_read ? text_string(&trial->output) : NULL, trial->place, &trial->input);
    text_truncate(&trial->output, 0);
    RunSetup setup = task->setup;
    setup.input = text_string(&trial->input);
    setup.input_length = trial->input.length;
    return setup;
}

static bool keep_output(void *context, const char *text, size_t length) {
    Trial *trial = context;
    Text *output = &trial->output;
    // Numbers that are written with nothing between them are still measured one by one.
    if (trial->task->question.measure && length && output->length &&
        isdigit((unsigned char)output->bytes[output->length - 1]) && strchr("-0123456789", *text))
        text_add(output, " ");
    if (trial->task->view.is_quiet)
        return true;
    if (output->length + length > LONGEST_OUTPUT)
        return fail(output->job, STATUS_LIMIT,
                    tr(output->job, "one run prints more than the limit of %d bytes"),
                    LONGEST_OUTPUT);
    text_add_bytes(output, text, length);
    return !job_failed(output->job);
}

static void keep_value(void *context, const char *name, const char *value) {
    (void)name;
    Text *output = context;
    bool is_mid_line = output->length > 0 && output->bytes[output->length - 1] != '\n';
    text_format(output, "%s%s\n", is_mid_line ? "\n" : "", value);
}

Outcome trial_perform(Trial *trial, const Case *values, const Observer *observer) {
    if (trial->is_observed != (observer != NULL))
        drop_machine(trial);
    trial->is_observed = observer != NULL;
    if (!trial->machine)
        trial->machine = machine_new(trial_program(trial), trial->is_observed);
    if (!trial->machine)
        return RUN_BROKEN;
    RunSetup setup = trial_setup(trial, values);
    setup.write = keep_output;
    setup.context = trial;
    if (trial->patience)
        setup.max_steps = trial->patience;
    setup.observer = observer;
    Outcome outcome = machine_run(trial->machine, &setup);
    trial->work += machine_steps(trial->machine) + STEPS_TO_START;
    if (outcome == RUN_FINISHED && machine_steps(trial->machine) > trial->longest_run)
        trial->longest_run = machine_steps(trial->machine);
    if (outcome == RUN_FINISHED && trial->task->question.measure)
        exam_measure_output(trial);
    else if (outcome == RUN_FINISHED)
        answer_each_value(trial_program(trial), trial->machine, 0, keep_value, &trial->output);
    return job_failed(trial->task->job) ? RUN_BROKEN : outcome;
}

void trial_narrate(Trial *trial, Working *working) {
    RunSetup setup = trial_setup(trial, NULL);
    Tracing tracing;
    if (tracing_open(&tracing, trial_program(trial), &setup, NULL, &trial->task->view))
        steps_narrate(&tracing, working);
    tracing_close(&tracing);
}

static bool stands_in(ExamRelation relation, const char *output, const char *text) {
    char *end;
    double printed = strtod(output, &end), bound = strtod(text, NULL);
    if (end == output || end[strspn(end, BLANKS)])
        return false;
    switch (relation) {
    case RELATION_LESS: return printed < bound;
    case RELATION_AT_MOST: return printed <= bound;
    case RELATION_MORE: return printed > bound;
    default: return printed >= bound;
    }
}

bool trial_printed(const Trial *trial, const char *text) {
    const char *output = text_string(&trial->output);
    if (trial->task->question.relation != RELATION_SAME)
        return stands_in(trial->task->question.relation, output, text);
    for (;;) {
        output += strspn(output, BLANKS);
        text += strspn(text, BLANKS);
        size_t length = strcspn(output, BLANKS);
        if (length != strcspn(text, BLANKS) || memcmp(output, text, length) != 0)
            return false;
        if (length == 0)
            return true;
        output += length;
        text += length;
    }
}

bool trial_can_print(const Trial *trial) {
    const TraceTask *task = trial->task;
    const char *text = task->question.prints;
    if (!text[strspn(text, "0123456789-., ")] || strstr(task->source.text, text) ||
        word_in(text, "True False TRUE FALSE true false да нет"))
        return true;
    fail(task->job, STATUS_WRONG,
         tr(task->job, "no run prints “%s”, and the program has no such text"), text);
    return advise(task->job, tr(task->job, "Check that the question is about this program."));
}

bool trial_report(Trial *trial) {
    Job *job = trial->task->job;
    if (job_failed(job))
        return false;
    Text run = {.job = job};
    if (trial->reloaded)
        text_format(&run, "%s = %lld%s", trial->task->parameter.name, (long long)trial->value,
                    trial->input.length > 0 ? "; " : "");
    tracing_spell_output(text_string(&trial->input), trial->input.length, &run);
    machine_report(trial->machine);
    Diagnostic failure = job_recover(job);
    fail_with(job, &failure);
    advise(job, tr(job, "%s%sThe run was given: %s."), failure.remedy, *failure.remedy ? " " : "",
           text_string(&run));
    text_free(&run);
    return false;
}
