#include "topics/base/register.h"

void register_wrap(mpz_ptr result, mpz_srcptr value, uint32_t bits, bool is_signed) {
    if (is_signed && mpz_tstbit(value, bits - 1))
        mpz_cdiv_r_2exp(result, value, bits);
    else
        mpz_fdiv_r_2exp(result, value, bits);
}

static mpq_srcptr load(Evaluator *evaluator, const BaseTerm *term, uint32_t bits) {
    Job *job = evaluator->job;
    mpq_srcptr value = evaluate(evaluator, term);
    if (!value)
        return NULL;
    mpz_t kept;
    mpz_init(kept);
    register_wrap(kept, mpq_numref(value), bits, mpq_sgn(value) < 0);
    bool fits = mpz_cmp(kept, mpq_numref(value)) == 0;
    mpz_clear(kept);
    if (!rational_is_whole(value))
        term_fail(job, term, STATUS_BAD_INPUT, tr(job, "this operation needs whole numbers"));
    else if (!fits)
        fail_at(job, STATUS_BAD_INPUT, term->source, term->span,
                tr_plural(job, bits, "the value does not fit in %u bit",
                          "the value does not fit in %u bits"),
                bits);
    return job_failed(job) ? NULL : value;
}

static mpq_srcptr load_places(Evaluator *evaluator, const BaseTerm *term, uint32_t bits) {
    Job *job = evaluator->job;
    mpq_srcptr places = evaluate(evaluator, term);
    if (!places ||
        (rational_is_whole(places) && mpq_sgn(places) >= 0 && mpq_cmp_ui(places, bits, 1) <= 0))
        return places;
    fail_at(job, STATUS_BAD_INPUT, term->source, term->span,
            tr(job, "a shift here is a whole number from 0 to %u"), bits);
    return NULL;
}

void register_shift(mpz_ptr result, TermKind kind, mpz_srcptr value, uint32_t places,
                    uint32_t bits) {
    register_wrap(result, value, bits, kind == TERM_SHIFT_SIGNED);
    if (kind == TERM_SHIFT_LEFT) {
        mpz_mul_2exp(result, result, places);
        return;
    }
    if (kind == TERM_ROTATE_LEFT || kind == TERM_ROTATE_RIGHT) {
        // A rotation is a window on two copies side by side.
        mpz_t copy;
        mpz_init(copy);
        mpz_mul_2exp(copy, result, bits);
        mpz_add(result, result, copy);
        mpz_clear(copy);
    }
    mpz_fdiv_q_2exp(result, result, kind == TERM_ROTATE_LEFT ? bits - places : places);
}

static bool operate(Job *job, const BaseTerm *term, mpz_ptr result, mpz_srcptr left,
                    mpz_srcptr right) {
    switch (term->kind) {
    case TERM_NEGATE: mpz_neg(result, left); return true;
    case TERM_ADD: mpz_add(result, left, right); return true;
    case TERM_SUBTRACT: mpz_sub(result, left, right); return true;
    case TERM_MULTIPLY: mpz_mul(result, left, right); return true;
    case TERM_BIT_AND: mpz_and(result, left, right); return true;
    case TERM_BIT_XOR: mpz_xor(result, left, right); return true;
    case TERM_BIT_OR: mpz_ior(result, left, right); return true;
    default:
        term_fail(job, term, STATUS_UNSUPPORTED,
                  tr(job, "this operation is not supported in a fixed number of bits"));
        return advise(job, tr(job, "The operations are: %s."), "+ - * & | xor << >> sar rol ror");
    }
}

mpq_srcptr register_run(Evaluator *evaluator, const BaseTerm *term, uint32_t bits) {
    if (term_lone_number(term))
        return load(evaluator, term, bits);
    mpq_srcptr left = register_run(evaluator, term->operands[0], bits), right = left;
    if (left && term_is_shift(term))
        right = load_places(evaluator, term->operands[1], bits);
    else if (left && term->count > 1)
        right = register_run(evaluator, term->operands[1], bits);
    if (!right)
        return NULL;
    mpq_ptr value = evaluator->slots[term->index].value;
    mpz_ptr result = mpq_numref(value);
    if (term_is_shift(term))
        register_shift(result, term->kind, mpq_numref(left),
                       (uint32_t)mpz_get_ui(mpq_numref(right)), bits);
    else if (!operate(evaluator->job, term, result, mpq_numref(left), mpq_numref(right)))
        return NULL;
    register_wrap(result, result, bits, false);
    return value;
}

// Whether the exact result lies outside what the bits hold.
static bool leaves_range(const Evaluator *evaluator, const BaseTerm *term, uint32_t bits,
                         bool is_signed) {
    mpz_t left, right;
    mpz_inits(left, right, NULL);
    register_wrap(left, mpq_numref(value_of(evaluator, term->operands[0])), bits, is_signed);
    register_wrap(right, mpq_numref(value_of(evaluator, term->operands[1])), bits, is_signed);
    if (term->kind == TERM_SUBTRACT)
        mpz_neg(right, right);
    mpz_add(left, left, right);
    register_wrap(right, left, bits, is_signed);
    bool leaves = mpz_cmp(left, right) != 0;
    mpz_clears(left, right, NULL);
    return leaves;
}

Flags register_flags(const Evaluator *evaluator, const BaseTerm *term, uint32_t bits) {
    // A difference carries exactly when it does not borrow.
    return (Flags){leaves_range(evaluator, term, bits, false) == (term->kind == TERM_ADD),
                   leaves_range(evaluator, term, bits, true)};
}
