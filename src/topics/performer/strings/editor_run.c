// Runs the Editor, skipping the passes that only repeat, as one does on paper.
//
// A run that is at least as long as any string sought looks the same to the program whatever its
// length. So if some passes bring the string back to the same runs, and those that changed stayed
// that long throughout, the passes will do the same again for as long as they stay so. The string
// to compare with is noted at ever longer intervals, as in Brent's way of finding a cycle.
#include "topics/performer/strings/editor.h"

enum { ROWS_IN_A_ROW = 12, MOST_ROWS = 40 };

typedef struct {
    EditorTask *editor;
    Job *job;
    Strand *string;
    bool is_endless;
    bool varying_is_long; // it has been so from the start, and no passes have been skipped
    int64_t passes;

    Working *working;
    const char *replaced; // in this pass
    int rows, rows_in_a_row;
    bool is_folded;
} EditorRunner;

static bool holds(EditorRunner *runner, const EditorTest *test) {
    StrandSpot spot = {0};
    switch (test->kind) {
    case TEST_FOUND:
        runner->editor->task.spent += 2 + runner->string->runs.count / 2;
        return strand_find(runner->string, &test->sought, &spot);
    case TEST_NOT: return !holds(runner, test->left);
    case TEST_AND: return holds(runner, test->left) && holds(runner, test->right);
    case TEST_OR: return holds(runner, test->left) || holds(runner, test->right);
    }
    return false;
}

static bool replace(EditorRunner *runner, const EditorCommand *command) {
    StringTask *task = &runner->editor->task;
    StrandSpot spot = {0};
    for (int times = 0; strand_find(runner->string, &command->sought, &spot); times++) {
        if (runner->working && times == 0 && runner->rows < MOST_ROWS &&
            runner->rows_in_a_row < ROWS_IN_A_ROW)
            runner->replaced =
                list_more(&task->arena, runner->replaced, ", ",
                          arena_format(&task->arena, "%s → %s", command->from, command->to));
        if (!strand_replace(runner->job, runner->string, &spot, strand_length(&command->sought),
                            &command->replacement) ||
            !spend(runner->job, &task->spent, 10 + runner->string->runs.count))
            return false;
        if (!runner->editor->replaces_all)
            break;
    }
    return true;
}

static void show_row(EditorRunner *runner, const char *replaced) {
    Arena *arena = &runner->editor->task.arena;
    working_row(runner->working,
                (const char *[]){runner->passes ? spell_integer(arena, runner->passes) : NULL,
                                 replaced, strand_spell(arena, runner->string)});
    runner->replaced = "";
    runner->is_folded = false;
}

static void show_pass(EditorRunner *runner) {
    if (!runner->working)
        return;
    if (runner->rows_in_a_row < ROWS_IN_A_ROW && runner->rows < MOST_ROWS) {
        runner->rows++;
        runner->rows_in_a_row++;
        show_row(runner, runner->replaced);
    } else if (!runner->is_folded) {
        working_fold(runner->working, tr(runner->job, "and so on"));
        runner->is_folded = true;
    }
}

static void show_skip(EditorRunner *runner, const Strand *noted, int64_t cycle, int64_t times) {
    Arena *arena = &runner->editor->task.arena;
    Job *job = runner->job;
    const char *changes = "";
    for (size_t i = 0; i < noted->runs.count; i++) {
        const SymbolRun *run = &runner->string->runs.items[i];
        long long change = run->count - noted->runs.items[i].count;
        if (change)
            changes = list_more(arena, changes, ", ",
                                arena_format(arena,
                                             change < 0 ? tr(job, "the run of %c loses %lld")
                                                        : tr(job, "the run of %c gains %lld"),
                                             run->symbol, change < 0 ? -change : change));
    }
    if (runner->is_folded)
        show_row(runner, NULL);
    working_fold(
        runner->working,
        tr_plural(
            job, (uint64_t)cycle,
            "in %lld pass the string keeps its look, but %s; repetitions of this to come: %lld",
            "in %lld passes the string keeps its look, but %s; repetitions of this to come: %lld"),
        (long long)cycle, changes, (long long)times);
}

