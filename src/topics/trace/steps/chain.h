// Puts the stages of a clause's terms on the board.
#pragma once

#include "topics/trace/script/syntax.h"
#include "topics/trace/steps/board.h"
#include "topics/trace/steps/substitution.h"

// Whether a term needs brackets after an equals sign: b := (x>0) = (3>0) = true.
static inline bool chain_needs_brackets(const TraceTerm *term) {
    return term->is_test || syntax_is_comma(term->node);
}

// Each `span` is the source that the stage tells of.
void chain_term(TraceBoard *board, Clause *clause, size_t term, Rank rank, Link link, Span span);
void chain_spelt(TraceBoard *board, const Clause *clause, Link link, Span spelt, Span span);

// Adds each stage of a term that comes after the one of rank `shown`.
void chain_stages(TraceBoard *board, Clause *clause, size_t term, Rank shown, Link link);

// The whole formula as it is written.
static inline void chain_written(TraceBoard *board, const Clause *clause, Link link) {
    const TraceFormula *formula = clause->formula;
    Span text = formula->terms->inner;
    char *pen = board_code_pen(board, link, clause->node->span, text.end);
    if (pen)
        board_settle_code(board, pen_copy(pen, formula->text + text.start, text.end - text.start));
}

// a[2] = 5
ALWAYS_INLINE void chain_effect(TraceBoard *board, const Clause *clause, const ClauseEffect *effect,
                                Link link) {
    Span span = effect->target ? effect->target->span : (Span){0};
    char *pen = board_code_pen(board, link, span, clause->spelt.length + strlen(" = "));
    if (!pen)
        return;
    pen = pen_spelt(pen, clause, effect->place);
    pen = pen_string(pen, " = ");
    board_settle_code(board, pen_spelt(pen, clause, effect->value));
}
