#include "working/drawing.h"

#include <math.h>
#include <string.h>

#include "working/phrase.h"

// Room for the thickness of lines and for arrowheads.
static const double MARGIN = 0.3;

void drawing_add(Drawing *drawing, ShapeKind kind, const Point *points, size_t count, Shape style) {
    style.kind = kind;
    style.points = arena_copy(drawing->arena, points, count * sizeof *points);
    style.point_count = count;
    if (style.points)
        (void)LIST_PUSH(drawing->arena->job, &drawing->shapes, style);
}

void drawing_box(Drawing *drawing, Point corner, Point opposite, Shape style) {
    drawing_add(drawing, SHAPE_BOX, (Point[]){corner, opposite}, 2, style);
}

void drawing_disc(Drawing *drawing, Point centre, double radius, Shape style) {
    Point corners[] = {{centre.x - radius, centre.y - radius},
                       {centre.x + radius, centre.y + radius}};
    drawing_add(drawing, SHAPE_PILL, corners, 2, style);
}

void drawing_line(Drawing *drawing, Point from, Point to, Shape style) {
    drawing_add(drawing, SHAPE_LINE, (Point[]){from, to}, 2, style);
}

void drawing_label(Drawing *drawing, Point anchor, const char *phrase, Shape style) {
    style.phrase = arena_text(drawing->arena, phrase);
    if (style.fill == TONE_NONE)
        style.fill = TONE_INK;
    drawing_add(drawing, SHAPE_LABEL, &anchor, 1, style);
}

typedef struct {
    Point least, most;
} Bounds;

static void include(Bounds *bounds, double x, double y) {
    bounds->least = (Point){fmin(bounds->least.x, x), fmin(bounds->least.y, y)};
    bounds->most = (Point){fmax(bounds->most.x, x), fmax(bounds->most.y, y)};
}

static void include_shape(Bounds *bounds, const Shape *shape) {
    const Point *points = shape->points;
    if (shape->kind == SHAPE_LABEL) {
        double width = (double)phrase_width(shape->phrase) * FIGURE_CHARACTER_WIDTH;
        double left = points->x - width * shape->align / ALIGN_RIGHT;
        include(bounds, left, points->y - 0.5);
        include(bounds, left + width, points->y + 0.5);
    } else if (shape->kind == SHAPE_CURVE) {
        // The curve stays within the trapezium that the tangent at its middle cuts off.
        for (size_t end = 0; end <= 2; end += 2) {
            include(bounds, points[end].x, points[end].y);
            include(bounds, (points[end].x + points[1].x) / 2, (points[end].y + points[1].y) / 2);
        }
    } else {
        for (size_t i = 0; i < shape->point_count; i++)
            include(bounds, points[i].x, points[i].y);
    }
}

const Figure *drawing_finish(Drawing *drawing, const char *description, const char *sketch) {
    Arena *arena = drawing->arena;
    size_t count = drawing->shapes.count;
    Bounds bounds = {{0, 0}, {0, 0}};
    if (count > 0)
        bounds.least = bounds.most = drawing->shapes.items[0].points[0];
    for (size_t i = 0; i < count; i++)
        include_shape(&bounds, &drawing->shapes.items[i]);
    for (size_t i = 0; i < count; i++) {
        const Shape *shape = &drawing->shapes.items[i];
        Point *points = (Point *)shape->points; // drawing_add's own copy
        for (size_t j = 0; j < shape->point_count; j++)
            points[j] = (Point){points[j].x - bounds.least.x + MARGIN,
                                points[j].y - bounds.least.y + MARGIN};
    }
    Figure figure = {
        .description = arena_text(arena, description),
        .width = bounds.most.x - bounds.least.x + 2 * MARGIN,
        .height = bounds.most.y - bounds.least.y + 2 * MARGIN,
        .shapes = arena_copy(arena, drawing->shapes.items, count * sizeof(Shape)),
        .shape_count = count,
        .sketch = arena_text(arena, sketch),
    };
    job_free(arena->job, drawing->shapes.items);
    *drawing = (Drawing){.arena = arena};
    return job_failed(arena->job) ? NULL : arena_copy(arena, &figure, sizeof figure);
}
