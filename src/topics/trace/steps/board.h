// The line being written. The narrator says what kind of thing happens next, and the board decides
// whether that starts a line or goes on this one, and after which sign:
//
//     i = 2: A[i]>0 ⇒ A[2]>0 ⇒ 4>0 ⇒ true        a label, then a test
//     ⇒ s := s+A[2] = 0+4 = 4; k := k+1 = 1      the actions that follow from it
#pragma once

#include "topics/trace/memory/mirror.h"

typedef enum {
    PIECE_NONE,
    PIECE_LABEL,   // starts a line: i = 2, call F(3)
    PIECE_TEST,    // a condition
    PIECE_ACTION,  // shares a line with other actions
    PIECE_OUTCOME, // follows a test on its line: return, break
    PIECE_REMARK,  // has a line to itself
} TracePiece;

typedef struct {
    Working *working;
    Mirror *mirror; // only for a renderer that keeps origins
    bool is_muted;
    bool rehearses; // while muted, it still lays out its lines

    Text phrases; // of the stages, parted by NULs
    Stage *stages, *stages_end, *room_end;
    size_t known_capacity; // of the phrases, when the stages were last pointed at them
    bool is_fresh;         // the piece being written has no stage yet
    bool may_repeat;       // the last stage goes on from one of the same piece

    TracePiece last;     // on the line so far; PIECE_NONE on a fresh line
    Link link;           // for the next stage, if that starts a piece
    bool is_consequence; // the next action follows from a test on an earlier line
    bool is_alternative; // the next piece starts an `else`
    bool joins, closes;
    unsigned depth, line_depth;
    size_t width;
    uint64_t line_number;
} TraceBoard;

void board_free(TraceBoard *board);

// Ends the line, if one has begun.
void board_break(TraceBoard *board);
// Adds the word that a piece which `is_alternative` starts with.
void board_otherwise(TraceBoard *board);
// For a piece that is muted, or is a step of its own with an origin.
void board_end_apart(TraceBoard *board, Span span);

// LINK_NONE if the piece needs a new line.
static inline Link board_link_to(const TraceBoard *board, TracePiece piece) {
    enum { FULL_LINE = 64 }; // a line that has reached so many bytes takes no further action
    if (piece == PIECE_LABEL || piece == PIECE_REMARK)
        return LINK_NONE;
    if (board->last == PIECE_LABEL)
        return LINK_COLON;
    if (board->last == PIECE_TEST && piece == PIECE_OUTCOME)
        return LINK_IMPLIES;
    bool has_room = board->last == PIECE_ACTION && board->width < FULL_LINE;
    return has_room && piece != PIECE_TEST ? LINK_THEN : LINK_NONE;
}

// A piece is one or more stages between these two calls. `span` is the source that it tells of.

static inline void board_begin(TraceBoard *board, TracePiece piece) {
    Link link = board_link_to(board, piece);
    board->joins = link != LINK_NONE;
    if (link == LINK_NONE) {
        board_break(board);
        board->line_depth = board->depth;
        if ((piece == PIECE_ACTION || piece == PIECE_OUTCOME) && board->is_consequence)
            link = LINK_IMPLIES;
    }
    board->link = board->mirror && link != LINK_IMPLIES ? LINK_NONE : link;
    board->is_consequence = false;
    board->last = piece;
    board->is_fresh = true;
    board->width -= board->phrases.length;
    if (UNLIKELY(board->is_alternative))
        board_otherwise(board);
}

static inline void board_end(TraceBoard *board, Span span) {
    board->width += board->phrases.length;
    if (board->is_muted || board->mirror)
        board_end_apart(board, span);
}

// Starts a stage, whose phrase is then added to the text returned. The first stage of a piece gets
// the piece's own link.
Text *board_stage(TraceBoard *board, Link link, Span span);
// Like board_stage, but the whole phrase is program text, which board_end_code must close. That
// drops the stage if it says what the one before it ended with.
Text *board_code(TraceBoard *board, Link link, Span span);
void board_end_code(TraceBoard *board);
// A whole stage. Its words may hold code.
void board_words(TraceBoard *board, Link link, const char *words);

// Starts the line that ends a call or an inner loop.
void board_begin_closing(TraceBoard *board);

// Emits a fold or a warning between lines.
void board_interject(TraceBoard *board, StepKind kind, const char *phrase, Span span);

// The same with a pen, for the stages that make up most of a working.

// For one more stage of so many bytes, with the stages pointed at their phrases.
bool board_make_room(TraceBoard *board, size_t most);
void board_drop_if_repeat(TraceBoard *board);

// Starts a stage of at most so many bytes. NULL when memory runs out.
static inline char *board_pen(TraceBoard *board, Link link, Span span, size_t most) {
    const Text *phrases = &board->phrases;
    most += sizeof(CODE_START CODE_END);
    if (UNLIKELY(phrases->capacity != board->known_capacity ||
                 most >= phrases->capacity - phrases->length ||
                 board->stages_end == board->room_end)) {
        if (!board_make_room(board, most))
            return NULL;
    }
    Stage *stage = board->stages_end++;
    char *pen = phrases->bytes + phrases->length + (stage > board->stages);
    *stage = (Stage){board->is_fresh ? board->link : link, 0, pen, span};
    board->may_repeat = !board->is_fresh && link <= LINK_IMPLIES;
    board->is_fresh = false;
    return pen;
}

// `plain_length` is the stage's.
static inline void board_settle(TraceBoard *board, char *pen, size_t plain_length) {
    board->stages_end[-1].plain_length = (uint32_t)plain_length;
    text_settle(&board->phrases, pen);
}

static inline char *board_code_pen(TraceBoard *board, Link link, Span span, size_t most) {
    char *pen = board_pen(board, link, span, most);
    if (!pen)
        return NULL;
    *pen = *CODE_START;
    return pen + 1;
}

static inline void board_settle_code(TraceBoard *board, char *pen) {
    const char *phrase = board->stages_end[-1].phrase;
    board_settle(board, pen + 1, (size_t)(pen - phrase) - 1);
    *pen = *CODE_END;
    if (board->may_repeat)
        board_drop_if_repeat(board);
}
