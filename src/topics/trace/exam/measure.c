// Answers --measure and --history: a number that sums up a run's output, and a variable's values.
#include <stdlib.h>
#include <string.h>

#include "core/overflow.h"
#include "core/unicode.h"
#include "topics/trace/exam/exam.h"
#include "topics/trace/script/syntax.h"

enum { MOST_VALUES = 10000 };

static const char BLANKS[] = " \n\t\r";

// False if something printed is not a whole number, or the sum does not fit.
static bool measure_numbers(const char *output, bool adds, int64_t *total) {
    for (output += strspn(output, BLANKS); *output; output += strspn(output, BLANKS)) {
        char *end;
        int64_t number = strtoll(output, &end, 10);
        if (end == output || !strchr(BLANKS, *end) || llabs(number / 2) >= INT64_MAX / 2 ||
            add_overflows(*total, adds ? number : 1, total))
            return false;
        output = end;
    }
    return true;
}

bool exam_measure_output(Trial *trial) {
    const char *measure = trial->task->question.measure, *output = text_string(&trial->output);
    int64_t total = 0;
    if (strcmp(measure, "joined") == 0) {
        size_t length = 0;
        for (; *output; output++)
            if (!strchr(BLANKS, *output))
                trial->output.bytes[length++] = *output;
        text_truncate(&trial->output, length);
        return true;
    }
    bool adds = strcmp(measure, "sum") == 0;
    if (adds || strcmp(measure, "numbers") == 0) {
        if (!measure_numbers(output, adds, &total))
            return fail(
                trial->task->job, STATUS_UNSUPPORTED,
                tr(trial->task->job, "the output is not whole numbers with blanks between them"));
    } else if (strcmp(measure, "lines") == 0) {
        for (const char *next = output; *next; next++)
            total += *next == '\n' || !next[1];
    } else if (*measure) {
        for (const char *next = strstr(output, measure); next;
             next = strstr(next + strlen(measure), measure))
            total++;
    }
    text_truncate(&trial->output, 0);
    text_add_integer(&trial->output, total);
    return true;
}

const char *exam_measure_name(const ExamQuestion *question, Working *working) {
    const Job *job = working->job;
    const char *measure = question->measure;
    if (strcmp(measure, "sum") == 0)
        return tr(job, "the sum of the numbers printed");
    if (strcmp(measure, "joined") == 0)
        return tr(job, "the output without its blanks");
    if (strcmp(measure, "numbers") == 0)
        return tr(job, "the count of the numbers printed");
    if (strcmp(measure, "lines") == 0)
        return tr(job, "the count of the lines printed");
    return working_phrase(working, tr(job, "the count of %s in the output"),
                          working_quote(working, measure));
}

bool exam_measure(Trial *trial, Answer *answer, Working *working) {
    if (trial_perform(trial, NULL, NULL) != RUN_FINISHED)
        return trial_report(trial);
    const char *measured =
        arena_string(answer->arena, text_string(&trial->output), trial->output.length);
    bool is_joined = strcmp(trial->task->question.measure, "joined") == 0;
    answer_add(answer, (AnswerPart){is_joined ? ANSWER_OUTPUT : ANSWER_NUMBER, measured});
    if (!working)
        return !job_failed(trial->task->job);
    trial_narrate(trial, working);
    working_say(working, tr(working->job, "So %s is %s."),
                exam_measure_name(&trial->task->question, working),
                working_quote(working, measured));
    return !job_failed(trial->task->job);
}

typedef struct {
    const char *name;
    Answer *answer;
} History;

static bool note_store(void *context, Machine *machine, const Event *event) {
    History *history = context;
    Job *job = history->answer->arena->job;
    const Variable *variable = event->kind == EVENT_STORE ? event->target->variable : NULL;
    if (!variable || event->value.tag == VALUE_UNSET ||
        strcmp(variable->name, history->name) != 0 ||
        (event->node->kind == NODE_DECLARE && !event->node->right))
        return true;
    if (history->answer->count == MOST_VALUES)
        return fail(job, STATUS_LIMIT, tr(job, "the variable takes more than %d values"),
                    MOST_VALUES);
    Text text = {.job = job};
    value_spell(machine, event->value, variable->type, 0, &text);
    answer_add(history->answer,
               (AnswerPart){ANSWER_VALUE,
                            arena_string(history->answer->arena, text_string(&text), text.length),
                            .gap = AFTER_LINE});
    text_free(&text);
    return !job_failed(job);
}

bool exam_history(Trial *trial, Answer *answer, Working *working) {
    Job *job = trial->task->job;
    History history = {trial->task->question.history, answer};
    if (trial_perform(trial, NULL, &(Observer){note_store, .context = &history}) != RUN_FINISHED)
        return trial_report(trial);
    if (answer->count == 0)
        return fail(job, STATUS_BAD_INPUT, tr(job, "the program gives no value to “%s”"),
                    history.name);
    if (working)
        trial_narrate(trial, working);
    return !job_failed(job);
}
