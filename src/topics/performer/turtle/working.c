// The turtle's working: the corners, the picture, and the count.
//
// Rectangles are counted by their sides, as on the board. That is shown only if it agrees with the
// exact count, which it may not when sides coincide; any other figure is counted by columns.
#include <math.h>
#include <stdlib.h>

#include "topics/performer/turtle/turtle.h"

enum { MOST_CORNERS = 14, MOST_ROWS = 24, MOST_BOXES = 4 };

static const char *spell_decimal(Arena *arena, double value) {
    int64_t hundredths = llround(fabs(value) * 100);
    return arena_format(arena, "≈%s%lld%s%02d", value < 0 ? "−" : "", (long long)(hundredths / 100),
                        arena->job->locale == LOCALE_RUSSIAN ? "," : ".", (int)(hundredths % 100));
}

const char *spell_trig(Arena *arena, Trig number) {
    Surd surd;
    if (!trig_as_surd(number, &surd))
        return spell_decimal(arena, number.value);
    const char *text = surd.whole || !surd.times ? spell_integer(arena, surd.whole) : "";
    if (surd.times) {
        const char *sign = surd.times < 0 ? "−" : "+";
        text = arena_format(arena, "%s%s%s√%d", text, surd.whole || surd.times < 0 ? sign : "",
                            llabs(surd.times) == 1 ? "" : spell_integer(arena, llabs(surd.times)),
                            surd.root);
    }
    if (surd.denominator == 1)
        return text;
    return arena_format(arena, surd.whole && surd.times ? "(%s)/%d" : "%s/%d", text,
                        surd.denominator);
}

static const char *spell_place(Arena *arena, PlanePlace place) {
    return arena_format(arena, "(%s; %s)", spell_trig(arena, place.x), spell_trig(arena, place.y));
}

static void tell_corners(TurtleTask *task, int figure, Working *working) {
    Job *job = working->job;
    Arena *arena = &task->arena;
    const char *path = "";
    const Stroke *last = NULL;
    int corners = 0;
    for (size_t i = 0; i < task->track.strokes.count; i++) {
        const Stroke *stroke = &task->track.strokes.items[i];
        if (stroke->figure != figure)
            continue;
        if (corners++ == MOST_CORNERS) {
            path = list_more(arena, path, " → ", "…");
            break;
        }
        if (!last || !place_same(last->to, stroke->from))
            path = list_more(arena, path, ", ", spell_place(arena, stroke->from));
        path = list_more(arena, path, " → ", spell_place(arena, stroke->to));
        last = stroke;
    }
    if (task->track.figures == 1)
        working_say(working, tr(job, "The turtle's path: %s."), path);
    else
        working_say(working, tr(job, "Figure %d: %s."), figure + 1, path);
}

typedef struct {
    IntegerRange xs, ys;
} Box;

// Whether the figure is a whole rectangle along the grid's lines, and nothing more.
static bool as_box(const Plane *plane, int figure, Box *box) {
    *box = (Box){{INT64_MAX, INT64_MIN}, {INT64_MAX, INT64_MIN}};
    for (size_t i = 0; i < plane->arcs.count; i++) {
        const Arc *arc = &plane->arcs.items[i];
        if (!(arc->lines >> figure & 1))
            continue;
        PlanePlace from = plane_place(plane, arc->from);
        bool is_outline = (arc->left ^ plane->arcs.items[i ^ 1].left) >> figure & 1;
        int64_t x, y;
        if (!is_outline || arc->heading % 90 || !trig_is_whole(from.x, &x) ||
            !trig_is_whole(from.y, &y))
            return false;
        range_cover(&box->xs, (IntegerRange){x, x});
        range_cover(&box->ys, (IntegerRange){y, y});
    }
    for (size_t i = 0; i < plane->arcs.count; i++) {
        const Arc *arc = &plane->arcs.items[i];
        PlanePlace from = plane_place(plane, arc->from);
        IntegerRange across = arc->heading % 180 ? box->xs : box->ys;
        int64_t line = llround(arc->heading % 180 ? from.x.value : from.y.value);
        if (arc->lines >> figure & 1 && line != across.low && line != across.high)
            return false;
    }
    return true;
}

