// Whole numbers beyond 64 bits. GMP computes each one, and its limbs are then copied into an object
// of the heap, so they are counted and collected like any other.
#include <float.h>
#include <math.h>
#include <string.h>

#include "core/limits.h"
#include "lang/runtime/allocation.h"
#include "lang/runtime/native.h"

static const ObjectClass big_class = {.name = "integer", .layout = LAYOUT_BIG};

static const double BITS_PER_DIGIT = 3.321928094887362;

mpz_srcptr big_view(Value whole, BigView *view) {
    if (value_is_big(whole))
        return ((Big *)whole.object)->number;
    bool is_negative = whole.tag != VALUE_UNSIGNED && whole.integer < 0;
    uint64_t magnitude = is_negative ? 0 - (uint64_t)whole.integer : (uint64_t)whole.integer;
    mp_size_t count = COUNT_OF(view->limbs);
    for (mp_size_t i = 0; i < count; i++)
        view->limbs[i] = (mp_limb_t)(magnitude >> (i * GMP_LIMB_BITS));
    return mpz_roinit_n(view->number, view->limbs, is_negative ? -count : count);
}

bool big_expect(Machine *machine, double bits) {
    if (bits > LIMIT_DIGITS * BITS_PER_DIGIT + 64)
        return machine_stop(
            machine, STATUS_LIMIT,
            tr(machine_job(machine), "this number would have more digits than the limit of %d"),
            LIMIT_DIGITS);
    return heap_expect(machine, (uint64_t)bits / 8, 1) &&
           machine_charge(machine, (uint64_t)bits / 1024);
}

static uint64_t low_magnitude(mpz_srcptr number) {
    uint64_t low = 0;
    for (mp_size_t i = 0; i < 64 / GMP_LIMB_BITS; i++)
        low |= (uint64_t)mpz_getlimbn(number, i) << (i * GMP_LIMB_BITS);
    return low;
}

static bool keep(Machine *machine, mpz_srcptr number, Value *result) {
    bool is_negative = mpz_sgn(number) < 0;
    size_t count = mpz_size(number);
    uint64_t low = low_magnitude(number);
    if (count <= 64 / GMP_LIMB_BITS && low <= (uint64_t)INT64_MAX + is_negative) {
        *result = value_integer((int64_t)(is_negative ? 0 - low : low));
        return true;
    }
    Big *big = object_new(machine, &big_class, sizeof *big + count * sizeof(mp_limb_t));
    if (!big)
        return false;
    mp_limb_t *limbs = memcpy(big + 1, mpz_limbs_read(number), count * sizeof *limbs);
    mpz_roinit_n(big->number, limbs, is_negative ? -(mp_size_t)count : (mp_size_t)count);
    *result = value_object(big);
    return true;
}

bool big_take(Machine *machine, mpz_t number, Value *result) {
    bool is_kept = keep(machine, number, result);
    mpz_clear(number);
    return is_kept;
}

static double bits_in(mpz_srcptr number) {
    return (double)mpz_sizeinbase(number, 2);
}

// Multiplying is quadratic for short numbers, and nearly linear for long ones.
static bool charge_product(Machine *machine, double bits, double other_bits) {
    double shorter = fmin(fmin(bits, other_bits) / 64, 512);
    return machine_charge(machine, (uint64_t)(fmax(bits, other_bits) / 64 * shorter / 16));
}

static bool expect_result(Machine *machine, Operator op, mpz_srcptr left, mpz_srcptr right) {
    double first = bits_in(left), second = bits_in(right);
    switch (op) {
    case OPERATOR_MULTIPLY:
        return big_expect(machine, first + second) && charge_product(machine, first, second);
    case OPERATOR_QUOTIENT:
    case OPERATOR_REMAINDER:
    case OPERATOR_FLOOR_QUOTIENT:
    case OPERATOR_FLOOR_REMAINDER:
        return big_expect(machine, first) &&
               charge_product(machine, fmax(first - second, 0), second);
    case OPERATOR_POWER: {
        double base = first > 1000 ? first : log2(fabs(mpz_get_d(left)));
        double bits = second > 64 ? INFINITY : base * mpz_get_d(right);
        return big_expect(machine, bits) && charge_product(machine, bits / 2, bits / 2);
    }
    case OPERATOR_SHIFT_LEFT:
        return big_expect(machine, second > 64 ? INFINITY : first + mpz_get_d(right));
    default: return big_expect(machine, fmax(first, second) + 1);
    }
}

// Powers and shifts that stay small however large their right operand is.
static bool is_trivial(Operator op, mpz_srcptr left, mpz_srcptr right, Value *result) {
    int sign = mpz_sgn(left);
    if (op == OPERATOR_POWER && mpz_cmpabs_ui(left, 1) <= 0)
        *result = value_integer(mpz_sgn(right) == 0 || (sign && mpz_even_p(right)) ? 1 : sign);
    else if (op == OPERATOR_SHIFT_LEFT && sign == 0)
        *result = value_integer(0);
    else if (op == OPERATOR_SHIFT_RIGHT && mpz_cmp_d(right, bits_in(left)) > 0)
        *result = value_integer(-(sign < 0));
    else
        return false;
    return true;
}

