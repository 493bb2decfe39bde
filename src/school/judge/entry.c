#include "school/judge/entry.h"

#include "core/limits.h"
#include "core/unicode.h"
#include "lang/machine/machine.h"
#include "lang/runtime/string.h"
#include "lang/world/world.h"
#include "school/judge/likeness.h"
#include "school/judge/printed.h"

enum { SPARE_OUTPUT = 1 << 20, MOST_KEPT = 2000 };

// It may not be moved once opened.
typedef struct {
    Job job;
    Arena *arena; // for what outlasts the job
    const JudgingRules *rules;
    Source source;
    bool has_language;
    Program *program;
    Machine *machine;
    Printed printed;
    size_t most_output;
} Contestant;

static bool contestant_open(Contestant *contestant, Arena *arena, const JudgingRules *rules,
                            Input *text) {
    const Job *outer = arena->job;
    *contestant =
        (Contestant){{outer->locale, .memory = {.limit = outer->memory.limit}}, arena, rules};
    Job *job = &contestant->job;
    contestant->printed = printed_new(job);
    if (!source_read(job, text, LIMIT_PROGRAM_BYTES, &contestant->source))
        return false;
    Listing listing = {rules->syntax ? language_named(rules->syntax)
                                     : language_detect(job, &contestant->source),
                       &contestant->source};
    contestant->has_language = listing.language != NULL;
    if (!listing.language)
        return false;
    contestant->program = program_load(job, &listing);
    if (!contestant->program)
        return false;
    contestant->machine = machine_new(contestant->program, false);
    return contestant->machine != NULL;
}

static void contestant_close(Contestant *contestant) {
    if (contestant->machine)
        machine_free(contestant->machine);
    if (contestant->job.failure.status == STATUS_SYSTEM)
        fail_with(contestant->arena->job, &contestant->job.failure);
    job_finish(&contestant->job);
}

static bool keep_output(void *context, const char *text, size_t length) {
    Contestant *contestant = context;
    Job *job = &contestant->job;
    printed_add(&contestant->printed, text, length);
    if (contestant->printed.all.length > contestant->most_output)
        return fail(job, STATUS_LIMIT,
                    tr(job, "the program prints far more than the answer holds"));
    return !job_failed(job);
}

static void note_read(void *context) {
    printed_note_read(&((Contestant *)context)->printed);
}

// A program may use the files input.txt and output.txt in place of the console.
static Outcome perform(Contestant *contestant, const ProgramTest *test) {
    printed_free(&contestant->printed);
    contestant->printed = printed_new(&contestant->job);
    contestant->most_output = test->expected.text
                                  ? 4 * (test->expected.length + test->input.length) + SPARE_OUTPUT
                                  : LIMIT_TEST_BYTES;
    Source input = test->scenery ? source_from_string(NULL, "") : test->input;
    RunSetup setup = {
        .input = input.text,
        .input_length = input.length,
        .scenery = test->scenery,
        .write = keep_output,
        .take = note_read,
        .context = contestant,
        .files = &(MemoryFile){"input.txt", input.text, input.length},
        .file_count = 1,
        .max_steps = contestant->rules->max_steps,
        .max_memory = contestant->rules->max_memory,
    };
    Outcome outcome = machine_run(contestant->machine, &setup);
    Value name, content;
    if (outcome == RUN_FINISHED && contestant->printed.answer.length == 0 &&
        machine_written_file(contestant->machine, 0, &name, &content)) {
        Text written = {.job = &contestant->job};
        string_to_text(as_string(content), &written);
        printed_add(&contestant->printed, text_string(&written), written.length);
        text_free(&written);
    }
    if (outcome == RUN_FAULTED || outcome == RUN_EXHAUSTED)
        machine_report(contestant->machine);
    return outcome;
}

static const char *start_of_output(const Contestant *contestant) {
    const char *text = text_string(&contestant->printed.all);
    size_t length = strlen(text);
    if (length > MOST_KEPT)
        length = utf8_whole_length(text, MOST_KEPT);
    return arena_string(contestant->arena, text, length);
}

// Takes the failure out of the job, unless the system has failed.
static TestResult take_failure(Contestant *contestant, TestVerdict verdict) {
    Job *job = &contestant->job;
    Diagnostic failure = job->failure.status == STATUS_SYSTEM ? job->failure : job_recover(job);
    Arena *arena = contestant->arena;
    return (TestResult){failure.status == STATUS_UNSUPPORTED ? TEST_UNJUDGED : verdict,
                        start_of_output(contestant), arena_text(arena, failure.cause), failure.line,
                        arena_text(arena, failure.excerpt)};
}

// NULL if the program has no Robot.
static const World *robot_world(const Contestant *contestant) {
    const World *world = machine_world(contestant->machine);
    return world && (world->performers & PERFORMER_ROBOT) ? world : NULL;
}

// Where the Robot stops does not count, nor what the program prints if the answer has nothing.
static bool is_right(const Contestant *contestant, const ProgramTest *test) {
    const char *expected = test->expected.text;
    if (test->scenery) {
        const World *world = robot_world(contestant);
        if (!world || field_count_painted_beyond(&world->field, &test->wanted) > 0 ||
            field_count_painted_beyond(&test->wanted, &world->field) > 0)
            return false;
        if (!expected[strspn(expected, " \n")])
            return true;
    }
    return printed_is_right(&contestant->printed, expected, contestant->rules->is_strict);
}

