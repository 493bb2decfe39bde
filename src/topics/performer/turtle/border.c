// Follows a region's border, and joins its arcs into sides.
#include "topics/performer/turtle/turtle.h"

static size_t next_border_arc(const TurtleTask *task, size_t vertex, const bool *is_walked) {
    const Plane *plane = &task->plane;
    size_t arc = plane->vertices.items[vertex].first_arc;
    while (arc != NO_ARC &&
           (is_walked[arc] || !region_has_border(plane, task->selection.region, arc)))
        arc = plane->arcs.items[arc].sibling;
    return arc;
}

static bool trace_loop(TurtleTask *task, size_t arc, bool *is_walked) {
    const Plane *plane = &task->plane;
    size_t first = task->border.count;
    for (; arc != NO_ARC; arc = next_border_arc(task, plane->arcs.items[arc].to, is_walked)) {
        const Arc *step = &plane->arcs.items[arc];
        Side side = {plane_place(plane, step->from), step->heading, step->length,
                     task->border.count == first};
        Side *last = side.starts_loop ? NULL : &task->border.items[task->border.count - 1];
        is_walked[arc] = true;
        if (last && last->heading == side.heading)
            last->length = trig_add(last->length, side.length);
        else if (!LIST_PUSH(plane->job, &task->border, side))
            return false;
    }
    // The walk may have begun in the middle of a side.
    Side *start = &task->border.items[first], *end = &task->border.items[task->border.count - 1];
    if (start != end && start->heading == end->heading) {
        start->from = end->from;
        start->length = trig_add(start->length, end->length);
        task->border.count--;
    }
    return true;
}

bool turtle_trace_border(TurtleTask *task) {
    const Plane *plane = &task->plane;
    bool *is_walked = arena_alloc_array(&task->arena, plane->arcs.count, sizeof *is_walked);
    task->border.count = 0;
    for (size_t arc = 0; is_walked && arc < plane->arcs.count; arc++) {
        if (!is_walked[arc] && region_has_border(plane, task->selection.region, arc))
            trace_loop(task, arc, is_walked);
    }
    return !job_failed(plane->job);
}
