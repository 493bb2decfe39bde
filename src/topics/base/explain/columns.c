// Which expressions go into columns, and the order of their operations.
#include "topics/base/explain/columns.h"

#include "topics/base/explain/convert.h"
#include "topics/base/explain/terms.h"

static mpq_srcptr value_on(Blackboard *board, const BaseTerm *term) {
    return evaluate(&board->outcome->evaluator, term);
}

static bool is_division(const BaseTerm *term) {
    return term->kind >= TERM_DIVIDE && term->kind <= TERM_MOD;
}

static bool is_short(mpq_srcptr value, uint32_t base) {
    size_t bits = mpz_sizeinbase(mpq_numref(value), 2) + mpz_sizeinbase(mpq_denref(value), 2),
           digit_bits = 1;
    while (base >> (digit_bits + 1))
        digit_bits++;
    return bits <= LONGEST_COLUMN_NUMBER * digit_bits + 1 && terminates(value, base);
}

static bool fits_columns(Blackboard *board, const BaseTerm *term, uint32_t base, bool is_root) {
    mpq_srcptr value = value_on(board, term);
    if (!value || (mpq_sgn(value) < 0 && !is_root) || !is_short(value, base))
        return false;
    if (term->kind == TERM_NUMBER)
        return term->literal.exponent == 0;
    if (term->kind < TERM_MULTIPLY || term->kind > TERM_SUBTRACT)
        return false;
    for (size_t i = 0; i < 2; i++)
        if (!fits_columns(board, term->operands[i], base, false) ||
            (is_division(term) && !rational_is_whole(value_on(board, term->operands[i]))))
            return false;
    return !is_division(term) || rational_is_whole(value);
}

static size_t count_in_base(const BaseTerm *term, uint32_t base) {
    size_t count = term->kind == TERM_NUMBER && (base == 0 || term->literal.numeral.base == base);
    for (size_t i = 0; i < term->count; i++)
        count += count_in_base(term->operands[i], base);
    return count;
}

uint32_t columns_base(Blackboard *board, const BaseTerm *root) {
    const BaseTask *task = board->task;
    const BaseTerm *first = root;
    while (first->count > 0)
        first = first->operands[0];
    uint32_t shared = first->literal.numeral.base, target = task->targets[0].base;
    shared = count_in_base(root, shared) == count_in_base(root, 0) ? shared : 0;
    bool is_asked = task->method == METHOD_COLUMNS;
    uint32_t base = 0;
    if (shared && shared != 10)
        base = shared;
    else if (is_asked || count_in_base(root, target))
        base = target;
    if (base == 0 || (!is_asked && (base == 10 || task->method != METHOD_ANY)))
        return 0;
    return fits_columns(board, root, base, true) ? base : 0;
}

static size_t places_of(mpq_srcptr value, uint32_t base) {
    size_t fraction = 0, period = 0;
    fraction_shape(value, base, 1, &fraction, &period);
    return fraction;
}

static bool scale(Blackboard *board, mpq_srcptr value, uint32_t base, size_t places,
                  Numeral *numeral) {
    mpq_t scaled;
    mpq_init(scaled);
    set_power(scaled, base, (int64_t)places);
    mpq_mul(scaled, scaled, value);
    bool is_sound = numeral_of_integer(board->job, mpq_numref(scaled), base, numeral);
    mpq_clear(scaled);
    return is_sound;
}

static void announce(Blackboard *board, const BaseTerm *term, mpq_srcptr left, mpq_srcptr right,
                     uint32_t base) {
    Job *job = board->job;
    const char *first = show_in_base(board, left, base), *second = show_in_base(board, right, base);
    if (term->kind == TERM_ADD)
        working_say(
            board->working,
            tr(job, "Add %s and %s in columns. Places are numbered from the right, from zero."),
            first, second);
    else if (term->kind == TERM_SUBTRACT)
        working_say(
            board->working,
            tr(job,
               "Subtract %s from %s in columns. Places are numbered from the right, from zero."),
            second, first);
    else if (term->kind == TERM_MULTIPLY)
        working_say(board->working, tr(job, "Multiply %s by %s in columns."), first, second);
    else
        working_say(board->working, tr(job, "Divide %s by %s by long division."), first, second);
}

static void operate(Blackboard *board, const BaseTerm *term, uint32_t base) {
    mpq_srcptr left = value_on(board, term->operands[0]),
               right = value_on(board, term->operands[1]);
    if (mpq_sgn(value_on(board, term)) < 0) {
        working_say(
            board->working, "%s",
            tr(board->job,
               "The second number is the greater, so we subtract the first from it and put a minus before the result."));
        mpq_srcptr greater = right;
        right = left;
        left = greater;
    }
    size_t places[] = {places_of(left, base), places_of(right, base)};
    Operands operands = {.places = places[0] + places[1]};
    if (term->kind != TERM_MULTIPLY) {
        operands.places = places[0] > places[1] ? places[0] : places[1];
        places[0] = places[1] = operands.places;
    }
    announce(board, term, left, right, base);
    if (!scale(board, left, base, places[0], &operands.left) ||
        !scale(board, right, base, places[1], &operands.right))
        return;
    switch (term->kind) {
    case TERM_ADD: column_sum(board, &operands); break;
    case TERM_SUBTRACT: column_difference(board, &operands); break;
    case TERM_MULTIPLY: column_product(board, &operands); break;
    default: column_quotient(board, &operands); break;
    }
}

void explain_columns(Blackboard *board, const BaseTerm *root, uint32_t base) {
    mpq_srcptr value = value_on(board, root);
    Numeral converted;
    for (size_t i = 0; i < root->count; i++)
        explain_columns(board, root->operands[i], base);
    if (root->kind != TERM_NUMBER) {
        operate(board, root, base);
    } else if (root->literal.numeral.base != base &&
               numeral_of(board->job, value, base, &converted)) {
        working_say(board->working, tr(board->job, "Convert %s %s."),
                    show_numeral(board, &root->literal.numeral),
                    show_destination(board, system_of_base(base)));
        explain_conversion(board, &root->literal.numeral, value, &converted);
        working_stage(board->working, LINK_NONE, "%s", show_numeral(board, &root->literal.numeral));
        working_stage(board->working, LINK_EQUALS, "%s", show_numeral(board, &converted));
        working_chain(board->working);
    }
}
