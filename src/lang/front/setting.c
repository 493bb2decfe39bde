#include "lang/front/setting.h"

#include "core/unicode.h"
#include "lang/front/parser.h"
#include "lang/runtime/extended.h"

static const SourceLexicon LEXICON = {
    .symbols = "[ ] , ; - +", .quotes = "'\"", .escapes = ESCAPES_NONE, .ignores_case = true};

typedef struct {
    Parser parser;
    const Preset *setting;
    const SettingTypes *types;
} ValueParser;

static Node *parse_value(ValueParser *reader, const Type *declared, bool outermost);

static Node *mismatch(ValueParser *reader, Span span) {
    parser_error(&reader->parser, span,
                 tr(reader->parser.job, "this value does not suit the type of %s"),
                 reader->setting->name);
    return NULL;
}

static Node *integer_node(ValueParser *reader, const Token *token, bool negative, Span span,
                          const Type *declared) {
    Program *program = reader->parser.program;
    const Type *type = declared ? declared : reader->types->integer;
    bool fits_word = !token->is_huge && token->integer <= (uint64_t)INT64_MAX + negative;
    int64_t number = (int64_t)(negative ? 0 - token->integer : token->integer);
    if (!declared && (!fits_word || type_wrap(type, number) != number) &&
        reader->types->wide_integer)
        type = reader->types->wide_integer;
    if (fits_word && number >= type_minimum(type) && number <= type_maximum(type)) {
        bool is_wide_unsigned = type->is_unsigned && type->bits == 64;
        return node_constant(program, span, type,
                             is_wide_unsigned ? value_unsigned((uint64_t)number)
                                              : value_integer(number));
    }
    if (type->bits != 0)
        return mismatch(reader, span);
    Node *big = node_string(program, token->span, type, token->text, token->length);
    if (!big)
        return NULL;
    big->kind = NODE_BIG;
    big->index = 10;
    return negative ? node_unary(program, span, type, OPERATOR_NEGATE, big) : big;
}

// number = ["-" | "+"] (INTEGER | REAL)
static Node *parse_number(ValueParser *reader, const Type *declared) {
    Parser *parser = &reader->parser;
    const Token *first = parser_peek(parser);
    bool negative = parser_accept(parser, "-");
    if (!negative)
        parser_accept(parser, "+");
    const Token *token = parser_peek(parser);
    if (token->kind != TOKEN_INTEGER && token->kind != TOKEN_REAL) {
        parser_expected(parser, tr_in(parser->job, "expected", "a value"));
        return NULL;
    }
    parser_advance(parser);
    Span span = parser_since(parser, first);
    if (token->kind == TOKEN_INTEGER && (!declared || declared->kind == TYPE_INTEGER))
        return integer_node(reader, token, negative, span, declared);
    if (declared && declared->kind != TYPE_REAL)
        return mismatch(reader, span);
    const Type *type = declared ? declared : reader->types->real;
    if (type_is_extended(type)) {
        Value exact = token->kind == TOKEN_REAL ? extended_parse(token->text)
                                                : extended_from(value_unsigned(token->integer));
        return node_constant(parser->program, span, type,
                             negative ? extended_unary(mpfr_neg, exact) : exact);
    }
    double number = token->kind == TOKEN_REAL ? token->real : (double)token->integer;
    if (negative)
        number = -number;
    return node_constant(parser->program, span, type,
                         type->bits == 32 ? value_single(number) : value_real(number));
}

static Node *parse_word(ValueParser *reader, const Type *declared) {
    Program *program = reader->parser.program;
    const Token *token = parser_advance(&reader->parser);
    bool is_true = token->kind == TOKEN_NAME && word_in(token->key, "true да");
    bool is_false = token->kind == TOKEN_NAME && word_in(token->key, "false нет");
    if ((is_true || is_false) && (!declared || declared->kind == TYPE_BOOL))
        return node_constant(program, token->span, declared ? declared : reader->types->boolean,
                             value_bool(is_true));
    const char *text = token->text;
    if (declared && declared->kind == TYPE_CHAR && utf8_count(text, token->length) == 1)
        return node_constant(program, token->span, declared,
                             value_char(utf8_next(&text, text + token->length)));
    if (declared && declared->kind != TYPE_STRING)
        return mismatch(reader, token->span);
    const Type *type = declared ? declared : reader->types->string;
    return node_copy(program, node_string(program, token->span, type, text, token->length));
}

