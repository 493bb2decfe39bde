// Markdown that reads alike in CommonMark and in pandoc, which makes Word equations of its
// formulas.
#include "core/unicode.h"
#include "working/document/document.h"
#include "working/document/formula.h"
#include "working/document/svg.h"
#include "working/text_grid.h"

typedef struct {
    size_t column_count;
} MarkdownState;

// `first_word` marks what could start a list, a rule or a definition.
static void write_escaped(Output *output, const char *text, size_t length, bool first_word) {
    for (const char *end = text + length; text < end;) {
        uint32_t character = utf8_next(&text, end);
        const char *special =
            first_word ? "\\`*_{}[]<>#|$~^&@!\"'.():+-=%" : "\\`*_{}[]<>#|$~^&@\"'";
        bool doubled = text < end && (uint32_t)*text == character && strchr("-.", *text);
        if (character < 0x80 && character && (strchr(special, (int)character) || doubled))
            output_string(output, "\\");
        output_character(output, character == '\n' ? ' ' : unicode_visible(character));
    }
}

// Neighbouring pieces of code share one span. Returns what follows them.
static const char *write_code(Working *working, const char *phrase) {
    Text code = {.job = working->job};
    PhraseRun run;
    while (phrase[strspn(phrase, CODE_END)] == *CODE_START && phrase_next_run(&phrase, &run))
        text_add_bytes(&code, run.text, run.length);
    const char *text = text_string(&code);
    // Dialects disagree on these inside a span, so such code is written as escaped text.
    if (strpbrk(text, working->in_table ? "`|\n" : "`\n") || strspn(text, " ") == code.length) {
        write_escaped(working->output, text, code.length, true);
    } else {
        size_t before = strspn(text, " "), after = 0;
        while (text[code.length - after - 1] == ' ')
            after++;
        output_format(working->output, "%s`%.*s`%s", before ? " " : "",
                      (int)(code.length - before - after), text + before, after ? " " : "");
    }
    text_free(&code);
    return phrase;
}

static void write_phrase(Working *working, const char *phrase) {
    phrase = phrase ? phrase + strspn(phrase, " ") : "";
    for (const char *start = phrase; *phrase;) {
        bool starts_word = phrase == start || phrase[-1] == ' ';
        size_t length = starts_word ? formula_length(phrase) : 0;
        if (length > 0) {
            formula_write(working->output, phrase, length, false);
        } else if (*phrase == *CODE_START) {
            phrase = write_code(working, phrase);
        } else if (*phrase == *CODE_END) {
            length = 1;
        } else {
            length = *phrase == ' ' ? 1 : strcspn(phrase, " " CODE_START CODE_END);
            write_escaped(working->output, phrase, length, phrase == start);
        }
        phrase += length;
    }
}

// An indented block has no closing fence for its text to imitate.
static void write_listing(Output *output, const char *listing) {
    bool starts_line = true;
    for (const char *end = listing + strlen(listing); listing < end;) {
        uint32_t character = utf8_next(&listing, end);
        output_string(output, starts_line && character != '\n' ? "    " : "");
        starts_line = character == '\n';
        output_character(output,
                         starts_line || character == '\t' ? character : unicode_visible(character));
    }
    output_string(output, starts_line ? "\n" : "\n\n");
}

static void start_table(Working *working, const Table *table) {
    static const char *const RULES[] = {"|:--", "|:-:", "|--:"};
    MarkdownState *state = working->state;
    state->column_count = table->count;
    working->in_table = true;
    for (size_t i = 0; i < table->count; i++) {
        output_string(working->output, i ? " | " : "| ");
        write_phrase(working, table->columns[i].heading);
    }
    output_string(working->output, " |\n");
    for (size_t i = 0; i < table->count; i++)
        output_string(working->output, RULES[table->columns[i].align]);
    output_string(working->output, "|\n");
}

// A cell cannot span columns, so a fold takes the second: the first is usually a narrow number.
static void write_row(Working *working, const Step *step) {
    const MarkdownState *state = working->state;
    size_t fold_column = state->column_count > 1;
    for (size_t i = 0; i < state->column_count; i++) {
        output_string(working->output, i ? " | " : "| ");
        if (step->kind == STEP_ROW)
            write_phrase(working, step->row.cells[i]);
        else
            write_phrase(working, i == fold_column ? step->text : "…");
    }
    output_string(working->output, " |\n");
}

static void end_table(Working *working) {
    output_string(working->output, "\n");
}

static void write_base64(Output *output, const char *bytes, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t start = 0; start < size; start += 3) {
        uint32_t group = 0;
        for (size_t i = start; i < start + 3; i++)
            group = group << 8 | (i < size ? (unsigned char)bytes[i] : 0);
        for (size_t i = 0; i < 4; i++)
            output_bytes(output, start + i <= size ? &DIGITS[group >> (18 - 6 * i) & 63] : "=", 1);
    }
}

// The picture is embedded so that the document stays one file.
static void write_figure(Working *working, const Figure *figure) {
    Text text = {.job = working->job};
    phrase_add_plain(&text, figure->description, false);
    output_string(working->output, "![");
    write_escaped(working->output, text_string(&text), text.length, false);
    output_string(working->output, "](data:image/svg+xml;base64,");
    text_truncate(&text, 0);
    Output svg = output_to_text(&text);
    svg_figure(&svg, figure);
    output_close(&svg);
    write_base64(working->output, text_string(&text), text.length);
    // The trailing space keeps pandoc from printing the description as a caption.
    output_string(working->output, ")&nbsp;\n\n");
    text_free(&text);
}

static void write_grid(Working *working, const Grid *grid) {
    Text lines = {.job = working->job};
    text_add_grid(&lines, grid, false);
    write_listing(working->output, text_string(&lines));
    text_free(&lines);
}

static void write_line(Working *working, const Step *step) {
    const char *emphasis = "";
    if (step->kind == STEP_ANSWER)
        emphasis = "**";
    else if (step->kind == STEP_FOLD)
        emphasis = "*";
    Output *output = working->output;
    output_string(output, step->kind == STEP_HEADING || step->kind == STEP_PART ? "## " : "");
    output_string(output, step->kind == STEP_WARNING ? "> " : "");
    output_repeat(output, "│ ", document_indent(step));
    output_format(output, "%s%s", step->closes ? "└ " : "", emphasis);
    write_phrase(working, document_line(working, step));
    output_format(output, "%s\n\n", emphasis);
}

static void write_step(Working *working, const Step *step) {
    if (working->in_table) {
        write_row(working, step);
        return;
    }
    // Markdown has no pages, but pandoc passes this break on to Word.
    if (step->kind == STEP_PART && part_turns_page(working))
        output_string(working->output,
                      "```{=openxml}\n<w:p><w:r><w:br w:type=\"page\"/></w:r></w:p>\n```\n\n");
    switch (step->kind) {
    case STEP_LISTING: write_listing(working->output, step->text); break;
    case STEP_TABLE: start_table(working, &step->table); break;
    case STEP_GRID: write_grid(working, &step->grid); break;
    case STEP_FIGURE: write_figure(working, step->figure); break;
    default: write_line(working, step); break;
    }
}

static void end(Working *working) {
    char failure[DIAGNOSTIC_TEXT_SIZE];
    if (document_failure(working, failure))
        write_listing(working->output, failure);
}

const Renderer MARKDOWN_RENDERER = {
    .name = "markdown",
    .extension = "md",
    .state_size = sizeof(MarkdownState),
    .step = write_step,
    .end_table = end_table,
    .end = end,
};
