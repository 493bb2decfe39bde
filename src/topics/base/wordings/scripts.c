#include "topics/base/wordings/scripts.h"

#include <ctype.h>
#include <stdlib.h>

#include "topics/base/read/cursor.h"
#include "topics/base/wordings/settling.h"

// What the numbers of a text look like.
typedef struct {
    size_t marked, bare; // the bare ones are those that a treatment may change
    size_t unstated, lettered, bit_like, long_bit_like;
    size_t longest;
    uint32_t stated_base, greatest_unstated; // words beside one number may be meant for the others
    size_t splitting, leaving_two; // they end in a base, and with two digits or more before it
    size_t in_eight, in_ten, with_unknowns;
    bool has_misfit;      // a number has a digit that its stated base lacks
    bool has_telltale;    // 2F16 or 110112: hardly anyone means these as they stand
    bool has_padded_bits; // 0110 or 110 101
    size_t letter_bases, other_unknown_digits;
} Survey;

static void survey_figure(const Circumstances *text, const PastedNumber *figure, Survey *survey) {
    const char *digits = figure->digits, *stated = figure_stated_base(text, figure);
    size_t length = strlen(digits);
    survey->marked += figure->base[0] != '\0';
    if (figure->base[0] || length < 2 || isalpha((unsigned char)*stated))
        return;
    if (!*stated && digits_have_unknown(digits) && !digits_trailing_letter(digits))
        survey->other_unknown_digits++;
    if (!*stated && digits_trailing_letter(digits)) {
        survey->letter_bases += length > 2;
        return;
    }
    uint32_t base = figure_lost_base(text, figure);
    size_t left = digits_before_base(digits, base);
    bool is_bits = !*stated && digits_are_bits(digits);
    survey->bare++;
    if (figure->stated[0])
        survey->stated_base = (uint32_t)strtoul(stated, NULL, 10);
    for (const char *digit = digits; !*stated && *digit; digit++)
        if (digit_value((unsigned char)*digit) > (int)survey->greatest_unstated)
            survey->greatest_unstated = (uint32_t)digit_value((unsigned char)*digit);
    survey->unstated += !*stated;
    survey->lettered += !*stated && digits_have_letter(digits);
    survey->bit_like += is_bits;
    survey->long_bit_like += is_bits && length >= 4;
    survey->longest = length > survey->longest ? length : survey->longest;
    survey->splitting += base != 0;
    survey->leaving_two += left >= 2;
    survey->in_eight += base == 8 && !*stated;
    survey->in_ten += base == 10;
    survey->with_unknowns += base && digits_have_unknown(digits);
    survey->has_misfit |=
        base && *stated && (strpbrk(stated, " ,") || !digits_fit(digits, length, base));
    survey->has_telltale |=
        !*stated && ((base == 16 && digits_have_letter(digits)) || (base == 2 && left >= 4));
    survey->has_padded_bits |= is_bits && length >= 4 &&
                               ((digits[0] == '0' && digits[1] != '.') ||
                                (figure->is_grouped && strspn(digits + 1, "0") < 3));
}

static Survey survey_of(const Circumstances *text, const char *numbers) {
    Survey survey = {0};
    for (PastedNumber figure; figure_next(&numbers, NULL, &figure);)
        survey_figure(text, &figure, &survey);
    return survey;
}

static bool names_other_base(const char *bases, const char *end) {
    for (bases += strspn(bases, " !"); bases < end && *bases; bases += strspn(bases, " ,!")) {
        size_t length = strcspn(bases, " ,;");
        if (length > 0 && (length != 2 || strncmp(bases, "10", 2) != 0))
            return true;
        if (bases[length] == ';')
            break;
        bases += length;
    }
    return false;
}

// Exercises are parted by semicolons, and one may end in a base of its own after an arrow.
static bool has_pointless_exercise(const Circumstances *text, const char *settled) {
    while (*settled) {
        const char *end = settled + strcspn(settled, ";"), *own = strstr(settled, "→");
        bool has_point = own && own < end
                             ? names_other_base(own + strlen("→"), end)
                             : names_other_base(text->in_play, strchr(text->in_play, '\0'));
        for (PastedNumber figure; figure_next(&settled, end, &figure);)
            has_point |= figure.base[0] && strcmp(figure.base, "10") != 0;
        if (!has_point && !circumstances_hint(text, "plain"))
            return true;
        settled = end + (*end != '\0');
    }
    return false;
}

