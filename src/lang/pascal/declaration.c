// const, type and var, and the variables that --set and fragments bring in.
#include "lang/front/setting.h"
#include "lang/pascal/checker.h"
#include "lang/pascal/class.h"

static Node *setting_for(Pascal *pascal, const char *key, const Type *declared) {
    for (size_t i = 0; i < pascal->extras->setting_count && pascal_ok(pascal); i++) {
        const Preset *setting = &pascal->extras->settings[i];
        if (pascal->settings_used[i] || !word_in(key, pascal_lower(pascal, setting->name)))
            continue;
        const Type array = {TYPE_ARRAY, "array", PASCAL_STATIC, .key = pascal->integer, .low = 1};
        SettingTypes types = {pascal->integer, &pascal_int64, pascal->real, &pascal_boolean,
                              &pascal_string,  &array,        true};
        pascal->settings_used[i] = true;
        return pascal_sure(pascal, setting_value(pascal->program, setting, &types, declared));
    }
    return NULL;
}

static Variable *declare_global(Pascal *pascal, const Token *name, const Type *type, Node *value) {
    Scope *scope = pascal->scope;
    Function *function = pascal->function;
    pascal->scope = pascal->globals;
    pascal->function = pascal->program->main;
    Variable *variable = pascal_variable(pascal, name, type);
    variable->flags &= ~(unsigned)(VARIABLE_ZEROED | VARIABLE_PER_PASS);
    Node *declaration = node_declare(pascal->program, value ? value->span : name->span, variable,
                                     value ? value : pascal_default(pascal, name->span, type));
    pascal_append(pascal, &pascal->prologue, node_flag(declaration, value ? 0 : NODE_SYNTHETIC));
    pascal->scope = scope;
    pascal->function = function;
    return variable;
}

const Symbol *pascal_lookup(Pascal *pascal, const Token *name) {
    Node *value =
        scope_find(pascal->scope, name->key) ? NULL : setting_for(pascal, name->key, NULL);
    if (value)
        declare_global(pascal, name, value->type, value);
    return scope_find(pascal->scope, name->key);
}

void pascal_finish_settings(Pascal *pascal) {
    for (size_t i = 0; i < pascal->extras->setting_count; i++) {
        const Preset *setting = &pascal->extras->settings[i];
        pascal_lookup(pascal, &(Token){.text = setting->name,
                                       .key = pascal_lower(pascal, setting->name),
                                       .span = setting->span});
    }
}

Node *pascal_target(Pascal *pascal, const Token *name, const Type *type) {
    const Symbol *symbol = pascal_lookup(pascal, name);
    if (symbol && symbol->kind == MEANS_VARIABLE)
        return pascal_read(pascal, name->span, symbol->variable);
    if (symbol || !pascal->program->is_fragment) {
        scope_unknown(pascal->program, pascal->scope, name->key, name->span, NULL);
        advise(pascal->job, tr(pascal->job, "Declare it in the var section, with its type."));
        return pascal_sure(pascal, NULL);
    }
    return pascal_read(pascal, name->span, declare_global(pascal, name, type, NULL));
}

// initial: "(" initial ("," initial)* ")" | "(" NAME ":" initial (";" …)* ")" | expression
static Node *initial_value(Pascal *pascal, const Type *type) {
    const Token *opener = pascal_peek(pascal, 0);
    bool is_record = type->variety == PASCAL_RECORD;
    if ((!is_record && type->kind != TYPE_ARRAY) || !pascal_at(pascal, "(") ||
        !pascal_enter(pascal))
        return pascal_expression_of(pascal, type);
    NodeList items = {0};
    pascal_advance(pascal);
    while (pascal_ok(pascal) && !pascal_at(pascal, ")") &&
           (!is_record || items.count < type->field_count)) {
        if (is_record && parser_expect(&pascal->parser, type->fields[items.count].name))
            pascal_expect(pascal, ":");
        pascal_append(
            pascal, &items,
            initial_value(pascal, is_record ? type->fields[items.count].type : type->element));
        if (!pascal_accept(pascal, is_record ? ";" : ","))
            break;
    }
    parser_leave(&pascal->parser);
    parser_close(&pascal->parser, ")", opener);
    uint64_t wanted;
    if (is_record)
        wanted = type->field_count;
    else if (type->has_bounds)
        wanted = (uint64_t)type->high - (uint64_t)type->low + 1;
    else
        wanted = items.count;
    if (items.count != wanted)
        pascal_error(
            pascal, pascal_since(pascal, opener),
            tr(pascal->job, "the number of values, %zu, is not the number of places, %llu"),
            items.count, (unsigned long long)wanted);
    return pascal_node(pascal, is_record ? NODE_TUPLE : NODE_LIST, pascal_since(pascal, opener),
                       type, items);
}

