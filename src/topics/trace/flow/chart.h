// A function as its flowchart sees it: series of symbols, branches and loops, in no language.
// Statements that can never be reached are left out.
#pragma once

#include "core/arena.h"
#include "lang/tree/program.h"
#include "topics/trace/flow/symbol.h"

typedef struct Part Part;

// The room that something takes: to each side of the line that enters it from above, and down.
typedef struct {
    double left, right, height;
} FlowExtent;

typedef struct {
    Part *first, *last;
    bool is_closed;               // control never comes out at the bottom
    bool has_break, has_continue; // of the loop that it is in
    FlowExtent extent;
} Series;

// Where jumps lead. A loop has a rail on each side, and a jump is a line to one of them if
// nothing is in the way. Any other jump is a pair of numbered connectors.
typedef enum { RAIL_NONE, RAIL_EXIT, RAIL_BACK } Rail;

typedef struct {
    Rail rail;
    bool is_used;
    bool has_lines;        // some jump reaches the rail by a line
    int connector;         // 0 if no jump needs one
    double x, top, bottom; // the rail, and the first and the last line that meet it
} FlowTarget;

typedef struct Arm {
    FlowSymbol test;
    Series body;
    struct Arm *next;
} Arm;

typedef enum {
    PART_SYMBOL,  // symbol
    PART_BRANCH,  // arms, of which the first whose test holds is taken; else body
    PART_LOOP,    // symbol (its test), body, exit, back
    PART_JUMP,    // target; symbol is its connector, and symbol.text says where it leads
    PART_LANDING, // target; symbol is its connector, and symbol.text, if any, names it
} PartKind;

typedef enum { LOOP_WHILE, LOOP_COUNTED, LOOP_DO_WHILE, LOOP_DO_UNTIL, LOOP_ENDLESS } LoopKind;

typedef enum {
    FORM_FORK,    // two arms, one to each side
    FORM_BYPASS,  // one arm straight down, and a line round it
    FORM_CASCADE, // tests one under another, with their arms to one side
} BranchForm;

struct Part {
    PartKind kind;
    Part *next;
    FlowSymbol symbol;
    Series body;
    Arm *arms;
    LoopKind loop;
    FlowTarget exit, back;
    FlowTarget *target;

    // The layout's.
    FlowExtent extent;
    bool is_closed;
    bool is_line; // a jump
    BranchForm form;
    int side; // 1 or -1: whether a fork's "no", a bypass or a cascade's arms are on the right
};

typedef struct {
    Arena *arena;
    Series series;
    bool is_empty; // nothing stands between its start and its end
    int connector_count;
} FlowChart;

// Fills a chart that has only its arena so far. Returns false when memory runs out.
bool chart_build(FlowChart *chart, const Program *program, const Function *function);

static inline void series_append(Series *series, Part *part) {
    if (series->last)
        series->last->next = part;
    else
        series->first = part;
    series->last = part;
}

// The number of the target's connector, which it gets when first asked.
int chart_connector(FlowChart *chart, FlowTarget *target);

static inline bool loop_tests_first(const Part *loop) {
    return loop->loop == LOOP_WHILE || loop->loop == LOOP_COUNTED;
}

static inline bool loop_tests_last(const Part *loop) {
    return loop->loop == LOOP_DO_WHILE || loop->loop == LOOP_DO_UNTIL;
}