static bool is_viable(Arena *arena, Circumstances text, Treatment treatment, const char *numbers) {
    text.treatment = treatment;
    const char *settled = scripts_settle(arena, &text, numbers);
    return settled && !has_pointless_exercise(&text, settled);
}

bool has_operations(const char *numbers) {
    return strstr(numbers, "} + ") || strstr(numbers, "} - ") || strstr(numbers, "} * ") ||
           strstr(numbers, "} / ") || strstr(numbers, "} mod ") || strstr(numbers, "} div ");
}

// Whether the numbers as they stand are worth a reading, possible though they are.
static bool is_plausible_as_typed(const Circumstances *text, const Survey *survey) {
    bool mixes_letters = survey->lettered > 0 && survey->lettered < survey->unstated;
    bool hides_bits = survey->marked > 0 && survey->long_bit_like > 0 &&
                      (survey->long_bit_like > 1 || survey->longest > 4);
    bool lacks_bases = circumstances_hint(text, "mixed") && survey->unstated > 1 &&
                       survey->unstated == survey->bare && survey->marked == 0;
    bool lacks_share = survey->stated_base && !circumstances_hint(text, "search") &&
                       survey->unstated > 0 && survey->greatest_unstated < survey->stated_base &&
                       survey->stated_base != 10;
    return !lacks_share && !mixes_letters && !hides_bits && !lacks_bases;
}

static bool shows_lost_subscripts(const Circumstances *text, const Survey *survey,
                                  bool is_shown_elsewhere) {
    bool all_split = survey->splitting == survey->bare && survey->marked == 0;
    bool are_many =
        survey->bare >= 3 && 2 * survey->leaving_two > survey->bare &&
        survey->bit_like < survey->bare &&
        (survey->unstated == survey->bare || survey->in_ten == survey->bare || survey->bare > 3);
    bool are_decimal = circumstances_hint(text, "search") && survey->in_ten >= 2 &&
                       survey->leaving_two == survey->in_ten;
    bool is_told = circumstances_hint(text, "lost") || circumstances_hint(text, "heading") ||
                   is_shown_elsewhere;
    if (text->has_letter_bases && survey->marked == 0)
        return survey->longest >= 4 || survey->in_ten > 0 || survey->has_telltale;
    return survey->has_misfit || survey->has_telltale ||
           (all_split && (is_told || are_many || are_decimal || survey->with_unknowns > 0));
}

static bool may_have_lost_subscripts(const Circumstances *text, const Survey *survey,
                                     const char *numbers) {
    if (text->has_letter_bases)
        return survey->marked == 0 && survey->leaving_two + survey->in_ten > 0;
    if (survey->marked > 0 || survey->splitting < survey->bare ||
        (survey->bit_like == survey->bare && survey->longest != 4))
        return false;
    if (survey->bare == 1)
        return survey->leaving_two == 1 && (survey->unstated == 0 || survey->in_ten == 1);
    if (survey->in_eight == survey->bare)
        return survey->leaving_two == survey->bare && (survey->bare > 2 || has_operations(numbers));
    return true;
}

typedef enum { NO, MAYBE, SURELY } Certainty;

static Certainty are_bits(const Circumstances *text, const Survey *survey, const char *numbers,
                          bool is_typed_viable) {
    enum { LONG_BITS = 7 };
    if (survey->bare == 0 || survey->bit_like < survey->bare || survey->marked > 0 ||
        strchr(numbers, '^'))
        return NO;
    if (!is_typed_viable) {
        bool names_bases = strpbrk(text->in_play, "0123456789") || strstr(numbers, "→");
        bool is_telling = names_bases || survey->longest > 4 || circumstances_hint(text, "options");
        return is_telling ? SURELY : NO;
    }
    if (survey->has_padded_bits)
        return SURELY;
    if (circumstances_hint(text, "search"))
        return NO;
    if (has_operations(numbers))
        return survey->longest >= 3 ? MAYBE : NO;
    if (strtoul(text->in_play, NULL, 10) == 2 || strstr(numbers, "→2") || strstr(numbers, "→!2") ||
        survey->longest < 4 || circumstances_hint(text, "digits"))
        return NO;
    return survey->longest >= LONG_BITS || survey->bare >= 3 ? SURELY : MAYBE;
}

