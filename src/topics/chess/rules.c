#include "topics/chess/rules.h"

#include <stdio.h>
#include <stdlib.h>

const ChessCondition CONDITIONS[CONDITION_COUNT] = {
    {ROOK, KNIGHT, true, TRANSLATABLE("the rook on %s does not attack the knight on %s")},
    {BISHOP, KNIGHT, true, TRANSLATABLE("the bishop on %s does not attack the knight on %s")},
    {ROOK, BISHOP, false, TRANSLATABLE("the rook on %s attacks the bishop on %s")},
    {BISHOP, ROOK, false, TRANSLATABLE("the bishop on %s attacks the rook on %s")},
    {KNIGHT, ROOK, false, TRANSLATABLE("the knight on %s attacks the rook on %s")},
    {KNIGHT, BISHOP, false, TRANSLATABLE("the knight on %s attacks the bishop on %s")},
};

const char *square_name(Square square, char name[SQUARE_NAME_SIZE]) {
    snprintf(name, SQUARE_NAME_SIZE, "%c%d", 'a' + square.file - 1, square.rank);
    return name;
}

bool placement_contains(const Placement *placement, Square square) {
    return square.file >= 1 && square.file <= placement->files && square.rank >= 1 &&
           square.rank <= placement->ranks;
}

Chessman placement_occupant(const Placement *placement, Square square) {
    Chessman piece = 0;
    while (piece < CHESSMAN_COUNT && !same_square(placement->squares[piece], square))
        piece++;
    return piece;
}

bool placement_aims(const Placement *placement, Chessman attacker, Square target) {
    Square from = placement->squares[attacker];
    int across = abs(target.file - from.file), along = abs(target.rank - from.rank);
    if (!placement_contains(placement, from) || same_square(from, target))
        return false;
    switch (attacker) {
    case KNIGHT: return across * along == 2;
    case ROOK: return across == 0 || along == 0;
    default: return across == along;
    }
}

static Square step_towards(Square from, Square to) {
    return (Square){from.file + (to.file > from.file) - (to.file < from.file),
                    from.rank + (to.rank > from.rank) - (to.rank < from.rank)};
}

bool placement_attacks(const Placement *placement, Chessman attacker, Square target) {
    if (!placement_aims(placement, attacker, target))
        return false;
    if (attacker == KNIGHT)
        return true;
    Square square = step_towards(placement->squares[attacker], target);
    while (!same_square(square, target) && placement_occupant(placement, square) == CHESSMAN_COUNT)
        square = step_towards(square, target);
    return same_square(square, target);
}

bool placement_has_both(const Placement *placement, const ChessCondition *condition) {
    return placement_contains(placement, placement->squares[condition->attacker]) &&
           placement_contains(placement, placement->squares[condition->target]);
}

bool placement_meets(const Placement *placement, const ChessCondition *condition) {
    Square target = placement->squares[condition->target];
    return placement_attacks(placement, condition->attacker, target) == condition->must_attack;
}

const ChessCondition *placement_fault(const Placement *placement) {
    for (int i = 0; i < CONDITION_COUNT; i++) {
        if (!placement_meets(placement, &CONDITIONS[i]))
            return &CONDITIONS[i];
    }
    return NULL;
}

// square = letter digit+
static bool read_square(Scanner *scanner, Square *square, Finding *finding) {
    int32_t letter = scanner_peek_letter(scanner);
    if (letter < 'a' || letter > 'z')
        return scanner_refuse(
            scanner, finding,
            TRANSLATABLE("a square starts with the small Latin letter of its file, not “%c”"));
    scanner_advance(scanner);
    *square = (Square){letter - 'a' + 1, 0};
    int32_t digit = scanner_peek(scanner);
    if (digit < '1' || digit > '9')
        return scanner_refuse(scanner, finding,
                              TRANSLATABLE("the number of a rank, from 1, is due, not “%c”"));
    for (; digit >= '0' && digit <= '9' && square->rank < 100000; digit = scanner_peek(scanner)) {
        square->rank = square->rank * 10 + digit - '0';
        scanner_advance(scanner);
    }
    return true;
}

bool placement_read(Placement *placement, Chessman piece, Scanner *scanner, Finding *finding) {
    scanner_skip_space(scanner);
    const Scanner start = *scanner;
    Square square = {0};
    if (!read_square(scanner, &square, finding))
        return false;
    char name[SQUARE_NAME_SIZE], last[SQUARE_NAME_SIZE];
    square_name(square, name);
    if (!placement_contains(placement, square)) {
        find_fault(finding, VERDICT_MALFORMED,
                   TRANSLATABLE("there is no square %s: the board runs from a1 to %s"), name,
                   square_name((Square){placement->files, placement->ranks}, last));
    } else if (placement_occupant(placement, square) != CHESSMAN_COUNT) {
        find_fault(finding, VERDICT_WRONG, TRANSLATABLE("two pieces cannot both stand on %s"),
                   name);
    } else {
        placement->squares[piece] = square;
        return true;
    }
    return scanner_blame(&start, finding);
}

static bool read_knight(void *task, Scanner *test, Allocator allocator, Finding *finding) {
    (void)allocator;
    Placement *placement = task;
    if (placement->files == 0)
        placement->files = placement->ranks = USUAL_BOARD_SIDE;
    if (!placement_read(placement, KNIGHT, test, finding))
        return false;
    if (!scanner_end_line(test, finding))
        return false;
    return scanner_end_text(test, finding);
}

static bool read_answer(Placement *placement, Scanner *answer, Finding *finding) {
    placement->squares[ROOK] = placement->squares[BISHOP] = (Square){0};
    if (!placement_read(placement, ROOK, answer, finding))
        return false;
    if (!scanner_at_space(answer) && !scanner_end_line(answer, finding))
        return false;
    scanner_skip_space(answer);
    if (scanner_peek(answer) == SCANNER_END)
        return find_fault(finding, VERDICT_MALFORMED,
                          TRANSLATABLE("the bishop's square is missing after the rook's"));
    if (!placement_read(placement, BISHOP, answer, finding))
        return false;
    return scanner_end_text(answer, finding);
}

static bool judge_placement(void *task, Scanner *answer, Finding *finding) {
    Placement *placement = task;
    if (!read_answer(placement, answer, finding))
        return false;
    const ChessCondition *fault = placement_fault(placement);
    char attacker[SQUARE_NAME_SIZE], target[SQUARE_NAME_SIZE];
    if (!fault)
        return true;
    return find_fault(finding, VERDICT_WRONG, fault->broken,
                      square_name(placement->squares[fault->attacker], attacker),
                      square_name(placement->squares[fault->target], target));
}

const Referee CHESS_REFEREE = {sizeof(Placement), read_knight, judge_placement};
