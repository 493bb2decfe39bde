// Worksheet tasks on counting words.
#include <stdlib.h>

#include "topics/info/info.h"

static bool draw_words(Draw *draw) {
    Calc calc = {draw->job, draw->arena};
    Given *given = draw_form(draw, &WORDS_FORM);
    Letters letters = info_draw_letters(&calc, draw, draw_between(draw, 5, 7), 2);
    if (job_failed(draw->job))
        return false;
    given_set(given, "letters", letters_text(&calc, letters, ""));
    given_format(given, "length", "%d", draw->level == 3 ? 5 : draw_between(draw, 4, 6));
    const char *special =
        letter_text(&calc, letters.items[random_below(draw->data, letters.count)]);
    if (draw->level < 3)
        given_format(given, "rule", "count %s %s %d", special,
                     draw->level == 1 ? "=" : "<=", draw->level);
    if (draw->level == 2)
        given_format(given, "rule", "not %s %s", DRAW_SHAPE(draw, 0, 1) ? "starts" : "ends",
                     special);
    if (draw->level == 3) {
        given_set(given, "rule", "each [any] <= 1");
        given_set(given, "rule", "apart [vowel] [vowel]");
        given_format(given, "rule", "not starts %s", special);
    }
    return !job_failed(draw->job);
}

static bool draw_numbers(Draw *draw) {
    Given *given = draw_form(draw, &WORDS_FORM);
    int base = draw_between(draw, 6, 10), digit = 2 * draw_between(draw, 1, (base - 1) / 2);
    given_format(given, "base", "%d", base);
    given_format(given, "length", "%d", draw->level == 1 ? draw_between(draw, 4, 6) : 5);
    given_format(given, "rule", "count %d = %d", digit, by_level(draw, 1, 1, 2));
    if (draw->level > 1)
        given_format(given, "rule", "apart %d [odd]", digit);
    return !job_failed(draw->job);
}

static bool draw_list(Draw *draw) {
    Calc calc = {draw->job, draw->arena};
    Given *given = draw_form(draw, &LIST_FORM);
    int size = by_level(draw, 4, 5, 6), length = by_level(draw, 4, 5, 5);
    Letters letters = info_draw_letters(&calc, draw, size, 2);
    if (job_failed(draw->job))
        return false;
    given_set(given, "letters", letters_text(&calc, letters, ""));
    given_format(given, "length", "%d", length);
    given_set(given, "order", "alphabet");
    qsort(letters.items, letters.count, sizeof(uint32_t), letters_compare);
    uint32_t word[8];
    const char *start = "";
    for (int listed = 0; listed < 3; listed++) {
        for (int i = 0; i < length; i++)
            word[i] = letters.items[i + 1 == length ? listed : 0];
        start =
            calc_join(&calc, start, " ", letters_text(&calc, (Letters){word, (size_t)length}, ""));
    }
    given_set(given, "listed", start);
    if (draw->level == 1) {
        given_format(given, "number", "%d", draw_between(draw, 70, 250));
        return given_set(given, "ask", "word");
    }
    given_format(given, "rule", "not starts %s", letter_text(&calc, letters.items[size - 1]));
    given_format(given, "rule", "count %s = 2",
                 letter_text(&calc, letters.items[draw_between(draw, 0, size - 3)]));
    if (draw->level == 3)
        given_format(given, "rule", "number %s", DRAW_SHAPE(draw, 0, 1) ? "even" : "odd");
    return given_set(given, "ask", "last");
}

const DrawKind INFO_WORD_KINDS[] = {
    {"word-count", TRANSLATABLE("Counting words"), 1, draw_words, "ege8"},
    {"numeral-count", TRANSLATABLE("Counting numbers by their digits"), 2, draw_numbers, "ege8"},
    {"word-list", TRANSLATABLE("A list of words in order"), 1, draw_list, "ege8"},
    {0},
};
