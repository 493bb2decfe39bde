// The filled table of a field, as coins.c leaves it for working.c.
#pragma once

#include "topics/graph/robot/field.h"

typedef struct {
    int64_t coin;
    int64_t sums[2]; // by WISH_MOST and WISH_LEAST
    size_t before[2];
    int64_t routes; // 0 if it cannot be reached
    bool has_too_many, has_move;
    int level;
} CoinTally;

typedef struct {
    const CoinField *field;
    size_t count;
    CoinTally *tallies;
    LIST(size_t) required, ends;
} CoinWalk;

// The next cell that way, whatever the stride's length; NO_CELL past a wall or the edge.
size_t field_step(const CoinField *field, size_t cell, const RobotStride *stride);
// Whether going on from the level `after` to the cell, or to nowhere, misses a required cell.
bool coins_miss(const CoinWalk *walk, int after, size_t cell);
int64_t coins_at(const CoinWalk *walk, Wish wish, size_t cell);
// `end` is the final cell that gives what is wished, or NO_CELL.
void coins_explain(const CoinWalk *walk, Wish wish, size_t end, Working *working);
