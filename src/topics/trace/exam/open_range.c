// A search with no end given goes well past the program's constants, and well past the last value
// that fits. Where such values keep coming, it names no extreme and no count.
//
// Nothing is known of the program, so some values may make it run for ever. A run that takes far
// longer than any that has ended is cut off, and counts as printing nothing.
#include <ctype.h>
#include <stdlib.h>

#include "core/hash.h"
#include "core/limits.h"
#include "topics/trace/exam/search.h"

enum {
    LEAST_REACH = 1000,
    LEAST_INPUT_REACH = 20000,
    PAST_CONSTANTS = 4,
    PAST_LAST_FIT = 17,   // so that a number may have one more digit, in any usual base
    WIDEST_SPREAD = 1000, // of the values that fit, before they are taken to go on for ever
    LEAST_PATIENCE = 20000,
    PAST_LONGEST_RUN = 30,
    LAST_PATIENCE = 20000000,
    MOST_CUT_OFF = 60, // in a row
    VALUES_PER_REPORT = 1 << 12,
};

static const int64_t LARGEST_CONSTANT = INT64_C(1000000000000);

typedef struct {
    Search *search;
    int64_t constant; // the largest in the task
    uint64_t most_work;
    LIST(int64_t) fits;
    uint64_t output;     // a hash of the last run's
    int64_t last_change; // the value at which that changed
} Walk;

static int64_t largest_in(const char *text, int64_t largest) {
    while (*text) {
        if (!isdigit((unsigned char)*text)) {
            text++;
            continue;
        }
        char *end;
        int64_t number = strtoll(text, &end, 10);
        text = end;
        if (number > largest)
            largest = number < LARGEST_CONSTANT ? number : LARGEST_CONSTANT;
    }
    return largest;
}

static int64_t largest_constant(const Search *search) {
    const CaseList *cases = &search->question->cases;
    int64_t largest = largest_in(search->trial->task->source.text, 1);
    for (size_t i = 0; i < cases->count; i++)
        for (size_t j = 0; j < cases->items[i].count; j++)
            largest = largest_in(cases->items[i].items[j], largest);
    return largest;
}

static bool give_up(const Walk *walk, int64_t value, bool has_fits) {
    Job *job = walk->search->trial->task->job;
    if (has_fits)
        fail(job, STATUS_WRONG,
             tr(job, "values that fit keep coming as far as %lld, and seem to have no end"),
             (long long)value);
    else
        fail(job, STATUS_LIMIT, tr(job, "the search reached the limit of %llu steps at %lld"),
             (unsigned long long)walk->most_work, (long long)value);
    return advise(job, tr(job, "Give both ends of the range."));
}

static bool try_value(Walk *walk, int64_t value, bool *fits, bool *is_cut_off) {
    Search *search = walk->search;
    Trial *trial = search->trial;
    uint64_t cut_off = search->cut_off, patience = PAST_LONGEST_RUN * trial->longest_run;
    if (patience > trial->patience)
        trial->patience = patience;
    if (value < search->low)
        search->low = value;
    if (value > search->high)
        search->high = value;
    if (!search_try(search, value, fits))
        return false;
    if (value % VALUES_PER_REPORT == 0 && !job_progress(trial->task->job, trial->work, 0))
        return false;
    uint64_t output = hash_bytes(HASH_START, trial->output.bytes, trial->output.length);
    if (output != walk->output)
        walk->last_change = value;
    walk->output = output;
    *is_cut_off = search->cut_off > cut_off;
    if (!*fits)
        return true;
    return LIST_PUSH(trial->task->job, &walk->fits, value);
}

// Goes from `start` by `step`. `wants_one` stops it at the first fit;
// `must_find` keeps it going until there is one, or the output has long stopped changing.
static bool walk_from(Walk *walk, int64_t start, int step, bool wants_one, bool must_find) {
    Trial *trial = walk->search->trial;
    bool is_input = walk->search->question->cases.count == 0 && step > 0;
    int64_t least = is_input ? LEAST_INPUT_REACH : LEAST_REACH, first_fit = 0, last_fit = 0;
    if (least < PAST_CONSTANTS * walk->constant)
        least = PAST_CONSTANTS * walk->constant;
    for (int64_t distance = 1, cut_in_row = 0;; distance++) {
        int64_t value = start + step * (distance - 1), size = distance + llabs(start);
        bool is_far = distance > least && size > PAST_LAST_FIT * last_fit;
        bool has_settled = size > PAST_LAST_FIT * llabs(walk->last_change);
        if (is_far && (last_fit || !must_find || has_settled))
            return true;
        if (trial->work > walk->most_work)
            return give_up(walk, value, last_fit && size < 2 * last_fit);
        bool fits, is_cut_off;
        if (!try_value(walk, value, &fits, &is_cut_off))
            return false;
        bool was_run = walk->search->question->parity != !(value & 1);
        if (was_run)
            cut_in_row = is_cut_off ? cut_in_row + 1 : 0;
        if ((fits && wants_one) || (cut_in_row > MOST_CUT_OFF && step < 0))
            return true;
        if (!fits)
            continue;
        if (first_fit == 0)
            first_fit = size;
        last_fit = size;
        if (distance > least && (!is_input || size > WIDEST_SPREAD * first_fit))
            return give_up(walk, value, true);
    }
}

