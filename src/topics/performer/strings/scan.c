// Goes through the inputs of a string task that has one unknown and a fixed order.
//
// A range too long to run is settled by a period that the machine has proved. An endless one may
// also be settled by a bound that it has proved. Failing both, the task is refused.
#include "topics/performer/strings/task.h"

enum { LONGEST_SCAN = 20000, PERIOD_SCAN = 3000, LONGEST_OPEN_SCAN = 300000 };

typedef struct {
    StringTask *task;
    Job *job;
    size_t letter;
    IntegerRange range;
    int64_t period, streak; // how many values in a row have proved it
} ValueScan;

bool fail_open_ended(Job *job) {
    fail(job, STATUS_UNSUPPORTED,
         tr(job, "nothing shows how long the input can be, so no search can settle this question"));
    return advise(job, tr(job, "Add a condition that bounds it, such as n < 1000."));
}

static bool run_with(ValueScan *scan, int64_t value) {
    scan->task->counts[0] = value;
    return string_task_compose(scan->task, NULL) && string_task_run(scan->task, false, NULL);
}

// With the order fixed, these grow with the unknown.
static bool grows_with_unknown(const ValueScan *scan, const Formula *formula) {
    if (formula->kind != FORMULA_VARIABLE)
        return false;
    bool is_binary = false;
    for (int i = 0; i < scan->task->pattern.count; i++)
        is_binary |= !scan->task->pattern.parts[i].text;
    return formula->index == scan->letter ||
           (!is_binary && scan->task->terms.items[formula->index].quantity >= STRING_INPUT_SUM);
}

static bool looks_at_input(const ValueScan *scan, const Formula *formula) {
    const Terms *terms = &scan->task->terms;
    for (size_t i = 0; formula && i < terms->count; i++) {
        if (terms->items[i].quantity >= STRING_INPUT_SUM && formula_uses(formula, i))
            return true;
    }
    return false;
}

// Whether equal results make equal runs, as far as the question cares.
static bool may_use_period(const ValueScan *scan) {
    const Inquiry *inquiry = &scan->task->inquiry;
    IntegerRange unused = {0};
    for (size_t i = 0; i < inquiry->parts.count; i++) {
        const Formula *part = inquiry->parts.items[i];
        if (looks_at_input(scan, part) &&
            !condition_narrows(inquiry->terms, part, scan->letter, &unused))
            return false;
    }
    if (looks_at_input(scan, inquiry->rank))
        return false;
    return !looks_at_input(scan, inquiry->value) ||
           (inquiry->aim != AIM_TOTAL && formula_is_term(inquiry->value, scan->letter)) ||
           (inquiry->aim == AIM_LEAST && grows_with_unknown(scan, inquiry->value));
}

// The values after `last` repeat the period that ends there.
static bool finish_by_period(ValueScan *scan, int64_t last) {
    StringTask *task = scan->task;
    const Inquiry *inquiry = &task->inquiry;
    task->method = BY_PERIOD;
    task->proven_period = scan->period;
    if (!looks_at_input(scan, inquiry->value) || inquiry->aim == AIM_LEAST)
        return true;
    for (int64_t value = last - scan->period + 1; value <= last; value++) {
        if (!run_with(scan, value) || !inquiry_holds(inquiry) ||
            (inquiry->rank && terms_value(&task->terms, inquiry->rank) != task->tally.rank))
            continue;
        if (scan->range.high == INT64_MAX)
            return fail(scan->job, STATUS_WRONG,
                        tr(scan->job, "infinitely many values fit: %lld, %lld, %lld and so on"),
                        (long long)value, (long long)value + scan->period,
                        (long long)value + 2 * scan->period);
        int64_t rounds = (scan->range.high - value) / scan->period;
        if (inquiry->aim == AIM_COUNT)
            task->in_bulk += rounds;
        else if (run_with(scan, value + rounds * scan->period))
            string_task_judge(task);
    }
    return !job_failed(scan->job);
}

static bool scan_values(StringTask *task) {
    const Inquiry *inquiry = &task->inquiry;
    const InputUnknown *unknown = &task->pattern.unknowns[0];
    ValueScan scan = {task, task->arena.job, unknown->term, unknown->range};
    bool stops_at_first =
        inquiry->aim == AIM_LEAST && !inquiry->rank && grows_with_unknown(&scan, inquiry->value);
    bool is_endless = scan.range.high == INT64_MAX,
         seeks_period = scan.range.high - scan.range.low > LONGEST_SCAN && may_use_period(&scan);
    if (is_endless)
        task->bound = task->machine->bound(task);
    int64_t patience = stops_at_first || task->bound.proof ? LONGEST_OPEN_SCAN : PERIOD_SCAN;
    task->method = BY_SCANNING;
    for (int64_t value = scan.range.low; value <= scan.range.high; value++) {
        task->last = value;
        bool has_result = run_with(&scan, value);
        if (job_failed(scan.job))
            return false;
        if (has_result && string_task_judge(task) != RUN_FAILS && stops_at_first)
            return true;
        if (task->tally.has_other && !inquiry->rank)
            return true;
        scan.streak = has_result && task->period == scan.period ? scan.streak + 1 : 0;
        scan.period = task->period;
        if (seeks_period && scan.period > 0 && scan.streak >= scan.period)
            return finish_by_period(&scan, value);
        if (!is_endless)
            continue;
        if (task->bound.proof && value >= task->bound.last) {
            task->method = BY_BOUND;
            return true;
        }
        if (value - scan.range.low > patience)
            return fail_open_ended(scan.job);
    }
    return true;
}

bool string_task_search(StringTask *task) {
    Job *job = task->arena.job;
    const InputPattern *pattern = &task->pattern;
    if (pattern->has_mixture) {
        bool is_settled = search_by_symbols(task);
        if (!is_settled && !job_failed(job) && task->machine->offer_extremes) {
            task->method = BY_ONE_PASS;
            is_settled = task->machine->offer_extremes(task);
        }
        if (is_settled || job_failed(job))
            return !job_failed(job);
    }
    if (pattern->has_mixture || pattern->unknown_count > 1)
        return search_by_orders(task);
    if (pattern->unknown_count == 1)
        return scan_values(task);
    if (!string_task_compose(task, NULL) || !string_task_run(task, true, NULL))
        return false;
    string_task_judge(task);
    return true;
}
