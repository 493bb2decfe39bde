// The tree of a winning strategy.
#include <string.h>

#include "topics/game/analysis.h"
#include "working/tree.h"

enum { MOST_BRANCHES = 60, MOST_LEVELS = 8 };

typedef struct {
    Analysis *analysis;
    Arena *arena;
    bool slips;
    Branch branches[MOST_BRANCHES];
    size_t count; // goes on past the room that there is
} Sketch;

bool best_turn(Analysis *analysis, const Situation *position, int length, Turn *turn) {
    for (*turn = (Turn){0}; game_next_turn(analysis->game, position, turn);)
        if (analysis_length(analysis, &turn->after, length - 1) == length - 1)
            return true;
    return false;
}

static bool slipping_turn(Analysis *analysis, const Situation *position, int plies, Turn *turn) {
    for (*turn = (Turn){0}; game_next_turn(analysis->game, position, turn);)
        if (analysis_may_last(analysis, &turn->after, plies - 1))
            return true;
    return false;
}

static const char *turn_sign(const Sketch *sketch, const Situation *position, const Turn *turn) {
    const Game *game = sketch->analysis->game;
    const GameMove *move = &game->moves[turn->move];
    if (game->heaps > 1)
        return NULL; // the positions show it, and the lines are too close for signs
    if (move->effect == BY_ACTION && !move->action.otherwise)
        return move_sign(sketch->arena, &move->action);
    int64_t change =
        game_measure(game, MEASURE_SUM, &turn->after) - game_measure(game, MEASURE_SUM, position);
    return arena_format(sketch->arena, "%s%lld", change < 0 ? "−" : "+",
                        (long long)(change < 0 ? -change : change));
}

static void grow(Sketch *sketch, const Situation *position, int plies, Branch branch) {
    Analysis *analysis = sketch->analysis;
    const Game *game = analysis->game;
    GameStanding standing = game_standing(game, position);
    int length = sketch->slips ? plies : analysis_length(analysis, position, plies);
    Turn turn = {0};
    bool has_turn = standing == GAME_GOES_ON && game_next_turn(game, position, &turn);
    bool is_over = !has_turn;
    branch.phrase = position_text(sketch->arena, position, game->heaps);
    branch.look =
        (Shape){.stroke = TONE_INK, .fill = is_over ? TONE_HIGHLIGHT : TONE_NONE, .bold = is_over};
    if (is_over) {
        bool petya_moved_last = branch.level % 2 == 1;
        bool vanya_wins = petya_moved_last == (standing == LAST_MOVE_LOST);
        branch.note = arena_format(sketch->arena, tr(game->job, "%s wins"),
                                   player_name(game->job, vanya_wins));
    }
    if (sketch->count++ >= MOST_BRANCHES)
        return;
    sketch->branches[sketch->count - 1] = branch;
    if (is_over)
        return;
    bool has_one_move = sketch->slips ? length > 0 : length % 2 == 1;
    if (has_one_move && sketch->slips)
        has_turn = slipping_turn(analysis, position, length, &turn);
    else if (has_one_move)
        has_turn = best_turn(analysis, position, length, &turn);
    while (has_turn && sketch->count <= MOST_BRANCHES && !job_failed(game->job)) {
        grow(sketch, &turn.after, length - 1,
             (Branch){branch.level + 1, .edge = turn_sign(sketch, position, &turn)});
        has_turn = !has_one_move && game_next_turn(game, position, &turn);
    }
}

void show_strategy(Analysis *analysis, const Situation *position, int plies, bool slips,
                   Working *working) {
    Job *job = working->job;
    Arena arena = {.job = job};
    Sketch sketch = {analysis, &arena, slips};
    const char *headings[MOST_LEVELS + 2] = {0}; // a losing move may follow the last level
    if (plies > MOST_LEVELS)
        return;
    grow(&sketch, position, plies, (Branch){0});
    for (size_t level = 1; level < COUNT_OF(headings); level++)
        headings[level] = player_name(job, level % 2 == 0);
    if (sketch.count <= MOST_BRANCHES && !job_failed(job)) {
        working_say(
            working,
            slips
                ? tr(job, "Such a game from %s:")
                : tr(job,
                     "The game tree from %s, with one move for the winner and every move of the loser:"),
            sketch.branches[0].phrase);
        tree_show(
            &(Tree){sketch.branches, sketch.count, TREE_RIGHT, headings, tr(job, "the game tree")},
            working);
    }
    arena_free(&arena);
}
