#include "topics/base/evaluate.h"

#include <math.h>
#include <stdlib.h>

#include "core/limits.h"
#include "topics/base/measure.h"

#define LIMIT_BITS (LIMIT_DIGITS * 3.3219280948873624)

enum { LONG_VALUE = 10000 }; // limbs

// Always false. In a search the term only has no value; otherwise the job fails.
static bool undefined(Evaluator *evaluator, const BaseTerm *term, const char *cause) {
    if (evaluator->searching && term->varies)
        return false;
    return term_fail(evaluator->job, term, STATUS_BAD_INPUT, cause);
}

static bool divides_by_zero(Evaluator *evaluator, const BaseTerm *term) {
    return undefined(evaluator, term, tr(evaluator->job, "division by zero"));
}

static bool base_too_great(Job *job) {
    return fail(job, STATUS_LIMIT, tr(job, "the base is greater than the limit of %d"), LIMIT_BASE);
}

static double binary_log(mpz_srcptr value) {
    size_t bits = mpz_sizeinbase(value, 2);
    if (bits > 1000)
        return (double)bits - 1;
    return mpz_sgn(value) ? log2(fabs(mpz_get_d(value))) : 0;
}

static double bits_in(mpq_srcptr value) {
    return fmax(binary_log(mpq_numref(value)), binary_log(mpq_denref(value)));
}

static double magnitude(mpz_srcptr value) {
    return mpz_sizeinbase(value, 2) > 64 ? 1e19 : fabs(mpz_get_d(value));
}

static bool has_room(Evaluator *evaluator, const BaseTerm *term, double bits) {
    Job *job = evaluator->job;
    if (bits >= LIMIT_BITS)
        return fail_at(job, STATUS_LIMIT, term->source, term->span,
                       tr(job, "this value is longer than the limit of %d digits"), LIMIT_DIGITS);
    if (evaluator->held > DEFAULT_MAX_MEMORY / 8)
        return fail(job, STATUS_LIMIT,
                    tr(job, "the exercise's values take more than the limit of %d MiB"),
                    DEFAULT_MAX_MEMORY / 8 >> 20);
    return job_can_afford(job, evaluator->held + (uint64_t)bits);
}

static bool power_fits(Evaluator *evaluator, const BaseTerm *term, mpq_srcptr base,
                       mpq_srcptr exponent) {
    if (rational_is_whole(exponent))
        return has_room(evaluator, term, bits_in(base) * magnitude(mpq_numref(exponent)));
    return term_fail(evaluator->job, term, STATUS_UNSUPPORTED,
                     tr(evaluator->job, "a power with a fractional exponent is not supported"));
}

static bool raise_to(Evaluator *evaluator, const BaseTerm *term, mpq_ptr result, mpq_srcptr base,
                     mpq_srcptr exponent) {
    if (!power_fits(evaluator, term, base, exponent))
        return false;
    if (mpq_sgn(base) == 0 && mpq_sgn(exponent) < 0)
        return divides_by_zero(evaluator, term);
    // Only 0, 1 and -1 get here with a long exponent, and for them its parity is enough.
    mpz_srcptr times = mpq_numref(exponent);
    uint32_t count =
        mpz_sizeinbase(times, 2) < 32 ? (uint32_t)mpz_get_ui(times) : 2U + mpz_odd_p(times);
    mpz_pow_ui(mpq_numref(result), mpq_numref(base), count);
    mpz_pow_ui(mpq_denref(result), mpq_denref(base), count);
    if (mpq_sgn(exponent) < 0)
        mpq_inv(result, result);
    return true;
}

