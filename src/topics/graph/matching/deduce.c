// Tells how a pupil finds the numbers: by a town's degree, by its neighbours that are found
// already, by its neighbours' degrees, and only then by trying.
#include "topics/graph/matching/matching.h"
#include "topics/graph/picture.h"

typedef enum { BY_DEGREE, BY_FOUND_NEIGHBOURS, BY_NEIGHBOURS_DEGREES, BY_TRYING } Clue;

typedef struct {
    const MatchingTask *task;
    const Pairing *pairing;
    const uint32_t *possible;
    Working *working;
    Arena *arena;
    size_t count;
    uint32_t found, taken; // towns and numbers
} Deduction;

static bool are_neighbours(const Network *network, size_t one, size_t other) {
    return network_road(network, one, other) || network_road(network, other, one);
}

// "2, 3, 3"
static const char *neighbours_degrees(Arena *arena, const Network *network, size_t town) {
    const char *list = "";
    for (size_t degree = 1; degree < network->towns.count; degree++)
        for (size_t other = 0; other < network->towns.count; other++)
            if (are_neighbours(network, town, other) && town_degree(network, other) == degree)
                list = list_more(arena, list, ", ", arena_format(arena, "%zu", degree));
    return list;
}

static uint32_t candidates(const Deduction *deduction, size_t town, Clue clue) {
    const MatchingTask *task = deduction->task;
    uint32_t numbers = 0;
    for (size_t number = 0; number < deduction->count; number++) {
        bool fits = !(deduction->taken >> number & 1) &&
                    town_degree(&task->map, town) == town_degree(&task->table, number);
        for (size_t other = 0; other < deduction->count && fits && clue >= BY_FOUND_NEIGHBOURS;
             other++)
            fits = !(deduction->found >> other & 1) ||
                   agrees_with(task, deduction->pairing, town, number, other);
        if (fits && clue >= BY_NEIGHBOURS_DEGREES)
            fits = strcmp(neighbours_degrees(deduction->arena, &task->map, town),
                          neighbours_degrees(deduction->arena, &task->table, number)) == 0;
        numbers |= (uint32_t)fits << number;
    }
    return numbers;
}

