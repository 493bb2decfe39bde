#include "lang/c/types.h"

#include <string.h>

#include "core/limits.h"
#include "lang/c/library/builtin.h"

#define SIGNED(spelling, kind_of, width)                                                           \
    {                                                                                              \
        .kind = TYPE_INTEGER, .name = (spelling), .variety = (kind_of), .bits = (width),           \
        .overflow = OVERFLOW_STOP                                                                  \
    }
#define UNSIGNED(spelling, kind_of, width)                                                         \
    {                                                                                              \
        .kind = TYPE_INTEGER, .name = (spelling), .variety = (kind_of), .bits = (width),           \
        .is_unsigned = true                                                                        \
    }

const Type c_void = {.kind = TYPE_VOID, .name = "void", .variety = C_VOID};
const Type c_bool = {.kind = TYPE_BOOL, .name = "bool", .variety = C_BOOL, .bits = 8};
const Type c_char = {.kind = TYPE_CHAR, .name = "char", .variety = C_CHAR, .bits = 8};
const Type c_unsigned_char = {.kind = TYPE_CHAR,
                              .name = "unsigned char",
                              .variety = C_UNSIGNED_CHAR,
                              .bits = 8,
                              .is_unsigned = true};
const Type c_short = SIGNED("short", C_SHORT, 16);
const Type c_unsigned_short = UNSIGNED("unsigned short", C_UNSIGNED_SHORT, 16);
const Type c_int = SIGNED("int", C_INT, 32);
const Type c_unsigned = UNSIGNED("unsigned int", C_UNSIGNED, 32);
const Type c_long = SIGNED("long long", C_LONG, 64);
const Type c_size = UNSIGNED("unsigned long long", C_SIZE, 64);
const Type c_float = {.kind = TYPE_REAL, .name = "float", .variety = C_FLOAT, .bits = 32};
const Type c_double = {.kind = TYPE_REAL, .name = "double", .variety = C_DOUBLE, .bits = 64};
const Type c_long_double = {
    .kind = TYPE_REAL, .name = "long double", .variety = C_LONG_DOUBLE, .bits = 80};

const Type c_literal = {
    .kind = TYPE_STRING, .name = "const char*", .variety = C_LITERAL, .element = &c_char};
const Type c_string = {
    .kind = TYPE_STRING, .name = "string", .variety = C_STRING, .element = &c_char};
const Type c_char_pointer = {
    .kind = TYPE_POINTER, .name = "char*", .variety = C_POINTER, .element = &c_char};
const Type c_stream = {.kind = TYPE_OBJECT, .name = "stream", .variety = C_STREAM};
const Type c_input_file = {
    .kind = TYPE_OBJECT, .name = "ifstream", .variety = C_STREAM, .low = MODE_IN};
const Type c_output_file = {
    .kind = TYPE_OBJECT, .name = "ofstream", .variety = C_STREAM, .low = MODE_OUT};
const Type c_any_file = {.kind = TYPE_OBJECT, .name = "fstream", .variety = C_STREAM};
const Type c_string_stream = {
    .kind = TYPE_OBJECT, .name = "stringstream", .variety = C_STREAM, .low = MODE_STRING};
const Type c_file = {.kind = TYPE_POINTER, .name = "FILE*", .variety = C_FILE, .element = &c_void};
const Type c_null = {
    .kind = TYPE_POINTER, .name = "nullptr", .variety = C_NULL, .element = &c_void};
const Type c_braces = {.kind = TYPE_VOID, .name = "{…}", .variety = C_BRACES};
const Type c_memory = {.kind = TYPE_VOID, .name = "void*", .variety = C_MEMORY};
const Type c_manipulator = {.kind = TYPE_OBJECT, .name = "manipulator", .variety = C_MANIPULATOR};
const Type c_less = {.kind = TYPE_BOOL, .name = "less", .variety = C_ORDER};
const Type c_greater = {.kind = TYPE_BOOL, .name = "greater", .variety = C_ORDER};
const Type c_unordered = {.kind = TYPE_BOOL, .name = "hash", .variety = C_ORDER};
const Type c_auto = {.kind = TYPE_VOID, .name = "auto", .variety = C_DEDUCED};
const Type c_broken = {.kind = TYPE_INTEGER,
                       .name = "?",
                       .variety = C_INT,
                       .bits = 32,
                       .element = &c_broken,
                       .key = &c_broken};

static bool same_fields(const Type *left, const Type *right) {
    if (left->field_count != right->field_count)
        return false;
    for (size_t i = 0; i < left->field_count; i++)
        if (left->fields[i].by_reference != right->fields[i].by_reference ||
            !c_same_type(left->fields[i].type, right->fields[i].type))
            return false;
    return true;
}

bool c_same_type(const Type *left, const Type *right) {
    if (left == right)
        return true;
    if (left->variety != right->variety)
        return false;
    switch (left->variety) {
    case C_STRUCT:
    case C_GENERIC: return left->detail == right->detail;
    case C_ORDER:
    case C_DEDUCED: return false;
    case C_TUPLE: return same_fields(left, right);
    case C_FUNCTION: return same_fields(left, right) && c_same_type(left->element, right->element);
    case C_ITERATOR: return left->low == right->low && c_same_type(left->key, right->key);
    case C_ARRAY:
    case C_FIXED_ARRAY:
        return (!left->has_bounds || !right->has_bounds || left->high == right->high) &&
               c_same_type(left->element, right->element);
    case C_MAP:
        if (!c_same_type(left->key, right->key))
            return false;
        break;
    default: break;
    }
    if (left->variety >= C_HEAP && left->variety <= C_MAP &&
        !c_same_type(left->detail, right->detail))
        return false;
    return c_is_number(left) || !left->element || c_same_type(left->element, right->element);
}

