// The field as in a spreadsheet, with its walls and a route.
#include "topics/graph/robot/field.h"
#include "working/drawing.h"

static const double ROW_HEIGHT = 1.6, WIDEST = 72;

static size_t widest_cell(const CoinField *field, const char *const *cells) {
    size_t widest = 2;
    for (size_t cell = 0; cell < field->rows * field->columns; cell++)
        if (cells[cell] && phrase_width(cells[cell]) > widest)
            widest = phrase_width(cells[cell]);
    return widest;
}

static double column_width(size_t characters) {
    return (double)characters * FIGURE_CHARACTER_WIDTH + 0.9;
}

bool field_fits(const CoinField *field, const char *const *cells) {
    return column_width(widest_cell(field, cells)) * (double)field->columns <= WIDEST &&
           field->rows <= 30;
}

static void end_line(Text *sketch) {
    while (sketch->length > 0 && sketch->bytes[sketch->length - 1] == ' ')
        text_truncate(sketch, sketch->length - 1);
    text_add(sketch, "\n");
}

// A cell of the route has a star, and one that cannot be reached a dot.
static void sketch_row(const CoinField *field, size_t row, const char *const *cells,
                       const bool *is_on_route, Text *sketch) {
    size_t width = widest_cell(field, cells), first = row * field->columns;
    bool has_floor = false;
    for (size_t cell = first; cell < first + field->columns; cell++) {
        const char *text = cells[cell] ? cells[cell] : "·";
        text_repeat(sketch, " ", width - phrase_width(text));
        text_add(sketch, text);
        if (is_on_route)
            text_add(sketch, is_on_route[cell] ? "*" : " ");
        text_add(sketch, is_on_route && field->marks[cell] & WALL_RIGHT ? "│" : " ");
        has_floor |= is_on_route && field->marks[cell] & WALL_BELOW;
    }
    end_line(sketch);
    for (size_t cell = first; has_floor && cell < first + field->columns; cell++)
        text_repeat(sketch, field->marks[cell] & WALL_BELOW ? "─" : " ", width + 2);
    if (has_floor)
        end_line(sketch);
}

static void draw_walls(Drawing *drawing, const CoinField *field, double width) {
    static const double HALF = 0.11;
    const Shape wall = {.fill = TONE_INK};
    for (size_t cell = 0; cell < field->rows * field->columns; cell++) {
        size_t row = cell / field->columns;
        Point far = {(double)(cell % field->columns + 1) * width, (double)(row + 1) * ROW_HEIGHT};
        Point outer = {far.x + HALF, far.y + HALF};
        if (field->marks[cell] & WALL_RIGHT)
            drawing_box(drawing, (Point){far.x - HALF, far.y - ROW_HEIGHT - HALF}, outer, wall);
        if (field->marks[cell] & WALL_BELOW)
            drawing_box(drawing, (Point){far.x - width - HALF, far.y - HALF}, outer, wall);
    }
    drawing_box(drawing, (Point){0, 0},
                (Point){(double)field->columns * width, (double)field->rows * ROW_HEIGHT},
                (Shape){.stroke = TONE_INK, .bold = true});
}

void field_show(const CoinField *field, const char *const *cells, const bool *is_on_route,
                Working *working) {
    Drawing drawing = {&working->scratch};
    Text sketch = {.job = working->job};
    double width = column_width(widest_cell(field, cells));
    const Shape margin = {.fill = TONE_MUTED, .align = ALIGN_CENTRE};
    for (size_t row = 0; row < field->rows; row++) {
        double y = (double)row * ROW_HEIGHT;
        sketch_row(field, row, cells, is_on_route, &sketch);
        drawing_label(&drawing, (Point){-1, y + ROW_HEIGHT / 2},
                      working_phrase(working, "%zu", row + 1), margin);
        for (size_t column = 0; column < field->columns; column++) {
            size_t cell = row * field->columns + column;
            double x = (double)column * width;
            bool is_taken = is_on_route && is_on_route[cell];
            Tone fill = field->marks[cell] & CELL_BARRED ? TONE_SHADE : TONE_NONE;
            if (row == 0)
                drawing_label(&drawing, (Point){x + width / 2, -0.8},
                              column_name(&working->scratch, column), margin);
            drawing_box(&drawing, (Point){x, y}, (Point){x + width, y + ROW_HEIGHT},
                        (Shape){.stroke = TONE_MUTED, .fill = is_taken ? TONE_HIGHLIGHT : fill});
            if (cells[cell])
                drawing_label(&drawing, (Point){x + width / 2, y + ROW_HEIGHT / 2}, cells[cell],
                              (Shape){.align = ALIGN_CENTRE, .bold = is_taken});
        }
    }
    draw_walls(&drawing, field, width);
    text_truncate(&sketch, sketch.length - (sketch.length > 0));
    working_figure(working, drawing_finish(&drawing, tr(working->job, "the robot's field"),
                                           text_string(&sketch)));
    text_free(&sketch);
}
