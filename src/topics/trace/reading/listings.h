// Finding the programs in a task's text, and mending what copying did to them.
#pragma once

#include "reading/tokens.h"

typedef enum {
    FAMILY_UNKNOWN,
    FAMILY_PASCAL,
    FAMILY_PYTHON,
    FAMILY_C,
    FAMILY_KUMIR,
    FAMILY_FOREIGN, // BASIC and others that razbor does not run
} Family;

typedef struct {
    const char *text;
    Family family;
} FoundListing;

enum { MOST_LISTINGS = 8 };

// A program and its translations.
typedef struct {
    FoundListing items[MOST_LISTINGS];
    size_t count;
    bool are_captioned;
    const TextToken *end; // the token after them
} FoundListings;

// listings.c. The listings that start at the token; none if prose does.
void listings_find(Arena *arena, const Tokens *tokens, const TextToken *start,
                   FoundListings *listings);

// signs.c. What one token says about the text that it stands in.
// The language that only this code can be in; FAMILY_UNKNOWN for most tokens.
Family sign_of_language(const Tokens *tokens, const TextToken *token, Family so_far);
// The token after the name of a language that starts here; NULL if none does.
const TextToken *sign_of_caption(const Tokens *tokens, const TextToken *token, Family *family);
bool sign_of_prose(const Tokens *tokens, const TextToken *token, Family so_far);

typedef struct {
    Arena *arena;
    const char *remarks; // whole sentences, each after a space
} Mending;

// repair.c. The listing with its unambiguous damage undone.
const char *listing_repair(Mending *mending, FoundListing listing);

enum { MOST_OUTLINES = 48 };

// indentation.c. The ways to give Python its lines and their indentation back; none if there are
// more.
size_t listing_indent(Arena *arena, const char *text, const char *outlines[MOST_OUTLINES]);
