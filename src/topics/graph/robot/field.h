// A robot walks over a field of coins: ЕГЭ 18.
#pragma once

#include "math/formula/formula.h"
#include "topics/graph/graph.h"

enum { MOST_STRIDES = 8, MOST_WISHES = 4 };
#define NO_CELL SIZE_MAX

enum {
    WALL_RIGHT = 1,
    WALL_BELOW = 2,
    CELL_MARKED = 4, // barred by name
    CELL_BARRED = 8, // by name or by its number
    CELL_REQUIRED = 16,
};

typedef struct {
    int down, right; // each −1, 0 or 1
    int cells;       // how far it goes; 0 for any distance, like a rook
} RobotStride;

typedef enum {
    WISH_MOST,
    WISH_LEAST,
    WISH_ROUTES,
    WISH_DEAREST, // the greatest, over the final cells, of the least sum
    WISH_ENDS,    // how many final cells can be reached
} Wish;

// Cells are numbered row by row.
typedef struct {
    Arena *arena;
    size_t rows, columns;
    int64_t *numbers;
    uint8_t *marks;
    RobotStride strides[MOST_STRIDES];
    size_t stride_count;
    size_t start, finish;          // NO_CELL for any dead end
    const Formula *barred, *taken; // conditions on a cell's number x; or NULL
    Wish wishes[MOST_WISHES];
    size_t wish_count;
    bool is_joined;
} CoinField;

// task.c. `working` may be NULL.
bool field_read(Arena *arena, const Given *given, Working *working, CoinField *field);
// As in a spreadsheet: B2.
const char *cell_name(Arena *arena, const CoinField *field, size_t cell);
const char *column_name(Arena *arena, size_t column);

// picture.c. `cells` has a phrase or NULL for each cell. `is_on_route` may be NULL.
bool field_fits(const CoinField *field, const char *const *cells);
void field_show(const CoinField *field, const char *const *cells, const bool *is_on_route,
                Working *working);

// statement.c
void field_state(const Given *given, Working *working);
