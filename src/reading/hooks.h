// What a topic may add to the grammars in C. The build links them by name; see docs/grammar.md.
#pragma once

#include "reading/grammar.h"
#include "reading/tokens.h"

struct Scan {
    const char *text; // from the token at hand to the end of the task, where a NUL stands
    size_t length;
    Arena *arena; // for values and remarks. A scanner must leave its job sound, short of memory
    const TextToken *token;
    const Tokens *tokens;
    struct Chart *chart;
};

typedef struct {
    size_t length;      // in bytes. An offer that ends inside a word or a number is dropped
    const char *value;  // NULL for the text itself
    uint32_t cost;      // in words left out
    const char *remark; // whole sentences for the working, translated; or NULL
} Offer;

void scan_offer(Scan *scan, size_t length, const char *value);
void scan_offer_with(Scan *scan, Offer offer);
// The bytes from the scan's start to the end of `last`.
size_t scan_length_to(const Scan *scan, const TextToken *last);

// Defines @name.
#define SCANNER(name)                                                                              \
    void scanner_##name(Scan *scan);                                                               \
    void scanner_##name(Scan *scan)

struct RuleArguments {
    Arena *arena;
    const char *const *texts; // the items of a list are parted by spaces; "" past the last
    const char *const *lists; // the same, but parted by LIST_SEPARATOR
    size_t count;
    const struct ChartScope *scope;
};

enum { LIST_SEPARATOR = '\x1F', MOST_ARGUMENTS = 8 };

// For a function that needs many: the value of $name where it is called, as a list; "" if none.
const char *arguments_variable(const RuleArguments *arguments, const char *name);

// Defines name(…) for templates. It returns the value, or NULL to kill the match.
#define FUNCTION(name)                                                                             \
    const char *function_##name(const RuleArguments *arguments);                                   \
    const char *function_##name(const RuleArguments *arguments)
