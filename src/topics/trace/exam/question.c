#include "topics/trace/exam/question.h"

#include <string.h>

const char *const GOAL_NAMES[] = {"all", "least", "greatest", "count", NULL};

const char *const RELATION_NAMES[] = {"=", "<", "<=", ">", ">=", NULL};

const char *const PARITY_NAMES[] = {"even", "odd", NULL};

static const char *const TALLY_NAMES[] = {"lines", "passes", "calls", "comparisons", "swaps", NULL};

static bool take_integer(const char **next, int64_t *number) {
    enum { MOST_DIGITS = 18 };
    *next += strspn(*next, " ");
    bool is_negative = **next == '-';
    size_t digits = strspn(*next + is_negative, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS)
        return false;
    *next += is_negative;
    for (*number = 0; digits > 0; digits--)
        *number = 10 * *number + (*(*next)++ - '0');
    if (is_negative)
        *number = -*number;
    *next += strspn(*next, " ");
    return true;
}

// variation: [NAME "="] (INTEGER "-" INTEGER | INTEGER? ".." INTEGER?)
static bool read_variation(Job *job, const char *written, ExamQuestion *question) {
    char *text = cases_normalise(job, written);
    if (!text)
        return false;
    char *equals = strchr(text, '=');
    const char *next = equals ? equals + 1 : text;
    if (equals) {
        while (equals > text && equals[-1] == ' ')
            equals--;
        *equals = '\0';
        question->varied = text + strspn(text, " ");
    }
    question->varies = true;
    question->has_low = take_integer(&next, &question->low);
    bool has_dots = strncmp(next, "..", strlen("..")) == 0, has_dash = *next == '-';
    if (has_dots)
        next += strlen("..");
    else if (has_dash)
        next++;
    question->has_high = take_integer(&next, &question->high);
    bool is_range = has_dots;
    if (question->has_low && question->has_high)
        is_range = (has_dots || has_dash) && question->low <= question->high;
    bool lacks_name = equals && !*question->varied;
    if (is_range && !lacks_name && !*next)
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "--%s needs a range, not “%s”"), "vary", written);
    return advise(job, tr(job, "Write it as x=1..1000, the smaller bound first."));
}

static bool read_tallied(Job *job, const char *text, ExamQuestion *question) {
    for (size_t i = 0; TALLY_NAMES[i]; i++)
        if (strcmp(text, TALLY_NAMES[i]) == 0)
            return LIST_PUSH(job, &question->tallied, (Tallied){(ExamTallyKind)i});
    const char *next = text;
    int64_t line = 0;
    if (take_integer(&next, &line) && !*next && line > 0)
        return LIST_PUSH(job, &question->tallied, (Tallied){TALLY_LINE, (uint64_t)line});
    fail(job, STATUS_BAD_INPUT, tr(job, "--tally cannot count “%s”"), text);
    return advise(job, tr(job, "Give a line's number, or one of: %s."),
                  "lines, passes, calls, comparisons, swaps");
}

static bool check_company(Job *job, const Given *given) {
    static const char *const NEEDS[][3] = {
        {"vary", "prints", "prints"},    {"find", "vary", "vary"},
        {"times", "vary", "vary"},       {"times", "cases", "cases"},
        {"prints", "cases", "vary"},     {"relation", "prints", "prints"},
        {"with-output", "vary", "vary"}, {"parity", "vary", "vary"},
    };
    static const char *const QUESTIONS[] = {"tally", "cases", "vary"};
    static const char *const SHOWING[] = {"view", "watch", "lines", "passes",
                                          "rows", "blank", "tally", "history"};
    for (size_t i = 0; i < COUNT_OF(NEEDS); i++)
        if (given_has(given, NEEDS[i][0]) && !given_has(given, NEEDS[i][1]) &&
            !given_has(given, NEEDS[i][2]))
            return fail(job, STATUS_BAD_INPUT, tr(job, "--%s needs --%s"), NEEDS[i][0],
                        NEEDS[i][1]);
    for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++)
        for (size_t j = 0; given_has(given, QUESTIONS[i]) && j < COUNT_OF(SHOWING); j++)
            if (given_has(given, SHOWING[j]) && strcmp(SHOWING[j], QUESTIONS[i]) != 0)
                return fail(job, STATUS_BAD_INPUT, tr(job, "--%s does not go with --%s"),
                            SHOWING[j], QUESTIONS[i]);
    return true;
}

bool question_read(Job *job, const Given *given, ExamQuestion *question) {
    const char *cases = given_text(given, "cases", NULL);
    const char *variation = given_text(given, "vary", NULL);
    const char *prints = given_text(given, "prints", NULL);
    if (!check_company(job, given))
        return false;
    if (cases && !cases_read(job, cases, &question->cases))
        return false;
    if (variation && !read_variation(job, variation, question))
        return false;
    FOR_EACH_VALUE(what, given, "tally")
        if (!read_tallied(job, what->text, question))
            return false;
    size_t runs = cases ? question->cases.count : 1;
    question->prints = prints;
    question->relation = given_choice(given, "relation", RELATION_SAME);
    question->parity = given_choice(given, "parity", -1);
    question->measure = given_text(given, "measure", NULL);
    question->history = given_text(given, "history", NULL);
    question->gives_output = given_has(given, "with-output");
    question->find = given_choice(given, "find", FIND_ALL);
    question->times = (size_t)given_number(given, "times", (int64_t)runs);
    if (question->times <= runs)
        return true;
    return fail(job, STATUS_BAD_INPUT, tr(job, "--times %zu is more than the number of cases, %zu"),
                question->times, runs);
}
