// Marks a work on number systems.
//
// Any route is accepted, so each claim is judged by itself and by what the work has met before it:
// its equalities must hold, a ladder must go on from its last quotient, an expansion must be of the
// given number. Then the work must end with the answer, or with a check of it.
#include "topics/base/mark/number_work.h"

#include "topics/base/mark/layout.h"
#include "topics/base/mark/verdict.h"

// A line of words and formulas, or else a layout of figures.
typedef struct {
    const WorkLine *line;
    const FigureLayout *layout;
    FigureLines figures;
} WorkPart;

typedef LIST(WorkPart) WorkParts;

static WorkPart take_part(BaseChecker *checker, const FigureRow *rows) {
    static const FigureLayout *const LAYOUTS[] = {&GROUPS_LAYOUT, &STAIRCASE_LAYOUT,
                                                  &LONG_DIVISION_LAYOUT, &COLUMNS_LAYOUT};
    Work *work = &checker->work;
    FigureLines rest = {rows + work->next, work->texts.count - work->next};
    for (size_t i = 0; i < COUNT_OF(LAYOUTS) && rest.rows->is_figures && rest.rows->runs.count > 0;
         i++) {
        size_t count = LAYOUTS[i]->measure(&checker->subject, rest);
        if (count > 0) {
            work->next += count;
            return (WorkPart){NULL, LAYOUTS[i], {rest.rows, count}};
        }
    }
    return (WorkPart){work_take_line(work)};
}

static bool read_parts(BaseChecker *checker, WorkParts *parts) {
    Work *work = &checker->work;
    if (!work_open(checker->arena, &checker->marking->work, work))
        return false;
    FigureRow *rows = arena_alloc_array(checker->arena, work->texts.count + 1, sizeof *rows);
    for (size_t i = 0; rows && i < work->texts.count; i++)
        rows[i] = figure_row_read(&checker->subject, work->texts.items[i], i + 1);
    while (work->next < work->texts.count && !job_failed(checker->job)) {
        WorkPart part = take_part(checker, rows);
        if (part.line || part.layout)
            (void)LIST_PUSH(checker->job, parts, part);
    }
    return !job_failed(checker->job);
}

static bool check_relations(BaseChecker *checker, const WorkLine *line, const WorkClaim *claim,
                            LineState *state) {
    if (!check_chain(checker, line, claim, &state->total))
        return false;
    state->earlier = state->total;
    return follow_ladder(checker, claim) && follow_fraction(checker, line, claim);
}

static bool check_line(BaseChecker *checker, const WorkLine *line) {
    LineState state = {0};
    for (size_t i = 0; i < line->claims.count; i++) {
        const WorkClaim *claim = &line->claims.items[i];
        Division row;
        size_t taken = read_division(checker, line, claim, &row);
        checker->ends_in_ladder = taken > 0 && checker->subject.given;
        if (taken > 0) {
            i += taken - 1;
            if (row.dividend && !check_division(checker, &row))
                return false;
        } else if (claim->sides.count > 1) {
            if (!check_relations(checker, line, claim, &state))
                return false;
        } else if (!check_lone(checker, line, claim, &state)) {
            return false;
        }
    }
    return !job_failed(checker->job);
}

// What needs no saying: the exercise's numbers, its bases and its width.
static void learn_exercise(BaseChecker *checker) {
    const Subject *subject = &checker->subject;
    const Bases *lists[] = {&subject->sources, &subject->targets};
    for (size_t i = 0; i < subject->own.count; i++)
        learn(checker, subject->own.items[i]);
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (size_t j = 0; j < lists[i]->count; j++)
            learn(checker, exact_of(checker->arena, lists[i]->items[j]));
    const int64_t usual[] = {0, 1, 10, subject->bits};
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        learn(checker, exact_of(checker->arena, usual[i]));
}

static bool check_work(BaseChecker *checker) {
    WorkParts parts = {0};
    if (!read_parts(checker, &parts))
        return false;
    if (parts.count == 0)
        return mark_bare_answer(checker->marking);
    checker->subject.has_lost_scripts = work_has_lost_scripts(&checker->subject, &checker->work);
    Closing closing = checker->work.lines.count > 0 ? closing_find(&checker->work) : (Closing){0};
    learn_exercise(checker);
    DrawnResult drawn = {0};
    bool is_closed = false;
    for (const WorkPart *part = parts.items; part < parts.items + parts.count; part++) {
        if (part->layout) {
            DrawnResult result = {part->figures.rows[part->figures.count - 1].line};
            if (!part->layout->check(checker, part->figures, &result.digits))
                return false;
            drawn = is_closed ? drawn : result;
            continue;
        }
        if (part->line == closing.line && (closing.claim || closing.line->answer || !drawn.line)) {
            drawn = (DrawnResult){0};
            is_closed =
                closing.line->answer || closing_agrees(checker->marking, &checker->work, closing);
            checker->closing = closing.claim;
        }
        if (!check_line(checker, part->line))
            return false;
    }
    return give_verdict(checker, closing, drawn);
}

bool mark_number_work(Marking *marking) {
    if (form_judge(marking->given, marking->answer, marking->work.text) == AGREES)
        return marking_accept(marking);
    BaseChecker checker = {marking, marking->job, &marking->arena};
    if (subject_open(&checker.subject, checker.arena, marking->given))
        check_work(&checker);
    subject_close(&checker.subject);
    return !job_failed(marking->job);
}
