#include "topics/recurrence/sweep.h"

#include <stdlib.h>

#include "core/limits.h"
#include "math/big.h"
#include "math/formula/print.h"
#include "topics/recurrence/digits.h"
#include "topics/recurrence/table.h"

enum {
    LONGEST_RANGE = LIMIT_RECURRENCE_VALUES / 2,
    LONG_RANGE = 100000, // past this, counting by digits is tried first
    FURTHEST_GROWTH = 1 << 17,
    FIRST_LINES = 6,
    MOST_LISTED = 12,
};

typedef struct {
    const SweepInquiry *inquiry;
    Job *job;
    Values values;
    mpq_t value, result;
    LIST(mpq_ptr) seen; // for GOAL_DISTINCT

    int64_t hits, endless; // how many arguments fit, and how many have no value
    int64_t listed[MOST_LISTED], last_hit;
    int64_t last_tried;
    const char *ending; // why nothing past the last argument tried can fit; or NULL
} Sweep;

static Arena *arena_of(const Sweep *sweep) {
    return sweep->inquiry->recurrence.arena;
}

static void keep_value(Sweep *sweep) {
    mpq_ptr copy = arena_alloc(arena_of(sweep), sizeof *copy);
    if (copy && LIST_PUSH(sweep->job, &sweep->seen, copy)) {
        mpq_init(copy);
        mpq_set(copy, sweep->value);
    }
}

// Takes `count` arguments that all give the sweep's value.
static void gather(Sweep *sweep, int64_t count) {
    Goal goal = sweep->inquiry->goal;
    int order = mpq_cmp(sweep->value, sweep->result);
    if (goal == GOAL_SUM) {
        mpq_t times;
        mpq_init(times);
        rational_set(times, count);
        mpq_mul(times, times, sweep->value);
        mpq_add(sweep->result, sweep->result, times);
        mpq_clear(times);
    } else if (goal == GOAL_DISTINCT) {
        keep_value(sweep);
    } else if (sweep->hits == 0 || (goal == GOAL_MIN_VALUE ? order < 0 : order > 0)) {
        mpq_set(sweep->result, sweep->value);
    }
    sweep->hits += count;
}

static bool try_argument(Sweep *sweep, int64_t argument) {
    const SweepInquiry *inquiry = sweep->inquiry;
    const int64_t arguments[MOST_PARAMETERS] = {argument};
    bool has_value = true;
    sweep->last_tried = argument;
    if (inquiry->condition) {
        has_value = values_evaluate(&sweep->values, inquiry->condition, arguments, sweep->value);
        if (has_value && mpq_sgn(sweep->value) == 0)
            return true;
    }
    if (has_value && (!inquiry->condition || !goal_is_argument(inquiry->goal)))
        has_value = values_evaluate(&sweep->values, inquiry->asked, arguments, sweep->value);
    if (!has_value) {
        sweep->endless++;
        if (inquiry->goal == GOAL_SUM)
            return values_fail_endless(&sweep->values);
        return !job_failed(sweep->job);
    }
    if (sweep->hits < MOST_LISTED)
        sweep->listed[sweep->hits] = argument;
    sweep->last_hit = argument;
    gather(sweep, 1);
    return !job_failed(sweep->job);
}

static bool go_through(Sweep *sweep, int64_t low, int64_t high) {
    bool wants_first = sweep->inquiry->goal == GOAL_LEAST;
    for (int64_t argument = low; argument <= high && !(wants_first && sweep->hits); argument++)
        if (!try_argument(sweep, argument))
            return false;
    return true;
}

// Whether the formula knows the argument only through the first function's value there.
static bool is_of_value_alone(const Formula *formula) {
    if (formula->kind == FORMULA_CALL)
        return formula->index == 0 && formula->operands[0]->kind == FORMULA_VARIABLE;
    for (size_t i = 0; i < formula->count; i++)
        if (!is_of_value_alone(formula->operands[i]))
            return false;
    return formula->kind != FORMULA_VARIABLE;
}

static bool give_value(void *value, const Formula *call, mpq_srcptr arguments, mpq_ptr result) {
    (void)call;
    (void)arguments;
    rational_set(result, *(const int64_t *)value);
    return true;
}

static void tell_occurrences(const Sweep *sweep, const Occurrences *found, Working *working) {
    const Job *job = sweep->job;
    Column columns[] = {{tr_in(job, "recurrence", "value"), ALIGN_RIGHT},
                        {tr(job, "arguments that give it"), ALIGN_RIGHT}};
    working_table(working, columns, COUNT_OF(columns));
    for (size_t i = 0; i < found->count && i < MOST_LISTED; i++)
        working_row(working,
                    (const char *[]){integer_phrase(&working->scratch, found->items[i].value),
                                     integer_phrase(&working->scratch, found->items[i].count)});
    if (found->count > MOST_LISTED)
        working_fold(working, "%s", "…");
}

