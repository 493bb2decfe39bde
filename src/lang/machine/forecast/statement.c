// Foresees the ways through statements, and through the functions that a loop calls.
#include "lang/machine/forecast/forecast.h"
#include "lang/machine/state.h"

enum { MOST_PARAMETERS = 8 };

static bool foresee_branch(Forecast *forecast, const Node *branch, Estimate otherwise,
                           Estimate *result) {
    *result = otherwise;
    return !branch || foresee(forecast, branch, result);
}

bool foresee_choice(Forecast *forecast, Estimate condition, const Node *if_true,
                    const Node *if_false, Estimate *result) {
    Likelihood truth = estimate_truth(condition);
    if (truth != SOMETIMES)
        return foresee_branch(forecast, truth == ALWAYS ? if_true : if_false, condition, result);
    forecast->trusts_built_ins |= condition.sort == SORT_OTHER;
    Estimate held = condition, failed = condition, other;
    if (condition.sort == SORT_WHOLE && bounds_cover((Bounds){0, 1}, condition.bounds)) {
        held = estimate_of_truth(ALWAYS);
        failed = estimate_of_truth(NEVER);
        held.is_fixed = failed.is_fixed = condition.is_fixed;
    }
    Way before = forecast->way;
    forecast->doubt += !condition.is_fixed;
    bool is_known = foresee_branch(forecast, if_true, held, result);
    Way taken = forecast->way;
    forecast->way = before;
    is_known = is_known && foresee_branch(forecast, if_false, failed, &other);
    forecast->doubt -= !condition.is_fixed;
    if (!is_known)
        return false;
    way_merge(forecast, &forecast->way, &taken, false);
    bool is_fixed = condition.is_fixed && result->is_fixed && other.is_fixed;
    *result = estimate_join(*result, other);
    result->is_fixed = is_fixed;
    return true;
}

// A way out of the loop that every pass would take is taken by none: see the header.
static bool jump(Forecast *forecast, Way *target) {
    if (!target && !forecast_is_certain(forecast))
        return false;
    if (target)
        way_merge(forecast, target, &forecast->way, false);
    forecast->has_jumped |= forecast->doubt > 0;
    forecast->way.is_open = false;
    return true;
}

static bool foresee_return(Forecast *forecast, const Node *value) {
    const Exits *exits = &forecast->exits;
    const Variable *named = forecast->callee ? forecast->callee->result : NULL;
    Estimate result = estimate_of_type(&type_void);
    if (!exits->returned)
        return jump(forecast, NULL);
    if (value && !foresee(forecast, value, &result))
        return false;
    if (!value && named) {
        const Cell *cell = forecast_cell(forecast, named);
        if (!cell)
            return false;
        result = way_read(forecast, &forecast->way, cell);
    }
    *exits->result = exits->returned->is_open ? estimate_join(*exits->result, result) : result;
    return result.sort != SORT_UNSET && jump(forecast, exits->returned);
}

static const Function *find_callee(Forecast *forecast, const Node *node) {
    Machine *machine = forecast->machine;
    const Function *function = node->left->function;
    Estimate callee;
    if (node->left->kind == NODE_VARIABLE && foresee(forecast, node->left, &callee))
        function = closure_function(callee.object);
    if (!function || function == machine->run.frame->code->function || forecast->callee)
        return NULL;
    const Code *code = &machine->bytecode.functions[function->index];
    bool is_plain = code->plain_values > 0 && code->captures.count == 0 && function->body &&
                    function->parameter_count == node->items.count &&
                    node->items.count <= MOST_PARAMETERS;
    return is_plain ? function : NULL;
}

bool foresee_call(Forecast *forecast, const Node *node, Estimate *result) {
    const Function *function = find_callee(forecast, node);
    Estimate arguments[MOST_PARAMETERS];
    if (!function)
        return false;
    for (size_t i = 0; i < node->items.count; i++)
        if (node->items.nodes[i]->kind == NODE_KEYWORD ||
            !foresee(forecast, node->items.nodes[i], &arguments[i]))
            return false;
    Way returned = {0};
    Exits outer = forecast->exits;
    bool had_jumped = forecast->has_jumped, is_known = true;
    forecast->callee = function;
    forecast->exits = (Exits){.returned = &returned, .result = result};
    for (size_t i = 0; is_known && i < function->variable_count; i++)
        is_known = way_write(forecast, forecast_cell(forecast, function->variables[i]), node,
                             i < node->items.count ? arguments[i] : (Estimate){SORT_UNSET});
    is_known = is_known && foresee_statement(forecast, function->body);
    if (is_known && forecast->way.is_open)
        is_known = !function->must_return && foresee_return(forecast, NULL);
    forecast->callee = NULL;
    forecast->exits = outer;
    forecast->has_jumped = had_jumped;
    forecast->way = returned;
    return is_known && returned.is_open;
}

// Any of its cases may be taken, or none.
static bool foresee_switch(Forecast *forecast, const Node *node) {
    Estimate subject;
    bool is_known = foresee(forecast, node->left, &subject) && subject.sort <= SORT_TEXT;
    bool falls_through = node->flags & NODE_FALLS_THROUGH;
    Way entered = forecast->way, left = entered, *outer = forecast->exits.broken;
    forecast->exits.broken = falls_through ? &left : outer;
    forecast->doubt++;
    for (size_t i = 0; is_known && i < node->items.count; i++) {
        forecast->way.is_open &= falls_through;
        way_merge(forecast, &forecast->way, &entered, false);
        is_known = foresee_statement(forecast, node->items.nodes[i]->body);
        way_merge(forecast, &left, &forecast->way, false);
    }
    forecast->doubt--;
    forecast->exits.broken = outer;
    forecast->way = left;
    return is_known;
}

static bool foresee_declaration(Forecast *forecast, const Node *node) {
    Estimate value = {SORT_UNSET};
    return !(node->variable->flags & VARIABLE_BY_REFERENCE) &&
           (!node->right || foresee(forecast, node->right, &value)) &&
           way_write(forecast, forecast_cell(forecast, node->variable), node, value);
}

bool foresee_statement(Forecast *forecast, const Node *node) {
    Estimate value;
    if (!node || !forecast->way.is_open)
        return true;
    switch (node->kind) {
    case NODE_BLOCK:
        for (size_t i = 0; i < node->items.count; i++)
            if (forecast->way.is_open && !foresee(forecast, node->items.nodes[i], &value))
                return false;
        return true;
    case NODE_DECLARE: return foresee_declaration(forecast, node);
    case NODE_IF:
        return foresee(forecast, node->condition, &value) &&
               foresee_choice(forecast, value, node->body, node->otherwise, &value);
    case NODE_SWITCH: return foresee_switch(forecast, node);
    case NODE_WHILE:
    case NODE_DO:
    case NODE_FOR:
    case NODE_FOR_RANGE:
    case NODE_FOR_EACH:
    case NODE_TIMES: return foresee_inner_loop(forecast, node);
    case NODE_BREAK: return jump(forecast, forecast->exits.broken);
    case NODE_CONTINUE: return jump(forecast, forecast->exits.continued);
    case NODE_RETURN: return foresee_return(forecast, node->left);
    case NODE_HALT: return jump(forecast, NULL);
    default: return !node_is_statement(node) && foresee(forecast, node, &value);
    }
}
