// Patterns of bits on the way between a number and its code, or through a register.
#include "exercise/written.h"
#include "topics/base/mark/checker.h"

enum { SHORTEST_STAGE = 4 };

static const char *bare_bits(const BaseChecker *checker, const char *text) {
    const char *bits = written_without(checker->arena, text, " |");
    size_t length = strspn(bits, "01");
    bool has_no_more = !bits[length] || written_is_among(bits + length, "₂ _2");
    return has_no_more ? arena_string(checker->arena, bits, length) : "";
}

// The sign bit may be left out, and a carry may be kept.
bool is_stage(const BaseChecker *checker, const char *text) {
    const Subject *subject = &checker->subject;
    size_t length = subject->bits ? strlen(bare_bits(checker, text)) : 0;
    size_t slack = subject_has_float(subject) ? 0 : 1;
    return length >= SHORTEST_STAGE && length + slack >= subject->bits &&
           length <= subject->bits + slack;
}

static bool differs_in_sign_at_most(BaseChecker *checker, Exact one, Exact other) {
    Exact sign = place_weight(checker->arena, 2, checker->subject.bits - 1);
    return exact_is(
        exact_remainder(checker->arena, exact_subtract(checker->arena, one, other), sign), 0);
}

// The words before a stage may say how it was made. Returns the fault, or NULL.
static const char *fault_by_words(BaseChecker *checker, Exact pattern, const char *lead) {
    Subject *subject = &checker->subject;
    bool inverts = written_mentions(checker->arena, lead, "инвер* invert* flip*");
    bool adds = written_mentions(checker->arena, lead, "приба* доба* плюс add* plus");
    bool subtracts = written_mentions(checker->arena, lead, "выч* отним* subtract*");
    if (!checker->stage || exact_equal(checker->stage, pattern) || !inverts || adds || subtracts)
        return NULL;
    Exact due = subject_invert(subject, checker->stage);
    if (differs_in_sign_at_most(checker, due, pattern))
        return NULL;
    Text bits = {.job = checker->job};
    text_add_bits(&bits, mpq_numref(due), subject->bits);
    return FAULT(checker, tr(checker->job, "the inverted bits are %s"),
                 arena_keep(checker->arena, &bits));
}

bool check_stage(BaseChecker *checker, size_t line, const char *text, const char *lead) {
    Subject *subject = &checker->subject;
    Exact pattern = digits_worth(subject, bare_bits(checker, text), 2);
    if (!pattern)
        return !job_failed(checker->job);
    const char *fault = fault_by_words(checker, pattern, lead);
    bool is_given = exacts_have(&subject->own, digits_worth(subject, text, 10)) && subject->given;
    if (!fault && !is_given && !exacts_have(&subject->stages, pattern))
        fault = FAULT(checker, tr(checker->job, "%s is no stage on the way to the answer"),
                      quoted(checker, text));
    checker->stage = pattern;
    if (fault)
        return blame(checker, (Blunder){line, fault, classic_error(checker, text)});
    return true;
}
