#include "lang/front/token.h"
#include "lang/runtime/native.h"
#include "topics/trace/steps/narrator.h"

enum {
    FIRST_PASSES = 3,
    PASSES_IN_A_TICK = 20, // a stretch of ticks must stay short
    FIRST_ITEMS = 2,       // so many passes that give an item are told, however late they come
    MOST_PASSES = 1000,    // are followed; the rest then run at full speed
    LONGEST_LISTING = 48,
};

static bool is_loop(const Leg *leg) {
    return leg->node->kind == NODE_FOR_EACH;
}

static void tell_leg(Narrator *narrator, Leg *leg, Link link) {
    TraceBoard *board = &narrator->board;
    Clause *clause = &leg->clause;
    if (is_loop(leg)) {
        text_add(board_code(board, link, leg->node->head), text_string(&clause->spelt));
        board_end_code(board);
    } else if (leg->node->kind == NODE_IF && !clause->is_unfinished) {
        tell_truth(narrator, clause, link, leg->holds);
    } else {
        tell_value(narrator, clause, link);
    }
}

static void tell_hidden(Narrator *narrator, Comprehension *run, uint64_t count) {
    Text phrase = {.job = narrator->tracing->job};
    if (count > 0) {
        gap_describe(&(Gap){GAP_PASSES, .count = count}, 0, &phrase);
        board_interject(&narrator->board, STEP_FOLD, text_string(&phrase), run->legs->node->span);
    }
    text_free(&phrase);
    run->hidden = 0;
}

static Link link_before(const Comprehension *run, size_t leg) {
    if (leg == 0 || leg > run->first_item)
        return LINK_THEN;
    if (!is_loop(&run->legs[leg - 1]))
        return LINK_IMPLIES;
    return is_loop(&run->legs[leg]) ? LINK_THEN : LINK_COLON;
}

// x = 8: x%2==0 ⇒ 8%2==0 ⇒ 0==0 ⇒ True ⇒ x*x = 8*8 = 64
static void tell_held(Narrator *narrator, Comprehension *run) {
    tell_hidden(narrator, run, run->hidden - 1);
    board_begin(&narrator->board, PIECE_REMARK);
    for (size_t i = 0; i < run->held; i++)
        tell_leg(narrator, &run->legs[i], link_before(run, i));
    board_end(&narrator->board, run->legs->node->span);
    run->items_told += run->held == run->leg_count;
    run->held = 0;
}

static void list_item(Comprehension *run) {
    const Clause *item = &run->legs[run->leg_count - 1].clause;
    const ClauseReading *reading = item->readings.items;
    bool is_literal = syntax_is_literal(item->node);
    bool is_spelt = is_literal || (reading->text.end > reading->text.start && !reading->is_long);
    run->is_listing_cut |= !is_spelt || run->listing.length > LONGEST_LISTING;
    if (run->is_listing_cut)
        return;
    text_add(&run->listing, run->listing.length > 0 ? ", " : "");
    if (is_literal)
        text_add(&run->listing, item->formula->text);
    else
        clause_write_span(item, reading->text, &run->listing);
}

static void end_pass(Narrator *narrator, Comprehension *run, size_t legs) {
    bool has_item = legs == run->leg_count;
    run->held = legs;
    run->next = run->leg_count;
    run->hidden++;
    run->passes++;
    if (has_item)
        list_item(run);
    uint64_t first_passes = narrator->tracing->view.has_ticks ? PASSES_IN_A_TICK : FIRST_PASSES;
    bool is_early = run->passes <= first_passes || (has_item && run->items_told < FIRST_ITEMS);
    if (run->is_told && (is_early || narrator->tracing->view.unfolds))
        tell_held(narrator, run);
}

static void go_to_leg(Narrator *narrator, Comprehension *run, size_t next) {
    for (run->next = next; run->next < run->leg_count; run->next++) {
        Leg *leg = &run->legs[run->next];
        if (is_loop(leg))
            return;
        const Node *node = leg->node->kind == NODE_IF ? leg->node->condition : leg->node;
        if (!clause_open(&leg->clause, narrator->tracing, syntax_written(node)) ||
            run->next < run->first_item || !syntax_is_literal(node))
            return;
    }
    end_pass(narrator, run, run->leg_count);
}

