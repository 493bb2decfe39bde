#include "topics/base/search/search.h"

#include "core/limits.h"
#include "topics/base/search/bounds.h"

// In the evaluator's measure of work: about ten seconds in all.
#define LIMIT_SEARCH_WORK 1500000000
enum { PROGRESS_WORK = 5000000 };

typedef struct {
    BaseSearch *search;
    const BaseTask *task;
    Evaluator *evaluator;
    mpq_ptr total;
    Choice choice;
    uint64_t tried, reported; // cases; the work at the last report
    bool done;
    bool takes_first; // the first solution met is the answer
    bool descends;    // and the values are tried from the greatest
    mpq_t best;       // what the optimum has come to
} Trial;

void search_choose(const BaseSearch *search, const Choice *choice, Evaluator *evaluator) {
    for (size_t i = 0; i < search->count; i++)
        evaluator->unknowns[(int)search->ranges[i].letter] = choice->values[i];
    if (search->kind != SEARCH_LIST)
        return;
    evaluator->member = (size_t)choice->values[0];
    mpq_srcptr value = value_of(evaluator, search->key->operands[evaluator->member]);
    bool may_be_base =
        rational_is_whole(value) && mpq_sgn(value) >= 0 && mpq_cmp_ui(value, INT32_MAX, 1) < 0;
    evaluator->unknowns[(int)search->ranges->letter] =
        may_be_base ? get_int64(mpq_numref(value)) : -1;
}

void search_value(const BaseSearch *search, size_t index, const Evaluator *evaluator,
                  mpq_ptr value) {
    if (search->kind == SEARCH_LIST) {
        mpq_set(value, value_of(evaluator, search->key->operands[evaluator->member]));
        return;
    }
    mpq_set_ui(value, 0, 1);
    big_set(mpq_numref(value), evaluator->unknowns[(int)search->ranges[index].letter]);
}

static void report(Trial *trial) {
    Job *job = trial->evaluator->job;
    uint64_t work = trial->evaluator->work, cases = trial->search->cases;
    trial->reported = work;
    // A search that may stop early cannot be refused by its pace.
    double expected = trial->takes_first ? 0 : (double)work / (double)trial->tried * (double)cases;
    if (work <= LIMIT_SEARCH_WORK && expected <= LIMIT_SEARCH_WORK) {
        job_progress(job, trial->tried < cases ? trial->tried : cases, cases);
        return;
    }
    fail(job, STATUS_LIMIT,
         tr(job, "the search would handle more than the limit of %d digits in all"),
         LIMIT_SEARCH_WORK);
    advise(job, tr(job, "Narrow the range with a condition, such as 1 <= x <= 2030."));
}

static bool condition_holds(Trial *trial) {
    mpq_srcptr truth = evaluate(trial->evaluator, trial->task->root);
    trial->tried++;
    trial->evaluator->work += trial->task->root->index;
    if (trial->evaluator->work - trial->reported > PROGRESS_WORK)
        report(trial);
    if (trial->tried > LIMIT_SEARCH_CASES)
        fail(trial->evaluator->job, STATUS_LIMIT,
             tr(trial->evaluator->job, "the search has more cases than the limit of %d"),
             LIMIT_SEARCH_CASES);
    trial->done |= job_failed(trial->evaluator->job);
    return truth && mpq_sgn(truth);
}

static int64_t high_of(const Trial *trial, const UnknownRange *range) {
    if (!range->base)
        return range->high;
    int64_t base = trial->evaluator->unknowns[(int)range->base] + range->base_offset;
    return base <= range->high ? base - 1 : range->high;
}

static void set_unknown(Trial *trial, size_t index, int64_t value) {
    trial->choice.values[index] = value;
    search_choose(trial->search, &trial->choice, trial->evaluator);
}

static bool holds_for_all(Trial *trial, size_t index) {
    const UnknownRange *range = &trial->search->ranges[index];
    int64_t value = range_start(range), high = high_of(trial, range);
    for (; value <= high && !trial->done; value++) {
        set_unknown(trial, index, value);
        if (!condition_holds(trial))
            return false;
    }
    return true;
}

