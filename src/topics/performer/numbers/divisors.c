// The terms of one number. It is factored only if a condition gets as far as its divisors.
#include "core/overflow.h"
#include "topics/performer/numbers/hunt.h"

static int64_t current(const Hunt *hunt) {
    return hunt->terms.values[hunt->number];
}

void hunt_consider(Hunt *hunt, int64_t number) {
    hunt->terms.values[hunt->number] = number;
    hunt->known = 0;
    hunt->is_saturated = false;
    hunt->factor_count = -1;
    hunt->divisors.count = 0;
}

static bool divides(int64_t divisor, int64_t number) {
    // Much the quicker in 32 bits.
    return number <= UINT32_MAX ? (uint32_t)number % (uint32_t)divisor == 0 : number % divisor == 0;
}

static bool has_factor_among(const Integers *primes, int64_t number) {
    for (size_t i = 0; i < primes->count && primes->items[i] * primes->items[i] <= number; i++) {
        if (divides(primes->items[i], number))
            return true;
    }
    return false;
}

// The primes are kept up to a size that serves all the exam's numbers; then odd numbers stand in.
static int64_t trial_divisor(Hunt *hunt, size_t index) {
    enum { MOST_KEPT = 10000 };
    Integers *primes = &hunt->primes;
    if (index < primes->count)
        return primes->items[index];
    int64_t next = primes->count ? primes->items[primes->count - 1] + 1 : 2;
    if (primes->count == MOST_KEPT)
        return next + 1 + 2 * (int64_t)(index - MOST_KEPT);
    while (has_factor_among(primes, next))
        next++;
    return LIST_PUSH(hunt->arena.job, primes, next) ? next : INT32_MAX;
}

bool hunt_factor(Hunt *hunt) {
    if (hunt->factor_count >= 0)
        return true;
    int64_t rest = current(hunt);
    size_t tried = 0;
    hunt->factor_count = 0;
    for (int64_t prime = trial_divisor(hunt, 0); prime * prime <= rest;
         prime = trial_divisor(hunt, ++tried)) {
        int times = 0;
        for (; divides(prime, rest); times++)
            rest /= prime;
        if (times > 0)
            hunt->factors[hunt->factor_count++] = (PrimePower){prime, times};
    }
    if (rest > 1)
        hunt->factors[hunt->factor_count++] = (PrimePower){rest, 1};
    return spend(hunt->arena.job, &hunt->spent, tried);
}

static void list_divisors(Hunt *hunt) {
    Job *job = hunt->arena.job;
    Integers *divisors = &hunt->divisors;
    if (divisors->count > 0 || !LIST_PUSH(job, divisors, 1))
        return;
    for (int i = 0; i < hunt->factor_count; i++) {
        size_t known = divisors->count;
        for (size_t j = 0; j < known * (size_t)hunt->factors[i].times; j++) {
            int64_t multiple = divisors->items[j] * hunt->factors[i].prime;
            if (!LIST_PUSH(job, divisors, multiple))
                return;
        }
    }
    sort_distinct(divisors->items, divisors->count);
}

static bool passes(Hunt *hunt, const DivisorFilter *filter, int64_t divisor) {
    if ((filter->omits_one && divisor == 1) || (filter->omits_itself && divisor == current(hunt)) ||
        (filter->kind == ODD_DIVISOR && divisor % 2 == 0) ||
        (filter->kind == EVEN_DIVISOR && divisor % 2 != 0))
        return false;
    hunt->terms.values[hunt->divisor] = divisor;
    return !filter->rest || hunt_value(hunt, filter->rest);
}

void hunt_choose_divisors(Hunt *hunt, size_t term) {
    enum { WORK_OF_A_DIVISOR = 10 };
    Job *job = hunt->arena.job;
    const DivisorFilter *filter = &hunt->filters[term];
    bool repeats = hunt->terms.items[term].quantity == DIVISOR_FACTORS;
    hunt->chosen.count = 0;
    if (!hunt_factor(hunt))
        return;
    if (repeats || filter->kind == PRIME_DIVISOR) {
        for (int i = 0; i < hunt->factor_count; i++) {
            if (!passes(hunt, filter, hunt->factors[i].prime))
                continue;
            for (int times = repeats ? hunt->factors[i].times : 1; times > 0; times--)
                (void)LIST_PUSH(job, &hunt->chosen, hunt->factors[i].prime);
        }
        return;
    }
    list_divisors(hunt);
    for (size_t i = 0; i < hunt->divisors.count; i++) {
        if (passes(hunt, filter, hunt->divisors.items[i]))
            (void)LIST_PUSH(job, &hunt->chosen, hunt->divisors.items[i]);
    }
    spend(job, &hunt->spent, WORK_OF_A_DIVISOR * hunt->divisors.count);
}

