#include "topics/game/rules.h"

#include "core/overflow.h"
#include "math/formula/evaluate.h"

// Far past any bound, and small enough that heaps can be added up.
static const int64_t HUGE_HEAP = INT64_MAX / 4;

Situation start_with(const Start *start, int64_t first, int64_t second) {
    Situation position = start->position;
    for (size_t i = 0; i < start->heaps; i++) {
        if (position.heaps[i] != UNKNOWN_HEAP)
            continue;
        position.heaps[i] = first;
        first = second;
    }
    return position;
}

int64_t game_measure(const Game *game, GameMeasure measure, const Situation *position) {
    int64_t value = position->heaps[0];
    for (size_t i = 1; i < game->heaps; i++) {
        int64_t heap = position->heaps[i];
        if (measure == MEASURE_SUM)
            value += heap;
        else if (measure == MEASURE_PRODUCT)
            value = multiply_overflows(value, heap, &value) ? HUGE_HEAP : value;
        else if ((measure == MEASURE_LARGER) == (heap > value))
            value = heap;
    }
    return value;
}

GameStanding game_standing(const Game *game, const Situation *position) {
    for (const Ending *end = game->endings; end < game->endings + game->ending_count; end++) {
        int64_t value = game_measure(game, end->measure, position);
        bool falls_short = end->is_upward ? value < end->bound : value > end->bound;
        if (falls_short)
            continue;
        bool has_won = !game->last_loses;
        if (game->wins_if)
            formula_holds(&(Bindings){game->job, &value}, game->wins_if, &has_won);
        return has_won ? LAST_MOVE_WON : LAST_MOVE_LOST;
    }
    return GAME_GOES_ON;
}

// No more stones can be taken than there are.
static bool act(const Game *game, const Move *action, int64_t *heap) {
    MoveOutcome outcome = move_apply(game->job, action, *heap, heap);
    if (outcome == MOVE_TOO_BIG || (outcome == MOVE_MADE && *heap > HUGE_HEAP))
        return fail(game->job, STATUS_LIMIT, tr(game->job, "a heap grows past 18 digits"));
    return outcome == MOVE_MADE && *heap >= 0;
}

static bool is_target(const Game *game, Target target, const Situation *position, size_t heap) {
    if (target == HEAP_ANY)
        return true;
    if (target == HEAP_EACH)
        return heap == 0;
    GameMeasure measure = target == HEAP_SMALLER ? MEASURE_SMALLER : MEASURE_LARGER;
    return position->heaps[heap] == game_measure(game, measure, position);
}

// Tries the turn's move on its heap, and steps on to what should be tried next.
static bool try_heap(const Game *game, const Situation *position, Turn *turn) {
    const GameMove *move = &game->moves[turn->move];
    size_t heap = turn->heap++;
    int64_t *heaps = turn->after.heaps;
    turn->after = *position;
    if (!is_target(game, move->target, position, heap))
        return false;
    if (move->effect == BY_OTHER_HEAP)
        return act(game, &(Move){MOVE_ADD, heaps[1 - heap]}, &heaps[heap]);
    if (move->effect == BY_ANY_AMOUNT) {
        bool has_more = turn->amount < heaps[heap];
        turn->amount = has_more ? turn->amount + 1 : 0;
        turn->heap -= has_more;
        heaps[heap] += turn->amount;
        return has_more;
    }
    size_t end = move->target == HEAP_EACH ? game->heaps : heap + 1;
    while (heap < end && act(game, &move->action, &heaps[heap]))
        heap++;
    return heap == end;
}

static void pass_the_turn(const Game *game, const Situation *position, Turn *turn) {
    uint32_t bit = UINT32_C(1) << turn->move;
    Use use = game->moves[turn->move].use;
    Situation *after = &turn->after;
    after->barred[0] = game->repeat == REPEAT_NOT_OPPONENTS ? bit : position->barred[1];
    after->barred[1] = game->repeat == REPEAT_NOT_OWN ? bit : 0;
    after->spent[0] = position->spent[1] | (use == USE_ONCE ? bit : 0);
    after->spent[1] = position->spent[0] | (use != USE_FREELY ? bit : 0);
}

bool game_next_turn(const Game *game, const Situation *position, Turn *turn) {
    uint32_t barred = position->barred[0] | position->spent[0];
    for (; turn->move < game->move_count; turn->move++, turn->heap = 0) {
        while (!(barred >> turn->move & 1) && turn->heap < game->heaps) {
            if (try_heap(game, position, turn)) {
                pass_the_turn(game, position, turn);
                return true;
            }
        }
    }
    return false;
}
