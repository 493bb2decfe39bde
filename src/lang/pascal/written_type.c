// Types as they are written.
#include "lang/pascal/checker.h"
#include "lang/pascal/class.h"
#include "lang/pascal/library/library.h"

const Type *pascal_find_type(const Pascal *pascal, const Token *name) {
    bool has_long_strings =
        pascal->is_abc || pascal_switch_is_on(pascal, 'h', pascal->dialect != DIALECT_TURBO);
    const struct {
        const char *names;
        const Type *type;
    } standard[] = {
        {"integer", pascal->integer},
        {"longint int32", &pascal_longint},
        {"smallint int16", &pascal_smallint},
        {"shortint", &pascal_shortint},
        {"byte", &pascal_byte},
        {"word", &pascal_word},
        {"cardinal longword dword uint32", &pascal_cardinal},
        {"int64", &pascal_int64},
        {"qword uint64", &pascal_qword},
        {"real double", pascal->real},
        {"single", pascal->is_abc ? &pascal_net_single : &pascal_single},
        {"extended", pascal->is_abc ? pascal->real : &pascal_extended},
        {"boolean", &pascal_boolean},
        {"char widechar", &pascal_char},
        {"string", has_long_strings ? &pascal_string : &pascal_short_string},
        {"ansistring widestring unicodestring", &pascal_string},
        {"shortstring", &pascal_short_string},
        {"text textfile", &pascal_file},
        {"biginteger", pascal->is_abc ? &pascal_big : NULL},
        {"stringbuilder", pascal->is_abc ? &pascal_builder : NULL},
    };
    const Symbol *symbol = name->kind == TOKEN_NAME ? scope_find(pascal->scope, name->key) : NULL;
    for (size_t i = 0; !symbol && name->kind == TOKEN_NAME && i < COUNT_OF(standard); i++)
        if (word_in(name->key, standard[i].names))
            return standard[i].type;
    if (!symbol && name->kind == TOKEN_NAME)
        return pascal_standard_class(pascal, name->key);
    return symbol && symbol->kind == MEANS_TYPE ? symbol->type : NULL;
}

// subrange: sum ".." sum
static const Type *subrange(Pascal *pascal) {
    const Node *low = pascal_sum(pascal);
    Type model = pascal_is_integer(low->type) ? pascal_longint : *low->type;
    model.low = pascal_constant(pascal, low);
    pascal_expect(pascal, "..");
    const Node *high = pascal_ok(pascal) ? pascal_sum(pascal) : low;
    if (pascal_ok(pascal) && pascal_is_integer(high->type) && !node_fold(high, &model.high)) {
        pascal_error(pascal, node_extent(high),
                     tr(pascal->job, "a bound must be known before the program runs"));
        advise(pascal->job,
               tr(pascal->job,
                  "Use a constant that is large enough, or a dynamic array: array of integer."));
    }
    model.high = pascal_constant(pascal, high);
    model.has_bounds = true;
    if (pascal_is_integer(&model) && (model.low < INT32_MIN || model.high > INT32_MAX))
        model.bits = 64;
    if (model.high < model.low)
        pascal_error(pascal, node_between(low, high),
                     tr(pascal->job, "the upper bound is below the lower one"));
    return pascal_type_new(pascal->program, model);
}

// enumeration: "(" NAME ("," NAME)* ")"
static const Type *enumeration(Pascal *pascal, const Token *opener) {
    size_t count = (size_t)(pascal_names(pascal) - opener) / 2;
    if (pascal_at(pascal, "= :="))
        pascal_refuse(pascal, pascal_peek(pascal, 0)->span,
                      tr(pascal->job, "an enumeration with numbers of its own"));
    parser_close(&pascal->parser, ")", opener);
    const char **labels = arena_alloc_array(pascal->program->arena, count, sizeof *labels);
    const Type *type = pascal_type_new(
        pascal->program, (Type){TYPE_INTEGER, "(…)", PASCAL_ENUMERATION, .bits = 32,
                                .high = (int64_t)count - 1, .has_bounds = true, .labels = labels});
    for (size_t i = 0; pascal_ok(pascal) && i < count; i++) {
        const Token *name = opener + 2 * i + 1;
        Symbol *symbol = pascal_define(pascal, pascal->scope, name, MEANS_LABEL);
        labels[i] = name->text;
        symbol->type = type;
        symbol->detail = pascal_implied(pascal, name->span, type, value_integer((int64_t)i));
    }
    return type;
}

// dimensions: type ("," dimensions | "]" "of" type)
static const Type *dimensions(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 0);
    Type model = {TYPE_ARRAY, "", PASCAL_STATIC, .key = pascal_type(pascal), .has_bounds = true};
    if (!pascal_is_ordinal(model.key))
        pascal_error(pascal, first->span,
                     tr(pascal->job, "a constant of an ordinal type is needed here"));
    if (!pascal_enter(pascal))
        return &pascal_void;
    pascal_bounds(model.key, &model.low, &model.high);
    bool has_more = pascal_accept(pascal, ",");
    if (!has_more) {
        pascal_expect(pascal, "]");
        pascal_expect(pascal, "of");
    }
    model.element = has_more ? dimensions(pascal) : pascal_type(pascal);
    parser_leave(&pascal->parser);
    model.name = arena_format(pascal->program->arena, "array[%lld..%lld] of %s",
                              (long long)model.low, (long long)model.high, model.element->name);
    return pascal_type_new(pascal->program, model);
}

