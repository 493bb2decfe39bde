// The chess puzzle's workings. Each condition is tested on the board before it is stated.
#include "topics/chess/chess.h"

enum { MOST_ROWS = 16 };

// In the order of CONDITIONS.
static const char *const DEMANDS[CONDITION_COUNT] = {
    TRANSLATABLE("The rook must attack the knight"),
    TRANSLATABLE("The bishop must attack the knight"),
    TRANSLATABLE("The rook must not attack the bishop"),
    TRANSLATABLE("The bishop must not attack the rook"),
    TRANSLATABLE("The knight must not attack the rook"),
    TRANSLATABLE("The knight must not attack the bishop"),
};

const char *chess_piece_name(const Job *job, Chessman piece) {
    static const char *const NAMES[CHESSMAN_COUNT] = {TRANSLATABLE("knight"), TRANSLATABLE("rook"),
                                                      TRANSLATABLE("bishop")};
    return tr(job, NAMES[piece]);
}

static const char *name_of(Working *working, Square square) {
    char name[SQUARE_NAME_SIZE];
    return working_phrase(working, "%s", square_name(square, name));
}

// How two squares lie, as far as the attacker cares.
static const char *relation(const Job *job, const Placement *placement, Chessman attacker,
                            Square target) {
    bool aims = placement_aims(placement, attacker, target);
    if (attacker == KNIGHT)
        return aims ? tr(job, "are a knight's move apart")
                    : tr(job, "are not a knight's move apart");
    if (attacker == BISHOP)
        return aims ? tr(job, "are on one diagonal") : tr(job, "share no diagonal");
    if (!aims)
        return tr(job, "share neither a rank nor a file");
    return placement->squares[ROOK].rank == target.rank ? tr(job, "are on one rank")
                                                        : tr(job, "are on one file");
}

void chess_explain_condition(Working *working, const Placement *placement,
                             const ChessCondition *condition) {
    Job *job = working->job;
    Chessman attacker = condition->attacker,
             third = KNIGHT + ROOK + BISHOP - attacker - condition->target;
    Square target = placement->squares[condition->target];
    bool blocked = placement_aims(placement, attacker, target) &&
                   !placement_attacks(placement, attacker, target);
    working_say(
        working, tr(job, "%s. %s: %s and %s %s%s."), tr(job, DEMANDS[condition - CONDITIONS]),
        placement_meets(placement, condition) ? tr(job, "This holds") : tr(job, "This fails"),
        name_of(working, placement->squares[attacker]), name_of(working, target),
        relation(job, placement, attacker, target),
        blocked ? working_phrase(working, tr(job, ", but the %s stands between them"),
                                 chess_piece_name(job, third))
                : "");
}

static void go_through_conditions(Working *working, const Placement *placement) {
    for (int i = 0; i < CONDITION_COUNT; i++) {
        if (placement_has_both(placement, &CONDITIONS[i]))
            chess_explain_condition(working, placement, &CONDITIONS[i]);
    }
}

static void say_search(Working *working) {
    working_say(working,
                tr(working->job,
                   "The rook must be on the knight's rank or file, and the bishop on one "
                   "of its diagonals; a knight attacks none of those squares. We try each "
                   "such pair, and keep those in which the two do not attack each other."));
}

static bool explain_placement(Working *working, const ChessTask *task, const char *value) {
    Job *job = working->job;
    Placement placement = task->placement;
    if (place_by_rule(&placement)) {
        Square knight = placement.squares[KNIGHT];
        working_say(working,
                    tr(job,
                       "There is room to the %s. Put the rook three files that way, and the "
                       "bishop one file that way and one rank %s. (Two files would not do: the "
                       "bishop would attack the rook.)"),
                    placement.squares[ROOK].file > knight.file ? tr_in(job, "chess", "right")
                                                               : tr_in(job, "chess", "left"),
                    placement.squares[BISHOP].rank > knight.rank ? tr_in(job, "chess", "up")
                                                                 : tr_in(job, "chess", "down"));
    } else {
        say_search(working);
        place_next(&placement);
    }
    chess_picture(working, &placement, NULL);
    if (!placement_contains(&placement, placement.squares[ROOK]))
        return chess_fail_to_place(job, &placement);
    go_through_conditions(working, &placement);
    working_answer(working, value, tr(job, "rook %s, bishop %s"),
                   name_of(working, placement.squares[ROOK]),
                   name_of(working, placement.squares[BISHOP]));
    return true;
}

