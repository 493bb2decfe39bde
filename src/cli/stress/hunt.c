#include "cli/stress/hunt.h"

#include <math.h>

// Each run is charged a little more than its own time, for starting it and making its test.
enum { SHRINKING_MILLISECONDS = 20000, RUN_OVERHEAD_MILLISECONDS = 2, TRIES_AT_A_SIZE = 20 };

static bool goes_on(const StressHunt *hunt) {
    return !job_failed(hunt->job) && !hunt->is_cut_short;
}

// Runs a trial whose test is ready, and disposes of it. True if it is the new failure.
static bool try_test(StressHunt *hunt, StressTrial *trial) {
    if (!trial_run(trial))
        fail_with(hunt->job, &trial->job.failure);
    if (hunt->failure) {
        hunt->shrinking +=
            trial->run.milliseconds + trial->reference.milliseconds + RUN_OVERHEAD_MILLISECONDS;
        hunt->is_cut_short = hunt->shrinking > SHRINKING_MILLISECONDS;
        if (!hunt->is_cut_short)
            job_progress(hunt->job, (uint64_t)hunt->shrinking, SHRINKING_MILLISECONDS);
    }
    bool is_kept = !job_failed(hunt->job) && trial->fault != FAULT_NONE &&
                   (!hunt->failure || trial->fault == hunt->failure->fault);
    if (!hunt->failure && trial->fault == FAULT_NONE)
        hunt->passed++;
    if (!is_kept) {
        trial_free(hunt->job, trial);
        return false;
    }
    trial_free(hunt->job, hunt->failure);
    hunt->failure = trial;
    return true;
}

// Takes the problem's kinds in turn, passing over those that have no test so small.
static const TestKind *kind_for(const Problem *problem, uint64_t seed, int size) {
    size_t count = 1;
    while (problem->kinds[count].name)
        count++;
    const TestKind *kind = &problem->kinds[seed % count];
    return kind->least_size <= size ? kind : problem->kinds;
}

static bool try_random(StressHunt *hunt, uint64_t seed, int size) {
    const Topic *topic = hunt->plan->topic;
    StressTrial *trial = trial_new(hunt->job, hunt->plan);
    if (!trial)
        return false;
    trial->seed = seed;
    trial->size = size;
    if (topic)
        kind_for(topic->problem, seed, size)->write(&(Random){seed}, size, &trial->writer);
    else
        trial_generate(trial);
    return try_test(hunt, trial);
}

static int least_size(const StressPlan *plan) {
    return plan->topic ? plan->topic->problem->least_size : 1;
}

// Small tests are quick and tell the most, so the size keeps low for long and then climbs steeply.
static int size_at(const StressPlan *plan, int index) {
    double share = (double)(index + 1) / plan->random_tests;
    int least = least_size(plan);
    return least + (int)((plan->largest_size - least) * pow(share, 4));
}

// These come in order of size, so the first to fail is a smallest one.
static void try_small_tests(StressHunt *hunt, int expected_total) {
    const StressPlan *plan = hunt->plan;
    const Problem *problem = plan->topic->problem;
    for (int index = 0; !hunt->failure && goes_on(hunt); index++) {
        StressTrial *trial = trial_new(hunt->job, plan);
        if (!trial || !problem->write_small(index, plan->largest_size, &trial->writer)) {
            trial_free(hunt->job, trial);
            return;
        }
        job_progress(hunt->job, (uint64_t)index, (uint64_t)expected_total);
        try_test(hunt, trial);
    }
}

static int count_small_tests(Job *job, const StressPlan *plan) {
    Text tests = {.job = job};
    Output writer = output_to_text(&tests);
    int count = 0;
    while (plan->topic && plan->topic->problem->write_small(count, plan->largest_size, &writer))
        count++;
    output_close(&writer);
    text_free(&tests);
    return count;
}

// Supposes that a fault which needs a certain size also shows at any larger one.
static void shrink_by_halves(StressHunt *hunt) {
    uint64_t seed = hunt->failure->seed;
    for (int low = least_size(hunt->plan); low < hunt->failure->size && goes_on(hunt);) {
        int middle = low + (hunt->failure->size - low) / 2;
        if (!try_random(hunt, seed, middle))
            low = middle + 1;
    }
}

// A generator's tests cannot be taken apart, so further seeds are tried at each smaller size.
static void shrink_by_seeds(StressHunt *hunt) {
    uint64_t seed = hunt->plan->seed + (uint64_t)hunt->plan->random_tests;
    for (int tries = 0; tries < TRIES_AT_A_SIZE && hunt->failure->size > 1 && goes_on(hunt);)
        tries = try_random(hunt, seed++, hunt->failure->size - 1) ? 0 : tries + 1;
}

static void shrink_by_parts(StressHunt *hunt) {
    const Problem *problem = hunt->plan->topic->problem;
    for (int index = 0; goes_on(hunt);) {
        StressTrial *trial = trial_new(hunt->job, hunt->plan);
        if (!trial ||
            !problem->write_part(text_string(&hunt->failure->test), index, &trial->writer)) {
            trial_free(hunt->job, trial);
            return;
        }
        index = try_test(hunt, trial) ? 0 : index + 1;
    }
}

bool hunt_run(StressHunt *hunt) {
    const StressPlan *plan = hunt->plan;
    const Problem *problem = plan->topic ? plan->topic->problem : NULL;
    int random_tests = !problem || problem->write_part ? plan->random_tests : 0;
    int total = count_small_tests(hunt->job, plan) + random_tests;
    if (problem)
        try_small_tests(hunt, total);
    bool is_smallest = hunt->failure != NULL;
    for (int i = 0; i < random_tests && !hunt->failure && goes_on(hunt); i++) {
        job_progress(hunt->job, (uint64_t)hunt->passed, (uint64_t)total);
        try_random(hunt, plan->seed + (uint64_t)i, size_at(plan, i));
    }
    if (hunt->failure && !is_smallest) {
        shrink_by_halves(hunt);
        if (problem)
            shrink_by_parts(hunt);
        else
            shrink_by_seeds(hunt);
    }
    job_progress(hunt->job, 1, 1);
    return !job_failed(hunt->job);
}
