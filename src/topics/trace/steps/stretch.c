// Narrates one stretch of a run, so that a page can step through a run of any length. What comes
// before is skimmed: only the open calls and loops are followed. Its last part is narrated in
// silence, so that the stretch starts as it would in the whole working.
#include "topics/trace/steps/narrator.h"
#include "topics/trace/steps/steps.h"
#include "topics/trace/ticks.h"

enum {
    SILENT_TICKS = 2000,
    MOST_EARLY_VALUES = 64,
    MOST_EARLIER_OUTPUT = 1 << 20,
};

typedef struct {
    Narrator narrator;
    Interval ticks;
    bool is_skimming;
    // The statement or condition being skimmed. It gets a clause only if it makes a call.
    const Node *node;
    bool is_condition;
    Evaluation values[MOST_EARLY_VALUES];
    size_t value_count;
} Excursion;

static void note_clause(Excursion *excursion, const Node *node, bool is_condition) {
    excursion->narrator.frame->clause.node = NULL;
    excursion->node = node;
    excursion->is_condition = is_condition;
    excursion->value_count = 0;
}

// An object may change or die before it is spelt, so it keeps its name.
static void note_values(Excursion *excursion, const Event *event) {
    Clause *clause = &excursion->narrator.frame->clause;
    if (clause->node) {
        clause_note_values(clause, excursion->narrator.tracing, event);
        return;
    }
    for (size_t i = 0; i < event->length && excursion->value_count < MOST_EARLY_VALUES; i++)
        if (event->evaluations[i].value.tag < VALUE_NATIVE)
            excursion->values[excursion->value_count++] = event->evaluations[i];
}

static void open_clause(Excursion *excursion) {
    Narrator *narrator = &excursion->narrator;
    Clause *clause = &narrator->frame->clause;
    if (!excursion->node)
        return;
    statement_open_clause(narrator, excursion->node, excursion->is_condition);
    for (size_t i = 0; clause->node && i < excursion->value_count; i++)
        clause_note_value(clause, narrator->tracing, excursion->values[i].node,
                          excursion->values[i].value);
    excursion->node = NULL;
}

static void skim_statement(Excursion *excursion, const Node *node) {
    if (syntax_is_loop(node))
        loop_push(&excursion->narrator, node, false);
    if (node->kind == NODE_SWITCH)
        note_clause(excursion, syntax_written(node->left), true);
    else
        note_clause(excursion, syntax_is_compound(node) ? NULL : node, false);
}

static void skim_pass(Excursion *excursion, const Node *node) {
    Loop *loop = narrator_loop(&excursion->narrator);
    if (!loop || loop->node != node)
        loop = loop_push(&excursion->narrator, node, true);
    if (loop)
        loop->passes++;
    note_clause(excursion, NULL, false);
}

static void skim(Excursion *excursion, const Event *event) {
    Narrator *narrator = &excursion->narrator;
    const Node *node = event->node;
    switch (event->kind) {
    case EVENT_STATEMENT: skim_statement(excursion, node); break;
    case EVENT_VALUES: note_values(excursion, event); break;
    case EVENT_PASS: skim_pass(excursion, node); break;
    case EVENT_TEST:
        if (node->kind != NODE_SWITCH)
            note_clause(excursion, syntax_written(node->condition), true);
        break;
    case EVENT_BRANCH:
        if (node->kind == NODE_SWITCH) {
            switch_innermost(narrator, node);
            switch_enter(narrator, event);
        }
        break;
    case EVENT_DONE:
        if (narrator_loop(narrator) && narrator_loop(narrator)->node == node)
            loop_drop(narrator);
        break;
    case EVENT_CALL:
    case EVENT_RESUME:
        open_clause(excursion);
        narrator->frame->clause.is_announced = true;
        if (call_open(narrator, event) && narrator->frame->is_shown)
            narrator->board.depth++;
        break;
    case EVENT_RETURN:
    case EVENT_YIELD:
        excursion->node = NULL;
        call_unwind(narrator, event->depth > 0 ? event->depth - 1 : 0);
        break;
    case EVENT_CATCH:
        statement_unwind(narrator, event);
        note_clause(excursion, NULL, false);
        break;
    default: break;
    }
}

