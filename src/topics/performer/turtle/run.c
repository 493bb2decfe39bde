// Runs a turtle's program, and notes what it draws.
#include <math.h>
#include <stdlib.h>

#include "core/limits.h"
#include "topics/performer/common.h"
#include "topics/performer/turtle/program.h"

typedef struct {
    PlanePlace place;
    int heading;
    bool is_lifted;
} Pose;

typedef struct {
    Job *job;
    const TurtleProgram *program;
    Track *track;
    Pose pose;
    bool starts_figure, parts_at_loops;
    uint64_t *spent;
} Turtle;

static bool is_drawn(const Track *track, const Stroke *stroke) {
    for (size_t i = track->strokes.count; i-- > 0;) {
        const Stroke *known = &track->strokes.items[i];
        if (known->figure != stroke->figure)
            return false;
        if (known->heading == stroke->heading && known->length == stroke->length &&
            place_same(known->from, stroke->from))
            return true;
    }
    return false;
}

static bool fail_too_far(Job *job) {
    return fail(job, STATUS_LIMIT,
                tr(job, "the turtle goes past the limit of %d units from the origin"),
                LIMIT_TURTLE_COORDINATE);
}

static bool walk(Turtle *turtle, int64_t distance) {
    Job *job = turtle->job;
    Track *track = turtle->track;
    Stroke stroke = {turtle->pose.place,
                     .heading = (turtle->pose.heading + 180 * (distance < 0)) % 360,
                     .length = llabs(distance)};
    stroke.to = place_moved(stroke.from, stroke.heading, trig_whole(stroke.length));
    turtle->pose.place = stroke.to;
    if (fmax(fabs(stroke.to.x.value), fabs(stroke.to.y.value)) > LIMIT_TURTLE_COORDINATE)
        return fail_too_far(job);
    if (turtle->pose.is_lifted || distance == 0)
        return true;
    track->figures += turtle->starts_figure;
    turtle->starts_figure = false;
    stroke.figure = track->figures - 1;
    if (is_drawn(track, &stroke))
        return true;
    if (track->strokes.count == LIMIT_TURTLE_STROKES || track->figures > LIMIT_TURTLE_FIGURES)
        return fail(job, STATUS_LIMIT,
                    tr(job, "the drawing is over the limit of %d strokes in %d figures"),
                    LIMIT_TURTLE_STROKES, LIMIT_TURTLE_FIGURES);
    return LIST_PUSH(job, &track->strokes, stroke);
}

static bool go_to(Turtle *turtle, int64_t x, int64_t y) {
    if (!turtle->pose.is_lifted)
        return fail(turtle->job, STATUS_UNSUPPORTED,
                    tr(turtle->job, "going to a point with the tail lowered is not supported"));
    turtle->pose.place = (PlanePlace){trig_whole(x), trig_whole(y)};
    return true;
}

static bool run_block(Turtle *turtle, size_t start, size_t end);

static bool repeat(Turtle *turtle, size_t loop, int64_t times) {
    Pose first = turtle->pose;
    for (int64_t done = 1; done <= times; done++) {
        if (!run_block(turtle, loop + 1, turtle->program->commands.items[loop].end))
            return false;
        // Back where it began, it only retraces, and whole rounds change nothing.
        if (turtle->pose.heading == first.heading && turtle->pose.is_lifted == first.is_lifted &&
            place_same(turtle->pose.place, first.place))
            times = done + times % done;
    }
    return true;
}

static bool obey(Turtle *turtle, size_t place) {
    enum { WORK_OF_A_COMMAND = 200 };
    const TurtleCommand *command = &turtle->program->commands.items[place];
    const Terms *terms = turtle->program->terms;
    int64_t amount = command->verb <= TURTLE_GO_TO ? terms_value(terms, command->amounts[0]) : 0;
    if (!spend(turtle->job, turtle->spent, WORK_OF_A_COMMAND))
        return false;
    if (amount == INT64_MIN)
        return fail_past_64_bits(turtle->job);
    switch (command->verb) {
    case TURTLE_FORWARD: return walk(turtle, amount);
    case TURTLE_BACK: return walk(turtle, -amount);
    case TURTLE_RIGHT:
    case TURTLE_LEFT:
        amount = (command->verb == TURTLE_LEFT ? amount : -amount) % 360;
        turtle->pose.heading = (turtle->pose.heading + 360 + (int)amount) % 360;
        return true;
    case TURTLE_REPEAT: return repeat(turtle, place, amount);
    case TURTLE_GO_TO: return go_to(turtle, amount, terms_value(terms, command->amounts[1]));
    case TURTLE_LIFT:
        turtle->pose.is_lifted = true;
        turtle->starts_figure = true;
        return true;
    case TURTLE_LOWER: turtle->pose.is_lifted = false; return true;
    }
    return true;
}

static bool run_block(Turtle *turtle, size_t start, size_t end) {
    const TurtleCommand *commands = turtle->program->commands.items;
    for (size_t i = start; i < end; i = commands[i].end) {
        bool parts = start == 0 && turtle->parts_at_loops && commands[i].verb == TURTLE_REPEAT;
        turtle->starts_figure |= parts;
        if (!obey(turtle, i))
            return false;
        turtle->starts_figure |= parts;
    }
    return true;
}

bool turtle_run(const TurtleProgram *program, TurtleStart start, Track *track, uint64_t *spent) {
    Pose pose = {{trig_whole(0), trig_whole(0)}, start.heading, start.is_lifted};
    Turtle turtle = {program->terms->arena->job, program, track, pose, true,
                     start.parts_at_loops,       spent};
    track->strokes.count = 0;
    track->figures = 0;
    return run_block(&turtle, 0, program->commands.count);
}
