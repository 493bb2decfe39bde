// Tasks on routes for worksheets. Their graphs can be drawn without crossings.
#include <stdlib.h>
#include <string.h>

#include "topics/graph/matrix.h"
#include "topics/graph/routes/routes.h"

static const char *const LATIN[] = {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"};
static const char *const CYRILLIC[] = {"А", "Б", "В", "Г", "Д", "Е", "Ж", "З", "И", "К", "Л", "М"};

static void add_towns(Network *network, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++)
        network_town(network, names[i], strlen(names[i]));
}

// Joins two neighbouring columns of towns, going down both, so that no roads cross.
static void join_columns(Draw *draw, Network *network, size_t left, size_t right, size_t end) {
    for (size_t from = left, to = right; to < end;) {
        network_add(network, (Road){from, to, NO_LENGTH});
        int step = draw_between(draw, 0, 4);
        bool can_move_left = from + 1 < right, can_move_right = to + 1 < end;
        from += can_move_left && (step <= 2 || !can_move_right);
        to += !can_move_left || (can_move_right && step >= 2);
    }
}

// Columns of two or three towns between the first and the last, with some roads up or down a
// column.
static void draw_columns(Draw *draw, Network *network) {
    static const size_t SIZES[][6] = {{1, 3, 2, 1}, {1, 3, 2, 2, 1}, {1, 3, 3, 2, 2, 1}};
    const size_t *sizes = SIZES[draw->level - 1];
    for (size_t column = 0, first = 0; column == 0 || sizes[column] > 1; first += sizes[column++]) {
        size_t next = first + sizes[column];
        for (size_t town = first; town + 1 < next; town++) {
            int way = draw_between(draw, 0, 2);
            if (way > 0)
                network_add(network, (Road){town + (way == 1), town + (way == 2), NO_LENGTH});
        }
        join_columns(draw, network, first, next, next + sizes[column + 1]);
    }
}

static int by_ends(const void *left, const void *right) {
    const Road *one = left, *other = right;
    if (one->from != other->from)
        return one->from < other->from ? -1 : 1;
    return (one->to > other->to) - (one->to < other->to);
}

static int64_t answer_to(Draw *draw, const Given *given) {
    const char *answer = draw_try(draw, given);
    return answer ? strtoll(answer, NULL, 10) : 0;
}

static bool draw_paths(Draw *draw) {
    // The alphabet goes with the language, but the graph does not.
    const char *const *names = draw->job->locale == LOCALE_RUSSIAN ? CYRILLIC : LATIN;
    int count = by_level(draw, 7, 9, 12);
    Network network = {draw->arena};
    add_towns(&network, names, (size_t)count);
    draw_columns(draw, &network);
    if (job_failed(draw->job))
        return false;
    qsort(network.roads.items, network.roads.count, sizeof(Road), by_ends);
    Given *given = draw_form(draw, &PATHS_FORM);
    given_set(given, "edges", edges_spell(draw->arena, &network));
    given_set(given, "from", names[0]);
    given_set(given, "to", names[count - 1]);
    draw->task.hardness = (int64_t)network.roads.count;
    network_free(&network);
    int64_t before = answer_to(draw, given);
    bool avoids = draw->level == 3 || (draw->level == 2 && DRAW_SHAPE(draw, 0, 0, 1));
    int through = draw_between(draw, 2, 5);
    int avoided = draw_between(draw, draw->level == 3 ? 6 : 4, count - 3);
    if (draw->level == 3 || (draw->level == 2 && !avoids))
        given_set(given, "through", names[through]);
    if (avoids)
        given_set(given, "avoid", names[avoided]);
    int64_t after = answer_to(draw, given);
    return after >= 5 && (draw->level == 1 || after < before);
}

static void add_both_ways(Network *network, size_t from, size_t to, int length) {
    network_add(network, (Road){from, to, (int64_t)length * LENGTH_UNIT});
    network_add(network, (Road){to, from, (int64_t)length * LENGTH_UNIT});
}

// A strip of triangles with a few roads left out, and a long direct road as bait.
static bool draw_route(Draw *draw) {
    size_t count = (size_t)by_level(draw, 5, 6, 7), order[COUNT_OF(LATIN)];
    Network network = {draw->arena};
    add_towns(&network, LATIN, count);
    for (size_t i = 0; i < count; i++)
        order[i] = i;
    random_shuffle(draw->data, order + 1, count - 2, sizeof *order);
    for (size_t i = 0; i + 1 < count; i++) {
        add_both_ways(&network, order[i], order[i + 1], draw_between(draw, 1, 5));
        int length = draw_between(draw, 3, 11);
        if (i + 2 < count && length <= 9)
            add_both_ways(&network, order[i], order[i + 2], length);
    }
    int direct = draw_between(draw, 3 * (int)count - 2, 3 * (int)count + 3);
    add_both_ways(&network, 0, count - 1, direct);
    Given *given = draw_form(draw, &ROUTE_FORM);
    if (!job_failed(draw->job))
        given_set(given, "table", matrix_spell(draw->arena, &network));
    given_set(given, "from", LATIN[0]);
    given_set(given, "to", LATIN[count - 1]);
    draw->task.hardness = (int64_t)network.roads.count;
    network_free(&network);
    int64_t plain = answer_to(draw, given);
    int town = draw_between(draw, 1, (int)count - 2);
    if (draw->level == 1)
        return plain < direct;
    given_set(given, "through", LATIN[town]);
    return plain < direct && answer_to(draw, given) > plain;
}

static bool draw_edge_file(Draw *draw) {
    enum { MOST_VERTICES = 12 };
    int count = by_level(draw, 6, 9, MOST_VERTICES), numbers[MOST_VERTICES] = {1};
    LIST(const char *) lines = {0};
    for (int i = 1; i < count; i++)
        numbers[i] = i + 1 == count ? 100 : 9 * i + draw_between(draw, -4, 4);
    random_shuffle(draw->data, numbers + 1, (size_t)count - 2, sizeof *numbers);
    for (int from = 0; from < count; from++) {
        for (int to = from + 1; to < count && to <= from + 2; to++) {
            int tenths = draw_between(draw, 5, 45 * (to - from));
            (void)LIST_PUSH(draw->job, &lines,
                            draw_format(draw, "%d %d %d.%d", numbers[from], numbers[to],
                                        tenths / 10, tenths % 10));
        }
    }
    random_shuffle(draw->data, (void *)lines.items, lines.count, sizeof *lines.items);
    const char *table = "";
    for (size_t i = 0; i < lines.count; i++)
        table = list_more(draw->arena, table, "\n", lines.items[i]);
    job_free(draw->job, (void *)lines.items);
    Given *given = draw_form(draw, &EDGE_FILE_FORM);
    given_set(given, "table", table);
    given_set(given, "from", "1");
    given_set(given, "to", "100");
    given_set(given, "ask", draw->level > 1 && DRAW_SHAPE(draw, 0, 0, 1) ? "longest" : "shortest");
    if (draw->level == 3)
        given_format(given, "avoid", "%d", numbers[draw_between(draw, 3, count - 4)]);
    return given_set(given, "whole", "");
}

const DrawKind ROUTE_KINDS[] = {
    {"road-table", TRANSLATABLE("the shortest route by a table of roads"), 1, draw_route, "oge4"},
    {"one-way-roads", TRANSLATABLE("routes along one-way roads"), 1, draw_paths, "oge9"},
    {"edge-file", TRANSLATABLE("paths in a weighted graph from a file"), 2, draw_edge_file},
    {0},
};