static bool may_have_lost_exponents(const Circumstances *text, const Survey *survey,
                                    const char *numbers) {
    bool are_plain = survey->marked == 0 && survey->unstated == survey->bare &&
                     survey->lettered == 0 && !strpbrk(numbers, "^.");
    bool is_sum = strstr(numbers, "} + ") || strstr(numbers, "} - ");
    if (!circumstances_hint(text, "digits") || !are_plain || !is_sum)
        return false;
    for (PastedNumber figure; figure_next(&numbers, NULL, &figure);)
        if (digits_kindred_length(text, figure.digits) > 0)
            return true;
    return false;
}

// Fills `left` with the treatments that the text leaves.
static void judge(Arena *arena, Circumstances *text, const char *numbers, const char *options,
                  bool left[TREATMENTS]) {
    Survey survey = survey_of(text, numbers),
           choices = survey_of(&(Circumstances){.from = ""}, options);
    bool names_bases = *text->in_play || strstr(numbers, "→");
    text->has_letter_bases = survey.letter_bases > 0 && survey.other_unknown_digits == 0 &&
                             !*text->unknowns && (names_bases || survey.marked > 0);
    bool is_typed =
        is_viable(arena, *text, AS_TYPED, numbers) && is_plausible_as_typed(text, &survey);
    text->allows_rare = text->has_letter_bases || circumstances_hint(text, "lost") ||
                        circumstances_hint(text, "mixed") || strstr(numbers, "→!") ||
                        survey.has_telltale ||
                        (!is_typed && names_bases && survey.bit_like < survey.bare);
    Survey wider = survey_of(text, numbers);
    bool is_lost = wider.splitting > 0 && !strchr(numbers, '^') &&
                   is_viable(arena, *text, SUBSCRIPTS_LOST, numbers);
    bool is_surely_lost =
        is_lost &&
        shows_lost_subscripts(text, &wider, choices.has_telltale || strstr(numbers, "→!"));
    Certainty bits = NO;
    if (!is_surely_lost && is_viable(arena, *text, BITS, numbers))
        bits = are_bits(text, &survey, numbers, is_typed);
    left[EXPONENTS_LOST] = !survey.has_telltale &&
                           may_have_lost_exponents(text, &survey, numbers) && !survey.has_misfit;
    if (left[EXPONENTS_LOST]) {
        left[AS_TYPED] = true;
        return;
    }
    left[BITS] = bits != NO;
    left[AS_TYPED] = is_typed && !is_surely_lost && bits != SURELY;
    if (is_lost && bits == NO && !is_typed)
        left[SUBSCRIPTS_LOST] =
            names_bases || survey.leaving_two >= 2 || circumstances_hint(text, "mixed");
    else if (is_lost && bits == NO)
        left[SUBSCRIPTS_LOST] = may_have_lost_subscripts(text, &wider, numbers);
    left[SUBSCRIPTS_LOST] |= is_surely_lost;
}

bool scripts_judge(Arena *arena, Circumstances *text, const char *treatment, const char *numbers,
                   const char *options) {
    bool left[TREATMENTS] = {false};
    while (text->treatment + 1 < TREATMENTS &&
           strcmp(treatment, TREATMENT_NAMES[text->treatment]) != 0)
        text->treatment++;
    judge(arena, text, numbers, options, left);
    text->is_literal = left[EXPONENTS_LOST] && text->treatment == AS_TYPED;
    text->has_habit = text->treatment == SUBSCRIPTS_LOST && !left[AS_TYPED];
    return left[text->treatment];
}
