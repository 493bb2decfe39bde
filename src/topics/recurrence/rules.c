#include "topics/recurrence/rules.h"

#include <string.h>

enum { MOST_RULES = 32, LONGEST_PERIOD = 1000 };

const Notation RULE_NOTATION = {"formula"};

// Offsets into a rule's text.
typedef struct {
    Source source;
    Span name, arguments[MOST_PARAMETERS], value, condition;
    size_t arity;
} Parts;

static bool refuse_rule(Job *job, const Source *source) {
    fail_at(job, STATUS_BAD_INPUT, source, source_trimmed(source), tr(job, "this is not a rule"));
    return advise(job, tr(job, "Write it as F(1) = 1, or as F(n) = 2*F(n-1) if n > 1."));
}

static Span trimmed(const char *text, size_t start, size_t end) {
    start += strspn(text + start, " ");
    while (end > start && strchr(" ,;", text[end - 1]))
        end--;
    return (Span){(uint32_t)start, (uint32_t)end};
}

// rule: NAME "(" argument ["," argument] ")" "=" formula [("if" | "при" | "если") condition]
static bool cut_rule(Job *job, const char *text, Parts *parts) {
    static const char *const JOINTS[] = {" if ", " при ", " если "};
    *parts = (Parts){source_from_string(NULL, text)};
    size_t opener = strcspn(text, "("), closer = strcspn(text, ")"), equals = strcspn(text, "=");
    if (opener == 0 || opener > closer || closer > equals || !text[equals])
        return refuse_rule(job, &parts->source);
    parts->name = trimmed(text, 0, opener);
    for (size_t start = opener + 1; start <= closer; parts->arity++) {
        size_t end = start + strcspn(text + start, ",;)");
        if (parts->arity == MOST_PARAMETERS)
            return fail(job, STATUS_UNSUPPORTED,
                        tr(job, "a function of more than two arguments is not supported"));
        parts->arguments[parts->arity] = trimmed(text, start, end);
        start = end + 1;
    }
    parts->value = trimmed(text, equals + 1, strlen(text));
    for (size_t i = 0; i < COUNT_OF(JOINTS); i++) {
        const char *joint = strstr(text + equals, JOINTS[i]);
        if (joint && (size_t)(joint - text) < parts->value.end) {
            parts->value = trimmed(text, equals + 1, (size_t)(joint - text));
            parts->condition =
                trimmed(text, (size_t)(joint - text) + strlen(JOINTS[i]), strlen(text));
        }
    }
    return true;
}

static const char *text_of(Arena *arena, const Parts *parts, Span span) {
    return arena_string(arena, parts->source.text + span.start, span.end - span.start);
}

static bool is_number(const char *text) {
    return parse_integer(text, &(int64_t){0});
}

static const Formula *with_whole_division(Arena *arena, const Formula *formula) {
    if (!formula || formula->count == 0)
        return formula;
    const Formula **operands = arena_alloc_array(arena, formula->count, sizeof(Formula *));
    for (size_t i = 0; operands && i < formula->count; i++)
        operands[i] = with_whole_division(arena, formula->operands[i]);
    Formula *copy = operands ? formula_with(arena, formula, operands) : NULL;
    if (copy && copy->kind == FORMULA_DIVIDE)
        copy->kind = FORMULA_QUOTIENT;
    return copy;
}

static const Formula *parse_part(const Recurrence *recurrence, FormulaNotation *notation,
                                 const Source *source, Span span, FormulaRole role) {
    const Formula *formula = formula_parse(notation, source, span, role);
    return recurrence->divides_whole ? with_whole_division(recurrence->arena, formula) : formula;
}

static bool read_rule(Recurrence *recurrence, const Parts *parts, Rule *rule) {
    Arena *arena = recurrence->arena;
    FormulaNotation notation = {arena, .functions = recurrence->functions, .closed = true};
    for (size_t i = 0; i < parts->arity; i++) {
        const char *argument = text_of(arena, parts, parts->arguments[i]);
        if (is_number(argument)) // F(1) = 1 при n = 1 still speaks of n
            argument = i == 0 ? recurrence->variable : "_";
        notation_add_variable(&notation, argument);
    }
    Span head = {parts->name.start, (uint32_t)strcspn(parts->source.text, ")") + 1};
    *rule = (Rule){.arity = parts->arity};
    rule->head = formula_parse(&notation, &parts->source, head, FORMULA_AS_NUMBER);
    if (!rule->head || rule->head->kind != FORMULA_CALL || notation.variables.count != parts->arity)
        return refuse_rule(arena->job, &parts->source);
    rule->function = rule->head->index;
    rule->value =
        parse_part(recurrence, &notation, &parts->source, parts->value, FORMULA_AS_NUMBER);
    if (parts->condition.end > 0)
        rule->condition = parse_part(recurrence, &notation, &parts->source, parts->condition,
                                     FORMULA_AS_CONDITION);
    rule->guard = rule->condition;
    for (size_t i = 0; i < parts->arity; i++) {
        const Formula *argument = rule->head->operands[i];
        if (argument->kind == FORMULA_VARIABLE)
            continue;
        if (formula_first(argument, FORMULA_VARIABLE))
            return refuse_rule(arena->job, &parts->source);
        const Formula *variable = formula_variable(arena, notation.variables.items[i], i);
        const Formula *demand = formula_binary(arena, FORMULA_EQUAL, variable, argument);
        rule->guard =
            rule->guard ? formula_binary(arena, FORMULA_AND, demand, rule->guard) : demand;
    }
    return !job_failed(arena->job);
}

