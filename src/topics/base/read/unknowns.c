#include "topics/base/read/unknowns.h"

#include <string.h>

#include "topics/base/read/literal.h"

static bool add_unknown(BaseTask *task, BaseTerm *term, char letter) {
    Job *job = task_job(task);
    term->varies = true;
    if (strchr(task->unknowns, letter))
        return true;
    size_t place = strlen(task->unknowns);
    if (place == MAX_UNKNOWNS)
        return fail(job, STATUS_LIMIT, tr(job, "there are more unknowns than the limit of %d"),
                    MAX_UNKNOWNS);
    for (; place > 0 && task->unknowns[place - 1] > letter; place--)
        task->unknowns[place] = task->unknowns[place - 1];
    task->unknowns[place] = letter;
    return true;
}

static bool is_unknown(const BaseTask *task, char letter) {
    return letter >= 'g' || (letter && strchr(task->named_unknowns, letter));
}

static bool stands_alone(const BaseTask *task, const Literal *literal) {
    char letter = literal_letter(literal->numeral.digits[0]);
    bool cannot_be_digit =
        !literal->marked && (literal->plain || (!task->from.kind && !task->from_unknown));
    return letter && numeral_length(&literal->numeral) == 1 &&
           (cannot_be_digit || is_unknown(task, letter));
}

static bool collect_in_number(BaseTask *task, BaseTerm *term) {
    Job *job = task_job(task);
    Literal *literal = &term->literal;
    Numeral *numeral = &literal->numeral;
    if (stands_alone(task, literal) && !literal->unknown_base) {
        term->kind = TERM_UNKNOWN;
        term->letter = literal_letter(numeral->digits[0]);
        return add_unknown(task, term, term->letter);
    }
    for (size_t i = 0; i < numeral_length(numeral); i++) {
        char letter = literal_letter(numeral->digits[i]);
        if (!is_unknown(task, letter))
            continue;
        numeral->digits[i] = UNKNOWN_DIGIT + (Digit)letter;
        if (!add_unknown(task, term, letter))
            return false;
    }
    if (!literal->marked && !literal->plain)
        literal->unknown_base = task->from_unknown;
    if (literal->unknown_base)
        return add_unknown(task, term, literal->unknown_base);
    if (!term->varies || literal->marked || task->from.kind)
        return true;
    term_fail(job, term, STATUS_BAD_INPUT,
              tr(job, "this may be a product, or a number with an unknown digit"));
    return advise(job, tr(job, "Write a product as 2*x, and a number with its base, as 2x_10."));
}

bool unknowns_collect(BaseTask *task) {
    Job *job = task_job(task);
    bool equation = term_is_condition(task->root);
    for (size_t i = 0; i < task->forest.terms.count; i++) {
        BaseTerm *term = task->forest.terms.items[i];
        for (size_t j = 0; j < term->count; j++)
            term->varies |= term->operands[j]->varies;
        if (term->kind != TERM_NUMBER)
            continue;
        if (equation && !collect_in_number(task, term))
            return false;
        if (!equation && (term->literal.unknown_base || task->from_unknown)) {
            term_fail(job, term, STATUS_BAD_INPUT,
                      tr(job, "the base is unknown, and there is no equation to find it from"));
            return advise(job, tr(job, "Write an equation, such as 121_x + 1 = 101_7."));
        }
        Numeral *numeral = &term->literal.numeral;
        for (size_t j = 0, count = numeral_length(numeral); j < count; j++)
            numeral->digits[j] &= ~SMALL_LETTER;
    }
    return true;
}
