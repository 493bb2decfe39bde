// The first hint is the method. Each of the next is a step of the working, with the words that lead
// up to it, and the last is all the rest from the first step that holds the answer. If that step
// has a start that does not, the start is a hint of its own: 1·8²+7·8¹+3·8⁰ = …
//
// The working is made twice, to find where its hints end and then to show one, so no step is kept.
#include "school/mark/hint.h"

#include "exercise/written.h"
#include "school/mark/posing.h"
#include "school/mark/spoiler.h"
#include "school/sheet/recipe.h"
#include "school/sheet/task.h"
#include "working/renderer.h"

enum { MOST_STEP_HINTS = 12 };

typedef struct {
    Working working; // first, so that a renderer finds the rest
    Spoilers spoilers;
    size_t steps;   // so far
    size_t columns; // of the last table

    // Found in the first pass.
    size_t ends[MOST_STEP_HINTS]; // the step after each hint
    size_t count;
    bool is_over;
    bool opens_with_task;
    bool has_teaser; // the last of the hints ends with the start of the step that holds the answer

    // Shown in the second.
    Working *shown;
    size_t first, end;
    bool ends_with_teaser;
    Arena arena;
    Table table; // the last, whose heading each of its rows needs
} Hinter;

static bool spoils(Hinter *hinter, const Step *step) {
    return step_spoils(&hinter->spoilers, hinter->working.job, step, hinter->columns);
}

static bool cut_chain(Hinter *hinter, Step *step) {
    Chain whole = step->chain;
    while (step->chain.count > 0 && (step->chain.count == whole.count || spoils(hinter, step)))
        step->chain.count--;
    size_t count = step->chain.count;
    Stage *stages =
        arena_copy(&hinter->working.scratch, whole.stages, (count + 1) * sizeof *stages);
    if (!stages || count == 0 || (count == 1 && !strpbrk(stages->phrase, "+-*/(=<>·")))
        return false;
    stages[count] = (Stage){stages[count].link, .phrase = "…"};
    step->chain = (Chain){stages, count + 1};
    return true;
}

static bool blank_result(Hinter *hinter, Step *step) {
    size_t count = step->grid.rows * step->grid.columns;
    GridCell *cells = arena_copy(&hinter->working.scratch, step->grid.cells, count * sizeof *cells);
    if (!cells)
        return false;
    for (size_t i = 0; i < count; i++)
        if (cells[i].marked)
            cells[i].phrase = "?";
    step->grid.cells = cells;
    return !spoils(hinter, step);
}

// Takes the answer out of the step. False if nothing of use is left.
static bool make_teaser(Hinter *hinter, Step *step) {
    if (step->kind == STEP_CHAIN && step->chain.count > 0)
        return cut_chain(hinter, step);
    if (step->kind != STEP_GRID)
        return false;
    return blank_result(hinter, step);
}

// Words that announce a step go with it.
static bool ends_hint(const Hinter *hinter, const Step *step) {
    if (step->kind == STEP_HEADING || step->kind == STEP_TABLE || step->kind == STEP_WARNING)
        return false;
    if (step->kind != STEP_PROSE)
        return true;
    size_t length = strlen(step->text);
    return length > 0 && step->text[length - 1] != ':' &&
           !(hinter->opens_with_task && hinter->steps == 1);
}

static void survey_step(Working *working, const Step *step) {
    Hinter *hinter = (Hinter *)working;
    hinter->steps++;
    if (step->kind == STEP_TABLE)
        hinter->columns = step->table.count;
    if (hinter->is_over)
        return;
    Step teaser = *step;
    hinter->is_over = spoils(hinter, step);
    hinter->has_teaser = hinter->is_over && make_teaser(hinter, &teaser);
    bool ends_here = hinter->is_over ? hinter->has_teaser : ends_hint(hinter, step);
    if (ends_here)
        hinter->ends[hinter->count++] = hinter->steps;
    hinter->is_over |= hinter->count == MOST_STEP_HINTS;
}

static void keep_table(Hinter *hinter, const Table *table) {
    Column *columns = arena_alloc_array(&hinter->arena, table->count, sizeof *columns);
    for (size_t i = 0; columns && i < table->count; i++) {
        const Column *column = &table->columns[i];
        columns[i] = (Column){arena_text(&hinter->arena, column->heading ? column->heading : ""),
                              column->align};
    }
    hinter->table = (Table){columns, columns ? table->count : 0};
}

