// A language is one descriptor: a front end that builds the typed tree, a notation for the working,
// and hooks for what the machine cannot decide by itself. Where a node's type is dynamic, the
// machine follows Python's rules by itself.
#pragma once

#include "core/text.h"
#include "lang/runtime/fault.h"
#include "lang/tree/program.h"

// One --set NAME=VALUE or NAME[LOW..HIGH]=VALUE. front/setting.h turns it into a node.
typedef struct {
    const char *name;
    Span span;  // all of it, in program->source
    Span value; // after the =
    bool has_bounds;
    int64_t low, high;
} Preset;

// What the user gave besides the program's text.
typedef struct {
    const Preset *settings;
    size_t setting_count;
    const Span *asks; // expressions in the program's language, in program->source
    size_t ask_count;
} Extras;

// How a number is written where its type matters.
typedef enum {
    TYPING_NONE,
    TYPING_SUFFIX, // 1u, 0.1f
    TYPING_CAST,   // single(0.1)
} Typing;

// How the working writes things.
typedef struct {
    const char *assign;     // ":=" or "="
    const char *equal;      // "=" or "=="
    const char *truth[2];   // {"false", "true"}, {"False", "True"}, {"нет", "да"}
    const char *none;       // "None", "nil", "nullptr"
    char string_quote;      // ' or "
    char char_quote;        // likewise
    bool doubles_quotes;    // 'it''s' rather than 'it\'s'
    bool marks_whole_reals; // 3.0 rather than 3
    Typing typing;
    bool has_extended_literals; // 0.1 is more precise than a variable that holds it
} Orthography;

// Every hook is optional. One that returns bool returns false after raising a fault.
typedef struct {
    // Asked when the operands are not both numbers, and are not strings being joined or compared.
    // == and != are never asked (see ObjectClass.equal); orderings and `in` only when `type` is
    // dynamic and the shared rules have no answer. `site` has the operator and NODE_IN_PLACE.
    bool (*binary)(Machine *machine, const Node *site, Value left, Value right, Value *result);
    bool (*unary)(Machine *machine, const Node *site, Value operand, Value *result);

    // A NODE_INDEX of dynamic type. The machine itself handles an integer that is in range
    // (negative from the end) on an array, a tuple or a string (giving a string), and a key that is
    // present in a HashTable whose class has CLASS_MAPPING (for storing, any key). An unset `item`
    // means del.
    bool (*index)(Machine *machine, Value container, Value key, Value *result);
    bool (*store_index)(Machine *machine, Value container, Value key, Value item);

    // bounds: start, limit and step; VALUE_NONE where left out. An unset `item` means del.
    bool (*slice)(Machine *machine, const Node *site, Value container, const Value bounds[3],
                  Value *result);
    bool (*store_slice)(Machine *machine, const Node *site, Value container, const Value bounds[3],
                        Value item);

    // A method's answer is cached at each site by the receiver's class. For NULL the machine asks
    // `method`.
    const Native *(*find_method)(Value receiver, const char *name);
    bool (*attribute)(Machine *machine, Value receiver, const char *name, Value *result);
    // An unset `item` means del.
    bool (*store_attribute)(Machine *machine, Value receiver, const char *name, Value item);
    // What receiver.name(…) calls when it is not a native method, and the argument that goes before
    // the others; that is unset if there is none.
    bool (*method)(Machine *machine, Value receiver, const char *name, Value *callee, Value *first);
    const ObjectClass *named_rest; // the class of a VARIABLE_NAMED_REST

    // For an object with CLASS_OVERLOADS. Its comparisons, == and != too, go to `binary`.
    bool (*truth)(Machine *machine, Value object, bool *result);
    bool (*iterate)(Machine *machine, Value object, Value *iterator);

    // The exception that a NODE_TRY receives for a fault; false alone if nothing may catch that.
    bool (*exception_of)(Machine *machine, const Fault *fault, Value *exception);
    // The message for a raised value that nothing caught.
    void (*describe_exception)(Machine *machine, Value exception, Text *text);

    // Writes a value in the language's own way and returns true, or leaves it to value_spell.
    bool (*spell)(Machine *machine, Value value, const Type *type, Text *text);
} Hooks;

struct Language {
    const char *name;       // for --syntax
    const char *title;      // for people: "Free Pascal"
    const char *extensions; // separated by spaces: "cpp cc cxx"
    int dialect;            // the front end's own

    // How much the text looks like this language: 0 for not at all, about 10 for each telling sign
    // (see front/detect.h). Dialects that tie go to the first in the registry.
    int (*score)(const Language *language, const char *text, size_t length);

    // Parses and checks program->text. Fills program->main->body, which starts by giving each
    // setting its value, and program->asks. Returns false after failing the job.
    bool (*check)(Program *program, const Extras *extras);

    Orthography notation;
    Hooks hooks;
    size_t depth_limit; // calls deeper than this are FAULT_RECURSION; 0 for razbor's own limit
};

// The registry. The names, NULL-terminated, are the choices of --syntax.
extern const char *const LANGUAGE_NAMES[];
const Language *language_named(const char *name);

// Picks a language by the source's name and text. Returns NULL after failing the job with the
// candidates, or with the name of a language that razbor recognises but does not run.
const Language *language_detect(Job *job, const Source *source);
