// Goes through the numbers that could fit, a length at a time, by the cheapest walk that misses
// none.
//
// A mask is filled in, unless the multiples that are asked for are fewer than its fillings. An odd
// number of divisors belongs only to squares, so then only those are tried.
#include <math.h>

#include "core/limits.h"
#include "core/overflow.h"
#include "topics/performer/numbers/hunt.h"

#define LARGEST_HUNTED INT64_C(10000000000000000)
enum { WORK_OF_A_TEST = 20, WORK_OF_A_FILLING = 8, WORK_OF_A_MULTIPLE = 5 };

static bool is_done(const Hunt *hunt) {
    return job_failed(hunt->arena.job) ||
           (hunt->wanted > 0 && (int64_t)hunt->catches.count == hunt->wanted);
}

static void keep(Hunt *hunt, int64_t number) {
    Job *job = hunt->arena.job;
    for (int i = 0; i < hunt->summary_count; i++) {
        hunt_value(hunt, hunt->summaries[i].value);
        if (hunt->summaries[i].rank)
            hunt_value(hunt, hunt->summaries[i].rank);
        if (hunt->is_saturated)
            fail_past_64_bits(job);
        tally_offer(&hunt->tallies[i]);
    }
    size_t most = hunt->summary_count ? LIMIT_PERFORMER_STATES : LIMIT_PERFORMER_ROWS;
    if (hunt->catches.count == most)
        fail(job, STATUS_LIMIT, tr(job, "more numbers fit than the limit of %zu"), most);
    else
        (void)LIST_PUSH(job, &hunt->catches, (Catch){0, number, (int64_t)hunt->catches.count + 1});
}

static void test(Hunt *hunt, int64_t number) {
    if (number < hunt->range.low || number > hunt->range.high ||
        !spend(hunt->arena.job, &hunt->spent, WORK_OF_A_TEST))
        return;
    hunt->tested++;
    hunt_consider(hunt, number);
    for (size_t i = 0; i < hunt->inquiry.parts.count; i++) {
        const Formula *part = hunt->inquiry.parts.items[i];
        bool holds = hunt_value(hunt, part);
        if (hunt->is_saturated && !(formula_is_comparison(part) && part->depth == 1))
            fail_past_64_bits(hunt->arena.job);
        if (!holds)
            return;
    }
    keep(hunt, number);
}

static void walk_multiples(Hunt *hunt, IntegerRange part) {
    int64_t first = (part.low + hunt->step - 1) / hunt->step, last = part.high / hunt->step;
    bool is_masked = hunt_masks_number(hunt);
    for (int64_t i = first; i <= last && !is_done(hunt); i++) {
        int64_t number = (hunt->descends ? first + last - i : i) * hunt->step;
        if (spend(hunt->arena.job, &hunt->spent, WORK_OF_A_MULTIPLE) &&
            (!is_masked || mask_fits(&hunt->mask, number)))
            test(hunt, number);
    }
}

static bool add_squares(Hunt *hunt, IntegerRange part, Integers *numbers) {
    Job *job = hunt->arena.job;
    int64_t most_twos = hunt->walk == WALK_SQUARES ? 1 : 2;
    for (int64_t twos = 1; twos <= most_twos; twos++) {
        IntegerRange squares = {part.low / twos, part.high / twos};
        int64_t root = (int64_t)sqrt((double)squares.low),
                last = (int64_t)sqrt((double)squares.high) + 1;
        if (!spend(job, &hunt->spent, (uint64_t)(last - root) * WORK_OF_A_TEST * WORK_OF_A_TEST))
            return false;
        for (; root <= last; root++) {
            int64_t number = twos * root * root;
            if (number >= part.low && number <= part.high && !LIST_PUSH(job, numbers, number))
                return false;
        }
    }
    return true;
}

static bool add_powers(Hunt *hunt, IntegerRange part, int rule, int64_t number, Integers *numbers) {
    if (rule == hunt->power_count || rule == MOST_POWERS) {
        if (number < part.low)
            return true;
        return LIST_PUSH(hunt->arena.job, numbers, number);
    }
    const PowerRule *power = &hunt->powers[rule];
    for (int exponent = 0; number <= part.high; exponent++) {
        if ((power->parity < 0 || exponent % 2 == power->parity) &&
            !add_powers(hunt, part, rule + 1, number, numbers))
            return false;
        if (multiply_overflows(number, power->prime, &number))
            break;
    }
    return true;
}

static void walk_part(Hunt *hunt, IntegerRange part, int length, Integers *numbers) {
    Job *job = hunt->arena.job;
    numbers->count = 0;
    if (hunt->walk == WALK_POWERS) {
        add_powers(hunt, part, 0, 1, numbers);
    } else if (hunt->walk >= WALK_SQUARES) {
        add_squares(hunt, part, numbers);
    } else {
        double fillings =
            hunt->walk == WALK_MASK ? mask_count_fillings(&hunt->mask, length) : INFINITY;
        int64_t multiples = (part.high - part.low) / hunt->step + 1;
        if (fillings * WORK_OF_A_FILLING > (double)multiples * WORK_OF_A_MULTIPLE) {
            walk_multiples(hunt, part);
            return;
        }
        if (spend(job, &hunt->spent, (uint64_t)fillings * WORK_OF_A_FILLING))
            mask_fill(job, &hunt->mask, length, hunt->step, numbers);
    }
    numbers->count = sort_distinct(numbers->items, numbers->count);
    for (size_t i = 0; i < numbers->count && !is_done(hunt); i++) {
        int64_t number = numbers->items[hunt->descends ? numbers->count - 1 - i : i];
        if (!hunt_masks_number(hunt) || mask_fits(&hunt->mask, number))
            test(hunt, number);
    }
}

