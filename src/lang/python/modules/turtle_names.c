// The names of the module turtle, and how a call finds its turtle and its arguments.
#include "lang/python/modules/turtle.h"

// A row's variant. Its `keywords` are all the parameters, in order.
enum {
    REQUIRED = 7,       // how many arguments must be given
    READS = 1 << 3,     // it tells the program about the pen
    OF_SCREEN = 1 << 4, // it concerns no one turtle
    IS_METHOD = 1 << 5,
};

typedef struct {
    TurtleAction *run;
} Action;

static bool bind_arguments(TurtleCall *order, size_t first) {
    const Call *call = order->call;
    const Native *native = call->native;
    Machine *machine = order->machine;
    size_t index = 0;
    for (const char *next = native->keywords; *next; index++) {
        size_t length = strcspn(next, " ");
        Value value = first + index < call->count ? call->arguments[first + index] : value_unset();
        for (size_t i = 0; i < call->keyword_count; i++)
            if (strncmp(call->keywords[i], next, length) == 0 && !call->keywords[i][length])
                value = call->arguments[call->count + i];
        if (value.tag == VALUE_UNSET && index < (size_t)(native->variant & REQUIRED))
            return fault(machine, FAULT_TYPE,
                         tr(machine_job(machine), "%s is given too few arguments"), native->name);
        order->values[index] = python_or(value, value_none());
        if (python_is_given(value))
            order->count = index + 1;
        next += length + (next[length] == ' ');
    }
    if (first + index >= call->count)
        return true;
    return fault(machine, FAULT_TYPE, tr(machine_job(machine), "%s is given too many arguments"),
                 native->name);
}

static bool obey(Call *call) {
    Machine *machine = call->machine;
    int variant = call->native->variant;
    Screen *screen = turtle_screen(machine);
    TurtleCall order = {call, machine, machine_world(machine), screen};
    if (!screen || !bind_arguments(&order, (variant & IS_METHOD) != 0))
        return false;
    if (!(variant & OF_SCREEN)) {
        Value *turtle = variant & IS_METHOD ? call->arguments : &screen->unnamed;
        if (turtle->tag == VALUE_UNSET && !turtle_new(machine, screen, turtle))
            return false;
        order.turtle = (Turtle *)turtle->object;
    }
    if (variant & READS)
        order.world->is_plane_read = true;
    return ((const Action *)call->native->detail)->run(&order);
}

static bool give_screen(Call *call) {
    return native_return_object(call, turtle_screen(call->machine));
}

#define FUNCTION(NAME, RUN, VARIANT, PARAMETERS)                                                   \
    BUILTIN(NAME, obey, 0, ANY, NATIVE_PLAIN, .variant = (VARIANT), .keywords = (PARAMETERS),      \
            .detail = &(const Action){RUN}),
#define METHOD(NAME, RUN, VARIANT, PARAMETERS)                                                     \
    FUNCTION(NAME, RUN, (VARIANT) | IS_METHOD, PARAMETERS)

// clang-format off
#define TURTLE_NAMES(ROW) \
    ROW("forward", turtle_advance, 1, "distance") \
    ROW("fd", turtle_advance, 1, "distance") \
    ROW("backward", turtle_retreat, 1, "distance") \
    ROW("back", turtle_retreat, 1, "distance") \
    ROW("bk", turtle_retreat, 1, "distance") \
    ROW("left", turtle_left, 1, "angle") \
    ROW("lt", turtle_left, 1, "angle") \
    ROW("right", turtle_right, 1, "angle") \
    ROW("rt", turtle_right, 1, "angle") \
    ROW("goto", turtle_go, 1, "x y") \
    ROW("setpos", turtle_go, 1, "x y") \
    ROW("setposition", turtle_go, 1, "x y") \
    ROW("teleport", turtle_teleport, 0, "x y") \
    ROW("setx", turtle_set_x, 1, "x") \
    ROW("sety", turtle_set_y, 1, "y") \
    ROW("setheading", turtle_set_heading, 1, "to_angle") \
    ROW("seth", turtle_set_heading, 1, "to_angle") \
    ROW("home", turtle_home, 0, "") \
    ROW("circle", turtle_circle, 1, "radius extent steps") \
    ROW("degrees", turtle_degrees, 0, "fullcircle") \
    ROW("radians", turtle_radians, 0, "") \
    ROW("position", turtle_position, READS, "") \
    ROW("pos", turtle_position, READS, "") \
    ROW("xcor", turtle_x, READS, "") \
    ROW("ycor", turtle_y, READS, "") \
    ROW("heading", turtle_heading, READS, "") \
    ROW("towards", turtle_towards, READS | 1, "x y") \
    ROW("distance", turtle_distance, READS | 1, "x y") \
    ROW("pendown", turtle_lower, 0, "") \
    ROW("pd", turtle_lower, 0, "") \
    ROW("down", turtle_lower, 0, "") \
    ROW("penup", turtle_lift, 0, "") \
    ROW("pu", turtle_lift, 0, "") \
    ROW("up", turtle_lift, 0, "") \
    ROW("isdown", turtle_is_down, READS, "") \
    ROW("pensize", turtle_pen_width, 0, "width") \
    ROW("width", turtle_pen_width, 0, "width") \
    ROW("color", turtle_both_colours, 0, "r g b") \
    ROW("pencolor", turtle_pen_colour, 0, "r g b") \
    ROW("fillcolor", turtle_fill_colour, 0, "r g b") \
    ROW("begin_fill", turtle_begin_fill, 0, "") \
    ROW("end_fill", turtle_end_fill, 0, "") \
    ROW("filling", turtle_is_filling, READS, "") \
    ROW("dot", turtle_dot, 0, "size r g b") \
    ROW("write", turtle_write_text, 1, "arg move align font") \
    ROW("clear", turtle_clear, 0, "") \
    ROW("reset", turtle_reset, 0, "") \
    ROW("showturtle", turtle_show, 0, "") \
    ROW("st", turtle_show, 0, "") \
    ROW("hideturtle", turtle_hide, 0, "") \
    ROW("ht", turtle_hide, 0, "") \
    ROW("isvisible", turtle_is_visible, 0, "") \
    ROW("getturtle", turtle_give_turtle, 0, "") \
    ROW("getpen", turtle_give_turtle, 0, "") \
    ROW("getscreen", turtle_give_screen, 0, "") \
    ROW("speed", turtle_adjust, 0, "speed") \
    ROW("shape", turtle_adjust, 0, "name") \
    ROW("shapesize", turtle_adjust, 0, "stretch_wid stretch_len outline") \
    ROW("turtlesize", turtle_adjust, 0, "stretch_wid stretch_len outline")

