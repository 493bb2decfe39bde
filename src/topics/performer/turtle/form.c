// ЕГЭ 6: what the turtle draws, and its points, area or perimeter.
#include "topics/performer/performer.h"
#include "topics/performer/turtle/turtle.h"

static const char *const MEASURES[] = {"points", "area",    "perimeter", "length",
                                       "pieces", "largest", "smallest",  NULL};
static const char *const REGIONS[] = {"union",      "intersection", "first",  "second",
                                      "first-only", "second-only",  "either", NULL};
static const char *const POINT_RULES[] = {"inside", "interior", "closed", "border",
                                          "line",   "cross",    NULL};
static const char *const QUADRANTS[] = {"1", "2", "3", "4", "non-negative", NULL};
static const char *const FACINGS[] = {"right", "up", "left", "down", NULL};
static const char *const ROUNDINGS[] = {"down", "nearest", "up", NULL};

enum { FACING_UP = 1, ANY_QUADRANT = 5 };

static const Quantity QUANTITIES[] = {
    {"result", 0, TRANSLATABLE("this quantity"), TRANSLATABLE("of this quantity")},
    {0},
};

static void choose_quadrant(Selection *selection, int quadrant) {
    const IntegerRange any = {INT64_MIN, INT64_MAX}, above = {1, INT64_MAX},
                       below = {INT64_MIN, -1}, from_zero = {0, INT64_MAX};
    const IntegerRange xs[] = {above, below, below, above, from_zero, any};
    const IntegerRange ys[] = {above, above, below, below, from_zero, any};
    selection->xs = xs[quadrant];
    selection->ys = ys[quadrant];
}

static TurtleTask *read_task(Job *job, const Given *given) {
    TurtleTask *task = job_alloc(job, sizeof *task);
    if (!task)
        return NULL;
    task->arena.job = task->plane.job = job;
    if (!terms_open(&task->terms, &task->arena, QUANTITIES) ||
        !turtle_parse(given_source(given, "turtle"), &task->terms, &task->program))
        return NULL;
    task->start.heading = 90 * given_choice(given, "facing", FACING_UP);
    task->start.is_lifted = given_has(given, "lifted");
    task->measure = given_choice(given, "measure", MEASURE_POINTS);
    task->rounding = given_choice(given, "round", ROUND_NOT);
    task->selection.region = given_choice(given, "region", REGION_UNION);
    task->selection.rule = given_choice(given, "points", POINTS_INSIDE);
    choose_quadrant(&task->selection, given_choice(given, "quadrant", ANY_QUADRANT));
    if (task->measure != MEASURE_POINTS && given_has(given, "quadrant")) {
        fail(job, STATUS_UNSUPPORTED, tr(job, "only points can be counted in one quadrant"));
        return NULL;
    }
    bool has_unknown = task->program.unknown != NO_TERM;
    if (has_unknown != given_has(given, "where") || (!has_unknown && given_has(given, "find"))) {
        fail(job, STATUS_BAD_INPUT,
             tr(job, "an unknown in the program and a condition on the result go together"));
        advise(job, tr(job, "For example, write Forward x, and the condition result > 1000."));
        return NULL;
    }
    if (!has_unknown)
        return task;
    const char *least =
        arena_format(&task->arena, "min %s", task->terms.items[task->program.unknown].name);
    return inquiry_read(&task->inquiry, &task->terms, given, least) ? task : NULL;
}

static bool draw_figures(TurtleTask *task) {
    Job *job = task->arena.job;
    Region region = task->selection.region;
    bool needs_two = region != REGION_UNION || task->selection.rule == POINTS_CROSS;
    TurtleStart start = task->start;
    if (!turtle_run(&task->program, start, &task->track, &task->spent))
        return false;
    start.parts_at_loops = needs_two && task->track.figures == 1;
    if (start.parts_at_loops && !turtle_run(&task->program, start, &task->track, &task->spent))
        return false;
    if (task->track.figures == 0)
        return fail(job, STATUS_BAD_INPUT, tr(job, "the turtle draws nothing"));
    if ((needs_two && task->track.figures < 2) ||
        (region >= REGION_FIRST_ONLY && task->track.figures > 2)) {
        fail(job, STATUS_BAD_INPUT,
             tr(job, "the question is about two figures, but the turtle draws %d"),
             task->track.figures);
        return advise(job, tr(job, "A new figure starts when the tail is lowered again."));
    }
    plane_free(&task->plane);
    return plane_build(job, &task->track, &task->plane);
}

