// ЕГЭ 15 with sets: the least or the greatest set A that makes a condition always true.

#include "math/big.h"
#include "math/formula/evaluate.h"
#include "topics/logic/logic.h"
#include "topics/logic/numbers/extent.h"
#include "topics/logic/numbers/membership.h"

enum { ELEMENTS_COUNT, ELEMENTS_SUM, ELEMENTS_PRODUCT };
enum { MOST_ELEMENTS = 100000, MOST_ELEMENTS_SHOWN = 30 };

static const Slot SLOTS[] = {
    CONDITION_SLOT,
    DEFINE_SLOT,
    EXTREME_SLOT,
    {"elements", OPTION_CHOICE, "WHAT", TRANSLATABLE("what is asked of the elements of the set A"),
     .required = true, .choices = (const char *const[]){"count", "sum", "product", NULL}},
    FALSE_SLOT,
    NUMBERS_SLOT(INTEGER_DOMAINS),
    {0},
};

// The numbers of the domain for which a condition holds.
typedef struct {
    ExtentSide side;
    LIST(int64_t) numbers; // all, if it is bounded
} Members;

static bool list_members(Arena *arena, const Formula *condition, bool truth, Domain domain,
                         Members *members) {
    Job *job = arena->job;
    Cases cases = {0};
    Extent extent;
    if (!cases_of(arena, condition, truth, &cases) ||
        !extent_of(job, &cases, domain_range(domain), &extent))
        return false;
    *members = (Members){extent.below > extent.above ? extent.below : extent.above};
    if (members->side == SIDE_BOUNDED && !check_range_size(job, extent.window))
        return false;
    for (int64_t number = extent.window.low;
         members->side == SIDE_BOUNDED && number <= extent.window.high; number++) {
        bool holds;
        if (!take_step(job, &extent.steps) ||
            !formula_holds(&(Bindings){job, &number}, condition, &holds))
            return false;
        if (holds == truth && !LIST_PUSH(job, &members->numbers, number))
            return false;
        if (members->numbers.count > MOST_ELEMENTS)
            return fail(job, STATUS_LIMIT, tr(job, "a set has more elements than the limit of %d"),
                        MOST_ELEMENTS);
    }
    return true;
}

static bool is_empty(const Members *members) {
    return members->side == SIDE_BOUNDED && members->numbers.count == 0;
}

static const char *members_joined(Arena *arena, const Members *members, const char *separator) {
    Pieces pieces = {0};
    size_t count = members->numbers.count;
    for (size_t i = 0; i < count; i++) {
        if (i < MOST_ELEMENTS_SHOWN || i + 1 == count)
            pieces_add(arena, &pieces, signed_phrase(arena, members->numbers.items[i]));
        else if (i == MOST_ELEMENTS_SHOWN)
            pieces_add(arena, &pieces, "…");
    }
    return pieces_joined(arena, &pieces, separator);
}

typedef struct {
    Membership membership;
    Members needed, allowed, barred;
} Sets;

static const char *members_phrase(const Sets *sets, const Members *members, const Members *others) {
    Arena *arena = sets->membership.condition.arena;
    const char *x = sets->membership.variable;
    if (members->side == SIDE_BOUNDED)
        return arena_format(arena, "%s ∈ {%s}", x, members_joined(arena, members, ", "));
    if (others && others->side == SIDE_BOUNDED)
        return arena_format(arena, "%s ∉ {%s}", x, members_joined(arena, others, ", "));
    return arena_format(arena, tr(arena->job, "values of %s that have no bound"), x);
}

static void state(const Given *given, Working *working) {
    static const char *const QUESTIONS[][3] = {
        {TRANSLATABLE("the least possible number of elements"),
         TRANSLATABLE("the least possible sum of the elements"),
         TRANSLATABLE("the least possible product of the elements")},
        {TRANSLATABLE("the greatest possible number of elements"),
         TRANSLATABLE("the greatest possible sum of the elements"),
         TRANSLATABLE("the greatest possible product of the elements")},
    };
    Job *job = working->job;
    Membership membership;
    if (!membership_read(given, &membership))
        return;
    const Condition *condition = &membership.condition;
    condition_state_definitions(condition, working);
    working_say(
        working, tr(job, "Find %s of a set %s for which the formula %s %s %s %s."),
        tr(job, QUESTIONS[given_choice(given, "ask", 0)][given_choice(given, "elements", 0)]),
        membership.set, in_signs(given->arena, condition->formula),
        truth_phrase(job, condition->truth),
        domain_phrase(job, (Domain)given_choice(given, "numbers", NATURAL_NUMBERS)),
        membership.variable);
}

static bool has_zero(const Members *members) {
    return members->numbers.count > 0 && members->numbers.items[0] == 0;
}

