// Towns and the roads between them.
#pragma once

#include "core/arena.h"
#include "core/source.h"

// Lengths are exact: they are counted in millionths.
enum { LENGTH_UNIT = 1000000, NO_LENGTH = -1 };
#define NO_TOWN SIZE_MAX

// A two-way road is two of these.
typedef struct {
    size_t from, to;
    int64_t length;
} Road;

typedef struct {
    const char *name;
    const char *key; // in capitals, and Latin where a letter looks so
} Town;

// Start one as `Network network = {arena};`.
typedef struct {
    Arena *arena;
    LIST(Town) towns;
    LIST(Road) roads;
} Network;

void network_free(Network *network);

const char *town_key(Arena *arena, const char *name, size_t length);
// NO_TOWN, with the job failed, if there is none.
size_t network_require(const Network *network, const char *name);
// Finds or adds it. NO_TOWN on failure.
size_t network_town(Network *network, const char *name, size_t length);
bool network_add(Network *network, Road road);

static inline const char *town_name(const Network *network, size_t town) {
    return network->towns.items[town].name;
}

// The first, if `road` is NULL. NULL after the last.
static inline const Road *network_next(const Network *network, const Road *road) {
    size_t index = road ? (size_t)(road - network->roads.items) + 1 : 0;
    return index < network->roads.count ? &network->roads.items[index] : NULL;
}

#define FOR_ROADS(road, network)                                                                   \
    for (const Road *(road) = network_next((network), NULL); (road);                               \
         (road) = network_next((network), (road)))

// NULL if there is none.
const Road *network_road(const Network *network, size_t from, size_t to);
// Whether the road back is there, and as long.
bool road_is_two_way(const Network *network, const Road *road);
bool network_is_two_way(const Network *network);
// Whether every road has one.
bool network_has_lengths(const Network *network);

// The towns in an order in which every road leads forward. NULL if there is a cycle, or on failure.
const size_t *network_order(const Network *network);

// Reads 12, 2.5 or 2,5 and returns its end; or NULL.
const char *length_read(const char *text, int64_t *length);
// With the language's decimal mark, or with a point for an answer.
const char *length_phrase(Arena *arena, int64_t length);
const char *length_plain(Arena *arena, int64_t length);

// edges.c. A list as it is typed from a picture: "А→Б, А→В", "A-B 5; B-C 3", "AB AC", "A: B C".
// An arrow is always one-way. With `is_one_way` so are the rest, unless they have lengths.
bool edges_read(const Source *source, bool is_one_way, Network *network);
// The length of such a list at the start of some prose; 0 if there is none.
size_t edges_extent(const char *text);
const char *edges_spell(Arena *arena, const Network *network);
