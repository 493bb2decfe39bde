// ОГЭ 3: the numbers or the words for which a statement is true, or false.
#include <inttypes.h>

#include "topics/logic/logic.h"
#include "topics/logic/numbers/claim.h"

enum { ASK_ONLY, ASK_LEAST, ASK_GREATEST, ASK_COUNT };
enum { MOST_TRIALS_SHOWN = 8, MOST_LISTED = 60 };

static const Slot SLOTS[] = {
    {"statement", OPTION_TEXT, "CONDITION",
     TRANSLATABLE("a statement about a number or a word, as NOT (x < 8) AND (x is odd)"),
     .required = true, .notation = &(const Notation){"formula", NULL}},
    {"ask", OPTION_CHOICE, "WHAT", TRANSLATABLE("what to find"),
     .choices = (const char *const[]){"which", "least", "greatest", "count", NULL}},
    FALSE_SLOT,
    NUMBERS_SLOT(INTEGER_DOMAINS),
    {"digits", OPTION_NUMBER, "N", TRANSLATABLE("the number has so many digits"), .least = 1,
     .most = 17},
    WITHIN_SLOT,
    {"choice", OPTION_TEXT, "TEXT", TRANSLATABLE("one of the answers to choose from"),
     .repeats = true},
    {"unnumbered", OPTION_FLAG, NULL, TRANSLATABLE("answer with the choice, not with its number")},
    {0},
};

static void state_choices(const Given *given, const Claim *claim, Working *working) {
    Job *job = working->job;
    const char *truth = truth_phrase(job, claim->truth);
    const char *phrase = formula_phrase(given->arena, claim->formula, PRINT_WORDS);
    if (given_has(given, "unnumbered"))
        working_say(working, tr(job, "Give the choice itself for which this statement %s: %s."),
                    truth, phrase);
    else if (claim->of_words)
        working_say(working,
                    tr(job, "Give the number of the word for which this statement %s: %s."), truth,
                    phrase);
    else
        working_say(working,
                    tr(job, "Give the number of the choice for which this statement %s: %s."),
                    truth, phrase);
    Pieces choices = {0};
    FOR_EACH_VALUE(value, given, "choice")
        pieces_add(given->arena, &choices,
                   arena_format(given->arena, "%zu) %s", choices.count + 1, value->text));
    working_say(working, "%s", pieces_joined(given->arena, &choices, "  "));
}

static void state(const Given *given, Working *working) {
    static const char *const QUESTIONS[] = {
        TRANSLATABLE("Find the %s %s%s for which this statement %s: %s."),
        TRANSLATABLE("Find the least %s %s%s for which this statement %s: %s."),
        TRANSLATABLE("Find the greatest %s %s%s for which this statement %s: %s."),
        TRANSLATABLE("How many values can the %s %s%s have if this statement %s: %s?"),
    };
    Job *job = working->job;
    Claim claim;
    if (!claim_read(given, &claim))
        return;
    if (given_has(given, "choice")) {
        state_choices(given, &claim, working);
        return;
    }
    const char *noun = domain_singular(job, claim.domain);
    int digits = (int)given_number(given, "digits", 0);
    static const char *const LENGTHS[] = {
        NULL, TRANSLATABLE("one-digit %s"), TRANSLATABLE("two-digit %s"),
        TRANSLATABLE("three-digit %s"), TRANSLATABLE("four-digit %s")};
    if (digits > 0 && digits < (int)COUNT_OF(LENGTHS))
        noun = arena_format(given->arena, tr(job, LENGTHS[digits]), noun);
    else if (digits > 0)
        noun = arena_format(given->arena, tr(job, "%d-digit %s"), digits, noun);
    working_say(working, tr(job, QUESTIONS[given_choice(given, "ask", ASK_ONLY)]), noun,
                claim.subject, within_phrase(given), truth_phrase(job, claim.truth),
                formula_phrase(given->arena, claim.formula, PRINT_WORDS));
}

