// ЕГЭ 15 with a number A: divisibility, bits and inequalities.
#include "topics/logic/logic.h"
#include "topics/logic/numbers/extent.h"
#include "topics/logic/numbers/threats.h"

enum { MOST_REJECTED_SHOWN = 4, MOST_LISTED = 40 };

static const Slot SLOTS[] = {
    CONDITION_SLOT,
    DEFINE_SLOT,
    {"ask", OPTION_CHOICE, "WHAT", TRANSLATABLE("what to find"), .required = true,
     .choices = (const char *const[]){"least", "greatest", "count", NULL}},
    FALSE_SLOT,
    {"sometimes", OPTION_FLAG, NULL, TRANSLATABLE("for some x and y, not for all")},
    NUMBERS_SLOT(INTEGER_DOMAINS),
    {"among", OPTION_CHOICE, "KIND", TRANSLATABLE("which numbers the parameter A may be"),
     .choices = INTEGER_DOMAINS},
    WITHIN_SLOT,
    {0},
};

static void state(const Given *given, Working *working) {
    static const char *const QUESTIONS[] = {
        TRANSLATABLE("Find the least %s A%s for which the formula %s %s %s %s."),
        TRANSLATABLE("Find the greatest %s A%s for which the formula %s %s %s %s."),
        TRANSLATABLE("How many values can the %s A%s have if the formula %s %s %s %s?"),
    };
    static const char *const FOR_SOME[] = {TRANSLATABLE("for some natural"),
                                           TRANSLATABLE("for some non-negative integer"),
                                           TRANSLATABLE("for some integer")};
    Job *job = working->job;
    Parametric task;
    if (!parametric_read(given, &task))
        return;
    Pieces names = {0};
    for (size_t i = 1; i < task.search.count; i++)
        pieces_add(given->arena, &names, task.search.names[i]);
    const char *variables = names.count ? pieces_listed(given->arena, &names) : "x";
    condition_state_definitions(&task.condition, working);
    working_say(working, tr(job, QUESTIONS[given_choice(given, "ask", FIND_LEAST)]),
                domain_singular(job, task.parameter_domain), within_phrase(given),
                in_signs(given->arena, task.condition.formula),
                truth_phrase(job, task.condition.truth),
                task.is_sometimes ? tr(job, FOR_SOME[task.variables_domain])
                                  : domain_phrase(job, task.variables_domain),
                variables);
}

static bool refuse_none(Job *job) {
    return fail(job, STATUS_WRONG, "%s", tr(job, "no value of A fits"));
}

// The range has no end on the side that matters.
static bool refuse_endless(const Parametric *task, ParameterQuestion question) {
    static const char *const CAUSES[] = {
        TRANSLATABLE("there is no least number: ever smaller ones fit"),
        TRANSLATABLE("there is no greatest number: ever larger ones fit"),
        TRANSLATABLE("infinitely many numbers fit"),
    };
    Job *job = task->search.job;
    if (task->varies)
        return refuse_unbounded(job, "A");
    return fail(job, STATUS_WRONG, "%s", tr(job, CAUSES[question]));
}

static void tell_rejected(Parametric *task, int64_t start, int64_t found, Working *working) {
    Job *job = working->job;
    Arena *arena = task->condition.arena;
    int step = start <= found ? 1 : -1;
    int64_t count = magnitude(found - start);
    task->search.steps = 0;
    for (int64_t i = 0; i < count && i < MOST_REJECTED_SHOWN && task->search.count > 1; i++) {
        Witness witness;
        if (is_threatened(task, start + i * step, &witness))
            working_say(working, tr(job, "A = %s does not fit: take %s."),
                        signed_phrase(arena, start + i * step),
                        witness_phrase(task, NULL, &witness));
    }
    if (count > MOST_REJECTED_SHOWN)
        working_fold(working, tr(job, "… none fits before %s"), signed_phrase(arena, found));
}