// An extreme is no answer if the run next to it was cut off too soon.
static bool confirm(Walk *walk, int64_t neighbour) {
    Search *search = walk->search, probe = *search;
    Job *job = search->trial->task->job;
    bool fits;
    if (search->cut_off == 0 || neighbour < search->low || neighbour > search->high)
        return true;
    search->trial->patience *= PAST_LONGEST_RUN;
    if (!search_try(&probe, neighbour, &fits))
        return false;
    if (!fits)
        return true;
    fail(job, STATUS_LIMIT, tr(job, "some runs take too long for a search with no end given"));
    return advise(job, tr(job, "Give both ends of the range."));
}

// For a least value, and in mirror image for a greatest.
static bool find_extreme(Walk *walk, int step) {
    const ExamQuestion *question = walk->search->question;
    bool has_near = step > 0 ? question->has_low : question->has_high;
    bool has_far = step > 0 ? question->has_high : question->has_low;
    int64_t near = step > 0 ? question->low : question->high,
            far = step > 0 ? question->high : question->low;
    if (has_near)
        return walk_from(walk, near, step, true, step > 0);
    int64_t start = has_far ? far : -step;
    if (!walk_from(walk, start, -step, false, has_far && step < 0))
        return false;
    if (walk->fits.count || has_far)
        return true;
    if (!walk_from(walk, 0, step, true, step > 0))
        return false;
    if (walk->fits.count || step > 0)
        return true;
    return walk_from(walk, walk->search->high + 1, 1, false, true);
}

static bool find_all(Walk *walk) {
    const ExamQuestion *question = walk->search->question;
    if (!question->has_low &&
        !walk_from(walk, question->has_high ? question->high : -1, -1, false, false))
        return false;
    if (question->has_high)
        return true;
    bool must_find = question->cases.count == 0 && walk->fits.count == 0;
    return walk_from(walk, question->has_low ? question->low : 0, 1, false, must_find);
}

static int ascending(const void *left, const void *right) {
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

// All of them, or with a `step` only the extreme one.
static bool keep_fits(Walk *walk, int step) {
    Search *search = walk->search;
    int64_t *fits = walk->fits.items;
    size_t count = walk->fits.count;
    if (count == 0)
        return true;
    qsort(fits, count, sizeof *fits, ascending);
    if (step != 0) {
        int64_t extreme = step > 0 ? fits[0] : fits[count - 1];
        int stride = search->question->parity < 0 ? step : 2 * step;
        if (!confirm(walk, extreme - stride))
            return false;
        return search_keep(search, extreme);
    }
    for (size_t i = 0; i < count; i++)
        if (!search_keep(search, fits[i]))
            return false;
    return true;
}

bool search_open_range(Search *search) {
    const TraceTask *task = search->trial->task;
    ExamFind find = search->question->find;
    Walk walk = {search, largest_constant(search),
                 task->setup.max_steps ? task->setup.max_steps : DEFAULT_OPEN_SEARCH_STEPS};
    int step = (find == FIND_LEAST) - (find == FIND_GREATEST);
    uint64_t patience = PAST_LONGEST_RUN * (uint64_t)walk.constant;
    search->trial->patience = patience < LEAST_PATIENCE ? LEAST_PATIENCE : patience;
    if (search->trial->patience > LAST_PATIENCE)
        search->trial->patience = LAST_PATIENCE;
    search->low = INT64_MAX;
    search->high = INT64_MIN;
    bool is_done = step ? find_extreme(&walk, step) : find_all(&walk);
    if (is_done)
        is_done = keep_fits(&walk, step);
    job_free(task->job, walk.fits.items);
    return is_done;
}
