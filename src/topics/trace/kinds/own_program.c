// A teacher's own program, with its starting values drawn from ranges.
#include "topics/trace/kinds/programs.h"
#include "topics/trace/task.h"

#include <string.h>

typedef struct {
    Parameter parameter;
    int64_t value;
} Start;

// Learns how the program takes a variable, as trace --vary would. A fragment may not load until
// the other variables are set.
static bool find_start(Draw *draw, const char *text, size_t index, bool sets_others, Start *start) {
    const OwnProgram *own = draw->own;
    Job job = {draw->job->locale};
    Given probe = program_given(draw, text);
    given_set(&probe, "vary", own->ranges.items[index]);
    given_set(&probe, "prints", "0");
    for (size_t i = 0; i < own->ranges.count && sets_others; i++)
        if (i != index)
            given_format(&probe, "set", "%.*s=1", (int)strcspn(own->ranges.items[i], "="),
                         own->ranges.items[i]);
    const TraceTask *task = trace_task_read(&job, &probe);
    if (task) {
        *start = (Start){task->parameter,
                         random_between(draw->data, task->question.low, task->question.high)};
        start->parameter.name = draw_format(draw, "%s", task->parameter.name);
    } else if (sets_others) {
        fail_with(draw->job, &job.failure);
    }
    job_finish(&job);
    return task != NULL;
}

static const char *joined(Draw *draw, const char *list, const char *item) {
    return draw_format(draw, "%s%s%s", list, *list ? ", " : "", item);
}

static const char *preface(Draw *draw, const char *sentence, const char *list) {
    return *list ? draw_format(draw, "%s ", draw_format(draw, sentence, list)) : "";
}

static bool has_loop(const char *text) {
    return strstr(text, "while") || strstr(text, "for ") || strstr(text, "for(") ||
           strstr(text, "нц");
}

static bool own_program(Draw *draw) {
    const OwnProgram *own = draw->own;
    Given *given = &draw->task.given;
    const char *settings = "", *inputs = "", *asked = "";
    const char *text = own->text, *input = "";
    *given = program_given(draw, text);
    for (size_t i = 0; i < own->ranges.count; i++) {
        Start start;
        bool is_found = find_start(draw, text, i, false, &start);
        if (!is_found && !find_start(draw, text, i, true, &start))
            return false;
        const char *value = draw_format(draw, "%lld", (long long)start.value);
        Span number = start.parameter.number;
        if (start.parameter.kind == PARAMETER_WRITTEN) {
            text = draw_format(draw, "%.*s%s%s", (int)number.start, text, value, text + number.end);
        } else if (start.parameter.kind == PARAMETER_READ) {
            input = draw_format(draw, "%s%s\n", input, value);
            inputs = joined(draw, inputs, value);
        } else {
            given_set(given, "set", draw_format(draw, "%s=%s", start.parameter.name, value));
            settings = joined(
                draw, settings,
                draw_format(draw, CODE_START "%s = %s" CODE_END, start.parameter.name, value));
        }
    }
    for (size_t i = 0; i < own->asked.count; i++) {
        Text code = {.job = draw->job};
        given_set(given, "ask", own->asked.items[i]);
        phrase_add_code(&code, own->asked.items[i], strlen(own->asked.items[i]));
        asked = joined(draw, asked, text_string(&code));
        text_free(&code);
    }
    given_clear(given, EXERCISE);
    given_set(given, EXERCISE, text);
    given_set(given, "input", input);
    draw->task.listing = text;
    draw_state(draw, "%s%s%s", preface(draw, tr(draw->job, "At the start, %s."), settings),
               preface(draw, tr(draw->job, "The input is %s."), inputs),
               *asked
                   ? draw_format(draw, tr(draw->job, "Find %s at the end of this program."), asked)
                   : tr(draw->job, "What does this program print?"));
    if (!program_measure(draw))
        return false;
    return draw->task.hardness > 0 || !has_loop(text);
}

const DrawKind OWN_KINDS[] = {
    {OWN_PROGRAM_KIND, TRANSLATABLE("the teacher's program"), 0, own_program}, {0}};
