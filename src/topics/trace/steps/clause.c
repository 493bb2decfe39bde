#include "topics/trace/steps/clause.h"

#include <math.h>

#include "lang/runtime/native.h"
#include "topics/trace/script/alias.h"
#include "topics/trace/script/excerpt.h"
#include "topics/trace/steps/substitution.h"

enum { LONGEST_VALUE = 100, MOST_EFFECTS = 32, MOST_PRINTED = 1 << 16 };

Clause clause_new(Tracing *tracing) {
    Job *job = tracing->job;
    return (Clause){.arena = &tracing->script.arena,
                    .spelt = {job},
                    .printed = {job},
                    .typed = {job},
                    .remarks = {job}};
}

// A statement that runs only once gets no courses.
static const Cue *prepare(Clause *clause, Script *script, const Node *node) {
    Cue *cue = script_cue(script, node);
    if (!cue)
        return NULL;
    if (cue->formula)
        cue->course = course_new(clause->arena, cue->formula);
    return script_formula(script, node) ? cue : NULL;
}

static bool clear_numbers(Clause *clause, Job *job, size_t count) {
    if (!LIST_RESERVE(job, &clause->numbers, count))
        return false;
    memset(clause->numbers.items, 0, count * sizeof(Value));
    clause->current_number = clause->outcome_number = value_unset();
    return true;
}

bool clause_open(Clause *clause, Tracing *tracing, const Node *node) {
    const Cue *cue = script_find_cue(&tracing->script, node);
    if (UNLIKELY(!cue->course))
        cue = prepare(clause, &tracing->script, node);
    clause->node = NULL;
    if (!cue)
        return false;
    const TraceFormula *formula = cue->formula;
    if (!LIST_RESERVE(tracing->job, &clause->readings, formula->count))
        return false;
    if (formula->has_conversions && !clear_numbers(clause, tracing->job, formula->count))
        return false;
    memset(clause->readings.items, 0, formula->count * sizeof(ClauseReading));
    clause->node = node;
    clause->formula = formula;
    clause->root = clause->course = cue->course;
    clause->effects.count = 0;
    clause->ranks = 0;
    clause->current = clause->outcome = (Span){0};
    clause->loses_value = clause->changes_watched = false;
    clause->has_read = clause->has_printed = clause->has_filed = clause->has_mutated = false;
    clause->is_condition = clause->is_announced = clause->is_unfinished = false;
    text_truncate(&clause->spelt, 0);
    text_truncate(&clause->printed, 0);
    text_truncate(&clause->typed, 0);
    text_truncate(&clause->remarks, 0);
    return true;
}

void clause_break_off(Clause *clause) {
    clause->is_unfinished = true;
    clause->course = NULL;
}

void clause_free(Clause *clause) {
    Job *job = clause->spelt.job;
    job_free(job, clause->readings.items);
    job_free(job, clause->effects.items);
    job_free(job, clause->holes.items);
    job_free(job, clause->numbers.items);
    text_free(&clause->typed);
    text_free(&clause->remarks);
    text_free(&clause->spelt);
    text_free(&clause->printed);
}

Span clause_spell(Clause *clause, const Tracing *tracing, Value value, const Type *type) {
    uint32_t start = (uint32_t)clause->spelt.length;
    tracing_mention(tracing, value, type, LONGEST_VALUE, &clause->spelt);
    if (value.tag == VALUE_SINGLE && tracing->notation->typing == TYPING_SUFFIX &&
        isfinite(value.real))
        text_add(&clause->spelt, "f");
    return (Span){start, (uint32_t)clause->spelt.length};
}

static bool is_scalar(Value value) {
    return value.tag < VALUE_NATIVE || value_is_real(value);
}

// A number or a text always gives way to its value. A container keeps its name, if it has one.
static bool is_worth_showing(const Node *node, Value value) {
    if (is_scalar(value) || value_is_string(value) || value_is_big(value))
        return true;
    if (value_serial(value) > 0)
        return node->kind != NODE_VARIABLE;
    if (value.tag != VALUE_OBJECT || node->kind == NODE_VARIABLE || node->kind == NODE_DEREFERENCE)
        return false;
    ObjectLayout layout = value.object->layout;
    return !(value.object->class->flags & CLASS_HIDDEN) &&
           (layout == LAYOUT_ARRAY || layout == LAYOUT_TABLE || layout == LAYOUT_SORTED);
}

// len(A) has nothing inside it to wait for, so it gives way together with the variables.
static Rank rank_of(const Clause *clause, size_t index) {
    const TraceTerm *term = &clause->formula->terms[index];
    if (term->rank != RANK_PART || term->node->kind == NODE_BINARY)
        return term->rank;
    for (size_t i = index + 1; i < term->after; i++)
        if (clause->readings.items[i].rank != RANK_WRITTEN)
            return RANK_PART;
    return RANK_LEAF;
}

