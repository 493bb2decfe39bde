#include "working/document/xml.h"

#include "core/unicode.h"
#include "working/phrase.h"

void xml_escape(Output *output, const char *text, size_t length) {
    for (const char *end = text + length; text < end;) {
        uint32_t character = utf8_next(&text, end);
        switch (character) {
        case '<': output_string(output, "&lt;"); break;
        case '>': output_string(output, "&gt;"); break;
        case '&': output_string(output, "&amp;"); break;
        case '"': output_string(output, "&quot;"); break;
        case '\n':
        case '\t': output_character(output, character); break;
        case 0xFFFE:
        case 0xFFFF: output_character(output, REPLACEMENT_CHARACTER); break;
        default: output_character(output, unicode_visible(character)); break;
        }
    }
}

void xml_phrase(Output *output, const char *phrase, RunTags tags) {
    Text script = {.job = output->job};
    for (PhraseRun run; phrase_next_run(&phrase, &run);) {
        output_string(output, tags[run.kind][0]);
        if (run.kind == RUN_SUBSCRIPT || run.kind == RUN_SUPERSCRIPT) {
            text_truncate(&script, 0);
            run_add_unscripted(&script, run);
            xml_escape(output, text_string(&script), script.length);
        } else {
            xml_escape(output, run.text, run.length);
        }
        output_string(output, tags[run.kind][1]);
    }
    text_free(&script);
}

void xml_plain_phrase(Output *output, const char *phrase) {
    for (PhraseRun run; phrase_next_run(&phrase, &run);)
        xml_escape(output, run.text, run.length);
}
