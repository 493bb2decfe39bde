// Statements other than loops.
#include "lang/pascal/checker.h"
#include "lang/pascal/class.h"

static Node *nothing(Pascal *pascal) {
    return node_flag(pascal_node(pascal, NODE_BLOCK, parser_previous(&pascal->parser)->span,
                                 &pascal_void, NO_NODES),
                     NODE_SYNTHETIC);
}

static bool at_end_of_list(const Pascal *pascal) {
    return pascal_at(pascal, "end until else .") || pascal_at_handlers(pascal) ||
           pascal_peek(pascal, 0)->kind == TOKEN_END;
}

void pascal_end_statement(Pascal *pascal) {
    Job *job = pascal->job;
    const Token *next = pascal_peek(pascal, 0);
    Span last = parser_previous(&pascal->parser)->span;
    if (pascal_accept(pascal, ";") || at_end_of_list(pascal) || !pascal_ok(pascal))
        return;
    if (pascal_at(pascal, ") ]")) {
        pascal_error(pascal, next->span, tr(job, "this %s closes nothing"), next->text);
        advise(job, tr(job, "Remove it, or add the opening bracket."));
    } else if (next->starts_line || next->kind == TOKEN_KEYWORD) {
        pascal_error(pascal, (Span){last.end, last.end}, tr(job, "a semicolon is missing"));
        advise(job, tr(job, "Statements are separated by semicolons: put ; here."));
    } else {
        pascal_error(pascal, next->span,
                     tr(job, "a semicolon or an operator is missing before this"));
        advise(
            job,
            tr(job,
               "Put ; between statements and * between factors, and write a fraction with a point."));
    }
}

void pascal_statements(Pascal *pascal, NodeList *list) {
    while (pascal_ok(pascal) && !at_end_of_list(pascal)) {
        pascal_append(pascal, list, pascal_statement(pascal));
        pascal_end_statement(pascal);
    }
}

void pascal_reject_else(Pascal *pascal) {
    Job *job = pascal->job;
    const Token *token = pascal_peek(pascal, 0), *before = parser_previous(&pascal->parser);
    if (!token_is(token, "else"))
        return;
    if (token_is(before, ";")) {
        pascal_error(pascal, before->span, tr(job, "no semicolon goes before else"));
        advise(
            job,
            tr(job, "It ends the if, and leaves the else in line %zu without a pair. Remove it."),
            source_position(pascal->program->source, token->span.start).line);
    } else {
        pascal_error(pascal, token->span, tr(job, "this else has no if"));
        advise(job, tr(job, "Put begin and end round the statements after then."));
    }
}

static size_t indent_of(const Pascal *pascal, const Token *token) {
    while (!token->starts_line && token > pascal->parser.tokens)
        token--;
    return token->indent;
}

// compound: "begin" statements "end"
Node *pascal_compound(Pascal *pascal) {
    const Token *opener = pascal_peek(pascal, 0);
    Scope *outer = pascal_open_scope(pascal);
    NodeList statements = {0};
    pascal_expect(pascal, "begin");
    if (outer == pascal->globals && pascal->function == pascal->program->main)
        pascal->main_scope = pascal->scope;
    pascal_statements(pascal, &statements);
    pascal_reject_else(pascal);
    const Token *closer = pascal_peek(pascal, 0);
    if (!pascal_accept(pascal, "end") && pascal_ok(pascal)) {
        pascal_error(pascal, (pascal->suspect ? pascal->suspect : opener)->span,
                     tr(pascal->job, "this begin has no end"));
        advise(pascal->job, tr(pascal->job, "Close each begin with its own end."));
    }
    if (!pascal->suspect && indent_of(pascal, closer) < indent_of(pascal, opener))
        pascal->suspect = opener;
    pascal->scope = outer;
    return pascal_node(pascal, NODE_BLOCK, pascal_since(pascal, opener), &pascal_void, statements);
}

Node *pascal_condition(Pascal *pascal) {
    Node *condition = pascal_expression(pascal);
    if (pascal_at(pascal, ":="))
        pascal_error(pascal, pascal_peek(pascal, 0)->span,
                     tr(pascal->job, "a condition compares with =, not :="));
    return pascal_convert(pascal, condition, &pascal_boolean);
}

Node *pascal_controlled(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 0), *keyword = parser_previous(&pascal->parser);
    if (token_is(first, ";") && word_in(keyword->key, "do then"))
        program_note(
            pascal->program, first->span,
            tr(pascal->job,
               "the semicolon after %s is the whole body: what follows it runs once, whatever the condition"),
            keyword->key);
    Scope *outer = pascal_open_scope(pascal);
    Node *body = pascal_statement(pascal);
    pascal->scope = outer;
    return body;
}

