// The rook must share a line with the knight and the bishop a diagonal, and a knight attacks
// neither of those. So all that can go wrong is that the two attack each other. With the bishop one
// file from the knight, they do when the rook is one file away (the same file) or two (a diagonal),
// and so the rule takes three.
#include "topics/chess/solver.h"

bool place_by_rule(Placement *placement) {
    Square knight = placement->squares[KNIGHT];
    int way = knight.file <= (placement->files + 1) / 2 ? 1 : -1;
    Square rook = {knight.file + 3 * way, knight.rank};
    Square bishop = {knight.file + way, knight.rank == 1 ? 2 : knight.rank - 1};
    if (!placement_contains(placement, rook) || !placement_contains(placement, bishop))
        return false;
    placement->squares[ROOK] = rook;
    placement->squares[BISHOP] = bishop;
    return true;
}

// Moves the piece to its next square in line with the knight; after the last, off the board.
static bool advance_piece(Placement *placement, Chessman piece) {
    Square *square = &placement->squares[piece];
    do {
        bool file_is_done = square->file == 0 || square->rank == placement->ranks;
        *square =
            file_is_done ? (Square){square->file + 1, 1} : (Square){square->file, square->rank + 1};
        if (square->file > placement->files) {
            *square = (Square){0};
            return false;
        }
    } while (!placement_aims(placement, piece, placement->squares[KNIGHT]));
    return true;
}

bool place_next(Placement *placement) {
    if (placement->squares[ROOK].file == 0 && !advance_piece(placement, ROOK))
        return false;
    do {
        while (advance_piece(placement, BISHOP)) {
            if (!placement_fault(placement))
                return true;
        }
    } while (advance_piece(placement, ROOK));
    return false;
}

bool place_pieces(Placement *placement) {
    if (place_by_rule(placement))
        return true;
    return place_next(placement);
}
