// Formulas over terms as a task's statement has them. No Russian wording here depends on the
// gender of its subject.
#include <string.h>

#include "math/formula/print.h"
#include "topics/performer/terms.h"

typedef struct {
    const char *affirmed, *denied; // TRANSLATABLE
} Relation;

static const Relation RELATIONS[FORMULA_KINDS] = {
    [FORMULA_EQUAL] = {TRANSLATABLE("%s equals %s")},
    [FORMULA_UNEQUAL] = {TRANSLATABLE("%s differs from %s")},
    [FORMULA_LESS] = {TRANSLATABLE("%s is smaller than %s")},
    [FORMULA_AT_LEAST] = {TRANSLATABLE("%s is at least %s")},
    [FORMULA_GREATER] = {TRANSLATABLE("%s is larger than %s")},
    [FORMULA_AT_MOST] = {TRANSLATABLE("%s is at most %s")},
    [FORMULA_DIVISIBLE] = {TRANSLATABLE("%s is divisible by %s"),
                           TRANSLATABLE("%s is not divisible by %s")},
    [FORMULA_ENDS_WITH] = {TRANSLATABLE("%s ends in %s"), TRANSLATABLE("%s does not end in %s")},
    [FORMULA_EVEN] = {TRANSLATABLE("%s is an even integer")},
    [FORMULA_ODD] = {TRANSLATABLE("%s is an odd integer")},
    [FORMULA_PRIME] = {TRANSLATABLE("%s is a prime number")},
    [FORMULA_SQUARE] = {TRANSLATABLE("%s is a perfect square")},
    [FORMULA_PALINDROME] = {TRANSLATABLE("%s is a palindrome")},
};

typedef struct {
    const Terms *terms;
    Voice voice;
} Speaker;

const char *term_spell(const Terms *terms, size_t index, Voice voice) {
    const Term *term = &terms->items[index];
    const char *text = terms->describe ? terms->describe(terms, term, voice) : NULL;
    if (text)
        return text;
    const Quantity *quantity = &terms->quantities[term->quantity];
    text = voice == VOICE_GENITIVE ? quantity->genitive : quantity->wording;
    if (voice == VOICE_PYTHON)
        text = quantity->python;
    else if (text)
        text = tr(terms->arena->job, text);
    if (!text)
        return term->name;
    const char *hole = strchr(text, '#');
    if (!hole)
        return text;
    Voice inner = voice == VOICE_PYTHON ? VOICE_PYTHON : VOICE_SUBJECT;
    return arena_format(terms->arena, "%.*s%s%s", (int)(hole - text), text,
                        terms_spell(terms, term->arguments[0], inner), hole + 1);
}

static const char *replace_term(void *context, const Formula *node) {
    const Speaker *speaker = context;
    if (node->kind != FORMULA_VARIABLE)
        return NULL;
    return term_spell(speaker->terms, node->index, speaker->voice);
}

static const char *in_signs(const Terms *terms, const Formula *formula, Voice voice) {
    Speaker speaker = {terms, voice};
    Text text = {.job = terms->arena->job};
    PrintStyle style = voice == VOICE_PYTHON ? PRINT_PYTHON : PRINT_WORDS;
    formula_print(&text, formula, &(Printing){style, replace_term, &speaker});
    return arena_keep(terms->arena, &text);
}

// English has the "of" in the genitive's text, and a number or a letter lacks it.
static const char *genitive_of(const Terms *terms, const char *phrase) {
    return arena_format(terms->arena, tr(terms->arena->job, "of %s"), phrase);
}

// A sign would be lost between two names that are made of words.
static const char *joint_format(const Terms *terms, const Formula *formula, bool is_genitive) {
    static const char *const FORMATS[][2] = {
        {TRANSLATABLE("the sum %s and %s"), TRANSLATABLE("of the sum %s and %s")},
        {TRANSLATABLE("the difference %s and %s"), TRANSLATABLE("of the difference %s and %s")},
        {TRANSLATABLE("the product %s and %s"), TRANSLATABLE("of the product %s and %s")},
    };
    if (formula->kind < FORMULA_ADD || formula->kind > FORMULA_MULTIPLY)
        return NULL;
    const Formula *left = formula->operands[0], *right = formula->operands[1];
    if (left->kind != FORMULA_VARIABLE || right->kind != FORMULA_VARIABLE ||
        !strchr(term_spell(terms, right->index, VOICE_SUBJECT), ' '))
        return NULL;
    return tr(terms->arena->job, FORMATS[formula->kind - FORMULA_ADD][is_genitive]);
}

