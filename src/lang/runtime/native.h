// Built-in functions. This header brings in all that a language's library needs.
//
// A plain native reads call->arguments, sets call->result and returns true, or returns false after
// a fault. So that the C stack stays short, a native that calls back into the program is a state
// machine: it asks for the call, returns, and is entered again with the answer.
//
//     static bool count_if(Call *call) {           // count_if(items, test), with .locals = 2
//         Value *iterator = &call->locals[0], *count = &call->locals[1];
//         switch (call->state) {
//         case 0:
//             *count = value_integer(0);
//             return iterator_new(call->machine, call->arguments[0], iterator) &&
//                    native_next(call, GOT_ITEM, *iterator);
//         case GOT_ITEM:
//             if (call->received.tag == VALUE_UNSET)
//                 return native_return(call, *count);
//             return native_call(call, GOT_VERDICT, call->arguments[1], &call->received, 1);
//         default:
//             count->integer += value_truth(call->received);
//             return native_next(call, GOT_ITEM, *iterator);
//         }
//     }
#pragma once

#include "core/message.h"
#include "core/random.h"
#include "lang/runtime/array.h"
#include "lang/runtime/fault.h"
#include "lang/runtime/heap.h"
#include "lang/runtime/instance.h"
#include "lang/runtime/number.h"
#include "lang/runtime/sorted.h"
#include "lang/runtime/stream.h"
#include "lang/runtime/string.h"
#include "lang/runtime/table.h"
#include "lang/tree/program.h"

typedef struct {
    Machine *machine;
    const Native *native;
    const Node *site; // the call in the tree: its `type` and its arguments' types are there

    Value *arguments;            // the native may overwrite them; they are kept while it waits
    size_t count;                // of the positional ones
    const char *const *keywords; // the names of the arguments that follow those
    size_t keyword_count;
    Value result; // none at first

    // For a native that has `locals`.
    int state;      // 0 at first
    Value *locals;  // unset at first; kept while it waits
    Value received; // the answer to its last request
} Call;

enum {
    NATIVE_READS = 1U << 0,   // takes input: the narrator and the flowchart treat it so
    NATIVE_WRITES = 1U << 1,  // gives output
    NATIVE_MUTATES = 1U << 2, // changes what its arguments hold or refer to: append, sort, swap
    // Calling it only makes a generator, which runs it up to each native_yield: map, zip, Where.
    NATIVE_GENERATOR = 1U << 3,
    // Before it runs, each positional argument that is a generator is drained into a list, so that
    // a plain native can take any iterable with iterator_next or array_extend.
    NATIVE_DRAINS = 1U << 4,
    NATIVE_CHECKED = 1U << 5, // the machine checks `least` and `most`: for dynamic languages
    NATIVE_GUARDS = 1U << 6,  // only checks something round its second argument, and gives that
    // May run the program's code although no argument is a function or a generator.
    NATIVE_CALLS_UNSEEN = 1U << 7,
};

enum { NATIVE_ANY_COUNT = 255 };

struct Native {
    const char *name;
    bool (*run)(Call *call);
    unsigned flags;
    int variant;          // lets one function serve several natives
    uint8_t least, most;  // positional arguments, a method's receiver included
    uint8_t locals;       // at least 1 for a native that waits or yields
    const char *keywords; // accepted names, separated by spaces; "*" for any
    const void *detail;   // the language's own: a signature, a C function to apply
    // Optional: gives the result of an easy call at once, with no effect. If not, it returns false.
    // A method's is tried only from a site's second call on, so `run` must charge no step either.
    bool (*short_cut)(const Value *arguments, size_t count, Value *result);
    // Optional, for one that only asks a generator for items: deals with an easy item as it is
    // yielded, so that the generator goes straight on. If not, it returns false.
    bool (*take_item)(Value *locals, const Value *item);
};

static inline bool native_return(Call *call, Value result) {
    call->result = result;
    return true;
}

// Returns an object that was just made; fails if it is NULL.
static inline bool native_return_object(Call *call, void *object) {
    call->result = object ? value_object(object) : value_none();
    return object != NULL;
}

// A keyword argument, or an unset value.
Value native_keyword(const Call *call, const char *name);

