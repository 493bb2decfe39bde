#include "school/mark/grade.h"

#include <stdlib.h>
#include <string.h>

#include "core/limits.h"
#include "exercise/written.h"
#include "school/mark/script.h"
#include "school/scale.h"
#include "school/scoreboard.h"
#include "school/sheet/sheet.h"

typedef struct {
    Job *job;
    Arena arena;
    Deal deal;
    Scale scale;
    const char *file;
    Roster roster;
    size_t marked, missed[MOST_TASKS];
} Class;

static const Band *band_of(const Class *class, size_t score) {
    return scale_band(&class->scale, score, class->deal.tasks);
}

// NULL where a doubt could change it.
static const char *mark_of(const Class *class, const PupilScript *script) {
    const Band *band = band_of(class, script->won);
    bool is_sure = script->is_marked && !script->doubts_variant &&
                   band == band_of(class, script->won + script->open);
    return is_sure ? band->mark : NULL;
}

static void add_pupil(Class *class, const SheetRow *row, Scoreboard *board, Working *working) {
    static const char *const CREDITS[] = {
        [CREDIT_LOST] = "0", [CREDIT_WON] = "1", [CREDIT_OPEN] = "?"};
    Arena *scratch = &working->scratch;
    size_t tasks = class->deal.tasks;
    PupilScript script = script_mark(scratch, &class->deal, &class->roster, row);
    const char *mark = mark_of(class, &script);
    const char *cells[MOST_TASKS + 5] = {
        working_quote(working, roster_name(scratch, &class->roster, row)),
        working_quote(working, row_cell(row, class->roster.variant))};
    for (size_t i = 0; i < tasks && script.is_marked; i++) {
        cells[2 + i] = CREDITS[script.credits[i]];
        class->missed[i] += script.credits[i] == CREDIT_LOST && !script.doubts_variant;
    }
    class->marked += script.is_marked && !script.doubts_variant;
    if (script.is_marked)
        cells[tasks + 2] = working_phrase(working, "%zu%s", script.won, script.open ? "+?" : "");
    cells[tasks + 3] = mark ? working_quote(working, mark) : "?";
    cells[tasks + 4] = *script.remark ? working_quote(working, script.remark) : NULL;
    if (!mark)
        job_warn(class->job, tr(class->job, "%s, line %zu, is not marked: %s"), class->file,
                 row->line, script.remark);
    scoreboard_add(board, cells);
}

static void write_scores(Class *class, Working *working) {
    const Job *job = class->job;
    const Roster *roster = &class->roster;
    size_t tasks = class->deal.tasks;
    Column columns[MOST_TASKS + 5] = {{tr(job, "pupil")}, {tr(job, "variant"), ALIGN_RIGHT}};
    for (size_t i = 0; i < tasks; i++)
        columns[2 + i] = (Column){arena_format(&class->arena, "%zu", i + 1), ALIGN_RIGHT};
    columns[tasks + 2] = (Column){tr(job, "score"), ALIGN_RIGHT};
    columns[tasks + 3] = (Column){tr(job, "mark"), ALIGN_RIGHT};
    columns[tasks + 4] = (Column){tr(job, "remark")};
    Scoreboard board = {&class->arena, columns, tasks + 5, .first_task = 2, .tasks = tasks};
    for (size_t i = roster->first_row; i < roster->sheet.count && !job_failed(job); i++) {
        if (!roster_is_heading(roster, &roster->sheet.items[i]))
            add_pupil(class, &roster->sheet.items[i], &board, working);
        arena_reset(&working->scratch);
    }
    scoreboard_write(&board, working);
}

static void write_misses(const Class *class, Working *working) {
    const Job *job = class->job;
    working_heading(working, "%s", tr(job, "The tasks most often missed"));
    working_table(working,
                  (Column[]){{tr(job, "task"), ALIGN_RIGHT},
                             {tr(job, "kind")},
                             {tr(job, "missed by"), ALIGN_RIGHT}},
                  3);
    for (size_t misses = class->marked; misses > 0; misses--)
        for (size_t i = 0; i < class->deal.tasks; i++)
            if (class->missed[i] == misses)
                working_row(working,
                            (const char *[]){working_phrase(working, "%zu", i + 1),
                                             tr(job, class->deal.recipe->kinds.items[i]->title),
                                             working_phrase(working, tr(job, "%zu of %zu"), misses,
                                                            class->marked)});
}

static bool run_grade(Job *job, const Request *request, Working *working) {
    Class class = {job, {.job = job}};
    Source key, answers;
    if (!scale_read(&class.arena, request, &class.scale) ||
        !source_read(job, request_input(request, "recipe"), LIMIT_KEY_BYTES, &key) ||
        !sheet_reopen(&class.arena, &key, &class.deal) ||
        !source_read(job, request_input(request, "answers"), LIMIT_PROGRAM_BYTES, &answers) ||
        !roster_read(&class.arena, &answers, &class.deal, &class.roster))
        return false;
    class.file = answers.name ? answers.name : "CSV";
    working->layout.title = tr(job, "Marks");
    write_scores(&class, working);
    write_misses(&class, working);
    return !job_failed(job);
}

static const Option OPERANDS[] = {
    {"recipe", OPTION_INPUT, "KEY", TRANSLATABLE("the sheet's key, or just the recipe from it"),
     .required = true},
    {"answers", OPTION_INPUT, "ANSWERS", TRANSLATABLE("a CSV file of names, variants and answers"),
     .required = true},
    {0},
};

static const Option OPTIONS[] = {
    SCALE_OPTION,
    {0},
};

static const char *const EXAMPLES[] = {
    "grade examples/key.txt examples/class.csv",
    "grade key.html class.csv --scale F:0,C:50,B:70,A:90 -o marks.csv", NULL};

const Command GRADE_COMMAND = {
    {"grade", TRANSLATABLE("mark a whole class's answers to a worksheet"), OPERANDS, OPTIONS,
     EXAMPLES},
    run_grade,
};
