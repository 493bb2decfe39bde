// Tries every start that can answer a question.
//
// Where heaps grow, a start past the bound is no game at all. Where they shrink, a task may give S
// no upper end. But each move undoes only so much, so a heap that is to reach the bound in a few
// moves cannot be larger than the bound taken back through as many of the strongest moves.
#include <math.h>
#include <stdlib.h>

#include "topics/game/analysis.h"

#define NO_BOUND ((double)INFINITY)

// A value within `slack` of slope·x + offset.
typedef struct {
    double slope, offset, slack;
} Line;

static bool line_of(const Formula *formula, Line *line) {
    Line left, right;
    if (formula->kind == FORMULA_VARIABLE || formula_is_integer(formula)) {
        *line = formula->kind == FORMULA_VARIABLE ? (Line){1} : (Line){0, (double)formula->value};
        return true;
    }
    if (formula->count != 2 || !line_of(formula->operands[0], &left) ||
        !line_of(formula->operands[1], &right))
        return false;
    double sign = formula->kind == FORMULA_ADD ? 1 : -1;
    if (formula->kind == FORMULA_ADD || formula->kind == FORMULA_SUBTRACT) {
        *line = (Line){left.slope + sign * right.slope, left.offset + sign * right.offset,
                       left.slack + right.slack};
        return true;
    }
    bool divides = formula->kind == FORMULA_DIVIDE || formula->kind == FORMULA_QUOTIENT;
    if (formula->kind == FORMULA_MULTIPLY && left.slope == 0) {
        Line number = left;
        left = right;
        right = number;
    }
    if ((!divides && formula->kind != FORMULA_MULTIPLY) || right.slope != 0 || right.slack != 0 ||
        right.offset <= 0)
        return false;
    double factor = divides ? 1 / right.offset : right.offset;
    *line = (Line){left.slope * factor, left.offset * factor,
                   left.slack * factor + (formula->kind == FORMULA_QUOTIENT)};
    return true;
}

// No larger heap can be brought to `size` or less by the move.
static double before_move(const Move *move, double size) {
    double operand = (double)move->operand, before = NO_BOUND;
    Line line;
    if (move->kind == MOVE_ADD ||
        (move->operand > 0 && (move->kind == MOVE_MULTIPLY || move->kind == MOVE_POWER)))
        before = size;
    else if (move->kind == MOVE_SUBTRACT)
        before = size + operand;
    else if (move->kind == MOVE_DIVIDE || move->kind == MOVE_DIVIDE_UP)
        before = size * operand;
    else if (move->kind == MOVE_DIVIDE_DOWN)
        before = (size + 1) * operand - 1;
    else if (move->kind == MOVE_FORMULA && line_of(move->formula, &line) && line.slope > 0)
        before = ceil((size - line.offset + line.slack) / line.slope);
    return move->otherwise ? fmax(before, before_move(move->otherwise, size)) : before;
}

// Otherwise a game might end far from the bound, for want of a move.
static bool large_heap_can_move(const Game *game) {
    size_t sure = 0;
    for (const GameMove *move = game->moves; move < game->moves + game->move_count; move++) {
        const Move *last = move->action.otherwise ? move->action.otherwise : &move->action;
        bool is_total = !move->action.condition || move->action.otherwise;
        sure += is_total && last->kind != MOVE_DIVIDE && move->use == USE_FREELY &&
                (move->target == HEAP_ANY || move->target == HEAP_LARGER);
    }
    return sure > (game->repeat != REPEAT_FREELY);
}

static double bound_from_below(const Game *game, const Ending *ending, const Start *start) {
    Situation least = start_with(start, 1, start->range.low);
    bool grows = ending->measure != MEASURE_SMALLER || game->heaps == 1;
    if (!grows || game_measure(game, ending->measure, &least) == 0)
        return NO_BOUND;
    return (double)ending->bound - 1;
}

