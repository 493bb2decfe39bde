#include "topics/trace/fold/scope.h"

enum {
    TOP_LEVELS = 3, // of a deep recursion, shown above its shaft
    BOTTOM_LEVELS = 3,
    SHALLOWEST_SHAFT = 3,
    SIDE_BUDGET = 3,     // for a call beside the deepest line of a recursion
    LEAST_OPEN = 12,     // a call with this budget is never shut
    LEAST_RECURSION = 4, // the height from which calls are taken for a recursion
};

FoldScope *scope_take(ScopePool *pool, FoldScope model) {
    FoldScope *scope = pool->spare;
    if (scope)
        pool->spare = scope->next;
    else
        scope = arena_alloc(&pool->arena, sizeof *scope);
    if (scope)
        *scope = model;
    return scope;
}

// Drops a list of siblings, splicing each one's children into the list in place of recursion.
static void drop_all(ScopePool *pool, FoldScope *scope) {
    while (scope) {
        FoldScope *next = scope->next;
        if (scope->first) {
            scope->last->next = next;
            next = scope->first;
        }
        scope->next = pool->spare;
        pool->spare = scope;
        scope = next;
    }
}

void scope_drop(ScopePool *pool, FoldScope *scope) {
    scope->next = NULL;
    drop_all(pool, scope);
}

static FoldScope *take_children(FoldScope *scope) {
    FoldScope *first = scope->first;
    scope->first = scope->last = NULL;
    scope->children = 0;
    return first;
}

void scope_adopt(FoldScope *parent, FoldScope *child) {
    if (parent->last)
        parent->last->next = child;
    else
        parent->first = child;
    parent->last = child;
    parent->children++;
    child->parent = parent;
    child->next = NULL;
}

void scope_measure(FoldScope *scope) {
    scope->cost = scope->beats;
    scope->size = 1;
    scope->height = 0;
    for (const FoldScope *child = scope->first; child; child = child->next) {
        scope->cost += child->cost;
        scope->size += child->size;
        if (child->height > scope->height)
            scope->height = child->height;
        scope->is_pruned |= child->is_pruned;
    }
    scope->height += scope->levels;
}

static void hollow_out(ScopePool *pool, FoldScope *scope, ScopeKind kind) {
    drop_all(pool, take_children(scope));
    scope->kind = kind;
    scope->beats = 1;
    scope->levels = 0;
    scope->is_pruned = true;
    scope_measure(scope);
}

void scope_shut(ScopePool *pool, FoldScope *call) {
    hollow_out(pool, call, SCOPE_SHUT_CALL);
}

static bool is_kept(const FoldScope *child, uint64_t before, uint64_t head, uint64_t tail) {
    if (child->kind == SCOPE_ELLIPSIS)
        return false;
    return child->is_pinned || before < head || (tail > 0 && before + tail >= child->parent->count);
}

void scope_omit(ScopePool *pool, FoldScope *parent, FoldScope *child) {
    FoldScope *ellipsis = parent->last;
    if (!child->is_pinned && ellipsis && ellipsis->kind == SCOPE_ELLIPSIS) {
        ellipsis->count += child->count;
        ellipsis->end = child->end;
        ellipsis->has_returned = child->has_returned;
        scope_drop(pool, child);
        return;
    }
    if (!child->is_pinned && child->count > 0)
        hollow_out(pool, child, SCOPE_ELLIPSIS);
    scope_adopt(parent, child);
}

void scope_elide(ScopePool *pool, FoldScope *scope, uint64_t head, uint64_t tail) {
    uint64_t before = 0;
    for (FoldScope *child = take_children(scope), *next; child; child = next) {
        next = child->next;
        bool kept = is_kept(child, before, head, tail);
        before += child->count;
        if (kept)
            scope_adopt(scope, child);
        else
            scope_omit(pool, scope, child);
    }
    scope_measure(scope);
}

// Keeps as many passes as fit whole, or else as many as can each have a useful share.
static void elide_to_fit(ScopePool *pool, FoldScope *scope, uint64_t budget) {
    static const struct {
        uint64_t head, tail, least_budget;
    } SHAPES[] = {{3, 2, 200}, {2, 1, 48}, {1, 1, 6}, {0, 0, 0}};
    for (size_t i = 0;; i++) {
        uint64_t cost = 0, before = 0;
        for (const FoldScope *child = scope->first; child; child = child->next) {
            if (is_kept(child, before, SHAPES[i].head, SHAPES[i].tail))
                cost += child->cost;
            before += child->count;
        }
        if (cost <= budget || budget >= SHAPES[i].least_budget) {
            scope_elide(pool, scope, SHAPES[i].head, SHAPES[i].tail);
            return;
        }
    }
}

