// Literals, names, members and the things in brackets.
#include <stdlib.h>
#include <string.h>

#include "core/unicode.h"
#include "lang/pascal/checker.h"
#include "lang/pascal/class.h"
#include "lang/runtime/extended.h"

static Node *literal(Pascal *pascal, Span span, const Type *type, Value value) {
    return pascal_sure(pascal, node_constant(pascal->program, span, type, value));
}

// Free Pascal makes a real literal a single if that holds it exactly, and otherwise an extended.
static Node *real_literal(Pascal *pascal, const Token *token) {
    if (pascal->is_abc)
        return literal(pascal, token->span, pascal->real, value_real(token->real));
    Value exact = extended_parse(token->text);
    Value single = value_single(extended_to_real(exact, true));
    if (!extended_is_finite(exact))
        return pascal_error(pascal, token->span,
                            tr(pascal->job, "overflow: the result is too large for a real number"));
    if (extended_compare(exact, single) == 0)
        return literal(pascal, token->span, &pascal_single, single);
    return literal(pascal, token->span, &pascal_extended, exact);
}

static Node *integer_literal(Pascal *pascal, const Token *token) {
    if (word_in(token->suffix, "bi")) {
        Node *big = pascal_node(pascal, NODE_BIG, token->span, &pascal_big, NO_NODES);
        big->text = token->text;
        big->index = (size_t)token->base;
        return big;
    }
    if (token->is_huge)
        return pascal_error(pascal, token->span,
                            tr(pascal->job, "this number does not fit in 64 bits"));
    if (token->integer > INT64_MAX)
        return literal(pascal, token->span, &pascal_qword, value_unsigned(token->integer));
    return literal(pascal, token->span,
                   token->integer > INT32_MAX ? &pascal_int64 : &pascal_longint,
                   value_integer((int64_t)token->integer));
}

// text: (STRING | "#" INTEGER)+, with no blanks between
static Node *text_literal(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 0);
    Text text = {.job = pascal->job};
    do {
        bool is_code = pascal_accept(pascal, "#");
        const Token *token = pascal_advance(pascal);
        if (is_code && token->kind == TOKEN_INTEGER && token->integer >= 0xD800 &&
            token->integer <= 0xFFFF)
            pascal_refuse(pascal, token->span,
                          arena_format(pascal->program->arena, "#%s", token->text));
        if (is_code && (token->kind != TOKEN_INTEGER || token->integer >= 0xD800))
            pascal_error(pascal, token->span,
                         tr(pascal->job, "# needs the code of a character after it"));
        if (is_code)
            text_add_character(&text, (uint32_t)token->integer % 0xD800);
        else
            text_add_bytes(&text, token->text, token->length);
    } while (pascal_ok(pascal) && !pascal_peek(pascal, 0)->after_blank &&
             (pascal_at(pascal, "#") || pascal_peek(pascal, 0)->kind == TOKEN_STRING));
    const char *next = text_string(&text);
    Span span = pascal_since(pascal, first);
    Node *node =
        utf8_count(next, text.length) == 1
            ? literal(pascal, span, &pascal_char, value_char(utf8_next(&next, next + text.length)))
            : node_string(pascal->program, span, &pascal_string, next, text.length);
    text_free(&text);
    return pascal_sure(pascal, node);
}

static const Type *item_type(Pascal *pascal, const Type *so_far, Node *item) {
    const Type *common = so_far == &pascal_void || pascal_same_type(so_far, item->type)
                             ? item->type
                             : pascal_common(pascal, &(Node){NODE_CURRENT, .type = so_far}, item);
    return common ? common : pascal_convert(pascal, item, so_far)->type;
}

