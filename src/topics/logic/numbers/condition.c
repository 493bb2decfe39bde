#include "topics/logic/numbers/condition.h"

#include <string.h>

#include "core/limits.h"
#include "math/formula/symbol.h"

const Notation CONDITION_NOTATION = {"formula", NULL};

static bool refuse_definition(Job *job, const Source *source) {
    fail_at(job, STATUS_BAD_INPUT, source, source_trimmed(source), "%s",
            tr(job, "this is not a definition"));
    return advise(job, "%s",
                  tr(job, "Write it like P = [3; 8], Q = {2, 4} or T(a, b) = a + b > 9."));
}

static bool read_set(Arena *arena, const char *name, const char *set, Definition *definition) {
    FormulaNotation naming = {.arena = arena}, notation = {.arena = arena, .closed = true};
    const Formula *variable = formula_parse_text(&naming, name, FORMULA_AS_NUMBER);
    if (!variable || !notation_add_variable(&notation, "x"))
        return false;
    const char *text = arena_format(arena, "x ∈ %s", set + strspn(set, " "));
    *definition =
        (Definition){variable->name, formula_parse_text(&notation, text, FORMULA_AS_CONDITION),
                     notation.variables, true};
    return definition->body && definition->name;
}

static bool read_function(Arena *arena, const Source *source, uint32_t equals,
                          Definition *definition) {
    size_t start = strspn(source->text, " ");
    const char *name =
        arena_string(arena, source->text + start, strcspn(source->text + start, " ("));
    FormulaNotation notation = {.arena = arena};
    if (!notation_add_function(&notation, name))
        return false;
    const Formula *head = formula_parse(&notation, source, (Span){0, equals}, FORMULA_AS_NUMBER);
    if (!head || head->kind != FORMULA_CALL || notation.variables.count != head->count)
        return false;
    notation = (FormulaNotation){arena, notation.variables, .closed = true};
    Span rest = {equals + 1, (uint32_t)source->length};
    *definition = (Definition){name, formula_parse(&notation, source, rest, FORMULA_AS_EITHER),
                               notation.variables};
    return definition->body != NULL;
}

static bool read_definition(Condition *condition, const char *text) {
    Arena *arena = condition->arena;
    Source source = source_from_string(NULL, text);
    uint32_t equals = (uint32_t)strcspn(text, "=");
    Definition definition = {0};
    bool is_read = false;
    if (text[equals] && memchr(text, '(', equals))
        is_read = read_function(arena, &source, equals, &definition);
    else if (text[equals])
        is_read =
            read_set(arena, arena_string(arena, text, equals), text + equals + 1, &definition);
    if (!is_read)
        return refuse_definition(arena->job, &source);
    for (size_t i = 0; i < condition->functions.count; i++)
        if (symbol_names_alike(condition->functions.items[i], definition.name))
            return fail(arena->job, STATUS_BAD_INPUT, tr(arena->job, "%s is defined twice"),
                        definition.name);
    return LIST_PUSH(arena->job, &condition->definitions, definition) &&
           LIST_PUSH(arena->job, &condition->functions, definition.name);
}

bool condition_read(const Given *given, const char *first_variable, Condition *condition) {
    *condition = (Condition){given->arena, .truth = !given_has(given, "false")};
    FOR_EACH_VALUE(value, given, "define")
        if (!read_definition(condition, value->text))
            return false;
    FormulaNotation notation = {given->arena, .functions = condition->functions, .letters = true};
    if (first_variable && !notation_add_variable(&notation, first_variable))
        return false;
    Source source = given_source(given, "condition");
    condition->formula =
        formula_parse(&notation, &source, source_trimmed(&source), FORMULA_AS_CONDITION);
    condition->variables = notation.variables;
    condition->functions = notation.functions;
    if (condition->formula && condition->variables.count > MOST_VARIABLES)
        return fail(
            given->arena->job, STATUS_LIMIT,
            tr(given->arena->job, "besides A there are more variables than the limit of %d"),
            MOST_VARIABLES - 1);
    return condition->formula != NULL;
}

typedef struct {
    const Condition *condition;
    bool belongs;
    size_t nodes; // that the result has, as a tree
} Expansion;

static const Formula *expanded(Expansion *expansion, const Formula *formula,
                               const Formula *const *arguments);

