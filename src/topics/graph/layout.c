// Places the towns on a coarse grid by simulated annealing: a town is moved, or two are exchanged,
// and a change for the worse is kept ever more rarely. The grid keeps the picture regular.
#include <math.h>
#include <string.h>

#include "core/random.h"
#include "topics/graph/picture.h"

// What each fault costs. A road of the wanted length costs nothing.
enum {
    CROSSING = 70,
    TOUCHING = 400,
    CLOSE = 14,
    SHARP = 18,
    BACKWARD = 30,
    UPRIGHT = 2,
    ASKEW = 1,
    MISPLACED = 12
};
enum { ATTEMPTS = 8, MOVES_A_TOWN = 420 };
static const double PITCH_X = 2.6, PITCH_Y = 2.1, NEAREST = 4.1, WANTED_LENGTH = 5.2;

typedef struct {
    PicturePlan *plan;
    int columns, rows;
    Random random;
} Annealing;

static double square(double value) {
    return value * value;
}

static double squared_distance(Point first, Point second) {
    return square(first.x - second.x) + square(first.y - second.y);
}

static double dot(Point origin, Point first, Point second) {
    return (first.x - origin.x) * (second.x - origin.x) +
           (first.y - origin.y) * (second.y - origin.y);
}

static double cross(Point origin, Point first, Point second) {
    return (first.x - origin.x) * (second.y - origin.y) -
           (first.y - origin.y) * (second.x - origin.x);
}

double distance_to_segment(Point point, Point from, Point to) {
    double along = dot(from, point, to), whole = squared_distance(from, to);
    if (along <= 0 || along >= whole)
        return sqrt(squared_distance(point, along <= 0 ? from : to));
    return fabs(cross(from, point, to)) / sqrt(whole);
}

static double passing_cost(const PicturePlan *plan, const PictureStroke *stroke, size_t town) {
    if (town == stroke->from || town == stroke->to)
        return 0;
    double distance = distance_to_segment(plan->places[town], plan->places[stroke->from],
                                          plan->places[stroke->to]);
    if (distance < 1.5)
        return TOUCHING;
    return distance < 2.3 ? CLOSE : 0;
}

static bool touches(const PictureStroke *stroke, size_t town) {
    return stroke->from == town || stroke->to == town;
}

static bool are_apart(Point from, Point to, Point one, Point other) {
    return cross(from, to, one) * cross(from, to, other) < 0;
}
static double meeting_cost(const PicturePlan *plan, const PictureStroke *first,
                           const PictureStroke *second) {
    const Point *places = plan->places;
    if (!touches(first, second->from) && !touches(first, second->to)) {
        Point from = places[first->from], to = places[first->to];
        Point other_from = places[second->from], other_to = places[second->to];
        bool do_cross =
            are_apart(from, to, other_from, other_to) && are_apart(other_from, other_to, from, to);
        return do_cross ? CROSSING : 0;
    }
    size_t shared = touches(first, second->from) ? second->from : second->to;
    Point corner = places[shared];
    Point end = places[first->from + first->to - shared];
    Point other_end = places[second->from + second->to - shared];
    return 0.45 * dot(corner, end, other_end) > fabs(cross(corner, end, other_end)) ? SHARP : 0;
}

static double stroke_cost(const PicturePlan *plan, const PictureStroke *stroke) {
    Point from = plan->places[stroke->from], to = plan->places[stroke->to];
    double cost = 0.09 * square(sqrt(squared_distance(from, to)) - WANTED_LENGTH);
    cost += from.x != to.x && from.y != to.y ? ASKEW : 0;
    if (plan->flows && to.x <= from.x)
        cost += to.x < from.x ? BACKWARD : UPRIGHT;
    for (size_t town = 0; town < plan->towns; town++)
        cost += passing_cost(plan, stroke, town);
    return cost;
}

static double pair_cost(const PicturePlan *plan, size_t one, size_t other) {
    Point own = plan->places[one], others = plan->places[other];
    double cost = squared_distance(own, others) < square(NEAREST) ? TOUCHING : 0;
    bool is_first_misplaced =
        (one == plan->first && own.x >= others.x) || (other == plan->first && others.x >= own.x);
    bool is_last_misplaced =
        (one == plan->last && own.x <= others.x) || (other == plan->last && others.x <= own.x);
    return cost + (is_first_misplaced || is_last_misplaced ? MISPLACED : 0);
}

