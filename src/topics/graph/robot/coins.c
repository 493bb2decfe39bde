// Every move takes the robot further along some direction, so the cells can be filled in that
// order: each from those that a move leads from. A required cell bars every move that would pass
// its level.
#include <stdlib.h>

#include "core/overflow.h"
#include "math/formula/evaluate.h"
#include "topics/graph/robot/coins.h"

typedef struct {
    size_t cell;
    int level;
} Rank;

// The next cell in a straight line, if no wall is between; or NO_CELL.
static size_t step_straight(const CoinField *field, size_t cell, int down, int right) {
    if (cell == NO_CELL)
        return NO_CELL;
    size_t row = cell / field->columns + (size_t)down,
           column = cell % field->columns + (size_t)right;
    if (row >= field->rows || column >= field->columns)
        return NO_CELL;
    size_t next = row * field->columns + column;
    bool is_walled = field->marks[next < cell ? next : cell] & (down ? WALL_BELOW : WALL_RIGHT);
    return is_walled ? NO_CELL : next;
}

// A diagonal step needs one of the two ways round its corner to be free of walls.
size_t field_step(const CoinField *field, size_t cell, const RobotStride *stride) {
    if (!stride->down || !stride->right)
        return step_straight(field, cell, stride->down, stride->right);
    size_t next =
        step_straight(field, step_straight(field, cell, stride->down, 0), 0, stride->right);
    if (next != NO_CELL)
        return next;
    return step_straight(field, step_straight(field, cell, 0, stride->right), stride->down, 0);
}

// Tries small directions until every move rises along one.
static bool rank_cells(CoinWalk *walk, Rank *ranks) {
    const CoinField *field = walk->field;
    for (int guess = 0; guess < 25; guess++) {
        int down = guess / 5 - 2, right = guess % 5 - 2;
        bool rises = true;
        for (size_t i = 0; i < field->stride_count; i++)
            rises &= field->strides[i].down * down + field->strides[i].right * right > 0;
        for (size_t cell = 0; cell < walk->count && rises; cell++) {
            walk->tallies[cell].level =
                (int)(cell / field->columns) * down + (int)(cell % field->columns) * right;
            ranks[cell] = (Rank){cell, walk->tallies[cell].level};
        }
        if (rises)
            return true;
    }
    return fail(field->arena->job, STATUS_UNSUPPORTED,
                tr(field->arena->job, "a robot that can come back to a cell is not solved"));
}

static int by_level_and_cell(const void *left, const void *right) {
    const Rank *one = left, *other = right;
    if (one->level != other->level)
        return one->level - other->level;
    return (one->cell > other->cell) - (one->cell < other->cell);
}

bool coins_miss(const CoinWalk *walk, int after, size_t cell) {
    for (size_t i = 0; i < walk->required.count; i++) {
        size_t required = walk->required.items[i];
        int level = walk->tallies[required].level;
        if (required != cell && level > after &&
            (cell == NO_CELL || level <= walk->tallies[cell].level))
            return true;
    }
    return false;
}

static void arrive(CoinWalk *walk, size_t from, size_t to) {
    CoinTally *source = &walk->tallies[from], *target = &walk->tallies[to];
    source->has_move = true;
    if (coins_miss(walk, source->level, to))
        return;
    for (int wish = WISH_MOST; wish <= WISH_LEAST; wish++) {
        int64_t sum = source->sums[wish] + target->coin;
        if (target->routes == 0 ||
            (wish == WISH_MOST ? sum > target->sums[wish] : sum < target->sums[wish])) {
            target->sums[wish] = sum;
            target->before[wish] = from;
        }
    }
    target->has_too_many |=
        source->has_too_many || add_overflows(target->routes, source->routes, &target->routes);
    if (target->has_too_many)
        target->routes = 1;
}

static void leave(CoinWalk *walk, size_t cell) {
    const CoinField *field = walk->field;
    for (const RobotStride *stride = field->strides; stride < field->strides + field->stride_count;
         stride++) {
        size_t next = field_step(field, cell, stride);
        for (int cells = 1; next != NO_CELL && (!stride->cells || cells <= stride->cells);
             cells++) {
            bool is_barred = field->marks[next] & CELL_BARRED;
            if (is_barred && !stride->cells)
                break;
            if (!is_barred && (!stride->cells || cells == stride->cells))
                arrive(walk, cell, next);
            next = field_step(field, next, stride);
        }
    }
}