static const char *spell_number(const Terms *terms, const Formula *formula, Voice voice) {
    Job *job = terms->arena->job;
    bool is_genitive = voice == VOICE_GENITIVE;
    if (formula->kind == FORMULA_VARIABLE) {
        const char *text = term_spell(terms, formula->index, voice);
        return is_genitive && text == terms->items[formula->index].name ? genitive_of(terms, text)
                                                                        : text;
    }
    if (formula->kind == FORMULA_REMAINDER)
        return arena_format(terms->arena,
                            is_genitive ? tr(job, "of the remainder %s divided by %s")
                                        : tr(job, "the remainder %s divided by %s"),
                            spell_number(terms, formula->operands[0], VOICE_GENITIVE),
                            spell_number(terms, formula->operands[1], VOICE_SUBJECT));
    const char *format = joint_format(terms, formula, is_genitive);
    if (format)
        return arena_format(terms->arena, format,
                            spell_number(terms, formula->operands[0], VOICE_GENITIVE),
                            spell_number(terms, formula->operands[1], VOICE_GENITIVE));
    const char *phrase = in_signs(terms, formula, VOICE_SUBJECT);
    return is_genitive ? genitive_of(terms, phrase) : phrase;
}

static const char *spell_relation(const Terms *terms, const Formula *formula, const char *format) {
    const char *subject = spell_number(terms, formula->operands[0], VOICE_SUBJECT), *object = "";
    if (formula->count > 1)
        object = spell_number(terms, formula->operands[1], VOICE_SUBJECT);
    if (formula->count > 1 && formula->operands[1]->kind != FORMULA_NUMBER &&
        formula_is_comparison(formula)) {
        static const char *const SIGNS[] = {"=", "≠", "<", "≥", ">", "≤"};
        return arena_format(terms->arena, "%s %s %s", subject, SIGNS[formula->kind - FORMULA_EQUAL],
                            object);
    }
    return arena_format(terms->arena, tr(terms->arena->job, format), subject, object);
}

static const char *spell_joined(const Terms *terms, const Formula *formula) {
    Job *job = terms->arena->job;
    const char *format = formula->kind == FORMULA_AND ? tr(job, "%s and %s") : tr(job, "%s or %s");
    const char *whole = NULL;
    for (size_t i = 0; i < formula->count; i++) {
        const Formula *operand = formula->operands[i];
        const char *part = terms_spell(terms, operand, VOICE_SUBJECT);
        if (operand->kind == FORMULA_OR && formula->kind == FORMULA_AND)
            part = arena_format(terms->arena, "(%s)", part);
        whole = whole ? arena_format(terms->arena, format, whole, part) : part;
    }
    return whole;
}

const char *terms_spell(const Terms *terms, const Formula *formula, Voice voice) {
    if (voice == VOICE_PYTHON)
        return in_signs(terms, formula, voice);
    if (!formula_is_truth(formula))
        return spell_number(terms, formula, voice);
    if (!formula->is_chain && (formula->kind == FORMULA_AND || formula->kind == FORMULA_OR))
        return spell_joined(terms, formula);
    bool is_denied = formula->kind == FORMULA_NOT;
    const Formula *relation = is_denied ? formula->operands[0] : formula;
    const char *format =
        is_denied ? RELATIONS[relation->kind].denied : RELATIONS[relation->kind].affirmed;
    if (format && !(relation->kind == FORMULA_PALINDROME && relation->count > 1))
        return spell_relation(terms, relation, format);
    return in_signs(terms, formula, VOICE_SUBJECT);
}