// set: "[" (sum (".." sum)? ("," …)*)? "]". One without intervals, marked by its text, can also
// serve as an array.
static Node *set_literal(Pascal *pascal) {
    const Token *opener = pascal_advance(pascal);
    const Type *element = &pascal_void;
    NodeList items = {0};
    bool has_interval = false;
    for (bool more = !pascal_at(pascal, "]"); more; more = pascal_accept(pascal, ",")) {
        Node *item = pascal_sum(pascal);
        element = item_type(pascal, element, item);
        if (pascal_accept(pascal, "..")) {
            Node *last = pascal_convert(pascal, pascal_sum(pascal),
                                        pascal_is_ordinal(element) ? element : &pascal_int64);
            item = pascal_helper(pascal, node_between(item, last), "#interval", &pascal_void,
                                 NODES(item, last));
            has_interval = true;
        }
        pascal_append(pascal, &items, item);
    }
    parser_close(&pascal->parser, "]", opener);
    Span span = pascal_since(pascal, opener);
    Node *node = pascal_helper(pascal, span, "#set",
                               pascal_collection(pascal->program, PASCAL_SET, element), items);
    node->text = has_interval ? NULL : "[]";
    return pascal_shown(node, span);
}

// bracketed: "(" expression ("," expression)* ")"
static Node *bracketed(Pascal *pascal) {
    const Token *opener = pascal_peek(pascal, 0);
    NodeList parts = pascal_arguments(pascal);
    Span span = pascal_since(pascal, opener);
    if (parts.count == 1)
        return node_bracket(parts.nodes[0], span);
    if (parts.count == 0 || !pascal->is_abc) {
        pascal_error(pascal, span, tr(pascal->job, "brackets hold exactly one expression"));
        advise(pascal->job, tr(pascal->job, "Write a fraction with a point: 2.5."));
    }
    const Type **types = arena_alloc_array(pascal->program->arena, parts.count + 1, sizeof *types);
    for (size_t i = 0; types && i < parts.count; i++) {
        types[i] = parts.nodes[i]->type;
        parts.nodes[i] = pascal_sure(pascal, node_copy(pascal->program, parts.nodes[i]));
    }
    return pascal_node(pascal, NODE_TUPLE, span,
                       types ? pascal_tuple(pascal->program, types, parts.count) : &pascal_void,
                       parts);
}

// array: "|" sum ("," sum)* "|"
static Node *array_literal(Pascal *pascal) {
    const Token *opener = pascal_advance(pascal);
    NodeList items = {0};
    do
        pascal_append(pascal, &items, pascal_expression(pascal));
    while (pascal_accept(pascal, ","));
    pascal_expect(pascal, "|");
    Span span = pascal_since(pascal, opener);
    Node *array = pascal_call_intrinsic(pascal, span, "|", items);
    return array ? array : pascal_refuse_form(pascal, span, "|…|");
}

// new: "new" type ("[" expression ("," expression)? "]" arguments? | arguments)
static Node *allocation(Pascal *pascal, const Token *keyword) {
    const Type *type = pascal_find_type(pascal, pascal_peek(pascal, 0));
    if (type && token_is(pascal_peek(pascal, 1), "["))
        pascal_advance(pascal);
    else
        type = pascal_type(pascal);
    if (type->variety == PASCAL_CLASS && !pascal_at(pascal, "["))
        return pascal_construct(pascal, keyword, type, "create");
    NodeList sizes = {0};
    if (pascal_at(pascal, "[") && token_is(pascal_peek(pascal, 1), "]"))
        return pascal_refuse_form(pascal, keyword->span, keyword->text);
    if (pascal_accept(pascal, "[")) {
        do
            pascal_append(pascal, &sizes, pascal_expression_of(pascal, &pascal_int64));
        while (pascal_accept(pascal, ","));
        pascal_expect(pascal, "]");
    }
    NodeList items = pascal_arguments(pascal);
    Span span = pascal_since(pascal, keyword);
    int64_t size;
    if (sizes.count == 1 && items.count > 0 && node_fold(sizes.nodes[0], &size) &&
        (uint64_t)size != items.count)
        return pascal_error(
            pascal, span,
            tr(pascal->job, "the number of values, %zu, is not the number of places, %llu"),
            items.count, (unsigned long long)size);
    if (sizes.count == 1 && items.count > 0)
        return pascal_convert(pascal, pascal_node(pascal, NODE_LIST, span, &pascal_void, items),
                              pascal_collection(pascal->program, PASCAL_ARRAY, type));
    if (sizes.count > 0 && sizes.count <= 2 && items.count == 0)
        return pascal_shown(
            pascal_helper(pascal, span, "#new",
                          pascal_collection(pascal->program,
                                            sizes.count == 1 ? PASCAL_ARRAY : PASCAL_MATRIX, type),
                          sizes),
            span);
    if (type->variety == PASCAL_DICTIONARY && sizes.count + items.count == 0)
        return pascal_shown(pascal_helper(pascal, span, "#dictionary", type, NO_NODES), span);
    if (type == &pascal_builder && sizes.count == 0 &&
        (items.count == 0 || (items.count == 1 && pascal_is_text(items.nodes[0]->type))))
        return pascal_shown(pascal_helper(pascal, span, "#builder", type, items), span);
    bool is_filled = type->variety != PASCAL_DICTIONARY && items.count == 1 &&
                     pascal_has_items(items.nodes[0]->type) && pascal_has_items(type) &&
                     pascal_same_type(items.nodes[0]->type->element, type->element);
    if (sizes.count > 0 || !pascal_has_items(type) || type->variety < PASCAL_LIST ||
        (items.count > 0 && !is_filled))
        return pascal_refuse(pascal, span,
                             arena_format(pascal->program->arena,
                                          tr(pascal->job, "this way of making a %s"), type->name));
    if (is_filled)
        items.nodes[0] = pascal_drained(pascal, pascal_in_order(pascal, items.nodes[0]));
    return pascal_shown(pascal_helper(pascal, span,
                                      type->variety == PASCAL_HASH_SET ? "#hash set" : "#items",
                                      type, items),
                        span);
}

