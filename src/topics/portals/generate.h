// Makes maps of portals, in memory that grows only with the number of planets.
#pragma once

#include "topics/problem.h"

extern const TestKind PORTALS_TEST_KINDS[];

// Every map of three and of four planets.
bool portals_write_small(int index, int most_size, Output *test);
// The map without a run of planets: first the long runs, then ever shorter ones.
bool portals_write_part(const char *test, int index, Output *part);
