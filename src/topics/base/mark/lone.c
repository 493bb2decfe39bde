// A number that stands in no relation. The words or the arrow before it may say what it must be.
// Otherwise it should be one that the work has met, and if it is not, its line is not checked.
#include "core/unicode.h"
#include "exercise/written.h"
#include "topics/base/mark/checker.h"

enum { SHORTEST_COPY = 3 };

typedef struct {
    BaseChecker *checker;
    const WorkLine *line;
    const WorkClaim *claim;
    const WorkSide *side;
    const LineState *state;
    Worths worths;
} Lone;

static const WorkClaim *claim_before(const Lone *lone) {
    return lone->claim > lone->line->claims.items ? lone->claim - 1 : NULL;
}

static bool has_worth_of(const Lone *lone, const Worths *other) {
    for (size_t i = 0; i < other->count; i++)
        if (worth_among(&lone->worths, other->items[i].value))
            return true;
    return false;
}

static bool is_letter(const WorkSide *side) {
    const char *text = side->text;
    return digit_value(utf8_next(&text, text + strlen(text))) > 9 && !*text;
}

// 7+15 = 22; write 6, carry 1
static Exact due_in_column(const Lone *lone) {
    BaseChecker *checker = lone->checker;
    const char *word = lone->claim->before;
    uint32_t base = checker->subject.bits ? 2 : checker->subject.shared_base;
    bool writes = written_is_among(word, "пишем записываем write");
    if (!base || lone->state->total.count == 0 ||
        !(writes || written_is_among(word, "перенос* уме carry")))
        return NULL;
    Exact divisor = exact_of(checker->arena, base), due = NULL;
    for (size_t i = lone->state->total.count; i-- > 0 && !worth_among(&lone->worths, due);) {
        Exact total = lone->state->total.items[i].value;
        due = writes ? exact_remainder(checker->arena, total, divisor)
                     : exact_quotient(checker->arena, total, divisor);
    }
    return due;
}

// 2⁵ = 32: 45-32 = 13 ⇒ 1
static Exact due_for_power(const Lone *lone) {
    BaseChecker *checker = lone->checker;
    const WorkClaim *before = claim_before(lone);
    if (lone->claim->joint != JOINT_ARROW || before != lone->line->claims.items + 1 ||
        before->sides.count < 2)
        return NULL;
    Worths power = side_worths(&checker->subject, before[-1].sides.items, (WorthStanding){0});
    Worths step = side_worths(&checker->subject, before->sides.items, (WorthStanding){0});
    if (!decimal_worth(&power) || !decimal_worth(&step) || power.items->root->kind != TERM_POWER)
        return NULL;
    const BaseTerm *root = step.items->root;
    if (root->kind != TERM_SUBTRACT && before->sides.items[1].relation != SIDE_LESS)
        return NULL;
    Exact rest = term_worth(step.items, root->kind == TERM_SUBTRACT ? root->operands[0] : root);
    return exact_quotient(checker->arena, rest, power.items->value);
}

// Whether it is said to be the number before it: "11 is the digit B", "7 → 111", "…, or 41 in
// decimal".
static bool restates(const Lone *lone) {
    const WorkClaim *before = claim_before(lone);
    const Subject *subject = &lone->checker->subject;
    bool is_code = subject->code.kind && !subject->bits && strlen(lone->side->text) > 4;
    if (is_code && lone->claim->joint == JOINT_ARROW && lone->state->total.count > 0)
        return lone->worths.count > 0 && before->sides.count > 2;
    if (!before || before->sides.count > 1 || lone->state->earlier.count == 0 ||
        lone->worths.count == 0)
        return false;
    const WorkSide *earlier = before->sides.items;
    if (is_letter(lone->side) && written_is_among(lone->claim->before, "цифра digit"))
        return subject->given && lone->claim->joint == JOINT_NONE && !is_letter(earlier);
    const BaseTerm *number = term_lone_number(lone->state->earlier.items->root);
    if (number && number->literal.marked && written_is_among(lone->claim->before, "это is"))
        return written_mentions(lone->checker->arena, lone->line->text, "десятичн* decimal");
    bool has_digit = !earlier->text[1] || !lone->side->text[1];
    return lone->claim->joint == JOINT_ARROW && lone->checker->subject.root && has_digit &&
           !*lone->claim->lead;
}

