// The workings of ЕГЭ 23. The table is read off the graph that gave the answer.
#include <stdlib.h>

#include "math/big.h"
#include "topics/performer/calculator/routes.h"

enum { FIRST_ROWS = 30, LAST_ROWS = 8, MOST_LISTED = 20 };

static bool is_falling(const Routes *routes) {
    return routes->has_goal && routes->start > routes->goal;
}

bool routes_are_plain(const Routes *routes) {
    bool is_one_way =
        routes->has_goal &&
        (is_falling(routes) ? routes->window.low : routes->window.high) == routes->goal;
    return is_one_way && routes->counted == COUNT_PROGRAMS && !routes->has_lengths &&
           !routes->memory && !routes->forbidden.count && !routes->quota_count &&
           routes->stops.count == routes->required;
}

// A node that leads to the goal, placed by its number.
typedef struct {
    int64_t place;
    uint32_t node;
} Entry;

static void say_method(Routes *routes, Working *working) {
    Job *job = working->job;
    Calculator *calculator = &routes->calculator;
    const char *start = calculator_spell(calculator, routes->start);
    working_say(
        working,
        tr(job,
           "Let K(n) be the number of programs that lead from %s to n; K(%s) = 1. Then K(n) is the sum of K over the numbers from which one command gives n."),
        start, start);
    if (routes->counted == COUNT_SHORTEST)
        working_say(working, tr(job, "We take only the steps that lie on a shortest way."));
    else if (!routes_are_plain(routes))
        working_say(
            working,
            tr(job,
               "With each number we also keep what the rules ask about the way to it, and add up only what they allow. The table has the totals."));
    for (size_t i = 0; i < routes->required && routes_are_plain(routes); i++)
        working_say(working,
                    tr(job, "The number %s is required, so steps that jump over it do not count."),
                    calculator_spell(calculator, routes->stops.items[i]));
    for (size_t i = 0; i < routes->avoided.count; i++)
        working_say(working, tr(job, "The number %s is barred, so we take K = 0 for it."),
                    calculator_spell(calculator, routes->avoided.items[i]));
    working_say(working, tr(job, "Numbers that are on no fitting way are left out."));
}

static void show_plain_row(Routes *routes, uint32_t node, Working *working) {
    Calculator *calculator = &routes->calculator;
    Arena *arena = &working->scratch;
    const char *sources = "", *values = "";
    for (int command = 0; command < calculator->count; command++) {
        for (size_t i = 0; i < routes->order.count; i++) {
            uint32_t from = routes->order.items[i];
            if (routes_next(routes, from, command) != node)
                continue;
            const char *number = calculator_spell(calculator, routes->nodes.items[from].number);
            sources = list_more(arena, sources, "+", arena_format(arena, "K(%s)", number));
            values = list_more(arena, values, "+", big_text(arena, routes->ways[from]));
        }
    }
    if (strchr(values, '+'))
        sources = list_more(arena, sources, " = ", values);
    working_row(working,
                (const char *[]){calculator_spell(calculator, routes->nodes.items[node].number),
                                 sources, big_text(arena, routes->ways[node])});
}

static void show_total_row(Routes *routes, const Entry *entries, size_t count, Working *working) {
    int64_t number = routes->nodes.items[entries[0].node].number;
    mpz_t sum;
    mpz_init(sum);
    for (size_t i = 0; i < count; i++)
        mpz_add(sum, sum, routes->ways[entries[i].node]);
    working_row(working, (const char *[]){calculator_spell(&routes->calculator, number),
                                          big_text(&working->scratch, sum)});
    mpz_clear(sum);
}

static void show_table(Routes *routes, const Entry *entries, bool unfolds, Working *working) {
    Job *job = working->job;
    size_t count = routes->order.count, rows = 0;
    for (size_t i = 0; i < count; i++)
        rows += i == 0 || entries[i].place != entries[i - 1].place;
    bool is_plain = routes_are_plain(routes);
    const Column plain[] = {{"n", ALIGN_RIGHT}, {tr(job, "from what")}, {"K(n)", ALIGN_RIGHT}};
    const Column totals[] = {plain[0], plain[2]};
    working_table(working, is_plain ? plain : totals,
                  is_plain ? COUNT_OF(plain) : COUNT_OF(totals));
    bool folds = !unfolds && rows > FIRST_ROWS + LAST_ROWS + 2;
    for (size_t start = 0, end = 0, row = 0; start < count && !job_failed(job);
         start = end, row++) {
        while (end < count && entries[end].place == entries[start].place)
            end++;
        if (folds && row == FIRST_ROWS)
            working_fold(working, tr(job, "rows left out: %zu; --all shows them"),
                         rows - FIRST_ROWS - LAST_ROWS);
        if (folds && row >= FIRST_ROWS && row + LAST_ROWS < rows)
            continue;
        if (is_plain)
            show_plain_row(routes, entries[start].node, working);
        else
            show_total_row(routes, entries + start, end - start, working);
    }
}

