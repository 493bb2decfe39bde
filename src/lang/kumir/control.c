// The compound commands: если, выбор and нц.
#include "lang/kumir/checker.h"

static bool close_compound(Checker *checker, const Token *opener, const char *closers) {
    Parser *parser = &checker->parser;
    if (!parser_at_any(parser, closers))
        return kumir_unclosed(checker, opener);
    const Token *closer = parser_advance(parser);
    if (!checker->suspect && opener->starts_line && closer->starts_line &&
        closer->indent < opener->indent)
        checker->suspect = opener;
    return true;
}

// branch = condition separator series; the condition's keyword has just been passed
static Node *parse_branch(Checker *checker, const char *separator) {
    Parser *parser = &checker->parser;
    const Token *first = parser_previous(parser);
    Node *branch = node_new(checker->program, NODE_IF, first->span, &type_void);
    if (!branch)
        return NULL;
    branch->condition = kumir_condition(checker);
    if (!branch->condition)
        return NULL;
    branch->head = parser_since(parser, first);
    if (token_is(first, "если"))
        kumir_skip_breaks(checker);
    if (!kumir_expect(checker, separator))
        return NULL;
    branch->body = kumir_series(checker);
    return branch->body ? branch : NULL;
}

// ['иначе' series] 'все'
static bool parse_otherwise(Checker *checker, const Token *opener, Node *branch) {
    if (parser_accept(&checker->parser, "иначе")) {
        branch->otherwise = kumir_series(checker);
        if (!branch->otherwise)
            return false;
    }
    return close_compound(checker, opener, "все");
}

// if = 'если' condition 'то' series ['иначе' series] 'все'
Node *kumir_if(Checker *checker) {
    const Token *opener = parser_advance(&checker->parser);
    Node *branch = parse_branch(checker, "то");
    if (!branch || !parse_otherwise(checker, opener, branch))
        return NULL;
    branch->span = parser_since(&checker->parser, opener);
    return branch;
}

// choice = 'выбор' {'при' condition ':' series} ['иначе' series] 'все'
// Its branches have conditions, not values, so it is a chain of ifs.
Node *kumir_choice(Checker *checker) {
    Parser *parser = &checker->parser;
    const Token *opener = parser_advance(parser);
    kumir_skip_breaks(checker);
    if (!kumir_expect(checker, "при"))
        return NULL;
    Node *first = parse_branch(checker, ":");
    Node *last = first;
    while (last && parser_accept(parser, "при")) {
        last->otherwise = parse_branch(checker, ":");
        last = last->otherwise;
    }
    if (!last || !parse_otherwise(checker, opener, last))
        return NULL;
    for (Node *branch = first; branch != last->otherwise; branch = branch->otherwise)
        branch->span.end = parser_previous(parser)->span.end;
    first->span.start = opener->span.start;
    return first;
}

static Node *parse_counter(Checker *checker) {
    Parser *parser = &checker->parser;
    const Token *name = parser_peek(parser);
    if (name->kind != TOKEN_NAME && !token_is(name, "знач")) {
        kumir_expected(checker, tr(checker->job, "the name of the loop counter"));
        return NULL;
    }
    if (kumir_at_undeclared(checker) &&
        !kumir_declare_implicitly(checker, name->key, name->span, &kumir_integer))
        return NULL;
    Node *counter = kumir_named(checker);
    if (counter && (counter->kind != NODE_VARIABLE || counter->type->kind != TYPE_INTEGER)) {
        parser_error(parser, counter->span,
                     tr(checker->job, "a loop counter must be a variable of type цел"));
        return NULL;
    }
    if (!counter || !kumir_check_writable(checker, counter))
        return NULL;
    return counter;
}

// range = name 'от' expression 'до' expression ['шаг' expression]
static bool parse_range(Checker *checker, Node *loop) {
    loop->left = parse_counter(checker);
    if (loop->left && kumir_expect(checker, "от"))
        loop->start = kumir_expression_of(checker, &kumir_integer);
    if (loop->start && kumir_expect(checker, "до"))
        loop->limit = kumir_expression_of(checker, &kumir_integer);
    if (loop->limit && parser_accept(&checker->parser, "шаг"))
        loop->step = kumir_expression_of(checker, &kumir_integer);
    return !job_failed(checker->job);
}

// Whether `раз` comes before the command ends: a loop's body may start on the line of its нц.
static bool counts_times(const Parser *parser) {
    for (size_t i = 0;; i++) {
        const Token *token = parser_ahead(parser, i);
        if (token_is(token, "раз"))
            return true;
        if (token->kind == TOKEN_END || token_is(token, ";") || token_is(token, "нц"))
            return false;
    }
}

// head = 'для' range | 'пока' condition | expression 'раз' | nothing
static bool parse_loop_head(Checker *checker, Node *loop) {
    Parser *parser = &checker->parser;
    if (parser_accept(parser, "для")) {
        loop->kind = NODE_FOR_RANGE;
        return parse_range(checker, loop);
    }
    if (parser_accept(parser, "пока")) {
        loop->condition = kumir_condition(checker);
        return loop->condition != NULL;
    }
    if (!counts_times(parser))
        return true;
    loop->kind = NODE_TIMES;
    loop->limit = kumir_expression_of(checker, &kumir_integer);
    if (!loop->limit)
        return false;
    return kumir_expect(checker, "раз");
}

// `кц при` may end any loop. If the head has a test of its own, it is an if that breaks.
static bool parse_exit_condition(Checker *checker, Node *loop) {
    const Token *closer = parser_previous(&checker->parser);
    Node *condition = kumir_condition(checker);
    if (!condition)
        return false;
    if (loop->kind == NODE_WHILE && !loop->condition) {
        loop->kind = NODE_DO;
        loop->flags |= NODE_UNTIL;
        loop->condition = condition;
        return true;
    }
    Node *exit =
        node_new(checker->program, NODE_IF, parser_since(&checker->parser, closer), &type_void);
    if (!node_append(checker->program, &loop->body->items, exit))
        return false;
    loop->body->span.end = exit->span.end;
    exit->head = exit->span;
    exit->condition = condition;
    exit->body =
        node_flag(node_new(checker->program, NODE_BREAK, closer->span, &type_void), NODE_SYNTHETIC);
    return exit->body != NULL;
}

// loop = 'нц' head series ('кц' | 'кц_при' condition)
Node *kumir_loop(Checker *checker) {
    Parser *parser = &checker->parser;
    const Token *opener = parser_advance(parser);
    Node *loop = node_new(checker->program, NODE_WHILE, opener->span, &type_void);
    if (!loop || !parse_loop_head(checker, loop))
        return NULL;
    loop->head = parser_since(parser, opener);
    checker->loop_depth++;
    loop->body = kumir_series(checker);
    checker->loop_depth--;
    if (!loop->body)
        return NULL;
    if (!close_compound(checker, opener, "кц кц_при"))
        return NULL;
    if (token_is(parser_previous(parser), "кц_при") && !parse_exit_condition(checker, loop))
        return NULL;
    loop->span = parser_since(parser, opener);
    return loop;
}
