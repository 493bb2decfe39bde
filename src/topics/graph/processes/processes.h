// Processes that wait for each other: ЕГЭ 22. Time is counted from 0, so the 5th millisecond is
// that from 4 to 5.
#pragma once

#include "topics/graph/graph.h"

enum { UNKNOWN_DURATION = -1 };
#define NO_PROCESS SIZE_MAX

typedef struct {
    int64_t id, duration;
    size_t *suppliers;
    size_t supplier_count;
} Process;

typedef enum {
    QUERY_TIME,
    QUERY_PEAK,
    // These have a number.
    QUERY_DONE,
    QUERY_LEFT,
    QUERY_RUNNING,
    QUERY_WHEN,
    QUERY_UNKNOWN, // the longest that the unknown one may take, for all to end by then
    // These have a number of processes, or 0 for as many as can be.
    QUERY_STRETCH,
    QUERY_TOTAL,
} ProcessQuery;

typedef enum { STARTS_EARLIEST, STARTS_IN_TIME, STARTS_FREE } Starts;
typedef enum { CROWD_EXACTLY, CROWD_AT_LEAST, CROWD_UNSAID } Crowd;

typedef struct {
    Arena *arena;
    Process *processes;
    size_t count;
    ProcessQuery query;
    int64_t number;
    Crowd crowd;
    Starts starts;
    int64_t gap;        // between a process's end and the start of one that waits for it
    int64_t processors; // 0 for any number
    size_t rivals[2];   // may not run together; or NO_PROCESS
    size_t unknown;     // or NO_PROCESS
} Batch;

// task.c. `working` may be NULL.
bool batch_read(Arena *arena, const Given *given, Working *working, Batch *batch);
// statement.c
void batch_state(const Given *given, Working *working);

// schedule.c

typedef struct {
    int64_t *starts;
    size_t *order; // in which they are worked out
    int64_t time;  // when the last ends
} Schedule;

static inline int64_t schedule_end(const Batch *batch, const Schedule *schedule, size_t process) {
    return schedule->starts[process] + batch->processes[process].duration;
}

// A copy in which the rival of that index goes first.
Batch batch_ordered(const Batch *batch, size_t first);
// Each starts as soon as it can. Fails the job if they wait for each other in a circle.
bool schedule_earliest(const Batch *batch, Schedule *schedule);
// How many run in the millisecond that starts then.
int64_t schedule_load(const Batch *batch, const Schedule *schedule, int64_t moment);
// The next time that a process starts or ends.
int64_t schedule_next_event(const Batch *batch, const Schedule *schedule, int64_t after);

// stretch.c

typedef struct {
    int64_t crowd; // how many processes
    bool is_exact;
    int64_t deadline; // 0 for none
} ProcessDemand;

typedef struct {
    int64_t start, length; // 0 if there is none
    Schedule schedule;
} TimeStretch;

// The longest time that so many can run together, with any delays; or only whether they can.
// False on failure.
bool stretch_find(const Batch *batch, ProcessDemand demand, bool is_most, bool any_will_do,
                  TimeStretch *stretch);

// chart.c. The band of time is shaded.
void chart_show(const Batch *batch, const Schedule *schedule, IntegerRange band, Working *working);
void schedule_tell(const Batch *batch, const Schedule *schedule, bool unfolds, Working *working);
