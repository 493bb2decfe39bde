#include "topics/info/words/rank.h"

#include "topics/info/words/automaton.h"

bool rank_digits_read(const Rules *rules, const char *text, Letters *word) {
    Calc *calc = rules->calc;
    *word = letters_of(calc, text);
    if (word->count != rules->length)
        return fail(calc->job, STATUS_BAD_INPUT, tr(calc->job, "the length of %s is not %zu"), text,
                    rules->length);
    for (size_t i = 0; i < word->count; i++) {
        size_t digit = letters_find(rules->alphabet, word->items[i]);
        if (digit == rules->alphabet.count)
            return fail(
                calc->job, STATUS_BAD_INPUT, tr(calc->job, "%s is not among the letters %s"),
                letter_text(calc, word->items[i]), letters_text(calc, rules->alphabet, ", "));
        word->items[i] = (uint32_t)digit;
    }
    return true;
}

Exact rank_digits_value(const Rules *rules, Letters digits) {
    Arena *arena = rules->calc->arena;
    Exact value = exact_of(arena, 0);
    for (size_t i = 0; i < digits.count; i++)
        value = exact_add(arena, exact_times(arena, value, (int64_t)rules->alphabet.count),
                          exact_of(arena, digits.items[i]));
    return value;
}

Letters rank_digits_of(const Rules *rules, Exact value) {
    Arena *arena = rules->calc->arena;
    Letters digits = {arena_alloc_array(arena, rules->length, sizeof(uint32_t))};
    digits.count = digits.items ? rules->length : 0;
    for (size_t i = digits.count; i-- > 0;) {
        digits.items[i] = (uint32_t)mpz_fdiv_ui(mpq_numref(value), rules->alphabet.count);
        value = exact_floor(arena, exact_over(arena, value, (int64_t)rules->alphabet.count));
    }
    return digits;
}

const char *rank_digits_spell(const Rules *rules, Letters digits) {
    const char *word = "";
    for (size_t i = 0; i < digits.count; i++)
        word = calc_join(rules->calc, word, "",
                         letter_text(rules->calc, rules->alphabet.items[digits.items[i]]));
    return word;
}

// Walks down the places, passing the words that start with a lesser letter. It follows `digits`, or
// else chooses them so as to pass fewer than `number` words. Gives the word's number.
static Exact descend(const Rules *rules, Letters digits, Exact number) {
    Calc *calc = rules->calc;
    Job *job = calc->job;
    if (!automaton_check(rules))
        return NULL;
    Counter counter = {rules};
    WordState state = {0};
    Exact passed = exact_of(calc->arena, 0);
    const char *start = "";
    for (size_t place = 0; place < digits.count && !job_failed(job); place++) {
        const char *terms = "", *letters = "";
        for (size_t symbol = 0; !job_failed(job); symbol++) {
            if (symbol == rules->alphabet.count) {
                fail(job, STATUS_WRONG, "%s", tr(job, "the list has no such word"));
                break;
            }
            WordState next = state;
            Exact endings = counter_endings_after(&counter, &next, place, symbol),
                  all = exact_add(calc->arena, passed, endings);
            const char *word =
                calc_join(calc, start, "", letter_text(calc, rules->alphabet.items[symbol]));
            if (mpq_sgn(endings) == 0)
                continue;
            bool is_reached = number ? mpq_cmp(all, number) >= 0 : symbol == digits.items[place];
            if (is_reached) {
                digits.items[place] = (uint32_t)symbol;
                state = next;
                start = word;
                break;
            }
            terms = calc_join(calc, *terms ? terms : calc_number(calc, passed), "+",
                              calc_number(calc, endings));
            letters = calc_join(calc, letters, ", ", calc_phrase(calc, "%s…", word));
            passed = all;
        }
        if (*terms)
            calc_say(calc, tr(job, "Before %s… come the words %s: %s = %s"), start, letters, terms,
                     calc_number(calc, passed));
    }
    counter_free(&counter);
    if (job_failed(job))
        return NULL;
    Exact found = exact_add(calc->arena, passed, exact_of(calc->arena, 1));
    calc_say(calc, tr(job, "The words before %s are %s, so its number is %s."), start,
             calc_number(calc, passed), calc_number(calc, found));
    return found;
}

Exact rank_number(const Rules *rules, Letters digits) {
    return descend(rules, digits, NULL);
}

bool rank_word(const Rules *rules, Exact number, Letters digits) {
    return descend(rules, digits, number) != NULL;
}
