// An inquiry in words, and as the end of a Python program.
#include "math/formula/print.h"
#include "topics/performer/inquiry.h"

const char *inquiry_spell_conditions(const Inquiry *inquiry, Voice voice) {
    Arena *arena = inquiry->terms->arena;
    const char *whole = "";
    for (size_t i = 0; i < inquiry->conditions.count; i++) {
        const Formula *condition = inquiry->conditions.items[i];
        const char *part = terms_spell(inquiry->terms, condition, voice);
        if (condition->kind > FORMULA_AND && inquiry->conditions.count > 1)
            part = arena_format(arena, "(%s)", part);
        if (i == 0)
            whole = part;
        else if (voice == VOICE_PYTHON)
            whole = arena_format(arena, "%s and %s", whole, part);
        else if (i + 1 < inquiry->conditions.count)
            whole = arena_format(arena, "%s, %s", whole, part);
        else
            whole = arena_format(arena, tr(arena->job, "%s and %s"), whole, part);
    }
    return whole;
}

const char *inquiry_spell_asked(const Inquiry *inquiry) {
    static const char *const AIMS[] = {
        TRANSLATABLE("the value %s"),
        TRANSLATABLE("the least value %s"),
        TRANSLATABLE("the greatest value %s"),
        TRANSLATABLE("the number of different values %s"),
        TRANSLATABLE("the sum of all the values %s"),
    };
    const Terms *terms = inquiry->terms;
    Arena *arena = terms->arena;
    Job *job = arena->job;
    const char *asked = arena_format(arena, tr(job, AIMS[inquiry->aim]),
                                     terms_spell(terms, inquiry->value, VOICE_GENITIVE));
    if (inquiry->rank) {
        const char *rank = arena_format(arena, tr(job, AIMS[inquiry->rank_aim]),
                                        terms_spell(terms, inquiry->rank, VOICE_GENITIVE));
        asked = arena_format(arena, tr(job, "%s that gives %s"), asked, rank);
    }
    return asked;
}

const char *inquiry_spell(const Inquiry *inquiry) {
    Arena *arena = inquiry->terms->arena;
    Job *job = arena->job;
    const char *conditions = inquiry_spell_conditions(inquiry, VOICE_SUBJECT);
    if (*conditions)
        conditions = arena_format(arena, tr(job, ", given that %s"), conditions);
    if (inquiry->aim == AIM_ONLY && !inquiry->rank)
        return arena_format(arena, tr(job, "What is %s%s?"),
                            terms_spell(inquiry->terms, inquiry->value, VOICE_SUBJECT), conditions);
    return arena_format(arena, tr(job, "Find %s%s."), inquiry_spell_asked(inquiry), conditions);
}

void inquiry_add_python(const Inquiry *inquiry, Text *program, int depth) {
    static const char *const RESULTS[] = {"found[0]", "min(found)", "max(found)", "len(set(found))",
                                          "sum(set(found))"};
    const char *value = terms_spell(inquiry->terms, inquiry->value, VOICE_PYTHON);
    if (inquiry->conditions.count > 0)
        text_format(program, "%*sif %s:\n", 4 * depth++, "",
                    inquiry_spell_conditions(inquiry, VOICE_PYTHON));
    if (inquiry->rank) {
        text_format(program, "%*sfound.append((%s, %s))\n", 4 * depth, "",
                    terms_spell(inquiry->terms, inquiry->rank, VOICE_PYTHON), value);
        text_format(program, "best = %s(found)[0]\n",
                    inquiry->rank_aim == AIM_LEAST ? "min" : "max");
        text_add(program, "found = [value for key, value in found if key == best]\n");
    } else {
        text_format(program, "%*sfound.append(%s)\n", 4 * depth, "", value);
    }
    text_format(program, "print(%s)\n", RESULTS[inquiry->aim]);
}

bool inquiry_fits_python(const Inquiry *inquiry) {
    for (size_t i = 0; i < inquiry->conditions.count; i++) {
        if (!formula_is_exact_in_python(inquiry->conditions.items[i]))
            return false;
    }
    return formula_is_exact_in_python(inquiry->value) && formula_is_exact_in_python(inquiry->rank);
}
