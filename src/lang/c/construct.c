// Making values: by default, from a constructor's arguments, and from lists in braces.
#include "lang/c/grammar.h"
#include "lang/c/meaning.h"

static Value zero_value(const Type *type) {
    if (type == &c_greater) // an order is a bool that says whether it descends
        return value_bool(true);
    switch (type->kind) {
    case TYPE_BOOL: return value_bool(false);
    case TYPE_CHAR: return value_char(0);
    case TYPE_INTEGER: return type->variety == C_SIZE ? value_unsigned(0) : value_integer(0);
    case TYPE_REAL:
        if (type_is_extended(type))
            return value_extended_zero();
        return type->variety == C_FLOAT ? value_single(0) : value_real(0);
    default: return value_none();
    }
}

static Node *zero_of(Unit *unit, Span span, const Type *type) {
    return c_implied(unit, span, type, zero_value(type));
}

// Gives NODE_NEW the bounds of each dimension down to the last one of variable length.
static void add_bounds(Unit *unit, Node *node) {
    const Type *last = NULL;
    for (const Type *type = node->type; type->variety == C_ARRAY; type = type->element)
        if (type->detail)
            last = type;
    for (const Type *type = node->type; last && type != last->element; type = type->element) {
        Node *high = c_implied(unit, node->span, &c_long, value_integer(type->high));
        if (type->detail)
            high = c_helper(unit, node->span, "__last_index", &c_long,
                            NODES(c_read(unit, node->span, (Variable *)type->detail)));
        c_append(unit, &node->items, zero_of(unit, node->span, &c_long));
        c_append(unit, &node->items, high);
    }
}

static const Record *record_within(const Type *type) {
    while (type->variety == C_ARRAY || type->variety == C_FIXED_ARRAY)
        type = type->element;
    return type->variety == C_STRUCT ? type->detail : NULL;
}

void c_check_complete(Unit *unit, Span span, const Type *type) {
    const Record *record = record_within(type);
    if (record && !record->is_complete)
        c_error(unit, span, tr(unit->job, "the type %s is not fully defined yet"),
                record->type->name);
}

static void check_default(Unit *unit, Span span, const Type *type) {
    const Record *record = record_within(type);
    c_check_complete(unit, span, type);
    if (record && record->has_constructors && !record->type->initial)
        c_no_match(unit, span, record->type->name, NO_NODES);
}

Node *c_default(Unit *unit, Span span, const Type *type, bool is_zeroed) {
    if (type->variety == C_VOID || type->variety == C_DEDUCED)
        return c_error(unit, span, tr(unit->job, "a variable of the type %s cannot be made here"),
                       type->name);
    if (type->variety == C_STREAM)
        return c_helper(unit, span, "__stream", type, NO_NODES);
    if (type->variety == C_ORDER)
        return zero_of(unit, span, type);
    if (type->kind != TYPE_ARRAY && type->kind != TYPE_RECORD && !c_is_container(type))
        return is_zeroed ? zero_of(unit, span, type) : NULL;
    check_default(unit, span, type);
    Node *node = node_flag(c_node(unit, NODE_NEW, span, type),
                           NODE_SYNTHETIC | (is_zeroed ? NODE_ZEROED : 0));
    add_bounds(unit, node);
    return node;
}

Node *c_prototype(Unit *unit, Span span, const Type *type) {
    if (type->variety == C_STRUCT && ((const Record *)type->detail)->counts_instances)
        return c_refuse(unit, span,
                        tr(unit->job, "a container of objects whose constructor has side effects"));
    return c_default(unit, span, type, true);
}

// The items of a list in braces that are still to be used.
typedef struct {
    Node *braces;
    size_t next;
} Supply;

static bool is_aggregate(const Type *type) {
    if (type->variety == C_STRUCT)
        return !((const Record *)type->detail)->has_constructors;
    return type->variety == C_ARRAY || type->variety == C_FIXED_ARRAY;
}

static Node *fill_aggregate(Unit *unit, Supply *supply, const Type *type);

