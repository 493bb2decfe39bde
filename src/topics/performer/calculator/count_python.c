// ЕГЭ 23 as a program in Python.
#include "math/formula/evaluate.h"
#include "math/formula/print.h"
#include "topics/performer/calculator/routes.h"

// Python's recursion goes no deeper.
enum { DEEPEST = 400 };

typedef struct {
    Routes *routes;
    Arena *arena;
    Text text;
    const char *results[MOST_COMMANDS], *allowed[MOST_COMMANDS];
} Writer;

static const char *python_number(Writer *writer, int64_t number) {
    return arena_format(writer->arena, "%lld", (long long)number);
}

static const char *python_list(Writer *writer, const int64_t *numbers, size_t count) {
    const char *list = "";
    for (size_t i = 0; i < count; i++)
        list = list_more(writer->arena, list, ", ", python_number(writer, numbers[i]));
    return arena_format(writer->arena, "[%s]", list);
}

// When the number x is one that may not be met; `tests` are the other reasons to stop.
static const char *barred(Writer *writer, const char *tests) {
    const Routes *routes = writer->routes;
    Arena *arena = writer->arena;
    if (routes->avoided.count)
        tests = list_more(
            arena, tests, " or ",
            arena_format(arena, "x in %s",
                         python_list(writer, routes->avoided.items, routes->avoided.count)));
    if (routes->avoided_if)
        tests = list_more(arena, tests, " or ",
                          formula_phrase(arena, routes->avoided_if, PRINT_PYTHON));
    return tests;
}

static void write_plain(Writer *writer) {
    Routes *routes = writer->routes;
    Arena *arena = writer->arena;
    bool falls = routes->start > routes->goal;
    const char *sum = "", *product = "";
    for (int i = 0; i < routes->calculator.count; i++) {
        const char *call = arena_format(arena, "f(%s, end)", writer->results[i]);
        if (writer->allowed[i])
            call = arena_format(arena, "(%s if %s else 0)", call, writer->allowed[i]);
        sum = list_more(arena, sum, " + ", call);
    }
    size_t count = sort_distinct(routes->stops.items, routes->stops.count);
    int64_t from = routes->start;
    for (size_t i = 0; i <= count; i++) {
        int64_t to = routes->goal;
        if (i < count)
            to = routes->stops.items[falls ? count - 1 - i : i];
        product = list_more(arena, product, " * ",
                            arena_format(arena, "f(%lld, %lld)", (long long)from, (long long)to));
        from = to;
    }
    text_format(&writer->text, "@lru_cache(None)\ndef f(x, end):\n    if %s:\n        return 0\n",
                barred(writer, falls ? "x < end" : "x > end"));
    text_format(&writer->text, "    if x == end:\n        return 1\n    return %s\n\nprint(%s)\n",
                sum, product);
}

static const char *commands_of_sign(Writer *writer, char sign) {
    const char *digits = "";
    for (int i = 0; i < writer->routes->calculator.count; i++) {
        if (sign_fits(writer->routes, sign, i))
            digits = arena_format(writer->arena, "%s%d", digits, i + 1);
    }
    return digits;
}

// When the string `last` ends with the pattern.
static const char *ends_with(Writer *writer, const CommandPattern *pattern) {
    Arena *arena = writer->arena;
    if (strspn(pattern->signs, "123456789") == (size_t)pattern->length)
        return arena_format(arena, "last.endswith('%s')", pattern->signs);
    const char *test = arena_format(arena, "len(last) >= %d", pattern->length);
    for (int i = 0; i < pattern->length; i++) {
        int back = i - pattern->length;
        if (pattern->signs[i] == '=')
            test = arena_format(arena, "%s and last[%d] == last[%d]", test, back, back - 1);
        else if (pattern->signs[i] != '?')
            test = arena_format(arena, "%s and last[%d] in '%s'", test, back,
                                commands_of_sign(writer, pattern->signs[i]));
    }
    return test;
}

// The parts of a state beside its number, and the tests on them.
typedef struct {
    const char *names, *first, *updates, *stops, *fits;
} Memo;

static void remember(Writer *writer, Memo *memo, const char *name, const char *first,
                     const char *update) {
    memo->names = arena_format(writer->arena, "%s, %s", memo->names, name);
    memo->first = arena_format(writer->arena, "%s, %s", memo->first, first);
    memo->updates = arena_format(writer->arena, "%s, %s", memo->updates, update);
}

static void bound(Writer *writer, Memo *memo, const char *name, IntegerRange range) {
    Arena *arena = writer->arena;
    memo->stops = list_more(arena, memo->stops, " or ",
                            arena_format(arena, "%s > %lld", name, (long long)range.high));
    if (range.low > 0)
        memo->fits = list_more(arena, memo->fits, " and ",
                               arena_format(arena, "%s >= %lld", name, (long long)range.low));
}

