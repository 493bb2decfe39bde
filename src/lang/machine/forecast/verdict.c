#include "lang/machine/forecast/verdict.h"

#include <math.h>

#include "lang/machine/state.h"

// No computer will make so many passes.
static const double COUNTLESS_PASSES = 1e21;
// An overflow that comes sooner than this is left to happen, and is reported as what it is.
static const double MANY_PASSES = 1 << 23;

enum { MOST_NAMED = 4 };

static bool stays(Forecast *forecast, double passes, bool ignores_overflow) {
    Machine *machine = forecast->machine;
    const Node *loop = forecast->loop;
    int64_t effort = forecast->effort;
    memset(forecast, 0, sizeof *forecast);
    forecast->effort = effort;
    forecast->machine = machine;
    forecast->loop = loop;
    forecast->passes = passes;
    forecast->ignores_overflow = ignores_overflow;
    return forecast_stays(forecast);
}

static bool runs_soundly(Forecast *forecast, double passes) {
    return stays(forecast, passes, false) && !forecast->may_overflow;
}

static bool may_catch(const Machine *machine) {
    const Frame *frame = machine->run.frame;
    while (frame && !frame->guard)
        frame = frame->caller;
    return frame != NULL;
}

Stuck stuck_examine(Machine *machine, const Node *loop, int64_t effort, Forecast *forecast) {
    forecast->effort = effort;
    forecast->machine = machine;
    forecast->loop = loop;
    if (machine->program->overloads)
        return STUCK_NOT;
    if (stays(forecast, INFINITY, false)) {
        if (!forecast->may_overflow || runs_soundly(forecast, COUNTLESS_PASSES))
            return STUCK_FOR_EVER;
        if (runs_soundly(forecast, MANY_PASSES) && !may_catch(machine))
            return STUCK_UNTIL_FAILURE;
        return STUCK_NOT;
    }
    double steps_left = (double)(machine->run.setup.max_steps - machine_steps(machine));
    if (stays(forecast, INFINITY, true) && runs_soundly(forecast, steps_left))
        return STUCK_PAST_LIMIT;
    return STUCK_NOT;
}

typedef struct {
    Forecast *forecast;
    const Cell *named[MOST_NAMED];
    size_t count;
    Text text;
} Cause;

// What the variable does, with %s for its name; NULL if nothing simple can be said.
static const char *conduct_of(const Forecast *forecast, const Cell *cell) {
    const Job *job = forecast->machine->job;
    Estimate end = way_read(forecast, &forecast->way, cell);
    Bounds bounds = cell->supposed.bounds;
    if (cell->now.sort == SORT_OTHER &&
        (forecast->changes_arrays || closure_function(cell->now.object)))
        return NULL;
    if (!cell->is_assigned || (cell->supposed.sort == SORT_WHOLE && bounds.low == bounds.high))
        return tr(job, "%s never changes");
    if (!estimate_is_number(cell->supposed))
        return NULL;
    if (end.base == cell && end.shift.low >= 0)
        return tr(job, "%s only grows");
    if (end.base == cell && end.shift.high <= 0)
        return tr(job, "%s only decreases");
    if (bounds.low >= 0)
        return bounds.low > 0 ? tr(job, "%s stays above zero") : tr(job, "%s is never negative");
    return NULL;
}

static bool name_variables(void *context, const Node *node) {
    Cause *cause = context;
    const Variable *variable = node->kind == NODE_VARIABLE ? node->variable : NULL;
    if (!variable || (variable->flags & (VARIABLE_HIDDEN | VARIABLE_CONSTANT)))
        return node_each_child(node, name_variables, cause);
    const Cell *cell = forecast_cell(cause->forecast, variable);
    const char *conduct = cell ? conduct_of(cause->forecast, cell) : NULL;
    for (size_t i = 0; i < cause->count; i++)
        if (cause->named[i] == cell)
            return true;
    if (conduct) {
        text_add(&cause->text, cause->count > 0 ? ", " : "");
        text_format(&cause->text, conduct, variable->name);
        cause->named[cause->count++] = cell;
    }
    return cause->count < MOST_NAMED;
}

static bool stays_inside(void *context, const Node *node) {
    return node->kind != NODE_BREAK && node->kind != NODE_RETURN &&
           node_each_child(node, stays_inside, context);
}

// `while True` is left by the `break` of an `if`, whose variables are then the ones to name.
static bool name_exits(void *cause, const Node *node) {
    if (node->kind == NODE_IF && !stays_inside(NULL, node))
        return name_variables(cause, node->condition);
    return node_each_child(node, name_exits, cause);
}

bool stuck_report(Stuck stuck, Forecast *forecast) {
    Machine *machine = forecast->machine;
    Job *job = machine->job;
    const Node *loop = forecast->loop;
    Cause cause = {forecast, .text = {.job = job}};
    if (loop->condition)
        name_variables(&cause, loop->condition);
    if (cause.count == 0)
        name_exits(&cause, loop->body);
    const char *why =
        cause.count > 0 ? text_string(&cause.text) : tr(job, "nothing in it leads out of it");
    const char *advice = tr(job, "Check that its body changes what its condition depends on.");
    machine->run.site = loop;
    if (stuck == STUCK_FOR_EVER) {
        fault(machine, FAULT_ENDLESS, tr(job, "this loop never ends: %s"), why);
        fault_advise(machine, "%s", advice);
    } else if (stuck == STUCK_UNTIL_FAILURE) {
        fault(machine, FAULT_ENDLESS, tr(job, "this loop never ends by its condition: %s"), why);
        fault_advise(
            machine,
            tr(job, "%s Only an overflow, millions of passes later, could stop the program."),
            advice);
    } else {
        machine_stop(machine, STATUS_LIMIT,
                     tr(job, "this loop cannot end within the limit of %llu steps: %s"),
                     (unsigned long long)machine->run.setup.max_steps, why);
        fault_advise(
            machine, "%s",
            tr(job,
               "Only an overflow could end it. Check which way its body changes the variables of its condition, or raise the limit with --max-steps."));
    }
    text_free(&cause.text);
    return false;
}
