// --set. It replaces the starting value of a global or of a variable at the top of main, and
// declares a name that the program uses without declaring it.
#include "lang/front/setting.h"

#include <string.h>

#include "lang/c/grammar.h"
#include "lang/c/meaning.h"

static const Type ARRAY = {.kind = TYPE_ARRAY, .name = "array", .variety = C_ARRAY};
static const SettingTypes TYPES = {.integer = &c_int,
                                   .wide_integer = &c_long,
                                   .real = &c_double,
                                   .boolean = &c_bool,
                                   .string = &c_string,
                                   .array = &ARRAY};

// The last setting of that name wins.
static const Preset *take(Unit *unit, const char *name) {
    const Preset *found = NULL;
    for (size_t i = 0; i < unit->extras->setting_count; i++) {
        if (!unit->settings_used[i] && strcmp(unit->extras->settings[i].name, name) == 0) {
            unit->settings_used[i] = true;
            found = &unit->extras->settings[i];
        }
    }
    return found;
}

// Makes a setting into what the program could have written: literals, in braces. Its own rules then
// apply, so that a short list is padded with zeros and a word fills an array of char.
static Node *as_written(Unit *unit, Node *value, const Type *type) {
    if (value->kind == NODE_STRING && type->kind == TYPE_CHAR && value->length == 1)
        return c_implied(unit, value->span, &c_char, value_char((uint8_t)value->text[0]));
    if (value->kind == NODE_STRING)
        return c_bytes(unit, value->span, value->text, value->length);
    if (value->kind != NODE_LIST)
        return value;
    Node *braces = c_node(unit, NODE_LIST, value->span, &c_braces);
    for (size_t i = 0; i < value->items.count; i++)
        c_append(unit, &braces->items,
                 as_written(unit, value->items.nodes[i], type->element ? type->element : type));
    return braces;
}

static Node *parse(Unit *unit, const Preset *setting) {
    if (setting->has_bounds && setting->low != 0)
        return c_error(unit, setting->span,
                       tr(unit->job, "in C and C++, the indexes of an array start at 0"));
    return c_sure(unit, setting_value(unit->program, setting, &TYPES, NULL));
}

static Node *value_for(Unit *unit, Node *value, Declarator *declarator) {
    const Type *type = declarator->type;
    value = as_written(unit, value, type);
    if (c_is_whole(type) && c_is_real(value->type))
        return c_error(unit, value->span, tr(unit->job, "this has the type %s, but %s is needed"),
                       value->type->name, type->name);
    value = type->variety == C_ARRAY ? c_construct(unit, value->span, type, NODES(value))
                                     : c_owned(unit, value, type);
    if (type->variety == C_ARRAY && !type->detail)
        declarator->type = value->type;
    return value;
}

Node *c_take_setting(Unit *unit, Declarator *declarator) {
    const Preset *setting = declarator->is_reference ? NULL : take(unit, declarator->name);
    return setting ? value_for(unit, parse(unit, setting), declarator) : NULL;
}

// A list is an array in C, and a vector in C++ if the program calls its methods.
static const Type *undeclared_type(Unit *unit, const Type *type, bool has_methods) {
    if (type->variety == C_STRING && !unit->is_cpp)
        return &c_char_pointer;
    if (type->kind != TYPE_ARRAY)
        return type;
    const Type *element = undeclared_type(unit, type->element, has_methods);
    if (has_methods)
        return c_vector_of(unit, element);
    return c_array_of(unit->program, C_ARRAY, element, type->high + 1);
}

static bool has_methods(const Unit *unit, const char *name) {
    for (const Token *token = unit->parser.tokens; token->kind != TOKEN_END; token++)
        if (token_is(token, name) && token_is(token + 1, "."))
            return unit->is_cpp;
    return false;
}

Symbol *c_declare_setting(Unit *unit, const char *name) {
    const Preset *setting = take(unit, name);
    if (!setting)
        return NULL;
    Node *value = parse(unit, setting);
    Declarator declarator = {.type = undeclared_type(unit, value->type, has_methods(unit, name))};
    if (declarator.type == &c_char_pointer)
        declarator.type = c_array_of(unit->program, C_ARRAY, &c_char, -1);
    value = value_for(unit, value, &declarator);
    Symbol *symbol = c_define(unit, unit->globals, name, setting->span, SYMBOL_VARIABLE);
    symbol->variable = c_variable(unit, unit->program->main, name, setting->span, declarator.type);
    symbol->variable->flags |= C_GLOBAL;
    c_append(unit, &unit->prologue, c_declare(unit, setting->span, symbol->variable, value));
    return symbol;
}

void c_finish_settings(Unit *unit) {
    for (size_t i = 0; i < unit->extras->setting_count && c_ok(unit); i++) {
        const Preset *setting = &unit->extras->settings[i];
        if (unit->settings_used[i])
            continue;
        if (unit->program->is_fragment && !scope_find(unit->globals, setting->name))
            c_declare_setting(unit, setting->name);
        else
            c_error(unit, setting->span,
                    tr(unit->job, "no variable %s is global or declared at the top of main"),
                    setting->name);
    }
}

Node *c_declare_implied(Unit *unit, const Token *name, const Type *type) {
    Variable *variable = c_variable(unit, unit->program->main, name->key, name->span, type);
    c_define(unit, unit->globals, name->key, name->span, SYMBOL_VARIABLE)->variable = variable;
    c_append(unit, &unit->prologue,
             node_flag(c_declare(unit, name->span, variable, NULL), NODE_SYNTHETIC));
    program_note(unit->program, name->span,
                 tr(unit->job, "%s is not declared, so it is taken to be %s"), name->key,
                 type->name);
    return c_read(unit, name->span, variable);
}
