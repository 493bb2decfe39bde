// Running the program's code from inside a hook or a native, on top of the C stack.
#include "lang/machine/state.h"

static bool is_inside_native(const Run *run) {
    Opcode opcode = run->instruction->opcode;
    return opcode == OP_CALL || opcode == OP_METHOD || opcode == OP_NATIVE ||
           opcode == OP_RESUME_NATIVE || opcode == OP_UNPACK;
}

// What the instruction that is under way has left in the run.
typedef struct {
    const Instruction *instruction;
    const Node *site;
    const Frame *floor;
    int floor_nesting, holds;
    size_t guarded;
    bool is_waiting, is_delegated;
    Event store;
} Suspension;

static Suspension suspend(const Run *run) {
    return (Suspension){run->instruction,   run->site,         run->floor,
                        run->floor_nesting, run->heap.holds,   run->heap.guarded,
                        run->is_waiting,    run->is_delegated, run->store};
}

static void restore(Run *run, const Suspension *suspension) {
    run->instruction = suspension->instruction;
    run->site = suspension->site;
    run->nesting = run->floor_nesting;
    run->floor = suspension->floor;
    run->floor_nesting = suspension->floor_nesting;
    run->heap.holds = suspension->holds;
    run->heap.guarded = suspension->guarded;
    run->is_waiting = suspension->is_waiting;
    run->is_delegated = suspension->is_delegated;
    run->store = suspension->store;
}

// The slots of the floor: the frame that stands for the C code, and roots what that keeps. The
// arguments follow, twice, since a native may overwrite its own.
enum { ANSWER, CALLEE, PREVIOUS, CONTAINER, KEY, FIRST_ARGUMENT };

// A generator as the callee is asked for its next item, if there are no `values`.
static bool run_above(Machine *machine, Callback kind, Value callee, const Value *values,
                      Arguments arguments, Value *result) {
    Run *run = &machine->run;
    Frame *floor = frame_new(machine, FIRST_ARGUMENT + 2 * arguments.count);
    if (!floor || !frame_enter(machine, floor, NULL))
        return false;
    const Instruction finish = {.opcode = OP_FINISH, .site = run->site, .fit.cut = WAY_OUT};
    Suspension suspension = suspend(run);
    Value *slots = floor->slots;
    floor->next = &finish;
    slots[CALLEE] = callee;
    slots[PREVIOUS] = run->store.previous;
    slots[CONTAINER] = run->store.container;
    slots[KEY] = run->store.key;
    arguments.values = slots + FIRST_ARGUMENT + arguments.count;
    for (size_t i = 0; i < arguments.count; i++)
        arguments.values[i] = slots[FIRST_ARGUMENT + i] = values[i];

    run->floor = floor;
    run->floor_nesting = run->nesting;
    run->heap.holds += kind == CALLBACK_GUARDED || is_inside_native(run);
    if (kind == CALLBACK_GUARDED)
        run->heap.guarded = run->heap.objects.count;
    bool is_done = values ? call_value(machine, callee, arguments, &slots[ANSWER])
                          : frame_resume(machine, (Generator *)callee.object, &slots[ANSWER]);
    if (is_done && run->frame != floor)
        is_done = machine_proceed(machine);
    if (is_done)
        *result = slots[ANSWER];

    while (run->frame != floor)
        frame_leave(machine);
    frame_leave(machine);
    restore(run, &suspension);
    return is_done;
}

// A callback takes as much of the C stack as a few levels of nested data.
enum { LEVELS_PER_CALLBACK = 2 };

static bool call_back(Machine *machine, Callback kind, Value callee, const Value *values,
                      Arguments arguments, Value *result) {
    Run *run = &machine->run;
    if (run->state != GOING)
        return false;
    if (run->is_notifying)
        return machine_stop(
            machine, STATUS_UNSUPPORTED,
            tr(machine->job, "not supported: this question about objects that compare themselves"));
    int nesting = run->nesting;
    bool is_done = true;
    for (int i = 0; is_done && i < LEVELS_PER_CALLBACK; i++)
        is_done = machine_descend(machine);
    is_done = is_done && run_above(machine, kind, callee, values, arguments, result);
    run->nesting = nesting;
    return is_done;
}

bool machine_call(Machine *machine, Callback kind, Value callee, const Value *arguments,
                  size_t count, Value *result) {
    return call_back(machine, kind, callee, count > 0 ? arguments : &callee,
                     (Arguments){.count = count}, result);
}

bool machine_call_by_names(Machine *machine, Value callee, Value *arguments, size_t count,
                           const char *const *keywords, size_t keyword_count, Value *result) {
    Arguments named = {arguments, count, keywords, keyword_count};
    if (keyword_count > 0 && !arguments_spread_names(machine, &named))
        return false;
    return call_back(machine, CALLBACK_FREE, callee, count > 0 ? named.values : &callee, named,
                     result);
}

bool machine_pull(Machine *machine, Value generator, Value *item) {
    return call_back(machine, CALLBACK_FREE, generator, NULL, (Arguments){0}, item);
}
