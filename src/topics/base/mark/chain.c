// Equalities and comparisons. Along a chain, a side keeps only the worths that the side before it
// has.
#include "exercise/written.h"
#include "topics/base/mark/checker.h"

typedef struct {
    BaseChecker *checker;
    const WorkLine *line;
    const WorkClaim *claim;
    const WorkSide *side;
    Worths before, worths;
} ChainLink;

// One in the last place of a number with a fraction; else NULL.
static Exact last_place(BaseChecker *checker, const Worth *worth) {
    const BaseTerm *number = term_lone_number(worth->root);
    const Numeral *numeral = number ? &number->literal.numeral : NULL;
    if (!numeral || numeral->fraction == 0 || numeral->period > 0 || system_is_code(worth->system))
        return NULL;
    return place_weight(checker->arena, numeral->base, -(int64_t)numeral->fraction);
}

// A fraction may be cut short where it is said to be, is asked to be, or has no end.
static bool is_cut_from(const ChainLink *link, const Worth *cut, Exact exact) {
    BaseChecker *checker = link->checker;
    Arena *arena = checker->arena;
    Exact unit = last_place(checker, cut);
    // Nor is the 7,3 after 0,45·16 a hexadecimal fraction cut short.
    if (!unit || (link->side[-1].has_operation && cut->system.base != 10 && checker->subject.given))
        return false;
    bool may_be_cut = link->side->relation == SIDE_ABOUT || link->worths.is_cut ||
                      link->before.is_cut || checker->subject.task->places >= 0 ||
                      !terminates(exact, term_lone_number(cut->root)->literal.numeral.base);
    Exact error = exact_magnitude(arena, exact_subtract(arena, cut->value, exact));
    return may_be_cut && mpq_cmp(error, unit) < 0;
}

// After a decimal sum, 11 is not 3 in binary, unless the exercise has to do with that base.
static bool is_far_fetched(const ChainLink *link, const Worth *right) {
    const Subject *subject = &link->checker->subject;
    bool is_own =
        bases_have(&subject->sources, 2) || bases_have(&subject->targets, 2) || subject->root;
    return link->side[-1].has_operation && right->system.base == 2 && !is_own &&
           strlen(link->side->text) < 4;
}

static bool pair_holds(const ChainLink *link, const Worth *left, const Worth *right) {
    if (is_far_fetched(link, right))
        return false;
    SideRelation relation = link->side->relation;
    if (side_relation_holds(relation, mpq_cmp(left->value, right->value)))
        return true;
    bool is_cut_first = link->before.is_cut && is_cut_from(link, left, right->value);
    return relation <= SIDE_ABOUT && (is_cut_first || is_cut_from(link, right, left->value));
}

// Drops the worths that do not fit, unless none does. Returns a worth of the side before that fits.
static const Worth *narrow(ChainLink *link) {
    const Worth *match = NULL;
    Worths fitting = link->worths;
    fitting.count = 0;
    for (const Worth *right = link->worths.items; right < link->worths.items + link->worths.count;
         right++) {
        size_t i = 0;
        while (i < link->before.count && !pair_holds(link, &link->before.items[i], right))
            i++;
        if (i == link->before.count)
            continue;
        match = match ? match : &link->before.items[i];
        fitting.items[fitting.count++] = *right;
    }
    if (match)
        link->worths = fitting;
    return match;
}

// The D of D = 2²-4·3, and the N of N = 189, though both could be digits.
static bool is_name(const ChainLink *link) {
    const WorkSide *side = link->side - 1;
    if (side != link->claim->sides.items || strpbrk(side->text, DECIMAL_DIGITS) ||
        side->has_operation)
        return false;
    const Worth *number = decimal_worth(&link->worths);
    bool is_great =
        number && mpq_cmp_ui(number->value, link->checker->subject.greatest_base, 1) >= 0;
    bool is_letter = link->before.count > 0 && link->before.items->system.base == 10;
    return link->before.count == 0 || (is_letter && (link->side->has_operation || is_great));
}

static bool has_excuse(const ChainLink *link) {
    bool is_first = link->side == link->claim->sides.items + 1;
    if (link->line->is_doubted || (is_first && claim_may_be_clipped(link->claim)))
        return true;
    return link->side->relation == SIDE_ABOUT && !last_place(link->checker, link->worths.items);
}

static const Worth *worth_in(const Worths *worths, uint32_t base) {
    for (size_t i = 0; i < worths->count; i++)
        if (base && worths->items[i].system.base == base)
            return &worths->items[i];
    return NULL;
}

