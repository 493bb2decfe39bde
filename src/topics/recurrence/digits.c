#include "topics/recurrence/digits.h"

#include <stdlib.h>

#include "core/overflow.h"
#include "math/big.h"
#include "topics/recurrence/algebra.h"

enum { GREATEST_BASE = 36, MOST_CALLS = 200, GREATEST_START = 1000, MOST_VALUES = 200000 };

typedef struct {
    int64_t limit;
    Occurrences occurrences;
} Known;

typedef struct {
    Values *values;
    Job *job;
    int64_t base, start; // the rule holds for k from `start`, which is at least 1
    int64_t factors[GREATEST_BASE], terms[GREATEST_BASE];
    int calls_left;
    LIST(Known) known;
} DigitRule;

static bool follow(Algebra *algebra, size_t function, Linear argument, Linear *value) {
    DigitRule *rule = algebra->context;
    int64_t slope, constant;
    rule->calls_left--;
    if (rule->calls_left < 0 || !linear_as_family(argument, &slope, &constant))
        return false;
    if (function != 0 || slope != 1 || constant != 0)
        return algebra_expand(algebra, function, argument, value);
    *value = linear_of(algebra, 1, 0, 0);
    return true;
}

static bool holds_in_base(DigitRule *rule) {
    Algebra algebra;
    algebra_open(&algebra, rule->values->recurrence);
    algebra.call = follow;
    algebra.context = rule;
    bool holds = true;
    for (int64_t digit = 0; digit < rule->base && holds; digit++) {
        Linear value;
        rule->calls_left = MOST_CALLS;
        holds = algebra_expand(&algebra, 0, linear_of(&algebra, 0, rule->base, digit), &value) &&
                mpq_sgn(value.slope) == 0 && rational_get(value.unknown, &rule->factors[digit]) &&
                rational_get(value.constant, &rule->terms[digit]);
    }
    rule->start = algebra.threshold > 1 ? algebra.threshold : 1;
    algebra_close(&algebra);
    return holds && rule->start <= GREATEST_START;
}

static int by_value(const void *first, const void *second) {
    const Occurrence *one = first, *other = second;
    return (one->value > other->value) - (one->value < other->value);
}

static void merge(Occurrences *list) {
    if (list->count > 1)
        qsort(list->items, list->count, sizeof *list->items, by_value);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (kept > 0 && list->items[kept - 1].value == list->items[i].value)
            list->items[kept - 1].count += list->items[i].count;
        else
            list->items[kept++] = list->items[i];
        kept -= list->items[kept - 1].count == 0;
    }
    list->count = kept;
}

static bool add_directly(DigitRule *rule, int64_t low, int64_t high, Occurrences *list) {
    for (int64_t argument = low; argument <= high; argument++) {
        const ValueEntry *entry = values_at(rule->values, (SequenceMember){0, {argument}});
        int64_t value;
        if (!entry || !rational_get(entry->value, &value) ||
            !LIST_PUSH(rule->job, list, (Occurrence){value, 1}))
            return false;
    }
    return true;
}

// The values of the arguments from `start` to `limit`. They last as long as the rule.
static bool count_up_to(DigitRule *rule, int64_t limit, Occurrences *list) {
    for (size_t i = 0; i < rule->known.count; i++) {
        if (rule->known.items[i].limit == limit) {
            *list = rule->known.items[i].occurrences;
            return true;
        }
    }
    int64_t ruled = rule->base * rule->start;
    *list = (Occurrences){0};
    if (!add_directly(rule, rule->start, limit < ruled ? limit : ruled - 1, list))
        return false;
    for (int64_t digit = 0; digit < rule->base && ruled + digit <= limit; digit++) {
        Occurrences shorter;
        if (!count_up_to(rule, (limit - digit) / rule->base, &shorter))
            return false;
        for (size_t i = 0; i < shorter.count; i++) {
            Occurrence next = shorter.items[i];
            if (multiply_overflows(next.value, rule->factors[digit], &next.value) ||
                add_overflows(next.value, rule->terms[digit], &next.value) ||
                !LIST_PUSH(rule->job, list, next))
                return false;
        }
    }
    merge(list);
    return list->count <= MOST_VALUES && LIST_PUSH(rule->job, &rule->known, (Known){limit, *list});
}

static bool add_counted(DigitRule *rule, int64_t limit, int64_t sign, Occurrences *found) {
    Occurrences list;
    if (!count_up_to(rule, limit, &list))
        return false;
    for (size_t i = 0; i < list.count; i++)
        if (!LIST_PUSH(rule->job, found,
                       (Occurrence){list.items[i].value, sign * list.items[i].count}))
            return false;
    return true;
}

static void tell(const DigitRule *rule, Working *working) {
    const Job *job = working->job;
    const char *name = rule->values->recurrence->functions.items[0];
    Algebra algebra;
    algebra_open(&algebra, rule->values->recurrence);
    working_say(
        working,
        tr(job,
           "Write the argument in base %d, and let k be the number without its last digit. For k ≥ %d the rules give:"),
        (int)rule->base, (int)rule->start);
    for (int64_t digit = 0; digit < rule->base; digit++) {
        working_stage(working, LINK_NONE, "%s(%s)", name,
                      linear_phrase(&algebra, linear_of(&algebra, 0, rule->base, digit), ""));
        working_stage(
            working, LINK_EQUALS, "%s",
            linear_phrase(&algebra,
                          linear_of(&algebra, rule->factors[digit], 0, rule->terms[digit]),
                          working_phrase(working, "%s(k)", name)));
        working_chain(working);
    }
    working_say(
        working,
        tr(job,
           "So the digits decide the value. Count how often each value occurs among the numbers of one digit, then of two, and so on, adding a last digit each time."));
    algebra_close(&algebra);
}

bool digits_count(Values *values, IntegerRange range, Occurrences *found, Working *working) {
    DigitRule rule = {values, values->recurrence->arena->job, .base = 2};
    while (rule.base <= GREATEST_BASE && !holds_in_base(&rule))
        rule.base++;
    if (rule.base > GREATEST_BASE || range.low < -GREATEST_START || range.high < rule.start)
        return false;
    if (!add_directly(&rule, range.low, rule.start - 1, found) ||
        !add_counted(&rule, range.high, 1, found))
        return false;
    if (range.low > rule.start && !add_counted(&rule, range.low - 1, -1, found))
        return false;
    merge(found);
    if (working)
        tell(&rule, working);
    return true;
}
