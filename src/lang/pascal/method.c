// Methods: their headings in a class, and their bodies there or further down.
#include "lang/pascal/class.h"

// Enters a new function, whose first parameter is the object unless the method is static.
static Outside open_method(Pascal *pascal, const PascalClass *class, const Token *name, Span span,
                           bool is_static) {
    Function *function = pascal_start_function(pascal, name, span);
    Scope *scope = pascal->scope;
    pascal->scope = class->members;
    Outside outside = pascal_enter_function(pascal, function);
    outside.scope = scope;
    if (!is_static && pascal_ok(pascal)) {
        pascal_variable(pascal, &(Token){.text = "Self", .key = "self", .span = span},
                        class->layout.type);
        function->parameter_count++;
    }
    return outside;
}

static void close_method(Pascal *pascal, Member *method, Outside outside) {
    method->function = pascal->function;
    method->parameters = pascal->scope;
    method->next = pascal->methods;
    pascal->methods = method;
    pascal_leave_function(pascal, outside);
}

// Passes tokens up to a `stop` that is in no block or bracket.
static void skip_to(Pascal *pascal, const char *stops) {
    for (int depth = 0; pascal_peek(pascal, 0)->kind != TOKEN_END && depth >= 0;
         pascal_advance(pascal)) {
        if (token_is(parser_previous(&pascal->parser), "."))
            continue;
        if (depth == 0 && pascal_at(pascal, stops))
            return;
        depth += pascal_at(pascal, "begin case try record match (") - pascal_at(pascal, "end )");
    }
}

// A body may use the members below it, so it is read when the classes are whole.
static void put_off_body(Pascal *pascal, Member *method) {
    method->body = pascal->parser.position;
    if (!pascal_at(pascal, ":=")) {
        skip_to(pascal, "begin procedure function");
        if (!pascal_at(pascal, "begin"))
            pascal_refuse(
                pascal, pascal_peek(pascal, 0)->span,
                tr(pascal->job, "a routine inside a method that is written in its class"));
    }
    skip_to(pascal, "; end");
    if (!pascal_at(pascal, "end"))
        pascal_expect(pascal, ";");
}

static bool takes_the_same(const Function *one, const Function *other, size_t first) {
    if (one->parameter_count != other->parameter_count)
        return false;
    for (size_t i = first; i < one->parameter_count; i++) {
        const Field *own = &one->type->fields[i], *theirs = &other->type->fields[i];
        if (own->by_reference != theirs->by_reference || !pascal_same_type(own->type, theirs->type))
            return false;
    }
    return true;
}

static const Member *overridden_by(const Member *method) {
    const Function *function = method->function;
    for (const PascalClass *base = method->owner->parent; base; base = base->parent) {
        const Symbol *symbol = scope_find_here(base->members, method->name->key);
        for (; symbol && symbol->kind == MEANS_MEMBER; symbol = symbol->shadowed) {
            const Member *other = symbol->detail;
            if (other->kind == MEMBER_STANDARD && function->parameter_count == 1)
                return other;
            if (other->kind == MEMBER_METHOD && !other->is_static &&
                takes_the_same(function, other->function, 1))
                return other;
        }
    }
    return NULL;
}

static void override(Pascal *pascal, PascalClass *class, Member *method) {
    const Member *other = overridden_by(method);
    const Type *result = method->function->type->element;
    if (!other && word_in(method->name->key,
                          "equals gethashcode finalize afterconstruction beforedestruction")) {
        pascal_refuse(pascal, method->name->span, method->name->text);
    } else if (!other || other->index == NOT_VIRTUAL) {
        pascal_error(pascal, method->name->span,
                     tr(pascal->job, "no base class has a virtual method %s with these parameters"),
                     method->name->text);
        advise(pascal->job,
               tr(pascal->job,
                  "Mark the method of the base class virtual, and give both the same heading."));
    } else {
        const Type *wanted = other->function ? other->function->type->element : other->type;
        if (wanted == &pascal_void && method->has_result)
            pascal_refuse_form(pascal, method->name->span, "override");
        else if (result == &pascal_void && method->has_result)
            method->type = wanted; // its short body has yet to be read
        else if (!pascal_same_type(result, wanted))
            pascal_refuse_form(pascal, method->name->span, "override");
        method->index = other->index;
        class->virtuals[method->index] = method->function;
        pascal->program->overloads |= pascal->is_abc && method->index == VIRTUAL_TO_STRING;
    }
}

