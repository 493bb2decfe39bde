// The inputs of a string task whose symbols come in an unknown order.
//
// Where the order is known not to matter, every quantity is a linear function of the counts, with
// no negative coefficient; counts are then tried by their total until all give too much. Otherwise
// every order is run.
#include "topics/performer/strings/task.h"

enum { WORK_OF_A_TRY = 20, MOST_ORDERS = 1000000, LONGEST_MIXTURE = 1000 };

typedef struct Counter Counter;
struct Counter {
    StringTask *task;
    Job *job;
    bool (*visit)(Counter *counter);
    IntegerRange ranges[MOST_PARTS];
    bool is_alive; // some counts of this total were not too large

    bool is_linear;
    int64_t base[MOST_TERMS], slopes[MOST_PARTS][MOST_TERMS], ceilings[MOST_TERMS];
};

static int64_t mixture_length(const StringTask *task) {
    int64_t length = 0;
    for (int i = 0; i < task->pattern.count; i++)
        length += task->pattern.parts[i].is_mixed ? part_times(task, &task->pattern.parts[i]) : 0;
    return length;
}

// Sets the terms by the first `known` counts. False if one is too large already.
static bool add_up(Counter *counter, int known) {
    StringTask *task = counter->task;
    for (size_t term = 0; counter->is_linear && term < task->terms.count; term++) {
        int64_t value = counter->base[term];
        for (int i = 0; i < known; i++)
            value += counter->slopes[i][term] * task->counts[i];
        if (value > counter->ceilings[term])
            return false;
        task->terms.values[term] = value;
    }
    return true;
}

// Shares `spare` out among the unknowns from `next` on, on top of their least values.
static bool share(Counter *counter, int next, int64_t spare) {
    StringTask *task = counter->task;
    int count = task->pattern.unknown_count;
    if (next == count) {
        int64_t length = task->pattern.mixture_length;
        if (spare > 0 || (length >= 0 && mixture_length(task) > length))
            return true;
        counter->is_alive = true;
        if (length >= 0 && mixture_length(task) < length)
            return true;
        return counter->visit(counter);
    }
    IntegerRange range = counter->ranges[next];
    for (int64_t more = next + 1 == count ? spare : 0;
         more <= spare && more <= range.high - range.low; more++) {
        task->counts[next] = range.low + more;
        if (!spend(counter->job, &task->spent, WORK_OF_A_TRY))
            return false;
        if (!add_up(counter, next + 1))
            break;
        if (!share(counter, next + 1, spare - more))
            return false;
    }
    return true;
}

// If each unknown is one count of a mixture whose length is given, their total is known.
static int64_t first_total(Counter *counter) {
    StringTask *task = counter->task;
    const InputPattern *pattern = &task->pattern;
    int used = 0;
    for (int i = 0; i < pattern->count; i++) {
        if (pattern->parts[i].unknown != NO_UNKNOWN)
            used += pattern->parts[i].is_mixed ? 1 : MOST_PARTS;
    }
    for (int i = 0; i < pattern->unknown_count; i++)
        task->counts[i] = counter->ranges[i].low;
    int64_t spare = pattern->mixture_length - mixture_length(task);
    return used == pattern->unknown_count && spare > 0 ? spare : 0;
}

static bool go_through_counts(Counter *counter) {
    StringTask *task = counter->task;
    int64_t total = first_total(counter);
    do {
        counter->is_alive = false;
        if (!share(counter, 0, total++))
            return false;
    } while (counter->is_alive && !(task->tally.has_other && !task->inquiry.rank));
    return true;
}

static Counter counter_for(StringTask *task, bool (*visit)(Counter *counter)) {
    Counter counter = {task, task->arena.job, visit};
    for (int i = 0; i < task->pattern.unknown_count; i++)
        counter.ranges[i] = task->pattern.unknowns[i].range;
    return counter;
}

// A quantity that must equal another is no larger than that one can be.
static void share_ceilings(Counter *counter) {
    const Inquiry *inquiry = &counter->task->inquiry;
    for (size_t i = 0; i < inquiry->parts.count; i++) {
        const Formula *part = inquiry->parts.items[i];
        if (part->kind != FORMULA_EQUAL || part->operands[0]->kind != FORMULA_VARIABLE ||
            part->operands[1]->kind != FORMULA_VARIABLE)
            continue;
        int64_t *left = &counter->ceilings[part->operands[0]->index],
                *right = &counter->ceilings[part->operands[1]->index];
        if (*left < *right)
            *right = *left;
        else
            *left = *right;
    }
}

static bool visit_counts(Counter *counter) {
    StringTask *task = counter->task;
    const Inquiry *inquiry = &task->inquiry;
    if (!add_up(counter, task->pattern.unknown_count) || tally_offer(&task->tally) != RUN_LEADS)
        return !job_failed(counter->job);
    memcpy(task->best_counts, task->counts, sizeof task->counts);
    const Formula *lowered = inquiry->rank ? inquiry->rank : inquiry->value;
    if ((inquiry->rank ? inquiry->rank_aim : inquiry->aim) == AIM_LEAST &&
        lowered->kind == FORMULA_VARIABLE)
        counter->ceilings[lowered->index] = task->terms.values[lowered->index] - !inquiry->rank;
    share_ceilings(counter);
    return true;
}