// The box's measure, and in *line how it is found.
static int64_t measure_box(TurtleTask *task, Box box, const char **line) {
    Arena *arena = &task->arena;
    long long width = box.xs.high - box.xs.low, height = box.ys.high - box.ys.low;
    PointRule rule = task->selection.rule;
    int64_t value = width * height;
    const char *how = arena_format(arena, "%lld·%lld", width, height);
    if (task->measure == MEASURE_PERIMETER ||
        (task->measure == MEASURE_POINTS && rule > POINTS_CLOSED)) {
        value = 2 * (width + height);
        how = arena_format(arena, "2·(%lld+%lld)", width, height);
    } else if (task->measure == MEASURE_POINTS) {
        int ends = rule == POINTS_CLOSED ? 1 : -1;
        const char *sign = ends > 0 ? "+" : "−";
        value = (width + ends) * (height + ends);
        how = arena_format(arena, "(%lld%s1)·(%lld%s1)", width, sign, height, sign);
    }
    *line =
        arena_format(arena, "%s ≤ x ≤ %s, %s ≤ y ≤ %s: %s = %s", spell_integer(arena, box.xs.low),
                     spell_integer(arena, box.xs.high), spell_integer(arena, box.ys.low),
                     spell_integer(arena, box.ys.high), how, spell_integer(arena, value));
    return value;
}

static void say_box_rule(const TurtleTask *task, Working *working) {
    Job *job = working->job;
    if (task->measure != MEASURE_POINTS)
        return;
    if (task->selection.rule == POINTS_CLOSED)
        working_say(working, tr(job, "A side of length a has a+1 whole points, with its ends."));
    else if (task->selection.rule < POINTS_CLOSED)
        working_say(working, tr(job, "A side of length a has a−1 whole points, without its ends."));
    else
        working_say(
            working,
            tr(job, "A rectangle's border has as many whole points as its perimeter is long."));
}

static bool explain_by_boxes(TurtleTask *task, Working *working) {
    Job *job = working->job;
    Region region = task->selection.region;
    int count = task->track.figures;
    Box boxes[MOST_BOXES], common = {{INT64_MIN, INT64_MAX}, {INT64_MIN, INT64_MAX}};
    bool is_clipped = task->selection.xs.low != INT64_MIN || task->selection.xs.high != INT64_MAX;
    if (count > MOST_BOXES || task->measure > MEASURE_PERIMETER || is_clipped)
        return false;
    for (int i = 0; i < count; i++) {
        if (!as_box(&task->plane, i, &boxes[i]))
            return false;
        common =
            (Box){range_overlap(common.xs, boxes[i].xs), range_overlap(common.ys, boxes[i].ys)};
    }
    if (common.xs.low >= common.xs.high || common.ys.low >= common.ys.high)
        return false;
    const char *shared_line, *first_line, *second_line;
    long long shared = measure_box(task, common, &shared_line);
    if (count == 1 || region == REGION_INTERSECTION) {
        if (shared != task->result || task->selection.rule == POINTS_CROSS)
            return false;
        say_box_rule(task, working);
        working_say(working,
                    count == 1 ? tr(job, "The figure is the rectangle %s.")
                               : tr(job, "The intersection is the rectangle %s."),
                    shared_line);
        return true;
    }
    long long first = measure_box(task, boxes[0], &first_line),
              second = measure_box(task, boxes[1], &second_line);
    if (count > 2 || region != REGION_UNION || first + second - shared != task->result)
        return false;
    say_box_rule(task, working);
    working_say(working, tr(job, "The first rectangle is %s."), first_line);
    working_say(working, tr(job, "The second rectangle is %s."), second_line);
    working_say(working, tr(job, "The intersection is the rectangle %s."), shared_line);
    working_say(
        working,
        tr(job,
           "We add the two and take away the intersection, which does not belong there twice: %lld+%lld−%lld = %lld."),
        first, second, shared, (long long)task->result);
    return true;
}

static const char *spell_range(Arena *arena, IntegerRange range) {
    if (range.low == range.high)
        return spell_integer(arena, range.low);
    return arena_format(arena, "%s…%s", spell_integer(arena, range.low),
                        spell_integer(arena, range.high));
}

// How many runs from `start` on belong to its column.
static size_t column_size(const PointSet *points, size_t start) {
    size_t end = start;
    while (end < points->runs.count && points->runs.items[end].x == points->runs.items[start].x)
        end++;
    return end - start;
}

static bool repeats_column(const PointSet *points, size_t start, size_t size) {
    const PointRun *runs = points->runs.items + start;
    if (column_size(points, start + size) != size || runs[size].x != runs[0].x + 1)
        return false;
    for (size_t i = 0; i < size; i++) {
        if (runs[i].ys.low != runs[size + i].ys.low || runs[i].ys.high != runs[size + i].ys.high)
            return false;
    }
    return true;
}

