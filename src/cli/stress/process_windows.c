// razbor starts no programs on Windows.
#include "cli/stress/process.h"

bool process_run(Job *job, const Launch *launch, ProcessOutcome *outcome) {
    (void)launch;
    (void)outcome;
    fail(job, STATUS_UNSUPPORTED, tr(job, "razbor stress is not available on Windows"));
    return advise(job,
                  tr(job, "Use razbor gen and razbor check from a script, or run it under WSL."));
}

const char *process_signal_name(int signal) {
    (void)signal;
    return NULL;
}
