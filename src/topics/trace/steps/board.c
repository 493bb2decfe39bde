#include "topics/trace/steps/board.h"

enum { FIRST_STAGES = 16 };

void board_free(TraceBoard *board) {
    Job *job = board->working->job;
    text_free(&board->phrases);
    job_free(job, board->stages);
}

// The phrases move when they grow.
static void point_at_phrases(TraceBoard *board) {
    const char *phrase = board->phrases.bytes;
    for (Stage *stage = board->stages; stage < board->stages_end; stage++) {
        stage->phrase = phrase;
        phrase += strlen(phrase) + 1;
    }
    board->known_capacity = board->phrases.capacity;
}

static inline void follow_phrases(TraceBoard *board) {
    if (UNLIKELY(board->phrases.capacity != board->known_capacity))
        point_at_phrases(board);
}

bool board_make_room(TraceBoard *board, size_t most) {
    Job *job = board->phrases.job;
    if (job_failed(job) || !text_reserve(&board->phrases, most))
        return false;
    follow_phrases(board);
    if (board->stages_end != board->room_end)
        return true;
    size_t count = board->stages ? (size_t)(board->stages_end - board->stages) : 0;
    size_t capacity = 2 * count + FIRST_STAGES;
    Stage *stages = job_resize(job, board->stages, capacity * sizeof *stages);
    if (!stages)
        return false;
    board->stages = stages;
    board->stages_end = stages + count;
    board->room_end = stages + capacity;
    return true;
}

static inline void wipe(TraceBoard *board) {
    board->stages_end = board->stages;
    board->closes = false;
    text_truncate(&board->phrases, 0);
}

static inline void emit(TraceBoard *board, const Origin *origin) {
    if (board->stages_end != board->stages) {
        Chain chain = {board->stages, (size_t)(board->stages_end - board->stages)};
        follow_phrases(board);
        working_emit(board->working,
                     &(Step){STEP_CHAIN, board->line_depth, board->closes, origin, .chain = chain});
    }
    wipe(board);
}

void board_break(TraceBoard *board) {
    if (board->last == PIECE_NONE)
        return;
    emit(board, NULL);
    board->last = PIECE_NONE;
    board->width = 0;
    board->line_number++;
}

void board_otherwise(TraceBoard *board) {
    board->is_alternative = false;
    board_words(board, LINK_NONE, tr(board->working->job, "otherwise"));
    board->link = LINK_COLON;
    board->is_fresh = true;
}

void board_begin_closing(TraceBoard *board) {
    board_begin(board, PIECE_REMARK);
    board->closes = true;
}

void board_end_apart(TraceBoard *board, Span span) {
    if (board->is_muted) {
        wipe(board);
        if (!board->rehearses)
            board_break(board);
        return;
    }
    Origin origin;
    mirror_origin(board->mirror, span, &origin);
    origin.joins = board->joins;
    emit(board, &origin);
}

Text *board_stage(TraceBoard *board, Link link, Span span) {
    char *pen = board_pen(board, link, span, 0);
    if (pen)
        text_settle(&board->phrases, pen);
    return &board->phrases;
}

Text *board_code(TraceBoard *board, Link link, Span span) {
    char *pen = board_code_pen(board, link, span, 0);
    if (pen)
        text_settle(&board->phrases, pen);
    return &board->phrases;
}

void board_end_code(TraceBoard *board) {
    char *pen = text_reserve(&board->phrases, strlen(CODE_END));
    if (!pen || job_failed(board->phrases.job))
        return;
    follow_phrases(board);
    board_settle_code(board, pen);
}

// The last stage repeats the one before it, or the right-hand side of that one. The two are
// compared from their ends, where they soon differ.
void board_drop_if_repeat(TraceBoard *board) {
    Stage *last = board->stages_end - 1;
    const char *own = last->phrase + 1, *earlier = last[-1].phrase + 1;
    const char *own_end = own + last->plain_length + 1, *earlier_end = last->phrase - 1;
    if (earlier_end - earlier < own_end - own)
        return;
    while (own_end > own)
        if (*--own_end != *--earlier_end)
            return;
    if (earlier_end == earlier ||
        (last->link == LINK_EQUALS && memcmp(earlier_end - 2, "= ", 2) == 0)) {
        text_truncate(&board->phrases, (size_t)(last->phrase - 1 - board->phrases.bytes));
        board->stages_end = last;
    }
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
