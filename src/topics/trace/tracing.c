#include "topics/trace/tracing.h"

#include <string.h>

#include "core/spelling.h"
#include "core/unicode.h"
#include "lang/runtime/native.h"
#include "topics/trace/script/syntax.h"

enum {
    MOST_WARNINGS = 20,
    LONGEST_ARGUMENT = 48,
    LONGEST_OUTPUT = 200,
    LONGEST_PROMPT = 1 << 20,
    FARTHEST_FRAME = 8, // between a frame and the one that it was called from
};

// With `near_miss` the letters' case does not count, and the other names are offered to it.
static size_t watch_matches(Tracing *tracing, const char *name, Spelling *near_miss) {
    size_t before = tracing->watched.count;
    for (size_t i = 0; i < tracing->program->function_count; i++) {
        const Function *function = tracing->program->functions[i];
        for (size_t slot = 0; slot < function->variable_count; slot++) {
            const Variable *variable = function->variables[slot];
            if (variable->flags & VARIABLE_HIDDEN)
                continue;
            bool matches = strcmp(variable->name, name) == 0;
            if (near_miss) {
                spelling_consider(near_miss, variable->name);
                matches = names_match(variable->name, name);
            }
            if (matches)
                (void)LIST_PUSH(tracing->job, &tracing->watched, variable);
        }
    }
    return tracing->watched.count - before;
}

// A name is matched exactly if it can be, and else whatever its letters' case, as Pascal would.
static bool watch(Tracing *tracing, const char *name) {
    Job *job = tracing->job;
    Spelling spelling = spelling_of(name, strlen(name));
    if (watch_matches(tracing, name, NULL) > 0)
        return true;
    if (watch_matches(tracing, name, &spelling) > 0)
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "the program has no variable “%s” to watch"), name);
    if (spelling.best)
        advise(job, tr(job, "Did you mean %s?"), spelling.best);
    return false;
}

bool tracing_has_line(const Tracing *tracing, uint64_t line) {
    Span span = script_lines(&tracing->script, line, line);
    if (span.end > span.start)
        return true;
    return fail(tracing->job, STATUS_BAD_INPUT, tr(tracing->job, "the program has no line %llu"),
                (unsigned long long)line);
}

bool tracing_open(Tracing *tracing, const Program *program, const RunSetup *setup, Input *input,
                  const View *view) {
    Job *job = program->job;
    *tracing = (Tracing){
        .job = job,
        .program = program,
        .notation = &program->language->notation,
        .truths = {{.job = job}, {.job = job}},
        .view = *view,
        .shown = {0, UINT32_MAX},
        .setup = *setup,
        .keyboard = keyboard_new(job, input, view->waits),
        .prompt = {.job = job},
        .printed = printout_new(job),
        .dialogue = printout_new(job),
    };
    text_add(&tracing->truths[false], tracing->notation->truth[false]);
    text_add(&tracing->truths[true], tracing->notation->truth[true]);
    if (!script_open(&tracing->script, program))
        return false;
    if (view->has_lines) {
        tracing->shown = script_lines(&tracing->script, view->lines.first, view->lines.last);
        if (!tracing_has_line(tracing, view->lines.first))
            return false;
    }
    for (size_t i = 0; i < view->watched.count; i++)
        if (!watch(tracing, view->watched.items[i]))
            return false;
    tracing->machine = machine_new(program, true);
    return tracing->machine != NULL;
}

void tracing_close(Tracing *tracing) {
    if (tracing->machine)
        machine_free(tracing->machine);
    script_close(&tracing->script);
    job_free(tracing->job, tracing->watched.items);
    keyboard_free(&tracing->keyboard);
    text_free(&tracing->truths[false]);
    text_free(&tracing->truths[true]);
    text_free(&tracing->prompt);
    printout_free(&tracing->dialogue);
    printout_free(&tracing->printed);
    job_free(tracing->job, tracing->warnings.items);
}

static bool is_typed(const Tracing *tracing) {
    const Input *input = tracing->keyboard.source.input;
    return input && input->prompt;
}

