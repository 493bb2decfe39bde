// Follows a statement or a condition from its start to its end, noting what it changes.
#include "topics/trace/steps/narrator.h"

void statement_tell_warnings(Narrator *narrator) {
    Text *warnings = &narrator->warnings;
    for (size_t start = 0; start < warnings->length; start += strlen(warnings->bytes + start) + 1)
        board_interject(&narrator->board, STEP_WARNING, warnings->bytes + start, narrator->warned);
    text_truncate(warnings, 0);
}

void statement_open_clause(Narrator *narrator, const Node *node, bool is_condition) {
    Clause *clause = &narrator->frame->clause;
    clause->node = NULL;
    if (!narrator_shows(narrator, node->span) || !clause_open(clause, narrator->tracing, node))
        return;
    clause->is_condition = is_condition;
    if (clause->formula->has_comprehensions && !narrator->is_wary)
        narrator_look_out(narrator);
}

static bool is_inside(const Node *inner, const Node *outer) {
    return outer && inner->span.start >= outer->span.start && inner->span.end <= outer->span.end;
}

void statement_start(Narrator *narrator, const Node *node) {
    Loop *loop = narrator_loop(narrator);
    if (narrator->choices.count > 0)
        switch_follow(narrator, node);
    if (loop && loop->node->kind == NODE_FOR && node == loop->node->step)
        loop_end_pass(narrator, loop);
    for (size_t i = narrator->frame->first_loop; i < narrator->loops.count; i++)
        narrator->loops.items[i].was_left = false;
    if (syntax_is_loop(node))
        loop_start(narrator, node);
    else if (node->kind == NODE_SWITCH)
        statement_open_clause(narrator, syntax_written(node->left), true);
    else if (!syntax_is_compound(node) && node->kind != NODE_ASSERT)
        statement_open_clause(narrator, node, false);
}

// C's `i = 0` and `i++` become the label of the pass, as the counter of any other `for` does.
static bool moves_counter(const Clause *clause, const Loop *loop) {
    const Node *node = clause->node;
    if (!loop || loop->node->kind != NODE_FOR || clause->effects.count == 0 || clause->has_printed)
        return false;
    if (is_inside(node, loop->node->start))
        return node->right && syntax_is_literal(syntax_written(node->right)) &&
               node->span.end == loop->node->start->span.end;
    return node == loop->node->step && node->kind == NODE_ASSIGN &&
           (node->op == OPERATOR_ADD || node->op == OPERATOR_SUBTRACT) && clause->ranks == 0;
}

static void end_simple_statement(Narrator *narrator, const Node *node) {
    NarratedFrame *frame = narrator->frame;
    Loop *loop = narrator_loop(narrator);
    const NarratedChoice *choice =
        node->kind == NODE_BREAK ? switch_innermost(narrator, node) : NULL;
    bool leaves_switch = choice && (!loop || loop->node->span.start < choice->node->span.start);
    if (node->kind == NODE_RETURN || node->kind == NODE_GOTO) {
        for (size_t i = frame->first_loop; i < narrator->loops.count; i++)
            narrator->loops.items[i].was_left = true;
        if (node->kind == NODE_RETURN && narrator->frames.count > 1)
            return; // it is told with the result
    }
    if (node->kind == NODE_BREAK && loop && !leaves_switch)
        loop->was_left = true;
    if (frame->clause.node == node && !leaves_switch) {
        bool is_in_branch = narrator->board.is_consequence || narrator->board.last == PIECE_ACTION;
        narrator->last_span = node->span;
        if (moves_counter(&frame->clause, loop))
            tell_counter(narrator);
        else
            tell_statement(narrator);
        if (!loop && narrator->frames.count == 1 && !is_in_branch)
            board_break(&narrator->board);
    }
    statement_close_clause(narrator);
    if (!loop && narrator->board.last != PIECE_ACTION)
        display_pending(narrator);
}

void statement_end(Narrator *narrator, const Node *node) {
    TraceBoard *board = &narrator->board;
    const Loop *loop = narrator_loop(narrator);
    if (loop && loop->node == node) {
        loop_end(narrator, loop);
    } else if (!syntax_is_compound(node)) {
        end_simple_statement(narrator, node);
    } else if (!narrator->frame->clause.node) {
        board->is_consequence = board->is_alternative = false;
        if (board->last == PIECE_ACTION)
            board_break(board);
    }
}

void statement_start_test(Narrator *narrator, const Node *node) {
    Loop *loop = narrator_loop(narrator);
    if (node->kind == NODE_SWITCH)
        return;
    bool follows_step = loop && loop->node == node && node->kind == NODE_FOR && node->step;
    if (!follows_step) {
        display_pending(narrator);
        if (loop)
            loop->has_tested = true;
    }
    statement_open_clause(narrator, syntax_written(node->condition), true);
}

void statement_end_test(Narrator *narrator, const Event *event) {
    if (narrator->frame->clause.node)
        tell_condition(narrator, event);
    if (event->node->kind == NODE_SWITCH)
        switch_enter(narrator, event);
    statement_close_clause(narrator);
}

typedef struct {
    Narrator *narrator;
    const Event *event;
} Alteration;

