// The module turtle: its turtles and screen, and their pens and colours.
// There is no window, so what only concerns one is accepted and does nothing.
#include "lang/python/modules/turtle.h"

#include <math.h>

#include "core/unicode.h"
#include "lang/python/library/format.h"

Screen *turtle_screen(Machine *machine) {
    Value *kept = &machine_statics(machine)[STATIC_SCREEN];
    if (kept->tag != VALUE_UNSET)
        return (Screen *)kept->object;
    Screen *screen = heap_new(machine, &python_screen_kind.class, sizeof *screen);
    if (!screen)
        return NULL;
    if (!world_enter(machine, PERFORMER_TURTLE))
        return NULL;
    if (!python_give(array_new(machine, &array_class, 0), &screen->turtles))
        return NULL;
    screen->colour_scale = 1;
    *kept = value_object(screen);
    return screen;
}

static void start_afresh(const Screen *screen, Turtle *turtle) {
    Pen *pen = turtle->pen;
    pen->place = (Point){0, 0};
    pen->heading = screen->is_logo ? (Point){0, 1} : (Point){1, 0};
    pen->is_down = turtle->is_visible = true;
    pen->ink = pen->filling = (Colour){"black"};
    turtle->has_whole_x = turtle->has_whole_y = false;
    turtle->width = value_integer(1);
}

bool turtle_new(Machine *machine, Screen *screen, Value *result) {
    Turtle *turtle = heap_new(machine, &python_turtle_kind.class, sizeof *turtle);
    if (!turtle)
        return false;
    Pen *pen = pen_new(machine_world(machine), (Point){1, 0}, true);
    if (!pen)
        return false;
    turtle->pen = pen;
    turtle->full_circle = 360;
    start_afresh(screen, turtle);
    *result = value_object(turtle);
    return array_push(machine, as_array(screen->turtles), *result);
}

// Colours.

static bool read_channels(TurtleCall *order, const Value channels[3], Colour *colour) {
    *colour = (Colour){"#"};
    for (size_t i = 0; i < 3; i++) {
        double level;
        if (!python_real(order->machine, channels[i], &level))
            return false;
        level = nearbyint(level * 255 / order->screen->colour_scale);
        if (!(level >= 0 && level <= 255))
            return python_complain(order->machine, ERROR_ANY, "bad color sequence");
        colour->name[1 + 2 * i] = "0123456789abcdef"[(int)level / 16];
        colour->name[2 + 2 * i] = "0123456789abcdef"[(int)level % 16];
    }
    return true;
}

// A name, three numbers, or a tuple of them. No name is checked against Tk's list.
static bool read_colour(TurtleCall *order, const Value *values, size_t count, Colour *colour) {
    if (count == 3)
        return read_channels(order, values, colour);
    if (count == 1 && value_is_array(*values) && as_array(*values)->count == 3)
        return read_channels(order, as_array(*values)->items, colour);
    if (count != 1 || !value_is_string(*values))
        return python_complain(order->machine, ERROR_ANY, "bad color arguments");
    const String *name = as_string(*values);
    *colour = (Colour){""};
    for (size_t i = 0; i < name->count; i++) {
        if (name->chars[i] < ' ' || name->chars[i] > '~' || i + 1 == sizeof colour->name)
            return python_complain(order->machine, ERROR_ANY, "bad color string");
        colour->name[i] = (char)name->chars[i];
    }
    return true;
}

static bool give_colour(TurtleCall *order, const Colour *colour, Value *result) {
    order->world->is_plane_read = true;
    if (colour->name[0] == '#')
        return python_refuse(order->machine, "turtle.%s()", order->call->native->name);
    return python_give_text(order->machine, colour->name, result);
}

static bool use_colour(TurtleCall *order, Colour *colour) {
    if (order->count == 0)
        return give_colour(order, colour, &order->call->result);
    return read_colour(order, order->values, order->count, colour);
}

bool turtle_pen_colour(TurtleCall *order) {
    return use_colour(order, &order->turtle->pen->ink);
}

bool turtle_fill_colour(TurtleCall *order) {
    return use_colour(order, &order->turtle->pen->filling);
}

bool turtle_both_colours(TurtleCall *order) {
    Pen *pen = order->turtle->pen;
    Value *values = order->values;
    if (order->count == 0) {
        if (!give_colour(order, &pen->ink, values))
            return false;
        if (!give_colour(order, &pen->filling, values + 1))
            return false;
        return python_pair(order->machine, values[0], values[1], &order->call->result);
    }
    if (order->count == 2) {
        if (!read_colour(order, values, 1, &pen->ink))
            return false;
        return read_colour(order, values + 1, 1, &pen->filling);
    }
    if (!turtle_pen_colour(order))
        return false;
    return turtle_fill_colour(order);
}

bool turtle_colour_mode(TurtleCall *order) {
    Screen *screen = order->screen;
    double scale;
    if (order->count == 0)
        return native_return(order->call,
                             screen->colour_scale == 1 ? value_real(1) : value_integer(255));
    if (!python_real(order->machine, order->values[0], &scale))
        return false;
    if (scale == 1 || scale == 255)
        screen->colour_scale = scale;
    return true;
}

