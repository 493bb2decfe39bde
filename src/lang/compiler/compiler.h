// What the parts of the compiler share. Nothing here returns an error: a failure is left in the
// job, later instructions go nowhere, and bytecode_compile looks at the job when it is done.
#pragma once

#include "lang/machine/code.h"
#include "lang/machine/observer.h"

// Zeroed, it is a place in the code that is not known yet.
typedef struct {
    size_t position; // plus one
    size_t waiting;  // the latest jump to it, plus one; each jump holds the one before
} Label;

typedef struct {
    Label *handler; // NULL when a fault leaves the frame
    Slot exception;
} Guard;

// Where the gotos to one name go.
typedef struct Landing {
    const char *name;
    Label label;
    struct Landing *next;
} Landing;

// A statement being compiled, and what leaving it by a jump takes.
typedef struct Enclosure {
    struct Enclosure *outer;
    const Node *reported; // the statement, if its end is an event
    const Node *block;    // the statement, if it is a block
    Label *on_break, *on_continue;
    bool is_guarded; // then `outside` is the guard to restore
    Guard outside;
    Label *finally;
    Slot way_back, parked; // `parked` keeps a returned value while `finally` runs
} Enclosure;

// A place whose container and index have been evaluated.
typedef struct {
    PlaceKind kind;
    const Node *node;
    Slot base, key;
} Place;

typedef struct {
    Job *job;
    const Program *program;
    Arena *arena;
    Bytecode *bytecode;
    bool is_observed;
    size_t effort; // spent so far, in instructions and types looked at
    Instruction nowhere;

    // Of the function being compiled.
    Code *code;
    Slot first_temporary, top;
    unsigned steps; // for the next instruction to count
    int hidden;     // how many opaque nodes are open
    int glimpsed;   // in a comprehension, one more than `hidden` is for its own expressions
    Enclosure *enclosure;
    Guard guard;
    const Place *current; // what NODE_CURRENT stands for
    Landing *landings;
    Label epilogue;
} Compiler;

// emit.c. The instruction that is returned lasts until the next is emitted.
Instruction *emit(Compiler *compiler, Opcode opcode, const Node *site, Slot a, Slot b, Slot c);
Instruction *emit_jump(Compiler *compiler, Opcode opcode, const Node *site, Label *label, Slot b,
                       Slot c);
void emit_label(Compiler *compiler, Label *label);
void emit_move(Compiler *compiler, const Node *site, Slot to, Slot from);
void emit_native(Compiler *compiler, const Node *site, const Native *native, Slot result,
                 Slot first, size_t count);
void emit_event(Compiler *compiler, EventKind kind, const Node *site, const Node *target,
                Slot value);
void count_step(Compiler *compiler, const Node *node);
bool spend_effort(Compiler *compiler, const Node *site); // false once the job has failed

Slot new_temporary(Compiler *compiler);
Slot new_constant(Compiler *compiler, Value value, const Node *node);
// Frees the temporaries from `mark` on, then gives `wish`, or a temporary if that is NO_SLOT.
Slot result_slot(Compiler *compiler, Slot mark, Slot wish);
bool is_variable_slot(const Compiler *compiler, Slot slot);

static inline bool is_watched(const Compiler *compiler) {
    return compiler->is_observed && compiler->hidden == 0;
}
static inline bool is_reported(const Compiler *compiler, const Node *node) {
    return is_watched(compiler) && !(node->flags & NODE_SYNTHETIC);
}

static inline bool is_glimpsed(const Compiler *compiler) {
    return compiler->is_observed && compiler->glimpsed == compiler->hidden + 1;
}

// Whether the function being compiled gets quiet twins (machine/pace.h). A generator may be resumed
// in a hurry and out of one, and the twins of a huge program would take too much room.
static inline bool has_twins(const Compiler *compiler) {
    enum { MOST_EFFORT_FOR_TWINS = 1 << 17 };
    return is_watched(compiler) && !compiler->code->function->is_generator &&
           compiler->effort < MOST_EFFORT_FOR_TWINS;
}

// capture.c: fills each Code's `captures` and `is_boxed`.
void find_captures(Compiler *compiler);

// fit.c: gives the finished function its short cuts.
void fit_instructions(const Compiler *compiler);

// expression.c. The value ends up in the slot that is returned, which is `wish` where that saves
// a move; `wish` is written only when nothing can fail any more.
Slot compile_value(Compiler *compiler, const Node *node, Slot wish);
void compile_into(Compiler *compiler, const Node *node, Slot slot);
Slot compile_pushed(Compiler *compiler, const Node *node); // into the next temporary
// For a value that must outlast the evaluation of `later`, which may be NULL.
Slot compile_before(Compiler *compiler, const Node *node, const Node *later);
void compile_effect(Compiler *compiler, const Node *node);
void compile_jump_if(Compiler *compiler, const Node *condition, bool truth, Label *label);
void emit_jump_compare(Compiler *compiler, const Node *site, Operator op, Slot left, Slot right,
                       bool truth, Label *label);
bool has_effects(const Node *node);

// place.c. `later` is evaluated between the preparation of a place and its use.
Place variable_place(const Compiler *compiler, const Node *node, const Variable *variable);
Place prepare_place(Compiler *compiler, const Node *node, const Node *later);
Slot load_place(Compiler *compiler, const Place *place, Slot wish);
void store_place(Compiler *compiler, const Place *place, Slot value, const Node *by);
void store_target(Compiler *compiler, const Node *target, Slot value, const Node *by);
Slot direct_slot(const Compiler *compiler, const Node *target); // NO_SLOT unless a move stores it
Slot compile_assignment(Compiler *compiler, const Node *node, bool wants_value);
Slot compile_address(Compiler *compiler, const Node *node, Slot wish);
void compile_declaration(Compiler *compiler, const Node *node);
void compile_deletion(Compiler *compiler, const Node *node);
void bind_reference(Compiler *compiler, const Node *target, Slot reference, const Node *by);

// construction.c: calls, closures, lists and fresh values.
Slot compile_call(Compiler *compiler, const Node *node, Slot wish);
Slot compile_closure(Compiler *compiler, const Node *node, Slot wish);
Slot compile_display(Compiler *compiler, const Node *node, Slot wish);
Slot compile_new(Compiler *compiler, const Node *node);

// statement.c, loop.c, exit.c and goto.c.
void compile_statement(Compiler *compiler, const Node *node);
void compile_test(Compiler *compiler, const Node *statement, bool truth, Label *label);
void compile_loop(Compiler *compiler, const Node *node);
void compile_exit(Compiler *compiler, const Node *node); // break, continue, return
// Leaves every statement inside `kept`, or all of them if that is NULL.
void leave_up_to(Compiler *compiler, const Node *site, const Enclosure *kept);
void compile_goto(Compiler *compiler, const Node *node);
void compile_landing(Compiler *compiler, const Node *node);
void compile_ending(Compiler *compiler, const Node *site);
void compile_try(Compiler *compiler, const Node *node);
