// Words what is worked out down to a value: an assignment, a result, the arguments of an output.
#include "topics/trace/steps/chain.h"
#include "topics/trace/steps/narrator.h"

static void start_equation(Narrator *narrator, Link link, Span place, Span span) {
    Text *text = board_code(&narrator->board, link, span);
    clause_write_span(&narrator->frame->clause, place, text);
    text_add(text, " ");
    text_add(text, narrator->tracing->notation->assign);
    text_add(text, " ");
}

// Whether a term is worth writing out before its value. A literal or a lone variable is not.
static bool has_working(const Clause *clause, size_t term) {
    const Node *node = term == NO_TERM ? NULL : clause->formula->terms[term].node;
    return node && !syntax_is_literal(node) && node->kind != NODE_VARIABLE &&
           node->kind != NODE_NEW && node->kind != NODE_ASSIGN;
}

// Ends a stage that was begun with `x := ` by the working of a term, down to `value`. Returns false
// if the term came to something else, which was then converted.
static bool add_working(TraceBoard *board, Clause *clause, size_t term, Span value) {
    Span own = term == NO_TERM ? value : clause->readings.items[term].text;
    bool is_converted = !span_is_empty(own) && !clause_texts_match(clause, own, value);
    if (!has_working(clause, term) && !is_converted) {
        clause_write_span(clause, value, &board->phrases);
        board_end_code(board);
        return true;
    }
    const Node *node = clause->formula->terms[term].node;
    bool is_bracketed =
        chain_needs_brackets(&clause->formula->terms[term]) || node->kind == NODE_ASSIGN;
    substitution_write_bracketed(clause, term, RANK_INDEX, is_bracketed, &board->phrases);
    board_end_code(board);
    chain_stages(board, clause, term, RANK_INDEX, LINK_EQUALS);
    chain_spelt(board, clause, LINK_EQUALS, is_converted ? own : value, node->span);
    return !is_converted;
}

static void add_effect(Narrator *narrator, const ClauseEffect *effect, Link link) {
    chain_effect(&narrator->board, &narrator->frame->clause, effect, link);
}

// x := A[2]+1 = 4+1 = 5
static void add_assignment(Narrator *narrator, const ClauseEffect *effect) {
    Clause *clause = &narrator->frame->clause;
    size_t term = formula_find(clause->formula, syntax_written(clause->node->right));
    TraceBoard *board = &narrator->board;
    start_equation(narrator, LINK_NONE, effect->place, clause->node->span);
    bool is_second_name = term != NO_TERM && remark_is_second_name(clause->node, effect->is_shared);
    // A literal has no reading, so only a remark tells that it was converted: k = 3.7 ⇒ k = 3.
    bool is_altered = term != NO_TERM && syntax_is_literal(clause->formula->terms[term].node) &&
                      clause->loses_value;
    if (is_second_name || is_altered) {
        substitution_write(clause, term, RANK_INDEX, &board->phrases);
        board_end_code(board);
    } else {
        is_altered = !add_working(board, clause, term, effect->value);
    }
    if (is_altered)
        add_effect(narrator, effect, LINK_IMPLIES);
}

// The sign of `x += e` is in its text; `x++` and `inc(x, e)` only add and subtract.
static void add_sign(const Clause *clause, size_t operand, Text *text) {
    const TraceFormula *formula = clause->formula;
    if (operand != NO_TERM) {
        const char *start = formula->text + formula->terms[1].extent.end;
        const char *end = formula->text + formula->terms[operand].extent.start;
        if (end - start > 3 && end[-2] == '=') {
            text_add_bytes(text, start + 1, (size_t)(end - start - 3));
            return;
        }
    }
    Operator op = clause->node->op;
    if (op == OPERATOR_ADD)
        text_add(text, "+");
    else if (op == OPERATOR_SUBTRACT)
        text_add(text, "-");
}

static void add_operation(Narrator *narrator, size_t operand, Rank rank) {
    Clause *clause = &narrator->frame->clause;
    Text *text = &narrator->board.phrases;
    Operator op = clause->node->op;
    bool is_bracketed = clause->spelt.bytes[clause->current.start] == '-' && op != OPERATOR_ADD &&
                        op != OPERATOR_SUBTRACT;
    if (is_bracketed)
        text_add(text, "(");
    clause_write_span(clause, clause->current, text);
    if (is_bracketed)
        text_add(text, ")");
    add_sign(clause, operand, text);
    if (operand == NO_TERM)
        text_add(text, "1");
    else
        substitution_write_operand(clause, operand, rank, text);
    board_end_code(&narrator->board);
}

