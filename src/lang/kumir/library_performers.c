// The performers' commands.
#include "core/unicode.h"
#include "lang/kumir/library.h"
#include "lang/world/world.h"

// What a colour's name stands for, in the order of COLOUR_NAMES.
static const char *const INKS[] = {"transparent", "white", "black",  "gray",   "magenta", "blue",
                                   "lightblue",   "lime",  "yellow", "orange", "red"};
static const char *const COLOUR_NAMES[] = {"прозрачный", "белый",     "черный",  "серый",
                                           "фиолетовый", "синий",     "голубой", "зеленый",
                                           "желтый",     "оранжевый", "красный"};

const Type kumir_colour = {.kind = TYPE_INTEGER,
                           .name = "цвет",
                           .bits = 32,
                           .high = COUNT_OF(COLOUR_NAMES) - 1,
                           .labels = COLOUR_NAMES};

// The checker has listed the program's performers, so the run starts with their world.
static World *world_of(const Call *call) {
    return machine_world(call->machine);
}

// Робот.

static const FieldCell *cell_of(const Call *call) {
    const RobotField *field = &world_of(call)->field;
    return field_cell(field, field->robot);
}

static bool walk(Call *call) {
    return robot_walk(world_of(call), (Bearing)call->native->variant);
}

static bool paint(Call *call) {
    return robot_paint(world_of(call));
}

static bool is_walled(Call *call) {
    const RobotField *field = &world_of(call)->field;
    return native_return(
        call, value_bool(field_has_wall(field, field->robot, (Bearing)call->native->variant)));
}

static bool is_free(Call *call) {
    is_walled(call);
    return native_return(call, value_bool(!call->result.integer));
}

static bool has_paint(Call *call) {
    return native_return(call, value_bool(cell_of(call)->is_painted == call->native->variant));
}

static bool radiation(Call *call) {
    return native_return(call, value_real(cell_of(call)->radiation));
}

static bool temperature(Call *call) {
    return native_return(call, value_integer((int64_t)cell_of(call)->temperature));
}

// Черепаха and Чертежник. A row's variant is its performer, negated for the opposite command.

static Pen *pen_of(const Call *call) {
    World *world = world_of(call);
    int variant = call->native->variant;
    bool is_turtle = (variant < 0 ? -variant : variant) == PERFORMER_TURTLE;
    for (size_t i = 0; i < world->pens.count; i++)
        if (world->pens.items[i]->has_heading == is_turtle)
            return world->pens.items[i];
    return pen_new(world, (Point){0, is_turtle}, false);
}

static double signed_argument(const Call *call) {
    return call->native->variant < 0 ? -call->arguments[0].real : call->arguments[0].real;
}

static bool lower(Call *call) {
    Pen *pen = pen_of(call);
    if (!pen)
        return false;
    return pen_lower(world_of(call), pen, call->native->variant > 0);
}

static bool advance(Call *call) {
    Pen *pen = pen_of(call);
    if (!pen)
        return false;
    return pen_advance(world_of(call), pen, signed_argument(call));
}

static bool turn(Call *call) {
    Pen *pen = pen_of(call);
    if (!pen)
        return false;
    return pen_turn(world_of(call), pen, signed_argument(call));
}

static bool go_to(Call *call) {
    Pen *pen = pen_of(call);
    if (!pen)
        return false;
    return pen_go(world_of(call), pen, (Point){call->arguments[0].real, call->arguments[1].real});
}

static bool go_by(Call *call) {
    Pen *pen = pen_of(call);
    if (!pen)
        return false;
    return pen_go(
        world_of(call), pen,
        (Point){pen->place.x + call->arguments[0].real, pen->place.y + call->arguments[1].real});
}

static bool choose_ink(Call *call) {
    uint64_t colour = (uint64_t)call->arguments[0].integer;
    if (colour >= COUNT_OF(INKS))
        return fault(call->machine, FAULT_VALUE,
                     tr(machine_job(call->machine), "there is no such colour"));
    Pen *pen = pen_of(call);
    if (pen)
        utf8_copy(pen->ink.name, sizeof pen->ink.name, INKS[colour]);
    return pen != NULL;
}

static bool inscribe(Call *call) {
    Job *job = machine_job(call->machine);
    double width = call->arguments[0].real;
    if (width <= 0)
        return fault(call->machine, FAULT_VALUE, tr(job, "a text's width must be above zero"));
    Pen *pen = pen_of(call);
    if (!pen)
        return false;
    Text text = {.job = job};
    string_to_text(as_string(call->arguments[1]), &text);
    bool is_written = pen_mark(world_of(call), pen,
                               (Mark){MARK_TEXT, .at = pen->place, .text = text_string(&text)});
    text_free(&text);
    if (!is_written)
        return false;
    return pen_jump(world_of(call), pen, (Point){pen->place.x + width, pen->place.y});
}

// Водолей and Кузнечик.

enum { A, B, C };
#define POURING(from, to) ((from) * (THE_RIVER + 1) + (to))

