#include "topics/base/search/carries.h"

#include <stdlib.h>

#include "math/integers.h"

enum { GREATEST_ENTRY = 1000000000, GREATEST_SHARE = 100000, MOST_SYSTEMS = 300000 };

static bool has_ledger_shape(const BaseSearch *search, const BaseTerm *equation) {
    const UnknownRange *base = search->ranges;
    for (size_t i = 1; i < search->count; i++)
        if (search->ranges[i].base != base->letter || search->ranges[i].base_offset > 0)
            return false;
    return base->is_base && !base->is_digit && search->count > 1 && equation->kind == TERM_EQUAL &&
           term_is_linear(equation, base->letter);
}

// A digit's factors are what the side gains when that digit goes from 0 to 1.
static bool enter_side(Ledger *ledger, size_t side, const BaseSearch *search, Evaluator *evaluator,
                       const BaseTerm *term) {
    BasePolynomial value;
    polynomial_init(&value);
    bool fits = true;
    for (size_t unit = 0; fits && unit < search->count; unit++) {
        for (size_t i = 1; i < search->count; i++)
            evaluator->unknowns[(int)search->ranges[i].letter] = i == unit;
        fits = polynomial_of(&value, evaluator, term, search->ranges->letter);
        for (size_t place = 0; fits && place <= MOST_DEGREE; place++) {
            Share *share = &ledger->sides[side][place];
            fits = mpz_cmpabs_ui(value.at[place], GREATEST_SHARE) < 0;
            share->at[unit] = fits ? get_int64(value.at[place]) - share->at[0] : 0;
            if (share->at[unit] != 0 && place >= ledger->count)
                ledger->count = place + 1;
        }
    }
    polynomial_clear(&value);
    return fits;
}

bool ledger_of(Ledger *ledger, const BaseSearch *search, Evaluator *evaluator,
               const BaseTerm *equation) {
    *ledger = (Ledger){0};
    return has_ledger_shape(search, equation) &&
           enter_side(ledger, 0, search, evaluator, equation->operands[0]) &&
           enter_side(ledger, 1, search, evaluator, equation->operands[1]);
}

// A sum that is zero: a constant, the digits' factors as in a Share, and the base's factor.
enum { BASE = MAX_UNKNOWNS, ROW_LENGTH };
typedef struct {
    int64_t at[ROW_LENGTH];
} Equation;

// What the columns so far say. rows[i] gives digit i by digits that have no row of their own.
typedef struct {
    Equation rows[MAX_UNKNOWNS];
    int64_t low, high; // of the base
} Knowledge;

typedef struct {
    const Ledger *ledger;
    int64_t low, high; // of the base, over all the systems that may have a solution
    size_t systems;
    bool gave_up;
} Carrying;

static void eliminate(Carrying *carrying, Equation *row, const Equation *pivot, size_t digit) {
    int64_t factor = row->at[digit], common = 0;
    if (factor == 0 || pivot->at[digit] == 0 || carrying->gave_up)
        return;
    for (size_t i = 0; i < ROW_LENGTH; i++) {
        row->at[i] = row->at[i] * pivot->at[digit] - pivot->at[i] * factor;
        common = common_divisor(common, row->at[i]);
    }
    for (size_t i = 0; common > 0 && i < ROW_LENGTH; i++) {
        row->at[i] /= common;
        carrying->gave_up |= llabs(row->at[i]) > GREATEST_ENTRY;
    }
}

// slope·p + offset ≥ 0
static void require(Knowledge *known, int64_t slope, int64_t offset) {
    if (slope > 0 && -floor_quotient(offset, slope) > known->low)
        known->low = -floor_quotient(offset, slope);
    if (slope < 0 && floor_quotient(offset, -slope) < known->high)
        known->high = floor_quotient(offset, -slope);
    if (slope == 0 && offset < 0)
        known->high = 0;
}

static int64_t sum_of_factors(const Equation *row, int sign) {
    int64_t sum = 0;
    for (size_t i = 1; i < BASE; i++)
        if (row->at[i] * sign > 0)
            sum += llabs(row->at[i]);
    return sum;
}

// With each digit from 0 to p-1, the row's sum must be able to reach zero.
static void apply_row(Knowledge *known, const Equation *row) {
    int64_t up = sum_of_factors(row, 1), down = sum_of_factors(row, -1);
    require(known, row->at[BASE] + up, row->at[0] - up);
    require(known, down - row->at[BASE], -row->at[0] - down);
}

static void learn(Carrying *carrying, Knowledge *known, Equation row) {
    apply_row(known, &row);
    for (size_t i = 1; i < BASE; i++)
        eliminate(carrying, &row, &known->rows[i], i);
    if (carrying->gave_up)
        return;
    apply_row(known, &row);
    size_t digit = 1;
    while (digit < BASE && row.at[digit] == 0)
        digit++;
    if (digit == BASE)
        return;
    for (size_t i = 1; i < BASE && !carrying->gave_up; i++) {
        eliminate(carrying, &known->rows[i], &row, digit);
        apply_row(known, &known->rows[i]);
    }
    known->rows[digit] = row;
}

static void carry_from(Carrying *carrying, const Knowledge *known, size_t place, int64_t carry) {
    const Ledger *ledger = carrying->ledger;
    if (place == ledger->count) {
        carrying->low = known->low < carrying->low ? known->low : carrying->low;
        carrying->high = known->high > carrying->high ? known->high : carrying->high;
        return;
    }
    Equation row = {{carry}};
    for (size_t i = 0; i < BASE; i++)
        row.at[i] += ledger->sides[0][place].at[i] - ledger->sides[1][place].at[i];
    bool is_top = place + 1 == ledger->count;
    int64_t slack = llabs(row.at[0]) / known->low + 1;
    int64_t most = is_top ? 0 : sum_of_factors(&row, 1) + slack;
    for (int64_t out = is_top ? 0 : -sum_of_factors(&row, -1) - slack;
         out <= most && !carrying->gave_up; out++) {
        Knowledge more = *known;
        row.at[BASE] = -out;
        learn(carrying, &more, row);
        carrying->systems++;
        carrying->gave_up |= carrying->systems > MOST_SYSTEMS;
        if (more.low <= more.high && !carrying->gave_up)
            carry_from(carrying, &more, place + 1, out);
    }
}

bool ledger_bound(const Ledger *ledger, BaseSearch *search) {
    UnknownRange *base = search->ranges;
    Carrying carrying = {ledger, .low = UNBOUNDED};
    carry_from(&carrying, &(Knowledge){.low = base->low, .high = base->high}, 0, 0);
    if (carrying.gave_up || carrying.high == UNBOUNDED)
        return false;
    range_narrow(base, carrying.high > 0 ? carrying.low : 0, carrying.high);
    return true;
}
