// The portals as a problem for a judge.
#include "core/limits.h"
#include "topics/portals/generate.h"
#include "topics/portals/portals.h"

static void picture_fault(void *task, const Finding *finding, Working *working) {
    if (finding->verdict == VERDICT_WRONG)
        portals_give_reason(working, task);
}

static const char *const SAMPLES[] = {"3\nrb\nr\n", "4\nbbb\nrb\nb\n", "5\nrrrb\nbrr\nbr\nr\n",
                                      NULL};

static const TestBatch BATCHES[] = {
    {"no-conflict", 3, 1},
    {"hidden-conflict", 4, 2},
    {"one-colour", 7, 1},
    {"no-conflict", 10, 2},
    {"hidden-conflict", 10, 2},
    {"random", 30, 1},
    {"no-conflict", 100, 2},
    {"hidden-conflict", 100, 2},
    {"no-conflict", 300, 1},
    {"hidden-conflict", 300, 1},
    {"one-colour", PORTALS_JUDGED_MOST, 2},
    {"random", PORTALS_JUDGED_MOST, 1},
    {"no-conflict", PORTALS_JUDGED_MOST, 2},
    {"hidden-conflict", PORTALS_JUDGED_MOST, 3},
    {0},
};

static const Solution SOLUTIONS[] = {
    {"count_arrows", true},
    {"only_neighbours", false},
    {"only_red_detours", false},
    {0},
};

const Problem PORTALS_PROBLEM = {
    .referee = &PORTALS_REFEREE,
    .read = portals_read,
    .rule_option = "upper",
    .picture_fault = picture_fault,
    .kinds = PORTALS_TEST_KINDS,
    .least_size = PORTALS_JUDGED_LEAST,
    .usual_size = PORTALS_MOST_DRAWN,
    .judged_size = PORTALS_JUDGED_MOST,
    .most_size = LIMIT_PLANETS,
    .write_small = portals_write_small,
    .write_part = portals_write_part,
    .statement =
        {
            TRANSLATABLE("Portals"),
            TRANSLATABLE(
                "The planets of a star system are numbered from $1$ to $n$. Each planet has a "
                "one-way portal to every planet with a higher number. Two gangs, `r` and `b`, have "
                "shared out the portals, so that each belongs to one of them.\n\nThe gangs are in "
                "conflict if some planet can be reached from another both through `r` portals alone "
                "and through `b` portals alone. Find out whether the system is at peace."),
            TRANSLATABLE("The first line has the integer $n$, from $3$ to $1000$. Then come $n-1$ "
                         "lines, of which line $i$ has $n-i$ letters `r` or `b`. Its letter number "
                         "$j$ is the gang that owns the portal from planet $i$ to planet $i+j$."),
            TRANSLATABLE("The word `yes` if there is no conflict, and `no` if there is one."),
        },
    .samples = SAMPLES,
    .batches = BATCHES,
    .uuid = "8e593eab-d616-481d-9a61-37def5768dff",
    .referee_file = "topics/portals/map.h",
    .referee_name = "PORTALS_REFEREE",
    .solutions_file = "topics/portals/shipped/solutions.c",
    .solutions = SOLUTIONS,
};