// One row for each square of the rook. Returns the number of placements.
static int tabulate(Working *working, const ChessTask *task) {
    Job *job = working->job;
    Placement placement = task->placement;
    bool more = place_next(&placement);
    const Column columns[] = {{chess_piece_name(job, ROOK)},
                              {chess_piece_name(job, BISHOP)},
                              {tr(job, "placements"), ALIGN_RIGHT}};
    if (more)
        working_table(working, columns, COUNT_OF(columns));
    int total = 0, rows = 0, folded = 0;
    for (; more; rows++) {
        Square rook = placement.squares[ROOK];
        const char *bishops = "";
        int count = 0;
        for (; more && same_square(placement.squares[ROOK], rook); more = place_next(&placement))
            bishops = working_phrase(working, "%s%s%s", bishops, count++ ? " " : "",
                                     name_of(working, placement.squares[BISHOP]));
        total += count;
        if (rows < MOST_ROWS || task->unfolds)
            working_row(working, (const char *[]){name_of(working, rook), bishops,
                                                  working_phrase(working, "%d", count)});
        else
            folded += count;
    }
    if (folded)
        working_fold(working, tr(job, "placements left out: %d; --all shows them"), folded);
    return total;
}

static bool explain_every(Working *working, const ChessTask *task, const char *value) {
    Job *job = working->job;
    chess_picture(working, &task->placement, NULL);
    say_search(working);
    int count = tabulate(working, task);
    if (count == 0 && task->question == ASKS_EVERY)
        return chess_fail_to_place(job, &task->placement);
    working_answer(working, value, tr_plural(job, (uint64_t)count, "%d placement", "%d placements"),
                   count);
    return true;
}

static bool explain_attacks(Working *working, const ChessTask *task, const char *value) {
    Job *job = working->job;
    const Placement *placement = &task->placement;
    const ChessCondition *fault = NULL;
    bool is_whole = true;
    for (int i = CONDITION_COUNT - 1; i >= 0; i--) {
        if (!placement_has_both(placement, &CONDITIONS[i]))
            is_whole = false;
        else if (!placement_meets(placement, &CONDITIONS[i]))
            fault = &CONDITIONS[i];
    }
    chess_picture(working, placement, fault);
    go_through_conditions(working, placement);
    if (fault)
        working_answer(working, value, tr(job, "the placement is wrong"));
    else if (is_whole)
        working_answer(working, value, tr(job, "the placement is right"));
    else
        working_answer(working, value, tr(job, "one piece is still to be placed"));
    return true;
}

bool chess_explain(const ChessTask *task, const Answer *answer, Working *working) {
    Job *job = working->job;
    const char *value = answer_printed(answer);
    const Placement *placement = &task->placement;
    working_say(working,
                tr(job, "A knight stands on %s of a board of %d×%d squares. A rook and a bishop "
                        "must both attack it, must not attack each other, and must not be attacked "
                        "by it."),
                name_of(working, placement->squares[KNIGHT]), placement->files, placement->ranks);
    bool is_judged = task->question == ASKS_PLACEMENT && placement->files == USUAL_BOARD_SIDE &&
                     placement->ranks == USUAL_BOARD_SIDE;
    if (task->unfolds && is_judged)
        editorial_write(&CHESS_EDITORIAL, working);
    switch (task->question) {
    case ASKS_PLACEMENT: return explain_placement(working, task, value);
    case ASKS_ATTACKS: return explain_attacks(working, task, value);
    default: return explain_every(working, task, value);
    }
}
