#include "judge/package.h"

#include "judge/amalgam.h"
#include "judge/generate.h"
#include "judge/judged.h"
#include "judge/package_format.h"

static const char *const FORMAT_NAMES[] = {"kattis", "testlib", NULL};
static const PackageFormat *const FORMATS[] = {&KATTIS_FORMAT, &TESTLIB_FORMAT};

typedef struct {
    Job *job;
    const PackageFormat *format;
    const Problem *problem;
    PackageContents contents;
    FileSink sink;
    void *context;
    Arena names;
    Text content;
    Output file; // writes the content of the next file
    LIST(const char *) sample_answers;
} Packer;

static const char *written(Packer *packer) {
    output_flush(&packer->file);
    return text_string(&packer->content);
}

static bool put_file(Packer *packer, const char *path) {
    output_flush(&packer->file);
    bool put = !job_failed(packer->job) && packer->sink(packer->context, path, &packer->content);
    text_truncate(&packer->content, 0);
    return put;
}

static bool solve_test(Job *job, const Topic *topic, const char *test, Output *answer) {
    Arena arena = {.job = job};
    Given given = given_new(&arena, topic->usage.forms[0]);
    Answer solved = {&arena, .stream = answer};
    if (given_set(&given, EXERCISE, test) && form_solve(job, &given, &solved, NULL))
        answer_print(&solved, answer);
    arena_free(&arena);
    return !job_failed(job);
}

static bool repeats_sample(const Problem *problem, const char *test) {
    const char *const *sample = problem->samples;
    while (*sample && strcmp(*sample, test) != 0)
        sample++;
    return *sample != NULL;
}

// Puts what has been written as the next test, and razbor's answer beside it.
static bool put_test(Packer *packer, bool is_sample) {
    const PackageFormat *format = packer->format;
    if (!is_sample && repeats_sample(packer->problem, written(packer))) {
        text_truncate(&packer->content, 0);
        return true;
    }
    const char *stem =
        arena_format(&packer->names, "%s/%02d", is_sample ? format->samples : format->tests,
                     ++packer->contents.tests);
    Text test = {.job = packer->job};
    text_add(&test, written(packer));
    if (!put_file(packer, arena_format(&packer->names, "%s%s", stem, format->test_ending)))
        return false;
    bool solved =
        solve_test(packer->job, packer->contents.topic, text_string(&test), &packer->file);
    text_free(&test);
    if (is_sample) {
        packer->contents.samples++;
        (void)LIST_PUSH(packer->job, &packer->sample_answers,
                        arena_text(&packer->names, written(packer)));
    }
    if (!solved)
        return false;
    return put_file(packer, arena_format(&packer->names, "%s%s", stem, format->answer_ending));
}

static void put_batch(Packer *packer, const TestBatch *batch) {
    const TestKind *kind = test_kind_named(packer->job, packer->problem, batch->kind);
    for (int seed = 1; seed <= batch->count && !job_failed(packer->job); seed++) {
        Random random = {(uint64_t)seed};
        if (kind->write(&random, batch->size, &packer->file))
            put_test(packer, false);
    }
}

static void put_tests(Packer *packer) {
    const Problem *problem = packer->problem;
    for (const char *const *sample = problem->samples; *sample; sample++) {
        output_string(&packer->file, *sample);
        put_test(packer, true);
    }
    if (problem->batches) {
        for (const TestBatch *batch = problem->batches; batch->kind; batch++)
            put_batch(packer, batch);
        return;
    }
    for (int i = 0; problem->write_small(i, problem->judged_size, &packer->file); i++)
        put_test(packer, false);
}

static void put_statements(Packer *packer) {
    Job *job = packer->job;
    Locale users = job->locale;
    for (Locale locale = LOCALE_ENGLISH; locale <= LOCALE_RUSSIAN && !job_failed(job); locale++) {
        job->locale = locale;
        packer->format->write_statement(&packer->file, packer->problem,
                                        packer->sample_answers.items);
        job->locale = users;
        put_file(packer, packer->format->statements[locale]);
    }
}

static void put_program(Packer *packer, const char *path, const char *const *sources,
                        const char *call) {
    output_string(&packer->file, "// Joined from the sources of razbor, under the MIT licence. It "
                                 "starts at the end of this file.\n");
    amalgam_write(&packer->file, sources);
    output_format(&packer->file,
                  "\nint main(int count, char **words) {\n    (void)count, (void)words;\n"
                  "    return %s;\n}\n",
                  call);
    put_file(packer, path);
}

static void put_programs(Packer *packer) {
    const PackageFormat *format = packer->format;
    const Problem *problem = packer->problem;
    Arena *names = &packer->names;
    const char *const judging[] = {problem->referee_file, "judge/shipped/judging.h", NULL};
    const char *const solving[] = {problem->solutions_file, NULL};
    const char *rules =
        arena_format(names, "&%s, %s", problem->referee_name,
                     format->protocol == PROTOCOL_KATTIS ? "PROTOCOL_KATTIS" : "PROTOCOL_TESTLIB");
    put_program(packer, format->checker, judging,
                arena_format(names, "run_checker(%s, words + 1)", rules));
    put_program(packer, format->validator, judging,
                arena_format(names, "run_validator(%s)", rules));
    for (const Solution *solution = problem->solutions; solution->name; solution++) {
        const char *folder = solution->is_right ? format->right_solutions : format->wrong_solutions;
        put_program(packer, arena_format(names, "%s/%s.c", folder, solution->name), solving,
                    arena_format(names, "%s()", solution->name));
    }
}

bool package_write(Job *job, const Request *request, FileSink sink, void *context) {
    const Topic *topic = judged_topic(job, request);
    if (!topic)
        return false;
    Packer packer = {
        .job = job,
        .format = FORMATS[request_choice(request, "for", FORMAT_NAMES, 0)],
        .problem = topic->problem,
        .contents = {topic},
        .sink = sink,
        .context = context,
        .names = {.job = job},
        .content = {.job = job},
    };
    packer.file = output_to_text(&packer.content);
    put_tests(&packer);
    put_statements(&packer);
    put_programs(&packer);
    packer.format->write_description(&packer.file, &packer.contents);
    return put_file(&packer, packer.format->description);
}

static const Option OPERANDS[] = {
    {TOPIC, OPTION_TEXT, "TOPIC", TRANSLATABLE("hourglass, chess or portals"), .required = true},
    {"folder", OPTION_TEXT, "DIR", TRANSLATABLE("a new or empty folder"), .required = true},
    {0},
};

static const Option OPTIONS[] = {
    {"for", OPTION_CHOICE, "JUDGE", TRANSLATABLE("the package's format"), .required = true,
     .choices = FORMAT_NAMES},
    {0},
};

static const char *const EXAMPLES[] = {
    "package hourglass --for kattis hourglass",
    "package portals --for testlib contest/portals",
    NULL,
};

const Command PACKAGE_COMMAND = {
    {"package", TRANSLATABLE("write a complete problem for a real judge"), OPERANDS, OPTIONS,
     EXAMPLES},
    run_only_on_command_line,
};
