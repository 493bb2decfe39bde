// Words one statement or condition, once it has run.
#include "topics/trace/script/syntax.h"
#include "topics/trace/steps/chain.h"
#include "topics/trace/steps/narrator.h"

static const Job *job_of(const Narrator *narrator) {
    return narrator->tracing->job;
}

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

void tell_effects(Narrator *narrator, const ClauseEffect *told, Link link) {
    const Clause *clause = &narrator->frame->clause;
    for (size_t i = 0; i < clause->effects.count; i++) {
        const ClauseEffect *effect = &clause->effects.items[i];
        if (effect != told && tracing_watches(narrator->tracing, effect->variable)) {
            chain_effect(&narrator->board, clause, effect, link);
            link = LINK_THEN;
        }
    }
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
    size_t operand = formula->count > 1 && formula->terms[1].after < formula->count
                         ? formula->terms[1].after
                         : NO_TERM;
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

// Any other statement: a, b = b, a%b ⇒ a, b = 18, 12%18 ⇒ a = 18; b = 12
static void add_command(Narrator *narrator) {
    TraceBoard *board = &narrator->board;
    Clause *clause = &narrator->frame->clause;

    chain_term(board, clause, 0, RANK_INDEX, LINK_IMPLIES, clause->node->span);
    if (clause->effects.count == 0 || clause->formula->has_arithmetic)
        chain_stages(board, clause, 0, RANK_INDEX, LINK_IMPLIES);
    tell_effects(narrator, NULL, LINK_IMPLIES);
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
static void add_arguments(TraceBoard *board, Clause *clause) {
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

static void add_output(Narrator *narrator) {
    TraceBoard *board = &narrator->board;
    const Clause *clause = &narrator->frame->clause;
    const char *printed = text_string(&clause->printed);
    const Job *job = job_of(narrator);
    board_words(board, LINK_THEN,
                clause->has_filed ? tr(job, "output to a file") : tr(job, "output"));
    if (printed[strspn(printed, " \n")]) {
        tracing_spell_output(printed, clause->printed.length,
                             board_code(board, LINK_COLON, clause->node->span));
        board_end_code(board);
    } else {
        board_words(board, LINK_COLON,
                    strchr(printed, '\n') ? tr(job, "a line break") : tr(job, "a blank"));
    }
}

// output: n?; input: 5. The prompt then leaves the clause, whose output is what came after it.
static void add_dialogue(Narrator *narrator) {
    TraceBoard *board = &narrator->board;
    Clause *clause = &narrator->frame->clause;
    Text *printed = &clause->printed;
    size_t length = clause->prompt_length;
    const char *typed = clause->typed.bytes + strspn(clause->typed.bytes, " \n");
    board_words(board, LINK_THEN, tr(job_of(narrator), "output"));
    tracing_spell_output(printed->bytes, length, board_code(board, LINK_COLON, clause->node->span));
    board_end_code(board);
    board_words(board, LINK_THEN, tr(job_of(narrator), "input"));
    if (*typed) {
        tracing_spell_output(typed, strlen(typed),
                             board_code(board, LINK_COLON, clause->node->span));
        board_end_code(board);
    } else {
        board_words(board, LINK_COLON, tr(job_of(narrator), "a line break"));
    }
    memmove(printed->bytes, printed->bytes + length, printed->length - length);
    text_truncate(printed, printed->length - length);
    clause->has_printed = printed->length > 0;
}

static const ClauseEffect *main_effect(const Clause *clause) {
    const Node *node = clause->node;
    if (clause->effects.count == 0 || (node->kind != NODE_ASSIGN && node->kind != NODE_DECLARE))
        return NULL;
    for (size_t i = clause->effects.count; i-- > 0;)
        if (clause->effects.items[i].target == (node->kind == NODE_DECLARE ? node : node->left))
            return &clause->effects.items[i];
    return NULL;
}

// n = int(input()) only reads; s = s+int(input()) also computes.
static bool only_reads(const Clause *clause, const ClauseEffect *effect) {
    if (!clause->has_read || clause->effects.count == 0)
        return false;
    size_t term = effect ? formula_find(clause->formula, syntax_written(clause->node->right)) : 0;
    return !effect || term == NO_TERM ||
           (!clause->node->op && clause->formula->terms[term].node->kind != NODE_BINARY);
}

// A fresh array is told by its own line alone.
static bool only_fills_array(const Clause *clause, const ClauseEffect *effect) {
    if (!effect || !effect->is_array || !effect->variable || clause->has_read ||
        !syntax_is_whole(effect->target))
        return false;
    const Node *value = syntax_written(clause->node->right);
    return value->kind == NODE_LIST || value->kind == NODE_NEW || (value->flags & NODE_OPAQUE);
}

static bool is_worth_telling(const Narrator *narrator) {
    const Clause *clause = &narrator->frame->clause;
    for (size_t i = 0; i < clause->effects.count; i++)
        if (tracing_watches(narrator->tracing, clause->effects.items[i].variable))
            return true;
    return clause->has_printed || clause->has_mutated || clause->changes_watched;
}

static void tell_jump(Narrator *narrator, const char *meaning) {
    Clause *clause = &narrator->frame->clause;
    board_begin(&narrator->board, PIECE_OUTCOME);
    chain_term(&narrator->board, clause, 0, RANK_WRITTEN, LINK_THEN, clause->node->span);
    board_words(&narrator->board, LINK_COLON, meaning);
    board_end(&narrator->board, clause->node->span);
}

void tell_statement(Narrator *narrator) {
    TraceBoard *board = &narrator->board;
    Clause *clause = &narrator->frame->clause;
    const Node *node = clause->node;
    const ClauseEffect *effect = main_effect(clause);
    if (node->kind == NODE_BREAK || node->kind == NODE_CONTINUE) {
        tell_jump(narrator, node->kind == NODE_BREAK ? tr(job_of(narrator), "out of the loop")
                                                     : tr(job_of(narrator), "on to the next pass"));
        return;
    }
    if (node->kind == NODE_GOTO) {
        tell_jump(narrator, tr(job_of(narrator), "on to the label"));
        return;
    }
    if (only_fills_array(clause, effect)) {
        display_later(narrator, effect->variable, narrator->frame->depth, WHOLE_STRETCH);
        display_pending(narrator);
        return;
    }
    if (!is_worth_telling(narrator))
        return;
    conversions_review(narrator);
    board_begin(board, PIECE_ACTION);
    if (clause->typed.length > 0 && clause->prompt_length > 0) {
        add_dialogue(narrator);
        if (only_reads(clause, effect) || (!effect && !clause->has_printed)) {
            tell_effects(narrator, NULL, LINK_IMPLIES);
            remark_tell(narrator);
            board_end(board, node->span);
            return;
        }
        board_end(board, node->span);
        board_begin(board, PIECE_ACTION);
    }
    if (only_reads(clause, effect)) {
        if (clause->has_printed)
            add_output(narrator);
        board_words(board, LINK_THEN, tr(job_of(narrator), "input"));
        tell_effects(narrator, NULL, LINK_COLON);
    } else if (effect) {
        if (node->kind == NODE_ASSIGN && node->op)
            add_update(narrator, effect);
        else
            add_assignment(narrator, effect);
        tell_effects(narrator, effect, LINK_THEN);
    } else if (clause->has_printed) {
        add_arguments(board, clause);
        remark_tell(narrator);
        add_output(narrator);
        tell_effects(narrator, NULL, LINK_THEN);
    } else {
        add_command(narrator);
    }
    remark_tell(narrator);
    board_end(board, node->span);
}

void tell_counter(Narrator *narrator) {
    const Clause *clause = &narrator->frame->clause;
    if (clause->effects.count == 0)
        return;
    board_begin(&narrator->board, PIECE_LABEL);
    for (size_t i = 0; i < clause->effects.count; i++)
        chain_effect(&narrator->board, clause, &clause->effects.items[i], LINK_THEN);
    board_end(&narrator->board, clause->formula->source);
}

// for i := 1 to n-1 ⇒ for i := 1 to 4
void tell_heading(Narrator *narrator) {
    TraceBoard *board = &narrator->board;
    Clause *clause = &narrator->frame->clause;
    Span span = {0};
    for (Rank rank = RANK_INDEX; rank < RANK_NEVER && span_is_empty(span); rank++) {
        const Stencil *stencil = stencil_for(clause, 0, rank);
        if (stencil)
            span = stencil->news;
    }
    if (span_is_empty(span))
        return;
    board_begin(board, PIECE_REMARK);
    chain_term(board, clause, 0, RANK_WRITTEN, LINK_IMPLIES, clause->node->head);
    chain_term(board, clause, 0, RANK_TRUTH, LINK_IMPLIES, span);
    board_end(board, clause->node->head);
}

// Before the calls in an expression are narrated, says what they are for.
void tell_intention(Narrator *narrator, const Node *call) {
    Clause *clause = &narrator->frame->clause;
    const TraceTerm *terms = clause->formula->terms;
    size_t own = formula_find(clause->formula, call), whole = own;
    if (clause->is_announced || own == NO_TERM)
        return;
    while (whole != 0 && (clause->is_condition || terms[whole].parent != 0))
        whole = terms[whole].parent;
    if (whole == own && clause->node->kind != NODE_RETURN)
        return;
    clause->is_announced = true;
    tell_aim(narrator, whole);
}

void tell_aim(Narrator *narrator, size_t term) {
    Clause *clause = &narrator->frame->clause;
    board_begin(&narrator->board, PIECE_OUTCOME);
    Text *text = board_stage(&narrator->board, LINK_NONE, clause->formula->terms[term].node->span);
    text_add(text, tr(job_of(narrator), "work out"));
    text_add(text, " " CODE_START);
    substitution_write(clause, term, RANK_WRITTEN, text);
    text_add(text, CODE_END);
    board_end(&narrator->board, clause->node->span);
}

// F(3) = F(2)+5*F(1) = 6+5*1 = 11. The caller has begun the piece.
void tell_result(Narrator *narrator, Value result, const Type *type) {
    TraceBoard *board = &narrator->board;
    NarratedFrame *frame = narrator->frame;
    Clause *clause = &frame->clause;
    size_t term = clause->node && clause->node->kind == NODE_RETURN && clause->node->left
                      ? formula_find(clause->formula, syntax_written(clause->node->left))
                      : NO_TERM;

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

// What a statement had come to when it failed: A[i]>A[i+1] ⇒ A[4]>A[5] ⇒ 6>A[5]
void tell_unfinished(Narrator *narrator) {
    TraceBoard *board = &narrator->board;
    Clause *clause = &narrator->frame->clause;
    clause_break_off(clause);
    conversions_review(narrator);
    board_begin(board, clause->is_condition ? PIECE_TEST : PIECE_ACTION);
    chain_term(board, clause, 0, RANK_WRITTEN, LINK_IMPLIES, clause->node->span);
    chain_stages(board, clause, 0, RANK_WRITTEN, LINK_IMPLIES);
    if (clause->has_printed)
        add_output(narrator);
    board_end(board, clause->node->span);
}
