// The declarations of procedures, functions and lambdas.
#include "lang/pascal/checker.h"

Outside pascal_enter_function(Pascal *pascal, Function *function) {
    Outside outside = {pascal_open_scope(pascal), pascal->function, pascal->caught, pascal->loops};
    pascal->caught = NULL;
    if (function)
        pascal->function = function;
    pascal->loops = 0;
    return outside;
}

void pascal_leave_function(Pascal *pascal, Outside outside) {
    pascal->scope = outside.scope;
    pascal->function = outside.function;
    pascal->caught = outside.caught;
    pascal->loops = outside.loops;
}

// A parameter's `constant` is its default.
static void parameter_group(Pascal *pascal) {
    bool by_reference =
        pascal_accept(pascal, "var") ||
        (pascal_peek(pascal, 1)->kind == TOKEN_NAME && pascal_accept(pascal, "out"));
    bool is_constant = pascal_accept(pascal, "const");
    if (pascal_at(pascal, "params") && pascal_peek(pascal, 1)->kind == TOKEN_NAME)
        pascal_refuse(pascal, pascal_peek(pascal, 0)->span, "params");
    const Token *first = pascal_peek(pascal, 0);
    const Token *colon = pascal_names(pascal);
    pascal_expect(pascal, ":");
    bool is_open =
        !pascal->is_abc && pascal_at(pascal, "array") && token_is(pascal_peek(pascal, 1), "of");
    const Type *type = pascal_type(pascal);
    if (is_open) { // `key` marks it
        Type model = *type;
        model.key = pascal->integer;
        model.is_shared = false;
        type = pascal_type_new(pascal->program, model);
    }
    Node *fallback = NULL;
    if (pascal_accept(pascal, "=") || pascal_accept(pascal, ":="))
        fallback = pascal_expression_of(pascal, type);
    for (const Token *name = first; pascal_ok(pascal) && name < colon; name += 2) {
        Variable *parameter = pascal_variable(pascal, name, type);
        parameter->flags |= (by_reference ? VARIABLE_BY_REFERENCE | VARIABLE_ZEROED : 0) |
                            (is_constant ? VARIABLE_READ_ONLY : 0);
        parameter->constant =
            fallback ? pascal_helper(pascal, name->span, "#same", type, NODES(fallback)) : NULL;
        pascal->function->parameter_count++;
    }
}

static const Type *type_of_function(Pascal *pascal, const Function *function, const Type *result) {
    Field *fields =
        arena_alloc_array(pascal->program->arena, function->parameter_count + 1, sizeof *fields);
    for (size_t i = 0; fields && i < function->parameter_count; i++)
        fields[i] = (Field){NULL, function->variables[i]->type,
                            function->variables[i]->flags & VARIABLE_BY_REFERENCE};
    return pascal_type_new(pascal->program,
                           (Type){TYPE_FUNCTION, result == &pascal_void ? "procedure" : "function",
                                  PASCAL_FUNCTION, .element = result, .fields = fields,
                                  .field_count = function->parameter_count});
}

void pascal_give_type(Pascal *pascal, const Type *result) {
    if (pascal_ok(pascal))
        pascal->function->type = type_of_function(pascal, pascal->function, result);
}

// heading: ("(" (group (";" group)*)? ")")? (":" type)?
void pascal_heading(Pascal *pascal) {
    const Token *opener = pascal_peek(pascal, 0);
    if (pascal_accept(pascal, "(") && !pascal_accept(pascal, ")")) {
        do
            parameter_group(pascal);
        while (pascal_accept(pascal, ";"));
        parser_close(&pascal->parser, ")", opener);
    }
    const Type *result = pascal_accept(pascal, ":") ? pascal_type(pascal) : &pascal_void;
    pascal_give_type(pascal, result);
}

// Until it has a body, a function is hidden, so one that only lends its heading is never shown.
Function *pascal_start_function(Pascal *pascal, const Token *name, Span span) {
    Function *function =
        function_new(pascal->program, pascal->function, name ? name->text : NULL, span);
    if (function)
        function->is_hidden = true;
    return function;
}