// A run of else-ifs is read in a loop, since it is not nested to the eye.
// if: "if" condition "then" statement ("else" statement)?
static Node *if_statement(Pascal *pascal, const Token *keyword) {
    NodeList chain = {0};
    Node *first = NULL, **link = &first;
    for (bool more = true; more;) {
        Node *node = pascal_node(pascal, NODE_IF, keyword->span, &pascal_void, NO_NODES);
        *link = node;
        node->condition = pascal_condition(pascal);
        node->head = pascal_since(pascal, keyword);
        pascal_expect(pascal, "then");
        node->body = pascal_controlled(pascal);
        pascal_append(pascal, &chain, node);
        link = &node->otherwise;
        bool has_else = pascal_accept(pascal, "else");
        keyword = pascal_peek(pascal, 0);
        more = has_else && pascal_accept(pascal, "if");
        if (has_else && !more)
            *link = pascal_controlled(pascal);
    }
    for (size_t i = 0; i < chain.count; i++)
        chain.nodes[i]->span.end = parser_previous(&pascal->parser)->span.end;
    return first;
}

// branch: sum (".." sum)? ("," …)* ":" statement
static Node *branch(Pascal *pascal, const Type *type) {
    const Token *first = pascal_peek(pascal, 0);
    Node *node = pascal_node(pascal, NODE_CASE, first->span, &pascal_void, NO_NODES);
    if (pascal_is_integer(type) && type != &pascal_qword)
        type = &pascal_int64;
    do {
        Node *label = pascal_convert(pascal, pascal_sum(pascal), type);
        Node *start = label;
        if (pascal_accept(pascal, "..")) {
            Node *limit = pascal_convert(pascal, pascal_sum(pascal), type);
            label = pascal_node(pascal, NODE_INTERVAL, node_between(start, limit), type, NO_NODES);
            label->start = start;
            label->limit = limit;
        }
        pascal_append(pascal, &node->items, label);
    } while (pascal_accept(pascal, ","));
    node->head = pascal_since(pascal, first);
    pascal_expect(pascal, ":");
    node->body = pascal_controlled(pascal);
    node->span = pascal_since(pascal, first);
    return node;
}

static bool label_bounds(const Node *label, int64_t *low, int64_t *high) {
    bool is_interval = label->kind == NODE_INTERVAL;
    return node_fold(is_interval ? label->start : label, low) &&
           node_fold(is_interval ? label->limit : label, high);
}

// Only the first labels are compared, which keeps a huge case quick to check.
static void check_overlaps(Pascal *pascal, NodeList branches) {
    enum { MOST_COMPARED = 256 };
    int64_t lows[MOST_COMPARED], highs[MOST_COMPARED];
    size_t count = 0;
    for (size_t i = 0; i < branches.count; i++) {
        NodeList labels = branches.nodes[i]->items;
        for (size_t j = 0; j < labels.count && count < MOST_COMPARED; j++) {
            if (!label_bounds(labels.nodes[j], &lows[count], &highs[count]))
                continue;
            for (size_t earlier = 0; earlier < count; earlier++)
                if (lows[count] <= highs[earlier] && lows[earlier] <= highs[count])
                    pascal_error(
                        pascal, node_extent(labels.nodes[j]),
                        tr(pascal->job, "an earlier label of this case has the same value"));
            count++;
        }
    }
}

// case: "case" expression "of" (branch ";"?)* ("else" statements)? "end"
static Node *case_statement(Pascal *pascal, const Token *keyword) {
    Node *node = pascal_node(pascal, NODE_SWITCH, keyword->span, &pascal_void, NO_NODES);
    Node *subject = pascal_expression(pascal);
    node->left = subject;
    node->head = pascal_since(pascal, keyword);
    if (!pascal_is_ordinal(subject->type) && !pascal_is_text(subject->type))
        pascal_error(pascal, node_extent(subject),
                     tr(pascal->job, "case cannot choose by a value of the type %s"),
                     subject->type->name);
    pascal_expect(pascal, "of");
    while (pascal_ok(pascal) && !at_end_of_list(pascal) && !pascal_at(pascal, "otherwise")) {
        pascal_append(
            pascal, &node->items,
            branch(pascal, subject->type->kind == TYPE_STRING ? &pascal_string : subject->type));
        pascal_end_statement(pascal);
    }
    check_overlaps(pascal, node->items);
    const Token *other = pascal_peek(pascal, 0);
    if (pascal_accept(pascal, "else") || pascal_accept(pascal, "otherwise")) {
        Node *rest = pascal_node(pascal, NODE_CASE, other->span, &pascal_void, NO_NODES);
        NodeList statements = {0};
        pascal_statements(pascal, &statements);
        rest->head = other->span;
        rest->span = pascal_since(pascal, other);
        rest->body = pascal_node(pascal, NODE_BLOCK, rest->span, &pascal_void, statements);
        pascal_append(pascal, &node->items, rest);
    }
    parser_close(&pascal->parser, "end", keyword);
    node->span = pascal_since(pascal, keyword);
    return node;
}