static void start_pass(Narrator *narrator, Comprehension *run, size_t index, Value item) {
    Tracing *tracing = narrator->tracing;
    Leg *leg = &run->legs[index];
    Text *label = &leg->clause.spelt;
    run->held = 0;
    run->is_cut = run->passes >= MOST_PASSES && !(run->is_told && tracing->view.unfolds);
    if (run->is_cut)
        return;

    text_truncate(label, 0);
    text_format(label, "%s = ", script_text(&tracing->script, leg->node->left));
    tracing_mention(tracing, item, NULL, LONGEST_MENTION, label);
    go_to_leg(narrator, run, index + 1);
}

static void find_counter(void *context, const Node *node) {
    *(bool *)context |= node->kind == NODE_VARIABLE && (node->variable->flags & VARIABLE_HIDDEN);
}

// [0 for i in range(n)], [x for x in a] and the reading of a list have nothing to work out.
static bool has_work(const Comprehension *run, const Node *whole) {
    const Node *item = run->legs[run->leg_count - 1].node;
    bool uses_counter = false;
    syntax_walk(item, find_counter, &uses_counter);
    bool is_plain = run->leg_count == 2 && (!uses_counter || item->kind == NODE_VARIABLE);
    return !is_plain && !syntax_reads(whole) && !syntax_reads(run->legs->node);
}

static bool find_legs(Comprehension *run, const Node *clause) {
    run->leg_count = 0;
    for (; clause->kind == NODE_FOR_EACH || clause->kind == NODE_IF; clause = clause->body) {
        if (run->leg_count + 2 == MOST_LEGS)
            return false;
        run->legs[run->leg_count++].node = clause;
    }
    run->first_item = run->leg_count;
    if (clause->kind == NODE_YIELD)
        run->legs[run->leg_count++].node = clause->left;
    for (size_t i = 1; i < clause->items.count; i++)
        run->legs[run->leg_count++].node = clause->items.nodes[i];
    return true;
}

// In a loop, a comprehension is worked through only the first two times.
static bool is_due(Narrator *narrator, const Node *whole) {
    const View *view = &narrator->tracing->view;
    if (view->unfolds || view->has_ticks)
        return true;
    if (remark_is_due(narrator, whole, SAID_WORKING))
        return true;
    return remark_is_due(narrator, whole, SAID_WORKING_AGAIN);
}

static Comprehension *comprehension_new(Tracing *tracing) {
    Job *job = tracing->job;
    Comprehension *run = job_alloc(job, sizeof *run);
    if (!run)
        return NULL;
    for (size_t i = 0; i < MOST_LEGS; i++)
        run->legs[i].clause = clause_new(tracing);
    run->listing.job = job;
    return run;
}

static void start(Narrator *narrator, size_t term) {
    NarratedFrame *frame = narrator->frame;
    const Node *whole = frame->clause.formula->terms[term].node;
    if (!frame->comprehension)
        frame->comprehension = comprehension_new(narrator->tracing);
    Comprehension *run = frame->comprehension;
    if (!run || !find_legs(run, syntax_comprehension(whole)))
        return;
    frame->clause.readings.items[term].was_glimpsed = true;
    frame->clause.course = NULL;
    run->term = term;
    run->held = run->passes = run->hidden = run->items_told = 0;
    text_truncate(&run->listing, 0);
    run->is_running = true;
    run->is_cut = run->is_listing_cut = false;
    run->is_told =
        has_work(run, whole) && narrator->tracing->watched.count == 0 && is_due(narrator, whole);
    if (run->is_told) {
        tell_aim(narrator, term);
        board_break(&narrator->board);
        narrator->board.depth++;
    }
}

