#include "topics/base/base.h"

#include "core/limits.h"
#include "topics/base/explain/explain.h"
#include "topics/base/kinds/numerals.h"
#include "topics/base/mark/number_work.h"
#include "topics/base/method.h"

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    BaseTask *task = task_read(job, given);
    if (!task)
        return false;
    BaseOutcome outcome;
    if (outcome_open(&outcome, task)) {
        outcome_answer(&outcome, answer);
        if (working)
            explain_outcome(&outcome, answer, working);
        for (size_t i = 0; !working && i < task->notes.count; i++)
            job_warn(job, "%s", task->notes.items[i]);
        if (!working && outcome.items.count == 0)
            search_fail_empty(job, &outcome.search);
    }
    outcome_close(&outcome);
    return !job_failed(job);
}

static const Notation SYSTEM_NOTATION = {"system"};

static const Slot OPERANDS[] = {
    {EXERCISE, OPTION_INLINE, "EXERCISE",
     TRANSLATABLE("a number, an expression, a condition with unknowns, or a sentence"),
     .streams = true},
    {0},
};

static const Slot SLOTS[] = {
    {"from", OPTION_TEXT, "B", TRANSLATABLE("the base or code of numbers that name none"),
     .notation = &SYSTEM_NOTATION},
    {"to", OPTION_TEXT, "B",
     TRANSLATABLE(
         "bases or codes: 2,8,16, roman, balanced, fibonacci, bcd, unsigned:8, sign:8, ones:8, twos:8, float32, float:8,4"),
     .notation = &SYSTEM_NOTATION},
    {"method", OPTION_CHOICE, "METHOD", TRANSLATABLE("the method that the working shows"),
     .choices = METHOD_NAMES},
    {"digits", OPTION_NUMBER, "N", TRANSLATABLE("cut a fraction off after N digits"),
     .most = LIMIT_DIGITS},
    {"bits", OPTION_NUMBER, "N", TRANSLATABLE("add, subtract or shift in N bits"), .least = 2,
     .most = LIMIT_CODE_BITS},
    {"count-digit", OPTION_TEXT, "DIGIT",
     TRANSLATABLE("count the result's digits: 7, F, '>9', even or odd")},
    {"digit-sum", OPTION_FLAG, NULL, TRANSLATABLE("add up the result's digits")},
    {"length", OPTION_FLAG, NULL, TRANSLATABLE("count all of the result's digits")},
    {"expanded", OPTION_FLAG, NULL,
     TRANSLATABLE("write the number as a sum of digits times powers")},
    {"find", OPTION_CHOICE, "WHAT", TRANSLATABLE("what to give of a search's solutions"),
     .choices = FIND_NAMES},
    {"ask", OPTION_TEXT, "EXPR", TRANSLATABLE("a value to give for each solution, or 'quotient'"),
     .repeats = true},
    {"unknown", OPTION_TEXT, "LETTERS", TRANSLATABLE("letters that are unknowns, besides g to z")},
    {"for-all", OPTION_TEXT, "LETTER",
     TRANSLATABLE("the condition must hold for every value of this unknown")},
    {0},
};

const Form BASE_FORM = {
    .name = "base",
    .title = TRANSLATABLE("Number systems"),
    .method = TRANSLATABLE(
        "A numeral is a sum of its digits times powers of the base, and dividing by the base gives its digits from the last."),
    .operand = OPERANDS,
    .slots = SLOTS,
    .keywords =
        " mod div and или xor shl shr sar rol ror base по основанию even odd inf infinity nan ",
    .ends_task = true,
    .solve = solve,
    .exams = "oge10 ege14",
    .word_method = base_method,
    .mark = mark_number_work,
};

static const Form *const FORMS[] = {&BASE_FORM, NULL};

static const char *const EXAMPLES[] = {
    "base 173_8",
    "base 0.8 --to 2",
    "base '110100_2 - 1011_2' --to 2",
    "base -73 --to twos:8",
    "base '01101010 + 10010110' --bits 8",
    "base '121_x + 1 = 101_7'",
    "base '4^20 + 2^15 - 8' --to 2 --count-digit 1",
    "base '2A_16 < x < 61_8' --find count",
    NULL,
};

static const DrawKind *const KINDS[] = {CONVERSION_KINDS, ARITHMETIC_KINDS, CODE_KINDS, EXAM_KINDS,
                                        NULL};

const Topic BASE_TOPIC = {
    .usage = {"base",
              TRANSLATABLE("number systems: conversions, arithmetic, codes and exam problems"),
              OPERANDS, NULL, EXAMPLES, FORMS},
    .explains = true,
    .kinds = KINDS,
};
