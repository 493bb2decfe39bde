// A search counts its steps, but a step with a long formula or long numbers can take any time. So
// exact arithmetic is counted too, over a whole exercise, and before it is done.
#pragma once

#include <gmp.h>

#include "math/formula/formula.h"

// Each is false if the job has failed, or if this alone is too much, which the caller then says.
bool afford_operation(Job *job, const Formula *node, mpq_srcptr operands);
// For a power or a factorial, whose work follows from the size of its result.
bool afford_result(Job *job, double bits);
