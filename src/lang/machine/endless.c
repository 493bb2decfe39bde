#include "lang/machine/forecast/verdict.h"
#include "lang/machine/state.h"
#include "lang/world/world.h"

enum { FIRST_VIGIL = 4, SHORT_VIGIL = 256, VIGIL_SHARE = 128, MOST_PRINTS = 4 };

// In steps. A short run should not pay for forecasts. A search that prints what it finds and is
// meant to be interrupted gets time to find something.
enum { FIRST_FORECAST = 1 << 14, SEARCH_ALLOWANCE = 1 << 22 };
// What forecasts may cost grows with the run.
enum { EFFORT_SHARE = 256, MOST_EFFORT = 1 << 17 };

typedef struct {
    Object *object;
    uint32_t size;
} Visited;

typedef struct {
    Machine *machine;
    uint64_t hash;
    LIST(Visited) visited;
} Walk;

static uint64_t mix_scalar(uint64_t hash, Value value) {
    if (value.tag == VALUE_EXTENDED)
        return hash_mix(hash_mix(hash, (uint64_t)value.offset), (uint64_t)value.integer);
    uint64_t bits = 0;
    if (value.tag == VALUE_NATIVE)
        bits = (uintptr_t)value.native;
    else if (value.tag == VALUE_REFERENCE)
        bits = (uint64_t)value.offset;
    else if (value.tag > VALUE_NONE && value.tag < VALUE_NATIVE)
        bits = (uint64_t)value.integer;
    return hash_mix(hash_mix(hash, value.tag), bits);
}

static uint64_t mix_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t done = 0; done < size; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + done,
               size - done < sizeof word ? size - done : sizeof word);
        hash = hash_mix(hash, word);
    }
    return hash_mix(hash, size);
}

// An object is known by the order in which it was met, which it keeps in `size` for the while.
static void meet(void *context, Value value) {
    Walk *walk = context;
    walk->hash = mix_scalar(walk->hash, value);
    Object *object = value_leads_to_object(value) ? value.object : NULL;
    if (object && !object->mark &&
        LIST_PUSH(walk->machine->job, &walk->visited, (Visited){object, object->size})) {
        object->mark = true;
        object->size = (uint32_t)walk->visited.count;
    }
    walk->hash = hash_mix(walk->hash, object ? object->size : 0);
}

// False for an object whose state is out of sight.
static bool look_inside(Walk *walk, Visited visited) {
    Object *object = visited.object;
    Value value = value_object(object);
    size_t count = 0;
    value_count(value, &count);
    uint64_t hash = hash_mix(hash_mix(walk->hash, (uintptr_t)object->class),
                             count ^ (uint64_t)object->bits << 48);
    if (object->layout == LAYOUT_STRING) {
        walk->hash = mix_bytes(hash, as_string(value)->chars, count * sizeof(uint32_t));
        return true;
    }
    if (object->layout == LAYOUT_BIG) {
        mpz_srcptr number = ((Big *)object)->number;
        walk->hash = mix_bytes(hash + (uint64_t)mpz_sgn(number), mpz_limbs_read(number),
                               mpz_size(number) * sizeof(mp_limb_t));
        return true;
    }
    bool has_own_fields = object->layout == LAYOUT_OTHER || object->layout == LAYOUT_RANGE;
    walk->hash = has_own_fields ? mix_bytes(hash, object + 1, visited.size - sizeof *object) : hash;
    heap_trace(walk->machine, object);
    return !object->class->release;
}

static void trace_fixed(Machine *machine, const Forecast *forecast) {
    for (size_t i = 0; i < forecast->cell_count; i++)
        if (!forecast->cells[i].is_assigned && forecast->cells[i].place)
            heap_mark(machine, *forecast->cells[i].place);
    for (size_t i = 0; i < MACHINE_STATICS; i++)
        heap_mark(machine, machine->run.library[i]);
}

// Of the whole state, or with a forecast, of what that takes to be fixed.
static bool take_print(Machine *machine, const Forecast *forecast, uint64_t *print) {
    Heap *heap = &machine->run.heap;
    Walk walk = {machine, world_fingerprint(machine->run.world, machine->run.random.state)};
    heap->visit = meet;
    heap->context = &walk;
    if (forecast)
        trace_fixed(machine, forecast);
    else
        machine_trace(machine);
    bool is_whole = true;
    for (size_t i = 0; is_whole && i < walk.visited.count; i++)
        is_whole = look_inside(&walk, walk.visited.items[i]);
    heap->visit = NULL;
    for (size_t i = 0; i < walk.visited.count; i++) {
        walk.visited.items[i].object->mark = false;
        walk.visited.items[i].object->size = walk.visited.items[i].size;
    }
    job_free(machine->job, walk.visited.items);
    *print = walk.hash;
    return is_whole && !job_failed(machine->job);
}

// A string's length tells most passes of a loop over strings apart.
static uint64_t mix_glance(uint64_t hash, Value value) {
    return value_is_string(value) ? hash_mix(hash, as_string(value)->count)
                                  : mix_scalar(hash, value);
}

static uint64_t glance_at(const Machine *machine) {
    const Frame *frame = machine->run.frame;
    uint64_t hash = world_fingerprint(machine->run.world, frame->depth);
    for (size_t i = 0; i < frame->slot_count; i++)
        hash = mix_glance(hash, frame->slots[i]);
    for (size_t i = 1; i <= machine->bytecode.global_count; i++)
        hash = mix_glance(hash, *(machine->run.statics - i));
    return hash;
}

