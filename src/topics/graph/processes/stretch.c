// The longest stretch in which so many processes run, when processes may be delayed.
//
// k processes run all through a stretch just when it is covered by k lanes, each a row of processes
// that take over from one another. The search chooses the lanes, and never a time: what a choice
// demands of the times are bounds on their differences, and a table of the tightest such bounds
// shows at once whether they can all hold. For exactly k, the lanes' processes must meet end to
// start, and every other process must stay before the stretch or after it.
#include <string.h>

#include "core/effort.h"
#include "core/limits.h"
#include "topics/graph/processes/processes.h"

// The times are those of the beginning, of the stretch's start, and of each process's start.
enum { ORIGIN, OPENING, FIRST_START, MOST_TIMES = LIMIT_DELAYED_PROCESSES + FIRST_START };

typedef struct {
    int32_t most[MOST_TIMES][MOST_TIMES]; // by how much the second time can be later than the first
    size_t lasts[LIMIT_DELAYED_PROCESSES]; // of the lanes that do not yet cover the stretch
    size_t open, lanes;
    uint64_t used;
} Node;

typedef struct {
    const Batch *batch;
    size_t times, crowd;
    bool is_tight, excludes_others;
    int32_t length;
    Node *nodes; // one for each depth
    const Node *solution;
    uint64_t work, reported_work;
} Search;

static int32_t duration_of(const Search *search, size_t time) {
    return (int32_t)search->batch->processes[time - FIRST_START].duration;
}

static bool allows(const Node *node, size_t first, size_t second, int32_t most) {
    return node->most[second][first] + most >= 0;
}

// Demands that `second` be at most so much later than `first`. False if it cannot.
static bool bound(Search *search, Node *node, size_t first, size_t second, int32_t most) {
    if (!allows(node, first, second, most))
        return false;
    for (size_t from = 0; from < search->times; from++) {
        int32_t reach = node->most[from][first] + most;
        if (reach >= node->most[from][second])
            continue;
        search->work += search->times;
        for (size_t to = 0; to < search->times; to++)
            if (reach + node->most[second][to] < node->most[from][to])
                node->most[from][to] = reach + node->most[second][to];
    }
    return true;
}

static Node *branch(Search *search, Node *node) {
    Node *child = node + 1;
    for (size_t from = 0; from < search->times; from++)
        memcpy(child->most[from], node->most[from], search->times * sizeof(int32_t));
    memcpy(child->lasts, node->lasts, node->open * sizeof(size_t));
    child->open = node->open;
    child->lanes = node->lanes;
    child->used = node->used;
    search->work += 4 * search->times;
    return child;
}

static bool is_free(const Node *node, size_t time) {
    return !(node->used >> time & 1);
}

static bool has_time_left(Search *search) {
    uint64_t before = search->reported_work;
    search->reported_work = search->work;
    return effort_allows(search->batch->arena->job, before, search->work, LIMIT_SCHEDULE_STEPS);
}

static bool put_aside(Search *search, Node *node, size_t time, bool is_before) {
    node->used |= UINT64_C(1) << time;
    if (is_before)
        return bound(search, node, OPENING, time, -duration_of(search, time));
    return bound(search, node, time, OPENING, -search->length);
}

// One that has no choice goes first.
static bool clear_stretch(Search *search, Node *node) {
    size_t chosen = 0;
    for (size_t time = FIRST_START; time < search->times && search->excludes_others; time++) {
        bool has_choice = allows(node, OPENING, time, -duration_of(search, time)) &&
                          allows(node, time, OPENING, -search->length);
        if (is_free(node, time) && (!chosen || !has_choice))
            chosen = time;
    }
    if (!chosen) {
        search->solution = node;
        return true;
    }
    for (int side = 0; side < 2 && has_time_left(search); side++) {
        Node *child = branch(search, node);
        if (put_aside(search, child, chosen, side == 0) && clear_stretch(search, child))
            return true;
    }
    return false;
}

static int32_t least_of(int32_t first, int32_t second) {
    return first < second ? first : second;
}

// How far into the stretch the process can last.
static int32_t reach_of(const Search *search, const Node *node, size_t time) {
    return node->most[OPENING][time] + duration_of(search, time);
}

// Whether the free processes are long enough to fill what the lanes lack.
static bool has_enough(const Search *search, const Node *node) {
    int64_t lack = (int64_t)(search->crowd - node->lanes) * search->length;
    for (size_t i = 0; i < node->open; i++)
        lack += search->length - least_of(search->length, reach_of(search, node, node->lasts[i]));
    for (size_t time = FIRST_START; time < search->times && lack > 0; time++) {
        int32_t inside = least_of(
            least_of(duration_of(search, time), search->length),
            least_of(reach_of(search, node, time), search->length + node->most[time][OPENING]));
        lack -= is_free(node, time) && inside > 0 ? inside : 0;
    }
    return lack <= 0;
}

static bool hand_over(Search *search, Node *node, size_t last, size_t next) {
    int32_t duration = duration_of(search, last);
    int32_t soonest = search->is_tight ? duration : duration + 1 - duration_of(search, next);
    if (!is_free(node, next) || !allows(node, last, next, duration) ||
        !allows(node, next, last, -soonest))
        return false;
    Node *child = branch(search, node);
    child->used |= UINT64_C(1) << next;
    if (!bound(search, child, OPENING, last, search->length - 1 - duration))
        return false;
    if (!bound(search, child, last, next, duration))
        return false;
    return bound(search, child, next, last, -soonest);
}

