// Runs a program, and hands each of its events to the part that follows it.
#include "topics/trace/steps/narrator.h"

#include "topics/trace/script/syntax.h"
#include "topics/trace/steps/steps.h"
#include "working/renderer.h"

static bool ends_evaluation(EventKind kind) {
    return kind <= EVENT_PASS || kind == EVENT_RETURN || kind == EVENT_YIELD || kind == EVENT_ASK;
}

static void follow_comprehension(Narrator *narrator, const Event *event) {
    if (event->kind == EVENT_VALUES && narrator->frame->clause.node)
        comprehension_note_values(narrator, event);
    else if (ends_evaluation(event->kind))
        comprehension_finish(narrator);
}

static void mute_outside_moments(Narrator *narrator) {
    uint64_t moment = narrator->tracing->moment;
    bool is_past = moment > narrator->moments.last;
    if (is_past)
        board_break(&narrator->board);
    narrator->board.is_muted = is_past || moment < narrator->moments.first;
}

static inline bool is_in_expression(const Clause *clause) {
    return clause->node && !clause->formula->is_heading;
}

ALWAYS_INLINE void dispatch(Narrator *narrator, const Event *event) {
    Clause *clause = &narrator->frame->clause;
    switch (event->kind) {
    case EVENT_STATEMENT: statement_start(narrator, event->node); break;
    case EVENT_DONE: statement_end(narrator, event->node); break;
    case EVENT_TEST: statement_start_test(narrator, event->node); break;
    case EVENT_BRANCH: statement_end_test(narrator, event); break;
    case EVENT_PASS: loop_start_pass(narrator, event->node); break;
    case EVENT_STORE: statement_note_store(narrator, event); break;
    case EVENT_MUTATION: statement_note_mutation(narrator, event); break;
    case EVENT_CALL:
    case EVENT_RESUME: call_enter(narrator, event); break;
    case EVENT_RETURN:
    case EVENT_YIELD: call_leave(narrator, event); break;
    case EVENT_CATCH: statement_catch(narrator, event); break;
    case EVENT_INPUT: clause_note_input(clause, event); break;
    case EVENT_WARNING: statement_note_warning(narrator, event); break;
    case EVENT_ASK:
        statement_close_clause(narrator);
        display_pending(narrator);
        break;
    case EVENT_OUTPUT:
        if (clause->node)
            clause_note_output(clause, event);
        break;
    case EVENT_VALUES:
        if (clause->node)
            clause_note_values(clause, narrator->tracing, event);
        break;
    case EVENT_CREATION: statement_note_creation(narrator, event); break;
    case EVENT_DEED: remark_deed(narrator); break;
    case EVENT_SKIP:
    case EVENT_GLIMPSE: break;
    }
}

ALWAYS_INLINE void follow(Narrator *narrator, const Event *event) {
    if (narrator->awaits_counter && loop_label_at_once(narrator, event))
        return;
    const Clause *clause = &narrator->frame->clause;
    // Any event but a store shows that a counter's stores have all come.
    if (clause->node && clause->formula->is_heading && event->kind != EVENT_STORE)
        loop_label_pass(narrator);
    if (narrator->board.mirror)
        mirror_notice(narrator->board.mirror, event);
    dispatch(narrator, event);
}

void narrator_look_out(Narrator *narrator) {
    const NarratedFrame *frame = narrator->frame;
    bool glimpses = frame->clause.node && frame->clause.formula->has_comprehensions;
    bool is_running = frame->comprehension && frame->comprehension->is_running;
    machine_glimpse(narrator->tracing->machine, glimpses);
    narrator->is_wary = glimpses || is_running || narrator->is_curtained;
}

static void follow_warily(Narrator *narrator, const Event *event) {
    if (event->kind == EVENT_GLIMPSE) {
        if (narrator->board.mirror)
            mirror_doubt(narrator->board.mirror);
        comprehension_glimpse(narrator, event);
        return;
    }
    if (narrator->frame->comprehension)
        follow_comprehension(narrator, event);
    if (event->kind != EVENT_VALUES || !is_in_expression(&narrator->frame->clause))
        mute_outside_moments(narrator);
    follow(narrator, event);
    narrator_look_out(narrator);
}

ALWAYS_INLINE void hear(Narrator *narrator, const Event *event) {
    if (UNLIKELY(narrator->is_wary))
        follow_warily(narrator, event);
    else
        follow(narrator, event);
}

void narrator_follow(void *context, const Event *event) {
    hear(context, event);
}

static bool notify(void *context, Machine *machine, const Event *event) {
    (void)machine;
    Narrator *narrator = context;
    hear(narrator, event);
    return !job_failed(narrator->tracing->job);
}