// Runs the machine with no unknown part, and with one symbol of each.
static bool find_slopes(Counter *counter) {
    StringTask *task = counter->task;
    for (int unknown = -1; unknown < task->pattern.unknown_count; unknown++) {
        for (int i = 0; i < task->pattern.unknown_count; i++)
            task->counts[i] = i == unknown;
        if (!string_task_compose(task, NULL) || !string_task_run(task, false, NULL))
            return false;
        bool matters = task->pattern.mixture_length >= 0;
        for (size_t term = 0; term < task->terms.count; term++) {
            int64_t *slope = unknown < 0 ? &counter->base[term] : &counter->slopes[unknown][term];
            *slope = task->terms.values[term] - counter->base[term];
            matters |= *slope != 0;
            if (*slope < 0)
                return false;
        }
        if (unknown >= 0 && !matters)
            counter->ranges[unknown].high = counter->ranges[unknown].low;
    }
    return true;
}

bool search_by_symbols(StringTask *task) {
    const InputPattern *pattern = &task->pattern;
    for (size_t i = 0; i < task->terms.count; i++) {
        if (task->terms.items[i].quantity < STRING_SUM)
            return false;
    }
    for (int i = 0; i < pattern->count; i++) {
        if (pattern->parts[i].unknown != NO_UNKNOWN && !pattern->parts[i].is_mixed)
            return false;
    }
    Counter counter = counter_for(task, visit_counts);
    // Sharing a long mixture out among many symbols takes too long, and a machine may know better.
    bool is_vast = pattern->unknown_count > 3 && pattern->mixture_length > 100;
    if ((is_vast && task->machine->offer_extremes) || !task->machine->ignores_order(task) ||
        !find_slopes(&counter))
        return false;
    counter.is_linear = true;
    for (size_t i = 0; i < task->terms.count; i++)
        counter.ceilings[i] = inquiry_range(&task->inquiry, i, (IntegerRange){0, INT64_MAX}).high;
    share_ceilings(&counter);
    task->method = BY_SYMBOLS;
    if (!go_through_counts(&counter))
        return false;
    memcpy(task->counts, task->best_counts, sizeof task->counts);
    if (!string_task_compose(task, NULL))
        return false;
    return strand_copy(counter.job, &task->best_input, &task->input);
}

static bool fail_by_order(Job *job) {
    fail(
        job, STATUS_UNSUPPORTED,
        tr(job,
           "the result may depend on the order of the symbols, and there are too many orders to try"));
    return advise(job, tr(job, "Give the order, or a shorter string."));
}

static bool arrange(Counter *counter, int64_t *left, char *mixture, int64_t filled,
                    int64_t length) {
    StringTask *task = counter->task;
    if (filled == length) {
        mixture[length] = '\0';
        if (string_task_compose(task, mixture) && string_task_run(task, false, NULL))
            string_task_judge(task);
        return !job_failed(counter->job);
    }
    for (int i = 0; i < task->pattern.count; i++) {
        if (left[i] == 0)
            continue;
        mixture[filled] = *task->pattern.parts[i].text;
        left[i]--;
        if (!arrange(counter, left, mixture, filled + 1, length))
            return false;
        left[i]++;
    }
    return true;
}

static bool visit_orders(Counter *counter) {
    StringTask *task = counter->task;
    int64_t left[MOST_PARTS], length = 0;
    double orders = 1;
    if (mixture_length(task) > LONGEST_MIXTURE)
        return fail_by_order(counter->job);
    for (int i = 0; i < task->pattern.count; i++) {
        left[i] = task->pattern.parts[i].is_mixed ? part_times(task, &task->pattern.parts[i]) : 0;
        for (int64_t j = 1; j <= left[i]; j++) {
            length++;
            orders = orders * (double)length / (double)j;
        }
    }
    if (orders + (double)task->tried > MOST_ORDERS)
        return fail_by_order(counter->job);
    char mixture[LONGEST_MIXTURE + 1];
    if (!arrange(counter, left, mixture, 0, length))
        return false;
    // With one unknown, the totals rise with it.
    const Inquiry *inquiry = &task->inquiry;
    if (task->tally.hits > 0 && task->pattern.unknown_count == 1 && inquiry->aim == AIM_LEAST &&
        !inquiry->rank && inquiry->value->kind == FORMULA_VARIABLE &&
        task->terms.items[inquiry->value->index].quantity >= STRING_INPUT_SUM)
        counter->is_alive = false;
    return true;
}

bool search_by_orders(StringTask *task) {
    Counter counter = counter_for(task, visit_orders);
    task->method = BY_ORDERS;
    for (int i = 0; i < task->pattern.unknown_count; i++) {
        if (counter.ranges[i].high == INT64_MAX && task->pattern.unknown_count > 1)
            return task->pattern.has_mixture ? fail_by_order(counter.job)
                                             : fail_open_ended(counter.job);
    }
    return go_through_counts(&counter);
}
