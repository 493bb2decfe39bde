// The answer to a string task, and the working that the Editor and the Turing machine share.
#include "topics/performer/strings/telling.h"

enum { ROWS_BEFORE = 5 };

static void show_values(StringTask *task, Working *working) {
    Job *job = working->job;
    Column columns[MOST_TERMS + 3] = {{unknown_name(task, 0), ALIGN_RIGHT}, {tr(job, "result")}};
    size_t count = 2;
    for (size_t i = 0; i < task->terms.count; i++) {
        if (is_measure(task, i))
            columns[count++] = (Column){term_spell(&task->terms, i, VOICE_SUBJECT), ALIGN_RIGHT};
    }
    columns[count] = (Column){tr(job, "fits")};
    working_table(working, columns, count + (task->inquiry.conditions.count > 0));
    int64_t best = task->best_counts[0], low = task->pattern.unknowns[0].range.low;
    int64_t first = best - ROWS_BEFORE < low ? low : best - ROWS_BEFORE, last = first + ROWS_BEFORE;
    for (int64_t value = first; value <= last && (value <= best || value <= task->last); value++) {
        task->counts[0] = value;
        if (!string_task_compose(task, NULL) || !string_task_run(task, false, NULL))
            continue;
        const char *cells[MOST_TERMS + 3] = {spell_integer(&task->arena, value),
                                             strand_spell(&task->arena, &task->output)};
        count = 2;
        for (size_t i = 0; i < task->terms.count; i++) {
            if (is_measure(task, i))
                cells[count++] = spell_integer(&task->arena, task->terms.values[i]);
        }
        cells[count] = inquiry_holds(&task->inquiry) ? tr(job, "yes") : tr(job, "no");
        working_row(working, cells);
    }
}

static void explain_scan(StringTask *task, Working *working) {
    Job *job = working->job;
    const char *name = unknown_name(task, 0);
    working_say(working, tr(job, "We run the program for each %s from %lld to %lld."), name,
                (long long)task->pattern.unknowns[0].range.low, (long long)task->last);
    if (task->method == BY_PERIOD)
        working_say(
            working,
            tr(job,
               "From there on the results repeat with the period %lld: the same passes take that many symbols off the long run again and again."),
            (long long)task->proven_period);
    if (task->method == BY_BOUND)
        working_say(working, "%s", task->bound.proof);
    if (task->tally.hits > 0)
        show_values(task, working);
}

// The terms for the input with no mixture, and what one symbol of each of its parts adds to them.
typedef struct {
    int64_t base[MOST_TERMS], added[MOST_PARTS][MOST_TERMS];
} Shares;

static bool show_single_symbols(StringTask *task, Shares *shares, Working *working) {
    Job *job = working->job;
    const InputPattern *pattern = &task->pattern;
    const Column columns[] = {{tr(job, "input string")}, {tr(job, "result")}};
    working_table(working, columns, COUNT_OF(columns));
    for (int part = -1; part < pattern->count; part++) {
        if (part >= 0 && !pattern->parts[part].is_mixed)
            continue;
        if (!string_task_compose(task, part < 0 ? "" : pattern->parts[part].text) ||
            !string_task_run(task, false, NULL))
            return false;
        int64_t *share = part < 0 ? shares->base : shares->added[part];
        for (size_t i = 0; i < task->terms.count; i++)
            share[i] = task->terms.values[i] - shares->base[i];
        if (part >= 0)
            working_row(working, (const char *[]){strand_spell(&task->arena, &task->input),
                                                  strand_spell(&task->arena, &task->output)});
    }
    return true;
}

// A count that the task does not give goes by a letter, if `is_open`.
static const char *spell_share(StringTask *task, const Shares *shares, size_t term, bool is_open) {
    Arena *arena = &task->arena;
    const char *sum = shares->base[term] ? spell_integer(arena, shares->base[term]) : "";
    for (int i = 0; i < task->pattern.count; i++) {
        const InputPart *part = &task->pattern.parts[i];
        const char *times =
            is_open ? spell_times(task, part) : spell_integer(arena, part_times(task, part));
        if (!times)
            times = arena_format(arena, "k%s", part->text);
        long long added = shares->added[i][term];
        if (added)
            sum = list_more(arena, sum, " + ",
                            added == 1 ? times : arena_format(arena, "%lld·%s", added, times));
    }
    return *sum ? sum : "0";
}