// Inner braces may be left out: int m[2][2] = {1, 2, 3, 4}.
static Node *take(Unit *unit, Supply *supply, const Type *type) {
    Node *item = supply->braces->items.nodes[supply->next];
    bool is_whole = item->type->variety == C_BRACES || c_same_type(item->type, type) ||
                    (item->type->variety == C_LITERAL && c_is_chars(type));
    if (is_aggregate(type) && !is_whole && c_enter(unit)) {
        size_t before = supply->next;
        Node *part = node_flag(fill_aggregate(unit, supply, type), NODE_SYNTHETIC);
        parser_leave(&unit->parser);
        if (supply->next > before)
            return part;
    }
    supply->next++;
    if (type->variety == C_ARRAY)
        return c_construct(unit, item->span, type, NODES(item));
    return c_owned(unit, item, type);
}

static Node *array_from(Unit *unit, Span span, const Type *type, NodeList items) {
    if (!type->has_bounds && !type->detail)
        type = c_array_of(unit->program, C_ARRAY, type->element, (int64_t)items.count);
    Node *list = c_group(unit, NODE_LIST, span, type, items);
    if (type->has_bounds && (int64_t)items.count == type->high + 1)
        return list;
    Node *array = c_shown(c_default(unit, span, type, true), span);
    array->right = items.count ? node_flag(list, NODE_SYNTHETIC) : NULL;
    return array;
}

static Node *fill_aggregate(Unit *unit, Supply *supply, const Type *type) {
    Span span = supply->braces->span;
    size_t count = supply->braces->items.count;
    NodeList items = {0};
    if (type->variety != C_STRUCT) {
        while (c_ok(unit) && supply->next < count &&
               (!type->has_bounds || (int64_t)items.count <= type->high))
            c_append(unit, &items, take(unit, supply, type->element));
        return array_from(unit, span, type, items);
    }
    const Declarators *fields = &((const Record *)type->detail)->fields;
    for (size_t i = 0; i < fields->count; i++) {
        const Declarator *field = &fields->items[i];
        if (supply->next < count)
            c_append(unit, &items, take(unit, supply, field->type));
        else if (field->fallback)
            c_append(unit, &items,
                     node_flag(c_named_value(unit, span, field->fallback), NODE_SYNTHETIC));
        else
            c_append(unit, &items, c_default(unit, span, field->type, true));
    }
    return c_group(unit, NODE_TUPLE, span, type, items);
}

// char word[10] = "text"
static Node *chars_from(Unit *unit, Node *literal, const Type *type) {
    int64_t length = (int64_t)literal->index;
    if (!type->has_bounds && !type->detail)
        type = c_array_of(unit->program, C_ARRAY, type->element, length + 1);
    if (type->has_bounds && length + unit->is_cpp > type->high + 1) {
        c_error(unit, literal->span, tr(unit->job, "this string does not fit in the array"));
        advise(unit->job, tr(unit->job, "It needs %zu places, with the zero at its end."),
               literal->index + 1);
    }
    return c_helper(unit, literal->span, "__fill_chars", type,
                    NODES(c_default(unit, literal->span, type, true), literal));
}

static Node *container_from(Unit *unit, Node *braces, const Type *type) {
    const Type *item = c_item_of(unit->program, type);
    bool is_plain = type->kind == TYPE_ARRAY;
    Node *list = c_node(unit, NODE_LIST, braces->span, is_plain ? type : c_vector_of(unit, item));
    for (size_t i = 0; i < braces->items.count; i++)
        c_append(unit, &list->items, c_owned(unit, braces->items.nodes[i], item));
    if (is_plain)
        return list;
    return c_helper(unit, braces->span, c_is_tree(type) ? "__collect_tree" : "__collect", type,
                    NODES(c_default(unit, braces->span, type, true), list));
}

