// ЕГЭ 23: reads the rules that a program must keep, and answers the question.
#include "core/unicode.h"
#include "math/formula/parse.h"
#include "topics/performer/calculator/routes.h"
#include "topics/performer/performer.h"

enum { MOST_STEPS = 60000 };

static const char *const COUNTED[] = {"programs", "results", "least-steps", "shortest-programs",
                                      NULL};

// A number is typed by its digits in the performer's base.
static int64_t in_base(Routes *routes, int64_t typed) {
    Job *job = routes_job(routes);
    int base = routes->calculator.base;
    if (base == 10)
        return typed;
    int64_t number = 0;
    for (const char *digit = spell_integer(&routes->calculator.arena, typed); *digit; digit++) {
        if (digit_value(*digit) < 0 || digit_value(*digit) >= base) {
            fail(job, STATUS_BAD_INPUT, tr(job, "%lld is not a number in base %d"),
                 (long long)typed, base);
            return 0;
        }
        number = number * base + digit_value(*digit);
    }
    return number;
}

static void read_numbers(Routes *routes, const Given *given, const char *slot, Integers *numbers) {
    FOR_EACH_VALUE(value, given, slot) {
        int64_t typed = 0;
        parse_integer(value->text, &typed);
        typed = in_base(routes, typed);
        (void)LIST_PUSH(routes_job(routes), numbers, typed);
    }
}

static const Formula *read_condition(Routes *routes, const Given *given, const char *slot) {
    const char *text = given_text(given, slot, NULL);
    return text ? formula_parse_of_x(&routes->calculator.arena, text, FORMULA_AS_CONDITION) : NULL;
}

static bool read_pattern(Routes *routes, const char *text, const char *end,
                         CommandPattern *pattern) {
    Job *job = routes_job(routes);
    const char *start = text;
    *pattern = (CommandPattern){0};
    while (text < end) {
        uint32_t sign = utf8_next(&text, end);
        int command = calculator_command(&routes->calculator, sign);
        bool is_class = sign < 0x80 && strchr(pattern->length ? "?+-*/=" : "?+-*/", (int)sign);
        if (pattern->length == LONGEST_PATTERN || (command < 0 && !is_class))
            break;
        pattern->signs[pattern->length++] = (char)(is_class ? (int)sign : '1' + command);
    }
    if (pattern->length > 0 && (size_t)pattern->length == utf8_count(start, (size_t)(end - start)))
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "“%s” does not name commands of this performer"), start);
    return advise(
        job,
        tr(job,
           "Give up to %d digits or letters of commands. ? is any command, = the same one again, and + - * / any that does so."),
        LONGEST_PATTERN);
}

// quota = sign " " range
static bool read_quota(Job *job, Routes *routes, const char *text) {
    const char *space = text + strcspn(text, " ");
    CommandPattern pattern;
    IntegerRange times;
    if (!read_pattern(routes, text, space, &pattern))
        return false;
    if (pattern.length > 1 || !*space || !parse_range(space + 1, &times) || times.low < 0 ||
        times.low >= UINT8_MAX || routes->quota_count == MOST_QUOTAS) {
        fail(job, STATUS_BAD_INPUT, tr(job, "%s cannot be “%s”"), "--uses", text);
        return advise(
            job,
            tr(job,
               "Give a command and how many times it may be used, such as 2 0..3; 255 stands for any number. There may be %d such rules."),
            MOST_QUOTAS);
    }
    routes->quotas[routes->quota_count++] = (Quota){pattern.signs[0], times};
    return true;
}

static bool read_program_rules(Job *job, const Given *given, Routes *routes) {
    const char *ending = given_text(given, "ending", NULL);
    if (ending && !read_pattern(routes, ending, ending + strlen(ending), &routes->ending))
        return false;
    routes->memory = routes->ending.length;
    FOR_EACH_VALUE(value, given, "never") {
        CommandPattern pattern;
        if (!read_pattern(routes, value->text, value->text + strlen(value->text), &pattern) ||
            !LIST_PUSH(job, &routes->forbidden, pattern))
            return false;
        if (pattern.length - 1 > routes->memory)
            routes->memory = pattern.length - 1;
    }
    FOR_EACH_VALUE(value, given, "uses") {
        if (!read_quota(job, routes, value->text))
            return false;
    }
    routes->has_lengths = given_range(given, "steps", &routes->lengths);
    if (routes->lengths.high > MOST_STEPS || routes->lengths.low < 0)
        return fail(job, STATUS_LIMIT,
                    tr(job, "the program is longer than the limit of %d commands"), MOST_STEPS);
    return true;
}