bool substitute_digits(const Evaluator *evaluator, const BaseTerm *number, Numeral *numeral) {
    const Literal *literal = &number->literal;
    *numeral = literal->numeral;
    int64_t base = numeral->base;
    if (literal->unknown_base)
        base = evaluator->unknowns[(int)literal->unknown_base] + literal->base_offset;
    if (base > LIMIT_BASE)
        return base_too_great(evaluator->job);
    size_t count = numeral_length(numeral);
    numeral->base = (uint32_t)base;
    numeral->digits = job_alloc_array(evaluator->job, count, sizeof(Digit));
    bool valid = numeral->digits && base >= 2;
    for (size_t i = 0; valid && i < count; i++) {
        Digit written = literal->numeral.digits[i];
        int64_t digit =
            written >= UNKNOWN_DIGIT ? evaluator->unknowns[written - UNKNOWN_DIGIT] : written;
        numeral->digits[i] = (Digit)digit;
        valid = digit >= 0 && digit < base;
    }
    if (!valid)
        numeral_free(evaluator->job, numeral);
    return valid;
}

static bool read_number(Evaluator *evaluator, const BaseTerm *term, mpq_ptr result) {
    Job *job = evaluator->job;
    Numeral numeral = term->literal.numeral;
    if (term->varies && !substitute_digits(evaluator, term, &numeral))
        return false;
    bool read = numeral_value(job, &numeral, result);
    evaluator->work += numeral_length(&numeral);
    if (term->varies)
        numeral_free(job, &numeral);
    int32_t exponent = term->literal.exponent;
    if (!read || exponent == 0 || !has_room(evaluator, term, log2(10) * abs(exponent)))
        return !job_failed(job);
    mpq_t scale;
    mpq_init(scale);
    set_power(scale, 10, exponent);
    mpq_mul(result, result, scale);
    mpq_clear(scale);
    return true;
}

static bool shift(Evaluator *evaluator, const BaseTerm *term, mpz_ptr result, mpz_srcptr value,
                  mpz_srcptr by) {
    if (mpz_sgn(by) < 0)
        return undefined(evaluator, term, tr(evaluator->job, "a shift cannot be negative"));
    uint32_t places = (uint32_t)fmin(magnitude(by), INT32_MAX);
    if (term->kind != TERM_SHIFT_LEFT)
        mpz_fdiv_q_2exp(result, value, places);
    else if (has_room(evaluator, term, binary_log(value) + places))
        mpz_mul_2exp(result, value, places);
    return !job_failed(evaluator->job);
}

static bool operate_on_integers(Evaluator *evaluator, const BaseTerm *term, mpz_ptr result,
                                mpz_srcptr left, mpz_srcptr right) {
    if ((term->kind == TERM_DIV || term->kind == TERM_MOD) && mpz_sgn(right) == 0)
        return divides_by_zero(evaluator, term);
    switch (term->kind) {
    case TERM_DIV: mpz_fdiv_q(result, left, right); return true;
    case TERM_MOD: mpz_fdiv_r(result, left, right); return true;
    case TERM_BIT_AND: mpz_and(result, left, right); return true;
    case TERM_BIT_XOR: mpz_xor(result, left, right); return true;
    case TERM_BIT_OR: mpz_ior(result, left, right); return true;
    default: return shift(evaluator, term, result, left, right);
    }
}

static bool read_digits(Evaluator *evaluator, const BaseTerm *term, mpz_ptr result,
                        mpz_srcptr value, mpz_srcptr base) {
    Job *job = evaluator->job;
    if (mpz_cmp_ui(base, 2) < 0)
        return undefined(evaluator, term, tr(job, "a base is a whole number from 2 up"));
    if (term->kind == TERM_LAST && term->count == 2) { // a remainder, so any base will do
        mpz_tdiv_r(result, value, base);
        mpz_abs(result, result);
        return true;
    }
    if (mpz_cmp_ui(base, LIMIT_BASE) > 0)
        return base_too_great(job);
    size_t wanted = 1;
    if (term->count == 3) {
        mpq_srcptr count = value_of(evaluator, term->operands[2]);
        if (!rational_is_whole(count) || mpq_sgn(count) <= 0)
            return undefined(evaluator, term,
                             tr(job, "the number of digits must be a whole number from 1 up"));
        wanted = (size_t)fmin(magnitude(mpq_numref(count)), LIMIT_DIGITS);
    }
    Numeral numeral;
    if (!numeral_of_integer(job, value, (uint32_t)mpz_get_ui(base), &numeral))
        return false;
    evaluator->work += numeral.whole;
    bool done = measure_digits(job, term, &numeral, wanted, result);
    numeral_free(job, &numeral);
    return done;
}

