// Chooses the method, and works out each unknown's range: from the part that it plays, from the
// bounds that are stated, and from those that can be proved.
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "topics/base/search/bounds.h"
#include "topics/base/search/carries.h"
#include "topics/base/search/divisors.h"

static UnknownRange *range_of(BaseSearch *search, char letter) {
    UnknownRange *range = search->ranges;
    while (range->letter != letter)
        range++;
    return range;
}

static void note_number(BaseSearch *search, const Literal *literal) {
    const Numeral *numeral = &literal->numeral;
    UnknownRange *base = literal->unknown_base ? range_of(search, literal->unknown_base) : NULL;
    if (base) {
        base->is_base = true;
        range_narrow(base, 2 - literal->base_offset, UNBOUNDED);
    }
    for (size_t i = 0; i < numeral_length(numeral); i++) {
        Digit digit = numeral->digits[i];
        if (digit < UNKNOWN_DIGIT) {
            if (base)
                range_narrow(base, (int64_t)digit + 1 - literal->base_offset, UNBOUNDED);
            continue;
        }
        UnknownRange *range = range_of(search, (char)(digit - UNKNOWN_DIGIT));
        range->is_digit = true;
        range->leads |= i == 0 && numeral->whole > 1;
        if (base && base != range) {
            range->base = base->letter;
            range->base_offset = literal->base_offset;
        }
        range_narrow(range, 0, base ? UNBOUNDED : (int64_t)numeral->base - 1);
    }
}

static void note_parts(BaseSearch *search, const Forest *forest) {
    for (size_t i = 0; i < forest->terms.count; i++) {
        const BaseTerm *term = forest->terms.items[i];
        if (term->kind == TERM_NUMBER && term->varies)
            note_number(search, &term->literal);
        if (kind_has_base(term->kind) && term->operands[1]->kind == TERM_UNKNOWN) {
            UnknownRange *range = range_of(search, term->operands[1]->letter);
            range->is_base = true;
            range_narrow(range, 2, UNBOUNDED);
        }
    }
}

static void order_loops(BaseSearch *search, char every) {
    BaseSearch ordered = *search;
    ordered.count = 0;
    for (int rank = 0; rank < 3; rank++)
        for (const UnknownRange *range = search->ranges; range < search->ranges + search->count;
             range++)
            if (rank == (range->letter == every ? 2 : !range->is_base))
                ordered.ranges[ordered.count++] = *range;
    *search = ordered;
}

static bool is_plain_list(const BaseSearch *search, const BaseTerm *condition) {
    if (condition->kind != TERM_AMONG || condition->operands[0]->kind != TERM_UNKNOWN)
        return false;
    for (size_t i = 1; i < condition->count; i++)
        if (condition->operands[i]->varies)
            return false;
    return search->count == 1 && !search->key;
}

static bool list_conditions(Job *job, BaseSearch *search, const BaseTerm *term) {
    if (term->kind == TERM_AND)
        return list_conditions(job, search, term->operands[0]) &&
               list_conditions(job, search, term->operands[1]);
    if (term_is_optimum(term))
        search->optimum = term;
    if (is_plain_list(search, term)) {
        search->kind = SEARCH_LIST;
        search->key = term;
    }
    return LIST_PUSH(job, &search->conditions, term);
}

// Lists the conditions and tells the part that each unknown plays, with no arithmetic.
static bool search_survey(BaseSearch *search, const BaseTask *task) {
    Job *job = task_job(task);
    for (const char *letter = task->unknowns; *letter; letter++)
        search->ranges[search->count++] = (UnknownRange){*letter, -UNBOUNDED, UNBOUNDED};
    note_parts(search, &task->forest);
    order_loops(search, task->every);
    if (!list_conditions(job, search, task->root))
        return false;
    for (size_t i = 0; i < task->forest.terms.count; i++) {
        const BaseTerm *term = task->forest.terms.items[i];
        if (term_is_optimum(term) && (term != search->optimum || task->every))
            return term_fail(
                job, term, STATUS_UNSUPPORTED,
                tr(job,
                   "a search takes one minimal() or maximal(), joined to the other conditions by 'and'"));
    }
    return true;
}

static int64_t rounded(mpq_srcptr value, bool up) {
    mpz_t whole;
    mpz_init(whole);
    if (up)
        mpz_cdiv_q(whole, mpq_numref(value), mpq_denref(value));
    else
        mpz_fdiv_q(whole, mpq_numref(value), mpq_denref(value));
    int64_t result = get_int64(whole);
    mpz_clear(whole);
    if (result > UNBOUNDED)
        return UNBOUNDED;
    return result < -UNBOUNDED ? -UNBOUNDED : result;
}

