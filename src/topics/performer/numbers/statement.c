// A hunt in razbor's own words.
#include <stdlib.h>

#include "topics/performer/numbers/hunt.h"

// In the genitive: «нечётных делителей n (кроме 1)».
static const char *spell_divisors(const Hunt *hunt, const DivisorFilter *filter, bool are_factors) {
    static const char *const CLASSES[] = {
        TRANSLATABLE("the divisors of n"), TRANSLATABLE("the odd divisors of n"),
        TRANSLATABLE("the even divisors of n"), TRANSLATABLE("the prime divisors of n")};
    static const char *const OMISSIONS[] = {NULL, TRANSLATABLE("other than 1"),
                                            TRANSLATABLE("other than n"),
                                            TRANSLATABLE("other than 1 and n")};
    Arena *arena = hunt->terms.arena;
    Job *job = arena->job;
    const char *text = tr(job, CLASSES[filter->kind]),
               *omission = OMISSIONS[filter->omits_one + 2 * filter->omits_itself];
    const char *notes = omission ? tr(job, omission) : "";
    if (are_factors && (filter->kind == ANY_DIVISOR || filter->kind == PRIME_DIVISOR))
        text = tr(job, "the prime factors of n, with repeats");
    else if (are_factors)
        text = arena_format(arena, tr(job, "the prime factors, with repeats, among %s"), text);
    if (filter->rest)
        notes = list_more(arena, notes, "; ",
                          arena_format(arena, tr(job, "those d for which %s"),
                                       terms_spell(&hunt->terms, filter->rest, VOICE_SUBJECT)));
    return *notes ? arena_format(arena, "%s (%s)", text, notes) : text;
}

const char *hunt_describe(const Terms *terms, const Term *term, Voice voice) {
    static const char *const FORMATS[][2] = {
        {TRANSLATABLE("the number of %s"), TRANSLATABLE("of the number of %s")},
        {TRANSLATABLE("the sum of %s"), TRANSLATABLE("of the sum of %s")},
        {TRANSLATABLE("the product of %s"), TRANSLATABLE("of the product of %s")},
        {TRANSLATABLE("the whole part of the mean of %s"),
         TRANSLATABLE("of the whole part of the mean of %s")},
        {TRANSLATABLE("the least of %s"), TRANSLATABLE("of the least of %s")},
        {TRANSLATABLE("the greatest of %s"), TRANSLATABLE("of the greatest of %s")},
        {TRANSLATABLE("number %lld %s among %s"), TRANSLATABLE("of number %lld %s among %s")},
        {TRANSLATABLE("the number of %s"), TRANSLATABLE("of the number of %s")},
        {TRANSLATABLE("the list of %s"), TRANSLATABLE("of the list of %s")},
    };
    const Hunt *hunt = (const Hunt *)terms;
    Job *job = terms->arena->job;
    size_t index = (size_t)(term - terms->items);
    if (term->quantity < HUNT_FITS || term_is_letter(terms, index))
        return NULL;
    if (voice == VOICE_PYTHON)
        return hunt_describe_python(hunt, index);
    if (term->quantity == HUNT_FITS)
        return arena_format(terms->arena, tr(job, "%s fits the mask %s"),
                            terms_spell(terms, term->arguments[0], VOICE_SUBJECT),
                            mask_text(terms->arena, &hunt->mask));
    const char *format = tr(job, FORMATS[term->quantity - DIVISOR_COUNT][voice == VOICE_GENITIVE]);
    const char *divisors =
        spell_divisors(hunt, &hunt->filters[index], term->quantity == DIVISOR_FACTORS);
    if (term->quantity != DIVISOR_NTH)
        return arena_format(terms->arena, format, divisors);
    long long place = terms_value(terms, term->arguments[0]);
    return arena_format(terms->arena, format, llabs(place),
                        place < 0 ? tr(job, "from the top") : tr(job, "from the bottom"), divisors);
}

static const char *spell_powers(Hunt *hunt) {
    static const char *const PARITIES[] = {TRANSLATABLE("any power of %lld"),
                                           TRANSLATABLE("an even power of %lld"),
                                           TRANSLATABLE("an odd power of %lld")};
    Arena *arena = &hunt->arena;
    const char *list = "";
    for (int i = 0; i < hunt->power_count; i++)
        list = list_more(arena, list, tr(arena->job, " and "),
                         arena_format(arena, tr(arena->job, PARITIES[hunt->powers[i].parity + 1]),
                                      (long long)hunt->powers[i].prime));
    return arena_format(arena, tr(arena->job, "n is the product of %s"), list);
}

static const char *spell_conditions(Hunt *hunt) {
    Arena *arena = &hunt->arena;
    Job *job = arena->job;
    const char *list = hunt->power_count ? spell_powers(hunt) : "",
               *others = inquiry_spell_conditions(&hunt->inquiry, VOICE_SUBJECT);
    if (hunt_masks_number(hunt))
        list = list_more(arena, list, ", ",
                         arena_format(arena, tr(job, "%s fits the mask %s"), "n",
                                      mask_text(arena, &hunt->mask)));
    return *others ? list_more(arena, list, ", ", others) : list;
}

static void state_question(Hunt *hunt, Working *working) {
    static const char *const ORDERS[] = {TRANSLATABLE("in rising order of n"),
                                         TRANSLATABLE("in falling order of n"),
                                         TRANSLATABLE("in rising order of the last column")};
    Job *job = working->job;
    const char *list = "";
    for (int i = 0; i < hunt->summary_count; i++)
        list = list_more(&hunt->arena, list, tr(job, ", then "),
                         inquiry_spell_asked(&hunt->summaries[i]));
    if (*list) {
        working_say(working, tr(job, "For these numbers, give %s."), list);
        return;
    }
    for (int i = 0; i < hunt->column_count; i++)
        list = list_more(&hunt->arena, list, tr(job, ", then "),
                         terms_spell(&hunt->terms, hunt->columns[i], VOICE_SUBJECT));
    working_say(working, tr(job, "Write a line for each, %s. A line holds %s."),
                tr(job, ORDERS[hunt->order]), list);
}

void hunt_state(const Given *given, Working *working) {
    Job *job = working->job;
    Hunt *hunt = job_alloc(job, sizeof *hunt);
    if (!hunt || !hunt_read(job, given, hunt))
        return;
    const char *legend = mask_legend(&hunt->arena, &hunt->mask);
    if (*legend)
        working_say(working, "%s", legend);
    if (hunt->mask.base != 10)
        working_say(working, tr(job, "The mask is for the record in base %d."), hunt->mask.base);
    for (size_t i = 0; i < hunt->terms.count; i++) {
        const char *name = hunt->terms.items[i].name;
        if (hunt->definitions[i])
            working_say(working, tr(job, "Let %s be %s. If there are no such divisors, %s = 0."),
                        name, terms_spell(&hunt->terms, hunt->definitions[i], VOICE_SUBJECT), name);
    }
    uint64_t count = (uint64_t)hunt->wanted;
    const char *format = hunt->descends ? tr_plural(job, count, "the %d greatest natural number",
                                                    "the %d greatest natural numbers")
                                        : tr_plural(job, count, "the %d least natural number",
                                                    "the %d least natural numbers");
    working_say(working, tr(job, "Find %s n for which %s."),
                count ? working_phrase(working, format, (int)count)
                      : tr(job, "all the natural numbers"),
                spell_conditions(hunt));
    state_question(hunt, working);
}
