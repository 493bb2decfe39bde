// Finds the numbers from which the goal may still be reached, so that the search has an end.
#include "topics/performer/calculator/routes.h"

// How many numbers past the goal are tried to see which way a command goes.
enum { SAMPLE = 2000 };

static bool may_lower(const Move *move) {
    MoveKind kind = move->kind;
    bool lowers = kind == MOVE_SUBTRACT || (kind >= MOVE_DIVIDE && kind <= MOVE_DIVIDE_UP) ||
                  kind == MOVE_ERASE_LAST || kind == MOVE_ERASE_FIRST || kind == MOVE_CLEAR_LAST ||
                  kind == MOVE_CLEAR_REST || kind == MOVE_ROOT;
    return lowers || (move->otherwise && may_lower(move->otherwise));
}

static bool may_raise(const Move *move) {
    Move alone = {move->kind};
    bool is_open = move->kind == MOVE_FORMULA || move->kind == MOVE_SWAP;
    return (!is_open && !may_lower(&alone)) || (move->otherwise && may_raise(move->otherwise));
}

// The least that the command carries a number beyond the goal further away, upwards for a
// `direction` of 1 and downwards for -1. Negative if it may bring one back.
static int64_t least_advance(const Routes *routes, const Move *move, int direction) {
    bool may_turn_back = direction > 0 ? may_lower(move) : may_raise(move);
    if (may_turn_back)
        return -1;
    int64_t least = INT64_MAX;
    for (int64_t distance = 1; distance <= SAMPLE; distance++) {
        int64_t number = routes->goal + direction * distance, result;
        if (move_apply(routes_job(routes), move, number, &result) != MOVE_MADE)
            continue;
        // Division draws a negative number towards zero, which is no way back to a goal above it.
        if (direction < 0 && result < routes->goal && result <= 0)
            continue;
        if (result > -INT64_MAX / 2 && result < INT64_MAX / 2 &&
            (result - number) * direction < least)
            least = (result - number) * direction;
    }
    return least;
}

// The most that subtractions in a row may take away, or -1 if nothing limits them.
static int64_t deepest_fall(const Routes *routes, uint32_t recent, int length) {
    int64_t deepest = 0;
    for (int command = 0; command < routes->calculator.count; command++) {
        uint32_t longer = recent << 4 | (uint32_t)(command + 1);
        if (!sign_fits(routes, '-', command) || routes_forbid(routes, longer))
            continue;
        int64_t rest = length == LONGEST_PATTERN ? -1 : deepest_fall(routes, longer, length + 1);
        if (rest < 0)
            return -1;
        rest += routes->calculator.moves[command].operand;
        deepest = rest > deepest ? rest : deepest;
    }
    return deepest;
}

// The most that a subtraction may take away in a whole program, or -1.
static int64_t rationed_fall(const Routes *routes, int command) {
    for (int i = 0; i < routes->quota_count; i++) {
        const Quota *quota = &routes->quotas[i];
        if (sign_fits(routes, quota->sign, command) && quota->times.high < UINT8_MAX)
            return quota->times.high * routes->calculator.moves[command].operand;
    }
    return -1;
}

// How far above the goal a number may still come back from, or -1 if from anywhere.
static int64_t overshoot(const Routes *routes) {
    int64_t rise = INT64_MAX, rationed = 0;
    for (int command = 0; command < routes->calculator.count; command++) {
        const Move *move = &routes->calculator.moves[command];
        if (move->kind == MOVE_SUBTRACT && !move->otherwise) {
            int64_t fall = rationed_fall(routes, command);
            rationed = fall < 0 || rationed < 0 ? -1 : rationed + fall;
            continue;
        }
        int64_t advance = least_advance(routes, move, 1);
        if (advance < 0)
            return -1;
        rise = advance < rise ? advance : rise;
    }
    int64_t fall = deepest_fall(routes, 0, 0);
    return fall >= 0 && fall <= rise ? fall : rationed;
}

void routes_find_window(Routes *routes) {
    routes->window = (IntegerRange){INT64_MIN, INT64_MAX};
    if (!routes->has_goal)
        return;
    bool all_fall = true, keeps_sign = routes->goal > 0;
    for (int command = 0; command < routes->calculator.count; command++) {
        const Move *move = &routes->calculator.moves[command];
        all_fall &= least_advance(routes, move, -1) >= 0;
        keeps_sign &=
            move->kind >= MOVE_SUBTRACT && move->kind <= MOVE_DIVIDE_UP && !move->otherwise;
    }
    int64_t above = overshoot(routes);
    if (above >= 0)
        routes->window.high = routes->goal + above;
    if (all_fall || keeps_sign)
        routes->window.low = all_fall ? routes->goal : 1;
}
