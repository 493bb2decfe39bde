// The state of a narration, shared by the files of this folder. statements.c, loops.c, switches.c,
// calls.c and comprehension.c follow the run's events; sentence.c, equations.c and condition.c word
// what has run, conversions.c and remarks.c add to it, and display.c shows what changed.
#pragma once

#include "topics/trace/fold/plan.h"
#include "topics/trace/script/excerpt.h"
#include "topics/trace/script/syntax.h"
#include "topics/trace/steps/board.h"
#include "topics/trace/steps/comprehension.h"
#include "topics/trace/steps/substitution.h"

enum { LONGEST_MENTION = 48 }; // of a value in a label or a remark

typedef struct {
    const Node *node;
    uint64_t passes;
    // A lone variable that a label has shown, as the heading writes it. It lies in a formula.
    const char *counter;
    size_t counter_length;
    bool is_resumed; // inside a generator, so its earlier passes are not counted here
    bool is_inner;   // in another loop of the same call, and so indented
    bool has_tested; // this pass has shown a condition
    bool was_left;   // by break, return or goto
} Loop;

// A switch of C's kind that is running.
typedef struct {
    const Node *node, *running; // the latter is its case
    size_t frame;               // how many of the narrator's frames there were
    bool has_run;               // some statement
} NarratedChoice;

// A call being narrated, or the main program.
typedef struct {
    Clause clause;
    const Node *site;
    size_t depth;      // the machine's frame
    size_t first_loop; // in Narrator.loops
    Span title;        // F(3), in Narrator.titles
    unsigned indent;   // of its first line
    uint64_t line_number;
    const Function *function;
    Comprehension *comprehension; // made when it is first needed, and reused
    const Variable *changed_self; // a method's own object, once it has changed
    bool is_shown;
    bool has_stored_afar; // through a reference
} NarratedFrame;

// A variable whose new state is yet to be shown.
typedef struct {
    const Variable *variable;
    size_t depth;
    ExcerptStretch changed;
    Value value; // while it is being shown
} Pending;

// "false", or "true (истина)"
typedef struct {
    Text phrase;
    size_t plain_length; // as a Stage has it
} TruthWords;

typedef struct {
    Tracing *tracing;
    TraceBoard board;
    Mirror mirror;
    LIST(NarratedFrame) frames;
    size_t frames_made;   // their buffers are reused
    NarratedFrame *frame; // the innermost
    LIST(Loop) loops;
    LIST(NarratedChoice) choices;
    LIST(Pending) pending;
    LIST(const Variable *) introduced;   // known to hide another, or not to
    LIST(const Variable *) changed_afar; // globals that the open calls changed by other names
    Text titles;
    Text warnings; // wait for their statement; each ends with a NUL
    Span warned;   // the source of the first
    TruthWords truths[2];
    Text array_word, index_words; // translated once
    Span last_span;               // of the statement last told
    bool names_arrays;            // even if there is only one, since it has two names

    bool awaits_counter; // of the innermost loop, whose pass has no clause yet
    bool is_wary;        // of a comprehension or the curtain, at each event
    bool is_curtained;   // it is muted outside these moments:
    Interval moments;
} Narrator;

// The innermost loop of the innermost call, or NULL.
static inline Loop *narrator_loop(const Narrator *narrator) {
    size_t count = narrator->loops.count;
    return count > narrator->frame->first_loop ? &narrator->loops.items[count - 1] : NULL;
}

static inline bool narrator_shows(const Narrator *narrator, Span span) {
    return spans_overlap(span, narrator->tracing->shown);
}

// narrator.c. A narrator is closed even if it failed to open.
bool narrator_open(Narrator *narrator, Tracing *tracing, Interval moments, Working *working);
void narrator_follow(void *context, const Event *event);
// Has the machine show the passes of comprehensions, if the running clause has any.
void narrator_look_out(Narrator *narrator);
void narrator_close(Narrator *narrator, Outcome outcome);

// loops.c
Loop *loop_push(Narrator *narrator, const Node *node, bool is_resumed);
void loop_drop(Narrator *narrator);
void loop_start(Narrator *narrator, const Node *node);
void loop_end_pass(Narrator *narrator, Loop *loop);
void loop_start_pass(Narrator *narrator, const Node *node);
void loop_label_pass(Narrator *narrator);
// For whatever comes while it `awaits_counter`; NULL if nothing is shown next. Returns whether that
// has been told as the label, and else gives the pass its clause after all.
bool loop_label_at_once(Narrator *narrator, const Event *event);
void loop_end(Narrator *narrator, const Loop *open);
void gap_enter(void *context, const Event *event);
void gap_leave(void *context, const Gap *gap, const Event *event);

// calls.c
bool call_push_frame(Narrator *narrator, const Node *site, size_t depth);
// Gives the call its frame, and says nothing.
bool call_open(Narrator *narrator, const Event *event);
void call_enter(Narrator *narrator, const Event *event);
void call_leave(Narrator *narrator, const Event *event);
void call_unwind(Narrator *narrator, size_t depth);

