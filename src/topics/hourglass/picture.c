#include "topics/hourglass/picture.h"

#include <stdlib.h>

#include "core/unicode.h"
#include "working/drawing.h"

enum { NEAR_RADIUS = 4, LEAST_FRAME_WIDTH = 7, FRAME_GAP = 3, STRIP_WIDTH = 72 };
static const double HALF_CELL = 0.7, ROW_HEIGHT = 1.2, PIECE_RADIUS = 0.6;

// In characters, each of which is half a cell.
static int frame_pitch(const Strip *strip) {
    int side = 2 * strip->radius + 1;
    return (side > LEAST_FRAME_WIDTH ? side : LEAST_FRAME_WIDTH) + FRAME_GAP;
}

static char cell_letter(const Board *board, int a, int b, bool marks_moves) {
    if (abs(a) > board->size || abs(b) > board->size)
        return ' ';
    ptrdiff_t index = board_index(board, a, b);
    for (HourglassMove move = 0; marks_moves && move < MOVE_COUNT; move++) {
        int reach = board_reach(board, move);
        if (reach && index == board->hole - reach * board->shifts[move])
            return MOVE_LETTERS[move];
    }
    return PIECE_LETTERS[board->cells[index]];
}

void strip_add(Strip *strip, const Board *board, const char *caption, bool marks_moves) {
    bool is_whole = board->size <= PICTURE_MOST_SIZE;
    int radius = is_whole ? board->size : NEAR_RADIUS;
    strip->radius = radius;
    if (strip->count == STRIP_MOST_FRAMES ||
        (strip->count + 1) * frame_pitch(strip) - FRAME_GAP > STRIP_WIDTH)
        strip_emit(strip);
    ptrdiff_t side = board->shifts[MOVE_DOWN_RIGHT];
    int centre_a = is_whole ? 0 : (int)(board->hole / side - side / 2);
    int centre_b = is_whole ? 0 : (int)(board->hole % side - side / 2);

    PictureFrame *frame = &strip->frames[strip->count++];
    utf8_copy(frame->caption, sizeof frame->caption, caption);
    memset(frame->cells, ' ', sizeof frame->cells);
    for (int row = -radius; row <= radius; row++) {
        for (int x = -radius + (row + radius) % 2; x <= radius; x += 2)
            frame->cells[row + radius][x + radius] =
                cell_letter(board, centre_a + (row + x) / 2, centre_b + (row - x) / 2, marks_moves);
    }
}

static void draw_cell(Drawing *drawing, Point centre, char letter) {
    if (letter == PIECE_LETTERS[PIECE_NONE]) {
        drawing_disc(drawing, centre, PIECE_RADIUS, (Shape){.stroke = TONE_MUTED, .dashed = true});
        return;
    }
    HourglassMove move = move_from_letter(letter);
    bool can_move = move != MOVE_COUNT;
    bool red = can_move ? move_piece(move) == PIECE_RED : letter == PIECE_LETTERS[PIECE_RED];
    Tone tone = red ? TONE_RED : TONE_BLUE;
    drawing_disc(
        drawing, centre, PIECE_RADIUS,
        (Shape){.stroke = tone, .fill = can_move ? TONE_HIGHLIGHT : tone, .bold = can_move});
    drawing_label(drawing, centre, (char[]){letter, '\0'},
                  (Shape){.fill = can_move ? TONE_INK : TONE_PAPER, .align = ALIGN_CENTRE});
}

static void draw_frame(Drawing *drawing, const Strip *strip, int index) {
    const PictureFrame *frame = &strip->frames[index];
    double left = index * frame_pitch(strip) * HALF_CELL;
    drawing_label(drawing, (Point){left + strip->radius * HALF_CELL, -1.5}, frame->caption,
                  (Shape){.align = ALIGN_CENTRE});
    for (int row = 0; row <= 2 * strip->radius; row++) {
        for (int x = 0; x <= 2 * strip->radius; x++) {
            if (frame->cells[row][x] != ' ')
                draw_cell(drawing, (Point){left + x * HALF_CELL, row * ROW_HEIGHT},
                          frame->cells[row][x]);
        }
    }
}

// Row −1 is the captions.
static void sketch_row(Text *sketch, const Strip *strip, int row) {
    size_t pitch = (size_t)frame_pitch(strip), side = 2 * (size_t)strip->radius + 1;
    for (int i = 0; i < strip->count; i++) {
        const PictureFrame *frame = &strip->frames[i];
        const char *text = row < 0 ? frame->caption : frame->cells[row];
        size_t length = row < 0 ? strlen(text) : side, width = utf8_count(text, length);
        text_add_bytes(sketch, text, length);
        text_repeat(sketch, " ", width < pitch ? pitch - width : 1);
    }
    while (sketch->length > 0 && sketch->bytes[sketch->length - 1] == ' ')
        text_truncate(sketch, sketch->length - 1);
}

void strip_emit(Strip *strip) {
    if (strip->count == 0)
        return;
    Working *working = strip->working;
    Drawing drawing = {.arena = &working->scratch};
    Text sketch = {.job = working->job}, description = {.job = working->job};
    text_add(&description, tr(working->job, "The hourglass"));
    for (int i = 0; i < strip->count; i++) {
        draw_frame(&drawing, strip, i);
        text_format(&description, i ? "; %s" : ": %s", strip->frames[i].caption);
    }
    for (int row = -1; row <= 2 * strip->radius; row++) {
        text_add(&sketch, row < 0 ? "" : "\n");
        sketch_row(&sketch, strip, row);
    }
    working_figure(working,
                   drawing_finish(&drawing, text_string(&description), text_string(&sketch)));
    text_free(&sketch);
    text_free(&description);
    strip->count = 0;
}

void picture_position(Working *working, const Board *board) {
    Job *job = working->job;
    Strip strip = {.working = working};
    strip_add(&strip, board,
              board->moves ? working_phrase(working, tr(job, "after move %d"), board->moves)
                           : tr_in(job, "hourglass", "start"),
              true);
    strip_emit(&strip);
    if (board->size > PICTURE_MOST_SIZE)
        working_say(working, tr(job, "Only the cells around the empty one are drawn."));
    char legal[MOVE_COUNT + 1];
    board_legal_moves(board, legal);
    if (legal[0])
        working_say(working, tr(job, "A piece that can move is marked with its move: %s."), legal);
    else if (board_is_won(board))
        working_say(working, tr(job, "The colours are swapped."));
    else
        working_say(working, tr(job, "No piece can move."));
}
