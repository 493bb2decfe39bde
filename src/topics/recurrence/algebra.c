#include "topics/recurrence/algebra.h"

#include <string.h>

#include "math/big.h"
#include "math/formula/evaluate.h"
#include "topics/recurrence/phrases.h"

enum { MOST_LIMBS = 1 << 10 }; // a coefficient past this is of no use on paper

// Once memory has run out this gives one spare number again and again, and the job has failed.
static mpq_ptr fresh(Algebra *algebra) {
    mpq_ptr number = arena_alloc(&algebra->arena, sizeof *number);
    if (!number || !LIST_PUSH(algebra->arena.job, &algebra->numbers, number))
        return algebra->spare;
    mpq_init(number);
    return number;
}

void algebra_open(Algebra *algebra, const Recurrence *recurrence) {
    *algebra = (Algebra){recurrence, .horizon = INT64_MAX, .arena = {recurrence->arena->job}};
    mpq_init(algebra->spare);
    algebra->zero = fresh(algebra);
}

void algebra_close(Algebra *algebra) {
    for (size_t i = 0; i < algebra->numbers.count; i++)
        mpq_clear(algebra->numbers.items[i]);
    mpq_clear(algebra->spare);
    job_free(algebra->arena.job, algebra->numbers.items);
    arena_free(&algebra->arena);
}

static mpq_srcptr whole(Algebra *algebra, int64_t value) {
    mpq_ptr number = fresh(algebra);
    rational_set(number, value);
    return number;
}

Linear linear_of(Algebra *algebra, int64_t unknown, int64_t slope, int64_t constant) {
    return (Linear){whole(algebra, unknown), whole(algebra, slope), whole(algebra, constant)};
}

static Linear linear_constant(Algebra *algebra, mpq_srcptr constant) {
    mpq_ptr copy = fresh(algebra);
    mpq_set(copy, constant);
    return (Linear){algebra->zero, algebra->zero, copy};
}

bool linear_is_constant(Linear value) {
    return mpq_sgn(value.unknown) == 0 && mpq_sgn(value.slope) == 0;
}

bool linear_as_family(Linear value, int64_t *slope, int64_t *constant) {
    enum { SAFE_BITS = 61 }; // so that a few of them can be added
    return mpq_sgn(value.unknown) == 0 && mpz_sizeinbase(mpq_numref(value.slope), 2) <= SAFE_BITS &&
           mpz_sizeinbase(mpq_numref(value.constant), 2) <= SAFE_BITS &&
           rational_get(value.slope, slope) && rational_get(value.constant, constant);
}

typedef void (*Operation)(mpq_ptr, mpq_srcptr, mpq_srcptr);

static mpq_srcptr apply(Algebra *algebra, Operation operation, mpq_srcptr left, mpq_srcptr right) {
    mpq_ptr result = fresh(algebra);
    if (operation != mpq_div || mpq_sgn(right) != 0)
        operation(result, left, right);
    return result;
}

static Linear termwise(Algebra *algebra, Operation operation, Linear left, Linear right) {
    return (Linear){apply(algebra, operation, left.unknown, right.unknown),
                    apply(algebra, operation, left.slope, right.slope),
                    apply(algebra, operation, left.constant, right.constant)};
}

static Linear scaled(Algebra *algebra, Operation operation, Linear value, mpq_srcptr factor) {
    return termwise(algebra, operation, value, (Linear){factor, factor, factor});
}

static bool multiply(Algebra *algebra, Linear left, Linear right, Linear *product) {
    if (linear_is_constant(left))
        *product = scaled(algebra, mpq_mul, right, left.constant);
    else if (linear_is_constant(right))
        *product = scaled(algebra, mpq_mul, left, right.constant);
    else
        return false;
    return mpz_size(mpq_numref(product->unknown)) + mpz_size(mpq_numref(product->constant)) <
           MOST_LIMBS;
}

// By a number, or a·X by b·X.
static bool divide(Algebra *algebra, Linear left, Linear right, Linear *quotient) {
    if (linear_is_constant(right)) {
        *quotient = scaled(algebra, mpq_div, left, right.constant);
        return mpq_sgn(right.constant) != 0;
    }
    if (mpq_sgn(left.slope) || mpq_sgn(right.slope) || mpq_sgn(left.constant) ||
        mpq_sgn(right.constant))
        return false;
    *quotient = linear_constant(algebra, apply(algebra, mpq_div, left.unknown, right.unknown));
    return true;
}

