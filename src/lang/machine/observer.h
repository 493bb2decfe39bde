// Watching a run. Code is compiled with observation only for a machine that asks for it.
//
// Events come in the order in which things happen, and nothing is evaluated twice:
//
//     s := s + A[i]    STATEMENT, VALUES s i A[i] s+A[i], STORE s, DONE
//     if x > 0 then …  STATEMENT, TEST, VALUES x x>0, BRANCH, the branch taken, DONE
//     while …          STATEMENT, (TEST … BRANCH, PASS, the body)*, TEST … BRANCH, DONE
//     for i := a to b  STATEMENT, VALUES a b, (PASS, STORE i, the body)*, DONE
//     f(x)             VALUES x, CALL, the body, RETURN, VALUES f(x)
//
// Most of what happens is plain arithmetic, so its values wait in a queue and share one event. An
// object, which could change meanwhile, and the result of a call are sent at once.
//
// Literals, blocks, synthetic nodes and a variable that is only indexed are silent. So is
// everything inside an opaque node or a hidden function, except input, output, warnings and the
// program's own functions called from there. break, continue and return send DONE for themselves
// and for each statement that they leave. A fault sends none: CATCH says where the run goes on.
#pragma once

#include "lang/tree/program.h"

typedef enum {
    EVENT_STATEMENT, // node starts: a statement, or an expression that stands as one
    EVENT_DONE,      // node has ended
    EVENT_TEST,      // the condition of node (if, loop, assert) is about to be evaluated
    EVENT_BRANCH,    // it was `value`, a bool. For a switch, `target` is the case taken, or NULL
    EVENT_PASS,      // the loop `node` starts a pass
    EVENT_VALUES,    // expressions gave the `length` `evaluations`, in that order
    // `value` replaced `previous` in the place `target`, by `node` (an assignment, a declaration or
    // a loop). For a NODE_DECLARE, `target` is the declaration. When the place is an element or a
    // field, `container` holds it under `key`; when it is reached through a pointer or a
    // by-reference variable, `container` is that reference.
    EVENT_STORE,
    EVENT_MUTATION, // the native call or del `node` changed `container`, its first argument
    EVENT_CALL,     // `function` was entered from `node`; its parameters are in frame `depth`
    EVENT_RETURN,   // `function` is about to return `value`
    EVENT_YIELD,    // the generator `function` is about to yield `value`
    EVENT_RESUME,   // the generator `function` starts or goes on
    EVENT_CATCH, // the NODE_TRY `node` caught `value`, or any other node dealt with it (a loop with
                 // StopIteration); deeper frames are gone
    EVENT_INPUT, // `text` was read; `file` is NULL for standard input
    EVENT_OUTPUT,  // `text` was written; `file` is NULL for standard output
    EVENT_WARNING, // `text` is about `node`
    EVENT_ASK,     // the program has ended, and the --ask `node` is about to be evaluated
    // Inside a comprehension, and only while machine_glimpse is on: the expression `node` gave
    // `value`, the `for` clause `node` took it as its next item, or the `if` clause found it.
    EVENT_GLIMPSE,
    EVENT_CREATION, // `node` has made `value`, an instance of a class, which has yet to be set up
    EVENT_DEED,     // the call `node` made a performer do something: see world/world.h
    // Only with a Pacing: the open pass of the loop `node` went through `value` more passes unseen,
    // or else the open call ran unseen. `previous` calls were made meanwhile.
    EVENT_SKIP,
} EventKind;

typedef struct {
    const Node *node;
    Value value;
} Evaluation;

typedef struct {
    EventKind kind;
    const Node *node;
    const Node *target;
    const Function *function; // the one that is running
    size_t depth;             // its frame: 0 for the main program
    Value value, previous, container, key;
    union {               // these last only for the call
        const char *text; // not terminated
        const Evaluation *evaluations;
    };
    size_t length;
    const char *file;
} Event;

typedef struct {
    // Returns false to end the run: as a failure if it failed the job, quietly otherwise.
    bool (*notify)(void *context, Machine *machine, const Event *event);
    // Optional: calls heap_mark on each value kept from an earlier event. A kept array or string
    // goes on changing; value_copy takes a snapshot.
    void (*trace)(void *context, Machine *machine);
    void *context;
} Observer;

// That pass of a loop is to be seen. A loop is known by the step at which its passes began.
typedef struct {
    const Node *loop;
    int64_t first_step;
    uint64_t pass;
} Lesson;

// Lets a run hurry (pace.h), and keeps what runs have learnt. Start it zeroed.
typedef struct {
    LIST(Lesson) lessons;
    bool spares_calls; // no call is hurried by itself
    bool has_learnt;   // and so the events since have gaps that no EVENT_SKIP accounts for
} Pacing;

// Off at the start of a run.
void machine_glimpse(Machine *machine, bool is_on);

// The live frames are 0…machine_depth(). After a run, failed or not, frame 0 can still be read.
size_t machine_depth(const Machine *machine);
const Function *machine_function(const Machine *machine, size_t depth); // NULL in a native's frame

// A variable's value, through any reference, as the frame at `depth` sees it: one of its own, one
// that it captured, or a global. Unset if it has none.
Value machine_read(Machine *machine, size_t depth, const Variable *variable);
// Where that variable is kept for as long as the frame lives; NULL if it has no place. If it
// `is_indirect`, the place holds a reference to its value.
const Value *machine_place(Machine *machine, size_t depth, const Variable *variable,
                           bool *is_indirect);
// A quick test for other names of an object: whether any variable but `known`, global or of the
// function that runs at `depth`, holds the object, an array of objects or a reference.
bool machine_may_hold(Machine *machine, size_t depth, const Variable *known, const Object *object);
// Whether a reference leads to that variable itself.
bool machine_refers_to(Machine *machine, Value reference, size_t depth, const Variable *variable);
