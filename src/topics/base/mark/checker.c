#include "topics/base/mark/checker.h"

bool blame(BaseChecker *checker, Blunder blunder) {
    if (checker->suspect.line && checker->suspect.line <= blunder.line)
        blunder = checker->suspect;
    return marking_fault(checker->marking, blunder.line, blunder.fault, blunder.advice);
}

void suspect(BaseChecker *checker, Blunder blunder) {
    if (!checker->suspect.line)
        checker->suspect = blunder;
}

Blunder unfounded(BaseChecker *checker, size_t line, const char *written) {
    return (Blunder){
        line, FAULT(checker, tr(checker->job, "%s does not follow from the exercise"), written)};
}

Blunder wrong_digit(BaseChecker *checker, const WorkSide *side, Exact due) {
    const char *digit = exact_digits(checker->arena, due, LETTER_BASES);
    return (Blunder){side->line, FAULT(checker, tr(checker->job, "the digit here is %s, not %s"),
                                       digit, quoted(checker, side->typed))};
}

bool advise_on_spelling(Job *job) {
    return advise(
        job, tr(job, "Write it like 1*8^2 + 7*8 + 3 = 123, or 189 : 16 = 11 r 13, or answer: BD."));
}

void learn(BaseChecker *checker, Exact amount) {
    (void)LIST_PUSH(checker->job, &checker->known, amount);
}

bool is_known(const BaseChecker *checker, const Worths *worths) {
    for (size_t i = 0; i < worths->count; i++)
        if (exacts_have(&checker->known, worths->items[i].value))
            return true;
    return false;
}

const char *quoted(const BaseChecker *checker, const char *text) {
    return marking_quote(checker->marking, text);
}

const char *in_decimal(BaseChecker *checker, Exact amount) {
    return exact_phrase(checker->arena, amount, 10);
}

bool is_target(const BaseChecker *checker, Exact amount) {
    const Bases *targets = &checker->subject.targets;
    for (size_t i = 0; i < targets->count; i++)
        if (exact_is(amount, targets->items[i]))
            return true;
    return false;
}