static bool count_by_digits(Sweep *sweep, Working *working) {
    const SweepInquiry *inquiry = sweep->inquiry;
    Occurrences found = {0};
    if (inquiry->goal == GOAL_LEAST || inquiry->goal == GOAL_GREATEST ||
        !is_of_value_alone(inquiry->asked) ||
        (inquiry->condition && !is_of_value_alone(inquiry->condition)) ||
        !digits_count(&sweep->values, inquiry->range, &found, working))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < found.count && !job_failed(sweep->job); i++) {
        Bindings bindings = {sweep->job, &(int64_t){0}, .call = give_value,
                             .context = &found.items[i].value};
        bool fits = true;
        if (inquiry->condition)
            formula_holds(&bindings, inquiry->condition, &fits);
        if (fits && formula_evaluate(&bindings, inquiry->asked, sweep->value)) {
            gather(sweep, found.items[i].count);
            found.items[kept++] = found.items[i];
        }
    }
    found.count = kept;
    if (working && kept > 0)
        tell_occurrences(sweep, &found, working);
    return true;
}

// The c of a condition F(n) < c, F(n) ≤ c or F(n) = c, which no greater value meets; or NULL.
static const Formula *ceiling_of(const Formula *condition) {
    FormulaKind kind = condition ? condition->kind : FORMULA_NUMBER;
    if (kind == FORMULA_AND) {
        const Formula *first = ceiling_of(condition->operands[0]);
        return first ? first : ceiling_of(condition->operands[1]);
    }
    if (kind != FORMULA_LESS && kind != FORMULA_AT_MOST && kind != FORMULA_EQUAL)
        return NULL;
    const Formula *call = condition->operands[0], *bound = condition->operands[1];
    bool is_constant =
        !formula_first(bound, FORMULA_VARIABLE) && !formula_first(bound, FORMULA_CALL);
    return call->kind == FORMULA_CALL && is_of_value_alone(call) && is_constant ? bound : NULL;
}

static bool stays_above(Sweep *sweep, const Formula *ceiling, int64_t last) {
    const Recurrence *recurrence = &sweep->inquiry->recurrence;
    int64_t first;
    if (!keeps_growing(recurrence, last, &first) || first < sweep->inquiry->range.low ||
        !formula_evaluate(&(Bindings){sweep->job}, ceiling, sweep->value))
        return false;
    for (int64_t argument = last; argument >= first; argument--) {
        const ValueEntry *entry = values_at(&sweep->values, (SequenceMember){0, {argument}});
        if (!entry || mpq_cmp(entry->value, sweep->value) <= 0 ||
            mpq_cmp_ui(entry->value, 1, 1) < 0)
            return false;
    }
    Arena *arena = arena_of(sweep);
    const char *calls = member_phrase(arena, recurrence, (SequenceMember){0, {last}});
    if (first < last)
        calls = arena_format(arena, "%s … %s",
                             member_phrase(arena, recurrence, (SequenceMember){0, {first}}), calls);
    sweep->ending = arena_format(
        arena,
        tr(sweep->job,
           "%s > %s, and the rules only increase earlier values, so no later one fits."),
        calls, number_phrase(arena, sweep->value));
    return true;
}

static bool sweep_without_end(Sweep *sweep) {
    const SweepInquiry *inquiry = sweep->inquiry;
    Job *job = sweep->job;
    int64_t low = inquiry->range.low, bound;
    const Formula *needed = inquiry->condition ? inquiry->condition : inquiry->asked;
    bool needs_value = is_of_value_alone(needed) && formula_first(needed, FORMULA_CALL);
    if (needs_value && inquiry->goal != GOAL_SUM &&
        is_endless_from(&inquiry->recurrence, 0, &bound) && bound - low < LONGEST_RANGE) {
        sweep->ending = arena_format(
            arena_of(sweep),
            tr(job,
               "From %lld on, every argument leads to a chain of calls that never ends, whatever its remainder by the divisors in the rules."),
            (long long)bound);
        return go_through(sweep, low, bound - 1);
    }
    const Formula *ceiling = ceiling_of(inquiry->condition);
    int64_t furthest = inquiry->goal == GOAL_LEAST ? LONGEST_RANGE : FURTHEST_GROWTH;
    for (int64_t next = low, step = 1;
         (ceiling || inquiry->goal == GOAL_LEAST) && next - low < furthest;) {
        if (!go_through(sweep, next, next + step - 1))
            return false;
        next += step;
        step += (next - low) / 64;
        if (inquiry->goal == GOAL_LEAST && sweep->hits > 0)
            return true;
        if (ceiling && stays_above(sweep, ceiling, next - 1))
            return true;
    }
    fail(job, STATUS_UNSUPPORTED,
         tr(job, "the task gives no last argument, and razbor cannot prove where to stop"));
    return advise(job, tr(job, "Give the last argument with --to."));
}

static int by_value(const void *first, const void *second) {
    return mpq_cmp(*(const mpq_ptr *)first, *(const mpq_ptr *)second);
}

static int64_t count_distinct(Sweep *sweep) {
    int64_t count = 0;
    if (sweep->seen.count > 1)
        qsort(sweep->seen.items, sweep->seen.count, sizeof(mpq_ptr), by_value);
    for (size_t i = 0; i < sweep->seen.count; i++)
        count += i == 0 || !mpq_equal(sweep->seen.items[i - 1], sweep->seen.items[i]);
    return count;
}