// The language's own word is explained, unless it is just ours with a capital.
static TruthWords word_truth(const Tracing *tracing, bool holds) {
    Job *job = tracing->job;
    const char *own = tracing->notation->truth[holds];
    const char *ours = holds ? tr(job, "true") : tr(job, "false");
    TruthWords words = {{.job = job}};
    text_format(&words.phrase, CODE_START "%s" CODE_END, own);
    if (strcmp(own + 1, ours + 1) == 0)
        words.plain_length = strlen(own);
    else
        text_format(&words.phrase, " (%s)", ours);
    return words;
}

static void narrator_free(Narrator *narrator) {
    Job *job = narrator->tracing->job;
    for (size_t i = 0; i < narrator->frames_made; i++) {
        clause_free(&narrator->frames.items[i].clause);
        comprehension_free(job, narrator->frames.items[i].comprehension);
    }
    if (narrator->mirror.tracing)
        mirror_close(&narrator->mirror);
    board_free(&narrator->board);
    job_free(job, narrator->frames.items);
    job_free(job, narrator->loops.items);
    job_free(job, narrator->choices.items);
    job_free(job, narrator->pending.items);
    job_free(job, narrator->introduced.items);
    job_free(job, narrator->changed_afar.items);
    text_free(&narrator->titles);
    text_free(&narrator->warnings);
    text_free(&narrator->truths[false].phrase);
    text_free(&narrator->truths[true].phrase);
    text_free(&narrator->array_word);
    text_free(&narrator->index_words);
}

bool narrator_open(Narrator *narrator, Tracing *tracing, Interval moments, Working *working) {
    Job *job = tracing->job;
    *narrator = (Narrator){
        .tracing = tracing,
        .board = {working, .phrases = {.job = job}},
        .titles = {.job = job},
        .warnings = {.job = job},
        .truths = {word_truth(tracing, false), word_truth(tracing, true)},
        .array_word = {.job = job},
        .index_words = {.job = job},
        .is_curtained = moments.first > 0 || moments.last < UINT64_MAX,
        .moments = moments,
    };
    narrator->is_wary = narrator->is_curtained;
    text_add(&narrator->array_word, tr(job, "array"));
    text_format(&narrator->index_words, " %s ", tr(job, "from index"));
    if (working->renderer->keeps_origins) {
        narrator->board.mirror = &narrator->mirror;
        mirror_open(&narrator->mirror, tracing);
    }
    call_push_frame(narrator, NULL, 0);
    return !job_failed(job);
}

void narrator_close(Narrator *narrator, Outcome outcome) {
    if (outcome != RUN_BROKEN && !job_failed(narrator->tracing->job)) {
        if (narrator->awaits_counter)
            loop_label_at_once(narrator, NULL);
        if (narrator->board.mirror)
            mirror_catch_up(narrator->board.mirror);
        if (outcome != RUN_CUT_SHORT)
            comprehension_finish(narrator);
        if (outcome == RUN_FAULTED)
            statement_fail(narrator);
        statement_close_clause(narrator);
        if (outcome == RUN_FINISHED)
            display_pending(narrator);
        board_break(&narrator->board);
    }
    narrator_free(narrator);
}

// A run that is shown whole needs no one to count its moments.
static Outcome perform(Narrator *narrator, Plan *plan) {
    Tracing *tracing = narrator->tracing;
    if (plan->gaps.count == 0 && !plan->hurries && !narrator->is_curtained)
        return tracing_run(tracing, &(Observer){notify, .context = narrator});
    return plan_perform(tracing, plan,
                        &(Audience){narrator_follow, gap_enter, gap_leave, narrator});
}

static Outcome narrate(Tracing *tracing, Plan *plan, Interval moments, Working *working) {
    Narrator narrator;
    Outcome outcome = RUN_BROKEN;
    if (narrator_open(&narrator, tracing, moments, working))
        outcome = perform(&narrator, plan);
    narrator_close(&narrator, outcome);
    return outcome;
}

Outcome steps_narrate(Tracing *tracing, Working *working) {
    if (tracing->view.has_ticks)
        return steps_narrate_ticks(tracing, working);
    Plan plan;
    if (!plan_survey(tracing, NULL, &plan))
        return RUN_BROKEN;
    Outcome outcome = narrate(tracing, &plan, (Interval){0, UINT64_MAX}, working);
    plan_free(tracing->job, &plan);
    return outcome;
}

Outcome steps_narrate_moments(Tracing *tracing, Interval moments, Working *working) {
    return narrate(tracing, &(Plan){0}, moments, working);
}
