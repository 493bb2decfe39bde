#include "topics/trace/answer.h"

#include <string.h>

#include "lang/runtime/native.h"
#include "lang/world/telling.h"
#include "topics/trace/performers.h"
#include "topics/trace/script/excerpt.h"

enum { LONGEST_VALUE = 400 }; // in a working

static bool has_written_files(Machine *machine) {
    Value name, text;
    return machine_written_file(machine, 0, &name, &text);
}

// C's blocks may declare one name many times. The outermost, and so the first, is the one meant.
static bool is_first_of_its_name(const Variable *variable) {
    for (size_t i = 0; i < variable->slot; i++)
        if (strcmp(variable->owner->variables[i]->name, variable->name) == 0)
            return false;
    return true;
}

void answer_each_value(const Program *program, Machine *machine, size_t longest, ValueVisitor visit,
                       void *context) {
    Text name = {.job = program->job}, spelt = {.job = program->job};
    const char *line = program->source->text + program->asks_start;
    for (size_t i = 0; i < program->asks.count; i++) {
        size_t length = strcspn(line, "\n");
        text_truncate(&name, 0);
        text_truncate(&spelt, 0);
        text_add_bytes(&name, line, length);
        value_spell(machine, machine_answer(machine, i), program->asks.nodes[i]->type, longest,
                    &spelt);
        visit(context, text_string(&name), text_string(&spelt));
        line += length + (line[length] != '\0');
    }
    bool gives_variables = program->is_fragment && program->asks.count == 0 &&
                           !machine_world(machine) && !machine_has_printed(machine) &&
                           !has_written_files(machine);
    for (size_t i = 0; gives_variables && i < program->main->variable_count; i++) {
        const Variable *variable = program->main->variables[i];
        if (variable->flags & VARIABLE_HIDDEN)
            continue;
        Value value = machine_read(machine, 0, variable);
        if (!value_is_data(value) || !is_first_of_its_name(variable))
            continue;
        text_truncate(&spelt, 0);
        value_spell(machine, value, variable->type, longest, &spelt);
        visit(context, variable->name, text_string(&spelt));
    }
    text_free(&name);
    text_free(&spelt);
}

// The bare answer.

typedef struct {
    const Program *program;
    Answer *answer;
    Output *output;
    bool is_quiet, is_mid_line;
} Bare;

static bool write_printed(void *context, const char *text, size_t length) {
    Bare *bare = context;
    if (bare->is_quiet)
        return true;
    output_bytes(bare->output, text, length);
    if (length > 0)
        bare->is_mid_line = text[length - 1] != '\n';
    return !job_failed(bare->output->job);
}

static void echo_line(void *context, const char *line, size_t length) {
    write_printed(context, line, length);
}

static void show_prompt(void *context) {
    output_show(((Bare *)context)->output);
}

static void write_value(void *context, const char *name, const char *value) {
    Bare *bare = context;
    if (bare->is_mid_line)
        output_string(bare->output, "\n");
    bare->is_mid_line = false;
    answer_add(bare->answer, (AnswerPart){ANSWER_VALUE, value, name, .gap = AFTER_LINE});
}

static void write_files(Bare *bare, Machine *machine) {
    Text text = {.job = bare->output->job};
    Value name, content;
    for (size_t i = 0; machine_written_file(machine, i, &name, &content); i++)
        string_to_text(as_string(content), &text);
    write_printed(bare, text_string(&text), text.length);
    text_free(&text);
}

static void warn_at(const Program *program, Span span, const char *text) {
    Diagnostic warning = tracing_warning(program, span, text);
    job_warn_with(program->job, &warning);
}

static void warn(void *context, Span span, const char *text) {
    warn_at(((const Bare *)context)->program, span, text);
}

bool answer_by_running(const TraceTask *task, Answer *answer) {
    const Program *program = task->program;
    for (const Note *note = program->notes; note; note = note->next)
        warn_at(program, note->span, note->text);
    Machine *machine = machine_new(program, false);
    if (!machine)
        return false;
    Bare bare = {program, answer, answer_output(answer), task->view.is_quiet};
    Keyboard keyboard = keyboard_new(task->job, task->input, task->view.waits);
    keyboard.pause = show_prompt;
    keyboard.echo = task->view.echoes ? echo_line : NULL;
    keyboard.context = &bare;
    keyboard.forgets = true;
    Input input = keyboard_rewind(&keyboard);
    Reader reader = reader_on(task->job, &input);
    RunSetup setup = task->setup;
    setup.reader = &reader;
    setup.write = write_printed;
    setup.warn = warn;
    setup.context = &bare;
    Outcome outcome = machine_run(machine, &setup);
    performers_save(task, machine);
    if (outcome == RUN_FINISHED) {
        if (!machine_has_printed(machine))
            write_files(&bare, machine);
        answer_each_value(program, machine, 0, write_value, &bare);
    } else if (outcome != RUN_BROKEN && output_flush(bare.output)) {
        machine_report(machine);
    } else if (task->job->failure.status == STATUS_WAITING) {
        program_locate(program, machine_site(machine)->span, &task->job->failure);
    }
    keyboard_free(&keyboard);
    reader_free(&reader);
    machine_free(machine);
    return !job_failed(task->job);
}

