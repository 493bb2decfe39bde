#include "school/sheet/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "core/limits.h"
#include "lang/language.h"
#include "school/sheet/order.h"
#include "school/sheet/paper.h"
#include "working/renderer.h"

bool sheet_reopen(Arena *arena, const Source *key, Deal *deal) {
    Recipe *recipe = arena_alloc(arena, sizeof *recipe);
    if (!recipe)
        return false;
    if (!recipe_read(arena, key, recipe))
        return false;
    return deal_tasks(arena, recipe, deal);
}

static void list_kinds(Working *working) {
    const Job *job = working->job;
    working_table(
        working,
        (Column[]){{tr(job, "topic")}, {tr(job, "kind")}, {tr(job, "task")}, {tr(job, "preset")}},
        4);
    for (KindWalk walk = {0}; kind_walk(&walk);) {
        const DrawKind *kind = walk.kind;
        if (strcmp(kind->name, OWN_PROGRAM_KIND) != 0)
            working_row(working, (const char *[]){walk.topic->usage.name, kind->name,
                                                  tr(job, kind->title), kind->exam});
    }
}

// The tasks are settled, but the heading may be for another class.
static bool reprint(Arena *arena, const Request *request, Recipe *recipe) {
    static const char *const SETTLED[] = {"topic",   "kind",     "preset", "level",
                                          "tasks",   "variants", "seed",   "syntax",
                                          "program", "vary",     "ask",    "own-tasks"};
    Job *job = arena->job;
    Source key;
    for (size_t i = 0; i < COUNT_OF(SETTLED); i++) {
        if (request_has(request, SETTLED[i])) {
            fail(job, STATUS_BAD_INPUT, tr(job, "the recipe already settles --%s"), SETTLED[i]);
            return advise(job, tr(job, "Leave this option out."));
        }
    }
    if (!source_read(job, request_input(request, "recipe"), LIMIT_KEY_BYTES, &key) ||
        !recipe_read(arena, &key, recipe))
        return false;
    recipe->title = request_text(request, "title", recipe->title);
    recipe->class_name = request_text(request, "class", recipe->class_name);
    recipe->date = request_text(request, "date", recipe->date);
    return true;
}

// The key's format is that of its file's name, or else the sheet's.
static void write_key(const Deal *deal, const Request *request, const Working *sheet) {
    const Renderer *renderer = renderer_for_file(request_text(request, "key", ""));
    Layout layout = {"sheet", tr(sheet->job, "Answers"), sheet->layout.ascii};
    Working working;
    working_open(&working, renderer ? renderer : sheet->renderer, layout,
                 request_output(request, "key"));
    paper_write_key(deal, request_has(request, "workings"), &working);
    working_close(&working);
}

static bool run_sheet(Job *job, const Request *request, Working *working) {
    Arena arena = {.job = job};
    Recipe recipe;
    Deal deal;
    if (request_has(request, "list-kinds")) {
        list_kinds(working);
        return !job_failed(job);
    }
    if (request_has(request, "workings") && !request_has(request, "key")) {
        fail(job, STATUS_BAD_INPUT, tr(job, "the workings go in the key, and there is none"));
        return advise(job, tr(job, "Add --key FILE."));
    }
    bool has_recipe = request_has(request, "recipe") ? reprint(&arena, request, &recipe)
                                                     : order_recipe(&arena, request, &recipe);
    if (!has_recipe || !deal_tasks(&arena, &recipe, &deal))
        return false;
    working->layout.title =
        *recipe.title ? paper_phrase(&arena, recipe.title) : tr(job, "Worksheet");
    working->layout.parts_on_page = strtoul(request_text(request, "per-page", "1"), NULL, 10);
    if (strcmp(request_text(request, "format", ""), SHEET_COMMAND.own_format) == 0)
        moodle_write(&deal, &working->bare);
    else if (request_has(request, "answer") || request_has(request, "explain"))
        paper_write_key(&deal, request_has(request, "explain"), working);
    else
        paper_write_sheet(&deal, working);
    if (request_has(request, "key"))
        write_key(&deal, request, working);
    return !job_failed(job);
}

static const char *const SHARES[] = {"1", "2", "4", NULL};

static const Option OPTIONS[] = {
    {"topic", OPTION_TEXT, "TOPIC", TRANSLATABLE("tasks of several kinds from this topic"),
     .repeats = true},
    {"kind", OPTION_TEXT, "KIND", TRANSLATABLE("a task of this kind"), .repeats = true},
    {"list-kinds", OPTION_FLAG, NULL, TRANSLATABLE("list the kinds of task")},
    {"preset", OPTION_TEXT, "EXAM",
     TRANSLATABLE("the forms of an exam task, such as oge6 or ege14; oge or ege for a whole paper"),
     .repeats = true},
    {"level", OPTION_NUMBER, "N", TRANSLATABLE("from 1, easy, to 3, hard; 2 if not given"),
     .least = 1, .most = 3},
    {"tasks", OPTION_NUMBER, "N", TRANSLATABLE("how many tasks a variant has"), .least = 1,
     .most = MOST_TASKS},
    {"variants", OPTION_NUMBER, "N", TRANSLATABLE("how many variants; 1 if not given"), .least = 1,
     .most = MOST_VARIANTS},
    {"seed", OPTION_NUMBER, "S", TRANSLATABLE("the same seed gives the same tasks"),
     .most = INT64_C(999999999999999999)},
    {"syntax", OPTION_CHOICE, "SYNTAX", TRANSLATABLE("the programs' language; python if not given"),
     .choices = LANGUAGE_NAMES},
    {"program", OPTION_INPUT, "FILE", TRANSLATABLE("a task on your own program")},
    {"vary", OPTION_TEXT, "NAME=A..B",
     TRANSLATABLE("the range of one of its inputs or starting values"), .repeats = true},
    {"ask", OPTION_TEXT, "EXPR",
     TRANSLATABLE("ask for this expression's final value, not for the output"), .repeats = true},
    {"own-tasks", OPTION_INPUT, "FILE",
     TRANSLATABLE("your own tasks in words, each with a line “Answer: …” under it")},
    {"title", OPTION_TEXT, "TEXT", TRANSLATABLE("the sheet's title")},
    {"class", OPTION_TEXT, "TEXT", TRANSLATABLE("the class; a blank if not given")},
    {"date", OPTION_TEXT, "TEXT", TRANSLATABLE("the date; a blank if not given")},
    {"per-page", OPTION_CHOICE, "N", TRANSLATABLE("how many variants share a page"),
     .choices = SHARES},
    {"key", OPTION_OUTPUT, "FILE", TRANSLATABLE("write the answers and the recipe to FILE")},
    {"workings", OPTION_FLAG, NULL, TRANSLATABLE("add every task's working to the key")},
    {"recipe", OPTION_INPUT, "KEY", TRANSLATABLE("make the sheet of this key again")},
    {0},
};

static const char *const EXAMPLES[] = {
    "sheet --topic base --tasks 6 --variants 30 --seed 7",
    "sheet --preset oge6 --syntax kumir --variants 12 -o sheet.html --key key.html",
    "sheet --program examples/digit_sum.pas --vary n=100..999 --variants 20 --format moodle",
    NULL,
};

const Command SHEET_COMMAND = {
    {"sheet", TRANSLATABLE("make a worksheet in many variants, with its key"),
     (const Option[]){{0}}, OPTIONS, EXAMPLES},
    run_sheet,
    "moodle",
};
