// An equation on the way to an unknown must hold for one of the exercise's solutions.
#include "exercise/written.h"
#include "topics/base/mark/checker.h"

enum { MOST_TRIED = 8 };

static bool holds_for(BaseChecker *checker, const WorkSide *left, const Choice *choice,
                      bool *is_read) {
    WorthStanding standing = {true, choice};
    Worths before = side_worths(&checker->subject, left, standing);
    Worths after = side_worths(&checker->subject, left + 1, standing);
    *is_read |= before.count > 0 && after.count > 0;
    for (size_t i = 0; i < before.count; i++)
        for (size_t j = 0; j < after.count; j++)
            if (side_relation_holds(left[1].relation,
                                    mpq_cmp(before.items[i].value, after.items[j].value)))
                return true;
    return false;
}

static bool is_unknown(BaseChecker *checker, const WorkSide *side) {
    const char *text = side_formula(&checker->subject, side->text);
    return !text[1] && strchr(checker->subject.task->unknowns, *text);
}

bool check_equation(BaseChecker *checker, const WorkLine *line, const WorkClaim *claim,
                    const WorkSide *left) {
    const BaseSearch *search = &checker->subject.outcome.search;
    const WorkSide *right = left + 1;
    // Where a range holds nothing but solutions, its ends stand for them.
    Choice ends[] = {{{search->ranges->low}}, {{search->ranges->high}}};
    bool is_interval = search->kind == SEARCH_INTERVAL && search->found > 0;
    const Choice *choices = is_interval ? ends : search->solutions.items;
    size_t count = is_interval ? COUNT_OF(ends) : search->solutions.count, held = 0;
    bool is_read = false;
    for (size_t i = 0; i < count && i < MOST_TRIED; i++)
        held += holds_for(checker, left, &choices[i], &is_read);
    bool is_equation = right->relation == SIDE_EQUAL;
    if (held > 0 && (is_equation || held == count))
        return true;

    // x = 5 may be a trial, or a root that is to be dropped; x+8 = 0 may be one case of two.
    if (is_equation && is_unknown(checker, left)) {
        Worths value = side_worths(&checker->subject, right, (WorthStanding){true});
        if (right < last_side(claim) || claim == checker->closing || is_known(checker, &value))
            return true;
    } else if (is_equation && is_read && !line->is_doubted && !is_interval && count <= MOST_TRIED) {
        const char *equation = arena_format(checker->arena, "%s = %s", left->typed, right->typed);
        Blunder blunder = unfounded(checker, right->line, quoted(checker, equation));
        bool is_case = written_mentions(checker->arena, line->text, "или либо or") ||
                       (strcmp(right->text, "0") == 0 && !strpbrk(left->text, "*^(") &&
                        strlen(left->text) < 9);
        bool has_all = checker->subject.task->find == FIND_ALL;
        if (!is_case && (has_all || (left->has_operation && right->has_operation)))
            return blame(checker, blunder);
    }
    marking_pass_over(checker->marking, right->line);
    return true;
}
