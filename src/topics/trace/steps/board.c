#include "topics/trace/steps/board.h"

// A line that has reached this many bytes takes no further action.
enum { FULL_LINE = 64 };

void board_free(TraceBoard *board) {
    Job *job = board->working->job;
    text_free(&board->phrases);
    job_free(job, board->stages.items);
    job_free(job, board->starts.items);
}

static void emit(TraceBoard *board, const Origin *origin) {
    size_t count = board->stages.count;
    for (size_t i = 0; i < count; i++)
        board->stages.items[i].phrase = text_string(&board->phrases) + board->starts.items[i];
    Step step = {STEP_CHAIN, board->line_depth, board->closes, origin};
    step.chain = (Chain){board->stages.items, count};
    if (count > 0)
        working_emit(board->working, &step);
    board->stages.count = board->starts.count = 0;
    board->closes = false;
    text_truncate(&board->phrases, 0);
}

void board_break(TraceBoard *board) {
    if (board->last == PIECE_NONE)
        return;
    emit(board, NULL);
    board->last = PIECE_NONE;
    board->width = 0;
    board->line_number++;
}

// LINK_NONE if the piece needs a new line.
static Link link_to(const TraceBoard *board, TracePiece piece) {
    if (piece == PIECE_LABEL || piece == PIECE_REMARK)
        return LINK_NONE;
    if (board->last == PIECE_LABEL)
        return LINK_COLON;
    if (board->last == PIECE_TEST && piece == PIECE_OUTCOME)
        return LINK_IMPLIES;
    bool has_room = board->last == PIECE_ACTION && board->width < FULL_LINE;
    return has_room && piece != PIECE_TEST ? LINK_THEN : LINK_NONE;
}

void board_begin(TraceBoard *board, TracePiece piece) {
    board->link = link_to(board, piece);
    board->joins = board->link != LINK_NONE;
    if (!board->joins) {
        board_break(board);
        board->line_depth = board->depth;
        if (board->is_consequence && (piece == PIECE_ACTION || piece == PIECE_OUTCOME))
            board->link = LINK_IMPLIES;
    }
    if (board->mirror && board->link != LINK_IMPLIES)
        board->link = LINK_NONE;
    board->is_consequence = false;
    board->last = piece;
    board->first_stage = board->stages.count;
    board->width -= board->phrases.length;
    if (board->is_alternative) {
        board->is_alternative = false;
        board_words(board, LINK_NONE, tr(board->working->job, "otherwise"));
        board->link = LINK_COLON;
        board->first_stage = board->stages.count;
    }
}

void board_begin_closing(TraceBoard *board) {
    board_begin(board, PIECE_REMARK);
    board->closes = true;
}

void board_end(TraceBoard *board, Span span) {
    board->width += board->phrases.length;
    if (board->is_muted) {
        board->stages.count = 0;
        emit(board, NULL);
        if (!board->rehearses)
            board_break(board);
    } else if (board->mirror) {
        Origin origin;
        mirror_origin(board->mirror, span, &origin);
        origin.joins = board->joins;
        emit(board, &origin);
    }
}

// Phrases are parted by NULs.
static inline Text *start_stage(TraceBoard *board, Link link, Span span, bool is_code) {
    Job *job = board->phrases.job;
    size_t count = board->stages.count;
    char *pen = text_reserve(&board->phrases, 2);
    if (!pen || !LIST_RESERVE(job, &board->stages, count + 1) ||
        !LIST_RESERVE(job, &board->starts, count + 1))
        return &board->phrases;
    pen += count > 0;
    board->stages.items[count] =
        (Stage){count == board->first_stage ? board->link : link, .span = span};
    board->starts.items[count] = (uint32_t)(pen - board->phrases.bytes);
    board->stages.count = board->starts.count = count + 1;
    if (is_code)
        *pen++ = *CODE_START;
    text_settle(&board->phrases, pen);
    return &board->phrases;
}

Text *board_stage(TraceBoard *board, Link link, Span span) {
    return start_stage(board, link, span, false);
}

Text *board_code(TraceBoard *board, Link link, Span span) {
    return start_stage(board, link, span, true);
}

// Whether the last stage repeats the one before it, or the right-hand side of that one.
static bool is_repeat(const TraceBoard *board) {
    size_t count = board->stages.count;
    const char *bytes = board->phrases.bytes;
    size_t start = board->starts.items[count - 1], length = board->phrases.length - start - 1;
    size_t earlier = start - 1 - board->starts.items[count - 2];
    if (earlier <= length)
        return false;
    const char *before = bytes + start - 1 - length, *last = bytes + start + 1;
    // The last characters nearly always differ, which saves the call.
    if ((length > 1 && before[length - 2] != last[length - 2]) || memcmp(before, last, length) != 0)
        return false;
    return earlier == length + 1 || (board->stages.items[count - 1].link == LINK_EQUALS &&
                                     before[-1] == ' ' && before[-2] == '=');
}

void board_end_code(TraceBoard *board) {
    text_add(&board->phrases, CODE_END);
    size_t count = board->stages.count;
    if (job_failed(board->phrases.job))
        return;
    Stage *stage = &board->stages.items[count - 1];
    stage->plain_length = (uint32_t)board->phrases.length - board->starts.items[count - 1] - 2;
    if (count < board->first_stage + 2 || stage->link > LINK_IMPLIES || !is_repeat(board))
        return;
    text_truncate(&board->phrases, board->starts.items[count - 1] - 1);
    board->stages.count = board->starts.count = count - 1;
}

void board_words(TraceBoard *board, Link link, const char *words) {
    text_add(board_stage(board, link, (Span){0}), words);
}

void board_interject(TraceBoard *board, StepKind kind, const char *phrase, Span span) {
    board_break(board);
    if (board->is_muted)
        return;
    Origin origin;
    if (board->mirror)
        mirror_origin(board->mirror, span, &origin);
    working_emit(board->working,
                 &(Step){kind, board->depth, false, board->mirror ? &origin : NULL, phrase});
}
