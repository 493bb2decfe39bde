// Counts the ways through the explored nodes, or finds that a cycle makes them endless.
#include "topics/performer/calculator/routes.h"

enum { UNSEEN, OPEN, OPEN_ON_CYCLE, DEAD_END, LEADS_ON };

typedef struct {
    uint32_t node;
    int command;
} Visit;

// A depth-first walk leaves a node after all that it leads to. If any cycle leads to the goal, so
// does the first node of it that the walk enters, and the walk comes back to that one.
static bool sort_nodes(Routes *routes, uint8_t *marks) {
    Job *job = routes_job(routes);
    LIST(Visit) stack = {0};
    (void)LIST_PUSH(job, &stack, (Visit){0});
    marks[0] = OPEN;
    while (stack.count > 0 && !job_failed(job)) {
        Visit *visit = &stack.items[stack.count - 1];
        if (visit->command < routes->calculator.count) {
            uint32_t next = routes_next(routes, visit->node, visit->command++);
            if (next == NO_NODE || marks[next] > OPEN)
                continue;
            if (marks[next]++ == UNSEEN)
                (void)LIST_PUSH(job, &stack, (Visit){next});
            continue;
        }
        bool leads_on = routes_end_at(routes, visit->node);
        for (int command = 0; command < routes->calculator.count; command++) {
            uint32_t next = routes_next(routes, visit->node, command);
            leads_on |= next != NO_NODE && marks[next] == LEADS_ON;
        }
        if (leads_on && marks[visit->node] == OPEN_ON_CYCLE)
            return fail(
                job, STATUS_WRONG,
                tr(job,
                   "there are infinitely many programs: one can come back to %lld again and again"),
                (long long)routes->nodes.items[visit->node].number);
        marks[visit->node] = leads_on ? LEADS_ON : DEAD_END;
        if (leads_on)
            (void)LIST_PUSH(job, &routes->order, visit->node);
        stack.count--;
    }
    job_free(job, stack.items);
    uint32_t *order = routes->order.items;
    for (size_t i = 0, j = routes->order.count; i + 1 < j; i++, j--) {
        uint32_t first = order[i];
        order[i] = order[j - 1];
        order[j - 1] = first;
    }
    return !job_failed(job);
}

bool routes_count(Routes *routes, mpz_ptr total) {
    Job *job = routes_job(routes);
    uint8_t *marks = job_alloc(job, routes->nodes.count);
    if (!marks || !sort_nodes(routes, marks))
        return false;
    routes->ways = job_alloc_array(job, routes->nodes.count, sizeof *routes->ways);
    if (!routes->ways)
        return false;
    for (size_t i = 0; i < routes->order.count; i++)
        mpz_init_set_ui(routes->ways[routes->order.items[i]], i == 0);
    uint64_t spent = 0;
    for (size_t i = 0; i < routes->order.count; i++) {
        uint32_t node = routes->order.items[i];
        if (!spend(job, &spent, mpz_sizeinbase(routes->ways[node], 2) / 4))
            return false;
        for (int command = 0; command < routes->calculator.count; command++) {
            uint32_t next = routes_next(routes, node, command);
            if (next != NO_NODE && marks[next] == LEADS_ON)
                mpz_add(routes->ways[next], routes->ways[next], routes->ways[node]);
        }
        if (routes_end_at(routes, node))
            mpz_add(total, total, routes->ways[node]);
    }
    return true;
}

void routes_free(Routes *routes) {
    for (size_t i = 0; routes->ways && i < routes->order.count; i++)
        mpz_clear(routes->ways[routes->order.items[i]]);
}