static bool fail_too_far(Job *job, const BaseTerm *term) {
    return fail_at(job, STATUS_LIMIT, term->source, term->span,
                   tr(job, "an unknown is limited to %d digits"), 18);
}

// Applies a condition of the form x < 5, and returns whether it is of that form.
static bool note_bound(BaseSearch *search, Evaluator *evaluator, const BaseTerm *term) {
    if (!term_is_relation(term) || term->kind == TERM_UNEQUAL)
        return false;
    bool on_right = term->operands[1]->kind == TERM_UNKNOWN;
    const BaseTerm *unknown = term->operands[on_right], *bound = term->operands[!on_right];
    mpq_srcptr value =
        unknown->kind == TERM_UNKNOWN && !bound->varies ? evaluate(evaluator, bound) : NULL;
    if (!value)
        return false;
    int64_t floor = rounded(value, false), ceiling = rounded(value, true);
    if (floor == UNBOUNDED || floor == -UNBOUNDED)
        return fail_too_far(evaluator->job, bound);
    UnknownRange *range = range_of(search, unknown->letter);
    bool inclusive = relation_holds(term->kind, 0);
    if (!relation_holds(term->kind, on_right ? 1 : -1)) {
        range_narrow(range, inclusive ? ceiling : floor + 1, UNBOUNDED);
        range->leads = false; // whoever sets a lower bound decides about 0
    }
    if (!relation_holds(term->kind, on_right ? -1 : 1))
        range_narrow(range, -UNBOUNDED, inclusive ? floor : ceiling - 1);
    return true;
}

typedef struct {
    mpq_srcptr value;
    int64_t place;
} Member;

static int by_value(const void *first, const void *second) {
    const Member *one = first, *other = second;
    int order = mpq_cmp(one->value, other->value);
    return order ? order : (one->place > other->place) - (one->place < other->place);
}

