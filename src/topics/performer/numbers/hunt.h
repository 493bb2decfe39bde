// ЕГЭ 25: a hunt for the numbers n that fit a mask, or whose divisors meet some conditions.
//
//     --let 'M = min(1 < d < n) + max(1 < d < n)'  --where 'n > 640000'  --where 'M ends in 36'
//     --first 5  --show n  --show M
#pragma once

#include "topics/performer/inquiry.h"
#include "topics/performer/numbers/mask.h"

// In the order of the quantities. From DIVISOR_COUNT on, the last argument picks the divisors d.
typedef enum {
    HUNT_NUMBER,
    HUNT_DIVISOR,
    HUNT_PLACE,
    HUNT_FITS,
    DIVISOR_COUNT,
    DIVISOR_SUM,
    DIVISOR_PRODUCT,
    DIVISOR_MEAN,
    DIVISOR_LEAST,
    DIVISOR_GREATEST,
    DIVISOR_NTH,
    DIVISOR_FACTORS, // the prime ones, each as often as it divides
    DIVISOR_LIST,
} HuntQuantity;

typedef enum { ANY_DIVISOR, ODD_DIVISOR, EVEN_DIVISOR, PRIME_DIVISOR } DivisorClass;

// Which divisors a term is about: its common conditions, and the rest.
typedef struct {
    DivisorClass kind;
    bool omits_one, omits_itself;
    const Formula *rest; // or NULL
} DivisorFilter;

enum { MOST_PRIMES = 16, MOST_COLUMNS = 6, MOST_POWERS = 4 };

typedef struct {
    int64_t prime;
    int times;
} PrimePower;

// n is a product of powers of these primes.
typedef struct {
    int64_t prime;
    int parity; // of the exponent; or -1
} PowerRule;

// How the numbers worth testing are found.
typedef enum { WALK_MULTIPLES, WALK_MASK, WALK_SQUARES, WALK_ODD_SQUARES, WALK_POWERS } HuntWalk;

typedef enum { ORDER_RISING, ORDER_FALLING, ORDER_BY_LAST } RowOrder;

typedef struct {
    int64_t key, number, place;
} Catch;

typedef struct {
    Terms terms; // first, so that the hunt can be found from it
    Arena arena;
    Inquiry inquiry;
    size_t number, divisor; // the terms n and d
    DivisorFilter filters[MOST_TERMS];
    const Formula *definitions[MOST_TERMS]; // of letters
    Mask mask;
    PowerRule powers[MOST_POWERS];
    int power_count;
    const Formula *columns[MOST_COLUMNS];
    Inquiry summaries[MOST_COLUMNS]; // asked in place of the rows
    int column_count, summary_count;
    int64_t wanted; // or 0 for all
    bool descends;
    RowOrder order;

    // The number that is being tested.
    uint32_t known; // a bit for each term
    PrimePower factors[MOST_PRIMES];
    int factor_count; // or -1 before it is factored
    Integers divisors, chosen, primes;
    bool lacks_divisor;
    bool is_saturated; // a letter is too large for its term, which holds INT64_MAX

    HuntWalk walk;
    IntegerRange range;
    int64_t step, tested;
    uint64_t spent;
    LIST(Catch) catches;
    Tally tallies[MOST_COLUMNS];
} Hunt;

bool hunt_read(Job *job, const Given *given, Hunt *hunt);
bool hunt_search(Hunt *hunt);

void hunt_consider(Hunt *hunt, int64_t number);
// For the number that is being considered; it computes the terms that the formula needs.
int64_t hunt_value(Hunt *hunt, const Formula *formula);
bool hunt_factor(Hunt *hunt);
// Leaves them in `chosen`, in rising order.
void hunt_choose_divisors(Hunt *hunt, size_t term);

void hunt_state(const Given *given, Working *working);
void hunt_show_python(Hunt *hunt, Working *working);
// For Terms.describe.
const char *hunt_describe(const Terms *terms, const Term *term, Voice voice);
const char *hunt_describe_python(const Hunt *hunt, size_t index);

// Whether the mask is for n itself, and not for what `fits` names.
static inline bool hunt_masks_number(const Hunt *hunt) {
    return hunt->mask.count > 0 && terms_find(&hunt->terms, HUNT_FITS) == NO_TERM;
}

static inline bool hunt_lists(const Hunt *hunt, const Formula *column) {
    return column->kind == FORMULA_VARIABLE &&
           hunt->terms.items[column->index].quantity == DIVISOR_LIST;
}
