#include "lang/kumir/types.h"

#include <string.h>

const Type kumir_integer = {
    .kind = TYPE_INTEGER, .name = "цел", .bits = 32, .overflow = OVERFLOW_STOP};
const Type kumir_real = {.kind = TYPE_REAL, .name = "вещ", .bits = 64, .overflow = OVERFLOW_STOP};
const Type kumir_bool = {.kind = TYPE_BOOL, .name = "лог"};
const Type kumir_char = {.kind = TYPE_CHAR, .name = "сим"};
const Type kumir_string = {.kind = TYPE_STRING, .name = "лит", .element = &kumir_char, .low = 1};
const Type kumir_file = {.kind = TYPE_OBJECT, .name = "файл", .is_shared = true};

static const struct {
    const Type *type;
    const char *table;
} simple_types[] = {
    {&kumir_integer, "целтаб"}, {&kumir_real, "вещтаб"},   {&kumir_bool, "логтаб"},
    {&kumir_char, "симтаб"},    {&kumir_string, "литтаб"}, {&kumir_file, "файлтаб"},
};

const Type *kumir_type_named(const char *keyword, bool *is_table) {
    for (size_t i = 0; i < COUNT_OF(simple_types); i++) {
        *is_table = strcmp(keyword, simple_types[i].table) == 0;
        if (*is_table || strcmp(keyword, simple_types[i].type->name) == 0)
            return simple_types[i].type;
    }
    return NULL;
}

const Type *kumir_table_type(Program *program, const Type *element, int dimensions) {
    Type model = {.kind = TYPE_ARRAY, .low = 1};
    for (size_t i = 0; i < COUNT_OF(simple_types); i++)
        if (simple_types[i].type == element)
            model.name = simple_types[i].table;
    for (int i = 0; element && i < dimensions; i++) {
        model.element = element;
        element = type_new(program->arena, model);
    }
    return element;
}

int kumir_dimensions(const Type *type) {
    int dimensions = 0;
    for (; type->kind == TYPE_ARRAY; type = type->element)
        dimensions++;
    return dimensions;
}

const Type *kumir_element_type(const Type *type) {
    while (type->kind == TYPE_ARRAY)
        type = type->element;
    return type;
}

bool kumir_fits(const Type *given, const Type *wanted) {
    if (given->kind == TYPE_ARRAY || wanted->kind == TYPE_ARRAY)
        return kumir_dimensions(given) == kumir_dimensions(wanted) &&
               kumir_element_type(given)->kind == kumir_element_type(wanted)->kind;
    return given->kind == wanted->kind ||
           (given->kind == TYPE_INTEGER && wanted->kind == TYPE_REAL) ||
           (given->kind == TYPE_CHAR && wanted->kind == TYPE_STRING);
}
