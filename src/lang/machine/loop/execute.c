#include "lang/machine/loop/execute.h"

#include "lang/machine/loop/calls.h"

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

#define TAKE_CUT(name, function, onward, otherwise)                                                \
    take_##name : latest = cpu.at;                                                                 \
    if (LIKELY(function(&cpu)))                                                                    \
        goto onward;                                                                               \
    goto otherwise;
#define TAKE_GENERAL(name, function, onward) TAKE_CUT(name, function, onward, long_way)
#define TAKE_FITTED(name, function, onward) TAKE_CUT(name, function, onward, misfit)
#define TAKE_PAIR(name, first, function, second) TAKE_CUT(name, function, take_##second, misfit)
#define TAKE_LONG_WAY(name, function)                                                              \
    take_##name : latest = cpu.at;                                                                 \
    save(&cpu, latest, latest + 1);                                                                \
    if (UNLIKELY(!function(machine, latest)))                                                      \
        return LOOP_STOPPED;                                                                       \
    restore(&cpu);                                                                                 \
    if (UNLIKELY(cpu.ration < 0))                                                                  \
        return LOOP_PAUSED;                                                                        \
    goto elsewhere;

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
elsewhere:
    cpu.ration -= cpu.at->fit.toll;
straight_on:
    cut = cpu.at->fit.cut;
dispatch:;
    GO_TO_CUT(cut);

    GENERAL_CUTS(TAKE_GENERAL)
    FITTED_CUTS(TAKE_FITTED)
    PAIRS(TAKE_PAIR)
    LONG_WAYS(TAKE_LONG_WAY)

take_WAY_OUT:
    save(&cpu, cpu.at, cpu.at + 1);
    return LOOP_FINISHED;

misfit: // the bytecode is the machine's own, and only this ever changes it
    cut = cpu.at->fit.general;
    ((Instruction *)cpu.at)->fit.cut = (uint8_t)cut;
    goto dispatch;

long_way: // which may not come back, so the steps after it are not paid for yet
    cpu.ration += cpu.at->fit.toll - cpu.at->steps;
    cut = cpu.at->fit.way;
    goto dispatch;

round:
    if (LIKELY(cpu.ration >= 0))
        goto elsewhere;
    save(&cpu, latest, cpu.at);
    return LOOP_PAUSED;
}
