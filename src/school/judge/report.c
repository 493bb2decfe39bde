#include "school/judge/report.h"

#include "core/unicode.h"
#include "lang/world/picture.h"
#include "school/scoreboard.h"

enum { MOST_LINES = 8, MOST_BYTES = 400 };

static const struct {
    const char *sign, *meaning;
} VERDICTS[] = {
    [TEST_PASSED] = {"OK", TRANSLATABLE("passed")},
    [TEST_WRONG] = {"WA", TRANSLATABLE("a wrong answer")},
    [TEST_FAULTED] = {"RE", TRANSLATABLE("an error while running")},
    [TEST_TOO_LONG] = {"TL", TRANSLATABLE("an endless loop or a limit")},
    [TEST_UNCOMPILED] = {"CE", TRANSLATABLE("a mistake in the program's text")},
    [TEST_UNJUDGED] = {"?", TRANSLATABLE("not judged")},
};

static const char *score_of(Arena *arena, const Contest *contest, const JudgeEntry *entry) {
    const char *passed = entry->is_judged ? arena_format(arena, "%zu", entry->passed) : "?";
    return arena_format(arena, "%s/%zu", passed, contest->suite.tests.count);
}

void report_add_scores(const Contest *contest, Text *scores) {
    Arena arena = {.job = scores->job};
    for (size_t i = 0; i < contest->entries.count; i++) {
        const JudgeEntry *entry = &contest->entries.items[i];
        text_format(scores, "%s %s\n", entry->name, score_of(&arena, contest, entry));
    }
    arena_free(&arena);
}

static const char *remark_on(const Contest *contest, const JudgeEntry *entry, Working *working) {
    const char *twins = NULL;
    for (size_t i = 0; i < contest->entries.count && entry->likeness; i++) {
        const JudgeEntry *other = &contest->entries.items[i];
        if (other == entry || other->likeness != entry->likeness)
            continue;
        const char *name = working_quote(working, other->name);
        twins = twins ? working_phrase(working, "%s, %s", twins, name) : name;
    }
    if (twins)
        return working_phrase(working, tr(working->job, "the same as %s but for names and layout"),
                              twins);
    return entry->is_judged ? NULL : tr(working->job, "not judged");
}

static void add_row(const Contest *contest, const JudgeEntry *entry, Scoreboard *board,
                    Working *working) {
    size_t tests = contest->suite.tests.count;
    const char **cells = arena_alloc_array(&working->scratch, tests + 4, sizeof *cells);
    if (!cells)
        return;
    cells[0] = working_quote(working, entry->name);
    for (size_t i = 0; i < tests; i++)
        cells[1 + i] = VERDICTS[entry->results[i].verdict].sign;
    cells[tests + 1] = entry->is_judged ? working_phrase(working, "%zu", entry->passed) : "?";
    cells[tests + 2] =
        entry->is_judged
            ? working_quote(working, scale_band(&contest->scale, entry->passed, tests)->mark)
            : "?";
    cells[tests + 3] = remark_on(contest, entry, working);
    scoreboard_add(board, cells);
}

static void write_table(const Contest *contest, Working *working) {
    Job *job = working->job;
    Arena arena = {.job = job};
    size_t tests = contest->suite.tests.count;
    Column *columns = arena_alloc_array(&arena, tests + 4, sizeof *columns);
    if (!columns)
        return;
    columns[0] = (Column){tr(job, "program")};
    for (size_t i = 0; i < tests; i++)
        columns[1 + i] = (Column){
            arena_text(&arena, working_quote(working, contest->suite.tests.items[i].name))};
    columns[tests + 1] = (Column){tr(job, "score"), ALIGN_RIGHT};
    columns[tests + 2] = (Column){tr(job, "mark"), ALIGN_RIGHT};
    columns[tests + 3] = (Column){tr(job, "remark")};
    Scoreboard board = {&arena, columns, tests + 4, .first_task = 1, .tasks = tests};
    for (size_t i = 0; i < contest->entries.count; i++) {
        add_row(contest, &contest->entries.items[i], &board, working);
        arena_reset(&working->scratch);
    }
    scoreboard_write(&board, working);
    arena_free(&arena);
}

