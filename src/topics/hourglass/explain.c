// The hourglass's workings. Each picture comes from playing the very moves of the answer.
#include <stdio.h>

#include "topics/hourglass/beam.h"
#include "topics/hourglass/construction.h"
#include "topics/hourglass/hourglass.h"
#include "topics/hourglass/picture.h"
#include "topics/hourglass/round.h"
#include "topics/intake.h"

enum { MOST_FRAMES = 64, FRAMES_AT_EACH_END = 12, MOVES_IN_A_LINE = 64, MOVES_QUOTED = 30 };

static void state_rules(Working *working, int size) {
    Job *job = working->job;
    working_say(working,
                tr(job, "An hourglass of size %d: the sand (X) above must change places with the "
                        "air (O) below. Sand moves only down and air only up. A piece steps "
                        "diagonally into the empty cell, or jumps into it over one piece of the "
                        "other colour."),
                size);
    working_say(working, tr(job, "A move is written as its direction: b is up-left, d is up-right, "
                                 "p is down-left and q is down-right."));
}

// Plays the moves from the start, with a picture of each.
static void film(Working *working, const HourglassTask *task, Board *board, const char *moves) {
    Job *job = working->job;
    int count = (int)strlen(moves);
    bool folds = count > MOST_FRAMES && !task->unfolds;
    Strip strip = {.working = working};
    board_reset(board);
    strip_add(&strip, board, tr_in(job, "hourglass", "start"), false);
    for (int number = 1; number <= count && !job_failed(job); number++) {
        board_play(board, move_from_letter(moves[number - 1]));
        if (folds && number == FRAMES_AT_EACH_END) {
            strip_emit(&strip);
            working_fold(working, tr(job, "moves %d to %d are left out; --all shows them"), number,
                         count - FRAMES_AT_EACH_END);
        }
        if (folds && number >= FRAMES_AT_EACH_END && number <= count - FRAMES_AT_EACH_END)
            continue;
        char caption[32];
        snprintf(caption, sizeof caption, "%d. %c", number, moves[number - 1]);
        strip_add(&strip, board, caption, false);
    }
    strip_emit(&strip);
}

static const char *count_moves(Working *working, int count) {
    return working_phrase(working, tr_plural(working->job, (uint64_t)count, "%d move", "%d moves"),
                          count);
}

static void say_length(Working *working, int size, int moves) {
    int travel = board_total_travel(size);
    working_say(working,
                tr(working->job, "In any solution the pieces travel %d rows in all. A step covers "
                                 "one row and a jump two, and here the number of jumps is %d. So "
                                 "the number of moves is %d-%d = %d."),
                travel, travel - moves, travel, travel - moves, moves);
}

static void say_survey(Working *working, const Survey *survey) {
    working_say(working,
                tr(working->job,
                   "No piece can go back, so we can try every move in every position, "
                   "remembering those already seen. Positions reached: %d. Ways to "
                   "win: %d."),
                (int)survey->positions, (int)survey->solutions);
}

// The moves of the construction as they go by.
typedef struct {
    Working *working;
    Board *board; // NULL if it is too large to draw
    bool lists;
    int count;
    char first[MOVES_QUOTED + 1];
    Text lines;
} Onlooker;

static bool look_on(void *context, const char *moves, size_t count) {
    Onlooker *onlooker = context;
    if (onlooker->count == 0)
        snprintf(onlooker->first, sizeof onlooker->first, "%.*s", (int)count, moves);
    onlooker->count += (int)count;
    for (size_t i = 0; onlooker->board && i < count; i++)
        board_play(onlooker->board, move_from_letter(moves[i]));
    if (onlooker->lists && count > 0) {
        text_truncate(&onlooker->lines, 0);
        for (size_t i = 0; i < count; i += MOVES_IN_A_LINE)
            text_format(&onlooker->lines, "%.*s\n",
                        (int)(count - i < MOVES_IN_A_LINE ? count - i : MOVES_IN_A_LINE),
                        moves + i);
        working_listing(onlooker->working, text_string(&onlooker->lines));
    }
    return !job_failed(onlooker->working->job);
}

static const char *const PHASE_IDEAS[PHASE_COUNT] = {
    TRANSLATABLE("Swap the pieces on the line that runs from top right to bottom left, with runs "
                 "of 1, 2, 3, … moves d and p in turn. Stop two moves before the end: the "
                 "colours then lie so that the empty cell can jump through the middle both ways."),
    TRANSLATABLE("Make one round for each cell of the lower diagonal next to that line, from its "
                 "far end. Each round recolours that cell and one cell of the upper half."),
    TRANSLATABLE("Finish the first line, and make the first move on the second, which runs from "
                 "top left to bottom right."),
    TRANSLATABLE("Make one round for each pair of cells that is left off the two lines, diagonal "
                 "by diagonal, each from its far end."),
    TRANSLATABLE("Swap the pieces on the second line, with runs of q and b in turn."),
};

