#include "lang/world/world.h"

#include "core/hash.h"
#include "core/limits.h"
#include "lang/machine/state.h"

// As КуМир's console runner and its Водолей start.
enum { PLAIN_WIDTH = 15, PLAIN_HEIGHT = 10 };
static const Vessels PLAIN_VESSELS = {.sizes = {3, 5, 7}};

World *machine_world(const Machine *machine) {
    return machine->run.world;
}

static bool bring_on(World *world, unsigned performers) {
    Job *job = world->machine->job;
    const Scenery *scenery = world->machine->run.setup.scenery;
    unsigned given = scenery ? scenery->performer : 0;
    world->performers |= performers;
    if (performers & PERFORMER_POURER)
        world->vessels = given == PERFORMER_POURER ? scenery->vessels : PLAIN_VESSELS;
    if (performers & given & PERFORMER_GRASSHOPPER)
        world->grasshopper = scenery->grasshopper;
    if (!(performers & PERFORMER_ROBOT))
        return true;
    bool has_start = given == PERFORMER_ROBOT
                         ? field_copy(job, &scenery->field, &world->start)
                         : field_new(job, PLAIN_WIDTH, PLAIN_HEIGHT, &world->start);
    if (!has_start)
        return false;
    return field_copy(job, &world->start, &world->field);
}

World *world_enter(Machine *machine, unsigned performers) {
    World *world = machine->run.world;
    if (!world) {
        world = machine->run.world = job_alloc(machine->job, sizeof *world);
        if (!world)
            return NULL;
        world->machine = machine;
        world->arena.job = machine->job;
    }
    unsigned newcomers = performers & ~world->performers;
    if (newcomers && !bring_on(world, newcomers))
        return NULL;
    return world;
}

void world_free(World *world) {
    if (!world)
        return;
    Job *job = world->arena.job;
    for (size_t i = 0; i < world->pens.count; i++)
        job_free(job, world->pens.items[i]->outline.items);
    void *blocks[] = {world->start.cells,  world->field.cells,      world->painted.items,
                      world->pens.items,   world->recoloured.items, world->marks.items,
                      world->touched.items};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        job_free(job, blocks[i]);
    arena_free(&world->arena);
    job_free(job, world);
}

bool world_tell(World *world, LatestDeed deed) {
    Machine *machine = world->machine;
    world->latest = deed;
    if (!machine->run.setup.observer)
        return true;
    return machine_notify(machine, &(Event){.kind = EVENT_DEED, .node = machine->run.site});
}

// Paint is never taken off, so within one run its amount tells one field from another. No program
// can see the Grasshopper, nor a pen unless it asks.
uint64_t world_fingerprint(const World *world, uint64_t hash) {
    if (!world)
        return hash;
    hash = hash_bytes(hash, &world->field.robot, sizeof world->field.robot);
    hash = hash_bytes(hash, world->vessels.contents, sizeof world->vessels.contents);
    hash = hash_mix(hash_mix(hash, world->painted.count), world->is_plane_read);
    for (size_t i = 0; world->is_plane_read && i < world->pens.count; i++) {
        const Pen *pen = world->pens.items[i];
        hash = hash_bytes(hash, &pen->place, sizeof pen->place);
        hash = hash_bytes(hash, &pen->heading, sizeof pen->heading);
        hash = hash_bytes(hash, pen->ink.name, strlen(pen->ink.name));
        hash = hash_bytes(hash, pen->filling.name, strlen(pen->filling.name));
        hash = hash_mix(hash_mix(hash, pen->is_down), pen->is_filling);
    }
    return hash;
}

bool world_make_room(World *world) {
    Machine *machine = world->machine;
    if (++world->drawn <= LIMIT_WORLD_MARKS)
        return true;
    machine_stop(machine, STATUS_LIMIT,
                 tr(machine->job, "a drawing is limited to %d lines, dots and other marks"),
                 LIMIT_WORLD_MARKS);
    return fault_advise(machine, tr(machine->job, "Check that the loops end, or draw less."));
}