static void show_prompt(void *context) {
    Tracing *tracing = context;
    const Input *input = tracing->keyboard.source.input;
    if (is_typed(tracing) && tracing->prompt.length > 0)
        input->prompt(input->context, tracing->prompt.bytes, tracing->prompt.length);
    text_truncate(&tracing->prompt, 0);
}

static void add_to_screen(Tracing *tracing, const char *text, size_t length) {
    if (tracing->lodger.screen)
        text_add_bytes(tracing->lodger.screen, text, length);
}

static bool keep_printed(void *context, const char *text, size_t length) {
    Tracing *tracing = context;
    add_to_screen(tracing, text, length);
    printout_add(&tracing->printed, text, length);
    printout_add(&tracing->dialogue, text, length);
    if (tracing->prompt.length > LONGEST_PROMPT)
        text_truncate(&tracing->prompt, 0);
    if (is_typed(tracing))
        text_add_bytes(&tracing->prompt, text, length);
    return !job_failed(tracing->job);
}

static void keep_typed(void *context, const char *line, size_t length) {
    Tracing *tracing = context;
    tracing->has_prompts |= !tracing->view.echoes && tracing->printed.head.length > 0;
    printout_add(&tracing->dialogue, line, length);
    if (tracing->view.echoes)
        add_to_screen(tracing, line, length);
}

static void sweep(void *context) {
    const Lodger *lodger = &((Tracing *)context)->lodger;
    if (lodger->sweep)
        lodger->sweep(lodger->context);
}

Diagnostic tracing_warning(const Program *program, Span span, const char *text) {
    Diagnostic warning = {0};
    program_locate(program, span, &warning);
    utf8_copy(warning.cause, sizeof warning.cause, text);
    return warning;
}

static void keep_warning(void *context, Span span, const char *text) {
    Tracing *tracing = context;
    if (tracing->warnings.count < MOST_WARNINGS)
        (void)LIST_PUSH(tracing->job, &tracing->warnings,
                        tracing_warning(tracing->program, span, text));
}

Outcome tracing_run(Tracing *tracing, const Observer *observer) {
    Job *job = tracing->job;
    Keyboard *keyboard = &tracing->keyboard;
    keyboard->pause = show_prompt;
    keyboard->echo = keep_typed;
    keyboard->context = tracing;
    Input input = keyboard_rewind(keyboard);
    Reader reader = reader_on(job, &input);
    RunSetup setup = tracing->setup;
    setup.reader = keyboard->source.input || keyboard->waits ? &reader : NULL;
    setup.write = keep_printed;
    setup.warn = keep_warning;
    setup.sweep = sweep;
    setup.context = tracing;
    setup.observer = observer;
    tracing->warnings.count = 0;
    tracing->has_prompts = false;
    tracing->wait.status = STATUS_OK;
    text_truncate(&tracing->prompt, 0);
    printout_clear(&tracing->printed);
    printout_clear(&tracing->dialogue);
    Outcome outcome = machine_run(tracing->machine, &setup);
    reader_free(&reader);
    if (job->failure.status != STATUS_WAITING)
        return outcome;
    tracing->wait = job_recover(job);
    program_locate(tracing->program, machine_site(tracing->machine)->span, &tracing->wait);
    return RUN_FAULTED;
}

bool tracing_report(Tracing *tracing) {
    if (tracing->wait.status == STATUS_WAITING)
        return fail_with(tracing->job, &tracing->wait);
    return machine_report(tracing->machine);
}

void tracing_converse(Tracing *tracing) {
    bool reads = false;
    for (size_t i = 0; i < tracing->program->function_count; i++)
        reads |= syntax_reads(tracing->program->functions[i]->body);
    if (!reads || !is_typed(tracing))
        return;
    tracing_run(tracing, NULL);
    if (tracing->keyboard.heard.length == 0)
        return;
    Text *rest = &tracing->prompt;
    bool is_mid_line = rest->length > 0 && rest->bytes[rest->length - 1] != '\n';
    text_add(rest, is_mid_line ? "\n\n" : "\n");
    show_prompt(tracing);
}

