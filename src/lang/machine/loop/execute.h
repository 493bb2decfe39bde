// The inner loop: it takes each instruction's short cuts (cuts.h), or else its long way.
#pragma once

#include "lang/runtime/value.h"

typedef enum { LOOP_PAUSED, LOOP_FINISHED, LOOP_STOPPED } LoopEnd;

// Runs until the ration of steps is spent. It returns for each pause, because a browser puts its
// optimised code in place only between calls.
LoopEnd machine_spend_ration(Machine *machine);
