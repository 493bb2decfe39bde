// A heavier letter never needs to lie deeper than a lighter one. So the tree is filled level by
// level, heaviest letter first, and the only choice is between putting the next letter on this
// level and going down, which doubles the nodes that are still open.
#include "topics/info/codes/prefix.h"

#include "core/affixes.h"

#include "working/tree.h"

bool prefix_find_clash(const Codebook *book, size_t *first, size_t *second) {
    const char **codes = book->codes;
    for (*first = 0; *first < book->letters.count; ++*first)
        for (*second = 0; *second < book->letters.count; ++*second)
            if (*first != *second && codes[*first] && codes[*second] &&
                string_starts(codes[*second], codes[*first]))
                return true;
    return false;
}

typedef enum { NODE_FREE, NODE_FORK, NODE_LEAF } NodeKind;

static NodeKind classify(const Codebook *book, const char *node, size_t *letter) {
    NodeKind kind = *node && strlen(node) >= book->shortest ? NODE_FREE : NODE_FORK;
    for (*letter = 0; *letter < book->letters.count; ++*letter) {
        const char *code = book->codes[*letter];
        if (code && strcmp(code, node) == 0)
            return NODE_LEAF;
        if (code && string_starts(code, node))
            kind = NODE_FORK;
    }
    return kind;
}

static size_t most_nodes(const Codebook *book) {
    size_t count = 3 + ((size_t)2 << book->shortest);
    for (size_t i = 0; i < book->letters.count; i++)
        count += book->codes[i] ? 2 * strlen(book->codes[i]) : 0;
    return count;
}

Vacancies prefix_vacancies(Calc *calc, const Codebook *book) {
    const char **queue = arena_alloc_array(calc->arena, most_nodes(book), sizeof *queue);
    Vacancies vacancies = {queue};
    if (!queue)
        return vacancies;
    size_t count = 0, letter;
    queue[count++] = "";
    for (size_t i = 0; i < count && !job_failed(calc->job); i++) {
        const char *node = queue[i];
        NodeKind kind = classify(book, node, &letter);
        if (kind == NODE_FREE)
            queue[vacancies.count++] = node;
        for (int bit = 0; kind == NODE_FORK && bit < 2; bit++)
            queue[count++] = calc_phrase(calc, "%s%d", node, bit);
    }
    return vacancies;
}

enum { MOST_WAITING = LIMIT_CODE_LETTERS + 1 };
static const int64_t IMPOSSIBLE = INT64_MAX / 2;

typedef struct {
    size_t letters[MOST_WAITING]; // heaviest first; the room that is kept is one past the book
    int64_t weights[MOST_WAITING];
    size_t count;
    size_t depths;
    size_t *arrivals; // how many vacancies there are at each depth
    int64_t *costs;   // by depth, letters placed and open nodes
} Filling;

static int64_t *cost_at(const Filling *filling, size_t depth, size_t placed, size_t open) {
    size_t side = filling->count + 1, waiting = filling->count - placed;
    return &filling->costs[(depth * side + placed) * side + (open < waiting ? open : waiting)];
}

static int64_t cost_of_placing(const Filling *filling, size_t depth, size_t placed, size_t open) {
    if (open == 0)
        return IMPOSSIBLE;
    return filling->weights[placed] * (int64_t)depth +
           *cost_at(filling, depth, placed + 1, open - 1);
}

static void find_costs(const Filling *filling) {
    for (size_t depth = filling->depths; depth-- > 0;) {
        for (size_t placed = filling->count; placed-- > 0;) {
            for (size_t open = 0; open <= filling->count - placed; open++) {
                int64_t here = cost_of_placing(filling, depth, placed, open), below = IMPOSSIBLE;
                if (depth + 1 < filling->depths)
                    below = *cost_at(filling, depth + 1, placed,
                                     2 * open + filling->arrivals[depth + 1]);
                *cost_at(filling, depth, placed, open) = here < below ? here : below;
            }
        }
    }
}

static void queue_letter(Filling *filling, size_t letter, int64_t weight) {
    size_t at = filling->count++;
    for (; at > 0 && filling->weights[at - 1] < weight; at--) {
        filling->letters[at] = filling->letters[at - 1];
        filling->weights[at] = filling->weights[at - 1];
    }
    filling->letters[at] = letter;
    filling->weights[at] = weight;
}

