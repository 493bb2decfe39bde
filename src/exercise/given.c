#include "exercise/given.h"

#include <string.h>

#include "core/limits.h"
#include "exercise/form.h"

Given given_new(Arena *arena, const Form *form) {
    return (Given){arena, form};
}

static bool append(Given *given, SlotValue value) {
    if (given->count == given->capacity) {
        SlotValue *values =
            arena_grow(given->arena, given->values, &given->capacity, sizeof *values);
        if (!values)
            return false;
        given->values = values;
    }
    value.text = arena_text(given->arena, value.text);
    value.file = arena_text(given->arena, value.file);
    given->values[given->count++] = value;
    return !job_failed(given->arena->job);
}

Given given_copy(Arena *arena, const Given *given) {
    Given copy = {arena, given->form, .unfolds = given->unfolds};
    for (size_t i = 0; i < given->count; i++)
        append(&copy, given->values[i]);
    return copy;
}

const Slot *form_slot(const Form *form, const char *name) {
    const Slot *operand = option_named(form->operand, name);
    return operand ? operand : option_named(form->slots, name);
}

// NULL on failure.
static const Slot *vacant_slot(const Given *given, const char *name) {
    Job *job = given->arena->job;
    const Slot *slot = form_slot(given->form, name);
    if (!slot) {
        fail(job, STATUS_BAD_INPUT, tr(job, "--%s does not go with the form %s"), name,
             given->form->name);
        advise(job, tr(job, "Leave this option out."));
        return NULL;
    }
    if (!slot->repeats && slot->kind != OPTION_FLAG && given_has(given, name)) {
        refuse_repeated(job, slot);
        return NULL;
    }
    return slot;
}

bool given_set(Given *given, const char *name, const char *text) {
    const Slot *slot = vacant_slot(given, name);
    if (!slot || !option_check(given->arena->job, slot, text))
        return false;
    return append(given, (SlotValue){slot, text});
}

bool given_format(Given *given, const char *slot, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(given->arena, format, arguments);
    va_end(arguments);
    return given_set(given, slot, text);
}

static bool read_stream(Job *job, SlotValue *value) {
    Source source;
    if (!source_read(job, value->stream, LIMIT_SLOT_BYTES, &source))
        return false;
    *value = (SlotValue){value->slot, source.text, source.name};
    return option_check(job, value->slot, source.text);
}

bool given_attach(Given *given, const char *name, Input *input) {
    SlotValue value = {vacant_slot(given, name), "", input->name, input};
    if (!value.slot)
        return false;
    if (!value.slot->streams && !read_stream(given->arena->job, &value))
        return false;
    return append(given, value);
}

bool given_direct(Given *given, const char *name, Output *output) {
    const Slot *slot = vacant_slot(given, name);
    if (!slot)
        return false;
    return append(given, (SlotValue){slot, "", .output = output});
}

void given_clear(Given *given, const char *slot) {
    size_t kept = 0;
    for (size_t i = 0; i < given->count; i++)
        if (strcmp(given->values[i].slot->name, slot) != 0)
            given->values[kept++] = given->values[i];
    given->count = kept;
}

bool given_hold(Given *given) {
    for (size_t i = 0; i < given->count; i++)
        if (given->values[i].stream && !read_stream(given->arena->job, &given->values[i]))
            return false;
    return true;
}

bool given_check(Job *job, const Given *given) {
    for (const Slot *slot = given->form->slots; slot && slot->name; slot++) {
        if (slot->required && !given_has(given, slot->name)) {
            fail(job, STATUS_BAD_INPUT, tr(job, "%s%s is missing"), "--", slot->name);
            return advise(job, tr(job, "It gives: %s."), tr(job, slot->help));
        }
    }
    return true;
}

static bool slot_agrees(const Given *first, const Given *second, const char *slot) {
    const SlotValue *one = given_next(first, slot, NULL), *other = given_next(second, slot, NULL);
    while (one && other && strcmp(one->text, other->text) == 0) {
        one = given_next(first, slot, one);
        other = given_next(second, slot, other);
    }
    return !one && !other;
}

bool given_equals(const Given *first, const Given *second) {
    if (first->form != second->form || !slot_agrees(first, second, EXERCISE))
        return false;
    for (const Slot *slot = first->form->slots; slot && slot->name; slot++)
        if (!slot_agrees(first, second, slot->name))
            return false;
    return true;
}

const SlotValue *given_next(const Given *given, const char *slot, const SlotValue *previous) {
    for (size_t i = previous ? (size_t)(previous - given->values) + 1 : 0; i < given->count; i++)
        if (strcmp(given->values[i].slot->name, slot) == 0)
            return &given->values[i];
    return NULL;
}

size_t given_count(const Given *given, const char *slot) {
    size_t count = 0;
    for (size_t i = 0; i < given->count; i++)
        count += strcmp(given->values[i].slot->name, slot) == 0;
    return count;
}

bool given_has(const Given *given, const char *slot) {
    return given_next(given, slot, NULL) != NULL;
}

const char *given_text(const Given *given, const char *slot, const char *otherwise) {
    const SlotValue *value = given_next(given, slot, NULL);
    return value ? value->text : otherwise;
}

int64_t given_number(const Given *given, const char *slot, int64_t otherwise) {
    int64_t number;
    return parse_integer(given_text(given, slot, ""), &number) ? number : otherwise;
}

int given_choice(const Given *given, const char *slot, int otherwise) {
    const SlotValue *value = given_next(given, slot, NULL);
    return value ? choice_index(value->slot->choices, value->text) : otherwise;
}

bool given_range(const Given *given, const char *slot, IntegerRange *range) {
    return given_has(given, slot) && parse_range(given_text(given, slot, ""), range);
}

Source given_source(const Given *given, const char *slot) {
    const SlotValue *value = given_next(given, slot, NULL);
    return value ? source_from_string(value->file, value->text) : source_from_string(NULL, "");
}

Input *slot_value_input(Job *job, const SlotValue *value) {
    if (!value)
        return NULL;
    if (value->stream)
        return value->stream;
    Input *input = job_alloc(job, sizeof *input);
    if (input)
        *input = input_from_text(value->file, value->text, strlen(value->text));
    return input;
}
