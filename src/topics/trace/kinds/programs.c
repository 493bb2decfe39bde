// Families of textbook programs, each with its data drawn anew for every variant.
#include "topics/trace/kinds/programs.h"

#include "topics/trace/kinds/pseudocode.h"
#include "topics/trace/trace.h"

Given program_given(Draw *draw, const char *text) {
    Given given = given_new(draw->arena, &TRACE_FORM);
    given_set(&given, EXERCISE, text);
    given_set(&given, "syntax", draw->syntax);
    return given;
}

bool program_measure(Draw *draw) {
    Given probe = given_copy(draw->arena, &draw->task.given);
    given_set(&probe, "tally", "passes");
    given_set(&probe, "tally", "calls");
    given_set(&probe, "max-steps", "1000000");
    Answer counts = {draw->arena};
    if (!form_try(&probe, &counts, NULL))
        return false;
    for (size_t i = 0; i < counts.count; i++)
        draw->task.hardness += answer_number(&counts, i);
    return true;
}

static void set_program(Draw *draw, Pseudocode program) {
    draw->task.listing = pseudocode_write(draw->arena, &program, draw->syntax);
    draw->task.given = program_given(draw, draw->task.listing);
}

static bool ask_output(Draw *draw, Pseudocode program) {
    set_program(draw, program);
    if (!program_measure(draw) || draw->task.hardness <= 1)
        return false;
    return draw_state(draw, "%s", tr(draw->job, "What does this program print?"));
}

static bool for_loop(Draw *draw) {
    int start = draw_between(draw, 1, 30);
    int first = draw_between(draw, 1, 6);
    int factor = draw_between(draw, 2, 9);
    return ask_output(
        draw, (Pseudocode){"ints(s, k)",
                           .body = draw_format(draw,
                                               "set(s; %d)\n"
                                               "for(k; %d; %d)\n"
                                               "  set(s; s + %d%s)\n"
                                               "print(s)",
                                               start, first, first + by_level(draw, 3, 4, 7),
                                               factor, draw->level > 1 ? " * k" : "")});
}

static bool while_loop(Draw *draw) {
    int start = draw_between(draw, 0, 20);
    int count = draw_between(draw, 1, 9);
    int bound = draw_between(draw, 50, 70) * draw->level;
    int stride = draw_between(draw, 11, 19);
    int gain = draw_between(draw, 2, 9);
    return ask_output(
        draw, (Pseudocode){"ints(s, n)", .body = draw_format(draw,
                                                             "set(s; %d)\n"
                                                             "set(n; %d)\n"
                                                             "while(s < %d)\n"
                                                             "  set(s; s + %d)\n"
                                                             "  set(n; n + %d)\n"
                                                             "print(n)",
                                                             start, count, bound, stride, gain)});
}

// Turbo Pascal's integers end at 32767.
static bool digits(Draw *draw) {
    int number =
        draw_between(draw, by_level(draw, 101, 1001, 10001), by_level(draw, 999, 9999, 32767));
    return ask_output(
        draw, (Pseudocode){"ints(n, s)",
                           .body = draw_format(
                               draw,
                               "set(n; %d)\n"
                               "set(s; 0)\n"
                               "while(n > 0)\n"
                               "%s  set(s; s + mod(n; 10))\n"
                               "  set(n; div(n; 10))\n"
                               "print(s)",
                               number, draw->level == 3 ? "  if(equal(mod(n; 2); 1))\n  " : "")});
}

static bool euclid(Draw *draw) {
    int divisor = draw_between(draw, 2, 13);
    int first = draw_between(draw, by_level(draw, 6, 15, 50), by_level(draw, 15, 50, 200));
    int second = draw_between(draw, first / 3, first - 1);
    return ask_output(draw, (Pseudocode){"ints(a, b, r)",
                                         .body = draw_format(draw,
                                                             "set(a; %d)\n"
                                                             "set(b; %d)\n"
                                                             "while(b > 0)\n"
                                                             "  set(r; mod(a; b))\n"
                                                             "  set(a; b)\n"
                                                             "  set(b; r)\n"
                                                             "print(a)",
                                                             first * divisor, second * divisor)});
}

