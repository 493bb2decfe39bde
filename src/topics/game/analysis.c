#include "topics/game/analysis.h"

#include <string.h>

#include "core/effort.h"
#include "core/hash.h"
#include "core/limits.h"

// A shallower search is quicker than a look-up.
enum { SHALLOW = 4, FIRST_CAPACITY = 1024 };

// By the parity of the length: up to which length it is known not to be, and from which to be.
struct Known {
    Situation position;
    int16_t refuted[2], proved[2];
    bool is_used;
};

void analysis_free(Analysis *analysis) {
    job_free(analysis->game->job, analysis->known);
    *analysis = (Analysis){analysis->game};
}

static Known *place_of(Known *table, size_t capacity, const Situation *position) {
    size_t place = (size_t)(hash_bytes(HASH_START, position, sizeof *position) % capacity);
    while (table[place].is_used && memcmp(&table[place].position, position, sizeof *position) != 0)
        place = (place + 1) % capacity;
    return &table[place];
}

// NULL on failure. It is valid until the next call.
static Known *recall(Analysis *analysis, const Situation *position) {
    Job *job = analysis->game->job;
    if (2 * analysis->known_count >= analysis->capacity) {
        size_t capacity = 2 * analysis->capacity + FIRST_CAPACITY + 1;
        Known *table = job_alloc_array(job, capacity, sizeof *table);
        if (!table)
            return NULL;
        for (size_t i = 0; i < analysis->capacity; i++)
            if (analysis->known[i].is_used)
                *place_of(table, capacity, &analysis->known[i].position) = analysis->known[i];
        job_free(job, analysis->known);
        analysis->known = table;
        analysis->capacity = capacity;
    }
    Known *known = place_of(analysis->known, analysis->capacity, position);
    if (!known->is_used) {
        *known = (Known){*position, {-1, -1}, {INT16_MAX, INT16_MAX}, true};
        analysis->known_count++;
    }
    return known;
}

static bool spend(Analysis *analysis, uint64_t work) {
    Job *job = analysis->game->job;
    if (effort_add(job, &analysis->work, work, LIMIT_GAME_POSITIONS))
        return true;
    fail(job, STATUS_LIMIT, tr(job, "the game has too many positions: the search is limited to %d"),
         LIMIT_GAME_POSITIONS);
    return advise(job, tr(job, "Narrow the range of S."));
}

static bool is_dead_end(Analysis *analysis, const Situation *position) {
    if (game_next_turn(analysis->game, position, &(Turn){0}))
        return false;
    analysis->has_met_dead_end = true;
    return true;
}

static bool can_play_on(const Game *game, const Situation *position) {
    for (Turn turn = {0}; game_next_turn(game, position, &turn);)
        if (game_standing(game, &turn.after) == GAME_GOES_ON)
            return true;
    return false;
}

// 0 if the player to move has lost already, 1 if the other has just thrown the game away.
static int length_if_over(Analysis *analysis, const Situation *position) {
    const Game *game = analysis->game;
    GameStanding standing = game_standing(game, position);
    if (standing != GAME_GOES_ON)
        return standing == LAST_MOVE_LOST;
    if (is_dead_end(analysis, position))
        return 0;
    return game->last_loses && !can_play_on(game, position) ? 0 : UNDECIDED;
}

static bool is_decided(Analysis *analysis, const Situation *position, int plies);

static bool moves_decide(Analysis *analysis, const Situation *position, int plies) {
    bool needs_one = plies % 2 == 1;
    for (Turn turn = {0}; game_next_turn(analysis->game, position, &turn);)
        if (is_decided(analysis, &turn.after, plies - 1) == needs_one ||
            job_failed(analysis->game->job))
            return needs_one;
    return !needs_one;
}

// Whether the length is at most `plies`, and of the same parity.
static bool is_decided(Analysis *analysis, const Situation *position, int plies) {
    enum { COST_OF_RECALL = 8 };
    int parity = plies % 2, length = length_if_over(analysis, position);
    if (length != UNDECIDED)
        return length == parity;
    if (plies == 0 || !spend(analysis, plies > SHALLOW ? COST_OF_RECALL : 1))
        return false;
    if (plies <= SHALLOW)
        return moves_decide(analysis, position, plies);
    Known *known = recall(analysis, position);
    if (!known || plies <= known->refuted[parity] || known->proved[!parity] < INT16_MAX)
        return false;
    if (plies >= known->proved[parity])
        return true;
    bool holds = moves_decide(analysis, position, plies);
    known = recall(analysis, position);
    if (known && holds && plies < known->proved[parity])
        known->proved[parity] = (int16_t)plies;
    else if (known && !holds)
        known->refuted[parity] = (int16_t)plies;
    return holds;
}

int analysis_length(Analysis *analysis, const Situation *position, int plies) {
    for (int length = 0; length <= plies && !job_failed(analysis->game->job); length++)
        if (is_decided(analysis, position, length))
            return length;
    return UNDECIDED;
}

bool analysis_may_last(Analysis *analysis, const Situation *position, int plies) {
    const Game *game = analysis->game;
    int length = length_if_over(analysis, position);
    if (length == 1 && game->last_loses)
        return false; // thrown away, not won by a move
    if (length != UNDECIDED || plies == 0)
        return length == plies;
    for (Turn turn = {0}; game_next_turn(game, position, &turn);) {
        if (!spend(analysis, 1))
            return false;
        if (analysis_may_last(analysis, &turn.after, plies - 1))
            return true;
    }
    return false;
}

static bool claim_holds(Analysis *analysis, const Situation *position, const GameClaim *claim) {
    Job *job = analysis->game->job;
    int plies = claim_plies(claim);
    if (claim->kind == WINS_MAY)
        return analysis_may_last(analysis, position, plies);
    if (claim->kind == WINS_WITHIN)
        return is_decided(analysis, position, plies);
    if (claim->kind == WINS_IN) {
        if (!is_decided(analysis, position, plies))
            return false;
        return plies < 2 || !is_decided(analysis, position, plies - 2);
    }
    int length = analysis_length(analysis, position, 2 * LIMIT_GAME_MOVES);
    if (length == UNDECIDED)
        return fail(job, STATUS_LIMIT, tr(job, "neither player can force a win in %d moves"),
                    LIMIT_GAME_MOVES);
    return length % 2 == plies % 2;
}

bool analysis_satisfies(Analysis *analysis, const Situation *position, const Question *question) {
    if (!spend(analysis, 1) || game_standing(analysis->game, position) != GAME_GOES_ON)
        return false;
    if (is_dead_end(analysis, position))
        return false;
    for (size_t i = 0; i < question->claim_count; i++)
        if (claim_holds(analysis, position, &question->claims[i]) == question->claims[i].is_denied)
            return false;
    return true;
}
