#include "topics/portals/portals.h"

#include "topics/intake.h"

static PortalsTask *read_task(Job *job, const Given *given, bool explains) {
    PortalsTask *task = job_alloc(job, sizeof *task);
    if (!task)
        return NULL;
    task->unfolds = given->unfolds;
    task->upper = given_has(given, "upper");
    task->names_conflict = given_has(given, "conflict");
    task->map.only_counts = !task->names_conflict && !explains;
    task->map.kept_planets = PORTALS_MOST_DRAWN;
    const char *form = tr(job, "A map is the number of planets n on a line of its own, then n-1 "
                               "rows. Row i has n-i letters, each r or b.");
    return intake_exercise(job, given, &PORTALS_REFEREE, &task->map, form) ? task : NULL;
}

void *portals_read(Job *job, const Given *given) {
    return read_task(job, given, true);
}

static void find_answer(const PortalsTask *task, Answer *answer) {
    static const char *const WORDS[2][2] = {{"yes", "no"}, {"YES", "NO"}};
    const Map *map = &task->map;
    const Conflict *conflict = &map->conflict;
    answer_add(answer, (AnswerPart){ANSWER_VERDICT, WORDS[task->upper][map->triples > 0]});
    if (!task->names_conflict)
        return;
    const char *lines =
        arena_format(answer->arena, "triples %llu", (unsigned long long)map->triples);
    if (map->triples > 0)
        lines = arena_format(answer->arena, "%s\nplanets %d %d %d\ndetour %c\ndirect %c", lines,
                             conflict->first, conflict->middle, conflict->last, conflict->detour,
                             conflict->direct);
    answer_add(answer, (AnswerPart){ANSWER_WORD, lines, .gap = AFTER_LINE, .is_aside = true});
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    const PortalsTask *task = read_task(job, given, working != NULL);
    if (!task)
        return false;
    find_answer(task, answer);
    if (working && !job_failed(job))
        portals_explain(task, answer, working);
    return !job_failed(job);
}

static const Slot OPERANDS[] = {
    {EXERCISE, OPTION_INPUT, "FILE", TRANSLATABLE("the map of portals"), .streams = true},
    {0},
};

static const Slot SLOTS[] = {
    {"upper", OPTION_FLAG, NULL, TRANSLATABLE("print YES and NO in capitals")},
    {"conflict", OPTION_FLAG, NULL, TRANSLATABLE("also name three planets that are in conflict")},
    {0},
};

const Form PORTALS_FORM = {
    .name = "portals",
    .title = TRANSLATABLE("Portals of two gangs"),
    .method = TRANSLATABLE(
        "Turn every b portal round, and count the arrows that leave each planet. Look for equal counts."),
    .operand = OPERANDS,
    .slots = SLOTS,
    .solve = solve,
};

static const Form *const FORMS[] = {&PORTALS_FORM, NULL};

static const char *const EXAMPLES[] = {
    "portals map.txt --explain",
    "portals --upper < map.txt",
    NULL,
};

static const DrawKind *const KINDS[] = {PORTALS_KINDS, NULL};

const Topic PORTALS_TOPIC = {
    .usage = {"portals", TRANSLATABLE("is a map of two gangs' portals free of conflict?"), OPERANDS,
              NULL, EXAMPLES, FORMS},
    .kinds = KINDS,
    .problem = &PORTALS_PROBLEM,
};
