// Types as they are written: what comes before a declared name, and what stands round it.
#include <string.h>

#include "lang/c/grammar.h"
#include "lang/c/meaning.h"
#include "lang/c/preprocessor.h"

#define QUALIFIERS                                                                                 \
    "const constexpr static typedef friend extern inline register volatile explicit mutable typename"
#define NUMBER_WORDS "void bool _Bool char short int long __int64 float double signed unsigned"

static bool is_keyword_in(const Token *token, const char *words) {
    return token->kind == TOKEN_KEYWORD && word_in(token->key, words);
}

static bool names_type(const Unit *unit, const Token *token) {
    const Symbol *symbol = c_lookup(unit, token);
    return symbol ? symbol->kind == SYMBOL_TYPE : c_names_library_type(unit, token);
}

bool c_starts_type(const Unit *unit, const Token *token) {
    return is_keyword_in(token, QUALIFIERS " " NUMBER_WORDS
                                           " auto struct class union enum decltype virtual") ||
           names_type(unit, token);
}

// `words` are those of a number type in any order, such as "long unsigned int".
static const Type *number_type(const char *words) {
    static const struct {
        const char *word;
        const Type *plain, *unsigned_form;
    } NUMBERS[] = {
        {"void", &c_void, &c_void},
        {"bool", &c_bool, &c_bool},
        {"_Bool", &c_bool, &c_bool},
        {"char", &c_char, &c_unsigned_char},
        {"float", &c_float, &c_float},
        {"double", &c_double, &c_double},
        {"short", &c_short, &c_unsigned_short},
        {"long", &c_long, &c_size},
        {"__int64", &c_long, &c_size},
    };
    bool is_unsigned = word_in("unsigned", words);
    if (word_in("long", words) && word_in("double", words))
        return &c_long_double;
    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++)
        if (word_in(NUMBERS[i].word, words))
            return is_unsigned ? NUMBERS[i].unsigned_form : NUMBERS[i].plain;
    return is_unsigned ? &c_unsigned : &c_int;
}

// named: "auto" | record | enum | "decltype" "(" expression ")" | (TYPE | library) ("::" TYPE)*
static const Type *named_type(Unit *unit) {
    const Token *first = c_peek(unit);
    if (c_accept(unit, "auto"))
        return &c_auto;
    if (is_keyword_in(first, "struct class"))
        return c_record_specifier(unit);
    if (c_at(unit, "enum"))
        return c_enum_specifier(unit);
    if (is_keyword_in(first, "union virtual"))
        return c_refuse(unit, first->span, first->key)->type;
    if (c_accept_keyword(unit, "decltype")) {
        const Token *opener = c_expect(unit, "(");
        const Type *type = c_expression(unit)->type;
        c_close(unit, ")", opener);
        return type;
    }
    const Symbol *symbol = c_lookup(unit, first);
    if (symbol)
        c_advance(unit);
    const Type *type = symbol ? symbol->type : c_library_type(unit);
    while (c_ok(unit)) {
        const Type *nested = c_nested_type(unit, type);
        if (!nested)
            break;
        type = nested;
    }
    return type;
}

static const Type *missing_type(Unit *unit) {
    if (c_peek(unit)->kind == TOKEN_NAME)
        c_unknown_name(unit, c_peek(unit));
    parser_expected(&unit->parser, tr(unit->job, "a type"));
    return &c_broken;
}

// specifiers: (QUALIFIER | NUMBER_WORD | named)+
Specifiers c_specifiers(Unit *unit) {
    enum { MOST_NUMBER_WORDS = 4 };
    Specifiers specifiers = {0};
    const char *words = "";
    const Token *first = c_peek(unit);
    if (!c_enter(unit))
        return (Specifiers){.type = &c_broken};
    for (int count = 0; c_ok(unit);) {
        const Token *token = c_peek(unit);
        if (is_keyword_in(token, QUALIFIERS)) {
            specifiers.is_const |= is_keyword_in(token, "const constexpr");
            specifiers.is_static |= token_is(token, "static");
            specifiers.is_typedef |= token_is(token, "typedef");
            specifiers.is_friend |= token_is(token, "friend");
            specifiers.is_extern |= token_is(token, "extern");
            c_advance(unit);
        } else if (!specifiers.type && count < MOST_NUMBER_WORDS &&
                   is_keyword_in(token, NUMBER_WORDS)) {
            words = arena_format(unit->program->arena, "%s %s", words, c_advance(unit)->key);
            count++;
        } else if (!specifiers.type && count == 0 && c_starts_type(unit, token)) {
            specifiers.type = named_type(unit);
        } else {
            break;
        }
    }
    parser_leave(&unit->parser);
    // C lets int go unsaid after a qualifier: const n = 5;
    if (!specifiers.type && !*words && !unit->is_cpp && c_peek(unit) != first &&
        word_in(c_ahead(unit, 1)->key, "= , ; ( ["))
        words = "int";
    if (!specifiers.type)
        specifiers.type = *words ? number_type(words) : missing_type(unit);
    return specifiers;
}

