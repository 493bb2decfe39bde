// Follow the hole: it climbs through red cells as they step down, and sinks through blue ones.
//
// The two lines through the middle, a = 0 and b = 0, are each a game of Toads and Frogs. Every
// other cell is recoloured in a round, in which the hole loops once through the upper half and
// once through the lower, with a jump at each crossing of the middle. A loop shifts its pieces by
// one cell, and so changes the colour of its far corner alone. The corners are taken column by
// column from the line a = 0 outwards, the far end of a column first, which keeps every later
// loop clear of them.
//
// Every leg of the hole's way is a run of one letter, so the work is little more than memset.
#include "topics/hourglass/construction.h"

#include <string.h>

#include "core/limits.h"

// A batch fills a pipe. Runs are written in whole chunks, whose excess the next run overwrites.
enum { BATCH_SIZE = 64 * 1024, RUN_CHUNK = 64 };

typedef struct {
    int size;
    MoveSink sink;
    void *context;
    bool stopped;
    size_t length;
    char batch[BATCH_SIZE + LIMIT_HOURGLASS_SIZE + RUN_CHUNK];
} Builder;

// A cell off the two lines, by its distances from them: (a, b) below, or (−a, −b) above.
typedef struct {
    int a, b;
} Corner;

static void hand_over(Builder *builder, size_t count) {
    if (!builder->stopped)
        builder->stopped = !builder->sink(builder->context, builder->batch, count);
    builder->length -= count;
    memmove(builder->batch, builder->batch + count, builder->length);
}

static void add_run(Builder *builder, char letter, int count) {
    char *run = builder->batch + builder->length;
    for (int i = 0; i < count; i += RUN_CHUNK)
        memset(run + i, letter, RUN_CHUNK);
    builder->length += (size_t)count;
    if (builder->length >= BATCH_SIZE)
        hand_over(builder, BATCH_SIZE);
}

// Toads and Frogs has 2n + 1 runs, of 1, 2, …, n, n, n, …, 2, 1 moves. Plays runs [first, end).
static void play_line(Builder *builder, const char letters[2], int first, int end) {
    int size = builder->size;
    for (int run = first; run < end; run++) {
        int from_edge = run < size ? run + 1 : 2 * size + 1 - run;
        add_run(builder, letters[run % 2], from_edge < size ? from_edge : size);
    }
}

static Corner next_corner(int size, Corner corner) {
    return corner.b > 1 ? (Corner){corner.a, corner.b - 1}
                        : (Corner){corner.a + 1, size - corner.a - 1};
}

// All but the last two moves of the line a = 0, which leaves the hole at (0, 1).
static void play_first_line(Builder *builder) {
    play_line(builder, "dp", 0, 2 * builder->size - 1);
    add_run(builder, 'p', 1);
}

// Recolours the lower column a = 1. These loops cannot turn at (−1, −1), which is put off.
static void play_first_rounds(Builder *builder) {
    int size = builder->size;
    for (int lower_b = size - 1; lower_b >= 1; lower_b--) {
        Corner upper = lower_b > 1 ? (Corner){1, lower_b} : (Corner){2, size - 2};
        add_run(builder, 'p', 1); // the jump to (0, −1)
        add_run(builder, 'q', upper.a);
        add_run(builder, 'p', upper.b - 1);
        add_run(builder, 'b', upper.a);
        add_run(builder, 'd', upper.b - 2);
        add_run(builder, 'd', 1); // the jump to (0, 0)
        add_run(builder, 'b', 1);
        add_run(builder, 'd', lower_b);
        add_run(builder, 'q', 1);
        add_run(builder, 'p', lower_b - 1);
    }
}

// The end of the line a = 0 and the first move of the line b = 0, which leaves the hole at (1, 0).
static void change_line(Builder *builder) {
    add_run(builder, 'p', 1);
    add_run(builder, 'd', 1);
    add_run(builder, 'b', 1);
}

static void play_second_round(Builder *builder, Corner upper, Corner lower) {
    add_run(builder, 'q', upper.a); // a jump to (−1, 0), then steps
    add_run(builder, 'p', upper.b);
    add_run(builder, 'b', upper.a);
    add_run(builder, 'd', upper.b);
    add_run(builder, 'b', lower.a - 1); // a jump to (2, 0), then steps
    add_run(builder, 'd', lower.b);
    add_run(builder, 'q', lower.a - 1);
    add_run(builder, 'p', lower.b);
}

static void play_second_rounds(Builder *builder) {
    int size = builder->size;
    Corner corner = {2, size - 2};
    play_second_round(builder, (Corner){1, 1}, corner);
    for (corner = next_corner(size, corner); corner.a < size && !builder->stopped;
         corner = next_corner(size, corner))
        play_second_round(builder, corner, corner);
}

static void play_second_line(Builder *builder) {
    play_line(builder, "bq", 1, 2 * builder->size + 1);
}

bool construct(int size, Phase first, Phase last, MoveSink sink, void *context) {
    static void (*const PHASES[PHASE_COUNT])(Builder *) = {
        play_first_line, play_first_rounds, change_line, play_second_rounds, play_second_line,
    };
    Builder builder = {.size = size, .sink = sink, .context = context};
    for (Phase phase = first; phase <= last; phase++)
        PHASES[phase](&builder);
    hand_over(&builder, builder.length);
    return !builder.stopped;
}