static bool solve_choices(Job *job, const Given *given, const Claim *claim, Answer *answer,
                          Working *working) {
    Pieces choices = {0};
    answer->is_set = true;
    if (given_choice(given, "ask", ASK_ONLY) != ASK_ONLY)
        return fail(job, STATUS_UNSUPPORTED, "%s",
                    tr(job, "of several choices, razbor finds only which ones fit"));
    FOR_EACH_VALUE(value, given, "choice") {
        bool truth;
        pieces_add(given->arena, &choices, value->text);
        if (!claim_truth_for(claim, claim->formula, value->text, &truth))
            return fail(job, STATUS_BAD_INPUT,
                        tr(job, "the statement cannot be said of choice %zu"), choices.count);
        if (truth != claim->truth)
            continue;
        if (given_has(given, "unnumbered"))
            answer_word(answer, value->text);
        else
            answer_integer(answer, (int64_t)choices.count);
    }
    if (working) {
        working_say(working, "%s", tr(job, "Try each choice; 1 is true and 0 is false."));
        claim_tell_trials(claim, &choices, working);
    }
    if (answer->count == 0)
        return fail(job, STATUS_WRONG, "%s", tr(job, "none of the choices fits"));
    return true;
}

static bool refuse_none(Job *job) {
    return fail(job, STATUS_WRONG, "%s", tr(job, "no number fits"));
}

// Whether the search has an end on that side.
static bool check_side(Job *job, const Claim *claim, ExtentSide side, const char *endless) {
    if (side == SIDE_UNKNOWN)
        return refuse_unbounded(job, claim->subject);
    if (side == SIDE_ENDLESS)
        return fail(job, STATUS_WRONG, "%s", endless);
    return true;
}

static void tell_trials(const Claim *claim, int64_t start, int64_t found, Working *working) {
    Job *job = working->job;
    int step = start <= found ? 1 : -1;
    int64_t first = magnitude(found - start) < MOST_TRIALS_SHOWN
                        ? start
                        : found - step * (MOST_TRIALS_SHOWN / 2);
    if (start == found)
        working_say(working, "%s",
                    tr(job, "Try the number at the end of the range; 1 is true and 0 is false."));
    else
        working_say(working,
                    tr(job, "Try the numbers in turn, starting from %s; 1 is true and 0 is false."),
                    signed_phrase(claim->arena, start));
    if (first != start)
        working_fold(working, tr(job, "… none fits before %s"), signed_phrase(claim->arena, first));
    Pieces numbers = {0};
    for (int64_t number = first; number != found + step; number += step)
        pieces_add(claim->arena, &numbers, arena_format(claim->arena, "%" PRId64, number));
    claim_tell_trials(claim, &numbers, working);
}

static bool solve_extreme(Job *job, const Claim *claim, Extent extent, bool is_least,
                          Answer *answer, Working *working) {
    const char *endless = is_least ? tr(job, "there is no least number: ever smaller ones fit")
                                   : tr(job, "there is no greatest number: ever larger ones fit");
    if (!check_side(job, claim, is_least ? extent.below : extent.above, endless))
        return false;
    int64_t start = is_least ? extent.window.low : extent.window.high;
    for (int64_t number = start; number >= extent.window.low && number <= extent.window.high;
         number += is_least ? 1 : -1) {
        if (!take_step(job, &extent.steps))
            return false;
        if (!claim_fits(claim, number))
            continue;
        if (working)
            tell_trials(claim, start, number, working);
        answer_integer(answer, number);
        return true;
    }
    return refuse_none(job);
}

typedef struct {
    int64_t count, first, last;
    int64_t step; // between neighbours, or −1 if it varies
} Found;

static bool count_in(const Claim *claim, IntegerRange range, int64_t *steps, Found *found) {
    *found = (Found){0};
    for (int64_t number = range.low; number <= range.high; number++) {
        if (!take_step(claim->arena->job, steps))
            return false;
        if (!claim_fits(claim, number))
            continue;
        if (found->count == 0)
            found->first = number;
        else if (found->count == 1)
            found->step = number - found->last;
        else if (found->step != number - found->last)
            found->step = -1;
        found->last = number;
        found->count++;
    }
    return true;
}

