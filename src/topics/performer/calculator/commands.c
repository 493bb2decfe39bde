#include "topics/performer/calculator/commands.h"

#include "core/unicode.h"

const Notation MOVE_NOTATION = {"move", move_check};

bool calculator_read(Job *job, const Given *given, bool has_unknown, Calculator *calculator) {
    *calculator = (Calculator){{.job = job}, .base = 10};
    if (form_slot(given->form, "radix"))
        calculator->base = (int)given_number(given, "radix", 10);
    if (given_count(given, "command") > MOST_COMMANDS)
        return fail(job, STATUS_LIMIT,
                    tr(job, "the performer has more commands than the limit of %d"), MOST_COMMANDS);
    FOR_EACH_VALUE(value, given, "command") {
        Move *move = &calculator->moves[calculator->count++];
        if (!move_parse(&calculator->arena, value->text, calculator->base, move))
            return false;
        if ((move->unknown && !has_unknown) || (move->otherwise && move->otherwise->unknown))
            return fail(job, STATUS_BAD_INPUT,
                        tr(job, "the command %s cannot have an unknown here"), value->text);
    }
    return true;
}

int calculator_command(const Calculator *calculator, uint32_t label) {
    label = unicode_latin_twin(unicode_upper(label));
    uint32_t index = label - (label >= 'A' ? 'A' : '1');
    return index < (uint32_t)calculator->count ? (int)index : -1;
}

void calculator_state(Calculator *calculator, Working *working) {
    Job *job = working->job;
    working_say(working,
                tr_plural(job, (uint64_t)calculator->count,
                          "A performer changes the number on its screen by %d command:",
                          "A performer changes the number on its screen by %d commands:"),
                calculator->count);
    for (int i = 0; i < calculator->count; i++)
        working_say(working, "%d) %s%s", i + 1,
                    move_wording(&calculator->arena, &calculator->moves[i]),
                    i + 1 < calculator->count ? ";" : ".");
}

const char *calculator_spell(Calculator *calculator, int64_t number) {
    Arena *arena = &calculator->arena;
    if (number < 0 || calculator->base == 10)
        return spell_integer(arena, number);
    return spell_numeral(arena, spell_digits(arena, number, calculator->base), calculator->base);
}

void calculator_show_run(Calculator *calculator, int64_t start, const char *program,
                         Working *working) {
    Job *job = working->job;
    const Column columns[] = {{tr(job, "command")}, {tr(job, "number"), ALIGN_RIGHT}};
    working_table(working, columns, COUNT_OF(columns));
    working_row(working, (const char *[]){NULL, calculator_spell(calculator, start)});
    for (; *program; program++) {
        const Move *move = &calculator->moves[*program - '1'];
        move_apply(job, move, start, &start);
        working_row(working,
                    (const char *[]){working_phrase(working, "%c) %s", *program,
                                                    move_wording(&calculator->arena, move)),
                                     calculator_spell(calculator, start)});
    }
}
