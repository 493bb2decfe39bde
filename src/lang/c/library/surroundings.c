// Random numbers, the clock, the shell and the console.
#include "lang/c/library/builtin.h"
#include "lang/front/token.h"

// glibc's generator: each number is the sum of those 3 and 31 places before it. Its state is an
// array of the last 31, and then how many there have been.
enum { LONG_LAG = 31, SHORT_LAG = 3, DISCARDED = 310 };

static int64_t next_number(Array *state) {
    int64_t *count = &state->items[LONG_LAG].integer;
    int64_t *oldest = &state->items[(*count + SHORT_LAG) % LONG_LAG].integer;
    *oldest = (*oldest + state->items[*count % LONG_LAG].integer) & UINT32_MAX;
    *count = (*count + 1) % LONG_LAG;
    return *oldest >> 1;
}

static bool start_numbers(Machine *machine, uint32_t seed) {
    Array *state = array_new(machine, &array_class, LONG_LAG + 1);
    if (!state)
        return false;
    int64_t number = type_wrap(&c_int, seed ? seed : 1);
    for (size_t i = 0; i < LONG_LAG; i++) {
        state->items[i] = value_integer(number & UINT32_MAX);
        number = (number * 16807 % INT32_MAX + INT32_MAX) % INT32_MAX;
    }
    state->items[LONG_LAG] = value_integer(0);
    for (size_t i = 0; i < DISCARDED; i++)
        next_number(state);
    machine_statics(machine)[STATIC_RANDOM] = value_object(state);
    return machine_charge(machine, DISCARDED / 16);
}

static bool seed(Call *call) {
    return start_numbers(call->machine, (uint32_t)call->arguments[0].integer);
}

static bool draw(Call *call) {
    const Value *state = &machine_statics(call->machine)[STATIC_RANDOM];
    if (state->tag == VALUE_UNSET && !start_numbers(call->machine, 1))
        return false;
    return native_return(call, value_integer(next_number(as_array(*state))));
}

// The clock stands still, at a moment that follows --seed. So does srand(time(0)).
static bool calendar_time(Call *call) {
    enum { EARLIEST = 1700000000, SPREAD = 100000000 };
    Value *moment = &machine_statics(call->machine)[STATIC_TIME];
    if (moment->tag == VALUE_UNSET)
        *moment =
            value_integer(EARLIEST + (int64_t)random_below(machine_random(call->machine), SPREAD));
    if (call->count > 0 && call->arguments[0].tag == VALUE_REFERENCE &&
        !reference_store(call->machine, call->arguments[0], *moment))
        return false;
    return native_return(call, *moment);
}

static bool give_zero(Call *call) {
    return native_return(call, value_integer(0));
}

// Pupils call the shell to hold or to set up the console's window, which changes no result.
static bool run_command(Call *call) {
    const String *command = as_string(call->arguments[0]);
    char word[8] = {0};
    for (size_t i = 0; i < command->count && i + 1 < sizeof word && command->chars[i] > ' ' &&
                       command->chars[i] != '>';
         i++)
        word[i] = (char)(command->chars[i] | ' ');
    if (word_in(word, "pause cls clear chcp color title mode"))
        return give_zero(call);
    return machine_stop(call->machine, STATUS_UNSUPPORTED,
                        tr(machine_job(call->machine), "razbor does not support %s"), "system(…)");
}

static bool halt(Call *call) {
    return machine_halt(call->machine);
}

const Builtin C_SURROUNDINGS[] = {
    {{"rand random", draw}, "() -> int"},
    {{"srand srandom", seed}, "(long)"},
    {{"time", calendar_time}, "(any...) -> long"},
    {{"clock", give_zero}, "() -> long"},
    {{"system", run_command}, "(string) -> int"},
    {{"setlocale SetConsoleCP SetConsoleOutputCP getch _getch clrscr Sleep ios::sync_with_stdio",
      give_zero},
     "(any...) -> int"},
    {{"exit", halt}, "(int)"},
    {{0}},
};
