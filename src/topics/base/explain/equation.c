#include "topics/base/explain/equation.h"

#include <stdlib.h>

#include "topics/base/explain/words.h"
#include "topics/base/search/carries.h"

void add_monomial(Blackboard *board, Text *sum, mpz_srcptr factor, const char *unit) {
    if (mpz_sgn(factor) == 0)
        return;
    if (mpz_sgn(factor) > 0 && sum->length > 0)
        text_add(sum, "+");
    if (*unit && mpz_cmpabs_ui(factor, 1) == 0)
        text_add(sum, mpz_sgn(factor) < 0 ? "-" : "");
    else
        text_add(sum, show_integer(board, factor));
    text_add(sum, unit);
}

static char unknown_of(const Blackboard *board) {
    return board->outcome->search.ranges->letter;
}

static const char *show_polynomial(Blackboard *board, const BasePolynomial *polynomial) {
    Text sum = {.job = board->job};
    for (int power = polynomial->degree; power >= 0; power--)
        add_monomial(board, &sum, polynomial->at[power],
                     working_phrase(board->working, "%.*s%s", power > 0,
                                    &board->outcome->search.ranges->letter,
                                    power > 1 ? working_superscript(board->working, power) : ""));
    return board_keep(board, &sum);
}

static const char *show_factor(Blackboard *board, mpz_srcptr value) {
    return working_phrase(board->working, mpz_sgn(value) < 0 ? "(%s)" : "%s",
                          show_integer(board, value));
}

static void solve_linear(Blackboard *board, const BasePolynomial *line) {
    Text left = {.job = board->job};
    mpq_t root;
    mpq_init(root);
    mpz_neg(mpq_numref(root), line->at[0]);
    add_monomial(board, &left, line->at[1], (char[]){unknown_of(board), 0});
    working_stage(board->working, LINK_NONE, "%s = %s", board_keep(board, &left),
                  board_value(board, root));
    mpz_set(mpq_denref(root), line->at[1]);
    mpq_canonicalize(root);
    if (mpz_cmp_ui(line->at[1], 1) != 0)
        working_stage(board->working, LINK_IMPLIES, "%c = %s", unknown_of(board),
                      board_value(board, root));
    working_chain(board->working);
    if (!rational_is_whole(root))
        working_say(board->working, "%s", tr(board->job, "The root is not a whole number."));
    mpq_clear(root);
}

static void tell_quadratic_root(Blackboard *board, const BasePolynomial *quadratic,
                                mpz_srcptr radical, int sign) {
    mpq_t root;
    mpq_init(root);
    mpz_neg(mpq_numref(root), quadratic->at[1]);
    mpz_mul_2exp(mpq_denref(root), quadratic->at[2], 1);
    working_stage(board->working, LINK_NONE, "%c", unknown_of(board));
    working_stage(board->working, LINK_EQUALS, "(%s%c%s)/%s", show_integer(board, mpq_numref(root)),
                  sign < 0 ? '-' : '+', show_integer(board, radical),
                  show_integer(board, mpq_denref(root)));
    if (sign < 0)
        mpz_sub(mpq_numref(root), mpq_numref(root), radical);
    else
        mpz_add(mpq_numref(root), mpq_numref(root), radical);
    mpq_canonicalize(root);
    working_stage(board->working, LINK_EQUALS, "%s", board_value(board, root));
    if (!rational_is_whole(root))
        working_stage(board->working, LINK_THEN, "%s",
                      tr(board->job, "this is not a whole number"));
    working_chain(board->working);
    mpq_clear(root);
}

static void solve_quadratic(Blackboard *board, const BasePolynomial *quadratic) {
    Working *working = board->working;
    mpz_t discriminant, radical;
    mpz_inits(discriminant, radical, NULL);
    mpz_mul(discriminant, quadratic->at[2], quadratic->at[0]);
    mpz_mul_si(discriminant, discriminant, -4);
    mpz_addmul(discriminant, quadratic->at[1], quadratic->at[1]);
    working_stage(working, LINK_NONE, "D");
    working_stage(working, LINK_EQUALS, "%s²-4·%s·%s", show_factor(board, quadratic->at[1]),
                  show_factor(board, quadratic->at[2]), show_factor(board, quadratic->at[0]));
    working_stage(working, LINK_EQUALS, "%s", show_integer(board, discriminant));
    bool is_square = mpz_perfect_square_p(discriminant);
    if (is_square)
        mpz_sqrt(radical, discriminant);
    if (mpz_sgn(radical))
        working_stage(working, LINK_EQUALS, "%s²", show_integer(board, radical));
    working_chain(working);
    if (mpz_sgn(radical))
        tell_quadratic_root(board, quadratic, radical, -1);
    if (is_square)
        tell_quadratic_root(board, quadratic, radical, 1);
    else
        working_say(
            working, "%s",
            tr(board->job,
               "The discriminant is not the square of a whole number, so there are no whole roots."));
    mpz_clears(discriminant, radical, NULL);
}

static void solve_by_divisors(Blackboard *board, const BasePolynomial *polynomial) {
    const BaseSearch *search = &board->outcome->search;
    Text roots = {.job = board->job};
    for (size_t i = 0; i < search->candidates.count; i++)
        if (search->candidates.items[i] != 0)
            text_format(&roots, "%s%lld", roots.length ? ", " : "",
                        (long long)search->candidates.items[i]);
    mpz_t size;
    mpz_init(size);
    mpz_abs(size, polynomial->at[0]);
    working_say(
        board->working,
        tr(board->job,
           "A whole root divides the constant term, so we test the divisors of %s, with both signs."),
        show_integer(board, size));
    if (roots.length > 0)
        working_say(board->working, tr(board->job, "Those that give zero: %s."),
                    board_keep(board, &roots));
    else
        working_say(board->working, "%s", tr(board->job, "None of them gives zero."));
    mpz_clear(size);
}