static bool measure_piece(TurtleTask *task) {
    Job *job = task->arena.job;
    Pieces *pieces = &task->pieces;
    pieces->areas.count = 0;
    if (!measure_pieces(&task->plane, pieces))
        return false;
    size_t count = pieces->areas.count;
    task->exact = trig_whole((int64_t)count);
    if (task->measure == MEASURE_PIECES)
        return true;
    if (count == 0)
        return fail(job, STATUS_WRONG, tr(job, "the lines enclose nothing"));
    if (!pieces->is_connected)
        return fail(job, STATUS_UNSUPPORTED,
                    tr(job, "the areas of pieces are found only when all the lines are joined"));
    task->exact = pieces->areas.items[task->measure == MEASURE_LARGEST ? count - 1 : 0];
    return true;
}

static bool take_measure(TurtleTask *task) {
    Plane *plane = &task->plane;
    switch (task->measure) {
    case MEASURE_POINTS:
        if (!measure_points(plane, &task->selection, &task->points))
            return false;
        task->exact = trig_whole(task->points.count);
        return true;
    case MEASURE_AREA: task->exact = measure_area(plane, task->selection.region); return true;
    case MEASURE_PERIMETER:
        task->exact = measure_perimeter(plane, task->selection.region);
        return true;
    case MEASURE_LENGTH: task->exact = measure_length(plane); return true;
    default: return measure_piece(task);
    }
}

static bool round_result(TurtleTask *task) {
    Job *job = task->arena.job;
    Trig value = task->exact;
    if (!trig_is_whole(value, &task->result)) {
        if (task->rounding == ROUND_NOT) {
            fail(job, STATUS_BAD_INPUT, tr(job, "the result, %s, is not a whole number"),
                 spell_trig(&task->arena, value));
            return advise(job, tr(job, "Say how to round it."));
        }
        if (task->rounding == ROUND_NEAREST)
            value = trig_add(value, trig_cosine(60));
        task->result = trig_floor(value, &task->plane.is_unsure) + (task->rounding == ROUND_UP);
    }
    if (task->plane.is_unsure)
        return fail(job, STATUS_LIMIT,
                    tr(job, "a line passes too near a point to tell on which side"));
    return true;
}

static bool run(TurtleTask *task) {
    if (!draw_figures(task))
        return false;
    if (!take_measure(task))
        return false;
    if (!round_result(task))
        return false;
    enum { WORK_OF_A_COLUMN = 8, WORK_OF_A_MEETING = 100 };
    IntegerRange xs, ys;
    plane_extent(&task->plane, &xs, &ys);
    uint64_t arcs = task->plane.arcs.count;
    uint64_t columns = task->measure == MEASURE_POINTS ? (uint64_t)(xs.high - xs.low) : 0;
    return spend(task->arena.job, &task->spent,
                 arcs * (columns * WORK_OF_A_COLUMN + arcs * WORK_OF_A_MEETING));
}

static bool run_with(TurtleTask *task, int64_t unknown) {
    size_t result = terms_require(&task->terms, 0);
    task->terms.values[task->program.unknown] = unknown;
    if (result == NO_TERM || !run(task))
        return false;
    task->terms.values[result] = task->result;
    return true;
}

