// A whole LaTeX document for pdflatex. It always loads Cyrillic, which a program may hold even
// in an English working. Listings are escaped text, so there is no environment to break out of.
#include "working/document/document.h"
#include "working/document/latex_text.h"
#include "working/document/tikz.h"

// A table is cut into pieces, each with the heading, so that a piece can be shrunk to the page's
// width. longtable can break across pages but cannot shrink.
enum { ROWS_IN_PIECE = 24 };

typedef struct {
    Text opening; // of each piece of the table
    size_t column_count, rows_in_piece;
} LatexState;

static const char PREAMBLE[] =
    "\\documentclass[11pt,a4paper]{article}\n"
    "\\usepackage{cmap}\n"
    "\\usepackage[T2A]{fontenc}\n"
    "\\usepackage[utf8]{inputenc}\n"
    "\\usepackage[margin=2cm]{geometry}\n"
    "\\usepackage{amssymb,graphicx,tikz}\n"
    "\\raggedright\\raggedbottom\\frenchspacing\n"
    "\\setlength{\\parskip}{.4ex}\n"
    "\\binoppenalty=100 \\relpenalty=50\n"
    "% A line of the working, nested in #1 calls.\n"
    "\\newcommand{\\step}[2]{{\\leftskip=#1em\\hangindent=1.5em\\noindent#2\\par}}\n"
    "% A table or a figure, shrunk if it is wider than the text.\n"
    "\\newsavebox{\\fitted}\n"
    "\\newenvironment{fit}{\\par\\smallskip\\begin{lrbox}{\\fitted}}{\\end{lrbox}\\noindent\n"
    "  \\ifdim\\wd\\fitted>\\linewidth\\resizebox{\\linewidth}{!}{\\usebox{\\fitted}}"
    "\\else\\usebox{\\fitted}\\fi\\par\\smallskip}\n";

static const char CLOSING[] = "\\end{tabular}\\end{fit}\n";

static void write_listing(Output *output, const char *listing) {
    output_string(output, "\\par\\smallskip{\\ttfamily\\small\\parskip=0pt\n");
    while (*listing) {
        size_t length = strcspn(listing, "\n");
        output_string(output, "\\step{1}{\\strut ");
        latex_verbatim(output, listing, length);
        output_string(output, "}\n");
        listing += length + (listing[length] == '\n');
    }
    output_string(output, "}\\smallskip\n");
}

static void start_table(Working *working, const Table *table) {
    LatexState *state = working->state;
    text_free(&state->opening);
    *state = (LatexState){.opening = {.job = working->job}, .column_count = table->count};
    Output opening = output_to_text(&state->opening);
    output_string(&opening, "\\begin{fit}\\renewcommand{\\arraystretch}{1.15}\\begin{tabular}{|");
    for (size_t i = 0; i < table->count; i++)
        output_format(&opening, "%c|", "lcr"[table->columns[i].align]);
    output_string(&opening, "}\\hline\n");
    for (size_t i = 0; i < table->count; i++) {
        output_string(&opening, i ? " & " : "");
        latex_phrase(&opening, table->columns[i].heading);
    }
    output_string(&opening, " \\\\\\hline\\hline\n");
    output_close(&opening);
    output_string(working->output, text_string(&state->opening));
}

static void write_row(Working *working, const Step *step) {
    LatexState *state = working->state;
    Output *output = working->output;
    if (state->rows_in_piece++ == ROWS_IN_PIECE) {
        output_format(output, "%s%s", CLOSING, text_string(&state->opening));
        state->rows_in_piece = 1;
    }
    if (step->kind == STEP_FOLD) {
        output_format(output, "\\multicolumn{%zu}{|l|}{\\itshape ", state->column_count);
        latex_phrase(output, step->text);
        output_string(output, "}");
    }
    for (size_t i = 0; step->kind == STEP_ROW && i < state->column_count; i++) {
        output_string(output, i ? " & " : "");
        latex_phrase(output, step->row.cells[i]);
    }
    output_string(output, " \\\\\\hline\n");
}

