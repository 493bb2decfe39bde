#include "school/sheet/paper.h"

#include <string.h>

#include "core/unicode.h"
#include "exercise/written.h"
#include "working/renderer.h"

const char *paper_phrase(Arena *arena, const char *text) {
    return written_mapped(arena, text, unicode_visible);
}

// All that the form states, as plain lines.
static const char *statement_of(const Posed *task, Working *sheet) {
    if (task->statement)
        return task->statement;
    Text text = {.job = sheet->job};
    Output output = output_to_text(&text);
    Working working;
    working_open(&working, &TEXT_RENDERER, (Layout){0}, &output);
    task->given.form->state(&task->given, &working);
    working_close(&working);
    output_close(&output);
    const char *lines =
        arena_string(&sheet->scratch, text_string(&text), text.length - (text.length > 0));
    text_free(&text);
    return lines;
}

// A spreadsheet gets a row for each task.
static void write_as_table(const Deal *deal, Working *working) {
    const Job *job = working->job;
    Column columns[] = {{tr(job, "variant")},
                        {tr(job, "task")},
                        {tr(job, "statement")},
                        {tr(job, "listing")},
                        {tr(job, "question")}};
    working_table(working, columns, COUNT_OF(columns));
    for (size_t i = 0; i < deal->variants * deal->tasks; i++) {
        const Posed *task = &deal->dealt[i];
        working_row(working,
                    (const char *[]){working_phrase(working, "%zu", i / deal->tasks + 1),
                                     working_phrase(working, "%zu", i % deal->tasks + 1),
                                     statement_of(task, working), task->listing, task->question});
    }
}

// By a rough count of lines: a page has about 50, and a quarter of one is half as wide.
static size_t count_lines(const char *phrase, size_t width) {
    size_t lines = phrase ? 1 + phrase_width(phrase) / width : 0;
    for (const char *next = phrase; next && *next; next++)
        lines += *next == '\n';
    return lines;
}

static bool fits_share_of_page(const Deal *deal, Working *working) {
    size_t parts_on_page = working->layout.parts_on_page;
    size_t lines = 3, width = parts_on_page == 4 ? 45 : 95;
    for (const Posed *task = deal->dealt; task < deal->dealt + deal->tasks; task++)
        lines += 1 + count_lines(statement_of(task, working), width) +
                 count_lines(task->listing, SIZE_MAX) + count_lines(task->question, width);
    return parts_on_page == 1 || lines <= 28;
}

static const char *titled(const Deal *deal, const char *heading, Working *working) {
    const char *title = paper_phrase(&working->scratch, deal->recipe->title);
    return *title ? working_phrase(working, "%s — %s", title, heading) : heading;
}

static const char *or_blank(const char *text, const char *blank, Working *working) {
    return *text ? paper_phrase(&working->scratch, text) : blank;
}

static void write_variant(const Deal *deal, size_t variant, Working *working) {
    const Job *job = working->job;
    const char *heading = working_phrase(working, tr(job, "Variant %zu"), variant + 1);
    working_emit(working, &(Step){STEP_PART, .text = titled(deal, heading, working)});
    working_say(working, "%s ______________________ %s %s %s %s", tr(job, "Name:"),
                tr(job, "Class:"), or_blank(deal->recipe->class_name, "_____", working),
                tr(job, "Date:"), or_blank(deal->recipe->date, "__________", working));
    for (size_t task = 0; task < deal->tasks; task++) {
        task_write(deal_task(deal, variant, task), task + 1, working);
        working_say(working, "%s ______________", tr(job, "Answer:"));
    }
}

void paper_write_sheet(const Deal *deal, Working *working) {
    Job *job = working->job;
    if (working->renderer == &CSV_RENDERER) {
        write_as_table(deal, working);
        return;
    }
    if (!fits_share_of_page(deal, working))
        job_warn(
            job,
            tr(job,
               "a variant may be too long for --per-page %zu; look at the pages before printing"),
            working->layout.parts_on_page);
    for (size_t variant = 0; variant < deal->variants; variant++)
        write_variant(deal, variant, working);
}

static const char *key_of(const Posed *task, Working *working) {
    const char *key =
        working_quote(working, answer_spell(&working->scratch, &task->answer, SPELL_FOR_KEY, 0));
    bool has_others = answer_alternatives(&task->answer) > 1 ||
                      (task->given.form->accepts && !task->given.form->has_one_answer);
    return has_others ? working_phrase(working, tr(working->job, "e.g. %s"), key) : key;
}

// The answers to the tasks from `first` up to `end`.
static void write_answers(const Deal *deal, size_t first, size_t end, Working *working) {
    Column columns[1 + MOST_TASKS] = {{tr(working->job, "variant"), ALIGN_RIGHT}};
    const char *cells[1 + MOST_TASKS];
    for (size_t task = first; task < end; task++)
        columns[1 + task - first] = (Column){working_phrase(working, "%zu", task + 1), ALIGN_RIGHT};
    working_table(working, columns, 1 + end - first);
    for (size_t variant = 0; variant < deal->variants; variant++) {
        cells[0] = working_phrase(working, "%zu", variant + 1);
        for (size_t task = first; task < end; task++)
            cells[1 + task - first] = key_of(deal_task(deal, variant, task), working);
        working_row(working, cells);
    }
}

static size_t column_width(const Deal *deal, size_t task, Working *working) {
    size_t widest = 2;
    for (size_t variant = 0; variant < deal->variants; variant++) {
        size_t width = phrase_width(key_of(deal_task(deal, variant, task), working));
        widest = width > widest ? width : widest;
    }
    return widest + 3;
}

// On paper, the tasks that would not fit the page's width go on in another table.
static void write_tables(const Deal *deal, Working *working) {
    enum { PAGE_WIDTH = 68 };
    bool is_data = working->renderer == &CSV_RENDERER || working->renderer == &JSON_RENDERER;
    size_t first = 0, used = 0;
    for (size_t task = 0; task < deal->tasks && !is_data; task++) {
        size_t width = column_width(deal, task, working);
        if (task > first && used + width > PAGE_WIDTH) {
            write_answers(deal, first, task, working);
            first = task;
            used = 0;
        }
        used += width;
    }
    write_answers(deal, first, deal->tasks, working);
}

static void write_recipe(const Deal *deal, Working *working) {
    Arena arena = {.job = working->job};
    const char *recipe = recipe_write(&arena, deal->recipe);
    if (working->renderer == &CSV_RENDERER) {
        working_fold(working, "%s", recipe);
    } else {
        working_say(
            working, "%s",
            tr(working->job,
               "The recipe, from which razbor makes these tasks again and marks them. Keep it from the pupils."));
        working_listing(working, recipe);
    }
    arena_free(&arena);
}

void paper_write_key(const Deal *deal, bool has_workings, Working *working) {
    Job *job = working->job;
    working_heading(working, "%s", titled(deal, tr(job, "Answers"), working));
    write_tables(deal, working);
    write_recipe(deal, working);
    for (size_t i = 0; has_workings && i < deal->variants * deal->tasks && !job_failed(job); i++) {
        const Posed *task = &deal->dealt[i];
        working_heading(working, tr(job, "Variant %zu, task %zu"), i / deal->tasks + 1,
                        i % deal->tasks + 1);
        task_write(task, 0, working);
        task_explain(task, working);
    }
}
