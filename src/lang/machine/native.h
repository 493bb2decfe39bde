// The steps of calling a built-in that native.c shares with the inner loop.
#pragma once

#include "lang/machine/state.h"

static inline Value *native_locals(Frame *frame) {
    return frame->slots + 1;
}

static inline bool native_needs_draining(const Native *native, Arguments arguments) {
    if (!(native->flags & NATIVE_DRAINS))
        return false;
    for (size_t i = 0; i < arguments.count - arguments.keyword_count; i++)
        if (value_has_layout(arguments.values[i], LAYOUT_GENERATOR))
            return true;
    return false;
}

// Input that a native read is reported even if it then failed on it.
static inline bool native_settle(Machine *machine, bool succeeded) {
    if (UNLIKELY(machine->run.console.heard.length > 0) && !console_report_input(machine))
        return false;
    return succeeded && !job_failed(machine->job);
}

// For one that needs no frame.
ALWAYS_INLINE bool native_run_plainly(Machine *machine, const Native *native, Arguments arguments,
                                      Value *result) {
    Call call = {machine,
                 native,
                 machine->run.site,
                 arguments.values,
                 arguments.count - arguments.keyword_count,
                 arguments.keywords,
                 arguments.keyword_count,
                 value_none()};
    if (!native_settle(machine, native->run(&call)))
        return false;
    value_move(result, &call.result);
    return true;
}