static bool check_calls(const Recurrence *recurrence, const Formula *formula) {
    Job *job = recurrence->arena->job;
    if (!formula)
        return true;
    if (formula->kind == FORMULA_CALL &&
        formula->count != recurrence_arity(recurrence, formula->index))
        return fail(job, STATUS_BAD_INPUT, tr(job, "%s is given different numbers of arguments"),
                    formula->name);
    for (size_t i = 0; i < formula->count; i++)
        if (!check_calls(recurrence, formula->operands[i]))
            return false;
    return true;
}

// A task may state an exception after the rule, so starting values go first and a rule with no
// condition last.
static int precedence(const Rule *rule) {
    if (!rule->guard)
        return 2;
    return formula_first(rule->value, FORMULA_CALL) && rule->guard == rule->condition ? 1 : 0;
}

static void name_functions(Recurrence *recurrence, const Parts *parts, size_t count) {
    Arena *arena = recurrence->arena;
    FormulaNotation names = {arena};
    for (size_t i = 0; i < count; i++) {
        const char *first = text_of(arena, &parts[i], parts[i].arguments[0]);
        if (!recurrence->variable && !is_number(first))
            recurrence->variable = first;
        // An open notation adds each name once, whatever its case.
        const char *call = arena_format(arena, "%s(0)", text_of(arena, &parts[i], parts[i].name));
        formula_parse_text(&names, call, FORMULA_AS_NUMBER);
    }
    recurrence->functions = names.functions;
    if (!recurrence->variable)
        recurrence->variable = "n";
}

bool recurrence_read(Arena *arena, const Given *given, Recurrence *recurrence) {
    Job *job = arena->job;
    *recurrence = (Recurrence){arena, .divides_whole = given_has(given, "whole-division")};
    Parts parts[MOST_RULES];
    size_t count = 0;
    if (given_count(given, "rule") > MOST_RULES)
        return fail(job, STATUS_LIMIT, tr(job, "a recurrence is limited to %d rules"), MOST_RULES);
    FOR_EACH_VALUE(text, given, "rule")
        if (!cut_rule(job, text->text, &parts[count++]))
            return false;
    name_functions(recurrence, parts, count);
    for (size_t i = 0; i < count; i++) {
        Rule rule;
        if (job_failed(job) || !read_rule(recurrence, &parts[i], &rule) ||
            !LIST_PUSH(job, &recurrence->written, rule))
            return false;
    }
    for (int turn = 0; turn < 3; turn++) {
        for (const Rule *rule = recurrence->written.items; rule < recurrence->written.items + count;
             rule++) {
            if (precedence(rule) != turn)
                continue;
            if (!check_calls(recurrence, rule->head) || !check_calls(recurrence, rule->value) ||
                !check_calls(recurrence, rule->guard) || !LIST_PUSH(job, &recurrence->rules, *rule))
                return false;
        }
    }
    return true;
}

const Formula *recurrence_formula(const Recurrence *recurrence, const char *text, FormulaRole role,
                                  bool varies) {
    FormulaNotation notation = {recurrence->arena, .functions = recurrence->functions,
                                .closed = true};
    if (varies)
        notation_add_variable(&notation, recurrence->variable);
    Source source = source_from_string(NULL, text);
    const Formula *formula =
        parse_part(recurrence, &notation, &source, source_trimmed(&source), role);
    return formula && check_calls(recurrence, formula) ? formula : NULL;
}

size_t recurrence_arity(const Recurrence *recurrence, size_t function) {
    for (size_t i = 0; i < recurrence->written.count; i++)
        if (recurrence->written.items[i].function == function)
            return recurrence->written.items[i].arity;
    return 0;
}

static int64_t with_divisors(int64_t period, const Formula *formula) {
    if (!formula)
        return period;
    for (size_t i = 0; i < formula->count; i++)
        period = with_divisors(period, formula->operands[i]);
    FormulaKind kind = formula->kind;
    int64_t divisor = 1;
    if (kind == FORMULA_EVEN || kind == FORMULA_ODD)
        divisor = 2;
    else if (kind == FORMULA_DIVIDE || kind == FORMULA_QUOTIENT || kind == FORMULA_REMAINDER ||
             kind == FORMULA_DIVISIBLE)
        divisor = formula_is_integer(formula->operands[1]) ? formula->operands[1]->value : 1;
    if (divisor < 1 || divisor > LONGEST_PERIOD)
        return period;
    int64_t multiple = period;
    while (multiple % divisor != 0)
        multiple += period;
    return multiple <= LONGEST_PERIOD ? multiple : period;
}

int64_t recurrence_period(const Recurrence *recurrence) {
    int64_t period = 1;
    for (size_t i = 0; i < recurrence->rules.count; i++) {
        period = with_divisors(period, recurrence->rules.items[i].guard);
        period = with_divisors(period, recurrence->rules.items[i].value);
    }
    return period;
}