bool routes_read(Job *job, const Given *given, Routes *routes) {
    *routes = (Routes){.counted = given_choice(given, "what", COUNT_PROGRAMS),
                       .has_goal = given_has(given, "goal")};
    if (!calculator_read(job, given, false, &routes->calculator))
        return false;
    routes->start = in_base(routes, given_number(given, "start", 0));
    routes->goal = in_base(routes, given_number(given, "goal", 0));
    read_numbers(routes, given, "through", &routes->stops);
    routes->required = routes->stops.count;
    read_numbers(routes, given, "among", &routes->stops);
    read_numbers(routes, given, "avoid", &routes->avoided);
    routes->visits = (IntegerRange){given_has(given, "among"), MOST_STOPS};
    given_range(given, "visits", &routes->visits);
    routes->avoided_if = read_condition(routes, given, "avoid-if");
    routes->goal_if = read_condition(routes, given, "goal-if");
    if (job_failed(job) || !read_program_rules(job, given, routes))
        return false;
    if (routes->stops.count > MOST_STOPS)
        return fail(job, STATUS_LIMIT, tr(job, "more numbers must be met than the limit of %d"),
                    MOST_STOPS);
    if (!routes->has_goal && !routes->goal_if && routes->counted != COUNT_RESULTS)
        return fail(job, STATUS_BAD_INPUT, tr(job, "the number at the end is not given"));
    return true;
}

static bool count_results(Job *job, Routes *routes, Answer *answer, Working *working) {
    Integers results = {0};
    for (uint32_t node = 0; node < routes->nodes.count; node++) {
        if (routes_end_at(routes, node))
            (void)LIST_PUSH(job, &results, routes->nodes.items[node].number);
    }
    results.count = sort_distinct(results.items, results.count);
    answer_integer(answer, (int64_t)results.count);
    if (working)
        routes_explain_results(routes, &results, working);
    return !job_failed(job);
}

static bool find_least_steps(Job *job, Routes *routes, Answer *answer, Working *working) {
    uint32_t end = 0;
    while (end < routes->nodes.count && !routes_end_at(routes, end))
        end++;
    if (end == routes->nodes.count)
        return fail(job, STATUS_WRONG, tr(job, "no program meets the conditions"));
    if (routes->counted == COUNT_LEAST_STEPS)
        answer_integer(answer, routes->depths.items[end]);
    if (working)
        routes_explain_shortest(routes, end, working);
    return true;
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Routes routes;
    if (!routes_read(job, given, &routes) || !routes_explore(&routes))
        return false;
    if (routes.counted == COUNT_RESULTS)
        return count_results(job, &routes, answer, working);
    if (routes.counted != COUNT_PROGRAMS && !find_least_steps(job, &routes, answer, working))
        return false;
    if (routes.counted == COUNT_LEAST_STEPS)
        return true;
    mpz_t total;
    mpz_init(total);
    if (routes_count(&routes, total)) {
        answer_big(answer, total);
        if (working)
            routes_explain_count(&routes, total, given->unfolds, working);
    }
    mpz_clear(total);
    routes_free(&routes);
    return !job_failed(job);
}

static const Slot SLOTS[] = {
    COMMAND_SLOT,
    START_SLOT,
    GOAL_SLOT(false),
    NUMBER_SLOT("through", TRANSLATABLE("a number that must be met on the way"), .repeats = true),
    NUMBER_SLOT("avoid", TRANSLATABLE("a number that must not be met"), .repeats = true),
    {"avoid-if", OPTION_TEXT, "CONDITION", TRANSLATABLE("no number x on the way may be such")},
    {"goal-if", OPTION_TEXT, "CONDITION", TRANSLATABLE("the result x must be such")},
    NUMBER_SLOT("among", TRANSLATABLE("one of the numbers of which some must be met"),
                .repeats = true),
    {"visits", OPTION_TEXT, "A..B", TRANSLATABLE("how many of those; at least one if not given"),
     .notation = &RANGE_NOTATION},
    {"steps", OPTION_TEXT, "A..B", TRANSLATABLE("how many commands a program has"),
     .notation = &RANGE_NOTATION},
    {"never", OPTION_TEXT, "COMMANDS",
     TRANSLATABLE("commands that may not come in a row, such as 11"), .repeats = true},
    {"ending", OPTION_TEXT, "COMMANDS", TRANSLATABLE("how a program ends, such as 2?")},
    {"uses", OPTION_TEXT, "RULE", TRANSLATABLE("a command and how many times it is used: 2 0..3"),
     .repeats = true},
    {"radix", OPTION_NUMBER, "B", TRANSLATABLE("the base in which numbers are written"), .least = 2,
     .most = 10},
    {"what", OPTION_CHOICE, "WHAT", TRANSLATABLE("what to count; programs if not given"),
     .choices = COUNTED},
    {0},
};

const Form COUNT_PROGRAMS_FORM = {
    .name = "count-programs",
    .title = TRANSLATABLE("Counting a performer's programs"),
    .exams = "ege23",
    .method = TRANSLATABLE(
        "For each number in turn, add up the programs that reach the numbers from which one command leads to it. A barred number has none, and no program may jump over a required one."),
    .slots = SLOTS,
    .state = routes_state,
    .solve = solve,
};
