// Where every road leads forward, each town's value follows from those of the towns before it.
// A route that must pass a town cannot take a road that jumps over it, so such roads are struck
// out.
#include <string.h>

#include "math/big.h"
#include "math/exact.h"
#include "topics/graph/routes/routes.h"

enum { MOST_LINES = 40, MOST_TABLE_COLUMNS = 14 };

typedef struct {
    const RouteTask *task;
    const Network *network;
    Arena *arena;
    const size_t *order;
    const Role *roles;
    RoadLook *looks;
    bool *is_used; // the town lies on some route
    size_t used;
    const char **notes;
    Working *working;
} Sweep;

static bool is_open(const Sweep *sweep, const Road *road) {
    return sweep->looks[road - sweep->network->roads.items] != ROAD_STRUCK;
}

// Marks the towns that open roads join with `origin`, going with the roads or against them.
static void spread(const Sweep *sweep, size_t origin, bool is_forward, bool *is_reached) {
    size_t count = sweep->network->towns.count;
    is_reached[origin] = true;
    for (size_t i = 0; i < count; i++) {
        size_t town = sweep->order[is_forward ? i : count - 1 - i];
        FOR_ROADS(road, sweep->network) {
            if ((is_forward ? road->from : road->to) == town && is_reached[town] &&
                is_open(sweep, road))
                is_reached[is_forward ? road->to : road->from] = true;
        }
    }
}

static bool sweep_open(const RouteTask *task, const size_t *order, const Role *roles,
                       Working *working, Sweep *sweep) {
    const Network *network = &task->network;
    Arena *arena = network->arena;
    size_t count = network->towns.count, passed = 0;
    *sweep = (Sweep){task, network, arena, order, roles, .working = working};
    sweep->looks = arena_alloc_array(arena, network->roads.count, sizeof(RoadLook));
    sweep->is_used = arena_alloc_array(arena, 2 * count, sizeof(bool));
    sweep->notes = arena_alloc_array(arena, count, sizeof(const char *));
    size_t *due = arena_alloc_array(arena, count, sizeof *due); // required towns before each
    if (job_failed(arena->job))
        return false;
    for (size_t i = 0; i < count; i++) {
        due[order[i]] = passed;
        passed += roles[order[i]] == ROLE_THROUGH;
    }
    bool is_possible = due[task->from] == 0 && due[task->to] == passed;
    FOR_ROADS(road, network) {
        bool jumps = due[road->to] > due[road->from] + (roles[road->from] == ROLE_THROUGH);
        if (jumps || !is_possible || roles[road->from] == ROLE_AVOIDED ||
            roles[road->to] == ROLE_AVOIDED)
            sweep->looks[road - network->roads.items] = ROAD_STRUCK;
    }
    spread(sweep, task->from, true, sweep->is_used);
    spread(sweep, task->to, false, sweep->is_used + count);
    for (size_t town = 0; town < count; town++) {
        sweep->is_used[town] &= sweep->is_used[count + town];
        sweep->used += sweep->is_used[town];
    }
    FOR_ROADS(road, network) {
        if (!sweep->is_used[road->from] || !sweep->is_used[road->to])
            sweep->looks[road - network->roads.items] = ROAD_STRUCK;
    }
    return true;
}

static void tell_struck(const Sweep *sweep) {
    enum { MOST_NAMED = 24 };
    Working *working = sweep->working;
    const char *list = "";
    size_t count = 0;
    FOR_ROADS(road, sweep->network) {
        if (!is_open(sweep, road) && ++count <= MOST_NAMED)
            list = list_more(sweep->arena, list, ", ",
                             working_phrase(working, "%s→%s", town_name(sweep->network, road->from),
                                            town_name(sweep->network, road->to)));
    }
    if (count > 0)
        working_say(working,
                    tr(working->job, "Strike out the roads that no such route can take: %s%s."),
                    list, count > MOST_NAMED ? ", …" : "");
}

// Whether the line of the town that is done next is shown. Folds those that are not.
static bool is_shown(const Sweep *sweep, size_t done) {
    Working *working = sweep->working;
    if (!working)
        return false;
    if (sweep->used <= MOST_LINES || done < MOST_LINES / 2 || done + MOST_LINES / 4 >= sweep->used)
        return true;
    if (done == MOST_LINES / 2)
        working_fold(working, tr(working->job, "… and so on, vertex by vertex …"));
    return false;
}

// A town that is named by a number is written N(7) or d(7).
static const char *symbol_of(const Sweep *sweep, size_t town) {
    const char *name = town_name(sweep->network, town);
    if (sweep->task->ask != ASK_COUNT)
        return arena_format(sweep->arena, "d(%s)", name);
    return *name >= '0' && *name <= '9' ? arena_format(sweep->arena, "N(%s)", name) : name;
}

static void draw(const Sweep *sweep) {
    if (sweep->working && picture_fits(sweep->network))
        picture_show(sweep->network,
                     (Markup){sweep->notes, sweep->looks, sweep->task->from, sweep->task->to},
                     sweep->working);
}

