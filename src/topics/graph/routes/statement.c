// A task on routes in razbor's own words, which routes.grammar reads back.
#include "topics/graph/matrix.h"
#include "topics/graph/routes/routes.h"

// The towns that have the role, parted by commas and a last "and".
static const char *route_towns(Arena *arena, const RouteTask *task, Role role) {
    const char *list = "", *last = NULL;
    for (size_t town = 0; town < task->network.towns.count; town++) {
        if (task->roles[town] != role)
            continue;
        if (last)
            list = list_more(arena, list, ", ", last);
        last = town_name(&task->network, town);
    }
    if (!last)
        return "";
    if (!*list)
        return last;
    return arena_format(arena, tr(arena->job, "%s and %s"), list, last);
}

static void state_file(const Network *network, Working *working) {
    enum { MOST_LINES = 40 };
    Job *job = working->job;
    Text lines = {.job = job};
    if (network->roads.count > MOST_LINES) {
        working_say(working,
                    tr(job, "The file describes a directed graph. Vertices: %zu; edges: %zu."),
                    network->towns.count, network->roads.count);
        return;
    }
    FOR_ROADS(road, network) {
        text_format(&lines, "%s%s %s %s", lines.length ? "\n" : "", town_name(network, road->from),
                    town_name(network, road->to), length_plain(network->arena, road->length));
    }
    working_say(
        working,
        tr(job,
           "Each line describes an edge of a directed graph: its start, its end and its weight."));
    working_listing(working, text_string(&lines));
    text_free(&lines);
}

static void state_graph(const RouteTask *task, Working *working) {
    const Network *network = &task->network;
    Job *job = working->job;
    bool is_two_way = network_is_two_way(network);
    if (task->is_file) {
        state_file(network, working);
    } else if (task->is_table) {
        working_say(
            working,
            is_two_way
                ? tr(job,
                     "The table gives the lengths of the roads between towns; an empty cell means that there is no road.")
                : tr(job,
                     "The table gives the lengths of one-way roads, from the town of the row to that of the column."));
        matrix_show(network, working);
    } else {
        working_say(
            working,
            is_two_way
                ? tr(job, "Towns are joined by two-way roads.")
                : tr(job,
                     "Towns are joined by roads, and an arrow shows the only direction of travel."));
        if (picture_fits(network))
            picture_show(network, (Markup){NULL, NULL, task->from, task->to}, working);
        else
            working_say(working, "%s", edges_spell(&working->scratch, network));
    }
}

static void add_conditions(Arena *arena, const RouteTask *task, Text *text) {
    Job *job = arena->job;
    const char *through = route_towns(arena, task, ROLE_THROUGH),
               *options = route_towns(arena, task, ROLE_OPTION);
    long long low = task->roads.low, high = task->roads.high;
    if (*through)
        text_format(text, tr(job, " A route must pass through %s."), through);
    for (size_t town = 0; town < task->network.towns.count; town++)
        if (task->roles[town] == ROLE_AVOIDED)
            text_format(text, tr(job, " A route must not pass through %s."),
                        town_name(&task->network, town));
    if (*options)
        text_format(text,
                    task->takes_one_option
                        ? tr(job, " A route must pass through exactly one of %s.")
                        : tr(job, " A route must pass through at least one of %s."),
                    options);
    if (task->limits_roads && low == high)
        text_format(text,
                    tr_plural(job, (uint64_t)low, " A route must have exactly %lld road.",
                              " A route must have exactly %lld roads."),
                    low);
    else if (task->limits_roads)
        text_format(text, tr(job, " A route must have from %lld to %lld roads."), low, high);
    if (task->wants_whole)
        text_add(text, tr(job, " Give the whole part of the length."));
    if (!network_order(&task->network))
        text_add(text, tr(job, " No town may be visited twice."));
}

void route_state(const Given *given, Working *working) {
    static const char *const QUESTIONS[] = {
        TRANSLATABLE("How many different routes lead from %s to %s?"),
        TRANSLATABLE("Find the length of the shortest route from %s to %s."),
        TRANSLATABLE("Find the length of the longest route from %s to %s."),
        TRANSLATABLE("Find the least number of roads in a route from %s to %s."),
        TRANSLATABLE("Find the greatest number of roads in a route from %s to %s."),
        TRANSLATABLE("Find the length of the shortest leg of the shortest route from %s to %s."),
        TRANSLATABLE("Find the length of the longest leg of the shortest route from %s to %s."),
    };
    Job *job = working->job;
    Arena arena = {.job = job};
    Text text = {.job = job};
    RouteTask task;
    if (!route_task_read(&arena, given, working, &task))
        return;
    state_graph(&task, working);
    text_format(&text, tr(job, QUESTIONS[task.ask]), town_name(&task.network, task.from),
                town_name(&task.network, task.to));
    add_conditions(&arena, &task, &text);
    working_say(working, "%s", text_string(&text));
    text_free(&text);
    network_free(&task.network);
    arena_free(&arena);
}
