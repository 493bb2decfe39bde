#include "lang/python/modules/counting.h"

#include <math.h>

#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/operators.h"

static bool is_small(Value value) {
    return value.tag == VALUE_INTEGER && value.integer >= 0;
}

static bool common_of_two(Machine *machine, int variant, Value left, Value right, Value *result) {
    if (variant == COMMON_DIVISOR && is_small(left) && is_small(right)) {
        while (right.integer != 0) {
            int64_t rest = left.integer % right.integer;
            left.integer = right.integer;
            right.integer = rest;
        }
        *result = left;
        return true;
    }
    BigView views[2];
    mpz_srcptr first = big_view(left, &views[0]);
    mpz_srcptr second = big_view(right, &views[1]);
    double bits = (double)mpz_sizeinbase(first, 2) + (double)mpz_sizeinbase(second, 2);
    if (!big_expect(machine, bits) || !machine_charge(machine, (uint64_t)bits / 16))
        return false;
    mpz_t common;
    mpz_init(common);
    if (variant == COMMON_DIVISOR)
        mpz_gcd(common, first, second);
    else
        mpz_lcm(common, first, second);
    return big_take(machine, common, result);
}

bool python_common(Call *call) {
    int variant = call->native->variant;
    call->result = value_integer(variant == COMMON_MULTIPLE);
    for (size_t i = 0; i < call->count; i++) {
        if (!python_whole(call->machine, call->arguments[i]))
            return false;
        if (!common_of_two(call->machine, variant, call->arguments[i], call->result, &call->result))
            return false;
    }
    return true;
}

static bool natural(Call *call, Value value) {
    if (!python_whole(call->machine, value))
        return false;
    if (number_compare(value, value_integer(0)) >= 0)
        return true;
    return fault(call->machine, FAULT_VALUE,
                 tr(machine_job(call->machine), "%s is not defined for %s"), call->native->name,
                 python_show(call->machine, value).text);
}

bool python_integer_root(Call *call) {
    if (!natural(call, call->arguments[0]))
        return false;
    Value value = call->arguments[0];
    if (value.tag == VALUE_INTEGER && value.integer < INT64_C(1) << 52)
        return native_return(call, value_integer((int64_t)sqrt((double)value.integer)));
    BigView view;
    mpz_srcptr number = big_view(value, &view);
    if (!big_expect(call->machine, (double)mpz_sizeinbase(number, 2)))
        return false;
    mpz_t root;
    mpz_init(root);
    mpz_sqrt(root, number);
    return big_take(call->machine, root, &call->result);
}

bool python_choices(Call *call) {
    Machine *machine = call->machine;
    Value total = call->arguments[0], chosen = python_argument(call, 1, NULL), rest;
    bool is_ordered = call->native->variant == CHOICES_ORDERED;
    if (!python_is_given(chosen) && is_ordered)
        chosen = total;
    if (!natural(call, total))
        return false;
    if (!natural(call, chosen))
        return false;
    if (!python_operate(machine, OPERATOR_SUBTRACT, total, chosen, &rest))
        return false;
    if (number_compare(chosen, total) > 0)
        return native_return(call, value_integer(0));
    if (!is_ordered && number_compare(rest, chosen) < 0)
        chosen = rest;
    // Each factor is below the total, and a binomial coefficient is below 2 to that power.
    BigView view;
    mpz_srcptr number = big_view(total, &view);
    double bits = number_to_real(chosen) * (double)mpz_sizeinbase(number, 2);
    if (!big_expect(machine, is_ordered ? bits : fmin(bits, number_to_real(total))))
        return false;
    if (!machine_charge(machine, (uint64_t)chosen.integer))
        return false;
    mpz_t count, orders;
    mpz_inits(count, orders, NULL);
    mpz_bin_ui(count, number, (unsigned)chosen.integer);
    mpz_fac_ui(orders, is_ordered ? (unsigned)chosen.integer : 0);
    mpz_mul(count, count, orders);
    mpz_clear(orders);
    return big_take(machine, count, &call->result);
}

