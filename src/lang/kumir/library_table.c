// Tables: their first values, and the bounds that an algorithm's header puts on a parameter.
// The recursion here is over a table's dimensions, which are three at most.
#include "lang/kumir/library.h"

static bool empty_table(Machine *machine) {
    Job *job = machine_job(machine);
    fault(machine, FAULT_VALUE, tr(job, "a table must have at least one element"));
    return fault_advise(machine, tr(job, "Its upper bound is less than its lower bound."));
}

static bool fill(Machine *machine, Array *table, const Array *values) {
    if (values->count > table->count)
        return fault(machine, FAULT_INDEX,
                     tr(machine_job(machine), "too many values: the table has room for %zu"),
                     table->count);
    for (size_t i = 0; i < values->count; i++) {
        if (!value_is_array(values->items[i]))
            table->items[i] = values->items[i];
        else if (!fill(machine, as_array(table->items[i]), as_array(values->items[i])))
            return false;
    }
    return true;
}

static bool run_new_table(Call *call) {
    Value table = call->arguments[0];
    call->result = table;
    for (Value row = table; value_is_array(row); row = as_array(row)->items[0])
        if (as_array(row)->count == 0)
            return empty_table(call->machine);
    if (call->count == 1)
        return true;
    return fill(call->machine, as_array(table), as_array(call->arguments[1]));
}

// All of them, even those outside the bounds that the header gives.
static bool forget_elements(Machine *machine, Array *table) {
    for (size_t i = 0; i < table->count; i++) {
        if (!value_is_array(table->items[i]))
            table->items[i] = value_unset();
        else if (!forget_elements(machine, as_array(table->items[i])))
            return false;
    }
    return machine_charge(machine, table->count);
}

static bool run_enter_table(Call *call) {
    for (size_t i = 2; i < call->count; i += 2)
        if (call->arguments[i].integer > call->arguments[i + 1].integer)
            return empty_table(call->machine);
    if (!call->arguments[1].integer)
        return true;
    return forget_elements(call->machine, as_array(call->arguments[0]));
}

static bool run_within(Call *call) {
    int64_t index = call->arguments[0].integer;
    int64_t low = call->arguments[1].integer, high = call->arguments[2].integer;
    if (index >= low && index <= high)
        return native_return(call, call->arguments[0]);
    Job *job = machine_job(call->machine);
    fault(call->machine, FAULT_INDEX, tr(job, "the index %lld is outside the table"),
          (long long)index);
    return fault_advise(call->machine,
                        tr(job, "The algorithm's header gives it the indexes %lld to %lld."),
                        (long long)low, (long long)high);
}

static bool run_forget(Call *call) {
    return reference_store(call->machine, call->arguments[0], value_unset());
}

const Native kumir_new_table = {.name = "таб", .run = run_new_table};
const Native kumir_enter_table = {.name = "таб", .run = run_enter_table};
const Native kumir_within = {.name = "таб", .run = run_within};
const Native kumir_forget = {.name = "рез", .run = run_forget};
