// Draws the Robot's field twice: side by side if there is room, and else one above the other.
#include <math.h>

#include "core/unicode.h"
#include "lang/world/picture.h"
#include "working/drawing.h"

// In the figure's units.
static const double WIDEST = 38, LARGEST_CELL = 1.7, NUMBERED_CELL = 1.3, GUTTER = 3.2;
// In characters. A cell is three wide, and its wall one.
enum { CELL_WIDTH = 4, NUMBER_WIDTH = 4, SKETCH_GUTTER = 2, WIDEST_SKETCH = 80, MOST_BESIDE = 12 };

typedef enum { PAINT_NONE, PAINT_RIGHT, PAINT_EXTRA, PAINT_MISSING } Paint;

static Paint paint_of(const FieldPanel *panel, Spot spot) {
    bool is_painted = field_cell(panel->field, spot)->is_painted;
    if (panel->wanted && field_cell(panel->wanted, spot)->is_painted != is_painted)
        return is_painted ? PAINT_EXTRA : PAINT_MISSING;
    return is_painted ? PAINT_RIGHT : PAINT_NONE;
}

// Whether a wall runs along the top of a cell, and along its left. The cell may be off the field.
static bool has_top_wall(const RobotField *field, Spot spot) {
    if (spot.x < 0 || spot.x >= field->width)
        return false;
    return spot.y == field->height || field_has_wall(field, spot, TO_ABOVE);
}

static bool has_left_wall(const RobotField *field, Spot spot) {
    if (spot.y < 0 || spot.y >= field->height)
        return false;
    return spot.x == field->width || field_has_wall(field, spot, TO_LEFT);
}

// The shapes.

typedef struct {
    Drawing drawing;
    double cell;
    Point origin; // of the panel being drawn
} Easel;

static Point point_at(const Easel *easel, double x, double y) {
    return (Point){easel->origin.x + x * easel->cell, easel->origin.y + y * easel->cell};
}

static void draw_letter(Easel *easel, uint32_t letter, double x, double y) {
    char spelt[UTF8_MAX + 1] = "";
    if (!letter)
        return;
    utf8_encode(letter, spelt);
    drawing_label(&easel->drawing, point_at(easel, x, y), spelt, (Shape){.align = ALIGN_CENTRE});
}

static void draw_paint(Easel *easel, Paint paint, Spot spot) {
    static const Shape LOOKS[] = {
        [PAINT_RIGHT] = {.fill = TONE_HIGHLIGHT},
        [PAINT_EXTRA] = {.fill = TONE_RED},
        [PAINT_MISSING] = {.stroke = TONE_RED, .dashed = true},
    };
    double inset = paint == PAINT_MISSING ? 0.15 : 0;
    if (paint != PAINT_NONE)
        drawing_box(&easel->drawing, point_at(easel, spot.x + inset, spot.y + inset),
                    point_at(easel, spot.x + 1 - inset, spot.y + 1 - inset), LOOKS[paint]);
}

static void draw_rules(Easel *easel, const RobotField *field) {
    Drawing *drawing = &easel->drawing;
    Shape rule = {.stroke = TONE_SHADE};
    int stride = easel->cell >= NUMBERED_CELL ? 1 : 5 * (int)ceil(0.4 / easel->cell);
    for (int x = 1; x <= field->width; x++) {
        Point top = point_at(easel, x - 0.5, 0);
        drawing_line(drawing, point_at(easel, x, 0), point_at(easel, x, field->height), rule);
        if (x % stride == 0)
            drawing_label(drawing, (Point){top.x, top.y - 0.7},
                          arena_format(drawing->arena, "%d", x),
                          (Shape){.fill = TONE_MUTED, .align = ALIGN_CENTRE});
    }
    for (int y = 1; y <= field->height; y++) {
        Point left = point_at(easel, 0, y - 0.5);
        drawing_line(drawing, point_at(easel, 0, y), point_at(easel, field->width, y), rule);
        if (y % stride == 0)
            drawing_label(drawing, (Point){left.x - 0.4, left.y},
                          arena_format(drawing->arena, "%d", y),
                          (Shape){.fill = TONE_MUTED, .align = ALIGN_RIGHT});
    }
}

static void draw_walls(Easel *easel, const RobotField *field) {
    Shape wall = {.stroke = TONE_INK, .bold = true};
    drawing_box(&easel->drawing, easel->origin, point_at(easel, field->width, field->height), wall);
    for (int y = 0; y < field->height; y++) {
        for (int x = 0; x < field->width; x++) {
            Point corner = point_at(easel, x, y);
            if (y > 0 && has_top_wall(field, (Spot){x, y}))
                drawing_line(&easel->drawing, corner, point_at(easel, x + 1, y), wall);
            if (x > 0 && has_left_wall(field, (Spot){x, y}))
                drawing_line(&easel->drawing, corner, point_at(easel, x, y + 1), wall);
        }
    }
}

static void draw_robot(Easel *easel, const FieldPanel *panel) {
    static const double REACH = 0.33;
    double x = panel->field->robot.x + 0.5, y = panel->field->robot.y + 0.5;
    Point corners[] = {point_at(easel, x - REACH, y), point_at(easel, x, y - REACH),
                       point_at(easel, x + REACH, y), point_at(easel, x, y + REACH)};
    drawing_add(&easel->drawing, SHAPE_POLYGON, corners, COUNT_OF(corners),
                (Shape){.fill = panel->has_crashed ? TONE_RED : TONE_BLUE, .stroke = TONE_PAPER});
    if (!panel->has_crashed)
        return;
    Spot way = spot_beside((Spot){0, 0}, panel->crash);
    drawing_line(&easel->drawing,
                 point_at(easel, x + (way.x - way.y) / 2.0, y + (way.y - way.x) / 2.0),
                 point_at(easel, x + (way.x + way.y) / 2.0, y + (way.y + way.x) / 2.0),
                 (Shape){.stroke = TONE_RED, .bold = true});
}

