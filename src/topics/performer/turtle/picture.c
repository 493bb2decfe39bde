// Draws the turtle's lines on their grid, with the region shaded and the points that count.
#include "topics/performer/turtle/turtle.h"
#include "working/plot.h"

static Point point_of(PlanePlace place) {
    return (Point){place.x.value, place.y.value};
}

// A loop that runs clockwise is a hole.
static void shade_loops(Plot *plot, const TurtleTask *task, bool holes) {
    Point *corners =
        arena_alloc_array(plot->drawing.arena, task->border.count + 1, sizeof *corners);
    for (size_t next = 0; corners && next < task->border.count;) {
        size_t count = 0;
        do
            corners[count++] = plot_point(plot, point_of(task->border.items[next++].from));
        while (next < task->border.count && !task->border.items[next].starts_loop);
        double turn = 0;
        for (size_t i = 0; i < count; i++)
            turn += corners[i].x * corners[(i + 1) % count].y -
                    corners[i].y * corners[(i + 1) % count].x;
        if ((turn > 0) == holes)
            drawing_add(&plot->drawing, SHAPE_POLYGON, corners, count,
                        (Shape){.fill = holes ? TONE_PAPER : TONE_HIGHLIGHT});
    }
}

static void draw_lines(Plot *plot, const Track *track) {
    static const Tone TONES[] = {TONE_BLUE, TONE_GREEN, TONE_INK};
    for (size_t i = 0; i < track->strokes.count; i++) {
        const Stroke *stroke = &track->strokes.items[i];
        plot_line(plot, point_of(stroke->from), point_of(stroke->to),
                  TONES[(size_t)stroke->figure % COUNT_OF(TONES)]);
    }
}

static void draw_points(Plot *plot, const PointSet *points) {
    for (size_t i = 0; plot_has_dots(plot) && i < points->runs.count; i++) {
        const PointRun *run = &points->runs.items[i];
        for (int64_t y = run->ys.low; y <= run->ys.high; y++) {
            Point point = {(double)run->x, (double)y};
            plot_dot(plot, point, TONE_RED);
            if (plot->step == 1)
                plot_sign(plot, point, '*');
        }
    }
}

void turtle_picture(TurtleTask *task, Working *working) {
    Job *job = working->job;
    IntegerRange xs, ys;
    Plot plot;
    plane_extent(&task->plane, &xs, &ys);
    plot_open(&plot, &working->scratch, (Point){(double)xs.low, (double)ys.low},
              (Point){(double)xs.high, (double)ys.high});
    bool is_about_region = task->measure <= MEASURE_PERIMETER && task->selection.rule < POINTS_LINE;
    if (is_about_region) {
        shade_loops(&plot, task, false);
        shade_loops(&plot, task, true);
    }
    plot_rule(&plot);
    draw_lines(&plot, &task->track);
    draw_points(&plot, &task->points);
    const char *legend = plot.step == 1 && task->points.count > 0
                             ? tr(job, "+ is the line, * a point that counts")
                             : tr(job, "+ is the line");
    working_figure(working, plot_finish(&plot, tr(job, "The turtle's lines on the grid"), legend));
}
