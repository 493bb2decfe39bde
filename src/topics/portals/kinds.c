// Tasks on the portals for worksheets.
#include "topics/portals/portals.h"

// A map that follows some order of the planets has no conflict. In half of the maps, one portal
// then changes hands, which mostly makes one.
static bool conflict(Draw *draw) {
    int planets = by_level(draw, 4, 5, 7), order[] = {0, 1, 2, 3, 4, 5, 6};
    random_shuffle(draw->data, order, (size_t)planets, sizeof *order);
    int changed = draw_between(draw, 1, planets * (planets - 1));
    const char *map = draw_format(draw, "%d\n", planets);
    int portals = 0;
    for (int from = 0; from < planets; from++) {
        for (int to = from + 1; to < planets; to++) {
            portals++;
            bool is_red = (order[from] < order[to]) != (portals == changed);
            map =
                draw_format(draw, "%s%c%s", map, is_red ? 'r' : 'b', to + 1 == planets ? "\n" : "");
        }
    }
    given_set(draw_form(draw, &PORTALS_FORM), EXERCISE, map);
    draw->task.listing = map;
    draw->task.question = tr(
        draw->job,
        "Answer no if some planet can be reached from another both by r portals alone and by b portals alone, and yes otherwise.");
    return draw_state(
        draw, "%s",
        tr(draw->job,
           "Each planet has a portal to every planet with a higher number. After the number of planets, "
           "line i gives the owners, r or b, of the portals from planet i:"));
}

const DrawKind PORTALS_KINDS[] = {{"conflict", TRANSLATABLE("a conflict of portals"), 1, conflict},
                                  {0}};
