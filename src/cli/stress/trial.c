#include "cli/stress/trial.h"

#include "judge/protocol.h"
#include "judge/words.h"
#include "topics/intake.h"

// A reference solution is often brute force.
enum { JURY_TIME_FACTOR = 10, JURY_LEAST_MILLISECONDS = 10000, JURY_MEMORY_FACTOR = 4 };
enum { JURY_LEAST_BYTES = 1 << 30 };

StressTrial *trial_new(Job *job, const StressPlan *plan) {
    StressTrial *trial = job_alloc(job, sizeof *trial);
    if (!trial)
        return NULL;
    trial->job.locale = job->locale;
    trial->plan = plan;
    trial->test.job = &trial->job;
    trial->writer = output_to_text(&trial->test);
    return trial;
}

void trial_free(Job *job, StressTrial *trial) {
    if (trial)
        job_finish(&trial->job);
    job_free(job, trial);
}

const char *outcome_in_words(Arena *arena, const ProcessOutcome *outcome, const Limits *limits) {
    const Job *job = arena->job;
    const char *signal = process_signal_name(outcome->code);
    switch (outcome->ending) {
    case ENDING_TIME:
        return arena_format(arena, tr(job, "the time limit of %g s is exceeded"),
                            (double)limits->milliseconds / 1000);
    case ENDING_MEMORY:
        return arena_format(arena, tr(job, "the memory limit of %d MB is exceeded"),
                            (int)(limits->memory >> 20));
    case ENDING_OUTPUT:
        return arena_format(arena, tr(job, "the output limit of %d MB is exceeded"),
                            (int)(limits->output >> 20));
    case ENDING_SIGNAL:
        return arena_format(arena, tr(job, "a crash with signal %s"),
                            signal ? signal : arena_format(arena, "%d", outcome->code));
    default: return arena_format(arena, tr(job, "a crash with exit code %d"), outcome->code);
    }
}

static int64_t at_least(int64_t least, int64_t value) {
    return value > least ? value : least;
}

static Limits jury_limits(const StressPlan *plan) {
    return (Limits){at_least(JURY_LEAST_MILLISECONDS, plan->limits.milliseconds * JURY_TIME_FACTOR),
                    at_least(JURY_LEAST_BYTES, plan->limits.memory * JURY_MEMORY_FACTOR),
                    JURY_LEAST_BYTES};
}

static bool ended_cleanly(const ProcessOutcome *outcome) {
    return outcome->ending == ENDING_EXIT && outcome->code == 0;
}

// The last line is where Python names an exception and testlib its cause.
static const char *last_line(Arena *arena, const Text *text) {
    const char *start = text_string(text), *end = start + text->length;
    while (end > start && (end[-1] == '\n' || end[-1] == '\r'))
        end--;
    const char *line = end;
    while (line > start && line[-1] != '\n')
        line--;
    return arena_string(arena, line, (size_t)(end - line));
}

static bool blame_jury(StressTrial *trial, const char *option, const ProcessOutcome *outcome) {
    Job *job = &trial->job;
    Arena arena = {.job = job};
    Limits limits = jury_limits(trial->plan);
    fail(job, STATUS_BAD_INPUT, tr(job, "%s failed on the test of seed %llu and size %d: %s"),
         option, (unsigned long long)trial->seed, trial->size,
         outcome_in_words(&arena, outcome, &limits));
    if (outcome->errors.length > 0)
        return advise(job, tr(job, "Its last message: %s"), last_line(&arena, &outcome->errors));
    return advise(job, tr(job, "Correct it, or give a smaller --size."));
}

