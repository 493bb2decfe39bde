#include "working/working.h"

#include "core/limits.h"
#include "working/renderer.h"

static bool begin(Working *working) {
    if (working->begun)
        return true;
    working->state = job_alloc(working->job, working->renderer->state_size);
    working->begun = working->state != NULL;
    if (working->begun && working->renderer->begin)
        working->renderer->begin(working);
    return working->begun;
}

static bool hold_bare(Working *working, const char *bytes, size_t size) {
    Job *job = working->job;
    if (working->held.length + size > LIMIT_DOCUMENT_ANSWER) {
        text_free(&working->held);
        fail(job, STATUS_LIMIT, tr(job, "a document cannot hold an answer of over %d bytes"),
             LIMIT_DOCUMENT_ANSWER);
        return advise(job, tr(job, "Ask for plain text."));
    }
    char *room = text_extend(&working->held, size);
    for (size_t i = 0; room && i < size; i++)
        room[i] = (char)(bytes[i] ? bytes[i] : ' ');
    return room != NULL;
}

static bool render_bare(void *context, const char *bytes, size_t size) {
    Working *working = context;
    if (!working->renderer->bare)
        return hold_bare(working, bytes, size);
    if (!begin(working))
        return false;
    working->renderer->bare(working, bytes, size);
    return !working->output->broken;
}

void working_open(Working *working, const Renderer *renderer, Layout layout, Output *output) {
    *working = (Working){
        .job = output->job,
        .layout = layout,
        .scratch = {.job = output->job},
        .bare = output_to(output->job, render_bare, working),
        .held = {.job = output->job},
        .renderer = renderer,
        .output = output,
    };
    working->bare.onward = output;
}

static void end_table(Working *working) {
    if (working->in_table && working->renderer->end_table)
        working->renderer->end_table(working);
    working->in_table = false;
}

bool working_close(Working *working) {
    output_close(&working->bare);
    if (working->held.length > 0 && begin(working)) {
        end_table(working);
        working->renderer->step(working, &(Step){STEP_LISTING, .text = working->held.bytes});
    }
    text_free(&working->held);
    bool offers_more = working->dilemma.nearest.form || working->dilemma.readings ||
                       working->job->failure.status == STATUS_WAITING;
    bool tells_failure = working->renderer == &JSON_RENDERER && offers_more;
    if (tells_failure || !job_failed(working->job))
        begin(working);
    if (working->begun) {
        end_table(working);
        if (working->renderer->end)
            working->renderer->end(working);
    }
    arena_free(&working->scratch);
    return output_flush(working->output) && !job_failed(working->job);
}

void working_defer(Working *working, void (*opening)(const void *context, Working *working),
                   const void *context) {
    working->opening = opening;
    working->opening_context = context;
}

void working_end_task(Working *working) {
    void (*after_task)(const void *context) = working->after_task;
    working->after_task = NULL;
    if (after_task)
        after_task(working->after_task_context);
}

// The step that waits keeps its phrases and stages, since the opening builds its own elsewhere.
static void write_opening(Working *working) {
    Working waiting = *working;
    working->opening = NULL;
    working->scratch = (Arena){.job = working->job};
    memset(&working->stages, 0, sizeof working->stages);
    waiting.opening(waiting.opening_context, working);
    arena_free(&working->scratch);
    job_free(working->job, working->stages.items);
    working->scratch = waiting.scratch;
    working->stages = waiting.stages;
}

// A label goes before the next prose, and the answer of one reading among several becomes prose.
static Step reworded(Working *working, Step step) {
    if (working->label && step.kind == STEP_PROSE) {
        step.text = working_phrase(working, "%s%s", working->label, step.text);
        working->label = NULL;
    }
    if (!working->answer_format || step.kind != STEP_ANSWER)
        return step;
    working->answers++;
    return (Step){STEP_PROSE, .text = working_phrase(working, working->answer_format, step.text)};
}

void working_emit(Working *working, const Step *step) {
    if (UNLIKELY(working->opening))
        write_opening(working);
    Step other;
    if (UNLIKELY(working->label || working->answer_format)) {
        other = reworded(working, *step);
        step = &other;
    }
    if (!job_failed(working->job) && begin(working)) {
        if (working->in_table && step->kind != STEP_ROW && step->kind != STEP_FOLD)
            end_table(working);
        working->renderer->step(working, step);
        switch (step->kind) {
        case STEP_TABLE: working->in_table = true; break;
        case STEP_PART: working->parts++; break;
        case STEP_ANSWER: working->answers++; break;
        default: break;
        }
    }
    if (working->scratch.chunks)
        arena_reset(&working->scratch);
}

PRINTF_LIKE(3, 0)
static void emit_text(Working *working, Step step, const char *format, va_list arguments) {
    step.text = arena_vformat(&working->scratch, format, arguments);
    working_emit(working, &step);
}

void working_heading(Working *working, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    emit_text(working, (Step){.kind = STEP_HEADING}, format, arguments);
    va_end(arguments);
}

void working_say(Working *working, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    emit_text(working, (Step){.kind = STEP_PROSE}, format, arguments);
    va_end(arguments);
}

void working_warn(Working *working, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    emit_text(working, (Step){.kind = STEP_WARNING}, format, arguments);
    va_end(arguments);
}

void working_fold(Working *working, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    emit_text(working, (Step){.kind = STEP_FOLD}, format, arguments);
    va_end(arguments);
}

void working_answer(Working *working, const char *value, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    emit_text(working, (Step){.kind = STEP_ANSWER, .value = value}, format, arguments);
    va_end(arguments);
}

void working_listing(Working *working, const char *lines) {
    working_emit(working, &(Step){.kind = STEP_LISTING, .text = lines});
}

void working_table(Working *working, const Column *columns, size_t count) {
    working_emit(working, &(Step){.kind = STEP_TABLE, .table = {columns, count}});
}

void working_row(Working *working, const char *const *cells) {
    working_emit(working, &(Step){.kind = STEP_ROW, .row = {cells}});
}

void working_figure(Working *working, const Figure *figure) {
    working_emit(working, &(Step){.kind = STEP_FIGURE, .figure = figure});
}

void working_stage(Working *working, Link link, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Stage stage = {link, .phrase = arena_vformat(&working->scratch, format, arguments)};
    va_end(arguments);
    (void)LIST_PUSH(working->job, &working->stages, stage);
}

void working_chain(Working *working) {
    Chain chain = {working->stages.items, working->stages.count};
    working_emit(working, &(Step){.kind = STEP_CHAIN, .chain = chain});
    working->stages.count = 0;
}

const char *working_phrase(Working *working, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *phrase = arena_vformat(&working->scratch, format, arguments);
    va_end(arguments);
    return phrase;
}

const char *working_code(Working *working, const char *code, size_t length) {
    Text phrase = {.job = working->job};
    phrase_add_code(&phrase, code, length);
    return arena_keep(&working->scratch, &phrase);
}

static const char *script(Working *working, int64_t number, void (*add)(Text *, const char *)) {
    Text phrase = {.job = working->job};
    add(&phrase, working_phrase(working, "%lld", (long long)number));
    return arena_keep(&working->scratch, &phrase);
}

const char *working_quote(Working *working, const char *code) {
    return working_code(working, code, strlen(code));
}

const char *working_subscript(Working *working, int64_t number) {
    return script(working, number, phrase_add_subscript);
}

const char *working_superscript(Working *working, int64_t number) {
    return script(working, number, phrase_add_superscript);
}
