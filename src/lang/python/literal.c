// Numbers, strings and f-strings.
#include <string.h>

#include "lang/python/library/format.h"
#include "lang/python/syntax.h"

Node *python_number(Python *python) {
    Parser *parser = &python->parser;
    Job *job = python->job;
    const Token *token = parser_advance(parser);
    if (word_in(token->suffix, "j J")) {
        parser_refuse(parser, token->span, "complex");
        return NULL;
    }
    if (*token->suffix) {
        parser_error(parser, token->span, tr(job, "a letter stands straight after a number"));
        advise(
            job,
            tr(job, "A product needs its sign, as in 2*x, and a name cannot start with a digit."));
        return NULL;
    }
    if (token->kind == TOKEN_REAL)
        return node_constant(python->program, token->span, &type_dynamic, value_real(token->real));
    bool is_zero = token->integer == 0 && !token->is_huge;
    if (token->base == 10 && !is_zero && python->program->source->text[token->span.start] == '0') {
        parser_error(parser, token->span, tr(job, "a whole number cannot start with a zero"));
        advise(job, tr(job, "Remove the zero, or put the digits in quotes if they are a text."));
        return NULL;
    }
    if (!token->is_huge && token->integer <= INT64_MAX)
        return node_constant(python->program, token->span, &type_dynamic,
                             value_integer((int64_t)token->integer));
    Node *big = python_node(python, NODE_BIG, token->span);
    if (big) {
        big->text = token->text;
        big->length = token->length;
        big->index = (size_t)token->base;
    }
    return big;
}

// Adjacent string literals, on their way to one node.
typedef struct {
    Python *python;
    const char *source;
    NodeList parts;
    Text pending; // literal text that is not yet a part
    Span span;    // of the token being read
    bool is_raw;
} Template;

static bool read_template(Template *template, Span rest, bool is_nested);

static Node *take_pending(Template *template) {
    Node *node = node_string(template->python->program, template->span, &type_dynamic,
                             text_string(&template->pending), template->pending.length);
    text_free(&template->pending);
    return node;
}

static bool flush_pending(Template *template) {
    if (template->pending.length == 0)
        return true;
    return node_append(template->python->program, &template->parts,
                       node_flag(take_pending(template), NODE_SYNTHETIC));
}

static Node *finish(Template *template, Span span) {
    template->span = span;
    if (template->parts.count == 0)
        return take_pending(template);
    if (!flush_pending(template))
        return NULL;
    return node_native(template->python->program, span, &type_dynamic, &python_format_join,
                       template->parts.nodes, template->parts.count);
}

// The first of `stops` that is outside brackets and quotes, or `end`.
static uint32_t find_outside(const char *source, uint32_t start, uint32_t end, const char *stops) {
    int depth = 0;
    char quote = 0;
    for (uint32_t i = start; i < end; i++) {
        char byte = source[i];
        if (quote) {
            if (byte == quote)
                quote = 0;
        } else if (strchr("=!<>", byte) && source[i + 1] == '=') {
            i++;
        } else if (depth == 0 && strchr(stops, byte)) {
            return i;
        } else if (byte == '\'' || byte == '"') {
            quote = byte;
        } else {
            depth += (strchr("([{", byte) != NULL) - (strchr(")]}", byte) != NULL);
        }
    }
    return end;
}

static Node *embedded_expression(Python *python, Span span) {
    TokenList tokens = {0};
    if (!python_tokenise(python->program, span, false, &tokens))
        return NULL;
    Parser outer = python->parser;
    parser_start(&python->parser, python->program, &tokens);
    python->parser.nesting = outer.nesting;
    Node *node = python_tuple_after(python, python_named(python), python_named);
    if (node && parser_peek(&python->parser)->kind != TOKEN_END) {
        python_unexpected(python, "}");
        node = NULL;
    }
    python->parser = outer;
    return node;
}