bool trial_generate(StressTrial *trial) {
    Job *job = &trial->job;
    Arena arena = {.job = job};
    LIST(const char *) words = {0};
    for (const char *const *word = trial->plan->generator; *word; word++)
        (void)LIST_PUSH(job, &words, *word);
    (void)LIST_PUSH(job, &words, arena_format(&arena, "%llu", (unsigned long long)trial->seed));
    (void)LIST_PUSH(job, &words, arena_format(&arena, "%d", trial->size));
    ProcessOutcome outcome;
    if (!LIST_PUSH(job, &words, NULL))
        return false;
    if (job_failed(job))
        return false;
    if (!process_run(job, &(Launch){words.items, jury_limits(trial->plan)}, &outcome))
        return false;
    trial->test = outcome.output;
    if (ended_cleanly(&outcome))
        return true;
    return blame_jury(trial, "--generator", &outcome);
}

static Input input_of(const Text *text) {
    return input_from_text(NULL, text_string(text), text->length);
}

static Verdict judge_by_topic(StressTrial *trial) {
    Input test = input_of(&trial->test), answer = input_of(&trial->run.output);
    if (examiner_open(&trial->examiner, &trial->job, trial->plan->topic, &(Request){0}, &test))
        examiner_judge(&trial->examiner, &answer, &trial->finding);
    return trial->finding.verdict;
}

static Verdict judge_by_checker(StressTrial *trial) {
    Launch launch = {trial->plan->checker, jury_limits(trial->plan),
                     .files = {&trial->test, &trial->run.output, &trial->reference.output}};
    if (!process_run(&trial->job, &launch, &trial->checker))
        return VERDICT_FAILED;
    Verdict verdict = trial->checker.ending == ENDING_EXIT
                          ? protocol_verdict(PROTOCOL_TESTLIB, trial->checker.code)
                          : VERDICT_FAILED;
    if (verdict == VERDICT_FAILED)
        blame_jury(trial, "--checker", &trial->checker);
    return verdict;
}

static Verdict judge_by_words(StressTrial *trial) {
    Input reference = input_of(&trial->reference.output), answer = input_of(&trial->run.output);
    Source expected;
    if (!source_read(&trial->job, &reference, JURY_LEAST_BYTES, &expected))
        return VERDICT_FAILED;
    Intake intake;
    words_match(expected.text, intake_open(&intake, &trial->job, &answer), CASE_MATTERS,
                &trial->finding);
    return trial->finding.verdict;
}

static bool run_reference(StressTrial *trial) {
    Launch launch = {trial->plan->reference, jury_limits(trial->plan), &trial->test};
    if (!process_run(&trial->job, &launch, &trial->reference))
        return false;
    if (ended_cleanly(&trial->reference))
        return true;
    return blame_jury(trial, "--reference", &trial->reference);
}

bool trial_run(StressTrial *trial) {
    static const TrialFault BY_ENDING[] = {
        [ENDING_EXIT] = FAULT_CRASH,    [ENDING_SIGNAL] = FAULT_CRASH,  [ENDING_TIME] = FAULT_TIME,
        [ENDING_MEMORY] = FAULT_MEMORY, [ENDING_OUTPUT] = FAULT_OUTPUT,
    };
    static const TrialFault BY_VERDICT[VERDICT_FAILED + 1] = {
        [VERDICT_WRONG] = FAULT_WRONG,
        [VERDICT_MALFORMED] = FAULT_MALFORMED,
    };
    const StressPlan *plan = trial->plan;
    Job *job = &trial->job;
    // The reference goes first: a test that it fails is no evidence against the program.
    if (!output_flush(&trial->writer))
        return false;
    if (job_failed(job))
        return false;
    if (plan->reference && !run_reference(trial))
        return false;
    if (!process_run(job, &(Launch){plan->program, plan->limits, &trial->test}, &trial->run))
        return false;
    if (!ended_cleanly(&trial->run))
        trial->fault = BY_ENDING[trial->run.ending];
    else if (plan->topic)
        trial->fault = BY_VERDICT[judge_by_topic(trial)];
    else
        trial->fault = BY_VERDICT[plan->checker ? judge_by_checker(trial) : judge_by_words(trial)];
    return !job_failed(job);
}