static bool find_extreme(Parametric *task, ParameterQuestion question, int64_t *found,
                         Working *working) {
    Job *job = task->search.job;
    IntegerRange safe = task->safe;
    int64_t start = question == FIND_LEAST ? safe.low : safe.high;
    Witness witness;
    if (magnitude(start) >= NO_END)
        return refuse_endless(task, question);
    for (*found = start; *found >= safe.low && *found <= safe.high;
         *found += question == FIND_LEAST ? 1 : -1) {
        bool fits = !is_threatened(task, *found, &witness);
        if (job_failed(job))
            return false;
        if (!fits)
            continue;
        if (working && !task->is_explained)
            tell_rejected(task, start, *found, working);
        if (working)
            working_say(working,
                        question == FIND_LEAST ? tr(job, "The least A that fits is %s.")
                                               : tr(job, "The greatest A that fits is %s."),
                        signed_phrase(task->condition.arena, *found));
        return true;
    }
    return refuse_none(job);
}

static bool count_values(Parametric *task, int64_t *count, Working *working) {
    Job *job = task->search.job;
    Arena *arena = task->condition.arena;
    IntegerRange safe = task->safe;
    if (safe.low <= -NO_END || safe.high >= NO_END)
        return refuse_endless(task, FIND_COUNT);
    if (task->varies && !check_range_size(job, safe))
        return false;
    Pieces values = {0};
    *count = task->varies || safe.low > safe.high ? 0 : safe.high - safe.low + 1;
    for (int64_t value = safe.low; task->varies && value <= safe.high && !job_failed(job);
         value++) {
        Witness witness;
        if (is_threatened(task, value, &witness))
            continue;
        ++*count;
        if (*count <= MOST_LISTED + 1)
            pieces_add(arena, &values, *count <= MOST_LISTED ? signed_phrase(arena, value) : "…");
    }
    if (working && *count == 0)
        working_say(working, "%s", tr(job, "No number fits."));
    else if (working && task->varies)
        working_say(working, tr(job, "These fit: %s."), pieces_joined(arena, &values, ", "));
    else if (working)
        working_say(working, tr(job, "Every A from %s to %s fits."), signed_phrase(arena, safe.low),
                    signed_phrase(arena, safe.high));
    return !job_failed(job);
}

// For "some x", the values wanted are those that are not safe.
static bool take_complement(Parametric *task) {
    IntegerRange safe = task->safe, range = task->range;
    bool is_split = safe.low <= safe.high && safe.low > range.low && safe.high < range.high;
    if (task->varies || is_split)
        return fail(
            task->search.job, STATUS_UNSUPPORTED, "%s",
            tr(task->search.job,
               "razbor answers “for some x” only where the values of A that fit make one range"));
    if (safe.low > safe.high)
        task->safe = range;
    else if (safe.low > range.low)
        task->safe = (IntegerRange){range.low, safe.low - 1};
    else if (safe.high < range.high)
        task->safe = (IntegerRange){safe.high + 1, range.high};
    else
        task->safe = (IntegerRange){1, 0};
    return true;
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Parametric task;
    ParameterQuestion question = (ParameterQuestion)given_choice(given, "ask", FIND_LEAST);
    if (!parametric_read(given, &task) || !parametric_weigh_threats(&task))
        return false;
    if (task.is_sometimes && !take_complement(&task))
        return false;
    if (working)
        threats_tell(&task, working);
    int64_t found = 0;
    if (task.safe.low > task.safe.high)
        task.safe = (IntegerRange){1, 0};
    bool is_found = question == FIND_COUNT ? count_values(&task, &found, working)
                                           : find_extreme(&task, question, &found, working);
    if (!is_found)
        return false;
    if (working)
        tell_parameter_program(&task, question, found, working);
    answer_integer(answer, found);
    return !job_failed(job);
}

const Form PARAMETER_FORM = {
    .name = "unknown-parameter",
    .title = TRANSLATABLE("A number that makes a formula true"),
    .exams = "ege15",
    .method = TRANSLATABLE(
        "Write down what must hold at once for the formula to be false. Find the worst x and y that the parts without A allow, and choose A so that even they fail."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
};