static void take_out_unknown(Blackboard *board, BasePolynomial *polynomial) {
    int power = 0;
    while (mpz_sgn(polynomial->at[power]) == 0)
        power++;
    if (power == 0)
        return;
    for (int i = power; i <= polynomial->degree; i++)
        mpz_swap(polynomial->at[i - power], polynomial->at[i]);
    polynomial->degree -= power;
    if (polynomial->degree == 0)
        working_say(board->working, tr(board->job, "The only root is %c = 0."), unknown_of(board));
    else
        working_say(board->working,
                    tr(board->job, "One root is %c = 0. The others are the roots of %s = 0."),
                    unknown_of(board), show_polynomial(board, polynomial));
}

static void solve_polynomial(Blackboard *board, BasePolynomial *polynomial) {
    Job *job = board->job;
    if (mpz_sgn(polynomial->at[polynomial->degree]) < 0)
        for (int i = 0; i <= polynomial->degree; i++)
            mpz_neg(polynomial->at[i], polynomial->at[i]);
    if (polynomial->degree == 0) {
        working_say(board->working, "%s",
                    tr(job, "The unknown cancels and the sides differ, so there are no roots."));
        return;
    }
    if (polynomial->degree > 1) {
        working_say(board->working, tr(job, "Move everything to one side and simplify: %s = 0."),
                    show_polynomial(board, polynomial));
        take_out_unknown(board, polynomial);
    }
    if (polynomial->degree == 1)
        solve_linear(board, polynomial);
    else if (polynomial->degree == 2)
        solve_quadratic(board, polynomial);
    else if (polynomial->degree > 2)
        solve_by_divisors(board, polynomial);
}

static void solve_factors(Blackboard *board, const BaseTerm *product, BasePolynomial *polynomial) {
    if (product->kind == TERM_MULTIPLY) {
        solve_factors(board, product->operands[0], polynomial);
        solve_factors(board, product->operands[1], polynomial);
    } else if (product->varies && polynomial_of_relation(polynomial, &board->outcome->evaluator,
                                                         product, unknown_of(board))) {
        working_say(board->working, "%s = 0.", show_term(board, product, AS_EXPANDED));
        solve_polynomial(board, polynomial);
    }
}

void explain_roots(Blackboard *board) {
    BaseOutcome *outcome = board->outcome;
    const BaseTerm *equation = outcome->search.key;
    BasePolynomial polynomial;
    polynomial_init(&polynomial);
    const char *expanded = show_term(board, equation, AS_EXPANDED);
    if (strcmp(expanded, show_term(board, equation, AS_WRITTEN)) != 0)
        working_say(board->working, tr(board->job, "In decimal the equation is %s."), expanded);
    const BaseTerm *left = equation->operands[0];
    if (left->kind == TERM_MULTIPLY && left->operands[0]->varies && left->operands[1]->varies &&
        plain_integer(equation->operands[1]) == 0 &&
        polynomial_of(&polynomial, &outcome->evaluator, left, unknown_of(board))) {
        working_say(board->working, "%s",
                    tr(board->job, "A product is zero when one of its factors is."));
        solve_factors(board, left, &polynomial);
    } else if (polynomial_of_relation(&polynomial, &outcome->evaluator, equation,
                                      unknown_of(board))) {
        if (polynomial.degree == 1)
            working_say(
                board->working, "%s",
                tr(board->job,
                   "Collect the unknown on the left and the numbers on the right, and simplify:"));
        solve_polynomial(board, &polynomial);
    }
    polynomial_clear(&polynomial);
}

static void add_small(Blackboard *board, Text *sum, int64_t factor, char letter) {
    mpz_t big;
    mpz_init(big);
    big_set(big, factor);
    add_monomial(board, sum, big, (char[]){letter, 0});
    mpz_clear(big);
}

// Adds the share to the sum, and returns its value.
static int64_t add_share(Blackboard *board, Text *sum, const Share *share) {
    const BaseSearch *search = &board->outcome->search;
    int64_t value = share->at[0];
    for (size_t i = 1; i < search->count; i++) {
        add_small(board, sum, share->at[i], search->ranges[i].letter);
        value += share->at[i] * board->outcome->evaluator.unknowns[(int)search->ranges[i].letter];
    }
    add_small(board, sum, share->at[0], 0);
    return value;
}

void explain_carries(Blackboard *board) {
    BaseOutcome *outcome = board->outcome;
    Working *working = board->working;
    Evaluator scratch = outcome->evaluator; // ledger_of() changes the unknowns
    Ledger ledger;
    if (!ledger_of(&ledger, &outcome->search, &scratch, outcome->search.key))
        return;
    int64_t base = outcome->evaluator.unknowns[(int)unknown_of(board)], carry = 0;
    for (size_t place = 0; place < ledger.count; place++) {
        Text left = {.job = board->job}, right = {.job = board->job};
        int64_t excess = carry + add_share(board, &left, &ledger.sides[0][place]);
        excess -= add_share(board, &right, &ledger.sides[1][place]);
        add_small(board, &left, carry, 0);
        carry = excess / base;
        add_small(board, &right, carry, unknown_of(board));
        working_stage(working, LINK_NONE, tr(board->job, "place %lld"), (long long)place);
        working_stage(working, LINK_COLON, "%s = %s", left.length ? board_keep(board, &left) : "0",
                      right.length ? board_keep(board, &right) : "0");
        if (carry != 0)
            working_stage(working, LINK_THEN,
                          carry > 0 ? tr(board->job, "carry %lld") : tr(board->job, "borrow %lld"),
                          llabs(carry));
        working_chain(working);
    }
}
