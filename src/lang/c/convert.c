// Implicit and explicit conversions, and the passing of arguments.
#include "lang/c/meaning.h"

// The steps between char and the other numbers, and an int that warns when a value does not fit.
static const Type SIGNED_BYTE = {
    .kind = TYPE_INTEGER, .name = "char", .variety = C_SHORT, .bits = 8};
static const Type UNSIGNED_BYTE = {
    .kind = TYPE_INTEGER, .name = "char", .variety = C_SHORT, .bits = 8, .is_unsigned = true};
static const Type NARROWED_INT = {
    .kind = TYPE_INTEGER, .name = "int", .variety = C_INT, .bits = 32, .overflow = OVERFLOW_WARN};

static Node *wrapping(Unit *unit, Node *value, const Type *type) {
    return node_flag(c_wrap(unit, NODE_CONVERT, type, value), NODE_CAST);
}

static Node *convert_number(Unit *unit, Node *value, const Type *type, bool is_explicit) {
    const Type *from = value->type;
    if (from->variety == type->variety)
        return value;
    if (type->variety == C_BOOL)
        return c_wrap(unit, NODE_CONVERT, type, value);
    if (from->variety == C_CHAR && type->kind != TYPE_CHAR)
        value = wrapping(unit, value, &SIGNED_BYTE);
    // A real that is out of an integer type's range is undefined, whereas an integer wraps.
    if (c_is_real(from) && c_is_whole(type)) {
        if (type->variety == C_SIZE)
            return c_helper(unit, node_extent(value), "__truncate", type, NODES(value));
        value = c_wrap(unit, NODE_CONVERT, type->variety <= C_INT ? &c_int : &c_long, value);
        if (value->type->variety == type->variety)
            return value;
    }
    if (type->kind == TYPE_CHAR)
        value = wrapping(unit, value, &UNSIGNED_BYTE);
    if (!is_explicit && from->variety == C_LONG && type->variety == C_INT)
        return c_wrap(unit, NODE_CONVERT, &NARROWED_INT, value);
    return wrapping(unit, value, type);
}

static bool is_null(const Node *value) {
    Value constant;
    if (value->type->variety == C_NULL)
        return true;
    return c_is_whole(value->type) && c_fold(value, &constant) && constant.integer == 0;
}

static int worse(int left, int right) {
    return left > right ? left : right;
}

static int rank_of_type(Unit *unit, const Type *from, const Type *type) {
    return c_rank(unit, &(Node){.kind = NODE_CURRENT, .type = from}, type);
}

static int rank_of_braces(Unit *unit, const Node *braces, const Type *type) {
    const NodeList *items = &braces->items;
    int rank = RANK_PROMOTION;
    if (type->variety == C_TUPLE && items->count == type->field_count) {
        for (size_t i = 0; i < items->count; i++)
            rank = worse(rank, c_rank(unit, items->nodes[i], type->fields[i].type));
        return rank;
    }
    if (c_is_container(type) || type->variety == C_ARRAY) {
        const Type *item = c_item_of(unit->program, type);
        for (size_t i = 0; i < items->count; i++)
            rank = worse(rank, c_rank(unit, items->nodes[i], item));
        return rank;
    }
    if (type->variety == C_STRUCT || items->count == 0)
        return RANK_CONSTRUCTION;
    return items->count == 1 ? c_rank(unit, items->nodes[0], type) : RANK_NONE;
}

// Whether a constructor takes just this value, without another constructor's help.
static bool is_constructible(Unit *unit, const Node *value, const Record *record) {
    for (const Symbol *symbol = scope_find_here(record->scope, "()"); symbol;
         symbol = symbol->shadowed) {
        const Declarators *parameters = &((const Routine *)symbol->detail)->parameters;
        if (parameters->count == 0 || (parameters->count > 1 && !parameters->items[1].fallback))
            continue;
        const Type *type = parameters->items[0].type;
        if (type->variety != C_STRUCT ? c_rank(unit, value, type) < RANK_NONE
                                      : c_same_type(value->type, type))
            return true;
    }
    return false;
}

static int rank_of_pointer(const Node *value, const Type *type) {
    const Type *from = value->type;
    bool loses_type =
        type->variety == C_POINTER && type->element->variety == C_VOID && c_is_address(from);
    if (is_null(value) || from->variety == C_MEMORY || loses_type)
        return RANK_CONVERSION;
    if (type->variety == C_POINTER && (c_is_address(from) || from->variety == C_LITERAL) &&
        c_same_type(from->element, type->element))
        return RANK_EXACT;
    return RANK_NONE;
}

