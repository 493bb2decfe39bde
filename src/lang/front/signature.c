#include "lang/front/signature.h"

#include <string.h>

typedef struct {
    const char *next;
    const TypeTerm *vocabulary;
} SignatureReader;

static bool accept(SignatureReader *reader, const char *text) {
    size_t length = strlen(text);
    if (strncmp(reader->next, text, length) != 0)
        return false;
    reader->next += length;
    return true;
}

static bool parse_term(SignatureReader *reader, int *term) {
    size_t length = strcspn(reader->next, " ,?.)");
    for (*term = 0; reader->vocabulary[*term].word; ++*term) {
        const char *word = reader->vocabulary[*term].word;
        if (strlen(word) == length && accept(reader, word))
            return true;
    }
    return false;
}

// phrase = term {"of" term}
static bool parse_phrase(SignatureReader *reader, TypePhrase *phrase) {
    do {
        if (phrase->count == PHRASE_TERMS || !parse_term(reader, &phrase->terms[phrase->count]))
            return false;
        phrase->count++;
    } while (accept(reader, " of "));
    return true;
}

// parameter = ["var"] phrase ["?" | "..."]
static bool parse_parameter(SignatureReader *reader, Signature *signature) {
    if (signature->count == SIGNATURE_PARAMETERS || signature->repeats_last)
        return false;
    TypePhrase *parameter = &signature->parameters[signature->count++];
    parameter->is_var = accept(reader, "var ");
    if (!parse_phrase(reader, parameter))
        return false;
    signature->repeats_last = accept(reader, "...");
    if (signature->repeats_last || accept(reader, "?"))
        return true;
    signature->required++;
    return signature->required == signature->count; // none may follow an optional one
}

// parameters = "(" [parameter {"," parameter}] ")"
static bool parse_parameters(SignatureReader *reader, Signature *signature) {
    if (!accept(reader, "("))
        return false;
    if (accept(reader, ")"))
        return true;
    do {
        if (!parse_parameter(reader, signature))
            return false;
    } while (accept(reader, ", "));
    return accept(reader, ")");
}

// signature = ["C++" | "ABC"] parameters ["->" ["lazy"] phrase]
bool signature_parse(const char *text, const TypeTerm *vocabulary, Signature *signature) {
    SignatureReader reader = {text, vocabulary};
    *signature = (Signature){0};
    signature->is_extension = accept(&reader, "C++ ") || accept(&reader, "ABC ");
    if (!parse_parameters(&reader, signature))
        return false;
    if (accept(&reader, " -> ")) {
        signature->is_lazy = accept(&reader, "lazy ");
        if (!parse_phrase(&reader, &signature->result))
            return false;
    }
    return *reader.next == '\0';
}

bool signature_takes(const Signature *signature, size_t argument_count) {
    return argument_count >= signature->required &&
           (argument_count <= signature->count || signature->repeats_last);
}

const TypePhrase *signature_parameter(const Signature *signature, size_t argument) {
    return &signature->parameters[argument < signature->count ? argument : signature->count - 1];
}

TypePhrase phrase_rest(const TypePhrase *phrase) {
    TypePhrase rest = {.count = phrase->count - 1};
    memcpy(rest.terms, phrase->terms + 1, rest.count * sizeof *rest.terms);
    return rest;
}