const Type *pascal_routine_type(Pascal *pascal) {
    Function *function = pascal_start_function(pascal, NULL, pascal_peek(pascal, 0)->span);
    Outside outside = pascal_enter_function(pascal, function);
    pascal_heading(pascal);
    pascal_leave_function(pascal, outside);
    return pascal_ok(pascal) ? function->type : &pascal_void;
}

static void declare_result(Pascal *pascal, NodeList *steps) {
    Function *function = pascal->function;
    const Type *type = function->type->element;
    if (type == &pascal_void)
        return;
    function->result = pascal_variable(pascal, NULL, type);
    function->result->name = function->name ? function->name : "Result";
    function->result->flags &= ~(unsigned)VARIABLE_HIDDEN;
    Node *value = pascal_default(pascal, function->head, type);
    if (value)
        pascal_append(
            pascal, steps,
            node_flag(node_declare(pascal->program, function->head, function->result, value),
                      NODE_SYNTHETIC));
}

// The body `:= expression` of a short function or a lambda, which may give the result its type.
Node *pascal_short_body(Pascal *pascal, bool has_result) {
    Function *function = pascal->function;
    if (!has_result)
        return pascal_statement(pascal);
    Node *value = pascal_expression(pascal);
    if (!function->name && pascal_at(pascal, ":= += -= *= /="))
        pascal_refuse(pascal, value->span,
                      tr(pascal->job, "an assignment as the body of a lambda"));
    if (!pascal_ok(pascal) || value->type->kind == TYPE_VOID)
        return value;
    if (function->type->element == &pascal_void)
        function->type = type_of_function(pascal, function, value->type);
    Node *node = pascal_node(pascal, NODE_RETURN, node_extent(value), &pascal_void, NO_NODES);
    node->left = pascal_owned(pascal, value, function->type->element);
    return node;
}

// body: section* compound
Node *pascal_body(Pascal *pascal) {
    NodeList steps = {0};
    declare_result(pascal, &steps);
    while (pascal_section(pascal, &steps))
        continue;
    pascal_append(pascal, &steps, pascal_compound(pascal));
    return pascal_node(pascal, NODE_BLOCK, pascal->function->head, &pascal_void, steps);
}

static Function *forward_declared(Pascal *pascal, const Token *name) {
    const Symbol *symbol = scope_find_here(pascal->scope, name->key);
    for (; symbol && symbol->kind == MEANS_ROUTINE; symbol = symbol->shadowed)
        if (!symbol->function->body)
            return symbol->function;
    return NULL;
}

// The heading that is repeated after `forward` gives way to the first.
static void resume(Pascal *pascal, const Token *name, Function *earlier, Outside outside) {
    if (pascal->function->parameter_count > 0 &&
        !pascal_same_type(pascal->function->type, earlier->type))
        pascal_error(pascal, name->span,
                     tr(pascal->job, "this heading differs from the one declared forward"));
    const Function *repeated = pascal->function;
    pascal_leave_function(pascal, outside);
    pascal_enter_function(pascal, earlier);
    for (size_t i = 0; pascal_ok(pascal) && i < earlier->parameter_count; i++) {
        const Variable *named = (repeated->parameter_count ? repeated : earlier)->variables[i];
        Token token = {
            .key = pascal_lower(pascal, named->name), .text = named->name, .span = named->span};
        pascal_define(pascal, pascal->scope, &token, MEANS_VARIABLE)->variable =
            earlier->variables[i];
    }
}

bool pascal_at_attribute(const Pascal *pascal) {
    const Token *name = pascal_peek(pascal, 1);
    return pascal->is_abc && pascal_at(pascal, "[") && name->kind == TOKEN_NAME &&
           !scope_find(pascal->scope, name->key) && !pascal_is_builtin(pascal, name->key);
}

// attribute: "[" "cache" "]"
static bool cache_attribute(Pascal *pascal) {
    const Token *opener = pascal_peek(pascal, 0);
    if (!pascal_accept(pascal, "["))
        return false;
    bool is_cache = pascal_accept(pascal, "cache") && pascal_accept(pascal, "]");
    if (!is_cache || !pascal_at(pascal, "function") || pascal->function != pascal->program->main)
        pascal_refuse(pascal, pascal_since(pascal, opener), tr(pascal->job, "this attribute"));
    return true;
}

