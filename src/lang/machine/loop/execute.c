#include "lang/machine/loop/execute.h"

#include "lang/machine/loop/calls.h"
#include "lang/machine/loop/fitted.h"

// The compiler copies a computed goto to the end of each cut, where it is predicted far better than
// the one jump of a switch. That is an extension of C, and WebAssembly has no such jump.
#if defined(__GNUC__) && !defined(__wasm__)
#define CUT_ADDRESS(name, ...) [name] = &&take_##name,
#define GO_TO_CUT(cut)                                                                             \
    static const void *const ADDRESSES[] = {ALL_CUTS(CUT_ADDRESS)};                                \
    goto *ADDRESSES[cut]
#else
#define CUT_CASE(name, ...)                                                                        \
    case name:                                                                                     \
        goto take_##name;
#define GO_TO_CUT(cut)                                                                             \
    switch (cut) {                                                                                 \
        ALL_CUTS(CUT_CASE)                                                                         \
    default: return LOOP_STOPPED;                                                                  \
    }
#endif

#define TAKE_CUT(name, function, if_taken, otherwise)                                              \
    take_##name : latest = cpu.at;                                                                 \
    if (LIKELY(function(&cpu)))                                                                    \
        goto if_taken;                                                                             \
    goto otherwise;
#define TAKE_GENERAL(name, function) TAKE_CUT(name, function, next, long_way)
#define TAKE_FITTED(name, function) TAKE_CUT(name, function, next, misfit)
#define TAKE_GENERAL_LOOPING(name, function) TAKE_CUT(name, function, next_or_pause, long_way)
#define TAKE_FITTED_LOOPING(name, function) TAKE_CUT(name, function, next_or_pause, misfit)
#define TAKE_PAIR(name, first, function, second)                                                   \
    take_##name : if (UNLIKELY(!function(&cpu))) goto misfit;                                      \
    cpu.ration -= cpu.at->steps;                                                                   \
    goto take_##second;
#define TAKE_LONG_WAY(name, function)                                                              \
    take_##name : latest = cpu.at;                                                                 \
    save(&cpu, latest, latest + 1);                                                                \
    if (UNLIKELY(!function(machine, latest)))                                                      \
        return LOOP_STOPPED;                                                                       \
    restore(&cpu);                                                                                 \
    if (UNLIKELY(cpu.ration < 0))                                                                  \
        return LOOP_PAUSED;                                                                        \
    goto next;

ALWAYS_INLINE void save(const Registers *cpu, const Instruction *latest, const Instruction *next) {
    Run *run = cpu->run;
    run->frame = running_frame(cpu);
    run->frame->next = next;
    run->ration = cpu->ration;
    run->instruction = latest;
    run->site = latest->site; // a native's frame has its own
}

ALWAYS_INLINE void restore(Registers *cpu) {
    cpu->at = cpu->run->frame->next;
    cpu->slots = cpu->run->frame->slots;
    cpu->ration = cpu->run->ration;
}

// NOLINTNEXTLINE(readability-function-size): it holds a copy of each cut
LoopEnd machine_spend_ration(Machine *machine) {
    Registers cpu = {.statics = machine->run.statics, .run = &machine->run};
    const Instruction *latest;
    unsigned cut;
    restore(&cpu);
next:
    cpu.ration -= cpu.at->steps;
    cut = cpu.at->fit.cut;
dispatch:;
    GO_TO_CUT(cut);

    GENERAL_CUTS(TAKE_GENERAL)
    FITTED_CUTS(TAKE_FITTED)
    GENERAL_LOOPING_CUTS(TAKE_GENERAL_LOOPING)
    FITTED_LOOPING_CUTS(TAKE_FITTED_LOOPING)
    PAIRS(TAKE_PAIR)
    LONG_WAYS(TAKE_LONG_WAY)

take_WAY_OUT:
    save(&cpu, cpu.at, cpu.at + 1);
    return LOOP_FINISHED;

misfit: // the bytecode is the machine's own, and only this ever changes it
    cut = cpu.at->fit.general;
    ((Instruction *)cpu.at)->fit.cut = (uint8_t)cut;
    goto dispatch;

long_way:
    cut = cpu.at->fit.way;
    goto dispatch;

next_or_pause:
    if (LIKELY(cpu.ration >= 0))
        goto next;
    save(&cpu, latest, cpu.at);
    return LOOP_PAUSED;
}
