#include "topics/graph/network.h"

#include <string.h>

#include "core/joining.h"
#include "core/limits.h"
#include "core/text.h"
#include "core/unicode.h"
#include "exercise/written.h"

void network_free(Network *network) {
    job_free(network->arena->job, network->towns.items);
    job_free(network->arena->job, network->roads.items);
    *network = (Network){network->arena};
}

const char *town_key(Arena *arena, const char *name, size_t length) {
    char *key = arena_alloc(arena, 2 * length + 1), *pen = key;
    for (const char *end = name + length; key && name < end;)
        pen += utf8_encode(unicode_latin_twin(unicode_upper(utf8_next(&name, end))), pen);
    return key ? key : "";
}

static size_t find_key(const Network *network, const char *key) {
    for (size_t i = 0; i < network->towns.count; i++)
        if (strcmp(network->towns.items[i].key, key) == 0)
            return i;
    return NO_TOWN;
}

size_t network_require(const Network *network, const char *name) {
    enum { MOST_NAMED = 30 };
    Job *job = network->arena->job;
    size_t town = find_key(network, town_key(network->arena, name, strlen(name)));
    if (town != NO_TOWN)
        return town;
    const char *names = "";
    for (size_t i = 0; i < network->towns.count && i <= MOST_NAMED; i++)
        names =
            list_more(network->arena, names, ", ", i < MOST_NAMED ? town_name(network, i) : "…");
    fail(job, STATUS_BAD_INPUT, tr(job, "the graph has no vertex “%s”"), name);
    advise(job, tr(job, "Its vertices are %s."), names);
    return NO_TOWN;
}

size_t network_town(Network *network, const char *name, size_t length) {
    Arena *arena = network->arena;
    const char *key = town_key(arena, name, length);
    size_t town = find_key(network, key);
    if (town != NO_TOWN)
        return town;
    bool is_added =
        LIST_PUSH(arena->job, &network->towns, (Town){arena_string(arena, name, length), key});
    return is_added && !job_failed(arena->job) ? network->towns.count - 1 : NO_TOWN;
}

bool network_add(Network *network, Road road) {
    Job *job = network->arena->job;
    if (network->roads.count == LIMIT_GRAPH_EDGES)
        return fail(job, STATUS_LIMIT, tr(job, "a graph is limited to %d edges"),
                    LIMIT_GRAPH_EDGES);
    if (job_failed(job))
        return false;
    return LIST_PUSH(job, &network->roads, road);
}

const Road *network_road(const Network *network, size_t from, size_t to) {
    FOR_ROADS(road, network) {
        if (road->from == from && road->to == to)
            return road;
    }
    return NULL;
}

bool road_is_two_way(const Network *network, const Road *road) {
    const Road *back = network_road(network, road->to, road->from);
    return back && back->length == road->length;
}

bool network_is_two_way(const Network *network) {
    FOR_ROADS(road, network) {
        if (!road_is_two_way(network, road))
            return false;
    }
    return true;
}

bool network_has_lengths(const Network *network) {
    FOR_ROADS(road, network) {
        if (road->length == NO_LENGTH)
            return false;
    }
    return true;
}

static bool comes_before(const Town *first, const Town *second) {
    size_t first_length = utf8_count(first->name, strlen(first->name)),
           second_length = utf8_count(second->name, strlen(second->name));
    return first_length != second_length ? first_length < second_length
                                         : strcmp(first->name, second->name) < 0;
}

// Of the towns that are ready, the first by the alphabet goes next.
const size_t *network_order(const Network *network) {
    size_t count = network->towns.count;
    size_t *order = arena_alloc_array(network->arena, 2 * count + 1, sizeof *order);
    if (!order)
        return NULL;
    size_t *waiting = order + count;
    FOR_ROADS(road, network) {
        waiting[road->to]++;
    }
    for (size_t placed = 0; placed < count; placed++) {
        size_t next = NO_TOWN;
        for (size_t i = 0; i < count; i++)
            if (waiting[i] == 0 && (next == NO_TOWN || comes_before(&network->towns.items[i],
                                                                    &network->towns.items[next])))
                next = i;
        if (next == NO_TOWN)
            return NULL;
        order[placed] = next;
        waiting[next] = SIZE_MAX;
        FOR_ROADS(road, network) {
            waiting[road->to] -= road->from == next;
        }
    }
    return order;
}

const char *length_read(const char *text, int64_t *length) {
    enum { MOST_WHOLE_DIGITS = 9 };
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > MOST_WHOLE_DIGITS)
        return NULL;
    for (*length = 0; is_decimal(*text); text++)
        *length = *length * 10 + (int64_t)(*text - '0') * LENGTH_UNIT;
    if ((*text != '.' && *text != ',') || !is_decimal(text[1]))
        return text;
    text++;
    for (int64_t unit = LENGTH_UNIT / 10; is_decimal(*text); text++, unit /= 10) {
        if (unit == 0 && *text != '0')
            return NULL;
        *length += unit * (*text - '0');
    }
    return text;
}

static const char *length_text(Arena *arena, int64_t length, char mark) {
    int64_t fraction = length % LENGTH_UNIT;
    int digits = 6;
    if (fraction == 0)
        return arena_format(arena, "%lld", (long long)(length / LENGTH_UNIT));
    for (; fraction % 10 == 0; fraction /= 10)
        digits--;
    return arena_format(arena, "%lld%c%0*lld", (long long)(length / LENGTH_UNIT), mark, digits,
                        (long long)fraction);
}

const char *length_phrase(Arena *arena, int64_t length) {
    return length_text(arena, length, arena->job->locale == LOCALE_RUSSIAN ? ',' : '.');
}

const char *length_plain(Arena *arena, int64_t length) {
    return length_text(arena, length, '.');
}
