// Uses of a class: making an object, its fields, properties and methods, and tests of its type.
#include "lang/pascal/class.h"

// What stands before the member's name, and how it is reached.
typedef struct {
    const Token *first;
    const PascalClass *class;
    Node *object;      // NULL if only the class is named
    bool is_inherited; // so a virtual method is the one that `class` has
} Access;

static Node *implied_self(Pascal *pascal, Span span) {
    if (!pascal->method || pascal->method->is_static || !pascal_ok(pascal))
        return NULL;
    return node_flag(
        pascal_read(pascal, (Span){span.start, span.start}, pascal->method->function->variables[0]),
        NODE_SYNTHETIC);
}

static Node *need_object(Pascal *pascal, const Access *access, const Token *name) {
    if (!pascal->method && pascal->scope != pascal->globals &&
        pascal->function == pascal->program->main && access->first == name)
        return pascal_refuse(pascal, name->span, tr(pascal->job, "a field with an initial value"));
    return pascal_error(pascal, name->span,
                        tr(pascal->job, "%s belongs to an object, not to the class %s itself"),
                        name->text, access->class->layout.type->name);
}

// Calls.

static int fit_of(const Member *method, NodeList arguments, const PascalClass *class) {
    if (method->function) {
        size_t skipped = method->is_static;
        return pascal_fit_of_call(method->function,
                                  (NodeList){arguments.nodes + skipped, arguments.count - skipped});
    }
    size_t count =
        method->kind == MEMBER_FILLING_CONSTRUCTOR ? method->owner->layout.type->field_count : 0;
    if (arguments.count != 1 + count)
        return 2 * NO_FIT;
    for (size_t i = 0; i < count; i++)
        if (pascal_fit(arguments.nodes[i + 1], class->layout.type->fields[i].type) == FIT_NONE)
            return NO_FIT;
    return 0;
}

// A method hides those of its name in the base classes, as long as it takes these arguments.
static const Member *choose(const Pascal *pascal, const PascalClass *class, const char *key,
                            NodeList arguments) {
    const Member *best = NULL;
    int best_fit = NO_FIT;
    for (const PascalClass *base = class; base; base = base->parent) {
        const Symbol *symbol = scope_find_here(base->members, key);
        for (; symbol && symbol->kind == MEANS_MEMBER; symbol = symbol->shadowed) {
            const Member *method = symbol->detail;
            int fit = method->kind >= MEMBER_METHOD ? fit_of(method, arguments, class) : NO_FIT;
            if (method->function && !method->is_static && fit < NO_FIT)
                fit -= pascal_fit(arguments.nodes[0], base->layout.type) * FIT_WEIGHT;
            if (fit < best_fit) {
                best = method;
                best_fit = fit;
            }
        }
        if (best && !best->is_overloaded && !(pascal->is_abc && best->kind == MEMBER_METHOD))
            break;
    }
    return best;
}

// The object is needed twice: to find the method, and as its argument.
static Node *find_virtual(Pascal *pascal, const Member *method, Node **object) {
    Span span = {(*object)->span.start, (*object)->span.start};
    Node *source = *object;
    if (source->kind == NODE_VARIABLE) {
        source = node_flag(pascal_read(pascal, span, source->variable), NODE_SYNTHETIC);
    } else {
        Variable *kept = pascal_variable(pascal, NULL, source->type);
        source = node_flag(pascal_store(pascal, pascal_read(pascal, span, kept), source),
                           NODE_SYNTHETIC);
        *object = pascal_read(pascal, span, kept);
    }
    Node *callee = pascal_helper(pascal, span, "#virtual", method->function->type, NODES(source));
    callee->index = (size_t)method->index;
    callee->function = method->function;
    return callee;
}

static Node *call_standard(Pascal *pascal, Span span, const Member *method, NodeList arguments,
                           bool is_inherited) {
    const Type *type = arguments.nodes[0]->type;
    for (size_t i = 1; i < arguments.count; i++)
        arguments.nodes[i] = pascal_owned(pascal, arguments.nodes[i], type->fields[i - 1].type);
    if (method->kind != MEMBER_STANDARD)
        return pascal_shown(pascal_helper(pascal, span, "#fill fields", type, arguments), span);
    Node *call =
        pascal_shown(pascal_helper(pascal, span, method->native, method->type, arguments), span);
    call->index = is_inherited;
    return call;
}

