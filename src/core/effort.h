// A search that counts its work against a limit reports its progress, so that it can be cancelled.
#pragma once

#include "core/job.h"

enum { EFFORT_REPORTS = 1024 }; // on the way to the limit

// The count has gone from `before` to `after`. False if that is past the limit, which the caller
// then names, or if the job has failed.
static inline bool effort_allows(Job *job, uint64_t before, uint64_t after, uint64_t limit) {
    uint64_t stride = limit / EFFORT_REPORTS;
    if (after > limit)
        return false;
    if (before / stride != after / stride)
        return job_progress(job, after, 0);
    return !job_failed(job);
}

// The same, for `work` that is added to a `count`.
static inline bool effort_add(Job *job, uint64_t *count, uint64_t work, uint64_t limit) {
    *count += work;
    return effort_allows(job, *count - work, *count, limit);
}
