// Answers --tally.
#include <string.h>

#include "topics/trace/answer.h"
#include "topics/trace/exam/exam.h"
#include "topics/trace/exam/tally.h"

static uint64_t count_of(const ExamTally *tally, Tallied what) {
    switch (what.kind) {
    case TALLY_PASSES: return tally->passes;
    case TALLY_CALLS: return tally->calls;
    case TALLY_COMPARISONS: return tally->comparisons;
    case TALLY_SWAPS: return tally->swaps;
    default: return tally->lines[what.line];
    }
}

static const char *line_text(const Tracing *tracing, uint64_t line, bool keeps_indent,
                             Working *working) {
    Span span = script_lines(&tracing->script, line, line);
    const char *text = tracing->program->source->text + span.start;
    if (!keeps_indent)
        text += strspn(text, " \t");
    Text plain = {.job = working->job};
    for (; *text && *text != '\n'; text++)
        if (*text == '\t')
            text_add(&plain, "    ");
        else
            text_add_bytes(&plain, text, 1);
    const char *code = working_code(working, text_string(&plain), plain.length);
    text_free(&plain);
    return code;
}

static void show_lines(const Tracing *tracing, const ExamTally *tally, Working *working) {
    const Job *job = working->job;
    Column columns[] = {{tr_in(job, "column", "line"), ALIGN_RIGHT},
                        {tr_in(job, "column", "times"), ALIGN_RIGHT},
                        {tr_in(job, "column", "text"), ALIGN_LEFT}};
    working_table(working, columns, COUNT_OF(columns));
    for (size_t line = 1; line <= tracing->script.line_starts.count; line++) {
        Span span = script_lines(&tracing->script, line, line);
        unsigned long long count = tally->lines[line];
        const char *cells[] = {working_phrase(working, "%zu", line),
                               count ? working_phrase(working, "%llu", count) : NULL,
                               line_text(tracing, line, true, working)};
        if (span.end > span.start)
            working_row(working, cells);
    }
}

static void show_count(const Tracing *tracing, const ExamTally *tally, Tallied what,
                       Working *working) {
    static const char *const NAMES[] = {
        [TALLY_PASSES] = TRANSLATABLE("Passes of all the loops"),
        [TALLY_CALLS] = TRANSLATABLE("Calls of the program's own functions"),
        [TALLY_COMPARISONS] = TRANSLATABLE("Comparisons that involve an array's element"),
        [TALLY_SWAPS] = TRANSLATABLE("Swaps of two elements"),
    };
    const Job *job = working->job;
    unsigned long long count = count_of(tally, what);
    if (what.kind == TALLY_LINES)
        show_lines(tracing, tally, working);
    else if (what.kind == TALLY_LINE)
        working_say(working,
                    tr_plural(job, count, "Line %llu, %s, runs %llu time.",
                              "Line %llu, %s, runs %llu times."),
                    (unsigned long long)what.line, line_text(tracing, what.line, false, working),
                    count);
    else
        working_say(working, "%s: %llu.", tr(job, NAMES[what.kind]), count);
}

static void add_count(const Tracing *tracing, const ExamTally *tally, Tallied what,
                      Answer *answer) {
    if (what.kind != TALLY_LINES) {
        answer_end_line(answer);
        answer_integer(answer, (int64_t)count_of(tally, what));
        return;
    }
    for (size_t line = 1; line <= tracing->script.line_starts.count; line++)
        if (tally->lines[line] > 0)
            answer_add(answer,
                       (AnswerPart){ANSWER_NUMBER,
                                    arena_format(answer->arena, "%llu",
                                                 (unsigned long long)tally->lines[line]),
                                    arena_format(answer->arena, "%zu", line), .gap = AFTER_LINE});
}

static void conclude(const ExamQuestion *question, const ExamTally *tally, const Answer *answer,
                     Working *working) {
    Text phrase = {.job = working->job};
    for (size_t i = 0; i < question->tallied.count; i++) {
        Tallied what = question->tallied.items[i];
        text_add(&phrase, i > 0 ? "; " : "");
        if (what.kind == TALLY_LINES)
            text_add(&phrase, tr(working->job, "the table above"));
        else
            text_format(&phrase, "%llu", (unsigned long long)count_of(tally, what));
    }
    working_answer(working, answer_printed(answer), "%s", text_string(&phrase));
    text_free(&phrase);
}

static void count(Tracing *tracing, const ExamQuestion *question, Answer *answer,
                  Working *working) {
    Job *job = tracing->job;
    ExamTally tally;
    Outcome outcome = tally_run(tracing, &tally);
    if (outcome != RUN_FINISHED && !job_failed(job))
        machine_report(tracing->machine);
    for (size_t i = 0; i < question->tallied.count && !job_failed(job); i++) {
        add_count(tracing, &tally, question->tallied.items[i], answer);
        if (working)
            show_count(tracing, &tally, question->tallied.items[i], working);
    }
    if (!job_failed(job) && working)
        conclude(question, &tally, answer, working);
    job_free(job, tally.lines);
}

bool exam_counts(const TraceTask *task, Answer *answer, Working *working) {
    const ExamQuestion *question = &task->question;
    Tracing tracing;
    bool is_sound = tracing_open(&tracing, task->program, &task->setup, task->input, &task->view);
    for (size_t i = 0; is_sound && i < question->tallied.count; i++)
        if (question->tallied.items[i].kind == TALLY_LINE)
            is_sound = tracing_has_line(&tracing, question->tallied.items[i].line);
    if (is_sound)
        count(&tracing, question, answer, working);
    tracing_close(&tracing);
    return !job_failed(task->job);
}
