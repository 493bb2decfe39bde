#include "lang/pascal/types.h"

#include <string.h>

#define INTEGER(spelling, width, unsigned_form)                                                    \
    {                                                                                              \
        TYPE_INTEGER, spelling, PASCAL_INTEGER, .bits = (width), .is_unsigned = (unsigned_form),   \
                                                .overflow = OVERFLOW_WARN                          \
    }
#define REAL(spelling, width, rule)                                                                \
    { TYPE_REAL, spelling, PASCAL_REAL, .bits = (width), .overflow = (rule) }

const Type pascal_void = {TYPE_VOID, "?", PASCAL_VOID, .element = &pascal_void};
const Type pascal_boolean = {TYPE_BOOL, "boolean", PASCAL_BOOLEAN};
const Type pascal_char = {TYPE_CHAR, "char", PASCAL_CHAR};
const Type pascal_string = {TYPE_STRING, "string", PASCAL_STRING, .element = &pascal_char,
                            .low = 1};
const Type pascal_short_string = {TYPE_STRING, "string",   PASCAL_STRING, .element = &pascal_char,
                                  .low = 1,    .high = 255};
const Type pascal_nil = {TYPE_POINTER, "nil", PASCAL_POINTER, .element = &pascal_void};
const Type pascal_file = {TYPE_OBJECT, "text", PASCAL_FILE, .is_shared = true};
const Type pascal_builder = {TYPE_STRING, "StringBuilder", PASCAL_BUILDER, .element = &pascal_char,
                             .is_shared = true};
const Type pascal_match = {TYPE_RECORD, "Match", PASCAL_RECORD,
                           .fields = (const Field[]){{"value", &pascal_string},
                                                     {"length", &pascal_longint},
                                                     {"index", &pascal_longint}},
                           .field_count = 3};
const Type pascal_shortint = INTEGER("shortint", 8, false);
const Type pascal_byte = INTEGER("byte", 8, true);
const Type pascal_smallint = INTEGER("integer", 16, false);
const Type pascal_word = INTEGER("word", 16, true);
const Type pascal_longint = INTEGER("integer", 32, false);
const Type pascal_cardinal = INTEGER("cardinal", 32, true);
const Type pascal_int64 = INTEGER("int64", 64, false);
const Type pascal_qword = INTEGER("qword", 64, true);
const Type pascal_big = INTEGER("BigInteger", 0, false);
const Type pascal_single = REAL("single", 32, OVERFLOW_STOP);
const Type pascal_double = REAL("real", 64, OVERFLOW_STOP);
const Type pascal_extended = REAL("extended", 80, OVERFLOW_STOP);
const Type pascal_net_single = REAL("single", 32, OVERFLOW_WRAP);
const Type pascal_net_real = REAL("real", 64, OVERFLOW_WRAP);

static bool same_fields(const Type *left, const Type *right) {
    for (size_t i = 0; i < left->field_count && left->field_count == right->field_count; i++)
        if (left->fields[i].by_reference != right->fields[i].by_reference ||
            !pascal_same_type(left->fields[i].type, right->fields[i].type))
            return false;
    return left->field_count == right->field_count;
}

bool pascal_same_type(const Type *left, const Type *right) {
    if (left == right || left->variety != right->variety)
        return left == right;
    switch (left->variety) {
    case PASCAL_INTEGER:
    case PASCAL_REAL: return left->bits == right->bits && left->is_unsigned == right->is_unsigned;
    case PASCAL_ENUMERATION: return left->labels == right->labels;
    case PASCAL_RECORD:
        return left->fields == right->fields ||
               (left->key && right->key && same_fields(left, right)); // two KeyValuePairs
    case PASCAL_CLASS: return left->detail == right->detail;
    case PASCAL_TUPLE: return same_fields(left, right);
    case PASCAL_FUNCTION:
        return same_fields(left, right) && pascal_same_type(left->element, right->element);
    case PASCAL_POINTER: // it may lead back to itself
        return left->element == right->element || (left->element->variety != PASCAL_POINTER &&
                                                   pascal_same_type(left->element, right->element));
    case PASCAL_STATIC:
        return left->low == right->low && left->high == right->high &&
               pascal_same_type(left->element, right->element);
    default: return !left->element || pascal_same_type(left->element, right->element);
    }
}