static void remember_commands(Writer *writer, Memo *memo) {
    const Routes *routes = writer->routes;
    Arena *arena = writer->arena;
    if (routes->has_lengths) {
        remember(writer, memo, "steps", "0", "steps + 1");
        bound(writer, memo, "steps", routes->lengths);
    }
    if (routes->memory || routes->forbidden.count)
        remember(writer, memo, "last", "''",
                 arena_format(arena, "(last + c)[-%d:]", routes->memory + 1));
    for (size_t i = 0; i < routes->forbidden.count; i++)
        memo->stops =
            list_more(arena, memo->stops, " or ", ends_with(writer, &routes->forbidden.items[i]));
    if (routes->ending.length)
        memo->fits = list_more(arena, memo->fits, " and ", ends_with(writer, &routes->ending));
    for (int i = 0; i < routes->quota_count; i++) {
        const char *name = arena_format(arena, "used%d", i + 1);
        remember(writer, memo, name, "0",
                 arena_format(arena, "%s + (c in '%s')", name,
                              commands_of_sign(writer, routes->quotas[i].sign)));
        bound(writer, memo, name, routes->quotas[i].times);
    }
}

static Memo plan_memo(Writer *writer) {
    const Routes *routes = writer->routes;
    Arena *arena = writer->arena;
    Memo memo = {"x", python_number(writer, routes->start), "y", "", ""};
    if (routes->window.high < INT64_MAX)
        memo.stops = arena_format(arena, "x > %lld", (long long)routes->window.high);
    if (routes->window.low > INT64_MIN)
        memo.stops = list_more(arena, memo.stops, " or ",
                               arena_format(arena, "x < %lld", (long long)routes->window.low));
    if (routes->has_goal)
        memo.fits = arena_format(arena, "x == %lld", (long long)routes->goal);
    if (routes->goal_if)
        memo.fits = list_more(
            arena, memo.fits, " and ",
            arena_format(arena, "(%s)", formula_phrase(arena, routes->goal_if, PRINT_PYTHON)));
    remember_commands(writer, &memo);
    const char *visits = "";
    for (size_t i = 0; i < routes->stops.count; i++) {
        const char *name = arena_format(arena, "met%zu", i + 1);
        remember(writer, &memo, name, "False",
                 arena_format(arena, "%s or y == %lld", name, (long long)routes->stops.items[i]));
        if (i < routes->required)
            memo.fits = list_more(arena, memo.fits, " and ", name);
        else
            visits = list_more(arena, visits, " + ", name);
    }
    if (*visits)
        memo.fits =
            list_more(arena, memo.fits, " and ",
                      arena_format(arena, "%lld <= %s <= %lld", (long long)routes->visits.low,
                                   visits, (long long)routes->visits.high));
    return memo;
}

static void write_general(Writer *writer) {
    const Routes *routes = writer->routes;
    Text *text = &writer->text;
    Memo memo = plan_memo(writer);
    bool gathers = routes->counted == COUNT_RESULTS;
    const char *nothing = gathers ? "set()" : "0";
    text_format(text, "@lru_cache(None)\ndef f(%s):\n    if %s:\n        return %s\n", memo.names,
                barred(writer, memo.stops), nothing);
    text_format(text, "    total = %s if %s else %s\n    moves = {}\n", gathers ? "{x}" : "1",
                *memo.fits ? memo.fits : "True", nothing);
    for (int i = 0; i < routes->calculator.count; i++) {
        if (writer->allowed[i])
            text_format(text, "    if %s:\n    ", writer->allowed[i]);
        text_format(text, "    moves['%d'] = %s\n", i + 1, writer->results[i]);
    }
    text_format(text,
                "    for c, y in moves.items():\n        total %s f(%s)\n    return total\n\n",
                gathers ? "|=" : "+=", memo.updates);
    text_format(text, gathers ? "print(len(f(%s)))\n" : "print(f(%s))\n", memo.first);
}

// The program would loop where a command leads back, or stop at a start that is a barred number.
static bool suits_recursion(const Routes *routes) {
    Job *job = routes_job(routes);
    size_t count = routes->nodes.count, done = 0;
    for (size_t i = 0; i < routes->avoided.count; i++) {
        if (routes->avoided.items[i] == routes->start)
            return false;
    }
    bool is_barred = false;
    if (routes->avoided_if)
        formula_holds(&(Bindings){job, &routes->start}, routes->avoided_if, &is_barred);
    uint32_t *waiting = job_alloc_array(job, 3 * count, sizeof *waiting);
    if (!waiting || is_barred)
        return false;
    uint32_t *queue = waiting + count, *depths = queue + count, deepest = 0;
    for (size_t i = 0; i < routes->next.count; i++) {
        if (routes->next.items[i] != NO_NODE)
            waiting[routes->next.items[i]]++;
    }
    for (size_t queued = waiting[0] == 0; done < queued; done++) {
        deepest = depths[queue[done]];
        for (int command = 0; command < routes->calculator.count; command++) {
            uint32_t next = routes_next(routes, queue[done], command);
            if (next != NO_NODE && --waiting[next] == 0) {
                depths[next] = deepest + 1;
                queue[queued++] = next;
            }
        }
    }
    job_free(job, waiting);
    return done == count && deepest < DEEPEST;
}

void routes_show_python(Routes *routes, Working *working) {
    Writer writer = {routes, &routes->calculator.arena, {.job = working->job}};
    for (int i = 0; i < routes->calculator.count; i++) {
        if (!move_python(writer.arena, &routes->calculator.moves[i], &writer.results[i],
                         &writer.allowed[i]))
            return;
    }
    if ((routes->avoided_if && !formula_fits_python(routes->avoided_if)) ||
        (routes->goal_if && !formula_fits_python(routes->goal_if)) || !suits_recursion(routes))
        return;
    if (routes_are_plain(routes) && !routes->goal_if)
        write_plain(&writer);
    else
        write_general(&writer);
    show_python(working, &writer.text);
}
