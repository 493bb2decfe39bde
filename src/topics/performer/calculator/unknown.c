// ОГЭ 5: find the unknown number in a command from what a program does.
//
// The program's result is a quotient of polynomials in the unknown. A natural root of the equation
// divides its lowest coefficient, so those divisors are all that need trying; each is then put
// through the program, where a division must be exact.
#include "core/overflow.h"
#include "core/unicode.h"
#include "topics/performer/calculator/riddle.h"
#include "topics/performer/performer.h"

static bool read_program(Job *job, const char *text, Riddle *riddle) {
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t label = utf8_next(&text, end);
        if (unicode_is_blank(label) || label == ',')
            continue;
        int command = calculator_command(&riddle->calculator, label);
        if (command < 0)
            return fail(job, STATUS_BAD_INPUT,
                        tr(job, "a program here is made of the digits 1 to %d"),
                        riddle->calculator.count);
        if (riddle->length == LONGEST_PROGRAM)
            return fail(job, STATUS_LIMIT,
                        tr(job, "the program is longer than the limit of %d commands"),
                        LONGEST_PROGRAM);
        riddle->program[riddle->length++] = (char)('1' + command);
    }
    return true;
}

static bool read_riddle(Job *job, const Given *given, Riddle *riddle) {
    *riddle = (Riddle){.start = given_number(given, "start", 0),
                       .goal = given_number(given, "goal", 0),
                       .least = given_number(given, "at-least", 1)};
    if (!calculator_read(job, given, true, &riddle->calculator) ||
        !read_program(job, given_text(given, "run", ""), riddle))
        return false;
    for (size_t i = riddle->length; i-- > 0;) {
        const Move *move = move_at(riddle, i);
        if (!move->unknown)
            continue;
        if (riddle->name && strcmp(riddle->name, move->unknown) != 0)
            return fail(job, STATUS_UNSUPPORTED,
                        tr(job, "commands with two unknowns are not supported"));
        riddle->name = move->unknown;
        riddle->first_use = i;
        riddle->uses++;
        riddle->is_digit |= move->kind == MOVE_APPEND || move->kind == MOVE_PREPEND;
    }
    return true;
}

bool riddle_run(Riddle *riddle, int64_t value, size_t length, int64_t *number) {
    *number = riddle->start;
    for (size_t i = 0; i < length; i++) {
        Move *move = move_at(riddle, i);
        if (move->unknown)
            move->operand = value;
        if (move_apply(riddle->calculator.arena.job, move, *number, number) != MOVE_MADE)
            return false;
    }
    return true;
}

// sum + sign·left·right
static Polynomial add_product(Riddle *riddle, Polynomial sum, int sign, Polynomial left,
                              Polynomial right) {
    for (int i = 0; i <= MOST_DEGREE; i++) {
        for (int j = 0; j <= MOST_DEGREE; j++) {
            int64_t term;
            riddle->overflows |= multiply_overflows(left.at[i], right.at[j], &term);
            riddle->overflows |= multiply_overflows(term, sign, &term);
            if (i + j <= MOST_DEGREE)
                riddle->overflows |= add_overflows(sum.at[i + j], term, &sum.at[i + j]);
            else
                riddle->overflows |= term != 0;
        }
    }
    return sum;
}

static Polynomial times(Riddle *riddle, Polynomial left, Polynomial right) {
    return add_product(riddle, (Polynomial){0}, 1, left, right);
}

static bool form_equation(Job *job, Riddle *riddle, int64_t before) {
    Polynomial top = {{before}}, bottom = {{1}};
    for (size_t i = riddle->first_use; i < riddle->length; i++) {
        const Move *move = move_at(riddle, i);
        Polynomial operand = move->unknown ? (Polynomial){{0, 1}} : (Polynomial){{move->operand}};
        if (!is_algebraic(move))
            return fail(job, STATUS_UNSUPPORTED,
                        tr(job, "an unknown cannot be found through the command “%s”"),
                        move_wording(&riddle->calculator.arena, move));
        if (move->kind == MOVE_APPEND)
            top = times(riddle, top, (Polynomial){{10}});
        if (move->kind == MOVE_MULTIPLY) {
            top = times(riddle, top, operand);
        } else if (move->kind == MOVE_DIVIDE) {
            bottom = times(riddle, bottom, operand);
        } else if (move->kind == MOVE_POWER) {
            top = times(riddle, top, top);
            bottom = times(riddle, bottom, bottom);
        } else {
            top = add_product(riddle, top, move->kind == MOVE_SUBTRACT ? -1 : 1, operand, bottom);
        }
    }
    riddle->equation = add_product(riddle, top, -1, (Polynomial){{riddle->goal}}, bottom);
    if (!riddle->overflows)
        return true;
    return fail_past_64_bits(job);
}

