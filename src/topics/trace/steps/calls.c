// Follows calls, with a frame for each that is open.
#include "topics/trace/script/syntax.h"
#include "topics/trace/steps/narrator.h"

static void note_lent(void *context, const Variable *variable) {
    Narrator *narrator = context;
    display_later(narrator, variable, narrator->frame->depth, WHOLE_STRETCH);
}

bool call_push_frame(Narrator *narrator, const Node *site, size_t depth) {
    Job *job = narrator->tracing->job;
    size_t count = narrator->frames.count;
    if (!LIST_RESERVE(job, &narrator->frames, count + 1))
        return false;
    NarratedFrame *frame = &narrator->frames.items[narrator->frames.count++];
    if (count == narrator->frames_made) {
        *frame = (NarratedFrame){clause_new(narrator->tracing)};
        narrator->frames_made++;
    }
    uint32_t title = (uint32_t)narrator->titles.length;
    *frame = (NarratedFrame){frame->clause,
                             site,
                             depth,
                             narrator->loops.count,
                             {title, title},
                             narrator->board.depth,
                             .comprehension = frame->comprehension};
    frame->clause.node = NULL;
    narrator->frame = frame;
    return true;
}

static void pop_frame(Narrator *narrator) {
    const NarratedFrame *frame = narrator->frame;
    if (frame->comprehension)
        frame->comprehension->is_running = false;
    narrator->loops.count = frame->first_loop;
    narrator->board.depth = frame->indent;
    narrator->board.is_consequence = narrator->board.is_alternative = false;
    narrator->pending.count = 0;
    text_truncate(&narrator->titles, frame->title.start);
    narrator->frames.count--;
    narrator->frame--;
    if (!narrator->is_wary)
        narrator_look_out(narrator);
    if (narrator->board.mirror)
        mirror_leave(narrator->board.mirror);
}

static void add_title(Narrator *narrator, const char *words) {
    Span title = narrator->frame->title;
    Text *text = board_stage(&narrator->board, LINK_NONE, (Span){0});
    text_add(text, words);
    text_add(text, " " CODE_START);
    text_add_part(text, &narrator->titles, title.start, title.end - title.start);
    text_add(text, CODE_END);
}

bool call_open(Narrator *narrator, const Event *event) {
    if (!call_push_frame(narrator, event->node, event->depth))
        return false;
    NarratedFrame *frame = narrator->frame;
    tracing_spell_call(narrator->tracing, event, &narrator->titles);
    frame->title.end = (uint32_t)narrator->titles.length;
    frame->function = event->function;
    frame->is_shown = narrator_shows(narrator, event->function->span);
    return true;
}

void call_enter(Narrator *narrator, const Event *event) {
    TraceBoard *board = &narrator->board;
    const Job *job = narrator->tracing->job;
    if (narrator->frame->clause.node)
        tell_intention(narrator, event->node);
    display_pending(narrator);
    if (!call_open(narrator, event))
        return;
    NarratedFrame *frame = narrator->frame;
    if (board->mirror)
        mirror_enter(board->mirror, event);
    if (!frame->is_shown || job_failed(job))
        return;
    board_begin(board, PIECE_LABEL);
    add_title(narrator, event->kind == EVENT_CALL ? tr(job, "call") : tr(job, "go on with"));
    board_end(board, event->function->head.end ? event->function->head : event->function->span);
    frame->line_number = board->line_number;
    board->depth++;
}

static void tell_return(Narrator *narrator, const Event *event) {
    TraceBoard *board = &narrator->board;
    const NarratedFrame *frame = narrator->frame;
    const Job *job = narrator->tracing->job;
    const Function *function = event->function;
    const Node *statement = frame->clause.node;
    bool has_result = event->value.tag > VALUE_NONE;
    bool is_one_line = board->line_number == frame->line_number;
    if (is_one_line && !has_result && !statement && board->last != PIECE_LABEL)
        return;
    board->depth = frame->indent;
    if (is_one_line)
        board_begin(board, PIECE_OUTCOME);
    if (!is_one_line || !board->joins)
        board_begin_closing(board);
    if (event->kind == EVENT_YIELD) {
        add_title(narrator, tr(job, "the next value of"));
        tracing_mention(narrator->tracing, event->value, NULL, 0,
                        board_code(board, LINK_COLON, (Span){0}));
        board_end_code(board);
    } else if (has_result) {
        tell_result(narrator, event->value, function->type ? function->type->element : NULL);
    } else {
        add_title(narrator, tr(job, "end of"));
    }
    // Without a `return`, the last line of the function may be one that did not run.
    const Node *place = statement ? statement : frame->site;
    board_end(board, place ? place->span : function->head);
}

void call_leave(Narrator *narrator, const Event *event) {
    if (narrator->frames.count == 1)
        return;
    const NarratedFrame *frame = narrator->frame;
    if (frame->changed_self && frame->is_shown)
        note_lent(narrator, frame->changed_self);
    display_pending(narrator);
    if (frame->is_shown)
        tell_return(narrator, event);
    statement_close_clause(narrator);
    board_break(&narrator->board);
    const Node *site = frame->site;
    bool has_stored_afar = frame->has_stored_afar;
    pop_frame(narrator);
    if (has_stored_afar) {
        narrator->frame->has_stored_afar = true;
        syntax_each_lent(site, note_lent, narrator);
    }
    if (narrator->frames.count == 1) {
        for (size_t i = 0; i < narrator->changed_afar.count; i++)
            note_lent(narrator, narrator->changed_afar.items[i]);
        narrator->changed_afar.count = 0;
    }
    display_pending(narrator);
}

void call_unwind(Narrator *narrator, size_t depth) {
    while (narrator->frame->depth > depth)
        pop_frame(narrator);
}
