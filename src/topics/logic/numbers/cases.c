#include "topics/logic/numbers/cases.h"

#include "core/limits.h"

typedef struct {
    Arena *arena;
    size_t atoms; // made so far; ≡ doubles them
} Pushing;

static const Formula *pushed(Pushing *pushing, const Formula *formula, bool truth);

static bool refuse_many_cases(Job *job) {
    return fail(job, STATUS_LIMIT,
                tr(job, "the condition falls into more cases than the limit of %d"),
                LIMIT_LOGIC_CASES);
}

static FormulaKind mirrored(FormulaKind comparison) {
    switch (comparison) {
    case FORMULA_LESS: return FORMULA_GREATER;
    case FORMULA_GREATER: return FORMULA_LESS;
    case FORMULA_AT_MOST: return FORMULA_AT_LEAST;
    case FORMULA_AT_LEAST: return FORMULA_AT_MOST;
    default: return comparison;
    }
}

// The atom, or its opposite, with a plain number on the right.
static const Formula *literal_of(Arena *arena, const Formula *atom, bool truth) {
    FormulaKind kind = atom->kind;
    if (kind == FORMULA_NUMBER)
        return formula_number(arena, (atom->value != 0) == truth);
    if (kind == FORMULA_EVEN || kind == FORMULA_ODD)
        return formula_of(arena, (kind == FORMULA_EVEN) == truth ? FORMULA_EVEN : FORMULA_ODD,
                          atom->operands, 1);
    if (formula_is_comparison(atom)) {
        kind = truth ? kind : formula_opposite(kind);
        if (atom->operands[0]->kind == FORMULA_NUMBER)
            return formula_binary(arena, mirrored(kind), atom->operands[1], atom->operands[0]);
        return formula_of(arena, kind, atom->operands, 2);
    }
    Formula *plain = formula_with(arena, atom, atom->operands);
    if (plain)
        plain->bracketed = plain->is_call = false;
    return truth ? plain : formula_unary(arena, FORMULA_NOT, plain);
}

static const Formula *joined(Pushing *pushing, const Formula *formula, FormulaKind kind, bool left,
                             bool right) {
    const Formula *first = pushed(pushing, formula->operands[0], left);
    const Formula *second = first ? pushed(pushing, formula->operands[1], right) : NULL;
    return formula_binary(pushing->arena, kind, first, second);
}

static const Formula *pushed(Pushing *pushing, const Formula *formula, bool truth) {
    FormulaKind all = truth ? FORMULA_AND : FORMULA_OR, any = truth ? FORMULA_OR : FORMULA_AND;
    bool agree = truth == (formula->kind == FORMULA_EQUIVALENT);
    switch (formula->kind) {
    case FORMULA_NOT: return pushed(pushing, formula->operands[0], !truth);
    case FORMULA_AND: return joined(pushing, formula, all, truth, truth);
    case FORMULA_OR: return joined(pushing, formula, any, truth, truth);
    case FORMULA_NAND: return joined(pushing, formula, any, !truth, !truth);
    case FORMULA_NOR: return joined(pushing, formula, all, !truth, !truth);
    case FORMULA_IMPLIES: return joined(pushing, formula, any, !truth, truth);
    case FORMULA_EQUIVALENT:
    case FORMULA_XOR: {
        const Formula *first = joined(pushing, formula, FORMULA_AND, true, agree);
        const Formula *second = first ? joined(pushing, formula, FORMULA_AND, false, !agree) : NULL;
        return formula_binary(pushing->arena, FORMULA_OR, first, second);
    }
    default: break;
    }
    pushing->atoms++;
    if (pushing->atoms <= LIMIT_LOGIC_CASES)
        return literal_of(pushing->arena, formula, truth);
    refuse_many_cases(pushing->arena->job);
    return NULL;
}

const Formula *negations_inside(Arena *arena, const Formula *condition, bool truth) {
    return condition ? pushed(&(Pushing){arena}, condition, truth) : NULL;
}