// Only where the divisor divides the slope, so that the remainder is the same for every k.
static bool divide_whole(Algebra *algebra, Linear left, Linear right, Linear *quotient,
                         Linear *remainder) {
    int64_t slope, constant, none, divisor;
    if (!linear_as_family(left, &slope, &constant) || !linear_as_family(right, &none, &divisor) ||
        none != 0 || divisor <= 0 || slope % divisor != 0)
        return false;
    int64_t rest = (constant % divisor + divisor) % divisor;
    *quotient = linear_of(algebra, 0, slope / divisor, (constant - rest) / divisor);
    *remainder = linear_of(algebra, 0, 0, rest);
    return true;
}

static bool settle_sign(Algebra *algebra, Linear value, int *sign) {
    *sign = mpq_sgn(value.constant);
    if (mpq_sgn(value.unknown) != 0)
        return false;
    if (mpq_sgn(value.slope) == 0)
        return true;
    // The sign changes at k = -constant/slope.
    mpq_ptr root = fresh(algebra);
    mpq_neg(root, apply(algebra, mpq_div, value.constant, value.slope));
    if (algebra->is_for_first)
        mpz_cdiv_q(mpq_numref(root), mpq_numref(root), mpq_denref(root));
    else
        mpz_fdiv_q(mpq_numref(root), mpq_numref(root), mpq_denref(root));
    mpz_set_ui(mpq_denref(root), 1);
    int64_t slope, turn;
    if (!linear_as_family(linear_constant(algebra, root), &slope, &turn))
        return false;
    if (!algebra->is_for_first) {
        *sign = mpq_sgn(value.slope);
        algebra->threshold = turn + 1 > algebra->threshold ? turn + 1 : algebra->threshold;
    } else if (*sign == 0) {
        algebra->horizon = 1;
    } else if (turn > 0 && turn < algebra->horizon) {
        algebra->horizon = turn;
    }
    return true;
}

// A comparison that holds at the root too holds one k longer.
static bool compare(Algebra *algebra, FormulaKind kind, Linear left, Linear right, bool *holds) {
    Linear difference = termwise(algebra, mpq_sub, left, right);
    int64_t slope, constant;
    if (linear_as_family(difference, &slope, &constant) && kind != FORMULA_EQUAL &&
        kind != FORMULA_UNEQUAL) {
        // Between whole numbers the border can be moved by a half, off any k.
        bool is_strict_below = kind == FORMULA_LESS || kind == FORMULA_AT_LEAST;
        difference = linear_of(algebra, 0, 2 * slope, 2 * constant + (is_strict_below ? 1 : -1));
    }
    int sign;
    if (!settle_sign(algebra, difference, &sign))
        return false;
    switch (kind) {
    case FORMULA_EQUAL: *holds = sign == 0; break;
    case FORMULA_UNEQUAL: *holds = sign != 0; break;
    case FORMULA_LESS: *holds = sign < 0; break;
    case FORMULA_AT_LEAST: *holds = sign >= 0; break;
    case FORMULA_GREATER: *holds = sign > 0; break;
    default: *holds = sign <= 0; break;
    }
    return true;
}

static bool operate(Algebra *algebra, const Formula *formula, const Linear *operands,
                    Linear *value) {
    Linear left = operands[0], right = operands[1], other;
    bool holds = false;
    switch (formula->kind) {
    case FORMULA_CALL:
        return formula->count == 1 && algebra->call &&
               algebra->call(algebra, formula->index, left, value);
    case FORMULA_NEGATE: return multiply(algebra, linear_of(algebra, 0, 0, -1), left, value);
    case FORMULA_ADD: *value = termwise(algebra, mpq_add, left, right); return true;
    case FORMULA_SUBTRACT: *value = termwise(algebra, mpq_sub, left, right); return true;
    case FORMULA_MULTIPLY: return multiply(algebra, left, right, value);
    case FORMULA_DIVIDE: return divide(algebra, left, right, value);
    case FORMULA_QUOTIENT: return divide_whole(algebra, left, right, value, &other);
    case FORMULA_REMAINDER: return divide_whole(algebra, left, right, &other, value);
    case FORMULA_EVEN:
    case FORMULA_ODD:
    case FORMULA_DIVISIBLE:
        if (!divide_whole(algebra, left, formula->count == 2 ? right : linear_of(algebra, 0, 0, 2),
                          &other, value))
            return false;
        holds = (mpq_sgn(value->constant) == 0) != (formula->kind == FORMULA_ODD);
        break;
    case FORMULA_NOT: holds = mpq_sgn(left.constant) == 0; break;
    default:
        if (!formula_is_comparison(formula) ||
            !compare(algebra, formula->kind, left, right, &holds))
            return false;
    }
    *value = linear_of(algebra, 0, 0, holds);
    return true;
}

