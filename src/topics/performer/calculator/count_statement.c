// ЕГЭ 23 in razbor's own words.
#include "math/formula/print.h"
#include "topics/performer/calculator/routes.h"

static const char *list_numbers(Routes *routes, const int64_t *numbers, size_t count) {
    Calculator *calculator = &routes->calculator;
    const char *list = "";
    for (size_t i = 0; i < count; i++)
        list = list_more(&calculator->arena, list,
                         i + 1 < count ? ", " : tr(calculator->arena.job, " and "),
                         calculator_spell(calculator, numbers[i]));
    return list;
}

// `unbounded` stands for no upper end.
static const char *spell_amount(Arena *arena, IntegerRange range, int64_t unbounded) {
    Job *job = arena->job;
    long long low = range.low, high = range.high;
    if (low == high)
        return arena_format(arena, tr(job, "exactly %lld"), low);
    if (high >= unbounded)
        return arena_format(arena, tr(job, "at least %lld"), low);
    if (low == 0)
        return arena_format(arena, tr(job, "at most %lld"), high);
    return arena_format(arena, tr(job, "from %lld to %lld"), low, high);
}

static const char *spell_sign(Arena *arena, char sign) {
    switch (sign) {
    case '?': return tr(arena->job, "any");
    case '=': return tr(arena->job, "the same");
    case '+': return tr(arena->job, "addition");
    case '-': return tr(arena->job, "subtraction");
    case '*': return tr(arena->job, "multiplication");
    case '/': return tr(arena->job, "division");
    default: return arena_format(arena, "%c", sign);
    }
}

static const char *spell_pattern(Arena *arena, const CommandPattern *pattern) {
    const char *list = "";
    for (int i = 0; i < pattern->length; i++)
        list = list_more(arena, list, ", ", spell_sign(arena, pattern->signs[i]));
    return list;
}

static void state_numbers(Routes *routes, Working *working) {
    Job *job = working->job;
    Arena *arena = &routes->calculator.arena;
    const int64_t *stops = routes->stops.items;
    const char *rules = "";
    if (routes->required)
        rules = arena_format(arena, tr(job, "must contain %s"),
                             list_numbers(routes, stops, routes->required));
    if (routes->stops.count > routes->required)
        rules = list_more(arena, rules, "; ",
                          arena_format(arena, tr(job, "must contain %s of the numbers %s"),
                                       spell_amount(arena, routes->visits, MOST_STOPS),
                                       list_numbers(routes, stops + routes->required,
                                                    routes->stops.count - routes->required)));
    if (routes->avoided.count)
        rules = list_more(
            arena, rules, tr(job, " and "),
            arena_format(arena, tr(job, "must not contain %s"),
                         list_numbers(routes, routes->avoided.items, routes->avoided.count)));
    if (routes->avoided_if)
        rules = list_more(arena, rules, tr(job, " and "),
                          arena_format(arena, tr(job, "must not contain numbers x for which %s"),
                                       formula_phrase(arena, routes->avoided_if, PRINT_WORDS)));
    if (*rules)
        working_say(working,
                    tr(job, "The trajectory, that is the results of all the commands in turn, %s."),
                    rules);
    if (routes->goal_if)
        working_say(working, tr(job, "The result must be a number x for which %s."),
                    formula_phrase(arena, routes->goal_if, PRINT_WORDS));
}

static void state_commands(Routes *routes, Working *working) {
    Job *job = working->job;
    Arena *arena = &routes->calculator.arena;
    if (routes->has_lengths)
        working_say(working, tr(job, "The number of commands in a program is %s."),
                    spell_amount(arena, routes->lengths, INT64_MAX));
    for (size_t i = 0; i < routes->forbidden.count; i++)
        working_say(working, tr(job, "These commands may not come in a row: %s."),
                    spell_pattern(arena, &routes->forbidden.items[i]));
    if (routes->ending.length)
        working_say(working, tr(job, "A program ends with the commands: %s."),
                    spell_pattern(arena, &routes->ending));
    for (int i = 0; i < routes->quota_count; i++)
        working_say(working, tr(job, "The number of uses of the command “%s” is %s."),
                    spell_sign(arena, routes->quotas[i].sign),
                    spell_amount(arena, routes->quotas[i].times, UINT8_MAX));
}

void routes_state(const Given *given, Working *working) {
    static const char *const QUESTIONS[] = {
        TRANSLATABLE("How many programs turn the number %s into %s?"),
        TRANSLATABLE("How many different results can be got from the number %s?"),
        TRANSLATABLE("What is the least number of commands that turns the number %s into %s?"),
        TRANSLATABLE("How many programs of the least length turn the number %s into %s?"),
    };
    Job *job = working->job;
    Routes routes;
    if (!routes_read(job, given, &routes))
        return;
    Calculator *calculator = &routes.calculator;
    calculator_state(calculator, working);
    working_say(working, tr(job, QUESTIONS[routes.counted]),
                calculator_spell(calculator, routes.start),
                routes.has_goal ? calculator_spell(calculator, routes.goal)
                                : tr(job, "such a result as follows"));
    state_numbers(&routes, working);
    state_commands(&routes, working);
}