static const Formula *replaced(Arena *arena, const Formula *formula, const Formula *part,
                               const Formula *by) {
    if (formula == part)
        return by;
    if (formula->count == 0 || formula->count > 2)
        return formula;
    const Formula *operands[2];
    for (size_t i = 0; i < formula->count; i++)
        operands[i] = replaced(arena, formula->operands[i], part, by);
    return formula_with(arena, formula, operands);
}

// A |a|, min(a, b) or max(a, b) that `replaced` can reach; or NULL.
static const Formula *first_choice(const Formula *formula) {
    bool is_choice = formula->kind == FORMULA_ABS || formula->kind == FORMULA_MIN ||
                     formula->kind == FORMULA_MAX;
    const Formula *found = is_choice && formula->count <= 2 ? formula : NULL;
    for (size_t i = 0; !found && formula->count <= 2 && i < formula->count; i++)
        found = first_choice(formula->operands[i]);
    return found;
}

// max(a, b) > c is a ≥ b ∧ a > c, or a < b ∧ b > c.
static const Formula *split_at(Arena *arena, const Formula *literal, const Formula *choice) {
    const Formula *first = choice->operands[0];
    bool is_abs = choice->kind == FORMULA_ABS;
    const Formula *second =
        is_abs ? formula_unary(arena, FORMULA_NEGATE, first) : choice->operands[1];
    const Formula *rival = is_abs ? formula_number(arena, 0) : second;
    FormulaKind wins = choice->kind == FORMULA_MIN ? FORMULA_AT_MOST : FORMULA_AT_LEAST;
    return formula_binary(
        arena, FORMULA_OR,
        formula_binary(arena, FORMULA_AND, formula_binary(arena, wins, first, rival),
                       replaced(arena, literal, choice, first)),
        formula_binary(arena, FORMULA_AND,
                       formula_binary(arena, formula_opposite(wins), first, rival),
                       replaced(arena, literal, choice, second)));
}

static bool compares_quotient(const Formula *literal) {
    if (!formula_is_comparison(literal) || !formula_is_integer(literal->operands[1]))
        return false;
    const Formula *quotient = literal->operands[0];
    return quotient->kind == FORMULA_QUOTIENT && formula_is_integer(quotient->operands[1]) &&
           quotient->operands[1]->value > 0;
}

// a div c = k is c·k ≤ a < c·(k + 1), and so on.
static const Formula *without_quotient(Arena *arena, const Formula *literal) {
    const Formula *dividend = literal->operands[0]->operands[0],
                  *divisor = literal->operands[0]->operands[1];
    const Formula *start = formula_binary(arena, FORMULA_MULTIPLY, divisor, literal->operands[1]);
    const Formula *end = formula_binary(arena, FORMULA_MULTIPLY, divisor,
                                        formula_number(arena, literal->operands[1]->value + 1));
    const Formula *from_start = formula_binary(arena, FORMULA_AT_LEAST, dividend, start);
    const Formula *before_end = formula_binary(arena, FORMULA_LESS, dividend, end);
    switch (literal->kind) {
    case FORMULA_AT_LEAST:
    case FORMULA_LESS:
        return negations_inside(arena, from_start, literal->kind == FORMULA_AT_LEAST);
    case FORMULA_AT_MOST:
    case FORMULA_GREATER:
        return negations_inside(arena, before_end, literal->kind == FORMULA_AT_MOST);
    default:
        return negations_inside(arena, formula_binary(arena, FORMULA_AND, from_start, before_end),
                                literal->kind == FORMULA_EQUAL);
    }
}

unsigned variables_of(const Formula *formula) {
    unsigned variables = formula->kind == FORMULA_VARIABLE ? 1U << formula->index : 0;
    for (size_t i = 0; i < formula->count; i++)
        variables |= variables_of(formula->operands[i]);
    return variables;
}

