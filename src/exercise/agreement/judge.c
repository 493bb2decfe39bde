// Tries each of an answer's alternatives.
#include "exercise/agreement/comparison.h"

static Agreement compare_alternative(Arena *arena, const Answer *answer, size_t alternative,
                                     const char *written) {
    Comparison comparison = {arena, answer, alternative};
    bool is_printed = false;
    for (size_t i = 0; i < answer->count; i++) {
        const AnswerPart *part = &answer->parts[i];
        if (part->alternative != alternative || part->is_aside)
            continue;
        if (LIST_PUSH(arena->job, &comparison.asked, part))
            is_printed |= part->tag == ANSWER_OUTPUT || part->tag == ANSWER_VALUE;
    }
    Agreement agreement = DIFFERS;
    if (is_printed)
        agreement = compare_printed(&comparison, written);
    else if (comparison.asked.count > 0)
        agreement = compare_list(&comparison, written);
    job_free(arena->job, comparison.asked.items);
    return agreement;
}

Agreement answer_judge(const Answer *answer, const char *written) {
    Arena arena = {.job = answer->arena->job};
    Agreement best = DIFFERS;
    for (size_t i = 0; i < answer_alternatives(answer) && best != AGREES; i++)
        best = better_agreement(best, compare_alternative(&arena, answer, i, written));
    arena_free(&arena);
    return best;
}