// A figure grows with its unknown, so once the result is over its bound it stays so. That is
// checked up to twice the value at which it happened. *last is the last value tried.
static bool search(TurtleTask *task, int64_t *found, int64_t *last) {
    enum { SPARE = 20 };
    const Inquiry *inquiry = &task->inquiry;
    size_t unknown = task->program.unknown, result = terms_require(&task->terms, 0);
    IntegerRange range = inquiry_range(inquiry, unknown, (IntegerRange){1, INT64_MAX - 1});
    IntegerRange results = inquiry_range(inquiry, result, (IntegerRange){0, INT64_MAX});
    bool stops_at_first = inquiry->aim == AIM_LEAST && !inquiry->rank;
    if (!formula_is_term(inquiry->value, unknown))
        return fail(task->arena.job, STATUS_UNSUPPORTED,
                    tr(task->arena.job, "only the unknown itself can be asked for"));
    Tally tally = {inquiry};
    int64_t within = range.low;
    for (int64_t value = range.low; value <= range.high && (value - SPARE) / 2 <= within; value++) {
        *last = value;
        if (!run_with(task, value))
            return false;
        if (tally_offer(&tally) != RUN_FAILS && stops_at_first)
            break;
        if (task->result <= results.high)
            within = value;
    }
    return tally_result(&tally, found);
}

static bool explain_search(TurtleTask *task, int64_t found, int64_t last, Working *working) {
    Job *job = working->job;
    const char *name = task->terms.items[task->program.unknown].name;
    int64_t first =
        inquiry_range(&task->inquiry, task->program.unknown, (IntegerRange){1, last}).low;
    working_say(working, tr(job, "We run the program for each %s from %lld to %lld."), name,
                (long long)first, (long long)last);
    if (task->inquiry.aim > AIM_GREATEST)
        return true;
    const Column columns[] = {
        {name, ALIGN_RIGHT}, {tr(job, "result"), ALIGN_RIGHT}, {tr(job, "fits")}};
    working_table(working, columns, COUNT_OF(columns));
    for (int64_t value = found - 2 < first ? first : found - 2; value <= found + 1 && value <= last;
         value++) {
        if (!run_with(task, value))
            return false;
        working_row(working, (const char *[]){spell_integer(&task->arena, value),
                                              spell_integer(&task->arena, task->result),
                                              inquiry_holds(&task->inquiry) ? tr(job, "yes")
                                                                            : tr(job, "no")});
    }
    working_say(working, tr(job, "Here is the run for %s = %lld."), name, (long long)found);
    if (!run_with(task, found))
        return false;
    turtle_explain(task, working);
    return true;
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    TurtleTask *task = read_task(job, given);
    if (!task)
        return false;
    if (task->program.unknown != NO_TERM) {
        int64_t found = 0, last = 0;
        if (!search(task, &found, &last))
            return false;
        answer_integer(answer, found);
        if (!working)
            return true;
        return explain_search(task, found, last, working);
    }
    if (!run(task))
        return false;
    answer_integer(answer, task->result);
    if (working)
        turtle_explain(task, working);
    return true;
}

static const char *spell_region(const Job *job, const Given *given) {
    static const char *const WORDINGS[] = {
        TRANSLATABLE("of the union of the figures"),
        TRANSLATABLE("of the intersection of the figures"),
        TRANSLATABLE("of the first figure"),
        TRANSLATABLE("of the second figure"),
        TRANSLATABLE("of the first figure without the second"),
        TRANSLATABLE("of the second figure without the first"),
        TRANSLATABLE("of the figures without their common part"),
    };
    if (!given_has(given, "region"))
        return tr(job, "of the figure drawn");
    return tr(job, WORDINGS[given_choice(given, "region", 0)]);
}

static const char *spell_points(TurtleTask *task, const Given *given) {
    static const char *const COORDINATES[] = {
        TRANSLATABLE("with positive integer coordinates"),
        TRANSLATABLE("with integer coordinates in the second quadrant"),
        TRANSLATABLE("with negative integer coordinates"),
        TRANSLATABLE("with integer coordinates in the fourth quadrant"),
        TRANSLATABLE("with non-negative integer coordinates"),
        TRANSLATABLE("with integer coordinates"),
    };
    static const char *const RULES[] = {
        TRANSLATABLE("the number of points %s in the inside %s, not counting points on the lines"),
        TRANSLATABLE("the number of points %s in the inside %s, not counting points on the border"),
        TRANSLATABLE("the number of points %s in the inside %s, including points on the border"),
        TRANSLATABLE("the number of points %s on the border %s"),
        TRANSLATABLE("the number of points %s on the lines drawn"),
        TRANSLATABLE("the number of points %s on the lines of both figures"),
    };
    Job *job = task->arena.job;
    return arena_format(&task->arena, tr(job, RULES[task->selection.rule]),
                        tr(job, COORDINATES[given_choice(given, "quadrant", ANY_QUADRANT)]),
                        spell_region(job, given));
}