static void write_legend(const Contest *contest, Working *working) {
    bool is_used[COUNT_OF(VERDICTS)] = {false};
    for (size_t i = 0; i < contest->entries.count; i++)
        for (size_t test = 0; test < contest->suite.tests.count; test++)
            is_used[contest->entries.items[i].results[test].verdict] = true;
    const char *legend = "";
    for (size_t i = 0; i < COUNT_OF(VERDICTS); i++)
        if (is_used[i])
            legend = working_phrase(working, "%s%s%s — %s", legend, *legend ? "; " : "",
                                    VERDICTS[i].sign, tr(working->job, VERDICTS[i].meaning));
    working_say(working, "%s.", legend);
}

// A text of one line goes beside its label, and of a long one only the start is shown.
static void show_text(const char *label, const char *text, Working *working) {
    size_t length = 0, whole = strlen(text);
    while (whole > 0 && strchr(" \n", text[whole - 1]))
        whole--;
    for (int lines = 0; length < whole && length < MOST_BYTES && lines < MOST_LINES; length++)
        lines += text[length] == '\n';
    length = utf8_whole_length(text, length);
    const char *rest = length < whole ? "…" : "";
    if (length == 0) {
        working_say(working, "%s %s", label, tr(working->job, "nothing"));
    } else if (!memchr(text, '\n', length)) {
        working_say(working, "%s %s%s", label, working_code(working, text, length), rest);
    } else {
        working_say(working, "%s", label);
        working_listing(working, working_phrase(working, "%.*s%s\n", (int)length, text, rest));
    }
}

// The shortest input that shows the trouble; SIZE_MAX if there is none.
static size_t smallest_failure(const Contest *contest, const JudgeEntry *entry) {
    const ProgramTest *tests = contest->suite.tests.items;
    size_t smallest = SIZE_MAX;
    for (size_t i = 0; i < contest->suite.tests.count; i++) {
        TestVerdict verdict = entry->results[i].verdict;
        bool shows = entry->is_judged ? verdict != TEST_PASSED : verdict == TEST_UNJUDGED;
        if (shows && (smallest == SIZE_MAX || tests[i].input.length < tests[smallest].input.length))
            smallest = i;
    }
    return smallest;
}

static void show_stop(const TestResult *result, Working *working) {
    const char *cause = working_quote(working, result->cause);
    if (result->line == 0) {
        working_say(working, "%s", cause);
        return;
    }
    working_say(working, tr(working->job, "Line %zu: %s"), result->line, cause);
    working_listing(working, working_phrase(working, "%s\n", result->excerpt));
}

static void show_field(const ProgramTest *test, const JudgeEntry *entry, Working *working) {
    const Job *job = working->job;
    size_t extra = field_count_painted_beyond(&entry->field, &test->wanted);
    size_t missing = field_count_painted_beyond(&test->wanted, &entry->field);
    FieldPanel panels[] = {
        {tr(job, "Expected"), &test->wanted},
        {tr(job, "Got"), &entry->field, &test->wanted, entry->has_crashed, entry->crash},
    };
    working_say(working, tr(job, "Cells left unpainted: %zu; painted in excess: %zu."), missing,
                extra);
    field_draw_pair(panels, working);
}

static void write_failure(const Contest *contest, const JudgeEntry *entry, Working *working) {
    const Job *job = working->job;
    size_t index = smallest_failure(contest, entry);
    if (index == SIZE_MAX)
        return;
    const ProgramTest *test = &contest->suite.tests.items[index];
    const TestResult *result = &entry->results[index];
    const char *meaning = tr(job, VERDICTS[result->verdict].meaning);
    if (result->verdict >= TEST_UNCOMPILED) {
        working_heading(working, "%s: %s", working_quote(working, entry->name), meaning);
    } else {
        working_heading(working, tr(job, "%s, test %s: %s"), working_quote(working, entry->name),
                        working_quote(working, test->name), meaning);
        if (!test->scenery)
            show_text(tr(job, "Input:"), test->input.text, working);
        else if (entry->field.cells && entry->field_test == index)
            show_field(test, entry, working);
        else
            working_say(working, "%s", tr(job, "The program does not use the Robot."));
        if (!test->scenery || *test->expected.text) {
            show_text(tr(job, "Expected:"), test->expected.text, working);
            show_text(tr(job, "Printed:"), result->printed, working);
        }
    }
    if (result->cause)
        show_stop(result, working);
}

void report_write(const Contest *contest, Working *working) {
    write_table(contest, working);
    write_legend(contest, working);
    for (size_t i = 0; i < contest->entries.count; i++)
        write_failure(contest, &contest->entries.items[i], working);
}