static void draw_panel(Easel *easel, const FieldPanel *panel) {
    const RobotField *field = panel->field;
    drawing_label(&easel->drawing, (Point){easel->origin.x, easel->origin.y - 2}, panel->title,
                  (Shape){.bold = true});
    for (int y = 0; y < field->height; y++)
        for (int x = 0; x < field->width; x++)
            draw_paint(easel, paint_of(panel, (Spot){x, y}), (Spot){x, y});
    draw_rules(easel, field);
    draw_walls(easel, field);
    draw_robot(easel, panel);
    for (int y = 0; y < field->height; y++) {
        for (int x = 0; x < field->width; x++) {
            const FieldCell *cell = field_cell(field, (Spot){x, y});
            draw_letter(easel, cell->upper, x + 0.22, y + 0.3);
            draw_letter(easel, cell->lower, x + 0.22, y + 0.74);
            if (cell->is_marked)
                drawing_disc(&easel->drawing, point_at(easel, x + 0.78, y + 0.78), easel->cell / 10,
                             (Shape){.fill = TONE_INK});
        }
    }
}

// The sketch.

static void sketch_walls(const RobotField *field, int y, Text *line) {
    text_repeat(line, " ", NUMBER_WIDTH);
    for (int x = 0; x <= field->width; x++) {
        bool goes_on = has_top_wall(field, (Spot){x, y});
        bool is_level = goes_on || has_top_wall(field, (Spot){x - 1, y});
        bool is_upright =
            has_left_wall(field, (Spot){x, y}) || has_left_wall(field, (Spot){x, y - 1});
        static const char *const CORNERS[2][2] = {{".", "-"}, {"|", "+"}};
        text_add(line, CORNERS[is_upright][is_level]);
        if (x < field->width)
            text_add(line, goes_on ? "---" : "   ");
    }
}

static void sketch_cells(const FieldPanel *panel, int y, Text *line) {
    const RobotField *field = panel->field;
    text_format(line, "%*d ", NUMBER_WIDTH - 1, y + 1);
    for (int x = 0; x < field->width; x++) {
        const FieldCell *cell = field_cell(field, (Spot){x, y});
        uint32_t ground = (uint32_t) " #!?"[paint_of(panel, (Spot){x, y})];
        uint32_t letter = cell->upper ? cell->upper : cell->lower;
        uint32_t robot = panel->has_crashed ? 'X' : '@';
        text_add(line, has_left_wall(field, (Spot){x, y}) ? "|" : " ");
        text_add_character(line, letter ? letter : ground);
        text_add_character(line, x == field->robot.x && y == field->robot.y ? robot : ground);
        text_add_character(line, cell->is_marked ? '*' : ground);
    }
    text_add(line, "|");
}

// Line 0 is the title, and line 1 the columns' numbers; then walls and cells take turns.
static void sketch_line(const FieldPanel *panel, int number, Text *line) {
    if (number == 0) {
        text_format(line, "%*s%s", NUMBER_WIDTH, "", panel->title);
    } else if (number == 1) {
        text_repeat(line, " ", NUMBER_WIDTH - 1);
        for (int x = 1; x <= panel->field->width; x++)
            text_format(line, "%*d", CELL_WIDTH, x);
    } else if (number % 2 == 0) {
        sketch_walls(panel->field, number / 2 - 1, line);
    } else {
        sketch_cells(panel, number / 2 - 1, line);
    }
}

static void write_sketch(const FieldPanel panels[2], Text *sketch) {
    const Job *job = sketch->job;
    const RobotField *field = panels->field;
    size_t width = NUMBER_WIDTH + CELL_WIDTH * (size_t)field->width + 1;
    bool is_beside = 2 * width + SKETCH_GUTTER <= WIDEST_SKETCH;
    for (int panel = 0; panel < (is_beside ? 1 : 2); panel++) {
        for (int number = 0; number < 2 * field->height + 3; number++) {
            size_t start = sketch->length;
            sketch_line(&panels[panel], number, sketch);
            if (is_beside) {
                size_t taken = utf8_count(text_string(sketch) + start, sketch->length - start);
                text_repeat(sketch, " ", SKETCH_GUTTER + (taken < width ? width - taken : 0));
                sketch_line(&panels[1], number, sketch);
            }
            text_add(sketch, "\n");
        }
    }
    text_add(sketch, panels[1].has_crashed ? tr(job, "@ is the Robot, X where it crashed, # paint")
                                           : tr(job, "@ is the Robot, # paint"));
    if (panels[1].wanted)
        text_format(sketch, ", %s",
                    tr(job, "! paint that should not be there, ? paint that is missing"));
}

void field_draw_pair(const FieldPanel panels[2], Working *working) {
    const RobotField *field = panels->field;
    bool is_beside = field->width <= MOST_BESIDE;
    double room = is_beside ? (WIDEST - GUTTER) / 2 : WIDEST;
    Easel easel = {{.arena = &working->scratch}, fmin(LARGEST_CELL, room / field->width)};
    draw_panel(&easel, &panels[0]);
    if (is_beside)
        easel.origin.x = fmax(field->width * easel.cell, 2 * GUTTER) + GUTTER;
    else
        easel.origin.y = field->height * easel.cell + GUTTER;
    draw_panel(&easel, &panels[1]);
    Text sketch = {.job = working->job};
    write_sketch(panels, &sketch);
    working_figure(working, drawing_finish(&easel.drawing, tr(working->job, "The Robot's field"),
                                           text_string(&sketch)));
    text_free(&sketch);
}
