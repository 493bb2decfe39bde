// What the Robot, the Pourer and the Grasshopper do.
#include "lang/machine/state.h"
#include "lang/world/world.h"

static bool crash(World *world, Bearing bearing) {
    static const char *const CRASHES[] = {
        [TO_LEFT] =
            TRANSLATABLE("the Robot crashes into the wall on its left, in row %d, column %d"),
        [TO_RIGHT] =
            TRANSLATABLE("the Robot crashes into the wall on its right, in row %d, column %d"),
        [TO_BELOW] = TRANSLATABLE("the Robot crashes into the wall below it, in row %d, column %d"),
        [TO_ABOVE] = TRANSLATABLE("the Robot crashes into the wall above it, in row %d, column %d"),
    };
    static const char *const TESTS[] = {"слева", "справа", "снизу", "сверху"};
    Machine *machine = world->machine;
    const Job *job = machine->job;
    Spot robot = world->field.robot;
    world->has_crashed = true;
    world->crash = bearing;
    fault(machine, FAULT_VALUE, tr(job, CRASHES[bearing]), robot.y + 1, robot.x + 1);
    if (!machine->run.setup.scenery)
        return fault_advise(
            machine,
            tr(job,
               "No field was given, so it started in the top left corner of an empty one. Give a .fil file with --field."));
    if (!field_holds(&world->field, spot_beside(robot, bearing)))
        return fault_advise(
            machine,
            tr(job, "That wall is the edge of the field. Test «%s свободно» before the step."),
            TESTS[bearing]);
    return fault_advise(machine, tr(job, "Test «%s свободно» before the step."), TESTS[bearing]);
}

bool robot_walk(World *world, Bearing bearing) {
    RobotField *field = &world->field;
    if (field_has_wall(field, field->robot, bearing))
        return crash(world, bearing);
    field->robot = spot_beside(field->robot, bearing);
    return world_tell(world, (LatestDeed){DEED_WALK});
}

bool robot_paint(World *world) {
    FieldCell *cell = field_cell(&world->field, world->field.robot);
    if (cell->is_painted)
        return world_tell(world, (LatestDeed){DEED_REPAINT});
    cell->is_painted = true;
    if (!LIST_PUSH(world->arena.job, &world->painted, world->field.robot))
        return false;
    return world_tell(world, (LatestDeed){DEED_PAINT});
}

bool vessels_pour(World *world, size_t from, size_t to) {
    Vessels *vessels = &world->vessels;
    int64_t held = from == THE_RIVER ? INT64_MAX : vessels->contents[from];
    int64_t room = to == THE_RIVER ? INT64_MAX : vessels->sizes[to] - vessels->contents[to];
    int64_t amount = held < room ? held : room;
    if (from != THE_RIVER)
        vessels->contents[from] -= amount;
    if (to != THE_RIVER)
        vessels->contents[to] += amount;
    return world_tell(world, (LatestDeed){DEED_POUR});
}

bool grasshopper_hop(World *world, int64_t distance) {
    Grasshopper *grasshopper = &world->grasshopper;
    Machine *machine = world->machine;
    if (grasshopper->forward && distance != grasshopper->forward && distance != -grasshopper->back)
        return fault(machine, FAULT_VALUE,
                     tr(machine->job, "this Grasshopper knows only вперед %lld and назад %lld"),
                     (long long)grasshopper->forward, (long long)grasshopper->back);
    // In so many steps that this could wrap, no run ends.
    grasshopper->place = (int64_t)((uint64_t)grasshopper->place + (uint64_t)distance);
    return world_tell(world, (LatestDeed){DEED_HOP});
}

// Where the Grasshopper's point is among the painted ones, or would be.
static size_t rank_of_place(const World *world) {
    size_t low = 0, high = world->recoloured.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (world->recoloured.items[middle] < world->grasshopper.place)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool grasshopper_is_on_paint(const World *world) {
    size_t rank = rank_of_place(world);
    return rank < world->recoloured.count &&
           world->recoloured.items[rank] == world->grasshopper.place;
}

bool grasshopper_recolour(World *world) {
    Job *job = world->arena.job;
    int64_t place = world->grasshopper.place;
    size_t rank = rank_of_place(world), later = world->recoloured.count - rank;
    if (!world_make_room(world))
        return false;
    if (!machine_charge(world->machine, later / 16))
        return false;
    if (!LIST_PUSH(job, &world->touched, place) ||
        !LIST_RESERVE(job, &world->recoloured, world->recoloured.count + 1))
        return false;
    int64_t *point = world->recoloured.items + rank;
    if (grasshopper_is_on_paint(world)) {
        memmove(point, point + 1, (later - 1) * sizeof *point);
        world->recoloured.count--;
    } else {
        memmove(point + 1, point, later * sizeof *point);
        *point = place;
        world->recoloured.count++;
    }
    return world_tell(world, (LatestDeed){DEED_RECOLOUR});
}
