// solve --parse: how a text was read, for whoever writes a grammar.
#include "school/solve/paste.h"

enum { MOST_REPORTED = 4, MOST_REPORTED_DRAFTS = 12 };

static void report_draft(Paste *paste, const Reading *reading, const Draft *draft, Output *output) {
    const Form *form = form_named(reading->form);
    Given given = given_new(&paste->arena, form);
    output_string(output, " ");
    for (size_t i = 0; i < draft->count; i++)
        output_format(output, " %s=\"%s\"", draft->fills[i].slot, draft->fills[i].text);
    output_string(output, "\n");
    if (!form || !draft_pose(draft, &given))
        output_format(output, tr(paste->job, "  not accepted: %s\n"),
                      form ? job_recover(paste->job).cause : reading->form);
}

typedef enum { FATE_READ, FATE_LEFT_OUT, FATE_UNREAD } Fate;

static bool holds(Span span, uint32_t offset) {
    return offset >= span.start && offset < span.end;
}

static Fate fate_at(const Reading *reading, uint32_t offset) {
    for (size_t i = 0; i < reading->unread.count; i++)
        if (holds(reading->unread.items[i], offset))
            return FATE_UNREAD;
    for (size_t i = 0; i < reading->omissions.count; i++)
        if (holds(reading->omissions.items[i].span, offset))
            return FATE_LEFT_OUT;
    return FATE_READ;
}

static void report_text(const Tokens *tokens, const Reading *reading, Output *output) {
    static const char *const OPEN[] = {"", "‹", "⟦"}, *const CLOSE[] = {"", "›", "⟧"};
    uint32_t written = 0;
    Fate open = FATE_READ;
    output_string(output, "  ");
    for (const TextToken *token = tokens->items; token <= tokens->items + tokens->count; token++) {
        Fate fate = fate_at(reading, token->span.start);
        output_string(output, fate != open ? CLOSE[open] : "");
        output_string(output, token->span.start > written && written ? " " : "");
        output_string(output, fate != open ? OPEN[fate] : "");
        output_bytes(output, tokens->text + token->span.start, token->span.end - token->span.start);
        written = token->span.end;
        open = fate;
    }
    output_string(output, "\n");
}

static void report_reading(Paste *paste, const Tokens *tokens, const Reading *reading,
                           Output *output) {
    Job *job = paste->job;
    output_format(output, tr(job, "%s %s, cost %u\n"), reading->topic, reading->form,
                  (unsigned)reading->cost);
    for (size_t i = 0; i < reading->drafts.count && i < MOST_REPORTED_DRAFTS; i++)
        report_draft(paste, reading, &reading->drafts.items[i], output);
    if (reading->refusal)
        output_format(output, tr(job, "  not accepted: %s\n"), reading->refusal);
    if (reading->missing || reading->lacks_question)
        output_format(output, tr(job, "  lacks: %s\n"), reading->missing ? reading->missing : "?");
    if (reading->unread.count || reading->omissions.count)
        report_text(tokens, reading, output);
}

void paste_report(Paste *paste, Output *output) {
    Context context = paste_context(paste);
    context.earlier_count = 0;
    for (size_t i = 0; i < paste->tasks.count; i++) {
        const PastedTask *task = &paste->tasks.items[i];
        Readings readings;
        Tokens tokens;
        const char *text = task->understanding.text ? task->understanding.text
                                                    : passage_text(&paste->arena, task->passage);
        if (!tokens_read(&paste->arena, text, &tokens) ||
            !reading_find(&paste->arena, &tokens, &context, &readings))
            return;
        output_string(output, i ? "\n" : "");
        if (readings.count == 0) {
            output_string(output, tr(paste->job, "No reading is whole. The nearest:\n"));
            reading_find_nearest(&paste->arena, &tokens, &context, &readings);
        }
        for (size_t j = 0; j < readings.count && j < MOST_REPORTED; j++)
            report_reading(paste, &tokens, &readings.items[j], output);
        context.earlier_count += task->understanding.senses.count > 0;
    }
}
