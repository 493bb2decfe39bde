// An equality that fails is a mistake only if nothing that pupils rightly write could explain it:
// a rounding, a change of units or of base, Boolean algebra. Otherwise its line is not checked.
#include "exercise/work/arithmetic.h"

#include "exercise/work/closing.h"
#include "exercise/written.h"
#include "math/big.h"
#include "math/formula/evaluate.h"
#include "math/formula/parse.h"

enum { LONGEST_QUOTED_BITS = 200 };

typedef enum { LINK_IS_UNKNOWN, LINK_HOLDS, LINK_FAILS } LinkTruth;

typedef struct {
    Marking *marking;
    Arithmetic arithmetic;
    const WorkLine *line;
    const WorkClaim *claim;
    mpq_t left, right, spare;
} Reckoner;

static bool has_only(const char *text, const char *characters) {
    return !text[strspn(text, characters)];
}

// False if the side is not plain arithmetic.
static bool reckon(const Reckoner *reckoner, const WorkSide *side, mpq_ptr value) {
    Job *job = reckoner->marking->job;
    bool is_of_program = reckoner->arithmetic == ARITHMETIC_OF_PROGRAMS;
    if (job_failed(job) || !strpbrk(side->text, DECIMAL_DIGITS) || strchr(side->text, '|') ||
        (is_of_program && !has_only(side->text, DECIMAL_DIGITS " +-*()")))
        return false;
    Arena arena = {.job = job};
    FormulaNotation notation = {&arena, .closed = true};
    const Formula *formula = formula_parse_text(&notation, side->text, FORMULA_AS_NUMBER);
    bool has_value = formula && formula_evaluate(&(Bindings){job}, formula, value);
    arena_free(&arena);
    if (job->failure.status != STATUS_SYSTEM)
        job_recover(job);
    return has_value;
}

// 10/3 = 3,33, and 77/8 = 10 bytes.
static bool is_rounded(Reckoner *reckoner, const WorkSide *side, mpq_srcptr exact) {
    if (side->has_operation || rational_is_whole(exact))
        return false;
    const char *point = strpbrk(side->text, ".,");
    mpq_ptr error = reckoner->spare;
    mpq_sub(error, reckoner->left, reckoner->right);
    for (size_t places = point ? strspn(point + 1, DECIMAL_DIGITS) : 0; places > 0; places--)
        mpz_mul_ui(mpq_numref(error), mpq_numref(error), 10);
    return mpz_cmpabs(mpq_numref(error), mpq_denref(error)) < 0;
}

static bool is_binary_for(Reckoner *reckoner, const WorkSide *side, mpq_srcptr value) {
    mpq_set_ui(reckoner->spare, 0, 1);
    return !side->has_operation && mpz_set_str(mpq_numref(reckoner->spare), side->text, 2) == 0 &&
           mpq_equal(reckoner->spare, value);
}

// Bits and bytes, their multiples, seconds and minutes, per cent.
static bool differs_by_unit(Reckoner *reckoner) {
    static const unsigned FACTORS[] = {1, 8, 128, 60, 3600, 100, 1000, 8000, 1000000};
    if (mpq_sgn(reckoner->left) <= 0 || mpq_sgn(reckoner->right) <= 0)
        return false;
    mpq_div(reckoner->spare, reckoner->left, reckoner->right);
    if (!rational_is_whole(reckoner->spare))
        mpq_inv(reckoner->spare, reckoner->spare);
    mpz_ptr ratio = mpq_numref(reckoner->spare);
    while (mpz_divisible_ui_p(ratio, 1024))
        mpz_divexact_ui(ratio, ratio, 1024);
    for (size_t i = 0; i < COUNT_OF(FACTORS) && rational_is_whole(reckoner->spare); i++)
        if (mpz_cmp_ui(ratio, FACTORS[i]) == 0)
            return true;
    return false;
}

static bool may_have_wrapped(Reckoner *reckoner) {
    mpq_sub(reckoner->spare, reckoner->left, reckoner->right);
    return reckoner->arithmetic == ARITHMETIC_OF_PROGRAMS &&
           mpz_divisible_ui_p(mpq_numref(reckoner->spare), 256);
}

static bool has_excuse(Reckoner *reckoner, const WorkSide *left, const WorkSide *right) {
    const WorkClaim *claim = reckoner->claim;
    bool is_first = left == claim->sides.items, is_last = right == last_side(claim);
    if (reckoner->line->is_doubted || (is_first && claim_may_be_clipped(claim)))
        return true;
    if (right->relation != SIDE_EQUAL || (!left->has_operation && !right->has_operation))
        return true;
    bool may_be_boolean = has_only(left->text, "01 +*()") && has_only(right->text, "01 +*()") &&
                          !strstr(left->text, "00") && mpq_cmp_ui(reckoner->right, 1, 1) <= 0;
    if (may_be_boolean)
        return true;
    if (is_last && *claim->after && differs_by_unit(reckoner))
        return true;
    return is_rounded(reckoner, right, reckoner->left) || may_have_wrapped(reckoner);
}