bool big_binary(Machine *machine, Operator op, Value left, Value right, Value *result) {
    static void (*const OPERATIONS[])(mpz_ptr, mpz_srcptr, mpz_srcptr) = {
        [OPERATOR_ADD] = mpz_add,
        [OPERATOR_SUBTRACT] = mpz_sub,
        [OPERATOR_MULTIPLY] = mpz_mul,
        [OPERATOR_QUOTIENT] = mpz_tdiv_q,
        [OPERATOR_REMAINDER] = mpz_tdiv_r,
        [OPERATOR_FLOOR_QUOTIENT] = mpz_fdiv_q,
        [OPERATOR_FLOOR_REMAINDER] = mpz_fdiv_r,
        [OPERATOR_BIT_AND] = mpz_and,
        [OPERATOR_BIT_OR] = mpz_ior,
        [OPERATOR_BIT_XOR] = mpz_xor,
    };
    BigView views[2];
    mpz_srcptr first = big_view(left, &views[0]), second = big_view(right, &views[1]);
    if (is_trivial(op, first, second, result))
        return true;
    if (!expect_result(machine, op, first, second))
        return false;
    mpz_t number;
    mpz_init(number);
    if (op == OPERATOR_POWER)
        mpz_pow_ui(number, first, mpz_get_ui(second));
    else if (op == OPERATOR_SHIFT_LEFT)
        mpz_mul_2exp(number, first, mpz_get_ui(second));
    else if (op == OPERATOR_SHIFT_RIGHT)
        mpz_fdiv_q_2exp(number, first, mpz_get_ui(second));
    else
        OPERATIONS[op](number, first, second);
    return big_take(machine, number, result);
}

// The quotient is taken to 55 or 56 bits, the last of which also says whether any were lost.
// Converting that to a double then rounds exactly as the true quotient would.
double big_ratio(mpz_srcptr dividend, mpz_srcptr divisor) {
    double sign = (mpz_sgn(dividend) < 0) != (mpz_sgn(divisor) < 0) ? -1 : 1;
    double excess = bits_in(dividend) - bits_in(divisor);
    if (fabs(excess) > 2 * DBL_MAX_EXP || mpz_sgn(dividend) == 0)
        return sign * (excess > 0 ? INFINITY : 0);
    int scale = (int)excess - DBL_MANT_DIG - 2;
    mpz_t scaled, quotient, remainder;
    mpz_inits(scaled, quotient, remainder, NULL);
    if (scale < 0) {
        mpz_mul_2exp(scaled, dividend, (mp_bitcnt_t)-scale);
        mpz_tdiv_qr(quotient, remainder, scaled, divisor);
    } else {
        mpz_mul_2exp(scaled, divisor, (mp_bitcnt_t)scale);
        mpz_tdiv_qr(quotient, remainder, dividend, scaled);
    }
    uint64_t bits = low_magnitude(quotient) | (mpz_sgn(remainder) != 0);
    mpz_clears(scaled, quotient, remainder, NULL);
    return sign * ldexp((double)bits, scale);
}

bool number_write(Machine *machine, Value whole, int base, Text *text) {
    if (base == 10 && whole.tag < VALUE_UNSIGNED) {
        text_add_integer(text, whole.integer);
        return !job_failed(text->job);
    }
    BigView view;
    mpz_srcptr number = big_view(whole, &view);
    size_t start = text->length;
    if (!charge_product(machine, bits_in(number), bits_in(number)))
        return false;
    char *digits = text_extend(text, mpz_sizeinbase(number, base) + 2);
    if (!digits)
        return false;
    text_truncate(text, start + strlen(mpz_get_str(digits, base, number)));
    return true;
}

bool number_parse(Machine *machine, const char *digits, int base, Value *result) {
    bool is_negative = *digits == '-';
    digits += *digits == '-' || *digits == '+';
    size_t length = strlen(digits);
    if (length <= (base <= 10 ? 18U : 12U)) {
        int64_t number = 0;
        for (; *digits; digits++)
            number = number * base + (*digits <= '9' ? *digits - '0' : (*digits | 0x20) - 'a' + 10);
        *result = value_integer(is_negative ? -number : number);
        return true;
    }
    double bits = (double)length * log2(base);
    if (!big_expect(machine, bits) || !charge_product(machine, bits, bits))
        return false;
    mpz_t number;
    mpz_init_set_str(number, digits, base);
    if (is_negative)
        mpz_neg(number, number);
    return big_take(machine, number, result);
}
