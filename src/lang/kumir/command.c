// Series of commands, and the simple commands: assignment, a call, утв, выход.
#include "lang/kumir/checker.h"

static bool at_series_end(const Parser *parser) {
    return parser_peek(parser)->kind == TOKEN_END ||
           parser_at_any(parser, "кон кц кц_при все иначе при алг");
}

void kumir_skip_breaks(Checker *checker) {
    while (parser_at(&checker->parser, ";"))
        parser_advance(&checker->parser);
}

bool kumir_at_command(const Checker *checker) {
    const Parser *parser = &checker->parser;
    const Token *first = parser_peek(parser), *second = parser_ahead(parser, 1);
    if (first->kind == TOKEN_NAME || token_is(first, "знач")) {
        const Symbol *symbol = scope_find(checker->scope, first->key);
        return kumir_is_assigned(first) ||
               (symbol && symbol->function && symbol->function->type->element->kind == TYPE_VOID);
    }
    bool is_table;
    bool goes_on = second->kind != TOKEN_END && !token_is(second, ";") && !token_is(second, ",");
    if (!goes_on)
        return false;
    return kumir_type_at(checker, &is_table) ||
           parser_at_any(parser, "если выбор нц ввод вывод утв выход стоп");
}

// A program copied from a page often loses its line breaks.
static bool end_command(Checker *checker) {
    Parser *parser = &checker->parser;
    if (parser_at(parser, ";") || at_series_end(parser))
        return true;
    if (!kumir_at_command(checker))
        return kumir_stray(checker);
    return program_note(
        checker->program, parser_peek(parser)->span,
        tr(checker->job, "КуМир itself needs a new line or a semicolon between commands"));
}

// assertions = ('утв' | 'дано' | 'надо') [condition {',' condition}]
bool kumir_assertions(Checker *checker, Node *block) {
    Parser *parser = &checker->parser;
    const Token *first = parser_advance(parser);
    if (parser_at_any(parser, "; надо нач"))
        return true;
    do {
        Node *condition = kumir_condition(checker);
        Node *assertion = condition ? node_new(checker->program, NODE_ASSERT,
                                               parser_since(parser, first), &type_void)
                                    : NULL;
        if (!node_append(checker->program, &block->items, assertion))
            return false;
        assertion->condition = condition;
        first = parser_ahead(parser, 1);
    } while (parser_accept(parser, ","));
    return true;
}

static Node *assign(Checker *checker, Node *place, Node *value) {
    value = kumir_coerce(checker, value, place->type);
    return node_assign(checker->program, place, node_copy(checker->program, value));
}

// In a fragment, a variable that is not declared takes the type of its first value.
static Node *parse_first_assignment(Checker *checker) {
    const Token *name = parser_advance(&checker->parser);
    parser_advance(&checker->parser);
    Node *value = kumir_expression(checker);
    if (!value)
        return NULL;
    if (value->type->kind == TYPE_ARRAY) {
        kumir_unknown(checker, name);
        return NULL;
    }
    Variable *variable = kumir_declare_implicitly(checker, name->key, name->span, value->type);
    Node *place = variable ? node_variable(checker->program, name->span, variable) : NULL;
    return place ? assign(checker, place, value) : NULL;
}

static Node *missing_assignment(Checker *checker) {
    Parser *parser = &checker->parser;
    Job *job = checker->job;
    if (!parser_at(parser, "=") &&
        !(parser_at(parser, ":") && token_is(parser_ahead(parser, 1), "="))) {
        kumir_expected(checker, ":=");
        return NULL;
    }
    parser_error(parser, parser_peek(parser)->span, tr(job, "an assignment is written with :="));
    advise(job, tr(job, "Write := without a space inside; = alone compares two values."));
    return NULL;
}

