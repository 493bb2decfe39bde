// How a turtle moves and turns, and what it tells of its place.
#include <math.h>

#include "lang/python/modules/turtle.h"

static const double HALF_TURN = 3.14159265358979323846;

static bool real_at(const TurtleCall *order, size_t index, double *number) {
    return python_real(order->machine, order->values[index], number);
}

static double degrees_per_unit(const Turtle *turtle) {
    return 360 / turtle->full_circle;
}

static double modulo(double number, double period) {
    double rest = fmod(number, period);
    return rest < 0 ? rest + period : fabs(rest);
}

// After a move along its heading, both coordinates are floats.
static void note_place(Turtle *turtle) {
    turtle->has_whole_x = turtle->has_whole_y = false;
}

static Value x_of(const Turtle *turtle) {
    double x = turtle->pen->place.x;
    return turtle->has_whole_x ? value_integer((int64_t)x) : value_real(x);
}

static Value y_of(const Turtle *turtle) {
    double y = turtle->pen->place.y;
    return turtle->has_whole_y ? value_integer((int64_t)y) : value_real(y);
}

static bool advance(TurtleCall *order, double sign) {
    double distance;
    if (!real_at(order, 0, &distance))
        return false;
    if (!pen_advance(order->world, order->turtle->pen, sign * distance))
        return false;
    note_place(order->turtle);
    return true;
}

bool turtle_advance(TurtleCall *order) {
    return advance(order, 1);
}

bool turtle_retreat(TurtleCall *order) {
    return advance(order, -1);
}

static bool turn(TurtleCall *order, double angle) {
    return pen_turn(order->world, order->turtle->pen, angle * degrees_per_unit(order->turtle));
}

bool turtle_left(TurtleCall *order) {
    double angle;
    if (!real_at(order, 0, &angle))
        return false;
    return turn(order, angle);
}

bool turtle_right(TurtleCall *order) {
    double angle;
    if (!real_at(order, 0, &angle))
        return false;
    return turn(order, -angle);
}

// A point is given as two numbers, as a pair, or as a turtle.
static bool read_point(TurtleCall *order, Point *point) {
    Value *values = order->values, first = values[0];
    if (order->count == 1 && value_is(first, &python_turtle_kind.class)) {
        values[0] = x_of((const Turtle *)first.object);
        values[1] = y_of((const Turtle *)first.object);
    } else if (order->count == 1) {
        if (!value_is_array(first) || as_array(first)->count != 2)
            return python_complain(order->machine, ERROR_TYPE, "a point needs two coordinates");
        values[0] = as_array(first)->items[0];
        values[1] = as_array(first)->items[1];
    }
    if (!real_at(order, 0, &point->x))
        return false;
    return real_at(order, 1, &point->y);
}

static bool move(TurtleCall *order, bool (*way)(World *, Pen *, Point)) {
    Point to;
    if (!read_point(order, &to) || !way(order->world, order->turtle->pen, to))
        return false;
    order->turtle->has_whole_x = value_is_whole(order->values[0]);
    order->turtle->has_whole_y = value_is_whole(order->values[1]);
    return true;
}

bool turtle_go(TurtleCall *order) {
    return move(order, pen_go);
}

static bool move_to(TurtleCall *order, Value x, Value y, bool (*way)(World *, Pen *, Point)) {
    order->values[0] = x;
    order->values[1] = y;
    order->count = 2;
    return move(order, way);
}

bool turtle_teleport(TurtleCall *order) {
    const Value *values = order->values;
    return move_to(order, python_is_given(values[0]) ? values[0] : x_of(order->turtle),
                   python_is_given(values[1]) ? values[1] : y_of(order->turtle), pen_jump);
}

bool turtle_set_x(TurtleCall *order) {
    return move_to(order, order->values[0], y_of(order->turtle), pen_go);
}

bool turtle_set_y(TurtleCall *order) {
    return move_to(order, x_of(order->turtle), order->values[0], pen_go);
}

// Of a pen's heading, in the turtle's unit and the screen's mode.
static double heading_of(const TurtleCall *order, const Pen *pen) {
    double full = order->turtle->full_circle;
    double angle = pen_angle(pen) / degrees_per_unit(order->turtle);
    return modulo(order->screen->is_logo ? full / 4 - angle : angle, full);
}

static bool face(TurtleCall *order, double heading) {
    double full = order->turtle->full_circle;
    double angle = heading - heading_of(order, order->turtle->pen);
    return turn(order,
                modulo((order->screen->is_logo ? -angle : angle) + full / 2, full) - full / 2);
}

bool turtle_set_heading(TurtleCall *order) {
    double heading;
    if (!real_at(order, 0, &heading))
        return false;
    return face(order, heading);
}

bool turtle_home(TurtleCall *order) {
    if (!move_to(order, value_integer(0), value_integer(0), pen_go))
        return false;
    return face(order, 0);
}

// A circle is a polygon, with as many sides as CPython gives it.
bool turtle_circle(TurtleCall *order) {
    Turtle *turtle = order->turtle;
    double radius, extent = turtle->full_circle;
    if (!real_at(order, 0, &radius))
        return false;
    if (python_is_given(order->values[1]) && !real_at(order, 1, &extent))
        return false;
    double share = fmin(fabs(extent) / turtle->full_circle, INT32_MAX);
    int64_t sides = 1 + (int64_t)(fmin(11 + fabs(radius) / 6, 59) * share);
    if (python_is_given(order->values[2]) &&
        !python_integer(order->machine, order->values[2], &sides))
        return false;
    if (sides == 0)
        return fault_division(order->machine);
    double half = 0.5 * (extent / (double)sides), angle = extent * degrees_per_unit(turtle);
    double chord = 2 * fabs(radius) * sin(half * (HALF_TURN / 180) * degrees_per_unit(turtle));
    if (!pen_arc(order->world, turtle->pen, chord, radius < 0 ? -angle : angle, sides))
        return false;
    note_place(turtle);
    return true;
}

bool turtle_degrees(TurtleCall *order) {
    double full = 360;
    if (order->count > 0 && !real_at(order, 0, &full))
        return false;
    if (full == 0)
        return fault_division(order->machine);
    order->turtle->full_circle = full;
    return true;
}

bool turtle_radians(TurtleCall *order) {
    order->turtle->full_circle = 2 * HALF_TURN;
    return true;
}

bool turtle_position(TurtleCall *order) {
    return python_vector(order->machine, x_of(order->turtle), y_of(order->turtle),
                         &order->call->result);
}

bool turtle_x(TurtleCall *order) {
    return native_return(order->call, x_of(order->turtle));
}

bool turtle_y(TurtleCall *order) {
    return native_return(order->call, y_of(order->turtle));
}

bool turtle_heading(TurtleCall *order) {
    return native_return(order->call, value_real(heading_of(order, order->turtle->pen)));
}

static bool read_way(TurtleCall *order, Point *way) {
    if (!read_point(order, way))
        return false;
    way->x -= order->turtle->pen->place.x;
    way->y -= order->turtle->pen->place.y;
    return true;
}

bool turtle_towards(TurtleCall *order) {
    Pen pointer = {0};
    if (!read_way(order, &pointer.heading))
        return false;
    return native_return(order->call, value_real(heading_of(order, &pointer)));
}

bool turtle_distance(TurtleCall *order) {
    Point way;
    if (!read_way(order, &way))
        return false;
    return native_return(order->call, value_real(hypot(way.x, way.y)));
}
