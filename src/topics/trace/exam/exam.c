#include "topics/trace/exam/exam.h"

static bool serve(Trial *trial, Answer *answer, Working *working) {
    const ExamQuestion *question = &trial->task->question;
    if (question->varies)
        return exam_search(trial, answer, working);
    if (question->cases.count > 0)
        return exam_runs(trial, answer, working);
    if (question->history)
        return exam_history(trial, answer, working);
    return exam_measure(trial, answer, working);
}

bool exam_solve(const TraceTask *task, Answer *answer, Working *working) {
    if (task->question.tallied.count > 0)
        return exam_counts(task, answer, working);
    Trial trial;
    bool is_done = false;
    if (trial_open(&trial, task))
        is_done = serve(&trial, answer, working);
    trial_close(&trial);
    return is_done;
}
