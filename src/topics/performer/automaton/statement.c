// The algorithm in razbor's own words.
#include <stdlib.h>

#include "topics/performer/automaton/automaton.h"

static const char *describe_digit(const Terms *terms, const Formula *place, Voice voice) {
    Job *job = terms->arena->job;
    int64_t number = 0;
    bool is_genitive = voice == VOICE_GENITIVE;
    if (!terms_constant(terms, place, &number))
        return arena_format(terms->arena, voice == VOICE_PYTHON ? "digits(s)[%s - 1]" : "digit(%s)",
                            terms_spell(terms, place, voice));
    if (voice == VOICE_PYTHON)
        return arena_format(terms->arena, "digits(s)[%lld]", (long long)(number - (number > 0)));
    if (number == -1)
        return is_genitive ? tr(job, "of the last digit") : tr(job, "the last digit");
    const char *format = is_genitive ? tr(job, "of digit %lld") : tr(job, "digit %lld");
    const char *digit = arena_format(terms->arena, format, llabs(number));
    return number > 0 ? digit : arena_format(terms->arena, tr(job, "%s from the right"), digit);
}

const char *automaton_describe(const Terms *terms, const Term *term, Voice voice) {
    const Automaton *automaton = (const Automaton *)terms;
    if (term->quantity == OF_DIGIT)
        return describe_digit(terms, term->arguments[0], voice);
    if (term->quantity == OF_X && voice == VOICE_PYTHON)
        return automaton_python_value(automaton, automaton->spelt_base);
    return NULL;
}

static const char *spell_own_digits(Arena *arena, bool are_last, int count) {
    Job *job = arena->job;
    if (count == LONGEST_RECORD)
        return tr(job, "all the digits of the record");
    if (count == 1)
        return are_last ? tr(job, "the last digit of the record")
                        : tr(job, "the first digit of the record");
    const char *format = are_last
                             ? tr_plural(job, (uint64_t)count, "the last %d digit of the record",
                                         "the last %d digits of the record")
                             : tr_plural(job, (uint64_t)count, "the first %d digit of the record",
                                         "the first %d digits of the record");
    return arena_format(arena, format, count);
}

// «умноженный» agrees only with a remainder.
static const char *spell_number(Automaton *automaton, const Formula *number) {
    const Terms *terms = &automaton->terms;
    if (number->kind != FORMULA_MULTIPLY || !formula_is_integer(number->operands[1]))
        return terms_spell(terms, number, VOICE_SUBJECT);
    if (number->operands[0]->kind == FORMULA_REMAINDER)
        return arena_format(&automaton->arena, tr(automaton->arena.job, "%s, multiplied by %s"),
                            terms_spell(terms, number->operands[0], VOICE_SUBJECT),
                            terms_spell(terms, number->operands[1], VOICE_SUBJECT));
    return arena_format(&automaton->arena, tr(automaton->arena.job, "the product %s by %s"),
                        terms_spell(terms, number->operands[0], VOICE_GENITIVE),
                        terms_spell(terms, number->operands[1], VOICE_SUBJECT));
}

static const char *spell_piece(Automaton *automaton, const AutomatonPiece *piece, int base) {
    Arena *arena = &automaton->arena;
    Job *job = arena->job;
    if (piece->kind == PIECE_DIGITS)
        return piece->digits;
    if (piece->kind != PIECE_NUMBER)
        return arena_format(arena, "%s%s%s",
                            spell_own_digits(arena, piece->kind == PIECE_LAST, piece->count),
                            piece->is_reversed ? tr(job, " in reverse order") : "",
                            piece->is_inverted ? tr(job, " inverted") : "");
    const Formula *number = piece->number;
    const char *text = spell_number(automaton, number);
    bool is_one_digit = number->kind == FORMULA_REMAINDER &&
                        formula_is_integer(number->operands[1]) &&
                        number->operands[1]->value <= base;
    if (piece->base || (!is_one_digit && base != 10))
        text = arena_format(arena, tr(job, "%s (written in base %d)"), text,
                            piece->base ? piece->base : base);
    if (piece->width)
        text = arena_format(
            arena, tr_plural(job, (uint64_t)piece->width, "%s, in %d place", "%s, in %d places"),
            text, piece->width);
    return text;
}

static const char *spell_map(Arena *arena, const Edit *edit) {
    const char *list = "";
    for (int digit = 0; digit < MOST_BASE; digit++) {
        const char *image = edit->images[digit];
        if (image)
            list = list_more(arena, list, ", ",
                             arena_format(arena,
                                          *image ? tr(arena->job, "%c by %s")
                                                 : tr(arena->job, "%c by nothing%s"),
                                          digit_character(digit), image));
    }
    return arena_format(arena, tr(arena->job, "all the digits are replaced at once: %s"), list);
}

static const char *spell_join(Automaton *automaton, const Edit *edit) {
    Arena *arena = &automaton->arena;
    Job *job = arena->job;
    const char *list = "", *omission = "";
    for (int i = 0; i < edit->count; i++)
        list = list_more(arena, list, i + 1 < edit->count ? ", " : tr(job, " and "),
                         terms_spell(&automaton->terms, edit->numbers[i], VOICE_SUBJECT));
    if (edit->omitted != AIM_ONLY)
        omission = edit->omitted == AIM_LEAST ? tr(job, " but for the least")
                                              : tr(job, " but for the greatest");
    return arena_format(arena, tr(job, "the numbers %s%s are written one after another in %s"),
                        list, omission,
                        edit->kind == EDIT_JOIN_UP ? tr(job, "non-decreasing order")
                                                   : tr(job, "non-increasing order"));
}

