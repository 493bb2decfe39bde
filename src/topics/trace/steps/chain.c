#include "topics/trace/steps/chain.h"

static inline void add_stage(TraceBoard *board, const Clause *clause, const Stencil *stencil,
                             Link link, Span span) {
    bool is_bracketed =
        link == LINK_EQUALS && chain_needs_brackets(&clause->formula->terms[stencil->term]);
    char *pen = board_code_pen(board, link, span, stencil_room(clause));
    if (!pen)
        return;
    if (is_bracketed)
        *pen++ = '(';
    pen = pen_stencil(pen, clause, stencil);
    if (is_bracketed)
        *pen++ = ')';
    board_settle_code(board, pen);
}

void chain_term(TraceBoard *board, Clause *clause, size_t term, Rank rank, Link link, Span span) {
    const Stencil *stencil = stencil_for(clause, term, rank);
    if (stencil)
        add_stage(board, clause, stencil, link, span);
}

void chain_spelt(TraceBoard *board, const Clause *clause, Link link, Span spelt, Span span) {
    char *pen = board_code_pen(board, link, span, clause->spelt.length);
    if (pen)
        board_settle_code(board, pen_spelt(pen, clause, spelt));
}

void chain_stages(TraceBoard *board, Clause *clause, size_t term, Rank shown, Link link) {
    for (Rank rank = shown + 1; clause->ranks >> rank; rank++) {
        if (!(clause->ranks & (1U << rank)))
            continue;
        const Stencil *stencil = stencil_for(clause, term, rank);
        if (stencil && !span_is_empty(stencil->news))
            add_stage(board, clause, stencil, link, stencil->news);
    }
}