// The place counts from 1, or from -1 for the greatest.
static int64_t chosen_at(Hunt *hunt, int64_t place) {
    int64_t count = (int64_t)hunt->chosen.count, index = place < 0 ? count + place : place - 1;
    hunt->lacks_divisor |= index < 0 || index >= count;
    return index < 0 || index >= count ? 0 : hunt->chosen.items[index];
}

static int64_t fold_chosen(Hunt *hunt, HuntQuantity quantity) {
    const Integers *chosen = &hunt->chosen;
    int64_t total = quantity == DIVISOR_PRODUCT && chosen->count > 0;
    for (size_t i = 0; i < chosen->count; i++) {
        bool overflows = quantity == DIVISOR_PRODUCT
                             ? multiply_overflows(total, chosen->items[i], &total)
                             : add_overflows(total, chosen->items[i], &total);
        if (overflows) {
            fail_past_64_bits(hunt->arena.job);
            return 0;
        }
    }
    return quantity == DIVISOR_MEAN && chosen->count > 0 ? total / (int64_t)chosen->count : total;
}

// A product of a few divisors is easily too large, and then only has to be seen to be so.
static int64_t saturated_value(Hunt *hunt, const Formula *formula) {
    if (formula->kind != FORMULA_MULTIPLY)
        return terms_value(&hunt->terms, formula);
    int64_t left = saturated_value(hunt, formula->operands[0]);
    int64_t right = saturated_value(hunt, formula->operands[1]), product;
    if (!multiply_overflows(left, right, &product))
        return product;
    hunt->is_saturated = true;
    if (left > 0 && right > 0)
        return INT64_MAX;
    fail_past_64_bits(hunt->arena.job);
    return 0;
}

static void compute_terms(Hunt *hunt, const Formula *formula);

static int64_t compute_term(Hunt *hunt, size_t index) {
    const Term *term = &hunt->terms.items[index];
    if (hunt->definitions[index]) {
        // Its divisors are chosen afresh, to see whether one is missing.
        hunt->known = 0;
        hunt->lacks_divisor = false;
        compute_terms(hunt, hunt->definitions[index]);
        return hunt->lacks_divisor ? 0 : saturated_value(hunt, hunt->definitions[index]);
    }
    if (term->quantity == HUNT_FITS)
        return mask_fits(&hunt->mask, hunt_value(hunt, term->arguments[0]));
    hunt_choose_divisors(hunt, index);
    switch (term->quantity) {
    case DIVISOR_SUM:
    case DIVISOR_PRODUCT:
    case DIVISOR_MEAN: return fold_chosen(hunt, term->quantity);
    case DIVISOR_LEAST: return chosen_at(hunt, 1);
    case DIVISOR_GREATEST: return chosen_at(hunt, -1);
    case DIVISOR_NTH: return chosen_at(hunt, terms_value(&hunt->terms, term->arguments[0]));
    default: return (int64_t)hunt->chosen.count;
    }
}

static void compute_terms(Hunt *hunt, const Formula *formula) {
    for (size_t i = 0; i < formula->count; i++)
        compute_terms(hunt, formula->operands[i]);
    if (formula->kind != FORMULA_VARIABLE || hunt->known >> formula->index & 1)
        return;
    int quantity = hunt->terms.items[formula->index].quantity;
    if (quantity < HUNT_FITS)
        return;
    hunt->terms.values[formula->index] = compute_term(hunt, formula->index);
    hunt->known |= (uint32_t)(quantity != HUNT_FITS) << formula->index;
}

int64_t hunt_value(Hunt *hunt, const Formula *formula) {
    compute_terms(hunt, formula);
    return terms_value(&hunt->terms, formula);
}
