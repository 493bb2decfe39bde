#include "topics/graph/processes/processes.h"

typedef struct {
    Batch batch; // with its rivals in their order, and its unknown time filled in
    Schedule earliest, shown;
    IntegerRange band; // of the chart
    int64_t value, crowd;
    const char *conclusion;
} Outcome;

// Whether the second rival waits for the first, however indirectly.
static bool waits_for(const Batch *batch, const Schedule *schedule, size_t waiter,
                      size_t supplier) {
    bool *waits = arena_alloc_array(batch->arena, batch->count, sizeof *waits);
    for (size_t i = 0; waits && i < batch->count; i++) {
        size_t index = schedule->order[i];
        waits[index] = index == supplier;
        for (size_t j = 0; j < batch->processes[index].supplier_count; j++)
            waits[index] |= waits[batch->processes[index].suppliers[j]];
    }
    return waits && waits[waiter];
}

// The batch with each order that its rivals can have; or just the batch. 0 on failure.
static size_t list_orders(const Batch *batch, Outcome outcomes[2]) {
    Batch plain = *batch;
    size_t count = 0;
    plain.rivals[0] = plain.rivals[1] = NO_PROCESS;
    outcomes->batch = plain;
    if (!schedule_earliest(&plain, &outcomes->earliest))
        return 0;
    if (batch->rivals[0] == NO_PROCESS)
        return 1;
    Schedule unordered = outcomes->earliest;
    for (size_t first = 0; first < 2; first++) {
        if (waits_for(&plain, &unordered, batch->rivals[first], batch->rivals[1 - first]))
            continue;
        outcomes[count].batch = batch_ordered(batch, first);
        if (!schedule_earliest(&outcomes[count].batch, &outcomes[count].earliest))
            return 0;
        count++;
    }
    return count;
}

// The total time never falls as the unknown one grows.
static bool fill_unknown(Batch *batch) {
    Job *job = batch->arena->job;
    int64_t *duration = &batch->processes[batch->unknown].duration, low = 0, high = batch->number;
    Schedule schedule;
    while (low < high) {
        *duration = (low + high + 1) / 2;
        if (!schedule_earliest(batch, &schedule))
            return false;
        if (schedule.time <= batch->number)
            low = *duration;
        else
            high = *duration - 1;
    }
    *duration = low;
    if (low > 0)
        return true;
    return fail(job, STATUS_WRONG, tr(job, "the processes cannot end so soon, whatever t is"));
}

static int64_t peak_of(const Batch *batch, const Schedule *schedule) {
    int64_t peak = 0;
    for (size_t i = 0; i < batch->count; i++)
        if (schedule_load(batch, schedule, schedule->starts[i]) > peak)
            peak = schedule_load(batch, schedule, schedule->starts[i]);
    return peak;
}

// The longest stretch of the earliest schedule, or the total of them all.
static void measure_earliest(Outcome *outcome, bool is_exact) {
    const Batch *batch = &outcome->batch;
    const Schedule *schedule = &outcome->earliest;
    int64_t opened = 0, total = 0;
    outcome->crowd = batch->number ? batch->number : peak_of(batch, schedule);
    outcome->band = (IntegerRange){0, 0};
    for (int64_t from = 0, to; from < schedule->time; from = to) {
        int64_t load = schedule_load(batch, schedule, from);
        to = schedule_next_event(batch, schedule, from);
        bool is_wanted = is_exact ? load == outcome->crowd : load >= outcome->crowd;
        if (!is_wanted) {
            opened = to;
            continue;
        }
        total += to - from;
        if (to - opened > outcome->band.high - outcome->band.low)
            outcome->band = (IntegerRange){opened, to};
    }
    outcome->value = batch->query == QUERY_TOTAL ? total : outcome->band.high - outcome->band.low;
    outcome->shown = *schedule;
}

static bool measure_delayed(Outcome *outcome, bool is_exact, int64_t deadline) {
    const Batch *batch = &outcome->batch;
    ProcessDemand demand = {batch->number, is_exact, deadline};
    TimeStretch stretch = {0};
    if (!batch->number) {
        demand.crowd =
            deadline && outcome->earliest.time > deadline ? 0 : peak_of(batch, &outcome->earliest);
        do
            demand.crowd++;
        while (stretch_find(batch, demand, true, true, &stretch) && stretch.length > 0);
        demand.crowd--;
    }
    if (demand.crowd > 0 && !job_failed(batch->arena->job))
        stretch_find(batch, demand, !batch->number, batch->query == QUERY_PEAK, &stretch);
    outcome->crowd = demand.crowd;
    outcome->value = stretch.length;
    outcome->band = (IntegerRange){stretch.start, stretch.start + stretch.length};
    outcome->shown = stretch.schedule;
    return !job_failed(batch->arena->job);
}

