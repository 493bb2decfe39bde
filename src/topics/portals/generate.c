#include "topics/portals/generate.h"

#include <stdlib.h>

#include "topics/portals/map.h"

// Tells whether the portal between two planets, numbered from 0, is red.
typedef bool (*Colouring)(void *context, int from, int to);

static bool write_map(int planets, Colouring is_red, void *context, Output *test) {
    output_format(test, "%d\n", planets);
    for (int from = 0; from + 1 < planets && !job_failed(test->job); from++) {
        for (int to = from + 1; to < planets; to++)
            output_bytes(test, &"br"[is_red(context, from, to)], 1);
        output_bytes(test, "\n", 1);
    }
    return !job_failed(test->job);
}

static bool by_chance(void *random, int from, int to) {
    (void)from;
    (void)to;
    return random_next(random) & 1;
}

// Portals agree with an order of the planets, except between the places `twist` and `twist` + 2.
typedef struct {
    int *places;
    int twist; // negative for none
} Order;

static bool by_order(void *context, int from, int to) {
    const Order *order = context;
    int first = order->places[from], second = order->places[to];
    bool twisted = abs(first - second) == 2 && (first < second ? first : second) == order->twist;
    return (first < second) != twisted;
}

// Turning round an arrow that skips one place makes exactly one cycle.
static bool write_ordered(Random *random, int planets, bool twists, Output *test) {
    Order order = {job_alloc_array(test->job, (size_t)planets, sizeof(int)), -1};
    if (!order.places)
        return false;
    for (int i = 0; i < planets; i++)
        order.places[i] = i;
    random_shuffle(random, order.places, (size_t)planets, sizeof(int));
    if (twists)
        order.twist = (int)random_below(random, (uint64_t)planets - 2);
    bool written = write_map(planets, by_order, &order, test);
    job_free(test->job, order.places);
    return written;
}

// The map is a number, whose bits go to the portals in turn. The top bit repeats for ever.
static bool by_bits(void *context, int from, int to) {
    (void)from;
    (void)to;
    uint32_t *bits = context;
    bool red = *bits & 1;
    *bits = *bits >> 1 | (*bits & UINT32_C(0x80000000));
    return red;
}

static bool write_random(Random *random, int planets, Output *test) {
    return write_map(planets, by_chance, random, test);
}

static bool write_peaceful(Random *random, int planets, Output *test) {
    return write_ordered(random, planets, false, test);
}

static bool write_hidden(Random *random, int planets, Output *test) {
    return write_ordered(random, planets, true, test);
}

static bool write_one_colour(Random *random, int planets, Output *test) {
    uint32_t bits = random_below(random, 2) ? UINT32_MAX : 0;
    return write_map(planets, by_bits, &bits, test);
}

// Nearly every random map has a conflict, so it is these two that tell solutions apart.
static bool write_either(Random *random, int planets, Output *test) {
    bool twists = random_below(random, 2);
    return write_ordered(random, planets, twists, test);
}

const TestKind PORTALS_TEST_KINDS[] = {
    {"any", 0, write_either},
    {"no-conflict", 0, write_peaceful},
    {"hidden-conflict", 0, write_hidden},
    {"one-colour", 0, write_one_colour},
    {"random", 0, write_random},
    {"largest", PORTALS_JUDGED_MOST, write_either},
    {0},
};

bool portals_write_small(int index, int most_size, Output *test) {
    enum { MAPS_OF_THREE = 1 << 3, MAPS_OF_FOUR = 1 << 6 };
    bool of_three = index < MAPS_OF_THREE;
    uint32_t bits = (uint32_t)(of_three ? index : index - MAPS_OF_THREE);
    int planets = of_three ? 3 : 4;
    if (bits >= MAPS_OF_FOUR)
        return false;
    if (planets > most_size)
        return false;
    return write_map(planets, by_bits, &bits, test);
}

typedef struct {
    const char *rows;
    size_t planets;
    int gap_start, gap_length;
} Remainder;

static bool as_before(void *context, int from, int to) {
    const Remainder *map = context;
    size_t row = (size_t)(from < map->gap_start ? from : from + map->gap_length);
    size_t column = (size_t)(to < map->gap_start ? to : to + map->gap_length);
    // With its line feed, row i takes planets − i bytes.
    return map->rows[row * map->planets - row * (row - 1) / 2 + column - row - 1] == 'r';
}

bool portals_write_part(const char *test, int index, Output *part) {
    char *rows;
    int planets = (int)strtol(test, &rows, 10);
    for (int length = planets / 2; length >= 1; length /= 2) {
        int gaps = planets - length >= PORTALS_JUDGED_LEAST ? planets / length : 0;
        if (index < gaps) {
            Remainder map = {rows + 1, (size_t)planets, index * length, length};
            return write_map(planets - length, as_before, &map, part);
        }
        index -= gaps;
    }
    return false;
}
