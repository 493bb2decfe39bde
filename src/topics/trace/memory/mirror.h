// Gives each step its Origin, for a page that replays the run. The mirror remembers what it last
// reported of every live variable and container, and reports the difference, so a change shows
// under each name that it has, however it was made: through a parameter, a pointer or a built-in
// function.
//
// A store names its cell, so only that is compared. What may change memory unseen (a built-in, a
// comprehension, a call) casts doubt on all of it, and all that can be reached is compared again.
// Each step earns the right to compare so many cells, which keeps the work linear in a large heap.
#pragma once

#include "lang/world/replay.h"
#include "topics/trace/memory/shadow.h"

// What was last reported of one variable.
typedef struct {
    const Variable *variable;
    const Value *slot;
    bool is_indirect; // the slot holds a reference to its value
    bool is_due;      // in this round
    bool has_value;
    Value seen; // in the slot
    uint64_t print, text_hash;
    LIST(uint32_t) chars; // of a string
} Reflection;

typedef struct {
    const Function *function;
    size_t depth;                  // the machine's frame
    Reflection *reflections, *end; // made when the frame is first looked at
    uint64_t epoch;                // in which its slots were found
} MirrorFrame;

typedef struct {
    uint32_t offset, line;
} KnownLine;

typedef struct {
    Tracing *tracing;
    Shadows shadows;
    Replay world;
    LIST(MirrorFrame) frames;
    LIST(Change) changes;
    Arena arena;             // holds the last origin
    Text printed, typed;     // since the last origin
    Text call;               // entered since then
    Span site;               // of that call
    uint64_t epoch;          // a new one starts whenever a frame may have come or gone
    bool is_stale;           // a variable may have changed
    bool is_in_doubt;        // anything may have
    bool is_swept;           // an address may now be another object's
    uint64_t credit, weight; // in cells: what may be compared, and all that there was last time
    KnownLine lines[64];
} Mirror;

bool mirror_open(Mirror *mirror, Tracing *tracing);
void mirror_close(Mirror *mirror);

// Notes what an event may have changed.
void mirror_notice_store(Mirror *mirror, const Event *event);
void mirror_notice_other(Mirror *mirror, const Event *event);
static inline void mirror_notice(Mirror *mirror, const Event *event) {
    if (event->kind == EVENT_STORE)
        mirror_notice_store(mirror, event);
    else if (event->kind > EVENT_STORE)
        mirror_notice_other(mirror, event);
}

void mirror_doubt(Mirror *mirror);
// After events that it was not shown.
void mirror_catch_up(Mirror *mirror);
void mirror_push(Mirror *mirror, const Function *function, size_t depth);
void mirror_enter(Mirror *mirror, const Event *event);
void mirror_leave(Mirror *mirror);

// All that has changed since the last call. It lasts until the next.
void mirror_origin(Mirror *mirror, Span span, Origin *origin);

// changes.c: adds to `changes` what is new in a variable, once the shadows are up to date.
void mirror_reflect(Mirror *mirror, size_t frame, Reflection *reflection);
