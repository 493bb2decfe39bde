// The types of the standard library: size_t, string, the streams, and the templates.
#include <string.h>

#include "lang/c/grammar.h"
#include "lang/c/meaning.h"

typedef struct {
    const char *names;
    const Type *type;
} PlainType;

static const PlainType C_TYPES[] = {
    {"size_t uint64_t ulong uintmax_t uint_fast64_t", &c_size},
    {"int64_t ssize_t ptrdiff_t time_t clock_t intmax_t int_fast64_t streamsize", &c_long},
    {"int32_t", &c_int},
    {"uint32_t uint", &c_unsigned},
    {"int16_t", &c_short},
    {"uint16_t ushort", &c_unsigned_short},
    {"int8_t", &c_char},
    {"uint8_t", &c_unsigned_char},
    {"double_t", &c_double},
    {"float_t", &c_float},
    {"FILE", &c_file},
};

static const PlainType CPP_TYPES[] = {
    {"string", &c_string},       {"istream ostream iostream", &c_stream},
    {"ifstream", &c_input_file}, {"ofstream", &c_output_file},
    {"fstream", &c_any_file},    {"stringstream istringstream ostringstream", &c_string_stream},
};

typedef struct {
    const char *name;
    Variety variety;
    const Type *order; // unless another is given
} Template;

static const Template TEMPLATES[] = {
    {"vector", C_VECTOR},
    {"deque", C_DEQUE},
    {"array", C_FIXED_ARRAY},
    {"stack", C_STACK},
    {"queue", C_QUEUE},
    {"priority_queue", C_HEAP, &c_less},
    {"set", C_SET, &c_less},
    {"multiset", C_MULTISET, &c_less},
    {"unordered_set", C_SET, &c_unordered},
    {"unordered_multiset", C_MULTISET, &c_unordered},
    {"map", C_MAP, &c_less},
    {"unordered_map", C_MAP, &c_unordered},
    {"pair", C_TUPLE},
    {"tuple", C_TUPLE},
    {"less", C_ORDER, &c_less},
    {"greater", C_ORDER, &c_greater},
    {"function", C_FUNCTION},
};

static const Type *find_plain(const PlainType *table, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (word_in(name, table[i].names))
            return table[i].type;
    return NULL;
}

static const Type *plain_type(const Unit *unit, const char *name) {
    const Type *type = find_plain(C_TYPES, COUNT_OF(C_TYPES), name);
    return type || !unit->is_cpp ? type : find_plain(CPP_TYPES, COUNT_OF(CPP_TYPES), name);
}

static const Template *find_template(const Unit *unit, const Token *token) {
    for (size_t i = 0; unit->is_cpp && i < COUNT_OF(TEMPLATES); i++)
        if (token_is(token, TEMPLATES[i].name) && token_is(token + 1, "<"))
            return &TEMPLATES[i];
    return NULL;
}

bool c_names_library_type(const Unit *unit, const Token *token) {
    return token->kind == TOKEN_NAME &&
           (plain_type(unit, token->key) || find_template(unit, token));
}

// A >> closes two lists, and is passed with the second.
void c_close_angle(Unit *unit) {
    if (!c_at(unit, ">>")) {
        c_expect(unit, ">");
        return;
    }
    if (unit->half_closed)
        c_advance(unit);
    unit->half_closed = !unit->half_closed;
}

const Type *c_vector_of(Unit *unit, const Type *element) {
    const char *name = arena_format(unit->program->arena, "vector<%s>", element->name);
    return c_type_new(
        unit->program,
        (Type){.kind = TYPE_ARRAY, .name = name, .variety = C_VECTOR, .element = element});
}

