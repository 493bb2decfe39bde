#include "school/judge/judge.h"

#include "core/limits.h"
#include "exercise/written.h"
#include "lang/language.h"
#include "school/judge/report.h"

enum { MEBIBYTE = 1 << 20 };

// What compilers and editors leave beside a pupil's program.
static bool is_leftover(const Input *file) {
    const char *dot = file->name ? strrchr(file_name_of(file->name), '.') : NULL;
    return dot && written_is_among(dot + 1, "exe o obj pdb pcu ppu dll pyc class bak kod db ini");
}

static bool judge_all(Arena *arena, const Request *request, const JudgingRules *rules,
                      Contest *contest) {
    Job *job = arena->job;
    size_t count = request_count(request, "program");
    FOR_EACH_SETTING(program, request, "program") {
        JudgeEntry entry;
        if (is_leftover(program->input))
            continue;
        if (!entry_judge(arena, rules, &contest->suite, program->input, &entry))
            return false;
        if (!LIST_PUSH(job, &contest->entries, entry))
            return false;
        if (!job_progress(job, contest->entries.count, count))
            return false;
    }
    if (contest->entries.count > 0)
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "there are no programs here"));
    return advise(job, tr(job, "Give a program in Pascal, Python, C, C++ or КуМир."));
}

static void list_tests(const Suite *suite, Working *working) {
    const Job *job = working->job;
    working_table(working,
                  (Column[]){{tr(job, "test")}, {tr(job, "input file")}, {tr(job, "answer file")}},
                  3);
    for (size_t i = 0; i < suite->tests.count; i++) {
        const ProgramTest *test = &suite->tests.items[i];
        const char *cells[] = {test->name, test->input.name, test->expected.name};
        for (size_t cell = 0; cell < COUNT_OF(cells); cell++)
            if (cells[cell])
                cells[cell] = working_quote(working, cells[cell]);
        working_row(working, cells);
    }
}

static bool run_judge(Job *job, const Request *request, Working *working) {
    Arena arena = {.job = job};
    Contest contest = {0};
    JudgingRules rules = {
        .syntax = request_text(request, "syntax", NULL),
        .max_steps = (uint64_t)request_number(request, "max-steps", DEFAULT_JUDGED_STEPS),
        .max_memory =
            (uint64_t)request_number(request, "max-memory", DEFAULT_JUDGED_MEBIBYTES) * MEBIBYTE,
        .is_strict = request_has(request, "strict"),
    };
    if (!scale_read(&arena, request, &contest.scale) ||
        !suite_read(&arena, request, &contest.suite))
        return false;
    if (request_has(request, "list-tests")) {
        list_tests(&contest.suite, working);
        return !job_failed(job);
    }
    if (!entry_answer_tests(&arena, &rules, &contest.suite) ||
        !judge_all(&arena, request, &rules, &contest))
        return false;
    working->layout.title = tr(job, "Marks");
    if (request_has(request, "answer")) {
        Text scores = {.job = job};
        report_add_scores(&contest, &scores);
        output_string(&working->bare, text_string(&scores));
    } else {
        report_write(&contest, working);
    }
    return !job_failed(job);
}

static const Option OPERANDS[] = {
    {"tests", OPTION_INPUT, "TESTS",
     TRANSLATABLE("a folder of tests: 1.in with 1.out or 1.ans, 01 with 01.a, or .fil fields"),
     .required = true, .takes_folder = true},
    {"program", OPTION_INPUT, "PROGRAM", TRANSLATABLE("a pupil's program, or a folder of them"),
     .required = true, .repeats = true, .takes_folder = true},
    {0},
};

static const Option OPTIONS[] = {
    {"reference", OPTION_INPUT, "PROGRAM",
     TRANSLATABLE("a right program, which gives the answers that the tests lack")},
    {"strict", OPTION_FLAG, NULL,
     TRANSLATABLE("compare word by word, as a judge does, so that prompts count too")},
    {"list-tests", OPTION_FLAG, NULL, TRANSLATABLE("only show which files make each test")},
    SCALE_OPTION,
    {"syntax", OPTION_CHOICE, "SYNTAX",
     TRANSLATABLE("the program's language; by default, told from its name and text"),
     .choices = LANGUAGE_NAMES},
    {"max-steps", OPTION_NUMBER, "N",
     TRANSLATABLE("stop a program after N steps of one test; 50000000 if not given"), .least = 1,
     .most = INT64_MAX},
    {"max-memory", OPTION_NUMBER, "MIB",
     TRANSLATABLE("a program's memory in MiB; 256 if not given"), .least = 1, .most = INT32_MAX},
    {0},
};

static const char *const EXAMPLES[] = {
    "judge examples/lesson/tests examples/lesson/class",
    "judge inputs 9b --reference solution.py -o marks.csv",
    NULL,
};

const Command JUDGE_COMMAND = {
    {"judge", TRANSLATABLE("run a class's programs on a folder of tests, and mark them"), OPERANDS,
     OPTIONS, EXAMPLES},
    run_judge,
};