Node *pascal_field(Pascal *pascal, Span span, Node *record, size_t index) {
    return pascal_sure(
        pascal, pascal_ok(pascal) ? record_select(pascal->program, span, record, index) : NULL);
}

static Node *select_field(Pascal *pascal, Span span, Node *record, const Token *name) {
    size_t part = strncmp(name->key, "item", 4) == 0 ? strtoul(name->key + 4, NULL, 10) : 0;
    if (record->type->variety == PASCAL_TUPLE && part > 0 && part <= record->type->field_count)
        return pascal_field(pascal, span, record, part - 1);
    return record_select_named(pascal->program, span, record, name->key);
}

// member: NAME arguments
Node *pascal_member(Pascal *pascal, const Token *first, Node *object) {
    if (object->type->variety == PASCAL_CLASS)
        return pascal_object_member(pascal, first, object);
    const Token *name = pascal_advance(pascal);
    const Type *type = object->type;
    Node *node = select_field(pascal, pascal_since(pascal, first), object, name);
    const char *method = arena_format(pascal->program->arena, ".%s", name->key);
    if (node)
        return node;
    if (!pascal->is_abc || (type->variety == PASCAL_RECORD && !pascal_is_builtin(pascal, method)))
        return pascal_error(pascal, name->span, tr(pascal->job, "the type %s has no member %s"),
                            type->name, name->text);
    if (!pascal_is_builtin(pascal, method))
        return pascal_refuse(pascal, name->span,
                             arena_format(pascal->program->arena, "%s.%s", type->name, name->text));
    pascal->lambda[0] = pascal_has_items(type) ? type->element : NULL;
    pascal->lambda[1] = word_in(name->key, "aggregate sort") ? pascal->lambda[0] : pascal->integer;
    NodeList written = pascal_arguments(pascal);
    NodeList arguments = {0};
    pascal_append(pascal, &arguments, object);
    for (size_t i = 0; i < written.count; i++)
        pascal_append(pascal, &arguments, written.nodes[i]);
    node = pascal_call_builtin(pascal, pascal_since(pascal, first), method, arguments);
    return node ? node : pascal_refuse_form(pascal, name->span, name->text);
}