void routes_explain_count(Routes *routes, mpz_srcptr total, bool unfolds, Working *working) {
    Job *job = working->job;
    if (mpz_sgn(total) == 0) {
        working_say(
            working,
            tr(job,
               "Of all the numbers that can be reached, none gives a program that meets the conditions."));
        return;
    }
    Entry *entries = job_alloc_array(job, routes->order.count, sizeof *entries);
    if (!entries)
        return;
    for (size_t i = 0; i < routes->order.count; i++) {
        int64_t number = routes->nodes.items[routes->order.items[i]].number;
        entries[i] = (Entry){is_falling(routes) ? ~number : number, routes->order.items[i]};
    }
    qsort(entries, routes->order.count, sizeof *entries, compare_integers);
    say_method(routes, working);
    show_table(routes, entries, unfolds, working);
    if (!routes_are_plain(routes))
        working_say(working, tr(job, "Programs that end as they should: %s."),
                    big_text(&working->scratch, total));
    if (routes->counted == COUNT_PROGRAMS)
        routes_show_python(routes, working);
}

static const char *list_some(Routes *routes, const Integers *numbers) {
    Calculator *calculator = &routes->calculator;
    const char *list = "";
    for (size_t i = 0; i < numbers->count; i++) {
        if (i < MOST_LISTED || i + 1 == numbers->count)
            list = list_more(&calculator->arena, list, i > MOST_LISTED ? ", …, " : ", ",
                             calculator_spell(calculator, numbers->items[i]));
    }
    return list;
}

static void show_levels(Routes *routes, Working *working) {
    Job *job = working->job;
    const Column columns[] = {{tr(job, "commands"), ALIGN_RIGHT},
                              {tr(job, "different"), ALIGN_RIGHT},
                              {tr(job, "numbers")}};
    working_table(working, columns, COUNT_OF(columns));
    Integers numbers = {0};
    uint32_t deepest = routes->depths.items[routes->nodes.count - 1];
    for (size_t next = 1, depth = 1; depth <= deepest; depth++) {
        for (numbers.count = 0; next < routes->nodes.count && routes->depths.items[next] == depth;
             next++)
            (void)LIST_PUSH(job, &numbers, routes->nodes.items[next].number);
        numbers.count = sort_distinct(numbers.items, numbers.count);
        if (depth <= FIRST_ROWS || depth == deepest)
            working_row(working, (const char *[]){working_phrase(working, "%zu", depth),
                                                  working_phrase(working, "%zu", numbers.count),
                                                  list_some(routes, &numbers)});
        else if (depth == FIRST_ROWS + 1)
            working_fold(working, tr(job, "and so on"));
    }
}

void routes_explain_results(Routes *routes, const Integers *results, Working *working) {
    Job *job = working->job;
    working_say(
        working,
        tr(job,
           "We apply every command to every number of the row above, and write each result once."));
    show_levels(routes, working);
    working_say(working, tr(job, "Different results that fit: %zu."), results->count);
    routes_show_python(routes, working);
}

void routes_explain_shortest(Routes *routes, uint32_t end, Working *working) {
    Job *job = working->job;
    uint32_t length = routes->depths.items[end];
    working_say(
        working,
        tr(job,
           "We write out the new numbers that one, two and more commands give, until the goal comes up."));
    show_levels(routes, working);
    char *program = arena_alloc(&routes->calculator.arena, length + 1);
    for (uint32_t from = end; program && from-- > 0;) {
        for (int command = 0; command < routes->calculator.count; command++) {
            if (routes_next(routes, from, command) == end) {
                program[routes->depths.items[from]] = (char)('1' + command);
                end = from;
            }
        }
    }
    if (program && length <= FIRST_ROWS)
        working_say(working, tr(job, "The least length is %u; one such program is %s."),
                    (unsigned)length, program);
}