// The set that gives the extreme. Only a product makes it differ from all that is needed or
// allowed, since it gains or loses by a zero.
static bool choose(Job *job, const Sets *sets, bool is_least, bool is_product, Domain domain,
                   Members *chosen) {
    const Members *source = is_least ? &sets->needed : &sets->allowed;
    bool allows_zero = false;
    if (source->side == SIDE_UNKNOWN)
        return refuse_unbounded(job, sets->membership.variable);
    if (source->side == SIDE_ENDLESS)
        return fail(job, STATUS_WRONG, tr(job, "the set %s comes out infinite"),
                    sets->membership.set);
    if (is_product && domain == NONNEGATIVE_NUMBERS)
        formula_holds(&(Bindings){job, &(int64_t){0}}, sets->membership.allowed, &allows_zero);
    if (allows_zero && is_least && !has_zero(source))
        (void)LIST_PUSH(job, &chosen->numbers, 0);
    bool drops_zero =
        allows_zero && !is_least && !has_zero(&sets->needed) && source->numbers.count > 1;
    for (size_t i = drops_zero; i < source->numbers.count; i++)
        (void)LIST_PUSH(job, &chosen->numbers, source->numbers.items[i]);
    if (is_product && chosen->numbers.count == 0)
        return fail(job, STATUS_WRONG, tr(job, "the set %s comes out empty, so it has no product"),
                    sets->membership.set);
    return !job_failed(job);
}

static void conclude(Arena *arena, const Members *chosen, int elements, Answer *answer,
                     Working *working) {
    mpz_t total, element;
    mpz_init_set_ui(total, elements == ELEMENTS_PRODUCT);
    mpz_init(element);
    for (size_t i = 0; i < chosen->numbers.count; i++) {
        big_set(element, elements == ELEMENTS_COUNT ? 1 : chosen->numbers.items[i]);
        if (elements == ELEMENTS_PRODUCT)
            mpz_mul(total, total, element);
        else
            mpz_add(total, total, element);
    }
    if (working && elements != ELEMENTS_COUNT && chosen->numbers.count > 1)
        working_say(working, "%s = %s",
                    members_joined(arena, chosen, elements == ELEMENTS_SUM ? " + " : "·"),
                    big_text(arena, total));
    answer_big(answer, total);
    mpz_clears(total, element, NULL);
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Arena *arena = given->arena;
    Domain domain = (Domain)given_choice(given, "numbers", NATURAL_NUMBERS);
    int elements = given_choice(given, "elements", ELEMENTS_COUNT);
    Sets sets;
    const Membership *membership = &sets.membership;
    Members torn, chosen = {0};
    if (domain == INTEGERS && elements != ELEMENTS_COUNT)
        return fail(
            job, STATUS_UNSUPPORTED, "%s",
            tr(job, "razbor finds a sum or a product only for a set without negative numbers"));
    if (!membership_read(given, &sets.membership))
        return false;
    const Formula *is_possible =
        formula_binary(arena, FORMULA_IMPLIES, membership->needed, membership->allowed);
    if (!list_members(arena, membership->needed, true, domain, &sets.needed) ||
        !list_members(arena, membership->allowed, true, domain, &sets.allowed) ||
        !list_members(arena, membership->allowed, false, domain, &sets.barred) ||
        !list_members(arena, is_possible, false, domain, &torn))
        return false;
    if (torn.side == SIDE_UNKNOWN || sets.needed.side == SIDE_UNKNOWN ||
        sets.allowed.side == SIDE_UNKNOWN)
        return refuse_unbounded(job, membership->variable);
    if (working)
        membership_tell(
            membership, is_empty(&sets.needed) ? NULL : members_phrase(&sets, &sets.needed, NULL),
            is_empty(&sets.barred) ? NULL : members_phrase(&sets, &sets.allowed, &sets.barred),
            working);
    if (!is_empty(&torn))
        return refuse_membership(membership);
    if (!choose(job, &sets, given_choice(given, "ask", 0) == ASK_LEAST,
                elements == ELEMENTS_PRODUCT, domain, &chosen))
        return false;
    if (working && elements == ELEMENTS_PRODUCT && has_zero(&chosen) && !has_zero(&sets.needed))
        working_say(working, "%s",
                    tr(job, "The set may hold 0 too, and with it the product is 0."));
    if (working)
        working_say(working, tr(job, "So take %s = {%s}."), membership->set,
                    members_joined(arena, &chosen, ", "));
    conclude(arena, &chosen, elements, answer, working);
    return true;
}

const Form SET_FORM = {
    .name = "unknown-set",
    .title = TRANSLATABLE("A set that makes a formula true"),
    .exams = "ege15",
    .method = TRANSLATABLE(
        "Simplify the formula. Where it is false without A, the numbers must be in A; where it is false with A, they must not."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
};
