// ЕГЭ 23: the programs from one number to another, as routes in a graph.
//
// A node is a number together with all that the task's rules need to know of the way to it. The
// programs that reach a node are the sum of those that reach the nodes before it.
#pragma once

#include "topics/performer/calculator/commands.h"

enum { MOST_STOPS = 16, LONGEST_PATTERN = 6, MOST_QUOTAS = 4 };

typedef enum { COUNT_PROGRAMS, COUNT_RESULTS, COUNT_LEAST_STEPS, COUNT_SHORTEST } Counted;

// Commands in a row. Each is a digit, or ? for any, = for the one before it again, and + - * / for
// any that adds, subtracts, multiplies or divides.
typedef struct {
    char signs[LONGEST_PATTERN + 1];
    int length;
} CommandPattern;

// How many times the commands that fit a sign of a pattern may be used.
typedef struct {
    char sign;
    IntegerRange times;
} Quota;

typedef struct {
    int64_t number;
    uint32_t recent; // the last commands' digits, four bits each; the latest is lowest
    uint16_t seen;   // a bit for each stop
    uint16_t length;
    uint8_t uses[MOST_QUOTAS];
} RouteNode;

#define NO_NODE UINT32_MAX

typedef struct {
    Calculator calculator;
    Counted counted;
    int64_t start, goal;
    bool has_goal, has_lengths;
    IntegerRange lengths;
    Integers stops; // first those that must all be visited, then those of which `visits` must
    size_t required;
    IntegerRange visits;
    Integers avoided;
    const Formula *avoided_if, *goal_if;
    LIST(CommandPattern) forbidden;
    CommandPattern ending;
    Quota quotas[MOST_QUOTAS];
    int quota_count, memory; // how many recent commands matter

    IntegerRange window;   // a number outside it cannot come back to the goal
    LIST(RouteNode) nodes; // by the least number of commands that reach them
    LIST(uint32_t) next;   // a row for each node, a column for each command
    LIST(uint32_t) depths;
    LIST(uint32_t) order; // the nodes that lead to the goal, each after all that lead to it
    mpz_t *ways;          // by node; only those of `order` are initialised
} Routes;

bool routes_read(Job *job, const Given *given, Routes *routes);
bool sign_fits(const Routes *routes, char sign, int command);
// Whether the last commands, as in RouteNode.recent, may not come in a row.
bool routes_forbid(const Routes *routes, uint32_t recent);
void routes_find_window(Routes *routes);
bool routes_explore(Routes *routes);
bool routes_end_at(const Routes *routes, uint32_t node);
// Fills `order` and `ways`, and adds up the programs.
bool routes_count(Routes *routes, mpz_ptr total);
void routes_free(Routes *routes);

// Whether the rules speak only of numbers that must or must not be met, and all the commands go one
// way.
bool routes_are_plain(const Routes *routes);
void routes_state(const Given *given, Working *working);
void routes_explain_count(Routes *routes, mpz_srcptr total, bool unfolds, Working *working);
void routes_explain_results(Routes *routes, const Integers *results, Working *working);
void routes_explain_shortest(Routes *routes, uint32_t end, Working *working);
void routes_show_python(Routes *routes, Working *working);

static inline Job *routes_job(const Routes *routes) {
    return routes->calculator.arena.job;
}

static inline uint32_t routes_next(const Routes *routes, size_t node, int command) {
    return routes->next.items[node * (size_t)routes->calculator.count + (size_t)command];
}
