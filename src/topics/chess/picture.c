// Draws the chessboard. Pieces are letters in discs, since not every medium has chess glyphs.
#include "topics/chess/chess.h"
#include "working/drawing.h"

static const double SQUARE_SIDE = 1.8, PIECE_RADIUS = 0.7;

static const char *piece_letter(const Job *job, Chessman piece) {
    if (piece == KNIGHT)
        return tr_in(job, "chess", "N");
    return piece == ROOK ? tr_in(job, "chess", "R") : tr_in(job, "chess", "B");
}

static Point centre_of(Square square) {
    return (Point){square.file * SQUARE_SIDE, -square.rank * SQUARE_SIDE};
}

static void draw_square(Drawing *drawing, Square square, bool attacked) {
    Point centre = centre_of(square);
    double half = SQUARE_SIDE / 2;
    Tone plain = (square.file + square.rank) % 2 == 0 ? TONE_SHADE : TONE_PAPER;
    drawing_box(drawing, (Point){centre.x - half, centre.y - half},
                (Point){centre.x + half, centre.y + half},
                (Shape){.stroke = TONE_MUTED, .fill = attacked ? TONE_HIGHLIGHT : plain});
}

static void draw_piece(Drawing *drawing, const Placement *placement, Chessman piece) {
    Point centre = centre_of(placement->squares[piece]);
    bool dark = piece == KNIGHT;
    drawing_disc(drawing, centre, PIECE_RADIUS,
                 (Shape){.stroke = TONE_INK, .fill = dark ? TONE_INK : TONE_PAPER});
    drawing_label(
        drawing, centre, piece_letter(drawing->arena->job, piece),
        (Shape){.fill = dark ? TONE_PAPER : TONE_INK, .bold = true, .align = ALIGN_CENTRE});
}

static void draw_rank(Drawing *drawing, Text *sketch, const Placement *placement,
                      const ChessCondition *condition, int rank) {
    drawing_label(drawing, centre_of((Square){0, rank}), arena_format(drawing->arena, "%d", rank),
                  (Shape){.fill = TONE_MUTED, .align = ALIGN_CENTRE});
    text_format(sketch, "%*d", placement->ranks > 9 ? 2 : 1, rank);
    for (Square square = {1, rank}; square.file <= placement->files; square.file++) {
        bool attacked = condition && placement_attacks(placement, condition->attacker, square);
        Chessman piece = placement_occupant(placement, square);
        draw_square(drawing, square, attacked);
        if (piece == CHESSMAN_COUNT) {
            text_add(sketch, attacked ? " *" : " .");
            continue;
        }
        draw_piece(drawing, placement, piece);
        text_format(sketch, " %s", piece_letter(sketch->job, piece));
    }
    text_add(sketch, "\n");
}

static const char *describe(Working *working, const Placement *placement) {
    const char *description = tr(working->job, "The chessboard");
    char name[SQUARE_NAME_SIZE];
    for (Chessman piece = 0; piece < CHESSMAN_COUNT; piece++) {
        if (placement_contains(placement, placement->squares[piece]))
            description = working_phrase(working, "%s%s %s %s", description, piece ? "," : ":",
                                         chess_piece_name(working->job, piece),
                                         square_name(placement->squares[piece], name));
    }
    return description;
}

void chess_picture(Working *working, const Placement *placement, const ChessCondition *condition) {
    Drawing drawing = {.arena = &working->scratch};
    Text sketch = {.job = working->job};
    for (int rank = placement->ranks; rank >= 1; rank--)
        draw_rank(&drawing, &sketch, placement, condition, rank);
    text_add(&sketch, placement->ranks > 9 ? "  " : " ");
    for (int file = 1; file <= placement->files; file++) {
        const char letter[] = {(char)('a' + file - 1), '\0'};
        drawing_label(&drawing, centre_of((Square){file, 0}), letter,
                      (Shape){.fill = TONE_MUTED, .align = ALIGN_CENTRE});
        text_format(&sketch, " %s", letter);
    }
    working_figure(working,
                   drawing_finish(&drawing, describe(working, placement), text_string(&sketch)));
    text_free(&sketch);
    working_say(working, tr(working->job, "N is the knight, R the rook and B the bishop."));
    if (condition)
        working_say(working, tr(working->job, "The squares that the %s attacks are marked."),
                    chess_piece_name(working->job, condition->attacker));
}