// Only the smallest failing test is shown, so only its field is kept.
static void keep_field(const Contestant *contestant, const Suite *suite, JudgeEntry *entry,
                       size_t index) {
    const ProgramTest *tests = suite->tests.items, *test = &tests[index];
    const World *world = robot_world(contestant);
    if (!test->scenery || !world || entry->results[index].verdict == TEST_PASSED ||
        job_failed(&contestant->job))
        return;
    if (entry->field.cells && tests[entry->field_test].input.length <= test->input.length)
        return;
    Job *job = contestant->arena->job;
    job_free(job, entry->field.cells);
    field_copy(job, &world->field, &entry->field);
    entry->field_test = index;
    entry->has_crashed = world->has_crashed;
    entry->crash = world->crash;
}

static TestResult try_test(Contestant *contestant, const ProgramTest *test) {
    Outcome outcome = perform(contestant, test);
    if (outcome != RUN_FINISHED) {
        bool is_mistake =
            outcome == RUN_FAULTED && machine_fault(contestant->machine)->kind != FAULT_ENDLESS;
        return take_failure(contestant, is_mistake ? TEST_FAULTED : TEST_TOO_LONG);
    }
    if (is_right(contestant, test))
        return (TestResult){TEST_PASSED};
    return (TestResult){TEST_WRONG, start_of_output(contestant)};
}

bool entry_judge(Arena *arena, const JudgingRules *rules, const Suite *suite, Input *program,
                 JudgeEntry *entry) {
    *entry = (JudgeEntry){program->name ? program->name : "",
                          arena_alloc_array(arena, suite->tests.count, sizeof(TestResult)),
                          .is_judged = true};
    if (!entry->results)
        return false;
    Contestant contestant;
    TestResult unread = {0};
    if (contestant_open(&contestant, arena, rules, program)) {
        entry->likeness = program_likeness(contestant.program);
    } else {
        // What is not even text in a known language is no mistake in a program.
        bool is_mistake =
            contestant.job.failure.status == STATUS_BAD_INPUT && contestant.has_language;
        unread = take_failure(&contestant, is_mistake ? TEST_UNCOMPILED : TEST_UNJUDGED);
    }
    for (size_t i = 0; i < suite->tests.count && !job_failed(&contestant.job); i++) {
        entry->results[i] =
            contestant.machine ? try_test(&contestant, &suite->tests.items[i]) : unread;
        if (contestant.machine)
            keep_field(&contestant, suite, entry, i);
        entry->passed += entry->results[i].verdict == TEST_PASSED;
        entry->is_judged &= entry->results[i].verdict != TEST_UNJUDGED;
    }
    contestant_close(&contestant);
    return !job_failed(arena->job);
}

static bool refuse_unanswered(Job *job, const ProgramTest *test) {
    fail(job, STATUS_BAD_INPUT, tr(job, "test %s has no answer"), test->name);
    if (test->scenery)
        return advise(job, tr(job, "Give a program that paints the right cells with --reference."));
    return advise(job, tr(job, "Add its file, or give a right program with --reference."));
}

// Completes the test from the reference program's run, or fails one of the two jobs.
static bool answer_test(Contestant *reference, ProgramTest *test) {
    Job *job = reference->arena->job;
    if (perform(reference, test) != RUN_FINISHED)
        return false;
    if (test->expected.text && !printed_is_right(&reference->printed, test->expected.text, false))
        return fail(&reference->job, STATUS_BAD_INPUT,
                    tr(job, "its output is not the test's answer"));
    if (test->scenery) {
        const World *world = robot_world(reference);
        if (!world)
            return fail(&reference->job, STATUS_BAD_INPUT, tr(job, "it does not use the Robot"));
        if (!field_copy(job, &world->field, &test->wanted))
            return false;
    }
    if (!test->expected.text) {
        Text answer = {.job = job};
        printed_add_answer(&reference->printed, &answer);
        test->expected = source_from_string(NULL, text_string(&answer));
    }
    return true;
}

static void blame_reference(const Contestant *reference, const ProgramTest *test) {
    Arena *arena = reference->arena;
    Diagnostic failure = reference->job.failure;
    if (failure.status == STATUS_SYSTEM || job_failed(arena->job))
        return;
    if (reference->machine)
        utf8_copy(failure.cause, sizeof failure.cause,
                  arena_format(arena, tr(arena->job, "the reference program fails on test %s: %s"),
                               test->name, failure.cause));
    if (failure.status == STATUS_WRONG)
        failure.status = STATUS_BAD_INPUT;
    fail_with(arena->job, &failure);
}

bool entry_answer_tests(Arena *arena, const JudgingRules *rules, Suite *suite) {
    ProgramTest *test = suite->tests.items, *end = test + suite->tests.count;
    if (!suite->reference) {
        for (; test < end; test++)
            if (!test->expected.text || test->scenery)
                return refuse_unanswered(arena->job, test);
        return true;
    }

    Contestant reference;
    JudgingRules own = *rules;
    own.syntax = NULL;
    if (contestant_open(&reference, arena, &own, suite->reference)) {
        while (test < end && answer_test(&reference, test))
            test++;
    }
    if (test < end)
        blame_reference(&reference, test);
    contestant_close(&reference);
    return !job_failed(arena->job);
}