static const Type *sized_array(Unit *unit, Declarator *declarator, const Type *element,
                               Node *size) {
    Value constant;
    if (!c_is_whole(size->type)) {
        c_error(unit, node_extent(size),
                tr(unit->job, "the size of an array must be an integer, not %s"), size->type->name);
        return &c_broken;
    }
    size = c_convert(unit, size, &c_long);
    if (c_fold(size, &constant) && constant.integer >= 0)
        return c_array_of(unit->program, C_ARRAY, element, constant.integer);
    Type model = *c_array_of(unit->program, C_ARRAY, element, -1);
    model.detail = c_hold(unit, &declarator->sizes, size)->variable;
    return c_type_new(unit->program, model);
}

// dimensions: ("[" expression? "]")*
// A parameter's sizes are passed over, since the array that it refers to knows its own.
static const Type *dimensions(Unit *unit, Declarator *declarator, const Type *element,
                              bool is_parameter) {
    const Token *opener = c_peek(unit);
    if (!c_at(unit, "[") || !c_enter(unit))
        return element;
    Node *size = NULL;
    if (is_parameter && !declarator->is_reference) {
        c_skip_brackets(unit);
    } else {
        c_advance(unit);
        size = c_at(unit, "]") ? NULL : c_expression(unit);
        c_close(unit, "]", opener);
    }
    element = dimensions(unit, declarator, element, is_parameter);
    parser_leave(&unit->parser);
    if (size)
        return sized_array(unit, declarator, element, size);
    return c_array_of(unit->program, C_ARRAY, element, -1);
}

// operator: "operator" ("(" ")" | "[" "]" | SYMBOL)
static const char *operator_name(Unit *unit, const Token *keyword) {
    const Token *token = c_advance(unit);
    const char *closer = token_is(token, "(") || token_is(token, "[") ? c_advance(unit)->key : "";
    if (token->kind != TOKEN_SYMBOL || word_in(token->key, "= -> && || ,"))
        c_refuse(unit, c_since(unit, keyword),
                 arena_format(unit->program->arena, "operator %s", token->key));
    return arena_format(unit->program->arena, "operator%s%s", token->key, closer);
}

// name: ((RECORD "::")? (NAME | operator))?
static void declared_name(Unit *unit, Declarator *declarator) {
    const Token *first = c_peek(unit);
    const Symbol *symbol = c_lookup(unit, first);
    if (symbol && symbol->kind == SYMBOL_TYPE && symbol->type->variety == C_STRUCT &&
        token_is(c_ahead(unit, 1), "::")) {
        declarator->owner = (Record *)symbol->type->detail;
        unit->parser.position += 2;
    }
    if (c_accept_keyword(unit, "operator"))
        declarator->name = operator_name(unit, first);
    else if (c_peek(unit)->kind == TOKEN_NAME)
        declarator->name = c_advance(unit)->key;
    declarator->span = c_since(unit, first);
}

static const Type *function_returning(Unit *unit, const Type *result) {
    Routine routine = {.result.type = result};
    c_parameters(unit, &routine);
    return c_function_type(unit, &routine, false);
}

// nested: "(" ("*" | "&") name dimensions ")" (parameters | dimensions)
static void nested_declarator(Unit *unit, Declarator *declarator, bool is_parameter) {
    const Token *opener = c_advance(unit);
    declarator->is_reference = token_is(c_advance(unit), "&");
    declared_name(unit, declarator);
    if (!c_at(unit, ")"))
        c_refuse(unit, opener->span, tr(unit->job, "a type as involved as this"));
    c_close(unit, ")", opener);
    if (c_at(unit, "(")) {
        declarator->type = function_returning(unit, declarator->type);
        declarator->is_reference = false;
        return;
    }
    declarator->type = dimensions(unit, declarator, declarator->type, is_parameter);
    if (!declarator->is_reference)
        declarator->type = c_pointer_to(unit->program, declarator->type);
}

