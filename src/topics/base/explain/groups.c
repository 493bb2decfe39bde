// Between bases that are powers of one root: each digit is a group of the root's digits.
#include "topics/base/explain/convert.h"
#include "topics/base/explain/words.h"

typedef struct {
    const Numeral *numeral; // in the greater base
    uint32_t root;
    unsigned size;  // of a group
    bool gathering; // groups become digits, and not the other way round
} Grouping;

static const char *show_group(Blackboard *board, const Grouping *grouping, Digit digit) {
    Digit digits[32];
    for (unsigned i = grouping->size; i > 0; digit /= grouping->root)
        digits[--i] = digit % grouping->root;
    return show_digits(board, &(Numeral){false, grouping->root, digits, grouping->size});
}

// The digits from `start`, each in a column with its group.
static void draw_strip(Blackboard *board, const Grouping *grouping, size_t start, size_t count) {
    const Numeral *numeral = grouping->numeral;
    bool has_point =
        numeral->fraction > 0 && start <= numeral->whole && numeral->whole < start + count;
    size_t columns = count + has_point, column = 0;
    GridCell *cells = board_cells(board, 2, columns);
    if (!cells)
        return;
    GridCell *groups = grouping->gathering ? cells : cells + columns;
    GridCell *digits = grouping->gathering ? cells + columns : cells;
    for (size_t i = start; i < start + count; i++, column++) {
        if (i == numeral->whole) {
            groups[column].phrase = digits[column].phrase = board_point(board);
            column++;
        }
        groups[column].phrase = show_group(board, grouping, numeral->digits[i]);
        digits[column].phrase = show_digit(board, numeral->digits[i]);
        cells[column].rule_below = cells[columns + column].marked = true;
        cells[column].rule_left = cells[columns + column].rule_left =
            i > start && i != numeral->whole;
    }
    board_grid(board, cells, 2, columns);
}

static void draw_groups(Blackboard *board, const Grouping *grouping) {
    size_t count = numeral_length(grouping->numeral), across = 1;
    while (board_fits(board, (across + 1) * (grouping->size + 3) + 2))
        across++;
    size_t strips = (count + across - 1) / across;
    for (size_t i = 0; i < strips; i = board_next(board, i, strips))
        draw_strip(board, grouping, i * across, i + 1 < strips ? across : count - i * across);
}

static const char *show_size(Blackboard *board, const Grouping *grouping) {
    Job *job = board->job;
    if (grouping->root == 2 && grouping->size == 3)
        return tr(job, "a group of 3 bits");
    if (grouping->root == 2 && grouping->size == 4)
        return tr(job, "a group of 4 bits");
    return working_phrase(
        board->working,
        tr_plural(job, grouping->size, "a group of %u digit %s", "a group of %u digits %s"),
        grouping->size, say_in_base(board, grouping->root));
}

static void regroup(Blackboard *board, const Numeral *numeral, bool gathering) {
    Job *job = board->job;
    Grouping grouping = {numeral, .gathering = gathering};
    grouping.root = base_root(numeral->base, &grouping.size);
    if (grouping.size == 1)
        return;
    const char *action = tr(job, "Replace each digit by its group:");
    if (gathering && numeral->fraction > 0)
        action = tr(
            job,
            "Make groups from the point outwards, pad the outer ones with zeros, and replace each by its digit:");
    else if (gathering)
        action = tr(
            job,
            "Make groups from the right, pad the leftmost with zeros, and replace each by its digit:");
    working_say(board->working, tr(job, "Since %u = %s, one digit %s is %s."), numeral->base,
                show_power(board, grouping.root, grouping.size), say_in_base(board, numeral->base),
                show_size(board, &grouping));
    working_say(board->working, "%s", action);
    draw_groups(board, &grouping);
}

void explain_groups(Blackboard *board, const Numeral *from, mpq_srcptr value, const Numeral *to) {
    unsigned size;
    uint32_t root = base_root(from->base, &size);
    regroup(board, from, false);
    if (size > 1) {
        working_stage(board->working, LINK_NONE, "%s", show_numeral(board, from));
        working_stage(board->working, LINK_EQUALS, "%s", show_in_base(board, value, root));
        working_chain(board->working);
    }
    regroup(board, to, true);
}
