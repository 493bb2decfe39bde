#include "topics/base/mark/verdict.h"

#include "exercise/written.h"

static bool agrees(const BaseChecker *checker, const char *written) {
    return form_judge(checker->marking->given, checker->marking->answer, written) == AGREES;
}

static Worths worths_of(BaseChecker *checker, const WorkSide *side) {
    return side_worths(&checker->subject, side, (WorthStanding){true});
}

// Unless a base is asked for, a calculation may end in its own.
static bool has_value(BaseChecker *checker, const char *text) {
    Subject *subject = &checker->subject;
    if (subject->task->targets_given || subject->task->kind != TASK_VALUE || !subject->shared_base)
        return false;
    return exact_equal(digits_worth(subject, text, subject->shared_base), subject->value);
}

static bool is_answer(BaseChecker *checker, const WorkSide *side) {
    Subject *subject = &checker->subject;
    const char *mended = with_base(subject, side->text, subject->task->targets[0].base);
    const char *joined = written_without(checker->arena, side->text, "|");
    if (side->has_operation)
        return false;
    return agrees(checker, joined) || has_value(checker, joined) ||
           (mended && agrees(checker, mended));
}

// 32₈ < 11110₂ < 23₁₆. Its relations have been checked.
static bool is_in_order(BaseChecker *checker, const WorkClaim *claim) {
    const BaseOutcome *outcome = &checker->subject.outcome;
    const BaseTerm *root = checker->subject.task->root;
    if (!root || !kind_orders(root->kind) || claim->sides.count != root->count)
        return false;
    for (size_t i = 0; i < root->count; i++) {
        Worths worths = worths_of(checker, &claim->sides.items[i]);
        const BaseTerm *due = outcome->sorted ? outcome->sorted[i] : root->operands[i];
        if (!worth_among(&worths, value_of(&outcome->evaluator, due)))
            return false;
    }
    return true;
}

// For several bases, each numeral must end a claim or be listed.
static bool has_each_target(BaseChecker *checker) {
    const Answer *answer = checker->marking->answer;
    const Work *work = &checker->work;
    for (size_t i = 0; i < answer->count; i++) {
        Answer one = {checker->arena, &answer->parts[i], 1};
        bool is_found = false;
        for (size_t j = 0; j < work->lines.count; j++) {
            const WorkLine *line = work->lines.items[j];
            for (size_t k = 0; k < line->claims.count; k++)
                for (const WorkSide *side = line->claims.items[k].sides.items;
                     side <= last_side(&line->claims.items[k]); side++)
                    is_found |= answer_judge(&one, side->text) == AGREES;
        }
        if (!is_found)
            return false;
    }
    return true;
}

static bool closes_rightly(BaseChecker *checker, Closing closing) {
    const WorkClaim *claim = closing.claim;
    if (closing_agrees(checker->marking, &checker->work, closing))
        return true;
    if (!claim)
        return false;
    if (checker->subject.task->target_count > 1) {
        Worths worths = worths_of(checker, last_side(claim));
        return worth_among(&worths, checker->subject.value) && has_each_target(checker);
    }
    if (checker->subject.task->kind == TASK_EXPAND) {
        Worths worths = worths_of(checker, last_side(claim));
        return is_expansion(checker, &worths);
    }
    if (is_in_order(checker, claim))
        return true;
    const WorkClaim *first = closing.line->claims.items;
    if (claim > first && claim->joint == JOINT_COMMA &&
        claim->sides.count == 1) // «101₂, or 5 in decimal»
        return *claim->lead && !closing.line->answer && !closing.line->is_doubted &&
               is_answer(checker, last_side(claim - 1));
    if (last_side(claim)->relation > SIDE_ABOUT || closing.line->is_doubted ||
        (claim > first && claim->joint <= JOINT_COMMA))
        return false;
    // BD₁₆ = 189 has the answer first.
    return is_answer(checker, last_side(claim)) ||
           (claim->sides.count > 1 && is_answer(checker, claim->sides.items));
}

// A true equality that leads back to a number of the exercise.
static bool is_check(BaseChecker *checker, Closing closing) {
    if (closing.line->answer || !closing.claim || closing.claim->sides.count < 2)
        return !closing.claim && !closing.line->answer;
    Worths worths = worths_of(checker, last_side(closing.claim));
    for (size_t i = 0; i < worths.count; i++)
        if (exacts_have(&checker->subject.own, worths.items[i].value))
            return true;
    return false;
}

// The wrong answer may come from a line that is true but beside the point.
static size_t origin_of(const BaseChecker *checker, const char *result, size_t line) {
    const Work *work = &checker->work;
    for (size_t i = 0; i < work->lines.count && !checker->subject.bits; i++) {
        const WorkClaim *claim = closing_at(work->lines.items[i]).claim;
        if (claim && claim->sides.count > 1 && strcmp(last_side(claim)->typed, result) == 0 &&
            last_side(claim)[-1].has_operation && strlen(result) > 1)
            return last_side(claim)->line;
    }
    return line;
}

static bool blame_answer(BaseChecker *checker, size_t line, const char *result) {
    const Job *job = checker->job;
    const char *advice = classic_error(checker, result);
    if (answer_judge(checker->marking->answer, result) == AGREES_BUT_FOR_ZEROS)
        advice =
            tr(job, "A code has a fixed number of digits, so its zeros in front are written too.");
    return blame(checker,
                 (Blunder){origin_of(checker, result, line),
                           FAULT(checker, tr(job, "%s is not the answer"), quoted(checker, result)),
                           advice});
}

static bool blame_end(BaseChecker *checker, size_t line) {
    return blame(checker, (Blunder){line, tr(checker->job, "the work stops before its answer")});
}

bool give_verdict(BaseChecker *checker, Closing closing, DrawnResult drawn) {
    if (drawn.line && !drawn.digits)
        return blame_end(checker, drawn.line);
    if (drawn.line && (agrees(checker, drawn.digits) || has_value(checker, drawn.digits)))
        return marking_accept(checker->marking);
    if (drawn.line)
        return blame_answer(checker, drawn.line, drawn.digits);

    const Work *work = &checker->work;
    size_t index = 0;
    while (work->lines.items[index] != closing.line)
        index++;
    for (Closing earlier = closing;;) {
        if (closes_rightly(checker, earlier))
            return marking_accept(checker->marking);
        if (index == 0 || !is_check(checker, earlier))
            break;
        index--;
        earlier = closing_at(work->lines.items[index]);
    }
    if (!closing.claim && !closing.line->answer &&
        !is_verdict(checker->arena, closing_text(checker->arena, closing))) {
        work_refuse(work, closing.line->number,
                    tr(checker->job, "this is neither a number nor a working"));
        return advise_on_spelling(checker->job);
    }
    if (!closing.line->answer && closing.claim &&
        (last_side(closing.claim)->has_operation || checker->ends_in_ladder))
        return blame_end(checker, closing_number(closing));
    return blame_answer(checker, closing_number(closing), closing_text(checker->arena, closing));
}
