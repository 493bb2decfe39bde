#include "topics/logic/numbers/claim.h"

#include <string.h>

#include "math/formula/evaluate.h"
#include "topics/logic/numbers/facts.h"

// The first letter that the statement uses as a variable, or x.
static const char *subject_of(Arena *arena, const Source *source) {
    FormulaNotation notation = {.arena = arena};
    if (!facts_declare(&notation, "x", false))
        return "x";
    notation.closed = false;
    size_t declared = notation.variables.count;
    const Formula *formula =
        formula_parse(&notation, source, source_trimmed(source), FORMULA_AS_CONDITION);
    if (!formula && arena->job->failure.status != STATUS_SYSTEM)
        job_recover(arena->job);
    bool is_other =
        notation.variables.count == declared + 1 && strlen(notation.variables.items[declared]) == 1;
    return is_other ? notation.variables.items[declared] : "x";
}

static bool has_word_choice(const Given *given) {
    int64_t number;
    FOR_EACH_VALUE(value, given, "choice")
        if (!parse_integer(value->text, &number))
            return true;
    return false;
}

static bool speaks_of_digits(const Claim *claim) {
    for (int kind = FORMULA_DIVISOR_COUNT; kind <= FORMULA_PALINDROME; kind++)
        if (formula_first(claim->formula, (FormulaKind)kind))
            return true;
    return claim->variables > 1 || formula_first(claim->formula, FORMULA_ENDS_WITH);
}

bool claim_read(const Given *given, Claim *claim) {
    Arena *arena = given->arena;
    Source source = given_source(given, "statement");
    *claim = (Claim){arena, subject_of(arena, &source), .truth = !given_has(given, "false"),
                     .of_words = has_word_choice(given)};
    FormulaNotation notation = {.arena = arena};
    if (!facts_declare(&notation, claim->subject, claim->of_words))
        return false;
    claim->formula =
        formula_parse(&notation, &source, source_trimmed(&source), FORMULA_AS_CONDITION);
    if (!claim->formula)
        return false;
    claim->variables = variables_of(claim->formula);
    if (claim->of_words && claim->variables & 1)
        return fail(arena->job, STATUS_BAD_INPUT, "%s",
                    tr(arena->job, "the statement is about a number, but the choices are words"));

    int64_t digits = given_number(given, "digits", 0), smallest = 1;
    claim->domain = (Domain)given_choice(
        given, "numbers", digits || speaks_of_digits(claim) ? NATURAL_NUMBERS : INTEGERS);
    claim->range = domain_range(claim->domain);
    narrow_to_within(given, &claim->range);
    for (int64_t i = 1; i < digits; i++)
        smallest *= 10;
    if (digits)
        range_narrow(&claim->range, smallest, 10 * smallest - 1);
    return cases_of(arena, claim->formula, claim->truth, &claim->cases);
}

bool claim_fits(const Claim *claim, int64_t number) {
    int64_t values[MOST_FACTS];
    bool holds;
    if (!facts_of_number(number, claim->variables, values))
        return false;
    return formula_holds(&(Bindings){claim->arena->job, values}, claim->formula, &holds) &&
           holds == claim->truth;
}

bool claim_truth_for(const Claim *claim, const Formula *part, const char *subject, bool *truth) {
    int64_t values[MOST_FACTS] = {0}, number = 0;
    if (!claim->of_words && !parse_integer(subject, &number))
        return false;
    bool is_known = claim->of_words ? facts_of_word(subject, claim->variables, values)
                                    : facts_of_number(number, claim->variables, values);
    if (!is_known)
        return false;
    return formula_holds(&(Bindings){claim->arena->job, values}, part, truth);
}

static const char *range_phrase(const Claim *claim, IntegerRange range) {
    Arena *arena = claim->arena;
    const char *low = signed_phrase(arena, range.low), *high = signed_phrase(arena, range.high);
    if (range.low > range.high)
        return tr(arena->job, "there are no such numbers");
    if (range.low == range.high)
        return arena_format(arena, "%s = %s", claim->subject, low);
    if (range.high >= NO_END)
        return arena_format(arena, "%s ≥ %s", claim->subject, low);
    if (range.low <= -NO_END)
        return arena_format(arena, "%s ≤ %s", claim->subject, high);
    return arena_format(arena, "%s ≤ %s ≤ %s", low, claim->subject, high);
}

