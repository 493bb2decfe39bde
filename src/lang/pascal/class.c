// The declaration of a class.
#include "lang/pascal/class.h"

enum { DEEPEST_HEIR = 100 };

bool pascal_derives(const Type *type, const Type *base) {
    const PascalClass *class = type->variety == PASCAL_CLASS ? pascal_class_of(type) : NULL;
    while (class && class != base->detail)
        class = class->parent;
    return class != NULL;
}

const Symbol *pascal_find_member(const PascalClass *class, const char *key) {
    const Symbol *symbol = NULL;
    for (; class && !symbol; class = class->parent)
        symbol = scope_find_here(class->members, key);
    return symbol;
}

PascalClass *pascal_class_new(Pascal *pascal, const char *name) {
    Program *program = pascal->program;
    PascalClass *class = program_alloc(program, sizeof *class);
    Type *type =
        type_new(program->arena, (Type){TYPE_RECORD, name, PASCAL_CLASS, class, .is_shared = true});
    Scope *members = scope_new(program, pascal->globals);
    if (!class || !type || !members)
        return NULL;
    class->layout.type = type;
    class->members = members;
    return class;
}

void pascal_inherit(Pascal *pascal, PascalClass *class, const PascalClass *parent) {
    class->parent = parent;
    class->members->parent = parent->members;
    class->virtual_count = parent->virtual_count;
    class->virtuals = arena_copy(pascal->program->arena, parent->virtuals,
                                 parent->virtual_count * sizeof *class->virtuals);
    layout_inherit(pascal->program, &class->layout, parent->layout.type);
}

Member *pascal_add_member(Pascal *pascal, PascalClass *class, const Token *name, MemberKind kind) {
    const Symbol *earlier = scope_find_here(class->members, name->key);
    bool overloads = earlier && earlier->kind == MEANS_MEMBER && kind >= MEMBER_METHOD &&
                     ((const Member *)earlier->detail)->kind >= MEMBER_METHOD;
    Symbol *symbol = overloads ? scope_add(pascal->program, class->members, name->key, name->span)
                               : pascal_define(pascal, class->members, name, MEANS_MEMBER);
    Member *member = program_alloc(pascal->program, sizeof *member);
    if (!pascal_ok(pascal))
        return NULL;
    *member = (Member){kind, class, name, NOT_VIRTUAL};
    symbol->kind = MEANS_MEMBER;
    symbol->detail = member;
    return member;
}

static void refuse_here(Pascal *pascal) {
    const Token *token = pascal_peek(pascal, 0);
    pascal_refuse(
        pascal, token->span,
        arena_format(pascal->program->arena, tr(pascal->job, "%s in a class"), token->text));
}

// fields: NAME ("," NAME)* (":" type)? ((":=" | "=") expression)?
static void fields(Pascal *pascal, PascalClass *class, bool is_public) {
    const Token *name = pascal_peek(pascal, 0);
    const Token *end = pascal_names(pascal);
    const Type *type = NULL;
    Node *initial = NULL;
    if (!pascal->is_abc || !pascal_at(pascal, ":=")) {
        pascal_expect(pascal, ":");
        type = pascal_type(pascal);
    }
    if (pascal->is_abc && (pascal_accept(pascal, ":=") || pascal_accept(pascal, "="))) {
        if (type && type->kind != TYPE_OBJECT && !pascal_is_simple(type) && pascal_at(pascal, "("))
            pascal_refuse(pascal, name->span, tr(pascal->job, "a field with an initial value"));
        initial = type ? pascal_expression_of(pascal, type) : pascal_expression(pascal);
        if (!type)
            type = pascal_inferred(pascal, initial);
        initial = pascal_owned(pascal, initial, type);
    }
    for (; pascal_ok(pascal) && name < end; name += 2) {
        Member *field = pascal_add_member(pascal, class, name, MEMBER_FIELD);
        if (!field)
            return;
        field->index = (int)class->layout.type->field_count;
        field->initial = initial;
        field->is_public = is_public || class->is_auto;
        field->next = class->fields;
        class->fields = field;
        layout_add(pascal->program, &class->layout, name->text, type);
    }
}