static const Formula *expanded_call(Expansion *expansion, const Formula *call) {
    const Condition *condition = expansion->condition;
    Job *job = condition->arena->job;
    if (call->index >= condition->definitions.count) {
        if (call->kind == FORMULA_MEMBER)
            return formula_number(condition->arena, expansion->belongs);
        fail(job, STATUS_UNSUPPORTED, tr(job, "razbor does not know what %s means"), call->name);
        advise(job, "%s", tr(job, "Define it by a formula, as T(a, b) = a + b > 9."));
        return NULL;
    }
    const Definition *definition = &condition->definitions.items[call->index];
    if (definition->parameters.count == call->count)
        return expanded(expansion, definition->body, call->operands);
    fail(job, STATUS_BAD_INPUT,
         tr(job, "%s is used with another number of arguments than it is defined with"),
         call->name);
    return NULL;
}

// Inside a definition, `arguments` are what its variables stand for.
static const Formula *expanded(Expansion *expansion, const Formula *formula,
                               const Formula *const *arguments) {
    Arena *arena = expansion->condition->arena;
    expansion->nodes++;
    if (expansion->nodes > LIMIT_SIMPLIFIED_SIZE) {
        fail(arena->job, STATUS_LIMIT,
             tr(arena->job,
                "with its definitions put in, the formula is longer than the limit of %d signs"),
             LIMIT_SIMPLIFIED_SIZE);
        return NULL;
    }
    if (formula->kind == FORMULA_VARIABLE && arguments)
        return expanded(expansion, arguments[formula->index], NULL);
    if (formula->count == 0)
        return formula;
    if (formula->name)
        return expanded_call(expansion, formula);
    const Formula **operands = arena_alloc_array(arena, formula->count, sizeof *operands);
    for (size_t i = 0; i < formula->count; i++) {
        if (job_failed(arena->job))
            return NULL;
        operands[i] = expanded(expansion, formula->operands[i], arguments);
    }
    return formula_with(arena, formula, operands);
}

const Formula *condition_expanded(const Condition *condition, bool belongs) {
    return expanded(&(Expansion){condition, belongs}, condition->formula, NULL);
}

static const char *definition_phrase(Arena *arena, const Definition *definition) {
    const Formula *body = definition->body;
    Pieces pieces = {0};
    if (body->is_chain && definition->is_set) {
        const Formula *from = body->operands[0], *to = body->operands[1];
        return arena_format(arena, "%s = %s%s; %s%s", definition->name,
                            from->kind == FORMULA_LESS ? "(" : "[",
                            in_signs(arena, from->operands[0]), in_signs(arena, to->operands[1]),
                            to->kind == FORMULA_LESS ? ")" : "]");
    }
    if (body->kind == FORMULA_AMONG && definition->is_set)
        return arena_format(arena, "%s = %s", definition->name, strchr(in_signs(arena, body), '{'));
    for (size_t i = 0; i < definition->parameters.count; i++)
        pieces_add(arena, &pieces, definition->parameters.items[i]);
    return arena_format(arena, "%s(%s) = %s", definition->name, pieces_joined(arena, &pieces, ", "),
                        in_signs(arena, body));
}

static bool has_call_of_divisible(const Formula *formula) {
    for (size_t i = 0; i < formula->count; i++)
        if (has_call_of_divisible(formula->operands[i]))
            return true;
    return formula->is_call;
}

void condition_state_definitions(const Condition *condition, Working *working) {
    Job *job = working->job;
    Arena *arena = condition->arena;
    if (has_call_of_divisible(condition->formula))
        working_say(working, "%s", tr(job, "DEL(n, m) means that n is divisible by m."));
    if (formula_first(condition->formula, FORMULA_BIT_AND))
        working_say(working, "%s", tr(job, "The sign & stands for bitwise conjunction."));
    Pieces definitions = {0};
    for (size_t i = 0; i < condition->definitions.count; i++)
        pieces_add(arena, &definitions, definition_phrase(arena, &condition->definitions.items[i]));
    if (definitions.count > 0)
        working_say(working, tr(job, "Let %s."), pieces_joined(arena, &definitions, ", "));
}

bool is_about_divisors(const Formula *formula) {
    return formula_first(formula, FORMULA_DIVISIBLE) || formula_first(formula, FORMULA_REMAINDER) ||
           formula_first(formula, FORMULA_GCD);
}