// assignment = element ':=' expression
static Node *parse_assignment_or_call(Checker *checker) {
    Parser *parser = &checker->parser;
    Job *job = checker->job;
    if (kumir_at_undeclared(checker) && token_is(parser_ahead(parser, 1), ":="))
        return parse_first_assignment(checker);
    if (kumir_at_undeclared(checker) && token_is(parser_ahead(parser, 1), "=")) {
        parser_advance(parser);
        return missing_assignment(checker);
    }
    Node *target = kumir_named(checker);
    if (!target || target->type->kind == TYPE_VOID)
        return target;
    if (!kumir_root_variable(target)) {
        bool is_assigned = parser_at(parser, ":=");
        parser_error(parser, target->span,
                     is_assigned ? tr(job, "this is an algorithm, not a variable")
                                 : tr(job, "the value of this algorithm is not used"));
        advise(job, is_assigned ? tr(job, "An algorithm gives its value by assigning it to знач.")
                                : tr(job, "Assign it to a variable, or print it with вывод."));
        return NULL;
    }
    if (!parser_accept(parser, ":="))
        return missing_assignment(checker);
    if (target->type->kind == TYPE_ARRAY) {
        parser_error(parser, target->span, tr(job, "a table cannot be assigned as a whole"));
        advise(job, tr(job, "Go through its elements in a loop."));
        return NULL;
    }
    if (!kumir_check_writable(checker, target))
        return NULL;
    return assign(checker, target, kumir_expression(checker));
}

static Node *parse_word_command(Checker *checker) {
    const Token *word = parser_advance(&checker->parser);
    NodeKind kind = NODE_HALT;
    if (token_is(word, "пауза"))
        kind = NODE_BLOCK;
    else if (token_is(word, "выход") && checker->loop_depth > 0)
        kind = NODE_BREAK;
    else if (token_is(word, "выход") && checker->function != checker->program->main)
        kind = NODE_RETURN;
    return node_new(checker->program, kind, word->span, &type_void);
}

static const struct {
    const char *word;
    Node *(*parse)(Checker *checker);
    bool is_compound;
} commands[] = {
    {"если", kumir_if, true},
    {"выбор", kumir_choice, true},
    {"нц", kumir_loop, true},
    {"ввод", kumir_input, false},
    {"вывод", kumir_output, false},
    {"знач", parse_assignment_or_call, false},
    {"выход", parse_word_command, false},
    {"стоп", parse_word_command, false},
    {"пауза", parse_word_command, false},
};

static bool parse_command(Checker *checker, Node *block) {
    Parser *parser = &checker->parser;
    Program *program = checker->program;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (parser_at(parser, commands[i].word)) {
            if (!node_append(program, &block->items, commands[i].parse(checker)))
                return false;
            if (commands[i].is_compound)
                return true;
            return end_command(checker);
        }
    }
    bool is_table, is_parsed = true;
    if (kumir_type_at(checker, &is_table)) {
        is_parsed = kumir_declarations(checker, block);
    } else if (parser_at(parser, "утв")) {
        is_parsed = kumir_assertions(checker, block);
    } else if (parser_accept(parser, "использовать")) {
        parser_advance(parser); // kumir_screen has let through only the modules that are built in
    } else if (parser_peek(parser)->kind == TOKEN_NAME) {
        is_parsed = node_append(program, &block->items, parse_assignment_or_call(checker));
    } else {
        return kumir_stray(checker);
    }
    if (!is_parsed)
        return false;
    return end_command(checker);
}

bool kumir_commands(Checker *checker, Node *block) {
    if (!block || !parser_enter(&checker->parser))
        return false;
    for (kumir_skip_breaks(checker); !at_series_end(&checker->parser); kumir_skip_breaks(checker))
        if (!parse_command(checker, block))
            return false;
    parser_leave(&checker->parser);
    return true;
}

// series = {command ';'}
Node *kumir_series(Checker *checker) {
    uint32_t start = parser_previous(&checker->parser)->span.end;
    Node *block = node_new(checker->program, NODE_BLOCK, (Span){start, start}, &type_void);
    if (!kumir_commands(checker, block))
        return NULL;
    if (block->items.count > 0)
        block->span =
            node_between(block->items.nodes[0], block->items.nodes[block->items.count - 1]);
    return block;
}
