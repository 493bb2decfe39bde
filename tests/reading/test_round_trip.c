// Every kind of task that a worksheet sets reads back, in both languages, as the same exercise.
#include "support/testing.h"

#include <stdlib.h>

#include "reading/grammar.h"
#include "reading/plain/plain.h"
#include "school/sheet/task.h"
#include "topics/understanding.h"
#include "working/renderer.h"

enum { LEVELS = 3, PATIENCE = 5000, NEWEST_RECIPE = 2 };

// Writes the steps as a copy from a page would have them: tables with tabs, and pictures as typed.
static void write_as_copied(Working *working, const Step *step) {
    size_t *columns = working->state;
    Text line = {.job = working->job};
    if (step->kind == STEP_TABLE)
        *columns = step->table.count;
    for (size_t i = 0; i < *columns && (step->kind == STEP_TABLE || step->kind == STEP_ROW); i++) {
        const char *cell =
            step->kind == STEP_TABLE ? step->table.columns[i].heading : step->row.cells[i];
        text_add(&line, i ? "\t" : "");
        phrase_add_plain(&line, cell ? cell : "", false);
    }
    for (size_t i = 0; step->kind == STEP_CHAIN && i < step->chain.count; i++) {
        text_add(&line, chain_link(&step->chain, i));
        phrase_add_plain(&line, step->chain.stages[i].phrase, false);
    }
    if (step->kind == STEP_PROSE || step->kind == STEP_LISTING)
        phrase_add_plain(&line, step->text, false);
    if (step->kind == STEP_FIGURE)
        phrase_add_plain(&line, step->figure->sketch, false);
    if (line.length)
        output_format(working->output, "%s\n", text_string(&line));
}

static const Renderer COPY = {"copy", .state_size = sizeof(size_t), .step = write_as_copied};

static const char *copy_of(Job *job, const Posed *task) {
    Text text = {.job = job};
    Output output = output_to_text(&text);
    Working working;
    working_open(&working, &COPY, (Layout){0}, &output);
    task_write(task, 0, &working);
    working_close(&working);
    output_close(&output);
    return text_string(&text);
}

static bool draw_task(Arena *arena, const DrawKind *kind, int level, uint64_t seed, Posed *task) {
    static const char *const SYNTAXES[] = {"python", "pascalabc", "cpp", "kumir"};
    Random data = {seed};
    for (int i = 0; i < PATIENCE; i++) {
        Draw draw = {arena,
                     arena->job,
                     {seed},
                     &data,
                     level,
                     NEWEST_RECIPE,
                     SYNTAXES[seed % COUNT_OF(SYNTAXES)],
                     .task = {.answer = {arena}},
                     .words = arena->job->locale};
        bool is_sound = kind->pose(&draw);
        job_recover(arena->job);
        *task = draw.task;
        if (is_sound && (task->answer.count || form_try(&task->given, &task->answer, NULL)))
            return true;
    }
    return false;
}

// Two Givens may spell one value differently, so they are compared as the form words them.
static const char *fault_in_reading(Arena *arena, const Posed *task, const char *text) {
    Job *job = arena->job;
    Remarks remarks = {0};
    Source source = source_from_string(NULL, plain_text(arena, text, &remarks));
    Understanding understanding;
    if (!understand(arena, (Passage){&source, {0, (uint32_t)source.length}}, &(Context){0},
                    (Supplement){0}, &understanding))
        return "it is not read";
    if (understanding.failure)
        return understanding.failure->cause;
    const Sense *sense = understanding.senses.items;
    if (understanding.senses.count > 1 || sense->reading->drafts.count > 1)
        return "it is read in several ways, or as several exercises";
    if (given_equals(sense->givens, &task->given) && !task->statement)
        return NULL;
    Posed read = {*sense->givens, .answer = {arena}};
    Diagnostic failure;
    if (!form_try(&read.given, &read.answer, &failure))
        return arena_format(arena, "%s", failure.cause);
    const char *answer = answer_spell(arena, &read.answer, SPELL_FOR_EXAM, 0);
    if (form_judge(&task->given, &task->answer, answer) != AGREES)
        return arena_format(arena, "its answer is read as %s", answer);
    bool is_worded_by_form = !task->statement && !task->listing && !task->question;
    if (is_worded_by_form &&
        (read.given.form != task->given.form || strcmp(copy_of(job, &read), text) != 0))
        return arena_format(arena, "it is read as: %s", given_command(arena, &read.given));
    return NULL;
}

static bool reads_back(const DrawKind *kind, Locale locale, int level, uint64_t seed) {
    Job job = {locale};
    Arena arena = {.job = &job};
    Posed task;
    const char *text = "", *fault = "it cannot be drawn";
    if (draw_task(&arena, kind, level, seed, &task)) {
        text = copy_of(&job, &task);
        fault = fault_in_reading(&arena, &task, text);
    }
    if (fault)
        print_error("%s, level %d: %s\n%s\n", kind->name, level, fault, text);
    job_finish(&job);
    return !fault;
}

// ONLY names a topic or a kind, and SEEDS asks for more draws of each.
static void every_kind_reads_back(void **state) {
    (void)state;
    const char *only = getenv("ONLY"), *seeds = getenv("SEEDS");
    int draws = 2 * LEVELS * (seeds ? (int)strtol(seeds, NULL, 10) : 1), faulty = 0;
    KindWalk walk = {0};
    for (size_t i = 0; kind_walk(&walk); i++) {
        const DrawKind *kind = walk.kind;
        bool is_sound = true;
        if (strcmp(kind->name, OWN_PROGRAM_KIND) == 0 ||
            (only && strcmp(only, walk.topic->usage.name) != 0 && strcmp(only, kind->name) != 0))
            continue;
        for (int draw = 0; draw < draws && is_sound; draw++)
            is_sound = reads_back(kind, draw % 2 ? LOCALE_ENGLISH : LOCALE_RUSSIAN,
                                  1 + draw % LEVELS, (uint64_t)draw + i);
        faulty += !is_sound;
    }
    assert_int_equal(faulty, 0);
}

static void every_wording_names_a_form_of_its_topic(void **state) {
    (void)state;
    for (size_t i = 0; i < GRAMMAR_WORDING_COUNT; i++) {
        const Form *form = form_named(grammar_string(GRAMMAR_WORDINGS[i].form));
        assert_non_null(form);
        assert_string_equal(form_topic(form)->usage.name,
                            grammar_string(GRAMMAR_WORDINGS[i].topic));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kind_reads_back),
                                       cmocka_unit_test(every_wording_names_a_form_of_its_topic)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
