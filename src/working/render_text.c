// Plain text, for a terminal or a file.
#include "core/pen.h"
#include "core/unicode.h"
#include "working/renderer.h"
#include "working/text_grid.h"
#include "working/text_table.h"

// Deeper calls are numbered rather than indented, so that lines stay readable.
enum { DEEPEST_INDENT = 20 };

typedef struct {
    Text line;
    TextTable table;
    bool has_lines;
} TextState;

static void begin(Working *working) {
    TextState *state = working->state;
    state->line.job = working->job;
}

static void add_indent(Text *line, const Step *step, bool ascii) {
    unsigned bars = step->depth < DEEPEST_INDENT ? step->depth : DEEPEST_INDENT;
    text_repeat(line, ascii ? "| " : "│ ", bars);
    if (step->closes)
        text_add(line, ascii ? "+ " : "└ ");
    if (bars < step->depth)
        text_format(line, "[%u] ", step->depth);
}

// Turns spaces into line feeds, so that no line is wider than `width` unless one word is.
static void wrap(Text *line, size_t width) {
    char *space = NULL;
    size_t column = 0;
    for (char *next = line->bytes; next && *next; next++) {
        column += utf8_count(next, 1);
        if (*next == ' ') {
            space = next;
        } else if (*next == '\n') {
            column = 0;
            space = NULL;
        }
        if (column > width && space) {
            *space = '\n';
            column = utf8_count(space + 1, (size_t)(next - space));
            space = NULL;
        }
    }
}

static void add_chain(Text *line, const Chain *chain, bool ascii) {
    for (size_t i = 0; i < chain->count; i++) {
        phrase_add_plain(line, chain_link(chain, i), ascii);
        phrase_add_plain(line, chain->stages[i].phrase, ascii);
    }
}

// A listing keeps its characters, but cannot send commands to the terminal.
static void add_listing(Text *line, const char *listing) {
    for (const char *end = listing + strlen(listing); listing < end;) {
        uint32_t character = utf8_next(&listing, end);
        bool is_layout = character == '\n' || character == '\t';
        text_add_character(line, is_layout ? character : unicode_visible(character));
    }
}

static void add_step(Text *line, const Working *working, const Step *step) {
    bool ascii = working->layout.ascii;
    switch (step->kind) {
    case STEP_CHAIN: add_chain(line, &step->chain, ascii); break;
    case STEP_LISTING: add_listing(line, step->text); break;
    case STEP_GRID: text_add_grid(line, &step->grid, ascii); break;
    case STEP_FIGURE: phrase_add_plain(line, step->figure->sketch, ascii); break;
    case STEP_WARNING:
    case STEP_ANSWER:
        text_format(line, "%s: ", step_label(working->job, step->kind));
        phrase_add_plain(line, step->text, ascii);
        break;
    default: phrase_add_plain(line, step->text, ascii); break;
    }
    bool is_prose = step->kind == STEP_PROSE || step->kind == STEP_WARNING;
    if (is_prose && working->layout.width > 0 && step->depth == 0)
        wrap(line, working->layout.width);
    if (line->length > 0 && line->bytes[line->length - 1] == '\n')
        text_truncate(line, line->length - 1);
}

static void write_line(Working *working, const Step *step) {
    static const char *const COLOURS[STEP_ANSWER + 1] = {
        [STEP_HEADING] = "\033[1m", [STEP_PART] = "\033[1m",      [STEP_WARNING] = "\033[33m",
        [STEP_FOLD] = "\033[2m",    [STEP_ANSWER] = "\033[1;32m",
    };
    TextState *state = working->state;
    bool follows_lines = state->has_lines;
    state->has_lines = true;
    if (step->kind == STEP_TABLE || working->in_table) {
        text_table_add(&state->table, working, step);
        return;
    }
    Text *line = &state->line;
    const char *colour = working->layout.colour ? COLOURS[step->kind] : NULL;
    text_truncate(line, 0);
    if (step->kind == STEP_HEADING && follows_lines)
        text_add(line, "\n");
    if (step->kind == STEP_PART && follows_lines)
        text_add(line, part_turns_page(working) ? "\f\n" : "\n");
    if (colour)
        text_add(line, colour);
    add_indent(line, step, working->layout.ascii);
    add_step(line, working, step);
    if (colour)
        text_add(line, "\033[0m");
    text_add(line, "\n");
    if (!job_failed(working->job))
        output_bytes(working->output, line->bytes, line->length);
}

static size_t stage_length(const Stage *stage) {
    return LIKELY(stage->plain_length > 0) ? stage->plain_length : strlen(stage->phrase);
}

static inline char *pen_stage(char *pen, const Stage *stage) {
    if (LIKELY(stage->plain_length > 0))
        return pen_copy(pen, stage_plain(stage), stage->plain_length);
    for (const char *next = stage->phrase; *next; next++)
        if (*next != *CODE_START && *next != *CODE_END)
            *pen++ = *next;
    return pen;
}

// Writes what write_line would, but straight into the output's buffer: a narration is nearly all
// such lines.
static void write_chain(Output *output, const Step *step) {
    static const char BARS[] = "│ │ │ │ │ │ │ │ │ │ │ │ │ │ │ │ │ │ │ │ ";
    const Stage *stage = step->chain.stages, *end = stage + step->chain.count;
    size_t most = sizeof BARS + step->chain.count * TEXT_SLACK;
    for (const Stage *next = stage; next < end; next++)
        most += stage_length(next);
    char *start = output_reserve(output, most);
    if (!start)
        return;
    char *pen = pen_copy(start, BARS, step->depth * strlen("│ "));
    if (step->closes)
        pen = pen_string(pen, "└ ");
    if (stage->link != LINK_NONE) {
        const LinkText *link = &LINK_TEXTS[stage->link];
        size_t blank = *link->text == ' ';
        pen = pen_copy(pen, link->text + blank, link->length - blank);
    }
    pen = pen_stage(pen, stage);
    while (++stage < end) {
        const LinkText *link = &LINK_TEXTS[stage->link];
        memcpy(pen, link->text, sizeof link->text);
        pen = pen_stage(pen + link->length, stage);
    }
    if (stage[-1].plain_length > 0 || pen == start || pen[-1] != '\n')
        *pen++ = '\n';
    output_settle(output, pen);
}

static void write_step(Working *working, const Step *step) {
    TextState *state = working->state;
    bool is_chain = step->kind == STEP_CHAIN && step->chain.count > 0;
    if (is_chain && step->depth <= DEEPEST_INDENT && !working->layout.ascii) {
        state->has_lines = true;
        write_chain(working->output, step);
    } else {
        write_line(working, step);
    }
}

static void end_table(Working *working) {
    TextState *state = working->state;
    text_table_flush(&state->table, working);
}

static void write_bare(Working *working, const char *bytes, size_t size) {
    output_bytes(working->output, bytes, size);
}

const Renderer TEXT_RENDERER = {
    .name = "text",
    .extension = "txt",
    .state_size = sizeof(TextState),
    .begin = begin,
    .step = write_step,
    .end_table = end_table,
    .bare = write_bare,
};
