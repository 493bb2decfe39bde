// Calling built-ins, and serving the requests of those that wait.
#include "lang/machine/native.h"

#include <string.h>

#include "lang/front/token.h"
#include "lang/runtime/wording.h"

static const Instruction RESUME = {OP_RESUME_NATIVE, .fit.cut = WAY_RESUME_NATIVE};

static bool check_arguments(Machine *machine, const Native *native, Arguments arguments) {
    size_t count = arguments.count - arguments.keyword_count;
    if (!(native->flags & NATIVE_CHECKED))
        return true;
    for (size_t i = 0; i < arguments.keyword_count; i++)
        if (!native->keywords ||
            (*native->keywords != '*' && !word_in(arguments.keywords[i], native->keywords)))
            return fault_keyword(machine, native->name, arguments.keywords[i]);
    if (count < native->least)
        return fault(machine, FAULT_TYPE, tr(machine->job, "%s is given too few arguments"),
                     native->name);
    if (count > native->most && native->most != NATIVE_ANY_COUNT)
        return fault(machine, FAULT_TYPE, tr(machine->job, "%s is given too many arguments"),
                     native->name);
    return true;
}

static Frame *native_frame(Machine *machine, const Native *native, Arguments arguments) {
    size_t first = 1 + (size_t)native->locals;
    Frame *frame =
        frame_new_for(machine, native->flags & NATIVE_GENERATOR, first + arguments.count);
    if (!frame)
        return NULL;
    for (size_t i = 0; i < arguments.count; i++)
        value_move(&frame->slots[first + i], &arguments.values[i]);
    frame->native = native;
    frame->keywords = arguments.keywords;
    frame->keyword_count = (uint32_t)arguments.keyword_count;
    frame->next = &RESUME;
    return frame;
}

// Turns each generator among the arguments into a list, then calls the native in its first local.
static bool drain(Call *call) {
    enum { START, GOT_ITEM, GOT_RESULT };
    Value *list = &call->locals[1];
    if (call->state == GOT_RESULT)
        return native_return(call, call->received);
    for (Value *argument = call->arguments; argument < call->arguments + call->count; argument++) {
        if (!value_has_layout(*argument, LAYOUT_GENERATOR))
            continue;
        if (list->tag == VALUE_UNSET) {
            *list = value_object(array_new(call->machine, &array_class, 0));
            return list->object && native_next(call, GOT_ITEM, *argument);
        }
        if (call->received.tag != VALUE_UNSET)
            return array_push(call->machine, as_array(*list), call->received) &&
                   native_next(call, GOT_ITEM, *argument);
        *argument = *list;
        *list = value_unset();
    }
    return native_forward(call, GOT_RESULT, call->locals[0], 0);
}

bool call_native(Machine *machine, const Native *native, Arguments arguments, Value *result) {
    static const Native DRAIN = {"drain", drain, .locals = 2};
    if (!check_arguments(machine, native, arguments))
        return false;
    bool drains = native_needs_draining(native, arguments);
    if (!drains && native->locals == 0)
        return native_run_plainly(machine, native, arguments, result);
    Frame *frame = native_frame(machine, drains ? &DRAIN : native, arguments);
    if (!frame)
        return false;
    if (drains)
        frame->slots[1] = value_native(native);
    return frame_start(machine, frame, result);
}

// A site that spreads nothing gives the same number of arguments each time.
bool call_site_native(Machine *machine, CallSite *site, Arguments arguments, Value *result) {
    if (!check_arguments(machine, site->native, arguments))
        return false;
    site->is_ready = !site->is_spread && site->keyword_count == 0 && site->native->locals == 0;
    return call_native(machine, site->native, arguments, result);
}

bool native_resume(Machine *machine) {
    Run *run = &machine->run;
    Frame *frame = run->frame;
    const Native *native = frame->native;
    size_t first = 1 + (size_t)native->locals;
    frame->next = &RESUME;
    run->site = frame->site;
    Call call = {machine,
                 native,
                 frame->site,
                 frame->slots + first,
                 frame->slot_count - first - frame->keyword_count,
                 frame->keywords,
                 frame->keyword_count,
                 .locals = native_locals(frame)};
    do {
        call.result = value_none();
        call.state = frame->state;
        value_move(&call.received, &frame->slots[0]);
        run->is_waiting = false;
        run->ration--;
        if (!native_settle(machine, native->run(&call)))
            return false;
    } while (run->is_waiting && run->frame == frame && run->ration >= 0);
    if (run->is_waiting)
        return true;
    if (!frame->generator)
        value_move(frame->result, &call.result);
    frame_leave(machine);
    return true;
}

bool machine_delegate(Machine *machine, const Native *native, Value *arguments, size_t count) {
    machine->run.is_delegated = true;
    return call_native(machine, native, (Arguments){arguments, count},
                       machine_slot(machine, machine->run.instruction->a));
}

Value native_keyword(const Call *call, const char *name) {
    for (size_t i = 0; i < call->keyword_count; i++)
        if (strcmp(call->keywords[i], name) == 0)
            return call->arguments[call->count + i];
    return value_unset();
}

// Returns where the answer goes.
static Value *await(Call *call, int state) {
    Run *run = &call->machine->run;
    run->is_waiting = true;
    run->frame->state = state;
    return &run->frame->slots[0];
}

// A native may overwrite its arguments, so it gets a copy of them.
static bool request_call(Call *call, int state, Value callee, const Value *values,
                         Arguments arguments) {
    Value few[8];
    arguments.values = few;
    if (arguments.count > COUNT_OF(few)) {
        Array *many = array_new(call->machine, &array_class, arguments.count);
        if (!many)
            return false;
        arguments.values = many->items;
    }
    for (size_t i = 0; i < arguments.count; i++)
        value_move(&arguments.values[i], &values[i]);
    return call_value(call->machine, callee, arguments, await(call, state));
}

bool native_call(Call *call, int state, Value callee, const Value *arguments, size_t count) {
    return request_call(call, state, callee, arguments, (Arguments){.count = count});
}

bool native_call_at(Call *call, int state, const Node *site, const Native *native,
                    const Value *arguments, size_t count) {
    call->machine->run.site = site;
    if (!native_call(call, state, value_native(native), arguments, count))
        return false;
    call->machine->run.site = call->site;
    return true;
}

bool native_forward(Call *call, int state, Value callee, size_t first) {
    return request_call(call, state, callee, call->arguments + first,
                        (Arguments){NULL, call->count - first + call->keyword_count, call->keywords,
                                    call->keyword_count});
}

bool native_next(Call *call, int state, Value iterator) {
    Value *item = await(call, state);
    *item = value_unset();
    return value_has_layout(iterator, LAYOUT_GENERATOR)
               ? frame_resume(call->machine, (Generator *)iterator.object, item)
               : iterator_next(call->machine, iterator, item);
}

bool native_yield(Call *call, int state, Value item) {
    await(call, state);
    call->machine->run.frame = frame_suspend(call->machine->run.frame, &item);
    return true;
}