// `arguments` start with the object, even for a static method.
static Node *call_method(Pascal *pascal, Span span, const Member *method, NodeList arguments,
                         bool is_inherited) {
    Function *function = method->function;
    if (!function)
        return call_standard(pascal, span, method, arguments, is_inherited);
    if (method->has_result && function->type->element == &pascal_void)
        return pascal_refuse(
            pascal, span,
            tr(pascal->job, "a use of a function above the body that tells its type"));
    if (method->is_abstract && is_inherited)
        return pascal_refuse_form(pascal, span, "inherited");
    NodeList passed = {0};
    for (size_t i = method->is_static; i < arguments.count; i++)
        pascal_append(pascal, &passed, arguments.nodes[i]);
    for (size_t i = passed.count; pascal_ok(pascal) && i < function->parameter_count; i++)
        pascal_append(pascal, &passed, function->variables[i]->constant);
    if (!pascal_ok(pascal))
        return pascal_sure(pascal, NULL);
    const Type *made = arguments.nodes[0]->type;
    bool is_virtual = method->index != NOT_VIRTUAL && !is_inherited;
    // .NET checks the object even where the method would not touch it.
    bool is_checked = pascal->is_abc && method->kind == MEMBER_METHOD && !method->is_static &&
                      !is_virtual && !(passed.nodes[0]->flags & NODE_SYNTHETIC);
    if (is_checked)
        passed.nodes[0] = pascal_helper(pascal, node_extent(passed.nodes[0]), "#present", made,
                                        NODES(passed.nodes[0]));
    Node *callee = is_virtual
                       ? find_virtual(pascal, method, &passed.nodes[0])
                       : node_flag(node_function(pascal->program, span, function), NODE_SYNTHETIC);
    Node *call = pascal_call_value(pascal, span, pascal_sure(pascal, callee), passed);
    if (method->kind == MEMBER_CONSTRUCTOR && pascal_ok(pascal))
        call->type = made;
    return call;
}

static NodeList read_arguments(Pascal *pascal, Node *object, const Symbol *symbol) {
    const Function *function = symbol ? symbol->function : NULL;
    pascal->lambda[0] = pascal->lambda[1] = NULL;
    for (size_t i = 0; function && i < function->parameter_count; i++)
        pascal_expect_lambda(pascal, function->variables[i]->type);
    NodeList written = pascal_arguments(pascal);
    NodeList arguments = {0};
    pascal_append(pascal, &arguments, object);
    for (size_t i = 0; i < written.count; i++)
        pascal_append(pascal, &arguments, written.nodes[i]);
    return arguments;
}

static Node *no_match(Pascal *pascal, Span span, const PascalClass *class, const char *name,
                      NodeList arguments) {
    if (!pascal_ok(pascal))
        return pascal_sure(pascal, NULL);
    bool may_be_unknown =
        pascal_derives(class->layout.type, pascal_standard_class(pascal, "exception"));
    if (may_be_unknown ||
        (arguments.count == 1 && !token_is(parser_previous(&pascal->parser), ")")))
        return pascal_refuse_form(pascal, span, name);
    for (size_t i = 1; i < arguments.count; i++) // it may be a conversion that razbor lacks
        if (pascal->is_abc && !pascal_is_simple(arguments.nodes[i]->type) &&
            arguments.nodes[i]->type->variety != PASCAL_CLASS)
            return pascal_refuse_form(pascal, span, name);
    return pascal_no_match(pascal, span, name,
                           (NodeList){arguments.nodes + 1, arguments.count - 1});
}

// A fresh object, and then the index and the initial value of each field that has one.
static Node *fresh_object(Pascal *pascal, Span span, const Type *type) {
    Node *fresh =
        pascal_helper(pascal, (Span){span.start, span.start}, "#instance", type, NO_NODES);
    for (const PascalClass *class = pascal_class_of(type); class; class = class->parent) {
        NodeList own = {0};
        for (const Member *field = class->fields; field; field = field->next) {
            if (!field->initial)
                continue;
            pascal_append(pascal, &own, field->initial);
            pascal_append(pascal, &own,
                          pascal_implied(pascal, span, &pascal_int64, value_integer(field->index)));
        }
        for (size_t i = own.count; i-- > 0;)
            pascal_append(pascal, &fresh->items, own.nodes[i]);
    }
    return node_flag(fresh, NODE_OPAQUE);
}

Node *pascal_construct(Pascal *pascal, const Token *first, const Type *type, const char *key) {
    const PascalClass *class = pascal_class_of(type);
    if (!class->is_complete)
        return pascal_refuse(pascal, first->span, tr(pascal->job, "a field with an initial value"));
    NodeList arguments = read_arguments(pascal, fresh_object(pascal, first->span, type),
                                        pascal_find_member(class, key));
    Span span = pascal_since(pascal, first);
    const Member *method = pascal_ok(pascal) ? choose(pascal, class, key, arguments) : NULL;
    if (!method || method->kind == MEMBER_METHOD)
        return no_match(pascal, span, class, type->name, arguments);
    return call_method(pascal, span, method, arguments, false);
}