static bool operate(Evaluator *evaluator, const BaseTerm *term, mpq_ptr result, mpq_srcptr left,
                    mpq_srcptr right) {
    bool whole = rational_is_whole(left) && rational_is_whole(right);
    bool grows = term->kind == TERM_MULTIPLY || (!whole && term->kind != TERM_POWER);
    if (grows && !has_room(evaluator, term, bits_in(left) + bits_in(right)))
        return false;
    switch (term->kind) {
    case TERM_POWER: return raise_to(evaluator, term, result, left, right);
    case TERM_ADD: mpq_add(result, left, right); return true;
    case TERM_SUBTRACT: mpq_sub(result, left, right); return true;
    case TERM_MULTIPLY: mpq_mul(result, left, right); return true;
    case TERM_DIVIDE:
        if (mpq_sgn(right) == 0)
            return divides_by_zero(evaluator, term);
        mpq_div(result, left, right);
        return true;
    default: break;
    }
    if (!whole)
        return undefined(evaluator, term, tr(evaluator->job, "this operation needs whole numbers"));
    mpz_set_ui(mpq_denref(result), 1);
    if (kind_has_base(term->kind))
        return read_digits(evaluator, term, mpq_numref(result), mpq_numref(left),
                           mpq_numref(right));
    return operate_on_integers(evaluator, term, mpq_numref(result), mpq_numref(left),
                               mpq_numref(right));
}

static void take_extreme(const Evaluator *evaluator, const BaseTerm *term, mpq_ptr result) {
    mpq_srcptr best = value_of(evaluator, term->operands[0]);
    for (size_t i = 1; i < term->count; i++) {
        mpq_srcptr value = value_of(evaluator, term->operands[i]);
        if ((mpq_cmp(value, best) > 0) == (term->kind == TERM_MAX))
            best = value;
    }
    mpq_set(result, best);
}

static bool is_among(const Evaluator *evaluator, const BaseTerm *term) {
    if (evaluator->member && term == evaluator->list)
        return true;
    for (size_t i = 1; i < term->count; i++)
        if (mpq_equal(value_of(evaluator, term->operands[0]),
                      value_of(evaluator, term->operands[i])))
            return true;
    return false;
}

static bool is_prime(mpq_srcptr value) {
    enum { ROUNDS = 30 };
    return rational_is_whole(value) && mpq_sgn(value) > 0 &&
           mpz_probab_prime_p(mpq_numref(value), ROUNDS);
}

static bool tell_of_member(Evaluator *evaluator, const BaseTerm *term, mpq_ptr result) {
    const BaseTerm *number = NULL;
    if (evaluator->member && term->operands[0]->kind == TERM_UNKNOWN)
        number = term_lone_number(evaluator->list->operands[evaluator->member]);
    if (!number)
        return term_fail(
            evaluator->job, term, STATUS_BAD_INPUT,
            tr(evaluator->job, "this needs a list of numbers, as in x in (17_8, 1F_16)"));
    mpq_set_ui(result,
               term->kind == TERM_POSITION ? evaluator->member : number->literal.numeral.base, 1);
    return true;
}

