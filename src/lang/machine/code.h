// The bytecode: three-address instructions over numbered slots.
//
// A slot that is not negative is one of the running frame's: its variables, then the variables that
// it captured, then temporaries. A negative slot is a static: a global, a constant or an answer.
// So `s += a` is one instruction wherever s and a live.
//
// A variable is boxed when a closure captures it or its address is taken. Its slot then holds a
// reference, exactly as a by-reference parameter's does.
#pragma once

#include "lang/machine/loop/cuts.h"
#include "lang/runtime/native.h"

typedef int32_t Slot;

// a, b and c are slots, except that a jump's distance is always in a.
typedef enum {
    OP_NOTHING,
    OP_MOVE,  // a = b
    OP_CLEAR, // a = unset

    // a = b op c. The first five are OP_BINARY with a short cut for machine integers and reals.
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_QUOTIENT,
    OP_REMAINDER,
    OP_BINARY,
    OP_COMPARE,
    OP_UNARY,   // a = op b
    OP_CONVERT, // a = b as the site's type; `orders` is set if that is a signed integer

    OP_JUMP,
    OP_JUMP_IF,      // when the truth of b is `expects`
    OP_JUMP_COMPARE, // when the truth of b op c is `expects`
    OP_LOOP,         // a jump back that no counter bounds. b: but for a goto, the vigil's stamp
    OP_RANGE_START,  // b: counter, limit, step. Jumps if there is no pass; else c = counter,
                     // and the limit becomes the number of passes left
    OP_RANGE_NEXT,   // advances the counter; if there is another pass, c = counter and jumps
    OP_ITERATE,      // b: source, cursor. Checks the source and clears the cursor
    OP_NEXT,         // if the source has another item, c = item and jumps
    OP_NEXT_PLACE,   // likewise, but c = a reference to the item

    OP_BOX,             // a = a reference to a new cell that holds b, set or not
    OP_LOAD,            // a = *b
    OP_STORE,           // *b = a
    OP_INDEX,           // a = b[c] by Python's rules
    OP_STORE_INDEX,     // b[c] = a
    OP_ELEMENT,         // a = b[c] of a static type
    OP_STORE_ELEMENT,   // b[c] = a
    OP_ADDRESS,         // a = &b[c] of a static type; a record's fields are its elements
    OP_ATTRIBUTE,       // a = b.name, the name being the site's text
    OP_STORE_ATTRIBUTE, // b.name = a
    OP_UNPACK,          // the c slots from a on = the items of b, which may be overwritten

    OP_CLOSURE, // a = a closure of `code` over the c values from b on: captures, then defaults
    // a = the result of a call, with the c values from b on. The first is the callee for OP_CALL
    // and the receiver for OP_METHOD.
    OP_CALL,
    OP_METHOD,
    OP_NATIVE,
    OP_RETURN,        // b
    OP_YIELD,         // b
    OP_RESUME_NATIVE, // the only instruction of a native's frame

    OP_GUARD,   // from now on, a fault puts its exception in c and jumps
    OP_UNGUARD, // from now on, a fault leaves the frame
    OP_DETOUR,  // jumps to a `finally`, leaving the way back in c
    OP_REJOIN,  // takes the way back in b

    OP_OBSERVE,      // sends the `event` about the site and `target`, with the value b
    OP_NOTE_VALUE,   // queues the site's value b for the next EVENT_VALUES
    OP_GLIMPSE,      // an OP_OBSERVE that is skipped unless the observer has asked for it
    OP_IF_GLIMPSING, // jumps if the observer has asked for glimpses
    OP_NOTE_STORE,   // prepares an EVENT_STORE for the store that the next instruction makes

    // See pace.h.
    OP_PACE_LOOP,  // may jump into the loop's twin. b: the loop's record; c: its range or source
    OP_HURRY,      // counts a pass of a twin, and jumps back to the observed loop at the last
    OP_SLOW_DOWN,  // a twin has run out of items
    OP_PACE_CALL,  // may jump to the function's twin
    OP_IF_HURRIED, // jumps to it if the caller is in a hurry
    OP_FINISH,
} Opcode;

// How a store reaches its place: OP_NOTE_STORE's `op`.
typedef enum {
    PLACE_SLOT,      // b
    PLACE_BOXED,     // *b, a variable's own cell
    PLACE_REFERENCE, // *b
    PLACE_ELEMENT,   // b[c] of a static type
    PLACE_INDEX,     // b[c] by Python's rules
    PLACE_ATTRIBUTE, // b.name
    PLACE_SLICE,     // the container is in b, and its three bounds follow
} PlaceKind;

typedef struct Code Code;

// What a call needs besides its values. The last `keyword_count` of those are keyword arguments.
typedef struct {
    const Native *native; // OP_NATIVE's own; for OP_METHOD, the one that `class` has
    const ObjectClass *class;
    const char *const *keywords;
    size_t keyword_count;
    bool is_ready;      // `native` has accepted this site's arguments, and needs no frame
    bool is_spread;     // the values are the items of the list in b
    bool spreads_names; // a keyword is **
} CallSite;

// An instruction as its short cuts see it. An operand is a constant, or else it is near: so many
// bytes from the running frame's slots. A jump's distance is in bytes too.
typedef struct {
    uint8_t cut, general, way; // each a Cut; `cut` is the first to try
    uint8_t shift;             // goes with the instruction's `reciprocal`
    int32_t a, b, c;
    int64_t toll; // its steps, and those of the instructions that cuts go straight on to from it
} Fit;

typedef struct {
    uint8_t opcode;
    uint8_t steps; // of the program's, that are counted as it starts
    uint8_t op;    // an Operator
    union {
        uint8_t spare_bits; // of a 64-bit word, above those of the result's type
        uint8_t expects;
        uint8_t event; // an EventKind
    };
    Slot a, b, c;
    const Node *site;
    union {
        CallSite *call;
        const Code *code;
        const Node *target;
        unsigned orders;     // a comparison holds for the order -1, 0 or 1 if bit order+1 is set
        uint64_t reciprocal; // of a constant divisor
    };
    Fit fit;
} Instruction;

struct Code {
    const Function *function;
    LIST(Instruction) instructions;
    LIST(const Variable *) captures;
    bool *is_boxed; // for each of the function's variables
    size_t slot_count;
    size_t frame_size;
    size_t epilogue; // in the main program: where the asks start
    Slot closure;    // the static that holds its closure, if that is a constant; else 0
    // What an OP_CALL of it has for c, if it is neither a generator nor a taker of *args; else 0.
    Slot plain_values;
};

// What fills a static at the start of a run: `value`, or the object that `node` spells.
typedef struct {
    Value value;
    const Node *node;
} Constant;

// A compiled program. Statics are numbered -1, -2, …; the globals come first.
typedef struct {
    Code *functions; // in the order of program->functions
    size_t global_count;
    LIST(Constant) constants; // the later statics
    Slot answers;             // the first ask's; the others lie below it
} Bytecode;

// Returns false after failing the job. Call sites and the rest are kept in `arena`.
bool bytecode_compile(const Program *program, bool is_observed, Arena *arena, Bytecode *bytecode);
void bytecode_free(const Program *program, Bytecode *bytecode);

// Where a function finds a variable, and whether that slot holds a reference to it.
enum { NO_SLOT = INT32_MIN };
Slot bytecode_slot(const Code *code, const Variable *variable);
bool bytecode_is_indirect(const Bytecode *bytecode, const Variable *variable);
