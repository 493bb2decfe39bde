// How the grammars hand numbers on. A pasted number cannot be understood where it stands: its base
// may be named three sentences later, or be its own last digits. So the scanners write a formula in
// the notation of `razbor base`, but with each number as a figure in braces:
//
//     {1101_2}   it has a base of its own      {0110 1001}  blanks split its digits
//     {1101|2}   the words beside it give one  {~5}         a dash before it may be a minus
//     {11012}    it is bare                    {x}          a letter: an unknown, a name or a digit
//
// scripts.c settles the figures once the whole text has been read.
#pragma once

#include "core/text.h"
#include "reading/hooks.h"

enum { LONGEST_FIGURE = 4096 };

typedef struct {
    const char *start, *end; // with its braces
    char digits[LONGEST_FIGURE];
    char base[24], stated[24]; // "" for none
    bool is_grouped, follows_dash;
} PastedNumber;

// Takes the next figure from *text. False if there is none before `end`, which may be NULL.
bool figure_next(const char **text, const char *end, PastedNumber *figure);

// The text with each figure replaced by what `rewrite` adds; NULL if that returns false.
const char *figures_rewrite(Arena *arena, const char *text,
                            bool (*rewrite)(void *context, const PastedNumber *figure,
                                            Text *result),
                            void *context);
void figure_add(Text *text, const char *digits, const char *base);
void figure_copy(Text *text, const PastedNumber *figure);

bool figure_is_letter(const PastedNumber *figure);
bool digits_are_bits(const char *digits);
// Small letters from g on are unknowns, and fit any base.
bool digits_fit(const char *digits, size_t length, uint32_t base);
