#include "working/document/tikz.h"

#include <math.h>

#include "working/document/document.h"
#include "working/document/latex_text.h"

// In TeX points.
static const double UNIT = 11, PAGE_WIDTH = 480, PAGE_HEIGHT = 660;

typedef struct {
    Output *output;
    double scale;
} Picture;

void tikz_define_colours(Output *output) {
    for (Tone tone = TONE_INK; tone <= TONE_GREEN; tone++)
        output_format(output, "\\definecolor{tone%d}{HTML}{%s}\n", tone, document_colour(tone));
}

static void write_point(const Picture *picture, const char *before, Point point) {
    output_string(picture->output, before);
    document_number(picture->output, "(", point.x * UNIT * picture->scale);
    document_number(picture->output, ",", point.y * UNIT * picture->scale);
    output_string(picture->output, ")");
}

static void write_label(const Picture *picture, const Shape *shape) {
    static const char *const ANCHORS[] = {"mid west", "mid", "mid east"};
    output_format(picture->output, "\\node[text=tone%d,anchor=%s]", shape->fill,
                  ANCHORS[shape->align]);
    write_point(picture, " at ", shape->points[0]);
    output_string(picture->output, shape->bold ? " {\\sffamily\\bfseries " : " {\\ttfamily ");
    latex_phrase(picture->output, shape->phrase);
    output_string(picture->output, "};\n");
}

static void write_style(const Picture *picture, const Shape *shape) {
    Output *output = picture->output;
    bool is_open = shape->kind == SHAPE_LINE || shape->kind == SHAPE_CURVE;
    output_format(output, "\\path[%s%s%s", shape->bold ? "very thick" : "thin",
                  shape->dashed ? ",dashed" : "", shape->arrow ? ",-latex" : "");
    if (figure_stroke(shape) != TONE_NONE)
        output_format(output, ",draw=tone%d", figure_stroke(shape));
    if (shape->fill != TONE_NONE && !is_open)
        output_format(output, ",fill=tone%d", shape->fill);
    if (shape->kind == SHAPE_PILL) {
        const Point *corners = shape->points;
        double side = fmin(fabs(corners[1].x - corners[0].x), fabs(corners[1].y - corners[0].y));
        document_number(output, ",rounded corners=", side * UNIT * picture->scale * 0.499);
        output_string(output, "pt");
    }
    output_string(output, "]");
}

// The control point of the cubic curve that equals a quadratic one.
static Point towards(Point end, Point control) {
    return (Point){(end.x + 2 * control.x) / 3, (end.y + 2 * control.y) / 3};
}

static void write_outline(const Picture *picture, const Shape *shape) {
    const Point *points = shape->points;
    write_style(picture, shape);
    write_point(picture, " ", points[0]);
    if (shape->kind == SHAPE_CURVE) {
        write_point(picture, " .. controls ", towards(points[0], points[1]));
        write_point(picture, " and ", towards(points[2], points[1]));
        write_point(picture, " .. ", points[2]);
    } else {
        bool is_box = shape->kind == SHAPE_BOX || shape->kind == SHAPE_PILL;
        for (size_t i = 1; i < shape->point_count; i++)
            write_point(picture, is_box ? " rectangle " : " -- ", points[i]);
    }
    output_string(picture->output, shape->kind == SHAPE_POLYGON ? " -- cycle;\n" : ";\n");
}

void tikz_figure(Output *output, const Figure *figure) {
    double fit = fmin(PAGE_WIDTH / figure->width, PAGE_HEIGHT / figure->height) / UNIT;
    Picture picture = {output, fmin(1, fit)};
    document_number(output,
                    "\\begin{tikzpicture}[x=1pt,y=-1pt,every node/.style={inner sep=0,scale=",
                    fmax(picture.scale, 0.01));
    output_string(output, "}]\n");
    for (size_t i = 0; i < figure->shape_count; i++) {
        const Shape *shape = &figure->shapes[i];
        if (shape->kind == SHAPE_LABEL)
            write_label(&picture, shape);
        else
            write_outline(&picture, shape);
    }
    output_string(output, "\\end{tikzpicture}");
}