// Calls go through a hidden global, which holds the function together with its results.
static Variable *cache_of(Pascal *pascal, const Token *name, Function *function) {
    bool is_plain = true;
    for (size_t i = 0; i < function->parameter_count; i++) {
        const Variable *parameter = function->variables[i];
        is_plain &= pascal_compares_by_value(parameter->type) &&
                    !(parameter->flags & VARIABLE_BY_REFERENCE);
    }
    if (!is_plain || function->type->element->is_shared)
        pascal_refuse_form(pascal, name->span, "[Cache]");
    Program *program = pascal->program;
    Variable *cache = variable_new(program, program->main, name->text, name->span, function->type);
    Node *value = pascal_sure(
        pascal, node_flag(node_function(program, name->span, function), NODE_SYNTHETIC));
    if (!cache)
        return NULL;
    cache->flags = VARIABLE_HIDDEN;
    value = pascal_helper(pascal, name->span, "#cache", function->type, NODES(value));
    pascal_append(pascal, &pascal->prologue,
                  node_flag(node_declare(program, name->span, cache, value), NODE_SYNTHETIC));
    return cache;
}

// routine: attribute? ("procedure" | "function") NAME heading
//          (":=" expression | ";" ("forward" | body)) ";"
void pascal_routine(Pascal *pascal) {
    bool is_cached = cache_attribute(pascal);
    const Token *keyword = pascal_advance(pascal);
    const Token *name = pascal_name(pascal);
    if (pascal_at(pascal, "< ."))
        pascal_refuse(pascal, name->span,
                      pascal_at(pascal, "<") ? tr(pascal->job, "a generic routine")
                                             : tr(pascal->job, "a method of a class or record"));
    Function *earlier = pascal_ok(pascal) ? forward_declared(pascal, name) : NULL;
    Function *function = pascal_start_function(pascal, name, keyword->span);
    if (!pascal_enter(pascal))
        return;
    Symbol *symbol = earlier ? NULL : pascal_define(pascal, pascal->scope, name, MEANS_ROUTINE);
    if (symbol)
        symbol->function = function;
    else if (is_cached)
        pascal_refuse_form(pascal, name->span, "[Cache]");
    Outside outside = pascal_enter_function(pascal, function);
    pascal_heading(pascal);
    if (earlier && pascal_ok(pascal)) {
        resume(pascal, name, earlier, outside);
        function = earlier;
    }
    if (is_cached && symbol && pascal_ok(pascal))
        symbol->variable = cache_of(pascal, name, function);
    function->head = pascal_since(pascal, keyword);
    if (pascal_accept(pascal, ":=")) {
        function->body = pascal_short_body(pascal, token_is(keyword, "function"));
    } else {
        pascal_expect(pascal, ";");
        while (pascal_at(pascal, "overload inline far")) {
            pascal_advance(pascal);
            pascal_expect(pascal, ";");
        }
        if (pascal_at(pascal, "extensionmethod external"))
            pascal_refuse(pascal, pascal_peek(pascal, 0)->span, pascal_peek(pascal, 0)->text);
        if (pascal_ok(pascal) && !pascal_accept(pascal, "forward"))
            function->body = pascal_body(pascal);
    }
    function->is_hidden = !function->body;
    function->span = pascal_since(pascal, keyword);
    pascal_leave_function(pascal, outside);
    parser_leave(&pascal->parser);
    pascal_expect(pascal, ";");
}

// Lambdas.

bool pascal_at_lambda(const Pascal *pascal) {
    enum { LONGEST_PARAMETERS = 16 };
    if (!pascal->is_abc || pascal_peek(pascal, 0)->kind == TOKEN_KEYWORD)
        return false;
    if (!pascal_at(pascal, "("))
        return pascal_at(pascal, "\\") || token_is(pascal_peek(pascal, 1), "->");
    if (token_is(pascal_peek(pascal, 1), "\\"))
        return true;
    for (size_t distance = 1; distance < LONGEST_PARAMETERS; distance++) {
        const Token *token = pascal_peek(pascal, distance);
        if (token_is(token, "("))
            return false;
        if (token_is(token, ")"))
            return token_is(pascal_peek(pascal, distance + 1), "->");
    }
    return false;
}