// The operands have their values by now.
static bool apply(Evaluator *evaluator, const BaseTerm *term, mpq_ptr result) {
    if (term->kind == TERM_NUMBER)
        return read_number(evaluator, term, result);
    if (term->kind == TERM_UNKNOWN) {
        if (evaluator->member)
            mpq_set(result, value_of(evaluator, evaluator->list->operands[evaluator->member]));
        else
            big_set(mpq_numref(result), evaluator->unknowns[(int)term->letter]);
        return true;
    }
    mpq_srcptr left = value_of(evaluator, term->operands[0]);
    mpq_srcptr right = value_of(evaluator, term->operands[term->count > 1]);
    switch (term->kind) {
    case TERM_NEGATE: mpq_neg(result, left); return true;
    case TERM_ABS: mpq_abs(result, left); return true;
    case TERM_AND: mpq_set_ui(result, mpq_sgn(left) && mpq_sgn(right), 1); return true;
    case TERM_OR: mpq_set_ui(result, mpq_sgn(left) || mpq_sgn(right), 1); return true;
    case TERM_NOT: mpq_set_ui(result, !mpq_sgn(left), 1); return true;
    case TERM_AMONG: mpq_set_ui(result, is_among(evaluator, term), 1); return true;
    case TERM_PRIME: mpq_set_ui(result, is_prime(left), 1); return true;
    case TERM_VALID:   // or else an operand would have had no value
    case TERM_MINIMAL: // the search sees to these two
    case TERM_MAXIMAL: mpq_set_ui(result, 1, 1); return true;
    case TERM_BASE_OF:
    case TERM_POSITION: return tell_of_member(evaluator, term, result);
    case TERM_MAX:
    case TERM_MIN: take_extreme(evaluator, term, result); return true;
    case TERM_SORT:
    case TERM_SORT_DOWN:
    case TERM_COMPARE: return true;
    default: break;
    }
    if (!term_is_relation(term))
        return operate(evaluator, term, result, left, right);
    mpq_set_ui(result, relation_holds(term->kind, mpq_cmp(left, right)), 1);
    return true;
}

mpq_srcptr evaluate(Evaluator *evaluator, const BaseTerm *term) {
    Worked *slot = &evaluator->slots[term->index];
    if (slot->known)
        return slot->value;
    for (size_t i = 0; i < term->count; i++) {
        const BaseTerm *operand = term->operands[i];
        if (evaluate(evaluator, operand))
            continue;
        if (term->kind != TERM_OR || job_failed(evaluator->job))
            return NULL;
        // One side of an `or` may have no value while the other holds.
        mpq_set_ui(evaluator->slots[operand->index].value, 0, 1);
    }
    if (!apply(evaluator, term, slot->value))
        return NULL;
    size_t limbs = mpz_size(mpq_numref(slot->value)) + mpz_size(mpq_denref(slot->value));
    evaluator->work += limbs;
    slot->known = !term->varies;
    evaluator->held += slot->known ? limbs * sizeof(mp_limb_t) : 0;
    if (limbs > LONG_VALUE && !(has_room(evaluator, term, 0) && job_progress(evaluator->job, 0, 0)))
        return NULL;
    return slot->value;
}

bool evaluator_open(Evaluator *evaluator, const Forest *forest) {
    Job *job = forest->arena.job;
    *evaluator =
        (Evaluator){job, forest, job_alloc_array(job, forest->terms.count + 1, sizeof(Worked))};
    for (size_t i = 0; evaluator->slots && i < forest->terms.count; i++)
        mpq_init(evaluator->slots[i].value);
    for (size_t i = 0; !job_failed(job) && i < forest->terms.count; i++) {
        const BaseTerm *term = forest->terms.items[i];
        if (term->kind != TERM_POWER || term->varies)
            continue;
        mpq_srcptr base = evaluate(evaluator, term->operands[0]);
        mpq_srcptr exponent = base ? evaluate(evaluator, term->operands[1]) : NULL;
        if (exponent)
            power_fits(evaluator, term, base, exponent);
    }
    return !job_failed(job);
}

void evaluator_close(Evaluator *evaluator) {
    for (size_t i = 0; evaluator->slots && i < evaluator->forest->terms.count; i++)
        mpq_clear(evaluator->slots[i].value);
    job_free(evaluator->job, evaluator->slots);
    evaluator->slots = NULL;
}