static bool try_value(Job *job, Riddle *riddle, int64_t value, Integers *roots) {
    int64_t result;
    if (value < riddle->least || !riddle_run(riddle, value, riddle->length, &result) ||
        result != riddle->goal)
        return !job_failed(job);
    return LIST_PUSH(job, roots, value);
}

static bool find_roots(Job *job, Riddle *riddle, int64_t before, Integers *roots) {
    if (riddle->is_digit) {
        for (int digit = 0; digit <= 9; digit++)
            try_value(job, riddle, digit, roots);
        return !job_failed(job);
    }
    if (!form_equation(job, riddle, before))
        return false;
    int lowest = 0;
    while (lowest <= MOST_DEGREE && riddle->equation.at[lowest] == 0)
        lowest++;
    if (lowest > MOST_DEGREE)
        return fail(job, STATUS_WRONG, tr(job, "the result does not depend on %s"), riddle->name);
    int64_t free_term = riddle->equation.at[lowest];
    if (free_term > LARGEST_GIVEN || free_term < -LARGEST_GIVEN)
        return fail_past_64_bits(job);
    if (free_term < 0)
        free_term = -free_term;
    try_value(job, riddle, 0, roots);
    for (int64_t divisor = 1; divisor * divisor <= free_term; divisor++) {
        if (free_term % divisor == 0) {
            try_value(job, riddle, divisor, roots);
            try_value(job, riddle, free_term / divisor, roots);
        }
    }
    roots->count = sort_distinct(roots->items, roots->count);
    return !job_failed(job);
}

static bool solve_plain(Job *job, Riddle *riddle, const Given *given, Answer *answer,
                        Working *working) {
    int64_t result;
    if (given_has(given, "goal"))
        return fail(job, STATUS_BAD_INPUT, tr(job, "no command of the program has an unknown"));
    if (!riddle_run(riddle, 0, riddle->length, &result))
        return fail(job, STATUS_WRONG, tr(job, "the program cannot be run from this number"));
    if (working)
        calculator_show_run(&riddle->calculator, riddle->start, riddle->program, working);
    answer_integer(answer, result);
    return true;
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Riddle riddle;
    Integers roots = {0};
    int64_t before;
    if (!read_riddle(job, given, &riddle))
        return false;
    if (!riddle.name)
        return solve_plain(job, &riddle, given, answer, working);
    if (!given_has(given, "goal"))
        return fail(job, STATUS_BAD_INPUT, tr(job, "the number at the end is not given"));
    if (riddle_run(&riddle, 0, riddle.first_use, &before) &&
        !find_roots(job, &riddle, before, &roots))
        return false;
    if (roots.count == 0)
        return fail(job, STATUS_WRONG, tr(job, "no whole %s of %lld or more gives this result"),
                    riddle.name, (long long)riddle.least);
    if (roots.count > 1)
        return fail(job, STATUS_WRONG,
                    tr(job, "the conditions do not fix the answer: it may be %lld or %lld"),
                    (long long)roots.items[0], (long long)roots.items[1]);
    answer_integer(answer, roots.items[0]);
    if (working)
        riddle_explain(&riddle, before, roots.items[0], working);
    return true;
}

static void state(const Given *given, Working *working) {
    Job *job = working->job;
    Riddle riddle;
    if (!read_riddle(job, given, &riddle))
        return;
    const char *start = spell_integer(&riddle.calculator.arena, riddle.start);
    calculator_state(&riddle.calculator, working);
    if (!riddle.name) {
        working_say(working, tr(job, "Into what number does the program %s turn the number %s?"),
                    riddle.program, start);
        return;
    }
    const char *bound =
        given_has(given, "at-least")
            ? working_phrase(working, ", %s ≥ %lld", riddle.name, (long long)riddle.least)
            : "";
    working_say(
        working,
        tr(job,
           "Here %s is an unknown natural number%s. The program %s turns the number %s into %s. Find %s."),
        riddle.name, bound, riddle.program, start,
        spell_integer(&riddle.calculator.arena, riddle.goal), riddle.name);
}

static const Slot SLOTS[] = {
    COMMAND_SLOT,
    {"run", OPTION_TEXT, "DIGITS",
     TRANSLATABLE("the program, as the numbers of its commands: 11211"), .required = true},
    START_SLOT,
    GOAL_SLOT(false),
    {"at-least", OPTION_NUMBER, "N", TRANSLATABLE("the least value of the unknown; 1 if not given"),
     .most = LARGEST_GIVEN},
    {0},
};

const Form UNKNOWN_COMMAND_FORM = {
    .name = "unknown-command",
    .title = TRANSLATABLE("The unknown number in a command"),
    .exams = "oge5",
    .method = TRANSLATABLE(
        "Run the commands that come before the unknown, undo from the end those that come after it, and solve the equation that is left."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
};
