// Words a condition, once it has been tested.
#include "topics/trace/steps/chain.h"
#include "topics/trace/steps/narrator.h"

// n mod 3 = 7 mod 3 = 1
void tell_value(Narrator *narrator, Clause *clause, Link link) {
    TraceBoard *board = &narrator->board;
    Span span = clause->node->span, value = clause->readings.items[0].text;
    substitution_write_bracketed(clause, 0, RANK_WRITTEN,
                                 chain_needs_brackets(clause->formula->terms),
                                 board_code(board, link, span));
    board_end_code(board);
    chain_stages(board, clause, 0, RANK_WRITTEN, LINK_EQUALS);
    if (!span_is_empty(value))
        chain_spelt(board, clause, LINK_EQUALS, value, span);
}

// A[j]>0 ⇒ A[2]>0 ⇒ 4>0 ⇒ true
void tell_truth(Narrator *narrator, Clause *clause, Link link, bool holds) {
    TraceBoard *board = &narrator->board;
    const ClauseReading *own = &clause->readings.items[0];
    const TruthWords *truth = &narrator->truths[holds];
    Span span = clause->node->span;
    chain_written(board, clause, link);
    chain_stages(board, clause, 0, RANK_WRITTEN, LINK_IMPLIES);
    if (!span_is_empty(own->text) && !own->is_truth)
        chain_spelt(board, clause, LINK_IMPLIES, own->text, span);
    char *pen = board_pen(board, LINK_IMPLIES, span, truth->phrase.length);
    if (pen)
        board_settle(board, pen_copy(pen, truth->phrase.bytes, truth->phrase.length),
                     truth->plain_length);
}

void tell_case(Narrator *narrator, const Node *taken) {
    TraceBoard *board = &narrator->board;
    const Job *job = narrator->tracing->job;
    if (!taken || taken->items.count == 0) {
        board_words(board, LINK_IMPLIES,
                    taken ? tr(job, "the default branch") : tr(job, "no branch fits"));
        return;
    }
    Text *text = board_stage(board, LINK_IMPLIES, taken->head);
    text_format(text, "%s " CODE_START, tr(job, "branch"));
    script_write_labels(&narrator->tracing->script, taken, text);
    text_add(text, CODE_END);
}

void tell_condition(Narrator *narrator, const Event *branch) {
    TraceBoard *board = &narrator->board;
    const Job *job = narrator->tracing->job;
    Clause *clause = &narrator->frame->clause;
    const Node *statement = branch->node;
    bool holds = branch->value.integer != 0;
    conversions_review(narrator);
    board_begin(board, PIECE_TEST);
    if (statement->kind == NODE_SWITCH) {
        tell_value(narrator, clause, LINK_THEN);
        tell_case(narrator, branch->target);
    } else {
        tell_truth(narrator, clause, LINK_IMPLIES, holds);
    }
    if (statement->kind == NODE_DO) {
        bool repeats = statement->flags & NODE_UNTIL ? !holds : holds;
        board_words(board, LINK_IMPLIES, repeats ? tr(job, "repeat") : tr(job, "out of the loop"));
    }
    if (clause->effects.count > 0)
        tell_effects(narrator, NULL, LINK_THEN);
    remark_tell(narrator);
    board_end(board, clause->node->span);
    board->is_alternative = statement->kind == NODE_IF && !holds && statement->otherwise;
    board->is_consequence = board->is_alternative ||
                            (holds && statement->kind != NODE_DO && statement->kind != NODE_ASSERT);
}