// Declares an array A of different numbers, and the variables.
static const char *with_array(Draw *draw, int length, const char *variables) {
    int values[20];
    for (int i = 0; i < 20; i++)
        values[i] = i + 1;
    random_shuffle(draw->data, values, COUNT_OF(values), sizeof *values);
    const char *list = draw_format(draw, "%d", values[0]);
    for (int i = 1; i < length; i++)
        list = draw_format(draw, "%s, %d", list, values[i]);
    return draw_format(draw, "array(A; %d; %s)\nints(%s)", length - 1, list, variables);
}

static bool array(Draw *draw) {
    static const char *const TESTS[] = {"A[i] > 10", "equal(mod(A[i]; 2); 0)", "A[i] > A[i - 1]"};
    int length = by_level(draw, 5, 6, 9);
    return ask_output(draw, (Pseudocode){with_array(draw, length, "i, s"),
                                         .body = draw_format(draw,
                                                             "set(s; 0)\n"
                                                             "for(i; %d; %d)\n"
                                                             "  if(%s)\n"
                                                             "    set(s; s + A[i])\n"
                                                             "print(s)",
                                                             draw->level == 3, length - 1,
                                                             TESTS[draw->level - 1])});
}

// One pass at level 1, and one more at each level.
static bool bubble_sort(Draw *draw) {
    int length = by_level(draw, 5, 5, 6);
    return ask_output(draw, (Pseudocode){with_array(draw, length, "i, j, t"),
                                         .body = draw_format(draw,
                                                             "for(i; 1; %d)\n"
                                                             "  for(j; 0; %d)\n"
                                                             "    if(A[j] > A[j + 1])\n"
                                                             "      set(t; A[j])\n"
                                                             "      set(A[j]; A[j + 1])\n"
                                                             "      set(A[j + 1]; t)\n"
                                                             "print(A[2])",
                                                             draw->level, length - 2)});
}

// A[0] is the least, so the loop needs no second test.
static bool insertion_sort(Draw *draw) {
    int length = by_level(draw, 6, 8, 10);
    return ask_output(draw, (Pseudocode){with_array(draw, length, "j, t"),
                                         .body = draw_format(draw,
                                                             "set(A[0]; 0)\n"
                                                             "set(j; %d)\n"
                                                             "while(A[j] < A[j - 1])\n"
                                                             "  set(t; A[j])\n"
                                                             "  set(A[j]; A[j - 1])\n"
                                                             "  set(A[j - 1]; t)\n"
                                                             "  set(j; j - 1)\n"
                                                             "print(j + A[j + 1])",
                                                             length - 1)});
}

static bool string(Draw *draw) {
    char word[10] = "";
    int length = by_level(draw, 5, 7, 9);
    for (int i = 0; i < length; i++)
        word[i] = "aabc"[draw_between(draw, 0, 3)];
    return ask_output(draw, (Pseudocode){draw_format(draw, "string(w; %s)\nints(i, k)", word),
                                         .body = draw_format(draw,
                                                             "set(k; 1)\n"
                                                             "places(i; %d)\n"
                                                             "  if(equal(w[i]; 'a'))\n"
                                                             "    set(k; k * 2)\n"
                                                             "  else\n"
                                                             "    set(k; k + 3)\n"
                                                             "print(k)",
                                                             length - 1)});
}

static bool recursion(Draw *draw) {
    int first = draw_between(draw, 1, 5);
    int factor = draw_between(draw, 2, 4);
    int term = draw_between(draw, 1, 9);
    const char *function = draw_format(draw,
                                       "function(F; n)\n"
                                       "  if(n < 2)\n"
                                       "    result(F; %d)\n"
                                       "  else\n"
                                       "    result(F; %d * F(n - 1) + %s%d)",
                                       first, factor, draw->level > 1 ? "F(n - 2) + " : "", term);
    return ask_output(
        draw,
        (Pseudocode){NULL, function, draw_format(draw, "print(F(%d))", by_level(draw, 4, 4, 5))});
}