void pascal_expect_lambda(Pascal *pascal, const Type *type) {
    for (size_t i = 0; type->variety == PASCAL_FUNCTION && i < COUNT_OF(pascal->lambda); i++)
        pascal->lambda[i] = i < type->field_count ? type->fields[i].type : NULL;
}

// A parameter written \(a, b) goes by that text, and its parts get their names once all are known.
typedef struct {
    const Token *opener, *closer;
} Unpacked;

// parameter: NAME (":" type)? | "\" "(" NAME ("," NAME)* ")"
static Unpacked lambda_parameter(Pascal *pascal, const Type *type, bool may_have_type) {
    const Token *first = pascal_peek(pascal, 0);
    Unpacked unpacked = {0};
    if (pascal_accept(pascal, "\\")) {
        unpacked.opener = pascal_peek(pascal, 0);
        pascal_expect(pascal, "(");
        do {
            if (pascal_at(pascal, "\\"))
                pascal_refuse_form(pascal, first->span, "\\(…)");
            pascal_name(pascal);
        } while (pascal_accept(pascal, ","));
        unpacked.closer = pascal_peek(pascal, 0);
        parser_close(&pascal->parser, ")", unpacked.opener);
    } else {
        pascal_name(pascal);
        if (may_have_type && pascal_accept(pascal, ":"))
            type = pascal_type(pascal);
    }
    if (!type)
        type = pascal_refuse(pascal, first->span,
                             tr(pascal->job, "a lambda whose parameter's type cannot be told"))
                   ->type;
    Token name = *first;
    if (unpacked.opener && pascal_ok(pascal)) {
        name.span = (Span){unpacked.opener->span.start, unpacked.closer->span.end};
        name.text = name.key =
            arena_string(pascal->program->arena, pascal->program->source->text + name.span.start,
                         name.span.end - name.span.start);
    }
    pascal_variable(pascal, &name, type);
    pascal->function->parameter_count = pascal->function->variable_count;
    return unpacked;
}

// lambda: (parameter | "(" (parameter ","?)* ")") "->" (expression | compound)
Node *pascal_lambda(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 0);
    Function *function = pascal_start_function(pascal, NULL, first->span);
    if (!pascal_enter(pascal))
        return pascal_sure(pascal, NULL);
    Outside outside = pascal_enter_function(pascal, function);
    Unpacked unpacked[COUNT_OF(pascal->lambda)] = {0};
    bool is_bracketed = pascal_accept(pascal, "(");
    for (bool more = !pascal_at(pascal, ")"); more;
         more = is_bracketed && (pascal_accept(pascal, ",") || pascal_accept(pascal, ";"))) {
        size_t index = function->parameter_count;
        if (index < COUNT_OF(unpacked))
            unpacked[index] = lambda_parameter(pascal, pascal->lambda[index], is_bracketed);
        else
            lambda_parameter(pascal, NULL, is_bracketed);
    }
    if (is_bracketed)
        pascal_expect(pascal, ")");
    NodeList steps = {0};
    for (size_t i = 0; i < COUNT_OF(unpacked) && pascal_ok(pascal); i++) {
        if (!unpacked[i].opener)
            continue;
        Node *whole = node_flag(
            pascal_read(pascal, unpacked[i].closer->span, function->variables[i]), NODE_SYNTHETIC);
        Node *names = pascal_pattern(pascal, unpacked[i].opener, unpacked[i].closer, whole->type);
        pascal_append(pascal, &steps,
                      pascal_shown(pascal_store(pascal, names, whole), names->span));
    }
    pascal_expect(pascal, "->");

    function->type = type_of_function(pascal, function, &pascal_void);
    function->body = pascal_short_body(
        pascal, !pascal_at(pascal, "begin try raise exit for foreach loop while repeat case"));
    if (steps.count > 0) {
        pascal_append(pascal, &steps, function->body);
        function->body =
            pascal_node(pascal, NODE_BLOCK, pascal_since(pascal, first), &pascal_void, steps);
    }
    function->is_hidden = false;
    function->span = function->head = pascal_since(pascal, first);
    pascal_leave_function(pascal, outside);
    parser_leave(&pascal->parser);
    return pascal_sure(pascal, node_function(pascal->program, function->span, function));
}
