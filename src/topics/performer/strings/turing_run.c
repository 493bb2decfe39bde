// Runs the Turing machine on one tape.
#include "core/limits.h"
#include "topics/performer/strings/turing.h"

enum { MARGIN = 16, MOST_ROWS = 24, WORK_OF_A_TACT = 4 };

typedef struct {
    TuringTask *machine;
    Job *job;
    size_t head, first, end; // the cells from `first` up to `end` have been written or seen
    int state;
    int64_t tacts;
} TuringRunner;

// Puts `margin` empty cells on each side of the tape.
static bool widen(TuringRunner *runner, size_t margin) {
    TuringTask *machine = runner->machine;
    size_t length = machine->tape.count;
    if (length > 4 * LIMIT_PERFORMER_STRING)
        return fail_long_string(runner->job);
    if (!LIST_RESERVE(runner->job, &machine->tape, length + 2 * margin))
        return false;
    memmove(machine->tape.items + margin, machine->tape.items, length);
    memset(machine->tape.items, BLANK, margin);
    memset(machine->tape.items + margin + length, BLANK, margin);
    machine->tape.count += 2 * margin;
    runner->head += margin;
    runner->first += margin;
    runner->end += margin;
    return true;
}

static bool load(TuringRunner *runner) {
    TuringTask *machine = runner->machine;
    const Strand *input = &machine->task.input;
    if (strand_length(input) > LIMIT_PERFORMER_STRING)
        return fail_long_string(runner->job);
    runner->end = (size_t)strand_length(input);
    if (!LIST_RESERVE(runner->job, &machine->tape, runner->end + 1))
        return false;
    machine->tape.count = 0;
    for (size_t i = 0; i < input->runs.count; i++) {
        memset(machine->tape.items + machine->tape.count, input->runs.items[i].symbol,
               (size_t)input->runs.items[i].count);
        machine->tape.count += (size_t)input->runs.items[i].count;
    }
    if (!widen(runner, MARGIN))
        return false;
    const size_t places[] = {runner->end, runner->first - 1, runner->end - 1, runner->first};
    runner->head = places[machine->head];
    return true;
}

// Without the empty cells at its far ends.
static void read_cells(TuringRunner *runner, size_t from, size_t to, Strand *strand) {
    const char *cells = runner->machine->tape.items;
    bool is_left = to == runner->head, is_right = from == runner->head + 1;
    while (!is_right && from < to && cells[from] == BLANK)
        from++;
    while (!is_left && from < to && cells[to - 1] == BLANK)
        to--;
    for (strand->runs.count = 0; from < to; from++)
        strand_add(runner->job, strand, cells[from], 1);
}

static void show_tact(TuringRunner *runner, const TuringOrder *order, Working *working) {
    Arena *arena = &runner->machine->task.arena;
    Strand *part = &runner->machine->task.output;
    read_cells(runner, runner->first, runner->head, part);
    const char *left = strand_spell(arena, part);
    read_cells(runner, runner->head + 1, runner->end, part);
    const char *tape = arena_format(arena, "%s[%s]%s", left,
                                    symbol_spell(arena, runner->machine->tape.items[runner->head]),
                                    strand_spell(arena, part));
    working_row(working, (const char *[]){spell_integer(arena, runner->tacts + 1),
                                          arena_format(arena, "q%d", runner->state), tape,
                                          turing_order_spell(arena, order)});
}

// A tact is shown unless it repeats one of the last two on a long tape; the last is always shown.
typedef struct {
    const TuringOrder *last[2];
    int rows;
    bool is_folded;
} Shown;

static void tell_tact(TuringRunner *runner, const TuringOrder *order, Shown *shown,
                      Working *working) {
    bool repeats = runner->end - runner->first > MOST_ROWS && order == shown->last[1];
    shown->last[1] = shown->last[0];
    shown->last[0] = order;
    if (order->move == 'S' || (!repeats && shown->rows < MOST_ROWS)) {
        show_tact(runner, order, working);
        shown->rows++;
        shown->is_folded = false;
    } else if (!shown->is_folded) {
        working_fold(working, tr(runner->job, "and so on"));
        shown->is_folded = true;
    }
}

bool turing_run(StringTask *task, bool is_only, Working *working) {
    TuringTask *machine = (TuringTask *)task;
    Job *job = task->arena.job;
    TuringRunner runner = {machine, job, .state = machine->table.first_state};
    Shown shown = {0};
    if (!load(&runner))
        return false;
    if (working) {
        const Column columns[] = {{tr(job, "tact"), ALIGN_RIGHT},
                                  {tr(job, "state")},
                                  {tr(job, "tape and [head]")},
                                  {tr(job, "command")}};
        working_table(working, columns, COUNT_OF(columns));
    }
    for (int fresh_cells = 0;; runner.tacts++) {
        bool is_fresh = runner.head < runner.first || runner.head >= runner.end;
        fresh_cells = is_fresh ? fresh_cells + 1 : 0;
        runner.first = runner.head < runner.first ? runner.head : runner.first;
        runner.end = runner.head >= runner.end ? runner.head + 1 : runner.end;
        char *cell = &machine->tape.items[runner.head];
        const TuringOrder *order = turing_order(&machine->table, runner.state, *cell);
        if (!order && is_only)
            fail(job, STATUS_BAD_INPUT,
                 tr(job, "the table has no command for the state q%d and the symbol %s"),
                 runner.state, symbol_spell(&task->arena, *cell));
        // Some state has come twice on new empty cells in a row.
        if (fresh_cells > MOST_STATES + 2 && is_only)
            fail(job, STATUS_WRONG, tr(job, "the program never ends on this string"));
        if (!order || fresh_cells > MOST_STATES + 2 || !spend(job, &task->spent, WORK_OF_A_TACT))
            return false;
        if (working)
            tell_tact(&runner, order, &shown, working);
        *cell = order->written;
        runner.state = order->state;
        if (order->move == 'S')
            break;
        runner.head += (size_t)((order->move == 'R') - (order->move == 'L'));
        if ((runner.head == 0 || runner.head + 1 == machine->tape.count) &&
            !widen(&runner, machine->tape.count / 2))
            return false;
    }
    runner.head = SIZE_MAX - 1; // off the tape, so that both its ends are far ones
    read_cells(&runner, runner.first, runner.end, &task->output);
    if (working)
        working_say(working, tr(job, "The tape now holds %s."),
                    strand_spell(&task->arena, &task->output));
    return !job_failed(job);
}
