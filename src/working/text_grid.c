#include "working/text_grid.h"

#include "core/unicode.h"
#include "working/phrase.h"

typedef struct {
    size_t width;
    bool ruled; // some cell of it has a rule on its left
} GridColumn;

static void end_line(Text *lines) {
    size_t length = lines->length;
    while (length > 0 && lines->bytes[length - 1] == ' ')
        length--;
    text_truncate(lines, length);
    text_add(lines, "\n");
}

static size_t spell(Text *spelling, const GridCell *cell, bool ascii) {
    text_truncate(spelling, 0);
    phrase_add_plain(spelling, cell->phrase ? cell->phrase : "", ascii);
    return utf8_count(text_string(spelling), spelling->length);
}

static void add_rules(Text *lines, const GridCell *row, const GridColumn *columns, size_t count,
                      bool ascii) {
    const char *rule = ascii ? "-" : "─";
    for (size_t i = 0; i < count; i++) {
        bool joined = i > 0 && row[i - 1].rule_below && row[i].rule_below;
        const char *stroke = row[i].rule_below ? rule : " ";
        if (i > 0)
            text_add(lines, joined && !row[i].rule_left ? rule : " ");
        if (columns[i].ruled) {
            const char *bar = row[i].rule_below ? "├" : "│";
            const char *gap = joined ? rule : " ";
            phrase_add_plain(lines, row[i].rule_left ? bar : gap, ascii);
        }
        text_repeat(lines, stroke, columns[i].width + columns[i].ruled);
    }
    end_line(lines);
}

void text_add_grid(Text *lines, const Grid *grid, bool ascii) {
    GridColumn *columns = job_alloc_array(lines->job, grid->columns, sizeof *columns);
    if (!columns)
        return;
    Text spelling = {.job = lines->job};
    for (size_t i = 0; i < grid->rows * grid->columns; i++) {
        GridColumn *column = &columns[i % grid->columns];
        size_t width = spell(&spelling, &grid->cells[i], ascii);
        column->width = width > column->width ? width : column->width;
        column->ruled |= grid->cells[i].rule_left;
    }
    for (size_t number = 0; number < grid->rows; number++) {
        const GridCell *row = &grid->cells[number * grid->columns];
        bool has_rule = false;
        for (size_t i = 0; i < grid->columns; i++) {
            text_add(lines, i > 0 ? " " : "");
            if (columns[i].ruled)
                phrase_add_plain(lines, row[i].rule_left ? "│ " : "  ", ascii);
            text_repeat(lines, " ", columns[i].width - spell(&spelling, &row[i], ascii));
            text_add(lines, text_string(&spelling));
            has_rule |= row[i].rule_below;
        }
        end_line(lines);
        if (has_rule)
            add_rules(lines, row, columns, grid->columns, ascii);
    }
    text_free(&spelling);
    job_free(lines->job, columns);
}
