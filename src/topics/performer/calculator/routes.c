// Explores the nodes that the rules let a program reach.
#include "topics/performer/calculator/routes.h"

#include "core/hash.h"
#include "core/limits.h"
#include "math/formula/evaluate.h"

bool sign_fits(const Routes *routes, char sign, int command) {
    MoveKind kind = routes->calculator.moves[command].kind;
    switch (sign) {
    case '?': return true;
    case '+': return kind == MOVE_ADD;
    case '-': return kind == MOVE_SUBTRACT;
    case '*': return kind == MOVE_MULTIPLY;
    case '/': return kind >= MOVE_DIVIDE && kind <= MOVE_DIVIDE_UP;
    default: return sign == '1' + command;
    }
}

static bool ends_with(const Routes *routes, uint32_t recent, const CommandPattern *pattern) {
    for (int i = pattern->length; i-- > 0; recent >>= 4) {
        int digit = (int)(recent & 15);
        char sign = pattern->signs[i];
        if (digit == 0)
            return false;
        int earlier = (int)(recent >> 4 & 15);
        bool fits = sign == '=' ? earlier == digit : sign_fits(routes, sign, digit - 1);
        if (!fits)
            return false;
    }
    return true;
}

bool routes_forbid(const Routes *routes, uint32_t recent) {
    for (size_t i = 0; i < routes->forbidden.count; i++) {
        if (ends_with(routes, recent, &routes->forbidden.items[i]))
            return true;
    }
    return false;
}

static bool holds(const Routes *routes, const Formula *condition, int64_t number) {
    bool result = false;
    formula_holds(&(Bindings){routes_job(routes), &number}, condition, &result);
    return result;
}

static bool is_allowed(const Routes *routes, int64_t number) {
    for (size_t i = 0; i < routes->avoided.count; i++) {
        if (routes->avoided.items[i] == number)
            return false;
    }
    return number >= routes->window.low && number <= routes->window.high &&
           !(routes->avoided_if && holds(routes, routes->avoided_if, number));
}

// False if the rules bar the command here.
static bool follow(const Routes *routes, int command, RouteNode *node) {
    if (routes->has_lengths && node->length++ == routes->lengths.high)
        return false;
    node->recent = node->recent << 4 | (uint32_t)(command + 1);
    if (routes_forbid(routes, node->recent))
        return false;
    node->recent &= ((uint32_t)1 << 4 * routes->memory) - 1;
    for (int i = 0; i < routes->quota_count; i++) {
        IntegerRange times = routes->quotas[i].times;
        bool counts = times.high < UINT8_MAX || node->uses[i] < times.low;
        if (counts && sign_fits(routes, routes->quotas[i].sign, command) &&
            ++node->uses[i] > times.high)
            return false;
    }
    bool is_positive = node->number > 0;
    MoveOutcome outcome = move_apply(routes_job(routes), &routes->calculator.moves[command],
                                     node->number, &node->number);
    if (outcome == MOVE_TOO_BIG && !(is_positive && routes->window.high < INT64_MAX))
        return fail_past_64_bits(routes_job(routes));
    if (outcome != MOVE_MADE || !is_allowed(routes, node->number))
        return false;
    for (size_t i = 0; i < routes->stops.count; i++)
        node->seen |= (uint16_t)((routes->stops.items[i] == node->number) << i);
    return true;
}

bool routes_end_at(const Routes *routes, uint32_t index) {
    const RouteNode *node = &routes->nodes.items[index];
    if ((routes->has_goal && node->number != routes->goal) || node->length < routes->lengths.low ||
        !ends_with(routes, node->recent, &routes->ending))
        return false;
    for (int i = 0; i < routes->quota_count; i++) {
        if (node->uses[i] < routes->quotas[i].times.low)
            return false;
    }
    int64_t visits = 0;
    for (size_t i = 0; i < routes->stops.count; i++) {
        bool is_seen = node->seen >> i & 1;
        if (i < routes->required && !is_seen)
            return false;
        visits += i >= routes->required && is_seen;
    }
    return visits >= routes->visits.low && visits <= routes->visits.high &&
           (!routes->goal_if || holds(routes, routes->goal_if, node->number));
}