// They are globals that start as zero, as fields do, so reading one first is no slip.
static void static_fields(Pascal *pascal, const Token *first) {
    size_t start = pascal->prologue.count;
    pascal_variables(pascal, first, &pascal->prologue);
    for (size_t i = start; pascal_ok(pascal) && i < pascal->prologue.count; i++) {
        Node *node = pascal->prologue.nodes[i];
        if (node->kind == NODE_DECLARE && !node->right)
            node->right =
                node_flag(pascal_node(pascal, NODE_NEW, node->span, node->variable->type, NO_NODES),
                          NODE_SYNTHETIC | NODE_ZEROED);
    }
}

// property: "property" NAME ":" type ("read" accessor)? ("write" accessor)?
static void property(Pascal *pascal, PascalClass *class, bool is_public) {
    Member *member = pascal_add_member(pascal, class, pascal_name(pascal), MEMBER_PROPERTY);
    if (!member)
        return;
    if (!pascal_accept(pascal, ":"))
        pascal_refuse_form(pascal, member->name->span, "property");
    member->type = pascal_type(pascal);
    class->has_public_property |= is_public;
    for (int side = READER; side <= WRITER; side++) {
        if (!pascal_accept(pascal, side == READER ? "read" : "write"))
            continue;
        const Token *first = pascal_peek(pascal, 0);
        if (pascal_at(pascal, "; write"))
            pascal_refuse_form(pascal, member->name->span, "property");
        if (first->kind == TOKEN_NAME && (token_is(first + 1, ";") || token_is(first + 1, "write")))
            member->accessor_names[side] = pascal_advance(pascal);
        else
            member->accessors[side] = pascal_accessor(pascal, member, side);
    }
    const Token *next = pascal_peek(pascal, 1);
    if (!pascal_at(pascal, ";") ||
        (word_in(next->key, "default virtual override abstract") && token_is(next + 1, ";")))
        pascal_refuse_form(pascal, member->name->span, "property");
}

// A word that is the name of a field has no other meaning.
static bool accept_word(Pascal *pascal, const char *words) {
    const Token *next = pascal_peek(pascal, 1);
    bool is_name = next->kind == TOKEN_SYMBOL && word_in(next->key, ": , :=");
    if (!pascal_ok(pascal) || is_name || !pascal_at(pascal, words))
        return false;
    pascal_advance(pascal);
    return true;
}

// member: "const" constant | property | "auto" "property" fields
//       | ("class" | "static")? (method | "var"? fields)
static void member(Pascal *pascal, PascalClass *class, bool is_public) {
    const Token *first = pascal_peek(pascal, 0);
    bool is_static = accept_word(pascal, "class static");
    if (pascal_at(pascal, "procedure function constructor destructor")) {
        pascal_method_declaration(pascal, class, is_static);
        return;
    }
    if (pascal_accept(pascal, "const") || token_is(first + 1, "=")) {
        pascal_named_constant(pascal, pascal_name(pascal), &pascal->prologue);
    } else if (!is_static && accept_word(pascal, "property")) {
        property(pascal, class, is_public);
    } else if (!is_static && pascal->is_abc && accept_word(pascal, "auto")) {
        pascal_expect(pascal, "property");
        class->has_public_property |= is_public;
        fields(pascal, class, false);
    } else {
        pascal_accept(pascal, "var");
        const Token *next = pascal_peek(pascal, 1);
        if (pascal_at(pascal, "[ type") ||
            (next->kind != TOKEN_SYMBOL &&
             pascal_at(pascal, "event property auto async invariant")))
            refuse_here(pascal);
        if (is_static)
            static_fields(pascal, first);
        else
            fields(pascal, class, is_public);
    }
    if (!pascal_at(pascal, "end"))
        pascal_expect(pascal, ";");
    // Free Pascal's `class var` holds for the rest of its section.
    const Token *next = pascal_peek(pascal, 1);
    bool is_field_next = token_is(next, ":") || token_is(next, ",");
    if (is_static && !pascal->is_abc && is_field_next)
        pascal_refuse_form(pascal, first->span, "class var");
}

