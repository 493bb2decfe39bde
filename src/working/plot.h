// Squared paper with numbered axes, drawn as shapes and as a sketch at once. On it y grows upwards.
#pragma once

#include <stdint.h>

#include "working/drawing.h"

enum { PLOT_COLUMNS = 36, PLOT_ROWS = 40 }; // of the sketch

typedef struct {
    Drawing drawing;
    int64_t left, right, bottom, top; // of what is drawn; the paper is a cell wider each way
    double cell;                      // in the figure's units
    int64_t step;                     // how many cells one sign of the sketch stands for
    int64_t columns, rows;
    char signs[PLOT_ROWS + 2][PLOT_COLUMNS + 2];
} Plot;

// The least of 1, 2, 5, 10, 20… that is at least `least`.
int64_t plot_round_step(double least);

// For things between these two corners.
void plot_open(Plot *plot, Arena *arena, Point least, Point most);

// Where a point of the paper is in the drawing.
Point plot_point(const Plot *plot, Point point);
bool plot_holds(const Plot *plot, Point point);

// The grid and its numbers.
void plot_rule(Plot *plot);
void plot_line(Plot *plot, Point from, Point to, Tone tone);
// Whether the cells are large enough for their corners to be marked; and such a mark.
bool plot_has_dots(const Plot *plot);
void plot_dot(Plot *plot, Point point, Tone tone);
// Marks a point in the sketch.
void plot_sign(Plot *plot, Point point, char sign);

// `legend` is the sketch's last line.
const Figure *plot_finish(Plot *plot, const char *description, const char *legend);
