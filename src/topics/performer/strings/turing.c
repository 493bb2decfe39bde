// ЕГЭ 12 since 2026: the Turing machine's form.
#include "topics/performer/strings/turing.h"

#include "topics/performer/performer.h"
#include "topics/performer/script.h"

static const char *const HEADS[] = {"right", "left", "last", "first", NULL};

static void add_python(StringTask *task, Text *preamble, Text *body, int depth) {
    static const char *const STARTS[] = {"len(s)", "-1", "len(s) - 1", "0"};
    const TuringTask *machine = (TuringTask *)task;
    text_add(preamble, "table = {\n");
    for (int state = 0; state < MOST_STATES; state++) {
        for (const char *symbol = machine->table.symbols; *symbol; symbol++) {
            const TuringOrder *order = turing_order(&machine->table, state, *symbol);
            if (order)
                text_format(preamble, "    (%d, '%c'): ('%c', '%c', %d),\n", state, *symbol,
                            order->written, order->move, order->state);
        }
    }
    text_format(
        preamble,
        "}\n\ndef run(s):\n    tape = dict(enumerate(s))\n    head, state, move = %s, %d, 'N'\n"
        "    while move != 'S':\n        tape[head], move, state = table[state, tape.get(head, '_')]\n"
        "        head += (move == 'R') - (move == 'L')\n"
        "    return ''.join(tape[i] for i in sorted(tape)).strip('_')\n\n",
        STARTS[machine->head], machine->table.first_state);
    text_format(body, "%*ss = run(s)\n", 4 * depth, "");
}

static const StringMachine TURING = {turing_run, turing_ignores_order, turing_offer_extremes,
                                     add_python, turing_bound};

static bool may_be_read(const TuringTask *machine, char symbol) {
    const InputPattern *pattern = &machine->task.pattern;
    for (int i = 0; i < pattern->count; i++) {
        if (strchr(pattern->parts[i].text ? pattern->parts[i].text : "01", symbol))
            return true;
    }
    return symbol == BLANK;
}

static bool is_entered(const TuringTable *table, int state) {
    for (int from = 0; from < MOST_STATES; from++) {
        for (int i = 0; i < MOST_SYMBOLS; i++) {
            const TuringOrder *order = &table->orders[from][i];
            if (order->written && order->move != 'S' && order->state == state)
                return true;
        }
    }
    return false;
}

// A paste may lose a row's empty cells. Its commands are placed only if the symbols that the state
// can meet leave no choice: the first state on its empty cell, or a state that reads the input.
static bool place_row(TuringTask *machine, int state) {
    TuringTable *table = &machine->table;
    TuringOrder orders[MOST_SYMBOLS] = {0};
    bool only_starts =
        state == table->first_state && machine->head <= HEAD_LEFT && !is_entered(table, state);
    int count = 0;
    for (int i = 0; table->symbols[i]; i++) {
        bool is_met =
            only_starts ? table->symbols[i] == BLANK : may_be_read(machine, table->symbols[i]);
        if (is_met)
            orders[i] = table->orders[state][count++];
    }
    if (count != table->unplaced[state])
        return false;
    memcpy(table->orders[state], orders, sizeof orders);
    table->unplaced[state] = 0;
    return true;
}

// A state does if the head only goes onwards, and enters it only from empty cells past the input.
static bool sees_only_blanks(const TuringTask *machine, int state, int depth) {
    const TuringTable *table = &machine->table;
    for (int from = 0; from < MOST_STATES; from++) {
        for (int i = 0; table->symbols[i]; i++) {
            const TuringOrder *order = &table->orders[from][i];
            if (!order->written || order->move == 'S')
                continue;
            if (order->move != turing_onwards(machine))
                return false;
            if (order->state != state)
                continue;
            bool is_from_blank = table->unplaced[from]
                                     ? depth > 0 && table->unplaced[from] == 1 &&
                                           sees_only_blanks(machine, from, depth - 1)
                                     : table->symbols[i] == BLANK;
            if (!is_from_blank || from == table->first_state)
                return false;
        }
    }
    return state != table->first_state;
}