// The type that all the items can take, which they are converted to; NULL after failing.
static const Type *unify_items(ValueParser *reader, Node *list) {
    const Type *common = list->items.count ? list->items.nodes[0]->type : reader->types->integer;
    for (size_t i = 0; i < list->items.count; i++) {
        const Node *item = list->items.nodes[i];
        bool is_number = item->type->kind == TYPE_INTEGER || item->type->kind == TYPE_REAL;
        bool both_numbers =
            is_number && (common->kind == TYPE_INTEGER || common->kind == TYPE_REAL);
        if (!both_numbers && item->type->kind != common->kind) {
            mismatch(reader, item->span);
            return NULL;
        }
        if (both_numbers && common->kind != TYPE_REAL && item->type != reader->types->integer)
            common = item->type;
    }
    for (size_t i = 0; i < list->items.count; i++) {
        list->items.nodes[i] = node_convert(reader->parser.program, common, list->items.nodes[i]);
        if (!list->items.nodes[i])
            return NULL;
    }
    return common;
}

static bool type_list(ValueParser *reader, Node *list, const Type *declared, bool outermost) {
    Parser *parser = &reader->parser;
    const Preset *setting = reader->setting;
    bool has_bounds = outermost && setting->has_bounds;
    Type type = declared ? *declared : *reader->types->array;
    int64_t count = (int64_t)list->items.count;
    if (!declared && !has_bounds && outermost && reader->types->needs_bounds) {
        parser_error(parser, setting->span,
                     tr(parser->job, "the bounds of the array %s are not known"), setting->name);
        return advise(parser->job, tr(parser->job, "Give them, as in %s[1..%d]=[…]."),
                      setting->name, (int)count);
    }
    int64_t low = has_bounds ? setting->low : type.low;
    int64_t high = has_bounds ? setting->high : type.high;
    if (has_bounds || (declared && declared->has_bounds)) {
        if ((uint64_t)high - (uint64_t)low + 1 != (uint64_t)count)
            return parser_error(
                parser, list->span,
                tr(parser->job, "the number of values, %zu, does not match the bounds of %s"),
                list->items.count, setting->name);
    }
    if (low != type.low && (declared || type.kind == TYPE_DYNAMIC))
        return mismatch(reader, setting->span) != NULL;
    if (declared || type.kind == TYPE_DYNAMIC) {
        list->type = declared ? declared : reader->types->array;
        return true;
    }
    type.element = unify_items(reader, list);
    type.low = low;
    type.high = low + count - 1;
    type.has_bounds = true;
    list->type = type.element ? type_new(parser->program->arena, type) : NULL;
    return list->type != NULL;
}

// list = "[" [value {("," | ";") value}] "]"
static Node *parse_list(ValueParser *reader, const Type *declared, bool outermost) {
    Parser *parser = &reader->parser;
    const Token *opener = parser_advance(parser);
    if (declared && declared->kind != TYPE_ARRAY)
        return mismatch(reader, opener->span);
    Node *list = node_new(parser->program, NODE_LIST, opener->span, NULL);
    if (!list || !parser_enter(parser))
        return NULL;
    while (!parser_at(parser, "]")) {
        if (!node_append(parser->program, &list->items,
                         parse_value(reader, declared ? declared->element : NULL, false)))
            return NULL;
        if (!parser_accept(parser, ",") && !parser_accept(parser, ";"))
            break;
    }
    parser_leave(parser);
    if (!parser_expect(parser, "]"))
        return NULL;
    list->span = parser_since(parser, opener);
    if (!type_list(reader, list, declared, outermost))
        return NULL;
    return list;
}

// value = list | NAME | STRING | number
static Node *parse_value(ValueParser *reader, const Type *declared, bool outermost) {
    const Token *token = parser_peek(&reader->parser);
    if (declared && declared->kind == TYPE_DYNAMIC)
        declared = NULL;
    if (token_is(token, "["))
        return parse_list(reader, declared, outermost);
    if (token->kind == TOKEN_NAME || token->kind == TOKEN_STRING)
        return parse_word(reader, declared);
    return parse_number(reader, declared);
}

Node *setting_value(Program *program, const Preset *setting, const SettingTypes *types,
                    const Type *declared) {
    ValueParser reader = {.setting = setting, .types = types};
    if (!parser_open(&reader.parser, program, &LEXICON, setting->value))
        return NULL;
    Node *value = parse_value(&reader, declared, true);
    if (value && parser_peek(&reader.parser)->kind != TOKEN_END) {
        parser_expected(&reader.parser, tr(program->job, "the end of the value"));
        return NULL;
    }
    return value;
}