static void end_table(Working *working) {
    output_string(working->output, CLOSING);
}

static void write_grid(Output *output, const Grid *grid) {
    output_format(output, "\\begin{fit}\\tabcolsep=.25em\\begin{tabular}{*{%zu}{r}}\n",
                  grid->columns);
    for (size_t number = 0; number < grid->rows; number++) {
        const GridCell *row = &grid->cells[number * grid->columns];
        for (size_t i = 0; i < grid->columns; i++) {
            output_format(output, "%s%s{%s%s", i ? " & " : "",
                          row[i].rule_left ? "\\multicolumn{1}{|r}" : "",
                          row[i].minor ? "\\scriptsize " : "", row[i].marked ? "\\bfseries " : "");
            latex_phrase(output, row[i].phrase);
            output_string(output, "}");
        }
        output_string(output, " \\\\");
        for (size_t i = 0; i < grid->columns; i++)
            if (row[i].rule_below)
                output_format(output, "\\cline{%zu-%zu}", i + 1, i + 1);
        output_string(output, "\n");
    }
    output_string(output, CLOSING);
}

static const char *emphasis_of(StepKind kind) {
    if (kind == STEP_ANSWER)
        return "\\bfseries\\boldmath ";
    return kind == STEP_FOLD ? "\\itshape " : "";
}

static void write_line(Working *working, const Step *step) {
    Output *output = working->output;
    if (step->kind == STEP_HEADING || step->kind == STEP_PART)
        output_string(output, "\\subsection*{");
    else
        output_format(output, "\\step{%u}{%s%s", document_indent(step),
                      step->closes ? "$\\llcorner$ " : "", emphasis_of(step->kind));
    latex_phrase(output, document_line(working, step));
    output_string(output, "}\n");
}

// A part that shares its page is a box with a strut, so that it takes at least half of the height.
static void end_part(Working *working) {
    if (working->parts > 0 && working->layout.parts_on_page > 1)
        output_string(working->output, "\\end{minipage}\\rule[-.46\\textheight]{0pt}{0pt}%\n");
}

static void start_part(Working *working) {
    size_t on_page = working->layout.parts_on_page;
    end_part(working);
    if (part_turns_page(working))
        output_string(working->output, "\\newpage\n");
    else if (on_page == 4 && working->parts % 2 == 1)
        output_string(working->output, "\\hfill");
    else
        output_string(working->output, "\\par");
    if (on_page > 1)
        output_format(working->output,
                      "\\noindent\\begin{minipage}[t]{%s\\textwidth}\\raggedright\\small\n",
                      on_page == 4 ? ".48" : ".99");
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
    case STEP_LISTING: write_listing(output, step->text); break;
    case STEP_TABLE: start_table(working, &step->table); break;
    case STEP_GRID: write_grid(output, &step->grid); break;
    case STEP_FIGURE:
        output_string(output, "\\begin{fit}");
        tikz_figure(output, step->figure);
        output_string(output, "\\end{fit}\n");
        break;
    default: write_line(working, step); break;
    }
}

static void begin(Working *working) {
    output_string(working->output, PREAMBLE);
    tikz_define_colours(working->output);
    output_string(working->output, "\\begin{document}\n");
}

static void end(Working *working) {
    char failure[DIAGNOSTIC_TEXT_SIZE];
    if (document_failure(working, failure))
        write_listing(working->output, failure);
    end_part(working);
    // Without a page, pdflatex would write no file.
    output_string(working->output, "\\ifdim\\pagetotal=0pt\\mbox{}\\fi\n\\end{document}\n");
}

const Renderer LATEX_RENDERER = {
    .name = "latex",
    .extension = "tex",
    .state_size = sizeof(LatexState),
    .begin = begin,
    .step = write_step,
    .end_table = end_table,
    .end = end,
};