// What --find adds up or compares: the first thing asked, or else the unknown itself.
static bool take_measure(Trial *trial) {
    const BaseTask *task = trial->task;
    mpq_t measure;
    mpq_init(measure);
    if (task->asked.count > 0)
        mpq_set(measure, value_of(trial->evaluator, task->asked.items[0]));
    else
        search_value(trial->search, 0, trial->evaluator, measure);
    int order = mpq_cmp(measure, trial->total);
    bool is_best =
        trial->search->found == 1 || (task->find == FIND_MAX_VALUE ? order > 0 : order < 0);
    if (task->find == FIND_SUM)
        mpq_add(trial->total, trial->total, measure);
    else if (is_best)
        mpq_set(trial->total, measure);
    mpq_clear(measure);
    return is_best;
}

static void keep(Trial *trial) {
    BaseSearch *search = trial->search;
    Job *job = trial->evaluator->job;
    Find find = trial->task->find;
    search->found++;
    bool is_best = find >= FIND_SUM && take_measure(trial);
    if (find >= FIND_MIN_VALUE && !is_best)
        return;
    if (find == FIND_LEAST && search->found > 1)
        return;
    if (find == FIND_GREATEST || find >= FIND_MIN_VALUE)
        search->solutions.count = 0;
    if (search->solutions.count < LIMIT_SOLUTIONS)
        (void)LIST_PUSH(job, &search->solutions, trial->choice);
    else if (find == FIND_ALL)
        fail(job, STATUS_LIMIT, tr(job, "there are more solutions than the limit of %d"),
             LIMIT_SOLUTIONS);
    trial->done = trial->takes_first || job_failed(job);
}

// False for a choice that another has outdone. One that outdoes the others drops them.
static bool is_optimal(Trial *trial) {
    BaseSearch *search = trial->search;
    mpq_srcptr value = value_of(trial->evaluator, search->optimum->operands[0]);
    int order = mpq_cmp(value, trial->best);
    if (search->found > 0 && order == 0)
        return true;
    if (search->found > 0 && (order > 0) != (search->optimum->kind == TERM_MAXIMAL))
        return false;
    mpq_set(trial->best, value);
    mpq_set_ui(trial->total, 0, 1);
    search->found = search->solutions.count = 0;
    return true;
}

static void consider(Trial *trial, size_t count) {
    BaseSearch *search = trial->search;
    for (size_t i = 0; i < trial->task->asked.count; i++)
        if (!evaluate(trial->evaluator, trial->task->asked.items[i]))
            return;
    for (size_t i = 0; i < count; i++) {
        if (search->ranges[i].leads && trial->choice.values[i] == 0) {
            search->skipped_zero = true;
            return;
        }
    }
    if (!search->optimum || is_optimal(trial))
        keep(trial);
}

// An inner unknown may have an end once the outer ones have their values.
static int64_t inner_end(Trial *trial, size_t index) {
    BaseSearch fixed = *trial->search;
    for (size_t i = 0; i < index; i++)
        fixed.ranges[i].low = fixed.ranges[i].high = trial->choice.values[i];
    for (size_t i = 0; i < fixed.conditions.count; i++)
        bounds_apply(&fixed, index, trial->evaluator, fixed.conditions.items[i]);
    if (!range_is_open(&fixed.ranges[index]))
        return fixed.ranges[index].high;
    search_fail_open(trial->evaluator->job, &fixed.ranges[index]);
    trial->done = true;
    return 0;
}

// How far an unknown with no end is followed in search of the least solution.
static int64_t reach_of(const BaseSearch *search) {
    enum { REACH_WITH_OTHERS = 100 };
    if (search->count > 1)
        return search->ranges->low + REACH_WITH_OTHERS;
    return search->ranges->is_base ? LIMIT_BASE / 2 : search->ranges->low + LIMIT_BASE - 1;
}