// An open-addressed table of nodes; a slot holds a node's index plus one.
typedef struct {
    uint32_t *slots;
    size_t size;
} NodeIndex;

static uint32_t *slot_for(const Routes *routes, const NodeIndex *index, const RouteNode *node) {
    const size_t size = offsetof(RouteNode, uses) + sizeof node->uses; // without the padding
    size_t place = (size_t)hash_bytes(HASH_START, node, size);
    for (;; place++) {
        uint32_t *slot = &index->slots[place & (index->size - 1)];
        if (*slot == 0 || memcmp(&routes->nodes.items[*slot - 1], node, size) == 0)
            return slot;
    }
}

static uint32_t intern(Routes *routes, NodeIndex *index, RouteNode node, uint32_t depth) {
    Job *job = routes_job(routes);
    if (2 * routes->nodes.count >= index->size) {
        job_free(job, index->slots);
        index->size = index->size ? 4 * index->size : 256;
        index->slots = job_alloc_array(job, index->size, sizeof *index->slots);
        if (!index->slots)
            return NO_NODE;
        for (size_t i = 0; i < routes->nodes.count; i++)
            *slot_for(routes, index, &routes->nodes.items[i]) = (uint32_t)i + 1;
    }
    uint32_t *slot = slot_for(routes, index, &node);
    if (*slot != 0)
        return *slot - 1;
    if (routes->nodes.count == LIMIT_PERFORMER_STATES) {
        fail(job, STATUS_LIMIT,
             tr(job, "the programs pass through more states than the limit of %d"),
             LIMIT_PERFORMER_STATES);
        return NO_NODE;
    }
    if (!LIST_PUSH(job, &routes->nodes, node) || !LIST_PUSH(job, &routes->depths, depth))
        return NO_NODE;
    *slot = (uint32_t)routes->nodes.count;
    return *slot - 1;
}

bool routes_explore(Routes *routes) {
    Job *job = routes_job(routes);
    routes_find_window(routes);
    bool wants_shortest = routes->counted >= COUNT_LEAST_STEPS;
    bool is_bounded =
        routes->window.high < INT64_MAX || (routes->has_goal && routes->window.low == routes->goal);
    if (!is_bounded && !routes->has_lengths && !routes->avoided_if && !wants_shortest) {
        fail(job, STATUS_UNSUPPORTED,
             tr(job, "nothing bounds the numbers or the programs, so there may be no end of them"));
        return advise(job,
                      tr(job, "Limit the number of commands, or the numbers that may be met."));
    }
    NodeIndex index = {0};
    intern(routes, &index, (RouteNode){routes->start}, 0);
    uint32_t last_depth = UINT32_MAX;
    for (uint32_t from = 0; from < routes->nodes.count && !job_failed(job); from++) {
        uint32_t depth = routes->depths.items[from];
        if (wants_shortest && depth < last_depth && routes_end_at(routes, from))
            last_depth = depth;
        for (int command = 0; command < routes->calculator.count && !job_failed(job); command++) {
            RouteNode node = routes->nodes.items[from];
            uint32_t to = NO_NODE;
            if (depth < last_depth && follow(routes, command, &node))
                to = intern(routes, &index, node, depth + 1);
            if (wants_shortest && to != NO_NODE && routes->depths.items[to] != depth + 1)
                to = NO_NODE;
            (void)LIST_PUSH(job, &routes->next, to);
        }
    }
    // Nodes past the shortest programs were met before one of those was.
    while (!job_failed(job) && routes->depths.items[routes->nodes.count - 1] > last_depth)
        routes->nodes.count--;
    for (size_t i = 0; i < routes->next.count; i++) {
        if (routes->next.items[i] >= routes->nodes.count)
            routes->next.items[i] = NO_NODE;
    }
    job_free(job, index.slots);
    return !job_failed(job);
}
