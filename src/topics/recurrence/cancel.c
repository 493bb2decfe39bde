#include "topics/recurrence/cancel.h"

#include <string.h>

#include "math/formula/print.h"
#include "topics/recurrence/algebra.h"
#include "topics/recurrence/table.h"

enum {
    MOST_UNROLLED = 60,
    MOST_LINES = 16,
    LINES_AT_EACH_END = 4,
    SHORT_TABLE = 30,
    PRIME = 2147483647
};

typedef struct {
    SequenceMember member;
    const Rule *rule;
    Linear value;
} Unrolled;

typedef struct {
    Algebra algebra;
    SequenceMember anchor; // the value that stays unknown
    Unrolled unrolled[MOST_UNROLLED];
    size_t count, opened;
    SequenceMember met[MOST_UNROLLED]; // the calls, in the order in which they were first made
    size_t met_count;
    Values values;       // for the arguments of calls, and to see that the anchor has a value
    const Formula *line; // that is being written, and its arguments
    const int64_t *arguments;
} Unrolling;

static const Unrolled *find(const Unrolling *unrolling, SequenceMember member) {
    for (size_t i = 0; i < unrolling->count; i++)
        if (member_equals(unrolling->unrolled[i].member, member))
            return &unrolling->unrolled[i];
    return NULL;
}

static void note_call(Unrolling *unrolling, SequenceMember member) {
    for (size_t i = 0; i < unrolling->met_count; i++)
        if (member_equals(unrolling->met[i], member))
            return;
    if (unrolling->met_count < MOST_UNROLLED)
        unrolling->met[unrolling->met_count++] = member;
}

static bool unroll(Algebra *algebra, size_t function, Linear argument, Linear *value) {
    Unrolling *unrolling = algebra->context;
    SequenceMember member = {function};
    int64_t slope;
    if (!linear_as_family(argument, &slope, &member.arguments[0]))
        return false;
    note_call(unrolling, member);
    const Unrolled *known = find(unrolling, member);
    if (known || member_equals(member, unrolling->anchor)) {
        *value = known ? known->value : linear_of(algebra, 1, 0, 0);
        return true;
    }
    const Rule *rule = algebra_rule(algebra, function, argument);
    if (!rule || unrolling->opened == MOST_UNROLLED)
        return false;
    unrolling->opened++;
    if (!algebra_value(algebra, rule->value, argument, value))
        return false;
    unrolling->unrolled[unrolling->count++] = (Unrolled){member, rule, *value};
    return true;
}

static bool cancels_at(Unrolling *unrolling, SequenceMember anchor, const Formula *asked,
                       Linear *value) {
    Algebra *algebra = &unrolling->algebra;
    unrolling->anchor = anchor;
    unrolling->count = unrolling->opened = 0;
    return algebra_value(algebra, asked, linear_of(algebra, 0, 0, 0), value) &&
           linear_is_constant(*value);
}

// Whether remainders by a prime can stand for the values of the calls in it.
static bool is_ring_formula(const Formula *formula) {
    if (!formula_first(formula, FORMULA_CALL))
        return true;
    const Formula *const *operands = formula->operands;
    switch (formula->kind) {
    case FORMULA_CALL: return formula->count == 1 && !formula_first(operands[0], FORMULA_CALL);
    case FORMULA_NEGATE: return is_ring_formula(operands[0]);
    case FORMULA_DIVIDE:
        return is_ring_formula(operands[0]) && !formula_first(operands[1], FORMULA_CALL);
    case FORMULA_ADD:
    case FORMULA_SUBTRACT:
    case FORMULA_MULTIPLY: return is_ring_formula(operands[0]) && is_ring_formula(operands[1]);
    default: return false;
    }
}

// A value cancels only if it exists and is not 0. One with a short table needs no cancelling.
static bool is_worth_cancelling(Unrolling *unrolling) {
    const Recurrence *recurrence = unrolling->algebra.recurrence;
    unrolling->values.modulus = PRIME;
    for (size_t i = 0; i < recurrence->rules.count; i++) {
        const Rule *rule = &recurrence->rules.items[i];
        if (!is_ring_formula(rule->value) ||
            (rule->guard && formula_first(rule->guard, FORMULA_CALL)))
            unrolling->values.modulus = 0;
    }
    const ValueEntry *anchor = values_at(&unrolling->values, unrolling->anchor);
    if (!anchor || mpq_sgn(anchor->value) == 0)
        return false;
    size_t length = unrolling->values.entries.count + unrolling->count;
    for (size_t i = 0; i < unrolling->values.entries.count; i++)
        length += unrolling->values.entries.items[i].stride ? SHORT_TABLE : 0;
    return length > SHORT_TABLE;
}

static const char *anchor_phrase(Unrolling *unrolling) {
    return member_phrase(&unrolling->algebra.arena, unrolling->algebra.recurrence,
                         unrolling->anchor);
}