size_t tracing_depth_of(const Tracing *tracing, size_t depth, const Variable *variable) {
    if (variable->owner == tracing->program->main)
        return 0;
    for (size_t back = 0; back < FARTHEST_FRAME && back < depth; back++)
        if (machine_function(tracing->machine, depth - back) == variable->owner)
            return depth - back;
    return 0;
}

Value tracing_read(const Tracing *tracing, size_t depth, const Variable *variable) {
    return machine_read(tracing->machine, tracing_depth_of(tracing, depth, variable), variable);
}

// Control characters would end a phrase or its code. A value rarely has any.
static void make_visible(Text *text, size_t start) {
    for (size_t i = start; i < text->length; i++) {
        unsigned char byte = (unsigned char)text->bytes[i];
        if (byte >= ' ' && byte != 0x7F)
            continue;
        char picture[UTF8_MAX];
        size_t size = utf8_encode(byte == '\t' ? ' ' : unicode_visible(byte), picture);
        size_t rest = text->length - i - 1;
        if (!text_extend(text, size - 1)) {
            text_truncate(text, i);
            return;
        }
        memmove(text->bytes + i + size, text->bytes + i + 1, rest);
        memcpy(text->bytes + i, picture, size);
    }
}

void tracing_spell_any(const Tracing *tracing, Value value, const Type *type, size_t limit,
                       Text *text) {
    if (value.tag == VALUE_BOOL) {
        text_add_text(text, &tracing->truths[value.integer != 0]);
        return;
    }
    size_t start = text->length;
    value_spell(tracing->machine, value, type, limit, text);
    make_visible(text, start);
    // A real keeps its point, or 7/2 would not be what the program worked out.
    const char *spelt = text_string(text) + start;
    if (value_is_real(value) && !spelt[strspn(spelt, "-0123456789")])
        text_add(text, ".0");
}

void tracing_spell_call(const Tracing *tracing, const Event *event, Text *text) {
    const Function *function = event->function;
    text_add(text, function->name ? function->name : "λ");
    const char *separator = "(";
    for (size_t i = 0; i < function->parameter_count; i++) {
        const Variable *parameter = function->variables[i];
        if (parameter->flags & VARIABLE_HIDDEN)
            continue;
        Value value = machine_read(tracing->machine, event->depth, parameter);
        text_add(text, separator);
        separator = ", ";
        if (syntax_is_self(parameter))
            text_format(text, "%s = ", parameter->name);
        if (value.tag == VALUE_UNSET)
            text_add(text, parameter->name);
        else
            tracing_mention(tracing, value, parameter->type, LONGEST_ARGUMENT, text);
    }
    text_add(text, *separator == '(' ? "()" : ")");
}

void tracing_spell_output(const char *printed, size_t length, Text *text) {
    while (length > 0 && (printed[length - 1] == '\n' || printed[length - 1] == ' '))
        length--;
    size_t kept = length > LONGEST_OUTPUT ? utf8_whole_length(printed, LONGEST_OUTPUT) : length;
    size_t start = text->length;
    for (const char *end = printed + kept; printed < end;) {
        const char *line_end = memchr(printed, '\n', (size_t)(end - printed));
        text_add_bytes(text, printed, (size_t)((line_end ? line_end : end) - printed));
        text_add(text, line_end ? " ↵ " : "");
        printed = line_end ? line_end + 1 : end;
    }
    make_visible(text, start);
    text_add(text, kept < length ? "…" : "");
}

void tracing_introduce(const Tracing *tracing, Working *working) {
    for (const Note *note = tracing->program->notes; note; note = note->next)
        working_warn(working, tr(tracing->job, "line %zu: %s"),
                     script_line(&tracing->script, note->span.start), note->text);
}

void tracing_describe_warning(const Tracing *tracing, const Event *event, Text *phrase) {
    text_format(phrase, tr(tracing->job, "line %zu: %s"),
                script_line(&tracing->script, event->node->span.start), "");
    text_add_bytes(phrase, event->text, event->length);
}
