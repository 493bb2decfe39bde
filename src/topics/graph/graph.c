#include "topics/graph/graph.h"

#include "topics/understanding.h"

static void offer_form(Job *job, const Given *given, Working *working) {
    Arena *arena = job_alloc(job, sizeof *arena); // the error outlives the Given
    if (!arena)
        return;
    arena->job = job;
    Given kept = given_copy(arena, given);
    if (!working->dilemma.nearest.form)
        working->dilemma.nearest = given_filled(&kept);
}

bool refuse_for_lack(Job *job, const Given *given, Working *working, const char *cause,
                     const char *how, const char *option) {
    Arena arena = {.job = job};
    const char *command = given_command(&arena, given);
    if (working)
        offer_form(job, given, working);
    fail(job, STATUS_UNSUPPORTED, "%s", cause);
    advise(job, tr(job, "%s The rest is understood: %s %s"), how, command, option);
    arena_free(&arena);
    return false;
}

static const Form *const FORMS[] = {
    &PATHS_FORM, &ROUTE_FORM, &EDGE_FILE_FORM, &PROCESSES_FORM, &MATCHING_FORM, &COINS_FORM, NULL};

static const DrawKind *const KINDS[] = {ROUTE_KINDS, MATCHING_KINDS, COINS_KINDS, PROCESS_KINDS,
                                        NULL};

static const char *const EXAMPLES[] = {
    "graph --edges 'AB AC BC BD CD CE DE' --from A --to E",
    "graph --edges 'A-B 3, A-C 8, B-C 4, B-D 9, C-D 3' --from A --to D",
    "graph --table examples/coins.csv --moves 'right down' --walls 'right B2:B3'",
    "graph --table examples/processes.csv --ask 'stretch 3'",
    NULL,
};

const Topic GRAPH_TOPIC = {
    .usage = {"graph",
              TRANSLATABLE("graphs and tables: routes, a robot's coins, parallel processes"),
              WORDED_OPERANDS, FORM_OPTIONS, EXAMPLES, FORMS},
    .explains = true,
    .kinds = KINDS,
};
