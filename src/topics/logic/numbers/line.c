// The picture of segments over the number line.
#include "topics/logic/numbers/stretches.h"
#include "working/drawing.h"

enum { MOST_TICKS = 14 };
static const double ROW_HEIGHT = 1.3, DOT_RADIUS = 0.22;

// Both the figure and its sketch are laid out in columns of text.
typedef struct {
    int64_t ticks[MOST_TICKS];
    size_t tick_count;
    size_t margin, gap; // before the axis; between ticks
} Axis;

static bool add_tick(Axis *axis, int64_t point) {
    size_t place = 0;
    while (place < axis->tick_count && axis->ticks[place] < point)
        place++;
    if (magnitude(point) >= NO_END || (place < axis->tick_count && axis->ticks[place] == point))
        return true;
    if (axis->tick_count == MOST_TICKS)
        return false;
    memmove(axis->ticks + place + 1, axis->ticks + place,
            (axis->tick_count - place) * sizeof point);
    axis->tick_count++;
    axis->ticks[place] = point;
    return true;
}

static bool lay_out(Arena *arena, const LineRow *rows, size_t count, Axis *axis) {
    for (size_t i = 0; i < count; i++) {
        if (phrase_width(rows[i].name) + 1 > axis->margin)
            axis->margin = phrase_width(rows[i].name) + 1;
        for (size_t j = 0; j < rows[i].stretches.list.count; j++)
            if (!add_tick(axis, rows[i].stretches.list.items[j].low) ||
                !add_tick(axis, rows[i].stretches.list.items[j].high))
                return false;
    }
    axis->gap = axis->tick_count > 8 ? 4 : 7;
    for (size_t i = 0; i < axis->tick_count; i++)
        if (phrase_width(point_phrase(arena, axis->ticks[i])) + 2 > axis->gap)
            axis->gap = phrase_width(point_phrase(arena, axis->ticks[i])) + 2;
    return axis->tick_count > 0;
}

static size_t column_of(const Axis *axis, int64_t point) {
    enum { OVERHANG = 3 };
    size_t before = 0;
    while (before < axis->tick_count && axis->ticks[before] < point)
        before++;
    if (point <= -NO_END)
        return axis->margin;
    if (point >= NO_END)
        return axis->margin + 2 * OVERHANG + (before - 1) * axis->gap;
    return axis->margin + OVERHANG + before * axis->gap;
}

static Point place_of(const Axis *axis, int64_t point, size_t row) {
    return (Point){(double)column_of(axis, point) * FIGURE_CHARACTER_WIDTH,
                   (double)row * ROW_HEIGHT};
}

// Fills the sketch's line up to the column, then adds the phrase.
static void put(Text *sketch, size_t *column, size_t at, const char *filler, const char *phrase) {
    for (; *column < at; ++*column)
        text_add(sketch, filler);
    text_add(sketch, phrase);
    *column += phrase_width(phrase);
}

static const char *end_sign(int64_t point, bool is_lacking) {
    if (magnitude(point) >= NO_END)
        return "─";
    return is_lacking ? "○" : "●";
}

static void draw_row(Drawing *drawing, Text *sketch, const Axis *axis, const LineRow *row,
                     size_t place) {
    size_t column = 0;
    put(sketch, &column, 0, "", row->name);
    drawing_label(drawing, (Point){0, (double)place * ROW_HEIGHT}, row->name,
                  (Shape){.fill = row->tone});
    for (size_t i = 0; i < row->stretches.list.count; i++) {
        Stretch stretch = row->stretches.list.items[i];
        if (column <= column_of(axis, stretch.low))
            put(sketch, &column, column_of(axis, stretch.low), " ",
                end_sign(stretch.low, stretch.lacks_low));
        if (stretch.high > stretch.low)
            put(sketch, &column, column_of(axis, stretch.high), "─",
                end_sign(stretch.high, stretch.lacks_high));
        Point ends[] = {place_of(axis, stretch.low, place), place_of(axis, stretch.high, place)};
        drawing_line(drawing, ends[0], ends[1], (Shape){.stroke = row->tone, .bold = true});
        if (stretch.low > -NO_END)
            drawing_disc(
                drawing, ends[0], DOT_RADIUS,
                (Shape){.stroke = row->tone, .fill = stretch.lacks_low ? TONE_PAPER : row->tone});
        if (stretch.high < NO_END)
            drawing_disc(
                drawing, ends[1], DOT_RADIUS,
                (Shape){.stroke = row->tone, .fill = stretch.lacks_high ? TONE_PAPER : row->tone});
    }
    text_add(sketch, "\n");
}

static void draw_axis(Drawing *drawing, Text *sketch, const Axis *axis, size_t row,
                      const char *name) {
    Point end = place_of(axis, NO_END, row);
    drawing_line(drawing, place_of(axis, -NO_END, row), end, (Shape){.arrow = true});
    drawing_label(drawing, (Point){end.x + FIGURE_CHARACTER_WIDTH, end.y}, name, (Shape){0});
    size_t column = 0;
    put(sketch, &column, axis->margin, " ", "");
    for (size_t i = 0; i < axis->tick_count; i++)
        put(sketch, &column, column_of(axis, axis->ticks[i]), "─", "┴");
    put(sketch, &column, column_of(axis, NO_END), "─", "→");
    text_format(sketch, " %s\n", name);
    column = 0;
    for (size_t i = 0; i < axis->tick_count; i++) {
        const char *label = point_phrase(drawing->arena, axis->ticks[i]);
        Point tick = place_of(axis, axis->ticks[i], row);
        drawing_line(drawing, (Point){tick.x, tick.y - 0.2}, (Point){tick.x, tick.y + 0.2},
                     (Shape){0});
        drawing_label(drawing, (Point){tick.x, tick.y + 0.9}, label,
                      (Shape){.align = ALIGN_CENTRE});
        size_t half = (phrase_width(label) - 1) / 2, at = column_of(axis, axis->ticks[i]);
        put(sketch, &column, at > half ? at - half : 0, " ", label);
    }
}

void tell_line(Arena *arena, const LineRow *rows, size_t count, const char *axis_name,
               Working *working) {
    Axis axis = {0};
    if (!lay_out(arena, rows, count, &axis))
        return;
    Drawing drawing = {.arena = arena};
    Text sketch = {.job = arena->job};
    for (size_t i = 0; i < axis.tick_count; i++)
        drawing_line(&drawing, place_of(&axis, axis.ticks[i], 0),
                     place_of(&axis, axis.ticks[i], count),
                     (Shape){.stroke = TONE_MUTED, .dashed = true});
    for (size_t i = 0; i < count; i++)
        draw_row(&drawing, &sketch, &axis, &rows[i], i);
    draw_axis(&drawing, &sketch, &axis, count, axis_name);
    working_figure(working,
                   drawing_finish(&drawing, tr(arena->job, "The segments over the number line"),
                                  text_string(&sketch)));
    text_free(&sketch);
}