// Works on the lane that can reach least far: it either lasts to the end, or is taken over.
static bool extend_lanes(Search *search, Node *node) {
    if (node->open == 0)
        return clear_stretch(search, node);
    if (!has_enough(search, node))
        return false;
    size_t lane = 0;
    for (size_t i = 1; i < node->open; i++)
        if (reach_of(search, node, node->lasts[i]) < reach_of(search, node, node->lasts[lane]))
            lane = i;
    size_t last = node->lasts[lane];
    if (reach_of(search, node, last) >= search->length) {
        Node *child = branch(search, node);
        child->lasts[lane] = child->lasts[--child->open];
        if (bound(search, child, last, OPENING, duration_of(search, last) - search->length) &&
            extend_lanes(search, child))
            return true;
    }
    for (size_t next = FIRST_START; next < search->times && has_time_left(search); next++) {
        if (!hand_over(search, node, last, next))
            continue;
        node[1].lasts[lane] = next;
        if (extend_lanes(search, node + 1))
            return true;
    }
    return false;
}

// Chooses the processes that run as the stretch opens.
static bool open_lanes(Search *search, Node *node, size_t first) {
    if (node->lanes == search->crowd)
        return extend_lanes(search, node);
    if (!has_enough(search, node))
        return false;
    for (size_t time = first;
         time + search->crowd - node->lanes <= search->times && has_time_left(search); time++) {
        int32_t rest = duration_of(search, time) - 1;
        if (!allows(node, OPENING, time, 0) || !allows(node, time, OPENING, rest))
            continue;
        Node *child = branch(search, node);
        child->used |= UINT64_C(1) << time;
        child->lasts[child->open++] = time;
        child->lanes++;
        if (bound(search, child, OPENING, time, 0) && bound(search, child, time, OPENING, rest) &&
            open_lanes(search, child, time + 1))
            return true;
    }
    return false;
}

// False if the deadline cannot be kept.
static bool bind_batch(Search *search, int32_t deadline) {
    const Batch *batch = search->batch;
    Node *root = search->nodes;
    bool is_sound = true;
    for (size_t from = 0; from < search->times; from++)
        for (size_t to = 0; to < search->times; to++)
            root->most[from][to] = from == to || to == ORIGIN ? 0 : deadline;
    for (size_t time = FIRST_START; time < search->times && is_sound; time++) {
        const Process *process = &batch->processes[time - FIRST_START];
        is_sound = bound(search, root, ORIGIN, time, deadline - duration_of(search, time));
        for (size_t i = 0; i < process->supplier_count && is_sound; i++) {
            size_t supplier = process->suppliers[i] + FIRST_START;
            is_sound = bound(search, root, time, supplier,
                             -duration_of(search, supplier) - (int32_t)batch->gap);
        }
    }
    if (!is_sound || batch->rivals[0] == NO_PROCESS)
        return is_sound;
    size_t first = batch->rivals[0] + FIRST_START;
    return bound(search, root, batch->rivals[1] + FIRST_START, first, -duration_of(search, first));
}

// Everything as early as the solution allows.
static void keep_solution(const Search *search, TimeStretch *stretch) {
    Schedule *schedule = &stretch->schedule;
    stretch->start = -search->solution->most[OPENING][ORIGIN];
    stretch->length = search->length;
    schedule->time = 0;
    for (size_t i = 0; i < search->batch->count; i++) {
        schedule->starts[i] = -search->solution->most[i + FIRST_START][ORIGIN];
        if (schedule_end(search->batch, schedule, i) > schedule->time)
            schedule->time = schedule_end(search->batch, schedule, i);
    }
}

bool stretch_find(const Batch *batch, ProcessDemand demand, bool is_most, bool any_will_do,
                  TimeStretch *stretch) {
    Job *job = batch->arena->job;
    int64_t whole = 0;
    if (batch->count > LIMIT_DELAYED_PROCESSES)
        return fail(job, STATUS_LIMIT, tr(job, "processes that may be delayed are limited to %d"),
                    LIMIT_DELAYED_PROCESSES);
    for (size_t i = 0; i < batch->count; i++)
        whole += batch->processes[i].duration + batch->gap;
    *stretch =
        (TimeStretch){.schedule = {arena_alloc_array(batch->arena, batch->count, sizeof(int64_t))}};
    if (demand.crowd > (int64_t)batch->count)
        return !job_failed(job);
    Search search = {batch, batch->count + FIRST_START, (size_t)demand.crowd,
                     demand.is_exact || is_most, demand.is_exact && !is_most};
    search.nodes = job_alloc_array(job, 2 * batch->count + 2, sizeof(Node));
    if (job_failed(job))
        return false;
    // A stretch that is possible is possible shorter too, so its length is found by halving.
    int64_t longest = any_will_do ? 1 : whole / demand.crowd;
    if (!bind_batch(&search, (int32_t)(demand.deadline ? demand.deadline : whole)))
        longest = 0;
    while (stretch->length < longest && has_time_left(&search)) {
        search.length = (int32_t)((stretch->length + longest + 1) / 2);
        if (open_lanes(&search, search.nodes, FIRST_START))
            keep_solution(&search, stretch);
        else
            longest = search.length - 1;
    }
    job_free(job, search.nodes);
    if (has_time_left(&search))
        return true;
    return fail(job, STATUS_LIMIT,
                tr(job, "there are too many ways to delay these processes to try them all"));
}
