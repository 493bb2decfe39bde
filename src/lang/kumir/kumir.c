// КуМир, the school algorithmic language, as version 2.1 runs it.
#include "lang/kumir/kumir.h"

#include "lang/front/detect.h"
#include "lang/kumir/checker.h"

static int score(const Language *language, const char *text, size_t length) {
    static const Sign signs[] = {
        {"^алг", 20},
        {"^нач", 20},
        {"^кон$", 10},
        {"^нц", 20},
        {"^кц", 20},
        {"^если~то", 20},
        {"^если", 10},
        {"^все$", 10},
        {"^всё$", 10},
        {"^цел", 20},
        {"^вещ", 20},
        {"^лит", 20},
        {"^целтаб", 20},
        {"^вывод", 20},
        {"^ввод", 20},
        {"^выбор$", 10},
        {"^использовать", 20},
        {":= div(", 12},
        {":= mod(", 12},
        {":=", 1},
        {"^вправо", 20},
        {"^влево", 20},
        {"^вверх$", 20},
        {"^вниз$", 20},
        {"^закрасить", 20},
        {"^вперед", 20},
        {"^сместиться", 20},
        {"^наполни", 20},
        {NULL, 0},
    };
    (void)language;
    return detect_score(signs, false, text, length);
}

const Language language_kumir = {
    .name = "kumir",
    .title = "КуМир",
    .extensions = "kum",
    .score = score,
    .check = kumir_check,
    .notation =
        {
            .assign = ":=",
            .equal = "=",
            .truth = {"нет", "да"},
            .none = "?",
            .string_quote = '"',
            .char_quote = '\'',
            .marks_whole_reals = true,
        },
    .hooks = {.slice = kumir_slice, .store_slice = kumir_store_slice},
};
