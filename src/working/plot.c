#include "working/plot.h"

#include <math.h>

// In the figure's units.
static const double WIDEST = 30, LARGEST_CELL = 1.4, SMALLEST_CELL = 0.42;
// A corner that misses a node of the grid by so little is on it.
static const double TOLERANCE = 1e-6;

void plot_open(Plot *plot, Arena *arena, Point least, Point most) {
    *plot = (Plot){
        .drawing = {.arena = arena},
        .left = (int64_t)floor(least.x + TOLERANCE),
        .right = (int64_t)ceil(most.x - TOLERANCE),
        .bottom = (int64_t)floor(least.y + TOLERANCE),
        .top = (int64_t)ceil(most.y - TOLERANCE),
    };
    double width = (double)(plot->right - plot->left), height = (double)(plot->top - plot->bottom);
    plot->cell = fmin(LARGEST_CELL, WIDEST / (fmax(width, height) + 2));
    plot->step = (int64_t)fmax(1, ceil(fmax(width / PLOT_COLUMNS, height / PLOT_ROWS)));
    plot->columns = llround(width / (double)plot->step) + 1;
    plot->rows = llround(height / (double)plot->step) + 1;
    memset(plot->signs, '.', sizeof plot->signs);
}

Point plot_point(const Plot *plot, Point point) {
    return (Point){point.x * plot->cell, -point.y * plot->cell};
}

bool plot_holds(const Plot *plot, Point point) {
    return point.x > (double)plot->left - 0.5 && point.x < (double)plot->right + 0.5 &&
           point.y > (double)plot->bottom - 0.5 && point.y < (double)plot->top + 0.5;
}

int64_t plot_round_step(double least) {
    int64_t step = 1;
    for (int i = 0; (double)step < least; i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}

static int64_t first_multiple(int64_t from, int64_t step) {
    return from + (step - from % step) % step;
}

static int width_of(Arena *arena, int64_t number) {
    return (int)strlen(arena_format(arena, "%lld", (long long)number));
}

// The lines that cross one axis, and their numbers.
static void rule_axis(Plot *plot, bool is_vertical) {
    Drawing *drawing = &plot->drawing;
    int64_t low = (is_vertical ? plot->bottom : plot->left) - 1;
    int64_t high = (is_vertical ? plot->top : plot->right) + 1;
    Point near = {(double)plot->left - 1, (double)plot->bottom - 1};
    Point far = {(double)plot->right + 1, (double)plot->top + 1};
    double *near_along = is_vertical ? &near.y : &near.x,
           *far_along = is_vertical ? &far.y : &far.x;
    int64_t step = plot_round_step(SMALLEST_CELL / plot->cell);
    for (int64_t place = first_multiple(low, step); place <= high; place += step) {
        *near_along = (double)place;
        *far_along = (double)place;
        drawing_line(drawing, plot_point(plot, near), plot_point(plot, far),
                     (Shape){.stroke = place ? TONE_SHADE : TONE_MUTED});
    }
    double digits = fmax(width_of(drawing->arena, high - low), width_of(drawing->arena, high));
    step =
        plot_round_step((is_vertical ? 1.3 : 1.2 + digits * FIGURE_CHARACTER_WIDTH) / plot->cell);
    for (int64_t place = first_multiple(low, step); place <= high; place += step) {
        *near_along = (double)place;
        Point end = plot_point(plot, near);
        Point anchor = is_vertical ? (Point){end.x - 0.4, end.y} : (Point){end.x, end.y + 0.8};
        drawing_label(
            drawing, anchor, arena_format(drawing->arena, "%lld", (long long)place),
            (Shape){.fill = TONE_MUTED, .align = is_vertical ? ALIGN_RIGHT : ALIGN_CENTRE});
    }
}

void plot_rule(Plot *plot) {
    rule_axis(plot, false);
    rule_axis(plot, true);
}

void plot_sign(Plot *plot, Point point, char sign) {
    int64_t column = llround((point.x - (double)plot->left) / (double)plot->step);
    int64_t row = llround(((double)plot->top - point.y) / (double)plot->step);
    if (column >= 0 && column < plot->columns && row >= 0 && row < plot->rows)
        plot->signs[row][column] = sign;
}

void plot_line(Plot *plot, Point from, Point to, Tone tone) {
    drawing_line(&plot->drawing, plot_point(plot, from), plot_point(plot, to),
                 (Shape){.stroke = tone, .bold = true});
    double dx = to.x - from.x, dy = to.y - from.y;
    int parts = (int)fmax(1, ceil(fmax(fabs(dx), fabs(dy)) / (double)plot->step - TOLERANCE));
    for (int part = 0; part <= parts; part++)
        plot_sign(plot, (Point){from.x + dx * part / parts, from.y + dy * part / parts}, '+');
}

bool plot_has_dots(const Plot *plot) {
    return plot->cell >= SMALLEST_CELL;
}

void plot_dot(Plot *plot, Point point, Tone tone) {
    drawing_disc(&plot->drawing, plot_point(plot, point), fmin(0.18, plot->cell / 4),
                 (Shape){.fill = tone});
}

const Figure *plot_finish(Plot *plot, const char *description, const char *legend) {
    enum { NUMBERED_EVERY = 5 };
    Arena *arena = plot->drawing.arena;
    Text sketch = {.job = arena->job};
    int margin =
        (int)fmax(width_of(arena, plot->bottom - plot->step + 1), width_of(arena, plot->top));
    for (int64_t row = 0; row < plot->rows; row++) {
        text_format(&sketch, "%*lld", margin, (long long)plot->top - row * plot->step);
        for (int64_t column = 0; column < plot->columns; column++)
            text_format(&sketch, " %c", plot->signs[row][column]);
        text_add(&sketch, "\n");
    }
    text_format(&sketch, "%*s", margin, "");
    for (int64_t column = 0; column < plot->columns; column += NUMBERED_EVERY)
        text_format(&sketch, column + NUMBERED_EVERY < plot->columns ? " %-9lld" : " %lld",
                    (long long)plot->left + column * plot->step);
    text_format(&sketch, "\n%s", legend);
    const Figure *figure = drawing_finish(&plot->drawing, description, text_string(&sketch));
    text_free(&sketch);
    return figure;
}
