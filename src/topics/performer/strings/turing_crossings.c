// What a machine that passes each cell once does to a cell, in each of its states.
#include "topics/performer/strings/turing_pass.h"

// Follows the commands that stay in the cell. False if the head would go back, or never leave.
static bool cross_cell(const Pass *pass, int *state, char *symbol, bool *is_defined) {
    *is_defined = true;
    for (int tacts = 0; *state != HALTED && tacts <= MOST_STATES * MOST_SYMBOLS; tacts++) {
        const TuringOrder *order = turing_order(&pass->machine->table, *state, *symbol);
        *is_defined = order != NULL;
        if (!order)
            return true;
        *symbol = order->written;
        *state = order->move == 'S' ? HALTED : order->state;
        if (order->move != 'N')
            return order->move == 'S' || order->move == pass->onwards;
    }
    return *state == HALTED;
}

static int find_mode(Pass *pass, int state, char last) {
    last = (char)(pass->minds_neighbours ? last : 0);
    for (size_t i = 0; i < pass->modes.count; i++) {
        if (pass->modes.items[i].state == state && pass->modes.items[i].last == last)
            return (int)i;
    }
    return LIST_PUSH(pass->job, &pass->modes, (Mode){state, last}) ? (int)pass->modes.count - 1 : 0;
}

static bool find_ending(Pass *pass, Mode *mode) {
    int state = mode->state;
    bool is_defined = true;
    strand_add(pass->job, &mode->extra, pass->opening, pass->opening != BLANK);
    for (int cells = 0; is_defined && state != HALTED && cells <= MOST_STATES; cells++) {
        char symbol = BLANK;
        if (!cross_cell(pass, &state, &symbol, &is_defined))
            return false;
        strand_add(pass->job, &mode->extra, symbol, symbol != BLANK);
    }
    mode->can_end = state == HALTED;
    return !(pass->minds_neighbours && mode->extra.runs.count > 0);
}

bool pass_has_symbol(const Pass *pass, char symbol, bool only_mixed) {
    const InputPattern *pattern = &pass->task->pattern;
    for (int i = 0; i < pattern->count; i++) {
        const InputPart *part = &pattern->parts[i];
        const char *symbols = part->text ? part->text : "01";
        if ((part->is_mixed || !only_mixed) && strchr(symbols, symbol))
            return true;
    }
    return false;
}

bool pass_find_crossings(Pass *pass) {
    const TuringTask *machine = pass->machine;
    int state = machine->table.first_state;
    bool is_defined = true;
    pass->onwards = turing_onwards(machine);
    pass->minds_neighbours = terms_find(&pass->task->terms, STRING_REPEATS) != NO_TERM;
    pass->opening = BLANK;
    if (machine->head <= HEAD_LEFT &&
        (!cross_cell(pass, &state, &pass->opening, &is_defined) || !is_defined))
        return false;
    find_mode(pass, state, 0);
    for (int from = 0; from < (int)pass->modes.count && !job_failed(pass->job); from++) {
        if (!find_ending(pass, &pass->modes.items[from]))
            return false;
        for (char read = '!'; read < 0x7F; read++) {
            Crossing crossing = {from, .read = read, .written = read};
            state = pass->modes.items[from].state;
            if (!pass_has_symbol(pass, read, false))
                continue;
            if (!cross_cell(pass, &state, &crossing.written, &is_defined) ||
                (pass->minds_neighbours && crossing.written == BLANK))
                return false;
            if (!is_defined)
                continue;
            crossing.repeats = crossing.written == pass->modes.items[from].last;
            crossing.to = find_mode(pass, state, crossing.written);
            (void)LIST_PUSH(pass->job, &pass->crossings, crossing);
        }
    }
    return !job_failed(pass->job) && pass->crossings.count > 0;
}

Pass pass_of(StringTask *task) {
    return (Pass){(TuringTask *)task, task, task->arena.job, .cells = {.job = task->arena.job}};
}

bool turing_ignores_order(StringTask *task) {
    Pass pass = pass_of(task);
    if (!pass_find_crossings(&pass) || pass.modes.count > 1 || !pass.modes.items[0].can_end)
        return false;
    size_t symbols = 0;
    for (char symbol = '!'; symbol < 0x7F; symbol++)
        symbols += pass_has_symbol(&pass, symbol, false);
    return symbols == pass.crossings.count;
}