// In a field of an f-string, a text takes the other kind of quotes. False if it cannot stand there.
static bool suit_field(Clause *clause, const Tracing *tracing, char quote, Span span) {
    char *text = clause->spelt.bytes + span.start, other = quote == '"' ? '\'' : '"';
    size_t length = span.end - span.start;
    if (job_failed(tracing->job) || strpbrk(text, "\\{}#"))
        return false;
    if (!strchr(text, quote))
        return true;
    if (strchr(text, other) || tracing->notation->doubles_quotes)
        return false;
    for (size_t i = 0; i < length; i++)
        if (text[i] == quote)
            text[i] = other;
    return true;
}

static void note_update(Clause *clause, const Tracing *tracing, const Node *node, Value value) {
    Value number = is_scalar(value) ? value : value_unset();
    if (node->kind == NODE_CURRENT && is_worth_showing(node, value)) {
        clause->current = clause_spell(clause, tracing, value, node->type);
        clause->current_number = number;
    } else if (clause->formula->has_conversions && node == syntax_written(clause->node->right)) {
        clause->outcome = clause_spell(clause, tracing, value, node->type);
        clause->outcome_number = number;
    }
}

// Returns whether any value with the same tag would fare alike.
static bool read_term(Clause *clause, const Tracing *tracing, size_t index, Value value) {
    const TraceTerm *term = &clause->formula->terms[index];
    const Type *type = term->node->type;
    ClauseReading *reading = &clause->readings.items[index];
    bool is_routine = value_is_numeral(value, type) || value.tag == VALUE_BOOL;
    reading->was_evaluated = true;
    if (clause->formula->has_conversions && is_scalar(value))
        clause->numbers.items[index] = value;
    if (!term->is_needed || !is_worth_showing(term->node, value))
        return is_routine;
    if (term->is_test && value.tag == VALUE_INTEGER && type->kind != TYPE_DYNAMIC)
        value = value_bool(value.integer != 0);
    reading->text = reading->operand = clause_spell(clause, tracing, value, type);
    reading->is_bracketed = term->is_receiver && value_is_number(value) && value.tag != VALUE_CHAR;
    reading->is_truth = value.tag == VALUE_BOOL;
    reading->is_long = reading->text.end - reading->text.start >= LONGEST_VALUE;
    if (term->quote && !suit_field(clause, tracing, term->quote, reading->text))
        return is_routine;
    if (term->rank != RANK_NEVER && !reading->is_long) {
        reading->rank = (uint8_t)rank_of(clause, index);
        clause->ranks |= 1U << reading->rank;
    }
    return is_routine;
}

void clause_note_value(Clause *clause, const Tracing *tracing, const Node *node, Value value) {
    bool is_update = clause->node->kind == NODE_ASSIGN && clause->node->op;
    if (is_update)
        note_update(clause, tracing, node, value);
    size_t index = formula_find(clause->formula, node);
    if (index == NO_TERM || clause->readings.items[index].was_evaluated)
        return;
    bool is_routine = read_term(clause, tracing, index, value);
    if (!clause->course)
        return;
    const ClauseReading *reading = &clause->readings.items[index];
    Course *course =
        course_extend(clause->arena, clause->root, clause->course, index, reading->rank);
    clause->course = course;
    if (!course)
        return;
    if (is_update && node == syntax_written(clause->node->right))
        is_routine = false;
    course->node = is_routine ? node : NULL;
    course->tag = value.tag;
    course->spelling = reading->is_truth ? SPELT_AS_TRUTH : SPELT_AS_NUMERAL;
    if (span_is_empty(reading->text))
        course->spelling = NOT_SPELT;
    course->reading = *reading;
    course->ranks = clause->ranks;
}

void clause_note_text(Clause *clause, size_t term, size_t start) {
    ClauseReading *reading = &clause->readings.items[term];
    reading->text = reading->operand = (Span){(uint32_t)start, (uint32_t)clause->spelt.length};
    reading->rank = RANK_LEAF;
    clause->ranks |= 1U << RANK_LEAF;
    clause->course = NULL;
}

static inline bool is_foreseen(const Course *course, const Evaluation *evaluation) {
    const Course *next = course->next;
    return next && next->node == evaluation->node && next->tag == evaluation->value.tag;
}

// Takes the values for as long as they keep to the course that was followed last. The clause's
// text has room for them.
static inline const Evaluation *follow_course(Clause *clause, const Tracing *tracing,
                                              const Evaluation *next, const Evaluation *end) {
    ClauseReading *readings = clause->readings.items;
    char *spelt = clause->spelt.bytes, *pen = spelt + clause->spelt.length;
    Course *course = clause->course;
    for (; next < end && is_foreseen(course, next); next++) {
        course = course->next;
        Span text = {(uint32_t)(pen - spelt)};
        if (LIKELY(course->spelling == SPELT_AS_NUMERAL)) {
            pen = pen_integer(pen, next->value.integer);
        } else if (course->spelling == SPELT_AS_TRUTH) {
            const Text *truth = &tracing->truths[next->value.integer != 0];
            pen = pen_copy(pen, truth->bytes, truth->length);
        }
        text.end = (uint32_t)(pen - spelt);
        ClauseReading *reading = &readings[course->term];
        *reading = course->reading;
        reading->text = reading->operand = text;
    }
    clause->course = course;
    clause->ranks = course->ranks;
    text_settle(&clause->spelt, pen);
    return next;
}

