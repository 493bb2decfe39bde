// A map for worksheets is a ring of towns with some chords, none of which cross.
#include "topics/graph/matching/matching.h"

typedef struct {
    size_t count, roads;
    size_t ends[2 * MOST_MATCHED][2];
} Ring;

static bool may_join(const Ring *ring, size_t from, size_t to) {
    for (size_t i = 0; i < ring->roads; i++) {
        size_t low = ring->ends[i][0], high = ring->ends[i][1];
        if ((low == from && high == to) || (low < from && from < high && high < to) ||
            (from < low && low < to && to < high))
            return false;
    }
    return from < to;
}

static void join(Ring *ring, size_t from, size_t to) {
    ring->ends[ring->roads][0] = from;
    ring->ends[ring->roads++][1] = to;
}

// At the easy level one town hangs off the ring, to start from.
static void draw_ring(Draw *draw, Ring *ring) {
    *ring = (Ring){(size_t)by_level(draw, 6, 7, 8)};
    size_t last = ring->count - 1 - (draw->level == 1);
    for (size_t town = 0; town + 1 < ring->count; town++)
        join(ring, town, town + 1);
    join(ring, 0, last);
    while (ring->roads < ring->count + (size_t)by_level(draw, 1, 2, 3)) {
        size_t from = random_below(draw->data, last + 1);
        size_t to = random_below(draw->data, last + 1);
        if (may_join(ring, from, to))
            join(ring, from, to);
    }
}

static void add_numbered_town(Draw *draw, Network *table, size_t number) {
    const char *name = draw_format(draw, tr(draw->job, "P%zu"), number);
    network_town(table, name, strlen(name));
}

static bool draw_matching(Draw *draw) {
    enum { LONGEST = 39 };
    bool has_stars = draw->level > 1 && DRAW_SHAPE(draw, 0, 0, 1);
    char letters[] = "ABCDEFGH", numbers[] = "12345678";
    int lengths[LONGEST];
    Ring ring;
    Network table = {draw->arena};
    draw_ring(draw, &ring);
    for (size_t town = 0; town < ring.count; town++)
        add_numbered_town(draw, &table, town + 1);
    for (int i = 0; i < LONGEST; i++)
        lengths[i] = i + 2;
    random_shuffle(draw->data, letters, ring.count, 1);
    random_shuffle(draw->data, numbers, ring.count, 1);
    random_shuffle(draw->data, lengths, LONGEST, sizeof *lengths);
    random_shuffle(draw->data, ring.ends, ring.roads, sizeof *ring.ends);
    const char *edges = "", *roads[COUNT_OF(ring.ends)] = {0};
    for (size_t i = 0; i < ring.roads; i++) {
        size_t from = ring.ends[i][0], to = ring.ends[i][1];
        Road road = {(size_t)(numbers[from] - '1'), (size_t)(numbers[to] - '1'),
                     has_stars ? NO_LENGTH : (int64_t)lengths[i] * LENGTH_UNIT};
        network_add(&table, road);
        network_add(&table, (Road){road.to, road.from, road.length});
        bool is_in_order = letters[from] < letters[to];
        roads[i] = draw_format(draw, "%c-%c", letters[is_in_order ? from : to],
                               letters[is_in_order ? to : from]);
    }
    for (int first = 'A'; first <= 'H'; first++)
        for (size_t i = 0; i < ring.roads; i++)
            if (*roads[i] == first)
                edges = list_more(draw->arena, edges, ", ", roads[i]);
    Given *given = draw_form(draw, &MATCHING_FORM);
    if (!job_failed(draw->job))
        given_set(given, "table", matrix_spell(draw->arena, &table));
    network_free(&table);
    given_set(given, "edges", edges);
    if (has_stars)
        return given_format(given, "ask", "numbers %c %c", 'A' + draw_between(draw, 0, 2), 'F');
    if (draw->level == 1)
        return given_set(given, "ask", roads[0]);
    return given_format(given, "ask", "%s + %s", roads[0], roads[1]);
}

const DrawKind MATCHING_KINDS[] = {
    {"map-and-table", TRANSLATABLE("match a map of roads with its table"), 1, draw_matching,
     "ege1"},
    {0},
};
