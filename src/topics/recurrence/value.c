// The form that asks for one value, or for an expression of several.
#include <string.h>

#include "math/big.h"
#include "math/formula/print.h"
#include "topics/recurrence/cancel.h"
#include "topics/recurrence/recurrence.h"
#include "topics/recurrence/table.h"

enum { LONGEST_TOLD = 300 }; // digits of an answer in a working

static const Formula *read_asked(Arena *arena, const Given *given, Recurrence *recurrence) {
    if (!recurrence_read(arena, given, recurrence))
        return NULL;
    return recurrence_formula(recurrence, given_text(given, "ask", ""), FORMULA_AS_NUMBER, false);
}

static void state(const Given *given, Working *working) {
    Job *job = working->job;
    Arena arena = {.job = job};
    Recurrence recurrence;
    const Formula *asked = read_asked(&arena, given, &recurrence);
    int last = (int)given_number(given, "last-digits", 0);
    if (asked) {
        const char *phrase = formula_phrase(&arena, asked, PRINT_SIGNS);
        state_rules(&recurrence, working);
        if (last)
            working_say(working,
                        tr_plural(job, (uint64_t)last, "Find the last %d digit of %s.",
                                  "Find the last %d digits of %s."),
                        last, phrase);
        else
            working_say(working, tr(job, "Find the value of %s."), phrase);
    }
    arena_free(&arena);
}

static bool solve_by_table(const Recurrence *recurrence, const Formula *asked, bool unfolds,
                           mpq_ptr result, Working *working) {
    static const int64_t NO_ARGUMENTS[MOST_PARAMETERS] = {0};
    Values values = {recurrence, .takes_strides = true};
    bool is_found = values_evaluate(&values, asked, NO_ARGUMENTS, result);
    if (!is_found)
        values_fail_endless(&values);
    if (is_found && working) {
        working_say(
            working, "%s",
            tr(working->job,
               "Start from the values that the rules give at once, and find each next one from those already known:"));
        table_tell(&values, values.finished.count, unfolds, working);
    }
    if (is_found && working && asked->kind != FORMULA_CALL) {
        const char *phrase = formula_phrase(&working->scratch, asked, PRINT_SIGNS);
        working_stage(working, LINK_NONE, "%s", phrase);
        table_substitute(&values, asked, NO_ARGUMENTS, phrase,
                         number_phrase(&working->scratch, result), working);
        working_chain(working);
    }
    values_close(&values);
    return is_found;
}

static bool answer_last_digits(Job *job, mpq_srcptr value, size_t count, Answer *answer) {
    if (!rational_is_whole(value))
        return fail(job, STATUS_WRONG, tr(job, "the value is not whole, so it has no last digits"));
    const char *digits = big_text(answer->arena, mpq_numref(value));
    digits += *digits == '-';
    answer_code(answer, strlen(digits) > count ? digits + strlen(digits) - count : digits);
    return true;
}

static void tell_long_answer(mpq_srcptr value, const Answer *answer, Working *working) {
    const char *printed = answer_printed(answer);
    if (strlen(printed) <= LONGEST_TOLD)
        return;
    working_fold(working, "%s",
                 tr(working->job,
                    "Long numbers are shown by their ends; --answer or --all gives every digit."));
    working_answer(working, printed, "%s", number_phrase(&working->scratch, value));
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Arena arena = {.job = job};
    Recurrence recurrence;
    const Formula *asked = read_asked(&arena, given, &recurrence);
    mpq_t value;
    mpq_init(value);
    bool is_found = asked && cancel_solve(&recurrence, asked, given->unfolds, value, working);
    if (asked && !is_found)
        is_found = solve_by_table(&recurrence, asked, given->unfolds, value, working);
    if (is_found && given_has(given, "last-digits"))
        answer_last_digits(job, value, (size_t)given_number(given, "last-digits", 0), answer);
    else if (is_found)
        answer_rational(answer, value);
    if (is_found && working && !given->unfolds)
        tell_long_answer(value, answer, working);
    mpq_clear(value);
    arena_free(&arena);
    return !job_failed(job);
}

static const Slot SLOTS[] = {
    RULE_SLOTS,
    {"ask", OPTION_TEXT, "EXPR", TRANSLATABLE("what to work out: F(7), or F(2024)/F(2022)"),
     .required = true, .notation = &RULE_NOTATION},
    {"last-digits", OPTION_NUMBER, "N", TRANSLATABLE("give only the last N digits"), .least = 1,
     .most = 100},
    {0},
};

const Form RECURRENCE_VALUE_FORM = {
    .name = "recurrence",
    .title = TRANSLATABLE("A value of a recurrence"),
    .exams = "ege16",
    .method = TRANSLATABLE(
        "For a small argument, fill a table from the starting values. For a large one, write out the first few calls, and see what cancels or repeats."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
};