// parent: ("(" type ")")?
static const PascalClass *parent_of(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 1);
    const Type *type = pascal_standard_class(pascal, pascal->is_abc ? "object" : "tobject");
    if (pascal_accept(pascal, "(")) {
        type = pascal_type(pascal);
        if (pascal_at(pascal, ","))
            pascal_refuse(pascal, pascal_peek(pascal, 1)->span, "interface");
        pascal_expect(pascal, ")");
    }
    const PascalClass *parent =
        type && type->variety == PASCAL_CLASS ? pascal_class_of(type) : NULL;
    int depth = 0;
    for (const PascalClass *base = parent; base; base = base->parent)
        depth++;
    if (!parent || !parent->is_complete || depth > DEEPEST_HEIR)
        pascal_refuse(pascal, first->span, tr(pascal->job, "this kind of class"));
    return pascal_ok(pascal) ? parent : NULL;
}

// The class that `T = class;` has announced, or a new one.
static PascalClass *class_named(Pascal *pascal, const Token *name) {
    const Symbol *earlier = scope_find_here(pascal->scope, name->key);
    if (earlier && earlier->kind == MEANS_TYPE && earlier->type->variety == PASCAL_CLASS &&
        !pascal_class_of(earlier->type)->is_declared)
        return (PascalClass *)earlier->type->detail;
    PascalClass *class = pascal_class_new(pascal, name->text);
    const Type *root = pascal_standard_class(pascal, pascal->is_abc ? "object" : "tobject");
    if (!class || !root)
        return NULL;
    class->parent = pascal_class_of(root);
    pascal_define(pascal, pascal->scope, name, MEANS_TYPE)->type = class->layout.type;
    return class;
}

bool pascal_at_class(const Pascal *pascal) {
    size_t distance = pascal_at(pascal, "auto abstract sealed");
    return token_is(pascal_peek(pascal, distance), "class") && pascal->dialect != DIALECT_TURBO;
}

// class: ("auto" | "abstract" | "sealed")? "class" (parent (VISIBILITY | member)* "end")?
void pascal_class(Pascal *pascal, const Token *name) {
    const Token *first = pascal_advance(pascal);
    const Token *keyword = token_is(first, "class") ? first : pascal_advance(pascal);
    if (pascal->scope != pascal->globals || pascal_at(pascal, "of helper where"))
        pascal_refuse(pascal, keyword->span, tr(pascal->job, "this kind of class"));
    PascalClass *class = pascal_ok(pascal) ? class_named(pascal, name) : NULL;
    if (!class || pascal_at(pascal, ";"))
        return;
    accept_word(pascal, "abstract sealed");
    const PascalClass *parent = parent_of(pascal);
    if (!parent)
        return;
    pascal_inherit(pascal, class, parent);
    class->is_declared = true;
    class->is_auto = token_is(first, "auto");
    bool has_members = !pascal_at(pascal, ";"), is_public = false;
    pascal->scope = class->members;
    while (has_members && pascal_ok(pascal) && !pascal_at(pascal, "end")) {
        if (accept_word(pascal, "public published private protected internal strict"))
            is_public = token_is(parser_previous(&pascal->parser), "public");
        else
            member(pascal, class, is_public);
    }
    pascal->scope = pascal->globals;
    if (has_members)
        parser_close(&pascal->parser, "end", keyword);
    static const Token CREATE = {.text = "Create", .key = "create"};
    if (class->is_auto && parent->parent)
        pascal_refuse(pascal, first->span, tr(pascal->job, "this kind of class"));
    if (class->is_auto)
        pascal_add_member(pascal, class, &CREATE, MEMBER_FILLING_CONSTRUCTOR);
    class->is_complete = true;
}

void pascal_complete_classes(Pascal *pascal, const Token *first) {
    for (const Token *name = first; pascal_ok(pascal) && name < pascal_peek(pascal, 0); name++) {
        const Type *type = token_is(name + 1, "=") ? pascal_find_type(pascal, name) : NULL;
        if (type && type->variety == PASCAL_CLASS && !pascal_class_of(type)->is_declared)
            pascal_error(
                pascal, name->span,
                tr(pascal->job, "the class %s is announced, but not declared in this section"),
                name->text);
    }
    if (pascal->scope == pascal->globals)
        pascal_read_bodies(pascal);
}
