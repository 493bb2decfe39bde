// The tasks of ЕГЭ 12 for worksheets.
#include "topics/performer/performer.h"
#include "topics/performer/strings/editor.h"

// Written out as a statement lists it.
static bool set_program(Draw *draw, Given *given, const char *text) {
    EditorProgram program;
    if (!editor_parse(draw->arena, source_from_string(NULL, text), &program))
        return false;
    return given_set(given, "editor", editor_listing(draw->job, &program));
}

static const char *repeated(Draw *draw, int digit, int times) {
    return draw_format(draw, "%.*s", times, draw_format(draw, "%d", digit * 11111));
}

static bool draw_two_runs(Draw *draw, Given *given, int one, int other) {
    const char *first = repeated(draw, one, draw_between(draw, 3, 4));
    const char *second = repeated(draw, other, draw_between(draw, 3, 4));
    int length = draw_between(draw, 60, 150);
    set_program(
        draw, given,
        draw_format(
            draw,
            "while found (%s) or found (%s) if found (%s) then replace (%s, %d) else replace (%s, %d) end if end while",
            first, second, first, first, other, second, one));
    given_format(given, "string", "%d^%d", other, length);
    return given_set(given, "find", "result");
}

static const char *guarded(Draw *draw, const char *from, const char *to) {
    return draw_format(draw, "if found (%s) then replace (%s, %s) end if", from, from, to);
}

static bool draw_marker(Draw *draw, Given *given) {
    const char *body = "", *counts = "";
    for (int digit = 1; digit <= 3; digit++) {
        int image = draw_between(draw, 1, 3);
        int times = draw_between(draw, 1, 3);
        int count = draw_between(draw, 10, 30);
        if (image == digit && times == 1)
            return false;
        body = draw_format(draw, "%s %s", body,
                           guarded(draw, draw_format(draw, ">%d", digit),
                                   draw_format(draw, "%s>", repeated(draw, image, times))));
        counts = list_more(draw->arena, counts, " ", draw_format(draw, "%d^%d", digit, count));
    }
    set_program(
        draw, given,
        draw_format(draw, "while found (>1) or found (>2) or found (>3) %s end while", body));
    given_format(given, "string", "> {%s}", counts);
    return given_set(given, "find", "sum");
}

// The sum that is asked for is that of some n, so there is an answer.
static bool draw_search(Draw *draw, Given *given, int one, int other) {
    int third = draw_between(draw, 1, 9);
    int sample = draw_between(draw, 15, 60);
    if (third == one || third == other)
        return false;
    const char *pair = draw_format(draw, "%d%d", one, other),
               *triple = draw_format(draw, "%d%d%d", third, other, other),
               *run = repeated(draw, other, 4);
    set_program(draw, given,
                draw_format(draw, "while found (%s) or found (%s) or found (%s) %s %s %s end while",
                            pair, triple, run, guarded(draw, pair, repeated(draw, other, 1)),
                            guarded(draw, triple, draw_format(draw, "%d%d", other, one)),
                            guarded(draw, run, repeated(draw, third, 1))));
    Given trial = given_copy(draw->arena, given);
    given_format(&trial, "string", "%d %d^%d", one, other, sample);
    given_set(&trial, "find", "sum");
    const char *sum = draw_try(draw, &trial);
    if (!sum)
        return false;
    given_format(given, "string", "%d %d^n", one, other);
    given_set(given, "where", "3 < n < 1000");
    given_format(given, "where", "sum = %s", sum);
    given_set(given, "find", "min n");
    const char *least = draw_try(draw, given);
    return least && strlen(least) > 1;
}

static bool draw_editor(Draw *draw) {
    Given *given = draw_form(draw, &EDITOR_FORM);
    if (draw->level == 2)
        return draw_marker(draw, given);
    int one = draw_between(draw, 1, 9);
    int other = draw_between(draw, 1, 9);
    if (one == other)
        return false;
    return draw->level == 1 ? draw_two_runs(draw, given, one, other)
                            : draw_search(draw, given, one, other);
}

static const char *draw_row(Draw *draw, int state, int states) {
    int last = draw_between(draw, 0, 1);
    int on_zero = draw_between(draw, 0, 1);
    int turning = draw_between(draw, 0, 1);
    int other = state % states + 1;
    return draw_format(draw, "q%d\t%s, S, q%d\t%d, L, q%d\t%d, L, q%d", state, last ? "1" : "λ",
                       state, state == 1 || on_zero, turning ? other : state, state > 1 && !on_zero,
                       turning ? state : other);
}

// The head inverts the digits until it meets the one that stops it.
static bool draw_backwards(Draw *draw, Given *given) {
    int stopping = draw_between(draw, 0, 1);
    int length = 100 * draw_between(draw, 6, 12);
    int left = draw_between(draw, 120, 480);
    int counted = draw_between(draw, 0, 1);
    given_format(given, "machine",
                 "\tλ\t0\t1\nq0\tλ, L, q1\t-\t-\nq1\tλ, S, q1\t1, %s, q1\t0, %s, q1",
                 stopping ? "L" : "S", stopping ? "S" : "L");
    given_format(given, "string", "{0 1}^%d", length);
    given_format(given, "where", "count(%d) = %d", counted, left);
    return given_format(given, "find", "max incount(%d)", !stopping);
}

static bool draw_turing(Draw *draw) {
    Given *given = draw_form(draw, &TURING_FORM);
    given_set(given, "head", "right");
    if (draw->level == 3)
        return draw_backwards(draw, given);
    const char *table = "\tλ\t0\t1\nq0\tλ, L, q1\t-\t-";
    for (int state = 1; state <= draw->level; state++)
        table = draw_format(draw, "%s\n%s", table, draw_row(draw, state, draw->level));
    int number = draw_between(draw, by_level(draw, 64, 1024, 0), by_level(draw, 127, 2047, 0));
    given_set(given, "machine", table);
    given_format(given, "string", "bin %d", number);
    return given_set(given, "find", "value");
}

const DrawKind STRING_KINDS[] = {
    {"editor", TRANSLATABLE("the Editor's replacements in a string"), 1, draw_editor},
    {"turing-machine", TRANSLATABLE("a Turing machine on a binary string"), 1, draw_turing,
     "ege12"},
    {0},
};
