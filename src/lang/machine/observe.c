// What an observer is told, and what it can look at.
#include "lang/machine/state.h"

// Field by field, which is much quicker than the loop that zeroes a whole event.
ALWAYS_INLINE void start_event(Event *event, EventKind kind, const Node *node, const Node *target) {
    event->kind = kind;
    event->node = node;
    event->target = target;
    event->value = event->previous = event->container = event->key = value_unset();
    event->text = event->file = NULL;
    event->length = 0;
}

ALWAYS_INLINE bool send(Machine *machine, const Frame *frame, Event *event) {
    Run *run = &machine->run;
    const Observer *observer = run->setup.observer;
    if (!observer)
        return true;
    // What a native or a hidden function does is put down to the function that the pupil sees.
    while (UNLIKELY(!frame->code || frame->code->function->is_hidden))
        frame = frame->caller;
    event->function = frame->code->function;
    event->depth = frame->depth;
    run->is_notifying = true;
    bool goes_on = observer->notify(observer->context, machine, event);
    run->is_notifying = false;
    if (goes_on)
        return true;
    run->state = CUT_SHORT;
    return false;
}

ALWAYS_INLINE bool send_values(Machine *machine) {
    ValueQueue *queue = &machine->run.queue;
    if (machine->run.pace.hurry.frame)
        queue->count = 0;
    if (queue->count == 0)
        return true;
    Event event;
    start_event(&event, EVENT_VALUES, queue->evaluations[0].node, NULL);
    event.evaluations = queue->evaluations;
    event.length = queue->count;
    queue->count = 0;
    return send(machine, queue->frame, &event);
}

bool machine_send_values(Machine *machine) {
    return send_values(machine);
}

ALWAYS_INLINE bool notify(Machine *machine, Event *event) {
    if (machine->run.queue.count > 0 && !send_values(machine))
        return false;
    return send(machine, machine->run.frame, event);
}

bool machine_notify(Machine *machine, Event *event) {
    if (event->kind == EVENT_WARNING && machine->run.pace.hurry.frame)
        pace_learn(machine);
    return notify(machine, event);
}

static Value peek_element(Value container, Value key) {
    if (!value_is_array(container) || key.tag < VALUE_BOOL || key.tag > VALUE_UNSIGNED)
        return value_unset();
    const Array *array = as_array(container);
    uint64_t offset = (uint64_t)key.integer - (uint64_t)array->low +
                      (key.integer < 0 && !array->type ? array->count : 0);
    return offset < array->count ? array->items[offset] : value_unset();
}

// The index of the field that an attribute names; unset for a property.
static Value attribute_key(Value object, const Node *attribute) {
    const Array *record = value_record(object);
    int index = record ? record_find(record, attribute->text) : NO_FIELD;
    return index == NO_FIELD ? value_unset() : value_integer(index);
}

bool machine_dismiss(Machine *machine, Value exception) {
    return machine_notify(machine, &(Event){EVENT_CATCH, machine->run.site, .value = exception});
}

void machine_note_store(Machine *machine, const Instruction *instruction) {
    Event *store = &machine->run.store;
    Value base = *machine_slot(machine, instruction->b);
    store->previous = store->container = store->key = value_unset();
    switch ((PlaceKind)instruction->op) {
    case PLACE_SLOT: store->previous = base; break;
    case PLACE_REFERENCE: store->container = base; // fall through
    case PLACE_BOXED: store->previous = reference_peek(base); break;
    case PLACE_SLICE: store->container = base; break;
    case PLACE_ATTRIBUTE:
        store->container = base;
        store->key = attribute_key(base, instruction->site);
        if (store->key.tag != VALUE_UNSET)
            store->previous = value_record(base)->items[store->key.integer];
        break;
    case PLACE_ELEMENT:
    case PLACE_INDEX:
        store->container = base;
        store->key = *machine_slot(machine, instruction->c);
        store->previous = peek_element(base, store->key);
        break;
    }
}