static void explain_by_columns(TurtleTask *task, Working *working) {
    Job *job = working->job;
    Arena *arena = &task->arena;
    const PointSet *points = &task->points;
    if (points->count == 0) {
        working_say(working, tr(job, "No point with whole coordinates fits."));
        return;
    }
    working_say(working, tr(job, "We count the points column by column."));
    const Column columns[] = {{"x", ALIGN_RIGHT}, {"y"}, {tr(job, "points"), ALIGN_RIGHT}};
    working_table(working, columns, COUNT_OF(columns));
    const char *sum = "";
    int64_t left = points->count;
    for (size_t start = 0, row = 0; left > 0 && row < MOST_ROWS; row++) {
        size_t size = column_size(points, start);
        IntegerRange xs = {points->runs.items[start].x, points->runs.items[start].x};
        for (; repeats_column(points, start, size); start += size)
            xs.high++;
        const char *ys = "";
        long long height = 0, width = xs.high - xs.low + 1;
        for (; size > 0; size--, start++) {
            IntegerRange run = points->runs.items[start].ys;
            ys = list_more(arena, ys, ", ", spell_range(arena, run));
            height += run.high - run.low + 1;
        }
        const char *total = spell_integer(arena, width * height);
        sum = list_more(arena, sum, "+", total);
        if (width > 1)
            total = arena_format(arena, "%lld·%lld = %s", width, height, total);
        working_row(working, (const char *[]){spell_range(arena, xs), ys, total});
        left -= width * height;
    }
    if (left > 0) {
        working_fold(working, tr(job, "points in the other columns: %lld"), (long long)left);
        sum = list_more(arena, sum, "+", spell_integer(arena, left));
    }
    if (strchr(sum, '+'))
        working_say(working, tr(job, "In all: %s = %lld."), sum, (long long)points->count);
}

static const char *spell_result(TurtleTask *task) {
    const char *exact = spell_trig(&task->arena, task->exact);
    if (!strstr(exact, "√"))
        return exact;
    return arena_format(&task->arena, "%s %s", exact,
                        spell_decimal(&task->arena, task->exact.value));
}

static void explain_by_border(TurtleTask *task, Working *working) {
    Job *job = working->job;
    Arena *arena = &task->arena;
    const char *corners = "", *lengths = "";
    for (size_t i = 0; i < task->border.count && i <= MOST_ROWS; i++) {
        const Side *side = &task->border.items[i];
        bool is_cut = i == MOST_ROWS;
        corners = list_more(arena, corners, side->starts_loop ? "; " : ", ",
                            is_cut ? "…" : spell_place(arena, side->from));
        lengths = list_more(arena, lengths, " + ", is_cut ? "…" : spell_trig(arena, side->length));
    }
    if (task->border.count == 0) {
        working_say(working, tr(job, "The region is empty."));
        return;
    }
    working_say(working, tr(job, "The region's corners, in order: %s."), corners);
    if (task->measure == MEASURE_PERIMETER)
        working_say(working, tr(job, "Its sides add up to %s = %s."), lengths, spell_result(task));
    else
        working_say(working,
                    tr(job, "The area is half the sum of x₁·y₂−x₂·y₁ over all the sides: %s."),
                    spell_result(task));
}

static void explain_pieces(TurtleTask *task, Working *working) {
    Job *job = working->job;
    size_t count = task->pieces.areas.count;
    working_say(
        working,
        tr_plural(job, count, "The lines enclose %zu piece.", "The lines enclose %zu pieces."),
        count);
    if (task->measure == MEASURE_PIECES)
        return;
    const char *areas = "";
    for (size_t i = 0; i < count; i++) {
        if (i < MOST_ROWS || i + 1 == count)
            areas = list_more(&task->arena, areas, i > MOST_ROWS ? ", …, " : ", ",
                              spell_trig(&task->arena, task->pieces.areas.items[i]));
    }
    working_say(working, tr(job, "Their areas, in rising order: %s."), areas);
}

void turtle_explain(TurtleTask *task, Working *working) {
    Job *job = working->job;
    if (!turtle_trace_border(task))
        return;
    for (int i = 0; i < task->track.figures; i++)
        tell_corners(task, i, working);
    turtle_picture(task, working);
    if (explain_by_boxes(task, working))
        return;
    if (task->measure == MEASURE_POINTS)
        explain_by_columns(task, working);
    else if (task->measure <= MEASURE_PERIMETER)
        explain_by_border(task, working);
    else if (task->measure == MEASURE_LENGTH)
        working_say(working, tr(job, "We add up the lines, taking once what is drawn twice: %s."),
                    spell_result(task));
    else
        explain_pieces(task, working);
    int64_t whole;
    if (!trig_is_whole(task->exact, &whole))
        working_say(working, tr(job, "Rounded as the task says, this is %lld."),
                    (long long)task->result);
}
