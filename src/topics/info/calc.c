#include "topics/info/calc.h"

enum { MOST_PLACES = 6, PLACES_SHOWN = 2 };

bool calc_run(Job *job, const Given *given, Answer *answer, Working *working, Calculation *solve) {
    Arena arena = {.job = job};
    Calc calc = {job, &arena, given, answer, working};
    bool is_solved = solve(&calc);
    if (is_solved)
        calc_flush(&calc);
    job_free(job, calc.lines.items);
    arena_free(&arena);
    return is_solved && !job_failed(job);
}

void calc_state(const Given *given, Working *working, Calculation *state) {
    Arena arena = {.job = working->job};
    Calc calc = {working->job, &arena, given, NULL, working};
    state(&calc);
    const char *paragraph = "";
    for (size_t i = 0; i < calc.lines.count; i++)
        paragraph = calc_join(&calc, paragraph, " ", calc.lines.items[i]);
    if (*paragraph)
        working_say(working, "%s", paragraph);
    job_free(calc.job, calc.lines.items);
    arena_free(&arena);
}

void calc_say(Calc *calc, const char *format, ...) {
    if (!calc->working)
        return;
    va_list arguments;
    va_start(arguments, format);
    (void)LIST_PUSH(calc->job, &calc->lines, arena_vformat(calc->arena, format, arguments));
    va_end(arguments);
}

bool calc_flush(Calc *calc) {
    for (size_t i = 0; i < calc->lines.count; i++)
        working_say(calc->working, "%s", calc->lines.items[i]);
    calc->lines.count = 0;
    return calc->working != NULL;
}

const char *calc_phrase(Calc *calc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *phrase = arena_vformat(calc->arena, format, arguments);
    va_end(arguments);
    return phrase;
}

const char *calc_number(Calc *calc, Exact number) {
    Arena *arena = calc->arena;
    if (rational_is_whole(number))
        return rational_text(arena, number);
    const char *sign = mpq_sgn(number) < 0 ? "-" : "";
    Exact size = exact_times(arena, number, mpq_sgn(number));
    Exact whole = exact_floor(arena, size), rest = exact_subtract(arena, size, whole);
    bool ends = rational_is_whole(exact_multiply(arena, rest, exact_power(arena, 10, MOST_PLACES)));
    const char *places = "";
    // A fraction that goes on is shown at least to its first digit that is not 0.
    for (size_t count = 0; mpq_sgn(rest) != 0; count++) {
        if (!ends && count >= PLACES_SHOWN && strspn(places, "0") < count)
            break;
        rest = exact_times(arena, rest, 10);
        Exact digit = exact_floor(arena, rest);
        places = calc_phrase(calc, "%s%s", places, rational_text(arena, digit));
        rest = exact_subtract(arena, rest, digit);
    }
    return calc_phrase(calc, "%s%s%c%s%s", sign, rational_text(arena, whole),
                       calc->job->locale == LOCALE_RUSSIAN ? ',' : '.', places,
                       mpq_sgn(rest) != 0 ? "…" : "");
}

const char *calc_power(Calc *calc, int64_t base, int64_t exponent) {
    Text text = {.job = calc->job};
    text_add_integer(&text, base);
    phrase_add_superscript(&text, calc_phrase(calc, "%lld", (long long)exponent));
    return arena_keep(calc->arena, &text);
}

const char *calc_join(Calc *calc, const char *list, const char *separator, const char *item) {
    return calc_phrase(calc, "%s%s%s", list, *list ? separator : "", item);
}

const char *calc_verbatim(Calc *calc, const char *text) {
    Text phrase = {.job = calc->job};
    phrase_add_code(&phrase, text, strlen(text));
    return arena_keep(calc->arena, &phrase);
}

const char *calc_quote(Calc *calc, const char *text) {
    const char *words = "";
    for (text += strspn(text, " \n"); *text; text += strspn(text, " \n")) {
        words = calc_join(calc, words, " ", arena_string(calc->arena, text, strcspn(text, " \n")));
        text += strcspn(text, " \n");
    }
    return calc_verbatim(calc, words);
}

bool calc_chooses(const Calc *calc, const char *slot, const char *value) {
    return strcmp(given_text(calc->given, slot, ""), value) == 0;
}

bool calc_needs(Calc *calc, const char *slot) {
    Job *job = calc->job;
    if (given_has(calc->given, slot))
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "%s%s is missing"), "--", slot);
    return advise(job, tr(job, "It gives: %s."), tr(job, form_slot(calc->given->form, slot)->help));
}

bool calc_uses_only(Calc *calc, const char *names) {
    Job *job = calc->job;
    const char *spaced = calc_phrase(calc, " ask %s ", names);
    for (size_t i = 0; i < calc->given->count; i++) {
        const char *name = calc->given->values[i].slot->name;
        if (strstr(spaced, calc_phrase(calc, " %s ", name)))
            continue;
        fail(job, STATUS_BAD_INPUT, tr(job, "this question makes no use of --%s"), name);
        return advise(job, tr(job, "Leave this option out."));
    }
    return true;
}
