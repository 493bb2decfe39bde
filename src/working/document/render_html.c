// One self-contained HTML page. The web page shows its <main> with its <style>.
// Alignment and rules are inline styles, because those survive pasting into a word processor.
#include "working/document/document.h"
#include "working/document/svg.h"
#include "working/document/xml.h"
#include "working/json.h"

enum { MOST_ROOMY_COLUMNS = 10 };

typedef struct {
    LIST(Align) aligns;
} HtmlState;

static const char STYLE[] =
    ".working{color:var(--ink,#1f2430);font:1.05rem/1.55 Cambria,'PT Serif','Times New Roman',serif;"
    "overflow-wrap:anywhere}\n"
    ".working h2{font:600 1.15em/1.3 system-ui,sans-serif;margin:1.2em 0 .4em;break-after:avoid}\n"
    ".working p{margin:.35em 0}\n"
    ".working code,.working pre,.working .grid{font-family:Consolas,Menlo,'DejaVu Sans Mono',"
    "monospace;font-size:.92em}\n"
    ".working code{white-space:pre-wrap}\n"
    ".working pre{background:var(--shade,#f1f4f9);border-radius:6px;padding:.6em .8em;"
    "white-space:pre-wrap}\n"
    ".working sub,.working sup{line-height:0}\n"
    ".working .nested{margin-top:0;margin-bottom:0;padding:.15em 0;position:relative}\n"
    ".working .nested::before{content:'';position:absolute;top:0;bottom:0;right:100%;"
    "width:calc(var(--depth)*1.2em);background:repeating-linear-gradient(90deg,transparent 0 .3em,"
    "var(--rule,#c5ccd9) .3em calc(.3em + 1px),transparent calc(.3em + 1px) 1.2em)}\n"
    ".working .fold{color:var(--muted,#667085);font-style:italic}\n"
    ".working .warning{border-left:4px solid #d9a300;padding-left:.6em}\n"
    ".working .failure{border-left:4px solid var(--red,#c9372c)}\n"
    ".working .answer{font-weight:bold;margin-top:.8em}\n"
    ".working .wide{overflow-x:auto;margin:.7em 0}\n"
    ".working table{border-collapse:collapse;overflow-wrap:normal}\n"
    ".working .table,.working .table th,.working .table td{border:1px solid var(--rule,#c5ccd9)}\n"
    ".working .table th,.working .table td{padding:.15em .6em;height:1.6em}\n"
    ".working .table th{background:var(--shade,#f1f4f9)}\n"
    ".working .grid{font-size:1.05em;break-inside:avoid}\n"
    ".working .grid td{padding:0 .3em;white-space:pre;line-height:1.4}\n"
    ".working .page{display:grid;gap:0 1.5em;break-after:page;grid-auto-rows:1fr}\n"
    ".working .page:last-child{break-after:auto}\n"
    ".working .page section{min-width:0;border-top:1px dashed var(--rule,#c5ccd9);"
    "break-inside:avoid}\n"
    ".working .of-2,.working .of-4{font-size:.9em;line-height:1.35}\n"
    ".working .of-2 pre,.working .of-4 pre{margin:.2em 0;padding:.2em .6em;line-height:1.15}\n"
    ".working .of-4{grid-template-columns:1fr 1fr;font-size:.8em}\n"
    "@media print{.working .of-2,.working .of-4{min-height:24cm;grid-template-rows:1fr 1fr}"
    "body>main.working{margin:0 auto}}\n"
    ".working svg{max-width:100%;height:auto;break-inside:avoid}\n"
    // Paper cannot scroll, so a table's type shrinks with its columns and its long cells wrap.
    "@media print{.working svg{max-height:23cm}.working pre,.working tr{break-inside:avoid}"
    ".working p:has(+pre){break-after:avoid}.working .wide{overflow:visible}"
    ".working .table td code{overflow-wrap:anywhere}"
    ".working .many{font-size:min(1em,18cm/(var(--columns)*1.6 + 22))}"
    ".working .many .table :is(th,td){padding:.15em .2em}"
    ".working .many .table td:first-child code{overflow-wrap:normal}}\n"
    "body>.working{max-width:52rem;margin:2rem auto;padding:0 1rem}\n";

static const char *const ALIGNS[] = {"left", "center", "right"};
// A box that scrolls must be reachable from the keyboard.
static const char WIDE[] = "<div class=\"wide\" tabindex=\"0\">";

static void write_phrase(Working *working, const char *phrase) {
    static RunTags TAGS = {
        [RUN_TEXT] = {"", ""},
        [RUN_CODE] = {"<code>", "</code>"},
        [RUN_SUBSCRIPT] = {"<sub>", "</sub>"},
        [RUN_SUPERSCRIPT] = {"<sup>", "</sup>"},
    };
    xml_phrase(working->output, phrase ? phrase : "", TAGS);
}

// The page makes a button of it.
static void write_given(Output *output, const FilledForm *given) {
    Text json = {.job = output->job};
    Output held = output_to_text(&json);
    json_filled_form(&held, given);
    output_close(&held);
    output_string(output, "\" data-given=\"");
    xml_escape(output, text_string(&json), json.length);
    text_free(&json);
}