static void hand_out(Calc *calc, Codebook *book, const Filling *filling, Vacancies vacancies) {
    const char *open[MOST_WAITING], *below[MOST_WAITING];
    size_t first = 0, count = 0, depth = 0;
    for (size_t placed = 0; placed < filling->count;) {
        if (cost_of_placing(filling, depth, placed, count - first) ==
            *cost_at(filling, depth, placed, count - first)) {
            if (filling->letters[placed] < book->letters.count)
                book->codes[filling->letters[placed]] = open[first];
            first++;
            placed++;
            continue;
        }
        size_t kept = 0;
        depth++;
        for (size_t i = 0; i < vacancies.count && kept < MOST_WAITING; i++)
            if (strlen(vacancies.words[i]) == depth)
                below[kept++] = vacancies.words[i];
        for (size_t i = 2 * first; i < 2 * count && kept < MOST_WAITING; i++)
            below[kept++] = calc_phrase(calc, "%s%zu", open[i / 2], i % 2);
        memcpy(open, below, kept * sizeof *open);
        first = 0;
        count = kept;
    }
}

bool prefix_complete(Calc *calc, Codebook *book, const int64_t *weights, bool keeps_room) {
    // More than any sum of lengths, so that those only break ties.
    static const int64_t SCALE = 1 << 14;
    Filling filling = {0};
    for (size_t i = 0; i < book->letters.count; i++)
        if (!book->codes[i])
            queue_letter(&filling, i, weights[i] * SCALE + 1);
    if (keeps_room)
        queue_letter(&filling, book->letters.count, 0);
    if (filling.count == 0)
        return true;
    Vacancies vacancies = prefix_vacancies(calc, book);
    if (vacancies.count == 0 || job_failed(calc->job))
        return false;
    size_t side = filling.count + 1;
    filling.depths = strlen(vacancies.words[vacancies.count - 1]) + side;
    filling.arrivals = arena_alloc_array(calc->arena, filling.depths, sizeof(size_t));
    filling.costs = job_alloc_array(calc->job, filling.depths * side * side, sizeof(int64_t));
    if (!filling.arrivals || !filling.costs)
        return false;
    for (size_t i = 0; i < vacancies.count; i++)
        filling.arrivals[strlen(vacancies.words[i])]++;
    find_costs(&filling);
    hand_out(calc, book, &filling, vacancies);
    job_free(calc->job, filling.costs);
    return !job_failed(calc->job);
}

typedef struct {
    Calc *calc;
    const Codebook *book, *known;
    Branch *branches;
    size_t count;
} Sketch;

static void add_node(Sketch *sketch, const char *node) {
    Calc *calc = sketch->calc;
    size_t letter, depth = strlen(node);
    NodeKind kind = classify(sketch->book, node, &letter);
    Branch *branch = &sketch->branches[sketch->count++];
    *branch = (Branch){.level = depth, .edge = depth ? node + depth - 1 : NULL};
    if (kind == NODE_FREE) {
        branch->phrase = node;
        branch->note = tr(calc->job, "(free)");
        branch->look = (Shape){.stroke = TONE_MUTED, .dashed = true};
    } else if (kind == NODE_LEAF) {
        bool is_new = !sketch->known->codes[letter];
        branch->phrase = calc_phrase(calc, "%s %s",
                                     letter_text(calc, sketch->book->letters.items[letter]), node);
        branch->note = is_new ? tr(calc->job, "(new)") : NULL;
        branch->look = (Shape){
            .stroke = TONE_INK, .fill = is_new ? TONE_HIGHLIGHT : TONE_SHADE, .bold = is_new};
    }
    for (int bit = 0; kind == NODE_FORK && bit < 2 && !job_failed(calc->job); bit++)
        add_node(sketch, calc_phrase(calc, "%s%d", node, bit));
}

void prefix_show(Calc *calc, const Codebook *book, const Codebook *known) {
    if (!calc_flush(calc))
        return;
    Sketch sketch = {calc, book, known,
                     arena_alloc_array(calc->arena, most_nodes(book), sizeof(Branch))};
    if (!sketch.branches)
        return;
    add_node(&sketch, "");
    tree_show(&(Tree){sketch.branches, sketch.count, .description = tr(calc->job, "the code tree")},
              calc->working);
}