bool pascal_compares_by_value(const Type *type) {
    for (size_t i = 0; type->variety == PASCAL_TUPLE && i < type->field_count; i++)
        if (!pascal_compares_by_value(type->fields[i].type))
            return false;
    return !type->is_shared || type->variety == PASCAL_TUPLE || type->variety == PASCAL_CLASS;
}

bool pascal_is_ordered(const Type *type) {
    for (size_t i = 0; type->variety == PASCAL_TUPLE && i < type->field_count; i++)
        if (!pascal_is_ordered(type->fields[i].type))
            return false;
    return pascal_is_simple(type) || type->variety == PASCAL_TUPLE;
}

void pascal_bounds(const Type *ordinal, int64_t *low, int64_t *high) {
    if (ordinal->has_bounds) {
        *low = ordinal->low;
        *high = ordinal->high;
    } else if (pascal_is_integer(ordinal)) {
        *low = type_minimum(ordinal);
        *high = type_maximum(ordinal);
    } else {
        *low = 0;
        *high = ordinal->kind == TYPE_BOOL ? 1 : 255;
    }
}

Value pascal_ordinal_value(const Type *ordinal, int64_t number) {
    Value value = value_integer(number);
    if (ordinal->kind == TYPE_CHAR)
        value.tag = VALUE_CHAR;
    else if (ordinal->kind == TYPE_BOOL)
        value.tag = VALUE_BOOL;
    return value;
}

const Type *pascal_type_new(Program *program, Type model) {
    // A type's name grows with its nesting, so this bounds every walk over types.
    enum { LONGEST_NAME = 2000 };
    if (strlen(model.name) > LONGEST_NAME)
        fail(program->job, STATUS_LIMIT, tr(program->job, "a type is nested too deeply"));
    const Type *type = job_failed(program->job) ? NULL : type_new(program->arena, model);
    return type ? type : &pascal_void;
}

const Type *pascal_collection(Program *program, PascalVariety variety, const Type *element) {
    static const char *const NAMES[][2] = {
        [PASCAL_ARRAY] = {"array of ", ""},     [PASCAL_LIST] = {"List<", ">"},
        [PASCAL_MATRIX] = {"array[,] of ", ""}, [PASCAL_STACK] = {"Stack<", ">"},
        [PASCAL_QUEUE] = {"Queue<", ">"},       [PASCAL_SEQUENCE] = {"sequence of ", ""},
        [PASCAL_SET] = {"set of ", ""},         [PASCAL_HASH_SET] = {"HashSet<", ">"},
        [PASCAL_POINTER] = {"^", ""},
    };
    TypeKind kind = TYPE_ARRAY;
    if (variety == PASCAL_POINTER)
        kind = TYPE_POINTER;
    else if (variety >= PASCAL_SEQUENCE)
        kind = TYPE_OBJECT;
    const char *name =
        arena_format(program->arena, "%s%s%s", NAMES[variety][0], element->name, NAMES[variety][1]);
    if (variety == PASCAL_MATRIX)
        element = pascal_collection(program, PASCAL_ARRAY, element);
    return pascal_type_new(program, (Type){kind, name, variety, .element = element,
                                           .is_shared = variety != PASCAL_SET});
}

const Type *pascal_dictionary(Program *program, const Type *key, const Type *value) {
    const Field *fields =
        arena_copy(program->arena, (Field[]){{"key", key}, {"value", value}}, 2 * sizeof *fields);
    const char *name = arena_format(program->arena, "Dictionary<%s, %s>", key->name, value->name);
    const Type *pair =
        pascal_type_new(program, (Type){TYPE_RECORD, "KeyValuePair", PASCAL_RECORD, .key = key,
                                        .fields = fields, .field_count = 2});
    if (pair == &pascal_void)
        return pair;
    return pascal_type_new(
        program, (Type){TYPE_OBJECT, name, PASCAL_DICTIONARY, .element = pair, .is_shared = true});
}

const Type *pascal_tuple(Program *program, const Type *const *parts, size_t count) {
    Field *fields = arena_alloc_array(program->arena, count + 1, sizeof *fields);
    const char *name = "(";
    for (size_t i = 0; fields && i < count && i < 16; i++)
        name = arena_format(program->arena, "%s%s%s", name, parts[i]->name,
                            i + 1 < count ? ", " : ")");
    for (size_t i = 0; fields && i < count; i++)
        fields[i].type = parts[i];
    return pascal_type_new(program, (Type){TYPE_RECORD, name, PASCAL_TUPLE, .fields = fields,
                                           .field_count = count, .is_shared = true});
}