// array: "array" ("of" type | "[" "," "]" "of" type | "[" dimensions)
static const Type *array(Pascal *pascal) {
    PascalVariety variety = PASCAL_ARRAY;
    if (pascal_accept(pascal, "[")) {
        if (!pascal_accept(pascal, ","))
            return dimensions(pascal);
        if (!pascal_accept(pascal, "]"))
            pascal_refuse(pascal, pascal_peek(pascal, 0)->span, "array[,,]");
        variety = PASCAL_MATRIX;
    }
    pascal_expect(pascal, "of");
    return pascal_collection(pascal->program, variety, pascal_type(pascal));
}

static void refuse_initial_field(Pascal *pascal) {
    if (pascal->is_abc && pascal_at(pascal, ":= ="))
        pascal_refuse(pascal, pascal_peek(pascal, 0)->span,
                      tr(pascal->job, "a field with an initial value"));
}

// record: "record" (NAME ("," NAME)* ":" type ";"?)* "end"
static const Type *record(Pascal *pascal, const Token *keyword) {
    // Records are told apart by their `fields`, so an empty one has some too.
    RecordLayout layout = {type_new(
        pascal->program->arena, (Type){TYPE_RECORD, "record", PASCAL_RECORD,
                                       .fields = program_alloc(pascal->program, sizeof(Field))})};
    while (pascal_ok(pascal) && !pascal_at(pascal, "end")) {
        bool is_field =
            token_is(pascal_peek(pascal, 1), ":") || token_is(pascal_peek(pascal, 1), ",");
        if (pascal_at(pascal, "( [") ||
            (!is_field &&
             pascal_at(
                 pascal,
                 "case procedure function constructor public private protected internal static class property auto const event")))
            pascal_refuse(pascal, pascal_peek(pascal, 0)->span,
                          arena_format(pascal->program->arena, tr(pascal->job, "%s in a record"),
                                       pascal_peek(pascal, 0)->key));
        const Token *name = pascal_peek(pascal, 0);
        const Token *end = pascal_names(pascal);
        refuse_initial_field(pascal);
        pascal_expect(pascal, ":");
        const Type *type = pascal_type(pascal);
        refuse_initial_field(pascal);
        for (; pascal_ok(pascal) && name < end; name += 2)
            layout_add(pascal->program, &layout, name->key, type);
        if (pascal_ok(pascal) && pascal_needs_start(type, pascal->is_abc))
            layout.type->detail = keyword;
        if (!pascal_accept(pascal, ";"))
            break;
    }
    parser_close(&pascal->parser, "end", keyword);
    return pascal_ok(pascal) ? layout.type : &pascal_void;
}

static const Type *set(Pascal *pascal) {
    pascal_expect(pascal, "of");
    return pascal_collection(pascal->program, PASCAL_SET, pascal_type(pascal));
}

// A pointer may name a type that is declared later; the section fills its element in.
static const Type *pointer(Pascal *pascal) {
    if (pascal_at(pascal, "^"))
        return pascal_refuse(pascal, pascal_peek(pascal, 0)->span, "^^")->type;
    const Token *name = pascal_name(pascal);
    const Type *element = pascal_find_type(pascal, name);
    Type model =
        *pascal_collection(pascal->program, PASCAL_POINTER, element ? element : &pascal_void);
    model.detail = element ? NULL : name;
    model.name = arena_format(pascal->program->arena, "^%s", name->text);
    return pascal_type_new(pascal->program, model);
}

static const Type *generic(Pascal *pascal, const Token *name) {
    static const char *const NAMES[] = {[PASCAL_LIST] = "list",
                                        [PASCAL_STACK] = "stack",
                                        [PASCAL_QUEUE] = "queue",
                                        [PASCAL_HASH_SET] = "hashset"};
    for (size_t variety = 0; variety < COUNT_OF(NAMES); variety++) {
        if (NAMES[variety] && token_is(name, NAMES[variety])) {
            const Type *element = pascal_type(pascal);
            pascal_expect(pascal, ">");
            if (variety == PASCAL_HASH_SET && !pascal_compares_by_value(element))
                pascal_refuse(pascal, name->span,
                              arena_format(pascal->program->arena, "HashSet<%s>", element->name));
            return pascal_collection(pascal->program, (PascalVariety)variety, element);
        }
    }
    if (!token_is(name, "dictionary"))
        return pascal_refuse(pascal, name->span, name->text)->type;
    const Type *key = pascal_type(pascal);
    pascal_expect(pascal, ",");
    const Type *value = pascal_type(pascal);
    pascal_expect(pascal, ">");
    if (!pascal_compares_by_value(key))
        return pascal_refuse(pascal, name->span,
                             arena_format(pascal->program->arena, "Dictionary<%s, …>", key->name))
            ->type;
    return pascal_dictionary(pascal->program, key, value);
}