static bool fill(CoinWalk *walk) {
    const CoinField *field = walk->field;
    Job *job = field->arena->job;
    Rank *ranks = arena_alloc_array(field->arena, walk->count, sizeof *ranks);
    walk->tallies = arena_alloc_array(field->arena, walk->count, sizeof(CoinTally));
    if (job_failed(job) || !rank_cells(walk, ranks))
        return false;
    qsort(ranks, walk->count, sizeof *ranks, by_level_and_cell);
    for (size_t cell = 0; cell < walk->count && !job_failed(job); cell++) {
        bool is_taken = true;
        if (field->taken)
            formula_holds(&(Bindings){job, &field->numbers[cell]}, field->taken, &is_taken);
        walk->tallies[cell].coin = is_taken ? field->numbers[cell] : 0;
        if (field->marks[cell] & CELL_REQUIRED)
            (void)LIST_PUSH(job, &walk->required, cell);
    }
    CoinTally *start = &walk->tallies[field->start];
    if (!(field->marks[field->start] & CELL_BARRED) && !coins_miss(walk, INT32_MIN, field->start))
        *start = (CoinTally){
            start->coin, {start->coin, start->coin}, {NO_CELL, NO_CELL}, 1, .level = start->level};
    for (size_t i = 0; i < walk->count; i++)
        if (walk->tallies[ranks[i].cell].routes > 0)
            leave(walk, ranks[i].cell);
    for (size_t cell = 0; cell < walk->count; cell++) {
        const CoinTally *tally = &walk->tallies[cell];
        bool is_final = field->finish == NO_CELL ? !tally->has_move : cell == field->finish;
        if (is_final && tally->routes > 0 && !coins_miss(walk, tally->level, NO_CELL))
            (void)LIST_PUSH(job, &walk->ends, cell);
    }
    if (walk->ends.count > 0)
        return true;
    return fail(job, STATUS_WRONG, tr(job, "the robot cannot reach the end of its route"));
}

int64_t coins_at(const CoinWalk *walk, Wish wish, size_t cell) {
    const CoinTally *tally = &walk->tallies[cell];
    if (wish == WISH_ROUTES || wish == WISH_ENDS)
        return wish == WISH_ROUTES ? tally->routes : 1;
    return tally->sums[wish == WISH_MOST ? WISH_MOST : WISH_LEAST];
}

// `end` gets the final cell that gives it, where one does.
static bool find_value(const CoinWalk *walk, Wish wish, int64_t *value, size_t *end) {
    Job *job = walk->field->arena->job;
    *value = 0;
    *end = NO_CELL;
    for (size_t i = 0; i < walk->ends.count; i++) {
        size_t cell = walk->ends.items[i];
        int64_t own = coins_at(walk, wish, cell);
        if (wish == WISH_ROUTES || wish == WISH_ENDS) {
            if ((wish == WISH_ROUTES && walk->tallies[cell].has_too_many) ||
                add_overflows(*value, own, value))
                return fail(job, STATUS_LIMIT,
                            tr(job, "the number of routes has more than 18 digits"));
        } else if (i == 0 || (wish == WISH_LEAST ? own < *value : own > *value)) {
            *value = own;
            *end = cell;
        }
    }
    return true;
}

static bool solve_coins(Job *job, const Given *given, Answer *answer, Working *working) {
    Arena arena = {.job = job};
    CoinField field;
    if (!field_read(&arena, given, working, &field))
        return false;
    CoinWalk walk = {&field, field.rows * field.columns};
    int64_t values[MOST_WISHES];
    size_t ends[MOST_WISHES];
    const char *joined = "";
    if (!fill(&walk))
        return false;
    for (size_t i = 0; i < field.wish_count; i++)
        if (!find_value(&walk, field.wishes[i], &values[i], &ends[i]))
            return false;
    for (size_t i = 0; i < field.wish_count; i++) {
        if (working)
            coins_explain(&walk, field.wishes[i], ends[i], working);
        joined = arena_format(&arena, "%s%lld", joined, (long long)values[i]);
        if (!field.is_joined)
            answer_integer(answer, values[i]);
    }
    if (field.is_joined)
        answer_word(answer, joined);
    job_free(job, walk.required.items);
    job_free(job, walk.ends.items);
    arena_free(&arena);
    return !job_failed(job);
}

static const Notation GRID_NOTATION = {"grid"};

static const Slot SLOTS[] = {
    {"table", OPTION_INPUT, "FILE", TRANSLATABLE("the numbers in the cells of the field"),
     .notation = &GRID_NOTATION},
    {"moves", OPTION_TEXT, "MOVES",
     TRANSLATABLE("the robot's moves: 'right down'; right-down is a diagonal, right* a rook's"),
     .required = true},
    {"walls", OPTION_TEXT, "WALLS",
     TRANSLATABLE("walls and barred cells: 'right B2:B4, below D2, cell C3', or none")},
    {"from", OPTION_TEXT, "PLACE",
     TRANSLATABLE(
         "the first cell, as B2 or top-left; by default, the corner that the moves lead from")},
    {"to", OPTION_TEXT, "PLACE",
     TRANSLATABLE(
         "the last cell, or dead-end for any that has no move; by default, the far corner")},
    {"through", OPTION_TEXT, "PLACE", TRANSLATABLE("a cell that the robot must visit"),
     .repeats = true},
    {"barred", OPTION_TEXT, "CONDITION",
     TRANSLATABLE("the robot may not enter a cell whose number x is such: 'x < 0'")},
    {"taken", OPTION_TEXT, "CONDITION",
     TRANSLATABLE("the robot takes only such coins x: 'x even'")},
    {"ask", OPTION_TEXT, "QUESTION",
     TRANSLATABLE("any of max, min, count, dearest and ends; 'max min' if not given")},
    {0},
};

const Form COINS_FORM = {
    .name = "robot-coins",
    .title = TRANSLATABLE("a robot that collects coins"),
    .exams = "ege18",
    .method = TRANSLATABLE(
        "Fill a second table: each cell gets its coin plus the best sum of the cells that the robot can come from. Mind the walls, and the cells that cannot be reached."),
    .slots = SLOTS,
    .state = field_state,
    .solve = solve_coins,
};
