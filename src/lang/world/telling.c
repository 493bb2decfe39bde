#include "lang/world/telling.h"

#include <math.h>

#include "lang/runtime/real.h"
#include "working/phrase.h"

enum { MOST_POINTS_LISTED = 40 };

static double to_thousandths(double number) {
    return nearbyint(number * 1000) / 1000 + 0.0; // which is never -0
}

void world_write_number(Text *text, double number) {
    real_write_shortest(text, to_thousandths(number), false, false);
}

// What is lost to the arithmetic of reals does not count as rounding.
static void add_number(Text *text, double number) {
    text_add(text, fabs(number - to_thousandths(number)) > 1e-6 ? "≈" : "");
    world_write_number(text, number);
}

static const char *spell_point(Arena *arena, Point point) {
    Text text = {.job = arena->job};
    text_add(&text, "(");
    add_number(&text, point.x);
    text_add(&text, ", ");
    add_number(&text, point.y);
    text_add(&text, ")");
    return arena_keep(arena, &text);
}

static void describe_heading(Arena *arena, const Pen *pen, Text *phrase) {
    static const char *const WAYS[] = {
        TRANSLATABLE("now it faces right"), TRANSLATABLE("now it faces up"),
        TRANSLATABLE("now it faces left"), TRANSLATABLE("now it faces down")};
    double angle = pen_angle(pen), quarters = nearbyint(angle / 90);
    if (fabs(angle - 90 * quarters) < 1e-6) {
        text_add(phrase, tr(arena->job, WAYS[(size_t)quarters % COUNT_OF(WAYS)]));
        return;
    }
    Text number = {.job = arena->job};
    add_number(&number, angle);
    text_format(phrase, tr(arena->job, "now it faces %s° anticlockwise from the x axis"),
                arena_keep(arena, &number));
}

static void describe_mark(Arena *arena, const Mark *mark, Text *phrase) {
    const Job *job = arena->job;
    const char *place = spell_point(arena, mark->at);
    switch (mark->kind) {
    case MARK_DOT: text_format(phrase, tr(job, "a dot at %s"), place); break;
    case MARK_RING: text_format(phrase, tr(job, "a circle round %s"), place); break;
    case MARK_TEXT: text_format(phrase, tr(job, "a text at %s"), place); break;
    case MARK_FILL: text_add(phrase, tr(job, "the figure is filled")); break;
    default: text_add(phrase, tr(job, "its drawing is erased")); break;
    }
}

static void describe_pen(const World *world, Text *phrase) {
    Arena arena = {.job = phrase->job};
    const Job *job = arena.job;
    DeedKind kind = world->latest.kind;
    const Pen *pen = world->latest.pen;
    Point start = world->latest.from;
    const char *from = spell_point(&arena, start);
    const char *to = spell_point(&arena, pen->place);
    if (kind == DEED_TURN)
        describe_heading(&arena, pen, phrase);
    else if (kind == DEED_MARK)
        describe_mark(&arena, &world->marks.items[world->marks.count - 1], phrase);
    else if (kind == DEED_LIFT)
        text_add(phrase, pen->is_down ? tr(job, "from now on it draws")
                                      : tr(job, "from now on it does not draw"));
    else if (kind == DEED_ARC && pen->is_down)
        text_format(phrase, tr(job, "an arc from %s to %s"), from, to);
    else if (start.x == pen->place.x && start.y == pen->place.y)
        text_format(phrase, tr(job, "it stays at %s"), to);
    else if (kind == DEED_GO && pen->is_down)
        text_format(phrase, tr(job, "a line from %s to %s"), from, to);
    else
        text_format(phrase, tr(job, "to %s without a line"), to);
    arena_free(&arena);
}

static void describe_robot(const World *world, Text *phrase) {
    text_format(phrase, tr(phrase->job, "the Robot is in row %d, column %d"),
                world->field.robot.y + 1, world->field.robot.x + 1);
}

static void describe_vessels(const World *world, Text *phrase) {
    for (int i = 0; i < VESSEL_COUNT; i++)
        text_format(phrase, "%s%c = %lld", i ? ", " : "", 'A' + i,
                    (long long)world->vessels.contents[i]);
}

static void describe_grasshopper(const World *world, Text *phrase) {
    text_format(phrase, tr(phrase->job, "the Grasshopper is at %lld"),
                (long long)world->grasshopper.place);
}

void world_describe_latest(const World *world, Text *phrase) {
    const Job *job = phrase->job;
    Spot robot = world->field.robot;
    switch (world->latest.kind) {
    case DEED_WALK: describe_robot(world, phrase); break;
    case DEED_PAINT:
        text_format(phrase, tr(job, "the cell in row %d, column %d is painted"), robot.y + 1,
                    robot.x + 1);
        break;
    case DEED_REPAINT: text_add(phrase, tr(job, "this cell was painted already")); break;
    case DEED_POUR: describe_vessels(world, phrase); break;
    case DEED_HOP: describe_grasshopper(world, phrase); break;
    case DEED_RECOLOUR:
        text_format(phrase,
                    grasshopper_is_on_paint(world) ? tr(job, "the point %lld is painted")
                                                   : tr(job, "the point %lld is clean again"),
                    (long long)world->grasshopper.place);
        break;
    default: describe_pen(world, phrase); break;
    }
}

static void start_clause(Text *phrase, size_t start) {
    text_add(phrase, phrase->length > start ? "; " : "");
}

static void describe_plane(const World *world, Text *phrase) {
    const Job *job = phrase->job;
    size_t lines = 0, dots = 0, others = 0, start = phrase->length;
    for (size_t i = 0; i < world->marks.count; i++) {
        MarkKind kind = world->marks.items[i].kind;
        if (!mark_is_visible(world, i))
            continue;
        lines += kind == MARK_LINE;
        dots += kind == MARK_DOT;
        others += kind != MARK_LINE && kind != MARK_DOT;
    }
    if (lines > 0)
        text_format(phrase, tr_plural(job, lines, "%zu line is drawn", "%zu lines are drawn"),
                    lines);
    if (dots > 0) {
        start_clause(phrase, start);
        text_format(phrase, tr_plural(job, dots, "%zu dot is put", "%zu dots are put"), dots);
    }
    if (lines + dots == 0)
        text_add(phrase, others ? tr(job, "no lines are drawn") : tr(job, "nothing is drawn"));
}

static void describe_recoloured(const World *world, Text *phrase) {
    for (size_t i = 0; i < world->recoloured.count && i <= MOST_POINTS_LISTED; i++) {
        text_add(phrase, i ? ", " : "; ");
        text_add(phrase, i ? "" : tr(phrase->job, "painted points: "));
        if (i < MOST_POINTS_LISTED)
            text_add_integer(phrase, world->recoloured.items[i]);
        else
            text_add(phrase, "…");
    }
}

void world_describe(const World *world, Text *phrase) {
    size_t start = phrase->length, painted = world->painted.count;
    if (world->performers & PERFORMER_ROBOT) {
        describe_robot(world, phrase);
        text_add(phrase, "; ");
        text_format(
            phrase,
            tr_plural(phrase->job, painted, "it has painted %zu cell", "it has painted %zu cells"),
            painted);
    }
    if (world->performers & PERFORMERS_WITH_PENS) {
        start_clause(phrase, start);
        describe_plane(world, phrase);
    }
    if (world->performers & PERFORMER_POURER) {
        start_clause(phrase, start);
        describe_vessels(world, phrase);
    }
    if (world->performers & PERFORMER_GRASSHOPPER) {
        start_clause(phrase, start);
        describe_grasshopper(world, phrase);
        describe_recoloured(world, phrase);
    }
}
