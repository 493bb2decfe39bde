// Pens on the plane. The arithmetic is that of Python's turtle, step for step, since only there can
// a program print a pen's place.
#include <math.h>

#include "core/limits.h"
#include "core/unicode.h"
#include "lang/runtime/native.h"
#include "lang/world/world.h"

static const double HALF_TURN = 3.14159265358979323846;

Pen *pen_new(World *world, Point heading, bool is_down) {
    Machine *machine = world->machine;
    if (world->pens.count == LIMIT_WORLD_PENS) {
        machine_stop(machine, STATUS_LIMIT,
                     tr(machine_job(machine), "a program is limited to %d turtles"),
                     LIMIT_WORLD_PENS);
        return NULL;
    }
    Pen model = {
        .number = world->pens.count,
        .heading = heading,
        .has_heading = heading.x != 0 || heading.y != 0,
        .is_down = is_down,
        .ink = {"black"},
        .filling = {"black"},
    };
    Pen *pen = arena_copy(&world->arena, &model, sizeof model);
    if (!pen || !LIST_PUSH(world->arena.job, &world->pens, pen))
        return NULL;
    return pen;
}

static bool check_reach(World *world, Point point) {
    if (fabs(point.x) <= LIMIT_WORLD_COORDINATE && fabs(point.y) <= LIMIT_WORLD_COORDINATE)
        return true;
    Machine *machine = world->machine;
    return machine_stop(machine, STATUS_LIMIT,
                        tr(machine_job(machine), "a drawing is limited to %d each way from (0, 0)"),
                        LIMIT_WORLD_COORDINATE);
}

static bool add_mark(World *world, const Pen *pen, Mark mark) {
    const char *before =
        world->marks.count ? world->marks.items[world->marks.count - 1].colour : "";
    const char *colour = mark.colour ? mark.colour : pen->ink.name;
    mark.colour =
        strcmp(colour, before) == 0 ? before : arena_string(&world->arena, colour, strlen(colour));
    mark.pen = (uint32_t)pen->number;
    if (!world_make_room(world))
        return false;
    return LIST_PUSH(world->arena.job, &world->marks, mark);
}

static bool add_corner(World *world, Pen *pen) {
    if (!world_make_room(world))
        return false;
    return LIST_PUSH(world->arena.job, &pen->outline, pen->place);
}

static bool shift(World *world, Pen *pen, Point to, bool draws) {
    Point from = pen->place;
    if (!check_reach(world, to))
        return false;
    pen->place = to;
    if (from.x == to.x && from.y == to.y)
        return true;
    if (draws && !add_mark(world, pen, (Mark){MARK_LINE, .at = from, .end = to}))
        return false;
    if (!pen->is_filling)
        return true;
    return add_corner(world, pen);
}

static Point ahead(const Pen *pen, double distance) {
    return (Point){pen->place.x + pen->heading.x * distance,
                   pen->place.y + pen->heading.y * distance};
}

static bool rotate(World *world, Pen *pen, double angle) {
    Machine *machine = world->machine;
    if (!isfinite(angle))
        return fault(machine, FAULT_VALUE, tr(machine_job(machine), "this is no angle to turn by"));
    double radians = angle * (HALF_TURN / 180), cosine = cos(radians), sine = sin(radians);
    Point old = pen->heading;
    pen->heading = (Point){old.x * cosine - old.y * sine, old.y * cosine + old.x * sine};
    return true;
}

bool pen_go(World *world, Pen *pen, Point to) {
    LatestDeed deed = {DEED_GO, pen, pen->place};
    if (!shift(world, pen, to, pen->is_down))
        return false;
    return world_tell(world, deed);
}

bool pen_jump(World *world, Pen *pen, Point to) {
    LatestDeed deed = {DEED_JUMP, pen, pen->place};
    if (!shift(world, pen, to, false))
        return false;
    return world_tell(world, deed);
}

bool pen_advance(World *world, Pen *pen, double distance) {
    return pen_go(world, pen, ahead(pen, distance));
}

bool pen_turn(World *world, Pen *pen, double angle) {
    if (!rotate(world, pen, angle))
        return false;
    return world_tell(world, (LatestDeed){DEED_TURN, pen});
}

double pen_angle(const Pen *pen) {
    double angle =
        nearbyint(atan2(pen->heading.y, pen->heading.x) * (180 / HALF_TURN) * 1e10) / 1e10;
    return angle < 0 ? angle + 360 : fabs(angle);
}

bool pen_arc(World *world, Pen *pen, double chord, double angle, int64_t sides) {
    LatestDeed deed = {DEED_ARC, pen, pen->place};
    double turn = angle / (double)sides;
    if (!rotate(world, pen, turn / 2))
        return false;
    for (int64_t i = 0; i < sides; i++) {
        if (!machine_charge(world->machine, 1))
            return false;
        if (!shift(world, pen, ahead(pen, chord), pen->is_down))
            return false;
        if (!rotate(world, pen, turn))
            return false;
    }
    if (!rotate(world, pen, -turn / 2))
        return false;
    return world_tell(world, deed);
}

bool pen_lower(World *world, Pen *pen, bool is_down) {
    pen->is_down = is_down;
    return world_tell(world, (LatestDeed){DEED_LIFT, pen});
}

bool pen_begin_fill(World *world, Pen *pen) {
    pen->is_filling = true;
    pen->outline.count = 0;
    return add_corner(world, pen);
}

bool pen_end_fill(World *world, Pen *pen) {
    size_t count = pen->is_filling ? pen->outline.count : 0;
    pen->is_filling = false;
    if (count < 3)
        return true;
    Mark fill = {MARK_FILL, .colour = pen->filling.name, .at = pen->place, .corner_count = count};
    fill.corners = arena_copy(&world->arena, pen->outline.items, count * sizeof(Point));
    if (!fill.corners)
        return false;
    return pen_mark(world, pen, fill);
}

bool pen_mark(World *world, Pen *pen, Mark mark) {
    bool has_size = mark.kind == MARK_DOT || mark.kind == MARK_RING;
    if (!check_reach(world, mark.at))
        return false;
    if (has_size && !check_reach(world, (Point){mark.size, 0}))
        return false;
    if (mark.kind == MARK_TEXT) {
        size_t length = strlen(mark.text);
        if (length > LIMIT_WORLD_TEXT)
            length = utf8_whole_length(mark.text, LIMIT_WORLD_TEXT);
        mark.text = arena_string(&world->arena, mark.text, length);
    }
    if (!add_mark(world, pen, mark))
        return false;
    if (mark.kind == MARK_CLEAR) {
        pen->first_mark = world->marks.count;
        pen->is_filling = false;
    }
    return world_tell(world, (LatestDeed){DEED_MARK, pen});
}