// All the divisors are odd in number just for a square. The odd ones, and so the even ones, can be
// odd in number only for a square or twice a square.
static HuntWalk walk_for_count(const Hunt *hunt, size_t term) {
    const DivisorFilter *filter = &hunt->filters[term];
    IntegerRange counts = inquiry_range(&hunt->inquiry, term, (IntegerRange){0, INT64_MAX - 2});
    if (hunt->terms.items[term].quantity != DIVISOR_COUNT || counts.low != counts.high ||
        counts.low == 0 || filter->rest || filter->kind == PRIME_DIVISOR ||
        (filter->kind == ODD_DIVISOR && filter->omits_itself))
        return WALK_MULTIPLES;
    int64_t whole =
        counts.low + filter->omits_itself + (filter->omits_one && filter->kind != EVEN_DIVISOR);
    if (whole % 2 == 0)
        return WALK_MULTIPLES;
    return filter->kind == ANY_DIVISOR ? WALK_SQUARES : WALK_ODD_SQUARES;
}

static int64_t common_multiple(int64_t one, int64_t other) {
    int64_t divisor = one;
    for (int64_t rest = other; rest > 0;) {
        int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    int64_t multiple;
    if (multiply_overflows(one / divisor, other, &multiple) || multiple > LARGEST_HUNTED)
        return one;
    return multiple;
}

static void choose_walk(Hunt *hunt) {
    hunt->step = 1;
    for (size_t i = 0; i < hunt->inquiry.parts.count; i++) {
        const Formula *part = hunt->inquiry.parts.items[i];
        int64_t divisor;
        if (part->kind == FORMULA_DIVISIBLE && formula_is_term(part->operands[0], hunt->number) &&
            terms_constant(&hunt->terms, part->operands[1], &divisor) && divisor > 0)
            hunt->step = common_multiple(hunt->step, divisor);
    }
    hunt->walk = hunt_masks_number(hunt) ? WALK_MASK : WALK_MULTIPLES;
    for (size_t term = 0; term < hunt->terms.count && hunt->walk < WALK_SQUARES; term++) {
        if (walk_for_count(hunt, term) != WALK_MULTIPLES)
            hunt->walk = walk_for_count(hunt, term);
    }
    if (hunt->power_count > 0)
        hunt->walk = WALK_POWERS;
}

// A mask without a run bounds the number by itself.
static bool bound_range(Hunt *hunt) {
    Job *job = hunt->arena.job;
    bool has_run = !hunt_masks_number(hunt);
    double ceiling = 1;
    for (int i = 0; i < hunt->mask.count; i++) {
        has_run |= hunt->mask.items[i].is_run;
        ceiling *= hunt->mask.base;
    }
    int64_t high = has_run || ceiling > (double)LARGEST_HUNTED ? INT64_MAX : (int64_t)ceiling;
    hunt->range = inquiry_range(&hunt->inquiry, hunt->number, (IntegerRange){1, high});
    if (hunt->range.high == INT64_MAX && (hunt->wanted == 0 || hunt->descends)) {
        fail(job, STATUS_BAD_INPUT, tr(job, "nothing says where the search ends"));
        return advise(job, tr(job, "Bound n, as in n ≤ 10^9, or ask for the first few numbers."));
    }
    if (hunt->range.low > LARGEST_HUNTED ||
        (hunt->range.high > LARGEST_HUNTED && hunt->range.high < INT64_MAX))
        return fail(job, STATUS_LIMIT, tr(job, "the numbers to search are over the limit of 10¹⁶"));
    // What is sure to be too much is refused at once.
    uint64_t least_work = 0;
    if (hunt->walk == WALK_MULTIPLES && hunt->wanted == 0 && hunt->range.high > hunt->range.low)
        return spend(job, &least_work,
                     (uint64_t)((hunt->range.high - hunt->range.low) / hunt->step) *
                         (WORK_OF_A_TEST + WORK_OF_A_MULTIPLE));
    return true;
}

bool hunt_search(Hunt *hunt) {
    Job *job = hunt->arena.job;
    choose_walk(hunt);
    if (!bound_range(hunt))
        return false;
    int64_t starts[64] = {1};
    int lengths = 0;
    for (; starts[lengths] <= LARGEST_HUNTED; lengths++)
        starts[lengths + 1] = starts[lengths] * hunt->mask.base;
    Integers numbers = {0};
    for (int i = 0; i < lengths && !is_done(hunt); i++) {
        int length = hunt->descends ? lengths - i : i + 1;
        IntegerRange part =
            range_overlap((IntegerRange){starts[length - 1], starts[length] - 1}, hunt->range);
        if (part.low <= part.high)
            walk_part(hunt, part, length, &numbers);
    }
    job_free(job, numbers.items);
    if (!is_done(hunt) && hunt->range.high == INT64_MAX)
        return fail(job, STATUS_LIMIT, tr(job, "the numbers to search are over the limit of 10¹⁶"));
    return !job_failed(job);
}
