// Finds the pattern of a long chain. The chain is followed for a few calls until it comes back to
// its function, and the algebra then shows for how long those calls repeat.
#include "math/big.h"
#include "topics/recurrence/algebra.h"
#include "topics/recurrence/proofs.h"

enum { LONGEST_ROUND = 12, FEWEST_ROUNDS = 12 };

typedef struct {
    SequenceMember start;
    int64_t stride; // 0 while it is not known
    int skipped;    // returns to the function that are still to be passed over
    int calls_left;
} Round;

static bool follow(Algebra *algebra, size_t function, Linear argument, Linear *value) {
    Round *round = algebra->context;
    int64_t slope, constant;
    round->calls_left--;
    if (round->calls_left < 0 || !linear_as_family(argument, &slope, &constant))
        return false;
    if (function == round->start.function) {
        int64_t shift = constant - round->start.arguments[0];
        if (round->stride == 0) {
            if (round->skipped == 0)
                round->stride = shift;
            round->skipped--;
        }
        if (shift == round->stride && (slope == shift || slope == 0)) {
            *value = linear_of(algebra, 1, 0, 0);
            return shift != 0 && (slope == 0) == !algebra->is_for_first;
        }
    }
    return algebra_expand(algebra, function, argument, value);
}

static bool go_round(Algebra *algebra, Round *round, int64_t slope, Linear *value) {
    round->calls_left = LONGEST_ROUND;
    algebra->is_for_first = slope != 0;
    algebra->horizon = INT64_MAX;
    Linear argument = linear_of(algebra, 0, slope, round->start.arguments[0]);
    return algebra_expand(algebra, round->start.function, argument, value) &&
           mpq_cmp_ui(value->unknown, 1, 1) == 0;
}

bool find_stride(const Recurrence *recurrence, SequenceMember start, Stride *stride) {
    Algebra algebra;
    algebra_open(&algebra, recurrence);
    algebra.call = follow;
    bool is_found = false;
    for (int skipped = 0; skipped < LONGEST_ROUND && !is_found; skipped++) {
        Round round = {start, .skipped = skipped};
        Linear value;
        algebra.context = &round;
        if (!go_round(&algebra, &round, 0, &value) ||
            !go_round(&algebra, &round, round.stride, &value))
            continue;
        int64_t size = round.stride < 0 ? -round.stride : round.stride;
        if (algebra.horizon < FEWEST_ROUNDS || algebra.horizon > INT64_MAX / 2 / size)
            break;
        is_found = true;
        *stride = (Stride){round.stride, algebra.horizon};
        mpq_inits(stride->first, stride->growth, NULL);
        mpq_set(stride->first, value.constant);
        mpq_set(stride->growth, value.slope);
    }
    algebra_close(&algebra);
    return is_found;
}

void stride_clear(Stride *stride) {
    mpq_clears(stride->first, stride->growth, NULL);
}

// count·(first + growth·(count − 1)/2)
void stride_sum(const Stride *stride, mpq_ptr sum) {
    mpq_t count;
    mpq_init(count);
    rational_set(sum, stride->count - 1);
    mpq_mul(sum, sum, stride->growth);
    mpq_div_2exp(sum, sum, 1);
    mpq_add(sum, sum, stride->first);
    rational_set(count, stride->count);
    mpq_mul(sum, sum, count);
    mpq_clear(count);
}