static bool stray_brace(Template *template, uint32_t offset) {
    Job *job = template->python->job;
    parser_error(&template->python->parser, (Span){offset, offset + 1},
                 tr(job, "this brace of an f-string has no pair"));
    return advise(job,
                  tr(job, "Put an expression between { and }. For a brace itself, write two."));
}

static uint32_t specification_end(const char *source, uint32_t start, uint32_t end) {
    int depth = 0;
    for (; start < end && (source[start] != '}' || depth > 0); start++)
        depth += (source[start] == '{') - (source[start] == '}');
    return start;
}

// field = "{" expression ["="] ["!" ("r" | "s")] [":" template] "}". Moves `rest` past it.
static bool read_field(Template *template, Span *rest, bool is_nested) {
    Python *python = template->python;
    const char *source = template->source;
    uint32_t opener = rest->start, next = find_outside(source, opener + 1, rest->end, "=!:}");
    if (next == rest->end)
        return stray_brace(template, opener);
    Node *value = embedded_expression(python, (Span){opener + 1, next});
    char conversion = 0;
    if (source[next] == '=') {
        next += 1 + (uint32_t)strspn(source + next + 1, " ");
        text_add_bytes(&template->pending, source + opener + 1, next - opener - 1);
        conversion = source[next] == ':' ? 0 : 'r';
    }
    if (source[next] == '!') {
        conversion = source[next + 1];
        if (conversion != 'r' && conversion != 's')
            return parser_refuse(&python->parser, (Span){next, next + 2}, "f'{…!a}'");
        next += 2;
    }
    if (value && conversion)
        value = python_helper(python, node_extent(value),
                              python_builtin(conversion == 'r' ? "repr" : "str"), &value, 1);
    if (value && source[next] == ':' && !is_nested) {
        Span span = {next + 1, specification_end(source, next + 1, rest->end)};
        Template inner = {python, source, {0}, {.job = python->job}, span, template->is_raw};
        Node *operands[] = {value, read_template(&inner, span, true) ? finish(&inner, span) : NULL};
        node_flag(operands[1], NODE_SYNTHETIC);
        value =
            python_helper(python, (Span){opener, span.end}, python_builtin("format"), operands, 2);
        next = span.end;
    }
    if (value && (next >= rest->end || source[next] != '}'))
        return stray_brace(template, opener);
    rest->start = next + 1;
    if (!flush_pending(template))
        return false;
    return node_append(python->program, &template->parts, value);
}

// template = (text | "{{" | "}}" | field)*
static bool read_template(Template *template, Span rest, bool is_nested) {
    const char *source = template->source;
    while (rest.start < rest.end) {
        uint32_t brace = rest.start;
        while (brace < rest.end && source[brace] != '{' && source[brace] != '}')
            brace++;
        if (!python_decode(template->python->program, (Span){rest.start, brace}, template->is_raw,
                           &template->pending))
            return false;
        rest.start = brace;
        if (brace == rest.end)
            break;
        if (source[brace + 1] == source[brace] && !is_nested) {
            text_add_bytes(&template->pending, source + brace, 1);
            rest.start += 2;
        } else if (source[brace] == '}') {
            return stray_brace(template, brace);
        } else if (!read_field(template, &rest, is_nested)) {
            return false;
        }
    }
    return true;
}

// strings = (STRING | FORMAT)+
Node *python_strings(Python *python) {
    Parser *parser = &python->parser;
    const Token *first = parser_peek(parser);
    Template template = {python, python->program->source->text, .pending = {.job = python->job}};
    while (parser_peek(parser)->kind == TOKEN_STRING || parser_peek(parser)->kind == TOKEN_FORMAT) {
        const Token *token = parser_advance(parser);
        template.span = token->span;
        if (token->kind == TOKEN_STRING)
            text_add_bytes(&template.pending, token->text, token->length);
        else if (!read_template(&template,
                                python_string_body(python->program, token, &template.is_raw),
                                false))
            return NULL;
    }
    return finish(&template, parser_since(parser, first));
}
