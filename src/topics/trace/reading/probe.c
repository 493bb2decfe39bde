#include "topics/trace/reading/probe.h"

enum { MOST_MEMORY = 64 << 20, MOST_STEPS = 300000 };

bool probe_open_with(Probe *probe, const Language *language, const char *text,
                     const char *const *settings, size_t count) {
    *probe = (Probe){{.memory = {.limit = MOST_MEMORY}}, source_from_string(NULL, text)};
    if (language)
        probe->program =
            program_load(&probe->job, &(Listing){language, &probe->source, settings, count});
    if (!probe->program)
        return false;
    return feed_find(&probe->feed, probe->program);
}

bool probe_open(Probe *probe, const Language *language, const char *text) {
    return probe_open_with(probe, language, text, NULL, 0);
}

static bool discard(void *context, const char *text, size_t length) {
    (void)context, (void)text, (void)length;
    return true;
}

bool probe_run(Probe *probe, bool *prints) {
    Machine *machine = machine_new(probe->program, false);
    if (!machine)
        return false;
    bool ends = machine_run(machine, &(RunSetup){.write = discard, .max_steps = MOST_STEPS}) ==
                RUN_FINISHED;
    *prints = machine_has_printed(machine);
    machine_free(machine);
    return ends;
}

void probe_close(Probe *probe) {
    program_free(probe->program);
    job_finish(&probe->job);
}