static Node *use_method(Pascal *pascal, const Access *access, const Token *name,
                        const Symbol *symbol) {
    MemberKind kind = ((const Member *)symbol->detail)->kind;
    if (!access->object && kind != MEMBER_METHOD && kind != MEMBER_STANDARD)
        return pascal_construct(pascal, access->first, access->class->layout.type, name->key);
    Node *object = access->object ? access->object
                                  : pascal_implied(pascal, name->span, access->class->layout.type,
                                                   value_none());
    NodeList arguments = read_arguments(pascal, object, symbol);
    Span span = pascal_since(pascal, access->first);
    const Member *method =
        pascal_ok(pascal) ? choose(pascal, access->class, name->key, arguments) : NULL;
    Node *builtin = NULL;
    if (!method && access->first == name && pascal->is_abc && pascal_ok(pascal))
        builtin = pascal_call_builtin(pascal, span, name->key,
                                      (NodeList){arguments.nodes + 1, arguments.count - 1});
    if (!method)
        return builtin ? builtin : no_match(pascal, span, access->class, name->text, arguments);
    if (!access->object && !method->is_static) {
        if (method->function)
            return need_object(pascal, access, name);
        return pascal_refuse_form(pascal, span, name->text);
    }
    if (method->is_static && access->object && access->object->kind != NODE_VARIABLE)
        return pascal_refuse_form(pascal, span, name->text);
    return call_method(pascal, span, method, arguments, access->is_inherited);
}

// Properties.

// Reads the property without `value`, and writes it with one.
static Node *use_accessor(Pascal *pascal, Span span, const Member *property, Node *object,
                          Node *value) {
    int side = value ? WRITER : READER;
    const Token *name = property->accessor_names[side];
    const Member *accessor = property->accessors[side];
    if (!name && !accessor)
        return pascal_error(pascal, span,
                            value ? tr(pascal->job, "the property %s can only be read")
                                  : tr(pascal->job, "the property %s can only be written"),
                            property->name->text);
    const Symbol *symbol = name ? pascal_find_member(property->owner, name->key) : NULL;
    const Member *named = symbol && symbol->kind == MEANS_MEMBER ? symbol->detail : NULL;
    if (named && named->kind == MEMBER_FIELD) {
        Node *field = pascal_field(pascal, span, object, (size_t)named->index);
        if (!pascal_same_type(field->type, property->type))
            return pascal_refuse_form(pascal, name->span, "property");
        return value ? pascal_store(pascal, field, value) : field;
    }
    NodeList arguments = value ? NODES(object, value) : NODES(object);
    if (named)
        accessor = choose(pascal, property->owner, name->key, arguments);
    if (!accessor || !accessor->function)
        return pascal_refuse_form(pascal, span, "property");
    return call_method(pascal, span, accessor, arguments, false);
}

// property: NAME ((":=" | "+=" | "-=" | "*=" | "/=") expression)?
static Node *use_property(Pascal *pascal, const Access *access, const Member *property) {
    Span span = pascal_since(pascal, access->first);
    Node *object = access->object;
    if (!pascal_at(pascal, ":= += -= *= /="))
        return use_accessor(pascal, span, property, object, NULL);
    const Token *sign = pascal_advance(pascal);
    pascal_expect_lambda(pascal, property->type);
    Node *value = pascal_expression(pascal);
    if (!token_is(sign, ":=")) {
        if (object->kind != NODE_VARIABLE || !pascal_is_simple(property->type))
            return pascal_refuse_form(pascal, sign->span, sign->text);
        Node *again = node_flag(pascal_read(pascal, span, object->variable), NODE_SYNTHETIC);
        Node *current =
            node_flag(use_accessor(pascal, span, property, again, NULL), NODE_SYNTHETIC);
        value = node_flag(
            pascal_binary(pascal, pascal_infix_named((char[]){*sign->key, 0}), current, value),
            NODE_SYNTHETIC);
    }
    Node *store =
        use_accessor(pascal, span, property, object, pascal_convert(pascal, value, property->type));
    return pascal_shown(store, pascal_since(pascal, access->first));
}

// Any member.

