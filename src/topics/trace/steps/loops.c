// Follows loops: their passes, their ends, and the gaps that folding leaves in a run.
#include "topics/trace/script/syntax.h"
#include "topics/trace/steps/narrator.h"

Loop *loop_push(Narrator *narrator, const Node *node, bool is_resumed) {
    Loop loop = {node, .is_resumed = is_resumed, .is_inner = narrator_loop(narrator) != NULL};
    if (!LIST_PUSH(narrator->tracing->job, &narrator->loops, loop))
        return NULL;
    if (loop.is_inner && narrator_shows(narrator, node->span))
        narrator->board.depth++;
    return narrator_loop(narrator);
}

void loop_drop(Narrator *narrator) {
    const Loop *loop = &narrator->loops.items[--narrator->loops.count];
    if (loop->is_inner && narrator_shows(narrator, loop->node->span))
        narrator->board.depth--;
}

static bool is_counted(const Node *loop) {
    return loop->kind == NODE_FOR_RANGE || loop->kind == NODE_FOR_EACH || loop->kind == NODE_TIMES;
}

void loop_start(Narrator *narrator, const Node *node) {
    display_pending(narrator);
    board_break(&narrator->board);
    narrator->board.is_consequence = false;
    if (narrator_loop(narrator))
        narrator_loop(narrator)->has_tested = true;
    loop_push(narrator, node, false);
    if (is_counted(node))
        statement_open_clause(narrator, node, false);
}

// A loop that only fills an array shows it once, at its end.
void loop_end_pass(Narrator *narrator, Loop *loop) {
    if (loop->has_tested)
        display_pending(narrator);
    loop->has_tested = false;
}

static void tell_bounds(Narrator *narrator, const Loop *loop) {
    if (narrator->frame->clause.node == loop->node && loop->passes == 0)
        tell_heading(narrator);
    statement_close_clause(narrator);
}

void loop_start_pass(Narrator *narrator, const Node *node) {
    Loop *loop = narrator_loop(narrator);
    if (!loop || loop->node != node)
        loop = loop_push(narrator, node, true);
    if (!loop)
        return;
    bool has_test_first = node->condition && node->kind != NODE_DO;
    if (is_counted(node))
        tell_bounds(narrator, loop);
    if (!has_test_first)
        loop_end_pass(narrator, loop);
    loop->passes++;
    if (loop->counter) {
        narrator->awaits_counter = true;
    } else if (node->kind == NODE_FOR_RANGE || node->kind == NODE_FOR_EACH) {
        statement_open_clause(narrator, node, false);
    } else if (!has_test_first && !node->step && !loop->is_resumed &&
               narrator_shows(narrator, node->span)) {
        TraceBoard *board = &narrator->board;
        board_begin(board, PIECE_LABEL);
        text_format(board_stage(board, LINK_NONE, (Span){0}),
                    tr(narrator->tracing->job, "pass %llu"), (unsigned long long)loop->passes);
        board_end(board, node->head);
    }
}

// A label that is muted, or that belongs to the tick after it, must go the long way each time.
static void remember_counter(Narrator *narrator, const Clause *clause) {
    Loop *loop = narrator_loop(narrator);
    const ClauseEffect *effect = clause->effects.items;
    if (narrator->is_curtained || narrator->tracing->view.has_ticks || !loop ||
        loop->node != clause->node)
        return;
    if (effect->target != loop->node->left || effect->target->kind != NODE_VARIABLE ||
        !effect->variable || clause->formula->has_comprehensions)
        return;
    size_t term = formula_find(clause->formula, effect->target);
    if (term == NO_TERM)
        return;
    Span name = clause->formula->terms[term].inner;
    loop->counter = clause->formula->text + name.start;
    loop->counter_length = name.end - name.start;
}

// A counter's label is due once all its stores have come, which the next event shows.
void loop_label_pass(Narrator *narrator) {
    const Clause *clause = &narrator->frame->clause;
    if (!clause->node || !clause->formula->is_heading || clause->effects.count == 0)
        return;
    tell_counter(narrator);
    remember_counter(narrator, clause);
    statement_close_clause(narrator);
}

