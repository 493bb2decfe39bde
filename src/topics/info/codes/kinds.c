// Worksheet tasks on codes.
#include <stdlib.h>

#include "topics/info/codes/codebook.h"
#include "topics/info/info.h"

enum { MOST_DRAWN = 12 };

static bool draw_decode(Draw *draw) {
    const char *codes[] = {"00",  "01",  "10",  "11",  "001", "010",
                           "011", "100", "101", "110", "111", "000"};
    Calc calc = {draw->job, draw->arena};
    Given *given = draw_form(draw, &DECODE_FORM);
    Codebook book = {info_draw_letters(&calc, draw, by_level(draw, 5, 6, 6), 2), codes};
    random_shuffle(draw->data, codes, COUNT_OF(codes), sizeof *codes);
    if (job_failed(draw->job))
        return false;
    given_set(given, "code", codebook_text(&calc, &book, "=", " "));
    for (int chain = 0; chain < by_level(draw, 1, 1, 3); chain++) {
        const char *signs = "";
        for (int i = 0; i < by_level(draw, 4, 6, 4); i++)
            signs =
                calc_join(&calc, signs, "", codes[random_below(draw->data, book.letters.count)]);
        given_set(given, "chain", signs);
    }
    // The forks: pairs of codes of which one starts the other.
    for (size_t i = 0; i < book.letters.count; i++)
        for (size_t j = 0; j < book.letters.count; j++)
            draw->task.hardness += i != j && strncmp(codes[i], codes[j], strlen(codes[i])) == 0;
    given_set(given, "ask", "word");
    return draw->task.hardness >= draw->level - 1;
}

// A full code of `count` words, none longer than five digits.
static void draw_leaves(Draw *draw, const char **leaves, size_t count) {
    leaves[0] = "";
    for (size_t made = 1; made < count;) {
        size_t forked = random_below(draw->data, made);
        if (strlen(leaves[forked]) == 5)
            continue;
        leaves[made++] = draw_format(draw, "%s1", leaves[forked]);
        leaves[forked] = draw_format(draw, "%s0", leaves[forked]);
    }
    random_shuffle(draw->data, leaves, count, sizeof *leaves);
}

static bool draw_fano(Draw *draw) {
    Calc calc = {draw->job, draw->arena};
    Given *given = draw_form(draw, &FANO_FORM);
    size_t known = (size_t)by_level(draw, 5, 4, 3), missing = (size_t)by_level(draw, 1, 3, 4);
    Letters letters = info_draw_letters(&calc, draw, (int)(known + missing), 3);
    const char *leaves[MOST_DRAWN];
    draw_leaves(draw, leaves, known + 3);
    if (job_failed(draw->job))
        return false;
    qsort(letters.items, known, sizeof(uint32_t), letters_compare);
    given_set(given, "code",
              codebook_text(&calc, &(Codebook){{letters.items, known}, leaves}, "=", " "));
    given_set(given, "condition", "direct");
    uint32_t *rest = letters.items + known;
    if (draw->level == 1) {
        given_set(given, "letter", letter_text(&calc, rest[0]));
        given_set(given, "extreme", DRAW_SHAPE(draw, 0, 1) ? "max" : "min");
    } else if (draw->level == 3) {
        uint32_t word[] = {rest[0], rest[1], rest[0], rest[2], rest[0], rest[1], letters.items[0]};
        random_shuffle(draw->data, word, COUNT_OF(word), sizeof *word);
        given_set(given, "word", letters_text(&calc, (Letters){word, COUNT_OF(word)}, ""));
    }
    qsort(letters.items, letters.count, sizeof(uint32_t), letters_compare);
    given_set(given, "letters", letters_text(&calc, letters, ""));
    for (size_t i = 0; i < known; i++)
        if ((int64_t)strlen(leaves[i]) > draw->task.hardness)
            draw->task.hardness = (int64_t)strlen(leaves[i]);
    static const char *const QUESTIONS[] = {"code", "missing", "word"};
    return given_set(given, "ask", QUESTIONS[draw->level - 1]);
}

const DrawKind INFO_CODE_KINDS[] = {
    {"decode", TRANSLATABLE("Decoding a message"), 1, draw_decode, "oge2"},
    {"fano", TRANSLATABLE("Fano's condition"), 1, draw_fano, "ege4"},
    {0},
};