static bool place_rows(Job *job, TuringTask *machine) {
    TuringTable *table = &machine->table;
    const char *blank = strchr(table->symbols, BLANK);
    for (int state = 0; state < MOST_STATES; state++) {
        if (!table->unplaced[state] || place_row(machine, state))
            continue;
        if (table->unplaced[state] > 1 || !blank ||
            !sees_only_blanks(machine, state, MOST_STATES)) {
            fail(
                job, STATUS_BAD_INPUT,
                tr(job,
                   "the row of q%d has lost its empty cells, so its commands cannot be matched with symbols"),
                state);
            return advise(job, tr(job, "Put a dash in each empty cell."));
        }
        TuringOrder order = table->orders[state][0];
        table->orders[state][0].written = 0;
        table->orders[state][blank - table->symbols] = order;
        table->unplaced[state] = 0;
    }
    return true;
}

static TuringTask *read_task(Job *job, const Given *given) {
    TuringTask *machine = job_alloc(job, sizeof *machine);
    if (!machine || !string_task_read(job, given, &TURING, &machine->task))
        return NULL;
    machine->head = given_choice(given, "head", HEAD_RIGHT);
    PerformerScript script = script_on(&machine->task.arena, given_source(given, "machine"));
    script.next += turing_read_table(script.arena, script.source, &machine->table);
    if (script_peek(&script))
        script_expected(&script, tr(job, "a state and its commands, such as q0 λ, L, q1"));
    if (job_failed(job))
        return NULL;
    if (!place_rows(job, machine))
        return NULL;
    return machine;
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    TuringTask *machine = read_task(job, given);
    if (!machine)
        return false;
    return string_task_solve(&machine->task, answer, working);
}

static void state_table(TuringTask *machine, Working *working) {
    Arena *arena = &machine->task.arena;
    const TuringTable *table = &machine->table;
    Column columns[MOST_SYMBOLS + 1] = {{""}};
    size_t count = strlen(table->symbols);
    for (size_t i = 0; i < count; i++)
        columns[i + 1].heading = symbol_spell(arena, table->symbols[i]);
    working_table(working, columns, count + 1);
    for (int state = 0; state < MOST_STATES; state++) {
        const char *cells[MOST_SYMBOLS + 1] = {arena_format(arena, "q%d", state)};
        for (size_t i = 0; i < count; i++)
            cells[i + 1] = table->orders[state][i].written
                               ? turing_order_spell(arena, &table->orders[state][i])
                               : "—";
        if (table->has_row[state])
            working_row(working, cells);
    }
}

static void state(const Given *given, Working *working) {
    static const char *const PLACES[] = {
        TRANSLATABLE("in the nearest cell to the right of the string"),
        TRANSLATABLE("in the nearest cell to the left of the string"),
        TRANSLATABLE("on the last symbol of the string"),
        TRANSLATABLE("on the first symbol of the string"),
    };
    Job *job = working->job;
    TuringTask *machine = read_task(job, given);
    if (!machine)
        return;
    working_say(
        working,
        tr(job,
           "The head of a Turing machine moves along an endless tape, whose empty cells hold λ. The table gives the command for each state and symbol: what to write, where to move (L is left, R is right, N is nowhere, S is stop), and the new state."));
    state_table(machine, working);
    working_say(working,
                tr(job, "At the start, the head is in the first state of the table and stands %s."),
                tr(job, PLACES[machine->head]));
    string_task_state(&machine->task, working);
}

static const Slot SLOTS[] = {
    {"machine", OPTION_INLINE, "TABLE",
     TRANSLATABLE("a Turing machine's table: its symbols, then each state with its commands"),
     .required = true},
    INPUT_SLOT,
    {"head", OPTION_CHOICE, "PLACE",
     TRANSLATABLE("where the head starts; just right of the string if not given"),
     .choices = HEADS},
    WHERE_SLOT,
    FIND_SLOT,
    {0},
};

const Form TURING_FORM = {
    .name = "turing-machine",
    .title = TRANSLATABLE("A Turing machine"),
    .exams = "ege12",
    .method = TRANSLATABLE(
        "Say in words what each state does to each symbol, and when the machine stops. Remember that S writes its symbol first, and that the cells which the head does not reach stay as they were."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
};