static Node *use_member(Pascal *pascal, const Access *access, const Token *name,
                        const Symbol *symbol) {
    const Type *type = access->class->layout.type;
    if (!symbol) {
        bool may_exist =
            pascal_derives(type, pascal_standard_class(pascal, "exception")) ||
            pascal_is_builtin(pascal, arena_format(pascal->program->arena, ".%s", name->key)) ||
            word_in(
                name->key,
                "gettype equals gethashcode referenceequals memberwiseclone deconstruct classtype classparent classnameis inheritsfrom instancesize unitname");
        if (may_exist)
            return pascal_refuse(
                pascal, name->span,
                arena_format(pascal->program->arena, "%s.%s", type->name, name->text));
        return pascal_error(pascal, name->span, tr(pascal->job, "the type %s has no member %s"),
                            type->name, name->text);
    }
    if (symbol->kind == MEANS_VARIABLE)
        return pascal_read(pascal, pascal_since(pascal, access->first), symbol->variable);
    if (symbol->kind != MEANS_MEMBER)
        return pascal_refuse_form(pascal, name->span, name->text);
    const Member *member = symbol->detail;
    if (member->kind == MEMBER_STANDARD && pascal_at(pascal, ":="))
        return pascal_refuse_form(pascal, name->span, name->text);
    if (member->kind >= MEMBER_METHOD)
        return use_method(pascal, access, name, symbol);
    if (!access->object)
        return need_object(pascal, access, name);
    if (member->kind == MEMBER_PROPERTY)
        return use_property(pascal, access, member);
    return pascal_field(pascal, pascal_since(pascal, access->first), access->object,
                        (size_t)member->index);
}

static Node *use_next(Pascal *pascal, const Access *access) {
    const Token *name = pascal_advance(pascal);
    return use_member(pascal, access, name, pascal_find_member(access->class, name->key));
}

Node *pascal_object_member(Pascal *pascal, const Token *first, Node *object) {
    return use_next(pascal, &(Access){first, pascal_class_of(object->type), object});
}

Node *pascal_class_member(Pascal *pascal, const Token *first, const Type *type) {
    return use_next(pascal, &(Access){first, pascal_class_of(type)});
}

Node *pascal_own_member(Pascal *pascal, const Token *name, const Symbol *symbol) {
    Variable *result = pascal_result_named(pascal, symbol);
    if (result)
        return pascal_read(pascal, name->span, result);
    const PascalClass *class =
        pascal->method ? pascal->method->owner : ((const Member *)symbol->detail)->owner;
    return use_member(pascal, &(Access){name, class, implied_self(pascal, name->span)}, name,
                      symbol);
}

// inherited: "inherited" (NAME arguments)?. Alone, it passes on the method's own name and
// arguments.
Node *pascal_inherited(Pascal *pascal, const Token *keyword) {
    const Member *own = pascal->method;
    Access access = {keyword, own->owner->parent, implied_self(pascal, keyword->span), true};
    if (pascal_peek(pascal, 0)->kind == TOKEN_NAME && !pascal_at_handlers(pascal))
        return use_next(pascal, &access);
    if (!access.object || pascal_at(pascal, "("))
        return pascal_refuse_form(pascal, keyword->span, keyword->key);
    NodeList arguments = {0};
    for (size_t i = 0; i < own->function->parameter_count; i++)
        pascal_append(pascal, &arguments,
                      node_flag(pascal_read(pascal, keyword->span, own->function->variables[i]),
                                NODE_SYNTHETIC));
    const Member *method =
        pascal_ok(pascal) ? choose(pascal, access.class, own->name->key, arguments) : NULL;
    if (!method)
        return pascal_refuse_form(pascal, keyword->span, keyword->key);
    return call_method(pascal, keyword->span, method, arguments, true);
}

Node *pascal_base_construction(Pascal *pascal, Span span) {
    NodeList arguments = NODES(implied_self(pascal, span));
    const Member *method = pascal_ok(pascal)
                               ? choose(pascal, pascal->method->owner->parent, "create", arguments)
                               : NULL;
    if (!method || !method->function)
        return NULL;
    return node_flag(call_method(pascal, span, method, arguments, true), NODE_SYNTHETIC);
}

// Types.

Node *pascal_object_cast(Pascal *pascal, Span span, Node *object, const Type *type,
                         const char *native) {
    if (type->variety != PASCAL_CLASS ||
        (object->type->variety != PASCAL_CLASS && object->type != &pascal_nil))
        return pascal_refuse(pascal, span,
                             arena_format(pascal->program->arena,
                                          tr(pascal->job, "converting %s to %s"),
                                          object->type->name, type->name));
    // The type of the second argument is the class that is asked about.
    Node *wanted = pascal_implied(pascal, span, type, value_none());
    return pascal_shown(pascal_helper(pascal, span, native,
                                      word_in(native, "#is") ? &pascal_boolean : type,
                                      NODES(object, wanted)),
                        span);
}

Node *pascal_type_test(Pascal *pascal, Node *object) {
    const Token *word = pascal_advance(pascal);
    const Type *type = pascal_type(pascal);
    Span span = {node_extent(object).start, parser_previous(&pascal->parser)->span.end};
    if (pascal_at(pascal, "("))
        return pascal_refuse_form(pascal, span, word->key);
    const char *as = pascal->is_abc ? "#as" : "#cast";
    return pascal_object_cast(pascal, span, object, type, token_is(word, "is") ? "#is" : as);
}
