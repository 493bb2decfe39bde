// ОГЭ 5 as it was: write a short program that turns one number into another.
// All the programs are tried, shortest first.
#include "core/limits.h"
#include "topics/performer/calculator/commands.h"
#include "topics/performer/performer.h"

enum { LONGEST_PROGRAM = 20, MOST_LISTED = 16 };

// A program, as its last command and the program before that.
typedef struct {
    int64_t number;
    uint32_t parent;
    uint8_t command, length;
} Attempt;

typedef struct {
    Calculator calculator;
    int64_t start, goal;
    IntegerRange lengths;
    bool is_natural, wants_shortest;
    LIST(Attempt) attempts;
} Composition;

static bool read_composition(Job *job, const Given *given, Composition *task) {
    *task = (Composition){.start = given_number(given, "start", 0),
                          .goal = given_number(given, "goal", 0),
                          .lengths = {1, given_number(given, "within", 0)},
                          .is_natural = given_has(given, "natural"),
                          .wants_shortest = given_has(given, "shortest")};
    if (given_has(given, "exactly"))
        task->lengths.low = task->lengths.high;
    return calculator_read(job, given, false, &task->calculator);
}

static bool step(Composition *task, int command, int64_t *number) {
    MoveOutcome outcome =
        move_apply(task->calculator.arena.job, &task->calculator.moves[command], *number, number);
    return outcome == MOVE_MADE && (*number > 0 || !task->is_natural);
}

static const char *program_of(Composition *task, Attempt attempt) {
    char digits[LONGEST_PROGRAM];
    size_t length = attempt.length;
    for (; attempt.length > 0; attempt = task->attempts.items[attempt.parent])
        digits[attempt.length - 1] = (char)('1' + attempt.command);
    return arena_string(&task->calculator.arena, digits, length);
}

static bool extend(Job *job, Composition *task, size_t parent) {
    for (int command = 0; command < task->calculator.count; command++) {
        Attempt attempt = task->attempts.items[parent];
        attempt = (Attempt){attempt.number, (uint32_t)parent, (uint8_t)command, attempt.length + 1};
        if (step(task, command, &attempt.number) && !LIST_PUSH(job, &task->attempts, attempt))
            return false;
    }
    if (task->attempts.count > LIMIT_PERFORMER_STATES)
        return fail(job, STATUS_LIMIT,
                    tr(job, "there are more programs to try than the limit of %d"),
                    LIMIT_PERFORMER_STATES);
    return !job_failed(job);
}

// Goes through the programs by length until one fits; `accepts` knows all the others.
static bool search(Job *job, Composition *task, size_t *found) {
    if (!LIST_PUSH(job, &task->attempts, (Attempt){task->start}))
        return false;
    for (*found = 0; *found < task->attempts.count; ++*found) {
        Attempt attempt = task->attempts.items[*found];
        if (attempt.length >= task->lengths.low && attempt.number == task->goal)
            return true;
        if (attempt.length < task->lengths.high && !extend(job, task, *found))
            return false;
    }
    return fail(job, STATUS_WRONG, tr(job, "no program of this length gives the number"));
}

