// A working is a stream of steps. A step is data: it says what to show, never how.
// Every string in it is a phrase (phrase.h), and lives only until the step has been rendered.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/source.h"
#include "working/figure.h"
#include "working/phrase.h"

typedef enum {
    STEP_HEADING,
    STEP_PROSE,
    STEP_WARNING, // prose that must not be missed: a doubtful reading, an overflow
    STEP_FOLD,    // prose that stands for steps left out
    STEP_CHAIN,
    STEP_LISTING, // `text` is not a phrase but verbatim lines: a program, its input or output
    STEP_TABLE,   // its rows follow, up to the first step of another kind but a fold
    STEP_ROW,
    STEP_GRID,
    STEP_FIGURE,
    STEP_PART, // a heading that starts a variant; Layout.parts_on_page of them share a page
    STEP_ANSWER,
} StepKind;

// What stands between a stage of a chain and the stage before it.
typedef enum {
    LINK_NONE,
    LINK_EQUALS,  // " = "
    LINK_IMPLIES, // " ⇒ "; a chain may start with it
    LINK_THEN,    // "; "
    LINK_COLON,   // ": "
} Link;

typedef struct {
    Link link;
    // Optional, for speed: if the phrase is all code or has none, its length without the marks.
    // Such a phrase lies in a Text.
    uint32_t plain_length;
    const char *phrase;
    Span span; // of the traced program; empty if none
} Stage;

// A formula transformed stage by stage: A[j]<A[j-1] ⇒ A[5]<A[4] ⇒ 3<9 ⇒ true.
typedef struct {
    const Stage *stages;
    size_t count;
} Chain;

typedef struct {
    const char *heading;
    Align align;
} Column;

typedef struct {
    const Column *columns;
    size_t count;
} Table;

// One cell for each column; NULL is an empty cell.
typedef struct {
    const char *const *cells;
} Row;

typedef struct {
    const char *phrase; // NULL for an empty cell
    bool rule_below, rule_left;
    bool minor;  // a carry or a borrow, written small
    bool marked; // belongs to the result, as a ladder's remainders do
} GridCell;

// Figures set out as on squared paper: a column sum, a division ladder. Cells align right.
typedef struct {
    const GridCell *cells; // row by row
    size_t rows, columns;
} Grid;

// A variable that the program uses to index an array; dimension 1 is a matrix's columns.
typedef struct {
    const char *name;
    size_t dimension;
    size_t function; // whose variable it is; 0 for the main program
} Marker;

// Where a value leads. Containers are numbered from 1, so a zeroed arrow leads nowhere.
typedef struct {
    size_t object;
    bool is_to_cell; // a pointer or a reference, rather than a name for the whole
    int64_t cell;    // counted from 0; it may lie outside the container
} Arrow;

// A variable is a container of one cell if something may point at it.
typedef enum { HOLDER_ARRAY, HOLDER_RECORD, HOLDER_MAP, HOLDER_SET, HOLDER_VARIABLE } HolderKind;

// A cell of a container has a value or an arrow, or is unset.
typedef struct {
    const char *key; // of a record or a map
    const char *value;
    Arrow arrow;
} Content;

// In a container, `cells` take the place of the `dropped` cells from `at` on.
typedef struct {
    size_t object;
    size_t at, dropped;
    const Content *cells;
    size_t count;
    HolderKind kind;
    // When the container is first met:
    const char *title; // its type's name, maybe empty; else NULL
    int64_t low;
    bool is_owned; // it is a part of the place that holds it
} Patch;

typedef struct {
    const char *title; // F(3)
    size_t function;
    Span site; // the expression that made the call
} CallMark;

// A variable that a step of a trace changed. The strings are plain text, not phrases.
typedef struct {
    const char *name;
    const char *indexes; // "[5]" or "[1][2]"; NULL when the whole variable changed
    const char *value;   // NULL when the variable ceased to exist
    size_t frame;        // the call that it belongs to; 0 for a global

    // When the whole of an array or a string changed: what is needed to draw it.
    const char *const *items; // NULL for anything else
    size_t item_count;
    int64_t low; // the first item's index
    const Marker *cursors;
    size_t cursor_count;

    Arrow arrow;
    size_t home; // the container that the variable itself is, or 0
    Span scope;  // its block, if its function has another variable of that name
} Change;

// A change in the world of a program's performers. docs/performers.md lists the kinds.
typedef struct {
    const char *kind;
    const char *numbers; // parted by commas
    size_t pen;
    const char *colour, *text; // plain text; or NULL
} Deed;

// Where a step of a trace comes from and what it did: all that the page needs to replay it.
typedef struct {
    Span span;
    size_t line;
    const Change *changes;
    size_t change_count;
    const Patch *patches;
    size_t patch_count;
    const char *printed, *typed; // verbatim; NULL if nothing
    size_t frame;                // how many calls are open after the step; deeper ones are gone
    CallMark call;               // the one that the step starts; else it has no title
    const CallMark *open_calls;  // all `frame` of them, if a stretch of the run starts here
    uint64_t tick;               // 0 unless only a stretch is shown
    bool joins;                  // in a text, the step goes on the line of the one before it
    const Deed *deeds;
    size_t deed_count;
} Origin;

// An exercise as data, from which a caller can make a form to edit.
typedef struct {
    const char *topic, *form;
    const char *const *slots; // each name and then its value; NULL-terminated
} FilledForm;

typedef struct {
    StepKind kind;
    unsigned depth;       // how many calls it is nested in
    bool closes;          // it is the last line of the call one level deeper, and is drawn with └
    const Origin *origin; // NULL outside a trace
    const char *text;     // of a heading, part, prose, warning, fold, listing or answer
    union {
        Chain chain;
        Table table;
        Row row;
        Grid grid;
        const Figure *figure;
        const char *value; // the answer as --answer prints it; NULL if that is too long to repeat
    };
    const FilledForm *given; // of prose that says how a task was understood; else NULL
} Step;

// The phrase of a stage that has a `plain_length`, without its marks. It is not terminated.
static inline const char *stage_plain(const Stage *stage) {
    return stage->phrase + (*stage->phrase == *CODE_START);
}

typedef struct {
    char text[TEXT_SLACK]; // wide enough for pen_copy
    size_t length;
} LinkText;

extern const LinkText LINK_TEXTS[];

// The text before a stage; at the start of a chain it has no leading space.
const char *chain_link(const Chain *chain, size_t stage);
