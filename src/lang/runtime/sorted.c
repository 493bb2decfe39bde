// A treap (Seidel and Aragon) whose branches know their sizes. Branch 0 is the empty tree.
#include "lang/runtime/sorted.h"

#include "lang/runtime/native.h"

struct SortedBranch {
    Value item;
    uint32_t left, right, size, priority;
};

const ObjectClass sorted_set_class = {.name = "set", .layout = LAYOUT_SORTED};
const ObjectClass sorted_map_class = {
    .name = "map", .layout = LAYOUT_SORTED, .flags = CLASS_MAPPING};

Sorted *sorted_new(Machine *machine, const ObjectClass *class) {
    return heap_new(machine, class, sizeof(Sorted));
}

static bool order_of(Machine *machine, const Sorted *sorted, Value item, Value key, int *order) {
    Value own = sorted->object.class->flags & CLASS_MAPPING ? as_array(item)->items[0] : item;
    return sorted->is_descending ? value_compare(machine, key, own, order)
                                 : value_compare(machine, own, key, order);
}

// Counts the items whose order against `key` is below `bound`.
static bool count_before(Machine *machine, const Sorted *sorted, Value key, int bound, size_t *rank,
                         bool *found) {
    *rank = 0;
    *found = false;
    for (uint32_t at = sorted->root; at;) {
        const SortedBranch *branch = &sorted->branches[at];
        int order;
        if (!order_of(machine, sorted, branch->item, key, &order))
            return false;
        *found |= order == 0;
        if (order < bound) {
            *rank += sorted->branches[branch->left].size + 1;
            at = branch->right;
        } else {
            at = branch->left;
        }
    }
    return true;
}

bool sorted_lower_bound(Machine *machine, const Sorted *sorted, Value key, size_t *rank,
                        bool *found) {
    return count_before(machine, sorted, key, 0, rank, found);
}

bool sorted_upper_bound(Machine *machine, const Sorted *sorted, Value key, size_t *rank) {
    bool found;
    return count_before(machine, sorted, key, 1, rank, &found);
}

static uint32_t measured(SortedBranch *branches, uint32_t at) {
    branches[at].size = branches[branches[at].left].size + 1 + branches[branches[at].right].size;
    return at;
}

static uint32_t merge(SortedBranch *branches, uint32_t left, uint32_t right) {
    if (!left || !right)
        return left | right;
    if (branches[left].priority > branches[right].priority) {
        branches[left].right = merge(branches, branches[left].right, right);
        return measured(branches, left);
    }
    branches[right].left = merge(branches, left, branches[right].left);
    return measured(branches, right);
}

// The first `count` items go left.
static void split(SortedBranch *branches, uint32_t at, size_t count, uint32_t *left,
                  uint32_t *right) {
    if (!at) {
        *left = *right = 0;
        return;
    }
    SortedBranch *branch = &branches[at];
    size_t before = branches[branch->left].size;
    if (count <= before) {
        split(branches, branch->left, count, left, &branch->left);
        *right = measured(branches, at);
    } else {
        split(branches, branch->right, count - before - 1, &branch->right, right);
        *left = measured(branches, at);
    }
}

static uint32_t take_branch(Machine *machine, Sorted *sorted) {
    uint32_t at = sorted->spare;
    if (at) {
        sorted->spare = sorted->branches[at].left;
        return at;
    }
    if (sorted->used + 1 >= sorted->capacity) {
        size_t capacity = sorted->capacity + sorted->capacity / 2 + 4;
        SortedBranch *branches =
            heap_resize(machine, sorted->branches, sorted->capacity * sizeof(SortedBranch),
                        capacity * sizeof(SortedBranch));
        if (!branches)
            return 0;
        branches[0] = (SortedBranch){0};
        sorted->branches = branches;
        sorted->capacity = capacity;
    }
    return (uint32_t)++sorted->used;
}

bool sorted_insert(Machine *machine, Sorted *sorted, size_t rank, Value item) {
    uint32_t at = take_branch(machine, sorted), left, right;
    if (!at)
        return false;
    SortedBranch *branches = sorted->branches;
    branches[at] =
        (SortedBranch){item, .size = 1, .priority = (uint32_t)random_next(&(Random){at})};
    split(branches, sorted->root, rank, &left, &right);
    sorted->root = merge(branches, merge(branches, left, at), right);
    sorted->count++;
    return true;
}

bool sorted_add(Machine *machine, Sorted *sorted, Value item) {
    size_t rank;
    bool found;
    if (!sorted_lower_bound(machine, sorted, item, &rank, &found))
        return false;
    return found || sorted_insert(machine, sorted, rank, item);
}

Value sorted_at(const Sorted *sorted, size_t rank) {
    for (const SortedBranch *branch = &sorted->branches[sorted->root];;) {
        size_t before = sorted->branches[branch->left].size;
        if (rank == before)
            return branch->item;
        branch = &sorted->branches[rank < before ? branch->left : branch->right];
        rank -= rank < before ? 0 : before + 1;
    }
}

void sorted_remove(Sorted *sorted, size_t rank) {
    SortedBranch *branches = sorted->branches;
    uint32_t left, removed, right;
    split(branches, sorted->root, rank, &left, &right);
    split(branches, right, 1, &removed, &right);
    sorted->root = merge(branches, left, right);
    branches[removed] = (SortedBranch){.left = sorted->spare};
    sorted->spare = removed;
    sorted->count--;
}

void sorted_clear(Sorted *sorted) {
    sorted->count = sorted->used = sorted->root = sorted->spare = 0;
}

void sorted_trace(Machine *machine, const Sorted *sorted) {
    for (size_t i = 1; i <= sorted->used; i++)
        heap_mark(machine, sorted->branches[i].item);
}

void sorted_release(Machine *machine, Sorted *sorted) {
    heap_release(machine, sorted->branches, sorted->capacity * sizeof(SortedBranch));
}