// typed: TYPE ("(" expression ")" | "." NAME arguments)
static Node *typed_value(Pascal *pascal, const Token *name, const Type *type) {
    if (pascal_at(pascal, "(")) {
        Node *operand = bracketed(pascal);
        if (type->variety == PASCAL_CLASS)
            return pascal_object_cast(pascal, pascal_since(pascal, name), operand, type, "#cast");
        return pascal_cast(pascal, pascal_since(pascal, name), operand, type);
    }
    if (type->variety == PASCAL_CLASS && pascal_accept(pascal, "."))
        return pascal_class_member(pascal, name, type);
    if (!pascal_accept(pascal, "."))
        return pascal_error(pascal, name->span, tr(pascal->job, "%s is a type, not a value"),
                            name->text);
    Token member = *pascal_advance(pascal);
    member.span = pascal_since(pascal, name);
    if (pascal_is_ordinal(type) && type != &pascal_big && word_in(member.key, "maxvalue minvalue"))
        return pascal_sure(
            pascal, pascal_call_intrinsic(
                        pascal, member.span, word_in(member.key, "maxvalue") ? "high" : "low",
                        NODES(pascal_implied(pascal, name->span, type, value_none()))));
    member.key = arena_format(pascal->program->arena, "%s.%s", name->key, member.key);
    member.text =
        arena_string(pascal->program->arena, pascal->program->source->text + member.span.start,
                     member.span.end - member.span.start);
    return pascal_library_name(pascal, &member);
}

static Node *named(Pascal *pascal) {
    const Token *name = pascal_advance(pascal);
    if (pascal->uses_school && token_is(name, "school") && !pascal_lookup(pascal, name) &&
        pascal_accept(pascal, "."))
        return pascal_library_name(pascal, pascal_name(pascal));
    const Symbol *symbol = pascal_lookup(pascal, name);
    const Type *type = pascal_find_type(pascal, name);
    if (type)
        return typed_value(pascal, name, type);
    if (!symbol && token_is(name, "inherited") && pascal->method)
        return pascal_inherited(pascal, name);
    if (symbol && symbol->kind == MEANS_MEMBER)
        return pascal_own_member(pascal, name, symbol);
    if (!symbol) {
        if (pascal->is_abc && token_is(name, "new") && !pascal_at(pascal, "("))
            return allocation(pascal, name);
        return pascal_library_name(pascal, name);
    }
    switch (symbol->kind) {
    case MEANS_ROUTINE: return pascal_call(pascal, name, symbol);
    case MEANS_LABEL:
        return pascal_shown(pascal_implied(pascal, name->span, symbol->type,
                                           ((const Node *)symbol->detail)->constant),
                            name->span);
    case MEANS_FIELD:
        return pascal_sure(pascal,
                           select_field(pascal, name->span,
                                        pascal_read(pascal, name->span, symbol->variable), name));
    default: return pascal_read(pascal, name->span, symbol->variable);
    }
}

// primary: NUMBER | text | "$" STRING | "nil" | bracketed | set | array | new | NAME …
Node *pascal_primary(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 0);
    if (first->kind == TOKEN_INTEGER)
        return integer_literal(pascal, pascal_advance(pascal));
    if (first->kind == TOKEN_REAL)
        return real_literal(pascal, pascal_advance(pascal));
    if (first->kind == TOKEN_STRING && first->quote == '"') {
        pascal_error(pascal, first->span,
                     tr(pascal->job, "Pascal does not put text in double quotes"));
        advise(pascal->job, tr(pascal->job, "Use single ones: 'text'."));
    }
    if (first->kind == TOKEN_STRING || pascal_at(pascal, "#"))
        return text_literal(pascal);
    if (first->kind == TOKEN_NAME)
        return named(pascal);
    if (pascal_peek(pascal, 1)->kind == TOKEN_STRING && pascal_accept(pascal, "$"))
        return pascal_interpolation(pascal, pascal_advance(pascal));
    if (pascal_accept(pascal, "nil"))
        return literal(pascal, first->span, &pascal_nil, value_none());
    if (pascal_at(pascal, "("))
        return bracketed(pascal);
    if (pascal_at(pascal, "["))
        return set_literal(pascal);
    if (pascal->is_abc && pascal_at(pascal, "procedure function"))
        return pascal_refuse(pascal, first->span,
                             tr(pascal->job, "a lambda that starts with procedure or function"));
    if (pascal_at(pascal, "|"))
        return array_literal(pascal);
    parser_expected(&pascal->parser, tr(pascal->job, "an expression"));
    return pascal_sure(pascal, NULL);
}
