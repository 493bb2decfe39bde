// All that a machine holds. Only the runtime and the machine itself look inside.
#pragma once

#include "lang/machine/endless.h"
#include "lang/machine/frame.h"
#include "lang/machine/machine.h"
#include "lang/machine/pace.h"
#include "lang/runtime/collector.h"
#include "lang/runtime/console.h"

enum {
    SHARED_CHARS = 0x500, // up to the end of Cyrillic
    QUEUED_VALUES = 32,
};

// The values that the observer has yet to see.
typedef struct {
    const Frame *frame;
    size_t count;
    Evaluation evaluations[QUEUED_VALUES];
} ValueQueue;

// The keywords of a call with **, which must outlast it.
typedef struct NameList {
    const struct NameList *next;
    size_t count;
    const char *names[];
} NameList;

// Everything here is zero at the start of a run.
typedef struct {
    RunSetup setup;
    Frame *frame, *first_frame;
    Stack stack;
    size_t depth_limit;             // the language's; 0 for none
    size_t depth_room;              // the depth that no frame may reach
    const Instruction *instruction; // the latest to leave the fast path
    const Node *site;
    Value *statics; // their end, where the first frame starts

    // Steps are taken from a ration. When it is overdrawn, the machine pauses at the next loop or
    // call to collect garbage, report progress and look at its limits.
    int64_t ration;
    uint64_t rationed; // all the steps given out so far
    uint64_t next_progress;

    enum { GOING, FAULTED, HALTED, CUT_SHORT } state;
    Fault fault;
    Diagnostic report; // the fault in words
    Span fault_span;
    Value caught; // the exception that the fault last became
    LIST(const Node *) warned;

    Heap heap;
    Console console;
    struct World *world; // NULL until a performer comes on
    Vigil vigil;
    Pace pace;
    Random random;
    int nesting;       // of the operation that is going through nested data
    bool is_waiting;   // the running native has made a request
    bool is_delegated; // a hook has left its answer to a native
    bool is_ending;    // the program has halted
    bool glimpses;     // the observer wants EVENT_GLIMPSE
    Event store;       // the one being made
    ValueQueue queue;
    Value library[MACHINE_STATICS];
    const Frame *floor; // under the innermost machine_call; a fault goes no lower
    int floor_nesting;
    struct Tally *tallies; // of the instances of each class
    bool is_notifying;
    const NameList *name_lists;
    String *chars[SHARED_CHARS];
} Run;

struct Machine {
    Job *job;
    const Program *program;
    const Hooks *hooks;
    Arena arena;
    Bytecode bytecode;
    uint32_t *watched_calls; // of each function, in this run
    Run run;
};

// Runs instructions until the program ends, or returns false when the run stops for another reason.
bool machine_execute(Machine *machine);

// The same, going on after each fault that is caught.
bool machine_proceed(Machine *machine);

// The whole of an instruction, with no short cut.
bool machine_perform(Machine *machine, const Instruction *instruction);

// The same, straight to the point, for OP_NEXT, and for OP_BINARY and its like.
bool machine_next_item(Machine *machine, const Instruction *instruction);
bool machine_operate(Machine *machine, const Instruction *instruction);

// Deals with reading an unset slot: faults, or gives its variable zero.
bool machine_fetch_unset(Machine *machine, Slot slot);

// Asks for a pause at the next chance.
void machine_interrupt(Machine *machine);

// Takes the fault or halt to the code that deals with it. False if there is none.
bool machine_recover(Machine *machine);

// Guard the C stack in operations on nested data: pair each true return with machine_surface.
bool machine_descend(Machine *machine);
static inline bool machine_surface(Machine *machine, bool passed_on) {
    machine->run.nesting--;
    return passed_on;
}

static inline Value *machine_slot(const Machine *machine, Slot slot) {
    return (slot < 0 ? machine->run.statics : machine->run.frame->slots) + slot;
}

static inline bool machine_fetch(Machine *machine, Slot slot, Value *value) {
    const Value *place = machine_slot(machine, slot);
    if (UNLIKELY(place->tag == VALUE_UNSET) && !machine_fetch_unset(machine, slot))
        return false;
    value_move(value, place);
    return true;
}

static inline void queue_value(Run *run, const Frame *frame, const Node *node, const Value *value) {
    Evaluation *evaluation = &run->queue.evaluations[run->queue.count++];
    evaluation->node = node;
    value_move(&evaluation->value, value);
    run->queue.frame = frame;
}

// Sends an event to the observer, if there is one. False if the run must stop.
bool machine_notify(Machine *machine, Event *event);
// Sends the queued values, if there are any.
bool machine_send_values(Machine *machine);
// OP_OBSERVE or an OP_NOTE_VALUE that cannot wait, and OP_NOTE_STORE.
bool machine_observe(Machine *machine, const Instruction *instruction);
void machine_note_store(Machine *machine, const Instruction *instruction);

// Calls heap_mark on all that the program can still reach.
void machine_trace(Machine *machine);