// Part of a number of the exercise or of the answer, perhaps from its end to its start.
static bool is_piece(const Lone *lone) {
    const Subject *subject = &lone->checker->subject;
    Arena *arena = lone->checker->arena;
    const char *joined = written_without(arena, lone->side->text, " |");
    size_t length = strspn(joined, DECIMAL_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ[]");
    char *turned = arena_alloc(arena, length + 1);
    if (!turned || length == 0 || strspn(joined + length, ".,") > 0)
        return false;
    for (size_t i = 0; i < length; i++)
        turned[i] = joined[length - 1 - i];
    const char *digits = arena_string(arena, joined, length);
    for (size_t i = 0; i < subject->numerals.count; i++) {
        const char *whole = written_without(arena, subject->numerals.items[i].digits, ".()");
        if (strstr(whole, digits) || (strcmp(whole, turned) == 0 && !joined[length]))
            return true;
    }
    return false;
}

// It has the base and the length of one of the exercise's numbers or of the answer, but another
// value.
static bool is_miscopied(const Lone *lone) {
    BaseChecker *checker = lone->checker;
    const Subject *subject = &checker->subject;
    const BaseTerm *number =
        lone->worths.count > 0 ? term_lone_number(lone->worths.items->root) : NULL;
    if (!number || !number->literal.marked || number->varies || subject->task->kind == TASK_SEARCH)
        return false;
    uint32_t base = number->literal.numeral.base;
    const char *digits = exact_digits(checker->arena, term_worth(lone->worths.items, number), base);
    if (strlen(digits) < SHORTEST_COPY || strspn(digits + 1, "0") == strlen(digits + 1))
        return false;
    for (size_t i = 0; i < subject->numerals.count; i++)
        if (subject->numerals.items[i].base == base &&
            strlen(subject->numerals.items[i].digits) == strlen(digits))
            return true;
    return false;
}

static bool check_number(const Lone *lone) {
    BaseChecker *checker = lone->checker;
    const WorkSide *side = lone->side;
    Exact due = due_in_column(lone);
    due = due ? due : due_for_power(lone);
    if (due && worth_among(&lone->worths, due))
        return true;
    if (due && lone->worths.count > 0)
        return blame(checker, wrong_digit(checker, side, due));
    if (restates(lone) && !has_worth_of(lone, &lone->state->earlier))
        return blame(checker,
                     (Blunder){side->line, marking_inequality(checker->marking,
                                                              lone->claim[-1].sides.items->typed,
                                                              NULL, side->typed)});
    const char *advice = grouping_error(checker, side->text);
    if (advice)
        return blame(checker, (Blunder){side->line, quoted(checker, side->typed), advice});
    if (lone->claim == checker->closing)
        return true;
    if (is_stage(checker, side->text) && !lone->claim->is_check)
        return check_stage(checker, side->line, side->text, lone->claim->lead);
    if (is_known(checker, &lone->worths) || has_worth_of(lone, &lone->state->earlier) ||
        is_piece(lone))
        return true;
    if (lone->worths.bad_digit && !strpbrk(side->text, " |"))
        return blame(checker, (Blunder){side->line, lone->worths.bad_digit});
    if (is_miscopied(lone) && !lone->line->is_doubted) {
        Blunder blunder = unfounded(checker, side->line, quoted(checker, side->typed));
        blunder.advice = classic_error(checker, side->text);
        return blame(checker, blunder);
    }
    bool is_label = written_is_among(lone->claim->before, "разряд* шаг place step");
    if (!is_label && (strpbrk(side->text, DECIMAL_DIGITS) || lone->worths.count > 0))
        marking_pass_over(checker->marking, side->line);
    return true;
}

bool check_lone(BaseChecker *checker, const WorkLine *line, const WorkClaim *claim,
                LineState *state) {
    const WorkSide *side = claim->sides.items;
    Lone lone = {checker, line,  claim,
                 side,    state, side_worths(&checker->subject, side, (WorthStanding){true})};
    if (!check_number(&lone))
        return false;
    state->earlier = lone.worths;
    if (side->has_operation && !*claim->lead && !claim->is_check)
        return check_expansion(checker, side, &lone.worths);
    return !job_failed(checker->job);
}
