#include "topics/performer/inquiry.h"

#include <string.h>

#include "core/affixes.h"
#include "core/overflow.h"

static bool add_parts(Inquiry *inquiry, const Formula *condition) {
    if (condition->kind != FORMULA_AND)
        return LIST_PUSH(inquiry->terms->arena->job, &inquiry->parts, condition);
    for (size_t i = 0; i < condition->count; i++) {
        if (!add_parts(inquiry, condition->operands[i]))
            return false;
    }
    return true;
}

bool inquiry_read_conditions(Inquiry *inquiry, Terms *terms, const Given *given) {
    *inquiry = (Inquiry){terms};
    FOR_EACH_VALUE(value, given, "where") {
        const Formula *condition = terms_parse(terms, value->text, FORMULA_AS_CONDITION);
        if (!condition)
            return false;
        if (!LIST_PUSH(terms->arena->job, &inquiry->conditions, condition))
            return false;
        if (!add_parts(inquiry, condition))
            return false;
    }
    return true;
}

static const Formula *read_aimed(Terms *terms, const char *text, Aim *aim) {
    static const char *const WORDS[] = {"", "min ", "max ", "count ", "total "};
    text += strspn(text, " ");
    *aim = AIM_TOTAL;
    while (!string_starts(text, WORDS[*aim]))
        --*aim;
    return terms_parse(terms, text + strlen(WORDS[*aim]), FORMULA_AS_NUMBER);
}

bool inquiry_read_find(Inquiry *inquiry, const char *find) {
    Terms *terms = inquiry->terms;
    Job *job = terms->arena->job;
    const char *rank = strstr(find, " at ");
    if (rank) {
        inquiry->rank = read_aimed(terms, rank + strlen(" at "), &inquiry->rank_aim);
        if (!inquiry->rank)
            return false;
        if (inquiry->rank_aim != AIM_LEAST && inquiry->rank_aim != AIM_GREATEST)
            return fail(job, STATUS_BAD_INPUT, tr(job, "“at” must be followed by min or max"));
        find = arena_string(terms->arena, find, (size_t)(rank - find));
    }
    inquiry->value = read_aimed(terms, find, &inquiry->aim);
    return inquiry->value != NULL;
}

bool inquiry_read(Inquiry *inquiry, Terms *terms, const Given *given, const char *usual_find) {
    if (!inquiry_read_conditions(inquiry, terms, given))
        return false;
    return inquiry_read_find(inquiry, given_text(given, "find", usual_find));
}

bool inquiry_holds(const Inquiry *inquiry) {
    for (size_t i = 0; i < inquiry->parts.count; i++) {
        if (!terms_hold(inquiry->terms, inquiry->parts.items[i]))
            return false;
    }
    return true;
}

bool inquiry_uses(const Inquiry *inquiry, size_t term) {
    for (size_t i = 0; i < inquiry->parts.count; i++) {
        if (formula_uses(inquiry->parts.items[i], term))
            return true;
    }
    return (inquiry->value && formula_uses(inquiry->value, term)) ||
           (inquiry->rank && formula_uses(inquiry->rank, term));
}

bool condition_narrows(const Terms *terms, const Formula *condition, size_t term,
                       IntegerRange *range) {
    FormulaKind kind = condition->kind;
    if (kind == FORMULA_NOT && formula_is_comparison(condition->operands[0])) {
        condition = condition->operands[0];
        kind = formula_opposite(condition->kind);
    }
    if (!formula_is_comparison(condition) || kind == FORMULA_UNEQUAL)
        return false;
    bool is_left = formula_is_term(condition->operands[0], term);
    int64_t bound;
    if (!formula_is_term(condition->operands[!is_left], term) ||
        !terms_constant(terms, condition->operands[is_left], &bound))
        return false;
    bool is_strict = kind == FORMULA_LESS || kind == FORMULA_GREATER;
    bool is_upper = (kind == FORMULA_LESS || kind == FORMULA_AT_MOST) == is_left;
    if ((is_upper || kind == FORMULA_EQUAL) && bound <= range->high)
        range->high = bound - (is_strict && bound > INT64_MIN);
    if ((!is_upper || kind == FORMULA_EQUAL) && bound >= range->low)
        range->low = bound + (is_strict && bound < INT64_MAX);
    return true;
}

IntegerRange inquiry_range(const Inquiry *inquiry, size_t term, IntegerRange range) {
    for (size_t i = 0; i < inquiry->parts.count; i++)
        condition_narrows(inquiry->terms, inquiry->parts.items[i], term, &range);
    return range;
}

static bool is_better(Aim aim, int64_t value, int64_t best) {
    return (aim == AIM_LEAST && value < best) || (aim == AIM_GREATEST && value > best);
}

Standing tally_offer(Tally *tally) {
    const Inquiry *inquiry = tally->inquiry;
    if (!inquiry_holds(inquiry))
        return RUN_FAILS;
    if (inquiry->rank) {
        int64_t rank = terms_value(inquiry->terms, inquiry->rank);
        if (tally->hits == 0 || is_better(inquiry->rank_aim, rank, tally->rank)) {
            tally->rank = rank;
            tally->hits = 0;
            tally->values.count = 0;
            tally->has_other = false;
        }
        if (rank != tally->rank)
            return RUN_FITS;
    }
    int64_t value = terms_value(inquiry->terms, inquiry->value);
    if (inquiry->aim >= AIM_COUNT)
        (void)LIST_PUSH(inquiry->terms->arena->job, &tally->values, value);
    if (tally->hits++ == 0 || is_better(inquiry->aim, value, tally->value)) {
        tally->value = value;
        return RUN_LEADS;
    }
    if (inquiry->aim == AIM_ONLY && value != tally->value && !tally->has_other) {
        tally->other = value;
        tally->has_other = true;
    }
    return RUN_FITS;
}

bool tally_result(Tally *tally, int64_t *result) {
    const Inquiry *inquiry = tally->inquiry;
    Job *job = inquiry->terms->arena->job;
    if (job_failed(job))
        return false;
    tally->values.count = sort_distinct(tally->values.items, tally->values.count);
    *result = inquiry->aim == AIM_COUNT ? (int64_t)tally->values.count : tally->value;
    if (tally->hits == 0 && inquiry->aim != AIM_COUNT)
        return fail(job, STATUS_WRONG, tr(job, "no input meets the conditions"));
    if (tally->has_other) {
        fail(job, STATUS_WRONG,
             tr(job, "the conditions do not fix the answer: it may be %lld or %lld"),
             (long long)tally->value, (long long)tally->other);
        return advise(job, tr(job, "Ask for the least or the greatest value, or add a condition."));
    }
    if (inquiry->aim != AIM_TOTAL)
        return true;
    *result = 0;
    for (size_t i = 0; i < tally->values.count; i++) {
        if (add_overflows(*result, tally->values.items[i], result))
            return fail_past_64_bits(job);
    }
    return true;
}