// Returns the number of its moves.
static int explain_phase(Working *working, const HourglassTask *task, Board *board, Phase phase) {
    Job *job = working->job;
    working_heading(working, tr(job, "Stage %d"), (int)phase + 1);
    working_say(working, "%s", tr(job, PHASE_IDEAS[phase]));
    if (board && (phase == PHASE_FIRST_ROUNDS || phase == PHASE_SECOND_ROUNDS))
        picture_round(working, task->game.size, phase, 0);
    Onlooker onlooker = {working, board, board || task->unfolds, .lines = {.job = job}};
    construct(task->game.size, phase, phase, look_on, &onlooker);
    text_free(&onlooker.lines);
    if (!onlooker.lists)
        working_say(working, "%s: " CODE_START "%s" CODE_END "%s",
                    count_moves(working, onlooker.count), onlooker.first,
                    onlooker.count > MOVES_QUOTED ? "…" : "");
    if (board) {
        Strip strip = {.working = working};
        strip_add(&strip, board, working_phrase(working, tr(job, "after move %d"), board->moves),
                  false);
        strip_emit(&strip);
    }
    return onlooker.count;
}

static void explain_construction(Working *working, const HourglassTask *task, Board *board,
                                 const char *value) {
    Job *job = working->job;
    if (board) {
        Strip strip = {.working = working};
        strip_add(&strip, board, tr_in(job, "hourglass", "start"), false);
        strip_emit(&strip);
    }
    working_say(working,
                tr(job, "Follow the empty cell: it climbs through sand and sinks through air. The "
                        "two lines through the middle are swapped each on its own. Every other "
                        "cell is recoloured in a round, in which the empty cell goes once round a "
                        "parallelogram in each half and comes back. The pieces on its way shift by "
                        "one cell, and only the far corner changes colour."));
    int moves = 0;
    for (Phase phase = 0; phase < PHASE_COUNT; phase++)
        moves += explain_phase(working, task, board, phase);
    say_length(working, task->game.size, moves);
    working_say(working, tr(job, "This solution is not claimed to be the shortest."));
    if (!board) {
        working_answer(working, NULL, tr(job, "%s; --answer prints them"),
                       count_moves(working, moves));
        return;
    }
    working_answer(working, value, CODE_START "%s" CODE_END, value);
}

static void explain_solution(Working *working, HourglassTask *task, const char *value) {
    Job *job = working->job;
    int size = task->game.size;
    Board *board = size <= PICTURE_MOST_SIZE ? &task->game.board : NULL;
    if (board && !board->cells && !board_open(board, size, job_allocator(job)))
        return;
    const char *moves = task->is_surveyed ? task->survey.shortest : text_string(&task->found);
    if (!moves[0]) {
        if (task->is_searched)
            working_warn(working,
                         tr(job, "The search found no solution, so here is the general one."));
        explain_construction(working, task, board, value);
        return;
    }
    if (task->is_surveyed)
        say_survey(working, &task->survey);
    else
        working_say(working,
                    tr(job, "There are too many positions to try them all. Of those in which the "
                            "pieces have travelled equally far, we keep the %d most promising: "
                            "with few moves made, and few pieces left in the far rows of their own "
                            "half."),
                    BEAM_WIDTH);
    film(working, task, board, moves);
    say_length(working, size, (int)strlen(moves));
    working_say(
        working, "%s",
        task->is_surveyed
            ? tr(job, "No solution is shorter. That is proved, since every one was counted.")
            : tr(job, "It is not proved that no solution is shorter."));
    working_answer(working, moves, CODE_START "%s" CODE_END, moves);
}

static void answer_position(Working *working, const HourglassTask *task, const char *value) {
    Job *job = working->job;
    const Board *board = &task->game.board;
    const char *way = task->survey.shortest;
    if (board_is_won(board))
        working_answer(working, value, tr(job, "the moves are a solution"));
    else if (!task->hints)
        working_answer(working, value, tr(job, "the moves are legal, but not a whole solution"));
    else if (!way[0])
        working_answer(working, value, tr(job, "this position can no longer be won"));
    else
        working_answer(working, value, tr(job, "play %c; the shortest way to win is %s (%s)"),
                       way[0], working_quote(working, way), count_moves(working, (int)strlen(way)));
}

void hourglass_explain(HourglassTask *task, const Answer *answer, Working *working) {
    const char *value = answer_printed(answer);
    state_rules(working, task->game.size);
    if (task->question == ASKS_SOLUTION) {
        if (task->unfolds)
            editorial_write(&HOURGLASS_EDITORIAL, working);
        explain_solution(working, task, value);
        return;
    }
    if (task->replay[0])
        film(working, task, &task->game.board, task->replay);
    picture_position(working, &task->game.board);
    if (task->is_surveyed && !board_is_won(&task->game.board))
        say_survey(working, &task->survey);
    if (task->question == ASKS_COUNT)
        working_answer(working, value, "%d", (int)task->survey.solutions);
    else
        answer_position(working, task, value);
}
