// Who wins from a position, and how soon.
//
// A position's length is the number of moves, of both players, that the game lasts if the winner
// hurries and the loser holds out. So it is odd where the player to move wins: W1 is 1, L1 is 2,
// W2 is 3. The search is cut at the length that a question is about, so cycles do no harm.
//
// A move that ends the game and loses is counted as the tasks count it. Where it only may lose
// (wins_if), they say that the win is the other player's next move. Where it always does
// (last_loses), they count the moves that the winner has made, so a position that has only such
// moves left is lost already: L0.
#pragma once

#include "topics/game/question.h"

enum { UNDECIDED = -1 };

typedef struct Known Known;

// Start one as `Analysis analysis = {&game};`.
typedef struct {
    const Game *game;
    bool has_met_dead_end; // a position with no move, which loses

    Known *known; // a hash table
    size_t known_count, capacity;
    uint64_t work;
} Analysis;

void analysis_free(Analysis *analysis);

// UNDECIDED if it is more than `plies`, or the job has failed.
int analysis_length(Analysis *analysis, const Situation *position, int plies);
// Whether the players together can make the game end so that the move number `plies` wins.
bool analysis_may_last(Analysis *analysis, const Situation *position, int plies);
bool analysis_satisfies(Analysis *analysis, const Situation *position, const Question *question);

// A start that answers a question.
typedef struct {
    int64_t value; // S, or the total of two unknowns
    Situation position;
} Hit;

typedef struct {
    LIST(Hit) hits;        // by rising value
    IntegerRange searched; // of each unknown
    bool is_proved_bound;  // past its end no game is short enough, though the task allows more
    bool is_cut_short;     // the least values were found before the end
} GameSearch;

// search.c. Fails the job if the starts have no bound that can be proved.
bool search_starts(Analysis *analysis, const Question *question, GameSearch *search);

// explain.c. `picked` are the hits that make the answer.
void explain_counting(const Game *game, Working *working);
void explain_method(const GameTask *task, Working *working);
void explain_table(Analysis *analysis, const Start *start, const GameSearch *search, int plies,
                   Working *working);
void explain_hits(Analysis *analysis, const Question *question, const GameSearch *search,
                  const Hit *picked, size_t count, Working *working);

// strategy.c. The winner's best move and all of the loser's; or the one line after a bad move.
bool best_turn(Analysis *analysis, const Situation *position, int length, Turn *turn);
void show_strategy(Analysis *analysis, const Situation *position, int plies, bool slips,
                   Working *working);

// python.c. Shows nothing if the rules do not fit a short program.
void show_program(const GameTask *task, const GameSearch *searches, Working *working);