bool machine_observe(Machine *machine, const Instruction *instruction) {
    Run *run = &machine->run;
    if (run->pace.hurry.frame && pace_hides(machine, instruction))
        return true;
    run->pace.beats += instruction->event == EVENT_STATEMENT || instruction->event == EVENT_PASS;
    Event event;
    start_event(&event, instruction->event, instruction->site, instruction->target);
    if (instruction->b != NO_SLOT && !machine_fetch(machine, instruction->b, &event.value))
        return false;
    switch (event.kind) {
    case EVENT_VALUES:
        queue_value(run, run->frame, event.node, &event.value);
        return machine_send_values(machine);
    case EVENT_BRANCH: event.value = value_bool(value_truth(event.value)); break;
    case EVENT_CALL:
    case EVENT_RESUME: event.node = run->frame->site; break;
    case EVENT_STORE:
        if (instruction->b == NO_SLOT) // a reference was bound, and nothing was replaced
            event.value = run->store.previous;
        else
            event.previous = run->store.previous;
        event.container = run->store.container;
        event.key = run->store.key;
        if (event.target->kind == NODE_ATTRIBUTE)
            event.key = attribute_key(event.container, event.target);
        break;
    case EVENT_MUTATION: {
        const Native *method =
            instruction[-1].opcode == OP_METHOD ? instruction[-1].call->native : NULL;
        if (event.node->kind == NODE_METHOD && !(method && (method->flags & NATIVE_MUTATES)))
            return true;
        event.container = event.value;
        break;
    }
    default: break;
    }
    return notify(machine, &event);
}

static const Frame *frame_at(const Machine *machine, size_t depth) {
    const Frame *frame = depth == 0 ? machine->run.first_frame : machine->run.frame;
    while (frame && frame->depth > depth)
        frame = frame->caller;
    return frame;
}

size_t machine_depth(const Machine *machine) {
    return machine->run.frame ? machine->run.frame->depth : 0;
}

const Function *machine_function(const Machine *machine, size_t depth) {
    const Frame *frame = frame_at(machine, depth);
    return frame && frame->code ? frame->code->function : NULL;
}

void machine_glimpse(Machine *machine, bool is_on) {
    machine->run.glimpses = is_on;
}

const Value *machine_place(Machine *machine, size_t depth, const Variable *variable,
                           bool *is_indirect) {
    const Frame *frame = frame_at(machine, variable->owner->index == 0 ? 0 : depth);
    Slot slot = frame && frame->code ? bytecode_slot(frame->code, variable) : NO_SLOT;
    *is_indirect = bytecode_is_indirect(&machine->bytecode, variable);
    if (slot == NO_SLOT)
        return NULL;
    return slot < 0 ? machine->run.statics + slot : frame->slots + slot;
}

Value machine_read(Machine *machine, size_t depth, const Variable *variable) {
    bool is_indirect;
    const Value *place = machine_place(machine, depth, variable, &is_indirect);
    if (!place)
        return value_unset();
    return is_indirect ? reference_peek(*place) : *place;
}

static inline bool may_hold(const Value *place, const Object *object) {
    if (LIKELY(place->tag != VALUE_OBJECT))
        return place->tag == VALUE_REFERENCE;
    if (place->object == object)
        return true;
    return value_is_array(*place) && as_array(*place)->count > 0 &&
           as_array(*place)->items->tag == VALUE_OBJECT;
}

// The function's variables lie `step` apart.
ALWAYS_INLINE bool any_may_hold(const Function *function, const Value *place, ptrdiff_t step,
                                const Variable *known, const Object *object) {
    for (size_t i = 0; i < function->variable_count; i++, place += step) {
        if (!may_hold(place, object))
            continue;
        const Variable *variable = function->variables[i];
        if (variable != known && !(variable->flags & VARIABLE_HIDDEN))
            return true;
    }
    return false;
}

bool machine_may_hold(Machine *machine, size_t depth, const Variable *known, const Object *object) {
    const Frame *frame = frame_at(machine, depth);
    if (!frame || !frame->code)
        return true;
    const Function *main = machine->program->main, *own = frame->code->function;
    if (own != main && any_may_hold(own, frame->slots, 1, known, object))
        return true;
    return any_may_hold(main, machine_slot(machine, -1), -1, known, object);
}

bool machine_refers_to(Machine *machine, Value reference, size_t depth, const Variable *variable) {
    bool is_indirect;
    const Value *own = machine_place(machine, depth, variable, &is_indirect);
    return own && is_indirect && own->tag == VALUE_REFERENCE && reference.tag == VALUE_REFERENCE &&
           own->object == reference.object && own->offset == reference.offset;
}
