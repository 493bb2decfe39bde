// A Turing machine, as ЕГЭ 12 has had it since 2026.
//
//          λ          0          1
//     q0   λ, L, q1
//     q1   1, S, q1   1, S, q1   0, L, q1
#pragma once

#include "topics/performer/strings/task.h"

enum { MOST_STATES = 20, MOST_SYMBOLS = 16 };

typedef struct {
    char written; // 0 for an empty cell of the table
    char move;    // L, R, N to stay, or S to stop
    int state;    // its number
} TuringOrder;

typedef struct {
    char symbols[MOST_SYMBOLS + 1];
    TuringOrder orders[MOST_STATES][MOST_SYMBOLS];
    bool has_row[MOST_STATES];
    // A row whose empty cells were lost has this many commands, in its first columns; else 0.
    int unplaced[MOST_STATES];
    int first_state;
} TuringTable;

// Reads the table that starts the text, and gives its length; 0 if there is none, which fails the
// job.
size_t turing_read_table(Arena *arena, Source source, TuringTable *table);
// With tabs, and a dash for an empty cell.
const char *turing_table_text(Arena *arena, const TuringTable *table);
const char *turing_order_spell(Arena *arena, const TuringOrder *order);
// NULL if the table has none.
const TuringOrder *turing_order(const TuringTable *table, int state, char symbol);

typedef enum { HEAD_RIGHT, HEAD_LEFT, HEAD_LAST, HEAD_FIRST } HeadStart;

typedef struct {
    StringTask task;
    TuringTable table;
    HeadStart head;
    LIST(char) tape;
} TuringTask;

// The way from the head's start over the input: L or R.
static inline char turing_onwards(const TuringTask *machine) {
    return machine->head == HEAD_RIGHT || machine->head == HEAD_LAST ? 'L' : 'R';
}

// For a StringMachine.
bool turing_run(StringTask *task, bool is_only, Working *working);
bool turing_ignores_order(StringTask *task);
bool turing_offer_extremes(StringTask *task);
InputBound turing_bound(StringTask *task);