// The end of a working.

static void add_value(void *context, const char *name, const char *value) {
    Text *phrase = context;
    text_add(phrase, phrase->length > 0 ? "; " : "");
    phrase_add_code(phrase, name, strlen(name));
    text_add(phrase, "=");
    phrase_add_code(phrase, value, strlen(value));
}

static void show_files(const Tracing *tracing, Working *working) {
    Job *job = tracing->job;
    Value name, content;
    for (size_t i = 0; machine_written_file(tracing->machine, i, &name, &content); i++) {
        Text text = {.job = job};
        Printout printout = printout_new(job);
        string_to_text(as_string(name), &text);
        working_say(working, tr(job, "The program writes to the file %s:"),
                    working_code(working, text_string(&text), text.length));
        text_truncate(&text, 0);
        string_to_text(as_string(content), &text);
        printout_add(&printout, text_string(&text), text.length);
        printout_show(&printout, tracing->view.unfolds, working);
        printout_free(&printout);
        text_free(&text);
    }
}

// A brief output is part of the answer's line. A longer one is listed above it.
static void tell_output(const Tracing *tracing, const Printout *output, Working *working,
                        Text *phrase) {
    const Job *job = tracing->job;
    const char *printed = text_string(&output->head);
    if (!printed[strspn(printed, " \n")])
        return;
    if (printout_is_brief(output)) {
        text_add(phrase, CODE_START);
        tracing_spell_output(printed, output->head.length, phrase);
        text_add(phrase, CODE_END);
        return;
    }
    if (machine_has_printed(tracing->machine)) {
        working_say(working, "%s", tr(job, "The program prints:"));
        printout_show(output, tracing->view.unfolds, working);
    }
    text_add(phrase, tr(job, "the output above"));
}

static bool keep_output(void *context, const char *text, size_t length) {
    printout_add(context, text, length);
    return true;
}

static void tell_answer(Tracing *tracing, Answer *answer, Working *working) {
    Job *job = tracing->job;
    Printout *printed = &tracing->printed;
    Output output = output_to(job, keep_output, printed);
    Bare bare = {tracing->program, answer, &output};
    Text phrase = {.job = job};
    show_files(tracing, working);
    if (!machine_has_printed(tracing->machine))
        write_files(&bare, tracing->machine);
    output_close(&output);
    if (tracing->has_prompts && tracing->view.kind == VIEW_STEPS && !tracing->view.is_quiet) {
        working_say(working, "%s", tr(job, "On the screen, with what was typed:"));
        printout_show(&tracing->dialogue, tracing->view.unfolds, working);
    }
    if (!tracing->view.is_quiet)
        tell_output(tracing, printed, working, &phrase);
    answer_each_value(tracing->program, tracing->machine, LONGEST_VALUE, add_value, &phrase);
    if (phrase.length == 0 && machine_world(tracing->machine))
        world_describe(machine_world(tracing->machine), &phrase);
    bool is_whole = printed->tail.length == 0 || tracing->view.is_quiet;
    if (is_whole) {
        bare = (Bare){tracing->program, answer, answer_output(answer), tracing->view.is_quiet};
        write_printed(&bare, text_string(&printed->head), printed->head.length);
        answer_each_value(tracing->program, tracing->machine, 0, write_value, &bare);
        answer_close(answer);
    }
    working_answer(working, is_whole ? answer_printed(answer) : NULL, "%s",
                   phrase.length ? phrase.bytes : tr(job, "the program prints nothing"));
    text_free(&phrase);
}

bool answer_conclude(Tracing *tracing, Outcome outcome, Answer *answer, Working *working) {
    if (outcome == RUN_BROKEN || job_failed(tracing->job))
        return false;
    if (outcome == RUN_FINISHED && !tracing->view.is_blank)
        tell_answer(tracing, answer, working);
    if (tracing->warnings.count > 0 && output_flush(working->output))
        for (size_t i = 0; i < tracing->warnings.count; i++)
            job_warn_with(tracing->job, &tracing->warnings.items[i]);
    if (outcome == RUN_FINISHED || outcome == RUN_CUT_SHORT)
        return !job_failed(tracing->job);
    return tracing_report(tracing);
}