// s += A[2] ⇒ s = 0+4 = 4
static void add_update(Narrator *narrator, const ClauseEffect *effect) {
    TraceBoard *board = &narrator->board;
    Clause *clause = &narrator->frame->clause;
    const TraceFormula *formula = clause->formula;
    const Node *whole = syntax_written(clause->node->right);
    size_t operand = NO_TERM; // as in x++
    if (formula->count > 1 && formula->terms[1].after < formula->count)
        operand = formula->terms[1].after;
    Span span = clause->node->span;
    chain_term(board, clause, 0, RANK_INDEX, LINK_IMPLIES, span);
    // `b += [3]` changes the list that b holds, which `b = b+[3]` would not.
    bool is_equation = whole->kind == NODE_BINARY && !effect->is_in_place;
    bool has_sign = operand != NO_TERM || clause->node->op <= OPERATOR_SUBTRACT;
    if (span_is_empty(clause->current) || !is_equation || !has_sign) {
        add_effect(narrator, effect, LINK_IMPLIES);
        return;
    }
    start_equation(narrator, LINK_IMPLIES, effect->place, span);
    add_operation(narrator, operand, RANK_LEAF);
    if (operand != NO_TERM) {
        board_code(board, LINK_EQUALS, formula->terms[operand].node->span);
        add_operation(narrator, operand, RANK_NEVER);
    }
    Span outcome = span_is_empty(clause->outcome) ? effect->value : clause->outcome;
    chain_spelt(board, clause, LINK_EQUALS, outcome, span);
    if (!clause_texts_match(clause, outcome, effect->value))
        add_effect(narrator, effect, LINK_IMPLIES);
}

void tell_assignment(Narrator *narrator, const ClauseEffect *effect) {
    const Node *node = narrator->frame->clause.node;
    if (node->kind == NODE_ASSIGN && node->op)
        add_update(narrator, effect);
    else
        add_assignment(narrator, effect);
}

// Whether the term is an f-string with something to substitute.
static bool has_fields(const Clause *clause, size_t term) {
    const TraceTerm *terms = clause->formula->terms;
    for (size_t i = term + 1; i < terms[term].after; i++)
        if (terms[i].quote && !terms[term].quote && clause->readings.items[i].rank != RANK_WRITTEN)
            return clause->spelt.bytes[clause->readings.items[term].text.start] == '\'';
    return false;
}

// a+b = 2+3 = 5, for each argument of a statement that has some arithmetic in it.
void tell_arguments(Narrator *narrator) {
    TraceBoard *board = &narrator->board;
    Clause *clause = &narrator->frame->clause;
    const TraceFormula *formula = clause->formula;
    for (size_t i = 1; i < formula->count; i = formula->terms[i].after) {
        const Node *node = formula->terms[i].node;
        const ClauseReading *reading = &clause->readings.items[i];
        if (!has_working(clause, i) || span_is_empty(reading->text) || syntax_is_own_call(node))
            continue;
        if (has_fields(clause, i)) {
            chain_term(board, clause, i, RANK_WRITTEN, LINK_THEN, node->span);
            chain_stages(board, clause, i, RANK_WRITTEN, LINK_EQUALS);
        }
        if (strchr("'\"", clause->spelt.bytes[reading->text.start])) // the output shows a text
            continue;
        board_code(board, LINK_THEN, node->span);
        add_working(board, clause, i, reading->text);
    }
}

// F(3) = F(2)+5*F(1) = 6+5*1 = 11
void tell_result(Narrator *narrator, Value result, const Type *type) {
    TraceBoard *board = &narrator->board;
    NarratedFrame *frame = narrator->frame;
    Clause *clause = &frame->clause;
    size_t term = NO_TERM;
    if (clause->node && clause->node->kind == NODE_RETURN && clause->node->left)
        term = formula_find(clause->formula, syntax_written(clause->node->left));

    conversions_review(narrator);
    Span value = clause_spell(clause, narrator->tracing, result, type);
    Span own = term == NO_TERM ? value : clause->readings.items[term].text;
    if (!span_is_empty(own) && !clause_texts_match(clause, own, value)) {
        board_code(board, LINK_NONE, clause->node->span);
        add_working(board, clause, term, own);
        term = NO_TERM;
    }
    Text *text = board_code(board, LINK_IMPLIES, clause->node ? clause->node->span : (Span){0});
    text_add_bytes(text, narrator->titles.bytes + frame->title.start,
                   frame->title.end - frame->title.start);
    text_add(text, " = ");
    add_working(board, clause, term, value);
    if (clause->node)
        remark_tell(narrator);
}
