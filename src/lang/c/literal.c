// Numbers, characters and strings as they are written.
#include <string.h>

#include "core/unicode.h"
#include "lang/c/grammar.h"
#include "lang/c/meaning.h"
#include "lang/runtime/extended.h"

static Node *literal(Unit *unit, Span span, const Type *type, Value value) {
    return c_sure(unit, node_constant(unit->program, span, type, value));
}

static Node *bad_suffix(Unit *unit, const Token *token) {
    if (token->base == 16 && strchr("pP", token->suffix[0]))
        return c_refuse(unit, token->span, tr(unit->job, "a real number in hexadecimal"));
    c_error(unit, token->span, tr(unit->job, "a number cannot end in %s"), token->suffix);
    advise(unit->job,
           tr(unit->job, "To multiply, write *: 2*x. A name cannot start with a digit."));
    return c_broken_node(unit);
}

static Node *integer_literal(Unit *unit, const Token *token) {
    if (strspn(token->suffix, "uUlL") != strlen(token->suffix))
        return bad_suffix(unit, token);
    bool is_unsigned = strpbrk(token->suffix, "uU"), is_long = strpbrk(token->suffix, "lL");
    bool may_be_unsigned = is_unsigned || token->base != 10;
    uint64_t number = token->integer;
    if (token->is_huge || (number > INT64_MAX && !may_be_unsigned))
        return c_refuse(unit, token->span, tr(unit->job, "a number too large for long long"));
    if (!is_long && !is_unsigned && number <= INT32_MAX)
        return literal(unit, token->span, &c_int, value_integer((int64_t)number));
    if (!is_long && may_be_unsigned && number <= UINT32_MAX)
        return literal(unit, token->span, &c_unsigned, value_integer((int64_t)number));
    if (!is_unsigned && number <= INT64_MAX)
        return literal(unit, token->span, &c_long, value_integer((int64_t)number));
    return literal(unit, token->span, &c_size, value_unsigned(number));
}

static Node *real_literal(Unit *unit, const Token *token) {
    if (word_in(token->suffix, "f F"))
        return literal(unit, token->span, &c_float, value_single(token->real));
    if (token->suffix[0] && !word_in(token->suffix, "l L"))
        return bad_suffix(unit, token);
    if (token->suffix[0])
        return literal(unit, token->span, &c_long_double, extended_parse(token->text));
    return literal(unit, token->span, &c_double, value_real(token->real));
}

// A string holds bytes, each kept as the character of that code. `index` is how many there are.
Node *c_bytes(Unit *unit, Span span, const char *text, size_t length) {
    Text bytes = {.job = unit->job};
    for (size_t i = 0; i < length; i++)
        text_add_character(&bytes, (uint8_t)text[i]);
    const char *kept = program_text(unit->program, text_string(&bytes), bytes.length);
    Node *node = c_sure(
        unit, kept ? node_string(unit->program, span, &c_literal, kept, bytes.length) : NULL);
    node->index = length;
    text_free(&bytes);
    return node;
}

// The lexer gives \xE0 as the character U+00E0, whereas C means the byte.
static void add_bytes(const Unit *unit, const Token *token, Text *bytes) {
    const char *source = unit->program->source->text;
    bool has_byte_escapes = false;
    for (uint32_t i = token->span.start; i + 1 < token->span.end; i++)
        if (source[i] == '\\' && strchr("x23", source[++i]))
            has_byte_escapes = true;
    for (const char *next = token->text, *end = next + token->length; next < end;) {
        uint32_t character = utf8_next(&next, end);
        if (has_byte_escapes && character <= UINT8_MAX)
            text_add_bytes(bytes, &(char){(char)character}, 1);
        else
            text_add_character(bytes, character);
    }
}

static Node *character_literal(Unit *unit, const Token *token, const Text *bytes) {
    if (bytes->length == 1)
        return literal(unit, token->span, &c_char, value_char((uint8_t)bytes->bytes[0]));
    if (utf8_count(token->text, token->length) == 1)
        return c_refuse(unit, token->span, tr(unit->job, "a letter of several bytes in one char"));
    if (bytes->length == 0 || bytes->length > 4) {
        c_error(unit, token->span, tr(unit->job, "single quotes hold exactly one character"));
        advise(unit->job,
               tr(unit->job,
                  "One character goes in single quotes, 'a', and a string in double ones, \"a\"."));
        return c_broken_node(unit);
    }
    c_warn(unit, token->span, tr(unit->job, "several characters in single quotes make a number"),
           tr(unit->job,
              "One character goes in single quotes, 'a', and a string in double ones, \"a\"."));
    uint32_t number = 0;
    for (size_t i = 0; i < bytes->length; i++)
        number = number << 8 | (uint8_t)bytes->bytes[i];
    return literal(unit, token->span, &c_int, value_integer(type_wrap(&c_int, number)));
}

// text: CHARACTER | STRING+
static Node *text_literal(Unit *unit) {
    const Token *first = c_peek(unit);
    Text bytes = {.job = unit->job};
    do
        add_bytes(unit, c_advance(unit), &bytes);
    while (first->quote == '"' && c_peek(unit)->kind == TOKEN_STRING && c_peek(unit)->quote == '"');
    Node *node = first->quote == '"'
                     ? c_bytes(unit, c_since(unit, first), text_string(&bytes), bytes.length)
                     : character_literal(unit, first, &bytes);
    text_free(&bytes);
    return node;
}

// L'a' is an int that holds the character's code.
static Node *wide_literal(Unit *unit) {
    const Token *prefix = c_advance(unit);
    const Token *token = c_advance(unit);
    Span span = c_since(unit, prefix);
    if (unit->is_cpp || token->quote != '\'' || utf8_count(token->text, token->length) != 1)
        return c_refuse(unit, span, tr(unit->job, "wide characters"));
    const char *next = token->text;
    return literal(unit, span, &c_int, value_integer(utf8_next(&next, next + token->length)));
}

// literal: NUMBER | text | wide | "true" | "false" | "nullptr"
Node *c_literal_value(Unit *unit) {
    const Token *first = c_peek(unit);
    if (first->kind == TOKEN_INTEGER)
        return integer_literal(unit, c_advance(unit));
    if (first->kind == TOKEN_REAL)
        return real_literal(unit, c_advance(unit));
    if (first->kind == TOKEN_STRING)
        return text_literal(unit);
    if (first->kind == TOKEN_NAME && first[1].kind == TOKEN_STRING && !first[1].after_blank &&
        word_in(first->key, "L u U u8"))
        return wide_literal(unit);
    if (c_accept(unit, "true") || c_accept(unit, "false"))
        return literal(unit, first->span, &c_bool, value_bool(token_is(first, "true")));
    if (!c_accept_keyword(unit, "nullptr"))
        return NULL;
    return literal(unit, first->span, &c_null, value_none());
}