static void tell_sum(const Sweep *sweep, size_t town) {
    Working *working = sweep->working;
    const char *names = "", *values = "";
    FOR_ROADS(road, sweep->network) {
        if (road->to != town || !is_open(sweep, road))
            continue;
        names = list_more(&working->scratch, names, " + ", symbol_of(sweep, road->from));
        values = list_more(&working->scratch, values, " + ", sweep->notes[road->from]);
    }
    working_stage(working, LINK_NONE, "%s", symbol_of(sweep, town));
    if (*names)
        working_stage(working, LINK_EQUALS, "%s", names);
    if (strchr(values, '+'))
        working_stage(working, LINK_EQUALS, "%s", values);
    working_stage(working, LINK_EQUALS, "%s", sweep->notes[town]);
    working_chain(working);
}

static Exact count_all(Sweep *sweep, Exact *counts) {
    size_t done = 0;
    for (size_t i = 0; i < sweep->network->towns.count; i++) {
        size_t town = sweep->order[i];
        counts[town] = exact_of(sweep->arena, town == sweep->task->from && sweep->is_used[town]);
        if (!sweep->is_used[town])
            continue;
        FOR_ROADS(road, sweep->network) {
            if (road->to == town && is_open(sweep, road))
                counts[town] = exact_add(sweep->arena, counts[town], counts[road->from]);
        }
        sweep->notes[town] = rational_text(sweep->arena, counts[town]);
        if (is_shown(sweep, done++))
            tell_sum(sweep, town);
    }
    draw(sweep);
    return counts[sweep->task->to];
}

static void show_layer(const Sweep *sweep, int64_t roads, const Exact *counts) {
    Column columns[MOST_TABLE_COLUMNS + 1] = {{tr(sweep->arena->job, "roads"), ALIGN_RIGHT}};
    const char *cells[MOST_TABLE_COLUMNS + 1] = {
        arena_format(sweep->arena, "%lld", (long long)roads)};
    size_t width = 1;
    for (size_t i = 0; i < sweep->network->towns.count; i++) {
        size_t town = sweep->order[i];
        if (!sweep->is_used[town])
            continue;
        columns[width] = (Column){town_name(sweep->network, town), ALIGN_RIGHT};
        cells[width++] = counts[town] ? rational_text(sweep->arena, counts[town]) : NULL;
    }
    if (roads == 0)
        working_table(sweep->working, columns, width);
    working_row(sweep->working, cells);
}

// A layer holds the numbers of routes that have so many roads; NULL for none.
static Exact count_by_roads(Sweep *sweep, Exact *layer) {
    Arena *arena = sweep->arena;
    const RouteTask *task = sweep->task;
    size_t count = sweep->network->towns.count;
    Exact *next = layer + count, total = exact_of(arena, 0);
    bool goes_on = sweep->used > 0;
    layer[task->from] = exact_of(arena, 1);
    for (int64_t roads = 0; goes_on && roads <= task->roads.high && !job_failed(arena->job);
         roads++) {
        if (sweep->working && sweep->used <= MOST_TABLE_COLUMNS)
            show_layer(sweep, roads, layer);
        if (roads >= task->roads.low && layer[task->to])
            total = exact_add(arena, total, layer[task->to]);
        goes_on = false;
        FOR_ROADS(road, sweep->network) {
            if (!is_open(sweep, road) || !layer[road->from])
                continue;
            next[road->to] = next[road->to] ? exact_add(arena, next[road->to], layer[road->from])
                                            : layer[road->from];
            goes_on = true;
        }
        memcpy((void *)layer, (const void *)next, count * sizeof *layer);
        memset((void *)next, 0, count * sizeof *next);
    }
    return total;
}

// NULL on failure.
static Exact count_routes(const RouteTask *task, const size_t *order, const Role *roles,
                          Working *working) {
    Sweep sweep;
    Exact *counts =
        arena_alloc_array(task->network.arena, 2 * task->network.towns.count, sizeof *counts);
    if (!sweep_open(task, order, roles, working, &sweep))
        return NULL;
    if (working && sweep.used == 0) {
        working_say(working, tr(working->job, "There is no such route."));
        return exact_of(sweep.arena, 0);
    }
    if (working)
        tell_struck(&sweep);
    return task->limits_roads ? count_by_roads(&sweep, counts) : count_all(&sweep, counts);
}