static bool is_divisor(const Formula *formula, const Formula *node) {
    if (formula->kind == FORMULA_DIVIDE && formula->operands[1] == node)
        return true;
    for (size_t i = 0; i < formula->count; i++)
        if (is_divisor(formula->operands[i], node))
            return true;
    return false;
}

static const char *replace(void *context, const Formula *node) {
    Unrolling *unrolling = context;
    Algebra *algebra = &unrolling->algebra;
    SequenceMember member;
    if (node->kind == FORMULA_VARIABLE)
        return integer_phrase(&algebra->arena, unrolling->arguments[0]);
    if (node->kind != FORMULA_CALL ||
        !values_member(&unrolling->values, node, unrolling->arguments, &member))
        return NULL;
    const Unrolled *known = find(unrolling, member);
    if (!known)
        return anchor_phrase(unrolling);
    const char *phrase = linear_phrase(algebra, known->value, anchor_phrase(unrolling));
    Linear value = known->value;
    bool is_product = mpq_sgn(value.constant) == 0 && mpq_sgn(value.unknown) > 0;
    if (linear_is_constant(value) || (is_product && !is_divisor(unrolling->line, node)))
        return phrase;
    return arena_format(&algebra->arena, "(%s)", phrase);
}

static bool calls_unrolled(Unrolling *unrolling, const Formula *formula) {
    SequenceMember member;
    if (formula->kind == FORMULA_CALL)
        return values_member(&unrolling->values, formula, unrolling->arguments, &member) &&
               find(unrolling, member);
    for (size_t i = 0; i < formula->count; i++)
        if (calls_unrolled(unrolling, formula->operands[i]))
            return true;
    return false;
}

// The formula through the anchor, and then that collected.
static void finish_line(Unrolling *unrolling, const Formula *formula, Linear value,
                        Working *working) {
    Text stage = {.job = working->job};
    unrolling->line = formula;
    formula_print(&stage, formula, &(Printing){PRINT_SIGNS, replace, unrolling});
    const char *result = linear_phrase(&unrolling->algebra, value, anchor_phrase(unrolling));
    if (calls_unrolled(unrolling, formula))
        working_stage(working, LINK_EQUALS, "%s", text_string(&stage));
    if (strcmp(result, text_string(&stage)) != 0)
        working_stage(working, LINK_EQUALS, "%s", result);
    working_chain(working);
    text_free(&stage);
}

static void tell(Unrolling *unrolling, const Formula *asked, Linear value, bool unfolds,
                 Working *working) {
    const Job *job = working->job;
    working_say(working, tr(job, "The values themselves are not needed. Express each through %s:"),
                anchor_phrase(unrolling));
    for (size_t i = 0; i < unrolling->count; i++) {
        if (i == LINES_AT_EACH_END && unrolling->count > MOST_LINES && !unfolds) {
            size_t skipped = unrolling->count - 2 * LINES_AT_EACH_END;
            working_fold(working,
                         tr_plural(job, skipped, "%zu more value is found in the same way",
                                   "%zu more values are found in the same way"),
                         skipped);
            i += skipped;
        }
        const Unrolled *line = &unrolling->unrolled[i];
        const char *call =
            member_phrase(&unrolling->algebra.arena, unrolling->algebra.recurrence, line->member);
        unrolling->arguments = line->member.arguments;
        working_stage(working, LINK_NONE, "%s", call);
        table_substitute(&unrolling->values, line->rule->value, line->member.arguments, call, NULL,
                         working);
        finish_line(unrolling, line->rule->value, line->value, working);
    }
    working_say(working, tr(job, "Put these in; %s cancels:"), anchor_phrase(unrolling));
    working_stage(working, LINK_NONE, "%s", formula_phrase(&working->scratch, asked, PRINT_SIGNS));
    finish_line(unrolling, asked, value, working);
}

// The first try, with no anchor, only meets the calls that may be one.
static bool find_anchor(Unrolling *unrolling, const Formula *asked, Linear *value) {
    if (cancels_at(unrolling, (SequenceMember){SIZE_MAX}, asked, value))
        return false;
    for (size_t i = 0; i < unrolling->met_count; i++)
        if (cancels_at(unrolling, unrolling->met[i], asked, value))
            return true;
    return false;
}

bool cancel_solve(const Recurrence *recurrence, const Formula *asked, bool unfolds, mpq_ptr result,
                  Working *working) {
    Unrolling unrolling = {.values = {recurrence, .takes_strides = true}};
    algebra_open(&unrolling.algebra, recurrence);
    unrolling.algebra.call = unroll;
    unrolling.algebra.context = &unrolling;
    Linear value;
    bool cancels = find_anchor(&unrolling, asked, &value) && is_worth_cancelling(&unrolling);
    if (cancels)
        mpq_set(result, value.constant);
    if (cancels && working)
        tell(&unrolling, asked, value, unfolds, working);
    values_close(&unrolling.values);
    algebra_close(&unrolling.algebra);
    return cancels;
}
