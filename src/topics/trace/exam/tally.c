#include "topics/trace/exam/tally.h"

#include <string.h>

#include "lang/runtime/native.h"
#include "topics/trace/script/syntax.h"

// An element that has been stored to since the last test.
typedef struct {
    Value container, key;
    Value before, now;
} Stored;

typedef struct {
    Tracing *tracing;
    ExamTally *tally;
    Stored stored[2];
    size_t stored_count;
} Counter;

static void find_element(void *context, const Node *node) {
    if (node->kind == NODE_INDEX && !(node->flags & NODE_SYNTHETIC))
        *(bool *)context = true;
}

static bool involves_element(const Node *node) {
    bool found = false;
    syntax_walk(node, find_element, &found);
    return found;
}

static bool is_same(Counter *counter, Value one, Value other) {
    bool equal = value_identical(one, other);
    if (!equal && one.tag == VALUE_OBJECT && other.tag == VALUE_OBJECT)
        value_equal(counter->tracing->machine, one, other, &equal);
    return equal;
}

static bool is_same_place(const Stored *one, const Stored *other) {
    return value_identical(one->container, other->container) &&
           value_identical(one->key, other->key);
}

static bool stores_element(const Event *event) {
    if (event->container.tag == VALUE_REFERENCE)
        return event->container.object->class != &cell_class;
    return event->container.tag == VALUE_OBJECT && event->previous.tag != VALUE_UNSET;
}

static bool stores_literal(const Event *event) {
    return event->node->kind == NODE_ASSIGN &&
           syntax_is_literal(syntax_written(event->node->right));
}

// Two elements are swapped once each holds what the other held. That covers a third variable, a
// tuple, a procedure, and sums and differences.
static void note_store(Counter *counter, const Event *event) {
    if (!stores_element(event) || stores_literal(event))
        return;
    Stored *stored = counter->stored;
    Stored store = {event->container, event->key, event->previous, event->value};
    if (counter->stored_count == 2 && is_same_place(&stored[0], &store)) {
        stored[0].now = store.now;
    } else {
        if (counter->stored_count == 2)
            stored[0] = stored[1];
        else
            counter->stored_count++;
        stored[counter->stored_count - 1] = store;
    }
    if (counter->stored_count == 2 && is_same(counter, stored[0].now, stored[1].before) &&
        is_same(counter, stored[1].now, stored[0].before)) {
        counter->tally->swaps++;
        counter->stored_count = 0;
    }
}

static void count_visit(Counter *counter, const Node *node) {
    Cue *cue = script_cue(&counter->tracing->script, node);
    if (cue)
        cue->mark++;
}

// A loop's line is counted by its tests or its passes, not by its start.
static void note_statement(Counter *counter, const Event *event) {
    const Node *node = event->node;
    bool is_tested = node->kind == NODE_WHILE && node->condition;
    if (event->kind == EVENT_TEST && (is_tested || node->kind == NODE_DO))
        count_visit(counter, node->condition);
    else if (event->kind == EVENT_PASS && !is_tested)
        count_visit(counter, node);
    else if (event->kind == EVENT_STATEMENT && !syntax_is_loop(node))
        count_visit(counter, node);
}

static bool notify(void *context, Machine *machine, const Event *event) {
    (void)machine;
    Counter *counter = context;
    ExamTally *tally = counter->tally;
    const Node *node = event->node;
    switch (event->kind) {
    case EVENT_VALUES:
        for (size_t i = 0; i < event->length; i++) {
            const Node *valued = event->evaluations[i].node;
            tally->comparisons += syntax_is_comparison(valued) && involves_element(valued);
        }
        break;
    case EVENT_STORE: note_store(counter, event); break;
    case EVENT_MUTATION:
        tally->swaps +=
            node->native && names_match(node->native->name, "swap") && involves_element(node);
        break;
    case EVENT_CALL: tally->calls++; break;
    case EVENT_PASS:
    case EVENT_TEST:
        tally->passes += event->kind == EVENT_PASS;
        counter->stored_count = 0;
        note_statement(counter, event);
        break;
    case EVENT_STATEMENT: note_statement(counter, event); break;
    default: break;
    }
    return !job_failed(counter->tracing->job);
}

static void mark_stored(void *context, Machine *machine) {
    const Counter *counter = context;
    for (size_t i = 0; i < counter->stored_count; i++) {
        const Stored *stored = &counter->stored[i];
        const Value values[] = {stored->container, stored->key, stored->before, stored->now};
        for (size_t j = 0; j < COUNT_OF(values); j++)
            heap_mark(machine, values[j]);
    }
}

Outcome tally_run(Tracing *tracing, ExamTally *tally) {
    const Script *script = &tracing->script;
    *tally = (ExamTally){
        .lines = job_alloc_array(tracing->job, script->line_starts.count + 1, sizeof(uint64_t))};
    if (!tally->lines)
        return RUN_BROKEN;
    Counter counter = {tracing, tally};
    Outcome outcome = tracing_run(tracing, &(Observer){notify, mark_stored, &counter});
    for (size_t i = 0; i < script->cue_capacity; i++) {
        Cue *cue = &script->cues[i];
        if (cue->mark == 0 || cue->node->span.start >= tracing->program->text.end)
            continue;
        uint64_t *line = &tally->lines[script_line(script, cue->node->span.start)];
        if (cue->mark > *line)
            *line = cue->mark;
        cue->mark = 0;
    }
    return outcome;
}
