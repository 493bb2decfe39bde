// ЕГЭ 5: the form and its working.
#include "topics/performer/automaton/automaton.h"
#include "topics/performer/performer.h"
#include "topics/performer/script.h"

enum { ROWS_AROUND = 3, MOST_LISTED = 20, WIDEST_LOOP = 100000 };

static void explain_scope(Automaton *automaton, const AutomatonSearch *search, Working *working) {
    Job *job = working->job;
    IntegerRange growth,
        given = inquiry_range(&automaton->inquiry, automaton->input, (IntegerRange){0, INT64_MAX});
    long long low = search->scope.low, high = search->scope.high;
    int free = (int)strlen(spell_digits(&automaton->arena, high, automaton->first_base));
    automaton_bounds(automaton, 1, free, &growth);
    if (growth.low > 0 && growth.low == growth.high)
        working_say(working,
                    tr_plural(job, (uint64_t)growth.low, "The record grows by %d digit.",
                              "The record grows by %d digits."),
                    (int)growth.low);
    else if (growth.low > 0 && growth.low < growth.high)
        working_say(working,
                    tr_plural(job, (uint64_t)growth.low,
                              "The record grows by at least %d digit; R need not grow with N.",
                              "The record grows by at least %d digits; R need not grow with N."),
                    (int)growth.low);
    const Inquiry *inquiry = &automaton->inquiry;
    if (inquiry->aim == AIM_LEAST && !inquiry->rank &&
        formula_is_term(inquiry->value, automaton->input))
        working_say(working, tr(job, "We go through N in rising order, from %lld, until one fits."),
                    low);
    else if (search->is_traced_back)
        working_say(
            working,
            tr(job,
               "Undo the steps from the end, taking the greatest number each time: N is at most %lld."),
            high);
    else if (search->is_cut || high == given.high)
        working_say(working, tr(job, "We consider every N from %lld to %lld."), low, high);
    else
        working_say(
            working,
            tr(job,
               "If N has a longer record than %lld, R is too large to change the answer. So it is enough to consider N from %lld to %lld."),
            high, low, high);
    if (high - low > WIDEST_LOOP && search->tried < (high - low) / 100)
        working_say(
            working,
            tr(job,
               "The first digits of N fix the first digits of R, so only the N near the bounds need to be run one by one."));
}

static void show_row(Automaton *automaton, int64_t input, Working *working) {
    Job *job = working->job;
    Arena *arena = &automaton->arena;
    AutomatonRun run = {0};
    if (automaton_run(automaton, input, &run))
        working_row(
            working,
            (const char *[]){spell_integer(arena, input), record_spell(arena, &run.first),
                             record_spell(arena, &run.last),
                             spell_integer(arena, automaton->terms.values[automaton->result]),
                             inquiry_holds(&automaton->inquiry) ? tr(job, "yes") : tr(job, "no")});
}

static void show_rows_around(Automaton *automaton, IntegerRange centres, IntegerRange scope,
                             Working *working) {
    Job *job = working->job;
    const Column columns[] = {{"N", ALIGN_RIGHT},
                              {tr(job, "record"), ALIGN_RIGHT},
                              {tr(job, "new record"), ALIGN_RIGHT},
                              {"R", ALIGN_RIGHT},
                              {tr(job, "fits")}};
    working_table(working, columns, COUNT_OF(columns));
    int64_t input = centres.low - ROWS_AROUND < scope.low ? scope.low : centres.low - ROWS_AROUND;
    for (; input <= centres.high + ROWS_AROUND && input <= scope.high; input++) {
        if (input > centres.low + ROWS_AROUND && input < centres.high - ROWS_AROUND) {
            working_fold(working, tr(job, "and so on"));
            input = centres.high - ROWS_AROUND;
        }
        show_row(automaton, input, working);
    }
}

static void explain_run(Automaton *automaton, int64_t input, Working *working) {
    Arena *arena = &automaton->arena;
    AutomatonRun run = {.working = working};
    working_say(working, tr(working->job, "Step by step, for N = %lld:"), (long long)input);
    automaton_run(automaton, input, &run);
    int64_t result = automaton->terms.values[automaton->result];
    working_stage(working, LINK_NONE, "R");
    if (automaton->last_base != 10 && result >= 0)
        working_stage(working, LINK_EQUALS, "%s",
                      spell_numeral(arena, record_spell(arena, &run.last), automaton->last_base));
    working_stage(working, LINK_EQUALS, "%s", spell_integer(arena, result));
    working_chain(working);
}

static void explain_values(Automaton *automaton, const AutomatonSearch *search, Working *working) {
    Job *job = working->job;
    const char *name = terms_spell(&automaton->terms, automaton->inquiry.value, VOICE_GENITIVE),
               *list = "";
    long long low = search->fits.low, high = search->fits.high;
    if (search->answer == high - low + 1 && automaton->inquiry.aim == AIM_COUNT &&
        search->answer > MOST_LISTED) {
        working_say(
            working,
            tr(job,
               "Every N from %lld to %lld fits, and each gives its own value %s: %lld−%lld+1 = %lld."),
            low, high, name, high, low, (long long)search->answer);
        return;
    }
    for (size_t i = 0; i < search->listed.count && i <= MOST_LISTED; i++)
        list = list_more(
            &automaton->arena, list, ", ",
            i == MOST_LISTED ? "…" : spell_integer(&automaton->arena, search->listed.items[i]));
    if (search->in_bulk == 0)
        working_say(working, tr(job, "The values %s that fit: %s."), name, list);
    else
        working_say(
            working,
            tr(job, "Whole blocks of N with the same first digits give %lld, and the others %zu."),
            (long long)search->in_bulk, search->listed.count);
}