static bool plan_list(BaseSearch *search, Evaluator *evaluator) {
    Job *job = evaluator->job;
    size_t count = search->key->count - 1;
    Member *members = job_alloc_array(job, count, sizeof *members);
    if (!members || !LIST_RESERVE(job, &search->candidates, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        members[i] = (Member){evaluate(evaluator, search->key->operands[i + 1]), (int64_t)i + 1};
        if (!members[i].value)
            return false;
    }
    qsort(members, count, sizeof *members, by_value);
    for (size_t i = 0; i < count; i++)
        search->candidates.items[search->candidates.count++] = members[i].place;
    job_free(job, members);
    evaluator->list = search->key;
    search->cases = count;
    return true;
}

static bool list_roots(BaseSearch *search, Evaluator *evaluator, const BaseTerm *equation) {
    BasePolynomial difference;
    Cuts cuts = {0};
    mpz_t value;
    polynomial_init(&difference);
    mpz_init(value);
    bool fits = equation->kind == TERM_EQUAL &&
                polynomial_of_relation(&difference, evaluator, equation, search->ranges->letter) &&
                difference.degree >= 0;
    if (fits && !polynomial_cuts(&difference, &cuts))
        fail_too_far(evaluator->job, equation);
    for (size_t i = 0; i < cuts.count; i++) {
        polynomial_value(value, &difference, cuts.at[i]);
        if (mpz_sgn(value) == 0)
            (void)LIST_PUSH(evaluator->job, &search->candidates, cuts.at[i]);
    }
    mpz_clear(value);
    polynomial_clear(&difference);
    return fits;
}

static SearchKind method_for(BaseSearch *search, Evaluator *evaluator, const BaseTerm *condition) {
    Remainder remainder;
    Ledger ledger;
    if (search->count > 1) {
        bool is_bounded =
            ledger_of(&ledger, search, evaluator, condition) && ledger_bound(&ledger, search);
        return is_bounded ? SEARCH_CARRIES : SEARCH_RANGE;
    }
    if (list_roots(search, evaluator, condition))
        return SEARCH_ROOTS;
    bool is_natural = search->ranges->low > 0 || search->ranges->low == -UNBOUNDED;
    if (is_natural && remainder_of(&remainder, evaluator, condition) &&
        divisors_list(evaluator->job, search, remainder))
        return SEARCH_DIVISORS;
    return SEARCH_RANGE;
}

static void prove_ranges(BaseSearch *search, const BaseTask *task, Evaluator *evaluator) {
    for (UnknownRange *range = search->ranges; range < search->ranges + search->count; range++) {
        range->low_assumed = range->low == -UNBOUNDED;
        if (range->low_assumed)
            range->low = 1;
    }
    bool all_fit = search->count == 1 && task->find < FIND_MIN_VALUE;
    for (size_t i = 0; i < search->conditions.count; i++) {
        const BaseTerm *condition = search->conditions.items[i];
        if (note_bound(search, evaluator, condition))
            continue;
        for (size_t index = 0; index < search->count; index++)
            if (search->count == 1 || range_is_open(&search->ranges[index]))
                all_fit &= bounds_apply(search, index, evaluator, condition);
    }
    if (all_fit && !search->ranges->is_digit)
        search->kind = SEARCH_INTERVAL;
}

// Too many where a digit depends on an unknown base, but by a small factor.
static double count_cases(BaseSearch *search) {
    double cases = 1, dependent = 1;
    for (UnknownRange *range = search->ranges; range < search->ranges + search->count; range++) {
        int64_t high = range->high;
        if (range->base && range_of(search, range->base)->high <= high) {
            high = range_of(search, range->base)->high - 1;
            dependent++;
        }
        cases *= fmax((double)(high - range->low) + 1, 0);
    }
    return ceil(cases / dependent);
}

static bool check_ranges(BaseSearch *search, const BaseTask *task) {
    Job *job = task_job(task);
    const UnknownRange *last = &search->ranges[search->count - 1];
    if (task->every && (range_is_open(last) || last->is_base))
        return fail(job, STATUS_BAD_INPUT, "--for-all: %s",
                    tr(job, "this must be a digit, or a number with bounds"));
    bool takes_first = task->find == FIND_LEAST && !search->optimum;
    if (range_is_open(search->ranges) && !takes_first)
        return search_fail_open(job, search->ranges);
    bool may_stop = takes_first || (task->find == FIND_GREATEST && !search->optimum);
    for (size_t i = 1; i < search->count; i++)
        may_stop |= range_is_open(&search->ranges[i]); // its end is found within the loop
    double cases = count_cases(search);
    search->cases = (uint64_t)fmin(cases, LIMIT_SEARCH_CASES);
    if (search->kind == SEARCH_INTERVAL || may_stop || cases <= LIMIT_SEARCH_CASES)
        return true;
    fail(job, STATUS_LIMIT, tr(job, "the search has more cases than the limit of %d"),
         LIMIT_SEARCH_CASES);
    return advise(job, tr(job, "Narrow the range with a condition, such as 1 <= x <= 2030."));
}

bool search_plan(BaseSearch *search, const BaseTask *task, Evaluator *evaluator) {
    Job *job = evaluator->job;
    evaluator->searching = true;
    if (!search_survey(search, task))
        return false;
    if (search->kind == SEARCH_LIST)
        return plan_list(search, evaluator);
    for (size_t i = 0; i < search->conditions.count; i++)
        note_bound(search, evaluator, search->conditions.items[i]);
    for (size_t i = 0; i < search->conditions.count && !search->key && !task->every; i++) {
        search->kind = method_for(search, evaluator, search->conditions.items[i]);
        if (search->kind != SEARCH_RANGE)
            search->key = search->conditions.items[i];
    }
    search->cases = search->candidates.count;
    if (search_has_candidates(search))
        return !job_failed(job);
    prove_ranges(search, task, evaluator);
    return !job_failed(job) && check_ranges(search, task);
}

void text_add_ranges(Text *text, const BaseSearch *search) {
    for (const UnknownRange *range = search->ranges; range < search->ranges + search->count;
         range++) {
        text_add(text, range > search->ranges ? ", " : "");
        if (range_is_open(range)) {
            text_format(text, "%c ≥ %" PRId64, range->letter, range_start(range));
            continue;
        }
        if (range_start(range) == range->high) {
            text_format(text, "%c = %" PRId64, range->letter, range->high);
            continue;
        }
        text_format(text, "%" PRId64 " ≤ %c", range_start(range), range->letter);
        if (range->high < UNBOUNDED)
            text_format(text, " ≤ %" PRId64, range->high);
        else
            text_format(text, " < %c", range->base);
        if (range->high == UNBOUNDED && range->base_offset)
            text_format(text, "%+d", range->base_offset);
    }
}