static bool measure_crowd(Outcome *outcomes, size_t count, bool is_exact, Outcome *best) {
    int64_t deadline = outcomes[count - 1].earliest.time < outcomes->earliest.time
                           ? outcomes[count - 1].earliest.time
                           : outcomes->earliest.time;
    for (size_t i = 0; i < count; i++) {
        Outcome outcome = outcomes[i];
        if (outcome.batch.starts == STARTS_EARLIEST)
            measure_earliest(&outcome, is_exact);
        else if (!measure_delayed(&outcome, is_exact,
                                  outcome.batch.starts == STARTS_IN_TIME ? deadline : 0))
            return false;
        if (i == 0 || outcome.crowd > best->crowd ||
            (outcome.crowd == best->crowd && outcome.value > best->value))
            *best = outcome;
    }
    return true;
}

static const char *crowd_conclusion(const Batch *batch, const Outcome *outcome) {
    Arena *arena = batch->arena;
    Job *job = arena->job;
    long long crowd = outcome->crowd, first = outcome->band.low + 1, last = outcome->band.high;
    const char *most =
        batch->number
            ? ""
            : arena_format(arena, tr(job, "The most processes that run at once: %lld. "), crowd);
    if (batch->query == QUERY_PEAK)
        return arena_format(arena, tr(job, "%sSo many run in millisecond %lld."), most, first);
    if (batch->query == QUERY_TOTAL)
        return arena_format(arena, tr(job, "%sAdd up the milliseconds in which so many run: %lld."),
                            most, (long long)outcome->value);
    return arena_format(
        arena,
        tr(job, "%sThe longest stretch is from millisecond %lld to %lld: %lld − %lld + 1 = %lld."),
        most, first, last, last, first, (long long)outcome->value);
}

// "Four processes" may mean just four, or four at least. Often it makes no difference.
static bool find_crowd(const Batch *batch, Outcome *outcomes, size_t count, Outcome *best) {
    Job *job = batch->arena->job;
    Outcome loose;
    if (!measure_crowd(outcomes, count, batch->crowd != CROWD_AT_LEAST, best))
        return false;
    if (batch->crowd == CROWD_UNSAID && batch->number) {
        if (!measure_crowd(outcomes, count, false, &loose))
            return false;
        if (loose.value != best->value) {
            fail(
                job, STATUS_BAD_INPUT,
                tr(job,
                   "the task can be read in two ways: with exactly so many processes the answer is %lld, and with at least so many it is %lld"),
                (long long)best->value, (long long)loose.value);
            return advise(
                job,
                tr(job,
                   "Write “exactly” or “at least” before their number; in --ask, exactly or at-least."));
        }
    }
    if (best->value == 0)
        return fail(job, STATUS_WRONG, tr(job, "so many processes never run at once"));
    best->conclusion = crowd_conclusion(batch, best);
    if (batch->query == QUERY_PEAK)
        best->value = best->crowd;
    return true;
}

static void count_processes(Outcome *outcome) {
    enum { MOST_NAMED = 30 };
    const Batch *batch = &outcome->batch;
    Job *job = batch->arena->job;
    const char *ids = "", *format = tr(job, "These have T ≤ %lld: %s.");
    if (batch->query == QUERY_LEFT)
        format = tr(job, "These have T > %lld: %s.");
    if (batch->query == QUERY_RUNNING)
        format = tr(job, "These have started and not ended in millisecond %lld: %s.");
    for (size_t i = 0; i < batch->count; i++) {
        int64_t end = schedule_end(batch, &outcome->earliest, i);
        bool counts = (end <= batch->number) == (batch->query == QUERY_DONE);
        if (batch->query == QUERY_RUNNING)
            counts = outcome->earliest.starts[i] < batch->number && batch->number <= end;
        if (counts && ++outcome->value <= MOST_NAMED + 1)
            ids = list_more(
                batch->arena, ids, ", ",
                outcome->value > MOST_NAMED
                    ? "…"
                    : arena_format(batch->arena, "%lld", (long long)batch->processes[i].id));
    }
    outcome->band =
        (IntegerRange){batch->query == QUERY_RUNNING ? batch->number - 1 : 0, batch->number};
    outcome->conclusion =
        arena_format(batch->arena, format, (long long)batch->number, *ids ? ids : "—");
}

static bool find_moment(Outcome *outcome) {
    const Batch *batch = &outcome->batch;
    Job *job = batch->arena->job;
    if (batch->number > (int64_t)batch->count)
        return fail(job, STATUS_WRONG, tr(job, "the table has only %zu processes"), batch->count);
    for (int64_t done = 0; done < batch->number;) {
        outcome->value = schedule_next_event(batch, &outcome->earliest, outcome->value);
        for (size_t i = 0; i < batch->count; i++)
            done += schedule_end(batch, &outcome->earliest, i) == outcome->value;
    }
    outcome->band = (IntegerRange){0, outcome->value};
    outcome->conclusion =
        arena_format(batch->arena, tr(job, "Put the times T in rising order: number %lld is %lld."),
                     (long long)batch->number, (long long)outcome->value);
    return true;
}