static void make_virtual(Pascal *pascal, PascalClass *class, Member *method) {
    size_t capacity = class->virtual_count;
    const Function **virtuals = program_grow(pascal->program, class->virtuals, class->virtual_count,
                                             &capacity, sizeof *virtuals);
    if (!virtuals)
        return;
    class->virtuals = virtuals;
    method->index = (int)class->virtual_count++;
    virtuals[method->index] = method->function;
}

static bool at_directive(const Pascal *pascal) {
    const Token *next = pascal_peek(pascal, 1);
    return pascal_ok(pascal) &&
           pascal_at(
               pascal,
               "virtual dynamic override abstract overload reintroduce inline static final") &&
           (token_is(next, ";") || token_is(next, ":="));
}

static void pass_directive(Pascal *pascal) {
    pascal_advance(pascal);
    pascal_accept(pascal, ";");
}

// directives: (DIRECTIVE ";"?)*
static void directives(Pascal *pascal, PascalClass *class, Member *method) {
    bool overrides = false, is_virtual = false;
    while (at_directive(pascal)) {
        overrides |= pascal_at(pascal, "override");
        is_virtual |= pascal_at(pascal, "virtual dynamic abstract");
        method->is_abstract |= pascal_at(pascal, "abstract");
        method->is_overloaded |= pascal_at(pascal, "overload");
        pass_directive(pascal);
    }
    if (!pascal_ok(pascal) || (!overrides && !is_virtual))
        return;
    // Without references to classes, nothing can call a constructor virtually.
    if (method->is_static)
        pascal_refuse_form(pascal, method->name->span, "virtual");
    else if (method->kind == MEMBER_CONSTRUCTOR)
        return;
    else if (overrides)
        override(pascal, class, method);
    else
        make_virtual(pascal, class, method);
}

// PascalABC.NET lets a constructor or a destructor go without its name.
static const Token *method_name(Pascal *pascal, const Token *keyword) {
    if (!pascal->is_abc || !word_in(keyword->key, "constructor destructor") ||
        pascal_peek(pascal, 0)->kind == TOKEN_NAME)
        return pascal_name(pascal);
    bool is_constructor = token_is(keyword, "constructor");
    Token name = {TOKEN_NAME, keyword->span, is_constructor ? "Create" : "Destroy",
                  .key = is_constructor ? "create" : "destroy"};
    const Token *kept = arena_copy(pascal->program->arena, &name, sizeof name);
    return kept ? kept : keyword;
}

// method: KEYWORD NAME? heading (":=" expression ";" | ";" directives (body ";")?)
void pascal_method_declaration(Pascal *pascal, PascalClass *class, bool is_static) {
    const Token *keyword = pascal_advance(pascal);
    const Token *name = method_name(pascal, keyword);
    bool is_constructor = token_is(keyword, "constructor");
    if (pascal->is_abc && token_is(name, "deconstruct"))
        pascal_refuse(pascal, name->span, name->text);
    if (token_is(name, "operator"))
        pascal_refuse(pascal, name->span, tr(pascal->job, "an operator of your own"));
    if (pascal_at(pascal, "< .") || (is_constructor && is_static))
        pascal_refuse_form(pascal, name->span, keyword->key);
    Member *method =
        pascal_add_member(pascal, class, name, is_constructor ? MEMBER_CONSTRUCTOR : MEMBER_METHOD);
    if (!method)
        return;
    method->is_static = is_static;
    method->has_result = token_is(keyword, "function");
    Outside outside = open_method(pascal, class, name, keyword->span, is_static);
    pascal_heading(pascal);
    pascal->function->head = pascal_since(pascal, keyword);
    scope_find_here(class->members, name->key)->function = pascal->function;
    close_method(pascal, method, outside);
    if (!pascal_at(pascal, ":= end")) {
        pascal_expect(pascal, ";");
        directives(pascal, class, method);
    }
    if (pascal->is_abc && pascal_at(pascal, "external where"))
        pascal_refuse(pascal, pascal_peek(pascal, 0)->span, pascal_peek(pascal, 0)->text);
    if (pascal_ok(pascal) && pascal->is_abc && !method->is_abstract &&
        pascal_at(pascal, ":= begin var const label type")) {
        put_off_body(pascal, method);
        directives(pascal, class, method);
    }
}