// Every float is a whole number of these: 2 to the power of minus GRAIN.
enum { GRAIN = 1074 + 53 };

// The sum of the numbers over `divisor`, rounded only once.
static bool exact_quotient(Machine *machine, const Array *numbers, size_t divisor, Value *result) {
    mpz_t sum, term;
    mpz_inits(sum, term, NULL);
    bool is_summed = machine_charge(machine, numbers->count * 4);
    for (size_t i = 0; is_summed && i < numbers->count; i++) {
        double number;
        is_summed = python_real(machine, numbers->items[i], &number);
        if (is_summed && !isfinite(number))
            is_summed = python_refuse(machine, "fsum([inf])");
        int exponent = 0;
        mpz_set_d(term, is_summed ? ldexp(frexp(number, &exponent), 53) : 0);
        mpz_mul_2exp(term, term, (unsigned)(exponent - 53 + GRAIN));
        mpz_add(sum, sum, term);
    }
    mpz_set_d(term, (double)divisor);
    mpz_mul_2exp(term, term, GRAIN);
    Value numerator, denominator;
    bool has_numerator = big_take(machine, sum, &numerator);
    if (!big_take(machine, term, &denominator))
        return false;
    if (!has_numerator || !is_summed)
        return false;
    return python_operate(machine, OPERATOR_DIVIDE, numerator, denominator, result);
}

bool python_exact_sum(Call *call) {
    const Array *numbers = python_items(call->machine, call->arguments[0]);
    if (!numbers)
        return false;
    return exact_quotient(call->machine, numbers, 1, &call->result);
}

static Array *sample_of(Call *call) {
    Array *sample = python_list(call->machine, call->arguments[0]);
    if (sample && sample->count == 0) {
        python_complain(call->machine, ERROR_VALUE, "no data points");
        return NULL;
    }
    return sample;
}

// The mean of integers is an integer if it can be.
static bool mean(Call *call) {
    Machine *machine = call->machine;
    const Array *sample = sample_of(call);
    if (!sample)
        return false;
    for (size_t i = 0; i < sample->count; i++)
        if (value_overloads(sample->items[i]))
            return python_refuse(machine, "mean([%s, …])", python_type_name(sample->items[i]));
    Value sum = value_integer(0), rest;
    for (size_t i = 0; i < sample->count; i++) {

        if (!value_is_whole(sample->items[i]))
            return exact_quotient(machine, sample, sample->count, &call->result);
        if (!python_operate(machine, OPERATOR_ADD, sum, sample->items[i], &sum))
            return false;
    }
    Value count = value_integer((int64_t)sample->count);
    if (!python_operate(machine, OPERATOR_FLOOR_REMAINDER, sum, count, &rest))
        return false;
    return python_operate(machine, rest.integer ? OPERATOR_DIVIDE : OPERATOR_FLOOR_QUOTIENT, sum,
                          count, &call->result);
}

static bool median(Call *call) {
    Machine *machine = call->machine;
    Array *sample = sample_of(call);
    if (!sample || !values_sort(machine, sample->items, NULL, sample->count, false))
        return false;
    const Value *middle = &sample->items[sample->count / 2];
    if (sample->count % 2)
        return native_return(call, *middle);
    if (!python_operate(machine, OPERATOR_ADD, middle[-1], *middle, &call->result))
        return false;
    return python_operate(machine, OPERATOR_DIVIDE, call->result, value_integer(2), &call->result);
}

static const Native STATISTICS[] = {
    BUILTIN("mean", mean, 1, 1, NATIVE_DRAINS),
    BUILTIN("median", median, 1, 1, NATIVE_DRAINS),
    {0},
};

const Module python_statistics = {
    STATISTICS,
    "NormalDist StatisticsError correlation covariance fmean geometric_mean harmonic_mean "
    "linear_regression median_grouped median_high median_low mode multimode pstdev pvariance "
    "quantiles stdev variance"};