static bool find_outcome(Batch *batch, Outcome *best) {
    Arena *arena = batch->arena;
    Job *job = arena->job;
    Outcome outcomes[2] = {0};
    if (batch->query == QUERY_UNKNOWN && !fill_unknown(batch))
        return false;
    size_t count = list_orders(batch, outcomes);
    if (count == 0)
        return false;
    if (batch->query == QUERY_PEAK || batch->query >= QUERY_STRETCH)
        return find_crowd(batch, outcomes, count, best);
    *best = outcomes[outcomes[count - 1].earliest.time < outcomes->earliest.time];
    best->shown = best->earliest;
    if (batch->query == QUERY_WHEN)
        return find_moment(best);
    if (batch->query == QUERY_TIME) {
        best->value = best->earliest.time;
        best->conclusion = arena_format(arena, tr(job, "All have ended at the greatest T: %lld."),
                                        (long long)best->value);
    } else if (batch->query == QUERY_UNKNOWN) {
        best->value = batch->processes[batch->unknown].duration;
        best->conclusion = arena_format(
            arena,
            tr(job,
               "With t = %lld the longest chain through process %lld takes just %lld ms, so t cannot be greater."),
            (long long)best->value, (long long)batch->processes[batch->unknown].id,
            (long long)batch->number);
    } else {
        count_processes(best);
    }
    return true;
}

static void tell_delays(const Outcome *outcome, Working *working) {
    const Batch *batch = &outcome->batch;
    Job *job = working->job;
    const char *delays = "";
    if (batch->starts == STARTS_IN_TIME)
        working_say(
            working,
            tr(job,
               "The least time is %lld ms. Processes may be delayed, as long as all end by then."),
            (long long)outcome->earliest.time);
    for (size_t i = 0; i < batch->count; i++) {
        long long delay = outcome->shown.starts[i] - outcome->earliest.starts[i];
        if (delay > 0)
            delays = list_more(batch->arena, delays, ", ",
                               arena_format(batch->arena, tr(job, "%lld by %lld ms"),
                                            (long long)batch->processes[i].id, delay));
    }
    if (*delays)
        working_say(
            working,
            tr(job,
               "Slide the processes along the chart. A search of all the ways finds none better than to delay these: %s."),
            delays);
    else
        working_say(
            working,
            tr(job,
               "A search of all the ways to delay the processes finds none that does better."));
}

static void explain(const Outcome *outcome, bool unfolds, Working *working) {
    const Batch *batch = &outcome->batch;
    Job *job = working->job;
    if (batch->rivals[0] != NO_PROCESS)
        working_say(
            working,
            tr(job,
               "One of the two that share the resource must wait for the other. Of the orders, the best is %lld before %lld."),
            (long long)batch->processes[batch->rivals[0]].id,
            (long long)batch->processes[batch->rivals[1]].id);
    if (batch->query == QUERY_UNKNOWN)
        working_say(working,
                    tr(job, "The greater t is, the later the processes end. Check t = %lld."),
                    (long long)outcome->value);
    schedule_tell(batch, &outcome->earliest, unfolds, working);
    if (batch->starts != STARTS_EARLIEST)
        tell_delays(outcome, working);
    chart_show(batch, &outcome->shown,
               batch->query == QUERY_TOTAL ? (IntegerRange){0} : outcome->band, working);
    working_say(working, "%s", outcome->conclusion);
}

static bool solve_processes(Job *job, const Given *given, Answer *answer, Working *working) {
    Arena arena = {.job = job};
    Batch batch;
    Outcome outcome = {0};
    if (!batch_read(&arena, given, working, &batch) || !find_outcome(&batch, &outcome))
        return false;
    if (working)
        explain(&outcome, given->unfolds, working);
    answer_integer(answer, outcome.value);
    arena_free(&arena);
    return !job_failed(job);
}

static const Notation TABLE_NOTATION = {"table"};
static const char *const STARTS[] = {"earliest", "in-time", "free", NULL};

static const Slot SLOTS[] = {
    {"table", OPTION_INPUT, "FILE",
     TRANSLATABLE("a row for each process: its ID, its time, and the IDs that it waits for"),
     .notation = &TABLE_NOTATION},
    {"ask", OPTION_TEXT, "QUESTION",
     TRANSLATABLE("time, peak, 'done 17', 'running 23', 'when 10', 'stretch 4', 'stretch most'…")},
    {"starts", OPTION_CHOICE, "WHEN",
     TRANSLATABLE("whether processes may be delayed: never, within the least time, or at will"),
     .choices = STARTS},
    {"gap", OPTION_NUMBER, "N",
     TRANSLATABLE("a process starts at least N ms after those that it waits for"), .most = 1000000},
    {"processors", OPTION_NUMBER, "N",
     TRANSLATABLE("at most N run at once, and the least ID goes first"), .least = 1, .most = 1000},
    {"exclusive", OPTION_TEXT, "A,B", TRANSLATABLE("two processes that may not run together")},
    {0},
};

const Form PROCESSES_FORM = {
    .name = "processes",
    .title = TRANSLATABLE("parallel processes"),
    .exams = "ege22",
    .method = TRANSLATABLE(
        "For each process, find when it can end: after the last of those that it waits for, plus its own time. Then draw the processes as bars along the time."),
    .slots = SLOTS,
    .state = batch_state,
    .solve = solve_processes,
};