// statements.c
void statement_open_clause(Narrator *narrator, const Node *node, bool is_condition);
void statement_tell_warnings(Narrator *narrator);
static inline void statement_close_clause(Narrator *narrator) {
    Clause *clause = &narrator->frame->clause;
    if (clause->node)
        narrator->last_span = clause->formula->source;
    clause->node = NULL;
    if (UNLIKELY(narrator->warnings.length > 0))
        statement_tell_warnings(narrator);
}
void statement_start(Narrator *narrator, const Node *node);
void statement_end(Narrator *narrator, const Node *node);
void statement_start_test(Narrator *narrator, const Node *node);
void statement_end_test(Narrator *narrator, const Event *event);
void statement_note_store(Narrator *narrator, const Event *event);
void statement_note_mutation(Narrator *narrator, const Event *event);
void statement_fail(Narrator *narrator);
// Drops the calls and loops that an EVENT_CATCH has left.
void statement_unwind(Narrator *narrator, const Event *event);
void statement_catch(Narrator *narrator, const Event *event);
void statement_note_warning(Narrator *narrator, const Event *event);
void statement_note_creation(Narrator *narrator, const Event *event);

// switches.c
void switch_enter(Narrator *narrator, const Event *branch);
void switch_follow(Narrator *narrator, const Node *statement);
// The innermost switch of the innermost call round a statement, or NULL.
NarratedChoice *switch_innermost(Narrator *narrator, const Node *statement);

// comprehension.c
void comprehension_glimpse(Narrator *narrator, const Event *event);
void comprehension_note_values(Narrator *narrator, const Event *event);
void comprehension_finish(Narrator *narrator);
void comprehension_free(Job *job, Comprehension *run);

// remarks.c. Remarks wait in the innermost frame's clause.
typedef enum {
    SAID_CONVERSION = 1 << 0,
    SAID_DIVISION = 1 << 1,
    SAID_WRAP = 1 << 2,
    SAID_HIDING = 1 << 3,
    SAID_ALIAS = 1 << 4,
    SAID_WORKING = 1 << 5,
    SAID_WORKING_AGAIN = 1 << 6,
} Said;

// True only the first time for that node.
bool remark_is_due(Narrator *narrator, const Node *node, Said what);
PRINTF_LIKE(2, 3) void remark_add(Narrator *narrator, const char *format, ...);
void remark_tell_each(Narrator *narrator);
static inline void remark_tell(Narrator *narrator) {
    if (narrator->frame->clause.remarks.length > 0)
        remark_tell_each(narrator);
}
void remark_deed(Narrator *narrator);
// Of a store to a whole variable, and of any store.
void remark_hiding(Narrator *narrator, const Event *event);
void remark_second_name(Narrator *narrator, const Event *event);
// Shows the other names of what a store or a mutation changed through `named`, which may be NULL.
void remark_change(Narrator *narrator, const Event *event, const Variable *named);
bool remark_is_second_name(const Node *statement, bool is_shared);

// conversions.c
void conversions_find(Narrator *narrator);
// Call it before the innermost frame's clause is told.
static inline void conversions_review(Narrator *narrator) {
    const Clause *clause = &narrator->frame->clause;
    if (clause->node && clause->formula->has_conversions)
        conversions_find(narrator);
}

// condition.c. The first three add stages to a piece that has begun.
void tell_truth(Narrator *narrator, Clause *clause, Link link, bool holds);
void tell_value(Narrator *narrator, Clause *clause, Link link);
void tell_case(Narrator *narrator, const Node *taken);
void tell_condition(Narrator *narrator, const Event *branch);

// sentence.c. Each tells of the innermost frame's clause.
void tell_effects(Narrator *narrator, const ClauseEffect *told, Link link);
void tell_aim(Narrator *narrator, size_t term);
void tell_statement(Narrator *narrator);
void tell_counter(Narrator *narrator);
void tell_heading(Narrator *narrator);
void tell_intention(Narrator *narrator, const Node *call);
void tell_unfinished(Narrator *narrator);

// equations.c. Likewise, but each adds stages to a piece that has begun.
void tell_assignment(Narrator *narrator, const ClauseEffect *effect);
void tell_arguments(Narrator *narrator);
void tell_result(Narrator *narrator, Value result, const Type *type);

// display.c
void display_later(Narrator *narrator, const Variable *variable, size_t depth,
                   ExcerptStretch changed);
void display_now(Narrator *narrator, const char *preface);
static inline void display_pending(Narrator *narrator) {
    if (narrator->pending.count > 0)
        display_now(narrator, NULL);
}
// Shows the variables that a loop changes, as they are after some passes were left out.
void display_after_gap(Narrator *narrator, const Node *loop);
