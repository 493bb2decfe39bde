// f(**names): keywords that are known only in the run.
#include <string.h>

#include "lang/machine/state.h"
#include "lang/runtime/wording.h"

typedef struct {
    Machine *machine;
    Array *values;
    Text names; // each ends with a NUL
    size_t count;
} Spread;

static const char *next_name(const char *name) {
    return name + strlen(name) + 1;
}

// Takes the name that has just been written from `start` on.
static bool add_named(Spread *spread, size_t start, Value value) {
    Machine *machine = spread->machine;
    text_add_bytes(&spread->names, "", 1);
    if (job_failed(machine->job) || !machine_charge(machine, spread->count / 4))
        return false;
    const char *names = text_string(&spread->names), *name = names + start;
    for (const char *earlier = names; earlier < name; earlier = next_name(earlier))
        if (strcmp(earlier, name) == 0)
            return fault(machine, FAULT_TYPE, tr(machine->job, "%s is given twice"), name);
    spread->count++;
    return array_push(machine, spread->values, value);
}

static bool add_mapping(Spread *spread, Value mapping) {
    Machine *machine = spread->machine;
    if (value_overloads(mapping))
        return machine_stop(machine, STATUS_UNSUPPORTED,
                            tr(machine->job, "razbor does not support %s"), "f(**object)");
    bool is_sound = value_has_layout(mapping, LAYOUT_TABLE);
    for (size_t i = 0; is_sound && i < as_table(mapping)->used; i++) {
        const Entry *entry = &as_table(mapping)->entries[i];
        size_t start = spread->names.length;
        is_sound = entry->key.tag == VALUE_UNSET || value_is_string(entry->key);
        if (!value_is_string(entry->key))
            continue;
        string_to_text(as_string(entry->key), &spread->names);
        if (!add_named(spread, start, entry->value))
            return false;
    }
    if (is_sound)
        return true;
    return fault(machine, FAULT_TYPE,
                 tr(machine->job, "** needs a dictionary whose keys are strings, but is given %s"),
                 show_value(machine, mapping).text);
}

static bool has_names(const NameList *list, const Spread *spread) {
    if (list->count != spread->count)
        return false;
    const char *name = text_string(&spread->names);
    for (size_t i = 0; i < list->count; i++, name = next_name(name))
        if (strcmp(list->names[i], name) != 0)
            return false;
    return true;
}

// A program uses few different lists of names, so each is kept once, to the end of the run.
static const NameList *keep_names(const Spread *spread) {
    Machine *machine = spread->machine;
    for (const NameList *list = machine->run.name_lists; list; list = list->next) {
        if (has_names(list, spread))
            return list;
        if (!machine_charge(machine, 1))
            return NULL;
    }
    NameList *list = heap_keep(machine, sizeof *list + spread->count * sizeof *list->names +
                                            spread->names.length);
    if (!list)
        return NULL;
    const char *name =
        memcpy(list->names + spread->count, text_string(&spread->names), spread->names.length);
    for (; list->count < spread->count; name = next_name(name))
        list->names[list->count++] = name;
    list->next = machine->run.name_lists;
    machine->run.name_lists = list;
    return list;
}

bool arguments_spread_names(Machine *machine, Arguments *arguments) {
    size_t unnamed = arguments->count - arguments->keyword_count;
    Spread spread = {machine,
                     array_from(machine, &array_class, arguments->values, unnamed),
                     {.job = machine->job}};
    bool is_sound = spread.values != NULL;
    for (size_t i = 0; is_sound && i < arguments->keyword_count; i++) {
        const char *keyword = arguments->keywords[i];
        size_t start = spread.names.length;
        if (*keyword == '*') {
            is_sound = add_mapping(&spread, arguments->values[unnamed + i]);
        } else {
            text_add(&spread.names, keyword);
            is_sound = add_named(&spread, start, arguments->values[unnamed + i]);
        }
    }
    const NameList *list = is_sound ? keep_names(&spread) : NULL;
    text_free(&spread.names);
    if (list)
        *arguments =
            (Arguments){spread.values->items, spread.values->count, list->names, list->count};
    return list != NULL;
}