// i = 5, which is all that a clause would make of a whole number in a lone variable.
bool loop_label_at_once(Narrator *narrator, const Event *event) {
    TraceBoard *board = &narrator->board;
    const Loop *loop = narrator_loop(narrator);
    const Node *counter = loop->node->left;
    narrator->awaits_counter = false;
    bool is_stored = event && event->kind == EVENT_STORE && event->target == counter &&
                     event->container.tag == VALUE_UNSET;
    if (!is_stored || !value_is_numeral(event->value, counter->variable->type)) {
        statement_open_clause(narrator, loop->node, false);
        return false;
    }
    if (board->mirror)
        mirror_notice(board->mirror, event);
    board_begin(board, PIECE_LABEL);
    size_t most = loop->counter_length + strlen(" = ") + LONGEST_INTEGER;
    char *pen = board_code_pen(board, LINK_THEN, counter->span, most);
    if (pen) {
        pen = pen_string(pen_copy(pen, loop->counter, loop->counter_length), " = ");
        board_settle_code(board, pen_integer(pen, event->value.integer));
    }
    board_end(board, loop->node->head);
    narrator->last_span = loop->node->head;
    statement_close_clause(narrator);
    return true;
}

void loop_end(Narrator *narrator, const Loop *open) {
    TraceBoard *board = &narrator->board;
    const Job *job = narrator->tracing->job;
    Loop loop = *open;
    if (loop.was_left) {
        loop_drop(narrator);
        return;
    }
    if (is_counted(loop.node))
        tell_bounds(narrator, &loop);
    display_pending(narrator);
    loop_drop(narrator);
    board_break(board);
    board->is_consequence = false;
    if (!is_counted(loop.node) || loop.is_resumed || !narrator_shows(narrator, loop.node->span))
        return;
    if (loop.is_inner)
        board_begin_closing(board);
    else
        board_begin(board, PIECE_REMARK);
    Text *text = board_stage(board, LINK_NONE, (Span){0});
    if (loop.passes == 0)
        text_add(text, tr(job, "the loop's body does not run at all"));
    else
        text_format(text,
                    tr_plural(job, loop.passes, "the loop ends after %llu pass",
                              "the loop ends after %llu passes"),
                    (unsigned long long)loop.passes);
    board_end(board, loop.node->head);
}

void gap_enter(void *context, const Event *event) {
    Narrator *narrator = context;
    const Loop *loop = narrator_loop(narrator);
    if (narrator->awaits_counter)
        loop_label_at_once(narrator, NULL);
    loop_label_pass(narrator);
    if (loop && narrator->frame->clause.node == loop->node && event->kind == EVENT_PASS)
        tell_bounds(narrator, loop);
    if (narrator->frame->clause.node && event->kind == EVENT_CALL)
        tell_intention(narrator, event->node);
    if (loop && !loop->has_tested && event_opens_pass(event, loop->node))
        narrator->pending.count = 0;
    display_pending(narrator);
}

void gap_leave(void *context, const Gap *gap, const Event *event) {
    Narrator *narrator = context;
    TraceBoard *board = &narrator->board;
    call_unwind(narrator, event->depth);
    board->is_alternative = false;
    Loop *loop = gap->kind == GAP_PASSES ? narrator_loop(narrator) : NULL;
    if (board->mirror)
        mirror_catch_up(board->mirror);
    if (gap->kind == GAP_INSIDE && narrator->frame->is_shown && board->last == PIECE_LABEL) {
        board_begin(board, PIECE_TEST);
        gap_describe(gap, 0, board_stage(board, LINK_NONE, (Span){0}));
        board_end(board, event->function->span);
        return;
    }
    Text phrase = {.job = narrator->tracing->job};
    gap_describe(gap, loop && !loop->is_resumed ? loop->passes + 1 : 0, &phrase);
    board_interject(board, STEP_FOLD, text_string(&phrase),
                    loop ? loop->node->head : narrator->last_span);
    text_free(&phrase);
    if (loop) {
        loop->passes += gap->count;
        display_after_gap(narrator, loop->node);
    }
}