#define SCREEN_NAMES(ROW) \
    ROW("tracer", turtle_adjust, OF_SCREEN, "n delay") \
    ROW("delay", turtle_adjust, OF_SCREEN, "delay") \
    ROW("screensize", turtle_adjust, OF_SCREEN, "canvwidth canvheight bg") \
    ROW("bgcolor", turtle_adjust, OF_SCREEN, "r g b") \
    ROW("setup", turtle_ignore, OF_SCREEN, "width height startx starty") \
    ROW("title", turtle_ignore, OF_SCREEN, "titlestring") \
    ROW("update", turtle_ignore, OF_SCREEN, "") \
    ROW("done", turtle_ignore, OF_SCREEN, "") \
    ROW("mainloop", turtle_ignore, OF_SCREEN, "") \
    ROW("exitonclick", turtle_ignore, OF_SCREEN, "") \
    ROW("bye", turtle_ignore, OF_SCREEN, "") \
    ROW("colormode", turtle_colour_mode, OF_SCREEN, "cmode") \
    ROW("mode", turtle_set_mode, OF_SCREEN, "mode") \
    ROW("setworldcoordinates", turtle_set_coordinates, OF_SCREEN, "llx lly urx ury") \
    ROW("resetscreen", turtle_reset_all, OF_SCREEN, "")

static const Native TURTLE_METHODS[] = {
    TURTLE_NAMES(METHOD)
    BUILTIN("screen", give_screen, 1, 1, NATIVE_PROPERTY),
    {0},
};

static const Native SCREEN_METHODS[] = {
    SCREEN_NAMES(METHOD)
    METHOD("reset", turtle_reset_all, OF_SCREEN, "")
    {0},
};

static const Native MEMBERS[] = {
    TURTLE_NAMES(FUNCTION)
    SCREEN_NAMES(FUNCTION)
    FUNCTION("Turtle", turtle_make, OF_SCREEN, "shape undobuffersize visible")
    FUNCTION("Pen", turtle_make, OF_SCREEN, "shape undobuffersize visible")
    FUNCTION("Screen", turtle_give_screen, OF_SCREEN, "")
    FUNCTION("Vec2D", turtle_make_vector, OF_SCREEN | 2, "x y")
    {0},
};
// clang-format on

static void trace_screen(Machine *machine, Object *self) {
    heap_mark(machine, ((Screen *)self)->turtles);
}

const Kind python_turtle_kind = {
    .class = {.name = "Turtle", .flags = CLASS_PYTHON | CLASS_HIDDEN},
    .methods = TURTLE_METHODS,
    .is_partial = true,
};

const Kind python_screen_kind = {
    .class = {.name = "_Screen", .flags = CLASS_PYTHON | CLASS_HIDDEN, .trace = trace_screen},
    .methods = SCREEN_METHODS,
    .is_partial = true,
};

const Module python_turtle = {
    MEMBERS,
    "RawPen RawTurtle ScrolledCanvas Shape Terminator TurtleScreen addshape begin_poly bgpic clearscreen clearstamp clearstamps clone end_poly get_poly get_shapepoly getcanvas getshapes listen numinput onclick ondrag onkey onkeypress onkeyrelease onrelease onscreenclick ontimer pen register_shape resizemode setundobuffer settiltangle shapetransform shearfactor stamp textinput tilt tiltangle turtles undo undobufferentries window_height window_width write_docstringdict"};