// A method's own object is shown once, when the method ends.
static bool keeps_for_end(Narrator *narrator, const Variable *variable) {
    bool is_self = syntax_is_self(variable) && narrator->frames.count > 1;
    if (is_self)
        narrator->frame->changed_self = variable;
    return is_self;
}

static void remark_on_store(Narrator *narrator, const Event *event) {
    const Node *target = event->target;
    bool may_hide =
        target->kind == NODE_DECLARE || (target->kind == NODE_VARIABLE && event->depth > 0);
    if (may_hide && !(script_find_cue(&narrator->tracing->script, target)->said & SAID_HIDING))
        remark_hiding(narrator, event);
    if (event->value.tag == VALUE_OBJECT || event->node->kind == NODE_DECLARE)
        remark_second_name(narrator, event);
}

void statement_note_store(Narrator *narrator, const Event *event) {
    NarratedFrame *frame = narrator->frame;
    const Node *target = event->target;
    const Variable *variable = syntax_root(target);
    if (frame->clause.node) {
        clause_note_store(&frame->clause, narrator->tracing, event, variable);
        remark_on_store(narrator, event);
    }
    frame->has_stored_afar |= event->container.tag == VALUE_REFERENCE;
    bool is_part = !syntax_is_whole(target) && target->kind != NODE_DEREFERENCE;
    if (variable && is_part && !keeps_for_end(narrator, variable))
        display_later(narrator, variable, event->depth,
                      stretch_of_store(narrator->tracing, event, variable));
    if (event->container.tag != VALUE_UNSET || event->value.tag == VALUE_OBJECT)
        remark_change(narrator, event, variable);
}

static void note_mutated(void *context, const Variable *variable) {
    const Alteration *alteration = context;
    Narrator *narrator = alteration->narrator;
    Clause *clause = &narrator->frame->clause;
    Value value = tracing_read(narrator->tracing, alteration->event->depth, variable);
    if (!value_is_data(value) || !tracing_watches(narrator->tracing, variable))
        return;
    narrator->frame->has_stored_afar |= (variable->flags & VARIABLE_BY_REFERENCE) != 0;
    clause->has_mutated = true;
    if (keeps_for_end(narrator, variable))
        return;
    if (value_is_row(value) || value_serial(value) > 0 || !clause->node)
        display_later(narrator, variable, alteration->event->depth, WHOLE_STRETCH);
    else
        clause_note_change(clause, narrator->tracing, variable, value);
}

void statement_note_mutation(Narrator *narrator, const Event *event) {
    syntax_each_mutated(event->node, note_mutated, &(Alteration){narrator, event});
    const Node *call = event->node;
    bool is_function =
        (call->kind == NODE_NATIVE || call->kind == NODE_CALL) && call->items.count > 0;
    const Node *subject = is_function ? call->items.nodes[0] : call->left;
    remark_change(narrator, event, syntax_root(subject));
}

void statement_fail(Narrator *narrator) {
    if (narrator->frame->clause.node)
        tell_unfinished(narrator);
    statement_close_clause(narrator);
    board_break(&narrator->board);
}

void statement_unwind(Narrator *narrator, const Event *event) {
    call_unwind(narrator, event->depth);
    if (event->node->kind != NODE_TRY)
        return;
    comprehension_finish(narrator);
    narrator->frame->clause.node = NULL;
    while (narrator_loop(narrator) && is_inside(narrator_loop(narrator)->node, event->node))
        loop_drop(narrator);
}

void statement_catch(Narrator *narrator, const Event *event) {
    TraceBoard *board = &narrator->board;
    bool is_handled = event->node->kind == NODE_TRY; // otherwise its statement goes on
    if (!is_handled && narrator->frame->depth <= event->depth)
        return;
    comprehension_finish(narrator);
    statement_fail(narrator);
    statement_unwind(narrator, event);
    board_begin(board, PIECE_TEST);
    board_words(board, LINK_NONE, tr(narrator->tracing->job, "exception"));
    tracing_spell(narrator->tracing, event->value, NULL, 0,
                  board_code(board, LINK_COLON, (Span){0}));
    board_end_code(board);
    board_end(board, event->node->head.end ? event->node->head : event->node->span);
    board->is_consequence = is_handled;
    if (!is_handled)
        board_break(board);
}

void statement_note_creation(Narrator *narrator, const Event *event) {
    TraceBoard *board = &narrator->board;
    if (!narrator->frame->clause.node)
        return;
    tell_intention(narrator, event->node);
    display_pending(narrator);
    Text name = {.job = narrator->tracing->job};
    instance_write_name(narrator->tracing->machine, event->value, &name);
    const char *own = text_string(&name);
    if (event->value.tag == VALUE_REFERENCE && name.length > 0)
        own += strlen("→");
    board_begin(board, PIECE_REMARK);
    text_format(board_stage(board, LINK_NONE, event->node->span),
                tr(name.job, "the object %s is created"), working_quote(board->working, own));
    board_end(board, event->node->span);
    text_free(&name);
}

void statement_note_warning(Narrator *narrator, const Event *event) {
    Tracing *tracing = narrator->tracing;
    Text *warnings = &narrator->warnings;
    narrator->warned = event->node->span;
    tracing_describe_warning(tracing, event, warnings);
    text_add_bytes(warnings, "", 1);
    if (!narrator->frame->clause.node)
        statement_tell_warnings(narrator);
}
