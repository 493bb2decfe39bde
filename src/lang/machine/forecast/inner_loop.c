// Foresees a loop inside the one in question. It may make any number of passes.
#include <math.h>

#include "lang/machine/forecast/forecast.h"
#include "lang/runtime/native.h"

enum { MOST_INNER_ROUNDS = 32 };

// What the counter of an inner loop can be.
static bool foresee_counter(Forecast *forecast, const Node *loop, Estimate *counter) {
    const Node *source = loop->right, *bounds[] = {loop->start, loop->limit, loop->step};
    if (loop->kind == NODE_FOR_EACH && source->kind == NODE_NATIVE &&
        strcmp(source->native->name, "range") == 0 && source->items.count - 1 < 3) {
        for (size_t i = 0; i < source->items.count; i++)
            bounds[source->items.count == 1 ? 1 : i] = source->items.nodes[i];
    } else if (loop->kind == NODE_FOR_EACH) {
        Estimate items;
        return !(loop->flags & NODE_BY_REFERENCE) && foresee(forecast, source, &items) &&
               value_is_array(items.object) &&
               foresee_items(forecast, items,
                             (Bounds){0, (double)as_array(items.object)->count - 1}, counter);
    }
    Estimate values[] = {estimate_whole(0, 0), estimate_whole(0, 0), estimate_whole(1, 1)};
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        if (bounds[i] &&
            (!foresee(forecast, bounds[i], &values[i]) || values[i].sort != SORT_WHOLE))
            return false;
    if (source && values[2].bounds.low > 0) // a range stops short of its limit
        values[1].bounds.high -= 1;
    *counter = estimate_join(values[0], values[1]);
    return estimate_truth(values[2]) == ALWAYS;
}

static bool foresee_inner_pass(Forecast *forecast, const Node *loop, Estimate counter, Way *spent) {
    Way continued = {0};
    Estimate condition;
    if (loop->kind != NODE_DO) {
        if (loop->condition && !foresee(forecast, loop->condition, &condition))
            return false;
        way_merge(forecast, spent, &forecast->way, false);
    }
    if (loop->left &&
        (loop->left->kind != NODE_VARIABLE ||
         !way_write(forecast, forecast_cell(forecast, loop->left->variable), loop, counter)))
        return false;
    forecast->exits.continued = &continued;
    bool is_known = foresee_statement(forecast, loop->body);
    forecast->exits.continued = NULL;
    way_merge(forecast, &forecast->way, &continued, false);
    if (!is_known || !foresee_statement(forecast, loop->kind == NODE_FOR ? loop->step : NULL))
        return false;
    if (loop->kind == NODE_DO && loop->condition && !foresee_statement(forecast, loop->condition))
        return false;
    way_merge(forecast, spent, &forecast->way, false);
    return true;
}

// In C's `for (…; j < n; j++)` with a body that leaves j alone, j goes from its start to n.
static bool is_assigned_nowhere(void *variable, const Node *node) {
    bool changes = node->kind == NODE_ASSIGN || node->kind == NODE_ADDRESS;
    if (node->kind == NODE_CALL || (changes && node->left->variable == variable))
        return false;
    return node_each_child(node, is_assigned_nowhere, variable);
}

static bool is_counting_up(const Node *loop) {
    const Node *test = loop->condition, *step = loop->step;
    int64_t amount;
    if (loop->kind != NODE_FOR || !test || !step || test->kind != NODE_BINARY ||
        test->left->kind != NODE_VARIABLE || step->kind != NODE_ASSIGN ||
        step->op != OPERATOR_ADD || step->right->kind != NODE_BINARY ||
        !node_fold(step->right->right, &amount))
        return false;
    Variable *counter = test->left->variable;
    return (test->op == OPERATOR_LESS || test->op == OPERATOR_LESS_EQUAL) && amount == 1 &&
           step->left->variable == counter && !(counter->flags & VARIABLE_BY_REFERENCE) &&
           is_assigned_nowhere(counter, loop->body);
}

// Such a loop is foreseen as a counted one, without its step.
static bool count_up(Forecast *forecast, const Node *loop, Estimate *counter) {
    const Node *test = loop->condition;
    Estimate limit;
    if (!foresee(forecast, test->left, counter) || !foresee(forecast, test->right, &limit) ||
        counter->sort != SORT_WHOLE || limit.sort != SORT_WHOLE || !limit.is_fixed)
        return false;
    double last = fmax(counter->bounds.high, limit.bounds.high - (test->op == OPERATOR_LESS));
    *counter = estimate_whole(counter->bounds.low, last);
    return last < bounds_of_type(test->left->type).high;
}

bool foresee_inner_loop(Forecast *forecast, const Node *loop) {
    Estimate counter = {0};
    Node plain = *loop;
    bool is_conditional =
        loop->kind == NODE_WHILE || loop->kind == NODE_DO || loop->kind == NODE_FOR;
    if (is_conditional && !foresee_statement(forecast, loop->start))
        return false;
    if (!is_conditional && !foresee_counter(forecast, loop, &counter))
        return false;
    bool counts_up = is_counting_up(loop) && count_up(forecast, loop, &counter);
    if (counts_up)
        plain = (Node){NODE_FOR_RANGE, .left = loop->condition->left, .body = loop->body};
    counter = (Estimate){counter.sort, counter.bounds};
    Way entered = forecast->way, spent = {0};
    Exits outer = forecast->exits;
    forecast->exits.broken = &spent;
    forecast->doubt++;
    bool is_known = !loop->otherwise, is_settled = false;
    // A short counted loop is gone through pass by pass, which keeps its sums finite.
    bool is_counted = plain.kind == NODE_FOR_RANGE || plain.kind == NODE_TIMES;
    double passes = is_counted ? counter.bounds.high - counter.bounds.low + 1 : INFINITY;
    bool is_short = passes <= MOST_INNER_ROUNDS;
    for (int round = 0; is_known && !is_settled && round < MOST_INNER_ROUNDS; round++) {
        is_known = foresee_inner_pass(forecast, &plain, counter, &spent);
        bool has_changed = way_merge(forecast, &entered, &forecast->way, round > 0 && !is_short);
        is_settled = !has_changed || round + 1 >= passes;
        forecast->way = entered;
    }
    forecast->doubt--;
    forecast->exits = outer;
    forecast->way = spent;
    if (!is_known || !is_settled)
        return false;
    return !counts_up || way_write(forecast, forecast_cell(forecast, plain.left->variable), loop,
                                   estimate_whole(counter.bounds.low, counter.bounds.high + 1));
}
