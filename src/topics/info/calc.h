// A calculation in progress. Its lines are held back until it has succeeded, so one pass both
// computes and explains, and a task that turns out to be unsound leaves the output empty.
#pragma once

#include "exercise/form.h"
#include "math/big.h"
#include "math/exact.h"

typedef struct {
    Job *job;
    Arena *arena;
    const Given *given;
    Answer *answer;
    Working *working; // NULL when only the answer is wanted
    LIST(const char *) lines;
} Calc;

typedef bool Calculation(Calc *calc);

// The body of a form's `solve`.
bool calc_run(Job *job, const Given *given, Answer *answer, Working *working, Calculation *solve);
// The body of a form's `state`. The lines that `state` says make one paragraph.
void calc_state(const Given *given, Working *working, Calculation *state);

PRINTF_LIKE(2, 3) void calc_say(Calc *calc, const char *format, ...);
// Emits the lines said so far, so that a table or a figure can follow. False if no working is
// wanted.
bool calc_flush(Calc *calc);

// Pieces of a line. They last as long as the calculation.
PRINTF_LIKE(2, 3) const char *calc_phrase(Calc *calc, const char *format, ...);
// 12, 44,1 or, if the fraction goes on, 6,82…
const char *calc_number(Calc *calc, Exact number);
// 2¹³
const char *calc_power(Calc *calc, int64_t base, int64_t exponent);
// The list with one more item; `list` is "" at first.
const char *calc_join(Calc *calc, const char *list, const char *separator, const char *item);
// Text of the user's, safe in a phrase.
const char *calc_verbatim(Calc *calc, const char *text);

// The same for prose, whose line breaks become spaces.
const char *calc_quote(Calc *calc, const char *text);

// Whether the choice in that slot is `value`.
bool calc_chooses(const Calc *calc, const char *slot, const char *value);

static inline bool calc_asks(const Calc *calc, const char *question) {
    return calc_chooses(calc, "ask", question);
}

// Fails the job, naming the option, if the slot is empty.
bool calc_needs(Calc *calc, const char *slot);
// Fails the job if a slot that is filled is not among the names, which are parted by spaces:
// a datum that the question makes no use of means that the task was misunderstood.
bool calc_uses_only(Calc *calc, const char *names);

// Defines a form's two functions over the calculations solve_NAME and state_NAME.
#define CALC_FORM(name)                                                                            \
    static void name##_state(const Given *given, Working *working) {                               \
        calc_state(given, working, state_##name);                                                  \
    }                                                                                              \
    static bool name##_solve(Job *job, const Given *given, Answer *answer, Working *working) {     \
        return calc_run(job, given, answer, working, solve_##name);                                \
    }

#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})

#define ASK_SLOT(...)                                                                              \
    { "ask", OPTION_CHOICE, "WHAT", TRANSLATABLE("what to find"), CHOICES(__VA_ARGS__) }
#define EXTREME_SLOT                                                                               \
    {                                                                                              \
        "extreme", OPTION_CHOICE, "WHICH",                                                         \
            TRANSLATABLE("the least or the greatest of the values that fit"),                      \
            CHOICES("min", "max")                                                                  \
    }