static void explain_symbols(StringTask *task, Working *working) {
    Job *job = working->job;
    Shares shares = {0};
    working_say(
        working,
        tr(job,
           "Each symbol is dealt with by itself, so the order does not matter. We see what one symbol of each kind adds."));
    if (!show_single_symbols(task, &shares, working) || !string_task_compose(task, NULL) ||
        !string_task_run(task, false, NULL))
        return;
    const char *choice = "";
    for (int i = 0; i < task->pattern.count; i++) {
        const InputPart *part = &task->pattern.parts[i];
        const char *name = spell_times(task, part);
        if (part->unknown == NO_UNKNOWN)
            continue;
        if (!name)
            working_say(working, tr(job, "Let k%s be the number of symbols %s in the input."),
                        part->text, part->text);
        choice = list_more(&task->arena, choice, ", ",
                           arena_format(&task->arena, "%s%s = %lld", name ? name : "k",
                                        name ? "" : part->text, (long long)part_times(task, part)));
    }
    for (size_t i = 0; *choice && i < task->terms.count; i++) {
        if (is_measure(task, i))
            working_say(working, "%s: %s", term_spell(&task->terms, i, VOICE_SUBJECT),
                        spell_share(task, &shares, i, true));
    }
    if (*choice)
        working_say(
            working,
            tr(job, "We choose the counts so that the conditions hold. The answer comes from %s:"),
            choice);
    for (size_t i = 0; i < task->terms.count; i++) {
        if (is_measure(task, i))
            working_say(working, "%s: %s = %lld", term_spell(&task->terms, i, VOICE_SUBJECT),
                        spell_share(task, &shares, i, false), (long long)task->terms.values[i]);
    }
}

static void explain_best_run(StringTask *task, Working *working) {
    Job *job = working->job;
    memcpy(task->counts, task->best_counts, sizeof task->counts);
    if (!strand_copy(job, &task->input, &task->best_input))
        return;
    const char *input = strand_spell(&task->arena, &task->input);
    if (task->method != BY_RUNNING)
        working_say(working, tr(job, "Here is the run on the string %s."), input);
    if (phrase_width(input) != (size_t)strand_length(&task->input) && !strstr(input, "…"))
        working_say(working, tr(job, "A raised number says how many times a symbol is repeated."));
    if (!string_task_run(task, false, working))
        return;
    for (size_t i = 0; i < task->terms.count; i++) {
        if (is_measure(task, i))
            working_say(working, "%s: %lld", term_spell(&task->terms, i, VOICE_SUBJECT),
                        (long long)task->terms.values[i]);
    }
}

static void explain(StringTask *task, int64_t result, Working *working) {
    Job *job = working->job;
    task->spent = 0;
    if (task->method == BY_ORDERS)
        working_say(
            working,
            tr(job,
               "The order may matter, so we run the program on every possible string; there are %lld."),
            (long long)task->tried);
    else if (task->method == BY_ONE_PASS)
        working_say(
            working,
            tr(job,
               "The head passes each cell once, and the cells after it stops stay as they were. So we build the input cell by cell in that order, keeping for each state and each count the best start, and choose the best among the strings that meet the conditions."));
    else if (task->method != BY_RUNNING && task->method != BY_SYMBOLS)
        explain_scan(task, working);
    if (task->tally.hits == 0) {
        working_say(working, tr(job, "None of them fits."));
        return;
    }
    if (task->method == BY_SYMBOLS)
        explain_symbols(task, working);
    else
        explain_best_run(task, working);
    if (task->inquiry.aim == AIM_COUNT)
        working_say(working, tr(job, "Different values that fit: %lld."), (long long)result);
    string_task_show_python(task, working);
}

bool string_task_solve(StringTask *task, Answer *answer, Working *working) {
    Job *job = task->arena.job;
    int64_t result;
    if (!string_task_search(task))
        return false;
    if (asks_for_string(task) && task->tally.has_other)
        return fail(job, STATUS_WRONG,
                    tr(job, "different inputs that meet the conditions give different strings"));
    if (!tally_result(&task->tally, &result))
        return false;
    result += task->in_bulk;
    if (asks_for_string(task)) {
        if (!strand_copy(job, &task->input, &task->best_input) ||
            !string_task_run(task, true, NULL))
            return false;
        const char *text = strand_text(&task->arena, &task->output);
        if (!text)
            return false;
        answer_add(answer, (AnswerPart){
                               text[strspn(text, "0123456789")] ? ANSWER_WORD : ANSWER_CODE, text});
    } else {
        answer_integer(answer, result);
    }
    if (working)
        explain(task, result, working);
    return true;
}
