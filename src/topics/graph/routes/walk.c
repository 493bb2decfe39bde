// Routes in a network that has cycles, such as one of two-way roads.
#include <string.h>

#include "core/effort.h"
#include "core/limits.h"
#include "topics/graph/routes/routes.h"

enum { MOST_LISTED = 12, QUICK_WALK = 100000 };

typedef struct {
    const Road **roads;
    size_t count;
    int64_t length;
} Route;

typedef struct {
    const RouteTask *task;
    const Road **ways;  // the roads, by the town that they leave
    size_t *first_ways; // where each town's start
    bool *is_visited;
    Route route;
    size_t unmet; // required towns
    Route best[MOST_LISTED];
    Job *job;
    uint64_t found, steps, most_steps;
    IntegerRange legs; // the asked leg, over all the shortest routes
} Walk;

static bool is_better(const Walk *walk, const Route *route, const Route *other) {
    if (walk->task->ask == ASK_COUNT)
        return false;
    return route_seeks_most(walk->task) ? route->length > other->length
                                        : route->length < other->length;
}

static int64_t asked_leg(const Walk *walk) {
    int64_t leg = walk->route.roads[0]->length;
    for (size_t i = 1; i < walk->route.count; i++)
        if ((walk->route.roads[i]->length > leg) == (walk->task->ask == ASK_LONGEST_LEG))
            leg = walk->route.roads[i]->length;
    return leg;
}

static bool is_wanted(const Walk *walk) {
    const RouteTask *task = walk->task;
    int options = task->has_options
                      ? walk->is_visited[task->options[0]] + walk->is_visited[task->options[1]]
                      : 1;
    int64_t roads = (int64_t)walk->route.count;
    return walk->unmet == 0 && options >= 1 && !(options == 2 && task->takes_one_option) &&
           roads >= task->roads.low && roads <= task->roads.high;
}

static void record(Walk *walk) {
    size_t place = walk->found < MOST_LISTED ? (size_t)walk->found : MOST_LISTED - 1;
    int64_t leg = asked_leg(walk);
    if (walk->found == 0 || is_better(walk, &walk->route, walk->best))
        walk->legs = (IntegerRange){leg, leg};
    else if (walk->route.length == walk->best->length)
        walk->legs = (IntegerRange){leg < walk->legs.low ? leg : walk->legs.low,
                                    leg > walk->legs.high ? leg : walk->legs.high};
    if (walk->found++ >= MOST_LISTED && !is_better(walk, &walk->route, &walk->best[place]))
        return;
    Route kept = {walk->best[place].roads, walk->route.count, walk->route.length};
    memcpy((void *)kept.roads, (const void *)walk->route.roads, kept.count * sizeof *kept.roads);
    for (; place > 0 && is_better(walk, &kept, &walk->best[place - 1]); place--)
        walk->best[place] = walk->best[place - 1];
    walk->best[place] = kept;
}

// A round trip may not go out and back along one two-way road.
static bool turns_back(const Walk *walk, const Road *road) {
    return walk->route.count == 2 && road->to == walk->task->from &&
           road_is_two_way(&walk->task->network, road);
}

static bool take_step(Walk *walk) {
    return effort_add(walk->job, &walk->steps, 1, LIMIT_ROUTE_STEPS) &&
           walk->steps <= walk->most_steps;
}

static void walk_from(Walk *walk, size_t town) {
    const RouteTask *task = walk->task;
    for (size_t i = walk->first_ways[town]; i < walk->first_ways[town + 1] && take_step(walk);
         i++) {
        const Road *road = walk->ways[i];
        if (road->to != task->to &&
            (walk->is_visited[road->to] || task->roles[road->to] == ROLE_AVOIDED))
            continue;
        walk->route.roads[walk->route.count++] = road;
        walk->route.length += route_weight(task, road);
        if (road->to != task->to) {
            walk->is_visited[road->to] = true;
            walk->unmet -= task->roles[road->to] == ROLE_THROUGH;
            walk_from(walk, road->to);
            walk->unmet += task->roles[road->to] == ROLE_THROUGH;
            walk->is_visited[road->to] = false;
        } else if (is_wanted(walk) && !turns_back(walk, road)) {
            record(walk);
        }
        walk->route.length -= route_weight(task, road);
        walk->route.count--;
    }
}

static bool walk_open(const RouteTask *task, Walk *walk) {
    const Network *network = &task->network;
    Arena *arena = network->arena;
    size_t count = network->towns.count, listed = 0;
    *walk = (Walk){task};
    walk->ways = arena_alloc_array(arena, network->roads.count, sizeof(Road *));
    walk->first_ways = arena_alloc_array(arena, count + 1, sizeof(size_t));
    walk->is_visited = arena_alloc_array(arena, count, sizeof(bool));
    walk->route.roads = arena_alloc_array(arena, count * (MOST_LISTED + 1), sizeof(Road *));
    if (job_failed(arena->job))
        return false;
    for (size_t i = 0; i < MOST_LISTED; i++)
        walk->best[i].roads = walk->route.roads + (i + 1) * count;
    for (size_t town = 0; town < count; town++) {
        FOR_ROADS(road, network) {
            if (road->from == town)
                walk->ways[listed++] = road;
        }
        walk->first_ways[town + 1] = listed;
        walk->unmet += task->roles[town] == ROLE_THROUGH;
    }
    walk->is_visited[task->from] = true;
    return true;
}

