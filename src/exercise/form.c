#include "exercise/form.h"

static void state_task(const void *given, Working *working) {
    ((const Given *)given)->form->state(given, working);
}

bool form_explain(Job *job, const Given *given, Answer *answer, Working *working) {
    job->arithmetic = 0;
    size_t answers_before = working ? working->answers : 0;
    if (!given_check(job, given) || !given->form->solve(job, given, answer, working))
        return false;
    answer_close(answer);
    if (working && working->answers == answers_before && answer->count > 0)
        answer_tell(answer, working);
    return !job_failed(job);
}

bool form_solve(Job *job, const Given *given, Answer *answer, Working *working) {
    if (!working || !given->form->state)
        return form_explain(job, given, answer, working);
    working_defer(working, state_task, given);
    bool is_solved = form_explain(job, given, answer, working);
    working_defer(working, NULL, NULL);
    return is_solved;
}

bool form_try(const Given *given, Answer *answer, Diagnostic *failure) {
    Job *outer = answer->arena->job;
    Job job = {outer->locale,
               {.progress = outer->host.progress, .context = outer->host.context},
               {.limit = outer->memory.limit}};
    Arena arena = {.job = &job};
    Given inner = given_copy(&arena, given);
    Answer found = {.arena = &arena};
    bool is_solved = !job_failed(&job) && form_explain(&job, &inner, &found, NULL);
    if (is_solved)
        *answer = answer_copy(answer->arena, &found);
    if (failure)
        *failure = job.failure;
    if (job.failure.status == STATUS_SYSTEM)
        fail_with(outer, &job.failure);
    job_finish(&job);
    return is_solved && !job_failed(outer);
}

Agreement form_judge(const Given *given, const Answer *answer, const char *written) {
    Agreement agreement = answer_judge(answer, written);
    if (agreement != DIFFERS || !given->form->accepts)
        return agreement;
    // What cannot be read is a wrong answer, not a failure.
    Job *outer = answer->arena->job;
    Job job = {outer->locale, .memory = {.limit = outer->memory.limit}};
    Arena arena = {.job = &job};
    Given inner = given_copy(&arena, given);
    const char *bare = answer_without_label(&arena, written);
    bool is_accepted = !job_failed(&job) && given->form->accepts(&job, &inner, bare);
    if (job.failure.status == STATUS_SYSTEM)
        fail_with(outer, &job.failure);
    job_finish(&job);
    return is_accepted ? AGREES : DIFFERS;
}