// Whether the function takes a list as it takes a generator.
static bool takes_list(const Node *call) {
    const char *name = call->kind == NODE_NATIVE ? call->native->name : call->text;
    return (call->kind == NODE_NATIVE || call->kind == NODE_METHOD) && name &&
           word_in(name, "sum min max any all sorted set tuple prod join");
}

// sum(x*x for x in a) becomes sum([1, 4, 9]).
static void give_listing(Clause *clause, const Comprehension *run) {
    const TraceTerm *term = &clause->formula->terms[run->term];
    if (term->node->kind != NODE_CALL || term->quote ||
        !takes_list(clause->formula->terms[term->parent].node) || run->listing.length == 0)
        return;
    size_t start = clause->spelt.length;
    text_format(&clause->spelt, run->is_cut || run->is_listing_cut ? "[%s, …]" : "[%s]",
                text_string(&run->listing));
    clause_note_text(clause, run->term, start);
}

void comprehension_finish(Narrator *narrator) {
    Comprehension *run = narrator->frame->comprehension;
    if (!run || !run->is_running)
        return;
    run->is_running = false;
    if (!run->is_told)
        return;
    if (!run->is_cut && run->next < run->leg_count && run->legs[run->next].clause.node &&
        !is_loop(&run->legs[run->next])) {
        clause_break_off(&run->legs[run->next].clause);
        run->held = run->next + 1;
        run->hidden++;
    }
    if (run->is_cut)
        board_interject(&narrator->board, STEP_FOLD, tr(narrator->tracing->job, "… and so on …"),
                        run->legs->node->span);
    else if (run->held > 0)
        tell_held(narrator, run);
    else
        tell_hidden(narrator, run, run->hidden);
    board_break(&narrator->board);
    narrator->board.depth--;
}

void comprehension_note_values(Narrator *narrator, const Event *event) {
    Comprehension *run = narrator->frame->comprehension;
    Clause *clause = &narrator->frame->clause;
    for (size_t i = 0; run->is_running && i < event->length; i++) {
        size_t term = formula_find(clause->formula, event->evaluations[i].node);
        if (term != NO_TERM && term <= run->term &&
            clause->formula->terms[term].after > run->term) {
            give_listing(clause, run);
            comprehension_finish(narrator);
        }
    }
}

static void start_if_first(Narrator *narrator, const Node *loop) {
    const Clause *clause = &narrator->frame->clause;
    const Comprehension *run = narrator->frame->comprehension;
    for (size_t i = 0; !(run && run->is_running) && i < clause->formula->count; i++)
        if (syntax_comprehension(clause->formula->terms[i].node) == loop &&
            !clause->readings.items[i].was_glimpsed)
            start(narrator, i);
}

void comprehension_glimpse(Narrator *narrator, const Event *event) {
    if (!narrator->frame->clause.node || event->depth != narrator->frame->depth)
        return;
    if (event->node->kind == NODE_FOR_EACH)
        start_if_first(narrator, event->node);
    Comprehension *run = narrator->frame->comprehension;
    if (!run || !run->is_running || run->is_cut) {
        machine_glimpse(narrator->tracing->machine, !run || !run->is_running);
        return;
    }
    for (size_t i = 0; i < run->first_item; i++)
        if (run->legs[i].node == event->node && is_loop(&run->legs[i]))
            start_pass(narrator, run, i, event->value);
    Leg *leg = run->next < run->leg_count ? &run->legs[run->next] : NULL;
    if (!leg || is_loop(leg) || !leg->clause.node)
        return;
    clause_note_value(&leg->clause, narrator->tracing, event->node, event->value);
    if (event->node != leg->node)
        return;
    leg->holds = value_truth(event->value);
    if (leg->holds || run->next >= run->first_item)
        go_to_leg(narrator, run, run->next + 1);
    else
        end_pass(narrator, run, run->next + 1);
}

void comprehension_free(Job *job, Comprehension *run) {
    if (!run)
        return;
    for (size_t i = 0; i < MOST_LEGS; i++)
        clause_free(&run->legs[i].clause);
    text_free(&run->listing);
    job_free(job, run);
}