static LinkTruth judge_link(Reckoner *reckoner, const WorkSide *left, const WorkSide *right) {
    if (!reckon(reckoner, left, reckoner->left) || !reckon(reckoner, right, reckoner->right))
        return LINK_IS_UNKNOWN;
    if (side_relation_holds(right->relation, mpq_cmp(reckoner->left, reckoner->right)))
        return LINK_HOLDS;
    if (right->relation <= SIDE_ABOUT) {
        bool has_places = strpbrk(right->text, ".,") || right->relation == SIDE_ABOUT;
        if ((has_places && is_rounded(reckoner, right, reckoner->left)) ||
            is_binary_for(reckoner, right, reckoner->left) ||
            is_binary_for(reckoner, left, reckoner->right))
            return LINK_HOLDS;
    }
    return has_excuse(reckoner, left, right) ? LINK_IS_UNKNOWN : LINK_FAILS;
}

static const char *fault_of(const Reckoner *reckoner, const WorkSide *left, const WorkSide *right) {
    Marking *marking = reckoner->marking;
    mpq_srcptr value = reckoner->left;
    bool is_short =
        rational_is_whole(value) && mpz_sizeinbase(mpq_numref(value), 2) < LONGEST_QUOTED_BITS;
    return marking_inequality(
        marking, left->typed,
        left->has_operation && is_short ? rational_text(&marking->arena, value) : NULL,
        right->typed);
}

// Returns whether anything in the line was found to hold, and nothing was left in doubt.
static bool check_line(Reckoner *reckoner, Miscalculation *mistake) {
    const WorkLine *line = reckoner->line;
    bool has_checked = false, has_doubt = false;
    for (size_t i = 0; i < line->claims.count; i++) {
        const WorkClaim *claim = &line->claims.items[i];
        reckoner->claim = claim;
        LinkTruth truth = LINK_HOLDS;
        for (const WorkSide *side = claim->sides.items; side < last_side(claim); side++) {
            truth = judge_link(reckoner, side, side + 1);
            has_checked |= truth == LINK_HOLDS;
            if (truth == LINK_FAILS) {
                *mistake = (Miscalculation){side[1].line, fault_of(reckoner, side, side + 1)};
                return true;
            }
        }
        // Names and formulas lead up to the arithmetic, so the last link tells.
        has_doubt |=
            truth == LINK_IS_UNKNOWN && claim->sides.items[claim->sides.count - 2].has_operation;
    }
    return has_checked && !has_doubt;
}

typedef LIST(const WorkLine *) UncheckedLines;

static Miscalculation check_lines(Marking *marking, Arithmetic arithmetic, Work *work,
                                  UncheckedLines *unchecked) {
    Reckoner reckoner = {marking, arithmetic};
    Miscalculation mistake = {0};
    mpq_inits(reckoner.left, reckoner.right, reckoner.spare, NULL);
    while (work->next < work->texts.count && !mistake.line && !job_failed(marking->job)) {
        reckoner.line = work_take_line(work);
        if (reckoner.line && !check_line(&reckoner, &mistake))
            (void)LIST_PUSH(marking->job, unchecked, reckoner.line);
    }
    mpq_clears(reckoner.left, reckoner.right, reckoner.spare, NULL);
    return mistake;
}

Miscalculation arithmetic_find_mistake(Marking *marking, Arithmetic arithmetic) {
    Work work;
    if (!work_open(&marking->arena, &marking->work, &work))
        return (Miscalculation){0};
    return check_lines(marking, arithmetic, &work, &(UncheckedLines){0});
}

bool mark_arithmetic(Marking *marking, Arithmetic arithmetic) {
    Job *job = marking->job;
    if (form_judge(marking->given, marking->answer, marking->work.text) == AGREES)
        return marking_accept(marking);
    Work work;
    UncheckedLines unchecked = {0};
    if (!work_open(&marking->arena, &marking->work, &work))
        return false;
    Miscalculation mistake = check_lines(marking, arithmetic, &work, &unchecked);
    if (job_failed(job))
        return false;
    if (work.lines.count == 0)
        return mark_bare_answer(marking);
    Closing closing = mistake.line ? (Closing){0} : closing_find(&work);
    for (size_t i = 0; i < unchecked.count; i++) {
        const WorkLine *line = unchecked.items[i];
        if (line == closing.line)
            continue;
        for (size_t number = line->number; number <= line->last_number; number++)
            marking_pass_over(marking, number);
    }
    if (mistake.line)
        return marking_fault(marking, mistake.line, mistake.fault, NULL);
    if (closing_agrees(marking, &work, closing))
        return marking_accept(marking);
    if (work.lines.count == 1)
        return mark_bare_answer(marking);
    const char *written = marking_quote(marking, closing_text(&marking->arena, closing));
    return marking_fault(marking, closing_number(closing),
                         arena_format(&marking->arena, tr(job, "%s is not the answer"), written),
                         NULL);
}