static void suspect(Vigil *vigil, const Node *loop, uint32_t depth) {
    const Node *held = vigil->culprit;
    bool encloses =
        held && loop->span.start <= held->span.start && loop->span.end >= held->span.end;
    if (!held || encloses || depth < vigil->culprit_depth) {
        vigil->culprit = loop;
        vigil->culprit_depth = depth;
    }
}

static bool report_repetition(Machine *machine, const Instruction *latest) {
    const Node *loop = machine->run.vigil.culprit;
    Forecast forecast;
    if (loop == latest->site && loop->kind != NODE_GOTO &&
        stuck_examine(machine, loop, MOST_EFFORT, &forecast) != STUCK_NOT)
        return stuck_report(STUCK_FOR_EVER, &forecast);
    machine->run.site = loop;
    const World *world = machine->run.world;
    if (world && (world->performers & PERFORMER_ROBOT))
        fault(
            machine, FAULT_ENDLESS,
            tr(machine->job,
               "this loop never ends: the Robot is in row %d, column %d again and again, and nothing changes"),
            world->field.robot.y + 1, world->field.robot.x + 1);
    else if (world)
        fault(machine, FAULT_ENDLESS,
              tr(machine->job, "this loop never ends: it does the same again and again"));
    else
        fault(machine, FAULT_ENDLESS,
              tr(machine->job, "this loop never ends: its variables come back to the same values"));
    return fault_advise(
        machine, tr(machine->job, "Check that its body changes what its condition depends on."));
}

static bool compare_states(Machine *machine, const Instruction *loop, uint64_t steps) {
    Vigil *vigil = &machine->run.vigil;
    uint64_t glance = glance_at(machine), print;
    if (!vigil->anchor) {
        vigil->anchor = loop;
        vigil->glance = glance;
        return true;
    }
    if (glance != vigil->glance)
        return true;
    const Stack *stack = &machine->run.stack;
    size_t state_size = machine->run.heap.used - (size_t)(stack->end - stack->top);
    bool is_affordable = state_size / 256 <= steps;
    if (vigil->prints_taken == MOST_PRINTS || !is_affordable ||
        !take_print(machine, NULL, &print)) {
        vigil->end = vigil->stamped ? vigil->end : steps;
        return true;
    }
    if (vigil->prints_taken++ == 0) {
        vigil->print = print;
        vigil->culprit = NULL;
    } else if (print == vigil->print) {
        return report_repetition(machine, loop);
    }
    return true;
}

static bool is_due(Vigil *vigil, const Instruction *loop) {
    if (vigil->stamped)
        return vigil->stamped == loop;
    for (size_t i = 0; i < vigil->examined_count; i++)
        if (vigil->examined[i] == loop)
            return false;
    if (vigil->examined_count == LOOPS_EXAMINED)
        return false;
    vigil->examined[vigil->examined_count++] = loop;
    return true;
}

static bool look_ahead(Machine *machine, const Instruction *loop, uint64_t steps) {
    Vigil *vigil = &machine->run.vigil;
    if (steps < FIRST_FORECAST || loop->site->kind == NODE_GOTO || !is_due(vigil, loop))
        return true;
    Value *stamp = machine_slot(machine, loop->b);
    bool is_confirming = vigil->stamped != NULL;
    vigil->stamped = NULL;
    Forecast forecast;
    bool is_last_chance = steps > machine->run.setup.max_steps / 2;
    uint64_t effort =
        is_last_chance || steps / EFFORT_SHARE > MOST_EFFORT ? MOST_EFFORT : steps / EFFORT_SHARE;
    Stuck stuck = stuck_examine(machine, loop->site, (int64_t)effort, &forecast);
    uint64_t print = 0;
    if (stuck == STUCK_NOT || (forecast.prints_sometimes && steps < SEARCH_ALLOWANCE) ||
        (forecast.trusts_built_ins && !take_print(machine, &forecast, &print)))
        return true;
    if (is_confirming) {
        bool has_stayed = stamp->tag == VALUE_INTEGER && stamp->integer == vigil->stamp;
        if (has_stayed && print == vigil->fixed_print)
            return stuck_report(stuck, &forecast);
        return true;
    }
    *stamp = value_integer((int64_t)steps);
    vigil->stamp = stamp->integer;
    vigil->stamped = loop;
    vigil->fixed_print = print;
    return true;
}

bool vigil_keep(Machine *machine, const Instruction *latest, uint64_t *respite) {
    Vigil *vigil = &machine->run.vigil;
    uint64_t steps = machine_steps(machine);
    if (steps >= vigil->end) {
        uint64_t start = steps > 2 * vigil->start ? steps : 2 * vigil->start;
        if (steps < FIRST_VIGIL)
            start = FIRST_VIGIL;
        *vigil = (Vigil){start,
                         start + start / VIGIL_SHARE + (start < SHORT_VIGIL ? start : SHORT_VIGIL)};
    }
    *respite = steps < vigil->start ? vigil->start - steps : 0;
    if (steps < vigil->start || (latest->opcode != OP_LOOP && latest->opcode != OP_NEXT))
        return true;
    suspect(vigil, latest->site, machine->run.frame->depth);
    if (latest->opcode != OP_LOOP)
        return true;
    bool is_anchor = !vigil->anchor || vigil->anchor == latest;
    if (is_anchor && !compare_states(machine, latest, steps))
        return false;
    return look_ahead(machine, latest, steps);
}