// with: "with" postfix "do" statement
static Node *with_statement(Pascal *pascal, const Token *keyword) {
    Node *record = pascal_postfix(pascal);
    if (record->type->variety != PASCAL_RECORD || pascal_at(pascal, ","))
        return pascal_refuse_form(pascal, keyword->span, "with");
    pascal_expect(pascal, "do");
    Scope *outer = pascal_open_scope(pascal);
    Variable *holder = pascal_variable(pascal, NULL, record->type);
    holder->flags |= VARIABLE_BY_REFERENCE;
    for (size_t i = 0; i < record->type->field_count; i++)
        pascal_define(
            pascal, pascal->scope,
            &(Token){.key = record->type->fields[i].name, .text = "", .span = keyword->span},
            MEANS_FIELD)
            ->variable = holder;
    Node *binding = node_flag(
        node_declare(pascal->program, record->span, holder, pascal_address(pascal, record)),
        NODE_SYNTHETIC);
    Node *body = pascal_statement(pascal);
    pascal->scope = outer;
    return pascal_node(pascal, NODE_BLOCK, pascal_since(pascal, keyword), &pascal_void,
                       NODES(binding, body));
}

// An assignment to a name that nothing declares. In a fragment, it declares the name.
static Node *first_assignment(Pascal *pascal, const Token *name) {
    pascal->parser.position += 2;
    if (!pascal->program->is_fragment)
        return pascal_target(pascal, name, &pascal_void);
    Node *value = pascal_expression(pascal);
    const Type *type =
        value->type->kind == TYPE_CHAR ? &pascal_string : pascal_inferred(pascal, value);
    return pascal_store(pascal, pascal_target(pascal, name, type), value);
}

// simple: postfix ((":=" | "+=" | "-=" | "*=" | "/=") expression)?
static Node *simple_statement(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 0);
    if (first->kind == TOKEN_NAME && token_is(first + 1, ":=") && !pascal_lookup(pascal, first) &&
        !token_is(first, "result"))
        return first_assignment(pascal, first);
    Node *place = pascal_postfix(pascal);
    const Token *sign = pascal_peek(pascal, 0);
    if (pascal_at(pascal, "+= -= *= /=")) {
        pascal_advance(pascal);
        return pascal_update(pascal, (char[]){*sign->key, 0}, place, pascal_expression(pascal));
    }
    bool acts =
        place->kind == NODE_CALL || place->kind == NODE_NATIVE || place->kind >= NODE_ASSIGN;
    if (acts && !pascal_at(pascal, ":="))
        return place;
    if (place->type->variety == PASCAL_FUNCTION && !pascal_at(pascal, ":="))
        return pascal_call_value(pascal, place->span, place, NO_NODES);
    pascal_expect(pascal, ":=");
    pascal_expect_lambda(pascal, place->type);
    return pascal_store(pascal, place, pascal_expression(pascal));
}

static Node *statement(Pascal *pascal) {
    const Token *first = pascal_peek(pascal, 0);
    bool is_free = first->kind == TOKEN_NAME && !scope_find(pascal->scope, first->key) &&
                   !token_is(first + 1, ":=");
    NodeList steps = {0};
    if (pascal_at(pascal, "; end until else") || pascal_at_handlers(pascal))
        return nothing(pascal);
    if (pascal_at_label(pascal)) {
        Node *label = pascal_goto(pascal, NODE_LABEL, first);
        pascal_advance(pascal);
        Node *body = pascal_statement(pascal);
        return pascal_node(pascal, NODE_BLOCK, pascal_since(pascal, first), &pascal_void,
                           NODES(label, body));
    }
    if (pascal_at(pascal, "begin"))
        return pascal_compound(pascal);
    if (pascal_accept(pascal, "if"))
        return if_statement(pascal, first);
    if (pascal_accept(pascal, "case"))
        return case_statement(pascal, first);
    if (pascal_accept(pascal, "with"))
        return with_statement(pascal, first);
    if (pascal_at(pascal, "for while repeat") || (is_free && pascal_at(pascal, "foreach loop")))
        return pascal_loop(pascal, pascal_advance(pascal));
    if (is_free && pascal_at(pascal, "break continue exit halt"))
        return pascal_jump(pascal, pascal_advance(pascal));
    if (pascal_accept(pascal, "goto"))
        return pascal_goto(pascal, NODE_GOTO, first);
    if (is_free && pascal_accept(pascal, "try"))
        return pascal_try(pascal, first);
    if (is_free && pascal_accept(pascal, "raise"))
        return pascal_raise(pascal, first);
    if (is_free && pascal_at(pascal, "yield match asm lock"))
        return pascal_refuse(pascal, first->span, first->key);
    if (pascal_at(pascal, "(") && token_is(first + 1, "var"))
        return pascal_refuse(pascal, first->span, "(var a, var b) := …");
    if (pascal_accept(pascal, "var")) {
        pascal_need_abc(pascal, first->span);
        pascal_variables(pascal, first, &steps);
        return pascal_node(pascal, NODE_BLOCK, pascal_since(pascal, first), &pascal_void, steps);
    }
    if (pascal_at(pascal, "procedure function") && pascal->suspect)
        return pascal_error(pascal, pascal->suspect->span,
                            tr(pascal->job, "this begin has no end"));
    return simple_statement(pascal);
}

Node *pascal_statement(Pascal *pascal) {
    if (!pascal_enter(pascal))
        return pascal_sure(pascal, NULL);
    Node *node = statement(pascal);
    parser_leave(&pascal->parser);
    return node;
}