const Formula *with_one_variable(Arena *arena, const Formula *formula, const char *name) {
    if (formula->kind == FORMULA_VARIABLE)
        return formula_variable(arena, name, 0);
    const Formula **operands = arena_alloc_array(arena, formula->count + 1, sizeof *operands);
    for (size_t i = 0; operands && i < formula->count; i++)
        operands[i] = with_one_variable(arena, formula->operands[i], name);
    return operands ? formula_with(arena, formula, operands) : NULL;
}

bool case_add(Arena *arena, Case *literals, const Formula *formula) {
    if (!formula)
        return false;
    CaseLiteral literal = {formula, variables_of(formula)};
    Polynomial difference;
    if (polynomial_from_comparison(formula, &difference))
        literal.difference = arena_copy(arena, &difference, sizeof difference);
    return LIST_PUSH(arena->job, literals, literal) && !job_failed(arena->job);
}

static bool are_opposite(const Formula *one, const Formula *other) {
    if (formula_is_comparison(one) && other->kind == formula_opposite(one->kind))
        return formula_same(one->operands[0], other->operands[0]) &&
               formula_same(one->operands[1], other->operands[1]);
    if (one->kind == FORMULA_NOT)
        return formula_same(one->operands[0], other);
    return other->kind == FORMULA_NOT && formula_same(other->operands[0], one);
}

static bool case_has(const Case *literals, const Formula *formula,
                     bool (*related)(const Formula *, const Formula *)) {
    for (size_t i = 0; i < literals->count; i++)
        if (related(literals->items[i].formula, formula))
            return true;
    return false;
}

// Adds the case in which both hold, unless they plainly contradict each other.
static bool add_both(Job *job, Cases *cases, const Case *one, const Case *other) {
    for (size_t i = 0; i < other->count; i++)
        if (case_has(one, other->items[i].formula, are_opposite))
            return true;
    Case both = {0};
    for (size_t i = 0; i < one->count + other->count; i++) {
        CaseLiteral literal = i < one->count ? one->items[i] : other->items[i - one->count];
        if (!case_has(&both, literal.formula, formula_same) && !LIST_PUSH(job, &both, literal))
            return false;
    }
    if (cases->count >= LIMIT_LOGIC_CASES)
        return refuse_many_cases(job);
    return LIST_PUSH(job, cases, both);
}

static bool add_cases(Arena *arena, const Formula *formula, Cases *cases) {
    if (!formula)
        return false;
    if (formula->kind == FORMULA_OR)
        return add_cases(arena, formula->operands[0], cases) &&
               add_cases(arena, formula->operands[1], cases);
    if (formula->kind == FORMULA_AND) {
        Cases left = {0}, right = {0};
        if (!add_cases(arena, formula->operands[0], &left) ||
            !add_cases(arena, formula->operands[1], &right))
            return false;
        for (size_t i = 0; i < left.count * right.count; i++)
            if (!add_both(arena->job, cases, &left.items[i / right.count],
                          &right.items[i % right.count]))
                return false;
        return true;
    }
    if (first_choice(formula))
        return add_cases(arena, split_at(arena, formula, first_choice(formula)), cases);
    if (compares_quotient(formula))
        return add_cases(arena, without_quotient(arena, formula), cases);
    Case single = {0};
    if (formula->kind == FORMULA_NUMBER && formula->value == 0)
        return true;
    if (formula->kind != FORMULA_NUMBER && !case_add(arena, &single, formula))
        return false;
    return add_both(arena->job, cases, &single, &(Case){0});
}

bool cases_of(Arena *arena, const Formula *condition, bool truth, Cases *cases) {
    return add_cases(arena, negations_inside(arena, condition, truth), cases);
}

const char *case_phrase(Arena *arena, const Case *literals) {
    Pieces pieces = {0};
    for (size_t i = 0; i < literals->count; i++)
        pieces_add(arena, &pieces, in_signs(arena, literals->items[i].formula));
    return pieces_joined(arena, &pieces, ", ");
}