static bool pour(Call *call) {
    size_t variant = (size_t)call->native->variant;
    return vessels_pour(world_of(call), variant / (THE_RIVER + 1), variant % (THE_RIVER + 1));
}

static bool vessel_size(Call *call) {
    return native_return(call, value_integer(world_of(call)->vessels.sizes[call->native->variant]));
}

static bool vessel_contents(Call *call) {
    return native_return(call,
                         value_integer(world_of(call)->vessels.contents[call->native->variant]));
}

static bool hop(Call *call) {
    return grasshopper_hop(world_of(call), call->arguments[0].integer);
}

static bool recolour(Call *call) {
    return grasshopper_recolour(world_of(call));
}

#define COMMAND(NAME, RUN, VARIANT, SIGNATURE)                                                     \
    { .name = (NAME), .run = (RUN), .variant = (VARIANT), .detail = (SIGNATURE) }

const Native kumir_robot[] = {
    COMMAND("влево", walk, TO_LEFT, "()"),
    COMMAND("вправо", walk, TO_RIGHT, "()"),
    COMMAND("вниз", walk, TO_BELOW, "()"),
    COMMAND("вверх", walk, TO_ABOVE, "()"),
    COMMAND("закрасить", paint, 0, "()"),
    COMMAND("слева стена", is_walled, TO_LEFT, "() -> лог"),
    COMMAND("справа стена", is_walled, TO_RIGHT, "() -> лог"),
    COMMAND("снизу стена", is_walled, TO_BELOW, "() -> лог"),
    COMMAND("сверху стена", is_walled, TO_ABOVE, "() -> лог"),
    COMMAND("слева свободно", is_free, TO_LEFT, "() -> лог"),
    COMMAND("справа свободно", is_free, TO_RIGHT, "() -> лог"),
    COMMAND("снизу свободно", is_free, TO_BELOW, "() -> лог"),
    COMMAND("сверху свободно", is_free, TO_ABOVE, "() -> лог"),
    COMMAND("клетка закрашена", has_paint, true, "() -> лог"),
    COMMAND("клетка чистая", has_paint, false, "() -> лог"),
    COMMAND("радиация", radiation, 0, "() -> вещ"),
    COMMAND("температура", temperature, 0, "() -> цел"),
    {0},
};

enum { TAIL = PERFORMER_TURTLE, QUILL = PERFORMER_DRAUGHTSMAN };

const Native kumir_turtle[] = {
    COMMAND("опустить хвост", lower, TAIL, "()"),
    COMMAND("поднять хвост", lower, -TAIL, "()"),
    COMMAND("вперед", advance, TAIL, "(вещ)"),
    COMMAND("назад", advance, -TAIL, "(вещ)"),
    COMMAND("влево", turn, TAIL, "(вещ)"),
    COMMAND("вправо", turn, -TAIL, "(вещ)"),
    COMMAND("выбрать чернила", choose_ink, TAIL, "(цвет)"),
    {0},
};

const Native kumir_draughtsman[] = {
    COMMAND("опустить перо", lower, QUILL, "()"),
    COMMAND("поднять перо", lower, -QUILL, "()"),
    COMMAND("сместиться в точку", go_to, QUILL, "(вещ, вещ)"),
    COMMAND("сместиться на вектор", go_by, QUILL, "(вещ, вещ)"),
    COMMAND("выбрать чернила", choose_ink, QUILL, "(цвет)"),
    COMMAND("написать", inscribe, QUILL, "(вещ, лит)"),
    {0},
};

const Native kumir_pourer[] = {
    COMMAND("наполни A", pour, POURING(THE_RIVER, A), "()"),
    COMMAND("наполни B", pour, POURING(THE_RIVER, B), "()"),
    COMMAND("наполни C", pour, POURING(THE_RIVER, C), "()"),
    COMMAND("вылей A", pour, POURING(A, THE_RIVER), "()"),
    COMMAND("вылей B", pour, POURING(B, THE_RIVER), "()"),
    COMMAND("вылей C", pour, POURING(C, THE_RIVER), "()"),
    COMMAND("перелей из A в B", pour, POURING(A, B), "()"),
    COMMAND("перелей из A в C", pour, POURING(A, C), "()"),
    COMMAND("перелей из B в A", pour, POURING(B, A), "()"),
    COMMAND("перелей из B в C", pour, POURING(B, C), "()"),
    COMMAND("перелей из C в A", pour, POURING(C, A), "()"),
    COMMAND("перелей из C в B", pour, POURING(C, B), "()"),
    COMMAND("размер A", vessel_size, A, "() -> цел"),
    COMMAND("размер B", vessel_size, B, "() -> цел"),
    COMMAND("размер C", vessel_size, C, "() -> цел"),
    COMMAND("в сосуде A", vessel_contents, A, "() -> цел"),
    COMMAND("в сосуде B", vessel_contents, B, "() -> цел"),
    COMMAND("в сосуде C", vessel_contents, C, "() -> цел"),
    {0},
};

const Native kumir_grasshopper[] = {COMMAND("перекрасить", recolour, 0, "()"), {0}};
const Native kumir_hop = {.name = "вперед назад", .run = hop};