static bool connect(Algebra *algebra, const Formula *formula, Linear argument, Linear *value) {
    for (size_t i = 0; i < formula->count; i++) {
        if (!algebra_value(algebra, formula->operands[i], argument, value))
            return false;
        if ((mpq_sgn(value->constant) != 0) == (formula->kind == FORMULA_OR))
            break;
    }
    return true;
}

bool algebra_value(Algebra *algebra, const Formula *formula, Linear argument, Linear *value) {
    Job *job = algebra->arena.job;
    if (job_failed(job))
        return false;
    bool varies = !linear_is_constant(argument) && formula_first(formula, FORMULA_VARIABLE);
    if (!varies && !formula_first(formula, FORMULA_CALL)) {
        mpq_ptr number = fresh(algebra);
        *value = (Linear){algebra->zero, algebra->zero, number};
        return !job_failed(job) &&
               formula_evaluate(&(Bindings){job, .rationals = argument.constant}, formula, number);
    }
    if (formula->kind == FORMULA_VARIABLE) {
        *value = argument;
        return true;
    }
    if (formula->kind == FORMULA_AND || formula->kind == FORMULA_OR)
        return connect(algebra, formula, argument, value);
    Linear operands[2] = {argument, argument};
    if (formula->count > COUNT_OF(operands))
        return false;
    for (size_t i = 0; i < formula->count; i++)
        if (!algebra_value(algebra, formula->operands[i], argument, &operands[i]))
            return false;
    return operate(algebra, formula, operands, value) && !job_failed(job);
}

const Rule *algebra_rule(Algebra *algebra, size_t function, Linear argument) {
    const Recurrence *recurrence = algebra->recurrence;
    int64_t slope, constant;
    if (!linear_as_family(argument, &slope, &constant) ||
        recurrence_arity(recurrence, function) != 1)
        return NULL;
    for (size_t i = 0; i < recurrence->rules.count; i++) {
        const Rule *rule = &recurrence->rules.items[i];
        if (rule->function != function)
            continue;
        Linear truth;
        if (!rule->guard)
            return rule;
        if (formula_first(rule->guard, FORMULA_CALL) ||
            !algebra_value(algebra, rule->guard, argument, &truth))
            return NULL;
        if (mpq_sgn(truth.constant) != 0)
            return rule;
    }
    return NULL;
}

bool algebra_expand(Algebra *algebra, size_t function, Linear argument, Linear *value) {
    const Rule *rule = algebra_rule(algebra, function, argument);
    return rule && algebra_value(algebra, rule->value, argument, value);
}

static const char *with_term(Algebra *algebra, const char *sum, mpq_srcptr factor,
                             const char *name) {
    Arena *arena = &algebra->arena;
    if (mpq_sgn(factor) == 0)
        return sum;
    mpq_ptr size = fresh(algebra);
    mpq_abs(size, factor);
    const char *sign = mpq_sgn(factor) < 0 ? " − " : " + ", *term = number_phrase(arena, size);
    if (!*sum)
        sign = mpq_sgn(factor) < 0 ? "−" : "";
    if (*name && mpq_cmp_ui(size, 1, 1) == 0)
        term = name;
    else if (*name)
        term = arena_format(arena, rational_is_whole(size) ? "%s%s%s" : "(%s)%s%s", term,
                            name[1] ? "·" : "", name);
    return arena_format(arena, "%s%s%s", sum, sign, term);
}

const char *linear_phrase(Algebra *algebra, Linear value, const char *unknown) {
    const char *sum = with_term(algebra, "", value.unknown, unknown);
    sum = with_term(algebra, sum, value.slope, "k");
    sum = with_term(algebra, sum, value.constant, "");
    return *sum ? sum : "0";
}
