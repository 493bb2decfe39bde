// Words one statement, once it has run.
#include "topics/trace/steps/chain.h"
#include "topics/trace/steps/narrator.h"

static const Job *job_of(const Narrator *narrator) {
    return narrator->tracing->job;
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

// Any other statement: a, b = b, a%b ⇒ a, b = 18, 12%18 ⇒ a = 18; b = 12
static void add_command(Narrator *narrator) {
    TraceBoard *board = &narrator->board;
    Clause *clause = &narrator->frame->clause;

    chain_term(board, clause, 0, RANK_INDEX, LINK_IMPLIES, clause->node->span);
    if (clause->effects.count == 0 || clause->formula->has_arithmetic)
        chain_stages(board, clause, 0, RANK_INDEX, LINK_IMPLIES);
    tell_effects(narrator, NULL, LINK_IMPLIES);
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
    const Node *target = node->kind == NODE_DECLARE ? node : node->left;
    for (size_t i = clause->effects.count; i-- > 0;)
        if (clause->effects.items[i].target == target)
            return &clause->effects.items[i];
    return NULL;
}

// n = int(input()) only reads; s = s+int(input()) also computes.
static bool only_reads(const Clause *clause, const ClauseEffect *effect) {
    if (!clause->has_read || clause->effects.count == 0)
        return false;
    if (!effect)
        return true;
    size_t term = formula_find(clause->formula, syntax_written(clause->node->right));
    return term == NO_TERM ||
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

static const char *meaning_of(const Job *job, const Node *jump) {
    switch (jump->kind) {
    case NODE_BREAK: return tr(job, "out of the loop");
    case NODE_CONTINUE: return tr(job, "on to the next pass");
    default: return tr(job, "on to the label");
    }
}

static void tell_jump(Narrator *narrator) {
    Clause *clause = &narrator->frame->clause;
    board_begin(&narrator->board, PIECE_OUTCOME);
    chain_written(&narrator->board, clause, LINK_THEN);
    board_words(&narrator->board, LINK_COLON, meaning_of(job_of(narrator), clause->node));
    board_end(&narrator->board, clause->node->span);
}

void tell_statement(Narrator *narrator) {
    TraceBoard *board = &narrator->board;
    Clause *clause = &narrator->frame->clause;
    const Node *node = clause->node;
    const ClauseEffect *effect = main_effect(clause);
    if (node->kind == NODE_BREAK || node->kind == NODE_CONTINUE || node->kind == NODE_GOTO) {
        tell_jump(narrator);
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
        tell_assignment(narrator, effect);
        tell_effects(narrator, effect, LINK_THEN);
    } else if (clause->has_printed) {
        tell_arguments(narrator);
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

// What a statement had come to when it failed: A[i]>A[i+1] ⇒ A[4]>A[5] ⇒ 6>A[5]
void tell_unfinished(Narrator *narrator) {
    TraceBoard *board = &narrator->board;
    Clause *clause = &narrator->frame->clause;
    clause_break_off(clause);
    conversions_review(narrator);
    board_begin(board, clause->is_condition ? PIECE_TEST : PIECE_ACTION);
    chain_written(board, clause, LINK_IMPLIES);
    chain_stages(board, clause, 0, RANK_WRITTEN, LINK_IMPLIES);
    if (clause->has_printed)
        add_output(narrator);
    board_end(board, clause->node->span);
}
