// Points are counted by columns. The lines cross a column at a few heights, found exactly; between
// two such heights all the points are alike, so one of them is judged for the rest.
#include "topics/performer/turtle/measure.h"

#include <math.h>

#include "topics/performer/common.h"

// An arc that does not point left, prepared for the columns that meet it.
typedef struct {
    const Arc *arc;
    Figures right;
    PlanePlace from;
    Trig slope;
    IntegerRange xs;     // of the columns that meet it
    bool ends_on_column; // it does not pass that last column
    IntegerRange ys; // its whole points in this column; if none, low = high + 1 is just above it
} Barrier;

typedef struct {
    Plane *plane;
    const Selection *selection;
    LIST(Barrier) barriers;
    LIST(const Barrier *) met;
    Integers heights;
} Scan;

static Figures all_figures(const Plane *plane) {
    return (Figures)(((uint64_t)1 << plane->figures) - 1);
}

static bool region_holds(const Plane *plane, Region region, Figures inside) {
    switch (region) {
    case REGION_UNION: return inside != 0;
    case REGION_INTERSECTION: return inside == all_figures(plane);
    case REGION_FIRST: return inside & 1;
    case REGION_SECOND: return inside & 2;
    case REGION_FIRST_ONLY: return inside == 1;
    case REGION_SECOND_ONLY: return inside == 2;
    case REGION_EITHER: return inside == 1 || inside == 2;
    }
    return false;
}

bool region_has_border(const Plane *plane, Region region, size_t arc) {
    return region_holds(plane, region, plane->arcs.items[arc].left) &&
           !region_holds(plane, region, plane->arcs.items[arc ^ 1].left);
}

void plane_extent(const Plane *plane, IntegerRange *xs, IntegerRange *ys) {
    const double slack = 1e-6;
    *xs = *ys = (IntegerRange){INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < 2 * plane->vertices.count; i++) {
        PlanePlace place = plane_place(plane, i / 2);
        IntegerRange *stretch = i % 2 ? ys : xs;
        double value = i % 2 ? place.y.value : place.x.value;
        if (floor(value + slack) < (double)stretch->low)
            stretch->low = (int64_t)floor(value + slack);
        if (ceil(value - slack) > (double)stretch->high)
            stretch->high = (int64_t)ceil(value - slack);
    }
}

static IntegerRange whole_numbers_between(Plane *plane, Trig low, Trig high) {
    Trig negated = trig_subtract(trig_whole(0), low);
    return (IntegerRange){-trig_floor(negated, &plane->is_unsure),
                          trig_floor(high, &plane->is_unsure)};
}

static bool prepare_barriers(Scan *scan) {
    Plane *plane = scan->plane;
    for (size_t i = 0; i < plane->arcs.count; i++) {
        const Arc *arc = &plane->arcs.items[i];
        if (arc->heading > 90 && arc->heading <= 270)
            continue;
        PlanePlace from = plane_place(plane, arc->from), to = plane_place(plane, arc->to);
        Barrier barrier = {arc, plane->arcs.items[i ^ 1].left, from,
                           .xs = whole_numbers_between(plane, from.x, to.x)};
        int64_t last;
        barrier.ends_on_column = trig_is_whole(to.x, &last);
        if (arc->heading == 90)
            barrier.ys = whole_numbers_between(plane, from.y, to.y);
        else
            barrier.slope = trig_divide(trig_sine(arc->heading), trig_cosine(arc->heading));
        if (!LIST_PUSH(plane->job, &scan->barriers, barrier))
            return false;
    }
    return true;
}

static bool point_counts(const Scan *scan, int64_t x, int64_t y) {
    const Plane *plane = scan->plane;
    Region region = scan->selection->region;
    Figures inside = 0, lines = 0, touched = 0;
    bool touches_region = false, touches_rest = false;
    for (size_t i = 0; i < scan->met.count; i++) {
        const Barrier *barrier = scan->met.items[i];
        Figures left = barrier->arc->left, right = barrier->right;
        if (y > barrier->ys.high) {
            if (x < barrier->xs.high || !barrier->ends_on_column)
                inside ^= left ^ right;
        } else if (y >= barrier->ys.low) {
            int sides = region_holds(plane, region, left) + region_holds(plane, region, right);
            lines |= barrier->arc->lines;
            touched |= left | right;
            touches_region |= sides > 0;
            touches_rest |= sides < 2;
        }
    }
    PointRule rule = scan->selection->rule;
    if (!lines)
        return rule <= POINTS_CLOSED && region_holds(plane, region, inside);
    // Figures that only touch still have the points of their borders in common.
    if (region == REGION_INTERSECTION)
        touches_region = touched == all_figures(plane);
    switch (rule) {
    case POINTS_INSIDE: return false;
    case POINTS_INTERIOR: return !touches_rest;
    case POINTS_CLOSED: return touches_region;
    case POINTS_BORDER: return touches_region && touches_rest;
    case POINTS_LINE: return true;
    case POINTS_CROSS: return lines == all_figures(plane);
    }
    return false;
}