static Variable *declare(Pascal *pascal, const Token *name, Span span, const Type *type,
                         Node *value, NodeList *steps) {
    bool may_be_set = pascal->function == pascal->program->main && pascal->loops == 0;
    Node *setting = may_be_set ? setting_for(pascal, name->key, type) : NULL;
    if (setting)
        value = setting;
    Variable *variable = pascal_variable(pascal, name, type);
    // PascalABC.NET clears a variable once, not in each pass of a loop. A string is the exception.
    if (!value && pascal->loops > 0 && type->kind != TYPE_STRING) {
        variable->flags &= ~(unsigned)VARIABLE_PER_PASS;
        steps = pascal->before_loop;
    }
    Node *node = node_declare(pascal->program, span, variable,
                              value ? value : pascal_default(pascal, name->span, type));
    pascal_append(
        pascal, steps,
        node_flag(node, value && !(variable->flags & VARIABLE_HIDDEN) ? 0 : NODE_SYNTHETIC));
    return variable;
}

// parts: "(" NAME ("," NAME)* ")" ":=" expression
static void parts(Pascal *pascal, const Token *first, NodeList *steps) {
    const Token *opener = pascal_advance(pascal);
    const Token *closer = pascal_names(pascal);
    parser_close(&pascal->parser, ")", opener);
    pascal_expect(pascal, ":=");
    Node *value = pascal_expression(pascal);
    Node *pattern = pascal_pattern(pascal, opener, closer, value->type);
    for (size_t i = 0; pascal->loops > 0 && i < pattern->items.count; i++) {
        const Node *part = pattern->items.nodes[i];
        pascal_append(pascal, steps,
                      node_flag(node_declare(pascal->program, part->span, part->variable, NULL),
                                NODE_SYNTHETIC));
    }
    pascal_append(pascal, steps,
                  pascal_shown(pascal_store(pascal, pattern, value), pascal_since(pascal, first)));
}

Node *pascal_pattern(Pascal *pascal, const Token *opener, const Token *closer, const Type *type) {
    size_t count = (size_t)(closer - opener) / 2;
    if (type->variety == PASCAL_TUPLE ? type->field_count != count : !pascal_has_items(type))
        pascal_error(pascal, opener->span,
                     tr(pascal->job, "the number of names, %zu, does not match the parts of %s"),
                     count, type->name);
    Node *pattern = pascal_node(pascal, NODE_TUPLE, (Span){opener->span.start, closer->span.end},
                                type, NO_NODES);
    for (size_t i = 0; pascal_ok(pascal) && i < count; i++) {
        const Token *name = opener + 2 * i + 1;
        pascal_append(
            pascal, &pattern->items,
            pascal_read(pascal, name->span,
                        pascal_variable(pascal, name,
                                        type->variety == PASCAL_TUPLE ? type->fields[i].type
                                                                      : type->element)));
    }
    return pattern;
}

// variables: parts | NAME ":=" expression | NAME ("," NAME)* ":" type (("=" | ":=") initial)?
void pascal_variables(Pascal *pascal, const Token *first, NodeList *steps) {
    if (pascal_at(pascal, "(")) {
        parts(pascal, first, steps);
        return;
    }
    const Token *name = pascal_name(pascal);
    if (pascal_accept(pascal, ":=")) {
        pascal_need_abc(pascal, pascal_since(pascal, name));
        pascal->lambda[0] = pascal->lambda[1] = NULL;
        Node *value = pascal_expression(pascal);
        const Type *type = pascal_inferred(pascal, value);
        declare(pascal, name, pascal_since(pascal, first), type, pascal_owned(pascal, value, type),
                steps);
        return;
    }
    while (pascal_accept(pascal, ","))
        pascal_name(pascal);
    const Token *colon = pascal_peek(pascal, 0);
    pascal_expect(pascal, ":");
    const Type *type = pascal_type(pascal);
    Node *value = NULL;
    if (colon == name + 1 && (pascal_accept(pascal, "=") || pascal_accept(pascal, ":=")))
        value = initial_value(pascal, type);
    for (; pascal_ok(pascal) && name < colon; name += 2)
        declare(pascal, name, value ? pascal_since(pascal, first) : name->span, type, value, steps);
}

