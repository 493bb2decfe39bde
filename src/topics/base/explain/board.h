// What every working here is written with: phrases for numbers, and folding.
//
// A phrase lasts only until the next step has been emitted. A number with no base after it is
// always decimal.
#pragma once

#include "topics/base/outcome.h"
#include "working/working.h"

typedef struct {
    Job *job;
    Working *working;
    const BaseTask *task;
    BaseOutcome *outcome;
    size_t most_digits; // a longer number is shown by its two ends
    bool shortened;     // and that has happened
} Blackboard;

enum {
    SHOWN_DIGITS = 80,
    SHOWN_LINES = 64, // a longer run of like lines keeps only its two ends
    LINES_AT_EACH_END = 6,
};

// Steps through `count` like lines, and jumps over the middle of a long run, saying so:
//     for (size_t i = 0; i < count; i = board_next(board, i, count))
size_t board_next(Blackboard *board, size_t index, size_t count);
// Whether a grid of so many characters across fits the page.
bool board_fits(const Blackboard *board, size_t width);

// Moves the text into a phrase.
const char *board_keep(Blackboard *board, Text *text);
const char *board_point(const Blackboard *board);
// The phrase as the start of a sentence.
const char *board_capital(Blackboard *board, const char *phrase);

const char *show_digit(Blackboard *board, Digit digit);
const char *show_digits(Blackboard *board, const Numeral *numeral);
// With its base: 173₈.
const char *show_numeral(Blackboard *board, const Numeral *numeral);
const char *show_in_base(Blackboard *board, mpq_srcptr value, uint32_t base);
// Digits as --answer prints them, with the language's point.
const char *show_word(Blackboard *board, const char *word);
const char *show_integer(Blackboard *board, mpz_srcptr value);
// 6,125 if the decimal fraction ends, and otherwise 1/3.
const char *board_value(Blackboard *board, mpq_srcptr value);
const char *show_power(Blackboard *board, uint32_t base, int64_t exponent);
// "to binary", «в двоичную систему счисления».
const char *show_destination(Blackboard *board, System system);
// "A = 10, C = 12", or with `to_letters` "10 is the digit A". "" if no digit is a letter.
const char *show_letters(Blackboard *board, const Digit *digits, size_t count, bool to_letters);

// A grid of empty cells, which lasts until the next step. NULL on failure.
GridCell *board_cells(Blackboard *board, size_t rows, size_t columns);
void board_grid(Blackboard *board, const GridCell *cells, size_t rows, size_t columns);