static void try_from(Trial *trial, size_t index) {
    const UnknownRange *range = &trial->search->ranges[index];
    bool is_past_last = index == trial->search->count;
    if (is_past_last || range->letter == trial->task->every) {
        if (is_past_last ? condition_holds(trial) : holds_for_all(trial, index))
            consider(trial, index);
        return;
    }
    int64_t high = high_of(trial, range);
    if (range_is_open(range))
        high = index == 0 ? reach_of(trial->search) : inner_end(trial, index);
    for (int64_t step = 0; step <= high - range->low && !trial->done; step++) {
        set_unknown(trial, index, trial->descends ? high - step : range->low + step);
        try_from(trial, index + 1);
    }
}

static void try_candidates(Trial *trial) {
    const BaseSearch *search = trial->search;
    const UnknownRange *range = search->ranges;
    size_t count = search->candidates.count;
    for (size_t i = 0; i < count && !trial->done; i++) {
        int64_t value = search->candidates.items[trial->descends ? count - 1 - i : i];
        if (search->kind != SEARCH_LIST && (value < range->low || value > range->high))
            continue;
        set_unknown(trial, 0, value);
        try_from(trial, 1);
    }
}

// Counts and adds up an interval of any length without going through it.
static void measure_interval(Trial *trial) {
    BaseSearch *search = trial->search;
    const UnknownRange *range = search->ranges;
    search->found = range->low <= range->high ? (uint64_t)(range->high - range->low + 1) : 0;
    mpz_t count;
    mpz_init(count);
    mpz_ptr sum = mpq_numref(trial->total);
    big_set(count, (int64_t)search->found);
    big_set(sum, range->low + range->high);
    mpz_mul(sum, sum, count);
    mpz_divexact_ui(sum, sum, 2);
    mpz_clear(count);
}

static bool fail_unfinished(Job *job, const BaseSearch *search) {
    fail(
        job, STATUS_UNSUPPORTED,
        tr(job,
           "there is no solution up to %c = %lld, and razbor cannot tell whether there is one beyond"),
        search->ranges->letter, (long long)reach_of(search));
    return advise(job, tr(job, "Narrow the range with a condition, such as 1 <= x <= 2030."));
}

bool search_run(BaseSearch *search, const BaseTask *task, Evaluator *evaluator, mpq_ptr total) {
    Job *job = evaluator->job;
    Trial trial = {search, task, evaluator, total};
    trial.descends = task->find == FIND_GREATEST && !search->optimum;
    trial.takes_first = trial.descends || (task->find == FIND_LEAST && !search->optimum);
    mpq_init(trial.best);
    evaluator->work = 0;
    if (search_has_candidates(search))
        try_candidates(&trial);
    else if (search->kind == SEARCH_INTERVAL && task->find >= FIND_COUNT && task->asked.count == 0)
        measure_interval(&trial);
    else
        try_from(&trial, 0);
    mpq_clear(trial.best);
    if (task->find == FIND_COUNT)
        big_set(mpq_numref(total), (int64_t)search->found);
    if (search->found == 0 && !search_has_candidates(search) && range_is_open(search->ranges))
        fail_unfinished(job, search);
    return !job_failed(job);
}

bool search_fail_open(Job *job, const UnknownRange *range) {
    fail(job, STATUS_BAD_INPUT,
         tr(job, "nothing bounds %c from above, so the solutions may have no end"), range->letter);
    return advise(
        job,
        tr(job, "Add an upper bound, such as x <= 100, or ask for the least with --find least."));
}

bool search_fail_empty(Job *job, const BaseSearch *search) {
    if (search->kind == SEARCH_LIST)
        return fail(job, STATUS_WRONG, tr(job, "none of the listed numbers fits"));
    if (search->kind != SEARCH_RANGE || search->cases == 0)
        return fail(job, STATUS_WRONG, tr(job, "there is no solution in whole numbers"));
    Text ranges = {.job = job};
    text_add_ranges(&ranges, search);
    return fail(job, STATUS_WRONG, tr(job, "there is no solution for %s"), text_string(&ranges));
}