static const char *listed(const Claim *claim, const Found *found, bool fitting) {
    Pieces numbers = {0};
    for (int64_t number = found->first; number <= found->last; number++)
        if (claim_fits(claim, number) == fitting)
            pieces_add(claim->arena, &numbers, signed_phrase(claim->arena, number));
    return pieces_joined(claim->arena, &numbers, ", ");
}

static void tell_by_blocks(const Claim *claim, const Found *found, Working *working) {
    Job *job = working->job;
    Arena *arena = claim->arena;
    int64_t size = 10;
    while ((found->last - found->first) / size >= 10)
        size *= 10;
    working_table(working,
                  (Column[]){{tr(job, "the numbers")}, {tr(job, "how many fit"), ALIGN_RIGHT}}, 2);
    for (int64_t low = floor_quotient(found->first, size) * size; low <= found->last; low += size) {
        IntegerRange block = {low, low + size - 1};
        Found part;
        range_narrow(&block, found->first, found->last);
        count_in(claim, block, &(int64_t){0}, &part);
        working_row(working,
                    (const char *[]){arena_format(arena, "%s…%s", signed_phrase(arena, block.low),
                                                  signed_phrase(arena, block.high)),
                                     signed_phrase(arena, part.count)});
    }
}

static void tell_count(const Claim *claim, const Found *found, Working *working) {
    Job *job = working->job;
    Arena *arena = claim->arena;
    const char *first = signed_phrase(arena, found->first),
               *last = signed_phrase(arena, found->last);
    int64_t span = found->last - found->first + 1;
    if (found->count == 0) {
        working_say(working, "%s", tr(job, "No number fits."));
    } else if (found->step > 0 && found->count > MOST_TRIALS_SHOWN) {
        working_say(working, tr(job, "These fit: %s, %s, …, %s."), first,
                    signed_phrase(arena, found->first + found->step), last);
        working_say(working, "(%s %s %" PRId64 ") : %" PRId64 " + 1 = %" PRId64, last,
                    found->first < 0 ? "+" : "−", magnitude(found->first), found->step,
                    found->count);
    } else if (span - found->count < found->count / 2 && span - found->count <= MOST_LISTED &&
               span > found->count) {
        working_say(working, tr(job, "All from %s to %s fit but %s."), first, last,
                    listed(claim, found, false));
        working_say(working, "%" PRId64 " − %" PRId64 " = %" PRId64, span, span - found->count,
                    found->count);
    } else if (found->count <= MOST_LISTED) {
        working_say(working, tr(job, "These fit: %s."), listed(claim, found, true));
    } else {
        tell_by_blocks(claim, found, working);
    }
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Claim claim;
    Extent extent;
    if (!claim_read(given, &claim))
        return false;
    if (given_has(given, "choice"))
        return solve_choices(job, given, &claim, answer, working);
    if (!extent_of(job, &claim.cases, claim.range, &extent))
        return false;
    if (working)
        claim_tell_cases(&claim, working);
    int ask = given_choice(given, "ask", ASK_ONLY);
    if (ask == ASK_LEAST || ask == ASK_GREATEST)
        return solve_extreme(job, &claim, extent, ask == ASK_LEAST, answer, working);

    Found found;
    ExtentSide side = extent.below > extent.above ? extent.below : extent.above;
    if (!check_side(job, &claim, side, tr(job, "infinitely many numbers fit")) ||
        !check_range_size(job, extent.window) ||
        !count_in(&claim, extent.window, &extent.steps, &found))
        return false;
    if (ask == ASK_ONLY && found.count == 0)
        return refuse_none(job);
    if (working)
        tell_count(&claim, &found, working);
    if (ask == ASK_ONLY && found.count > 1)
        return fail(job, STATUS_WRONG, "%s", tr(job, "more than one number fits"));
    answer_integer(answer, ask == ASK_COUNT ? found.count : found.first);
    return true;
}

const Form STATEMENT_FORM = {
    .name = "statement",
    .title = TRANSLATABLE("When a statement is true"),
    .exams = "oge3",
    .method = TRANSLATABLE(
        "Take the negations off: NOT (x < 8) is x ≥ 8. Find the range that the comparisons leave, and try its numbers from the end that is asked for."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
};