// Python would stop at an N that lacks a digit, or write a negative number wrongly.
static bool suits_python(Automaton *automaton, IntegerRange inputs) {
    AutomatonRun run = {0};
    for (int64_t input = inputs.low; input <= inputs.high; input++) {
        if (!automaton_run(automaton, input, &run) ||
            automaton->terms.values[automaton->result] < 0)
            return false;
    }
    return true;
}

static void explain(Automaton *automaton, const AutomatonSearch *search, Working *working) {
    IntegerRange scope = search->scope;
    bool is_tallied = automaton->inquiry.aim >= AIM_COUNT;
    if (scope.low == scope.high) {
        explain_run(automaton, scope.low, working);
        return;
    }
    explain_scope(automaton, search, working);
    if (search->best < 0) {
        working_say(working, tr(working->job, "None of them fits."));
        return;
    }
    show_rows_around(automaton,
                     is_tallied ? search->fits : (IntegerRange){search->best, search->best}, scope,
                     working);
    explain_run(automaton, search->best, working);
    if (is_tallied)
        explain_values(automaton, search, working);
    if (scope.high - scope.low > WIDEST_LOOP && !is_tallied) {
        const int64_t margin = 100;
        scope.low = search->best - margin < scope.low ? scope.low : search->best - margin;
        scope.high = search->best + margin > scope.high ? scope.high : search->best + margin;
    }
    if (scope.high - scope.low <= WIDEST_LOOP && suits_python(automaton, scope))
        automaton_show_python(automaton, scope, working);
}

// A paste may have lost the lowering of a base: 1310 for 13₁₀.
static bool mentions(Arena *arena, const char *numbers, const char *digits, int base) {
    const char *spaced = arena_format(arena, " %s ", numbers);
    return strstr(spaced, arena_format(arena, " %s ", digits)) ||
           strstr(spaced, arena_format(arena, " %s%d ", digits, base));
}

static bool agrees(Automaton *automaton, int64_t input, const char *numbers) {
    Arena *arena = &automaton->arena;
    AutomatonRun run = {0};
    if (!automaton_run(automaton, input, &run))
        return false;
    if (mentions(arena, numbers, spell_integer(arena, automaton->terms.values[automaton->result]),
                 10))
        return true;
    return mentions(arena, numbers, record_spell(arena, &run.last), automaton->last_base);
}

static bool check_example(Job *job, Automaton *automaton, const char *example) {
    PerformerScript script = script_on(&automaton->arena, source_from_string(NULL, example));
    int64_t input;
    if (!script_integer(&script, &input))
        return script_expected(&script, tr(job, "a whole number"));
    PerformerScript rest = script;
    int64_t group;
    // The input may have a space before its last three digits.
    if (input < 1000 && script_integer(&rest, &group) && rest.next - script.next == 4 &&
        agrees(automaton, input * 1000 + group, rest.next))
        return true;
    if (agrees(automaton, input, script.next) ||
        (input > 100 && input % 100 == 10 && agrees(automaton, input / 100, script.next)))
        return true;
    fail(job, STATUS_BAD_INPUT,
         tr(job, "the example for N = %lld disagrees with the algorithm, which gives %lld"),
         (long long)input, (long long)automaton->terms.values[automaton->result]);
    return advise(
        job, tr(job, "Check the steps. If the example is the one that is wrong, leave it out."));
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Automaton automaton;
    AutomatonSearch search;
    if (!automaton_read(job, given, &automaton))
        return false;
    FOR_EACH_VALUE(value, given, "example") {
        if (!check_example(job, &automaton, value->text))
            return false;
    }
    if (!automaton_search(&automaton, &search))
        return false;
    int radix = (int)given_number(given, "radix", 10);
    if (working)
        explain(&automaton, &search, working);
    if (radix == 10 || search.answer < 0) {
        answer_integer(answer, search.answer);
        return true;
    }
    const char *digits = spell_digits(&automaton.arena, search.answer, radix);
    answer_code(answer, digits);
    if (working) {
        working_stage(working, LINK_NONE, "%lld", (long long)search.answer);
        working_stage(working, LINK_EQUALS, "%s", spell_numeral(&automaton.arena, digits, radix));
        working_chain(working);
    }
    return true;
}

static const Slot SLOTS[] = {
    {"step", OPTION_TEXT, "STEP",
     TRANSLATABLE("the algorithm's next step: base 2; if N is even: append 01; else: prepend 1"),
     .repeats = true, .required = true},
    WHERE_SLOT,
    FIND_SLOT,
    {"radix", OPTION_NUMBER, "B", TRANSLATABLE("the base of the answer; 10 if not given"),
     .least = 2, .most = MOST_BASE},
    {"example", OPTION_TEXT, "'N R'",
     TRANSLATABLE("an input and its result, to check the steps by"), .repeats = true},
    {0},
};

const Form AUTOMATON_FORM = {
    .name = "number-algorithm",
    .title = TRANSLATABLE("An algorithm that makes R from N"),
    .exams = "ege5",
    .method = TRANSLATABLE(
        "Write the bound in the algorithm's base and take off the digits that the algorithm adds: that shows about where N is. Run the algorithm on the numbers near it, in every branch, since R need not grow with N."),
    .slots = SLOTS,
    .state = automaton_state,
    .solve = solve,
};
