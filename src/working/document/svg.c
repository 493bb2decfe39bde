#include "working/document/svg.h"

#include <math.h>

#include "working/document/document.h"
#include "working/document/xml.h"

static const double PIXELS_PER_UNIT = 18;
static const double ARROW_LENGTH = 0.5, ARROW_HALF_WIDTH = 0.19;

static void write_attribute(Output *output, const char *name, double units) {
    output_format(output, " %s=", name);
    document_number(output, "\"", units * PIXELS_PER_UNIT);
    output_string(output, "\"");
}

static void write_point(Output *output, const char *command, Point point) {
    document_number(output, command, point.x * PIXELS_PER_UNIT);
    document_number(output, " ", point.y * PIXELS_PER_UNIT);
}

static void write_tones(Output *output, Tone fill, Tone stroke) {
    static const char *const NAMES[] = {"none",      "ink", "paper", "muted", "shade",
                                        "highlight", "red", "blue",  "green"};
    output_format(output, " class=\"fill-%s stroke-%s\"", NAMES[fill], NAMES[stroke]);
    if (fill != TONE_NONE)
        output_format(output, " fill=\"#%s\"", document_colour(fill));
    if (stroke != TONE_NONE)
        output_format(output, " stroke=\"#%s\"", document_colour(stroke));
}

static void finish_outline(Output *output, const Shape *shape, Tone fill, Tone stroke) {
    write_tones(output, fill, stroke);
    output_string(output, shape->bold ? " stroke-width=\"2.6\"" : "");
    output_string(output, shape->dashed ? " stroke-dasharray=\"5 4\"/>\n" : "/>\n");
}

static void write_box(Output *output, const Shape *shape) {
    Point first = shape->points[0], second = shape->points[1];
    double width = fabs(second.x - first.x), height = fabs(second.y - first.y);
    output_string(output, "<rect");
    write_attribute(output, "x", fmin(first.x, second.x));
    write_attribute(output, "y", fmin(first.y, second.y));
    write_attribute(output, "width", width);
    write_attribute(output, "height", height);
    if (shape->kind == SHAPE_PILL)
        write_attribute(output, "rx", fmin(width, height) / 2);
    finish_outline(output, shape, shape->fill, shape->stroke);
}

// Drawn as a shape rather than a marker: markers need ids, and Word drops them.
// Returns where the line should stop so as not to blunt the tip.
static Point write_arrowhead(Output *output, Point from, Point tip, Tone tone) {
    double length = hypot(tip.x - from.x, tip.y - from.y);
    if (length == 0)
        return tip;
    Point along = {(tip.x - from.x) / length, (tip.y - from.y) / length};
    Point base = {tip.x - along.x * ARROW_LENGTH, tip.y - along.y * ARROW_LENGTH};
    Point side = {-along.y * ARROW_HALF_WIDTH, along.x * ARROW_HALF_WIDTH};
    write_point(output, "<path d=\"M", tip);
    write_point(output, "L", (Point){base.x + side.x, base.y + side.y});
    write_point(output, "L", (Point){base.x - side.x, base.y - side.y});
    output_string(output, "Z\"");
    write_tones(output, tone, TONE_NONE);
    output_string(output, "/>\n");
    return length > ARROW_LENGTH ? base : from;
}

static void write_path(Output *output, const Shape *shape) {
    if (shape->point_count < 2)
        return;
    bool closed = shape->kind == SHAPE_POLYGON;
    Tone stroke = figure_stroke(shape);
    size_t last = shape->point_count - 1;
    Point end = shape->points[last];
    if (shape->arrow)
        end = write_arrowhead(output, shape->points[last - 1], end, stroke);
    write_point(output, "<path d=\"M", shape->points[0]);
    const char *command = shape->kind == SHAPE_CURVE ? "Q" : "L";
    for (size_t i = 1; i <= last; i++)
        write_point(output, i == 1 ? command : " ", i == last ? end : shape->points[i]);
    output_string(output, closed ? "Z\"" : "\"");
    finish_outline(output, shape, closed ? shape->fill : TONE_NONE, stroke);
}

static void write_label(Output *output, const Shape *shape) {
    static const char *const ANCHORS[] = {"start", "middle", "end"};
    static const double BASELINE = 0.3; // below the middle of a line
    output_string(output, "<text");
    write_attribute(output, "x", shape->points->x);
    write_attribute(output, "y", shape->points->y + BASELINE);
    write_tones(output, shape->fill, TONE_NONE);
    output_format(output, " text-anchor=\"%s\"%s xml:space=\"preserve\">", ANCHORS[shape->align],
                  shape->bold ? " font-weight=\"bold\"" : "");
    xml_plain_phrase(output, shape->phrase);
    output_string(output, "</text>\n");
}

void svg_figure(Output *output, const Figure *figure) {
    output_string(output, "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" aria-label=\"");
    xml_plain_phrase(output, figure->description);
    write_point(output, "\" viewBox=\"0 0 ", (Point){figure->width, figure->height});
    output_string(output, "\"");
    write_attribute(output, "width", figure->width);
    write_attribute(output, "height", figure->height);
    output_string(output, " fill=\"none\" stroke-width=\"1.3\" stroke-linejoin=\"round\""
                          " font-family=\"Consolas, Menlo, 'DejaVu Sans Mono', monospace\""
                          " font-size=\"16\">\n");
    for (size_t i = 0; i < figure->shape_count; i++) {
        const Shape *shape = &figure->shapes[i];
        if (shape->kind == SHAPE_LABEL)
            write_label(output, shape);
        else if (shape->kind == SHAPE_BOX || shape->kind == SHAPE_PILL)
            write_box(output, shape);
        else
            write_path(output, shape);
    }
    output_string(output, "</svg>");
}