static void write_line(Working *working, const Step *step) {
    static const char *const CLASSES[STEP_ANSWER + 1] = {
        [STEP_PROSE] = "prose", [STEP_WARNING] = "warning", [STEP_FOLD] = "fold",
        [STEP_CHAIN] = "chain", [STEP_ANSWER] = "answer",
    };
    Output *output = working->output;
    unsigned indent = document_indent(step);
    output_format(output, "<p class=\"%s", CLASSES[step->kind]);
    if (indent > 0) {
        output_format(output, " nested\" style=\"--depth:%u", indent);
        document_number(output, ";margin-left:", indent * 1.2);
        output_string(output, "em");
    }
    if (step->given)
        write_given(output, step->given);
    output_string(output, step->closes ? "\">└ " : "\">");
    write_phrase(working, document_line(working, step));
    output_string(output, "</p>\n");
}

static void write_listing(Output *output, const char *class, const char *listing) {
    // A browser drops the line feed that follows <pre>, so a first empty line survives.
    output_format(output, "<pre class=\"%s\">\n", class);
    xml_escape(output, listing, strlen(listing));
    output_string(output, "</pre>\n");
}

static void write_cell(Working *working, const char *tag, Align align, const char *phrase) {
    output_format(working->output, "<%s style=\"text-align:%s\">", tag, ALIGNS[align]);
    write_phrase(working, phrase);
    output_format(working->output, "</%s>", tag);
}

static void start_table(Working *working, const Table *table) {
    HtmlState *state = working->state;
    state->aligns.count = 0;
    if (table->count > MOST_ROOMY_COLUMNS)
        output_format(working->output,
                      "<div class=\"wide many\" tabindex=\"0\" style=\"--columns:%zu\">",
                      table->count);
    else
        output_string(working->output, WIDE);
    output_string(working->output, "<table class=\"table\" border=\"1\">\n<thead><tr>");
    for (size_t i = 0; i < table->count; i++) {
        const Column *column = &table->columns[i];
        (void)LIST_PUSH(working->job, &state->aligns, column->align);
        bool is_blank = !column->heading || !*column->heading;
        write_cell(working, is_blank ? "td" : "th", column->align, column->heading);
    }
    output_string(working->output, "</tr></thead>\n<tbody>\n");
}

static void write_row(Working *working, const Step *step) {
    const HtmlState *state = working->state;
    output_string(working->output, "<tr>");
    if (step->kind == STEP_FOLD) {
        output_format(working->output, "<td class=\"fold\" colspan=\"%zu\">", state->aligns.count);
        write_phrase(working, step->text);
        output_string(working->output, "</td>");
    }
    for (size_t i = 0; step->kind == STEP_ROW && i < state->aligns.count; i++)
        write_cell(working, "td", state->aligns.items[i], step->row.cells[i]);
    output_string(working->output, "</tr>\n");
}

static void end_table(Working *working) {
    output_string(working->output, "</tbody></table></div>\n");
}

static void write_grid(Working *working, const Grid *grid) {
    Output *output = working->output;
    output_format(output, "%s<table class=\"grid\">\n", WIDE);
    for (size_t i = 0; i < grid->rows * grid->columns; i++) {
        const GridCell *cell = &grid->cells[i];
        output_format(output, "%s<td style=\"text-align:right%s%s%s%s\">",
                      i % grid->columns == 0 ? "<tr>" : "",
                      cell->rule_below ? ";border-bottom:1px solid" : "",
                      cell->rule_left ? ";border-left:1px solid" : "",
                      cell->minor ? ";font-size:75%;vertical-align:bottom" : "",
                      cell->marked ? ";font-weight:bold" : "");
        write_phrase(working, cell->phrase);
        output_string(output, (i + 1) % grid->columns == 0 ? "</td></tr>\n" : "</td>");
    }
    output_string(output, "</table></div>\n");
}

static void start_part(Working *working) {
    if (working->parts > 0)
        output_string(working->output,
                      part_turns_page(working) ? "</section></div>\n" : "</section>\n");
    if (working->parts == 0 || part_turns_page(working))
        output_format(working->output, "<div class=\"page of-%zu\">",
                      working->layout.parts_on_page);
    output_string(working->output, "<section>\n");
}

static void write_step(Working *working, const Step *step) {
    Output *output = working->output;
    if (working->in_table) {
        write_row(working, step);
        return;
    }
    if (step->kind == STEP_PART)
        start_part(working);
    switch (step->kind) {
    case STEP_PART:
    case STEP_HEADING:
        output_string(output, "<h2>");
        write_phrase(working, step->text);
        output_string(output, "</h2>\n");
        break;
    case STEP_LISTING: write_listing(output, "listing", step->text); break;
    case STEP_TABLE: start_table(working, &step->table); break;
    case STEP_GRID: write_grid(working, &step->grid); break;
    case STEP_FIGURE:
        output_string(output, WIDE);
        svg_figure(output, step->figure);
        output_string(output, "</div>\n");
        break;
    default: write_line(working, step); break;
    }
}

static void begin(Working *working) {
    Output *output = working->output;
    output_format(output,
                  "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<title>",
                  locale_code(working->job->locale));
    xml_plain_phrase(output, working->layout.title);
    output_string(output, "</title>\n<style>\n");
    output_string(output, STYLE);
    output_string(output, "</style>\n</head>\n<body>\n<main class=\"working\">\n");
}

static void end(Working *working) {
    char failure[DIAGNOSTIC_TEXT_SIZE];
    if (document_failure(working, failure))
        write_listing(working->output, "failure", failure);
    output_string(working->output, working->parts > 0 ? "</section></div>\n" : "");
    output_string(working->output, "</main>\n</body>\n</html>\n");
}

const Renderer HTML_RENDERER = {
    .name = "html",
    .extension = "html",
    .state_size = sizeof(HtmlState),
    .begin = begin,
    .step = write_step,
    .end_table = end_table,
    .end = end,
};
