// A program with an unknown in a command, as unknown.c solves it and unknown_working.c explains it.
#pragma once

#include "topics/performer/calculator/commands.h"

enum { MOST_DEGREE = 8, LONGEST_PROGRAM = 40 };

typedef struct {
    int64_t at[MOST_DEGREE + 1];
} Polynomial;

typedef struct {
    Calculator calculator;
    char program[LONGEST_PROGRAM + 1]; // the commands' digits
    size_t length;
    int64_t start, goal, least;
    const char *name;
    size_t first_use, uses;
    bool is_digit; // the unknown is a digit that is appended
    bool overflows;
    Polynomial equation; // equals 0
} Riddle;

static inline Move *move_at(Riddle *riddle, size_t place) {
    return &riddle->calculator.moves[riddle->program[place] - '1'];
}

static inline bool is_algebraic(const Move *move) {
    bool is_square = move->kind == MOVE_POWER && !move->unknown && move->operand == 2;
    return !move->condition &&
           (move->kind <= MOVE_DIVIDE || move->kind == MOVE_APPEND || is_square);
}

// Runs the first `length` commands with this value of the unknown.
bool riddle_run(Riddle *riddle, int64_t value, size_t length, int64_t *number);
// `before` is the number on the screen when the unknown is first used. Puts the root in its place.
void riddle_explain(Riddle *riddle, int64_t before, int64_t root, Working *working);
