// Counting steps, and the pauses in which the machine looks after itself.
#include "core/limits.h"
#include "lang/machine/loop/execute.h"
#include "lang/machine/state.h"

enum { LARGEST_RATION = 1 << 16, STEPS_PER_REPORT = 1 << 21, DEEPEST_DATA = 1000 };

uint64_t machine_steps(const Machine *machine) {
    return machine->run.rationed - (uint64_t)machine->run.ration;
}

static void grant(Run *run, int64_t ration) {
    run->rationed += (uint64_t)ration - (uint64_t)run->ration;
    run->ration = ration;
}

void machine_interrupt(Machine *machine) {
    if (machine->run.ration >= 0)
        grant(&machine->run, -1);
}

static bool check_steps(Machine *machine) {
    Run *run = &machine->run;
    Job *job = machine->job;
    uint64_t steps = machine_steps(machine);
    if (steps > run->setup.max_steps) {
        machine_stop(machine, STATUS_LIMIT,
                     tr(job, "the program takes more steps than the limit of %llu"),
                     (unsigned long long)run->setup.max_steps);
        return fault_advise(
            machine, tr(job, "Check that its loops end, or raise the limit with --max-steps."));
    }
    if (steps < run->next_progress + STEPS_PER_REPORT)
        return true;
    run->next_progress = steps;
    return job_progress(job, steps, 0);
}

bool machine_charge(Machine *machine, uint64_t steps) {
    const uint64_t beyond_any_limit = UINT64_C(1) << 60;
    machine->run.ration -= (int64_t)(steps < beyond_any_limit ? steps : beyond_any_limit);
    return LIKELY(machine->run.ration >= 0) || check_steps(machine);
}

static bool take_pause(Machine *machine) {
    Run *run = &machine->run;
    uint64_t respite = LARGEST_RATION;
    if (!check_steps(machine))
        return false;
    bool is_all_in_sight = run->heap.holds == 0;
    if (is_all_in_sight && run->heap.used > run->heap.threshold)
        heap_collect(machine);
    if (is_all_in_sight && !vigil_keep(machine, run->instruction, &respite))
        return false;
    uint64_t left = run->setup.max_steps - machine_steps(machine);
    if (left > respite)
        left = respite;
    if (left > LARGEST_RATION)
        left = LARGEST_RATION;
    // With no respite, every loop's jump must pause, even one that counts no step.
    grant(run, respite == 0 ? -1 : (int64_t)left);
    return !job_failed(machine->job);
}

bool machine_execute(Machine *machine) {
    for (;;) {
        LoopEnd end = machine_spend_ration(machine);
        if (end == LOOP_FINISHED)
            return machine_charge(machine, 0);
        if (end == LOOP_STOPPED || !take_pause(machine))
            return false;
    }
}

bool machine_descend(Machine *machine) {
    if (machine->run.nesting == DEEPEST_DATA)
        return fault(machine, FAULT_RECURSION,
                     tr(machine->job, "the data is nested more than %d deep, or contains itself"),
                     DEEPEST_DATA);
    machine->run.nesting++;
    return machine_charge(machine, 0);
}

size_t machine_depth_limit(const Machine *machine) {
    return machine->run.depth_limit;
}

void machine_set_depth_limit(Machine *machine, size_t depth) {
    machine->run.depth_limit = depth;
    machine->run.depth_room = depth > 0 && depth <= LIMIT_CALL_DEPTH ? depth : LIMIT_CALL_DEPTH + 1;
}
