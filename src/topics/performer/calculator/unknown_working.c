// The working for an unknown in a command: the commands undone, or an equation.
#include "topics/performer/calculator/riddle.h"

// The commands from `from` up to `to` applied to the number, with the brackets that they need.
static const char *spell_expression(Riddle *riddle, int64_t number, size_t from, size_t to) {
    static const char *const SIGNS[] = {" + ", " − ", "·", " : "};
    Arena *arena = &riddle->calculator.arena;
    const char *text = spell_integer(arena, number);
    bool is_sum = number < 0, is_atom = number >= 0;
    for (size_t i = from; i < to; i++) {
        const Move *move = move_at(riddle, i);
        const char *operand = move->unknown ? move->unknown : spell_integer(arena, move->operand);
        bool needs_brackets =
            move->kind == MOVE_POWER ? !is_atom : is_sum && move->kind >= MOVE_MULTIPLY;
        if (needs_brackets)
            text = arena_format(arena, "(%s)", text);
        if (move->kind == MOVE_POWER)
            text = arena_format(arena, "%s²", text);
        else
            text = arena_format(arena, "%s%s%s", text,
                                move->kind == MOVE_APPEND ? "·10 + " : SIGNS[move->kind], operand);
        is_sum = move->kind <= MOVE_SUBTRACT || move->kind == MOVE_APPEND;
        is_atom = false;
    }
    return text;
}

static const char *spell_polynomial(Riddle *riddle, Working *working) {
    const char *text = "";
    int64_t sign = 0;
    for (int power = MOST_DEGREE; power >= 0; power--) {
        int64_t coefficient = riddle->equation.at[power];
        if (coefficient == 0)
            continue;
        if (sign == 0)
            sign = coefficient < 0 ? -1 : 1;
        coefficient *= sign;
        long long size = coefficient < 0 ? -coefficient : coefficient;
        const char *term = size == 1 && power > 0 ? "" : working_phrase(working, "%lld", size);
        term = working_phrase(working, "%s%s%s", term, power ? riddle->name : "",
                              power > 1 ? working_superscript(working, power) : "");
        text = list_more(&working->scratch, text, coefficient < 0 ? " − " : " + ", term);
    }
    return text;
}

// Undoes the commands after the unknown's one use, from the last back.
static void explain_backwards(Riddle *riddle, int64_t before, int64_t root, Working *working) {
    static const char *const UNDONE[] = {"−", "+", ":", "·"};
    Job *job = working->job;
    Arena *arena = &riddle->calculator.arena;
    const char *steps = "";
    int64_t after = riddle->goal;
    for (size_t i = riddle->length - 1; i > riddle->first_use; i--) {
        const char *later = spell_integer(arena, after);
        const Move *move = move_at(riddle, i);
        riddle_run(riddle, root, i, &after);
        steps = list_more(arena, steps, "; ",
                          arena_format(arena, "%s %s %lld = %s", later, UNDONE[move->kind],
                                       (long long)move->operand, spell_integer(arena, after)));
    }
    if (*steps)
        working_say(working, tr(job, "We undo the commands that come after it, from the end: %s."),
                    steps);
    working_stage(working, LINK_NONE, "%s = %s",
                  spell_expression(riddle, before, riddle->first_use, riddle->first_use + 1),
                  spell_integer(arena, after));
    working_stage(working, LINK_IMPLIES, "%s = %s", riddle->name, spell_integer(arena, root));
    working_chain(working);
}

void riddle_explain(Riddle *riddle, int64_t before, int64_t root, Working *working) {
    Job *job = working->job;
    Arena *arena = &riddle->calculator.arena;
    bool is_plain = true, can_undo = riddle->uses == 1;
    for (size_t i = 0; i < riddle->length; i++) {
        if (i < riddle->first_use)
            is_plain &= is_algebraic(move_at(riddle, i));
        else if (i > riddle->first_use)
            can_undo &= move_at(riddle, i)->kind <= MOVE_DIVIDE && move_at(riddle, i)->operand != 0;
    }
    if (riddle->first_use > 0) {
        const char *number = spell_integer(arena, before);
        if (is_plain)
            number =
                arena_format(arena, "%s = %s",
                             spell_expression(riddle, riddle->start, 0, riddle->first_use), number);
        working_say(working, tr(job, "Before the command with %s, the screen shows %s."),
                    riddle->name, number);
    }
    if (riddle->is_digit) {
        working_say(working, tr(job, "%s is a digit, so we try them all; only %lld fits."),
                    riddle->name, (long long)root);
    } else if (can_undo) {
        explain_backwards(riddle, before, root, working);
    } else {
        working_stage(working, LINK_NONE, "%s = %s",
                      spell_expression(riddle, before, riddle->first_use, riddle->length),
                      spell_integer(arena, riddle->goal));
        working_stage(working, LINK_IMPLIES, "%s = 0", spell_polynomial(riddle, working));
        working_chain(working);
        working_say(working, tr(job, "Of its roots, only %s = %lld fits the task."), riddle->name,
                    (long long)root);
    }
    working_say(working, tr(job, "Check, with %s = %lld:"), riddle->name, (long long)root);
    for (size_t i = 0; i < riddle->length; i++) {
        Move *move = move_at(riddle, i);
        if (move->unknown)
            move->operand = root;
        move->unknown = NULL;
    }
    calculator_show_run(&riddle->calculator, riddle->start, riddle->program, working);
}