// constant: NAME (":" type "=" initial | "=" expression). One with a type is a global variable.
void pascal_named_constant(Pascal *pascal, const Token *name, NodeList *steps) {
    const Type *type = pascal_accept(pascal, ":") ? pascal_type(pascal) : NULL;
    pascal_expect(pascal, "=");
    Node *value = type ? initial_value(pascal, type) : pascal_expression(pascal);
    Function *function = pascal->function;
    if (type && function != pascal->program->main) {
        pascal->function = pascal->program->main;
        steps = &pascal->prologue;
    }
    size_t count = steps->count;
    Variable *variable =
        declare(pascal, name, pascal_since(pascal, name), type ? type : value->type, value, steps);
    pascal->function = function;
    if (pascal_ok(pascal) && (!type || pascal->is_abc)) {
        variable->flags |= VARIABLE_CONSTANT;
        variable->constant = steps->nodes[count]->right;
    }
}

static void complete_pointers(Pascal *pascal, const Type *type, int depth) {
    for (size_t i = 0; type->kind == TYPE_RECORD && depth < 3 && i < type->field_count; i++)
        complete_pointers(pascal, type->fields[i].type, depth + 1);
    const Token *name = type->variety == PASCAL_POINTER ? type->detail : NULL;
    const Type *element = name ? pascal_find_type(pascal, name) : NULL;
    if (name && !element)
        scope_unknown(pascal->program, pascal->scope, name->key, name->span, NULL);
    if (element)
        ((Type *)type)->element = element;
}

static void name_type(Pascal *pascal, const Token *name, const Type *type) {
    if (pascal_ok(pascal) && word_in(type->name, "record (…)"))
        ((Type *)type)->name = name->text;
    pascal_define(pascal, pascal->scope, name, MEANS_TYPE)->type = type;
}

// types: (NAME "=" type ";")+
static void types(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 0);
    do {
        if (pascal_at(pascal, "["))
            pascal_refuse(pascal, pascal_peek(pascal, 0)->span, tr(pascal->job, "this attribute"));
        const Token *name = pascal_name(pascal);
        if (pascal_at(pascal, "<"))
            pascal_refuse(pascal, name->span, tr(pascal->job, "a generic type"));
        pascal_expect(pascal, "=");
        if (pascal_at_class(pascal))
            pascal_class(pascal, name);
        else
            name_type(pascal, name, pascal_type(pascal));
        pascal_expect(pascal, ";");
    } while (pascal_ok(pascal) && pascal_peek(pascal, 0)->kind == TOKEN_NAME &&
             (token_is(pascal_peek(pascal, 1), "=") || token_is(pascal_peek(pascal, 1), "<")));
    for (const Token *name = first; pascal_ok(pascal) && name < pascal_peek(pascal, 0); name++)
        if (token_is(name + 1, "=") && pascal_find_type(pascal, name))
            complete_pointers(pascal, pascal_find_type(pascal, name), 0);
    pascal_complete_classes(pascal, first);
}

static bool continues_with(const Pascal *pascal, const char *words) {
    const Token *next = pascal_peek(pascal, 1);
    return pascal_ok(pascal) && pascal_peek(pascal, 0)->kind == TOKEN_NAME &&
           next->kind == TOKEN_SYMBOL && word_in(next->key, words);
}

// section: "var" (variables ";")+ | "const" (constant ";")+ | "type" types | routine
bool pascal_section(Pascal *pascal, NodeList *steps) {
    const Token *first = pascal_peek(pascal, 0);
    if (pascal_accept(pascal, "var")) {
        // Where statements may stand among declarations, a := after a name is one of them.
        bool is_enclosed =
            pascal->is_abc && (pascal->has_frame || pascal->function != pascal->program->main);
        do {
            pascal_variables(pascal, first, steps);
            pascal_end_statement(pascal);
            first = pascal_peek(pascal, 0);
        } while (continues_with(pascal, is_enclosed ? ", : :=" : ", :") ||
                 (is_enclosed && pascal_ok(pascal) && pascal_at(pascal, "(")));
    } else if (pascal_accept(pascal, "const")) {
        do {
            pascal_named_constant(pascal, pascal_name(pascal), steps);
            pascal_expect(pascal, ";");
        } while (continues_with(pascal, "= :"));
    } else if (pascal_accept(pascal, "type")) {
        types(pascal);
    } else if (pascal_accept(pascal, "label")) {
        pascal_labels(pascal);
    } else if (pascal_at_method(pascal)) {
        pascal_method_definition(pascal);
    } else if (pascal_at(pascal, "procedure function") || pascal_at_attribute(pascal)) {
        pascal_routine(pascal);
    } else {
        return false;
    }
    return pascal_ok(pascal);
}