// tuple: "(" (type ("," type)*)? ")". An empty one stands beside ->, for no parameters or no
// result.
static const Type *tuple(Pascal *pascal, const Token *opener) {
    const Type *parts[8];
    size_t count = 0;
    for (bool more = !pascal_at(pascal, ")"); more;
         more = count < COUNT_OF(parts) && pascal_accept(pascal, ","))
        parts[count++] = pascal_type(pascal);
    parser_close(&pascal->parser, ")", opener);
    if (count == 0 && !pascal_at(pascal, "->"))
        return &pascal_void;
    return count == 1 ? parts[0] : pascal_tuple(pascal->program, parts, count);
}

static const Type *named(Pascal *pascal, const Token *name) {
    const Type *type = pascal_find_type(pascal, name);
    if (type && type->variety == PASCAL_STRING && pascal_accept(pascal, "[")) {
        Type model = *type;
        model.high = pascal_constant(pascal, pascal_expression(pascal));
        pascal_expect(pascal, "]");
        return pascal_type_new(pascal->program, model);
    }
    if (!type && pascal->is_abc && token_is(name, "system") && pascal_at(pascal, ".")) {
        type = pascal_system_class(pascal, pascal_peek(pascal, 1)->key);
        if (type)
            pascal->parser.position += 2;
    }
    if (type)
        return type;
    if (pascal_accept(pascal, "<"))
        return generic(pascal, name);
    if (token_is(name, "sequence") && pascal_accept(pascal, "of"))
        return pascal_collection(pascal->program, PASCAL_SEQUENCE, pascal_type(pascal));
    if (pascal_at(pascal, ".") || pascal_is_library_name(pascal, name->key) ||
        word_in(name->key, "class interface auto sealed abstract static partial point random"))
        return pascal_refuse(pascal, name->span, name->text)->type;
    scope_unknown(pascal->program, pascal->scope, name->key, name->span,
                  "integer real string char boolean longint byte word array");
    return &pascal_void;
}

static bool starts_tuple(const Pascal *pascal, const Token *opener) {
    const Token *first = pascal_peek(pascal, 0);
    if (token_is(first, ")"))
        return token_is(opener - 1, "->") || token_is(first + 1, "->");
    bool is_label = first->kind == TOKEN_NAME && !token_is(first + 1, "<") &&
                    !token_is(first + 1, "of") && !token_is(first + 1, ".");
    return pascal_find_type(pascal, first) || (pascal->is_abc && !is_label);
}

static const Type *simple_type(Pascal *pascal) {
    pascal_accept(pascal, "packed");
    const Token *first = pascal_peek(pascal, 0);
    const Symbol *symbol = first->kind == TOKEN_NAME ? scope_find(pascal->scope, first->key) : NULL;
    if (pascal_at(pascal, "type") && token_is(first + 1, "helper"))
        return pascal_refuse(pascal, first->span, "type helper")->type;
    if (pascal_at(pascal, "file"))
        return pascal_refuse(pascal, first->span, tr(pascal->job, "a file other than text"))->type;
    if (pascal_accept(pascal, "array"))
        return array(pascal);
    if (pascal_accept(pascal, "record"))
        return record(pascal, first);
    if (pascal_accept(pascal, "set"))
        return set(pascal);
    if (pascal_accept(pascal, "^"))
        return pointer(pascal);
    if (pascal_accept(pascal, "("))
        return starts_tuple(pascal, first) ? tuple(pascal, first) : enumeration(pascal, first);
    if (pascal_accept(pascal, "procedure") || pascal_accept(pascal, "function"))
        return pascal_routine_type(pascal);
    const Type *cast = pascal_find_type(pascal, first);
    bool gives_bound =
        cast ? pascal_is_ordinal(cast) && cast != &pascal_big : pascal_is_intrinsic(first->key);
    bool is_value = first->kind != TOKEN_NAME || (symbol && symbol->kind != MEANS_TYPE) ||
                    token_is(first + 1, "..") || (token_is(first + 1, "(") && gives_bound);
    if (first->kind == TOKEN_KEYWORD || pascal_at(pascal, "; , )"))
        parser_expected(&pascal->parser, tr(pascal->job, "a type"));
    return is_value ? subrange(pascal) : named(pascal, pascal_advance(pascal));
}

// type: simple ("->" type)?
const Type *pascal_type(Pascal *pascal) {
    if (!pascal_enter(pascal))
        return &pascal_void;
    const Type *type = simple_type(pascal);
    if (pascal_accept(pascal, "->")) {
        const Type *parameters =
            type->variety == PASCAL_TUPLE ? type : pascal_tuple(pascal->program, &type, 1);
        type = pascal_type_new(pascal->program,
                               (Type){TYPE_FUNCTION, "function", PASCAL_FUNCTION,
                                      .element = pascal_type(pascal), .fields = parameters->fields,
                                      .field_count = parameters->field_count});
    }
    parser_leave(&pascal->parser);
    return type;
}
