// Values as the working and --ask show them.
#include <string.h>

#include "core/unicode.h"
#include "lang/machine/state.h"
#include "lang/runtime/extended.h"

enum { DEEPEST = 24, LONGEST = 1 << 26 };

typedef struct {
    Machine *machine;
    const Orthography *notation;
    Text *text;
    size_t end; // the length of the text at which to give up
    int depth, references;
} Speller;

static void spell(Speller *speller, Value value, const Type *type);

static bool is_full(const Speller *speller) {
    return speller->text->length >= speller->end || job_failed(speller->text->job);
}

static void spell_chars(Speller *speller, const uint32_t *chars, size_t count, char quote) {
    static const char ESCAPED[] = "\n\t\r\\", LETTERS[] = "ntr\\";
    Text *text = speller->text;
    bool doubles = speller->notation->doubles_quotes;
    text_add_bytes(text, &quote, 1);
    for (size_t i = 0; i < count; i++) {
        if (is_full(speller) && i + 1 < count) {
            text_add(text, "…");
            break;
        }
        const char *escaped = !doubles && chars[i] < 0x80 ? strchr(ESCAPED, (int)chars[i]) : NULL;
        if (chars[i] == (uint32_t)quote)
            text_format(text, "%c%c", doubles ? quote : '\\', quote);
        else if (escaped)
            text_format(text, "\\%c", *escaped ? LETTERS[escaped - ESCAPED] : '0');
        else
            text_add_character(text, unicode_visible(chars[i]));
    }
    text_add_bytes(text, &quote, 1);
}

// Starts the item of that number, or ends the list early with an ellipsis.
static bool open_item(Speller *speller, size_t number) {
    text_add(speller->text, number > 0 ? ", " : "");
    if (is_full(speller))
        text_add(speller->text, "…");
    return !is_full(speller);
}

static void spell_array(Speller *speller, const Array *array, const Type *type) {
    type = array->type ? array->type : type;
    bool is_record = array->object.class == &record_class || array->object.class == &tuple_class;
    bool has_fields = type && type->kind == TYPE_RECORD && type->field_count == array->count;
    text_add(speller->text, is_record ? "(" : "[");
    const Type *element = type ? type->element : NULL;
    for (size_t i = 0; i < array->count && open_item(speller, i); i++)
        spell(speller, array->items[i], has_fields ? type->fields[i].type : element);
    if (is_record && array->count == 1 && !has_fields)
        text_add(speller->text, ",");
    text_add(speller->text, is_record ? ")" : "]");
}

static void spell_pair(Speller *speller, Value key, Value value, const Type *type) {
    spell(speller, key, type ? type->key : NULL);
    text_add(speller->text, ": ");
    spell(speller, value, type ? type->element : NULL);
}

static void spell_table(Speller *speller, const HashTable *table, const Type *type) {
    text_add(speller->text, "{");
    for (size_t i = 0, number = 0; i < table->used; i++) {
        const Entry *entry = &table->entries[i];
        if (entry->key.tag == VALUE_UNSET)
            continue;
        if (!open_item(speller, number++))
            break;
        if (table->object.class->flags & CLASS_MAPPING)
            spell_pair(speller, entry->key, entry->value, type);
        else
            spell(speller, entry->key, type ? type->element : NULL);
    }
    text_add(speller->text, "}");
}

static void spell_sorted(Speller *speller, const Sorted *sorted, const Type *type) {
    text_add(speller->text, "{");
    for (size_t i = 0; i < sorted->count && open_item(speller, i); i++) {
        Value item = sorted_at(sorted, i);
        if (sorted->object.class->flags & CLASS_MAPPING)
            spell_pair(speller, as_array(item)->items[0], as_array(item)->items[1], NULL);
        else
            spell(speller, item, type ? type->element : NULL);
    }
    text_add(speller->text, "}");
}

static void spell_range(Speller *speller, const Range *range) {
    text_add(speller->text, "[");
    for (uint64_t i = 0; i < range->count && open_item(speller, i > 0); i++)
        text_add_integer(speller->text, range_item(range, i));
    text_add(speller->text, "]");
}

// A number is not cut, unless it is so long that converting it would hold the working up.
static void spell_big(Speller *speller, Value whole) {
    BigView view;
    mpz_srcptr number = big_view(whole, &view);
    Text *text = speller->text;
    size_t start = text->length, digits = mpz_sizeinbase(number, 10);
    if (start + digits > speller->end + 1000) {
        text_format(text, "≈%s10^%zu", mpz_sgn(number) < 0 ? "-" : "", digits - 1);
        return;
    }
    char *room = text_extend(text, digits + 2);
    if (room)
        text_truncate(text, start + strlen(mpz_get_str(room, 10, number)));
}

