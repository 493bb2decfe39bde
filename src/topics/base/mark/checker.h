// What the checks of a number work share. Each returns false once there is a verdict or a failure.
#pragma once

#include "exercise/marking.h"
#include "topics/base/mark/worth.h"

typedef struct {
    size_t line; // 0 for none
    const char *fault, *advice;
} Blunder;

typedef struct {
    Marking *marking;
    Job *job;
    Arena *arena;

    Subject subject;
    Work work;
    const WorkClaim *closing; // which is judged as the answer; or NULL

    Exacts known;            // from the exercise, and from the lines so far
    Blunder suspect;         // true in itself but out of place: to blame if anything later is wrong
    Exact quotient, divisor; // that the ladder goes on with; or NULL
    Exact fraction;          // that is to be multiplied next; or NULL
    Exact stage;             // the last pattern of bits; or NULL
    Exact column_result;     // of a calculation in columns that ends just above; or NULL
    bool ends_in_ladder;     // the last claim so far is a row of one
} BaseChecker;

// checker.c
bool blame(BaseChecker *checker, Blunder blunder);
void suspect(BaseChecker *checker, Blunder blunder);
// That what is written does not follow from the exercise.
Blunder unfounded(BaseChecker *checker, size_t line, const char *written);
// That another digit is due in the side's place.
Blunder wrong_digit(BaseChecker *checker, const WorkSide *side, Exact due);
// For a line that the job has just failed on.
bool advise_on_spelling(Job *job);
// It is known from here on.
void learn(BaseChecker *checker, Exact amount);
bool is_known(const BaseChecker *checker, const Worths *worths);
// Whether it is a base that the exercise converts to.
bool is_target(const BaseChecker *checker, Exact amount);
const char *quoted(const BaseChecker *checker, const char *text);
const char *in_decimal(BaseChecker *checker, Exact amount);
#define FAULT(checker, ...) arena_format((checker)->arena, __VA_ARGS__)

// chain.c: a claim with relations. `result` gets what its last side turned out to be worth.
bool check_chain(BaseChecker *checker, const WorkLine *line, const WorkClaim *claim,
                 Worths *result);
// equation.c: a link that holds an unknown.
bool check_equation(BaseChecker *checker, const WorkLine *line, const WorkClaim *claim,
                    const WorkSide *left);

// expansion.c: sums of digits times powers.
bool check_expansion(BaseChecker *checker, const WorkSide *side, const Worths *worths);
// Whether the side is the given number in expanded form.
bool is_expansion(BaseChecker *checker, const Worths *worths);
void remark_on_terms(BaseChecker *checker, size_t line, const Worth *before, const Worth *after);
// Names the first term of `after` that is not worth its counterpart. NULL if they do not pair off.
const char *fault_in_terms(BaseChecker *checker, const Worth *before, const Worth *after);

// lone.c: a number that stands in no relation. `earlier` is the result of the claim before it.
typedef struct {
    Worths earlier; // none at the start of a line
    Worths total;   // of the line's last equality
} LineState;
bool check_lone(BaseChecker *checker, const WorkLine *line, const WorkClaim *claim,
                LineState *state);
// stages.c: bits that have the width of the code. `lead` is the words before them.
bool is_stage(const BaseChecker *checker, const char *bits);
bool check_stage(BaseChecker *checker, size_t line, const char *bits, const char *lead);

// ladder.c. The pupil may have left out the numbers that are NULL.
typedef struct {
    size_t line, quotient_line, product_line, remainder_line; // those that are 0 are `line`
    Exact dividend, divisor, quotient, product, remainder;
    Exact digit; // the remainder as a letter
} Division;
bool check_division(BaseChecker *checker, const Division *row);
// Returns how many of the line's claims, from this one on, make a row such as 189 : 16 = 11 r 13.
size_t read_division(BaseChecker *checker, const WorkLine *line, const WorkClaim *claim,
                     Division *row);
// For a true 189 = 16·11+13.
bool follow_ladder(BaseChecker *checker, const WorkClaim *claim);
// fraction.c: for a true 0,625·2 = 1,25, with the digit after it.
bool follow_fraction(BaseChecker *checker, const WorkLine *line, const WorkClaim *claim);

// classics.c: what to say if the written result comes of a well-known error; else NULL.
const char *classic_error(BaseChecker *checker, const char *written);
// Of a number written in groups.
const char *grouping_error(BaseChecker *checker, const char *groups);
