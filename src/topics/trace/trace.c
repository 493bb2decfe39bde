#include "topics/trace/trace.h"

#include "topics/trace/answer.h"
#include "topics/trace/calls/calls.h"
#include "topics/trace/check.h"
#include "topics/trace/exam/exam.h"
#include "topics/trace/flow/flow.h"
#include "topics/trace/kinds/programs.h"
#include "topics/trace/mark/mark.h"
#include "topics/trace/memory/memory.h"
#include "topics/trace/performers.h"
#include "topics/trace/present.h"
#include "topics/trace/steps/steps.h"
#include "topics/trace/table/table.h"
#include "topics/trace/ticks.h"

static bool explain(const TraceTask *task, Answer *answer, Working *working) {
    static Outcome (*const VIEWS[])(Tracing *, Working *) = {
        [VIEW_STEPS] = steps_narrate, [VIEW_TABLE] = table_show,     [VIEW_CALLS] = calls_show,
        [VIEW_MEMORY] = memory_show,  [VIEW_WORLD] = performers_run,
    };
    if (task->view.kind == VIEW_FLOW)
        return flow_draw(task->program, working);
    Tracing tracing;
    if (tracing_open(&tracing, task->program, &task->setup, task->input, &task->view)) {
        tracing_converse(&tracing);
        tracing_introduce(&tracing, working);
        Outcome outcome = VIEWS[task->view.kind](&tracing, working);
        performers_show(&tracing, working);
        performers_save(task, tracing.machine);
        answer_conclude(&tracing, outcome, answer, working);
    }
    tracing_close(&tracing);
    return !job_failed(task->job);
}

static bool seek(const TraceTask *task, Answer *answer, Working *working) {
    Tracing tracing;
    if (tracing_open(&tracing, task->program, &task->setup, task->input, &task->view)) {
        const char *tick =
            arena_format(answer->arena, "%llu", (unsigned long long)ticks_seek(&tracing));
        answer_add(answer, (AnswerPart){ANSWER_NUMBER, tick});
        if (working)
            working_answer(working, tick, "%s", tick);
    }
    tracing_close(&tracing);
    return !job_failed(task->job);
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    const TraceTask *task = trace_task_read(job, given);
    if (!task)
        return false;
    if (question_is_asked(&task->question))
        return exam_solve(task, answer, working);
    if (task->view.goal != GOAL_NONE)
        return seek(task, answer, working);
    if (working)
        return explain(task, answer, working);
    return answer_by_running(task, answer);
}

static const Slot OPERANDS[] = {
    {EXERCISE, OPTION_INPUT, "FILE", TRANSLATABLE("the program, or a fragment of one"),
     .streams = true},
    {0},
};