// Of the towns that are not settled, the one with the shortest way from a settled one.
static const Road *nearest_way(const Walk *walk, const int64_t *distances) {
    const RouteTask *task = walk->task;
    const Road *best = NULL;
    FOR_ROADS(road, &task->network) {
        if (!walk->is_visited[road->from] || walk->is_visited[road->to] ||
            task->roles[road->to] == ROLE_AVOIDED)
            continue;
        if (!best || distances[road->from] + route_weight(task, road) <
                         distances[best->from] + route_weight(task, best))
            best = road;
    }
    return best;
}

static void tell_settled(const Walk *walk, const Road *const *settled, size_t count,
                         const int64_t *distances, Working *working) {
    const RouteTask *task = walk->task;
    const Network *network = &task->network;
    Arena *arena = network->arena;
    const char **notes = arena_alloc_array(arena, network->towns.count, sizeof *notes);
    if (!notes)
        return;
    working_say(
        working,
        tr(arena->job,
           "The routes are many, so find the distances d from %s, nearest first. The next vertex is the one with the shortest way from a vertex that is done: any other way to it is no shorter."),
        town_name(network, task->from));
    notes[task->from] = "0";
    for (size_t i = 0; i < count; i++) {
        const Road *road = settled[i];
        const char *weight = length_phrase(arena, route_weight(task, road));
        notes[road->to] = length_phrase(arena, distances[road->to]);
        working_stage(working, LINK_NONE, "d(%s)", town_name(network, road->to));
        if (road->from != task->from) {
            working_stage(working, LINK_EQUALS, "d(%s) + %s", town_name(network, road->from),
                          weight);
            working_stage(working, LINK_EQUALS, "%s + %s", notes[road->from], weight);
        }
        working_stage(working, LINK_EQUALS, "%s", notes[road->to]);
        working_chain(working);
    }
    const Road **end = walk->route.roads + network->towns.count, **first = end;
    for (size_t i = count; i-- > 0;)
        if (settled[i]->to == (first == end ? task->to : (*first)->from))
            *--first = settled[i];
    route_draw(task, first, (size_t)(end - first), notes, working);
    route_tell(task, first, (size_t)(end - first), working);
}

static bool settle_nearest_first(Walk *walk, Answer *answer, Working *working) {
    const RouteTask *task = walk->task;
    int64_t *distances =
        arena_alloc_array(task->network.arena, task->network.towns.count, sizeof *distances);
    if (!distances)
        return false;
    const Road **settled = walk->best->roads;
    size_t count = 0;
    while (!walk->is_visited[task->to]) {
        const Road *road = nearest_way(walk, distances);
        if (!road)
            return fail_for_no_route(task);
        distances[road->to] = distances[road->from] + route_weight(task, road);
        walk->is_visited[road->to] = true;
        settled[count++] = road;
    }
    if (working)
        tell_settled(walk, settled, count, distances, working);
    return route_answer(task, distances[task->to], answer, working);
}

static void list_routes(const Walk *walk, Working *working) {
    const RouteTask *task = walk->task;
    Job *job = working->job;
    bool is_ranked = task->ask != ASK_COUNT;
    if (task->is_table && picture_fits(&task->network))
        working_say(working, tr(job, "Draw the roads of the table."));
    if (is_ranked)
        route_draw(task, walk->best->roads, walk->best->count, NULL, working);
    else if (task->is_table)
        route_draw(task, NULL, 0, NULL, working);
    working_say(working, is_ranked ? tr(job, "List the routes that fit, the best first.")
                                   : tr(job, "List the routes that fit."));
    for (size_t i = 0; i < walk->found && i < MOST_LISTED; i++)
        route_tell(task, walk->best[i].roads, walk->best[i].count, working);
    if (walk->found > MOST_LISTED)
        working_fold(working,
                     is_ranked ? tr(job, "… the rest are no better; in all there are %llu")
                               : tr(job, "… in all there are %llu"),
                     (unsigned long long)walk->found);
}

bool routes_by_walking(const RouteTask *task, Answer *answer, Working *working) {
    Job *job = answer->arena->job;
    Walk walk;
    if (!walk_open(task, &walk))
        return false;
    bool is_plain = (task->ask == ASK_SHORTEST || task->ask == ASK_FEWEST) && walk.unmet == 0 &&
                    !task->has_options && !task->limits_roads && task->from != task->to;
    walk.most_steps = is_plain ? QUICK_WALK : LIMIT_ROUTE_STEPS;
    walk.job = job;
    walk_from(&walk, task->from);
    if (job_failed(job))
        return false;
    bool is_cut_short = walk.steps > walk.most_steps;
    if (is_plain && (is_cut_short || walk.found > MOST_LISTED))
        return settle_nearest_first(&walk, answer, working);
    if (is_cut_short)
        return fail(
            job, STATUS_LIMIT,
            tr(job, "the graph has too many routes to try: the search is limited to %d steps"),
            LIMIT_ROUTE_STEPS);
    if (walk.found == 0 && task->ask != ASK_COUNT)
        return fail_for_no_route(task);
    if (task->ask >= ASK_SHORTEST_LEG && walk.legs.low != walk.legs.high)
        return fail(job, STATUS_BAD_INPUT,
                    tr(job, "there are several shortest routes, and they give different answers"));
    if (working)
        list_routes(&walk, working);
    if (task->ask != ASK_COUNT)
        return route_answer(task, task->ask >= ASK_SHORTEST_LEG ? walk.legs.low : walk.best->length,
                            answer, working);
    answer_integer(answer, (int64_t)walk.found);
    return !job_failed(job);
}