// How many more times the passes since `noted` are sure to repeat: -1 if the runs are not the
// same, and INT64_MAX for ever. Sets the task's period if this shows one.
static int64_t count_repeats(EditorRunner *runner, const Strand *noted) {
    StringTask *task = &runner->editor->task;
    int64_t longest = runner->editor->program.longest, times = INT64_MAX, period = 0;
    int changed = 0;
    if (noted->runs.count != runner->string->runs.count)
        return -1;
    for (size_t i = 0; i < noted->runs.count; i++) {
        const SymbolRun *then = &noted->runs.items[i], *now = &runner->string->runs.items[i];
        int64_t loss = then->count - now->count;
        if (then->symbol != now->symbol ||
            (loss && (then->id != now->id || now->dip < longest || runner->editor->replaces_all)))
            return -1;
        changed += loss != 0;
        if (loss > 0 && (now->dip - longest) / loss < times)
            times = (now->dip - longest) / loss;
        if (loss > 0 && now->id == task->varying)
            period = loss;
    }
    if (changed == 1 && runner->varying_is_long && !task->period)
        task->period = period;
    return times;
}

static bool note(EditorRunner *runner) {
    bool is_long = false;
    for (size_t i = 0; i < runner->string->runs.count; i++) {
        SymbolRun *run = &runner->string->runs.items[i];
        is_long |=
            run->id == runner->editor->task.varying && run->dip >= runner->editor->program.longest;
        run->dip = run->count;
    }
    runner->varying_is_long &= is_long;
    return strand_copy(runner->job, &runner->editor->noted, runner->string);
}

static bool skip(EditorRunner *runner, int64_t cycle, int64_t times) {
    const Strand *noted = &runner->editor->noted;
    if (runner->working && runner->rows < MOST_ROWS)
        show_skip(runner, noted, cycle, times);
    for (size_t i = 0; i < noted->runs.count; i++) {
        SymbolRun *run = &runner->string->runs.items[i];
        int64_t change = run->count - noted->runs.items[i].count;
        if ((double)run->count + (double)change * (double)times > 1e15)
            return fail_past_64_bits(runner->job);
        run->count += change * times;
    }
    runner->passes += cycle * times;
    runner->varying_is_long = false;
    runner->rows_in_a_row = 0;
    show_pass(runner);
    return true;
}

static bool has_loop(const EditorCommand *command) {
    for (; command; command = command->next) {
        if (command->verb == EDITOR_WHILE || has_loop(command->body) ||
            has_loop(command->otherwise))
            return true;
    }
    return false;
}

static bool run_block(EditorRunner *runner, const EditorCommand *command);

static bool run_loop(EditorRunner *runner, const EditorCommand *loop) {
    bool is_innermost = !has_loop(loop->body);
    int64_t since = 0, interval = 1;
    while (holds(runner, loop->test)) {
        if (is_innermost && since == 0 && !note(runner))
            return false;
        if (!run_block(runner, loop->body) || !spend(runner->job, &runner->editor->task.spent, 10))
            return false;
        if (!is_innermost)
            continue;
        runner->passes++;
        show_pass(runner);
        int64_t times = count_repeats(runner, &runner->editor->noted);
        since++;
        runner->is_endless = times == INT64_MAX;
        if (runner->is_endless || (times > 0 && !skip(runner, since, times)))
            return false;
        if (times > 0 || since == interval) {
            interval = times > 0 ? 1 : 2 * interval;
            since = 0;
        }
    }
    return true;
}

static bool run_block(EditorRunner *runner, const EditorCommand *command) {
    bool goes_on = true;
    for (; command && goes_on; command = command->next) {
        if (command->verb == EDITOR_REPLACE)
            goes_on = replace(runner, command);
        else if (command->verb == EDITOR_WHILE)
            goes_on = run_loop(runner, command);
        else
            goes_on = run_block(runner,
                                holds(runner, command->test) ? command->body : command->otherwise);
    }
    return goes_on;
}

bool editor_run(StringTask *task, bool is_only, Working *working) {
    Job *job = task->arena.job;
    EditorRunner runner = {(EditorTask *)task, job,
                           &task->output,      .varying_is_long = true,
                           .working = working, .replaced = ""};
    if (!strand_copy(job, &task->output, &task->input))
        return false;
    if (working) {
        const Column columns[] = {
            {tr(job, "pass"), ALIGN_RIGHT}, {tr(job, "replacements")}, {tr(job, "string")}};
        working_table(working, columns, COUNT_OF(columns));
        show_row(&runner, NULL);
    }
    if (!run_block(&runner, runner.editor->program.commands)) {
        if (runner.is_endless && is_only)
            fail(job, STATUS_WRONG, tr(job, "the program never ends on this string"));
        return false;
    }
    if (working && (runner.is_folded || *runner.replaced))
        show_row(&runner, runner.replaced);
    return true;
}
