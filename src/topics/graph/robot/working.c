// Shows the filled table, the best route, and how one of its cells is found.

#include "topics/graph/robot/coins.h"

// One cell of the best route as an example, where there was a choice.
static void tell_example(const CoinWalk *walk, Wish wish, size_t cell, Working *working) {
    const CoinField *field = walk->field;
    Arena *arena = &working->scratch;
    const char *names = "", *sums = "", *function = wish == WISH_MOST ? "max" : "min";
    size_t count = 0;
    for (const RobotStride *stride = field->strides; stride < field->strides + field->stride_count;
         stride++) {
        size_t from = field_step(field, cell, &(RobotStride){-stride->down, -stride->right});
        if (stride->cells != 1)
            return;
        if (from == NO_CELL || walk->tallies[from].routes == 0 ||
            coins_miss(walk, walk->tallies[from].level, cell))
            continue;
        names = list_more(arena, names, "; ",
                          arena_format(arena, "S(%s)", cell_name(arena, field, from)));
        sums = list_more(arena, sums, "; ",
                         arena_format(arena, "%lld", (long long)coins_at(walk, wish, from)));
        count++;
    }
    if (count == 0)
        return;
    long long coin = walk->tallies[cell].coin;
    working_stage(working, LINK_NONE, "S(%s)", cell_name(arena, field, cell));
    if (count > 1) {
        names = arena_format(arena, "%s(%s)", function, names);
        sums = arena_format(arena, "%s(%s)", function, sums);
    }
    working_stage(working, LINK_EQUALS, "%lld + %s", coin, names);
    working_stage(working, LINK_EQUALS, "%lld + %s", coin, sums);
    working_stage(working, LINK_EQUALS, "%lld", (long long)coins_at(walk, wish, cell));
    working_chain(working);
}

static void show_values(const CoinWalk *walk, Wish wish, size_t end, Working *working) {
    const CoinField *field = walk->field;
    const char **cells = arena_alloc_array(field->arena, walk->count, sizeof *cells);
    bool *is_on_route = arena_alloc_array(field->arena, walk->count, sizeof *is_on_route);
    if (job_failed(working->job))
        return;
    for (size_t cell = 0; cell < walk->count; cell++)
        if (walk->tallies[cell].routes > 0)
            cells[cell] =
                wish == WISH_ROUTES && walk->tallies[cell].has_too_many
                    ? "…"
                    : arena_format(field->arena, "%lld", (long long)coins_at(walk, wish, cell));
    for (size_t cell = end; cell != NO_CELL; cell = walk->tallies[cell].before[wish != WISH_MOST])
        is_on_route[cell] = true;
    if (field_fits(field, cells))
        field_show(field, cells, is_on_route, working);
    else
        working_fold(working, tr(working->job, "… the table is too wide to show …"));
}

void coins_explain(const CoinWalk *walk, Wish wish, size_t end, Working *working) {
    enum { MOST_ENDS = 12 };
    static const char *const RULES[] = {
        TRANSLATABLE(
            "Let S be the greatest sum with which the robot can come to a cell. It is the cell's own coin plus the greatest S of the cells that a move leads from."),
        TRANSLATABLE(
            "Let S be the least sum with which the robot can come to a cell. It is the cell's own coin plus the least S of the cells that a move leads from."),
        TRANSLATABLE(
            "The number of routes to a cell is the sum of those to the cells that a move leads from."),
    };
    const CoinField *field = walk->field;
    Job *job = working->job;
    const char *ends = "";
    if (wish != WISH_ENDS) {
        working_say(working, "%s", tr(job, RULES[wish == WISH_DEAREST ? WISH_LEAST : wish]));
        show_values(walk, wish, end, working);
    }
    if (end != NO_CELL)
        tell_example(walk, wish, end, working);
    for (size_t i = 0; i < walk->ends.count && i <= MOST_ENDS; i++) {
        const char *name = cell_name(field->arena, field, walk->ends.items[i]);
        if (wish != WISH_ENDS)
            name = arena_format(field->arena, "%s — %lld", name,
                                (long long)coins_at(walk, wish, walk->ends.items[i]));
        ends = list_more(field->arena, ends, "; ", i < MOST_ENDS ? name : "…");
    }
    if (field->finish == NO_CELL || wish == WISH_ENDS)
        working_say(working, tr(job, "The final cells that can be reached: %s."), ends);
    if (wish == WISH_DEAREST)
        working_say(working,
                    tr(job, "To reach any of them, the greatest of these sums is needed."));
}
