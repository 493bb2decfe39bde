// Reads a task on routes from its slots.
#include <string.h>

#include "topics/graph/matrix.h"
#include "topics/graph/routes/routes.h"
#include "topics/graph/rows.h"

static bool read_edge_row(const Rows *rows, const SheetRow *row, Network *network) {
    Job *job = network->arena->job;
    const char *from = row_cell(row, 0), *to = row_cell(row, 1), *weight = row_cell(row, 2);
    Road road = {network_town(network, from, strlen(from)), 0, NO_LENGTH};
    road.to = network_town(network, to, strlen(to));
    const char *end = length_read(weight, &road.length);
    if (row->cells.count != 3 || !*to || !end || *end) {
        rows_refuse(job, rows, row, tr(job, "an edge is due here: from, to and weight"));
        return advise(
            job,
            tr(job,
               "A weight is not negative, and has at most 9 digits before its point and 6 after."));
    }
    if (road.from == road.to)
        return rows_refuse(job, rows, row, tr(job, "this road leads from a vertex to itself"));
    if (network_road(network, road.from, road.to))
        return rows_refuse(job, rows, row, tr(job, "this road is listed twice"));
    return network_add(network, road);
}

static bool read_edge_file(const Source *source, Network *network) {
    Job *job = network->arena->job;
    Rows rows;
    if (!rows_read(network->arena, source, 3, &rows))
        return false;
    for (size_t i = 0; i < rows.body.count && !job_failed(job); i++)
        read_edge_row(&rows, &rows.body.items[i], network);
    rows_free(job, &rows);
    return !job_failed(job);
}

static bool ask_for_graph(Job *job, const Given *given, Working *working) {
    if (given->form == &PATHS_FORM)
        return refuse_for_lack(
            job, given, working, tr(job, "the task needs its picture"),
            tr(job, "Type every arrow, after the task or in --edges, as A>B, A>C, B>C."),
            "--edges EDGES");
    if (given->form == &ROUTE_FORM)
        return refuse_for_lack(
            job, given, working, tr(job, "the task needs its table of roads"),
            tr(job,
               "Paste the table with the task, or type the roads, after the task or in --edges, as A-B 3, A-C 8, B-C 4."),
            "--edges EDGES");
    return refuse_for_lack(job, given, working, tr(job, "the task needs its file"),
                           tr(job, "Give it in --table, or paste its lines after the task."),
                           "--table FILE");
}

static bool read_graph(const Given *given, Working *working, RouteTask *task) {
    Network *network = &task->network;
    Job *job = network->arena->job;
    Source edges = given_source(given, "edges"), table = given_source(given, "table");
    if (given_has(given, "edges"))
        return edges_read(&edges, given->form != &ROUTE_FORM, network);
    if (!given_has(given, "table"))
        return ask_for_graph(job, given, working);
    task->is_table = given->form == &ROUTE_FORM && matrix_has_names(network->arena, &table);
    task->is_file = !task->is_table;
    return task->is_table ? matrix_load(given, network) : read_edge_file(&table, network);
}

// Each value may list several towns.
static bool assign_role(const Given *given, const char *slot, Role role, RouteTask *task) {
    Arena *arena = task->network.arena;
    Job *job = arena->job;
    size_t count = 0;
    FOR_EACH_VALUE(value, given, slot) {
        for (const char *next = value->text + strspn(value->text, ", "); *next;
             next += strspn(next, ", ")) {
            size_t length = strcspn(next, ", "),
                   town = network_require(&task->network, arena_string(arena, next, length));
            next += length;
            if (town == NO_TOWN)
                return false;
            if (town == task->from || town == task->to ||
                (task->roles[town] != ROLE_NONE && task->roles[town] != role))
                return fail(job, STATUS_BAD_INPUT, tr(job, "the vertex %s has two parts to play"),
                            town_name(&task->network, town));
            if (role == ROLE_OPTION && count < COUNT_OF(task->options))
                task->options[count] = town;
            count += task->roles[town] == ROLE_NONE;
            task->roles[town] = role;
        }
    }
    if (role != ROLE_OPTION || !given_has(given, slot))
        return true;
    if (count != COUNT_OF(task->options) || task->has_options)
        return fail(job, STATUS_UNSUPPORTED,
                    tr(job, "a route can choose only between two vertices"));
    task->has_options = true;
    return true;
}

static bool read_ask(const Given *given, RouteTask *task) {
    static const char *const ASKS[] = {"count", "shortest",     "longest",     "fewest",
                                       "most",  "shortest-leg", "longest-leg", NULL};
    Job *job = task->network.arena->job;
    bool has_lengths = network_has_lengths(&task->network);
    const char *ask = given_text(given, "ask", has_lengths ? "shortest" : "count");
    if (choice_index(ASKS, ask) < 0)
        return refuse_choice(job, "--ask", ask, ASKS);
    task->ask = (RouteAsk)choice_index(ASKS, ask);
    if (has_lengths || task->ask == ASK_COUNT || task->ask == ASK_FEWEST || task->ask == ASK_MOST)
        return true;
    FOR_ROADS(road, &task->network) {
        if (road->length == NO_LENGTH && (given->form != &PATHS_FORM || task->ask > ASK_LONGEST ||
                                          task->network.roads.items->length != NO_LENGTH))
            return fail(job, STATUS_BAD_INPUT, tr(job, "the road from %s to %s has no length"),
                        town_name(&task->network, road->from), town_name(&task->network, road->to));
        if (road->length != NO_LENGTH && task->network.roads.items->length == NO_LENGTH)
            return fail(job, STATUS_BAD_INPUT, tr(job, "only some of the roads have lengths"));
    }
    task->ask = task->ask == ASK_SHORTEST ? ASK_FEWEST : ASK_MOST;
    return true;
}

bool route_task_read(Arena *arena, const Given *given, Working *working, RouteTask *task) {
    *task = (RouteTask){{arena}, .roads = {0, INT64_MAX}};
    if (!read_graph(given, working, task))
        return false;
    task->from = network_require(&task->network, given_text(given, "from", ""));
    task->to = network_require(&task->network, given_text(given, "to", ""));
    task->roles = arena_alloc_array(arena, task->network.towns.count, sizeof(Role));
    task->takes_one_option = given_has(given, "one-of");
    task->limits_roads = given_range(given, "roads", &task->roads);
    task->wants_whole = given_has(given, "whole");
    if (job_failed(arena->job))
        return false;
    if (!assign_role(given, "through", ROLE_THROUGH, task))
        return false;
    if (!assign_role(given, "avoid", ROLE_AVOIDED, task))
        return false;
    if (!assign_role(given, "either", ROLE_OPTION, task))
        return false;
    if (!assign_role(given, "one-of", ROLE_OPTION, task))
        return false;
    return read_ask(given, task);
}