static bool meet_barriers(Scan *scan, int64_t x) {
    Job *job = scan->plane->job;
    scan->met.count = scan->heights.count = 0;
    for (size_t i = 0; i < scan->barriers.count; i++) {
        Barrier *barrier = &scan->barriers.items[i];
        if (x < barrier->xs.low || x > barrier->xs.high)
            continue;
        if (barrier->arc->heading != 90) {
            Trig run = trig_subtract(trig_whole(x), barrier->from.x);
            Trig y = trig_add(barrier->from.y, trig_multiply(run, barrier->slope));
            barrier->ys = whole_numbers_between(scan->plane, y, y);
        }
        if (!LIST_PUSH(job, &scan->met, barrier) ||
            !LIST_PUSH(job, &scan->heights, barrier->ys.low) ||
            !LIST_PUSH(job, &scan->heights, barrier->ys.high + 1))
            return false;
    }
    return true;
}

static bool add_run(Scan *scan, PointSet *points, PointRun run) {
    run.ys = range_overlap(run.ys, scan->selection->ys);
    if (run.ys.low > run.ys.high)
        return true;
    points->count += run.ys.high - run.ys.low + 1;
    PointRun *last = points->runs.count ? &points->runs.items[points->runs.count - 1] : NULL;
    if (!last || last->x != run.x || last->ys.high + 1 != run.ys.low)
        return LIST_PUSH(scan->plane->job, &points->runs, run);
    last->ys.high = run.ys.high;
    return true;
}

static bool scan_column(Scan *scan, int64_t x, PointSet *points) {
    if (!meet_barriers(scan, x))
        return false;
    const int64_t *heights = scan->heights.items;
    scan->heights.count = sort_distinct(scan->heights.items, scan->heights.count);
    for (size_t i = 0; i + 1 < scan->heights.count; i++) {
        PointRun run = {x, {heights[i], heights[i + 1] - 1}};
        if (!point_counts(scan, x, run.ys.low))
            continue;
        if (!add_run(scan, points, run))
            return false;
    }
    return true;
}

bool measure_points(Plane *plane, const Selection *selection, PointSet *points) {
    Scan scan = {plane, selection};
    IntegerRange xs, ys;
    plane_extent(plane, &xs, &ys);
    points->runs.count = 0;
    points->count = 0;
    bool is_sound = prepare_barriers(&scan);
    for (int64_t x = xs.low; is_sound && x <= xs.high; x++) {
        if (x >= selection->xs.low && x <= selection->xs.high)
            is_sound = scan_column(&scan, x, points);
    }
    job_free(plane->job, scan.barriers.items);
    job_free(plane->job, scan.met.items);
    job_free(plane->job, scan.heights.items);
    return is_sound;
}

// The arc's term of the shoelace formula.
static Trig swept_area(const Plane *plane, size_t arc) {
    PlanePlace from = plane_place(plane, plane->arcs.items[arc].from);
    PlanePlace to = plane_place(plane, plane->arcs.items[arc].to);
    Trig twice = trig_subtract(trig_multiply(from.x, to.y), trig_multiply(from.y, to.x));
    return trig_multiply(twice, trig_cosine(60));
}

Trig measure_area(const Plane *plane, Region region) {
    Trig area = trig_whole(0);
    for (size_t i = 0; i < plane->arcs.count; i++) {
        if (region_has_border(plane, region, i))
            area = trig_add(area, swept_area(plane, i));
    }
    return area;
}

Trig measure_perimeter(const Plane *plane, Region region) {
    Trig perimeter = trig_whole(0);
    for (size_t i = 0; i < plane->arcs.count; i++) {
        if (region_has_border(plane, region, i))
            perimeter = trig_add(perimeter, plane->arcs.items[i].length);
    }
    return perimeter;
}

Trig measure_length(const Plane *plane) {
    Trig length = trig_whole(0);
    for (size_t i = 0; i < plane->arcs.count; i += 2)
        length = trig_add(length, plane->arcs.items[i].length);
    return length;
}

// A walk with a bounded face on its right goes clockwise, so its shoelace sum is negative.
bool measure_pieces(const Plane *plane, Pieces *pieces) {
    bool *is_walked = job_alloc_array(plane->job, plane->arcs.count + 1, sizeof *is_walked);
    size_t outlines = 0;
    for (size_t start = 0; !job_failed(plane->job) && start < plane->arcs.count; start++) {
        if (is_walked[start])
            continue;
        Trig area = trig_whole(0);
        for (size_t arc = start; !is_walked[arc]; arc = plane_turn_right(plane, arc, ~0U)) {
            is_walked[arc] = true;
            area = trig_subtract(area, swept_area(plane, arc));
        }
        bool is_unsure = false;
        if (trig_compare(area, trig_whole(0), &is_unsure) > 0)
            (void)LIST_PUSH(plane->job, &pieces->areas, area);
        else
            outlines++;
    }
    job_free(plane->job, is_walked);
    trig_sort(pieces->areas.items, pieces->areas.count);
    pieces->is_connected = outlines <= 1;
    return !job_failed(plane->job);
}
