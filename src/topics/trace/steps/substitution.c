#include "topics/trace/steps/substitution.h"

#include "topics/trace/script/syntax.h"

static bool gives_way(const ClauseReading *reading, Rank rank) {
    return reading->rank != RANK_WRITTEN && reading->rank <= rank;
}

static HoleKind hole_for(const Clause *clause, size_t index, Rank rank) {
    const TraceTerm *term = &clause->formula->terms[index];
    const ClauseReading *reading = &clause->readings.items[index];
    if (gives_way(reading, rank))
        return term->guards_sign || term->keeps_brackets || term->is_receiver ? HOLE_OPERAND
                                                                              : HOLE_VALUE;
    bool shows_skips = rank >= RANK_LEAF && !clause->is_unfinished;
    return shows_skips && term->is_optional && !reading->was_evaluated ? HOLE_SKIPPED : HOLE_NONE;
}

// Returns how many there are, with the last one, which ends the stencil.
static size_t cut_holes(const Clause *clause, size_t term, Rank rank, Hole *holes) {
    const TraceTerm *terms = clause->formula->terms;
    uint32_t start = terms[term].inner.start;
    size_t count = 0;
    for (size_t i = term + 1; i < terms[term].after;) {
        HoleKind kind = hole_for(clause, i, rank);
        if (kind == HOLE_NONE) {
            i++;
            continue;
        }
        holes[count++] = (Hole){start, terms[i].extent.start - start, kind, (uint32_t)i};
        start = terms[i].extent.end;
        i = terms[i].after;
    }
    holes[count++] = (Hole){start, terms[term].inner.end - start, HOLE_NONE};
    return count;
}

static Span find_news(const Clause *clause, size_t term, Rank rank) {
    const TraceTerm *terms = clause->formula->terms;
    Span news = {0};
    for (size_t i = term + 1; i < terms[term].after;) {
        const ClauseReading *reading = &clause->readings.items[i];
        if (reading->rank == rank) {
            if (span_is_empty(news))
                news.start = terms[i].node->span.start;
            news.end = terms[i].node->span.end;
        }
        i = gives_way(reading, rank) ? terms[i].after : i + 1;
    }
    return news;
}

const Stencil *stencil_cut(Clause *clause, size_t term, Rank rank) {
    if (!LIST_RESERVE(clause->spelt.job, &clause->holes, clause->formula->count))
        return NULL;
    size_t count = cut_holes(clause, term, rank, clause->holes.items);
    clause->stencil = (Stencil){NULL, clause->formula->terms[term].node, term,
                                rank, find_news(clause, term, rank),     clause->holes.items};
    if (!clause->course)
        return &clause->stencil;
    Stencil *kept = arena_copy(clause->arena, &clause->stencil, sizeof *kept);
    const Hole *holes = arena_copy(clause->arena, clause->holes.items, count * sizeof *holes);
    if (!kept || !holes)
        return NULL;
    kept->holes = holes;
    kept->other = clause->course->stencils;
    clause->course->stencils = kept;
    return kept;
}

static char *pen_operand(char *pen, const Clause *clause, Span value, bool guards_sign,
                         bool is_bracketed) {
    if (!is_bracketed && !(guards_sign && clause->spelt.bytes[value.start] == '-'))
        return pen_spelt(pen, clause, value);
    *pen++ = '(';
    pen = pen_spelt(pen, clause, value);
    *pen++ = ')';
    return pen;
}

char *pen_odd_hole(char *pen, const Clause *clause, const Hole *hole) {
    const TraceTerm *term = &clause->formula->terms[hole->term];
    const ClauseReading *reading = &clause->readings.items[hole->term];
    if (hole->kind == HOLE_SKIPPED)
        return term->keeps_brackets ? pen_string(pen, "(…)") : pen_string(pen, "…");
    return pen_operand(pen, clause, reading->operand, term->guards_sign,
                       term->keeps_brackets || reading->is_bracketed);
}

void substitution_write(Clause *clause, size_t term, Rank rank, Text *text) {
    const Stencil *stencil = stencil_for(clause, term, rank);
    if (stencil)
        stencil_write(clause, stencil, text);
}

void substitution_write_bracketed(Clause *clause, size_t term, Rank rank, bool is_bracketed,
                                  Text *text) {
    if (is_bracketed)
        text_add(text, "(");
    substitution_write(clause, term, rank, text);
    if (is_bracketed)
        text_add(text, ")");
}

static bool is_loose(const TraceFormula *formula, size_t term) {
    const Node *node = formula->terms[term].node;
    switch (node->kind) {
    case NODE_BINARY:
    case NODE_UNARY:
    case NODE_CONDITIONAL:
    case NODE_CHAIN:
    case NODE_ASSIGN: return true;
    default:
        return syntax_is_comma(node) || syntax_is_logic(node) ||
               formula->text[formula->terms[term].inner.start] == '-';
    }
}

void substitution_write_operand(Clause *clause, size_t term, Rank rank, Text *text) {
    const ClauseReading *reading = &clause->readings.items[term];
    bool has_value = !span_is_empty(reading->text) && !reading->is_long;
    if (!has_value || (rank != RANK_NEVER && !gives_way(reading, rank))) {
        substitution_write_bracketed(clause, term, rank == RANK_NEVER ? RANK_TRUTH : rank,
                                     is_loose(clause->formula, term), text);
        return;
    }
    char *pen = text_reserve(text, stencil_room(clause));
    if (pen)
        text_settle(text, pen_operand(pen, clause, reading->operand, true, false));
}
