#include "topics/logic/boolean/cover.h"

#include "core/limits.h"
#include "topics/logic/boolean/laws.h"

enum { MOST_ROWS = 1 << LIMIT_SIMPLIFIED_VARIABLES };
// After so many tries the best cover so far is taken. Any cover is an equivalent formula.
enum { MOST_TRIES = 20000 };

// The rows that have `values` in the places of `fixed`.
typedef struct {
    uint32_t fixed, values;
} Cube;

typedef struct {
    Cube cubes[MOST_ROWS];
    size_t count, cost;
} Cover;

typedef struct {
    uint32_t rows;
    bool truth[MOST_ROWS];
    LIST(Cube) primes;
    size_t primes_at[MOST_ROWS]; // how many hold the row
    size_t covering[MOST_ROWS];  // how many of those in `partial` do
    Cover partial, best;
    size_t tries;
} Covering;

static bool cube_has(Cube cube, uint32_t row) {
    return (row & cube.fixed) == cube.values;
}

static bool is_implicant(const Covering *covering, Cube cube) {
    for (uint32_t row = cube.values; row < covering->rows; row++)
        if (cube_has(cube, row) && !covering->truth[row])
            return false;
    return true;
}

static bool is_prime(const Covering *covering, Cube cube) {
    if (!is_implicant(covering, cube))
        return false;
    for (uint32_t place = 1; place < covering->rows; place *= 2)
        if (cube.fixed & place &&
            is_implicant(covering, (Cube){cube.fixed & ~place, cube.values & ~place}))
            return false;
    return true;
}

static void count_rows(size_t *counts, uint32_t rows, Cube cube, bool adds) {
    for (uint32_t row = 0; row < rows; row++)
        if (cube_has(cube, row))
            counts[row] = adds ? counts[row] + 1 : counts[row] - 1;
}

// Goes on from the bare row that has the fewest primes to choose from.
static void extend(Covering *covering) {
    Cover *partial = &covering->partial;
    if (partial->cost >= covering->best.cost || covering->tries > MOST_TRIES)
        return;
    covering->tries++;
    uint32_t bare = covering->rows;
    for (uint32_t row = 0; row < covering->rows; row++) {
        bool is_scarcer =
            bare == covering->rows || covering->primes_at[row] < covering->primes_at[bare];
        if (covering->truth[row] && covering->covering[row] == 0 && is_scarcer)
            bare = row;
    }
    if (bare == covering->rows) {
        covering->best = *partial;
        return;
    }
    for (size_t i = 0; i < covering->primes.count; i++) {
        Cube prime = covering->primes.items[i];
        if (!cube_has(prime, bare))
            continue;
        partial->cubes[partial->count++] = prime;
        partial->cost += bit_count(prime.fixed);
        count_rows(covering->covering, covering->rows, prime, true);
        extend(covering);
        count_rows(covering->covering, covering->rows, prime, false);
        partial->cost -= bit_count(prime.fixed);
        partial->count--;
    }
}

static const Formula *conjunction_of(const Functions *functions, Cube cube) {
    Arena *arena = functions->arena;
    FormulaList literals = {0};
    for (size_t i = 0; i < functions->names.count; i++) {
        const Formula *literal = formula_variable(arena, functions->names.items[i], i);
        if (!row_has(functions, cube.values, i))
            literal = formula_unary(arena, FORMULA_NOT, literal);
        if (row_has(functions, cube.fixed, i))
            (void)LIST_PUSH(arena->job, &literals, literal);
    }
    return junction(arena, FORMULA_AND, &literals);
}

bool find_cover(const Functions *functions, const Formula *formula, FormulaList *terms) {
    Job *job = functions->arena->job;
    Covering *covering = job_alloc(job, sizeof *covering);
    if (!covering)
        return false;
    covering->rows = row_count(functions);
    covering->best.cost = SIZE_MAX;
    for (uint32_t row = 0; row < covering->rows; row++)
        covering->truth[row] = function_value(functions, formula, row);
    for (uint32_t fixed = 0; fixed < covering->rows; fixed++) {
        for (uint32_t values = 0; values <= fixed; values++) {
            Cube cube = {fixed, values};
            if ((values & ~fixed) == 0 && is_prime(covering, cube) &&
                LIST_PUSH(job, &covering->primes, cube))
                count_rows(covering->primes_at, covering->rows, cube, true);
        }
    }
    extend(covering);
    for (size_t i = 0; i < covering->best.count; i++)
        (void)LIST_PUSH(job, terms, conjunction_of(functions, covering->best.cubes[i]));
    job_free(job, covering->primes.items);
    job_free(job, covering);
    return !job_failed(job);
}