// The child that leads to the fault, or else the deepest one. NULL if none holds a call.
static FoldScope *spine_of(const FoldScope *scope) {
    FoldScope *best = NULL;
    for (FoldScope *child = scope->first; child; child = child->next)
        if (child->height > 0 &&
            (!best || child->is_pinned || (!best->is_pinned && child->height > best->height)))
            best = child;
    return best;
}

static void dig_shaft(ScopePool *pool, FoldScope *top) {
    size_t total = 0, level = 0, first_hidden = 0;
    for (const FoldScope *scope = top; scope; scope = spine_of(scope))
        total += scope->levels;
    if (total < TOP_LEVELS + SHALLOWEST_SHAFT + BOTTOM_LEVELS)
        return;
    FoldScope *outer = NULL, *inner = top;
    for (; inner; level += inner->levels, inner = spine_of(inner)) {
        if (inner->kind == SCOPE_SHAFT && level < TOP_LEVELS)
            return;
        if (outer && inner->kind == SCOPE_CALL && level + BOTTOM_LEVELS >= total)
            break;
        if (!outer && inner->levels > 0 && level >= TOP_LEVELS) {
            outer = inner;
            first_hidden = level;
        }
    }
    if (!inner)
        return;
    FoldScope bottom = *inner;
    take_children(inner);
    hollow_out(pool, outer, SCOPE_SHAFT);
    outer->levels = level - first_hidden;
    inner = scope_take(pool, bottom); // cannot fail: scopes were just given back
    for (FoldScope *child = inner->first; child; child = child->next)
        child->parent = inner;
    scope_adopt(outer, inner);
    for (FoldScope *scope = outer; scope != top->parent; scope = scope->parent)
        scope_measure(scope);
}

static uint64_t less(uint64_t budget, uint64_t spent) {
    return budget > spent ? budget - spent : 0;
}

// A recursion is followed down its deepest line, and the calls beside that line are kept short.
static void share_along_spine(ScopePool *pool, FoldScope *scope, uint64_t budget) {
    FoldScope *spine = spine_of(scope);
    for (FoldScope *child = scope->first; child; child = child->next) {
        if (child == spine)
            continue;
        scope_fit(pool, child, child->height > 0 ? SIDE_BUDGET : budget / (4 * scope->children));
        budget = less(budget, child->cost);
    }
    scope_fit(pool, spine, budget);
}

// Small children stay whole, and the large ones split what is left.
static void share_evenly(ScopePool *pool, FoldScope *scope, uint64_t budget) {
    uint64_t fair = budget / scope->children, large = 0;
    for (const FoldScope *child = scope->first; child; child = child->next) {
        if (child->cost > fair)
            large++;
        else
            budget = less(budget, child->cost);
    }
    for (FoldScope *child = scope->first; child; child = child->next) {
        if (child->cost <= fair) {
            scope_fit(pool, child, fair);
            continue;
        }
        scope_fit(pool, child, budget / large--);
        budget = less(budget, child->cost);
    }
}

void scope_fit(ScopePool *pool, FoldScope *scope, uint64_t budget) {
    if (scope->cost <= budget && !scope->is_pruned)
        return;
    if (scope->kind == SCOPE_LOOP || scope->kind == SCOPE_SERIES)
        elide_to_fit(pool, scope, budget);
    if (scope->kind == SCOPE_CALL) {
        bool is_cramped = budget < LEAST_OPEN && budget < scope->beats + 2 * scope->children;
        if (is_cramped && !scope->is_pinned && scope->cost > budget)
            scope_shut(pool, scope);
        else
            dig_shaft(pool, scope);
    }
    if (scope->kind == SCOPE_CALL && scope->height >= LEAST_RECURSION)
        share_along_spine(pool, scope, less(budget, scope->beats));
    else if (scope->first)
        share_evenly(pool, scope, less(budget, scope->beats));
    scope_measure(scope);
}