static const Slot SLOTS[] = {
    {"syntax", OPTION_CHOICE, "SYNTAX",
     TRANSLATABLE("the program's language; by default, told from its name and text"),
     .choices = LANGUAGE_NAMES},
    {"input", OPTION_INPUT, "FILE",
     TRANSLATABLE("what the program reads; by default, standard input"), .streams = true},
    {"echo", OPTION_FLAG, NULL,
     TRANSLATABLE("put each line of input into the output, as a terminal shows it")},
    {"wait", OPTION_FLAG, NULL,
     TRANSLATABLE("if the input runs out, stop with exit code 6: the program needs more")},
    {"file", OPTION_INPUT, "[NAME=]PATH", TRANSLATABLE("a file that the program may open"),
     .repeats = true, .takes_alias = true, .streams = true},
    {"field", OPTION_INPUT, "FILE",
     TRANSLATABLE("the Robot's field, a .fil file of КуМир; or a .vod or .kz file")},
    {"save-field", OPTION_OUTPUT, "FILE",
     TRANSLATABLE("write the field as the Robot leaves it to FILE")},
    {"set", OPTION_TEXT, "NAME=VALUE", TRANSLATABLE("a starting value: j=5, A=[1,2,5]"),
     .repeats = true},
    {"ask", OPTION_TEXT, "EXPR", TRANSLATABLE("give this expression's final value as the answer"),
     .repeats = true},
    {"quiet", OPTION_FLAG, NULL, TRANSLATABLE("leave the program's output out of the answer")},
    {"view", OPTION_CHOICE, "VIEW",
     TRANSLATABLE(
         "the steps, the trace table, the tree of calls, the flowchart, the memory or a performer's world"),
     .choices = VIEW_NAMES},
    {"watch", OPTION_TEXT, "NAME", TRANSLATABLE("show only this variable's changes"),
     .repeats = true},
    {"lines", OPTION_TEXT, "A-B", TRANSLATABLE("show only what these lines do")},
    {"passes", OPTION_TEXT, "A-B", TRANSLATABLE("show only these passes of each outermost loop")},
    {"ticks", OPTION_TEXT, "A-B",
     TRANSLATABLE("show only this stretch of the run, with nothing folded")},
    {"seek", OPTION_TEXT, "WHAT",
     TRANSLATABLE("give the first tick of end, line=7, change=x or frame=0")},
    {"rows", OPTION_CHOICE, "ROW", TRANSLATABLE("a table row for each step or for each pass"),
     .choices = ROW_NAMES},
    {"blank", OPTION_FLAG, NULL, TRANSLATABLE("leave the table empty, to be filled in")},
    {"cases", OPTION_TEXT, "LIST", TRANSLATABLE("run once for each input: (1, 2); (11, -2)")},
    {"vary", OPTION_TEXT, "NAME=A..B",
     TRANSLATABLE("try each whole value of an input or a parameter")},
    {"prints", OPTION_TEXT, "TEXT",
     TRANSLATABLE("the output that --cases counts or --vary looks for")},
    {"relation", OPTION_CHOICE, "SIGN",
     TRANSLATABLE("how the number printed must compare with --prints"), .choices = RELATION_NAMES},
    {"measure", OPTION_TEXT, "WHAT",
     TRANSLATABLE(
         "in place of the output, its sum, its count of numbers or lines, all of it joined, or how often it has this text")},
    {"history", OPTION_TEXT, "NAME", TRANSLATABLE("give every value that this variable takes")},
    {"parity", OPTION_CHOICE, "PARITY", TRANSLATABLE("--vary tries only such values"),
     .choices = PARITY_NAMES},
    {"with-output", OPTION_FLAG, NULL,
     TRANSLATABLE("after the value that --vary finds, give its output")},
    {"times", OPTION_NUMBER, "N", TRANSLATABLE("how many of the cases must print it"),
     .most = INT32_MAX},
    {"find", OPTION_CHOICE, "WHICH", TRANSLATABLE("which of the values that fit are the answer"),
     .choices = GOAL_NAMES},
    {"tally", OPTION_TEXT, "WHAT",
     TRANSLATABLE("count a line's runs (7), or lines, passes, calls, comparisons or swaps"),
     .repeats = true},
    {"seed", OPTION_NUMBER, "S", TRANSLATABLE("the seed of the random numbers"), .most = INT64_MAX},
    {"max-steps", OPTION_NUMBER, "N",
     TRANSLATABLE("stop the program after N steps; 1000000000 if not given"), .least = 1,
     .most = INT64_MAX},
    {"max-memory", OPTION_NUMBER, "MIB",
     TRANSLATABLE("the program's memory in MiB; 1024 if not given"), .least = 1, .most = INT32_MAX},
    {0},
};

const Form TRACE_FORM = {
    .name = "trace",
    .title = TRANSLATABLE("A program, step by step"),
    .method = TRANSLATABLE(
        "Make a table with a column for each variable, and go through the program line by line, writing down each change."),
    .operand = OPERANDS,
    .slots = SLOTS,
    .present = trace_present,
    .solve = solve,
    .exams = "oge6",
    .mark = mark_trace_table,
};

static const Form *const FORMS[] = {&TRACE_FORM, NULL};

static const char *const EXAMPLES[] = {
    "trace examples/insertion.c --ask j",
    "trace examples/digit_sum.pas --view table",
    "trace examples/recursion.py --ask 'F(5)' --view calls",
    "trace examples/pairs.py --cases '(1, 2); (11, 2); (1, 12)' --prints YES",
    NULL,
};

static const DrawKind *const KINDS[] = {PROGRAM_KINDS, OWN_KINDS, NULL};

const Topic TRACE_TOPIC = {
    .usage = {"trace", TRANSLATABLE("run a program step by step"), OPERANDS, NULL, EXAMPLES, FORMS},
    .explains = true,
    .kinds = KINDS,
    .check = trace_check,
};