static const char *spell_measure(TurtleTask *task, const Given *given) {
    static const char *const WORDINGS[] = {
        [MEASURE_AREA] = TRANSLATABLE("the area %s"),
        TRANSLATABLE("the perimeter %s"),
        TRANSLATABLE("the total length of the lines drawn"),
        TRANSLATABLE("the number of closed pieces in the drawing"),
        TRANSLATABLE("the greatest area of a closed piece"),
        TRANSLATABLE("the least area of a closed piece"),
    };
    Job *job = task->arena.job;
    if (task->measure == MEASURE_POINTS)
        return spell_points(task, given);
    return arena_format(&task->arena, tr(job, WORDINGS[task->measure]), spell_region(job, given));
}

static void state(const Given *given, Working *working) {
    static const char *const DIRECTIONS[] = {
        TRANSLATABLE("right, along the x axis"), TRANSLATABLE("up, along the y axis"),
        TRANSLATABLE("left, against the x axis"), TRANSLATABLE("down, against the y axis")};
    static const char *const ROUNDED[] = {TRANSLATABLE("Round the result down."),
                                          TRANSLATABLE("Round the result to the nearest integer."),
                                          TRANSLATABLE("Round the result up.")};
    Job *job = working->job;
    TurtleTask *task = read_task(job, given);
    if (!task)
        return;
    working_say(
        working,
        tr(job,
           "The turtle stands at the origin and faces %s; %s. With its tail lowered, it leaves a line. The turtle runs this program:"),
        tr(job, DIRECTIONS[task->start.heading / 90]),
        task->start.is_lifted ? tr(job, "its tail is lifted") : tr(job, "its tail is lowered"));
    working_listing(working, turtle_listing(&task->program));
    if (task->program.unknown == NO_TERM)
        working_say(working, tr(job, "Find %s."), spell_measure(task, given));
    else
        working_say(working, tr(job, "Consider %s. %s"), spell_measure(task, given),
                    inquiry_spell(&task->inquiry));
    if (task->rounding != ROUND_NOT)
        working_say(working, "%s", tr(job, ROUNDED[task->rounding]));
}

static const Slot SLOTS[] = {
    {"turtle", OPTION_INLINE, "PROGRAM",
     TRANSLATABLE("the turtle's program, such as Repeat 3 [Forward 9 Right 120]"),
     .required = true},
    {"facing", OPTION_CHOICE, "WAY",
     TRANSLATABLE("where the turtle faces at first; up if not given"), .choices = FACINGS},
    {"lifted", OPTION_FLAG, NULL, TRANSLATABLE("its tail is lifted at first")},
    {"measure", OPTION_CHOICE, "WHAT", TRANSLATABLE("what to measure; points if not given"),
     .choices = MEASURES},
    {"region", OPTION_CHOICE, "PART",
     TRANSLATABLE("which part of the figures; their union if not given"), .choices = REGIONS},
    {"points", OPTION_CHOICE, "WHICH",
     TRANSLATABLE("which points count; those inside and on no line if not given"),
     .choices = POINT_RULES},
    {"quadrant", OPTION_CHOICE, "N", TRANSLATABLE("count only the points of this quadrant"),
     .choices = QUADRANTS},
    {"round", OPTION_CHOICE, "HOW", TRANSLATABLE("how to round a result that is not whole"),
     .choices = ROUNDINGS},
    WHERE_SLOT,
    FIND_SLOT,
    {0},
};

const Form TURTLE_FORM = {
    .name = "turtle",
    .title = TRANSLATABLE("The turtle's figure"),
    .exams = "ege6",
    .method = TRANSLATABLE(
        "Follow the turtle and write down the coordinates of each corner. Draw the figure on a grid, and count by columns or by the sides of rectangles."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
};