// Requests: return their result at once. The native is entered again with `state` and `received`.
bool native_call(Call *call, int state, Value callee, const Value *arguments, size_t count);
// Calls a native as if from another node, whose types it then sees.
bool native_call_at(Call *call, int state, const Node *site, const Native *native,
                    const Value *arguments, size_t count);
// Calls with the native's own arguments from `first` on, keywords included.
bool native_forward(Call *call, int state, Value callee, size_t first);
bool native_next(Call *call, int state, Value iterator); // `received` is unset at the end
bool native_yield(Call *call, int state, Value item);    // a plain return ends the generator

// For the `index` hook: leaves the answer to a native, which may wait. Return its result at once.
bool machine_delegate(Machine *machine, const Native *native, Value *arguments, size_t count);

// Runs the program's code from wherever C stands, and comes back with its result: for hooks, and
// for what lies deep in nested data. It costs C stack, so a native that can wait should rather do
// that. Nothing is collected meanwhile, unless the caller is a hook of a plain instruction; that
// may keep only the arguments.
typedef enum {
    CALLBACK_FREE,
    CALLBACK_GUARDED, // the caller may be going through a container: see heap_may_reshape
} Callback;
bool machine_call(Machine *machine, Callback kind, Value callee, const Value *arguments,
                  size_t count, Value *result);
// The same with `keyword_count` of the arguments named, and with the next item of a generator.
bool machine_call_by_names(Machine *machine, Value callee, Value *arguments, size_t count,
                           const char *const *keywords, size_t keyword_count, Value *result);
bool machine_pull(Machine *machine, Value generator, Value *item);
// After one of those has failed: takes the fault as an exception, if a handler could. Either pass
// it to fault_raise, or say that it is dealt with.
bool machine_catch(Machine *machine, Value *exception);
bool machine_dismiss(Machine *machine, Value exception);

// Whether `left op right` holds, for an ordering. Unlike value_compare, it asks an object that
// overloads comparisons only that one question.
bool value_relate(Machine *machine, Operator op, Value left, Value right, bool *result);

// An iterator over a string, a container, an object with `next`, or a generator (which is its own
// iterator, as an iterator is). FAULT_TYPE for anything else. A string gives chars, or strings of
// one char where the site's type is dynamic.
extern const ObjectClass iterator_class, generator_class, closure_class;
bool iterator_new(Machine *machine, Value iterable, Value *iterator);

// What a generator that has just ended returned; after that, and for any other iterator, none.
Value generator_take_result(Value iterator);

// For anything but a generator: see NATIVE_DRAINS and native_next. `item` is unset at the end.
// Each item is charged as a step.
bool iterator_next(Machine *machine, Value iterator, Value *item);
bool array_extend(Machine *machine, Array *array, Value iterable);

// A stable sort by value_compare: of the items themselves, or by `keys` (sorted along) if given.
bool values_sort(Machine *machine, Value *items, Value *keys, size_t count, bool descending);
void values_reverse(Value *items, size_t count);

// Stable sorts of an Array that call back. Use them through native_call, or as a NODE_NATIVE.
extern const Native native_sort_by_key; // (array, key function, descending)
// (array, from, to, function): function(a, b) says whether a goes first, by a bool or, if it
// returns a number, by its being negative. Sorts the offsets from…to-1.
extern const Native native_sort_by_order;

// The function behind a closure; NULL for any other value.
const Function *closure_function(Value value);
// A function that captures nothing, as a value.
bool closure_of(Machine *machine, const Function *function, Value *result);

Job *machine_job(const Machine *machine);
const Program *machine_program(const Machine *machine);
const Node *machine_site(const Machine *machine); // the node being evaluated

// Counts a long operation's work against the step limit: about a step for each item handled one by
// one, or for each 16 that are only moved or scanned. False when the run must stop.
bool machine_charge(Machine *machine, uint64_t steps);

// The generator behind random(), started from --seed.
Random *machine_random(Machine *machine);

// Values that a library keeps for the length of a run; unset at first.
enum { MACHINE_STATICS = 16 };
Value *machine_statics(Machine *machine);

// sys.setrecursionlimit; razbor's own limit still holds.
size_t machine_depth_limit(const Machine *machine);
void machine_set_depth_limit(Machine *machine, size_t depth);

// Ends the program normally, as NODE_HALT does. Returns false, like a fault.
bool machine_halt(Machine *machine);
