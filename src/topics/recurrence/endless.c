// Proves that a recursion never ends: F(a·k + b) calls F(a·(k + m) + b) with m ≥ 0, for every k.
#include "topics/recurrence/algebra.h"
#include "topics/recurrence/proofs.h"

enum { LONGEST_PATH = 200, MOST_CALLS = 2000, WIDEST_FAMILY = 4096, GREATEST_THRESHOLD = 1000000 };

typedef struct {
    size_t function;
    int64_t slope, constant;
} Family;

typedef struct {
    Algebra algebra;
    Family path[LONGEST_PATH];
    size_t depth;
    int calls_left;
} Hunt;

static bool comes_back(const Hunt *hunt, Family family) {
    for (const Family *open = hunt->path; open < hunt->path + hunt->depth; open++) {
        if (open->function != family.function || open->slope != family.slope || family.slope == 0)
            continue;
        int64_t shift = family.constant - open->constant;
        if (shift % family.slope == 0 && shift / family.slope >= 0)
            return true;
    }
    return false;
}

static bool is_endless(Hunt *hunt, size_t function, Linear argument);

// Arithmetic works out every operand, so one endless call is enough.
static bool has_endless_call(Hunt *hunt, const Formula *formula, Linear argument) {
    Linear inner;
    if (formula_is_connective(formula))
        return false;
    if (formula->kind == FORMULA_CALL &&
        algebra_value(&hunt->algebra, formula->operands[0], argument, &inner))
        return is_endless(hunt, formula->index, inner);
    for (size_t i = 0; i < formula->count; i++)
        if (has_endless_call(hunt, formula->operands[i], argument))
            return true;
    return false;
}

static bool is_endless(Hunt *hunt, size_t function, Linear argument) {
    Family family = {function};
    hunt->calls_left--;
    if (hunt->calls_left < 0 || hunt->depth == LONGEST_PATH ||
        !linear_as_family(argument, &family.slope, &family.constant))
        return false;
    if (comes_back(hunt, family))
        return true;
    const Rule *rule = algebra_rule(&hunt->algebra, function, argument);
    hunt->path[hunt->depth++] = family;
    bool is_found = rule && has_endless_call(hunt, rule->value, argument);
    hunt->depth--;
    return is_found;
}

// `threshold` is the k from which the family is endless.
static bool is_family_endless(const Recurrence *recurrence, Family family, int64_t *threshold) {
    Hunt hunt = {.calls_left = MOST_CALLS};
    algebra_open(&hunt.algebra, recurrence);
    bool is_found = is_endless(&hunt, family.function,
                               linear_of(&hunt.algebra, 0, family.slope, family.constant));
    *threshold = hunt.algebra.threshold;
    algebra_close(&hunt.algebra);
    return is_found;
}

bool is_endless_at(const Recurrence *recurrence, SequenceMember member) {
    int64_t period = recurrence_period(recurrence), threshold;
    const int64_t slopes[] = {period, -period, period * period};
    for (size_t i = 0; i < COUNT_OF(slopes); i++) {
        Family family = {member.function, slopes[i], member.arguments[0]};
        if (is_family_endless(recurrence, family, &threshold) && threshold == 0)
            return true;
    }
    return false;
}

bool is_endless_from(const Recurrence *recurrence, size_t function, int64_t *bound) {
    int64_t period = recurrence_period(recurrence);
    for (int64_t slope = period, power = 1; power <= 3 && slope <= WIDEST_FAMILY;
         power++, slope *= period) {
        int64_t rest = 0, threshold, latest = 0;
        for (; rest < slope &&
               is_family_endless(recurrence, (Family){function, slope, rest}, &threshold);
             rest++)
            latest = threshold > latest ? threshold : latest;
        if (rest == slope && latest <= GREATEST_THRESHOLD) {
            *bound = slope * latest;
            return true;
        }
    }
    return false;
}