// An expression after `read`, or a statement about `value` after `write`.
const Member *pascal_accessor(Pascal *pascal, const Member *property, int side) {
    Member *method = program_alloc(pascal->program, sizeof *method);
    const Token *first = pascal_peek(pascal, 0);
    pascal_need_abc(pascal, first->span);
    if (!pascal_ok(pascal))
        return NULL;
    *method = (Member){MEMBER_METHOD,
                       property->owner,
                       property->name,
                       NOT_VIRTUAL,
                       .body = pascal->parser.position,
                       .has_result = side == READER};
    Outside outside = open_method(pascal, property->owner, property->name, first->span, false);
    if (side == WRITER && pascal_ok(pascal)) {
        pascal_variable(pascal, &(Token){.text = "value", .key = "value", .span = first->span},
                        property->type);
        pascal->function->parameter_count++;
    }
    pascal_give_type(pascal, side == READER ? property->type : &pascal_void);
    close_method(pascal, method, outside);
    skip_to(pascal, side == READER ? "; write" : ";");
    return method;
}

// A constructor of PascalABC.NET that does not start with `inherited` calls its base's plain one.
static Node *with_base_construction(Pascal *pascal, Node *body, const Token *first) {
    for (const Token *token = first; token < pascal_peek(pascal, 0); token++) {
        bool is_first = token_is(token - 1, "begin") || token == first;
        bool names_method = token[1].kind == TOKEN_NAME && !token_is(token + 1, "create");
        if ((token_is(token, "inherited") && !names_method) ||
            (is_first && token_is(token, "create")))
            return body;
    }
    Node *call = pascal_base_construction(pascal, pascal->function->head);
    if (call)
        return pascal_node(pascal, NODE_BLOCK, body->span, &pascal_void, NODES(call, body));
    return body;
}

static void read_body(Pascal *pascal, Member *method, bool is_short) {
    Function *function = method->function;
    const Token *first = pascal_peek(pascal, 0);
    if (!pascal_enter(pascal))
        return;
    Outside outside = pascal_enter_function(pascal, function);
    pascal->scope = method->parameters;
    pascal->method = method;
    if (method->type)
        pascal_give_type(pascal, method->type);
    Node *body = is_short ? pascal_short_body(pascal, method->has_result) : pascal_body(pascal);
    if (method->kind == MEMBER_CONSTRUCTOR && pascal_ok(pascal)) {
        function->result = function->variables[0];
        if (pascal->is_abc)
            body = with_base_construction(pascal, body, first);
    }
    function->body = body;
    function->is_hidden = false;
    function->span = (Span){function->head.start, parser_previous(&pascal->parser)->span.end};
    pascal->method = NULL;
    pascal_leave_function(pascal, outside);
    parser_leave(&pascal->parser);
}

static void read_put_off(Pascal *pascal, Member *method) {
    pascal->parser.position = method->body;
    method->body = 0;
    bool is_accessor = word_in(parser_previous(&pascal->parser)->key, "read write");
    read_body(pascal, method, pascal_accept(pascal, ":=") || is_accessor);
    if (pascal_ok(pascal) && !pascal_at(pascal, is_accessor ? "; write" : "; end"))
        pascal_expect(pascal, ";");
}