Node *c_from_braces(Unit *unit, Node *braces, const Type *type) {
    NodeList items = braces->items;
    Node *only = items.count == 1 ? items.nodes[0] : NULL;
    if (only &&
        (c_same_type(only->type, type) || (only->type->variety == C_LITERAL && c_is_chars(type))))
        return c_construct(unit, braces->span, type, items);
    if (only && type->variety == C_FIXED_ARRAY && only->type->variety == C_BRACES &&
        only->items.count > 1 && c_rank(unit, only, type) < RANK_NONE)
        return c_from_braces(unit, only, type);
    if (is_aggregate(type)) {
        Supply supply = {braces, 0};
        Node *value = fill_aggregate(unit, &supply, type);
        if (supply.next < items.count) {
            c_error(unit, items.nodes[supply.next]->span,
                    tr(unit->job, "there are more values than places for them"));
            advise(unit->job, tr(unit->job, "Remove the extra values, or declare more places."));
        }
        return value;
    }
    bool takes_list = c_is_indexed(type) || c_is_tree(type);
    if (takes_list && items.count && (c_rank(unit, braces, type) < RANK_NONE || items.count > 2))
        return container_from(unit, braces, type);
    return c_construct(unit, braces->span, type, items);
}

static Node *construct_record(Unit *unit, Span span, const Type *type, NodeList arguments) {
    const Record *record = type->detail;
    Routine *routine = c_resolve(unit, scope_find_here(record->scope, "()"), arguments);
    if (routine)
        return c_call(unit, span, routine, NULL, arguments);
    return c_no_match(unit, span, type->name, arguments);
}

static Node *construct_library(Unit *unit, Span span, const Type *type, NodeList arguments) {
    NodeList all = {0};
    // The comparator is known from the type.
    if (type->variety == C_HEAP && arguments.count == 1 &&
        c_same_type(arguments.nodes[0]->type, type->detail))
        return c_default(unit, span, type, true);
    c_append(unit, &all, c_default(unit, span, type, true));
    for (size_t i = 0; i < arguments.count; i++)
        c_append(unit, &all, arguments.nodes[i]);
    Node *node = c_call_builtin(unit, span, "()", type, all);
    if (node)
        return node;
    return c_refuse(
        unit, span,
        arena_format(unit->program->arena, tr(unit->job, "this way of making a %s"), type->name));
}

Node *c_construct(Unit *unit, Span span, const Type *type, NodeList arguments) {
    Node *only = arguments.count == 1 ? arguments.nodes[0] : NULL;
    if (!c_ok(unit))
        return c_broken_node(unit);
    if (arguments.count == 0)
        return c_default(unit, span, type, true);
    if (only && type->variety == C_ARRAY && only->type->variety != C_BRACES) {
        if (only->kind == NODE_STRING && c_is_chars(type))
            return chars_from(unit, only, type);
        c_error(unit, only->span, tr(unit->job, "an array takes its values from a list in braces"));
        advise(unit->job, tr(unit->job, "For example: int a[3] = {1, 2, 3};"));
        return only;
    }
    if (only && (c_same_type(only->type, type) ||
                 (type->variety != C_STRUCT && type->variety != C_STREAM &&
                  c_rank(unit, only, type) < RANK_NONE) ||
                 type->variety == C_ARRAY))
        return c_owned(unit, only, type);
    if (type->variety == C_STRUCT)
        return construct_record(unit, span, type, arguments);
    if (type->variety == C_TUPLE && arguments.count == type->field_count) {
        Node *tuple = c_node(unit, NODE_TUPLE, span, type);
        for (size_t i = 0; i < arguments.count; i++)
            c_append(unit, &tuple->items, c_owned(unit, arguments.nodes[i], type->fields[i].type));
        bool is_braced = unit->program->source->text[span.start] == '{';
        return is_braced ? tuple : c_sequenced(unit, tuple, arguments);
    }
    if (c_is_container(type) || type->variety == C_STREAM)
        return construct_library(unit, span, type, arguments);
    return only ? c_owned(unit, only, type) : c_no_match(unit, span, type->name, arguments);
}
