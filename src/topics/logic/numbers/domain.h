// The numbers that a variable runs over, and the slots that the forms about numbers share.
#pragma once

#include "math/integers.h"
#include "topics/logic/wording.h"

// A range that ends here, or starts at its negative, has no end.
#define NO_END (INT64_C(1) << 61)

typedef enum { NATURAL_NUMBERS, NONNEGATIVE_NUMBERS, INTEGERS, REAL_NUMBERS } Domain;

extern const char *const INTEGER_DOMAINS[], *const ALL_DOMAINS[];

#define NUMBERS_SLOT(domains)                                                                      \
    {                                                                                              \
        "numbers", OPTION_CHOICE, "KIND", TRANSLATABLE("which numbers x runs over"),               \
            .choices = (domains)                                                                   \
    }
#define FALSE_SLOT                                                                                 \
    { "false", OPTION_FLAG, NULL, TRANSLATABLE("it must be false, not true") }
#define WITHIN_SLOT                                                                                \
    {                                                                                              \
        "within", OPTION_TEXT, "A..B", TRANSLATABLE("the range in which to look for the answer"),  \
            .notation = &RANGE_NOTATION                                                            \
    }

IntegerRange domain_range(Domain domain);
// «для всех натуральных»
const char *domain_phrase(const Job *job, Domain domain);
// «натуральное число»
const char *domain_singular(const Job *job, Domain domain);
// «истинно» or «ложно».
const char *truth_phrase(const Job *job, bool truth);
// « от 1 до 1000», or "" if the slot `within` is empty.
const char *within_phrase(const Given *given);
// Narrows the range by that slot.
void narrow_to_within(const Given *given, IntegerRange *range);

static inline void range_narrow(IntegerRange *range, int64_t low, int64_t high) {
    range->low = low > range->low ? low : range->low;
    range->high = high < range->high ? high : range->high;
}

static inline int64_t magnitude(int64_t number) {
    return number < 0 ? -number : number;
}

// False if it is too large.
bool common_multiple(int64_t one, int64_t other, int64_t *multiple);

// Counts one step of a search against LIMIT_LOGIC_STEPS.
bool take_step(Job *job, int64_t *steps);
// Fails at once if trying every number of the range would pass that limit.
bool check_range_size(Job *job, IntegerRange range);