// declarator: ("*" | "const")* ("&" | "&&")? (nested | name dimensions)
Declarator c_declarator(Unit *unit, Specifiers specifiers) {
    Declarator declarator = {.type = specifiers.type, .is_const = specifiers.is_const};
    while (c_accept(unit, "*")) {
        // auto * deduces what plain auto does, and FILE is known only through its pointer.
        if (declarator.type != &c_auto && declarator.type != &c_file)
            declarator.type = c_pointer_to(unit->program, declarator.type);
        declarator.is_const = c_accept(unit, "const");
    }
    declarator.takes_temporary = c_accept(unit, "&&");
    declarator.is_reference = declarator.takes_temporary || c_accept(unit, "&");
    declarator.takes_temporary |= declarator.is_const;
    if (c_at(unit, "(") && (token_is(c_ahead(unit, 1), "*") || token_is(c_ahead(unit, 1), "&"))) {
        nested_declarator(unit, &declarator, specifiers.is_parameter);
        return declarator;
    }
    declared_name(unit, &declarator);
    if (specifiers.is_parameter && c_at(unit, "("))
        declarator.type = function_returning(unit, declarator.type);
    else if (declarator.type != &c_auto || declarator.name)
        declarator.type = dimensions(unit, &declarator, declarator.type, specifiers.is_parameter);
    return declarator;
}

// type: specifiers declarator parameters?, without a name
const Type *c_type_name(Unit *unit) {
    Declarator declarator = c_declarator(unit, c_specifiers(unit));
    if (declarator.name)
        c_error(unit, declarator.span, tr(unit->job, "only a type is wanted here, without a name"));
    return c_at(unit, "(") ? function_returning(unit, declarator.type) : declarator.type;
}

// Each `auto` among parameters is a template's parameter, or else its type in this instance.
static const Type *deduced_type(Unit *unit, Routine *routine) {
    const Type *type = routine->types ? routine->types[routine->placeholders.count]
                                      : c_type_new(unit->program, c_auto);
    c_add_declarator(unit, &routine->placeholders, (Declarator){.type = type});
    return type;
}

// parameter: specifiers declarator ("=" assignment)?
static Declarator parameter(Unit *unit, Routine *routine) {
    if (c_at(unit, "..."))
        c_refuse(unit, c_peek(unit)->span,
                 tr(unit->job, "a function with any number of arguments"));
    if (c_peek(unit)->kind == TOKEN_NAME && !c_starts_type(unit, c_peek(unit)) &&
        word_in(c_ahead(unit, 1)->key, ", )")) {
        c_error(unit, c_peek(unit)->span, tr(unit->job, "the parameter %s has no type"),
                c_peek(unit)->text);
        advise(unit->job, tr(unit->job, "Each parameter needs its own: int a, int b."));
    }
    Specifiers specifiers = c_specifiers(unit);
    specifiers.is_parameter = true;
    bool is_deduced = specifiers.type == &c_auto;
    Declarator declarator = c_declarator(unit, specifiers);
    if (is_deduced)
        declarator.type = deduced_type(unit, routine);
    if (!declarator.is_reference && declarator.type->variety == C_ARRAY) {
        declarator.type = c_decayed(unit->program, declarator.type);
        declarator.is_const = false;
    }
    if (c_accept(unit, "="))
        declarator.fallback = c_assignment(unit);
    return declarator;
}

// parameters: "(" ("void" | parameter ("," parameter)*)? ")"
void c_parameters(Unit *unit, Routine *routine) {
    const Token *opener = c_expect(unit, "(");
    if (!c_enter(unit))
        return;
    if (c_at(unit, "void") && token_is(c_ahead(unit, 1), ")"))
        c_advance(unit);
    if (!c_at(unit, ")")) {
        do
            c_add_declarator(unit, &routine->parameters, parameter(unit, routine));
        while (c_accept(unit, ","));
    }
    parser_leave(&unit->parser);
    c_close(unit, ")", opener);
}

const Type *c_function_type(Unit *unit, const Routine *routine, bool is_only_value) {
    size_t count = routine->parameters.count;
    Field *fields = arena_alloc_array(unit->program->arena, count + 1, sizeof *fields);
    for (size_t i = 0; fields && i < count; i++)
        fields[i] = (Field){.type = routine->parameters.items[i].type,
                            .by_reference = routine->parameters.items[i].is_reference};
    return c_type_new(unit->program, (Type){.kind = TYPE_FUNCTION,
                                            .name = "function",
                                            .variety = C_FUNCTION,
                                            .detail = is_only_value ? routine : NULL,
                                            .element = routine->result.type,
                                            .fields = fields,
                                            .field_count = count});
}