static void show_step(Working *working, const Step *step) {
    Hinter *hinter = (Hinter *)working;
    size_t index = hinter->steps++;
    if (step->kind == STEP_TABLE)
        keep_table(hinter, &step->table);
    if (index < hinter->first || index >= hinter->end)
        return;
    Step shown = *step;
    shown.origin = NULL;
    if (hinter->ends_with_teaser && index + 1 == hinter->end)
        make_teaser(hinter, &shown);
    if (step->kind == STEP_ROW && !hinter->shown->in_table)
        working_table(hinter->shown, hinter->table.columns, hinter->table.count);
    working_emit(hinter->shown, &shown);
}

static void go_through(Hinter *hinter, const Posed *task, const Renderer *renderer) {
    Working *shown = hinter->shown;
    hinter->steps = 0;
    working_open(&hinter->working, renderer, shown->layout, shown->output);
    task_explain(task, &hinter->working);
    working_close(&hinter->working);
}

// Sentences that happen to hold the answer are left out.
static void show_method(Hinter *hinter, const Given *given) {
    Job *job = hinter->arena.job;
    const char *method =
        given->form->word_method ? given->form->word_method(&hinter->arena, given) : NULL;
    if (!method && given->form->method)
        method = tr(job, given->form->method);
    Text safe = {.job = job};
    while (method && *method) {
        const char *stop = strstr(method, ". ");
        size_t length = stop ? (size_t)(stop - method) + 2 : strlen(method);
        if (!phrase_spoils(&hinter->spoilers, job, arena_string(&hinter->arena, method, length)))
            text_add_bytes(&safe, method, length);
        method += length;
    }
    const char *words = written_trimmed(&hinter->arena, text_string(&safe), safe.length);
    text_free(&safe);
    working_say(hinter->shown, "%s",
                *words ? words : tr(job, "Write down what is given, and what is to be found."));
}

static bool run_hint(Job *job, const Request *request, Working *working) {
    static const Renderer SURVEYOR = {.step = survey_step}, SHOWER = {.step = show_step};
    Hinter hinter = {.shown = working, .arena = {.job = job}};
    Posing posing;
    if (!posing_read(&hinter.arena, request, &posing))
        return false;
    const Posed *task = posing.task;
    spoilers_list(&hinter.arena, &task->answer, &hinter.spoilers);
    hinter.opens_with_task = !task->given.form->state;
    go_through(&hinter, task, &SURVEYOR);

    size_t wanted = (size_t)request_number(request, "nth", 1), total = hinter.count + 2;
    if (wanted > total) {
        fail(job, STATUS_BAD_INPUT, tr(job, "the hints for this task end with number %zu"), total);
        return advise(job, tr(job, "That one holds the answer."));
    }
    working->hints = total;
    working->layout.title = tr(job, "Hint");
    if (wanted == 1) {
        show_method(&hinter, &task->given);
        return !job_failed(job);
    }
    size_t index = wanted - 2;
    bool is_last = wanted == total;
    hinter.first = index > 0 ? hinter.ends[index - 1] - (is_last && hinter.has_teaser) : 0;
    hinter.end = is_last ? SIZE_MAX : hinter.ends[index];
    hinter.ends_with_teaser = hinter.has_teaser && wanted + 1 == total;
    go_through(&hinter, task, &SHOWER);
    return !job_failed(job);
}

static const Option OPERANDS[] = {
    {TOPIC, OPTION_TEXT, "TOPIC", TRANSLATABLE("the exercise's topic, whose options apply too"),
     .required = true},
    {"test", OPTION_INPUT, "EXERCISE", TRANSLATABLE("the file with the exercise, or a sheet's key"),
     .required = true},
    {0},
};

static const Option OPTIONS[] = {
    {"nth", OPTION_NUMBER, "N", TRANSLATABLE("which hint to give; the first if not given"),
     .least = 1, .most = INT32_MAX},
    POSING_OPTIONS,
    {0},
};

static const char *const EXAMPLES[] = {
    "hint base examples/number.txt --to 16",
    "hint trace examples/digit_sum.pas --nth 3",
    "hint base examples/key.txt --variant 2 --task 1 --nth 2",
    NULL,
};

const Command HINT_COMMAND = {
    {"hint", TRANSLATABLE("give a hint: the method, then a step at a time, and the answer last"),
     OPERANDS, OPTIONS, EXAMPLES},
    run_hint,
};