// The pen.

bool turtle_lower(TurtleCall *order) {
    return pen_lower(order->world, order->turtle->pen, true);
}

bool turtle_lift(TurtleCall *order) {
    return pen_lower(order->world, order->turtle->pen, false);
}

bool turtle_is_down(TurtleCall *order) {
    return native_return(order->call, value_bool(order->turtle->pen->is_down));
}

bool turtle_pen_width(TurtleCall *order) {
    double width;
    if (order->count == 0)
        return native_return(order->call, order->turtle->width);
    if (!python_real(order->machine, order->values[0], &width))
        return false;
    order->turtle->width = value_is_big(order->values[0]) ? value_real(width) : order->values[0];
    return true;
}

bool turtle_begin_fill(TurtleCall *order) {
    return pen_begin_fill(order->world, order->turtle->pen);
}

bool turtle_end_fill(TurtleCall *order) {
    return pen_end_fill(order->world, order->turtle->pen);
}

bool turtle_is_filling(TurtleCall *order) {
    return native_return(order->call, value_bool(order->turtle->pen->is_filling));
}

bool turtle_show(TurtleCall *order) {
    order->turtle->is_visible = true;
    return true;
}

bool turtle_hide(TurtleCall *order) {
    order->turtle->is_visible = false;
    return true;
}

bool turtle_is_visible(TurtleCall *order) {
    return native_return(order->call, value_bool(order->turtle->is_visible));
}

// dot(size, colour…), or dot(colour)
bool turtle_dot(TurtleCall *order) {
    Pen *pen = order->turtle->pen;
    const Value *values = order->values;
    double width = number_to_real(order->turtle->width), size = width + fmax(width, 4);
    bool has_size = value_is_number(values[0]);
    size_t first = has_size || values[0].tag == VALUE_NONE;
    Colour colour = pen->ink;
    if (order->count > first && !read_colour(order, values + first, order->count - first, &colour))
        return false;
    return pen_mark(order->world, pen,
                    (Mark){MARK_DOT, .colour = colour.name, .at = pen->place,
                           .size = has_size ? number_to_real(values[0]) : size});
}

bool turtle_write_text(TurtleCall *order) {
    Pen *pen = order->turtle->pen;
    Value string;
    if (value_truth(order->values[1])) // how far it would move depends on the font
        return python_refuse(order->machine, "turtle.write(move=True)");
    if (!python_to_string(order->machine, order->values[0], false, &string))
        return false;
    Text text = {.job = machine_job(order->machine)};
    string_to_text(as_string(string), &text);
    bool is_written = pen_mark(order->world, pen,
                               (Mark){MARK_TEXT, .at = pen->place, .text = text_string(&text)});
    text_free(&text);
    return is_written;
}

bool turtle_clear(TurtleCall *order) {
    return pen_mark(order->world, order->turtle->pen, (Mark){MARK_CLEAR});
}

bool turtle_reset(TurtleCall *order) {
    start_afresh(order->screen, order->turtle);
    return turtle_clear(order);
}

// The screen.

bool turtle_reset_all(TurtleCall *order) {
    const Array *turtles = as_array(order->screen->turtles);
    for (size_t i = 0; i < turtles->count; i++) {
        order->turtle = (Turtle *)turtles->items[i].object;
        if (!turtle_reset(order))
            return false;
    }
    return true;
}

bool turtle_set_mode(TurtleCall *order) {
    if (order->count == 0)
        return python_refuse(order->machine, "turtle.mode()");
    const String *mode = python_text(order->machine, order->values[0]);
    if (!mode)
        return false;
    order->screen->is_logo = string_equals_ascii(mode, "logo");
    order->screen->has_own_coordinates = string_equals_ascii(mode, "world");
    return turtle_reset_all(order);
}

bool turtle_set_coordinates(TurtleCall *order) {
    if (order->screen->has_own_coordinates)
        return true;
    order->screen->has_own_coordinates = true;
    order->screen->is_logo = false;
    return turtle_reset_all(order);
}

bool turtle_give_screen(TurtleCall *order) {
    return native_return_object(order->call, order->screen);
}

bool turtle_give_turtle(TurtleCall *order) {
    return native_return_object(order->call, order->turtle);
}

bool turtle_make(TurtleCall *order) {
    Value *made = &order->call->result;
    if (!turtle_new(order->machine, order->screen, made))
        return false;
    ((Turtle *)made->object)->is_visible = order->count < 3 || value_truth(order->values[2]);
    return true;
}

bool turtle_make_vector(TurtleCall *order) {
    double unused;
    for (size_t i = 0; i < 2; i++)
        if (!python_real(order->machine, order->values[i], &unused))
            return false;
    return python_vector(order->machine, order->values[0], order->values[1], &order->call->result);
}

bool turtle_ignore(TurtleCall *order) {
    (void)order;
    return true;
}

// A setting of the window. It is not kept, so it cannot be asked for.
bool turtle_adjust(TurtleCall *order) {
    if (order->count > 0)
        return true;
    return python_refuse(order->machine, "turtle.%s()", order->call->native->name);
}
