// The notation in which a typed language declares its built-ins:
//
//     (string, int64, int64?) -> string        the last argument may be left out
//     (var string, int64)                      changes its first argument, and gives nothing
//     C++ (string, any...) -> int              only in that dialect; any further arguments
//     (source, selector) -> lazy sequence of outcome
//
// The words for types are the language's own: see the vocabulary in its library's header.
#pragma once

#include "lang/tree/type.h"

// A word of a vocabulary, which ends with a NULL word. A term without a `type` stands for a kind of
// types, or for one that depends on the call, and the language knows it by its place in the table.
typedef struct {
    const char *word;
    const Type *type;
} TypeTerm;

enum { PHRASE_TERMS = 3, SIGNATURE_PARAMETERS = 6 };

// A type as it is written: `sequence of array of item` is three terms.
typedef struct {
    int terms[PHRASE_TERMS]; // places in the vocabulary
    size_t count;            // 0 for the result of a procedure
    bool is_var;             // a parameter that is changed
} TypePhrase;

typedef struct {
    TypePhrase parameters[SIGNATURE_PARAMETERS], result;
    size_t count, required; // of the parameters
    bool repeats_last;
    bool is_extension; // names a dialect: C++, or ABC for PascalABC.NET
    bool is_lazy;
} Signature;

// False if the text is malformed, which tests/lang/test_signatures.c rules out for the libraries.
bool signature_parse(const char *text, const TypeTerm *vocabulary, Signature *signature);

bool signature_takes(const Signature *signature, size_t argument_count);

// The parameter that an argument goes to, in a call that the signature takes.
const TypePhrase *signature_parameter(const Signature *signature, size_t argument);

// What follows the first `of`.
TypePhrase phrase_rest(const TypePhrase *phrase);
