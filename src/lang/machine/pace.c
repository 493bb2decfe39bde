#include "lang/machine/state.h"

enum {
    PATIENCE = 1000, // in beats; far more than a working shows unfolded
    FIRST_PASSES = 3,
    LAST_PASSES = 2,
    WATCHED_CALLS = 5000, // of each function
};

// The number of the last pass, as far as the loop itself tells; else UINT64_MAX.
static uint64_t foreseen_end(const Machine *machine, const Instruction *pace, uint64_t pass) {
    if (pace->c == NO_SLOT)
        return UINT64_MAX;
    const Value *source = machine_slot(machine, pace->c);
    if (pace->site->kind != NODE_FOR_EACH) {
        uint64_t left = (uint64_t)source[1].integer;
        return left < UINT64_MAX - pass ? pass + left : UINT64_MAX;
    }
    if (source->tag == VALUE_OBJECT && source->object->class->total) {
        uint64_t total = source->object->class->total(source->object);
        return total >= pass ? total : UINT64_MAX;
    }
    size_t count;
    bool is_collection = source->tag == VALUE_OBJECT && source->object->layout != LAYOUT_OTHER;
    return is_collection && value_count(*source, &count) && count >= pass ? count : UINT64_MAX;
}

static uint64_t next_pass_to_show(const Machine *machine, const Instruction *pace,
                                  const Value *record) {
    const Pacing *pacing = machine->run.setup.pacing;
    uint64_t pass = (uint64_t)record[PACE_PASSES].integer;
    uint64_t next = foreseen_end(machine, pace, pass);
    for (size_t i = 0; i < pacing->lessons.count; i++) {
        const Lesson *lesson = &pacing->lessons.items[i];
        bool is_ours =
            lesson->loop == pace->site && lesson->first_step == record[PACE_FIRST_STEP].integer;
        if (is_ours && lesson->pass >= pass && lesson->pass < next)
            next = lesson->pass;
    }
    return next;
}

static void start_hurry(Machine *machine, const Instruction *pace, Hurry hurry) {
    hurry.frame = machine->run.frame;
    hurry.site = pace->site;
    machine->run.pace.hurry = hurry;
    machine->run.frame->next = pace + pace->a;
}

static void pace_loop(Machine *machine, const Instruction *pace) {
    int64_t beats = (int64_t)machine->run.pace.beats;
    Value *record = machine_slot(machine, pace->b);
    uint64_t pass = (uint64_t)++record[PACE_PASSES].integer;
    if (pass == 1) {
        record[PACE_FIRST_STEP] = (Value){VALUE_NONE, .integer = (int64_t)machine_steps(machine)};
        record[PACE_FIRST_BEAT] = (Value){VALUE_NONE, .integer = beats};
    }
    if (pass <= FIRST_PASSES || beats - record[PACE_FIRST_BEAT].integer < PATIENCE)
        return;
    uint64_t shown = next_pass_to_show(machine, pace, record);
    if (shown - pass > LAST_PASSES)
        start_hurry(machine, pace,
                    (Hurry){.record = record, .passes = pass, .last_pass = shown - LAST_PASSES});
}

// A call deeper than any before it is watched, so that a recursion keeps its bottom.
static void pace_call(Machine *machine, const Instruction *pace) {
    Run *run = &machine->run;
    uint32_t *watched = &machine->watched_calls[run->frame->code->function->index];
    bool is_deepest = run->frame->depth > run->pace.deepest;
    if (is_deepest)
        run->pace.deepest = run->frame->depth;
    if (*watched < WATCHED_CALLS)
        ++*watched;
    else if (!is_deepest && !run->setup.pacing->spares_calls)
        start_hurry(machine, pace, (Hurry){0});
}

static Hurry end_hurry(Run *run) {
    Hurry hurry = run->pace.hurry;
    run->pace.hurry.frame = NULL;
    run->queue.count = 0;
    return hurry;
}

static bool slow_down(Machine *machine) {
    Hurry hurry = end_hurry(&machine->run);
    Event skip = {EVENT_SKIP, hurry.site, .value = value_unsigned(0)};
    skip.previous = value_unsigned(hurry.calls);
    if (hurry.record) {
        skip.value = value_unsigned(hurry.passes - (uint64_t)hurry.record[PACE_PASSES].integer);
        hurry.record[PACE_PASSES].integer = (int64_t)hurry.passes;
    }
    if (hurry.record && hurry.passes == hurry.last_pass) {
        skip.container = value_integer(hurry.record[PACE_FIRST_STEP].integer);
        skip.key = value_unsigned(hurry.passes + LAST_PASSES);
    }
    return machine_notify(machine, &skip);
}

bool pace_perform(Machine *machine, const Instruction *instruction) {
    switch (instruction->opcode) {
    case OP_PACE_LOOP: pace_loop(machine, instruction); return true;
    case OP_PACE_CALL: pace_call(machine, instruction); return true;
    case OP_HURRY: machine->run.frame->next = instruction + instruction->a; break;
    default: break;
    }
    return slow_down(machine);
}

void pace_learn(Machine *machine) {
    const Hurry *hurry = &machine->run.pace.hurry;
    Pacing *pacing = machine->run.setup.pacing;
    pacing->has_learnt = true;
    if (!hurry->record) {
        pacing->spares_calls = true;
        return;
    }
    Lesson lesson = {hurry->site, hurry->record[PACE_FIRST_STEP].integer, hurry->passes};
    (void)LIST_PUSH(machine->job, &pacing->lessons, lesson);
}

void pace_break_off(Machine *machine) {
    Hurry *hurry = &machine->run.pace.hurry;
    pace_learn(machine);
    if (hurry->record)
        hurry->record[PACE_PASSES].integer = (int64_t)hurry->passes;
    end_hurry(&machine->run);
}

bool pace_hides(Machine *machine, const Instruction *instruction) {
    Run *run = &machine->run;
    if (run->frame == run->pace.hurry.frame) {
        pace_break_off(machine);
        return false;
    }
    run->pace.hurry.calls += instruction->event == EVENT_RESUME;
    run->queue.count = 0;
    return true;
}

bool pace_return(Machine *machine, const Instruction *instruction, Value value) {
    if (machine->run.pace.hurry.record) {
        pace_break_off(machine);
        return true;
    }
    return slow_down(machine) &&
           machine_notify(machine, &(Event){EVENT_RETURN, instruction->site, .value = value});
}