static void explain(Composition *task, Attempt found, Working *working) {
    Job *job = working->job;
    Calculator *calculator = &task->calculator;
    working_say(
        working,
        tr(job,
           "We write out what the programs of one, two and more commands give, until the number comes up."));
    const Column columns[] = {{tr(job, "commands"), ALIGN_RIGHT}, {tr(job, "numbers")}};
    working_table(working, columns, COUNT_OF(columns));
    Integers numbers = {0};
    for (size_t length = 1, next = 1; length <= found.length; length++) {
        for (numbers.count = 0;
             next < task->attempts.count && task->attempts.items[next].length == length; next++)
            (void)LIST_PUSH(job, &numbers, task->attempts.items[next].number);
        numbers.count = sort_distinct(numbers.items, numbers.count);
        const char *list = "";
        for (size_t i = 0; i < numbers.count; i++) {
            if (i < MOST_LISTED || numbers.items[i] == task->goal)
                list = list_more(&calculator->arena, list, ", ",
                                 calculator_spell(calculator, numbers.items[i]));
            else if (i == MOST_LISTED || numbers.items[i - 1] == task->goal)
                list = list_more(&calculator->arena, list, ", ", "…");
        }
        working_row(working, (const char *[]){working_phrase(working, "%zu", length), list});
    }
    const char *program = program_of(task, found);
    working_say(working, tr(job, "Going back from %s, we find the program %s:"),
                calculator_spell(calculator, task->goal), program);
    calculator_show_run(calculator, task->start, program, working);
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    enum { MOST_ALTERNATIVES = 50 };
    Composition task;
    size_t found;
    if (!read_composition(job, given, &task) || !search(job, &task, &found))
        return false;
    Attempt best = task.attempts.items[found];
    answer_code(answer, program_of(&task, best));
    for (size_t i = found + 1;
         i < task.attempts.count && answer_alternatives(answer) < MOST_ALTERNATIVES; i++) {
        Attempt other = task.attempts.items[i];
        if (other.number == task.goal && (other.length == best.length || !task.wants_shortest)) {
            answer_or(answer);
            answer_code(answer, program_of(&task, other));
        }
    }
    if (working)
        explain(&task, best, working);
    return true;
}

static bool accepts(Job *job, const Given *given, const char *written) {
    Composition task;
    size_t found;
    if (!read_composition(job, given, &task) || !search(job, &task, &found))
        return false;
    int64_t number = task.start, length = 0;
    for (; *written; written++) {
        if (*written == ' ' || *written == ',')
            continue;
        int command = calculator_command(&task.calculator, (unsigned char)*written);
        if (command < 0 || !step(&task, command, &number))
            return false;
        length++;
    }
    int64_t longest = task.wants_shortest ? task.attempts.items[found].length : task.lengths.high;
    return number == task.goal && length >= task.lengths.low && length <= longest;
}

static void state(const Given *given, Working *working) {
    Job *job = working->job;
    Composition task;
    if (!read_composition(job, given, &task))
        return;
    calculator_state(&task.calculator, working);
    if (task.is_natural)
        working_say(working, tr(job, "The performer works only with natural numbers."));
    int most = (int)task.lengths.high;
    const char *length =
        given_has(given, "exactly")
            ? tr_plural(job, (uint64_t)most, "of exactly %d command", "of exactly %d commands")
            : tr_plural(job, (uint64_t)most, "of at most %d command", "of at most %d commands");
    working_say(
        working,
        tr(job,
           "Write %s %s that turns the number %s into %s. Give only the numbers of the commands."),
        task.wants_shortest ? tr(job, "the shortest program") : tr(job, "a program"),
        working_phrase(working, length, most), calculator_spell(&task.calculator, task.start),
        calculator_spell(&task.calculator, task.goal));
}

static const Slot SLOTS[] = {
    COMMAND_SLOT,
    START_SLOT,
    GOAL_SLOT(true),
    {"within", OPTION_NUMBER, "N", TRANSLATABLE("write a program of at most so many commands"),
     .required = true, .least = 1, .most = LONGEST_PROGRAM},
    {"exactly", OPTION_FLAG, NULL, TRANSLATABLE("the program must have just so many")},
    {"shortest", OPTION_FLAG, NULL, TRANSLATABLE("the program must be as short as can be")},
    {"natural", OPTION_FLAG, NULL, TRANSLATABLE("every number on the way must be natural")},
    {0},
};

const Form COMPOSE_PROGRAM_FORM = {
    .name = "compose-program",
    .title = TRANSLATABLE("A program from one number to another"),
    .exams = "oge5",
    .method = TRANSLATABLE(
        "Work from the end: ask from which numbers the last command could give the result, and go on until you reach the start."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
    .accepts = accepts,
};