// ОГЭ 6. With `bound` as A, the program reads that too. Returns the nine pairs.
static const char *pose_pairs(Draw *draw, const char *bound, const char *output) {
    const char *join = DRAW_SHAPE(draw, 0, 1) ? "or" : "and", *pairs = "";
    char relation = (char)DRAW_SHAPE(draw, '<', '>');
    int second = draw_between(draw, 2, 11);
    int least = draw->level > 1 ? -6 : 1;
    for (int i = 0; i < 9; i++) {
        int s = draw_between(draw, least, 15);
        int t = draw_between(draw, least, 15);
        pairs = draw_format(draw, "%s%s(%d, %d)", pairs, i > 0 ? "; " : "", s, t);
    }
    set_program(draw, (Pseudocode){*bound == 'A' ? "ints(s, t, A)" : "ints(s, t)",
                                   .body = draw_format(draw,
                                                       "read(s)\n"
                                                       "read(t)\n"
                                                       "%sif(%s(s > %s; t %c %d))\n"
                                                       "  say(YES)\n"
                                                       "else\n"
                                                       "  say(NO)",
                                                       *bound == 'A' ? "read(A)\n" : "", join,
                                                       bound, relation, second)});
    given_set(&draw->task.given, "cases", pairs);
    given_set(&draw->task.given, "prints", output);
    draw_state(draw, "%s", tr(draw->job, "Here is a program:"));
    return pairs;
}

static bool pairs(Draw *draw) {
    const char *output = DRAW_SHAPE(draw, 0, 1) ? "YES" : "NO";
    const char *list = pose_pairs(draw, draw_format(draw, "%d", draw_between(draw, 2, 11)), output);
    draw->task.question = draw_format(
        draw,
        tr(draw->job,
           "It was run 9 times, on these pairs (s, t): %s. How many times did it print %s?"),
        list, output);
    if (draw->version < 2)
        return true;
    // A pupil must meet both outputs.
    Answer runs = {draw->arena};
    return form_try(&draw->task.given, &runs, NULL) && answer_number(&runs, 0) < 9;
}

static bool parameter(Draw *draw) {
    int times = draw_between(draw, 3, 7);
    const char *list = pose_pairs(draw, "A", "NO");
    Given *given = &draw->task.given;
    given_set(given, "times", draw_format(draw, "%d", times));
    given_set(given, "vary", "A=-20..20");
    given_set(given, "find", "least");
    draw->task.question = draw_format(
        draw,
        tr(draw->job,
           "It was run 9 times, on these pairs (s, t): %s. Find the least whole A for which exactly %d of the runs print NO."),
        list, times);
    Answer least = {draw->arena};
    return form_try(given, &least, NULL) && answer_number(&least, 0) > -20;
}

const DrawKind PROGRAM_KINDS[] = {
    {"for-loop", TRANSLATABLE("a counted loop"), 1, for_loop},
    {"while-loop", TRANSLATABLE("a loop with a condition"), 1, while_loop},
    {"digits", TRANSLATABLE("a number's digits in a loop"), 1, digits},
    {"euclid", TRANSLATABLE("Euclid's algorithm"), 1, euclid},
    {"array", TRANSLATABLE("a pass over an array"), 1, array},
    {"string", TRANSLATABLE("a pass over a string"), 1, string},
    {"bubble-sort", TRANSLATABLE("bubble sort"), 2, bubble_sort},
    {"insertion-sort", TRANSLATABLE("insertion sort"), 2, insertion_sort},
    {"recursion", TRANSLATABLE("a recursive function"), 2, recursion},
    {"pairs", TRANSLATABLE("runs on pairs of inputs"), 0, pairs, "oge6"},
    {"parameter", TRANSLATABLE("runs with a parameter"), 0, parameter, "oge6"},
    {0},
};