static const char *spell_placing(Automaton *automaton, const Edit *edit, int base) {
    static const char *const FORMATS[][2] = {
        {TRANSLATABLE("%s is appended on the right"), TRANSLATABLE("%s are appended on the right")},
        {TRANSLATABLE("%s is appended on the left"), TRANSLATABLE("%s are appended on the left")},
        {TRANSLATABLE("%s is inserted in the middle"),
         TRANSLATABLE("%s are inserted in the middle")},
    };
    Arena *arena = &automaton->arena;
    const char *format = FORMATS[edit->kind - EDIT_APPEND][edit->piece.count > 1];
    return arena_format(arena, tr(arena->job, format), spell_piece(automaton, &edit->piece, base));
}

static const char *spell_cutting(Automaton *automaton, const Edit *edit, int base) {
    Arena *arena = &automaton->arena;
    Job *job = arena->job;
    const char *digits = spell_own_digits(
        arena, edit->kind == EDIT_CHANGE_LAST || edit->kind == EDIT_DROP_LAST, edit->count);
    bool is_many = edit->count > 1;
    if (edit->kind >= EDIT_DROP_FIRST)
        return arena_format(arena, is_many ? tr(job, "%s are removed") : tr(job, "%s is removed"),
                            digits);
    return arena_format(
        arena, is_many ? tr(job, "%s are replaced by %s") : tr(job, "%s is replaced by %s"), digits,
        spell_piece(automaton, &edit->piece, base));
}

const char *edit_spell(Automaton *automaton, const Edit *edit, int base) {
    static const char *const PLAIN[] = {
        [EDIT_TRIM] = TRANSLATABLE("the leading zeros are removed"),
        [EDIT_INVERT] = TRANSLATABLE("all the digits are inverted"),
        [EDIT_INVERT_TAIL] = TRANSLATABLE("all the digits but the first are inverted"),
        [EDIT_INVERT_HEAD] = TRANSLATABLE("all the digits but the last are inverted"),
        [EDIT_REVERSE] = TRANSLATABLE("the record is reversed"),
        [EDIT_SWAP_ENDS] = TRANSLATABLE("the first and the last digit are swapped"),
        [EDIT_SORT_UP] = TRANSLATABLE("the digits are sorted in non-decreasing order"),
        [EDIT_SORT_DOWN] = TRANSLATABLE("the digits are sorted in non-increasing order"),
        [EDIT_KEEP] = TRANSLATABLE("the record does not change"),
    };
    Arena *arena = &automaton->arena;
    Job *job = arena->job;
    if (PLAIN[edit->kind])
        return tr(job, PLAIN[edit->kind]);
    switch (edit->kind) {
    case EDIT_BASE:
        return arena_format(
            arena,
            edit->width
                ? tr(job, "the number is written in base %d, padded with zeros to a length of %d")
                : tr(job, "the number is written in base %d"),
            edit->count, edit->width);
    case EDIT_READ:
        return arena_format(arena, tr(job, "the same digits are read in base %d"), edit->count);
    case EDIT_APPEND:
    case EDIT_PREPEND:
    case EDIT_INSERT: return spell_placing(automaton, edit, base);
    case EDIT_MAP: return spell_map(arena, edit);
    case EDIT_SET:
        return arena_format(arena, tr(job, "the new number is %s"),
                            spell_number(automaton, edit->numbers[0]));
    case EDIT_JOIN_UP:
    case EDIT_JOIN_DOWN: return spell_join(automaton, edit);
    default: return spell_cutting(automaton, edit, base);
    }
}

static const char *spell_branch(Automaton *automaton, const AutomatonBranch *branch, int base) {
    Arena *arena = &automaton->arena;
    Job *job = arena->job;
    const char *text = "";
    for (size_t i = 0; i < branch->edits.count; i++) {
        const Edit *edit = &branch->edits.items[i];
        text = list_more(arena, text, tr(job, ", and then "), edit_spell(automaton, edit, base));
        if (edit->kind <= EDIT_READ)
            base = edit->count;
    }
    if (branch->condition)
        text = arena_format(arena, tr(job, "if %s, then %s"),
                            terms_spell(&automaton->terms, branch->condition, VOICE_SUBJECT), text);
    return branch->is_fallback ? arena_format(arena, tr(job, "otherwise %s"), text) : text;
}

void automaton_state(const Given *given, Working *working) {
    Job *job = working->job;
    Automaton automaton;
    if (!automaton_read(job, given, &automaton))
        return;
    working_say(working,
                tr(job, "An algorithm takes a natural number N and makes a number R from it:"));
    for (size_t i = 0; i < automaton.stages.count; i++) {
        const AutomatonStage *stage = &automaton.stages.items[i];
        const char *text = "";
        for (size_t j = 0; j < stage->branches.count; j++)
            text = list_more(&automaton.arena, text, "; ",
                             spell_branch(&automaton, &stage->branches.items[j], stage->base));
        if (stage->repeats)
            text = working_phrase(
                working,
                tr_plural(job, (uint64_t)stage->repeats,
                          "all these steps are repeated %d more time, with the new number as N",
                          "all these steps are repeated %d more times, with the new number as N"),
                stage->repeats);
        working_say(working, "%zu) %s%s", i + 1, text, i + 1 < automaton.stages.count ? ";" : ".");
    }
    int radix = (int)given_number(given, "radix", 10);
    working_say(working, tr(job, "The record that results is that of R. %s %s"),
                inquiry_spell(&automaton.inquiry),
                radix == 10 ? tr(job, "Give the answer in decimal.")
                            : arena_format(&automaton.arena, tr(job, "Give the answer in base %d."),
                                           radix));
}