// Those that took the clause from there to where it is.
static void keep_numbers(Clause *clause, const Course *course, const Evaluation *evaluations) {
    while (course != clause->course) {
        course = course->next;
        clause->numbers.items[course->term] = evaluations++->value;
    }
}

void clause_note_values(Clause *clause, const Tracing *tracing, const Event *event) {
    const Evaluation *next = event->evaluations, *end = next + event->length;
    for (; next < end; next++) {
        const Course *from = clause->course;
        if (from && text_reserve(&clause->spelt, event->length * LONGEST_INTEGER)) {
            const Evaluation *first = next;
            next = follow_course(clause, tracing, first, end);
            if (UNLIKELY(clause->formula->has_conversions))
                keep_numbers(clause, from, first);
            if (LIKELY(next == end))
                return;
        }
        clause_note_value(clause, tracing, next->node, next->value);
    }
}

// A place that is changed twice ends with its later value.
static void forget_earlier(Clause *clause) {
    ClauseEffect *effects = clause->effects.items, *last = effects + clause->effects.count - 1;
    for (ClauseEffect *earlier = effects; earlier < last; earlier++) {
        if (earlier->variable == last->variable &&
            clause_texts_match(clause, earlier->place, last->place)) {
            memmove(earlier, earlier + 1, (size_t)(last - earlier) * sizeof *last);
            clause->effects.count--;
            return;
        }
    }
}

// Its place is all that has been spelt from `start` on. NULL when memory runs out.
ALWAYS_INLINE ClauseEffect *add_effect(Clause *clause, const Variable *variable, size_t start) {
    if (!LIST_RESERVE(clause->spelt.job, &clause->effects, clause->effects.count + 1))
        return NULL;
    ClauseEffect *effect = &clause->effects.items[clause->effects.count++];
    *effect = (ClauseEffect){NULL, variable, {(uint32_t)start, (uint32_t)clause->spelt.length}};
    return effect;
}

static void give_value(Clause *clause, const Tracing *tracing, ClauseEffect *effect, Value value,
                       const Type *type) {
    effect->value = clause_spell(clause, tracing, value, type);
    effect->is_array = value_is_filled_row(value);
    effect->is_shared = alias_is_shared(value);
}

// For the place as it is written, with its indexes. NULL if the formula does not have it.
static const Stencil *find_place(Clause *clause, const Node *target) {
    size_t term = target->kind == NODE_DECLARE ? NO_TERM : formula_find(clause->formula, target);
    if (term == NO_TERM)
        return NULL;
    const Stencil *place = stencil_for(clause, term, RANK_INDEX);
    if (clause->course)
        clause->course->place = place;
    return place;
}

void clause_note_store(Clause *clause, const Tracing *tracing, const Event *event,
                       const Variable *variable) {
    const Node *target = event->target;
    if (clause->effects.count == MOST_EFFECTS || !value_is_data(event->value))
        return;
    const Stencil *place = clause->course ? clause->course->place : NULL;
    if (UNLIKELY(!place || place->node != target))
        place = find_place(clause, target);
    size_t start = clause->spelt.length;
    bool is_whole = variable && syntax_is_whole(target);
    if (place)
        stencil_write(clause, place, &clause->spelt);
    else if (is_whole)
        text_add(&clause->spelt, variable->name);
    else
        return;
    ClauseEffect *effect = add_effect(clause, variable, start);
    char *pen = text_reserve(&clause->spelt, LONGEST_INTEGER);
    if (!effect || !pen)
        return;
    effect->target = target;
    const Type *type = is_whole ? variable->type : target->type;
    if (LIKELY(value_is_numeral(event->value, type))) {
        text_settle(&clause->spelt, pen_integer(pen, event->value.integer));
        effect->value = (Span){effect->place.end, (uint32_t)clause->spelt.length};
    } else {
        give_value(clause, tracing, effect, event->value, type);
        effect->is_in_place = alias_is_update(event);
    }
    if (clause->effects.count > 1)
        forget_earlier(clause);
}

void clause_note_change(Clause *clause, const Tracing *tracing, const Variable *variable,
                        Value value) {
    if (clause->effects.count == MOST_EFFECTS)
        return;
    size_t start = clause->spelt.length;
    text_add(&clause->spelt, variable->name);
    ClauseEffect *effect = add_effect(clause, variable, start);
    if (!effect)
        return;
    give_value(clause, tracing, effect, value, variable->type);
    forget_earlier(clause);
}

void clause_note_input(Clause *clause, const Event *event) {
    clause->has_read = true;
    if (!clause->node || event->file || clause->typed.length >= MOST_PRINTED)
        return;
    if (clause->typed.length == 0)
        clause->prompt_length = clause->printed.length;
    text_add_bytes(&clause->typed, event->text, event->length);
}

void clause_note_output(Clause *clause, const Event *event) {
    clause->has_printed = true;
    clause->has_filed = event->file != NULL;
    if (clause->printed.length < MOST_PRINTED)
        text_add_bytes(&clause->printed, event->text, event->length);
}
