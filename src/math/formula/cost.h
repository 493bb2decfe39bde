// A search counts its steps, but one step with long numbers can take seconds. So the work on such
// numbers is counted too, over the whole job, and before it is done.
#pragma once

#include <gmp.h>

#include "math/formula/formula.h"

// Each is false if the job has failed, or would pass its limit; the caller then names the formula.
bool afford_operation(Job *job, const Formula *node, mpq_srcptr operands);
// For a power or a factorial, whose work follows from the size of its result.
bool afford_result(Job *job, double bits);
