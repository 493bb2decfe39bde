// Strokes are cut wherever they meet. Walking round a figure with the far away on the right then
// gives its outline, and the outlines tell which figures lie on each side of every arc.
#include "topics/performer/turtle/plane.h"

#include "core/limits.h"

typedef LIST(Trig) Distances;

PlanePlace place_moved(PlanePlace from, int heading, Trig distance) {
    return (PlanePlace){trig_add(from.x, trig_multiply(distance, trig_cosine(heading))),
                        trig_add(from.y, trig_multiply(distance, trig_sine(heading)))};
}

bool place_same(PlanePlace one, PlanePlace other) {
    bool is_unsure = false;
    return trig_compare(one.x, other.x, &is_unsure) == 0 &&
           trig_compare(one.y, other.y, &is_unsure) == 0;
}

static int compare(Plane *plane, Trig left, Trig right) {
    return trig_compare(left, right, &plane->is_unsure);
}

// How far the place is from `origin` in the direction of the heading.
static Trig ahead(PlanePlace origin, int heading, PlanePlace place) {
    return trig_add(trig_multiply(trig_subtract(place.x, origin.x), trig_cosine(heading)),
                    trig_multiply(trig_subtract(place.y, origin.y), trig_sine(heading)));
}

static Trig to_the_left(PlanePlace origin, int heading, PlanePlace place) {
    return ahead(origin, heading + 90, place);
}

static bool is_on_stroke(Plane *plane, const Stroke *stroke, Trig distance) {
    return compare(plane, distance, trig_whole(0)) >= 0 &&
           compare(plane, distance, trig_whole(stroke->length)) <= 0;
}

// How far along the stroke's line the other's line crosses it. They are not parallel.
static Trig crossing(const Stroke *stroke, const Stroke *other) {
    return trig_divide(to_the_left(other->from, other->heading, stroke->from),
                       trig_sine(other->heading - stroke->heading));
}

static bool add_cut(Plane *plane, const Stroke *stroke, Trig distance, Distances *cuts) {
    if (!is_on_stroke(plane, stroke, distance))
        return true;
    return LIST_PUSH(plane->job, cuts, distance);
}

static bool add_meetings(Plane *plane, const Stroke *stroke, const Stroke *other, Distances *cuts) {
    if ((stroke->heading - other->heading) % 180 != 0) {
        if (!is_on_stroke(plane, other, crossing(other, stroke)))
            return true;
        return add_cut(plane, stroke, crossing(stroke, other), cuts);
    }
    Trig aside = to_the_left(stroke->from, stroke->heading, other->from);
    if (compare(plane, aside, trig_whole(0)) != 0)
        return true;
    if (!add_cut(plane, stroke, ahead(stroke->from, stroke->heading, other->from), cuts))
        return false;
    return add_cut(plane, stroke, ahead(stroke->from, stroke->heading, other->to), cuts);
}

static bool find_vertex(Plane *plane, PlanePlace place, size_t *vertex) {
    for (*vertex = 0; *vertex < plane->vertices.count; ++*vertex) {
        const PlanePlace *known = &plane->vertices.items[*vertex].place;
        if (known->x.residues[0] == place.x.residues[0] && place_same(*known, place))
            return true;
    }
    if (*vertex == LIMIT_TURTLE_CROSSINGS)
        return fail(plane->job, STATUS_LIMIT,
                    tr(plane->job, "the lines meet in over %d points, which is the limit"),
                    LIMIT_TURTLE_CROSSINGS);
    return LIST_PUSH(plane->job, &plane->vertices, (Vertex){place, NO_ARC});
}

static bool add_arc(Plane *plane, Arc arc) {
    Vertex *start = &plane->vertices.items[arc.from];
    for (size_t i = start->first_arc; i != NO_ARC; i = plane->arcs.items[i].sibling) {
        if (plane->arcs.items[i].to == arc.to) {
            plane->arcs.items[i].lines |= arc.lines;
            return true;
        }
    }
    arc.sibling = start->first_arc;
    start->first_arc = plane->arcs.count;
    return LIST_PUSH(plane->job, &plane->arcs, arc);
}

static bool add_pieces(Plane *plane, const Stroke *stroke, Distances *cuts) {
    trig_sort(cuts->items, cuts->count);
    Figures lines = (Figures)1 << stroke->figure;
    int back = (stroke->heading + 180) % 360;
    size_t from = 0, to = 0;
    for (size_t i = 0; i < cuts->count; i++, from = to) {
        if (!find_vertex(plane, place_moved(stroke->from, stroke->heading, cuts->items[i]), &to))
            return false;
        if (i == 0 || from == to)
            continue;
        Trig length = trig_subtract(cuts->items[i], cuts->items[i - 1]);
        if (!add_arc(plane, (Arc){from, to, NO_ARC, stroke->heading, length, lines}) ||
            !add_arc(plane, (Arc){to, from, NO_ARC, back, length, lines}))
            return false;
    }
    return true;
}

