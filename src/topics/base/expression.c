#include "topics/base/expression.h"

const TermForm TERM_FORMS[TERM_KINDS] = {
    [TERM_NUMBER] = {"", BINDS_OPERAND},
    [TERM_UNKNOWN] = {"", BINDS_OPERAND},
    [TERM_NEGATE] = {"-", BINDS_SIGN},
    [TERM_POWER] = {"^", BINDS_POWER},
    [TERM_MULTIPLY] = {"·", BINDS_PRODUCT},
    [TERM_DIVIDE] = {"/", BINDS_PRODUCT},
    [TERM_DIV] = {" div ", BINDS_PRODUCT},
    [TERM_MOD] = {" mod ", BINDS_PRODUCT},
    [TERM_ADD] = {"+", BINDS_SUM},
    [TERM_SUBTRACT] = {"-", BINDS_SUM},
    [TERM_SHIFT_LEFT] = {" << ", BINDS_SHIFT},
    [TERM_SHIFT_RIGHT] = {" >> ", BINDS_SHIFT},
    [TERM_SHIFT_SIGNED] = {" sar ", BINDS_SHIFT},
    [TERM_ROTATE_LEFT] = {" rol ", BINDS_SHIFT},
    [TERM_ROTATE_RIGHT] = {" ror ", BINDS_SHIFT},
    [TERM_BIT_AND] = {" & ", BINDS_BIT_AND},
    [TERM_BIT_XOR] = {" xor ", BINDS_BIT_XOR},
    [TERM_BIT_OR] = {" | ", BINDS_BIT_OR},
    [TERM_EQUAL] = {" = ", BINDS_RELATION},
    [TERM_UNEQUAL] = {" ≠ ", BINDS_RELATION},
    [TERM_LESS] = {" < ", BINDS_RELATION},
    [TERM_AT_MOST] = {" ≤ ", BINDS_RELATION},
    [TERM_GREATER] = {" > ", BINDS_RELATION},
    [TERM_AT_LEAST] = {" ≥ ", BINDS_RELATION},
    [TERM_AMONG] = {" ∈ ", BINDS_RELATION},
    [TERM_PRIME] = {"prime", BINDS_OPERAND, 1, 1},
    [TERM_VALID] = {"valid", BINDS_OPERAND, 1, SIZE_MAX},
    [TERM_MINIMAL] = {"minimal", BINDS_OPERAND, 1, 1},
    [TERM_MAXIMAL] = {"maximal", BINDS_OPERAND, 1, 1},
    [TERM_STARTS] = {"starts", BINDS_OPERAND, 3, 3},
    [TERM_ENDS] = {"ends", BINDS_OPERAND, 3, 3},
    [TERM_CONTAINS] = {"contains", BINDS_OPERAND, 3, 3},
    [TERM_NOT] = {"not", BINDS_OPERAND, 1, 1},
    [TERM_AND] = {TRANSLATABLE(" and "), BINDS_AND},
    [TERM_OR] = {TRANSLATABLE(" or "), BINDS_OR},
    [TERM_ABS] = {"abs", BINDS_OPERAND, 1, 1},
    [TERM_MAX] = {"max", BINDS_OPERAND, 2, SIZE_MAX},
    [TERM_MIN] = {"min", BINDS_OPERAND, 2, SIZE_MAX},
    [TERM_SORT] = {"sort", BINDS_OPERAND, 2, SIZE_MAX},
    [TERM_SORT_DOWN] = {"sortdown", BINDS_OPERAND, 2, SIZE_MAX},
    [TERM_COMPARE] = {"compare", BINDS_OPERAND, 2, 2},
    [TERM_BASE_OF] = {"baseof", BINDS_OPERAND, 1, 1},
    [TERM_POSITION] = {"position", BINDS_OPERAND, 1, 1},
    [TERM_LENGTH] = {"length", BINDS_OPERAND, 2, 2},
    [TERM_DIGIT_SUM] = {"digitsum", BINDS_OPERAND, 2, 3},
    [TERM_COUNT] = {"count", BINDS_OPERAND, 3, 3},
    [TERM_DISTINCT] = {"distinct", BINDS_OPERAND, 2, 2},
    [TERM_FIRST] = {"first", BINDS_OPERAND, 2, 3},
    [TERM_LAST] = {"last", BINDS_OPERAND, 2, 3},
    [TERM_ENDING] = {"ending", BINDS_OPERAND, 3, 3},
    [TERM_MAX_DIGIT] = {"maxdigit", BINDS_OPERAND, 2, 2},
    [TERM_MIN_DIGIT] = {"mindigit", BINDS_OPERAND, 2, 2},
    [TERM_DIGIT_PRODUCT] = {"digitproduct", BINDS_OPERAND, 2, 2},
    [TERM_LONGEST_RUN] = {"longestrun", BINDS_OPERAND, 2, 2},
    [TERM_MOST_OFTEN] = {"mostoften", BINDS_OPERAND, 2, 2},
    [TERM_PAIRS] = {"pairs", BINDS_OPERAND, 3, 3},
    [TERM_REVERSE] = {"reverse", BINDS_OPERAND, 2, 2},
};

BaseTerm *term_new(Forest *forest, TermKind kind, BaseTerm *const *operands, size_t count) {
    Job *job = forest->arena.job;
    BaseTerm *term = job_failed(job) ? NULL : arena_alloc(&forest->arena, sizeof *term);
    if (!term)
        return NULL;
    *term = (BaseTerm){.kind = kind, .index = forest->terms.count, .count = count};
    if (count > 0) {
        term->operands = arena_copy(&forest->arena, operands, count * sizeof *operands);
        term->source = operands[0]->source;
        term->span = (Span){operands[0]->span.start, operands[count - 1]->span.end};
    }
    for (size_t i = 0; i < count; i++) {
        term->varies |= operands[i]->varies;
        if (operands[i]->height >= term->height)
            term->height = operands[i]->height + 1;
    }
    if (term->height > LIMIT_TREE_HEIGHT)
        fail(job, STATUS_LIMIT,
             tr(job, "the exercise has more than the limit of %d operations in a row"),
             LIMIT_TREE_HEIGHT);
    if (job_failed(job) || !LIST_PUSH(job, &forest->terms, term))
        return NULL;
    return term;
}

BaseTerm *term_pair(Forest *forest, TermKind kind, BaseTerm *left, BaseTerm *right) {
    return term_new(forest, kind, (BaseTerm *[]){left, right}, 2);
}

bool term_fail(Job *job, const BaseTerm *term, Status status, const char *cause) {
    return fail_at(job, status, term->source, term->span, "%s", cause);
}

bool relation_holds(TermKind relation, int order) {
    switch (relation) {
    case TERM_EQUAL: return order == 0;
    case TERM_UNEQUAL: return order != 0;
    case TERM_LESS: return order < 0;
    case TERM_AT_MOST: return order <= 0;
    case TERM_GREATER: return order > 0;
    default: return order >= 0;
    }
}

const BaseTerm *term_lone_number(const BaseTerm *term) {
    const BaseTerm *number = term && term->kind == TERM_NEGATE ? term->operands[0] : term;
    return number && number->kind == TERM_NUMBER ? number : NULL;
}

uint32_t digit_score(const BaseTerm *function, Digit digit) {
    DigitTest test = function->test;
    Digit tested = test.parity ? digit % 2 : digit;
    if (test.relation != TERM_NUMBER &&
        !relation_holds(test.relation, (tested > test.digit) - (tested < test.digit)))
        return 0;
    return function->kind == TERM_DIGIT_SUM ? digit : 1;
}