// In the order of the text, but first the functions whose bodies tell their types.
void pascal_read_bodies(Pascal *pascal) {
    size_t position = pascal->parser.position;
    LIST(Member *) waiting = {0};
    for (Member *method = pascal->methods; method; method = method->next)
        if (method->body)
            (void)LIST_PUSH(pascal->job, &waiting, method);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = waiting.count; pascal_ok(pascal) && i-- > 0;) {
            Member *method = waiting.items[i];
            bool tells_type = method->has_result && method->function->type->element == &pascal_void;
            if (method->body && (pass > 0 || tells_type))
                read_put_off(pascal, method);
        }
    }
    job_free(pascal->job, waiting.items);
    pascal->parser.position = position;
}

bool pascal_at_method(const Pascal *pascal) {
    size_t keyword = pascal_at(pascal, "class static");
    const Type *type = pascal_find_type(pascal, pascal_peek(pascal, keyword + 1));
    return word_in(pascal_peek(pascal, keyword)->key,
                   "procedure function constructor destructor") &&
           type && type->variety == PASCAL_CLASS && token_is(pascal_peek(pascal, keyword + 2), ".");
}

// The heading that is repeated with the body gives way to the one in the class.
static Member *declared_as(Pascal *pascal, const PascalClass *class, const Token *name,
                           bool is_static) {
    bool has_parameters = pascal_at(pascal, "(");
    Outside outside = open_method(pascal, class, name, name->span, is_static);
    pascal_heading(pascal);
    const Function *repeated = pascal->function;
    pascal_leave_function(pascal, outside);
    Member *found = NULL;
    const Symbol *symbol = scope_find_here(class->members, name->key);
    for (; pascal_ok(pascal) && symbol && symbol->kind == MEANS_MEMBER; symbol = symbol->shadowed) {
        Member *method = (Member *)symbol->detail;
        if (!method->function || method->function->body || method->is_static != is_static)
            continue;
        if (takes_the_same(repeated, method->function, 0))
            return method;
        if (!has_parameters)
            found = method;
    }
    return found;
}

// definition: ("class" | "static")? KEYWORD CLASS "." NAME heading (":=" expression | ";" body) ";"
void pascal_method_definition(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 0);
    bool is_static = pascal_accept(pascal, "class") || pascal_accept(pascal, "static");
    pascal_advance(pascal);
    const Type *type = pascal_find_type(pascal, pascal_advance(pascal));
    pascal_advance(pascal);
    const Token *name = pascal_name(pascal);
    if (pascal->scope != pascal->globals || token_is(name, "operator") || pascal_at(pascal, "<"))
        pascal_refuse_form(pascal, name->span, first->key);
    Member *method =
        pascal_ok(pascal) ? declared_as(pascal, pascal_class_of(type), name, is_static) : NULL;
    if (!method && pascal->is_abc && !pascal_find_member(pascal_class_of(type), name->key))
        pascal_refuse(pascal, name->span, "extensionmethod");
    if (!method) {
        pascal_error(pascal, name->span,
                     tr(pascal->job, "the class %s declares no method %s with this heading"),
                     type->name, name->text);
        return;
    }
    method->function->head = pascal_since(pascal, first);
    if (!pascal_at(pascal, ":="))
        pascal_expect(pascal, ";");
    while (at_directive(pascal))
        pass_directive(pascal);
    read_body(pascal, method, pascal_accept(pascal, ":="));
    pascal_expect(pascal, ";");
}

void pascal_check_methods(Pascal *pascal) {
    for (const Member *method = pascal->methods; method && pascal_ok(pascal); method = method->next)
        if (!method->function->body && !method->is_abstract)
            pascal_error(pascal, method->function->head,
                         tr(pascal->job, "the function %s is declared, but has no body"),
                         method->function->name);
}