static void tell_hit(Sweep *sweep, int64_t argument, Working *working) {
    const Recurrence *recurrence = &sweep->inquiry->recurrence;
    const Formula *call =
        sweep->inquiry->condition ? formula_first(sweep->inquiry->condition, FORMULA_CALL) : NULL;
    const int64_t arguments[MOST_PARAMETERS] = {argument};
    SequenceMember member;
    if (!call)
        call = formula_first(sweep->inquiry->asked, FORMULA_CALL);
    if (!values_member(&sweep->values, call, arguments, &member))
        return;
    const ValueEntry *entry = values_at(&sweep->values, member);
    if (entry)
        working_stage(working, working->stages.count ? LINK_THEN : LINK_NONE, "%s = %s",
                      member_phrase(&working->scratch, recurrence, member),
                      number_phrase(&working->scratch, entry->value));
}

static void tell(Sweep *sweep, Working *working) {
    const SweepInquiry *inquiry = sweep->inquiry;
    const Job *job = sweep->job;
    size_t known = sweep->values.finished.count;
    working_say(
        working, "%s",
        tr(job,
           "Start from the values that the rules give at once, and find each next one from those already known:"));
    table_tell(&sweep->values, known > 2 * FIRST_LINES ? FIRST_LINES : known, true, working);
    if (known > 2 * FIRST_LINES)
        working_fold(working, tr(job, "and so on, up to %s = %lld"), inquiry->recurrence.variable,
                     (long long)sweep->last_tried);
    if (sweep->endless > 0)
        working_say(
            working, "%s",
            tr(job,
               "Where the calls never end, the function has no value, and the argument does not count."));
    if (sweep->ending)
        working_say(working, "%s", sweep->ending);
    if (sweep->hits == 0 || !goal_is_argument(inquiry->goal))
        return;
    bool lists = inquiry->goal == GOAL_COUNT;
    if (lists)
        working_say(
            working,
            tr_plural(job, (uint64_t)sweep->hits, "%lld argument fits:", "%lld arguments fit:"),
            (long long)sweep->hits);
    else
        working_say(working, "%s",
                    inquiry->goal == GOAL_LEAST ? tr(job, "The first that fits:")
                                                : tr(job, "The last that fits:"));
    for (int64_t i = 0; lists && i < sweep->hits - 1 && i < MOST_LISTED; i++)
        tell_hit(sweep, sweep->listed[i], working);
    if (lists && sweep->hits - 1 > MOST_LISTED)
        working_stage(working, LINK_THEN, "…");
    tell_hit(sweep, sweep->last_hit, working);
    working_chain(working);
}

static bool conclude(Sweep *sweep, Answer *answer) {
    Goal goal = sweep->inquiry->goal;
    if (goal == GOAL_COUNT)
        answer_integer(answer, sweep->hits);
    else if (goal == GOAL_DISTINCT)
        answer_integer(answer, count_distinct(sweep));
    else if (sweep->hits == 0)
        fail(sweep->job, STATUS_WRONG, tr(sweep->job, "no argument fits"));
    else if (goal_is_argument(goal))
        answer_integer(answer, sweep->last_hit);
    else
        answer_rational(answer, sweep->result);
    return !job_failed(sweep->job);
}

static bool sweep_range(Sweep *sweep) {
    const SweepInquiry *inquiry = sweep->inquiry;
    IntegerRange range = inquiry->range;
    bool is_long = range.high - range.low >= LONGEST_RANGE;
    if (!is_long || inquiry->goal == GOAL_LEAST) {
        if (!go_through(sweep, range.low, is_long ? range.low + LONGEST_RANGE : range.high))
            return false;
        if (!is_long || sweep->hits > 0)
            return true;
    }
    fail(sweep->job, STATUS_LIMIT,
         tr(sweep->job, "a range of over %d arguments cannot be gone through"), LONGEST_RANGE);
    return advise(
        sweep->job,
        tr(sweep->job,
           "razbor counts a longer one only where the digits of the argument decide the value."));
}

bool sweep_solve(const SweepInquiry *inquiry, Answer *answer, Working *working) {
    Sweep sweep = {inquiry, inquiry->recurrence.arena->job, {&inquiry->recurrence}};
    mpq_inits(sweep.value, sweep.result, NULL);
    bool is_long = inquiry->is_bounded && inquiry->range.high - inquiry->range.low > LONG_RANGE;
    if (!is_long || !count_by_digits(&sweep, working)) {
        bool is_swept = inquiry->is_bounded ? sweep_range(&sweep) : sweep_without_end(&sweep);
        if (is_swept && working)
            tell(&sweep, working);
    }
    if (!job_failed(sweep.job))
        conclude(&sweep, answer);
    for (size_t i = 0; i < sweep.seen.count; i++)
        mpq_clear(sweep.seen.items[i]);
    mpq_clears(sweep.value, sweep.result, NULL);
    values_close(&sweep.values);
    return !job_failed(sweep.job);
}
