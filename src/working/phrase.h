// A phrase is the text inside a step: plain Unicode, as it would be written on the board.
//
//     2A3C₁₆ = 2·16³+10·16²+3·16¹+12·16⁰
//
// Renderers turn ₁₆ and ³ into real scripts, or into _16 and ^3 for --ascii. A phrase has no
// markup but one: program text stands between CODE_START and CODE_END, where it is shown in a
// fixed-width font and never respelt. No text of a user's can therefore become markup.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "core/text.h"

#define CODE_START "\x0E"
#define CODE_END "\x0F"

// Adds verbatim text. Its control characters, line feeds too, become visible (␊).
void phrase_add_code(Text *phrase, const char *code, size_t length);
// Adds "16" as ₁₆ or ¹⁶. What Unicode cannot lower or raise is written _y or ^(q+1).
void phrase_add_subscript(Text *phrase, const char *plain);
void phrase_add_superscript(Text *phrase, const char *plain);

typedef enum { RUN_TEXT, RUN_CODE, RUN_SUBSCRIPT, RUN_SUPERSCRIPT } RunKind;

// A stretch of a phrase that is all of one kind.
typedef struct {
    RunKind kind;
    const char *text;
    size_t length;
} PhraseRun;

// Takes the first run off *phrase; false at its end.
bool phrase_next_run(const char **phrase, PhraseRun *run);
// Adds a script run as ordinary characters: ₁₆ as 16.
void run_add_unscripted(Text *text, PhraseRun run);

// Adds the phrase without its markers. With `ascii`, scripts and symbols are respelt too.
void phrase_add_plain(Text *text, const char *phrase, bool ascii);
// In characters.
size_t phrase_width(const char *phrase);