// Through the first town, and then through the second but not the first.
static Exact count_by_cases(const RouteTask *task, const size_t *order, Working *working) {
    const Network *network = &task->network;
    Arena *arena = network->arena;
    Role *roles = arena_copy(arena, task->roles, network->towns.count * sizeof *roles);
    Exact parts[2] = {0};
    for (size_t i = 0; i < 2 && roles; i++) {
        size_t own = task->options[i], other = task->options[1 - i];
        roles[own] = ROLE_THROUGH;
        roles[other] = i == 1 || task->takes_one_option ? ROLE_AVOIDED : ROLE_NONE;
        if (working && roles[other] == ROLE_AVOIDED)
            working_heading(working, tr(arena->job, "Through %s but not %s"),
                            town_name(network, own), town_name(network, other));
        else if (working)
            working_heading(working, tr(arena->job, "Through %s"), town_name(network, own));
        parts[i] = count_routes(task, order, roles, working);
    }
    if (!parts[0] || !parts[1])
        return NULL;
    Exact total = exact_add(arena, parts[0], parts[1]);
    if (working)
        working_say(working, tr(arena->job, "In all: %s + %s = %s"), rational_text(arena, parts[0]),
                    rational_text(arena, parts[1]), rational_text(arena, total));
    return total;
}

bool routes_count_in_order(const RouteTask *task, const size_t *order, Answer *answer,
                           Working *working) {
    Job *job = answer->arena->job;
    if (working && task->limits_roads)
        working_say(
            working,
            tr(job,
               "Count the routes of each length. The number of routes of k roads to a vertex is the sum of those of k − 1 roads to the vertices whose arrows lead to it."));
    else if (working)
        working_say(
            working,
            tr(job,
               "The number of routes to a vertex is the sum of those to the vertices whose arrows lead to it. Take a vertex only when all of those are known."));
    Exact total = task->has_options ? count_by_cases(task, order, working)
                                    : count_routes(task, order, task->roles, working);
    if (total)
        answer_rational(answer, total);
    return !job_failed(job);
}

static void tell_choice(const Sweep *sweep, size_t town, const int64_t *values) {
    Working *working = sweep->working;
    Arena *arena = &working->scratch;
    const char *terms = "", *sums = "", *function = route_seeks_most(sweep->task) ? "max" : "min";
    size_t count = 0;
    FOR_ROADS(road, sweep->network) {
        if (road->to != town || !is_open(sweep, road))
            continue;
        int64_t weight = route_weight(sweep->task, road);
        terms = list_more(arena, terms, "; ",
                          arena_format(arena, "%s + %s", symbol_of(sweep, road->from),
                                       length_phrase(arena, weight)));
        sums = list_more(arena, sums, "; ", length_phrase(arena, values[road->from] + weight));
        count++;
    }
    working_stage(working, LINK_NONE, "%s", symbol_of(sweep, town));
    if (count == 1)
        working_stage(working, LINK_EQUALS, "%s", terms);
    if (count > 1) {
        working_stage(working, LINK_EQUALS, "%s(%s)", function, terms);
        working_stage(working, LINK_EQUALS, "%s(%s)", function, sums);
    }
    working_stage(working, LINK_EQUALS, "%s", sweep->notes[town]);
    working_chain(working);
}

static void show_best(Sweep *sweep, const Road *const *arrivals) {
    size_t count = sweep->network->towns.count, first = count;
    const Road **roads = arena_alloc_array(sweep->arena, count, sizeof *roads);
    if (!roads)
        return;
    for (const Road *road = arrivals[sweep->task->to]; road; road = arrivals[road->from]) {
        roads[--first] = road;
        sweep->looks[road - sweep->network->roads.items] = ROAD_TAKEN;
    }
    draw(sweep);
    route_tell(sweep->task, roads + first, count - first, sweep->working);
}

bool routes_best_in_order(const RouteTask *task, const size_t *order, Answer *answer,
                          Working *working) {
    const Network *network = &task->network;
    Job *job = network->arena->job;
    Sweep sweep;
    int64_t *values = arena_alloc_array(network->arena, network->towns.count, sizeof *values);
    const Road **arrivals =
        arena_alloc_array(network->arena, network->towns.count, sizeof *arrivals);
    if (!sweep_open(task, order, task->roles, working, &sweep))
        return false;
    if (sweep.used == 0)
        return fail_for_no_route(task);
    if (working) {
        working_say(
            working,
            tr(job,
               "Let d be the length of the best route from %s to a vertex. Find it once it is known for all the vertices whose arrows lead there."),
            town_name(network, task->from));
        tell_struck(&sweep);
    }
    for (size_t i = 0, done = 0; i < network->towns.count; i++) {
        size_t town = order[i];
        if (!sweep.is_used[town])
            continue;
        FOR_ROADS(road, network) {
            int64_t value = values[road->from] + route_weight(task, road);
            bool is_better = route_seeks_most(task) ? value > values[town] : value < values[town];
            if (road->to == town && is_open(&sweep, road) && (is_better || !arrivals[town])) {
                values[town] = value;
                arrivals[town] = road;
            }
        }
        sweep.notes[town] = length_phrase(sweep.arena, values[town]);
        if (is_shown(&sweep, done++))
            tell_choice(&sweep, town, values);
    }
    if (working)
        show_best(&sweep, arrivals);
    return route_answer(task, values[task->to], answer, working);
}