static void forget_early_output(Text *printed) {
    size_t start = printed->length - MOST_EARLIER_OUTPUT;
    while ((printed->bytes[start] & 0xC0) == 0x80)
        start++;
    memmove(printed->bytes, printed->bytes + start, printed->length - start);
    text_truncate(printed, printed->length - start);
}

static const CallMark *list_calls(const Narrator *narrator, Arena *arena) {
    const Span text = narrator->tracing->program->text;
    CallMark *calls = arena_alloc_array(arena, narrator->frames.count, sizeof *calls);
    for (size_t i = 1; calls && i < narrator->frames.count; i++) {
        const NarratedFrame *frame = &narrator->frames.items[i];
        bool has_site = frame->site && frame->site->span.start < text.end;
        calls[i - 1] = (CallMark){arena_string(arena, narrator->titles.bytes + frame->title.start,
                                               frame->title.end - frame->title.start),
                                  frame->function->index, has_site ? frame->site->span : (Span){0}};
    }
    return calls;
}

// The first step stands for all that came before, and its origin has the whole state.
static void raise_curtain(Narrator *narrator, const Event *event) {
    TraceBoard *board = &narrator->board;
    Working *working = board->working;
    Origin origin;
    narrator->moments.first = 0;
    if (narrator->mirror.tracing) {
        board->mirror = &narrator->mirror;
        for (size_t i = 1; i < narrator->frames.count; i++)
            mirror_push(board->mirror, narrator->frames.items[i].function,
                        narrator->frames.items[i].depth);
        mirror_origin(board->mirror, event->node ? event->node->span : (Span){0}, &origin);
        origin.open_calls = list_calls(narrator, &working->scratch);
    }
    working_emit(working, &(Step){STEP_FOLD, board->depth, false, board->mirror ? &origin : NULL,
                                  tr(working->job, "… the earlier steps are left out …")});
}

static bool notify(void *context, Machine *machine, const Event *event) {
    (void)machine;
    Excursion *excursion = context;
    Narrator *narrator = &excursion->narrator;
    Tracing *tracing = narrator->tracing;
    if (event_ticks(event)) {
        uint64_t tick = ++tracing->tick;
        if (tick > excursion->ticks.last)
            return false;
        if (excursion->is_skimming && tick + SILENT_TICKS >= excursion->ticks.first) {
            excursion->is_skimming = false;
            if (event->kind > EVENT_PASS)
                open_clause(excursion);
        }
        if (tick <= excursion->ticks.first &&
            narrator->mirror.printed.length > 2 * MOST_EARLIER_OUTPUT)
            forget_early_output(&narrator->mirror.printed);
        if (tick == excursion->ticks.first && tick > 1)
            raise_curtain(narrator, event);
    }
    if (excursion->is_skimming)
        skim(excursion, event);
    else
        narrator_follow(narrator, event);
    return !job_failed(tracing->job);
}

Outcome steps_narrate_ticks(Tracing *tracing, Working *working) {
    Excursion excursion = {.ticks = tracing->view.ticks};
    Narrator *narrator = &excursion.narrator;
    bool starts_later = excursion.ticks.first > 1;
    excursion.is_skimming = excursion.ticks.first > SILENT_TICKS;
    tracing->tick = 0;
    Outcome outcome = RUN_BROKEN;
    if (narrator_open(narrator, tracing, (Interval){starts_later ? UINT64_MAX : 0, UINT64_MAX},
                      working)) {
        narrator->board.is_muted = starts_later;
        narrator->board.rehearses = narrator->board.mirror != NULL;
        if (starts_later)
            narrator->board.mirror = NULL;
        outcome = tracing_run(tracing, &(Observer){notify, .context = &excursion});
    }
    narrator_close(narrator, outcome);
    if (outcome == RUN_CUT_SHORT)
        working_fold(working, "%s", tr(tracing->job, "… the run goes on …"));
    return outcome;
}
