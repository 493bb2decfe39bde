#include "working/document/document.h"

#include <math.h>
#include <stdlib.h>

const char *document_line(Working *working, const Step *step) {
    if (step->kind == STEP_WARNING || step->kind == STEP_ANSWER)
        return working_phrase(working, "%s: %s", step_label(working->job, step->kind), step->text);
    if (step->kind != STEP_CHAIN)
        return step->text;
    Text line = {.job = working->job};
    for (size_t i = 0; i < step->chain.count; i++) {
        text_add(&line, chain_link(&step->chain, i));
        text_add(&line, step->chain.stages[i].phrase);
    }
    return arena_keep(&working->scratch, &line);
}

unsigned document_indent(const Step *step) {
    return step->depth < DOCUMENT_DEEPEST_INDENT ? step->depth : DOCUMENT_DEEPEST_INDENT;
}

const char *document_failure(const Working *working, char text[DIAGNOSTIC_TEXT_SIZE]) {
    if (!job_failed(working->job))
        return NULL;
    diagnostic_describe(working->job, &working->job->failure, text);
    return text;
}

const char *document_colour(Tone tone) {
    static const char *const COLOURS[] = {
        [TONE_NONE] = "000000",  [TONE_INK] = "1F2430",   [TONE_PAPER] = "FFFFFF",
        [TONE_MUTED] = "667085", [TONE_SHADE] = "E4E9F2", [TONE_HIGHLIGHT] = "FFE9A8",
        [TONE_RED] = "C9372C",   [TONE_BLUE] = "2563C9",  [TONE_GREEN] = "1B7F45",
    };
    return COLOURS[tone];
}

void document_number(Output *output, const char *before, double number) {
    long long hundredths = llround(fabs(number) * 100);
    output_format(output, "%s%s%lld", before, number < 0 ? "-" : "", hundredths / 100);
    if (hundredths % 100)
        output_format(output, ".%02lld", hundredths % 100);
}
