// What .NET holds by reference: nil, identity, and what a fresh value starts as.
//
// A nil array or list is an empty one of a class of its own, so only the routines that tell the two
// apart need to look. Any other nil is VALUE_NONE.
#include "lang/pascal/library/library.h"
#include "lang/runtime/iterator.h"
#include "lang/runtime/wording.h"

static void spell_nil(Machine *machine, Object *self, Text *text) {
    (void)machine;
    (void)self;
    text_add(text, "nil");
}

static const ObjectClass NIL = {"nil", LAYOUT_ARRAY, .spell = spell_nil};

bool pascal_is_nil(Value value) {
    return value.tag == VALUE_NONE || value_is(value, &NIL);
}

bool pascal_check_present(Machine *machine, Value value) {
    if (!pascal_is_nil(value))
        return true;
    return fault_null(machine);
}

bool pascal_share(Machine *machine, Object *self, Value *result) {
    (void)machine;
    *result = value_object(self);
    return true;
}

bool pascal_needs_start(const Type *type, bool is_abc) {
    if (type->variety == PASCAL_STATIC)
        return pascal_needs_start(type->element, is_abc);
    if (type->variety == PASCAL_RECORD)
        return type->detail != NULL;
    return type->variety == PASCAL_SET || type->variety == PASCAL_FILE ||
           (is_abc && type->kind == TYPE_ARRAY);
}

bool pascal_start(Machine *machine, const Type *type, Value *value) {
    if (!pascal_needs_start(type, pascal_runs_abc(machine)))
        return true;
    if (type->variety == PASCAL_SET)
        *value = value_object(sorted_new(machine, &sorted_set_class));
    else if (type->variety == PASCAL_FILE)
        *value = value_object(pascal_new_file(machine));
    else if (type->is_shared)
        value->object->class = &NIL;
    if (type->variety != PASCAL_STATIC && type->variety != PASCAL_RECORD)
        return value->object != NULL;
    Array *parts = as_array(*value);
    for (size_t i = 0; i < parts->count; i++)
        if (!pascal_start(machine, type->kind == TYPE_RECORD ? type->fields[i].type : type->element,
                          &parts->items[i]))
            return false;
    return true;
}

bool pascal_default_value(Machine *machine, const Type *type, Value *value) {
    if (!value_default_item(machine, type, true, value))
        return false;
    return pascal_start(machine, type, value);
}

static bool start(Call *call) {
    call->result = call->arguments[0];
    return pascal_start(call->machine, call->site->type, &call->result);
}

// In Free Pascal an empty dynamic array is nil.
static bool counts_as_nil(const Machine *machine, Value value) {
    return pascal_is_nil(value) ||
           (!pascal_runs_abc(machine) && value_is_array(value) && as_array(value)->count == 0);
}

static bool are_identical(Call *call) {
    Value left = call->arguments[0], right = call->arguments[1];
    bool are_nil = counts_as_nil(call->machine, left) && counts_as_nil(call->machine, right);
    bool are_same = are_nil || value_identical(left, right);
    return native_return(call, value_bool(are_same == (call->site->op == OPERATOR_EQUAL)));
}

// A foreach over a container that its body may change. It holds the container, and then its size.
static bool next_unchanged(Machine *machine, Object *self, int64_t *cursor, Value *item) {
    const Value *held = ((Array *)self)->items;
    size_t count = 0;
    value_count(held[0], &count);
    if (count == (size_t)held[1].integer)
        return iterable_next(machine, held[0], false, cursor, item);
    Job *job = machine_job(machine);
    fault(machine, FAULT_VALUE,
          tr(job, "the container was changed while foreach was going through it"));
    return fault_advise(machine, tr(job, "Go through a copy, made with .ToArray."));
}

static bool watch(Call *call) {
    static const ObjectClass WATCH = {"iterator", LAYOUT_ARRAY, CLASS_HIDDEN,
                                      .next = next_unchanged};
    size_t count = 0;
    value_count(call->arguments[0], &count);
    const Value held[] = {call->arguments[0], value_integer((int64_t)count)};
    if (!pascal_check_present(call->machine, held[0]))
        return false;
    return native_return_object(call, array_from(call->machine, &WATCH, held, 2));
}

const Standard PASCAL_REFERENCES[] = {
    {{"#start", start}},
    {{"#identical", are_identical}},
    {{"#watch", watch}},
    {{0}},
};