// The reading that a message speaks of: that of the calculation's own base, if both sides have it.
static const Worth *likeliest(const ChainLink *link, const Worths *worths) {
    const Subject *subject = &link->checker->subject;
    uint32_t base = subject->bits ? 2 : subject->shared_base;
    bool is_shared = worth_in(&link->before, base) && worth_in(&link->worths, base);
    return is_shared ? worth_in(worths, base) : worths->items;
}

static bool blame_link(const ChainLink *link) {
    BaseChecker *checker = link->checker;
    const WorkSide *side = link->side, *left = side - 1;
    if (side->relation > SIDE_ABOUT)
        return blame(checker,
                     (Blunder){side->line,
                               FAULT(checker, tr(checker->job, "%s and %s do not compare so"),
                                     quoted(checker, left->typed), quoted(checker, side->typed))});
    const Worth *before = likeliest(link, &link->before), *after = likeliest(link, &link->worths);
    const char *fault = fault_in_terms(checker, before, after), *value = NULL;
    if (left->has_operation) {
        const BaseTerm *number = term_lone_number(after->root);
        uint32_t base =
            number && number->literal.marked ? number->literal.numeral.base : before->system.base;
        value = exact_phrase(checker->arena, before->value, base ? base : 10);
    }
    if (!fault)
        fault = marking_inequality(checker->marking, left->typed, value, side->typed);
    const char *result =
        side->has_operation ? exact_digits(checker->arena, after->value, 10) : side->text;
    return blame(checker, (Blunder){side->line, fault, classic_error(checker, result)});
}

static bool check_link(ChainLink *link) {
    BaseChecker *checker = link->checker;
    const WorkSide *side = link->side;
    if (link->before.varies || link->worths.varies)
        return check_equation(checker, link->line, link->claim, side - 1);
    const Worth *match = narrow(link);
    if (match) {
        learn(checker, match->value);
        learn(checker, link->worths.items->value);
        if (side->relation == SIDE_EQUAL)
            remark_on_terms(checker, side->line, match, link->worths.items);
        return true;
    }
    if (is_name(link)) {
        bool is_told = side < last_side(link->claim) || is_known(checker, &link->worths);
        if (!is_told && link->claim != checker->closing)
            marking_pass_over(checker->marking, side->line);
        return true;
    }
    if (link->before.count > 0 && link->worths.count > 0 && !has_excuse(link))
        return blame_link(link);
    marking_pass_over(checker->marking, side->line);
    return true;
}

// Numbers and signs that make no formula. With letters or other marks, it may be one of another
// kind.
static bool is_garbled(const WorkSide *side, const Worths *worths) {
    return !worths->is_formula &&
           !side->text[strspn(side->text, DECIMAL_DIGITS "ABCDEF +-*/^().,_")];
}

static bool check_operands(BaseChecker *checker, const WorkSide *side) {
    for (const char *next = side->text; *next; next += strspn(next, "+-")) {
        size_t length = strcspn(next, "+-");
        const char *bits = written_trimmed(checker->arena, next, length);
        if (is_stage(checker, bits) && !check_stage(checker, side->line, bits, ""))
            return false;
        next += length;
    }
    return true;
}

static bool check_side(ChainLink *link) {
    BaseChecker *checker = link->checker;
    const WorkSide *side = link->side;
    bool is_first = side == link->claim->sides.items;
    if (link->worths.bad_digit)
        return blame(checker, (Blunder){side->line, link->worths.bad_digit});
    if (is_garbled(side, &link->worths)) {
        work_refuse(&checker->work, side->line,
                    FAULT(checker, tr(checker->job, "“%s” is neither a number nor a formula"),
                          side->typed));
        return advise_on_spelling(checker->job);
    }
    if (!is_first)
        return check_link(link);
    if (link->claim->is_check || link->line->is_doubted)
        return true;
    const char *advice = grouping_error(checker, side->text);
    if (advice)
        return blame(checker, (Blunder){side->line, quoted(checker, side->typed), advice});
    return check_operands(checker, side) && check_expansion(checker, side, &link->worths);
}

bool check_chain(BaseChecker *checker, const WorkLine *line, const WorkClaim *claim,
                 Worths *result) {
    ChainLink link = {checker, line, claim};
    for (link.side = claim->sides.items; link.side <= last_side(claim); link.side++) {
        // A sum that starts from the given number does not end in its base again.
        bool is_back =
            link.side > claim->sides.items + 1 && link.side[-1].has_operation && !claim->is_check;
        link.before = link.worths;
        link.worths = side_worths(&checker->subject, link.side, (WorthStanding){!is_back});
        if (!check_side(&link))
            return false;
    }
    *result = link.worths;
    if (is_stage(checker, last_side(claim)->text))
        checker->stage = digits_worth(&checker->subject, last_side(claim)->text, 2);
    return !job_failed(checker->job);
}
