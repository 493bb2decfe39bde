// Repeated multiplication of a fraction. Each row must go on from an earlier one.
#include "exercise/written.h"
#include "topics/base/mark/checker.h"

enum { MOST_SKIPPED = 200 };

static bool is_later_fraction(BaseChecker *checker, Exact first, Exact written, Exact base) {
    for (size_t i = 0; i < MOST_SKIPPED && !exact_equal(first, written) && !exact_is(first, 0); i++)
        first = exact_fraction_part(checker->arena, exact_multiply(checker->arena, first, base));
    return exact_equal(first, written);
}

static bool check_next_digit(BaseChecker *checker, const WorkClaim *claim, Exact digit) {
    const WorkSide *side = claim->sides.items;
    bool is_told =
        claim->joint == JOINT_ARROW ||
        written_mentions(checker->arena, claim->lead, "цел* цифра пишем whole digit write");
    Exact written =
        claim->sides.count == 1 && is_told ? digits_worth(&checker->subject, side->text, 10) : NULL;
    if (!written || strpbrk(side->text, ".,") || exact_equal(written, digit))
        return true;
    return blame(checker, wrong_digit(checker, side, digit));
}

bool follow_fraction(BaseChecker *checker, const WorkLine *line, const WorkClaim *claim) {
    Arena *arena = checker->arena;
    const WorkSide *side = claim->sides.items;
    Exact value = checker->subject.value;
    if (claim->is_check || !value || rational_is_whole(value) || !side->has_operation)
        return true;
    Worths worths = side_worths(&checker->subject, side, (WorthStanding){0});
    const Worth *product = decimal_worth(&worths);
    if (!product || product->root->kind != TERM_MULTIPLY)
        return true;
    BaseTerm *const *factors = product->root->operands;
    size_t which = !is_target(checker, term_worth(product, factors[0]));
    Exact base = term_worth(product, factors[which]),
          fraction = term_worth(product, factors[1 - which]);
    if (!is_target(checker, base) || factors[which]->kind != TERM_NUMBER ||
        mpq_sgn(fraction) <= 0 || mpq_cmp_ui(fraction, 1, 1) >= 0)
        return true;
    Exact first = exact_fraction_part(arena, value),
          due = checker->fraction ? checker->fraction : first;
    if (checker->subject.given && !is_later_fraction(checker, due, fraction, base) &&
        !is_later_fraction(checker, first, fraction, base))
        return blame(
            checker,
            (Blunder){side->line,
                      FAULT(checker, tr(checker->job, "the fraction to multiply is %s, not %s"),
                            in_decimal(checker, due), in_decimal(checker, fraction))});
    Exact digit = exact_whole_part(arena, product->value);
    checker->fraction = exact_fraction_part(arena, product->value);
    learn(checker, digit);
    learn(checker, checker->fraction);
    return claim + 1 == line->claims.items + line->claims.count ||
           check_next_digit(checker, claim + 1, digit);
}