static void spell_object(Speller *speller, Value value, const Type *type) {
    Object *object = value.object;
    const Function *function = closure_function(value);
    if (object->class->spell) {
        object->class->spell(speller->machine, object, speller->text);
        return;
    }
    switch (object->layout) {
    case LAYOUT_STRING:
        spell_chars(speller, as_string(value)->chars, as_string(value)->count,
                    speller->notation->string_quote);
        break;
    case LAYOUT_ARRAY: spell_array(speller, as_array(value), type); break;
    case LAYOUT_BIG: spell_big(speller, value); break;
    case LAYOUT_TABLE: spell_table(speller, as_table(value), type); break;
    case LAYOUT_SORTED: spell_sorted(speller, as_sorted(value), type); break;
    case LAYOUT_RANGE: spell_range(speller, (Range *)object); break;
    case LAYOUT_CLOSURE: text_add(speller->text, function->name ? function->name : "λ"); break;
    default: text_format(speller->text, "<%s>", object->class->name); break;
    }
}

// A linked list is not followed beyond its first links.
static void spell_reference(Speller *speller, Value reference, const Type *type) {
    text_add(speller->text, "→");
    if (++speller->references > 2)
        text_add(speller->text, "…");
    else
        spell(speller, reference_peek(reference), type ? type->element : NULL);
    speller->references--;
}

// Point №1 (x = 1, y = 2). Inside anything else, an instance goes by its name alone.
static bool spell_instance(Speller *speller, Value value) {
    Text *text = speller->text;
    if (!instance_write_name(speller->machine, value, text))
        return false;
    if (instance_is_freed(value))
        text_format(text, " (%s)", tr(speller->machine->job, "freed"));
    if (speller->depth > 1 || instance_is_freed(value))
        return true;
    const Array *record =
        value_record(value.tag == VALUE_REFERENCE ? reference_peek(value) : value);
    size_t shown = 0;
    for (size_t i = 0; record && i < record->count; i++) {
        const Field *field = &record->type->fields[i];
        if (record->items[i].tag == VALUE_UNSET && field->type->kind == TYPE_DYNAMIC)
            continue;
        text_add(text, shown == 0 ? " (" : "");
        if (!open_item(speller, shown++))
            break;
        text_format(text, "%s = ", field->name);
        spell(speller, record->items[i], field->type);
    }
    text_add(text, shown > 0 ? ")" : "");
    return true;
}

static void spell_plainly(Speller *speller, Value value, const Type *type) {
    const Orthography *notation = speller->notation;
    Text *text = speller->text;
    switch (value.tag) {
    case VALUE_UNSET: text_add(text, "?"); break;
    case VALUE_NONE: text_add(text, notation->none); break;
    case VALUE_BOOL: text_add(text, notation->truth[value.integer != 0]); break;
    case VALUE_CHAR:
        spell_chars(speller, &(uint32_t){(uint32_t)value.integer}, 1, notation->char_quote);
        break;
    case VALUE_INTEGER:
        if (type && type->labels && value.integer >= 0 && value.integer <= type->high)
            text_add(text, type->labels[value.integer]);
        else
            text_add_integer(text, value.integer);
        break;
    case VALUE_UNSIGNED: spell_big(speller, value); break;
    case VALUE_REAL:
    case VALUE_SINGLE:
        real_write_shortest(text, value.real, value.tag == VALUE_SINGLE,
                            notation->marks_whole_reals);
        break;
    case VALUE_EXTENDED: extended_spell(text, value, notation->marks_whole_reals); break;
    case VALUE_NATIVE: text_add(text, value.native->name); break;
    case VALUE_OBJECT:
        if (!spell_instance(speller, value))
            spell_object(speller, value, type);
        break;
    case VALUE_REFERENCE:
        if (!spell_instance(speller, value))
            spell_reference(speller, value, type);
        break;
    }
}

static void spell(Speller *speller, Value value, const Type *type) {
    const Hooks *hooks = speller->machine->hooks;
    if (++speller->depth > DEEPEST)
        text_add(speller->text, "…");
    else if (value.tag == VALUE_UNSET || !hooks->spell ||
             !hooks->spell(speller->machine, value, type, speller->text))
        spell_plainly(speller, value, type);
    speller->depth--;
}

void value_spell(Machine *machine, Value value, const Type *type, size_t limit, Text *text) {
    Speller speller = {machine, &machine->program->language->notation, text,
                       text->length + (limit ? limit : LONGEST)};
    // Showing a value is not the program's work.
    Run *run = &machine->run;
    uint64_t steps = machine_steps(machine);
    spell(&speller, value, type);
    run->rationed -= machine_steps(machine) - steps;
}
