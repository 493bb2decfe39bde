#include "topics/hourglass/referee.h"

#include "core/limits.h"

static bool read_game(void *task, Scanner *test, Allocator allocator, Finding *finding) {
    static const ScanBounds SIZES = {
        .least = 1,
        .most = LIMIT_HOURGLASS_SIZE,
        .judged_least = 1,
        .judged_most = HOURGLASS_JUDGED_SIZE,
        .too_small = TRANSLATABLE("the hourglass's size must be at least %d"),
        .too_large = TRANSLATABLE("the hourglass's size is over the limit of %d"),
    };
    HourglassGame *game = task;
    game->allocator = allocator;
    if (!scanner_read_size(test, &SIZES, &game->size, finding))
        return false;
    return scanner_end_text(test, finding);
}

// Nearly all of a long answer is played here.
static void play_at_hand(Board *board, Scanner *moves) {
    Board local = *board; // which a write to a cell cannot alias, so it stays in registers
    const char *letters = moves->next;
    size_t count = scanner_at_hand(moves), played = 0;
    for (; played < count; played++) {
        HourglassMove move = move_from_letter(letters[played]);
        if (move == MOVE_COUNT || !board_play(&local, move))
            break;
    }
    *board = local;
    scanner_pass_letters(moves, played);
}

static bool refuse_move(const Board *board, HourglassMove move, Finding *finding) {
    char legal[MOVE_COUNT + 1];
    board_legal_moves(board, legal);
    int number = board->moves + 1, letter = (unsigned char)MOVE_LETTERS[move];
    if (board_is_won(board))
        return find_fault(finding, VERDICT_WRONG,
                          TRANSLATABLE("move %d (%c) comes after the colours have been swapped"),
                          number, letter);
    if (!legal[0])
        return find_fault(finding, VERDICT_WRONG,
                          TRANSLATABLE("move %d (%c) is illegal: no piece can move any more"),
                          number, letter);
    return find_fault(finding, VERDICT_WRONG,
                      TRANSLATABLE("move %d (%c) is illegal; the legal moves there: %s"), number,
                      letter, legal);
}

bool game_replay(HourglassGame *game, Scanner *moves, Finding *finding) {
    Board *board = &game->board;
    if (board->cells)
        board_reset(board);
    else if (!board_open(board, game->size, game->allocator))
        return find_fault(finding, VERDICT_FAILED, TRANSLATABLE("out of memory"));
    for (;; scanner_advance(moves)) {
        play_at_hand(board, moves);
        if (board_is_won(board) && scanner_at_space(moves))
            return scanner_end_text(moves, finding);
        scanner_skip_space(moves);
        if (scanner_peek(moves) == SCANNER_END)
            return true;
        HourglassMove move = move_from_letter(scanner_peek_letter(moves));
        if (move == MOVE_COUNT)
            return scanner_refuse(moves, finding,
                                  TRANSLATABLE("“%c” is not a move: the moves are b, d, p and q"));
        if (!board_play(board, move)) {
            refuse_move(board, move, finding);
            return scanner_blame(moves, finding);
        }
    }
}

static bool judge_game(void *task, Scanner *answer, Finding *finding) {
    HourglassGame *game = task;
    if (!game_replay(game, answer, finding))
        return false;
    if (game->board.moves == 0)
        return find_fault(finding, VERDICT_MALFORMED, TRANSLATABLE("the answer is empty"));
    if (board_is_won(&game->board))
        return true;
    return find_fault(finding, VERDICT_WRONG,
                      TRANSLATABLE("the moves are legal, but after move %d, the last, the colours "
                                   "are not yet swapped"),
                      game->board.moves);
}

const Referee HOURGLASS_REFEREE = {sizeof(HourglassGame), read_game, judge_game};
