// How a move is written: in words, as a sign, and in Python.
#include "math/formula/print.h"
#include "math/move.h"

// In a template, # is the operand and @ the base.
typedef struct {
    const char *words, *sign, *python, *allowed;
} Templates;

static const Templates TEMPLATES[MOVE_FORMULA] = {
    [MOVE_ADD] = {TRANSLATABLE("add #"), "+#", "x + #"},
    [MOVE_SUBTRACT] = {TRANSLATABLE("subtract #"), "−#", "x - #"},
    [MOVE_MULTIPLY] = {TRANSLATABLE("multiply by #"), "·#", "x * #"},
    [MOVE_DIVIDE] = {TRANSLATABLE("divide by #"), ":#", "x // #", "x % # == 0"},
    [MOVE_DIVIDE_DOWN] = {TRANSLATABLE("divide by #, rounding down"), "div #", "x // #"},
    [MOVE_DIVIDE_UP] = {TRANSLATABLE("divide by #, rounding up"), ":#↑", "(x + # - 1) // #"},
    [MOVE_POWER] = {TRANSLATABLE("raise to the power #"), "^#", "x ** #"},
    [MOVE_ROOT] = {TRANSLATABLE("take the whole part of the square root"), "√", "int(x ** 0.5)",
                   "x >= 0"},
    [MOVE_APPEND] = {TRANSLATABLE("append # on the right"), "…#", "x * @ + #"},
    [MOVE_PREPEND] = {TRANSLATABLE("append # on the left"), "#…"},
    [MOVE_ERASE_LAST] = {TRANSLATABLE("erase the last digit"), NULL, "x // @"},
    [MOVE_ERASE_FIRST] = {TRANSLATABLE("erase the first digit")},
    [MOVE_SWAP] = {TRANSLATABLE("swap the last two digits"), NULL,
                   "x + (@ - 1) * (x % @ - x // @ % @)", "x >= @"},
    [MOVE_CLEAR_LAST] = {TRANSLATABLE("clear the last digit"), NULL, "x - x % @", "x % @ != 0"},
    [MOVE_CLEAR_REST] = {TRANSLATABLE("clear all the digits but the first")},
    [MOVE_RAISE] = {TRANSLATABLE("raise digit # from the right by 1")},
    [MOVE_RAISE_ALL] = {TRANSLATABLE("raise each digit by 1")},
};

static const char *fill(Arena *arena, const char *pattern, const Move *move) {
    Text text = {.job = arena->job};
    for (; *pattern; pattern++) {
        if (*pattern == '#' && move->unknown)
            text_add(&text, move->unknown);
        else if (*pattern == '#' || *pattern == '@')
            text_add_integer(&text, *pattern == '#' ? move->operand : move->base);
        else
            text_add_bytes(&text, pattern, 1);
    }
    return arena_keep(arena, &text);
}

static bool is_square(const Move *move) {
    return move->kind == MOVE_POWER && move->operand == 2 && !move->unknown;
}

static const char *action_wording(Arena *arena, const Move *move) {
    Job *job = arena->job;
    if (move->kind == MOVE_FORMULA)
        return arena_format(arena, tr(job, "replace x by %s"),
                            formula_phrase(arena, move->formula, PRINT_WORDS));
    if (is_square(move))
        return tr(job, "square the number");
    return fill(arena, tr(job, TEMPLATES[move->kind].words), move);
}

const char *move_wording(Arena *arena, const Move *move) {
    Job *job = arena->job;
    const char *action = action_wording(arena, move);
    if (!move->condition)
        return action;
    const char *condition = formula_phrase(arena, move->condition, PRINT_WORDS);
    if (!move->otherwise)
        return arena_format(arena, tr(job, "%s, only if %s"), action, condition);
    return arena_format(arena, tr(job, "if %s, %s, otherwise %s"), condition, action,
                        action_wording(arena, move->otherwise));
}

const char *move_sign(Arena *arena, const Move *move) {
    if (move->otherwise)
        return move_wording(arena, move);
    if (move->kind == MOVE_FORMULA)
        return formula_phrase(arena, move->formula, PRINT_SIGNS);
    if (is_square(move))
        return "x²";
    const char *sign = TEMPLATES[move->kind].sign;
    return sign ? fill(arena, sign, move) : action_wording(arena, move);
}

static bool action_python(Arena *arena, const Move *move, const char **result,
                          const char **allowed) {
    *allowed = NULL;
    if (move->kind == MOVE_FORMULA) {
        if (!formula_is_exact_in_python(move->formula))
            return false;
        *result = formula_phrase(arena, move->formula, PRINT_PYTHON);
        return true;
    }
    const Templates *templates = &TEMPLATES[move->kind];
    if (!templates->python)
        return false;
    *result = fill(arena, templates->python, move);
    if (templates->allowed)
        *allowed = fill(arena, templates->allowed, move);
    return true;
}

bool move_python(Arena *arena, const Move *move, const char **result, const char **allowed) {
    if (!action_python(arena, move, result, allowed))
        return false;
    if (!move->condition)
        return true;
    if (!formula_fits_python(move->condition))
        return false;
    const char *condition = formula_phrase(arena, move->condition, PRINT_PYTHON);
    if (!move->otherwise) {
        *allowed = *allowed ? arena_format(arena, "%s and (%s)", *allowed, condition) : condition;
        return true;
    }
    const char *other, *other_allowed;
    if (!action_python(arena, move->otherwise, &other, &other_allowed))
        return false;
    *result = arena_format(arena, "%s if %s else %s", *result, condition, other);
    if (*allowed || other_allowed)
        *allowed = arena_format(arena, "(%s if %s else %s)", *allowed ? *allowed : "True",
                                condition, other_allowed ? other_allowed : "True");
    return true;
}