static bool touches_any(const PictureStroke *stroke, uint32_t towns) {
    return towns >> stroke->from & 1 || towns >> stroke->to & 1;
}

// All that depends on where the towns of the set are.
static double cost_around(const PicturePlan *plan, uint32_t towns) {
    double cost = 0;
    for (size_t i = 0; i < plan->count; i++) {
        const PictureStroke *stroke = &plan->strokes[i];
        if (!touches_any(stroke, towns))
            continue;
        cost += stroke_cost(plan, stroke);
        for (size_t j = 0; j < plan->count; j++) {
            const PictureStroke *other = &plan->strokes[j];
            if (j > i || !touches_any(other, towns))
                cost += meeting_cost(plan, stroke, other);
        }
    }
    for (size_t town = 0; town < plan->towns; town++) {
        if (!(towns >> town & 1))
            continue;
        for (size_t other = 0; other < plan->towns; other++)
            if (other > town || !(towns >> other & 1))
                cost += pair_cost(plan, town, other);
        for (const PictureStroke *stroke = plan->strokes; stroke < plan->strokes + plan->count;
             stroke++)
            if (!touches_any(stroke, towns))
                cost += passing_cost(plan, stroke, town);
    }
    return cost;
}

static Point any_place(Annealing *annealing) {
    double x = (double)random_below(&annealing->random, (uint64_t)annealing->columns);
    double y = (double)random_below(&annealing->random, (uint64_t)annealing->rows);
    return (Point){x * PITCH_X, y * PITCH_Y};
}

static Point place_near(Annealing *annealing, Point place) {
    double x = round(place.x / PITCH_X) + (double)random_between(&annealing->random, -2, 2);
    double y = round(place.y / PITCH_Y) + (double)random_between(&annealing->random, -2, 2);
    return (Point){fmin(fmax(x, 0), annealing->columns - 1) * PITCH_X,
                   fmin(fmax(y, 0), annealing->rows - 1) * PITCH_Y};
}

static void try_change(Annealing *annealing, double heat) {
    PicturePlan *plan = annealing->plan;
    size_t town = random_below(&annealing->random, plan->towns), other = town;
    uint64_t kind = random_below(&annealing->random, 8);
    if (kind == 0)
        other = random_below(&annealing->random, plan->towns);
    uint32_t moved = UINT32_C(1) << town | UINT32_C(1) << other;
    Point own = plan->places[town], others = plan->places[other], target = others;
    if (kind > 0)
        target = kind < 3 ? any_place(annealing) : place_near(annealing, own);
    double before = cost_around(plan, moved);
    plan->places[other] = own;
    plan->places[town] = target;
    if (cost_around(plan, moved) - before > -heat * log(1 - random_real(&annealing->random))) {
        plan->places[other] = others;
        plan->places[town] = own;
    }
}

static bool is_clean(const PicturePlan *plan) {
    for (size_t i = 0; i < plan->count; i++) {
        for (size_t j = 0; j < i; j++)
            if (meeting_cost(plan, &plan->strokes[i], &plan->strokes[j]) == CROSSING)
                return false;
        if (stroke_cost(plan, &plan->strokes[i]) >= BACKWARD)
            return false;
    }
    return true;
}

void plan_lay_out(PicturePlan *plan) {
    static const double HOTTEST = 45, COLDEST = 0.4;
    int towns = (int)plan->towns, moves = MOVES_A_TOWN * towns;
    Annealing annealing = {plan, towns + 3 < 17 ? towns + 3 : 17, towns > 12 ? 11 : 7, {1}};
    Point best[MOST_DRAWN_TOWNS];
    double least = HUGE_VAL;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        for (size_t town = 0; town < plan->towns; town++)
            plan->places[town] = any_place(&annealing);
        for (int move = 0; move < moves; move++)
            try_change(&annealing, HOTTEST * pow(COLDEST / HOTTEST, (double)move / moves));
        double cost = cost_around(plan, UINT32_MAX);
        if (cost >= least)
            continue;
        least = cost;
        memcpy(best, plan->places, sizeof best);
        if (is_clean(plan))
            break;
    }
    memcpy(plan->places, best, sizeof best);
}