static const Type *container_type(Unit *unit, const Template *template, Declarators arguments,
                                  Span span) {
    Program *program = unit->program;
    bool is_map = template->variety == C_MAP;
    size_t order_at = template->variety == C_HEAP || is_map ? 2 : 1;
    if (arguments.count < 1U + is_map)
        return c_error(unit, span, tr(unit->job, "%s needs more types in its angle brackets"),
                       template->name)
            ->type;
    const Type *first = arguments.items[0].type, *element = arguments.items[is_map].type;
    if (element->variety == C_ARRAY || element->variety == C_VOID)
        return c_refuse(unit, span,
                        arena_format(program->arena, "%s<%s>", template->name, element->name))
            ->type;
    Type model = {.kind = TYPE_ARRAY,
                  .variety = template->variety,
                  .element = element,
                  .key = first,
                  .detail = template->order};
    model.name = is_map ? arena_format(program->arena, "%s<%s, %s>", template->name, first->name,
                                       element->name)
                        : arena_format(program->arena, "%s<%s>", template->name, first->name);
    if (template->order == &c_less && arguments.count > order_at)
        model.detail = arguments.items[order_at].type;
    if (!c_is_tree(&model)) {
        model.key = NULL;
        return c_type_new(program, model);
    }
    if (!c_is_natural(first) || ((const Type *)model.detail)->variety != C_ORDER)
        return c_refuse(unit, span,
                        arena_format(program->arena,
                                     tr(unit->job, "%s ordered by the program's own comparison"),
                                     model.name))
            ->type;
    model.kind = TYPE_OBJECT;
    model.initial = c_helper(unit, span, "__tree", &c_broken, NO_NODES);
    const Type *type = c_type_new(program, model);
    model.initial->type = type;
    return type;
}

static const Type *tuple_type(Unit *unit, Declarators arguments) {
    const Type **types =
        arena_alloc_array(unit->program->arena, arguments.count + 1, sizeof *types);
    for (size_t i = 0; types && i < arguments.count; i++)
        types[i] = arguments.items[i].type;
    return types ? c_tuple_of(unit->program, types, arguments.count) : &c_broken;
}

// library: NAME | "array" "<" type "," constant ">" | NAME "<" (type ("," type)*)? ">"
const Type *c_library_type(Unit *unit) {
    const Token *first = c_advance(unit);
    const Template *template = find_template(unit, first);
    if (!template)
        return plain_type(unit, first->key);
    c_advance(unit);
    Declarators arguments = {0};
    int64_t size = 0;
    if (template->variety != C_ORDER || !parser_at_any(&unit->parser, "> >>")) {
        do {
            if (template->variety == C_FIXED_ARRAY && arguments.count)
                size = c_constant(unit, c_infix(unit, PRECEDENCE_SUM));
            else
                c_add_declarator(unit, &arguments, (Declarator){.type = c_type_name(unit)});
        } while (c_accept(unit, ","));
    }
    c_close_angle(unit);
    if (!c_ok(unit))
        return &c_broken;
    switch (template->variety) {
    case C_ORDER: return template->order;
    case C_FUNCTION: return arguments.items[0].type;
    case C_TUPLE: return tuple_type(unit, arguments);
    case C_FIXED_ARRAY:
        return c_array_of(unit->program, C_FIXED_ARRAY, arguments.items[0].type,
                          size < 0 ? 0 : size);
    default: return container_type(unit, template, arguments, c_since(unit, first));
    }
}

static const Type *member_type(Unit *unit, const Type *outer, const char *name) {
    if (outer->variety == C_STRUCT) {
        const Symbol *symbol = scope_find_here(((const Record *)outer->detail)->scope, name);
        return symbol && symbol->kind == SYMBOL_TYPE ? symbol->type : NULL;
    }
    if (!c_is_container(outer))
        return NULL;
    if (word_in(name, "iterator const_iterator reverse_iterator const_reverse_iterator"))
        return c_iterator_of(unit->program, outer, strstr(name, "reverse"));
    if (word_in(name, "value_type"))
        return c_item_of(unit->program, outer);
    return word_in(name, "size_type") ? &c_size : NULL;
}

const Type *c_nested_type(Unit *unit, const Type *outer) {
    const Type *type = c_at(unit, "::") ? member_type(unit, outer, c_ahead(unit, 1)->key) : NULL;
    if (type)
        unit->parser.position += 2;
    return type;
}