static bool cut_strokes(Plane *plane, const Track *track) {
    Distances cuts = {0};
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < track->strokes.count; i++) {
        const Stroke *stroke = &track->strokes.items[i];
        cuts.count = 0;
        // A stroke meets itself at its two ends.
        for (size_t j = 0; is_sound && j < track->strokes.count; j++)
            is_sound = add_meetings(plane, stroke, &track->strokes.items[j], &cuts);
        if (is_sound)
            is_sound = add_pieces(plane, stroke, &cuts);
    }
    job_free(plane->job, cuts.items);
    return is_sound;
}

// The first arc from the vertex that one meets on turning anticlockwise from the heading.
static size_t first_anticlockwise(const Plane *plane, size_t vertex, int heading, Figures along) {
    size_t best = NO_ARC;
    int least = 360;
    for (size_t i = plane->vertices.items[vertex].first_arc; i != NO_ARC;
         i = plane->arcs.items[i].sibling) {
        int angle = (plane->arcs.items[i].heading - heading + 359) % 360;
        if ((plane->arcs.items[i].lines & along) && angle < least) {
            least = angle;
            best = i;
        }
    }
    return best;
}

size_t plane_turn_right(const Plane *plane, size_t arc, Figures along) {
    const Arc *back = &plane->arcs.items[arc ^ 1];
    return first_anticlockwise(plane, back->from, back->heading, along);
}

// Marks the arcs that have the far away on their right.
static void walk_outline(Plane *plane, Figures figure, bool *is_outer) {
    size_t leftmost = SIZE_MAX;
    for (size_t i = 0; i < plane->arcs.count; i++) {
        const Arc *arc = &plane->arcs.items[i];
        is_outer[i] = false;
        if (!(arc->lines & figure))
            continue;
        if (leftmost == SIZE_MAX ||
            plane_place(plane, arc->from).x.value < plane_place(plane, leftmost).x.value)
            leftmost = arc->from;
    }
    for (size_t arc = first_anticlockwise(plane, leftmost, 180, figure); !is_outer[arc];
         arc = plane_turn_right(plane, arc, figure))
        is_outer[arc] = true;
}

// For a place off the outline: whether a ray downwards crosses that an odd number of times.
static bool is_enclosed(Plane *plane, const bool *is_outer, PlanePlace place) {
    bool is_inside = false;
    for (size_t i = 0; i < plane->arcs.count; i++) {
        if (!is_outer[i])
            continue;
        const Arc *arc = &plane->arcs.items[i];
        PlanePlace from = plane_place(plane, arc->from);
        bool starts_left = compare(plane, from.x, place.x) <= 0;
        bool ends_left = compare(plane, plane_place(plane, arc->to).x, place.x) <= 0;
        if (starts_left == ends_left)
            continue;
        int side = compare(plane, to_the_left(from, arc->heading, place), trig_whole(0));
        is_inside ^= (side > 0) == starts_left;
    }
    return is_inside;
}

static void mark_inside(Plane *plane, Figures figure, const bool *is_outer) {
    Trig half = trig_cosine(60);
    for (size_t i = 0; i < plane->arcs.count; i += 2) {
        Arc *arc = &plane->arcs.items[i], *back = arc + 1;
        bool on_left = !is_outer[i + 1], on_right = !is_outer[i];
        if (on_left && on_right && !(arc->lines & figure)) {
            PlanePlace middle = place_moved(plane_place(plane, arc->from), arc->heading,
                                            trig_multiply(arc->length, half));
            on_left = on_right = is_enclosed(plane, is_outer, middle);
        }
        arc->left |= on_left ? figure : 0;
        back->left |= on_right ? figure : 0;
    }
}

bool plane_build(Job *job, const Track *track, Plane *plane) {
    *plane = (Plane){.job = job, .figures = track->figures};
    if (!cut_strokes(plane, track))
        return false;
    bool *is_outer = job_alloc_array(job, plane->arcs.count + 1, sizeof *is_outer);
    if (!is_outer)
        return false;
    for (int i = 0; i < track->figures; i++) {
        walk_outline(plane, (Figures)1 << i, is_outer);
        mark_inside(plane, (Figures)1 << i, is_outer);
    }
    job_free(job, is_outer);
    return true;
}

void plane_free(Plane *plane) {
    job_free(plane->job, plane->vertices.items);
    job_free(plane->job, plane->arcs.items);
}
