// What stands after =>, and the names and slots written in a pattern.
#include "core/characters.h"
#include "core/text.h"
#include "reading/chart.h"

// The texts of the scope's values, or else of the leaves of that name, as a list.
static const char *gather(const ChartScope *scope, bool is_named, uint32_t name) {
    Text list = {.job = scope->arena->job};
    const char *only = NULL;
    for (size_t i = 0; i < scope->count; i++) {
        const Trail *leaf = scope->leaves[i];
        if (is_named ? leaf->name != name : leaf->kind != TRAIL_VALUE)
            continue;
        if (only && !*leaf->text) // `=> ""` drops a part from a list
            continue;
        if (only && *only)
            text_format(&list, "%s%c%s", list.length ? "" : only, LIST_SEPARATOR, leaf->text);
        else
            only = leaf->text;
    }
    if (list.length)
        only = arena_string(scope->arena, list.bytes, list.length);
    text_free(&list);
    return only;
}

const char *arguments_variable(const RuleArguments *arguments, const char *name) {
    const ChartScope *scope = arguments->scope;
    for (size_t i = 0; i < scope->count; i++) {
        const Trail *leaf = scope->leaves[i];
        if (leaf->kind != TRAIL_VALUE && strcmp(grammar_string(leaf->name), name) == 0)
            return gather(scope, true, leaf->name);
    }
    return "";
}

static const char *with_spaces(Arena *arena, const char *list) {
    if (!list || !strchr(list, LIST_SEPARATOR))
        return list;
    char *text = arena_copy(arena, list, strlen(list) + 1);
    ascii_replace(text, LIST_SEPARATOR, ' ');
    return text;
}

static const char *template_list(ChartScope *scope, const GrammarNode *template);

static const char *call(ChartScope *scope, const GrammarNode *template) {
    const char *texts[MOST_ARGUMENTS], *lists[MOST_ARGUMENTS];
    RuleArguments arguments = {scope->arena, texts, lists, .scope = scope};
    for (size_t i = 0; i < MOST_ARGUMENTS; i++)
        texts[i] = lists[i] = "";
    // A function says itself what an empty slot means.
    bool lacked_variable = scope->lacks_variable, has_any = false;
    FOR_SIBLINGS(argument, template->child) {
        scope->lacks_variable = false;
        size_t place = arguments.count++;
        lists[place] = template_list(scope, argument);
        texts[place] = with_spaces(scope->arena, lists[place]);
        if (!texts[place])
            return NULL;
        has_any |= !scope->lacks_variable;
    }
    const char *value = GRAMMAR_FUNCTIONS[template->value](&arguments);
    scope->lacks_variable = lacked_variable || !has_any || (value && !*value);
    return value;
}

static const char *template_list(ChartScope *scope, const GrammarNode *template) {
    const char *text = "";
    switch (template->kind) {
    case TEMPLATE_TEXT: return grammar_string(template->value);
    case TEMPLATE_MATCHED: return tokens_text(scope->arena, scope->tokens, scope->from, scope->to);
    case TEMPLATE_CALL: return call(scope, template);
    case TEMPLATE_VARIABLE:
        text = gather(scope, true, template->value);
        scope->lacks_variable |= !text;
        return text ? text : "";
    default:
        FOR_SIBLINGS(part, template->child) {
            const char *more = template_text(scope, part);
            text = arena_format(scope->arena, "%s%s", text, more ? more : "");
        }
        return text;
    }
}

const char *template_text(ChartScope *scope, const GrammarNode *template) {
    return with_spaces(scope->arena, template_list(scope, template));
}

static bool add(Chart *chart, const Trail **trail, TrailKind kind, uint32_t name,
                const char *text) {
    return text && trail_append(&chart->arena, trail,
                                trail_leaf(&chart->arena, (Trail){kind, name, .text = text}));
}

// An empty value fills nothing, so that `slot=$n` can follow an optional `n:…`.
static bool fill(Chart *chart, Match *match, bool repeats, uint32_t slot, const char *text) {
    if (text && !*text)
        return true;
    return add(chart, &match->effects, repeats ? TRAIL_ADD : TRAIL_SET, slot, text);
}

static bool label(Chart *chart, const GrammarNode *pattern, ChartScope *scope, Match *match) {
    const char *list = gather(scope, false, 0);
    if (!list && scope->from == scope->to)
        return true;
    if (!list)
        list = tokens_text(scope->arena, scope->tokens, scope->from, scope->to);
    if (pattern->kind == PATTERN_NAME)
        return add(chart, &match->values, TRAIL_NAMED, pattern->value, list);
    match->values = NULL;
    for (size_t i = 0; i < scope->count; i++)
        if (scope->leaves[i]->kind == TRAIL_NAMED)
            trail_append(scope->arena, &match->values, scope->leaves[i]);
    return fill(chart, match, pattern->kind == PATTERN_ADD, pattern->value,
                with_spaces(scope->arena, list));
}

static bool act(Chart *chart, const GrammarNode *action, ChartScope *scope, Match *match) {
    const GrammarNode *template = grammar_node(action->child);
    switch (action->kind) {
    case ACTION_VALUE:
        match->values = NULL;
        return add(chart, &match->values, TRAIL_VALUE, 0, template_list(scope, template));
    case ACTION_SET:
    case ACTION_ADD:
        return fill(chart, match, action->kind == ACTION_ADD, action->value,
                    template_text(scope, template));
    case ACTION_PASS:
        return trail_append(
            scope->arena, &match->effects,
            trail_leaf(scope->arena, (Trail){TRAIL_PASSED, .from = scope->from, .to = scope->to}));
    case ACTION_COST: match->cost += action->value; return true;
    case ACTION_NOTE:
    case ACTION_REFUSE:
        return add(chart, &match->effects, action->kind == ACTION_NOTE ? TRAIL_NOTE : TRAIL_REFUSAL,
                   0, tr(chart->job, grammar_string(action->value)));
    default: return true;
    }
}

static bool act_all(Chart *chart, const GrammarNode *pattern, ChartScope *scope, Match *match) {
    bool is_item = false;
    FOR_SIBLINGS(action, grammar_node(pattern->child)->next) {
        is_item |= action->kind == ACTION_ITEM;
        if (!act(chart, action, scope, match))
            return false;
    }
    if (is_item) {
        Trail item = {TRAIL_ITEM, .from = scope->from, .to = scope->to, .left = match->effects};
        match->effects = trail_leaf(scope->arena, item);
    }
    return true;
}

bool actions_apply(Chart *chart, const GrammarNode *pattern, uint32_t start, Match *match) {
    size_t first = chart->leaves.count;
    trail_leaves(chart->job, match->values, &chart->leaves);
    ChartScope scope = {&chart->arena,
                        chart->leaves.items + first,
                        chart->leaves.count - first,
                        chart->tokens,
                        start,
                        match->end};
    bool is_alive = pattern->kind == PATTERN_ACTIONS ? act_all(chart, pattern, &scope, match)
                                                     : label(chart, pattern, &scope, match);
    chart->leaves.count = first;
    return is_alive;
}
