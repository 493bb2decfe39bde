// Draws planets in a row, with the r portals arching above them and the b portals below.
#include <math.h>

#include "topics/portals/portals.h"
#include "working/drawing.h"

static const double SPACING = 4.5, ARCH_PER_PLANET = 2;

// The planets that are drawn, and the portals between them.
typedef struct {
    int count;
    int numbers[PORTALS_MOST_DRAWN];
    char gangs[PORTALS_MOST_DRAWN][PORTALS_MOST_DRAWN];
    const Conflict *conflict;
    int digits; // of the largest number
} Excerpt;

static Excerpt excerpt_of(const Map *map) {
    const Conflict *conflict = &map->conflict;
    Excerpt excerpt = {.count = map->planets, .conflict = conflict, .digits = 1};
    if (!map->letters) {
        excerpt = (Excerpt){3,
                            {conflict->first, conflict->middle, conflict->last},
                            {{0, conflict->detour, conflict->direct}, {0, 0, conflict->detour}},
                            conflict,
                            snprintf(NULL, 0, "%d", conflict->last)};
    }
    for (int i = 0; map->letters && i < map->planets; i++) {
        excerpt.numbers[i] = i + 1;
        memcpy(excerpt.gangs[i], map->letters + i * map->planets, (size_t)map->planets);
    }
    return excerpt;
}

static bool in_conflict(const Excerpt *excerpt, int index) {
    int number = excerpt->numbers[index];
    const Conflict *conflict = excerpt->conflict;
    return number == conflict->first || number == conflict->middle || number == conflict->last;
}

static double planet_radius(const Excerpt *excerpt) {
    return 0.55 + excerpt->digits * FIGURE_CHARACTER_WIDTH / 2;
}

static void draw_portal(Drawing *drawing, const Excerpt *excerpt, int from, int to) {
    bool red = excerpt->gangs[from][to] == 'r';
    bool marked = in_conflict(excerpt, from) && in_conflict(excerpt, to);
    double side = red ? -1 : 1, radius = planet_radius(excerpt);
    // Longer portals leave and land nearer the planet's pole, so arrowheads do not pile up.
    double across = radius * 0.85 / (to - from), up = sqrt(radius * radius - across * across);
    Point points[] = {{from * SPACING + across, side * up},
                      {(from + to) * SPACING / 2, side * (up + ARCH_PER_PLANET * (to - from))},
                      {to * SPACING - across, side * up}};
    drawing_add(drawing, SHAPE_CURVE, points, COUNT_OF(points),
                (Shape){.stroke = red ? TONE_RED : TONE_BLUE,
                        .bold = marked,
                        .dashed = excerpt->conflict->first && !marked,
                        .arrow = true});
}

static void draw_map(Drawing *drawing, const Excerpt *excerpt) {
    double radius = planet_radius(excerpt);
    for (int from = 0; from < excerpt->count; from++) {
        for (int to = from + 1; to < excerpt->count; to++)
            draw_portal(drawing, excerpt, from, to);
        Point centre = {from * SPACING, 0};
        Tone fill = in_conflict(excerpt, from) ? TONE_HIGHLIGHT : TONE_PAPER;
        drawing_disc(drawing, centre, radius, (Shape){.stroke = TONE_INK, .fill = fill});
        drawing_label(drawing, centre, arena_format(drawing->arena, "%d", excerpt->numbers[from]),
                      (Shape){.align = ALIGN_CENTRE});
    }
    drawing_label(drawing, (Point){-radius - 1, -1.5}, "r",
                  (Shape){.fill = TONE_RED, .bold = true});
    drawing_label(drawing, (Point){-radius - 1, 1.5}, "b",
                  (Shape){.fill = TONE_BLUE, .bold = true});
}

// A table with a row for each planet that portals leave. The conflict's are in brackets.
static void sketch_map(Text *sketch, const Excerpt *excerpt) {
    int digits = excerpt->digits;
    text_format(sketch, "%*s", digits + 2, "");
    for (int to = 1; to < excerpt->count; to++)
        text_format(sketch, "  %*d", digits, excerpt->numbers[to]);
    for (int from = 0; from + 1 < excerpt->count; from++) {
        text_format(sketch, "\n%*d → ", digits, excerpt->numbers[from]);
        for (int to = 1; to < excerpt->count; to++) {
            bool marked = to > from && in_conflict(excerpt, from) && in_conflict(excerpt, to);
            const char *gap = to + 1 < excerpt->count ? " " : "";
            text_format(sketch, "%*s%c%s", digits, marked ? "[" : "",
                        to > from ? excerpt->gangs[from][to] : ' ', marked ? "]" : gap);
        }
    }
}

void portals_picture(Working *working, const Map *map) {
    if (map->planets < 2 || (!map->letters && map->triples == 0))
        return;
    Excerpt excerpt = excerpt_of(map);
    Drawing drawing = {.arena = &working->scratch};
    Text sketch = {.job = working->job};
    draw_map(&drawing, &excerpt);
    sketch_map(&sketch, &excerpt);
    const char *description =
        tr(working->job, "Planets in a row, with r portals above and b portals below");
    working_figure(working, drawing_finish(&drawing, description, text_string(&sketch)));
    text_free(&sketch);
}