bool c_is_natural(const Type *type) {
    if (type->variety == C_TUPLE) {
        for (size_t i = 0; i < type->field_count; i++)
            if (!c_is_natural(type->fields[i].type))
                return false;
        return true;
    }
    return c_is_number(type) || (c_is_indexed(type) && c_is_natural(type->element));
}

const Type *c_promoted(const Type *type) {
    return type->variety <= C_INT ? &c_int : type;
}

const Type *c_common_number(const Type *left, const Type *right) {
    return c_promoted(left->variety >= right->variety ? left : right);
}

// Returns the size, and raises *alignment to what the type needs.
static uint64_t measure(const Type *type, uint64_t *alignment, int depth) {
    uint64_t size = 0, own_alignment = 1;
    if (depth > LIMIT_NESTING)
        return 0;
    if (c_is_number(type) || type->kind == TYPE_POINTER) {
        if (type->variety == C_LONG_DOUBLE)
            size = 16;
        else if (type->kind == TYPE_POINTER)
            size = 8;
        else
            size = (uint64_t)type->bits / 8;
        own_alignment = size;
    } else if (type->has_bounds) {
        size = measure(type->element, &own_alignment, depth + 1);
        size = size >> 32 ? 0 : size * (uint64_t)(type->high + 1);
    } else if (type->variety == C_STRUCT || (type->variety == C_TUPLE && type->field_count == 2)) {
        for (size_t i = 0; i < type->field_count; i++) {
            uint64_t step = 1;
            uint64_t field = measure(type->fields[i].type, &step, depth + 1);
            if (!field)
                return 0;
            size = (size + step - 1) / step * step + field;
            if (step > own_alignment)
                own_alignment = step;
        }
        size = (size + own_alignment - 1) / own_alignment * own_alignment;
    } else if (type->variety == C_STRING || type->variety == C_VECTOR) {
        if (type->variety == C_STRING)
            size = 32;
        else if (type->element->variety == C_BOOL)
            size = 40;
        else
            size = 24;
        own_alignment = 8;
    }
    if (own_alignment > *alignment)
        *alignment = own_alignment;
    return size;
}

uint64_t c_size_of(const Type *type) {
    uint64_t alignment = 1;
    return measure(type, &alignment, 0);
}

const Type *c_type_new(Program *program, Type model) {
    // A type's name grows with its nesting, so this bounds every walk over types.
    enum { LONGEST_NAME = 2000 };
    if (strlen(model.name) > LONGEST_NAME)
        fail(program->job, STATUS_LIMIT, tr(program->job, "a type is nested too deeply"));
    const Type *type = job_failed(program->job) ? NULL : type_new(program->arena, model);
    return type ? type : &c_broken;
}

const Type *c_pointer_to(Program *program, const Type *element) {
    const char *name = arena_format(program->arena, "%s*", element->name);
    return c_type_new(
        program,
        (Type){.kind = TYPE_POINTER, .name = name, .variety = C_POINTER, .element = element});
}

const Type *c_array_of(Program *program, Variety variety, const Type *element, int64_t count) {
    const char *name =
        arena_format(program->arena, variety == C_ARRAY ? "%s[]" : "array<%s>", element->name);
    return c_type_new(program, (Type){.kind = TYPE_ARRAY,
                                      .name = name,
                                      .variety = variety,
                                      .element = element,
                                      .high = count - 1,
                                      .has_bounds = count >= 0});
}

const Type *c_tuple_of(Program *program, const Type *const *types, size_t count) {
    Field *fields = arena_alloc_array(program->arena, count + 1, sizeof *fields);
    const char *name = count == 2 ? "pair<" : "tuple<";
    for (size_t i = 0; fields && i < count; i++) {
        const char *label = "first";
        if (count != 2)
            label = arena_format(program->arena, "%zu", i);
        else if (i)
            label = "second";
        fields[i] = (Field){.name = label, .type = types[i]};
        name = arena_format(program->arena, "%s%s%s", name, types[i]->name,
                            i + 1 < count ? ", " : ">");
    }
    return c_type_new(program, (Type){.kind = TYPE_RECORD,
                                      .name = name,
                                      .variety = C_TUPLE,
                                      .fields = fields,
                                      .field_count = count});
}

const Type *c_item_of(Program *program, const Type *container) {
    if (container->variety != C_MAP)
        return container->element;
    return c_tuple_of(program, (const Type *[]){container->key, container->element}, 2);
}

const Type *c_iterator_of(Program *program, const Type *container, bool is_reverse) {
    const char *name = arena_format(program->arena, "%s::%siterator", container->name,
                                    is_reverse ? "reverse_" : "");
    return c_type_new(program, (Type){.kind = TYPE_OBJECT,
                                      .name = name,
                                      .variety = C_ITERATOR,
                                      .element = c_item_of(program, container),
                                      .key = container,
                                      .low = is_reverse});
}

const Type *c_decayed(Program *program, const Type *type) {
    if (type->variety == C_LITERAL)
        return &c_char_pointer;
    return type->variety == C_ARRAY ? c_pointer_to(program, type->element) : type;
}