static size_t count_bits(uint32_t bits) {
    size_t count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

static const char *names_of(Arena *arena, const Network *network, uint32_t towns) {
    const char *list = "";
    for (size_t town = 0; town < network->towns.count; town++)
        if (towns >> town & 1)
            list = list_more(arena, list, ", ", town_name(network, town));
    return list;
}

static void show_degrees(const Deduction *deduction) {
    const MatchingTask *task = deduction->task;
    Job *job = deduction->arena->job;
    working_say(deduction->working, tr(job, "Count the roads of each town: this is its degree."));
    working_table(deduction->working,
                  (Column[]){{tr(job, "degree"), ALIGN_RIGHT},
                             {tr(job, "on the map")},
                             {tr(job, "in the table")}},
                  3);
    for (size_t degree = 1; degree < deduction->count; degree++) {
        uint32_t towns = 0, numbers = 0;
        for (size_t i = 0; i < deduction->count; i++) {
            towns |= (uint32_t)(town_degree(&task->map, i) == degree) << i;
            numbers |= (uint32_t)(town_degree(&task->table, i) == degree) << i;
        }
        if (towns)
            working_row(deduction->working,
                        (const char *[]){arena_format(deduction->arena, "%zu", degree),
                                         names_of(deduction->arena, &task->map, towns),
                                         names_of(deduction->arena, &task->table, numbers)});
    }
}

static const char *tried_reason(const Deduction *deduction, size_t town) {
    const MatchingTask *task = deduction->task;
    Arena *arena = deduction->arena;
    Job *job = arena->job;
    uint32_t numbers = candidates(deduction, town, BY_NEIGHBOURS_DEGREES);
    const char *name = town_name(&task->map, town), *list = names_of(arena, &task->table, numbers),
               *facts = "";
    for (size_t i = 0; i < task->fact_count; i++)
        facts = list_more(arena, facts, "; ", fact_phrase(arena, task, &task->facts[i]));
    if (count_bits(numbers & deduction->possible[town]) > 1)
        return arena_format(
            arena,
            tr(job,
               "%s may be any of %s; the answer is the same for each numbering that fits, so take one"),
            name, list);
    if (*facts)
        return arena_format(
            arena, tr(job, "Try each of %s for %s: only one leads to a numbering in which %s"),
            list, name, facts);
    return arena_format(
        arena,
        tr(job, "Try each of %s for %s: with all but one, the roads fail to agree further on"),
        list, name);
}

static const char *reason_for(const Deduction *deduction, size_t town, Clue clue) {
    const Network *map = &deduction->task->map;
    Arena *arena = deduction->arena;
    Job *job = arena->job;
    size_t degree = town_degree(map, town);
    uint32_t neighbours = 0;
    bool is_last_of_many = false;
    for (size_t other = 0; other < deduction->count; other++) {
        neighbours |= (uint32_t)are_neighbours(map, town, other) << other;
        is_last_of_many |= other != town && town_degree(map, other) == degree;
    }
    const char *found = names_of(arena, map, neighbours & deduction->found);
    if (clue == BY_DEGREE)
        return arena_format(arena,
                            is_last_of_many ? tr(job, "One town of degree %zu is left")
                                            : tr(job, "Only one town has degree %zu"),
                            degree);
    if (clue == BY_TRYING)
        return tried_reason(deduction, town);
    const char *reason =
        arena_format(arena, tr(job, "%s has degree %zu"), town_name(map, town), degree);
    if (*found)
        reason = arena_format(
            arena, tr(job, "%s, and of the towns found it is joined just with %s"), reason, found);
    else if (deduction->found)
        reason = arena_format(arena, tr(job, "%s, and it is joined with none of the towns found"),
                              reason);
    if (clue == BY_NEIGHBOURS_DEGREES)
        reason = arena_format(arena, tr(job, "%s; its neighbours' degrees are %s"), reason,
                              neighbours_degrees(arena, map, town));
    return reason;
}

static void find_one_more(Deduction *deduction) {
    size_t town = NO_TOWN, fewest = SIZE_MAX;
    Clue clue = BY_DEGREE;
    for (; clue < BY_TRYING; clue++) {
        for (size_t other = 0; other < deduction->count; other++) {
            if (deduction->found >> other & 1)
                continue;
            size_t count = count_bits(candidates(deduction, other, clue));
            if (count < fewest) {
                town = other;
                fewest = count;
            }
        }
        if (fewest == 1)
            break;
    }
    size_t number = deduction->pairing->numbers[town];
    working_say(deduction->working, "%s ⇒ %s = %s", reason_for(deduction, town, clue),
                town_name(&deduction->task->map, town), town_name(&deduction->task->table, number));
    deduction->found |= UINT32_C(1) << town;
    deduction->taken |= UINT32_C(1) << number;
}

// The towns of a shortest route, found again from its length.
static MatchingTerm shortest_route(const Deduction *deduction, const MatchingTerm *term) {
    const MatchingTask *task = deduction->task;
    MatchingTerm route = {{term->towns[0]}, 1}, rest = *term;
    for (int64_t left = term_length(task, deduction->pairing, term);
         left > 0 && route.count < MOST_MATCHED;) {
        size_t here = route.towns[route.count - 1];
        FOR_ROADS(road, &task->map) {
            rest.towns[0] = road->to;
            int64_t after = term_length(task, deduction->pairing, &rest);
            if (road->from == here && after != NO_LENGTH &&
                after + paired_road(task, deduction->pairing, here, road->to)->length == left) {
                route.towns[route.count++] = road->to;
                left = after;
                break;
            }
        }
    }
    return route;
}

static void tell_distance(const Deduction *deduction, const MatchingTerm *routes) {
    static const char *const FORMATS[] = {"%s", "max(%s)", "min(%s)", "|%s|"};
    static const char *const LINKS[] = {" + ", "; ", "; ", " − "};
    const MatchingTask *task = deduction->task;
    const Distance *distance = &task->distance;
    Arena *arena = deduction->arena;
    Working *working = deduction->working;
    const char *totals = "";
    for (const MatchingTerm *route = routes; route < routes + distance->count; route++) {
        const char *numbers = "", *lengths = "",
                   *total = length_phrase(arena, term_length(task, deduction->pairing, route));
        for (size_t i = 0; i < route->count; i++) {
            numbers =
                list_more(arena, numbers, "–",
                          town_name(&task->table, deduction->pairing->numbers[route->towns[i]]));
            if (i > 0)
                lengths =
                    list_more(arena, lengths, " + ",
                              length_phrase(arena, paired_road(task, deduction->pairing,
                                                               route->towns[i - 1], route->towns[i])
                                                       ->length));
        }
        if (route->count > 2)
            lengths = arena_format(arena, "%s = %s", lengths, total);
        if (route->count > 1)
            working_say(working, tr(arena->job, "%s is %s in the table: %s"),
                        term_phrase(arena, task, route), numbers, lengths);
        totals = list_more(arena, totals, LINKS[distance->join], total);
    }
    if (distance->count == 1)
        return;
    working_stage(working, LINK_NONE, FORMATS[distance->join], totals);
    working_stage(working, LINK_EQUALS, "%s",
                  length_phrase(arena, distance_length(task, deduction->pairing, distance)));
    working_chain(working);
}

// The map with its numbers, its lengths and the roads that are asked for.
static void draw_numbered(const Deduction *deduction, const MatchingTerm *routes) {
    const MatchingTask *task = deduction->task;
    Network map = task->map;
    Road roads[2 * MOST_DRAWN_ROADS];
    RoadLook looks[2 * MOST_DRAWN_ROADS] = {0};
    const char *notes[MOST_MATCHED];
    if (!picture_fits(&map))
        return;
    for (size_t i = 0; i < map.roads.count; i++) {
        roads[i] = map.roads.items[i];
        roads[i].length = paired_road(task, deduction->pairing, roads[i].from, roads[i].to)->length;
    }
    map.roads.items = roads;
    for (size_t town = 0; town < deduction->count; town++)
        notes[town] = town_name(&task->table, deduction->pairing->numbers[town]);
    for (const MatchingTerm *route = routes; route < routes + task->distance.count; route++)
        for (size_t i = 1; i < route->count; i++)
            looks[network_road(&map, route->towns[i - 1], route->towns[i]) - roads] = ROAD_TAKEN;
    if (picture_fits(&map))
        picture_show(&map, (Markup){notes, looks, NO_TOWN, NO_TOWN}, deduction->working);
}

void matching_explain(const MatchingTask *task, const Pairing *pairing, const uint32_t *possible,
                      Working *working) {
    Deduction deduction = {task,    pairing,         possible,
                           working, task->map.arena, task->map.towns.count};
    MatchingTerm routes[MOST_TERMS];
    show_degrees(&deduction);
    for (size_t i = 0; i < deduction.count && !job_failed(working->job); i++)
        find_one_more(&deduction);
    for (size_t i = 0; i < task->distance.count; i++) {
        const MatchingTerm *term = &task->distance.terms[i];
        routes[i] = term->is_shortest ? shortest_route(&deduction, term) : *term;
    }
    draw_numbered(&deduction, routes);
    if (task->want == WANT_DISTANCE)
        tell_distance(&deduction, routes);
    for (size_t i = 0; i < task->named.count && task->want == WANT_POSSIBLE; i++)
        working_say(working, tr(working->job, "Over all the numberings, %s may be %s."),
                    town_name(&task->map, task->named.towns[i]),
                    names_of(deduction.arena, &task->table, possible[task->named.towns[i]]));
}