int c_rank(Unit *unit, const Node *value, const Type *type) {
    const Type *from = value->type;
    if (!c_ok(unit) || c_same_type(from, type))
        return RANK_EXACT;
    if (from->variety == C_BRACES)
        return rank_of_braces(unit, value, type);
    if (c_is_number(from) && c_is_number(type)) {
        bool is_promotion =
            type->variety == (from->variety == C_FLOAT ? C_DOUBLE : c_promoted(from)->variety);
        return is_promotion ? RANK_PROMOTION : RANK_CONVERSION;
    }
    switch (type->variety) {
    case C_BOOL:
        return from->kind == TYPE_POINTER || c_is_address(from) || c_is_chars(from) ||
                       from->variety == C_STREAM
                   ? RANK_CONVERSION
                   : RANK_NONE;
    case C_POINTER:
    case C_FILE: return rank_of_pointer(value, type);
    case C_STRING: return c_is_chars(from) ? RANK_CONSTRUCTION : RANK_NONE;
    case C_STRUCT:
        if (is_constructible(unit, value, type->detail))
            return RANK_CONSTRUCTION;
        return RANK_NONE;
    case C_TUPLE:
        if (from->variety != C_TUPLE || from->field_count != type->field_count)
            return RANK_NONE;
        for (size_t i = 0; i < type->field_count; i++)
            if (rank_of_type(unit, from->fields[i].type, type->fields[i].type) == RANK_NONE)
                return RANK_NONE;
        return RANK_CONSTRUCTION;
    default: return RANK_NONE;
    }
}

static Node *convert_tuple(Unit *unit, Node *value, const Type *type) {
    NodeList steps = {0};
    Span span = node_extent(value);
    Node *tuple = node_flag(c_node(unit, NODE_TUPLE, span, type), NODE_SYNTHETIC);
    Node *whole = c_hold(unit, &steps, value);
    for (size_t i = 0; i < type->field_count; i++) {
        Node *part = node_flag(c_field(unit, span, whole, i), NODE_SYNTHETIC);
        c_append(unit, &tuple->items, c_owned(unit, part, type->fields[i].type));
    }
    return c_after(unit, steps, tuple);
}

// malloc's result: its items are the size in bytes and, for realloc, the old block.
static Node *allocate(Unit *unit, Node *request, const Type *type) {
    uint64_t size = type->variety == C_POINTER ? c_size_of(type->element) : 0;
    if (!size)
        return c_refuse(unit, request->span, "void*");
    Node *node = c_helper(unit, request->span, "__allocate", type, request->items);
    c_append(unit, &node->items,
             c_implied(unit, request->span, &c_bool, value_bool(request->flags & NODE_ZEROED)));
    return node;
}

static Node *mismatch(Unit *unit, const Node *value, const Type *type) {
    const Type *from = value->type;
    Span span = node_extent(value);
    if (from->variety == C_VOID)
        return c_error(unit, span, tr(unit->job, "this gives no value, but %s is needed"),
                       type->name);
    if (type->variety == C_FUNCTION ||
        (type->variety == C_POINTER && type->element->variety == C_VOID) ||
        (!unit->is_cpp && (from->kind == TYPE_POINTER || type->kind == TYPE_POINTER)))
        return c_refuse(unit, span,
                        arena_format(unit->program->arena, tr(unit->job, "converting %s to %s"),
                                     from->name, type->name));
    c_error(unit, span, tr(unit->job, "this has the type %s, but %s is needed"), from->name,
            type->name);
    if ((from->variety == C_LITERAL && type->kind == TYPE_CHAR) ||
        (from->kind == TYPE_CHAR && type->variety == C_STRING))
        advise(unit->job,
               tr(unit->job,
                  "One character goes in single quotes, 'a', and a string in double ones, \"a\"."));
    return c_broken_node(unit);
}

Node *c_convert(Unit *unit, Node *value, const Type *type) {
    const Type *from = value->type;
    Span span = node_extent(value);
    if (!c_ok(unit))
        return c_broken_node(unit);
    if (from->variety == C_BRACES)
        return c_from_braces(unit, value, type);
    if (c_same_type(from, type))
        return value;
    if (c_rank(unit, value, type) == RANK_NONE)
        return mismatch(unit, value, type);
    if (c_is_number(from) && c_is_number(type))
        return convert_number(unit, value, type, false);
    switch (type->variety) {
    case C_BOOL:
        c_mark_checked(unit, value);
        return c_helper(unit, span, from->variety == C_STREAM ? "__is_sound" : "__is_set", type,
                        NODES(c_decay(unit, value)));
    case C_STRING:
        if (from->variety == C_LITERAL)
            return c_wrap(unit, NODE_CONVERT, type, value);
        return c_helper(unit, span, "__string_at", type, NODES(c_decay(unit, value)));
    case C_STRUCT: return node_flag(c_construct(unit, span, type, NODES(value)), NODE_SYNTHETIC);
    case C_TUPLE: return convert_tuple(unit, value, type);
    default:
        if (from->variety == C_MEMORY)
            return allocate(unit, value, type);
        if (is_null(value))
            return c_implied(unit, span, type, value_none());
        return c_decay(unit, value);
    }
}

