#include "topics/logic/numbers/domain.h"

#include "core/effort.h"
#include "core/limits.h"
#include "core/overflow.h"

const char *const INTEGER_DOMAINS[] = {"natural", "nonnegative", "integer", NULL};
const char *const ALL_DOMAINS[] = {"natural", "nonnegative", "integer", "real", NULL};

IntegerRange domain_range(Domain domain) {
    static const int64_t LEAST[] = {1, 0, -NO_END, -NO_END};
    return (IntegerRange){LEAST[domain], NO_END};
}

const char *domain_phrase(const Job *job, Domain domain) {
    static const char *const PHRASES[] = {
        TRANSLATABLE("for all natural"), TRANSLATABLE("for all non-negative integer"),
        TRANSLATABLE("for all integer"), TRANSLATABLE("for all real")};
    return tr(job, PHRASES[domain]);
}

const char *domain_singular(const Job *job, Domain domain) {
    static const char *const PHRASES[] = {TRANSLATABLE("natural number"),
                                          TRANSLATABLE("non-negative integer"),
                                          TRANSLATABLE("integer number")};
    return tr(job, PHRASES[domain]);
}

const char *truth_phrase(const Job *job, bool truth) {
    return truth ? tr(job, "is true") : tr(job, "is false");
}

const char *within_phrase(const Given *given) {
    Arena *arena = given->arena;
    IntegerRange range;
    if (!given_range(given, "within", &range))
        return "";
    return arena_format(arena, tr(arena->job, " from %s to %s"), signed_phrase(arena, range.low),
                        signed_phrase(arena, range.high));
}

void narrow_to_within(const Given *given, IntegerRange *range) {
    IntegerRange within;
    if (given_range(given, "within", &within))
        range_narrow(range, within.low, within.high);
}

bool common_multiple(int64_t one, int64_t other, int64_t *multiple) {
    int64_t factor = magnitude(one) / common_divisor(one, other);
    return !multiply_overflows(factor, magnitude(other), multiple) && *multiple < NO_END / 8;
}

bool take_step(Job *job, int64_t *steps) {
    uint64_t before = (uint64_t)(*steps)++;
    if (effort_allows(job, before, before + 1, LIMIT_LOGIC_STEPS))
        return true;
    return fail(job, STATUS_LIMIT, tr(job, "settling it takes more trials than the limit of %d"),
                LIMIT_LOGIC_STEPS);
}

bool check_range_size(Job *job, IntegerRange range) {
    if (range.high < range.low)
        return !job_failed(job);
    return take_step(job, &(int64_t){range.high - range.low});
}