// The case as a range and what else must hold in it.
static const char *case_in_short(const Claim *claim, const Case *literals) {
    Arena *arena = claim->arena;
    IntegerRange range = case_range(arena->job, literals, claim->range);
    Pieces pieces = {0};
    if (range.low > -NO_END || range.high < NO_END)
        pieces_add(arena, &pieces, range_phrase(claim, range));
    for (size_t i = 0; i < literals->count && range.low <= range.high; i++) {
        const CaseLiteral *literal = &literals->items[i];
        bool is_bound = literal->variables == 1 && literal->difference &&
                        literal->formula->kind != FORMULA_UNEQUAL &&
                        polynomial_is_linear(literal->difference) &&
                        polynomial_variables(literal->difference);
        if (!is_bound)
            pieces_add(arena, &pieces, formula_phrase(arena, literal->formula, PRINT_WORDS));
    }
    return pieces.count ? pieces_joined(arena, &pieces, ", ") : tr(arena->job, "any number");
}

void claim_tell_cases(const Claim *claim, Working *working) {
    enum { MOST_TOLD = 8 };
    Job *job = working->job;
    Arena *arena = claim->arena;
    const Formula *plain = negations_inside(arena, claim->formula, claim->truth);
    const char *phrase = formula_phrase(arena, plain, PRINT_WORDS);
    if (!claim->truth)
        working_say(
            working,
            tr(job,
               "The statement is false when its negation is true. By De Morgan's laws that is: %s."),
            phrase);
    else if (plain && !formula_same(plain, claim->formula))
        working_say(working, tr(job, "Take the negations off: %s."), phrase);
    if (claim->cases.count == 1)
        working_say(working, tr(job, "So we need: %s."), case_in_short(claim, claim->cases.items));
    if (claim->cases.count < 2 || claim->cases.count > MOST_TOLD)
        return;
    working_say(working, "%s", tr(job, "One of these is enough:"));
    for (size_t i = 0; i < claim->cases.count; i++)
        working_say(working, "%zu) %s", i + 1, case_in_short(claim, &claim->cases.items[i]));
}

typedef LIST(const Formula *) Atoms;

static void collect_atoms(Job *job, const Formula *formula, Atoms *atoms) {
    if (formula_is_connective(formula) && !formula->is_chain) {
        for (size_t i = 0; i < formula->count; i++)
            collect_atoms(job, formula->operands[i], atoms);
        return;
    }
    for (size_t i = 0; i < atoms->count; i++)
        if (formula_same(atoms->items[i], formula))
            return;
    (void)LIST_PUSH(job, atoms, formula);
}

void claim_tell_trials(const Claim *claim, const Pieces *subjects, Working *working) {
    Job *job = working->job;
    Arena *arena = claim->arena;
    Atoms atoms = {0};
    collect_atoms(job, claim->formula, &atoms);
    Pieces cells = {0};
    pieces_add(arena, &cells, claim->of_words ? tr(job, "the word") : claim->subject);
    for (size_t i = 0; i < atoms.count; i++)
        pieces_add(arena, &cells, in_signs(arena, atoms.items[i]));
    pieces_add(arena, &cells, tr(job, "the statement"));
    start_table(working, &cells, true);
    for (size_t row = 0; row < subjects->count; row++) {
        const char *subject = subjects->items[row];
        pieces_add(arena, &cells, subject);
        for (size_t i = 0; i <= atoms.count; i++) {
            bool truth;
            if (!claim_truth_for(claim, i < atoms.count ? atoms.items[i] : claim->formula, subject,
                                 &truth))
                pieces_add(arena, &cells, "—");
            else
                pieces_add(arena, &cells, truth ? "1" : "0");
        }
        finish_row(working, &cells);
    }
}