static bool is_fresh(const Node *value) {
    switch (value->kind) {
    case NODE_SEQUENCE: return is_fresh(value->right);
    case NODE_CALL:
    case NODE_NATIVE:
    case NODE_LIST:
    case NODE_TUPLE:
    case NODE_NEW:
    case NODE_COPY:
    case NODE_BINARY: return !(value->flags & C_SHARED);
    default: return value->flags & C_MOVED;
    }
}

Node *c_owned(Unit *unit, Node *value, const Type *type) {
    value = c_convert(unit, value, type);
    bool has_storage =
        c_is_container(type) || type->kind == TYPE_RECORD || type->kind == TYPE_ARRAY;
    if (c_ok(unit) && has_storage && !is_fresh(value))
        return c_wrap(unit, NODE_COPY, type, value);
    return value;
}

Node *c_cast(Unit *unit, Span span, Node *value, const Type *type) {
    if (type->variety == C_VOID) {
        Node *sequence = c_group(unit, NODE_SEQUENCE, span, type, NODES(value));
        sequence->right = c_implied(unit, span, type, value_none());
        return sequence;
    }
    if (value->type->variety == C_POINTER && value->type->element->variety == C_VOID &&
        type->variety == C_POINTER)
        return c_shown(c_helper(unit, span, "__typed", type, NODES(value)), span);
    Node *result;
    if (c_is_number(value->type) && c_is_number(type))
        result = convert_number(unit, value, type, true);
    else if ((type->kind == TYPE_POINTER || value->type->kind == TYPE_POINTER) &&
             c_rank(unit, value, type) == RANK_NONE)
        return c_refuse(unit, span,
                        arena_format(unit->program->arena, tr(unit->job, "converting %s to %s"),
                                     value->type->name, type->name));
    else
        result = c_owned(unit, value, type);
    if (result == value || result->kind != NODE_CONVERT)
        result = c_wrap(unit, NODE_CONVERT, type, result);
    return c_shown(result, span);
}

Node *c_condition(Unit *unit, Node *value) {
    if (value->kind == NODE_ASSIGN && value->op == OPERATOR_NONE &&
        !(value->flags & NODE_BRACKETED))
        c_warn(
            unit, value->span, tr(unit->job, "this condition assigns instead of comparing"),
            tr(unit->job,
               "To compare, write ==. To assign on purpose, put it in a second pair of brackets."));
    c_mark_checked(unit, value);
    return c_convert(unit, value, &c_bool);
}

Node *c_decay(Unit *unit, Node *value) {
    Variety variety = value->type->variety;
    if (variety != C_ARRAY && variety != C_LITERAL)
        return value;
    return c_helper(unit, node_extent(value), variety == C_ARRAY ? "__first" : "__chars",
                    c_decayed(unit->program, value->type), NODES(value));
}

Node *c_address(Unit *unit, Node *place) {
    const Type *type = c_pointer_to(unit->program, place->type);
    if (!c_ok(unit))
        return c_broken_node(unit);
    if (place->kind == NODE_CONDITIONAL && node_is_place(place->left) &&
        node_is_place(place->right)) {
        Node *choice = c_wrap(unit, NODE_CONDITIONAL, type, c_address(unit, place->left));
        choice->span = place->span;
        choice->condition = place->condition;
        choice->right = c_address(unit, place->right);
        return choice;
    }
    if (place->kind == NODE_VARIABLE)
        place->variable->flags |= C_EXPOSED;
    return c_wrap(unit, NODE_ADDRESS, type, place);
}

Node *c_pass(Unit *unit, Node *value, const Declarator *parameter) {
    if (!parameter->is_reference)
        return c_owned(unit, value, parameter->type);
    bool is_same = c_same_type(value->type, parameter->type);
    // move(a) only lends a to a reference. Its first step takes the address.
    if (is_same && value->kind == NODE_SEQUENCE && (value->flags & C_MOVED))
        return value->items.nodes[0]->right;
    if (is_same && (node_is_place(value) || value->kind == NODE_CONDITIONAL))
        return c_address(unit, value);
    if (!parameter->takes_temporary && is_same && value->kind == NODE_ASSIGN)
        return c_refuse(unit, value->span, tr(unit->job, "an assignment used as a variable"));
    if (!parameter->takes_temporary && !unit->in_library && value->type->variety != C_STREAM) {
        c_error(unit, node_extent(value),
                tr(unit->job, "a reference needs a variable of the type %s"),
                parameter->type->name);
        advise(unit->job,
               tr(unit->job, "Pass such a variable, or drop the & from the declaration."));
    }
    return c_address(unit, c_owned(unit, value, parameter->type));
}