static double bound_from_above(const Game *game, const Ending *ending, int plies) {
    bool needs_each_heap = ending->measure == MEASURE_SUM || ending->measure == MEASURE_LARGER;
    if ((game->heaps > 1 && !needs_each_heap) || !large_heap_can_move(game))
        return NO_BOUND;
    double size = (double)ending->bound;
    for (int i = 0; i < plies; i++) {
        double before = size;
        for (const GameMove *move = game->moves; move < game->moves + game->move_count; move++)
            if (move->effect == BY_ACTION)
                before = fmax(before, before_move(&move->action, size));
        size = before;
    }
    return size;
}

// The game must be over by then, if the question is to be answered. 0 if it need not.
static int plies_to_finish(const Question *question) {
    int least = 0;
    for (const GameClaim *claim = question->claims;
         claim < question->claims + question->claim_count; claim++)
        if (!claim->is_denied && claim->kind != WINS_EVER && (!least || claim_plies(claim) < least))
            least = claim_plies(claim);
    return least;
}

static void settle_range(const Game *game, const Question *question, GameSearch *search) {
    const Start *start = &question->start;
    int plies = plies_to_finish(question);
    if (plies > 0 && game->last_loses)
        plies++; // the loser has still to end the game
    double over = NO_BOUND, too_far = plies ? 0 : NO_BOUND;
    for (const Ending *ending = game->endings; ending < game->endings + game->ending_count;
         ending++) {
        if (ending->is_upward)
            over = fmin(over, bound_from_below(game, ending, start));
        too_far =
            fmax(too_far, ending->is_upward ? NO_BOUND : bound_from_above(game, ending, plies));
    }
    search->searched = start->range;
    if (fmin(over, too_far) < fmin((double)start->range.high, 1e15)) {
        search->searched.high = (int64_t)fmin(over, too_far);
        search->is_proved_bound = too_far < over;
    }
}

static int by_value(const void *left, const void *right) {
    const Hit *one = left, *other = right;
    if (one->value != other->value)
        return one->value < other->value ? -1 : 1;
    int64_t heap = one->position.heaps[0], other_heap = other->position.heaps[0];
    return (heap > other_heap) - (heap < other_heap);
}

static void try_start(Analysis *analysis, const Question *question, Hit hit, GameSearch *search) {
    if (analysis_satisfies(analysis, &hit.position, question))
        (void)LIST_PUSH(analysis->game->job, &search->hits, hit);
}

bool search_starts(Analysis *analysis, const Question *question, GameSearch *search) {
    enum { WHOLE_TABLE = 3000 }; // so many starts are all shown, though the least are found sooner
    Job *job = analysis->game->job;
    const Start *start = &question->start;
    settle_range(analysis->game, question, search);
    IntegerRange *range = &search->searched;
    bool may_stop = question->pick == PICK_LEAST && start->unknowns == 1;
    if (range->high == INT64_MAX && !may_stop) {
        fail(job, STATUS_UNSUPPORTED,
             tr(job, "S has no upper bound, and none follows from the rules"));
        return advise(job, tr(job, "Give the range of S, as --range 1..1000."));
    }
    may_stop &= range->high - range->low > WHOLE_TABLE;
    for (int64_t value = range->low; value <= range->high && !job_failed(job); value++) {
        if (start->unknowns == 1)
            try_start(analysis, question, (Hit){value, start_with(start, value, 0)}, search);
        for (int64_t other = range->low;
             start->unknowns == 2 && other <= range->high && !job_failed(job); other++)
            try_start(analysis, question, (Hit){value + other, start_with(start, value, other)},
                      search);
        if (may_stop && search->hits.count == question->wanted) {
            range->high = value;
            search->is_cut_short = true;
        }
    }
    if (search->hits.count > 0)
        qsort(search->hits.items, search->hits.count, sizeof(Hit), by_value);
    return !job_failed(job);
}
