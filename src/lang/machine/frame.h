// Call frames. They lie in chunks of the heap, or inside a generator, and never move.
#pragma once

#include "lang/machine/code.h"

typedef struct Frame Frame;
typedef struct StackChunk StackChunk;

typedef struct {
    Object object;
    const Code *code;
    size_t count;
    Value values[]; // the captured variables, then a default or an unset value for each parameter
} Closure;

// Its frame follows it in the same object.
typedef struct {
    Object object;
    Frame *frame;
    Value returned; // by its `return`, until that is taken
    enum { GENERATOR_WAITING, GENERATOR_RUNNING, GENERATOR_ENDED } state;
} Generator;

// The values given to a call. The last `keyword_count` have names.
typedef struct {
    Value *values;
    size_t count;
    const char *const *keywords;
    size_t keyword_count;
} Arguments;

// A native's slots are the answer to its request, its locals, and then its arguments.
struct Frame {
    Frame *caller;
    const Code *code; // NULL for a native
    const Instruction *next;
    const Instruction *guard; // the OP_GUARD in force
    Generator *generator;
    Value *result;
    const Node *site; // the call
    uint32_t depth, slot_count;

    // Only in a native's frame.
    const Native *native;
    const char *const *keywords;
    uint32_t keyword_count;
    int state;

    Value slots[];
};

typedef struct {
    StackChunk *chunk;
    char *bottom, *top, *end; // of that chunk
} Stack;

static inline size_t frame_size(size_t slot_count) {
    return sizeof(Frame) + slot_count * sizeof(Value);
}

// Starts a call of anything callable. The answer arrives in `result`: at once, or when the frame
// that this pushes returns. Each returns false after a fault.
bool call_value(Machine *machine, Value callee, Arguments arguments, Value *result);
bool call_native(Machine *machine, const Native *native, Arguments arguments, Value *result);
bool call_site_native(Machine *machine, CallSite *site, Arguments arguments, Value *result);
bool call_method(Machine *machine, CallSite *site, Arguments arguments, Value *result);

// Puts the entries of each mapping that is passed as ** in its place.
bool arguments_spread_names(Machine *machine, Arguments *arguments);

// Runs the native of the top frame up to its next request, or to its end.
bool native_resume(Machine *machine);

bool closure_new(Machine *machine, const Code *code, const Value *values, size_t count,
                 Value *result);

// A frame of unset slots that is not running yet: on the stack, or in a new generator. Fill its
// slots, then start it, which enters the first kind and gives the second as the result.
Frame *frame_new(Machine *machine, size_t slot_count);
Frame *frame_new_for(Machine *machine, bool is_generator, size_t slot_count);
bool frame_start(Machine *machine, Frame *frame, Value *result);
bool frame_enter(Machine *machine, Frame *frame, Value *result);

// The main program's frame, with unset statics just under it.
Frame *frame_new_first(Machine *machine, size_t static_count, size_t slot_count);

// Makes a generator's frame the top one, unless it has ended. An item that it yields goes to
// `item`.
bool frame_resume(Machine *machine, Generator *generator, Value *item);

// Gives a running generator's item to its caller, which is returned and must become the top frame.
static inline Frame *frame_suspend(const Frame *frame, const Value *item) {
    Frame *caller = frame->caller;
    value_move(frame->result, item);
    frame->generator->state = GENERATOR_WAITING;
    if (caller->code) // its OP_NEXT now has an item, and so jumps
        caller->next += caller->next[-1].a - 1;
    return caller;
}

// Drops the top frame. A generator's ends for good.
void frame_leave(Machine *machine);

void frame_trace(Machine *machine, const Frame *frame);
void stack_free(Machine *machine);
